# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Rectifiers. The range of `x` reaches past every kink.
  ReLU: {op: Relu, aliases: [Relu], examples: &unary [{args: [&x {shape: [3, 7], range: [-8, 8]}]}]}
  ReLUV3: {op: Relu, examples: *unary}
  InplaceReLU: {op: Relu, writes: 1, examples: &in_place [{args: [&p {shape: [3, 7], parameter: true}]}]}
  ReluGrad:
    rewrite: "opweave.lowering.rewrites.activations:threshold_grad"
    extra_attrs: {threshold: 0}
    examples:
      - args: [&dy {shape: [3, 7]}, *x]
      - args: [{value: [.inf, -.inf, .nan, .inf]}, {value: [0, -1, -2, 3]}]
  ReluGradV2: {op: ReluGradV2}
  ReLU6: {op: Relu6, aliases: [Relu6], examples: *unary}
  ReLU6Grad: {op: Relu6Grad, aliases: [Relu6Grad], examples: &gradient [{args: [*dy, *x]}]}
  LeakyRelu: {op: LeakyRelu, attrs: {alpha: negative_slope}}
  LeakyReLUExt: {op: LeakyRelu, input_attrs: {2: negative_slope}, examples: [{args: [*x, 0.3]}]}
  LeakyReLUGradExt:
    op: LeakyReluGrad
    input_attrs: {3: negative_slope}
    ignore: {4: "only the sign of input 2 is read, whether it is the input or the result"}
    examples: [{args: [*dy, *x, 0.3]}]
  PReLU:
    rewrite: "opweave.lowering.rewrites.activations:prelu"
    aliases: [PRelu]
    examples:
      - args: [&images {shape: [2, 3, 4, 3]}, {shape: [3]}]
      - args: [*x, {shape: [1]}]
      - args: [&sequences {shape: [2, 5, 4], dynamic: true}, {shape: [5]}]
  PReLUGrad:
    rewrite: "opweave.lowering.rewrites.activations:prelu_grad"
    aliases: [PReluGrad]
    examples:
      - args: [*images, *images, {shape: [3]}]
      - args: [*dy, *x, {shape: [1]}]
      - args: [*sequences, *sequences, {shape: [5]}]
  InplaceThreshold:
    op: ThresholdV2
    inputs: {1: x, 2: {to: threshold, cast: result}, 3: {to: value, cast: result}}
    writes: 1
    examples: [{args: [*p, 0.4, -7]}]
  ThresholdGrad:
    rewrite: "opweave.lowering.rewrites.activations:threshold_grad"
    examples: [{args: [*dy, *x, 1.5]}]

  # Exponential units.
  CeLU: {op: CeluV2, aliases: [CeluV2], input_attrs: {2: alpha}, examples: &alpha [{init: {alpha: 1.7}, args: [*x]}]}
  Elu: {op: Elu, input_attrs: {2: alpha}, examples: *unary}
  EluExt: {op: Elu, input_attrs: {2: alpha}, examples: *alpha}
  InplaceElu: {op: Elu, input_attrs: {2: alpha}, writes: 1, examples: [{args: [*p, 1.7]}]}
  EluGrad: {op: EluGrad, examples: [{args: [*dy, &y {shape: [3, 7], range: [-1, 1]}]}]}
  EluGradExt:
    op: EluGradV2
    aliases: [EluGradV2]
    input_attrs: {3: alpha, 4: is_result}
    examples: [{args: [*dy, *x, 1.7, false]}, {args: [*dy, *y, 1.7, true]}]
  SeLU: {op: Selu, aliases: [Selu], examples: *unary}
  SeLUExt: {op: Selu, examples: *unary}
  SeluGrad: {op: SeluGrad, examples: [{args: [*dy, *y]}]}

  # GeLU is the tanh form. GeluExt is the exact one unless told otherwise.
  GeLU: {op: Gelu, aliases: [Gelu], examples: *unary}
  GeLUGrad: {op: GeluGrad, aliases: [GeluGrad], examples: [{args: [*dy, *x, *y]}]}
  GeluExt:
    op: GeluV2
    input_attrs: {2: &approximate {to: approximate, enum: [none, tanh]}}
    examples: [{args: [*x, none]}, {args: [*x, tanh]}]
  GeluGradExt:
    op: GeluGradV2
    input_attrs: {3: *approximate}
    examples: [{args: [*dy, *x, none]}, {args: [*dy, *x, tanh]}]
  FastGeLU: {op: FastGelu, aliases: [FastGelu], examples: *unary}
  FastGeLUGrad: {op: FastGeluGrad, aliases: [FastGeluGrad], examples: *gradient}

  # Sigmoids, and what is made of them.
  Sigmoid: {op: Sigmoid, examples: *unary}
  InplaceSigmoid: {op: Sigmoid, writes: 1, examples: *in_place}
  SigmoidGrad: {op: SigmoidGrad, examples: [{args: [*y, *dy]}]}
  Tanh: {op: Tanh, examples: *unary}
  InplaceTanh: {op: Tanh, writes: 1, examples: *in_place}
  TanhGrad: {op: TanhGrad, examples: [{args: [*y, *dy]}]}
  LogSigmoid:
    doc: The second result is a device kernel's scratch space, for which the first stands in.
    op: LogSigmoid
    outputs: {0: y, 1: y}
    examples: *unary
  LogSigmoidGrad:
    op: LogSigmoidGrad
    ignore: {3: it is a device kernel's scratch space}
    examples: [{args: [*dy, *x, *y]}]
  SiLU: {op: Swish, examples: *unary}
  InplaceSiLU: {op: Swish, writes: 1, examples: *in_place}
  SiLUGrad: {op: SiluGrad, examples: *gradient}
  Mish: {op: Mish, examples: *unary}
  MishExt: {op: Mish, examples: *unary}
  MishGradExt: {op: MishGrad, examples: *gradient}
  Softplus: {op: Softplus, examples: *unary}
  SoftplusGrad: {op: SoftplusGrad, examples: *gradient}
  SoftplusExt: {op: SoftplusV2, input_attrs: {2: beta, 3: threshold}, examples: [{args: [*x, 0.5, 2]}]}
  SoftplusGradExt: {op: SoftplusV2Grad, input_attrs: {3: beta, 4: threshold}, examples: [{args: [*dy, *x, 0.5, 2]}]}
  Softsign: {op: Softsign, examples: *unary}

  # Gated units.
  GLU:
    op: GLU
    input_attrs: {2: dim}
    attrs: {axis: dim}
    examples: [{init: {axis: 0}, args: [&halves {shape: [4, 6]}]}]
  GluGrad:
    op: GLUGrad
    input_attrs: {3: dim}
    attrs: {axis: dim}
    examples: [{init: {axis: 0}, args: [{shape: [2, 6]}, *halves]}]
  Swiglu: {op: SwiGlu, input_attrs: {2: dim}, examples: [{args: [*halves, 0]}]}
  SwigluGrad: {op: SwiGluGrad, input_attrs: {3: dim}, examples: [{args: [{shape: [2, 6]}, *halves, 0]}]}

  # Piecewise forms.
  HSigmoid: {op: HardSigmoid, aliases: [HardSigmoid], examples: *unary}
  HSigmoidGrad:
    op: HardSigmoidGrad
    aliases: [HardSigmoidGrad]
    # GE's default is a little under a sixth, which would leave a slope at -3 and 3.
    fixed_attrs: {alpha: 0.16666667}
    examples: [{args: [{shape: [6]}, {value: [-3.5, -3, -2.9, 0.5, 3, 4]}]}]
  HSwish: {op: HardSwish, aliases: [HardSwish], examples: *unary}
  HSwishGrad:
    op: HardSwishGrad
    aliases: [HardSwishGrad]
    examples: [{args: [*dy, *x]}, {args: [{shape: [4]}, {value: [-3.5, -3, 3, 3.5]}]}]
  Hardtanh:
    op: ClipByValue
    inputs: &bounds {1: x, 2: {to: clip_value_min, cast: result}, 3: {to: clip_value_max, cast: result}}
    examples: [{args: [*x, -2, 3.5]}]
  InplaceHardtanh: {op: ClipByValue, inputs: *bounds, writes: 1, examples: [{args: [*p, -0.5, 1]}]}
  HardtanhGrad:
    op: HardtanhGrad
    inputs: {1: grad, 2: result}
    input_attrs: {3: min_val, 4: max_val}
    examples: [{args: [*dy, *x, -2, 3.5]}]
  HShrink:
    op: HardShrink
    aliases: [HardShrink]
    input_attrs: {2: lambd}
    examples: &shrink [{init: {lambd: 2.5}, args: [*x]}]
  HShrinkGrad:
    op: HardShrinkGrad
    aliases: [HardShrinkGrad]
    input_attrs: {3: lambd}
    examples: &shrink_gradient [{init: {lambd: 2.5}, args: [*dy, *x]}]
  SoftShrink: {op: SoftShrink, input_attrs: {2: lambd}, examples: *shrink}
  SoftShrinkGrad: {op: SoftShrinkGrad, input_attrs: {3: lambd}, examples: *shrink_gradient}
  Shrink: {op: Shrink}
