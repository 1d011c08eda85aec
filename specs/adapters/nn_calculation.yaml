# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  BiasAdd:
    op: BiasAdd
    attrs: {format: data_format}
    input_attrs: {3: {to: data_format, convert: format}}
    examples: [{args: [{shape: [2, 3, 4, 3]}, {shape: [3]}]}, {args: [{shape: [2, 3]}, {shape: [3]}]}]
  BiasAddGrad:
    op: BiasAddGrad
    attrs: {format: data_format}
    input_attrs: {2: {to: data_format, convert: format}}
    examples: [{args: [{shape: [2, 3, 4, 3]}]}, {args: [{shape: [2, 3, 4]}]}]

  # With dynamic sizes, pad_list is -1 and GE works the pads out from `padding`.
  Conv2D:
    op: Conv2D
    inputs: {1: x, 2: filter, 3: bias}
    attrs: &conv2d_attrs
      stride: {to: strides, convert: window}
      dilation: {to: dilations, convert: window}
      pad_list: pads
      pad_mode: {to: padding, convert: padding}
      group: groups
      format: data_format
    extra_attrs: &no_pads {pad_list: [0, 0, 0, 0]}
    require: &mode {mode: 1}
    ignore: &conv2d_derived
      out_channel: the filter's shape holds it
      kernel_size: the filter's shape holds it
      pad: pad_list is its outcome
      groups: it repeats group
    examples:
      - init: &same {out_channel: 6, kernel_size: [3, 2], pad_mode: same, stride: [2, 1], group: 2}
        args: [&x {shape: [2, 4, 6, 5]}, &filter {shape: [6, 2, 3, 2]}]
      - init: &padded
          {out_channel: 6, kernel_size: [3, 2], pad_mode: pad, pad: [1, 2, 0, 1], dilation: [1, 2], group: 2}
        args: [*x, *filter]
  Conv2DBackpropFilter:
    op: Conv2DBackpropFilter
    aliases: [Conv2DBackpropFilterD]
    inputs: {1: out_backprop, 2: x, 3: filter_size}
    attr_inputs: {filter_sizes: filter_size}
    attrs: *conv2d_attrs
    extra_attrs: *no_pads
    require: *mode
    ignore: *conv2d_derived
    examples:
      - {init: *same, args: [&same_dy {shape: [2, 6, 3, 5]}, *x, [6, 2, 3, 2]]}
      - init: &listed
          {out_channel: 6, kernel_size: [3, 2], pad_mode: pad, pad: [1, 2, 0, 1], pad_list: [1, 2, 0, 1],
           dilation: [1, 2], group: 2}
        args: [&padded_dy {shape: [2, 6, 7, 4]}, *x, [6, 2, 3, 2]]
  Conv2DBackpropInput:
    op: Conv2DBackpropInput
    aliases: [Conv2DBackpropInputD, Conv2DBackpropInputV2]
    inputs: {1: out_backprop, 2: filter, 3: input_size}
    attr_inputs: {input_sizes: input_size}
    attrs: &backprop_attrs
      stride: {to: strides, convert: ordered_window}
      dilation: {to: dilations, convert: ordered_window}
      pad_list: pads
      pad_mode: {to: padding, convert: padding}
      group: groups
      format: data_format
    extra_attrs: *no_pads
    require: *mode
    ignore: *conv2d_derived
    examples: &backprop_examples
      - {init: *same, args: [*same_dy, *filter, [2, 4, 6, 5]]}
      - {init: *listed, args: [*padded_dy, *filter, [2, 4, 6, 5]]}
  Conv2DTranspose:
    op: Conv2DBackpropInput
    inputs: {1: out_backprop, 2: filter, 3: input_size}
    attr_inputs: {input_sizes: input_size}
    attrs: *backprop_attrs
    extra_attrs: *no_pads
    require: *mode
    ignore: *conv2d_derived
    examples: *backprop_examples

  Conv3D:
    rewrite: "opweave.lowering.rewrites.convolution_layers:conv3d"
    require: &volume_required {mode: 1, format: NCDHW, offset_x: 0}
    ignore: &volume_derived
      in_channel: the filter's shape holds it
      out_channel: the filter's shape holds it
      kernel_size: the filter's shape holds it
      stride: it repeats strides
      dilation: it repeats dilations
      groups: it repeats group
      pad_list: it is the outcome of pad_mode and pad
      input_size: it repeats the result's shape
      filter_size: it repeats the result's shape
    examples:
      - init: &same3d {out_channel: 3, kernel_size: [3, 2, 2], pad_mode: same, stride: [2, 1, 2]}
        args: [&volume {shape: [2, 2, 4, 3, 5]}, &filter3d {shape: [3, 2, 3, 2, 2]}]
      - init: &padded3d
          {out_channel: 3, kernel_size: [3, 2, 2], pad_mode: pad, pad: [1, 2, 0, 1, 1, 0], dilation: [1, 1, 2]}
        args: [*volume, *filter3d]
      - init: {out_channel: 4, kernel_size: 2, dilation: [2, 1, 1], group: 2}
        args: [*volume, {shape: [4, 1, 2, 2, 2]}]
  Conv3DBackpropFilter:
    rewrite: "opweave.lowering.rewrites.convolution_layers:conv3d_filter_grad"
    require: *volume_required
    ignore: *volume_derived
    examples:
      - {init: *same3d, args: [*volume, &same_dy3d {shape: [2, 3, 2, 3, 3]}, [3, 2, 3, 2, 2]]}
      - {init: *padded3d, args: [*volume, &padded_dy3d {shape: [2, 3, 5, 3, 4]}, [3, 2, 3, 2, 2]]}
  Conv3DBackpropInput:
    rewrite: "opweave.lowering.rewrites.convolution_layers:conv3d_input_grad"
    require: *volume_required
    ignore: *volume_derived
    examples:
      - {init: *same3d, args: [*filter3d, *same_dy3d, [2, 2, 4, 3, 5]]}
      - {init: *padded3d, args: [*filter3d, *padded_dy3d, [2, 2, 4, 3, 5]]}
  Conv3DTranspose:
    rewrite: "opweave.lowering.rewrites.convolution_layers:conv3d_transpose"
    require: *volume_required
    ignore: *volume_derived
    examples:
      - init: {in_channel: 3, out_channel: 2, kernel_size: [3, 2, 2], pad_mode: same, stride: [2, 1, 2]}
        args: [*same_dy3d, *filter3d]
      - init: {in_channel: 3, out_channel: 2, kernel_size: [3, 2, 2], pad_mode: pad, pad: [1, 2, 0, 1, 1, 0],
               stride: [2, 1, 2], dilation: [1, 1, 2], output_padding: [1, 0, 1]}
        args: [*same_dy3d, *filter3d]
      - {init: {in_channel: 3, out_channel: 2, kernel_size: [3, 2, 2], stride: [2, 3, 1]}, args: [*same_dy3d, *filter3d]}

  # GE's depthwise ops take no float32, so these are convolutions with a group per channel.
  DepthwiseConv2dNative:
    rewrite: "opweave.lowering.rewrites.convolution_layers:depthwise"
    require: &depthwise_required {mode: 3, group: 1, format: NCHW, offset_a: 0}
    ignore: &depthwise_derived
      channel_multiplier: the filter's shape holds it
      kernel_size: the filter's shape holds it
      pad_list: it is the outcome of pad_mode and pad
    examples:
      - init: {channel_multiplier: 1, kernel_size: [3, 2], pad_mode: same, stride: 2}
        args: [*x, {shape: [1, 4, 3, 2]}]
  DepthwiseConv2dNativeBackpropFilter:
    rewrite: "opweave.lowering.rewrites.convolution_layers:depthwise_filter_grad"
    require: *depthwise_required
    ignore: *depthwise_derived
    examples:
      - init: &depthwise {channel_multiplier: 2, kernel_size: [3, 2], pad_mode: same, stride: 2}
        args: [*x, [2, 4, 3, 2], &depthwise_dy {shape: [2, 8, 3, 3]}]
  DepthwiseConv2dNativeBackpropInput:
    rewrite: "opweave.lowering.rewrites.convolution_layers:depthwise_input_grad"
    require: *depthwise_required
    ignore: *depthwise_derived
    examples: [{init: *depthwise, args: [[2, 4, 6, 5], {shape: [2, 4, 3, 2]}, *depthwise_dy]}]

  Conv1DExt:
    rewrite: "opweave.lowering.rewrites.convolution:conv"
    examples:
      - args: [&line {shape: [2, 4, 7]}, &filter1d {shape: [6, 2, 2]}, &bias {shape: [6]}, [2], [1], [3], 2]
      - args: [{shape: [2, 7]}, *filter1d]
  Conv2DExt:
    rewrite: "opweave.lowering.rewrites.convolution:conv"
    examples: [{args: [*x, *filter, *bias, [2, 1], [1, 0], [1, 2], 2]}, {args: [{shape: [2, 6, 5]}, *filter]}]
  Conv3DExt:
    rewrite: "opweave.lowering.rewrites.convolution:conv"
    examples: [{args: [*volume, *filter3d, {shape: [3]}, [2, 1, 1], [1, 0, 2], [1, 1, 2], 1]}]
  Conv1DPadding: {rewrite: "opweave.lowering.rewrites.convolution:conv_by_mode"}
  Conv2DPadding: {rewrite: "opweave.lowering.rewrites.convolution:conv_by_mode"}
  Conv3DPadding: {rewrite: "opweave.lowering.rewrites.convolution:conv_by_mode"}
  ConvTranspose2D:
    rewrite: "opweave.lowering.rewrites.convolution:conv_transpose"
    examples: [{args: [*same_dy, *filter, {shape: [4]}, [2, 3], [1, 0], [1, 2], 2, [1, 2]]}]
  Convolution:
    rewrite: "opweave.lowering.rewrites.convolution:convolution"
    examples:
      - args: [*x, *filter, *bias, [2, 1], [1, 0], [1, 2], false, [0, 0], 2]
      - args: [*same_dy, *filter, {shape: [4]}, [2, 3], [1, 0], [1, 2], true, [1, 2], 2]
      - args: [{shape: [2, 6, 3]}, *filter1d, null, [1], [1], [3], true, [2], 2]
      - args: [{shape: [2, 2, 4, 3, 5], dtype: float16}, {shape: [3, 2, 3, 2, 2], dtype: float16}, null, [2, 1, 1],
               [1, 0, 2], [1, 1, 2], false, [0, 0, 0], 1]
  ConvolutionStr:
    rewrite: "opweave.lowering.rewrites.convolution:convolution_by_mode"
    examples:
      - args: [*x, *filter, *bias, [1, 1], same, [2, 1], false, [0, 0], 2]
      - args: [*x, *filter, null, [2, 1], valid, [1, 1], false, [0, 0], 2]
  ConvolutionGrad:
    rewrite: "opweave.lowering.rewrites.convolution:convolution_grad"
    ignore: &grad_unused
      4: no gradient depends on the bias
      11: it only lets a device skip gradients that nothing reads
    examples:
      - args: [{shape: [2, 6, 3, 3]}, *x, *filter, *bias, [2, 1], [1, 0], [1, 2], false, [0, 0], 2, [1, 1, 1]]
      - args: [{shape: [2, 4, 6, 17]}, *same_dy, *filter, null, [2, 3], [1, 0], [1, 2], true, [1, 2], 2, [1, 1, 0]]
      - args: [{shape: [2, 6, 3]}, *line, *filter1d, *bias, [2], [1], [3], false, [0], 2, [1, 1, 1]]
      - args: [{shape: [2, 4, 6]}, {shape: [2, 6, 3]}, *filter1d, null, [1], [1], [3], true, [2], 2, [1, 1, 1]]
  ConvolutionStrGrad:
    rewrite: "opweave.lowering.rewrites.convolution:convolution_by_mode_grad"
    ignore: *grad_unused
    examples:
      - args: [{shape: [2, 6, 6, 5]}, *x, *filter, *bias, [1, 1], same, [2, 1], false, [0, 0], 2, [1, 1, 1]]

  DeformableOffsets:
    rewrite: "opweave.lowering.rewrites.deformable:sample"
    misstates_sizes: true
    examples:
      - init: {strides: [1, 1, 2, 1], pads: [1, 0, 0, 1], ksize: [3, 2], dilations: [1, 1, 1, 2], deformable_groups: 2}
        args: [*x, &offsets {shape: [2, 36, 3, 4]}]
  DeformableOffsetsGrad:
    rewrite: "opweave.lowering.rewrites.deformable:sample_grad"
    ignore: {kernel_size: it repeats ksize}
    examples:
      - init: {strides: [1, 1, 2, 1], pads: [1, 0, 0, 1], kernel_size: [3, 2], dilations: [1, 1, 1, 2],
               deformable_groups: 2}
        args: [{shape: [2, 4, 9, 8]}, *x, *offsets]

  # Names from MindSpore's backend passes and from MindSpore Lite.
  Conv2DTransposeD:
    op: Conv2DTransposeD
    attrs:
      {input_size: input_size, stride: strides, pad_list: pads, dilation: dilations, group: groups,
       format: data_format, output_paddings: output_padding, offset: offset_x}
  Conv2DTransposeV2:
    op: Conv2DTranspose
    attrs:
      {stride: strides, pad_list: pads, dilation: dilations, group: groups, format: data_format,
       output_paddings: output_padding, offset: offset_x}
  Conv3DTransposeD:
    op: Conv3DTranspose
    inputs: {1: input_size, 2: x, 3: filter, 4: bias, 5: offset_w}
    attr_inputs: {input_size: input_size}
    attrs:
      {strides: strides, pad_list: pads, dilations: dilations, groups: groups, format: data_format,
       output_padding: output_padding, offset_x: offset_x}
  Deconvolution:
    op: Deconvolution
    attrs: {stride: strides, pad_list: pads, dilation: dilations, group: groups, format: data_format, offset: offset_x}
  DeformableConv2d: {op: DeformableConv2D}
  DepthwiseConv2D:
    op: DepthwiseConv2D
    attrs: {stride: strides, pad_list: pads, dilation: dilations, format: data_format}
  QuantConv2D:
    op: QuantConv2D
    attrs:
      {dtype: {to: dtype, convert: dtype}, strides: strides, pads: pads, dilations: dilations, groups: groups,
       format: data_format, offset_x: offset_x, round_mode: round_mode}
