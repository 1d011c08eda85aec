# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &inject It injects faults, to test MindSpore's detection of them. GE has no such op.
  - &folded MindSpore's front end works it out while it compiles, so no export holds it.
  - &shmem It reads or writes memory that ranks share through MindSpore's runtime. GE has no such op.
  - &expanded MindSpore's front end replaces it by other primitives, which are exported in its place.
  - &testing It exists for MindSpore's own tests of dynamic shapes.
  - &internal It is a fused kernel for MindSpore's own inference runtime, and opweave knows no GE op with its signature.
  - &cudnn >-
    It belongs to the recurrent layers of MindSpore's GPU or CPU kernels, with their packed weights and workspace. GE
    has no such op.
  - &hook It hooks Python, or a dump, to a gradient. An export of the forward pass drops it.
primitives:
  Gamma: {inputs: [shape, alpha, beta], attrs: [seed, seed2], defaults: {seed: 0, seed2: 0}}
  Gather:
    inputs: {input_params: tensor, input_indices: tensor, axis: int, batch_dims: int}
    init: [batch_dims]
    defaults: {batch_dims: 0}
  GatherD: {inputs: {x: tensor, dim: int, index: tensor}}
  GatherDGradV2: {inputs: {x: tensor, dim: int, index: tensor, dout: tensor}}
  GatherNd: {inputs: {input_x: tensor, indices: tensor}}
  GatherNdExt: {inputs: {input: tensor, indices: tensor}}
  GatherV2: {inputs: [params, indices, axis]}
  Gcd: {inputs: {input: tensor, other: tensor}}
  GeLU: {inputs: {input: tensor}}
  Gelu: {inputs: [x]}
  GeluExt: {inputs: {input: tensor, approximate: enum}, defaults: {approximate: none}}
  GeLUGrad: {inputs: {dy: tensor, x: tensor, y: tensor}}
  GeluGradExt: {inputs: {grad: tensor, input: tensor, approximate: enum}, defaults: {approximate: none}}
  GenerateEodMask:
    inputs: [inputs_ids]
    attrs: [n_pos, eod_token_id, n_step, n_error_mode]
    defaults: {n_error_mode: specific}
    unmapped: *inject
  GenerateEodMaskV2:
    inputs: {input: tensor, ele_pos: tensor, cur_step: tensor, seed: tensor, offset: tensor, start: int, steps: ints,
      error_mode: enum, flip_mode: enum, multiply_factor: float, bit_pos: int, flip_probability: float}
    defaults: {start: 0, steps: 1, error_mode: cycle, flip_mode: bitflip, multiply_factor: 0.0, bit_pos: 0,
      flip_probability: 0.0}
  Generator: {inputs: {cmd: int, inputs: tensors}}
  Geqrf: {inputs: {input: tensor}}
  Ger: {inputs: [x1, x2]}
  GeSwitch: {inputs: [data, pred]}
  GetData: {inputs: {input: tensor}}
  GetGrad: {inputs: [gradients, x], unmapped: *folded}
  GetitemTensorIndexInfo: {inputs: [data, index], attrs: [is_ascend], unmapped: *folded}
  GetMem:
    inputs: {target: tensor, target_offset: tensor, src: tensor, src_offset: tensor, size: tensor, target_pe: int,
      non_blocking: bool}
    defaults: {target_pe: 0, non_blocking: false}
    unmapped: *shmem
  GetNext: {attrs: [types, shapes, output_num, shared_name]}
  GetShape: {inputs: [x]}
  GLU: {inputs: {x: tensor, axis: int}, init: [axis], defaults: {axis: -1}}
  GluGrad: {inputs: {grads: tensor, x: tensor, axis: int}, init: [axis]}
  Gmm:
    inputs: {x: tensors, weight: tensors, bias: tensors, group_list: ints, group_type: int, group_list_type: int}
    defaults: {bias: null, group_list: null, group_type: 0, group_list_type: 0}
    unmapped: *expanded
  GmmBackward:
    inputs: {grad: tensors, x: tensors, weight: tensors, group_list: ints, group_list_type: int}
    defaults: {group_list: null, group_list_type: 0}
    unmapped: *expanded
  GmmBackwardFusion:
    inputs: {grad: tensors, weight: tensors, group_list: ints, group_list_type: int}
    defaults: {group_list: null, group_list_type: 0}
    unmapped: *expanded
  GmmV2:
    inputs: {x: tensors, weight: tensors, bias: tensors, group_list: tensor, group_type: int, group_list_type: int}
    defaults: {bias: null, group_list: null, group_type: 0, group_list_type: 0}
    unmapped: *expanded
  GmmV2Backward:
    inputs: {grad: tensors, x: tensors, weight: tensors, group_list: tensor, group_list_type: int}
    defaults: {group_list: null, group_list_type: 0}
    unmapped: *expanded
  GmmV2BackwardFusion:
    inputs: {grad: tensors, weight: tensors, group_list: tensor, group_list_type: int}
    defaults: {group_list: null, group_list_type: 0}
    unmapped: *expanded
  GpuConvertToDynamicShape: {inputs: [input], unmapped: *testing}
  Greater: {inputs: {input: tensor, other: tensor}}
  GreaterEqual: {inputs: {input: tensor, other: tensor}}
  GreaterEqualScalar: {inputs: {input: tensor, other: number}}
  GridSampler2D:
    inputs: {input_x: tensor, grid: tensor, interpolation_mode: enum, padding_mode: enum, align_corners: bool}
    init: [interpolation_mode, padding_mode, align_corners]
    defaults: {interpolation_mode: bilinear, padding_mode: zeros, align_corners: false}
  GridSampler2DGrad:
    inputs: {grad: tensor, input_x: tensor, grid: tensor, interpolation_mode: enum, padding_mode: enum,
      align_corners: bool, output_mask: ints}
    init: [interpolation_mode, padding_mode, align_corners, output_mask]
    defaults: {interpolation_mode: bilinear, padding_mode: zeros, align_corners: false, output_mask: [1, 1]}
  GridSampler3D:
    inputs: {input_x: tensor, grid: tensor, interpolation_mode: enum, padding_mode: enum, align_corners: bool}
    init: [interpolation_mode, padding_mode, align_corners]
    defaults: {interpolation_mode: bilinear, padding_mode: zeros, align_corners: false}
  GridSampler3DGrad:
    inputs: {grad: tensor, input_x: tensor, grid: tensor, interpolation_mode: enum, padding_mode: enum,
      align_corners: bool, output_mask: ints}
    init: [interpolation_mode, padding_mode, align_corners, output_mask]
    defaults: {interpolation_mode: bilinear, padding_mode: zeros, align_corners: false, output_mask: [1, 1]}
  GroupedMatmul:
    inputs: {x: tensors, weight: tensors, bias: tensors, scale: tensors, offset: tensors, antiquant_scale: tensors,
      antiquant_offset: tensors, group_list: tensor, split_item: int, group_type: int, transpose_a: bool,
      transpose_b: bool}
    init: [split_item, group_type, transpose_a, transpose_b]
    defaults: {bias: null, scale: null, offset: null, antiquant_scale: null, antiquant_offset: null, group_list: null,
      split_item: 0, group_type: -1, transpose_a: false, transpose_b: false}
  GroupedMatmulV2:
    inputs: {x: tensors, weight: tensors, bias: tensors, scale: tensors, offset: tensors, antiquant_scale: tensors,
      antiquant_offset: tensors, group_list: ints, split_item: int, group_type: int}
    defaults: {bias: null, scale: null, offset: null, antiquant_scale: null, antiquant_offset: null, group_list: null,
      split_item: 0, group_type: -1}
  GroupedMatmulV4:
    inputs: {x: tensors, weight: tensors, bias: tensors, scale: tensors, offset: tensors, antiquant_scale: tensors,
      antiquant_offset: tensors, pre_token_scale: tensors, group_list: tensor, activation_input: tensors,
      activation_quant_scale: tensors, activation_quant_offset: tensors, split_item: int, group_type: int,
      group_list_type: int, act_type: int, output_dtype: dtype}
    defaults: {bias: null, scale: null, offset: null, antiquant_scale: null, antiquant_offset: null,
      pre_token_scale: null, group_list: null, activation_input: null, activation_quant_scale: null,
      activation_quant_offset: null, split_item: 0, group_type: -1, group_list_type: 0, act_type: 0, output_dtype: null}
  GroupNorm:
    inputs: {input: tensor, num_groups: int, weight: tensor, bias: tensor, eps: float}
    defaults: {weight: null, bias: null, eps: 1e-05}
  GroupNormGrad:
    inputs: {dy: tensor, x: tensor, mean: tensor, rstd: tensor, gamma_opt: tensor, num_groups: int, dx_is_require: bool,
      dgamma_is_require: bool, dbeta_is_require: bool}
    defaults: {dx_is_require: true, dgamma_is_require: true, dbeta_is_require: true}
  GroupTopk: {inputs: {token: tensor, idx_arr: tensor, group_num: int, k: int, k_inner: int}, defaults: {k_inner: 1},
    unmapped: *internal}
  GruGradData:
    inputs: [y, dy, dhy, w, hx, reserve, state]
    attrs: [input_size, hidden_size, num_layers, has_bias, bidirectional, dropout]
    unmapped: *cudnn
  GruGradWeight:
    inputs: [x, hx, y, reserve, state]
    attrs: [input_size, hidden_size, num_layers, has_bias, bidirectional, dropout]
    unmapped: *cudnn
  GRUV2:
    inputs: [x, h, w, seq_lengths]
    attrs: [input_size, hidden_size, num_layers, has_bias, bidirectional, dropout, is_train]
    defaults: {is_train: true}
    unmapped: *cudnn
  GRUV2Grad: {attrs: [input_size, hidden_size, num_layers, has_bias, bidirectional, dropout], unmapped: *cudnn}
  HammingWindow:
    inputs: [length]
    attrs: [periodic, alpha, beta, dtype]
    defaults: {periodic: true, alpha: 0.54, beta: 0.46, dtype: float32}
  Hardtanh: {inputs: {input: tensor, min_val: number, max_val: number}, defaults: {min_val: -1, max_val: 1}}
  HardtanhGrad:
    inputs: {dout: tensor, input: tensor, min_val: number, max_val: number}
    defaults: {min_val: -1, max_val: 1}
  Heaviside: {inputs: [x, values]}
  HFFT: {inputs: {input: tensor, n: int, dim: int, norm: enum}, defaults: {n: null, dim: -1, norm: null}}
  HFFT2: {inputs: {input: tensor, s: ints, dim: ints, norm: enum}, defaults: {s: null, dim: [-2, -1], norm: null}}
  HFFTN: {inputs: {input: tensor, s: ints, dim: ints, norm: enum}, defaults: {s: null, dim: null, norm: null}}
  HistcExt: {inputs: {input: tensor, bins: int, min: number, max: number}, defaults: {bins: 100, min: 0, max: 0}}
  Histogram: {inputs: [x], attrs: [bins, min, max], defaults: {bins: 100, min: 0.0, max: 0.0}}
  HistogramFixedWidth: {inputs: [x, range], attrs: [nbins, dtype], defaults: {dtype: int32}}
  HistogramSummary: {inputs: [name, value]}
  HookBackward: {inputs: [input], attrs: [hook_fn, cell_id], defaults: {cell_id: ""}, unmapped: *hook}
  HShrink: {inputs: {input: tensor, lambd: float}, init: [lambd], defaults: {lambd: 0.5}}
  HShrinkGrad: {inputs: {gradients: tensor, features: tensor, lambd: float}, init: [lambd], defaults: {lambd: 0.5}}
  HSigmoid: {inputs: {input: tensor}}
  HSigmoidGrad: {inputs: {grads: tensor, input_x: tensor}}
  HSVToRGB: {inputs: [x]}
  HSwish: {inputs: {input: tensor}}
  HSwishGrad: {inputs: {y_grad: tensor, x: tensor}}
  Hypot: {inputs: [x1, x2]}
