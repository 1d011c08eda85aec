# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  Ger: {op: Ger, examples: [{args: [{shape: [3]}, {shape: [4]}]}]}
  MatrixDeterminant: {op: MatrixDeterminant, examples: [{args: [&squares {shape: [2, 3, 3]}]}]}
  LogMatrixDeterminant: {op: LogMatrixDeterminant, examples: [{args: [{shape: [4, 3, 3]}]}]}
  MatrixInverse:
    op: MatrixInverse
    examples: [{init: {adjoint: true}, args: [&regular {value: [[[4, 1, -2], [0.5, 3, 1], [2, -1, 5]]]}]}]
  MatrixInverseExt: {op: MatrixInverse, examples: [{args: [*regular]}]}
  MatrixPower:
    rewrite: "opweave.lowering.rewrites.linear_algebra:matrix_power"
    examples: [{init: {n: 5}, args: [*regular]}, {init: {n: -2}, args: [*regular]}, {init: {n: 0}, args: [*squares]}]
  NuclearNorm:
    rewrite: "opweave.lowering.rewrites.linear_algebra:nuclear_norm"
    examples: [{init: {dim: [0, -1], keepdim: true}, args: [{shape: [2, 3, 4]}]}, {args: [&tall {shape: [4, 3]}]}]

  Cholesky:
    rewrite: "opweave.lowering.rewrites.linear_algebra:cholesky"
    examples:
      - {args: [&definite {value: [[4, 1, -2], [1, 3, 0.5], [-2, 0.5, 5]]}]}
      - {init: {upper: true}, args: [*definite]}
  CholeskyGrad: {op: CholeskyGrad, examples: [{args: [{value: [[2, 0, 0], [0.5, 3, 0], [-1, 1, 4]]}, {shape: [3, 3]}]}]}
  CholeskyTrsm:
    rewrite: "opweave.lowering.rewrites.linear_algebra:inverse_factor"
    require: {lower: false, clean: true, split_dim: 0}
    examples: [{call: nn.MatInverse, args: [*definite]}]
  DetTriangle:
    rewrite: "opweave.lowering.rewrites.linear_algebra:triangle_determinant"
    ignore: {fill_mode: either triangle has the same diagonal}
    examples: [{call: nn.MatDet, args: [*definite]}]
  Eigh:
    rewrite: "opweave.lowering.rewrites.linear_algebra:eigh"
    examples:
      - {init: {compute_eigenvectors: false}, args: [{shape: [3, 3]}]}
      - {init: {compute_eigenvectors: false, lower: false}, args: [{shape: [3, 3]}]}
  SelfAdjointEig: {op: SelfAdjointEig, examples: [{args: [{value: [[1, 0, 0], [0, 5, 0], [0, 0, 3]]}]}]}
  Lu: {op: Lu, examples: [{init: {output_idx_type: {type: int64}}, args: [{shape: [2, 4, 4]}]}]}
  Qr: {op: Qr, input_attrs: {2: full_matrices}, examples: [{init: {full_matrices: true}, args: [*tall]}, {args: [*tall]}]}
  LinalgQr:
    rewrite: "opweave.lowering.rewrites.linear_algebra:qr"
    examples: [{args: [*tall, complete]}, {args: [*tall, r]}]
  Ormqr:
    rewrite: "opweave.lowering.rewrites.linear_algebra:apply_reflectors"
    examples:
      - {args: [{shape: [2, 4, 3]}, {shape: [2, 3]}, {shape: [2, 4, 2]}]}
      - {init: {left: false}, args: [*tall, {shape: [2]}, {shape: [2, 4]}]}
      - {init: {transpose: true}, args: [*tall, {shape: [3]}, {shape: [4, 2]}]}
  Svd:
    op: Svd
    input_attrs: {2: full_matrices, 3: compute_uv}
    examples: [{call: ops.svd, args: [*tall], kwargs: {compute_uv: false}}]

  Lstsq:
    rewrite: "opweave.lowering.rewrites.linear_algebra:least_squares"
    examples: [{args: [*tall, {shape: [4, 2]}]}, {args: [{shape: [2, 4]}, {shape: [2]}]}]
  MatrixSolve: {op: MatrixSolve, examples: [{init: {adjoint: true}, args: [*regular, &rhs {shape: [1, 3, 2]}]}]}
  MatrixSolveLs: {op: MatrixSolveLs, examples: [{args: [*tall, {shape: [4, 2]}, {value: 0.5, dtype: float64}]}]}
  MatrixTriangularSolve:
    op: MatrixTriangularSolve
    examples: [{init: {lower: false, adjoint: true}, args: [*regular, *rhs]}]
  TriangularSolve:
    rewrite: "opweave.lowering.rewrites.linear_algebra:triangular_solve"
    examples: [{args: [{shape: [2, 3, 2]}, *regular, false, true, true]}, {args: [*rhs, *regular]}]
  TridiagonalMatMul:
    rewrite: "opweave.lowering.rewrites.linear_algebra:tridiagonal_matmul"
    examples: [{args: [&band {shape: [2, 1, 4]}, *band, *band, {shape: [2, 4, 3]}]}]
  TridiagonalSolve:
    op: TridiagonalSolve
    examples: [{args: [{value: [[1, -2, 0.5, 9], [4, 5, 3, 6], [9, 2, -1, 1.5]]}, {shape: [4, 2]}]}]
