version: 1
ops:
  StoredSum:
    inputs: {a: floating, b: floating, rest: {dtypes: any, dynamic: true}}
    attrs: {alpha: float, beta: {type: float, default: 1.0}}
    outputs: {y: floating}
adapters:
  WeightedSum:
    op: StoredSum
    inputs: {1: a, 2: {to: b, cast: result}}
    ignore: {note: it is only a label}
    examples: [{init: {alpha: 2.0, beta: 3.0}, args: [{shape: [2]}, {shape: [2]}]}]
