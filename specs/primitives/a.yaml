# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &fusion >-
    It has no Python class: one of MindSpore's back ends makes it, by fusing other primitives after the export.
  - &expanded MindSpore's front end replaces it by other primitives, which are exported in its place.
  - &unused "It is internal: no layer or function of MindSpore's calls it."
primitives:
  Abs: {inputs: {input: tensor}}
  AbsGrad: {inputs: {x: tensor, dout: tensor}}
  AccumulateNV2: {inputs: [inputs]}
  ACos: {inputs: {input: tensor}}
  AcosExt: {inputs: {input: tensor}}
  ACosGrad: {inputs: {x: tensor, dout: tensor}}
  Acosh: {inputs: {input: tensor}}
  AcoshExt: {inputs: {input: tensor}}
  AcoshGrad: {inputs: {out: tensor, dout: tensor}}
  ActsULQ: {inputs: [x, clamp_min, clamp_max], attrs: [fixed_min, num_bits], defaults: {fixed_min: false, num_bits: 8}}
  ActULQClampMaxGrad: {inputs: [input_x, input_y, input_z]}
  ActULQClampMinGrad: {inputs: [input_x, input_y, input_z]}
  Adam:
    inputs: [var, m, v, beta1_power, beta2_power, lr, beta1, beta2, epsilon, gradient]
    attrs: [use_locking, use_nesterov]
    defaults: {use_locking: false, use_nesterov: false}
  AdamNoUpdateParam:
    inputs: [m, v, beta1_power, beta2_power, lr, beta1, beta2, epsilon, gradient]
    attrs: [use_locking, use_nesterov]
    defaults: {use_locking: false, use_nesterov: false}
  AdamW:
    inputs: {var: tensor, m: tensor, v: tensor, max_v: tensor, gradient: tensor, step: tensor, lr: float, beta1: float,
      beta2: float, decay: float, eps: float, amsgrad: bool, maximize: bool}
    defaults: {amsgrad: false, maximize: false}
  AdamWeightDecay:
    inputs: {var: tensor, m: tensor, v: tensor, lr: tensor, beta1: tensor, beta2: tensor, epsilon: tensor,
      decay: tensor, gradient: tensor, use_locking: bool}
    init: [use_locking]
    defaults: {use_locking: false}
  AdaptiveAvgPool1D: {inputs: {input: tensor, output_size: ints}}
  AdaptiveAvgPool2D: {inputs: [x], attrs: [output_size], stored: {output_size: {as: sizes}}}
  AdaptiveAvgPool2DExt: {inputs: {input: tensor, output_size: ints}}
  AdaptiveAvgPool2DGrad: {inputs: [input_grad, orig_input_shape]}
  AdaptiveAvgPool2DGradExt: {inputs: {grad_output: tensor, x: tensor}}
  AdaptiveAvgPool3D: {inputs: [x], attrs: [output_size], stored: {output_size: {as: sizes}}}
  AdaptiveAvgPool3DExt: {inputs: {input: tensor, output_size: ints}}
  AdaptiveAvgPool3DGrad: {inputs: [y_grad, orig_input_shape]}
  AdaptiveAvgPool3DGradExt: {inputs: {input_grad: tensor, input: tensor}}
  AdaptiveMaxPool1D: {inputs: {input: tensor, output_size: ints}}
  AdaptiveMaxPool2D:
    inputs: {input: tensor, output_size: ints}
    init: [output_size]
    stored: {output_size: {as: sizes}}
  AdaptiveMaxPool2DGrad: {inputs: {y_grad: tensor, x: tensor, argmax: tensor}}
  AdaptiveMaxPool3D: {inputs: [x, output_size]}
  AdaptiveMaxPool3DGrad: {inputs: [input_grad, x, argmax]}
  Add: {inputs: {input: tensor, other: tensor}, result_dtype: promoted}
  Addbmm:
    inputs: {input: tensor, batch1: tensor, batch2: tensor, beta: number, alpha: number}
    defaults: {beta: 1, alpha: 1}
  Addcdiv: {inputs: {input: tensor, tensor1: tensor, tensor2: tensor, value: tensor}}
  AddcdivExt: {inputs: {input: tensor, tensor1: tensor, tensor2: tensor, value: number}, defaults: {value: 1}}
  Addcmul: {inputs: {input: tensor, tensor1: tensor, tensor2: tensor, value: tensor}}
  AddcmulExt: {inputs: {input: tensor, tensor1: tensor, tensor2: tensor, value: number}, defaults: {value: 1}}
  AddExt: {inputs: {input: tensor, other: tensor, alpha: number}, defaults: {alpha: 1}, result_dtype: promoted}
  AddLayerNormGrad:
    inputs: {dy: tensor, x1: tensor, x2: tensor, rstd: tensor, mean: tensor, gamma: tensor, dsumOptional: tensor}
  AddLayerNormV2:
    inputs: {x1: tensor, x2: tensor, gamma: tensor, beta: tensor, epsilon: float, additionalOut: bool}
    defaults: {epsilon: 1e-05, additionalOut: false}
  Addmm:
    inputs: {input: tensor, mat1: tensor, mat2: tensor, beta: number, alpha: number}
    defaults: {beta: 1, alpha: 1}
  Addmv: {inputs: {input: tensor, mat: tensor, vec: tensor, beta: number, alpha: number}, defaults: {beta: 1, alpha: 1}}
  AddN: {inputs: {x: tensors}}
  AddRmsNorm: {inputs: {x1: tensor, x2: tensor, gamma: tensor, epsilon: float}, defaults: {epsilon: 1e-06}}
  AddRmsNormDynamicQuant:
    inputs: {x1: tensor, x2: tensor, gamma: tensor, smooth_scale1: tensor, smooth_scale2: tensor, epsilon: float}
    defaults: {smooth_scale2: null, epsilon: 1e-05}
    unmapped: *fusion
  AddRmsNormQuantV2:
    inputs: {x1: tensor, x2: tensor, gamma: tensor, scale: tensor, offset: tensor, epsilon: float}
    defaults: {epsilon: 1e-05}
    unmapped: *fusion
  AddScalar: {inputs: {input: tensor, other: number, alpha: number}, defaults: {alpha: 1}, result_dtype: promoted}
  AddV2: {inputs: [x, y]}
  AdjustContrastv2: {inputs: [images, contrast_factor]}
  AdjustHue: {inputs: [images, delta]}
  AdjustSaturation: {inputs: [images, scale]}
  AffineGrid: {inputs: [theta, output_size], attrs: [align_corners], defaults: {align_corners: false}}
  AffineGridGrad: {inputs: [y_grad, x_size], attrs: [align_corners], defaults: {align_corners: false}}
  AllFinite: {inputs: {tensors: tensors}}
  AllGather: {inputs: [x], attrs: [group], defaults: {group: hccl_world_group}}
  AllGatherMatmul:
    inputs: {input: tensor, x2: tensor, group: str, world_size: int, bias: tensor, gather_index: int,
      gather_output: bool, comm_turn: int, trans_input: bool, trans_x2: bool}
    defaults: {bias: null, gather_index: 0, gather_output: true, comm_turn: 0, trans_input: false, trans_x2: false}
  AllGatherV: {inputs: [input_x, output_split_sizes], attrs: [group], defaults: {group: hccl_world_group}}
  AllReduce: {inputs: [input_x], attrs: [op, group], defaults: {op: sum, group: hccl_world_group}}
  AlltoAll: {inputs: [input_x], attrs: [split_count, split_dim, concat_dim, group], defaults: {group: hccl_world_group}}
  AlltoAllV:
    inputs: [input_x, send_numel_list, recv_numel_list]
    attrs: [group, block_size]
    defaults: {group: hccl_world_group, block_size: 1}
  AlltoAllVC:
    inputs: [input_x, send_count_matrix]
    attrs: [group, block_size, transpose]
    defaults: {group: hccl_world_group, block_size: 1, transpose: false}
  Angle: {inputs: {input: tensor}}
  AntiQuant: {attrs: [sqrt_mode, dtype], defaults: {sqrt_mode: false, dtype: float16}}
  Any: {inputs: {input: tensor}, unmapped: *expanded}
  AnyExt: {inputs: {input: tensor, dim: int, keepdim: bool}, defaults: {keepdim: false}, unmapped: *expanded}
  ApplyAdadelta: {inputs: [var, accum, accum_update, lr, rho, epsilon, grad]}
  ApplyAdagrad: {inputs: [var, accum, lr, grad], attrs: [update_slots], defaults: {update_slots: true}}
  ApplyAdagradDA:
    inputs: [var, gradient_accumulator, gradient_squared_accumulator, grad, lr, l1, l2, global_step]
    attrs: [use_locking]
    defaults: {use_locking: false}
  ApplyAdagradV2: {inputs: [var, accum, lr, grad], attrs: [epsilon, update_slots], defaults: {update_slots: true}}
  ApplyAdaMax: {inputs: [var, m, v, beta1_power, lr, beta1, beta2, epsilon, grad]}
  ApplyAdamW:
    inputs: {var: tensor, m: tensor, v: tensor, beta1_power: tensor, beta2_power: tensor, lr: tensor,
      weight_decay: float, beta1: tensor, beta2: tensor, epsilon: float, grad: tensor, max_grad_norm: tensor,
      amsgrad: bool, maximize: bool}
    defaults: {max_grad_norm: null, amsgrad: false, maximize: false}
  ApplyAdamWithAmsgrad:
    inputs: [var, m, v, vhat, beta1_power, beta2_power, lr, grad]
    attrs: [beta1, beta2, epsilon, use_locking]
    defaults: {beta1: 0.9, beta2: 0.999, epsilon: 1e-08, use_locking: false}
  ApplyAdamWithAmsgradV2:
    inputs: [var, m, v, vhat, beta1_power, beta2_power, lr, beta1, beta2, epsilon, grad]
    attrs: [use_locking]
    defaults: {use_locking: false}
  ApplyAddSign: {inputs: [var, m, lr, alpha, sign_decay, beta, grad]}
  ApplyCamePart1: {inputs: {grad: tensor, eps: float}}
  ApplyCamePart2:
    inputs: {grad: tensor, sum_grad_r: tensor, sum_grad_c: tensor, sum_grad_rc: tensor, r: tensor, c: tensor,
      beta2: float, sum_r: tensor, global_shape: ints}
    defaults: {sum_r: null, global_shape: null}
  ApplyCamePart3:
    inputs: {u: tensor, m: tensor, eps: float, beta1: float, clip_threshold: float, sum_square_u: tensor,
      global_shape: ints, use_first_moment: bool}
    defaults: {global_shape: null, use_first_moment: false}
  ApplyCamePart4:
    inputs: {param: tensor, m: tensor, r: tensor, c: tensor, weight_decay: tensor, lr: tensor, beta3: float,
      sum_r: tensor, sum_u_r: tensor, sum_u_c: tensor, sum_u_rc: tensor, global_shape: ints}
    defaults: {global_shape: null}
  ApplyCenteredRMSProp:
    inputs: [var, mean_gradient, mean_square, moment, grad, learning_rate, decay, momentum, epsilon]
    attrs: [use_locking]
    defaults: {use_locking: false}
  ApplyFtrl:
    inputs: [var, accum, linear, grad, lr, l1, l2, lr_power]
    attrs: [use_locking]
    defaults: {use_locking: false}
  ApplyGradientDescent: {inputs: [var, alpha, delta]}
  ApplyKerasMomentum:
    inputs: [var, accum, lr, grad, momentum]
    attrs: [use_locking, use_nesterov]
    defaults: {use_locking: false, use_nesterov: false}
  ApplyMomentum:
    inputs: [variable, accumulation, learning_rate, gradient, momentum]
    attrs: [use_nesterov, use_locking, gradient_scale]
    defaults: {use_nesterov: false, use_locking: false, gradient_scale: 1.0}
  ApplyPowerSign: {inputs: [var, m, lr, logbase, sign_decay, beta, grad]}
  ApplyProximalAdagrad: {inputs: [var, accum, lr, l1, l2, grad], attrs: [use_locking], defaults: {use_locking: false}}
  ApplyProximalGradientDescent: {inputs: [var, alpha, l1, l2, delta]}
  ApplyRMSProp:
    inputs: [var, mean_square, moment, learning_rate, grad, rho, momentum, epsilon]
    attrs: [use_locking]
    defaults: {use_locking: false}
  ApplyRotaryPosEmb:
    inputs: {query: tensor, key: tensor, cos: tensor, sin: tensor, position_ids: tensor, cos_format: int}
    init: [cos_format]
    defaults: {cos_format: 0}
  ApproximateEqual: {inputs: [x, y], attrs: [tolerance], defaults: {tolerance: 1e-05}}
  Arange: {inputs: {start: number, end: number, step: number, dtype: dtype}, defaults: {dtype: null}}
  Argmax:
    inputs: {input_x: tensor, axis: int, output_type: dtype}
    init: [axis, output_type]
    defaults: {axis: -1, output_type: int32}
  ArgMaxExt: {inputs: {input: tensor, dim: int, keepdim: bool}, defaults: {dim: null, keepdim: false}}
  ArgMaxWithValue:
    inputs: {input: tensor, axis: int, keep_dims: bool}
    init: [axis, keep_dims]
    defaults: {axis: 0, keep_dims: false}
  Argmin:
    inputs: {x: tensor, axis: int, output_type: dtype}
    init: [axis, output_type]
    defaults: {axis: -1, output_type: int32}
  ArgMinExt: {inputs: {input: tensor, dim: int, keepdim: bool}, defaults: {dim: null, keepdim: false}}
  ArgminV2: {inputs: [x, axis]}
  ArgMinWithValue:
    inputs: {input: tensor, axis: int, keep_dims: bool}
    init: [axis, keep_dims]
    defaults: {axis: 0, keep_dims: false}
  ArgSort:
    inputs: {input: tensor, dim: int, descending: bool, stable: bool}
    defaults: {dim: -1, descending: false, stable: false}
  AShardIdentity: {inputs: {input: tensor}}
  Asin: {inputs: {input: tensor}}
  AsinExt: {inputs: {input: tensor}}
  AsinGrad: {inputs: {x: tensor, dout: tensor}}
  Asinh: {inputs: {input: tensor}}
  AsinhExt: {inputs: {input: tensor}}
  AsinhGrad: {inputs: {out: tensor, dout: tensor}}
  Assert: {inputs: [condition, inputs], attrs: [summarize], defaults: {summarize: 3}}
  Assign: {inputs: {variable: tensor, value: tensor}}
  AssignAdd: {inputs: {variable: tensor, value: tensor}}
  AssignSub: {inputs: {variable: tensor, value: tensor}}
  AsStrided: {inputs: {input: tensor, size: ints, stride: ints, storage_offset: int}, defaults: {storage_offset: 0}}
  Atan: {inputs: {input: tensor}}
  Atan2: {inputs: {input: tensor, other: tensor}}
  Atan2Ext: {inputs: {input: tensor, other: tensor}}
  AtanExt: {inputs: {input: tensor}}
  AtanGrad: {inputs: {x: tensor, dout: tensor}}
  Atanh: {inputs: {input: tensor}}
  AvgPool:
    inputs: {x: tensor, kernel_size: ints, strides: ints, pad_mode: enum, data_format: enum}
    init: [kernel_size, strides, pad_mode, data_format]
    defaults: {kernel_size: 1, strides: 1, pad_mode: VALID, data_format: NCHW}
  AvgPool1D:
    inputs: {input: tensor, kernel_size: ints, stride: ints, padding: ints, ceil_mode: bool, count_include_pad: bool}
    defaults: {stride: null, padding: 0, ceil_mode: false, count_include_pad: true}
  AvgPool2D:
    inputs: {input: tensor, kernel_size: ints, stride: ints, padding: ints, ceil_mode: bool, count_include_pad: bool,
      divisor_override: int}
    defaults: {padding: 0, ceil_mode: false, count_include_pad: true, divisor_override: null}
  AvgPool2DGrad:
    inputs: {grad: tensor, image: tensor, kernel_size: ints, stride: ints, padding: ints, ceil_mode: bool,
      count_include_pad: bool, divisor_override: int}
    defaults: {padding: 0, ceil_mode: false, count_include_pad: true, divisor_override: null}
  AvgPool3D:
    inputs: [input]
    attrs: [kernel_size, strides, pad_mode, pad, ceil_mode, count_include_pad, divisor_override, data_format]
    defaults: {kernel_size: 1, strides: 1, pad_mode: valid, pad: 0, ceil_mode: false, count_include_pad: true,
      divisor_override: 0, data_format: NCDHW}
    stored: {kernel_size: {as: window3d}, strides: {as: window3d}, pad_list: {from: pad, as: sides3d}}
  AvgPool3DExt:
    inputs: {input: tensor, kernel_size: ints, stride: ints, padding: ints, ceil_mode: bool, count_include_pad: bool,
      divisor_override: int}
    defaults: {stride: null, padding: 0, ceil_mode: false, count_include_pad: true, divisor_override: null}
  AvgPool3DGrad:
    inputs: [origin_input_shape, grads]
    attrs: [kernel_size, strides, pads, ceil_mode, count_include_pad, divisor_override, data_format, pad_mode]
    defaults: {kernel_size: 1, strides: 1, pads: 0, ceil_mode: false, count_include_pad: true, divisor_override: 0,
      data_format: NCDHW, pad_mode: pad}
    stored: {kernel_size: {as: window3d}, strides: {as: window3d}, pad_list: {from: pads, as: sides3d}}
  AvgPool3DGradExt:
    inputs: {grad: tensor, input: tensor, kernel_size: ints, stride: ints, padding: ints, ceil_mode: bool,
      count_include_pad: bool, divisor_override: int}
    defaults: {stride: null, padding: 0, ceil_mode: false, count_include_pad: true, divisor_override: null}
  AvgPoolGrad:
    inputs: {x: tensor, out: tensor, dout: tensor, kernel_size: ints, strides: ints, pad_mode: enum, data_format: enum}
    init: [kernel_size, strides, pad_mode, data_format]
    defaults: {kernel_size: 1, strides: 1, pad_mode: VALID, data_format: NCHW}
  AvgPoolGradGe:
    attrs: [kernel_size, strides, pad_mode, data_format]
    defaults: {kernel_size: 1, strides: 1, pad_mode: VALID, data_format: NCHW}
  AvgPoolGradV1:
    attrs: [kernel_size, strides, pad_mode, data_format]
    defaults: {kernel_size: 1, strides: 1, pad_mode: VALID, data_format: NCHW}
  AvgPoolGradVm:
    inputs: [x_origin, grad, mean_matrix, kernel_matrix]
    attrs: [kernel_size, strides, pad_mode]
    defaults: {kernel_size: 1, strides: 1, pad_mode: VALID}
    unmapped: *unused
  AvgPoolV1:
    inputs: [x]
    attrs: [kernel_size, strides, pad_mode, data_format]
    defaults: {kernel_size: 1, strides: 1, pad_mode: valid, data_format: NCHW}
    stored: {kernel_size: {as: window}, strides: {as: window}}
