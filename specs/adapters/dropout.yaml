# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  Dropout:
    rewrite: "opweave.lowering.rewrites.dropout:dropout"
    examples:
      - {init: {keep_prob: 0.75, Seed0: 3, Seed1: 5}, args: [&x {shape: [20, 30]}]}
      - {init: {keep_prob: 1.0}, args: [&small {shape: [2, 3]}]}
  DropoutGrad:
    rewrite: "opweave.lowering.rewrites.dropout:dropout_grad"
    examples: [{init: {keep_prob: 0.75}, args: [*small, {value: [[1, 0, 1], [0, 1, 1]]}]}]
  DropoutExt:
    rewrite: "opweave.lowering.rewrites.dropout:dropout_ext"
    examples: [{args: [*x, 0.25, &seed {value: 3, dtype: int64}, &offset {value: 12, dtype: int64}]}]
  DropoutGenMaskExt:
    rewrite: "opweave.lowering.rewrites.dropout:stateless_mask"
    ignore: {5: it is the dtype in which a device kernel holds the probability}
    examples: [{args: [[20, 30], 0.25, *seed, *offset, {type: float32}]}]
  DropoutDoMaskExt:
    rewrite: "opweave.lowering.rewrites.dropout:apply_mask"
    examples: &masked [{args: [*x, &bits {shape: [80], dtype: uint8, range: [0, 256]}, 0.25]}]
  DropoutGradExt: {rewrite: "opweave.lowering.rewrites.dropout:apply_mask", examples: *masked}
  DropoutDoMask:
    op: DropOutDoMask
    aliases: [DropOutDoMask]
    inputs: &keep {1: x, 2: mask, 3: {to: keep_prob, cast: result}}
  DropOutDoMaskV3: {op: DropOutDoMaskV3, inputs: *keep}
  DropOutDoMaskV3D: {op: DropOutDoMaskV3D, input_attrs: {3: keep_prob}}
