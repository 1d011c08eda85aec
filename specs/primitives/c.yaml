# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &cache It serves MindSpore's host-side embedding cache, which is deprecated since 2.8.
  - &hook It hooks Python, or a dump, to a gradient. An export of the forward pass drops it.
  - &folded MindSpore's front end works it out while it compiles, so no export holds it.
  - &unused "It is internal: no layer or function of MindSpore's calls it."
  - &eager It works only in PyNative mode; MindSpore cannot compile it into a graph.
  - &csr It computes on a matrix in CSR form, with a CPU or GPU kernel. GE has no op for that form.
  - &copying It belongs to the views of MindSpore's Python indexing, and GE has no op for it.
  - &fold >-
    It folds batch norm into a convolution for quantization-aware training, with a GPU or TBE kernel of MindSpore's own.
    GE has no such op.
  - &shmem It reads or writes memory that ranks share through MindSpore's runtime. GE has no such op.
  - &cudnn >-
    It belongs to the recurrent layers of MindSpore's GPU or CPU kernels, with their packed weights and workspace. GE
    has no such op.
  - &thor It is a kernel of MindSpore's own for the THOR optimizer. GE has no such op.
  - &custom "It needs none: its node names the GE op that it stands for."
  - &customext It calls a kernel that the user built for MindSpore's own runtime, which GE cannot load.
