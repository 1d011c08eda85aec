# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  DynamicGetNextV2: {op: DynamicGetNextV2}
  GetNextFromQueue: {op: GetNextFromQueue}
  DynamicStitch:
    op: DynamicStitch
    examples: [{args: [[{value: [3], dtype: int32}, {value: [[0, 4], [2, 1]], dtype: int32}], [{shape: [1, 3]}, {shape: [2, 2, 3]}]]}]
  TensorArray: {op: TensorArray}
  TensorArrayGather: {op: TensorArrayGather}
  TensorArrayWrite: {op: TensorArrayWrite}
  # MindSpore's host process reads these channels, and writes the files.
  TensorDump:
    op: OutfeedEnqueueOpV2
    inputs: &named {1: tensor_name, 2: x}
    fixed_attrs: {channel_name: ms_tensor_dump}
    ignore: {input_output: it only picks the slice to dump when MindSpore shards a model}
  TensorReport: {op: OutfeedEnqueueOpV2, inputs: *named, fixed_attrs: {channel_name: ms_tensor_report}}
