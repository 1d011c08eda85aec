# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Resizing to a given size.
  ResizeNearestNeighbor:
    op: ResizeNearestNeighborV2
    inputs: {input_x: x, size: size}
    input_attrs: {align_corners: align_corners, half_pixel_centers: half_pixel_centers}
    examples:
      - {init: {size: [7, 3]}, args: [f32(1x2x4x5)]}
      - {init: {size: [6, 3], align_corners: true}, args: [f32(1x2x4x5)]}
  ResizeNearestNeighborGrad:
    op: ResizeNearestNeighborV2Grad
    require: {data_format: NCHW}
    input_attrs: {align_corners: align_corners, half_pixel_centers: half_pixel_centers}
    examples:
      - {init: {align_corners: true}, args: {grads: f32(1x2x6x3), size: [4, 5]}}
      - {args: {grads: f32(1x2x7x3), size: [4, 5]}}
  ResizeNearestNeighborV2:
    op: ResizeNearestNeighborV2
    aliases: [ResizeNearestNeighborV2D]
    require: {data_format: NCHW}
    input_attrs: {align_corners: align_corners, half_pixel_centers: half_pixel_centers}
    examples:
      - {init: {align_corners: true}, args: {image: f32(1x2x4x5), size: [7, 3]}}
      - {init: {half_pixel_centers: true}, args: {image: f32(1x2x4x5), size: [7, 3]}}
      - {args: {image: f32(1x2x4x5), size: [7, 3]}}
  ResizeNearestNeighborV2Grad:
    op: ResizeNearestNeighborV2Grad
    input_attrs: {align_corners: align_corners, half_pixel_centers: half_pixel_centers}
    examples:
      - {init: {align_corners: true}, args: {grads: f32(1x2x7x3), size: [4, 5]}}
      - {init: {half_pixel_centers: true}, args: {grads: f32(1x2x7x3), size: [4, 5]}}
  ResizeLinear1D:
    rewrite: "opweave.rewrites.image.resizing:resize_linear"
    examples:
      - {args: {x: f32(1x2x5), size: [8]}}
      - {init: {coordinate_transformation_mode: half_pixel}, args: {x: f32(1x2x5), size: [8]}}
      - {init: {coordinate_transformation_mode: half_pixel}, args: {x: f32(1x2x5), size: [1]}}
  ResizeLinear1DGrad:
    rewrite: "opweave.rewrites.image.resizing:resize_linear_grad"
    examples:
      - {args: {grads: f32(1x2x8), x: f32(1x2x5)}}
      - {init: {coordinate_transformation_mode: half_pixel}, args: {grads: f32(1x2x8), x: f32(1x2x5)}}
      - {init: {coordinate_transformation_mode: half_pixel}, args: {grads: f32(1x2x1), x: f32(1x2x5)}}
  ResizeBilinearV2:
    op: ResizeBilinearV2
    aliases: [ResizeBilinear, ResizeBilinearV2D]
    inputs: {image: x, size: size}
    input_attrs: {align_corners: align_corners, half_pixel_centers: half_pixel_centers}
    examples:
      - {init: {align_corners: true}, args: {image: f32(1x2x4x5), size: [7, 3]}}
      - {init: {half_pixel_centers: true}, args: {image: f32(1x2x4x5), size: [7, 3]}}
      - {args: {image: f32(1x2x4x5), size: [7, 3]}}
  ResizeBilinearGrad:
    op: ResizeBilinearV2Grad
    aliases: [ResizeBilinearV2Grad]
    input_attrs: {align_corners: align_corners, half_pixel_centers: half_pixel_centers}
    examples:
      - {init: {align_corners: true}, args: {grads: f32(1x2x7x3), image: f32(1x2x4x5)}}
      - {init: {half_pixel_centers: true}, args: {grads: f32(1x2x7x3), image: f32(1x2x4x5)}}
  ParallelResizeBilinear: {op: SyncResizeBilinearV2, aliases: [SyncResizeBilinearV2]}
  ParallelResizeBilinearGrad: {op: SyncResizeBilinearV2Grad, input_attrs: {size: size}}
  ResizeBicubic:
    op: ResizeBicubic
    inputs: {image: images, size: size}
    input_attrs: {align_corners: align_corners, half_pixel_centers: half_pixel_centers}
    examples:
      - {init: {align_corners: true}, args: {image: f32(1x2x4x5), size: [7, 3]}}
      - {init: {half_pixel_centers: true}, args: {image: f32(1x2x4x5), size: [7, 3]}}
      - {args: {image: f32(1x2x4x5), size: [7, 3]}}
  ResizeBicubicGrad:
    op: ResizeBicubicGrad
    input_attrs: {align_corners: align_corners, half_pixel_centers: half_pixel_centers}
    examples:
      - {init: {align_corners: true}, args: {grads: f32(1x2x7x3), image: f32(1x2x4x5)}}
      - {init: {half_pixel_centers: true}, args: {grads: f32(1x2x7x3), image: f32(1x2x4x5)}}
  ResizeArea:
    op: ResizeArea
    inputs: {images: images, size: size}
    formats: NHWC
    examples:
      - {args: {images: f32(2x4x5x3) 0..1, size: {value: [3, 2], dtype: int32, constant: true}}}
      - init: {align_corners: true}
        args: {images: f32(2x4x5x3) 0..1, size: {value: [3, 2], dtype: int32, constant: true}}
  ResizeV2:
    rewrite: "opweave.rewrites.image.resizing:resize"
    require: {cubic_coeff_a: -0.75, nearest_mode: floor}
    ignore: {roi: no mode of MindSpore's crops, scales: MindSpore reads only the sizes}
    examples:
      - args: {x: f32(1x2x1x5), roi: {value: [0]}, scales: {value: [0]},
          sizes: {value: [1, 2, 1, 8], dtype: int64, constant: true}}
      - init: {mode: linear}
        args: {x: f32(1x2x1x5), roi: {value: [0]}, scales: {value: [0]},
          sizes: {value: [1, 2, 1, 8], dtype: int64, constant: true}}
      - init: {mode: cubic, coordinate_transformation_mode: align_corners}
        args: {x: f32(1x2x4x5), roi: {value: [0]}, scales: {value: [0]},
          sizes: {value: [1, 2, 7, 3], dtype: int64, constant: true}}
  ResizeV2Grad:
    rewrite: "opweave.rewrites.image.resizing:resize_grad"
    require: {cubic_coeff_a: -0.75, nearest_mode: floor}
    ignore: {roi: no mode of MindSpore's crops, scales: MindSpore reads only the sizes}
    examples:
      - init: {mode: cubic, coordinate_transformation_mode: align_corners}
        args: {grads: f32(1x2x7x3), roi: {value: [0]}, scales: {value: [0]},
          original_size: {value: [1, 2, 4, 5], dtype: int64, constant: true}}
      - args: {grads: f32(1x2x1x8), roi: {value: [0]}, scales: {value: [0]},
          original_size: {value: [1, 2, 1, 5], dtype: int64, constant: true}}
  ScaleAndTranslate: {op: ScaleAndTranslate, formats: NHWC}
  ScaleAndTranslateGrad: {op: ScaleAndTranslateGrad, formats: NHWC}

  # Resizing to a size or by scales, as `interpolate` does.
  UpsampleNearest1D:
    rewrite: "opweave.rewrites.image.resizing:upsample"
    extra_attrs: {mode: nearest, spatial_dims: 1}
    examples:
      - {args: {x: f32(1x2x5), output_size: [8]}}
      - {args: {x: f32(1x2x5), output_size: null, scales: [1.7]}}
      # Scales that round to the same size, and to double.
      - {args: {x: f32(1x2x5), output_size: null, scales: [1.15]}}
      - {args: {x: f32(1x2x5), output_size: null, scales: [2.15]}}
      - {args: {x: f32(1x2x5), output_size: {value: [8], dtype: int64, python: true}}}
  UpsampleNearest1DGrad:
    rewrite: "opweave.rewrites.image.resizing:upsample_grad"
    extra_attrs: {mode: nearest, spatial_dims: 1}
    examples:
      - {args: {dy: f32(1x2x8), input_size: [1, 2, 5], output_size: [8]}}
      - {args: {dy: f32(1x2x8), input_size: [1, 2, 5], output_size: null, scales: [1.7]}}
      - {args: {dy: f32(1x2x8), input_size: [1, 2, 8], output_size: null, scales: [1.1]}}
      - {args: {dy: f32(1x2x8), input_size: [1, 2, 4], output_size: null, scales: [2.2]}}
  UpsampleNearest2D:
    rewrite: "opweave.rewrites.image.resizing:upsample"
    extra_attrs: {mode: nearest, spatial_dims: 2}
    examples:
      - {args: {x: f32(1x2x4x5), output_size: [7, 3]}}
      - {args: {x: f32(1x2x4x5), output_size: null, scales: [1.8, 0.7]}}
      - {args: {x: f32(1x2x4x5), output_size: null, scales: [2.0, 3.0]}}
      - {args: {x: f32(1x2x4x5), output_size: null, scales: [2.2, 1.3]}}
      - {args: {x: f32(1x2x4x5), output_size: {value: [7, 3], dtype: int64, python: true}}}
  UpsampleNearest2DGrad:
    rewrite: "opweave.rewrites.image.resizing:upsample_grad"
    extra_attrs: {mode: nearest, spatial_dims: 2}
    examples:
      - {args: {dy: f32(1x2x7x3), input_size: [1, 2, 4, 5], output_size: [7, 3]}}
      - {args: {dy: f32(1x2x7x3), input_size: [1, 2, 4, 5], output_size: null, scales: [1.8, 0.7]}}
  UpsampleNearest3D:
    rewrite: "opweave.rewrites.image.resizing:upsample"
    extra_attrs: {mode: nearest, spatial_dims: 3}
    examples:
      - {args: {x: f32(1x2x3x4x5), output_size: [4, 7, 3], scales: null}}
      - {args: {x: f32(1x2x3x4x5), output_size: null, scales: [1.5, 1.8, 0.7]}}
      - {args: {x: f32(1x2x3x4x5), output_size: null, scales: [1.3, 2.2, 1.3]}}
      - {args: {x: f32(1x2x3x4x5), output_size: {value: [4, 7, 3], dtype: int64, python: true}, scales: null}}
  UpsampleNearest3DGrad:
    rewrite: "opweave.rewrites.image.resizing:upsample_grad"
    extra_attrs: {mode: nearest, spatial_dims: 3}
    examples:
      - {args: {dy: f32(1x2x4x7x3), input_size: [1, 2, 3, 4, 5], output_size: [4, 7, 3], scales: null}}
      - {args: {dy: f32(1x2x4x7x3), input_size: [1, 2, 3, 4, 5], output_size: null, scales: [1.5, 1.8, 0.7]}}
      - {args: {dy: f32(1x2x3x8x6), input_size: [1, 2, 3, 4, 5], output_size: null, scales: [1.3, 2.2, 1.3]}}
  UpsampleLinear1D:
    rewrite: "opweave.rewrites.image.resizing:upsample"
    extra_attrs: {mode: linear, spatial_dims: 1}
    torch: upsample_linear1d(x, output_size, align_corners, scales)
    examples:
      - {args: {x: f32(1x2x5), output_size: [8], scales: null, align_corners: true}}
      - {args: {x: f32(1x2x5), output_size: null, scales: [1.7]}}
      - {args: {x: f32(1x2x5), output_size: {value: [8], dtype: int64, python: true}}}
  UpsampleLinear1DGrad:
    rewrite: "opweave.rewrites.image.resizing:upsample_grad"
    extra_attrs: {mode: linear, spatial_dims: 1}
    torch: grad(upsample_linear1d(zeros(input_size), output_size, align_corners, scales), zeros(input_size), dy)
    examples:
      - {args: {dy: f32(1x2x8), input_size: [1, 2, 5], output_size: [8]}}
      - {args: {dy: f32(1x2x8), input_size: [1, 2, 5], output_size: null, scales: [1.7]}}
      - {args: {dy: f32(1x2x8), input_size: [1, 2, 8], output_size: null, scales: [1.1]}}
      - {args: {dy: f32(1x2x8), input_size: [1, 2, 4], output_size: null, scales: [2.2]}}
      - {args: {dy: f32(1x2x8), input_size: [1, 2, 5], output_size: [8], scales: null, align_corners: true}}
  UpsampleBilinear2D:
    rewrite: "opweave.rewrites.image.resizing:upsample"
    extra_attrs: {mode: linear, spatial_dims: 2}
    torch: upsample_bilinear2d(x, output_size, align_corners, scales)
    examples:
      - {args: {x: f32(1x2x4x5), output_size: [7, 3]}}
      - {args: {x: f32(1x2x4x5), output_size: null, scales: [1.8, 0.7], align_corners: true}}
      - {args: {x: f32(1x2x4x5), output_size: null, scales: [1.8, 0.7]}}
      - {args: {x: f32(1x2x4x5), output_size: {value: [7, 3], dtype: int64, python: true}}}
  UpsampleBilinear2DGrad:
    rewrite: "opweave.rewrites.image.resizing:upsample_grad"
    extra_attrs: {mode: linear, spatial_dims: 2}
    torch: grad(upsample_bilinear2d(zeros(input_size), output_size, align_corners, scales), zeros(input_size), dy)
    examples:
      - {args: {dy: f32(1x2x7x3), input_size: [1, 2, 4, 5], output_size: [7, 3], scales: null, align_corners: true}}
      - {args: {dy: f32(1x2x7x3), input_size: [1, 2, 4, 5], output_size: null, scales: [1.8, 0.7]}}
  UpsampleTrilinear3D:
    rewrite: "opweave.rewrites.image.resizing:upsample"
    extra_attrs: {mode: linear, spatial_dims: 3}
    examples:
      - {init: {align_corners: true}, args: {x: f32(1x2x3x4x5), output_size: [4, 7, 3], scales: null}}
      - {args: {x: f32(1x2x3x4x5), output_size: null, scales: [1.5, 1.8, 0.7]}}
      - {args: {x: f32(1x2x3x4x5), output_size: null, scales: [1.3, 2.2, 1.3]}}
      - {args: {x: f32(1x2x3x4x5), output_size: {value: [4, 7, 3], dtype: int64, python: true}, scales: null}}
  UpsampleTrilinear3DGrad:
    rewrite: "opweave.rewrites.image.resizing:upsample_grad"
    extra_attrs: {mode: linear, spatial_dims: 3}
    examples:
      - init: {align_corners: true}
        args: {dy: f32(1x2x4x7x3), input_size: [1, 2, 3, 4, 5], output_size: [4, 7, 3], scales: null}
      - {args: {dy: f32(1x2x4x7x3), input_size: [1, 2, 3, 4, 5], output_size: null, scales: [1.5, 1.8, 0.7]}}
      - {args: {dy: f32(1x2x3x8x6), input_size: [1, 2, 3, 4, 5], output_size: null, scales: [1.3, 2.2, 1.3]}}
  UpsampleBicubic2D:
    rewrite: "opweave.rewrites.image.resizing:upsample"
    extra_attrs: {mode: cubic, spatial_dims: 2}
    torch: upsample_bicubic2d(x, output_size, align_corners, scales)
    examples:
      - {args: {x: f32(1x2x4x5), output_size: [7, 3]}}
      - {args: {x: f32(1x2x4x5), output_size: null, scales: [1.8, 0.7], align_corners: true}}
      - {args: {x: f32(1x2x4x5), output_size: null, scales: [1.8, 0.7]}}
      - {args: {x: f32(1x2x4x5), output_size: {value: [7, 3], dtype: int64, python: true}}}
  UpsampleBicubic2DGrad:
    rewrite: "opweave.rewrites.image.resizing:upsample_grad"
    extra_attrs: {mode: cubic, spatial_dims: 2}
    torch: grad(upsample_bicubic2d(zeros(input_size), output_size, align_corners, scales), zeros(input_size), dy)
    examples:
      - {args: {dy: f32(1x2x7x3), input_size: [1, 2, 4, 5], output_size: [7, 3], scales: null, align_corners: true}}
      - {args: {dy: f32(1x2x7x3), input_size: [1, 2, 4, 5], output_size: null, scales: [1.8, 0.7]}}

  # Sampling at the points of a grid.
  AffineGrid:
    rewrite: "opweave.rewrites.image.sampling:affine_grid"
    examples:
      - {init: {align_corners: true}, args: {theta: f32(2x2x3), output_size: [2, 1, 3, 4]}}
      - {args: {theta: f32(1x3x4), output_size: [1, 2, 2, 3, 4]}}
  AffineGridGrad:
    rewrite: "opweave.rewrites.image.sampling:affine_grid_grad"
    ignore: {x_size: the gradient has the same sizes}
    examples:
      - {init: {align_corners: true}, args: {y_grad: f32(2x3x4x2), x_size: [2, 1, 3, 4]}}
      - {args: {y_grad: f32(1x2x3x4x3), x_size: [1, 2, 2, 3, 4]}}
  GridSampler2D:
    op: GridSampler2D
    input_attrs:
      interpolation_mode: {to: interpolation_mode, enum: [bilinear, nearest, bicubic]}
      padding_mode: {to: padding_mode, enum: [zeros, border, reflection]}
      align_corners: align_corners
    examples:
      - {args: {input_x: f32(1x2x4x5), grid: f32(1x3x6x2) -1.5..1.5}}
      - init: {interpolation_mode: nearest, padding_mode: border}
        args: {input_x: f32(1x2x4x5), grid: f32(1x3x6x2) -1.5..1.5}
      - init: {padding_mode: reflection, align_corners: true}
        args: {input_x: f32(1x2x4x5), grid: f32(1x3x6x2) -1.5..1.5}
  GridSampler2DGrad:
    op: GridSampler2DGrad
    input_attrs:
      interpolation_mode: {to: interpolation_mode, enum: [bilinear, nearest, bicubic]}
      padding_mode: {to: padding_mode, enum: [zeros, border, reflection]}
      align_corners: align_corners
    ignore: {output_mask: it only lets a device skip gradients that nothing reads}
    examples:
      - {args: {grad: f32(1x2x3x6), input_x: f32(1x2x4x5), grid: f32(1x3x6x2) -1.5..1.5}}
      - init: {padding_mode: reflection, align_corners: true}
        args: {grad: f32(1x2x3x6), input_x: f32(1x2x4x5), grid: f32(1x3x6x2) -1.5..1.5}
      - init: {interpolation_mode: nearest}
        args: {grad: f32(1x2x3x6), input_x: f32(1x2x4x5), grid: f32(1x3x6x2) -1.5..1.5}
  GridSampler3D:
    op: GridSampler3D
    input_attrs:
      interpolation_mode: {to: interpolation_mode, enum: [bilinear, nearest, bicubic]}
      padding_mode: {to: padding_mode, enum: [zeros, border, reflection]}
      align_corners: align_corners
    examples:
      - {args: {input_x: f32(1x2x3x4x5), grid: f32(1x2x3x2x3) -1.5..1.5}}
      - {init: {padding_mode: reflection}, args: {input_x: f32(1x2x3x4x5), grid: f32(1x2x3x2x3) -1.5..1.5}}
      - init: {interpolation_mode: nearest, align_corners: true}
        args: {input_x: f32(1x2x3x4x5), grid: f32(1x2x3x2x3) -1.1..1.1}
  GridSampler3DGrad:
    op: GridSampler3DGrad
    input_attrs:
      interpolation_mode: {to: interpolation_mode, enum: [bilinear, nearest, bicubic]}
      padding_mode: {to: padding_mode, enum: [zeros, border, reflection]}
      align_corners: align_corners
    formats: NCDHW
    ignore: {output_mask: it only lets a device skip gradients that nothing reads}
    examples:
      - init: {padding_mode: border, align_corners: true}
        args: {grad: f32(1x2x2x3x2), input_x: f32(1x2x3x4x5), grid: f32(1x2x3x2x3) -1.5..1.5}
      - init: {interpolation_mode: nearest, padding_mode: border}
        args: {grad: f32(1x2x2x3x2), input_x: f32(1x2x3x4x5), grid: f32(1x2x3x2x3) -1.5..1.5}

  # Colors, and decoding.
  AdjustContrastv2: {op: AdjustContrast, examples: [{args: {images: f32(2x4x5x3) 0..1, contrast_factor: {value: 1.7}}}]}
  AdjustHue: {op: AdjustHue, examples: [{args: {images: f32(2x4x5x3) 0..1, delta: {value: -0.3}}}]}
  AdjustSaturation: {op: AdjustSaturation, examples: [{args: {images: f32(2x4x5x3) 0..1, scale: {value: 1.4}}}]}
  HSVToRGB: {op: HSVToRGB, formats: NHWC, examples: [{args: [f32(2x4x5x3) 0..1]}]}
  RGBToHSV: {op: RGBToHSV, formats: NHWC, examples: [{args: [f32(2x4x5x3) 0..1]}]}
  DecodeImage:
    op: DecodeImage
    ignore:
      _op_max_shape: it only bounds the device memory to set aside
      _op_max_size: it only bounds the device memory to set aside

  # Boxes: their coding against anchors, and their overlap.
  BoundingBoxEncode:
    op: BoundingBoxEncode
    examples:
      - init: {means: [0.1, 0.2, -0.1, 0.3], stds: [0.5, 0.4, 0.9, 0.7]}
        args: {anchor_box: {value: [[1, 2, 6, 9], [4, 3, 15, 8], [-1, 10, 7, 19]]},
          groundtruth_box: {value: [[2, 1, 8, 7], [5, 5, 9, 12], [0, 8, 4, 14]]}}
  BoundingBoxDecode:
    rewrite: "opweave.rewrites.image.detection:decode_boxes"
    examples:
      - init: {max_shape: [20, 16], means: [0.1, 0.2, -0.1, 0.3], stds: [0.5, 0.4, 0.9, 0.7], wh_ratio_clip: 0.4}
        args: {anchor_box: {value: [[1, 2, 6, 9], [4, 3, 15, 8], [-1, 10, 7, 19]]}, deltas: f32(3x4)}
  CheckValid:
    rewrite: "opweave.rewrites.image.detection:check_valid"
    misstates_sizes: rank
    examples:
      - args: {bboxes: {value: [[1, 2, 6, 9], [4, 3, 15, 8], [4, 3, 16, 8], [-1, 1, 7, 9], [0, 0, 7, 19]]},
          img_metas: {value: [10, 8, 2]}}
  IOU:
    rewrite: "opweave.rewrites.image.detection:iou"
    aliases: [Iou]
    examples:
      - args: {anchor_boxes: {value: [[1, 2, 6, 9], [4, 3, 15, 8], [-1, 10, 7, 19]]},
          gt_boxes: {value: [[2, 1, 8, 7], [5, 5, 9, 12]]}}
      - init: {mode: iof}
        args: {anchor_boxes: {value: [[1, 2, 6, 9], [4, 3, 15, 8], [-1, 10, 7, 19]]},
          gt_boxes: {value: [[2, 1, 8, 7], [5, 5, 9, 12]]}}
      - args: {anchor_boxes: {value: [[0, 0, 900, 700], [5, 5, 4, 4], [7, 3, 2, 9], [0.2, 0.1, 0.4, 0.3]]},
          gt_boxes: {value: [[0, 0, 900, 700], [5, 5, 4, 4], [7, 3, 2, 9], [0.2, 0.1, 0.4, 0.3]]}}
  RotatedIou:
    op: RotatedIou
    inputs: {boxes: boxes, query_boxes: query_boxes}
    input_attrs:
      trans: trans
      mode: {to: mode, enum: [iou, iof]}
      is_cross: is_cross
      v_threshold: v_threshold
      e_threshold: e_threshold

  # Suppressing boxes that overlap a better one.
  NMSWithMask:
    rewrite: "opweave.rewrites.image.detection:nms_with_mask"
    examples:
      - init: {iou_threshold: 0.3}
        args: [{value: [[1, 1, 5, 5, 0.6], [0, 0, 4, 4, 0.9], [2, 2, 6, 6, 0.5], [2, 0, 6, 3, 0.7], [8, 8, 9, 9, 0.8]]}]
      - {init: {iou_threshold: 0.2}, args: [f32(30x5) 0..9]}
  NonMaxSuppression: {op: NonMaxSuppressionV6}
  NonMaxSuppressionV3:
    op: NonMaxSuppressionV3
    examples:
      - args: {boxes: {value: [[1, 1, 5, 5], [0, 0, 4, 4], [6, 6, 2, 2], [8, 8, 9, 9]]},
          scores: {value: [0.6, 0.9, 0.5, 0.1]}, max_output_size: {value: 3, dtype: int32}, iou_threshold: {value: 0.3},
          score_threshold: {value: 0.2}}
  NonMaxSuppressionWithOverlaps:
    op: NonMaxSuppressionWithOverlaps
    examples:
      - args: {overlaps: {value: [[1, 0.5, 0.4, 0], [0.5, 1, 0.1, 0], [0.4, 0.1, 1, 0], [0, 0, 0, 1]]},
          scores: {value: [0.6, 0.9, 0.5, 0.1]}, max_output_size: {value: 3, dtype: int32},
          overlap_threshold: {value: 0.3}, score_threshold: {value: 0.2}}
      - args: {overlaps: {value: [[1, 0.5, 0.4], [0.5, 1, 0.1], [0.4, 0.1, 1]]}, scores: {value: [0.6, 0.9, 0.5]},
          max_output_size: {value: 3, dtype: int32}, overlap_threshold: {value: 0.7}, score_threshold: {value: 0.2}}
  CombinedNonMaxSuppression:
    op: CombinedNonMaxSuppression
    prepare: "opweave.rewrites.image.detection:check_nms_sizes"
    examples:
      - init: {pad_per_class: true, clip_boxes: false}
        args: {boxes: {value: [[[[1, 1, 5, 5]], [[0, 0, 4, 4]], [[2, 2, 6, 6]], [[8, 8, 9, 9]]]]},
          scores: {value: [[[0.6, 0.85], [0.9, 0.7], [0.5, 0.3], [0.4, 0.1]]]},
          max_output_size_per_class: {value: 2, dtype: int32, parameter: true},
          max_total_size: {value: 6, dtype: int32, parameter: true}, iou_threshold: {value: 0.3},
          score_threshold: {value: 0.2}}
      - args: {boxes: {value: [[[[0.1, 0.1, 0.5, 0.5]], [[0, 0, 0.4, 0.4]], [[0.8, 0.8, 1.4, 1.2]],
          [[0.6, 0, 0.7, 0.1]]]]}, scores: {value: [[[0.6], [0.9], [0.5], [0.3]]]},
          max_output_size_per_class: {value: 3, dtype: int32, parameter: true}, max_total_size: {value: 5, dtype: int32,
          parameter: true}, iou_threshold: {value: 0.7}, score_threshold: {value: 0.2}}

  # Cropping and pooling regions.
  CropAndResize:
    attrs: {method: method, extrapolation_value: extrapolation_value}
    formats: NHWC
    # Only MindSpore's own op has the method bilinear_v2.
    cases: [{if: {method: bilinear_v2}, op: CustCropAndResize}, {op: CropAndResize}]
    examples:
      - init: {extrapolation_value: 2.5}
        args: {x: f32(2x4x5x3) 0..1, boxes: {value: [[0.1, 0.2, 0.8, 0.9], [0.9, -0.2, 0.3, 0.6], [0, 0.45, 1.2, 1]]},
          box_index: {value: [1, 0, 1], dtype: int32}, crop_size: [3, 4]}
      - init: {method: nearest}
        args: {x: f32(2x4x5x3) 0..1, boxes: {value: [[0.1, 0.2, 0.8, 0.9], [0.9, -0.2, 0.3, 0.6], [0, 0.45, 1.2, 1]]},
          box_index: {value: [1, 0, 1], dtype: int32}, crop_size: [3, 4]}
  CropAndResizeGradBoxes: {op: CropAndResizeGradBoxes, formats: NHWC}
  CropAndResizeGradImage:
    op: CropAndResizeGradImage
    attrs: {method: method, T: {to: T, convert: dtype}}
    formats: NHWC
    ignore: {max_Byte: it only bounds the device memory to set aside}
    examples:
      - init: {T: {type: float32}}
        args: {grads: f32(3x3x4x2), boxes: {value: [[0.1, 0.2, 0.8, 0.9], [0.9, -0.2, 0.3, 0.6], [0, 0.45, 1.2, 1]]},
          box_index: {value: [1, 0, 1], dtype: int32}, image_size: {value: [2, 4, 5, 2], dtype: int32, constant: true}}
      - init: {T: {type: float32}, method: nearest}
        args: {grads: f32(1x3x4x2), boxes: {value: [[0.1, 0.2, 0.8, 0.9]]}, box_index: {value: [1], dtype: int32},
          image_size: {value: [2, 4, 5, 2], dtype: int32, constant: true}}
  ExtractGlimpse: {op: ExtractGlimpse, formats: NHWC}
  ROIAlign:
    op: ROIAlign
    inputs: {features: {to: features, cast: float32}, rois: {to: rois, cast: float32}}
    cases:
      - if: {soc: {lacks: ROIAlign}}
        rewrite: "opweave.rewrites.image.region_sampling:sampled_regions"
        extra_attrs: {roi_end_mode: 1}
      - if: {roi_end_mode: {one_of: [1, null]}}
        prepare: "opweave.rewrites.image.detection:centred_regions"
        fixed_attrs: {roi_end_mode: 2}
      - {op: ROIAlign}
    examples:
      - init: {pooled_height: 2, pooled_width: 3, spatial_scale: 0.5, sample_num: 3}
        args: {features: f32(2x3x6x7), rois: {value: [[1, 1.5, 2, 9, 7.5], [0, 4, 0.5, 17, 13], [1, 3, 3, 3.5, 3.2]]}}
      - init: {pooled_height: 2, pooled_width: 3, spatial_scale: 0.5, roi_end_mode: 0}
        args: {features: f32(2x3x6x7), rois: {value: [[1, 1.5, 2, 9, 7.5], [0, 4, 0.5, 17, 13], [1, 3, 3, 3.5, 3.2]]}}
      - init: {pooled_height: 2, pooled_width: 3, spatial_scale: 0.5, sample_num: 4}
        args: {features: f32(1x2x6x7), rois: {value: [[0, 1.5, 2, 9, 7.5]]}}
      - init: {pooled_height: 2, pooled_width: 3, spatial_scale: 0.5, sample_num: 4, roi_end_mode: 0}
        args: {features: f32(1x2x6x7), rois: {value: [[0, 1.5, 2, 9, 7.5]]}}
  ROIAlignGrad:
    op: ROIAlignGrad
    inputs: {dy: ydiff, rois: {to: rois, cast: float32}}
    input_attrs: {xdiff_shape: xdiff_shape}
    cases:
      - if: {roi_end_mode: {one_of: [1, null]}}
        prepare: "opweave.rewrites.image.detection:centred_regions"
        fixed_attrs: {roi_end_mode: 2}
      - {op: ROIAlignGrad}
    examples:
      - init: {pooled_height: 2, pooled_width: 3, spatial_scale: 0.5, sample_num: 3}
        args: {dy: f32(3x3x2x3), rois: {value: [[1, 1.5, 2, 9, 7.5], [0, 4, 0.5, 17, 13], [1, 3, 3, 3.5, 3.2]]},
          xdiff_shape: [2, 3, 6, 7]}
  # The CPU kernels read rois as rows of 5, which agrees with (batch, 5, n) only where n is 1.
  PSROIPooling:
    op: PSROIPoolingV2
    aliases: [PSROIPoolingV2]
    examples:
      - init: {spatial_scale: 0.5, group_size: 2, output_dim: 3}
        args: {features: f32(2x12x6x7), rois: {value: [[[0], [1.5], [2], [9.4], [7.5]], [[1], [4], [0.5], [12], [8]]]}}
  PSROIPoolingGrad:
    op: PSROIPoolingGradV2D
    aliases: [PSROIPoolingGradV2D]
    examples:
      - init: {input_size: [6, 7], spatial_scale: 0.5, group_size: 2, output_dim: 3}
        args: {x: f32(2x3x2x2), rois: {value: [[[0], [1.5], [2], [9.4], [7.5]], [[1], [4], [0.5], [12], [8]]]}}

  # Text recognition pipelines.
  BatchDilatePolys: {op: BatchDilatePolys}
  BatchEnqueue: {op: BatchEnqueue}
  Dequeue: {op: Dequeue}
  OCRDetectionPreHandle: {op: OCRDetectionPreHandle}
  OCRDetectionPostHandle: {op: OCRDetectionPostHandle}
  OCRFindContours: {op: OCRFindContours}
  OCRIdentifyPreHandle: {op: OCRIdentifyPreHandle}
  OCRRecognitionPreHandle:
    op: OCRRecognitionPreHandle
    ignore: {_op_max_shape: it only bounds the device memory to set aside}
  ResizeAndClipPolys: {op: ResizeAndClipPolys}

  # Names from MindSpore's backend passes and from MindSpore Lite.
  Resize:
    op: Resize
    attrs: {coordinate_transformation_mode: coordinate_transformation_mode, cubic_coeff: cubic_coeff_a,
      exclude_outside: exclude_outside, extrapolation_value: extrapolation_value, mode: mode}
  ResizeD:
    op: ResizeD
    input_attrs:
      sizes: sizes
      scales: scales
      coordinate_transformation_mode:
        to: coordinate_transformation_mode
        enum: [asymmetric, align_corners, half_pixel]
    extra_attrs: {mode: linear}
  ResizeGradD: {op: ResizeGradD}
  Upsample: {op: Upsample}
