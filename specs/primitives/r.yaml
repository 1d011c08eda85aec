# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &oldsame MindSpore has deprecated it since 2.8. GE has an op of the same name, to which a pack can map it.
  - &unusedsame >-
    It is internal: no layer or function of MindSpore's calls it. GE has an op of the same name, to which a pack can map
    it.
  - &eager It works only in PyNative mode; MindSpore cannot compile it into a graph.
  - &folded MindSpore's front end works it out while it compiles, so no export holds it.
  - &rank It indexes a tensor of unknown rank with tensors, or assigns to one. Export with the rank known.
  - &reshard It is a note for MindSpore's automatic sharding, which turns it into collectives.
  - &multi >-
    GE has an op of the same name, to which a pack can map it. It serves several devices, and MindSpore runs it only on
    Ascend, so no mapping could be checked.
  - &fusion >-
    It has no Python class: one of MindSpore's back ends makes it, by fusing other primitives after the export.
primitives:
  RaggedRange: {inputs: [starts, limits, deltas], attrs: [Tsplits]}
  RaggedTensorToSparse: {inputs: [rt_nested_splits, rt_dense_values], attrs: [Tsplits], unmapped: *oldsame}
  RaggedTensorToTensor: {inputs: [shape, values, default_value, row_partition_tensors], attrs: [row_partition_types],
    unmapped: *oldsame}
  RandExt:
    inputs: {shape: ints, seed: tensor, offset: tensor, dtype: dtype, device: enum}
    defaults: {dtype: null, device: null}
  RandInt:
    inputs: {low: int, high: int, shape: ints, seed: tensor, offset: tensor, dtype: dtype, device: enum}
    defaults: {dtype: null, device: null}
  RandIntLike:
    inputs: {input: tensor, low: int, high: int, seed: tensor, offset: tensor, dtype: dtype, device: enum}
    defaults: {dtype: null, device: null}
  RandLikeExt:
    inputs: {tensor: tensor, seed: tensor, offset: tensor, dtype: dtype, device: enum}
    defaults: {dtype: null, device: null}
  Randn:
    inputs: {shape: ints, seed: tensor, offset: tensor, dtype: dtype, device: enum}
    defaults: {dtype: null, device: null}
  RandnLike:
    inputs: {input: tensor, seed: tensor, offset: tensor, dtype: dtype, device: enum}
    defaults: {dtype: null, device: null}
  RandomCategorical: {inputs: [logits, num_samples, seed], attrs: [dtype], defaults: {dtype: int64}}
  RandomChoiceWithMask: {inputs: [input_x], attrs: [count, seed, seed2], defaults: {count: 256, seed: 0, seed2: 0}}
  RandomGamma: {inputs: [shape, alpha], attrs: [seed, seed2], defaults: {seed: 0, seed2: 0}}
  RandomGammaGrad: {inputs: [alpha, sample], unmapped: *unusedsame}
  RandomPoisson: {inputs: [shape, rate], attrs: [seed, seed2, dtype], defaults: {seed: 0, seed2: 0, dtype: int64}}
  RandomShuffle: {inputs: [input_x], attrs: [seed, seed2], defaults: {seed: 0, seed2: 0}}
  Randperm: {inputs: [n], attrs: [max_length, pad, dtype], defaults: {max_length: 1, pad: -1, dtype: int32}}
  RandpermExt: {inputs: {n: int, seed: tensor, offset: tensor, dtype: dtype}, defaults: {dtype: int64}}
  RandpermV2:
    inputs: {n: int, seed: int, offset: int, dtype: dtype}
    init: [seed, offset, dtype]
    defaults: {seed: 0, offset: 0, dtype: int64}
  Range: {inputs: {start: number, end: number, step: number, maxlen: int}, init: [maxlen], defaults: {maxlen: 1000000}}
  RangeV2: {inputs: [start, limit, delta], attrs: [maxlen], defaults: {maxlen: 1000000}}
  Rank: {inputs: {input_x: tensor}}
  Real: {inputs: {input: tensor}}
  RealDiv: {inputs: {x: tensor, y: tensor}, result_dtype: promoted}
  RealView: {inputs: {input: tensor}, unmapped: *eager}
  Receive:
    inputs: [x]
    attrs: [sr_tag, src_rank, shape, dtype, group, group_back]
    defaults: {group: hccl_world_group, group_back: hccl_world_group}
  Reciprocal: {inputs: {input: tensor}, result_dtype: floating}
  ReciprocalGrad: {inputs: {y: tensor, dy: tensor}}
  Reduce: {inputs: [x], attrs: [dest_rank, op, group], defaults: {op: sum, group: hccl_world_group}}
  ReduceAll:
    inputs: {input: tensor, axis: ints, keep_dims: bool}
    init: [keep_dims]
    defaults: {axis: null, keep_dims: false}
  ReduceAny:
    inputs: {x: tensor, axis: ints, keep_dims: bool}
    init: [keep_dims]
    defaults: {axis: [], keep_dims: false}
  ReduceMax:
    inputs: {x: tensor, axis: ints, keep_dims: bool}
    init: [keep_dims]
    defaults: {axis: [], keep_dims: false}
  ReduceMean:
    inputs: {x: tensor, axis: ints, keep_dims: bool}
    init: [keep_dims]
    defaults: {axis: [], keep_dims: false}
  ReduceMin:
    inputs: {x: tensor, axis: ints, keep_dims: bool}
    init: [keep_dims]
    defaults: {axis: [], keep_dims: false}
  ReduceProd:
    inputs: {x: tensor, axis: ints, keep_dims: bool}
    init: [keep_dims]
    defaults: {axis: [], keep_dims: false}
  ReduceScatter: {inputs: [input_x], attrs: [op, group], defaults: {op: sum, group: hccl_world_group}}
  ReduceScatterV:
    inputs: [input_x, input_split_sizes]
    attrs: [op, group]
    defaults: {op: sum, group: hccl_world_group}
  ReduceStd:
    inputs: {x: tensor, axis: ints, unbiased: bool, keep_dims: bool}
    init: [axis, unbiased, keep_dims]
    defaults: {axis: [], unbiased: true, keep_dims: false}
  ReduceSum:
    inputs: {x: tensor, axis: ints, keep_dims: bool, skip_mode: bool}
    init: [keep_dims, skip_mode]
    defaults: {axis: [], keep_dims: false, skip_mode: false}
  ReflectionPad1D: {inputs: {input: tensor, padding: ints}}
  ReflectionPad1DGrad: {inputs: {grad_output: tensor, input: tensor, padding: ints}}
  ReflectionPad2D: {inputs: {input: tensor, padding: ints}}
  ReflectionPad2DGrad: {inputs: {grad_output: tensor, input: tensor, padding: ints}}
  ReflectionPad3D: {inputs: {input: tensor, padding: ints}}
  ReflectionPad3DGrad: {inputs: {grad_output: tensor, input: tensor, padding: ints}}
  RefToEmbed: {inputs: [variable], unmapped: *folded}
  ReLU: {inputs: {input: tensor}}
  ReLU6: {inputs: {x: tensor}}
  ReLU6Grad: {inputs: {y_backprop: tensor, x: tensor}}
  ReluGrad: {inputs: {y_backprop: tensor, x: tensor}}
  ReLUV3: {inputs: [x]}
  RemainderScalarTensor: {inputs: {input: number, other: tensor}, result_dtype: promoted}
  RemainderTensorScalar: {inputs: {input: tensor, other: number}, result_dtype: promoted}
  RemainderTensorTensor: {inputs: {input: tensor, other: tensor}, result_dtype: promoted}
  RemakeTupleIndex: {unmapped: *rank}
  Renorm: {inputs: [x], attrs: [p, dim, maxnorm]}
  Repeat: {inputs: {input: tensor, repeats: ints}}
  RepeatInterleaveGrad: {inputs: {input: tensor, repeats: tensor, dim: int}}
  RepeatInterleaveInt:
    inputs: {input: tensor, repeats: int, dim: int, output_size: int}
    defaults: {dim: null, output_size: null}
  RepeatInterleaveTensor:
    inputs: {input: tensor, repeats: tensor, dim: int, output_size: int}
    defaults: {dim: null, output_size: null}
  ReplicationPad1D: {inputs: {input: tensor, padding: ints}}
  ReplicationPad1DGrad: {inputs: {grad_output: tensor, input: tensor, padding: ints}}
  ReplicationPad2D: {inputs: {input: tensor, padding: ints}}
  ReplicationPad2DGrad: {inputs: {grad_output: tensor, input: tensor, padding: ints}}
  ReplicationPad3D: {inputs: {input: tensor, padding: ints}}
  ReplicationPad3DGrad: {inputs: {grad_output: tensor, input: tensor, padding: ints}}
  Reshape: {inputs: {input: tensor, shape: ints}}
  ReshapeAndCache:
    inputs: {key: tensor, value: tensor, key_cache: tensor, value_cache: tensor, slot_mapping: tensor}
    defaults: {value: null, key_cache: null, value_cache: null, slot_mapping: null}
  Reshard: {inputs: [tensor], attrs: [in_layout, out_layout, in_strategy], unmapped: *reshard}
  ResizeAndClipPolys: {inputs: [polys_data, polys_offset, polys_size, h_scale, w_scale, img_h, img_w]}
  ResizeArea: {inputs: [images, size], attrs: [align_corners], defaults: {align_corners: false}}
  ResizeBicubic:
    inputs: {image: tensor, size: ints, align_corners: bool, half_pixel_centers: bool}
    init: [align_corners, half_pixel_centers]
    defaults: {align_corners: false, half_pixel_centers: false}
  ResizeBicubicGrad:
    inputs: {grads: tensor, image: tensor, align_corners: bool, half_pixel_centers: bool}
    init: [align_corners, half_pixel_centers]
    defaults: {align_corners: false, half_pixel_centers: false}
  ResizeBilinearGrad:
    inputs: {grads: tensor, image: tensor, align_corners: bool, half_pixel_centers: bool}
    init: [align_corners, half_pixel_centers]
    defaults: {align_corners: false, half_pixel_centers: false}
  ResizeBilinearV2:
    inputs: {image: tensor, size: ints, align_corners: bool, half_pixel_centers: bool}
    init: [align_corners, half_pixel_centers]
    defaults: {align_corners: false, half_pixel_centers: false}
  ResizeD:
    inputs: {x: tensor, sizes: ints, scales: floats, coordinate_transformation_mode: enum}
    defaults: {coordinate_transformation_mode: align_corners}
  ResizeLinear1D:
    inputs: {x: tensor, size: ints, coordinate_transformation_mode: enum}
    init: [coordinate_transformation_mode]
    defaults: {coordinate_transformation_mode: align_corners}
  ResizeLinear1DGrad:
    inputs: {grads: tensor, x: tensor, coordinate_transformation_mode: enum}
    init: [coordinate_transformation_mode]
    defaults: {coordinate_transformation_mode: align_corners}
  ResizeNearestNeighbor:
    inputs: {input_x: tensor, size: ints, align_corners: bool, half_pixel_centers: bool}
    init: [size, align_corners, half_pixel_centers]
    defaults: {align_corners: false, half_pixel_centers: false}
  ResizeNearestNeighborGrad:
    inputs: {grads: tensor, size: ints, align_corners: bool, half_pixel_centers: bool}
    init: [align_corners, half_pixel_centers]
    defaults: {align_corners: false, half_pixel_centers: false}
  ResizeNearestNeighborV2:
    inputs: {image: tensor, size: ints, align_corners: bool, half_pixel_centers: bool}
    init: [align_corners, half_pixel_centers]
    defaults: {align_corners: false, half_pixel_centers: false}
  ResizeNearestNeighborV2Grad:
    inputs: {grads: tensor, size: ints, align_corners: bool, half_pixel_centers: bool}
    init: [align_corners, half_pixel_centers]
    defaults: {align_corners: false, half_pixel_centers: false}
  ResizeV2:
    inputs: [x, roi, scales, sizes]
    attrs: [coordinate_transformation_mode, mode]
    defaults: {coordinate_transformation_mode: half_pixel, mode: nearest}
  ResizeV2Grad:
    inputs: [grads, roi, scales, original_size]
    attrs: [coordinate_transformation_mode, mode]
    defaults: {coordinate_transformation_mode: half_pixel, mode: nearest}
  Reusing: {inputs: [input_x], unmapped: *folded}
  ReverseSequence: {inputs: [x, seq_lengths], attrs: [seq_dim, batch_dim], defaults: {batch_dim: 0}}
  ReverseV2: {inputs: {input: tensor, axis: ints}, init: [axis]}
  RFFT: {inputs: {input: tensor, n: int, dim: int, norm: enum}, defaults: {n: null, dim: -1, norm: null}}
  RFFT2: {inputs: {input: tensor, s: ints, dim: ints, norm: enum}, defaults: {s: null, dim: [-2, -1], norm: null}}
  RFFTFreq: {inputs: {n: int, d: float, dtype: dtype}, defaults: {d: 1.0, dtype: null}}
  RFFTN: {inputs: {input: tensor, s: ints, dim: ints, norm: enum}, defaults: {s: null, dim: null, norm: null}}
  RGBToHSV: {inputs: [images]}
  RightShift: {inputs: {input_x: tensor, input_y: tensor}}
  RingAttentionUpdate:
    inputs: {prev_attn_out: tensor, prev_softmax_max: tensor, prev_softmax_sum: tensor, cur_attn_out: tensor,
      cur_softmax_max: tensor, cur_softmax_sum: tensor, actual_seq_qlen: tensor, layout: enum}
    defaults: {actual_seq_qlen: null, layout: SBH}
    unmapped: *multi
  Rint: {inputs: [x]}
  RmsNorm: {inputs: {x: tensor, gamma: tensor, epsilon: float}, init: [epsilon], defaults: {epsilon: 1e-06}}
  RmsNormGrad: {inputs: {dy: tensor, x: tensor, rstd: tensor, gamma: tensor}}
  RmsNormQuant:
    inputs: {x: tensor, gamma: tensor, beta: tensor, scale: tensor, offset: tensor, epsilon: float}
    defaults: {beta: null, epsilon: 1e-06}
    unmapped: *fusion
  RNNTLoss: {inputs: [acts, labels, input_length, label_length], attrs: [blank_label], defaults: {blank_label: 0}}
  ROIAlign:
    inputs: [features, rois]
    attrs: [pooled_height, pooled_width, spatial_scale, sample_num, roi_end_mode]
    defaults: {sample_num: 2, roi_end_mode: 1}
  ROIAlignGrad:
    inputs: [dy, rois, xdiff_shape]
    attrs: [pooled_height, pooled_width, spatial_scale, sample_num]
    defaults: {sample_num: 2}
  Roll: {inputs: {input: tensor, shifts: ints, dims: ints}, init: [shifts, dims], defaults: {dims: null}}
  RotaryPositionEmbedding: {inputs: {x: tensor, cos: tensor, sin: tensor, mode: int}, defaults: {mode: 0}}
  RotaryPositionEmbeddingGrad:
    inputs: {dy: tensor, cos: tensor, sin: tensor, dx: tensor, mode: int}
    defaults: {dx: null, mode: 0}
  RotatedIou:
    inputs: {boxes: tensor, query_boxes: tensor, trans: bool, mode: int, is_cross: bool, v_threshold: float,
      e_threshold: float}
    defaults: {trans: false, mode: 0, is_cross: true, v_threshold: 0.0, e_threshold: 0.0}
  Round: {inputs: {input: tensor, decimals: int}, defaults: {decimals: 0}}
  Rsqrt: {inputs: {input: tensor}}
  RsqrtGrad: {inputs: {y_backprop: tensor, x: tensor}}
