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
    outputs: {y: [float16, bfloat16, float32]}
  Elu:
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
    inputs: {grads: floating, activations: {dtypes: floating, like: grads}}
    outputs: {y: floating}
    elementwise: true
    shape: matching
  EluGradV2:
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
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    traits: [pure]
    shape: same
  FastGeluGrad:
    inputs: {dy: [float16, bfloat16, float32], x: {dtypes: [float16, bfloat16, float32], like: dy}}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  FastGeluV2:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  FusedBiasLeakyRelu:
    inputs: {x: [float16, float32, float64], bias: [float16, float32, float64]}
    attrs: {negative_slope: {type: float, default: 0.2}, scale: {type: float, default: 1.414213562373}}
    outputs: {y: [float16, float32, float64]}
  FusedBiasLeakyReluGrad:
    inputs: {y_grad: [float16, float32, float64], features: [float16, float32, float64]}
    attrs: {negative_slope: {type: float, default: 0.2}, scale: {type: float, default: 1.414213562373}}
    outputs: {x_grad: [float16, float32, float64]}
  GLU:
    inputs: {x: [float16, float32, float64]}
    attrs: {dim: {type: int, default: -1}}
    outputs: {y: [float16, float32, float64]}
    shape: {rule: scaled_axis, axis: dim, parts: 2}
  GLUGrad:
    inputs: {y_grad: [float16, float32, float64], x: [float16, float32, float64]}
    attrs: {dim: {type: int, default: -1}}
    outputs: {x_grad: [float16, float32, float64]}
    shape: {like: x}
  Gelu:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    traits: [pure]
    shape: same
  GeluGrad:
    inputs:
      dy: [float16, bfloat16, float32]
      x: {dtypes: [float16, bfloat16, float32], like: dy}
      y: {dtypes: [float16, bfloat16, float32], like: dy}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  GeluGradV2:
    inputs: {dy: any, x: {dtypes: any, like: dy}}
    attrs: {approximate: {type: str, default: none, one_of: [none, tanh]}}
    outputs: {z: any}
    elementwise: true
    shape: matching
  GeluV2:
    inputs: {x: any}
    attrs: {approximate: {type: str, default: none, one_of: [none, tanh]}}
    outputs: {y: any}
    elementwise: true
    traits: [pure]
    shape: same
  HardShrink:
    inputs: {input_x: [float16, bfloat16, float32]}
    attrs: {lambd: {type: float, default: 0.5}}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  HardShrinkGrad:
    inputs:
      gradients: [float16, bfloat16, float32]
      features: {dtypes: [float16, bfloat16, float32], like: gradients}
    attrs: {lambd: {type: float, default: 0.5}}
    outputs: {backprops: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  HardSigmoid:
    inputs: {input_x: [float16, bfloat16, float32, int32]}
    attrs: {alpha: {type: float, default: 0.16666666}, beta: {type: float, default: 0.5}}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
    traits: [pure]
    shape: same
  HardSigmoidGrad:
    inputs: {grads: [float16, bfloat16, float32], input_x: {dtypes: [float16, bfloat16, float32], like: grads}}
    attrs: {alpha: {type: float, default: 0.16666666}, beta: {type: float, default: 0.5}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  HardSwish:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  HardSwishGrad:
    inputs: {grad: [float16, bfloat16, float32], x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  HardtanhGrad:
    inputs: {result: [float16, bfloat16, float32], grad: {dtypes: [float16, bfloat16, float32], like: result}}
    attrs: {min_val: {type: float, default: -1.0}, max_val: {type: float, default: 1.0}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  LeakyRelu:
    inputs: {x: floating}
    attrs: {negative_slope: {type: float, default: 0.0}}
    outputs: {y: floating}
    elementwise: true
    traits: [pure]
    shape: same
  LeakyReluGrad:
    inputs: {gradients: floating, features: {dtypes: floating, like: gradients}}
    attrs: {negative_slope: {type: float, default: 0.0}}
    outputs: {backprops: floating}
    elementwise: true
    shape: matching
  LogSigmoid:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    traits: [pure]
    shape: same
  LogSigmoidGrad:
    inputs: {grads: [float16, bfloat16, float32], features: {dtypes: [float16, bfloat16, float32], like: grads}}
    outputs: {backprops: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Mish:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    traits: [pure]
    shape: same
  MishGrad:
    inputs:
      grad: [float16, float32]
      x: {dtypes: [float16, float32], like: grad}
      tanhx: {dtypes: [float16, float32], optional: true, like: grad}
    outputs: {x_grad: [float16, float32]}
    elementwise: true
    shape: matching
  PRelu:
    inputs: {x: [float16, bfloat16, float32], weight: {dtypes: [float16, bfloat16, float32], like: x}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: {rule: slopes, weight: weight}
  PReluGrad:
    inputs: {grads: [float16, float32], features: [float16, float32], weights: [float16, float32]}
    outputs: {dx: [float16, float32], da: [float16, float32]}
    shape: {dx: same, da: {like: weights}}
  Relu:
    inputs: {x: [floating, signed, uint8, uint16, qint8]}
    outputs: {y: [floating, signed, uint8, uint16, qint8]}
    elementwise: true
    traits: [pure]
    shape: same
  Relu6:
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
    inputs: {gradients: real, mask: [uint8, uint1]}
    outputs: {backprops: real}
    shape: same
  ReluV2:
    inputs: {x: [float16, float32, float64, signed, uint8, uint16, qint8]}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, qint8], mask: [uint8, uint1]}
  Selu:
    inputs: {x: [floating, int8, int32]}
    outputs: {y: [floating, int8, int32]}
    elementwise: true
    shape: same
  SeluGrad:
    inputs: {gradients: real, outputs: {dtypes: real, like: gradients}}
    outputs: {y: real}
    elementwise: true
    shape: matching
  Shrink:
    inputs: {input_x: [float16, float32]}
    attrs: {lambd: {type: float, default: 0.5}, bias: {type: float, default: 0.0}}
    outputs: {output_y: [float16, float32]}
    elementwise: true
    shape: same
  Sigmoid:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  SigmoidGrad:
    inputs: {y: [floating, complex], dy: {dtypes: [floating, complex], like: y}}
    attrs: {complex_conj: {type: bool, default: false}}
    outputs: {z: [floating, complex]}
    elementwise: true
    shape: matching
  SiluGrad:
    inputs: {dy: [float16, bfloat16, float32], x: [float16, bfloat16, float32]}
    outputs: {dx: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  SoftShrink:
    inputs: {input_x: [float16, bfloat16, float32]}
    attrs: {lambd: {type: float, default: 0.5}}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  SoftShrinkGrad:
    inputs:
      input_grad: [float16, bfloat16, float32]
      input_x: {dtypes: [float16, bfloat16, float32], like: input_grad}
    attrs: {lambd: {type: float, default: 0.5}}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Softplus:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    traits: [pure]
    shape: same
  SoftplusGrad:
    inputs: {gradients: floating, features: {dtypes: floating, like: gradients}}
    outputs: {backprops: floating}
    elementwise: true
    shape: matching
  SoftplusV2:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {beta: {type: float, default: 1.0}, threshold: {type: float, default: 20.0}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  SoftplusV2Grad:
    inputs:
      input_gradients: [float16, bfloat16, float32]
      input_features: {dtypes: [float16, bfloat16, float32], like: input_gradients}
    attrs: {beta: {type: float, default: 1.0}, threshold: {type: float, default: 20.0}}
    outputs: {output_backprops: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Softsign:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    shape: same
  SoftsignGrad:
    inputs: {gradients: floating, features: {dtypes: floating, like: gradients}}
    outputs: {output: floating}
    elementwise: true
    shape: matching
  SwiGlu:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {dim: {type: int, default: -1}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: {rule: scaled_axis, axis: dim, parts: 2}
  SwiGluGrad:
    inputs: {y_grad: [float16, bfloat16, float32], x: {dtypes: [float16, bfloat16, float32], like: y_grad}}
    attrs: {dim: {type: int, default: -1}}
    outputs: {x_grad: [float16, bfloat16, float32]}
    shape: {like: x}
  Swish:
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
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  TanhGrad:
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
