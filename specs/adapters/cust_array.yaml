# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Lowering resolves these itself, and adds no op for them.
  EnvironCreate: {op: CustEnvironCreate}
  EnvironDestroyAll: {op: CustEnvironDestroyAll}
  EnvironGet: {op: CustEnvironGet}
  EnvironSet: {op: CustEnvironSet}

  AffineGrid:
    rewrite: "opweave.lowering.rewrites.affine_grid:affine_grid"
    examples:
      - {init: {align_corners: true}, args: [{shape: [2, 2, 3]}, [2, 1, 3, 4]]}
      - {args: [{shape: [1, 3, 4]}, [1, 2, 2, 3, 4]]}
  AffineGridGrad:
    rewrite: "opweave.lowering.rewrites.affine_grid:affine_grid_grad"
    ignore: {2: the gradient has the same sizes}
    examples:
      - {init: {align_corners: true}, args: [{shape: [2, 3, 4, 2]}, [2, 1, 3, 4]]}
      - {args: [{shape: [1, 2, 3, 4, 3]}, [1, 2, 2, 3, 4]]}
  Coalesce: {op: CustCoalesce}
  ConcatOffset:
    rewrite: "opweave.lowering.rewrites.slicing:concat_offsets"
    ignore: {N: it is the number of inputs}
    examples: [{init: {N: 3, axis: -1}, args: [[{shape: [2, 3]}, {shape: [2, 1]}, {shape: [2, 2]}]]}]
  CSRSparseMatrixToSparseTensor: {op: CustCSRSparseMatrixToSparseTensor}
  EmbeddingLookup:
    rewrite: "opweave.lowering.rewrites.gathering:embedding_lookup"
    ignore: {bprop_return_sparse: it concerns the gradient}
    examples: [{args: [{shape: [4, 3]}, {value: [[5, 2], [8, 4], [7, 5]], dtype: int32}, 4]}]
  GatherDGradV2:
    rewrite: "opweave.lowering.rewrites.scattering:gather_elements_grad"
    examples: [{args: [{shape: [2, 4]}, -1, {value: [[3, 0, 3], [1, 2, 0]], dtype: int64}, {shape: [2, 3]}]}]
  GenerateEodMaskV2:
    op: CustGenerateEodMaskV2
    input_attrs: {6: start, 7: steps, 8: error_mode, 9: flip_mode, 10: multiply_factor, 11: bit_pos, 12: flip_probability}
  HammingWindow:
    rewrite: "opweave.lowering.rewrites.creation:hamming_window"
    ignore: {dtype: &typed the file records the dtype of the result}
    examples:
      - init: {periodic: false, alpha: 0.6, beta: 0.3, dtype: {type: float64}}
        args: [{value: [6], dtype: int32, constant: true}]
      - {args: [{value: [5], dtype: int64, constant: true}]}
  Im2Col:
    rewrite: "opweave.lowering.rewrites.reshaping:image_to_columns"
    require: {padding_mode: CALCULATED}
    examples: [{init: {ksizes: [2, 3], strides: [2, 1], dilations: [1, 2], pads: [1, 2]}, args: [{shape: [2, 2, 5, 6]}]}]
  Im2col: {op: Im2col}
  IndexFill:
    rewrite: "opweave.lowering.rewrites.scattering:index_fill"
    examples:
      - {args: [{shape: [3, 4]}, {value: -1, dtype: int32, constant: true}, {value: [-1, 1], dtype: int32}, {value: 7.5}]}
  IndexPut:
    rewrite: "opweave.lowering.rewrites.scattering:index_put_values_first"
    examples:
      - init: {accumulate: 1}
        args: [{shape: [3, 4]}, {shape: [3]}, [{value: [2, 0, 2], dtype: int32}, {value: [1, 3, 1], dtype: int32}]]
  KVCacheMgr: {op: KVCacheMgr}
  LogSpace:
    rewrite: "opweave.lowering.rewrites.creation:logspace"
    ignore: {dtype: *typed}
    examples: [{init: {steps: 5, base: 3}, args: [{value: -1.0}, {value: 2.5}]}]
  MaskedSelectGrad:
    rewrite: "opweave.lowering.rewrites.gathering:masked_select_grad"
    examples: [{args: [{shape: [3]}, {value: [[1, 0, 1], [1, 1, 0]], dtype: bool}, {shape: [4]}]}]
  Meshgrid:
    rewrite: "opweave.lowering.rewrites.reshaping:meshgrid"
    examples:
      - {args: [[{shape: [2]}, {shape: [3]}, {shape: [4]}]]}
      - {init: {indexing: ij}, args: [[{shape: [2]}, {shape: [3]}]]}
  Mvlgamma:
    rewrite: "opweave.lowering.rewrites.mvlgamma:mvlgamma"
    examples: [{init: {p: 3}, args: [&above_one {shape: [2, 3], range: [1.5, 4]}]}]
  MvlgammaGrad:
    rewrite: "opweave.lowering.rewrites.mvlgamma:mvlgamma_grad"
    examples: [{init: {p: 3}, args: [{shape: [2, 3]}, *above_one]}]
  NoRepeatNGram: {op: CustNoRepeatNGram}
  Padding:
    rewrite: "opweave.lowering.rewrites.slicing:pad_last_dim"
    examples: [{init: {pad_dim_size: 3}, args: [{shape: [2, 4, 1]}]}]
  SliceGrad:
    rewrite: "opweave.lowering.rewrites.slicing:slice_grad"
    ignore: {4: it is the shape of the gradient}
    examples: [{args: [{shape: [2, 3]}, {shape: [4, 5]}, [1, 2], [2, 3]]}]
  TopKRouter: {op: CustTopKRouter}
  TopPRouter: {op: CustTopPRouter}
  UniqueWithPad: {op: UniqueWithPad, examples: [{args: [{value: [5, 1, 5, 2, 1], dtype: int32}, 9]}]}
