# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &oldcsr MindSpore has deprecated it since 2.8, and GE has no op for matrices in CSR form.
  - &oldsame MindSpore has deprecated it since 2.8. GE has an op of the same name, to which a pack can map it.
  - &overload It only describes an old signature of a Tensor method, whose Python code is exported in its place.
  - &dist It is a collective of `mint.distributed`, which MindSpore supports in PyNative mode only. Use those of `ops`.
  - &expanded MindSpore's front end replaces it by other primitives, which are exported in its place.
  - &blocksparse It is a TBE kernel of MindSpore's own for block-sparse attention. GE has no such op.
  - &folded MindSpore's front end works it out while it compiles, so no export holds it.
  - &hook It hooks Python, or a dump, to a gradient. An export of the forward pass drops it.
  - &cache It serves MindSpore's host-side embedding cache, which is deprecated since 2.8.
  - &fp8 It quantizes to float8, or takes float8 operands, which opweave does not convert.
  - &internal It is a fused kernel for MindSpore's own inference runtime, and opweave knows no GE op with its signature.
  - &unused "It is internal: no layer or function of MindSpore's calls it."
primitives:
  DataFormatDimMap: {inputs: [input_x], attrs: [src_format, dst_format], defaults: {src_format: NHWC, dst_format: NCHW}}
  DataFormatVecPermute:
    inputs: [input_x]
    attrs: [src_format, dst_format]
    defaults: {src_format: NHWC, dst_format: NCHW}
  DCT:
    inputs: {x: tensor, type: int, n: int, axis: int, norm: enum}
    defaults: {type: 2, n: null, axis: -1, norm: null}
  DCTN:
    inputs: {x: tensor, type: int, s: ints, axes: ints, norm: enum}
    defaults: {type: 2, s: null, axes: null, norm: null}
  DecodeImage:
    inputs: [contents]
    attrs: [channels, dtype, expand_animations, _op_max_shape, _op_max_size]
    defaults: {channels: 0, dtype: uint8, expand_animations: false, _op_max_shape: "8192,8192,3",
      _op_max_size: [8000000]}
  DeformableOffsets:
    inputs: [x, offsets]
    attrs: [strides, pads, ksize, dilations, data_format, deformable_groups, modulated]
    defaults: {dilations: [1, 1, 1, 1], data_format: NCHW, deformable_groups: 1, modulated: true}
  DeformableOffsetsGrad:
    inputs: [out_backprop, input, offsets]
    attrs: [strides, pads, kernel_size, dilations, data_format, deformable_groups, modulated]
    defaults: {dilations: [1, 1, 1, 1], data_format: NCHW, deformable_groups: 1, modulated: true}
    stored: {ksize: {from: kernel_size}}
  Dense: {inputs: {input: tensor, weight: tensor, bias: tensor}, defaults: {bias: null}}
  DenseToCSRSparseMatrix: {inputs: [dense_input, indices], unmapped: *oldcsr}
  DenseToDenseSetOperation:
    inputs: [x1, x2]
    attrs: [set_operation, validate_indices]
    defaults: {set_operation: "a-b", validate_indices: true}
    unmapped: *oldsame
  DenseToSparseSetOperation:
    inputs: [x1, x2_indices, x2_values, x2_shape]
    attrs: [set_operation, validate_indices]
    defaults: {set_operation: "", validate_indices: true}
    unmapped: *oldsame
  DeprecatedAcos: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedAcosh: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedAdd: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedAddbmm:
    inputs: {input: tensor, batch1: tensor, batch2: tensor, beta: number, alpha: number}
    defaults: {beta: 1, alpha: 1}
    unmapped: *overload
  DeprecatedAddcdiv: {inputs: {input: tensor, tensor1: tensor, tensor2: tensor, value: tensor}, unmapped: *overload}
  DeprecatedAddmm:
    inputs: {input: tensor, mat1: tensor, mat2: tensor, beta: number, alpha: number}
    defaults: {beta: 1, alpha: 1}
    unmapped: *overload
  DeprecatedAddmv:
    inputs: {input: tensor, mat: tensor, vec: tensor, beta: number, alpha: number}
    defaults: {beta: 1, alpha: 1}
    unmapped: *overload
  DeprecatedAllclose:
    inputs: {input: tensor, other: tensor, rtol: float, atol: float, equal_nan: bool}
    defaults: {rtol: 1e-05, atol: 1e-08, equal_nan: false}
    unmapped: *overload
  DeprecatedArgmax:
    inputs: {input_x: tensor, axis: int, keepdims: bool}
    init: [axis, keepdims]
    defaults: {axis: -1, keepdims: false}
    unmapped: *overload
  DeprecatedArgmin: {inputs: {input: tensor, axis: int, keepdims: bool}, defaults: {axis: null, keepdims: false},
    unmapped: *overload}
  DeprecatedArgsort: {inputs: {input: tensor, axis: int, descending: bool}, defaults: {axis: -1, descending: false},
    unmapped: *overload}
  DeprecatedAsin: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedAsinh: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedAtan: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedAtan2: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedBaddbmm:
    inputs: {input: tensor, batch1: tensor, batch2: tensor, beta: number, alpha: number}
    defaults: {beta: 1, alpha: 1}
    unmapped: *overload
  DeprecatedBincount:
    inputs: {input: tensor, weights: tensor, minlength: int}
    defaults: {weights: null, minlength: 0}
    unmapped: *overload
  DeprecatedBitwiseAnd: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedBitwiseOr: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedBitwiseXor: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedChunk: {inputs: {input: tensor, chunks: int, axis: int}, defaults: {axis: 0}, unmapped: *overload}
  DeprecatedCountNonzero:
    inputs: {input: tensor, axis: ints, keep_dims: bool, dtype: dtype}
    defaults: {axis: [], keep_dims: false, dtype: null}
    unmapped: *overload
  DeprecatedCumsum: {inputs: {x: tensor, axis: int, dtype: dtype}, defaults: {axis: null, dtype: null},
    unmapped: *overload}
  DeprecatedDiag: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedDot: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedExpandAs: {inputs: {input: tensor, x: tensor}, unmapped: *overload}
  DeprecatedFlatten:
    inputs: {input: tensor, order: str, start_dim: int, end_dim: int}
    defaults: {order: C, start_dim: 0, end_dim: -1}
    unmapped: *overload
  DeprecatedFmod: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedFrac: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedGather:
    inputs: {input: tensor, input_indices: tensor, axis: int, batch_dims: int}
    defaults: {batch_dims: 0}
    unmapped: *overload
  DeprecatedGreaterEqual: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedHistc: {inputs: {input: tensor, bins: int, min: number, max: number}, defaults: {bins: 100, min: 0, max: 0},
    unmapped: *overload}
  DeprecatedImag: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedIndexAdd:
    inputs: {input: tensor, indices: tensor, y: tensor, axis: int, use_lock: bool, check_index_bound: bool}
    defaults: {use_lock: true, check_index_bound: true}
    unmapped: *overload
  DeprecatedIndexSelect: {inputs: {input: tensor, axis: int, index: tensor}, unmapped: *overload}
  DeprecatedInverse: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedIsclose:
    inputs: {input: tensor, x2: tensor, rtol: float, atol: float, equal_nan: bool}
    defaults: {rtol: 1e-05, atol: 1e-08, equal_nan: false}
    unmapped: *overload
  DeprecatedIsneginf: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedLog10: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedLog2: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedLogaddexp: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedLogaddexp2: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedLogicalAnd: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedLogicalOr: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedLogsumexp: {inputs: {input: tensor, dim: ints, keepdim: bool}, defaults: {keepdim: false},
    unmapped: *overload}
  DeprecatedMatmul: {inputs: {input: tensor, tensor2: tensor}, unmapped: *overload}
  DeprecatedMax:
    inputs: {input: tensor, axis: int, keepdims: bool, initial: number, where: bool, return_indices: bool}
    defaults: {axis: null, keepdims: false, initial: null, where: true, return_indices: false}
    unmapped: *overload
  DeprecatedMean: {inputs: {input: tensor, axis: ints, keep_dims: bool}, defaults: {axis: null, keep_dims: false},
    unmapped: *overload}
  DeprecatedMedian: {inputs: {input: tensor, axis: int, keepdims: bool}, defaults: {axis: -1, keepdims: false},
    unmapped: *overload}
  DeprecatedMin:
    inputs: {input: tensor, axis: int, keepdims: bool, initial: number, where: bool, return_indices: bool}
    defaults: {axis: null, keepdims: false, initial: null, where: true, return_indices: false}
    unmapped: *overload
  DeprecatedMm: {inputs: {input: tensor, mat2: tensor}, unmapped: *overload}
  DeprecatedMul: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedNansum:
    inputs: {input: tensor, axis: int, keepdims: bool, dtype: dtype}
    defaults: {axis: null, keepdims: false, dtype: null}
    unmapped: *overload
  DeprecatedNarrow: {inputs: {input: tensor, axis: int, start: int, length: int}, unmapped: *overload}
  DeprecatedOuter: {inputs: {input: tensor, vec2: tensor}, unmapped: *overload}
  DeprecatedPermute: {inputs: {input: tensor, axis: ints}, defaults: {axis: null}, unmapped: *overload}
  DeprecatedPow: {inputs: {input: tensor, exponent: tensor}, unmapped: *overload}
  DeprecatedProd:
    inputs: {input: tensor, dim: int, keepdim: bool, dtype: dtype}
    defaults: {dim: null, keepdim: false, dtype: null}
    unmapped: *overload
  DeprecatedReal: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedReduceAll:
    inputs: {input: tensor, dim: ints, keepdim: bool}
    init: [keepdim]
    defaults: {dim: null, keepdim: false}
    unmapped: *overload
  DeprecatedReduceAny: {inputs: {x: tensor, axis: ints, keep_dims: bool}, defaults: {axis: null, keep_dims: false},
    unmapped: *overload}
  DeprecatedRemainder: {inputs: {input: tensor, divisor: tensor}, unmapped: *overload}
  DeprecatedRepeatInterleave: {inputs: {input: tensor, repeats: int, dim: int}, defaults: {dim: null},
    unmapped: *overload}
  DeprecatedRoll: {inputs: {input: tensor, shifts: ints, dims: ints}, init: [shifts, dims], defaults: {dims: null},
    unmapped: *overload}
  DeprecatedScatter: {inputs: {input: tensor, axis: int, index: tensor, src: tensor}, unmapped: *overload}
  DeprecatedScatterAdd: {inputs: {input: tensor, indices: tensor, updates: tensor}, unmapped: *overload}
  DeprecatedSelect: {inputs: {input: tensor, condition: tensor, y: tensor}, unmapped: *overload}
  DeprecatedSort: {inputs: {input: tensor, axis: int, descending: bool}, defaults: {axis: -1, descending: false},
    unmapped: *overload}
  DeprecatedSplit: {inputs: {input: tensor, split_size_or_sections: ints, axis: int}, defaults: {axis: 0},
    unmapped: *overload}
  DeprecatedSqueeze: {inputs: {input: tensor, axis: ints}, defaults: {axis: null}, unmapped: *overload}
  DeprecatedStd:
    inputs: {input: tensor, axis: ints, ddof: int, keepdims: bool}
    defaults: {axis: null, ddof: 0, keepdims: false}
    unmapped: *overload
  DeprecatedSub: {inputs: {input: tensor, y: tensor}, unmapped: *overload}
  DeprecatedSub_: {inputs: {input: tensor, y: tensor}, unmapped: *overload}
  DeprecatedSum:
    inputs: {input: tensor, axis: ints, dtype: dtype, keepdims: bool, initial: number}
    defaults: {axis: null, dtype: null, keepdims: false, initial: null}
    unmapped: *overload
  DeprecatedT: {inputs: {input: tensor}, unmapped: *overload}
  DeprecatedTake: {inputs: {input: tensor, indices: tensor, axis: int, mode: str}, defaults: {axis: null, mode: clip},
    unmapped: *overload}
  DeprecatedTile: {inputs: {input: tensor, reps: ints}, unmapped: *overload}
  DeprecatedTopk:
    inputs: {input: tensor, k: int, dim: int, largest: bool, sorted: bool}
    defaults: {dim: null, largest: true, sorted: true}
    unmapped: *overload
  DeprecatedTranspose: {inputs: {input: tensor, axes: ints}, defaults: {axes: null}, unmapped: *overload}
  DeprecatedTril: {inputs: {input: tensor, diagonal: int}, init: [diagonal], defaults: {diagonal: 0},
    unmapped: *overload}
  DeprecatedTypeAs: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedUnique:
    inputs: {input: tensor, sorted: bool, return_inverse: bool, return_counts: bool, dim: number}
    defaults: {sorted: true, return_inverse: false, return_counts: false, dim: null}
    unmapped: *overload
  DeprecatedUnsqueeze: {inputs: {input: tensor, dim: int}, unmapped: *overload}
  DeprecatedUnstack: {inputs: {input: tensor, dim: int}, defaults: {dim: 0}, unmapped: *overload}
  DeprecatedVar:
    inputs: {input: tensor, axis: ints, ddof: int, keepdims: bool}
    defaults: {axis: null, ddof: 0, keepdims: false}
    unmapped: *overload
  DeprecatedViewAs: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DeprecatedWhere: {inputs: {condition: tensor, input: tensor, y: tensor}, unmapped: *overload}
  DeprecatedXlogy: {inputs: {input: tensor, other: tensor}, unmapped: *overload}
  DepthToSpace: {inputs: [x], attrs: [block_size], stored: {data_format: {value: NCHW}}}
  DepthwiseConv2dNative:
    attrs: [channel_multiplier, kernel_size, mode, pad_mode, pad, stride, dilation, group]
    defaults: {mode: 3, pad_mode: valid, pad: 0, stride: 1, dilation: 1, group: 1}
  DepthwiseConv2dNativeBackpropFilter:
    inputs: [input, filter_size, dout]
    attrs: [channel_multiplier, kernel_size, pad_mode, pad, pad_list, mode, stride, dilation, group]
    defaults: {pad_mode: valid, pad: 0, pad_list: [0, 0, 0, 0], mode: 3, stride: 1, dilation: 1, group: 1}
  DepthwiseConv2dNativeBackpropInput:
    inputs: [input_size, filter, dout]
    attrs: [channel_multiplier, kernel_size, pad_mode, pad, pad_list, mode, stride, dilation, group]
    defaults: {pad_mode: valid, pad: 0, pad_list: [0, 0, 0, 0], mode: 3, stride: 1, dilation: 1, group: 1}
  Dequant:
    inputs: [x, deq_scale]
    attrs: [sqrt_mode, relu_flag, dtype]
    defaults: {sqrt_mode: false, relu_flag: false, dtype: float16}
  DequantSwigluQuant:
    inputs: {x: tensor, weight_scale: tensor, activation_scale: tensor, bias: tensor, quant_scale: tensor,
      quant_offset: tensor, group_index: tensor, activate_left: bool, quant_mode: enum}
    defaults: {bias: null, quant_scale: null, quant_offset: null, group_index: null, activate_left: false,
      quant_mode: static}
  Dequeue: {inputs: [queue_id], attrs: [output_type, output_shape, queue_name]}
  Detach: {inputs: {x: tensor, sync: bool}, defaults: {sync: false}}
  DetTriangle: {inputs: [x1], attrs: [fill_mode], defaults: {fill_mode: 0}}
  Diag: {inputs: {input: tensor}}
  DiagExt: {inputs: {input: tensor, diagonal: int}, defaults: {diagonal: 0}}
  Diagonal:
    inputs: {input: tensor, offset: int, dim1: int, dim2: int}
    init: [offset, dim1, dim2]
    defaults: {offset: 0, dim1: 0, dim2: 1}
  DiagonalView: {inputs: {input: tensor, offset: int, dim1: int, dim2: int}, defaults: {offset: 0, dim1: 0, dim2: 1}}
  DiagPart: {inputs: [input_x]}
  Digamma: {inputs: [input]}
  Dilation2D:
    inputs: [x, filter]
    attrs: [stride, dilation, pad_mode, data_format]
    defaults: {pad_mode: SAME, data_format: NCHW}
  Dilation2DBackpropFilter:
    inputs: [x, filter, out_backprop]
    attrs: [stride, dilation, pad_mode, data_format]
    defaults: {pad_mode: SAME, data_format: NCHW}
  Dilation2DBackpropInput:
    inputs: [x, filter, out_backprop]
    attrs: [stride, dilation, pad_mode, data_format]
    defaults: {pad_mode: SAME, data_format: NCHW}
  DistCommAllGather:
    inputs: {tensor_list: tensors, input: tensor, rank_size: int, group: str, async_op: bool}
    defaults: {async_op: true}
    unmapped: *dist
  DistCommAllGatherIntoTensor:
    inputs: {other: tensor, input: tensor, rank_size: int, group: str, async_op: bool}
    defaults: {async_op: true}
  DistCommAllGatherIntoTensorUneven:
    inputs: {other: tensor, input: tensor, output_split_sizes: ints, rank_size: int, group: str, async_op: bool}
    defaults: {async_op: true}
    unmapped: *dist
  DistCommAllReduce: {inputs: {input: tensor, op_type: str, group: str, async_op: bool}, defaults: {async_op: true}}
  DistCommAllToAllV:
    inputs: {other: tensors, input: tensor, group: str, send_numel_list: ints, recv_numel_list: ints, rank_size: int,
      async_op: bool}
    defaults: {async_op: true}
    unmapped: *dist
  DistCommAllToAllVC:
    inputs: {other: tensor, input: tensor, group: str, send_count_matrix: ints, rank_size: int, rank_id: int,
      async_op: bool}
    defaults: {async_op: true}
    unmapped: *dist
  DistCommAllToAllVSingle:
    inputs: {other: tensor, input: tensor, group: str, send_numel_list: ints, recv_numel_list: ints, rank_size: int,
      split_sizes_empty: bool, async_op: bool}
    defaults: {async_op: true}
  DistCommBarrier: {inputs: {group: str, async_op: bool}, defaults: {async_op: true}, unmapped: *dist}
  DistCommBatchIsendIrecv: {inputs: {input: tensors, group: str, op_types: ints, remotes_ranks: ints}, unmapped: *dist}
  DistCommBroadcast:
    inputs: {input: tensor, src: int, rank_id: int, group: str, async_op: bool}
    defaults: {async_op: true}
    unmapped: *dist
  DistCommGather:
    inputs: {input: tensor, gather_list: tensors, rank_size: int, dst: int, rank_id: int, group: str, async_op: bool}
    defaults: {async_op: true}
    unmapped: *dist
  DistCommGatherIntoTensor:
    inputs: {other: tensor, input: tensor, rank_size: int, dst: int, rank_id: int, group: str, async_op: bool}
    defaults: {async_op: true}
    unmapped: *dist
  DistCommIrecv: {inputs: {input: tensor, tag: int, src: int, group: str}, unmapped: *dist}
  DistCommIsend: {inputs: {input: tensor, dst: int, group: str, tag: int}, unmapped: *dist}
  DistCommReduce:
    inputs: {input: tensor, op_type: str, dst: int, group: str, async_op: bool}
    defaults: {async_op: true}
    unmapped: *dist
  DistCommReduceScatter:
    inputs: {other: tensor, input_list: tensors, rank_size: int, op_type: str, group: str, async_op: bool}
    defaults: {async_op: true}
    unmapped: *dist
  DistCommReduceScatterTensor:
    inputs: {other: tensor, input: tensor, rank_size: int, op_type: str, group: str, async_op: bool}
    defaults: {async_op: true}
  DistCommReduceScatterTensorUneven:
    inputs: {other: tensor, input: tensor, input_split_size: ints, rank_size: int, op_type: str, group: str,
      async_op: bool}
    defaults: {async_op: true}
    unmapped: *dist
  DistCommScatter:
    inputs: {other: tensor, scatter_list: tensors, rank_size: int, src: int, rank_id: int, group: str, async_op: bool}
    defaults: {async_op: true}
    unmapped: *dist
  DistCommScatterTensor:
    inputs: {other: tensor, input: tensor, rank_size: int, src: int, rank_id: int, group: str, async_op: bool}
    defaults: {async_op: true}
    unmapped: *dist
  Div: {inputs: {input: tensor, other: tensor}, result_dtype: floating}
  DivMod: {inputs: {input: tensor, other: tensor, rounding_mode: enum}, defaults: {rounding_mode: null}}
  DivMods: {inputs: {input: tensor, other: number, rounding_mode: enum}, defaults: {rounding_mode: null}}
  DivNoNan: {inputs: [x1, x2]}
  Divs: {inputs: {input: tensor, other: number}, result_dtype: floating}
  Dot: {inputs: {input: tensor, other: tensor}}
  Dropout:
    inputs: {x: tensor, keep_prob: float, Seed0: int, Seed1: int}
    init: [keep_prob, Seed0, Seed1]
    defaults: {keep_prob: 0.5, Seed0: 0, Seed1: 0}
  Dropout2D: {inputs: [x], attrs: [keep_prob], defaults: {keep_prob: 0.5}}
  Dropout2dExt: {inputs: {input: tensor, p: float, training: bool, inplace: bool, seed: tensor, offset: tensor},
    unmapped: *expanded}
  Dropout3D: {inputs: [x], attrs: [keep_prob], defaults: {keep_prob: 0.5}}
  DropoutDoMaskExt: {inputs: {input: tensor, mask: tensor, p: float}}
  DropoutExt: {inputs: {input: tensor, p: float, seed: tensor, offset: tensor}}
  DropoutGenMask: {inputs: [shape, keep_prob], attrs: [Seed0, Seed1], defaults: {Seed0: 0, Seed1: 0}}
  DropoutGenMaskExt: {inputs: {shape: ints, p: float, seed: tensor, offset: tensor, dtype: dtype}}
  DropoutGrad: {inputs: [dy, mask], attrs: [keep_prob], defaults: {keep_prob: 0.5}}
  DropoutGradExt: {inputs: {input: tensor, mask: tensor, p: float}}
  DSDGrad: {inputs: [w1_gm, w2_gm, v_gm, a_gm, d_a_gm], unmapped: *blocksparse}
  DSDMatmul: {inputs: [input_w1, input_w2, input_v], unmapped: *blocksparse}
  DType: {inputs: [input_x], unmapped: *folded}
  DumpGradient: {inputs: {path: str, x: tensor, input_output: str}, unmapped: *hook}
  DynamicAssign: {inputs: [variable, value], unmapped: *cache}
  DynamicBlockQuant:
    inputs: {x: tensor, min_scale: float, round_mode: str, dst_type: dtype, row_block_size: int, col_block_size: int}
    defaults: {min_scale: 0.0, round_mode: rint, dst_type: float8e5m2, row_block_size: 1, col_block_size: 128}
    unmapped: *fp8
  DynamicBroadcastGradientArgs: {inputs: [s0, s1]}
  DynamicBroadcastTo: {inputs: [x, shape]}
  DynamicGRUV2:
    inputs: [x, weight_input, weight_hidden, bias_input, bias_hidden, seq_length, init_h]
    attrs: [direction, cell_depth, keep_prob, cell_clip, num_proj, time_major, activation, gate_order, reset_after,
      is_training]
    defaults: {direction: UNIDIRECTIONAL, cell_depth: 1, keep_prob: 1.0, cell_clip: -1.0, num_proj: 0, time_major: true,
      activation: tanh, gate_order: rzh, reset_after: true, is_training: true}
  DynamicGRUV2Grad:
    inputs: [x, weight_input, weight_hidden, y, init_h, h, dy, dh, update, reset, new, hidden_new, seq_length, mask]
    attrs: [direction, cell_depth, keep_prob, cell_clip, num_proj, time_major, gate_order, reset_after]
    defaults: {direction: UNIDIRECTIONAL, cell_depth: 1, keep_prob: 1.0, cell_clip: -1.0, num_proj: 0, time_major: true,
      gate_order: rzh, reset_after: true}
  DynamicNTK:
    inputs: {position_ids: tensor, inv_freq: tensor, seq_lens: tensor, dtype: dtype}
    defaults: {dtype: float16}
    unmapped: *internal
  DynamicQuantExt: {inputs: {x: tensor, smooth_scales: tensor}, defaults: {smooth_scales: null}}
  DynamicResizeNearestNeighbor: {attrs: [align_corners], defaults: {align_corners: false}, unmapped: *unused}
  DynamicRNN:
    inputs: [x, w, b, seq_length, init_h, init_c]
    attrs: [cell_type, direction, cell_depth, use_peephole, keep_prob, cell_clip, num_proj, time_major, activation,
      forget_bias, is_training]
    defaults: {cell_type: LSTM, direction: UNIDIRECTIONAL, cell_depth: 1, use_peephole: false, keep_prob: 1.0,
      cell_clip: -1.0, num_proj: 0, time_major: true, activation: tanh, forget_bias: 0.0, is_training: true}
  DynamicRNNGrad:
    attrs: [cell_type, direction, cell_depth, use_peephole, keep_prob, cell_clip, num_proj, time_major, forget_bias]
    defaults: {cell_type: LSTM, direction: UNIDIRECTIONAL, cell_depth: 1, use_peephole: false, keep_prob: 1.0,
      cell_clip: -1.0, num_proj: 0, time_major: true, forget_bias: 0.0}
  DynamicShape: {inputs: [tensor], attrs: [dtype], defaults: {dtype: 9}}
  DynamicStitch: {inputs: [indices, data]}
