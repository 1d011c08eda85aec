# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  Dense:
    rewrite: "opweave.lowering.rewrites.linear:dense"
    ignore: {has_bias: the bias input says so}
    examples:
      - {args: [&batch {shape: [2, 3, 4]}, {shape: [5, 4]}, {shape: [5]}]}
      - {args: [&left {shape: [3, 4]}, {shape: [5, 4]}, null]}
      - {args: [&vector {shape: [4]}, *vector, {shape: []}]}
  MatMulExt:
    rewrite: "opweave.lowering.rewrites.linear:matmul"
    misstates_sizes: batch
    examples:
      - {args: [{shape: [2, 1, 3, 4]}, {shape: [5, 4, 2]}]}
      - {args: [*batch, &right {shape: [4, 5]}]}
      - {args: [*vector, &right_batch {shape: [2, 4, 5]}]}
      - {args: [*batch, *vector]}
      - {args: [*vector, *vector]}
  Mm: {op: MatMulV2, inputs: {1: x1, 2: x2}, examples: [{args: [*left, *right]}]}
  BatchMatMulExt: {op: BatchMatMul, formats: ND, examples: [{args: [*batch, *right_batch]}]}
  Mv: {rewrite: "opweave.lowering.rewrites.linear:matmul", examples: [{args: [*left, *vector]}]}
  Dot: {rewrite: "opweave.lowering.rewrites.products:dot", examples: [{args: [*vector, *vector]}]}
  Outer: {rewrite: "opweave.lowering.rewrites.products:outer", examples: [{args: [{shape: [3]}, *vector]}]}
  TransposeBatchMatmulTranspose:
    rewrite: "opweave.lowering.rewrites.products:permuted_matmul"
    examples:
      - args: [{shape: [3, 2, 4], dtype: float16}, {shape: [2, 5, 4], dtype: float16}, [1, 0, 2], [1, 0, 2], false, true]
  Einsum:
    rewrite: "opweave.lowering.rewrites.einsum:einsum"
    examples:
      - {init: {equation: "bij,bjk->kib"}, args: [[*batch, *right_batch]]}
      - {init: {equation: "i,i->"}, args: [[*vector, *vector]]}
  EinsumGrad:
    rewrite: "opweave.lowering.rewrites.einsum:einsum_grad"
    examples:
      - {init: {equation: "bij,bjk->kb"}, args: [[*batch, *right_batch], {shape: [5, 2]}]}
      - {init: {equation: "...ij,jk"}, args: [[*batch, *right], {shape: [2, 3, 5]}]}
      - {init: {equation: "iij,j->"}, args: [[{shape: [3, 3, 4]}, *vector], {shape: [1]}]}
      - {init: {equation: "...ij,...jk"}, args: [[{shape: [1, 3, 4]}, *right_batch], {shape: [2, 3, 5]}]}

  Addmm:
    rewrite: "opweave.lowering.rewrites.products:add_matmul"
    examples: [{args: [{shape: [5]}, *left, *right, 0.5, -2]}]
  Addmv:
    rewrite: "opweave.lowering.rewrites.products:add_matmul"
    examples: [{args: [{shape: [3]}, *left, *vector, 0.5, -2]}]
  Baddbmm:
    rewrite: "opweave.lowering.rewrites.products:add_matmul"
    examples: &batched [{args: [{shape: [3, 5]}, *batch, *right_batch, 0.5, -2]}]
  Addbmm: {rewrite: "opweave.lowering.rewrites.products:add_summed_matmul", examples: *batched}
  InplaceAddmm:
    rewrite: "opweave.lowering.rewrites.products:add_matmul"
    writes: 1
    examples: [{args: [&total {shape: [3, 5], parameter: true}, *left, *right, 0.5, -2]}]
  InplaceMatmulAdd:
    rewrite: "opweave.lowering.rewrites.products:accumulate_matmul"
    writes: 3
    examples: [{args: [{shape: [4, 3], dtype: float16}, {shape: [4, 5], dtype: float16}, *total]}]
