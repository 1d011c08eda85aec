# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  BroadcastTo:
    rewrite: "opweave.lowering.rewrites.reshaping:broadcast_to"
    aliases: [BroadcastToD]
    examples: [{init: {shape: [2, 3, 4]}, args: [{shape: [3, 1]}]}, {init: {shape: [2, -1, 4]}, args: [{shape: [3, 1]}]}]
  DynamicBroadcastTo:
    op: BroadcastTo
    examples: [{args: [{shape: [3, 1]}, {value: [2, 3, 4], dtype: int64}]}]
  Diag: {op: Diag, aliases: [DiagD], examples: [{args: [{shape: [2, 3]}]}]}
  Fill:
    op: Fill
    inputs: {2: dims, 3: {to: value, cast: result}}
    ignore: {1: the value is cast to the result's dtype}
  FillV2:
    op: Fill
    aliases: [FillV1]
    examples: [{args: [[2, 3], {shape: []}]}, {args: [{value: [3, 2], dtype: int64}, {value: 7, dtype: int32}]}]

  Pad:
    op: Pad
    aliases: [PadD]
    inputs: {1: x, 2: paddings}
    attr_inputs: {paddings: paddings}
    examples: [{init: {paddings: [[1, 2], [0, 3]]}, args: [{shape: [2, 3]}]}]
  PadV2: {op: PadV2}
  PadV3:
    rewrite: "opweave.lowering.rewrites.padding:pad"
    examples:
      - args: [&image {shape: [1, 2, 4, 5]}, [1, 2, 0, 3], {value: 1.5}]
      - args: [*image, [-1, -2, 0, -1], {value: 0}]
      - {init: {mode: reflect, paddings_contiguous: false}, args: [*image, [1, 2, 0, 3], null]}
      - {init: {mode: edge}, args: [*image, {value: [1, 2, 0, 3], dtype: int64}, null]}
      - {init: {mode: circular}, args: [*image, [1, 2, 0, 3], null]}
      - {init: {mode: circular}, args: [*image, [-1, 2, 1, -1], null]}
  PadV3Grad:
    rewrite: "opweave.lowering.rewrites.padding:pad_grad"
    examples:
      - args: [&padded_image {shape: [1, 2, 7, 8]}, [1, 2, 0, 3]]
      - {init: {mode: edge, paddings_contiguous: false}, args: [*padded_image, [1, -2, 0, 3]]}
      - {init: {mode: circular}, args: [*padded_image, [1, 2, 0, 3]]}
  ConstantPadND:
    rewrite: "opweave.lowering.rewrites.padding:pad"
    extra_attrs: {mode: constant}
    examples: [{args: [*image, [1, 2, 0, 3], 1.5]}, {args: [*image, [1, -2, 0, 3], 1.5]}]
  ReflectionPad1D:
    rewrite: "opweave.lowering.rewrites.padding:pad"
    extra_attrs: {mode: reflect}
    examples: [{args: [&line {shape: [2, 3, 4]}, [1, 2]]}]
  ReflectionPad1DGrad:
    rewrite: "opweave.lowering.rewrites.padding:pad_grad"
    extra_attrs: {mode: reflect}
    ignore: &shape_only {2: the gradient and the pads give its shape}
    examples: [{args: [&padded_line {shape: [2, 3, 7]}, *line, [1, 2]]}]
  ReflectionPad2D:
    rewrite: "opweave.lowering.rewrites.padding:pad"
    extra_attrs: {mode: reflect}
    examples: [{args: [*image, [1, 2, 0, 3]]}]
  ReflectionPad2DGrad:
    rewrite: "opweave.lowering.rewrites.padding:pad_grad"
    extra_attrs: {mode: reflect}
    ignore: *shape_only
    examples: [{args: [*padded_image, *image, [1, 2, 0, 3]]}]
  ReflectionPad3D:
    rewrite: "opweave.lowering.rewrites.padding:pad"
    extra_attrs: {mode: reflect}
    examples: [{args: [&volume {shape: [1, 2, 3, 4, 5]}, [1, 2, 0, 3, 2, 1]]}]
  ReflectionPad3DGrad:
    rewrite: "opweave.lowering.rewrites.padding:pad_grad"
    extra_attrs: {mode: reflect}
    ignore: *shape_only
    examples: [{args: [&padded_volume {shape: [1, 2, 6, 7, 8]}, *volume, [1, 2, 0, 3, 2, 1]]}]
  ReplicationPad1D:
    rewrite: "opweave.lowering.rewrites.padding:pad"
    extra_attrs: {mode: edge}
    examples: [{args: [*line, [1, 2]]}]
  ReplicationPad1DGrad:
    rewrite: "opweave.lowering.rewrites.padding:pad_grad"
    extra_attrs: {mode: edge}
    ignore: *shape_only
    examples: [{args: [*padded_line, *line, [1, 2]]}]
  ReplicationPad2D:
    rewrite: "opweave.lowering.rewrites.padding:pad"
    extra_attrs: {mode: edge}
    examples: [{args: [*image, [1, 2, 0, 3]]}]
  ReplicationPad2DGrad:
    rewrite: "opweave.lowering.rewrites.padding:pad_grad"
    extra_attrs: {mode: edge}
    ignore: *shape_only
    examples: [{args: [*padded_image, *image, [1, 2, 0, 3]]}]
  ReplicationPad3D:
    rewrite: "opweave.lowering.rewrites.padding:pad"
    extra_attrs: {mode: edge}
    examples: [{args: [*volume, [1, 2, 0, 3, 2, 1]]}]
  ReplicationPad3DGrad:
    rewrite: "opweave.lowering.rewrites.padding:pad_grad"
    extra_attrs: {mode: edge}
    ignore: *shape_only
    examples: [{args: [*padded_volume, *volume, [1, 2, 0, 3, 2, 1]]}]
