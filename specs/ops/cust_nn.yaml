# yaml-language-server: $schema=../schema.json
version: 1
ops:
  ApplyAdamWMS:
    inputs:
      var: number
      m: number
      v: number
      beta1_power: number
      beta2_power: number
      lr: number
      weight_decay: number
      beta1: number
      beta2: number
      epsilon: number
      grad: {dtypes: number, gradient: true}
      max_grad_norm: {dtypes: number, optional: true}
    attrs: {amsgrad: {type: bool, default: false}, maximize: {type: bool, default: false}}
    outputs: {var: number, m: number, v: number}
    shape: in_place
  CustAdaptiveAvgPool2D:
    inputs: {x: [float16, float32, float64]}
    attrs: {output_size: "list[int]"}
    outputs: {y: [float16, float32, float64]}
    traits: [mindspore_kernel]
  CustAdaptiveAvgPool2DGrad:
    inputs: {input_grad: [float16, float32, float64], orig_input_shape: int64}
    outputs: {output_grad: [float16, float32, float64]}
    traits: [mindspore_kernel]
  CustAdaptiveAvgPool3d:
    inputs: {x: [float16, float32, float64, signed, uint8]}
    attrs: {output_size: "list[int]"}
    outputs: {y: [float16, float32, float64, signed, uint8]}
    traits: [mindspore_kernel]
  CustAdaptiveAvgPool3dGrad:
    inputs: {input_grad: [float16, float32, float64, signed, uint8], orig_input_shape: int32}
    outputs: {output_grad: [float16, float32, float64, signed, uint8]}
    traits: [mindspore_kernel]
  CustAdaptiveMaxPool2dGrad:
    inputs: {y_grad: [float16, float32, float64], x: [float16, float32, float64], argmax: index}
    outputs: {x_grad: [float16, float32]}
    traits: [mindspore_kernel]
  CustAdaptiveMaxPool3d:
    inputs: {x: real, output_size: int32}
    outputs: {y: real, argmax: int32}
    traits: [mindspore_kernel]
  CustAdaptiveMaxPool3dGrad:
    inputs: {input_grad: real, x: real, argmax: int32}
    outputs: {output_grad: real}
    traits: [mindspore_kernel]
  CustBatchNormGradGrad:
    inputs:
      x: [float16, float32]
      dy: [float16, float32]
      scale: float32
      reserve_space_1: float32
      reserve_space_2: float32
      ddx: [float16, float32]
      ddscale: float32
      ddoffset: float32
    attrs: {is_training: bool, epsilon: float, data_format: str}
    outputs: {dx: [float16, float32], ddy: [float16, float32], dscale: [float16, float32]}
    traits: [mindspore_kernel]
  CustCropAndResize:
    doc: Crops boxes from NHWC images and resizes each to `crop_size`.
    inputs:
      image: [float16, float32, float64, signed, uint8, uint16]
      boxes: [float16, float32]
      box_index: int32
      crop_size: index
    attrs: {extrapolation_value: {type: float, default: 0.0}, method: {type: str, default: bilinear}}
    outputs: {y: [float16, float32]}
    traits: [mindspore_kernel]
    shape: {dims: "boxes[0], crop_size, image[3]"}
  CustCropAndResizeGradBoxes:
    inputs:
      grads: float32
      images: [float16, float32, float64, signed, uint8, uint16]
      boxes: float32
      box_index: int32
    attrs: {method: {type: str, default: bilinear}}
    outputs: {y: float32}
    traits: [mindspore_kernel]
  CustCropAndResizeGradImage:
    inputs: {grads: float32, boxes: float32, box_index: int32, image_size: int32}
    attrs: {method: {type: str, default: bilinear}, T: dtype}
    outputs: {y: {dtypes: [float16, float32, float64], like: T}}
    traits: [mindspore_kernel]
  CustFractionalMaxPool3DGradWithFixedKsize:
    inputs:
      origin_input: [float16, float32, float64, index]
      out_backprop: [float16, float32, float64, index]
      argmax: index
    attrs: {data_format: {type: str, default: NCDHW}}
    outputs: {y: [float16, float32, float64, index]}
    traits: [mindspore_kernel]
  CustFractionalMaxPool3DWithFixedKsize:
    inputs: {x: [float16, float32, float64, index], random_samples: [float16, float32, float64]}
    attrs: {ksize: "list[int]", output_shape: "list[int]", data_format: {type: str, default: NCDHW}}
    outputs: {y: [float16, float32, float64, index], argmax: index}
    traits: [mindspore_kernel]
  CustFusedSparseAdam:
    doc: An Adam optimizer step in place, from a gradient for the rows `indices`. All rows' moments decay.
    inputs:
      var: float32
      m: float32
      v: float32
      beta1_power: float32
      beta2_power: float32
      lr: float32
      beta1: float32
      beta2: float32
      epsilon: float32
      grad: {dtypes: float32, gradient: true}
      indices: int32
    attrs: {use_locking: bool, use_nesterov: bool}
    outputs: {var: float32, m: float32, v: float32}
    traits: [mindspore_kernel]
    shape: in_place
  CustFusedSparseFtrl:
    doc: An FTRL optimizer step in place, on the rows `indices`.
    inputs:
      var: float32
      accum: float32
      linear: float32
      grad: {dtypes: float32, gradient: true}
      indices: int32
    attrs: {lr: float, l1: float, l2: float, lr_power: float, use_locking: bool}
    outputs: {var: float32, accum: float32, linear: float32}
    traits: [mindspore_kernel]
    shape: in_place
  CustFusedSparseLazyAdam:
    doc: An Adam optimizer step in place that touches only the rows `indices`.
    inputs:
      var: float32
      m: float32
      v: float32
      beta1_power: float32
      beta2_power: float32
      lr: float32
      beta1: float32
      beta2: float32
      epsilon: float32
      grad: {dtypes: float32, gradient: true}
      indices: int32
    attrs: {use_locking: bool, use_nesterov: bool}
    outputs: {var: float32, m: float32, v: float32}
    traits: [mindspore_kernel]
    shape: in_place
  CustFusedSparseProximalAdagrad:
    doc: A proximal Adagrad optimizer step in place, on the rows `indices`.
    inputs:
      var: float32
      accum: float32
      lr: float32
      l1: float32
      l2: float32
      grad: {dtypes: float32, gradient: true}
      indices: int32
    attrs: {use_locking: bool}
    outputs: {var: float32, accum: float32}
    traits: [mindspore_kernel]
    shape: in_place
  CustLayerNormGradGrad:
    inputs:
      x: [float16, float32]
      dy: [float16, float32]
      variance: [float16, float32]
      mean: [float16, float32]
      gamma: [float16, float32]
      d_dx: [float16, float32]
      d_dg: [float16, float32]
      d_db: [float16, float32]
      begin_norm_axis: int64
      begin_params_axis: int64
    outputs: {sopd_x: [float16, float32], sopd_dy: [float16, float32], sopd_gamma: [float16, float32]}
    traits: [mindspore_kernel]
  CustMaxPool3DGradWithArgmax:
    inputs:
      x: [float16, float32, float64, integer]
      grads: [float16, float32, float64, integer]
      argmax: index
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      dilation: list[int]
      ceil_mode: bool
      data_format: str
      argmax_type: str
    outputs: {y: [float16, float32, float64, integer]}
    traits: [mindspore_kernel]
  CustMaxPool3DWithArgmax:
    inputs: {x: [float16, float32, float64, integer]}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      dilation: list[int]
      ceil_mode: bool
      data_format: str
      argmax_type: str
    outputs: {y: [float16, float32, float64, integer], argmax: index}
    traits: [mindspore_kernel]
  CustMaxUnpool2D:
    inputs: {x: [float16, float32, float64, integer], argmax: index}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      output_shape: list[int]
      data_format: str
    outputs: {y: [float16, float32, float64, integer]}
    traits: [mindspore_kernel]
  CustMaxUnpool2DGrad:
    inputs:
      x: [float16, float32, float64, integer]
      grads: [float16, float32, float64, integer]
      argmax: index
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      output_shape: list[int]
      data_format: str
    outputs: {y: [float16, float32, float64, integer]}
    traits: [mindspore_kernel]
  CustMaxUnpool3D:
    inputs: {x: [float16, float32, float64, integer], argmax: index}
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      output_shape: list[int]
      data_format: str
    outputs: {y: [float16, float32, float64, integer]}
    traits: [mindspore_kernel]
  CustMaxUnpool3DGrad:
    inputs:
      x: [float16, float32, float64, integer]
      grads: [float16, float32, float64, integer]
      argmax: index
    attrs:
      ksize: list[int]
      strides: list[int]
      pads: list[int]
      output_shape: list[int]
      data_format: str
    outputs: {y: [float16, float32, float64, integer]}
    traits: [mindspore_kernel]
  CustMultiMarginLoss:
    inputs:
      x: [float16, float32, float64]
      target: int64
      weight: {dtypes: [float16, float32, float64], optional: true}
    attrs: {p: int, margin: float, reduction: str}
    outputs: {y: [float16, float32, float64]}
    traits: [mindspore_kernel]
  CustMultiMarginLossGrad:
    inputs:
      y_grad: [float16, float32, float64]
      x: [float16, float32, float64]
      target: int64
      weight: {dtypes: [float16, float32, float64], optional: true}
    attrs: {p: int, margin: float, reduction: str}
    outputs: {x_grad: [float16, float32, float64]}
    traits: [mindspore_kernel]
  CustMultilabelMarginLossGrad:
    inputs: {y_grad: [float16, float32], x: [float16, float32], target: int32, is_target: int32}
    attrs: {reduction: str}
    outputs: {x_grad: [float16, float32]}
    traits: [mindspore_kernel]
