# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &neighbor >-
    GE would need an all-to-all with a count for every rank, and the file does not say how many ranks the group has.
  - &thor It is a kernel of MindSpore's own for the THOR optimizer. GE has no such op.
  - &eager It works only in PyNative mode; MindSpore cannot compile it into a graph.
  - &aclnn >-
    It is a fused kernel for sparse attention. MindSpore runs it only on Ascend, through aclnn, so no mapping could be
    checked.
  - &cache It serves MindSpore's host-side embedding cache, which is deprecated since 2.8.
  - &paged It is a fused kernel for MindSpore's own inference runtime, and opweave knows no GE op with its signature.
  - &unusedsame >-
    It is internal: no layer or function of MindSpore's calls it. GE has an op of the same name, to which a pack can map
    it.
  - &gpu It is for MindSpore's GPU back end, and GE has no op with its signature.
  - &server It talks to MindSpore's parameter server, which a GE graph cannot reach.
  - &shmem It reads or writes memory that ranks share through MindSpore's runtime. GE has no such op.
  - &python It runs Python code, which neither a MindIR file nor a GE graph can hold.
  - &fusion >-
    It has no Python class: one of MindSpore's back ends makes it, by fusing other primitives after the export.
  - &fp8 It quantizes to float8, or takes float8 operands, which opweave does not convert.
