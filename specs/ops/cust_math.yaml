# yaml-language-server: $schema=../schema.json
version: 1
ops:
  CustArgMax:
    inputs: {x: [float16, float32, float64, integer], dimension: index}
    attrs: {dtype: {type: dtype, default: int64}}
    outputs: {y: index}
  CustBartlettWindow:
    inputs: {window_length: index}
    attrs: {periodic: bool, dtype: dtype}
    outputs: {y: [float16, float32, float64]}
  CustBesselI0:
    inputs: {x: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
  CustBlackmanWindow:
    inputs: {window_length: index}
    attrs: {periodic: bool, dtype: dtype}
    outputs: {y: [float16, float32, float64]}
  CustCauchy:
    attrs: {size: "list[int]", sigma: float, median: float}
    outputs: {y: [float16, float32]}
  CustCholeskyInverse:
    inputs: {x: [float32, float64]}
    attrs: {upper: bool}
    outputs: {y: [float32, float64]}
  CustCholeskySolve:
    inputs: {x1: [float32, float64], x2: [float32, float64]}
    attrs: {upper: bool}
    outputs: {y: [float32, float64]}
  CustCorrelate:
    inputs: {a: [float16, float32, float64, signed, complex], v: [float16, float32, float64, signed, complex]}
    attrs: {mode: {type: str, default: valid}}
    outputs: {output: [float16, float32, float64, complex]}
  CustDCT:
    inputs:
      x: [floating, int16, index, complex]
      type: {dtypes: int64, optional: true}
      n: {dtypes: int64, optional: true}
      axis: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64, complex]}
  CustDCTN:
    inputs:
      x: [floating, int16, index, complex]
      type: {dtypes: int64, optional: true}
      s: {dtypes: int64, optional: true}
      axes: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64, complex]}
  CustDiagonal:
    inputs: {x: [float16, float32, float64, integer, bool]}
    attrs: {offset: int, dim1: int, dim2: int}
    outputs: {y: [float16, float32, float64, integer, bool]}
  CustEig:
    inputs: {x: [float32, float64, complex]}
    attrs: {compute_v: bool}
    outputs: {eigen_values: complex, eigen_vectors: complex}
  CustEps:
    inputs: {x: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
  CustFFT:
    inputs:
      input: [floating, int16, index, complex]
      n: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustFFT2:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustFFTFreq:
    inputs: {n: int64, d: float32, dtype: {dtypes: int64, optional: true}}
    outputs: {y: [floating, complex]}
  CustFFTN:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustFFTOrtho:
    inputs: {input: [float32, float64], axes: int64}
    attrs: {forward: bool}
    outputs: {y: [float32, float64]}
  CustFFTShapeCopy:
    inputs: {input: [floating, int16, index, complex], shape: int64}
    outputs: {y: [floating, int16, index, complex]}
  CustFFTShift:
    inputs: {input: [number, bool], dim: {dtypes: int64, optional: true}}
    outputs: {y: [number, bool]}
  CustFFTWithSize:
    inputs: {x: [float32, float64, signed, uint8, complex, bool]}
    attrs: {signal_ndim: int, inverse: bool, signal_sizes: "list[int]", norm: str, onesided: bool, real: bool}
    outputs: {y: [float32, float64, complex]}
  CustGcd:
    inputs: {x1: index, x2: index}
    outputs: {y: index}
    elementwise: true
  CustGeqrf:
    inputs: {x: [float32, float64]}
    outputs: {y: [float32, float64], tau: [float32, float64]}
  CustHFFT:
    inputs:
      input: [floating, int16, index, complex]
      n: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64]}
  CustHFFT2:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64]}
  CustHFFTN:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64]}
  CustHeaviside:
    inputs: {x: [float16, float32, float64, integer], values: [float16, float32, float64, integer]}
    outputs: {y: [float16, float32, float64, integer]}
    elementwise: true
  CustHypot:
    inputs: {x1: [float32, float64], x2: [float32, float64]}
    outputs: {y: [float32, float64]}
    elementwise: true
  CustIDCT:
    inputs:
      x: [floating, int16, index, complex]
      type: {dtypes: int64, optional: true}
      n: {dtypes: int64, optional: true}
      axis: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64, complex]}
  CustIDCTN:
    inputs:
      x: [floating, int16, index, complex]
      type: {dtypes: int64, optional: true}
      s: {dtypes: int64, optional: true}
      axes: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64, complex]}
  CustIFFT:
    inputs:
      input: [floating, int16, index, complex]
      n: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustIFFT2:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustIFFTN:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustIFFTShift:
    inputs: {input: [number, bool], dim: {dtypes: int64, optional: true}}
    outputs: {y: [number, bool]}
  CustIHFFT:
    inputs:
      input: [floating, int16, index]
      n: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustIHFFT2:
    inputs:
      input: [floating, int16, index]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustIHFFTN:
    inputs:
      input: [floating, int16, index]
      s: {dtypes: int64, optional: true}
      dim: {dtypes: int64, optional: true}
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustIRFFT:
    inputs:
      input: [floating, int16, index, complex]
      n: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: [float32, float64]}
  CustIRFFT2:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustIRFFTDouble:
    inputs: {input: complex, n: int64, dim: int64}
    outputs: {y: complex}
  CustIRFFTN:
    inputs:
      input: [floating, int16, index, complex]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustLcm:
    inputs: {x1: index, x2: index}
    outputs: {y: index}
    elementwise: true
  CustLgamma:
    inputs: {x: [float16, float32, float64, int32]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
  CustLinearSumAssignment:
    inputs: {cost_matrix: [float16, float32, float64, integer, bool], dimension_limit: int64, maximize: bool}
    outputs: {row_ind: int64, col_ind: int64}
  CustLogicalXor:
    inputs: {x: bool, y: bool}
    outputs: {output: bool}
    elementwise: true
  CustLogit:
    inputs: {x: [float16, float32, float64]}
    attrs: {eps: {type: float, default: -1.0}}
    outputs: {output: [float16, float32, float64]}
    elementwise: true
  CustLstsqV2:
    inputs:
      a: [float32, float64, complex]
      b: [float32, float64, complex]
      driver: {dtypes: int64, optional: true}
    outputs:
      solution: [float32, float64, complex]
      residuals: [float32, float64]
      rank: int64
      singular_values: [float32, float64]
  CustLstsqV2Grad:
    inputs: {gx: [float32, float64, complex], a: [float32, float64, complex], b: [float32, float64, complex]}
    outputs: {ga: [float32, float64, complex], gb: [float32, float64, complex]}
  CustLuSolve:
    inputs: {x: [float16, float32], lu_data: [float16, float32], lu_pivots: int32}
    outputs: {output: [float16, float32]}
  CustLuUnpack:
    inputs: {LU_data: [float16, float32, float64, signed, uint8], LU_pivots: [signed, uint8]}
    attrs: {unpack_data: {type: bool, default: true}, unpack_pivots: {type: bool, default: true}}
    outputs:
      pivots: [float16, float32, float64, signed, uint8]
      L: [float16, float32, float64, signed, uint8]
      U: [float16, float32, float64, signed, uint8]
  CustLuUnpackGrad:
    inputs:
      L_grad: [float16, float32, float64, signed, uint8]
      U_grad: [float16, float32, float64, signed, uint8]
      LU_data: [float16, float32, float64, signed, uint8]
    attrs: {L_grad_flag: bool}
    outputs:
      L_data_grad: [float16, float32, float64, signed, uint8]
      U_data_grad: [float16, float32, float64, signed, uint8]
  CustMatrixExp:
    inputs: {x: [float16, float32, float64, complex]}
    outputs: {y: [float16, float32, float64, complex]}
  CustMatrixLogarithm:
    inputs: {x: complex}
    outputs: {y: complex}
  CustOrgqr:
    inputs: {x: [float32, float64, complex], tau: [float32, float64, complex]}
    outputs: {y: [float32, float64, complex]}
  CustPdistGrad:
    inputs: {y_grad: [float16, float32], x: [float16, float32], pdist: [float16, float32]}
    attrs: {p: {type: float, default: 2.0}}
    outputs: {x_grad: [float16, float32]}
  CustPolar:
    inputs: {abs: [float32, float64], angle: [float32, float64]}
    outputs: {y: complex}
    elementwise: true
  CustPolygamma:
    inputs: {a: index, x: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
  CustRFFT:
    inputs:
      input: [floating, int16, index]
      n: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustRFFT2:
    inputs:
      input: [floating, int16, index]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustRFFTFreq:
    inputs: {n: int64, d: float32, dtype: {dtypes: int64, optional: true}}
    outputs: {y: [floating, complex]}
  CustRFFTN:
    inputs:
      input: [floating, int16, index]
      s: {dtypes: int64, optional: true}
      dim: int64
      norm: {dtypes: int64, optional: true}
    outputs: {y: complex}
  CustReal:
    inputs: {input: complex}
    outputs: {output: [float32, float64]}
    elementwise: true
  CustSinc:
    inputs: {x: [float16, float32, float64, integer, complex, bool]}
    outputs: {y: [float16, float32, float64, complex]}
    elementwise: true
  CustSolveTriangular:
    inputs:
      a: [float16, float32, float64, signed, complex]
      b: [float16, float32, float64, signed, complex]
      trans: int64
      lower: bool
      unit_diagonal: bool
    outputs: {x: [float16, float32, float64, complex]}
  CustSolveTriangularGrad:
    inputs:
      a: [float16, float32, float64, signed, complex]
      x: [float16, float32, float64, complex]
      dx: [float16, float32, float64, complex]
      trans: int64
      lower: bool
      unit_diagonal: bool
    outputs: {da: [float32, float64, complex], db: [float32, float64, complex]}
  CustTraceGrad:
    inputs: {y_grad: [float16, float32, float64, integer], x_shape: int64}
    outputs: {x_grad: [float16, float32, float64, integer]}
  CustTraceV2:
    inputs: {input: [number, bool], offset: int64, axis1: int64, axis2: int64}
    attrs: {dtype: {type: dtype, default: undefined}}
    outputs: {output: [number, bool]}
  CustTraceV2Grad:
    inputs: {dout: [number, bool], shape: int64, offset: int64, axis1: int64, axis2: int64}
    outputs: {din: [number, bool]}
  CustTrilIndices:
    attrs: {row: int, col: int, offset: int, dtype: dtype}
    outputs: {output: index}
  CustTriuIndices:
    attrs: {row: int, col: int, offset: int, dtype: dtype}
    outputs: {output: index}
