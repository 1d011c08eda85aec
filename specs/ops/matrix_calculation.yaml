# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AttentionLnQKV:
    inputs:
      x: float16
      kernel_query: float16
      kernel_key: float16
      kernel_value: float16
      gamma: float16
      beta: float16
      bias_query: {dtypes: float16, optional: true}
      bias_key: {dtypes: float16, optional: true}
      bias_value: {dtypes: float16, optional: true}
    attrs:
      epsilon: {type: float, default: 1.0e-07}
      trans_a: {type: bool, default: false}
      trans_b: {type: bool, default: false}
    outputs:
      norm: float16
      query_output: float16
      key_output: float16
      value_output: float16
      mean: float16
      variance: float16
    traits: [experimental]
  AttentionQKVGradW:
    inputs:
      x: float16
      query_dx: float16
      key_dw: {dtypes: float16, optional: true}
      value_dw: {dtypes: float16, optional: true}
    attrs:
      trans_a: {type: bool, default: true}
      trans_b: {type: bool, default: false}
      trans_dw: {type: bool, default: false}
    outputs:
      dw_query: float16
      dw_key: float16
      dw_value: float16
      dbias_query: float16
      dbias_key: float16
      dbias_value: float16
    traits: [experimental]
  AttentionQKVGradX:
    inputs:
      ln_dx: {dtypes: float16, optional: true}
      query_dx: float16
      key_dw: float16
      value_dw: float16
      kernel_query: float16
      kernel_key: float16
      kernel_value: float16
    attrs: {trans_a: {type: bool, default: false}, trans_b: {type: bool, default: true}}
    outputs: {dx: float16}
    traits: [experimental]
  AttentionScore:
    inputs:
      query: float16
      key: float16
      value: float16
      padding_mask: float16
      scale: float16
      drop_mask: {dtypes: int8, optional: true}
    attrs:
      keep_prob: {type: float, default: 1.0}
      query_transpose: {type: bool, default: false}
      key_transpose: {type: bool, default: false}
      bmm_score_transpose_a: {type: bool, default: false}
      bmm_score_transpose_b: {type: bool, default: false}
      softmax_axes: {type: "list[int]", default: [-1]}
    outputs: {attention_score: float16, softmax_output: float16}
    traits: [experimental]
  AttentionScoreGrad:
    inputs:
      attention_score: float16
      dx: float16
      query: float16
      key: float16
      value: float16
      scale: float16
      drop_mask: {dtypes: int8, optional: true}
    attrs:
      keep_prob: {type: float, default: 1.0}
      query_transpose: {type: bool, default: false}
      key_transpose: {type: bool, default: false}
      value_transpose: {type: bool, default: false}
      dx_transpose: {type: bool, default: false}
      softmax_axes: {type: int, default: -1}
    outputs: {value_dw: float16, query_dx: float16, key_dw: float16}
    traits: [experimental]
  BatchMatMul:
    doc: >-
      The batched matrix product (multiplication) `x1 @ x2`. Batch dims broadcast, and `adj_x1` and `adj_x2` transpose
      the last two.
    inputs:
      x1: {dtypes: [float16, bfloat16, float32, int32], added_dtypes: hifloat8}
      x2: {dtypes: [float16, bfloat16, float32, int32], like: x1, added_dtypes: hifloat8}
    attrs: {adj_x1: {type: bool, default: false}, adj_x2: {type: bool, default: false}}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], added_dtypes: hifloat8}}
    traits: [matmul, pure]
    shape: {rule: matmul, transpose_x1: adj_x1, transpose_x2: adj_x2, batched: true}
  BatchMatMulV2:
    doc: >-
      The batched matrix product (multiplication) `x1 @ x2 + bias`. Batch dims broadcast, and `adj_x1` and `adj_x2`
      transpose the last two.
    inputs:
      x1: {dtypes: [float16, bfloat16, float32, int8, int32, int4], added_dtypes: hifloat8}
      x2: {dtypes: [float16, bfloat16, float32, int8, int32, int4], like: x1, added_dtypes: hifloat8}
      bias: {dtypes: [float16, bfloat16, float32, int32], optional: true}
      offset_w: {dtypes: [int8, int4], optional: true}
    attrs:
      adj_x1: {type: bool, default: false}
      adj_x2: {type: bool, default: false}
      offset_x: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], like: x1, added_dtypes: hifloat8}}
    traits: [matmul, pure]
    shape: {rule: matmul, transpose_x1: adj_x1, transpose_x2: adj_x2, batched: true, dtype: {int8: int32}}
  BatchMatMulV3:
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
      offset_w: {dtypes: [int8, int4], optional: true}
    attrs:
      adj_x1: {type: bool, default: false}
      adj_x2: {type: bool, default: false}
      offset_x: {type: int, default: 0}
      enable_hf32: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  ConfusionMatrix:
    doc: Counts, or sums the `weights` of, each pair of label (row) and prediction (column).
    inputs:
      labels: [float16, float32, int8, int32, uint8]
      predictions: [float16, float32, int8, int32, uint8]
      weights: {dtypes: [float16, float32, int8, int32, uint8], optional: true}
    attrs: {num_classes: int, dtype: str}
    outputs: {y: [float16, float32, int8, int32, uint8]}
    shape: {dims: "num_classes, num_classes", dtype: dtype}
  DiagPart:
    doc: "The diagonal of a tensor whose shape is one shape twice: `y[i...] = x[i..., i...]`."
    inputs: {x: [float16, float32, float64, index, complex]}
    outputs: {y: [float16, float32, float64, index, complex]}
    traits: [pure]
    shape: first_half
  DiagPartD:
    doc: Like DiagPart, with an identity tensor `assist` that picks the diagonal.
    inputs: {x: [float16, float32, int32], assist: [float16, float32, int32]}
    outputs: {y: [float16, float32, int32]}
    shape: first_half
    traits: [deprecated]
    replacement: DiagPart
  DualLevelQuantBatchMatmul:
    inputs:
      x1: float4_e2m1
      x2: float4_e2m1
      x1_level0_scale: float32
      x1_level1_scale: float8_e8m0
      x2_level0_scale: float32
      x2_level1_scale: float8_e8m0
      bias: {dtypes: float32, optional: true}
    attrs:
      dtype: int
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: true}
      level0_group_size: {type: int, default: 512}
      level1_group_size: {type: int, default: 32}
    outputs: {y: [float16, bfloat16]}
    traits: [added]
  DynamicQuantUpdateScatter:
    inputs:
      var: int8
      var_scale: float32
      indices: index
      updates: [float16, bfloat16]
      smooth_scales: {dtypes: [float16, bfloat16], optional: true}
    attrs: {reduce: str, axis: {type: int, default: 0}}
    outputs: {var: int8, var_scale: float32}
    shape: in_place
  Einsum:
    doc: "Einstein summation: the tensor contraction that `equation` spells."
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}}
    attrs: {equation: str, N: int}
    outputs: {y: [float16, float32, int32]}
    shape: einsum
  Eye:
    doc: An identity matrix, repeated over `batch_shape`.
    attrs:
      num_rows: int
      num_columns: {type: int, default: 0}
      batch_shape: {type: "list[int]", default: []}
      dtype: {type: int, default: 0}
    outputs: {y: {dtypes: number, added_dtypes: bool}}
    traits: [pure]
    shape: {rule: eye}
  FillDiagonal:
    doc: "`x` with `fill_value` on its main diagonal. With `wrap`, the diagonal starts again in a tall matrix."
    inputs: {x: [number, bool]}
    attrs: {fill_value: float, wrap: {type: bool, default: false}}
    outputs: {y: [number, bool]}
    shape: same
  FullyConnection:
    doc: >-
      A fully connected (dense, linear) layer: flattens `x` from `axis` on, multiplies by the weights and adds `b`.
    inputs:
      x: [float16, bfloat16, float32, int8, int4]
      w: [float16, bfloat16, float32, int8, int4]
      b: {dtypes: [float16, bfloat16, float32, int32], optional: true}
      offset_w: {dtypes: [int8, int4], optional: true}
    attrs:
      num_output: int
      transpose: {type: bool, default: false}
      axis: {type: int, default: 1}
      offset_x: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], like: x}}
    shape: {rule: unknown, dtype: {int8: int32, int4: int32}}
  FullyConnectionCompress:
    inputs:
      x: [int8, uint8]
      w: int8
      comress_index: int8
      b: {dtypes: int32, optional: true}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      num_output: int
      transpose: {type: bool, default: false}
      axis: {type: int, default: 1}
      offset_x: {type: int, default: 0}
    outputs: {y: int32}
  FusedMatMul:
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
      x3: {dtypes: [float16, bfloat16, float32], optional: true, added_dtypes: uint64}
    attrs:
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      enable_hf32: {type: bool, default: false}
      fused_op_type: {type: str, default: ""}
      inner_precise: {type: int, default: 1, added: true}
    outputs: {y: {dtypes: [float16, bfloat16, float32], added_dtypes: int8}}
    traits: [matmul]
  FusedQuantMatMul:
    inputs:
      x1: {dtypes: int8, added_dtypes: int4}
      x2: [int8, int4]
      bias: {dtypes: int32, optional: true, added_dtypes: [float16, bfloat16, float32]}
      x1_scale: {dtypes: float32, optional: true}
      x2_scale: {dtypes: [int64, uint64], optional: true, added_dtypes: [bfloat16, float32]}
      y_scale: {dtypes: uint64, optional: true}
      x1_offset: {dtypes: float32, optional: true}
      x2_offset: {dtypes: float32, optional: true}
      y_offset: {dtypes: float32, optional: true}
      x2_table: {dtypes: int8, optional: true}
      x3: {dtypes: [float16, float32], optional: true}
    attrs:
      dtype: int
      compute_type: {type: int, default: -1}
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      group_size: {type: int, default: -1}
      fused_op_type: {type: str, default: ""}
    outputs: {y: {dtypes: [float16, int8], added_dtypes: bfloat16}}
    traits: [matmul]
  GEMM:
    inputs:
      a: [float16, float32, int8, int32]
      b: [float16, float32, int8, int32]
      c: [float16, float32, int8, int32]
      alpha: [float16, float32, int8, int32]
      beta: [float16, float32, int8, int32]
    attrs: {transpose_a: {type: bool, default: false}, transpose_b: {type: bool, default: false}}
    outputs: {y: [float16, float32, int8, int32]}
  GemmV2:
    inputs:
      a: [float16, bfloat16]
      b: [float16, bfloat16]
      alpha: [float16, bfloat16]
      beta: [float16, bfloat16]
      c: float32
    attrs: {transpose_a: {type: bool, default: false}, transpose_b: {type: bool, default: false}}
    outputs: {c: float32}
    traits: [added]
  GroupedMatmulFinalizeRouting:
    inputs:
      x: [int8, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1]
      w: [int8, int4, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1]
      scale: {dtypes: [bfloat16, float32, int64, float8_e8m0], optional: true}
      bias: {dtypes: [bfloat16, float32], optional: true}
      pertoken_scale: {dtypes: [float32, float8_e8m0], optional: true}
      group_list: {dtypes: int64, optional: true}
      shared_input: {dtypes: bfloat16, optional: true}
      logit: {dtypes: float32, optional: true}
      row_index: {dtypes: index, optional: true}
      offset: {dtypes: float32, optional: true}
    attrs:
      dtype: {type: int, default: 0}
      shared_input_weight: {type: float, default: 1.0}
      shared_input_offset: {type: int, default: 0}
      transpose_x: {type: bool, default: false}
      transpose_w: {type: bool, default: false}
      output_bs: {type: int, default: 0}
      group_list_type: {type: int, default: 1}
      tuning_config: {type: "list[int]", default: []}
    outputs: {y: float32}
  GroupedMatmulSwigluQuantV2:
    inputs:
      x: int8
      x_scale: float32
      group_list: int64
      weight: {dtypes: int8, dynamic: true}
      weight_scale: {dtypes: float32, dynamic: true}
      weight_assist_matrix: {dtypes: float32, dynamic: true}
      bias: {dtypes: int8, optional: true}
      smooth_scale: {dtypes: float32, dynamic: true}
    attrs:
      dequant_mode: {type: int, default: 0}
      dequant_dtype: {type: int, default: 0}
      quant_mode: {type: int, default: 0}
      quant_dtype: {type: int, default: 1}
      transpose_weight: {type: bool, default: false}
      group_list_type: {type: int, default: 0}
      tuning_config: {type: "list[int]", default: [0]}
    outputs: {y: int8, y_scale: float32}
  IndexAdd:
    inputs:
      var: [float16, float32, int8, int32, uint8]
      indices: int32
      updates: [float16, float32, int8, int32, uint8]
    attrs: {axis: {type: int, default: 0}}
    outputs: {var_out: [float16, float32, int8, int32, uint8]}
    traits: [experimental]
  IndexPut:
    inputs: {x1: number, x2: number}
    attrs: {indices: "list[int]", accumulate: {type: int, default: 0}}
    outputs: {y: number}
    traits: [experimental]
  L2Loss:
    doc: Half the sum of squares, `sum(x ** 2) / 2`.
    inputs: {x: floating}
    outputs: {y: floating}
    shape: {dims: ""}
  MaskedSoftmaxWithRelPosBias:
    inputs:
      x: [float16, bfloat16, float32]
      atten_mask: {dtypes: [float16, bfloat16, float32], optional: true}
      relative_pos_bias: [float16, bfloat16, float32]
    attrs: {scale_value: {type: float, default: 1.0}, inner_precision_mode: {type: int, default: 0}}
    outputs: {y: [float16, bfloat16, float32]}
  MatMul:
    doc: >-
      The matrix product (multiplication) `x1 @ x2 + bias` of two matrices, either of which may be transposed first. For
      batches, use BatchMatMul.
    inputs:
      x1: [float16, bfloat16, float32, int32]
      x2: {dtypes: [float16, bfloat16, float32, int32], like: x1}
      bias: {dtypes: [float16, bfloat16, float32, int32], optional: true}
    attrs: {transpose_x1: {type: bool, default: false}, transpose_x2: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32, int32]}
    traits: [matmul, pure]
    shape: matmul
  MatMulV2:
    doc: The matrix product (multiplication) `x1 @ x2 + bias` of two matrices, with offsets for quantised ones.
    inputs:
      x1: {dtypes: [float16, bfloat16, float32, int8, int32, int4], added_dtypes: hifloat8}
      x2: {dtypes: [float16, bfloat16, float32, int8, int32, int4], like: x1, added_dtypes: hifloat8}
      bias: {dtypes: [float16, bfloat16, float32, int32], optional: true}
      offset_w: {dtypes: [int8, int4], optional: true}
    attrs:
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      offset_x: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], like: x1, added_dtypes: hifloat8}}
    traits: [matmul, pure]
    shape: {rule: matmul, dtype: {int8: int32}}
  MatMulV2Compress:
    inputs:
      x1: int8
      x2: int8
      compress_index: int8
      bias: {dtypes: [float16, int32], optional: true}
      offset_w: {dtypes: int8, optional: true}
    attrs:
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      offset_x: {type: int, default: 0}
      alg: {type: str, default: weight_unzip}
    outputs: {y: [float16, int32]}
    traits: [matmul]
  MatMulV3:
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
      offset_w: {dtypes: [int8, int4], optional: true}
    attrs:
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      offset_x: {type: int, default: 0}
      opImplMode: {type: int, default: 1}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  MatmulEmuSplitWeight:
    inputs: {x: bfloat16, w_high: bfloat16, w_low: bfloat16}
    attrs:
      w_low_scale: {type: float, default: 0.00390625}
      transpose_x: {type: bool, default: false}
      transpose_w: {type: bool, default: false}
      y_dtype: {type: int, default: 0}
    outputs: {y: float32}
    traits: [added]
  MatrixDiag:
    inputs: {x: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn]}}
    outputs: {y: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn]}}
    shape: {dims: "x[:], x[-1]"}
  MatrixDiagD:
    doc: Diagonal matrices from the vectors in `x`, by way of the identity tensor `assist`.
    inputs: {x: number, assist: number}
    outputs: {y: number}
    shape: {dims: "x[:], x[-1]"}
    traits: [deprecated]
    replacement: MatrixDiag
  MatrixDiagPart:
    inputs: {x: number}
    outputs: {y: number}
    shape: diagonals
  MatrixDiagPartD:
    doc: The main diagonal of each matrix, by way of the identity tensor `assist`.
    inputs: {x: number, assist: number}
    outputs: {y: number}
    shape: diagonals
    traits: [deprecated]
    replacement: MatrixDiagPart
  MatrixDiagPartV2:
    inputs: {input: number, k: int32, padding_value: number}
    outputs: {diagonal: number}
    shape: diagonals
  MatrixDiagPartV3:
    doc: The diagonal `k`, or a band of diagonals, of each matrix. Short ones are padded with `padding_value`.
    inputs: {x: number, k: int32, padding_value: {dtypes: number, like: x}}
    attrs: {align: {type: str, default: RIGHT_LEFT, one_of: [RIGHT_LEFT, LEFT_RIGHT, LEFT_LEFT, RIGHT_RIGHT]}}
    outputs: {y: number}
    shape: diagonals
  MatrixDiagV2:
    inputs: {diagonal: number, k: int32, num_rows: int32, num_cols: int32, padding_value: number}
    outputs: {output: number}
    shape: from_diagonals
  MatrixDiagV3:
    doc: Matrices with `x` on the diagonal `k`, or on a band of diagonals, and `padding_value` elsewhere.
    inputs:
      x: [number, bool]
      k: int32
      num_rows: int32
      num_cols: int32
      padding_value: {dtypes: [number, bool], like: x}
    attrs: {align: {type: str, default: RIGHT_LEFT, one_of: [RIGHT_LEFT, LEFT_RIGHT, LEFT_LEFT, RIGHT_RIGHT]}}
    outputs: {y: [number, bool]}
    shape: from_diagonals
  MatrixSetDiag:
    inputs: {x: number, diagonal: number}
    outputs: {y: number}
    shape: same
  MatrixSetDiagD:
    doc: Replaces the main diagonal of each matrix, by way of the identity tensor `assist`.
    inputs: {x: number, diagonal: number, assist: number}
    outputs: {y: number}
    shape: same
    traits: [deprecated]
    replacement: MatrixSetDiag
  MatrixSetDiagV2:
    inputs: {input: number, diagonal: {dtypes: number, like: input}, k: int32}
    outputs: {output: number}
    shape: same
  MatrixSetDiagV3:
    doc: Replaces the diagonal `k`, or a band of diagonals, of each matrix.
    inputs: {input: number, diagonal: number, k: int32}
    attrs: {align: {type: str, default: RIGHT_LEFT, one_of: [RIGHT_LEFT, LEFT_RIGHT, LEFT_LEFT, RIGHT_RIGHT]}}
    outputs: {output: number}
    shape: same
  Pinverse:
    inputs: {x: [float32, float64]}
    attrs: {rcond: {type: float, default: 1.0e-15}}
    outputs: {y: [float32, float64]}
  QuantBatchMatmul:
    inputs: {x1: int8, x2: int8, bias: int32, deq_scale: uint64}
    attrs: {adj_x1: {type: bool, default: false}, adj_x2: {type: bool, default: false}}
    outputs: {y: float16}
  QuantBatchMatmulInplaceAdd:
    inputs:
      x1: [hifloat8, float8_e5m2, float8_e4m3fn]
      x2: [hifloat8, float8_e5m2, float8_e4m3fn]
      x2_scale: [float32, float8_e8m0]
      y: float32
      x1_scale: {dtypes: [float32, float8_e8m0], optional: true}
    attrs:
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      group_size: {type: int, default: 0}
    outputs: {y: float32}
    shape: in_place
  QuantBatchMatmulV3:
    doc: A quantised batched matrix product, `(x1 @ x2 + bias) * scale + offset` for an int32 bias.
    inputs:
      x1: {dtypes: [int8, int4], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1]}
      x2: {dtypes: [int8, int4], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1]}
      scale: {dtypes: [bfloat16, float32, int64, uint64], added_dtypes: float8_e8m0}
      offset: {dtypes: float32, optional: true}
      bias: {dtypes: [float16, bfloat16, float32, int32], optional: true}
      pertoken_scale: {dtypes: float32, optional: true, added_dtypes: float8_e8m0}
    attrs:
      dtype: int
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      group_size: {type: int, default: 0, added: true}
    outputs: {y: [float16, bfloat16, float32, int8, int32]}
    shape: quantized_matmul
  QuantBatchMatmulV4:
    inputs:
      x1: {dtypes: float8_e4m3fn, added_dtypes: [int8, int4, float8_e5m2]}
      x2: {dtypes: float4_e2m1, added_dtypes: [int8, int4]}
      bias: {dtypes: bfloat16, optional: true, added_dtypes: [float16, float32]}
      x1_scale: {dtypes: bfloat16, optional: true, added_dtypes: [float16, float32, float8_e8m0]}
      x2_scale: {dtypes: bfloat16, optional: true, added_dtypes: [float16, float32, uint64, float8_e8m0]}
      y_scale: {dtypes: uint64, optional: true}
      x1_offset: {dtypes: bfloat16, optional: true, added_dtypes: float16}
      x2_offset: {dtypes: bfloat16, optional: true, added_dtypes: float16}
      y_offset: {dtypes: bfloat16, optional: true, added_dtypes: [float16, float32]}
      x2_table: {dtypes: int8, optional: true}
    attrs:
      dtype: int
      compute_type: {type: int, default: -1}
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      group_size: {type: int, default: -1}
    outputs: {y: {dtypes: bfloat16, added_dtypes: float16}}
  QuantGroupedMatmulDequant:
    inputs:
      x: float16
      quantized_weight: int8
      weight_scale: float32
      group_list: int64
      bias: {dtypes: int32, optional: true}
      x_scale: {dtypes: float32, optional: true}
      x_offset: {dtypes: float32, optional: true}
      smooth_scale: {dtypes: float16, optional: true}
    attrs: {x_quant_mode: {type: str, default: pertoken}, transpose_weight: {type: bool, default: true}}
    outputs: {y: float16}
  QuantGroupedMatmulInplaceAdd:
    inputs:
      x1: [hifloat8, float8_e5m2, float8_e4m3fn]
      x2: [hifloat8, float8_e5m2, float8_e4m3fn]
      scale2: [float32, float8_e8m0]
      group_list: int64
      y: float32
      scale1: {dtypes: [float32, float8_e8m0], optional: true}
    attrs: {group_list_type: {type: int, default: 0}, group_size: {type: int, default: 0}}
    outputs: {y: float32}
    shape: in_place
  QuantMatmulActivationQuant:
    inputs:
      x1: [float8_e5m2, float8_e4m3fn]
      x2: [float8_e5m2, float8_e4m3fn]
      bias: {dtypes: float32, optional: true}
      x1_scale: {dtypes: float8_e8m0, optional: true}
      x2_scale: {dtypes: float8_e8m0, optional: true}
    attrs:
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      group_size: {type: int, default: 0}
      activation_type: {type: str, default: gelu_tanh}
      y_dtype: {type: int, default: float8_e4m3fn}
      quant_mode: {type: str, default: mx}
      round_mode: {type: str, default: rint}
      scale_alg: {type: int, default: 0}
      dst_type_max: {type: float, default: 0.0}
    outputs: {y: [float8_e5m2, float8_e4m3fn], y_scale: float8_e8m0}
    traits: [added]
  QuantMatmulDequant:
    inputs:
      x: float16
      quantized_weight: int8
      weight_scale: float32
      bias: {dtypes: int32, optional: true}
      x_scale: {dtypes: float32, optional: true}
      x_offset: {dtypes: float32, optional: true}
      smooth_scale: {dtypes: float16, optional: true}
    attrs: {x_quant_mode: {type: str, default: pertoken}, transpose_weight: {type: bool, default: true}}
    outputs: {y: float16}
  QuantMatmulReduceSum:
    inputs:
      x1: int8
      x2: int8
      dims: int64
      bias: {dtypes: bfloat16, optional: true}
      x1_scale: {dtypes: float32, optional: true}
      x2_scale: {dtypes: bfloat16, optional: true}
      y_scale: {dtypes: uint64, optional: true}
      x1_offset: {dtypes: bfloat16, optional: true}
      x2_offset: {dtypes: bfloat16, optional: true}
      y_offset: {dtypes: bfloat16, optional: true}
      x2_table: {dtypes: int8, optional: true}
    attrs:
      dtype: int
      compute_type: {type: int, default: -1}
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      group_size: {type: int, default: -1}
      keep_dims: {type: bool, default: false}
    outputs: {y: bfloat16}
  QuantUpdateScatter:
    inputs:
      var: {dtypes: int8, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}
      indices: index
      updates: [float16, bfloat16]
      quant_scales: [bfloat16, float32]
      quant_zero_points: {dtypes: [bfloat16, int32], optional: true}
    attrs:
      reduce: str
      axis: {type: int, default: 0}
      quant_axis: {type: int, default: 1}
      reciprocal_scale: {type: bool, default: false}
      round_mode: {type: str, default: rint, added: true}
    outputs: {var: {dtypes: int8, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}}
    shape: in_place
  Scatter:
    doc: >-
      Updates a key-value cache in place: item `i` of `updates` is written along `axis` of item `i` of `var`, from
      `indices[i]` on.
    inputs:
      var: {dtypes: [float16, bfloat16, float32, int8, int32, uint8], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}
      indices: index
      updates: {dtypes: [float16, bfloat16, float32, int8, int32, uint8], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}
    attrs: {reduce: str, axis: {type: int, default: 0}}
    outputs:
      var: {dtypes: [float16, bfloat16, float32, int8, int32, uint8], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}
    shape: in_place
    traits: [cache]
  ScatterAdd:
    doc: "Adds to rows in place: `var[indices] += updates`. Repeated indices add up."
    inputs:
      var: {dtypes: [float16, float32, int8, int32, uint8], added_dtypes: bfloat16}
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8], like: var, added_dtypes: bfloat16}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: {dtypes: [float16, float32, int8, int32, uint8], added_dtypes: bfloat16}}
    shape: in_place
  ScatterAddWithAxis:
    inputs:
      var: [float16, float32, int8, int32, uint8]
      indices: index
      updates: [float16, float32, int8, int32, uint8]
    attrs: {axis: int}
    outputs: {var: [float16, float32, int8, int32, uint8]}
    shape: in_place
  ScatterDiv:
    doc: "Divides rows in place: `var[indices] /= updates`."
    inputs:
      var: [float16, float32, int8, int32, uint8]
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8], like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, float32, int8, int32, uint8]}
    shape: in_place
  ScatterElements:
    doc: >-
      A copy of `data` with each of `updates` written, added or multiplied at its index along `axis`. It is the inverse
      of GatherElements.
    inputs: {data: number, indices: index, updates: {dtypes: number, like: data}}
    attrs: {axis: {type: int, default: 0}, reduction: {type: str, default: none, one_of: [none, add, mul]}}
    outputs: {y: number}
    traits: [pure]
    shape: same
  ScatterElementsV2:
    inputs: {var: number, indices: index, updates: {dtypes: number, like: var}}
    attrs:
      axis: {type: int, default: 0}
      reduction: {type: str, default: none}
      include_self: {type: bool, default: true, added: true}
    outputs: {var: number}
    shape: in_place
  ScatterList:
    inputs:
      var: {dtypes: [float16, bfloat16, float32, integer], dynamic: true}
      indice: index
      updates: [float16, bfloat16, float32, integer]
      mask: {dtypes: uint8, optional: true}
    attrs: {reduce: {type: str, default: update}, axis: {type: int, default: -2}}
    outputs: {var: {dtypes: [float16, bfloat16, float32, integer], dynamic: true, counted_by: var}}
    shape: in_place
  ScatterMax:
    doc: "Updates rows in place: `var[indices] = max(var[indices], updates)`."
    inputs:
      var: [float16, float32, int8, int32, uint8]
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8], like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, float32, int8, int32, uint8]}
    shape: in_place
  ScatterMaxWithArgmax:
    inputs: {x: float32, indices: int32, updates: float32}
    outputs: {y: float32, argmax: int32}
  ScatterMin:
    doc: "Updates rows in place: `var[indices] = min(var[indices], updates)`."
    inputs:
      var: [float16, float32, int8, int32, uint8]
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8], like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, float32, int8, int32, uint8]}
    shape: in_place
  ScatterMul:
    doc: "Multiplies rows in place: `var[indices] *= updates`."
    inputs:
      var: [float16, float32, int8, int32, uint8]
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8], like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, float32, int8, int32, uint8]}
    shape: in_place
  ScatterNdAdd:
    doc: Adds `updates` in place to the slices of `var` whose coordinates are the rows of `indices`.
    inputs:
      var: {dtypes: [float16, float32, int8, int32, uint8, bool], added_dtypes: [float64, int16, int64, uint16, uint32, uint64, complex]}
      indices: index
      updates:
        dtypes: [float16, float32, int8, int32, uint8, bool]
        like: var
        added_dtypes: [float64, int16, int64, uint16, uint32, uint64, complex]
    attrs: {use_locking: {type: bool, default: false}}
    outputs:
      var: {dtypes: [float16, float32, int8, int32, uint8, bool], added_dtypes: [float64, int16, int64, uint16, uint32, uint64, complex]}
    shape: in_place
  ScatterNdMax:
    doc: Keeps in place the larger of `updates` and the slices of `var` whose coordinates are the rows of `indices`.
    inputs: {var: number, indices: index, updates: {dtypes: number, like: var}}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ScatterNdMin:
    doc: Keeps in place the smaller of `updates` and the slices of `var` whose coordinates are the rows of `indices`.
    inputs: {var: number, indices: index, updates: {dtypes: number, like: var}}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ScatterNdSub:
    doc: Subtracts `updates` in place from the slices of `var` whose coordinates are the rows of `indices`.
    inputs:
      var: [float16, float32, int8, int32, uint8]
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8], like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, float32, int8, int32, uint8]}
    shape: in_place
  ScatterNdUpdate:
    doc: Overwrites in place the slices of `var` whose coordinates are the rows of `indices`.
    inputs:
      var: {dtypes: [number, bool], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}
      indices: index
      updates: {dtypes: [number, bool], like: var, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: {dtypes: [number, bool], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}}
    shape: in_place
    traits: [cache]
  ScatterSub:
    doc: "Subtracts from rows in place: `var[indices] -= updates`."
    inputs:
      var: {dtypes: [float16, float32, int8, int32, uint8], added_dtypes: bfloat16}
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8], like: var, added_dtypes: bfloat16}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: {dtypes: [float16, float32, int8, int32, uint8], added_dtypes: bfloat16}}
    shape: in_place
  ScatterUpdate:
    doc: "Overwrites rows in place: `var[indices] = updates`."
    inputs:
      var: {dtypes: [float16, bfloat16, float32, int8, index, uint8], added_dtypes: [uint32, uint64, float8_e5m2, float8_e4m3fn, float8_e8m0]}
      indices: index
      updates:
        dtypes: [float16, bfloat16, float32, int8, index, uint8]
        like: var
        added_dtypes: [uint32, uint64, float8_e5m2, float8_e4m3fn, float8_e8m0]
    attrs: {use_locking: {type: bool, default: false}}
    outputs:
      var: {dtypes: [float16, bfloat16, float32, int8, index, uint8], added_dtypes: [uint32, uint64, float8_e5m2, float8_e4m3fn, float8_e8m0]}
    shape: in_place
  SwinAttentionFFN:
    doc: >-
      The projection after a Swin transformer's attention: `x1 @ x2 + bias + x3`, with the windows shifted by `shifts`.
    inputs: {x1: float16, x2: float16, bias: float16, x3: {dtypes: float16, optional: true}}
    attrs: {shifts: {type: "list[int]", default: []}}
    outputs: {y: float16}
    shape: same
    traits: [experimental]
  SwinAttentionScore:
    doc: "Fused window attention of a Swin transformer: the softmax of scaled, masked scores, times `value`."
    inputs:
      query: float16
      key: float16
      value: float16
      padding_mask1: {dtypes: float16, optional: true}
      padding_mask2: {dtypes: float16, optional: true}
      scale: float16
      drop_mask: {dtypes: int8, optional: true}
    attrs:
      keep_prob: {type: float, default: 1.0}
      query_transpose: {type: bool, default: false}
      key_transpose: {type: bool, default: false}
      bmm_score_transpose_a: {type: bool, default: false}
      bmm_score_transpose_b: {type: bool, default: false}
      softmax_axes: {type: "list[int]", default: []}
    outputs: {attention_score: float16, softmax: float16}
    shape: unknown
    traits: [experimental]
  SwinTransformerLnQKV:
    doc: Layer normalisation and the projection to query, key and value of a Swin transformer, fused.
    inputs: {x: float16, gamma: float16, beta: float16, weight: float16, bias: float16}
    attrs:
      head_num: int
      head_dim: int
      seq_length: int
      shifts: {type: "list[int]", default: []}
      epsilon: {type: float, default: 1.0e-07}
    outputs: {query_output: float16, key_output: float16, value_output: float16}
    shape: {dims: "-1, -1, -1, -1"}
    traits: [experimental]
  TensorScatterAdd:
    doc: A copy of `x` with `updates` added to the slices whose coordinates are the rows of `indices`.
    inputs:
      x: [float16, float32, int8, int32, uint8]
      indices: index
      updates: [float16, float32, int8, int32, uint8]
    outputs: {y: [float16, float32, int8, int32, uint8]}
    shape: same
    traits: [experimental]
  TensorScatterMax:
    doc: >-
      A copy of `input` that has the larger of itself and `updates` in the slices whose coordinates are the rows of
      `indices`.
    inputs: {input: number, indices: index, updates: number}
    outputs: {output: number}
    shape: same
  TensorScatterMin:
    doc: >-
      A copy of `input` that has the smaller of itself and `updates` in the slices whose coordinates are the rows of
      `indices`.
    inputs: {input: number, indices: index, updates: number}
    outputs: {output: number}
    shape: same
  TensorScatterSub:
    inputs:
      x: [float16, float32, int8, int32, uint8]
      indices: index
      updates: [float16, float32, int8, int32, uint8]
    outputs: {y: [float16, float32, int8, int32, uint8]}
    shape: same
    traits: [experimental]
  TensorScatterUpdate:
    doc: A copy of `x` with `updates` in the slices whose coordinates are the rows of `indices`.
    inputs: {x: any, indices: index, updates: {dtypes: any, like: x}}
    outputs: {y: any}
    traits: [pure, experimental]
    shape: same
  Trace:
    inputs: {x: [number, bool]}
    outputs: {y: [floating, int64, uint64, complex]}
    shape: unknown
  TransposeBatchMatMul:
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
      scale: {dtypes: [int64, uint64], optional: true}
    attrs:
      perm_x1: {type: "list[int]", default: []}
      perm_x2: {type: "list[int]", default: []}
      perm_y: {type: "list[int]", default: []}
      enable_hf32: {type: bool, default: false}
      batch_split_factor: {type: int, default: 1}
    outputs: {y: [float16, bfloat16, float32, int8]}
    traits: [matmul]
  TransposeQuantBatchMatMul:
    inputs:
      x1: [hifloat8, float8_e5m2, float8_e4m3fn]
      x2: [hifloat8, float8_e5m2, float8_e4m3fn]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
      x1_scale: {dtypes: [float32, uint64, float8_e8m0], optional: true}
      x2_scale: {dtypes: [float32, uint64, float8_e8m0], optional: true}
    attrs:
      dtype: int
      group_size: {type: int, default: 0}
      perm_x1: {type: "list[int]", default: [1, 0, 2]}
      perm_x2: {type: "list[int]", default: [0, 1, 2]}
      perm_y: {type: "list[int]", default: [1, 0, 2]}
      batch_split_factor: {type: int, default: 1}
    outputs: {y: {dtypes: [float16, bfloat16], added_dtypes: hifloat8}}
    traits: [matmul]
  Tril:
    doc: The lower triangle of each matrix, with zeros above `diagonal`, as in a causal mask.
    inputs: {x: {dtypes: number, added_dtypes: [bool, quantized]}}
    attrs: {diagonal: {type: int, default: 0}}
    outputs: {y: {dtypes: number, added_dtypes: [bool, quantized]}}
    traits: [pure]
    shape: same
  Triu:
    doc: The upper triangle of each matrix, with zeros below `diagonal`.
    inputs: {x: {dtypes: number, added_dtypes: bool}}
    attrs: {diagonal: {type: int, default: 0}}
    outputs: {y: {dtypes: number, added_dtypes: bool}}
    traits: [pure]
    shape: same