primitives:
  Nansum:
    inputs: {input: tensor, dim: ints, keepdim: bool, dtype: dtype}
    defaults: {dim: null, keepdim: false, dtype: null}
  NanToNum:
    inputs: {input: tensor, nan: float, posinf: float, neginf: float}
    init: [nan, posinf, neginf]
    defaults: {nan: null, posinf: null, neginf: null}
  Narrow: {inputs: {input: tensor, dim: int, start: int, length: int}}
  NarrowView: {inputs: {input: tensor, dim: int, start: int, length: int}}
  Neg: {inputs: {input: tensor}}
  NeighborExchange:
    inputs: [x]
    attrs: [send_rank_ids, recv_rank_ids, recv_shapes, send_shapes, recv_type, group]
    defaults: {group: hccl_world_group}
    unmapped: *neighbor
  NeighborExchangeV2:
    inputs: [x]
    attrs: [send_rank_ids, send_lens, recv_rank_ids, recv_lens, data_format, group]
    defaults: {group: hccl_world_group}
    unmapped: *neighbor
  NeighborExchangeV2Grad:
    inputs: [dy]
    attrs: [send_rank_ids, send_lens, recv_rank_ids, recv_lens, data_format, group]
    defaults: {group: hccl_world_group}
    unmapped: *neighbor
  NeScalar: {inputs: {input: tensor, other: number}}
  NewEmpty: {inputs: {input: tensor, size: ints, dtype: dtype, device: enum}, defaults: {dtype: null, device: null}}
  NewFull: {inputs: {input: tensor, size: ints, fill_value: number, dtype: dtype}, defaults: {dtype: null}}
  NewIm2Col:
    inputs: [x]
    attrs: [ksizes, padding_mode, strides, dilations, pads]
    defaults: {padding_mode: SAME, strides: 1, dilations: 1, pads: 0}
    unmapped: *thor
  NewOnes: {inputs: {input: tensor, size: ints, dtype: dtype}, defaults: {dtype: null}}
  NewZeros: {inputs: {input: tensor, size: ints, dtype: dtype}, defaults: {dtype: null}}
  NextAfter: {inputs: {input: tensor, other: tensor}}
  NLLLoss:
    inputs: {logits: tensor, labels: tensor, weight: tensor, reduction: enum, ignore_index: int}
    init: [reduction, ignore_index]
    defaults: {reduction: mean, ignore_index: -100}
  NLLLoss2d:
    inputs: {input: tensor, target: tensor, weight: tensor, reduction: enum, ignore_index: int}
    defaults: {reduction: mean, ignore_index: -100}
  NLLLoss2dGrad:
    inputs: {loss_grad: tensor, input: tensor, target: tensor, weight: tensor, reduction: enum, ignore_index: int,
      total_weight: tensor}
  NLLLossGrad:
    inputs: {logits: tensor, loss_grad: tensor, labels: tensor, weight: tensor, total_weight: tensor, reduction: enum,
      ignore_index: int}
    init: [reduction, ignore_index]
    defaults: {reduction: mean, ignore_index: -100}
  NMSWithMask: {inputs: [bboxes], attrs: [iou_threshold], defaults: {iou_threshold: 0.5}}
  NonDeterministicInts: {inputs: [shape], attrs: [dtype], defaults: {dtype: int64}}
  NonMaxSuppressionV3: {inputs: [boxes, scores, max_output_size, iou_threshold, score_threshold]}
  NonMaxSuppressionWithOverlaps: {inputs: [overlaps, scores, max_output_size, overlap_threshold, score_threshold]}
  NonZero: {inputs: {input: tensor}}
  NonZeroExt: {inputs: {input: tensor}}
  NonZeroWithValue: {inputs: [x], attrs: [transpose], defaults: {transpose: false}}
  NoRepeatNGram: {inputs: [state_seq, log_probs], attrs: [ngram_size], defaults: {ngram_size: 1}}
  Norm:
    inputs: {input: tensor, p: float, dim: ints, keepdim: bool, dtype: dtype}
    defaults: {p: 2.0, dim: null, keepdim: false, dtype: null}
  NormalFloatFloat: {inputs: {mean: number, std: number, size: ints, seed: tensor, offset: tensor}}
  NormalFloatTensor: {inputs: {mean: number, std: tensor, seed: tensor, offset: tensor}}
  NormalTensorFloat: {inputs: {mean: tensor, std: number, seed: tensor, offset: tensor}}
  NormalTensorTensor: {inputs: {mean: tensor, std: tensor, seed: tensor, offset: tensor}}
  NotEqual: {inputs: {input: tensor, other: tensor}}
  NPUClearFloatStatus: {inputs: [x]}
  NPUClearFloatStatusV2: {inputs: {input: tensor}}
  NpuGelu: {inputs: {input: tensor, approximate: str}, defaults: {approximate: none}, unmapped: *eager}
  NPUGetFloatStatus: {inputs: [x]}
  NPUGetFloatStatusV2: {inputs: {input: tensor}}
  NsaCompress:
    inputs: {input: tensor, weight: tensor, compress_block_size: int, compress_stride: int, actual_seq_len: ints}
    defaults: {actual_seq_len: null}
    unmapped: *aclnn
  NsaCompressAttention:
    inputs: {query: tensor, key: tensor, value: tensor, scale_value: float, head_num: int, compress_block_size: int,
      compress_stride: int, select_block_size: int, select_block_count: int, topk_mask: tensor, atten_mask: tensor,
      actual_seq_qlen: ints, actual_cmp_seq_kvlen: ints, actual_sel_seq_kvlen: ints}
    defaults: {topk_mask: null, atten_mask: null, actual_seq_qlen: null, actual_cmp_seq_kvlen: null,
      actual_sel_seq_kvlen: null}
    unmapped: *aclnn
  NsaCompressGrad:
    inputs: {grad: tensor, input: tensor, weight: tensor, compress_block_size: int, compress_stride: int,
      actual_seq_len: ints}
    unmapped: *aclnn
  NsaSelectAttention:
    inputs: {query: tensor, key: tensor, value: tensor, topk_indices: tensor, scale_value: float, head_num: int,
      select_block_size: int, select_block_count: int, atten_mask: tensor, actual_seq_qlen: ints,
      actual_seq_kvlen: ints}
    defaults: {atten_mask: null, actual_seq_qlen: null, actual_seq_kvlen: null}
    unmapped: *aclnn
  NsaSelectAttentionGrad:
    inputs: {grad: tensor, query: tensor, key: tensor, value: tensor, attention_out: tensor, softmax_max: tensor,
      softmax_sum: tensor, topk_indices: tensor, scale_value: float, head_num: int, select_block_size: int,
      select_block_count: int, atten_mask: tensor, actual_seq_qlen: ints, actual_seq_kvlen: ints}
    defaults: {atten_mask: null, actual_seq_qlen: null, actual_seq_kvlen: null}
    unmapped: *aclnn
  NthElement: {inputs: [input, n], attrs: [reverse], defaults: {reverse: false}}
  NuclearNorm: {inputs: [x], attrs: [dim, keepdim], defaults: {dim: null, keepdim: false}}
  OCRDetectionPostHandle:
    inputs: [img, polys_data, polys_offset, polys_size]
    attrs: [data_format]
    defaults: {data_format: NHWC}
  OCRDetectionPreHandle: {inputs: [img], attrs: [data_format], defaults: {data_format: NHWC}}
  OCRFindContours: {inputs: [img], attrs: [value_mode], defaults: {value_mode: 0}}
  OCRIdentifyPreHandle:
    inputs: [imgs_data, imgs_offset, imgs_size]
    attrs: [size, data_format]
    defaults: {data_format: NHWC}
  OCRRecognitionPreHandle:
    attrs: [batch_size, data_format, pad_mode, _op_max_shape]
    defaults: {data_format: NHWC, pad_mode: REPLICATE, _op_max_shape: "512,64,512,3;512;512;512"}
  OneHot:
    inputs: {indices: tensor, depth: int, on_value: tensor, off_value: tensor, axis: int}
    init: [axis]
    defaults: {axis: -1}
  OneHotExt:
    inputs: {tensor: tensor, num_classes: int, on_value: tensor, off_value: tensor, axis: int}
    init: [axis]
    defaults: {axis: -1}
  Ones: {inputs: {shape: ints, dtype: dtype}, defaults: {dtype: null}}
  OnesLike: {inputs: {x: tensor}}
  OnesLikeExt: {inputs: {input: tensor, dtype: dtype}, defaults: {dtype: null}}
  Orgqr: {inputs: [x, tau]}
  Ormqr: {inputs: [x, tau, other], attrs: [left, transpose], defaults: {left: true, transpose: false}}
  Outer: {inputs: {input: tensor, vec2: tensor}}
  Pack: {attrs: [axis], defaults: {axis: 0}}
  Pad: {inputs: [x], attrs: [paddings]}
  PadAndShift: {inputs: [input_x, cum_sum_arr, shift_idx], unmapped: *cache}
  Padding: {inputs: [x], attrs: [pad_dim_size], defaults: {pad_dim_size: 8}}
  PadV3:
    inputs: [x, paddings, constant_value]
    attrs: [mode, paddings_contiguous]
    defaults: {mode: constant, paddings_contiguous: true}
  PadV3Grad:
    inputs: [x, paddings]
    attrs: [mode, paddings_contiguous]
    defaults: {mode: reflect, paddings_contiguous: true}
  PagedAttention:
    inputs: {query: tensor, key_cache: tensor, value_cache: tensor, block_tables: tensor, context_lens: tensor,
      antiquant_scale: tensor, antiquant_offset: tensor, attn_mask: tensor, q_seq_lens: tensor, alibi_mask: tensor,
      head_num: int, scale_value: float, kv_head_num: int, kv_cache_quant_mode: enum, mask_mode: enum, mla_v_dim: int}
    init: [head_num, scale_value, kv_head_num, kv_cache_quant_mode, mask_mode, mla_v_dim]
    defaults: {value_cache: null, block_tables: null, context_lens: null, antiquant_scale: null, antiquant_offset: null,
      attn_mask: null, q_seq_lens: null, alibi_mask: null, kv_cache_quant_mode: DEFAULT, mask_mode: MASK_DEFAULT,
      mla_v_dim: 0}
  PagedAttentionMask:
    inputs: {query: tensor, key_cache: tensor, value_cache: tensor, block_tables: tensor, context_lens: tensor,
      antiquant_scale: tensor, antiquant_offset: tensor, alibi_mask: tensor, head_num: int, scale_value: float,
      kv_head_num: int, kv_cache_quant_mode: enum}
    init: [head_num, scale_value, kv_head_num, kv_cache_quant_mode]
    defaults: {antiquant_scale: null, antiquant_offset: null, alibi_mask: null, kv_cache_quant_mode: DEFAULT}
  ParallelConcat: {inputs: [values]}
  ParallelResizeBilinear:
    inputs: [x, size]
    attrs: [ori_image_size, split_size, src_start_w, dst_start_w, align_corners]
  ParallelResizeBilinearGrad:
    inputs: [grad, x, size]
    attrs: [ori_image_size, src_start_w, dst_start_w, align_corners]
  ParameterizedTruncatedNormal:
    inputs: [shape, mean, stdevs, min, max]
    attrs: [seed, seed2]
    defaults: {seed: 0, seed2: 0}
  PartitionedCall: {inputs: [inputs], attrs: [graph, executor_type], defaults: {executor_type: ""}}
  Pdist: {inputs: [x], attrs: [p], defaults: {p: 2.0}}
  PdistGrad: {inputs: [y_grad, x, y], attrs: [p], defaults: {p: 2.0}}
  PixelShuffle: {inputs: {input: tensor, upscale_factor: int}}
  Poisson: {inputs: [shape, mean], attrs: [seed, seed2], defaults: {seed: 0, seed2: 0}}
  Polar: {inputs: {abs: tensor, angle: tensor}}
  Polygamma: {inputs: [a, x]}
  PopulationCount: {inputs: [input]}
  Pow: {inputs: {input: tensor, exponent: tensor}, result_dtype: promoted}
  PowScalarTensor: {inputs: {input: number, exponent: tensor}, result_dtype: promoted}
  PowTensorScalar: {inputs: {input: tensor, exponent: number}, result_dtype: promoted}
  PReLU: {inputs: {input: tensor, weight: tensor}}
  PReLUGrad: {inputs: {dy: tensor, x: tensor, weight: tensor}}
  Print: {inputs: [input_x]}
  ProdExt:
    inputs: {input: tensor, dim: int, keepdim: bool, dtype: dtype}
    defaults: {dim: null, keepdim: false, dtype: null}
  ProdForceSeA: {inputs: [net_deriv_tensor, in_deriv_tensor, nlist_tensor], attrs: [natoms], defaults: {natoms: 192},
    unmapped: *unusedsame}
  PromptFlashAttention:
    inputs: {query: tensor, key: tensor, value: tensor, attn_mask: tensor, actual_seq_lengths: ints,
      actual_seq_lengths_kv: ints, pse_shift: tensor, deq_scale1: tensor, quant_scale1: tensor, deq_scale2: tensor,
      quant_scale2: tensor, quant_offset2: tensor, num_heads: int, scale_value: float, pre_tokens: int,
      next_tokens: int, input_layout: enum, num_key_value_heads: int, sparse_mode: int, inner_precise: int}
    init: [num_heads, scale_value, pre_tokens, next_tokens, input_layout, num_key_value_heads, sparse_mode,
      inner_precise]
    defaults: {attn_mask: null, actual_seq_lengths: null, actual_seq_lengths_kv: null, pse_shift: null,
      deq_scale1: null, quant_scale1: null, deq_scale2: null, quant_scale2: null, quant_offset2: null, num_heads: 1,
      scale_value: 1.0, pre_tokens: 2147483647, next_tokens: 0, input_layout: BSH, num_key_value_heads: 0,
      sparse_mode: 0, inner_precise: 1}
  PSROIPooling: {inputs: [features, rois], attrs: [spatial_scale, group_size, output_dim]}
  PsROIPooling:
    inputs: [inputs, rois]
    attrs: [pooled_height, pooled_width, num_rois, spatial_scale, out_dim, group_size]
    unmapped: *gpu
  PSROIPoolingGrad: {inputs: [x, rois], attrs: [input_size, spatial_scale, group_size, output_dim]}
  PsROIPoolingGrad:
    inputs: [ydiff, rois, mapping_channel]
    attrs: [batch_size, channels, height, width, num_rois, pooled_height, pooled_width, spatial_scale, out_dim]
    unmapped: *gpu
  Pull: {inputs: [key, weight], unmapped: *server}
  Push:
    inputs: [optim_inputs, optim_input_shapes]
    attrs: [optim_type, only_shape_indices]
    defaults: {optim_type: ApplyMomentum, only_shape_indices: null}
    unmapped: *server
  PutMem:
    inputs: {target: tensor, target_offset: tensor, src: tensor, src_offset: tensor, size: tensor, target_pe: int,
      non_blocking: bool}
    defaults: {target_pe: 0, non_blocking: false}
    unmapped: *shmem
  PutMemSignal:
    inputs: {target: tensor, target_offset: tensor, src: tensor, src_offset: tensor, size: tensor, signal: tensor,
      signal_offset: tensor, signal_value: tensor, signal_op: enum, target_pe: int, non_blocking: bool}
    defaults: {signal_op: set, target_pe: 0, non_blocking: false}
    unmapped: *shmem
  PyExecute: {unmapped: *python}
  PyFunc:
    inputs: [input_x]
    attrs: [fn, in_types, in_shapes, out_types, out_shapes, stateful]
    defaults: {stateful: true}
    unmapped: *python
  PyInterpret: {unmapped: *python}
  QMatmulSplitSiluFastgeluAddMulOut1: {inputs: {input: tensor, weight: tensor, bias: tensor, scale: tensor},
    unmapped: *fusion}
  QMatmulSplitSiluMulOut1: {inputs: {input: tensor, weight: tensor, bias: tensor, scale: tensor}, unmapped: *fusion}
  Qr: {inputs: {x: tensor, full_matrices: bool}, init: [full_matrices], defaults: {full_matrices: false}}
  Quant: {inputs: [x], attrs: [scale, offset, sqrt_mode, round_mode], defaults: {sqrt_mode: false, round_mode: Round}}
  QuantBatchMatmul:
    inputs: {x1: tensor, x2: tensor, scale: tensor, offset: tensor, bias: tensor, pertokenScaleOptional: tensor,
      transpose_x1: bool, transpose_x2: bool, dtype: dtype}
    init: [transpose_x1, transpose_x2, dtype]
    defaults: {offset: null, bias: null, pertokenScaleOptional: null, transpose_x1: false, transpose_x2: false,
      dtype: float16}
  QuantbatchmatmulSplitOut2: {inputs: {input: tensor, weight: tensor, reshape: ints, bias: tensor, scale: tensor},
    unmapped: *fusion}
  QuantbatchmatmulSplitOut3: {inputs: {input: tensor, weight: tensor, reshape: ints, bias: tensor, scale: tensor},
    unmapped: *fusion}
  QuantbatchmatmulSplitSiluOut2: {inputs: {input: tensor, weight: tensor, reshape: ints, bias: tensor, scale: tensor},
    unmapped: *fusion}
  Quantile:
    inputs: [input, q]
    attrs: [dim, keep_dims, ignore_nan]
    defaults: {dim: null, keep_dims: false, ignore_nan: false}
  QuantLinearSparse: {inputs: {x: tensor, weight: tensor, deq_scale: tensor, compress_idx: tensor, bias: tensor},
    unmapped: *paged}
  QuantMatmul:
    inputs: {x1: tensor, x2: tensor, scale: tensor, offset: tensor, pertoken_scale: tensor, bias: tensor,
      output_dtype: dtype, x1_dtype: dtype, x2_dtype: dtype, pertoken_scale_dtype: dtype, scale_dtype: dtype,
      group_sizes: ints}
    defaults: {offset: null, pertoken_scale: null, bias: null, output_dtype: null, x1_dtype: null, x2_dtype: null,
      pertoken_scale_dtype: null, scale_dtype: null, group_sizes: null}
    unmapped: *fp8
  QuantV2:
    inputs: {x: tensor, scale: tensor, offset: tensor, sqrt_mode: bool, rounding_mode: enum, dst_type: dtype}
    defaults: {sqrt_mode: false, rounding_mode: ROUND, dst_type: int8}
