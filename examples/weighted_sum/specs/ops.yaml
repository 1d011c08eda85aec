# yaml-language-server: $schema=../../../specs/schema.json
version: 1
primitives:
  WeightedSum: {inputs: [x, y], attrs: [alpha, beta]}
adapters:
  WeightedSum:
    doc: "`alpha * a + beta * b`, from GE's own ops."
    rewrite: "weighted_sum.rewrites:weighted_sum"
