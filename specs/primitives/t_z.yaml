# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &thor It is a kernel of MindSpore's own for the THOR optimizer. GE has no such op.
  - &folded MindSpore's front end works it out while it compiles, so no export holds it.
  - &undefined MindSpore does not document what it computes, and GE has no such op.
  - &cache It serves MindSpore's host-side embedding cache, which is deprecated since 2.8.
  - &gpu It is for MindSpore's GPU back end, and GE has no op with its signature.
  - &offload It moves, frees or rebinds a tensor's memory in MindSpore's runtime. GE plans memory itself.
  - &eager It works only in PyNative mode; MindSpore cannot compile it into a graph.
  - &expanded MindSpore's front end replaces it by other primitives, which are exported in its place.
primitives:
  Take: {inputs: {input: tensor, index: tensor}}
  Tan: {inputs: {input: tensor}}
  Tanh: {inputs: {input: tensor}}
  TanhGrad: {inputs: {y: tensor, dy: tensor}}
  TensorAdd: {inputs: [x, y]}
  TensorCopySlices: {inputs: {x: tensor, value: tensor, begin: ints, end: ints, strides: ints}, pure: true}
  TensorDump: {inputs: [file, input_x], attrs: [input_output], defaults: {input_output: out}}
  TensorReport: {inputs: [file, input_x]}
  TensorScatterAdd: {inputs: {input_x: tensor, indices: tensor, updates: tensor}}
  TensorScatterDiv: {inputs: [input_x, indices, updates]}
  TensorScatterElements:
    inputs: {data: tensor, indices: tensor, updates: tensor, axis: int, reduce: enum}
    init: [axis, reduce]
    defaults: {axis: 0, reduce: none}
  TensorScatterMax: {inputs: [input_x, indices, updates]}
  TensorScatterMin: {inputs: [input_x, indices, updates]}
  TensorScatterMul: {inputs: [input_x, indices, updates]}
  TensorScatterSub: {inputs: [input_x, indices, updates]}
  TensorScatterUpdate: {inputs: [input_x, indices, updates]}
  TensorShape: {inputs: {input_x: tensor}}
  TensorSummary: {inputs: [name, value]}
  TensorToList: {inputs: [input_tensor]}
  TensorToScalar: {inputs: [input_tensor]}
  TensorToTuple: {inputs: [input_tensor]}
  TExt: {inputs: {input: tensor}}
  ThorIm2Col:
    inputs: [x]
    attrs: [kernel_size, pad_mode, pad, stride, dilation]
    defaults: {pad_mode: valid, pad: 0, stride: 1, dilation: 1}
    unmapped: *thor
  Threshold: {inputs: {input: tensor, threshold: number, value: number}}
  ThresholdGrad: {inputs: {grad_output: tensor, input: tensor, threshold: number}}
  Tile: {inputs: {input: tensor, dims: ints}}
  TileSize: {inputs: [shape, out_shape, ndim], unmapped: *folded}
  ToDevice:
    inputs: {input: tensor, device: enum, dtype: dtype, non_blocking: bool, copy: bool}
    defaults: {device: null, dtype: null, non_blocking: false, copy: false}
  ToDtype:
    inputs: {input: tensor, dtype: dtype, non_blocking: bool, copy: bool}
    defaults: {dtype: null, non_blocking: false, copy: false}
  ToOther:
    inputs: {input: tensor, other: tensor, non_blocking: bool, copy: bool}
    defaults: {non_blocking: false, copy: false}
  TopK: {inputs: [input, k], attrs: [sorted], defaults: {sorted: true}}
  TopkExt:
    inputs: {input: tensor, k: int, dim: int, largest: bool, sorted: bool}
    defaults: {dim: -1, largest: true, sorted: true}
  TopKRouter: {inputs: {input: tensor, capacity: int, expert_num: int, drop_type: int}, defaults: {drop_type: 0}}
  TopPRouter:
    inputs: {input: tensor, capacity: int, expert_num: int, drop_type: int, threshold: float, router_prob: tensor}
    defaults: {drop_type: 0, threshold: 0.0, router_prob: 0.0}
  TopTypeof: {inputs: [x], unmapped: *folded}
  Trace: {inputs: {input: tensor}}
  TraceExt: {inputs: {input: tensor}}
  TraceGrad: {inputs: [y_grad, x_shape]}
  TraceV2:
    inputs: {input: tensor, offset: int, axis1: int, axis2: int, dtype: dtype}
    defaults: {offset: 0, axis1: 1, axis2: 0, dtype: null}
  TraceV2Grad:
    inputs: {dout: tensor, shape: tensor, offset: int, axis1: int, axis2: int}
    defaults: {offset: 0, axis1: 1, axis2: 0}
  TransData: {inputs: {input_x: tensor}}
  Transpose: {inputs: {input: tensor, dims: ints}}
  TransposeBatchMatmulTranspose:
    inputs: {input: tensor, weight: tensor, perm_in: ints, perm_out: ints, transpose_a: bool, transpose_b: bool}
    defaults: {transpose_a: false, transpose_b: false}
  TransposeExtView: {inputs: {input: tensor, dim0: int, dim1: int}}
  TransposeView: {inputs: {input: tensor, input_perm: ints}}
  TransShape: {inputs: [x, shape]}
  TriangularSolve:
    inputs: {b: tensor, A: tensor, upper: bool, transpose: bool, unitriangular: bool}
    defaults: {upper: true, transpose: false, unitriangular: false}
  TridiagonalMatMul: {inputs: [superdiag, maindiag, subdiag, rhs]}
  TridiagonalSolve: {inputs: [diagonals, rhs], attrs: [partial_pivoting], defaults: {partial_pivoting: true}}
  Tril: {inputs: [x], attrs: [diagonal], defaults: {diagonal: 0}}
  TrilExt: {inputs: {input: tensor, diagonal: int}, defaults: {diagonal: 0}}
  TrilIndices: {attrs: [row, col, offset, dtype], defaults: {offset: 0, dtype: int32}}
  TripletMarginLoss:
    inputs: [x, positive, negative, margin]
    attrs: [p, swap, eps, reduction]
    defaults: {p: 2, swap: false, eps: 1e-06, reduction: mean}
  Triu: {inputs: {input: tensor, diagonal: int}, init: [diagonal], defaults: {diagonal: 0}}
  TriuIndices: {attrs: [row, col, offset, dtype], defaults: {offset: 0, dtype: int32}}
  Trunc: {inputs: {input: tensor}}
  TruncateDiv: {inputs: [x, y], result_dtype: promoted}
  TruncatedNormal: {inputs: [shape], attrs: [dtype, seed, seed2], defaults: {dtype: float32, seed: 0, seed2: 0}}
  TruncateMod: {inputs: [x, y], result_dtype: promoted}
  tuple_equal: {inputs: [x, y]}
  tuple_greater_equal: {inputs: [input_0, input_1]}
  tuple_greater_than: {inputs: [input_0, input_1]}
  tuple_le: {inputs: [input_0, input_1]}
  tuple_lt: {inputs: [input_0, input_1]}
  TupleToArray: {inputs: [input_x]}
  TupleToList: {inputs: {x: any}}
  TupleToTensor: {inputs: {input_tuple: numbers, dtype: dtype}, defaults: {dtype: null}}
  TypeAs: {inputs: {input: tensor, other: tensor}}
  Uniform:
    inputs: [x]
    attrs: [minval, maxval, seed, offset]
    defaults: {minval: 0.0, maxval: 1.0, seed: 0, offset: 0}
  UniformCandidateSampler:
    inputs: [true_classes]
    attrs: [num_true, num_sampled, unique, range_max, seed, remove_accidental_hits]
    defaults: {seed: 0, remove_accidental_hits: false}
  UniformExt: {inputs: {tensor: tensor, a: number, b: number, seed: tensor, offset: tensor}}
  UniformInt: {inputs: [shape, minval, maxval], attrs: [seed, seed2], defaults: {seed: 0, seed2: 0}}
  UniformReal: {inputs: [shape], attrs: [seed, seed2], defaults: {seed: 0, seed2: 0}}
  Unique: {inputs: [x]}
  Unique2:
    inputs: {input: tensor, sorted: bool, return_inverse: bool, return_counts: bool}
    defaults: {sorted: true, return_inverse: false, return_counts: false}
  UniqueConsecutive:
    inputs: {input: tensor, return_inverse: bool, return_counts: bool, dim: int}
    init: [return_inverse, return_counts, dim]
    defaults: {return_inverse: false, return_counts: false, dim: null}
  UniqueDim: {inputs: {input: tensor, sorted: bool, return_inverse: bool, dim: int}}
  UniqueGrad: {inputs: [dy, y], unmapped: *undefined}
  UniqueWithPad: {inputs: [x, pad_num]}
  Unpack: {attrs: [axis], defaults: {axis: 0}}
  UnravelIndex: {inputs: [indices, dims]}
  UnsortedSegmentMax: {inputs: [x, segment_ids, num_segments]}
  UnsortedSegmentMin: {inputs: [x, segment_ids, num_segments]}
  UnsortedSegmentProd: {inputs: [x, segment_ids, num_segments]}
  UnsortedSegmentSum: {inputs: {input_x: tensor, segment_ids: tensor, num_segments: int}}
  Unsqueeze: {inputs: [x], attrs: [axis]}
  Unstack: {inputs: [x], attrs: [axis, num], defaults: {axis: 0, num: null}}
  UnstackExtView: {inputs: {input: tensor, dim: int}, defaults: {dim: 0}}
  UpdateCache: {unmapped: *cache}
  UpdateThorGradient: {inputs: [x1, x2, x3], attrs: [split_dim], defaults: {split_dim: 1}, unmapped: *gpu}
  UpdateToDevice: {inputs: {x: tensor, sync: bool}, defaults: {sync: false}, unmapped: *offload}
  UpdateToRemote: {inputs: {x: tensor, sync: bool}, defaults: {sync: false}, unmapped: *offload}
  UpperBound: {inputs: [sorted_x, values], attrs: [out_type], defaults: {out_type: int32}}
  UpsampleBicubic2D:
    inputs: {x: tensor, output_size: ints, scales: floats, align_corners: bool}
    defaults: {output_size: null, scales: null, align_corners: false}
  UpsampleBicubic2DGrad:
    inputs: {dy: tensor, input_size: ints, output_size: ints, scales: floats, align_corners: bool}
    defaults: {output_size: null, scales: null, align_corners: false}
  UpsampleBilinear2D:
    inputs: {x: tensor, output_size: ints, scales: floats, align_corners: bool}
    defaults: {output_size: null, scales: null, align_corners: false}
  UpsampleBilinear2DGrad:
    inputs: {dy: tensor, input_size: ints, output_size: ints, scales: floats, align_corners: bool}
    defaults: {output_size: null, scales: null, align_corners: false}
  UpsampleLinear1D:
    inputs: {x: tensor, output_size: ints, scales: floats, align_corners: bool}
    defaults: {output_size: null, scales: null, align_corners: false}
  UpsampleLinear1DGrad:
    inputs: {dy: tensor, input_size: ints, output_size: ints, scales: floats, align_corners: bool}
    defaults: {output_size: null, scales: null, align_corners: false}
  UpsampleNearest1D:
    inputs: {x: tensor, output_size: ints, scales: floats}
    defaults: {output_size: null, scales: null}
  UpsampleNearest1DGrad:
    inputs: {dy: tensor, input_size: ints, output_size: ints, scales: floats}
    defaults: {output_size: null, scales: null}
  UpsampleNearest2D:
    inputs: {x: tensor, output_size: ints, scales: floats}
    defaults: {output_size: null, scales: null}
  UpsampleNearest2DGrad:
    inputs: {dy: tensor, input_size: ints, output_size: ints, scales: floats}
    defaults: {output_size: null, scales: null}
  UpsampleNearest3D:
    inputs: {x: tensor, output_size: ints, scales: floats}
    defaults: {output_size: null, scales: null}
  UpsampleNearest3DGrad:
    inputs: {dy: tensor, input_size: ints, output_size: ints, scales: floats}
    defaults: {output_size: null, scales: null}
  UpsampleTrilinear3D:
    inputs: {x: tensor, output_size: ints, scales: floats, align_corners: bool}
    init: [align_corners]
    defaults: {output_size: null, scales: null, align_corners: false}
  UpsampleTrilinear3DGrad:
    inputs: {dy: tensor, input_size: ints, output_size: ints, scales: floats, align_corners: bool}
    init: [align_corners]
    defaults: {output_size: null, scales: null, align_corners: false}
  Var:
    inputs: {input: tensor, dim: ints, correction: int, keepdim: bool}
    defaults: {dim: null, correction: 1, keepdim: false}
  VarMean:
    inputs: {input: tensor, dim: ints, correction: int, keepdim: bool}
    defaults: {dim: null, correction: 1, keepdim: false}
  Vdot: {inputs: {input: tensor, other: tensor}, unmapped: *eager}
  View: {inputs: {input: tensor, shape: ints}, unmapped: *eager}
  ViewAs: {inputs: {input: tensor, other: tensor}}
  ViewDtype: {inputs: {input: tensor, dtype: dtype}, unmapped: *eager}
  WeightQuantBatchMatmul:
    inputs: {x: tensor, weight: tensor, antiquant_scale: tensor, antiquant_offset: tensor, quant_scale: tensor,
      quant_offset: tensor, bias: tensor, transpose_x: bool, transpose_weight: bool, antiquant_group_size: int}
    init: [transpose_x, transpose_weight, antiquant_group_size]
    defaults: {antiquant_offset: null, quant_scale: null, quant_offset: null, bias: null, transpose_x: false,
      transpose_weight: false, antiquant_group_size: 0}
  WhileLoop: {inputs: [cond_func, loop_func, init_val], unmapped: *expanded}
  WKV: {inputs: [time_first, time_decay, key, value, sp, sq, sm]}
  WKVGrad: {inputs: [time_first, time_decay, key, value, gy]}
  WtsARQ: {attrs: [num_bits, offset_flag]}
  Xdivy: {inputs: [x, y]}
  Xlogy: {inputs: {input: tensor, other: tensor}}
  XLogYScalarOther: {inputs: {input: tensor, other: number}}
  XLogYScalarSelf: {inputs: {input: number, other: tensor}}
  Zeros: {inputs: {size: ints, dtype: dtype}, defaults: {dtype: null}}
  ZerosLike: {inputs: {x: tensor}}
  ZerosLikeExt: {inputs: {input: tensor, dtype: dtype}, defaults: {dtype: null}}
  Zeta: {inputs: [x, q]}
