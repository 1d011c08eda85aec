# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  Const: {op: {train: Constant, infer: Const}}
  parameter: {op: Data}

  # Lowering resolves these itself, and adds no op for them.
  Depend: {op: IdentityN, ignore: {2: it only orders the nodes}}
  ListGetItem: {op: Identity}
  Load: {op: Identity, ignore: {2: it only orders the nodes}}
  MakeTuple: {op: IdentityN, aliases: [make_list, Return, TupleGetItem]}
  UpdateState: {op: NoOp, ignore: {1: it only orders the nodes, 2: it only orders the nodes}}

  CheckNumerics: {op: CheckNumerics, fixed_attrs: {message: ""}, examples: [{args: [&x {shape: [2, 3, 4]}]}]}
  DataFormatDimMap:
    doc: MindSpore maps a dim of `dst_format` to its place in `src_format`; GE does the reverse.
    op: DataFormatDimMap
    attrs: {src_format: dst_format, dst_format: src_format}
    examples: [{init: {src_format: NHWC, dst_format: NCHW}, args: [{value: [0, 1, 2, 3, -1], dtype: int32}]}]
  DynamicBroadcastGradientArgs:
    op: BroadcastGradientArgs
    examples: [{args: [{value: [4, 1, 3], dtype: int64}, {value: [2, 1], dtype: int64}]}]
  DynamicShape: {op: Shape, attrs: {}, fixed_attrs: {dtype: int64}, ignore: {dtype: the result is int64 whatever it says}}
  EditDistance:
    op: EditDistance
    examples:
      - init: {normalize: false}
        args:
          - {value: [[0, 0, 0], [1, 0, 1], [1, 1, 1]], dtype: int64}
          - {value: [1, 2, 3]}
          - {value: [2, 2, 2], dtype: int64, constant: true}
          - {value: [[0, 1, 0], [0, 0, 1], [1, 1, 0], [1, 0, 1]], dtype: int64}
          - {value: [1, 3, 2, 2]}
          - {value: [2, 2, 2], dtype: int64, constant: true}
  Expand:
    rewrite: "opweave.lowering.rewrites.reshaping:broadcast_to"
    examples: [{args: [{shape: [3, 1]}, {value: [2, -1, 4], dtype: int32, constant: true}]}]
  ExpandDims: {op: ExpandDims, attr_inputs: {axis: axis}, inputs: {1: x, 2: axis}, examples: [{args: [*x, -2]}]}
  FlattenGrad: {op: Reshape, attrs: {}, examples: [{args: [{shape: [2, 12]}, [2, 3, 4]]}]}
  GetShape: {op: GetShape}
  Identity: {op: Identity, examples: [{args: [*x]}]}
  IdentityN: {op: IdentityN, examples: [{args: [[*x, {shape: [5]}]]}]}
  ListDiff:
    op: ListDiff
    examples:
      - {init: {out_idx: {type: int64}}, args: [{value: [5, 1, 4, 2, 5], dtype: int32}, {value: [4, 1], dtype: int32}]}
  LowerBound:
    op: LowerBound
    examples: &bounds
      - {init: {out_type: {type: int64}}, args: [{value: [[0, 3, 3, 9], [1, 2, 4, 5]]}, {value: [[3, 10, 1], [4, 0, 2]]}]}
  MatrixBandPart: {op: MatrixBandPart, examples: [{args: [{shape: [2, 4, 5]}, 1, 2]}, {args: [{shape: [4, 3]}, -1, 0]}]}
  MirrorPad:
    op: MirrorPad
    examples:
      - {init: {mode: SYMMETRIC}, args: [{shape: [3, 4]}, &sides {value: [[1, 2], [3, 0]], dtype: int64, constant: true}]}
  MirrorPadGrad: {op: MirrorPadGrad, examples: [{init: {mode: SYMMETRIC}, args: [{shape: [6, 7]}, *sides]}]}
  NonZero: {op: NonZero, examples: [{args: [{value: [[0, 2, 0], [3, 0, -1]]}]}]}
  NonZeroV2: {op: NonZero}
  NonZeroWithValue:
    op: NonZeroWithValue
    fixed_attrs: {transpose: true}
    ignore: {transpose: the index always has a row per dim}
  NonZeroWithValueShape: {op: NonZeroWithValueShape}
  QueueData: {op: QueueData}
  Rank: {op: Rank, examples: [{args: [*x]}]}
  Reshape: {op: Reshape, attrs: {}, examples: [{args: [*x, [4, -1]]}, {args: [{shape: [2, 0, 3]}, [0, 5]]}]}
  ReverseSequence:
    op: ReverseSequence
    examples: [{init: {seq_dim: 2, batch_dim: 1}, args: [*x, {value: [4, 1, 3], dtype: int32}]}]
  Shape: {op: Shape, fixed_attrs: {dtype: int64}, examples: [{args: [*x]}]}
  Size: {op: Size, fixed_attrs: {dtype: int64}, examples: [{args: [*x]}]}
  Squeeze:
    op: Squeeze
    input_attrs: {2: axis}
    examples:
      - {init: {axis: [-2]}, args: [{shape: [1, 3, 1, 2]}]}
      - {args: [{shape: [1, 3, 1, 2]}]}
      - {init: {axis: [1]}, args: [{shape: [1, 3, 1, 2]}]}
      - {init: {axis: [0, -1]}, args: [{shape: [1, 3, 1, 2]}]}
  SqueezeV3: {op: SqueezeV3}
  TensorMove: {op: TensorMove}
  TensorShape: {op: Shape, fixed_attrs: {dtype: int64}, examples: [{args: [*x]}]}
  TransShape: {op: TransShape, attrs: {out_shape: outShape}, input_attrs: {2: outShape}}
  Unique: {op: Unique, examples: [{args: [{value: [5, 1, 5, 2, 1, 7], dtype: int32}]}]}
  UniqueConsecutive:
    op: UniqueConsecutive
    input_attrs: {2: return_idx, 3: return_counts, 4: axis}
    examples:
      - {init: {return_inverse: true, return_counts: true}, args: [&runs {value: [[1, 1, 2], [2, 2, 1]], dtype: int32}]}
      - {init: {return_inverse: true, return_counts: true, dim: 1}, args: [*runs]}
      - {call: ops.unique_consecutive, args: [*runs]}
  UnravelIndex: {op: UnravelIndex, examples: [{args: [{value: [2, 5, 11], dtype: int32}, {value: [3, 4], dtype: int32}]}]}
  Unsqueeze: {op: Unsqueeze, attrs: {axis: axes}}
  UpperBound: {op: UpperBound, examples: *bounds}
  ViewCopy:
    op: ViewCopy
    inputs:
      1: dst
      2: dst_size
      3: dst_stride
      4: dst_storage_offset
      5: src
      6: src_size
      7: src_stride
      8: src_storage_offset
    attr_inputs:
      dst_size: dst_size
      dst_stride: dst_stride
      dst_storage_offset: dst_storage_offset
      src_size: src_size
      src_stride: src_stride
      src_storage_offset: src_storage_offset
  Where: {op: Where}