primitives:
  CacheSwapTable: {inputs: [cache_table, swap_cache_idx, miss_value], unmapped: *cache}
  Cast: {inputs: {input: tensor, dtype: dtype}}
  Cauchy: {attrs: [size, median, sigma], defaults: {median: 0.0, sigma: 1.0}}
  Cdist: {inputs: {x1: tensor, x2: tensor, p: float}, init: [p], defaults: {p: 2.0}}
  CdistGrad:
    inputs: {grad: tensor, input_x: tensor, input_y: tensor, cdist: tensor, p: float}
    init: [p]
    defaults: {p: 2.0}
  Ceil: {inputs: {input: tensor}}
  CellBackwardHook:
    inputs: {input: tensors}
    attrs: [cell_id, cell, hook_dict]
    defaults: {cell_id: "", cell: null, hook_dict: null}
    unmapped: *hook
  CeLU: {inputs: {x: tensor, alpha: float}, init: [alpha], defaults: {alpha: 1.0}}
  Centralization: {inputs: [input_x, axis]}
  ChannelShuffle: {inputs: [x], attrs: [group]}
  CheckBprop: {inputs: [xshapes, yshapes], attrs: [prim_to_check], defaults: {prim_to_check: ""}, unmapped: *folded}
  CheckNumerics: {inputs: [x]}
  CheckValid: {inputs: [bboxes, img_metas]}
  Cholesky: {inputs: {input_x: tensor, upper: bool}, init: [upper], defaults: {upper: false}}
  CholeskyGrad: {inputs: {x: tensor, grad: tensor}}
  CholeskyInverse: {inputs: {input_x: tensor, upper: bool}, init: [upper], defaults: {upper: false}}
  CholeskySolve: {inputs: [x1, x2], attrs: [upper], defaults: {upper: false}}
  CholeskyTrsm: {inputs: [x1], attrs: [lower, clean, split_dim], defaults: {lower: false, clean: true, split_dim: 0}}
  Chunk: {inputs: {input: tensor, chunks: int, dim: int}, defaults: {dim: 0}}
  ChunkView: {inputs: {input: tensor, chunks: int, dim: int}, defaults: {dim: 0}}
  ClampMin: {inputs: {input: tensor, min: number}}
  ClampScalar: {inputs: {input: tensor, min: number, max: number}, defaults: {min: null, max: null}}
  ClampTensor: {inputs: {input: tensor, min: tensor, max: tensor}, defaults: {min: null, max: null}}
  ClipByNorm: {inputs: [x, clip_norm], attrs: [axis], defaults: {axis: null}}
  Clone: {inputs: {input: tensor}}
  Coalesce: {inputs: [x_indices, x_values, x_shape]}
  Col2Im:
    inputs: [x, output_size]
    attrs: [kernel_size, dilation, padding, stride]
    defaults: {dilation: 1, padding: 0, stride: 1}
  Col2ImExt:
    inputs: {input: tensor, output_size: ints, kernel_size: ints, dilation: ints, padding: ints, stride: ints}
    defaults: {dilation: 1, padding: 0, stride: 1}
  Col2ImGrad:
    inputs: {input: tensor, kernel_size: ints, dilation: ints, padding: ints, stride: ints}
    defaults: {dilation: 1, padding: 0, stride: 1}
  CollectiveGather: {inputs: [input_x], attrs: [dest_rank, group], defaults: {group: hccl_world_group}}
  CollectiveScatter: {inputs: [input_x], attrs: [src_rank, group], defaults: {src_rank: 0, group: hccl_world_group}}
  CombinedNonMaxSuppression:
    inputs: [boxes, scores, max_output_size_per_class, max_total_size, iou_threshold, score_threshold]
    attrs: [pad_per_class, clip_boxes]
    defaults: {pad_per_class: false, clip_boxes: true}
  CompareAndBitpack: {inputs: [x, threshold]}
  Complex: {inputs: {real: tensor, imag: tensor}}
  ComplexAbs: {inputs: [x]}
  ComputeAccidentalHits: {inputs: [true_classes, sampled_candidates], attrs: [num_true], defaults: {num_true: 1}}
  Concat: {inputs: {tensors: tensors, axis: int}, init: [axis], defaults: {axis: 0}, result_dtype: promoted}
  ConcatOffset: {inputs: [input_x], attrs: [N, axis], defaults: {N: 2, axis: 0}}
  ConcatOffsetV1: {inputs: [axis, x], unmapped: *unused}
  ConfusionMatrix: {inputs: [labels, predictions, weights], attrs: [num_classes, dtype], defaults: {dtype: int32}}
  ConfusionMulGrad: {inputs: [input0, input1, input2], attrs: [axis, keep_dims], defaults: {axis: [], keep_dims: false}}
  Conj: {inputs: {input: tensor}}
  ConjugateTranspose: {inputs: [x, perm]}
  ConstantPadND: {inputs: {input: tensor, padding: ints, value: number}, defaults: {value: 0.0}}
  Contiguous: {inputs: {input: tensor}}
  Conv1DExt:
    inputs: {input: tensor, weight: tensor, bias: tensor, stride: ints, padding: ints, dilation: ints, groups: int}
    defaults: {bias: null, stride: 1, padding: 0, dilation: 1, groups: 1}
  Conv1DPadding:
    inputs: {input: tensor, weight: tensor, bias: tensor, stride: ints, padding: enum, dilation: ints, groups: int}
    defaults: {bias: null, stride: 1, padding: valid, dilation: 1, groups: 1}
  Conv2D:
    inputs: [x, w]
    attrs: [out_channel, kernel_size, mode, pad_mode, pad, stride, dilation, group, data_format]
    defaults: {mode: 1, pad_mode: valid, pad: 0, stride: 1, dilation: 1, group: 1, data_format: NCHW}
    stored: {pad_list: {from: pad, as: sides}}
  Conv2DBackpropFilter:
    inputs: [out_backprop, input, filter_sizes]
    attrs: [out_channel, kernel_size, pad_mode, pad, pad_list, mode, stride, dilation, group, data_format]
    defaults: {pad_mode: valid, pad: 0, pad_list: [0, 0, 0, 0], mode: 1, stride: [1, 1], dilation: [1, 1, 1, 1],
      group: 1, data_format: NCHW}
  Conv2DBackpropInput:
    inputs: [out_backprop, filter, input_sizes]
    attrs: [out_channel, kernel_size, pad_mode, pad, pad_list, mode, stride, dilation, group, data_format]
    defaults: {pad_mode: valid, pad: 0, pad_list: null, mode: 1, stride: 1, dilation: 1, group: 1, data_format: NCHW}
    stored: {pad_list: {from: pad, as: sides}}
  Conv2DExt:
    inputs: {input: tensor, weight: tensor, bias: tensor, stride: ints, padding: ints, dilation: ints, groups: int}
    defaults: {bias: null, stride: 1, padding: 0, dilation: 1, groups: 1}
  Conv2DPadding:
    inputs: {input: tensor, weight: tensor, bias: tensor, stride: ints, padding: enum, dilation: ints, groups: int}
    defaults: {bias: null, stride: 1, padding: valid, dilation: 1, groups: 1}
  Conv2DTranspose:
    inputs: [out_backprop, filter, input_sizes]
    attrs: [out_channel, kernel_size, pad_mode, pad, pad_list, mode, stride, dilation, group, data_format]
    defaults: {pad_mode: valid, pad: 0, pad_list: null, mode: 1, stride: 1, dilation: 1, group: 1, data_format: NCHW}
    stored: {pad_list: {from: pad, as: sides}}
  Conv3D:
    attrs: [out_channel, kernel_size, mode, pad_mode, pad, stride, dilation, group, data_format]
    defaults: {mode: 1, pad_mode: valid, pad: 0, stride: 1, dilation: 1, group: 1, data_format: NCDHW}
    stored: {strides: {from: stride, as: window3d}, dilations: {from: dilation, as: window3d}, pad: {as: sides3d}}
    inputs: [x, w]
  Conv3DBackpropFilter:
    inputs: [x, out_backprop, filter_size]
    attrs: [out_channel, kernel_size, mode, pad_mode, pad, stride, dilation, group, data_format]
    defaults: {mode: 1, pad_mode: valid, pad: 0, stride: [1, 1, 1, 1, 1], dilation: [1, 1, 1, 1, 1], group: 1,
      data_format: NCDHW}
    stored: {strides: {from: stride, as: window3d}, dilations: {from: dilation, as: window3d}, pad: {as: sides3d}}
  Conv3DBackpropInput:
    inputs: [filter, out_backprop, input_size]
    attrs: [out_channel, kernel_size, mode, pad_mode, pad, stride, dilation, group, data_format]
    defaults: {mode: 1, pad_mode: valid, pad: 0, stride: 1, dilation: 1, group: 1, data_format: NCDHW}
    stored: {strides: {from: stride, as: window3d}, dilations: {from: dilation, as: window3d}, pad: {as: sides3d}}
  Conv3DExt:
    inputs: {input: tensor, weight: tensor, bias: tensor, stride: ints, padding: ints, dilation: ints, groups: int}
    defaults: {bias: null, stride: 1, padding: 0, dilation: 1, groups: 1}
  Conv3DPadding:
    inputs: {input: tensor, weight: tensor, bias: tensor, stride: ints, padding: enum, dilation: ints, groups: int}
    defaults: {bias: null, stride: 1, padding: valid, dilation: 1, groups: 1}
  Conv3DTranspose:
    attrs: [in_channel, out_channel, kernel_size, mode, pad_mode, pad, stride, dilation, group, output_padding,
      data_format]
    defaults: {mode: 1, pad_mode: valid, pad: 0, stride: 1, dilation: 1, group: 1, output_padding: 0,
      data_format: NCDHW}
    stored:
      strides: {from: stride, as: window3d}
      dilations: {from: dilation, as: window3d}
      pad: {as: sides3d}
      pad_list: {from: pad, as: sides3d}
      output_padding: {as: window3d}
    inputs: [x, w]
  ConvertToDynamic: {inputs: [input], attrs: [is_dynamic_rank], defaults: {is_dynamic_rank: false}}
  Convolution:
    inputs: {input: tensor, weight: tensor, bias: tensor, stride: ints, padding: ints, dilation: ints, transposed: bool,
      output_padding: ints, groups: int}
    defaults: {bias: null, stride: 1, padding: 0, dilation: 1, transposed: false, output_padding: 0, groups: 1}
  ConvolutionGrad:
    inputs: {dout: tensor, input: tensor, weight: tensor, bias: tensor, stride: ints, padding: ints, dilation: ints,
      transposed: bool, output_padding: ints, groups: int, output_mask: ints}
    defaults: {bias: null, stride: 1, padding: 0, dilation: [1, 1], transposed: false, output_padding: 0, groups: 1,
      output_mask: []}
  ConvolutionStr:
    inputs: {input: tensor, weight: tensor, bias: tensor, stride: ints, padding: enum, dilation: ints, transposed: bool,
      output_padding: ints, groups: int}
    defaults: {bias: null, stride: 1, padding: valid, dilation: 1, transposed: false, output_padding: 0, groups: 1}
  ConvolutionStrGrad:
    inputs: {dout: tensor, input: tensor, weight: tensor, bias: tensor, stride: ints, padding: enum, dilation: ints,
      transposed: bool, output_padding: ints, groups: int, output_mask: ints}
    defaults: {bias: null, stride: 1, padding: valid, dilation: 1, transposed: false, output_padding: 0, groups: 1,
      output_mask: []}
  ConvTbc: {inputs: {input: tensor, weight: tensor, bias: tensor, pad: int}, defaults: {pad: 0}, unmapped: *eager}
  ConvTranspose2D:
    inputs: {input: tensor, weight: tensor, bias: tensor, stride: ints, padding: ints, output_padding: ints,
      groups: int, dilation: ints}
    defaults: {bias: null, stride: 1, padding: 0, output_padding: 0, groups: 1, dilation: 1}
  COO2CSR: {inputs: [row_indices, height], unmapped: *csr}
  Copy: {inputs: {input: tensor}}
  CopyToDevice: {inputs: {x: tensor, sync: bool}, defaults: {sync: false}}
  CopyToHost: {inputs: {x: tensor, sync: bool}, defaults: {sync: false}}
  CopyWithSlice: {inputs: [x, y], unmapped: *copying}
  CorrectionMul: {inputs: [x, batch_std, running_std], attrs: [channel_axis], defaults: {channel_axis: 0},
    unmapped: *fold}
  CorrectionMulGrad: {inputs: [dout, x, gamma, running_std], attrs: [channel_axis], defaults: {channel_axis: 0},
    unmapped: *fold}
  CorrectionMulGradReduce: {inputs: [mul_dx], attrs: [channel_axis], defaults: {channel_axis: 0}, unmapped: *fold}
  Correlate: {inputs: {a: tensor, v: tensor, pad_mode: enum}, init: [pad_mode], defaults: {pad_mode: valid}}
  Cos: {inputs: {input: tensor}}
  Cosh: {inputs: {input: tensor}}
  CosineEmbeddingLoss:
    inputs: {input1: tensor, input2: tensor, target: tensor, margin: float, reduction: enum}
    defaults: {margin: 0.0, reduction: mean}
  CountNonZero: {inputs: {input: tensor, dim: ints}, defaults: {dim: null}}
  CreateSymmetricMemory: {inputs: {shape: ints, dtype: dtype, group: str}, unmapped: *shmem}
  CropAndResize:
    inputs: [x, boxes, box_index, crop_size]
    attrs: [method, extrapolation_value]
    defaults: {method: bilinear, extrapolation_value: 0.0}
  CropAndResizeGradBoxes: {inputs: [grads, images, boxes, box_index], attrs: [method], defaults: {method: bilinear}}
  CropAndResizeGradImage:
    inputs: [grads, boxes, box_index, image_size]
    attrs: [T, method]
    defaults: {method: bilinear}
  Cross: {inputs: {input: tensor, other: tensor, dim: int}, init: [dim], defaults: {dim: -65530}}
  CrossEntropyLoss:
    inputs: {input: tensor, target: tensor, weight: tensor, reduction: enum, ignore_index: int, label_smoothing: float,
      lse_square_scale_for_zloss: float, return_zloss: bool}
    defaults: {weight: null, reduction: mean, ignore_index: -100, label_smoothing: 0.0, lse_square_scale_for_zloss: 0.0,
      return_zloss: false}
  CrossEntropyLossGrad:
    inputs: {grad_loss: tensor, log_prob: tensor, target: tensor, weight: tensor, grad_zloss: tensor,
      lse_for_zloss: tensor, reduction: enum, ignore_index: int, label_smoothing: float,
      lse_square_scale_for_zloss: float}
    defaults: {weight: null, grad_zloss: null, lse_for_zloss: null, reduction: mean, ignore_index: -100,
      label_smoothing: 0.0, lse_square_scale_for_zloss: 0.0}
  CSR2COO: {inputs: [indptr, nnz], unmapped: *csr}
  CSRDiv: {inputs: [indptr, indices, values, dense_shape, dense_tensor], unmapped: *csr}
  CSRGather: {inputs: [indptr, indices, dense, dense_shape], unmapped: *csr}
  CSRMM: {inputs: [indptr, indices, values, dense_shape, dense], unmapped: *csr}
  CSRMul: {inputs: [indptr, indices, values, dense_shape, dense_tensor], unmapped: *csr}
  CSRMV: {inputs: [indptr, indices, values, dense_shape, dense_tensor], unmapped: *csr}
  CSRReduceSum: {inputs: [indptr, indices, values, dense_shape, axis], unmapped: *csr}
  CSRSparseMatrixToDense: {inputs: [x_dense_shape, x_batch_pointers, x_row_pointers, x_col_indices, x_values]}
  CSRSparseMatrixToSparseTensor: {inputs: [x_dense_shape, x_batch_pointers, x_row_pointers, x_col_indices, x_values]}
  CTCGreedyDecoder: {inputs: [inputs, sequence_length], attrs: [merge_repeated], defaults: {merge_repeated: true}}
  CTCLoss:
    inputs: [inputs, labels_indices, labels_values, sequence_length]
    attrs: [preprocess_collapse_repeated, ctc_merge_repeated, ignore_longer_outputs_than_inputs]
    defaults: {preprocess_collapse_repeated: false, ctc_merge_repeated: true, ignore_longer_outputs_than_inputs: false}
  CTCLossV2:
    inputs: [log_probs, targets, input_lengths, target_lengths]
    attrs: [blank, reduction, zero_infinity]
    defaults: {blank: 0, reduction: none, zero_infinity: false}
  CTCLossV2Grad:
    inputs: [grad_out, log_probs, targets, input_lengths, target_lengths, neg_log_likelihood, log_alpha]
    attrs: [blank, reduction, zero_infinity]
    defaults: {reduction: none, zero_infinity: false}
  CudnnGRU: {inputs: [input, h, w], attrs: [input_size, hidden_size, num_layers, has_bias, bidirectional, dropout],
    unmapped: *cudnn}
  Cummax: {inputs: {input: tensor, axis: int}, init: [axis]}
  Cummin: {inputs: {input: tensor, axis: int}, init: [axis]}
  CumminExt: {inputs: {input: tensor, dim: int}}
  CumProd:
    inputs: {x: tensor, axis: int, exclusive: bool, reverse: bool}
    init: [exclusive, reverse]
    defaults: {exclusive: false, reverse: false}
  CumSum:
    inputs: {input: tensor, axis: int, exclusive: bool, reverse: bool}
    init: [exclusive, reverse]
    defaults: {exclusive: false, reverse: false}
  CumsumExt: {inputs: {input: tensor, dim: int, dtype: dtype}, defaults: {dtype: null}}
  CumulativeLogsumexp: {inputs: [x, axis], attrs: [exclusive, reverse], defaults: {exclusive: false, reverse: false}}
  CusBatchMatMul: {inputs: [x1, x2], unmapped: *thor}
  CusCholeskyTrsm: {inputs: [x1], unmapped: *thor}
  CusFusedAbsMax1: {inputs: [x1], attrs: [origin_shape], defaults: {origin_shape: [-1, -1]}, unmapped: *thor}
  CusImg2Col: {inputs: [x1], attrs: [ksizes, strides, dilates, mode], defaults: {dilates: [1, 1, 1, 1], mode: NC1HWC0},
    unmapped: *thor}
  CusMatMulCube:
    inputs: [x1, x2]
    attrs: [transpose_a, transpose_b]
    defaults: {transpose_a: false, transpose_b: false}
    unmapped: *thor
  CusMatMulCubeDenseLeft: {inputs: [x1, x2], unmapped: *thor}
  CusMatMulCubeDenseRight: {unmapped: *thor}
  CusMatMulCubeFraczLeftCast: {inputs: [x1, x2], unmapped: *thor}
  CusMatMulCubeFraczRightMul: {inputs: [x1, x2, x3], unmapped: *thor}
  CusMatrixCombine: {inputs: [x], unmapped: *thor}
  Custom:
    inputs: [input]
    attrs: [func, out_shape, out_dtype, func_type, bprop, reg_info]
    defaults: {out_shape: null, out_dtype: null, func_type: pyfunc, bprop: null, reg_info: null}
    unmapped: *custom
  CustomExt: {inputs: {tensors: tensors}, unmapped: *customext}
  CusTranspose02314: {inputs: [x1], unmapped: *thor}
