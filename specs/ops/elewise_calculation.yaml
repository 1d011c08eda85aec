# yaml-language-server: $schema=../schema.json
version: 1
ops:
  Abs:
    doc: The absolute value, `|x|`. For complex numbers, use ComplexAbs.
    inputs: {x: {dtypes: [floating, signed], added_dtypes: [uint8, complex64, bool, complex32]}}
    outputs: {y: {dtypes: [floating, signed], added_dtypes: [uint8, complex64, bool, complex32]}}
    elementwise: true
    traits: [pure]
    shape: same
  AbsGrad:
    doc: "The gradient of Abs: `dy * sign(y)`, where `y` is the forward input."
    inputs: {y: [float16, bfloat16, float32], dy: {dtypes: [float16, bfloat16, float32], like: y}}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  AccumulateNV2:
    doc: The elementwise sum of all inputs.
    inputs: {x: {dtypes: number, dynamic: true, like: x}}
    attrs: {N: int}
    outputs: {y: number}
    elementwise: true
    shape: matching
  Acos:
    doc: The inverse cosine (arccos), in radians.
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  AcosGrad:
    doc: "The gradient of Acos: `-dy / sqrt(1 - y**2)`, where `y` is the forward input."
    inputs: {y: [float16, bfloat16, float32], dy: {dtypes: [float16, bfloat16, float32], like: y}}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Acosh:
    doc: The inverse hyperbolic cosine.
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
    traits: [experimental]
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
    doc: One fused Adam optimizer step with weight decay. Gives the new second moment, first moment and weight.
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
    traits: [experimental]
  AdamApplyOneWithDecayAssign:
    doc: One fused Adam optimizer step with weight decay, which updates both moments and the weight in place.
    inputs:
      input0: {dtypes: [float16, float32], added_dtypes: bfloat16}
      input1: {dtypes: [float16, float32], like: input0, added_dtypes: bfloat16}
      input2: {dtypes: [float16, float32], like: input0, added_dtypes: bfloat16}
      input3: {dtypes: [float16, float32], like: input0, added_dtypes: bfloat16}
      input4: {dtypes: [float16, float32], like: input0, added_dtypes: bfloat16}
      mul0_x: {dtypes: [float16, float32], like: input0, added_dtypes: bfloat16}
      mul1_x: {dtypes: [float16, float32], like: input0, added_dtypes: bfloat16}
      mul2_x: {dtypes: [float16, float32], like: input0, added_dtypes: bfloat16}
      mul3_x: {dtypes: [float16, float32], like: input0, added_dtypes: bfloat16}
      mul4_x: {dtypes: [float16, float32], like: input0, added_dtypes: bfloat16}
      add2_y: {dtypes: [float16, float32], like: input0, added_dtypes: bfloat16}
    outputs:
      input1: {dtypes: [float16, float32], added_dtypes: bfloat16}
      input2: {dtypes: [float16, float32], added_dtypes: bfloat16}
      input3: {dtypes: [float16, float32], added_dtypes: bfloat16}
    shape: in_place
    traits: [experimental]
  Add:
    doc: Addition with broadcasting, `x1 + x2`.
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
    doc: The elementwise sum of all inputs.
    inputs: {x: {dtypes: [number, variant], dynamic: true, like: x}}
    attrs: {N: int}
    outputs: {y: [number, variant]}
    elementwise: true
    traits: [sum, pure]
    shape: broadcast
  AddV2:
    doc: Addition with broadcasting, `x1 + x2`.
    inputs: {x1: [floating, signed, uint8, complex], x2: {dtypes: [floating, signed, uint8, complex], like: x1}}
    outputs: {y: [floating, signed, uint8, complex]}
    elementwise: true
    traits: [sum, pure, commutative]
    shape: {rule: broadcast, folds: add}
  Addcdiv:
    doc: "`input_data + value * x1 / x2`."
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
    doc: "`input_data + value * x1 * x2`."
    inputs:
      input_data: [floating, int8, index, uint8]
      x1: [floating, int8, index, uint8]
      x2: [floating, int8, index, uint8]
      value: [floating, int8, index, uint8]
    outputs: {y: [floating, int8, index, uint8]}
    elementwise: true
    traits: [pure]
    shape: broadcast
  Addr:
    inputs:
      x1: [float16, bfloat16, float32, int8, uint8, bool]
      x2: [float16, bfloat16, float32, int8, uint8, bool]
      x3: [float16, bfloat16, float32, int8, uint8, bool]
      beta: [float16, bfloat16, float32, int8, uint8, bool]
      alpha: [float16, bfloat16, float32, int8, uint8, bool]
    outputs: {y: [float16, bfloat16, float32, int8, uint8, bool]}
    traits: [added]
  Adds:
    inputs: {x: {dtypes: [float16, bfloat16, float32, int16, int32], added_dtypes: int64}}
    attrs: {value: float}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int16, int32], added_dtypes: int64}}
    elementwise: true
    traits: [pure]
    shape: same
  AdjacentDifference:
    inputs: {x: [float16, bfloat16, float32, integer]}
    attrs: {y_dtype: {type: int, default: int32}}
    outputs: {y: index}
    traits: [added]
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
    doc: Whether `x1` and `x2` are equal to within `tolerance`, elementwise.
    inputs: {x1: number, x2: {dtypes: number, like: x1}}
    attrs: {tolerance: {type: float, default: 1.0e-05}}
    outputs: {y: bool}
    elementwise: true
    shape: matching
    traits: [commutative]
  ArgMaxD:
    doc: The index of the maximum along the attr `dimension`.
    inputs: {x: [float16, float32]}
    attrs: {dimension: int, dtype: {type: dtype, default: int64}}
    outputs: {y: int32}
    shape: {rule: reduce, axes: dimension}
    traits: [experimental]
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
    doc: The index of the maximum along `dimension`.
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
    doc: The index of the maximum along `dimension`, then the maximum. The indices come first, and are int32.
    inputs: {x: [float16, bfloat16, float32, index]}
    attrs:
      dimension: int
      keep_dims: {type: bool, default: false}
      indice_dtype: {type: dtype, default: int32, added: true}
    outputs: {indice: {dtypes: index, like: int32}, values: [float16, bfloat16, float32, index]}
    shape:
      indice: {rule: reduce, axes: dimension, dtype: [indice_dtype, int32]}
      values: {rule: reduce, axes: dimension}
  ArgMin:
    doc: The index of the minimum along `dimension`.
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
    traits: [deprecated]
    replacement: ArgMin
  ArgMinWithValue:
    doc: The index of the minimum along `dimension`, then the minimum. The indices come first, and are int32.
    inputs: {x: [float16, bfloat16, float32, index]}
    attrs:
      dimension: int
      keep_dims: {type: bool, default: false}
      indice_dtype: {type: dtype, default: int32, added: true}
    outputs: {indice: {dtypes: index, like: int32}, values: [float16, bfloat16, float32, index]}
    shape:
      indice: {rule: reduce, axes: dimension, dtype: [indice_dtype, int32]}
      values: {rule: reduce, axes: dimension}
  Asin:
    doc: The inverse sine (arcsin), in radians.
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  AsinGrad:
    doc: "The gradient of Asin: `dy / sqrt(1 - y**2)`, where `y` is the forward input."
    inputs: {y: [floating, index, complex], dy: {dtypes: [floating, index, complex], like: y}}
    outputs: {z: [floating, index, complex]}
    elementwise: true
    shape: matching
  Asinh:
    doc: The inverse hyperbolic sine.
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    shape: same
  AsinhGrad:
    doc: "The gradient of Asinh: `dy / cosh(y)`, where `y` is the forward result."
    inputs: {y: [float16, bfloat16, float32], dy: {dtypes: [float16, bfloat16, float32], like: y}}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Assign:
    doc: Overwrites the variable `ref` with `value`, in place.
    inputs: {ref: any, value: {dtypes: any, like: ref}}
    attrs: {validate_shape: {type: bool, default: true}, use_locking: {type: bool, default: false}}
    outputs: {ref: any}
    shape: in_place
  AssignAdd:
    doc: "Adds to a variable in place: `ref += value`."
    inputs: {ref: number, value: number}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {ref: number}
    shape: in_place
  AssignSub:
    doc: "Subtracts from a variable in place: `var -= value`."
    inputs: {var: number, value: {dtypes: number, like: var}}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  Atan:
    doc: The inverse tangent (arctan), in radians.
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  Atan2:
    doc: The angle whose tangent is `x1 / x2`, in the quadrant of the point (x2, x1).
    inputs: {x1: floating, x2: {dtypes: floating, like: x1}}
    outputs: {y: floating}
    elementwise: true
    shape: broadcast
  AtanGrad:
    doc: "The gradient of Atan: `dy / (1 + y**2)`, where `y` is the forward input."
    inputs: {y: [float16, bfloat16, float32], dy: {dtypes: [float16, bfloat16, float32], like: y}}
    outputs: {z: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  Atanh:
    doc: The inverse hyperbolic tangent.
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
      x1: {dtypes: [float16, bfloat16, float32, int32], added_dtypes: [int8, int64, uint8, bool]}
      x2: {dtypes: [float16, bfloat16, float32, int32], added_dtypes: [int8, int64, uint8, bool]}
      alpha: {dtypes: [float16, bfloat16, float32, int32], added_dtypes: [int8, int64, uint8, bool]}
    outputs: {y: {dtypes: any, like: x1}}
    elementwise: true
    shape: matching
  BesselI0e:
    doc: The exponentially scaled modified Bessel function of order 0, `exp(-|x|) * I0(x)`.
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    shape: same
  BesselI1e:
    doc: The exponentially scaled modified Bessel function of order 1, `exp(-|x|) * I1(x)`.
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
    doc: Adds the vector `bias` along the channel axis that `data_format` names.
    inputs: {x: number, bias: {dtypes: number, like: x}}
    attrs: {data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC, NCDHW, NDHWC, ND]}}
    outputs: {y: number}
    traits: [pure]
    shape: same
  BitwiseAnd:
    doc: Bitwise and of integers, `x1 & x2`.
    inputs: {x1: integer, x2: {dtypes: integer, like: x1}}
    outputs: {y: integer}
    elementwise: true
    shape: broadcast
    traits: [commutative]
  BitwiseOr:
    doc: Bitwise or of integers, `x1 | x2`.
    inputs: {x1: integer, x2: {dtypes: integer, like: x1}}
    outputs: {y: integer}
    elementwise: true
    shape: broadcast
    traits: [commutative]
  BitwiseXor:
    doc: Bitwise exclusive or of integers, `x1 ^ x2`.
    inputs: {x1: integer, x2: {dtypes: integer, like: x1}}
    outputs: {y: integer}
    elementwise: true
    shape: broadcast
    traits: [commutative]
  Cast:
    doc: Converts `x` to the dtype `dst_type`.
    inputs:
      x: {dtypes: [number, bool, quantized, uint1], added_dtypes: [complex32, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2]}
    attrs: {dst_type: int}
    outputs:
      y: {dtypes: [number, bool, quantized, complex32], added_dtypes: [int4, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2]}
    elementwise: true
    traits: [copy, pure]
    # GE gives the nearest integer.
    misfolded: half_to_int32
    shape: {rule: same, folds: unchanged}
  CastLike:
    inputs: {x: any, target: any}
    outputs: {y: {dtypes: any, like: target}}
  Ceil:
    doc: Rounds up to a whole number.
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
    doc: "Clamps `x` to a range: `min(max(x, clip_value_min), clip_value_max)`."
    inputs:
      x: {dtypes: number, added_dtypes: [qint8, qint32, quint8, complex32]}
      clip_value_min: {dtypes: number, like: x, added_dtypes: [qint8, qint32, quint8, complex32]}
      clip_value_max: {dtypes: number, like: x, added_dtypes: [qint8, qint32, quint8, complex32]}
    outputs: {y: {dtypes: number, added_dtypes: [qint8, qint32, quint8, complex32]}}
    elementwise: true
    traits: [pure]
    shape: broadcast
  ClipByValueV2:
    inputs: {x: number, clip_value_min: {dtypes: number, like: x}, clip_value_max: {dtypes: number, like: x}}
    outputs: {y: number}
    elementwise: true
    shape: matching
  ConfusionMulGrad:
    doc: "Fused gradients of a product: one elementwise product, and another that is summed over `axes`."
    inputs: {input0: [float16, float32], input1: [float16, float32], input2: [float16, float32]}
    attrs: {axes: {type: "list[int]", default: []}, keep_dims: {type: bool, default: false}}
    outputs: {output0: [float16, float32], output1: [float16, float32]}
    shape: {output0: {rule: broadcast, inputs: [input0, input1]}, output1: {rule: reduce, x: input1}}
    traits: [experimental]
  Cos:
    doc: The cosine of `x`, in radians.
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  Cosh:
    doc: The hyperbolic cosine.
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    shape: same
  CosineEmbeddingLoss:
    doc: >-
      A loss on the cosine similarity `c` of two rows: `1 - c` where `target` is 1, and `max(0, c - margin)` where it is
      -1.
    inputs:
      x1: [float16, float32, float64, signed, uint8]
      x2: [float16, float32, float64, signed, uint8]
      target: [float16, float32, float64, signed, uint8]
    attrs: {margin: {type: float, default: 0.0}, reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {y: float32}
    shape: {rule: loss, inputs: [x1, x2], per_row: true, disputed: true}
  CosineSimilarity:
    doc: The cosine of the angle between vectors along `dim`. `eps` guards against a norm of zero.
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
    traits: [experimental]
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
    doc: "Safe division: `x1 / x2`, or 0 where `x2` is 0."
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
    doc: Combines all inputs elementwise. `mode` 0 is the product, 1 the sum weighted by `coeff`, and 2 the maximum.
    inputs: {x: {dtypes: [float16, bfloat16, float32], dynamic: true}}
    attrs: {N: int, mode: {type: int, default: 1}, coeff: {type: "list[float]", default: []}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: matching
  Equal:
    doc: The comparison `x1 == x2`, elementwise with broadcasting.
    inputs:
      x1: [floating, signed, uint8, complex, bool, string, qint8, qint32, quint8]
      x2: {dtypes: [floating, signed, uint8, complex, bool, string, qint8, qint32, quint8], like: x1}
    outputs: {y: bool}
    elementwise: true
    traits: [pure, commutative]
    shape: {rule: broadcast, folds: equal}
  Erfinv:
    doc: The inverse error function.
    inputs: {input_x: [float16, bfloat16, float32]}
    outputs: {output_y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  Exp:
    doc: The exponential, `base ** (scale * x + shift)`. A `base` of -1 stands for e.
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
    doc: "`exp(x) - 1`, accurate near 0."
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
    doc: "Fake quantization: rounds `x` to the levels from `min` to `max`, moved so that 0 is one."
    inputs: {x: float32, min: float32, max: float32}
    attrs: {num_bits: {type: int, default: 8}, narrow_range: {type: bool, default: false}}
    outputs: {y: float32}
    shape: same
  FakeQuantWithMinMaxVarsGradient:
    doc: "The gradients of FakeQuantWithMinMaxVars: each element goes to `x`, or to the bound that clips it."
    inputs: {gradients: float32, x: float32, min: float32, max: float32}
    attrs: {num_bits: {type: int, default: 8}, narrow_range: {type: bool, default: false}}
    outputs: {backprops_wrt_x: float32, backprops_wrt_min: float32, backprops_wrt_max: float32}
    shape: {backprops_wrt_x: {like: x}, backprops_wrt_min: {like: min}, backprops_wrt_max: {like: max}}
  FakeQuantWithMinMaxVarsPerChannel:
    doc: "Fake quantization with a `min` and a `max` for each index of the last axis."
    inputs: {x: float32, min: float32, max: float32}
    attrs: {num_bits: {type: int, default: 8}, narrow_range: {type: bool, default: false}}
    outputs: {y: float32}
    shape: same
  FakeQuantWithMinMaxVarsPerChannelGradient:
    doc: "The gradients of FakeQuantWithMinMaxVarsPerChannel."
    inputs: {gradients: float32, x: float32, min: float32, max: float32}
    attrs: {num_bits: {type: int, default: 8}, narrow_range: {type: bool, default: false}}
    outputs: {backprops_wrt_x: float32, backprops_wrt_min: float32, backprops_wrt_max: float32}
    shape: {backprops_wrt_x: {like: x}, backprops_wrt_min: {like: min}, backprops_wrt_max: {like: max}}
  Fills:
    inputs: {x: [number, bool]}
    attrs: {value: float}
    outputs: {y: [number, bool]}
    elementwise: true
    shape: same
  Floor:
    doc: Rounds down to a whole number.
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    traits: [pure]
    shape: same
  FloorDiv:
    doc: Division rounded down, as Python's `x1 // x2`.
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
    doc: The remainder (modulo) with the sign of the divisor, as Python's `x1 % x2`.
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
    traits: [experimental]
  FusedMulAddNL2loss:
    inputs: {x1: number, x2: number, x3: number}
    outputs: {y1: number, y2: number}
  Gcd:
    doc: The greatest common divisor of integers.
    inputs:
      x1: {dtypes: [int16, index], added_dtypes: [int8, uint8]}
      x2: {dtypes: [int16, index], like: x1, added_dtypes: [int8, uint8]}
    outputs: {y: {dtypes: [int16, index], added_dtypes: [int8, uint8]}}
    elementwise: true
    shape: broadcast
    traits: [commutative]
  Greater:
    doc: The comparison `x1 > x2`, elementwise with broadcasting.
    inputs: {x1: real, x2: {dtypes: real, like: x1}}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: greater}
  GreaterEqual:
    doc: The comparison `x1 >= x2`, elementwise with broadcasting.
    inputs: {x1: real, x2: {dtypes: real, like: x1}}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: greater_equal}
  HansDecode:
    inputs:
      mantissa: [float16, bfloat16, float32]
      fixed: [float16, bfloat16, float32]
      var: [float16, bfloat16, float32]
      pdf: int32
    attrs: {reshuff: {type: bool, default: false}}
    outputs: {output: [float16, bfloat16, float32]}
    traits: [added]
  HansEncode:
    inputs: {input_tensor: [float16, bfloat16, float32], pdf: int32}
    attrs: {statistic: {type: bool, default: false}, reshuff: {type: bool, default: false}}
    outputs:
      pdf: int32
      mantissa: [float16, bfloat16, float32]
      fixed: [float16, bfloat16, float32]
      var: [float16, bfloat16, float32]
    traits: [added]
  HardMax:
    inputs: {x: [float16, float32]}
    attrs: {axis: {type: int, default: -1}}
    outputs: {y: [float16, float32]}
    elementwise: true
    shape: same
  Inv:
    doc: The reciprocal, `1 / x`. For matrices, use MatrixInverse.
    inputs: {x: [floating, index, complex]}
    outputs: {y: [float16, bfloat16, float32, int32]}
    elementwise: true
    shape: same
  InvGrad:
    doc: "The gradient of Inv: `-grad * x**2`, where `x` is the forward result."
    inputs: {x: [float16, bfloat16, float32, int8, int32], grad: [float16, bfloat16, float32, int8, int32]}
    outputs: {y: [float16, bfloat16, float32, int8, int32]}
    elementwise: true
    shape: matching
  Invert:
    doc: Bitwise not of integers, `~x`.
    inputs: {x: integer}
    outputs: {y: integer}
    elementwise: true
    traits: [pure]
    shape: same
  IsClose:
    doc: Whether `|x1 - x2| <= atol + rtol * |x2|`, elementwise.
    inputs: {x1: [number, bool], x2: {dtypes: [number, bool], like: x1}}
    attrs:
      rtol: {type: float, default: 1.0e-05}
      atol: {type: float, default: 1.0e-08}
      equal_nan: {type: bool, default: false}
    outputs: {y: bool}
    elementwise: true
    shape: broadcast
  KLDiv:
    doc: >-
      The Kullback-Leibler divergence loss: the sum of `target * (log(target) - x)`, where `x` holds log probabilities.
      `batchmean` divides by the batch size.
    inputs: {x: floating, target: floating}
    attrs: {reduction: {type: str, one_of: [none, mean, sum, batchmean]}}
    outputs: {y: floating}
    shape: {rule: loss, inputs: x}
  KLDivV2:
    inputs: {x: [float16, bfloat16, float32], target: [float16, bfloat16, float32]}
    attrs: {reduction: {type: str, default: mean}, log_target: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32]}
  LambApplyOptimizerAssign:
    doc: >-
      The first half of a LAMB optimizer step: updates both moments in place, and gives the bias-corrected update with
      weight decay.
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
    traits: [experimental]
  LambApplyWeightAssign:
    doc: >-
      The second half of a LAMB optimizer step: `input_param -= input0 / input1 * input2 * input3`, with a ratio of 1 if
      either norm is 0.
    inputs:
      input0: [float16, float32]
      input1: {dtypes: [float16, float32], like: input0}
      input2: {dtypes: [float16, float32], like: input0}
      input3: {dtypes: [float16, float32], like: input0}
      input_param: {dtypes: [float16, float32], like: input0}
    outputs: {input_param: [float16, float32]}
    shape: in_place
    traits: [experimental]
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
    traits: [experimental]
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
    traits: [experimental]
  LambNextRight:
    inputs:
      input_square: [float16, float32]
      input_mul2: [float16, float32]
      mul2_x: [float16, float32]
      mul3_x: [float16, float32]
      truediv1_recip: [float16, float32]
      add2_y: [float16, float32]
    outputs: {y1: [float16, float32], y2: [float16, float32]}
    traits: [experimental]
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
    traits: [experimental]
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
    traits: [experimental]
  LeftShift:
    doc: Shifts bits to the left, `x << y`.
    inputs: {x: integer, y: integer}
    outputs: {z: integer}
    elementwise: true
    shape: broadcast
  Lerp:
    doc: Linear interpolation, `start + weight * (end - start)`.
    inputs:
      start: [float16, bfloat16, float32]
      end: {dtypes: [float16, bfloat16, float32], like: start}
      weight: [float16, bfloat16, float32]
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    traits: [pure]
    shape: broadcast
  Less:
    doc: The comparison `x1 < x2`, elementwise with broadcasting.
    inputs: {x1: real, x2: {dtypes: real, like: x1}}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: less}
  LessEqual:
    doc: The comparison `x1 <= x2`, elementwise with broadcasting.
    inputs: {x1: real, x2: {dtypes: real, like: x1}}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: less_equal}
  Log:
    doc: The logarithm of `scale * x + shift` to `base`. A `base` of -1 gives the natural logarithm.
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
    doc: The natural logarithm `log(1 + x)`, accurate near 0.
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  LogicalAnd:
    doc: Logical and of bools, with broadcasting.
    inputs: {x1: bool, x2: bool}
    outputs: {y: bool}
    elementwise: true
    traits: [pure, commutative]
    shape: {rule: broadcast, folds: minimum}
  LogicalNot:
    doc: Logical negation of bools.
    inputs: {x: bool}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: same
  LogicalOr:
    doc: Logical or of bools, with broadcasting.
    inputs:
      x1: {dtypes: bool, added_dtypes: [float16, bfloat16, float32, signed, uint8]}
      x2: {dtypes: bool, added_dtypes: [float16, bfloat16, float32, signed, uint8]}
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
    doc: The larger of `x1` and `x2`, elementwise with broadcasting.
    inputs:
      x1: {dtypes: [floating, index], added_dtypes: [int8, uint8]}
      x2: {dtypes: [floating, index], like: x1, added_dtypes: [int8, uint8]}
    outputs: {y: {dtypes: [floating, index], added_dtypes: [int8, uint8]}}
    elementwise: true
    traits: [pure, commutative]
    # GE drops a NaN in x1.
    misfolded: floating
    shape: {rule: broadcast, folds: maximum}
  MaximumGrad:
    doc: "The gradients of Maximum: `grads` goes to the larger input, summed over broadcast axes."
    inputs: {grads: [float16, float32, int32], x1: [float16, float32, int32], x2: [float16, float32, int32]}
    attrs: {grad_x: {type: bool, default: true}, grad_y: {type: bool, default: true}}
    outputs: {y1: [float16, float32, int32], y2: [float16, float32, int32]}
    shape: {y1: {like: x1}, y2: {like: x2}}
  Minimum:
    doc: The smaller of `x1` and `x2`, elementwise with broadcasting.
    inputs:
      x1: {dtypes: [floating, index], added_dtypes: [int8, uint8]}
      x2: {dtypes: [floating, index], like: x1, added_dtypes: [int8, uint8]}
    outputs: {y: {dtypes: [floating, index], added_dtypes: [int8, uint8]}}
    elementwise: true
    traits: [pure, commutative]
    shape: {rule: broadcast, folds: minimum}
  MinimumGrad:
    doc: "The gradients of Minimum: `grads` goes to the smaller input, summed over broadcast axes."
    inputs: {grads: [float16, float32, int32], x1: [float16, float32, int32], x2: [float16, float32, int32]}
    attrs: {grad_x: {type: bool, default: true}, grad_y: {type: bool, default: true}}
    outputs: {y1: [float16, float32, int32], y2: [float16, float32, int32]}
    shape: {y1: {like: x1}, y2: {like: x2}}
  Mod:
    doc: The remainder with the sign of the dividend, as C's `fmod`. For Python's `%`, use FloorMod.
    inputs: {x1: [floating, int8, index, uint8], x2: {dtypes: [floating, int8, index, uint8], like: x1}}
    outputs: {y: [floating, int8, index, uint8]}
    elementwise: true
    shape: {rule: broadcast, folds: modulo}
  Mul:
    doc: Elementwise multiplication with broadcasting, `x1 * x2`.
    inputs:
      x1: [floating, signed, uint8, uint16, complex, bool, complex32]
      x2: [floating, signed, uint8, uint16, complex, bool, complex32]
    outputs: {y: {dtypes: any, like: x1}}
    elementwise: true
    traits: [product, pure, commutative]
    shape: {rule: promoted, any_dtypes: true, folds: multiply}
  MulAddn:
    inputs:
      x1: {dtypes: [float16, bfloat16, float32], dynamic: true}
      x2: {dtypes: [float16, bfloat16, float32], dynamic: true}
    attrs: {N: int}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  MulNoNan:
    doc: "`x1 * x2`, but 0 where `x2` is 0, even if `x1` is infinite or NaN."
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
    doc: Replaces NaN and the two infinities by the given numbers.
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
    doc: Negation, `-x`.
    inputs: {x: [floating, int8, index, complex]}
    outputs: {y: [floating, int8, index, complex]}
    elementwise: true
    traits: [pure]
    shape: {rule: same, folds: negate}
  NonFiniteCheck:
    inputs: {tensor_list: {dtypes: [float16, bfloat16, float32], dynamic: true}}
    outputs: {found_flag: float32}
    traits: [added]
  NotEqual:
    doc: The comparison `x1 != x2`, elementwise with broadcasting.
    inputs: {x1: real, x2: {dtypes: real, like: x1}}
    outputs: {y: bool}
    elementwise: true
    traits: [pure, commutative]
    shape: {rule: broadcast, folds: not_equal}
  OnesLike:
    doc: Ones with the shape and dtype of `x`.
    inputs: {x: {dtypes: [floating, signed, uint8, complex128, bool], added_dtypes: uint16}}
    outputs: {y: {dtypes: [floating, signed, uint8, complex128, bool], added_dtypes: uint16}}
    elementwise: true
    traits: [pure]
    shape: same
  PopulationCount:
    doc: The number of bits that are set in each integer, as uint8.
    inputs: {x: integer}
    outputs: {y: uint8}
    elementwise: true
    shape: same
  Pow:
    doc: The power `x1 ** x2`, with broadcasting.
    inputs: {x1: [floating, signed, uint8, complex], x2: [floating, signed, uint8, complex]}
    outputs: {y: {dtypes: any, like: x1}}
    elementwise: true
    traits: [pure]
    shape: broadcast
  Pows:
    inputs: {x1: [float16, bfloat16, float32], x2: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added, experimental]
  RealDiv:
    doc: >-
      Division with broadcasting, `x1 / x2`. The result has the inputs' dtype, so cast integers first for true division.
    inputs:
      x1: [floating, signed, uint8, uint16, complex, bool]
      x2: {dtypes: [floating, signed, uint8, uint16, complex, bool], like: x1}
    outputs: {y: [floating, signed, uint8, uint16, complex]}
    elementwise: true
    traits: [quotient, pure]
    shape: broadcast
  Reciprocal:
    doc: The reciprocal, `1 / x`.
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  ReciprocalGrad:
    doc: "The gradient of Reciprocal: `-dy * y**2`, where `y` is the forward result."
    inputs: {y: [floating, complex], dy: [floating, complex]}
    outputs: {z: [floating, complex]}
    elementwise: true
    shape: matching
  ReduceVar:
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      dim: {type: "list[int]", default: []}
      correction: {type: int, default: 1}
      keepdim: {type: bool, default: false}
      is_mean_out: {type: bool, default: true}
    outputs: {var: [float16, bfloat16, float32], mean: [float16, bfloat16, float32]}
    traits: [added]
  RightShift:
    doc: Shifts bits to the right, `x >> y`.
    inputs: {x: integer, y: {dtypes: integer, like: x}}
    outputs: {z: integer}
    elementwise: true
    shape: broadcast
  Rint:
    doc: Rounds to the nearest whole number, with ties to even.
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    shape: same
  Round:
    doc: Rounds to `decimals` places, with ties to even.
    inputs: {x: [floating, index, complex]}
    attrs: {decimals: {type: int, default: 0}}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  Rsqrt:
    doc: The reciprocal square root, `1 / sqrt(x)`.
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  RsqrtGrad:
    doc: "The gradient of Rsqrt: `-0.5 * dy * y**3`, where `y` is the forward result."
    inputs: {y: [floating, int8, int32, complex], dy: {dtypes: [floating, int8, int32, complex], like: y}}
    outputs: {z: [floating, int8, int32, complex]}
    elementwise: true
    shape: matching
  Sign:
    doc: "The sign of `x`: -1, 0 or 1."
    inputs: {x: {dtypes: [floating, index, complex], added_dtypes: [int8, int16, unsigned]}}
    outputs: {y: {dtypes: [floating, index, complex], added_dtypes: [int8, int16, unsigned]}}
    elementwise: true
    traits: [pure]
    shape: same
  Signbit:
    inputs: {x: real}
    outputs: {y: bool}
    traits: [added]
  Sin:
    doc: The sine of `x`, in radians.
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  Sinc:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  Sinh:
    doc: The hyperbolic sine.
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    shape: same
  SortWithIndex:
    inputs: {x: [float16, bfloat16, float32, integer], index: index}
    attrs:
      axis: {type: int, default: -1}
      descending: {type: bool, default: false}
      stable: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, float32, integer], sorted_index: index}
    traits: [added, experimental]
  Spence:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    shape: same
  Sqrt:
    doc: The square root.
    inputs: {x: [floating, complex]}
    outputs: {y: [floating, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  SqrtGrad:
    doc: "The gradient of Sqrt: `0.5 * dy / y`, where `y` is the forward result."
    inputs: {y: [floating, complex], dy: {dtypes: [floating, complex], like: y}}
    outputs: {z: [floating, complex]}
    elementwise: true
    shape: matching
  Square:
    doc: The square, `x * x`.
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    traits: [pure]
    shape: same
  SquareSumAll:
    doc: The sum of the squares of all of `x1`, and that of `x2`.
    inputs: {x1: float32, x2: float32}
    outputs: {y1: float32, y2: float32}
    shape: {dims: ""}
  SquareSumV1:
    doc: The sum of squares over `axis`.
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      axis: "list[int]"
      keep_dims: {type: bool, default: false}
      noop_with_empty_axes: {type: bool, default: false, added: true}
    outputs: {y: [float16, bfloat16, float32]}
    shape: {rule: reduce, axes: axis}
    traits: [experimental]
  SquareSumV2:
    inputs: {x: [float16, float32]}
    attrs: {axis: "list[int]", keep_dims: {type: bool, default: false}}
    outputs: {y1: [float16, float32], y2: [float16, float32]}
    traits: [experimental]
  SquaredDifference:
    doc: "`(x1 - x2) ** 2`, with broadcasting."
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
    doc: Subtraction with broadcasting, `x1 - x2`.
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
    traits: [experimental]
  Tan:
    doc: The tangent of `x`, in radians.
    inputs: {x: [floating, index, complex]}
    outputs: {y: [floating, index, complex]}
    elementwise: true
    shape: same
  TensorEqual:
    doc: One bool that says whether two tensors are equal in every element.
    inputs:
      input_x: {dtypes: [floating, int8, index, uint8, bool], added_dtypes: [int16, uint16, uint32, uint64]}
      input_y:
        dtypes: [floating, int8, index, uint8, bool]
        like: input_x
        added_dtypes: [int16, uint16, uint32, uint64]
    outputs: {output_z: bool}
    shape: unknown
  TensorMove:
    doc: A copy of `x` in memory of its own.
    inputs: {x: {dtypes: [real, bool], added_dtypes: [complex64, complex32, hifloat8, float8_e5m2, float8_e4m3fn]}}
    outputs: {y: {dtypes: [real, bool], added_dtypes: [complex64, complex32, hifloat8, float8_e5m2, float8_e4m3fn]}}
    elementwise: true
    traits: [copy, pure, resize, experimental]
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
  TransformBiasRescaleQkv:
    inputs: {qkv: [float16, bfloat16, float32], qkv_bias: [float16, bfloat16, float32]}
    attrs: {num_heads: int}
    outputs:
      q: [float16, bfloat16, float32]
      k: [float16, bfloat16, float32]
      v: [float16, bfloat16, float32]
    traits: [added]
  TruncateDiv:
    doc: Division rounded towards zero.
    inputs: {x1: [floating, signed, uint8, uint16, complex], x2: [floating, signed, uint8, uint16, complex]}
    outputs: {y: [floating, signed, uint8, uint16, complex]}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: divide}
  TruncateMod:
    doc: The remainder of division rounded towards zero, which has the sign of the dividend.
    inputs:
      x1: {dtypes: [floating, index], added_dtypes: [int8, uint8]}
      x2: {dtypes: [floating, index], like: x1, added_dtypes: [int8, uint8]}
    outputs: {y: {dtypes: [floating, index], added_dtypes: [int8, uint8]}}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: modulo}
  Xdivy:
    doc: "`x1 / x2`, or 0 where `x1` is 0."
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
    doc: "`x1 * log(x2)`, or 0 where `x1` is 0."
    inputs: {x1: [floating, complex], x2: {dtypes: [floating, complex], like: x1}}
    outputs: {y: [floating, complex]}
    elementwise: true
    shape: broadcast
  ZerosLike:
    doc: Zeros with the shape and dtype of `x`.
    inputs:
      x: {dtypes: [number, variant], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2]}
    outputs:
      y: {dtypes: [number, variant], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2]}
    elementwise: true
    traits: [pure]
    shape: same
