# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  Erf: {op: Erf, examples: &unary [{args: [&x {shape: [2, 3]}]}]}
  Erfc: {op: Erfc, examples: *unary}
  Trunc: {op: Trunc, examples: *unary}
  NextAfter: {op: NextAfter, examples: [{args: [&double {shape: [6], dtype: float64}, *double], tolerance: 1.0e-20}]}
  IsFinite:
    op: IsFinite
    examples: &classified [{args: [{value: [1.5, .inf, -.inf, .nan, 0]}]}, {args: [{shape: [3], dtype: int32}]}]
  IsInf: {op: IsInf, examples: *classified}
  IsNan: {op: IsNan, examples: *classified}
  AllFinite:
    rewrite: "opweave.lowering.rewrites.statistics:any_not_finite"
    examples: [{args: [[*x, {value: [1, .inf]}]]}]

  Betainc:
    op: Betainc
    examples: [{args: [&positive {shape: [2, 3], range: [0.2, 6]}, *positive, {shape: [2, 3], range: [0, 1]}]}]
  Digamma: {op: Digamma, examples: [{args: [{value: [-2.3, -0.5, 0.1, 1, 4.5, 30]}]}]}
  IgammaGradA: {op: IgammaGradA, examples: &two_positive [{args: [*positive, *positive]}]}
  Igammac: {op: Igammac, examples: *two_positive}
  Zeta: {op: Zeta, examples: [{args: [{shape: [2, 3], range: [1.5, 5]}, *positive]}]}

  Complex:
    op: Complex
    attrs: {T: {to: Tout, enum: {float32: complex64, float64: complex128}}}
    examples: [{args: [*x, *x]}, {args: [*double, *double]}]
  Angle:
    op: Angle
    attrs: &real_dtype
      T: {to: Tout, enum: {complex64: float32, complex128: float64, float32: float32, float64: float64}}
    examples: &complex [{args: [{shape: [2, 3], dtype: complex64}]}, {args: [{shape: [3], dtype: complex128}]}]
  ComplexAbs: {op: ComplexAbs, attrs: *real_dtype, examples: *complex}
  Imag: {op: Imag, attrs: *real_dtype, ignore: {Tout: it follows from the input's dtype}, examples: *complex}
  Conj:
    rewrite: "opweave.lowering.rewrites.products:conjugate"
    examples: [{args: [{shape: [2, 3], dtype: complex64}]}, {args: [*x]}]

  Cdist:
    rewrite: "opweave.lowering.rewrites.distances:cdist"
    examples: [{init: {p: 3.0}, args: [&points {shape: [2, 3, 4]}, &others {shape: [2, 5, 4]}]}]
  CdistGrad:
    rewrite: "opweave.lowering.rewrites.distances:cdist_grad"
    examples: [{init: {p: 3.0}, args: [{shape: [2, 3, 5]}, *points, *others, {shape: [2, 3, 5], range: [1, 3]}]}]
  Pdist: {rewrite: "opweave.lowering.rewrites.distances:pdist", examples: [{init: {p: 1.5}, args: [{shape: [4, 3]}]}]}
  Cross:
    rewrite: "opweave.lowering.rewrites.products:cross"
    examples: [{init: {dim: -1}, args: [&vectors {shape: [2, 3, 3]}, *vectors]}, {args: [*vectors, *vectors]}]
  LpNorm:
    op: LpNorm
    attrs: {p: p, axis: axes, keep_dims: keepdim, epsilon: epsilon}
    examples:
      - {init: {axis: [0, -1], p: 3, keep_dims: true}, args: [*points]}
      - {init: {axis: 1, p: 1, epsilon: 3.0}, args: [*points]}
  LpNormV2:
    op: LpNormV2
    input_attrs: {2: p, 3: axes, 4: keepdim, 5: epsilon}
    examples: [{args: [*points, 1.5, [0, -1], true, 1.0e-12]}]

  Bincount:
    op: Bincount
    examples: [{args: [{value: [3, 0, 3, 1, 7], dtype: int32}, {value: 5, dtype: int32, constant: true}, {shape: [5]}]}]
  Bucketize:
    op: Bucketize
    examples: [{init: {boundaries: {list: [-1.0, 0.5, 2.0]}}, args: [{value: [[-3, -1, 0], [0.5, 1, 7]]}]}]
  Histogram:
    op: Histogram
    examples: [{init: {bins: 5, min: -1.0, max: 1.5}, args: [*points]}, {init: {bins: 3}, args: [*points]}]
  HistogramFixedWidth:
    op: HistogramFixedWidth
    aliases: [HistogramFixedWidthD]
    inputs: {1: x, 2: range, 3: &nbins {to: nbins, cast: int32}}
    attr_inputs: {nbins: *nbins}
    examples: [{init: {nbins: 5}, args: [{shape: [20]}, {value: [-1, 1.5]}]}]
  RaggedRange:
    op: RaggedRange
    examples:
      - init: {Tsplits: {type: int64}}
        args: [{value: [2, 5, 8], dtype: int32}, {value: [3, 5, 1], dtype: int32}, {value: [1, 1, -3], dtype: int32}]
  KMeansCentroids: {op: KMeansCentroids}

  NLLLoss:
    rewrite: "opweave.lowering.rewrites.losses:nll_loss"
    examples:
      - init: {ignore_index: 1}
        args: [&scores {shape: [4, 3]}, &labels {value: [2, 1, 0, 2], dtype: int32}, &weights {shape: [3], range: [0.5, 2]}]
      - {init: {reduction: sum}, args: [*scores, *labels, *weights]}
      - {init: {reduction: none}, args: [*scores, *labels, *weights]}
  NLLLossGrad:
    rewrite: "opweave.lowering.rewrites.losses:nll_loss_grad"
    examples:
      - {init: {ignore_index: 1}, args: [*scores, {shape: []}, *labels, *weights, {value: 2.5}]}
      - {init: {reduction: none}, args: [*scores, {shape: [4]}, *labels, *weights, {value: 2.5}]}
  SoftMarginLossGrad:
    rewrite: "opweave.lowering.rewrites.pointwise_losses:soft_margin_grad"
    examples: [{args: [*x, *x, {shape: []}]}, {init: {reduction: none}, args: [*x, *x, *x]}]

  ActULQClampMaxGrad: {op: ActULQClampMaxGrad}
  ActULQClampMinGrad: {op: ActULQClampMinGrad}
  ActsULQ: {op: ActsULQ}
  ActsULQInputGrad: {op: ActsULQInputGrad}
  IFMR: {op: IFMR}
  WtsARQ: {op: WtsARQ}

  GetNext:
    op: GetNext
    aliases: [DynamicGetNextAscend]
    examples:
      - {init: {types: [{type: float32}, {type: int32}], shapes: [[2, 3], [2]], output_num: 2, shared_name: queue}}
    attrs: {types: output_types, shapes: output_shapes, output_num: output_num, shared_name: channel_name}
  InitDataSetQueue: {op: InitData, attrs: {queue_name: channel_name}}
