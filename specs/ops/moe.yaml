# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AttentionToFFN:
    inputs:
      x: [float16, bfloat16]
      session_id: int32
      micro_batch_id: int32
      layer_id: int32
      expert_ids: int32
      expert_rank_table: int32
      scales: {dtypes: float32, optional: true}
      active_mask: {dtypes: bool, optional: true}
    attrs:
      group: str
      world_size: int
      ffn_token_info_table_shape: list[int]
      ffn_token_data_shape: list[int]
      attn_token_info_table_shape: list[int]
      moe_expert_num: int
      quant_mode: {type: int, default: 0}
      sync_flag: {type: int, default: 0}
      ffn_start_rank_id: {type: int, default: 0}
  AttentionWorkerCombine:
    inputs: {schedule_context: int8, expert_scales: float32, layer_id: int32}
    attrs: {hidden_size: {type: int, default: 0}, token_dtype: {type: int, default: 0}}
    outputs: {y: [float16, bfloat16], next_layer_id: int32}
  AttentionWorkerScheduler:
    inputs: {schedule_context: int8}
    outputs: {schedule_context: int8}
    shape: in_place
  DistributeBarrier:
    inputs:
      x_ref: [float16, bfloat16, float32, integer, bool]
      time_out: {dtypes: int32, optional: true}
      elastic_info: {dtypes: int32, optional: true}
    attrs: {group: str, world_size: int}
    outputs: {x_ref: [float16, bfloat16, float32, integer, bool]}
    shape: in_place
  FFNToAttention:
    inputs:
      x: [float16, bfloat16]
      session_ids: int32
      micro_batch_ids: int32
      token_ids: int32
      expert_offsets: int32
      actual_token_num: int64
      attn_rank_table: {dtypes: int32, optional: true}
    attrs: {group: str, world_size: int, token_info_table_shape: "list[int]", token_data_shape: "list[int]"}
  FfnWorkerBatching:
    inputs: {schedule_context: int8}
    attrs:
      expert_num: int
      max_out_shape: list[int]
      token_dtype: {type: int, default: 0}
      need_schedule: {type: int, default: 0}
      layer_num: {type: int, default: 0}
    outputs:
      y: [float16, bfloat16, int8]
      group_list: int64
      session_ids: int32
      micro_batch_ids: int32
      token_ids: int32
      expert_offsets: int32
      dynamic_scale: float32
      actual_token_num: int64
  FfnWorkerScheduler:
    inputs: {schedule_context: int8}
    attrs: {sync_group_size: {type: int, default: 1}, execute_mode: {type: int, default: 0}}
    outputs: {schedule_context: int8}
    shape: in_place
  MoeComputeExpertTokens:
    doc: "Mixture of experts: for each expert, where its rows end among the sorted expert indices."
    inputs: {sorted_experts: int32}
    attrs: {num_experts: int}
    outputs: {total_rows_before_expert: int32}
    shape: {dims: num_experts}
  MoeDistributeCombine:
    inputs:
      expand_x: {dtypes: [float16, bfloat16], added_dtypes: int32}
      expert_ids: int32
      expand_idx: int32
      ep_send_counts: int32
      expert_scales: float32
      tp_send_counts: {dtypes: int32, optional: true}
      x_active_mask: {dtypes: bool, optional: true}
      activation_scale: {dtypes: float32, optional: true}
      weight_scale: {dtypes: float32, optional: true}
      group_list: {dtypes: int64, optional: true}
      expand_scales: {dtypes: float32, optional: true}
    attrs:
      group_ep: str
      ep_world_size: int
      ep_rank_id: int
      moe_expert_num: int
      group_tp: {type: str, default: ""}
      tp_world_size: {type: int, default: 0}
      tp_rank_id: {type: int, default: 0}
      expert_shard_type: {type: int, default: 0}
      shared_expert_num: {type: int, default: 1}
      shared_expert_rank_num: {type: int, default: 0}
      global_bs: {type: int, default: 0}
      out_dtype: {type: int, default: 0}
      comm_quant_mode: {type: int, default: 0}
      group_list_type: {type: int, default: 0}
    outputs: {x: [float16, bfloat16]}
  MoeDistributeCombineAddRmsNorm:
    inputs:
      expand_x: [float16, bfloat16]
      expert_ids: int32
      assist_info: int32
      ep_send_counts: int32
      expert_scales: float32
      tp_send_counts: {dtypes: int32, optional: true}
      x_active_mask: {dtypes: bool, optional: true}
      activation_scale: {dtypes: float32, optional: true}
      weight_scale: {dtypes: float32, optional: true}
      group_list: {dtypes: int64, optional: true}
      expand_scales: {dtypes: float32, optional: true}
      shared_expert_x: {dtypes: bfloat16, optional: true}
      elastic_info: {dtypes: int32, optional: true}
      ori_x: {dtypes: bfloat16, optional: true}
      const_expert_alpha_1: {dtypes: bfloat16, optional: true}
      const_expert_alpha_2: {dtypes: bfloat16, optional: true}
      const_expert_v: {dtypes: bfloat16, optional: true}
    attrs:
      group_ep: str
      ep_world_size: int
      ep_rank_id: int
      moe_expert_num: int
      group_tp: {type: str, default: ""}
      tp_world_size: {type: int, default: 0}
      tp_rank_id: {type: int, default: 0}
      expert_shard_type: {type: int, default: 0}
      shared_expert_num: {type: int, default: 1}
      shared_expert_rank_num: {type: int, default: 0}
      global_bs: {type: int, default: 0}
      out_dtype: {type: int, default: 0}
      comm_quant_mode: {type: int, default: 0}
      group_list_type: {type: int, default: 0}
      comm_alg: {type: str, default: ""}
      norm_eps: {type: float, default: 1.0e-06}
      zero_expert_num: {type: int, default: 0}
      copy_expert_num: {type: int, default: 0}
      const_expert_num: {type: int, default: 0}
    outputs: {y: bfloat16, rstd: float32, x: bfloat16}
  MoeDistributeCombineV2:
    inputs:
      expand_x: [float16, bfloat16, int32]
      expert_ids: int32
      assist_info_for_combine: int32
      ep_send_counts: int32
      expert_scales: float32
      tp_send_counts: {dtypes: int32, optional: true}
      x_active_mask: {dtypes: bool, optional: true}
      activation_scale: {dtypes: float32, optional: true}
      weight_scale: {dtypes: float32, optional: true}
      group_list: {dtypes: int64, optional: true}
      expand_scales: {dtypes: float32, optional: true}
      shared_expert_x: {dtypes: [float16, bfloat16, int32], optional: true}
      elastic_info: {dtypes: int32, optional: true}
      ori_x: {dtypes: [float16, bfloat16, int32], optional: true}
      const_expert_alpha_1: {dtypes: [float16, bfloat16, int32], optional: true}
      const_expert_alpha_2: {dtypes: [float16, bfloat16, int32], optional: true}
      const_expert_v: {dtypes: [float16, bfloat16, int32], optional: true}
      performance_info: {dtypes: int64, optional: true}
    attrs:
      group_ep: str
      ep_world_size: int
      ep_rank_id: int
      moe_expert_num: int
      group_tp: {type: str, default: ""}
      tp_world_size: {type: int, default: 0}
      tp_rank_id: {type: int, default: 0}
      expert_shard_type: {type: int, default: 0}
      shared_expert_num: {type: int, default: 1}
      shared_expert_rank_num: {type: int, default: 0}
      global_bs: {type: int, default: 0}
      out_dtype: {type: int, default: 0}
      comm_quant_mode: {type: int, default: 0}
      group_list_type: {type: int, default: 0}
      comm_alg: {type: str, default: ""}
      zero_expert_num: {type: int, default: 0}
      copy_expert_num: {type: int, default: 0}
      const_expert_num: {type: int, default: 0}
    outputs: {x: [float16, bfloat16]}
  MoeDistributeDispatch:
    inputs:
      x: [float16, bfloat16]
      expert_ids: int32
      scales: {dtypes: float32, optional: true}
      x_active_mask: {dtypes: bool, optional: true}
      expert_scales: {dtypes: float32, optional: true}
    attrs:
      group_ep: str
      ep_world_size: int
      ep_rank_id: int
      moe_expert_num: int
      group_tp: {type: str, default: ""}
      tp_world_size: {type: int, default: 0}
      tp_rank_id: {type: int, default: 0}
      expert_shard_type: {type: int, default: 0}
      shared_expert_num: {type: int, default: 1}
      shared_expert_rank_num: {type: int, default: 0}
      quant_mode: {type: int, default: 0}
      global_bs: {type: int, default: 0}
      expert_token_nums_type: {type: int, default: 1}
    outputs:
      expand_x: [float16, bfloat16, int8]
      dynamic_scales: float32
      expand_idx: int32
      expert_token_nums: int64
      ep_recv_count: int32
      tp_recv_count: int32
      expand_scales: float32
  MoeDistributeDispatchV2:
    inputs:
      x: [float16, bfloat16]
      expert_ids: int32
      scales: {dtypes: float32, optional: true}
      x_active_mask: {dtypes: bool, optional: true}
      expert_scales: {dtypes: float32, optional: true}
      elastic_info: {dtypes: int32, optional: true}
      performance_info: {dtypes: int64, optional: true}
    attrs:
      group_ep: str
      ep_world_size: int
      ep_rank_id: int
      moe_expert_num: int
      group_tp: {type: str, default: ""}
      tp_world_size: {type: int, default: 0}
      tp_rank_id: {type: int, default: 0}
      expert_shard_type: {type: int, default: 0}
      shared_expert_num: {type: int, default: 1}
      shared_expert_rank_num: {type: int, default: 0}
      quant_mode: {type: int, default: 0}
      global_bs: {type: int, default: 0}
      expert_token_nums_type: {type: int, default: 1}
      comm_alg: {type: str, default: ""}
      zero_expert_num: {type: int, default: 0}
      copy_expert_num: {type: int, default: 0}
      const_expert_num: {type: int, default: 0}
      y_dtype: {type: int, default: 0}
    outputs:
      expand_x: [float16, bfloat16, int8, hifloat8, float8_e5m2, float8_e4m3fn]
      dynamic_scales: [float32, float8_e8m0]
      expand_idx: int32
      expert_token_nums: int64
      ep_recv_count: int32
      tp_recv_count: int32
      expand_scales: float32
  MoeFFN:
    inputs:
      x: [float16, int8]
      expert_tokens: int64
      weight1: [float16, int8]
      bias1: {dtypes: [float16, int32], optional: true}
      weight2: {dtypes: [float16, int8], optional: true}
      bias2: {dtypes: [float16, int32], optional: true}
      scale: {dtypes: [float16, float32], optional: true}
      offset: {dtypes: [float16, float32], optional: true}
      deq_scale1: {dtypes: uint64, optional: true}
      deq_scale2: {dtypes: uint64, optional: true}
    attrs: {activation: {type: str, default: gelu}}
    outputs: {y: [float16, int8]}
  MoeFinalizeRouting:
    doc: >-
      Mixture of experts: sums each token's expert results plus `bias`, weighted by `scales`, and adds the residuals
      `x1` and `x2`.
    inputs:
      expanded_x: [float16, bfloat16, float32]
      x1: [float16, bfloat16, float32]
      x2: {dtypes: [float16, bfloat16, float32], optional: true}
      bias: [float16, bfloat16, float32]
      scales: [float16, bfloat16, float32]
      expanded_row_idx: int32
      expanded_expert_idx: int32
    outputs: {y: [float16, bfloat16, float32]}
    shape: {like: x1}
  MoeFinalizeRoutingV2:
    inputs:
      expanded_x: [float16, bfloat16, float32]
      expanded_row_idx: int32
      x1: {dtypes: [float16, bfloat16, float32], optional: true}
      x2: {dtypes: [float16, bfloat16, float32], optional: true}
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
      scales: {dtypes: [float16, bfloat16, float32], optional: true}
      expert_idx: {dtypes: int32, optional: true}
    attrs: {drop_pad_mode: {type: int, default: 0}}
    outputs: {y: [float16, bfloat16, float32]}
  MoeFinalizeRoutingV2Grad:
    inputs:
      grad_y: [float16, bfloat16, float32]
      expanded_row_idx: int32
      expanded_x: {dtypes: [float16, bfloat16, float32], optional: true}
      scales: {dtypes: [float16, bfloat16, float32], optional: true}
      expert_idx: {dtypes: int32, optional: true}
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      drop_pad_mode: {type: int, default: 0}
      active_num: {type: int, default: 0}
      expert_num: {type: int, default: 0}
      expert_capacity: {type: int, default: 0}
    outputs: {grad_expanded_x: [float16, bfloat16, float32], grad_scales: [float16, bfloat16, float32]}
    traits: [added]
  MoeGatingTopK:
    inputs: {x: [float16, bfloat16, float32], bias: {dtypes: [float16, bfloat16, float32], optional: true}}
    attrs:
      k: int
      k_group: {type: int, default: 1}
      group_count: {type: int, default: 1}
      group_select_mode: {type: int, default: 0}
      renorm: {type: int, default: 0}
      norm_type: {type: int, default: 0}
      out_flag: {type: bool, default: false}
      routed_scaling_factor: {type: float, default: 1.0}
      eps: {type: float, default: 1.0e-20}
    outputs: {y: [float16, bfloat16, float32], expert_idx: int32, y2: float32}
    traits: [experimental]
  MoeGatingTopKSoftmax:
    doc: "Mixture of experts: the softmax of the gate scores, and its `k` largest values with their experts."
    inputs: {x: [float16, bfloat16, float32], finished: {dtypes: bool, optional: true}}
    attrs: {k: int}
    outputs: {y: [float16, bfloat16, float32], expert_idx: int32, row_idx: int32}
    shape: {rule: resized_axis, size: k}
  MoeGatingTopKSoftmaxV2:
    inputs: {x: [float16, bfloat16, float32], finished: {dtypes: bool, optional: true}}
    attrs:
      k: int
      renorm: {type: int, default: null}
      output_softmax: {type: bool, default: false}
      output_softmax_result_flag: {type: bool, default: false, added: true}
    outputs: {y: [float16, bfloat16, float32], expert_idx: int32, softmax_result: float32}
  MoeInitRouting:
    doc: "Mixture of experts: repeats each token for each of its experts, and sorts the rows by expert."
    inputs: {x: [float16, bfloat16, float32], row_idx: int32, expert_idx: int32}
    attrs: {active_num: int}
    outputs: {expanded_x: [float16, bfloat16, float32], expanded_row_idx: int32, expanded_expert_idx: int32}
    shape: {expanded_x: {rule: routed, choices: row_idx, limit: active_num}, others: {rule: routed, choices: row_idx}}
  MoeInitRoutingQuant:
    inputs: {x: [float16, bfloat16, float32], row_idx: int32, expert_idx: int32}
    attrs: {active_num: int, scale: float, offset: float}
    outputs: {expanded_x: int8, expanded_row_idx: int32, expanded_expert_idx: int32}
  MoeInitRoutingQuantV2:
    inputs:
      x: [float16, bfloat16, float32]
      expert_idx: int32
      scale: {dtypes: float32, optional: true}
      offset: {dtypes: float32, optional: true}
    attrs:
      active_num: {type: int, default: 0}
      expert_capacity: {type: int, default: 0}
      expert_num: {type: int, default: 0}
      drop_pad_mode: {type: int, default: 0}
      expert_tokens_count_or_cumsum_flag: {type: int, default: 0}
      expert_tokens_before_capacity_flag: {type: bool, default: false}
      quant_mode: {type: int, default: 0}
    outputs:
      expanded_x: int8
      expanded_row_idx: {dtypes: int32, like: expert_idx}
      expert_tokens_count_or_cumsum: {dtypes: int32, like: expert_idx}
      expert_tokens_before_capacity: {dtypes: int32, like: expert_idx}
      dynamic_quant_scale: {dtypes: float32, like: scale}
    traits: [added]
  MoeInitRoutingV2:
    inputs: {x: [float16, bfloat16, float32], row_idx: {dtypes: int32, optional: true}, expert_idx: int32}
    attrs:
      active_num: {type: int, default: -1}
      expert_capacity: {type: int, default: -1}
      expert_num: {type: int, default: -1}
      expanded_expert_idx_flag: {type: bool, default: true}
    outputs:
      expanded_x: [float16, bfloat16, float32]
      expanded_row_idx: int32
      expanded_expert_idx: int32
      expert_token_idx: int32
  MoeInitRoutingV2Grad:
    inputs: {grad_expanded_x: [float16, bfloat16, float32], expanded_row_idx: int32}
    attrs: {top_k: int, drop_pad_mode: {type: int, default: 0}, active_num: {type: int, default: 0}}
    outputs: {grad_x: [float16, bfloat16, float32]}
    traits: [added]
  MoeInitRoutingV3:
    inputs:
      x: [float16, bfloat16, float32, int8]
      expert_idx: int32
      scale: {dtypes: float32, optional: true}
      offset: {dtypes: float32, optional: true}
    attrs:
      active_num: {type: int, default: -1}
      expert_capacity: {type: int, default: -1}
      expert_num: {type: int, default: -1}
      drop_pad_mode: {type: int, default: 0}
      expert_tokens_num_type: {type: int, default: 0}
      expert_tokens_num_flag: {type: bool, default: false}
      quant_mode: {type: int, default: -1}
      active_expert_range: {type: "list[int]", default: []}
      row_idx_type: {type: int, default: 0}
    outputs:
      expanded_x: [float16, bfloat16, float32, int8]
      expanded_row_idx: int32
      expert_tokens_count_or_cumsum: int64
      expanded_scale: float32
    traits: [added]
  MoeReRouting:
    inputs:
      tokens: {dtypes: [float16, int8, hifloat8, float4_e2m1, float4_e1m2], added_dtypes: [bfloat16, float8_e5m2, float8_e4m3fn]}
      expert_token_num_per_rank: index
      per_token_scales: {dtypes: float32, optional: true, added_dtypes: float8_e8m0}
    attrs: {expert_token_num_type: {type: int, default: 1}, idx_type: {type: int, default: 0}}
    outputs:
      permute_tokens: {dtypes: [float16, int8, hifloat8, float4_e2m1, float4_e1m2], added_dtypes: [bfloat16, float8_e5m2, float8_e4m3fn]}
      permute_per_token_scales: {dtypes: float32, added_dtypes: float8_e8m0}
      permute_token_idx: int32
      expert_token_num: index
  MoeTutelCombineGates:
    inputs:
      x: [float16, bfloat16, float32]
      y_grad: [float16, bfloat16, float32]
      indices: int32
      locations: int32
    outputs: {gates_grad: [float16, bfloat16, float32]}
  MoeTutelCombineX:
    inputs:
      y_grad: [float16, bfloat16, float32]
      gates: [float16, bfloat16, float32]
      indices: int32
      locations: int32
    outputs: {x_grad: [float16, bfloat16, float32]}
  MoeTutelDispatch:
    inputs:
      x: [float16, bfloat16, float32]
      gates: [float16, bfloat16, float32]
      indices: int32
      locations: int32
    attrs: {capacity: int}
    outputs: {y: [float16, bfloat16, float32]}
  MoeUpdateExpert:
    inputs:
      expert_ids: index
      eplb_table: int32
      expert_scales: {dtypes: [float16, bfloat16, float32], optional: true}
      pruning_threshold: {dtypes: float32, optional: true}
      active_mask: {dtypes: bool, optional: true}
    attrs:
      local_rank_id: {type: int, default: -1}
      world_size: {type: int, default: -1}
      balance_mode: {type: int, default: 0}
    outputs: {balanced_expert_ids: index, balanced_active_mask: bool}
