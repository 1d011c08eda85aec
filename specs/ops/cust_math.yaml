# yaml-language-server: $schema=../schema.json
version: 1
ops:
  CustArgMax:
    inputs: {x: [float16, float32, float64, integer], dimension: index}
    attrs: {dtype: {type: dtype, default: int64}}
    outputs: {y: index}
    traits: [mindspore_kernel]
  CustBartlettWindow:
    inputs: {window_length: index}
    attrs: {periodic: bool, dtype: dtype}
    outputs: {y: [float16, float32, float64]}
    traits: [mindspore_kernel]
  CustBesselI0:
    inputs: {x: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
    traits: [mindspore_kernel]
    shape: same
  CustBlackmanWindow:
    inputs: {window_length: index}
    attrs: {periodic: bool, dtype: dtype}
    outputs: {y: [float16, float32, float64]}
    traits: [mindspore_kernel]
  CustCauchy:
    doc: Random samples from the Cauchy distribution with that `median` and scale `sigma`.
    attrs: {size: "list[int]", sigma: float, median: float}
    outputs: {y: [float16, float32]}
    traits: [mindspore_kernel]
    shape: {dims: size}
  CustCholeskyInverse:
    inputs: {x: [float32, float64]}
    attrs: {upper: bool}
    outputs: {y: [float32, float64]}
    traits: [mindspore_kernel]
  CustCholeskySolve:
    inputs: {x1: [float32, float64], x2: [float32, float64]}
    attrs: {upper: bool}
    outputs: {y: [float32, float64]}
    traits: [mindspore_kernel]
  CustCorrelate:
    doc: The cross-correlation of two vectors.
    inputs: {a: [float16, float32, float64, signed, complex], v: [float16, float32, float64, signed, complex]}
    attrs: {mode: {type: str, default: valid}}
    outputs: {output: [float16, float32, float64, complex]}
    traits: [mindspore_kernel]
    shape: {dims: "-1"}
  CustDCT:
    inputs:
      x: [floating, int16, index, complex]
      type: {dtypes: int64, optional: true}
      n: {dtypes: int64, optional: true}
      axis: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64, complex]}
    traits: [mindspore_kernel]
  CustDCTN:
    inputs:
      x: [floating, int16, index, complex]
      type: {dtypes: int64, optional: true}
      s: {dtypes: int64, optional: true}
      axes: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64, complex]}
    traits: [mindspore_kernel]
  CustDiagonal:
    inputs: {x: [float16, float32, float64, integer, bool]}
    attrs: {offset: int, dim1: int, dim2: int}
    outputs: {y: [float16, float32, float64, integer, bool]}
    traits: [mindspore_kernel]
  CustEig:
    doc: The complex eigenvalues of square matrices, and with `compute_v` their eigenvectors.
    inputs: {x: [float32, float64, complex]}
    attrs: {compute_v: bool}
    outputs: {eigen_values: complex, eigen_vectors: complex}
    traits: [mindspore_kernel]
    shape:
      eigen_values: {dims: "x[:-1]", dtype: {float64: complex128, complex128: complex128}}
      eigen_vectors: {rule: if_set, flag: compute_v, dtype: {float64: complex128, complex128: complex128}}
  CustEps:
    inputs: {x: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
    traits: [mindspore_kernel]
    shape: same
  CustFFT:
    inputs:
      input: [floating, int16, index, complex]
      n: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustFFT2:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustFFTFreq:
    inputs: {n: int64, d: float32, dtype: {dtypes: int64, optional: true}}
    outputs: {y: [floating, complex]}
    traits: [mindspore_kernel]
  CustFFTN:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustFFTOrtho:
    doc: Scales a Fourier transform over `axes` for the orthonormal convention.
    inputs: {input: [float32, float64], axes: int64}
    attrs: {forward: bool}
    outputs: {y: [float32, float64]}
    traits: [mindspore_kernel]
    shape: same
  CustFFTShapeCopy:
    inputs: {input: [floating, int16, index, complex], shape: int64}
    outputs: {y: [floating, int16, index, complex]}
    traits: [mindspore_kernel]
  CustFFTShift:
    inputs: {input: [number, bool], dim: {dtypes: int64, optional: true}}
    outputs: {y: [number, bool]}
    traits: [mindspore_kernel]
  CustFFTWithSize:
    inputs: {x: [float32, float64, signed, uint8, complex, bool]}
    attrs: {signal_ndim: int, inverse: bool, signal_sizes: "list[int]", norm: str, onesided: bool, real: bool}
    outputs: {y: [float32, float64, complex]}
    traits: [mindspore_kernel]
  CustGcd:
    inputs: {x1: index, x2: index}
    outputs: {y: index}
    elementwise: true
    traits: [mindspore_kernel]
    shape: matching
  CustGeqrf:
    doc: "QR decomposition in packed form: R, the Householder reflectors below it, and their factors `tau`."
    inputs: {x: [float32, float64]}
    outputs: {y: [float32, float64], tau: [float32, float64]}
    traits: [mindspore_kernel]
    shape: {y: same, tau: diagonals}
  CustHFFT:
    inputs:
      input: [floating, int16, index, complex]
      n: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64]}
    traits: [mindspore_kernel]
  CustHFFT2:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64]}
    traits: [mindspore_kernel]
  CustHFFTN:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64]}
    traits: [mindspore_kernel]
  CustHeaviside:
    inputs: {x: [float16, float32, float64, integer], values: [float16, float32, float64, integer]}
    outputs: {y: [float16, float32, float64, integer]}
    elementwise: true
    traits: [mindspore_kernel]
    shape: matching
  CustHypot:
    inputs: {x1: [float32, float64], x2: [float32, float64]}
    outputs: {y: [float32, float64]}
    elementwise: true
    traits: [mindspore_kernel]
    shape: matching
  CustIDCT:
    inputs:
      x: [floating, int16, index, complex]
      type: {dtypes: int64, optional: true}
      n: {dtypes: int64, optional: true}
      axis: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64, complex]}
    traits: [mindspore_kernel]
  CustIDCTN:
    inputs:
      x: [floating, int16, index, complex]
      type: {dtypes: int64, optional: true}
      s: {dtypes: int64, optional: true}
      axes: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64, complex]}
    traits: [mindspore_kernel]
  CustIFFT:
    inputs:
      input: [floating, int16, index, complex]
      n: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustIFFT2:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustIFFTN:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustIFFTShift:
    inputs: {input: [number, bool], dim: {dtypes: int64, optional: true}}
    outputs: {y: [number, bool]}
    traits: [mindspore_kernel]
  CustIHFFT:
    inputs:
      input: [floating, int16, index]
      n: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustIHFFT2:
    inputs:
      input: [floating, int16, index]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustIHFFTN:
    inputs:
      input: [floating, int16, index]
      s: {dtypes: int64, optional: true}
      dim: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustIRFFT:
    inputs:
      input: [floating, int16, index, complex]
      n: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64]}
    traits: [mindspore_kernel]
  CustIRFFT2:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustIRFFTDouble:
    inputs: {input: complex, n: int64, dim: int64}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustIRFFTN:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustLcm:
    inputs: {x1: index, x2: index}
    outputs: {y: index}
    elementwise: true
    traits: [mindspore_kernel]
    shape: matching
  CustLgamma:
    inputs: {x: [float16, float32, float64, int32]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
    traits: [mindspore_kernel]
    shape: same
  CustLinearSumAssignment:
    doc: "Solves the assignment problem (Hungarian matching): the rows and columns of least total cost."
    inputs: {cost_matrix: [float16, float32, float64, integer, bool], dimension_limit: int64, maximize: bool}
    outputs: {row_ind: int64, col_ind: int64}
    traits: [mindspore_kernel]
    shape: {dims: "cost_matrix[:-2], -1"}
  CustLogicalXor:
    inputs: {x: bool, y: bool}
    outputs: {output: bool}
    elementwise: true
    traits: [mindspore_kernel]
    shape: matching
  CustLogit:
    inputs: {x: [float16, float32, float64]}
    attrs: {eps: {type: float, default: -1.0}}
    outputs: {output: [float16, float32, float64]}
    elementwise: true
    traits: [mindspore_kernel]
    shape: same
  CustLstsqV2:
    doc: The least squares solution of `a @ x = b`, with residuals, rank and singular values.
    inputs:
      a: [float32, float64, complex]
      b: [float32, float64, complex]
      driver: {dtypes: int64, optional: true}
    outputs:
      solution: [float32, float64, complex]
      residuals: [float32, float64]
      rank: int64
      singular_values: [float32, float64]
    traits: [mindspore_kernel]
    shape: unknown
  CustLstsqV2Grad:
    doc: The gradients of a least squares solution for `a` and `b`.
    inputs: {gx: [float32, float64, complex], a: [float32, float64, complex], b: [float32, float64, complex]}
    outputs: {ga: [float32, float64, complex], gb: [float32, float64, complex]}
    traits: [mindspore_kernel]
    shape: {ga: {like: a}, gb: {like: b}}
  CustLuSolve:
    doc: Solves linear systems with right-hand side `x`, from a packed LU decomposition and its pivots.
    inputs: {x: [float16, float32], lu_data: [float16, float32], lu_pivots: int32}
    outputs: {output: [float16, float32]}
    traits: [mindspore_kernel]
    shape: same
  CustLuUnpack:
    doc: Unpacks an LU decomposition into the permutation matrix, L and U.
    inputs: {LU_data: [float16, float32, float64, signed, uint8], LU_pivots: [signed, uint8]}
    attrs: {unpack_data: {type: bool, default: true}, unpack_pivots: {type: bool, default: true}}
    outputs:
      pivots: [float16, float32, float64, signed, uint8]
      L: [float16, float32, float64, signed, uint8]
      U: [float16, float32, float64, signed, uint8]
    traits: [mindspore_kernel]
    shape:
      pivots: {dims: "LU_data[:-1], LU_data[-2]"}
      L: {dims: "LU_data[:-1], -1"}
      U: {dims: "LU_data[:-2], -1, LU_data[-1]"}
  CustLuUnpackGrad:
    doc: The gradients of CustLuUnpack for the packed matrix.
    inputs:
      L_grad: [float16, float32, float64, signed, uint8]
      U_grad: [float16, float32, float64, signed, uint8]
      LU_data: [float16, float32, float64, signed, uint8]
    attrs: {L_grad_flag: bool}
    outputs:
      L_data_grad: [float16, float32, float64, signed, uint8]
      U_data_grad: [float16, float32, float64, signed, uint8]
    traits: [mindspore_kernel]
    shape: {like: LU_data}
  CustMatrixExp:
    doc: The matrix exponential of square matrices.
    inputs: {x: [float16, float32, float64, complex]}
    outputs: {y: [float16, float32, float64, complex]}
    traits: [mindspore_kernel]
    shape: same
  CustMatrixLogarithm:
    doc: The matrix logarithm of square complex matrices.
    inputs: {x: complex}
    outputs: {y: complex}
    traits: [mindspore_kernel]
    shape: same
  CustOrgqr:
    inputs: {x: [float32, float64, complex], tau: [float32, float64, complex]}
    outputs: {y: [float32, float64, complex]}
    traits: [mindspore_kernel]
  CustPdistGrad:
    inputs: {y_grad: [float16, float32], x: [float16, float32], pdist: [float16, float32]}
    attrs: {p: {type: float, default: 2.0}}
    outputs: {x_grad: [float16, float32]}
    traits: [mindspore_kernel]
  CustPolar:
    inputs: {abs: [float32, float64], angle: [float32, float64]}
    outputs: {y: complex}
    elementwise: true
    traits: [mindspore_kernel]
    shape: matching
  CustPolygamma:
    inputs: {a: index, x: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
    traits: [mindspore_kernel]
    shape: matching
  CustRFFT:
    inputs:
      input: [floating, int16, index]
      n: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustRFFT2:
    inputs:
      input: [floating, int16, index]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustRFFTFreq:
    inputs: {n: int64, d: float32, dtype: {dtypes: int64, optional: true}}
    outputs: {y: [floating, complex]}
    traits: [mindspore_kernel]
  CustRFFTN:
    inputs:
      input: [floating, int16, index]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
    traits: [mindspore_kernel]
  CustReal:
    inputs: {input: complex}
    outputs: {output: [float32, float64]}
    elementwise: true
    traits: [mindspore_kernel]
    shape: same
  CustSinc:
    inputs: {x: [float16, float32, float64, integer, complex, bool]}
    outputs: {y: [float16, float32, float64, complex]}
    elementwise: true
    traits: [mindspore_kernel]
    shape: same
  CustSolveTriangular:
    inputs:
      a: [float16, float32, float64, signed, complex]
      b: [float16, float32, float64, signed, complex]
      trans: int64
      lower: bool
      unit_diagonal: bool
    outputs: {x: [float16, float32, float64, complex]}
    traits: [mindspore_kernel]
  CustSolveTriangularGrad:
    doc: The gradients of a triangular solve for its matrix and its right-hand side.
    inputs:
      a: [float16, float32, float64, signed, complex]
      x: [float16, float32, float64, complex]
      dx: [float16, float32, float64, complex]
      trans: int64
      lower: bool
      unit_diagonal: bool
    outputs: {da: [float32, float64, complex], db: [float32, float64, complex]}
    traits: [mindspore_kernel]
    shape: {da: {like: a}, db: {like: x}}
  CustTraceGrad:
    inputs: {y_grad: [float16, float32, float64, integer], x_shape: int64}
    outputs: {x_grad: [float16, float32, float64, integer]}
    traits: [mindspore_kernel]
  CustTraceV2:
    inputs: {input: [number, bool], offset: int64, axis1: int64, axis2: int64}
    attrs: {dtype: {type: dtype, default: undefined}}
    outputs: {output: [number, bool]}
    traits: [mindspore_kernel]
  CustTraceV2Grad:
    inputs: {dout: [number, bool], shape: int64, offset: int64, axis1: int64, axis2: int64}
    outputs: {din: [number, bool]}
    traits: [mindspore_kernel]
  CustTrilIndices:
    attrs: {row: int, col: int, offset: int, dtype: dtype}
    outputs: {output: index}
    traits: [mindspore_kernel]
  CustTriuIndices:
    attrs: {row: int, col: int, offset: int, dtype: dtype}
    outputs: {output: index}
    traits: [mindspore_kernel]
