# yaml-language-server: $schema=../schema.json
version: 1
ops:
  BNLL:
    inputs: {x: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
    shape: same
  Celu:
    inputs: {x: [float16, float32]}
    attrs:
      alpha1: {type: float, default: 1.0}
      alpha2: {type: float, default: 1.0}
      alpha3: {type: float, default: 1.0}
    outputs: {y: [float16, float32]}
    elementwise: true
    shape: same
  CeluV2:
    doc: "The CELU activation: `x` above 0, else `alpha * (exp(x / alpha) - 1)`."
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {alpha: {type: float, default: 1.0}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  ClippedSwiglu:
    inputs: {x: [float16, bfloat16, float32], group_index: {dtypes: int64, optional: true}}
    attrs:
      dim: {type: int, default: -1}
      alpha: {type: float, default: 1.702}
      limit: {type: float, default: 7.0}
      bias: {type: float, default: 1.0}
      interleaved: {type: bool, default: true}
      clamp_mode: {type: int, default: 0, added: true}
    outputs: {y: [float16, bfloat16, float32]}
  ClippedSwigluGrad:
    inputs:
      grad_y: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      group_index: {dtypes: int64, optional: true}
    attrs:
      dim: {type: int, default: -1}
      alpha: {type: float, default: 1.702}
      limit: {type: float, default: 7.0}
      bias: {type: float, default: 1.0}
      interleaved: {type: bool, default: true}
    outputs: {grad_x: [float16, bfloat16, float32]}
    traits: [added]
  Elu:
    doc: "The ELU activation: `scale * x` above 0, else `scale * alpha * (exp(input_scale * x) - 1)`."
    inputs: {x: floating}
    attrs:
      alpha: {type: float, default: 1.0}
      scale: {type: float, default: 1.0}
      input_scale: {type: float, default: 1.0}
    outputs: {y: floating}
    elementwise: true
    traits: [pure]
    shape: same
  EluGrad:
    doc: "The gradient of ELU with an alpha of 1, from its result: `grads` above 0, else `grads * (activations + 1)`."
    inputs: {grads: floating, activations: {dtypes: floating, like: grads}}
    outputs: {y: floating}
    elementwise: true
    shape: matching
  EluGradV2:
    doc: The gradient of Elu. `activations` is its result if `is_result`, and else its input.
    inputs: {grads: [float16, bfloat16, float32], activations: {dtypes: [float16, bfloat16, float32], like: grads}}
    attrs:
      alpha: {type: float, default: 1.0}
      scale: {type: float, default: 1.0}
      input_scale: {type: float, default: 1.0}
      is_result: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  FastGelu:
    doc: A fast approximation of the GELU activation, `x * sigmoid(1.702 * x)`.
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    traits: [pure]
    shape: same
  FastGeluGrad:
    doc: The gradient of FastGelu for its input.
    inputs: {dy: [float16, bfloat16, float32], x: {dtypes: [float16, bfloat16, float32], like: dy}}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  FastGeluV2:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  FatreluMul:
    inputs: {x: [float16, bfloat16, float32], threshold: float32}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  FusedBiasLeakyRelu:
    inputs: {x: [float16, float32, float64], bias: [float16, float32, float64]}
    attrs: {negative_slope: {type: float, default: 0.2}, scale: {type: float, default: 1.414213562373}}
    outputs: {y: [float16, float32, float64]}
  FusedBiasLeakyReluGrad:
    inputs: {y_grad: [float16, float32, float64], features: [float16, float32, float64]}
    attrs: {negative_slope: {type: float, default: 0.2}, scale: {type: float, default: 1.414213562373}}
    outputs: {x_grad: [float16, float32, float64]}
  GLU:
    doc: "The gated linear unit: the first half of `x` along `dim`, times the sigmoid of the second."
    inputs: {x: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    attrs: {dim: {type: int, default: -1}}
    outputs: {y: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    shape: {rule: scaled_axis, axis: dim, parts: 2}
  GLUGrad:
    doc: The gradient of the gated linear unit for its input.
    inputs: {y_grad: [float16, float32, float64], x: [float16, float32, float64]}
    attrs: {dim: {type: int, default: -1}}
    outputs: {x_grad: [float16, float32, float64]}
    shape: {like: x}
  Gelu:
    doc: >-
      The GELU activation in its tanh form, `0.5 * x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x ** 3)))`. GeluV2 has
      the exact one.
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    traits: [pure]
    shape: same
  GeluGrad:
    doc: The gradient of the GELU activation in its tanh form.
    inputs:
      dy: [float16, bfloat16, float32]
      x: {dtypes: [float16, bfloat16, float32], like: dy}
      y: {dtypes: [float16, bfloat16, float32], like: dy}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  GeluGradV2:
    doc: The gradient of GeluV2 for its input.
    inputs: {dy: any, x: {dtypes: any, like: dy}}
    attrs: {approximate: {type: str, default: none, one_of: [none, tanh]}}
    outputs: {z: any}
    elementwise: true
    shape: matching
  GeluMul:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {approximate: {type: str, default: none}}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  GeluV2:
    doc: The GELU activation, `0.5 * x * (1 + erf(x / sqrt(2)))`, or its tanh form if `approximate` says so.
    inputs: {x: any}
    attrs: {approximate: {type: str, default: none, one_of: [none, tanh]}}
    outputs: {y: any}
    elementwise: true
    traits: [pure]
    shape: same
  HardShrink:
    doc: "The hard shrinkage activation: 0 where `|x| <= lambd`, else `x`."
    inputs: {input_x: [float16, bfloat16, float32]}
    attrs: {lambd: {type: float, default: 0.5}}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  HardShrinkGrad:
    doc: "The gradient of HardShrink: `gradients` where `|features| > lambd`, else 0."
    inputs:
      gradients: [float16, bfloat16, float32]
      features: {dtypes: [float16, bfloat16, float32], like: gradients}
    attrs: {lambd: {type: float, default: 0.5}}
    outputs: {backprops: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  HardSigmoid:
    doc: The hard sigmoid activation, `clip(alpha * x + beta, 0, 1)`.
    inputs: {input_x: [float16, bfloat16, float32, int32]}
    attrs: {alpha: {type: float, default: 0.16666666}, beta: {type: float, default: 0.5}}
    outputs: {output_y: {dtypes: [float16, bfloat16, float32], added_dtypes: int32}}
    elementwise: true
    traits: [pure]
    shape: same
  HardSigmoidGrad:
    doc: "The gradient of HardSigmoid: `alpha * grads` on the slope, else 0."
    inputs: {grads: [float16, bfloat16, float32], input_x: {dtypes: [float16, bfloat16, float32], like: grads}}
    attrs: {alpha: {type: float, default: 0.16666666}, beta: {type: float, default: 0.5}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  HardSwish:
    doc: The hard swish activation, `x * clip(x + 3, 0, 6) / 6`.
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  HardSwishGrad:
    doc: The gradient of HardSwish for its input.
    inputs: {grad: [float16, bfloat16, float32], x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  HardSwishGradV2:
    inputs: {gradOutput: [float16, bfloat16, float32], self: [float16, bfloat16, float32]}
    outputs: {out: [float16, bfloat16, float32]}
    traits: [added]
  HardtanhGrad:
    doc: "The gradient of clamping: `grad` where `result` is strictly between the bounds, else 0."
    inputs: {result: [float16, bfloat16, float32], grad: {dtypes: [float16, bfloat16, float32], like: result}}
    attrs: {min_val: {type: float, default: -1.0}, max_val: {type: float, default: 1.0}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Heaviside:
    inputs: {input: [float16, bfloat16, float32], values: [float16, bfloat16, float32]}
    outputs: {output: [float16, bfloat16, float32]}
    traits: [added]
  LeakyRelu:
    doc: "The leaky ReLU activation: `x` above 0, else `negative_slope * x`."
    inputs: {x: floating}
    attrs: {negative_slope: {type: float, default: 0.0}}
    outputs: {y: floating}
    elementwise: true
    traits: [pure]
    shape: same
  LeakyReluGrad:
    doc: "The gradient of LeakyRelu: `gradients` where `features` is above 0, else `negative_slope * gradients`."
    inputs: {gradients: floating, features: {dtypes: floating, like: gradients}}
    attrs: {negative_slope: {type: float, default: 0.0}}
    outputs: {backprops: floating}
    elementwise: true
    shape: matching
  LogSigmoid:
    doc: The logarithm of the sigmoid, `-log(1 + exp(-x))`.
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    traits: [pure]
    shape: same
  LogSigmoidGrad:
    doc: "The gradient of LogSigmoid: `grads * sigmoid(-features)`."
    inputs: {grads: [float16, bfloat16, float32], features: {dtypes: [float16, bfloat16, float32], like: grads}}
    outputs: {backprops: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Mish:
    doc: The Mish activation, `x * tanh(softplus(x))`.
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    traits: [pure]
    shape: same
  MishGrad:
    doc: The gradient of Mish for its input.
    inputs:
      grad: {dtypes: [float16, float32], added_dtypes: bfloat16}
      x: {dtypes: [float16, float32], like: grad, added_dtypes: bfloat16}
      tanhx: {dtypes: [float16, float32], optional: true, like: grad, added_dtypes: bfloat16}
    outputs: {x_grad: {dtypes: [float16, float32], added_dtypes: bfloat16}}
    elementwise: true
    shape: matching
  PRelu:
    inputs: {x: [float16, bfloat16, float32], weight: {dtypes: [float16, bfloat16, float32], like: x}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: {rule: slopes, weight: weight}
  PReluGrad:
    inputs:
      grads: {dtypes: [float16, float32], added_dtypes: bfloat16}
      features: {dtypes: [float16, float32], added_dtypes: bfloat16}
      weights: {dtypes: [float16, float32], added_dtypes: bfloat16}
    outputs:
      dx: {dtypes: [float16, float32], added_dtypes: bfloat16}
      da: {dtypes: [float16, float32], added_dtypes: bfloat16}
    shape: {dx: same, da: {like: weights}}
  Relu:
    doc: The ReLU (rectified linear) activation, `max(x, 0)`.
    inputs: {x: [floating, signed, uint8, uint16, qint8]}
    outputs: {y: [floating, signed, uint8, uint16, qint8]}
    elementwise: true
    traits: [pure]
    shape: same
  Relu6:
    doc: The ReLU activation capped at 6, `min(max(x, 0), 6)`.
    inputs: {x: real}
    outputs: {y: real}
    elementwise: true
    shape: same
  Relu6D:
    inputs: {x: real}
    attrs: {scale: {type: float, default: 1.0}}
    outputs: {y: real}
    elementwise: true
    shape: same
  Relu6Grad:
    doc: "The gradient of Relu6: `gradients` where `features` is between 0 and 6, else 0."
    inputs: {gradients: real, features: {dtypes: real, like: gradients}}
    outputs: {backprops: real}
    elementwise: true
    shape: matching
  ReluGrad:
    inputs: {gradients: real, features: {dtypes: real, like: gradients}}
    outputs: {backprops: real}
    elementwise: true
    shape: matching
  ReluGradV2:
    doc: The gradient of ReLU, from a bit mask of the positive inputs.
    inputs: {gradients: real, mask: [uint8, uint1]}
    outputs: {backprops: real}
    shape: same
  ReluV2:
    inputs: {x: {dtypes: [float16, float32, float64, signed, uint8, uint16, qint8], added_dtypes: bfloat16}}
    outputs:
      y: {dtypes: [float16, float32, float64, signed, uint8, uint16, qint8], added_dtypes: bfloat16}
      mask: [uint8, uint1]
  Selu:
    doc: "The SELU activation: about `1.0507 * x` above 0, else `1.7581 * (exp(x) - 1)`."
    inputs: {x: [floating, int8, int32]}
    outputs: {y: [floating, int8, int32]}
    elementwise: true
    shape: same
  SeluGrad:
    doc: The gradient of Selu, from its result.
    inputs: {gradients: real, outputs: {dtypes: real, like: gradients}}
    outputs: {y: real}
    elementwise: true
    shape: matching
  Shrink:
    doc: "`x - bias` above `lambd`, `x + bias` below `-lambd`, and 0 between them."
    inputs: {input_x: [float16, float32]}
    attrs: {lambd: {type: float, default: 0.5}, bias: {type: float, default: 0.0}}
    outputs: {output_y: [float16, float32]}
    elementwise: true
    shape: same
  Sigmoid:
    doc: The logistic sigmoid activation, `1 / (1 + exp(-x))`.
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  SigmoidGrad:
    doc: "The gradient of Sigmoid: `dy * y * (1 - y)`, where `y` is the forward result."
    inputs: {y: [floating, complex], dy: {dtypes: [floating, complex], like: y}}
    attrs: {complex_conj: {type: bool, default: false}}
    outputs: {z: [floating, complex]}
    elementwise: true
    shape: matching
  SiluGrad:
    doc: The gradient of the SiLU activation, `x * sigmoid(x)`, for its input.
    inputs: {dy: [float16, bfloat16, float32], x: [float16, bfloat16, float32]}
    outputs: {dx: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  SituGlu:
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      dim: {type: int, default: -1}
      beta: {type: float, default: 1.0}
      linear_beta: {type: float, default: 0.0}
      activate_left: {type: bool, default: true}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  SituGluGrad:
    inputs: {grad_y: [float16, bfloat16, float32], x: [float16, bfloat16, float32]}
    attrs:
      dim: {type: int, default: -1}
      beta: {type: float, default: 1.0}
      linear_beta: {type: float, default: 0.0}
      activate_left: {type: bool, default: true}
    outputs: {grad_x: [float16, bfloat16, float32]}
    traits: [added]
  SoftShrink:
    doc: The soft shrinkage activation, `sign(x) * max(|x| - lambd, 0)`.
    inputs: {input_x: [float16, bfloat16, float32]}
    attrs: {lambd: {type: float, default: 0.5}}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  SoftShrinkGrad:
    doc: "The gradient of SoftShrink: `input_grad` where `|input_x| > lambd`, else 0."
    inputs:
      input_grad: [float16, bfloat16, float32]
      input_x: {dtypes: [float16, bfloat16, float32], like: input_grad}
    attrs: {lambd: {type: float, default: 0.5}}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Softplus:
    doc: The softplus activation, `log(1 + exp(x))`.
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    traits: [pure]
    shape: same
  SoftplusGrad:
    doc: "The gradient of Softplus: `gradients * sigmoid(features)`."
    inputs: {gradients: floating, features: {dtypes: floating, like: gradients}}
    outputs: {backprops: floating}
    elementwise: true
    shape: matching
  SoftplusV2:
    doc: The softplus activation `log(1 + exp(beta * x)) / beta`, or `x` where `beta * x > threshold`.
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {beta: {type: float, default: 1.0}, threshold: {type: float, default: 20.0}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  SoftplusV2Grad:
    doc: The gradient of SoftplusV2 for its input.
    inputs:
      input_gradients: [float16, bfloat16, float32]
      input_features: {dtypes: [float16, bfloat16, float32], like: input_gradients}
    attrs: {beta: {type: float, default: 1.0}, threshold: {type: float, default: 20.0}}
    outputs: {output_backprops: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Softsign:
    doc: The softsign activation, `x / (1 + |x|)`.
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    shape: same
  SoftsignGrad:
    inputs: {gradients: floating, features: {dtypes: floating, like: gradients}}
    outputs: {output: floating}
    elementwise: true
    shape: matching
  SquaredRelu:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  SwiGlu:
    doc: "The swish gated linear unit: the SiLU of the first half of `x` along `dim`, times the second half."
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {dim: {type: int, default: -1}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: {rule: scaled_axis, axis: dim, parts: 2}
  SwiGluGrad:
    doc: The gradient of SwiGlu for its input.
    inputs: {y_grad: [float16, bfloat16, float32], x: {dtypes: [float16, bfloat16, float32], like: y_grad}}
    attrs: {dim: {type: int, default: -1}}
    outputs: {x_grad: [float16, bfloat16, float32]}
    shape: {like: x}
  SwigluGroup:
    inputs:
      x: [float16, bfloat16, float32]
      weight: {dtypes: float32, optional: true}
      group_index: {dtypes: int64, optional: true}
    attrs: {clamp_limit: {type: float, default: -1.0}}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  SwigluGroupQuant:
    inputs:
      x: [float16, bfloat16, float32]
      weight: {dtypes: float32, optional: true}
      group_index: {dtypes: int64, optional: true}
      scale: {dtypes: float32, optional: true}
    attrs:
      dst_type: {type: int, default: float8_e4m3fn}
      quant_mode: {type: int, default: 0}
      block_size: {type: int, default: 0}
      round_scale: {type: bool, default: false}
      clamp_limit: {type: float, default: -1.0}
      dst_type_max: {type: float, default: 15.0}
      output_origin: {type: bool, default: false}
    outputs:
      y: [hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2]
      y_scale: [float32, float8_e8m0]
      y_origin: [float16, bfloat16, float32]
    traits: [added]
  SwigluGroupQuantGrad:
    inputs:
      grad_y: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      weight: {dtypes: float32, optional: true}
      y_origin: {dtypes: [float16, bfloat16, float32], optional: true}
      group_index: {dtypes: int64, optional: true}
    attrs: {clamp_limit: {type: float, default: -1.0}}
    outputs: {grad_x: [float16, bfloat16, float32], grad_weight: float32}
    traits: [added]
  Swish:
    doc: The swish activation, `x * sigmoid(scale * x)`, which is SiLU for a `scale` of 1.
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {scale: {type: float, default: 1.0}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    traits: [pure]
    shape: same
  SwishGrad:
    inputs:
      grad: [float16, bfloat16, float32]
      x: {dtypes: [float16, bfloat16, float32], like: grad}
      y: {dtypes: [float16, bfloat16, float32], like: grad}
    attrs: {scale: {type: float, default: 1.0}}
    outputs: {grad_x: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Tanh:
    doc: The hyperbolic tangent activation.
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  TanhGrad:
    doc: "The gradient of Tanh: `dy * (1 - y ** 2)`, where `y` is the forward result."
    inputs: {y: [floating, complex], dy: [floating, complex]}
    attrs: {complex_conj: {type: bool, default: false}}
    outputs: {z: [floating, complex]}
    elementwise: true
    shape: matching
  ThresholdGradV2D:
    inputs: {gradients: [float16, bfloat16, int32], features: [float16, bfloat16, int32]}
    attrs: {threshold: float}
    outputs: {backprops: [float16, bfloat16, int32]}
    elementwise: true
    shape: matching
  ThresholdV2:
    doc: "`x` where it is above `threshold`, else `value`, which is 0 if left out."
    inputs:
      x: [float16, bfloat16, float32, int8, index, uint8]
      threshold: [float16, bfloat16, float32, int8, index, uint8]
      value: {dtypes: [float16, bfloat16, float32, int8, index, uint8], optional: true}
    outputs: {y: [float16, bfloat16, float32, int8, index, uint8]}
    elementwise: true
    shape: same
  ThresholdV2D:
    inputs: {x: real}
    attrs: {threshold: float, value: float}
    outputs: {y: real}
    elementwise: true
    shape: same
    traits: [experimental]
  ThresholdedRelu:
    inputs: {x: [float16, float32]}
    attrs: {alpha: {type: float, default: 1.0}}
    outputs: {y: [float16, float32]}
    elementwise: true
    shape: same
