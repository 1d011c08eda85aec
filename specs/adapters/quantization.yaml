# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Floats to integers
  Quant:
    op: AscendQuant
    attrs:
      scale: scale
      offset: offset
      sqrt_mode: sqrt_mode
      round_mode: round_mode
      dst_type: {to: dst_type, convert: dtype}
    examples: [{init: {scale: 20.0, offset: 1.0, round_mode: Floor}, args: [f16(2x4)]}]
  QuantV2:
    op: AscendQuantV2
    input_attrs:
      sqrt_mode: sqrt_mode
      rounding_mode: {to: round_mode, enum: [round, trunc, floor, ceil]}
      dst_type: {to: dst_type, convert: dtype}
    examples:
      - args: {x: f16(2x4), scale: f16(4), offset: f16(4), sqrt_mode: true, rounding_mode: FLOOR,
          dst_type: {type: int8}}
  DynamicQuantExt:
    op: DynamicQuant
    inputs: {x: x, smooth_scales: smooth_scales}
    examples: [{args: {x: f16(2x4), smooth_scales: f16(4)}}]

  # Integers to floats
  AntiQuant:
    op: AscendAntiQuantV2
    attrs: {sqrt_mode: sqrt_mode, dtype: {to: dst_type, convert: dtype}}
    examples: [{init: {sqrt_mode: true}, args: [i8(2x4), f32(4), f32(4)]}]
  AscendAntiQuant:
    op: AscendAntiQuant
    attrs: {scale: scale, offset: offset, sqrt_mode: sqrt_mode, dtype: {to: dtype, convert: dtype}}
  Dequant:
    op: AscendDequant
    attrs: {sqrt_mode: sqrt_mode, relu_flag: relu_flag, dtype: {to: dtype, convert: dtype}}
    examples: [{init: {relu_flag: true}, args: {x: i32(2x4), deq_scale: f16(4)}}]

  # Products of quantized operands
  QuantBatchMatmul:
    op: QuantBatchMatmulV3
    aliases: [QuantBatchMatmulV3]
    input_attrs: {transpose_x1: transpose_x1, transpose_x2: transpose_x2, dtype: {to: dtype, convert: dtype}}
    examples: [{init: {transpose_x2: true}, args: {x1: i8(2x4), x2: i8(3x4), scale: f32(3) 0.1..0.5}}]
  WeightQuantBatchMatmul:
    op: WeightQuantBatchMatmulV2
    input_attrs: {transpose_x: transpose_x, transpose_weight: transpose_weight,
      antiquant_group_size: antiquant_group_size}
    torch: mm(x, t(weight) * antiquant_scale)
    examples:
      - {init: {transpose_weight: true}, args: {x: f16(4x8), weight: i8(6x8), antiquant_scale: f16(6)}}
      - torch: "to(mm(t(to(x, float32)), (to(weight, float32) + repeat_interleave(antiquant_offset,
          32, 0)) * repeat_interleave(antiquant_scale, 32, 0)) + bias, float16)"
        init: {transpose_x: true, antiquant_group_size: 32}
        args: {x: f16(64x3), weight: i8(64x2) -4..4, antiquant_scale: f16(2x2), antiquant_offset: f16(2x2),
          quant_scale: null, quant_offset: null, bias: f16(2)}
  QuantConv2D:
    op: QuantConv2D
    attrs:
      dtype: {to: dtype, convert: dtype}
      strides: strides
      pads: pads
      dilations: dilations
      groups: groups
      format: data_format
      offset_x: offset_x
      round_mode: round_mode
  TransQuantParamV2: {op: TransQuantParamV2}

  # Learning and calibrating the ranges
  ActsULQ: {op: ActsULQ}
  ActsULQInputGrad: {op: ActsULQInputGrad}
  ActULQClampMaxGrad: {op: ActULQClampMaxGrad}
  ActULQClampMinGrad: {op: ActULQClampMinGrad}
  WtsARQ: {op: WtsARQ}
  IFMR: {op: IFMR}
