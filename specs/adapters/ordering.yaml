# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  ArgMaxExt:
    rewrite: "opweave.lowering.rewrites.ordering:arg_max"
    examples: &places [{args: [&x {shape: [2, 5, 4]}, -2, true]}, {args: [*x, 0]}, {args: [*x]}]
  ArgMinExt: {rewrite: "opweave.lowering.rewrites.ordering:arg_min", examples: *places}
  MaxDim:
    op: ArgMaxWithValue
    <<: &extreme
      input_attrs: {2: dimension, 3: keep_dims}
      outputs: {0: values, 1: indice}
      at_least_1d: [1]
      examples: [{args: [*x, -2, true]}, {args: [&ties {value: [[3, 1, 3, 1], [2, 7, 0, 7]], dtype: int32}, 1]}]
  MinDim: {op: ArgMinWithValue, <<: *extreme}
  CumminExt: {op: Cummin, input_attrs: {2: axis}, at_least_1d: [1], examples: [{args: [*x, -2]}]}

  SortExt:
    rewrite: "opweave.lowering.rewrites.ordering:sort"
    <<: &sort
      at_least_1d: [1]
      ignore: {4: the sort is always stable}
      examples: [{args: [*x, 1, true]}, {args: [*ties, -1, true, true]}]
  ArgSort: {rewrite: "opweave.lowering.rewrites.ordering:arg_sort", <<: *sort}
  TopkExt:
    rewrite: "opweave.lowering.rewrites.ordering:top_k"
    at_least_1d: [1]
    examples: [{args: [*x, 3, 1, false]}, {args: [*x, 2]}]
  Kthvalue:
    rewrite: "opweave.lowering.rewrites.ordering:kth_value"
    examples: [{args: [*x, 2, -2, true]}, {args: [*x, 4]}]

  Median:
    rewrite: "opweave.lowering.rewrites.ordering:median"
    examples:
      - {init: {axis: -1, keep_dims: true}, args: [*x]}
      - {init: {axis: 1, ignore_nan: true}, args: [&gaps {value: [[4, .nan, 1, .nan, 9, 6], [2, 8, 5, 3, 7, 0]]}]}
  MedianDim: {rewrite: "opweave.lowering.rewrites.ordering:median", examples: [{args: [*x, -2, true]}, {args: [*x]}]}
  MedianExt: {rewrite: "opweave.lowering.rewrites.ordering:median_of_all", examples: [{args: [*x]}]}
  MedianGrad:
    rewrite: "opweave.lowering.rewrites.ordering:median_grad"
    examples:
      - init: {axis: 1}
        args: [{shape: [2]}, &rows {value: [[3, 1, 2], [2, 7, 0]]}, {value: [2, 2]}, {value: [2, 0], dtype: int64}]
      - {init: {global_median: true}, args: [{shape: []}, *rows, {value: 2}, {value: 0, dtype: int64}]}
  Quantile:
    rewrite: "opweave.lowering.rewrites.ordering:quantile"
    examples:
      - {init: {dim: 1, keep_dims: true}, args: [*x, {value: [0.1, 0.6, 1]}]}
      - {init: {dim: -1}, args: [*gaps, {value: 0.3}]}
      - {init: {ignore_nan: true}, args: [*gaps, {value: [0.3, 0.8]}]}

  InnerUnique:
    op: UniqueWithCountsAndSorting
    input_attrs: {2: sorted, 3: return_inverse}
    outputs: {0: y, 1: indices}
    examples: [{args: [*ties, true, true]}]
  Unique2:
    op: UniqueWithCountsAndSorting
    input_attrs: {2: sorted, 3: return_inverse, 4: return_counts}
    examples: [{args: [*ties, true, true, true]}]
  UniqueDim:
    rewrite: "opweave.lowering.rewrites.ordering:unique_slices"
    ignore: {2: sorted slices serve either way, 3: the inverse is always computed}
    examples: [{args: [{value: [[3, 1, 3, 1], [2, 7, 2, 0]], dtype: int32}, true, true, 1]}]
  BincountExt:
    rewrite: "opweave.lowering.rewrites.ordering:bincount"
    examples: [{args: [&ids {value: [3, 0, 3, 1], dtype: int32}, {shape: [4]}, 6]}, {args: [*ids]}]
  HistcExt:
    op: Histogram
    input_attrs: {2: bins, 3: min, 4: max}
    examples: [{args: [*x, 5, -1, 1.5]}, {args: [*x, 3]}]
