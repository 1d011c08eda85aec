# yaml-language-server: $schema=../schema.json
version: 1
# Primitives that MindSpore maps to its own Cust ops. Stock ops stand in wherever they can.
x-examples:
  - &x {shape: [2, 3]}
  - &integers [{args: [{value: [[12, -9, 0], [7, 0, -30]], dtype: int32}, {value: [18, 6, 0], dtype: int32}]}]
  - &factor {value: [[2, 0, 0], [0.5, 3, 0], [-1, 1, 4]]}
  - &upper_factor {value: [[2, 0.5, -1], [0, 3, 1], [0, 0, 4]]}
  - &regular {value: [[4, 1, -2], [0.5, 3, 1], [2, -1, 5]]}
adapters:
  BesselI0: {rewrite: "opweave.lowering.rewrites.special_functions:bessel_i0", examples: [{args: [{shape: [6], range: [-6, 6]}]}]}
  Eps: {rewrite: "opweave.lowering.rewrites.special_functions:machine_epsilon", examples: [{args: [*x], tolerance: 1e-12}]}
  Gcd: {op: Gcd, examples: *integers}
  Lcm: {rewrite: "opweave.lowering.rewrites.special_functions:least_common_multiple", examples: *integers}
  Heaviside: {rewrite: "opweave.lowering.rewrites.special_functions:heaviside", examples: [{args: [{value: [[-1.5, 0, 2], [0, 3, 0]]}, {shape: [3]}]}]}
  Hypot: {rewrite: "opweave.lowering.rewrites.special_functions:hypot", examples: [{args: [*x, {shape: [3]}]}]}
  Lgamma: {op: Lgamma, inputs: {1: {to: x, cast: result}}, examples: [{args: [{value: [-2.5, 0.1, 1, 4.5, 30]}]}]}
  LogicalXor:
    op: NotEqual
    inputs: {1: {to: x1, cast: bool}, 2: {to: x2, cast: bool}}
    examples: [{args: [{value: [[true], [false]], dtype: bool}, {value: [true, false], dtype: bool}]}]
  Logit:
    rewrite: "opweave.lowering.rewrites.special_functions:logit"
    examples: [{init: {eps: 0.2}, args: &shares [{value: [-0.5, 0.1, 0.3, 0.6, 0.9, 1]}]}, {args: *shares}]
  Polar: {rewrite: "opweave.lowering.rewrites.special_functions:polar", examples: [{args: [*x, *x]}]}
  Polygamma:
    rewrite: "opweave.lowering.rewrites.special_functions:polygamma"
    examples:
      - args: [{value: 1, dtype: int64}, &positive {shape: [2, 3], range: [0.5, 5]}]
      - args: [{value: 4, dtype: int64}, *positive]
  Real:
    op: Real
    attrs: {T: {to: Tout, enum: {complex64: float32, complex128: float64, float16: float16, float32: float32}}}
    examples: [{args: [{shape: [2, 3], dtype: complex64}]}, {args: [{shape: [3], dtype: complex128}]}]
  Sinc: {rewrite: "opweave.lowering.rewrites.special_functions:sinc", examples: [{args: [{value: [-1.5, 0, 0.25, 2]}]}, {args: [{shape: [3], dtype: int32}]}]}

  BartlettWindow:
    rewrite: "opweave.lowering.rewrites.special_functions:bartlett_window"
    ignore: &typed {dtype: the file records the dtype of the result}
    examples: &windows
      - {init: {periodic: false, dtype: {type: float64}}, args: [{value: 6, dtype: int32}]}
      - {args: [{value: 5, dtype: int64}]}
      - {args: [{value: 1, dtype: int32}]}
  BlackmanWindow: {rewrite: "opweave.lowering.rewrites.special_functions:blackman_window", ignore: *typed, examples: *windows}
  Cauchy: {op: CustCauchy}
  Correlate: {op: CustCorrelate, input_attrs: {3: {to: mode, enum: [pad, same, valid, full]}}}
  LinearSumAssignment: {op: CustLinearSumAssignment}
  PdistGrad:
    rewrite: "opweave.lowering.rewrites.triangles:pairwise_distance_grad"
    examples: [{init: {p: 3.0}, args: [{shape: [6]}, {shape: [4, 3]}, {shape: [6], range: [1, 3]}]}]

  Diagonal:
    rewrite: "opweave.lowering.rewrites.slicing:diagonal"
    examples: [{init: {offset: -1, dim1: 2, dim2: 0}, args: [&cube {shape: [2, 3, 4]}]}]
  TraceV2:
    rewrite: "opweave.lowering.rewrites.triangles:trace"
    ignore: {5: the file records the dtype of the result}
    examples: [{args: [*cube, 1, 0, 2, null]}, {args: [{shape: [3, 4], dtype: int32}, -1, 1, 0, {type: float32}]}]
  TraceGrad: {rewrite: "opweave.lowering.rewrites.triangles:trace_grad", examples: [{args: [{shape: []}, {value: [3, 4], dtype: int64}]}]}
  TraceV2Grad:
    rewrite: "opweave.lowering.rewrites.triangles:trace_grad"
    examples: [{args: [{shape: [3]}, {value: [2, 3, 4], dtype: int64, constant: true}, -1, 2, 0]}]
  TrilIndices:
    rewrite: "opweave.lowering.rewrites.triangles:lower_indices"
    ignore: *typed
    examples: &triangles [{init: {row: 4, col: 3, offset: -1}}, {init: {row: 2, col: 4, offset: 1, dtype: {type: int64}}}]
  TriuIndices: {rewrite: "opweave.lowering.rewrites.triangles:upper_indices", ignore: *typed, examples: *triangles}
  CholeskyInverse:
    rewrite: "opweave.lowering.rewrites.triangles:cholesky_inverse"
    examples: [{args: [*factor]}, {init: {upper: true}, args: [*upper_factor]}]
  CholeskySolve:
    rewrite: "opweave.lowering.rewrites.triangles:cholesky_solve"
    examples: [{args: [&rhs {shape: [3, 2]}, *factor]}, {init: {upper: true}, args: [*rhs, *upper_factor]}]
  SolveTriangular:
    rewrite: "opweave.lowering.rewrites.triangles:solve_triangular"
    examples: [{args: [*regular, *rhs, 1, true, false]}, {args: [*regular, {shape: [3]}, 0, false, true]}]
  SolveTriangularGrad: {op: CustSolveTriangularGrad}
  Eig: {op: CustEig, input_attrs: {2: compute_v}}
  Geqrf: {op: CustGeqrf, examples: [{args: [{shape: [4, 3]}]}, {args: [{shape: [2, 3]}]}]}
  Orgqr:
    rewrite: "opweave.lowering.rewrites.triangles:reflectors_to_matrix"
    examples: [{args: [{shape: [2, 4, 3]}, {shape: [2, 2]}]}]
  LstsqV2: {op: CustLstsqV2}
  LstsqV2Grad: {op: CustLstsqV2Grad}
  LuSolve:
    op: CustLuSolve
    examples: [{args: [{shape: [3, 2]}, {shape: [3, 3], range: [1, 2]}, &pivots {value: [2, 3, 3], dtype: int32}]}]
  LuUnpack: {op: CustLuUnpack, examples: [{args: [{shape: [4, 3]}, *pivots]}, {args: [{shape: [3, 4]}, *pivots]}]}
  LuUnpackGrad:
    op: CustLuUnpackGrad
    require: {U_grad_flag: true}
    examples: [{init: {L_grad_flag: true, U_grad_flag: true}, args: [{shape: [4, 3]}, {shape: [3, 3]}, {shape: [4, 3]}]}]
  MatrixExp: {op: CustMatrixExp}
  MatrixLogarithm: {op: CustMatrixLogarithm}
