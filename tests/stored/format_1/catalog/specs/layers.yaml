# Records of the release's catalog, as a user's edited copy has them.
version: 1
ops:
  Erf: {inputs: {x: float16}, outputs: {y: float16}}  # edited
  Conv2D:
    inputs:
      x: [float16, bfloat16, float32, int8]
      filter: [float16, bfloat16, float32, int8]
      bias: {dtypes: [float16, float32, int32], optional: true}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NHWC}
      offset_x: {type: int, default: 0}
    outputs: {y: [float16, bfloat16, float32, int32]}
adapters:
  Conv2D:
    op: Conv2D
    inputs: {1: x, 2: filter, 3: bias}
    attrs:
      stride: {to: strides, convert: window}
      dilation: {to: dilations, convert: window}
      pad_list: pads
      pad_mode: {to: padding, convert: padding}
      group: groups
      format: data_format
    extra_attrs: {pad_list: [0, 0, 0, 0]}
    require: {mode: 1}
    ignore:
      out_channel: the filter's shape holds it
      kernel_size: the filter's shape holds it
      pad: pad_list is its outcome
      groups: it repeats group
    examples:
      - init: {out_channel: 6, kernel_size: [3, 2], pad_mode: same, stride: [2, 1], group: 2}
        args: [&x {shape: [2, 4, 6, 5]}, &filter {shape: [6, 2, 3, 2]}]
      - init: {out_channel: 6, kernel_size: [3, 2], pad_mode: pad, pad: [1, 2, 0, 1], dilation: [1, 2], group: 2}
        args: [*x, *filter]
  Dense:
    rewrite: "opweave.lowering.rewrites.linear:dense"
    ignore: {has_bias: the bias input says so}
    examples:
      - {args: [{shape: [2, 3, 4]}, {shape: [5, 4]}, {shape: [5]}]}
      - {args: [{shape: [3, 4]}, {shape: [5, 4]}, null]}
      - {args: [&vector {shape: [4]}, *vector, {shape: []}]}
  Median:
    rewrite: "opweave.lowering.rewrites.ordering:median"
    examples:
      - {init: {axis: -1, keep_dims: true}, args: [{shape: [2, 5, 4]}]}
      - {init: {axis: 1, ignore_nan: true}, args: [{value: [[4, .nan, 1, .nan, 9, 6], [2, 8, 5, 3, 7, 0]]}]}
