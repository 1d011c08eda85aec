# yaml-language-server: $schema=../schema.json
version: 1
x-examples:
  - &x {shape: [3, 4]}
  - &choices {value: [[0, 2], [1, 2], [3, 0]], dtype: int32}
adapters:
  MoeGatingTopKSoftmax: {op: MoeGatingTopKSoftmax, input_attrs: {3: k}, examples: [{args: [*x, null, 2]}]}
  MoeInitRouting:
    op: MoeInitRouting
    input_attrs: {4: active_num}
    misstates_sizes: true
    examples: [{args: [*x, {value: [[0, 3], [1, 4], [2, 5]], dtype: int32}, *choices, 3]}]
  MoeComputeExpertTokens:
    op: MoeComputeExpertTokens
    input_attrs: {2: num_experts}
    examples: [{args: [{value: [0, 0, 1, 2, 2, 3], dtype: int32}, 4]}]
  MoeFinalizeRouting:
    op: MoeFinalizeRouting
    examples:
      - args: [{shape: [6, 4]}, *x, null, {shape: [4, 4]}, {shape: [3, 2]}, {shape: [6], dtype: int32, range: [0, 6]}, *choices]
