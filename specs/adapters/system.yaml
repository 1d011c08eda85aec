# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # The ops that stand for constants and for a graph's inputs
  Const: {op: {train: Constant, infer: Const}}
  parameter: {op: Data}

  # Lowering resolves these itself, and adds no op for them.
  Depend:
    op: IdentityN
    ignore: {2: it only orders the nodes}
    examples: [{call: ops.assign_add, args: [f32(2x3) parameter, f32(2x3)]}]
  ListGetItem: {op: Identity}
  Load:
    op: Identity
    ignore: {2: it only orders the nodes}
    examples: [{call: ops.add, args: [f32(2x3) parameter, f32(2x3)]}]
  MakeTuple: {op: IdentityN, aliases: [make_list, Return, TupleGetItem]}
  UpdateState: {op: NoOp, ignore: {1: it only orders the nodes, 2: it only orders the nodes}}
  EnvironCreate: {op: CustEnvironCreate}
  EnvironDestroyAll: {op: CustEnvironDestroyAll}
  EnvironGet: {op: CustEnvironGet}
  EnvironSet: {op: CustEnvironSet}

  # Copies
  Identity: {op: Identity, examples: [{args: [f32(2x3x4)]}]}
  IdentityN: {op: IdentityN, examples: [{args: [[f32(2x3x4), f32(5)]]}]}
  TensorMove: {op: TensorMove}
  AShardIdentity: {op: Identity}
  Clone: {op: Identity, examples: [{args: [f32(2x3x4)]}]}
  Contiguous: {op: Identity, view: if_contiguous, examples: [{args: [f32(2x3x4)]}]}
  Copy: {op: Identity, examples: [{args: [f32(2x3x4)]}]}
  Detach:
    op: Identity
    ignore: {sync: it only says whether the host waits}
    view: true
    torch: detach(x)
    examples: [{args: [f32(2x3x4)]}]
  CopyToDevice:
    op: Identity
    ignore: {sync: it only says whether the host waits}
    torch: clone(x)
    examples: [{args: [f32(2x3x4)]}]
  CopyToHost:
    op: Identity
    ignore: {sync: it only says whether the host waits}
    torch: clone(x)
    examples: [{args: [f32(2x3x4)]}]
  MoveTo:
    op: Identity
    ignore: {to: a graph runs on one device, blocking: it only says whether the host waits}
  FormatCast: {op: Identity, ignore: {acl_format: GE chooses how each tensor is stored}}
  ConvertToDynamic: {op: Identity, ignore: {is_dynamic_rank: it only hides the shape from MindSpore}}
  GetData: {op: Identity, view: true}
  StopGradient: {op: Identity}
  InplaceStopGradient: {op: Identity, view: true}

  # Casts
  ToDevice:
    op: Identity
    inputs: {input: {to: x, cast: result}}
    ignore:
      device: a graph runs on one device
      dtype: the file records the dtype of the result
      non_blocking: it only says whether the host waits
      copy: the result is always a copy
  ToDtype:
    op: Identity
    inputs: {input: {to: x, cast: result}}
    ignore:
      dtype: the file records the dtype of the result
      non_blocking: it only says whether the host waits
      copy: the result is always a copy
  ToOther:
    op: Identity
    inputs: {input: {to: x, cast: result}}
    ignore:
      other: the file records the dtype of the result
      non_blocking: it only says whether the host waits
      copy: the result is always a copy
  TypeAs:
    op: Identity
    inputs: {input: {to: x, cast: result}}
    ignore: {other: the file records the dtype of the result}
    examples: [{args: {input: f32(2x3x4), other: f16(1)}}]

  # Assignment
  Assign:
    op: Assign
    aliases: [StateSetItem]
    inputs: {variable: ref, value: {to: value, cast: result}}
    examples: [{args: {variable: f32(2x3) parameter, value: f32(2x3)}}]
  AssignAdd:
    op: AssignAdd
    inputs: {variable: ref, value: {to: value, cast: result}}
    examples: [{args: {variable: f32(2x3) parameter, value: f32(2x3)}}]
  AssignSub:
    op: AssignSub
    inputs: {variable: var, value: {to: value, cast: result}}
    examples: [{args: {variable: f32(2x3) parameter, value: f32(2x3)}}]

  # MindIR has no such primitives: lowering finds branches and loops, then uses these tables.
  Case: {op: Case}
  If: {op: If}
  While: {op: While}
  PartitionedCall: {op: PartitionedCall, ignore: {graph: "it names the function, which is the op's subgraph"}}

  # Dataflow branches, and arrays of tensors
  GeSwitch: {op: Switch}
  Merge: {op: Merge}
  TensorArray: {op: TensorArray}
  TensorArrayGather: {op: TensorArrayGather}
  TensorArrayWrite: {op: TensorArrayWrite}

  # Collectives
  AllGather:
    op: HcomAllGather
    attrs: {group: group, rank_size: rank_size}
    ignore:
      fusion: it only decides which transfers travel together
      index: it only orders MindSpore's own fusion pass
      mean_flag: only the gradient uses it
      group_rank_ids: it repeats the ranks of the group
  AllReduce:
    rewrite: "opweave.rewrites.system.collectives:all_reduce"
    ignore: {index: it only orders MindSpore's own fusion pass}
  AlltoAllVGE: {op: HcomAllToAllV}
  Broadcast: {op: HcomBroadcast, attrs: {root_rank: root_rank, group: group}}
  ReduceScatter:
    op: HcomReduceScatter
    attrs: {op: reduction, group: group, rank_size: rank_size}
    ignore:
      fusion: it only decides which transfers travel together
      index: it only orders MindSpore's own fusion pass
      group_rank_ids: it repeats the ranks of the group
  Receive:
    op: HcomReceive
    ignore: {x: it only gives the gradient somewhere to go, group_back: only the gradient uses it}
  Send:
    op: HcomSend
    outputs: {0: {input: x}}
    ignore: {group_back: only the gradient uses it, shape: it repeats the input, dtype: it repeats the input}
  AlltoAll:
    rewrite: "opweave.rewrites.system.collectives:all_to_all"
    ignore: {rank_size: MindSpore holds it equal to split_count}
    examples: [{init: {split_count: 1, split_dim: -1, concat_dim: 1}, args: [f32(2x3x4)]}]
  AlltoAllV:
    rewrite: "opweave.rewrites.system.collectives:all_to_all_uneven"
    examples: [{init: {block_size: 2}, args: [f32(6), [3], [3]]}]
  AlltoAllVC:
    rewrite: "opweave.rewrites.system.collectives:all_to_all_by_matrix"
    examples: [{init: {block_size: 2}, args: [f32(6), {list: [3]}]}]
  AllGatherV:
    rewrite: "opweave.rewrites.system.collectives:all_gather_uneven"
    ignore: {rank_size: there is a size for each rank, mean_flag: only the gradient uses it}
    examples: [{args: [f32(6), [6]]}]
  ReduceScatterV:
    rewrite: "opweave.rewrites.system.collectives:reduce_scatter_uneven"
    ignore: {rank_size: there is a size for each rank}
    examples: [{args: [f32(6), [6]]}]
  Reduce:
    rewrite: "opweave.rewrites.system.collectives:reduce"
    examples: [{init: {dest_rank: 0}, args: [f32(2x3)]}]
  CollectiveGather:
    rewrite: "opweave.rewrites.system.collectives:gather"
    ignore: {dest_rank: every rank gathers, rank_id: every rank gathers}
    examples: [{init: {dest_rank: 0}, args: [f32(2x3)]}]
  CollectiveScatter:
    rewrite: "opweave.rewrites.system.collectives:scatter"
    examples: [{args: [f32(2x3)]}]

  # The collectives behind `comm_func`, and those behind `mint.distributed`, which write to a tensor
  InnerCommAllReduce:
    op: HcomAllReduce
    input_attrs: {op_type: reduction, group: group}
    fixed_attrs: {fusion: 0}
    ignore: &waiting {async_op: a graph waits for a result where it reads it}
    examples: [{args: [f32(2x3), sum, hccl_world_group, false]}]
  InnerCommAllGather:
    op: HcomAllGather
    input_attrs: {rank_size: rank_size, group: group}
    ignore: *waiting
    examples: [{args: [f32(2x3), 1, hccl_world_group, false]}]
  InnerCommReduceScatter:
    op: HcomReduceScatter
    input_attrs: {rank_size: rank_size, op_type: reduction, group: group}
    ignore: *waiting
    examples: [{args: [f32(2x3), 1, sum, hccl_world_group, false]}]
  InnerCommAllToAllV:
    rewrite: "opweave.rewrites.system.collectives:all_to_all_uneven"
    inputs: {input: x, group: group, send_numel_list: sending, recv_numel_list: receiving}
    ignore: &counted
      <<: *waiting
      rank_size: there is a count for each rank
      split_sizes_empty: the counts are given either way
    examples: [{args: [f32(6), hccl_world_group, [6], [6], 1, false, false]}]
  InnerCommIsend:
    op: HcomSend
    input_attrs: {dst: dest_rank, group: group, tag: sr_tag}
    outputs: {0: {input: input}}
  InnerCommIrecv:
    op: HcomReceive
    input_attrs: {tag: sr_tag, src: src_rank, shape: shape, group: group, dtype: {to: dtype, convert: dtype}}
  DistCommAllReduce:
    op: HcomAllReduce
    input_attrs: {op_type: reduction, group: group}
    fixed_attrs: {fusion: 0}
    ignore: *waiting
    writes: input
    examples: [{args: [f32(2x3) parameter, sum, hccl_world_group, false]}]
  DistCommAllGatherIntoTensor:
    op: HcomAllGather
    inputs: {input: x}
    input_attrs: {rank_size: rank_size, group: group}
    outputs: {0: {from: y, reshape: true}}
    ignore: &overwritten {<<: *waiting, other: it is only written}
    writes: other
    examples: [{args: [f32(2x3) parameter, f32(2x3), 1, hccl_world_group, false]}]
  DistCommReduceScatterTensor:
    op: HcomReduceScatter
    inputs: {input: x}
    input_attrs: {rank_size: rank_size, op_type: reduction, group: group}
    outputs: {0: {from: y, reshape: true}}
    ignore: *overwritten
    writes: other
    examples: [{args: [f32(2x3) parameter, f32(2x3), 1, sum, hccl_world_group, false]}]
  DistCommAllToAllVSingle:
    rewrite: "opweave.rewrites.system.collectives:all_to_all_into"
    ignore: *counted
    writes: other
    examples: [{args: [f32(2x3) parameter, f32(6), hccl_world_group, [6], [6], 1, false, false]}]

  # Collectives fused with a matrix product
  AllGatherMatmul:
    op: AllGatherMatmul
    input_attrs: {group: group, world_size: rank_size, gather_index: gather_index, gather_output: is_gather_out,
      comm_turn: comm_turn, trans_input: is_trans_a, trans_x2: is_trans_b}
    torch: "(mm(input, x2), input)"
    examples:
      - args: {input: f16(4x8), x2: f16(8x6), group: hccl_world_group, world_size: 1}
      - torch: "(mm(input, t(x2)), input)"
        args: {input: f16(4x8), x2: f16(6x8), group: hccl_world_group, world_size: 1, bias: null, gather_index: 0,
          gather_output: true,
          comm_turn: 0, trans_input: false, trans_x2: true}
  MatmulReduceScatter:
    op: MatmulReduceScatter
    input_attrs:
      group: group
      world_size: rank_size
      reduce_op: {to: reduce_op, enum: [sum]}
      comm_turn: comm_turn
      trans_input: is_trans_a
      trans_x2: is_trans_b
    torch: mm(input, x2)
    examples:
      - args: {input: f16(4x8), x2: f16(8x6), group: hccl_world_group, world_size: 1}
      - torch: "mm(input, t(x2))"
        args: {input: f16(4x8), x2: f16(6x8), group: hccl_world_group, world_size: 1, reduce_op: sum, bias: null,
          comm_turn: 0, trans_input: false, trans_x2: true}
  MatMulAllReduce:
    op: MatmulAllReduce
    attrs: {group: group, op: reduce_op, transpose_a: is_trans_a, transpose_b: is_trans_b, comm_reuse: comm_turn}

  # Data queues
  GetNext:
    op: GetNext
    aliases: [DynamicGetNextAscend]
    attrs: {types: output_types, shapes: output_shapes, output_num: output_num, shared_name: channel_name}
    examples:
      - {init: {types: [{type: float32}, {type: int32}], shapes: [[2, 3], [2]], output_num: 2, shared_name: queue}}
  DynamicGetNextV2: {op: DynamicGetNextV2}
  GetNextFromQueue: {op: GetNextFromQueue}
  InitDataSetQueue: {op: InitData, attrs: {queue_name: channel_name}}
  QueueData: {op: QueueData}

  # Checks, logs and summaries
  Assert: {op: Assert}
  CheckNumerics: {op: CheckNumerics, fixed_attrs: {message: ""}, examples: [{args: [f32(2x3x4)]}]}
  Print: {op: Print}
  Format: {rewrite: "opweave.rewrites.system.text:formatted"}
  Debug: {op: Summary, inputs: {2: x}, ignore: {1: the tag only labels the record}}
  ScalarSummary:
    op: Summary
    aliases: [ImageSummary, TensorSummary, HistogramSummary]
    inputs: {value: x}
    ignore: {name: the tag only labels the record}
    when: {ENABLE_SECURITY: false}

  # MindSpore's host process reads these channels, and writes the files.
  TensorDump:
    op: OutfeedEnqueueOpV2
    inputs: {file: tensor_name, input_x: x}
    fixed_attrs: {channel_name: ms_tensor_dump}
    ignore: {input_output: it only picks the slice to dump when MindSpore shards a model}
  TensorReport:
    op: OutfeedEnqueueOpV2
    inputs: {file: tensor_name, input_x: x}
    fixed_attrs: {channel_name: ms_tensor_report}

  # Strings
  DecodeBase64: {op: DecodeBase64}
  StringFormat: {op: StringFormat}
  StringLength: {op: StringLength}
  StringUpper: {op: StringUpper}
  TfIdfVectorizer: {op: TfIdfVectorizer}

  # Python numbers that are known only at run time, as dynamic shapes and loops export them
  ScalarAdd:
    op: Add
    inputs: {x: {to: x1, cast: result}, y: {to: x2, cast: result}}
    examples:
      - {args: {x: {value: -7, dtype: int64, python: true}, y: {value: 2, dtype: int64, python: true}}}
      - {args: {x: {value: -7, dtype: int64, python: true}, y: 1.5}}
  ScalarSub:
    op: Sub
    inputs: {x: {to: x1, cast: result}, y: {to: x2, cast: result}}
    examples:
      - {args: {x: {value: -7, dtype: int64, python: true}, y: {value: 2, dtype: int64, python: true}}}
      - {args: {x: {value: -7, dtype: int64, python: true}, y: 1.5}}
  ScalarMul:
    op: Mul
    inputs: {x: {to: x1, cast: result}, y: {to: x2, cast: result}}
    examples:
      - {args: {x: {value: -7, dtype: int64, python: true}, y: {value: 2, dtype: int64, python: true}}}
      - {args: {x: {value: -7, dtype: int64, python: true}, y: 1.5}}
  ScalarDiv:
    op: RealDiv
    inputs: {x: {to: x1, cast: result}, y: {to: x2, cast: result}}
    examples:
      - {args: {x: {value: -7, dtype: int64, python: true}, y: {value: 2, dtype: int64, python: true}}}
      - {args: {x: {value: -7, dtype: int64, python: true}, y: 1.5}}
  ScalarFloorDiv:
    op: FloorDiv
    aliases: [ScalarFloordiv]
    inputs: {x: {to: x1, cast: common}, y: {to: x2, cast: common}}
    examples:
      - {args: {x: {value: -7, dtype: int64, python: true}, y: {value: 2, dtype: int64, python: true}}}
      - {args: {x: {value: -7, dtype: int64, python: true}, y: 1.5}}
  ScalarMod:
    op: FloorMod
    inputs: {x: {to: x1, cast: common}, y: {to: x2, cast: common}}
    examples:
      - {args: {x: {value: -7, dtype: int64, python: true}, y: {value: 2, dtype: int64, python: true}}}
      - {args: {x: {value: -7, dtype: int64, python: true}, y: 1.5}}
  ScalarPow:
    op: Pow
    inputs: {x: {to: x1, cast: result}, y: {to: x2, cast: result}}
    examples:
      - {args: {x: {value: -7, dtype: int64, python: true}, y: 3}}
      - {args: {x: {value: 2, dtype: int64, python: true}, y: -0.5}}
  ScalarMax:
    op: Maximum
    inputs: {x: {to: x1, cast: common}, y: {to: x2, cast: common}}
    examples: [{args: {x: {value: -7, dtype: int64, python: true}, y: {value: 2, dtype: int64, python: true}}}]
  ScalarMin:
    op: Minimum
    inputs: {x: {to: x1, cast: common}, y: {to: x2, cast: common}}
    examples: [{args: {x: {value: 2, dtype: int64, python: true}, y: {value: -7, dtype: int64, python: true}}}]
  ScalarLog: {op: Log, inputs: {x: {to: x, cast: result}}, examples: [{args: [{value: 2, dtype: int64, python: true}]}]}
  ScalarUadd: {op: Identity, examples: [{args: [{value: -7, dtype: int64, python: true}]}]}
  ScalarUsub:
    op: Neg
    inputs: {x: {to: x, cast: result}}
    examples: [{args: [{value: -7, dtype: int64, python: true}]}, {args: [{value: 2.5, python: true}]}]

  # Comparing such numbers. `is_` is as in `flag is False`.
  ScalarEq:
    op: Equal
    aliases: [scalar_eq]
    inputs: {x: {to: x1, cast: common}, y: {to: x2, cast: common}}
    examples:
      - {args: {x: {value: -7, dtype: int64, python: true}, y: {value: 2.5, python: true}}}
      - {args: {x: {value: 2, dtype: int64, python: true}, y: 2}}
  ScalarGe:
    op: GreaterEqual
    aliases: [scalar_ge]
    inputs: {x: {to: x1, cast: common}, y: {to: x2, cast: common}}
    examples:
      - {args: {x: {value: -7, dtype: int64, python: true}, y: {value: 2.5, python: true}}}
      - {args: {x: {value: 2, dtype: int64, python: true}, y: 2}}
  ScalarGt:
    op: Greater
    aliases: [scalar_gt]
    inputs: {x: {to: x1, cast: common}, y: {to: x2, cast: common}}
    examples:
      - {args: {x: {value: -7, dtype: int64, python: true}, y: {value: 2.5, python: true}}}
      - {args: {x: {value: 2, dtype: int64, python: true}, y: 2}}
  ScalarLe:
    op: LessEqual
    aliases: [scalar_le]
    inputs: {x: {to: x1, cast: common}, y: {to: x2, cast: common}}
    examples:
      - {args: {x: {value: -7, dtype: int64, python: true}, y: {value: 2.5, python: true}}}
      - {args: {x: {value: 2, dtype: int64, python: true}, y: 2}}
  ScalarLt:
    op: Less
    aliases: [scalar_lt]
    inputs: {x: {to: x1, cast: common}, y: {to: x2, cast: common}}
    examples:
      - {args: {x: {value: -7, dtype: int64, python: true}, y: {value: 2.5, python: true}}}
      - {args: {x: {value: 2, dtype: int64, python: true}, y: 2}}
  scalar_ne: {op: NotEqual, aliases: [bool_ne], inputs: {1: {to: x1, cast: common}, 2: {to: x2, cast: common}}}
  bool_eq: {op: Equal, inputs: {1: {to: x1, cast: bool}, 2: {to: x2, cast: bool}}}
  is_: {op: Equal, inputs: {1: {to: x1, cast: common}, 2: {to: x2, cast: common}}}
  is_not: {op: NotEqual, inputs: {1: {to: x1, cast: common}, 2: {to: x2, cast: common}}}

  # Their bits and truth values
  bit_and:
    op: BitwiseAnd
    inputs: {x: {to: x1, cast: result}, y: {to: x2, cast: result}}
    examples: [{args: {x: {value: -7, dtype: int64, python: true}, y: 13}}]
  bit_or:
    op: BitwiseOr
    inputs: {x: {to: x1, cast: result}, y: {to: x2, cast: result}}
    examples: [{args: {x: {value: -7, dtype: int64, python: true}, y: 12}}]
  bit_xor:
    op: BitwiseXor
    inputs: {1: {to: x1, cast: int64}, 2: {to: x2, cast: int64}}
    outputs: {0: {from: y, cast: true}}
  bit_left_shift: {op: LeftShift, inputs: {1: {to: x, cast: int64}, 2: {to: y, cast: int64}}}
  bit_right_shift: {op: RightShift, inputs: {1: {to: x, cast: int64}, 2: {to: y, cast: int64}}}
  bool_and: {op: LogicalAnd, inputs: {1: {to: x1, cast: bool}, 2: {to: x2, cast: bool}}}
  bool_or: {op: LogicalOr, inputs: {1: {to: x1, cast: bool}, 2: {to: x2, cast: bool}}}
  BoolNot:
    op: LogicalNot
    aliases: [bool_not]
    inputs: {x: {to: x, cast: bool}}
    examples: [{args: [{value: true, dtype: bool, python: true}]}]

  # GE holds a number as a rank-0 tensor and a tuple as a vector, so a conversion is at most a cast.
  ScalarBool:
    op: Identity
    inputs: {x: {to: x, cast: result}}
    examples: [{args: [{value: -7, dtype: int64, python: true}]}, {args: [{value: 0.0, python: true}]}]
  ScalarCast:
    op: Identity
    inputs: {input_x: {to: x, cast: result}}
    ignore: {input_y: "it is the result's dtype, to which the input is cast"}
    examples: [{args: {input_x: {value: 2.5, python: true}, input_y: {type: int64}}}]
  ScalarToTensor:
    op: Identity
    inputs: {input_x: {to: x, cast: result}}
    ignore: {dtype: "it is the result's dtype, to which the input is cast"}
    examples: [{args: {input_x: {value: -7, dtype: int64, python: true}, dtype: {type: float16}}}]
  ScalarToArray: {op: Identity, inputs: {1: {to: x, cast: result}}}
  TensorToScalar:
    op: Identity
    outputs: {0: {from: y, reshape: true}}
    examples: [{args: [f32()]}, {args: [i64(1) dynamic]}]
  array_to_scalar: {op: Identity, outputs: {0: {from: y, reshape: true}}}
  TensorToTuple: {op: Identity, at_least_1d: [input_tensor], examples: [{args: [i64(3)]}, {args: [f32(3) dynamic]}]}
  TensorToList: {op: Identity, at_least_1d: [input_tensor], examples: [{args: [i64(3)]}, {args: [f32(3) dynamic]}]}
  TupleToTensor:
    op: Identity
    inputs: {input_tuple: {to: x, cast: result}}
    ignore: {dtype: "it is the result's dtype, to which the input is cast"}
    examples:
      - {args: {input_tuple: {value: [5, 3, 8, 3], dtype: int64, python: true}, dtype: {type: float32}}}
      - {args: {input_tuple: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, dtype: {type: int32}}}
  ListToTensor:
    op: Identity
    inputs: {input_list: {to: x, cast: result}}
    ignore: {dtype: "it is the result's dtype, to which the input is cast"}
    examples:
      - {args: {input_list: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, dtype: {type: int32}}}
  TupleToArray: {op: Identity, inputs: {input_x: {to: x, cast: result}}}
  TupleToList: {op: Identity}
  ListToTuple: {op: Identity}

  # Tuples and lists of such numbers: measuring and building
  sequence_len:
    rewrite: "opweave.rewrites.system.tuples:length"
    examples: [{args: [{value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}]}]
  array_len: {rewrite: "opweave.rewrites.system.tuples:row_count"}
  shape_mul:
    rewrite: "opweave.rewrites.system.tuples:element_count"
    examples:
      - {args: [{value: [5, 3, 8, 3], dtype: int64, python: true}]}
      - {args: [{value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}]}
  ShapeMulGrad:
    rewrite: "opweave.rewrites.system.tuples:element_count_gradient"
    examples: [{args: [{value: [5, 3, 8, 2], dtype: int64, python: true, dynamic: true}, 7]}]
  make_range:
    rewrite: "opweave.rewrites.system.tuples:integer_range"
    examples:
      - {args: [{value: 2, dtype: int64, python: true}]}
      - {args: {start: {value: -7, dtype: int64, python: true}, limit: {value: 2, dtype: int64, python: true}}}
      - args: {start: {value: 2, dtype: int64, python: true}, limit: {value: -7, dtype: int64, python: true}, delta: -4}
  SequenceAdd:
    rewrite: "opweave.rewrites.system.tuples:concatenate"
    examples:
      - {args: {input_1: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, input_2: [1, 2]}}
      - args: {input_1: {value: [5, 3, 8, 3], dtype: int64, python: true},
          input_2: {value: [5, 3], dtype: int64, python: true, dynamic: true}}
  SequenceAddOffset:
    rewrite: "opweave.rewrites.system.tuples:concatenation_offsets"
    ignore: {shape_1: nothing comes after the second tuple}
    examples:
      - args: {shape_0: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true},
          shape_1: {value: [5, 3], dtype: int64, python: true, dynamic: true}}
  SequenceMul:
    rewrite: "opweave.rewrites.system.tuples:repeat"
    examples:
      - {args: {sequence: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, scalar: 2}}
      - {args: {sequence: [1, 4], scalar: {value: 2, dtype: int64, python: true}}}
  SequenceSlice:
    rewrite: "opweave.rewrites.system.tuples:sliced"
    examples:
      - {args: {seq: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, start: 1, stop: -1, step: 1}}
      - args: {seq: {value: [5, 3, 8, 3], dtype: int64, python: true}, start: {value: -7, dtype: int64, python: true},
          stop: 9, step: {value: 2, dtype: int64, python: true}}
      - args: {seq: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true},
          start: {value: 2, dtype: int64, python: true}, stop: 0, step: -1}
  ListAppend:
    rewrite: "opweave.rewrites.system.tuples:append"
    examples:
      - args: {input_data: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true},
          target: {value: -7, dtype: int64, python: true}}
  ListInsert:
    rewrite: "opweave.rewrites.system.tuples:insert"
    examples:
      - args: {input_data: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, index: -1,
          target: {value: -7, dtype: int64, python: true}}
      - args: {input_data: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true},
          index: {value: 2, dtype: int64, python: true}, target: 6}
  ListAppendAndInsertGrad:
    rewrite: "opweave.rewrites.system.tuples:remove_at"
    examples:
      - {args: {input_data: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, index: -1}}
      - args: {input_data: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true},
          index: {value: 2, dtype: int64, python: true}}
  list_setitem: {rewrite: "opweave.rewrites.system.tuple_updates:with_item", aliases: [tuple_setitem]}
  SequenceSliceSetItem:
    rewrite: "opweave.rewrites.system.tuple_updates:with_slice"
    examples:
      - args: {seq: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true},
          target: {value: [1, 2, 4], dtype: int64, python: true, dynamic: true},
          start: {value: 1, dtype: int64, python: true}, stop: 3, step: 1}
      - args: {seq: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true},
          target: {value: [1, 2], dtype: int64, python: true, dynamic: true},
          start: {value: 1, dtype: int64, python: true}, stop: 4, step: 2}
  SequenceSliceGrad:
    rewrite: "opweave.rewrites.system.tuple_updates:slice_gradient"
    examples:
      - args: {dy: {value: [1, 2], dtype: int64, python: true, dynamic: true},
          x: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, start: 1, stop: 3, step: 1}
      - args: {dy: {value: [1, 2], dtype: int64, python: true, dynamic: true},
          x: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, start: 0, stop: 3, step: 2}
  SequenceStack:
    op: Pack
    ignore: {num: it is the number of inputs}
    examples: [{init: {axis: 1}, args: [[f32(2x3), f32(2x3), f32(2x3)]]}]
  SequenceConcat:
    op: Concat
    inputs: {x: x, axis: concat_dim}
    torch: cat(x, axis)
    examples: [{init: {axis: 1}, args: [[f32(2x3), f32(2x1)]]}]
  tuple_reversed: {rewrite: "opweave.rewrites.system.tuples:reverse"}

  # Searching and reducing them
  InSequence:
    rewrite: "opweave.rewrites.system.tuples:contains"
    examples:
      - {args: {element: 8, input_data: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}}}
      - {args: {element: {value: 2, dtype: int64, python: true}, input_data: [1, 3]}}
  SequenceCount:
    rewrite: "opweave.rewrites.system.tuples:count"
    examples: [{args: {sequence: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, target: 3}}]
  SequenceIndex:
    rewrite: "opweave.rewrites.system.tuples:index_of"
    examples:
      - args: {sequence: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, target: 3, start: 0, end: 4}
      - args: {sequence: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, target: 3,
          start: {value: 2, dtype: int64, python: true}, end: 4}
  SequenceMax:
    op: ReduceMax
    attrs: {}
    fixed_inputs: {axes: [0]}
    examples: [{args: [{value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}]}]
  SequenceMin:
    op: ReduceMin
    attrs: {}
    fixed_inputs: {axes: [0]}
    examples: [{args: [{value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}]}]
  SequenceAddN:
    op: ReduceSum
    attrs: {}
    fixed_inputs: {axes: [0]}
    examples: [{args: [{value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}]}]
  SequenceZerosLike:
    op: ZerosLike
    examples: [{args: [{value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}]}]

  # Comparing them
  tuple_equal:
    rewrite: "opweave.rewrites.system.tuples:equal"
    examples:
      - args: {x: {value: [5, 3], dtype: int64, python: true, dynamic: true},
          y: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}}
      - {args: {x: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, y: [5, 3, 8, 3]}}
      - {args: {x: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, y: [5, 2, 9, 9, 9]}}
  tuple_lt:
    rewrite: "opweave.rewrites.system.tuples:less"
    examples:
      - args: {input_0: {value: [5, 3], dtype: int64, python: true, dynamic: true},
          input_1: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}}
      - {args: {input_0: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, input_1: [5, 3, 8, 3]}}
      - {args: {input_0: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, input_1: [5, 2, 9, 9, 9]}}
  tuple_le:
    rewrite: "opweave.rewrites.system.tuples:less_equal"
    examples:
      - args: {input_0: {value: [5, 3], dtype: int64, python: true, dynamic: true},
          input_1: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}}
      - {args: {input_0: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, input_1: [5, 3, 8, 3]}}
      - {args: {input_0: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, input_1: [5, 2, 9, 9, 9]}}
  tuple_greater_than:
    rewrite: "opweave.rewrites.system.tuples:greater"
    examples:
      - args: {input_0: {value: [5, 3], dtype: int64, python: true, dynamic: true},
          input_1: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}}
      - {args: {input_0: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, input_1: [5, 3, 8, 3]}}
      - {args: {input_0: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, input_1: [5, 2, 9, 9, 9]}}
  tuple_greater_equal:
    rewrite: "opweave.rewrites.system.tuples:greater_equal"
    examples:
      - args: {input_0: {value: [5, 3], dtype: int64, python: true, dynamic: true},
          input_1: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}}
      - {args: {input_0: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, input_1: [5, 3, 8, 3]}}
      - {args: {input_0: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}, input_1: [5, 2, 9, 9, 9]}}
  list_equal:
    rewrite: "opweave.rewrites.system.tuples:equal"
    examples:
      - args: {x: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true},
          y: {value: [5, 3], dtype: int64, python: true, dynamic: true}}
  list_lt:
    rewrite: "opweave.rewrites.system.tuples:less"
    examples:
      - args: {input_0: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true},
          input_1: {value: [5, 3], dtype: int64, python: true, dynamic: true}}
  list_le:
    rewrite: "opweave.rewrites.system.tuples:less_equal"
    examples:
      - args: {input_0: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true},
          input_1: {value: [5, 3], dtype: int64, python: true, dynamic: true}}
  list_greater_than:
    rewrite: "opweave.rewrites.system.tuples:greater"
    examples:
      - args: {input_0: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true},
          input_1: {value: [5, 3], dtype: int64, python: true, dynamic: true}}
  list_greater_equal:
    rewrite: "opweave.rewrites.system.tuples:greater_equal"
    examples:
      - args: {input_0: {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true},
          input_1: {value: [5, 3], dtype: int64, python: true, dynamic: true}}

  # The sizes that a gradient needs when shapes are dynamic
  ShapeCalc:
    rewrite: "opweave.rewrites.system.shape_calc:shape_calc"
    ignore:
      only_depend_shape: the functor decides which inputs count by shape alone
      input_is_dynamic_shape: a note for MindSpore's own kernels
      input_real_tuple: a note for MindSpore's own kernels
      output_real_tuple: a note for MindSpore's own kernels
      calc_result: "a copy of the result, where MindSpore has worked it out"
