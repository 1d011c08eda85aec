# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Matrix products
  MatMul:
    op: MatMulV2
    aliases: [MatMulV2]
    inputs: {input: x1, mat2: x2, 5: bias}
    input_attrs: {transpose_a: transpose_x1, transpose_b: transpose_x2}
    attrs: {}
    ignore: {transpose_x1: it repeats transpose_a, transpose_x2: it repeats transpose_b}
    examples:
      - {init: {transpose_a: true}, args: {input: f32(4x3), mat2: f32(4x5)}}
      - {init: {transpose_b: true}, args: {input: f32(4x3), mat2: f32(5x3)}}
  MatMulExt:
    rewrite: "opweave.rewrites.linalg.products:matmul"
    misstates_sizes: batch
    examples:
      - {args: {input: f32(2x1x3x4), other: f32(5x4x2)}}
      - {args: {input: f32(2x3x4), other: f32(4x5)}}
      - {args: {input: f32(4), other: f32(2x4x5)}}
      - {args: {input: f32(2x3x4), other: f32(4)}}
      - {args: {input: f32(4), other: f32(4)}}
  Mm: {op: MatMulV2, inputs: {input: x1, mat2: x2}, examples: [{args: {input: f32(3x4), mat2: f32(4x5)}}]}
  Mv: {rewrite: "opweave.rewrites.linalg.products:matmul", examples: [{args: {input: f32(3x4), vec: f32(4)}}]}
  BatchMatMul:
    op: BatchMatMul
    input_attrs: {transpose_a: adj_x1, transpose_b: adj_x2}
    attrs: {}
    formats: ND
    ignore:
      transpose_x1: it repeats transpose_a
      transpose_x2: it repeats transpose_b
      adj_x1: it repeats transpose_a
      adj_x2: it repeats transpose_b
    examples:
      - {init: {transpose_a: true}, args: {x: f32(2x4x3), y: f32(2x4x5)}}
      - {init: {transpose_b: true}, args: {x: f32(2x2x4x3), y: f32(2x2x5x3)}}
  BatchMatMulV2:
    op: BatchMatMulV2
    inputs: {1: x1, 2: x2, 3: bias}
    attrs: {transpose_a: adj_x1, transpose_b: adj_x2}
    formats: ND
    ignore: {transpose_x1: it repeats transpose_a, transpose_x2: it repeats transpose_b}
  BatchMatMulExt: {op: BatchMatMul, formats: ND, examples: [{args: {input: f32(2x3x4), mat2: f32(2x4x5)}}]}
  TransposeBatchMatmulTranspose:
    rewrite: "opweave.rewrites.linalg.products:permuted_matmul"
    torch: permute(bmm(permute(input, perm_in), transpose(weight, 1, 2)), perm_out)
    examples:
      - args: {input: f16(3x2x4), weight: f16(2x5x4), perm_in: [1, 0, 2], perm_out: [1, 0, 2], transpose_a: false,
          transpose_b: true}
      - torch: "permute(bmm(transpose(permute(input, perm_in), 1, 2), weight), perm_out)"
        args: {input: f16(4x2x3), weight: f16(2x4x5), perm_in: [1, 0, 2], perm_out: [1, 0, 2], transpose_a: true,
          transpose_b: false}
  TridiagonalMatMul:
    rewrite: "opweave.rewrites.linalg.products:tridiagonal_matmul"
    examples: [{args: {superdiag: f32(2x1x4), maindiag: f32(2x1x4), subdiag: f32(2x1x4), rhs: f32(2x4x3)}}]

  # Dense layers and biases
  Dense:
    rewrite: "opweave.rewrites.linalg.products:dense"
    ignore: {has_bias: the bias input says so}
    examples:
      - {args: {input: f32(2x3x4), weight: f32(5x4), bias: f32(5)}}
      - {args: {input: f32(3x4), weight: f32(5x4), bias: null}}
      - {args: {input: f32(4), weight: f32(4), bias: f32()}}
  FullConnection: {op: FullyConnection}
  BiasAdd:
    op: BiasAdd
    input_attrs: {data_format: {to: data_format, convert: format}}
    attrs: {format: data_format}
    examples: [{args: {input_x: f32(2x3x4x3), bias: f32(3)}}, {args: {input_x: f32(2x3), bias: f32(3)}}]
  BiasAddGrad:
    op: BiasAddGrad
    input_attrs: {data_format: {to: data_format, convert: format}}
    attrs: {format: data_format}
    examples: [{args: [f32(2x3x4x3)]}, {args: [f32(2x3x4)]}]

  # Products added to a tensor
  Addmm:
    rewrite: "opweave.rewrites.linalg.products:add_matmul"
    examples: [{args: {input: f32(5), mat1: f32(3x4), mat2: f32(4x5), beta: 0.5, alpha: -2}}]
  InplaceAddmm:
    rewrite: "opweave.rewrites.linalg.products:add_matmul"
    writes: input
    examples: [{args: {input: f32(3x5) parameter, mat1: f32(3x4), mat2: f32(4x5), beta: 0.5, alpha: -2}}]
  Addmv:
    rewrite: "opweave.rewrites.linalg.products:add_matmul"
    examples: [{args: {input: f32(3), mat: f32(3x4), vec: f32(4), beta: 0.5, alpha: -2}}]
  Baddbmm:
    rewrite: "opweave.rewrites.linalg.products:add_matmul"
    examples: [{args: {input: f32(3x5), batch1: f32(2x3x4), batch2: f32(2x4x5), beta: 0.5, alpha: -2}}]
  Addbmm:
    rewrite: "opweave.rewrites.linalg.products:add_summed_matmul"
    examples: [{args: {input: f32(3x5), batch1: f32(2x3x4), batch2: f32(2x4x5), beta: 0.5, alpha: -2}}]
  InplaceMatmulAdd:
    rewrite: "opweave.rewrites.linalg.products:accumulate_matmul"
    writes: C
    torch: addmm_(C, t(to(x, float32)), to(weight, float32))
    examples: [{args: {x: f16(4x3), weight: f16(4x5), C: f32(3x5) parameter}}]

  # Products of vectors
  Dot: {rewrite: "opweave.rewrites.linalg.products:dot", examples: [{args: {input: f32(4), other: f32(4)}}]}
  Outer: {rewrite: "opweave.rewrites.linalg.products:outer", examples: [{args: {input: f32(3), vec2: f32(4)}}]}
  Ger: {op: Ger, examples: [{args: {x1: f32(3), x2: f32(4)}}]}
  Cross:
    rewrite: "opweave.rewrites.linalg.products:cross"
    examples:
      - {init: {dim: -1}, args: {input: f32(2x3x3), other: f32(2x3x3)}}
      - {args: {input: f32(2x3x3), other: f32(2x3x3)}}

  # Einstein sums
  Einsum:
    rewrite: "opweave.rewrites.linalg.einsum:einsum"
    # MindSpore gives shape [1] where PyTorch gives a scalar.
    torch: atleast_1d(einsum(equation, inputs))
    examples:
      - {init: {equation: "bij,bjk->kib"}, args: [[f32(2x3x4), f32(2x4x5)]]}
      - {init: {equation: "i,i->"}, args: [[f32(4), f32(4)]]}
  EinsumGrad:
    rewrite: "opweave.rewrites.linalg.einsum:einsum_grad"
    torch: grad(atleast_1d(einsum(equation, x_shapes)), x_shapes, dout)
    examples:
      - {init: {equation: "bij,bjk->kb"}, args: {x_shapes: [f32(2x3x4), f32(2x4x5)], dout: f32(5x2)}}
      - {init: {equation: "...ij,jk"}, args: {x_shapes: [f32(2x3x4), f32(4x5)], dout: f32(2x3x5)}}
      - {init: {equation: "iij,j->"}, args: {x_shapes: [f32(3x3x4), f32(4)], dout: f32(1)}}
      - {init: {equation: "...ij,...jk"}, args: {x_shapes: [f32(1x3x4), f32(2x4x5)], dout: f32(2x3x5)}}

  # Sparse matrices
  SparseTensorDenseMatmul:
    op: SparseTensorDenseMatMul
    attrs: {adjoint_st: adjoint_a, adjoint_dt: adjoint_b}
    ignore: {adjoint_a: a copy of adjoint_st or adjoint_dt, adjoint_b: a copy of adjoint_st or adjoint_dt}
    examples:
      - init: {adjoint_st: true}
        args: {indices: {value: [[0, 1], [1, 3], [2, 1]], dtype: int64}, values: f32(3), sparse_shape: [3, 4],
          dense: f32(3x2)}
      - init: {adjoint_dt: true}
        args: {indices: {value: [[0, 1], [1, 3], [2, 1]], dtype: int64}, values: f32(3), sparse_shape: [3, 4],
          dense: f32(2x4)}
  Coalesce: {op: CustCoalesce}
  CSRSparseMatrixToSparseTensor: {op: CustCSRSparseMatrixToSparseTensor}

  # Diagonals
  Eye: {rewrite: "opweave.rewrites.linalg.diagonals:eye", examples: [{args: {n: 2, m: 3, dtype: {type: int32}}}]}
  Diag: {op: Diag, aliases: [DiagD], examples: [{args: [f32(2x3)]}]}
  DiagExt:
    rewrite: "opweave.rewrites.linalg.diagonals:diag"
    examples: [{args: {input: f32(3), diagonal: -2}}, {args: {input: f32(3x4), diagonal: 2}}]
  DiagPart: {op: DiagPart, examples: [{args: [f32(2x3x2x3)]}]}
  DiagPartD: {op: DiagPartD}
  Diagonal:
    rewrite: "opweave.rewrites.linalg.diagonals:diagonal"
    examples: [{init: {offset: -1, dim1: 2, dim2: 0}, args: [f32(2x3x4)]}]
  DiagonalView:
    rewrite: "opweave.rewrites.linalg.diagonals:diagonal"
    view: true
    examples:
      - {args: {input: f32(2x3x4), offset: -1, dim1: 2, dim2: 0}}
      - {args: {input: f32(2x3x4), offset: 2, dim1: 1, dim2: -1}}
  FillDiagonal: {op: FillDiagonal, examples: [{init: {fill_value: 9.5, wrap: true}, args: [f32(7x3)]}]}
  InplaceFillDiagonal:
    op: FillDiagonal
    input_attrs: {fill_value: fill_value, wrap: wrap}
    writes: input
    examples: [{args: {input: f32(5x2) parameter, fill_value: 2.5, wrap: true}}]
  MatrixDiag: {op: MatrixDiagD, aliases: [MatrixDiagD], examples: [{args: {x: f32(3), assist: f32(3x3)}}]}
  MatrixDiagV3:
    op: MatrixDiagV3
    misstates_sizes: rank
    examples:
      - init: {align: LEFT_RIGHT}
        args: {x: f32(2x4x3), k: {value: [-2, 1], dtype: int32, constant: true},
          num_rows: {value: 4, dtype: int32, constant: true}, num_cols: {value: -1, dtype: int32, constant: true},
          padding_value: {value: 9}}
      - args: {x: f32(4x3), k: {value: 1, dtype: int32, constant: true},
          num_rows: {value: -1, dtype: int32, constant: true}, num_cols: {value: -1, dtype: int32, constant: true},
          padding_value: {value: 9}}
  MatrixDiagPart: {op: MatrixDiagPartD, aliases: [MatrixDiagPartD], examples: [{args: {x: f32(3x3), assist: f32(3x3)}}]}
  MatrixDiagPartV3:
    op: MatrixDiagPartV3
    misstates_sizes: rank
    examples:
      - init: {align: LEFT_RIGHT}
        args: {x: f32(2x4x3), k: {value: [-2, 1], dtype: int32, constant: true}, padding_value: {value: 9}}
      - {args: {x: f32(2x4x3), k: {value: [-2, 1], dtype: int32, constant: true}, padding_value: {value: 9}}}
  MatrixSetDiag:
    op: MatrixSetDiagD
    aliases: [MatrixSetDiagD]
    examples: [{args: {x: f32(3x3), diagonal: f32(3), assist: f32(3x3)}}]
  MatrixSetDiagV3:
    op: MatrixSetDiagV3
    examples:
      - init: {align: LEFT_RIGHT}
        args: {x: f32(2x4x3), diagonal: f32(2x4x3), k: {value: [-2, 1], dtype: int32, constant: true}}

  # Traces
  Trace: {rewrite: "opweave.rewrites.linalg.diagonals:matrix_trace", examples: [{args: [f32(4x3)]}, {args: [i32(3x3)]}]}
  TraceExt:
    rewrite: "opweave.rewrites.linalg.diagonals:matrix_trace"
    examples: [{args: [f32(4x3)]}, {args: [i32(3x3)]}]
  TraceGrad:
    rewrite: "opweave.rewrites.linalg.diagonals:trace_grad"
    examples: [{args: {y_grad: f32(), x_shape: {value: [3, 4], dtype: int64}}}]
  TraceV2:
    rewrite: "opweave.rewrites.linalg.diagonals:trace"
    ignore: {dtype: the file records the dtype of the result}
    examples:
      - {args: {input: f32(2x3x4), offset: 1, axis1: 0, axis2: 2, dtype: null}}
      - {args: {input: i32(3x4), offset: -1, axis1: 1, axis2: 0, dtype: {type: float32}}}
  TraceV2Grad:
    rewrite: "opweave.rewrites.linalg.diagonals:trace_grad"
    examples:
      - {args: {dout: f32(3), shape: {value: [2, 3, 4], dtype: int64, constant: true}, offset: -1, axis1: 2, axis2: 0}}

  # Triangles and bands
  Tril: {op: Tril, examples: [{init: {diagonal: -1}, args: [f32(2x4x3)]}]}
  TrilExt: {op: Tril, input_attrs: {diagonal: diagonal}, examples: [{args: {input: f32(2x3x4), diagonal: 1}}]}
  Triu: {op: Triu, input_attrs: {diagonal: diagonal}, examples: [{init: {diagonal: -1}, args: [f32(2x4x3)]}]}
  TrilIndices:
    rewrite: "opweave.rewrites.linalg.diagonals:lower_indices"
    ignore: {dtype: the file records the dtype of the result}
    examples: [{init: {row: 4, col: 3, offset: -1}}, {init: {row: 2, col: 4, offset: 1, dtype: {type: int64}}}]
  TriuIndices:
    rewrite: "opweave.rewrites.linalg.diagonals:upper_indices"
    ignore: {dtype: the file records the dtype of the result}
    examples: [{init: {row: 4, col: 3, offset: -1}}, {init: {row: 2, col: 4, offset: 1, dtype: {type: int64}}}]
  MatrixBandPart:
    op: MatrixBandPart
    examples: [{args: {x: f32(2x4x5), lower: 1, upper: 2}}, {args: {x: f32(4x3), lower: -1, upper: 0}}]

  # Functions of a matrix
  MatrixDeterminant: {op: MatrixDeterminant, examples: [{args: [f32(2x3x3)]}]}
  LogMatrixDeterminant: {op: LogMatrixDeterminant, examples: [{args: [f32(4x3x3)]}]}
  DetTriangle:
    rewrite: "opweave.rewrites.linalg.diagonals:triangle_determinant"
    ignore: {fill_mode: either triangle has the same diagonal}
    torch: linalg_det(arg1)
    examples: [{call: nn.MatDet, args: [{value: [[4, 1, -2], [1, 3, 0.5], [-2, 0.5, 5]]}]}]
  MatrixInverse:
    op: MatrixInverse
    examples: [{init: {adjoint: true}, args: [{value: [[[4, 1, -2], [0.5, 3, 1], [2, -1, 5]]]}]}]
  MatrixInverseExt:
    op: MatrixInverse
    torch: linalg_inv
    examples: [{args: [{value: [[[4, 1, -2], [0.5, 3, 1], [2, -1, 5]]]}]}]
  MatrixPower:
    rewrite: "opweave.rewrites.linalg.products:matrix_power"
    examples:
      - {init: {n: 5}, args: [{value: [[[4, 1, -2], [0.5, 3, 1], [2, -1, 5]]]}]}
      - {init: {n: -2}, args: [{value: [[[4, 1, -2], [0.5, 3, 1], [2, -1, 5]]]}]}
      - {init: {n: 0}, args: [f32(2x3x3)]}
  MatrixExp: {op: CustMatrixExp}
  MatrixLogarithm: {op: CustMatrixLogarithm}
  NuclearNorm:
    rewrite: "opweave.rewrites.linalg.decompositions:nuclear_norm"
    misstates_sizes: rank
    examples:
      - {init: {dim: [0, -1], keepdim: true}, args: [f32(2x3x4)]}
      - {args: [f32(4x3)]}
      - {init: {dim: [0, -1], keepdim: true}, args: [f32(2x3x4) dynamic]}
      - {init: {dim: [0, 1]}, args: [f32(2x3x4x2) dynamic]}

  # Cholesky factors
  Cholesky:
    rewrite: "opweave.rewrites.linalg.decompositions:cholesky"
    examples:
      - {args: [{value: [[4, 1, -2], [1, 3, 0.5], [-2, 0.5, 5]]}]}
      - {init: {upper: true}, args: [{value: [[4, 1, -2], [1, 3, 0.5], [-2, 0.5, 5]]}]}
  CholeskyGrad:
    op: CholeskyGrad
    torch: grad(linalg_cholesky(mm(x, t(x))), mm(x, t(x)), grad)
    examples: [{args: {x: {value: [[2, 0, 0], [0.5, 3, 0], [-1, 1, 4]]}, grad: f32(3x3)}}]
  CholeskyInverse:
    rewrite: "opweave.rewrites.linalg.systems:cholesky_inverse"
    examples:
      - {args: [{value: [[2, 0, 0], [0.5, 3, 0], [-1, 1, 4]]}]}
      - {init: {upper: true}, args: [{value: [[2, 0.5, -1], [0, 3, 1], [0, 0, 4]]}]}
  CholeskySolve:
    rewrite: "opweave.rewrites.linalg.systems:cholesky_solve"
    examples:
      - {args: {x1: f32(3x2), x2: {value: [[2, 0, 0], [0.5, 3, 0], [-1, 1, 4]]}}}
      - {init: {upper: true}, args: {x1: f32(3x2), x2: {value: [[2, 0.5, -1], [0, 3, 1], [0, 0, 4]]}}}
  CholeskyTrsm:
    rewrite: "opweave.rewrites.linalg.decompositions:inverse_factor"
    require: {lower: false, clean: true, split_dim: 0}
    torch: linalg_inv(arg1)
    examples: [{call: nn.MatInverse, args: [{value: [[4, 1, -2], [1, 3, 0.5], [-2, 0.5, 5]]}]}]

  # LU and QR factors
  Lu:
    op: Lu
    torch: "(linalg_lu_factor(input)[0], argmax(linalg_lu(input)[0], -2))"
    examples: [{init: {output_idx_type: {type: int64}}, args: [f32(2x4x4)]}]
  LuSolve:
    op: CustLuSolve
    examples: [{args: {x: f32(3x2), lu_data: f32(3x3) 1..2, lu_pivots: {value: [2, 3, 3], dtype: int32}}}]
  LuUnpack:
    op: CustLuUnpack
    examples:
      - {args: {LU_data: f32(4x3), LU_pivots: {value: [2, 3, 3], dtype: int32}}}
      - {args: {LU_data: f32(3x4), LU_pivots: {value: [2, 3, 3], dtype: int32}}}
  LuUnpackGrad:
    op: CustLuUnpackGrad
    require: {U_grad_flag: true}
    examples: [{init: {L_grad_flag: true, U_grad_flag: true}, args: [f32(4x3), f32(3x3), f32(4x3)]}]
  Qr:
    op: Qr
    input_attrs: {full_matrices: full_matrices}
    examples: [{init: {full_matrices: true}, args: [f32(4x3)]}, {args: [f32(4x3)]}]
  LinalgQr:
    rewrite: "opweave.rewrites.linalg.decompositions:qr"
    examples: [{args: {A: f32(4x3), mode: complete}}, {args: {A: f32(4x3), mode: r}}]
  Geqrf: {op: CustGeqrf, examples: [{args: [f32(4x3)]}, {args: [f32(2x3)]}]}
  Orgqr:
    rewrite: "opweave.rewrites.linalg.decompositions:reflectors_to_matrix"
    examples: [{args: {x: f32(2x4x3), tau: f32(2x2)}}]
  Ormqr:
    rewrite: "opweave.rewrites.linalg.decompositions:apply_reflectors"
    # PyTorch refuses fewer reflectors than columns.
    torch: ormqr(x, tau, other, left, transpose)
    examples:
      - {args: {x: f32(2x4x3), tau: f32(2x3), other: f32(2x4x2)}}
      - {torch: false, init: {left: false}, args: {x: f32(4x3), tau: f32(2), other: f32(2x4)}}
      - {init: {transpose: true}, args: {x: f32(4x3), tau: f32(3), other: f32(4x2)}}

  # Eigenvalues and singular values
  Eig: {op: CustEig, input_attrs: {compute_v: compute_v}}
  Eigh:
    rewrite: "opweave.rewrites.linalg.decompositions:eigh"
    examples:
      - {init: {compute_eigenvectors: false}, args: [f32(3x3)]}
      - {init: {compute_eigenvectors: false, lower: false}, args: [f32(3x3)]}
      - {args: [{value: [[1, 0, 0], [0, 5, 0], [0, 0, 3]]}]}
  SelfAdjointEig: {op: SelfAdjointEig, examples: [{args: [{value: [[1, 0, 0], [0, 5, 0], [0, 0, 3]]}]}]}
  Svd:
    op: Svd
    input_attrs: {full_matrices: full_matrices, compute_uv: compute_uv}
    examples:
      - {call: ops.svd, args: [f32(4x3)], kwargs: {compute_uv: false}}
      - {init: {full_matrices: true}, args: [{value: [[3, 0], [0, 2], [0, 0]]}]}
      - {init: {compute_uv: true}, args: [{value: [[3, 0], [0, 2], [0, 0]]}]}

  # Linear systems
  MatrixSolve:
    op: MatrixSolve
    examples:
      - {init: {adjoint: true}, args: {matrix: {value: [[[4, 1, -2], [0.5, 3, 1], [2, -1, 5]]]}, rhs: f32(1x3x2)}}
  MatrixTriangularSolve:
    op: MatrixTriangularSolve
    examples:
      - init: {lower: false, adjoint: true}
        args: {matrix: {value: [[[4, 1, -2], [0.5, 3, 1], [2, -1, 5]]]}, rhs: f32(1x3x2)}
  TriangularSolve:
    rewrite: "opweave.rewrites.linalg.systems:triangular_solve"
    examples:
      - args: {b: f32(2x3x2), A: {value: [[[4, 1, -2], [0.5, 3, 1], [2, -1, 5]]]}, upper: false, transpose: true,
          unitriangular: true}
      - {args: {b: f32(1x3x2), A: {value: [[[4, 1, -2], [0.5, 3, 1], [2, -1, 5]]]}}}
      - args: {b: f32(3x2), A: {value: [[4, 1, -2], [0.5, 3, 1], [2, -1, 5]]}, upper: true, transpose: true,
          unitriangular: false}
  SolveTriangular:
    rewrite: "opweave.rewrites.linalg.systems:solve_triangular"
    examples:
      - args: {a: {value: [[4, 1, -2], [0.5, 3, 1], [2, -1, 5]]}, b: f32(3x2), trans: 1, lower: true,
          unit_diagonal: false}
      - args: {a: {value: [[4, 1, -2], [0.5, 3, 1], [2, -1, 5]]}, b: f32(3), trans: 0, lower: false,
          unit_diagonal: true}
      - {args: {a: {value: [[4, 1], [0.5, 3]]}, b: f32(2x3), trans: 0, lower: true, unit_diagonal: false}}
  SolveTriangularGrad: {op: CustSolveTriangularGrad}
  TridiagonalSolve:
    op: TridiagonalSolve
    examples: [{args: {diagonals: {value: [[1, -2, 0.5, 9], [4, 5, 3, 6], [9, 2, -1, 1.5]]}, rhs: f32(4x2)}}]

  # Least squares
  MatrixSolveLs:
    op: MatrixSolveLs
    examples: [{args: {matrix: f32(4x3), rhs: f32(4x2), l2_regularizer: {value: 0.5, dtype: float64}}}]
  Lstsq:
    rewrite: "opweave.rewrites.linalg.systems:least_squares"
    examples: [{args: {x: f32(4x3), a: f32(4x2)}}, {args: {x: f32(2x4), a: f32(2)}}]
  LstsqV2: {op: CustLstsqV2}
  LstsqV2Grad: {op: CustLstsqV2Grad}
