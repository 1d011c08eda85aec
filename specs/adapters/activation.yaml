# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Rectifiers. The inputs of the examples reach past every kink.
  ReLU: {op: Relu, aliases: [Relu], examples: [{args: [f32(3x7) -8..8]}]}
  ReLUV3: {op: Relu, examples: [{args: [f32(3x7) -8..8]}]}
  InplaceReLU: {op: Relu, writes: input, examples: [{args: [f32(3x7) parameter]}]}
  ReluGrad:
    rewrite: "opweave.rewrites.activation:threshold_grad"
    extra_attrs: {threshold: 0}
    examples:
      - {args: {y_backprop: f32(3x7), x: f32(3x7) -8..8}}
      - {args: {y_backprop: {value: [.inf, -.inf, .nan, .inf]}, x: {value: [0, -1, -2, 3]}}}
  ReluGradV2: {op: ReluGradV2}
  ReLU6: {op: Relu6, aliases: [Relu6], examples: [{args: [f32(3x7) -8..8]}]}
  ReLU6Grad: {op: Relu6Grad, aliases: [Relu6Grad], examples: [{args: {y_backprop: f32(3x7), x: f32(3x7) -8..8}}]}
  LeakyRelu: {op: LeakyRelu, attrs: {alpha: negative_slope}}
  LeakyReLUExt:
    op: LeakyRelu
    input_attrs: {negative_slope: negative_slope}
    examples: [{args: {input: f32(3x7) -8..8, negative_slope: 0.3}}]
  LeakyReLUGradExt:
    op: LeakyReluGrad
    input_attrs: {negative_slope: negative_slope}
    ignore: {is_result: "only the sign of input 2 is read, whether it is the input or the result"}
    torch: leaky_relu_backward(dy, input, negative_slope, is_result)
    examples: [{args: {dy: f32(3x7), input: f32(3x7) -8..8, negative_slope: 0.3}}]
  PReLU:
    rewrite: "opweave.rewrites.activation:prelu"
    aliases: [PRelu]
    examples:
      - {args: {input: f32(2x3x4x3), weight: f32(3)}}
      - {args: {input: f32(3x7) -8..8, weight: f32(1)}}
      - {args: {input: f32(2x5x4) dynamic, weight: f32(5)}}
  PReLUGrad:
    rewrite: "opweave.rewrites.activation:prelu_grad"
    aliases: [PReluGrad]
    examples:
      - {args: {dy: f32(2x3x4x3), x: f32(2x3x4x3), weight: f32(3)}}
      - {args: {dy: f32(3x7), x: f32(3x7) -8..8, weight: f32(1)}}
      - {args: {dy: f32(2x5x4) dynamic, x: f32(2x5x4) dynamic, weight: f32(5)}}

  # Thresholds and other piecewise forms
  # GE's own Threshold gives 1 or 0.
  Threshold:
    op: ThresholdV2
    inputs: {input: x, threshold: {to: threshold, cast: result}, value: {to: value, cast: result}}
    examples: [{args: {input: {value: [-1, 0.5, 0.75, 2]}, threshold: 0.5, value: -7.0}}]
  InplaceThreshold:
    op: ThresholdV2
    inputs: {input: x, threshold: {to: threshold, cast: result}, value: {to: value, cast: result}}
    writes: input
    torch: threshold_(input, threshold, value)
    examples: [{args: {input: f32(3x7) parameter, threshold: 0.4, value: -7}}]
  ThresholdGrad:
    rewrite: "opweave.rewrites.activation:threshold_grad"
    examples:
      - {args: {grad_output: f32(3x7), input: f32(3x7) -8..8, threshold: 1.5}}
      - {args: {grad_output: f32(3x7), input: f32(3x7) -8..8, threshold: -3.5}}
  HSigmoid: {op: HardSigmoid, aliases: [HardSigmoid], examples: [{args: [f32(3x7) -8..8]}]}
  HSigmoidGrad:
    op: HardSigmoidGrad
    aliases: [HardSigmoidGrad]
    # GE's default is a little under a sixth, which would leave a slope at -3 and 3.
    fixed_attrs: {alpha: 0.16666667}
    examples: [{args: {grads: f32(6), input_x: {value: [-3.5, -3, -2.9, 0.5, 3, 4]}}}]
  HSwish: {op: HardSwish, aliases: [HardSwish], examples: [{args: [f32(3x7) -8..8]}]}
  HSwishGrad:
    cases:
      - {if: {soc: {lacks: HardSwishGrad}}, rewrite: "opweave.rewrites.activation:hard_swish_grad"}
      - {op: HardSwishGrad}
    aliases: [HardSwishGrad]
    examples: [{args: {y_grad: f32(3x7), x: f32(3x7) -8..8}}, {args: {y_grad: f32(4), x: {value: [-3.5, -3, 3, 3.5]}}}]
  Hardtanh:
    op: ClipByValue
    inputs: {input: x, min_val: {to: clip_value_min, cast: result}, max_val: {to: clip_value_max, cast: result}}
    examples: [{args: {input: f32(3x7) -8..8, min_val: -2, max_val: 3.5}}]
  InplaceHardtanh:
    op: ClipByValue
    inputs: {input: x, min_val: {to: clip_value_min, cast: result}, max_val: {to: clip_value_max, cast: result}}
    writes: input
    examples: [{args: {input: f32(3x7) parameter, min_val: -0.5, max_val: 1}}]
  HardtanhGrad:
    op: HardtanhGrad
    inputs: {dout: grad, input: result}
    input_attrs: {min_val: min_val, max_val: max_val}
    examples: [{args: {dout: f32(3x7), input: f32(3x7) -8..8, min_val: -2, max_val: 3.5}}]
  HShrink:
    op: HardShrink
    aliases: [HardShrink]
    input_attrs: {lambd: lambd}
    examples: [{init: {lambd: 2.5}, args: [f32(3x7) -8..8]}]
  HShrinkGrad:
    cases:
      - {if: {soc: {lacks: HardShrinkGrad}}, rewrite: "opweave.rewrites.activation:hard_shrink_grad"}
      - {op: HardShrinkGrad}
    aliases: [HardShrinkGrad]
    input_attrs: {lambd: lambd}
    examples: [{init: {lambd: 2.5}, args: {gradients: f32(3x7), features: f32(3x7) -8..8}}]
  SoftShrink: {op: SoftShrink, input_attrs: {lambd: lambd}, examples: [{init: {lambd: 2.5}, args: [f32(3x7) -8..8]}]}
  SoftShrinkGrad:
    op: SoftShrinkGrad
    input_attrs: {lambd: lambd}
    examples: [{init: {lambd: 2.5}, args: {input_grad: f32(3x7), input_x: f32(3x7) -8..8}}]
  Shrink: {op: Shrink}

  # Exponential units
  CeLU:
    op: CeluV2
    aliases: [CeluV2]
    input_attrs: {alpha: alpha}
    examples: [{init: {alpha: 1.7}, args: [f32(3x7) -8..8]}]
  Elu: {op: Elu, input_attrs: {alpha: alpha}, examples: [{args: [f32(3x7) -8..8]}]}
  EluExt: {op: Elu, input_attrs: {alpha: alpha}, examples: [{init: {alpha: 1.7}, args: [f32(3x7) -8..8]}]}
  InplaceElu:
    op: Elu
    input_attrs: {alpha: alpha}
    writes: input
    examples: [{args: {input: f32(3x7) parameter, alpha: 1.7}}]
  EluGrad: {op: EluGrad, examples: [{args: {dout: f32(3x7), out: f32(3x7) -1..1}}]}
  EluGradExt:
    op: EluGradV2
    aliases: [EluGradV2]
    input_attrs: {alpha: alpha, is_result: is_result}
    torch: elu_backward(dout, alpha, 1, 1, is_result, x_or_out)
    examples:
      - {args: {dout: f32(3x7), x_or_out: f32(3x7) -8..8, alpha: 1.7, is_result: false}}
      - {args: {dout: f32(3x7), x_or_out: f32(3x7) -1..1, alpha: 1.7, is_result: true}}
  SeLU: {op: Selu, aliases: [Selu], examples: [{args: [f32(3x7) -8..8]}]}
  SeLUExt: {op: Selu, examples: [{args: [f32(3x7) -8..8]}]}
  SeluGrad:
    op: SeluGrad
    torch: elu_backward(gradient, 1.6732632423543772, 1.0507009873554805, 1, True, result)
    examples: [{args: {gradient: f32(3x7), result: f32(3x7) -1..1}}]

  # Sigmoids, and what is made of them
  Sigmoid: {op: Sigmoid, examples: [{args: [f32(3x7) -8..8]}]}
  InplaceSigmoid: {op: Sigmoid, writes: input, examples: [{args: [f32(3x7) parameter]}]}
  SigmoidGrad: {op: SigmoidGrad, examples: [{args: {y: f32(3x7) -1..1, dy: f32(3x7)}}]}
  Tanh: {op: Tanh, examples: [{args: [f32(3x7) -8..8]}]}
  InplaceTanh: {op: Tanh, writes: input, examples: [{args: [f32(3x7) parameter]}]}
  TanhGrad: {op: TanhGrad, examples: [{args: {y: f32(3x7) -1..1, dy: f32(3x7)}}]}
  LogSigmoid:
    doc: "The second result is a device kernel's scratch space, for which the first stands in."
    op: LogSigmoid
    outputs: {0: y, 1: y}
    examples: [{args: [f32(3x7) -8..8]}]
  LogSigmoidGrad:
    op: LogSigmoidGrad
    ignore: {buffer: it is a device kernel's scratch space}
    torch: grad(log_sigmoid(input), input, dy)
    examples: [{args: {dy: f32(3x7), input: f32(3x7) -8..8, buffer: f32(3x7) -1..1}}]
  SiLU: {op: Swish, examples: [{args: [f32(3x7) -8..8]}]}
  InplaceSiLU: {op: Swish, writes: input, examples: [{args: [f32(3x7) parameter]}]}
  SiLUGrad: {op: SiluGrad, examples: [{args: {dout: f32(3x7), x: f32(3x7) -8..8}}]}
  Mish: {op: Mish, examples: [{args: [f32(3x7) -8..8]}]}
  MishExt: {op: Mish, examples: [{args: [f32(3x7) -8..8]}]}
  MishGradExt: {op: MishGrad, examples: [{args: {dout: f32(3x7), x: f32(3x7) -8..8}}]}
  Softplus: {op: Softplus, examples: [{args: [f32(3x7) -8..8]}]}
  SoftplusGrad: {op: SoftplusGrad, examples: [{args: {gradients: f32(3x7), features: f32(3x7) -8..8}}]}
  SoftplusExt:
    op: SoftplusV2
    input_attrs: {beta: beta, threshold: threshold}
    examples: [{args: {input: f32(3x7) -8..8, beta: 0.5, threshold: 2}}]
  SoftplusGradExt:
    op: SoftplusV2Grad
    input_attrs: {beta: beta, threshold: threshold}
    examples: [{args: {dout: f32(3x7), x: f32(3x7) -8..8, beta: 0.5, threshold: 2}}]
  Softsign: {op: Softsign, examples: [{args: [f32(3x7) -8..8]}]}

  # GeLU is the tanh form. GeluExt is the exact one unless told otherwise.
  GeLU: {op: Gelu, aliases: [Gelu], examples: [{args: [f32(3x7) -8..8]}]}
  GeLUGrad:
    op: GeluGrad
    aliases: [GeluGrad]
    examples: [{args: {dy: f32(3x7), x: f32(3x7) -8..8, y: f32(3x7) -1..1}}]
  GeluExt:
    op: GeluV2
    input_attrs: {approximate: {to: approximate, enum: [none, tanh]}}
    examples: [{args: {input: f32(3x7) -8..8, approximate: none}}, {args: {input: f32(3x7) -8..8, approximate: tanh}}]
  GeluGradExt:
    op: GeluGradV2
    input_attrs: {approximate: {to: approximate, enum: [none, tanh]}}
    examples:
      - {args: {grad: f32(3x7), input: f32(3x7) -8..8, approximate: none}}
      - {args: {grad: f32(3x7), input: f32(3x7) -8..8, approximate: tanh}}
  FastGeLU: {op: FastGelu, aliases: [FastGelu], examples: [{args: [f32(3x7) -8..8]}]}
  FastGeLUGrad: {op: FastGeluGrad, aliases: [FastGeluGrad], examples: [{args: {dy: f32(3x7), x: f32(3x7) -8..8}}]}

  # Gated units
  GLU: {op: GLU, input_attrs: {axis: dim}, attrs: {}, examples: [{init: {axis: 0}, args: [f32(4x6)]}]}
  GluGrad:
    op: GLUGrad
    input_attrs: {axis: dim}
    attrs: {}
    examples: [{init: {axis: 0}, args: {grads: f32(2x6), x: f32(4x6)}}]
  Swiglu:
    op: SwiGlu
    input_attrs: {dim: dim}
    torch: silu(chunk(input, 2, dim)[0]) * chunk(input, 2, dim)[1]
    examples: [{args: {input: f32(4x6), dim: 0}}]
  SwigluGrad:
    op: SwiGluGrad
    input_attrs: {dim: dim}
    torch: grad(silu(chunk(input, 2, dim)[0]) * chunk(input, 2, dim)[1], input, grad_output)
    examples: [{args: {grad_output: f32(2x6), input: f32(4x6), dim: 0}}]
  GeGluV2: {op: GeGluV2}

  # Softmax
  Softmax:
    op: SoftmaxV2
    aliases: [SoftmaxV2]
    input_attrs: {axis: axes}
    attrs: {}
    at_least_1d: [input]
    examples: [{init: {axis: 1}, args: [f32(2x3x4)]}]
  SoftmaxGrad: {op: SoftmaxGrad, attrs: {axis: axes}}
  SoftmaxBackward:
    op: SoftmaxGrad
    inputs: {dout: grad_softmax, out: softmax}
    input_attrs: {dim: axes}
    at_least_1d: [dout, out]
    examples: [{args: {dout: f32(2x3x4), out: f32(2x3x4), dim: 1}}]
  SoftmaxGradExt: {op: SoftmaxGradExt, attrs: {axis: axes, keep_dims: keep_dims}}
  ConfusionSoftmaxGrad: {op: ConfusionSoftmaxGrad}
  LogSoftmax:
    op: LogSoftmaxV2
    aliases: [LogSoftmaxV2]
    input_attrs: {axis: axes}
    attrs: {}
    at_least_1d: [logits]
    examples: [{init: {axis: 1}, args: [f32(2x3x4)]}]
  LogSoftmaxExt:
    rewrite: "opweave.rewrites.activation:log_softmax"
    ignore: {dtype: the dtype of the result holds it}
    at_least_1d: [input]
    examples:
      - {args: {input: f32(2x3x4), dim: -2}}
      - {args: [f32(2x3x4)]}
      - {args: {input: f16(3x4), dim: null, dtype: {type: float32}}}
  LogSoftmaxGrad:
    op: LogSoftmaxGrad
    inputs: {logits: x, grad: grad}
    input_attrs: {axis: axis}
    at_least_1d: [logits, grad]
    examples: [{init: {axis: 1}, args: {logits: f32(2x3x4) -3..0, grad: f32(2x3x4)}}]
