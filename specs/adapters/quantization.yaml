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
    examples:
      - {init: {relu_flag: true}, args: {x: i32(2x4), deq_scale: f16(4)}}
      - {init: {sqrt_mode: true}, args: {x: i32(2x4) -9..9, deq_scale: f16(4)}}
  DequantSwigluQuant:
    op: DequantSwigluQuant
    input_attrs: {activate_left: activate_left, quant_mode: {to: quant_mode, enum: [static, dynamic]}}
    examples:
      - args: {x: i32(5x8) -20..20, weight_scale: f32(2x8) 0.1..0.5, activation_scale: f32(5x1) 0.5..1, bias: null,
          quant_scale: f32(2x4) 0.5..2, quant_offset: null, group_index: {value: [2, 3], dtype: int64},
          activate_left: true, quant_mode: dynamic}
      - args: {x: i32(3x8) -20..20, weight_scale: f32(1x8) 0.1..0.5, activation_scale: f32(3x1) 0.5..1,
          bias: f32(8), quant_scale: f32(1x4) 0.1..0.3, quant_offset: f32(1x4) -9..9, group_index: null,
          activate_left: true}
      - args: [i32(3x8) -20..20, f32(1x8) 0.1..0.5, f32(3x1) 0.5..1, null, f32(1x4) 0.5..2, null, null, false, dynamic]

  # Products of quantized operands
  QuantBatchMatmul:
    op: QuantBatchMatmulV3
    aliases: [QuantBatchMatmulV3]
    input_attrs: {transpose_x1: transpose_x1, transpose_x2: transpose_x2, dtype: {to: dtype, convert: dtype}}
    examples:
      - {init: {transpose_x2: true}, args: {x1: i8(2x4), x2: i8(3x4), scale: f32(3) 0.1..0.5}}
      # The bits of the float32 scales 0.5, 0.25 and 1.5.
      - init: {transpose_x1: true}
        args: [i8(4x2), i8(4x3), {value: [0x3F000000, 0x3E800000, 0x3FC00000], dtype: int64}, null, i32(3)]
      - args: [i8(2x4), i8(4x3), f32(3) 0.1..0.5, null, i32(3), f32(2)]
      - {init: {dtype: {type: int8}}, args: [i8(2x4), i8(4x3), f32(3) 0.1..0.5, f32(3) -9..9]}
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
      - init: {antiquant_group_size: 4}
        args: [f16(3x8), int4(8x6) -8..8 parameter, f16(2x6), f16(2x6), null, null, f16(6)]
        torch: false
      - init: {transpose_x: true, transpose_weight: true, antiquant_group_size: 4}
        args: [f16(8x3), int4(6x8) -8..8 parameter, f16(6x2)]
        torch: false
      - args: [f16(3x8), i8(8x4) -9..9, f16(4), null, f32(4) 0.5..1, f32(4) -9..9]
        torch: false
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

  # Fake quantization
  FakeQuantWithMinMaxVars:
    op: FakeQuantWithMinMaxVars
    examples: [{init: {num_bits: 3, narrow_range: true}, args: [f32(4x5) -2..2, {value: [-0.7]}, {value: [1.3]}]}]
  FakeQuantWithMinMaxVarsGradient:
    op: FakeQuantWithMinMaxVarsGradient
    examples:
      - {init: {num_bits: 2, narrow_range: true}, args: [f32(9x9), f32(9x9) -2..2, {value: [-0.7]}, {value: [1.3]}]}
  FakeQuantWithMinMaxVarsPerChannel:
    op: FakeQuantWithMinMaxVarsPerChannel
    examples: [{init: {num_bits: 3, narrow_range: true}, args: [f32(4x5) -2..2, f32(5) -1..0, f32(5) 0.5..1.5]}]
  FakeQuantWithMinMaxVarsPerChannelGradient:
    op: FakeQuantWithMinMaxVarsPerChannelGradient
    examples:
      - {init: {num_bits: 2, narrow_range: true}, args: [f32(20x5), f32(20x5) -2..2, f32(5) -1..0, f32(5) 0.5..1.5]}
  # A delay counts the calls of MindSpore's kernel, in a number that no file holds.
  FakeQuantPerLayer:
    <<: &fake_quantize
      rewrite: "opweave.rewrites.quantization:fake_quantize"
      ignore:
        ema: MinMaxUpdate moves the bounds
        ema_decay: MinMaxUpdate moves the bounds
      cases: &undelayed
        - {if: {training: false}, ignore: {quant_delay: only training waits}}
        - {if: {quant_delay: 0}, ignore: {training: it only turns the delay on}}
    examples:
      - {init: {num_bits: 4, narrow_range: true}, args: [f32(4x5) -2..2, {value: [-0.7]}, {value: [1.3]}]}
      - init: {num_bits: 4, symmetric: true, narrow_range: true, training: false, quant_delay: 9}
        args: [f32(4x5) -2..2, {value: [-0.7]}, {value: [1.3]}]
      - init: {num_bits: 7, symmetric: true, narrow_range: true}
        args: [f32(4x5) -2..2, {value: [-0.7]}, {value: [1.3]}]
      - init: {num_bits: 4}
        args: [f32(4x5) -2..2, {value: [-0.7]}, {value: [1.3]}]
      - init: {num_bits: 4, training: false}
        args: [f32(4x5) -2..2, {value: [-0.7]}, {value: [1.3]}]
  FakeQuantPerChannel:
    <<: *fake_quantize
    examples:
      - {init: {num_bits: 4}, args: [f32(2x3x4x2) -2..2, f32(3) -1..0, f32(3) 0.5..1.5]}
      - init: {num_bits: 4, symmetric: true, narrow_range: true, channel_axis: 0, training: false}
        args: [f32(3x4) -2..2, f32(3) -1..0, f32(3) 0.5..1.5]
      - init: {num_bits: 4, symmetric: true, narrow_range: true}
        args: [f32(3x3) -2..2, f32(3) -1..0, f32(3) 0.5..1.5]
      - init: {num_bits: 4, training: false}
        args: [f32(3x3) -2..2, f32(3) -1..0, f32(3) 0.5..1.5]
  FakeQuantPerLayerGrad:
    rewrite: "opweave.rewrites.quantization:fake_quantize_grad"
    require: {quant_delay: 0}
    examples:
      - {init: {num_bits: 4}, args: [f32(20x20), f32(20x20) -2..2, {value: [-0.7]}, {value: [1.3]}]}
      - init: {num_bits: 4, symmetric: true, narrow_range: true}
        args: [f32(20x20), f32(20x20) -2..2, {value: [-0.7]}, {value: [1.3]}]
      - init: {num_bits: 4, narrow_range: true}
        args: [f32(3), {value: [-0.69, 1.3, 1.27]}, {value: [-0.7]}, {value: [1.3]}]
  FakeQuantPerChannelGrad:
    rewrite: "opweave.rewrites.quantization:fake_quantize_grad"
    require: {quant_delay: 0}
    examples:
      - {init: {num_bits: 4}, args: [f32(9x3x9), f32(9x3x9) -2..2, f32(3) -1..0, f32(3) 0.5..1.5]}
      - init: {num_bits: 4, symmetric: true, narrow_range: true, channel_axis: 0}
        args: [f32(3x99), f32(3x99) -2..2, f32(3) -1..0, f32(3) 0.5..1.5]
  MinMaxUpdatePerLayer:
    rewrite: "opweave.rewrites.quantization:updated_bounds"
    examples:
      - {init: {ema: true, ema_decay: 0.8}, args: [f32(4x5) -2..2, {value: [-0.7]}, {value: [1.3]}]}
      - {args: [f32(4x5) 1..2, {value: [-0.7]}, {value: [1.3]}]}
  MinMaxUpdatePerChannel:
    rewrite: "opweave.rewrites.quantization:updated_bounds"
    examples:
      - {init: {ema: true, ema_decay: 0.8}, args: [f32(2x3x4x2) -2..2, f32(3) -1..0, f32(3) 0.5..1.5]}
      - {init: {channel_axis: 0}, args: [f32(3x4) -2..-1, f32(3) -1..0, f32(3) 0.5..1.5]}
  FakeLearnedScaleQuantPerLayer:
    rewrite: "opweave.rewrites.quantization:learned_quantize"
    cases: *undelayed
    examples:
      - {args: [f32(4x5) -2..2, {value: [1.3]}, {value: [7.0]}]}
      - {init: {neg_trunc: true, training: false}, args: [f32(4x5) -2..2, {value: [1.3]}, {value: [7.0]}]}
      - init: {neg_trunc: true}
        args: [f32(4x5) -2..2, {value: [1.3]}, {value: [7.0]}]
      - init: {training: false}
        args: [f32(4x5) -2..2, {value: [1.3]}, {value: [7.0]}]
  FakeLearnedScaleQuantPerChannel:
    rewrite: "opweave.rewrites.quantization:learned_quantize"
    cases: *undelayed
    examples:
      - {args: [f32(2x3x4) -2..2, f32(3) 0.5..1.5, {value: [7.0]}]}
      - init: {neg_trunc: true, channel_axis: 0, training: false}
        args: [f32(3x4) -2..2, f32(3) 0.5..1.5, {value: [7.0]}]
      - init: {neg_trunc: true}
        args: [f32(3x3) -2..2, f32(3) 0.5..1.5, {value: [7.0]}]
      - init: {training: false}
        args: [f32(3x3) -2..2, f32(3) 0.5..1.5, {value: [7.0]}]
  FakeLearnedScaleQuantPerLayerGrad:
    rewrite: "opweave.rewrites.quantization:learned_quantize_grad"
    require: {quant_delay: 0}
    examples:
      - {args: [f32(4x5), f32(4x5) -2..2, {value: [1.3]}, {value: [7.0]}]}
      - {init: {neg_trunc: true}, args: [f32(4x5), f32(4x5) -2..2, {value: [1.3]}, {value: [7.0]}]}
  FakeLearnedScaleQuantPerChannelGrad:
    rewrite: "opweave.rewrites.quantization:learned_quantize_grad"
    require: {quant_delay: 0}
    examples:
      - {args: [f32(2x3x4), f32(2x3x4) -2..2, f32(3) 0.5..1.5, {value: [7.0]}]}
      - {init: {neg_trunc: true, channel_axis: 0}, args: [f32(3x4), f32(3x4) -2..2, f32(3) 0.5..1.5, {value: [7.0]}]}
  # On Ascend that gradient is two primitives, which cannot be built without Huawei's TBE.
  FakeLearnedScaleQuantPerLayerGradD: {rewrite: "opweave.rewrites.quantization:learned_quantize_shares"}
  FakeLearnedScaleQuantPerChannelGradD: {rewrite: "opweave.rewrites.quantization:learned_quantize_shares"}
  FakeLearnedScaleQuantPerLayerGradDReduce: {rewrite: "opweave.rewrites.quantization:channel_sums"}
  FakeLearnedScaleQuantPerChannelGradDReduce: {rewrite: "opweave.rewrites.quantization:channel_sums"}
  FakeQuantParam:
    op: Identity
    ignore:
      quant_dtype: &note a note for MindSpore Lite's converter
      quant_algo_name: *note
      is_per_channel: *note
      linear_quant_scale: *note
      linear_quant_zero_point: *note
