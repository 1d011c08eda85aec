# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &cache It serves MindSpore's host-side embedding cache, which is deprecated since 2.8.
  - &map It works on a MapParameter, a hash table that lives in MindSpore's runtime and is no tensor.
  - &multi >-
    GE has an op of the same name, to which a pack can map it. It serves several devices, and MindSpore runs it only on
    Ascend, so no mapping could be checked.
  - &fusion >-
    It has no Python class: one of MindSpore's back ends makes it, by fusing other primitives after the export.
  - &blocksparse It is a TBE kernel of MindSpore's own for block-sparse attention. GE has no such op.
  - &folded MindSpore's front end works it out while it compiles, so no export holds it.
  - &internal It is a fused kernel for MindSpore's own inference runtime, and opweave knows no GE op with its signature.
  - &expanded MindSpore's front end replaces it by other primitives, which are exported in its place.
  - &deform >-
    MindSpore runs it only on Ascend, through aclnn, so no mapping could be checked. CANN's counterparts are
    MultiScaleDeformableAttnFunction and MultiScaleDeformableAttentionGrad.
primitives:
  make_range: {inputs: [start, limit, delta]}
  MapCacheIdx: {inputs: [hashmap, indices, step, emb_max_num, cache_max_num], unmapped: *cache}
  MapTensorErase: {inputs: [map_tensor, key_tensor], unmapped: *map}
  MapTensorGet: {inputs: [map_tensor, key_tensor], attrs: [insert_default_value], unmapped: *map}
  MapTensorGetData: {inputs: [map_tensor], unmapped: *map}
  MapTensorGetGrad: {inputs: [map_tensor, key_tensor, default_value, grad], unmapped: *map}
  MapTensorGetKeys: {inputs: [map_tensor], unmapped: *map}
  MapTensorGetValues: {inputs: [map_tensor], unmapped: *map}
  MapTensorPut: {inputs: [map_tensor, key_tensor, value_tensor], unmapped: *map}
  MapUniform: {inputs: [input, per_group_size, group_num], unmapped: *cache}
  MaskedFill: {inputs: {input_x: tensor, mask: tensor, value: tensor}}
  MaskedFillScalar: {inputs: {input: tensor, mask: tensor, value: number}}
  MaskedScatter: {inputs: {input: tensor, mask: tensor, source: tensor}}
  MaskedSelect: {inputs: {input: tensor, mask: tensor}}
  MaskedSelectGrad: {inputs: {input: tensor, mask: tensor, grad: tensor}}
  MatMul:
    inputs: {input: tensor, mat2: tensor, transpose_a: bool, transpose_b: bool}
    init: [transpose_a, transpose_b]
    defaults: {transpose_a: false, transpose_b: false}
  MatmulAllReduceAddRmsNorm:
    inputs: {x1: tensor, x2: tensor, bias: tensor, residual: tensor, gamma: tensor, epsilon: float, group: str,
      reduce_op: enum, comm_turn: int, stream_mode: int}
    defaults: {reduce_op: sum, comm_turn: 0, stream_mode: 1}
    unmapped: *multi
  MatmulBiasSplitOut2: {inputs: {input: tensor, weight: tensor, reshape: ints, bias: tensor}, unmapped: *fusion}
  MatmulBiasSplitOut3: {inputs: {input: tensor, weight: tensor, reshape: ints, bias: tensor}, unmapped: *fusion}
  MatmulBiasSplitSiluOut2: {inputs: {input: tensor, weight: tensor, reshape: ints, bias: tensor}, unmapped: *fusion}
  MatmulDDS: {inputs: [q, k, local_mask, global_mask], attrs: [bs, heads], unmapped: *blocksparse}
  MatmulDDSGrad: {inputs: [q, k, local_prob, global_prob, local_prob_grad, global_prob_grad], unmapped: *blocksparse}
  MatMulExt: {inputs: {input: tensor, other: tensor}}
  MatmulReduceScatter:
    inputs: {input: tensor, x2: tensor, group: str, world_size: int, reduce_op: enum, bias: tensor, comm_turn: int,
      trans_input: bool, trans_x2: bool}
    defaults: {reduce_op: sum, bias: null, comm_turn: 0, trans_input: false, trans_x2: false}
  MatmulSplitOut2: {inputs: {input: tensor, weight: tensor, reshape: ints}, unmapped: *fusion}
  MatmulSplitOut3: {inputs: {input: tensor, weight: tensor, reshape: ints}, unmapped: *fusion}
  MatmulSplitSiluFastgeluAddMulOut1: {inputs: {input: tensor, weight: tensor}, unmapped: *fusion}
  MatmulSplitSiluMulOut1: {inputs: {input: tensor, weight: tensor}, unmapped: *fusion}
  MatmulSplitSiluOut2: {inputs: {input: tensor, weight: tensor, reshape: ints}, unmapped: *fusion}
  MatrixBandPart: {inputs: [x, lower, upper]}
  MatrixDeterminant: {inputs: {input: tensor}}
  MatrixDiag: {inputs: [x, assist]}
  MatrixDiagPart: {inputs: [x, assist]}
  MatrixDiagPartV3: {inputs: [x, k, padding_value], attrs: [align], defaults: {align: RIGHT_LEFT}}
  MatrixDiagV3: {inputs: [x, k, num_rows, num_cols, padding_value], attrs: [align], defaults: {align: RIGHT_LEFT}}
  MatrixExp: {inputs: {input: tensor}}
  MatrixInverse: {inputs: [x], attrs: [adjoint], defaults: {adjoint: false}}
  MatrixInverseExt: {inputs: {input: tensor}}
  MatrixLogarithm: {inputs: [x]}
  MatrixPower: {inputs: [x], attrs: [n]}
  MatrixSetDiag: {inputs: [x, diagonal, assist]}
  MatrixSetDiagV3: {inputs: [x, diagonal, k], attrs: [align], defaults: {align: RIGHT_LEFT}}
  MatrixSolve: {inputs: [matrix, rhs], attrs: [adjoint], defaults: {adjoint: false}}
  MatrixSolveLs: {inputs: [matrix, rhs, l2_regularizer], attrs: [fast], defaults: {fast: true}}
  MatrixTriangularSolve: {inputs: [matrix, rhs], attrs: [lower, adjoint], defaults: {lower: true, adjoint: false}}
  Max: {inputs: {input: tensor}}
  MaxDim: {inputs: {input: tensor, dim: int, keepdim: bool}, defaults: {keepdim: false}}
  Maximum: {inputs: {input: tensor, other: tensor}, result_dtype: promoted}
  MaximumGrad:
    inputs: {x: tensor, y: tensor, grads: tensor, grad_x: bool, grad_y: bool}
    init: [grad_x, grad_y]
    defaults: {grad_x: true, grad_y: true}
  MaximumGradGrad:
    inputs: {x: tensor, y: tensor, dx: tensor, dy: tensor, grad_x: bool, grad_y: bool}
    init: [grad_x, grad_y]
    defaults: {grad_x: true, grad_y: true}
  MaxPool:
    inputs: [x]
    attrs: [kernel_size, strides, pad_mode, data_format]
    defaults: {kernel_size: 1, strides: 1, pad_mode: valid, data_format: NCHW}
  MaxPool3D:
    inputs: [x]
    attrs: [kernel_size, strides, pad_mode, pad_list, ceil_mode, data_format]
    defaults: {kernel_size: 1, strides: 1, pad_mode: VALID, pad_list: 0, ceil_mode: null, data_format: NCDHW}
    stored: {kernel_size: {as: window3d}, strides: {as: window3d}, pad_list: {as: sides3d}}
  MaxPool3DGrad:
    inputs: [x_origin, out_origin, grad]
    attrs: [kernel_size, strides, pad_mode, pad_list, data_format]
    defaults: {kernel_size: [1, 1, 1, 1, 1], strides: [1, 1, 1, 1, 1], pad_mode: VALID, pad_list: 0, data_format: NCDHW}
    stored: {kernel_size: {as: window3d}, strides: {as: window3d}, pad_list: {as: sides3d}}
  MaxPool3DGradGrad:
    inputs: [x, y, grad]
    attrs: [kernel_size, strides, pad_mode, data_format]
    defaults: {kernel_size: [1, 1, 1, 1, 1], strides: [1, 1, 1, 1, 1], pad_mode: VALID, data_format: NCDHW}
    stored: {kernel_size: {as: window3d}, strides: {as: window3d}}
  MaxPool3DGradWithArgmax:
    inputs: [x, grads, argmax]
    attrs: [ksize, strides, pads, dilation, ceil_mode, data_format]
    defaults: {dilation: [1, 1, 1], ceil_mode: false, data_format: NCDHW}
  MaxPool3DWithArgmax:
    inputs: [x]
    attrs: [ksize, strides, pads, dilation, ceil_mode, data_format, argmax_type]
    defaults: {dilation: [1, 1, 1], ceil_mode: false, data_format: NCDHW, argmax_type: int64}
  MaxPoolGrad:
    inputs: [x_origin, out_origin, grad]
    attrs: [kernel_size, strides, pad_mode, data_format]
    defaults: {kernel_size: 1, strides: 1, pad_mode: VALID, data_format: NCHW}
  MaxPoolGradGrad:
    inputs: [x_origin, out_origin, grad]
    attrs: [kernel_size, strides, pad_mode]
    defaults: {kernel_size: 1, strides: 1, pad_mode: VALID}
    stored: {format: {value: NCHW}}
  MaxPoolGradGradWithArgmax:
    inputs: [x, grad, argmax]
    attrs: [kernel_size, strides, pad_mode]
    defaults: {kernel_size: 1, strides: 1, pad_mode: VALID}
  MaxPoolGradV1:
    inputs: [x_origin, out_origin, grad]
    attrs: [kernel_size, strides, pad_mode, data_format]
    defaults: {kernel_size: 1, strides: 1, pad_mode: VALID, data_format: NCHW}
    stored: {kernel_size: {as: window}, strides: {as: window}}
  MaxPoolGradWithArgmax:
    inputs: [x_origin, out_origin, grad]
    attrs: [kernel_size, strides, pad_mode, data_format]
    defaults: {kernel_size: 1, strides: 1, pad_mode: VALID, data_format: NCHW}
    stored: {kernel_size: {as: nhwc_window}, strides: {as: nhwc_window}}
  MaxPoolGradWithArgmaxV2:
    inputs: [x, grad, argmax]
    attrs: [kernel_size, strides, pads, dilation, ceil_mode, argmax_type]
    defaults: {strides: null, pads: 0, dilation: [1, 1], ceil_mode: false, argmax_type: int64}
  MaxPoolGradWithIndices:
    inputs: {x: tensor, grad: tensor, argmax: tensor, kernel_size: ints, strides: ints, pads: ints, dilation: ints,
      ceil_mode: bool, argmax_type: dtype}
    init: [kernel_size, strides, pads, dilation, ceil_mode, argmax_type]
    defaults: {strides: null, pads: 0, dilation: [1, 1], ceil_mode: false, argmax_type: int64}
  MaxPoolGradWithMask:
    inputs: {x: tensor, grad: tensor, mask: tensor, kernel_size: ints, strides: ints, pads: ints, dilation: ints,
      ceil_mode: bool, argmax_type: dtype}
    init: [kernel_size, strides, pads, dilation, ceil_mode, argmax_type]
    defaults: {strides: null, pads: 0, dilation: [1, 1], ceil_mode: false, argmax_type: int64}
  MaxPoolV1:
    inputs: [x]
    attrs: [kernel_size, strides, pad_mode, data_format]
    defaults: {kernel_size: 1, strides: 1, pad_mode: valid, data_format: NCHW}
    stored: {kernel_size: {as: window}, strides: {as: window}}
  MaxPoolWithArgmax:
    inputs: [x]
    attrs: [kernel_size, strides, pad_mode, data_format]
    defaults: {kernel_size: 1, strides: 1, pad_mode: valid, data_format: NCHW}
    stored: {kernel_size: {as: nhwc_window}, strides: {as: nhwc_window}}
  MaxPoolWithArgmaxV2:
    inputs: [x]
    attrs: [kernel_size, strides, pads, dilation, ceil_mode, argmax_type]
    defaults: {strides: null, pads: 0, dilation: [1, 1], ceil_mode: false, argmax_type: int64}
    stored:
      kernel_size: {as: window}
      strides: {from: kernel_size, as: window}
      pads: {as: window}
      dilation: {as: window}
  MaxPoolWithIndices:
    inputs: {x: tensor, kernel_size: ints, strides: ints, pads: ints, dilation: ints, ceil_mode: bool,
      argmax_type: dtype}
    init: [kernel_size, strides, pads, dilation, ceil_mode, argmax_type]
    defaults: {strides: null, pads: 0, dilation: [1, 1], ceil_mode: false, argmax_type: int64}
  MaxPoolWithMask:
    inputs: {x: tensor, kernel_size: ints, strides: ints, pads: ints, dilation: ints, ceil_mode: bool,
      argmax_type: dtype}
    init: [kernel_size, strides, pads, dilation, ceil_mode, argmax_type]
    defaults: {strides: null, pads: 0, dilation: [1, 1], ceil_mode: false, argmax_type: int64}
  MaxUnpool2D:
    inputs: [x, argmax]
    attrs: [ksize, strides, pads, output_shape, data_format]
    defaults: {strides: 0, pads: 0, output_shape: [], data_format: NCHW}
  MaxUnpool2DExt:
    inputs: {input: tensor, indices: tensor, kernel_size: ints, stride: ints, padding: ints, output_size: ints}
    defaults: {stride: null, padding: 0, output_size: null}
  MaxUnpool2DGrad:
    inputs: [x, grads, argmax]
    attrs: [ksize, strides, pads, output_shape, data_format]
    defaults: {strides: 0, pads: 0, output_shape: [], data_format: NCHW}
  MaxUnpool3D:
    inputs: [x, argmax]
    attrs: [ksize, strides, pads, output_shape, data_format]
    defaults: {strides: 0, pads: 0, output_shape: [], data_format: NCDHW}
  MaxUnpool3DGrad:
    inputs: [x, grads, argmax]
    attrs: [ksize, strides, pads, output_shape, data_format]
    defaults: {strides: 0, pads: 0, output_shape: [], data_format: NCDHW}
  MeanExt:
    inputs: {input: tensor, dim: ints, keepdim: bool, dtype: dtype}
    defaults: {dim: null, keepdim: false, dtype: null}
  Median:
    inputs: [x]
    attrs: [global_median, axis, keep_dims, ignore_nan]
    defaults: {global_median: false, axis: 0, keep_dims: false, ignore_nan: false}
  MedianDim: {inputs: {input: tensor, dim: int, keepdim: bool}, defaults: {dim: -1, keepdim: false}}
  MedianExt: {inputs: {input: tensor}}
  MedianGrad:
    inputs: [y_grad, x, y, indices]
    attrs: [global_median, axis, keep_dims]
    defaults: {global_median: false, axis: 0, keep_dims: false}
  Merge: {inputs: [inputs]}
  Meshgrid: {inputs: {inputs: tensors, indexing: enum}, init: [indexing], defaults: {indexing: xy}}
  Min: {inputs: {input: tensor}}
  MinDim: {inputs: {input: tensor, dim: int, keepdim: bool}, defaults: {keepdim: false}}
  Minimum: {inputs: {input: tensor, other: tensor}, result_dtype: promoted}
  MinimumGrad:
    inputs: {x1: tensor, x2: tensor, grads: tensor, grad_x: bool, grad_y: bool}
    init: [grad_x, grad_y]
    defaults: {grad_x: true, grad_y: true}
  MinimumGradGrad: {inputs: [x1, x2, grad_y1, grad_y2]}
  MinMaxUpdatePerChannel:
    inputs: [x, min, max]
    attrs: [ema, ema_decay, channel_axis]
    defaults: {ema: false, ema_decay: 0.999, channel_axis: 1}
  MinMaxUpdatePerLayer: {inputs: [x, min, max], attrs: [ema, ema_decay], defaults: {ema: false, ema_decay: 0.999}}
  MirrorPad: {inputs: [x, paddings], attrs: [mode], defaults: {mode: REFLECT}}
  MirrorPadGrad: {inputs: [dy, paddings], attrs: [mode], defaults: {mode: REFLECT}}
  Mish: {inputs: [x]}
  MishExt: {inputs: {input: tensor}}
  MishGradExt: {inputs: {dout: tensor, x: tensor}}
  MixedPrecisionCast: {inputs: [dst_dtype, input_x], unmapped: *folded}
  Mla:
    inputs: {query: tensor, q_rope: tensor, kv_cache: tensor, k_rope: tensor, block_tables: tensor, attn_mask: tensor,
      deq_scale_qk: tensor, deq_scale_pv: tensor, q_seq_lens: tensor, context_lens: tensor, head_num: int,
      scale_value: float, kv_head_num: int, mask_mode: enum, is_ring: int}
    defaults: {attn_mask: null, deq_scale_qk: null, deq_scale_pv: null, q_seq_lens: null, context_lens: null,
      head_num: 32, scale_value: 0.0, kv_head_num: 1, mask_mode: MASK_NONE, is_ring: 0}
    unmapped: *internal
  MlaPreprocess:
    inputs: {input1: tensor, gamma1: tensor, beta1: tensor, quant_scale1: tensor, quant_offset1: tensor, wdqkv: tensor,
      bias1: tensor, gamma2: tensor, beta2: tensor, quant_scale2: tensor, quant_offset2: tensor, gamma3: tensor,
      sin1: tensor, cos1: tensor, sin2: tensor, cos2: tensor, key_cache: tensor, slot_mapping: tensor, wuq: tensor,
      bias2: tensor, slot_wuk: tensor, de_scale1: tensor, de_scale2: tensor, ctkv_scale: tensor, qnope_scale: tensor,
      krope_cache: tensor, param_cache_mode: int}
    defaults: {param_cache_mode: 0}
    unmapped: *internal
  Mm: {inputs: {input: tensor, mat2: tensor}}
  Mod: {inputs: [x, y], result_dtype: promoted}
  MoeComputeExpertTokens: {inputs: {sorted_experts: tensor, num_expert: int}}
  MoeDistributeCombine:
    inputs: {expand_x: tensor, expert_ids: tensor, expand_idx: tensor, ep_send_counts: tensor, expert_scales: tensor,
      ep_world_size: int, ep_rank_id: int, moe_expert_num: int, tp_send_counts: tensor, x_active_mask: tensor,
      activate_scale: tensor, weight_scale: tensor, group_list: tensor, expand_scales: tensor, group_ep: str,
      group_tp: str, tp_world_size: int, tp_rank_id: int, expert_shard_type: int, shared_expert_num: int,
      shared_export_rank_num: int, global_bs: int, out_dtype: int, common_quant_mode: int, group_list_type: int}
    defaults: {tp_send_counts: null, x_active_mask: null, activate_scale: null, weight_scale: null, group_list: null,
      expand_scales: null, group_ep: null, group_tp: null, tp_world_size: 0, tp_rank_id: 0, expert_shard_type: 0,
      shared_expert_num: 0, shared_export_rank_num: 0, global_bs: 0, out_dtype: 0, common_quant_mode: 0,
      group_list_type: 0}
    unmapped: *multi
  MoeDistributeDispatch:
    inputs: {x: tensor, expert_ids: tensor, ep_world_size: int, ep_rank_id: int, moe_expert_num: int,
      expert_scales: tensor, scales: tensor, x_active_mask: tensor, group_ep: str, group_tp: str, tp_world_size: int,
      tp_rank_id: int, expert_shard_type: int, shared_expert_num: int, shared_expert_rank_num: int, quant_mode: int,
      global_bs: int, expert_token_nums_type: int}
    defaults: {expert_scales: null, scales: null, x_active_mask: null, group_ep: null, group_tp: null, tp_world_size: 0,
      tp_rank_id: 0, expert_shard_type: 0, shared_expert_num: 0, shared_expert_rank_num: 0, quant_mode: 0, global_bs: 0,
      expert_token_nums_type: 0}
    unmapped: *multi
  MoeFinalizeRouting:
    inputs: {expanded_x: tensor, x1: tensor, x2: tensor, bias: tensor, scales: tensor, expanded_row_idx: tensor,
      expanded_expert_idx: tensor}
    defaults: {x2: null, bias: null, scales: null, expanded_row_idx: null, expanded_expert_idx: null}
  MoeGatingTopKSoftmax: {inputs: {x: tensor, finished: tensor, k: int}, defaults: {finished: null, k: 1}}
  MoeInitRouting: {inputs: {x: tensor, row_idx: tensor, expert_idx: tensor, active_num: int}}
  MoeInitRoutingQuantV2:
    inputs: {x: tensor, expert_idx: tensor, active_num: int, expert_capacity: int, expert_num: int, drop_pad_mode: int,
      expert_tokens_count_or_cumsum_flag: int, expert_tokens_before_capacity_flag: bool, quant_mode: int, scale: tensor,
      offset: tensor}
    defaults: {scale: null, offset: null}
    unmapped: *fusion
  MoeInitRoutingV2:
    inputs: {x: tensor, expert_idx: tensor, active_num: int, expert_capacity: int, expert_num: int, drop_pad_mode: int,
      expert_tokens_count_or_cumsum_flag: int, expert_tokens_before_capacity_flag: bool}
  MoeTokenPermute:
    inputs: {tokens: tensor, indices: tensor, num_out_tokens: int, padded_mode: bool}
    defaults: {num_out_tokens: null, padded_mode: false}
  MoeTokenPermuteGrad:
    inputs: {permuted_tokens_grad: tensor, sorted_indices: tensor, num_topk: int, padded_mode: bool}
    defaults: {num_topk: 1, padded_mode: false}
  MoeTokenUnpermute:
    inputs: {permuted_tokens: tensor, sorted_indices: tensor, probs: tensor, padded_mode: bool, restore_shape: ints}
    defaults: {probs: null, padded_mode: false, restore_shape: null}
  MoeTokenUnpermuteGrad:
    inputs: {permuted_tokens: tensor, unpermuted_tokens_grad: tensor, sorted_indices: tensor, probs: tensor,
      padded_mode: bool, restore_shape: ints}
    defaults: {probs: null, padded_mode: false, restore_shape: null}
  Morph: {attrs: [fn, infer_shape, infer_dtype, bprop_fn], defaults: {bprop_fn: null}, unmapped: *expanded}
  MoveTo: {inputs: [input, to, blocking]}
  MSELossExt: {inputs: {input: tensor, target: tensor, reduction: enum}, defaults: {reduction: mean}}
  MSELossGradExt: {inputs: {dout: tensor, x: tensor, target: tensor, reduction: enum}, defaults: {reduction: mean}}
  Mul: {inputs: {input: tensor, other: tensor}, result_dtype: promoted}
  MulNoNan: {inputs: [x, y]}
  Muls: {inputs: {input: tensor, other: number}, result_dtype: promoted}
  MultilabelMarginLoss: {inputs: [x, target], attrs: [reduction], defaults: {reduction: mean}}
  MultilabelMarginLossGrad: {inputs: [y_grad, x, target, is_target], attrs: [reduction], defaults: {reduction: mean}}
  MultiMarginLoss:
    inputs: [x, target, weight]
    attrs: [p, margin, reduction]
    defaults: {p: 1, margin: 1.0, reduction: mean}
  MultiMarginLossGrad:
    inputs: [y_grad, x, target, weight]
    attrs: [p, margin, reduction]
    defaults: {p: 1, margin: 1.0, reduction: mean}
  Multinomial: {inputs: [x, num_samples], attrs: [seed, seed2, dtype], defaults: {seed: 0, seed2: 0, dtype: int32}}
  MultinomialExt: {inputs: {input: tensor, num_samples: int, replacement: bool, seed: tensor, offset: tensor}}
  MultinomialWithReplacement:
    inputs: [x, seed, offset]
    attrs: [numsamples, replacement]
    defaults: {replacement: false}
  MultiScaleDeformableAttn: {inputs: {value: tensor, shape: tensor, offset: tensor, locations: tensor, weight: tensor},
    unmapped: *deform}
  MultiScaleDeformableAttnGrad:
    inputs: {value: tensor, shape: tensor, offset: tensor, locations_trans: tensor, weight: tensor, grad_output: tensor}
    unmapped: *deform
  Mv: {inputs: {input: tensor, vec: tensor}}
  Mvlgamma: {inputs: [x], attrs: [p]}
  MvlgammaGrad: {inputs: [y_grad, x], attrs: [p]}
