# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AddRowRanges:
    inputs: {x: [float16, float32], src: {dtypes: [float16, float32], like: x}, indices: int32}
    outputs: {x: [float16, float32]}
    shape: in_place
  BucketizeV2:
    inputs:
      x: [float16, bfloat16, float32, signed, uint8]
      boundaries: [float16, bfloat16, float32, signed, uint8]
    attrs: {out_int32: {type: bool, default: false}, right: {type: bool, default: false}}
    outputs: {y: index}
    traits: [added]
  CondTake:
    inputs: {data: float32, mask: float32}
    attrs: {mode: str, val: float, eps: {type: float, default: 1.0e-06}}
    outputs: {out_data: float32, out_index: int32, valid_num: int32}
  Crop:
    inputs: {x: [float16, float32, integer], size: [float16, float32, integer]}
    attrs: {axis: {type: int, default: 2}, offsets: "list[int]"}
    outputs: {y: [float16, float32, integer]}
  Cummax:
    doc: The cumulative (running) maximum along `dim`, and its indices.
    inputs: {x: number}
    attrs: {dim: int}
    outputs: {y: number, indices: {dtypes: number, like: int32}}
    shape: {y: same, indices: {rule: same, dtype: int32}}
  Cummin:
    doc: The cumulative (running) minimum along `axis`, and its indices.
    inputs: {x: number}
    attrs: {axis: int}
    outputs: {y: number, indices: {dtypes: number, like: int32}}
    shape: {y: same, indices: {rule: same, dtype: int32}}
  Cumprod:
    doc: >-
      The cumulative product along `axis`. `exclusive` leaves each element itself out, and `reverse` starts from the
      end.
    inputs: {x: number, axis: index}
    attrs: {exclusive: {type: bool, default: false}, reverse: {type: bool, default: false}}
    outputs: {y: number}
    shape: same
  CumprodD:
    inputs: {x: number}
    attrs: {axis: int, exclusive: {type: bool, default: false}, reverse: {type: bool, default: false}}
    outputs: {y: number}
    elementwise: true
    shape: same
    traits: [deprecated]
    replacement: Cumprod
  Cumsum:
    doc: >-
      The cumulative (prefix) sum along `axis`. `exclusive` leaves each element itself out, and `reverse` starts from
      the end.
    inputs: {x: number, axis: index}
    attrs: {exclusive: {type: bool, default: false}, reverse: {type: bool, default: false}}
    outputs: {y: number}
    traits: [pure]
    shape: same
  CumsumD:
    inputs: {x: [float16, float32, int8, int32, uint8]}
    attrs: {axis: int, exclusive: {type: bool, default: false}, reverse: {type: bool, default: false}}
    outputs: {y: [float16, float32, int8, int32, uint8]}
    elementwise: true
    shape: same
    traits: [deprecated]
    replacement: Cumsum
  CumulativeLogsumexp:
    doc: The cumulative `log(sum(exp(x)))` along `axis`.
    inputs: {x: [float16, float32, float64], axis: {dtypes: [int16, int32], added_dtypes: int64}}
    attrs: {exclusive: {type: bool, default: false}, reverse: {type: bool, default: false}}
    outputs: {y: [float16, float32, float64]}
    shape: same
  CumulativeLogsumexpD:
    inputs: {x: [float16, float32, float64]}
    attrs: {axis: int, exclusive: {type: bool, default: false}, reverse: {type: bool, default: false}}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
    shape: same
    traits: [deprecated]
    replacement: CumulativeLogsumexp
  DynSeqOuter:
    inputs: {x1: number, x2: number, seq_len1: int32, seq_len2: int32}
    outputs: {y: number}
    traits: [experimental]
  Embedding:
    inputs: {x: [real, complex64, bool, complex32], indices: index}
    outputs: {y: [real, complex64, bool, complex32]}
    traits: [added]
  EmbeddingDenseGradV2:
    inputs: {grad: [float16, bfloat16, float32], sort_indices: index, pos_idx: int32}
    attrs:
      num_weights: int
      padding_idx: {type: int, default: -1}
      scale_grad_by_freq: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  Gather:
    inputs: {x: [number, bool, quantized], indices: index}
    attrs:
      validate_indices: {type: bool, default: true}
      batch_dims: {type: int, default: 0}
      is_preprocessed: {type: bool, default: false}
      negative_index_support: {type: bool, default: false}
    outputs: {y: {dtypes: [number, bool, quantized], like: x}}
    shape: {rule: gather, after_batch: true, folds: {rule: picked, of: x}}
  GatherD:
    inputs: {x: [real, bool], dim: index, index: index}
    attrs: {dim: {type: int, default: 0}}
    outputs: {y: [real, bool]}
  GatherElements:
    doc: "Takes an element along `dim` for each entry of `index`: for dim 0, `y[i, j] = x[index[i, j], j]`."
    inputs:
      x: {dtypes: [float16, bfloat16, float32, integer, bool], added_dtypes: [float64, float8_e5m2, float8_e4m3fn, float8_e8m0]}
      index: index
    attrs: {dim: {type: int, default: 0}}
    outputs:
      y: {dtypes: [float16, bfloat16, float32, integer, bool], added_dtypes: [float64, float8_e5m2, float8_e4m3fn, float8_e8m0]}
    traits: [pure]
    shape: {like: index}
  GatherNd:
    doc: Takes the slices of `x` whose coordinates are the rows of `indices`.
    inputs: {x: [any, quantized], indices: index}
    attrs: {negative_index_support: {type: bool, default: false}}
    outputs: {y: {dtypes: [any, quantized], like: x}}
    traits: [pure]
    shape: gather_nd
  GatherV2:
    doc: >-
      Takes the slices `indices` along `axis`, as in an embedding lookup. Negative indices need
      `negative_index_support`.
    inputs:
      x: {dtypes: [any, quantized], added_dtypes: [float8_e5m2, float8_e4m3fn, float8_e8m0]}
      indices: index
      axis: index
    attrs:
      batch_dims: {type: int, default: 0}
      is_preprocessed: {type: bool, default: false}
      negative_index_support: {type: bool, default: false}
    outputs: {y: {dtypes: [any, quantized], like: x, added_dtypes: [float8_e5m2, float8_e4m3fn, float8_e8m0]}}
    traits: [folded, pure]
    # GE ignores batch_dims, and reads a scalar index as if it were a vector.
    misfolded: dropped_dim
    shape: {rule: gather, folds: {rule: picked, of: x}}
  GatherV2D:
    inputs: {x: [float16, float32, integer], indices: index}
    attrs: {axis: int}
    outputs: {y: [float16, float32, integer]}
    shape: {rule: gather, folds: {rule: picked, of: x}}
    traits: [deprecated]
    replacement: GatherV2
  InTopK:
    doc: For each row of `x1`, whether the class in `x2` is among its `k` largest.
    inputs: {x1: float32, x2: index, k: index}
    outputs: {y: bool}
    shape: {like: x2}
  InTopKD:
    doc: Whether each target class in `x2` is among the `k` best scores in its row of `x1`.
    inputs: {x1: float32, x2: index}
    attrs: {k: int}
    outputs: {y: bool}
    shape: {like: x2}
    traits: [deprecated]
    replacement: InTopK
  Index:
    inputs:
      x: number
      indexed_sizes: int64
      indexed_strides: int64
      indices: {dtypes: int64, dynamic: true, added_dtypes: int32}
    outputs: {y: number}
  IndexByTensor:
    inputs: {x: {dtypes: number, added_dtypes: bool}, indices: {dtypes: int64, dynamic: true}}
    attrs: {indices_mask: {type: "list[int]", default: []}}
    outputs: {y: {dtypes: number, added_dtypes: bool}}
  IndexFill:
    inputs: {x: [floating, signed, uint8, bool], indices: index, val: [floating, signed, uint8, bool]}
    attrs: {dim: int}
    outputs: {y: [floating, signed, uint8, bool]}
    traits: [added]
  IndexFillD:
    inputs:
      x: [float16, bfloat16, float32, int32]
      assist1: [float16, bfloat16, float32, int32]
      assist2: [float16, bfloat16, float32, int32]
    attrs: {dim: int}
    outputs: {y: [float16, bfloat16, float32, int32]}
  IndexPutV2:
    inputs:
      x: number
      value: {dtypes: number, like: x}
      indexed_sizes: int64
      indexed_strides: int64
      indices: {dtypes: int64, dynamic: true, added_dtypes: int32}
    attrs: {accumulate: {type: bool, default: false}}
    outputs: {x: number}
    shape: in_place
    traits: [experimental]
  InplaceAdd:
    doc: "`x` with `v` added to the rows `indices`. Despite its name, the result is a new tensor."
    inputs: {x: number, indices: int32, v: {dtypes: number, like: x}}
    outputs: {y: number}
    shape: same
  InplaceAddD:
    inputs: {x: [float16, float32, int32], v: [float16, float32, int32]}
    attrs: {indices: "list[int]"}
    outputs: {y: [float16, float32, int32]}
    shape: same
    traits: [deprecated]
    replacement: InplaceAdd
  InplaceIndexAdd:
    doc: Adds `alpha * updates` in place to the slices `indices` of `var` along `axis`.
    inputs:
      var: [floating, signed, uint8, bool]
      indices: index
      updates: {dtypes: [floating, signed, uint8, bool], like: var}
      alpha: {dtypes: [floating, signed, uint8, bool], optional: true, like: var}
    attrs: {axis: int}
    outputs: {var: [floating, signed, uint8, bool]}
    shape: in_place
  InplaceIndexFill:
    inputs: {x: [floating, signed, uint8, bool], indices: index, value: [floating, signed, uint8, bool]}
    attrs: {dim: int}
    outputs: {x: [floating, signed, uint8, bool]}
    traits: [added]
  InplaceSub:
    doc: "`x` with `v` subtracted from the rows `indices`. Despite its name, the result is a new tensor."
    inputs: {x: number, indices: int32, v: {dtypes: number, like: x}}
    outputs: {y: number}
    shape: same
  InplaceSubD:
    inputs: {x: [float16, float32, int32], v: [float16, float32, int32]}
    attrs: {indices: "list[int]"}
    outputs: {y: [float16, float32, int32]}
    shape: same
    traits: [deprecated]
    replacement: InplaceSub
  InplaceTopKDistance:
    inputs:
      topk_pq_distance: [float16, float32]
      topk_pq_index: int32
      topk_pq_ivf: int32
      pq_distance: [float16, float32]
      pq_index: int32
      pq_ivf: int32
    attrs: {order: {type: str, default: asc}}
    traits: [experimental]
  InplaceUpdate:
    doc: "`x` with `v` in the rows `indices`. Despite its name, the result is a new tensor."
    inputs: {x: number, indices: int32, v: {dtypes: number, like: x}}
    outputs: {y: number}
    shape: same
  InplaceUpdateD:
    inputs: {x: [float16, float32, int32], v: [float16, float32, int32]}
    attrs: {indices: "list[int]"}
    outputs: {y: [float16, float32, int32]}
    shape: same
    traits: [deprecated]
    replacement: InplaceUpdate
  LogSpaceD:
    inputs: {assist: [float16, bfloat16, float32]}
    attrs:
      start: float
      end: float
      steps: {type: int, default: 100}
      base: {type: float, default: 10.0}
      dtype: {type: int, default: 1}
    outputs: {y: [float16, bfloat16, float32]}
  MaskedFill:
    doc: "`value` where `mask` is true, else `x`."
    inputs:
      x: [float16, bfloat16, float32, int8, index, bool]
      mask: bool
      value: [float16, bfloat16, float32, int8, index, bool]
    outputs: {y: [float16, bfloat16, float32, int8, index, bool]}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, inputs: [x, mask]}
  MaskedFillRange:
    inputs:
      x: [float16, float32, int8, int32]
      start: int32
      end: int32
      value: [float16, float32, int8, int32]
    attrs: {axis: int}
    outputs: {y: [float16, float32, int8, int32]}
  MaskedScatter:
    doc: "`x` with the elements of `updates`, in order, where `mask` is true."
    inputs:
      x: [floating, signed, uint8, bool]
      mask: bool
      updates: {dtypes: [floating, signed, uint8, bool], like: x}
    outputs: {y: [floating, signed, uint8, bool]}
    shape: same
  MaskedSelect:
    doc: The elements of `x` where `mask` is true, as a vector whose length is known only at run time.
    inputs: {x: number, mask: bool}
    outputs: {y: number}
    shape: {dims: "-1"}
  MaskedSelectV2:
    inputs: {x: [float16, float32], mask: bool}
    outputs: {y: [float16, float32]}
  MovingSumWithSigmoid:
    inputs: {alpha: number, energy: number, offset: int32}
    attrs: {ksize: int}
    outputs: {y: number}
    traits: [experimental]
  NonMaxSuppressionBucketize:
    inputs:
      input_nmsed_boxes: float16
      input_nmsed_score: float16
      input_nmsed_class: float16
      input_nmsed_num: int32
    outputs: {output_nmsed_boxes: float32, output_nmsed_score: float32, output_nmsed_class: float32}
    traits: [experimental]
  OneHot:
    doc: "One-hot encoding: a new `axis` of size `depth`, with `on_value` at each index and `off_value` elsewhere."
    inputs: {x: [index, uint8], depth: index, on_value: number, off_value: {dtypes: number, like: on_value}}
    attrs: {axis: {type: int, default: -1}}
    outputs: {y: {dtypes: number, like: on_value}}
    traits: [pure]
    shape: one_hot
  OneHotD:
    inputs:
      x: [int32, uint8]
      on_value: [float16, float32, int8, int32, uint8]
      off_value: {dtypes: [float16, float32, int8, int32, uint8], like: on_value}
    attrs: {depth: int, axis: {type: int, default: -1}}
    outputs: {y: {dtypes: [float16, float32, int8, int32, uint8], like: on_value}}
    shape: one_hot
    traits: [deprecated]
    replacement: OneHot
  PassThrough:
    inputs: {x: [float16, float32, integer]}
    attrs: {stride: {type: int, default: 2}, reverse: {type: bool, default: false}}
    outputs: {y: [float16, float32, integer]}
  Proposal:
    inputs: {cls_prob: [float16, float32], bbox_delta: [float16, float32], im_info: [float16, float32]}
    attrs:
      feat_stride: {type: float, default: 16.0}
      base_size: {type: float, default: 16.0}
      min_size: {type: float, default: 16.0}
      ratio: {type: "list[float]", default: [0.5, 1.0, 2.0]}
      scale: {type: "list[float]", default: [8.0, 16.0, 32.0]}
      pre_nms_topn: {type: int, default: 3000}
      post_nms_topn: {type: int, default: 304}
      iou_threshold: {type: float, default: 0.7}
      output_actual_rois_num: {type: bool, default: false}
    outputs: {rois: [float16, float32], actual_rois_num: int32}
  ProposalD:
    inputs:
      cls_prob: [float16, float32]
      bbox_delta: [float16, float32]
      im_info: [float16, float32]
      rpn_bbox: [float16, float32]
    attrs:
      feat_stride: {type: float, default: 16.0}
      base_size: {type: float, default: 16.0}
      min_size: {type: float, default: 16.0}
      ratio: {type: "list[float]", default: [0.5, 1.0, 2.0]}
      scale: {type: "list[float]", default: [8.0, 16.0, 32.0]}
      pre_nms_topn: {type: int, default: 3000}
      post_nms_topn: {type: int, default: 304}
      iou_threshold: {type: float, default: 0.7}
      output_actual_rois_num: {type: bool, default: false}
    outputs: {rois: [float16, float32], actual_rois_num: int32}
    traits: [deprecated]
    replacement: Proposal
  Range:
    doc: The numbers from `start` up to, but without, `limit`, in steps of `delta` (arange).
    inputs: {start: [floating, index], limit: [floating, index], delta: [floating, index]}
    attrs: {is_closed: {type: bool, default: false, added: true}}
    outputs: {y: [floating, index]}
    traits: [folded, pure]
    shape: {rule: arange, folds: counted}
  RangeD:
    inputs: {x: [float32, int32]}
    attrs: {start: float, limit: float, delta: float}
    outputs: {y: [float32, int32]}
    traits: [deprecated]
    replacement: Range
  ReadSelect:
    inputs: {x: any}
    attrs: {stride_list: {type: "list[int]", default: [1, 1, 1, 1, 1]}}
    outputs: {y: any}
    traits: [experimental]
  RepeatInterleave:
    doc: Repeats each slice along `axis` as often as `repeats` says.
    inputs: {x: number, repeats: index}
    attrs: {axis: {type: int, default: 1000}}
    outputs: {y: number}
    traits: [pure]
    shape: repeat
  RepeatInterleaveGrad:
    doc: "The gradient of RepeatInterleave: the sum over the copies of each slice."
    inputs: {y_grad: [float16, bfloat16, float32], repeats: index}
    attrs: {axis: {type: int, default: -1}}
    outputs: {x_grad: [float16, bfloat16, float32]}
    shape: {rule: resized_axis, size: -1}
  ReverseV2:
    doc: Reverses (flips) `x` along the axes in `axis`.
    inputs: {x: [floating, signed, uint8, uint16, complex, bool, string], axis: index}
    outputs: {y: [floating, signed, uint8, uint16, complex, bool, string]}
    traits: [pure]
    shape: same
  ReverseV2D:
    inputs: {x: [float16, float32, float64, signed, uint8, uint16, complex, bool, string]}
    attrs: {axis: "list[int]"}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, complex, bool, string]}
    shape: same
    traits: [deprecated]
    replacement: ReverseV2
  ScatterNd:
    doc: Zeros of `shape`, with `x` added to the slices whose coordinates are the rows of `indices`.
    inputs: {indices: index, x: number, shape: index}
    outputs: {y: number}
    traits: [pure]
    shape: {dims: shape}
  ScatterNdD:
    inputs: {indices: index, x: [float16, float32, int8, int32, uint8]}
    attrs: {shape: "list[int]"}
    outputs: {y: [float16, float32, int8, int32, uint8]}
    shape: {dims: shape}
    traits: [deprecated]
    replacement: ScatterNd
  ScatterNonAliasingAdd:
    doc: A copy of `x` with `updates` added to the slices whose coordinates are the rows of `indices`.
    inputs: {x: number, indices: index, updates: {dtypes: number, like: x}}
    outputs: {y: number}
    shape: same
  SearchSorted:
    doc: >-
      Binary search: where each value would be inserted along the last axis of `sorted_sequence`. With `right`, after
      equal ones.
    inputs:
      sorted_sequence: [float16, float32, signed, uint8]
      values: [float16, float32, signed, uint8]
      sorter: {dtypes: int64, optional: true}
    attrs: {dtype: {type: dtype, default: int64}, right: {type: bool, default: false}}
    outputs: {out: {dtypes: index, like: dtype}}
    shape: {like: values}
  SegmentMax:
    doc: The maximum of the rows with the same segment id. The ids must be sorted.
    inputs: {x: real, segment_ids: index}
    outputs: {y: real}
    shape: sorted_segments
  SegmentMaxD:
    inputs: {x: [float16, float32, int32]}
    attrs: {segment_ids: "list[int]"}
    outputs: {y: [float16, float32, int32]}
    traits: [deprecated]
    replacement: SegmentMax
  SegmentSum:
    doc: The sum of the rows with the same segment id. The ids must be sorted.
    inputs: {x: number, segment_ids: index}
    outputs: {y: number}
    shape: sorted_segments
  Select:
    doc: "`x1` where `condition` is true, and elsewhere `x2`. For inputs that broadcast, use SelectV2."
    inputs: {condition: bool, x1: any, x2: {dtypes: any, like: x1}}
    outputs: {y: {dtypes: any, like: x1}}
    elementwise: true
    traits: [pure]
    shape: {rule: matching, inputs: [x1, x2]}
  SelectV2:
    doc: "`then` where `condition` is true, and elsewhere `else`, as NumPy's `where`. All three broadcast."
    inputs:
      condition: bool
      then: {dtypes: number, added_dtypes: bool}
      else: {dtypes: number, like: then, added_dtypes: bool}
    outputs: {result: {dtypes: number, like: then, added_dtypes: bool}}
    elementwise: true
    traits: [pure]
    shape: {rule: broadcast, folds: {rule: chosen, parts: [condition, then, else]}}
  Slice:
    doc: The block of `x` that starts at `offsets` and has `size`. A size of -1 reaches to the end.
    inputs:
      x: {dtypes: number, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]}
      offsets: index
      size: index
    outputs:
      y: {dtypes: number, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]}
    traits: [folded, pure, resize]
    shape: {rule: slice_of, folds: sliced}
  SliceD:
    inputs: {x: number}
    attrs: {offsets: "list[int]", size: "list[int]"}
    outputs: {y: number}
    shape: {rule: slice_of, folds: sliced}
    traits: [deprecated]
    replacement: Slice
  SliceDV2:
    inputs: {x: number, offsets: index}
    attrs: {size: "list[int]"}
    outputs: {y: number}
    traits: [deprecated]
    replacement: Slice
  SliceLastDim:
    inputs: {x: [float16, float32, float64, signed]}
    attrs: {start: int, end: int, stride: {type: int, default: 1}}
    outputs: {y: [float16, float32, float64, signed]}
  SliceWithAxes:
    inputs: {x: number, offsets: index, size: index}
    attrs: {axes: "list[int]"}
    outputs: {y: number}
  SortedSparseSegmentMeanGrad:
    inputs:
      x: [float16, bfloat16, float32]
      sorted_indices: index
      pre_location_indices: index
      segment_ids: index
      output_dim0: int32
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added, experimental]
  StridedRead:
    doc: Reads a tensor whose items lie `stride` apart along `axis`, to fuse a split with the next op.
    inputs: {x: any}
    attrs: {axis: {type: int, default: 1}, stride: {type: int, default: 1}}
    outputs: {y: any}
    shape: same
  StridedSlice:
    doc: >-
      Slices as Python's `x[begin:end:strides]`. Bit i of each mask gives entry i another meaning, such as an open end
      or a new axis.
    inputs:
      x: {dtypes: number, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}
      begin: index
      end: index
      strides: index
    attrs:
      begin_mask: {type: int, default: 0}
      end_mask: {type: int, default: 0}
      ellipsis_mask: {type: int, default: 0}
      new_axis_mask: {type: int, default: 0}
      shrink_axis_mask: {type: int, default: 0}
    outputs: {y: {dtypes: number, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}}
    traits: [folded, pure, strided]
    # GE rounds the number of steps down, never reverses, leaves a start outside the dim as it is, and misplaces
    # masks and bounds after an ellipsis or a new axis.
    misfolded: intricate_slice
    shape: {rule: strided_slice, folds: {rule: strided, of: x}}
  StridedSliceAssign:
    doc: Overwrites a strided slice of `var` with `input_value`, in place.
    inputs: {var: number, begin: index, end: index, strides: index, input_value: number}
    attrs:
      begin_mask: {type: int, default: 0}
      end_mask: {type: int, default: 0}
      ellipsis_mask: {type: int, default: 0}
      new_axis_mask: {type: int, default: 0}
      shrink_axis_mask: {type: int, default: 0}
    outputs: {var: number}
    shape: in_place
  StridedSliceAssignD:
    inputs:
      var: [float16, bfloat16, float32, int16, int32]
      input_value: [float16, bfloat16, float32, int16, int32]
    attrs:
      begin: list[int]
      end: list[int]
      strides: list[int]
      begin_mask: {type: int, default: 0}
      end_mask: {type: int, default: 0}
      ellipsis_mask: {type: int, default: 0}
      new_axis_mask: {type: int, default: 0}
      shrink_axis_mask: {type: int, default: 0}
    outputs: {var: [float16, bfloat16, float32, int16, int32]}
    shape: in_place
    traits: [deprecated]
    replacement: StridedSliceAssign
  StridedSliceAssignV2:
    inputs:
      var: [floating, int8, index]
      input_value: {dtypes: [floating, int8, index], like: var}
      begin: index
      end: index
      strides: index
      axes: {dtypes: index, optional: true}
    outputs: {var: [floating, int8, index]}
    shape: in_place
  StridedSliceD:
    inputs: {x: [float16, bfloat16, float32, int8, index, uint8, complex64, bool, complex32]}
    attrs:
      begin: list[int]
      end: list[int]
      strides: list[int]
      begin_mask: {type: int, default: 0}
      end_mask: {type: int, default: 0}
      ellipsis_mask: {type: int, default: 0}
      new_axis_mask: {type: int, default: 0}
      shrink_axis_mask: {type: int, default: 0}
    outputs: {y: [float16, bfloat16, float32, int8, index, uint8, complex64, bool, complex32]}
    shape: {rule: strided_slice, folds: {rule: strided, of: x}}
    traits: [deprecated]
    replacement: StridedSlice
  StridedSliceGrad:
    doc: "The gradient of StridedSlice: zeros of `shape`, with `dy` in the slice."
    inputs: {shape: index, begin: index, end: index, strides: index, dy: number}
    attrs:
      begin_mask: {type: int, default: 0}
      end_mask: {type: int, default: 0}
      ellipsis_mask: {type: int, default: 0}
      new_axis_mask: {type: int, default: 0}
      shrink_axis_mask: {type: int, default: 0}
    outputs: {output: number}
    shape: {dims: shape}
  StridedSliceGradD:
    inputs: {dy: number}
    attrs:
      shape: list[int]
      begin: list[int]
      end: list[int]
      strides: list[int]
      begin_mask: {type: int, default: 0}
      end_mask: {type: int, default: 0}
      ellipsis_mask: {type: int, default: 0}
      new_axis_mask: {type: int, default: 0}
      shrink_axis_mask: {type: int, default: 0}
    outputs: {output: number}
    shape: {dims: shape}
    traits: [deprecated]
    replacement: StridedSliceGrad
  StridedSliceV2:
    doc: Slices as Python's `x[begin:end:strides]`, along the given `axes` only.
    inputs:
      x: {dtypes: [number, bool], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0]}
      begin: index
      end: index
      axes: {dtypes: index, optional: true}
      strides: {dtypes: index, optional: true}
    attrs:
      begin_mask: {type: int, default: 0}
      end_mask: {type: int, default: 0}
      ellipsis_mask: {type: int, default: 0}
      new_axis_mask: {type: int, default: 0}
      shrink_axis_mask: {type: int, default: 0}
    outputs: {y: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0]}}
    traits: [pure]
    shape: strided_slice
  StridedSliceV3:
    inputs:
      x: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0]}
      begin: index
      end: index
      axes: {dtypes: index, optional: true}
      strides: {dtypes: index, optional: true}
    outputs: {y: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0]}}
    traits: [experimental]
  StridedWrite:
    doc: Writes a tensor with its items `stride` apart along `axis`, to fuse a concatenation with the op before.
    inputs: {x: any}
    attrs: {axis: {type: int, default: 1}, stride: {type: int, default: 1}}
    outputs: {y: any}
    shape: same
  Tile:
    doc: Repeats the whole of `x` along each axis, as often as `multiples` says.
    inputs:
      x: {dtypes: [number, bool, quantized], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}
      multiples: index
    outputs: {y: {dtypes: [number, bool, quantized], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}}
    traits: [folded, pure, resize]
    shape: tile
  TileD:
    inputs: {x: [float16, bfloat16, float32, int32]}
    attrs: {multiples: "list[int]"}
    outputs: {y: [float16, bfloat16, float32, int32]}
    shape: tile
    traits: [deprecated]
    replacement: Tile
  TileWithAxis:
    inputs: {x: [float16, bfloat16, float32, integer]}
    attrs: {axis: {type: int, default: 1}, tiles: int}
    outputs: {y: [float16, bfloat16, float32, integer]}
  TopK:
    doc: The `k` largest values along `dim`, or the smallest, and their int32 indices.
    inputs: {x: real, k: int32}
    attrs:
      sorted: {type: bool, default: true}
      largest: {type: bool, default: true}
      dim: {type: int, default: -1}
    outputs: {values: real, indices: int32}
    shape: {rule: resized_axis, size: k, axis: dim}
  TopKD:
    inputs: {x: real, assist_seq: float16}
    attrs:
      k: int
      sorted: {type: bool, default: true}
      dim: {type: int, default: -1}
      largest: {type: bool, default: true}
    outputs: {values: real, indices: int32}
    traits: [deprecated]
    replacement: TopKV2
  TopKPQDistanceMerge:
    inputs: {sorted_distance: float16, pq_ivf: int32, pq_index: int32}
    attrs: {k: int}
    outputs: {topk_distance: float16, topk_ivf: int32, topk_index: int32}
    traits: [experimental]
  TopKTopPSample:
    inputs:
      logits: [float16, bfloat16]
      top_k: int32
      top_p: [float16, bfloat16]
      q: {dtypes: float32, optional: true}
    attrs:
      eps: {type: float, default: 1.0e-08}
      is_need_logits: {type: bool, default: false}
      top_k_guess: {type: int, default: 32}
    outputs: {logits_select_idx: int64, logits_top_kp_select: float32}
    traits: [added]
  TopKTopPSampleV2:
    inputs:
      logits: [float16, bfloat16, float32]
      top_k: int32
      top_p: [float16, bfloat16, float32]
      q: {dtypes: float32, optional: true}
      min_ps: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      eps: {type: float, default: 1.0e-08}
      is_need_logits: {type: bool, default: false}
      top_k_guess: {type: int, default: 32}
      ks_max: {type: int, default: 1024}
      input_is_logits: {type: bool, default: true}
      is_need_sample_result: {type: bool, default: false}
    outputs:
      logits_select_idx: int64
      logits_top_kp_select: float32
      logits_idx: int64
      logits_sort_masked: float32
    traits: [added]
  TopKV2:
    doc: The `k` largest values along `dim`, or the smallest, and their indices.
    inputs: {x: real, k: {dtypes: int32, added_dtypes: int64}}
    attrs:
      sorted: {type: bool, default: true}
      dim: {type: int, default: -1}
      largest: {type: bool, default: true}
      indices_dtype: {type: int, default: int32, added: true}
    outputs: {values: real, indices: {dtypes: int32, added_dtypes: int64, like: indices_dtype}}
    shape: {rule: resized_axis, size: k, axis: dim}
  TopKV2D:
    inputs: {x: real, k: int32, assist_seq: float16}
    attrs:
      sorted: {type: bool, default: true}
      dim: {type: int, default: -1}
      largest: {type: bool, default: true}
    outputs: {values: real, indices: int32}
  UnsortedSegmentMax:
    doc: The maximum of the slices with the same segment id. An empty segment has the dtype's lowest value.
    inputs: {x: real, segment_ids: index, num_segments: index}
    outputs: {y: real}
    shape: segments
  UnsortedSegmentMaxD:
    inputs: {x: [float16, float32, int32], segment_ids: int32}
    attrs: {num_segments: int}
    outputs: {y: [float16, float32, int32]}
    shape: segments
    traits: [deprecated]
    replacement: UnsortedSegmentMax
  UnsortedSegmentMin:
    doc: The minimum of the slices with the same segment id. An empty segment has the dtype's highest value.
    inputs: {x: real, segment_ids: index, num_segments: index}
    outputs: {y: real}
    shape: segments
  UnsortedSegmentMinD:
    inputs: {x: [float16, float32, int16, int32], segment_ids: int32}
    attrs: {num_segments: int}
    outputs: {y: [float16, float32, int16, int32]}
    shape: segments
  UnsortedSegmentProd:
    doc: The product of the slices with the same segment id. An empty segment is 1.
    inputs: {x: number, segment_ids: index, num_segments: index}
    outputs: {y: number}
    shape: segments
  UnsortedSegmentProdD:
    inputs: {x: [float16, float32, int32], segment_ids: int32}
    attrs: {num_segments: int}
    outputs: {y: [float16, float32, int32]}
    shape: segments
    traits: [deprecated]
    replacement: UnsortedSegmentProd
  UnsortedSegmentSum:
    doc: The sum of the slices with the same segment id. An empty segment is 0.
    inputs: {x: number, segment_ids: index, num_segments: index}
    attrs: {is_preprocessed: {type: bool, default: false}, check_ids: {type: bool, default: false}}
    outputs: {y: number}
    shape: segments
  UnsortedSegmentSumD:
    inputs: {x: [float16, float32, int32], segment_ids: int32}
    attrs: {num_segments: int}
    outputs: {y: [float16, float32, int8, int32, uint8]}
    shape: segments
  WriteSelect:
    inputs: {x: any}
    outputs: {y: any}
    traits: [experimental]
