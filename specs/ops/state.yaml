# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AssignAddVariableOp:
    inputs: {resource: resource, value: [float16, float32, float64, signed, uint8, uint16, bool]}
    attrs: {dtype: dtype}
  AssignSubVariableOp:
    inputs: {resource: resource, value: [float16, float32, float64, signed, uint8, uint16, bool]}
    attrs: {dtype: dtype}
  AssignVariableOp:
    inputs: {resource: resource, value: [float16, float32, float64, signed, uint8, uint16, bool]}
    attrs: {dtype: dtype}
  CountUpTo:
    inputs: {ref: {dtypes: index, written: true}}
    attrs: {limit: {type: int, default: 0}}
    outputs: {y: index}
  DestroyTemporaryVariable:
    inputs: {x: any}
    attrs: {var_name: {type: str, default: ""}}
    outputs: {y: any}
    traits: [experimental]
  IsVariableInitialized:
    inputs: {x: [float16, float32, float64, integer, bool]}
    outputs: {y: bool}
  Save:
    inputs: {tensors: {dtypes: any, dynamic: true}}
    traits: [experimental]
  TemporaryVariable:
    attrs: {shape: "list[int]", dtype: int, var_name: {type: str, default: ""}}
    outputs: {y: any}
    traits: [experimental]
  VarHandleOp:
    attrs:
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
      dtype: dtype
      shape: {type: "list[int]", default: [-1]}
    outputs: {y: resource}
    traits: [experimental]
  VarIsInitializedOp:
    inputs: {x: [float16, float32, float64, integer, bool]}
    outputs: {y: bool}
    traits: [experimental]
  Variable:
    doc: A tensor that keeps its value from one run to the next, such as a weight that trains.
    inputs: {x: {dtypes: [float16, float32, float64, integer, bool], unconnected: true}}
    attrs:
      index: {type: int, default: 0}
      value: {type: tensor, default: null}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs: {y: [float16, float32, float64, integer, bool]}
    traits: [free]
    shape: stored
