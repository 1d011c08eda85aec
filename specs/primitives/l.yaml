# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &aclnn >-
    It is a fused kernel for sparse attention. MindSpore runs it only on Ascend, through aclnn, so no mapping could be
    checked.
  - &thor It is a kernel of MindSpore's own for the THOR optimizer. GE has no such op.
  - &cudnn >-
    It belongs to the recurrent layers of MindSpore's GPU or CPU kernels, with their packed weights and workspace. GE
    has no such op.
primitives:
  L1LossBackwardExt:
    inputs: {grad_output: tensor, input: tensor, target: tensor, reduction: enum}
    defaults: {reduction: mean}
  L1LossExt: {inputs: {input: tensor, target: tensor, reduction: enum}, defaults: {reduction: mean}}
  L2Loss: {inputs: [input_x]}
  L2Normalize: {inputs: [x], attrs: [axis, epsilon], defaults: {axis: 0, epsilon: 0.0001}}
  L2NormalizeGrad: {inputs: [input_x, out, dout], attrs: [axis, epsilon], defaults: {axis: 0, epsilon: 0.0001}}
  Lamb: {inputs: [var, m, v, lr, beta1, beta2, epsilon, decay, global_step, gradient]}
  LambApplyWeightAssign: {inputs: [w_norm, g_norm, lr, update, var]}
  LARSUpdate:
    inputs: [weight, gradient, norm_weight, norm_gradient, weight_decay, learning_rate]
    attrs: [epsilon, hyperpara, use_clip]
    defaults: {epsilon: 1e-05, hyperpara: 0.001, use_clip: false}
  LayerNorm:
    inputs: {input_x: tensor, gamma: tensor, beta: tensor, begin_norm_axis: int, begin_params_axis: int, epsilon: float}
    init: [begin_norm_axis, begin_params_axis, epsilon]
    defaults: {begin_norm_axis: 1, begin_params_axis: 1, epsilon: 1e-07}
  LayerNormExt:
    inputs: {input: tensor, normalized_shape: ints, weight: tensor, bias: tensor, eps: float}
    defaults: {weight: null, bias: null, eps: 1e-05}
  LayerNormGrad:
    inputs: {x: tensor, dy: tensor, variance: tensor, mean: tensor, gamma: tensor, begin_norm_axis: int,
      begin_params_axis: int}
    init: [begin_norm_axis, begin_params_axis]
    defaults: {begin_norm_axis: 1, begin_params_axis: 1}
  LayerNormGradExt:
    inputs: {dy: tensor, x: tensor, normalized_shape: ints, mean: tensor, variance: tensor, gamma: tensor, beta: tensor,
      output_mask: ints}
    defaults: {output_mask: [1, 1, 1]}
  LayerNormGradGrad:
    inputs: {x: tensor, dy: tensor, variance: tensor, mean: tensor, gamma: tensor, d_dx: tensor, d_dg: tensor,
      d_db: tensor, begin_norm_axis: int, begin_params_axis: int}
    init: [begin_norm_axis, begin_params_axis]
    defaults: {begin_norm_axis: 1, begin_params_axis: 1}
  LayerNormGradV3:
    inputs: {x: tensor, dy: tensor, variance: tensor, mean: tensor, gamma: tensor, begin_norm_axis: int,
      begin_params_axis: int}
    init: [begin_norm_axis, begin_params_axis]
    defaults: {begin_norm_axis: 1, begin_params_axis: 1}
  LayerNormV3:
    inputs: {input_x: tensor, gamma: tensor, beta: tensor, begin_norm_axis: int, begin_params_axis: int, epsilon: float}
    init: [begin_norm_axis, begin_params_axis, epsilon]
    defaults: {begin_norm_axis: 1, begin_params_axis: 1, epsilon: 1e-07}
  Lcm: {inputs: [x1, x2]}
  LeakyReLUExt: {inputs: {input: tensor, negative_slope: number}, defaults: {negative_slope: 0.01}}
  LeakyReLUGradExt:
    inputs: {dy: tensor, input: tensor, negative_slope: number, is_result: bool}
    defaults: {negative_slope: 0.01, is_result: false}
  LeftShift: {inputs: {x1: tensor, x2: tensor}}
  Lerp: {inputs: {input: tensor, end: tensor, weight: tensor}}
  LerpScalar: {inputs: {input: tensor, end: tensor, weight: float}}
  Less: {inputs: {input: tensor, other: tensor}}
  LessEqual: {inputs: {input: tensor, other: tensor}}
  LessScalar: {inputs: {input: tensor, other: number}}
  Lgamma: {inputs: [x]}
  LightningIndexer:
    inputs: {query: tensor, key: tensor, weights: tensor, actual_seq_lengths_query: tensor,
      actual_seq_lengths_key: tensor, block_table: tensor, layout_query: enum, layout_key: enum, sparse_count: int,
      sparse_mode: int, pre_tokens: int, next_tokens: int, return_value: bool}
    defaults: {actual_seq_lengths_query: null, actual_seq_lengths_key: null, block_table: null, layout_query: BSND,
      layout_key: BSND, sparse_count: 2048, sparse_mode: 3, pre_tokens: 9223372036854775807,
      next_tokens: 9223372036854775807, return_value: false}
    unmapped: *aclnn
  LightningIndexerGrad:
    inputs: {query: tensor, key: tensor, dy: tensor, sparse_indices: tensor, weights: tensor,
      actual_seq_lengths_query: tensor, actual_seq_lengths_key: tensor, layout: enum, sparse_mode: int, pre_tokens: int,
      next_tokens: int}
    defaults: {actual_seq_lengths_query: null, actual_seq_lengths_key: null, layout: BSND, sparse_mode: 3,
      pre_tokens: 9223372036854775807, next_tokens: 9223372036854775807}
    unmapped: *aclnn
  LinalgQr: {inputs: {A: tensor, mode: enum}, defaults: {mode: reduced}}
  LinalgVectorNorm:
    inputs: {x: tensor, ord: float, dim: ints, keepdim: bool, dtype: dtype}
    defaults: {ord: 2, dim: null, keepdim: false, dtype: null}
  LinSpace: {inputs: {start: tensor, stop: tensor, num: int}}
  LinSpaceExt: {inputs: {start: number, end: number, steps: int, dtype: dtype}, defaults: {dtype: null}}
  list_equal: {inputs: [x, y]}
  list_greater_equal: {inputs: [input_0, input_1]}
  list_greater_than: {inputs: [input_0, input_1]}
  list_le: {inputs: [input_0, input_1]}
  list_lt: {inputs: [input_0, input_1]}
  ListAppend: {inputs: [input_data, target]}
  ListAppendAndInsertGrad: {inputs: [input_data, index]}
  ListDiff: {inputs: [x, y], attrs: [out_idx], defaults: {out_idx: int32}}
  ListInsert: {inputs: [input_data, index, target]}
  ListToTensor: {inputs: [input_list, dtype]}
  ListToTuple: {inputs: {x: any}}
  LoadIm2Col:
    inputs: [x1]
    attrs: [ksizes, strides, pad_mode, dilates]
    defaults: {pad_mode: same, dilates: [1, 1, 1, 1]}
    unmapped: *thor
  Log: {inputs: {input: tensor}}
  Log10: {inputs: {input: tensor}}
  Log1p: {inputs: {input: tensor}}
  Log2: {inputs: {input: tensor}}
  LogAddExp: {inputs: {input: tensor, other: tensor}}
  LogAddExp2: {inputs: {input: tensor, other: tensor}}
  LogicalAnd: {inputs: {x: tensor, y: tensor}}
  LogicalNot: {inputs: {input: tensor}}
  LogicalOr: {inputs: {x: tensor, y: tensor}}
  LogicalXor: {inputs: {input: tensor, other: tensor}}
  Logit: {inputs: {input: tensor, eps: float}, init: [eps], defaults: {eps: -1.0}}
  LogitGrad: {inputs: {grad: tensor, input: tensor, eps: float}, init: [eps], defaults: {eps: -1.0}}
  LogMatrixDeterminant: {inputs: {input: tensor}}
  LogNormalReverse: {inputs: [input], attrs: [mean, std], defaults: {mean: 1.0, std: 2.0}}
  LogSigmoid: {inputs: {input: tensor}}
  LogSigmoidGrad: {inputs: {dy: tensor, input: tensor, buffer: tensor}}
  LogSoftmax: {inputs: {logits: tensor, axis: int}, init: [axis], defaults: {axis: -1}}
  LogSoftmaxExt: {inputs: {input: tensor, dim: int, dtype: dtype}, defaults: {dim: null, dtype: null}}
  LogSoftmaxGrad: {inputs: {logits: tensor, grad: tensor, axis: int}, init: [axis], defaults: {axis: -1}}
  LogSpace: {inputs: [start, end], attrs: [steps, base, dtype], defaults: {steps: 10, base: 10, dtype: float32}}
  LogSumExp: {inputs: {input: tensor, dim: ints, keepdim: bool}, defaults: {keepdim: false}}
  LogUniformCandidateSampler:
    inputs: [true_classes]
    attrs: [num_true, num_sampled, unique, range_max, seed]
    defaults: {num_true: 1, num_sampled: 5, unique: true, range_max: 5, seed: 0}
  LowerBound: {inputs: [sorted_x, values], attrs: [out_type], defaults: {out_type: int32}}
  LpNorm: {inputs: [input], attrs: [axis, p, keep_dims, epsilon], defaults: {p: 2, keep_dims: false, epsilon: 1e-12}}
  LpNormV2:
    inputs: {input: tensor, p: float, dim: ints, keepdim: bool, epsilon: float}
    defaults: {p: 2, dim: null, keepdim: false, epsilon: 1e-12}
  LRN:
    inputs: [x]
    attrs: [depth_radius, bias, alpha, beta, norm_region]
    defaults: {depth_radius: 5, bias: 1.0, alpha: 1.0, beta: 0.5, norm_region: ACROSS_CHANNELS}
  LRNGrad:
    inputs: [grads, x, y]
    attrs: [depth_radius, bias, alpha, beta]
    defaults: {depth_radius: 5, bias: 1.0, alpha: 1.0, beta: 0.5}
  LSTM:
    inputs: [input, h, c, w]
    attrs: [input_size, hidden_size, num_layers, has_bias, bidirectional, dropout, proj_size]
    defaults: {proj_size: 0}
  LSTMGrad:
    attrs: [input_size, hidden_size, num_layers, has_bias, bidirectional, dropout, proj_size]
    defaults: {proj_size: 0}
  LSTMGradData: {attrs: [input_size, hidden_size, num_layers, has_bias, bidirectional, dropout], unmapped: *cudnn}
  LSTMGradWeight: {attrs: [input_size, hidden_size, num_layers, has_bias, bidirectional, dropout], unmapped: *cudnn}
  LSTMV2:
    inputs: [input, h, c, w, seq_lengths]
    attrs: [input_size, hidden_size, num_layers, has_bias, bidirectional, dropout, is_train]
    defaults: {is_train: true}
    unmapped: *cudnn
  Lstsq: {inputs: [x, a], attrs: [fast, l2_regularizer], defaults: {fast: true, l2_regularizer: 0.0}}
  LstsqV2: {inputs: {A: tensor, B: tensor, driver: enum}, defaults: {driver: null}}
  LstsqV2Grad: {inputs: {gX: tensor, A: tensor, B: tensor}}
  Lu: {inputs: [input], attrs: [output_idx_type]}
  LuSolve: {inputs: [x, lu_data, lu_pivots]}
  LuUnpack:
    inputs: [LU_data, LU_pivots]
    attrs: [unpack_data, unpack_pivots]
    defaults: {unpack_data: true, unpack_pivots: true}
  LuUnpackGrad: {attrs: [L_grad_flag, U_grad_flag]}
