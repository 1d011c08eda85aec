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
  TopKRouter: {op: CustTopKRouter}
  TopPRouter: {op: CustTopPRouter}

  # The experts' layers
  FFN: {op: FFN}
  GroupedMatmul:
    op: GroupedMatmul
    inputs: {x: x, weight: weight, bias: bias, scale: scale, offset: offset, antiquant_scale: antiquant_scale,
      antiquant_offset: antiquant_offset, group_list: group_list}
    input_attrs: {split_item: split_item, group_type: group_type, transpose_a: transpose_x,
      transpose_b: transpose_weight}
    examples: [{args: {x: [f16(4x8), f16(4x8)], weight: [f16(8x6), f16(8x6)]}}]
