# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # The error function
  Erf: {op: Erf, examples: [{args: [f32(2x3)]}]}
  Erfc: {op: Erfc, examples: [{args: [f32(2x3)]}]}
  Erfinv: {op: Erfinv, examples: [{args: [f32(2x3) -0.95..0.95]}]}
  InplaceErfinv: {op: Erfinv, writes: input, examples: [{args: [f32(2x3) 0.05..0.95 parameter]}]}

  # Gamma functions, and their relatives
  Lgamma: {op: Lgamma, inputs: {x: {to: x, cast: result}}, examples: [{args: [{value: [-2.5, 0.1, 1, 4.5, 30]}]}]}
  Mvlgamma:
    rewrite: "opweave.rewrites.special:mvlgamma"
    examples: [{init: {p: 3}, args: [f32(2x3) 1.5..4]}]
  MvlgammaGrad:
    rewrite: "opweave.rewrites.special:mvlgamma_grad"
    examples: [{init: {p: 3}, args: {y_grad: f32(2x3), x: f32(2x3) 1.5..4}}]
  Digamma: {op: Digamma, examples: [{args: [{value: [-2.3, -0.5, 0.1, 1, 4.5, 30]}]}]}
  Polygamma:
    rewrite: "opweave.rewrites.special:polygamma"
    examples:
      - {args: {a: {value: 1, dtype: int64}, x: f32(2x3) 0.5..5}}
      - {args: {a: {value: 4, dtype: int64}, x: f32(2x3) 0.5..5}}
  Igamma: {op: Igamma, examples: [{args: {a: f32(2x3) 0.5..4, x: f32(3) 0.5..4}}]}
  IgammaGradA: {op: IgammaGradA, examples: [{args: {a: f32(2x3) 0.2..6, x: f32(2x3) 0.2..6}}]}
  Igammac: {op: Igammac, examples: [{args: {a: f32(2x3) 0.2..6, x: f32(2x3) 0.2..6}}]}
  Betainc: {op: Betainc, examples: [{args: {a: f32(2x3) 0.2..6, b: f32(2x3) 0.2..6, x: f32(2x3) 0..1}}]}
  Zeta: {op: Zeta, examples: [{args: {x: f32(2x3) 1.5..5, q: f32(2x3) 0.2..6}}]}

  # Bessel functions
  BesselI0:
    rewrite: "opweave.rewrites.special:bessel_i"
    extra_attrs: {order: 0}
    examples: [{args: [f32(6) -6..6]}]
  BesselI1:
    rewrite: "opweave.rewrites.special:bessel_i"
    extra_attrs: {order: 1}
    examples: [{args: [{value: [-11, -3.1, -2.9, -0.4, 0, 0.9, 2.2, 3, 4.5, 27]}]}]
  BesselI0e: {op: BesselI0e, examples: [{args: [{value: [-40, -4.5, -0.3, 0, 1.7, 9]}]}]}
  BesselI1e: {op: BesselI1e, examples: [{args: [{value: [-40, -4.5, -0.3, 0, 1.7, 9]}]}]}
  BesselJ0:
    rewrite: "opweave.rewrites.special:bessel_j"
    extra_attrs: {order: 0}
    examples: [{args: [{value: [-11, -3.1, -2.9, -0.4, 0, 0.9, 2.2, 3, 4.5, 27]}]}]
  BesselJ1:
    rewrite: "opweave.rewrites.special:bessel_j"
    extra_attrs: {order: 1}
    examples: [{args: [{value: [-11, -3.1, -2.9, -0.4, 0, 0.9, 2.2, 3, 4.5, 27]}]}]
  BesselY0:
    rewrite: "opweave.rewrites.special:bessel_y"
    extra_attrs: {order: 0}
    examples: [{args: [{value: [0.01, 0.7, 1.9, 2.1, 2.9, 3.1, 6, 120]}]}]
  BesselY1:
    rewrite: "opweave.rewrites.special:bessel_y"
    extra_attrs: {order: 1}
    examples: [{args: [{value: [0.01, 0.7, 1.9, 2.1, 2.9, 3.1, 6, 120]}]}]
  BesselK0:
    rewrite: "opweave.rewrites.special:bessel_k"
    extra_attrs: {order: 0}
    examples: [{args: [{value: [0.01, 0.7, 1.9, 2.1, 2.9, 3.1, 6, 120]}]}]
  BesselK1:
    rewrite: "opweave.rewrites.special:bessel_k"
    extra_attrs: {order: 1}
    examples: [{args: [{value: [0.01, 0.7, 1.9, 2.1, 2.9, 3.1, 6, 120]}]}]
  BesselK0e:
    rewrite: "opweave.rewrites.special:bessel_k"
    extra_attrs: {order: 0, scaled: true}
    examples: [{args: [{value: [0.01, 0.7, 1.9, 2.1, 2.9, 3.1, 6, 120]}]}]
  BesselK1e:
    rewrite: "opweave.rewrites.special:bessel_k"
    extra_attrs: {order: 1, scaled: true}
    examples: [{args: [{value: [0.01, 0.7, 1.9, 2.1, 2.9, 3.1, 6, 120]}]}]

  # Logit and sinc. MindSpore maps these to its own Cust ops; stock ops stand in.
  Logit:
    rewrite: "opweave.rewrites.special:logit"
    examples:
      - {init: {eps: 0.2}, args: [{value: [-0.5, 0.1, 0.3, 0.6, 0.9, 1]}]}
      - {args: [{value: [-0.5, 0.1, 0.3, 0.6, 0.9, 1]}]}
  LogitGrad:
    rewrite: "opweave.rewrites.special:logit_grad"
    examples:
      - {init: {eps: 0.25}, args: {grad: f32(6), input: {value: [-0.5, 0.125, 0.25, 0.6, 0.875, 1.5]}}}
      - {args: {grad: f32(6), input: {value: [-0.5, 0.125, 0.25, 0.6, 0.875, 1.5]}}}
  Sinc:
    rewrite: "opweave.rewrites.special:sinc"
    examples: [{args: [{value: [-1.5, 0, 0.25, 2]}]}, {args: [i32(3)]}]
