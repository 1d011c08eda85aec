# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Arithmetic. `cast: result` makes integers floats first wherever MindSpore does.
  Add:
    op: Add
    aliases: [TensorAdd]
    examples:
      - &broadcast {args: [{shape: [2, 3]}, {shape: [3]}]}
      - &mixed {args: [{shape: [2, 3], dtype: int32}, {shape: [2, 1], dtype: float16}]}
  AddV2: {op: AddV2, examples: [{args: [{shape: [2, 3]}, {shape: [2, 3]}]}]}
  Sub: {op: Sub, examples: [*broadcast, *mixed]}
  Mul:
    op: Mul
    examples:
      - *broadcast
      - *mixed
      - &bools {args: [{value: [true, true, false, false], dtype: bool}, {value: [true, false, true, false], dtype: bool}]}
  # GE's own Div floors integers.
  Div:
    op: RealDiv
    inputs: &binary {1: {to: x1, cast: result}, 2: {to: x2, cast: result}}
    examples:
      - *broadcast
      - &signs {args: [{value: [7, -7, 8, -9, 6], dtype: int32}, {value: [2, 2, -3, -4, -3], dtype: int32}]}
  RealDiv: {op: RealDiv, inputs: *binary, examples: [*broadcast, *signs]}
  DivNoNan: {op: DivNoNan, inputs: *binary, examples: [{args: [{shape: [2, 3]}, {value: [0.5, 0, -3]}]}, *signs]}
  FloorDiv: {op: FloorDiv, examples: [*broadcast, *signs]}
  FloorMod: {op: FloorMod, examples: [*broadcast, *signs]}
  Mod: {op: Mod, examples: [*broadcast, *signs]}
  TruncateDiv: {op: TruncateDiv, examples: [*broadcast, *signs]}
  TruncateMod: {op: TruncateMod, examples: [*broadcast, *signs]}
  MulNoNan: {op: MulNoNan, examples: [{args: [{value: [.inf, .nan, 2, 0]}, {value: [0, 0, -3, .inf]}]}]}
  Xdivy: {op: Xdivy, examples: [{args: [{value: [0, 0, 2, -3]}, {value: [0, 4, 0.5, 7]}]}]}
  Xlogy:
    op: Xlogy
    inputs: *binary
    examples:
      - args: [{value: [0, 2, -3]}, {shape: [2, 3], range: [0.1, 4]}]
      - args: [{value: [0, 0, .nan]}, {value: [.nan, 2, 2]}]
  Pow:
    op: Pow
    inputs: *binary
    examples:
      - args: [{shape: [2, 3], range: [0.2, 3]}, {shape: [3]}]
      - args: [{value: [2, -3, 5], dtype: int32}, {value: [5, 3, 0], dtype: int32}]
      - args: [{shape: [4], dtype: int32}, 0.5]
  SquaredDifference: {op: SquaredDifference, examples: [*broadcast]}
  Maximum: {op: Maximum, examples: [*broadcast, *signs]}
  Minimum: {op: Minimum, examples: [*broadcast, *signs]}
  Clip: {op: ClipByValue, aliases: [ClipByValue]}
  AddN:
    op: AddN
    ignore: &count {n: it is the number of inputs}
    examples: [&three {args: [[{shape: [2, 3]}, {shape: [2, 3]}, {shape: [2, 3]}]]}]
  AccumulateNV2: {op: AccumulateNV2, ignore: *count, examples: [*three]}
  Eltwise: {op: Eltwise}
  Addcdiv:
    op: Addcdiv
    inputs: &addc
      1: {to: input_data, cast: result}
      2: {to: x1, cast: result}
      3: {to: x2, cast: result}
      4: {to: value, cast: result}
    examples: [&scaled {args: [{shape: [2, 3]}, {shape: [3]}, {shape: [2, 1]}, {value: [0.3]}]}]
  Addcmul: {op: Addcmul, inputs: *addc, examples: [*scaled]}
  Lerp: {op: Lerp, examples: [{args: [{shape: [2, 3]}, {shape: [3]}, {shape: [2, 1]}]}]}

  # Signs and rounding
  Abs:
    op: Abs
    examples:
      - &floats {args: [{shape: [2, 3]}]}
      - &ints {args: [{value: [-3, 0, 1, 4], dtype: int32}]}
      - {args: [{shape: [2, 3], dtype: complex64}]}
  Neg: {op: Neg, examples: [*floats, *ints]}
  Sign: {op: Sign, examples: [*floats, *ints, {args: [{value: [.nan, .inf, -.inf, 0]}]}]}
  Ceil: {op: Ceil, examples: [*floats]}
  Floor: {op: Floor, examples: [*floats]}
  Rint: {op: Rint, examples: [&halves {args: [{value: [-2.5, -1.5, -0.7, 0.5, 1.5, 2.5, 3.2]}]}]}
  Round: {op: Round, input_attrs: {2: decimals}, examples: [*halves, {args: [{shape: [2, 3]}, 2]}]}
  NanToNum:
    rewrite: "opweave.lowering.rewrites.bounds:nan_to_num"
    examples:
      - {init: {nan: 0.5, posinf: 7.0, neginf: -9.0}, args: [{value: [.nan, .inf, -.inf, 3]}]}
      - args: [{value: [.nan, .inf, -.inf, 3], dtype: float16}]
      - {init: {posinf: 7.0, neginf: -9.0}, args: [{value: [.nan, .inf, -.inf, 1.0e+20], dtype: float64}]}

  # Powers, logarithms and special functions
  Square: {op: Square, examples: [*floats, *ints]}
  Sqrt:
    op: Sqrt
    inputs: &unary {1: {to: x, cast: result}}
    examples: [&positive {args: [{shape: [2, 3], range: [0.1, 4]}]}, &counts {args: [{shape: [4], dtype: int32}]}]
  Rsqrt: {op: Rsqrt, inputs: *unary, examples: [*positive]}
  Reciprocal: {op: Reciprocal, inputs: *unary, examples: [*floats, *counts]}
  Inv: {op: Inv, examples: [*floats]}
  Exp: {op: Exp, inputs: *unary, examples: [*floats]}
  Expm1: {op: Expm1, inputs: *unary, examples: [*floats]}
  Log: {op: Log, inputs: *unary, examples: [*positive]}
  Log1p: {op: Log1p, inputs: *unary, examples: [*positive]}
  Erfinv: {op: Erfinv, examples: [&unit {args: [{shape: [2, 3], range: [-0.95, 0.95]}]}]}
  BesselI0e: {op: BesselI0e, examples: [&wide {args: [{value: [-40, -4.5, -0.3, 0, 1.7, 9]}]}]}
  BesselI1e: {op: BesselI1e, examples: [*wide]}

  # Trigonometry
  Sin: {op: Sin, inputs: *unary, examples: [*floats]}
  Cos: {op: Cos, inputs: *unary, examples: [*floats]}
  Tan: {op: Tan, inputs: *unary, examples: [*unit]}
  Sinh: {op: Sinh, inputs: *unary, examples: [*floats]}
  Cosh: {op: Cosh, inputs: *unary, examples: [*floats]}
  Asin: {op: Asin, inputs: *unary, examples: [*unit]}
  ACos: {op: Acos, inputs: *unary, examples: [*unit]}
  Atan: {op: Atan, inputs: *unary, examples: [*floats]}
  Atan2: {op: Atan2, inputs: *binary, examples: [*broadcast]}
  Asinh: {op: Asinh, inputs: *unary, examples: [*floats]}
  Acosh: {op: Acosh, inputs: *unary, examples: [{args: [{shape: [2, 3], range: [1.1, 4]}]}]}
  Atanh: {op: Atanh, inputs: *unary, examples: [*unit]}

  # Gradients
  AbsGrad: {op: AbsGrad, examples: [{args: [{value: [-2, 0, 3]}, {shape: [3]}]}]}
  ACosGrad:
    op: AcosGrad
    aliases: [AcosGrad]
    examples: [&unit_grad {args: [{shape: [2, 3], range: [-0.9, 0.9]}, {shape: [2, 3]}]}]
  AsinGrad: {op: AsinGrad, examples: [*unit_grad]}
  AtanGrad: {op: AtanGrad, examples: [&grad {args: [{shape: [2, 3], range: [0.3, 3]}, {shape: [2, 3]}]}]}
  AcoshGrad: {rewrite: "opweave.lowering.rewrites.arithmetic:acosh_grad", examples: [*grad]}
  AsinhGrad: {op: AsinhGrad, examples: [*grad]}
  InvGrad: {op: InvGrad, examples: [*grad]}
  ReciprocalGrad: {op: ReciprocalGrad, examples: [*grad]}
  RsqrtGrad: {op: RsqrtGrad, examples: [*grad]}
  SqrtGrad: {op: SqrtGrad, examples: [*grad]}
  MaximumGrad:
    rewrite: "opweave.lowering.rewrites.bounds:maximum_grad"
    ignore: &wanted {4: &both both gradients are always given, 5: *both, grad_x: *both, grad_y: *both}
    examples: &extremum_grads
      - args: [{shape: [2, 1, 3]}, {shape: [4, 1]}, {shape: [2, 4, 3]}]
      - args: [{value: [1, 2, 3]}, {value: [3, 2, 1]}, {shape: [3]}]
      - {init: {grad_x: false}, args: [{shape: [2, 3]}, {shape: []}, {shape: [2, 3]}]}
  MinimumGrad: {rewrite: "opweave.lowering.rewrites.bounds:minimum_grad", ignore: *wanted, examples: *extremum_grads}
  ConfusionMulGrad:
    op: ConfusionMulGrad
    attrs: {axis: axes, keep_dims: keep_dims}
    examples: [{init: {axis: [1], keep_dims: true}, args: [{shape: [2, 3]}, {shape: [2, 3]}, {shape: [2, 3]}]}]

  # Comparisons
  Equal:
    op: Equal
    examples: &comparisons
      - args: [{value: [[1, 2, 3], [4, 0, .nan]]}, {value: [2, 2, 1]}]
      - args: [{value: [1, 2, 3], dtype: int32}, {value: [1.5, 2, 2.5]}]
  NotEqual: {op: NotEqual, examples: *comparisons}
  Greater: {op: Greater, examples: *comparisons}
  GreaterEqual: {op: GreaterEqual, examples: *comparisons}
  Less: {op: Less, examples: *comparisons}
  LessEqual: {op: LessEqual, examples: *comparisons}
  ApproximateEqual:
    op: ApproximateEqual
    examples: [{init: {tolerance: 0.5}, args: [{value: [1, 2, 3, 4]}, {value: [1.25, 2.5, 2, 3.75]}]}]
  IsClose:
    op: IsClose
    input_attrs: {3: rtol, 4: atol, 5: equal_nan}
    examples:
      - init: {rtol: 0.25, atol: 0.01, equal_nan: true}
        args: [{value: [10, 13, 0.1, 0.005, .nan, .inf]}, {value: [13, 10, 0, 0, .nan, .inf]}]

  # Logic and bits
  LogicalAnd: {op: LogicalAnd, examples: [*bools]}
  LogicalOr: {op: LogicalOr, examples: [*bools]}
  LogicalNot: {op: LogicalNot, examples: [{args: [{value: [true, false], dtype: bool}]}]}
  BitwiseAnd: {op: BitwiseAnd, examples: [*signs, *bools]}
  BitwiseOr: {op: BitwiseOr, examples: [*signs, *bools]}
  BitwiseXor: {op: BitwiseXor, examples: [*signs, *bools]}
  Invert: {op: Invert, examples: [&shorts {args: [{value: [-3, 0, 1, 300], dtype: int16}]}]}
  PopulationCount: {op: PopulationCount, examples: [*shorts]}
  LeftShift:
    rewrite: "opweave.lowering.rewrites.logic:left_shift"
    examples: [&shift {args: [{value: [[37], [-21]], dtype: int32}, {value: [0, 1, 3], dtype: int32}]}]
  RightShift:
    rewrite: "opweave.lowering.rewrites.logic:right_shift"
    examples: [*shift, {args: [{value: [64, -64, 64, -64], dtype: int32}, {value: [-1, -2, 31, 31], dtype: int32}]}]

  # Places of extremes
  Argmax:
    op: ArgMaxV2
    aliases: [ArgMaxV2]
    input_attrs: &index_type {3: {to: dtype, convert: dtype}}
    inputs: &along {1: x, 2: dimension}
    attrs: &output_type {output_type: {to: dtype, convert: dtype}}
    attr_inputs: &axis {axis: dimension}
    at_least_1d: [1]
    examples: &places
      - {init: {axis: 1, output_type: {type: int64}}, args: [{shape: [2, 4, 3]}]}
      - args: [{value: [[1, 5, 5, 1], [7, 2, 2, 7]], dtype: int32}]
  Argmin:
    op: ArgMin
    aliases: [ArgMin, ArgMinD]
    input_attrs: *index_type
    inputs: *along
    attrs: *output_type
    attr_inputs: *axis
    at_least_1d: [1]
    examples: *places
  ArgminV2: {op: ArgMin, fixed_attrs: {dtype: int32}, at_least_1d: [1], examples: [{args: [{shape: [2, 4, 3]}, 1]}]}
  ArgMaxD: {op: ArgMaxD, attrs: {axis: dimension, output_type: {to: dtype, convert: dtype}}}
  ArgMaxWithValue:
    op: ArgMaxWithValue
    input_attrs: &dimension_inputs {2: dimension, 3: keep_dims}
    attrs: &dimension_attrs {axis: dimension, keep_dims: keep_dims}
    ignore: &dimension {dimension: it repeats axis}
    at_least_1d: [1]
    examples: &extremes
      - {init: {axis: -2, keep_dims: true}, args: [{shape: [2, 4, 3]}]}
      - args: [{shape: [3, 2], dtype: int32}]
  ArgMinWithValue:
    op: ArgMinWithValue
    input_attrs: *dimension_inputs
    attrs: *dimension_attrs
    ignore: *dimension
    at_least_1d: [1]
    examples: *extremes

  # Copies, casts and assignment
  Assign:
    op: Assign
    aliases: [StateSetItem]
    inputs: &assigned {1: ref, 2: {to: value, cast: result}}
    examples: [&update {args: [{shape: [2, 3], parameter: true}, {shape: [2, 3]}]}]
  AssignAdd: {op: AssignAdd, inputs: *assigned, examples: [*update]}
  AssignSub: {op: AssignSub, inputs: {1: var, 2: {to: value, cast: result}}, examples: [*update]}
  Cast:
    op: Cast
    input_attrs: {2: {to: dst_type, convert: dtype}}
    ignore: {SrcT: it is the input's dtype, DstT: it repeats input 2}
    examples:
      - args: [{value: [-2.7, -0.5, 0, 1.9]}, {type: int32}]
      - args: [{value: [-2.7, 0, 0.25]}, {type: bool}]
      - args: [{shape: [2, 3]}, {type: float16}]
  OnesLike: {op: OnesLike, examples: [*floats, *ints]}
  ZerosLike: {op: ZerosLike, examples: [*floats, *ints]}

  # Layers, losses and fused steps
  # GE's own Threshold gives 1 or 0.
  Threshold:
    op: ThresholdV2
    inputs: {1: x, 2: {to: threshold, cast: result}, 3: {to: value, cast: result}}
    examples: [{args: [{value: [-1, 0.5, 0.75, 2]}, 0.5, -7.0]}]
  CosineSimilarity: {op: CosineSimilarity}
  CosineEmbeddingLoss: {rewrite: "opweave.lowering.rewrites.losses:cosine_embedding"}
  KLDiv:
    rewrite: "opweave.lowering.rewrites.divergence:kl_div"
    examples:
      - args: [{shape: [2, 3]}, {shape: [2, 3]}, mean, true]
      - args: [{shape: [2, 3]}, {shape: [2, 3], range: [0.1, 1]}, sum]
  KLDivLoss:
    rewrite: "opweave.lowering.rewrites.divergence:kl_div_loss"
    examples:
      - {init: {reduction: none}, args: &distributions [{shape: [2, 3]}, {value: [[0.2, 0, 0.8], [0.5, 0.4, 0.1]]}]}
      - {init: {reduction: mean}, args: *distributions}
      - {init: {reduction: batchmean}, args: *distributions}
  SquareSumAll: {op: SquareSumAll, examples: [*grad]}
  SquareSumV1: {op: SquareSumV1}
  AdamApplyOneWithDecay: {op: AdamApplyOneWithDecay}
  AdamApplyOneWithDecayAssign: {op: AdamApplyOneWithDecayAssign}
  LambApplyOptimizerAssign:
    op: LambApplyOptimizerAssign
    examples:
      - args: [{shape: [3]}, &weight {shape: [3], parameter: true}, *weight, *weight, &rate {shape: []},
               *rate, *rate, *rate, *rate, *rate, *rate, *rate]
  LambApplyWeightAssign:
    op: LambApplyWeightAssign
    examples: [{args: [*rate, *rate, *rate, {shape: [3]}, *weight]}]
