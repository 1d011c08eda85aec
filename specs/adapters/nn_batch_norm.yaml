# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  BatchNorm: {rewrite: "opweave.lowering.rewrites.nn_batch_norm:batch_norm"}
  BatchNormGrad:
    rewrite: "opweave.lowering.rewrites.nn_batch_norm:batch_norm_grad"
    ignore: {6: it is a device kernel's scratch space}
