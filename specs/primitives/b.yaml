# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &barrier GE has no barrier among ranks; its op of that name is a queue of tensors.
  - &batch >-
    It starts its sends and receives at once. GE's HcomSend and HcomReceive run one after another, and could deadlock.
  - &fold >-
    It folds batch norm into a convolution for quantization-aware training, with a GPU or TBE kernel of MindSpore's own.
    GE has no such op.
  - &fusion >-
    It has no Python class: one of MindSpore's back ends makes it, by fusing other primitives after the export.
primitives:
  Baddbmm:
    inputs: {input: tensor, batch1: tensor, batch2: tensor, beta: number, alpha: number}
    defaults: {beta: 1, alpha: 1}
  Barrier: {attrs: [group], defaults: {group: hccl_world_group}, unmapped: *barrier}
  BartlettWindow: {inputs: [window_length], attrs: [periodic, dtype], defaults: {periodic: true, dtype: float32}}
  BasicLSTMCell:
    inputs: [x, h, c, w, b]
    attrs: [keep_prob, forget_bias, state_is_tuple, activation]
    defaults: {keep_prob: 1.0, forget_bias: 1.0, state_is_tuple: true, activation: tanh}
  BasicLSTMCellCStateGrad: {inputs: [c, dht, dct, it, jt, ft, ot, tanhct], attrs: [forget_bias, activation]}
  BasicLSTMCellInputGrad: {inputs: [dgate, w], attrs: [keep_prob]}
  BasicLSTMCellWeightGrad: {inputs: [x, h, dgate]}
  BatchDilatePolys:
    inputs: [polys_data, polys_offset, polys_size, score, min_border, min_area_thr, score_thr, expand_scale]
  BatchEnqueue:
    attrs: [batch_size, queue_name, pad_mode, queue_depth]
    defaults: {pad_mode: REPLICATE, queue_depth: 100}
  BatchISendIRecv:
    inputs: [input_x]
    attrs: [op_types, remote_ranks, receive_shapes, receive_dtypes, group]
    defaults: {receive_shapes: null, receive_dtypes: null, group: hccl_world_group}
    unmapped: *batch
  BatchMatMul:
    inputs: {x: tensor, y: tensor, transpose_a: bool, transpose_b: bool}
    init: [transpose_a, transpose_b]
    defaults: {transpose_a: false, transpose_b: false}
  BatchMatMulExt: {inputs: {input: tensor, mat2: tensor}}
  BatchNorm:
    inputs: {input_x: tensor, scale: tensor, bias: tensor, mean: tensor, variance: tensor, is_training: bool,
      epsilon: float, momentum: float, data_format: enum}
    init: [is_training, epsilon, momentum, data_format]
    defaults: {is_training: false, epsilon: 1e-05, momentum: 0.1, data_format: NCHW}
  BatchNormElemt:
    inputs: {input: tensor, weight: tensor, bias: tensor, mean: tensor, invstd: tensor, eps: float}
    defaults: {weight: null, bias: null, mean: null, invstd: null, eps: 1e-05}
  BatchNormElemtGrad:
    inputs: {dout: tensor, input: tensor, mean: tensor, invstd: tensor, weight: tensor, sumd_dy: tensor,
      sum_dy_xmu: tensor, count: tensor}
  BatchNormExt:
    inputs: {input: tensor, weight: tensor, bias: tensor, running_mean: tensor, runnning_var: tensor, training: bool,
      momentum: float, epsilon: float}
    defaults: {weight: null, bias: null, running_mean: null, runnning_var: null, training: false, momentum: 0.1,
      epsilon: 1e-05}
  BatchNormFold:
    inputs: [x, mean, variance, global_step]
    attrs: [momentum, epsilon, is_training, freeze_bn]
    defaults: {momentum: 0.9, epsilon: 1e-05, is_training: true, freeze_bn: 0}
    unmapped: *fold
  BatchNormFold2:
    inputs: [x, beta, gamma, batch_std, batch_mean, running_std, running_mean, global_step]
    attrs: [freeze_bn]
    defaults: {freeze_bn: 0}
    unmapped: *fold
  BatchNormFold2D: {attrs: [freeze_bn], defaults: {freeze_bn: 0}, unmapped: *fold}
  BatchNormFold2Grad:
    inputs: [dout, x, gamma, batch_std, batch_mean, running_std, running_mean, global_step]
    attrs: [freeze_bn]
    defaults: {freeze_bn: 0}
    unmapped: *fold
  BatchNormFold2GradD:
    inputs: [dout, dout_reduce, dout_x_reduce, gamma, batch_std, batch_mean, running_std]
    attrs: [freeze_bn]
    defaults: {freeze_bn: false}
    unmapped: *fold
  BatchNormFold2GradReduce: {inputs: [dout, x], attrs: [freeze_bn], defaults: {freeze_bn: false}, unmapped: *fold}
  BatchNormFoldD:
    inputs: [x, x_sum, x_square_sum, mean, variance]
    attrs: [momentum, epsilon, is_training, freeze_bn]
    defaults: {momentum: 0.9, epsilon: 1e-05, is_training: true, freeze_bn: 0}
    unmapped: *fold
  BatchNormFoldGrad:
    inputs: [d_batch_mean, d_batch_std, x, batch_mean, batch_std, global_step]
    attrs: [epsilon, is_training, freeze_bn]
    defaults: {epsilon: 1e-05, is_training: true, freeze_bn: 0}
    unmapped: *fold
  BatchNormFoldGradD:
    inputs: [d_batch_mean, d_batch_std, x, batch_mean, batch_std]
    attrs: [epsilon, is_training, freeze_bn]
    defaults: {epsilon: 1e-05, is_training: true, freeze_bn: 0}
    unmapped: *fold
  BatchNormGatherStatsWithCounts:
    inputs: {input: tensor, mean: tensor, invstd: tensor, running_mean: tensor, running_var: tensor, momentum: float,
      eps: float, counts: tensor}
    defaults: {running_mean: null, running_var: null, momentum: 0.1, eps: 1e-05, counts: null}
  BatchNormGrad:
    inputs: {dout: tensor, x: tensor, scale: tensor, saved_mean: tensor, saved_variance: tensor, reserve: tensor,
      is_training: bool, epsilon: float, data_format: enum}
    init: [is_training, epsilon, data_format]
    defaults: {is_training: false, epsilon: 1e-05, data_format: NCHW}
  BatchNormGradExt:
    inputs: {dout: tensor, input: tensor, weight: tensor, running_mean: tensor, running_var: tensor, saved_mean: tensor,
      saved_rstd: tensor, training: bool, eps: float, output_mask: ints}
    init: [training, eps]
    defaults: {weight: null, running_mean: null, running_var: null, saved_mean: null, saved_rstd: null, training: false,
      eps: 1e-05, output_mask: [1, 1, 1]}
  BatchNormGradGrad:
    inputs: {x: tensor, dy: tensor, scale: tensor, saved_mean: tensor, saved_variance: tensor, dout_dx: tensor,
      dout_dscale: tensor, dout_dbias: tensor, is_training: bool, epsilon: float, data_format: enum}
    init: [is_training, epsilon, data_format]
    defaults: {is_training: false, epsilon: 1e-05, data_format: NCHW}
  BatchNormGradWithActivation:
    inputs: {dy: tensor, x: tensor, scale: tensor, saved_mean: tensor, saved_variance: tensor, reserve: tensor,
      bias: tensor, y: tensor, is_training: bool, epsilon: float, data_format: enum}
    init: [is_training, epsilon, data_format]
    defaults: {is_training: false, epsilon: 1e-05, data_format: NCHW}
    unmapped: *fusion
  BatchNormGradWithAddAndActivation:
    inputs: {dy: tensor, x: tensor, scale: tensor, saved_mean: tensor, saved_variance: tensor, reserve: tensor,
      bias: tensor, y: tensor, is_training: bool, epsilon: float, data_format: enum}
    init: [is_training, epsilon, data_format]
    defaults: {is_training: false, epsilon: 1e-05, data_format: NCHW}
    unmapped: *fusion
  BatchNormReduceGrad:
    inputs: {dout: tensor, input: tensor, mean: tensor, invstd: tensor, weight: tensor, input_g: bool, weight_g: bool,
      bias_g: bool}
  BatchNormStats: {inputs: {input: tensor, eps: float}}
  BatchNormWithActivation:
    inputs: {x: tensor, scale: tensor, bias: tensor, mean: tensor, var: tensor, is_training: bool, epsilon: float,
      momentum: float, data_format: enum}
    init: [is_training, epsilon, momentum, data_format]
    defaults: {is_training: false, epsilon: 1e-05, momentum: 0.1, data_format: NCHW}
    unmapped: *fusion
  BatchNormWithAddAndActivation:
    inputs: {x: tensor, scale: tensor, bias: tensor, mean: tensor, var: tensor, z: tensor, is_training: bool,
      epsilon: float, momentum: float, data_format: enum}
    init: [is_training, epsilon, momentum, data_format]
    defaults: {is_training: false, epsilon: 1e-05, momentum: 0.1, data_format: NCHW}
    unmapped: *fusion
  BatchToSpace: {inputs: [x], attrs: [block_size, crops]}
  BatchToSpaceND: {attrs: [block_shape, crops]}
  BatchToSpaceNDV2: {inputs: [input_x, block_shape, crops]}
  BCEWithLogitsLoss:
    inputs: {input: tensor, target: tensor, weight: tensor, posWeight: tensor, reduction: enum}
    init: [reduction]
    defaults: {weight: null, posWeight: null, reduction: mean}
  Bernoulli: {inputs: [x, p], attrs: [seed, offset], defaults: {seed: -1, offset: 0}}
  BernoulliExt: {inputs: {input: tensor, seed: tensor, offset: tensor}}
  BesselI0: {inputs: [x]}
  BesselI0e: {inputs: [x]}
  BesselI1: {inputs: [x]}
  BesselI1e: {inputs: [x]}
  BesselJ0: {inputs: [x]}
  BesselJ1: {inputs: [x]}
  BesselK0: {inputs: [x]}
  BesselK0e: {inputs: [x]}
  BesselK1: {inputs: [x]}
  BesselK1e: {inputs: [x]}
  BesselY0: {inputs: [x]}
  BesselY1: {inputs: [x]}
  Betainc: {inputs: {a: tensor, b: tensor, x: tensor}}
  BiasAdd:
    inputs: {input_x: tensor, bias: tensor, data_format: enum}
    init: [data_format]
    defaults: {data_format: NCHW}
  BiasAddGrad: {inputs: {dout: tensor, data_format: enum}, init: [data_format], defaults: {data_format: NCHW}}
  BinaryCrossEntropy:
    inputs: {input: tensor, target: tensor, weight: tensor, reduction: enum}
    init: [reduction]
    defaults: {weight: null, reduction: mean}
  BinaryCrossEntropyGrad:
    inputs: {input: tensor, target: tensor, grad_output: tensor, weight: tensor, reduction: enum}
    init: [reduction]
    defaults: {weight: null, reduction: mean}
  BinaryCrossEntropyWithLogitsBackward:
    inputs: {grad_output: tensor, input: tensor, target: tensor, weight: tensor, posWeight: tensor, reduction: enum}
    defaults: {weight: null, posWeight: null, reduction: mean}
  Bincount: {inputs: [array, size, weights]}
  BincountExt: {inputs: {input: tensor, weights: tensor, minlength: int}, defaults: {weights: null, minlength: 0}}
  bit_and: {inputs: [x, y], result_dtype: promoted}
  bit_or: {inputs: [x, y], result_dtype: promoted}
  BitwiseAnd: {inputs: [x1, x2], result_dtype: promoted}
  BitwiseAndScalar: {inputs: {input: tensor, other: number}, result_dtype: promoted}
  BitwiseAndTensor: {inputs: {input: tensor, other: tensor}, result_dtype: promoted}
  BitwiseNot: {inputs: {input: tensor}}
  BitwiseOr: {inputs: [x1, x2], result_dtype: promoted}
  BitwiseOrScalar: {inputs: {input: tensor, other: number}, result_dtype: promoted}
  BitwiseOrTensor: {inputs: {input: tensor, other: tensor}, result_dtype: promoted}
  BitwiseXor: {inputs: [x1, x2], result_dtype: promoted}
  BitwiseXorScalar: {inputs: {input: tensor, other: number}, result_dtype: promoted}
  BitwiseXorTensor: {inputs: {input: tensor, other: tensor}, result_dtype: promoted}
  BlackmanWindow: {inputs: [window_length], attrs: [periodic, dtype], defaults: {periodic: true, dtype: float32}}
  BNTrainingReduce: {inputs: [x], attrs: [data_format], defaults: {data_format: NCHW}}
  BNTrainingReduceGrad: {attrs: [epsilon, data_format], defaults: {epsilon: 0.0001, data_format: NCHW}}
  BNTrainingUpdate:
    inputs: [x, sum, square_sum, scale, b, mean, variance]
    attrs: [isRef, epsilon, factor, data_format]
    defaults: {isRef: true, epsilon: 1e-05, factor: 0.1, data_format: NCHW}
  BNTrainingUpdateGrad:
    inputs: [grads, x, batch_mean, batch_variance]
    attrs: [epsilon, data_format]
    defaults: {epsilon: 0.0001, data_format: NCHW}
  bool_not: {inputs: [x]}
  BoolNot: {inputs: {x: number}}
  BoundingBoxDecode:
    inputs: [anchor_box, deltas]
    attrs: [max_shape, means, stds, wh_ratio_clip]
    defaults: {means: [0.0, 0.0, 0.0, 0.0], stds: [1.0, 1.0, 1.0, 1.0], wh_ratio_clip: 0.016}
  BoundingBoxEncode:
    inputs: [anchor_box, groundtruth_box]
    attrs: [means, stds]
    defaults: {means: [0.0, 0.0, 0.0, 0.0], stds: [1.0, 1.0, 1.0, 1.0]}
  Broadcast: {inputs: [input_x], attrs: [root_rank, group], defaults: {group: hccl_world_group}}
  BroadcastTo: {inputs: {input: tensor, shape: ints}, init: [shape]}
  BroadcastToView: {inputs: {input: tensor, shape: ints}}
  Bucketize: {inputs: [input], attrs: [boundaries]}
