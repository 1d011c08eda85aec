# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Batch normalisation
  BatchNorm:
    rewrite: "opweave.rewrites.normalization.batch_norm:batch_norm"
    examples:
      - init: {is_training: true, epsilon: 0.1, momentum: 0.3}
        args: {input_x: f32(2x3x4x2), scale: f32(3) parameter, bias: f32(3) parameter, mean: f32(3) parameter,
          variance: f32(3) 0.5..2 parameter}
      - {call: nn.BatchNorm1d, init: {num_features: 3, eps: 0.1}, args: [f32(5x3)]}
      - call: nn.BatchNorm3d
        init: {num_features: 3, use_batch_statistics: true, momentum: 0.7}
        args: [f32(2x3x2x4x2)]
  BatchNormGrad:
    rewrite: "opweave.rewrites.normalization.batch_norm:batch_norm_grad"
    ignore: {reserve: it is a device kernel's scratch space}
    examples:
      - init: {is_training: true, epsilon: 0.1}
        args: {dout: f32(2x3x4x2), x: f32(2x3x4x2), scale: f32(3), saved_mean: f32(3), saved_variance: f32(3) 0.5..2,
          reserve: f32(3)}
      - init: {epsilon: 0.1}
        args: {dout: f32(2x3x4x2), x: f32(2x3x4x2), scale: f32(3), saved_mean: f32(3), saved_variance: f32(3) 0.5..2,
          reserve: f32(3)}
  BatchNormGradGrad:
    rewrite: "opweave.rewrites.normalization.second_order:batch_norm_grad_grad"
    examples:
      - init: {epsilon: 0.1}
        args: {x: f32(2x3x4x2), dy: f32(2x3x4x2), scale: f32(3), saved_mean: f32(3), saved_variance: f32(3) 0.5..2,
          dout_dx: f32(2x3x4x2), dout_dscale: f32(3), dout_dbias: f32(3)}
      - init: {is_training: true, epsilon: 0.1}
        args: {x: {value: [[1, 0], [2, -2], [3, 4], [6, 2]]}, dy: f32(4x2), scale: f32(2), saved_mean: {value: [3, 1]},
          saved_variance: {value: [3.5, 5]}, dout_dx: f32(4x2), dout_dscale: f32(2), dout_dbias: f32(2)}
  BatchNormExt:
    rewrite: "opweave.rewrites.normalization.batch_norm:batch_norm_ext"
    undeclared_writes: true
    torch: batch_norm(input, weight, bias, running_mean, runnning_var, training, momentum, epsilon, False)
    examples:
      - args: {input: f32(2x3x4x2), weight: f32(3) parameter, bias: f32(3) parameter, running_mean: f32(3) parameter,
          runnning_var: f32(3) 0.5..2 parameter, training: true, momentum: 0.3, epsilon: 0.1}
      - args: {input: f32(5x3), weight: f32(3), bias: f32(3), running_mean: f32(3), runnning_var: f32(3) 0.5..2,
          training: false, momentum: 0.3, epsilon: 0.1}
      - args: {input: f32(2x3x5), weight: null, bias: null, running_mean: null, runnning_var: null, training: true,
          momentum: 0.3, epsilon: 0.1}
  BatchNormGradExt:
    rewrite: "opweave.rewrites.normalization.batch_norm:batch_norm_grad_ext"
    ignore: {output_mask: it only marks results as unused}
  FusedBatchNorm:
    rewrite: "opweave.rewrites.normalization.batch_norm:batch_norm"
    extra_attrs: {is_training: true}
    ignore: {mode: it chooses among a GPU library's algorithms}
  # No example: gradients export it, but its own class passes the last three inputs in the wrong order.
  BNInference: {op: BNInference, aliases: [BNInferenceD]}

  # The pieces into which MindSpore's Ascend passes split BatchNorm
  BNInfer:
    cases:
      - {if: {soc: {lacks: BNInfer}}, op: BatchNorm, fixed_attrs: {is_training: false, data_format: NCHW},
        attrs: {epsilon: epsilon}, outputs: {0: y}}
      - {op: BNInfer}
    input_attrs: {7: epsilon}
    require: {6: false, 9: {one_of: [0, NCHW]}}
    ignore: {8: momentum has no effect on inference}
  BNInferGrad: {op: BNInferGrad}
  BNTrainingReduce: {op: BNTrainingReduce, require: {data_format: NCHW}}
  BNTrainingReduceGrad: {op: BNTrainingReduceGrad, require: {data_format: NCHW}}
  BNTrainingUpdate: {op: BNTrainingUpdate, require: {isRef: true, data_format: NCHW}}
  BNTrainingUpdateGrad: {op: BNTrainingUpdateGrad, require: {data_format: NCHW}}

  # Statistics that span devices
  SyncBatchNorm:
    rewrite: "opweave.rewrites.normalization.sync_batch_norm:sync_batch_norm"
    require: {format: NCHW}
    examples:
      - init: {epsilon: 0.1, momentum: 0.3, group: pair, device_num: 2}
        args: {x: f32(2x3x4x2), scale: f32(3) parameter, offset: f32(3) parameter, mean: f32(3) parameter,
          variance: f32(3) 0.5..2 parameter}
  SyncBatchNormGrad:
    rewrite: "opweave.rewrites.normalization.sync_batch_norm:sync_batch_norm_grad"
    examples:
      - init: {epsilon: 0.1, group: pair, device_num: 2}
        args: [f32(2x3x4x2), f32(2x3x4x2), f32(3), f32(3), f32(3) 0.5..2]
  BatchNormStats:
    rewrite: "opweave.rewrites.normalization.sync_batch_norm:statistics"
    torch: "(mean(input, [0, 2, 3]), rsqrt(var(input, [0, 2, 3], False) + eps))"
    examples: [{args: {input: f32(2x3x4x2), eps: 0.1}}]
  BatchNormGatherStatsWithCounts:
    rewrite: "opweave.rewrites.normalization.sync_batch_norm:gather_statistics"
    ignore: {input: the statistics stand for it}
    # PyTorch has this on GPUs alone.
    torch: false
    examples:
      - args: {input: f32(2x3x4x2), mean: f32(2x3), invstd: f32(2x3) 0.5..2, running_mean: f32(3) parameter,
          running_var: f32(3) 0.5..2 parameter, momentum: 0.3, eps: 0.1, counts: {value: [16, 8]}}
  BatchNormElemt:
    rewrite: "opweave.rewrites.normalization.sync_batch_norm:normalise"
    ignore: {eps: the inverse deviation has it already}
    torch: batch_norm(input, weight, bias, mean, pow(invstd, -2), False, 0.0, 0.0, False)
    examples:
      - args: {input: f32(2x3x4x2), weight: f32(3) parameter, bias: f32(3) parameter, mean: f32(3),
          invstd: f32(3) 0.5..2, eps: 0.1}
  BatchNormReduceGrad:
    rewrite: "opweave.rewrites.normalization.sync_batch_norm:gradient_sums"
    ignore:
      weight: the sums are taken before it applies
      input_g: it only marks results as unused
      weight_g: it only marks results as unused
      bias_g: it only marks results as unused
    examples:
      - args: {dout: f32(2x3x4x2), input: f32(2x3x4x2), mean: f32(3), invstd: f32(3) 0.5..2, weight: f32(3),
          input_g: true, weight_g: true, bias_g: true}
  BatchNormElemtGrad:
    rewrite: "opweave.rewrites.normalization.sync_batch_norm:input_gradient"
    examples:
      - args: {dout: f32(2x3x4x2), input: f32(2x3x4x2), mean: f32(3), invstd: f32(3) 0.5..2, weight: f32(3),
          sumd_dy: f32(3), sum_dy_xmu: f32(3), count: {value: [10, 6]}}

  # Layer normalisation
  LayerNorm:
    op: LayerNorm
    input_attrs: {begin_norm_axis: begin_norm_axis, begin_params_axis: begin_params_axis, epsilon: epsilon}
    examples:
      - init: {begin_norm_axis: 1, begin_params_axis: 2, epsilon: 0.1}
        args: {input_x: f32(2x3x4), gamma: f32(4), beta: f32(4)}
      - {init: {begin_norm_axis: -1, begin_params_axis: -1}, args: {input_x: f32(2x3x4), gamma: f32(4), beta: f32(4)}}
  LayerNormGrad:
    rewrite: "opweave.rewrites.normalization.layer_norm:layer_norm_grad"
    ignore: {begin_norm_axis: the shape of the mean holds it, begin_params_axis: the shape of gamma holds it}
    examples:
      - init: {begin_norm_axis: 2, begin_params_axis: 2}
        args: {x: {value: [[[1, 2, 3, 6], [0, -2, 4, 2]]]}, dy: f32(1x2x4), variance: {value: [[[3.5], [5]]]},
          mean: {value: [[[3], [1]]]}, gamma: f32(4)}
  # The statistics must be those of x: formulas that agree for them differ for others.
  LayerNormGradGrad:
    rewrite: "opweave.rewrites.normalization.second_order:layer_norm_grad_grad"
    examples:
      - init: {begin_norm_axis: 2, begin_params_axis: 2}
        args: {x: {value: [[[1, 2, 3, 6], [0, -2, 4, 2]]]}, dy: f32(1x2x4), variance: {value: [[[3.5], [5]]]},
          mean: {value: [[[3], [1]]]}, gamma: f32(4), d_dx: f32(1x2x4), d_dg: f32(4), d_db: f32(4)}
  LayerNormV3:
    op: LayerNormV3
    input_attrs: {begin_norm_axis: begin_norm_axis, begin_params_axis: begin_params_axis, epsilon: epsilon}
    torch: native_layer_norm(input_x, size(gamma), gamma, beta, epsilon)
    examples:
      - init: {begin_norm_axis: 2, begin_params_axis: 2, epsilon: 0.1}
        args: {input_x: f32(2x3x4), gamma: f32(4), beta: f32(4)}
  LayerNormGradV3:
    op: LayerNormGradV3
    ignore: {begin_norm_axis: the shape of the mean holds it, begin_params_axis: the shape of gamma holds it}
    # MindSpore's own gradients pass dy first and x second, whatever the signature calls them.
    torch: native_layer_norm_backward(arg1, arg2, size(gamma), mean, variance, gamma, gamma, [True, True, True])
    examples:
      - init: {begin_norm_axis: 2, begin_params_axis: 2}
        args: {x: f32(2x3x4), dy: f32(2x3x4), variance: f32(2x3x1) 0.5..2, mean: f32(2x3x1), gamma: f32(4)}
  LayerNormExt:
    op: LayerNormV4
    input_attrs: {eps: epsilon}
    torch: native_layer_norm
    examples: [{args: {input: f32(2x3x4), normalized_shape: [3, 4], weight: f32(3x4), bias: f32(3x4), eps: 0.1}}]
  LayerNormGradExt:
    cases:
      - {if: {soc: {lacks: LayerNormGradV3}}, rewrite: "opweave.rewrites.normalization.layer_norm:plain_layer_norm_grad"}
      - {op: LayerNormGradV3}
    inputs: {dy: dy, x: x, mean: mean, variance: rstd, gamma: gamma}
    ignore:
      normalized_shape: the shape of gamma holds it
      beta: no gradient depends on beta
      output_mask: it only marks results as unused
    torch: native_layer_norm_backward(dy, x, normalized_shape, mean, variance, gamma, beta, [True, True, True])
    examples:
      - args: {dy: f32(2x3x4), x: f32(2x3x4), normalized_shape: [4], mean: f32(2x3x1), variance: f32(2x3x1) 0.5..2,
          gamma: f32(4), beta: f32(4)}
  LayerNormXBackpropV2: {op: LayerNormXBackpropV2}
  LayerNormBetaGammaBackpropV2: {op: LayerNormBetaGammaBackpropV2}
  AddLayerNorm: {op: AddLayerNorm, input_attrs: {6: epsilon, 7: additional_output}}
  AddLayerNormV2:
    op: AddLayerNorm
    inputs: {x1: x1, x2: x2, gamma: gamma, beta: beta}
    input_attrs: {epsilon: epsilon, additionalOut: additional_output}
    torch: "(layer_norm(x1 + x2, [4], gamma, beta, epsilon), native_layer_norm(x1 + x2, [4], gamma, beta, epsilon)[1],
      native_layer_norm(x1 + x2, [4], gamma, beta, epsilon)[2], x1 + x2)"
    examples: [{args: {x1: f32(2x3x4), x2: f32(2x3x4), gamma: f32(4), beta: f32(4), epsilon: 0.1, additionalOut: true}}]
  AddLayerNormGrad:
    op: AddLayerNormGrad
    examples:
      - args: {dy: f32(2x3x4), x1: f32(2x3x4), x2: f32(2x3x4), rstd: f32(2x3x1) 0.5..2, mean: f32(2x3x1), gamma: f32(4),
          dsumOptional: f32(2x3x4)}

  # RMS normalisation
  RmsNorm:
    op: RmsNorm
    input_attrs: {epsilon: epsilon}
    torch: _fused_rms_norm(x, size(gamma), gamma, epsilon)
    examples: [{init: {epsilon: 0.1}, args: {x: f32(2x3x4), gamma: f32(4)}}, {args: {x: f32(2x3x4), gamma: f32(3x4)}}]
  RmsNormGrad:
    op: RmsNormGrad
    examples: [{args: {dy: f32(2x3x4), x: f32(2x3x4), rstd: f32(2x3x1) 0.5..2, gamma: f32(4)}}]
  AddRmsNorm:
    op: AddRmsNorm
    input_attrs: {epsilon: epsilon}
    torch: "(_fused_rms_norm(x1 + x2, size(gamma), gamma, epsilon), x1 + x2)"
    examples: [{args: {x1: f32(2x3x4), x2: f32(2x3x4), gamma: f32(4), epsilon: 0.1}}]

  # Group and instance normalisation
  GroupNorm:
    rewrite: "opweave.rewrites.normalization.layer_norm:group_norm"
    examples:
      - {args: {input: f32(2x6x3x2), num_groups: 3, weight: f32(6), bias: f32(6), eps: 0.1}}
      - {args: {input: f32(3x6x5), num_groups: 2, weight: f32(6), bias: f32(6)}}
  GroupNormGrad:
    inputs: {dy: dy, x: x, mean: mean, rstd: rstd, gamma_opt: gamma}
    cases:
      - if: {soc: {lacks: GroupNormGrad}}
        rewrite: "opweave.rewrites.normalization.layer_norm:plain_group_norm_grad"
        inputs: {num_groups: num_groups}
        ignore: {dx_is_require: &unused it only marks a result as unused, dgamma_is_require: *unused,
          dbeta_is_require: *unused}
      - op: GroupNormGrad
        input_attrs: {num_groups: num_groups, dx_is_require: dx_is_require, dgamma_is_require: dgamma_is_require,
          dbeta_is_require: dbeta_is_require}
    examples:
      - args: {dy: f32(2x4x2), x: {value: [[[1, 2], [3, 6], [0, -2], [4, 2]], [[-1, 1], [1, -1], [6, 2], [2, 6]]]},
          mean: {value: [[3, 1], [0, 4]]}, rstd: {value: [[0.534522, 0.447214], [1, 0.5]]}, gamma_opt: f32(4),
          num_groups: 2}
  GroupNormSilu: {op: GroupNormSilu}
  InstanceNorm:
    rewrite: "opweave.rewrites.normalization.layer_norm:instance_norm"
    misstates_sizes: true
    torch: instance_norm(input_x, gamma, beta, mean, variance, True, momentum, epsilon, False)
    examples:
      - init: {epsilon: 0.1, momentum: 0.3}
        args: {input_x: f32(2x6x3x2), gamma: f32(6) parameter, beta: f32(6) parameter, mean: f32(6) parameter,
          variance: f32(6) parameter}
      - init: {epsilon: 0.1, momentum: 0.3}
        args: {input_x: f32(2x6x5), gamma: f32(6) parameter, beta: f32(6) parameter, mean: f32(6) parameter,
          variance: f32(6) parameter}
  InstanceNormGrad:
    rewrite: "opweave.rewrites.normalization.layer_norm:instance_norm_grad"
    ignore: {momentum: it only moves the running statistics}
    examples:
      - init: {epsilon: 0.1, momentum: 0.3}
        args: {dy: f32(2x6x3x2), x: f32(2x6x3x2), gamma: f32(6), save_mean: f32(12), save_variance: f32(12) 0.5..2}

  # Scaling by a norm, a deviation, a given factor or the neighbouring channels
  L2Normalize:
    rewrite: "opweave.rewrites.normalization.scaling:l2_normalize"
    examples: [{init: {axis: 1}, args: [f32(2x3x4x2)]}, {init: {axis: -1, epsilon: 3.0}, args: [f32(5x3)]}]
  L2NormalizeGrad:
    op: L2NormalizeGrad
    attrs: {axis: dim, epsilon: eps}
    at_least_1d: [input_x, out, dout]
    examples:
      - {init: {axis: 1}, args: {input_x: f32(2x3x4x2), out: f32(2x3x4x2), dout: f32(2x3x4x2)}}
      - {init: {axis: -1, epsilon: 9.0}, args: {input_x: f32(5x3), out: f32(5x3), dout: f32(5x3)}}
  Renorm:
    rewrite: "opweave.rewrites.normalization.scaling:renorm"
    examples:
      - {init: {p: 3, dim: 1, maxnorm: 2.5}, args: [f32(2x3x4)]}
      - {init: {p: 1, dim: -1, maxnorm: 4.0}, args: [f32(2x3x4)]}
  Centralization:
    op: Centralization
    input_attrs: {axis: axes}
    at_least_1d: [input_x]
    torch: input_x - mean(input_x, axis, True)
    examples: [{args: {input_x: f32(2x3x4), axis: [0, 2]}}]
  MVNV2: {op: MVNV2}
  Scale: {op: Scale}
  LRN: {op: LRN, examples: [{init: {depth_radius: 1, bias: 1.5, alpha: 0.3, beta: 0.75}, args: [f32(2x6x3x2)]}]}
  LRNGrad:
    op: LRNGrad
    examples:
      # y is the LRN of x.
      - init: {depth_radius: 1, bias: 1.5, alpha: 0.3, beta: 0.75}
        args: {grads: f32(1x4x1x1), x: {value: [[[[1]], [[-2]], [[0.5]], [[3]]]]},
          y: {value: [[[[0.438691]], [[-0.861284]], [[0.139695]], [[1.009065]]]]}}
