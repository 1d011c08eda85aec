# yaml-language-server: $schema=../schema.json
version: 1
ops:
  BandedTriangularSolve:
    inputs: {bands: [float16, float32, float64, complex], rhs: [float16, float32, float64, complex]}
    attrs: {lower: {type: bool, default: true}, adjoint: {type: bool, default: false}}
    outputs: {output: [float16, float32, float64, complex]}
  Cholesky:
    doc: "The Cholesky decomposition of positive definite matrices: the lower triangle L with `L @ L.T = x`."
    inputs: {x: [float16, float32, float64, complex]}
    outputs: {y: [float16, float32, float64, complex]}
    shape: same
  CholeskyGrad:
    doc: The gradient of Cholesky, where `x` is the forward result.
    inputs: {x: [float32, float64], grad: [float32, float64]}
    outputs: {y: [float32, float64]}
    shape: same
  ConjugateTranspose:
    doc: Permutes the axes by `perm`, and takes the complex conjugate.
    inputs: {x: number, perm: index}
    outputs: {y: number}
    shape: transpose
  Ger:
    doc: The outer product of two vectors.
    inputs:
      x1: {dtypes: [float16, float32], added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32], like: x1, added_dtypes: bfloat16}
    outputs: {y: {dtypes: [float16, float32], added_dtypes: bfloat16}}
    shape: {dims: "x1[0], x2[0]"}
  LogMatrixDeterminant:
    doc: The sign of each matrix's determinant, and the logarithm of its absolute value.
    inputs: {x: [float32, float64, complex]}
    outputs: {sign: [float32, float64, complex], y: [float32, float64, complex]}
    shape: {dims: "x[:-2]"}
  Lu:
    doc: "LU decomposition with pivoting: L and U packed in one matrix, and the permutation of the rows."
    inputs: {input: [float32, float64, complex]}
    attrs: {output_idx_type: dtype}
    outputs: {lu: [float32, float64, complex], p: {dtypes: index, like: output_idx_type}}
    shape: {lu: same, p: {dims: "input[:-1]"}}
  MatrixDeterminant:
    doc: The determinant of each square matrix.
    inputs: {x: [float32, float64, complex]}
    outputs: {y: [float32, float64, complex]}
    shape: {dims: "x[:-2]"}
  MatrixInverse:
    doc: The inverse of each square matrix, or with `adjoint` of its conjugate transpose.
    inputs: {x: [float32, float64, complex]}
    attrs: {adjoint: {type: bool, default: false}}
    outputs: {y: [float32, float64, complex]}
    shape: same
  MatrixSolve:
    doc: Solves the linear systems `matrix @ y = rhs`.
    inputs: {matrix: [float32, float64, complex], rhs: {dtypes: [float32, float64, complex], like: matrix}}
    attrs: {adjoint: {type: bool, default: false}}
    outputs: {y: [float32, float64, complex]}
    shape: solve
  MatrixSolveLs:
    doc: The least squares solution of `matrix @ y = rhs`, with the regulariser `l2`.
    inputs:
      matrix: [float32, float64, complex]
      rhs: {dtypes: [float32, float64, complex], like: matrix}
      l2: float64
    attrs: {fast: {type: bool, default: true}}
    outputs: {y: [float32, float64]}
    shape: solve
  MatrixSquareRoot:
    inputs: {input: [float32, float64, complex]}
    outputs: {y: [float32, float64, complex]}
  MatrixTriangularSolve:
    doc: Solves the linear systems `matrix @ y = rhs`, reading only one triangle of `matrix`.
    inputs: {matrix: [float32, float64, complex], rhs: {dtypes: [float32, float64, complex], like: matrix}}
    attrs: {lower: {type: bool, default: true}, adjoint: {type: bool, default: false}}
    outputs: {y: [float32, float64, complex]}
    shape: solve
  Qr:
    doc: "The QR decomposition: an orthonormal `q` and an upper triangular `r` with `q @ r = x`."
    inputs: {x: [float16, float32, float64, complex]}
    attrs: {full_matrices: {type: bool, default: false}}
    outputs: {q: [float16, float32, float64, complex], r: [float16, float32, float64, complex]}
    shape: qr
  SelfAdjointEig:
    doc: The eigenvalues, in rising order, and the eigenvectors of symmetric or Hermitian matrices.
    inputs: {x: [float32, float64, complex]}
    attrs: {compute_v: {type: bool, default: true}}
    outputs: {eigen_value: [float32, float64, complex], eigen_vector: [float32, float64, complex]}
    shape: {eigen_value: {dims: "x[:-1]"}, eigen_vector: {rule: if_set, flag: compute_v}}
  Slogdet:
    inputs: {x: [float16, float32, float64]}
    outputs: {sign: [float16, float32, float64], y: [float16, float32, float64]}
    traits: [experimental]
  Svd:
    doc: The singular value decomposition. The singular values come first, and `v` is not transposed.
    inputs: {x: [float32, float64, complex]}
    attrs: {compute_uv: {type: bool, default: true}, full_matrices: {type: bool, default: false}}
    outputs:
      sigma: [float32, float64, complex]
      u: [float32, float64, complex]
      v: [float32, float64, complex]
    shape: svd
  TridiagonalSolve:
    doc: Solves tridiagonal linear systems, given their three diagonals.
    inputs: {diagonals: [float32, float64, complex], rhs: [float32, float64, complex]}
    attrs: {partial_pivoting: {type: bool, default: true}}
    outputs: {y: [float32, float64, complex]}
    shape: {like: rhs}
