# yaml-language-server: $schema=../schema.json
version: 1
ops:
  CustAffineGrid:
    inputs: {theta: [float16, float32], output_size: index}
    attrs: {align_corners: bool}
    outputs: {output: [float16, float32]}
    traits: [mindspore_kernel]
  CustAffineGridGrad:
    inputs: {y_grad: [float16, float32], x_size: index}
    attrs: {align_corners: bool}
    outputs: {x_grad: [float16, float32]}
    traits: [mindspore_kernel]
  CustCSRSparseMatrixToSparseTensor:
    doc: Converts a sparse matrix from compressed rows (CSR) to coordinates (COO).
    inputs:
      x_dense_shape: index
      x_batch_pointers: index
      x_row_pointers: index
      x_col_indices: index
      x_values: [float32, float64, complex]
    outputs: {indices: index, values: [float32, float64, complex], dense_shape: index}
    traits: [mindspore_kernel]
    shape:
      indices: {dims: "x_values[0], x_dense_shape[0]"}
      values: {like: x_values}
      dense_shape: {like: x_dense_shape}
  CustCoalesce:
    doc: Sorts the entries of a sparse tensor, and sums those with the same index.
    inputs: {x_indices: int64, x_values: [float16, float32, float64], x_shape: int64}
    outputs: {y_indices: int64, y_values: [float16, float32, float64], y_shape: int64}
    traits: [mindspore_kernel]
    shape: {y_indices: {dims: "x_indices[0], -1"}, y_values: {dims: "-1"}, y_shape: {like: x_shape}}
  CustConcatOffset:
    inputs: {x: {dtypes: [float16, float32, float64, integer, bool], dynamic: true}}
    attrs: {N: int, axis: int}
    outputs: {y: {dtypes: [float16, float32, float64, integer, bool], dynamic: true, counted_by: x}}
    traits: [mindspore_kernel]
  CustEnvironCreate:
    doc: Makes an empty key-value store for gradients, and gives its handle.
    outputs: {handle: [bfloat16, int64]}
    traits: [mindspore_kernel]
    shape: unknown
  CustEnvironDestroyAll:
    doc: Frees every store that CustEnvironCreate made.
    outputs: {result: bool}
    traits: [mindspore_kernel]
    shape: unknown
  CustEnvironGet:
    doc: The value under `key` in a store, or else `default`.
    inputs:
      env: int64
      key: int64
      default: [float16, bfloat16, float32, int16, index, uint8, uint32, uint64, bool]
    attrs: {value_type: int}
    outputs: {value: [float16, bfloat16, float32, int16, index, uint8, uint32, uint64, bool]}
    traits: [mindspore_kernel]
    shape: unknown
  CustEnvironSet:
    doc: Puts `value` under `key` in a store.
    inputs:
      env: int64
      key: int64
      value: [float16, bfloat16, float32, int16, index, uint8, uint32, uint64, bool]
    attrs: {value_type: int}
    outputs: {env: [bfloat16, bool]}
    traits: [mindspore_kernel]
    shape: in_place
  CustExpand:
    inputs: {x: [float16, float32, signed, uint8, bool], shape: [int16, index]}
    outputs: {y: [float16, float32, signed, uint8, bool]}
    traits: [mindspore_kernel]
  CustGatherDGradV2:
    inputs: {x: [real, bool], index: index, grad: [real, bool]}
    attrs: {dim: int}
    outputs: {output: [real, bool]}
    traits: [mindspore_kernel]
  CustGenerateEodMaskV2:
    doc: "Injects faults for testing: scales chosen elements, or flips their bits, at chosen steps."
    inputs:
      inputs_ids: [float16, bfloat16, float32]
      ele_pos: int64
      cur_step: int64
      seed: int64
      offset: int64
    attrs:
      start: {type: int, default: 0}
      steps: {type: "list[int]", default: [1]}
      error_mode: {type: int, default: 0}
      flip_mode: {type: int, default: 0}
      multiply_factor: {type: float, default: 0.0}
      bit_pos: {type: int, default: 0}
      flip_probability: {type: float, default: 0.0}
    outputs: {output_ids: [float16, bfloat16, float32]}
    traits: [mindspore_kernel]
    shape: same
  CustHammingWindow:
    inputs: {length: integer}
    attrs: {periodic: bool, alpha: float, beta: float, dtype: int}
    outputs: {y: [float16, float32, float64]}
    traits: [mindspore_kernel]
  CustIm2col:
    inputs: {x: real}
    attrs:
      ksizes: list[int]
      strides: {type: "list[int]", default: [1]}
      dilations: {type: "list[int]", default: [1]}
      padding_mode: {type: str, default: CALCULATED}
      pads: {type: "list[int]", default: [0]}
    outputs: {y: real}
    traits: [mindspore_kernel]
  CustIndexFill:
    inputs:
      x: [float16, float32, float64, integer]
      dim: index
      indices: int32
      value: [float16, float32, float64, integer]
    outputs: {y: [float16, float32, float64, integer]}
    traits: [mindspore_kernel]
  CustIndexPut:
    inputs: {x1: number, x2: number, indices: {dtypes: index, dynamic: true}}
    attrs: {accumulate: {type: int, default: 0}}
    outputs: {y: number}
    traits: [mindspore_kernel]
  CustLogSpace:
    inputs: {start: [float16, float32], end: [float16, float32]}
    attrs: {steps: int, base: int, dtype: dtype}
    outputs: {y: [float16, float32]}
    traits: [mindspore_kernel]
  CustMaskedSelectGrad:
    inputs:
      x: [float16, float32, float64, signed, bool]
      mask: bool
      grad: [float16, float32, float64, signed, bool]
    outputs: {dx: [float16, float32, float64, signed, bool]}
    traits: [mindspore_kernel]
  CustMvlgamma:
    inputs: {x: [float32, float64]}
    attrs: {p: int}
    outputs: {y: [float32, float64]}
    elementwise: true
    traits: [mindspore_kernel]
    shape: same
  CustMvlgammaGrad:
    inputs: {y_grad: [float32, float64], x: [float32, float64]}
    attrs: {p: int}
    outputs: {x_grad: [float32, float64]}
    elementwise: true
    traits: [mindspore_kernel]
    shape: matching
  CustNoRepeatNGram:
    doc: For text generation, bans each token that would repeat an n-gram by giving it the lowest log probability.
    inputs: {state_seq: int32, log_probs: [float16, float32, float64]}
    attrs: {ngram_size: int}
    outputs: {out: [float16, float32, float64]}
    traits: [mindspore_kernel]
    shape: {like: log_probs}
  CustPadding:
    inputs: {x: [float16, float32, float64, integer, bool]}
    attrs: {pad_dim_size: int}
    outputs: {y: [float16, float32, float64, integer, bool]}
    traits: [mindspore_kernel]
  CustSliceGrad:
    inputs: {dy: [number, bool], x: [number, bool], begin: int32, size: int32}
    outputs: {dx: floating}
    traits: [mindspore_kernel]
  CustTopKRouter:
    doc: "Mixture of experts: the dispatch and combine indices for top-k routing with a capacity per expert."
    inputs: {x: index, capacity: index, expert_num: index, drop_type: index}
    outputs: {dispatch_index: index, combine_index: index}
    traits: [mindspore_kernel]
    shape: unknown
  CustTopPRouter:
    doc: "Mixture of experts: the dispatch and combine indices for routing by a probability threshold."
    inputs:
      x: index
      capacity: index
      expert_num: index
      drop_type: index
      threshold: float32
      router_prob: float32
    outputs: {dispatch_index: index, combine_index: index}
    traits: [mindspore_kernel]
    shape: unknown
  EmbeddingLookup:
    inputs: {param: [real, bool], indices: signed, offset: signed}
    outputs: {output: [real, bool]}
  KVCacheMgr:
    doc: Writes the step `cur` into the attention key-value cache `past` at `index`, in place.
    inputs: {past: float16, cur: float16, index: int32}
    outputs: {past: float16}
    shape: in_place
  Meshgrid:
    inputs: {x: {dtypes: [float16, float32, float64, integer, bool], dynamic: true}}
    attrs: {indexing: {type: str, default: ""}}
    outputs: {y: {dtypes: [float16, float32, float64, integer, bool], dynamic: true, counted_by: x}}
  UniqueWithPad:
    doc: Like Unique, with the distinct values padded by `pad_num` to the length of `x`.
    inputs: {x: index, pad_num: index}
    outputs: {y: index, idx: index}
    shape: same
