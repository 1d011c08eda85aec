# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  Concat:
    op: Concat
    inputs: {1: {to: x, cast: result}, 2: concat_dim}
    attr_inputs: {axis: concat_dim}
    ignore: {inputNums: &counted it is the number of inputs, N: *counted}
    examples:
      - {init: {axis: -1}, args: [[{shape: [2, 3]}, {shape: [2, 1]}]]}
      - {args: [[{shape: [2, 3], dtype: bool}, {shape: [1, 3], dtype: bool}]]}
  ConcatD: {op: ConcatD, attrs: {axis: concat_dim}}
  ConcatV2: {op: ConcatV2}
  Pack: {op: Pack, ignore: {num: *counted, N: *counted}}
  ParallelConcat:
    op: ConcatD
    fixed_attrs: {concat_dim: 0}
    ignore: {N: *counted, shape: the inputs decide it}
    examples: [{args: [[{shape: [1, 3]}, {shape: [1, 3]}]]}]
  Split:
    op: Split
    inputs: {1: x, 2: split_dim}
    attr_inputs: {axis: split_dim}
    attrs: {output_num: num_split}
    input_attrs: {3: num_split}
    examples: [{init: {axis: -1, output_num: 3}, args: [&x {shape: [2, 6]}]}]
  SplitD: {op: SplitD, input_attrs: {2: split_dim, 3: num_split}}
  SplitV:
    op: SplitV
    aliases: [SplitVD]
    inputs: {1: x, 2: size_splits, 3: split_dim}
    attr_inputs: {size_splits: size_splits, split_dim: split_dim}
    examples: [{init: {size_splits: [1, -1, 2], split_dim: 1, num_split: 3}, args: [*x]}]
  Stack: {op: Pack, ignore: {num: *counted, N: *counted}, examples: [{init: {axis: -2}, args: [[*x, *x, *x]]}]}
  StackExt:
    op: Pack
    inputs: {1: {to: x, cast: result}}
    input_attrs: {2: axis}
    examples: [{init: {dim: -1}, args: [[*x, *x, *x]]}]

  Chunk:
    rewrite: "opweave.lowering.rewrites.slicing:chunk"
    examples: &chunks [{args: [{shape: [2, 7]}, 3, -1]}, {args: [*x, 4, 1]}]
  ChunkView: {rewrite: "opweave.lowering.rewrites.slicing:chunk", view: true, examples: *chunks}
  SplitTensor:
    rewrite: "opweave.lowering.rewrites.slicing:split_by_size"
    examples: &by_size [{args: [*x, 4, 1]}, {args: [*x, 5, 0]}]
  SplitTensorView: {rewrite: "opweave.lowering.rewrites.slicing:split_by_size", view: true, examples: *by_size}
  SplitWithSize:
    rewrite: "opweave.lowering.rewrites.slicing:split_with_sizes"
    examples: &sizes [{args: [*x, [1, 3, 2], -1]}]
  SplitWithSizeView: {rewrite: "opweave.lowering.rewrites.slicing:split_with_sizes", view: true, examples: *sizes}
