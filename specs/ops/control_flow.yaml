# yaml-language-server: $schema=../schema.json
version: 1
ops:
  ControlTrigger: {}
  Enter:
    inputs: {x: [float16, float32, float64, integer, bool]}
    attrs: {frame_name: str, is_constant: bool}
    outputs: {y: [float16, float32, float64, integer, bool]}
  Exit:
    inputs: {x: [float16, float32, float64, integer, bool]}
    outputs: {y: [float16, float32, float64, integer, bool]}
  LoopCond:
    inputs: {x: bool}
    outputs: {y: bool}
  MapIndex:
    inputs: {x: int32, data_seq: int32, level_index: {dtypes: int32, optional: true}}
    attrs: {transpose: {type: bool, default: false, added: true}}
    outputs: {y: int32}
  Merge:
    doc: "Dataflow control: passes on whichever input has a value, and its index."
    inputs:
      x: {dtypes: [float16, float32, float64, integer, bool], dynamic: true, added_dtypes: [bfloat16, complex, string]}
    outputs:
      y: {dtypes: [float16, float32, float64, integer, bool], added_dtypes: [bfloat16, complex, string]}
      value_index: int32
    shape: {y: either, value_index: {dims: ""}}
  NextIteration:
    inputs: {x: [float16, float32, float64, integer, bool]}
    outputs: {y: [float16, float32, float64, integer, bool]}
  RefEnter:
    inputs: {x: [float16, float32, float64, integer, bool]}
    attrs: {frame_name: str, is_constant: bool}
    outputs: {y: [float16, float32, float64, integer, bool]}
  RefExit:
    inputs: {x: [float16, float32, float64, integer, bool]}
    outputs: {y: [float16, float32, float64, integer, bool]}
  RefMerge:
    inputs:
      x: {dtypes: [float16, float32, float64, integer, bool, string], dynamic: true, added_dtypes: [bfloat16, complex]}
    outputs:
      y: {dtypes: [float16, float32, float64, integer, bool, string], added_dtypes: [bfloat16, complex]}
      value_index: int32
  RefNextIteration:
    inputs: {x: [float16, float32, float64, integer, bool]}
    outputs: {y: [float16, float32, float64, integer, bool]}
  RefSwitch:
    inputs:
      data: {dtypes: [float16, float32, float64, integer, bool, string], added_dtypes: [bfloat16, complex]}
      pred: bool
    outputs:
      output_false: {dtypes: [float16, float32, float64, integer, bool, string], added_dtypes: [bfloat16, complex]}
      output_true: {dtypes: [float16, float32, float64, integer, bool, string], added_dtypes: [bfloat16, complex]}
  Switch:
    doc: "Dataflow control: sends `data` to `output_true` or `output_false`, as `pred` says."
    inputs:
      data: {dtypes: [float16, float32, float64, integer, bool, string], added_dtypes: [bfloat16, complex]}
      pred: bool
    outputs:
      output_false: {dtypes: [float16, float32, float64, integer, bool, string], added_dtypes: [bfloat16, complex]}
      output_true: {dtypes: [float16, float32, float64, integer, bool, string], added_dtypes: [bfloat16, complex]}
    shape: same
  SwitchByIndex:
    inputs: {x: uint64}
    attrs: {indices: int}
  SwitchN:
    inputs: {data: [float16, float32, float64, integer, bool], pred_value: int64}
    outputs: {output: {dtypes: [float16, float32, float64, integer, bool], dynamic: true}}
