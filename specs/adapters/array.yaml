# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  Const: {op: {train: Constant, infer: Const}}
  parameter: {op: Data}

  DataFormatDimMap:
    doc: MindSpore maps a dim of `dst_format` to its place in `src_format`; GE does the reverse.
    op: DataFormatDimMap
    attrs: {src_format: dst_format, dst_format: src_format}
  EditDistance: {op: EditDistance}
  ExpandDims: {op: ExpandDims}
  Flatten: {op: Flatten, attrs: {}}
  GetShape: {op: GetShape}
  MirrorPad: {op: MirrorPad}
  MirrorPadGrad: {op: MirrorPadGrad}
  NonZeroWithValue: {op: NonZeroWithValue}
  NonZeroWithValueShape: {op: NonZeroWithValueShape}
  Reshape: {op: Reshape, aliases: [FlattenGrad], attrs: {}}
  ReverseSequence: {op: ReverseSequence}
  Shape: {op: Shape, aliases: [TensorShape], fixed_attrs: {dtype: int64}}
  Squeeze: {op: Squeeze, input_attrs: {2: axis}}
  TensorMove: {op: TensorMove}
  TransShape:
    op: TransShape
    attrs: {out_shape: outShape}
    input_attrs: {2: outShape}
  Unsqueeze: {op: Unsqueeze, attrs: {axis: axes}}
