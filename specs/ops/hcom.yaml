# yaml-language-server: $schema=../schema.json
version: 1
ops:
  HcomAllGather:
    doc: "Collective communication: joins `x` from every rank of `group` along the first axis."
    inputs: {x: [float16, float32, float64, integer]}
    attrs: {rank_size: int, group: str, fusion: {type: int, default: 0}, fusion_id: {type: int, default: -1}}
    outputs: {y: [float16, float32, float64, integer]}
    shape: {rule: scaled_axis, axis: 0, times: rank_size}
  HcomAllGatherV:
    doc: "Collective communication: joins the ranks' `x`, of `recv_counts` rows each, along the first axis."
    inputs:
      x: real
      send_count: int64
      recv_counts: int64
      recv_displacements: {dtypes: int64, optional: true}
    attrs: {group: str}
    outputs: {y: real}
    shape: {dims: "-1, x[1:]"}
  HcomAllReduce:
    doc: "Collective communication: gives each rank of `group` the sum, or another `reduction`, of `x` over all ranks."
    inputs: {x: [float16, float32, signed]}
    attrs:
      reduction: {type: str, one_of: [sum, prod, min, max]}
      group: str
      fusion: {type: int, default: 1}
      fusion_id: {type: int, default: -1}
    outputs: {y: [float16, float32, signed]}
    elementwise: true
    traits: [effect]
    shape: same
  HcomAllToAll:
    doc: "Collective communication: cuts `x` into equal runs, sends one to each rank, and joins those that it receives."
    inputs: {x: [float16, float32, float64, integer]}
    attrs: {group: str}
    outputs: {y: [float16, float32, float64, integer]}
    shape: same
  HcomAllToAllV:
    doc: >-
      Collective communication: each rank sends a piece of its own length to every other, and receives one from each.
    inputs:
      send_data: [float16, float32, float64, integer]
      send_counts: int64
      send_displacements: int64
      recv_counts: int64
      recv_displacements: int64
    attrs: {group: str}
    outputs: {recv_data: [float16, float32, float64, integer]}
    shape: {dims: "-1"}
  HcomAllToAllVC:
    doc: "Collective communication: rank i sends `send_count_matrix[i][j]` elements to rank j."
    inputs: {send_data: [float16, float32, float64, integer], send_count_matrix: int64}
    attrs: {rank: int, group: str, fusion: {type: int, default: 0}, fusion_id: {type: int, default: -1}}
    outputs: {recv_data: [float16, float32, float64, integer]}
    shape: {dims: "-1"}
  HcomBroadcast:
    doc: "Collective communication: gives every rank of `group` the tensors of `root_rank`."
    inputs: {x: {dtypes: [float16, float32, float64, integer], dynamic: true}}
    attrs: {root_rank: int, group: str, fusion: {type: int, default: 0}, fusion_id: {type: int, default: -1}}
    outputs: {y: {dtypes: [float16, float32, float64, integer], dynamic: true, counted_by: x}}
    shape: passed
  HcomCollRemoteLookup:
    inputs: {table_id: int32, keys: int64}
    attrs:
      tag: int
      insert_option: {type: int, default: 0}
      group: {type: str, default: hccl_world_group}
      max_num: int
      embedding_dim: int
      flags: {type: int, default: 0}
    outputs: {values: float32}
  HcomCollRemoteLookupPaired:
    inputs: {table_id: int32, keys: int64}
    attrs:
      tag: int
      insert_option: {type: int, default: 0}
      group: {type: str, default: hccl_world_group}
      max_num: int
      embedding_dim: int
      flags: {type: int, default: 0}
    outputs: {values: float32, indices: int64, num_uniqued: int64, ps_segments: int64, ps_segments_num: int64}
  HcomCollRemoteUpdate:
    inputs: {table_id: int32, keys: int64, values: float32}
    attrs: {tag: int, group: {type: str, default: hccl_world_group}, max_num: int, embedding_dim: int}
  HcomCollRemoteUpdatePaired:
    inputs:
      table_id: int32
      keys: int64
      values: float32
      indices: int64
      num_uniqued: int64
      ps_segments: int64
      ps_segments_num: int64
    attrs: {tag: int, group: {type: str, default: hccl_world_group}, max_num: int, embedding_dim: int}
  HcomGather:
    inputs: {x: [float16, float32, signed, uint64]}
    attrs: {root_rank: int, group: str, rank_size: int}
    outputs: {y: [float16, float32, signed, uint64]}
  HcomGatherAllToAllV:
    inputs: {addrinfo: uint64, addrinfo_count_per_rank: int64, recv_counts: int64, recv_displacements: int64}
    attrs: {group: str, dtype: dtype, addr_length: int}
    outputs:
      recv_data: {dtypes: [float16, float32, float64, integer], like: dtype}
      gathered: {dtypes: [float16, float32, float64, integer], like: dtype}
  HcomReceive:
    doc: Receives the tensor that `src_rank` sends with the same `sr_tag`.
    attrs: {group: str, sr_tag: int, src_rank: int, shape: "list[int]", dtype: dtype}
    outputs: {y: [float16, float32, float64, integer]}
    shape: {dims: shape}
  HcomReduce:
    doc: "Collective communication: gives `root_rank` the `reduction` of `x` over the ranks of `group`."
    inputs: {x: [float16, float32, signed]}
    attrs:
      root_rank: int
      reduction: str
      group: str
      fusion: {type: int, default: 0}
      fusion_id: {type: int, default: -1}
    outputs: {y: [float16, float32, signed]}
    shape: same
  HcomReduceScatter:
    doc: >-
      Collective communication: reduces `x` over the ranks of `group`, each of which keeps a share of the first axis.
    inputs: {x: [float16, float32, signed]}
    attrs:
      reduction: {type: str, one_of: [sum, prod, min, max]}
      fusion: {type: int, default: 0}
      fusion_id: {type: int, default: -1}
      group: str
      rank_size: int
    outputs: {y: [float16, float32, signed]}
    shape: {rule: scaled_axis, axis: 0, parts: rank_size}
  HcomReduceScatterV:
    doc: "Collective communication: reduces `x` over the ranks of `group`, each of which keeps `recv_count` rows."
    inputs:
      x: [float16, float32, int8, int16, int32]
      recv_count: int64
      send_counts: int64
      send_displacements: {dtypes: int64, optional: true}
    attrs: {reduction: str, group: str}
    outputs: {y: [float16, float32, int8, int16, int32]}
    shape: {dims: "recv_count, x[1:]"}
  HcomRemoteLookup:
    inputs: {keys: int64, table_id: any}
    attrs: {tag: int, insert_option: {type: int, default: 0}, max_num: int, embedding_dim: int}
    outputs: {values: float32}
  HcomRemoteRead:
    inputs: {remote: [int64, uint64]}
    attrs: {dtype: dtype}
    outputs: {local: any}
  HcomRemoteRefRead:
    inputs: {remote: uint64, cache_var: uint64, local_offset: uint64}
    attrs: {dtype: dtype}
    outputs: {cache_var: uint64}
    shape: in_place
  HcomRemoteScatterWrite:
    inputs: {remote: [int64, uint64], local: any, local_offset: {dtypes: uint64, optional: true}}
  HcomRemoteWrite:
    inputs: {remote: [int64, uint64], local: any}
  HcomSend:
    doc: Sends `x` to `dest_rank`, which receives it under the same `sr_tag`.
    inputs: {x: [float16, float32, float64, integer]}
    attrs: {group: str, sr_tag: int, dest_rank: int}
  HorovodAllgather:
    inputs: {x: [float16, float32, signed, uint8, uint16, bool]}
    attrs: {rank_size: int}
    outputs: {y: [float16, float32, signed, uint8, uint16, bool]}
  HorovodAllreduce:
    inputs: {x: [float16, float32, index]}
    attrs: {reduce_op: int}
    outputs: {y: [float16, float32, index]}
    elementwise: true
    traits: [effect]
    shape: same
  HorovodBroadcast:
    inputs: {x: [float16, float32, signed, uint8, uint16, bool]}
    attrs: {root_rank: int}
    outputs: {y: [float16, float32, signed, uint8, uint16, bool]}
  QuantAllReduce:
    inputs:
      x: [int8, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2]
      scales: [float32, float8_e8m0]
    attrs:
      group: str
      reduce_op: {type: str, default: sum}
      output_dtype: {type: int, default: 27}
      world_size: int
    outputs: {out_put: [float16, bfloat16, float32]}
  QuantReduceScatter:
    inputs:
      x: [int8, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2]
      scales: [float32, float8_e8m0]
    attrs:
      group: str
      reduce_op: {type: str, default: sum}
      output_dtype: {type: int, default: 27}
      world_size: str
    outputs: {out_put: [float16, bfloat16, float32]}
