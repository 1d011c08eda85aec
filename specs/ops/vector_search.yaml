# yaml-language-server: $schema=../schema.json
version: 1
ops:
  CalcBucketsLimitAndOffset:
    inputs: {bucket_list: int32, ivf_counts: int32, ivf_offset: index}
    attrs: {total_limit: int}
    outputs: {buckets_limit: int32, buckets_offset: index}
  CaseCondition:
    inputs: {x: [index, uint64]}
    attrs: {algorithm: {type: str, default: LU}}
    outputs: {y: int32}
  Coordinates1DTo2D:
    inputs: {x: [index, uint64], shape: [index, uint64]}
    outputs: {row: [index, uint64], col: [index, uint64], n: [index, uint64]}
  GenADC:
    inputs:
      query: [float16, float32]
      code_book: [float16, float32]
      centroids: [float16, float32]
      bucket_list: index
    attrs: {distance_type: {type: str, default: l2sqr}}
    outputs: {adc_tables: [float16, float32]}
  IndexToAddr:
    inputs: {base_addr: [int64, uint64], x: [int64, uint64]}
    attrs:
      ori_shape: list[int]
      block_size: list[int]
      ori_storage_mode: {type: str, default: Matrix}
      block_storage_mode: {type: str, default: Matrix}
      rank_id: {type: int, default: 0}
      dtype: {type: dtype, default: float32}
    outputs: {addrs_table: [int64, uint64]}
  ScanPQCodes:
    inputs:
      ivf: uint8
      bucket_list: index
      bucket_base_distance: [float16, float32]
      bucket_limits: int32
      bucket_offsets: int64
      adc_tables: [float16, float32]
    attrs:
      total_limit: int
      group_size: {type: int, default: 64}
      extreme_mode: {type: int, default: 0}
      split_count: {type: int, default: 1}
      split_index: {type: int, default: 0}
    outputs:
      actual_count: int32
      pq_distance: float16
      grouped_extreme_distance: float16
      pq_ivf: int32
      pq_index: int32
  ScanSQCodes:
    inputs:
      ivf: uint8
      query: [float16, float32]
      bucket_list: index
      bucket_limits: index
      bucket_offsets: index
      vmin: [float16, float32]
      vdiff: [float16, float32]
    attrs: {total_limit: int, group_size: {type: int, default: 64}, extreme_mode: {type: int, default: 0}}
    outputs:
      actual_count: index
      sq_distance: [float16, float32]
      grouped_extreme_distance: [float16, float32]
      sq_ivf: index
      sq_index: index
  SearchN:
    inputs: {x: [float16, float32], scale_d: [float16, float32], scale_w: [float16, float32]}
    outputs: {n: int8}
  SliceWrite:
    inputs:
      x: [float16, float32, float64, index]
      begin: index
      value: {dtypes: [float16, float32, float64, index], like: x}
    outputs: {x: [float16, float32, float64, index]}
    shape: in_place
  TopKPQDistance:
    inputs:
      actual_count: {dtypes: int32, dynamic: true}
      pq_distance: {dtypes: [float16, float32], dynamic: true}
      grouped_extreme_distance: {dtypes: [float16, float32], dynamic: true}
      pq_ivf: {dtypes: int32, dynamic: true}
      pq_index: {dtypes: int32, dynamic: true}
    attrs: {order: {type: str, default: ASC}, k: int, group_size: int}
    outputs: {topk_distance: [float16, float32], topk_ivf: int32, topk_index: int32}
    traits: [experimental]
  TopKPQDistanceV2:
    inputs: {pq_distance: [float16, float32, int32], grouped_extreme_distance: [float16, float32, int32]}
    attrs: {order: {type: str, default: ASC}, k: int, group_size: int}
    outputs: {topk_distance: [float16, float32, int32], topk_index: int32}
