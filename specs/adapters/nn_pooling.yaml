# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  AvgPool:
    op: AvgPool
    attrs: &pool_attrs
      kernel_size: {to: ksize, convert: window}
      strides: {to: strides, convert: window}
      pad_mode: {to: padding, convert: pad_mode}
      format: data_format
    input_attrs:
      2: {to: ksize, convert: window}
      3: {to: strides, convert: window}
      4: {to: padding, convert: pad_mode}
      5: {to: data_format, convert: format}
    examples: &pool_examples
      - {init: &same {kernel_size: [3, 2], strides: [2, 1], pad_mode: same}, args: [&x {shape: [2, 3, 6, 5]}]}
      - {init: &valid {kernel_size: [2, 3], strides: [3, 2], pad_mode: valid}, args: [*x]}
  AvgPoolGrad:
    rewrite: "opweave.lowering.rewrites.nn_pooling:avg_pool_grad"
    ignore: &mean_unused {2: the gradient of a mean does not depend on its value}
    examples:
      - {init: *same, args: [*x, &same_y {shape: [2, 3, 3, 5]}, *same_y]}
      - {init: *valid, args: [*x, &valid_y {shape: [2, 3, 2, 2]}, *valid_y]}
  AvgPoolGradGe: {rewrite: "opweave.lowering.rewrites.nn_pooling:avg_pool_grad", ignore: *mean_unused}
  MaxPool: {op: MaxPool, attrs: *pool_attrs, examples: *pool_examples}
  MaxPoolGrad:
    op: MaxPoolGrad
    attrs: *pool_attrs
    examples: &max_grad_examples
      - init: &small {kernel_size: [2, 3], strides: [1, 2], pad_mode: same}
        args:
          - &small_x {value: [[[[1, 8, 3, 2], [7, 4, 9, 0], [5, 6, 2, 11]]]]}
          - &small_y {value: [[[[9, 9], [9, 11], [6, 11]]]]}
          - &small_dy {shape: [1, 1, 3, 2]}
  MaxPoolGradGrad:
    op: MaxPoolGradGrad
    attrs: *pool_attrs
    examples: [{init: *small, args: [*small_x, *small_y, {shape: [1, 1, 3, 4]}]}]
  AvgPoolV1:
    op: AvgPool
    misstates_sizes: true
    attrs: &ordered_attrs
      {kernel_size: ksize, strides: strides, pad_mode: {to: padding, convert: pad_mode}, format: data_format}
    ignore: &repeated {ksize: it repeats kernel_size, padding: it repeats pad_mode}
    examples: *pool_examples
  AvgPoolGradV1:
    op: AvgPoolGrad
    attrs: *ordered_attrs
    ignore: *repeated
    examples: [{init: *same, args: [{value: [2, 3, 6, 5], dtype: int32, constant: true}, *same_y]}]
  MaxPoolV1: {op: MaxPool, misstates_sizes: true, attrs: *ordered_attrs, ignore: *repeated, examples: *pool_examples}
  MaxPoolGradV1: {op: MaxPoolGrad, attrs: *ordered_attrs, ignore: *repeated, examples: *max_grad_examples}

  AvgPool3D:
    rewrite: "opweave.lowering.rewrites.volume_pooling:avg_pool"
    require: &ncdhw {format: NCDHW}
    ignore: {pad: pad_list is its outcome}
    examples:
      - init: &same3d {kernel_size: [3, 2, 2], strides: [2, 1, 2], pad_mode: same}
        args: [&volume {shape: [1, 2, 4, 3, 5]}]
      - init: {kernel_size: [3, 2, 2], strides: 2, pad_mode: pad, pad: [1, 1, 0, 0, 1, 1], ceil_mode: true}
        args: [*volume]
      - init: {kernel_size: [3, 2, 2], strides: 2, pad_mode: pad, pad: [1, 0, 1, 1, 0, 1], count_include_pad: false}
        args: [*volume]
      - {init: {kernel_size: [3, 2, 2], divisor_override: 5}, args: [*volume]}
      - {init: {<<: *same3d, count_include_pad: false}, args: [*volume]}
      - {init: {kernel_size: [3, 2, 2], strides: 2, ceil_mode: true}, args: [*volume]}
  AvgPool3DGrad:
    rewrite: "opweave.lowering.rewrites.volume_pooling:avg_pool_grad"
    require: *ncdhw
    ignore: {pads: pad_list is its outcome}
    examples:
      - init: {kernel_size: [3, 2, 2], strides: 2, pads: [1, 1, 0, 0, 1, 1], ceil_mode: true}
        args: [[1, 2, 4, 3, 5], {shape: [1, 2, 3, 2, 3]}]
      - init: {kernel_size: [3, 2, 2], strides: 2, pads: [1, 0, 1, 1, 0, 1], count_include_pad: false}
        args: [[1, 2, 4, 3, 5], {shape: [1, 2, 2, 2, 3]}]
      - init: {kernel_size: [3, 2, 2], divisor_override: 5}
        args: [[1, 2, 4, 3, 5], {shape: [1, 2, 2, 2, 4]}]
      - init: {<<: *same3d, pads: [0, 1, 0, 1, 0, 1]}
        args: [[1, 2, 4, 3, 5], {shape: [1, 2, 2, 3, 3]}]
  MaxPool3D:
    rewrite: "opweave.lowering.rewrites.volume_pooling:max_pool"
    require: *ncdhw
    examples:
      - {init: *same3d, args: [*volume]}
      - init: {kernel_size: [3, 2, 2], strides: 2, pad_mode: pad, pad_list: [1, 0, 1], ceil_mode: true}
        args: [*volume]
  MaxPool3DGrad:
    rewrite: "opweave.lowering.rewrites.volume_pooling:max_pool_grad"
    require: *ncdhw
    ignore: {ceil_mode: the shape of the pooled tensor shows it}
    examples:
      - init: &small3d {kernel_size: [2, 1, 2], strides: [1, 1, 2]}
        args:
          - &small_volume {value: [[[[[1, 8, 3, 2]], [[7, 4, 9, 0]], [[5, 6, 2, 11]]]]]}
          - &small_pooled {value: [[[[[8, 9]], [[7, 11]]]]]}
          - {shape: [1, 1, 2, 1, 2]}
      # With ceil_mode, the last window overhangs by more than half.
      - init: {kernel_size: [2, 1, 3], strides: [2, 1, 3], pad_mode: pad}
        args: [*small_volume, {value: [[[[[9, 2]], [[6, 11]]]]]}, {shape: [1, 1, 2, 1, 2]}]
  MaxPool3DGradGrad:
    op: MaxPool3DGradGrad
    attrs: {kernel_size: ksize, strides: strides, pad_list: pads, format: data_format}
    extra_attrs: {pad_list: [0, 0, 0, 0, 0, 0]}
    require: {pad_mode: {one_of: [VALID, 2]}}
    examples: [{init: *small3d, args: [*small_volume, *small_pooled, {shape: [1, 1, 3, 1, 4]}]}]

  AvgPool1D:
    rewrite: "opweave.lowering.rewrites.nn_pooling:avg_pool"
    extra_attrs: &line {spatial_dims: 1}
    examples: [{args: [&signal {shape: [2, 3, 8]}, [3], [2], [1], true, false]}, {args: [{shape: [3, 8]}, [3]]}]
  AvgPool2D:
    rewrite: "opweave.lowering.rewrites.nn_pooling:avg_pool"
    extra_attrs: &plane {spatial_dims: 2}
    examples:
      - args: [*x, [3, 2], [2, 2], [1, 0], true, true]
      - args: [{shape: [3, 6, 5]}, [3, 2], [2, 1], [1, 1], false, false, 5]
      # A last window would start in the padding: along both dims, then along one.
      - args: [{shape: [1, 2, 5, 5]}, [2, 2], [2, 2], [1, 1], true, true]
      - args: [*x, [3, 2], [2, 2], [1, 1], true, true]
  AvgPool3DExt:
    rewrite: "opweave.lowering.rewrites.nn_pooling:avg_pool"
    extra_attrs: &space {spatial_dims: 3}
    examples: [{args: [*volume, [3, 2, 2], [2, 2, 2], [1, 0, 1], true, false]}, {args: [*volume, [2, 1, 2]]}]
  AvgPool2DGrad:
    rewrite: "opweave.lowering.rewrites.nn_pooling:avg_pool_ext_grad"
    extra_attrs: *plane
    examples:
      - args: [{shape: [2, 3, 4, 3]}, *x, [3, 2], [2, 2], [1, 0], true, true]
      - args: [{shape: [3, 3, 6]}, {shape: [3, 6, 5]}, [3, 2], [2, 1], [1, 1], false, false, 5]
      - args: [{shape: [2, 3, 4, 3]}, *x, [3, 2], [2, 2], [1, 1], true, true]
  AvgPool3DGradExt:
    rewrite: "opweave.lowering.rewrites.nn_pooling:avg_pool_ext_grad"
    extra_attrs: *space
    examples: [{args: [{shape: [1, 2, 3, 2, 3]}, *volume, [3, 2, 2], [2, 2, 2], [1, 0, 1], true, false]}]

  FuncMaxPool2D:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_pool_with_indices"
    ignore: {7: it only lets a device skip the indices}
  MaxPoolWithIndices:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_pool_with_indices"
    ignore: {7: &typed the indices are cast to the result's dtype}
    examples:
      - {init: &dilated {kernel_size: [3, 2], strides: [2, 2], pads: [1, 0], dilation: [1, 2], ceil_mode: true},
         args: [*x]}
  MaxPoolWithArgmaxV2:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_pool_with_indices"
    ignore: {argmax_type: *typed}
    examples: [{init: *dilated, args: [*x]}, {init: {kernel_size: [2, 3], argmax_type: {type: int32}}, args: [*x]}]
  MaxPoolWithMask: {rewrite: "opweave.lowering.rewrites.max_pooling:max_pool_without_mask",
                    ignore: {7: the mask is not given}}
  MaxPoolWithArgmax:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_pool_with_argmax"
    require: &nchw {format: {one_of: [NCHW, 0]}}
    ignore: *repeated
    examples: [{init: *same, args: [*x]}, {init: {kernel_size: [2, 3], pad_mode: same}, args: [*x]},
               {init: *valid, args: [*x]}]
  MaxPoolGradWithIndices:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_pool_indices_grad"
    ignore: {4: &placed the indices already say where each gradient goes, 5: *placed, 6: *placed, 7: *placed,
             8: *placed, 9: *placed}
    examples: &indices_grad_examples
      - init: {kernel_size: [2, 3], strides: [1, 1]}
        args:
          - {shape: [1, 2, 3, 4]}
          - {shape: [1, 2, 2, 2]}
          - {value: [[[[6, 6], [4, 11]], [[0, 3], [9, 9]]]], dtype: int64}
  MaxPoolGradWithArgmaxV2:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_pool_indices_grad"
    ignore: {kernel_size: *placed, strides: *placed, pads: *placed, dilation: *placed, ceil_mode: *placed,
             argmax_type: *placed}
    examples: *indices_grad_examples
  MaxPoolGradWithMask:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_pool_grad_without_mask"
    ignore: {3: the maxima are found again from input 1, 9: the mask is not read}
  MaxPoolGradWithArgmax:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_pool_argmax_grad"
    require: *nchw
    examples:
      - init: {kernel_size: [2, 3]}
        args:
          - {shape: [1, 2, 3, 4]}
          - {shape: [1, 2, 2, 2]}
          - &argmax {value: [[[[6, 6], [4, 11]], [[12, 15], [21, 21]]]], dtype: int32}
  MaxPoolGradGradWithArgmax:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_pool_argmax_grad_grad"
    require: *nchw
    ignore: {1: *placed, kernel_size: *placed, strides: *placed, pad_mode: *placed}
    examples: [{init: {kernel_size: [2, 3]}, args: [{shape: [1, 2, 3, 4]}, {shape: [1, 2, 3, 4]}, *argmax]}]
  MaxUnpool2DExt:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_unpool"
    extra_attrs: *plane
    examples:
      - args: [{shape: [1, 2, 1, 2]}, &places {value: [[[[6, 3]], [[0, 11]]]], dtype: int64}, [2, 3]]
      - args: [{shape: [1, 2, 1, 2]}, *places, [3, 3], [2, 2], [0, 1], [3, 4]]
  MaxPool3DWithArgmax:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_pool3d_with_indices"
    require: *ncdhw
    ignore: {argmax_type: *typed}
    examples:
      - init: {ksize: [3, 2, 2], strides: [2, 1, 2], pads: [1, 0, 1], dilation: [1, 2, 1], ceil_mode: true}
        args: [*volume]
  MaxPool3DGradWithArgmax:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_pool_indices_grad"
    extra_attrs: *space
    require: *ncdhw
    ignore: {ksize: *placed, strides: *placed, pads: *placed, dilation: *placed, ceil_mode: *placed,
             argmax_type: *placed}
    examples:
      - init: {ksize: [4, 3, 4], strides: 1, pads: 0}
        args: [*volume, &peaks {shape: [1, 2, 1, 1, 2]}, {value: [[[[[17, 17]]], [[[5, 59]]]]], dtype: int64}]
  MaxUnpool2D:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_unpool"
    extra_attrs: *plane
    require: *nchw
    examples:
      - {init: {ksize: [2, 3]}, args: [{shape: [1, 2, 1, 2]}, *places]}
      - init: {ksize: 3, strides: [2, 2], pads: [0, 1], output_shape: [1, 2, 3, 4]}
        args: [{shape: [1, 2, 1, 2]}, *places]
  MaxUnpool2DGrad:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_unpool_grad"
    extra_attrs: *plane
    require: *nchw
    ignore: &unpool_placed {1: *placed, ksize: *placed, strides: *placed, pads: *placed, output_shape: *placed}
    examples:
      - init: {ksize: [1, 1, 2, 3], strides: [1, 1, 2, 3], pads: [1, 1, 0, 0]}
        args: [{shape: [1, 2, 1, 2]}, {shape: [1, 2, 2, 6]}, *places]
  MaxUnpool3D:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_unpool"
    extra_attrs: *space
    require: *ncdhw
    examples:
      - init: {ksize: [2, 3, 2], strides: [1, 1, 3]}
        args: [*peaks, &cells3d {value: [[[[[17, 4]]], [[[5, 29]]]]], dtype: int64}]
  MaxUnpool3DGrad:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_unpool_grad"
    extra_attrs: *space
    require: *ncdhw
    ignore: *unpool_placed
    examples:
      - init: {ksize: [1, 1, 2, 3, 2], strides: [1, 1, 1, 1, 3], pads: [1, 1, 0, 0, 0]}
        args: [*peaks, {shape: [1, 2, 2, 3, 5]}, *cells3d]

  AdaptiveAvgPool2D:
    rewrite: "opweave.lowering.rewrites.adaptive_pooling:avg_pool"
    extra_attrs: *plane
    examples: [{init: {output_size: [4, 2]}, args: [*x]}, {init: {output_size: [null, 3]}, args: [{shape: [3, 6, 5]}]}]
  AdaptiveAvgPool2DGrad:
    rewrite: "opweave.lowering.rewrites.adaptive_pooling:avg_pool_grad_by_shape"
    extra_attrs: *plane
    examples: [{args: [{shape: [2, 3, 4, 2]}, [2, 3, 6, 5]]}]
  AdaptiveAvgPool3D:
    rewrite: "opweave.lowering.rewrites.adaptive_pooling:avg_pool"
    extra_attrs: *space
    examples: [{init: {output_size: [3, 2, 4]}, args: [*volume]}, {init: {output_size: [null, 2, 1]}, args: [*volume]}]
  AdaptiveAvgPool3DGrad:
    rewrite: "opweave.lowering.rewrites.adaptive_pooling:avg_pool_grad_by_shape"
    extra_attrs: *space
    examples: [{args: [{shape: [1, 2, 3, 2, 4]}, {value: [1, 2, 4, 3, 5], dtype: int32, constant: true}]}]
  AdaptiveAvgPool1D:
    rewrite: "opweave.lowering.rewrites.adaptive_pooling:avg_pool"
    extra_attrs: *line
    examples: [{args: [*signal, [3]]}]
  AdaptiveAvgPool2DExt:
    rewrite: "opweave.lowering.rewrites.adaptive_pooling:avg_pool"
    extra_attrs: *plane
    examples: [{args: [*x, [4, 2]]}, {args: [{shape: [3, 6, 5]}, [-1, 3]]}]
  AdaptiveAvgPool3DExt:
    rewrite: "opweave.lowering.rewrites.adaptive_pooling:avg_pool"
    extra_attrs: *space
    examples: [{args: [*volume, [3, 2, 4]]}]
  AdaptiveAvgPool2DGradExt:
    rewrite: "opweave.lowering.rewrites.adaptive_pooling:avg_pool_grad"
    extra_attrs: *plane
    examples: [{args: [{shape: [2, 3, 4, 2]}, *x]}, {args: [{shape: [3, 4, 2]}, {shape: [3, 6, 5]}]}]
  AdaptiveAvgPool3DGradExt:
    rewrite: "opweave.lowering.rewrites.adaptive_pooling:avg_pool_grad"
    extra_attrs: *space
    examples: [{args: [{shape: [1, 2, 3, 2, 4]}, *volume]}]
  AdaptiveMaxPool1D:
    rewrite: "opweave.lowering.rewrites.adaptive_pooling:max_pool"
    extra_attrs: *line
    examples: [{args: [*signal, [3]]}]
  AdaptiveMaxPool2D:
    rewrite: "opweave.lowering.rewrites.adaptive_pooling:max_pool"
    aliases: [AdaptiveMaxPool2d]
    extra_attrs: *plane
    examples: [{init: {output_size: [4, 2]}, args: [*x]}, {init: {output_size: [-1, 3]}, args: [{shape: [3, 6, 5]}]}]
  AdaptiveMaxPool2DGrad:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_pool_grad"
    extra_attrs: *plane
    examples: [{args: [{shape: [1, 2, 1, 2]}, {shape: [1, 2, 3, 4]}, {value: [[[[6, 6]], [[0, 11]]]], dtype: int64}]}]
  AdaptiveMaxPool3D:
    rewrite: "opweave.lowering.rewrites.adaptive_pooling:max_pool"
    extra_attrs: *space
    examples: [{args: [*volume, {value: [3, 2, 4], dtype: int32, constant: true}]}]
  AdaptiveMaxPool3DGrad:
    rewrite: "opweave.lowering.rewrites.max_pooling:max_pool_grad"
    extra_attrs: *space
    examples:
      - args: [{shape: [1, 2, 1, 1, 2]}, *volume, {value: [[[[[17, 17]]], [[[5, 59]]]]], dtype: int32}]

  Dilation2D:
    op: Dilation2D
    attrs: &dilation_attrs
      {stride: strides, dilation: rates, pad_mode: {to: padding_mode, convert: pad_mode}, format: data_format}
    examples:
      - {init: &rates {stride: [2, 1], dilation: [1, 2], pad_mode: same}, args: [*x, &element {shape: [3, 3, 2]}]}
  Dilation2DBackpropFilter:
    rewrite: "opweave.lowering.rewrites.morphology:dilation_filter_grad"
    examples: &dilation_grad_examples [{init: *rates, args: [*x, *element, *same_y]}]
  Dilation2DBackpropInput: {op: Dilation2DBackpropInput, attrs: *dilation_attrs, examples: *dilation_grad_examples}

  FractionalAvgPool: {op: FractionalAvgPool}
  FractionalMaxPool: {op: FractionalMaxPool}
  FractionalAvgPoolGrad:
    op: FractionalAvgPoolGrad
    examples:
      - init: {overlapping: true}
        args:
          - {value: [1, 5, 6, 2], dtype: int64, constant: true}
          - &cells {shape: [1, 2, 3, 2]}
          - &rows {value: [0, 2, 5], dtype: int64}
          - &columns {value: [0, 1, 4, 6], dtype: int64}
  FractionalMaxPoolGrad:
    op: FractionalMaxPoolGrad
    examples: [{init: {overlapping: true}, args: [{shape: [1, 5, 6, 2]}, *cells, *cells, *rows, *columns]}]
  FractionalMaxPoolWithFixedKsize:
    rewrite: "opweave.lowering.rewrites.fractional_pooling:max_pool"
    extra_attrs: *plane
    require: {format: NCHW}
    examples:
      - {init: {ksize: [2, 3], output_shape: [4, 3]}, args: [{shape: [2, 2, 9, 8]}, {shape: [2, 2, 2], range: [0, 1]}]}
      - {init: {ksize: 2, output_shape: [1, 3]}, args: [{shape: [1, 2, 4, 7]}, {shape: [1, 2, 2], range: [0, 1]}]}
  FractionalMaxPool3DWithFixedKsize:
    rewrite: "opweave.lowering.rewrites.fractional_pooling:max_pool"
    extra_attrs: *space
    require: {format: NCDHW}
    examples:
      - init: {ksize: [1, 2, 3], output_shape: [3, 4, 3]}
        args: [{shape: [1, 3, 6, 7, 8]}, {shape: [1, 3, 3], range: [0, 1]}]
  FractionalMaxPoolGradWithFixedKsize:
    rewrite: "opweave.lowering.rewrites.fractional_pooling:gradient"
    extra_attrs: *plane
    require: {format: NCHW}
    ignore: {ksize: the places of the maxima are given, output_shape: the gradient has that shape}
    examples: [{args: [{shape: [1, 2, 3, 4], dtype: int32}, {shape: [1, 2, 1, 2]}, {value: [[[[6, 6]], [[0, 11]]]], dtype: int64}]}]
  FractionalMaxPool3DGradWithFixedKsize:
    rewrite: "opweave.lowering.rewrites.fractional_pooling:gradient"
    extra_attrs: *space
    require: {format: NCDHW}
    examples: [{args: [*volume, {shape: [1, 2, 1, 1, 2]}, {value: [[[[[17, 17]]], [[[5, 59]]]]], dtype: int64}]}]

  DataFormatVecPermute:
    op: DataFormatVecPermute
    examples: [{init: {src_format: NCHW, dst_format: NHWC}, args: [{shape: [4, 2], dtype: int32}]}]
  NthElement: {op: NthElement, examples: [{init: {reverse: true}, args: [{shape: [2, 5]}, 1]}]}

  # Names from MindSpore's backend passes and from MindSpore Lite.
  AdaptiveAvgPool: {op: AdaptiveAvgPool}
  AvgPool3DD:
    op: AvgPool3DD
    attrs:
      {kernel_size: ksize, strides: strides, pad: pads, format: data_format, ceil_mode: ceil_mode,
       count_include_pad: count_include_pad, divisor_override: divisor_override}
  AvgPoolV2:
    op: AvgPoolV2
    attrs:
      {kernel_size: ksize, strides: strides, padding_mode: padding_mode, pad: pads, format: data_format,
       global: global_pooling, ceil_mode: ceil_mode, exclusive: exclusive, divisor_override: divisor_override}
  GlobalAveragePool: {op: GlobalAveragePool}
  MaxPoolV3:
    op: MaxPoolV3
    attrs:
      {kernel_size: ksize, strides: strides, padding_mode: padding_mode, pad: pads, format: data_format,
       global: global_pooling, ceil_mode: ceil_mode}
  Pooling:
    op: Pooling
    attrs:
      {mode: mode, global: global_pooling, kernel_size: window, strides: stride, pad: pad, dilation: dilation,
       round_mode: ceil_mode, format: data_format}
  Upsample: {op: Upsample}
