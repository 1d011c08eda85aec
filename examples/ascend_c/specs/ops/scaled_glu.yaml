# Imported from scaled_glu_def.cpp.
# checksum: 467d5e834c4d5237
version: 1
ops:
  ScaledGlu:
    inputs: {x: [float16, float32], bias: {dtypes: [float16, float32], optional: true, like: x}}
    attrs: {alpha: {type: float, default: 1.0}}
    outputs: {y: {dtypes: [float16, float32], like: x}}
    doc: "`alpha * a * sigmoid(b)`, where `a` and `b` are the halves of `x + bias` along the last axis."
    shape: "glu_ops.shapes:scaled_glu"
