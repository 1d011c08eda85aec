# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  DecodeBase64: {op: DecodeBase64}
  StringFormat: {op: StringFormat}
  StringLength: {op: StringLength}
  StringUpper: {op: StringUpper}
