# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Scans
  Cummax:
    op: Cummax
    input_attrs: {2: dim}
    examples: &extremes [{init: {axis: -1}, args: [{value: [[1, 3, 3, 2, 5], [4, 2, 2, 6, 0]]}]}]
  Cummin: {op: Cummin, input_attrs: {2: axis}, examples: *extremes}
  CumProd:
    op: Cumprod
    aliases: [Cumprod, CumprodD]
    <<: &scan
      inputs: {1: x, 2: axis}
      attr_inputs: {axis: axis}
      input_attrs: {3: exclusive, 4: reverse}
      at_least_1d: [1]
      examples: [{init: {exclusive: true}, args: [&x {shape: [2, 3, 4]}, 1]}, {init: {reverse: true}, args: [*x, -1]}]
  CumSum: {op: Cumsum, aliases: [Cumsum, CumsumD], <<: *scan}
  CumulativeLogsumexp:
    op: CumulativeLogsumexp
    examples: [{init: {reverse: true}, args: [{shape: [3, 4]}, {value: 1, dtype: int32, constant: true}]}]

  # Gathering
  Gather:
    op: GatherV2
    aliases: [GatherV2, GatherV2D]
    input_attrs: {4: batch_dims}
    fixed_attrs: {negative_index_support: true}
    examples:
      - {args: [*x, &rows {value: [[2, 0], [1, 2]], dtype: int32}, -2]}
      - {init: {batch_dims: 1}, args: [*x, *rows, 2]}
  GatherD:
    op: GatherElements
    input_attrs: {2: dim}
    at_least_1d: [1, 3]
    examples: [{args: [&matrix {shape: [3, 4]}, -1, {value: [[3, 0], [1, -2], [2, 2]], dtype: int64}]}]
  GatherNd:
    op: GatherNd
    fixed_attrs: {negative_index_support: true}
    examples: [{args: [*x, &places {value: [[1, 2], [0, 1], [1, 2]], dtype: int32}]}]
  SparseGatherV2:
    op: GatherV2
    fixed_attrs: {negative_index_support: true}
    ignore: {bprop_return_sparse: it concerns the gradient}
    examples: [{args: [*x, *rows, 1]}]

  # Rows and slices by index
  IndexAdd:
    op: InplaceIndexAdd
    inputs: &int32_indices {1: var, 2: {to: indices, cast: int32}, 3: updates}
    ignore: {use_lock: it only guards against other threads, check_index_bound: it matters only for an index out of range}
    examples: &index_add
      - {init: {axis: 1}, args: [{shape: [3, 4], parameter: true}, {value: [3, 0], dtype: int32}, {shape: [3, 2]}]}
  InplaceAdd:
    rewrite: "opweave.lowering.rewrites.coordinates:add_rows"
    examples: &two_rows [{init: {indices: [2, 0]}, args: [*matrix, {shape: [2, 4]}]}]
  InplaceAddD: {op: InplaceAdd, <<: &by_rows_input {inputs: {1: x, 2: indices, 3: v}, attr_inputs: {indices: indices}}}
  InplaceIndexAdd: {op: InplaceIndexAdd, inputs: *int32_indices, examples: *index_add}
  InplaceSub: {rewrite: "opweave.lowering.rewrites.coordinates:subtract_rows", examples: *two_rows}
  InplaceSubD: {op: InplaceSub, <<: *by_rows_input}
  InplaceUpdate: {rewrite: "opweave.lowering.rewrites.coordinates:update_fixed_rows", examples: *two_rows}
  InplaceUpdateD: {op: InplaceUpdate, <<: *by_rows_input}
  InplaceUpdateV2:
    rewrite: "opweave.lowering.rewrites.coordinates:update_rows"
    examples: [{args: [*matrix, {value: [2, 0], dtype: int32}, {shape: [2, 4]}]}]
  ScatterNd:
    rewrite: "opweave.lowering.rewrites.coordinates:scatter_nd"
    aliases: [ScatterNdD]
    examples: [{args: [*places, *matrix, [2, 3, 4]]}]
  ScatterNdUpdate:
    op: ScatterNdUpdate
    examples: [{args: [{shape: [2, 3, 4], parameter: true}, {value: [[1, 2], [0, 1]], dtype: int32}, {shape: [2, 4]}]}]
  ScatterNonAliasingAdd: {op: ScatterNonAliasingAdd}

  # Masks
  MaskedFill:
    op: MaskedFill
    inputs: {1: x, 2: mask, 3: {to: value, cast: result}}
    examples: [{args: [*x, &mask {value: [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 0, 1]], dtype: bool}, {value: 7.5}]}]
  MaskedScatter:
    rewrite: "opweave.lowering.rewrites.gathering:masked_scatter"
    examples: [{args: [*matrix, *mask, {shape: [2, 4]}]}]
  MaskedSelect: {rewrite: "opweave.lowering.rewrites.gathering:masked_select", examples: [{args: [*x, *mask]}]}
  Select: &select
    op: SelectV2
    inputs: {1: condition, 2: {to: then, cast: result}, 3: {to: else, cast: result}}
    examples: [{args: [*mask, *matrix, *matrix]}, {args: [*mask, *x, {shape: [4]}]}]
  SelectV2: *select

  # Ranges and encodings
  OneHot:
    op: OneHot
    aliases: [OneHotD]
    inputs: {1: x, 2: depth, 3: on_value, 4: off_value}
    input_attrs: {5: axis}
    attr_inputs: {depth: depth}
    examples: [{init: {axis: 1}, args: [*rows, 4, {value: 2.5}, {value: -1.0}]}]
  Range:
    rewrite: "opweave.lowering.rewrites.creation:arange"
    ignore: {4: &limit it only limits the memory that is set aside, maxlen: *limit}
    examples: [{args: &steps [{value: 9, dtype: int64}, {value: -2, dtype: int64}, {value: -3, dtype: int64}]}]
  RangeV2: {rewrite: "opweave.lowering.rewrites.creation:arange", ignore: {maxlen: *limit}, examples: [{args: *steps}]}

  # Searching
  InTopK:
    op: InTopKD
    aliases: [InTopKD]
    input_attrs: {3: k}
    examples:
      - {init: {k: 2}, args: [{value: [[1, 8, 5, 2], [4, 9, 1, 3], [7, 0, 6, 8]]}, {value: [2, 3, 3], dtype: int32}]}
  SearchSorted:
    op: SearchSorted
    input_attrs: {4: dtype, 5: right}
    at_least_1d: [2]
    examples:
      - init: {dtype: {type: int32}, right: true}
        args: [{value: [[0, 3, 3, 9], [1, 2, 4, 5]]}, {value: [[3, 10, 1], [4, 0, 2]]}]
      - {args: [{value: [9, 0, 3, 5]}, {value: [[3, 10], [4, -1]]}, {value: [1, 2, 3, 0], dtype: int64}]}
  TopK: {op: TopK, inputs: {1: x, 2: {to: k, cast: int32}}, attrs: {sorted: sorted}, at_least_1d: [1], examples: [{args: [*x, 3]}]}
  TopKV2: {op: TopKV2, attrs: {axis: dim, largest: largest, sorted: sorted}, at_least_1d: [1]}

  # Segments
  SegmentMax: {op: SegmentMax, examples: &sorted [{args: [{shape: [5, 2]}, {value: [0, 0, 2, 3, 3], dtype: int32}]}]}
  SegmentMean: {rewrite: "opweave.lowering.rewrites.segments:segment_mean", examples: *sorted}
  SegmentMin: {rewrite: "opweave.lowering.rewrites.segments:segment_min", examples: *sorted}
  SegmentProd: {rewrite: "opweave.lowering.rewrites.segments:segment_prod", examples: *sorted}
  SegmentSum: {op: SegmentSum, examples: *sorted}
  UnsortedSegmentMax:
    op: UnsortedSegmentMax
    aliases: [UnsortedSegmentMaxD]
    <<: &unsorted
      inputs: {1: x, 2: segment_ids, 3: num_segments}
      attr_inputs: {num_segments: num_segments}
      examples: [{args: [{shape: [5, 2]}, {value: [2, 0, 2, 3, 0], dtype: int32}, 4]}]
  UnsortedSegmentMin: {op: UnsortedSegmentMin, <<: *unsorted}
  UnsortedSegmentProd: {op: UnsortedSegmentProd, <<: *unsorted}
  UnsortedSegmentSum: {op: UnsortedSegmentSum, aliases: [UnsortedSegmentSumD], <<: *unsorted}

  # Slices and repeats
  ReverseV2:
    op: ReverseV2
    aliases: [ReverseV2D]
    inputs: {1: x, 2: axis}
    attr_inputs: {axis: axis}
    at_least_1d: [1]
    examples: [{init: {axis: [0, -1]}, args: [*x]}]
  # GE reads all the bounds of a slice in the dtype of the first.
  Slice:
    op: Slice
    inputs: {1: x, 2: {to: offsets, cast: int64}, 3: {to: size, cast: int64}}
    examples: [{args: [*x, [1, 0, 1], [1, -1, 2]]}]
  StridedRead: {op: StridedRead}
  StridedSlice:
    op: StridedSlice
    inputs: {1: x, 2: {to: begin, cast: int64}, 3: {to: end, cast: int64}, 4: {to: strides, cast: int64}}
    input_attrs: {5: begin_mask, 6: end_mask, 7: ellipsis_mask, 8: new_axis_mask, 9: shrink_axis_mask}
    examples:
      - {init: {begin_mask: 2, end_mask: 4, shrink_axis_mask: 1}, args: [*x, [-1, 1, 3], [0, 2, 2], [1, 1, -2]]}
      - {init: {ellipsis_mask: 2, new_axis_mask: 1}, args: [*x, [0, 0, 1], [1, 1, 3], [1, 1, 1]]}
      - {init: {begin_mask: 252, end_mask: 254}, args: [{shape: [3, 4], dtype: bool}, [1, 1], [9, 2], [1, 2]]}
  StridedSliceGrad:
    op: StridedSliceGrad
    inputs:
      1: dy
      2: {to: shape, cast: int64}
      3: {to: begin, cast: int64}
      4: {to: end, cast: int64}
      5: {to: strides, cast: int64}
    examples:
      - {init: {shrink_axis_mask: 1}, args: [{shape: [2, 2]}, [2, 3, 4], [1, 0, 1], [2, 2, 4], [1, 1, 2]]}
  StridedSliceV2: {op: StridedSliceV2}
  StridedWrite: {op: StridedWrite}
  Tile:
    rewrite: "opweave.lowering.rewrites.reshaping:tile"
    aliases: [TileD]
    examples: [{args: [*matrix, [2, 1, 3]]}, {args: [*x, [2]]}]
