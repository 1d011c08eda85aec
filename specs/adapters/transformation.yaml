# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  AsStrided:
    op: AsStrided
    inputs: {1: x, 2: size, 3: stride, 4: storage_offset}
    attr_inputs: {size: size, stride: stride, storage_offset: storage_offset}
  BatchToSpace:
    rewrite: "opweave.lowering.rewrites.reshaping:batch_to_image"
    aliases: [BatchToSpaceD]
    examples: [{init: {block_size: 2, crops: [[1, 0], [0, 2]]}, args: [{shape: [8, 2, 2, 3]}]}]
  BatchToSpaceND: {rewrite: "opweave.lowering.rewrites.reshaping:batch_to_space"}
  BatchToSpaceNDD:
    op: BatchToSpaceND
    aliases: [BatchToSpaceTF]
    inputs: {1: x, 2: block_shape, 3: crops}
    attr_inputs: {block_shape: block_shape, crops: crops}
  BatchToSpaceNDV2:
    rewrite: "opweave.lowering.rewrites.reshaping:batch_to_space"
    ignore: {origin_format: it is a label that moves no data}
    examples:
      - args:
          - {shape: [6, 2, 2, 3]}
          - {value: [2, 3], dtype: int32, constant: true}
          - {value: [[1, 0], [0, 2]], dtype: int32, constant: true}
  Col2Im:
    op: Col2im
    examples:
      - init: {kernel_size: [2, 3], dilation: [1, 2], padding: [1, 2], stride: [2, 1]}
        args: [{shape: [1, 2, 6, 18]}, {value: [5, 6], dtype: int32, constant: true}]
  ConjugateTranspose: {op: ConjugateTranspose, examples: [{args: [{shape: [2, 3, 4], dtype: complex64}, [1, 2, 0]]}]}
  DepthToSpace:
    op: DepthToSpace
    extra_attrs: {data_format: NCHW}
    examples: [{init: {block_size: 2}, args: [{shape: [1, 8, 2, 3]}]}]
  ExtractImagePatches:
    op: ExtractImagePatches
    input_attrs:
      2: {to: ksizes, convert: window}
      3: {to: strides, convert: window}
      4: {to: rates, convert: window}
      5: {to: padding, convert: pad_mode}
    formats: NCHW
    examples:
      - init: {ksizes: [1, 1, 2, 3], strides: [1, 1, 2, 1], rates: [1, 1, 1, 2], padding: same}
        args: [{shape: [1, 2, 5, 6]}]
  ExtractVolumePatches:
    rewrite: "opweave.lowering.rewrites.patches:volume_patches"
    examples:
      - {init: {kernel_size: [1, 1, 2, 1, 3], strides: [1, 1, 1, 2, 1], padding: VALID}, args: [{shape: [1, 2, 3, 3, 4]}]}
  Flatten: {op: Flatten, attrs: {}, examples: [{args: [&x {shape: [2, 3, 4]}]}, {args: [{shape: [3]}]}]}
  SpaceToBatch:
    rewrite: "opweave.lowering.rewrites.reshaping:image_to_batch"
    aliases: [SpaceToBatchD]
    examples: [{init: {block_size: 2, paddings: [[1, 0], [0, 2]]}, args: [{shape: [2, 2, 3, 4]}]}]
  SpaceToBatchND:
    rewrite: "opweave.lowering.rewrites.reshaping:space_to_batch"
    examples: [{init: {block_shape: [2, 3], paddings: [[1, 0], [0, 2]]}, args: [{shape: [2, 2, 3, 4]}]}]
  SpaceToBatchTF:
    op: SpaceToBatchND
    aliases: [SpaceToBatchNDD]
    inputs: {1: x, 2: block_shape, 3: paddings}
    attr_inputs: {block_shape: block_shape, paddings: paddings}
  SpaceToDepth:
    rewrite: "opweave.lowering.rewrites.reshaping:space_to_depth"
    require: {data_format: NCHW}
    examples: [{init: {block_size: 2}, args: [{shape: [1, 2, 4, 6]}]}]
  TfIdfVectorizer: {op: TfIdfVectorizer}
  TransData: {op: TransData}
  TransDataRNN: {op: TransDataRNN}
  Transpose:
    op: Transpose
    aliases: [TransposeD]
    examples: [{args: [*x, [1, -1, 0]]}, {args: [{shape: [2, 3], dtype: bool}, [1, 0]]}]
  Unstack:
    rewrite: "opweave.lowering.rewrites.slicing:unstack"
    aliases: [Unpack]
    ignore: {num: it is the number of results}
    examples: [{init: {axis: -2}, args: [*x]}]
  UnstackExtView: {rewrite: "opweave.lowering.rewrites.slicing:unstack", view: true, examples: [{args: [*x, -2]}]}
