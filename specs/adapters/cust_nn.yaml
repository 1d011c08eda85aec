# yaml-language-server: $schema=../schema.json
version: 1
x-examples:
  - &scores {shape: [3, 4]}
  - &classes {value: [2, 0, 3], dtype: int64}
  - &weights {shape: [4], range: [0.5, 2]}
adapters:
  MultiMarginLoss:
    rewrite: "opweave.lowering.rewrites.margin_losses:multi_margin"
    examples:
      - {init: &squared {p: 2, margin: 0.5, reduction: none}, args: [*scores, *classes, *weights]}
      - {args: [*scores, *classes, null]}
      - {init: {reduction: sum}, args: [*scores, *classes, *weights]}
  MultiMarginLossGrad:
    rewrite: "opweave.lowering.rewrites.margin_losses:multi_margin_grad"
    examples:
      - {init: *squared, args: [{shape: [3]}, *scores, *classes, *weights]}
      - {args: [{shape: []}, *scores, *classes, null]}
  MultilabelMarginLossGrad:
    rewrite: "opweave.lowering.rewrites.margin_losses:multilabel_margin_grad_of_labels"
    ignore: {4: it follows from input 3}
    examples:
      - init: {reduction: mean}
        args:
          - {shape: []}
          - *scores
          - {value: [[3, 0, -1, 1], [1, -1, 0, 0], [2, 1, 3, -1]], dtype: int32}
          - {value: [[1, 0, 0, 1], [0, 1, 0, 0], [0, 1, 1, 1]], dtype: int32}

  ApplyAdamW: {op: ApplyAdamW, input_attrs: {13: amsgrad, 14: maximize}}
  FusedSparseAdam: {op: CustFusedSparseAdam}
  FusedSparseLazyAdam: {op: CustFusedSparseLazyAdam}
  FusedSparseFtrl: {op: CustFusedSparseFtrl}
  FusedSparseProximalAdagrad: {op: CustFusedSparseProximalAdagrad}
