# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &sizing it only sizes the embedding service's buffers, and GE's prototype has no attr for it
  - &counted it is the number of tables, which the tuples give
x-examples:
  - &heads {shape: [1, 3, 2, 128], dtype: float16}
  - &angles {shape: [1, 3, 1, 128], dtype: float16}
adapters:
  # On GE, input 6 is the layout and 1 is BSND. MindSpore's other backend reads it as a table format.
  ApplyRotaryPosEmb:
    op: ApplyRotaryPosEmb
    require: {6: 1}
    ignore: {5: on GE cos and sin already hold a row for each position}
    examples: [{init: {cos_format: 1}, args: [*heads, *heads, *angles, *angles, {shape: [1], dtype: int32}]}]
  RotaryPositionEmbedding:
    op: RotaryPositionEmbedding
    input_attrs: {4: mode}
    examples: [{args: [*heads, *angles, *angles, 1]}]
  RotaryPositionEmbeddingGrad:
    op: RotaryPositionEmbeddingGrad
    input_attrs: {5: mode}
    examples: [{args: [*heads, *angles, *angles, *heads, 1]}]

  # The embedding service, which MindSpore 2.10 no longer has
  EmbeddingApplyAdaGrad:
    op: EmbeddingApplyAdaGrad
    input_attrs: {6: embedding_dim, 7: mask_zero, 8: padding_key,
                  9: padding_key_mask, 10: completion_key, 11: completion_key_mask}
    ignore: {12: *sizing, 13: *sizing}
  EmbeddingApplySgd:
    op: EmbeddingApplySgd
    input_attrs: {6: embedding_dim, 7: mask_zero, 8: padding_key,
                  9: padding_key_mask, 10: completion_key, 11: completion_key_mask}
    ignore: {12: *sizing, 13: *sizing}
  EmbeddingApplyFtrl:
    op: EmbeddingApplyFtrl
    input_attrs: {9: embedding_dim, 10: mask_zero, 11: padding_key,
                  12: padding_key_mask, 13: completion_key, 14: completion_key_mask}
    ignore: {15: *sizing, 16: *sizing}
  EmbeddingApplyRmsprop:
    op: EmbeddingApplyRmsprop
    input_attrs: {9: embedding_dim, 10: mask_zero, 11: padding_key,
                  12: padding_key_mask, 13: completion_key, 14: completion_key_mask}
    ignore: {15: *sizing, 16: *sizing}
  EmbeddingApplyAdam:
    op: EmbeddingApplyAdam
    input_attrs: {11: embedding_dim, 12: mask_zero, 13: padding_key,
                  14: padding_key_mask, 15: completion_key, 16: completion_key_mask}
    ignore: {17: *sizing, 18: *sizing}
  EmbeddingApplyAdamW:
    op: EmbeddingApplyAdamW
    input_attrs: {13: embedding_dim, 14: amsgrad, 15: maximize, 16: mask_zero, 17: padding_key,
                  18: padding_key_mask, 19: completion_key, 20: completion_key_mask}
    ignore: {21: *sizing, 22: *sizing}
  EmbeddingComputeVarExport: {op: EmbeddingComputeVarExport}
  EmbeddingComputeVarImport: {op: EmbeddingComputeVarImport}
  EmbeddingFeatureMappingExport: {op: EmbeddingFeatureMappingExport, input_attrs: {5: embedding_dim}}
  EmbeddingFeatureMappingFileSize:
    op: EmbeddingFeatureMappingFileSize
    input_attrs: {4: embedding_dim, 5: only_offset_flag}
  EmbeddingFeatureMappingFind: {op: EmbeddingFeatureMappingFind, ignore: {3: *counted}}
  EmbeddingFeatureMappingImport:
    op: EmbeddingFeatureMappingImport
    input_attrs: {5: embedding_dim, 6: only_offset_flag}
    ignore: {7: *counted}
  EmbeddingFeatureMappingInsert: {op: EmbeddingFeatureMappingInsert, ignore: {2: *counted}}
  EmbeddingFeatureMappingTableSize: {op: EmbeddingFeatureMappingTableSize}
  EmbeddingFeatureMappingV2: {op: EmbeddingFeatureMappingV2, input_attrs: {3: table_total_size, 4: table_actual_size}}
  EmbeddingTableEvict: {op: EmbeddingTableEvict, input_attrs: {3: steps_to_live}}
  EmbeddingTableExport: {op: EmbeddingTableExport}
  EmbeddingTableFind: {op: EmbeddingTableFind}
  EmbeddingTableFindAndInit: {op: EmbeddingTableFindAndInit}
  EmbeddingTableImport: {op: EmbeddingTableImport}
  FakeRemoteLookupUniqued: {op: FakeRemoteLookupUniqued}
  InitEmbeddingHashmap: {op: InitEmbeddingHashmap}
  InitPartitionMap: {op: InitPartitionMap}
