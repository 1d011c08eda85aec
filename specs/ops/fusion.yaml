# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AGLU:
    inputs:
      x: float16
      weight1: float16
      bias1: {dtypes: float16, optional: true}
      weight2: {dtypes: float16, optional: true}
      bias2: {dtypes: float16, optional: true}
    attrs: {activate_func: str, activate_left: {type: bool, default: false}}
    outputs: {y: float16}
  AddLora:
    inputs:
      y: float16
      x: float16
      weightB: float16
      indices: int32
      weightA: {dtypes: float16, optional: true}
    attrs:
      layer_idx: {type: int, default: 0}
      scale: {type: float, default: 0.001}
      y_offset: {type: int, default: 0}
      y_slice_size: {type: int, default: -1}
    outputs: {y: float16}
    shape: in_place
  AllGatherMatmul:
    doc: Gathers `x1` from all ranks of `group`, then takes its matrix product with `x2`.
    inputs:
      x1: [float16, bfloat16]
      x2: {dtypes: [float16, bfloat16], like: x1}
      bias: {dtypes: [float16, bfloat16], optional: true}
    attrs:
      group: str
      is_trans_a: {type: bool, default: false}
      is_trans_b: {type: bool, default: false}
      gather_index: {type: int, default: 0}
      comm_turn: {type: int, default: 0}
      rank_size: {type: int, default: 0}
      is_gather_out: {type: bool, default: true}
    outputs: {y: [float16, bfloat16], gather_out: [float16, bfloat16]}
    shape: {y: {rule: shared_matmul, times: rank_size}, gather_out: unknown}
  AlltoAllAllGatherBatchMatMul:
    inputs:
      x: [float16, bfloat16]
      weight: [float16, bfloat16]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      group_ep: str
      group_tp: str
      ep_world_size: int
      tp_world_size: int
      x_shard_type: {type: int, default: 0}
      act_type: {type: int, default: 0}
      transpose_weight: {type: bool, default: false}
      output_y2_flag: {type: bool, default: false}
      output_y3_flag: {type: bool, default: false}
    outputs: {y1: [float16, bfloat16], y2: [float16, bfloat16], y3: [float16, bfloat16]}
  AlltoAllMatmul:
    inputs:
      x1: [float16, bfloat16, float8_e5m2, float8_e4m3fn, float4_e2m1]
      x2: [float16, bfloat16, float8_e5m2, float8_e4m3fn, float4_e2m1]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
      x1_scale: {dtypes: [float32, float8_e8m0], optional: true}
      x2_scale: {dtypes: [float32, float8_e8m0], optional: true}
      comm_scale: {dtypes: float32, optional: true}
      x1_offset: {dtypes: float32, optional: true}
      x2_offset: {dtypes: float32, optional: true}
    attrs:
      group: str
      world_size: int
      all2all_axes: {type: "list[int]", default: [-2, -1]}
      y_dtype: {type: int, default: 28}
      x1_quant_mode: {type: int, default: 0}
      x2_quant_mode: {type: int, default: 0}
      comm_quant_mode: {type: int, default: 0}
      x1_quant_dtype: {type: int, default: 28}
      comm_quant_dtype: {type: int, default: 28}
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      group_size: {type: int, default: 0}
      alltoall_out_flag: {type: bool, default: true}
      comm_mode: {type: str, default: ""}
    outputs:
      y: [float16, bfloat16, float32]
      all2all_out: [float16, bfloat16, float8_e5m2, float8_e4m3fn, float4_e2m1]
  AlltoAllvGroupedMatMul:
    inputs:
      gmm_x: [float16, bfloat16]
      gmm_weight: [float16, bfloat16]
      send_counts_tensor: {dtypes: index, optional: true}
      recv_counts_tensor: {dtypes: index, optional: true}
      mm_x: {dtypes: [float16, bfloat16], optional: true}
      mm_weight: {dtypes: [float16, bfloat16], optional: true}
    attrs:
      group: str
      ep_world_size: int
      send_counts: list[int]
      recv_counts: list[int]
      trans_gmm_weight: {type: bool, default: false}
      trans_mm_weight: {type: bool, default: false}
      permute_out_flag: {type: bool, default: false}
      comm_mode: {type: str, default: ""}
    outputs: {gmm_y: [float16, bfloat16], mm_y: [float16, bfloat16], permute_out: [float16, bfloat16]}
  AlltoAllvQuantGroupedMatMul:
    inputs:
      gmm_x: [float16, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1]
      gmm_weight: [float16, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1]
      gmm_x_scale: [float32, float8_e8m0]
      gmm_weight_scale: [float32, float8_e8m0]
      send_counts_tensor: {dtypes: index, optional: true}
      recv_counts_tensor: {dtypes: index, optional: true}
      mm_x: {dtypes: [float16, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1], optional: true}
      mm_weight:
        dtypes: [float16, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1]
        optional: true
      mm_x_scale: {dtypes: [float32, float8_e8m0], optional: true}
      mm_weight_scale: {dtypes: [float32, float8_e8m0], optional: true}
    attrs:
      group: str
      ep_world_size: int
      send_counts: list[int]
      recv_counts: list[int]
      gmm_x_quant_mode: int
      gmm_weight_quant_mode: int
      trans_gmm_weight: {type: bool, default: false}
      trans_mm_weight: {type: bool, default: false}
      permute_out_flag: {type: bool, default: false}
      mm_x_quant_mode: {type: int, default: 0}
      mm_weight_quant_mode: {type: int, default: 0}
      group_size: {type: int, default: 0}
      y_dtype: {type: int, default: 28}
      mm_dtype: {type: int, default: 28}
      comm_mode: {type: str, default: ""}
    outputs:
      gmm_y: [float16, bfloat16]
      mm_y: [float16, bfloat16]
      permute_out: [float16, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1]
  AttentionUpdate:
    inputs: {lse: {dtypes: float32, dynamic: true}, go: {dtypes: [float16, bfloat16, float32], dynamic: true}}
    attrs: {update_type: int, sp: int}
    outputs: {output: [float16, bfloat16, float32], lse_m: float32}
  BatchMatMulReduceScatterAlltoAll:
    inputs:
      x: [float16, bfloat16]
      weight: [float16, bfloat16]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      group_ep: str
      group_tp: str
      ep_world_size: int
      tp_world_size: int
      y_shard_type: {type: int, default: 0}
      transpose_weight: {type: bool, default: false}
    outputs: {y: [float16, bfloat16]}
  DequantRopeQuantKvcache:
    inputs:
      x: {dtypes: [float16, bfloat16, float32], added_dtypes: int32}
      cos: [float16, bfloat16]
      sin: [float16, bfloat16]
      k_cache: int8
      v_cache: int8
      indices: index
      scale_k: [bfloat16, float32]
      scale_v: [bfloat16, float32]
      offset_k: {dtypes: [bfloat16, float32, int32], optional: true}
      offset_v: {dtypes: [bfloat16, float32, int32], optional: true}
      weight_scale: {dtypes: [bfloat16, float32], optional: true}
      activation_scale: {dtypes: float32, optional: true}
      bias: {dtypes: [float16, bfloat16, float32, int32], optional: true}
    attrs:
      size_splits: list[int]
      quant_mode: {type: str, default: static}
      layout: {type: str, default: BSND}
      kv_output: {type: bool, default: false}
      cache_mode: {type: str, default: contiguous, added: true}
    outputs:
      q: [float16, bfloat16]
      k: [float16, bfloat16]
      v: [float16, bfloat16]
      k_cache: int8
      v_cache: int8
  FFN:
    doc: >-
      A transformer's feed-forward network, `activation(x @ weight1 + bias1) @ weight2 + bias2`, per expert if
      `expert_tokens` is given.
    inputs:
      x: [float16, bfloat16, int8]
      weight1: [float16, bfloat16, int8, int4]
      weight2: [float16, bfloat16, int8, int4]
      expert_tokens: {dtypes: int64, optional: true}
      bias1: {dtypes: [float16, float32, int32], optional: true}
      bias2: {dtypes: [float16, float32, int32], optional: true}
      scale: {dtypes: float32, optional: true}
      offset: {dtypes: float32, optional: true}
      deq_scale1: {dtypes: [bfloat16, float32, int64, uint64], optional: true}
      deq_scale2: {dtypes: [bfloat16, float32, int64, uint64], optional: true}
      antiquant_scale1: {dtypes: [float16, bfloat16], optional: true}
      antiquant_scale2: {dtypes: [float16, bfloat16], optional: true}
      antiquant_offset1: {dtypes: [float16, bfloat16], optional: true}
      antiquant_offset2: {dtypes: [float16, bfloat16], optional: true}
    attrs:
      activation: str
      inner_precise: {type: int, default: 0}
      output_dtype: {type: int, default: -1}
      tokens_index_flag: {type: bool, default: false}
    outputs: {y: {dtypes: [float16, bfloat16], like: x}}
    shape: {rule: same, dtype: {int8: float16}}
  FlashAttention:
    doc: Fused scaled dot-product attention of `q`, `k` and `v` under a mask.
    inputs:
      q: [float16, float32, int32]
      k: [float16, float32, int32]
      v: [float16, float32, int32]
      attention_mask: [float16, float32, int32]
    outputs: {y: [float16, float32, int32]}
    shape: same
  FlashAttentionScore:
    doc: >-
      Fused multi-head attention for training, `softmax(scale_value * q @ k.T) @ v` with masks and dropout. The result
      is the last output; the others serve the gradient.
    inputs:
      query: [float16, bfloat16, float32]
      key: {dtypes: [float16, bfloat16, float32], like: query}
      value: {dtypes: [float16, bfloat16, float32], like: query}
      real_shift: {dtypes: [float16, bfloat16, float32], optional: true}
      drop_mask: {dtypes: uint8, optional: true}
      padding_mask: {dtypes: [float16, bfloat16, float32], optional: true}
      atten_mask: {dtypes: [uint8, bool], optional: true}
      prefix: {dtypes: int64, optional: true}
      actual_seq_qlen: {dtypes: int64, optional: true}
      actual_seq_kvlen: {dtypes: int64, optional: true}
      q_start_idx: {dtypes: int64, optional: true}
      kv_start_idx: {dtypes: int64, optional: true}
    attrs:
      scale_value: {type: float, default: 1.0}
      keep_prob: {type: float, default: 1.0}
      pre_tockens: {type: int, default: 2147483647}
      next_tockens: {type: int, default: 2147483647}
      head_num: int
      input_layout: str
      inner_precise: {type: int, default: 0}
      sparse_mode: {type: int, default: 0}
      pse_type: {type: int, default: 1}
    outputs:
      softmax_max: float32
      softmax_sum: float32
      softmax_out: [float16, bfloat16, float32]
      attention_out: [float16, bfloat16, float32]
    shape:
      attention_out: attention
      softmax_out: {dims: "0, 0, 0, 0"}
      others: {rule: attention_statistics, heads: head_num}
  FlashAttentionScoreGrad:
    doc: The gradients of FlashAttentionScore for the query, key, value and position shift.
    inputs:
      query: [float16, bfloat16, float32]
      key: {dtypes: [float16, bfloat16, float32], like: query}
      value: {dtypes: [float16, bfloat16, float32], like: query}
      dy: {dtypes: [float16, bfloat16, float32], like: query}
      pse_shift: {dtypes: [float16, bfloat16, float32], optional: true}
      drop_mask: {dtypes: uint8, optional: true}
      padding_mask: {dtypes: [float16, bfloat16, float32], optional: true}
      atten_mask: {dtypes: [uint8, bool], optional: true}
      softmax_max: {dtypes: float32, optional: true}
      softmax_sum: {dtypes: float32, optional: true}
      softmax_in: {dtypes: [float16, bfloat16, float32], optional: true}
      attention_in: {dtypes: [float16, bfloat16, float32], optional: true, like: query}
      prefix: {dtypes: int64, optional: true}
      actual_seq_qlen: {dtypes: int64, optional: true}
      actual_seq_kvlen: {dtypes: int64, optional: true}
      q_start_idx: {dtypes: int64, optional: true}
      kv_start_idx: {dtypes: int64, optional: true}
    attrs:
      scale_value: {type: float, default: 1.0}
      keep_prob: {type: float, default: 1.0}
      pre_tockens: {type: int, default: 65536}
      next_tockens: {type: int, default: 65536}
      head_num: int
      input_layout: str
      inner_precise: {type: int, default: 0}
      sparse_mode: {type: int, default: 0}
      pse_type: {type: int, default: 1}
    outputs:
      dq: [float16, bfloat16, float32]
      dk: [float16, bfloat16, float32]
      dv: [float16, bfloat16, float32]
      dpse: [float16, bfloat16, float32]
    shape: {dq: {like: query}, dk: {like: key}, dv: {like: value}, dpse: {rule: same_or_empty, x: pse_shift}}
  FusedInferAttentionScore:
    doc: >-
      Fused multi-head attention for inference, for both the prompt and later tokens, with a paged or quantised
      key-value cache.
    inputs:
      query: [float16, bfloat16, int8]
      key: {dtypes: [float16, bfloat16, int8], dynamic: true}
      value: {dtypes: [float16, bfloat16, int8], dynamic: true}
      pse_shift: {dtypes: [float16, bfloat16], optional: true}
      atten_mask: {dtypes: [float16, int8, uint8, bool], optional: true}
      actual_seq_lengths: {dtypes: int64, optional: true}
      actual_seq_lengths_kv: {dtypes: int64, optional: true}
      dequant_scale1: {dtypes: uint64, optional: true}
      quant_scale1: {dtypes: float32, optional: true}
      dequant_scale2: {dtypes: uint64, optional: true}
      quant_scale2: {dtypes: [bfloat16, float32], optional: true}
      quant_offset2: {dtypes: [bfloat16, float32], optional: true}
      antiquant_scale: {dtypes: [float16, bfloat16, float32], optional: true}
      antiquant_offset: {dtypes: [float16, bfloat16, float32], optional: true}
      block_table: {dtypes: int32, optional: true}
      query_padding_size: {dtypes: int64, optional: true}
      kv_padding_size: {dtypes: int64, optional: true}
      key_antiquant_scale: {dtypes: [float16, bfloat16, float32], optional: true}
      key_antiquant_offset: {dtypes: [float16, bfloat16, float32], optional: true}
      value_antiquant_scale: {dtypes: [float16, bfloat16, float32], optional: true}
      value_antiquant_offset: {dtypes: [float16, bfloat16, float32], optional: true}
      key_shared_prefix: {dtypes: [float16, bfloat16, int8], optional: true}
      value_shared_prefix: {dtypes: [float16, bfloat16, int8], optional: true}
      actual_shared_prefix_len: {dtypes: int64, optional: true}
    attrs:
      num_heads: int
      scale: {type: float, default: 1.0}
      pre_tokens: {type: int, default: 2147483647}
      next_tokens: {type: int, default: 2147483647}
      input_layout: {type: str, default: BSH}
      num_key_value_heads: {type: int, default: 0}
      sparse_mode: {type: int, default: 0}
      inner_precise: {type: int, default: 1}
      block_size: {type: int, default: 0}
      antiquant_mode: {type: int, default: 0}
      softmax_lse_flag: {type: bool, default: false}
      key_antiquant_mode: {type: int, default: 0}
      value_antiquant_mode: {type: int, default: 0}
    outputs: {attention_out: [float16, bfloat16, float32, int8], softmax_lse: float32}
    shape: {attention_out: attention, softmax_lse: {rule: log_sums, heads: num_heads, wanted: softmax_lse_flag}}
  GeGluGradV2:
    inputs:
      dy: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      gelu: [float16, bfloat16, float32]
    attrs:
      dim: {type: int, default: -1}
      approximate: {type: int, default: 1}
      activate_left: {type: bool, default: false}
    outputs: {dx: [float16, bfloat16, float32]}
  GeGluV2:
    doc: >-
      The GELU gated linear unit: one half of `x` along `dim` times the GELU of the other, which is the second unless
      `activate_left`.
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      dim: {type: int, default: -1}
      approximate: {type: int, default: 1}
      activate_left: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, float32], gelu: [float16, bfloat16, float32]}
    shape: {rule: scaled_axis, axis: dim, parts: 2}
  GeluQuant:
    inputs:
      x: [float16, bfloat16, float32]
      input_scale: {dtypes: [float16, bfloat16, float32], optional: true}
      input_offset: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      approximate: {type: str, default: none}
      quant_mode: {type: str, default: dynamic}
      dst_type: {type: int, default: int8, added: true}
      round_mode: {type: str, default: rint, added: true}
    outputs: {y: {dtypes: int8, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn], like: dst_type}, out_scale: float32}
  GroupedMatMulAllReduce:
    inputs:
      x: {dtypes: [float16, bfloat16], dynamic: true}
      weight: {dtypes: [float16, bfloat16], dynamic: true}
      bias: {dtypes: [float16, float32], dynamic: true}
      group_list: {dtypes: int64, optional: true}
    attrs:
      splitItem: {type: int, default: 0}
      group: str
      reduceOp: {type: str, default: sum}
      commTurn: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, bfloat16], dynamic: true}}
  GroupedMatMulAlltoAllv:
    inputs:
      gmm_x: [float16, bfloat16]
      gmm_weight: [float16, bfloat16]
      send_counts_tensor: {dtypes: index, optional: true}
      recv_counts_tensor: {dtypes: index, optional: true}
      mm_x: {dtypes: [float16, bfloat16], optional: true}
      mm_weight: {dtypes: [float16, bfloat16], optional: true}
    attrs:
      group: str
      ep_world_size: int
      send_counts: list[int]
      recv_counts: list[int]
      trans_gmm_weight: {type: bool, default: false}
      trans_mm_weight: {type: bool, default: false}
      comm_mode: {type: str, default: ""}
    outputs: {y: [float16, bfloat16], mm_y: [float16, bfloat16]}
  GroupedMatmul:
    doc: A matrix product per group, `x[i] @ weight[i] + bias[i]`, as in a mixture of experts. It may be quantised.
    inputs:
      x: {dtypes: [float16, bfloat16, float32, int8], dynamic: true}
      weight: {dtypes: [float16, bfloat16, float32, int8, int4], dynamic: true}
      bias: {dtypes: [float16, float32, int32], dynamic: true}
      scale: {dtypes: [bfloat16, float32, uint64], dynamic: true}
      offset: {dtypes: float32, dynamic: true}
      antiquant_scale: {dtypes: [float16, bfloat16], dynamic: true}
      antiquant_offset: {dtypes: [float16, bfloat16], dynamic: true}
      group_list: {dtypes: int64, optional: true}
      per_token_scale: {dtypes: float32, optional: true}
    attrs:
      split_item: {type: int, default: 0}
      dtype: {type: int, default: 0}
      transpose_weight: {type: bool, default: false}
      transpose_x: {type: bool, default: false}
      group_type: {type: int, default: -1}
      group_list_type: {type: int, default: 0}
      act_type: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int8, int32], dynamic: true}}
    shape: {rule: grouped_matmul, code: dtype}
  IncreFlashAttention:
    doc: "Fused attention for decoding: one new query token against a key-value cache."
    inputs:
      query: [float16, bfloat16, int8]
      key: {dtypes: [float16, bfloat16, int8], dynamic: true}
      value: {dtypes: [float16, bfloat16, int8], dynamic: true}
      pse_shift: {dtypes: [float16, bfloat16], optional: true}
      atten_mask: {dtypes: [int8, uint8, bool], optional: true}
      actual_seq_lengths: {dtypes: int64, optional: true}
      dequant_scale1: {dtypes: [float32, uint64], optional: true}
      quant_scale1: {dtypes: float32, optional: true}
      dequant_scale2: {dtypes: [float32, uint64], optional: true}
      quant_scale2: {dtypes: [bfloat16, float32], optional: true}
      quant_offset2: {dtypes: [bfloat16, float32], optional: true}
      antiquant_scale: {dtypes: [float16, bfloat16], optional: true}
      antiquant_offset: {dtypes: [float16, bfloat16], optional: true}
      block_table: {dtypes: int32, optional: true}
      kv_padding_size: {dtypes: int64, optional: true}
    attrs:
      num_heads: int
      scale_value: {type: float, default: 1.0}
      input_layout: {type: str, default: BSH}
      num_key_value_heads: {type: int, default: 1}
      block_size: {type: int, default: 0}
      inner_precise: {type: int, default: 1}
    outputs: {attention_out: [float16, bfloat16, int8]}
    shape: same
  InplaceMatmulAllReduceAddRmsNorm:
    inputs:
      x1: [float16, bfloat16, int8]
      x2: [float16, bfloat16, int8, int4]
      bias: {dtypes: [float16, bfloat16, int32], optional: true}
      residual: [float16, bfloat16]
      gamma: [float16, bfloat16]
      antiquant_scale: {dtypes: [float16, bfloat16], optional: true}
      antiquant_offset: {dtypes: [float16, bfloat16], optional: true}
      dequant_scale: {dtypes: [float16, bfloat16, uint64], optional: true}
    attrs:
      group: str
      reduce_op: {type: str, default: sum}
      is_trans_a: {type: bool, default: false}
      is_trans_b: {type: bool, default: false}
      comm_turn: {type: int, default: 0}
      antiquant_group_size: {type: int, default: 0}
      epsilon: {type: float, default: 1.0e-06}
    outputs: {residual: [float16, bfloat16], norm_out: [float16, bfloat16]}
  InterleaveRope:
    inputs:
      x: {dtypes: float16, added_dtypes: bfloat16}
      cos: {dtypes: float16, added_dtypes: bfloat16}
      sin: {dtypes: float16, added_dtypes: bfloat16}
    outputs: {y: {dtypes: float16, added_dtypes: bfloat16}}
    traits: [experimental]
  KvRmsNormRopeCache:
    inputs:
      kv: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      cos: [float16, bfloat16, float32]
      sin: [float16, bfloat16, float32]
      index: int64
      k_cache: [float16, bfloat16, float32, int8]
      ckv_cache: [float16, bfloat16, float32, int8]
      k_rope_scale: {dtypes: float32, optional: true}
      c_kv_scale: {dtypes: float32, optional: true}
      k_rope_offset: {dtypes: float32, optional: true}
      c_kv_offset: {dtypes: float32, optional: true}
      v: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      epsilon: {type: float, default: 1.0e-05}
      cache_mode: {type: str, default: "'Norm'"}
      is_output_kv: {type: bool, default: false}
    outputs:
      k_cache: [float16, bfloat16, float32, int8]
      ckv_cache: [float16, bfloat16, float32, int8]
      k_rope: [float16, bfloat16, float32]
      c_kv: [float16, bfloat16, float32]
  MatmulAllReduce:
    doc: "A matrix product summed over the ranks of `group`: `all_reduce(x1 @ x2 + bias + x3)`."
    inputs:
      x1: [float16, bfloat16, int8]
      x2: [float16, bfloat16, int8, int4]
      bias: {dtypes: [float16, bfloat16, int32], optional: true}
      x3: {dtypes: [float16, bfloat16], optional: true}
      antiquant_scale: {dtypes: [float16, bfloat16], optional: true}
      antiquant_offset: {dtypes: [float16, bfloat16], optional: true}
      dequant_scale: {dtypes: [float16, bfloat16, float32, int64, uint64], optional: true}
      pertoken_scale: {dtypes: float32, optional: true}
      comm_quant_scale_1: {dtypes: [float16, bfloat16], optional: true, added: true}
      comm_quant_scale_2: {dtypes: [float16, bfloat16], optional: true, added: true}
    attrs:
      group: str
      reduce_op: {type: str, default: sum}
      is_trans_a: {type: bool, default: false}
      is_trans_b: {type: bool, default: false}
      comm_turn: {type: int, default: 0}
      antiquant_group_size: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, bfloat16], like: x1}}
    shape: {rule: quantized_matmul, transpose_x1: is_trans_a, transpose_x2: is_trans_b}
  MatmulAllReduceAddRmsNorm:
    inputs:
      x1: [float16, bfloat16, int8]
      x2: [float16, bfloat16, int8, int4]
      bias: {dtypes: [float16, bfloat16, int32], optional: true}
      residual: [float16, bfloat16]
      gamma: [float16, bfloat16]
      antiquant_scale: {dtypes: [float16, bfloat16], optional: true}
      antiquant_offset: {dtypes: [float16, bfloat16], optional: true}
      dequant_scale: {dtypes: [float16, bfloat16, uint64], optional: true}
    attrs:
      group: str
      reduce_op: {type: str, default: sum}
      is_trans_a: {type: bool, default: false}
      is_trans_b: {type: bool, default: false}
      comm_turn: {type: int, default: 0}
      antiquant_group_size: {type: int, default: 0}
      epsilon: {type: float, default: 1.0e-06}
    outputs: {y: [float16, bfloat16], norm_out: [float16, bfloat16]}
  MatmulAlltoAll:
    inputs:
      x1: [float16, bfloat16, float8_e5m2, float8_e4m3fn, float4_e2m1]
      x2: [float16, bfloat16, float8_e5m2, float8_e4m3fn, float4_e2m1]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
      x1_scale: {dtypes: [float32, float8_e8m0], optional: true}
      x2_scale: {dtypes: [float32, float8_e8m0], optional: true}
      comm_scale: {dtypes: float32, optional: true}
      x1_offset: {dtypes: float32, optional: true}
      x2_offset: {dtypes: float32, optional: true}
    attrs:
      group: str
      world_size: int
      all2all_axes: {type: "list[int]", default: [-1, -2]}
      y_dtype: {type: int, default: 28}
      x1_quant_mode: {type: int, default: 0}
      x2_quant_mode: {type: int, default: 0}
      comm_quant_mode: {type: int, default: 0}
      comm_quant_dtype: {type: int, default: 28}
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      group_size: {type: int, default: 0}
      comm_mode: {type: str, default: ""}
    outputs: {y: [float16, bfloat16, float32]}
  MatmulLayerNormReduce:
    inputs: {x1: float16, weight: float16, bias: float16, x2: float16, x3: {dtypes: float16, optional: true}}
    outputs: {x2: float16, sum: float32, square_sum: float32}
    traits: [experimental]
  MatmulReduceScatter:
    doc: A matrix product that is summed over the ranks of `group`, each of which keeps a share of the rows.
    inputs:
      x1: [float16, bfloat16]
      x2: {dtypes: [float16, bfloat16], like: x1}
      bias: {dtypes: [float16, bfloat16], optional: true}
    attrs:
      group: str
      reduce_op: {type: str, default: sum}
      is_trans_a: {type: bool, default: false}
      is_trans_b: {type: bool, default: false}
      comm_turn: {type: int, default: 0}
      rank_size: {type: int, default: 0}
    outputs: {y: [float16, bfloat16]}
    shape: {rule: shared_matmul, parts: rank_size}
  MlaProlog:
    inputs:
      token_x: [bfloat16, int8]
      weight_dq: [bfloat16, int8]
      weight_uq_qr: [bfloat16, int8]
      weight_uk: [float16, bfloat16]
      weight_dkv_kr: [bfloat16, int8]
      rmsnorm_gamma_cq: [float16, bfloat16]
      rmsnorm_gamma_ckv: [float16, bfloat16]
      rope_sin: [float16, bfloat16]
      rope_cos: [float16, bfloat16]
      cache_index: int64
      kv_cache: [float16, bfloat16, int8]
      kr_cache: [float16, bfloat16, int8]
      dequant_scale_x: {dtypes: float32, optional: true}
      dequant_scale_w_dq: {dtypes: float32, optional: true}
      dequant_scale_w_uq_qr: {dtypes: float32, optional: true}
      dequant_scale_w_dkv_kr: {dtypes: float32, optional: true}
      quant_scale_ckv: {dtypes: float32, optional: true}
      quant_scale_ckr: {dtypes: float32, optional: true}
      smooth_scales_cq: {dtypes: float32, optional: true}
    attrs:
      rmsnorm_epsilon_cq: {type: float, default: 1.0e-05}
      rmsnorm_epsilon_ckv: {type: float, default: 1.0e-05}
      cache_mode: {type: str, default: PA_BSND}
    outputs:
      query: [float16, bfloat16, int8]
      query_rope: [float16, bfloat16, int8]
      kv_cache: [float16, bfloat16, int8]
      kr_cache: [float16, bfloat16, int8]
  MlaPrologV2:
    inputs:
      token_x: [bfloat16, int8]
      weight_dq: [bfloat16, int8]
      weight_uq_qr: [bfloat16, int8]
      weight_uk: [float16, bfloat16]
      weight_dkv_kr: [bfloat16, int8]
      rmsnorm_gamma_cq: [float16, bfloat16]
      rmsnorm_gamma_ckv: [float16, bfloat16]
      rope_sin: [float16, bfloat16]
      rope_cos: [float16, bfloat16]
      cache_index: int64
      kv_cache: [float16, bfloat16, int8]
      kr_cache: [float16, bfloat16, int8]
      dequant_scale_x: {dtypes: float32, optional: true}
      dequant_scale_w_dq: {dtypes: float32, optional: true}
      dequant_scale_w_uq_qr: {dtypes: float32, optional: true}
      dequant_scale_w_dkv_kr: {dtypes: float32, optional: true}
      quant_scale_ckv: {dtypes: float32, optional: true}
      quant_scale_ckr: {dtypes: float32, optional: true}
      smooth_scales_cq: {dtypes: float32, optional: true}
    attrs:
      rmsnorm_epsilon_cq: {type: float, default: 1.0e-05}
      rmsnorm_epsilon_ckv: {type: float, default: 1.0e-05}
      cache_mode: {type: str, default: PA_BSND}
    outputs:
      query: [float16, bfloat16, int8]
      query_rope: [float16, bfloat16, int8]
      kv_cache: [float16, bfloat16, int8]
      kr_cache: [float16, bfloat16, int8]
      dequant_scale_q_nope: float32
  MlaPrologV3:
    inputs:
      token_x: [bfloat16, int8]
      weight_dq: [bfloat16, int8]
      weight_uq_qr: [bfloat16, int8]
      weight_uk: [float16, bfloat16]
      weight_dkv_kr: [bfloat16, int8]
      rmsnorm_gamma_cq: [float16, bfloat16]
      rmsnorm_gamma_ckv: [float16, bfloat16]
      rope_sin: [float16, bfloat16]
      rope_cos: [float16, bfloat16]
      kv_cache: [float16, bfloat16, int8]
      kr_cache: [float16, bfloat16, int8]
      cache_index: {dtypes: int64, optional: true}
      dequant_scale_x: {dtypes: float32, optional: true}
      dequant_scale_w_dq: {dtypes: float32, optional: true}
      dequant_scale_w_uq_qr: {dtypes: float32, optional: true}
      dequant_scale_w_dkv_kr: {dtypes: float32, optional: true}
      quant_scale_ckv: {dtypes: float32, optional: true}
      quant_scale_ckr: {dtypes: float32, optional: true}
      smooth_scales_cq: {dtypes: float32, optional: true}
      actual_seq_len: {dtypes: int32, optional: true}
      k_nope_clip_alpha: {dtypes: float32, optional: true}
    attrs:
      rmsnorm_epsilon_cq: {type: float, default: 1.0e-05}
      rmsnorm_epsilon_ckv: {type: float, default: 1.0e-05}
      cache_mode: {type: str, default: PA_BSND}
      query_norm_flag: {type: bool, default: false}
      weight_quant_mode: {type: int, default: 0}
      kv_cache_quant_mode: {type: int, default: 0}
      query_quant_mode: {type: int, default: 0}
      ckvkr_repo_mode: {type: int, default: 0}
      quant_scale_repo_mode: {type: int, default: 0}
      tile_size: {type: int, default: 128}
      qc_qr_scale: {type: float, default: 1.0}
      kc_scale: {type: float, default: 1.0}
    outputs:
      query: [float16, bfloat16, int8]
      query_rope: [float16, bfloat16, int8]
      kv_cache: [float16, bfloat16, int8]
      kr_cache: [float16, bfloat16, int8]
      dequant_scale_q_nope: float32
      query_norm: [bfloat16, int8]
      dequant_scale_q_norm: float32
  MultiHeadAttentionScoreGrad:
    inputs:
      query: float32
      key: float32
      value: float32
      dy: float32
      pse_shift: {dtypes: float32, optional: true}
      drop_mask: {dtypes: uint8, optional: true}
      padding_mask: {dtypes: float32, optional: true}
      atten_mask: {dtypes: float32, optional: true}
      softmax_in: {dtypes: float32, optional: true}
      attention_in: {dtypes: float32, optional: true}
    attrs:
      scale_value: {type: float, default: 1.0}
      keep_prob: {type: float, default: 1.0}
      pre_tockens: {type: int, default: 65536}
      next_tockens: {type: int, default: 65536}
      head_num: int
      input_layout: str
    outputs: {dq: float32, dk: float32, dv: float32, dpse: float32}
  PromptFlashAttention:
    doc: Fused multi-head attention for inference over a whole prompt (prefill).
    inputs:
      query: [float16, bfloat16, float32, int8]
      key: {dtypes: [float16, bfloat16, float32, int8], like: query}
      value: {dtypes: [float16, bfloat16, float32, int8], like: query}
      pse_shift: {dtypes: [float16, bfloat16, float32], optional: true}
      atten_mask: {dtypes: [float16, int8, uint8, bool], optional: true}
      actual_seq_lengths: {dtypes: int64, optional: true}
      actual_seq_lengths_kv: {dtypes: int64, optional: true}
      deq_scale1: {dtypes: [float32, uint64], optional: true}
      quant_scale1: {dtypes: float32, optional: true}
      deq_scale2: {dtypes: [float32, uint64], optional: true}
      quant_scale2: {dtypes: [bfloat16, float32], optional: true}
      quant_offset2: {dtypes: [bfloat16, float32], optional: true}
    attrs:
      num_heads: int
      scale_value: {type: float, default: 1.0}
      pre_tokens: {type: int, default: 214748647}
      next_tokens: {type: int, default: 0}
      input_layout: {type: str, default: BSH}
      num_key_value_heads: {type: int, default: 0}
      sparse_mode: {type: int, default: 0}
      inner_precise: {type: int, default: 1}
    outputs: {attention_out: [float16, bfloat16, float32, int8]}
    shape: attention
  QkvRmsNormRopeCache:
    inputs:
      qkv: [float16, bfloat16]
      q_gamma: [float16, bfloat16]
      k_gamma: [float16, bfloat16]
      cos: [float16, bfloat16]
      sin: [float16, bfloat16]
      index: int64
      q_out: [float16, bfloat16]
      k_cache: [float16, bfloat16, int8]
      v_cache: [float16, bfloat16, int8]
      k_scale: {dtypes: float32, optional: true}
      v_scale: {dtypes: float32, optional: true}
      k_offset: {dtypes: float32, optional: true}
      v_offset: {dtypes: float32, optional: true}
    attrs:
      qkv_size: list[int]
      head_nums: list[int]
      epsilon: {type: float, default: 1.0e-06}
      cache_mode: {type: str, default: PA_NZ}
      is_output_qkv: {type: bool, default: false}
    outputs:
      q_out: [float16, bfloat16]
      k_cache: [float16, bfloat16, int8]
      v_cache: [float16, bfloat16, int8]
      q_out_before_quant: [float16, bfloat16]
      k_out_before_quant: [float16, bfloat16]
      v_out_before_quant: [float16, bfloat16]
  QuantGroupedMatMulAlltoAllv:
    inputs:
      gmm_x: [float16, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1]
      gmm_weight: [float16, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1]
      gmm_x_scale: [float32, float8_e8m0]
      gmm_weight_scale: [float32, float8_e8m0]
      send_counts_tensor: {dtypes: index, optional: true}
      recv_counts_tensor: {dtypes: index, optional: true}
      mm_x: {dtypes: [float16, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1], optional: true}
      mm_weight:
        dtypes: [float16, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1]
        optional: true
      mm_x_scale: {dtypes: [float32, float8_e8m0], optional: true}
      mm_weight_scale: {dtypes: [float32, float8_e8m0], optional: true}
      comm_quant_scale: {dtypes: float32, optional: true}
    attrs:
      group: str
      ep_world_size: int
      send_counts: list[int]
      recv_counts: list[int]
      gmm_x_quant_mode: int
      gmm_weight_quant_mode: int
      trans_gmm_weight: {type: bool, default: false}
      trans_mm_weight: {type: bool, default: false}
      mm_x_quant_mode: {type: int, default: 0}
      mm_weight_quant_mode: {type: int, default: 0}
      comm_quant_mode: {type: int, default: 0}
      group_size: {type: int, default: 0}
      y_dtype: {type: int, default: 28}
      mm_dtype: {type: int, default: 28}
      comm_quant_dtype: {type: int, default: 0}
      comm_mode: {type: str, default: ""}
    outputs: {y: [float16, bfloat16], mm_y: [float16, bfloat16]}
  RingAttentionUpdate:
    inputs:
      prev_attn_out: [float16, bfloat16, float32]
      prev_softmax_max: float32
      prev_softmax_sum: float32
      cur_attn_out: [float16, bfloat16, float32]
      cur_softmax_max: float32
      cur_softmax_sum: float32
      actual_seq_qlen: {dtypes: int64, optional: true}
    attrs: {input_layout: {type: str, default: SBH}}
    outputs: {attn_out: [float16, bfloat16, float32], softmax_max: float32, softmax_sum: float32}
  ScatterPaKvCache:
    doc: Writes each token's key and value in place, at its slot of a paged cache.
    inputs:
      key: any
      key_cache: any
      slot_mapping: index
      value: any
      value_cache: any
      compress_lens: {dtypes: index, optional: true}
      compress_seq_offset: {dtypes: index, optional: true}
      seq_lens: {dtypes: index, optional: true}
    attrs:
      cache_mode: {type: str, default: Norm}
      scatter_mode: {type: str, default: None}
      strides: {type: "list[int]", default: [1, 1]}
      offsets: {type: "list[int]", default: [0, 0]}
    outputs: {key_cache: any, value_cache: any}
    shape: in_place
    traits: [cache]
  SwinAttentionScoreQuant:
    inputs:
      query: int8
      key: int8
      value: int8
      scale_quant: float16
      scale_dequant1: uint64
      scale_dequant2: uint64
      bias_quant: {dtypes: float16, optional: true}
      bias_dequant1: {dtypes: int32, optional: true}
      bias_dequant2: {dtypes: int32, optional: true}
      padding_mask1: {dtypes: float16, optional: true}
      padding_mask2: {dtypes: float16, optional: true}
    attrs:
      query_transpose: {type: bool, default: false}
      key_transpose: {type: bool, default: false}
      value_transpose: {type: bool, default: false}
      softmax_axes: {type: int, default: -1}
    outputs: {attention_score: float16}
  SwinTransformerLnQkvQuant:
    inputs:
      x: float16
      gamma: float16
      beta: float16
      weight: float16
      bias: float16
      quant_scale: float16
      quant_offset: float16
      dequant_scale: uint64
    attrs:
      head_num: int
      seq_length: int
      epsilon: float
      ori_height: int
      ori_weight: int
      h_win_szie: int
      w_win_size: int
      weight_transpose: bool
    outputs: {query_output: float16, key_output: float16, value_output: float16}
  TomeMerge:
    inputs: {token_a: float16, token_b: float16, topk_indice: int64, arg_max: int64}
    attrs: {top_rate: {type: float, default: 0.5}}
    outputs: {unmerge_token_a: float16, unreduce_token_b: float16, unreduce_count: float32}
    traits: [experimental]
  TomeUnmerge:
    inputs: {attention: float16, ori_index_a: int64, ori_index_b: int64, topk_indice: int64, arg_max: int64}
    attrs: {top_rate: {type: float, default: 0.5}}
    outputs: {unzip_token: float16}
    traits: [experimental]
  WeightQuantBatchMatmulV2:
    doc: "A matrix product with quantised weights: `x @ ((weight + antiquant_offset) * antiquant_scale) + bias`."
    inputs:
      x: [float16, bfloat16]
      weight: {dtypes: [int8, int4, int32], added_dtypes: [hifloat8, float8_e4m3fn, float4_e2m1]}
      antiquant_scale: {dtypes: [float16, bfloat16, int64, uint64], added_dtypes: float8_e8m0}
      antiquant_offset: {dtypes: [float16, bfloat16], optional: true, added_dtypes: int32}
      quant_scale: {dtypes: [float32, uint64], optional: true}
      quant_offset: {dtypes: float32, optional: true}
      bias: {dtypes: [float16, float32], optional: true, added_dtypes: bfloat16}
    attrs:
      transpose_x: {type: bool, default: false}
      transpose_weight: {type: bool, default: false}
      antiquant_group_size: {type: int, default: 0}
      dtype: {type: int, default: -1, added: true}
      inner_precise: {type: int, default: 0, added: true}
    outputs: {y: [float16, bfloat16, int8]}
    shape: {rule: quantized_matmul, x1: x, x2: weight, transpose_x1: transpose_x, transpose_x2: transpose_weight}
