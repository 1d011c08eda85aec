# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Gathering along one dim
  Gather:
    op: GatherV2
    aliases: [GatherV2, GatherV2D]
    input_attrs: {batch_dims: batch_dims}
    fixed_attrs: {negative_index_support: true}
    examples:
      - {args: {input_params: f32(2x3x4), input_indices: {value: [[2, 0], [1, 2]], dtype: int32}, axis: -2}}
      - init: {batch_dims: 1}
        args: {input_params: f32(2x3x4), input_indices: {value: [[2, 0], [1, 2]], dtype: int32}, axis: 2}
  SparseGatherV2:
    op: GatherV2
    fixed_attrs: {negative_index_support: true}
    ignore: {bprop_return_sparse: it concerns the gradient}
    torch: index(params, [None, indices])
    examples: [{args: {params: f32(2x3x4), indices: {value: [[2, 0], [1, 2]], dtype: int32}, axis: 1}}]
  IndexSelect:
    rewrite: "opweave.rewrites.indexing.gathering:index_select"
    examples: [{args: {input: f32(3x4x2), dim: -2, index: {value: [3, 0], dtype: int64}}}]
  Take:
    rewrite: "opweave.rewrites.indexing.gathering:take"
    examples: [{args: {input: f32(3x4x2), index: {value: [[5, -1], [17, 0]], dtype: int64}}}]
  GatherD:
    op: GatherElements
    input_attrs: {dim: dim}
    at_least_1d: [x, index]
    examples: [{args: {x: f32(3x4), dim: -1, index: {value: [[3, 0], [1, -2], [2, 2]], dtype: int64}}}]
  GatherDGradV2:
    rewrite: "opweave.rewrites.indexing.scattering:gather_elements_grad"
    examples: [{args: {x: f32(2x4), dim: -1, index: {value: [[3, 0, 3], [1, 2, 0]], dtype: int64}, dout: f32(2x3)}}]

  # Gathering at coordinates or tensor indices
  GatherNd:
    op: GatherNd
    fixed_attrs: {negative_index_support: true}
    examples: [{args: {input_x: f32(2x3x4), indices: {value: [[1, 2], [0, 1], [1, 2]], dtype: int32}}}]
  GatherNdExt:
    op: GatherNd
    fixed_attrs: {negative_index_support: true}
    examples: [{args: {input: f32(3x4x2), indices: {value: [[2, 0], [1, 2]], dtype: int64}}}]
  Index:
    rewrite: "opweave.rewrites.indexing.gathering:index"
    examples:
      - {args: {input: f32(3x4x2), indices: [{value: [[2, 0], [1, 2]], dtype: int64}, {value: [-1, 1], dtype: int64}]}}
      - {args: {input: f32(3x4x2), indices: [{value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool}]}}
  InnerIndex:
    rewrite: "opweave.rewrites.indexing.gathering:index"
    examples:
      - torch: index(input, [None, indices[1], indices[2]])
        args: {input: f32(3x4x2),
          indices: [i64(0x0x0x0x0x0x0x0x0), {value: [[2, 0], [1, 2]], dtype: int64}, {value: [-1, 1], dtype: int64}]}
      - torch: index(input, [indices[0], None, indices[2]])
        args: {input: f32(3x4x2),
          indices: [{value: [[2, 0], [1, 2]], dtype: int64}, i64(0x0x0x0x0x0x0x0x0), {value: [-1, 1], dtype: int64}]}

  # Embeddings and encodings
  Embedding:
    rewrite: "opweave.rewrites.indexing.embedding:embedding"
    ignore: {padding_idx: it concerns the gradient, scale_grad_by_freq: it concerns the gradient}
    examples: [{args: {input: {value: [[2, 0], [1, 2]], dtype: int64}, weight: f32(4x3) parameter, padding_idx: 1}}]
  EmbeddingDenseBackward:
    rewrite: "opweave.rewrites.indexing.embedding:embedding_grad"
    examples:
      - args: {grad: f32(2x3x4), indices: {value: [[1, 0, 4], [4, 2, 4]], dtype: int32}, num_weights: 6, padding_idx: 2,
          scale_grad_by_freq: true}
      - args: {grad: f32(3x4), indices: {value: [4, 0, 4], dtype: int32}, num_weights: 6, padding_idx: 2,
          scale_grad_by_freq: false}
  EmbeddingLookup:
    rewrite: "opweave.rewrites.indexing.gathering:embedding_lookup"
    ignore: {bprop_return_sparse: it concerns the gradient}
    examples: [{args: {params: f32(4x3), indices: {value: [[5, 2], [8, 4], [7, 5]], dtype: int32}, offset: 4}}]
  OneHot:
    op: OneHot
    aliases: [OneHotD]
    inputs: {indices: x, depth: depth, on_value: on_value, off_value: off_value}
    input_attrs: {axis: axis}
    examples:
      - init: {axis: 1}
        args: {indices: {value: [[2, 0], [1, 2]], dtype: int32}, depth: 4, on_value: {value: 2.5},
          off_value: {value: -1.0}}
  OneHotExt:
    rewrite: "opweave.rewrites.indexing.embedding:one_hot"
    examples:
      - init: {axis: -1}
        args: {tensor: {value: [[2, 0], [1, 3]], dtype: int64}, num_classes: 5, on_value: {value: 7, dtype: int64},
          off_value: {value: -1, dtype: int64}}
      - {call: mint.nn.functional.one_hot, args: [{value: [[2, 0], [1, 3]], dtype: int64}]}

  # Writing at tensor indices
  IndexPut:
    rewrite: "opweave.rewrites.indexing.scattering:index_put"
    inputs: {x1: x, x2: values, indices: indices}
    examples:
      - init: {accumulate: 1}
        args: {x1: f32(3x4), x2: f32(3), indices: [{value: [2, 0, 2], dtype: int32}, {value: [1, 3, 1], dtype: int32}]}
      - {args: {x1: f32(3x4), x2: f32(2), indices: [{value: [2, 0], dtype: int32}, {value: [1, 3], dtype: int32}]}}
  InplaceIndexPut:
    rewrite: "opweave.rewrites.indexing.scattering:index_put"
    writes: input
    examples:
      - args: {input: f32(3x4) parameter, indices: [{value: [[2, 0], [1, 2]], dtype: int64}], values: f32(4),
          accumulate: true}
      - args: {input: f32(3x4) parameter, indices: [{value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool}],
          values: f32()}
  InnerInplaceIndexPut:
    rewrite: "opweave.rewrites.indexing.scattering:index_put"
    writes: input
    torch: index_put_
    examples:
      - args: {input: f32(3x4) parameter, indices: [{value: [-1, 1], dtype: int64}, {value: [3, 0], dtype: int64}],
          values: f32(2)}
      - args: {input: f32(3x4) parameter, indices: [{value: [[2, 0], [1, 2]], dtype: int64}], values: f32(4),
          accumulate: true}
      - torch: index_put_(input, [None, indices[1]], values)
        args: {input: f32(3x4) parameter, indices: [i64(0x0x0x0x0x0x0x0x0), {value: [-1, 1], dtype: int64}],
          values: f32(3x1)}
  InplacePut:
    rewrite: "opweave.rewrites.indexing.scattering:put"
    writes: input
    examples:
      - args: {input: f32(3x4) parameter, index: {value: [[2, 0], [1, 2]], dtype: int64}, source: f32(2x2),
          accumulate: true}
      - {args: {input: f32(3x4) parameter, index: {value: [-1, 1], dtype: int64}, source: f32(2)}}

  # Writing slices along one dim
  IndexAdd:
    op: InplaceIndexAdd
    inputs: {input_x: var, indices: {to: indices, cast: int32}, input_y: updates}
    ignore:
      use_lock: it only guards against other threads
      check_index_bound: it matters only for an index out of range
    examples:
      - init: {axis: 1}
        args: {input_x: f32(3x4) parameter, indices: {value: [3, 0], dtype: int32}, input_y: f32(3x2)}
  IndexAddExt:
    rewrite: "opweave.rewrites.indexing.scattering:index_add"
    at_least_1d: [input, index, source]
    examples: [{args: {input: f32(3x4), dim: 1, index: {value: [3, 0], dtype: int64}, source: f32(3x2), alpha: 0.5}}]
  InplaceIndexAdd:
    op: InplaceIndexAdd
    inputs: {var: var, indices: {to: indices, cast: int32}, updates: updates}
    examples:
      - {init: {axis: 1}, args: {var: f32(3x4) parameter, indices: {value: [3, 0], dtype: int32}, updates: f32(3x2)}}
  InplaceIndexAddExt:
    rewrite: "opweave.rewrites.indexing.scattering:index_add"
    at_least_1d: [input, index, source]
    examples:
      - {args: {input: f32(3x4) parameter, dim: 1, index: {value: [3, 0], dtype: int64}, source: f32(3x2), alpha: 0.5}}
  InplaceIndexCopy:
    rewrite: "opweave.rewrites.indexing.scattering:index_copy"
    writes: input
    examples: [{args: {input: f32(3x4) parameter, dim: 1, index: {value: [3, 0], dtype: int64}, tensor: f32(3x2)}}]
  IndexFill:
    rewrite: "opweave.rewrites.indexing.scattering:index_fill"
    examples:
      - args: {x: f32(3x4), dim: {value: -1, dtype: int32, constant: true}, index: {value: [-1, 1], dtype: int32},
          value: {value: 7.5}}
  IndexFillScalar:
    rewrite: "opweave.rewrites.indexing.scattering:index_fill"
    examples: [{args: {input: f32(3x4), dim: 1, index: {value: [-1, 1], dtype: int64}, value: 7}}]
  IndexFillTensor:
    rewrite: "opweave.rewrites.indexing.scattering:index_fill"
    examples: [{args: {input: f32(3x4), dim: 1, index: {value: [-1, 1], dtype: int64}, value: {value: 7.5}}}]
  InplaceIndexFillScalar:
    rewrite: "opweave.rewrites.indexing.scattering:index_fill"
    writes: input
    examples: [{args: {input: f32(3x4) parameter, dim: 1, index: {value: [-1, 1], dtype: int64}, value: 7}}]
  InplaceIndexFillTensor:
    rewrite: "opweave.rewrites.indexing.scattering:index_fill"
    writes: input
    examples: [{args: {input: f32(3x4) parameter, dim: 1, index: {value: [-1, 1], dtype: int64}, value: {value: 7.5}}}]

  # Writing element by element
  Scatter:
    rewrite: "opweave.rewrites.indexing.scattering:scatter"
    examples:
      - {args: {input: f32(3x4), dim: -1, index: {value: [[3, 0], [1, 2], [0, 1]], dtype: int64}, src: f32(3x2)}}
      - {args: {input: f32(3x4), dim: 0, index: {value: [[2, 0], [2, 1]], dtype: int64}, src: f32(3x2), reduce: add}}
  ScatterValue:
    rewrite: "opweave.rewrites.indexing.scattering:scatter"
    examples:
      - {args: {input: f32(3x4), dim: -1, index: {value: [[2, 0], [1, 2]], dtype: int64}, src: 7.5}}
      - {args: {input: f32(3x4), dim: 0, index: {value: [[2, 0], [2, 1]], dtype: int64}, src: 7.5, reduce: add}}
  InplaceScatterSrc:
    rewrite: "opweave.rewrites.indexing.scattering:scatter"
    writes: input
    torch: scatter_
    examples:
      - {args: {input: f32(3x4), dim: 1, index: {value: [[3, 0], [1, 2], [0, 1]], dtype: int64}, src: f32(3x2)}}
      - {args: {input: f32(3x4) parameter, dim: 1, index: {value: [[2, 0], [1, 2]], dtype: int64}, src: f32(3x2)}}
  InplaceScatterSrcReduce:
    rewrite: "opweave.rewrites.indexing.scattering:scatter"
    writes: input
    torch: scatter_(input, dim, index, src, reduce=reduce)
    examples:
      - args: {input: f32(3x4) parameter, dim: 0, index: {value: [[2, 0], [2, 1]], dtype: int64}, src: f32(3x2),
          reduce: multiply}
  InplaceScatterValue:
    rewrite: "opweave.rewrites.indexing.scattering:scatter"
    writes: input
    torch: scatter_
    examples: [{args: {input: f32(3x4) parameter, dim: 1, index: {value: [[2, 0], [1, 2]], dtype: int64}, value: 7.5}}]
  InplaceScatterValueReduce:
    rewrite: "opweave.rewrites.indexing.scattering:scatter"
    writes: input
    torch: scatter_(input, dim, index, value, reduce=reduce)
    examples:
      - args: {input: f32(3x4) parameter, dim: 0, index: {value: [[2, 0], [2, 1]], dtype: int64}, value: 7.5,
          reduce: add}
  ScatterAddExt:
    rewrite: "opweave.rewrites.indexing.scattering:scatter_add"
    examples: [{args: {input: f32(3x4), dim: 0, index: {value: [[2, 0], [2, 1]], dtype: int64}, src: f32(3x2)}}]
  InplaceScatterAdd:
    rewrite: "opweave.rewrites.indexing.scattering:scatter_add"
    writes: input
    examples:
      - {args: {input: f32(3x4) parameter, dim: 0, index: {value: [[2, 0], [2, 1]], dtype: int64}, src: f32(3x2)}}
  ScatterAddWithAxis:
    rewrite: "opweave.rewrites.indexing.scattering:scatter_elements"
    extra_attrs: {reduction: add}
    examples:
      - init: {axis: 1}
        args: {input_x: f32(3x4), indices: {value: [[3, 3], [0, 2], [1, 0]], dtype: int32}, updates: f32(3x2)}
  TensorScatterElements:
    rewrite: "opweave.rewrites.indexing.scattering:scatter_elements"
    aliases: [ScatterElements]
    examples:
      - init: {axis: 1, reduction: add}
        args: {data: f32(4x3), indices: {value: [[2, 2], [0, -2]], dtype: int32}, updates: f32(2x2)}
      - {args: {data: f32(4x3), indices: {value: [[3, 0, 1]], dtype: int64}, updates: f32(1x3)}}
      - init: {axis: -2, reduction: add}
        args: {data: f32(4x3), indices: {value: [[3, 0, 1]], dtype: int64}, updates: f32(1x3)}

  # Writing rows of a parameter
  ScatterUpdate:
    op: ScatterUpdate
    examples: [{args: {x: f32(4x3) parameter, indices: {value: [3, 1], dtype: int64}, updates: f32(2x3)}}]
  ScatterAdd:
    op: ScatterAdd
    examples:
      - init: {use_locking: true}
        args: {x: f32(4x3) parameter, indices: {value: [[2, 0], [3, 2]], dtype: int32}, updates: f32(2x2x3) 0.5..2}
  ScatterSub:
    op: ScatterSub
    examples:
      - init: {use_locking: true}
        args: {input_x: f32(4x3) parameter, indices: {value: [[2, 0], [3, 2]], dtype: int32},
          updates: f32(2x2x3) 0.5..2}
  ScatterMul:
    op: ScatterMul
    examples:
      - init: {use_locking: true}
        args: {x: f32(4x3) parameter, indices: {value: [[2, 0], [3, 2]], dtype: int32}, updates: f32(2x2x3) 0.5..2}
  ScatterDiv:
    op: ScatterDiv
    examples:
      - init: {use_locking: true}
        args: {x: f32(4x3) parameter, indices: {value: [[2, 0], [3, 2]], dtype: int32}, updates: f32(2x2x3) 0.5..2}
  ScatterMax:
    op: ScatterMax
    examples:
      - init: {use_locking: true}
        args: {x: f32(4x3) parameter, indices: {value: [[2, 0], [3, 2]], dtype: int32}, updates: f32(2x2x3) 0.5..2}
  ScatterMin:
    op: ScatterMin
    examples:
      - init: {use_locking: true}
        args: {x: f32(4x3) parameter, indices: {value: [[2, 0], [3, 2]], dtype: int32}, updates: f32(2x2x3) 0.5..2}

  # Writing rows of a tensor
  InplaceUpdate:
    rewrite: "opweave.rewrites.indexing.scattering:update_rows"
    inputs: {x: x, v: rows}
    examples: [{init: {indices: [2, 0]}, args: {x: f32(3x4), v: f32(2x4)}}]
  InplaceUpdateD: {op: InplaceUpdate, inputs: {1: x, 2: indices, 3: v}, attr_inputs: {indices: indices}}
  InplaceUpdateV2:
    rewrite: "opweave.rewrites.indexing.scattering:update_rows"
    examples: [{args: {x: f32(3x4), indices: {value: [2, 0], dtype: int32}, v: f32(2x4)}}]
  InplaceAdd:
    rewrite: "opweave.rewrites.indexing.scattering:add_rows"
    examples: [{init: {indices: [2, 0]}, args: {x: f32(3x4), v: f32(2x4)}}]
  InplaceAddD: {op: InplaceAdd, inputs: {1: x, 2: indices, 3: v}, attr_inputs: {indices: indices}}
  InplaceSub:
    rewrite: "opweave.rewrites.indexing.scattering:subtract_rows"
    examples: [{init: {indices: [2, 0]}, args: {x: f32(3x4), v: f32(2x4)}}]
  InplaceSubD: {op: InplaceSub, inputs: {1: x, 2: indices, 3: v}, attr_inputs: {indices: indices}}
  DynamicStitch:
    op: DynamicStitch
    examples:
      - args: {indices: [{value: [3], dtype: int32}, {value: [[0, 4], [2, 1]], dtype: int32}],
          data: [f32(1x3), f32(2x2x3)]}

  # Writing at coordinates of a parameter
  ScatterNdUpdate:
    op: ScatterNdUpdate
    examples:
      - {args: {input_x: f32(2x3x4) parameter, indices: {value: [[1, 2], [0, 1]], dtype: int32}, updates: f32(2x4)}}
  ScatterNdAdd:
    op: ScatterNdAdd
    examples:
      - args: {x: f32(4x3) parameter, indices: {value: [[3, 1], [0, 2], [3, 1], [1, 0]], dtype: int32}, updates: f32(4)}
  ScatterNdSub:
    op: ScatterNdSub
    examples:
      - args: {input_x: f32(4x3) parameter, indices: {value: [[3, 1], [0, 2], [3, 1], [1, 0]], dtype: int32},
          updates: f32(4)}
  ScatterNdMul:
    rewrite: "opweave.rewrites.indexing.scattering:scatter_mul"
    ignore: {use_locking: it only guards against other threads}
    writes: x
    examples:
      - {args: {x: f32(3x4x2) parameter, indices: {value: [[2, 3], [0, 1], [2, 3]], dtype: int32}, updates: f32(3x2)}}
  ScatterNdDiv:
    rewrite: "opweave.rewrites.indexing.scattering:scatter_div"
    ignore: {use_locking: it only guards against other threads}
    writes: x
    examples:
      - {args: {x: f32(3x4x2) parameter, indices: {value: [[2, 3], [0, 1], [2, 3]], dtype: int32}, updates: f32(3x2)}}
  ScatterNdMax:
    op: ScatterNdMax
    examples:
      - args: {x: f32(4x3) parameter, indices: {value: [[3, 1], [0, 2], [3, 1], [1, 0]], dtype: int32}, updates: f32(4)}
  ScatterNdMin:
    op: ScatterNdMin
    examples:
      - args: {x: f32(4x3) parameter, indices: {value: [[3, 1], [0, 2], [3, 1], [1, 0]], dtype: int32}, updates: f32(4)}

  # Writing at coordinates of a tensor
  ScatterNd:
    rewrite: "opweave.rewrites.indexing.scattering:scatter_nd"
    aliases: [ScatterNdD]
    examples: [{args: {indices: {value: [[1, 2], [0, 1], [1, 2]], dtype: int32}, updates: f32(3x4), shape: [2, 3, 4]}}]
  TensorScatterUpdate:
    rewrite: "opweave.rewrites.indexing.scattering:tensor_update"
    examples: [{args: {input_x: f32(4x3), indices: {value: [[3], [1]], dtype: int64}, updates: f32(2x3)}}]
  TensorScatterAdd:
    rewrite: "opweave.rewrites.indexing.scattering:tensor_add"
    examples:
      - {args: {input_x: f32(4x3), indices: {value: [[3, 1], [0, 2], [3, 1], [1, 0]], dtype: int32}, updates: f32(4)}}
  TensorScatterSub:
    rewrite: "opweave.rewrites.indexing.scattering:tensor_sub"
    examples:
      - {args: {input_x: f32(4x3), indices: {value: [[3, 1], [0, 2], [3, 1], [1, 0]], dtype: int32}, updates: f32(4)}}
  TensorScatterMul:
    rewrite: "opweave.rewrites.indexing.scattering:scatter_mul"
    examples:
      - {args: {input_x: f32(3x4x2), indices: {value: [[2, 3], [0, 1], [2, 3]], dtype: int32}, updates: f32(3x2)}}
  TensorScatterDiv:
    rewrite: "opweave.rewrites.indexing.scattering:scatter_div"
    examples:
      - {args: {input_x: f32(3x4x2), indices: {value: [[2, 3], [0, 1], [2, 3]], dtype: int32}, updates: f32(3x2)}}
  TensorScatterMax:
    op: TensorScatterMax
    examples:
      - {args: {input_x: f32(4x3), indices: {value: [[3, 1], [0, 2], [3, 1], [1, 0]], dtype: int32}, updates: f32(4)}}
  TensorScatterMin:
    op: TensorScatterMin
    examples:
      - {args: {input_x: f32(4x3), indices: {value: [[3, 1], [0, 2], [3, 1], [1, 0]], dtype: int32}, updates: f32(4)}}
  ScatterNonAliasingAdd:
    op: ScatterNonAliasingAdd
    torch: index_add(arg1, 0, flatten(arg2), arg3)
    examples: [{args: [f32(3x4), {value: [[2], [0]], dtype: int32}, f32(2x4)]}]

  # Segments
  SegmentMax:
    op: SegmentMax
    examples: [{args: {input_x: f32(5x2), segment_ids: {value: [0, 0, 2, 3, 3], dtype: int32}}}]
  SegmentMean:
    rewrite: "opweave.rewrites.indexing.segments:segment_mean"
    examples: [{args: {input_x: f32(5x2), segment_ids: {value: [0, 0, 2, 3, 3], dtype: int32}}}]
  SegmentMin:
    rewrite: "opweave.rewrites.indexing.segments:segment_min"
    examples: [{args: {input_x: f32(5x2), segment_ids: {value: [0, 0, 2, 3, 3], dtype: int32}}}]
  SegmentProd:
    rewrite: "opweave.rewrites.indexing.segments:segment_prod"
    examples: [{args: {input_x: f32(5x2), segment_ids: {value: [0, 0, 2, 3, 3], dtype: int32}}}]
  SegmentSum:
    op: SegmentSum
    examples: [{args: {input_x: f32(5x2), segment_ids: {value: [0, 0, 2, 3, 3], dtype: int32}}}]
  UnsortedSegmentMax:
    op: UnsortedSegmentMax
    aliases: [UnsortedSegmentMaxD]
    inputs: {x: x, segment_ids: segment_ids, num_segments: num_segments}
    misstates_sizes: true
    examples:
      - {args: {x: f32(5x2), segment_ids: {value: [2, 0, 2, 3, 0], dtype: int32}, num_segments: 4}}
      - args: {x: f32(5x2), segment_ids: i32(5) 0..3 dynamic, num_segments: 3}
  UnsortedSegmentMin:
    op: UnsortedSegmentMin
    inputs: {x: x, segment_ids: segment_ids, num_segments: num_segments}
    misstates_sizes: true
    examples:
      - {args: {x: f32(5x2), segment_ids: {value: [2, 0, 2, 3, 0], dtype: int32}, num_segments: 4}}
      - args: {x: f32(5x2), segment_ids: i32(5) 0..3 dynamic, num_segments: 3}
  UnsortedSegmentProd:
    op: UnsortedSegmentProd
    inputs: {x: x, segment_ids: segment_ids, num_segments: num_segments}
    misstates_sizes: true
    examples:
      - {args: {x: f32(5x2), segment_ids: {value: [2, 0, 2, 3, 0], dtype: int32}, num_segments: 4}}
      - args: {x: f32(5x2), segment_ids: i32(5) 0..3 dynamic, num_segments: 3}
  UnsortedSegmentSum:
    op: UnsortedSegmentSum
    aliases: [UnsortedSegmentSumD]
    inputs: {input_x: x, segment_ids: segment_ids, num_segments: num_segments}
    examples: [{args: {input_x: f32(5x2), segment_ids: {value: [2, 0, 2, 3, 0], dtype: int32}, num_segments: 4}}]

  # Masks
  Select:
    op: SelectV2
    inputs: {condition: condition, input: {to: then, cast: result}, other: {to: else, cast: result}}
    examples:
      - args: {condition: {value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool}, input: f32(3x4),
          other: f32(3x4)}
      - args: {condition: {value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool}, input: f32(2x3x4),
          other: f32(4)}
  SelectV2:
    op: SelectV2
    inputs: {condition: condition, input: {to: then, cast: result}, other: {to: else, cast: result}}
    torch: where
    examples:
      - args: {condition: {value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool}, input: f32(3x4),
          other: f32(3x4)}
      - args: {condition: {value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool}, input: f32(2x3x4),
          other: f32(4)}
  MaskedSelect:
    rewrite: "opweave.rewrites.indexing.gathering:masked_select"
    examples: [{args: {input: f32(2x3x4), mask: {value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool}}}]
  MaskedSelectGrad:
    rewrite: "opweave.rewrites.indexing.gathering:masked_select_grad"
    examples: [{args: {input: f32(3), mask: {value: [[1, 0, 1], [1, 1, 0]], dtype: bool}, grad: f32(4)}}]
  MaskedFill:
    op: MaskedFill
    inputs: {input_x: x, mask: mask, value: {to: value, cast: result}}
    examples:
      - args: {input_x: f32(2x3x4), mask: {value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool},
          value: {value: 7.5}}
  MaskedFillScalar:
    op: MaskedFill
    inputs: {input: x, mask: mask, value: {to: value, cast: result}}
    examples:
      - {args: {input: f32(3x4), mask: {value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool}, value: 7}}
  InplaceMaskedFillScalar:
    op: MaskedFill
    inputs: {input: x, mask: mask, value: {to: value, cast: result}}
    writes: input
    examples:
      - args: {input: f32(3x4) parameter, mask: {value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool},
          value: 7}
  InplaceMaskedFillTensor:
    op: MaskedFill
    inputs: {input: x, mask: mask, value: {to: value, cast: result}}
    writes: input
    examples:
      - args: {input: f32(3x4), mask: {value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool},
          value: {value: 7.5}}
  MaskedScatter:
    rewrite: "opweave.rewrites.indexing.gathering:masked_scatter"
    examples:
      - args: {input: f32(3x4), mask: {value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool},
          source: f32(2x4)}
  InplaceMaskedScatter:
    rewrite: "opweave.rewrites.indexing.gathering:masked_scatter"
    writes: input
    examples:
      - args: {input: f32(3x4) parameter, mask: {value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool},
          source: f32(2x4)}

  # Finding what is not zero
  NonZero: {op: NonZero, examples: [{args: [{value: [[0, 2, 0], [3, 0, -1]]}]}]}
  NonZeroExt:
    rewrite: "opweave.rewrites.indexing.gathering:non_zero_by_dim"
    examples: [{args: [{value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool}]}]
  NonZeroV2: {op: NonZero}
  NonZeroWithValue:
    op: NonZeroWithValue
    fixed_attrs: {transpose: true}
    ignore: {transpose: the index always has a row per dim}
  NonZeroWithValueShape: {op: NonZeroWithValueShape}
  InnerNonZero:
    op: NonZero
    fixed_attrs: {transpose: true}
    torch: t(nonzero(input))
    examples: [{args: [{value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool}]}]
  Where: {op: Where}

  # What Python's index syntax becomes when sizes are unknown
  GetTupleIndexInfo: {rewrite: "opweave.rewrites.indexing.tuple_index:index_shapes"}
  EllipsisToSlice: {rewrite: "opweave.rewrites.indexing.tuple_index:spell_out_ellipsis"}
  GetSqueezeSliceShape: {rewrite: "opweave.rewrites.indexing.tuple_index:shape_less_integers"}
  NormalizeDimIndex: {rewrite: "opweave.rewrites.indexing.tuple_index:indexed_axis"}
  NormalizeTupleIndex: {rewrite: "opweave.rewrites.indexing.tuple_index:normalize_entry"}
  RemoveExpandedDims: {rewrite: "opweave.rewrites.indexing.tuple_index:value_shape"}
  SliceToIndices: {rewrite: "opweave.rewrites.indexing.tuple_index:slice_to_indices"}

  # Segments of chosen rows, and sparse tensors as their parts
  SparseSegmentSum:
    op: SparseSegmentSum
    examples:
      - args: [f32(5x2), {value: [3, 0, 0, 4, 1], dtype: int32}, {value: [0, 0, 1, 1, 1], dtype: int32}]
  SparseSegmentMean:
    op: SparseSegmentMean
    examples:
      - args: [f32(5x2), {value: [3, 0, 0, 4, 1], dtype: int32}, {value: [0, 0, 2, 2, 2], dtype: int32}]
  SparseSegmentSqrtN:
    rewrite: "opweave.rewrites.indexing.sparse:sum_over_root"
    examples:
      - args: [f32(5x2), {value: [3, 0, 0, 4, 1], dtype: int32}, {value: [0, 0, 1, 1, 1], dtype: int32}]
  SparseSegmentSumWithNumSegments:
    rewrite: "opweave.rewrites.indexing.sparse:segment_sum"
    examples:
      - args: [f32(5x2), {value: [3, 0, 0, 4, 1], dtype: int32}, {value: [0, 0, 2, 2, 2], dtype: int32},
          {value: [4], dtype: int32, constant: true}]
  SparseSegmentMeanWithNumSegments:
    rewrite: "opweave.rewrites.indexing.sparse:segment_mean"
    examples:
      - args: [f32(5x2), {value: [3, 0, 0, 4, 1], dtype: int32}, {value: [0, 0, 2, 2, 2], dtype: int32},
          {value: [4], dtype: int32, constant: true}]
  SparseSegmentSqrtNWithNumSegments:
    rewrite: "opweave.rewrites.indexing.sparse:sum_over_root"
    examples:
      - args: [f32(5x2), {value: [3, 0, 0, 4, 1], dtype: int32}, {value: [0, 0, 2, 2, 2], dtype: int32},
          {value: [4], dtype: int32, constant: true}]
  SparseSegmentSumGrad:
    op: SparseSegmentSumGrad
    torch: index_add(zeros([6, 2]), 0, indices, index_select(arg1, 0, segment_ids))
    examples:
      - args: [f32(3x2), {value: [3, 0, 0, 4, 1], dtype: int32}, {value: [0, 0, 2, 2, 2], dtype: int32},
          {value: 6, dtype: int32, constant: true}]
  SparseSegmentMeanGrad:
    op: SparseSegmentMeanGrad
    examples:
      - args: [f32(3x2), {value: [3, 0, 0, 4, 1], dtype: int32}, {value: [0, 0, 2, 2, 2], dtype: int32},
          {value: 6, dtype: int32, constant: true}]
  SparseSegmentSqrtNGrad:
    rewrite: "opweave.rewrites.indexing.sparse:sum_over_root_grad"
    examples:
      - args: [f32(3x2), {value: [3, 0, 0, 4, 1], dtype: int32}, {value: [0, 0, 2, 2, 2], dtype: int32},
          {value: 6, dtype: int32, constant: true}]
  SparseToDense:
    rewrite: "opweave.rewrites.indexing.sparse:coordinates_to_dense"
    examples: [{args: [{value: [[1, 2], [0, 1]], dtype: int32}, f32(2), [3, 4]]}]
  SparseToDenseV2:
    op: SparseToDense
    examples:
      - args: [{value: [[0, 1], [1, 2]], dtype: int32}, {value: [3, 4], dtype: int32, constant: true}, f32(2), f32()]
      - init: {validate_indices: false}
        args: [{value: [1, 3], dtype: int32}, {value: [5], dtype: int32, constant: true}, f32(2), f32()]
  CSRSparseMatrixToDense:
    rewrite: "opweave.rewrites.indexing.sparse:rows_to_dense"
    ignore: {x_batch_pointers: one matrix has one batch}
    examples:
      - args: [{value: [3, 4], dtype: int32, constant: true}, {value: [0, 3], dtype: int32},
          {value: [0, 2, 2, 3], dtype: int32}, {value: [0, 3, 1], dtype: int32}, f32(3)]

  # Embedding tables on a parameter server
  InitEmbeddingHashmap: {op: InitEmbeddingHashmap}
  InitPartitionMap: {op: InitPartitionMap}
  EmbeddingTableEvict: {op: EmbeddingTableEvict, input_attrs: {3: steps_to_live}}
  EmbeddingTableExport: {op: EmbeddingTableExport}
  EmbeddingTableFind: {op: EmbeddingTableFind}
  EmbeddingTableFindAndInit: {op: EmbeddingTableFindAndInit}
  EmbeddingTableImport: {op: EmbeddingTableImport}
  FakeRemoteLookupUniqued: {op: FakeRemoteLookupUniqued}
  EmbeddingComputeVarExport: {op: EmbeddingComputeVarExport}
  EmbeddingComputeVarImport: {op: EmbeddingComputeVarImport}
  EmbeddingFeatureMappingExport: {op: EmbeddingFeatureMappingExport, input_attrs: {5: embedding_dim}}
  EmbeddingFeatureMappingFileSize:
    op: EmbeddingFeatureMappingFileSize
    input_attrs: {4: embedding_dim, 5: only_offset_flag}
  EmbeddingFeatureMappingFind:
    op: EmbeddingFeatureMappingFind
    ignore: {3: "it is the number of tables, which the tuples give"}
  EmbeddingFeatureMappingImport:
    op: EmbeddingFeatureMappingImport
    input_attrs: {5: embedding_dim, 6: only_offset_flag}
    ignore: {7: "it is the number of tables, which the tuples give"}
  EmbeddingFeatureMappingInsert:
    op: EmbeddingFeatureMappingInsert
    ignore: {2: "it is the number of tables, which the tuples give"}
  EmbeddingFeatureMappingTableSize: {op: EmbeddingFeatureMappingTableSize}
  EmbeddingFeatureMappingV2: {op: EmbeddingFeatureMappingV2, input_attrs: {3: table_total_size, 4: table_actual_size}}
