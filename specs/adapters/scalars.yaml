# yaml-language-server: $schema=../schema.json
# Python numbers and tuples that are known only at run time, as dynamic shapes and loops export them.
version: 1
x-inputs:
  - &to_result {1: {to: x1, cast: result}, 2: {to: x2, cast: result}}
  - &to_common {1: {to: x1, cast: common}, 2: {to: x2, cast: common}}
  - &converted {1: {to: x, cast: result}}
x-arguments:
  - &int {value: -7, dtype: int64, python: true}
  - &small {value: 2, dtype: int64, python: true}
  - &float {value: 2.5, python: true}
  - &tuple {value: [5, 3, 8, 3], dtype: int64, python: true}
  - &any {value: [5, 3, 8, 3], dtype: int64, python: true, dynamic: true}
  - &short {value: [5, 3], dtype: int64, python: true, dynamic: true}
x-examples:
  - &numbers [{args: [*int, *small]}, {args: [*int, 1.5]}]
  - &ordered [{args: [*int, *float]}, {args: [*small, 2]}]
  - &tuples [{args: [*short, *any]}, {args: [*any, [5, 3, 8, 3]]}, {args: [*any, [5, 2, 9, 9, 9]]}]
adapters:
  ScalarAdd: {op: Add, inputs: *to_result, examples: *numbers}
  ScalarSub: {op: Sub, inputs: *to_result, examples: *numbers}
  ScalarMul: {op: Mul, inputs: *to_result, examples: *numbers}
  ScalarDiv: {op: RealDiv, inputs: *to_result, examples: *numbers}
  ScalarFloorDiv: {op: FloorDiv, aliases: [ScalarFloordiv], inputs: *to_common, examples: *numbers}
  ScalarMod: {op: FloorMod, inputs: *to_common, examples: *numbers}
  ScalarPow: {op: Pow, inputs: *to_result, examples: [{args: [*int, 3]}, {args: [*small, -0.5]}]}
  ScalarMax: {op: Maximum, inputs: *to_common, examples: [{args: [*int, *small]}]}
  ScalarMin: {op: Minimum, inputs: *to_common, examples: [{args: [*small, *int]}]}
  ScalarLog: {op: Log, inputs: *converted, examples: [{args: [*small]}]}
  ScalarUadd: {op: Identity, examples: [{args: [*int]}]}
  ScalarUsub: {op: Neg, inputs: *converted, examples: [{args: [*int]}, {args: [*float]}]}
  ScalarEq: {op: Equal, aliases: [scalar_eq], inputs: *to_common, examples: *ordered}
  ScalarGe: {op: GreaterEqual, aliases: [scalar_ge], inputs: *to_common, examples: *ordered}
  ScalarGt: {op: Greater, aliases: [scalar_gt], inputs: *to_common, examples: *ordered}
  ScalarLe: {op: LessEqual, aliases: [scalar_le], inputs: *to_common, examples: *ordered}
  ScalarLt: {op: Less, aliases: [scalar_lt], inputs: *to_common, examples: *ordered}
  # As in `flag is False`.
  is_: {op: Equal, inputs: *to_common}
  is_not: {op: NotEqual, inputs: *to_common}
  bit_and: {op: BitwiseAnd, inputs: *to_result, examples: [{args: [*int, 13]}]}
  bit_or: {op: BitwiseOr, inputs: *to_result, examples: [{args: [*int, 12]}]}
  BoolNot:
    op: LogicalNot
    aliases: [bool_not]
    inputs: {1: {to: x, cast: bool}}
    examples: [{args: [{value: true, dtype: bool, python: true}]}]

  # GE holds a number as a rank-0 tensor and a tuple as a vector, so a conversion is at most a cast.
  ScalarBool: {op: Identity, inputs: *converted, examples: [{args: [*int]}, {args: [{value: 0.0, python: true}]}]}
  ScalarCast: &conversion
    op: Identity
    inputs: *converted
    ignore: {2: "it is the result's dtype, to which the input is cast"}
    examples: [{args: [*float, {type: int64}]}]
  ScalarToTensor: {<<: *conversion, examples: [{args: [*int, {type: float16}]}]}
  ScalarToArray: {op: Identity, inputs: *converted}
  TensorToScalar:
    op: Identity
    outputs: {0: {from: y, reshape: true}}
    examples: [{args: [{shape: []}]}, {args: [{shape: [1], dtype: int64, dynamic: true}]}]
  TensorToTuple:
    op: Identity
    at_least_1d: [1]
    examples: &vectors [{args: [{shape: [3], dtype: int64}]}, {args: [{shape: [3], dynamic: true}]}]
  TensorToList: {op: Identity, at_least_1d: [1], examples: *vectors}
  TupleToTensor: {<<: *conversion, examples: [{args: [*tuple, {type: float32}]}, {args: [*any, {type: int32}]}]}
  ListToTensor: {<<: *conversion, examples: [{args: [*any, {type: int32}]}]}
  TupleToArray: {op: Identity, inputs: *converted}
  TupleToList: {op: Identity}
  ListToTuple: {op: Identity}

  sequence_len: {rewrite: "opweave.lowering.rewrites.tuples:length", examples: [{args: [*any]}]}
  shape_mul: {rewrite: "opweave.lowering.rewrites.tuples:element_count", examples: [{args: [*tuple]}, {args: [*any]}]}
  make_range:
    rewrite: "opweave.lowering.rewrites.tuples:integer_range"
    examples: [{args: [*small]}, {args: [*int, *small]}, {args: [*small, *int, -4]}]
  SequenceAdd:
    rewrite: "opweave.lowering.rewrites.tuples:concatenate"
    examples: [{args: [*any, [1, 2]]}, {args: [*tuple, *short]}]
  SequenceAddOffset:
    rewrite: "opweave.lowering.rewrites.tuples:concatenation_offsets"
    ignore: {2: nothing comes after the second tuple}
    examples: [{args: [*any, *short]}]
  SequenceMul: {rewrite: "opweave.lowering.rewrites.tuples:repeat", examples: [{args: [*any, 2]}, {args: [[1, 4], *small]}]}
  SequenceSlice:
    rewrite: "opweave.lowering.rewrites.tuples:sliced"
    examples: [{args: [*any, 1, -1, 1]}, {args: [*tuple, *int, 9, *small]}, {args: [*any, *small, 0, -1]}]
  ListAppend: {rewrite: "opweave.lowering.rewrites.tuples:append", examples: [{args: [*any, *int]}]}
  ListInsert:
    rewrite: "opweave.lowering.rewrites.tuples:insert"
    examples: [{args: [*any, -1, *int]}, {args: [*any, *small, 6]}]
  ListAppendAndInsertGrad:
    rewrite: "opweave.lowering.rewrites.tuples:remove_at"
    examples: [{args: [*any, -1]}, {args: [*any, *small]}]
  InSequence: {rewrite: "opweave.lowering.rewrites.tuples:contains", examples: [{args: [8, *any]}, {args: [*small, [1, 3]]}]}
  SequenceCount: {rewrite: "opweave.lowering.rewrites.tuples:count", examples: [{args: [*any, 3]}]}
  SequenceIndex:
    rewrite: "opweave.lowering.rewrites.tuples:index_of"
    examples: [{args: [*any, 3, 0, 4]}, {args: [*any, 3, *small, 4]}]
  SequenceMax: {op: ReduceMax, fixed_inputs: &first {axes: [0]}, attrs: {}, examples: [{args: [*any]}]}
  SequenceMin: {op: ReduceMin, fixed_inputs: *first, attrs: {}, examples: [{args: [*any]}]}
  SequenceAddN: {op: ReduceSum, fixed_inputs: *first, attrs: {}, examples: [{args: [*any]}]}
  SequenceZerosLike: {op: ZerosLike, examples: [{args: [*any]}]}
  tuple_equal: {rewrite: "opweave.lowering.rewrites.tuples:equal", examples: *tuples}
  tuple_lt: {rewrite: "opweave.lowering.rewrites.tuples:less", examples: *tuples}
  tuple_le: {rewrite: "opweave.lowering.rewrites.tuples:less_equal", examples: *tuples}
  tuple_greater_than: {rewrite: "opweave.lowering.rewrites.tuples:greater", examples: *tuples}
  tuple_greater_equal: {rewrite: "opweave.lowering.rewrites.tuples:greater_equal", examples: *tuples}
  list_equal: {rewrite: "opweave.lowering.rewrites.tuples:equal", examples: &lists [{args: [*any, *short]}]}
  list_lt: {rewrite: "opweave.lowering.rewrites.tuples:less", examples: *lists}
  list_le: {rewrite: "opweave.lowering.rewrites.tuples:less_equal", examples: *lists}
  list_greater_than: {rewrite: "opweave.lowering.rewrites.tuples:greater", examples: *lists}
  list_greater_equal: {rewrite: "opweave.lowering.rewrites.tuples:greater_equal", examples: *lists}

  ShapeCalc:
    rewrite: "opweave.lowering.rewrites.shape_calc:shape_calc"
    ignore:
      only_depend_shape: the functor decides which inputs count by shape alone
      input_is_dynamic_shape: &note a note for MindSpore's own kernels
      input_real_tuple: *note
      output_real_tuple: *note
      calc_result: a copy of the result, where MindSpore has worked it out
