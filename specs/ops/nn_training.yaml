# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AdvanceStep:
    inputs:
      input_tokens: int64
      sampled_token_ids: int64
      input_positions: int64
      seq_lens: int64
      slot_mapping: int64
      block_tables: int64
      spec_token: {dtypes: int64, optional: true}
      accepted_num: {dtypes: int64, optional: true}
    attrs: {num_seqs: int, num_queries: int, block_size: int}
    outputs: {input_tokens: int64, input_positions: int64, seq_lens: int64, slot_mapping: int64}
    traits: [added]
  ApplyAdaMax:
    doc: "An AdaMax optimizer step in place: Adam with `v = max(beta2 * v, |grad|)`."
    inputs:
      var: number
      m: {dtypes: number, written: true, like: var}
      v: {dtypes: number, written: true, like: var}
      beta1_power: {dtypes: number, like: var}
      lr: {dtypes: number, like: var}
      beta1: {dtypes: number, like: var}
      beta2: {dtypes: number, like: var}
      epsilon: {dtypes: number, like: var}
      grad: {dtypes: number, gradient: true, like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyAdaMaxD:
    doc: "An AdaMax optimizer step in place: Adam with `v = max(beta2 * v, |grad|)`."
    inputs:
      var: number
      m: number
      v: number
      beta1_power: number
      lr: number
      beta1: number
      beta2: number
      epsilon: number
      grad: {dtypes: number, gradient: true}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, m: number, v: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyAdaMax
  ApplyAdadelta:
    doc: An Adadelta optimizer step in place, from running averages of the squared gradients and updates.
    inputs:
      var: number
      accum: {dtypes: number, written: true, like: var}
      accum_update: {dtypes: number, written: true, like: var}
      lr: {dtypes: number, like: var}
      rho: {dtypes: number, like: var}
      epsilon: {dtypes: number, like: var}
      grad: {dtypes: number, gradient: true, like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyAdadeltaD:
    doc: An Adadelta optimizer step in place, from running averages of the squared gradients and updates.
    inputs:
      var: number
      accum: number
      accum_update: number
      lr: number
      rho: number
      epsilon: number
      grad: {dtypes: number, gradient: true}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, accum: number, accum_update: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyAdadelta
  ApplyAdagrad:
    doc: "An Adagrad optimizer step in place: `accum += grad ** 2`, then `var -= lr * grad / sqrt(accum)`."
    inputs:
      var: number
      accum: {dtypes: number, written: true, like: var}
      lr: {dtypes: number, like: var}
      grad: {dtypes: number, gradient: true, like: var}
    attrs: {update_slots: {type: bool, default: true}, use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyAdagradD:
    doc: "An Adagrad optimizer step in place: `accum += grad ** 2`, then `var -= lr * grad / sqrt(accum)`."
    inputs:
      var: number
      accum: {dtypes: number, like: var}
      lr: {dtypes: number, like: var}
      grad: {dtypes: number, gradient: true, like: var}
    attrs: {update_slots: {type: bool, default: true}, use_locking: {type: bool, default: false}}
    outputs: {var: number, accum: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyAdagrad
  ApplyAdagradDA:
    doc: An Adagrad dual averaging optimizer step in place, with L1 and L2 regularisation.
    inputs:
      var: number
      gradient_accumulator: {dtypes: number, written: true}
      gradient_squared_accumulator: {dtypes: number, written: true}
      grad: {dtypes: number, gradient: true}
      lr: number
      l1: number
      l2: number
      global_step: index
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyAdagradDAD:
    inputs:
      var: number
      gradient_accumulator: number
      gradient_squared_accumulator: number
      grad: {dtypes: number, gradient: true}
      lr: number
      l1: number
      l2: number
      global_step: index
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, gradient_accumulator: number, gradient_squared_accumulator: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyAdagradDA
  ApplyAdagradV2:
    doc: "An Adagrad optimizer step in place: `accum += grad ** 2`, then `var -= lr * grad / (sqrt(accum) + epsilon)`."
    inputs:
      var: number
      accum: {dtypes: number, written: true}
      lr: number
      epsilon: number
      grad: {dtypes: number, gradient: true}
    attrs: {update_slots: {type: bool, default: true}, use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyAdagradV2D:
    doc: "An Adagrad optimizer step in place: `accum += grad ** 2`, then `var -= lr * grad / (sqrt(accum) + epsilon)`."
    inputs: {var: number, accum: number, lr: number, grad: {dtypes: number, gradient: true}}
    attrs:
      epsilon: float
      update_slots: {type: bool, default: true}
      use_locking: {type: bool, default: false}
    outputs: {var: number, accum: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyAdagradV2
  ApplyAdam:
    doc: An Adam optimizer step that updates `var`, `m` and `v` in place, and gives only `var`.
    inputs:
      var: number
      m: {dtypes: number, written: true, like: var}
      v: {dtypes: number, written: true, like: var}
      beta1_power: number
      beta2_power: number
      lr: number
      beta1: number
      beta2: number
      epsilon: number
      grad: {dtypes: number, gradient: true, like: var}
    attrs: {use_locking: {type: bool, default: false}, use_nesterov: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyAdamD:
    doc: >-
      An Adam optimizer step in place: `var -= lr * sqrt(1 - beta2_power) / (1 - beta1_power) * m / (sqrt(v) +
      epsilon)`, with the new moments.
    inputs:
      var: number
      m: {dtypes: number, like: var}
      v: {dtypes: number, like: var}
      beta1_power: {dtypes: number, like: var}
      beta2_power: {dtypes: number, like: var}
      lr: {dtypes: number, like: var}
      beta1: {dtypes: number, like: var}
      beta2: {dtypes: number, like: var}
      epsilon: {dtypes: number, like: var}
      grad: {dtypes: number, gradient: true, like: var}
    attrs: {use_locking: {type: bool, default: false}, use_nesterov: {type: bool, default: false}}
    outputs: {var: number, m: number, v: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyAdam
  ApplyAdamW:
    doc: >-
      An AdamW optimizer step in place, with decoupled weight decay. The powers of the betas are those of the step
      before.
    inputs:
      var: number
      m: {dtypes: number, like: var}
      v: {dtypes: number, like: var}
      beta1_power: {dtypes: number, like: var}
      beta2_power: {dtypes: number, like: var}
      lr: {dtypes: number, like: var}
      weight_decay: {dtypes: number, like: var}
      beta1: {dtypes: number, like: var}
      beta2: {dtypes: number, like: var}
      epsilon: {dtypes: number, like: var}
      grad: {dtypes: number, gradient: true, like: var}
      max_grad_norm: {dtypes: number, optional: true, like: var}
    attrs: {amsgrad: {type: bool, default: false}, maximize: {type: bool, default: false}}
    outputs: {var: number, m: number, v: number}
    shape: in_place
  ApplyAdamWV2:
    inputs:
      var: float32
      m: float32
      v: float32
      grad: float32
      step: [float32, int64]
      max_grad_norm: {dtypes: float32, optional: true}
    attrs:
      lr: {type: float, default: 0.1}
      beta1: {type: float, default: 0.1}
      beta2: {type: float, default: 0.1}
      weight_decay: {type: float, default: 0.1}
      eps: {type: float, default: 0.1}
      amsgrad: {type: bool, default: false}
      maximize: {type: bool, default: false}
    traits: [added]
  ApplyAdamWithAmsgrad:
    doc: "An AMSGrad optimizer step in place: Adam with the largest `v` so far, kept in `vhat`."
    inputs:
      var: number
      m: {dtypes: number, written: true}
      v: {dtypes: number, written: true}
      vhat: {dtypes: number, written: true}
      beta1_power: number
      beta2_power: number
      lr: number
      beta1: number
      beta2: number
      epsilon: number
      grad: {dtypes: number, gradient: true}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyAdamWithAmsgradD:
    doc: "An AMSGrad optimizer step in place: Adam with the largest `v` so far, kept in `vhat`. The betas are attrs."
    inputs:
      var: number
      m: number
      v: number
      vhat: number
      beta1_power: number
      beta2_power: number
      lr: number
      grad: {dtypes: number, gradient: true}
    attrs: {beta1: float, beta2: float, epsilon: float, use_locking: {type: bool, default: false}}
    outputs: {var: number, m: number, v: number, vhat: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyAdamWithAmsgrad
  ApplyAdamWithAmsgradV2:
    doc: "An AMSGrad optimizer step in place: Adam with the largest `v` so far, kept in `vhat`. The betas are inputs."
    inputs:
      var: float32
      m: float32
      v: float32
      vhat: float32
      beta1_power: float32
      beta2_power: float32
      lr: float32
      beta1: float32
      beta2: float32
      epsilon: float32
      grad: {dtypes: float32, gradient: true}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: float32, m: float32, v: float32, vhat: float32}
    shape: in_place
  ApplyAddSign:
    doc: >-
      An AddSign optimizer step in place: `var -= lr * (alpha + sign_decay * sign(grad) * sign(m)) * grad`, with the new
      `m`.
    inputs:
      var: number
      m: {dtypes: number, written: true}
      lr: number
      alpha: number
      sign_decay: number
      beta: number
      grad: {dtypes: number, gradient: true}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyAddSignD:
    doc: >-
      An AddSign optimizer step in place: `var -= lr * (alpha + sign_decay * sign(grad) * sign(m)) * grad`, with the new
      `m`.
    inputs:
      var: number
      m: number
      lr: number
      alpha: number
      sign_decay: number
      beta: number
      grad: {dtypes: number, gradient: true}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, m: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyAddSign
  ApplyCamePart1:
    doc: "Part 1 of a CAME optimizer step: the sums of the squared gradient by row, by column and in all."
    inputs: {grad: [float16, bfloat16, float32], eps: float32}
    outputs: {sum_grad_r: float32, sum_grad_c: float32, sum_grad_rc: float32}
    shape: {sum_grad_r: {dims: "grad[0]"}, sum_grad_c: {dims: "grad[1]"}, sum_grad_rc: unknown}
    traits: [experimental]
  ApplyCamePart2:
    doc: "Part 2 of a CAME optimizer step: updates the factored second moments, and gives the update `u`."
    inputs:
      grad: [float16, bfloat16, float32]
      sum_grad_r: float32
      sum_grad_c: float32
      sum_grad_rc: float32
      r: [float16, bfloat16, float32]
      c: [float16, bfloat16, float32]
      beta2: float32
      sum_r: {dtypes: float32, optional: true}
      global_shape: {dtypes: int64, optional: true}
    outputs:
      r: [float16, bfloat16, float32]
      c: [float16, bfloat16, float32]
      u: float32
      sum_square_u: float32
    shape: {r: {like: r}, c: {like: c}, u: same, sum_square_u: unknown}
    traits: [experimental]
  ApplyCamePart3:
    doc: >-
      Part 3 of a CAME optimizer step: clips the update, blends it into the moment `m`, and sums their squared
      difference.
    inputs:
      u: float32
      m: [float16, bfloat16, float32]
      eps: float32
      beta1: float32
      clip_threshold: float32
      sum_square_u: float32
      global_shape: {dtypes: int64, optional: true}
    attrs: {use_first_moment: {type: bool, default: false}}
    outputs: {m: [float16, bfloat16, float32], sum_u_r: float32, sum_u_c: float32, sum_u_rc: float32}
    shape: {m: {like: m}, sum_u_r: {dims: "u[0]"}, sum_u_c: {dims: "u[1]"}, sum_u_rc: unknown}
    traits: [experimental]
  ApplyCamePart4:
    doc: "Part 4 of a CAME optimizer step: updates the factored confidence and the parameter."
    inputs:
      param: [float16, bfloat16, float32]
      m: [float16, bfloat16, float32]
      r: [float16, bfloat16, float32]
      c: [float16, bfloat16, float32]
      weight_decay: float32
      lr: float32
      beta3: float32
      sum_r: {dtypes: float32, optional: true}
      sum_u_r: [float16, bfloat16, float32]
      sum_u_c: [float16, bfloat16, float32]
      sum_u_rc: float32
      global_shape: {dtypes: int64, optional: true}
    outputs:
      param: [float16, bfloat16, float32]
      r: [float16, bfloat16, float32]
      c: [float16, bfloat16, float32]
    shape: in_place
    traits: [experimental]
  ApplyCenteredRMSProp:
    doc: A centred RMSProp optimizer step in place, which divides by the gradient's running deviation.
    inputs:
      var: number
      mg: {dtypes: number, written: true, like: var}
      ms: {dtypes: number, written: true, like: var}
      mom: {dtypes: number, written: true, like: var}
      lr: {dtypes: number, like: var}
      rho: {dtypes: number, like: var}
      momentum: {dtypes: number, like: var}
      epsilon: {dtypes: number, like: var}
      grad: {dtypes: number, gradient: true, like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyCenteredRMSPropD:
    inputs:
      var: number
      mg: number
      ms: number
      mom: number
      lr: number
      rho: number
      momentum: number
      epsilon: number
      grad: {dtypes: number, gradient: true}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, mg: number, ms: number, mom: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyCenteredRMSProp
  ApplyFtrl:
    doc: An FTRL (follow the regularised leader) optimizer step in place.
    inputs:
      var: number
      accum: {dtypes: number, written: true, like: var}
      linear: {dtypes: number, written: true, like: var}
      grad: {dtypes: number, gradient: true, like: var}
      lr: {dtypes: number, like: var}
      l1: {dtypes: number, like: var}
      l2: {dtypes: number, like: var}
      lr_power: {dtypes: number, like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyFtrlD:
    inputs:
      var: number
      accum: number
      linear: number
      grad: {dtypes: number, gradient: true}
      lr: number
      l1: number
      l2: number
      lr_power: number
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, accum: number, linear: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyFtrl
  ApplyFtrlV2:
    inputs:
      var: number
      accum: {dtypes: number, written: true, like: var}
      linear: {dtypes: number, written: true, like: var}
      grad: {dtypes: number, gradient: true, like: var}
      lr: {dtypes: number, like: var}
      l1: {dtypes: number, like: var}
      l2: {dtypes: number, like: var}
      l2_shrinkage: {dtypes: number, like: var}
      lr_power: {dtypes: number, like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyFtrlV2D:
    inputs:
      var: number
      accum: number
      linear: number
      grad: {dtypes: number, gradient: true}
      lr: number
      l1: number
      l2: number
      l2_shrinkage: number
      lr_power: number
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, accum: number, linear: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyFtrlV2
  ApplyFusedEmaAdam:
    inputs:
      grad: [float16, bfloat16, float32]
      var: [float16, bfloat16, float32]
      m: [float16, bfloat16, float32]
      v: [float16, bfloat16, float32]
      s: [float16, bfloat16, float32]
      step: int64
    attrs:
      lr: {type: float, default: 0.001}
      ema_decay: {type: float, default: 0.9999}
      beta1: {type: float, default: 0.9}
      beta2: {type: float, default: 0.999}
      eps: {type: float, default: 1.0e-08}
      mode: {type: int, default: 1}
      bias_correction: {type: bool, default: true}
      weight_decay: {type: float, default: 0.0}
    outputs:
      var: [float16, bfloat16, float32]
      m: [float16, bfloat16, float32]
      v: [float16, bfloat16, float32]
      s: [float16, bfloat16, float32]
    traits: [added]
  ApplyGradientDescent:
    doc: "A gradient descent step in place: `var -= alpha * delta`."
    inputs: {var: number, alpha: {dtypes: number, like: var}, delta: {dtypes: number, gradient: true, like: var}}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyKerasMomentum:
    doc: >-
      A momentum optimizer step in place, as Keras has it: `accum = accum * momentum - lr * grad`, then `var += accum`.
    inputs:
      var: number
      accum: {dtypes: number, written: true, like: var}
      lr: number
      grad: {dtypes: number, gradient: true, like: var}
      momentum: number
    attrs: {use_locking: {type: bool, default: false}, use_nesterov: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyKerasMomentumD:
    doc: >-
      A momentum optimizer step in place, as Keras has it: `accum = accum * momentum - lr * grad`, then `var += accum`.
    inputs: {var: number, accum: number, lr: number, grad: {dtypes: number, gradient: true}, momentum: number}
    attrs: {use_locking: {type: bool, default: false}, use_nesterov: {type: bool, default: false}}
    outputs: {var: number, accum: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyKerasMomentum
  ApplyMomentum:
    doc: "A momentum optimizer step in place: `accum = accum * momentum + grad`, then `var -= lr * accum`."
    inputs:
      var: number
      accum: {dtypes: number, written: true, like: var}
      lr: {dtypes: number, like: var}
      grad: {dtypes: number, gradient: true, like: var}
      momentum: {dtypes: number, like: var}
    attrs: {use_nesterov: {type: bool, default: false}, use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyMomentumD:
    inputs: {var: number, accum: number, lr: number, grad: {dtypes: number, gradient: true}, momentum: number}
    attrs: {use_nesterov: {type: bool, default: false}, use_locking: {type: bool, default: false}}
    outputs: {var: number, accum: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyMomentum
  ApplyPowerSign:
    doc: >-
      A PowerSign optimizer step in place: `var -= lr * exp(logbase * sign_decay * sign(grad) * sign(m)) * grad`, with
      the new `m`.
    inputs:
      var: number
      m: {dtypes: number, written: true}
      lr: number
      logbase: number
      sign_decay: number
      beta: number
      grad: {dtypes: number, gradient: true}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyPowerSignD:
    doc: >-
      A PowerSign optimizer step in place: `var -= lr * exp(logbase * sign_decay * sign(grad) * sign(m)) * grad`, with
      the new `m`.
    inputs:
      var: number
      m: number
      lr: number
      logbase: number
      sign_decay: number
      beta: number
      grad: {dtypes: number, gradient: true}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, m: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyPowerSign
  ApplyProximalAdagrad:
    doc: An Adagrad optimizer step in place, followed by proximal L1 and L2 shrinkage.
    inputs:
      var: number
      accum: {dtypes: number, written: true, like: var}
      lr: {dtypes: number, like: var}
      l1: {dtypes: number, like: var}
      l2: {dtypes: number, like: var}
      grad: {dtypes: number, gradient: true, like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyProximalAdagradD:
    doc: An Adagrad optimizer step in place, followed by proximal L1 and L2 shrinkage.
    inputs:
      var: number
      accum: number
      lr: number
      l1: number
      l2: number
      grad: {dtypes: number, gradient: true}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, accum: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyProximalAdagrad
  ApplyProximalGradientDescent:
    doc: A gradient descent step in place, followed by proximal L1 and L2 shrinkage.
    inputs:
      var: number
      alpha: {dtypes: number, like: var}
      l1: {dtypes: number, like: var}
      l2: {dtypes: number, like: var}
      delta: {dtypes: number, gradient: true, like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyRMSProp:
    doc: >-
      An RMSProp optimizer step in place: `mom = momentum * mom + lr * grad / sqrt(ms + epsilon)` with the new `ms`,
      then `var -= mom`.
    inputs:
      var: number
      ms: {dtypes: number, written: true, like: var}
      mom: {dtypes: number, written: true, like: var}
      lr: {dtypes: number, like: var}
      rho: {dtypes: number, like: var}
      momentum: {dtypes: number, like: var}
      epsilon: {dtypes: number, like: var}
      grad: {dtypes: number, gradient: true, like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ApplyRMSPropD:
    doc: >-
      An RMSProp optimizer step in place: `mom = momentum * mom + lr * grad / sqrt(ms + epsilon)` with the new `ms`,
      then `var -= mom`.
    inputs: {var: number, ms: number, mom: number, lr: number, grad: {dtypes: number, gradient: true}}
    attrs: {rho: float, momentum: float, epsilon: float, use_locking: {type: bool, default: false}}
    outputs: {var: number, ms: number, mom: number}
    shape: in_place
    traits: [deprecated]
    replacement: ApplyRMSProp
  AtomicAddrClean:
    attrs: {automic_add_mem_size: {type: "list[int]", default: []}}
    traits: [experimental]
  DataFormatDimMap:
    doc: Translates axis numbers from the layout `src_format` to `dst_format`.
    inputs: {x: index}
    attrs: {src_format: {type: str, default: NHWC}, dst_format: {type: str, default: NCHW}}
    outputs: {y: index}
    elementwise: true
    shape: same
  DynamicAtomicAddrClean:
    attrs: {automic_add_mem_size: {type: "list[int]", default: []}}
    traits: [experimental]
  FusedMulApplyKerasMomentum:
    inputs:
      var: number
      accum: {dtypes: number, like: var}
      lr: {dtypes: number, like: var}
      x1: {dtypes: number, gradient: true, like: var}
      momentum: {dtypes: number, like: var}
      x2: {dtypes: number, like: var}
    attrs: {use_locking: {type: bool, default: false}, use_nesterov: {type: bool, default: false}}
    outputs: {var: number, accum: number}
    shape: in_place
  FusedMulApplyMomentum:
    inputs:
      var: number
      accum: {dtypes: number, like: var}
      lr: {dtypes: number, like: var}
      x1: {dtypes: number, gradient: true, like: var}
      momentum: {dtypes: number, like: var}
      x2: {dtypes: number, like: var}
    attrs: {use_nesterov: {type: bool, default: false}, use_locking: {type: bool, default: false}}
    outputs: {var: number, accum: number}
    shape: in_place
  FusedMulApplyMomentumExtern:
    inputs:
      var: float32
      accum: number
      lr: {dtypes: number, like: accum}
      x1: {dtypes: number, gradient: true, like: accum}
      momentum: {dtypes: number, like: accum}
      x2: {dtypes: number, like: accum}
      var_copy: float16
    attrs: {use_nesterov: {type: bool, default: false}, use_locking: {type: bool, default: false}}
    outputs: {var: float32, var_copy: float16, accum: number}
    shape: in_place
  InplaceApplyAdadelta:
    inputs:
      var: number
      accum: number
      accum_update: number
      lr: number
      rho: number
      epsilon: number
      grad: number
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, accum: number, accum_update: number}
    traits: [added]
  InplaceApplyAdagradDA:
    inputs:
      var: number
      gradient_accumulator: number
      gradient_squared_accumulator: number
      grad: number
      lr: number
      l1: number
      l2: number
      global_step: index
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, gradient_accumulator: number, gradient_squared_accumulator: number}
    traits: [added]
  InplaceApplyAdagradV2:
    inputs: {var: number, accum: number, lr: number, grad: number}
    attrs:
      epsilon: float
      update_slots: {type: bool, default: true}
      use_locking: {type: bool, default: false}
    outputs: {var: number, accum: number}
    traits: [added, deprecated]
    replacement: ApplyAdagradV2
  InplaceApplyCenteredRMSProp:
    inputs:
      var: [float16, float32]
      mg: [float16, float32]
      ms: [float16, float32]
      mom: [float16, float32]
      lr: [float16, float32]
      rho: [float16, float32]
      momentum: [float16, float32]
      epsilon: [float16, float32]
      grad: [float16, float32]
    attrs: {use_locking: {type: bool, default: false}}
    outputs:
      var: [float16, float32]
      mg: [float16, float32]
      ms: [float16, float32]
      mom: [float16, float32]
    traits: [added]
  InplaceApplyKerasMomentum:
    inputs:
      var: [float16, bfloat16, float32]
      accum: [float16, bfloat16, float32]
      lr: float32
      grad: [float16, bfloat16, float32]
      momentum: float32
    attrs: {use_locking: {type: bool, default: false}, use_nesterov: {type: bool, default: false}}
    outputs: {var: [float16, bfloat16, float32], accum: [float16, bfloat16, float32]}
    traits: [added]
  InplaceApplyMomentum:
    inputs: {var: number, accum: number, lr: number, grad: number, momentum: number}
    attrs: {use_nesterov: {type: bool, default: false}, use_locking: {type: bool, default: false}}
    outputs: {var: number, accum: number}
    traits: [added]
  InplaceApplyPowerSign:
    inputs:
      var: number
      m: number
      lr: number
      logbase: number
      sign_decay: number
      beta: number
      grad: number
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, m: number}
    traits: [added]
  InplaceApplyProximalAdagrad:
    inputs:
      var: [float16, bfloat16, float32]
      accum: [float16, bfloat16, float32]
      lr: [float16, bfloat16, float32]
      l1: [float16, bfloat16, float32]
      l2: [float16, bfloat16, float32]
      grad: [float16, bfloat16, float32]
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, bfloat16, float32], accum: [float16, bfloat16, float32]}
    traits: [added]
  LarsV2:
    inputs: {w: float32, g: float32, weight_decay: float32, learning_rate: float32}
    attrs:
      hyperpara: {type: float, default: 0.001}
      epsilon: {type: float, default: 1.0e-05}
      use_clip: {type: bool, default: false}
    outputs: {g_new: float32}
  LarsV2Update:
    doc: >-
      Layer-wise adaptive rate scaling (LARS): `g + weight_decay * w`, times the trust ratio. It updates nothing itself.
    inputs:
      w: float32
      g: float32
      w_square_sum: float32
      g_square_sum: float32
      weight_decay: float32
      learning_rate: float32
    attrs:
      hyperpara: {type: float, default: 0.001}
      epsilon: {type: float, default: 1.0e-05}
      use_clip: {type: bool, default: false}
    outputs: {g_new: float32}
    shape: same
  NPUAllocFloatStatus:
    doc: Allocates the buffer for the chip's overflow flag, which loss scaling reads.
    outputs: {data: float32}
    shape: {dims: "8"}
    traits: [experimental]
  NPUAllocFloatStatusOperator:
    outputs: {data: float32}
    traits: [experimental]
  NPUClearFloatDebugStatus: {}
  NPUClearFloatStatus:
    doc: Clears the chip's floating-point overflow flag.
    inputs: {addr: float32}
    outputs: {data: float32}
    shape: same
    traits: [experimental]
  NPUClearFloatStatusOperator:
    inputs: {addr: float32}
    outputs: {data: float32}
    traits: [experimental]
  NPUClearFloatStatusV2:
    doc: Clears the chip's floating-point overflow flag, and needs no buffer.
    traits: [experimental]
  NPUGetFloatDebugStatus:
    outputs: {data: int32}
  NPUGetFloatStatus:
    doc: Reads the chip's floating-point overflow flag into `addr`.
    inputs: {addr: float32}
    outputs: {data: float32}
    warning: &overflow_check >-
      it is the Ascend 910A's overflow check, which a CPU export of loss scaling holds. Later chips give inf and NaN
      by default and set no status, so export on the target chip or test the gradients with ops.isfinite
    shape: same
    traits: [experimental]
  NPUGetFloatStatusOperator:
    inputs: {addr: float32}
    outputs: {data: float32}
    traits: [experimental]
  NPUGetFloatStatusV2:
    doc: The chip's floating-point overflow flag, which is all zeros if nothing overflowed.
    outputs: {data: int32}
    warning: *overflow_check
    shape: {dims: "8"}
    traits: [experimental]
  SGD:
    doc: >-
      A stochastic gradient descent step in place, with momentum, dampening and weight decay. `stat` is 1 until the
      first step, which it spares from dampening.
    inputs:
      parameters: [float16, bfloat16, float32]
      gradient: {dtypes: [float16, bfloat16, float32], gradient: true, like: parameters}
      learning_rate: {dtypes: [float16, bfloat16, float32], like: parameters}
      accum: {dtypes: [float16, bfloat16, float32], written: true, like: parameters}
      momentum: {dtypes: [float16, bfloat16, float32], like: parameters}
      stat: {dtypes: [float16, bfloat16, float32], written: true, like: parameters}
    attrs:
      dampening: {type: float, default: 0.0}
      weight_decay: {type: float, default: 0.0}
      nesterov: {type: bool, default: false}
    outputs: {parameters: [float16, bfloat16, float32]}
    shape: in_place
  SdcaOptimizerV2:
    inputs:
      sparse_example_indices: {dtypes: int64, dynamic: true}
      sparse_feature_indices: {dtypes: int64, dynamic: true}
      sparse_feature_values: {dtypes: float32, dynamic: true}
      dense_features: {dtypes: float32, dynamic: true}
      example_weights: float32
      example_labels: float32
      sparse_indices: {dtypes: int64, dynamic: true}
      sparse_weights: {dtypes: float32, dynamic: true}
      dense_weights: {dtypes: float32, dynamic: true}
      example_state_data: float32
    attrs:
      adaptive: {type: bool, default: false}
      num_sparse_features: {type: int, default: 0}
      num_sparse_features_with_values: {type: int, default: 0}
      num_dense_features: {type: int, default: 0}
      num_loss_partitions: {type: int, default: 1}
      num_inner_iterations: {type: int, default: 1}
      loss_type: {type: str, default: logistic_loss}
      l1: {type: float, default: 0.5}
      l2: {type: float, default: 0.5}
    outputs:
      out_example_state_data: float32
      out_delta_sparse_weights: {dtypes: float32, dynamic: true}
      out_delta_dense_weights: {dtypes: float32, dynamic: true}
  SparseApplyAdadelta:
    doc: An Adadelta optimizer step in place, on the rows `indices`.
    inputs:
      var: number
      accum: number
      accum_update: number
      lr: number
      rho: number
      epsilon: number
      grad: {dtypes: number, gradient: true}
      indices: index
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, accum: number, accum_update: number}
    shape: in_place
  SparseApplyAdadeltaD:
    doc: An Adadelta optimizer step in place, on the rows `indices`.
    inputs:
      var: number
      accum: number
      accum_update: number
      lr: number
      rho: number
      grad: {dtypes: number, gradient: true}
      indices: index
    attrs: {epsilon: float, use_locking: {type: bool, default: false}}
    outputs: {var: number, accum: number, accum_update: number}
    shape: in_place
    traits: [deprecated]
    replacement: SparseApplyAdadelta
  SparseApplyAdagrad:
    doc: An Adagrad optimizer step in place, on the rows `indices`.
    inputs:
      var: float32
      accum: float32
      lr: float32
      grad: {dtypes: float32, gradient: true}
      indices: int32
    attrs: {use_locking: {type: bool, default: false}, update_slots: {type: bool, default: true}}
    outputs: {var: float32, accum: float32}
    shape: in_place
  SparseApplyAdagradD:
    doc: An Adagrad optimizer step in place, on the rows `indices`.
    inputs: {var: float32, accum: float32, grad: {dtypes: float32, gradient: true}, indices: int32}
    attrs: {lr: float, use_locking: {type: bool, default: false}, update_slots: {type: bool, default: true}}
    outputs: {var: float32, accum: float32}
    shape: in_place
    traits: [deprecated]
    replacement: SparseApplyAdagrad
  SparseApplyAdagradV2:
    doc: An Adagrad optimizer step with `epsilon` in place, on the rows `indices`.
    inputs:
      var: float32
      accum: float32
      lr: float32
      epsilon: float32
      grad: {dtypes: float32, gradient: true}
      indices: int32
    attrs: {use_locking: {type: bool, default: false}, update_slots: {type: bool, default: true}}
    outputs: {var: float32, accum: float32}
    shape: in_place
  SparseApplyAdagradV2D:
    doc: An Adagrad optimizer step with `epsilon` in place, on the rows `indices`.
    inputs: {var: float32, accum: float32, grad: {dtypes: float32, gradient: true}, indices: int32}
    attrs:
      lr: float
      epsilon: float
      use_locking: {type: bool, default: false}
      update_slots: {type: bool, default: true}
    outputs: {var: float32, accum: float32}
    shape: in_place
    traits: [deprecated]
    replacement: SparseApplyAdagradV2
  SparseApplyFtrl:
    doc: An FTRL optimizer step in place, on the rows `indices`.
    inputs:
      var: float32
      accum: float32
      linear: float32
      grad: {dtypes: float32, gradient: true}
      indices: {dtypes: int32, added_dtypes: int64}
      lr: float32
      l1: float32
      l2: float32
      lr_power: float32
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: float32, accum: float32, linear: float32}
    shape: in_place
  SparseApplyFtrlD:
    doc: An FTRL optimizer step in place, on the rows `indices`.
    inputs:
      var: float32
      accum: float32
      linear: float32
      grad: {dtypes: float32, gradient: true}
      indices: int32
    attrs: {lr: float, l1: float, l2: float, lr_power: float, use_locking: {type: bool, default: false}}
    outputs: {var: float32, accum: float32, linear: float32}
    shape: in_place
    traits: [deprecated]
    replacement: SparseApplyFtrl
  SparseApplyFtrlV2:
    doc: An FTRL optimizer step with L2 shrinkage in place, on the rows `indices`.
    inputs:
      var: {dtypes: float32, added_dtypes: [float16, bfloat16]}
      accum: {dtypes: float32, added_dtypes: [float16, bfloat16]}
      linear: {dtypes: float32, added_dtypes: [float16, bfloat16]}
      grad: {dtypes: float32, gradient: true, added_dtypes: [float16, bfloat16]}
      indices: {dtypes: int32, added_dtypes: int64}
      lr: {dtypes: float32, added_dtypes: [float16, bfloat16]}
      l1: {dtypes: float32, added_dtypes: [float16, bfloat16]}
      l2: {dtypes: float32, added_dtypes: [float16, bfloat16]}
      l2_shrinkage: {dtypes: float32, added_dtypes: [float16, bfloat16]}
      lr_power: {dtypes: float32, added_dtypes: [float16, bfloat16]}
    attrs: {use_locking: {type: bool, default: false}}
    outputs:
      var: {dtypes: float32, added_dtypes: [float16, bfloat16]}
      accum: {dtypes: float32, added_dtypes: [float16, bfloat16]}
      linear: {dtypes: float32, added_dtypes: [float16, bfloat16]}
    shape: in_place
  SparseApplyFtrlV2D:
    doc: An FTRL optimizer step with L2 shrinkage in place, on the rows `indices`.
    inputs:
      var: float32
      accum: float32
      linear: float32
      grad: {dtypes: float32, gradient: true}
      indices: int32
    attrs:
      lr: float
      l1: float
      l2: float
      l2_shrinkage: float
      lr_power: float
      use_locking: {type: bool, default: false}
    outputs: {var: float32, accum: float32, linear: float32}
    shape: in_place
    traits: [deprecated]
    replacement: SparseApplyFtrlV2
  SparseApplyProximalAdagrad:
    doc: A proximal Adagrad optimizer step in place, on the rows `indices`.
    inputs:
      var: number
      accum: {dtypes: number, like: var}
      lr: {dtypes: number, like: var}
      l1: {dtypes: number, like: var}
      l2: {dtypes: number, like: var}
      grad: {dtypes: number, gradient: true, like: var}
      indices: index
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, accum: number}
    shape: in_place
  SparseApplyProximalAdagradD:
    doc: A proximal Adagrad optimizer step in place, on the rows `indices`.
    inputs:
      var: number
      accum: number
      lr: number
      l1: number
      l2: number
      grad: {dtypes: number, gradient: true}
      indices: index
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, accum: number}
    shape: in_place
    traits: [deprecated]
    replacement: SparseApplyProximalAdagrad
  SparseApplyRMSProp:
    doc: An RMSProp optimizer step in place, on the rows `indices`.
    inputs:
      var: number
      ms: {dtypes: number, like: var}
      mom: {dtypes: number, like: var}
      lr: {dtypes: number, like: var}
      rho: {dtypes: number, like: var}
      momentum: {dtypes: number, like: var}
      epsilon: {dtypes: number, like: var}
      grad: {dtypes: number, gradient: true, like: var}
      indices: index
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number, ms: number, mom: number}
    shape: in_place
  SparseApplyRMSPropD:
    doc: An RMSProp optimizer step in place, on the rows `indices`.
    inputs:
      var: number
      ms: number
      mom: number
      lr: number
      grad: {dtypes: number, gradient: true}
      indices: index
    attrs: {rho: float, momentum: float, epsilon: float, use_locking: {type: bool, default: false}}
    outputs: {var: number, ms: number, mom: number}
    shape: in_place
    traits: [deprecated]
    replacement: SparseApplyRMSProp
