# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  MatMul:
    op: MatMulV2
    aliases: [MatMulV2]
    inputs: {1: x1, 2: x2, 5: bias}
    attrs: {transpose_a: transpose_x1, transpose_b: transpose_x2}
    input_attrs: {3: transpose_x1, 4: transpose_x2}
    ignore: &repeated {transpose_x1: it repeats transpose_a, transpose_x2: it repeats transpose_b}
    examples:
      - {init: {transpose_a: true}, args: [&matrix {shape: [4, 3]}, {shape: [4, 5]}]}
      - {init: {transpose_b: true}, args: [*matrix, {shape: [5, 3]}]}
  BatchMatMul:
    op: BatchMatMul
    attrs: &adjoints {transpose_a: adj_x1, transpose_b: adj_x2}
    input_attrs: {3: adj_x1, 4: adj_x2}
    formats: ND
    ignore: *repeated
    examples:
      - {init: {transpose_a: true}, args: [&batch {shape: [2, 4, 3]}, {shape: [2, 4, 5]}]}
      - {init: {transpose_b: true}, args: [{shape: [2, 2, 4, 3]}, {shape: [2, 2, 5, 3]}]}
  BatchMatMulV2: {op: BatchMatMulV2, inputs: {1: x1, 2: x2, 3: bias}, attrs: *adjoints, formats: ND, ignore: *repeated}
  FullConnection: {op: FullyConnection}
  QuantBatchMatmul:
    op: QuantBatchMatmulV3
    aliases: [QuantBatchMatmulV3]
    input_attrs: {7: transpose_x1, 8: transpose_x2, 9: {to: dtype, convert: dtype}}
    examples:
      - init: {transpose_x2: true}
        args: [{shape: [2, 4], dtype: int8}, {shape: [3, 4], dtype: int8}, {shape: [3], dtype: int64}]
  SwinAttentionFFN: {op: SwinAttentionFFN}
  SwinAttentionScore: {op: SwinAttentionScore}
  SwinTransformerLnQKV: {op: SwinTransformerLnQKV}
  L2Loss: {op: L2Loss, examples: [{args: [*batch]}]}
  ConfusionMatrix:
    op: ConfusionMatrix
    examples:
      - init: {num_classes: 3}
        args: [{value: [0, 1, 1], dtype: int32}, {value: [2, 1, 1], dtype: int32}, {shape: [3], dtype: int32}]

  DiagPart: {op: DiagPart, examples: [{args: [{shape: [2, 3, 2, 3]}]}]}
  DiagPartD: {op: DiagPartD}
  Eye: {rewrite: "opweave.lowering.rewrites.linear_algebra:eye", examples: [{args: [2, 3, {type: int32}]}]}
  FillDiagonal: {op: FillDiagonal, examples: [{init: {fill_value: 9.5, wrap: true}, args: [{shape: [7, 3]}]}]}
  MatrixDiag: {op: MatrixDiagD, aliases: [MatrixDiagD], examples: [{args: [{shape: [3]}, &square {shape: [3, 3]}]}]}
  MatrixDiagPart: {op: MatrixDiagPartD, aliases: [MatrixDiagPartD], examples: [{args: [*square, *square]}]}
  MatrixSetDiag: {op: MatrixSetDiagD, aliases: [MatrixSetDiagD], examples: [{args: [*square, {shape: [3]}, *square]}]}
  MatrixDiagPartV3:
    op: MatrixDiagPartV3
    examples:
      - {init: {align: LEFT_RIGHT}, args: [*batch, &band {value: [-2, 1], dtype: int32, constant: true}, {value: 9}]}
      - {args: [*batch, *band, {value: 9}]}
  MatrixDiagV3:
    op: MatrixDiagV3
    misstates_sizes: rank
    examples:
      - init: {align: LEFT_RIGHT}
        args: [*batch, *band, {value: 4, dtype: int32, constant: true}, &fit {value: -1, dtype: int32, constant: true},
               {value: 9}]
      - {args: [*matrix, {value: 1, dtype: int32, constant: true}, *fit, *fit, {value: 9}]}
  MatrixSetDiagV3: {op: MatrixSetDiagV3, examples: [{init: {align: LEFT_RIGHT}, args: [*batch, *batch, *band]}]}
  Trace: &trace
    rewrite: "opweave.lowering.rewrites.linear_algebra:trace"
    examples: [{args: [*matrix]}, {args: [{shape: [3, 3], dtype: int32}]}]
  TraceExt: *trace
  Tril: {op: Tril, examples: [{init: {diagonal: -1}, args: [*batch]}]}
  Triu: {op: Triu, input_attrs: {2: diagonal}, examples: [{init: {diagonal: -1}, args: [*batch]}]}

  ScatterAdd:
    op: ScatterAdd
    examples: &by_rows
      - init: {use_locking: true}
        args: [&weight {shape: [4, 3], parameter: true}, {value: [[2, 0], [3, 2]], dtype: int32},
               {shape: [2, 2, 3], range: [0.5, 2]}]
  ScatterDiv: {op: ScatterDiv, examples: *by_rows}
  ScatterMax: {op: ScatterMax, examples: *by_rows}
  ScatterMin: {op: ScatterMin, examples: *by_rows}
  ScatterMul: {op: ScatterMul, examples: *by_rows}
  ScatterSub: {op: ScatterSub, examples: *by_rows}
  ScatterUpdate: {op: ScatterUpdate, examples: [{args: [*weight, {value: [3, 1], dtype: int64}, {shape: [2, 3]}]}]}
  ScatterNdAdd:
    op: ScatterNdAdd
    examples: &by_places
      - {args: [*weight, &places {value: [[3, 1], [0, 2], [3, 1], [1, 0]], dtype: int32}, {shape: [4]}]}
  ScatterNdMax: {op: ScatterNdMax, examples: *by_places}
  ScatterNdMin: {op: ScatterNdMin, examples: *by_places}
  ScatterNdSub: {op: ScatterNdSub, examples: *by_places}
  TensorScatterAdd:
    rewrite: "opweave.lowering.rewrites.coordinates:tensor_add"
    examples: &on_a_copy [{args: [*matrix, *places, {shape: [4]}]}]
  TensorScatterMax: {op: TensorScatterMax, examples: *on_a_copy}
  TensorScatterMin: {op: TensorScatterMin, examples: *on_a_copy}
  TensorScatterSub: {rewrite: "opweave.lowering.rewrites.coordinates:tensor_sub", examples: *on_a_copy}
  TensorScatterUpdate:
    rewrite: "opweave.lowering.rewrites.coordinates:tensor_update"
    examples: [{args: [*matrix, {value: [[3], [1]], dtype: int64}, {shape: [2, 3]}]}]
  TensorScatterElements:
    rewrite: "opweave.lowering.rewrites.scattering:scatter_elements"
    aliases: [ScatterElements]
    examples:
      - {init: {axis: 1, reduction: add}, args: [*matrix, {value: [[2, 2], [0, -2]], dtype: int32}, {shape: [2, 2]}]}
      - {args: [*matrix, {value: [[3, 0, 1]], dtype: int64}, {shape: [1, 3]}]}
  KVCacheScatterUpdate:
    op: Scatter
    input_attrs: {4: axis, 5: {to: reduce, enum: {0: none, 3: update}}}
    examples:
      - args: [{shape: [2, 1, 4, 3], parameter: true}, {value: [2, 0], dtype: int64}, {shape: [2, 1, 1, 3]}, -2, update]
