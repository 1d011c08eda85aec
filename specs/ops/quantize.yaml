# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AntiMxQuant:
    inputs: {x: [float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2], mxscale: float8_e8m0}
    attrs: {axis: {type: int, default: -1}, dst_type: {type: int, default: bfloat16}}
    outputs: {y: [float16, bfloat16, float32]}
  AscendAntiQuant:
    doc: Dequantises int8 to floats, `(x + offset) * scale`. `sqrt_mode` applies the scale twice.
    inputs: {x: {dtypes: int8, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}}
    attrs:
      scale: float
      offset: float
      dtype: {type: int, default: float32}
      sqrt_mode: {type: bool, default: false}
    outputs: {y: [float16, float32]}
    shape: same
  AscendAntiQuantV2:
    doc: >-
      Dequantises integers to floats, `(x + offset) * scale`, with tensors for both. `sqrt_mode` applies the scale
      twice.
    inputs:
      x: {dtypes: [int8, int4], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}
      scale: [bfloat16, float32]
      offset: {dtypes: [bfloat16, float32], optional: true}
    attrs: {dst_type: {type: int, default: float16}, sqrt_mode: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16]}
    shape: same
  AscendDequant:
    doc: Dequantises the int32 result of a quantised layer by `deq_scale`, with an optional ReLU.
    inputs: {x: int32, deq_scale: [float16, uint64]}
    attrs:
      sqrt_mode: {type: bool, default: false}
      relu_flag: {type: bool, default: false}
      dtype: {type: int, default: float32}
    outputs: {y: [float16, float32]}
    shape: same
  AscendDequantS16:
    inputs: {x0: int32, deq_scale: uint64, x1: {dtypes: int16, optional: true}}
    attrs: {relu_flag: {type: bool, default: false}}
    outputs: {y: int16}
  AscendQuant:
    doc: >-
      Quantises floats, `round(x * scale + offset)`, with saturation. It multiplies by the scale, twice in `sqrt_mode`.
    inputs: {x: [float16, float32]}
    attrs:
      scale: float
      offset: float
      sqrt_mode: {type: bool, default: false}
      round_mode: {type: str, default: Round, one_of: [Round, Floor, Ceil, Trunc, Hybrid]}
      dst_type: {type: int, default: int8}
    outputs: {y: {dtypes: [int8, int4], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}}
    shape: same
  AscendQuantV2:
    doc: Quantises floats, `round(x * scale + offset)`, with a scale and an offset for each channel along `axis`.
    inputs:
      x: [float16, bfloat16, float32]
      scale: [float16, bfloat16, float32]
      offset: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      sqrt_mode: {type: bool, default: false}
      round_mode: {type: str, default: round, one_of: [round, floor, ceil, trunc, hybrid]}
      dst_type: {type: int, default: int8}
      axis: {type: int, default: -1}
    outputs: {y: {dtypes: [int8, int4], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}}
    shape: same
  AscendRequant:
    inputs: {x: int32, req_scale: uint64}
    attrs: {relu_flag: {type: bool, default: false}}
    outputs: {y: int8}
  AscendRequantS16:
    inputs: {x0: int16, req_scale: uint64, x1: {dtypes: int16, optional: true}}
    attrs: {dual_output: {type: bool, default: false}, relu_flag: {type: bool, default: false}}
    outputs: {y0: int8, y1: int16}
  AscendWeightQuant:
    inputs: {x: int8, offset: int8}
    attrs: {dst_type: {type: int, default: int8}}
    outputs: {y: [int8, int4]}
  DequantBias:
    inputs:
      x: int32
      weight_scale: [bfloat16, float32]
      activate_scale: {dtypes: [bfloat16, float32], optional: true}
      bias: {dtypes: [float16, bfloat16, float32, int32], optional: true}
    attrs: {output_dtype: int}
    outputs: {y: [float16, bfloat16]}
  DequantSituQuant:
    inputs:
      x: [float16, bfloat16, int8, int32]
      weight_scale: {dtypes: float32, optional: true}
      activation_scale: {dtypes: float32, optional: true}
      bias: {dtypes: float32, optional: true}
      quant_scale: {dtypes: float32, optional: true}
      quant_offset: {dtypes: float32, optional: true}
      group_index: {dtypes: int64, optional: true}
    attrs:
      beta: {type: float, default: 4.0}
      linear_beta: {type: float, default: 25.0}
      activate_left: {type: bool, default: true}
      quant_type: {type: str, default: dynamic}
    outputs: {y: int8, y_scale: float32}
    traits: [added]
  DequantSwigluQuant:
    doc: Dequantises `x`, applies SwiGLU and quantises the result, with scales for each group of rows.
    inputs:
      x: [float16, bfloat16, int32]
      weight_scale: {dtypes: float32, optional: true}
      activation_scale: {dtypes: float32, optional: true}
      bias: {dtypes: [float16, bfloat16, float32, int32], optional: true}
      quant_scale: {dtypes: float32, optional: true, added_dtypes: [float16, bfloat16]}
      quant_offset: {dtypes: float32, optional: true, added_dtypes: [float16, bfloat16]}
      group_index: {dtypes: index, optional: true}
    attrs:
      activate_left: {type: bool, default: false}
      quant_mode: {type: str, default: static}
      dst_type: {type: int, default: int8}
      round_mode: {type: str, default: rint}
      activate_dim: {type: int, default: -1}
      swiglu_mode: {type: int, default: 0}
      clamp_limit: {type: float, default: 7.0}
      glu_alpha: {type: float, default: 1.702}
      glu_bias: {type: float, default: 1.0}
    outputs:
      y: {dtypes: [int8, float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2], like: dst_type, added_dtypes: hifloat8}
      scale: float32
    traits: [experimental]
    shape: {y: {rule: scaled_axis, axis: activate_dim, parts: 2}, scale: {dims: "x[:-1]"}}
  Dequantize:
    inputs: {x: quantized, min_range: float32, max_range: float32}
    attrs: {mode: {type: str, default: MIN_COMBINED}}
    outputs: {y: float32}
  DynamicBlockMxQuant:
    inputs: {x: [float16, bfloat16]}
    attrs:
      round_mode: {type: str, default: rint}
      dst_type: {type: int, default: float4_e2m1}
      scale_alg: {type: int, default: 0}
      dst_type_max: {type: float, default: 0.0}
    outputs:
      y: {dtypes: [float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2], like: dst_type}
      scale1: float8_e8m0
      scale2: float8_e8m0
  DynamicBlockQuant:
    inputs: {x: {dtypes: [float16, bfloat16], added_dtypes: float32}}
    attrs:
      min_scale: {type: float, default: 0.0}
      round_mode: {type: str, default: rint}
      dst_type: {type: int, default: float8_e5m2}
      row_block_size: {type: int, default: 1}
      col_block_size: {type: int, default: 128}
      dst_type_max: {type: float, default: 0.0}
    outputs: {y: {dtypes: [hifloat8, float8_e5m2, float8_e4m3fn], like: dst_type, added_dtypes: int8}, scale: float32}
  DynamicDualLevelMxQuant:
    inputs: {x: [float16, bfloat16], smooth_scale: {dtypes: [float16, bfloat16], optional: true}}
    attrs:
      round_mode: {type: str, default: rint}
      level0_block_size: {type: int, default: 512}
      level1_block_size: {type: int, default: 32}
    outputs: {y: float4_e2m1, level0_scale: float32, level1_scale: float8_e8m0}
  DynamicMxQuant:
    inputs: {x: {dtypes: [float16, bfloat16], added_dtypes: float32}}
    attrs:
      axis: {type: int, default: -1}
      round_mode: {type: str, default: rint}
      dst_type: {type: int, default: float4_e2m1}
      block_size: {type: int, default: 32}
      scale_alg: {type: int, default: 0}
      blocksize: {type: int, default: 32, added: true}
      dst_type_max: {type: float, default: 0.0, added: true}
      max_low_bound: {type: float, default: 0.0, added: true}
    outputs:
      y:
        dtypes: [float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2]
        like: dst_type
        added_dtypes: [float6_e3m2, float6_e2m3]
      mxscale: float8_e8m0
  DynamicMxQuantWithDualAxis:
    inputs: {x: [float16, bfloat16]}
    attrs:
      round_mode: {type: str, default: rint}
      dst_type: {type: int, default: float4_e2m1}
      scale_alg: {type: int, default: 0}
      dst_type_max: {type: float, default: 0.0}
    outputs:
      y1: {dtypes: [float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2], like: dst_type}
      mxscale1: float8_e8m0
      y2: {dtypes: [float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2], like: dst_type}
      mxscale2: float8_e8m0
  DynamicQuant:
    doc: >-
      Symmetric quantisation of each token: `round(x / scale)`, where `scale` takes the row's largest magnitude to the
      dtype's limit.
    inputs:
      x: [float16, bfloat16]
      smooth_scales: {dtypes: [float16, bfloat16], optional: true}
      group_index: {dtypes: int32, optional: true}
    attrs: {dst_type: {type: int, default: int8, added: true}}
    outputs: {y: {dtypes: int8, added_dtypes: [int4, hifloat8, float8_e5m2, float8_e4m3fn], like: dst_type}, scale: float32}
    shape: {y: same, scale: {dims: "x[:-1]"}}
  DynamicQuantUpdateScatterV2:
    inputs: {x: [float16, bfloat16], indices: int32, var: int4, var_scale: float32, var_offset: float32}
    outputs: {var: int4, var_scale: float32, var_offset: float32}
    traits: [added]
  DynamicQuantV2:
    inputs:
      x: [float16, bfloat16]
      smooth_scales: {dtypes: [float16, bfloat16], optional: true}
      group_index: {dtypes: int32, optional: true}
    attrs:
      dst_type: {type: int, default: int8}
      is_symmetrical: {type: bool, default: false, added: true}
      quant_mode: {type: str, default: pertoken, added: true}
      dst_type_max: {type: float, default: 0.0, added: true}
    outputs:
      y: {dtypes: [int8, int4], like: dst_type, added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}
      scale: float32
      offset: float32
  FakeQuantAffineCachemask:
    inputs: {x: [float16, float32], scale: [float16, float32], zero_point: [float16, float32, int32]}
    attrs: {axis: int, quant_min: int, quant_max: int}
    outputs: {y: [float16, float32], mask: bool}
  FlatQuant:
    inputs:
      x: [float16, bfloat16]
      kronecker_p1: [float16, bfloat16]
      kronecker_p2: [float16, bfloat16]
      group_list: {dtypes: int64, optional: true, added: true}
    attrs:
      clip_ratio: {type: float, default: 1.0}
      dst_type: {type: int, default: int32}
      dst_type_max: {type: float, default: 0.0}
      dst_dtype: {type: int, default: int4, added: true}
      group_list_type: {type: int, default: 0, added: true}
    outputs: {out: {dtypes: int4, added_dtypes: float4_e2m1}, quant_scale: {dtypes: float32, added_dtypes: float8_e8m0}}
  GroupQuant:
    inputs:
      x: [float16, bfloat16, float32]
      scale: [float16, bfloat16, float32]
      group_index: index
      offset: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs: {dst_type: {type: int, default: int8}}
    outputs: {y: [int8, int4]}
  GroupedDynamicBlockQuant:
    inputs: {x: [float16, bfloat16], group_list: int32}
    attrs:
      min_scale: {type: float, default: 0.0}
      round_mode: {type: str, default: rint}
      dst_type: {type: int, default: float8_e5m2}
      row_block_size: {type: int, default: 1}
      col_block_size: {type: int, default: 128}
      group_list_type: {type: int, default: 0}
      dst_type_max: {type: float, default: 0.0, added: true}
    outputs: {y: {dtypes: [hifloat8, float8_e5m2, float8_e4m3fn], like: dst_type}, scale: float32}
  GroupedDynamicMxQuant:
    inputs: {x: [float16, bfloat16], group_index: int32}
    attrs:
      round_mode: {type: str, default: rint}
      dst_type: {type: int, default: float8_e5m2}
      blocksize: {type: int, default: 32}
      scale_alg: {type: int, default: 0}
      dst_type_max: {type: float, default: 0.0, added: true}
    outputs:
      y: {dtypes: [float8_e5m2, float8_e4m3fn], like: dst_type, added_dtypes: [float4_e2m1, float4_e1m2]}
      mxscale: float8_e8m0
  GroupedQuantMax:
    inputs: {x: [float16, bfloat16, float32], scale: float32, group_list: int64}
    attrs: {round_mode: {type: str, default: rint}, dst_type: {type: int, default: float8_e5m2}}
    outputs: {y: [hifloat8, float8_e5m2, float8_e4m3fn], amax: [float16, bfloat16, float32]}
    traits: [added]
  MxToBlockMxQuant:
    inputs: {x: [float4_e2m1, float4_e1m2], mxscale: float8_e8m0}
    attrs: {dst_type: {type: int, default: float8_e4m3fn}}
    outputs: {y: [float8_e5m2, float8_e4m3fn], scale1: float8_e8m0, scale2: float8_e8m0}
    traits: [added]
  QuantMax:
    inputs: {x: [float16, bfloat16, float32], scale: float32}
    attrs: {round_mode: {type: str, default: rint}, dst_type: {type: int, default: float8_e5m2}}
    outputs:
      y: {dtypes: [hifloat8, float8_e5m2, float8_e4m3fn], like: dst_type}
      amax: [float16, bfloat16, float32]
  Quantize:
    inputs:
      x: [float16, bfloat16, float32]
      scales: [bfloat16, float32]
      zero_points: {dtypes: [bfloat16, int8, int32, uint8], optional: true, added_dtypes: float32}
    attrs: {dtype: str, axis: {type: int, default: 1}}
    outputs: {y: {dtypes: [int8, int32, uint8], added_dtypes: [hifloat8, float8_e5m2, float8_e4m3fn]}}
  RotateQuant:
    inputs:
      x: [float16, bfloat16]
      rotation: [float16, bfloat16]
      alpha: {dtypes: bfloat16, optional: true, added: true}
    attrs:
      y_dtype: {type: int, default: 0}
      alpha: {type: float, default: 0.0}
      axis: {type: int, default: -1, added: true}
      round_mode: {type: str, default: rint, added: true}
      scale_alg: {type: int, default: 0, added: true}
      dst_type_max: {type: float, default: 0.0, added: true}
      trans: {type: bool, default: false, added: true}
    outputs:
      y: {dtypes: [int8, int4], added_dtypes: [float8_e5m2, float8_e4m3fn, float4_e2m1]}
      scale: {dtypes: float32, added_dtypes: float8_e8m0}
  SituMxQuant:
    inputs: {x: [float16, bfloat16]}
    attrs:
      beta: {type: float, default: 1.0}
      linear_beta: {type: float, default: 0.0}
      activate_left: {type: bool, default: false}
      axis: {type: int, default: -1}
      dst_type: {type: int, default: float4_e2m1}
      round_mode: {type: str, default: rint}
    outputs: {y: [float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2], y_scale: float8_e8m0}
    traits: [added]
  SwiGluQuant:
    inputs:
      x: [float16, bfloat16, float32]
      smooth_scales: {dtypes: float32, optional: true}
      offsets: {dtypes: float32, optional: true}
      group_index: {dtypes: int32, optional: true}
    attrs:
      activate_left: {type: bool, default: false}
      quant_mode: {type: str, default: dynamic}
      group_list_type: {type: int, default: 0}
      dst_type: {type: int, default: int8}
    outputs: {y: [int8, int4], scale: float32}
    traits: [added]
  SwigluGroupGrad:
    inputs:
      grad_y: [float16, bfloat16, float32]
      x: [float16, bfloat16, float32]
      weight: {dtypes: float32, optional: true}
      y_origin: {dtypes: [float16, bfloat16, float32], optional: true}
      group_index: {dtypes: int64, optional: true}
    attrs: {clamp_limit: {type: float, default: 0.0}}
    outputs: {grad_x: [float16, bfloat16, float32], grad_weight: float32}
    traits: [added]
  SwigluMxQuant:
    inputs: {x: [float16, bfloat16], group_index: {dtypes: index, optional: true}}
    attrs:
      activate_dim: {type: int, default: -1}
      activate_left: {type: bool, default: false}
      swiglu_mode: {type: int, default: 0}
      clamp_limit: {type: float, default: 7.0}
      glu_alpha: {type: float, default: 1.702}
      glu_bias: {type: float, default: 1.0}
      group_mode: {type: int, default: 0}
      axis: {type: int, default: -1}
      dst_type: {type: int, default: 40}
      round_mode: {type: str, default: rint}
      scale_alg: {type: int, default: 0}
      max_dtype_value: {type: float, default: 0.0}
    outputs:
      y: {dtypes: [float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2], like: dst_type}
      mxscale: float8_e8m0
  TransQuantParamV2:
    doc: Packs a float32 quantisation scale and offset into the 64-bit form that the hardware reads.
    inputs: {scale: float32, offset: {dtypes: float32, optional: true}}
    attrs: {round_mode: {type: int, default: 0, added: true}}
    outputs: {y: uint64}
    shape: matching
