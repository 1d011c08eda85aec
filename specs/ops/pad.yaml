# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AscendPadding:
    inputs: {x: number}
    attrs: {pad_dim_size: {type: int, default: 8}}
    outputs: {y: number}
  BroadcastTo:
    doc: Broadcasts (expands) `x` to `shape`.
    inputs: {x: {dtypes: any, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}, shape: index}
    outputs: {y: {dtypes: any, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}}
    traits: [folded, pure, resize]
    shape: {rule: expand, folds: {rule: filled, value: x}}
  BroadcastToD:
    inputs: {x: number}
    attrs: {shape: "list[int]"}
    outputs: {y: number}
    shape: {rule: expand, folds: {rule: filled, value: x}}
    traits: [deprecated]
    replacement: BroadcastTo
  Diag:
    doc: A tensor with `x` on its diagonal and zeros elsewhere. Its shape is that of `x` twice.
    inputs: {x: {dtypes: [float16, float32, float64, index, complex], added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32, float64, index, complex], added_dtypes: bfloat16}}
    traits: [pure]
    shape: {dims: "x[:], x[:]"}
  DiagD:
    inputs: {x: [float16, bfloat16, float32, int32], assist: [float16, bfloat16, float32, int32]}
    outputs: {y: [float16, bfloat16, float32, int32]}
    traits: [deprecated]
    replacement: Diag
  DiagFlat:
    inputs: {x: [real, complex64, bool]}
    attrs: {diagonal: {type: int, default: 0}}
    outputs: {y: [real, complex64, bool]}
  DiagV2:
    inputs: {x: [number, bool, complex32]}
    attrs: {diagonal: {type: int, default: 0}}
    outputs: {y: [number, bool, complex32]}
  EmbeddingLocalIndex:
    inputs: {addr_table: uint64, index: [index, uint32, uint64]}
    attrs: {row_memory: {type: int, default: 320}, mode: {type: str, default: mod}}
    outputs:
      local_idx: [index, uint32, uint64]
      nums: [index, uint32, uint64]
      recover_idx: [index, uint32, uint64]
  EmbeddingRankId:
    inputs: {addr_table: uint64, index: [index, uint64]}
    attrs: {row_memory: {type: int, default: 320}, mode: {type: str, default: mod}}
    outputs: {rank_id: uint64}
    traits: [deprecated]
  Fill:
    doc: A tensor of shape `dims` that is full of the scalar `value`.
    inputs: {dims: index, value: [any, quantized]}
    outputs: {y: {dtypes: [any, quantized], like: value}}
    traits: [folded, pure]
    shape: {dims: dims, folds: {rule: filled, shape: dims}}
  FillD:
    inputs: {value: [real, bool]}
    attrs: {dims: "list[int]"}
    outputs: {y: [real, bool]}
    shape: {dims: dims, folds: {rule: filled, shape: dims}}
    traits: [deprecated]
    replacement: Fill
  FillV2:
    inputs: {dims: [int16, index]}
    attrs: {value: {type: float, default: 0.0}}
    outputs: {y: [float16, float32, float64, signed]}
  FillV2D:
    attrs: {value: {type: float, default: 0.0}, dims: "list[int]"}
    outputs: {y: [float16, float32, float64, signed, uint8]}
  Pad:
    doc: Pads with zeros. `paddings` has a row of (before, after) for each axis.
    inputs:
      x: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]}
      paddings: index
    outputs:
      y: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]}
    traits: [pure, padding]
    shape: pad
  PadD:
    inputs: {x: [float16, bfloat16, float32, int32]}
    attrs: {paddings: "list[list[int]]"}
    outputs: {y: [float16, bfloat16, float32, int32]}
    shape: pad
    traits: [deprecated]
    replacement: Pad
  PadV2:
    doc: Pads with `constant_values`. `paddings` has a row of (before, after) for each axis.
    inputs:
      x: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]}
      paddings: index
      constant_values: {dtypes: number, like: x, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]}
    outputs:
      y: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]}
    traits: [pure, padding]
    shape: pad
  PadV2D:
    inputs: {x: [float16, float32, int32], constant_values: [float16, float32, int32]}
    attrs: {paddings: "list[list[int]]"}
    outputs: {y: [float16, float32, int32]}
  PadV3:
    doc: >-
      Pads with a constant, by reflection or with the edge, as `mode` says. With `paddings_contiguous`, each axis has
      its before and after side by side.
    inputs:
      x: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]}
      paddings: index
      constant_values: {dtypes: number, optional: true, like: x, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]}
    attrs: {mode: {type: str, default: constant}, paddings_contiguous: {type: bool, default: true}}
    outputs:
      y: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]}
    traits: [pure, padding]
    shape: pad
  PadV3D:
    inputs: {x: [float16, float32, int8, uint8]}
    attrs:
      paddings: list[list[int]]
      constant_values: {type: int, default: 0}
      mode: {type: str, default: constant}
      paddings_contiguous: {type: bool, default: true}
    outputs: {y: [float16, float32, int8, uint8]}
    traits: [deprecated]
    replacement: PadV3
  PadV3Grad:
    doc: "The gradient of PadV3: adds the padded borders back onto the elements that they came from."
    inputs: {x: number, paddings: index}
    attrs: {mode: {type: str, default: reflect}, paddings_contiguous: {type: bool, default: true}}
    outputs: {y: number}
    shape: {rule: pad, undo: true}
