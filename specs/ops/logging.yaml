# yaml-language-server: $schema=../schema.json
version: 1
ops:
  Assert:
    doc: Fails, and prints `input_data`, if the condition is false.
    inputs:
      input_condition: bool
      input_data: {dtypes: [float16, float32, float64, integer, bool, string], dynamic: true}
    attrs: {summarize: {type: int, default: 3}}
    warning: atc deletes it, so in an .om file the check, or the `raise` that it stands for, guards nothing
    traits: [experimental]
  Print:
    doc: Prints its inputs on the host.
    inputs: {x: {dtypes: [float16, float32, float64, integer, string], dynamic: true}}
    traits: [experimental]
  PrintV2:
    inputs: {x: string}
    attrs: {output_stream: {type: str, default: stderr}}
    traits: [experimental]
  PrintV3:
    inputs:
      x: [float16, float32, float64, integer, string]
      data: {dtypes: [float16, float32, float64, integer, string], dynamic: true}
    attrs:
      message: {type: str, default: ""}
      first_n: {type: int, default: -1}
      summarize: {type: int, default: 3}
    outputs: {y: [float16, float32, float64, integer, string]}
    traits: [experimental]
  Sleep:
    inputs: {cycles: int64}
    traits: [added]
  Timestamp:
    outputs: {y: float64}
    traits: [experimental]
