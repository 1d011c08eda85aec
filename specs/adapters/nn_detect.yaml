# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  BoundingBoxDecode:
    rewrite: "opweave.lowering.rewrites.detection:decode_boxes"
    examples:
      - init: {max_shape: [20, 16], means: &means [0.1, 0.2, -0.1, 0.3], stds: &stds [0.5, 0.4, 0.9, 0.7],
               wh_ratio_clip: 0.4}
        args: [&anchors {value: [[1, 2, 6, 9], [4, 3, 15, 8], [-1, 10, 7, 19]]}, {shape: [3, 4]}]
  BoundingBoxEncode:
    op: BoundingBoxEncode
    examples: [{init: {means: *means, stds: *stds},
                args: [*anchors, {value: [[2, 1, 8, 7], [5, 5, 9, 12], [0, 8, 4, 14]]}]}]
  CheckValid:
    rewrite: "opweave.lowering.rewrites.detection:check_valid"
    misstates_sizes: rank
    examples: [{args: [{value: [[1, 2, 6, 9], [4, 3, 15, 8], [4, 3, 16, 8], [-1, 1, 7, 9], [0, 0, 7, 19]]},
                       {value: [10, 8, 2]}]}]
  IOU:
    rewrite: "opweave.lowering.rewrites.detection:iou"
    aliases: [Iou]
    examples:
      - args: [*anchors, &truths {value: [[2, 1, 8, 7], [5, 5, 9, 12]]}]
      - {init: {mode: iof}, args: [*anchors, *truths]}
      - args: [&odd {value: [[0, 0, 900, 700], [5, 5, 4, 4], [7, 3, 2, 9], [0.2, 0.1, 0.4, 0.3]]}, *odd]
  NMSWithMask:
    rewrite: "opweave.lowering.rewrites.detection:nms_with_mask"
    examples:
      - init: {iou_threshold: 0.3}
        args: [{value: [[1, 1, 5, 5, 0.6], [0, 0, 4, 4, 0.9], [2, 2, 6, 6, 0.5], [2, 0, 6, 3, 0.7], [8, 8, 9, 9, 0.8]]}]
      - {init: {iou_threshold: 0.2}, args: [{shape: [30, 5], range: [0, 9]}]}
  NonMaxSuppression: {op: NonMaxSuppressionV6}
  # The CPU kernels read rois as rows of 5, which agrees with (batch, 5, n) only where n is 1.
  PSROIPooling:
    op: PSROIPoolingV2
    aliases: [PSROIPoolingV2]
    examples:
      - init: {spatial_scale: 0.5, group_size: 2, output_dim: 3}
        args: [{shape: [2, 12, 6, 7]}, &columns {value: [[[0], [1.5], [2], [9.4], [7.5]], [[1], [4], [0.5], [12], [8]]]}]
  PSROIPoolingGrad:
    op: PSROIPoolingGradV2D
    aliases: [PSROIPoolingGradV2D]
    examples:
      - {init: {input_size: [6, 7], spatial_scale: 0.5, group_size: 2, output_dim: 3},
         args: [{shape: [2, 3, 2, 2]}, *columns]}
  ROIAlign:
    rewrite: "opweave.lowering.rewrites.detection:roi_align"
    examples:
      - init: &bins {pooled_height: 2, pooled_width: 3, spatial_scale: 0.5, sample_num: 3}
        args: [&features {shape: [2, 3, 6, 7]},
               &rois {value: [[1, 1.5, 2, 9, 7.5], [0, 4, 0.5, 17, 13], [1, 3, 3, 3.5, 3.2]]}]
      - {init: {pooled_height: 2, pooled_width: 3, spatial_scale: 0.5, roi_end_mode: 0}, args: [*features, *rois]}
  ROIAlignGrad:
    rewrite: "opweave.lowering.rewrites.detection:roi_align_grad"
    examples: [{init: *bins, args: [{shape: [3, 3, 2, 3]}, *rois, [2, 3, 6, 7]]}]
  RotatedIou:
    op: RotatedIou
    inputs: {1: boxes, 2: query_boxes}
    input_attrs: {3: trans, 4: {to: mode, enum: [iou, iof]}, 5: is_cross, 6: v_threshold, 7: e_threshold}
  Sort:
    rewrite: "opweave.lowering.rewrites.ordering:sort"
    examples: [{init: {axis: 1, descending: true}, args: [{shape: [2, 4, 3]}]}, {args: [{shape: [2, 5], dtype: int32}]}]
