# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Constant tensors. Where MindSpore leaves the memory as it finds it, GE's holds zeros.
  Empty:
    <<: &zeros {op: Fill, attr_inputs: {value: {to: value, cast: result}}, extra_attrs: {value: 0}}
    ignore: {2: &typed the file records the dtype of the result, 3: &placed it only says where the memory is, 4: *placed}
    examples: [{args: [[2, 3], {type: float16}]}]
  EmptyLike:
    <<: &zeros_like {op: ZerosLike, inputs: {1: {to: x, cast: result}}}
    ignore: {2: *typed, 3: *placed, 4: *placed}
    examples: &like [{args: [&x {shape: [2, 3]}, {type: int32}]}]
  FillScalar:
    <<: &fill {op: Fill, inputs: {1: dims, 2: {to: value, cast: result}}, ignore: {3: *typed}}
    examples: [{args: [[2, 3], 2.5, {type: float16}]}]
  FillTensor: {<<: *fill, examples: [{args: [[2, 3], {value: 2.5}, {type: int32}]}]}
  Fills: {rewrite: "opweave.lowering.rewrites.creation:full_like", examples: [{args: [*x, {value: 2.5}]}]}
  FullLike:
    rewrite: "opweave.lowering.rewrites.creation:full_like"
    ignore: {3: *typed}
    examples: [{args: [*x, 7, {type: int64}]}]
  NewEmpty: {<<: *zeros, ignore: {1: *typed, 3: *typed, 4: *placed}, examples: &new [{args: [*x, [4, 2], {type: int32}]}]}
  NewFull:
    op: Fill
    inputs: {2: dims, 3: {to: value, cast: result}}
    ignore: {1: *typed, 4: *typed}
    examples: [{args: [*x, [4, 2], 7]}]
  NewOnes: {<<: *zeros, extra_attrs: {value: 1}, ignore: {1: *typed, 3: *typed}, examples: *new}
  NewZeros: {<<: *zeros, ignore: {1: *typed, 3: *typed}, examples: *new}
  Ones:
    <<: *zeros
    extra_attrs: {value: 1}
    ignore: {2: *typed}
    examples: &sized [{args: [{value: [2, 3], dtype: int64}, {type: int32}]}]
  OnesLikeExt: {<<: *zeros_like, op: OnesLike, ignore: {2: *typed}, examples: *like}
  Zeros: {<<: *zeros, ignore: {2: *typed}, examples: *sized}
  ZerosLikeExt: {<<: *zeros_like, ignore: {2: *typed}, examples: *like}

  # Filling in place
  InplaceFillDiagonal:
    op: FillDiagonal
    input_attrs: {2: fill_value, 3: wrap}
    writes: 1
    examples: [{args: [{shape: [5, 2], parameter: true}, 2.5, true]}]
  InplaceFillScalar:
    rewrite: "opweave.lowering.rewrites.creation:full_like"
    writes: 1
    examples: [{args: [&target {shape: [2, 3], parameter: true}, 7]}]
  InplaceFillTensor:
    rewrite: "opweave.lowering.rewrites.creation:full_like"
    writes: 1
    examples: [{args: [*target, {value: 2.5}]}]
  InplaceZero: {op: ZerosLike, writes: 1, examples: [{args: [*target]}]}

  # Ranges and encodings
  Arange:
    rewrite: "opweave.lowering.rewrites.creation:arange"
    ignore: {4: *typed}
    examples: [{args: [{value: 9, dtype: int64}, {value: -2, dtype: int64}, {value: -3, dtype: int64}, {type: float32}]}]
  LinSpaceExt:
    rewrite: "opweave.lowering.rewrites.creation:linspace"
    ignore: {4: *typed}
    examples: [{args: [{value: -1.0}, {value: 2.5}, 6]}]
  OneHotExt:
    rewrite: "opweave.lowering.rewrites.creation:one_hot"
    examples:
      - init: {axis: -1}
        args: [&classes {value: [[2, 0], [1, 3]], dtype: int64}, 5, {value: 7, dtype: int64}, {value: -1, dtype: int64}]
      - {call: mint.nn.functional.one_hot, args: [*classes]}
  SequenceMask: {rewrite: "opweave.lowering.rewrites.creation:sequence_mask", examples: [{args: [*classes, 5]}]}
