# yaml-language-server: $schema=../../../specs/schema.json
version: 1
kernels:
  ScaledGlu: "glu_ops.kernels:scaled_glu"
adapters:   # Converting needs none. This one holds the examples.
  ScaledGlu:
    op: ScaledGlu
    torch: arg3 * glu(arg1 + arg2)
    examples:
      - {call: "glu_ops.net:scaled_glu", args: [f32(3x8), f32(8), 1.5]}
      - {call: "glu_ops.net:scaled_glu", args: [f16(2x3x4), null, -2.0], torch: arg3 * glu(arg1)}
