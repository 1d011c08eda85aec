# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  Add: {op: Add, aliases: [TensorAdd]}
  AddN: {op: AddN, ignore: {n: it is the number of inputs}}
  Assign: {op: Assign, inputs: {1: ref, 2: {to: value, cast: result}}}
  AssignAdd: {op: AssignAdd, inputs: {1: ref, 2: {to: value, cast: result}}}
  AssignSub: {op: AssignSub, inputs: {1: var, 2: {to: value, cast: result}}}
  Cast:
    op: Cast
    input_attrs: {2: {to: dst_type, convert: dtype}}
    ignore: {SrcT: it is the input's dtype, DstT: it repeats input 2}
  Greater: {op: Greater}
  Less: {op: Less}
  Mul: {op: Mul}
  Muls: {op: Mul, inputs: {1: {to: x1, cast: result}, 2: {to: x2, cast: result}}}
  PowTensorScalar: {op: Pow, inputs: {1: {to: x1, cast: result}, 2: {to: x2, cast: result}}}
  RealDiv: {op: RealDiv}
  Square: {op: Square}
  Sub: {op: Sub}
  InplaceAddExt:
    rewrite: "opweave.lowering.rewrites.arithmetic:add"
    aliases: [InplaceAddsExt]
    writes: 1
  LessScalar: {op: Less, inputs: {1: {to: x1, cast: common}, 2: {to: x2, cast: common}}}
  ScalarAdd: {op: Add, inputs: {1: {to: x1, cast: result}, 2: {to: x2, cast: result}}}
  ScalarToTensor:
    op: Identity
    inputs: {1: {to: x, cast: result}}
    ignore: {2: "it is the result's dtype, to which the input is cast"}
