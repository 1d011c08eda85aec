# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AdaptiveAvgPool:
    doc: Adaptive average pooling to the size that the input `output_size` gives.
    inputs: {x: [float16, float32], output_size: index}
    outputs: {y: [float16, float32]}
    shape: {dims: "x[:2], output_size"}
  AdaptiveAvgPool2d:
    doc: Adaptive average pooling of the last two axes to `output_size`.
    inputs: {x: {dtypes: [float16, float32], added_dtypes: bfloat16}}
    attrs: {output_size: "list[int]"}
    outputs: {y: {dtypes: [float16, float32], added_dtypes: bfloat16}}
    shape: {rule: resize, layout: [x, NCHW], size: output_size, optional_batch: true}
  AdaptiveAvgPool2dAssistMatrix:
    inputs: {input_size: int64}
    attrs: {output_size: "list[int]"}
    outputs: {left_matrix: float32, right_matrix: float32, weight_matrix: float32}
  AdaptiveAvgPool2dGrad:
    doc: The gradient of AdaptiveAvgPool2d for its input.
    inputs: {input_grad: {dtypes: [float16, float32], added_dtypes: bfloat16}}
    attrs: {orig_input_shape: "list[int]"}
    outputs: {output_grad: {dtypes: [float16, float32], added_dtypes: bfloat16}}
    shape: {dims: orig_input_shape}
  AdaptiveAvgPool3d:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {output_size: "list[int]", data_format: {type: str, default: NDHWC}}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  AdaptiveAvgPool3dGrad:
    inputs: {y_grad: [float16, bfloat16, float32], x: [float16, bfloat16, float32]}
    attrs: {data_format: {type: str, default: NDHWC}}
    outputs: {x_grad: [float16, bfloat16, float32]}
    traits: [added]
  AdaptiveAvgPoolAssistMatrix:
    inputs: {input_size: index, output_size: index}
    outputs: {left_matrix: float32, right_matrix: float32, weight_matrix: float32}
  AdaptiveMaxPool2d:
    doc: Adaptive max pooling of the last two axes to `output_size`, with the position of each maximum in its plane.
    inputs: {x: [float16, float32, float64]}
    attrs: {output_size: "list[int]"}
    outputs: {y: [float16, float32, float64], argmax: index}
    shape:
      y: {rule: resize, layout: [x, NCHW], size: output_size, optional_batch: true}
      argmax: {rule: resize, layout: [x, NCHW], size: output_size, optional_batch: true, dtype: int64}
  AdaptiveMaxPool3d:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {output_size: "list[int]", indices_dtype: {type: int, default: 3}}
    outputs: {y: [float16, bfloat16, float32], indices: index}
    traits: [added]
  AvgPool:
    doc: 2-D average pooling with SAME or VALID padding. Padding does not count towards the average.
    inputs: {x: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    attrs:
      ksize: "list[int]"
      strides: "list[int]"
      padding: {type: str, one_of: [SAME, VALID]}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
    outputs: {y: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    shape: {rule: pool, layout: data_format}
  AvgPool1D:
    inputs: {x: [float16, float32, float64, signed, uint8]}
    attrs:
      ksize: int
      strides: int
      pads: list[int]
      ceil_mode: {type: bool, default: false}
      count_include_pad: {type: bool, default: false}
    outputs: {y: [float16, float32, float64, signed, uint8]}
  AvgPool1DAvgMatrix:
    inputs: {x: [float16, float32, float64, signed, uint8]}
    attrs:
      ksize: int
      strides: int
      pads: list[int]
      ceil_mode: {type: bool, default: false}
      count_include_pad: {type: bool, default: false}
    outputs: {y: [float16, float32, float64, signed, uint8]}
  AvgPool1DD:
    inputs:
      x: [float16, float32, float64, signed, uint8]
      assist_matrix: [float16, float32, float64, signed, uint8]
    attrs:
      ksize: int
      strides: int
      pads: list[int]
      ceil_mode: {type: bool, default: false}
      count_include_pad: {type: bool, default: false}
    outputs: {y: [float16, float32, float64, signed, uint8]}
    traits: [deprecated]
    replacement: AvgPool1D
  AvgPool3D:
    doc: 3-D average pooling. `count_include_pad` and `divisor_override` decide what each sum is divided by.
    inputs: {x: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      ceil_mode: {type: bool, default: false}
      count_include_pad: {type: bool, default: true}
      divisor_override: {type: int, default: 0}
      data_format: {type: str, default: NDHWC, one_of: [NCDHW, NDHWC]}
    outputs: {y: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    undeclared_attrs: {padding: str}
    shape: {rule: pool, layout: data_format, drops_last: true}
  AvgPool3DD:
    doc: 3-D average pooling that takes its window's weights and divisors as inputs.
    inputs:
      x: [float16, float32, float64]
      filter: {dtypes: [float16, float32, float64], optional: true}
      multiplier: {dtypes: [float16, float32, float64], optional: true}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      ceil_mode: {type: bool, default: false}
      count_include_pad: {type: bool, default: true}
      divisor_override: {type: int, default: 0}
      data_format: {type: str, default: NDHWC}
    outputs: {y: [float16, float32, float64]}
    undeclared_attrs: {padding: str}
    shape: {rule: pool, layout: data_format, drops_last: true}
  AvgPool3DGrad:
    doc: The gradient of 3-D average pooling for its input.
    inputs: {orig_input_shape: int32, grads: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      ceil_mode: {type: bool, default: false}
      count_include_pad: {type: bool, default: true}
      divisor_override: {type: int, default: 0}
      data_format: {type: str, default: NDHWC, one_of: [NCDHW, NDHWC]}
    outputs: {output: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    undeclared_attrs: {padding: str}
    shape: {dims: orig_input_shape}
  AvgPool3DGradD:
    inputs:
      grads: float16
      filter: {dtypes: float16, optional: true}
      multiplier: {dtypes: float16, optional: true}
    attrs:
      orig_input_shape: list[int]
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      ceil_mode: {type: bool, default: false}
      count_include_pad: {type: bool, default: true}
      divisor_override: {type: int, default: 0}
      data_format: {type: str, default: NDHWC}
    outputs: {output: float16}
    undeclared_attrs: {padding: str}
  AvgPoolGrad:
    doc: The gradient of AvgPool for its input.
    inputs: {orig_input_shape: int32, input_grad: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    attrs:
      ksize: "list[int]"
      strides: "list[int]"
      padding: {type: str, one_of: [SAME, VALID]}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
    outputs: {out_grad: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    shape: {dims: orig_input_shape}
  AvgPoolGradD:
    inputs: {input_grad: float16, mean_matrix: float16, kernel_matrix: float16}
    attrs:
      orig_input_shape: list[int]
      ksize: list[int]
      strides: list[int]
      padding: str
      data_format: {type: str, default: NHWC}
    outputs: {out_grad: float16}
    traits: [deprecated]
    replacement: AvgPoolGrad
  AvgPoolUpdate:
    inputs: {x1: [float16, float32], x2: [float16, float32, int8]}
    attrs:
      ksize: list[int]
      strides: list[int]
      padding_mode: {type: str, default: CALCULATED}
      pads: {type: "list[int]", default: [0, 0, 0, 0]}
      data_format: {type: str, default: NHWC}
      ceil_mode: {type: bool, default: false}
      exclusive: {type: bool, default: true}
    outputs: {y: [float16, float32]}
  AvgPoolV2:
    doc: 2-D average pooling with explicit pads. With `exclusive`, padding does not count towards the average.
    inputs: {x: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    attrs:
      ksize: list[int]
      strides: list[int]
      padding_mode: {type: str, default: CALCULATED, one_of: [SAME, VALID, CALCULATED]}
      pads: {type: "list[int]", default: [0, 0, 0, 0]}
      data_format: {type: str, default: NCHW, one_of: [NCHW, NHWC]}
      global_pooling: {type: bool, default: false}
      ceil_mode: {type: bool, default: false}
      exclusive: {type: bool, default: true}
      divisor_override: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    shape: {rule: pool, layout: data_format, padding: padding_mode, keeps_last: true}
  AvgPoolV2Grad:
    doc: The gradient of AvgPoolV2 for its input.
    inputs: {orig_input_shape: int32, input_grad: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    attrs:
      ksize: list[int]
      strides: list[int]
      padding_mode: {type: str, default: CALCULATED, one_of: [SAME, VALID, CALCULATED]}
      pads: {type: "list[int]", default: [0, 0, 0, 0]}
      data_format: {type: str, default: NCHW, one_of: [NCHW, NHWC]}
      global_pooling: {type: bool, default: false}
      ceil_mode: {type: bool, default: false}
      exclusive: {type: bool, default: true}
      divisor_override: {type: int, default: 0, added: true}
    outputs: {out_grad: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    shape: {dims: orig_input_shape}
  AvgPoolV2GradD:
    inputs:
      input_grad: float16
      mean_matrix: {dtypes: float16, optional: true}
      kernel_matrix: {dtypes: float16, optional: true}
    attrs:
      orig_input_shape: list[int]
      ksize: list[int]
      strides: list[int]
      padding_mode: {type: str, default: CALCULATED}
      pads: {type: "list[int]", default: [0, 0, 0, 0]}
      data_format: {type: str, default: NCHW}
      global_pooling: {type: bool, default: false}
      ceil_mode: {type: bool, default: false}
      exclusive: {type: bool, default: true}
    outputs: {out_grad: float16}
  DataFormatVecPermute:
    doc: Reorders a vector with an entry per axis from the layout `src_format` to `dst_format`.
    inputs: {x: index}
    attrs: {src_format: {type: str, default: NHWC}, dst_format: {type: str, default: NCHW}}
    outputs: {y: index}
    shape: same
  Dilation2D:
    doc: "Greyscale morphological dilation: the maximum of `x + filter` in each window. It is no dilated convolution."
    inputs:
      x: [float16, float32, float64, signed, uint8, uint16]
      filter: [float16, float32, float64, signed, uint8, uint16]
    attrs:
      strides: list[int]
      rates: list[int]
      padding_mode: {type: str, default: SAME, one_of: [SAME, VALID, CALCULATED]}
      pads: {type: "list[int]", default: [0, 0, 0, 0]}
      ceil_mode: {type: bool, default: false}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16]}
    shape: {rule: dilation, layout: data_format}
  Dilation2DBackpropFilter:
    doc: The gradient of morphological dilation for its filter.
    inputs:
      x: [float16, float32, float64, signed, uint8, uint16]
      filter: [float16, float32, float64, signed, uint8, uint16]
      out_backprop: [float16, float32, float64, signed, uint8, uint16]
    attrs:
      strides: list[int]
      rates: list[int]
      padding_mode: {type: str, default: SAME, one_of: [SAME, VALID, CALCULATED]}
      pads: {type: "list[int]", default: [0, 0, 0, 0]}
      ceil_mode: {type: bool, default: false}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16]}
    shape: unknown
  Dilation2DBackpropInput:
    doc: The gradient of morphological dilation for its input.
    inputs:
      x: [float16, float32, float64, signed, uint8, uint16]
      filter: [float16, float32, float64, signed, uint8, uint16]
      out_backprop: [float16, float32, float64, signed, uint8, uint16]
    attrs:
      strides: list[int]
      rates: list[int]
      padding_mode: {type: str, default: SAME, one_of: [SAME, VALID, CALCULATED]}
      pads: {type: "list[int]", default: [0, 0, 0, 0]}
      ceil_mode: {type: bool, default: false}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16]}
    shape: same
  FractionalAvgPool:
    doc: Average pooling by a ratio that need not be whole, over random regions whose bounds it also gives.
    inputs: {x: [float32, float64, index]}
    attrs:
      pooling_ratio: {type: "list[float]", default: []}
      pseudo_random: {type: bool, default: false}
      overlapping: {type: bool, default: false}
      deterministic: {type: bool, default: false}
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
    outputs: {y: [float32, float64, index], row_pooling_sequence: int64, col_pooling_sequence: int64}
    shape: {y: {dims: "x[0], -1, -1, x[3]"}, others: {dims: "-1"}}
  FractionalAvgPoolGrad:
    doc: The gradient of FractionalAvgPool for its input.
    inputs:
      orig_input_tensor_shape: int64
      out_backprop: [float32, float64, index]
      row_pooling_sequence: int64
      col_pooling_sequence: int64
    attrs: {overlapping: {type: bool, default: false}}
    outputs: {y: [float32, float64, index]}
    shape: {dims: orig_input_tensor_shape}
  FractionalMaxPool:
    doc: Max pooling by a ratio that need not be whole, over random regions whose bounds it also gives.
    inputs: {x: [float32, float64, index]}
    attrs:
      pooling_ratio: {type: "list[float]", default: []}
      pseudo_random: {type: bool, default: false}
      overlapping: {type: bool, default: false}
      deterministic: {type: bool, default: false}
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
    outputs: {y: [float32, float64, index], row_pooling_sequence: int64, col_pooling_sequence: int64}
    shape: {y: {dims: "x[0], -1, -1, x[3]"}, others: {dims: "-1"}}
  FractionalMaxPoolGrad:
    doc: The gradient of FractionalMaxPool for its input.
    inputs:
      orig_input: [float32, float64, index]
      orig_output: [float32, float64, index]
      out_backprop: [float32, float64, index]
      row_pooling_sequence: int64
      col_pooling_sequence: int64
    attrs: {overlapping: {type: bool, default: false}}
    outputs: {y: [float32, float64, index]}
    shape: same
  GlobalAveragePool:
    doc: "Global average pooling: the mean over all spatial axes, which stay with size 1."
    inputs: {x: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    shape: {rule: moments, begin: 2}
  GlobalLpPool:
    inputs: {x: {dtypes: [float16, float32], added_dtypes: bfloat16}}
    attrs: {p: {type: float, default: 2.0}}
    outputs: {y: {dtypes: [float16, float32], added_dtypes: bfloat16}}
  Mask2Argmax:
    inputs: {x: real, mask: index}
    attrs: {ksize: "list[int]", strides: "list[int]", padding: str, originshape: "list[int]"}
    outputs: {argmax: index}
  MaxPool:
    doc: >-
      2-D max pooling with SAME or VALID padding. `ksize` and `strides` have four entries in the order of `data_format`.
    inputs: {x: [float16, float32, float64, signed, uint8, uint16, qint8]}
    attrs:
      ksize: "list[int]"
      strides: "list[int]"
      padding: {type: str, one_of: [SAME, VALID]}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, qint8]}
    shape: {rule: pool, layout: data_format}
  MaxPool3D:
    doc: 3-D max pooling. `pads` counts only where `padding` is CALCULATED.
    inputs: {x: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    attrs:
      ksize: list[int]
      strides: list[int]
      padding: {type: str, one_of: [SAME, VALID, CALCULATED]}
      pads: {type: "list[int]", default: [0, 0, 0, 0, 0, 0]}
      dilation: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      ceil_mode: {type: int, default: 0}
      data_format: {type: str, default: NDHWC, one_of: [NCDHW, NDHWC]}
    outputs: {y: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    shape: {rule: pool, layout: data_format}
  MaxPool3DGrad:
    doc: The gradient of 3-D max pooling for its input.
    inputs: {orig_x: real, orig_y: {dtypes: real, like: orig_x}, grads: {dtypes: real, like: orig_x}}
    attrs:
      ksize: list[int]
      strides: list[int]
      padding: {type: str, default: SAME, one_of: [SAME, VALID, CALCULATED]}
      pads: list[int]
      data_format: {type: str, default: NDHWC, one_of: [NCDHW, NDHWC]}
    outputs: {y: real}
    shape: same
  MaxPool3DGradGrad:
    doc: "The second-order gradient of 3-D max pooling: `grads` at the position of each maximum."
    inputs: {orig_x: real, orig_y: real, grads: real}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      data_format: {type: str, default: NDHWC}
    outputs: {y: real}
    shape: {like: orig_y}
  MaxPool3DGradWithArgmax:
    inputs: {x: [float16, bfloat16, float32], grad: [float16, bfloat16, float32], argmax: index}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      dilation: {type: "list[int]", default: [1, 1, 1]}
      ceil_mode: {type: bool, default: false}
      data_format: {type: str, default: NCDHW}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  MaxPool3DWithArgmax:
    inputs: {x: real}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      dilation: {type: "list[int]", default: [1, 1, 1, 1, 1]}
      ceil_mode: {type: bool, default: false}
      data_format: {type: str, default: NCDHW}
      argmax_type: {type: str, default: bitmask}
    outputs: {y: real, argmax: index}
  MaxPool3DWithArgmaxV2:
    doc: 3-D max pooling, with the position of each maximum in its volume.
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      dilation: {type: "list[int]", default: [1, 1, 1]}
      ceil_mode: {type: bool, default: false}
      data_format: {type: str, default: NCDHW, one_of: [NCDHW, NDHWC]}
      dtype: {type: int, default: 3}
    outputs: {y: [float16, bfloat16, float32], argmax: {dtypes: index, like: dtype}}
    shape: {rule: pool, layout: data_format, drops_last: true, optional_batch: true}
  MaxPoolExt2:
    inputs: {x: [float16, float32, float64, signed, uint8, uint16, qint8]}
    attrs: {ksize: "list[int]", strides: "list[int]", padding: str, data_format: {type: str, default: NHWC}}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, qint8]}
  MaxPoolGrad:
    doc: The gradient of 2-D max pooling, from its input `x1` and its result `x2`.
    inputs: {x1: real, x2: {dtypes: real, like: x1}, grad: {dtypes: real, like: x1}}
    attrs:
      ksize: "list[int]"
      strides: "list[int]"
      padding: {type: str, one_of: [SAME, VALID]}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
    outputs: {y: real}
    shape: same
  MaxPoolGradGrad:
    doc: "The second-order gradient of 2-D max pooling: `grad` at the position of each maximum."
    inputs: {x1: real, x2: real, grad: real}
    attrs:
      ksize: "list[int]"
      strides: "list[int]"
      padding: {type: str, one_of: [SAME, VALID]}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
    outputs: {y: real}
    shape: {like: x2}
  MaxPoolGradGradWithArgmax:
    inputs: {x: real, grad: real, argmax: index}
    attrs: {ksize: "list[int]", strides: "list[int]", padding: str}
    outputs: {y: real}
  MaxPoolGradWithArgmax:
    inputs: {x: real, grad: {dtypes: real, like: x}, argmax: index}
    attrs:
      ksize: "list[int]"
      strides: "list[int]"
      padding: {type: str, one_of: [SAME, VALID]}
      include_batch_in_index: {type: bool, default: false, added: true}
      data_format: {type: str, default: NHWC, added: true}
    outputs: {y: real}
    shape: same
  MaxPoolGradWithArgmaxV1:
    inputs: {x: [float16, float32], grad: [float16, float32], argmax: [int32, uint16]}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      dtype: {type: int, default: 3}
      dilation: {type: "list[int]", default: [1, 1, 1, 1]}
      ceil_mode: {type: bool, default: false}
    outputs: {y: {dtypes: [float16, float32], like: x}}
  MaxPoolGradWithArgmaxV2:
    inputs: {x: float16, grad: float16, argmax: uint16}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      dtype: {type: int, default: 3}
      dilation: {type: "list[int]", default: [1, 1, 1, 1]}
      ceil_mode: {type: bool, default: false}
    outputs: {y: float16}
  MaxPoolGradWithArgmaxV3:
    inputs: {x: [float16, bfloat16, float32], grad: [float16, bfloat16, float32], argmax: index}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      dtype: {type: int, default: 3}
      dilation: {type: "list[int]", default: [1, 1]}
      ceil_mode: {type: bool, default: false}
      data_format: {type: str, default: NCHW}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  MaxPoolV2:
    inputs: {x: float16, ksize: int32, strides: int32}
    attrs: {padding: str, data_format: {type: str, default: NHWC}}
    outputs: {y: float16}
  MaxPoolV3:
    doc: 2-D max pooling with explicit pads, `ceil_mode` and global pooling.
    inputs: {x: {dtypes: [float16, float32, float64, signed, uint8, uint16, qint8], added_dtypes: bfloat16}}
    attrs:
      ksize: list[int]
      strides: list[int]
      padding_mode: {type: str, default: CALCULATED, one_of: [SAME, VALID, CALCULATED]}
      pads: {type: "list[int]", default: [0, 0, 0, 0]}
      data_format: {type: str, default: NCHW, one_of: [NCHW, NHWC]}
      global_pooling: {type: bool, default: false}
      ceil_mode: {type: bool, default: false}
    outputs: {y: {dtypes: [float16, float32, float64, signed, uint8, uint16, qint8], added_dtypes: bfloat16}}
    shape: {rule: pool, layout: data_format, padding: padding_mode}
  MaxPoolV3Grad:
    inputs: {orig_input: real, orig_output: {dtypes: real, like: orig_input}, grad: {dtypes: real, like: orig_input}}
    attrs:
      ksize: list[int]
      strides: list[int]
      padding_mode: {type: str, default: CALCULATED, one_of: [SAME, VALID, CALCULATED]}
      pads: {type: "list[int]", default: [0, 0, 0, 0]}
      data_format: {type: str, default: NCHW, one_of: [NCHW, NHWC]}
      global_pooling: {type: bool, default: false}
      ceil_mode: {type: bool, default: false}
    outputs: {out_grad: real}
    shape: same
  MaxPoolWithArgmax:
    doc: >-
      2-D max pooling with an argmax. That holds positions only if `Targmax` is int32 or int64, and is otherwise a bit
      mask that depends on the chip.
    inputs: {x: real}
    attrs:
      ksize: "list[int]"
      strides: "list[int]"
      padding: {type: str, one_of: [SAME, VALID]}
      Targmax: {type: int, default: 7}
      include_batch_in_index: {type: bool, default: false, added: true}
      data_format: {type: str, default: NHWC, added: true}
      nan_prop: {type: bool, default: false, added: true}
    outputs: {y: real, argmax: index}
    shape: {y: {rule: pool, layout: [x, NHWC]}, argmax: unknown}
  MaxPoolWithArgmaxV1:
    inputs: {x: [float16, float32]}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      dtype: {type: int, default: 3}
      dilation: {type: "list[int]", default: [1, 1, 1, 1]}
      ceil_mode: {type: bool, default: false}
    outputs: {y: [float16, float32], argmax: [int32, uint16]}
  MaxPoolWithArgmaxV2:
    inputs: {x: float16}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      dtype: {type: int, default: 3}
      dilation: {type: "list[int]", default: [1, 1, 1, 1]}
      ceil_mode: {type: bool, default: false}
    outputs: {y: float16, argmax: uint16}
  MaxPoolWithArgmaxV3:
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      dtype: {type: int, default: 3}
      dilation: {type: "list[int]", default: [1, 1]}
      ceil_mode: {type: bool, default: false}
      data_format: {type: str, default: NCHW}
    outputs: {y: [float16, bfloat16, float32], argmax: index}
    traits: [added]
  NthElement:
    doc: The `n`-th smallest value along the last axis, counted from 0; with `reverse`, the `n`-th largest.
    inputs: {x: [float16, float32, float64, signed, uint8, uint16], n: int32}
    attrs: {reverse: {type: bool, default: false}}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16]}
    shape: {dims: "x[:-1]"}
  Pooling:
    doc: "2-D pooling in the form that Caffe uses: `mode` 0 is max pooling, and 1 average pooling."
    inputs: {x: [float16, float32, int8]}
    attrs:
      mode: {type: int, default: 0}
      global_pooling: {type: bool, default: false}
      window: {type: "list[int]", default: [1, 1]}
      stride: {type: "list[int]", default: [1, 1]}
      pad: {type: "list[int]", default: [0, 0, 0, 0]}
      dilation: {type: "list[int]", default: [1, 1, 1, 1]}
      ceil_mode: {type: int, default: 0}
      data_format: {type: str, default: NCHW}
    outputs: {y: [float16, float32, int32]}
    shape: {rule: pooling, layout: [x, data_format]}
  RoiPoolingGradWithArgMax:
    inputs:
      grad: [float16, float32]
      x: [float16, float32]
      rois: [float16, float32]
      roi_actual_num: {dtypes: int32, optional: true}
      argmax: int32
    attrs: {pooled_h: int, pooled_w: int, spatial_scale_h: float, spatial_scale_w: float, pool_channel: int}
    outputs: {y: [float16, float32]}
  SubSample:
    inputs: {labels: int32}
    attrs: {batch_size_per_images: int, positive_fraction: float}
    outputs: {y: int32}
  SubSampleLabels:
    inputs: {labels: int32, shuffle_matrix: int32}
    attrs: {batch_size_per_images: int, positive_fraction: float}
    outputs: {y: int32}
  Upsample:
    doc: Repeats each pixel `stride_h` by `stride_w` times, and multiplies it by `scale`.
    inputs: {x: [float16, float32]}
    attrs:
      scale: {type: float, default: 1.0}
      stride_h: {type: int, default: 2}
      stride_w: {type: int, default: 2}
    outputs: {y: [float16, float32]}
    shape: unknown
