version: 1
primitives:
  WeightedSum: {inputs: {x: tensor, y: tensor}, attrs: [alpha, beta], defaults: {beta: 1.0}}
  StoredUnmapped: {inputs: [first, second]}
ops:
  StoredSum:
    inputs: {a: floating, b: floating}
    attrs: {alpha: float, beta: {type: float, default: 1.0}}
    undeclared_attrs: {padding: str}
    outputs: {y: floating}
    elementwise: true
    traits: [sum]
adapters:
  WeightedSum:
    cases:
      - {if: {alpha: 1.0, beta: 1.0}, op: Add}
      - {if: {x: {dtype: floating, rank: 2}}, op: StoredSum, inputs: {x: a, y: {to: b, cast: result}}}
    at_least_1d: [x]
    examples: [{init: {alpha: 2.0, beta: 3.0}, args: {x: f32(2x3), y: f32(2x3)}}]
