# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AdjustBrightness:
    inputs: {images: [float16, float32], delta: float32}
    outputs: {y: [float16, float32]}
  AdjustBrightnessV2:
    inputs: {images: uint8, factor: float32}
    outputs: {y: uint8}
  AdjustContrast:
    doc: "Changes the contrast of images: `(x - mean) * contrast_factor + mean`."
    inputs: {images: [float16, float32, uint8], contrast_factor: float32}
    attrs: {data_format: {type: str, default: HWC}, mean_mode: {type: str, default: chn_wise}}
    outputs: {y: [float16, float32, uint8]}
    shape: same
  AdjustContrastWithMean:
    inputs: {images: [float16, float32, uint8], mean: [float16, float32, uint8], contrast_factor: float32}
    attrs: {data_format: {type: str, default: HWC}}
    outputs: {y: [float16, float32, uint8]}
  AdjustHue:
    doc: Shifts the hue of RGB images by `delta`.
    inputs: {images: [float16, float32, uint8], delta: float32}
    attrs: {data_format: {type: str, default: HWC}}
    outputs: {y: [float16, float32, uint8]}
    shape: same
  AdjustSaturation:
    doc: Multiplies the saturation of RGB images by `scale`.
    inputs: {images: [float16, float32], scale: float32}
    outputs: {y: [float16, float32]}
    shape: same
  AdjustSaturationV2:
    inputs: {images: uint8, scale: float32}
    attrs: {data_format: {type: str, default: CHW}}
    outputs: {y: uint8}
  Aipp:
    inputs: {images: uint8, params: {dtypes: uint8, optional: true}}
    attrs: {aipp_config_path: {type: str, default: "./aipp.cfg"}}
    outputs: {features: [float16, uint8]}
  AippData:
    inputs: {data: {dtypes: any, unconnected: true}}
    attrs: {index: {type: int, default: 0}}
    outputs: {out: any}
  BackgroundReplace:
    inputs: {bkg: [float16, uint8], src: [float16, uint8], mask: float16}
    outputs: {out: [float16, uint8]}
  BatchDilatePolys:
    doc: "Text detection (OCR): enlarges the polygons that pass the score and area thresholds."
    inputs:
      polys_data: int32
      polys_offset: int32
      polys_size: int32
      score: float32
      min_border: int32
      min_area_thr: int32
      score_thr: float32
      expands_cale: float32
    outputs: {dilated_polys_data: int32, dilated_polys_offset: int32, dilated_polys_size: int32}
    shape: unknown
  BatchEnqueue:
    doc: Collects inputs into batches of `batch_size`, and puts them on a queue.
    inputs:
      x: [float16, float32, float64, int8, index, uint8, uint32, uint64]
      queue_id: {dtypes: uint32, optional: true}
    attrs:
      batch_size: {type: int, default: 8}
      queue_name: {type: str, default: ""}
      queue_depth: {type: int, default: 100}
      pad_mode: {type: str, default: REPLICATE}
    outputs: {enqueue_count: int32}
    shape: unknown
  BlendFaceBgPartOne:
    inputs:
      face_img: [float32, uint8]
      face_rect: int32
      face_mask: float32
      acc_face: float32
      acc_mask: float32
      max_mask: float32
    outputs: {acc_face: float32, acc_mask: float32, max_mask: float32}
    shape: in_place
  BlendFaceBgPartTwo:
    inputs: {acc_face: float32, acc_mask: float32, max_mask: float32, bg_img: [float32, uint8]}
    attrs: {epsilon: {type: float, default: 1.0e-12}}
    outputs: {fused_img: float32}
  ChamferDistance:
    inputs: {xyz1: [float16, bfloat16, float32], xyz2: [float16, bfloat16, float32]}
    outputs:
      dist1: [float16, bfloat16, float32]
      dist2: [float16, bfloat16, float32]
      idx1: int32
      idx2: int32
  ChamferDistanceGrad:
    inputs:
      xyz1: [float16, float32]
      xyz2: [float16, float32]
      idx1: int32
      idx2: int32
      grad_dist1: [float16, float32]
      grad_dist2: [float16, float32]
    outputs: {grad_xyz1: [float16, float32], grad_xyz2: [float16, float32]}
  CombinedNonMaxSuppression:
    doc: Non-maximum suppression (NMS) for each class of each image, padded to a fixed number of detections.
    inputs:
      boxes: float32
      scores: float32
      max_output_size_per_class: int32
      max_total_size: int32
      iou_threshold: float32
      score_threshold: float32
    attrs: {pad_per_class: {type: bool, default: false}, clip_boxes: {type: bool, default: true}}
    outputs: {nmsed_boxes: float32, nmsed_scores: float32, nmsed_classes: float32, valid_detections: int32}
    shape: {nmsed_boxes: {rule: detections, corners: true}, valid_detections: {dims: "boxes[0]"}, others: detections}
  CropAndResize:
    doc: Crops boxes, in coordinates from 0 to 1, from images and resizes each to `crop_size`.
    inputs:
      x: [float16, float32, float64, signed, uint8, uint16]
      boxes: [float16, float32]
      box_index: int32
      crop_size: int32
    attrs:
      extrapolation_value: {type: float, default: 0.0}
      method: {type: str, default: bilinear, one_of: [bilinear, nearest]}
    outputs: {y: [float16, float32]}
    shape: {rule: crops, layout: NHWC, size: crop_size}
  CropAndResizeD:
    inputs: {x: [float16, float32], boxes: [float16, float32], box_index: int32}
    attrs:
      crop_size: list[int]
      extrapolation_value: {type: float, default: 0.0}
      method: {type: str, default: bilinear}
    outputs: {y: [float16, float32]}
    traits: [deprecated]
    replacement: CropAndResize
  CropAndResizeGradBoxes:
    doc: The gradient of CropAndResize for the boxes.
    inputs:
      grads: float32
      images: [float16, float32, float64, signed, uint8, uint16]
      boxes: float32
      box_index: int32
    attrs: {method: {type: str, default: bilinear}}
    outputs: {y: float32}
    shape: {like: boxes}
  CropAndResizeGradImage:
    doc: The gradient of CropAndResize for the images.
    inputs: {grads: float32, boxes: float32, box_index: int32, image_size: int32}
    attrs: {method: {type: str, default: bilinear}, T: dtype}
    outputs: {y: {dtypes: [float16, float32, float64], like: T}}
    shape: {dims: image_size}
  CropAndResizeV2:
    inputs:
      x: [float16, float32, float64, signed, uint8, uint16]
      boxes: float32
      box_index: int32
      crop_size: int32
    attrs:
      extrapolation_value: {type: float, default: 0.0}
      method: {type: str, default: bilinear}
      dtype: {type: dtype, default: float32}
    outputs: {y: [float16, float32, uint8]}
  DecodeAndCropJpeg:
    inputs: {contents: string, crop_window: int32}
    attrs:
      channels: {type: int, default: 0}
      ratio: {type: int, default: 1}
      fancy_upscaling: {type: bool, default: true}
      try_recover_truncated: {type: bool, default: false}
      acceptable_fraction: {type: float, default: 1.0}
      dct_method: {type: str, default: ""}
      dst_img_format: {type: str, default: HWC}
    outputs: {image: uint8}
  DecodeBmp:
    inputs: {contents: string}
    attrs: {channels: {type: int, default: 0}}
    outputs: {image: uint8}
  DecodeGif:
    inputs: {contents: string}
    outputs: {image: uint8}
  DecodeImage:
    doc: Decodes the bytes of a BMP, GIF, JPEG or PNG file to pixels.
    inputs: {contents: string}
    attrs:
      channels: {type: int, default: 0}
      dtype: {type: dtype, default: uint8}
      expand_animations: {type: bool, default: true}
    outputs: {image: [float32, uint8, uint16]}
    shape: unknown
    traits: [experimental]
  DecodeJpeg:
    inputs: {contents: string}
    attrs:
      channels: {type: int, default: 0}
      ratio: {type: int, default: 1}
      fancy_upscaling: {type: bool, default: true}
      try_recover_truncated: {type: bool, default: false}
      acceptable_fraction: {type: float, default: 1.0}
      dct_method: {type: str, default: ""}
      dst_img_format: {type: str, default: HWC}
    outputs: {image: uint8}
  DecodeJpegPre:
    inputs: {contents: string}
    attrs: {w_range: "list[int]", h_range: "list[int]"}
    outputs: {dvpp_support: any}
  DecodePng:
    inputs: {contents: string}
    attrs: {dtype: {type: dtype, default: uint8}, channels: {type: int, default: 0}}
    outputs: {image: [uint8, uint16]}
  DenseImageWarp:
    inputs: {image: [float16, float32], flow: [float16, float32]}
    outputs: {y: [float16, float32]}
  DenseImageWarpGrad:
    inputs: {grad: [float16, float32], image: [float16, float32], flow: [float16, float32]}
    outputs: {grad_image: [float16, float32], grad_flow: [float16, float32]}
  Dequeue:
    doc: Takes the next tensor from a queue.
    inputs: {queue_id: {dtypes: uint32, optional: true}}
    attrs: {output_type: dtype, output_shape: "list[int]", queue_name: {type: str, default: ""}}
    outputs: {data: real}
    shape: {dims: output_shape}
  DrawBoundingBoxes:
    inputs: {images: float32, boxes: float32}
    outputs: {y: float32}
  DrawBoundingBoxesV2:
    inputs: {images: float32, boxes: float32, colors: float32}
    outputs: {y: float32}
  EncodeJpeg:
    inputs: {image: uint8}
    attrs:
      format: {type: str, default: ""}
      quality: {type: int, default: 95}
      progressive: {type: bool, default: false}
      optimize_size: {type: bool, default: false}
      chroma_downsampling: {type: bool, default: true}
      density_unit: {type: str, default: in}
      x_density: {type: int, default: 300}
      y_density: {type: int, default: 300}
      xmp_metadata: {type: str, default: ""}
    outputs: {contents: string}
  EncodeJpegVariableQuality:
    inputs: {images: uint8, quality: int32}
    outputs: {contents: string}
  EncodePng:
    inputs: {image: [uint8, uint16]}
    attrs: {compression: {type: int, default: -1}}
    outputs: {contents: string}
  ExtractGlimpse:
    doc: Crops a window of `size` around an offset from each image, with noise outside the image.
    inputs: {x: float32, size: int32, offsets: float32}
    attrs:
      centered: {type: bool, default: true}
      normalized: {type: bool, default: true}
      uniform_noise: {type: bool, default: true}
      noise: {type: str, default: uniform}
    outputs: {y: float32}
    shape: {dims: "x[0], size, x[3]"}
  ExtractGlimpseV2:
    inputs: {input: float32, size: int32, offsets: float32}
    attrs:
      centered: {type: bool, default: true}
      normalized: {type: bool, default: true}
      uniform_noise: {type: bool, default: true}
      noise: {type: str, default: uniform}
    outputs: {glimpse: float32}
  ExtractJpegShape:
    inputs: {contents: string}
    attrs: {output_type: dtype}
    outputs: {image_shape: index}
  GaussianBlur:
    inputs: {x: [float32, uint8]}
    attrs: {kernel_size: "list[int]", sigma: "list[float]", padding_mode: {type: str, default: constant}}
    outputs: {y: [float32, uint8]}
  GenerateBoundingBoxProposals:
    inputs:
      scores: {dtypes: float32, added_dtypes: float16}
      bbox_deltas: {dtypes: float32, added_dtypes: float16}
      image_info: {dtypes: float32, added_dtypes: float16}
      anchors: {dtypes: float32, added_dtypes: float16}
      nms_threshold: {dtypes: float32, added_dtypes: float16}
      pre_nms_topn: int32
      min_size: float32
    attrs: {post_nms_topn: {type: int, default: 300}}
    outputs:
      rois: {dtypes: float32, added_dtypes: float16}
      rois_probabilities: {dtypes: float32, added_dtypes: float16}
  GridSample:
    inputs: {x: [float16, float32], grid: [float16, float32]}
    attrs:
      interpolation_mode: {type: str, default: bilinear}
      padding_mode: {type: str, default: zeros}
      align_corners: {type: bool, default: false}
      channel_last: {type: bool, default: false}
      scheduler_mode: {type: int, default: 1}
    outputs: {y: [float16, float32]}
    traits: [added, experimental]
  GridSampler2D:
    doc: Samples (warps) images at the (x, y) points of `grid`, whose coordinates run from -1 to 1.
    inputs: {x: [float16, float32, float64], grid: {dtypes: [float16, float32, float64], like: x}}
    attrs:
      interpolation_mode: {type: str, default: bilinear, one_of: [bilinear, nearest, bicubic]}
      padding_mode: {type: str, default: zeros, one_of: [zeros, border, reflection]}
      align_corners: {type: bool, default: false}
    outputs: {y: [float16, float32, float64]}
    shape: {dims: "x[0], x[1], grid[1], grid[2]"}
  GridSampler2DGrad:
    doc: The gradients of GridSampler2D for the images and the grid.
    inputs: {grad: floating, x: {dtypes: floating, like: grad}, grid: {dtypes: floating, like: grad}}
    attrs:
      interpolation_mode: {type: str, default: bilinear, one_of: [bilinear, nearest, bicubic]}
      padding_mode: {type: str, default: zeros, one_of: [zeros, border, reflection]}
      align_corners: {type: bool, default: false}
    outputs: {dx: floating, dgrid: floating}
    shape: {dx: {like: x}, dgrid: {like: grid}}
  GridSampler3D:
    doc: Samples (warps) volumes at the (x, y, z) points of `grid`, whose coordinates run from -1 to 1.
    inputs: {x: [float16, float32, float64], grid: [float16, float32, float64]}
    attrs:
      interpolation_mode: {type: str, default: bilinear, one_of: [bilinear, nearest, bicubic]}
      padding_mode: {type: str, default: zeros, one_of: [zeros, border, reflection]}
      data_format: {type: str, default: NCDHW, one_of: [NCDHW, NDHWC]}
      align_corners: {type: bool, default: false}
    outputs: {y: [float16, float32, float64]}
    shape: {rule: sampled, layout: [x, data_format]}
  GridSampler3DGrad:
    doc: The gradients of GridSampler3D for the volumes and the grid.
    inputs:
      grad: [float16, float32, float64]
      x: {dtypes: [float16, float32, float64], like: grad}
      grid: {dtypes: [float16, float32, float64], like: grad}
    attrs:
      interpolation_mode: {type: str, default: bilinear, one_of: [bilinear, nearest, bicubic]}
      padding_mode: {type: str, default: zeros, one_of: [zeros, border, reflection]}
      align_corners: {type: bool, default: false}
    outputs: {dx: [float16, float32, float64], dgrid: [float16, float32, float64]}
    shape: {dx: {like: x}, dgrid: {like: grid}}
  GridUnnormal:
    inputs: {grid: [float16, float32], assist: [float16, float32]}
    attrs: {align_corners: {type: bool, default: false}}
    outputs: {diff: [float16, float32], position: int32}
  HSVToRGB:
    doc: Converts colours in the last axis from hue, saturation and value to RGB.
    inputs: {images: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    shape: same
  IMGWarp:
    inputs: {img: [float16, float32, uint8], warp_offset: float32}
    outputs: {warp_img: [float16, float32, uint8]}
  IMGWarpOffsets:
    inputs: {images: [float16, float32, uint8], offsets: [float32, int32]}
    outputs: {warp_images: [float16, float32, uint8]}
  IMGWarpResize:
    inputs: {img: {dtypes: float32, added_dtypes: float16}, warp_index: float32}
    outputs: {warp_img: {dtypes: float32, added_dtypes: float16}}
  ImageProjectiveTransform:
    inputs: {images: [float16, float32, float64, index, uint8], transforms: float32, output_shape: int32}
    attrs: {interpolation: str, fill_mode: {type: str, default: CONSTANT}}
    outputs: {transformed_images: [float16, float32, float64, index, uint8]}
  ImageProjectiveTransformV2:
    inputs:
      images: [float16, float32, float64, index, uint8]
      transforms: float32
      output_shape: int32
      fill_value: {dtypes: [float16, float32, float64, index, uint8], optional: true}
    attrs: {interpolation: str, fill_mode: {type: str, default: CONSTANT}}
    outputs: {transformed_images: [float16, float32, float64, index, uint8]}
  ImageUnfold:
    inputs: {x: [float16, float32], position: int32}
    attrs: {padding_mode: {type: str, default: zeros}}
    outputs: {y: [float16, float32]}
    traits: [experimental]
  ImgCrop:
    inputs: {x: [float32, uint8], boxes: [int32, uint32], box_index: [int32, uint32]}
    attrs: {data_format: {type: str, default: CHW}}
    outputs: {y: [float32, uint8]}
  ImgRawDecodePostHandle:
    inputs:
      img_channel_0: uint16
      img_channel_1: uint16
      img_channel_2: uint16
      img_channel_3: uint16
      img_size: int32
      gamma: float32
    attrs: {bayer_pattern: {type: str, default: binning}}
    outputs: {raw_img: uint16}
  ImgRawDecodePostHandleV2:
    inputs:
      img_channel_0: uint16
      img_channel_1: uint16
      img_channel_2: uint16
      img_channel_3: uint16
      gamma: float32
      bayer_coordinate: int32
      bayer_params: float32
      bayer_ptn: int32
    outputs: {raw_img: float32}
  ImgToTensor:
    inputs: {x: uint8}
    outputs: {y: float32}
  KeepRatioResizeBilinear:
    inputs: {images: [float16, float32]}
    attrs:
      min_dimension: int
      max_dimension: int
      align_corners: {type: bool, default: false}
      half_pixel_centers: {type: bool, default: false}
    outputs: {y: float32}
  LUT3D:
    inputs: {img: [float32, uint8], lut_table: [float32, uint8]}
    outputs: {lut_img: float32}
  MrgbaCustom:
    inputs: {rgb: uint8, alpha: uint8}
    outputs: {dst: uint8}
  NonMaxSuppression:
    inputs: {boxes: float32, scores: float32, max_output_size: int32}
    attrs: {iou_threshold: {type: float, default: 0.5}}
    outputs: {selected_indices: int32}
  NonMaxSuppressionV2:
    inputs:
      boxes: [float16, float32]
      scores: [float16, float32]
      max_output_size: int32
      iou_threshold: [float16, float32]
    outputs: {selected_indices: int32}
  NonMaxSuppressionV3:
    doc: >-
      Non-maximum suppression (NMS): the indices of the best boxes that overlap no better one by more than
      `iou_threshold`.
    inputs:
      boxes: [float16, float32]
      scores: [float16, float32]
      max_output_size: int32
      iou_threshold: [float16, float32]
      score_threshold: [float16, float32]
    attrs: {offset: {type: int, default: 0}}
    outputs: {selected_indices: int32}
    shape: {dims: "-1"}
  NonMaxSuppressionV4:
    doc: Non-maximum suppression (NMS) that can pad its indices to `max_output_size`, and says how many are valid.
    inputs:
      boxes: [float16, float32]
      scores: [float16, float32]
      max_output_size: int32
      iou_threshold: [float16, float32]
      score_threshold: [float16, float32]
    attrs: {pad_to_max_output_size: {type: bool, default: false}}
    outputs: {selected_indices: int32, valid_outputs: int32}
    shape: {selected_indices: suppressed, valid_outputs: {dims: ""}}
  NonMaxSuppressionV5:
    inputs:
      boxes: [float16, float32]
      scores: [float16, float32]
      max_output_size: int32
      iou_threshold: [float16, float32]
      score_threshold: [float16, float32]
      soft_nms_sigma: [float16, float32]
    attrs: {pad_to_max_output_size: {type: bool, default: false}, T: dtype}
    outputs: {selected_indices: int32, selected_scores: [float16, float32], valid_outputs: int32}
  NonMaxSuppressionWithOverlaps:
    doc: Non-maximum suppression (NMS) from a given matrix of overlaps.
    inputs:
      overlaps: float32
      scores: float32
      max_output_size: int32
      overlap_threshold: float32
      score_threshold: float32
    outputs: {selected_indices: int32}
    shape: {dims: "-1"}
  NormalizeV2:
    inputs: {x: [float16, float32], mean: float32, variance: float32}
    attrs: {dtype: {type: dtype, default: float32}}
    outputs: {y: [float16, float32]}
  OCRDetectionPostHandle:
    doc: "Text detection (OCR): cuts the detected polygons out of the image."
    inputs: {img: uint8, polys_data: int32, polys_offset: int32, polys_size: int32}
    attrs: {data_format: {type: str, default: NHWC}}
    outputs: {imgs_data: uint8, imgs_offset: int32, imgs_size: int32, rect_points: int32}
    shape: unknown
  OCRDetectionPreHandle:
    doc: "Text detection (OCR): resizes an image for the detector, and gives the scales used."
    inputs: {img: uint8}
    attrs: {data_format: {type: str, default: NHWC}}
    outputs: {resized_img: uint8, h_scale: float32, w_scale: float32}
    shape: unknown
  OCRFindContours:
    doc: "Text detection (OCR): the contours of a binary image, as polygons."
    inputs: {img: uint8}
    attrs: {value_mode: {type: int, default: 0}}
    outputs: {polys_data: int32, polys_offset: int32, polys_size: int32}
    shape: unknown
  OCRIdentifyPreHandle:
    doc: "Text recognition (OCR): resizes cut-out images to `size`, to identify their language."
    inputs: {imgs_data: uint8, imgs_offset: int32, imgs_size: int32}
    attrs: {size: "list[int]", data_format: {type: str, default: NHWC}}
    outputs: {resized_imgs: uint8}
    shape: unknown
  OCRRecognitionPreHandle:
    doc: "Text recognition (OCR): cuts and pads images of text into batches for the recogniser."
    inputs:
      imgs_data: uint8
      imgs_offset: int32
      imgs_size: int32
      langs: int32
      langs_score: [float16, float32]
    attrs:
      batch_size: {type: int, default: 8}
      data_format: {type: str, default: NHWC}
      pad_mode: {type: str, default: REPLICATE}
    outputs: {imgs: uint8, imgs_relation: int32, imgs_lang: int32, imgs_piece_fillers: int32}
    shape: unknown
  PasteSubImg:
    inputs:
      patch_img: [float16, float32, uint8]
      patch_coord: int32
      core_area_coord: int32
      combine_img: {dtypes: [float16, float32, uint8], like: patch_img}
    attrs: {scale: float}
    outputs: {combine_img: [float16, float32, uint8]}
    shape: in_place
  QuantizedResizeBilinear:
    inputs: {images: [float32, qint32, quint8], size: int32, min: float32, max: float32}
    attrs: {align_corners: {type: bool, default: false}, half_pixel_centers: {type: bool, default: false}}
    outputs: {resized_images: [float32, qint32, quint8], y_min: float32, y_max: float32}
  RGB2YUV422:
    inputs: {rgb: uint8}
    outputs: {yuv: uint8}
  RGBToHSV:
    doc: Converts colours in the last axis from RGB to hue, saturation and value.
    inputs: {images: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    shape: same
  Remap:
    inputs: {img: [float16, float32, uint8], map_offset: float32}
    outputs: {map_img: [float16, float32, uint8]}
    traits: [experimental]
  Resize:
    doc: Resizes by nearest, linear or cubic interpolation, to `sizes` or by `scales`, as ONNX's Resize does.
    inputs:
      x: [float16, float32, float64, signed, uint8, uint16]
      roi: {dtypes: [float16, float32, float64], optional: true}
      scales: {dtypes: float32, optional: true}
      sizes: {dtypes: index, optional: true}
    attrs:
      coordinate_transformation_mode: {type: str, default: half_pixel}
      cubic_coeff_a: {type: float, default: -0.75}
      exclude_outside: {type: int, default: 0}
      extrapolation_value: {type: float, default: 0.0}
      mode: {type: str, default: nearest, one_of: [nearest, linear, cubic]}
      nearest_mode:
        type: str
        default: round_prefer_floor
        one_of: [round_prefer_floor, round_prefer_ceil, floor, ceil]
    outputs: {y: [float16, float32, float64, signed, uint8, uint16]}
    shape: {rule: rescale, size: sizes}
  ResizeAndClipPolys:
    doc: "Text detection (OCR): scales polygons back to the original image, and clips them to it."
    inputs:
      polys_data: int32
      polys_offset: int32
      polys_size: int32
      h_scale: float32
      w_scale: float32
      img_h: int32
      img_w: int32
    outputs:
      clipped_polys_data: int32
      clipped_polys_offset: int32
      clipped_polys_size: int32
      clipped_polys_num: int32
    shape: unknown
  ResizeArea:
    doc: Resizes images by averaging the area that each new pixel covers.
    inputs: {images: [float16, float32, float64, signed, uint8, uint16], size: int32}
    attrs: {align_corners: {type: bool, default: false}}
    outputs: {y: float32}
    shape: {rule: resize, layout: [images, NHWC]}
  ResizeBicubic:
    doc: Resizes images to `size` by bicubic interpolation.
    inputs: {images: [float16, float32, float64, signed, uint8, uint16], size: int32}
    attrs:
      align_corners: {type: bool, default: false}
      half_pixel_centers: {type: bool, default: false}
      dtype: {type: dtype, default: float32}
    outputs: {y: [float32, uint8]}
    shape: resize
  ResizeBicubicGrad:
    doc: The gradient of ResizeBicubic for the images.
    inputs: {grads: float32, original_image: [float32, float64]}
    attrs: {align_corners: {type: bool, default: false}, half_pixel_centers: {type: bool, default: false}}
    outputs: {y: [float32, float64]}
    shape: {like: original_image}
  ResizeBicubicV2:
    inputs: {x: [float16, bfloat16, float32], size: int32}
    attrs: {align_corners: {type: bool, default: false}, scales: {type: "list[float]", default: [0.0, 0.0]}}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  ResizeBicubicV2Grad:
    inputs: {grads: [float16, bfloat16, float32], original_image: [float16, bfloat16, float32]}
    attrs: {align_corners: {type: bool, default: false}, scales: {type: "list[float]", default: [0.0, 0.0]}}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  ResizeBilinearV2:
    doc: Resizes (upsamples or downsamples) images to `size` by bilinear interpolation.
    inputs: {x: {dtypes: [float16, float32, float64, signed, uint8, uint16], added_dtypes: bfloat16}, size: int32}
    attrs:
      align_corners: {type: bool, default: false}
      half_pixel_centers: {type: bool, default: false}
      dtype: {type: dtype, default: float32}
      scales: {type: "list[float]", default: [0.0, 0.0], added: true}
    outputs: {y: {dtypes: [float16, float32, uint8], added_dtypes: bfloat16}}
    shape: {rule: resize, layout: [x, NCHW]}
  ResizeBilinearV2D:
    inputs: {x: [float16, float32]}
    attrs:
      align_corners: {type: bool, default: false}
      half_pixel_centers: {type: bool, default: false}
      size: list[int]
    outputs: {y: float32}
    traits: [deprecated]
    replacement: ResizeBilinearV2
  ResizeBilinearV2Grad:
    doc: The gradient of ResizeBilinearV2 for the images.
    inputs:
      grads: {dtypes: float32, added_dtypes: [float16, bfloat16]}
      original_image: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}
    attrs:
      align_corners: {type: bool, default: false}
      half_pixel_centers: {type: bool, default: false}
      scales: {type: "list[float]", default: [0.0, 0.0], added: true}
    outputs: {y: {dtypes: float32, added_dtypes: [float16, bfloat16]}}
    shape: {like: original_image}
  ResizeD:
    doc: Resizes by interpolation, with the sizes or scales as attrs.
    inputs: {x: [float16, float32]}
    attrs:
      sizes: list[int]
      scales: {type: "list[float]", default: []}
      roi: {type: "list[int]", default: []}
      coordinate_transformation_mode: {type: str, default: half_pixel}
      cubic_coeff_a: {type: float, default: -0.75}
      exclude_outside: {type: int, default: 0}
      extrapolation_value: {type: float, default: 0.0}
      mode: {type: str, default: nearest, one_of: [nearest, linear, cubic]}
      nearest_mode:
        type: str
        default: round_prefer_floor
        one_of: [round_prefer_floor, round_prefer_ceil, floor, ceil]
      data_format: {type: str, default: NCHW}
    outputs: {y: [float16, float32]}
    shape: {rule: rescale, layout: [x, NCHW], size: sizes}
  ResizeGrad:
    doc: The gradient of Resize for its input.
    inputs:
      grads: any
      roi: {dtypes: [float16, float32, float64], optional: true}
      scales: {dtypes: float32, optional: true}
      original_size: index
    attrs:
      coordinate_transformation_mode: {type: str, default: half_pixel}
      cubic_coeff_a: {type: float, default: -0.75}
      exclude_outside: {type: int, default: 0}
      extrapolation_value: {type: float, default: 0.0}
      mode: {type: str, default: nearest}
      nearest_mode: {type: str, default: round_prefer_floor}
    outputs: {y: any}
    shape: {dims: original_size}
  ResizeGradD:
    doc: The gradient of ResizeD for its input.
    inputs: {grads: [float16, float32]}
    attrs:
      original_size: list[int]
      roi: {type: "list[int]", default: []}
      scales: {type: "list[float]", default: []}
      coordinate_transformation_mode: {type: str, default: half_pixel}
      cubic_coeff_a: {type: float, default: -0.75}
      exclude_outside: {type: int, default: 0}
      extrapolation_value: {type: float, default: 0.0}
      mode: {type: str, default: nearest, one_of: [nearest, linear, cubic]}
      nearest_mode:
        type: str
        default: round_prefer_floor
        one_of: [round_prefer_floor, round_prefer_ceil, floor, ceil]
      data_format: {type: str, default: NCHW}
    outputs: {y: [float16, float32]}
    shape: {dims: original_size}
  ResizeLinear:
    inputs: {x: [float16, bfloat16, float32], size: int32}
    attrs: {align_corners: {type: bool, default: false}, scale: {type: float, default: 0.0}}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  ResizeLinearGrad:
    inputs: {grads: [float16, bfloat16, float32], original_image: [float16, bfloat16, float32]}
    attrs: {align_corners: {type: bool, default: false}, scale: {type: float, default: 0.0}}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  ResizeNearestNeighborV2:
    doc: Resizes (upsamples or downsamples) images to `size` by taking the nearest pixel.
    inputs: {x: [floating, signed, uint8, uint16], size: int32}
    attrs:
      align_corners: {type: bool, default: false}
      half_pixel_centers: {type: bool, default: false}
      scales: {type: "list[float]", default: [0.0, 0.0], added: true}
    outputs: {y: [floating, signed, uint8, uint16]}
    shape: {rule: resize, layout: [x, NCHW]}
  ResizeNearestNeighborV2D:
    inputs: {x: [float16, float32, int8, int32, uint8]}
    attrs:
      size: list[int]
      align_corners: {type: bool, default: false}
      half_pixel_centers: {type: bool, default: false}
    outputs: {y: [float16, float32, int8, int32, uint8]}
    traits: [deprecated]
    replacement: ResizeNearestNeighborV2
  ResizeNearestNeighborV2Grad:
    doc: The gradient of ResizeNearestNeighborV2. `size` is that of the original images.
    inputs: {grads: [floating, signed, uint8, uint16], size: int32}
    attrs:
      align_corners: {type: bool, default: false}
      half_pixel_centers: {type: bool, default: false}
      scales: {type: "list[float]", default: [0.0, 0.0], added: true}
    outputs: {y: [floating, signed, uint8, uint16]}
    shape: {rule: resize, layout: [grads, NCHW]}
  ResizeNearestNeighborV2GradD:
    inputs: {grads: float32}
    attrs:
      size: list[int]
      align_corners: {type: bool, default: false}
      half_pixel_centers: {type: bool, default: false}
    outputs: {y: float32}
    traits: [deprecated]
    replacement: ResizeNearestNeighborV2Grad
  ResizeTrilinear:
    inputs: {x: {dtypes: [float16, float32], added_dtypes: float64}, size: int32}
    attrs: {align_corners: {type: bool, default: false}, half_pixel_centers: {type: bool, default: false}}
    outputs: {y: {dtypes: [float16, float32], added_dtypes: float64}}
  ResizeV2:
    inputs: {x: [float32, uint8], dst_size: index}
    attrs: {interpolation: {type: str, default: nearest}, data_format: {type: str, default: HWC}}
    outputs: {y: [float32, uint8]}
  RgbToGrayscale:
    inputs: {images: [float32, uint8]}
    attrs: {data_format: {type: str, default: HWC}, output_channels: {type: int, default: 1}}
    outputs: {y: [float32, uint8]}
  Rotate:
    inputs: {x: [float32, uint8]}
    attrs:
      angle: float
      center: {type: "list[int]", default: []}
      expand: {type: bool, default: false}
      interpolation: {type: str, default: nearest}
      padding_mode: {type: str, default: constant}
      padding_value: {type: float, default: 0.0}
      data_format: {type: str, default: HWC}
    outputs: {y: [float32, uint8]}
  SampleDistortedBoundingBox:
    inputs: {image_size: [signed, uint8], bounding_boxes: float32}
    attrs:
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
      min_object_covered: {type: float, default: 0.1}
      aspect_ratio_range: {type: "list[float]", default: [0.75, 1.33]}
      area_range: {type: "list[float]", default: [0.05, 1.0]}
      max_attempts: {type: int, default: 100}
      use_image_if_no_bounding_boxes: {type: bool, default: false}
    outputs: {begin: [signed, uint8], size: [signed, uint8], bboxes: float32}
  SampleDistortedBoundingBoxExt2:
    inputs: {image_size: [signed, uint8], bounding_boxes: float32, min_object_covered: float32}
    attrs:
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
      aspect_ratio_range: {type: "list[float]", default: [0.75, 1.33]}
      area_range: {type: "list[float]", default: [0.05, 1.0]}
      max_attempts: {type: int, default: 100}
      use_image_if_no_bounding_boxes: {type: bool, default: false}
    outputs: {begin: [signed, uint8], size: [signed, uint8], bboxes: float32}
  ScaleAndTranslate:
    doc: Scales and shifts images, resampling them with the filter `kernel_type`.
    inputs:
      images: [float16, float32, float64, signed, uint8, uint16]
      size: int32
      scale: float32
      translation: float32
    attrs: {kernel_type: {type: str, default: lanczos3}, antialias: {type: bool, default: true}}
    outputs: {y: float32}
    shape: {rule: resize, layout: [images, NHWC]}
  ScaleAndTranslateGrad:
    doc: The gradient of ScaleAndTranslate for the images.
    inputs: {grads: float32, original_image: float32, scale: float32, translation: float32}
    attrs: {kernel_type: {type: str, default: lanczos3}, antialias: {type: bool, default: true}}
    outputs: {y: float32}
    shape: {like: original_image}
  SpatialTransformer:
    inputs:
      x: [float16, float32, float64, integer]
      theta: {dtypes: [float16, float32, float64, integer], optional: true}
    attrs:
      output_size: {type: "list[int]", default: [-1, -1]}
      default_theta: {type: "list[float]", default: []}
      align_corners: {type: bool, default: false}
      use_default_theta: {type: "list[int]", default: []}
    outputs: {y: [float16, float32, float64, integer]}
  SpatialTransformerD:
    inputs: {x: [float16, float32], theta: {dtypes: [float16, float32], optional: true}}
    attrs:
      output_size: {type: "list[int]", default: [-1, -1]}
      default_theta: {type: "list[float]", default: []}
      align_corners: {type: bool, default: false}
      use_default_theta: {type: "list[bool]", default: []}
    outputs: {y: [float16, float32]}
  SyncResizeBilinearV2:
    doc: Bilinear resizing of one device's strip of an image that is split along its width.
    inputs: {x: float32, size: int32}
    attrs:
      ori_image_size: {type: "list[int]", default: []}
      split_size: {type: "list[int]", default: []}
      src_start_w: {type: int, default: 0}
      dst_start_w: {type: int, default: 0}
      align_corners: {type: bool, default: false}
      half_pixel_centers: {type: bool, default: false}
    outputs: {y: float32}
    shape: {dims: "x[:2], -1, -1"}
  SyncResizeBilinearV2Grad:
    doc: The gradient of SyncResizeBilinearV2 for the strip.
    inputs: {grads: float32, original_image: [float16, float32, float64]}
    attrs:
      size: {type: "list[int]", default: []}
      ori_image_size: {type: "list[int]", default: []}
      src_start_w: {type: int, default: 0}
      dst_start_w: {type: int, default: 0}
      align_corners: {type: bool, default: false}
      half_pixel_centers: {type: bool, default: false}
    outputs: {y: float32}
    shape: {like: original_image}
  TargetCropAndResize:
    inputs: {x: uint8, boxes: int32, box_index: int32}
    attrs:
      output_h: {type: int, default: 224}
      output_w: {type: int, default: 224}
      input_format: {type: str, default: YUV420SP_U8}
    outputs: {y: uint8}
    traits: [experimental]
  ThreeInterpolate:
    inputs: {features: [float16, float32], idx: index, weight: [float16, float32]}
    outputs: {y: [float16, float32]}
    traits: [added]
  ThreeInterpolateBackward:
    inputs: {grad_x: [float16, float32], idx: index, weight: [float16, float32]}
    attrs: {m: int}
    outputs: {grad_y: [float16, float32]}
    traits: [added]
  UpsampleNearest1d:
    inputs: {x: [float16, float32, float64]}
    attrs: {output_size: "list[int]", scales: {type: "list[float]", default: []}}
    outputs: {y: [float16, float32, float64]}
    traits: [experimental]
  UpsampleNearest1dGrad:
    inputs: {grad_output: [float16, float32, float64]}
    attrs: {input_size: "list[int]", output_size: "list[int]", scales: {type: "list[float]", default: []}}
    outputs: {y: [float16, float32, float64]}
    traits: [experimental]
  UpsampleNearest3d:
    doc: Resizes volumes by taking the nearest element, to `output_size` or by `scales`.
    inputs: {x: {dtypes: [float16, float32, float64, uint8], added_dtypes: bfloat16}}
    attrs: {output_size: {type: "list[int]", default: []}, scales: {type: "list[float]", default: []}}
    outputs: {y: {dtypes: [float16, float32, float64, uint8], added_dtypes: bfloat16}}
    shape: {rule: rescale, layout: [x, NCDHW], size: output_size}
  UpsampleNearest3dGrad:
    doc: The gradient of UpsampleNearest3d for the volumes.
    inputs: {grad_output: {dtypes: [float16, float32, float64, uint8], added_dtypes: bfloat16}}
    attrs:
      input_size: list[int]
      output_size: {type: "list[int]", default: []}
      scales: {type: "list[float]", default: []}
    outputs: {y: {dtypes: [float16, float32, float64, uint8], added_dtypes: bfloat16}}
    shape: {dims: input_size}
  UpsampleNearestExact3d:
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      output_size: list[int]
      scale_d: {type: float, default: 0.0}
      scale_h: {type: float, default: 0.0}
      scale_w: {type: float, default: 0.0}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  UpsampleNearestExact3dGrad:
    inputs: {grad_output: [float16, bfloat16, float32]}
    attrs:
      input_size: list[int]
      output_size: {type: "list[int]", default: [0, 0, 0]}
      scales: {type: "list[float]", default: [0.0, 0.0, 0.0]}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  UpsampleTrilinear3d:
    doc: Resizes volumes by trilinear interpolation, to `output_size` or by `scales`.
    inputs: {x: [float16, float32, float64]}
    attrs:
      output_size: {type: "list[int]", default: []}
      scales: {type: "list[float]", default: []}
      align_corners: {type: bool, default: false}
    outputs: {y: [float16, float32, float64]}
    shape: {rule: rescale, layout: [x, NCDHW], size: output_size}
    traits: [experimental]
  UpsampleTrilinear3dGrad:
    doc: The gradient of UpsampleTrilinear3d for the volumes.
    inputs: {grad_output: [float16, float32, float64]}
    attrs:
      input_size: list[int]
      output_size: {type: "list[int]", default: []}
      scales: {type: "list[float]", default: []}
      align_corners: {type: bool, default: false}
    outputs: {y: [float16, float32, float64]}
    shape: {dims: input_size}
    traits: [experimental]
  WarpAffine:
    inputs: {x: float32, matrix: float32}
    attrs:
      out_height: int
      out_width: int
      interpolation_mode: {type: str, default: bilinear}
      padding_mode: {type: str, default: const}
      padding_value: {type: int, default: 0}
    outputs: {y: float32}
  WarpAffineV2:
    inputs: {x: [float32, uint8], matrix: float32, dst_size: index}
    attrs:
      interpolation: {type: str, default: bilinear}
      border_type: {type: str, default: constant}
      border_value: {type: float, default: 0.0}
      data_format: {type: str, default: HWC}
    outputs: {y: [float32, uint8]}
  WarpPerspective:
    inputs: {x: [float32, uint8], matrix: [float32, float64]}
    attrs:
      out_height: int
      out_width: int
      interpolation_mode: {type: str, default: bilinear}
      border_type: {type: str, default: BORDER_CONSTANT}
      constant: {type: float, default: 0.0}
      data_format: {type: str, default: CHW}
    outputs: {y: [float32, uint8]}
  YUV4442YUV422:
    inputs: {x: float16}
    outputs: {y: uint8}
  YUVToRGB:
    inputs: {x: uint8, matrix: {dtypes: float32, optional: true}}
    attrs: {matrix_type: {type: int, default: 0}, rb_swap: {type: int, default: 0}}
    outputs: {y: uint8}
