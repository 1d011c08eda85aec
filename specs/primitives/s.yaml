# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &folded MindSpore's front end works it out while it compiles, so no export holds it.
  - &crop MindSpore has deprecated it since 2.10. A pack can map it to GE's SampleDistortedBoundingBoxExt2.
  - &expanded MindSpore's front end replaces it by other primitives, which are exported in its place.
  - &copying It belongs to the views of MindSpore's Python indexing, and GE has no op for it.
  - &varying Its result is a tuple of tensors whose length varies, which GE does not have.
  - &offload It moves, frees or rebinds a tensor's memory in MindSpore's runtime. GE plans memory itself.
  - &oldsame MindSpore has deprecated it since 2.8. GE has an op of the same name, to which a pack can map it.
  - &shmem It reads or writes memory that ranks share through MindSpore's runtime. GE has no such op.
  - &silent It belongs to MindSpore's detection of silent hardware faults, and not to a model.
  - &oldgrad >-
    It is the gradient of a primitive that MindSpore has deprecated since 2.8. GE has an op of the same name, to which a
    pack can map it.
  - &old MindSpore has deprecated it since 2.8, and GE has no such op.
  - &aclnn >-
    It is a fused kernel for sparse attention. MindSpore runs it only on Ascend, through aclnn, so no mapping could be
    checked.
  - &oldcsr MindSpore has deprecated it since 2.8, and GE has no op for matrices in CSR form.
  - &speed >-
    It is an experimental form of FlashAttentionScore that draws its own dropout mask. Use `ops.flash_attention_score`.
  - &stack It uses a stack that MindSpore's runtime keeps by number, whereas GE's stacks are resources with handles.
  - &text It works on text that is chosen at run time, which a GE graph cannot compute with. Choose a number or a bool.
  - &cache It serves MindSpore's host-side embedding cache, which is deprecated since 2.8.
  - &fusion >-
    It has no Python class: one of MindSpore's back ends makes it, by fusing other primitives after the export.
