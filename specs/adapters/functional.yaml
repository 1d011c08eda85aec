# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # MindIR has no such primitives: lowering finds branches and loops, then uses these tables.
  Case: {op: Case}
  If: {op: If}
  While: {op: While}
