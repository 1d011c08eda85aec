# Imported from scaled_glu_def.cpp.
# checksum: 36ba08d8d12880db
version: 1
chips:
  ascend910b:
    kernels:
      - {ops: [ScaledGlu], dtypes: [float16, float32]}
