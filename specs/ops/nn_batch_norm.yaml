# yaml-language-server: $schema=../schema.json
version: 1
ops:
  BNInference:
    doc: Batch normalisation for inference, from stored statistics, in the form that Caffe uses.
    inputs:
      x: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      variance: [float16, bfloat16, float32]
      momentum: [float16, bfloat16, float32]
      scale: {dtypes: [float16, bfloat16, float32], optional: true}
      offset: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      epsilon: {type: float, default: 1.0e-05}
      use_global_stats: {type: bool, default: true}
      mode: {type: int, default: 1}
    outputs: {y: [float16, bfloat16, float32]}
    shape: same
  BNInferenceD:
    inputs:
      x: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      variance: [float16, bfloat16, float32]
      scale: {dtypes: [float16, bfloat16, float32], optional: true}
      b: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      momentum: {type: float, default: 0.9}
      epsilon: {type: float, default: 1.0e-05}
      use_global_stats: {type: bool, default: true}
      mode: {type: int, default: 1}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [deprecated]
    replacement: BNInference
  BatchNorm:
    doc: >-
      Normalises each channel, by `mean` and `variance` or in training by the batch's own, then scales and shifts it.
      In training, `batch_variance` has Bessel's correction, and on the Ascend 950 `reserve_space_2` is the inverse
      deviation.
    inputs:
      x: {dtypes: [float16, float32], added_dtypes: bfloat16}
      scale: float32
      offset: float32
      mean: {dtypes: float32, optional: true}
      variance: {dtypes: float32, optional: true}
    attrs:
      epsilon: {type: float, default: 0.0001}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC, NCDHW, NDHWC, ND]}
      is_training: {type: bool, default: true}
      exponential_avg_factor: {type: float, default: 1.0}
    outputs:
      y: {dtypes: [float16, float32], added_dtypes: bfloat16}
      batch_mean: float32
      batch_variance: float32
      reserve_space_1: float32
      reserve_space_2: float32
      reserve_space_3: float32
    shape: {y: same, reserve_space_3: {dims: "1"}, others: {like: scale}}
  BatchNorm3D:
    inputs:
      x: [float16, float32]
      scale: float32
      offset: float32
      mean: {dtypes: float32, optional: true}
      variance: {dtypes: float32, optional: true}
    attrs:
      epsilon: {type: float, default: 0.0001}
      data_format: {type: str, default: NCDHW}
      is_training: {type: bool, default: true}
    outputs:
      y: [float16, float32]
      batch_mean: float32
      batch_variance: float32
      reserve_space_1: float32
      reserve_space_2: float32
  BatchNorm3DGrad:
    inputs:
      y_backprop: [float16, float32]
      x: [float16, float32]
      scale: float32
      reserve_space_1: float32
      reserve_space_2: float32
    attrs:
      epsilon: {type: float, default: 0.0001}
      data_format: {type: str, default: NCDHW}
      is_training: {type: bool, default: true}
    outputs:
      x_backprop: [float16, float32]
      scale_backprop: float32
      offset_backprop: float32
      reserve_space_4: float32
      reserve_space_5: float32
  BatchNormExt2:
    inputs:
      input_x: [float16, float32]
      input_scale: float32
      input_offset: float32
      input_mean: {dtypes: float32, optional: true}
      input_variance: {dtypes: float32, optional: true}
    attrs:
      epsilon: {type: float, default: 0.0001}
      data_format: {type: str, default: NHWC}
      is_training: {type: bool, default: true}
    outputs:
      output_y: [float16, float32]
      output_mean: float32
      output_variance: float32
      output_reserve_space_1: float32
      output_reserve_space_2: float32
  BatchNormGrad:
    doc: >-
      The gradients of BatchNorm, from its reserve outputs. Outside training, only `x_backprop` is sure to be set.
    inputs:
      y_backprop: {dtypes: [float16, float32], added_dtypes: bfloat16}
      x: {dtypes: [float16, float32], like: y_backprop, added_dtypes: bfloat16}
      scale: float32
      reserve_space_1: float32
      reserve_space_2: float32
      reserve_space_3: {dtypes: float32, optional: true}
    attrs:
      epsilon: {type: float, default: 0.0001}
      data_format: {type: str, default: NHWC, one_of: [NCHW, NHWC, NCDHW, NDHWC, ND]}
      is_training: {type: bool, default: true}
      output_mask: {type: "list[bool]", default: [true, false, false], added: true}
    outputs:
      x_backprop: {dtypes: [float16, float32], added_dtypes: bfloat16}
      scale_backprop: float32
      offset_backprop: float32
      reserve_space_4: float32
      reserve_space_5: float32
    shape: {x_backprop: same, others: {like: scale}}
  BatchNormGradExt2:
    inputs:
      y_backprop: [float16, float32]
      x: [float16, float32]
      scale: float32
      reserve_space_1: float32
      reserve_space_2: float32
    attrs:
      epsilon: {type: float, default: 0.0001}
      data_format: {type: str, default: NHWC}
      is_training: {type: bool, default: true}
    outputs:
      x_backprop: [float16, float32]
      scale_backprop: float32
      offset_backprop: float32
      reserve_space_3: float32
      reserve_space_4: float32
  BatchNormGradV3:
    inputs:
      dy: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      weight: [float16, bfloat16, float32]
      running_mean: [float16, bfloat16, float32]
      running_var: [float16, bfloat16, float32]
      save_mean: float32
      save_rstd: float32
    attrs: {is_training: {type: bool, default: true}, epsilon: {type: float, default: 1.0e-05}}
    outputs:
      dx: [float16, bfloat16, float32]
      dweight: [float16, bfloat16, float32]
      dbias: [float16, bfloat16, float32]
  BatchNormV3:
    inputs:
      x: [float16, bfloat16, float32]
      weight: [float16, bfloat16, float32]
      bias: [float16, bfloat16, float32]
      running_mean: {dtypes: float32, added_dtypes: [float16, bfloat16]}
      running_var: {dtypes: float32, added_dtypes: [float16, bfloat16]}
    attrs:
      epsilon: {type: float, default: 1.0e-05}
      momentum: {type: float, default: 0.1}
      is_training: {type: bool, default: true}
    outputs:
      y: [float16, bfloat16, float32]
      running_mean: {dtypes: float32, added_dtypes: [float16, bfloat16]}
      running_var: {dtypes: float32, added_dtypes: [float16, bfloat16]}
      save_mean: float32
      save_rstd: float32
  L2Normalize:
    inputs: {x: [float16, float32]}
    attrs: {axis: {type: "list[int]", default: []}, eps: {type: float, default: 0.0001}}
    outputs: {y: [float16, float32]}
    shape: same
  L2NormalizeGrad:
    doc: The gradient of L2 normalisation along `dim`, from its input `x` and its result `y`.
    inputs:
      x: [float16, float32]
      y: {dtypes: [float16, float32], like: x}
      dy: {dtypes: [float16, float32], like: x}
    attrs: {dim: {type: "list[int]", default: []}, eps: {type: float, default: 0.0001}}
    outputs: {dx: [float16, float32]}
    shape: same
  SyncBNTrainingUpdate:
    inputs: {mean: [float16, bfloat16, float32], running_mean: [float16, bfloat16, float32]}
    attrs: {momentum: {type: float, default: 0.1}}
    outputs: {running_mean_update: [float16, bfloat16, float32]}
  SyncBatchNormBackwardElemt:
    inputs:
      grad_output: [float16, bfloat16, float32]
      save_input: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      invstd: [float16, bfloat16, float32]
      weight: [float16, bfloat16, float32]
      mean_dy: [float16, bfloat16, float32]
      mean_dy_xmu: [float16, bfloat16, float32]
    outputs: {grad_input: [float16, bfloat16, float32]}
  SyncBatchNormBackwardReduce:
    inputs:
      sum_dy: [float16, bfloat16, float32]
      sum_dy_dx_pad: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      invert_std: [float16, bfloat16, float32]
    outputs: {sum_dy_xmu: [float16, bfloat16, float32], y: [float16, bfloat16, float32]}
  SyncBatchNormGatherStats:
    inputs:
      total_sum: {dtypes: [float16, float32], added_dtypes: bfloat16}
      total_square_sum: {dtypes: [float16, float32], added_dtypes: bfloat16}
      sample_count: int32
      mean: {dtypes: [float16, float32], added_dtypes: bfloat16}
      variance: {dtypes: [float16, float32], added_dtypes: bfloat16}
    attrs: {momentum: {type: float, default: 0.1}, eps: {type: float, default: 1.0e-05}}
    outputs:
      batch_mean: {dtypes: [float16, float32], added_dtypes: bfloat16}
      batch_invstd: {dtypes: [float16, float32], added_dtypes: bfloat16}
      mean: {dtypes: [float16, float32], added_dtypes: bfloat16}
      variance: {dtypes: [float16, float32], added_dtypes: bfloat16}
  SyncBatchNormGatherStatsWithCounts:
    inputs:
      mean_all: [float16, bfloat16, float32]
      invert_std_all: [float16, bfloat16, float32]
      count_all: [float16, bfloat16, float32]
      mean_broadcast: [float16, bfloat16, float32]
      count_sum: [float16, bfloat16, float32]
      running_var: [float16, bfloat16, float32]
    attrs: {momentum: {type: float, default: 0.1}, epsilon: {type: float, default: 0.001}}
    outputs: {invert_std: [float16, bfloat16, float32], running_var_update: [float16, bfloat16, float32]}
