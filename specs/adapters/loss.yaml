# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Distances
  L1LossExt:
    op: LpLoss
    prepare: "opweave.rewrites.loss.pointwise:broadcast_pair"
    input_attrs: {reduction: {to: reduction, convert: reduction}}
    fixed_attrs: {p: 1}
    examples:
      - {args: {input: f32(3x4), target: f32(3x4), reduction: mean}}
      - {args: {input: f32(3x4), target: f32(4), reduction: sum}}
      - {args: {input: f32(3x4), target: f32(3x4), reduction: none}}
  L1LossBackwardExt:
    op: L1LossGrad
    prepare: "opweave.rewrites.loss.pointwise:broadcast_three"
    input_attrs: {reduction: {to: reduction, convert: reduction}}
    torch: grad(l1_loss(input, target, reduction), input, grad_output)
    examples:
      - {args: {grad_output: {value: 1.5}, input: f32(3x4), target: f32(3x4), reduction: mean}}
      - {args: {grad_output: {value: 1.5}, input: f32(3x4), target: f32(3x4), reduction: sum}}
      - {args: {grad_output: f32(3x4), input: f32(3x4), target: f32(3x4), reduction: none}}
  L2Loss: {op: L2Loss, examples: [{args: [f32(2x4x3)]}]}
  MSELossExt:
    op: MseLoss
    prepare: "opweave.rewrites.loss.pointwise:broadcast_pair"
    input_attrs: {reduction: {to: reduction, convert: reduction}}
    examples:
      - {args: {input: f32(3x4), target: f32(3x4), reduction: mean}}
      - {args: {input: f32(3x4), target: f32(4), reduction: sum}}
      - {args: {input: f32(3x4), target: f32(3x4), reduction: none}}
  MSELossGradExt:
    rewrite: "opweave.rewrites.loss.pointwise:mse_grad"
    examples:
      - {args: {dout: {value: 1.5}, x: f32(3x4), target: f32(3x4), reduction: mean}}
      - {args: {dout: {value: 1.5}, x: f32(3x4), target: f32(3x4), reduction: sum}}
      - {args: {dout: f32(3x4), x: f32(3x4), target: f32(3x4), reduction: none}}
  SmoothL1Loss:
    rewrite: "opweave.rewrites.loss.pointwise:smooth_l1"
    ignore: {sigma: it repeats beta}
    examples:
      - {init: {beta: 1.7}, args: {prediction: f32(3x4), target: f32(3x4)}}
      - {init: {beta: 0.6, reduction: mean}, args: {prediction: f32(3x4), target: f32(3x4)}}
  SmoothL1LossGrad:
    op: SmoothL1LossGradV2
    prepare: "opweave.rewrites.loss.pointwise:broadcast_pair"
    inputs: {prediction: predict, target: label, dout: {to: dout, cast: result}}
    input_attrs: {beta: sigma, reduction: {to: reduction, convert: reduction}}
    extra_attrs: {reduction: none}
    ignore: {sigma: it repeats beta}
    examples:
      - {init: {beta: 1.7}, args: {prediction: f32(3x4), target: f32(3x4), dout: f32(3x4)}}
      - {init: {beta: 0.6, reduction: mean}, args: {prediction: f32(3x4), target: f32(3x4), dout: {value: 1.5}}}

  # Binary cross entropy
  BinaryCrossEntropy:
    op: BinaryCrossEntropy
    prepare: "opweave.rewrites.loss.pointwise:spread_weight"
    inputs: {input: x, target: {to: y, cast: result}, weight: weight}
    input_attrs: {reduction: {to: reduction, convert: reduction}}
    examples:
      - {args: {input: f32(3x4) 0.05..0.95, target: f32(3x4) 0.05..0.95, weight: f32(3x4) 0.5..2}}
      - {init: {reduction: none}, args: {input: f32(3x4) 0.05..0.95, target: f32(3x4) 0.05..0.95, weight: null}}
  BinaryCrossEntropyGrad:
    op: BinaryCrossEntropyGrad
    prepare: "opweave.rewrites.loss.pointwise:spread_grad_weight"
    inputs: {input: x, target: {to: y, cast: result}, grad_output: {to: grad_output, cast: result}, weight: weight}
    input_attrs: {reduction: {to: reduction, convert: reduction}}
    examples:
      - args: {input: f32(3x4) 0.05..0.95, target: f32(3x4) 0.05..0.95, grad_output: {value: 1.5},
          weight: f32(3x4) 0.5..2}
      - init: {reduction: none}
        args: {input: f32(3x4) 0.05..0.95, target: f32(3x4) 0.05..0.95, grad_output: f32(3x4), weight: null}
  BCEWithLogitsLoss:
    rewrite: "opweave.rewrites.loss.pointwise:binary_cross_entropy_with_logits"
    aliases: [SigmoidCrossEntropyWithLogitsV2]
    examples:
      - {args: {input: f32(3x4), target: f32(3x4) 0.05..0.95, weight: f32(3x4) 0.5..2, posWeight: f32(4) 0.5..2}}
      - init: {reduction: none}
        args: {input: f32(3x4), target: f32(3x4) 0.05..0.95, weight: f32(4) 0.5..2, posWeight: f32(3x4) 0.5..2}
  BinaryCrossEntropyWithLogitsBackward:
    rewrite: "opweave.rewrites.loss.pointwise:binary_cross_entropy_with_logits_grad"
    examples:
      - args: {grad_output: {value: 1.5}, input: f32(3x4), target: f32(3x4) 0.05..0.95, weight: f32(3x4) 0.5..2,
          posWeight: f32(4) 0.5..2, reduction: mean}
      - args: {grad_output: f32(3x4), input: f32(3x4), target: f32(3x4) 0.05..0.95, weight: null, posWeight: null,
          reduction: none}
  SigmoidCrossEntropyWithLogits:
    op: SigmoidCrossEntropyWithLogits
    examples: [{args: {predict: f32(3x4), target: f32(3x4) 0.05..0.95}}]
  SigmoidCrossEntropyWithLogitsGrad:
    op: SigmoidCrossEntropyWithLogitsGrad
    examples: [{args: {x: f32(3x4), y: f32(3x4) 0.05..0.95, dout: f32(3x4)}}]

  # Cross entropy over classes
  SoftmaxCrossEntropyWithLogits:
    op: SoftmaxCrossEntropyWithLogits
    examples:
      - {args: {logits: f32(3x4), labels: {value: [[0.1, 0.2, 0.3, 0.4], [0, 0, 1, 0], [0.7, 0.1, 0.15, 0.05]]}}}
  SparseSoftmaxCrossEntropyWithLogits:
    rewrite: "opweave.rewrites.loss.cross_entropy:sparse_softmax_cross_entropy"
    require: {sens: 1.0}
    examples:
      - {args: {features: f32(3x4), labels: {value: [3, 0, 2], dtype: int64}}}
      - {init: {is_grad: true}, args: {features: f32(3x4), labels: {value: [3, 0, 2], dtype: int64}}}
  SparseSoftmaxCrossEntropyWithLogitsV2:
    op: SparseSoftmaxCrossEntropyWithLogits
    examples: [{args: {features: f32(3x4), labels: {value: [3, 0, 2], dtype: int64}}}]
  CrossEntropyLoss:
    rewrite: "opweave.rewrites.loss.cross_entropy:cross_entropy"
    # MindSpore documents no other values. Its layers smooth labels with other primitives.
    require: {label_smoothing: 0.0, lse_square_scale_for_zloss: 0.0, return_zloss: false}
    torch: "(atleast_1d(cross_entropy_loss(input, target, weight, reduction, ignore_index, label_smoothing)),
      log_softmax(input, 1))"
    examples:
      - args: {input: f32(3x4), target: {value: [3, 0, 2], dtype: int64}, weight: f32(4) 0.5..2, reduction: mean,
          ignore_index: 2}
      - {args: {input: f32(3x4), target: {value: [3, 0, 2], dtype: int64}, weight: null, reduction: none}}
  CrossEntropyLossGrad:
    rewrite: "opweave.rewrites.loss.cross_entropy:cross_entropy_grad"
    require: {label_smoothing: 0.0, lse_square_scale_for_zloss: 0.0}
    ignore: {grad_zloss: the z-loss is scaled by 0, lse_for_zloss: the z-loss is scaled by 0}
    torch: _log_softmax_backward_data(grad(nll_loss(log_prob, target, weight, reduction, ignore_index), log_prob,
      grad_loss)[0], log_prob, 1, float32)
    examples:
      - args: {grad_loss: {value: 1.5}, log_prob: f32(3x4), target: {value: [3, 0, 2], dtype: int64},
          weight: f32(4) 0.5..2, grad_zloss: null, lse_for_zloss: null, reduction: mean, ignore_index: 2}
      - args: {grad_loss: {value: 1.5}, log_prob: f32(3x4), target: {value: [3, 0, 2], dtype: int64},
          weight: f32(4) 0.5..2, grad_zloss: null, lse_for_zloss: null, reduction: sum, ignore_index: 2}

  # Negative log-likelihood
  NLLLoss:
    rewrite: "opweave.rewrites.loss.cross_entropy:nll_loss"
    examples:
      - init: {ignore_index: 1}
        args: {logits: f32(4x3), labels: {value: [2, 1, 0, 2], dtype: int32}, weight: f32(3) 0.5..2}
      - init: {reduction: sum}
        args: {logits: f32(4x3), labels: {value: [2, 1, 0, 2], dtype: int32}, weight: f32(3) 0.5..2}
      - init: {reduction: none}
        args: {logits: f32(4x3), labels: {value: [2, 1, 0, 2], dtype: int32}, weight: f32(3) 0.5..2}
  NLLLossGrad:
    rewrite: "opweave.rewrites.loss.cross_entropy:nll_loss_grad"
    examples:
      - init: {ignore_index: 1}
        args: {logits: f32(4x3), loss_grad: f32(), labels: {value: [2, 1, 0, 2], dtype: int32}, weight: f32(3) 0.5..2,
          total_weight: {value: 2.5}}
      - init: {reduction: none}
        args: {logits: f32(4x3), loss_grad: f32(4), labels: {value: [2, 1, 0, 2], dtype: int32}, weight: f32(3) 0.5..2,
          total_weight: {value: 2.5}}
  NLLLoss2d:
    rewrite: "opweave.rewrites.loss.cross_entropy:nll_loss_2d"
    # With no reduction PyTorch leaves the total weight at 0, so it is not compared.
    torch: nll_loss2d_forward
    examples:
      - {args: {input: f32(2x4x3x2), target: i64(2x3x2) 0..4, weight: f32(4) 0.5..2, reduction: mean, ignore_index: 1}}
      - {torch: nll_loss2d, args: {input: f32(2x4x3x2), target: i64(2x3x2) 0..4, weight: f32(4) 0.5..2, reduction: none, ignore_index: 1}}
  NLLLoss2dGrad:
    rewrite: "opweave.rewrites.loss.cross_entropy:nll_loss_2d_grad"
    examples:
      - args: {loss_grad: {value: 1.5}, input: f32(2x4x3x2), target: i64(2x3x2) 0..4, weight: f32(4) 0.5..2,
          reduction: mean, ignore_index: 1, total_weight: {value: 7.5}}
      - args: {loss_grad: f32(2x3x2), input: f32(2x4x3x2), target: i64(2x3x2) 0..4, weight: f32(4) 0.5..2,
          reduction: none, ignore_index: 1, total_weight: {value: 7.5}}

  # Kullback-Leibler divergence
  KLDiv:
    rewrite: "opweave.rewrites.loss.pointwise:kl_div"
    examples:
      - {args: {input: f32(2x3), target: f32(2x3), reduction: mean, log_target: true}}
      - {args: {input: f32(2x3), target: f32(2x3) 0.1..1, reduction: sum}}
      - {args: {input: f32(2x3), target: f32(2x3) 0.1..1, reduction: mean, log_target: false}}
  KLDivGrad:
    rewrite: "opweave.rewrites.loss.pointwise:kl_div_grad"
    torch: grad(kl_div(input, target, reduction, log_target), input, grad_output)
    examples:
      - args: {grad_output: {value: 1.5}, input: f32(3x4), target: f32(3x4) 0.05..0.95, reduction: mean,
          log_target: false}
      - {args: {grad_output: f32(3x4), input: f32(3x4), target: f32(3x4), reduction: none, log_target: true}}
  KLDivLoss:
    rewrite: "opweave.rewrites.loss.pointwise:kl_div_loss"
    examples:
      - {init: {reduction: none}, args: {logits: f32(2x3), labels: {value: [[0.2, 0, 0.8], [0.5, 0.4, 0.1]]}}}
      - {init: {reduction: mean}, args: {logits: f32(2x3), labels: {value: [[0.2, 0, 0.8], [0.5, 0.4, 0.1]]}}}
      - {init: {reduction: batchmean}, args: {logits: f32(2x3), labels: {value: [[0.2, 0, 0.8], [0.5, 0.4, 0.1]]}}}
  KLDivLossGrad:
    rewrite: "opweave.rewrites.loss.pointwise:kl_div_loss_grad"
    examples:
      - {init: {reduction: none}, args: [f32(3x4), f32(3x4), f32(3x4) 0.05..0.95]}
      - {init: {reduction: batchmean}, args: [{value: 1.5}, f32(3x4), f32(3x4) 0.05..0.95]}

  # Margins
  SoftMarginLoss:
    rewrite: "opweave.rewrites.loss.pointwise:soft_margin"
    torch: soft_margin_loss(input, target, reduction)
    examples:
      - {args: {input: f32(3x4), target: f32(3x4)}}
      - {init: {reduction: none}, args: {input: f32(3x4), target: f32(3x4)}}
  SoftMarginLossGrad:
    op: SoftMarginLossGrad
    prepare: "opweave.rewrites.loss.pointwise:broadcast_three"
    input_attrs: {reduction: {to: reduction, convert: reduction}}
    torch: soft_margin_loss_backward(dout, predict, label, reduction)
    examples:
      - {args: {predict: f32(2x3), label: f32(2x3), dout: f32()}}
      - {init: {reduction: none}, args: {predict: f32(2x3), label: f32(2x3), dout: f32(2x3)}}
  MultiMarginLoss:
    rewrite: "opweave.rewrites.loss.margins:multi_margin"
    examples:
      - init: {p: 2, margin: 0.5, reduction: none}
        args: {x: f32(3x4), target: {value: [2, 0, 3], dtype: int64}, weight: f32(4) 0.5..2}
      - {args: {x: f32(3x4), target: {value: [2, 0, 3], dtype: int64}, weight: null}}
      - {init: {reduction: sum}, args: {x: f32(3x4), target: {value: [2, 0, 3], dtype: int64}, weight: f32(4) 0.5..2}}
  MultiMarginLossGrad:
    rewrite: "opweave.rewrites.loss.margins:multi_margin_grad"
    examples:
      - init: {p: 2, margin: 0.5, reduction: none}
        args: {y_grad: f32(3), x: f32(3x4), target: {value: [2, 0, 3], dtype: int64}, weight: f32(4) 0.5..2}
      - {args: {y_grad: f32(), x: f32(3x4), target: {value: [2, 0, 3], dtype: int64}, weight: null}}
  MultilabelMarginLoss:
    op: MultilabelMarginLoss
    torch: "(multilabel_margin_loss(x, to(target, int64), reduction), to(multilabel_margin_loss_forward(x, to(target,
      int64), reduction)[1], int32))"
    examples:
      - init: {reduction: none}
        args: {x: f32(3x4), target: {value: [[3, 0, -1, 1], [1, -1, 0, 0], [2, 1, 3, -1]], dtype: int32}}
      - {args: {x: f32(3x4), target: {value: [[3, 0, -1, 1], [1, -1, 0, 0], [2, 1, 3, -1]], dtype: int32}}}
  MultilabelMarginLossGrad:
    rewrite: "opweave.rewrites.loss.margins:multilabel_margin_grad_of_labels"
    ignore: {is_target: it follows from target}
    torch: multilabel_margin_loss_backward(y_grad, x, to(target, int64), reduction, to(is_target, float32))
    examples:
      - init: {reduction: mean}
        args: {y_grad: f32(), x: f32(3x4), target: {value: [[3, 0, -1, 1], [1, -1, 0, 0], [2, 1, 3, -1]], dtype: int32},
          is_target: {value: [[1, 0, 0, 1], [0, 1, 0, 0], [0, 1, 1, 1]], dtype: int32}}
      - init: {reduction: sum}
        args: {y_grad: f32(), x: f32(2x4), target: {value: [[3, 0, -1, 1], [1, -1, 0, 0]], dtype: int32},
          is_target: {value: [[1, 0, 0, 1], [0, 1, 0, 0]], dtype: int32}}
  TripletMarginLoss:
    rewrite: "opweave.rewrites.loss.margins:triplet_margin"
    # MindSpore measures distances along axis 1, and PyTorch along the last.
    torch: triplet_margin_loss(movedim(x, 1, -1), movedim(positive, 1, -1), movedim(negative, 1, -1), item(margin), p,
      eps, swap, reduction)
    examples:
      - init: {p: 3, swap: true, eps: 0.1, reduction: none}
        args: {x: f32(3x4), positive: f32(3x4), negative: f32(3x4), margin: {value: 1.5}}
      - {args: {x: f32(2x3x4), positive: f32(2x3x4), negative: f32(2x3x4), margin: {value: 1.5}}}
  CosineEmbeddingLoss: {rewrite: "opweave.rewrites.loss.margins:cosine_embedding"}

  # Sequences
  CTCLoss:
    op: CTCLoss
    examples:
      - args: {inputs: f32(5x2x4) -3..-0.5, labels_indices: {value: [[0, 0], [0, 1], [0, 2], [1, 0]], dtype: int64},
          labels_values: {value: [2, 2, 0, 1], dtype: int32}, sequence_length: {value: [5, 4], dtype: int32}}
      - init: {preprocess_collapse_repeated: true, ctc_merge_repeated: false}
        args: {inputs: f32(5x2x4) -3..-0.5, labels_indices: {value: [[0, 0], [0, 1], [0, 2], [1, 0]], dtype: int64},
          labels_values: {value: [2, 2, 0, 1], dtype: int32}, sequence_length: {value: [5, 4], dtype: int32}}
  CTCLossV2:
    rewrite: "opweave.rewrites.loss.ctc:ctc_loss"
    require: {reduction: none}
    examples:
      - init: {blank: 1}
        args: {log_probs: f32(5x2x4) -3..-0.5, targets: {value: [[2, 2, 3], [0, 3, 0]], dtype: int32},
          input_lengths: {value: [5, 4], dtype: int32}, target_lengths: {value: [3, 2], dtype: int32}}
      - args: {log_probs: f32(3x2x4) -3..-0.5, targets: {value: [[2, 2, 2], [1, 3, 0]], dtype: int32},
          input_lengths: {value: [3, 3], dtype: int32}, target_lengths: {value: [3, 2], dtype: int32}}
  CTCLossV2Grad:
    op: CTCLossV2Grad
    prepare: "opweave.rewrites.loss.ctc:infinite_losses"
    fixed_attrs: {reduction: none}
    require: {reduction: none}
    examples:
      - init: {blank: 1}
        args: {grad_out: f32(2), log_probs: f32(5x2x4) -3..-0.5, targets: {value: [[2, 2, 3], [0, 3, 0]], dtype: int32},
          input_lengths: {value: [5, 4], dtype: int32}, target_lengths: {value: [3, 2], dtype: int32},
          neg_log_likelihood: f32(2) 3..5, log_alpha: f32(2x5x7) -6..-1}
      - init: {blank: 0, zero_infinity: true}
        args: {grad_out: f32(1), log_probs: f32(3x1x4) -3..-0.5, targets: {value: [[2, 2, 2]], dtype: int32},
          input_lengths: {value: [3], dtype: int32}, target_lengths: {value: [3], dtype: int32},
          neg_log_likelihood: {value: [.inf]}, log_alpha: f32(1x3x7) -6..-1}
  CTCGreedyDecoder:
    op: CTCGreedyDecoder
    examples:
      - {args: {inputs: f32(9x2x3), sequence_length: {value: [9, 7], dtype: int32}}}
      - {init: {merge_repeated: false}, args: {inputs: f32(9x2x3), sequence_length: {value: [9, 7], dtype: int32}}}
  RNNTLoss:
    op: RNNTLoss
    examples:
      - init: {blank_label: 1}
        args: {acts: f32(2x5x4x4), labels: {value: [[2, 2, 3], [0, 3, 0]], dtype: int32},
          input_length: {value: [5, 4], dtype: int32}, label_length: {value: [3, 2], dtype: int32}}
