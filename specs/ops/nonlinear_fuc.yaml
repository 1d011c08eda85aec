# yaml-language-server: $schema=../schema.json
version: 1
ops:
  BNLL:
    inputs: {x: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
  Celu:
    inputs: {x: [float16, float32]}
    attrs:
      alpha1: {type: float, default: 1.0}
      alpha2: {type: float, default: 1.0}
      alpha3: {type: float, default: 1.0}
    outputs: {y: [float16, float32]}
    elementwise: true
  CeluV2:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {alpha: {type: float, default: 1.0}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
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
  EluGrad:
    inputs: {grads: floating, activations: floating}
    outputs: {y: floating}
    elementwise: true
  EluGradV2:
    inputs: {grads: [float16, bfloat16, float32], activations: [float16, bfloat16, float32]}
    attrs:
      alpha: {type: float, default: 1.0}
      scale: {type: float, default: 1.0}
      input_scale: {type: float, default: 1.0}
      is_result: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  FastGelu:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  FastGeluGrad:
    inputs: {dy: [float16, bfloat16, float32], x: [float16, bfloat16, float32]}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
  FastGeluV2:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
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
  GLUGrad:
    inputs: {y_grad: [float16, float32, float64], x: [float16, float32, float64]}
    attrs: {dim: {type: int, default: -1}}
    outputs: {x_grad: [float16, float32, float64]}
  Gelu:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  GeluGrad:
    inputs:
      dy: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      y: [float16, bfloat16, float32]
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
  GeluGradV2:
    inputs: {dy: any, x: any}
    attrs: {approximate: {type: str, default: none}}
    outputs: {z: any}
    elementwise: true
  GeluV2:
    inputs: {x: any}
    attrs: {approximate: {type: str, default: none}}
    outputs: {y: any}
    elementwise: true
  HardShrink:
    inputs: {input_x: [float16, bfloat16, float32]}
    attrs: {lambd: {type: float, default: 0.5}}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
  HardShrinkGrad:
    inputs: {gradients: [float16, bfloat16, float32], features: [float16, bfloat16, float32]}
    attrs: {lambd: {type: float, default: 0.5}}
    outputs: {backprops: [float16, bfloat16, float32]}
    elementwise: true
  HardSigmoid:
    inputs: {input_x: [float16, bfloat16, float32, int32]}
    attrs: {alpha: {type: float, default: 0.16666666}, beta: {type: float, default: 0.5}}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
  HardSigmoidGrad:
    inputs: {grads: [float16, bfloat16, float32], input_x: [float16, bfloat16, float32]}
    attrs: {alpha: {type: float, default: 0.16666666}, beta: {type: float, default: 0.5}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  HardSwish:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  HardSwishGrad:
    inputs: {grad: [float16, bfloat16, float32], x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  HardtanhGrad:
    inputs: {result: [float16, bfloat16, float32], grad: [float16, bfloat16, float32]}
    attrs: {min_val: {type: float, default: -1.0}, max_val: {type: float, default: 1.0}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  LeakyRelu:
    inputs: {x: floating}
    attrs: {negative_slope: {type: float, default: 0.0}}
    outputs: {y: floating}
    elementwise: true
  LeakyReluGrad:
    inputs: {gradients: floating, features: floating}
    attrs: {negative_slope: {type: float, default: 0.0}}
    outputs: {backprops: floating}
    elementwise: true
  LogSigmoid:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  LogSigmoidGrad:
    inputs: {grads: [float16, bfloat16, float32], features: [float16, bfloat16, float32]}
    outputs: {backprops: [float16, bfloat16, float32]}
    elementwise: true
  Mish:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  MishGrad:
    inputs:
      grad: [float16, float32]
      x: [float16, float32]
      tanhx: {dtypes: [float16, float32], optional: true}
    outputs: {x_grad: [float16, float32]}
    elementwise: true
  PRelu:
    inputs: {x: [float16, bfloat16, float32], weight: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
  PReluGrad:
    inputs: {grads: [float16, float32], features: [float16, float32], weights: [float16, float32]}
    outputs: {dx: [float16, float32], da: [float16, float32]}
  Relu:
    inputs: {x: [floating, signed, uint8, uint16, qint8]}
    outputs: {y: [floating, signed, uint8, uint16, qint8]}
    elementwise: true
  Relu6:
    inputs: {x: real}
    outputs: {y: real}
    elementwise: true
  Relu6D:
    inputs: {x: real}
    attrs: {scale: {type: float, default: 1.0}}
    outputs: {y: real}
    elementwise: true
  Relu6Grad:
    inputs: {gradients: real, features: real}
    outputs: {backprops: real}
    elementwise: true
  ReluGrad:
    inputs: {gradients: real, features: real}
    outputs: {backprops: real}
    elementwise: true
  ReluGradV2:
    inputs: {gradients: real, mask: [uint8, uint1]}
    outputs: {backprops: real}
  ReluV2:
    inputs: {x: [float16, float32, float64, signed, uint8, uint16, qint8]}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, qint8], mask: [uint8, uint1]}
  Selu:
    inputs: {x: [floating, int8, int32]}
    outputs: {y: [floating, int8, int32]}
    elementwise: true
  SeluGrad:
    inputs: {gradients: real, outputs: real}
    outputs: {y: real}
    elementwise: true
  Shrink:
    inputs: {input_x: [float16, float32]}
    attrs: {lambd: {type: float, default: 0.5}, bias: {type: float, default: 0.0}}
    outputs: {output_y: [float16, float32]}
    elementwise: true
  Sigmoid:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  SigmoidGrad:
    inputs: {y: [floating, complex], dy: [floating, complex]}
    attrs: {complex_conj: {type: bool, default: false}}
    outputs: {z: [floating, complex]}
    elementwise: true
  SiluGrad:
    inputs: {dy: [float16, bfloat16, float32], x: [float16, bfloat16, float32]}
    outputs: {dx: [float16, bfloat16, float32]}
    elementwise: true
  SoftShrink:
    inputs: {input_x: [float16, bfloat16, float32]}
    attrs: {lambd: {type: float, default: 0.5}}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
  SoftShrinkGrad:
    inputs: {input_grad: [float16, bfloat16, float32], input_x: [float16, bfloat16, float32]}
    attrs: {lambd: {type: float, default: 0.5}}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
  Softplus:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
  SoftplusGrad:
    inputs: {gradients: floating, features: floating}
    outputs: {backprops: floating}
    elementwise: true
  SoftplusV2:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {beta: {type: float, default: 1.0}, threshold: {type: float, default: 20.0}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  SoftplusV2Grad:
    inputs: {input_gradients: [float16, bfloat16, float32], input_features: [float16, bfloat16, float32]}
    attrs: {beta: {type: float, default: 1.0}, threshold: {type: float, default: 20.0}}
    outputs: {output_backprops: [float16, bfloat16, float32]}
    elementwise: true
  Softsign:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
  SoftsignGrad:
    inputs: {gradients: floating, features: floating}
    outputs: {output: floating}
    elementwise: true
  SwiGlu:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {dim: {type: int, default: -1}}
    outputs: {y: [float16, bfloat16, float32]}
  SwiGluGrad:
    inputs: {y_grad: [float16, bfloat16, float32], x: [float16, bfloat16, float32]}
    attrs: {dim: {type: int, default: -1}}
    outputs: {x_grad: [float16, bfloat16, float32]}
  Swish:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {scale: {type: float, default: 1.0}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  SwishGrad:
    inputs:
      grad: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      y: [float16, bfloat16, float32]
    attrs: {scale: {type: float, default: 1.0}}
    outputs: {grad_x: [float16, bfloat16, float32]}
    elementwise: true
  Tanh:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  TanhGrad:
    inputs: {y: [floating, complex], dy: [floating, complex]}
    attrs: {complex_conj: {type: bool, default: false}}
    outputs: {z: [floating, complex]}
    elementwise: true
  ThresholdGradV2D:
    inputs: {gradients: [float16, bfloat16, int32], features: [float16, bfloat16, int32]}
    attrs: {threshold: float}
    outputs: {backprops: [float16, bfloat16, int32]}
    elementwise: true
  ThresholdV2:
    inputs:
      x: [float16, bfloat16, float32, int8, index, uint8]
      threshold: [float16, bfloat16, float32, int8, index, uint8]
      value: {dtypes: [float16, bfloat16, float32, int8, index, uint8], optional: true}
    outputs: {y: [float16, bfloat16, float32, int8, index, uint8]}
    elementwise: true
  ThresholdV2D:
    inputs: {x: real}
    attrs: {threshold: float, value: float}
    outputs: {y: real}
    elementwise: true
  ThresholdedRelu:
    inputs: {x: [float16, float32]}
    attrs: {alpha: {type: float, default: 1.0}}
    outputs: {y: [float16, float32]}
    elementwise: true
