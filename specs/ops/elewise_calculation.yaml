# yaml-language-server: $schema=../schema.json
version: 1
ops:
  Abs:
    inputs: {x: [floating, signed]}
    outputs: {y: [floating, signed]}
    elementwise: true
  AbsGrad:
    inputs: {y: [float16, bfloat16, float32], dy: [float16, bfloat16, float32]}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
  AccumulateNV2:
    inputs: {x: {dtypes: number, dynamic: true}}
    attrs: {N: int}
    outputs: {y: number}
    elementwise: true
  Acos:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
  AcosGrad:
    inputs: {y: [float16, bfloat16, float32], dy: [float16, bfloat16, float32]}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
  Acosh:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  AcoshGrad:
    inputs: {y: [float16, bfloat16, float32], dy: [float16, bfloat16, float32]}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
  AdaCast:
    inputs: {x: uint16}
    attrs: {pixel: {type: int, default: 65535}}
    outputs: {y: float16}
    elementwise: true
  AdamApplyOne:
    inputs:
      input0: [float16, bfloat16, float32]
      input1: [float16, bfloat16, float32]
      input2: [float16, bfloat16, float32]
      input3: [float16, bfloat16, float32]
      input4: [float16, bfloat16, float32]
      mul0_x: [float16, bfloat16, float32]
      mul1_x: [float16, bfloat16, float32]
      mul2_x: [float16, bfloat16, float32]
      mul3_x: [float16, bfloat16, float32]
      add2_y: [float16, bfloat16, float32]
    outputs:
      output0: [float16, bfloat16, float32]
      output1: [float16, bfloat16, float32]
      output2: [float16, bfloat16, float32]
  AdamApplyOneAssign:
    inputs:
      input0: [float16, float32]
      input1: [float16, float32]
      input2: [float16, float32]
      input3: [float16, float32]
      input4: [float16, float32]
      mul0_x: [float16, float32]
      mul1_x: [float16, float32]
      mul2_x: [float16, float32]
      mul3_x: [float16, float32]
      add2_y: [float16, float32]
    outputs: {input1: [float16, float32], input2: [float16, float32], input3: [float16, float32]}
  AdamApplyOneWithDecay:
    inputs:
      input0: [float16, bfloat16, float32]
      input1: [float16, bfloat16, float32]
      input2: [float16, bfloat16, float32]
      input3: [float16, bfloat16, float32]
      input4: [float16, bfloat16, float32]
      mul0_x: [float16, bfloat16, float32]
      mul1_x: [float16, bfloat16, float32]
      mul2_x: [float16, bfloat16, float32]
      mul3_x: [float16, bfloat16, float32]
      mul4_x: [float16, bfloat16, float32]
      add2_y: [float16, bfloat16, float32]
    outputs:
      output0: [float16, bfloat16, float32]
      output1: [float16, bfloat16, float32]
      output2: [float16, bfloat16, float32]
  AdamApplyOneWithDecayAssign:
    inputs:
      input0: [float16, float32]
      input1: [float16, float32]
      input2: [float16, float32]
      input3: [float16, float32]
      input4: [float16, float32]
      mul0_x: [float16, float32]
      mul1_x: [float16, float32]
      mul2_x: [float16, float32]
      mul3_x: [float16, float32]
      mul4_x: [float16, float32]
      add2_y: [float16, float32]
    outputs: {input1: [float16, float32], input2: [float16, float32], input3: [float16, float32]}
  Add:
    inputs:
      x1: [floating, signed, uint8, complex, bool, string, complex32]
      x2: [floating, signed, uint8, complex, bool, string, complex32]
    outputs: {y: [floating, signed, uint8, complex, bool, string, complex32]}
    elementwise: true
    traits: [sum]
  AddMatMatElements:
    inputs:
      c: [float16, float32]
      a: [float16, float32]
      b: [float16, float32]
      beta: [float16, float32]
      alpha: [float16, float32]
    outputs: {c: [float16, float32]}
  AddN:
    inputs: {x: {dtypes: [number, variant], dynamic: true}}
    attrs: {N: int}
    outputs: {y: [number, variant]}
    elementwise: true
    traits: [sum]
  AddV2:
    inputs: {x1: [floating, signed, uint8, complex], x2: [floating, signed, uint8, complex]}
    outputs: {y: [floating, signed, uint8, complex]}
    elementwise: true
    traits: [sum]
  Addcdiv:
    inputs:
      input_data: [floating, int64]
      x1: [floating, int64]
      x2: [floating, int64]
      value: [floating, index]
    outputs: {y: [floating, int64]}
    elementwise: true
  Addcmul:
    inputs:
      input_data: [floating, int8, index, uint8]
      x1: [floating, int8, index, uint8]
      x2: [floating, int8, index, uint8]
      value: [floating, int8, index, uint8]
    outputs: {y: [floating, int8, index, uint8]}
    elementwise: true
  Adds:
    inputs: {x: [float16, bfloat16, float32, int16, int32]}
    attrs: {value: float}
    outputs: {y: [float16, bfloat16, float32, int16, int32]}
    elementwise: true
  ApplyAdamV2:
    inputs:
      var: [float16, float32]
      m: [float16, float32]
      v: [float16, float32]
      lr: [float16, float32]
      beta1: [float16, float32]
      beta2: [float16, float32]
      epsilon: [float16, float32]
      grad: {dtypes: [float16, float32], gradient: true}
      max_grad_norm: {dtypes: [float16, float32], optional: true}
      global_grad_norm: [float16, float32]
      weight_decay: [float16, float32]
      step_size: {dtypes: [float16, float32], optional: true}
    attrs: {adam_mode: {type: str, default: adam}}
    outputs: {var: [float16, float32], m: [float16, float32], v: [float16, float32]}
  ApproximateEqual:
    inputs: {x1: number, x2: number}
    attrs: {tolerance: {type: float, default: 1.0e-05}}
    outputs: {y: bool}
    elementwise: true
  ArgMaxD:
    inputs: {x: [float16, float32]}
    attrs: {dimension: int, dtype: {type: dtype, default: int64}}
    outputs: {y: int32}
  ArgMaxGrad:
    inputs: {var: [float16, float32, int8, int32], indices: int32, updates: [float16, float32, int8, int32]}
    attrs: {dimension: int}
    outputs: {y: [float16, float32, int8, int32]}
  ArgMaxGradD:
    inputs:
      var: [float16, float32, int8, int32]
      indices: int32
      updates: [float16, float32, int8, int32]
      assist: int32
    attrs: {dimension: int}
    outputs: {y: [float16, float32, int8, int32]}
  ArgMaxV2:
    inputs: {x: number, dimension: index}
    attrs: {dtype: {type: dtype, default: int64}}
    outputs: {y: index}
  ArgMaxWithK:
    inputs: {x: [float16, float32]}
    attrs:
      axis: {type: int, default: 10000}
      out_max_val: {type: bool, default: false}
      topk: {type: int, default: 1}
    outputs: {indices: [float16, float32, int32], values: [float16, float32]}
  ArgMaxWithValue:
    inputs: {x: [float16, bfloat16, float32, index]}
    attrs: {dimension: int, keep_dims: {type: bool, default: false}}
    outputs: {indice: {dtypes: index, like: int32}, values: [float16, bfloat16, float32, index]}
  ArgMin:
    inputs: {x: number, dimension: index}
    attrs: {dtype: {type: dtype, default: int64}}
    outputs: {y: index}
  ArgMinD:
    inputs: {x: [float16, float32]}
    attrs: {dimension: int, dtype: {type: dtype, default: int64}}
    outputs: {y: int32}
  ArgMinWithValue:
    inputs: {x: [float16, bfloat16, float32, index]}
    attrs: {dimension: int, keep_dims: {type: bool, default: false}}
    outputs: {indice: {dtypes: index, like: int32}, values: [float16, bfloat16, float32, index]}
  Asin:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
  AsinGrad:
    inputs: {y: [floating, index, complex], dy: [floating, index, complex]}
    outputs: {z: [floating, index, complex]}
    elementwise: true
  Asinh:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  AsinhGrad:
    inputs: {y: [float16, bfloat16, float32], dy: [float16, bfloat16, float32]}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
  Assign:
    inputs: {ref: any, value: any}
    attrs: {validate_shape: {type: bool, default: true}, use_locking: {type: bool, default: false}}
    outputs: {ref: any}
  AssignAdd:
    inputs: {ref: number, value: number}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {ref: number}
  AssignSub:
    inputs: {var: number, value: number}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
  Atan:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  Atan2:
    inputs: {x1: floating, x2: floating}
    outputs: {y: floating}
    elementwise: true
  AtanGrad:
    inputs: {y: [float16, bfloat16, float32], dy: [float16, bfloat16, float32]}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
  Atanh:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  Axpy:
    inputs: {x1: [float16, bfloat16, float32, int32], x2: [float16, bfloat16, float32, int32]}
    attrs: {alpha: float}
    outputs: {y: [float16, bfloat16, float32, int32]}
    elementwise: true
  AxpyV2:
    inputs:
      x1: [float16, bfloat16, float32, int32]
      x2: [float16, bfloat16, float32, int32]
      alpha: [float16, bfloat16, float32, int32]
    outputs: {y: {dtypes: any, like: x1}}
    elementwise: true
  BesselI0e:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
  BesselI1e:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
  Bias:
    inputs: {x: [float16, bfloat16, float32], bias: [float16, bfloat16, float32]}
    attrs:
      axis: {type: int, default: 1}
      num_axes: {type: int, default: 1}
      bias_from_blob: {type: bool, default: true}
    outputs: {y: [float16, bfloat16, float32]}
  BiasAdd:
    inputs: {x: number, bias: number}
    attrs: {data_format: {type: str, default: NHWC}}
    outputs: {y: number}
  BitwiseAnd:
    inputs: {x1: integer, x2: integer}
    outputs: {y: integer}
    elementwise: true
  BitwiseOr:
    inputs: {x1: integer, x2: integer}
    outputs: {y: integer}
    elementwise: true
  BitwiseXor:
    inputs: {x1: integer, x2: integer}
    outputs: {y: integer}
    elementwise: true
  Cast:
    inputs: {x: [number, bool, quantized, uint1]}
    attrs: {dst_type: int}
    outputs: {y: [number, bool, quantized, complex32]}
    elementwise: true
    traits: [copy]
    # GE gives the nearest integer.
    misfolded: half_to_int32
  CastLike:
    inputs: {x: any, target: any}
    outputs: {y: {dtypes: any, like: target}}
  Ceil:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
  ClipByNormNoDivSum:
    inputs:
      x: [float16, float32]
      greater_zeros: [float16, float32]
      select_ones: [float16, float32]
      maximum_ones: [float16, float32]
    outputs: {y: [float16, float32]}
    elementwise: true
  ClipByValue:
    inputs: {x: number, clip_value_min: number, clip_value_max: number}
    outputs: {y: number}
    elementwise: true
  ClipByValueV2:
    inputs: {x: number, clip_value_min: number, clip_value_max: number}
    outputs: {y: number}
    elementwise: true
  ConfusionMulGrad:
    inputs: {input0: [float16, float32], input1: [float16, float32], input2: [float16, float32]}
    attrs: {axes: {type: "list[int]", default: []}, keep_dims: {type: bool, default: false}}
    outputs: {output0: [float16, float32], output1: [float16, float32]}
  Cos:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  Cosh:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  CosineEmbeddingLoss:
    inputs:
      x1: [float16, float32, float64, signed, uint8]
      x2: [float16, float32, float64, signed, uint8]
      target: [float16, float32, float64, signed, uint8]
    attrs: {margin: {type: float, default: 0.0}, reduction: {type: str, default: mean}}
    outputs: {y: float32}
  CosineSimilarity:
    inputs: {input_x1: float32, input_x2: float32}
    attrs: {dim: {type: int, default: 1}, eps: {type: float, default: 1.0e-08}}
    outputs: {output_y: float32}
  DataCompare:
    inputs:
      x1: [float16, bfloat16, float32, int8, int32, uint8]
      x2: [float16, bfloat16, float32, int8, int32, uint8]
    attrs: {atol: {type: float, default: 1.0e-05}, rtol: {type: float, default: 0.001}}
    outputs: {num: float32}
  Dawsn:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
  Div:
    inputs:
      x1: [floating, signed, uint8, uint16, complex, complex32]
      x2: [floating, signed, uint8, uint16, complex, complex32]
    outputs: {y: [floating, signed, uint8, uint16, complex, complex32]}
    elementwise: true
    traits: [quotient]
  DivNoNan:
    inputs: {x1: [floating, int8, int32, uint8], x2: [floating, int8, int32, uint8]}
    outputs: {y: [floating, int8, int32, uint8]}
    elementwise: true
  Dot:
    inputs:
      input_x: [float16, bfloat16, float32, int8, int32, uint8]
      input_y: [float16, bfloat16, float32, int8, int32, uint8]
    outputs: {output: [float16, bfloat16, float32, int8, int32, uint8]}
  Eltwise:
    inputs: {x: {dtypes: [float16, bfloat16, float32], dynamic: true}}
    attrs: {N: int, mode: {type: int, default: 1}, coeff: {type: "list[float]", default: []}}
    outputs: {y: [float16, bfloat16, float32]}
  Equal:
    inputs:
      x1: [floating, signed, uint8, complex, bool, string, qint8, qint32, quint8]
      x2: [floating, signed, uint8, complex, bool, string, qint8, qint32, quint8]
    outputs: {y: bool}
    elementwise: true
  Erfinv:
    inputs: {input_x: [float16, bfloat16, float32]}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
  Exp:
    inputs: {x: [floating, complex]}
    attrs:
      base: {type: float, default: -1.0}
      scale: {type: float, default: 1.0}
      shift: {type: float, default: 0.0}
    outputs: {y: [floating, complex]}
    elementwise: true
  Expint:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
  Expm1:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  FakeQuantWithMinMaxArgs:
    inputs: {x: float32}
    attrs:
      min: {type: float, default: -6.0}
      max: {type: float, default: 6.0}
      num_bits: {type: int, default: 8}
      narrow_range: {type: bool, default: false}
    outputs: {y: float32}
    elementwise: true
  FakeQuantWithMinMaxArgsGradient:
    inputs: {gradients: float32, x: float32}
    attrs:
      min: {type: float, default: -6.0}
      max: {type: float, default: 6.0}
      num_bits: {type: int, default: 8}
      narrow_range: {type: bool, default: false}
    outputs: {y: float32}
    elementwise: true
  FakeQuantWithMinMaxVars:
    inputs: {x: float32, min: float32, max: float32}
    attrs: {num_bits: {type: int, default: 8}, narrow_range: {type: bool, default: false}}
    outputs: {y: float32}
  FakeQuantWithMinMaxVarsGradient:
    inputs: {gradients: float32, x: float32, min: float32, max: float32}
    attrs: {num_bits: {type: int, default: 8}, narrow_range: {type: bool, default: false}}
    outputs: {backprops_wrt_x: float32, backprops_wrt_min: float32, backprops_wrt_max: float32}
  FakeQuantWithMinMaxVarsPerChannel:
    inputs: {x: float32, min: float32, max: float32}
    attrs: {num_bits: {type: int, default: 8}, narrow_range: {type: bool, default: false}}
    outputs: {y: float32}
  FakeQuantWithMinMaxVarsPerChannelGradient:
    inputs: {gradients: float32, x: float32, min: float32, max: float32}
    attrs: {num_bits: {type: int, default: 8}, narrow_range: {type: bool, default: false}}
    outputs: {backprops_wrt_x: float32, backprops_wrt_min: float32, backprops_wrt_max: float32}
  Fills:
    inputs: {x: [number, bool]}
    attrs: {value: float}
    outputs: {y: [number, bool]}
    elementwise: true
  Floor:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
  FloorDiv:
    inputs: {x1: [floating, signed, uint8, uint16, complex], x2: [floating, signed, uint8, uint16, complex]}
    outputs: {y: [floating, signed, uint8, uint16, complex]}
    elementwise: true
    # GE treats floats of unlike signs as integers, and keeps 32 bits of any quotient.
    misfolded: always
  FloorMod:
    inputs: {x1: [floating, index], x2: [floating, index]}
    outputs: {y: [floating, index]}
    elementwise: true
    # To GE, 0 modulo a negative number is that number.
    misfolded: int32
  FresnelCos:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
  FresnelSin:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
  FusedMulAdd:
    inputs: {x1: [float16, float32, int32], x2: [float16, float32, int32], x3: [float16, float32, int32]}
    outputs: {y: [float16, float32, int32]}
    elementwise: true
  FusedMulAddAdd:
    inputs:
      x1: [float16, float32, int32]
      x2: [float16, float32, int32]
      x3: [float16, float32, int32]
      x4: [float16, float32, int32]
    outputs: {y: [float16, float32, int32]}
    elementwise: true
  FusedMulAddN:
    inputs:
      x1: [float16, bfloat16, float32, int16, int32]
      x2: [float16, bfloat16, float32, int16, int32]
      x3: [float16, bfloat16, float32, int16, int32]
    outputs: {y: [float16, bfloat16, float32, int16, int32]}
  FusedMulAddNL2loss:
    inputs: {x1: number, x2: number, x3: number}
    outputs: {y1: number, y2: number}
  Gcd:
    inputs: {x1: [int16, index], x2: [int16, index]}
    outputs: {y: [int16, index]}
    elementwise: true
  Greater:
    inputs: {x1: real, x2: real}
    outputs: {y: bool}
    elementwise: true
  GreaterEqual:
    inputs: {x1: real, x2: real}
    outputs: {y: bool}
    elementwise: true
  HardMax:
    inputs: {x: [float16, float32]}
    attrs: {axis: {type: int, default: -1}}
    outputs: {y: [float16, float32]}
    elementwise: true
  Inv:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [float16, bfloat16, float32, int32]}
    elementwise: true
  InvGrad:
    inputs: {x: [float16, bfloat16, float32, int8, int32], grad: [float16, bfloat16, float32, int8, int32]}
    outputs: {y: [float16, bfloat16, float32, int8, int32]}
    elementwise: true
  Invert:
    inputs: {x: integer}
    outputs: {y: integer}
    elementwise: true
  IsClose:
    inputs: {x1: [number, bool], x2: [number, bool]}
    attrs:
      rtol: {type: float, default: 1.0e-05}
      atol: {type: float, default: 1.0e-08}
      equal_nan: {type: bool, default: false}
    outputs: {y: bool}
    elementwise: true
  KLDiv:
    inputs: {x: floating, target: floating}
    attrs: {reduction: str}
    outputs: {y: floating}
  KLDivV2:
    inputs: {x: [float16, bfloat16, float32], target: [float16, bfloat16, float32]}
    attrs: {reduction: {type: str, default: mean}, log_target: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32]}
  LambApplyOptimizerAssign:
    inputs:
      grad: {dtypes: [float16, float32], gradient: true}
      inputv: [float16, float32]
      inputm: [float16, float32]
      input3: [float16, float32]
      mul0_x: [float16, float32]
      mul1_x: [float16, float32]
      mul2_x: [float16, float32]
      mul3_x: [float16, float32]
      add2_y: [float16, float32]
      steps: [float16, float32]
      do_use_weight: [float16, float32]
      weight_decay_rate: [float16, float32]
    outputs: {output0: [float16, float32], inputv: [float16, float32], inputm: [float16, float32]}
  LambApplyWeightAssign:
    inputs:
      input0: [float16, float32]
      input1: [float16, float32]
      input2: [float16, float32]
      input3: [float16, float32]
      input_param: [float16, float32]
    outputs: {input_param: [float16, float32]}
  LambNextMV:
    inputs:
      input_mul3: [float16, float32]
      input_mul2: [float16, float32]
      input_realdiv1: [float16, float32]
      input_mul1: [float16, float32]
      input_mul0: [float16, float32]
      input_realdiv0: [float16, float32]
      input_mul4: [float16, float32]
      mul0_x: [float16, float32]
      mul1_sub: [float16, float32]
      mul2_x: [float16, float32]
      mul3_sub1: [float16, float32]
      mul4_x: [float16, float32]
      add2_y: [float16, float32]
    outputs: {y1: [float16, float32], y2: [float16, float32], y3: [float16, float32], y4: [float16, float32]}
  LambNextMVWithDecay:
    inputs:
      input_mul3: [float16, float32]
      input_mul2: [float16, float32]
      input_realdiv1: [float16, float32]
      input_mul1: [float16, float32]
      input_mul0: [float16, float32]
      input_realdiv0: [float16, float32]
      input_mul4: [float16, float32]
      mul0_x: [float16, float32]
      mul1_sub: [float16, float32]
      mul2_x: [float16, float32]
      mul3_sub1: [float16, float32]
      mul4_x: [float16, float32]
      add2_y: [float16, float32]
    outputs: {y1: [float16, float32], y2: [float16, float32], y3: [float16, float32], y4: [float16, float32]}
  LambNextRight:
    inputs:
      input_square: [float16, float32]
      input_mul2: [float16, float32]
      mul2_x: [float16, float32]
      mul3_x: [float16, float32]
      truediv1_recip: [float16, float32]
      add2_y: [float16, float32]
    outputs: {y1: [float16, float32], y2: [float16, float32]}
  LambUpdateWithLr:
    inputs:
      input_greater1: [float16, float32]
      input_greater_realdiv: [float16, float32]
      input_realdiv: [float16, float32]
      input_mul0: [float16, float32]
      input_mul1: [float16, float32]
      input_sub: [float16, float32]
      greater_y: [float16, float32]
      select_e: [float16, float32]
      minimum_y: [float16, float32]
    outputs: {y: [float16, float32]}
  LambUpdateWithLrV2:
    inputs:
      x1: [float16, float32]
      x2: [float16, float32]
      x3: [float16, float32]
      x4: [float16, float32]
      x5: [float16, float32]
      greater_y: [float16, float32]
      select_e: [float16, float32]
    outputs: {y: [float16, float32]}
  LeftShift:
    inputs: {x: integer, y: integer}
    outputs: {z: integer}
    elementwise: true
  Lerp:
    inputs:
      start: [float16, bfloat16, float32]
      end: [float16, bfloat16, float32]
      weight: [float16, bfloat16, float32]
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  Less:
    inputs: {x1: real, x2: real}
    outputs: {y: bool}
    elementwise: true
  LessEqual:
    inputs: {x1: real, x2: real}
    outputs: {y: bool}
    elementwise: true
  Log:
    inputs: {x: [floating, signed, uint8, complex, bool]}
    attrs:
      base: {type: float, default: -1.0}
      scale: {type: float, default: 1.0}
      shift: {type: float, default: 0.0}
    outputs: {y: [floating, complex]}
    elementwise: true
  Log1p:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  LogicalAnd:
    inputs: {x1: bool, x2: bool}
    outputs: {y: bool}
    elementwise: true
  LogicalNot:
    inputs: {x: bool}
    outputs: {y: bool}
    elementwise: true
  LogicalOr:
    inputs: {x1: bool, x2: bool}
    outputs: {y: bool}
    elementwise: true
  MaskedScale:
    inputs: {x: [float16, float32], mask: [float16, float32, int8]}
    attrs: {value: float}
    outputs: {y: [float16, float32]}
    elementwise: true
  MaxN:
    inputs: {x: {dtypes: [float16, float32, float64, index], dynamic: true}}
    outputs: {y: [float16, float32, float64, index]}
    elementwise: true
  Maximum:
    inputs: {x1: [floating, index], x2: [floating, index]}
    outputs: {y: [floating, index]}
    elementwise: true
    # GE drops a NaN in x1.
    misfolded: floating
  MaximumGrad:
    inputs: {grads: [float16, float32, int32], x1: [float16, float32, int32], x2: [float16, float32, int32]}
    attrs: {grad_x: {type: bool, default: true}, grad_y: {type: bool, default: true}}
    outputs: {y1: [float16, float32, int32], y2: [float16, float32, int32]}
  Minimum:
    inputs: {x1: [floating, index], x2: [floating, index]}
    outputs: {y: [floating, index]}
    elementwise: true
  MinimumGrad:
    inputs: {grads: [float16, float32, int32], x1: [float16, float32, int32], x2: [float16, float32, int32]}
    attrs: {grad_x: {type: bool, default: true}, grad_y: {type: bool, default: true}}
    outputs: {y1: [float16, float32, int32], y2: [float16, float32, int32]}
  Mod:
    inputs: {x1: [floating, int8, index, uint8], x2: [floating, int8, index, uint8]}
    outputs: {y: [floating, int8, index, uint8]}
    elementwise: true
  Mul:
    inputs:
      x1: [floating, signed, uint8, uint16, complex, bool, complex32]
      x2: [floating, signed, uint8, uint16, complex, bool, complex32]
    outputs: {y: {dtypes: any, like: x1}}
    elementwise: true
    traits: [product]
  MulNoNan:
    inputs: {x1: number, x2: number}
    outputs: {y: number}
    elementwise: true
  Muls:
    inputs: {x: [float16, bfloat16, float32, int16, index, complex64, complex32]}
    attrs: {value: float}
    outputs: {y: [float16, bfloat16, float32, int16, index, complex64, complex32]}
    elementwise: true
    traits: [product]
  NanToNum:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {nan: float, posinf: float, neginf: float}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  Ndtri:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
  Neg:
    inputs: {x: [floating, int8, index, complex]}
    outputs: {y: [floating, int8, index, complex]}
    elementwise: true
  NotEqual:
    inputs: {x1: real, x2: real}
    outputs: {y: bool}
    elementwise: true
  OnesLike:
    inputs: {x: [floating, signed, uint8, complex128, bool]}
    outputs: {y: [floating, signed, uint8, complex128, bool]}
    elementwise: true
  PopulationCount:
    inputs: {x: integer}
    outputs: {y: uint8}
    elementwise: true
  Pow:
    inputs: {x1: [floating, signed, uint8, complex], x2: [floating, signed, uint8, complex]}
    outputs: {y: {dtypes: any, like: x1}}
    elementwise: true
  RealDiv:
    inputs:
      x1: [floating, signed, uint8, uint16, complex, bool]
      x2: [floating, signed, uint8, uint16, complex, bool]
    outputs: {y: [floating, signed, uint8, uint16, complex]}
    elementwise: true
    traits: [quotient]
  Reciprocal:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
  ReciprocalGrad:
    inputs: {y: [floating, complex], dy: [floating, complex]}
    outputs: {z: [floating, complex]}
    elementwise: true
  RightShift:
    inputs: {x: integer, y: integer}
    outputs: {z: integer}
    elementwise: true
  Rint:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
  Round:
    inputs: {x: [floating, index, complex]}
    attrs: {decimals: {type: int, default: 0}}
    outputs: {y: [floating, index, complex]}
    elementwise: true
  Rsqrt:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  RsqrtGrad:
    inputs: {y: [floating, int8, int32, complex], dy: [floating, int8, int32, complex]}
    outputs: {z: [floating, int8, int32, complex]}
    elementwise: true
  Sign:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
  Sin:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  Sinh:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  Spence:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
  Sqrt:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  SqrtGrad:
    inputs: {y: [floating, complex], dy: [floating, complex]}
    outputs: {z: [floating, complex]}
    elementwise: true
  Square:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
  SquareSumAll:
    inputs: {x1: float32, x2: float32}
    outputs: {y1: float32, y2: float32}
  SquareSumV1:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {axis: "list[int]", keep_dims: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32]}
  SquareSumV2:
    inputs: {x: [float16, float32]}
    attrs: {axis: "list[int]", keep_dims: {type: bool, default: false}}
    outputs: {y1: [float16, float32], y2: [float16, float32]}
  SquaredDifference:
    inputs: {x1: [floating, index, complex], x2: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
  StrideAdd:
    inputs: {x1: [float16, bfloat16, float32], x2: [float16, bfloat16, float32]}
    attrs: {x1_c1_offset: int, x2_c1_offset: int, c1_len: int}
    outputs: {y: [float16, bfloat16, float32]}
  Sub:
    inputs:
      x1: [floating, signed, uint8, uint16, complex, bool, complex32]
      x2: [floating, signed, uint8, uint16, complex, bool, complex32]
    outputs: {y: [floating, signed, uint8, uint16, complex, bool, complex32]}
    elementwise: true
  Sxpy:
    inputs:
      x1: [floating, signed, uint8, uint16, complex, complex32]
      x2: [floating, signed, uint8, uint16, complex, complex32]
      alpha: {dtypes: [floating, signed, uint8, uint16, complex, complex32], optional: true}
    outputs: {y: {dtypes: any, like: x1}}
    elementwise: true
  Tan:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
  TensorEqual:
    inputs: {input_x: [floating, int8, index, uint8, bool], input_y: [floating, int8, index, uint8, bool]}
    outputs: {output_z: bool}
  TensorMove:
    inputs: {x: [real, bool]}
    outputs: {y: [real, bool]}
    elementwise: true
    traits: [copy]
  TensorRedirect:
    inputs: {x: [float16, bfloat16, float32, integer]}
    outputs: {output_x: [float16, bfloat16, float32, integer]}
  Threshold:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {threshold: {type: float, default: 0.0}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
  TruncateDiv:
    inputs: {x1: [floating, signed, uint8, uint16, complex], x2: [floating, signed, uint8, uint16, complex]}
    outputs: {y: [floating, signed, uint8, uint16, complex]}
    elementwise: true
  TruncateMod:
    inputs: {x1: [floating, index], x2: [floating, index]}
    outputs: {y: [floating, index]}
    elementwise: true
  Xdivy:
    inputs: {x1: [floating, complex], x2: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  Xlog1py:
    inputs: {x: [floating, complex], y: [floating, complex]}
    outputs: {z: [floating, complex]}
    elementwise: true
  Xlogy:
    inputs: {x1: [floating, complex], x2: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
  ZerosLike:
    inputs: {x: [number, variant]}
    outputs: {y: [number, variant]}
    elementwise: true
