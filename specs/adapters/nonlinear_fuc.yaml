# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  GeLU: {op: Gelu}
  GeLUGrad: {op: GeluGrad}
  HSwish: {op: HardSwish}
  ReLU: {op: Relu}
  ReLU6: {op: Relu6}
  ReluGrad: {op: ReluGrad}
  Sigmoid: {op: Sigmoid}
  Tanh: {op: Tanh}
  TanhGrad: {op: TanhGrad}
