# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  GeSwitch: {op: Switch}
  Merge: {op: Merge}
