# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # The 2-D convolutions of `nn`. With dynamic sizes, pad_list is -1 and GE works the pads out from `padding`.
  Conv2D:
    op: Conv2D
    inputs: {x: x, w: filter, 3: bias}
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
        args: {x: f32(2x4x6x5), w: f32(6x2x3x2)}
      - init: {out_channel: 6, kernel_size: [3, 2], pad_mode: pad, pad: [1, 2, 0, 1], dilation: [1, 2], group: 2}
        args: {x: f32(2x4x6x5), w: f32(6x2x3x2)}
  Conv2DBackpropFilter:
    op: Conv2DBackpropFilter
    aliases: [Conv2DBackpropFilterD]
    inputs: {out_backprop: out_backprop, input: x, filter_sizes: filter_size}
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
        args: {out_backprop: f32(2x6x3x5), input: f32(2x4x6x5), filter_sizes: [6, 2, 3, 2]}
      - init: {out_channel: 6, kernel_size: [3, 2], pad_mode: pad, pad: [1, 2, 0, 1], pad_list: [1, 2, 0, 1],
          dilation: [1, 2], group: 2}
        args: {out_backprop: f32(2x6x7x4), input: f32(2x4x6x5), filter_sizes: [6, 2, 3, 2]}
  Conv2DBackpropInput:
    op: Conv2DBackpropInput
    aliases: [Conv2DBackpropInputD, Conv2DBackpropInputV2]
    inputs: {out_backprop: out_backprop, filter: filter, input_sizes: input_size}
    attrs:
      stride: {to: strides, convert: ordered_window}
      dilation: {to: dilations, convert: ordered_window}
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
        args: {out_backprop: f32(2x6x3x5), filter: f32(6x2x3x2), input_sizes: [2, 4, 6, 5]}
      - init: {out_channel: 6, kernel_size: [3, 2], pad_mode: pad, pad: [1, 2, 0, 1], pad_list: [1, 2, 0, 1],
          dilation: [1, 2], group: 2}
        args: {out_backprop: f32(2x6x7x4), filter: f32(6x2x3x2), input_sizes: [2, 4, 6, 5]}
  Conv2DTranspose:
    op: Conv2DBackpropInput
    inputs: {out_backprop: out_backprop, filter: filter, input_sizes: input_size}
    attrs:
      stride: {to: strides, convert: ordered_window}
      dilation: {to: dilations, convert: ordered_window}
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
        args: {out_backprop: f32(2x6x3x5), filter: f32(6x2x3x2), input_sizes: [2, 4, 6, 5]}
      - init: {out_channel: 6, kernel_size: [3, 2], pad_mode: pad, pad: [1, 2, 0, 1], pad_list: [1, 2, 0, 1],
          dilation: [1, 2], group: 2}
        args: {out_backprop: f32(2x6x7x4), filter: f32(6x2x3x2), input_sizes: [2, 4, 6, 5]}

  # The 3-D convolutions of `nn`.
  Conv3D:
    rewrite: "opweave.rewrites.convolution.layers:conv3d"
    require: {mode: 1, format: NCDHW, offset_x: 0}
    ignore:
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
      - init: {out_channel: 3, kernel_size: [3, 2, 2], pad_mode: same, stride: [2, 1, 2]}
        args: [f32(2x2x4x3x5), f32(3x2x3x2x2)]
      - init: {out_channel: 3, kernel_size: [3, 2, 2], pad_mode: pad, pad: [1, 2, 0, 1, 1, 0], dilation: [1, 1, 2]}
        args: [f32(2x2x4x3x5), f32(3x2x3x2x2)]
      - {init: {out_channel: 4, kernel_size: 2, dilation: [2, 1, 1], group: 2}, args: [f32(2x2x4x3x5), f32(4x1x2x2x2)]}
  Conv3DBackpropFilter:
    rewrite: "opweave.rewrites.convolution.layers:conv3d_filter_grad"
    require: {mode: 1, format: NCDHW, offset_x: 0}
    ignore:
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
      - init: {out_channel: 3, kernel_size: [3, 2, 2], pad_mode: same, stride: [2, 1, 2]}
        args: {x: f32(2x2x4x3x5), out_backprop: f32(2x3x2x3x3), filter_size: [3, 2, 3, 2, 2]}
      - init: {out_channel: 3, kernel_size: [3, 2, 2], pad_mode: pad, pad: [1, 2, 0, 1, 1, 0], dilation: [1, 1, 2]}
        args: {x: f32(2x2x4x3x5), out_backprop: f32(2x3x5x3x4), filter_size: [3, 2, 3, 2, 2]}
  Conv3DBackpropInput:
    rewrite: "opweave.rewrites.convolution.layers:conv3d_input_grad"
    require: {mode: 1, format: NCDHW, offset_x: 0}
    ignore:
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
      - init: {out_channel: 3, kernel_size: [3, 2, 2], pad_mode: same, stride: [2, 1, 2]}
        args: {filter: f32(3x2x3x2x2), out_backprop: f32(2x3x2x3x3), input_size: [2, 2, 4, 3, 5]}
      - init: {out_channel: 3, kernel_size: [3, 2, 2], pad_mode: pad, pad: [1, 2, 0, 1, 1, 0], dilation: [1, 1, 2]}
        args: {filter: f32(3x2x3x2x2), out_backprop: f32(2x3x5x3x4), input_size: [2, 2, 4, 3, 5]}
  Conv3DTranspose:
    rewrite: "opweave.rewrites.convolution.layers:conv3d_transpose"
    require: {mode: 1, format: NCDHW, offset_x: 0}
    ignore:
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
      - init: {in_channel: 3, out_channel: 2, kernel_size: [3, 2, 2], pad_mode: same, stride: [2, 1, 2]}
        args: [f32(2x3x2x3x3), f32(3x2x3x2x2)]
      - init: {in_channel: 3, out_channel: 2, kernel_size: [3, 2, 2], pad_mode: pad, pad: [1, 2, 0, 1, 1, 0],
          stride: [2, 1, 2], dilation: [1, 1, 2], output_padding: [1, 0, 1]}
        args: [f32(2x3x2x3x3), f32(3x2x3x2x2)]
      - init: {in_channel: 3, out_channel: 2, kernel_size: [3, 2, 2], stride: [2, 3, 1]}
        args: [f32(2x3x2x3x3), f32(3x2x3x2x2)]

  # GE's depthwise ops take no float32, so these are convolutions with a group per channel.
  DepthwiseConv2dNative:
    rewrite: "opweave.rewrites.convolution.layers:depthwise"
    require: {mode: 3, group: 1, format: NCHW, offset_a: 0}
    ignore:
      channel_multiplier: the filter's shape holds it
      kernel_size: the filter's shape holds it
      pad_list: it is the outcome of pad_mode and pad
    torch: conv2d(constant_pad_nd(arg1, [0, 1, 0, 1]), transpose(arg2, 0, 1), stride=[stride], groups=4)
    examples:
      - init: {channel_multiplier: 1, kernel_size: [3, 2], pad_mode: same, stride: 2}
        args: [f32(2x4x6x5), f32(1x4x3x2)]
  DepthwiseConv2dNativeBackpropFilter:
    rewrite: "opweave.rewrites.convolution.layers:depthwise_filter_grad"
    require: {mode: 3, group: 1, format: NCHW, offset_a: 0}
    ignore:
      channel_multiplier: the filter's shape holds it
      kernel_size: the filter's shape holds it
      pad_list: it is the outcome of pad_mode and pad
    torch: grad(conv2d(constant_pad_nd(input, [0, 1, 0, 1]), reshape(transpose(zeros(filter_size), 0, 1), [8, 1, 3, 2]),
      stride=[stride], groups=4), zeros(filter_size), dout)
    examples:
      - init: {channel_multiplier: 2, kernel_size: [3, 2], pad_mode: same, stride: 2}
        args: {input: f32(2x4x6x5), filter_size: [2, 4, 3, 2], dout: f32(2x8x3x3)}
      - torch: "grad(conv2d(input, transpose(zeros(filter_size), 0, 1), dilation=[dilation], groups=2),
          zeros(filter_size), dout)"
        init: {channel_multiplier: 1, kernel_size: 2, dilation: 2}
        args: {input: f32(1x2x4x5), filter_size: [1, 2, 2, 2], dout: f32(1x2x2x3)}
  DepthwiseConv2dNativeBackpropInput:
    rewrite: "opweave.rewrites.convolution.layers:depthwise_input_grad"
    require: {mode: 3, group: 1, format: NCHW, offset_a: 0}
    ignore:
      channel_multiplier: the filter's shape holds it
      kernel_size: the filter's shape holds it
      pad_list: it is the outcome of pad_mode and pad
    torch: grad(conv2d(constant_pad_nd(zeros(input_size), [0, 1, 0, 1]), reshape(transpose(filter, 0, 1), [8, 1, 3, 2]),
      stride=[stride], groups=4), zeros(input_size), dout)
    examples:
      - init: {channel_multiplier: 2, kernel_size: [3, 2], pad_mode: same, stride: 2}
        args: {input_size: [2, 4, 6, 5], filter: f32(2x4x3x2), dout: f32(2x8x3x3)}
      - torch: "grad(conv2d(zeros(input_size), transpose(filter, 0, 1), dilation=[dilation], groups=2),
          zeros(input_size), dout)"
        init: {channel_multiplier: 1, kernel_size: 2, dilation: 2}
        args: {input_size: [1, 2, 4, 5], filter: f32(1x2x2x2), dout: f32(1x2x2x3)}

  # The convolutions of `mint`, with padding in pixels.
  Conv1DExt:
    rewrite: "opweave.rewrites.convolution.functional:conv"
    examples:
      - args: {input: f32(2x4x7), weight: f32(6x2x2), bias: f32(6), stride: [2], padding: [1], dilation: [3], groups: 2}
      - {args: {input: f32(2x7), weight: f32(6x2x2)}}
  Conv2DExt:
    rewrite: "opweave.rewrites.convolution.functional:conv"
    examples:
      - args: {input: f32(2x4x6x5), weight: f32(6x2x3x2), bias: f32(6), stride: [2, 1], padding: [1, 0],
          dilation: [1, 2], groups: 2}
      - {args: {input: f32(2x6x5), weight: f32(6x2x3x2)}}
  Conv3DExt:
    rewrite: "opweave.rewrites.convolution.functional:conv"
    examples:
      - args: {input: f32(2x2x4x3x5), weight: f32(3x2x3x2x2), bias: f32(3), stride: [2, 1, 1], padding: [1, 0, 2],
          dilation: [1, 1, 2], groups: 1}
  ConvTranspose2D:
    rewrite: "opweave.rewrites.convolution.functional:convolution"
    inputs: {input: x, weight: weight, bias: bias, stride: stride, padding: padding, output_padding: output_padding,
      groups: groups, dilation: dilation}
    extra_attrs: {transposed: true}
    examples:
      - args: {input: f32(2x6x3x5), weight: f32(6x2x3x2), bias: f32(4), stride: [2, 3], padding: [1, 0],
          output_padding: [1, 2], groups: 2, dilation: [1, 2]}
  Convolution:
    rewrite: "opweave.rewrites.convolution.functional:convolution"
    examples:
      - args: {input: f32(2x4x6x5), weight: f32(6x2x3x2), bias: f32(6), stride: [2, 1], padding: [1, 0],
          dilation: [1, 2], transposed: false, output_padding: [0, 0], groups: 2}
      - args: {input: f32(2x6x3x5), weight: f32(6x2x3x2), bias: f32(4), stride: [2, 3], padding: [1, 0],
          dilation: [1, 2], transposed: true, output_padding: [1, 2], groups: 2}
      - args: {input: f32(2x6x3), weight: f32(6x2x2), bias: null, stride: [1], padding: [1], dilation: [3],
          transposed: true, output_padding: [2], groups: 2}
      - args: {input: f16(2x2x4x3x5), weight: f16(3x2x3x2x2), bias: null, stride: [2, 1, 1], padding: [1, 0, 2],
          dilation: [1, 1, 2], transposed: false, output_padding: [0, 0, 0], groups: 1}
  ConvolutionGrad:
    rewrite: "opweave.rewrites.convolution.functional:convolution_grad"
    ignore:
      bias: no gradient depends on the bias
      output_mask: it only lets a device skip gradients that nothing reads
    torch: convolution_backward(dout, input, weight, None, stride, padding, dilation, transposed, output_padding, groups,
      output_mask)
    examples:
      - args: {dout: f32(2x6x3x3), input: f32(2x4x6x5), weight: f32(6x2x3x2), bias: f32(6), stride: [2, 1],
          padding: [1, 0], dilation: [1, 2], transposed: false, output_padding: [0, 0], groups: 2,
          output_mask: [1, 1, 1]}
      - args: {dout: f32(2x4x6x17), input: f32(2x6x3x5), weight: f32(6x2x3x2), bias: null, stride: [2, 3],
          padding: [1, 0], dilation: [1, 2], transposed: true, output_padding: [1, 2], groups: 2,
          output_mask: [1, 1, 0]}
      - args: {dout: f32(2x6x3), input: f32(2x4x7), weight: f32(6x2x2), bias: f32(6), stride: [2], padding: [1],
          dilation: [3], transposed: false, output_padding: [0], groups: 2, output_mask: [1, 1, 1]}
      - args: {dout: f32(2x4x6), input: f32(2x6x3), weight: f32(6x2x2), bias: null, stride: [1], padding: [1],
          dilation: [3], transposed: true, output_padding: [2], groups: 2, output_mask: [1, 1, 1]}

  # The same, with padding by name: `same` or `valid`.
  Conv1DPadding:
    rewrite: "opweave.rewrites.convolution.functional:convolution_by_mode"
    inputs: {input: x, weight: weight, bias: bias, stride: stride, padding: pad_mode, dilation: dilation,
      groups: groups}
    extra_attrs: {transposed: false, output_padding: [0]}
  Conv2DPadding:
    rewrite: "opweave.rewrites.convolution.functional:convolution_by_mode"
    inputs: {input: x, weight: weight, bias: bias, stride: stride, padding: pad_mode, dilation: dilation,
      groups: groups}
    extra_attrs: {transposed: false, output_padding: [0]}
  Conv3DPadding:
    rewrite: "opweave.rewrites.convolution.functional:convolution_by_mode"
    inputs: {input: x, weight: weight, bias: bias, stride: stride, padding: pad_mode, dilation: dilation,
      groups: groups}
    extra_attrs: {transposed: false, output_padding: [0]}
  ConvolutionStr:
    rewrite: "opweave.rewrites.convolution.functional:convolution_by_mode"
    torch: conv2d(input, weight, bias, stride, padding, dilation, groups)
    examples:
      - args: {input: f32(2x4x6x5), weight: f32(6x2x3x2), bias: f32(6), stride: [1, 1], padding: same, dilation: [2, 1],
          transposed: false, output_padding: [0, 0], groups: 2}
      - args: {input: f32(2x4x6x5), weight: f32(6x2x3x2), bias: null, stride: [2, 1], padding: valid, dilation: [1, 1],
          transposed: false, output_padding: [0, 0], groups: 2}
  ConvolutionStrGrad:
    rewrite: "opweave.rewrites.convolution.functional:convolution_by_mode_grad"
    ignore:
      bias: no gradient depends on the bias
      output_mask: it only lets a device skip gradients that nothing reads
    torch: grad(conv2d(input, weight, bias, stride, padding, dilation, groups), (input, weight, bias), dout)
    examples:
      - args: {dout: f32(2x6x6x5), input: f32(2x4x6x5), weight: f32(6x2x3x2), bias: f32(6), stride: [1, 1],
          padding: same, dilation: [2, 1], transposed: false, output_padding: [0, 0], groups: 2, output_mask: [1, 1, 1]}

  # The correlation of two vectors.
  Correlate: {op: CustCorrelate, input_attrs: {pad_mode: {to: mode, enum: [pad, same, valid, full]}}}

  # Deformable convolution.
  DeformableOffsets:
    rewrite: "opweave.rewrites.convolution.patches:deformable_offsets"
    misstates_sizes: true
    examples:
      - init: {strides: [1, 1, 2, 1], pads: [1, 0, 0, 1], ksize: [3, 2], dilations: [1, 1, 1, 2], deformable_groups: 2}
        args: {x: f32(2x4x6x5), offsets: f32(2x36x3x4)}
  DeformableOffsetsGrad:
    rewrite: "opweave.rewrites.convolution.patches:deformable_offsets"
    inputs: {out_backprop: dy, input: x, offsets: offsets}
    ignore: {kernel_size: it repeats ksize}
    examples:
      - init: {strides: [1, 1, 2, 1], pads: [1, 0, 0, 1], kernel_size: [3, 2], dilations: [1, 1, 1, 2],
          deformable_groups: 2}
        args: {out_backprop: f32(2x4x9x8), input: f32(2x4x6x5), offsets: f32(2x36x3x4)}

  # Grayscale dilation.
  Dilation2D:
    op: Dilation2D
    attrs: {stride: strides, dilation: rates, pad_mode: {to: padding_mode, convert: pad_mode}, format: data_format}
    examples:
      - {init: {stride: [2, 1], dilation: [1, 2], pad_mode: same}, args: {x: f32(2x3x6x5), filter: f32(3x3x2)}}
      - {init: {stride: [2, 1], dilation: [1, 2], pad_mode: valid}, args: {x: f32(2x3x6x5), filter: f32(3x3x2)}}
  Dilation2DBackpropFilter:
    rewrite: "opweave.rewrites.convolution.patches:dilation_filter_grad"
    examples:
      - init: {stride: [2, 1], dilation: [1, 2], pad_mode: same}
        args: {x: f32(2x3x6x5), filter: f32(3x3x2), out_backprop: f32(2x3x3x5)}
  Dilation2DBackpropInput:
    op: Dilation2DBackpropInput
    attrs: {stride: strides, dilation: rates, pad_mode: {to: padding_mode, convert: pad_mode}, format: data_format}
    examples:
      - init: {stride: [2, 1], dilation: [1, 2], pad_mode: same}
        args: {x: f32(2x3x6x5), filter: f32(3x3x2), out_backprop: f32(2x3x3x5)}
      - init: {stride: [2, 1], dilation: [1, 2], pad_mode: valid}
        args: {x: f32(2x3x6x5), filter: f32(3x3x2), out_backprop: f32(2x3x2x3)}

  # Windows copied out as columns or channels, and added back.
  Im2Col:
    rewrite: "opweave.rewrites.convolution.patches:image_to_columns"
    require: {padding_mode: CALCULATED}
    examples: [{init: {ksizes: [2, 3], strides: [2, 1], dilations: [1, 2], pads: [1, 2]}, args: [f32(2x2x5x6)]}]
  Im2ColExt:
    rewrite: "opweave.rewrites.convolution.patches:im2col"
    examples: [{args: {input: f32(1x2x4x5), kernel_size: [3, 2], dilation: [1, 2], padding: [1, 0], stride: [2, 1]}}]
  Col2Im:
    op: Col2im
    examples:
      - init: {kernel_size: [2, 3], dilation: [1, 2], padding: [1, 2], stride: [2, 1]}
        args: {x: f32(1x2x6x18), output_size: {value: [5, 6], dtype: int32, constant: true}}
      - init: {kernel_size: 2, dilation: [2, 1], padding: [0, 1]}
        args: {x: f32(1x2x4x8), output_size: {value: [4, 3], dtype: int32, constant: true}}
  Col2ImExt:
    rewrite: "opweave.rewrites.convolution.patches:col2im"
    torch: col2im(input, output_size, kernel_size, dilation, padding, stride)
    examples:
      - args: {input: f32(1x12x6), output_size: [4, 5], kernel_size: [3, 2], dilation: [1, 2], padding: [1, 0],
          stride: [2, 1]}
      - {args: {input: f32(12x8), output_size: [4, 5], kernel_size: [3, 2]}}
  Col2ImGrad:
    rewrite: "opweave.rewrites.convolution.patches:im2col"
    torch: im2col(input, kernel_size, dilation, padding, stride)
    examples: [{args: {input: f32(1x2x4x5), kernel_size: [3, 2], dilation: [1, 2], padding: [1, 0], stride: [2, 1]}}]
  ExtractImagePatches:
    op: ExtractImagePatches
    input_attrs:
      ksizes: {to: ksizes, convert: window}
      strides: {to: strides, convert: window}
      rates: {to: rates, convert: window}
      padding: {to: padding, convert: pad_mode}
    formats: NCHW
    examples:
      - {init: {ksizes: [1, 1, 2, 3], strides: [1, 1, 2, 1], rates: [1, 1, 1, 2], padding: same}, args: [f32(1x2x5x6)]}
  ExtractVolumePatches:
    rewrite: "opweave.rewrites.convolution.patches:volume_patches"
    examples: [{init: {kernel_size: [1, 1, 2, 1, 3], strides: [1, 1, 1, 2, 1], padding: VALID}, args: [f32(1x2x3x3x4)]}]

  # Names from MindSpore's backend passes and from MindSpore Lite.
  Conv2DTransposeD:
    op: Conv2DTransposeD
    attrs: {input_size: input_size, stride: strides, pad_list: pads, dilation: dilations, group: groups,
      format: data_format, output_paddings: output_padding, offset: offset_x}
  Conv2DTransposeV2:
    op: Conv2DTranspose
    attrs: {stride: strides, pad_list: pads, dilation: dilations, group: groups, format: data_format,
      output_paddings: output_padding, offset: offset_x}
  Conv3DTransposeD:
    op: Conv3DTranspose
    inputs: {1: input_size, 2: x, 3: filter, 4: bias, 5: offset_w}
    attrs: {strides: strides, pad_list: pads, dilations: dilations, groups: groups, format: data_format,
      output_padding: output_padding, offset_x: offset_x}
    attr_inputs: {input_size: input_size}
  Deconvolution:
    op: Deconvolution
    attrs: {stride: strides, pad_list: pads, dilation: dilations, group: groups, format: data_format, offset: offset_x}
  DeformableConv2d: {op: DeformableConv2D}
  DepthwiseConv2D:
    op: DepthwiseConv2D
    attrs: {stride: strides, pad_list: pads, dilation: dilations, format: data_format}
  Im2col: {op: Im2col}
