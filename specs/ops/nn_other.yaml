# yaml-language-server: $schema=../schema.json
version: 1
ops:
  ApplyRotaryPosEmb:
    doc: Applies rotary position embedding (RoPE) to `query` and `key`, in place.
    inputs:
      query: [float16, bfloat16, float32]
      key: [float16, bfloat16, float32]
      cos: [float16, bfloat16, float32]
      sin: [float16, bfloat16, float32]
    attrs: {layout: {type: int, default: 1}, rotary_mode: {type: str, default: half, added: true}}
    outputs: {query: [float16, bfloat16, float32], key: [float16, bfloat16, float32]}
    shape: in_place
  BlendImagesCustom:
    inputs: {rgb: uint8, alpha: uint8, frame: uint8}
    outputs: {out: uint8}
  EmbeddingApplyAdaGrad:
    doc: An Adagrad optimizer step on the rows `keys` of an embedding table on a parameter server.
    inputs:
      var_handle: [int32, resource]
      lr: [float16, float32]
      grad: {dtypes: [float16, float32], gradient: true}
      keys: int64
      global_step: index
    attrs:
      embedding_dim: list[int]
      mask_zero: {type: "list[int]", default: [0]}
      padding_key: {type: "list[int]", default: [0]}
      padding_key_mask: {type: "list[int]", default: [1]}
      completion_key: {type: "list[int]", default: [0]}
      completion_key_mask: {type: "list[int]", default: [1]}
    outputs: {var_handle: [int32, resource]}
    shape: in_place
  EmbeddingApplyAdam:
    doc: An Adam optimizer step on the rows `keys` of an embedding table on a parameter server.
    inputs:
      var_handle: [int32, resource]
      beta1_power: [float16, float32]
      beta2_power: [float16, float32]
      lr: [float16, float32]
      beta1: [float16, float32]
      beta2: [float16, float32]
      epsilon: [float16, float32]
      grad: {dtypes: [float16, float32], gradient: true}
      keys: int64
      global_step: index
    attrs:
      embedding_dim: list[int]
      mask_zero: {type: "list[int]", default: [0]}
      padding_key: {type: "list[int]", default: [0]}
      padding_key_mask: {type: "list[int]", default: [1]}
      completion_key: {type: "list[int]", default: [0]}
      completion_key_mask: {type: "list[int]", default: [1]}
    outputs: {var_handle: [int32, resource]}
    shape: in_place
  EmbeddingApplyAdamW:
    doc: An AdamW optimizer step on the rows `keys` of an embedding table on a parameter server.
    inputs:
      var_handle: [int32, resource]
      beta1_power: [float16, float32]
      beta2_power: [float16, float32]
      lr: [float16, float32]
      weight_decay: [float16, float32]
      beta1: [float16, float32]
      beta2: [float16, float32]
      epsilon: [float16, float32]
      grad: {dtypes: [float16, float32], gradient: true}
      keys: int64
      max_grad_norm: {dtypes: [float16, float32], optional: true}
      global_step: {dtypes: index, optional: true}
    attrs:
      embedding_dim: list[int]
      amsgrad: {type: "list[int]", default: [0]}
      maximize: {type: "list[int]", default: [0]}
      mask_zero: {type: "list[int]", default: [0]}
      padding_key: {type: "list[int]", default: [0]}
      padding_key_mask: {type: "list[int]", default: [1]}
      completion_key: {type: "list[int]", default: [0]}
      completion_key_mask: {type: "list[int]", default: [1]}
    outputs: {var_handle: [int32, resource]}
    shape: in_place
  EmbeddingApplyFtrl:
    doc: An FTRL optimizer step on the rows `keys` of an embedding table on a parameter server.
    inputs:
      var_handle: [int32, resource]
      lr: [float16, float32]
      lr_power: [float16, float32]
      lambda1: [float16, float32]
      lambda2: [float16, float32]
      grad: {dtypes: [float16, float32], gradient: true}
      keys: int64
      global_step: {dtypes: index, optional: true}
    attrs:
      embedding_dim: list[int]
      mask_zero: {type: "list[int]", default: [0]}
      padding_key: {type: "list[int]", default: [0]}
      padding_key_mask: {type: "list[int]", default: [1]}
      completion_key: {type: "list[int]", default: [0]}
      completion_key_mask: {type: "list[int]", default: [1]}
    outputs: {var_handle: [int32, resource]}
    shape: in_place
  EmbeddingApplyRmsprop:
    doc: An RMSProp optimizer step on the rows `keys` of an embedding table on a parameter server.
    inputs:
      var_handle: [int32, resource]
      lr: number
      rho: number
      momentum: number
      epsilon: number
      grad: {dtypes: number, gradient: true}
      keys: int64
      global_step: {dtypes: index, optional: true}
    attrs:
      embedding_dim: list[int]
      mask_zero: {type: "list[int]", default: [0]}
      padding_key: {type: "list[int]", default: [0]}
      padding_key_mask: {type: "list[int]", default: [1]}
      completion_key: {type: "list[int]", default: [0]}
      completion_key_mask: {type: "list[int]", default: [1]}
    outputs: {var_handle: [int32, resource]}
    shape: in_place
  EmbeddingApplySgd:
    doc: A gradient descent step on the rows `keys` of an embedding table on a parameter server.
    inputs:
      var_handle: [int32, resource]
      lr: [float16, float32]
      grad: {dtypes: [float16, float32], gradient: true}
      keys: int64
      global_step: {dtypes: index, optional: true}
    attrs:
      embedding_dim: list[int]
      mask_zero: {type: "list[int]", default: [0]}
      padding_key: {type: "list[int]", default: [0]}
      padding_key_mask: {type: "list[int]", default: [1]}
      completion_key: {type: "list[int]", default: [0]}
      completion_key_mask: {type: "list[int]", default: [1]}
    outputs: {var_handle: [int32, resource]}
    shape: in_place
  EmbeddingComputeVarExport:
    doc: Saves the optimizer's variables for embedding tables on a parameter server to a file.
    inputs: {file_path: string, ps_id: int32, table_id: int32, global_step: {dtypes: index, optional: true}}
    attrs: {table_name: {type: "list[str]", default: []}}
  EmbeddingComputeVarImport:
    doc: Loads the optimizer's variables for embedding tables on a parameter server from a file.
    inputs: {file_path: string, ps_id: int32, table_id: int32, global_step: {dtypes: index, optional: true}}
    attrs: {table_name: {type: "list[str]", default: []}}
  EmbeddingFeatureMapping:
    inputs: {feature_id: int64}
    outputs: {offset_id: int32}
  EmbeddingFeatureMappingExport:
    doc: Saves the map from feature ids to embedding rows, with their values, to a file.
    inputs:
      file_path: string
      table_name: string
      global_step: {dtypes: index, optional: true}
      values: {dtypes: float32, optional: true}
      feature_id: {dtypes: int64, dynamic: true}
      offset_id: {dtypes: int32, dynamic: true}
    attrs: {embedding_dim: {type: "list[int]", default: []}}
  EmbeddingFeatureMappingFileSize:
    doc: The number of features in a saved map from feature ids to embedding rows.
    inputs: {file_path: string, table_name: string, global_step: {dtypes: index, optional: true}}
    attrs: {embedding_dim: "list[int]", only_offset_flag: {type: bool, default: true}}
    outputs: {feature_size: int64}
    shape: {dims: "-1"}
  EmbeddingFeatureMappingFind:
    doc: The feature ids in a table's map, and their embedding rows.
    inputs: {table_name: string, feature_size: int64}
    outputs: {feature_id: {dtypes: int64, dynamic: true}, offset_id: {dtypes: int32, dynamic: true}}
    shape: {dims: "-1"}
  EmbeddingFeatureMappingImport:
    doc: Reads feature ids, their embedding rows and their values from a file.
    inputs:
      file_path: string
      table_name: string
      feature_size: int64
      global_step: {dtypes: index, optional: true}
    attrs: {embedding_dim: "list[int]", only_offset_flag: {type: bool, default: true}}
    outputs:
      feature_id: {dtypes: int64, dynamic: true}
      offset_id: {dtypes: int32, dynamic: true}
      values: {dtypes: float32, dynamic: true}
    shape: unknown
  EmbeddingFeatureMappingInsert:
    doc: Adds pairs of feature id and embedding row to a table's map.
    inputs:
      table_name: string
      feature_id: {dtypes: int64, dynamic: true}
      offset_id: {dtypes: int32, dynamic: true}
  EmbeddingFeatureMappingTableSize:
    doc: The number of features in a table's map from feature ids to embedding rows.
    inputs: {table_name: string}
    outputs: {feature_size: int64}
    shape: {dims: "-1"}
  EmbeddingFeatureMappingV2:
    doc: Maps sparse feature ids to rows of an embedding table.
    inputs: {table_name: string, feature_id: int64}
    attrs: {table_total_size: "list[int]", table_actual_size: "list[int]"}
    outputs: {offset_id: int32}
    shape: {like: feature_id}
  EmbeddingTableEvict:
    doc: Drops the rows of an embedding table on a parameter server that have outlived `steps_to_live`.
    inputs: {var_handle: [int32, resource], global_step: {dtypes: index, optional: true}}
    attrs: {steps_to_live: {type: int, default: 0}}
  EmbeddingTableExport:
    doc: Saves embedding tables on a parameter server to a file.
    inputs: {file_path: string, ps_id: int32, table_id: int32, global_step: {dtypes: index, optional: true}}
    attrs:
      embedding_dim: list[int]
      value_total_len: list[int]
      export_mode: {type: str, default: all}
      only_var_flag: {type: bool, default: false}
      file_type: {type: str, default: bin}
      table_name: {type: "list[str]", default: []}
      filter_export_flag: {type: bool, default: false}
      steps_to_live_list: {type: "list[int]", default: []}
  EmbeddingTableFind:
    doc: Looks `keys` up in an embedding table on a parameter server. Missing ones give `default_value`.
    inputs: {table_id: int32, keys: int64}
    attrs: {embedding_dim: "list[int]", default_value: {type: "list[float]", default: [-1.0]}}
    outputs: {values: float32}
    shape: unknown
  EmbeddingTableFindAndInit:
    doc: Looks `keys` up in an embedding table on a parameter server, and initialises the missing rows.
    inputs: {table_id: int32, keys: int64}
    attrs:
      embedding_dim: list[int]
      value_total_len: list[int]
      initializer_mode: {type: "list[str]", default: [random_uniform]}
      constant_value: {type: "list[float]", default: [0.0]}
      min: {type: "list[float]", default: [-2.0]}
      max: {type: "list[float]", default: [2.0]}
      mu: {type: "list[float]", default: [0.0]}
      sigma: {type: "list[float]", default: [1.0]}
      seed: {type: "list[int]", default: [0]}
      seed2: {type: "list[int]", default: [0]}
      filter_mode: {type: "list[str]", default: [no_filter]}
      filter_freq: {type: "list[int]", default: [0]}
      default_key_or_value: {type: "list[int]", default: [0]}
      default_key: {type: "list[int]", default: [0]}
      default_value: {type: "list[float]", default: [0.0]}
      completion_key: {type: "list[int]", default: [0]}
      completion_key_mask: {type: "list[int]", default: [1]}
      optimizer_mode: {type: "list[str]", default: []}
      optimizer_params: {type: "list[float]", default: []}
    outputs: {values: float32}
    shape: unknown
  EmbeddingTableImport:
    doc: Loads embedding tables on a parameter server from a file.
    inputs: {file_path: string, ps_id: int32, table_id: int32, global_step: {dtypes: index, optional: true}}
    attrs:
      embedding_dim: list[int]
      value_total_len: list[int]
      only_var_flag: {type: bool, default: false}
      file_type: {type: str, default: bin}
      table_name: {type: "list[str]", default: []}
  ExponentialDecayLR:
    inputs:
      var_handle: [int32, resource]
      initial_learning_rate: [float16, float32]
      decay_rate: [float16, float32]
      decay_steps: index
      global_step: {dtypes: index, optional: true}
    attrs: {staircase: {type: bool, default: false}}
    outputs: {decayed_lr: [float16, float32]}
  FakeRemoteLookupUniqued:
    doc: Stands for a lookup of distinct `keys` in an embedding table on a parameter server.
    inputs:
      table_id: int32
      keys: int64
      actual_keys_num: int64
      unique_indices: int32
      key_count: {dtypes: int64, optional: true}
    attrs:
      embedding_dim: list[int]
      value_total_len: list[int]
      initializer_mode: {type: "list[str]", default: [random_uniform]}
      constant_value: {type: "list[float]", default: [0.0]}
      min: {type: "list[float]", default: [-2.0]}
      max: {type: "list[float]", default: [2.0]}
      mu: {type: "list[float]", default: [0.0]}
      sigma: {type: "list[float]", default: [1.0]}
      seed: {type: "list[int]", default: [0]}
      seed2: {type: "list[int]", default: [0]}
      filter_mode: {type: "list[str]", default: [no_filter]}
      filter_freq: {type: "list[int]", default: [0]}
      default_key_or_value: {type: "list[int]", default: [0]}
      default_key: {type: "list[int]", default: [0]}
      default_value: {type: "list[float]", default: [0.0]}
      completion_key: {type: "list[int]", default: [0]}
      completion_key_mask: {type: "list[int]", default: [1]}
      optimizer_mode: {type: "list[str]", default: []}
      optimizer_params: {type: "list[float]", default: []}
    outputs: {values: float32}
    shape: unknown
  FillWindowCache:
    inputs: {x: number, clean_cache: bool}
    attrs: {axis: int, cache_depth: int}
    outputs: {y: number}
  FusedBatchNormV2:
    inputs:
      x: [float16, float32]
      scale: float32
      offset: float32
      mean: {dtypes: float32, optional: true}
      variance: {dtypes: float32, optional: true}
    attrs:
      epsilon: {type: float, default: 0.0001}
      data_format: {type: str, default: NHWC}
      is_training: {type: bool, default: true}
      exponential_avg_factor: {type: float, default: 1.0}
    outputs:
      y: [float16, float32]
      batch_mean: float32
      batch_variance: float32
      reserve_space_1: float32
      reserve_space_2: float32
  InTopKV2:
    inputs: {predictions: float32, targets: index, k: index}
    outputs: {precision: bool}
  InitEmbeddingHashmap:
    doc: Creates the hash table for an embedding on a parameter server.
    inputs: {table_id: int32}
    attrs:
      bucket_size: {type: int, default: 0}
      value_total_len: int
      embedding_dim: int
      dtype: {type: dtype, default: float32}
      initializer_mode: {type: str, default: ""}
      constant_value: {type: float, default: 0.0}
      min: {type: float, default: -2.0}
      max: {type: float, default: 2.0}
      mu: {type: float, default: 0.0}
      sigma: {type: float, default: 1.0}
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
      filter_mode: {type: str, default: no_filter}
      optimizer_mode: {type: str, default: ""}
      optimizer_params: {type: "list[float]", default: []}
  InitPartitionMap:
    doc: Sets up how embedding keys are shared among parameter servers.
    inputs: {ps_num: int32, ps_ids: int32}
    attrs: {partition_num: {type: int, default: 65537}}
  MultiHeadAttention:
    inputs:
      query: float16
      key: float16
      value: float16
      query_weight: float16
      key_weight: float16
      value_weight: float16
      attn_mask: float16
      out_proj_weight: float16
      query_bias: {dtypes: float16, optional: true}
      key_bias: {dtypes: float16, optional: true}
      value_bias: {dtypes: float16, optional: true}
      out_proj_bias: {dtypes: float16, optional: true}
      dropout_mask_input: {dtypes: uint8, optional: true}
    attrs:
      attn_head_num: int
      attn_dim_per_head: int
      src_len: int
      tgt_len: int
      keep_prob: float
      softmax_use_float: bool
    outputs:
      y: float16
      dropout_mask: uint8
      query_res: float16
      key_res: float16
      value_res: float16
      attn_scores: [float16, float32]
      attn_res: float16
      context: float16
    traits: [experimental]
  MultiHeadAttentionGrad:
    inputs:
      query: float16
      key: float16
      value: float16
      query_weight: float16
      key_weight: float16
      value_weight: float16
      out_proj_weight: float16
      query_res: float16
      key_res: float16
      value_res: float16
      attn_scores: [float16, float32]
      attn_res: float16
      context: float16
      y_grad: float16
      dropout_mask: {dtypes: uint8, optional: true}
    attrs:
      attn_head_num: int
      attn_dim_per_head: int
      src_len: int
      tgt_len: int
      keep_prob: float
      softmax_use_float: bool
      bias_grad_mask: list[bool]
    outputs:
      query_weight_grad: float16
      key_weight_grad: uint8
      value_weight_grad: float16
      out_proj_weight_grad: float16
      query_grad: float16
      key_grad: float16
      value_grad: float16
      query_bias_grad: float16
      key_bias_grad: float16
      value_bias_grad: float16
      out_proj_bias_grad: float16
    traits: [experimental]
  MultiMerge:
    inputs: {input_proposal: [float16, float32]}
    attrs: {k_num: int, include_index: {type: bool, default: false}, largest: {type: bool, default: true}}
    outputs: {output_proposal: [float16, float32], output_index: int32}
    traits: [experimental]
  RopeQuantKvcache:
    inputs:
      qkv: float16
      cos: float16
      sin: float16
      quant_scale: float32
      quant_offset: int32
      k_cache: int8
      v_cache: int8
      indice: int32
    attrs:
      size_splits: {type: "list[int]", default: []}
      layout: {type: str, default: BSND}
      kv_output: {type: bool, default: false}
    outputs: {q: float16, k: float16, v: float16, k_cache: int8, v_cache: int8}
    traits: [added]
  RopeWithSinCosCache:
    inputs:
      positions: index
      queryIn: [float16, bfloat16, float32]
      keyIn: [float16, bfloat16, float32]
      cosSinCache: [float16, bfloat16, float32]
    attrs:
      numQHeads: int
      numKHeads: int
      headSize: int
      mropeSection: {type: "list[int]", default: [0, 0, 0]}
      qStride: {type: int, default: 0}
      kStride: {type: int, default: 0}
      isNeoxStyle: {type: bool, default: true}
    outputs: {queryOut: [float16, bfloat16, float32], keyOut: [float16, bfloat16, float32]}
    traits: [added]
  RotaryMul:
    inputs:
      x: [float16, bfloat16, float32]
      r1: [float16, bfloat16, float32]
      r2: [float16, bfloat16, float32]
    outputs: {y: [float16, bfloat16, float32]}
  RotaryMulGrad:
    inputs:
      x: [float16, bfloat16, float32]
      r1: [float16, bfloat16, float32]
      r2: [float16, bfloat16, float32]
      dy: [float16, bfloat16, float32]
    attrs: {need_backward: {type: bool, default: true}}
    outputs:
      dx: [float16, bfloat16, float32]
      dr1: [float16, bfloat16, float32]
      dr2: [float16, bfloat16, float32]
  RotaryPositionEmbedding:
    doc: >-
      Rotary position embedding (RoPE), `x * cos + rotate(x) * sin`. `mode` 0 pairs the two halves of the last axis, and
      1 pairs neighbours.
    inputs:
      x: [float16, bfloat16, float32]
      cos: [float16, bfloat16, float32]
      sin: [float16, bfloat16, float32]
    attrs: {mode: {type: int, default: 0}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: same
  RotaryPositionEmbeddingGrad:
    doc: The gradients of RotaryPositionEmbedding for `x`, `cos` and `sin`.
    inputs:
      dy: [float16, bfloat16, float32]
      cos: [float16, bfloat16, float32]
      sin: [float16, bfloat16, float32]
      x: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs: {mode: {type: int, default: 0}}
    outputs:
      dx: [float16, bfloat16, float32]
      dcos: [float16, bfloat16, float32]
      dsin: [float16, bfloat16, float32]
    shape: {dx: same, dcos: {like: cos}, dsin: {like: sin}}
  SegmentSort:
    inputs: {input_data: [float16, float32], input_index: [float16, int32]}
    attrs: {k_num: int, largest: {type: bool, default: true}}
    outputs: {output_proposal: [float16, float32]}
    traits: [experimental]
  SingleMerge:
    inputs: {input_proposal: float16}
    attrs: {k_num: int, largest: {type: bool, default: true}}
    outputs: {output_data: float16, output_index: int32}
    traits: [experimental]
  TableToResource:
    inputs: {table_id: int32}
    outputs: {table_handle: resource}
  UninitEmbeddingHashmap:
    inputs: {table_id: int32}
  UninitPartitionMap: {}
