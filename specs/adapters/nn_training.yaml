# yaml-language-server: $schema=../schema.json
version: 1
x-examples:
  - &p {shape: [2, 3], parameter: true}
  - &squares {shape: [2, 3], parameter: true, range: [0.5, 2]}
  - &g {shape: [2, 3]}
  - &table {shape: [5, 3], parameter: true}
  - &table_squares {shape: [5, 3], parameter: true, range: [0.5, 2]}
  - &rows {value: [3, 0], dtype: int32}
  - &lr {value: 0.3}
  - &adam [*p, *p, *squares, {value: 0.6}, {value: 0.7}, *lr, 0.8, 0.9, 0.05, *g]
adapters:
  Adam:
    op: ApplyAdamD
    aliases: [ApplyAdamD]
    examples: [{args: *adam}, {init: {use_nesterov: true}, args: *adam}]
  ApplyAdam:
    op: ApplyAdam
    outputs: {0: var, 1: {input: 2}, 2: {input: 3}}
  AdamNoUpdateParam:
    rewrite: "opweave.lowering.rewrites.adam:adam_step"
    ignore: {use_locking: &locking locking changes no result}
    examples: [{init: {use_nesterov: true}, args: [*p, *squares, {value: 0.6}, {value: 0.7}, *lr, {value: 0.8}, {value: 0.9}, {value: 0.05}, *g]}]
  AdamW:
    rewrite: "opweave.lowering.rewrites.adam:adam_w"
    examples:
      - args: [*p, *p, *squares, *squares, *g, &step {value: [3], dtype: int64}, 0.3, 0.8, 0.9, 0.2, 0.05, false, true]
      - args: [*p, *p, *squares, *squares, *g, *step, 0.3, 0.8, 0.9, 0.2, 0.05, true, false]
  AdamWeightDecay:
    rewrite: "opweave.lowering.rewrites.adam:adam_weight_decay"
    ignore: {10: *locking, use_locking: *locking}
    examples: [{args: [*p, *p, *squares, *lr, 0.8, 0.9, 0.05, 0.2, *g]}]
  ApplyAdamWithAmsgrad:
    op: ApplyAdamWithAmsgradD
    aliases: [ApplyAdamWithAmsgradD]
    examples:
      - {init: {beta1: 0.8, beta2: 0.9, epsilon: 0.05}, args: [*p, *p, *squares, *squares, {value: 0.6}, {value: 0.7}, *lr, *g]}
  ApplyAdamWithAmsgradV2:
    op: ApplyAdamWithAmsgradV2
    examples: [{args: [*p, *p, *squares, *squares, {value: 0.6}, {value: 0.7}, *lr, {value: 0.8}, {value: 0.9}, {value: 0.05}, *g]}]
  ApplyAdaMax:
    op: ApplyAdaMaxD
    aliases: [ApplyAdaMaxD]
    examples: [{args: [*p, *p, *squares, {value: 0.6}, *lr, 0.8, 0.9, 0.05, *g]}]
  FusedCastAdamWeightDecay:
    rewrite: "opweave.lowering.rewrites.adam:scaled_adam_weight_decay"
    ignore: {use_locking: *locking}
    examples: [{args: [*p, *p, *squares, *lr, 0.8, 0.9, 0.05, 0.2, {shape: [2, 3], dtype: float16}, {value: 2.5}]}]
  Lamb:
    rewrite: "opweave.lowering.rewrites.adam:lamb"
    examples: [{args: [*p, *p, *squares, *lr, 0.8, 0.9, 0.05, 0.2, {value: [3], dtype: int32}, *g]}]

  ApplyAdadelta:
    op: ApplyAdadeltaD
    aliases: [ApplyAdadeltaD]
    examples: [{args: [*p, *squares, *squares, *lr, 0.8, 0.05, *g]}]
  ApplyAdagrad: {op: ApplyAdagradD, aliases: [ApplyAdagradD], examples: [{args: [*p, *squares, *lr, *g]}]}
  ApplyAdagradDA:
    op: ApplyAdagradDA
    # MindSpore's CPU kernel is right only where the sum of gradients exceeds the L1 penalty.
    examples: [{args: [*p, {shape: [2, 3], parameter: true, range: [3, 5]}, *squares, *g, *lr, {value: 0.2}, {value: 0.6}, {value: 3, dtype: int32}]}]
  ApplyAdagradV2:
    op: ApplyAdagradV2D
    aliases: [ApplyAdagradV2D]
    examples:
      - {init: {epsilon: 0.05}, args: [*p, *squares, *lr, *g]}
      - {init: {epsilon: 0.05, update_slots: false}, args: [*p, *squares, *lr, *g]}
  ApplyAddSign: {op: ApplyAddSignD, aliases: [ApplyAddSignD], examples: &sign [{args: [*p, *p, *lr, 1.5, 0.6, 0.8, *g]}]}
  ApplyCenteredRMSProp:
    op: ApplyCenteredRMSProp
    inputs: {1: var, 2: mg, 3: ms, 4: mom, 5: grad, 6: lr, 7: rho, 8: momentum, 9: epsilon}
    examples: [{args: [*p, {shape: [2, 3], parameter: true, range: [-0.5, 0.5]}, *squares, *p, *g, *lr, 0.8, 0.6, 0.05]}]
  ApplyFtrl:
    op: ApplyFtrl
    aliases: [ApplyFtrlD]
    # MindSpore's CPU kernel is right only where `linear` stays positive.
    examples: [{args: [*p, *squares, {shape: [2, 3], parameter: true, range: [12, 15]}, *g, *lr, 0.2, 0.6, -0.4]}]
  ApplyGradientDescent: {op: ApplyGradientDescent, examples: [{args: [*p, *lr, *g]}]}
  ApplyKerasMomentum:
    op: ApplyKerasMomentumD
    aliases: [ApplyKerasMomentumD]
    examples: [{init: {use_nesterov: true}, args: [*p, *p, *lr, *g, {value: 0.8}]}]
  ApplyMomentum:
    op: ApplyMomentum
    aliases: [ApplyMomentumD]
    require: {gradient_scale: 1.0}
    examples: [{args: [*p, *p, *lr, *g, 0.8]}]
  ApplyPowerSign: {op: ApplyPowerSignD, aliases: [ApplyPowerSignD], examples: *sign}
  ApplyProximalAdagrad:
    op: ApplyProximalAdagradD
    aliases: [ApplyProximalAdagradD]
    examples: [{args: [*p, *squares, *lr, 0.2, 0.6, *g]}]
  ApplyProximalGradientDescent: {op: ApplyProximalGradientDescent, examples: [{args: [*p, *lr, 0.2, 0.6, *g]}]}
  ApplyRMSProp:
    op: ApplyRMSPropD
    input_attrs: {6: rho, 7: momentum, 8: epsilon}
    examples: [{args: [*p, *squares, *p, *lr, *g, 0.8, 0.6, 0.05]}]
  LARSUpdate:
    op: LarsV2Update
    aliases: [LarsV2Update]
    examples: [{init: {epsilon: 0.05, hyperpara: 0.4, use_clip: true}, args: [*g, *g, {value: 2.0}, {value: 3.0}, {value: 0.2}, *lr]}]
  SGD:
    op: SGD
    prepare: "opweave.lowering.rewrites.sgd:sgd_inputs"
    examples:
      - init: {dampening: 0.2, weight_decay: 0.1}
        args: &sgd [*p, *g, *lr, *p, {value: 0.8}, {value: [[1, 0, 1], [0, 0, 1]], parameter: true}]
      - {init: {nesterov: true}, args: *sgd}

  FusedAdaFactor:
    rewrite: "opweave.lowering.rewrites.adafactor:adafactor"
    examples:
      - init: &all {enable_scale_parameter: true, enable_first_moment: true, enable_weight_decay: true}
        args: [&eps {value: [0.05, 0.1]}, 0.7, 0.8, 0.6, 0.2, *lr, {shape: [4, 2, 3]}, &cube {shape: [4, 2, 3], parameter: true}, *cube,
               {shape: [4, 2], parameter: true, range: [0.5, 2]}, {shape: [4, 3], parameter: true, range: [0.5, 2]}, *cube]
      - args: [*eps, 0.7, 0.8, 0.6, 0.2, *lr, {shape: [5]}, &v {shape: [5], parameter: true, range: [0.5, 2]}, *v, *v, *v, *v]
  FusedAdaFactorWithGlobalNorm:
    rewrite: "opweave.lowering.rewrites.adafactor:adafactor"
    examples: [{init: *all, args: [*eps, 0.7, 0.8, 0.6, 0.2, *lr, {shape: [5]}, *v, *v, *v, *v, *v, {value: 2.5}]}]
  ApplyCamePart1: {op: ApplyCamePart1}
  ApplyCamePart2: {op: ApplyCamePart2}
  ApplyCamePart3: {op: ApplyCamePart3, input_attrs: {8: use_first_moment}}
  ApplyCamePart4: {op: ApplyCamePart4}

  SparseApplyAdadelta:
    doc: &unique GE leaves the result undefined if an index repeats.
    op: SparseApplyAdadeltaD
    aliases: [SparseApplyAdadeltaD]
    examples: [{init: {epsilon: 0.05}, args: [*table, *table_squares, *table_squares, *lr, {value: 0.8}, {shape: [5, 3]}, &order {value: [3, 0, 4, 1, 2], dtype: int32}]}]
  SparseApplyAdagrad:
    doc: *unique
    op: SparseApplyAdagradD
    aliases: [SparseApplyAdagradD]
    examples:
      - {init: {lr: 0.3}, args: &adagrad [*table, *table_squares, *g, *rows]}
      - {init: {lr: 0.3, update_slots: false}, args: *adagrad}
  SparseApplyAdagradV2:
    doc: *unique
    op: SparseApplyAdagradV2D
    aliases: [SparseApplyAdagradV2D]
    # MindSpore's CPU kernel adds epsilon under the root, against its documentation.
    examples: [{init: {lr: 0.3, epsilon: 1e-6}, args: *adagrad}]
  SparseApplyFtrl:
    doc: *unique
    op: SparseApplyFtrlD
    aliases: [SparseApplyFtrlD]
    examples: [{init: {lr: 0.3, l1: 0.2, l2: 0.6, lr_power: -0.4}, args: &ftrl [*table, *table_squares, *table, *g, *rows]}]
  SparseApplyFtrlV2:
    doc: *unique
    op: SparseApplyFtrlV2D
    aliases: [SparseApplyFtrlV2D]
    examples: [{init: {lr: 0.3, l1: 0.2, l2: 0.6, l2_shrinkage: 0.1, lr_power: -0.4}, args: *ftrl}]
  SparseApplyProximalAdagrad:
    doc: *unique
    op: SparseApplyProximalAdagradD
    aliases: [SparseApplyProximalAdagradD]
    examples: [{args: [*table, *table_squares, *lr, 0.2, 0.6, *g, *rows]}]
  SparseApplyRMSProp:
    doc: *unique
    op: SparseApplyRMSPropD
    examples: [{init: {rho: 0.8, momentum: 0.6, epsilon: 0.05}, args: [*table, *table_squares, *table, *lr, {shape: [5, 3]}, *order]}]
