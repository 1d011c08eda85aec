# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  ReduceMean:
    op: ReduceMean
    inputs: {1: x, 2: {to: axes, convert: all_axes}}
    input_attrs: {3: keep_dims}
  ReduceSum: {rewrite: "opweave.lowering.rewrites.reduce:reduce_sum"}
  SumExt:
    op: ReduceSum
    inputs: {1: {to: x, cast: result}, 2: {to: axes, convert: all_axes}}
    input_attrs: {3: keep_dims}
    ignore: {4: "it is the result's dtype, to which the input is cast"}
