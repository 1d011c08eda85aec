# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  ScalarSummary:
    op: Summary
    aliases: [ImageSummary, TensorSummary, HistogramSummary]
    when: {ENABLE_SECURITY: false}
    inputs: {2: x}
    ignore: {1: the tag only labels the record}
  Debug:
    op: Summary
    inputs: {2: x}
    ignore: {1: the tag only labels the record}
  Assert: {op: Assert}
  Print: {op: Print}
