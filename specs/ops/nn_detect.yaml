# yaml-language-server: $schema=../schema.json
version: 1
ops:
  ActiveRotatedFilter:
    inputs: {x: [float16, float32, int32], indices: index}
    outputs: {y: [float16, float32, int32]}
  ActiveRotatedFilterGrad:
    inputs: {y_grad: [float16, float32, int32], indices: index}
    outputs: {x_grad: [float16, float32, int32]}
  AnchorResponseFlags:
    inputs: {gt_bboxes: {dtypes: float32, added_dtypes: float16}}
    attrs: {featmap_size: "list[int]", strides: "list[int]", num_base_anchors: int}
    outputs: {flags: uint8}
  BalanceRois:
    inputs: {rois: [float16, float32]}
    outputs: {balance_rois: [float16, float32], index: int32}
    traits: [experimental]
  BallQuery:
    inputs: {xyz: [float16, float32], center_xyz: [float16, float32]}
    attrs: {min_radius: float, max_radius: float, sample_num: int}
    outputs: {idx: int32}
  BatchMultiClassNonMaxSuppression:
    inputs:
      boxes: {dtypes: float16, added_dtypes: float32}
      scores: {dtypes: float16, added_dtypes: float32}
      clip_window: {dtypes: float16, optional: true, added_dtypes: float32}
      num_valid_boxes: {dtypes: int32, optional: true}
    attrs:
      score_threshold: float
      iou_threshold: float
      max_size_per_class: int
      max_total_size: int
      change_coordinate_frame: {type: bool, default: false}
      transpose_box: {type: bool, default: false}
      image_size: {type: "list[int]", default: []}
    outputs:
      nmsed_boxes: {dtypes: float16, added_dtypes: float32}
      nmsed_scores: {dtypes: float16, added_dtypes: float32}
      nmsed_classes: {dtypes: float16, added_dtypes: float32}
      nmsed_num: int32
  BoundingBoxDecode:
    doc: "Object detection: moves and scales the boxes `rois` by `deltas`, and clips them to `max_shape`."
    inputs: {rois: [float16, float32], deltas: {dtypes: [float16, float32], like: rois}}
    attrs:
      means: {type: "list[float]", default: [0.0, 0.0, 0.0, 0.0]}
      stds: {type: "list[float]", default: [1.0, 1.0, 1.0, 1.0]}
      max_shape: list[int]
      wh_ratio_clip: {type: float, default: 0.016}
    outputs: {bboxes: [float16, float32]}
    shape: same
  BoundingBoxEncode:
    doc: "Object detection: the normalised deltas that take anchor boxes to the true boxes."
    inputs: {anchor_box: [float16, float32], ground_truth_box: {dtypes: [float16, float32], like: anchor_box}}
    attrs:
      means: {type: "list[float]", default: [0.0, 0.0, 0.0, 0.0]}
      stds: {type: "list[float]", default: [1.0, 1.0, 1.0, 1.0]}
    outputs: {delats: [float16, float32]}
    shape: same
  CIoU:
    inputs: {bboxes: [float16, float32], gtboxes: [float16, float32]}
    attrs:
      trans: {type: bool, default: false}
      is_cross: {type: bool, default: true}
      mode: {type: str, default: iou}
      atan_sub_flag: {type: bool, default: false}
    outputs: {overlap: [float16, float32], atan_sub: [float16, float32]}
  CIoUGrad:
    inputs:
      dy: [float16, float32]
      bboxes: [float16, float32]
      gtboxes: [float16, float32]
      atan_sub: [float16, float32]
    attrs:
      trans: {type: bool, default: false}
      is_cross: {type: bool, default: true}
      mode: {type: str, default: iou}
    outputs: {dbboxes: [float16, float32], dgtboxes: [float16, float32]}
  CheckValid:
    doc: Whether each box lies inside the image, as int8 rather than bool.
    inputs: {bbox_tensor: [float16, float32], img_metas: [float16, float32]}
    outputs: {valid_tensor: int8}
    shape: unknown
  ClipBoxes:
    inputs: {boxes_input: float16, img_size: int32}
    outputs: {boxes_output: float16}
    traits: [experimental]
  ClipBoxesD:
    inputs: {boxes_input: float16}
    attrs: {img_size: "list[int]"}
    outputs: {boxes_output: float16}
    traits: [experimental]
  CorrectBBox:
    inputs: {x: float16, grid: float16, anchor_grid: float16}
    attrs: {stride: int, yolo_version: str}
    outputs: {y: float16}
  DIoU:
    inputs: {bboxes: [float16, float32], gtboxes: [float16, float32]}
    attrs:
      trans: {type: bool, default: false}
      is_cross: {type: bool, default: true}
      mode: {type: str, default: iou}
    outputs: {overlap: [float16, float32]}
  DIoUGrad:
    inputs: {dy: [float16, float32], bboxes: [float16, float32], gtboxes: [float16, float32]}
    attrs:
      trans: {type: bool, default: false}
      is_cross: {type: bool, default: true}
      mode: {type: str, default: iou}
    outputs: {dbboxes: [float16, float32], dgtboxes: [float16, float32]}
  DecodeBbox:
    inputs: {box_predictions: float16, anchors: float16}
    attrs: {decode_clip: float}
    outputs: {decoded_boxes: float16}
    traits: [experimental]
  DecodeBboxV2:
    inputs: {boxes: [float16, float32], anchors: [float16, float32]}
    attrs:
      scales: {type: "list[float]", default: [1.0, 1.0, 1.0, 1.0]}
      decode_clip: {type: float, default: 0.0}
      reversed_box: {type: bool, default: false}
    outputs: {y: [float16, float32]}
  DecodeBoundariesTarget:
    inputs: {boundary_predictions: float16, anchors: float16}
    outputs: {boundary_encoded: float16}
    traits: [experimental]
  DecodeCornerpointsTargetBG:
    inputs: {keypoints_prediction: float16, anchors: float16}
    outputs: {keypoints_decoded: float16}
    traits: [experimental]
  DecodeCornerpointsTargetWrtCenterV1:
    inputs: {keypoints_prediction: float16, anchors: float16}
    outputs: {keypoints_decoded: float16}
    traits: [experimental]
  DecodeWheelsTarget:
    inputs: {boundary_predictions: float16, anchors: float16}
    outputs: {boundary_encoded: float16}
    traits: [experimental]
  DeformableRoiPool:
    inputs:
      x: [float16, float32]
      rois: [float16, float32]
      offset: {dtypes: [float16, float32], optional: true}
    attrs:
      spatial_scale: {type: float, default: 1.0}
      output_size: list[int]
      sampling_ratio: {type: int, default: 0}
      gamma: {type: float, default: 0.1}
    outputs: {y: [float16, float32]}
  DeformableRoiPoolGrad:
    inputs: {grad: float32, x: float32, rois: float32, offset: {dtypes: float32, optional: true}}
    attrs:
      output_size: list[int]
      spatial_scale: {type: float, default: 1.0}
      sampling_ratio: {type: int, default: 0}
      gamma: {type: float, default: 0.1}
    outputs: {grad_x: float32, grad_offset: float32}
  FSRDetectionOutput:
    inputs:
      rois: [float16, float32]
      bbox_delta: [float16, float32]
      score: [float16, float32]
      im_info: [float16, float32]
      actual_rois_num: {dtypes: int32, optional: true}
    attrs:
      batch_rois: {type: int, default: 1}
      num_classes: int
      score_threshold: float
      iou_threshold: float
    outputs: {actual_bbox_num: int32, box: [float16, float32]}
  FastrcnnPredictions:
    inputs: {rois: float16, score: float16}
    attrs: {nms_threshold: float, score_threshold: float, k: int}
    outputs: {sorted_rois: float16, sorted_scores: float16, sorted_classes: float16}
  GIoU:
    inputs: {bboxes: [float16, float32], gtboxes: [float16, float32]}
    attrs:
      trans: {type: bool, default: false}
      is_cross: {type: bool, default: true}
      mode: {type: str, default: iou}
    outputs: {overlap: [float16, float32]}
  GIoUGrad:
    inputs: {dy: [float16, float32], bboxes: [float16, float32], gtboxes: [float16, float32]}
    attrs:
      trans: {type: bool, default: false}
      is_cross: {type: bool, default: true}
      mode: {type: str, default: iou}
    outputs: {dbboxes: [float16, float32], dgtboxes: [float16, float32]}
  GridAssignPositive:
    inputs:
      assigned_gt_inds: [float16, float32]
      overlaps: [float16, float32]
      box_responsible_flags: uint8
      max_overlaps: [float16, float32]
      argmax_overlaps: int32
      gt_max_overlaps: [float16, float32]
      gt_argmax_overlaps: int32
      num_gts: int32
    attrs: {pos_iou_thr: float, min_pos_iou: float, gt_max_assign_all: bool}
    outputs: {assigned_gt_inds_pos: [float16, float32]}
  Iou:
    inputs: {bboxes: [float16, float32], gtboxes: [float16, float32]}
    attrs:
      mode: {type: str, default: iou, one_of: [iou, iof]}
      eps: {type: float, default: 1.0}
      aligned: {type: bool, default: false}
    outputs: {overlap: [float16, float32]}
    shape: {rule: overlaps, boxes: bboxes, others: gtboxes}
  Iou3D:
    inputs: {bboxes: float32, gtboxes: float32}
    outputs: {iou: float32}
  IouV2:
    inputs: {bboxes: [float16, bfloat16, float32], gtboxes: [float16, bfloat16, float32]}
    attrs:
      mode: {type: str, default: iou}
      eps: {type: float, default: 1.0}
      aligned: {type: bool, default: false}
    outputs: {overlap: [float16, bfloat16, float32]}
    traits: [added]
  MinAreaPolygons:
    inputs: {pointsets: [float16, float32, float64]}
    outputs: {polygons: [float16, float32, float64]}
  MultiScaleDeformableAttentionGrad:
    inputs:
      value: float32
      value_spatial_shapes: int32
      value_level_start_index: int32
      sampling_locations: float32
      attention_weights: float32
      grad_output: float32
    outputs: {grad_value: float32, grad_sampling_locations: float32, grad_attention_weights: float32}
    traits: [added, experimental]
  MultiScaleDeformableAttnFunction:
    inputs:
      value: [float16, float32]
      value_spatial_shapes: [int32, uint64]
      value_level_start_index: [int32, uint64]
      sampling_locations: [float16, float32]
      attention_weights: [float16, float32]
    outputs: {output: [float16, float32]}
    traits: [added, experimental]
  NMSWithMask:
    inputs: {box_scores: [float16, bfloat16, float32]}
    attrs: {iou_threshold: {type: float, default: 0.5}}
    outputs: {selected_boxes: [float16, bfloat16, float32], selected_idx: int32, selected_mask: uint8}
    shape: {selected_boxes: {dims: "box_scores[0], 5"}, others: {dims: "box_scores[0]"}}
  NonMaxSuppressionV6:
    doc: "Non-maximum suppression (NMS) as in ONNX: a row of batch, class and box index for each box that is kept."
    inputs:
      boxes: [float16, float32]
      scores: [float16, float32]
      max_output_size: {dtypes: int32, optional: true}
      iou_threshold: {dtypes: float32, optional: true}
      score_threshold: {dtypes: float32, optional: true}
    attrs: {center_point_box: {type: int, default: 0}, max_boxes_size: {type: int, default: 0}}
    outputs: {selected_indices: int32}
    shape: {dims: "-1, 3"}
    traits: [experimental]
  NonMaxSuppressionV7:
    inputs:
      boxes: [float16, float32]
      scores: [float16, float32]
      max_output_size: {dtypes: int32, optional: true}
      iou_threshold: {dtypes: float32, optional: true}
      score_threshold: {dtypes: float32, optional: true}
      index_id: {dtypes: float16, optional: true}
    attrs: {center_point_box: {type: int, default: 0}, max_boxes_size: {type: int, default: 0}}
    outputs: {selected_indices: int32}
  NormalizeBBox:
    inputs: {boxes: [float16, float32], shape_hw: int32}
    attrs: {reversed_box: {type: bool, default: false}}
    outputs: {y: [float16, float32]}
  PSAMask:
    inputs: {x: number}
    attrs:
      psa_type: int
      num: int
      h_feature: int
      w_feature: int
      h_mask: int
      w_mask: int
      half_h_mask: int
      half_w_mask: int
    outputs: {y: number}
  PSAMaskGrad:
    inputs: {y_grad: number}
    attrs:
      psa_type: int
      num: int
      h_feature: int
      w_feature: int
      h_mask: int
      w_mask: int
      half_h_mask: int
      half_w_mask: int
    outputs: {x_grad: number}
  PSROIPooling:
    inputs: {x: [float16, float32], rois: [float16, float32]}
    attrs: {output_dim: int, group_size: int, spatial_scale: float}
    outputs: {y: [float16, float32]}
  PSROIPoolingGradV2D:
    doc: The gradient of PSROIPoolingV2 for the feature map.
    inputs: {x: [float16, float32], rois: [float16, float32]}
    attrs: {spatial_scale: float, output_dim: int, group_size: int, input_size: "list[int]"}
    outputs: {y: [float16, float32]}
    shape: grouped_features
  PSROIPoolingV2:
    doc: Position-sensitive average pooling of regions of interest, in which each bin reads channels of its own.
    inputs: {x: [float16, float32], rois: [float16, float32]}
    attrs: {spatial_scale: float, output_dim: int, group_size: int}
    outputs: {y: [float16, float32]}
    shape: pooled_regions
  PointsInPolygons:
    inputs: {points: float32, polygons: float32}
    outputs: {output: float32}
  PriorBox:
    inputs: {x: [float16, float32], img: [float16, float32]}
    attrs:
      min_size: list[float]
      max_size: list[float]
      aspect_ratio: list[float]
      img_h: {type: int, default: 0}
      img_w: {type: int, default: 0}
      step_h: {type: float, default: 0.0}
      step_w: {type: float, default: 0.0}
      flip: {type: bool, default: true}
      clip: {type: bool, default: false}
      offset: {type: float, default: 0.5}
      variance: {type: "list[float]", default: [0.1]}
    outputs: {y: [float16, float32]}
  PriorBoxD:
    inputs:
      x: [float16, float32]
      img: [float16, float32]
      data_h: [float16, float32]
      data_w: [float16, float32]
      box_height: [float16, float32]
      box_width: [float16, float32]
    attrs:
      min_size: list[float]
      max_size: list[float]
      img_h: {type: int, default: 0}
      img_w: {type: int, default: 0}
      step_h: {type: float, default: 0.0}
      step_w: {type: float, default: 0.0}
      flip: {type: bool, default: true}
      clip: {type: bool, default: false}
      offset: {type: float, default: 0.5}
      variance: {type: "list[float]", default: [0.1]}
    outputs: {y: [float16, float32]}
    traits: [deprecated]
    replacement: PriorBox
  PriorBoxDV2:
    inputs: {x: [float16, float32], img: [float16, float32], boxes: [float16, float32]}
    attrs:
      min_size: list[float]
      max_size: list[float]
      img_h: {type: int, default: 0}
      img_w: {type: int, default: 0}
      step_h: {type: float, default: 0.0}
      step_w: {type: float, default: 0.0}
      flip: {type: bool, default: true}
      clip: {type: bool, default: false}
      offset: {type: float, default: 0.5}
      variance: {type: "list[float]", default: [0.1]}
    outputs: {y: [float16, float32]}
    traits: [deprecated]
    replacement: PriorBox
  PtIou:
    inputs: {bboxes: [float16, float32], gtboxes: [float16, float32]}
    attrs: {mode: {type: str, default: iou}}
    outputs: {overlap: [float16, float32]}
    traits: [deprecated]
    replacement: Iou
  ROIAlign:
    doc: >-
      Pools each region of interest to a fixed size by bilinear sampling. A row of `rois` is a batch index and two
      corners.
    inputs: {features: [float16, float32], rois: [float16, float32], rois_n: {dtypes: int32, optional: true}}
    attrs:
      spatial_scale: float
      pooled_height: int
      pooled_width: int
      sample_num: {type: int, default: 2}
      roi_end_mode: {type: int, default: 1}
      pool_mode: {type: str, default: avg, one_of: [avg, max]}
    outputs: {y: [float16, float32]}
    shape: {dims: "rois[0], features[1], pooled_height, pooled_width"}
  ROIAlignGrad:
    doc: The gradient of ROIAlign for the feature map.
    inputs: {ydiff: float32, rois: float32, rois_n: {dtypes: int32, optional: true}}
    attrs:
      xdiff_shape: list[int]
      pooled_width: int
      pooled_height: int
      spatial_scale: float
      sample_num: {type: int, default: 2}
      roi_end_mode: {type: int, default: 1}
    outputs: {xdiff: float32}
    shape: {dims: xdiff_shape}
  ROIPooling:
    inputs: {x: [float16, float32], rois: [float16, float32], roi_actual_num: {dtypes: int32, optional: true}}
    attrs: {pooled_h: int, pooled_w: int, spatial_scale_h: float, spatial_scale_w: float}
    outputs: {y: [float16, float32]}
  RoiAlignRotated:
    inputs: {x: float32, rois: float32}
    attrs:
      pooled_h: int
      pooled_w: int
      spatial_scale: float
      sampling_ratio: {type: int, default: 0}
      aligned: {type: bool, default: true}
      clockwise: {type: bool, default: false}
    outputs: {y: float32}
  RoiAlignRotatedGrad:
    inputs: {x_grad: float32, rois: float32}
    attrs:
      y_grad_shape: list[int]
      pooled_h: int
      pooled_w: int
      spatial_scale: float
      sampling_ratio: {type: int, default: 0}
      aligned: {type: bool, default: true}
      clockwise: {type: bool, default: false}
    outputs: {y_grad: float32}
  RoiExtractor:
    inputs:
      features: {dtypes: [float16, float32], dynamic: true}
      rois: [float16, float32]
      index: {dtypes: int32, optional: true}
    attrs:
      finest_scale: {type: int, default: 56}
      roi_scale_factor: {type: float, default: 0.0}
      spatial_scale: {type: "list[float]", default: [0.25, 0.125, 0.0625, 0.03125]}
      pooled_height: {type: int, default: 7}
      pooled_width: {type: int, default: 7}
      sample_num: {type: int, default: 0}
      pool_mode: {type: str, default: avg}
      aligned: {type: bool, default: true}
    outputs: {y: [float16, float32]}
  RoiPoolingWithArgMax:
    inputs: {x: [float16, float32], rois: [float16, float32], roi_actual_num: {dtypes: int32, optional: true}}
    attrs: {pooled_h: int, pooled_w: int, spatial_scale_h: float, spatial_scale_w: float, pool_channel: int}
    outputs: {y: [float16, float32], argmax: int32}
  RotatedBoxDecode:
    inputs: {anchor_box: [float16, float32], deltas: [float16, float32]}
    attrs: {weight: {type: "list[float]", default: [1.0, 1.0, 1.0, 1.0, 1.0]}}
    outputs: {y: [float16, float32]}
  RotatedBoxEncode:
    inputs: {anchor_box: [float16, float32], gt_box: [float16, float32]}
    attrs: {weight: {type: "list[float]", default: [1.0, 1.0, 1.0, 1.0, 1.0]}}
    outputs: {y: [float16, float32]}
  RotatedFeatureAlignGrad:
    inputs: {dy: float32, bboxes: float32}
    attrs: {spatial_scale: float, points: {type: int, default: 1}}
    outputs: {dx: float32}
  RotatedIou:
    doc: The intersection over union of rotated boxes.
    inputs: {boxes: float32, query_boxes: float32}
    attrs:
      trans: {type: bool, default: false}
      mode: {type: str, default: iou, one_of: [iou, iof]}
      is_cross: {type: bool, default: true}
      v_threshold: {type: float, default: 0.0}
      e_threshold: {type: float, default: 0.0}
    outputs: {iou: float32}
    shape: {dims: "boxes[0], boxes[2], query_boxes[2]"}
  RotatedNMS:
    inputs: {boxes: [float16, float32], scores: [float16, float32], labels: index}
    attrs: {iou_threshold: float, is_angle: {type: bool, default: true, added: true}}
    outputs: {selected_detections: [float16, float32], keep_indices: index}
  RotatedOverlaps:
    inputs: {boxes: float32, query_boxes: float32}
    attrs: {trans: {type: bool, default: false}}
    outputs: {overlaps: float32}
  RpnProposalPostProcessing:
    inputs: {sorted_proposal: float16, proposal_num: uint32}
    attrs:
      img_size: list[int]
      score_threshold: float
      k: int
      min_size: float
      nms_threshold: float
      post_nms_num: int
      box_filter: {type: bool, default: true}
      core_max_num: {type: int, default: 8}
    outputs: {sorted_box: float16}
  RpnProposals:
    inputs: {rois: float16, cls_bg_prob: float16, img_size: int32}
    attrs:
      score_threshold: float
      k: int
      min_size: float
      nms_threshold: float
      post_nms_num: int
      score_filter: {type: bool, default: true}
      box_filter: {type: bool, default: true}
      score_sigmoid: {type: bool, default: false}
    outputs: {sorted_box: float16}
  RpnProposalsD:
    inputs: {rois: float16, cls_bg_prob: float16}
    attrs:
      img_size: list[int]
      score_threshold: float
      k: int
      min_size: float
      nms_threshold: float
      post_nms_num: int
      score_filter: {type: bool, default: true}
      box_filter: {type: bool, default: true}
      score_sigmoid: {type: bool, default: false}
    outputs: {sorted_box: float16}
    traits: [deprecated, experimental]
    replacement: RpnProposals
  SPP:
    inputs: {x: [float16, float32]}
    attrs: {pyramid_height: int, pool_method: {type: int, default: 0}}
    outputs: {y: [float16, float32]}
  SSDDetectionOutput:
    inputs: {bbox_delta: [float16, float32], score: [float16, float32], anchors: [float16, float32]}
    attrs:
      num_classes: {type: int, default: 2}
      share_location: {type: bool, default: true}
      background_label_id: {type: int, default: 0}
      iou_threshold: {type: float, default: 0.3}
      top_k: {type: int, default: 200}
      eta: {type: float, default: 1.0}
      variance_encoded_in_target: {type: bool, default: false}
      code_type: {type: int, default: 1}
      keep_top_k: {type: int, default: -1}
      confidence_threshold: {type: float, default: 0.0}
    outputs: {out_boxnum: int32, y: [float16, float32]}
  Sort:
    doc: Sorts along `axis`. Gives the values, then their indices (argsort), which are int32.
    inputs: {x: {dtypes: [float16, bfloat16, float32, signed, uint8], added_dtypes: [uint16, uint32, uint64]}}
    attrs:
      axis: {type: int, default: -1}
      descending: {type: bool, default: false}
      stable: {type: bool, default: false}
      y2_dtype: {type: dtype, default: int32, added: true}
    outputs:
      y1: {dtypes: [float16, bfloat16, float32, signed, uint8], added_dtypes: [uint16, uint32, uint64]}
      y2: {dtypes: int32, added_dtypes: int64, like: y2_dtype}
    shape: same
  SortedNMS:
    inputs:
      boxes: [float16, float32]
      sorted_scores: [float16, float32]
      input_indices: int32
      max_output_size: int32
      iou_threshold: [float16, float32]
      score_threshold: [float16, float32]
    attrs: {offset: {type: int, default: 0}}
    outputs: {selected_indices: int32}
  StackBallQuery:
    inputs:
      xyz: [float16, float32]
      center_xyz: [float16, float32]
      xyz_batch_cnt: index
      center_xyz_batch_cnt: index
    attrs: {max_radius: float, sample_num: int}
    outputs: {idx: int32}
  StackGroupPoints:
    inputs:
      features: [float16, float32]
      features_batch_cnt: index
      indices: index
      indices_batch_cnt: index
    outputs: {y: [float16, float32]}
    traits: [added]
  SwapCo:
    inputs: {x: [float16, float32]}
    attrs: {output_dim: {type: int, default: 0}, group_size: {type: int, default: 0}}
    outputs: {y: [float16, float32]}
    traits: [experimental]
  ThreeNN:
    inputs: {xyz1: [float16, float32], xyz2: [float16, float32]}
    outputs: {dist: [float16, float32], idx: int32}
  ToAbsoluteBBox:
    inputs: {normalized_boxes: [float16, float32], shape_hw: int32}
    attrs: {reversed_box: {type: bool, default: false}}
    outputs: {y: [float16, float32]}
  Voxelization:
    inputs:
      points: [float16, float32, float64]
      voxel_size: [float16, float32, float64]
      coors_range: [float16, float32, float64]
    attrs:
      max_points: {type: int, default: 35}
      max_voxels: {type: int, default: 20000}
      deterministic: {type: bool, default: true}
    outputs:
      voxels: [float16, float32, float64]
      coors: int32
      num_points_per_voxel: int32
      voxel_num: int32
  Yolo:
    inputs: {x: [float16, float32]}
    attrs:
      boxes: {type: int, default: 3}
      coords: {type: int, default: 4}
      classes: {type: int, default: 80}
      yolo_version: {type: str, default: V3}
      softmax: {type: bool, default: false}
      background: {type: bool, default: false}
      softmaxtree: {type: bool, default: false}
    outputs: {coord_data: [float16, float32], obj_prob: [float16, float32], classes_prob: [float16, float32]}
  YoloBoxesEncode:
    inputs: {anchor_boxes: [float16, float32], gt_bboxes: [float16, float32], stride: int32}
    attrs: {performance_mode: {type: str, default: high_precision}}
    outputs: {encoded_bboxes: [float16, float32]}
  YoloPreDetection:
    inputs: {x: [float16, float32]}
    attrs:
      boxes: {type: int, default: 3}
      coords: {type: int, default: 4}
      classes: {type: int, default: 80}
      yolo_version: {type: str, default: V5}
      softmax: {type: bool, default: false}
      background: {type: bool, default: false}
      softmaxtree: {type: bool, default: false}
    outputs: {coord_data: [float16, float32], obj_prob: [float16, float32], classes_prob: [float16, float32]}
  YoloV2DetectionOutput:
    inputs:
      coord_data: [float16, float32]
      obj_prob: [float16, float32]
      classes_prob: [float16, float32]
      img_info: [float16, float32]
    attrs:
      biases: list[float]
      boxes: {type: int, default: 5}
      coords: {type: int, default: 4}
      classes: {type: int, default: 20}
      relative: {type: bool, default: true}
      obj_threshold: {type: float, default: 0.5}
      post_nms_topn: {type: int, default: 512}
      score_threshold: {type: float, default: 0.5}
      iou_threshold: {type: float, default: 0.45}
      pre_nms_topn: {type: int, default: 512}
    outputs: {box_out: [float16, float32], box_out_num: int32}
  YoloV2DetectionOutputD:
    inputs:
      coord_data: [float16, float32]
      obj_prob: [float16, float32]
      classes_prob: [float16, float32]
      img_info: [float16, float32]
      windex: [float16, float32]
      hindex: [float16, float32]
    attrs:
      biases: list[float]
      boxes: {type: int, default: 5}
      coords: {type: int, default: 4}
      classes: {type: int, default: 20}
      relative: {type: bool, default: true}
      obj_threshold: {type: float, default: 0.5}
      post_nms_topn: {type: int, default: 512}
      score_threshold: {type: float, default: 0.5}
      iou_threshold: {type: float, default: 0.45}
      pre_nms_topn: {type: int, default: 512}
    outputs: {box_out: [float16, float32], box_out_num: int32}
    traits: [deprecated]
    replacement: YoloV2DetectionOutput
  YoloV3DetectionOutput:
    inputs:
      coord_data_low: [float16, float32]
      coord_data_mid: [float16, float32]
      coord_data_high: [float16, float32]
      obj_prob_low: [float16, float32]
      obj_prob_mid: [float16, float32]
      obj_prob_high: [float16, float32]
      classes_prob_low: [float16, float32]
      classes_prob_mid: [float16, float32]
      classes_prob_high: [float16, float32]
      img_info: [float16, float32]
    attrs:
      biases_low: list[float]
      biases_mid: list[float]
      biases_high: list[float]
      boxes: {type: int, default: 3}
      coords: {type: int, default: 4}
      classes: {type: int, default: 80}
      relative: {type: bool, default: true}
      obj_threshold: {type: float, default: 0.5}
      post_nms_topn: {type: int, default: 512}
      score_threshold: {type: float, default: 0.5}
      iou_threshold: {type: float, default: 0.45}
      pre_nms_topn: {type: int, default: 512}
    outputs: {box_out: [float16, float32], box_out_num: int32}
  YoloV3DetectionOutputD:
    inputs:
      coord_data_low: [float16, float32]
      coord_data_mid: [float16, float32]
      coord_data_high: [float16, float32]
      obj_prob_low: [float16, float32]
      obj_prob_mid: [float16, float32]
      obj_prob_high: [float16, float32]
      classes_prob_low: [float16, float32]
      classes_prob_mid: [float16, float32]
      classes_prob_high: [float16, float32]
      img_info: [float16, float32]
      windex1: [float16, float32]
      windex2: [float16, float32]
      windex3: [float16, float32]
      hindex1: [float16, float32]
      hindex2: [float16, float32]
      hindex3: [float16, float32]
    attrs:
      biases_low: list[float]
      biases_mid: list[float]
      biases_high: list[float]
      boxes: {type: int, default: 3}
      coords: {type: int, default: 4}
      classes: {type: int, default: 80}
      relative: {type: bool, default: true}
      obj_threshold: {type: float, default: 0.5}
      post_nms_topn: {type: int, default: 512}
      score_threshold: {type: float, default: 0.5}
      iou_threshold: {type: float, default: 0.45}
      pre_nms_topn: {type: int, default: 512}
    outputs: {box_out: [float16, float32], box_out_num: int32}
    traits: [deprecated]
    replacement: YoloV3DetectionOutput
  YoloV3DetectionOutputV2:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    attrs:
      biases: list[float]
      boxes: {type: int, default: 3}
      coords: {type: int, default: 4}
      classes: {type: int, default: 80}
      relative: {type: bool, default: true}
      obj_threshold: {type: float, default: 0.5}
      post_nms_topn: {type: int, default: 512}
      score_threshold: {type: float, default: 0.5}
      iou_threshold: {type: float, default: 0.45}
      pre_nms_topn: {type: int, default: 512}
      N: {type: int, default: 10}
      resize_origin_img_to_net: {type: bool, default: false}
      out_box_dim: {type: int, default: 3}
    outputs: {box_out: [float16, float32], box_out_num: int32}
  YoloV3DetectionOutputV2D:
    inputs:
      x: {dtypes: [float16, float32], dynamic: true}
      windex: {dtypes: [float16, float32], dynamic: true}
      hindex: {dtypes: [float16, float32], dynamic: true}
    attrs:
      biases: list[float]
      boxes: {type: int, default: 3}
      coords: {type: int, default: 4}
      classes: {type: int, default: 80}
      relative: {type: bool, default: true}
      obj_threshold: {type: float, default: 0.5}
      post_nms_topn: {type: int, default: 512}
      score_threshold: {type: float, default: 0.5}
      iou_threshold: {type: float, default: 0.45}
      pre_nms_topn: {type: int, default: 512}
      N: {type: int, default: 10}
      resize_origin_img_to_net: {type: bool, default: false}
      out_box_dim: {type: int, default: 3}
    outputs: {box_out: [float16, float32], box_out_num: int32}
    traits: [deprecated]
    replacement: YoloV3DetectionOutputV2
  YoloV5DetectionOutput:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    attrs:
      biases: list[float]
      boxes: {type: int, default: 3}
      coords: {type: int, default: 4}
      classes: {type: int, default: 80}
      relative: {type: bool, default: true}
      obj_threshold: {type: float, default: 0.5}
      post_nms_topn: {type: int, default: 512}
      score_threshold: {type: float, default: 0.5}
      iou_threshold: {type: float, default: 0.45}
      pre_nms_topn: {type: int, default: 512}
      N: {type: int, default: 10}
      resize_origin_img_to_net: {type: bool, default: false}
      out_box_dim: {type: int, default: 3}
      alpha: {type: float, default: 2.0}
    outputs: {box_out: [float16, float32], box_out_num: int32}
  YoloV5DetectionOutputD:
    inputs:
      x: {dtypes: [float16, float32], dynamic: true}
      windex: {dtypes: [float16, float32], dynamic: true}
      hindex: {dtypes: [float16, float32], dynamic: true}
    attrs:
      biases: list[float]
      boxes: {type: int, default: 3}
      coords: {type: int, default: 4}
      classes: {type: int, default: 80}
      relative: {type: bool, default: true}
      obj_threshold: {type: float, default: 0.5}
      post_nms_topn: {type: int, default: 512}
      score_threshold: {type: float, default: 0.5}
      iou_threshold: {type: float, default: 0.45}
      pre_nms_topn: {type: int, default: 512}
      N: {type: int, default: 10}
      resize_origin_img_to_net: {type: bool, default: false}
      out_box_dim: {type: int, default: 3}
      alpha: {type: float, default: 2.0}
    outputs: {box_out: [float16, float32], box_out_num: int32}
  YoloxBoundingBoxDecode:
    inputs: {priors: [float16, float32], bboxes: [float16, float32]}
    outputs: {decoded_bboxes: [float16, float32]}
