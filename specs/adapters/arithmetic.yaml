# yaml-language-server: $schema=../schema.json
# Elementwise primitives that MindSpore's own tables lack: those of mint, and of Tensor's operators and methods.
version: 1
adapters:
  # Sums and products. An in-place form first casts its other operand to the dtype of the tensor that it updates.
  AddExt:
    rewrite: &add "opweave.lowering.rewrites.arithmetic:add"
    examples:
      - &alpha {args: [{shape: [2, 3]}, {shape: [3]}, -1.5]}
      - &int_alpha {args: [{shape: [2, 3], dtype: int32}, {shape: [3], dtype: int32}, 3]}
      - &bools {args: [{value: [true, true, false, false], dtype: bool}, {value: [true, false, true, false], dtype: bool}]}
  AddScalar:
    rewrite: *add
    examples:
      - &scalar_alpha {args: [{shape: [2, 3]}, 0.75, -3]}
      - &int_by_float {args: [{value: [7, -7, 5, 0], dtype: int32}, 2.5]}
  InplaceAddExt:
    rewrite: *add
    writes: 1
    examples:
      - &update_alpha {args: [{shape: [2, 3], parameter: true}, {shape: [3]}, -1.5]}
      - &update_by_floats {args: [&counter {value: [7, -7, 5], dtype: int32, parameter: true}, {value: [2.5, 1.5, -3.5]}]}
  InplaceAddsExt:
    rewrite: *add
    writes: 1
    examples:
      - &update_scalar_alpha {args: [{shape: [2, 3], parameter: true}, 0.75, -3]}
      - &update_by_float {args: [*counter, 2.5]}
  SubExt: {rewrite: &subtract "opweave.lowering.rewrites.arithmetic:subtract", examples: [*alpha, *int_alpha]}
  SubScalar: {rewrite: *subtract, examples: [*scalar_alpha, *int_by_float]}
  InplaceSubExt: {rewrite: *subtract, writes: 1, examples: [*update_alpha, *update_by_floats]}
  InplaceSubScalar: {rewrite: *subtract, writes: 1, examples: [*update_scalar_alpha, *update_by_float]}
  Muls:
    op: Mul
    inputs: &binary {1: {to: x1, cast: result}, 2: {to: x2, cast: result}}
    examples:
      - &scalar {args: [{shape: [2, 3]}, -0.7]}
      - *int_by_float
      - args: [{value: [true, false], dtype: bool}, 3]
  InplaceMul:
    op: Mul
    inputs: *binary
    writes: 1
    examples: [&update {args: [{shape: [2, 3], parameter: true}, {shape: [3]}]}, *update_by_floats]
  InplaceMuls:
    op: Mul
    inputs: *binary
    writes: 1
    examples: [&update_scalar {args: [{shape: [2, 3], parameter: true}, -0.7]}, *update_by_float]
  AddcdivExt:
    op: Addcdiv
    inputs: &addc
      1: {to: input_data, cast: result}
      2: {to: x1, cast: result}
      3: {to: x2, cast: result}
      4: {to: value, cast: result}
    examples: [&scaled {args: [{shape: [2, 3]}, {shape: [3]}, {shape: [2, 1]}, 0.3]}]
  AddcmulExt: {op: Addcmul, inputs: *addc, examples: [*scaled]}
  LerpScalar:
    op: Lerp
    inputs: {1: start, 2: end, 3: {to: weight, cast: result}}
    examples: [{args: [{shape: [2, 3]}, {shape: [3]}, 0.3]}]

  # Quotients and remainders
  Divs:
    op: RealDiv
    inputs: *binary
    examples: [*scalar, &int_by_int {args: [{value: [7, -7, 6, 0], dtype: int32}, -3]}]
  InplaceDiv: {op: RealDiv, inputs: *binary, writes: 1, examples: [*update, *update_by_floats]}
  InplaceDivs: {op: RealDiv, inputs: *binary, writes: 1, examples: [*update_scalar, *update_by_float]}
  DivMod:
    rewrite: &divide "opweave.lowering.rewrites.arithmetic:divide"
    examples:
      - args:
          - &dividends {value: [7, -7, 8, -9, 6], dtype: int32}
          - &divisors {value: [2, 2, -3, -4, -3], dtype: int32}
          - floor
      - args: [*dividends, *divisors, trunc]
      - &signs {args: [*dividends, *divisors]}
  DivMods:
    rewrite: *divide
    examples: [{args: [*dividends, 2, floor]}, {args: [*dividends, 2.5, trunc]}, *int_by_int]
  InplaceDivMod:
    rewrite: *divide
    writes: 1
    examples: [{args: [{shape: [2, 3], parameter: true}, {value: [0.3, -0.4, 0.7]}, floor]}]
  InplaceDivMods: {rewrite: *divide, writes: 1, examples: [{args: [{shape: [2, 3], parameter: true}, 0.3, trunc]}]}
  FloorDivScalar: {op: FloorDiv, inputs: *binary, examples: [*int_by_int, *int_by_float]}
  InplaceFloorDivide: {op: FloorDiv, inputs: *binary, writes: 1, examples: [*update, *update_by_floats]}
  InplaceFloorDivides: {op: FloorDiv, inputs: *binary, writes: 1, examples: [*update_scalar, *update_by_float]}
  FmodTensor: {op: Mod, inputs: *binary, examples: [&broadcast {args: [{shape: [2, 3]}, {shape: [3]}]}, *signs]}
  FmodScalar: {op: Mod, inputs: *binary, examples: [*int_by_int, *int_by_float]}
  RemainderTensorTensor: {op: FloorMod, inputs: *binary, examples: [*broadcast, *signs]}
  RemainderTensorScalar: {op: FloorMod, inputs: *binary, examples: [*int_by_int, *int_by_float]}
  RemainderScalarTensor: {op: FloorMod, inputs: *binary, examples: [{args: [7.5, *divisors]}]}
  InplaceRemainderTensorTensor: {op: FloorMod, inputs: *binary, writes: 1, examples: [*update, *update_by_floats]}
  InplaceRemainderTensorScalar: {op: FloorMod, inputs: *binary, writes: 1, examples: [*update_scalar, *update_by_float]}
  Frac: {op: Mod, fixed_inputs: {x2: 1}, examples: [&floats {args: [{shape: [2, 3]}]}]}
  InplaceFloor: {op: Floor, writes: 1, examples: [&update_alone {args: [{shape: [2, 3], parameter: true}]}]}
  InplaceSign: {op: Sign, writes: 1, examples: [*update_alone]}

  # Powers, logarithms and special functions
  PowTensorScalar:
    op: Pow
    inputs: *binary
    examples: [{args: [{shape: [2, 3]}, 3]}, {args: [{shape: [4], dtype: int32}, -0.5]}]
  PowScalarTensor: {op: Pow, inputs: *binary, examples: [{args: [3, {shape: [2, 3]}]}, {args: [1.5, *divisors]}]}
  Exp2: {op: Exp, inputs: &unary {1: {to: x, cast: result}}, fixed_attrs: {base: 2.0}, examples: [*floats]}
  Log2:
    op: Log
    inputs: *unary
    fixed_attrs: {base: 2.0}
    examples: [&above_one {args: [{shape: [2, 3], range: [1.1, 9]}]}]
  Log10: {op: Log, inputs: *unary, fixed_attrs: {base: 10.0}, examples: [*above_one]}
  InplaceExp: {op: Exp, writes: 1, examples: [*update_alone]}
  InplaceLog:
    op: Log
    writes: 1
    examples: [&update_fraction {args: [{shape: [2, 3], range: [0.05, 0.95], parameter: true}]}]
  InplaceErfinv: {op: Erfinv, writes: 1, examples: [*update_fraction]}
  LogAddExp: {op: LogAddExp, inputs: *binary, examples: [*broadcast]}
  LogAddExp2: {rewrite: "opweave.lowering.rewrites.arithmetic:log_add_exp2", examples: [*broadcast]}
  XLogYScalarOther: {op: Xlogy, inputs: *binary, examples: [*int_by_float]}
  XLogYScalarSelf: {op: Xlogy, inputs: *binary, examples: [{args: [-1.5, {shape: [2, 3], range: [0.1, 4]}]}]}
  LogitGrad:
    rewrite: "opweave.lowering.rewrites.arithmetic:logit_grad"
    examples:
      - {init: {eps: 0.25}, args: &logit [{shape: [6]}, {value: [-0.5, 0.125, 0.25, 0.6, 0.875, 1.5]}]}
      - args: *logit

  # Bessel functions
  BesselI1:
    rewrite: "opweave.lowering.rewrites.bessel:bessel_i"
    extra_attrs: {order: 1}
    examples: &real_line [{args: [{value: [-11, -3.1, -2.9, -0.4, 0, 0.9, 2.2, 3, 4.5, 27]}]}]
  BesselJ0: {rewrite: &bessel_j "opweave.lowering.rewrites.bessel:bessel_j", extra_attrs: {order: 0}, examples: *real_line}
  BesselJ1: {rewrite: *bessel_j, extra_attrs: {order: 1}, examples: *real_line}
  BesselY0:
    rewrite: &bessel_y "opweave.lowering.rewrites.bessel:bessel_y"
    extra_attrs: {order: 0}
    examples: &half_line [{args: [{value: [0.01, 0.7, 1.9, 2.1, 2.9, 3.1, 6, 120]}]}]
  BesselY1: {rewrite: *bessel_y, extra_attrs: {order: 1}, examples: *half_line}
  BesselK0: {rewrite: &bessel_k "opweave.lowering.rewrites.bessel:bessel_k", extra_attrs: {order: 0}, examples: *half_line}
  BesselK1: {rewrite: *bessel_k, extra_attrs: {order: 1}, examples: *half_line}
  BesselK0e: {rewrite: *bessel_k, extra_attrs: {order: 0, scaled: true}, examples: *half_line}
  BesselK1e: {rewrite: *bessel_k, extra_attrs: {order: 1, scaled: true}, examples: *half_line}

  # Trigonometry
  AcosExt: {op: Acos, inputs: *unary, examples: [&unit {args: [{shape: [2, 3], range: [-0.95, 0.95]}]}]}
  AsinExt: {op: Asin, inputs: *unary, examples: [*unit]}
  AtanExt: {op: Atan, inputs: *unary, examples: [*floats, {args: [*divisors]}]}
  Atan2Ext: {op: Atan2, inputs: *binary, examples: [*broadcast, *signs]}
  AcoshExt: {op: Acosh, inputs: *unary, examples: [*above_one]}
  AsinhExt: {op: Asinh, inputs: *unary, examples: [*floats]}

  # Bounds
  ClampScalar:
    rewrite: &clamp "opweave.lowering.rewrites.bounds:clamp"
    examples:
      - args: [{shape: [2, 4]}, -0.5, 1]
      - args: [*dividends, null, 6.5]
      - args: [{shape: [2, 4]}, 1.0, -0.5]
  ClampTensor:
    rewrite: *clamp
    examples:
      - args: [{shape: [4, 3]}, {value: [-1, 0, 1.5]}, {shape: [4, 1], range: [0.5, 2]}]
      - *broadcast
  ClampMin:
    rewrite: *clamp
    examples:
      # Only the compiler's expansions, such as this one, hold the primitive.
      - call: ops.auto_generate.cosine_embedding_loss
        args: [{value: [[1, 2], [3, -1]]}, {value: [[2, 1], [-1, 2]]}, {value: [-1, -1]}, 0.25, none]
  InplaceClampScalar: {rewrite: *clamp, writes: 1, examples: [{args: [{shape: [2, 4], parameter: true}, -0.5, 1]}]}
  InplaceClampTensor:
    rewrite: *clamp
    writes: 1
    examples: [{args: [{shape: [4, 3], parameter: true}, {value: [-1, 0, 0.25]}, {shape: [4, 1], range: [0.5, 2]}]}]
  Fmax:
    rewrite: "opweave.lowering.rewrites.bounds:fmax"
    require: &ignore_nan {ignore_nan: true}
    examples: [&nans {args: [{value: [[1, .nan, 5, .nan]]}, {value: [[2, 3, .nan, .nan], [0, -1, 7, 4]]}]}, *signs]
  Fmin: {rewrite: "opweave.lowering.rewrites.bounds:fmin", require: *ignore_nan, examples: [*nans, *signs]}
  MaximumGradGrad:
    rewrite: "opweave.lowering.rewrites.bounds:maximum_grad_grad"
    ignore: {5: &both both gradients are always used, 6: *both, grad_x: *both, grad_y: *both}
    examples:
      - &second_order {args: [{shape: [2, 3]}, {shape: [3]}, {shape: [2, 3]}, {shape: [3]}]}
      - &tie {args: &tied [{value: [1, 2, 3]}, {value: [3, 2, 1]}, {shape: [3]}, {shape: [3]}]}
      - {init: {grad_x: false, grad_y: false}, args: *tied}
  MinimumGradGrad: {rewrite: "opweave.lowering.rewrites.bounds:minimum_grad_grad", examples: [*second_order, *tie]}

  # Comparisons
  EqScalar:
    op: Equal
    inputs: &common {1: {to: x1, cast: common}, 2: {to: x2, cast: common}}
    examples: &comparisons [{args: [{value: [1, 2, 3, .nan]}, 2]}, {args: [{value: [1, 2, 3], dtype: int32}, 2.5]}]
  NeScalar: {op: NotEqual, inputs: *common}
  LessScalar: {op: Less, inputs: *common, examples: *comparisons}
  GreaterEqualScalar: {op: GreaterEqual, inputs: *common, examples: *comparisons}
  EqualExt:
    rewrite: "opweave.lowering.rewrites.logic:tensors_equal"
    examples: [{args: [*dividends, *dividends]}, *signs]
  EqualCount:
    rewrite: "opweave.lowering.rewrites.logic:equal_count"
    examples: [{args: [*dividends, {value: [7, 7, 8, 9, 6], dtype: int32}]}]
  IsNegInf: {op: IsNegInf, examples: [{args: [{value: [-.inf, .inf, .nan, -3]}]}]}
  CompareAndBitpack: {op: CompareAndBitpack, misstates_sizes: true, examples: [{args: [{shape: [2, 16]}, {value: 0.25}]}]}

  # Bits
  BitwiseAndTensor: {op: BitwiseAnd, inputs: *binary, examples: [*signs, *bools]}
  BitwiseOrTensor: {op: BitwiseOr, inputs: *binary, examples: [*signs, *bools]}
  BitwiseXorTensor: {op: BitwiseXor, inputs: *binary, examples: [*signs, *bools]}
  BitwiseAndScalar: {op: BitwiseAnd, inputs: *binary, examples: [*int_by_int]}
  BitwiseOrScalar: {op: BitwiseOr, inputs: *binary, examples: [*int_by_int]}
  BitwiseXorScalar: {op: BitwiseXor, inputs: *binary, examples: [*int_by_int]}
  BitwiseNot:
    rewrite: "opweave.lowering.rewrites.logic:bitwise_not"
    examples: [{args: [*dividends]}, {args: [{value: [true, false], dtype: bool}]}]
