# yaml-language-server: $schema=../schema.json
version: 1
ops:
  Abs:
    inputs: {x: [floating, signed]}
    outputs: {y: [floating, signed]}
    elementwise: true
    traits: [pure]
    shape: same
  AbsGrad:
    inputs: {y: [float16, bfloat16, float32], dy: {dtypes: [float16, bfloat16, float32], like: y}}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  AccumulateNV2:
    inputs: {x: {dtypes: number, dynamic: true, like: x}}
    attrs: {N: int}
    outputs: {y: number}
    elementwise: true
    shape: matching
  Acos:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  AcosGrad:
    inputs: {y: [float16, bfloat16, float32], dy: {dtypes: [float16, bfloat16, float32], like: y}}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Acosh:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    shape: same
  AcoshGrad:
    inputs: {y: [float16, bfloat16, float32], dy: {dtypes: [float16, bfloat16, float32], like: y}}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  AdaCast:
    inputs: {x: uint16}
    attrs: {pixel: {type: int, default: 65535}}
    outputs: {y: float16}
    elementwise: true
    shape: same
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
      input1: {dtypes: [float16, float32], like: input0}
      input2: {dtypes: [float16, float32], like: input0}
      input3: {dtypes: [float16, float32], like: input0}
      input4: {dtypes: [float16, float32], like: input0}
      mul0_x: {dtypes: [float16, float32], like: input0}
      mul1_x: {dtypes: [float16, float32], like: input0}
      mul2_x: {dtypes: [float16, float32], like: input0}
      mul3_x: {dtypes: [float16, float32], like: input0}
      add2_y: {dtypes: [float16, float32], like: input0}
    outputs: {input1: [float16, float32], input2: [float16, float32], input3: [float16, float32]}
    shape: in_place
  AdamApplyOneWithDecay:
    inputs:
      input0: [float16, bfloat16, float32]
      input1: {dtypes: [float16, bfloat16, float32], like: input0}
      input2: {dtypes: [float16, bfloat16, float32], like: input0}
      input3: {dtypes: [float16, bfloat16, float32], like: input0}
      input4: {dtypes: [float16, bfloat16, float32], like: input0}
      mul0_x: {dtypes: [float16, bfloat16, float32], like: input0}
      mul1_x: {dtypes: [float16, bfloat16, float32], like: input0}
      mul2_x: {dtypes: [float16, bfloat16, float32], like: input0}
      mul3_x: {dtypes: [float16, bfloat16, float32], like: input0}
      mul4_x: {dtypes: [float16, bfloat16, float32], like: input0}
      add2_y: {dtypes: [float16, bfloat16, float32], like: input0}
    outputs:
      output0: [float16, bfloat16, float32]
      output1: [float16, bfloat16, float32]
      output2: [float16, bfloat16, float32]
    shape:
      output0: {rule: matching, inputs: [input1, input0]}
      output1: {rule: matching, inputs: [input2, input0]}
      output2: {rule: matching, inputs: [input3, input0]}
  AdamApplyOneWithDecayAssign:
    inputs:
      input0: [float16, float32]
      input1: {dtypes: [float16, float32], like: input0}
      input2: {dtypes: [float16, float32], like: input0}
      input3: {dtypes: [float16, float32], like: input0}
      input4: {dtypes: [float16, float32], like: input0}
      mul0_x: {dtypes: [float16, float32], like: input0}
      mul1_x: {dtypes: [float16, float32], like: input0}
      mul2_x: {dtypes: [float16, float32], like: input0}
      mul3_x: {dtypes: [float16, float32], like: input0}
      mul4_x: {dtypes: [float16, float32], like: input0}
      add2_y: {dtypes: [float16, float32], like: input0}
    outputs: {input1: [float16, float32], input2: [float16, float32], input3: [float16, float32]}
    shape: in_place
  Add:
    inputs:
      x1: [floating, signed, uint8, complex, bool, string, complex32]
      x2: [floating, signed, uint8, complex, bool, string, complex32]
    outputs: {y: [floating, signed, uint8, complex, bool, string, complex32]}
    elementwise: true
    traits: [sum, pure, commutative]
    shape: {rule: promoted, folds: add}
  AddMatMatElements:
    inputs:
      c: [float16, float32]
      a: {dtypes: [float16, float32], like: c}
      b: {dtypes: [float16, float32], like: c}
      beta: {dtypes: [float16, float32], like: c}
      alpha: {dtypes: [float16, float32], like: c}
    outputs: {c: [float16, float32]}
    shape: in_place
  AddN:
    inputs: {x: {dtypes: [number, variant], dynamic: true, like: x}}
    attrs: {N: int}
    outputs: {y: [number, variant]}
    elementwise: true
    traits: [sum, pure]
    shape: broadcast
  AddV2:
    inputs: {x1: [floating, signed, uint8, complex], x2: {dtypes: [floating, signed, uint8, complex], like: x1}}
    outputs: {y: [floating, signed, uint8, complex]}
    elementwise: true
    traits: [sum, pure, commutative]
    shape: {rule: broadcast, folds: add}
  Addcdiv:
    inputs:
      input_data: [floating, int64]
      x1: [floating, int64]
      x2: [floating, int64]
      value: [floating, index]
    outputs: {y: [floating, int64]}
    elementwise: true
    traits: [pure]
    shape: broadcast
  Addcmul:
    inputs:
      input_data: [floating, int8, index, uint8]
      x1: [floating, int8, index, uint8]
      x2: [floating, int8, index, uint8]
      value: [floating, int8, index, uint8]
    outputs: {y: [floating, int8, index, uint8]}
    elementwise: true
    traits: [pure]
    shape: broadcast
  Adds:
    inputs: {x: [float16, bfloat16, float32, int16, int32]}
    attrs: {value: float}
    outputs: {y: [float16, bfloat16, float32, int16, int32]}
    elementwise: true
    traits: [pure]
    shape: same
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
    shape: in_place
  ApproximateEqual:
    inputs: {x1: number, x2: {dtypes: number, like: x1}}
    attrs: {tolerance: {type: float, default: 1.0e-05}}
    outputs: {y: bool}
    elementwise: true
    shape: matching
    traits: [commutative]
  ArgMaxD:
    inputs: {x: [float16, float32]}
    attrs: {dimension: int, dtype: {type: dtype, default: int64}}
    outputs: {y: int32}
    shape: {rule: reduce, axes: dimension}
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
    outputs: {y: {dtypes: index, like: dtype}}
    traits: [pure]
    shape: {rule: reduce, axes: dimension}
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
    shape: {indice: {rule: reduce, axes: dimension, dtype: int32}, values: {rule: reduce, axes: dimension}}
  ArgMin:
    inputs: {x: number, dimension: index}
    attrs: {dtype: {type: dtype, default: int64}}
    outputs: {y: {dtypes: index, like: dtype}}
    traits: [pure]
    shape: {rule: reduce, axes: dimension}
  ArgMinD:
    inputs: {x: [float16, float32]}
    attrs: {dimension: int, dtype: {type: dtype, default: int64}}
    outputs: {y: int32}
    shape: {rule: reduce, axes: dimension}
  ArgMinWithValue:
    inputs: {x: [float16, bfloat16, float32, index]}
    attrs: {dimension: int, keep_dims: {type: bool, default: false}}
    outputs: {indice: {dtypes: index, like: int32}, values: [float16, bfloat16, float32, index]}
    shape: {indice: {rule: reduce, axes: dimension, dtype: int32}, values: {rule: reduce, axes: dimension}}
  Asin:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  AsinGrad:
    inputs: {y: [floating, index, complex], dy: {dtypes: [floating, index, complex], like: y}}
    outputs: {z: [floating, index, complex]}
    elementwise: true
    shape: matching
  Asinh:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    shape: same
  AsinhGrad:
    inputs: {y: [float16, bfloat16, float32], dy: {dtypes: [float16, bfloat16, float32], like: y}}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Assign:
    inputs: {ref: any, value: {dtypes: any, like: ref}}
    attrs: {validate_shape: {type: bool, default: true}, use_locking: {type: bool, default: false}}
    outputs: {ref: any}
    shape: in_place
  AssignAdd:
    inputs: {ref: number, value: number}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {ref: number}
    shape: in_place
  AssignSub:
    inputs: {var: number, value: {dtypes: number, like: var}}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  Atan:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  Atan2:
    inputs: {x1: floating, x2: {dtypes: floating, like: x1}}
    outputs: {y: floating}
    elementwise: true
    shape: broadcast
  AtanGrad:
    inputs: {y: [float16, bfloat16, float32], dy: {dtypes: [float16, bfloat16, float32], like: y}}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Atanh:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  Axpy:
    inputs: {x1: [float16, bfloat16, float32, int32], x2: {dtypes: [float16, bfloat16, float32, int32], like: x1}}
    attrs: {alpha: float}
    outputs: {y: [float16, bfloat16, float32, int32]}
    elementwise: true
    shape: matching
  AxpyV2:
    inputs:
      x1: [float16, bfloat16, float32, int32]
      x2: [float16, bfloat16, float32, int32]
      alpha: [float16, bfloat16, float32, int32]
    outputs: {y: {dtypes: any, like: x1}}
    elementwise: true
    shape: matching
  BesselI0e:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    shape: same
  BesselI1e:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    shape: same
  Bias:
    inputs: {x: [float16, bfloat16, float32], bias: [float16, bfloat16, float32]}
    attrs:
      axis: {type: int, default: 1}
      num_axes: {type: int, default: 1}
      bias_from_blob: {type: bool, default: true}
    outputs: {y: [float16, bfloat16, float32]}
  BiasAdd:
    inputs: {x: number, bias: {dtypes: number, like: x}}
    attrs: {data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC, NCDHW, NDHWC, ND]}}
    outputs: {y: number}
    traits: [pure]
    shape: same
  BitwiseAnd:
    inputs: {x1: integer, x2: {dtypes: integer, like: x1}}
    outputs: {y: integer}
    elementwise: true
    shape: broadcast
    traits: [commutative]
  BitwiseOr:
    inputs: {x1: integer, x2: {dtypes: integer, like: x1}}
    outputs: {y: integer}
    elementwise: true
    shape: broadcast
    traits: [commutative]
  BitwiseXor:
    inputs: {x1: integer, x2: {dtypes: integer, like: x1}}
    outputs: {y: integer}
    elementwise: true
    shape: broadcast
    traits: [commutative]
  Cast:
    inputs: {x: [number, bool, quantized, uint1]}
    attrs: {dst_type: int}
    outputs: {y: [number, bool, quantized, complex32]}
    elementwise: true
    traits: [copy, pure]
    # GE gives the nearest integer.
    misfolded: half_to_int32
    shape: {rule: same, folds: unchanged}
  CastLike:
    inputs: {x: any, target: any}
    outputs: {y: {dtypes: any, like: target}}
  Ceil:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    traits: [pure]
    shape: same
  ClipByNormNoDivSum:
    inputs:
      x: [float16, float32]
      greater_zeros: {dtypes: [float16, float32], like: x}
      select_ones: {dtypes: [float16, float32], like: x}
      maximum_ones: {dtypes: [float16, float32], like: x}
    outputs: {y: [float16, float32]}
    elementwise: true
    shape: matching
  ClipByValue:
    inputs: {x: number, clip_value_min: {dtypes: number, like: x}, clip_value_max: {dtypes: number, like: x}}
    outputs: {y: number}
    elementwise: true
    traits: [pure]
    shape: broadcast
  ClipByValueV2:
    inputs: {x: number, clip_value_min: {dtypes: number, like: x}, clip_value_max: {dtypes: number, like: x}}
    outputs: {y: number}
    elementwise: true
    shape: matching
  ConfusionMulGrad:
    inputs: {input0: [float16, float32], input1: [float16, float32], input2: [float16, float32]}
    attrs: {axes: {type: "list[int]", default: []}, keep_dims: {type: bool, default: false}}
    outputs: {output0: [float16, float32], output1: [float16, float32]}
    shape: {output0: {rule: broadcast, inputs: [input0, input1]}, output1: {rule: reduce, x: input1}}
  Cos:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  Cosh:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    shape: same
  CosineEmbeddingLoss:
    inputs:
      x1: [float16, float32, float64, signed, uint8]
      x2: [float16, float32, float64, signed, uint8]
      target: [float16, float32, float64, signed, uint8]
    attrs: {margin: {type: float, default: 0.0}, reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {y: float32}
    shape: {rule: loss, inputs: [x1, x2], per_row: true, disputed: true}
  CosineSimilarity:
    inputs: {input_x1: float32, input_x2: float32}
    attrs: {dim: {type: int, default: 1}, eps: {type: float, default: 1.0e-08}}
    outputs: {output_y: float32}
    shape: {rule: similarity, axis: dim}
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
    shape: same
  Div:
    inputs:
      x1: [floating, signed, uint8, uint16, complex, complex32]
      x2: {dtypes: [floating, signed, uint8, uint16, complex, complex32], like: x1}
    outputs: {y: [floating, signed, uint8, uint16, complex, complex32]}
    elementwise: true
    traits: [quotient, pure]
    shape: {rule: broadcast, folds: divide}
  DivNoNan:
    inputs: {x1: [floating, int8, int32, uint8], x2: {dtypes: [floating, int8, int32, uint8], like: x1}}
    outputs: {y: [floating, int8, int32, uint8]}
    elementwise: true
    traits: [pure]
    shape: broadcast
  Dot:
    inputs:
      input_x: [float16, bfloat16, float32, int8, int32, uint8]
      input_y: {dtypes: [float16, bfloat16, float32, int8, int32, uint8], like: input_x}
    outputs: {output: [float16, bfloat16, float32, int8, int32, uint8]}
    shape: {dims: ""}
  Eltwise:
    inputs: {x: {dtypes: [float16, bfloat16, float32], dynamic: true}}
    attrs: {N: int, mode: {type: int, default: 1}, coeff: {type: "list[float]", default: []}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: matching
  Equal:
    inputs:
      x1: [floating, signed, uint8, complex, bool, string, qint8, qint32, quint8]
      x2: {dtypes: [floating, signed, uint8, complex, bool, string, qint8, qint32, quint8], like: x1}
    outputs: {y: bool}
    elementwise: true
    traits: [pure, commutative]
    shape: {rule: broadcast, folds: equal}
  Erfinv:
    inputs: {input_x: [float16, bfloat16, float32]}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  Exp:
    inputs: {x: [floating, complex]}
    attrs:
      base: {type: float, default: -1.0}
      scale: {type: float, default: 1.0}
      shift: {type: float, default: 0.0}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  Expint:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    shape: same
  Expm1:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  FakeQuantWithMinMaxArgs:
    inputs: {x: float32}
    attrs:
      min: {type: float, default: -6.0}
      max: {type: float, default: 6.0}
      num_bits: {type: int, default: 8}
      narrow_range: {type: bool, default: false}
    outputs: {y: float32}
    elementwise: true
    shape: same
  FakeQuantWithMinMaxArgsGradient:
    inputs: {gradients: float32, x: float32}
    attrs:
      min: {type: float, default: -6.0}
      max: {type: float, default: 6.0}
      num_bits: {type: int, default: 8}
      narrow_range: {type: bool, default: false}
    outputs: {y: float32}
    elementwise: true
    shape: matching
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
    shape: same
  Floor:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    traits: [pure]
    shape: same
  FloorDiv:
    inputs:
      x1: [floating, signed, uint8, uint16, complex]
      x2: {dtypes: [floating, signed, uint8, uint16, complex], like: x1}
    outputs: {y: [floating, signed, uint8, uint16, complex]}
    elementwise: true
    traits: [pure]
    # GE treats floats of unlike signs as integers, and keeps 32 bits of any quotient.
    misfolded: always
    shape: {rule: broadcast, folds: floor_divide}
  FloorMod:
    inputs: {x1: [floating, index], x2: {dtypes: [floating, index], like: x1}}
    outputs: {y: [floating, index]}
    elementwise: true
    traits: [pure]
    # To GE, 0 modulo a negative number is that number.
    misfolded: int32
    shape: {rule: broadcast, folds: modulo}
  FresnelCos:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    shape: same
  FresnelSin:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    shape: same
  FusedMulAdd:
    inputs:
      x1: [float16, float32, int32]
      x2: {dtypes: [float16, float32, int32], like: x1}
      x3: {dtypes: [float16, float32, int32], like: x1}
    outputs: {y: [float16, float32, int32]}
    elementwise: true
    shape: matching
  FusedMulAddAdd:
    inputs:
      x1: [float16, float32, int32]
      x2: {dtypes: [float16, float32, int32], like: x1}
      x3: {dtypes: [float16, float32, int32], like: x1}
      x4: {dtypes: [float16, float32, int32], like: x1}
    outputs: {y: [float16, float32, int32]}
    elementwise: true
    shape: matching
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
    inputs: {x1: [int16, index], x2: {dtypes: [int16, index], like: x1}}
    outputs: {y: [int16, index]}
    elementwise: true
    shape: broadcast
    traits: [commutative]
  Greater:
    inputs: {x1: real, x2: {dtypes: real, like: x1}}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: greater}
  GreaterEqual:
    inputs: {x1: real, x2: {dtypes: real, like: x1}}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: greater_equal}
  HardMax:
    inputs: {x: [float16, float32]}
    attrs: {axis: {type: int, default: -1}}
    outputs: {y: [float16, float32]}
    elementwise: true
    shape: same
  Inv:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [float16, bfloat16, float32, int32]}
    elementwise: true
    shape: same
  InvGrad:
    inputs: {x: [float16, bfloat16, float32, int8, int32], grad: [float16, bfloat16, float32, int8, int32]}
    outputs: {y: [float16, bfloat16, float32, int8, int32]}
    elementwise: true
    shape: matching
  Invert:
    inputs: {x: integer}
    outputs: {y: integer}
    elementwise: true
    traits: [pure]
    shape: same
  IsClose:
    inputs: {x1: [number, bool], x2: {dtypes: [number, bool], like: x1}}
    attrs:
      rtol: {type: float, default: 1.0e-05}
      atol: {type: float, default: 1.0e-08}
      equal_nan: {type: bool, default: false}
    outputs: {y: bool}
    elementwise: true
    shape: broadcast
  KLDiv:
    inputs: {x: floating, target: floating}
    attrs: {reduction: {type: str, one_of: [none, mean, sum, batchmean]}}
    outputs: {y: floating}
    shape: {rule: loss, inputs: x}
  KLDivV2:
    inputs: {x: [float16, bfloat16, float32], target: [float16, bfloat16, float32]}
    attrs: {reduction: {type: str, default: mean}, log_target: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32]}
  LambApplyOptimizerAssign:
    inputs:
      grad: {dtypes: [float16, float32], gradient: true}
      inputv: {dtypes: [float16, float32], like: grad}
      inputm: {dtypes: [float16, float32], like: grad}
      input3: {dtypes: [float16, float32], like: grad}
      mul0_x: {dtypes: [float16, float32], like: grad}
      mul1_x: {dtypes: [float16, float32], like: grad}
      mul2_x: {dtypes: [float16, float32], like: grad}
      mul3_x: {dtypes: [float16, float32], like: grad}
      add2_y: {dtypes: [float16, float32], like: grad}
      steps: {dtypes: [float16, float32], like: grad}
      do_use_weight: {dtypes: [float16, float32], like: grad}
      weight_decay_rate: {dtypes: [float16, float32], like: grad}
    outputs: {output0: [float16, float32], inputv: [float16, float32], inputm: [float16, float32]}
    shape: {output0: same, inputv: {like: inputv}, inputm: {like: inputm}}
  LambApplyWeightAssign:
    inputs:
      input0: [float16, float32]
      input1: {dtypes: [float16, float32], like: input0}
      input2: {dtypes: [float16, float32], like: input0}
      input3: {dtypes: [float16, float32], like: input0}
      input_param: {dtypes: [float16, float32], like: input0}
    outputs: {input_param: [float16, float32]}
    shape: in_place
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
    shape: broadcast
  Lerp:
    inputs:
      start: [float16, bfloat16, float32]
      end: {dtypes: [float16, bfloat16, float32], like: start}
      weight: [float16, bfloat16, float32]
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    traits: [pure]
    shape: broadcast
  Less:
    inputs: {x1: real, x2: {dtypes: real, like: x1}}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: less}
  LessEqual:
    inputs: {x1: real, x2: {dtypes: real, like: x1}}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: less_equal}
  Log:
    inputs: {x: [floating, signed, uint8, complex, bool]}
    attrs:
      base: {type: float, default: -1.0}
      scale: {type: float, default: 1.0}
      shift: {type: float, default: 0.0}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  Log1p:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  LogicalAnd:
    inputs: {x1: bool, x2: bool}
    outputs: {y: bool}
    elementwise: true
    traits: [pure, commutative]
    shape: {rule: broadcast, folds: minimum}
  LogicalNot:
    inputs: {x: bool}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: same
  LogicalOr:
    inputs: {x1: bool, x2: bool}
    outputs: {y: bool}
    elementwise: true
    traits: [pure, commutative]
    shape: {rule: broadcast, folds: maximum}
  MaskedScale:
    inputs: {x: [float16, float32], mask: [float16, float32, int8]}
    attrs: {value: float}
    outputs: {y: [float16, float32]}
    elementwise: true
    shape: matching
  MaxN:
    inputs: {x: {dtypes: [float16, float32, float64, index], dynamic: true}}
    outputs: {y: [float16, float32, float64, index]}
    elementwise: true
    shape: matching
  Maximum:
    inputs: {x1: [floating, index], x2: {dtypes: [floating, index], like: x1}}
    outputs: {y: [floating, index]}
    elementwise: true
    traits: [pure, commutative]
    # GE drops a NaN in x1.
    misfolded: floating
    shape: {rule: broadcast, folds: maximum}
  MaximumGrad:
    inputs: {grads: [float16, float32, int32], x1: [float16, float32, int32], x2: [float16, float32, int32]}
    attrs: {grad_x: {type: bool, default: true}, grad_y: {type: bool, default: true}}
    outputs: {y1: [float16, float32, int32], y2: [float16, float32, int32]}
    shape: {y1: {like: x1}, y2: {like: x2}}
  Minimum:
    inputs: {x1: [floating, index], x2: {dtypes: [floating, index], like: x1}}
    outputs: {y: [floating, index]}
    elementwise: true
    traits: [pure, commutative]
    shape: {rule: broadcast, folds: minimum}
  MinimumGrad:
    inputs: {grads: [float16, float32, int32], x1: [float16, float32, int32], x2: [float16, float32, int32]}
    attrs: {grad_x: {type: bool, default: true}, grad_y: {type: bool, default: true}}
    outputs: {y1: [float16, float32, int32], y2: [float16, float32, int32]}
    shape: {y1: {like: x1}, y2: {like: x2}}
  Mod:
    inputs: {x1: [floating, int8, index, uint8], x2: {dtypes: [floating, int8, index, uint8], like: x1}}
    outputs: {y: [floating, int8, index, uint8]}
    elementwise: true
    shape: {rule: broadcast, folds: modulo}
  Mul:
    inputs:
      x1: [floating, signed, uint8, uint16, complex, bool, complex32]
      x2: [floating, signed, uint8, uint16, complex, bool, complex32]
    outputs: {y: {dtypes: any, like: x1}}
    elementwise: true
    traits: [product, pure, commutative]
    shape: {rule: promoted, any_dtypes: true, folds: multiply}
  MulNoNan:
    inputs: {x1: number, x2: {dtypes: number, like: x1}}
    outputs: {y: number}
    elementwise: true
    shape: broadcast
  Muls:
    inputs: {x: [float16, bfloat16, float32, int16, index, complex64, complex32]}
    attrs: {value: float}
    outputs: {y: [float16, bfloat16, float32, int16, index, complex64, complex32]}
    elementwise: true
    traits: [product, pure]
    shape: same
  NanToNum:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {nan: float, posinf: float, neginf: float}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  Ndtri:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    shape: same
  Neg:
    inputs: {x: [floating, int8, index, complex]}
    outputs: {y: [floating, int8, index, complex]}
    elementwise: true
    traits: [pure]
    shape: {rule: same, folds: negate}
  NotEqual:
    inputs: {x1: real, x2: {dtypes: real, like: x1}}
    outputs: {y: bool}
    elementwise: true
    traits: [pure, commutative]
    shape: {rule: broadcast, folds: not_equal}
  OnesLike:
    inputs: {x: [floating, signed, uint8, complex128, bool]}
    outputs: {y: [floating, signed, uint8, complex128, bool]}
    elementwise: true
    traits: [pure]
    shape: same
  PopulationCount:
    inputs: {x: integer}
    outputs: {y: uint8}
    elementwise: true
    shape: same
  Pow:
    inputs: {x1: [floating, signed, uint8, complex], x2: [floating, signed, uint8, complex]}
    outputs: {y: {dtypes: any, like: x1}}
    elementwise: true
    traits: [pure]
    shape: broadcast
  RealDiv:
    inputs:
      x1: [floating, signed, uint8, uint16, complex, bool]
      x2: {dtypes: [floating, signed, uint8, uint16, complex, bool], like: x1}
    outputs: {y: [floating, signed, uint8, uint16, complex]}
    elementwise: true
    traits: [quotient, pure]
    shape: broadcast
  Reciprocal:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  ReciprocalGrad:
    inputs: {y: [floating, complex], dy: [floating, complex]}
    outputs: {z: [floating, complex]}
    elementwise: true
    shape: matching
  RightShift:
    inputs: {x: integer, y: {dtypes: integer, like: x}}
    outputs: {z: integer}
    elementwise: true
    shape: broadcast
  Rint:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    shape: same
  Round:
    inputs: {x: [floating, index, complex]}
    attrs: {decimals: {type: int, default: 0}}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  Rsqrt:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  RsqrtGrad:
    inputs: {y: [floating, int8, int32, complex], dy: {dtypes: [floating, int8, int32, complex], like: y}}
    outputs: {z: [floating, int8, int32, complex]}
    elementwise: true
    shape: matching
  Sign:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  Sin:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  Sinh:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    shape: same
  Spence:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    shape: same
  Sqrt:
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  SqrtGrad:
    inputs: {y: [floating, complex], dy: {dtypes: [floating, complex], like: y}}
    outputs: {z: [floating, complex]}
    elementwise: true
    shape: matching
  Square:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  SquareSumAll:
    inputs: {x1: float32, x2: float32}
    outputs: {y1: float32, y2: float32}
    shape: {dims: ""}
  SquareSumV1:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {axis: "list[int]", keep_dims: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: {rule: reduce, axes: axis}
  SquareSumV2:
    inputs: {x: [float16, float32]}
    attrs: {axis: "list[int]", keep_dims: {type: bool, default: false}}
    outputs: {y1: [float16, float32], y2: [float16, float32]}
  SquaredDifference:
    inputs: {x1: [floating, index, complex], x2: {dtypes: [floating, index, complex], like: x1}}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    traits: [pure, commutative]
    shape: broadcast
  StrideAdd:
    inputs: {x1: [float16, bfloat16, float32], x2: [float16, bfloat16, float32]}
    attrs: {x1_c1_offset: int, x2_c1_offset: int, c1_len: int}
    outputs: {y: [float16, bfloat16, float32]}
  Sub:
    inputs:
      x1: [floating, signed, uint8, uint16, complex, bool, complex32]
      x2: {dtypes: [floating, signed, uint8, uint16, complex, bool, complex32], like: x1}
    outputs: {y: [floating, signed, uint8, uint16, complex, bool, complex32]}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: subtract}
  Sxpy:
    inputs:
      x1: [floating, signed, uint8, uint16, complex, complex32]
      x2: [floating, signed, uint8, uint16, complex, complex32]
      alpha: {dtypes: [floating, signed, uint8, uint16, complex, complex32], optional: true}
    outputs: {y: {dtypes: any, like: x1}}
    elementwise: true
    shape: matching
  Tan:
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    shape: same
  TensorEqual:
    inputs:
      input_x: [floating, int8, index, uint8, bool]
      input_y: {dtypes: [floating, int8, index, uint8, bool], like: input_x}
    outputs: {output_z: bool}
    shape: unknown
  TensorMove:
    inputs: {x: [real, bool]}
    outputs: {y: [real, bool]}
    elementwise: true
    traits: [copy, pure, resize]
    shape: {rule: same, folds: unchanged}
  TensorRedirect:
    inputs: {x: [float16, bfloat16, float32, integer]}
    outputs: {output_x: [float16, bfloat16, float32, integer]}
  Threshold:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {threshold: {type: float, default: 0.0}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  TruncateDiv:
    inputs: {x1: [floating, signed, uint8, uint16, complex], x2: [floating, signed, uint8, uint16, complex]}
    outputs: {y: [floating, signed, uint8, uint16, complex]}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: divide}
  TruncateMod:
    inputs: {x1: [floating, index], x2: {dtypes: [floating, index], like: x1}}
    outputs: {y: [floating, index]}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: modulo}
  Xdivy:
    inputs: {x1: [floating, complex], x2: {dtypes: [floating, complex], like: x1}}
    outputs: {y: [floating, complex]}
    elementwise: true
    shape: broadcast
  Xlog1py:
    inputs: {x: [floating, complex], y: {dtypes: [floating, complex], like: x}}
    outputs: {z: [floating, complex]}
    elementwise: true
    shape: broadcast
  Xlogy:
    inputs: {x1: [floating, complex], x2: {dtypes: [floating, complex], like: x1}}
    outputs: {y: [floating, complex]}
    elementwise: true
    shape: broadcast
  ZerosLike:
    inputs: {x: [number, variant]}
    outputs: {y: [number, variant]}
    elementwise: true
    traits: [pure]
    shape: same
