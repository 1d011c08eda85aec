# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  SparseTensorDenseMatmul:
    op: SparseTensorDenseMatMul
    attrs: {adjoint_st: adjoint_a, adjoint_dt: adjoint_b}
    ignore: {adjoint_a: &copy a copy of adjoint_st or adjoint_dt, adjoint_b: *copy}
    examples:
      - init: {adjoint_st: true}
        args: [&places {value: [[0, 1], [1, 3], [2, 1]], dtype: int64}, {shape: [3]}, [3, 4], {shape: [3, 2]}]
      - {init: {adjoint_dt: true}, args: [*places, {shape: [3]}, [3, 4], {shape: [2, 4]}]}
