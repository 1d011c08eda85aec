# yaml-language-server: $schema=../schema.json
version: 1
x-dtype:
  - &dtype {to: dtype, convert: dtype}
  - &dst_type {to: dst_type, convert: dtype}
x-examples:
  - &x {shape: [2, 4], dtype: float16}
  - &channels {shape: [4], dtype: float16}
adapters:
  Quant:
    op: AscendQuant
    attrs: {scale: scale, offset: offset, sqrt_mode: sqrt_mode, round_mode: round_mode, dst_type: *dst_type}
    examples: [{init: {scale: 20.0, offset: 1.0, round_mode: Floor}, args: [*x]}]
  QuantV2:
    op: AscendQuantV2
    input_attrs: {4: sqrt_mode, 5: {to: round_mode, enum: [round, trunc, floor, ceil]}, 6: *dst_type}
    examples: [{args: [*x, *channels, *channels, true, FLOOR, {type: int8}]}]
  DynamicQuantExt: {op: DynamicQuant, inputs: {1: x, 2: smooth_scales}, examples: [{args: [*x, *channels]}]}
  AntiQuant:
    op: AscendAntiQuantV2
    attrs: {sqrt_mode: sqrt_mode, dtype: *dst_type}
    examples: [{init: {sqrt_mode: true}, args: [{shape: [2, 4], dtype: int8}, {shape: [4]}, {shape: [4]}]}]
  AscendAntiQuant: {op: AscendAntiQuant, attrs: {scale: scale, offset: offset, sqrt_mode: sqrt_mode, dtype: *dtype}}
  Dequant:
    op: AscendDequant
    attrs: {sqrt_mode: sqrt_mode, relu_flag: relu_flag, dtype: *dtype}
    examples: [{init: {relu_flag: true}, args: [{shape: [2, 4], dtype: int32}, *channels]}]
  TransQuantParamV2: {op: TransQuantParamV2}
