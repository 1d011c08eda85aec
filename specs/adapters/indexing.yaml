# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Reading
  Embedding:
    rewrite: "opweave.lowering.rewrites.embedding:embedding"
    ignore: {3: &gradient it concerns the gradient, 6: *gradient}
    examples: [{args: [&rows {value: [[2, 0], [1, 2]], dtype: int64}, {shape: [4, 3], parameter: true}, 1]}]
  GatherNdExt:
    op: GatherNd
    fixed_attrs: {negative_index_support: true}
    examples: [{args: [&x {shape: [3, 4, 2]}, *rows]}]
  Index:
    rewrite: "opweave.lowering.rewrites.gathering:index"
    examples:
      - {args: [*x, [*rows, &pair {value: [-1, 1], dtype: int64}]]}
      - {args: [*x, [&mask {value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool}]]}
  IndexSelect:
    rewrite: "opweave.lowering.rewrites.gathering:index_select"
    examples: [{args: [*x, -2, &columns {value: [3, 0], dtype: int64}]}]
  InnerIndex:
    rewrite: "opweave.lowering.rewrites.gathering:index"
    examples:
      - {args: [*x, [&whole_dim {shape: [0, 0, 0, 0, 0, 0, 0, 0, 0], dtype: int64}, *rows, *pair]]}
      - {args: [*x, [*rows, *whole_dim, *pair]]}
  InnerNonZero: {op: NonZero, fixed_attrs: {transpose: true}, examples: [{args: [*mask]}]}
  NonZeroExt: {rewrite: "opweave.lowering.rewrites.gathering:non_zero_by_dim", examples: [{args: [*mask]}]}
  Take:
    rewrite: "opweave.lowering.rewrites.gathering:take"
    examples: [{args: [*x, {value: [[5, -1], [17, 0]], dtype: int64}]}]

  # Writing at tensor indices
  InnerInplaceIndexPut: &index_put
    rewrite: "opweave.lowering.rewrites.scattering:index_put"
    writes: 1
    examples:
      - {args: [&target {shape: [3, 4], parameter: true}, [*pair, *columns], {shape: [2]}]}
      - {args: [*target, [*rows], {shape: [4]}, true]}
      - {args: [*target, [*whole_dim, *pair], {shape: [3, 1]}]}
  InplaceIndexPut:
    <<: *index_put
    examples: [{args: [*target, [*rows], {shape: [4]}, true]}, {args: [*target, [*mask], {shape: []}]}]
  InplacePut:
    rewrite: "opweave.lowering.rewrites.scattering:put"
    writes: 1
    examples: [{args: [*target, *rows, {shape: [2, 2]}, true]}, {args: [*target, *pair, {shape: [2]}]}]

  # Writing along one dim
  IndexAddExt:
    <<: &index_add {rewrite: "opweave.lowering.rewrites.scattering:index_add", at_least_1d: [1, 3, 4]}
    examples: [{args: [&matrix {shape: [3, 4]}, 1, *columns, &source {shape: [3, 2]}, 0.5]}]
  IndexFillScalar:
    rewrite: "opweave.lowering.rewrites.scattering:index_fill"
    examples: [{args: [*matrix, 1, *pair, 7]}]
  IndexFillTensor:
    rewrite: "opweave.lowering.rewrites.scattering:index_fill"
    examples: [{args: [*matrix, 1, *pair, &value {value: 7.5}]}]
  InplaceIndexAddExt: {<<: *index_add, examples: [{args: [*target, 1, *columns, *source, 0.5]}]}
  InplaceIndexCopy:
    rewrite: "opweave.lowering.rewrites.scattering:index_copy"
    writes: 1
    examples: [{args: [*target, 1, *columns, *source]}]
  InplaceIndexFillScalar:
    rewrite: "opweave.lowering.rewrites.scattering:index_fill"
    writes: 1
    examples: [{args: [*target, 1, *pair, 7]}]
  InplaceIndexFillTensor:
    rewrite: "opweave.lowering.rewrites.scattering:index_fill"
    writes: 1
    examples: [{args: [*target, 1, *pair, *value]}]

  # Writing element by element
  InplaceScatterAdd:
    rewrite: "opweave.lowering.rewrites.scattering:scatter_add"
    writes: 1
    examples: [{args: [*target, 0, &twice {value: [[2, 0], [2, 1]], dtype: int64}, *source]}]
  InplaceScatterSrc:
    rewrite: "opweave.lowering.rewrites.scattering:scatter"
    writes: 1
    examples:
      - {args: [*matrix, 1, &spread {value: [[3, 0], [1, 2], [0, 1]], dtype: int64}, *source]}
      - {args: [*target, 1, *rows, *source]}
  InplaceScatterSrcReduce:
    rewrite: "opweave.lowering.rewrites.scattering:scatter"
    writes: 1
    examples: [{args: [*target, 0, *twice, *source, multiply]}]
  InplaceScatterValue:
    rewrite: "opweave.lowering.rewrites.scattering:scatter"
    writes: 1
    examples: [{args: [*target, 1, *rows, 7.5]}]
  InplaceScatterValueReduce:
    rewrite: "opweave.lowering.rewrites.scattering:scatter"
    writes: 1
    examples: [{args: [*target, 0, *twice, 7.5, add]}]
  Scatter:
    rewrite: "opweave.lowering.rewrites.scattering:scatter"
    examples: [{args: [*matrix, -1, *spread, *source]}, {args: [*matrix, 0, *twice, *source, add]}]
  ScatterAddExt:
    rewrite: "opweave.lowering.rewrites.scattering:scatter_add"
    examples: [{args: [*matrix, 0, *twice, *source]}]
  ScatterAddWithAxis:
    rewrite: "opweave.lowering.rewrites.scattering:scatter_add_with_axis"
    examples: [{init: {axis: 1}, args: [*matrix, {value: [[3, 3], [0, 2], [1, 0]], dtype: int32}, *source]}]
  ScatterValue: {rewrite: "opweave.lowering.rewrites.scattering:scatter", examples: [{args: [*matrix, -1, *rows, 7.5]}]}

  # Scaling slices
  ScatterNdDiv:
    rewrite: "opweave.lowering.rewrites.segments:scatter_div"
    <<: &scales_in_place
      writes: 1
      ignore: {use_locking: it only guards against other threads}
      examples:
        - {args: [{shape: [3, 4, 2], parameter: true}, &places {value: [[2, 3], [0, 1], [2, 3]], dtype: int32}, *source]}
  ScatterNdMul: {rewrite: "opweave.lowering.rewrites.segments:scatter_mul", <<: *scales_in_place}
  TensorScatterDiv:
    rewrite: "opweave.lowering.rewrites.segments:scatter_div"
    examples: &scaled [{args: [*x, *places, *source]}]
  TensorScatterMul: {rewrite: "opweave.lowering.rewrites.segments:scatter_mul", examples: *scaled}

  # Writing under a mask
  InplaceMaskedFillScalar:
    <<: &masked_fill {op: MaskedFill, inputs: {1: x, 2: mask, 3: {to: value, cast: result}}}
    writes: 1
    examples: [{args: [*target, *mask, 7]}]
  InplaceMaskedFillTensor: {<<: *masked_fill, writes: 1, examples: [{args: [*matrix, *mask, *value]}]}
  InplaceMaskedScatter:
    rewrite: "opweave.lowering.rewrites.gathering:masked_scatter"
    writes: 1
    examples: [{args: [*target, *mask, {shape: [2, 4]}]}]
  MaskedFillScalar: {<<: *masked_fill, examples: [{args: [*matrix, *mask, 7]}]}

  # What Python's index syntax becomes when sizes are unknown
  GetTupleIndexInfo: {rewrite: "opweave.lowering.rewrites.tuple_index:index_shapes"}
  NormalizeTupleIndex: {rewrite: "opweave.lowering.rewrites.tuple_index:normalize_entry"}
  RemoveExpandedDims: {rewrite: "opweave.lowering.rewrites.tuple_index:value_shape"}
  SliceToIndices: {rewrite: "opweave.lowering.rewrites.tuple_index:slice_to_indices"}
