# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Distances.
  L1LossExt:
    rewrite: "opweave.lowering.rewrites.pointwise_losses:l1"
    examples: &distance
      - args: [&x {shape: [3, 4]}, *x, mean]
      - args: [*x, &row {shape: [4]}, sum]
      - args: [*x, *x, none]
  L1LossBackwardExt:
    rewrite: "opweave.lowering.rewrites.pointwise_losses:l1_grad"
    examples: &distance_gradient
      - args: [&scalar {value: 1.5}, *x, *x, mean]
      - args: [*scalar, *x, *x, sum]
      - args: [*x, *x, *x, none]
  MSELossExt: {rewrite: "opweave.lowering.rewrites.pointwise_losses:mse", examples: *distance}
  MSELossGradExt:
    rewrite: "opweave.lowering.rewrites.pointwise_losses:mse_grad"
    examples: *distance_gradient
  SmoothL1Loss:
    rewrite: "opweave.lowering.rewrites.pointwise_losses:smooth_l1"
    examples: [{init: {beta: 1.7}, args: [*x, *x]}, {init: {beta: 0.6, reduction: mean}, args: [*x, *x]}]
  SmoothL1LossGrad:
    rewrite: "opweave.lowering.rewrites.pointwise_losses:smooth_l1_grad"
    examples: [{init: {beta: 1.7}, args: [*x, *x, *x]}, {init: {beta: 0.6, reduction: mean}, args: [*x, *x, *scalar]}]

  # Binary cross entropy.
  BinaryCrossEntropy:
    rewrite: "opweave.lowering.rewrites.pointwise_losses:binary_cross_entropy"
    examples:
      - args: [&chance {shape: [3, 4], range: [0.05, 0.95]}, *chance, &weights {shape: [3, 4], range: [0.5, 2]}]
      - {init: {reduction: none}, args: [*chance, *chance, null]}
  BinaryCrossEntropyGrad:
    rewrite: "opweave.lowering.rewrites.pointwise_losses:binary_cross_entropy_grad"
    examples:
      - args: [*chance, *chance, *scalar, *weights]
      - {init: {reduction: none}, args: [*chance, *chance, *x, null]}
  BCEWithLogitsLoss:
    rewrite: "opweave.lowering.rewrites.pointwise_losses:binary_cross_entropy_with_logits"
    aliases: [SigmoidCrossEntropyWithLogitsV2]
    examples:
      - args: [*x, *chance, *weights, &class_weights {shape: [4], range: [0.5, 2]}]
      - {init: {reduction: none}, args: [*x, *chance, *class_weights, *weights]}
  BinaryCrossEntropyWithLogitsBackward:
    rewrite: "opweave.lowering.rewrites.pointwise_losses:binary_cross_entropy_with_logits_grad"
    examples:
      - args: [*scalar, *x, *chance, *weights, *class_weights, mean]
      - args: [*x, *x, *chance, null, null, none]
  SigmoidCrossEntropyWithLogits: {op: SigmoidCrossEntropyWithLogits, examples: [{args: [*x, *chance]}]}
  SigmoidCrossEntropyWithLogitsGrad: {op: SigmoidCrossEntropyWithLogitsGrad, examples: [{args: [*x, *chance, *x]}]}

  # Cross entropy over classes.
  SoftmaxCrossEntropyWithLogits:
    op: SoftmaxCrossEntropyWithLogits
    examples: [{args: [*x, {value: [[0.1, 0.2, 0.3, 0.4], [0, 0, 1, 0], [0.7, 0.1, 0.15, 0.05]]}]}]
  SparseSoftmaxCrossEntropyWithLogits:
    rewrite: "opweave.lowering.rewrites.losses:sparse_softmax_cross_entropy"
    require: {sens: 1.0}
    examples: [{args: [*x, &labels {value: [3, 0, 2], dtype: int64}]}, {init: {is_grad: true}, args: [*x, *labels]}]
  SparseSoftmaxCrossEntropyWithLogitsV2: {op: SparseSoftmaxCrossEntropyWithLogits, examples: [{args: [*x, *labels]}]}
  CrossEntropyLoss:
    rewrite: "opweave.lowering.rewrites.losses:cross_entropy"
    # MindSpore documents no other values. Its layers smooth labels with other primitives.
    require: {6: 0.0, 7: 0.0, 8: false}
    examples: [{args: [*x, *labels, *class_weights, mean, 2]}, {args: [*x, *labels, null, none]}]
  CrossEntropyLossGrad:
    rewrite: "opweave.lowering.rewrites.losses:cross_entropy_grad"
    require: {9: 0.0, 10: 0.0}
    ignore: {5: &no_z_loss the z-loss is scaled by 0, 6: *no_z_loss}
    examples: [{args: [*scalar, *x, *labels, *class_weights, null, null, mean, 2]}]
  NLLLoss2d:
    rewrite: "opweave.lowering.rewrites.losses:nll_loss_2d"
    examples:
      - args: [&maps {shape: [2, 4, 3, 2]}, &pixels {shape: [2, 3, 2], dtype: int64, range: [0, 4]}, *class_weights, mean, 1]
      - args: [*maps, *pixels, *class_weights, none, 1]
  NLLLoss2dGrad:
    rewrite: "opweave.lowering.rewrites.losses:nll_loss_2d_grad"
    examples:
      - args: [*scalar, *maps, *pixels, *class_weights, mean, 1, {value: 7.5}]
      - args: [{shape: [2, 3, 2]}, *maps, *pixels, *class_weights, none, 1, {value: 7.5}]
  KLDivLossGrad:
    rewrite: "opweave.lowering.rewrites.divergence:kl_div_loss_grad"
    examples: [{init: {reduction: none}, args: [*x, *x, *chance]}, {init: {reduction: batchmean}, args: [*scalar, *x, *chance]}]
  KLDivGrad:
    rewrite: "opweave.lowering.rewrites.divergence:kl_div_grad"
    examples: [{args: [*scalar, *x, *chance, mean, false]}, {args: [*x, *x, *x, none, true]}]

  # Margins.
  SoftMarginLoss:
    rewrite: "opweave.lowering.rewrites.pointwise_losses:soft_margin"
    examples: [{args: [*x, *x]}, {init: {reduction: none}, args: [*x, *x]}]
  MultilabelMarginLoss:
    op: MultilabelMarginLoss
    examples:
      - {init: {reduction: none}, args: [*x, &label_sets {value: [[3, 0, -1, 1], [1, -1, 0, 0], [2, 1, 3, -1]], dtype: int32}]}
      - args: [*x, *label_sets]
  TripletMarginLoss:
    rewrite: "opweave.lowering.rewrites.losses:triplet_margin"
    examples:
      - {init: {p: 3, swap: true, eps: 0.1, reduction: none}, args: [*x, *x, *x, *scalar]}
      - args: [{shape: [2, 3, 4]}, {shape: [2, 3, 4]}, {shape: [2, 3, 4]}, *scalar]

  # Sequences.
  CTCLossV2:
    rewrite: "opweave.lowering.rewrites.ctc:ctc_loss"
    require: {reduction: none}
    examples:
      - init: {blank: 1}
        args:
          - &frames {shape: [5, 2, 4], range: [-3, -0.5]}
          - &targets {value: [[2, 2, 3], [0, 3, 0]], dtype: int32}
          - &frame_counts {value: [5, 4], dtype: int32}
          - &target_counts {value: [3, 2], dtype: int32}
  CTCLossV2Grad:
    rewrite: "opweave.lowering.rewrites.ctc:ctc_loss_grad"
    require: {reduction: none}
    examples:
      - init: {blank: 1}
        args: [{shape: [2]}, *frames, *targets, *frame_counts, *target_counts, {shape: [2], range: [3, 5]}, {shape: [2, 5, 7], range: [-6, -1]}]
  CTCLoss:
    op: CTCLoss
    examples:
      - args:
          - *frames
          - &label_places {value: [[0, 0], [0, 1], [0, 2], [1, 0]], dtype: int64}
          - &label_values {value: [2, 2, 0, 1], dtype: int32}
          - *frame_counts
      - init: {preprocess_collapse_repeated: true, ctc_merge_repeated: false}
        args: [*frames, *label_places, *label_values, *frame_counts]
  CTCGreedyDecoder:
    op: CTCGreedyDecoder
    examples:
      - args: [&long_frames {shape: [9, 2, 3]}, &long_counts {value: [9, 7], dtype: int32}]
      - {init: {merge_repeated: false}, args: [*long_frames, *long_counts]}
  RNNTLoss:
    op: RNNTLoss
    examples: [{init: {blank_label: 1}, args: [{shape: [2, 5, 4, 4]}, *targets, *frame_counts, *target_counts]}]
