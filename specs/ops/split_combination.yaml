# yaml-language-server: $schema=../schema.json
version: 1
ops:
  Combinations:
    inputs: {x: any}
    attrs: {r: {type: int, default: 2}, with_replacement: {type: bool, default: false}}
    outputs: {y: any}
  Concat:
    doc: Concatenates (joins) tensors along `concat_dim`, which is the first input.
    inputs:
      concat_dim: index
      x: {dtypes: number, dynamic: true, like: x, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0]}
    attrs: {N: {type: int, default: 1}}
    outputs: {y: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0]}}
    traits: [folded, pure, resize]
    shape: {rule: concat, axis: concat_dim, folds: {rule: joined, parts: x, inputs: x, axis: concat_dim}}
  ConcatD:
    doc: Concatenates (joins) tensors along the attr `concat_dim`.
    inputs:
      x: {dtypes: [float16, bfloat16, float32, integer], dynamic: true, like: x, added_dtypes: [float64, complex64, bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]}
    attrs: {concat_dim: int, N: {type: int, default: 1}}
    outputs:
      y: {dtypes: [float16, bfloat16, float32, integer], added_dtypes: [float64, complex64, bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]}
    traits: [folded, pure, resize, deprecated]
    shape: {rule: concat, axis: concat_dim, folds: {rule: joined, parts: x, inputs: x, axis: concat_dim}}
    replacement: Concat
  ConcatOffset:
    inputs: {concat_dim: int32, x: {dtypes: int32, dynamic: true}}
    attrs: {N: int}
    outputs: {y: {dtypes: int32, dynamic: true, counted_by: x}}
  ConcatOffsetD:
    inputs: {x: {dtypes: int32, dynamic: true}}
    attrs: {concat_dim: int, N: int}
    outputs: {y: {dtypes: int32, dynamic: true, counted_by: x}}
    traits: [deprecated]
    replacement: ConcatOffset
  ConcatV2:
    doc: Concatenates (joins) tensors along `concat_dim`, which is the last input.
    inputs:
      x: {dtypes: any, dynamic: true, like: x, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0]}
      concat_dim: index
    attrs: {N: {type: int, default: 1}}
    outputs: {y: {dtypes: any, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0]}}
    traits: [folded, pure, resize]
    shape: {rule: concat, axis: concat_dim, folds: {rule: joined, parts: x, inputs: x, axis: concat_dim}}
  ConcatV2D:
    inputs: {x: {dtypes: [float16, bfloat16, float32, integer], dynamic: true, like: x}}
    attrs: {concat_dim: int, N: {type: int, default: 1}}
    outputs: {y: [float16, bfloat16, float32, integer]}
    shape: {rule: concat, axis: concat_dim, folds: {rule: joined, parts: x, inputs: x, axis: concat_dim}}
    traits: [deprecated]
    replacement: ConcatV2
  Pack:
    doc: Stacks tensors of one shape along a new `axis`.
    inputs: {x: {dtypes: any, dynamic: true, like: x}}
    attrs: {axis: {type: int, default: 0}, N: {type: int, default: 1}}
    outputs: {y: any}
    traits: [folded, pure]
    shape: {rule: stack, folds: {rule: joined, parts: x, stacked: true}}
  ParallelConcat:
    inputs: {values: {dtypes: [float16, float32, integer], dynamic: true}}
    attrs: {shape: "list[int]", N: int}
    outputs: {output_data: [float16, float32, integer]}
  PhonyConcat:
    inputs:
      x: {dtypes: [float16, bfloat16, float32, integer, bool], dynamic: true, added_dtypes: [float64, complex, string]}
    attrs: {concat_dim: "list[int]", N: "list[int]", keep_input_offset: {type: bool, default: true}}
    outputs: {y: {dtypes: [float16, bfloat16, float32, integer, bool], added_dtypes: [float64, complex, string]}}
  PhonySplit:
    inputs: {x: {dtypes: [float16, bfloat16, float32, integer, bool], added_dtypes: [float64, complex, string]}}
    attrs: {split_dim: "list[int]", num_split: "list[int]", keep_output_offset: {type: bool, default: true}}
    outputs:
      y: {dtypes: [float16, bfloat16, float32, integer, bool], dynamic: true, counted_by: num_split, added_dtypes: [float64, complex, string]}
  Split:
    doc: Splits `x` into `num_split` equal parts along `split_dim`, which is the first input.
    inputs: {split_dim: int32, x: [number, bool, quantized]}
    attrs: {num_split: int}
    outputs: {y: {dtypes: [number, bool, quantized], dynamic: true, counted_by: num_split}}
    traits: [pure, resize]
    shape: {rule: split, axis: split_dim, count: num_split}
  SplitD:
    doc: Splits `x` into `num_split` equal parts along the attr `split_dim`.
    inputs: {x: [float16, bfloat16, float32, integer, bool]}
    attrs: {split_dim: int, num_split: int}
    outputs: {y: {dtypes: [float16, bfloat16, float32, integer, bool], dynamic: true, counted_by: num_split}}
    shape: {rule: split, axis: split_dim, count: num_split}
    traits: [deprecated]
    replacement: Split
  SplitV:
    doc: Splits `x` along `split_dim` into parts of the sizes `size_splits`, of which one may be -1.
    inputs: {x: [any, quantized], size_splits: index, split_dim: index}
    attrs: {num_split: int}
    outputs: {y: {dtypes: [any, quantized], dynamic: true, counted_by: num_split}}
    traits: [pure, resize]
    shape: {rule: split_sizes, axis: split_dim, lengths: size_splits}
  SplitVD:
    inputs: {x: [float16, bfloat16, float32, integer, bool]}
    attrs: {size_splits: "list[int]", split_dim: int, num_split: int}
    outputs: {y: {dtypes: [float16, bfloat16, float32, integer, bool], dynamic: true, counted_by: num_split}}
    shape: {rule: split_sizes, axis: split_dim, lengths: size_splits}
    traits: [deprecated]
    replacement: SplitV
