# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # MindIR has no such primitives: lowering finds branches and loops, then uses these tables.
  Case: {op: Case}
  If: {op: If}
  While: {op: While}
  PartitionedCall:
    op: PartitionedCall
    ignore: {graph: "it names the function, which is the op's subgraph"}