primitives:
  SameTypeShape: {inputs: [x, y], unmapped: *folded}
  SampleDistortedBoundingBoxV2:
    inputs: [image_size, bounding_boxes, min_object_covered]
    attrs: [seed, seed2, aspect_ratio_range, area_range, max_attempts, use_image_if_no_bounding_boxes]
    defaults: {seed: 0, seed2: 0, aspect_ratio_range: [0.75, 1.33], area_range: [0.05, 1.0], max_attempts: 100,
      use_image_if_no_bounding_boxes: false}
    unmapped: *crop
  ScalarAdd: {inputs: {x: number, y: number}, result_dtype: promoted}
  ScalarBool: {inputs: {x: number}}
  ScalarCast: {inputs: {input_x: number, input_y: dtype}}
  ScalarDiv: {inputs: {x: number, y: number}, result_dtype: floating}
  ScalarEq: {inputs: {x: number, y: number}}
  ScalarFloorDiv: {inputs: {x: number, y: number}}
  ScalarGe: {inputs: {x: number, y: number}}
  ScalarGt: {inputs: {x: number, y: number}}
  ScalarLe: {inputs: {x: number, y: number}}
  ScalarLog: {inputs: {x: number}}
  ScalarLt: {inputs: {x: number, y: number}}
  ScalarMax: {inputs: {x: number, y: number}}
  ScalarMin: {inputs: {x: number, y: number}}
  ScalarMod: {inputs: {x: number, y: number}}
  ScalarMul: {inputs: {x: number, y: number}, result_dtype: promoted}
  ScalarPow: {inputs: {x: number, y: number}}
  ScalarSub: {inputs: {x: number, y: number}, result_dtype: promoted}
  ScalarSummary: {inputs: [name, value]}
  ScalarToTensor: {inputs: {input_x: number, dtype: dtype}, defaults: {dtype: null}}
  ScalarUadd: {inputs: {x: number}}
  ScalarUsub: {inputs: {x: number}, result_dtype: promoted}
  ScaleAndTranslate:
    inputs: [images, size, scale, translation]
    attrs: [kernel_type, antialias]
    defaults: {kernel_type: lanczos3, antialias: true}
  ScaleAndTranslateGrad: {attrs: [kernel_type, antialias], defaults: {kernel_type: lanczos3, antialias: true}}
  ScaleGrad: {inputs: [gradients], unmapped: *expanded}
  Scan: {inputs: [loop_func, init, xs, length, unroll], unmapped: *expanded}
  Scatter: {inputs: {input: tensor, dim: int, index: tensor, src: tensor, reduce: enum}, defaults: {reduce: none}}
  ScatterAdd: {inputs: [x, indices, updates], attrs: [use_locking], defaults: {use_locking: false}}
  ScatterAddExt: {inputs: {input: tensor, dim: int, index: tensor, src: tensor}}
  ScatterAddWithAxis: {inputs: [input_x, indices, updates], attrs: [axis], defaults: {axis: 0}}
  ScatterDiv: {inputs: [x, indices, updates], attrs: [use_locking], defaults: {use_locking: false}}
  ScatterMax: {inputs: [x, indices, updates], attrs: [use_locking], defaults: {use_locking: false}}
  ScatterMin: {inputs: [x, indices, updates], attrs: [use_locking], defaults: {use_locking: false}}
  ScatterMul: {inputs: [x, indices, updates], attrs: [use_locking], defaults: {use_locking: false}}
  ScatterNd: {inputs: {indices: tensor, updates: tensor, shape: ints}}
  ScatterNdAdd: {inputs: [x, indices, updates], attrs: [use_locking], defaults: {use_locking: false}}
  ScatterNdDiv: {inputs: [x, indices, updates], attrs: [use_locking], defaults: {use_locking: false}}
  ScatterNdMax: {inputs: [x, indices, updates], attrs: [use_locking], defaults: {use_locking: false}}
  ScatterNdMin: {inputs: [x, indices, updates], attrs: [use_locking], defaults: {use_locking: false}}
  ScatterNdMul: {inputs: [x, indices, updates], attrs: [use_locking], defaults: {use_locking: false}}
  ScatterNdSub: {inputs: [input_x, indices, updates], attrs: [use_locking], defaults: {use_locking: false}}
  ScatterNdUpdate: {inputs: [input_x, indices, updates], attrs: [use_locking], defaults: {use_locking: true}}
  ScatterNonAliasingAdd: {inputs: [input_x, indices, updates]}
  ScatterSub: {inputs: [input_x, indices, updates], attrs: [use_locking], defaults: {use_locking: false}}
  ScatterUpdate: {inputs: [x, indices, updates], attrs: [use_locking], defaults: {use_locking: true}}
  ScatterValue: {inputs: {input: tensor, dim: int, index: tensor, src: number, reduce: enum}, defaults: {reduce: none}}
  SearchSorted:
    inputs: {sorted_sequence: tensor, values: tensor, sorter: tensor, dtype: dtype, right: bool}
    init: [dtype, right]
    defaults: {sorter: null, dtype: int64, right: false}
  SegmentMax: {inputs: [input_x, segment_ids]}
  SegmentMean: {inputs: [input_x, segment_ids]}
  SegmentMin: {inputs: [input_x, segment_ids]}
  SegmentProd: {inputs: [input_x, segment_ids]}
  SegmentSum: {inputs: [input_x, segment_ids]}
  Select: {inputs: {condition: tensor, input: tensor, other: tensor}, result_dtype: promoted}
  SelectExtView: {inputs: {input: tensor, dim: int, index: int}}
  SelectV2: {inputs: {condition: tensor, input: tensor, other: tensor}, result_dtype: promoted}
  SelectView: {inputs: [input_tensor, input_indices, axis], unmapped: *copying}
  SelfAdjointEig: {inputs: [x], attrs: [compute_v], defaults: {compute_v: true}}
  SeLU: {inputs: [input_x]}
  SeLUExt: {inputs: {input: tensor}}
  SeluGrad: {inputs: {gradient: tensor, result: tensor}}
  Send:
    inputs: [x]
    attrs: [sr_tag, dest_rank, group, group_back]
    defaults: {group: hccl_world_group, group_back: hccl_world_group}
  sequence_len: {inputs: [sequence]}
  SequenceAdd: {inputs: [input_1, input_2]}
  SequenceAddN: {inputs: [inputs]}
  SequenceAddOffset: {inputs: [shape_0, shape_1]}
  SequenceConcat: {inputs: {x: tensors, axis: int}, init: [axis], defaults: {axis: 0}}
  SequenceCount: {inputs: [sequence, target]}
  SequenceIndex: {inputs: [sequence, target, start, end]}
  SequenceMask: {inputs: [lengths, maxlen]}
  SequenceMax: {inputs: [sequence]}
  SequenceMin: {inputs: [sequence]}
  SequenceMul: {inputs: [sequence, scalar]}
  SequenceSlice: {inputs: [seq, start, stop, step]}
  SequenceSliceGrad: {inputs: [dy, x, start, stop, step]}
  SequenceSliceSetItem: {inputs: [seq, target, start, stop, step]}
  SequenceStack: {inputs: [x], attrs: [axis], defaults: {axis: 0}}
  SequenceUnstack: {inputs: [x], attrs: [axis, num], defaults: {axis: 0, num: null}, unmapped: *varying}
  SequenceZerosLike: {inputs: [sequence]}
  SetData: {inputs: {input: tensor, value: tensor}, unmapped: *offload}
  SetitemTensorIndexInfo: {inputs: [data, index, value], attrs: [is_ascend], unmapped: *folded}
  SetSize: {inputs: [set_indices, set_values, set_shape], attrs: [validate_indices], defaults: {validate_indices: true},
    unmapped: *oldsame}
  SGD:
    inputs: [parameters, gradient, learning_rate, accum, momentum, stat]
    attrs: [dampening, weight_decay, nesterov]
    defaults: {dampening: 0.0, weight_decay: 0.0, nesterov: false}
  Shape: {inputs: {input_x: tensor}}
  shape_mul: {inputs: [input_data]}
  ShapeMulGrad: {inputs: [input_data, dout]}
  Sigmoid: {inputs: {input: tensor}}
  SigmoidCrossEntropyWithLogits: {inputs: [predict, target]}
  SigmoidCrossEntropyWithLogitsGrad: {inputs: [x, y, dout]}
  SigmoidGrad: {inputs: {y: tensor, dy: tensor}}
  Sign: {inputs: {input: tensor}}
  SignalOp:
    inputs: {signal: tensor, signal_offset: tensor, signal_value: tensor, signal_op: enum, target_pe: int}
    defaults: {signal_op: set, target_pe: 0}
    unmapped: *shmem
  SignalWaitUntil:
    inputs: {depend_target: tensor, signal: tensor, signal_offset: tensor, compare_value: tensor, compare_op: enum}
    defaults: {compare_op: eq}
    unmapped: *shmem
  SilentCheckV2:
    inputs: {val: tensor, input_grad: tensor, sfda: tensor, step: tensor, c_min_steps: int, c_thresh_l1: float,
      c_coeff_l1: float, c_thresh_l2: float, c_coeff_l2: float, npu_asd_detect: int}
    defaults: {c_min_steps: 7, c_thresh_l1: 1000000.0, c_coeff_l1: 100000.0, c_thresh_l2: 10000.0, c_coeff_l2: 5000.0,
      npu_asd_detect: 1}
    unmapped: *silent
  SilentCheckV3:
    inputs: {val: tensor, max: tensor, avg: tensor, input_grad: tensor, step: tensor, c_thresh_l1: float,
      c_thresh_l2: float, beta1: float, npu_asd_detect: int}
    defaults: {c_thresh_l1: 1000000.0, c_thresh_l2: 10000.0, beta1: 0.0, npu_asd_detect: 1}
    unmapped: *silent
  SiLU: {inputs: {input: tensor}}
  SiLUGrad: {inputs: {dout: tensor, x: tensor}}
  Sin: {inputs: {input: tensor}}
  Sinc: {inputs: {input: tensor}}
  Sinh: {inputs: {input: tensor}}
  Size: {inputs: [input_x]}
  Slice: {inputs: {input: tensor, begin: ints, size: ints}}
  SliceExt: {inputs: {input: tensor, dim: int, start: int, end: int, step: int}}
  SliceExtView: {inputs: {input: tensor, dim: int, start: int, end: int, step: int}}
  SliceGetItem: {inputs: [slice, attr], unmapped: *folded}
  SliceGrad: {inputs: [dy, x, begin, size]}
  SmoothL1Loss:
    inputs: {prediction: tensor, target: tensor, beta: float, reduction: enum}
    init: [beta, reduction]
    defaults: {beta: 1.0, reduction: none}
  SmoothL1LossGrad:
    inputs: {prediction: tensor, target: tensor, dout: tensor, beta: float, reduction: enum}
    init: [beta, reduction]
    defaults: {beta: 1.0, reduction: none}
  SoftMarginLoss:
    inputs: {input: tensor, target: tensor, reduction: enum}
    init: [reduction]
    defaults: {reduction: mean}
  SoftMarginLossGrad:
    inputs: {predict: tensor, label: tensor, dout: tensor, reduction: enum}
    init: [reduction]
    defaults: {reduction: mean}
  Softmax: {inputs: {input: tensor, axis: ints}, init: [axis], defaults: {axis: -1}}
  SoftmaxBackward: {inputs: {dout: tensor, out: tensor, dim: int}, defaults: {dim: -1}}
  SoftmaxCrossEntropyWithLogits: {inputs: [logits, labels]}
  SoftmaxGrad: {inputs: [y, dy]}
  Softplus: {inputs: [x]}
  SoftplusExt: {inputs: {input: tensor, beta: number, threshold: number}, defaults: {beta: 1, threshold: 20}}
  SoftplusGrad: {inputs: [gradients, features]}
  SoftplusGradExt:
    inputs: {dout: tensor, x: tensor, beta: number, threshold: number}
    defaults: {beta: 1, threshold: 20}
  SoftShrink: {inputs: {input: tensor, lambd: float}, init: [lambd], defaults: {lambd: 0.5}}
  SoftShrinkGrad: {inputs: {input_grad: tensor, input_x: tensor, lambd: float}, init: [lambd], defaults: {lambd: 0.5}}
  Softsign: {inputs: [x]}
  SolveTriangular:
    inputs: {a: tensor, b: tensor, trans: int, lower: bool, unit_diagonal: bool}
    defaults: {trans: 0, lower: false, unit_diagonal: false}
  Sort: {inputs: [x], attrs: [axis, descending], defaults: {axis: -1, descending: false}}
  SortExt:
    inputs: {input: tensor, dim: int, descending: bool, stable: bool}
    defaults: {dim: -1, descending: false, stable: false}
  SpaceToBatch: {inputs: [input_x], attrs: [block_size, paddings]}
  SpaceToBatchND: {inputs: [input_x], attrs: [block_shape, paddings]}
  SpaceToDepth: {inputs: [x], attrs: [block_size], stored: {data_format: {value: NCHW}}}
  SparseAdd: {inputs: [x1_indices, x1_values, x1_shape, x2_indices, x2_values, x2_shape, thresh], unmapped: *oldsame}
  SparseAddGrad: {inputs: [backprop_val_grad, x1_indices, x2_indices, sum_indices], unmapped: *oldgrad}
  SparseAddmm: {inputs: [indices, values, sparse_shape, x2_dense, x3_dense, alpha, beta], unmapped: *old}
  SparseApplyAdadelta:
    inputs: [var, accum, accum_updata, lr, rho, grad, indices]
    attrs: [epsilon, use_locking]
    defaults: {use_locking: false}
  SparseApplyAdagrad:
    inputs: [var, accum, grad, indices]
    attrs: [lr, update_slots, use_locking]
    defaults: {update_slots: true, use_locking: false}
  SparseApplyAdagradDA:
    inputs: [var, grad_accum, grad_square_accum, grad, indices, lr, l1, l2, global_step]
    attrs: [use_locking]
    defaults: {use_locking: false}
    unmapped: *old
  SparseApplyAdagradV2:
    inputs: [var, accum, grad, indices]
    attrs: [lr, epsilon, use_locking, update_slots]
    defaults: {use_locking: false, update_slots: true}
  SparseApplyCenteredRMSProp:
    inputs: [var, mg, ms, mom, lr, rho, momentum, epsilon, grad, indices]
    attrs: [use_locking]
    defaults: {use_locking: false}
    unmapped: *old
  SparseApplyFtrl:
    inputs: [var, accum, linear, grad, indices]
    attrs: [lr, l1, l2, lr_power, use_locking]
    defaults: {use_locking: false}
  SparseApplyFtrlV2:
    inputs: [var, accum, linear, grad, indices]
    attrs: [lr, l1, l2, l2_shrinkage, lr_power, use_locking]
    defaults: {use_locking: false}
  SparseApplyMomentum:
    inputs: [var, accum, lr, grad, indices, momentum]
    attrs: [use_locking, use_nesterov]
    defaults: {use_locking: false, use_nesterov: false}
    unmapped: *old
  SparseApplyProximalAdagrad:
    inputs: [var, accum, lr, l1, l2, grad, indices]
    attrs: [use_locking]
    defaults: {use_locking: false}
  SparseApplyProximalGradientDescent:
    inputs: [var, alpha, l1, l2, grad, indices]
    attrs: [use_locking]
    defaults: {use_locking: false}
    unmapped: *old
  SparseApplyRMSProp:
    inputs: [var, ms, mom, lr, grad, indices]
    attrs: [rho, momentum, epsilon, use_locking]
    defaults: {use_locking: false}
  SparseConcat:
    inputs: [sp_input_indices, sp_input_values, sp_input_shapes]
    attrs: [concat_dim]
    defaults: {concat_dim: 0}
    unmapped: *oldsame
  SparseCountSparseOutput:
    inputs: [indices, values, dense_shape, weights]
    attrs: [binary_output, minlength, maxlength]
    defaults: {binary_output: false, minlength: -1, maxlength: -1}
    unmapped: *oldsame
  SparseDenseCwiseAdd: {inputs: [x1_indices, x1_values, x1_shape, x2], unmapped: *oldsame}
  SparseDenseCwiseDiv: {inputs: [x1_indices, x1_values, x1_shape, x2], unmapped: *oldsame}
  SparseDenseCwiseMul: {inputs: [x1_indices, x1_values, x1_shape, x2], unmapped: *oldsame}
  SparseFillEmptyRows: {inputs: [indices, values, dense_shape, default_value], unmapped: *oldsame}
  SparseFillEmptyRowsGrad: {inputs: [reverse_index_map, grad_values], unmapped: *oldgrad}
  SparseFlashAttention:
    inputs: {query: tensor, key: tensor, value: tensor, sparse_indices: tensor, scale_value: float, block_table: tensor,
      actual_seq_lengths_query: tensor, actual_seq_lengths_kv: tensor, query_rope: tensor, key_rope: tensor,
      sparse_block_size: int, layout_query: enum, layout_kv: enum, sparse_mode: int, pre_tokens: int, next_tokens: int,
      attention_mode: int, return_softmax_lse: bool}
    defaults: {block_table: null, actual_seq_lengths_query: null, actual_seq_lengths_kv: null, query_rope: null,
      key_rope: null, sparse_block_size: 1, layout_query: BSND, layout_kv: BSND, sparse_mode: 3,
      pre_tokens: 9223372036854775807, next_tokens: 9223372036854775807, attention_mode: 0, return_softmax_lse: false}
    unmapped: *aclnn
  SparseFlashAttentionGrad:
    inputs: {query: tensor, key: tensor, value: tensor, sparse_indices: tensor, d_out: tensor, out: tensor,
      softmax_max: tensor, softmax_sum: tensor, scale_value: float, sparse_block_size: int, query_rope: tensor,
      key_rope: tensor, actual_seq_qlen: tensor, actual_seq_kvlen: tensor, layout: enum, sparse_mode: int,
      pre_tokens: int, next_tokens: int, attention_mode: int}
    defaults: {query_rope: null, key_rope: null, actual_seq_qlen: null, actual_seq_kvlen: null, layout: BSND,
      sparse_mode: 3, pre_tokens: 9223372036854775807, next_tokens: 9223372036854775807, attention_mode: 0}
    unmapped: *aclnn
  SparseGatherV2: {inputs: [params, indices, axis]}
  SparseMatrixAdd:
    inputs: [x1_dense_shape, x1_batch_pointers, x1_row_pointers, x1_col_indices, x1_values, x2_dense_shape,
      x2_batch_pointers, x2_row_pointers, x2_col_indices, x2_values, alpha, beta]
    unmapped: *oldcsr
  SparseMatrixMatMul:
    inputs: [x1_dense_shape, x1_batch_pointers, x1_row_pointers, x1_col_indices, x1_values, x2_dense]
    attrs: [transpose_x1, transpose_x2, adjoint_x1, adjoint_x2, transpose_output, conjugate_output]
    defaults: {transpose_x1: false, transpose_x2: false, adjoint_x1: false, adjoint_x2: false, transpose_output: false,
      conjugate_output: false}
    unmapped: *oldcsr
  SparseMatrixNNZ: {inputs: [x_dense_shape, x_batch_pointers, x_row_pointers, x_col_indices, x_values],
    unmapped: *oldcsr}
  SparseMatrixOrderingAMD: {inputs: [x_dense_shape, x_batch_pointers, x_row_pointers, x_col_indices, x_values],
    unmapped: *oldcsr}
  SparseMatrixSoftmax:
    inputs: [x_dense_shape, x_batch_pointers, x_row_pointers, x_col_indices, x_values]
    attrs: [dtype]
    unmapped: *oldcsr
  SparseMatrixSparseMatMul:
    attrs: [transpose_a, transpose_b, adjoint_a, adjoint_b]
    defaults: {transpose_a: false, transpose_b: false, adjoint_a: false, adjoint_b: false}
    unmapped: *oldcsr
  SparseMatrixTranspose:
    inputs: [x_dense_shape, x_batch_pointers, x_row_pointers, x_col_indices, x_values]
    attrs: [conjugate]
    defaults: {conjugate: false}
    unmapped: *oldcsr
  SparseReorder: {unmapped: *oldsame}
  SparseReshape: {inputs: [indices, shape, new_shape], unmapped: *oldsame}
  SparseSegmentMean: {inputs: [x, indices, segment_ids]}
  SparseSegmentMeanGrad: {inputs: [x, indices, segment_ids, output_dim0]}
  SparseSegmentMeanWithNumSegments: {inputs: [x, indices, segment_ids, num_segments]}
  SparseSegmentSqrtN: {inputs: [x, indices, segment_ids]}
  SparseSegmentSqrtNGrad: {inputs: [x, indices, segment_ids, output_dim0]}
  SparseSegmentSqrtNWithNumSegments: {inputs: [x, indices, segment_ids, num_segemnts]}
  SparseSegmentSum: {inputs: [x, indices, segment_ids]}
  SparseSegmentSumGrad: {inputs: [grad, indices, segment_ids, output_dim0]}
  SparseSegmentSumWithNumSegments: {inputs: [x, indices, segment_ids, num_segments]}
  SparseSlice: {inputs: [indices, values, shape, start, size], unmapped: *oldsame}
  SparseSliceGrad: {inputs: [backprop_val_grad, indices, start, new_indices], unmapped: *oldgrad}
  SparseSoftmax: {inputs: [indices, values, shape], unmapped: *oldsame}
  SparseSoftmaxCrossEntropyWithLogits: {inputs: [features, labels], attrs: [is_grad], defaults: {is_grad: false}}
  SparseSoftmaxCrossEntropyWithLogitsV2: {inputs: [features, labels]}
  SparseSparseMaximum: {inputs: [x1_indices, x1_values, x1_shape, x2_indices, x2_values, x2_shape], unmapped: *oldsame}
  SparseSparseMinimum: {inputs: [x1_indices, x1_values, x1_shape, x2_indices, x2_values, x2_shape], unmapped: *oldsame}
  SparseSplit: {inputs: [split_dim, indices, values, shape], attrs: [num_split], defaults: {num_split: 1},
    unmapped: *oldsame}
  SparseTensorDenseAdd: {inputs: [x1_indices, x1_values, x1_shape, x2], unmapped: *oldsame}
  SparseTensorDenseMatmul:
    inputs: [indices, values, sparse_shape, dense]
    attrs: [adjoint_st, adjoint_dt]
    defaults: {adjoint_st: false, adjoint_dt: false}
  SparseTensorToCSRSparseMatrix: {unmapped: *oldcsr}
  SparseToDense: {inputs: [indices, values, dense_shape]}
  SparseToDenseV2:
    inputs: [indices, output_shape, values, default_value]
    attrs: [validate_indices]
    defaults: {validate_indices: true}
  SpeedFusionAttention:
    inputs: {query: tensor, key: tensor, value: tensor, head_num: int, input_layout: enum, seed: tensor, offset: tensor,
      pse: tensor, padding_mask: tensor, atten_mask: tensor, scale: float, keep_prob: float, pre_tokens: int,
      next_tokens: int, inner_precise: int, prefix: ints, actual_seq_qlen: ints, actual_seq_kvlen: ints,
      sparse_mode: int, gen_mask_parallel: bool, sync: bool, pse_type: int, q_start_idx: ints, kv_start_idx: ints}
    defaults: {pse: null, padding_mask: null, atten_mask: null, scale: 1.0, keep_prob: 1.0, pre_tokens: 2147483647,
      next_tokens: 2147483647, inner_precise: 0, prefix: null, actual_seq_qlen: null, actual_seq_kvlen: null,
      sparse_mode: 0, gen_mask_parallel: true, sync: false, pse_type: 1, q_start_idx: null, kv_start_idx: null}
    unmapped: *speed
  SpeedFusionAttentionGrad:
    inputs: {query: tensor, key: tensor, value: tensor, dy: tensor, head_num: int, input_layout: enum, pse: tensor,
      padding_mask: tensor, atten_mask: tensor, softmax_max: tensor, softmax_sum: tensor, softmax_in: tensor,
      attention_in: tensor, scale_value: float, keep_prob: float, pre_tokens: int, next_tokens: int, inner_precise: int,
      seed: tensor, offset: tensor, numels: tensor, prefix: ints, actual_seq_qlen: ints, actual_seq_kvlen: ints,
      sparse_mode: int, gen_mask_parallel: bool, sync: bool, pse_type: int, q_start_idx: ints, kv_start_idx: ints}
    defaults: {pse: null, padding_mask: null, atten_mask: null, softmax_max: null, softmax_sum: null, softmax_in: null,
      attention_in: null, scale_value: 1.0, keep_prob: 1.0, pre_tokens: 2147483647, next_tokens: 2147483647,
      inner_precise: 0, seed: null, offset: null, numels: null, prefix: null, actual_seq_qlen: null,
      actual_seq_kvlen: null, sparse_mode: 0, gen_mask_parallel: true, sync: false, pse_type: 1, q_start_idx: null,
      kv_start_idx: null}
    unmapped: *speed
  Split:
    inputs: {input_x: tensor, axis: int, output_num: int}
    init: [axis, output_num]
    defaults: {axis: 0, output_num: 1}
  SplitTensor: {inputs: {input: tensor, split_size: int, dim: int}, defaults: {dim: 0}}
  SplitTensorView: {inputs: {input: tensor, split_size: int, dim: int}, defaults: {dim: 0}}
  SplitV: {inputs: [input_x], attrs: [size_splits, split_dim, num_split]}
  SplitWithSize: {inputs: {input: tensor, split_size: ints, dim: int}, defaults: {dim: 0}}
  SplitWithSizeView: {inputs: {input: tensor, split_size: ints, dim: int}, defaults: {dim: 0}}
  Sqrt: {inputs: {x: tensor}, result_dtype: floating}
  SqrtGrad: {inputs: {dy: tensor, y: tensor}}
  Square: {inputs: {input: tensor}}
  SquaredDifference: {inputs: [x, y], result_dtype: promoted}
  SquareSumAll: {inputs: [x, y]}
  Squeeze: {inputs: {input: tensor, axis: ints}, init: [axis], defaults: {axis: []}}
  Sspaddmm: {inputs: [x1_indices, x1_values, x1_shape, x2_indices, x2_values, x2_shape, x3_dense, alpha, beta],
    unmapped: *old}
  Stack: {inputs: [x], attrs: [axis], defaults: {axis: 0}}
  StackDestroy: {attrs: [index], defaults: {index: 1}, unmapped: *stack}
  StackExt: {inputs: {tensors: tensors, dim: int}, init: [dim], defaults: {dim: 0}}
  StackInit: {attrs: [index], defaults: {index: 1}, unmapped: *stack}
  StackPop: {attrs: [index, shape, dtype], defaults: {index: 1, shape: [1], dtype: float32}, unmapped: *stack}
  StackPush: {inputs: [input], attrs: [index], defaults: {index: 1}, unmapped: *stack}
  StandardLaplace: {inputs: [shape], attrs: [seed, seed2], defaults: {seed: 0, seed2: 0}}
  StandardNormal: {inputs: [shape], attrs: [seed, seed2], defaults: {seed: 0, seed2: 0}}
  Std:
    inputs: {input: tensor, dim: ints, correction: int, keepdim: bool}
    defaults: {dim: null, correction: 1, keepdim: false}
  StdMean:
    inputs: {input: tensor, dim: ints, correction: int, keepdim: bool}
    defaults: {dim: null, correction: 1, keepdim: false}
  STFT: {inputs: [x, window], attrs: [n_fft, hop_length, win_length, normalized, onesided, return_complex]}
  StopGradient: {inputs: [value]}
  StridedSlice:
    inputs: {input_x: tensor, begin: ints, end: ints, strides: ints, begin_mask: int, end_mask: int, ellipsis_mask: int,
      new_axis_mask: int, shrink_axis_mask: int}
    init: [begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask]
    defaults: {begin_mask: 0, end_mask: 0, ellipsis_mask: 0, new_axis_mask: 0, shrink_axis_mask: 0}
  StridedSliceGrad:
    inputs: [dy, shapex, begin, end, strides]
    attrs: [begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask]
    defaults: {begin_mask: 0, end_mask: 0, ellipsis_mask: 0, new_axis_mask: 0, shrink_axis_mask: 0}
  string_concat: {unmapped: *text}
  string_eq: {unmapped: *text}
  string_ge: {unmapped: *text}
  string_getitem: {unmapped: *text}
  string_gt: {unmapped: *text}
  string_in: {unmapped: *text}
  string_le: {unmapped: *text}
  string_lt: {unmapped: *text}
  string_mul: {unmapped: *text}
  string_not: {unmapped: *text}
  StringLength: {inputs: [x]}
  Sub: {inputs: {input: tensor, other: tensor}, result_dtype: promoted}
  SubAndFilter: {inputs: [input_x, max_num, offset], unmapped: *cache}
  SubExt: {inputs: {input: tensor, other: tensor, alpha: number}, defaults: {alpha: 1}, result_dtype: promoted}
  SubScalar: {inputs: {input: tensor, other: number, alpha: number}, defaults: {alpha: 1}, result_dtype: promoted}
  SumExt:
    inputs: {input: tensor, dim: ints, keepdim: bool, dtype: dtype}
    defaults: {dim: null, keepdim: false, dtype: null}
  Svd:
    inputs: {input: tensor, full_matrices: bool, compute_uv: bool}
    init: [full_matrices, compute_uv]
    defaults: {full_matrices: false, compute_uv: true}
  Swiglu: {inputs: {input: tensor, dim: int}, defaults: {dim: -1}}
  SwiGLUDynamicQuant: {inputs: {x: tensor, smooth_scale: tensor}, defaults: {smooth_scale: null}, unmapped: *fusion}
  SwigluGrad: {inputs: {grad_output: tensor, input: tensor, dim: int}, defaults: {dim: -1}}
  SyncBatchNorm:
    inputs: [x, scale, offset, mean, variance]
    attrs: [epsilon, momentum, group, device_num]
    defaults: {epsilon: 1e-05, momentum: 0.1, group: sync_bn_group0, device_num: 2}
  SyncBatchNormGrad: {attrs: [epsilon, group, device_num], defaults: {epsilon: 1e-05, group: group0, device_num: 2}}
