# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AssistHelp:
    inputs: {x: {dtypes: [float16, float32, float64, integer, bool], dynamic: true}}
    attrs: {func_name: str}
    outputs: {y: {dtypes: [float16, float32, float64, integer, bool], dynamic: true, counted_by: x}}
  BroadcastArgs:
    doc: The shape that results from broadcasting the shapes `x1` and `x2`.
    inputs: {x1: index, x2: index}
    outputs: {y: index}
    traits: [folded]
    shape: {rule: longest, folds: broadcast_dims}
  BroadcastGradientArgs:
    doc: For the shapes `x1` and `x2`, the axes along which each one's gradient must be summed after broadcasting.
    inputs: {x1: index, x2: index}
    outputs: {y1: index, y2: index}
    traits: [folded]
    shape: {dims: "-1"}
  CacheUpdate:
    inputs: {x: number}
    outputs: {x: number}
    shape: in_place
  CheckNumerics:
    doc: Passes `x` on, and fails with `message` if it holds a NaN or an infinity.
    inputs: {x: [float16, float32, float64]}
    attrs: {message: str}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
    traits: [effect]
    shape: same
  ChunkCat:
    inputs: {x: {dtypes: [float16, bfloat16, float32], dynamic: true}}
    attrs: {dim: int, num_chunks: int}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  CircularPad:
    inputs: {x: [float16, bfloat16, float32, int8, int32], paddings: int64}
    outputs: {y: [float16, bfloat16, float32, int8, int32]}
    traits: [added]
  Cmo:
    inputs: {src: number}
    attrs: {max_size: int, type: {type: int, default: 6}, offset: {type: int, default: 0}}
  Const:
    doc: A constant tensor, such as a frozen weight, held in `value`.
    attrs: {value: {type: tensor, default: null}}
    outputs: {y: [real, bool, int4]}
    traits: [free]
    shape: stored
  ConstPlaceHolder:
    attrs:
      origin_shape: list[int]
      origin_format: int
      storage_shape: list[int]
      storage_format: int
      expand_dim_rules: str
      dtype: dtype
      addr: int
      size: int
      placement: {type: int, default: 1}
    outputs: {y: any}
  Constant:
    doc: A constant tensor held in `value`, in the form that training graphs use.
    attrs: {value: {type: tensor, default: null}}
    outputs: {y: [real, bool, int4]}
    traits: [free]
    shape: stored
  Copy:
    inputs: {x: [float16, float32, integer]}
    attrs: {N: int}
    outputs: {y: {dtypes: [float16, float32, integer], dynamic: true, counted_by: N}}
  Data:
    doc: An input of the graph, or placeholder. `index` is its position among the arguments.
    inputs: {x: {dtypes: any, unconnected: true}}
    attrs: {index: {type: int, default: 0}}
    outputs: {y: any}
    traits: [free, per_rank]
    shape: unknown
  EditDistance:
    doc: The Levenshtein distance between sparse sequences. `normalize` divides it by the truth's length.
    inputs:
      hypothesis_indices: int64
      hypothesis_values: number
      hypothesis_shape: int64
      truth_indices: int64
      truth_values: number
      truth_shape: int64
    attrs: {normalize: {type: bool, default: true}}
    outputs: {output: float32}
    shape: {rule: distances_of, first: hypothesis_shape, second: truth_shape}
  Empty:
    inputs: {shape: int32}
    attrs: {dtype: {type: int, default: int32}, init: {type: bool, default: false}}
    outputs: {y: {dtypes: [float16, float32, float64, integer, bool], added_dtypes: [bfloat16, complex, string]}}
    shape: {dims: shape}
  End:
    inputs: {x: any}
    attrs: {peerIndex: {type: int, default: 0}, parentOpType: {type: str, default: ""}}
    outputs: {y: any}
    traits: [experimental]
  EnsureShape:
    inputs: {input: [float16, float32, float64, signed, uint8, uint16, complex]}
    attrs: {shape: "list[int]"}
    outputs: {output: [float16, float32, float64, signed, uint8, uint16, complex]}
  Expand:
    inputs: {x: [float16, bfloat16, float32, int8, index, uint8, bool], shape: [int16, index]}
    outputs: {y: [float16, bfloat16, float32, int8, index, uint8, bool]}
    traits: [pure, resize]
    shape: {rule: expand, mutual: true}
  ExpandD:
    inputs: {x: [float16, float32, int8, int32, uint8, bool]}
    attrs: {shape: "list[int]"}
    outputs: {y: [float16, float32, int8, int32, uint8, bool]}
  ExpandDims:
    doc: Inserts a dim of size 1 at `axis`.
    inputs: {x: {dtypes: [real, bool, string], added_dtypes: complex}, axis: index}
    outputs: {y: {dtypes: [real, bool, string], added_dtypes: complex}}
    traits: [free, view, folded, pure]
    shape: {rule: expand_dims, axes: axis, folds: unchanged}
  FeedsRepeat:
    inputs: {feeds: number, feeds_repeat_times: index}
    attrs: {output_feeds_size: int}
    outputs: {y: number}
    traits: [added]
  FileConstant:
    attrs:
      file_path: {type: str, default: ""}
      file_id: {type: str, default: ""}
      shape: list[int]
      dtype: dtype
    outputs: {y: [real, bool, int4]}
    shape: {dims: shape}
  FillDiagonalV2:
    inputs: {x: [number, bool], fill_value: [number, bool]}
    attrs: {wrap: {type: bool, default: false}}
    outputs: {x: [number, bool]}
    traits: [added]
  Fingerprint:
    inputs: {data: [float16, float32, float64, integer, bool], method: string}
    outputs: {y: uint8}
  GatherShapes:
    inputs: {x: {dtypes: any, dynamic: true}}
    attrs: {axes: "list[list[int]]", dtype: {type: int, default: int32}}
    outputs: {shape: index}
  GetShape:
    doc: The shapes of all inputs, joined in one int32 vector.
    inputs: {x: {dtypes: [float16, float32, float64, integer, bool], dynamic: true}}
    outputs: {y: int32}
    shape: {dims: "-1"}
  GuaranteeConst:
    inputs: {x: [float16, float32, float64, integer, bool, string]}
    outputs: {y: [float16, float32, float64, integer, bool, string]}
    elementwise: true
    traits: [view, experimental]
    shape: same
  Identity:
    doc: "`x` unchanged. GE may remove the node, so use TensorMove for a real copy."
    inputs: {x: {dtypes: [real, bool, string], added_dtypes: complex}}
    outputs: {y: {dtypes: [real, bool, string], added_dtypes: complex}}
    elementwise: true
    traits: [free, copy, view, folded, pure]
    shape: {rule: same, folds: unchanged}
  IdentityN:
    doc: Each input unchanged.
    inputs: {x: {dtypes: [float16, float32, float64, integer, bool, string], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32, float64, integer, bool, string], dynamic: true, counted_by: x}}
    traits: [free, view]
    shape: passed
  InternalDataMove:
    inputs: {x: any}
    attrs: {src_buf: str, dst_buf: str}
    outputs: {y: any}
    traits: [experimental]
  InvertPermutation:
    doc: "The inverse of a permutation: `y[x[i]] = i`."
    inputs: {x: index}
    outputs: {y: index}
    shape: same
  ListDiff:
    doc: "Set difference: the items of `x` that are not in `y`, in order, and their indices."
    inputs:
      x: [float16, float32, float64, signed, uint8, uint16]
      y: [float16, float32, float64, signed, uint8, uint16]
    attrs: {out_idx: {type: dtype, default: int32}}
    outputs: {out: [float16, float32, float64, signed, uint8, uint16], idx: {dtypes: index, like: out_idx}}
    shape: {dims: "-1"}
  LowerBound:
    doc: "Binary search in each row of `sorted_x`: the first position at which each value can be inserted."
    inputs:
      sorted_x: [float16, float32, float64, signed, uint8, uint16]
      values: [float16, float32, float64, signed, uint8, uint16]
    attrs: {out_type: {type: dtype, default: int32}}
    outputs: {y: {dtypes: index, like: out_type}}
    shape: {like: values}
  MatrixBandPart:
    doc: Keeps a band around each matrix's diagonal and zeroes the rest. A negative count keeps that whole triangle.
    inputs:
      x: [float16, float32, float64, signed, uint8, uint16, complex, bool]
      num_lower: index
      num_upper: index
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, complex, bool]}
    shape: same
  MemSet:
    attrs:
      sizes: list[int]
      dtypes: {type: "list[dtype]", default: []}
      values_int: {type: "list[int]", default: []}
      values_float: {type: "list[float]", default: []}
    traits: [experimental]
  MemSetV2:
    inputs: {x: {dtypes: [float16, bfloat16, float32, integer, bool], dynamic: true}}
    attrs: {values_int: {type: "list[int]", default: []}, values_float: {type: "list[float]", default: []}}
    outputs: {x: {dtypes: [float16, bfloat16, float32, integer, bool], dynamic: true}}
    traits: [added]
  MirrorPad:
    doc: Pads by mirroring. REFLECT leaves the edge element out of the mirror image, and SYMMETRIC repeats it.
    inputs:
      x: {dtypes: [floating, signed, uint8, uint16, complex, bool], added_dtypes: [uint32, uint64, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0]}
      paddings: index
    attrs: {mode: {type: str, one_of: [REFLECT, SYMMETRIC]}}
    outputs:
      y: {dtypes: [floating, signed, uint8, uint16, complex, bool], added_dtypes: [uint32, uint64, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0]}
    traits: [pure, padding]
    shape: pad
  MirrorPadGrad:
    doc: "The gradient of MirrorPad: adds the padded borders back onto the elements that they mirror."
    inputs: {x: [float16, float32, float64, signed, uint8, uint16, complex], paddings: index}
    attrs: {mode: {type: str, one_of: [REFLECT, SYMMETRIC]}}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, complex]}
    shape: {rule: pad, undo: true}
  NoOp:
    doc: Does nothing. It gathers control edges.
    traits: [free]
  NonZero:
    doc: "The coordinates of the elements that are not zero: a row per element, or with `transpose` a row per dim."
    inputs: {x: [real, bool]}
    attrs: {transpose: {type: bool, default: false}, dtype: {type: dtype, default: int64}}
    outputs: {y: index}
    traits: [pure]
    shape: nonzero
  NonZeroWithValue:
    doc: >-
      The values and coordinates of a matrix's nonzero elements, in buffers of the largest size. `count` says how many
      are valid.
    inputs: {x: [float16, float32, float64, integer, bool]}
    attrs: {transpose: {type: bool, default: false}, dtype: {type: dtype, default: int32}}
    outputs: {value: [float16, float32, float64, integer, bool], index: int32, count: int32}
    shape: {value: every_element, index: {rule: every_element, times: 2}, count: {dims: "1"}}
  NonZeroWithValueShape:
    doc: Cuts the buffers of NonZeroWithValue down to their `count` valid entries.
    inputs: {value: [float16, float32, float64, integer, bool], index: int32, count: int32}
    outputs: {out_value: [float16, float32, float64, integer, bool], out_index: int32}
    shape: {out_value: {dims: "-1"}, out_index: unknown}
  NonZeroWithValueShapeV2:
    inputs: {value: [float16, float32, float64, integer, bool], index: int32, count: int32}
    outputs: {value: [float16, float32, float64, integer, bool], index: int32}
    shape: in_place
  PlaceHolder:
    inputs: {x: {dtypes: any, unconnected: true}}
    attrs:
      peerIndex: {type: int, default: 0}
      parentId: {type: str, default: ""}
      parentOpType: {type: str, default: ""}
      anchorIndex: {type: int, default: 0}
    outputs: {y: any}
  PlaceholderWithDefault:
    inputs: {x: any}
    attrs: {shape: "list[int]"}
    outputs: {y: any}
  PreventGradient:
    inputs: {x: [float16, float32, float64, integer, bool, string]}
    attrs: {message: {type: str, default: ""}}
    outputs: {y: [float16, float32, float64, integer, bool, string]}
    elementwise: true
    traits: [view]
    shape: same
  QueueData:
    doc: An input of the graph that is read from the queue `queue_name`.
    attrs:
      index: {type: int, default: 0}
      queue_name: {type: str, default: ""}
      output_types: {type: "list[dtype]", default: []}
      output_shapes: {type: "list[list[int]]", default: [[], []]}
    outputs: {y: uint8}
    shape: {dims: "-1"}
  RaggedGather:
    inputs: {params_nested_splits: {dtypes: index, dynamic: true}, params_dense_values: index, indices: index}
    attrs:
      Tsplits: dtype
      PARAMS_RAGGED_RANK: {type: int, default: 1}
      OUTPUT_RAGGED_RANK: {type: int, default: 0}
    outputs:
      output_nested_splits: {dtypes: index, dynamic: true, counted_by: OUTPUT_RAGGED_RANK, like: Tsplits}
      output_dense_values: index
  RaggedTensorFromVariant:
    inputs: {encoded_ragged: variant}
    attrs:
      input_ragged_rank: int
      output_ragged_rank: int
      Tvalues: dtype
      Tsplits: {type: dtype, default: int64}
    outputs:
      output_nested_splits: {dtypes: index, dynamic: true, counted_by: output_ragged_rank, like: Tsplits}
      output_dense_values: {dtypes: number, like: Tvalues}
  RaggedTensorToSparse:
    inputs:
      rt_nested_splits: {dtypes: index, dynamic: true}
      rt_dense_values: [float16, float32, float64, signed, uint8, uint16, bool]
    attrs: {RAGGED_RANK: {type: int, default: 1}, Tsplits: {type: dtype, default: int64}}
    outputs:
      sparse_indices: int64
      sparse_values: [float16, float32, float64, signed, uint8, uint16, bool]
      sparse_dense_shape: int64
  RaggedTensorToTensor:
    inputs:
      shape: index
      values: [float16, float32, float64, signed, uint8, uint16, bool]
      default_value: [float16, float32, float64, signed, uint8, uint16, bool]
      row_partition_tensors: {dtypes: index, dynamic: true}
    attrs: {num_row_partition_tensors: int, row_partition_types: "list[str]"}
    outputs: {result: [float16, float32, float64, signed, uint8, uint16, bool]}
  Rank:
    doc: The number of dims of `x`, as an int32 scalar.
    inputs: {x: [float16, float32, float64, integer, bool, string]}
    outputs: {y: int32}
    traits: [pure]
    shape: {dims: "", folds: rank_of}
  ReadVariableOp:
    inputs: {x: [float16, float32, float64, integer, bool]}
    attrs: {dtype: {type: int, default: int32}}
    outputs: {y: {dtypes: [float16, float32, float64, integer, bool], like: x}}
    elementwise: true
    traits: [view]
    shape: same
  RefData:
    inputs: {x: {dtypes: any, unconnected: true}}
    attrs: {index: {type: int, default: 0}}
    outputs: {y: any}
    traits: [free]
    shape: unknown
  Reshape:
    doc: The same elements in another `shape`, of which one size may be -1.
    inputs: {x: any, shape: index}
    attrs: {axis: {type: int, default: 0}, num_axes: {type: int, default: -1}}
    outputs: {y: any}
    traits: [free, copy, view, folded, pure]
    shape: {rule: reshape, folds: unchanged}
  ReverseSequence:
    doc: Reverses the first `seq_lengths[i]` steps along `seq_dim` of each item `i` along `batch_dim`.
    inputs:
      x: {dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool], added_dtypes: bfloat16}
      seq_lengths: index
    attrs: {seq_dim: int, batch_dim: {type: int, default: 0}}
    outputs: {y: {dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool], added_dtypes: bfloat16}}
    shape: same
  Shape:
    doc: The sizes of `x` as a vector, which is int32 unless `dtype` says otherwise.
    inputs: {x: {dtypes: [real, bool, string], added_dtypes: complex}}
    attrs: {dtype: {type: int, default: int32}}
    outputs: {y: index}
    traits: [pure]
    shape: {rule: shape_of, folds: dims_of}
  ShapeN:
    inputs: {x: {dtypes: [float16, float32, float64, integer, bool, string], dynamic: true}}
    attrs: {dtype: {type: int, default: int32}}
    outputs: {y: {dtypes: index, dynamic: true, counted_by: x}}
  Size:
    doc: The number of elements of `x`, as a scalar.
    inputs: {x: {dtypes: [float16, float32, float64, integer, bool, string], added_dtypes: [bfloat16, complex]}}
    attrs: {dtype: {type: int, default: int32}}
    outputs: {y: index}
    traits: [pure]
    shape: {dims: "", folds: size_of}
  Snapshot:
    inputs: {x: [float16, float32, float64, integer, bool, string]}
    outputs: {y: [float16, float32, float64, integer, bool, string]}
    elementwise: true
    traits: [view]
    shape: {rule: same, folds: unchanged}
  SortV2:
    inputs: {x: floating}
    attrs: {axis: {type: int, default: -1}, descending: {type: bool, default: false}}
    outputs: {y: floating}
  Squeeze:
    doc: Removes the dims of size 1 in `axis`, or all of them if it is empty.
    inputs: {x: any}
    attrs: {axis: {type: "list[int]", default: []}}
    outputs: {y: any}
    traits: [free, view, folded, pure]
    shape: {rule: squeeze, axes: axis, folds: unchanged}
  SqueezeV2:
    inputs: {x: any}
    attrs: {axis: {type: "list[int]", default: []}}
    outputs: {y: any}
    traits: [view, deprecated]
    replacement: Squeeze
  SqueezeV3:
    doc: Removes the dims of size 1 that the input `axes` names, or all of them without it.
    inputs: {x: any, axes: {dtypes: int64, optional: true}}
    outputs: {y: any}
    traits: [view, folded]
    shape: {rule: squeeze, folds: unchanged}
  StopGradient:
    inputs: {x: [float16, float32, float64, integer, bool, string]}
    outputs: {y: [float16, float32, float64, integer, bool, string]}
    elementwise: true
    traits: [view, pure]
    shape: {rule: same, folds: unchanged}
  Summary:
    doc: Sends `x` to the host for logging. It has no result.
    inputs: {x: any}
    traits: [experimental]
  TransShape:
    doc: The same elements in the shape `outShape`.
    inputs: {x: any}
    attrs: {outShape: {type: "list[int]", default: []}}
    outputs: {y: any}
    shape: {dims: outShape}
  Unique:
    doc: The distinct values of a vector in order of first appearance, and for each element its index among them.
    inputs: {x: {dtypes: [float16, float32, float64, signed, uint8, uint16], added_dtypes: [bfloat16, uint32, uint64]}}
    attrs: {out_idx: {type: dtype, default: int32}}
    outputs:
      y: {dtypes: [float16, float32, float64, signed, uint8, uint16], added_dtypes: [bfloat16, uint32, uint64]}
      idx: {dtypes: index, like: out_idx}
    shape: {y: {dims: "-1"}, idx: same}
  UniqueConsecutive:
    doc: Collapses each run of equal neighbours to one, and can give the inverse indices and the run lengths.
    inputs: {x: [number, bool]}
    attrs:
      return_idx: {type: bool, default: false}
      return_counts: {type: bool, default: false}
      axis: {type: int, default: 1000}
      out_idx: {type: dtype, default: int64, added: true}
    outputs: {y: [number, bool], idx: index, count: index}
    shape: {y: distinct_runs, others: {rule: unknown, dtype: [out_idx, int64]}}
  UniqueExt2:
    inputs: {x: [float16, float32, float64, signed, uint8, uint16], axis: index}
    attrs: {out_idx: {type: dtype, default: int32}}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16], idx: {dtypes: index, like: out_idx}}
  UniqueWithCounts:
    inputs:
      x: {dtypes: [float16, float32, float64, signed, uint8, uint16, string], added_dtypes: [bfloat16, uint32, uint64]}
    attrs: {out_idx: dtype}
    outputs:
      y: {dtypes: [float16, float32, float64, signed, uint8, uint16, string], added_dtypes: [bfloat16, uint32, uint64]}
      idx: {dtypes: index, like: out_idx}
      count: {dtypes: index, like: out_idx}
  UniqueWithCountsAndSorting:
    doc: The distinct values of `x`, optionally sorted, with inverse indices and counts.
    inputs: {x: number}
    attrs:
      return_inverse: {type: bool, default: false}
      return_counts: {type: bool, default: false}
      sorted: {type: bool, default: true}
      out_idx: {type: dtype, default: int64, added: true}
    outputs: {y: number, indices: index, counts: index}
    shape:
      y: {dims: "-1"}
      indices: {rule: unknown, dtype: [out_idx, int64]}
      counts: {dims: "-1", dtype: [out_idx, int64]}
  UniqueWithCountsExt2:
    doc: The distinct slices of `x` along `axis`, with indices and counts.
    inputs: {x: [number, bool, quantized], axis: index}
    attrs:
      out_idx: {type: dtype, default: int64}
      sorted: {type: bool, default: false}
      return_inverse: {type: bool, default: false}
    outputs:
      y: [number, bool, quantized]
      idx: {dtypes: index, like: out_idx}
      count: {dtypes: index, like: out_idx}
      inverse_idx: {dtypes: index, like: out_idx}
    shape: {count: {dims: "-1"}, others: unknown}
  UnravelIndex:
    doc: Turns flat indices into coordinates in the shape `dims`, with a row per dim.
    inputs: {indices: index, dims: index}
    outputs: {y: index}
    shape: {dims: "dims[0], indices[:]"}
  Unsqueeze:
    doc: Inserts dims of size 1 at `axes`.
    inputs: {x: any}
    attrs: {axes: {type: "list[int]", default: []}}
    outputs: {y: any}
    traits: [free, view, folded, pure]
    shape: {rule: expand_dims, folds: unchanged}
  UnsqueezeV2:
    inputs: {x: any}
    attrs: {axis: {type: "list[int]", default: []}}
    outputs: {y: any}
    traits: [view, deprecated]
    replacement: Unsqueeze
  UnsqueezeV3:
    inputs: {x: any, axes: int64}
    outputs: {y: any}
    traits: [view]
    shape: {rule: expand_dims, folds: unchanged}
  UpdateTensorDesc:
    inputs: {x: [float16, float32, float64, integer, bool]}
    attrs: {shape: "list[int]"}
    outputs: {y: [float16, float32, float64, integer, bool]}
    traits: [experimental]
  UpperBound:
    doc: "Binary search in each row of `sorted_x`: the last position at which each value can be inserted."
    inputs:
      sorted_x: [float16, float32, float64, signed, uint8, uint16]
      values: [float16, float32, float64, signed, uint8, uint16]
    attrs: {out_type: dtype}
    outputs: {y: index}
    shape: {like: values}
  ViewCopy:
    doc: Copies a strided view of `src` into a strided view of `dst`, in place.
    inputs:
      dst: {dtypes: number, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}
      dst_size: index
      dst_stride: index
      dst_storage_offset: index
      src: {dtypes: number, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}
      src_size: index
      src_stride: index
      src_storage_offset: index
    outputs: {dst: {dtypes: number, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}}
    shape: in_place
  Where:
    doc: >-
      The int64 coordinates of the true or nonzero elements, a row for each. To choose between two tensors, use
      SelectV2.
    inputs: {x: [number, bool]}
    outputs: {y: int64}
    shape: nonzero
  _ParallelConcatStart:
    attrs: {dtype: {type: dtype, default: int32}, shape: {type: "list[int]", default: []}}
    outputs: {y: [float16, float32, float64, integer, bool]}
