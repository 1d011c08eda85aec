# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  Concat:
    op: Concat
    inputs: {1: {to: x, cast: result}, 2: concat_dim}
    attr_inputs: {axis: concat_dim}
    ignore: {inputNums: it is the number of inputs, N: it is the number of inputs}
  Split:
    op: Split
    inputs: {1: x, 2: split_dim}
    attr_inputs: {axis: split_dim}
    attrs: {output_num: num_split}
    input_attrs: {3: num_split}
  Stack:
    op: Pack
    ignore: {num: it is the number of inputs, N: it is the number of inputs}
