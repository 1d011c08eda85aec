# yaml-language-server: $schema=../schema.json
version: 1
ops:
  Case:
    doc: "Control flow: runs the branch that `branch_index` selects on the inputs, as a switch statement does."
    inputs: {branch_index: int32, input: {dtypes: any, dynamic: true}}
    outputs: {output: {dtypes: any, dynamic: true, counted_by: branches}}
    subgraphs: {branches: {dynamic: true}}
    shape: branches
  ConditionCalc:
    inputs: {x: {dtypes: any, dynamic: true}}
    attrs: {cond_func: str, x_dependency: "list[int]"}
    outputs: {cond: int32}
  For:
    inputs: {start: int32, limit: int32, delta: int32, input: {dtypes: any, dynamic: true}}
    outputs: {output: {dtypes: any, dynamic: true, counted_by: input}}
    subgraphs: {body: graph}
    shape: {rule: loop, inputs: input}
  If:
    doc: "Control flow: a conditional that runs one of two subgraphs on the inputs, as `cond` says."
    inputs: {cond: any, input: {dtypes: any, dynamic: true}}
    outputs: {output: {dtypes: any, dynamic: true, counted_by: then_branch, like: input}}
    subgraphs: {then_branch: graph, else_branch: graph}
    shape: branches
  OpTiling:
    inputs: {x: {dtypes: any, dynamic: true}, output_shape: {dtypes: any, dynamic: true}}
    attrs: {tiling_node: str, op_type: str}
    outputs: {tiling_data: uint8, tiling_key: uint64, block_dim: int32, tiling_cond: int32}
  PartitionedCall:
    doc: Calls a subgraph as a function of `args`.
    inputs: {args: {dtypes: any, dynamic: true}}
    attrs:
      config: {type: str, default: ""}
      config_proto: {type: str, default: ""}
      executor_type: {type: str, default: ""}
    outputs: {output: {dtypes: any, dynamic: true, counted_by: f}}
    subgraphs: {f: graph}
    shape: branches
  StatefulPartitionedCall:
    inputs: {args: {dtypes: any, dynamic: true}}
    attrs:
      config: {type: str, default: ""}
      config_proto: {type: str, default: ""}
      executor_type: {type: str, default: ""}
    outputs: {output: {dtypes: any, dynamic: true, counted_by: f}}
    subgraphs: {f: graph}
    shape: branches
    traits: [experimental]
  StatelessCase:
    inputs: {branch_index: int32, input: {dtypes: any, dynamic: true}}
    outputs: {output: {dtypes: any, dynamic: true, counted_by: branches}}
    subgraphs: {branches: {dynamic: true}}
    shape: branches
  StatelessIf:
    inputs: {cond: any, input: {dtypes: any, dynamic: true}}
    outputs: {output: {dtypes: any, dynamic: true, counted_by: then_branch, like: input}}
    subgraphs: {then_branch: graph, else_branch: graph}
    shape: branches
    traits: [experimental]
  StatelessWhile:
    inputs: {input: {dtypes: any, dynamic: true}}
    attrs: {parallel_iterations: {type: int, default: 10}}
    outputs: {output: {dtypes: any, dynamic: true, counted_by: input}}
    subgraphs: {cond: graph, body: graph}
    shape: loop
    traits: [experimental]
  ToBool:
    inputs: {input: [float32, float64, signed, uint8, bool, string]}
    outputs: {output: bool}
  While:
    doc: "Control flow: a loop that runs `body` on its own results for as long as `cond` holds."
    inputs: {input: {dtypes: any, dynamic: true}}
    attrs: {parallel_iterations: {type: int, default: 10}}
    outputs: {output: {dtypes: any, dynamic: true, counted_by: input}}
    subgraphs: {cond: graph, body: graph}
    shape: loop
  _If:
    inputs: {cond: any, input: {dtypes: any, dynamic: true}}
    outputs: {output: {dtypes: any, dynamic: true, counted_by: then_branch, like: input}}
    subgraphs: {then_branch: graph, else_branch: graph}
    shape: branches
  _While:
    inputs: {input: {dtypes: any, dynamic: true}}
    outputs: {output: {dtypes: any, dynamic: true, counted_by: input}}
    subgraphs: {cond: graph, body: graph}
    shape: loop
