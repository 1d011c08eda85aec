# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &folded MindSpore's front end works it out while it compiles, so no export holds it.
  - &eager It works only in PyNative mode; MindSpore cannot compile it into a graph.
  - &expanded MindSpore's front end replaces it by other primitives, which are exported in its place.
  - &offload It moves, frees or rebinds a tensor's memory in MindSpore's runtime. GE plans memory itself.
  - &inject It injects faults, to test MindSpore's detection of them. GE has no such op.
  - &hook It hooks Python, or a dump, to a gradient. An export of the forward pass drops it.
  - &unusedsame >-
    It is internal: no layer or function of MindSpore's calls it. GE has an op of the same name, to which a pack can map
    it.
  - &unused "It is internal: no layer or function of MindSpore's calls it."
  - &internal It is a fused kernel for MindSpore's own inference runtime, and opweave knows no GE op with its signature.
primitives:
  IDCT:
    inputs: {x: tensor, type: int, n: int, axis: int, norm: enum}
    defaults: {type: 2, n: null, axis: -1, norm: null}
  IDCTN:
    inputs: {x: tensor, type: int, s: ints, axes: ints, norm: enum}
    defaults: {type: 2, s: null, axes: null, norm: null}
  Identity: {inputs: {input_x: tensor}}
  identity: {inputs: [x], unmapped: *folded}
  IdentityN: {inputs: [x]}
  IFFT: {inputs: {input: tensor, n: int, dim: int, norm: enum}, defaults: {n: null, dim: -1, norm: null}}
  IFFT2: {inputs: {input: tensor, s: ints, dim: ints, norm: enum}, defaults: {s: null, dim: [-2, -1], norm: null}}
  IFFTN: {inputs: {input: tensor, s: ints, dim: ints, norm: enum}, defaults: {s: null, dim: null, norm: null}}
  IFFTShift: {inputs: {input: tensor, dim: ints}, defaults: {dim: null}}
  IFMR:
    inputs: [data, data_min, data_max, cumsum]
    attrs: [min_percentile, max_percentile, search_range, search_step, with_offset]
    defaults: {min_percentile: 0.999999, max_percentile: 0.999999, search_range: [0.7, 1.3], search_step: 0.01,
      with_offset: true}
  Igamma: {inputs: [a, x]}
  Igammac: {inputs: [a, x]}
  IgammaGradA: {inputs: [a, x]}
  IHFFT: {inputs: {input: tensor, n: int, dim: int, norm: enum}, defaults: {n: null, dim: -1, norm: null}}
  IHFFT2: {inputs: {input: tensor, s: ints, dim: ints, norm: enum}, defaults: {s: null, dim: [-2, -1], norm: null}}
  IHFFTN: {inputs: {input: tensor, s: ints, dim: ints, norm: enum}, defaults: {s: null, dim: null, norm: null}}
  Im2Col: {inputs: [x], attrs: [ksizes, strides, dilations, pads], defaults: {strides: 1, dilations: 1, pads: 0}}
  Im2ColExt:
    inputs: {input: tensor, kernel_size: ints, dilation: ints, padding: ints, stride: ints}
    defaults: {dilation: 1, padding: 0, stride: 1}
  Imag: {inputs: [input]}
  ImageSummary: {inputs: [name, value]}
  ImagView: {inputs: {input: tensor}, unmapped: *eager}
  IncreFlashAttention:
    inputs: {query: tensor, key: tensors, value: tensors, attn_mask: tensor, actual_seq_lengths: tensor,
      pse_shift: tensor, dequant_scale1: tensor, quant_scale1: tensor, dequant_scale2: tensor, quant_scale2: tensor,
      quant_offset2: tensor, antiquant_scale: tensor, antiquant_offset: tensor, block_table: tensor,
      kv_padding_size: tensor, num_heads: int, input_layout: enum, scale_value: float, num_key_value_heads: int,
      block_size: int, inner_precise: int}
    init: [num_heads, input_layout, scale_value, num_key_value_heads, block_size, inner_precise]
    defaults: {attn_mask: null, actual_seq_lengths: null, pse_shift: null, dequant_scale1: null, quant_scale1: null,
      dequant_scale2: null, quant_scale2: null, quant_offset2: null, antiquant_scale: null, antiquant_offset: null,
      block_table: null, kv_padding_size: null, num_heads: 1, input_layout: BSH, scale_value: 1.0,
      num_key_value_heads: 0, block_size: 0, inner_precise: 1}
  Index: {inputs: {input: tensor, indices: tensors}}
  IndexAdd:
    inputs: [input_x, indices, input_y]
    attrs: [axis, use_lock, check_index_bound]
    defaults: {use_lock: true, check_index_bound: true}
  IndexAddExt: {inputs: {input: tensor, dim: int, index: tensor, source: tensor, alpha: number}, defaults: {alpha: 1}}
  IndexFill: {inputs: [x, dim, index, value]}
  IndexFillScalar: {inputs: {input: tensor, dim: int, index: tensor, value: number}}
  IndexFillTensor: {inputs: {input: tensor, dim: int, index: tensor, value: tensor}}
  IndexPut: {inputs: [x1, x2, indices], attrs: [accumulate], defaults: {accumulate: 0}}
  IndexSelect: {inputs: {input: tensor, dim: int, index: tensor}}
  InnerCommAllGather: {inputs: {input: tensor, rank_size: int, group: str, async_op: bool}, defaults: {async_op: true}}
  InnerCommAllReduce: {inputs: {input: tensor, op_type: str, group: str, async_op: bool}, defaults: {async_op: true}}
  InnerCommAllToAllV:
    inputs: {input: tensor, group: str, send_numel_list: ints, recv_numel_list: ints, rank_size: int,
      split_sizes_empty: bool, async_op: bool}
    defaults: {async_op: true}
  InnerCommIrecv: {inputs: {tag: int, src: int, shape: ints, group: str, dtype: dtype}}
  InnerCommIsend: {inputs: {input: tensor, dst: int, group: str, tag: int}}
  InnerCommReduceScatter:
    inputs: {input: tensor, rank_size: int, op_type: str, group: str, async_op: bool}
    defaults: {async_op: true}
  InnerIndex: {inputs: {input: tensor, indices: tensors}}
  InnerInplaceIndexPut:
    inputs: {input: tensor, indices: tensors, values: tensor, accumulate: bool}
    defaults: {accumulate: false}
  InnerMoeTokenUnpermute:
    inputs: {permuted_tokens: tensor, sorted_indices: tensor, probs: tensor, padded_mode: bool, restore_shape: ints}
    defaults: {probs: null, padded_mode: false, restore_shape: null}
  InnerNonZero: {inputs: {input: tensor}}
  InnerUnique:
    inputs: {input: tensor, sorted: bool, return_inverse: bool}
    defaults: {sorted: true, return_inverse: false}
  InplaceAdd: {inputs: [x, v], attrs: [indices]}
  InplaceAddExt: {inputs: {input: tensor, other: tensor, alpha: number}, defaults: {alpha: 1}}
  InplaceAddmm:
    inputs: {input: tensor, mat1: tensor, mat2: tensor, beta: number, alpha: number}
    defaults: {beta: 1, alpha: 1}
  InplaceAddr:
    inputs: {input: tensor, vec1: tensor, vec2: tensor, beta: number, alpha: number}
    defaults: {beta: 1, alpha: 1}
    unmapped: *eager
  InplaceAddsExt: {inputs: {input: tensor, other: number, alpha: number}, defaults: {alpha: 1}}
  InplaceBernoulliScalar: {inputs: {input: tensor, p: float, seed: tensor, offset: tensor}}
  InplaceBernoulliTensor: {inputs: {input: tensor, p: tensor, seed: tensor, offset: tensor}}
  InplaceClampScalar: {inputs: {input: tensor, min: number, max: number}, defaults: {min: null, max: null}}
  InplaceClampTensor: {inputs: {input: tensor, min: tensor, max: tensor}, defaults: {min: null, max: null}}
  InplaceCopy: {inputs: {input: tensor, src: tensor, non_blocking: bool}, defaults: {non_blocking: false}}
  InplaceDiv: {inputs: {input: tensor, other: tensor}}
  InplaceDivMod: {inputs: {input: tensor, other: tensor, rounding_mode: enum}, defaults: {rounding_mode: null}}
  InplaceDivMods: {inputs: {input: tensor, other: number, rounding_mode: enum}, defaults: {rounding_mode: null}}
  InplaceDivs: {inputs: {input: tensor, other: number}}
  InplaceElu: {inputs: {input: tensor, alpha: float}, defaults: {alpha: 1.0}}
  InplaceErfinv: {inputs: {input: tensor}}
  InplaceExp: {inputs: {input: tensor}}
  InplaceExponential: {inputs: {input: tensor, lambd: number, seed: tensor, offset: tensor}, unmapped: *expanded}
  InplaceFillDiagonal: {inputs: {input: tensor, fill_value: number, wrap: bool}, defaults: {wrap: false}}
  InplaceFillScalar: {inputs: {input: tensor, value: number}}
  InplaceFillTensor: {inputs: {input: tensor, value: tensor}}
  InplaceFloor: {inputs: {input: tensor}}
  InplaceFloorDivide: {inputs: {input: tensor, other: tensor}}
  InplaceFloorDivides: {inputs: {input: tensor, other: number}}
  InplaceGroupedMatmulAdd: {inputs: {x: tensor, weight: tensor, group_list: tensor, out: tensor}}
  InplaceHardtanh: {inputs: {input: tensor, min_val: number, max_val: number}, defaults: {min_val: -1, max_val: 1}}
  InplaceIndexAdd: {inputs: [var, indices, updates], attrs: [axis]}
  InplaceIndexAddExt:
    inputs: {input: tensor, dim: int, index: tensor, source: tensor, alpha: number}
    defaults: {alpha: 1}
  InplaceIndexCopy: {inputs: {input: tensor, dim: int, index: tensor, tensor: tensor}}
  InplaceIndexFillScalar: {inputs: {input: tensor, dim: int, index: tensor, value: number}}
  InplaceIndexFillTensor: {inputs: {input: tensor, dim: int, index: tensor, value: tensor}}
  InplaceIndexPut:
    inputs: {input: tensor, indices: tensors, values: tensor, accumulate: bool}
    defaults: {accumulate: false}
  InplaceLog: {inputs: {input: tensor}}
  InplaceMaskedFillScalar: {inputs: {input: tensor, mask: tensor, value: number}}
  InplaceMaskedFillTensor: {inputs: {input: tensor, mask: tensor, value: tensor}}
  InplaceMaskedScatter: {inputs: {input: tensor, mask: tensor, source: tensor}}
  InplaceMatmulAdd: {inputs: {x: tensor, weight: tensor, C: tensor}}
  InplaceMul: {inputs: {input: tensor, other: tensor}}
  InplaceMuls: {inputs: {input: tensor, other: number}}
  InplaceNormal: {inputs: {input: tensor, mean: number, std: number, seed: tensor, offset: tensor}}
  InplacePut: {inputs: {input: tensor, index: tensor, source: tensor, accumulate: bool}, defaults: {accumulate: false}}
  InplaceRandom:
    inputs: {input: tensor, from_: int, to: int, seed: tensor, offset: tensor}
    defaults: {from_: 0, to: null, seed: 0, offset: 0}
  InplaceReLU: {inputs: {input: tensor}}
  InplaceRemainderTensorScalar: {inputs: {input: tensor, other: number}}
  InplaceRemainderTensorTensor: {inputs: {input: tensor, other: tensor}}
  InplaceScatterAdd: {inputs: {input: tensor, dim: int, index: tensor, src: tensor}}
  InplaceScatterSrc: {inputs: {input: tensor, dim: int, index: tensor, src: tensor}}
  InplaceScatterSrcReduce: {inputs: {input: tensor, dim: int, index: tensor, src: tensor, reduce: enum}}
  InplaceScatterValue: {inputs: {input: tensor, dim: int, index: tensor, value: number}}
  InplaceScatterValueReduce: {inputs: {input: tensor, dim: int, index: tensor, value: number, reduce: enum}}
  InplaceSigmoid: {inputs: {input: tensor}}
  InplaceSign: {inputs: {input: tensor}}
  InplaceSiLU: {inputs: {input: tensor}}
  InplaceStopGradient: {inputs: {input: tensor}}
  InplaceSub: {inputs: [x, v], attrs: [indices]}
  InplaceSubExt: {inputs: {input: tensor, other: tensor, alpha: number}, defaults: {alpha: 1}}
  InplaceSubScalar: {inputs: {input: tensor, other: number, alpha: number}, defaults: {alpha: 1}}
  InplaceTanh: {inputs: {input: tensor}}
  InplaceThreshold: {inputs: {input: tensor, threshold: number, value: number}}
  InplaceToDevice:
    inputs: {input: tensor, device: enum, non_blocking: bool}
    defaults: {device: null, non_blocking: false}
    unmapped: *offload
  InplaceUniform: {inputs: {input: tensor, from_: number, to: number, seed: tensor, offset: tensor}}
  InplaceUpdate: {inputs: [x, v], attrs: [indices]}
  InplaceUpdateV2: {inputs: [x, indices, v]}
  InplaceZero: {inputs: {input: tensor}}
  InSequence: {inputs: [element, input_data]}
  InsertGemV2InBackward:
    inputs: {input: tensor, ele_pos: tensor, cur_step: tensor, seed: tensor, offset: tensor, start: int, steps: ints,
      error_mode: enum, flip_mode: enum, multiply_factor: float, bit_pos: int, flip_probability: float}
    defaults: {start: 0, steps: 1, error_mode: cycle, flip_mode: bitflip, multiply_factor: 0.0, bit_pos: 0,
      flip_probability: 0.0}
    unmapped: *inject
  InsertGradientOf: {inputs: [input_x], attrs: [f], unmapped: *hook}
  InstanceNorm:
    inputs: [input_x, gamma, beta, mean, variance]
    attrs: [epsilon, momentum]
    defaults: {epsilon: 1e-05, momentum: 0.1}
  InstanceNormGrad:
    inputs: [dy, x, gamma, save_mean, save_variance]
    attrs: [epsilon, momentum]
    defaults: {epsilon: 0.0, momentum: 0.1}
  InstanceNormV2:
    inputs: [x, gamma, beta, mean, variance]
    attrs: [is_training, momentum, epsilon]
    defaults: {is_training: true, momentum: 0.1, epsilon: 1e-05}
    unmapped: *unusedsame
  InstanceNormV2Grad:
    inputs: [dy, x, gamma, mean, variance, save_mean, save_variance]
    attrs: [is_training, epsilon]
    defaults: {is_training: true, epsilon: 1e-05}
    unmapped: *unused
  InTopK: {attrs: [k]}
  Inv: {inputs: [x]}
  Invert: {inputs: [x]}
  InvertPermutation: {inputs: [x], unmapped: *folded}
  InvGrad: {inputs: [x, grad]}
  IOU: {inputs: [anchor_boxes, gt_boxes], attrs: [mode], defaults: {mode: iou}}
  IRFFT: {inputs: {input: tensor, n: int, dim: int, norm: enum}, defaults: {n: null, dim: -1, norm: null}}
  IRFFT2: {inputs: {input: tensor, s: ints, dim: ints, norm: enum}, defaults: {s: null, dim: [-2, -1], norm: null}}
  IRFFTDouble: {inputs: {input: tensor, n: int, dim: int}, defaults: {dim: -1}}
  IRFFTN: {inputs: {input: tensor, s: ints, dim: ints, norm: enum}, defaults: {s: null, dim: null, norm: null}}
  IsClose:
    inputs: {input: tensor, other: tensor, rtol: float, atol: float, equal_nan: bool}
    init: [rtol, atol, equal_nan]
    defaults: {rtol: 1e-05, atol: 1e-08, equal_nan: false}
  IsConstant: {inputs: [x], unmapped: *folded}
  IsFinite: {inputs: {input: tensor}}
  IsInf: {inputs: {input: tensor}}
  IsInstance: {inputs: [inst, type_], unmapped: *folded}
  IsNan: {inputs: [x]}
  IsNegInf: {inputs: {input: tensor}}
  IsParameter: {inputs: [x], unmapped: *folded}
  IsSubClass: {inputs: [sub_type, type_], unmapped: *folded}
  KLDiv:
    inputs: {input: tensor, target: tensor, reduction: enum, log_target: bool}
    defaults: {reduction: mean, log_target: false}
  KLDivGrad:
    inputs: {grad_output: tensor, input: tensor, target: tensor, reduction: enum, log_target: bool}
    defaults: {reduction: mean, log_target: false}
  KLDivLoss: {inputs: [logits, labels], attrs: [reduction], defaults: {reduction: mean}}
  KLDivLossGrad: {attrs: [reduction], defaults: {reduction: mean}}
  KMeansCentroids: {inputs: [x, y, sum_square_y, sum_square_x], attrs: [use_actual_distance]}
  Kthvalue: {inputs: {input: tensor, k: int, dim: int, keepdim: bool}, defaults: {dim: -1, keepdim: false}}
  KVCacheMgr: {inputs: [past, cur, index]}
  KVCacheScatterUpdate:
    inputs: {var: tensor, indices: tensor, updates: tensor, axis: int, reduce: enum}
    defaults: {reduce: none}
  KvScaleCache:
    inputs: {key_scale: tensor, value_scale: tensor, key_value_scale_cache: tensor, batch_valid_length: tensor,
      cache_mode: int}
    unmapped: *internal
