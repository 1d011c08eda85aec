# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  ReduceMax:
    op: ReduceMax
    aliases: [ReduceMaxD]
    <<: &reduction
      inputs: {1: x, 2: &axes {to: axes, convert: all_axes}}
      input_attrs: {3: keep_dims}
      attr_inputs: {axis: *axes}
    examples: &over_axes
      - {init: {keep_dims: true}, args: [&x {shape: [2, 3, 4]}, [0, -1]]}
      - {args: [*x, []]}
      - {args: [{shape: []}, []]}
  ReduceMin: {op: ReduceMin, aliases: [ReduceMinD], <<: *reduction, examples: *over_axes}
  ReduceMean: {op: ReduceMean, aliases: [ReduceMeanD], <<: *reduction, examples: *over_axes}
  ReduceProd: {op: ReduceProd, aliases: [ReduceProdD, DynamicReduceProd], <<: *reduction, examples: *over_axes}
  ReduceAll:
    op: ReduceAll
    aliases: [ReduceAllD]
    <<: *reduction
    examples: &over_flags
      - {init: {keep_dims: true}, args: [&flags {value: [[true, false, false], [true, true, false]], dtype: bool}, [0]]}
      - {args: [*flags, []]}
  ReduceAny: {op: ReduceAny, aliases: [ReduceAnyD], <<: *reduction, examples: *over_flags}
  ReduceLogSum: {op: ReduceLogSum, <<: *reduction}
  ReduceLogSumExp: {op: ReduceLogSumExp, <<: *reduction}
  ReduceSum:
    rewrite: "opweave.lowering.rewrites.reduce:reduce_sum"
    aliases: [ReduceSumD]
    examples:
      - {init: {keep_dims: true}, args: [*x, [0, -1]]}
      - {args: [&counts {shape: [3, 4], dtype: int32}, []]}
      - {init: {skip_mode: true}, args: [*x, []]}
  ReduceStd:
    op: ReduceStd
    input_attrs: {2: &dim {to: dim, convert: all_axes}, 3: unbiased, 4: keepdim}
    attrs: {axis: *dim, unbiased: unbiased, keep_dims: keepdim}
    examples: [{init: {axis: [0, 2], unbiased: false, keep_dims: true}, args: [*x]}, {args: [*x]}]
  EuclideanNorm:
    op: EuclideanNorm
    inputs: {1: x, 2: *axes}
    examples: [{init: {keep_dims: true}, args: [*x, {value: [0, -1], dtype: int64, constant: true}]}]

  SumExt:
    op: ReduceSum
    <<: &typed_reduction
      inputs: {1: {to: x, cast: result}, 2: *axes}
      input_attrs: {3: keep_dims}
      ignore: &dtype_at_4 {4: "it is the result's dtype, to which the input is cast"}
    examples:
      - {args: [*x, [0, -1], true]}
      - {args: [*flags]}
      - {args: [*counts, [], false, {type: float32}]}
  MeanExt:
    op: ReduceMean
    <<: *typed_reduction
    examples: [{args: [*x, [0, -1], true]}, {args: [*x, []]}, {args: [*x, null, false, {type: float16}]}]
  ProdExt:
    op: ReduceProd
    <<: *typed_reduction
    examples: [{args: [*x, -2, true]}, {args: [*counts]}, {args: [*counts, 0, false, {type: float32}]}]
  Nansum:
    rewrite: "opweave.lowering.rewrites.statistics:nansum"
    ignore: *dtype_at_4
    examples: [{args: [{value: [[1, .nan, 3], [.nan, 5, 7]]}, [-1], true]}, {args: [*counts]}]
  Max: {op: ReduceMax, inputs: &whole {1: x, 2: *axes}, examples: [{args: [*x]}, {args: [*counts]}]}
  Min: {op: ReduceMin, inputs: *whole, examples: [{args: [*x]}, {args: [*counts]}]}
  CountNonZero:
    rewrite: "opweave.lowering.rewrites.statistics:count_non_zero"
    examples: [{args: [{value: [[0, 2, 0.5], [0, -1, 0]]}, [-1]]}, {args: [*flags]}]
  LogSumExp:
    rewrite: "opweave.lowering.rewrites.statistics:log_sum_exp"
    examples: [{args: [{shape: [2, 3, 4], range: [200, 204]}, [0, -1]]}, {args: [*x, [1], true]}]
  CumsumExt:
    op: Cumsum
    inputs: {1: {to: x, cast: result}, 2: axis}
    at_least_1d: [1]
    ignore: {3: "it is the result's dtype, to which the input is cast"}
    examples: [{args: [*x, -2]}, {args: [*flags, 1]}, {args: [*counts, 0, {type: float32}]}]

  Std:
    op: ReduceStdV2
    input_attrs: &moments {2: *dim, 3: correction, 4: keepdim}
    fixed_attrs: {is_mean_out: false}
    outputs: {0: std}
    examples: &corrected [{args: [*x, [0, -1], 2, true]}, {args: [*x]}]
  StdMean: {op: ReduceStdV2, input_attrs: *moments, examples: *corrected}
  Var: {rewrite: "opweave.lowering.rewrites.statistics:variance", examples: *corrected}
  VarMean: {rewrite: "opweave.lowering.rewrites.statistics:variance_and_mean", examples: *corrected}

  Norm: &norm
    rewrite: "opweave.lowering.rewrites.statistics:vector_norm"
    ignore: {5: "it is the result's dtype, to which the input is cast"}
    examples: [{args: [*x, 3.0, [0, -1], true]}, {args: [*x, -.inf, [1]]}, {args: [*x]}]
  LinalgVectorNorm: *norm
  ClipByNorm:
    rewrite: "opweave.lowering.rewrites.statistics:clip_by_norm"
    examples: [{args: [*x, {value: [1.5]}]}]

  # The pieces into which MindSpore's Ascend passes split BatchNorm.
  BNInfer:
    op: BNInfer
    input_attrs: {7: epsilon}
    require: {6: false, 9: {one_of: [0, NCHW]}}
    ignore: {8: momentum has no effect on inference}
  BNInferGrad: {op: BNInferGrad}
  BNTrainingReduce: {op: BNTrainingReduce, require: &nchw {data_format: NCHW}}
  BNTrainingReduceGrad: {op: BNTrainingReduceGrad, require: *nchw}
  BNTrainingUpdate: {op: BNTrainingUpdate, require: {isRef: true, data_format: NCHW}}
  BNTrainingUpdateGrad: {op: BNTrainingUpdateGrad, require: *nchw}
