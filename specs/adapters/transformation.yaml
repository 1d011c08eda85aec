# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  Transpose: {op: Transpose}
