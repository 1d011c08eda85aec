# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Copies
  AShardIdentity: {op: Identity}
  Clone: &same {op: Identity, examples: [{args: [&x {shape: [2, 3, 4]}]}]}
  Contiguous: {<<: *same, view: if_contiguous}
  Copy: *same
  Detach: {op: Identity, view: true, ignore: {2: &waits it only says whether the host waits}, examples: [{args: [*x]}]}
  CopyToDevice: &moved {op: Identity, ignore: {2: *waits}, examples: [{args: [*x]}]}
  CopyToHost: *moved
  InplaceCopy:
    rewrite: "opweave.lowering.rewrites.creation:copy_into"
    writes: 1
    ignore: {3: *waits}
    examples: [{args: [{shape: [2, 3], parameter: true}, {shape: [3], dtype: int32}]}]
  InplaceStopGradient: {op: Identity, view: true}
  StopGradient: {op: Identity}

  # Casts
  ToDevice:
    <<: &cast {op: Identity, inputs: {1: {to: x, cast: result}}}
    ignore:
      2: a graph runs on one device
      3: &typed the file records the dtype of the result
      4: *waits
      5: &copies the result is always a copy
  ToDtype: {<<: *cast, ignore: {2: *typed, 3: *waits, 4: *copies}}
  ToOther: {<<: *cast, ignore: {2: *typed, 3: *waits, 4: *copies}}
  TypeAs: {<<: *cast, ignore: {2: *typed}, examples: [{args: [*x, {shape: [1], dtype: float16}]}]}

  # Shapes
  BroadcastToView:
    rewrite: "opweave.lowering.rewrites.reshaping:broadcast_to"
    view: true
    examples: [{args: [{shape: [3, 1]}, [2, -1, 4]]}]
  ExpandAs: {rewrite: "opweave.lowering.rewrites.reshaping:expand_as", examples: [{args: [{shape: [3, 1]}, *x]}]}
  ExpandDimsView: {op: ExpandDims, view: true, examples: [{args: [*x, -2]}]}
  FlattenExt:
    rewrite: "opweave.lowering.rewrites.reshaping:flatten"
    examples: [{args: [{shape: [2, 3, 4, 2]}, 1, -2]}, {args: [*x]}]
  ViewAs: {rewrite: "opweave.lowering.rewrites.reshaping:reshape_as", view: if_contiguous, examples: [{args: [*x, {shape: [6, 4]}]}]}

  # Axes
  TExt: {rewrite: "opweave.lowering.rewrites.reshaping:reverse_axes", examples: [{args: [&matrix {shape: [3, 4]}]}]}
  TransposeExtView:
    rewrite: "opweave.lowering.rewrites.reshaping:swap_axes"
    view: true
    examples: [{args: [*x, -1, 1]}]
  TransposeView: {op: Transpose, view: true, examples: [{args: [*x, [1, -1, 0]]}]}

  # Slices
  DiagExt:
    rewrite: "opweave.lowering.rewrites.slicing:diag"
    examples: [{args: [{shape: [3]}, -2]}, {args: [*matrix, 2]}]
  DiagonalView:
    rewrite: "opweave.lowering.rewrites.slicing:diagonal"
    view: true
    examples: [{args: [*x, -1, 2, 0]}, {args: [*x, 2, 1, -1]}]
  Narrow: {rewrite: "opweave.lowering.rewrites.slicing:narrow", examples: &narrow [{args: [*x, -1, -3, 2]}]}
  NarrowView: {rewrite: "opweave.lowering.rewrites.slicing:narrow", view: true, examples: *narrow}
  SelectExtView:
    op: GatherV2
    inputs: {1: x, 2: axis, 3: indices}
    fixed_attrs: {negative_index_support: true}
    view: true
    examples: [{args: [*x, 1, -1]}]
  SliceExt: {rewrite: "opweave.lowering.rewrites.slicing:slice_along", examples: &slice [{args: [*x, -1, -3, 4, 2]}]}
  SliceExtView: {rewrite: "opweave.lowering.rewrites.slicing:slice_along", view: true, examples: *slice}
  TensorCopySlices:
    rewrite: "opweave.lowering.rewrites.slicing:copy_slices"
    examples: [{args: [{shape: [2, 3, 4], parameter: true}, {shape: [2, 4]}, [1, 1], [2, 3], [1, 1]]}]
  TrilExt: {op: Tril, input_attrs: {2: diagonal}, examples: [{args: [*x, 1]}]}

  # Repeats
  Repeat: {rewrite: "opweave.lowering.rewrites.reshaping:tile", examples: [{args: [*matrix, [2, 1, 3]]}]}
  RepeatInterleaveGrad:
    op: RepeatInterleaveGrad
    misstates_sizes: true
    input_attrs: {3: axis}
    examples: [{args: [*matrix, &counts {value: [1, 0, 3], dtype: int64}, 1]}]
  RepeatInterleaveInt:
    rewrite: "opweave.lowering.rewrites.reshaping:repeat_interleave"
    misstates_sizes: true
    ignore: {4: &hint it only tells the size of the result in advance}
    examples: [{args: [*x, 2, -2]}, {args: [*matrix, 3]}]
  RepeatInterleaveTensor:
    rewrite: "opweave.lowering.rewrites.reshaping:repeat_interleave"
    misstates_sizes: true
    ignore: {4: *hint}
    examples: [{args: [*x, *counts, 1]}]
