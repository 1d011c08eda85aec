# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Sums and products. `cast: result` makes integers floats first wherever MindSpore does.
  # An in-place form first casts its other operand to the dtype of the tensor that it updates.
  Add:
    op: Add
    aliases: [TensorAdd]
    examples: [{args: {input: f32(2x3), other: f32(3)}}, {args: {input: i32(2x3), other: f16(2x1)}}]
  AddV2: {op: AddV2, examples: [{args: {x: f32(2x3), y: f32(2x3)}}]}
  AddExt:
    rewrite: "opweave.rewrites.elementwise:add"
    examples:
      - {args: {input: f32(2x3), other: f32(3), alpha: -1.5}}
      - {args: {input: i32(2x3), other: i32(3), alpha: 3}}
      - args: {input: {value: [true, true, false, false], dtype: bool},
          other: {value: [true, false, true, false], dtype: bool}}
  AddScalar:
    rewrite: "opweave.rewrites.elementwise:add"
    examples:
      - {args: {input: f32(2x3), other: 0.75, alpha: -3}}
      - {args: {input: {value: [7, -7, 5, 0], dtype: int32}, other: 2.5}}
  InplaceAddExt:
    rewrite: "opweave.rewrites.elementwise:add"
    writes: input
    examples:
      - {args: {input: f32(2x3) parameter, other: f32(3), alpha: -1.5}}
      - {args: {input: {value: [7, -7, 5], dtype: int32, parameter: true}, other: {value: [2.5, 1.5, -3.5]}}}
  InplaceAddsExt:
    rewrite: "opweave.rewrites.elementwise:add"
    writes: input
    examples:
      - {args: {input: f32(2x3) parameter, other: 0.75, alpha: -3}}
      - {args: {input: {value: [7, -7, 5], dtype: int32, parameter: true}, other: 2.5}}
  AddN: {op: AddN, ignore: {n: it is the number of inputs}, examples: [{args: [[f32(2x3), f32(2x3), f32(2x3)]]}]}
  AccumulateNV2:
    op: AccumulateNV2
    ignore: {n: it is the number of inputs}
    torch: sum(stack(inputs), [0])
    examples: [{args: [[f32(2x3), f32(2x3), f32(2x3)]]}]
  Sub: {op: Sub, examples: [{args: {input: f32(2x3), other: f32(3)}}, {args: {input: i32(2x3), other: f16(2x1)}}]}
  SubExt:
    rewrite: "opweave.rewrites.elementwise:subtract"
    examples:
      - {args: {input: f32(2x3), other: f32(3), alpha: -1.5}}
      - {args: {input: i32(2x3), other: i32(3), alpha: 3}}
  SubScalar:
    rewrite: "opweave.rewrites.elementwise:subtract"
    examples:
      - {args: {input: f32(2x3), other: 0.75, alpha: -3}}
      - {args: {input: {value: [7, -7, 5, 0], dtype: int32}, other: 2.5}}
  InplaceSubExt:
    rewrite: "opweave.rewrites.elementwise:subtract"
    writes: input
    examples:
      - {args: {input: f32(2x3) parameter, other: f32(3), alpha: -1.5}}
      - {args: {input: {value: [7, -7, 5], dtype: int32, parameter: true}, other: {value: [2.5, 1.5, -3.5]}}}
  InplaceSubScalar:
    rewrite: "opweave.rewrites.elementwise:subtract"
    writes: input
    examples:
      - {args: {input: f32(2x3) parameter, other: 0.75, alpha: -3}}
      - {args: {input: {value: [7, -7, 5], dtype: int32, parameter: true}, other: 2.5}}
  Mul:
    op: Mul
    examples:
      - {args: {input: f32(2x3), other: f32(3)}}
      - {args: {input: i32(2x3), other: f16(2x1)}}
      - args: {input: {value: [true, true, false, false], dtype: bool},
          other: {value: [true, false, true, false], dtype: bool}}
  Muls:
    op: Mul
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples:
      - {args: {input: f32(2x3), other: -0.7}}
      - {args: {input: {value: [7, -7, 5, 0], dtype: int32}, other: 2.5}}
      - {args: {input: {value: [true, false], dtype: bool}, other: 3}}
  InplaceMul:
    op: Mul
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    writes: input
    examples:
      - {args: {input: f32(2x3) parameter, other: f32(3)}}
      - {args: {input: {value: [7, -7, 5], dtype: int32, parameter: true}, other: {value: [2.5, 1.5, -3.5]}}}
  InplaceMuls:
    op: Mul
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    writes: input
    examples:
      - {args: {input: f32(2x3) parameter, other: -0.7}}
      - {args: {input: {value: [7, -7, 5], dtype: int32, parameter: true}, other: 2.5}}
  MulNoNan: {op: MulNoNan, examples: [{args: {x: {value: [.inf, .nan, 2, 0]}, y: {value: [0, 0, -3, .inf]}}}]}
  ConfusionMulGrad:
    op: ConfusionMulGrad
    attrs: {axis: axes, keep_dims: keep_dims}
    torch: "(input0 * input1, sum(input1 * input2, axis, keep_dims))"
    examples:
      - {init: {axis: [1], keep_dims: true}, args: {input0: f32(2x3), input1: f32(2x3), input2: f32(2x3)}}
      - {init: {axis: [0], keep_dims: true}, args: {input0: f32(2x3), input1: f32(2x3), input2: f32(2x3)}}

  # Several steps at once
  Addcdiv:
    op: Addcdiv
    inputs:
      input: {to: input_data, cast: result}
      tensor1: {to: x1, cast: result}
      tensor2: {to: x2, cast: result}
      value: {to: value, cast: result}
    examples: [{args: {input: f32(2x3), tensor1: f32(3), tensor2: f32(2x1), value: {value: [0.3]}}}]
  AddcdivExt:
    op: Addcdiv
    inputs:
      input: {to: input_data, cast: result}
      tensor1: {to: x1, cast: result}
      tensor2: {to: x2, cast: result}
      value: {to: value, cast: result}
    examples: [{args: {input: f32(2x3), tensor1: f32(3), tensor2: f32(2x1), value: 0.3}}]
  Addcmul:
    op: Addcmul
    inputs:
      input: {to: input_data, cast: result}
      tensor1: {to: x1, cast: result}
      tensor2: {to: x2, cast: result}
      value: {to: value, cast: result}
    examples: [{args: {input: f32(2x3), tensor1: f32(3), tensor2: f32(2x1), value: {value: [0.3]}}}]
  AddcmulExt:
    op: Addcmul
    inputs:
      input: {to: input_data, cast: result}
      tensor1: {to: x1, cast: result}
      tensor2: {to: x2, cast: result}
      value: {to: value, cast: result}
    examples: [{args: {input: f32(2x3), tensor1: f32(3), tensor2: f32(2x1), value: 0.3}}]
  Lerp: {op: Lerp, examples: [{args: {input: f32(2x3), end: f32(3), weight: f32(2x1)}}]}
  LerpScalar:
    op: Lerp
    inputs: {input: start, end: end, weight: {to: weight, cast: result}}
    examples: [{args: {input: f32(2x3), end: f32(3), weight: 0.3}}]
  SquaredDifference: {op: SquaredDifference, examples: [{args: {x: f32(2x3), y: f32(3)}}]}
  Eltwise: {op: Eltwise}

  # Quotients
  # GE's own Div floors integers.
  Div:
    op: RealDiv
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples:
      - {args: {input: f32(2x3), other: f32(3)}}
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  Divs:
    op: RealDiv
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples: [{args: {input: f32(2x3), other: -0.7}}, {args: {input: {value: [7, -7, 6, 0], dtype: int32}, other: -3}}]
  InplaceDiv:
    op: RealDiv
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    writes: input
    examples:
      - {args: {input: f32(2x3) parameter, other: f32(3)}}
      - {args: {input: {value: [7, -7, 5], dtype: int32, parameter: true}, other: {value: [2.5, 1.5, -3.5]}}}
  InplaceDivs:
    op: RealDiv
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    writes: input
    examples:
      - {args: {input: f32(2x3) parameter, other: -0.7}}
      - {args: {input: {value: [7, -7, 5], dtype: int32, parameter: true}, other: 2.5}}
  RealDiv:
    op: RealDiv
    inputs: {x: {to: x1, cast: result}, y: {to: x2, cast: result}}
    examples:
      - {args: {x: f32(2x3), y: f32(3)}}
      - {args: {x: {value: [7, -7, 8, -9, 6], dtype: int32}, y: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  DivNoNan:
    op: DivNoNan
    inputs: {x1: {to: x1, cast: result}, x2: {to: x2, cast: result}}
    examples:
      - {args: {x1: f32(2x3), x2: {value: [0.5, 0, -3]}}}
      - {args: {x1: {value: [7, -7, 8, -9, 6], dtype: int32}, x2: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  Xdivy: {op: Xdivy, examples: [{args: {x: {value: [0, 0, 2, -3]}, y: {value: [0, 4, 0.5, 7]}}}]}
  Reciprocal: {op: Reciprocal, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3)]}, {args: [i32(4)]}]}
  ReciprocalGrad: {op: ReciprocalGrad, examples: [{args: {y: f32(2x3) 0.3..3, dy: f32(2x3)}}]}
  Inv: {op: Inv, examples: [{args: [f32(2x3)]}]}
  InvGrad: {op: InvGrad, examples: [{args: {x: f32(2x3) 0.3..3, grad: f32(2x3)}}]}

  # Rounded quotients. A `rounding_mode` of 1 is trunc, and 2 is floor.
  DivMod:
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    cases:
      - {if: {rounding_mode: null}, op: RealDiv}
      - {if: {rounding_mode: 1}, op: TruncateDiv}
      - {if: {rounding_mode: 2}, op: FloorDiv}
    examples:
      - args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32},
          rounding_mode: floor}
      - args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32},
          rounding_mode: trunc}
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  DivMods:
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    cases:
      - {if: {rounding_mode: null}, op: RealDiv}
      - {if: {rounding_mode: 1}, op: TruncateDiv}
      - {if: {rounding_mode: 2}, op: FloorDiv}
    examples:
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: 2, rounding_mode: floor}}
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: 2.5, rounding_mode: trunc}}
      - {args: {input: {value: [7, -7, 6, 0], dtype: int32}, other: -3}}
  InplaceDivMod:
    # Unlike a table, the rewrite refuses an `other` that would broadcast `input` to a larger shape.
    rewrite: "opweave.rewrites.elementwise:divide"
    writes: input
    torch: div_(input, other, rounding_mode=rounding_mode)
    examples: [{args: {input: f32(2x3) parameter, other: {value: [0.3, -0.4, 0.7]}, rounding_mode: floor}}]
  InplaceDivMods:
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    writes: input
    cases:
      - {if: {rounding_mode: null}, op: RealDiv}
      - {if: {rounding_mode: 1}, op: TruncateDiv}
      - {if: {rounding_mode: 2}, op: FloorDiv}
    torch: div_(input, other, rounding_mode=rounding_mode)
    examples:
      - {args: {input: f32(2x3) parameter, other: 0.3, rounding_mode: trunc}}
      - {args: {input: f32(2x3) parameter, other: 0.3, rounding_mode: floor}}
      - {args: {input: f32(2x3) parameter, other: 0.3, rounding_mode: null}}
  FloorDiv:
    op: FloorDiv
    examples:
      - {args: {input: f32(2x3), other: f32(3)}}
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  FloorDivScalar:
    op: FloorDiv
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    torch: floor_divide
    examples:
      - {args: {input: {value: [7, -7, 6, 0], dtype: int32}, other: -3}}
      - {args: {input: {value: [7, -7, 5, 0], dtype: int32}, other: 2.5}}
  InplaceFloorDivide:
    op: FloorDiv
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    writes: input
    examples:
      - {args: {input: f32(2x3) parameter, other: f32(3)}}
      - {args: {input: {value: [7, -7, 5], dtype: int32, parameter: true}, other: {value: [2.5, 1.5, -3.5]}}}
  InplaceFloorDivides:
    op: FloorDiv
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    writes: input
    examples:
      - {args: {input: f32(2x3) parameter, other: -0.7}}
      - {args: {input: {value: [7, -7, 5], dtype: int32, parameter: true}, other: 2.5}}
  TruncateDiv:
    op: TruncateDiv
    examples:
      - {args: {x: f32(2x3), y: f32(3)}}
      - {args: {x: {value: [7, -7, 8, -9, 6], dtype: int32}, y: {value: [2, 2, -3, -4, -3], dtype: int32}}}

  # Remainders and divisors. Mod has the sign of the dividend, and FloorMod that of the divisor.
  Mod:
    op: Mod
    examples:
      - {args: {x: f32(2x3), y: f32(3)}}
      - {args: {x: {value: [7, -7, 8, -9, 6], dtype: int32}, y: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  TruncateMod:
    op: TruncateMod
    examples:
      - {args: {x: f32(2x3), y: f32(3)}}
      - {args: {x: {value: [7, -7, 8, -9, 6], dtype: int32}, y: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  FmodTensor:
    op: Mod
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples:
      - {args: {input: f32(2x3), other: f32(3)}}
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  FmodScalar:
    op: Mod
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples:
      - {args: {input: {value: [7, -7, 6, 0], dtype: int32}, other: -3}}
      - {args: {input: {value: [7, -7, 5, 0], dtype: int32}, other: 2.5}}
  Frac: {op: Mod, fixed_inputs: {x2: 1}, examples: [{args: [f32(2x3)]}]}
  FloorMod:
    op: FloorMod
    examples:
      - {args: {x: f32(2x3), y: f32(3)}}
      - {args: {x: {value: [7, -7, 8, -9, 6], dtype: int32}, y: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  RemainderTensorTensor:
    op: FloorMod
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples:
      - {args: {input: f32(2x3), other: f32(3)}}
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  RemainderTensorScalar:
    op: FloorMod
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples:
      - {args: {input: {value: [7, -7, 6, 0], dtype: int32}, other: -3}}
      - {args: {input: {value: [7, -7, 5, 0], dtype: int32}, other: 2.5}}
  RemainderScalarTensor:
    op: FloorMod
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples: [{args: {input: 7.5, other: {value: [2, 2, -3, -4, -3], dtype: int32}}}]
  InplaceRemainderTensorTensor:
    op: FloorMod
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    writes: input
    examples:
      - {args: {input: f32(2x3) parameter, other: f32(3)}}
      - {args: {input: {value: [7, -7, 5], dtype: int32, parameter: true}, other: {value: [2.5, 1.5, -3.5]}}}
  InplaceRemainderTensorScalar:
    op: FloorMod
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    writes: input
    examples:
      - {args: {input: f32(2x3) parameter, other: -0.7}}
      - {args: {input: {value: [7, -7, 5], dtype: int32, parameter: true}, other: 2.5}}
  Gcd:
    op: Gcd
    examples:
      - {args: {input: {value: [[12, -9, 0], [7, 0, -30]], dtype: int32}, other: {value: [18, 6, 0], dtype: int32}}}
  Lcm:
    rewrite: "opweave.rewrites.elementwise:least_common_multiple"
    examples: [{args: {x1: {value: [[12, -9, 0], [7, 0, -30]], dtype: int32}, x2: {value: [18, 6, 0], dtype: int32}}}]

  # Signs and rounding
  Abs:
    cases:
      - if: {input: {dtype: complex}}
        op: ComplexAbs
        attrs: {T: {to: Tout, enum: {complex64: float32, complex128: float64}}}
      - {op: Abs}
    examples: [{args: [f32(2x3)]}, {args: [{value: [-3, 0, 1, 4], dtype: int32}]}, {args: [c64(2x3)]}]
  AbsGrad: {op: AbsGrad, examples: [{args: {x: {value: [-2, 0, 3]}, dout: f32(3)}}]}
  Neg: {op: Neg, examples: [{args: [f32(2x3)]}, {args: [{value: [-3, 0, 1, 4], dtype: int32}]}]}
  Sign:
    op: Sign
    examples:
      - {args: [f32(2x3)]}
      - {args: [{value: [-3, 0, 1, 4], dtype: int32}]}
      - {args: [{value: [.nan, .inf, -.inf, 0]}]}
  InplaceSign: {op: Sign, writes: input, examples: [{args: [f32(2x3) parameter]}]}
  Heaviside:
    rewrite: "opweave.rewrites.elementwise:heaviside"
    examples: [{args: {x: {value: [[-1.5, 0, 2], [0, 3, 0]]}, values: f32(3)}}]
  Ceil: {op: Ceil, examples: [{args: [f32(2x3)]}]}
  Floor: {op: Floor, examples: [{args: [f32(2x3)]}]}
  InplaceFloor: {op: Floor, writes: input, examples: [{args: [f32(2x3) parameter]}]}
  Trunc: {op: Trunc, examples: [{args: [f32(2x3)]}]}
  Rint: {op: Rint, examples: [{args: [{value: [-2.5, -1.5, -0.7, 0.5, 1.5, 2.5, 3.2]}]}]}
  Round:
    op: Round
    input_attrs: {decimals: decimals}
    examples: [{args: [{value: [-2.5, -1.5, -0.7, 0.5, 1.5, 2.5, 3.2]}]}, {args: {input: f32(2x3), decimals: 2}}]

  # Dtypes and their limits
  Cast:
    op: Cast
    input_attrs: {dtype: {to: dst_type, convert: dtype}}
    ignore: {SrcT: it is the input's dtype, DstT: it repeats input 2}
    examples:
      - {args: {input: {value: [-2.7, -0.5, 0, 1.9]}, dtype: {type: int32}}}
      - {args: {input: {value: [-2.7, 0, 0.25]}, dtype: {type: bool}}}
      - {args: {input: f32(2x3), dtype: {type: float16}}}
  Eps:
    rewrite: "opweave.rewrites.elementwise:machine_epsilon"
    examples: [{args: [f32(2x3)], tolerance: 1.0e-12}]
  NextAfter: {op: NextAfter, examples: [{args: {input: f64(6), other: f64(6)}, tolerance: 1.0e-20}]}
  NanToNum:
    rewrite: "opweave.rewrites.elementwise:nan_to_num"
    ignore: {nan_none: nan is None too, posinf_none: posinf is None too, neginf_none: neginf is None too}
    examples:
      - {init: {nan: 0.5, posinf: 7.0, neginf: -9.0}, args: [{value: [.nan, .inf, -.inf, 3]}]}
      - {args: [{value: [.nan, .inf, -.inf, 3], dtype: float16}]}
      - {init: {posinf: 7.0, neginf: -9.0}, args: [{value: [.nan, .inf, -.inf, 1.0e+20], dtype: float64}]}
  IsFinite: {op: IsFinite, examples: [{args: [{value: [1.5, .inf, -.inf, .nan, 0]}]}, {args: [i32(3)]}]}
  IsInf: {op: IsInf, examples: [{args: [{value: [1.5, .inf, -.inf, .nan, 0]}]}, {args: [i32(3)]}]}
  IsNegInf: {op: IsNegInf, examples: [{args: [{value: [-.inf, .inf, .nan, -3]}]}]}
  IsNan: {op: IsNan, examples: [{args: [{value: [1.5, .inf, -.inf, .nan, 0]}]}, {args: [i32(3)]}]}

  # Bounds
  Maximum:
    op: Maximum
    examples:
      - {args: {input: f32(2x3), other: f32(3)}}
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  MaximumGrad:
    rewrite: "opweave.rewrites.elementwise:maximum_grad"
    ignore: {grad_x: both gradients are always given, grad_y: both gradients are always given}
    examples:
      - {args: {x: f32(2x1x3), y: f32(4x1), grads: f32(2x4x3)}}
      - {args: {x: {value: [1, 2, 3]}, y: {value: [3, 2, 1]}, grads: f32(3)}}
      - {init: {grad_x: false}, args: {x: f32(2x3), y: f32(), grads: f32(2x3)}}
  MaximumGradGrad:
    rewrite: "opweave.rewrites.elementwise:maximum_grad_grad"
    ignore: {grad_x: both gradients are always used, grad_y: both gradients are always used}
    examples:
      - {args: {x: f32(2x3), y: f32(3), dx: f32(2x3), dy: f32(3)}}
      - {args: {x: {value: [1, 2, 3]}, y: {value: [3, 2, 1]}, dx: f32(3), dy: f32(3)}}
      - init: {grad_x: false, grad_y: false}
        args: {x: {value: [1, 2, 3]}, y: {value: [3, 2, 1]}, dx: f32(3), dy: f32(3)}
  Fmax:
    rewrite: "opweave.rewrites.elementwise:fmax"
    require: {ignore_nan: true}
    examples:
      - {args: {x1: {value: [[1, .nan, 5, .nan]]}, x2: {value: [[2, 3, .nan, .nan], [0, -1, 7, 4]]}}}
      - {args: {x1: {value: [7, -7, 8, -9, 6], dtype: int32}, x2: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  Minimum:
    op: Minimum
    examples:
      - {args: {input: f32(2x3), other: f32(3)}}
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  MinimumGrad:
    rewrite: "opweave.rewrites.elementwise:minimum_grad"
    ignore: {grad_x: both gradients are always given, grad_y: both gradients are always given}
    examples:
      - {args: {x1: f32(2x1x3), x2: f32(4x1), grads: f32(2x4x3)}}
      - {args: {x1: {value: [1, 2, 3]}, x2: {value: [3, 2, 1]}, grads: f32(3)}}
      - {init: {grad_x: false}, args: {x1: f32(2x3), x2: f32(), grads: f32(2x3)}}
  MinimumGradGrad:
    rewrite: "opweave.rewrites.elementwise:minimum_grad_grad"
    examples:
      - {args: {x1: f32(2x3), x2: f32(3), grad_y1: f32(2x3), grad_y2: f32(3)}}
      - {args: {x1: {value: [1, 2, 3]}, x2: {value: [3, 2, 1]}, grad_y1: f32(3), grad_y2: f32(3)}}
  Fmin:
    rewrite: "opweave.rewrites.elementwise:fmin"
    require: {ignore_nan: true}
    examples:
      - {args: {x1: {value: [[1, .nan, 5, .nan]]}, x2: {value: [[2, 3, .nan, .nan], [0, -1, 7, 4]]}}}
      - {args: {x1: {value: [7, -7, 8, -9, 6], dtype: int32}, x2: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  Clip: {op: ClipByValue, aliases: [ClipByValue]}
  ClampScalar:
    rewrite: "opweave.rewrites.elementwise:clamp"
    examples:
      - {args: {input: f32(2x4), min: -0.5, max: 1}}
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, min: null, max: 6.5}}
      - {args: {input: f32(2x4), min: 1.0, max: -0.5}}
  ClampTensor:
    rewrite: "opweave.rewrites.elementwise:clamp"
    examples:
      - {args: {input: f32(4x3), min: {value: [-1, 0, 1.5]}, max: f32(4x1) 0.5..2}}
      - {args: {input: f32(2x3), min: f32(3)}}
  ClampMin:
    rewrite: "opweave.rewrites.elementwise:clamp"
    torch: cosine_embedding_loss(arg1, arg2, arg3, arg4, arg5)
    examples:
      # Only the compiler's expansions, such as this one, hold the primitive.
      - call: ops.auto_generate.cosine_embedding_loss
        args: [{value: [[1, 2], [3, -1]]}, {value: [[2, 1], [-1, 2]]}, {value: [-1, -1]}, 0.25, none]
  InplaceClampScalar:
    rewrite: "opweave.rewrites.elementwise:clamp"
    writes: input
    examples:
      - {args: {input: f32(2x4) parameter, min: -0.5, max: 1}}
      - {args: {input: f32(2x4) parameter, min: -1.2, max: 0.3}}
  InplaceClampTensor:
    rewrite: "opweave.rewrites.elementwise:clamp"
    writes: input
    examples: [{args: {input: f32(4x3) parameter, min: {value: [-1, 0, 0.25]}, max: f32(4x1) 0.5..2}}]

  # Powers and roots
  Pow:
    op: Pow
    inputs: {input: {to: x1, cast: result}, exponent: {to: x2, cast: result}}
    examples:
      - {args: {input: f32(2x3) 0.2..3, exponent: f32(3)}}
      - {args: {input: {value: [2, -3, 5], dtype: int32}, exponent: {value: [5, 3, 0], dtype: int32}}}
      - {args: {input: i32(4), exponent: 0.5}}
  PowTensorScalar:
    op: Pow
    inputs: {input: {to: x1, cast: result}, exponent: {to: x2, cast: result}}
    examples: [{args: {input: f32(2x3), exponent: 3}}, {args: {input: i32(4), exponent: -0.5}}]
  PowScalarTensor:
    op: Pow
    inputs: {input: {to: x1, cast: result}, exponent: {to: x2, cast: result}}
    examples:
      - {args: {input: 3, exponent: f32(2x3)}}
      - {args: {input: 1.5, exponent: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  Square: {op: Square, examples: [{args: [f32(2x3)]}, {args: [{value: [-3, 0, 1, 4], dtype: int32}]}]}
  Sqrt: {op: Sqrt, inputs: {x: {to: x, cast: result}}, examples: [{args: [f32(2x3) 0.1..4]}, {args: [i32(4)]}]}
  SqrtGrad: {op: SqrtGrad, examples: [{args: {dy: f32(2x3) 0.3..3, y: f32(2x3)}}]}
  Rsqrt: {op: Rsqrt, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3) 0.1..4]}]}
  RsqrtGrad: {op: RsqrtGrad, examples: [{args: {y_backprop: f32(2x3) 0.3..3, x: f32(2x3)}}]}
  Hypot: {rewrite: "opweave.rewrites.elementwise:hypot", examples: [{args: {x1: f32(2x3), x2: f32(3)}}]}

  # Exponentials and logarithms
  Exp: {op: Exp, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3)]}]}
  InplaceExp: {op: Exp, writes: input, examples: [{args: [f32(2x3) parameter]}]}
  Exp2: {op: Exp, inputs: {input: {to: x, cast: result}}, fixed_attrs: {base: 2.0}, examples: [{args: [f32(2x3)]}]}
  Expm1: {op: Expm1, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3)]}]}
  Log: {op: Log, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3) 0.1..4]}]}
  InplaceLog: {op: Log, writes: input, examples: [{args: [f32(2x3) 0.05..0.95 parameter]}]}
  Log2:
    op: Log
    inputs: {input: {to: x, cast: result}}
    fixed_attrs: {base: 2.0}
    examples: [{args: [f32(2x3) 1.1..9]}]
  Log10:
    op: Log
    inputs: {input: {to: x, cast: result}}
    fixed_attrs: {base: 10.0}
    examples: [{args: [f32(2x3) 1.1..9]}]
  Log1p: {op: Log1p, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3) 0.1..4]}]}
  LogAddExp:
    op: LogAddExp
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples: [{args: {input: f32(2x3), other: f32(3)}}]
  LogAddExp2:
    rewrite: "opweave.rewrites.elementwise:log_add_exp2"
    examples: [{args: {input: f32(2x3), other: f32(3)}}]
  Xlogy:
    op: Xlogy
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples:
      - {args: {input: {value: [0, 2, -3]}, other: f32(2x3) 0.1..4}}
      - {args: {input: {value: [0, 0, .nan]}, other: {value: [.nan, 2, 2]}}}
  XLogYScalarOther:
    op: Xlogy
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    torch: xlogy
    examples: [{args: {input: {value: [7, -7, 5, 0], dtype: int32}, other: 2.5}}]
  XLogYScalarSelf:
    op: Xlogy
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    torch: xlogy
    examples: [{args: {input: -1.5, other: f32(2x3) 0.1..4}}]

  # Trigonometry
  Sin: {op: Sin, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3)]}]}
  Cos: {op: Cos, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3)]}]}
  Tan: {op: Tan, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3) -0.95..0.95]}]}
  Asin: {op: Asin, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3) -0.95..0.95]}]}
  AsinExt: {op: Asin, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3) -0.95..0.95]}]}
  AsinGrad: {op: AsinGrad, examples: [{args: {x: f32(2x3) -0.9..0.9, dout: f32(2x3)}}]}
  ACos: {op: Acos, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3) -0.95..0.95]}]}
  AcosExt: {op: Acos, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3) -0.95..0.95]}]}
  ACosGrad: {op: AcosGrad, aliases: [AcosGrad], examples: [{args: {x: f32(2x3) -0.9..0.9, dout: f32(2x3)}}]}
  Atan: {op: Atan, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3)]}]}
  AtanExt:
    op: Atan
    inputs: {input: {to: x, cast: result}}
    examples: [{args: [f32(2x3)]}, {args: [{value: [2, 2, -3, -4, -3], dtype: int32}]}]
  AtanGrad: {op: AtanGrad, examples: [{args: {x: f32(2x3) 0.3..3, dout: f32(2x3)}}]}
  Atan2:
    op: Atan2
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples: [{args: {input: f32(2x3), other: f32(3)}}]
  Atan2Ext:
    op: Atan2
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples:
      - {args: {input: f32(2x3), other: f32(3)}}
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32}}}

  # Hyperbolic functions
  Sinh: {op: Sinh, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3)]}]}
  Cosh: {op: Cosh, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3)]}]}
  Asinh: {op: Asinh, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3)]}]}
  AsinhExt: {op: Asinh, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3)]}]}
  AsinhGrad: {op: AsinhGrad, examples: [{args: {out: f32(2x3) 0.3..3, dout: f32(2x3)}}]}
  Acosh: {op: Acosh, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3) 1.1..4]}]}
  AcoshExt: {op: Acosh, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3) 1.1..9]}]}
  AcoshGrad:
    rewrite: "opweave.rewrites.elementwise:acosh_grad"
    examples: [{args: {out: f32(2x3) 0.3..3, dout: f32(2x3)}}]
  Atanh: {op: Atanh, inputs: {input: {to: x, cast: result}}, examples: [{args: [f32(2x3) -0.95..0.95]}]}

  # Comparisons
  Equal:
    op: Equal
    examples:
      - {args: {input: {value: [[1, 2, 3], [4, 0, .nan]]}, other: {value: [2, 2, 1]}}}
      - {args: {input: {value: [1, 2, 3], dtype: int32}, other: {value: [1.5, 2, 2.5]}}}
  EqScalar:
    op: Equal
    inputs: {input: {to: x1, cast: common}, other: {to: x2, cast: common}}
    examples:
      - {args: {input: {value: [1, 2, 3, .nan]}, other: 2}}
      - {args: {input: {value: [1, 2, 3], dtype: int32}, other: 2.5}}
  NotEqual:
    op: NotEqual
    examples:
      - {args: {input: {value: [[1, 2, 3], [4, 0, .nan]]}, other: {value: [2, 2, 1]}}}
      - {args: {input: {value: [1, 2, 3], dtype: int32}, other: {value: [1.5, 2, 2.5]}}}
  NeScalar: {op: NotEqual, inputs: {input: {to: x1, cast: common}, other: {to: x2, cast: common}}}
  Greater:
    op: Greater
    examples:
      - {args: {input: {value: [[1, 2, 3], [4, 0, .nan]]}, other: {value: [2, 2, 1]}}}
      - {args: {input: {value: [1, 2, 3], dtype: int32}, other: {value: [1.5, 2, 2.5]}}}
  GreaterEqual:
    op: GreaterEqual
    examples:
      - {args: {input: {value: [[1, 2, 3], [4, 0, .nan]]}, other: {value: [2, 2, 1]}}}
      - {args: {input: {value: [1, 2, 3], dtype: int32}, other: {value: [1.5, 2, 2.5]}}}
  GreaterEqualScalar:
    op: GreaterEqual
    inputs: {input: {to: x1, cast: common}, other: {to: x2, cast: common}}
    examples:
      - {args: {input: {value: [1, 2, 3, .nan]}, other: 2}}
      - {args: {input: {value: [1, 2, 3], dtype: int32}, other: 2.5}}
  Less:
    op: Less
    examples:
      - {args: {input: {value: [[1, 2, 3], [4, 0, .nan]]}, other: {value: [2, 2, 1]}}}
      - {args: {input: {value: [1, 2, 3], dtype: int32}, other: {value: [1.5, 2, 2.5]}}}
  LessScalar:
    op: Less
    inputs: {input: {to: x1, cast: common}, other: {to: x2, cast: common}}
    examples:
      - {args: {input: {value: [1, 2, 3, .nan]}, other: 2}}
      - {args: {input: {value: [1, 2, 3], dtype: int32}, other: 2.5}}
  LessEqual:
    op: LessEqual
    examples:
      - {args: {input: {value: [[1, 2, 3], [4, 0, .nan]]}, other: {value: [2, 2, 1]}}}
      - {args: {input: {value: [1, 2, 3], dtype: int32}, other: {value: [1.5, 2, 2.5]}}}
  ApproximateEqual:
    op: ApproximateEqual
    examples: [{init: {tolerance: 0.5}, args: {x: {value: [1, 2, 3, 4]}, y: {value: [1.25, 2.5, 2, 3.75]}}}]
  IsClose:
    op: IsClose
    input_attrs: {rtol: rtol, atol: atol, equal_nan: equal_nan}
    examples:
      - init: {rtol: 0.25, atol: 0.01, equal_nan: true}
        args: {input: {value: [10, 13, 0.1, 0.005, .nan, .inf]}, other: {value: [13, 10, 0, 0, .nan, .inf]}}
  EqualExt:
    rewrite: "opweave.rewrites.elementwise:tensors_equal"
    # MindSpore gives shape [1] where PyTorch gives a bool.
    torch: full([1], equal(input, other))
    examples:
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [7, -7, 8, -9, 6], dtype: int32}}}
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32}}}
  EqualCount:
    rewrite: "opweave.rewrites.elementwise:equal_count"
    examples: [{args: {x: {value: [7, -7, 8, -9, 6], dtype: int32}, y: {value: [7, 7, 8, 9, 6], dtype: int32}}}]
  CompareAndBitpack:
    op: CompareAndBitpack
    misstates_sizes: true
    examples: [{args: {x: f32(2x16), threshold: {value: 0.25}}}]

  # Logic
  LogicalAnd:
    op: LogicalAnd
    examples:
      - args: {x: {value: [true, true, false, false], dtype: bool}, y: {value: [true, false, true, false], dtype: bool}}
  LogicalOr:
    op: LogicalOr
    examples:
      - args: {x: {value: [true, true, false, false], dtype: bool}, y: {value: [true, false, true, false], dtype: bool}}
  LogicalXor:
    op: NotEqual
    inputs: {input: {to: x1, cast: bool}, other: {to: x2, cast: bool}}
    examples: [{args: {input: {value: [[true], [false]], dtype: bool}, other: {value: [true, false], dtype: bool}}}]
  LogicalNot: {op: LogicalNot, examples: [{args: [{value: [true, false], dtype: bool}]}]}

  # Bits
  BitwiseAnd:
    op: BitwiseAnd
    examples:
      - {args: {x1: {value: [7, -7, 8, -9, 6], dtype: int32}, x2: {value: [2, 2, -3, -4, -3], dtype: int32}}}
      - args: {x1: {value: [true, true, false, false], dtype: bool},
          x2: {value: [true, false, true, false], dtype: bool}}
  BitwiseAndTensor:
    op: BitwiseAnd
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples:
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32}}}
      - args: {input: {value: [true, true, false, false], dtype: bool},
          other: {value: [true, false, true, false], dtype: bool}}
  BitwiseAndScalar:
    op: BitwiseAnd
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples: [{args: {input: {value: [7, -7, 6, 0], dtype: int32}, other: -3}}]
  BitwiseOr:
    op: BitwiseOr
    examples:
      - {args: {x1: {value: [7, -7, 8, -9, 6], dtype: int32}, x2: {value: [2, 2, -3, -4, -3], dtype: int32}}}
      - args: {x1: {value: [true, true, false, false], dtype: bool},
          x2: {value: [true, false, true, false], dtype: bool}}
  BitwiseOrTensor:
    op: BitwiseOr
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples:
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32}}}
      - args: {input: {value: [true, true, false, false], dtype: bool},
          other: {value: [true, false, true, false], dtype: bool}}
  BitwiseOrScalar:
    op: BitwiseOr
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples: [{args: {input: {value: [7, -7, 6, 0], dtype: int32}, other: -3}}]
  BitwiseXor:
    op: BitwiseXor
    examples:
      - {args: {x1: {value: [7, -7, 8, -9, 6], dtype: int32}, x2: {value: [2, 2, -3, -4, -3], dtype: int32}}}
      - args: {x1: {value: [true, true, false, false], dtype: bool},
          x2: {value: [true, false, true, false], dtype: bool}}
  BitwiseXorTensor:
    op: BitwiseXor
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples:
      - {args: {input: {value: [7, -7, 8, -9, 6], dtype: int32}, other: {value: [2, 2, -3, -4, -3], dtype: int32}}}
      - args: {input: {value: [true, true, false, false], dtype: bool},
          other: {value: [true, false, true, false], dtype: bool}}
  BitwiseXorScalar:
    op: BitwiseXor
    inputs: {input: {to: x1, cast: result}, other: {to: x2, cast: result}}
    examples: [{args: {input: {value: [7, -7, 6, 0], dtype: int32}, other: -3}}]
  BitwiseNot:
    # A bool cannot go through an integer: every bit but the lowest would be set.
    cases: [{if: {input: {dtype: bool}}, op: LogicalNot}, {op: Invert}]
    examples: [{args: [{value: [7, -7, 8, -9, 6], dtype: int32}]}, {args: [{value: [true, false], dtype: bool}]}]
  Invert: {op: Invert, examples: [{args: [{value: [-3, 0, 1, 300], dtype: int16}]}]}
  LeftShift:
    rewrite: "opweave.rewrites.elementwise:left_shift"
    examples: [{args: {x1: {value: [[37], [-21]], dtype: int32}, x2: {value: [0, 1, 3], dtype: int32}}}]
  RightShift:
    rewrite: "opweave.rewrites.elementwise:right_shift"
    examples:
      - {args: {input_x: {value: [[37], [-21]], dtype: int32}, input_y: {value: [0, 1, 3], dtype: int32}}}
      - {args: {input_x: {value: [64, -64, 64, -64], dtype: int32}, input_y: {value: [-1, -2, 31, 31], dtype: int32}}}
  PopulationCount: {op: PopulationCount, examples: [{args: [{value: [-3, 0, 1, 300], dtype: int16}]}]}

  # Complex numbers
  Complex:
    op: Complex
    attrs: {T: {to: Tout, enum: {float32: complex64, float64: complex128}}}
    examples: [{args: {real: f32(2x3), imag: f32(2x3)}}, {args: {real: f64(6), imag: f64(6)}}]
  Polar:
    rewrite: "opweave.rewrites.elementwise:polar"
    examples: [{args: {abs: f32(2x3), angle: f32(2x3)}}]
  Real:
    op: Real
    attrs: {T: {to: Tout, enum: {complex64: float32, complex128: float64, float16: float16, float32: float32}}}
    examples: [{args: [c64(2x3)]}, {args: [c128(3)]}]
  Imag:
    op: Imag
    attrs: {T: {to: Tout, enum: {complex64: float32, complex128: float64, float32: float32, float64: float64}}}
    ignore: {Tout: it follows from the input's dtype}
    examples: [{args: [c64(2x3)]}, {args: [c128(3)]}]
  Angle:
    op: Angle
    attrs: {T: {to: Tout, enum: {complex64: float32, complex128: float64, float32: float32, float64: float64}}}
    examples: [{args: [c64(2x3)]}, {args: [c128(3)]}]
  ComplexAbs:
    op: ComplexAbs
    attrs: {T: {to: Tout, enum: {complex64: float32, complex128: float64, float32: float32, float64: float64}}}
    examples: [{args: [c64(2x3)]}, {args: [c128(3)]}]
  Conj: {rewrite: "opweave.rewrites.elementwise:conjugate", examples: [{args: [c64(2x3)]}, {args: [f32(2x3)]}]}
