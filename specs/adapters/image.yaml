# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  ResizeBilinearV2:
    op: ResizeBilinearV2
    aliases: [ResizeBilinear, ResizeBilinearV2D]
    inputs: {1: x, 2: size}
    attr_inputs: {size: size}
    input_attrs: &placement {3: align_corners, 4: half_pixel_centers}
    examples: &resize_examples
      - {init: &corners {align_corners: true}, args: [&x {shape: [1, 2, 4, 5]}, [7, 3]]}
      - {init: &centers {half_pixel_centers: true}, args: [*x, [7, 3]]}
      - args: [*x, [7, 3]]
  ResizeBilinearGrad:
    op: ResizeBilinearV2Grad
    aliases: [ResizeBilinearV2Grad]
    input_attrs: *placement
    examples: &resize_grad_examples
      - {init: *corners, args: [&dy {shape: [1, 2, 7, 3]}, *x]}
      - {init: *centers, args: [*dy, *x]}
  ResizeBicubic:
    op: ResizeBicubic
    inputs: {1: images, 2: size}
    attr_inputs: {size: size}
    input_attrs: *placement
    examples: *resize_examples
  ResizeBicubicGrad: {op: ResizeBicubicGrad, input_attrs: *placement, examples: *resize_grad_examples}
  ResizeNearestNeighbor:
    op: ResizeNearestNeighborV2
    inputs: {1: x, 2: size}
    attr_inputs: {size: size}
    input_attrs: *placement
    examples: [{init: {size: [7, 3]}, args: [*x]}, {init: {size: [6, 3], align_corners: true}, args: [*x]}]
  ResizeNearestNeighborV2:
    op: ResizeNearestNeighborV2
    aliases: [ResizeNearestNeighborV2D]
    input_attrs: *placement
    examples: *resize_examples
  ResizeNearestNeighborGrad:
    op: ResizeNearestNeighborV2Grad
    input_attrs: *placement
    examples: [{init: *corners, args: [{shape: [1, 2, 6, 3]}, [4, 5]]}, {args: [*dy, [4, 5]]}]
  ResizeNearestNeighborV2Grad:
    op: ResizeNearestNeighborV2Grad
    input_attrs: *placement
    examples: [{init: *corners, args: [*dy, [4, 5]]}, {init: *centers, args: [*dy, [4, 5]]}]
  ResizeArea:
    op: ResizeArea
    inputs: {1: images, 2: size}
    attr_inputs: {size: size}
    formats: NHWC
    examples:
      - args: [&pixels {shape: [2, 4, 5, 3], range: [0, 1]}, &size {value: [3, 2], dtype: int32, constant: true}]
      - {init: *corners, args: [*pixels, *size]}
  ResizeLinear1D:
    rewrite: "opweave.lowering.rewrites.upsampling:resize_linear"
    examples:
      - args: [&line {shape: [1, 2, 5]}, [8]]
      - {init: &half_pixel {coordinate_transformation_mode: half_pixel}, args: [*line, [8]]}
      - {init: *half_pixel, args: [*line, [1]]}
  ResizeLinear1DGrad:
    rewrite: "opweave.lowering.rewrites.upsampling:resize_linear_grad"
    examples:
      - args: [&line_dy {shape: [1, 2, 8]}, *line]
      - {init: *half_pixel, args: [*line_dy, *line]}
      - {init: *half_pixel, args: [{shape: [1, 2, 1]}, *line]}
  ResizeV2:
    rewrite: "opweave.lowering.rewrites.upsampling:resize"
    require: &usual {cubic_coeff_a: -0.75, nearest_mode: floor}
    ignore: &sized {2: no mode of MindSpore's crops, 3: MindSpore reads only the sizes}
    examples:
      - args: [&row {shape: [1, 2, 1, 5]}, &roi {value: [0]}, *roi,
               &sizes {value: [1, 2, 1, 8], dtype: int64, constant: true}]
      - {init: {mode: linear}, args: [*row, *roi, *roi, *sizes]}
      - init: &cubic {mode: cubic, coordinate_transformation_mode: align_corners}
        args: [*x, *roi, *roi, {value: [1, 2, 7, 3], dtype: int64, constant: true}]
  ResizeV2Grad:
    rewrite: "opweave.lowering.rewrites.upsampling:resize_grad"
    require: *usual
    ignore: *sized
    examples:
      - {init: *cubic, args: [*dy, *roi, *roi, {value: [1, 2, 4, 5], dtype: int64, constant: true}]}
      - args: [{shape: [1, 2, 1, 8]}, *roi, *roi, {value: [1, 2, 1, 5], dtype: int64, constant: true}]

  UpsampleNearest1D:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample"
    extra_attrs: &nearest1d {mode: nearest, spatial_dims: 1}
    examples:
      - args: [*line, [8]]
      - args: [*line, null, [1.7]]
      # Scales that round to the same size, and to double.
      - args: [*line, null, [1.15]]
      - args: [*line, null, [2.15]]
  UpsampleNearest1DGrad:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample_grad"
    extra_attrs: *nearest1d
    examples: &line_grad_examples
      - args: [*line_dy, [1, 2, 5], [8]]
      - args: [*line_dy, [1, 2, 5], null, [1.7]]
      - args: [*line_dy, [1, 2, 8], null, [1.1]]
      - args: [*line_dy, [1, 2, 4], null, [2.2]]
  UpsampleLinear1D:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample"
    extra_attrs: &linear1d {mode: linear, spatial_dims: 1}
    examples: [{args: [*line, [8], null, true]}, {args: [*line, null, [1.7]]}]
  UpsampleLinear1DGrad:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample_grad"
    extra_attrs: *linear1d
    examples: *line_grad_examples
  UpsampleNearest2D:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample"
    extra_attrs: &nearest2d {mode: nearest, spatial_dims: 2}
    examples:
      - args: [*x, [7, 3]]
      - args: [*x, null, [1.8, 0.7]]
      - args: [*x, null, [2.0, 3.0]]
      - args: [*x, null, [2.2, 1.3]]
  UpsampleNearest2DGrad:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample_grad"
    extra_attrs: *nearest2d
    examples: [{args: [*dy, [1, 2, 4, 5], [7, 3]]}, {args: [*dy, [1, 2, 4, 5], null, [1.8, 0.7]]}]
  UpsampleBilinear2D:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample"
    extra_attrs: &linear2d {mode: linear, spatial_dims: 2}
    examples: &smooth_examples
      - args: [*x, [7, 3]]
      - args: [*x, null, [1.8, 0.7], true]
      - args: [*x, null, [1.8, 0.7]]
  UpsampleBilinear2DGrad:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample_grad"
    extra_attrs: *linear2d
    examples: &smooth_grad_examples
      - args: [*dy, [1, 2, 4, 5], [7, 3], null, true]
      - args: [*dy, [1, 2, 4, 5], null, [1.8, 0.7]]
  UpsampleBicubic2D:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample"
    extra_attrs: &cubic2d {mode: cubic, spatial_dims: 2}
    examples: *smooth_examples
  UpsampleBicubic2DGrad:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample_grad"
    extra_attrs: *cubic2d
    examples: *smooth_grad_examples
  UpsampleNearest3D:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample"
    extra_attrs: &nearest3d {mode: nearest, spatial_dims: 3}
    examples:
      - args: [&volume {shape: [1, 2, 3, 4, 5]}, [4, 7, 3], null]
      - args: [*volume, null, [1.5, 1.8, 0.7]]
      - args: &rounded [*volume, null, [1.3, 2.2, 1.3]]
  UpsampleNearest3DGrad:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample_grad"
    extra_attrs: *nearest3d
    examples:
      - args: &sized_grad [&volume_dy {shape: [1, 2, 4, 7, 3]}, [1, 2, 3, 4, 5], [4, 7, 3], null]
      - args: &scaled_grad [*volume_dy, [1, 2, 3, 4, 5], null, [1.5, 1.8, 0.7]]
      - args: &rounded_grad [{shape: [1, 2, 3, 8, 6]}, [1, 2, 3, 4, 5], null, [1.3, 2.2, 1.3]]
  UpsampleTrilinear3D:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample"
    extra_attrs: &linear3d {mode: linear, spatial_dims: 3}
    examples:
      - {init: *corners, args: [*volume, [4, 7, 3], null]}
      - args: [*volume, null, [1.5, 1.8, 0.7]]
      - args: *rounded
  UpsampleTrilinear3DGrad:
    rewrite: "opweave.lowering.rewrites.upsampling:upsample_grad"
    extra_attrs: *linear3d
    examples: [{init: *corners, args: *sized_grad}, {args: *scaled_grad}, {args: *rounded_grad}]

  GridSampler2D:
    op: GridSampler2D
    input_attrs: &sampling
      3: &interpolation {to: interpolation_mode, enum: [bilinear, nearest, bicubic]}
      4: &outside {to: padding_mode, enum: [zeros, border, reflection]}
      5: align_corners
    examples:
      - args: [*x, &grid {shape: [1, 3, 6, 2], range: [-1.5, 1.5]}]
      - {init: &border {interpolation_mode: nearest, padding_mode: border}, args: [*x, *grid]}
      - {init: &mirror {padding_mode: reflection, align_corners: true}, args: [*x, *grid]}
  GridSampler2DGrad:
    op: GridSampler2DGrad
    input_attrs: &sampling_grad {4: *interpolation, 5: *outside, 6: align_corners}
    ignore: &mask {7: it only lets a device skip gradients that nothing reads}
    examples:
      - args: &grid_grad [{shape: [1, 2, 3, 6]}, *x, *grid]
      - {init: *mirror, args: *grid_grad}
  GridSampler3D:
    op: GridSampler3D
    input_attrs: *sampling
    examples:
      - args: [*volume, &grid3d {shape: [1, 2, 3, 2, 3], range: [-1.5, 1.5]}]
      - {init: {padding_mode: reflection}, args: [*volume, *grid3d]}
  GridSampler3DGrad:
    op: GridSampler3DGrad
    input_attrs: *sampling_grad
    ignore: *mask
    formats: NCDHW
    examples: [{init: {padding_mode: border, align_corners: true}, args: [{shape: [1, 2, 2, 3, 2]}, *volume, *grid3d]}]

  Im2ColExt:
    rewrite: "opweave.lowering.rewrites.patches:im2col"
    examples: &im2col_examples [{args: [*x, [3, 2], [1, 2], [1, 0], [2, 1]]}]
  Col2ImGrad: {rewrite: "opweave.lowering.rewrites.patches:im2col", examples: *im2col_examples}
  Col2ImExt:
    rewrite: "opweave.lowering.rewrites.patches:col2im"
    examples:
      - args: [{shape: [1, 12, 6]}, [4, 5], [3, 2], [1, 2], [1, 0], [2, 1]]
      - args: [{shape: [12, 8]}, [4, 5], [3, 2]]
  PixelShuffle: {rewrite: "opweave.lowering.rewrites.patches:pixel_shuffle"}

  AdjustContrastv2: {op: AdjustContrast, examples: [{args: [*pixels, {value: 1.7}]}]}
  AdjustHue: {op: AdjustHue, examples: [{args: [*pixels, {value: -0.3}]}]}
  AdjustSaturation: {op: AdjustSaturation, examples: [{args: [*pixels, {value: 1.4}]}]}
  HSVToRGB: {op: HSVToRGB, formats: NHWC, examples: [{args: [*pixels]}]}
  RGBToHSV: {op: RGBToHSV, formats: NHWC, examples: [{args: [*pixels]}]}

  CropAndResize:
    rewrite: "opweave.lowering.rewrites.detection:crop_and_resize"
    examples:
      - init: {extrapolation_value: 2.5}
        args: &crop
          - *pixels
          - &boxes {value: [[0.1, 0.2, 0.8, 0.9], [0.9, -0.2, 0.3, 0.6], [0, 0.45, 1.2, 1]]}
          - &images {value: [1, 0, 1], dtype: int32}
          - [3, 4]
      - {init: {method: nearest}, args: *crop}
  CropAndResizeGradBoxes: {op: CropAndResizeGradBoxes, formats: NHWC}
  CropAndResizeGradImage:
    op: CropAndResizeGradImage
    attrs: {method: method, T: {to: T, convert: dtype}}
    ignore: {max_Byte: &bound it only bounds the device memory to set aside}
    formats: NHWC
    examples:
      - init: {T: {type: float32}}
        args: [{shape: [3, 3, 4, 2]}, *boxes, *images, {value: [2, 4, 5, 2], dtype: int32, constant: true}]
  CombinedNonMaxSuppression:
    rewrite: "opweave.lowering.rewrites.detection:combined_nms"
    examples:
      - init: {pad_per_class: true, clip_boxes: false}
        args:
          - {value: [[[[1, 1, 5, 5]], [[0, 0, 4, 4]], [[2, 2, 6, 6]], [[8, 8, 9, 9]]]]}
          - {value: [[[0.6, 0.85], [0.9, 0.7], [0.5, 0.3], [0.4, 0.1]]]}
          - {value: 2, dtype: int32, parameter: true}
          - {value: 6, dtype: int32, parameter: true}
          - {value: 0.3}
          - {value: 0.2}
  NonMaxSuppressionV3:
    op: NonMaxSuppressionV3
    examples:
      - args:
          - {value: [[1, 1, 5, 5], [0, 0, 4, 4], [6, 6, 2, 2], [8, 8, 9, 9]]}
          - &scores {value: [0.6, 0.9, 0.5, 0.1]}
          - {value: 3, dtype: int32}
          - {value: 0.3}
          - {value: 0.2}
  NonMaxSuppressionWithOverlaps:
    op: NonMaxSuppressionWithOverlaps
    examples:
      - args:
          - {value: [[1, 0.5, 0.4, 0], [0.5, 1, 0.1, 0], [0.4, 0.1, 1, 0], [0, 0, 0, 1]]}
          - *scores
          - {value: 3, dtype: int32}
          - {value: 0.3}
          - {value: 0.2}

  ExtractGlimpse: {op: ExtractGlimpse, formats: NHWC}
  ScaleAndTranslate: {op: ScaleAndTranslate, formats: NHWC}
  ScaleAndTranslateGrad: {op: ScaleAndTranslateGrad, formats: NHWC}
  ParallelResizeBilinear: {op: SyncResizeBilinearV2, aliases: [SyncResizeBilinearV2]}
  ParallelResizeBilinearGrad: {op: SyncResizeBilinearV2Grad, input_attrs: {3: size}}

  # Text recognition pipelines.
  BatchDilatePolys: {op: BatchDilatePolys}
  BatchEnqueue: {op: BatchEnqueue}
  DecodeImage:
    op: DecodeImage
    ignore: {_op_max_shape: *bound, _op_max_size: *bound}
  Dequeue: {op: Dequeue}
  OCRDetectionPostHandle: {op: OCRDetectionPostHandle}
  OCRDetectionPreHandle: {op: OCRDetectionPreHandle}
  OCRFindContours: {op: OCRFindContours}
  OCRIdentifyPreHandle: {op: OCRIdentifyPreHandle}
  OCRRecognitionPreHandle: {op: OCRRecognitionPreHandle, ignore: {_op_max_shape: *bound}}
  ResizeAndClipPolys: {op: ResizeAndClipPolys}

  # Names from MindSpore's backend passes and from MindSpore Lite.
  Resize:
    op: Resize
    attrs:
      {coordinate_transformation_mode: coordinate_transformation_mode, cubic_coeff: cubic_coeff_a,
       exclude_outside: exclude_outside, extrapolation_value: extrapolation_value, mode: mode}
  ResizeD:
    op: ResizeD
    input_attrs:
      2: sizes
      3: scales
      4: {to: coordinate_transformation_mode, enum: [asymmetric, align_corners, half_pixel]}
    extra_attrs: {mode: linear}
  ResizeGradD: {op: ResizeGradD}
