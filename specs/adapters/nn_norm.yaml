# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Softmax.
  Softmax:
    op: SoftmaxV2
    aliases: [SoftmaxV2]
    attrs: {axis: axes}
    input_attrs: {2: axes}
    at_least_1d: [1]
    examples: &middle_axis [{init: {axis: 1}, args: [&x {shape: [2, 3, 4]}]}]
  SoftmaxGrad: {op: SoftmaxGrad, attrs: {axis: axes}}
  SoftmaxBackward:
    op: SoftmaxGrad
    inputs: {1: grad_softmax, 2: softmax}
    input_attrs: {3: axes}
    at_least_1d: [1, 2]
    examples: [{args: [*x, *x, 1]}]
  SoftmaxGradExt: {op: SoftmaxGradExt, attrs: {axis: axes, keep_dims: keep_dims}}
  ConfusionSoftmaxGrad: {op: ConfusionSoftmaxGrad}
  LogSoftmax:
    op: LogSoftmaxV2
    aliases: [LogSoftmaxV2]
    attrs: {axis: axes}
    input_attrs: {2: axes}
    at_least_1d: [1]
    examples: *middle_axis
  LogSoftmaxExt:
    rewrite: "opweave.lowering.rewrites.activations:log_softmax"
    ignore: {3: the dtype of the result holds it}
    at_least_1d: [1]
    examples: [{args: [*x, -2]}, {args: [*x]}, {args: [{shape: [3, 4], dtype: float16}, null, {type: float32}]}]
  LogSoftmaxGrad:
    op: LogSoftmaxGrad
    inputs: {1: x, 2: grad}
    input_attrs: {3: axis}
    at_least_1d: [1, 2]
    examples: [{init: {axis: 1}, args: [{shape: [2, 3, 4], range: [-3, 0]}, *x]}]

  # Layer normalisation.
  LayerNorm:
    op: LayerNorm
    input_attrs: &layer_settings {4: begin_norm_axis, 5: begin_params_axis, 6: epsilon}
    examples:
      - {init: {begin_norm_axis: 1, begin_params_axis: 2, epsilon: 0.1}, args: [*x, &row {shape: [4]}, *row]}
      - {init: {begin_norm_axis: -1, begin_params_axis: -1}, args: [*x, *row, *row]}
  LayerNormV3:
    op: LayerNormV3
    input_attrs: *layer_settings
    examples: [{init: {begin_norm_axis: 2, begin_params_axis: 2, epsilon: 0.1}, args: [*x, *row, *row]}]
  LayerNormExt:
    op: LayerNormV4
    input_attrs: {5: epsilon}
    examples: [{args: [*x, [3, 4], &plane {shape: [3, 4]}, *plane, 0.1]}]
  LayerNormGrad:
    rewrite: "opweave.lowering.rewrites.nn_norm:layer_norm_grad"
    ignore: &held_by_shapes
      6: the shape of the mean holds it
      7: the shape of gamma holds it
      begin_norm_axis: the shape of the mean holds it
      begin_params_axis: the shape of gamma holds it
    examples:
      - init: &last_axis {begin_norm_axis: 2, begin_params_axis: 2}
        # The statistics must be those of x: formulas that agree for them differ for others.
        args:
          - &own {value: [[[1, 2, 3, 6], [0, -2, 4, 2]]]}
          - &like {shape: [1, 2, 4]}
          - &variances {value: [[[3.5], [5]]]}
          - &means {value: [[[3], [1]]]}
          - *row
  LayerNormGradGrad:
    rewrite: "opweave.lowering.rewrites.second_order:layer_norm_grad_grad"
    examples:
      - {init: *last_axis, args: [*own, *like, *variances, *means, *row, *like, *row, *row]}
  LayerNormGradV3:
    op: LayerNormGradV3
    ignore: *held_by_shapes
    examples:
      - {init: *last_axis, args: [*x, *x, &spread {shape: [2, 3, 1], range: [0.5, 2]}, &mean {shape: [2, 3, 1]}, *row]}
  LayerNormGradExt:
    op: LayerNormGradV3
    inputs: {1: dy, 2: x, 4: mean, 5: rstd, 6: gamma}
    ignore: {3: the shape of gamma holds it, 7: no gradient depends on beta, 8: it only marks results as unused}
    examples: [{args: [*x, *x, [4], *mean, *spread, *row, *row]}]
  LayerNormXBackpropV2: {op: LayerNormXBackpropV2}
  LayerNormBetaGammaBackpropV2: {op: LayerNormBetaGammaBackpropV2}
  AddLayerNorm: {op: AddLayerNorm, input_attrs: {6: epsilon, 7: additional_output}}
  AddLayerNormV2:
    op: AddLayerNorm
    inputs: {1: x1, 2: x2, 3: gamma, 4: beta}
    input_attrs: {5: epsilon, 6: additional_output}
    examples: [{args: [*x, *x, *row, *row, 0.1, true]}]
  AddLayerNormGrad: {op: AddLayerNormGrad, examples: [{args: [*x, *x, *x, *spread, *mean, *row, *x]}]}

  # RMS normalisation.
  RmsNorm:
    op: RmsNorm
    input_attrs: {3: epsilon}
    examples: [{init: {epsilon: 0.1}, args: [*x, *row]}, {args: [*x, *plane]}]
  RmsNormGrad: {op: RmsNormGrad, examples: [{args: [*x, *x, *spread, *row]}]}
  AddRmsNorm: {op: AddRmsNorm, input_attrs: {4: epsilon}, examples: [{args: [*x, *x, *row, 0.1]}]}

  # Group and instance normalisation.
  GroupNorm:
    op: GroupNormV2
    inputs: {1: x, 3: gamma, 4: beta}
    input_attrs: {2: num_groups, 5: eps}
    fixed_attrs: {data_format: NCHW}
    outputs: {0: y, 1: {from: mean, reshape: true}, 2: {from: rstd, reshape: true}}
    examples:
      - args: [&images {shape: [2, 6, 3, 2]}, 3, &channels {shape: [6]}, *channels, 0.1]
      - args: [{shape: [3, 6, 5]}, 2, *channels, *channels]
  GroupNormGrad:
    op: GroupNormGrad
    inputs: {1: dy, 2: x, 3: mean, 4: rstd, 5: gamma}
    input_attrs: {6: num_groups, 7: dx_is_require, 8: dgamma_is_require, 9: dbeta_is_require}
    examples:
      - args:
          - {shape: [2, 4, 2]}
          - {value: [[[1, 2], [3, 6], [0, -2], [4, 2]], [[-1, 1], [1, -1], [6, 2], [2, 6]]]}
          - {value: [[3, 1], [0, 4]]}
          - {value: [[0.534522, 0.447214], [1, 0.5]]}
          - *row
          - 2
  GroupNormSilu: {op: GroupNormSilu}
  InstanceNorm:
    rewrite: "opweave.lowering.rewrites.nn_norm:instance_norm"
    misstates_sizes: true
    examples:
      - init: &instance {epsilon: 0.1, momentum: 0.3}
        args: [*images, &weight {shape: [6], parameter: true}, *weight, *weight, *weight]
      - {init: *instance, args: [{shape: [2, 6, 5]}, *weight, *weight, *weight, *weight]}
  InstanceNormGrad:
    rewrite: "opweave.lowering.rewrites.nn_norm:instance_norm_grad"
    ignore: {momentum: it only moves the running statistics}
    examples: [{init: *instance, args: [*images, *images, *channels, {shape: [12]}, {shape: [12], range: [0.5, 2]}]}]

  # Others.
  Centralization: {op: Centralization, input_attrs: {2: axes}, at_least_1d: [1], examples: [{args: [*x, [0, 2]]}]}
  LRN: {op: LRN, examples: [{init: &lrn {depth_radius: 1, bias: 1.5, alpha: 0.3, beta: 0.75}, args: [*images]}]}
  LRNGrad:
    op: LRNGrad
    examples:
      - init: *lrn
        args:
          - {shape: [1, 4, 1, 1]}
          - {value: [[[[1]], [[-2]], [[0.5]], [[3]]]]}
          - {value: [[[[0.438691]], [[-0.861284]], [[0.139695]], [[1.009065]]]]}  # LRN of the line above
  MVNV2: {op: MVNV2}
  Renorm:
    rewrite: "opweave.lowering.rewrites.nn_norm:renorm"
    examples:
      - {init: {p: 3, dim: 1, maxnorm: 2.5}, args: [*x]}
      - {init: {p: 1, dim: -1, maxnorm: 4.0}, args: [*x]}
  Roll:
    op: Roll
    input_attrs: {2: shifts, 3: dims}
    attrs: {shift: shifts, axis: dims}
    at_least_1d: [1]
    examples: [{init: {shifts: [1, -3], dims: [1, -1]}, args: [*x]}, {init: {shifts: [5]}, args: [*x]}]
  Scale: {op: Scale}
