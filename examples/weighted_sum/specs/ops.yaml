# yaml-language-server: $schema=../../../specs/schema.json
version: 1
adapters:
  WeightedSum:
    doc: "`alpha * a + beta * b`, from GE's own ops."
    rewrite: "weighted_sum.rewrites:weighted_sum"
