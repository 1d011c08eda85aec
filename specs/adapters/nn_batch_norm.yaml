# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  BatchNorm:
    rewrite: "opweave.lowering.rewrites.nn_batch_norm:batch_norm"
    examples:
      - init: {is_training: true, epsilon: 0.1, momentum: 0.3}
        args:
          - &images {shape: [2, 3, 4, 2]}
          - &weight {shape: [3], parameter: true}
          - *weight
          - *weight
          - &variance {shape: [3], range: [0.5, 2], parameter: true}
      - {call: nn.BatchNorm1d, init: {num_features: 3, eps: 0.1}, args: [&rows {shape: [5, 3]}]}
      - call: nn.BatchNorm3d
        init: {num_features: 3, use_batch_statistics: true, momentum: 0.7}
        args: [{shape: [2, 3, 2, 4, 2]}]
  BatchNormGrad:
    rewrite: "opweave.lowering.rewrites.nn_batch_norm:batch_norm_grad"
    ignore: {6: it is a device kernel's scratch space}
    examples:
      - init: {is_training: true, epsilon: 0.1}
        args: [*images, *images, &channels {shape: [3]}, *channels, &spread {shape: [3], range: [0.5, 2]}, *channels]
      - {init: {epsilon: 0.1}, args: [*images, *images, *channels, *channels, *spread, *channels]}
  BatchNormGradGrad:
    rewrite: "opweave.lowering.rewrites.second_order:batch_norm_grad_grad"
    examples:
      - {init: {epsilon: 0.1}, args: [*images, *images, *channels, *channels, *spread, *images, *channels, *channels]}
  FusedBatchNorm:
    rewrite: "opweave.lowering.rewrites.nn_batch_norm:batch_norm"
    extra_attrs: {is_training: true}
    ignore: {mode: it chooses among a GPU library's algorithms}
  BatchNormExt:
    rewrite: "opweave.lowering.rewrites.nn_batch_norm:batch_norm_ext"
    undeclared_writes: true
    examples:
      - args: [*images, *weight, *weight, *weight, *variance, true, 0.3, 0.1]
      - args: [*rows, *channels, *channels, *channels, *spread, false, 0.3, 0.1]
      - args: [{shape: [2, 3, 5]}, null, null, null, null, true, 0.3, 0.1]
  BatchNormGradExt:
    rewrite: "opweave.lowering.rewrites.nn_batch_norm:batch_norm_grad_ext"
    ignore: {10: it only marks results as unused}
    # No example: gradients export it, but its own class passes the last three inputs in the wrong order.
  BNInference: {op: BNInference, aliases: [BNInferenceD]}

  # Statistics that span devices.
  SyncBatchNorm:
    rewrite: "opweave.lowering.rewrites.sync_batch_norm:sync_batch_norm"
    require: {format: NCHW}
    examples:
      - init: {epsilon: 0.1, momentum: 0.3, group: pair, device_num: 2}
        args: [*images, *weight, *weight, *weight, *variance]
  SyncBatchNormGrad:
    rewrite: "opweave.lowering.rewrites.sync_batch_norm:sync_batch_norm_grad"
    examples:
      - {init: {epsilon: 0.1, group: pair, device_num: 2}, args: [*images, *images, *channels, *channels, *spread]}
  BatchNormStats:
    rewrite: "opweave.lowering.rewrites.sync_batch_norm:statistics"
    examples: [{args: [*images, 0.1]}]
  BatchNormGatherStatsWithCounts:
    rewrite: "opweave.lowering.rewrites.sync_batch_norm:gather_statistics"
    ignore: {1: the statistics stand for it}
    examples:
      - args: [*images, {shape: [2, 3]}, {shape: [2, 3], range: [0.5, 2]}, *weight, *variance, 0.3, 0.1, {value: [16, 8]}]
  BatchNormElemt:
    rewrite: "opweave.lowering.rewrites.sync_batch_norm:normalise"
    ignore: {6: the inverse deviation has it already}
    examples: [{args: [*images, *weight, *weight, *channels, *spread, 0.1]}]
  BatchNormReduceGrad:
    rewrite: "opweave.lowering.rewrites.sync_batch_norm:gradient_sums"
    ignore: {5: the sums are taken before it applies, 6: &unused it only marks results as unused, 7: *unused, 8: *unused}
    examples: [{args: [*images, *images, *channels, *spread, *channels, true, true, true]}]
  BatchNormElemtGrad:
    rewrite: "opweave.lowering.rewrites.sync_batch_norm:input_gradient"
    examples: [{args: [*images, *images, *channels, *spread, *channels, *channels, *channels, {value: [10, 6]}]}]

  L2Normalize:
    rewrite: "opweave.lowering.rewrites.nn_norm:l2_normalize"
    examples: [{init: {axis: 1}, args: [*images]}, {init: {axis: -1, epsilon: 3.0}, args: [*rows]}]
  L2NormalizeGrad:
    op: L2NormalizeGrad
    attrs: {axis: dim, epsilon: eps}
    at_least_1d: [1, 2, 3]
    examples:
      - {init: {axis: 1}, args: [*images, *images, *images]}
      - {init: {axis: -1, epsilon: 9.0}, args: [*rows, *rows, *rows]}
