# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Routing tokens to experts, and back
  MoeGatingTopKSoftmax:
    op: MoeGatingTopKSoftmax
    input_attrs: {k: k}
    torch: "(topk(softmax(x, -1), k)[0], to(topk(x, k)[1], int32))"
    examples:
      - {args: {x: f32(3x4), finished: null, k: 2}}
      - torch: "(topk(softmax(x, -1), k)[0], to(masked_fill(topk(x, k)[1], unsqueeze(finished, 1), 4), int32))"
        args: {x: f32(3x4), finished: {value: [false, true, false], dtype: bool}, k: 2}
  MoeInitRouting:
    op: MoeInitRouting
    input_attrs: {active_num: active_num}
    misstates_sizes: true
    examples:
      - args: {x: f32(3x4), row_idx: {value: [[0, 3], [1, 4], [2, 5]], dtype: int32},
          expert_idx: {value: [[0, 2], [1, 2], [3, 0]], dtype: int32}, active_num: 3}
  MoeComputeExpertTokens:
    op: MoeComputeExpertTokens
    input_attrs: {num_expert: num_experts}
    torch: searchsorted(sorted_experts, arange(num_expert), out_int32=True, right=True)
    examples: [{args: {sorted_experts: {value: [0, 0, 1, 2, 2, 3], dtype: int32}, num_expert: 4}}]
  MoeFinalizeRouting:
    op: MoeFinalizeRouting
    examples:
      - args: {expanded_x: f32(6x4), x1: f32(3x4), x2: null, bias: f32(4x4), scales: f32(3x2),
          expanded_row_idx: i32(6) 0..6, expanded_expert_idx: {value: [[0, 2], [1, 2], [3, 0]], dtype: int32}}
  MoeInitRoutingV2:
    rewrite: opweave.rewrites.experts.routing:init_routing
    ignore: {expert_tokens_before_capacity_flag: it only lets a device skip a result that is always computed here}
    examples:
      - args: [f32(5x4), i32(5x2) 0..4, 0, 0, 4, 0, 1, false]
      - args: [f16(5x4), i32(5x3) 0..4, 7, 0, 4, 0, 2, false]
      - args: [f32(4x3), i32(4x2) 0..3, 5, 0, 0, 0, 0, false]
      - args: [f32(3x4), {value: [[0, 1, 1], [2, 1, 1], [0, 0, 0]], dtype: int32}, 3, 2, 4, 1, 0, true]
  MoeTokenPermute:
    rewrite: opweave.rewrites.experts.routing:token_permute
    require: {padded_mode: false}
    examples:
      - args: {tokens: f32(5x4), indices: i32(5x2) 0..4}
      - args: {tokens: f16(5x4), indices: i64(5x3) 0..4, num_out_tokens: 8}
      - args: {tokens: f32(6x3), indices: i32(6) 0..3}
  MoeTokenPermuteGrad:
    rewrite: opweave.rewrites.experts.routing:token_permute_grad
    require: {padded_mode: false}
    examples:
      - args: {permuted_tokens_grad: f32(6x4), sorted_indices: i32(6) 0..6, num_topk: 2}
      - args: {permuted_tokens_grad: f16(4x5), sorted_indices: i32(6) 0..6, num_topk: 3}
  # MindSpore exports MoeTokenUnpermute as this.
  InnerMoeTokenUnpermute:
    rewrite: opweave.rewrites.experts.routing:token_unpermute
    aliases: [MoeTokenUnpermute]
    require: {padded_mode: false}
    ignore: {restore_shape: only padded_mode reads it}
    examples:
      - args: {permuted_tokens: f32(6x4), sorted_indices: i32(6) 0..6, probs: f32(3x2)}
      - args: {permuted_tokens: f16(4x5), sorted_indices: i32(6) 0..6, probs: f16(2x3)}
      - args: {permuted_tokens: f32(6x4), sorted_indices: i32(6) 0..6}
  MoeTokenUnpermuteGrad:
    rewrite: opweave.rewrites.experts.routing:token_unpermute_grad
    require: {padded_mode: false}
    ignore: {restore_shape: only padded_mode reads it}
    examples:
      - args: {permuted_tokens: f32(6x4), unpermuted_tokens_grad: f32(3x4), sorted_indices: i32(6) 0..6, probs: f32(3x2)}
      - args: {permuted_tokens: f32(4x5), unpermuted_tokens_grad: f32(2x5), sorted_indices: i32(6) 0..6, probs: f32(2x3)}
      - args: {permuted_tokens: f32(6x4), unpermuted_tokens_grad: f32(6x4), sorted_indices: i32(6) 0..6}
  TopKRouter: {op: CustTopKRouter}
  TopPRouter: {op: CustTopPRouter}

  # The experts' layers
  FFN: {op: FFN}
  FFNExt:
    op: FFN
    inputs: {x: x, weight1: weight1, weight2: weight2, expertTokens: expert_tokens, bias1: bias1, bias2: bias2,
      antiquant_scale1: antiquant_scale1, antiquant_scale2: antiquant_scale2, antiquant_offset1: antiquant_offset1,
      antiquant_offset2: antiquant_offset2}
    # For an int8 x MindSpore states an int8 result, and GE gives floats.
    require: {scale: null, offset: null, deqScale1: null, deqScale2: null}
    input_attrs:
      activation: {to: activation, enum: {1: relu, 19: gelu, 22: fastgelu, 23: silu, 24: geglu, 25: swiglu, 26: reglu}}
      inner_precise: inner_precise
    examples:
      - args: {x: f16(2x3x4) -1..1, weight1: f16(4x5) -1..1, weight2: f16(5x4) -1..1}
      - {init: {activation: gelu, inner_precise: 1}, args: {x: f16(3x4), weight1: f16(4x5), weight2: f16(5x4)}}
      - init: {activation: relu}
        args: {x: f16(5x4), weight1: f16(2x4x3), weight2: f16(2x3x4), expertTokens: [2, 3], bias1: f16(2x3),
          bias2: f16(2x4)}
      - init: {activation: silu}
        args: {x: f16(3x4), weight1: i8(4x4) -9..9, weight2: i8(4x4) -9..9, expertTokens: null, bias1: null,
          bias2: null, scale: null, offset: null, deqScale1: null, deqScale2: null, antiquant_scale1: f16(4) 0.1..0.3,
          antiquant_scale2: f16(4) 0.1..0.3, antiquant_offset1: f16(4), antiquant_offset2: f16(4)}
  # MindSpore exports Gmm, GmmV2 and their gradients as GroupedMatmulV2 and GroupedMatmulV4.
  GroupedMatmul:
    rewrite: opweave.rewrites.experts.products:grouped_matmul
    require: {offset: null}
    examples:
      - args: {x: [f16(4x8), f16(2x3x5)], weight: [f16(8x6), f16(5x2)], bias: [f16(6), f16(2)]}
      - init: {split_item: 3, group_type: 0}
        args: {x: [f32(6x4)], weight: [f32(3x4x5)], bias: null, scale: null, offset: null, antiquant_scale: null,
          antiquant_offset: null, group_list: &ends {value: [2, 2, 6], dtype: int64}}
      - init: {split_item: 3, group_type: 2}
        args: {x: [f32(4x6)], weight: [f32(6x5)], bias: null, scale: null, offset: null, antiquant_scale: null,
          antiquant_offset: null, group_list: *ends}
      - init: {split_item: 3, group_type: 0}
        args: {x: [f16(6x4)], weight: [i8(3x4x5) -9..9], bias: null, scale: null, offset: null,
          antiquant_scale: [f16(3x5)], antiquant_offset: [f16(3x5)], group_list: *ends}
      - args: [[i8(3x4) -9..9], [i8(4x2) -9..9], [i32(2)], [{value: [0x3E800000, 0x3FC00000], dtype: uint64}]]
  GroupedMatmulV2:
    rewrite: opweave.rewrites.experts.products:grouped_matmul
    require: {offset: null}
    examples:
      - args: {x: [f32(6x4)], weight: [f32(2x4x5)], bias: [f32(2x5)], scale: null, offset: null,
          antiquant_scale: null, antiquant_offset: null, group_list: [2, 6], split_item: 3, group_type: 0}
      - args: {x: [f32(4x6)], weight: [f32(6x5)], bias: null, scale: null, offset: null, antiquant_scale: null,
          antiquant_offset: null, group_list: [2, 6], split_item: 3, group_type: 2}
      - args: {x: [f16(3x4)], weight: [i8(4x5) -9..9], bias: null, scale: null, offset: null,
          antiquant_scale: [f16(5)], antiquant_offset: [f16(5)]}
      - args: [[i8(3x4) -9..9], [i8(4x2) -9..9], [i32(2)], [{value: [0x3E800000, 0x3FC00000], dtype: uint64}]]
  GroupedMatmulV4:
    rewrite: opweave.rewrites.experts.products:grouped_matmul_v4
    require: {offset: null, activation_input: null, activation_quant_scale: null, activation_quant_offset: null}
    examples:
      - args: {x: [f32(6x4)], weight: [f32(3x4x5)], bias: [f32(3x5)], scale: null, offset: null,
          antiquant_scale: null, antiquant_offset: null, pre_token_scale: null, group_list: {value: [1, 2, 3],
          dtype: int64}, activation_input: null, activation_quant_scale: null, activation_quant_offset: null,
          split_item: 3, group_type: 0, group_list_type: 1}
      - args: {x: [f32(4x6)], weight: [f32(6x5)], bias: null, scale: null, offset: null, antiquant_scale: null,
          antiquant_offset: null, pre_token_scale: null, group_list: *ends, activation_input: null,
          activation_quant_scale: null, activation_quant_offset: null, split_item: 3, group_type: 2}
      - args: {x: [i8(6x4) -9..9], weight: [i8(3x4x5) -9..9], bias: [i32(3x5)], scale: [f32(3x5) 0.1..0.3],
          offset: null, antiquant_scale: null, antiquant_offset: null, pre_token_scale: [f32(6) 0.1..0.3],
          group_list: *ends, activation_input: null, activation_quant_scale: null, activation_quant_offset: null,
          split_item: 3, group_type: 0, group_list_type: 0, act_type: 5}
      - args: {x: [f16(6x4)], weight: [i8(3x4x5) -9..9], bias: null, scale: null, offset: null,
          antiquant_scale: [f16(3x2x5)], antiquant_offset: [f16(3x2x5)], pre_token_scale: null, group_list: *ends,
          activation_input: null, activation_quant_scale: null, activation_quant_offset: null, split_item: 3,
          group_type: 0}
      - args: [[f16(6x4)], [int4(3x4x6) -8..8 parameter], null, null, null, [f16(3x2x6)], [f16(3x2x6)], null, *ends, null,
          null, null, 3, 0]
      # The bits of the float32 scales 0.5, 0.25 and 1.5.
      - args: [[i8(6x4) -9..9], [int4(1x4x2) -8..8 parameter], [f32(1x2)],
          [{value: [[[0x3F000000, 0x3E800000], [0x3FC00000, 0x3F000000]]], dtype: uint64}], null, null, null, [f32(6)],
          {value: [6], dtype: int64}, null, null, null, 3, 0, 1, 0, {type: float16}]
  InplaceGroupedMatmulAdd:
    rewrite: opweave.rewrites.experts.products:grouped_matmul_add
    writes: out
    examples:
      - args: {x: f16(6x4), weight: f16(6x5), group_list: *ends, out: f32(3x4x5) parameter}
      - args: {x: f16(6x4), weight: f16(6x5), group_list: *ends, out: f32(12x5) parameter}
