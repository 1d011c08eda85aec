# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AdaLayerNormGrad:
    inputs:
      dy: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      rstd: float32
      mean: float32
      scale: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      beta: [float16, bfloat16, float32]
    outputs:
      pd_x: [float16, bfloat16, float32]
      pd_scale: [float16, bfloat16, float32]
      pd_shift: [float16, bfloat16, float32]
      pd_gamma: [float16, bfloat16, float32]
      pd_beta: [float16, bfloat16, float32]
    traits: [added]
  AddLayerNorm:
    doc: >-
      Layer normalisation of the residual sum `x1 + x2 + bias`. Also gives the mean, the reciprocal deviation and the
      sum.
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      beta: {dtypes: [float16, bfloat16, float32], like: gamma}
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs: {epsilon: {type: float, default: 1.0e-05}, additional_output: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32], mean: float32, rstd: float32, x: [float16, bfloat16, float32]}
    shape: {mean: {rule: moments, over: gamma}, rstd: {rule: moments, over: gamma}, others: same}
  AddLayerNormGrad:
    doc: The gradients of AddLayerNorm for the sum, `gamma` and `beta`.
    inputs:
      dy: [float16, bfloat16, float32]
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      rstd: float32
      mean: float32
      gamma: [float16, bfloat16, float32]
      dsum: {dtypes: [float16, bfloat16, float32], optional: true}
    outputs: {dx: [float16, bfloat16, float32], dgamma: float32, dbeta: float32}
    shape: {dx: same, others: {like: gamma}}
  AddLayerNormQuant:
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      beta: [float16, bfloat16, float32]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
      scales1: {dtypes: [float16, bfloat16, float32], optional: true}
      scales2: {dtypes: [float16, bfloat16, float32], optional: true}
      zero_points1: {dtypes: [float16, bfloat16, float32], optional: true}
      zero_points2: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      quant_mode: {type: str, default: dynamic}
      epsilon: {type: float, default: 1.0e-05}
      additional_output: {type: bool, default: false}
      div_mode: {type: bool, default: true, added: true}
    outputs: {y1: int8, y2: int8, x: [float16, bfloat16, float32], out_scales1: float32, out_scales2: float32}
  AddLayerNormQuantV2:
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      beta: [float16, bfloat16, float32]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
      scales1: {dtypes: [float16, bfloat16, float32], optional: true}
      scales2: {dtypes: [float16, bfloat16, float32], optional: true}
      zero_points1: {dtypes: [float16, bfloat16, float32], optional: true}
      zero_points2: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      quant_mode: {type: str, default: dynamic}
      epsilon: {type: float, default: 1.0e-05}
      additional_output: {type: bool, default: false}
      div_mode: {type: bool, default: true}
    outputs:
      y1: int8
      y2: int8
      x: [float16, bfloat16, float32]
      layernorm_res: [float16, bfloat16, float32]
      out_scales1: float32
      out_scales2: float32
    traits: [added]
  AddRmsNorm:
    doc: RMS normalisation of the residual sum `x1 + x2`. Also gives the reciprocal root mean square and the sum.
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
    attrs: {epsilon: {type: float, default: 1.0e-06}}
    outputs: {y: [float16, bfloat16, float32], rstd: float32, x: [float16, bfloat16, float32]}
    shape: {rstd: {rule: moments, over: gamma}, others: same}
  AddRmsNormCast:
    inputs: {x1: [float16, bfloat16], x2: [float16, bfloat16], gamma: [float16, bfloat16]}
    attrs: {epsilon: {type: float, default: 1.0e-06}}
    outputs: {y1: float32, y2: [float16, bfloat16], rstd: float32, x: [float16, bfloat16]}
  AddRmsNormDynamicMxQuant:
    inputs:
      x1: [float16, bfloat16]
      x2: [float16, bfloat16]
      gamma: [float16, bfloat16, float32]
      beta: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      epsilon: {type: float, default: 1.0e-06}
      scale_alg: {type: int, default: 0}
      round_mode: {type: str, default: rint}
      dst_type: {type: int, default: 40}
      output_rstd: {type: bool, default: false}
    outputs:
      y: {dtypes: [float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2], like: dst_type}
      x: [float16, bfloat16]
      mxscale: float8_e8m0
      rstd: float32
  AddRmsNormDynamicQuant:
    inputs:
      x1: [float16, bfloat16]
      x2: [float16, bfloat16]
      gamma: [float16, bfloat16]
      smooth_scale1: {dtypes: [float16, bfloat16], optional: true}
      smooth_scale2: {dtypes: [float16, bfloat16], optional: true}
      beta: {dtypes: [float16, bfloat16], optional: true}
    attrs:
      epsilon: {type: float, default: 1.0e-06}
      output_mask: {type: "list[bool]", default: []}
      dst_type: {type: int, default: int8, added: true}
    outputs:
      y1: {dtypes: int8, added_dtypes: [int4, hifloat8, float8_e5m2, float8_e4m3fn], like: dst_type}
      y2: {dtypes: int8, added_dtypes: [int4, hifloat8, float8_e5m2, float8_e4m3fn], like: dst_type}
      x_out: [float16, bfloat16]
      scale1: float32
      scale2: float32
  AddRmsNormDynamicQuantV2:
    inputs:
      x1: [float16, bfloat16]
      x2: [float16, bfloat16]
      gamma: [float16, bfloat16]
      smooth_scale1: {dtypes: [float16, bfloat16], optional: true}
      smooth_scale2: {dtypes: [float16, bfloat16], optional: true}
      beta: {dtypes: [float16, bfloat16], optional: true}
    attrs:
      epsilon: {type: float, default: 1.0e-06}
      output_mask: {type: "list[bool]", default: []}
      dst_type: {type: int, default: int8}
    outputs:
      y1: [int8, int4, hifloat8, float8_e5m2, float8_e4m3fn]
      y2: [int8, int4, hifloat8, float8_e5m2, float8_e4m3fn]
      y3: float32
      y4: [float16, bfloat16]
      x: [float16, bfloat16]
      scale1: float32
      scale2: float32
    traits: [added]
  AddRmsNormQuant:
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      scales1: {dtypes: [bfloat16, float32], added_dtypes: float16}
      scales2: {dtypes: [bfloat16, float32], optional: true, added_dtypes: float16}
      zero_points1: {dtypes: [bfloat16, int32], optional: true, added_dtypes: [float16, float32]}
      zero_points2: {dtypes: [bfloat16, int32], optional: true, added_dtypes: [float16, float32]}
      beta: {dtypes: [float16, bfloat16, float32], optional: true, added: true}
    attrs:
      axis: {type: int, default: -1}
      epsilon: {type: float, default: 1.0e-06}
      div_mode: {type: bool, default: true, added: true}
      dst_type: {type: int, default: int8, added: true}
    outputs:
      y1: {dtypes: int8, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn], like: dst_type}
      y2: {dtypes: int8, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn], like: dst_type}
      x: [float16, bfloat16, float32]
  AddRmsNormQuantV2:
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      scales1: [float16, bfloat16, float32]
      scales2: {dtypes: [float16, bfloat16, float32], optional: true}
      zero_points1: {dtypes: [float16, bfloat16, float32, int32], optional: true}
      zero_points2: {dtypes: [float16, bfloat16, float32, int32], optional: true}
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      axis: {type: int, default: -1}
      epsilon: {type: float, default: 1.0e-06}
      div_mode: {type: bool, default: true}
      dst_type: {type: int, default: int8}
      output_res: {type: bool, default: false}
    outputs:
      y1: [int8, hifloat8, float8_e5m2, float8_e4m3fn]
      y2: [int8, hifloat8, float8_e5m2, float8_e4m3fn]
      x: [float16, bfloat16, float32]
      resOut: [float16, bfloat16, float32]
    traits: [added]
  AxpyWithSoftmaxAndDropOutDoMask:
    inputs: {x1: [float16, float32], x2: [float16, float32], mask: uint8}
    attrs: {alpha: float, input_keep_prob: float, axis: {type: "list[int]", default: [-1]}}
    outputs: {y1: [float16, float32], y2: [float16, float32]}
    traits: [experimental]
  BinaryCrossEntropy:
    doc: "The binary cross entropy loss of probabilities `x`: `-weight * (y * log(x) + (1 - y) * log(1 - x))`."
    inputs:
      x: [float16, bfloat16, float32]
      y: {dtypes: [float16, bfloat16, float32], like: x}
      weight: {dtypes: [float16, bfloat16, float32], optional: true, like: x}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {output: [float16, bfloat16, float32]}
    shape: {rule: loss, inputs: x}
  BinaryCrossEntropyGrad:
    doc: The gradient of BinaryCrossEntropy for the probabilities.
    inputs:
      x: [float16, bfloat16, float32]
      y: {dtypes: [float16, bfloat16, float32], like: x}
      grad_output: {dtypes: [float16, bfloat16, float32], like: x}
      weight: {dtypes: [float16, bfloat16, float32], optional: true, like: x}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {output: [float16, bfloat16, float32]}
    shape: same
  CTCBeamSearchDecoder:
    inputs: {inputs: [float32, float64], sequence_length: int32}
    attrs: {beam_width: int, top_paths: int, merge_repeated: {type: bool, default: true}}
    outputs:
      decoded_indices: {dtypes: int64, dynamic: true, counted_by: top_paths}
      decoded_values: {dtypes: int64, dynamic: true, counted_by: top_paths}
      decoded_shape: {dtypes: int64, dynamic: true, counted_by: top_paths}
      log_probability: [float32, float64]
  CTCGreedyDecoder:
    doc: "Greedy CTC decoding: the best class at each step, less blanks, as a sparse tensor."
    inputs: {inputs: [float32, float64], sequence_length: int32}
    attrs: {merge_repeated: {type: bool, default: false}}
    outputs:
      decoded_indices: int64
      decoded_values: int64
      decoded_shape: int64
      log_probability: [float32, float64]
    shape:
      decoded_indices: {dims: "-1, 2"}
      decoded_values: {dims: "-1"}
      decoded_shape: {dims: "2"}
      log_probability: {dims: "inputs[1], 1"}
  CTCLoss:
    doc: The connectionist temporal classification loss of logits against sparse labels, and its gradient.
    inputs: {inputs: [float32, float64], labels_indices: int64, labels_values: int32, sequence_length: int32}
    attrs:
      preprocess_collapse_repeated: {type: bool, default: false}
      ctc_merge_repeated: {type: bool, default: true}
      ignore_longer_outputs_than_inputs: {type: bool, default: false}
    outputs: {loss: [float32, float64], gradient: [float32, float64]}
    shape: {loss: {dims: "inputs[1]"}, gradient: same}
  CTCLossV2:
    doc: >-
      The connectionist temporal classification loss of each sample, from log probabilities of shape [time, batch,
      classes].
    inputs:
      log_probs: {dtypes: [float32, float64], added_dtypes: [float16, bfloat16]}
      targets: index
      input_lengths: index
      target_lengths: index
    attrs:
      blank: {type: int, default: 0}
      reduction: {type: str, default: mean, one_of: [none, mean, sum]}
      zero_infinity: {type: bool, default: false}
    outputs:
      neg_log_likelihood: {dtypes: [float32, float64], added_dtypes: [float16, bfloat16]}
      log_alpha: {dtypes: [float32, float64], added_dtypes: [float16, bfloat16]}
    shape: {neg_log_likelihood: {dims: "log_probs[1]"}, log_alpha: alignments}
  CTCLossV2Grad:
    doc: The gradient of CTCLossV2 for the log probabilities.
    inputs:
      grad_out: {dtypes: [float32, float64], added_dtypes: [float16, bfloat16]}
      log_probs: {dtypes: [float32, float64], added_dtypes: [float16, bfloat16]}
      targets: index
      input_lengths: index
      target_lengths: index
      neg_log_likelihood: {dtypes: [float32, float64], added_dtypes: [float16, bfloat16]}
      log_alpha: {dtypes: [float32, float64], added_dtypes: [float16, bfloat16]}
    attrs:
      blank: {type: int, default: 0}
      reduction: {type: str, default: mean, one_of: [none, mean, sum]}
      zero_infinity: {type: bool, default: false}
    outputs: {grad: {dtypes: [float32, float64], added_dtypes: [float16, bfloat16]}}
    shape: {like: log_probs}
  Centralization:
    doc: Subtracts the mean over `axes`.
    inputs: {x: [float16, float32]}
    attrs: {axes: {type: "list[int]", default: [-1]}}
    outputs: {y: [float16, float32]}
    shape: same
  ConfusionSoftmaxGrad:
    doc: "A part of the softmax gradient: `grad - sum(grad * x)`, summed over the last axis."
    inputs: {grad: [float16, bfloat16, float32], x: {dtypes: [float16, bfloat16, float32], like: grad}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: matching
    traits: [experimental]
  CrossEntropyLoss:
    inputs: {input: [float16, bfloat16, float32], target: index, weight: {dtypes: float32, optional: true}}
    attrs:
      reduction: {type: str, default: mean}
      ignore_index: {type: int, default: -100}
      label_smoothing: {type: float, default: 0.0}
      lse_square_scale_for_zloss: {type: float, default: 0.0}
      return_zloss: {type: bool, default: false}
    outputs:
      loss: [float16, bfloat16, float32]
      log_prob: [float16, bfloat16, float32]
      zloss: [float16, bfloat16, float32]
      lse_for_zloss: [float16, bfloat16, float32]
    traits: [added]
  CrossEntropyLossGrad:
    inputs:
      grad_loss: [float16, bfloat16, float32]
      log_prob: [float16, bfloat16, float32]
      target: index
      weight: {dtypes: float32, optional: true}
      grad_zloss: {dtypes: [float16, bfloat16, float32], optional: true}
      lse_gor_zloss: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      reduction: {type: str, default: mean}
      ignore_index: {type: int, default: -100}
      label_smoothing: {type: float, default: 0.0}
      lse_square_scale_for_zloss: {type: float, default: 0.0}
    outputs: {x_grad: [float16, bfloat16, float32]}
    traits: [added]
  CrossEntropySumExpAndIndexLogit:
    inputs:
      vocab_parallel_logits: [bfloat16, float32]
      target: int32
      global_logits_max: [bfloat16, float32]
    attrs: {vocab_start_index: int, vocab_end_index: int}
    outputs:
      predicted_logits: float32
      sum_exp_logits: float32
      exp_logits: float32
      target_offset: int32
      target_mask: int32
    traits: [added]
  DeepNorm:
    inputs:
      x: [float16, bfloat16, float32]
      gx: [float16, bfloat16, float32]
      beta: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
    attrs: {alpha: {type: float, default: 0.3}, epsilon: {type: float, default: 1.0e-06}}
    outputs: {mean: float32, rstd: float32, y: [float16, bfloat16, float32]}
  DeepNormGrad:
    inputs:
      dy: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      gx: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      mean: float32
      rstd: float32
    attrs: {alpha: {type: float, default: 0.3}}
    outputs:
      dx: [float16, bfloat16, float32]
      dgx: [float16, bfloat16, float32]
      dbeta: float32
      dgamma: float32
  DropOutDoMask:
    doc: "Dropout by a given mask of one bit per element: `x / keep_prob` where it is set, else 0."
    inputs: {x: [float16, bfloat16, float32], mask: [uint8, uint1], keep_prob: [float16, bfloat16, float32]}
    outputs: {y: [float16, bfloat16, float32]}
    shape: same
  DropOutDoMaskV3:
    doc: "Dropout by a given mask of one byte per element: `x / keep_prob` where it is set, else 0."
    inputs:
      x: {dtypes: [float16, float32], added_dtypes: bfloat16}
      mask: [uint8, bool]
      keep_prob: {dtypes: [float16, float32], added_dtypes: bfloat16}
    outputs: {y: {dtypes: [float16, float32], added_dtypes: bfloat16}}
    shape: same
  DropOutDoMaskV3D:
    doc: Like DropOutDoMaskV3, with `keep_prob` as an attr.
    inputs: {x: {dtypes: [float16, float32], added_dtypes: bfloat16}, mask: [uint8, bool]}
    attrs: {keep_prob: float}
    outputs: {y: {dtypes: [float16, float32], added_dtypes: bfloat16}}
    shape: same
  DropoutWithMulsAndSoftmaxGrad:
    inputs: {y_grad: [float16, float32], mask: uint8, softmax_output: [float16, float32]}
    attrs: {input_keep_prob: float, alpha: float, axes: {type: "list[int]", default: [-1]}}
    outputs: {x_grad: [float16, float32]}
    traits: [per_rank, experimental]
  DuaQuantizeAddLayerNorm:
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      beta: [float16, bfloat16, float32]
      bias: [float16, bfloat16, float32]
      scales1: [bfloat16, float32]
      scales2: [bfloat16, float32]
      zero_points1: {dtypes: [bfloat16, int8, int32, uint8], optional: true}
      zero_points2: {dtypes: [bfloat16, int8, int32, uint8], optional: true}
    attrs:
      dtype: int
      axis: {type: int, default: -1}
      epsilon: {type: float, default: 1.0e-05}
      additional_output: {type: bool, default: false}
    outputs:
      y1: {dtypes: [int8, int32, uint8], like: dtype}
      y2: {dtypes: [int8, int32, uint8], like: dtype}
      x: [float16, bfloat16, float32]
  EmbeddingHashTableApplyAdamW:
    inputs:
      table_handle: int64
      keys: int64
      m: [float16, float32]
      v: [float16, float32]
      beta1_power: [float16, float32]
      beta2_power: [float16, float32]
      lr: [float16, float32]
      weight_decay: [float16, float32]
      beta1: [float16, float32]
      beta2: [float16, float32]
      epsilon: [float16, float32]
      grad: [float16, float32]
      max_grad_norm: [float16, float32]
    attrs:
      embedding_dim: int
      bucket_size: int
      amsgrad: {type: bool, default: false}
      maximize: {type: bool, default: false}
    outputs:
      m: [float16, float32]
      v: [float16, float32]
      beta1_power: [float16, float32]
      beta2_power: [float16, float32]
      max_grad_norm: [float16, float32]
    traits: [added]
  EmbeddingHashTableExport:
    inputs: {table_handles: int64, table_sizes: int64, embedding_dims: int64, bucket_sizes: int64}
    attrs: {export_mode: {type: str, default: all}, filtered_export_flag: {type: bool, default: false}}
    outputs:
      keys: {dtypes: int64, dynamic: true}
      counters: {dtypes: uint64, dynamic: true}
      filter_flags: {dtypes: uint8, dynamic: true}
      values: {dtypes: float32, dynamic: true}
    traits: [added]
  EmbeddingHashTableImport:
    inputs:
      table_handles: int64
      embedding_dims: int64
      bucket_sizes: int64
      keys: {dtypes: int64, dynamic: true}
      counters: {dtypes: uint64, dynamic: true}
      filter_flags: {dtypes: uint8, dynamic: true}
      values: {dtypes: float32, dynamic: true}
    traits: [added]
  EmbeddingHashTableLookupOrInsert:
    inputs: {table_handle: int64, keys: int64}
    attrs:
      bucket_size: int
      embedding_dim: int
      filter_mode: {type: str, default: no_filter}
      filter_freq: {type: int, default: 0}
      default_key_or_value: {type: bool, default: false}
      default_key: {type: int, default: 0}
      default_value: {type: float, default: 0.0}
      filter_key_flag: {type: bool, default: false}
      filter_key: {type: int, default: -1}
    outputs: {values: float32}
    traits: [added]
  GemmaRmsNorm:
    inputs: {x: [float16, bfloat16, float32], gamma: [float16, bfloat16, float32]}
    attrs: {epsilon: {type: float, default: 1.0e-06}}
    outputs: {y: [float16, bfloat16, float32], rstd: float32}
    traits: [added]
  GroupNorm:
    inputs: {x: [float16, float32], gamma: [float16, float32], beta: [float16, float32]}
    attrs:
      num_groups: int
      data_format: {type: str, default: NHWC}
      eps: {type: float, default: 0.0001}
      is_training: {type: bool, default: true}
    outputs: {y: [float16, float32], mean: [float16, float32], variance: [float16, float32]}
  GroupNormGrad:
    doc: The gradients of group normalisation for `x`, `gamma` and `beta`.
    inputs:
      dy: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      rstd: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
    attrs:
      num_groups: int
      data_format: {type: str, default: NCHW}
      dx_is_require: {type: bool, default: true}
      dgamma_is_require: {type: bool, default: true}
      dbeta_is_require: {type: bool, default: true}
    outputs:
      dx: [float16, bfloat16, float32]
      dgamma: [float16, bfloat16, float32]
      dbeta: [float16, bfloat16, float32]
    shape: {dx: same, others: {like: gamma}}
  GroupNormRelu:
    inputs: {x: [float16, float32], gamma: [float16, float32], beta: [float16, float32]}
    attrs: {num_groups: int, eps: {type: float, default: 1.0e-05}}
    outputs: {y: [float16, float32]}
    traits: [experimental]
  GroupNormSilu:
    doc: Group normalisation, followed by SiLU if `activate_silu`.
    inputs:
      x: [float16, bfloat16, float32]
      gamma: {dtypes: [float16, bfloat16, float32], optional: true}
      beta: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs: {num_groups: int, eps: {type: float, default: 1.0e-05}, activate_silu: {type: bool, default: true}}
    outputs:
      y: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      rstd: [float16, bfloat16, float32]
    shape: {y: same, others: {dims: "x[0], num_groups"}}
  GroupNormSiluQuant:
    inputs:
      x: [float16, bfloat16]
      gamma: {dtypes: [float16, bfloat16], optional: true}
      beta: {dtypes: [float16, bfloat16], optional: true}
      quantScale: float32
    attrs: {num_groups: int, eps: {type: float, default: 1.0e-05}, activate_silu: {type: bool, default: true}}
    outputs: {yOut: int8, meanOut: [float16, bfloat16], rstdOut: [float16, bfloat16]}
    traits: [added]
  GroupNormSwish:
    inputs:
      x: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      beta: [float16, bfloat16, float32]
    attrs:
      num_groups: int
      data_format: {type: str, default: NCHW}
      eps: {type: float, default: 1.0e-05}
      activate_swish: {type: bool, default: true}
      swish_scale: {type: float, default: 1.0}
    outputs:
      y: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      rstd: [float16, bfloat16, float32]
    traits: [added]
  GroupNormSwishGrad:
    inputs:
      dy: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      rstd: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      beta: [float16, bfloat16, float32]
    attrs:
      num_groups: int
      data_format: {type: str, default: NCHW}
      swish_scale: {type: float, default: 1.0}
      dgamma_is_require: {type: bool, default: true}
      dbeta_is_require: {type: bool, default: true}
    outputs:
      dx: [float16, bfloat16, float32]
      dgamma: [float16, bfloat16, float32]
      dbeta: [float16, bfloat16, float32]
    traits: [added]
  GroupNormV2:
    doc: >-
      Group normalisation over `num_groups` groups of channels. Also gives each group's mean and reciprocal deviation.
    inputs:
      x: {dtypes: [float16, float32], added_dtypes: bfloat16}
      gamma: {dtypes: [float16, float32], added_dtypes: bfloat16}
      beta: {dtypes: [float16, float32], like: gamma, added_dtypes: bfloat16}
    attrs:
      num_groups: int
      data_format: {type: str, default: NHWC}
      eps: {type: float, default: 0.0001}
      is_training: {type: bool, default: true}
    outputs:
      y: {dtypes: [float16, float32], like: x, added_dtypes: bfloat16}
      mean: {dtypes: [float16, float32], like: x, added_dtypes: bfloat16}
      rstd: {dtypes: [float16, float32], like: x, added_dtypes: bfloat16}
    shape: {y: same, others: group_moments}
  INInferV2D:
    inputs:
      x: [float16, float32]
      gamma: {dtypes: float32, optional: true}
      beta: {dtypes: float32, optional: true}
      mean: {dtypes: float32, optional: true}
      variance: {dtypes: float32, optional: true}
      variance_sqrt: {dtypes: float32, optional: true}
    outputs: {y: [float16, float32], batch_mean: float32, batch_variance: float32}
    traits: [deprecated]
    replacement: INInferV2
  InitEmbeddingHashTable:
    inputs: {table_handle: int64, sampled_values: {dtypes: float32, optional: true}}
    attrs:
      bucket_size: int
      embedding_dim: int
      initializer_mode: {type: str, default: random}
      constant_value: {type: float, default: 0.0}
    traits: [added]
  InplaceAddLayerNorm:
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      beta: [float16, bfloat16, float32]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs: {epsilon: {type: float, default: 1.0e-05}, additional_output: {type: bool, default: false}}
    outputs:
      x1: [float16, bfloat16, float32]
      mean: float32
      rstd: float32
      x2: [float16, bfloat16, float32]
  InplaceAddRmsNorm:
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
    attrs: {epsilon: {type: float, default: 1.0e-06}}
    outputs: {x1: [float16, bfloat16, float32], rstd: float32, x2: [float16, bfloat16, float32]}
  InstanceNorm:
    doc: "Instance normalisation: standardises each channel of each sample, then applies `gamma` and `beta`."
    inputs:
      x: {dtypes: [float16, float32], added_dtypes: bfloat16}
      gamma: {dtypes: [float16, float32], added_dtypes: bfloat16}
      beta: {dtypes: [float16, float32], like: gamma, added_dtypes: bfloat16}
    attrs: {data_format: {type: str, default: NDHWC}, epsilon: {type: float, default: 1.0e-06}}
    outputs:
      y: {dtypes: [float16, float32], like: x, added_dtypes: bfloat16}
      mean: {dtypes: [float16, float32], like: gamma, added_dtypes: bfloat16}
      variance: {dtypes: [float16, float32], like: gamma, added_dtypes: bfloat16}
    shape: {y: same, others: instances}
  InstanceNormGrad:
    inputs:
      dy: [float16, float32]
      x: [float16, float32]
      variance: [float16, float32]
      mean: [float16, float32]
      gamma: [float16, float32]
    outputs: {pd_x: [float16, float32], pd_gamma: [float16, float32], pd_beta: [float16, float32]}
  InstanceNormV2:
    inputs:
      x: [float16, float32]
      gamma: {dtypes: float32, optional: true}
      beta: {dtypes: float32, optional: true}
      mean: {dtypes: float32, optional: true}
      variance: {dtypes: float32, optional: true}
    attrs:
      is_training: {type: bool, default: true}
      momentum: {type: float, default: 0.1}
      epsilon: {type: float, default: 1.0e-05}
    outputs: {y: [float16, float32], batch_mean: float32, batch_variance: float32}
    traits: [experimental]
  KlDivLossGrad:
    doc: The gradient of the Kullback-Leibler divergence loss for its log probabilities.
    inputs:
      grad: [float16, bfloat16, float32]
      input: {dtypes: [float16, bfloat16, float32], like: grad}
      target: {dtypes: [float16, bfloat16, float32], like: grad}
    attrs:
      reduction: {type: str, default: mean, one_of: [none, mean, sum, batchmean]}
      log_target: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, float32]}
    shape: {rule: matching, inputs: [input, target]}
  L1LossGrad:
    doc: "The gradient of the mean absolute error: `grads * sign(predict - label)`, over the count for `mean`."
    inputs:
      grads: [float16, bfloat16, float32]
      predict: {dtypes: [float16, bfloat16, float32], like: grads}
      label: {dtypes: [float16, bfloat16, float32], like: grads}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: {rule: matching, inputs: [predict, label]}
  LNDropoutGrad:
    inputs:
      dy: [float16, float32]
      x: [float16, float32]
      variance: [float16, float32]
      mean: [float16, float32]
      gamma: [float16, float32]
      mask: [uint8, bool]
    attrs: {keep_prob: float}
    outputs:
      pd_x: [float16, float32]
      pd_x_dropout: [float16, float32]
      pd_gamma: [float16, float32]
      pd_beta: [float16, float32]
    traits: [experimental]
  LRN:
    doc: >-
      Local response normalisation: `x / (bias + alpha * s) ** beta`, where `s` sums the squares within `depth_radius`
      channels.
    inputs: {x: [float16, float32]}
    attrs:
      depth_radius: {type: int, default: 5}
      bias: {type: float, default: 1.0}
      alpha: {type: float, default: 1.0}
      beta: {type: float, default: 0.5}
      norm_region: {type: str, default: ACROSS_CHANNELS}
    outputs: {y: [float16, float32]}
    shape: same
    traits: [deprecated]
    replacement: LayerNorm
  LRNGrad:
    doc: The gradient of local response normalisation for its input.
    inputs: {grads: [float16, float32], x: [float16, float32], y: [float16, float32]}
    attrs:
      depth_radius: {type: int, default: 5}
      bias: {type: float, default: 1.0}
      alpha: {type: float, default: 1.0}
      beta: {type: float, default: 0.5}
    outputs: {z: [float16, float32]}
    shape: same
  LayerNorm:
    doc: >-
      Layer normalisation, `(x - mean) / sqrt(variance + epsilon) * gamma + beta`, over the axes from `begin_norm_axis`
      on. Also gives the mean and variance.
    inputs:
      x: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      beta: {dtypes: [float16, bfloat16, float32], like: gamma}
    attrs:
      begin_norm_axis: {type: int, default: 0}
      begin_params_axis: {type: int, default: 0}
      epsilon: {type: float, default: 1.0e-07}
    outputs:
      y: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      variance: [float16, bfloat16, float32]
    shape: {y: same, others: {rule: moments, begin: begin_norm_axis}}
  LayerNormBetaGammaBackprop:
    inputs:
      dy: [float16, float32]
      x: [float16, float32]
      variance: [float16, float32]
      mean: [float16, float32]
    attrs: {shape_gamma: "list[int]"}
    outputs: {pd_gamma: [float16, float32], pd_beta: [float16, float32]}
    traits: [experimental]
  LayerNormBetaGammaBackpropV2:
    doc: The gradients of layer normalisation for `gamma` and `beta`, from what LayerNormXBackpropV2 gives.
    inputs: {dy: [float16, bfloat16, float32], res_for_gamma: float32}
    attrs: {shape_gamma: "list[int]"}
    outputs: {pd_gamma: [float16, bfloat16, float32], pd_beta: [float16, bfloat16, float32]}
    shape: {dims: shape_gamma}
    traits: [experimental]
  LayerNormGrad:
    inputs:
      dy: [float16, bfloat16, float32]
      x: {dtypes: [float16, bfloat16, float32], like: dy}
      variance: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
    outputs:
      pd_x: [float16, bfloat16, float32]
      pd_gamma: [float16, bfloat16, float32]
      pd_beta: [float16, bfloat16, float32]
    shape: {pd_x: same, others: {like: gamma}}
    traits: [experimental]
  LayerNormGradV3:
    doc: >-
      The gradients of layer normalisation for `x`, `gamma` and `beta`, from the mean and the reciprocal deviation.
    inputs:
      dy: [float16, bfloat16, float32]
      x: {dtypes: [float16, bfloat16, float32], like: dy}
      rstd: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
    attrs: {output_mask: {type: "list[bool]", default: [true, true, true], added: true}}
    outputs:
      pd_x: {dtypes: [float16, bfloat16, float32], like: x}
      pd_gamma: {dtypes: [float16, bfloat16, float32], like: gamma}
      pd_beta: {dtypes: [float16, bfloat16, float32], like: gamma}
    shape: {pd_x: same, others: {like: gamma}}
    traits: [experimental]
  LayerNormUpdate:
    inputs: {x1: float16, beta: float16, gamma: float16, sum: float32, square_sum: float32}
    attrs: {epsilon: {type: float, default: 1.0e-05}}
    outputs: {y: float16}
  LayerNormV3:
    doc: >-
      Layer normalisation over the axes from `begin_norm_axis` on. Its third result is `1 / sqrt(variance + epsilon)`,
      not the variance.
    inputs:
      x: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      beta: {dtypes: [float16, bfloat16, float32], like: gamma}
    attrs:
      begin_norm_axis: {type: int, default: 0}
      begin_params_axis: {type: int, default: 0}
      epsilon: {type: float, default: 1.0e-05}
    outputs:
      y: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      rstd: [float16, bfloat16, float32]
    shape: {y: same, others: {rule: moments, begin: begin_norm_axis}}
  LayerNormV4:
    doc: >-
      Layer normalisation over the last axes, whose sizes are `normalized_shape`. Also gives the mean and the reciprocal
      deviation.
    inputs:
      x: [float16, bfloat16, float32]
      normalized_shape: {dtypes: int32, added_dtypes: int64}
      gamma: {dtypes: [float16, bfloat16, float32], optional: true}
      beta: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs: {epsilon: {type: float, default: 1.0e-05}}
    outputs:
      y: {dtypes: [float16, bfloat16, float32], like: x}
      mean: {dtypes: [float16, bfloat16, float32], like: float32}
      rstd: {dtypes: [float16, bfloat16, float32], like: float32}
    shape: {y: same, others: {rule: moments, normalized: normalized_shape}}
  LayerNormXBackprop:
    inputs:
      dy: [float16, float32]
      x: [float16, float32]
      variance: [float16, float32]
      mean: [float16, float32]
      gamma: [float16, float32]
    outputs: {pd_x: [float16, float32]}
    traits: [experimental]
  LayerNormXBackpropV2:
    doc: The gradient of layer normalisation for `x`, and a term from which that for `gamma` follows.
    inputs:
      dy: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      variance: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
    outputs: {pd_x: [float16, bfloat16, float32], res_for_gamma: float32}
    shape: same
    traits: [experimental]
  LayerNormXBackpropV3:
    inputs:
      dy: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      rstd: [float16, bfloat16, float32]
      mean: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
    outputs: {pd_x: [float16, bfloat16, float32], res_for_gamma: float32}
    shape: same
    traits: [experimental]
  LogSoftmaxGrad:
    doc: "The gradient of log softmax: `grad - exp(x) * sum(grad)`, where `x` is the forward result."
    inputs: {grad: [float16, bfloat16, float32], x: {dtypes: [float16, bfloat16, float32], like: grad}}
    attrs: {axis: {type: "list[int]", default: [-1]}}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  LogSoftmaxV2:
    doc: The logarithm of the softmax over `axes`, `logits - log(sum(exp(logits)))`.
    inputs: {logits: floating}
    attrs: {axes: {type: "list[int]", default: [-1]}}
    outputs: {logsoftmax: floating}
    elementwise: true
    traits: [pure]
    shape: same
  Logit:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {eps: {type: float, default: -1.0}}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  LogitGrad:
    inputs: {x: [float16, bfloat16, float32], dy: [float16, bfloat16, float32]}
    attrs: {eps: {type: float, default: -1.0}}
    outputs: {dx: [float16, bfloat16, float32]}
    traits: [added]
  LpLoss:
    doc: The L1 loss (mean absolute error), `|predict - label|`. `p` must be 1.
    inputs: {predict: [float16, bfloat16, float32], label: {dtypes: [float16, bfloat16, float32], like: predict}}
    attrs: {p: int, reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: loss
  MVN:
    inputs: {x: [float16, float32]}
    attrs:
      normalize_variance: {type: bool, default: true}
      across_channels: {type: bool, default: false}
      eps: {type: float, default: 1.0e-09}
    outputs: {y: [float16, float32]}
  MVNV2:
    doc: "Mean and variance normalisation over `axes`: `(x - mean) / (sqrt(variance) + eps)`."
    inputs: {x: [float16, float32]}
    attrs: {eps: {type: float, default: 1.0e-09}, axes: {type: "list[int]", default: [0, 2, 3]}}
    outputs: {y: [float16, float32]}
    shape: same
  MseLoss:
    doc: The mean squared error loss, `(predict - label) ** 2`, reduced as `reduction` says.
    inputs: {predict: [float16, bfloat16, float32], label: {dtypes: [float16, bfloat16, float32], like: predict}}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: loss
  MseLossGrad:
    doc: "The gradient of MseLoss: `2 * (predict - label) * dout`, over the count for `mean`."
    inputs:
      predict: [float16, bfloat16, float32]
      label: {dtypes: [float16, bfloat16, float32], like: predict}
      dout: {dtypes: [float16, bfloat16, float32], like: predict}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: {rule: matching, inputs: [predict, label]}
  MultiAddRmsNormDynamicQuant:
    inputs:
      x1: {dtypes: [float16, bfloat16], dynamic: true}
      x2: [float16, bfloat16]
      gamma: [float16, bfloat16]
      smooth_scale1: {dtypes: [float16, bfloat16], optional: true}
      smooth_scale2: {dtypes: [float16, bfloat16], optional: true}
    attrs: {epsilon: {type: float, default: 1.0e-06}}
    outputs:
      y1: int8
      y2: int8
      x: [float16, bfloat16]
      y: [float16, bfloat16]
      scale1: float32
      scale2: float32
    traits: [added]
  MultilabelMarginLoss:
    doc: The hinge loss for samples with several true classes, and a mask of those classes.
    inputs: {x: {dtypes: [float16, float32], added_dtypes: bfloat16}, target: int32}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {y: {dtypes: [float16, float32], added_dtypes: bfloat16}, is_target: int32}
    shape: {y: {rule: loss, inputs: x, per_row: true}, is_target: {like: target}}
  Normalize:
    inputs: {x1: [float16, float32, int8], x2: [float16, float32, int8]}
    attrs:
      across_spatial: {type: bool, default: true}
      channel_shared: {type: bool, default: true}
      eps: {type: float, default: 1.0e-10}
    outputs: {y: [float16, float32, int8]}
  NormalizeBatch:
    inputs: {input_x: float32, seq_len: int32}
    attrs: {normalize_type: str, epsilon: {type: float, default: 1.0e-05}}
    outputs: {output_y: float32}
  PoissonNllLoss:
    inputs: {input_x: [float16, float32], target: [float16, float32]}
    attrs:
      log_input: {type: bool, default: true}
      full: {type: bool, default: false}
      eps: {type: float, default: 1.0e-08}
      reduction: {type: str, default: mean}
    outputs: {loss: [float16, float32]}
  QuantizeAddLayerNorm:
    inputs:
      x1: [float16, bfloat16, float32]
      x2: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      beta: [float16, bfloat16, float32]
      bias: [float16, bfloat16, float32]
      scales: [bfloat16, float32]
      zero_points: {dtypes: [bfloat16, float32], optional: true}
    attrs:
      dtype: int
      axis: {type: int, default: -1}
      epsilon: {type: float, default: 1.0e-05}
      additional_output: {type: bool, default: false}
    outputs: {y: int8, x: [float16, bfloat16, float32]}
  RNNTLoss:
    doc: The RNN transducer loss of each sample, and its gradient.
    inputs: {acts: float32, labels: int32, input_lengths: int32, label_lengths: int32}
    attrs: {blank_label: {type: int, default: 0}}
    outputs: {costs: float32, grads: float32}
    shape: {costs: {dims: "acts[0]"}, grads: same}
  Renorm:
    doc: >-
      The factor that brings the `p`-norm of each slice along `dim` down to `maxnorm`. It gives the factors, not the
      scaled tensor.
    inputs: {x: number}
    attrs: {p: float, dim: int, maxnorm: float}
    outputs: {y: number}
    shape: {rule: kept_axis, axis: dim}
  RmsNorm:
    doc: >-
      RMS (root mean square) normalisation, `x / sqrt(mean(x ** 2) + epsilon) * gamma`, over the axes of `gamma`. Also
      gives the reciprocal root.
    inputs: {x: [float16, bfloat16, float32], gamma: [float16, bfloat16, float32]}
    attrs: {epsilon: {type: float, default: 1.0e-06}}
    outputs: {y: [float16, bfloat16, float32], rstd: float32}
    traits: [pure]
    shape: {rstd: {rule: moments, over: gamma}, others: same}
  RmsNormDynamicMxQuant:
    inputs:
      x: [float16, bfloat16]
      gamma: [float16, bfloat16, float32]
      beta: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      epsilon: {type: float, default: 1.0e-06}
      scale_alg: {type: int, default: 0}
      round_mode: {type: str, default: rint}
      dst_type: {type: int, default: 40}
      output_rstd: {type: bool, default: false}
    outputs:
      y: {dtypes: [float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2], like: dst_type}
      mxscale: float8_e8m0
      rstd: float32
  RmsNormDynamicQuant:
    inputs:
      x: [float16, bfloat16]
      gamma: [float16, bfloat16]
      smooth_scales: {dtypes: [float16, bfloat16], optional: true}
      beta: {dtypes: [float16, bfloat16], optional: true}
    attrs: {epsilon: {type: float, default: 1.0e-06}, dst_type: {type: int, default: int8}}
    outputs: {y: int8, scale: float32}
    traits: [added]
  RmsNormGrad:
    doc: The gradients of RMS normalisation for `x` and `gamma`.
    inputs:
      dy: [float16, bfloat16, float32]
      x: {dtypes: [float16, bfloat16, float32], like: dy}
      rstd: float32
      gamma: [float16, bfloat16, float32]
    outputs: {dx: [float16, bfloat16, float32], dgamma: float32}
    shape: {dx: same, others: {like: gamma}}
  RmsNormGradQuant:
    inputs:
      dy: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      rstd: float32
      gamma: [float16, bfloat16, float32]
      scales_x: [float16, bfloat16, float32]
      offset_x: {dtypes: int32, optional: true}
    attrs:
      quant_mode: {type: str, default: static}
      div_mode: {type: bool, default: true}
      dst_type: {type: int, default: int8}
    outputs: {dx: [int8, hifloat8], dgamma: float32}
    traits: [added]
  RmsNormQuantV2:
    inputs:
      x: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      scales1: [float16, bfloat16, float32]
      scales2: {dtypes: [float16, bfloat16, float32], optional: true}
      zero_points1: {dtypes: [float16, bfloat16, float32, int8, int32], optional: true}
      zero_points2: {dtypes: [float16, bfloat16, float32, int8, int32], optional: true}
      beta: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      epsilon: {type: float, default: 1.0e-06}
      div_mode: {type: bool, default: true}
      dst_type: {type: int, default: int8}
    outputs:
      y1: [int8, int4, hifloat8, float8_e5m2, float8_e4m3fn]
      y2: [int8, int4, hifloat8, float8_e5m2, float8_e4m3fn]
    traits: [added]
  RmsNormQuantV3:
    inputs:
      x: [float16, bfloat16, float32]
      gamma: [float16, bfloat16, float32]
      scales1: [float16, bfloat16, float32]
      scales2: {dtypes: [float16, bfloat16, float32], optional: true}
      zero_points1: {dtypes: [float16, bfloat16, float32, int8, int32], optional: true}
      zero_points2: {dtypes: [float16, bfloat16, float32, int8, int32], optional: true}
      beta: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      epsilon: {type: float, default: 1.0e-06}
      div_mode: {type: bool, default: true}
      dst_type: {type: int, default: int8}
      output_rstd: {type: bool, default: false}
    outputs:
      y1: [int8, int4, hifloat8, float8_e5m2, float8_e4m3fn]
      y2: [int8, int4, hifloat8, float8_e5m2, float8_e4m3fn]
      rstd: float32
    traits: [added]
  RnnGenMask:
    inputs: {seq_length: int32}
    attrs: {num_step: int, hidden_size: int}
    outputs: {seq_mask: float16}
  Roll:
    doc: Shifts elements along `dims`, wrapping around. With no dims, the flattened tensor is rolled.
    inputs: {x: {dtypes: [float16, bfloat16, float32, int8, index, uint8, uint32], added_dtypes: complex64}}
    attrs: {shifts: "list[int]", dims: {type: "list[int]", default: []}}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int8, index, uint8, uint32], added_dtypes: complex64}}
    traits: [pure]
    shape: same
  RollV2:
    inputs: {input: [float16, float32, float64, signed, uint8, uint16], shift: index, axes: index}
    outputs: {output: [float16, float32, float64, signed, uint8, uint16]}
  Scale:
    doc: "`x * scale + bias`, with both lined up with the axes of `x` from `axis` on."
    inputs:
      x: [float16, bfloat16, float32]
      scale: [float16, bfloat16, float32]
      bias: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      axis: {type: int, default: 1}
      num_axes: {type: int, default: 1}
      scale_from_blob: {type: bool, default: true}
    outputs: {y: [float16, bfloat16, float32]}
    shape: same
  SigmoidCrossEntropyWithLogits:
    doc: The binary cross entropy loss of logits, for each element.
    inputs: {predict: [float16, bfloat16, float32], target: {dtypes: [float16, bfloat16, float32], like: predict}}
    outputs: {loss: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  SigmoidCrossEntropyWithLogitsGrad:
    doc: "The gradient of the binary cross entropy of logits: `(sigmoid(predict) - target) * dout`."
    inputs:
      predict: [float16, bfloat16, float32]
      target: {dtypes: [float16, bfloat16, float32], like: predict}
      dout: {dtypes: [float16, bfloat16, float32], like: predict}
    outputs: {gradient: [float16, bfloat16, float32]}
    elementwise: true
    shape: matching
  SigmoidCrossEntropyWithLogitsGradV2:
    doc: The gradient of SigmoidCrossEntropyWithLogitsV2 for the logits.
    inputs:
      predict: [float16, bfloat16, float32]
      target: {dtypes: [float16, bfloat16, float32], like: predict}
      dout: {dtypes: [float16, bfloat16, float32], like: predict}
      weight: {dtypes: [float16, bfloat16, float32], optional: true, like: predict}
      pos_weight: {dtypes: [float16, bfloat16, float32], optional: true, like: predict}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {gradient: [float16, bfloat16, float32]}
    shape: same
  SigmoidCrossEntropyWithLogitsV2:
    doc: >-
      The binary cross entropy loss of logits, with weights for elements and for positive targets, and a `reduction`.
    inputs:
      predict: [float16, bfloat16, float32]
      target: {dtypes: [float16, bfloat16, float32], like: predict}
      weight: {dtypes: [float16, bfloat16, float32], optional: true, like: predict}
      pos_weight: {dtypes: [float16, bfloat16, float32], optional: true, like: predict}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {loss: [float16, bfloat16, float32]}
    shape: {rule: loss, inputs: predict}
  SigmoidFocalLoss:
    inputs: {pred: [float16, float32], target: int32, weight: {dtypes: [float16, float32], optional: true}}
    attrs:
      gamma: {type: float, default: 2.0}
      alpha: {type: float, default: 0.25}
      reduction: {type: str, default: mean}
    outputs: {y: [float16, float32]}
  SigmoidFocalLossGrad:
    inputs:
      pred: [float16, float32]
      target: int32
      dout: [float16, float32]
      weight: {dtypes: [float16, float32], optional: true}
    attrs:
      alpha: {type: float, default: 0.25}
      gamma: {type: float, default: 2.0}
      reduction: {type: str, default: mean}
    outputs: {grad: [float16, float32]}
  SmoothL1Loss:
    inputs: {predict: [float16, bfloat16, float32], label: [float16, bfloat16, float32]}
    attrs: {sigma: {type: float, default: 1.0}}
    outputs: {loss: [float16, bfloat16, float32]}
  SmoothL1LossGrad:
    inputs:
      predict: [float16, bfloat16, float32]
      label: [float16, bfloat16, float32]
      dout: [float16, bfloat16, float32]
    attrs: {sigma: {type: float, default: 1.0}}
    outputs: {gradient: [float16, bfloat16, float32]}
  SmoothL1LossGradV2:
    doc: The gradient of SmoothL1LossV2 for the prediction.
    inputs:
      predict: [float16, bfloat16, float32]
      label: {dtypes: [float16, bfloat16, float32], like: predict}
      dout: {dtypes: [float16, bfloat16, float32], like: predict}
    attrs: {sigma: {type: float, default: 1.0}, reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {gradient: [float16, bfloat16, float32]}
    shape: {rule: matching, inputs: [predict, label]}
  SmoothL1LossV2:
    doc: "The smooth L1 loss of `d = |predict - label|`: `d ** 2 / (2 * sigma)` below `sigma`, else `d - sigma / 2`."
    inputs: {predict: [float16, bfloat16, float32], label: {dtypes: [float16, bfloat16, float32], like: predict}}
    attrs: {sigma: {type: float, default: 1.0}, reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {loss: [float16, bfloat16, float32]}
    shape: {rule: loss, disputed: true}
  SoftMarginLoss:
    doc: The logistic loss, `log(1 + exp(-input_y * input_x))`.
    inputs: {input_x: [float16, bfloat16, float32], input_y: [float16, bfloat16, float32]}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {output_z: [float16, bfloat16, float32]}
    shape: {rule: loss, disputed: true}
  SoftmaxCrossEntropyLoss:
    inputs: {scores: floating, labels: index, weights: {dtypes: floating, optional: true}}
    attrs: {ignore_index: {type: int, default: 0}, reduction: {type: str, default: mean}}
    outputs: {loss: floating, log_prop: floating}
  SoftmaxCrossEntropyWithLogits:
    doc: The cross entropy loss of each row of logits against a distribution of `labels`, and its gradient.
    inputs:
      features: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}
      labels: {dtypes: [float16, float32, float64], like: features, added_dtypes: bfloat16}
    outputs:
      loss: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}
      backprop: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}
    shape: {loss: {rule: row_losses}, backprop: broadcast}
  SoftmaxFocalLoss:
    inputs: {pred: [float16, float32], target: int32, weight: {dtypes: [float16, float32], optional: true}}
    attrs:
      gamma: {type: float, default: 2.0}
      alpha: {type: float, default: 0.25}
      reduction: {type: str, default: mean}
    outputs: {y: [float16, float32]}
  SoftmaxFocalLossGrad:
    inputs:
      pred: [float16, float32]
      target: int32
      dout: [float16, float32]
      weight: {dtypes: [float16, float32], optional: true}
    attrs:
      alpha: {type: float, default: 0.25}
      gamma: {type: float, default: 2.0}
      reduction: {type: str, default: mean}
    outputs: {grad: [float16, float32]}
  SoftmaxGrad:
    doc: "The gradient of softmax: `(grad_softmax - sum(grad_softmax * softmax)) * softmax`."
    inputs:
      softmax: [float16, bfloat16, float32, int8, int32, uint8]
      grad_softmax: {dtypes: [float16, bfloat16, float32, int8, int32, uint8], like: softmax}
    attrs: {axes: {type: "list[int]", default: [-1]}}
    outputs: {grad_x: [float16, bfloat16, float32, int8, int32, uint8]}
    elementwise: true
    shape: matching
  SoftmaxGradExt:
    doc: The gradient of the softmax whose result is `x1`, times the scale `x2`.
    inputs:
      grad: [float16, bfloat16, float32]
      x1: {dtypes: [float16, bfloat16, float32], like: grad}
      x2: {dtypes: [float16, bfloat16, float32], like: grad}
    attrs: {axes: {type: int, default: 1}, keep_dims: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32]}
    shape: same
    traits: [deprecated]
  SoftmaxV2:
    doc: The softmax over `axes`, `exp(x) / sum(exp(x))`.
    inputs: {x: floating}
    attrs: {axes: {type: "list[int]", default: [-1]}, half_to_float: {type: bool, default: false}}
    outputs: {y: floating}
    elementwise: true
    traits: [pure]
    shape: {rule: widened, flag: half_to_float}
  SoftmaxV2WithDropOutDoMaskV3D:
    inputs: {x: float16, mask: uint8}
    attrs: {keep_prob: float, axes: {type: "list[int]", default: [-1]}}
    outputs: {y1: float16, y2: float16}
    traits: [experimental]
  SparseSoftmaxCrossEntropyWithLogits:
    doc: The cross entropy loss of each row of logits against a class index, and its gradient.
    inputs: {features: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}, labels: index}
    outputs:
      loss: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}
      backprop: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}
    shape: {loss: {dims: "features[0]"}, backprop: same}
