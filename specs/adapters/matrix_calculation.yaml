# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  BatchMatMul:
    op: BatchMatMul
    attrs: {transpose_a: adj_x1, transpose_b: adj_x2}
    input_attrs: {3: adj_x1, 4: adj_x2}
    formats: ND
    ignore: {transpose_x1: it repeats transpose_a, transpose_x2: it repeats transpose_b}
  MatMul:
    op: MatMulV2
    inputs: {1: x1, 2: x2}
    attrs: {transpose_a: transpose_x1, transpose_b: transpose_x2}
    input_attrs: {3: transpose_x1, 4: transpose_x2}
    ignore: {transpose_x1: it repeats transpose_a, transpose_x2: it repeats transpose_b}
