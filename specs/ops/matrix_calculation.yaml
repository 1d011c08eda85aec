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
    inputs: {x1: [float16, bfloat16, float32, int32], x2: {dtypes: [float16, bfloat16, float32, int32], like: x1}}
    attrs: {adj_x1: {type: bool, default: false}, adj_x2: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32, int32]}
    traits: [matmul, pure]
    shape: {rule: matmul, transpose_x1: adj_x1, transpose_x2: adj_x2, batched: true}
  BatchMatMulV2:
    inputs:
      x1: [float16, bfloat16, float32, int8, int32, int4]
      x2: {dtypes: [float16, bfloat16, float32, int8, int32, int4], like: x1}
      bias: {dtypes: [float16, bfloat16, float32, int32], optional: true}
      offset_w: {dtypes: [int8, int4], optional: true}
    attrs:
      adj_x1: {type: bool, default: false}
      adj_x2: {type: bool, default: false}
      offset_x: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], like: x1}}
    traits: [matmul, pure]
    shape: {rule: matmul, transpose_x1: adj_x1, transpose_x2: adj_x2, batched: true, dtype: {int8: int32}}
  ConfusionMatrix:
    inputs:
      labels: [float16, float32, int8, int32, uint8]
      predictions: [float16, float32, int8, int32, uint8]
      weights: {dtypes: [float16, float32, int8, int32, uint8], optional: true}
    attrs: {num_classes: int, dtype: str}
    outputs: {y: [float16, float32, int8, int32, uint8]}
    shape: {dims: "num_classes, num_classes", dtype: dtype}
  DiagPart:
    inputs: {x: [float16, float32, float64, index, complex]}
    outputs: {y: [float16, float32, float64, index, complex]}
    traits: [pure]
    shape: first_half
  DiagPartD:
    inputs: {x: [float16, float32, int32], assist: [float16, float32, int32]}
    outputs: {y: [float16, float32, int32]}
    shape: first_half
    traits: [deprecated]
    replacement: DiagPart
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
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}}
    attrs: {equation: str, N: int}
    outputs: {y: [float16, float32, int32]}
    shape: einsum
  Eye:
    attrs:
      num_rows: int
      num_columns: {type: int, default: 0}
      batch_shape: {type: "list[int]", default: []}
      dtype: {type: int, default: 0}
    outputs: {y: number}
    traits: [pure]
    shape: {rule: eye}
  FillDiagonal:
    inputs: {x: [number, bool]}
    attrs: {fill_value: float, wrap: {type: bool, default: false}}
    outputs: {y: [number, bool]}
    shape: same
  FullyConnection:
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
    shape: unknown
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
      x3: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      enable_hf32: {type: bool, default: false}
      fused_op_type: {type: str, default: ""}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [matmul]
  FusedQuantMatMul:
    inputs:
      x1: int8
      x2: [int8, int4]
      bias: {dtypes: int32, optional: true}
      x1_scale: {dtypes: float32, optional: true}
      x2_scale: {dtypes: [int64, uint64], optional: true}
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
    outputs: {y: [float16, int8]}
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
    inputs:
      x1: [float16, bfloat16, float32, int32]
      x2: {dtypes: [float16, bfloat16, float32, int32], like: x1}
      bias: {dtypes: [float16, bfloat16, float32, int32], optional: true}
    attrs: {transpose_x1: {type: bool, default: false}, transpose_x2: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32, int32]}
    traits: [matmul, pure]
    shape: matmul
  MatMulV2:
    inputs:
      x1: [float16, bfloat16, float32, int8, int32, int4]
      x2: {dtypes: [float16, bfloat16, float32, int8, int32, int4], like: x1}
      bias: {dtypes: [float16, bfloat16, float32, int32], optional: true}
      offset_w: {dtypes: [int8, int4], optional: true}
    attrs:
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
      offset_x: {type: int, default: 0}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], like: x1}}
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
  MatrixDiag:
    inputs: {x: number}
    outputs: {y: number}
    shape: {dims: "x[:], x[-1]"}
  MatrixDiagD:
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
    inputs: {x: number, k: int32, padding_value: {dtypes: number, like: x}}
    attrs: {align: {type: str, default: RIGHT_LEFT, one_of: [RIGHT_LEFT, LEFT_RIGHT, LEFT_LEFT, RIGHT_RIGHT]}}
    outputs: {y: number}
    shape: diagonals
  MatrixDiagV2:
    inputs: {diagonal: number, k: int32, num_rows: int32, num_cols: int32, padding_value: number}
    outputs: {output: number}
    shape: from_diagonals
  MatrixDiagV3:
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
    inputs:
      x1: [int8, int4]
      x2: [int8, int4]
      scale: [bfloat16, float32, int64, uint64]
      offset: {dtypes: float32, optional: true}
      bias: {dtypes: [bfloat16, int32], optional: true}
      pertoken_scale: {dtypes: float32, optional: true}
    attrs:
      dtype: int
      transpose_x1: {type: bool, default: false}
      transpose_x2: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, int8]}
    shape: quantized_matmul
  QuantBatchMatmulV4:
    inputs:
      x1: float8_e4m3fn
      x2: float4_e2m1
      bias: {dtypes: bfloat16, optional: true}
      x1_scale: {dtypes: bfloat16, optional: true}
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
    outputs: {y: bfloat16}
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
      var: int8
      indices: index
      updates: [float16, bfloat16]
      quant_scales: [bfloat16, float32]
      quant_zero_points: {dtypes: [bfloat16, int32], optional: true}
    attrs:
      reduce: str
      axis: {type: int, default: 0}
      quant_axis: {type: int, default: 1}
      reciprocal_scale: {type: bool, default: false}
    outputs: {var: int8}
    shape: in_place
  Scatter:
    inputs:
      var: [float16, bfloat16, float32, int8, int32, uint8]
      indices: index
      updates: [float16, bfloat16, float32, int8, int32, uint8]
    attrs: {reduce: str, axis: {type: int, default: 0}}
    outputs: {var: [float16, bfloat16, float32, int8, int32, uint8]}
    shape: in_place
  ScatterAdd:
    inputs:
      var: [float16, float32, int8, int32, uint8]
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8], like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, float32, int8, int32, uint8]}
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
    inputs:
      var: [float16, float32, int8, int32, uint8]
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8], like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, float32, int8, int32, uint8]}
    shape: in_place
  ScatterElements:
    inputs: {data: number, indices: index, updates: {dtypes: number, like: data}}
    attrs: {axis: {type: int, default: 0}, reduction: {type: str, default: none, one_of: [none, add, mul]}}
    outputs: {y: number}
    traits: [pure]
    shape: same
  ScatterElementsV2:
    inputs: {var: number, indices: index, updates: {dtypes: number, like: var}}
    attrs: {axis: {type: int, default: 0}, reduction: {type: str, default: none}}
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
    inputs:
      var: [float16, float32, int8, int32, uint8]
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8], like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, float32, int8, int32, uint8]}
    shape: in_place
  ScatterMul:
    inputs:
      var: [float16, float32, int8, int32, uint8]
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8], like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, float32, int8, int32, uint8]}
    shape: in_place
  ScatterNdAdd:
    inputs:
      var: [float16, float32, int8, int32, uint8, bool]
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8, bool], like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, float32, int8, int32, uint8, bool]}
    shape: in_place
  ScatterNdMax:
    inputs: {var: number, indices: index, updates: {dtypes: number, like: var}}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ScatterNdMin:
    inputs: {var: number, indices: index, updates: {dtypes: number, like: var}}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: number}
    shape: in_place
  ScatterNdSub:
    inputs:
      var: [float16, float32, int8, int32, uint8]
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8], like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, float32, int8, int32, uint8]}
    shape: in_place
  ScatterNdUpdate:
    inputs: {var: [number, bool], indices: index, updates: {dtypes: [number, bool], like: var}}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [number, bool]}
    shape: in_place
  ScatterSub:
    inputs:
      var: [float16, float32, int8, int32, uint8]
      indices: index
      updates: {dtypes: [float16, float32, int8, int32, uint8], like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, float32, int8, int32, uint8]}
    shape: in_place
  ScatterUpdate:
    inputs:
      var: [float16, bfloat16, float32, int8, index, uint8]
      indices: index
      updates: {dtypes: [float16, bfloat16, float32, int8, index, uint8], like: var}
    attrs: {use_locking: {type: bool, default: false}}
    outputs: {var: [float16, bfloat16, float32, int8, index, uint8]}
    shape: in_place
  SwinAttentionFFN:
    inputs: {x1: float16, x2: float16, bias: float16, x3: {dtypes: float16, optional: true}}
    attrs: {shifts: {type: "list[int]", default: []}}
    outputs: {y: float16}
    shape: same
    traits: [experimental]
  SwinAttentionScore:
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
    inputs:
      x: [float16, float32, int8, int32, uint8]
      indices: index
      updates: [float16, float32, int8, int32, uint8]
    outputs: {y: [float16, float32, int8, int32, uint8]}
    shape: same
    traits: [experimental]
  TensorScatterMax:
    inputs: {input: number, indices: index, updates: number}
    outputs: {output: number}
    shape: same
  TensorScatterMin:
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
    outputs: {y: [float16, bfloat16]}
    traits: [matmul]
  Tril:
    inputs: {x: number}
    attrs: {diagonal: {type: int, default: 0}}
    outputs: {y: number}
    traits: [pure]
    shape: same
  Triu:
    inputs: {x: number}
    attrs: {diagonal: {type: int, default: 0}}
    outputs: {y: number}
    traits: [pure]
    shape: same
