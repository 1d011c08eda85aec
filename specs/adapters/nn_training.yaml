# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  Adam: {op: ApplyAdamD}
  ApplyAdam:
    op: ApplyAdam
    outputs: {0: var, 1: {input: 2}, 2: {input: 3}}
  AdamWeightDecay:
    doc: Beta powers of zero turn off GE's bias correction, which this optimizer lacks.
    op: ApplyAdamW
    inputs: {1: var, 2: m, 3: v, 4: lr, 5: beta1, 6: beta2, 7: epsilon, 8: weight_decay, 9: grad}
    fixed_inputs: {beta1_power: 0.0, beta2_power: 0.0}
    attrs: {}
    ignore: {10: locking changes no result, use_locking: locking changes no result}
  ApplyAdaMax: {op: ApplyAdaMaxD}
  ApplyAdadelta: {op: ApplyAdadeltaD}
  ApplyAdagrad: {op: ApplyAdagradD}
  ApplyAdagradV2: {op: ApplyAdagradV2D}
  ApplyAddSign: {op: ApplyAddSignD}
  ApplyCenteredRMSProp:
    op: ApplyCenteredRMSProp
    inputs: {1: var, 2: mg, 3: ms, 4: mom, 5: grad, 6: lr, 7: rho, 8: momentum, 9: epsilon}
  ApplyFtrl: {op: ApplyFtrl}
  ApplyGradientDescent: {op: ApplyGradientDescent}
  ApplyMomentum: {op: ApplyMomentum, require: {gradient_scale: 1.0}}
  ApplyPowerSign: {op: ApplyPowerSignD}
  ApplyProximalAdagrad: {op: ApplyProximalAdagradD}
  ApplyProximalGradientDescent: {op: ApplyProximalGradientDescent}
  ApplyRMSProp:
    op: ApplyRMSPropD
    input_attrs: {6: rho, 7: momentum, 8: epsilon}
  LARSUpdate: {op: LarsV2Update}
  SGD: {op: SGD}
  SparseApplyAdagrad: {op: SparseApplyAdagradD}
  SparseApplyAdagradV2: {op: SparseApplyAdagradV2D}
  SparseApplyFtrl: {op: SparseApplyFtrlD, aliases: [SparseApplyFtrlD]}
  SparseApplyFtrlV2: {op: SparseApplyFtrlV2D}
  SparseApplyProximalAdagrad: {op: SparseApplyProximalAdagradD}
