# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &expanded MindSpore's front end replaces it by other primitives, which are exported in its place.
  - &unused "It is internal: no layer or function of MindSpore's calls it."
  - &testing It exists for MindSpore's own tests of dynamic shapes.
  - &offload It moves, frees or rebinds a tensor's memory in MindSpore's runtime. GE plans memory itself.
  - &internal It is a fused kernel for MindSpore's own inference runtime, and opweave knows no GE op with its signature.
  - &replaced MindSpore keeps only its name, and tells callers to use BatchNorm.
  - &fusion >-
    It has no Python class: one of MindSpore's back ends makes it, by fusing other primitives after the export.
  - &gpu It is for MindSpore's GPU back end, and GE has no op with its signature.
primitives:
  EditDistance:
    inputs: [hypothesis_indices, hypothesis_values, hypothesis_shape, truth_indices, truth_values, truth_shape]
    attrs: [normalize]
    defaults: {normalize: true}
  Eig: {inputs: {x: tensor, compute_v: bool}, init: [compute_v], defaults: {compute_v: false}}
  Eigh: {inputs: [A], attrs: [compute_eigenvectors, lower], defaults: {compute_eigenvectors: true, lower: true}}
  Einsum: {inputs: [inputs], attrs: [equation]}
  EinsumExt: {inputs: {equation: str, operands: tensors}, unmapped: *expanded}
  EinsumGrad: {inputs: [x_shapes, dout], attrs: [equation]}
  Elu: {inputs: {input_x: tensor, alpha: float}, init: [alpha], defaults: {alpha: 1.0}}
  EluExt: {inputs: {input: tensor, alpha: float}, init: [alpha], defaults: {alpha: 1.0}}
  EluGrad: {inputs: {dout: tensor, out: tensor}}
  EluGradExt:
    inputs: {dout: tensor, x_or_out: tensor, alpha: float, is_result: bool}
    defaults: {alpha: 1.0, is_result: false}
  Embedding:
    inputs: {input: tensor, weight: tensor, padding_idx: int, max_norm: float, norm_type: float,
      scale_grad_by_freq: bool}
    defaults: {padding_idx: null, max_norm: null, norm_type: 2.0, scale_grad_by_freq: false}
  EmbeddingDenseBackward:
    inputs: {grad: tensor, indices: tensor, num_weights: int, padding_idx: int, scale_grad_by_freq: bool}
    defaults: {padding_idx: null, scale_grad_by_freq: false}
  EmbeddingLookup: {inputs: [params, indices, offset]}
  EmbeddingLookupCommGrad: {inputs: [dy, split_num], unmapped: *unused}
  Empty:
    inputs: {size: ints, dtype: dtype, device: enum, pin_memory: bool}
    defaults: {dtype: null, device: null, pin_memory: false}
  EmptyLike:
    inputs: {input: tensor, dtype: dtype, device: enum, pin_memory: bool}
    defaults: {dtype: null, device: null, pin_memory: false}
  Eps: {inputs: [x]}
  EqScalar: {inputs: {input: tensor, other: number}}
  Equal: {inputs: {input: tensor, other: tensor}}
  EqualCount: {inputs: [x, y]}
  EqualExt: {inputs: {input: tensor, other: tensor}}
  Erf: {inputs: {input: tensor}}
  Erfc: {inputs: {input: tensor}}
  Erfinv: {inputs: {input: tensor}}
  ErrorOnDynamicShapeInput: {inputs: [input], unmapped: *testing}
  EuclideanNorm: {inputs: [x, axes], attrs: [keep_dims], defaults: {keep_dims: false}}
  Exp: {inputs: {input: tensor}}
  Exp2: {inputs: {input: tensor}}
  Expand: {inputs: [x, shape]}
  ExpandAs: {inputs: {input: tensor, other: tensor}}
  ExpandDims: {inputs: {input_x: tensor, axis: int}}
  ExpandDimsView: {inputs: {input: tensor, dim: int}}
  Expm1: {inputs: {input: tensor}}
  ExtractGlimpse:
    inputs: [x, size, offsets]
    attrs: [centered, normalized, uniform_noise, noise]
    defaults: {centered: true, normalized: true, uniform_noise: true, noise: uniform}
  ExtractImagePatches:
    inputs: {input_x: tensor, ksizes: ints, strides: ints, rates: ints, padding: enum}
    init: [ksizes, strides, rates, padding]
    defaults: {padding: VALID}
  ExtractVolumePatches: {attrs: [kernel_size, strides, padding]}
  Eye: {inputs: {n: int, m: int, dtype: dtype}}
  FakeLearnedScaleQuantPerChannel:
    inputs: [input_x, alpha, quant_max]
    attrs: [quant_delay, neg_trunc, training, channel_axis]
    defaults: {quant_delay: 0, neg_trunc: false, training: true, channel_axis: 1}
  FakeLearnedScaleQuantPerChannelGrad:
    inputs: [dout, x, alpha, quant_max]
    attrs: [quant_delay, neg_trunc, channel_axis]
    defaults: {quant_delay: 0, neg_trunc: false, channel_axis: 1}
  FakeLearnedScaleQuantPerChannelGradD:
    inputs: [dout, x, alpha, quant_max]
    attrs: [neg_trunc, channel_axis]
    defaults: {neg_trunc: false, channel_axis: 1}
  FakeLearnedScaleQuantPerChannelGradDReduce: {inputs: [dout_alpha], attrs: [channel_axis], defaults: {channel_axis: 1}}
  FakeLearnedScaleQuantPerLayer:
    inputs: [input_x, alpha, quant_max]
    attrs: [quant_delay, neg_trunc, training]
    defaults: {quant_delay: 0, neg_trunc: false, training: true}
  FakeLearnedScaleQuantPerLayerGrad:
    inputs: [dout, x, alpha, quant_max]
    attrs: [quant_delay, neg_trunc]
    defaults: {quant_delay: 0, neg_trunc: false}
  FakeLearnedScaleQuantPerLayerGradD:
    inputs: [dout, x, alpha, quant_max]
    attrs: [neg_trunc]
    defaults: {neg_trunc: false}
  FakeLearnedScaleQuantPerLayerGradDReduce: {inputs: [dout_alpha]}
  FakeQuantParam: {attrs: [quant_dtype, quant_algo_name, is_per_channel]}
  FakeQuantPerChannel:
    inputs: [x, min, max]
    attrs: [num_bits, ema, ema_decay, quant_delay, symmetric, narrow_range, training, channel_axis]
    defaults: {num_bits: 8, ema: false, ema_decay: 0.999, quant_delay: 0, symmetric: false, narrow_range: false,
      training: true, channel_axis: 1}
  FakeQuantPerChannelGrad:
    inputs: [dout, x, min, max]
    attrs: [num_bits, quant_delay, symmetric, narrow_range, channel_axis]
    defaults: {num_bits: 8, quant_delay: 0, symmetric: false, narrow_range: false, channel_axis: 1}
  FakeQuantPerLayer:
    inputs: [x, min, max]
    attrs: [num_bits, ema, ema_decay, quant_delay, symmetric, narrow_range, training]
    defaults: {num_bits: 8, ema: false, ema_decay: 0.999, quant_delay: 0, symmetric: false, narrow_range: false,
      training: true}
  FakeQuantPerLayerGrad:
    inputs: [dout, x, min, max]
    attrs: [num_bits, quant_delay, symmetric, narrow_range]
    defaults: {num_bits: 8, quant_delay: 0, symmetric: false, narrow_range: false}
  FakeQuantWithMinMaxVars:
    inputs: [x, min, max]
    attrs: [num_bits, narrow_range]
    defaults: {num_bits: 8, narrow_range: false}
  FakeQuantWithMinMaxVarsGradient:
    inputs: [dout, x, min, max]
    attrs: [num_bits, narrow_range]
    defaults: {num_bits: 8, narrow_range: false}
  FakeQuantWithMinMaxVarsPerChannel:
    inputs: [x, min, max]
    attrs: [num_bits, narrow_range]
    defaults: {num_bits: 8, narrow_range: false}
  FakeQuantWithMinMaxVarsPerChannelGradient:
    inputs: [dout, x, min, max]
    attrs: [num_bits, narrow_range]
    defaults: {num_bits: 8, narrow_range: false}
  FastGeLU: {inputs: {x: tensor}}
  FastGelu: {inputs: [x]}
  FastGeLUGrad: {inputs: {dy: tensor, x: tensor}}
  FFN: {attrs: [activation, inner_precise]}
  FFNExt:
    inputs: {x: tensor, weight1: tensor, weight2: tensor, expertTokens: ints, bias1: tensor, bias2: tensor,
      scale: tensor, offset: tensor, deqScale1: tensor, deqScale2: tensor, antiquant_scale1: tensor,
      antiquant_scale2: tensor, antiquant_offset1: tensor, antiquant_offset2: tensor, activation: enum,
      inner_precise: int}
    init: [activation, inner_precise]
    defaults: {expertTokens: null, bias1: null, bias2: null, scale: null, offset: null, deqScale1: null,
      deqScale2: null, antiquant_scale1: null, antiquant_scale2: null, antiquant_offset1: null, antiquant_offset2: null,
      activation: fastgelu, inner_precise: 0}
  FFT: {inputs: {input: tensor, n: int, dim: int, norm: enum}, defaults: {n: null, dim: -1, norm: null}}
  FFT2: {inputs: {input: tensor, s: ints, dim: ints, norm: enum}, defaults: {s: null, dim: [-2, -1], norm: null}}
  FFTFreq: {inputs: {n: int, d: float, dtype: dtype}, defaults: {d: 1.0, dtype: null}}
  FFTN: {inputs: {input: tensor, s: ints, dim: ints, norm: enum}, defaults: {s: null, dim: null, norm: null}}
  FFTOrtho: {inputs: {input: tensor, axes: ints, forward: bool}, defaults: {axes: null, forward: true}}
  FFTShapeCopy: {inputs: {dout: tensor, shape: ints}}
  FFTShift: {inputs: {input: tensor, dim: ints}, defaults: {dim: null}}
  FFTWithSize:
    inputs: {x: tensor, signal_ndim: int, inverse: bool, real: bool, norm: enum, onesided: bool, signal_sizes: ints}
    init: [signal_ndim, inverse, real, norm, onesided, signal_sizes]
    defaults: {norm: backward, onesided: true, signal_sizes: []}
  Fill: {inputs: [type, shape, value]}
  FillDiagonal: {inputs: [input_x], attrs: [fill_value, wrap], defaults: {wrap: false}}
  Fills: {inputs: [x, value]}
  FillScalar: {inputs: {size: ints, fill_value: number, dtype: dtype}, defaults: {dtype: null}}
  FillTensor: {inputs: {size: ints, fill_value: tensor, dtype: dtype}, defaults: {dtype: null}}
  FillV2: {inputs: [shape, value]}
  FlashAttentionScore:
    inputs: {query: tensor, key: tensor, value: tensor, real_shift: tensor, drop_mask: tensor, padding_mask: tensor,
      attn_mask: tensor, prefix: ints, actual_seq_qlen: ints, actual_seq_kvlen: ints, head_num: int, keep_prob: float,
      scale_value: float, pre_tokens: int, next_tokens: int, inner_precise: int, input_layout: enum, sparse_mode: int}
    init: [head_num, keep_prob, scale_value, pre_tokens, next_tokens, inner_precise, input_layout, sparse_mode]
    defaults: {real_shift: null, drop_mask: null, padding_mask: null, attn_mask: null, prefix: null,
      actual_seq_qlen: null, actual_seq_kvlen: null, keep_prob: 1.0, scale_value: 1.0, pre_tokens: 2147483647,
      next_tokens: 2147483647, inner_precise: 0, input_layout: BSH, sparse_mode: 0}
  FlashAttentionScoreGrad:
    inputs: {query: tensor, key: tensor, value: tensor, dy: tensor, pse_shift: tensor, drop_mask: tensor,
      padding_mask: tensor, atten_mask: tensor, softmax_max: tensor, softmax_sum: tensor, softmax_in: tensor,
      attention_in: tensor, prefix: ints, actual_seq_qlen: ints, actual_seq_kvlen: ints, head_num: int,
      keep_prob: float, scale_value: float, pre_tokens: int, next_tokens: int, inner_precise: int, input_layout: enum,
      sparse_mode: int}
    init: [head_num, keep_prob, scale_value, pre_tokens, next_tokens, inner_precise, input_layout, sparse_mode]
    defaults: {pse_shift: null, drop_mask: null, padding_mask: null, atten_mask: null, softmax_max: null,
      softmax_sum: null, softmax_in: null, attention_in: null, prefix: null, actual_seq_qlen: null,
      actual_seq_kvlen: null, keep_prob: 1.0, scale_value: 1.0, pre_tokens: 65536, next_tokens: 65536, inner_precise: 1,
      input_layout: BSH, sparse_mode: 0}
  Flatten: {inputs: {input_x: tensor}}
  FlattenExt: {inputs: {input: tensor, start_dim: int, end_dim: int}, defaults: {start_dim: 0, end_dim: -1}}
  FlattenGrad: {inputs: [x, shape]}
  FloatStatus: {inputs: [x]}
  Floor: {inputs: {input: tensor}}
  FloorDiv: {inputs: {input: tensor, other: tensor}, result_dtype: promoted}
  FloorDivScalar: {inputs: {input: tensor, other: number}, result_dtype: promoted}
  FloorMod: {inputs: {x: tensor, y: tensor}, result_dtype: promoted}
  Fmax: {inputs: [x1, x2]}
  Fmin: {inputs: [x1, x2]}
  FmodScalar: {inputs: {input: tensor, other: number}, result_dtype: promoted}
  FmodTensor: {inputs: {input: tensor, other: tensor}, result_dtype: promoted}
  ForiLoop: {inputs: [lower, upper, loop_func, init_val, unroll], unmapped: *expanded}
  Format: {inputs: [string, args]}
  FormatCast: {inputs: {input: tensor, acl_format: int}}
  Frac: {inputs: {input: tensor}}
  FractionalAvgPool:
    inputs: [x]
    attrs: [pooling_ratio, pseudo_random, overlapping, deterministic, seed, seed2]
    defaults: {pseudo_random: false, overlapping: false, deterministic: false, seed: 0, seed2: 0}
  FractionalAvgPoolGrad:
    inputs: [orig_input_tensor_shape, out_backprop, row_pooling_sequence, col_pooling_sequence]
    attrs: [overlapping]
    defaults: {overlapping: false}
  FractionalMaxPool:
    inputs: [x]
    attrs: [pooling_ratio, pseudo_random, overlapping, deterministic, seed, seed2]
    defaults: {pseudo_random: false, overlapping: false, deterministic: false, seed: 0, seed2: 0}
  FractionalMaxPool3DGradWithFixedKsize:
    inputs: [origin_input, out_backprop, argmax]
    attrs: [data_format]
    defaults: {data_format: NCDHW}
  FractionalMaxPool3DWithFixedKsize:
    inputs: [x, random_samples]
    attrs: [ksize, output_shape, data_format]
    defaults: {data_format: NCDHW}
  FractionalMaxPoolGrad:
    inputs: [orig_input, orig_output, out_backprop, row_pooling_sequence, col_pooling_sequence]
    attrs: [overlapping]
    defaults: {overlapping: false}
  FractionalMaxPoolGradWithFixedKsize:
    inputs: [origin_input, out_backprop, argmax]
    attrs: [data_format]
    defaults: {data_format: NCHW}
  FractionalMaxPoolWithFixedKsize:
    inputs: [input_x, random_samples]
    attrs: [ksize, output_shape, data_format]
    defaults: {data_format: NCHW}
  Free: {inputs: {x: tensor, sync: bool}, defaults: {sync: false}, unmapped: *offload}
  FullLike: {inputs: {input: tensor, fill_value: number, dtype: dtype}, defaults: {dtype: null}}
  FuncDropoutExt: {inputs: {input: tensor, p: float, training: bool, inplace: bool, seed: tensor, offset: tensor},
    unmapped: *expanded}
  FuncMaxPool2D:
    inputs: {input: tensor, kernel_size: ints, stride: ints, padding: ints, dilation: ints, ceil_mode: bool,
      return_indices: bool}
    defaults: {stride: null, padding: 0, dilation: [1, 1], ceil_mode: false, return_indices: false}
  FusedAdaFactor:
    inputs: [epsilon, clip_threshold, beta1, beta2t, weight_decay, learning_rate, grad, param, exp_avg, exp_avg_sq_row,
      exp_avg_sq_col, exp_avg_sq]
    attrs: [enable_scale_parameter, enable_first_moment, enable_weight_decay]
    defaults: {enable_scale_parameter: false, enable_first_moment: false, enable_weight_decay: false}
  FusedAdaFactorWithGlobalNorm:
    inputs: [epsilon, clip_threshold, beta1, beta2t, weight_decay, learning_rate, grad, param, exp_avg, exp_avg_sq_row,
      exp_avg_sq_col, exp_avg_sq, global_norm]
    attrs: [enable_scale_parameter, enable_first_moment, enable_weight_decay]
    defaults: {enable_scale_parameter: false, enable_first_moment: false, enable_weight_decay: false}
  FusedAddTopKDiv:
    inputs: {x: tensor, add_num: tensor, group_num: int, group_topk: int, n: int, k: int, activate_type: int,
      is_norm: bool, scale: float, mapping_num: tensor, mapping_table: tensor, enable_expert_mapping: bool}
    defaults: {activate_type: 0, is_norm: true, scale: 2.5, mapping_num: null, mapping_table: null,
      enable_expert_mapping: false}
    unmapped: *internal
  FusedBatchNorm: {attrs: [mode, epsilon, momentum], defaults: {mode: 0, epsilon: 1e-05, momentum: 0.1}}
  FusedBatchNormEx:
    attrs: [mode, epsilon, momentum, data_format]
    defaults: {mode: 0, epsilon: 1e-05, momentum: 0.1, data_format: NCHW}
    unmapped: *replaced
  FusedCastAdamWeightDecay: {attrs: [use_locking], defaults: {use_locking: false}}
  FusedInferAttentionScore:
    inputs: {query: tensor, key: tensors, value: tensors, pse_shift: tensor, attn_mask: tensor,
      actual_seq_lengths: tensor, actual_seq_lengths_kv: tensor, dequant_scale1: tensor, quant_scale1: tensor,
      dequant_scale2: tensor, quant_scale2: tensor, quant_offset2: tensor, antiquant_scale: tensor,
      antiquant_offset: tensor, block_table: tensor, query_padding_size: tensor, kv_padding_size: tensor,
      key_antiquant_scale: tensor, key_antiquant_offset: tensor, value_antiquant_scale: tensor,
      value_antiquant_offset: tensor, key_shared_prefix: tensor, value_shared_prefix: tensor,
      actual_shared_prefix_len: tensor, num_heads: int, scale_value: float, pre_tokens: int, next_tokens: int,
      input_layout: enum, num_key_value_heads: int, sparse_mode: int, inner_precise: int, block_size: int,
      antiquant_mode: int, softmax_lse_flag: bool, key_antiquant_mode: int, value_antiquant_mode: int}
    init: [num_heads, scale_value, pre_tokens, next_tokens, input_layout, num_key_value_heads, sparse_mode,
      inner_precise, block_size, antiquant_mode, softmax_lse_flag, key_antiquant_mode, value_antiquant_mode]
    defaults: {pse_shift: null, attn_mask: null, actual_seq_lengths: null, actual_seq_lengths_kv: null,
      dequant_scale1: null, quant_scale1: null, dequant_scale2: null, quant_scale2: null, quant_offset2: null,
      antiquant_scale: null, antiquant_offset: null, block_table: null, query_padding_size: null, kv_padding_size: null,
      key_antiquant_scale: null, key_antiquant_offset: null, value_antiquant_scale: null, value_antiquant_offset: null,
      key_shared_prefix: null, value_shared_prefix: null, actual_shared_prefix_len: null, num_heads: 1,
      scale_value: 1.0, pre_tokens: 2147483647, next_tokens: 2147483647, input_layout: BSH, num_key_value_heads: 0,
      sparse_mode: 0, inner_precise: 1, block_size: 0, antiquant_mode: 0, softmax_lse_flag: false,
      key_antiquant_mode: 0, value_antiquant_mode: 0}
  FusedMatmulElemBinary: {inputs: {input: tensor, weight: tensor, bias: tensor}, unmapped: *fusion}
  FusedMatmulElemUnary: {inputs: {input: tensor, weight: tensor}, unmapped: *fusion}
  FusedSparseAdam:
    inputs: [var, m, v, beta1_power, beta2_power, lr, beta1, beta2, epsilon, grad, indices]
    attrs: [use_locking, use_nesterov]
    defaults: {use_locking: false, use_nesterov: false}
  FusedSparseFtrl:
    inputs: [var, accum, linear, grad, indices]
    attrs: [lr, l1, l2, lr_power, use_locking]
    defaults: {use_locking: false}
  FusedSparseLazyAdam:
    inputs: [var, m, v, beta1_power, beta2_power, lr, beta1, beta2, epsilon, grad, indices]
    attrs: [use_locking, use_nesterov]
    defaults: {use_locking: false, use_nesterov: false}
  FusedSparseProximalAdagrad:
    inputs: [var, accum, lr, l1, l2, grad, indices]
    attrs: [use_locking]
    defaults: {use_locking: false}
  FusedWeightScaleApplyMomentum:
    inputs: [weight_decay, loss_scale, variable, accumulation, learning_rate, gradient, momentum]
    unmapped: *gpu
