# yaml-language-server: $schema=../schema.json
version: 1
x-layout: &layout {to: input_layout, enum: [BSH, BNSD, SBH, BSND, TND, TH, NSD, SH, BNSD_BSND]}
x-examples:
  - &tokens {shape: [1, 4, 32], dtype: float16}
  - &token {shape: [1, 1, 32], dtype: float16}
  - &heads {shape: [1, 2, 4, 16], dtype: float16}
  - &mask {shape: [4, 4], dtype: bool}
  - &x {shape: [4, 8], dtype: float16}
  - &weight {shape: [8, 6], dtype: float16}
adapters:
  FlashAttention: {op: FlashAttention}
  FlashAttentionScore:
    op: FlashAttentionScore
    inputs: {1: query, 2: key, 3: value, 4: real_shift, 5: drop_mask, 6: padding_mask, 7: atten_mask, 8: prefix,
             9: actual_seq_qlen, 10: actual_seq_kvlen}
    input_attrs: {11: head_num, 12: keep_prob, 13: scale_value, 14: pre_tockens, 15: next_tockens, 16: inner_precise,
                  17: *layout, 18: sparse_mode}
    outputs: {0: softmax_max, 1: softmax_sum, 2: {from: softmax_out, empty_rank: 4}, 3: attention_out}
    examples:
      - init: {head_num: 2, scale_value: 0.25, input_layout: BNSD}
        args: [*heads, *heads, *heads, null, null, null, *mask]
  FlashAttentionScoreGrad:
    op: FlashAttentionScoreGrad
    inputs: {1: query, 2: key, 3: value, 4: dy, 5: pse_shift, 6: drop_mask, 7: padding_mask, 8: atten_mask, 9: softmax_max,
             10: softmax_sum, 11: softmax_in, 12: attention_in, 13: prefix, 14: actual_seq_qlen, 15: actual_seq_kvlen}
    input_attrs: {16: head_num, 17: keep_prob, 18: scale_value, 19: pre_tockens, 20: next_tockens, 21: inner_precise,
                  22: *layout, 23: sparse_mode}
    examples:
      - init: {head_num: 2, scale_value: 0.25, input_layout: BNSD}
        args: [*heads, *heads, *heads, *heads, null, null, null, *mask, &row_sums {shape: [1, 2, 4, 8]}, *row_sums, null, *heads]
  PromptFlashAttention:
    op: PromptFlashAttention
    inputs: {1: query, 2: key, 3: value, 4: atten_mask, 5: actual_seq_lengths, 6: actual_seq_lengths_kv, 7: pse_shift,
             8: deq_scale1, 9: quant_scale1, 10: deq_scale2, 11: quant_scale2, 12: quant_offset2}
    input_attrs: {13: num_heads, 14: scale_value, 15: pre_tokens, 16: next_tokens, 17: *layout, 18: num_key_value_heads,
                  19: sparse_mode, 20: inner_precise}
    examples: [{init: {num_heads: 2, scale_value: 0.25}, args: [*tokens, *tokens, *tokens, *mask, [3], [3]]}]
  IncreFlashAttention:
    op: IncreFlashAttention
    inputs: {1: query, 2: key, 3: value, 4: atten_mask, 5: actual_seq_lengths, 6: pse_shift, 7: dequant_scale1,
             8: quant_scale1, 9: dequant_scale2, 10: quant_scale2, 11: quant_offset2, 12: antiquant_scale,
             13: antiquant_offset, 14: block_table, 15: kv_padding_size}
    input_attrs: {16: num_heads, 17: *layout, 18: scale_value, 19: num_key_value_heads, 20: block_size, 21: inner_precise}
    examples: [{init: {num_heads: 2, scale_value: 0.25}, args: [*token, [*tokens], [*tokens]]}]
  FusedInferAttentionScore:
    op: FusedInferAttentionScore
    input_attrs: {25: num_heads, 26: scale, 27: pre_tokens, 28: next_tokens, 29: *layout, 30: num_key_value_heads,
                  31: sparse_mode, 32: inner_precise, 33: block_size, 34: antiquant_mode, 35: softmax_lse_flag,
                  36: key_antiquant_mode, 37: value_antiquant_mode}
    outputs: {0: attention_out, 1: {from: softmax_lse, empty_rank: 1}}
    examples: [{init: {num_heads: 2, scale_value: 0.25}, args: [*token, [*tokens], [*tokens]]}]

  FFN: {op: FFN}
  GeGluV2: {op: GeGluV2}
  GroupedMatmul:
    op: GroupedMatmul
    inputs: {1: x, 2: weight, 3: bias, 4: scale, 5: offset, 6: antiquant_scale, 7: antiquant_offset, 8: group_list}
    input_attrs: {9: split_item, 10: group_type, 11: transpose_x, 12: transpose_weight}
    examples: [{args: [[*x, *x], [*weight, *weight]]}]
  WeightQuantBatchMatmul:
    op: WeightQuantBatchMatmulV2
    input_attrs: {8: transpose_x, 9: transpose_weight, 10: antiquant_group_size}
    examples: [{init: {transpose_weight: true}, args: [*x, {shape: [6, 8], dtype: int8}, {shape: [6], dtype: float16}]}]

  AllGatherMatmul:
    op: AllGatherMatmul
    input_attrs: {3: group, 4: rank_size, 6: gather_index, 7: is_gather_out, 8: comm_turn, 9: is_trans_a, 10: is_trans_b}
    examples: [{args: [*x, *weight, hccl_world_group, 2]}]
  MatmulReduceScatter:
    op: MatmulReduceScatter
    input_attrs: {3: group, 4: rank_size, 5: {to: reduce_op, enum: [sum]}, 7: comm_turn, 8: is_trans_a, 9: is_trans_b}
    examples: [{args: [*x, *weight, hccl_world_group, 2]}]
  MatMulAllReduce:
    op: MatmulAllReduce
    attrs: {group: group, op: reduce_op, transpose_a: is_trans_a, transpose_b: is_trans_b, comm_reuse: comm_turn}
