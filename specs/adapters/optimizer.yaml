# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Gradient descent and momentum
  SGD:
    op: SGD
    prepare: "opweave.rewrites.optimizer.updates:sgd_inputs"
    examples:
      - init: {dampening: 0.2, weight_decay: 0.1}
        args: {parameters: f32(2x3) parameter, gradient: f32(2x3), learning_rate: {value: 0.3},
          accum: f32(2x3) parameter, momentum: {value: 0.8}, stat: {value: [[1, 0, 1], [0, 0, 1]], parameter: true}}
      - init: {nesterov: true}
        args: {parameters: f32(2x3) parameter, gradient: f32(2x3), learning_rate: {value: 0.3},
          accum: f32(2x3) parameter, momentum: {value: 0.8}, stat: {value: [[1, 0, 1], [0, 0, 1]], parameter: true}}
  ApplyGradientDescent:
    op: ApplyGradientDescent
    examples: [{args: {var: f32(2x3) parameter, alpha: {value: 0.3}, delta: f32(2x3)}}]
  ApplyProximalGradientDescent:
    op: ApplyProximalGradientDescent
    examples: [{args: {var: f32(2x3) parameter, alpha: {value: 0.3}, l1: 0.2, l2: 0.6, delta: f32(2x3)}}]
  ApplyMomentum:
    op: ApplyMomentum
    aliases: [ApplyMomentumD]
    require: {gradient_scale: 1.0}
    examples:
      - args: {variable: f32(2x3) parameter, accumulation: f32(2x3) parameter, learning_rate: {value: 0.3},
          gradient: f32(2x3), momentum: 0.8}
  ApplyKerasMomentum:
    op: ApplyKerasMomentum
    outputs: {0: var, 1: {input: accum}}
    aliases: [ApplyKerasMomentumD]
    examples:
      - init: {use_nesterov: true}
        args: {var: f32(2x3) parameter, accum: f32(2x3) parameter, lr: {value: 0.3}, grad: f32(2x3),
          momentum: {value: 0.8}}
  ApplyAddSign:
    cases:
      - if: {soc: {has: ApplyAddSign, lacks: ApplyAddSignD}}
        op: ApplyAddSign
        outputs: {0: var, 1: {input: m}}
      - {op: ApplyAddSignD}
    aliases: [ApplyAddSignD]
    examples:
      - args: {var: f32(2x3) parameter, m: f32(2x3) parameter, lr: {value: 0.3}, alpha: 1.5, sign_decay: 0.6, beta: 0.8,
          grad: f32(2x3)}
  ApplyPowerSign:
    cases:
      - if: {soc: {has: ApplyPowerSign, lacks: ApplyPowerSignD}}
        op: ApplyPowerSign
        outputs: {0: var, 1: {input: m}}
      - {op: ApplyPowerSignD}
    aliases: [ApplyPowerSignD]
    examples:
      - args: {var: f32(2x3) parameter, m: f32(2x3) parameter, lr: {value: 0.3}, logbase: 1.5, sign_decay: 0.6,
          beta: 0.8, grad: f32(2x3)}

  # Adam
  Adam:
    cases:
      - if: {soc: {lacks: ApplyAdamD}}
        op: ApplyAdam
        outputs: {0: var, 1: {input: m}, 2: {input: v}}
      - {op: ApplyAdamD}
    aliases: [ApplyAdamD]
    examples:
      - args: {var: f32(2x3) parameter, m: f32(2x3) parameter, v: f32(2x3) 0.5..2 parameter, beta1_power: {value: 0.6},
          beta2_power: {value: 0.7}, lr: {value: 0.3}, beta1: 0.8, beta2: 0.9, epsilon: 0.05, gradient: f32(2x3)}
      - init: {use_nesterov: true}
        args: {var: f32(2x3) parameter, m: f32(2x3) parameter, v: f32(2x3) 0.5..2 parameter, beta1_power: {value: 0.6},
          beta2_power: {value: 0.7}, lr: {value: 0.3}, beta1: 0.8, beta2: 0.9, epsilon: 0.05, gradient: f32(2x3)}
  ApplyAdam: {op: ApplyAdam, outputs: {0: var, 1: {input: 2}, 2: {input: 3}}}
  AdamNoUpdateParam:
    rewrite: "opweave.rewrites.optimizer.updates:adam_step"
    ignore: {use_locking: locking changes no result}
    examples:
      - init: {use_nesterov: true}
        args: {m: f32(2x3) parameter, v: f32(2x3) 0.5..2 parameter, beta1_power: {value: 0.6},
          beta2_power: {value: 0.7}, lr: {value: 0.3}, beta1: {value: 0.8}, beta2: {value: 0.9}, epsilon: {value: 0.05},
          gradient: f32(2x3)}
      - args: {m: f32(2x3) parameter, v: f32(2x3) 0.5..2 parameter, beta1_power: {value: 0.6},
          beta2_power: {value: 0.7}, lr: {value: 0.3}, beta1: {value: 0.8}, beta2: {value: 0.9}, epsilon: {value: 0.05},
          gradient: f32(2x3)}
  ApplyAdamWithAmsgrad:
    op: ApplyAdamWithAmsgrad
    attr_inputs:
      beta1: {to: beta1, cast: result}
      beta2: {to: beta2, cast: result}
      epsilon: {to: epsilon, cast: result}
    outputs: {0: var, 1: {input: m}, 2: {input: v}, 3: {input: vhat}}
    aliases: [ApplyAdamWithAmsgradD]
    examples:
      - init: {beta1: 0.8, beta2: 0.9, epsilon: 0.05}
        args: {var: f32(2x3) parameter, m: f32(2x3) parameter, v: f32(2x3) 0.5..2 parameter,
          vhat: f32(2x3) 0.5..2 parameter, beta1_power: {value: 0.6}, beta2_power: {value: 0.7}, lr: {value: 0.3},
          grad: f32(2x3)}
  ApplyAdamWithAmsgradV2:
    op: ApplyAdamWithAmsgradV2
    examples:
      - args: {var: f32(2x3) parameter, m: f32(2x3) parameter, v: f32(2x3) 0.5..2 parameter,
          vhat: f32(2x3) 0.5..2 parameter, beta1_power: {value: 0.6}, beta2_power: {value: 0.7}, lr: {value: 0.3},
          beta1: {value: 0.8}, beta2: {value: 0.9}, epsilon: {value: 0.05}, grad: f32(2x3)}
  ApplyAdaMax:
    cases:
      - if: {soc: {lacks: ApplyAdaMaxD}}
        op: ApplyAdaMax
        outputs: {0: var, 1: {input: m}, 2: {input: v}}
      - {op: ApplyAdaMaxD}
    aliases: [ApplyAdaMaxD]
    examples:
      - args: {var: f32(2x3) parameter, m: f32(2x3) parameter, v: f32(2x3) 0.5..2 parameter, beta1_power: {value: 0.6},
          lr: {value: 0.3}, beta1: 0.8, beta2: 0.9, epsilon: 0.05, grad: f32(2x3)}
  FusedSparseAdam: {op: CustFusedSparseAdam}
  FusedSparseLazyAdam: {op: CustFusedSparseLazyAdam}

  # Adam with weight decay
  AdamW:
    rewrite: "opweave.rewrites.optimizer.updates:adam_w"
    # MindSpore's step counts from 0, and PyTorch's from 1.
    examples:
      - torch: "(_fused_adamw_([var], [gradient], [m], [v], [], [to(step + 1, float32)], lr, beta1, beta2, decay, eps,
          amsgrad, maximize), (var, m, v))[1]"
        args: {var: f32(2x3) parameter, m: f32(2x3) parameter, v: f32(2x3) 0.5..2 parameter,
          max_v: f32(2x3) 0.5..2 parameter, gradient: f32(2x3), step: {value: [3], dtype: int64}, lr: 0.3, beta1: 0.8,
          beta2: 0.9, decay: 0.2, eps: 0.05, amsgrad: false, maximize: true}
      - torch: "(_fused_adamw_([var], [gradient], [m], [v], [max_v], [to(step + 1, float32)], lr, beta1, beta2, decay,
          eps, amsgrad, maximize), (var, m, v))[1]"
        args: {var: f32(2x3) parameter, m: f32(2x3) parameter, v: f32(2x3) 0.5..2 parameter,
          max_v: f32(2x3) 0.5..2 parameter, gradient: f32(2x3), step: {value: [3], dtype: int64}, lr: 0.3, beta1: 0.8,
          beta2: 0.9, decay: 0.2, eps: 0.05, amsgrad: true, maximize: false}
  ApplyAdamW: {op: ApplyAdamW, input_attrs: {amsgrad: amsgrad, maximize: maximize}}
  AdamWeightDecay:
    rewrite: "opweave.rewrites.optimizer.updates:adam_weight_decay"
    ignore: {use_locking: locking changes no result}
    examples:
      - args: {var: f32(2x3) parameter, m: f32(2x3) parameter, v: f32(2x3) 0.5..2 parameter, lr: {value: 0.3},
          beta1: 0.8, beta2: 0.9, epsilon: 0.05, decay: 0.2, gradient: f32(2x3)}
  FusedCastAdamWeightDecay:
    rewrite: "opweave.rewrites.optimizer.updates:adam_weight_decay"
    ignore: {use_locking: locking changes no result}
    examples:
      - args: [f32(2x3) parameter, f32(2x3) parameter, f32(2x3) 0.5..2 parameter, {value: 0.3}, 0.8, 0.9, 0.05, 0.2,
          f16(2x3), {value: 2.5}]
  AdamApplyOneWithDecay: {op: AdamApplyOneWithDecay}
  AdamApplyOneWithDecayAssign: {op: AdamApplyOneWithDecayAssign}

  # Steps scaled to the norm of each layer
  Lamb:
    rewrite: "opweave.rewrites.optimizer.updates:lamb"
    examples:
      - args: {var: f32(2x3) parameter, m: f32(2x3) parameter, v: f32(2x3) 0.5..2 parameter, lr: {value: 0.3},
          beta1: 0.8, beta2: 0.9, epsilon: 0.05, decay: 0.2, global_step: {value: [3], dtype: int32},
          gradient: f32(2x3)}
  LambApplyOptimizerAssign:
    op: LambApplyOptimizerAssign
    examples:
      - args: [f32(3), f32(3) parameter, f32(3) parameter, f32(3) parameter, f32(), f32(), f32(), f32(), f32(), f32(),
          f32(), f32()]
  LambApplyWeightAssign:
    op: LambApplyWeightAssign
    examples: [{args: {w_norm: f32(), g_norm: f32(), lr: f32(), update: f32(3), var: f32(3) parameter}}]
  LARSUpdate:
    op: LarsV2Update
    aliases: [LarsV2Update]
    examples:
      - init: {epsilon: 0.05, hyperpara: 0.4, use_clip: true}
        args: {weight: f32(2x3), gradient: f32(2x3), norm_weight: {value: 2.0}, norm_gradient: {value: 3.0},
          weight_decay: {value: 0.2}, learning_rate: {value: 0.3}}

  # Adagrad
  ApplyAdagrad:
    cases:
      - if: {soc: {lacks: ApplyAdagradD}}
        op: ApplyAdagrad
        outputs: {0: var, 1: {input: accum}}
      - {op: ApplyAdagradD}
    aliases: [ApplyAdagradD]
    examples: [{args: {var: f32(2x3) parameter, accum: f32(2x3) 0.5..2 parameter, lr: {value: 0.3}, grad: f32(2x3)}}]
  SparseApplyAdagrad:
    doc: GE leaves the result undefined if an index repeats.
    cases:
      - if: {soc: {lacks: SparseApplyAdagradD}}
        op: SparseApplyAdagrad
        attr_inputs: {lr: lr}
      - {op: SparseApplyAdagradD}
    aliases: [SparseApplyAdagradD]
    examples:
      - init: {lr: 0.3}
        args: {var: f32(5x3) parameter, accum: f32(5x3) 0.5..2 parameter, grad: f32(2x3),
          indices: {value: [3, 0], dtype: int32}}
      - init: {lr: 0.3, update_slots: false}
        args: {var: f32(5x3) parameter, accum: f32(5x3) 0.5..2 parameter, grad: f32(2x3),
          indices: {value: [3, 0], dtype: int32}}
  ApplyAdagradV2:
    cases:
      - if: {soc: {has: ApplyAdagradV2, lacks: ApplyAdagradV2D}}
        op: ApplyAdagradV2
        attr_inputs: {epsilon: {to: epsilon, cast: result}}
        outputs: {0: var, 1: {input: accum}}
      - {op: ApplyAdagradV2D}
    aliases: [ApplyAdagradV2D]
    examples:
      - init: {epsilon: 0.05}
        args: {var: f32(2x3) parameter, accum: f32(2x3) 0.5..2 parameter, lr: {value: 0.3}, grad: f32(2x3)}
      - init: {epsilon: 0.05, update_slots: false}
        args: {var: f32(2x3) parameter, accum: f32(2x3) 0.5..2 parameter, lr: {value: 0.3}, grad: f32(2x3)}
  SparseApplyAdagradV2:
    doc: GE leaves the result undefined if an index repeats.
    cases:
      - if: {soc: {lacks: SparseApplyAdagradV2D}}
        op: SparseApplyAdagradV2
        attr_inputs: {lr: lr, epsilon: epsilon}
      - {op: SparseApplyAdagradV2D}
    aliases: [SparseApplyAdagradV2D]
    # MindSpore's CPU kernel adds epsilon under the root, against its documentation.
    examples:
      - init: {lr: 0.3, epsilon: 1.0e-06}
        args: {var: f32(5x3) parameter, accum: f32(5x3) 0.5..2 parameter, grad: f32(2x3),
          indices: {value: [3, 0], dtype: int32}}
      - init: {lr: 0.3, epsilon: 1.0e-06, update_slots: false}
        args: {var: f32(5x3) parameter, accum: f32(5x3) 0.5..2 parameter, grad: f32(2x3), indices: {value: [3, 0],
          dtype: int32}}
  ApplyAdagradDA:
    op: ApplyAdagradDA
    # MindSpore's CPU kernel is right only where the sum of gradients exceeds the L1 penalty.
    examples:
      - args: {var: f32(2x3) parameter, gradient_accumulator: f32(2x3) 3..5 parameter,
          gradient_squared_accumulator: f32(2x3) 0.5..2 parameter, grad: f32(2x3), lr: {value: 0.3}, l1: {value: 0.2},
          l2: {value: 0.6}, global_step: {value: 3, dtype: int32}}
  ApplyProximalAdagrad:
    cases:
      - if: {soc: {lacks: ApplyProximalAdagradD}}
        op: ApplyProximalAdagrad
        outputs: {0: var, 1: {input: accum}}
      - {op: ApplyProximalAdagradD}
    aliases: [ApplyProximalAdagradD]
    examples:
      - args: {var: f32(2x3) parameter, accum: f32(2x3) 0.5..2 parameter, lr: {value: 0.3}, l1: 0.2, l2: 0.6,
          grad: f32(2x3)}
  SparseApplyProximalAdagrad:
    doc: GE leaves the result undefined if an index repeats.
    cases:
      - if: {soc: {lacks: SparseApplyProximalAdagradD}}
        op: SparseApplyProximalAdagrad
      - {op: SparseApplyProximalAdagradD}
    aliases: [SparseApplyProximalAdagradD]
    examples:
      - args: {var: f32(5x3) parameter, accum: f32(5x3) 0.5..2 parameter, lr: {value: 0.3}, l1: 0.2, l2: 0.6,
          grad: f32(2x3), indices: {value: [3, 0], dtype: int32}}
  FusedSparseProximalAdagrad: {op: CustFusedSparseProximalAdagrad}

  # Adadelta and RMSProp
  ApplyAdadelta:
    cases:
      - if: {soc: {lacks: ApplyAdadeltaD}}
        op: ApplyAdadelta
        outputs: {0: var, 1: {input: accum}, 2: {input: accum_update}}
      - {op: ApplyAdadeltaD}
    aliases: [ApplyAdadeltaD]
    examples:
      - args: {var: f32(2x3) parameter, accum: f32(2x3) 0.5..2 parameter, accum_update: f32(2x3) 0.5..2 parameter,
          lr: {value: 0.3}, rho: 0.8, epsilon: 0.05, grad: f32(2x3)}
  SparseApplyAdadelta:
    doc: GE leaves the result undefined if an index repeats.
    op: SparseApplyAdadelta
    attr_inputs: {epsilon: {to: epsilon, cast: result}}
    aliases: [SparseApplyAdadeltaD]
    examples:
      - init: {epsilon: 0.05}
        args: {var: f32(5x3) parameter, accum: f32(5x3) 0.5..2 parameter, accum_updata: f32(5x3) 0.5..2 parameter,
          lr: {value: 0.3}, rho: {value: 0.8}, grad: f32(5x3), indices: {value: [3, 0, 4, 1, 2], dtype: int32}}
  ApplyRMSProp:
    cases:
      - if: {soc: {lacks: ApplyRMSPropD}}
        op: ApplyRMSProp
        inputs: {var: var, mean_square: ms, moment: mom, learning_rate: lr, grad: grad, rho: {to: rho, cast: result},
          momentum: {to: momentum, cast: result}, epsilon: {to: epsilon, cast: result}}
      - {op: ApplyRMSPropD, input_attrs: {rho: rho, momentum: momentum, epsilon: epsilon}}
    examples:
      - args: {var: f32(2x3) parameter, mean_square: f32(2x3) 0.5..2 parameter, moment: f32(2x3) parameter,
          learning_rate: {value: 0.3}, grad: f32(2x3), rho: 0.8, momentum: 0.6, epsilon: 0.05}
  SparseApplyRMSProp:
    doc: GE leaves the result undefined if an index repeats.
    op: SparseApplyRMSProp
    attr_inputs:
      rho: {to: rho, cast: result}
      momentum: {to: momentum, cast: result}
      epsilon: {to: epsilon, cast: result}
    examples:
      - init: {rho: 0.8, momentum: 0.6, epsilon: 0.05}
        args: {var: f32(5x3) parameter, ms: f32(5x3) 0.5..2 parameter, mom: f32(5x3) parameter, lr: {value: 0.3},
          grad: f32(5x3), indices: {value: [3, 0, 4, 1, 2], dtype: int32}}
  ApplyCenteredRMSProp:
    op: ApplyCenteredRMSProp
    inputs: {var: var, mean_gradient: mg, mean_square: ms, moment: mom, grad: grad, learning_rate: lr, decay: rho,
      momentum: momentum, epsilon: epsilon}
    examples:
      - args: {var: f32(2x3) parameter, mean_gradient: f32(2x3) -0.5..0.5 parameter,
          mean_square: f32(2x3) 0.5..2 parameter, moment: f32(2x3) parameter, grad: f32(2x3),
          learning_rate: {value: 0.3}, decay: 0.8, momentum: 0.6, epsilon: 0.05}

  # FTRL
  ApplyFtrl:
    op: ApplyFtrl
    aliases: [ApplyFtrlD]
    # MindSpore's CPU kernel is right only where `linear` stays positive.
    examples:
      - args: {var: f32(2x3) parameter, accum: f32(2x3) 0.5..2 parameter, linear: f32(2x3) 12..15 parameter,
          grad: f32(2x3), lr: {value: 0.3}, l1: 0.2, l2: 0.6, lr_power: -0.4}
  SparseApplyFtrl:
    doc: GE leaves the result undefined if an index repeats.
    cases:
      - if: {soc: {lacks: SparseApplyFtrlD}}
        op: SparseApplyFtrl
        attr_inputs: {lr: lr, l1: l1, l2: l2, lr_power: lr_power}
      - {op: SparseApplyFtrlD}
    aliases: [SparseApplyFtrlD]
    examples:
      - init: {lr: 0.3, l1: 0.2, l2: 0.6, lr_power: -0.4}
        args: {var: f32(5x3) parameter, accum: f32(5x3) 0.5..2 parameter, linear: f32(5x3) parameter, grad: f32(2x3),
          indices: {value: [3, 0], dtype: int32}}
  SparseApplyFtrlV2:
    doc: GE leaves the result undefined if an index repeats.
    cases:
      - if: {soc: {lacks: SparseApplyFtrlV2D}}
        op: SparseApplyFtrlV2
        attr_inputs: {lr: lr, l1: l1, l2: l2, l2_shrinkage: l2_shrinkage, lr_power: lr_power}
      - {op: SparseApplyFtrlV2D}
    aliases: [SparseApplyFtrlV2D]
    examples:
      - init: {lr: 0.3, l1: 0.2, l2: 0.6, l2_shrinkage: 0.1, lr_power: -0.4}
        args: {var: f32(5x3) parameter, accum: f32(5x3) 0.5..2 parameter, linear: f32(5x3) parameter, grad: f32(2x3),
          indices: {value: [3, 0], dtype: int32}}
  FusedSparseFtrl: {op: CustFusedSparseFtrl}

  # Adafactor and CAME, which keep a matrix's statistics by row and by column
  FusedAdaFactor:
    rewrite: "opweave.rewrites.optimizer.updates:adafactor"
    examples:
      - init: {enable_scale_parameter: true, enable_first_moment: true, enable_weight_decay: true}
        args: {epsilon: {value: [0.05, 0.1]}, clip_threshold: 0.7, beta1: 0.8, beta2t: 0.6, weight_decay: 0.2,
          learning_rate: {value: 0.3}, grad: f32(4x2x3), param: f32(4x2x3) parameter, exp_avg: f32(4x2x3) parameter,
          exp_avg_sq_row: f32(4x2) 0.5..2 parameter, exp_avg_sq_col: f32(4x3) 0.5..2 parameter,
          exp_avg_sq: f32(4x2x3) parameter}
      - args: {epsilon: {value: [0.05, 0.1]}, clip_threshold: 0.7, beta1: 0.8, beta2t: 0.6, weight_decay: 0.2,
          learning_rate: {value: 0.3}, grad: f32(5), param: f32(5) 0.5..2 parameter, exp_avg: f32(5) 0.5..2 parameter,
          exp_avg_sq_row: f32(5) 0.5..2 parameter, exp_avg_sq_col: f32(5) 0.5..2 parameter,
          exp_avg_sq: f32(5) 0.5..2 parameter}
  FusedAdaFactorWithGlobalNorm:
    rewrite: "opweave.rewrites.optimizer.updates:adafactor"
    examples:
      - init: {enable_scale_parameter: true, enable_first_moment: true, enable_weight_decay: true}
        args: {epsilon: {value: [0.05, 0.1]}, clip_threshold: 0.7, beta1: 0.8, beta2t: 0.6, weight_decay: 0.2,
          learning_rate: {value: 0.3}, grad: f32(5), param: f32(5) 0.5..2 parameter, exp_avg: f32(5) 0.5..2 parameter,
          exp_avg_sq_row: f32(5) 0.5..2 parameter, exp_avg_sq_col: f32(5) 0.5..2 parameter,
          exp_avg_sq: f32(5) 0.5..2 parameter, global_norm: {value: 2.5}}
      - args: {epsilon: {value: [0.05, 0.1]}, clip_threshold: 0.2, beta1: 0.8, beta2t: 0.6, weight_decay: 0.2,
          learning_rate: {value: 0.3}, grad: f32(2x3), param: f32(2x3) 0.5..2 parameter,
          exp_avg: f32(2x3) 0.5..2 parameter, exp_avg_sq_row: f32(2) 0.5..2 parameter,
          exp_avg_sq_col: f32(3) 0.5..2 parameter, exp_avg_sq: f32(2x3) 0.5..2 parameter, global_norm: {value: 2.5}}
  ApplyCamePart1: {op: ApplyCamePart1}
  ApplyCamePart2: {op: ApplyCamePart2}
  ApplyCamePart3: {op: ApplyCamePart3, input_attrs: {use_first_moment: use_first_moment}}
  ApplyCamePart4: {op: ApplyCamePart4}

  # The overflow checks of loss scaling
  FloatStatus:
    rewrite: "opweave.rewrites.optimizer.float_status:any_overflow"
    torch: to(atleast_1d(logical_not(all(isfinite(x)))), float32)
    examples: [{args: [{value: [1, .inf]}]}, {args: [f32(2x3)]}]
  NPUAllocFloatStatus: {op: NPUAllocFloatStatus}
  NPUClearFloatStatus: {op: NPUClearFloatStatus}
  NPUClearFloatStatusV2: {rewrite: "opweave.rewrites.optimizer.float_status:clear_status"}
  NPUGetFloatStatus: {op: NPUGetFloatStatus}
  NPUGetFloatStatusV2: {rewrite: "opweave.rewrites.optimizer.float_status:get_status"}

  # The embedding service. MindSpore 2.10 no longer has it, so its inputs go by position.
  EmbeddingApplySgd:
    op: EmbeddingApplySgd
    input_attrs: {6: embedding_dim, 7: mask_zero, 8: padding_key, 9: padding_key_mask, 10: completion_key,
      11: completion_key_mask}
    ignore:
      12: "it only sizes the embedding service's buffers, and GE's prototype has no attr for it"
      13: "it only sizes the embedding service's buffers, and GE's prototype has no attr for it"
  EmbeddingApplyAdam:
    op: EmbeddingApplyAdam
    input_attrs: {11: embedding_dim, 12: mask_zero, 13: padding_key, 14: padding_key_mask, 15: completion_key,
      16: completion_key_mask}
    ignore:
      17: "it only sizes the embedding service's buffers, and GE's prototype has no attr for it"
      18: "it only sizes the embedding service's buffers, and GE's prototype has no attr for it"
  EmbeddingApplyAdamW:
    op: EmbeddingApplyAdamW
    input_attrs: {13: embedding_dim, 14: amsgrad, 15: maximize, 16: mask_zero, 17: padding_key, 18: padding_key_mask,
      19: completion_key, 20: completion_key_mask}
    ignore:
      21: "it only sizes the embedding service's buffers, and GE's prototype has no attr for it"
      22: "it only sizes the embedding service's buffers, and GE's prototype has no attr for it"
  EmbeddingApplyAdaGrad:
    op: EmbeddingApplyAdaGrad
    input_attrs: {6: embedding_dim, 7: mask_zero, 8: padding_key, 9: padding_key_mask, 10: completion_key,
      11: completion_key_mask}
    ignore:
      12: "it only sizes the embedding service's buffers, and GE's prototype has no attr for it"
      13: "it only sizes the embedding service's buffers, and GE's prototype has no attr for it"
  EmbeddingApplyRmsprop:
    op: EmbeddingApplyRmsprop
    input_attrs: {9: embedding_dim, 10: mask_zero, 11: padding_key, 12: padding_key_mask, 13: completion_key,
      14: completion_key_mask}
    ignore:
      15: "it only sizes the embedding service's buffers, and GE's prototype has no attr for it"
      16: "it only sizes the embedding service's buffers, and GE's prototype has no attr for it"
  EmbeddingApplyFtrl:
    op: EmbeddingApplyFtrl
    input_attrs: {9: embedding_dim, 10: mask_zero, 11: padding_key, 12: padding_key_mask, 13: completion_key,
      14: completion_key_mask}
    ignore:
      15: "it only sizes the embedding service's buffers, and GE's prototype has no attr for it"
      16: "it only sizes the embedding service's buffers, and GE's prototype has no attr for it"
