# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  LayerNorm:
    op: LayerNorm
    input_attrs: {4: begin_norm_axis, 5: begin_params_axis, 6: epsilon}
  LayerNormGrad:
    rewrite: "opweave.lowering.rewrites.nn_norm:layer_norm_grad"
    ignore:
      6: the shape of the mean holds it
      7: the shape of gamma holds it
      begin_norm_axis: the shape of the mean holds it
      begin_params_axis: the shape of gamma holds it
  Softmax: {op: SoftmaxV2, attrs: {axis: axes}, input_attrs: {2: axes}}
  SoftmaxBackward:
    op: SoftmaxGrad
    inputs: {1: grad_softmax, 2: softmax}
    input_attrs: {3: axes}
  SparseSoftmaxCrossEntropyWithLogits:
    rewrite: "opweave.lowering.rewrites.nn_norm:sparse_softmax_cross_entropy"
    require: {sens: 1.0}
