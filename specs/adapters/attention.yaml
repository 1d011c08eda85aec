# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Attention in training. MindSpore's later layouts, such as TH, are for its own kernels.
  FlashAttention: {op: FlashAttention}
  FlashAttentionScore:
    cases:
      - if: {soc: {lacks: FlashAttentionScore}, drop_mask: null, padding_mask: null, prefix: null, actual_seq_qlen: null,
          actual_seq_kvlen: null, keep_prob: 1.0, input_layout: {one_of: [0, 1, 2, 3, BSH, BNSD, SBH, BSND]},
          sparse_mode: {one_of: [0, 1, 2, 3, 4]}}
        rewrite: "opweave.rewrites.attention.plain:plain_attention"
        require: {drop_mask: null, padding_mask: null, prefix: null, actual_seq_qlen: null, actual_seq_kvlen: null,
          keep_prob: 1.0}
        ignore: {inner_precise: the softmax is float32 and handles rows that see no key}
      - op: FlashAttentionScore
        inputs: {query: query, key: key, value: value, real_shift: real_shift, drop_mask: drop_mask,
          padding_mask: padding_mask, attn_mask: atten_mask, prefix: prefix, actual_seq_qlen: actual_seq_qlen,
          actual_seq_kvlen: actual_seq_kvlen}
        input_attrs:
          head_num: head_num
          keep_prob: keep_prob
          scale_value: scale_value
          pre_tokens: pre_tockens
          next_tokens: next_tockens
          inner_precise: inner_precise
          input_layout: {to: input_layout, enum: [BSH, BNSD, SBH, BSND, TND]}
          sparse_mode: sparse_mode
        outputs: {0: softmax_max, 1: softmax_sum, 2: {from: softmax_out, empty_rank: 4}, 3: attention_out}
    examples:
      - init: {head_num: 2, scale_value: 0.25, input_layout: BNSD}
        args: {query: f16(1x2x4x16), key: f16(1x2x4x16), value: f16(1x2x4x16), real_shift: null, drop_mask: null,
          padding_mask: null, attn_mask: bool(4x4)}
  FlashAttentionScoreGrad:
    op: FlashAttentionScoreGrad
    inputs: {query: query, key: key, value: value, dy: dy, pse_shift: pse_shift, drop_mask: drop_mask,
      padding_mask: padding_mask, atten_mask: atten_mask, softmax_max: softmax_max, softmax_sum: softmax_sum,
      softmax_in: softmax_in, attention_in: attention_in, prefix: prefix, actual_seq_qlen: actual_seq_qlen,
      actual_seq_kvlen: actual_seq_kvlen}
    input_attrs:
      head_num: head_num
      keep_prob: keep_prob
      scale_value: scale_value
      pre_tokens: pre_tockens
      next_tokens: next_tockens
      inner_precise: inner_precise
      input_layout: {to: input_layout, enum: [BSH, BNSD, SBH, BSND, TND]}
      sparse_mode: sparse_mode
    examples:
      - init: {head_num: 2, scale_value: 0.25, input_layout: BNSD}
        args: {query: f16(1x2x4x16), key: f16(1x2x4x16), value: f16(1x2x4x16), dy: f16(1x2x4x16), pse_shift: null,
          drop_mask: null, padding_mask: null, atten_mask: bool(4x4), softmax_max: f32(1x2x4x8),
          softmax_sum: f32(1x2x4x8), softmax_in: null, attention_in: f16(1x2x4x16)}

  # Attention in inference
  PromptFlashAttention:
    cases:
      - if: {soc: {has: FusedInferAttentionScore, lacks: PromptFlashAttention}}
        op: FusedInferAttentionScore
        inputs: {deq_scale1: dequant_scale1, deq_scale2: dequant_scale2}
        input_attrs: {scale_value: scale}
        outputs: {0: attention_out}
      - op: PromptFlashAttention
        inputs: {deq_scale1: deq_scale1, deq_scale2: deq_scale2}
        input_attrs: {scale_value: scale_value}
    inputs: {query: query, key: key, value: value, attn_mask: atten_mask, actual_seq_lengths: actual_seq_lengths,
      actual_seq_lengths_kv: actual_seq_lengths_kv, pse_shift: pse_shift, quant_scale1: quant_scale1,
      quant_scale2: quant_scale2, quant_offset2: quant_offset2}
    input_attrs:
      num_heads: num_heads
      pre_tokens: pre_tokens
      next_tokens: next_tokens
      input_layout: {to: input_layout, enum: [BSH, BNSD, SBH, BSND, TND, TH, NSD, SH, BNSD_BSND]}
      num_key_value_heads: num_key_value_heads
      sparse_mode: sparse_mode
      inner_precise: inner_precise
    examples:
      - init: {num_heads: 2, scale_value: 0.25}
        args: {query: f16(1x4x32), key: f16(1x4x32), value: f16(1x4x32), attn_mask: bool(4x4), actual_seq_lengths: [3],
          actual_seq_lengths_kv: [3]}
  IncreFlashAttention:
    cases:
      - if: {soc: {has: FusedInferAttentionScore, lacks: IncreFlashAttention}}
        op: FusedInferAttentionScore
        inputs: {actual_seq_lengths: actual_seq_lengths_kv}
        input_attrs: {scale_value: scale}
        outputs: {0: attention_out}
      - op: IncreFlashAttention
        inputs: {actual_seq_lengths: actual_seq_lengths}
        input_attrs: {scale_value: scale_value}
    inputs: {query: query, key: key, value: value, attn_mask: atten_mask,
      pse_shift: pse_shift, dequant_scale1: dequant_scale1, quant_scale1: quant_scale1, dequant_scale2: dequant_scale2,
      quant_scale2: quant_scale2, quant_offset2: quant_offset2, antiquant_scale: antiquant_scale,
      antiquant_offset: antiquant_offset, block_table: block_table, kv_padding_size: kv_padding_size}
    input_attrs:
      num_heads: num_heads
      input_layout: {to: input_layout, enum: [BSH, BNSD, SBH, BSND, TND, TH, NSD, SH, BNSD_BSND]}
      num_key_value_heads: num_key_value_heads
      block_size: block_size
      inner_precise: inner_precise
    examples:
      - {init: {num_heads: 2, scale_value: 0.25}, args: {query: f16(1x1x32), key: [f16(1x4x32)], value: [f16(1x4x32)]}}
  FusedInferAttentionScore:
    op: FusedInferAttentionScore
    input_attrs:
      num_heads: num_heads
      scale_value: scale
      pre_tokens: pre_tokens
      next_tokens: next_tokens
      input_layout: {to: input_layout, enum: [BSH, BNSD, SBH, BSND, TND, TH, NSD, SH, BNSD_BSND]}
      num_key_value_heads: num_key_value_heads
      sparse_mode: sparse_mode
      inner_precise: inner_precise
      block_size: block_size
      antiquant_mode: antiquant_mode
      softmax_lse_flag: softmax_lse_flag
      key_antiquant_mode: key_antiquant_mode
      value_antiquant_mode: value_antiquant_mode
    outputs: {0: attention_out, 1: {from: softmax_lse, empty_rank: 1}}
    examples:
      - {init: {num_heads: 2, scale_value: 0.25}, args: {query: f16(1x1x32), key: [f16(1x4x32)], value: [f16(1x4x32)]}}

  # Swin transformers
  SwinAttentionFFN: {op: SwinAttentionFFN}
  SwinAttentionScore: {op: SwinAttentionScore}
  SwinTransformerLnQKV: {op: SwinTransformerLnQKV}

  # Rotary positions
  RotaryPositionEmbedding:
    op: RotaryPositionEmbedding
    input_attrs: {mode: mode}
    examples: [{args: {x: f16(1x3x2x128), cos: f16(1x3x1x128), sin: f16(1x3x1x128), mode: 1}}]
  RotaryPositionEmbeddingGrad:
    op: RotaryPositionEmbeddingGrad
    input_attrs: {mode: mode}
    examples: [{args: {dy: f16(1x3x2x128), cos: f16(1x3x1x128), sin: f16(1x3x1x128), dx: f16(1x3x2x128), mode: 1}}]
  # On GE, input 6 is the layout and 1 is BSND. MindSpore's other backend reads it as a table format.
  ApplyRotaryPosEmb:
    ignore: {position_ids: cos and sin already hold a row for each position}
    cases:
      - {if: {cos_format: 1}, op: ApplyRotaryPosEmb}
      - {if: {cos_format: 2, query: {rank: [2, 3]}}, rewrite: "opweave.rewrites.attention.rotary:rotary_rows"}
    examples:
      - init: {cos_format: 1}
        args: {query: f16(1x3x2x128), key: f16(1x3x2x128), cos: f16(1x3x1x128), sin: f16(1x3x1x128),
          position_ids: i32(1)}
      - init: {cos_format: 2}
        args: {query: f16(2x1x32), key: f16(2x1x16), cos: f16(2x16), sin: f16(2x16), position_ids: i32(2)}

  # The cache of keys and values
  ReshapeAndCache:
    rewrite: "opweave.rewrites.attention.paged:reshape_and_cache"
    examples:
      - args: {key: f16(3x1x8), value: f16(3x1x8), key_cache: f16(2x16x2x4) parameter,
          value_cache: f16(2x16x2x4) parameter, slot_mapping: {value: [17, -1, 2], dtype: int32}}
  PagedAttention:
    rewrite: "opweave.rewrites.attention.paged:paged_attention"
    require: {antiquant_scale: null, antiquant_offset: null, attn_mask: null, q_seq_lens: null, alibi_mask: null,
      mask_mode: {one_of: [0, MASK_DEFAULT]}, mla_v_dim: 0}
    ignore: &unquantized {kv_cache_quant_mode: it only says how to read antiquant_scale}
    examples:
      - init: &paged_heads {head_num: 4, scale_value: 0.25, kv_head_num: 2}
        args: &paged_inputs {query: f16(2x4x16), key_cache: f16(3x16x2x16) parameter,
          value_cache: f16(3x16x2x16) parameter,
          block_tables: {value: [[2, 0], [1, -1]], dtype: int32}, context_lens: {value: [19, 5], dtype: int32}}
  PagedAttentionMask:
    rewrite: "opweave.rewrites.attention.paged:paged_attention_mask"
    require: {antiquant_scale: null, antiquant_offset: null}
    ignore: *unquantized
    examples:
      - init: *paged_heads
        args: {<<: *paged_inputs, antiquant_scale: null, antiquant_offset: null, alibi_mask: f16(2x4x1x32)}
  KVCacheMgr: {op: KVCacheMgr}
  KVCacheScatterUpdate:
    op: Scatter
    input_attrs: {axis: axis, reduce: {to: reduce, enum: {0: none, 3: update}}}
    examples:
      - args: {var: f32(2x1x4x3) parameter, indices: {value: [2, 0], dtype: int64}, updates: f32(2x1x1x3), axis: -2,
          reduce: update}

  # Masking tokens
  GenerateEodMaskV2:
    op: CustGenerateEodMaskV2
    input_attrs: {start: start, steps: steps, error_mode: error_mode, flip_mode: flip_mode,
      multiply_factor: multiply_factor, bit_pos: bit_pos, flip_probability: flip_probability}
  NoRepeatNGram: {op: CustNoRepeatNGram}
