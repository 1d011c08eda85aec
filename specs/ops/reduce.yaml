# yaml-language-server: $schema=../schema.json
version: 1
ops:
  BN3DTrainingReduce:
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {sum: float32, square_sum: float32}
  BN3DTrainingReduceGrad:
    inputs:
      grads: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      diff_scale: float32
      diff_offset: float32
      scale: float32
      batch_mean: float32
      batch_variance: float32
    attrs: {epsilon: {type: float, default: 0.0001}}
    outputs: {y: [float16, bfloat16, float32]}
  BN3DTrainingUpdate:
    inputs:
      x: [float16, bfloat16, float32]
      sum: float32
      square_sum: float32
      scale: float32
      offset: float32
      mean: float32
      variance: float32
    attrs: {factor: float, epsilon: float}
    outputs:
      y: [float16, bfloat16, float32]
      mean: float32
      variance: float32
      batch_mean: float32
      batch_variance: float32
  BN3DTrainingUpdateGrad:
    inputs:
      grads: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      batch_mean: float32
      batch_variance: float32
    attrs: {epsilon: {type: float, default: 0.0001}}
    outputs: {diff_scale: float32, diff_offset: float32}
  BNInfer:
    doc: >-
      Batch normalisation for inference: `(x - mean) / sqrt(variance + epsilon) * scale + offset` for each channel.
    inputs:
      x: [float16, bfloat16, float32]
      scale: float32
      offset: float32
      mean: float32
      variance: float32
    attrs: {epsilon: float}
    outputs: {y: [float16, bfloat16, float32]}
    shape: same
  BNInferGrad:
    doc: "The gradient of batch normalisation with fixed statistics: `grads * scale / sqrt(batch_variance + epsilon)`."
    inputs: {grads: [float16, bfloat16, float32], scale: float32, batch_variance: float32}
    attrs: {epsilon: {type: float, default: 0.0001}}
    outputs: {x_backprop: [float16, bfloat16, float32]}
    shape: same
  BNTrainingReduce:
    doc: "The first half of batch normalisation for training: each channel's sum and sum of squares."
    inputs: {x: [float16, bfloat16, float32]}
    outputs: {sum: float32, square_sum: float32}
    shape: channels
  BNTrainingReduceGrad:
    doc: The gradient of batch normalisation for `x`, from what BNTrainingUpdateGrad gives.
    inputs:
      grads: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      diff_scale: float32
      diff_offset: float32
      scale: float32
      batch_mean: float32
      batch_variance: float32
    attrs: {epsilon: {type: float, default: 0.0001}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: same
  BNTrainingUpdate:
    doc: >-
      The second half of batch normalisation for training: normalises `x`, and moves `mean` and `variance` in place
      towards the batch's by `factor`.
    inputs:
      x: [float16, bfloat16, float32]
      sum: float32
      square_sum: float32
      scale: float32
      offset: float32
      mean: float32
      variance: float32
    attrs: {factor: float, epsilon: float}
    outputs:
      y: [float16, bfloat16, float32]
      mean: float32
      variance: float32
      batch_mean: float32
      batch_variance: float32
    shape: {y: same, mean: {like: mean}, variance: {like: variance}, others: {like: scale}}
  BNTrainingUpdateGrad:
    doc: The gradients of batch normalisation for the scale and the offset.
    inputs:
      grads: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      batch_mean: float32
      batch_variance: float32
    attrs: {epsilon: {type: float, default: 0.0001}}
    outputs: {diff_scale: float32, diff_offset: float32}
    shape: {like: batch_mean}
  BNTrainingUpdateV2:
    inputs:
      x: [float16, bfloat16, float32]
      sum: float32
      square_sum: float32
      scale: float32
      offset: float32
    attrs: {epsilon: float}
    outputs: {y: [float16, bfloat16, float32], batch_mean: float32, batch_variance: float32}
  BNTrainingUpdateV3:
    inputs:
      x: [float16, bfloat16, float32]
      sum: float32
      square_sum: float32
      scale: float32
      offset: float32
    attrs: {epsilon: float}
    outputs:
      y: [float16, bfloat16, float32]
      batch_mean: float32
      batch_variance: float32
      reserve_1: float32
      reserve_2: float32
  EuclideanNorm:
    doc: The L2 norm over `axes`, `sqrt(sum(|x| ** 2))`.
    inputs: {x: number, axes: index}
    attrs: {keep_dims: {type: bool, default: false}}
    outputs: {y: number}
    shape: reduce
  EuclideanNormD:
    inputs: {x: [float16, float32, int32]}
    attrs: {axes: {type: "list[int]", default: []}, keep_dims: {type: bool, default: false}}
    outputs: {y: [float16, float32, int32]}
    shape: reduce
    traits: [deprecated]
    replacement: EuclideanNorm
  GNTrainingReduce:
    inputs: {x: [float16, float32]}
    attrs: {num_groups: {type: int, default: 2}}
    outputs: {sum: float32, square_sum: float32}
  GNTrainingUpdate:
    inputs:
      x: [float16, float32]
      sum: float32
      square_sum: float32
      scale: {dtypes: float32, optional: true}
      offset: {dtypes: float32, optional: true}
      mean: {dtypes: float32, optional: true}
      variance: {dtypes: float32, optional: true}
    attrs: {num_groups: {type: int, default: 2}, epsilon: {type: float, default: 0.0001}}
    outputs: {y: [float16, float32], batch_mean: float32, batch_variance: float32}
  GroupedBiasAddGrad:
    inputs: {grad_y: [float16, bfloat16, float32], group_idx: {dtypes: int32, optional: true, added_dtypes: int64}}
    attrs: {group_idx_type: {type: int, default: 0, added: true}}
    outputs: {grad_bias: [float16, bfloat16, float32]}
  INInferV2:
    inputs:
      x: [float16, float32]
      gamma: {dtypes: float32, optional: true}
      beta: {dtypes: float32, optional: true}
      mean: {dtypes: float32, optional: true}
      variance: {dtypes: float32, optional: true}
    attrs: {epsilon: {type: float, default: 1.0e-05}}
    outputs: {y: [float16, float32], batch_mean: float32, batch_variance: float32}
  INTrainingReduceGrad:
    inputs:
      dy: [float16, float32]
      x: [float16, float32]
      variance: float32
      mean: float32
      res_gamma: float32
      res_beta: float32
      gamma: float32
    outputs: {pd_x: [float16, float32]}
  INTrainingReduceV2:
    inputs: {x: [float16, float32]}
    outputs: {sum: float32, square_sum: float32}
  INTrainingUpdateGrad:
    inputs: {dy: [float16, float32], x: [float16, float32], variance: float32, mean: float32}
    outputs: {res_gamma: float32, res_beta: float32}
  INTrainingUpdateGradGammaBeta:
    inputs: {res_gamma: float32, res_beta: float32}
    outputs: {pd_gamma: float32, pd_beta: float32}
  INTrainingUpdateV2:
    inputs:
      x: [float16, float32]
      sum: float32
      square_sum: float32
      gamma: {dtypes: float32, optional: true}
      beta: {dtypes: float32, optional: true}
      mean: {dtypes: float32, optional: true}
      variance: {dtypes: float32, optional: true}
    attrs: {momentum: {type: float, default: 0.1}, epsilon: {type: float, default: 1.0e-05}}
    outputs: {y: [float16, float32], batch_mean: float32, batch_variance: float32}
  ReduceAll:
    doc: Whether all elements over `axes` are true.
    inputs: {x: {dtypes: bool, added_dtypes: [float16, bfloat16, float32]}, axes: index}
    attrs: {keep_dims: {type: bool, default: false}}
    outputs: {y: bool}
    traits: [pure]
    shape: reduce
  ReduceAllD:
    inputs: {x: bool}
    attrs: {axes: "list[int]", keep_dims: {type: bool, default: false}}
    outputs: {y: bool}
    shape: reduce
    traits: [deprecated]
    replacement: ReduceAll
  ReduceAny:
    doc: Whether any element over `axes` is true.
    inputs: {x: {dtypes: bool, added_dtypes: float32}, axes: index}
    attrs: {keep_dims: {type: bool, default: false}}
    outputs: {y: bool}
    traits: [pure]
    shape: reduce
  ReduceAnyD:
    inputs: {x: bool}
    attrs: {axes: "list[int]", keep_dims: {type: bool, default: false}}
    outputs: {y: bool}
    shape: reduce
    traits: [deprecated]
    replacement: ReduceAny
  ReduceJoin:
    inputs: {input: string, reduction_indices: int32}
    attrs: {keep_dims: {type: bool, default: true}, separator: {type: str, default: ""}}
    outputs: {output: string}
  ReduceLogSum:
    doc: "`log(sum(x))` over `axes`."
    inputs: {x: number, axes: index}
    attrs: {keep_dims: {type: bool, default: false}}
    outputs: {y: number}
    shape: reduce
  ReduceLogSumExp:
    doc: "`log(sum(exp(x)))` over `axes`."
    inputs: {x: number, axes: index}
    attrs: {keep_dims: {type: bool, default: false}, noop_with_empty_axes: {type: bool, default: false, added: true}}
    outputs: {y: number}
    shape: reduce
  ReduceMax:
    doc: The maximum over `axes`.
    inputs: {x: number, axes: index}
    attrs: {keep_dims: {type: bool, default: false}, noop_with_empty_axes: {type: bool, default: true, added: true}}
    outputs: {y: number}
    traits: [pure]
    shape: reduce
  ReduceMaxD:
    inputs: {x: [float16, bfloat16, float32, int8, int32, uint8]}
    attrs: {axes: "list[int]", keep_dims: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32, int8, int32, uint8]}
    shape: reduce
    traits: [deprecated]
    replacement: ReduceMax
  ReduceMean:
    doc: The mean (average) over `axes`. `noop_with_empty_axes` says whether an empty list means no axis or all.
    inputs: {x: number, axes: index}
    attrs: {keep_dims: {type: bool, default: false}, noop_with_empty_axes: {type: bool, default: true}}
    outputs: {y: number}
    traits: [pure]
    shape: reduce
  ReduceMeanD:
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      axes: list[int]
      keep_dims: {type: bool, default: false}
      noop_with_empty_axes: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, float32]}
    shape: reduce
    traits: [deprecated]
    replacement: ReduceMean
  ReduceMeanVariance:
    inputs: {x: [float16, float32]}
    attrs: {axes: {type: "list[int]", default: []}, keep_dims: {type: bool, default: true}}
    outputs: {mean: [float16, float32], variance: [float16, float32]}
    traits: [experimental]
  ReduceMeanWithCast:
    inputs: {x: number, axes: index}
    attrs:
      keep_dims: {type: bool, default: false}
      noop_with_empty_axes: {type: bool, default: true}
      dtype: {type: dtype, default: undefined}
    outputs: {y: number}
  ReduceMeanWithCount:
    inputs:
      x: [float16, bfloat16, float32]
      count: [float16, bfloat16, float32]
      count_sum: [float16, bfloat16, float32]
    attrs: {axes: "list[int]", keep_dims: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32]}
  ReduceMin:
    doc: The minimum over `axes`.
    inputs: {x: number, axes: index}
    attrs: {keep_dims: {type: bool, default: false}, noop_with_empty_axes: {type: bool, default: true, added: true}}
    outputs: {y: number}
    traits: [pure]
    shape: reduce
  ReduceMinD:
    inputs: {x: [float16, bfloat16, float32, int8, int32, uint8]}
    attrs: {axes: "list[int]", keep_dims: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32, int8, int32, uint8]}
    shape: reduce
    traits: [deprecated]
    replacement: ReduceMin
  ReduceNansum:
    inputs: {x: [float16, bfloat16, float32], axes: index}
    attrs: {keep_dims: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32]}
  ReduceProd:
    doc: The product over `axes`.
    inputs: {x: number, axes: index}
    attrs: {keep_dims: {type: bool, default: false}, noop_with_empty_axes: {type: bool, default: true, added: true}}
    outputs: {y: number}
    traits: [folded, pure]
    # GE reduces only the first of the axes.
    misfolded: int32
    shape: {rule: reduce, folds: multiplied}
  ReduceProdD:
    inputs: {x: [float16, bfloat16, float32, int8, int32, uint8]}
    attrs: {axes: "list[int]", keep_dims: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32, int8, int32, uint8]}
    shape: reduce
    traits: [deprecated]
    replacement: ReduceProd
  ReduceStd:
    doc: The standard deviation over `dim`, then the mean. `unbiased` divides by one less than the count.
    inputs: {x: [float16, float32]}
    attrs:
      dim: {type: "list[int]", default: []}
      unbiased: {type: bool, default: true}
      keepdim: {type: bool, default: false}
    outputs: {y1: [float16, float32], y2: [float16, float32]}
    shape: {rule: reduce, axes: dim, keep_dims: keepdim, noop_with_empty_axes: false}
  ReduceStdV2:
    doc: The standard deviation over `dim`, dividing by the count less `correction`, and with `is_mean_out` the mean.
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      dim: {type: "list[int]", default: []}
      correction: {type: int, default: 1}
      keepdim: {type: bool, default: false}
      is_mean_out: {type: bool, default: true}
    outputs: {std: [float16, bfloat16, float32], mean: [float16, bfloat16, float32]}
    shape: {rule: reduce, axes: dim, keep_dims: keepdim, noop_with_empty_axes: false}
  ReduceStdV2Update:
    inputs: {x: [float16, bfloat16, float32], mean: [float16, bfloat16, float32]}
    attrs:
      dim: list[int]
      if_std: {type: bool, default: false}
      unbiased: {type: bool, default: true}
      keepdim: {type: bool, default: false}
      correction: {type: int, default: 1}
    outputs: {output_var: [float16, bfloat16, float32]}
  ReduceStdWithMean:
    inputs: {x: [float16, bfloat16, float32], mean: [float16, bfloat16, float32]}
    attrs:
      dim: {type: "list[int]", default: []}
      unbiased: {type: bool, default: true}
      keepdim: {type: bool, default: false}
      invert: {type: bool, default: false}
      epsilon: {type: float, default: 0.001}
      correction: {type: int, default: 1}
    outputs: {y: [float16, bfloat16, float32]}
  ReduceSum:
    doc: The sum over `axes`.
    inputs: {x: number, axes: index}
    attrs: {keep_dims: {type: bool, default: false}, noop_with_empty_axes: {type: bool, default: true, added: true}}
    outputs: {y: number}
    traits: [pure]
    shape: reduce
  ReduceSumD:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {axes: "list[int]", keep_dims: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: reduce
    traits: [deprecated]
    replacement: ReduceSum
  Reduction:
    inputs: {x: [float16, float32]}
    attrs:
      operation: {type: int, default: 1}
      axis: {type: int, default: 0}
      coeff: {type: float, default: 1.0}
    outputs: {y: [float16, float32]}
    shape: unknown
