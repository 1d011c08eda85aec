# yaml-language-server: $schema=../schema.json
version: 1
ops:
  BiasAddGrad:
    doc: "The gradient of BiasAdd for the bias: the sum over every axis but the channels."
    inputs: {x: number}
    attrs: {data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC, NCDHW, NDHWC, ND]}}
    outputs: {y: number}
    traits: [pure]
    shape: {rule: channels, layout: data_format}
  Conv2D:
    doc: >-
      2-D convolution with an optional bias. `strides` and `dilations` have four entries in the order of `data_format`,
      and `pads` is top, bottom, left, right.
    inputs:
      x: {dtypes: [float16, bfloat16, float32, int8], added_dtypes: hifloat8}
      filter: {dtypes: [float16, bfloat16, float32, int8], like: x, added_dtypes: hifloat8}
      bias: {dtypes: [float16, float32, int32], optional: true, added_dtypes: bfloat16}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
      offset_x: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], added_dtypes: hifloat8}}
    traits: [convolution, pure]
    undeclared_attrs: {padding: str}
    shape: {rule: convolution, layout: [x, data_format], filter_layout: filter, dtype: {int8: int32}}
  Conv2DBackpropFilter:
    doc: The gradient of a 2-D convolution for its filter.
    inputs: {x: floating, filter_size: int32, out_backprop: {dtypes: floating, like: x}}
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
    outputs: {y: [float16, float32, float64]}
    traits: [convolution]
    undeclared_attrs: {padding: str}
    shape: {dims: filter_size}
  Conv2DBackpropFilterD:
    inputs: {x: [float16, bfloat16], out_backprop: {dtypes: [float16, bfloat16], like: x}}
    attrs:
      filter_size: list[int]
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NHWC}
    outputs: {y: float32}
    traits: [convolution, deprecated]
    undeclared_attrs: {padding: str}
    shape: {dims: filter_size}
    replacement: Conv2DBackpropFilter
  Conv2DBackpropInput:
    doc: The gradient of a 2-D convolution for its input, whose shape is `input_size`.
    inputs: {input_size: int32, filter: floating, out_backprop: floating}
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
    outputs: {y: {dtypes: floating, like: out_backprop}}
    traits: [convolution]
    undeclared_attrs: {padding: str}
    shape: {dims: input_size}
  Conv2DBackpropInputD:
    inputs: {filter: [float16, bfloat16, int8], out_backprop: {dtypes: [float16, bfloat16, int8], like: filter}}
    attrs:
      input_size: list[int]
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NHWC}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], like: out_backprop}}
    traits: [convolution, deprecated]
    undeclared_attrs: {padding: str}
    shape: {dims: input_size, dtype: {int8: int32}}
    replacement: Conv2DBackpropInput
  Conv2DCompress:
    inputs:
      x: int8
      filter_compress: int8
      compress_index: int8
      bias: {dtypes: int32, optional: true}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NHWC}
      offset_x: {type: int, default: 0}
      alg: {type: str, default: weight_unzip}
    outputs: {y: int32}
    undeclared_attrs: {padding: str}
    traits: [experimental]
  Conv2DTranspose:
    doc: Transposed 2-D convolution (deconvolution). `input_size` is the shape of the result.
    inputs:
      input_size: index
      x: [float16, bfloat16, int8]
      filter: [float16, bfloat16, int8]
      bias: {dtypes: [float16, float32, int32], optional: true}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
      output_padding: {type: "list[int]", default: [0, 0, 0, 0]}
      offset_x: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], like: x}}
    traits: [convolution, transposed]
    undeclared_attrs: {padding: str}
    shape: {rule: transposed_convolution, layout: [x, data_format], filter_layout: filter, dtype: {int8: int32}}
  Conv2DTransposeD:
    doc: Transposed 2-D convolution (deconvolution), with the shape of the result in the attr `input_size`.
    inputs:
      x: [float16, float32, int8, int4]
      filter: [float16, float32, int8, int4]
      bias: {dtypes: [float16, float32, int32], optional: true}
      offset_w: {dtypes: [int8, int4], optional: true}
    attrs:
      input_size: list[int]
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
      output_padding: {type: "list[int]", default: [0, 0, 0, 0]}
      offset_x: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, float32, int32], like: x}}
    traits: [convolution, transposed, deprecated]
    undeclared_attrs: {padding: str}
    shape: {rule: transposed_convolution, layout: [x, data_format], filter_layout: filter, dtype: {int8: int32}}
    replacement: Conv2DTranspose
  Conv2DTransposeDCompress:
    inputs:
      x: int8
      filter_compress: int8
      compress_index: int8
      bias: {dtypes: int32, optional: true}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      input_size: list[int]
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NHWC}
      output_padding: {type: "list[int]", default: [0, 0, 0, 0]}
      offset_x: {type: int, default: 0}
      alg: {type: str, default: weight_sparse_4_2}
    outputs: {y: int32}
    undeclared_attrs: {padding: str}
  Conv2DV2:
    inputs:
      x: [float16, bfloat16, float32, hifloat8]
      filter: [float16, bfloat16, float32, hifloat8]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      strides: list[int]
      pads: {type: "list[int]", default: [0, 0, 0, 0]}
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NCHW}
      offset_x: {type: int, default: 0}
      pad_mode: {type: str, default: SPECIFIC}
      enable_hf32: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, float32, hifloat8]}
    traits: [added]
  Conv3D:
    doc: >-
      3-D convolution with an optional bias. `strides` and `dilations` have five entries in the order of `data_format`,
      and `pads` two for each of D, H and W.
    inputs:
      x: {dtypes: [float16, bfloat16, int8], added_dtypes: [float32, hifloat8]}
      filter: {dtypes: [float16, bfloat16, int8], like: x, added_dtypes: [float32, hifloat8]}
      bias: {dtypes: [float16, float32, int32], optional: true, added_dtypes: bfloat16}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NDHWC, one_of: [NCDHW, NDHWC]}
      offset_x: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], added_dtypes: hifloat8}}
    traits: [convolution]
    undeclared_attrs: {padding: str}
    shape: {rule: convolution, layout: [x, data_format], filter_layout: filter, dtype: {int8: int32}}
  Conv3DBackpropFilter:
    doc: The gradient of a 3-D convolution for its filter.
    inputs: {x: floating, filter_size: int32, out_backprop: {dtypes: floating, like: x}}
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NDHWC, one_of: [NCDHW, NDHWC]}
    outputs: {y: [float16, float32, float64]}
    traits: [convolution]
    undeclared_attrs: {padding: str}
    shape: {dims: filter_size}
  Conv3DBackpropFilterD:
    inputs: {x: [float16, bfloat16], out_backprop: [float16, bfloat16]}
    attrs:
      filter_size: list[int]
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NDHWC}
    outputs: {y: float32}
    traits: [convolution, deprecated]
    undeclared_attrs: {padding: str}
    shape: {dims: filter_size}
    replacement: Conv3DBackpropFilter
  Conv3DBackpropFilterV2:
    inputs: {x: [float16, bfloat16, float32], filter_size: index, out_backprop: [float16, bfloat16, float32]}
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NDHWC}
      enable_hf32: {type: bool, default: false}
    outputs: {y: float32}
    traits: [added]
  Conv3DBackpropInput:
    doc: The gradient of a 3-D convolution for its input, whose shape is `input_size`.
    inputs:
      input_size: index
      filter: [float16, bfloat16, float32]
      out_backprop: [float16, bfloat16, float32]
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NDHWC, one_of: [NCDHW, NDHWC]}
    outputs: {y: {dtypes: [float16, bfloat16, float32], like: out_backprop}}
    traits: [convolution]
    undeclared_attrs: {padding: str}
    shape: {dims: input_size}
  Conv3DBackpropInputD:
    inputs: {filter: [float16, bfloat16], out_backprop: [float16, bfloat16]}
    attrs:
      input_size: list[int]
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NDHWC}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [convolution, deprecated]
    undeclared_attrs: {padding: str}
    shape: {dims: input_size}
    replacement: Conv3DBackpropInput
  Conv3DBackpropInputV2:
    inputs:
      input_size: index
      filter: [float16, bfloat16, float32]
      out_backprop: [float16, bfloat16, float32]
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NDHWC}
      enable_hf32: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  Conv3DTranspose:
    doc: Transposed 3-D convolution (deconvolution). `input_size` is the shape of the result.
    inputs:
      input_size: index
      x: [float16, bfloat16]
      filter: [float16, bfloat16]
      bias: {dtypes: [float16, float32], optional: true}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NDHWC, one_of: [NCDHW, NDHWC]}
      output_padding: {type: "list[int]", default: [0, 0, 0, 0, 0]}
      offset_x: {type: int, default: 0}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [convolution, transposed]
    undeclared_attrs: {padding: str}
    shape: {rule: transposed_convolution, layout: [x, data_format], filter_layout: filter}
  Conv3DTransposeD:
    inputs:
      x: [float16, bfloat16]
      filter: [float16, bfloat16]
      bias: {dtypes: [float16, float32], optional: true}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      input_size: list[int]
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NDHWC}
      output_padding: {type: "list[int]", default: [0, 0, 0, 0, 0]}
      offset_x: {type: int, default: 0}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [convolution, transposed, deprecated]
    undeclared_attrs: {padding: str}
    shape: {rule: transposed_convolution, layout: [x, data_format], filter_layout: filter}
    replacement: Conv3DTranspose
  Conv3DTransposeV2:
    inputs:
      input_size: index
      x: [float16, bfloat16, float32, hifloat8, float8_e4m3fn]
      filter: [float16, bfloat16, float32, hifloat8, float8_e4m3fn]
      bias: {dtypes: [float16, float32], optional: true}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NDHWC}
      output_padding: {type: "list[int]", default: [0, 0, 0, 0, 0]}
      offset_x: {type: int, default: 0}
      enable_hf32: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, float32, hifloat8, float8_e4m3fn]}
    traits: [added]
  Conv3DV2:
    inputs:
      x: [float16, bfloat16, float32, int8, hifloat8]
      filter: [float16, bfloat16, float32, int8, hifloat8]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
      scale: {dtypes: float32, optional: true}
      offset: {dtypes: float32, optional: true}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      strides: list[int]
      pads: {type: "list[int]", default: [0, 0, 0, 0, 0, 0]}
      dilations: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NCDHW}
      offset_x: {type: int, default: 0}
      pad_mode: {type: str, default: SPECIFIC}
      enable_hf32: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, float32, hifloat8]}
    traits: [added]
  Correlation:
    inputs: {filter: [float16, int8], x: [float16, int8]}
    attrs: {groups: {type: int, default: 1}}
    outputs: {y: [float16, int32]}
  Deconvolution:
    doc: Transposed 2-D convolution in the form that Caffe uses, which works the result's size out itself.
    inputs:
      x: [float16, int8]
      filter: [float16, int8]
      bias: {dtypes: [float16, int32], optional: true}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      strides: {type: "list[int]", default: [1, 1]}
      pads: {type: "list[int]", default: [0, 0, 0, 0]}
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NCHW}
      offset_x: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, int32], like: x}}
    traits: [convolution, transposed]
    shape: {rule: transposed_convolution, layout: [x, data_format], filter_layout: filter, dtype: {int8: int32}}
  DeformableConv2D:
    doc: Deformable 2-D convolution, whose taps are moved and weighted by `offsets`.
    inputs:
      x: [float16, float32]
      filter: [float16, float32]
      offsets: [float16, float32]
      bias: {dtypes: [float16, float32], optional: true}
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NHWC}
      deformable_groups: {type: int, default: 1}
      modulated: {type: bool, default: true}
    outputs: {y: [float16, float32]}
    traits: [convolution]
    shape: {rule: convolution, layout: [x, data_format], filter_layout: filter}
  DeformableOffsets:
    doc: >-
      The sampling half of a deformable convolution: lays out each window's moved taps side by side, for a convolution
      with stride `ksize`.
    inputs: {x: [float16, bfloat16, float32], offsets: {dtypes: [float16, bfloat16, float32], like: x}}
    attrs:
      strides: list[int]
      pads: list[int]
      ksize: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      data_format: {type: str, default: NCHW, one_of: [NCHW, NHWC]}
      deformable_groups: {type: int, default: 1}
      modulated: {type: bool, default: true}
    outputs: {y: [float16, bfloat16, float32]}
    shape: {rule: deformable_offsets, layout: [x, data_format]}
  DeformableOffsetsGrad:
    doc: The gradients of DeformableOffsets for the input and the offsets.
    inputs:
      grad: [float16, bfloat16, float32]
      x: {dtypes: [float16, bfloat16, float32], like: grad}
      offsets: {dtypes: [float16, bfloat16, float32], like: grad}
    attrs:
      strides: list[int]
      pads: list[int]
      ksize: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      data_format: {type: str, default: NCHW, one_of: [NCHW, NHWC]}
      deformable_groups: {type: int, default: 1}
      modulated: {type: bool, default: true}
    outputs: {grad_x: [float16, float32], grad_offsets: [float16, float32]}
    shape: {grad_x: {like: x}, grad_offsets: {like: offsets}}
  DepthwiseConv2D:
    doc: Depthwise 2-D convolution, in which each input channel has filters of its own.
    inputs:
      x: [float16, int8, int4]
      filter: [float16, int8, int4]
      bias: {dtypes: [float16, float32, int32], optional: true}
      offset_w: {dtypes: [float16, int8, int4], optional: true}
    attrs:
      strides: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      pads: list[int]
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
      offset_x: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, float32, int32], like: x}}
    traits: [convolution]
    undeclared_attrs: {padding: str}
    shape: {rule: convolution, layout: [x, data_format], filter_layout: filter, depthwise: true, dtype: {int8: int32}}
  DepthwiseConv2DBackpropFilter:
    inputs: {input: any, filter_size: index, out_backprop: any}
    attrs:
      strides: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      pads: list[int]
      data_format: {type: str, default: NHWC}
    outputs: {filter_grad: any}
    traits: [convolution]
    undeclared_attrs: {padding: str}
    shape: {dims: filter_size}
  DepthwiseConv2DBackpropFilterD:
    inputs: {input: [float16, bfloat16, float32], out_backprop: [float16, bfloat16, float32]}
    attrs:
      filter_size: list[int]
      strides: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      pads: list[int]
      data_format: {type: str, default: NHWC}
    outputs: {filter_grad: float32}
    traits: [convolution, deprecated]
    undeclared_attrs: {padding: str}
    shape: {dims: filter_size}
    replacement: DepthwiseConv2DBackpropFilter
  DepthwiseConv2DBackpropInput:
    inputs: {input_size: index, filter: float16, out_backprop: float16}
    attrs:
      strides: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      pads: list[int]
      data_format: {type: str, default: NHWC}
    outputs: {input_grad: [float16, float32]}
    traits: [convolution]
    undeclared_attrs: {padding: str}
    shape: {dims: input_size}
  DepthwiseConv2DBackpropInputD:
    inputs: {filter: float16, out_backprop: float16}
    attrs:
      input_size: list[int]
      strides: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      pads: list[int]
      data_format: {type: str, default: NHWC}
    outputs: {input_grad: [float16, float32]}
    traits: [convolution, deprecated]
    undeclared_attrs: {padding: str}
    shape: {dims: input_size}
    replacement: DepthwiseConv2DBackpropInput
  Dilation:
    inputs: {x: [float16, float32, int8]}
    attrs:
      dilations: list[int]
      pads: {type: "list[int]", default: []}
      padding_value: {type: float, default: 0.0}
    outputs: {y: [float16, float32, int8]}
  ExtendConv2D:
    inputs:
      x: [float16, bfloat16, float32, int8, hifloat8, float8_e4m3fn]
      filter: [float16, bfloat16, float32, int8, hifloat8, float8_e4m3fn]
      bias: {dtypes: [float16, bfloat16, float32, int32], optional: true}
      offset_w: {dtypes: int8, optional: true}
      scale0: {dtypes: [int64, uint64], optional: true}
      relu_weight0: {dtypes: float32, optional: true}
      clip_value0: {dtypes: [float16, bfloat16, int8, hifloat8, float8_e4m3fn], optional: true}
      scale1: {dtypes: [int64, uint64], optional: true}
      relu_weight1: {dtypes: float32, optional: true}
      clip_value1: {dtypes: [float16, bfloat16, int8, hifloat8, float8_e4m3fn], optional: true}
    attrs:
      strides: list[int]
      pads: {type: "list[int]", default: [0, 0, 0, 0]}
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NCHW}
      offset_x: {type: int, default: 0}
      round_mode: {type: str, default: rint}
      pad_mode: {type: str, default: SPECIFIC}
      enable_hf32: {type: bool, default: false}
      enable_relu0: {type: bool, default: false}
      enable_relu1: {type: bool, default: false}
      dual_output: {type: bool, default: false}
      dtype0: {type: int, default: -1}
      dtype1: {type: int, default: -1}
    outputs:
      y0: [float16, bfloat16, float32, int8, hifloat8, float8_e4m3fn]
      y1: [float16, bfloat16, float32, int8, hifloat8, float8_e4m3fn]
    traits: [added]
  ExtendConvTranspose:
    inputs:
      input_size: index
      x: [float16, bfloat16, float32, int8]
      filter: [float16, bfloat16, float32, int8]
      bias: {dtypes: [float16, float32, int32], optional: true}
      scale: {dtypes: uint64, optional: true}
    attrs:
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NDHWC}
      output_padding: {type: "list[int]", default: [0, 0, 0, 0, 0]}
      offset_x: {type: int, default: 0}
      fusion_mode: {type: int, default: 0}
      y_quant_mode: {type: int, default: 0}
    outputs: {y: [float16, bfloat16, float32, int8]}
    traits: [added]
  FixPipe:
    inputs:
      x1: [float16, bfloat16, float32, int32]
      x2: {dtypes: [float16, int8, int4], optional: true}
      quant_scale_0: {dtypes: uint64, optional: true}
      relu_weight_0: {dtypes: float32, optional: true}
      clip_value_0: {dtypes: [float16, int8, int4], optional: true}
      quant_scale_1: {dtypes: uint64, optional: true}
      relu_weight_1: {dtypes: float32, optional: true}
      clip_value_1: {dtypes: float16, optional: true}
      anti_quant_scale: {dtypes: float16, optional: true}
      anti_quant_offset: {dtypes: [int8, int4], optional: true}
    attrs: {fusion_op_list: "list[str]", unit_list: "list[str]", eltwise_mode: {type: str, default: ""}}
    outputs: {output: [float16, bfloat16, float32, int8, int32, int4]}
  FusedCausalConv1d:
    inputs:
      x: [float16, bfloat16]
      weight: [float16, bfloat16]
      conv_states: [float16, bfloat16]
      query_start_loc: {dtypes: int32, optional: true}
      cache_indices: {dtypes: int32, optional: true}
      initial_state_mode: {dtypes: int32, optional: true}
      bias: {dtypes: [float16, bfloat16], optional: true}
      num_accepted_tokens: {dtypes: int32, optional: true}
      num_computed_tokens: {dtypes: int32, optional: true}
      block_idx_first_scheduled_token: {dtypes: int32, optional: true}
      block_idx_last_scheduled_token: {dtypes: int32, optional: true}
      initial_state_idx: {dtypes: int32, optional: true}
    attrs:
      activation_mode: {type: int, default: 0}
      pad_slot_id: {type: int, default: -1}
      run_mode: {type: int, default: 0}
      max_query_len: {type: int, default: -1}
      residual_connection: {type: int, default: 1}
      block_size: {type: int, default: 128}
      conv_mode: {type: int, default: 0}
    outputs: {conv_states: [float16, bfloat16], y: [float16, bfloat16]}
  InplaceFusedCausalConv1d:
    inputs:
      x: [float16, bfloat16]
      weight: [float16, bfloat16]
      conv_states: [float16, bfloat16]
      query_start_loc: {dtypes: int32, optional: true}
      cache_indices: {dtypes: int32, optional: true}
      initial_state_mode: {dtypes: int32, optional: true}
      bias: {dtypes: [float16, bfloat16], optional: true}
      num_accepted_tokens: {dtypes: int32, optional: true}
      num_computed_tokens: {dtypes: int32, optional: true}
      block_idx_first_scheduled_token: {dtypes: int32, optional: true}
      block_idx_last_scheduled_token: {dtypes: int32, optional: true}
      initial_state_idx: {dtypes: int32, optional: true}
    attrs:
      activation_mode: {type: int, default: 0}
      pad_slot_id: {type: int, default: -1}
      run_mode: {type: int, default: 0}
      max_query_len: {type: int, default: -1}
      residual_connection: {type: int, default: 1}
      block_size: {type: int, default: 128}
      conv_mode: {type: int, default: 0}
    outputs: {conv_states: [float16, bfloat16], x: [float16, bfloat16]}
    shape: in_place
  IsotonicRegression:
    inputs: {input: real}
    attrs: {output_dtype: {type: dtype, default: float32}}
    outputs: {output: {dtypes: [float16, float32, float64], like: output_dtype}, segments: int32}
  LSTM:
    inputs:
      x: float16
      cont: [float16, float32]
      w_x: float16
      bias: [float16, float32, int16, int32]
      w_h: float16
      x_static: {dtypes: float16, optional: true}
      h_0: {dtypes: [float16, float32], optional: true}
      c_0: {dtypes: [float16, float32], optional: true}
      w_x_static: {dtypes: float16, optional: true}
    attrs: {num_output: {type: int, default: 0}, expose_hidden: {type: bool, default: false}}
    outputs: {h: [float16, float32], h_t: [float16, float32], c_t: [float16, float32]}
  MaskedCausalConv1d:
    inputs: {input: [float16, bfloat16], weight: [float16, bfloat16], mask: {dtypes: bool, optional: true}}
    outputs: {output: [float16, bfloat16]}
  QuantConv2D:
    doc: 2-D convolution of quantised integers, whose result is scaled by `scale` to `dtype`.
    inputs:
      x: {dtypes: int8, added_dtypes: [hifloat8, float8_e4m3fn]}
      filter: {dtypes: int8, added_dtypes: [hifloat8, float8_e4m3fn]}
      scale: [int64, uint64]
      bias: {dtypes: int32, optional: true, added_dtypes: float32}
      offset: {dtypes: float32, optional: true}
    attrs:
      dtype: int
      strides: list[int]
      pads: list[int]
      dilations: {type: "list[int]", default: [1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NHWC}
      offset_x: {type: int, default: 0}
      round_mode: {type: str, default: rint}
    outputs: {y: {dtypes: float16, added_dtypes: [bfloat16, float32, hifloat8, float8_e4m3fn]}}
    traits: [convolution]
    shape: {rule: convolution, layout: [x, data_format], filter_layout: filter}
  QuantConv3D:
    inputs:
      x: [int8, hifloat8, float8_e4m3fn]
      filter: [int8, hifloat8, float8_e4m3fn]
      scale: [int64, uint64]
      bias: {dtypes: [float32, int32], optional: true}
      offset: {dtypes: float32, optional: true}
    attrs:
      dtype: int
      strides: list[int]
      pads: {type: "list[int]", default: [0, 0, 0, 0, 0, 0]}
      dilations: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      groups: {type: int, default: 1}
      data_format: {type: str, default: NCDHW}
      offset_x: {type: int, default: 0}
      round_mode: {type: str, default: rint}
      pad_mode: {type: str, default: SPECIFIC}
    outputs: {y: [float16, bfloat16, float32, hifloat8, float8_e4m3fn]}
    traits: [added]
