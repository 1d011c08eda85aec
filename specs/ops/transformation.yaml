# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AffineGrid:
    doc: The sampling grid of the affine transforms `theta`, for a grid sampler, as in a spatial transformer.
    inputs: {theta: [float16, bfloat16, float32], output_size: int32}
    attrs: {align_corners: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: {rule: affine_grid, size: output_size}
  AsStrided:
    doc: >-
      A tensor of `size` read from the flattened `x`, with `stride` for each axis and starting at `storage_offset`.
    inputs:
      x: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn]}
      size: index
      stride: index
      storage_offset: index
    outputs: {y: {dtypes: number, added_dtypes: [bool, hifloat8, float8_e5m2, float8_e4m3fn]}}
    shape: {dims: size}
  BatchToSpace:
    inputs: {x: number, crops: index}
    attrs: {block_size: int}
    outputs: {y: number}
    shape: {rule: space_to_batch, block: block_size, margins: crops, undo: true, square: true}
  BatchToSpaceD:
    inputs: {x: [float16, float32]}
    attrs: {block_size: int, crops: "list[int]"}
    outputs: {y: [float16, float32]}
    shape: {rule: space_to_batch, block: block_size, margins: crops, undo: true, square: true}
    traits: [deprecated]
    replacement: BatchToSpace
  BatchToSpaceND:
    doc: Moves blocks of the batch into the spatial axes, then crops them. It undoes SpaceToBatchND.
    inputs: {x: {dtypes: number, added_dtypes: bool}, block_shape: index, crops: index}
    outputs: {y: {dtypes: number, added_dtypes: bool}}
    shape: {rule: space_to_batch, block: block_shape, margins: crops, undo: true}
  BatchToSpaceNDD:
    inputs: {x: [float16, float32]}
    attrs: {block_shape: "list[int]", crops: "list[int]"}
    outputs: {y: [float16, float32]}
    shape: {rule: space_to_batch, block: block_shape, margins: crops, undo: true}
    traits: [deprecated]
    replacement: BatchToSpaceND
  Bitcast:
    doc: Reads the same bytes as the dtype `type`. A last axis comes or goes if the two differ in width.
    inputs: {x: [float16, float32, float64, integer, complex, bool, quantized, int4]}
    attrs: {type: dtype, keep_dim: {type: bool, default: false, added: true}}
    outputs: {y: {dtypes: [float16, float32, float64, integer, complex, bool, quantized, int4], like: type}}
    traits: [view]
    shape: {rule: bitcast, to: type}
  Col2ImV2:
    doc: "Fold: sums sliding blocks back into images of `output_size`, with `kernel_size` as an input."
    inputs: {x: [float16, float32], output_size: int32, kernel_size: int32}
    attrs: {dilation: "list[int]", padding: "list[int]", stride: "list[int]"}
    outputs: {y: [float16, float32]}
    shape: unfolded
  Col2im:
    doc: "Fold: sums sliding blocks back into images of `output_size`. `x` has the shape [N, C, taps, positions]."
    inputs: {x: [float16, float32], output_size: int32}
    attrs: {kernel_size: "list[int]", dilation: "list[int]", padding: "list[int]", stride: "list[int]"}
    outputs: {y: [float16, float32]}
    shape: {dims: "x[0], x[1], output_size"}
  Compress:
    inputs: {weight: [float16, int8]}
    attrs: {compress_parameters: "list[int]"}
    outputs: {weight_compress: [float16, int8], compress_index: int8}
    traits: [experimental]
  CompressFcOp:
    inputs: {weight: int8}
    attrs: {compress_parameters: "list[int]"}
    outputs: {weight_compress: int8, compress_index: int8, compress_info: uint32}
    traits: [experimental]
  ConfusionTranspose:
    inputs: {x: number, shape: index}
    attrs: {perm: "list[int]", transpose_first: bool}
    outputs: {y: number}
    traits: [experimental]
  ConfusionTransposeD:
    inputs: {x: [float16, bfloat16, float32, integer]}
    attrs: {perm: "list[int]", shape: "list[int]", transpose_first: bool}
    outputs: {y: [float16, bfloat16, float32, integer]}
  DepthToSpace:
    doc: Moves channels into spatial blocks of `block_size`. With `mode` CRD it is pixel shuffle.
    inputs: {x: number}
    attrs:
      block_size: int
      mode: {type: str, default: DCR, one_of: [DCR, CRD]}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}
    outputs: {y: number}
    shape: {rule: space_to_depth, layout: data_format, undo: true}
  DepthwiseWeight4DTo6D:
    inputs: {x: [float16, float32, int32, uint16]}
    outputs: {y: [float16, float32, int32, uint16]}
    traits: [deprecated]
  DepthwiseWeight6DTo4D:
    inputs: {x: [float16, float32, int32, uint16]}
    attrs: {channel_size: {type: int, default: 16}}
    outputs: {y: [float16, float32, int32, uint16]}
    traits: [deprecated]
  ExtractImagePatches:
    doc: Puts the patch under each position of a sliding window into the channels.
    inputs: {x: real}
    attrs: {ksizes: "list[int]", strides: "list[int]", rates: "list[int]", padding: {type: str, one_of: [SAME, VALID]}}
    outputs: {y: real}
    shape: {rule: patches, layout: [x, NHWC]}
  ExtractVolumePatches:
    doc: Puts the patch under each position of a sliding 3-D window into the channels.
    inputs: {x: real}
    attrs: {ksizes: "list[int]", strides: "list[int]", padding: {type: str, one_of: [SAME, VALID]}}
    outputs: {y: real}
    shape: {rule: patches, layout: [x, NDHWC]}
  Flatten:
    doc: "Reshapes to a matrix: the dims before `axis` make its rows, and the others its columns."
    inputs: {x: {dtypes: [float16, bfloat16, float32, integer], added_dtypes: [float64, complex, bool, string]}}
    attrs: {axis: {type: int, default: 1}}
    outputs: {y: {dtypes: [float16, bfloat16, float32, integer], added_dtypes: [float64, complex, bool, string]}}
    traits: [free, view, folded, pure]
    shape: flatten
  FlattenV2:
    inputs: {x: any}
    attrs: {axis: {type: int, default: 1}, end_axis: {type: int, default: -1}}
    outputs: {y: any}
    traits: [view]
  Im2col:
    doc: >-
      Unfold: puts the patch under each position of a sliding window into the channels, and keeps the two spatial axes.
    inputs: {x: {dtypes: real, added_dtypes: [complex64, bool, complex32]}}
    attrs:
      ksizes: list[int]
      strides: {type: "list[int]", default: [1]}
      dilations: {type: "list[int]", default: [1]}
      padding_mode: {type: str, default: CALCULATED, one_of: [SAME, VALID, CALCULATED]}
      pads: {type: "list[int]", default: [0]}
    outputs: {y: {dtypes: real, added_dtypes: [complex64, bool, complex32]}}
    shape: {rule: patches, rates: dilations, padding: padding_mode}
  Permute:
    inputs: {x: [float16, float32]}
    attrs: {order: {type: "list[int]", default: [0]}}
    outputs: {y: [float16, float32]}
  SpaceToBatch:
    inputs: {x: number, paddings: index}
    attrs: {block_size: int}
    outputs: {y: number}
    shape: {rule: space_to_batch, block: block_size, margins: paddings, square: true}
  SpaceToBatchD:
    inputs: {x: [float16, float32]}
    attrs: {block_size: int, paddings: "list[int]"}
    outputs: {y: [float16, float32]}
    shape: {rule: space_to_batch, block: block_size, margins: paddings, square: true}
    traits: [deprecated]
    replacement: SpaceToBatch
  SpaceToBatchND:
    doc: Pads the spatial axes, then moves blocks of them into the batch.
    inputs: {x: number, block_shape: index, paddings: index}
    outputs: {y: number}
    shape: {rule: space_to_batch, block: block_shape, margins: paddings}
  SpaceToBatchNDD:
    inputs: {x: [float16, float32]}
    attrs: {block_shape: "list[int]", paddings: "list[int]"}
    outputs: {y: [float16, float32]}
    shape: {rule: space_to_batch, block: block_shape, margins: paddings}
    traits: [deprecated]
    replacement: SpaceToBatchND
  SpaceToDepth:
    inputs: {x: number}
    attrs: {block_size: int, data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC]}}
    outputs: {y: number}
    shape: {rule: space_to_depth, layout: data_format}
  TfIdfVectorizer:
    doc: Counts the n-grams of a sequence that are in a pool, weighted as TF, IDF or TF-IDF.
    inputs: {input: [index, string]}
    attrs:
      max_gram_length: int
      max_skip_count: int
      min_gram_length: int
      mode: str
      ngram_counts: list[int]
      ngram_indexes: list[int]
      pool_int64s: {type: "list[int]", default: []}
      pool_strings: {type: "list[str]", default: []}
      weights: {type: "list[float]", default: []}
    outputs: {output: float32}
    shape: unknown
  TransArgb:
    inputs: {x: float16}
    outputs: {y: int16}
  TransData:
    doc: Moves data from the memory layout `src_format` to `dst_format`.
    inputs: {src: {dtypes: number, added_dtypes: [float4_e2m1, float4_e1m2]}}
    attrs:
      src_format: str
      dst_format: str
      src_subformat: {type: int, default: 0}
      dst_subformat: {type: int, default: 0}
      groups: {type: int, default: 1}
    outputs: {dst: {dtypes: number, added_dtypes: [float4_e2m1, float4_e1m2]}}
    shape: unknown
  TransDataRNN:
    doc: Moves the weights or bias of a recurrent layer to or from the chip's own memory layout.
    inputs: {src: number}
    attrs: {src_format: str, dst_format: str, input_size: int, hidden_size: int}
    outputs: {dst: number}
    shape: unknown
  Transpose:
    doc: "Permutes the axes: axis `i` of the result is axis `perm[i]` of `x`."
    inputs:
      x: {dtypes: number, added_dtypes: [bool, quantized, complex32, hifloat8, float8_e5m2, float8_e4m3fn]}
      perm: index
    outputs: {y: {dtypes: number, added_dtypes: [bool, quantized, complex32, hifloat8, float8_e5m2, float8_e4m3fn]}}
    traits: [layout_free, folded, pure, permutation]
    shape: transpose
  TransposeD:
    inputs: {x: [float16, float32, integer]}
    attrs: {perm: "list[int]"}
    outputs: {y: [float16, float32, integer]}
    traits: [layout_free, deprecated]
    shape: transpose
    replacement: Transpose
  Unpack:
    doc: Unstacks `x` along `axis` into `num` tensors that lack that axis.
    inputs: {x: number}
    attrs: {num: int, axis: {type: int, default: 0}}
    outputs: {y: {dtypes: number, dynamic: true, counted_by: num}}
    traits: [folded, pure]
    shape: {rule: unstack, count: num}
