# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  BiasAdd:
    op: BiasAdd
    attrs: {format: data_format}
    input_attrs: {3: {to: data_format, convert: format}}
  BiasAddGrad:
    op: BiasAddGrad
    attrs: {format: data_format}
    input_attrs: {2: {to: data_format, convert: format}}
  Conv2D:
    op: Conv2D
    inputs: {1: x, 2: filter, 3: bias}
    attrs: &conv2d_attrs
      stride: {to: strides, convert: window}
      dilation: {to: dilations, convert: window}
      pad_list: pads
      group: groups
      format: data_format
    require: {mode: 1}
    ignore: &conv2d_derived
      out_channel: the filter's shape holds it
      kernel_size: the filter's shape holds it
      pad_mode: pad_list is its outcome
      pad: pad_list is its outcome
      groups: it repeats group
  Conv2DBackpropFilter:
    op: Conv2DBackpropFilter
    inputs: {1: out_backprop, 2: x, 3: filter_size}
    attrs: *conv2d_attrs
    require: {mode: 1}
    ignore: *conv2d_derived
  Conv2DBackpropInput:
    op: Conv2DBackpropInput
    aliases: [Conv2DTranspose]
    inputs: {1: out_backprop, 2: filter, 3: input_size}
    attrs: *conv2d_attrs
    require: {mode: 1}
    ignore: *conv2d_derived
