# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # The average pools of `nn`.
  AvgPool:
    op: AvgPool
    input_attrs:
      kernel_size: {to: ksize, convert: window}
      strides: {to: strides, convert: window}
      pad_mode: {to: padding, convert: pad_mode}
      data_format: {to: data_format, convert: format}
    attrs: {format: data_format}
    examples:
      - {init: {kernel_size: [3, 2], strides: [2, 1], pad_mode: same}, args: [f32(2x3x6x5)]}
      - {init: {kernel_size: [2, 3], strides: [3, 2], pad_mode: valid}, args: [f32(2x3x6x5)]}
  AvgPoolGrad:
    rewrite: "opweave.rewrites.pooling.average:avg_pool_grad"
    ignore: {out: the gradient of a mean does not depend on its value}
    examples:
      - init: {kernel_size: [3, 2], strides: [2, 1], pad_mode: same}
        args: {x: f32(2x3x6x5), out: f32(2x3x3x5), dout: f32(2x3x3x5)}
      - init: {kernel_size: [2, 3], strides: [3, 2], pad_mode: valid}
        args: {x: f32(2x3x6x5), out: f32(2x3x2x2), dout: f32(2x3x2x2)}
  AvgPoolGradGe:
    rewrite: "opweave.rewrites.pooling.average:avg_pool_grad"
    ignore: {2: the gradient of a mean does not depend on its value}
  AvgPoolV1:
    op: AvgPool
    attrs: {kernel_size: ksize, strides: strides, pad_mode: {to: padding, convert: pad_mode}, format: data_format}
    ignore: {ksize: it repeats kernel_size, padding: it repeats pad_mode}
    misstates_sizes: true
    examples:
      - {init: {kernel_size: [3, 2], strides: [2, 1], pad_mode: same}, args: [f32(2x3x6x5)]}
      - {torch: "avg_pool2d(x, kernel_size, strides)", init: {kernel_size: [2, 3], strides: [3, 2], pad_mode: valid}, args: [f32(2x3x6x5)]}
  AvgPoolGradV1:
    op: AvgPoolGrad
    attrs: {kernel_size: ksize, strides: strides, pad_mode: {to: padding, convert: pad_mode}, format: data_format}
    ignore: {ksize: it repeats kernel_size, padding: it repeats pad_mode}
    examples:
      - init: {kernel_size: [3, 2], strides: [2, 1], pad_mode: same}
        args: [{value: [2, 3, 6, 5], dtype: int32, constant: true}, f32(2x3x3x5)]
  AvgPool3D:
    rewrite: "opweave.rewrites.pooling.volume:avg_pool3d"
    require: {format: NCDHW}
    ignore: {pad: pad_list is its outcome}
    examples:
      - {init: {kernel_size: [3, 2, 2], strides: [2, 1, 2], pad_mode: same}, args: [f32(1x2x4x3x5)]}
      - init: {kernel_size: [3, 2, 2], strides: 2, pad_mode: pad, pad: [1, 1, 0, 0, 1, 1], ceil_mode: true}
        args: [f32(1x2x4x3x5)]
      - init: {kernel_size: [3, 2, 2], strides: 2, pad_mode: pad, pad: [1, 0, 1, 1, 0, 1], count_include_pad: false}
        args: [f32(1x2x4x3x5)]
      - {init: {kernel_size: [3, 2, 2], divisor_override: 5}, args: [f32(1x2x4x3x5)]}
      - init: {kernel_size: [3, 2, 2], strides: [2, 1, 2], pad_mode: same, count_include_pad: false}
        args: [f32(1x2x4x3x5)]
      - {init: {kernel_size: [3, 2, 2], strides: 2, ceil_mode: true}, args: [f32(1x2x4x3x5)]}
      - {init: {kernel_size: [3, 2, 2], strides: 2, pad_mode: same}, args: [f32(1x2x4x3x5) dynamic]}
      - {init: {kernel_size: [3, 2, 2], strides: 2}, args: [f32(1x2x4x3x5) dynamic]}
  AvgPool3DGrad:
    rewrite: "opweave.rewrites.pooling.volume:avg_pool3d_grad"
    require: {format: NCDHW}
    ignore: {pads: pad_list is its outcome}
    examples:
      - init: {kernel_size: [3, 2, 2], strides: 2, pads: [1, 1, 0, 0, 1, 1], ceil_mode: true}
        args: {origin_input_shape: [1, 2, 4, 3, 5], grads: f32(1x2x3x2x3)}
      - init: {kernel_size: [3, 2, 2], strides: 2, pads: [1, 0, 1, 1, 0, 1], count_include_pad: false}
        args: {origin_input_shape: [1, 2, 4, 3, 5], grads: f32(1x2x2x2x3)}
      - init: {kernel_size: [3, 2, 2], divisor_override: 5}
        args: {origin_input_shape: [1, 2, 4, 3, 5], grads: f32(1x2x2x2x4)}
      - init: {kernel_size: [3, 2, 2], strides: [2, 1, 2], pad_mode: same, pads: [0, 1, 0, 1, 0, 1]}
        args: {origin_input_shape: [1, 2, 4, 3, 5], grads: f32(1x2x2x3x3)}
      - {init: {kernel_size: [3, 2, 2], strides: 2}, args: {origin_input_shape: [1, 2, 4, 3, 5], grads: f32(1x2x1x1x2)}}
      - init: {kernel_size: [3, 2, 2], strides: [2, 1, 2], pad_mode: same}
        args: {origin_input_shape: [1, 2, 4, 3, 5], grads: f32(1x2x2x3x3)}

  # The average pools of `mint`.
  AvgPool1D:
    rewrite: "opweave.rewrites.pooling.average:avg_pool"
    extra_attrs: {spatial_dims: 1}
    examples:
      - args: {input: f32(2x3x8), kernel_size: [3], stride: [2], padding: [1], ceil_mode: true,
          count_include_pad: false}
      - {args: {input: f32(3x8), kernel_size: [3]}}
      - args: {input: f32(2x3x8), kernel_size: [3], stride: [2], padding: [1], ceil_mode: false,
          count_include_pad: true}
  AvgPool2D:
    rewrite: "opweave.rewrites.pooling.average:avg_pool"
    extra_attrs: {spatial_dims: 2}
    examples:
      - args: {input: f32(2x3x6x5), kernel_size: [3, 2], stride: [2, 2], padding: [1, 0], ceil_mode: true,
          count_include_pad: true}
      - args: {input: f32(3x6x5), kernel_size: [3, 2], stride: [2, 1], padding: [1, 1], ceil_mode: false,
          count_include_pad: false, divisor_override: 5}
      # A last window would start in the padding: along both dims, then along one.
      - args: {input: f32(1x2x5x5), kernel_size: [2, 2], stride: [2, 2], padding: [1, 1], ceil_mode: true,
          count_include_pad: true}
      - args: {input: f32(2x3x6x5), kernel_size: [3, 2], stride: [2, 2], padding: [1, 1], ceil_mode: true,
          count_include_pad: true}
      - args: {input: f32(1x2x6x5), kernel_size: [3, 2], stride: [2, 2], padding: [1, 0], ceil_mode: true,
          count_include_pad: false}
  AvgPool2DGrad:
    rewrite: "opweave.rewrites.pooling.average:avg_pool_ext_grad"
    extra_attrs: {spatial_dims: 2}
    torch: avg_pool2d_backward(grad, image, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override)
    examples:
      - args: {grad: f32(2x3x4x3), image: f32(2x3x6x5), kernel_size: [3, 2], stride: [2, 2], padding: [1, 0],
          ceil_mode: true, count_include_pad: true}
      - args: {grad: f32(3x3x6), image: f32(3x6x5), kernel_size: [3, 2], stride: [2, 1], padding: [1, 1],
          ceil_mode: false, count_include_pad: false, divisor_override: 5}
      - args: {grad: f32(2x3x4x3), image: f32(2x3x6x5), kernel_size: [3, 2], stride: [2, 2], padding: [1, 1],
          ceil_mode: true, count_include_pad: true}
      - args: {grad: f32(1x2x4x3), image: f32(1x2x6x5), kernel_size: [3, 2], stride: [2, 2], padding: [1, 0],
          ceil_mode: true, count_include_pad: false}
  AvgPool3DExt:
    rewrite: "opweave.rewrites.pooling.average:avg_pool"
    extra_attrs: {spatial_dims: 3}
    examples:
      - args: {input: f32(1x2x4x3x5), kernel_size: [3, 2, 2], stride: [2, 2, 2], padding: [1, 0, 1], ceil_mode: true,
          count_include_pad: false}
      - {args: {input: f32(1x2x4x3x5), kernel_size: [2, 1, 2]}}
      - args: {input: f32(1x2x4x3x5), kernel_size: [3, 2, 2], stride: [2, 2, 2], padding: [1, 0, 1], ceil_mode: false,
          count_include_pad: true}
      - args: {input: f32(1x2x4x3x5), kernel_size: [3, 2, 2], stride: [2, 2, 2], padding: [1, 0, 1], ceil_mode: false,
          count_include_pad: true, divisor_override: 5}
  AvgPool3DGradExt:
    rewrite: "opweave.rewrites.pooling.average:avg_pool_ext_grad"
    extra_attrs: {spatial_dims: 3}
    torch: avg_pool3d_backward(grad, input, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override)
    examples:
      - args: {grad: f32(1x2x3x2x3), input: f32(1x2x4x3x5), kernel_size: [3, 2, 2], stride: [2, 2, 2],
          padding: [1, 0, 1], ceil_mode: true, count_include_pad: false}
      - args: {grad: f32(1x2x2x1x3), input: f32(1x2x4x3x5), kernel_size: [3, 2, 2], stride: [2, 2, 2],
          padding: [1, 0, 1], ceil_mode: false, count_include_pad: true}
      - args: {grad: f32(1x2x2x1x3), input: f32(1x2x4x3x5), kernel_size: [3, 2, 2], stride: [2, 2, 2],
          padding: [1, 0, 1], ceil_mode: false, count_include_pad: true, divisor_override: 5}

  # Max pools that give only the maxima.
  MaxPool:
    op: MaxPool
    attrs:
      kernel_size: {to: ksize, convert: window}
      strides: {to: strides, convert: window}
      pad_mode: {to: padding, convert: pad_mode}
      format: data_format
    examples:
      - {init: {kernel_size: [3, 2], strides: [2, 1], pad_mode: same}, args: [f32(2x3x6x5)]}
      - {init: {kernel_size: [2, 3], strides: [3, 2], pad_mode: valid}, args: [f32(2x3x6x5)]}
  MaxPoolGrad:
    op: MaxPoolGrad
    attrs:
      kernel_size: {to: ksize, convert: window}
      strides: {to: strides, convert: window}
      pad_mode: {to: padding, convert: pad_mode}
      format: data_format
    examples:
      - init: {kernel_size: [2, 3], strides: [1, 2], pad_mode: same}
        args: {x_origin: {value: [[[[1, 8, 3, 2], [7, 4, 9, 0], [5, 6, 2, 11]]]]},
          out_origin: {value: [[[[9, 9], [9, 11], [6, 11]]]]}, grad: f32(1x1x3x2)}
  MaxPoolGradGrad:
    op: MaxPoolGradGrad
    attrs:
      kernel_size: {to: ksize, convert: window}
      strides: {to: strides, convert: window}
      pad_mode: {to: padding, convert: pad_mode}
      format: data_format
    examples:
      - init: {kernel_size: [2, 3], strides: [1, 2], pad_mode: same}
        args: {x_origin: {value: [[[[1, 8, 3, 2], [7, 4, 9, 0], [5, 6, 2, 11]]]]},
          out_origin: {value: [[[[9, 9], [9, 11], [6, 11]]]]}, grad: f32(1x1x3x4)}
  MaxPoolV1:
    op: MaxPool
    attrs: {kernel_size: ksize, strides: strides, pad_mode: {to: padding, convert: pad_mode}, format: data_format}
    ignore: {ksize: it repeats kernel_size, padding: it repeats pad_mode}
    misstates_sizes: true
    examples:
      - {torch: "max_pool2d(constant_pad_nd(x, [0, 1, 0, 1], -1e9), kernel_size, strides)", init: {kernel_size: [3, 2], strides: [2, 1], pad_mode: same}, args: [f32(2x3x6x5)]}
      - {torch: "max_pool2d(x, kernel_size, strides)", init: {kernel_size: [2, 3], strides: [3, 2], pad_mode: valid}, args: [f32(2x3x6x5)]}
  MaxPoolGradV1:
    op: MaxPoolGrad
    attrs: {kernel_size: ksize, strides: strides, pad_mode: {to: padding, convert: pad_mode}, format: data_format}
    ignore: {ksize: it repeats kernel_size, padding: it repeats pad_mode}
    torch: grad(max_pool2d(constant_pad_nd(x_origin, [0, 1, 0, 1], -1e9), kernel_size, strides), x_origin, grad)
    examples:
      - init: {kernel_size: [2, 3], strides: [1, 2], pad_mode: same}
        args: {x_origin: {value: [[[[1, 8, 3, 2], [7, 4, 9, 0], [5, 6, 2, 11]]]]},
          out_origin: {value: [[[[9, 9], [9, 11], [6, 11]]]]}, grad: f32(1x1x3x2)}
  MaxPool3D:
    rewrite: "opweave.rewrites.pooling.volume:max_pool3d"
    require: {format: NCDHW}
    examples:
      - {init: {kernel_size: [3, 2, 2], strides: [2, 1, 2], pad_mode: same}, args: [f32(1x2x4x3x5)]}
      - init: {kernel_size: [3, 2, 2], strides: 2, pad_mode: pad, pad_list: [1, 0, 1], ceil_mode: true}
        args: [f32(1x2x4x3x5)]
      - {init: {kernel_size: [3, 2, 2], strides: 2}, args: [f32(1x2x4x3x5) dynamic]}
  MaxPool3DGrad:
    rewrite: "opweave.rewrites.pooling.volume:max_pool3d_grad"
    require: {format: NCDHW}
    ignore: {ceil_mode: the shape of the pooled tensor shows it}
    examples:
      - init: {kernel_size: [2, 1, 2], strides: [1, 1, 2]}
        args: {x_origin: {value: [[[[[1, 8, 3, 2]], [[7, 4, 9, 0]], [[5, 6, 2, 11]]]]]},
          out_origin: {value: [[[[[8, 9]], [[7, 11]]]]]}, grad: f32(1x1x2x1x2)}
      # With ceil_mode, the last window overhangs by more than half.
      - init: {kernel_size: [2, 1, 3], strides: [2, 1, 3], pad_mode: pad}
        args: {x_origin: {value: [[[[[1, 8, 3, 2]], [[7, 4, 9, 0]], [[5, 6, 2, 11]]]]]},
          out_origin: {value: [[[[[9, 2]], [[6, 11]]]]]}, grad: f32(1x1x2x1x2)}
  MaxPool3DGradGrad:
    op: MaxPool3DGradGrad
    attrs: {kernel_size: ksize, strides: strides, pad_list: pads, format: data_format}
    extra_attrs: {pad_list: [0, 0, 0, 0, 0, 0]}
    require: {pad_mode: {one_of: [VALID, 2]}}
    examples:
      - init: {kernel_size: [2, 1, 2], strides: [1, 1, 2]}
        args: {x: {value: [[[[[1, 8, 3, 2]], [[7, 4, 9, 0]], [[5, 6, 2, 11]]]]]}, y: {value: [[[[[8, 9]], [[7, 11]]]]]},
          grad: f32(1x1x3x1x4)}

  # Max pools that also say where the maxima are.
  FuncMaxPool2D:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_with_indices"
    ignore: {return_indices: it only lets a device skip the indices}
  MaxPoolWithIndices:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_with_indices"
    ignore: {argmax_type: the indices are cast to the result's dtype}
    torch: max_pool2d_with_indices(x, kernel_size, strides, pads, dilation, ceil_mode)
    examples:
      - init: {kernel_size: [3, 2], strides: [2, 2], pads: [1, 0], dilation: [1, 2], ceil_mode: true}
        args: [f32(2x3x6x5)]
      - {init: {kernel_size: [3, 2], strides: [2, 2], pads: [1, 0]}, args: [f32(2x3x6x5)]}
  MaxPoolGradWithIndices:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_grad"
    inputs: {x: x, grad: dy, argmax: indices}
    extra_attrs: {spatial_dims: 2}
    ignore:
      kernel_size: the indices already say where each gradient goes
      strides: the indices already say where each gradient goes
      pads: the indices already say where each gradient goes
      dilation: the indices already say where each gradient goes
      ceil_mode: the indices already say where each gradient goes
      argmax_type: the indices already say where each gradient goes
    torch: max_pool2d_with_indices_backward(grad, x, kernel_size, strides, pads, dilation, ceil_mode, argmax)
    examples:
      - init: {kernel_size: [2, 3], strides: [1, 1]}
        args: {x: f32(1x2x3x4), grad: f32(1x2x2x2),
          argmax: {value: [[[[6, 6], [4, 11]], [[0, 3], [9, 9]]]], dtype: int64}}
  MaxPoolWithMask:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_without_mask"
    ignore: {argmax_type: the mask is not given}
    examples:
      - {call: mint.nn.functional.max_pool2d, args: [f32(2x3x6x5), [3, 2], [2, 1], [1, 0], [1, 2], true]}
      - {call: mint.nn.functional.max_pool2d, args: [f32(2x3x6x5), [3, 2], [2, 2], [1, 0]]}
  MaxPoolGradWithMask:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_grad_without_mask"
    ignore: {mask: the maxima are found again from input 1, argmax_type: the mask is not read}
  MaxPoolWithArgmax:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_with_argmax"
    require: {format: {one_of: [NCHW, 0]}}
    ignore: {ksize: it repeats kernel_size, padding: it repeats pad_mode}
    examples:
      - {init: {kernel_size: [3, 2], strides: [2, 1], pad_mode: same}, args: [f32(2x3x6x5)]}
      - {init: {kernel_size: [2, 3], pad_mode: same}, args: [f32(2x3x6x5)]}
      - {init: {kernel_size: [2, 3], strides: [3, 2], pad_mode: valid}, args: [f32(2x3x6x5)]}
  MaxPoolGradWithArgmax:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_argmax_grad"
    require: {format: {one_of: [NCHW, 0]}}
    examples:
      - init: {kernel_size: [2, 3]}
        args: {x_origin: f32(1x2x3x4), out_origin: f32(1x2x2x2),
          grad: {value: [[[[6, 6], [4, 11]], [[12, 15], [21, 21]]]], dtype: int32}}
  MaxPoolGradGradWithArgmax:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_argmax_grad_grad"
    require: {format: {one_of: [NCHW, 0]}}
    ignore:
      x: the indices already say where each gradient goes
      kernel_size: the indices already say where each gradient goes
      strides: the indices already say where each gradient goes
      pad_mode: the indices already say where each gradient goes
    examples:
      - init: {kernel_size: [2, 3]}
        args: {x: f32(1x2x3x4), grad: f32(1x2x3x4),
          argmax: {value: [[[[6, 6], [4, 11]], [[12, 15], [21, 21]]]], dtype: int32}}
  MaxPoolWithArgmaxV2:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_with_indices"
    ignore: {argmax_type: the indices are cast to the result's dtype}
    examples:
      - init: {kernel_size: [3, 2], strides: [2, 2], pads: [1, 0], dilation: [1, 2], ceil_mode: true}
        args: [f32(2x3x6x5)]
      - {init: {kernel_size: [2, 3], argmax_type: {type: int32}}, args: [f32(2x3x6x5)]}
  MaxPoolGradWithArgmaxV2:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_grad"
    inputs: {x: x, grad: dy, argmax: indices}
    extra_attrs: {spatial_dims: 2}
    ignore:
      kernel_size: the indices already say where each gradient goes
      strides: the indices already say where each gradient goes
      pads: the indices already say where each gradient goes
      dilation: the indices already say where each gradient goes
      ceil_mode: the indices already say where each gradient goes
      argmax_type: the indices already say where each gradient goes
    examples:
      - init: {kernel_size: [2, 3], strides: [1, 1]}
        args: {x: f32(1x2x3x4), grad: f32(1x2x2x2),
          argmax: {value: [[[[6, 6], [4, 11]], [[0, 3], [9, 9]]]], dtype: int64}}
  MaxPool3DWithArgmax:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool3d_with_indices"
    require: {format: NCDHW}
    ignore: {argmax_type: the indices are cast to the result's dtype}
    examples:
      - init: {ksize: [3, 2, 2], strides: [2, 1, 2], pads: [1, 0, 1], dilation: [1, 2, 1], ceil_mode: true}
        args: [f32(1x2x4x3x5)]
      - {init: {ksize: [3, 2, 2], strides: 2, pads: 0}, args: [f32(1x2x4x3x5)]}
  MaxPool3DGradWithArgmax:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_grad"
    inputs: {x: x, grads: dy, argmax: indices}
    extra_attrs: {spatial_dims: 3}
    require: {format: NCDHW}
    ignore:
      ksize: the indices already say where each gradient goes
      strides: the indices already say where each gradient goes
      pads: the indices already say where each gradient goes
      dilation: the indices already say where each gradient goes
      ceil_mode: the indices already say where each gradient goes
      argmax_type: the indices already say where each gradient goes
    examples:
      - init: {ksize: [4, 3, 4], strides: 1, pads: 0}
        args: {x: f32(1x2x4x3x5), grads: f32(1x2x1x1x2), argmax: {value: [[[[[17, 17]]], [[[5, 59]]]]], dtype: int64}}

  # Unpooling: each value goes back to its index.
  MaxUnpool2D:
    rewrite: "opweave.rewrites.pooling.maximum:max_unpool"
    extra_attrs: {spatial_dims: 2}
    require: {format: {one_of: [NCHW, 0]}}
    examples:
      - {init: {ksize: [2, 3]}, args: {x: f32(1x2x1x2), argmax: {value: [[[[6, 3]], [[0, 11]]]], dtype: int64}}}
      - init: {ksize: 3, strides: [2, 2], pads: [0, 1], output_shape: [1, 2, 3, 4]}
        args: {x: f32(1x2x1x2), argmax: {value: [[[[6, 3]], [[0, 11]]]], dtype: int64}}
      - init: {ksize: 2, strides: [1, 3]}
        args: {x: f32(1x2x1x2), argmax: {value: [[[[6, 3]], [[0, 9]]]], dtype: int64}}
  MaxUnpool2DExt:
    rewrite: "opweave.rewrites.pooling.maximum:max_unpool"
    extra_attrs: {spatial_dims: 2}
    examples:
      - {torch: "max_unpool2d(input, indices, [2, 6])", args: {input: f32(1x2x1x2), indices: {value: [[[[6, 3]], [[0, 11]]]], dtype: int64}, kernel_size: [2, 3]}}
      - torch: max_unpool2d(input, indices, output_size)
        args: {input: f32(1x2x1x2), indices: {value: [[[[6, 3]], [[0, 11]]]], dtype: int64}, kernel_size: [3, 3],
          stride: [2, 2], padding: [0, 1], output_size: [3, 4]}
      - torch: "max_unpool2d(input, indices, [2, 5])"
        args: {input: f32(1x2x1x2), indices: {value: [[[[6, 3]], [[0, 9]]]], dtype: int64}, kernel_size: [2, 2],
          stride: [1, 3]}
  MaxUnpool2DGrad:
    rewrite: "opweave.rewrites.pooling.maximum:max_unpool_grad"
    extra_attrs: {spatial_dims: 2}
    require: {format: {one_of: [NCHW, 0]}}
    ignore:
      x: the indices already say where each gradient goes
      ksize: the indices already say where each gradient goes
      strides: the indices already say where each gradient goes
      pads: the indices already say where each gradient goes
      output_shape: the indices already say where each gradient goes
    examples:
      - init: {ksize: [1, 1, 2, 3], strides: [1, 1, 2, 3], pads: [1, 1, 0, 0]}
        args: {x: f32(1x2x1x2), grads: f32(1x2x2x6), argmax: {value: [[[[6, 3]], [[0, 11]]]], dtype: int64}}
  MaxUnpool3D:
    rewrite: "opweave.rewrites.pooling.maximum:max_unpool"
    extra_attrs: {spatial_dims: 3}
    require: {format: NCDHW}
    examples:
      - init: {ksize: [2, 3, 2], strides: [1, 1, 3]}
        args: {x: f32(1x2x1x1x2), argmax: {value: [[[[[17, 4]]], [[[5, 29]]]]], dtype: int64}}
      - init: {ksize: 2, strides: 2, output_shape: [1, 1, 3, 2, 5]}
        args: {x: f32(1x1x1x1x2), argmax: {value: [[[[[17, 4]]]]], dtype: int64}}
  MaxUnpool3DGrad:
    rewrite: "opweave.rewrites.pooling.maximum:max_unpool_grad"
    extra_attrs: {spatial_dims: 3}
    require: {format: NCDHW}
    ignore:
      x: the indices already say where each gradient goes
      ksize: the indices already say where each gradient goes
      strides: the indices already say where each gradient goes
      pads: the indices already say where each gradient goes
      output_shape: the indices already say where each gradient goes
    examples:
      - init: {ksize: [1, 1, 2, 3, 2], strides: [1, 1, 1, 1, 3], pads: [1, 1, 0, 0, 0]}
        args: {x: f32(1x2x1x1x2), grads: f32(1x2x2x3x5), argmax: {value: [[[[[17, 4]]], [[[5, 29]]]]], dtype: int64}}

  # Averages over windows that follow from the output size.
  AdaptiveAvgPool1D:
    rewrite: "opweave.rewrites.pooling.adaptive:avg_pool"
    extra_attrs: {spatial_dims: 1}
    examples: [{args: {input: f32(2x3x8), output_size: [3]}}]
  AdaptiveAvgPool2D:
    rewrite: "opweave.rewrites.pooling.adaptive:avg_pool"
    extra_attrs: {spatial_dims: 2}
    examples:
      - {init: {output_size: [4, 2]}, args: [f32(2x3x6x5)]}
      - {init: {output_size: [null, 3]}, args: [f32(3x6x5)]}
  AdaptiveAvgPool2DGrad:
    rewrite: "opweave.rewrites.pooling.adaptive:avg_pool_grad_by_shape"
    extra_attrs: {spatial_dims: 2}
    examples: [{args: {input_grad: f32(2x3x4x2), orig_input_shape: [2, 3, 6, 5]}}]
  AdaptiveAvgPool2DExt:
    rewrite: "opweave.rewrites.pooling.adaptive:avg_pool"
    extra_attrs: {spatial_dims: 2}
    examples: [{args: {input: f32(2x3x6x5), output_size: [4, 2]}}, {torch: "adaptive_avg_pool2d(input, [size(input)[-2], output_size[1]])", args: {input: f32(3x6x5), output_size: [-1, 3]}}]
  AdaptiveAvgPool2DGradExt:
    rewrite: "opweave.rewrites.pooling.adaptive:avg_pool_grad"
    extra_attrs: {spatial_dims: 2}
    torch: _adaptive_avg_pool2d_backward
    examples: [{args: {grad_output: f32(2x3x4x2), x: f32(2x3x6x5)}}, {args: {grad_output: f32(3x4x2), x: f32(3x6x5)}}]
  AdaptiveAvgPool3D:
    rewrite: "opweave.rewrites.pooling.adaptive:avg_pool"
    extra_attrs: {spatial_dims: 3}
    examples:
      - {init: {output_size: [3, 2, 4]}, args: [f32(1x2x4x3x5)]}
      - {init: {output_size: [null, 2, 1]}, args: [f32(1x2x4x3x5)]}
  AdaptiveAvgPool3DGrad:
    rewrite: "opweave.rewrites.pooling.adaptive:avg_pool_grad_by_shape"
    extra_attrs: {spatial_dims: 3}
    examples:
      - {args: {y_grad: f32(1x2x3x2x4), orig_input_shape: {value: [1, 2, 4, 3, 5], dtype: int32, constant: true}}}
  AdaptiveAvgPool3DExt:
    rewrite: "opweave.rewrites.pooling.adaptive:avg_pool"
    extra_attrs: {spatial_dims: 3}
    examples: [{args: {input: f32(1x2x4x3x5), output_size: [3, 2, 4]}}]
  AdaptiveAvgPool3DGradExt:
    rewrite: "opweave.rewrites.pooling.adaptive:avg_pool_grad"
    extra_attrs: {spatial_dims: 3}
    torch: _adaptive_avg_pool3d_backward
    examples: [{args: {input_grad: f32(1x2x3x2x4), input: f32(1x2x4x3x5)}}]

  # Maxima over such windows.
  AdaptiveMaxPool1D:
    rewrite: "opweave.rewrites.pooling.adaptive:max_pool"
    extra_attrs: {spatial_dims: 1}
    examples: [{args: {input: f32(2x3x8), output_size: [3]}}]
  AdaptiveMaxPool2D:
    rewrite: "opweave.rewrites.pooling.adaptive:max_pool"
    aliases: [AdaptiveMaxPool2d]
    extra_attrs: {spatial_dims: 2}
    examples: [{init: {output_size: [4, 2]}, args: [f32(2x3x6x5)]}, {init: {output_size: [-1, 3]}, args: [f32(3x6x5)]}]
  AdaptiveMaxPool2DGrad:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_grad"
    extra_attrs: {spatial_dims: 2}
    examples: [{args: {y_grad: f32(1x2x1x2), x: f32(1x2x3x4), argmax: {value: [[[[6, 6]], [[0, 11]]]], dtype: int64}}}]
  AdaptiveMaxPool3D:
    rewrite: "opweave.rewrites.pooling.adaptive:max_pool"
    extra_attrs: {spatial_dims: 3}
    examples: [{args: {x: f32(1x2x4x3x5), output_size: {value: [3, 2, 4], dtype: int32, constant: true}}}]
  AdaptiveMaxPool3DGrad:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_grad"
    extra_attrs: {spatial_dims: 3}
    examples:
      - args: {input_grad: f32(1x2x1x1x2), x: f32(1x2x4x3x5),
          argmax: {value: [[[[[17, 17]]], [[[5, 59]]]]], dtype: int32}}

  # Fractional pooling: the windows start at random.
  FractionalAvgPool: {op: FractionalAvgPool}
  FractionalAvgPoolGrad:
    op: FractionalAvgPoolGrad
    examples:
      - init: {overlapping: true}
        args: {orig_input_tensor_shape: {value: [1, 5, 6, 2], dtype: int64, constant: true}, out_backprop: f32(1x2x3x2),
          row_pooling_sequence: {value: [0, 2, 5], dtype: int64},
          col_pooling_sequence: {value: [0, 1, 4, 6], dtype: int64}}
  FractionalMaxPool: {op: FractionalMaxPool}
  FractionalMaxPoolGrad:
    op: FractionalMaxPoolGrad
    examples:
      - init: {overlapping: true}
        args: {orig_input: f32(1x5x6x2), orig_output: f32(1x2x3x2), out_backprop: f32(1x2x3x2),
          row_pooling_sequence: {value: [0, 2, 5], dtype: int64},
          col_pooling_sequence: {value: [0, 1, 4, 6], dtype: int64}}
  FractionalMaxPoolWithFixedKsize:
    rewrite: "opweave.rewrites.pooling.maximum:fractional_max_pool"
    extra_attrs: {spatial_dims: 2}
    require: {format: NCHW}
    examples:
      - {init: {ksize: [2, 3], output_shape: [4, 3]}, args: {input_x: f32(2x2x9x8), random_samples: f32(2x2x2) 0..1}}
      - {init: {ksize: 2, output_shape: [1, 3]}, args: {input_x: f32(1x2x4x7), random_samples: f32(1x2x2) 0..1}}
  FractionalMaxPoolGradWithFixedKsize:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_grad"
    inputs: {origin_input: x, out_backprop: dy, argmax: indices}
    extra_attrs: {spatial_dims: 2}
    require: {format: NCHW}
    ignore: {ksize: the places of the maxima are given, output_shape: the gradient has that shape}
    examples:
      - args: {origin_input: i32(1x2x3x4), out_backprop: f32(1x2x1x2),
          argmax: {value: [[[[6, 6]], [[0, 11]]]], dtype: int64}}
  FractionalMaxPool3DWithFixedKsize:
    rewrite: "opweave.rewrites.pooling.maximum:fractional_max_pool"
    extra_attrs: {spatial_dims: 3}
    require: {format: NCDHW}
    examples:
      - {init: {ksize: [1, 2, 3], output_shape: [3, 4, 3]}, args: {x: f32(1x3x6x7x8), random_samples: f32(1x3x3) 0..1}}
  FractionalMaxPool3DGradWithFixedKsize:
    rewrite: "opweave.rewrites.pooling.maximum:max_pool_grad"
    inputs: {origin_input: x, out_backprop: dy, argmax: indices}
    extra_attrs: {spatial_dims: 3}
    require: {format: NCDHW}
    examples:
      - args: {origin_input: f32(1x2x4x3x5), out_backprop: f32(1x2x1x1x2),
          argmax: {value: [[[[[17, 17]]], [[[5, 59]]]]], dtype: int64}}

  # Names from MindSpore's backend passes and from MindSpore Lite.
  AdaptiveAvgPool: {op: AdaptiveAvgPool}
  AvgPool3DD:
    op: AvgPool3DD
    attrs: {kernel_size: ksize, strides: strides, pad: pads, format: data_format, ceil_mode: ceil_mode,
      count_include_pad: count_include_pad, divisor_override: divisor_override}
  AvgPoolV2:
    op: AvgPoolV2
    attrs: {kernel_size: ksize, strides: strides, padding_mode: padding_mode, pad: pads, format: data_format,
      global: global_pooling, ceil_mode: ceil_mode, exclusive: exclusive, divisor_override: divisor_override}
  GlobalAveragePool: {op: GlobalAveragePool}
  MaxPoolV3:
    op: MaxPoolV3
    attrs: {kernel_size: ksize, strides: strides, padding_mode: padding_mode, pad: pads, format: data_format,
      global: global_pooling, ceil_mode: ceil_mode}
  Pooling:
    op: Pooling
    attrs: {mode: mode, global: global_pooling, kernel_size: window, strides: stride, pad: pad, dilation: dilation,
      round_mode: ceil_mode, format: data_format}
