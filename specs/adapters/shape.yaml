# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Shapes and axes as values
  Shape: {op: Shape, fixed_attrs: {dtype: int64}, examples: [{args: [f32(2x3x4)]}]}
  TensorShape: {op: Shape, fixed_attrs: {dtype: int64}, examples: [{args: [f32(2x3x4)]}]}
  DynamicShape: {op: Shape, fixed_attrs: {dtype: int64}, ignore: {dtype: the result is int64 whatever it says, is_dynamic_shape: it is always true}}
  GetShape: {op: GetShape}
  Rank: {op: Rank, examples: [{args: [f32(2x3x4)]}]}
  Size: {op: Size, fixed_attrs: {dtype: int64}, examples: [{args: [f32(2x3x4)]}]}
  DynamicBroadcastGradientArgs:
    op: BroadcastGradientArgs
    examples: [{args: {s0: {value: [4, 1, 3], dtype: int64}, s1: {value: [2, 1], dtype: int64}}}]
  DataFormatDimMap:
    doc: MindSpore maps a dim of `dst_format` to its place in `src_format`; GE does the reverse.
    op: DataFormatDimMap
    attrs: {src_format: dst_format, dst_format: src_format}
    examples: [{init: {src_format: NHWC, dst_format: NCHW}, args: [{value: [0, 1, 2, 3, -1], dtype: int32}]}]
  DataFormatVecPermute:
    op: DataFormatVecPermute
    examples: [{init: {src_format: NCHW, dst_format: NHWC}, args: [i32(4x2)]}]

  # Constant tensors of a given size. Where MindSpore leaves the memory as it finds it, GE's holds zeros.
  Zeros:
    op: Fill
    attr_inputs: {value: {to: value, cast: result}}
    extra_attrs: {value: 0}
    ignore: {dtype: the file records the dtype of the result}
    examples: [{args: {size: {value: [2, 3], dtype: int64}, dtype: {type: int32}}}]
  NewZeros:
    op: Fill
    attr_inputs: {value: {to: value, cast: result}}
    extra_attrs: {value: 0}
    ignore: {input: the file records the dtype of the result, dtype: the file records the dtype of the result}
    examples: [{args: {input: f32(2x3), size: [4, 2], dtype: {type: int32}}}]
  Ones:
    op: Fill
    attr_inputs: {value: {to: value, cast: result}}
    extra_attrs: {value: 1}
    ignore: {dtype: the file records the dtype of the result}
    examples: [{args: {shape: {value: [2, 3], dtype: int64}, dtype: {type: int32}}}]
  NewOnes:
    op: Fill
    attr_inputs: {value: {to: value, cast: result}}
    extra_attrs: {value: 1}
    ignore: {input: the file records the dtype of the result, dtype: the file records the dtype of the result}
    examples: [{args: {input: f32(2x3), size: [4, 2], dtype: {type: int32}}}]
  Empty:
    op: Fill
    attr_inputs: {value: {to: value, cast: result}}
    extra_attrs: {value: 0}
    ignore:
      dtype: the file records the dtype of the result
      device: it only says where the memory is
      pin_memory: it only says where the memory is
    # Its values mean nothing.
    torch: false
    examples: [{args: {size: [2, 3], dtype: {type: float16}}}]
  NewEmpty:
    op: Fill
    attr_inputs: {value: {to: value, cast: result}}
    extra_attrs: {value: 0}
    ignore:
      input: the file records the dtype of the result
      dtype: the file records the dtype of the result
      device: it only says where the memory is
    torch: false
    examples: [{args: {input: f32(2x3), size: [4, 2], dtype: {type: int32}}}]
  Fill:
    op: Fill
    inputs: {shape: dims, value: {to: value, cast: result}}
    ignore: {type: the value is cast to the result's dtype}
  FillV2:
    op: Fill
    aliases: [FillV1]
    examples:
      - {args: {shape: [2, 3], value: f32()}}
      - {args: {shape: {value: [3, 2], dtype: int64}, value: {value: 7, dtype: int32}}}
  FillScalar:
    op: Fill
    inputs: {size: dims, fill_value: {to: value, cast: result}}
    ignore: {dtype: the file records the dtype of the result}
    examples: [{args: {size: [2, 3], fill_value: 2.5, dtype: {type: float16}}}]
  FillTensor:
    op: Fill
    inputs: {size: dims, fill_value: {to: value, cast: result}}
    ignore: {dtype: the file records the dtype of the result}
    examples: [{args: {size: [2, 3], fill_value: {value: 2.5}, dtype: {type: int32}}}]
  NewFull:
    op: Fill
    inputs: {size: dims, fill_value: {to: value, cast: result}}
    ignore: {input: the file records the dtype of the result, dtype: the file records the dtype of the result}
    examples: [{args: {input: f32(2x3), size: [4, 2], fill_value: 7}}]

  # Tensors in the shape of another
  ZerosLike: {op: ZerosLike, examples: [{args: [f32(2x3)]}, {args: [{value: [-3, 0, 1, 4], dtype: int32}]}]}
  ZerosLikeExt:
    op: ZerosLike
    inputs: {input: {to: x, cast: result}}
    ignore: {dtype: the file records the dtype of the result}
    examples: [{args: {input: f32(2x3), dtype: {type: int32}}}]
  InplaceZero: {op: ZerosLike, writes: input, examples: [{args: [f32(2x3) parameter]}]}
  OnesLike: {op: OnesLike, examples: [{args: [f32(2x3)]}, {args: [{value: [-3, 0, 1, 4], dtype: int32}]}]}
  OnesLikeExt:
    op: OnesLike
    inputs: {input: {to: x, cast: result}}
    ignore: {dtype: the file records the dtype of the result}
    examples: [{args: {input: f32(2x3), dtype: {type: int32}}}]
  EmptyLike:
    op: ZerosLike
    inputs: {input: {to: x, cast: result}}
    ignore:
      dtype: the file records the dtype of the result
      device: it only says where the memory is
      pin_memory: it only says where the memory is
    torch: false
    examples: [{args: {input: f32(2x3), dtype: {type: int32}}}]
  FullLike:
    rewrite: "opweave.rewrites.shape.creation:full_like"
    ignore: {dtype: the file records the dtype of the result}
    examples: [{args: {input: f32(2x3), fill_value: 7, dtype: {type: int64}}}]
  Fills:
    rewrite: "opweave.rewrites.shape.creation:full_like"
    torch: fill
    examples: [{args: {x: f32(2x3), value: {value: 2.5}}}]
  InplaceFillScalar:
    rewrite: "opweave.rewrites.shape.creation:full_like"
    writes: input
    examples: [{args: {input: f32(2x3) parameter, value: 7}}]
  InplaceFillTensor:
    rewrite: "opweave.rewrites.shape.creation:full_like"
    writes: input
    torch: fill_
    examples: [{args: {input: f32(2x3) parameter, value: {value: 2.5}}}]
  InplaceCopy:
    rewrite: "opweave.rewrites.shape.creation:copy_into"
    ignore: {non_blocking: it only says whether the host waits}
    writes: input
    examples: [{args: {input: f32(2x3) parameter, src: i32(3)}}]

  # Ranges
  Range:
    rewrite: "opweave.rewrites.shape.creation:arange"
    ignore: {maxlen: it only limits the memory that is set aside}
    examples:
      - {args: {start: {value: 9, dtype: int64}, end: {value: -2, dtype: int64}, step: {value: -3, dtype: int64}}}
  RangeV2:
    rewrite: "opweave.rewrites.shape.creation:arange"
    ignore: {maxlen: it only limits the memory that is set aside}
    examples:
      - {args: {start: {value: 9, dtype: int64}, limit: {value: -2, dtype: int64}, delta: {value: -3, dtype: int64}}}
  Arange:
    rewrite: "opweave.rewrites.shape.creation:arange"
    ignore: {dtype: the file records the dtype of the result}
    torch: arange(item(start), item(end), item(step), dtype=dtype)
    examples:
      - args: {start: {value: 9, dtype: int64}, end: {value: -2, dtype: int64}, step: {value: -3, dtype: int64},
          dtype: {type: float32}}
  RaggedRange:
    op: RaggedRange
    examples:
      - init: {Tsplits: {type: int64}}
        args: {starts: {value: [2, 5, 8], dtype: int32}, limits: {value: [3, 5, 1], dtype: int32},
          deltas: {value: [1, 1, -3], dtype: int32}}
  LinSpace: {op: LinSpace, aliases: [LinSpaceD], examples: [{args: {start: {value: -1.5}, stop: {value: 4.0}, num: 5}}]}
  LinSpaceExt:
    rewrite: "opweave.rewrites.shape.creation:linspace"
    ignore: {dtype: the file records the dtype of the result}
    examples:
      - {args: {start: {value: -1.0}, end: {value: 2.5}, steps: 6}}
      - {args: {start: {value: 4.9}, end: {value: -2.7}, steps: 8, dtype: {type: int32}}}
  LogSpace:
    rewrite: "opweave.rewrites.shape.creation:logspace"
    ignore: {dtype: the file records the dtype of the result}
    examples: [{init: {steps: 5, base: 3}, args: {start: {value: -1.0}, end: {value: 2.5}}}]
  SequenceMask:
    rewrite: "opweave.rewrites.shape.creation:sequence_mask"
    torch: gt(unsqueeze(lengths, -1), arange(maxlen))
    examples: [{args: {lengths: {value: [[2, 0], [1, 3]], dtype: int64}, maxlen: 5}}]
  Meshgrid:
    rewrite: "opweave.rewrites.shape.creation:meshgrid"
    examples: [{args: [[f32(2), f32(3), f32(4)]]}, {init: {indexing: ij}, args: [[f32(2), f32(3)]]}]

  # The same elements in another shape
  Reshape:
    op: Reshape
    attrs: {}
    examples: [{args: {input: f32(2x3x4), shape: [4, -1]}}, {args: {input: f32(2x0x3), shape: [0, 5]}}]
  ViewAs:
    rewrite: "opweave.rewrites.common.reshaping:reshape_as"
    view: if_contiguous
    examples: [{args: {input: f32(2x3x4), other: f32(6x4)}}]
  TransShape: {op: TransShape, input_attrs: {shape: outShape}, attrs: {out_shape: outShape}}
  Flatten:
    cases:
      - {if: {soc: {lacks: Flatten}}, rewrite: "opweave.rewrites.shape.reshaping:batch_rows"}
      - {op: Flatten, attrs: {}}
    examples: [{args: [f32(2x3x4)]}, {args: [f32(3)]}]
  FlattenGrad: {op: Reshape, attrs: {}, examples: [{args: {x: f32(2x12), shape: [2, 3, 4]}}]}
  FlattenExt:
    rewrite: "opweave.rewrites.shape.reshaping:flatten"
    examples: [{args: {input: f32(2x3x4x2), start_dim: 1, end_dim: -2}}, {args: [f32(2x3x4)]}]
  ExpandDims: {op: ExpandDims, inputs: {input_x: x, axis: axis}, examples: [{args: {input_x: f32(2x3x4), axis: -2}}]}
  ExpandDimsView: {op: ExpandDims, view: true, examples: [{args: {input: f32(2x3x4), dim: -2}}]}
  Unsqueeze: {op: Unsqueeze, attrs: {axis: axes}}
  Squeeze:
    cases:
      - {if: {axis: {constant: true}}, rewrite: "opweave.rewrites.shape.reshaping:squeeze"}
      - {op: Squeeze, input_attrs: {axis: axis}}
    examples:
      - {init: {axis: [-2]}, args: [f32(1x3x1x2)]}
      - {args: [f32(1x3x1x2)]}
      - {init: {axis: [1]}, args: [f32(1x3x1x2)]}
      - {init: {axis: [0, -1]}, args: [f32(1x3x1x2)]}
  SqueezeV3: {op: SqueezeV3}

  # The same elements in another order
  Transpose:
    op: Transpose
    aliases: [TransposeD]
    examples: [{args: {input: f32(2x3x4), dims: [1, -1, 0]}}, {args: {input: bool(2x3), dims: [1, 0]}}]
  TransposeView: {op: Transpose, view: true, examples: [{args: {input: f32(2x3x4), input_perm: [1, -1, 0]}}]}
  TransposeExtView:
    rewrite: "opweave.rewrites.common.reshaping:swap_axes"
    view: true
    examples: [{args: {input: f32(2x3x4), dim0: -1, dim1: 1}}]
  TExt: {rewrite: "opweave.rewrites.shape.reshaping:reverse_axes", examples: [{args: [f32(3x4)]}]}
  ConjugateTranspose: {op: ConjugateTranspose, examples: [{args: {x: c64(2x3x4), perm: [1, 2, 0]}}]}
  TransData: {op: TransData}
  TransDataRNN: {op: TransDataRNN}
  ReverseV2:
    op: ReverseV2
    aliases: [ReverseV2D]
    inputs: {input: x, axis: axis}
    at_least_1d: [input]
    examples: [{init: {axis: [0, -1]}, args: [f32(2x3x4)]}]
  ReverseSequence:
    op: ReverseSequence
    examples: [{init: {seq_dim: 2, batch_dim: 1}, args: {x: f32(2x3x4), seq_lengths: {value: [4, 1, 3], dtype: int32}}}]
  Roll:
    op: Roll
    input_attrs: {shifts: shifts, dims: dims}
    attrs: {shift: shifts, axis: dims}
    at_least_1d: [input]
    torch: roll(input, shifts, dims)
    examples: [{init: {shifts: [1, -3], dims: [1, -1]}, args: [f32(2x3x4)]}, {torch: "roll(input, shifts)", init: {shifts: [5]}, args: [f32(2x3x4)]}]
  ChannelShuffle: {op: ShuffleChannel, examples: [{init: {group: 2}, args: [f32(2x6x1x3)]}]}

  # Broadcasting
  BroadcastTo:
    rewrite: "opweave.rewrites.shape.reshaping:broadcast_to"
    aliases: [BroadcastToD]
    examples: [{init: {shape: [2, 3, 4]}, args: [f32(3x1)]}, {init: {shape: [2, -1, 4]}, args: [f32(3x1)]}]
  BroadcastToView:
    rewrite: "opweave.rewrites.shape.reshaping:broadcast_to"
    view: true
    examples: [{args: {input: f32(3x1), shape: [2, -1, 4]}}]
  DynamicBroadcastTo: {op: BroadcastTo, examples: [{args: {x: f32(3x1), shape: {value: [2, 3, 4], dtype: int64}}}]}
  Expand:
    rewrite: "opweave.rewrites.shape.reshaping:broadcast_to"
    examples: [{args: {x: f32(3x1), shape: {value: [2, -1, 4], dtype: int32, constant: true}}}]
  ExpandAs:
    rewrite: "opweave.rewrites.common.broadcasting:expand_as"
    examples: [{args: {input: f32(3x1), other: f32(2x3x4)}}]

  # Repeats
  Tile:
    rewrite: "opweave.rewrites.shape.reshaping:tile"
    aliases: [TileD]
    examples: [{args: {input: f32(3x4), dims: [2, 1, 3]}}, {args: {input: f32(2x3x4), dims: [2]}}]
  Repeat:
    rewrite: "opweave.rewrites.shape.reshaping:tile"
    examples: [{args: {input: f32(3x4), repeats: [2, 1, 3]}}]
  RepeatInterleaveInt:
    rewrite: "opweave.rewrites.shape.reshaping:repeat_interleave"
    ignore: {output_size: it only tells the size of the result in advance}
    misstates_sizes: true
    torch: repeat_interleave(input, repeats, dim=dim)
    examples: [{args: {input: f32(2x3x4), repeats: 2, dim: -2}}, {args: {input: f32(3x4), repeats: 3}}]
  RepeatInterleaveTensor:
    rewrite: "opweave.rewrites.shape.reshaping:repeat_interleave"
    ignore: {output_size: it only tells the size of the result in advance}
    misstates_sizes: true
    examples: [{args: {input: f32(2x3x4), repeats: {value: [1, 0, 3], dtype: int64}, dim: 1}}]
  RepeatInterleaveGrad:
    op: RepeatInterleaveGrad
    input_attrs: {dim: axis}
    misstates_sizes: true
    torch: grad(repeat_interleave(zeros([3, 3]), repeats, dim), zeros([3, 3]), input)
    examples:
      - {args: {input: f32(3x4), repeats: {value: [1, 0, 3], dtype: int64}, dim: 1}}
      - {args: {input: f32(4x3), repeats: {value: [1, 0, 3], dtype: int64}, dim: 0}}

  # Blocks that move between space and the depth or the batch
  SpaceToDepth:
    rewrite: "opweave.rewrites.shape.reshaping:space_to_depth"
    require: {data_format: NCHW}
    examples: [{init: {block_size: 2}, args: [f32(1x2x4x6)]}]
  DepthToSpace:
    op: DepthToSpace
    extra_attrs: {data_format: NCHW}
    examples: [{init: {block_size: 2}, args: [f32(1x8x2x3)]}]
  PixelShuffle: {rewrite: "opweave.rewrites.shape.reshaping:pixel_shuffle"}
  SpaceToBatch:
    rewrite: "opweave.rewrites.shape.reshaping:image_to_batch"
    aliases: [SpaceToBatchD]
    examples: [{init: {block_size: 2, paddings: [[1, 0], [0, 2]]}, args: [f32(2x2x3x4)]}]
  SpaceToBatchND:
    rewrite: "opweave.rewrites.shape.reshaping:space_to_batch"
    examples: [{init: {block_shape: [2, 3], paddings: [[1, 0], [0, 2]]}, args: [f32(2x2x3x4)]}]
  SpaceToBatchTF:
    op: SpaceToBatchND
    aliases: [SpaceToBatchNDD]
    inputs: {1: x, 2: block_shape, 3: paddings}
    attr_inputs: {block_shape: block_shape, paddings: paddings}
  BatchToSpace:
    rewrite: "opweave.rewrites.shape.reshaping:batch_to_image"
    aliases: [BatchToSpaceD]
    examples: [{init: {block_size: 2, crops: [[1, 0], [0, 2]]}, args: [f32(8x2x2x3)]}]
  BatchToSpaceND:
    rewrite: "opweave.rewrites.shape.reshaping:batch_to_space"
    examples: [{init: {block_shape: [2, 3], crops: [[1, 0], [0, 2]]}, args: [f32(6x2x2x3)]}]
  BatchToSpaceNDD:
    op: BatchToSpaceND
    aliases: [BatchToSpaceTF]
    inputs: {1: x, 2: block_shape, 3: crops}
    attr_inputs: {block_shape: block_shape, crops: crops}
  BatchToSpaceNDV2:
    rewrite: "opweave.rewrites.shape.reshaping:batch_to_space"
    ignore: {origin_format: it is a label that moves no data}
    examples:
      - args: {input_x: f32(6x2x2x3), block_shape: {value: [2, 3], dtype: int32, constant: true},
          crops: {value: [[1, 0], [0, 2]], dtype: int32, constant: true}}

  # Slices
  # GE reads all the bounds of a slice in the dtype of the first.
  Slice:
    op: Slice
    inputs: {input: x, begin: {to: offsets, cast: int64}, size: {to: size, cast: int64}}
    examples: [{args: {input: f32(2x3x4), begin: [1, 0, 1], size: [1, -1, 2]}}]
  SliceGrad:
    rewrite: "opweave.rewrites.shape.slicing:slice_grad"
    ignore: {size: it is the shape of the gradient}
    examples: [{args: {dy: f32(2x3), x: f32(4x5), begin: [1, 2], size: [2, 3]}}]
  SliceExt:
    rewrite: "opweave.rewrites.common.gathering:slice_along"
    examples:
      - {args: {input: f32(2x3x4), dim: -1, start: -3, end: 4, step: 2}}
      - {args: {input: f32(2x3x4), dim: 1, start: 0, end: 2, step: 1}}
  SliceExtView:
    rewrite: "opweave.rewrites.common.gathering:slice_along"
    view: true
    examples:
      - {args: {input: f32(2x3x4), dim: -1, start: -3, end: 4, step: 2}}
      - {args: {input: f32(2x3x4), dim: 1, start: 0, end: 2, step: 1}}
  Narrow:
    rewrite: "opweave.rewrites.shape.slicing:narrow"
    examples:
      - {args: {input: f32(2x3x4), dim: -1, start: -3, length: 2}}
      - {args: {input: f32(2x3x4), dim: 2, start: 2, length: 1}}
  NarrowView:
    rewrite: "opweave.rewrites.shape.slicing:narrow"
    view: true
    examples:
      - {args: {input: f32(2x3x4), dim: -1, start: -3, length: 2}}
      - {args: {input: f32(2x3x4), dim: 2, start: 2, length: 1}}
  SelectExtView:
    op: GatherV2
    inputs: {input: x, dim: axis, index: indices}
    fixed_attrs: {negative_index_support: true}
    view: true
    examples: [{args: {input: f32(2x3x4), dim: 1, index: -1}}]

  # Strided slices
  StridedSlice:
    op: StridedSlice
    inputs:
      input_x: x
      begin: {to: begin, cast: int64}
      end: {to: end, cast: int64}
      strides: {to: strides, cast: int64}
    input_attrs: {begin_mask: begin_mask, end_mask: end_mask, ellipsis_mask: ellipsis_mask,
      new_axis_mask: new_axis_mask, shrink_axis_mask: shrink_axis_mask}
    examples:
      - init: {begin_mask: 2, end_mask: 4, shrink_axis_mask: 1}
        args: {input_x: f32(2x3x4), begin: [-1, 1, 3], end: [0, 2, 2], strides: [1, 1, -2]}
      - init: {ellipsis_mask: 2, new_axis_mask: 1}
        args: {input_x: f32(2x3x4), begin: [0, 0, 1], end: [1, 1, 3], strides: [1, 1, 1]}
      - init: {begin_mask: 252, end_mask: 254}
        args: {input_x: bool(3x4), begin: [1, 1], end: [9, 2], strides: [1, 2]}
  StridedSliceGrad:
    op: StridedSliceGrad
    inputs:
      dy: dy
      shapex: {to: shape, cast: int64}
      begin: {to: begin, cast: int64}
      end: {to: end, cast: int64}
      strides: {to: strides, cast: int64}
    examples:
      - init: {shrink_axis_mask: 1}
        args: {dy: f32(2x2), shapex: [2, 3, 4], begin: [1, 0, 1], end: [2, 2, 4], strides: [1, 1, 2]}
  StridedSliceV2: {op: StridedSliceV2}
  TensorCopySlices:
    rewrite: "opweave.rewrites.shape.slicing:copy_slices"
    examples: [{args: {x: f32(2x3x4) parameter, value: f32(2x4), begin: [1, 1], end: [2, 3], strides: [1, 1]}}]
  StridedRead: {op: StridedRead}
  StridedWrite: {op: StridedWrite}
  AsStrided: {op: AsStrided, inputs: {input: x, size: size, stride: stride, storage_offset: storage_offset}}
  ViewCopy:
    op: ViewCopy
    inputs: {1: dst, 2: dst_size, 3: dst_stride, 4: dst_storage_offset, 5: src, 6: src_size, 7: src_stride,
      8: src_storage_offset}
    attr_inputs: {dst_size: dst_size, dst_stride: dst_stride, dst_storage_offset: dst_storage_offset,
      src_size: src_size, src_stride: src_stride, src_storage_offset: src_storage_offset}

  # Joining
  Concat:
    op: Concat
    inputs: {tensors: {to: x, cast: result}, axis: concat_dim}
    ignore: {inputNums: it is the number of inputs, N: it is the number of inputs}
    examples: [{init: {axis: -1}, args: [[f32(2x3), f32(2x1)]]}, {args: [[bool(2x3), bool(1x3)]]}]
  ConcatD: {op: ConcatD, attrs: {axis: concat_dim}}
  ConcatV2: {op: ConcatV2}
  ParallelConcat:
    op: ConcatV2
    fixed_inputs: {concat_dim: 0}
    ignore: {N: it is the number of inputs, shape: the inputs decide it}
    examples: [{args: [[f32(1x3), f32(1x3)]]}]
  ConcatOffset:
    rewrite: "opweave.rewrites.shape.slicing:concat_offsets"
    ignore: {N: it is the number of inputs}
    examples: [{init: {N: 3, axis: -1}, args: [[f32(2x3), f32(2x1), f32(2x2)]]}]
  Stack:
    op: Pack
    ignore: {num: it is the number of inputs, N: it is the number of inputs}
    examples: [{init: {axis: -2}, args: [[f32(2x6), f32(2x6), f32(2x6)]]}]
  StackExt:
    op: Pack
    inputs: {tensors: {to: x, cast: result}}
    input_attrs: {dim: axis}
    examples: [{init: {dim: -1}, args: [[f32(2x6), f32(2x6), f32(2x6)]]}]
  Pack: {op: Pack, ignore: {num: it is the number of inputs, N: it is the number of inputs}}

  # Splitting
  Split:
    op: Split
    inputs: {input_x: x, axis: split_dim}
    input_attrs: {output_num: num_split}
    attrs: {}
    ignore: {num_split: it repeats output_num, size_splits: it lists the equal sizes of the results}
    examples: [{init: {axis: -1, output_num: 3}, args: [f32(2x6)]}]
  SplitD: {op: SplitD, input_attrs: {2: split_dim, 3: num_split}}
  SplitTensor:
    rewrite: "opweave.rewrites.shape.slicing:split_by_size"
    examples: [{args: {input: f32(2x6), split_size: 4, dim: 1}}, {args: {input: f32(2x6), split_size: 5, dim: 0}}]
  SplitTensorView:
    rewrite: "opweave.rewrites.shape.slicing:split_by_size"
    view: true
    examples: [{args: {input: f32(2x6), split_size: 4, dim: 1}}, {args: {input: f32(2x6), split_size: 5, dim: 0}}]
  SplitV:
    op: SplitV
    aliases: [SplitVD]
    inputs: {input_x: x, 2: size_splits, 3: split_dim}
    attr_inputs: {size_splits: size_splits, split_dim: split_dim}
    torch: split_with_sizes(input_x, [1, 3, 2], split_dim)
    examples: [{init: {size_splits: [1, -1, 2], split_dim: 1, num_split: 3}, args: [f32(2x6)]}]
  SplitWithSize:
    rewrite: "opweave.rewrites.shape.slicing:split_with_sizes"
    examples: [{args: {input: f32(2x6), split_size: [1, 3, 2], dim: -1}}]
  SplitWithSizeView:
    rewrite: "opweave.rewrites.shape.slicing:split_with_sizes"
    view: true
    examples: [{args: {input: f32(2x6), split_size: [1, 3, 2], dim: -1}}]
  Chunk:
    rewrite: "opweave.rewrites.shape.slicing:chunk"
    examples: [{args: {input: f32(2x7), chunks: 3, dim: -1}}, {args: {input: f32(2x6), chunks: 4, dim: 1}}]
  ChunkView:
    rewrite: "opweave.rewrites.shape.slicing:chunk"
    view: true
    examples: [{args: {input: f32(2x7), chunks: 3, dim: -1}}, {args: {input: f32(2x6), chunks: 4, dim: 1}}]
  Unstack:
    rewrite: "opweave.rewrites.shape.slicing:unstack"
    aliases: [Unpack]
    ignore: {num: it is the number of results}
    examples: [{init: {axis: -2}, args: [f32(2x3x4)]}]
  UnstackExtView:
    rewrite: "opweave.rewrites.shape.slicing:unstack"
    view: true
    examples: [{args: {input: f32(2x3x4), dim: -2}}]

  # Padding with a constant, or in a mode that a setting names
  Pad:
    op: Pad
    aliases: [PadD]
    inputs: {x: x, 2: paddings}
    attr_inputs: {paddings: paddings}
    examples: [{init: {paddings: [[1, 2], [0, 3]]}, args: [f32(2x3)]}]
  PadV2: {op: PadV2}
  PadV3:
    rewrite: "opweave.rewrites.shape.padding:pad"
    examples:
      - {args: {x: f32(1x2x4x5), paddings: [1, 2, 0, 3], constant_value: {value: 1.5}}}
      - {torch: "constant_pad_nd(x, paddings, item(constant_value))", args: {x: f32(1x2x4x5), paddings: [-1, -2, 0, -1], constant_value: {value: 0}}}
      - init: {mode: reflect, paddings_contiguous: false}
        args: {x: f32(1x2x4x5), paddings: [1, 2, 0, 3], constant_value: null}
      - init: {mode: edge}
        args: {x: f32(1x2x4x5), paddings: {value: [1, 2, 0, 3], dtype: int64}, constant_value: null}
      - {init: {mode: circular}, args: {x: f32(1x2x4x5), paddings: [1, 2, 0, 3], constant_value: null}}
      - {init: {mode: circular}, args: {x: f32(1x2x4x5), paddings: [-1, 2, 1, -1], constant_value: null}}
  PadV3Grad:
    rewrite: "opweave.rewrites.shape.padding:pad_grad"
    examples:
      - {args: {x: f32(1x2x7x8), paddings: [1, 2, 0, 3]}}
      - {init: {mode: edge, paddings_contiguous: false}, args: {x: f32(1x2x7x8), paddings: [1, -2, 0, 3]}}
      - {init: {mode: circular}, args: {x: f32(1x2x7x8), paddings: [1, 2, 0, 3]}}
  ConstantPadND:
    rewrite: "opweave.rewrites.shape.padding:pad"
    extra_attrs: {mode: constant}
    examples:
      - {args: {input: f32(1x2x4x5), padding: [1, 2, 0, 3], value: 1.5}}
      - {args: {input: f32(1x2x4x5), padding: [1, -2, 0, 3], value: 1.5}}
  Padding:
    rewrite: "opweave.rewrites.shape.slicing:pad_last_dim"
    examples: [{init: {pad_dim_size: 3}, args: [f32(2x4x1)]}]

  # Padding with a mirror image
  MirrorPad:
    op: MirrorPad
    examples:
      - init: {mode: SYMMETRIC}
        args: {x: f32(3x4), paddings: {value: [[1, 2], [3, 0]], dtype: int64, constant: true}}
  MirrorPadGrad:
    op: MirrorPadGrad
    examples:
      - init: {mode: SYMMETRIC}
        args: {dy: f32(6x7), paddings: {value: [[1, 2], [3, 0]], dtype: int64, constant: true}}
  ReflectionPad1D:
    rewrite: "opweave.rewrites.shape.padding:pad"
    extra_attrs: {mode: reflect}
    examples: [{args: {input: f32(2x3x4), padding: [1, 2]}}]
  ReflectionPad1DGrad:
    rewrite: "opweave.rewrites.shape.padding:pad_grad"
    extra_attrs: {mode: reflect}
    ignore: {input: the gradient and the pads give its shape}
    examples: [{args: {grad_output: f32(2x3x7), input: f32(2x3x4), padding: [1, 2]}}]
  ReflectionPad2D:
    rewrite: "opweave.rewrites.shape.padding:pad"
    extra_attrs: {mode: reflect}
    examples: [{args: {input: f32(1x2x4x5), padding: [1, 2, 0, 3]}}]
  ReflectionPad2DGrad:
    rewrite: "opweave.rewrites.shape.padding:pad_grad"
    extra_attrs: {mode: reflect}
    ignore: {input: the gradient and the pads give its shape}
    examples: [{args: {grad_output: f32(1x2x7x8), input: f32(1x2x4x5), padding: [1, 2, 0, 3]}}]
  ReflectionPad3D:
    rewrite: "opweave.rewrites.shape.padding:pad"
    extra_attrs: {mode: reflect}
    examples: [{args: {input: f32(1x2x3x4x5), padding: [1, 2, 0, 3, 2, 1]}}]
  ReflectionPad3DGrad:
    rewrite: "opweave.rewrites.shape.padding:pad_grad"
    extra_attrs: {mode: reflect}
    ignore: {input: the gradient and the pads give its shape}
    examples: [{args: {grad_output: f32(1x2x6x7x8), input: f32(1x2x3x4x5), padding: [1, 2, 0, 3, 2, 1]}}]

  # Padding with the edge
  ReplicationPad1D:
    rewrite: "opweave.rewrites.shape.padding:pad"
    extra_attrs: {mode: edge}
    examples: [{args: {input: f32(2x3x4), padding: [1, 2]}}]
  ReplicationPad1DGrad:
    rewrite: "opweave.rewrites.shape.padding:pad_grad"
    extra_attrs: {mode: edge}
    ignore: {input: the gradient and the pads give its shape}
    examples: [{args: {grad_output: f32(2x3x7), input: f32(2x3x4), padding: [1, 2]}}]
  ReplicationPad2D:
    rewrite: "opweave.rewrites.shape.padding:pad"
    extra_attrs: {mode: edge}
    examples: [{args: {input: f32(1x2x4x5), padding: [1, 2, 0, 3]}}]
  ReplicationPad2DGrad:
    rewrite: "opweave.rewrites.shape.padding:pad_grad"
    extra_attrs: {mode: edge}
    ignore: {input: the gradient and the pads give its shape}
    examples: [{args: {grad_output: f32(1x2x7x8), input: f32(1x2x4x5), padding: [1, 2, 0, 3]}}]
  ReplicationPad3D:
    rewrite: "opweave.rewrites.shape.padding:pad"
    extra_attrs: {mode: edge}
    examples: [{args: {input: f32(1x2x3x4x5), padding: [1, 2, 0, 3, 2, 1]}}]
  ReplicationPad3DGrad:
    rewrite: "opweave.rewrites.shape.padding:pad_grad"
    extra_attrs: {mode: edge}
    ignore: {input: the gradient and the pads give its shape}
    examples: [{args: {grad_output: f32(1x2x6x7x8), input: f32(1x2x3x4x5), padding: [1, 2, 0, 3, 2, 1]}}]
