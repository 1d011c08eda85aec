# yaml-language-server: $schema=../schema.json
version: 1
ops:
  ActULQClampMaxGrad:
    inputs:
      y_grad: [float16, float32]
      clamp_max_mask: [float16, float32, bool]
      x_clamped_loss: {dtypes: [float16, float32], like: y_grad}
    outputs: {clamp_max_grad: [float16, float32]}
    shape: {dims: ""}
  ActULQClampMinGrad:
    inputs:
      y_grad: [float16, float32]
      clamp_min_mask: [float16, float32, bool]
      x_clamped_loss: {dtypes: [float16, float32], like: y_grad}
    outputs: {clamp_min_grad: [float16, float32]}
    shape: {dims: ""}
  ActsULQ:
    inputs:
      x: [float16, float32]
      clamp_min: {dtypes: [float16, float32], like: x}
      clamp_max: {dtypes: [float16, float32], like: x}
    attrs: {fixed_min: {type: bool, default: false}, num_bits: {type: int, default: 8}}
    outputs:
      y: [float16, float32]
      clamp_min_mask: [float16, float32, bool]
      clamp_max_mask: [float16, float32, bool]
      x_clamped_loss: [float16, float32]
    shape: same
  ActsULQInputGrad:
    inputs:
      y_grad: [float16, float32]
      clamp_min_mask: [float16, float32, bool]
      clamp_max_mask: [float16, float32, bool]
    outputs: {x_grad: [float16, float32]}
    shape: same
  AllFinite:
    inputs: {gradient: any}
    outputs: {is_finite: any}
  Angle:
    inputs: {input: complex}
    attrs: {Tout: {type: dtype, default: float32}}
    outputs: {output: [float32, float64]}
    elementwise: true
    shape: same
  AngleV2:
    inputs: {x: [float16, float32, signed, uint8, complex64, bool]}
    outputs: {y: [float16, float32]}
    elementwise: true
    shape: same
  Betainc:
    inputs: {a: [float32, float64], b: [float32, float64], x: [float32, float64]}
    outputs: {z: [float32, float64]}
    elementwise: true
    shape: matching
  Bincount:
    inputs: {array: int32, size: int32, weights: [float32, float64, index]}
    outputs: {bins: [float32, float64, index]}
    shape: {dims: size}
  BoostedTreesBucketize:
    inputs:
      float_values: {dtypes: float32, dynamic: true}
      bucket_boundaries: {dtypes: float32, dynamic: true}
    attrs: {num_features: int}
    outputs: {y: {dtypes: int32, dynamic: true, counted_by: float_values}}
    traits: [experimental]
  Bucketize:
    inputs: {x: [float32, float64, index]}
    attrs:
      boundaries: list[float]
      dtype: {type: dtype, default: int32}
      right: {type: bool, default: true}
    outputs: {y: index}
    elementwise: true
    shape: same
  Cdist:
    inputs: {x1: [float16, float32], x2: {dtypes: [float16, float32], like: x1}}
    attrs: {p: {type: float, default: 2.0}}
    outputs: {y: [float16, float32]}
    shape: {rule: pair_distances, other: x2}
  CdistGrad:
    inputs:
      grad: [float16, float32]
      x1: {dtypes: [float16, float32], like: grad}
      x2: {dtypes: [float16, float32], like: grad}
      cdist: {dtypes: [float16, float32], like: grad}
    attrs: {p: {type: float, default: 2.0}}
    outputs: {y: [float16, float32]}
    shape: {rule: row_gradients, x: x1, grad: grad}
  CompareAndBitpack:
    inputs:
      x: [float16, float32, float64, signed, bool]
      threshold: {dtypes: [float16, float32, float64, signed, bool], like: x}
    outputs: {y: uint8}
    shape: {rule: scaled_axis, parts: 8}
  Complex:
    inputs: {real: [float16, float32, float64], imag: {dtypes: [float16, float32, float64], like: real}}
    attrs: {Tout: {type: int, default: complex64}}
    outputs: {out: [complex, complex32]}
    elementwise: true
    shape: broadcast
  ComplexAbs:
    inputs: {x: [complex, complex32]}
    attrs: {Tout: {type: dtype, default: float32}}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
    shape: same
  Conj:
    inputs: {input: complex}
    outputs: {output: complex}
    elementwise: true
    shape: same
  Cross:
    inputs:
      x1: [float16, float32, float64, integer, complex]
      x2: {dtypes: [float16, float32, float64, integer, complex], like: x1}
    attrs: {dim: {type: int, default: -65530}}
    outputs: {y: [float16, float32, float64, integer, complex]}
    shape: same
  DenseBincount:
    inputs: {input: index, size: index, weights: [float32, float64, index]}
    attrs: {binary_output: {type: bool, default: false}}
    outputs: {output: [float32, float64, index]}
  DenseCountSparseOutput:
    inputs: {values: index, weights: [float32, float64, index]}
    attrs: {minlength: {type: int, default: -1}, maxlength: {type: int, default: -1}, binary_output: bool}
    outputs: {output_indices: int64, output_values: [float32, float64, index], output_dense_shape: int64}
  Digamma:
    inputs: {x: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
    shape: same
  EndOfSequence:
    inputs: {x: uint8}
    outputs: {y: uint8}
  Erf:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    traits: [pure]
    shape: same
  Erfc:
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    traits: [pure]
    shape: same
  GetDynamicDims:
    inputs: {input: {dtypes: index, dynamic: true}}
    attrs: {shape_info: "list[int]", N: int}
    outputs: {dims: index}
  GetNext:
    attrs:
      output_types: {type: "list[dtype]", default: []}
      output_shapes: {type: "list[list[int]]", default: []}
      output_num: {type: int, default: 1}
      channel_name: {type: str, default: ""}
    outputs: {y: {dtypes: [float16, float32, float64, integer, bool], dynamic: true, counted_by: output_types}}
    traits: [per_rank]
    shape: listed
  Histogram:
    inputs: {x: [float16, float32, signed, uint8]}
    attrs:
      bins: {type: int, default: 100}
      min: {type: float, default: 0.0}
      max: {type: float, default: 0.0}
    outputs: {y: [float32, signed, uint8]}
    shape: {dims: bins}
  HistogramFixedWidth:
    inputs: {x: [float16, float32, index], range: {dtypes: [float16, float32, index], like: x}, nbins: int32}
    attrs: {dtype: {type: int, default: 3}}
    outputs: {y: int32}
    shape: {dims: nbins}
  HistogramFixedWidthD:
    inputs: {x: [float16, float32, index], range: [float16, float32, index]}
    attrs: {nbins: int, dtype: {type: int, default: 3}}
    outputs: {y: int32}
    shape: {dims: nbins}
    traits: [deprecated]
    replacement: HistogramFixedWidth
  HistogramV2:
    inputs:
      x: [float16, float32, signed, uint8]
      min: [float16, float32, signed, uint8]
      max: [float16, float32, signed, uint8]
    attrs: {bins: {type: int, default: 100}}
    outputs: {y: int32}
  IFMR:
    inputs:
      data: [float16, float32]
      data_min: [float16, float32]
      data_max: [float16, float32]
      cumsum: int32
    attrs:
      min_percentile: float
      max_percentile: float
      search_range: list[float]
      search_step: float
      with_offset: bool
      quant_bits: {type: int, default: 8}
    outputs: {scale: float32, offset: float32}
    shape: {dims: "1"}
  Igamma:
    inputs: {a: [float32, float64], x: [float32, float64]}
    outputs: {z: [float32, float64]}
    elementwise: true
    shape: broadcast
  IgammaGradA:
    inputs: {a: [float32, float64], x: [float32, float64]}
    outputs: {z: [float32, float64]}
    elementwise: true
    shape: broadcast
  Igammac:
    inputs: {a: [float32, float64], x: [float32, float64]}
    outputs: {z: [float32, float64]}
    elementwise: true
    shape: broadcast
  Imag:
    inputs: {input: complex}
    attrs: {Tout: {type: dtype, default: float32}}
    outputs: {output: [float32, float64]}
    elementwise: true
    shape: same
  InitData:
    attrs: {channel_name: {type: str, default: ""}}
  IsFinite:
    inputs: {x: floating}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: same
  IsInf:
    inputs: {x: floating}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: same
  IsNan:
    inputs: {x: floating}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: same
  IsNegInf:
    inputs: {x: floating}
    outputs: {y: bool}
    elementwise: true
    shape: same
  IsPosInf:
    inputs: {x: floating}
    outputs: {y: bool}
    elementwise: true
    shape: same
  KMeansCentroids:
    inputs: {x: float32, y: float32, sum_square_y: float32, sum_square_x: {dtypes: float32, optional: true}}
    attrs: {use_actual_distance: {type: bool, default: false}}
    outputs: {segment_sum: float32, segment_count: float32, kmean_total_sum: float32}
    shape: unknown
  LDPCDecode:
    inputs: {valid_num: int32, matrix_info: int32}
    outputs: {indices: int32}
    traits: [experimental]
  Lgamma:
    inputs: {x: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
    shape: same
  LogAddExp:
    inputs: {x1: [float16, bfloat16, float32], x2: {dtypes: [float16, bfloat16, float32], like: x1}}
    attrs:
      base: {type: float, default: -1.0}
      scale: {type: float, default: 1.0}
      shift: {type: float, default: 0.0}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: broadcast
  LpNorm:
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      p: {type: int, default: 2}
      axes: {type: "list[int]", default: []}
      keepdim: {type: bool, default: false}
      epsilon: {type: float, default: 1.0e-12}
    outputs: {y: [float16, bfloat16, float32]}
    shape: {rule: reduce, keep_dims: keepdim, noop_with_empty_axes: false}
  LpNormReduce:
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      p: {type: int, default: 2}
      axes: {type: "list[int]", default: []}
      keepdim: {type: bool, default: false}
      epsilon: {type: float, default: 1.0e-12}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [deprecated]
    replacement: LpNormReduceV2
  LpNormReduceV2:
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      p: {type: float, default: 2.0}
      axes: {type: "list[int]", default: []}
      keepdim: {type: bool, default: false}
      epsilon: {type: float, default: 1.0e-12}
    outputs: {y: [float16, bfloat16, float32]}
  LpNormUpdate:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {p: {type: int, default: 2}, epsilon: {type: float, default: 1.0e-12}}
    outputs: {y: [float16, bfloat16, float32]}
  LpNormUpdateV2:
    inputs: {x: [float16, bfloat16, float32]}
    attrs: {p: {type: float, default: 2.0}, epsilon: {type: float, default: 1.0e-12}}
    outputs: {y: [float16, bfloat16, float32]}
  LpNormV2:
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      p: {type: float, default: 2.0}
      axes: {type: "list[int]", default: []}
      keepdim: {type: bool, default: false}
      epsilon: {type: float, default: 1.0e-12}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [pure]
    shape: {rule: reduce, keep_dims: keepdim, noop_with_empty_axes: false}
  NLLLoss:
    inputs: {x: [bfloat16, float32], target: index, weight: {dtypes: [bfloat16, float32], optional: true, like: x}}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}, ignore_index: {type: int, default: -100}}
    outputs: {y: [bfloat16, float32], total_weight: [bfloat16, float32]}
    shape: {y: {rule: loss, inputs: x, per_row: true}, total_weight: {dims: ""}}
  NLLLossGrad:
    inputs:
      x: [bfloat16, float32]
      y_grad: {dtypes: [bfloat16, float32], like: x}
      target: index
      weight: {dtypes: [bfloat16, float32], like: x}
      total_weight: {dtypes: [bfloat16, float32], like: x}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}, ignore_index: {type: int, default: -100}}
    outputs: {x_grad: [bfloat16, float32]}
    shape: same
  NextAfter:
    inputs: {x1: [float32, float64], x2: [float32, float64]}
    outputs: {output: [float32, float64]}
    elementwise: true
    shape: broadcast
  Pdist:
    inputs: {x: [float16, float32]}
    attrs: {p: {type: float, default: 2.0}}
    outputs: {y: [float16, float32]}
    shape: pair_distances
  Power:
    inputs: {x: [float16, bfloat16, float32]}
    attrs:
      power: {type: float, default: 1.0}
      scale: {type: float, default: 1.0}
      shift: {type: float, default: 0.0}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: same
  RaggedBinCount:
    inputs: {splits: int64, values: index, size: index, weights: [float32, float64, index]}
    attrs: {binary_output: {type: bool, default: false}}
    outputs: {output: [float32, float64, index]}
  RaggedBincount:
    inputs: {splits: int64, values: index, size: index, weights: [float32, float64, index]}
    attrs: {binary_output: {type: bool, default: false}}
    outputs: {output: [float32, float64, index]}
  RaggedCountSparseOutput:
    inputs: {splits: int64, values: index, weights: [float32, float64, index]}
    attrs: {minlength: {type: int, default: -1}, maxlength: {type: int, default: -1}, binary_output: bool}
    outputs: {output_indices: int64, output_values: [float32, float64, index], output_dense_shape: int64}
  RaggedRange:
    inputs:
      starts: [float32, float64, index]
      limits: [float32, float64, index]
      deltas: [float32, float64, index]
    attrs: {Tsplits: dtype}
    outputs: {rt_nested_splits: {dtypes: index, like: Tsplits}, rt_dense_values: [float32, float64, index]}
    shape: {dims: "-1"}
  Real:
    inputs: {input: [float16, float32, complex, complex32]}
    attrs: {Tout: {type: int, default: float32}}
    outputs: {output: [float16, float32, float64]}
    elementwise: true
    shape: same
  ScaledMaskedSoftmax:
    inputs: {x: [float16, bfloat16, float32], mask: {dtypes: [bool, uint1], optional: true}}
    attrs: {scale: {type: float, default: 1.0}, fixed_triu_mask: {type: bool, default: false}}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [experimental]
  ScaledMaskedSoftmaxGrad:
    inputs:
      y_grad: [float16, bfloat16, float32]
      y: [float16, bfloat16, float32]
      mask: {dtypes: [bool, uint1], optional: true}
    attrs: {scale: {type: float, default: 1.0}, fixed_triu_mask: {type: bool, default: false}}
    outputs: {x_grad: [float16, bfloat16, float32]}
    traits: [experimental]
  SignBitsPack:
    inputs: {x: [float16, float32]}
    attrs: {size: int}
    outputs: {y: uint8}
  SignBitsUnpack:
    inputs: {x: uint8}
    attrs: {size: int, dtype: dtype}
    outputs: {y: [float16, float32]}
  SilentCheck:
    inputs:
      val: [float16, bfloat16, float32]
      input_grad: [float16, bfloat16, float32]
      pre_val: float32
      min_val: float32
      max_val: float32
      val_counter: int32
    attrs:
      c_min_steps: {type: int, default: 7}
      c_thresh_l1: {type: float, default: 1000000.0}
      c_coeff_l1: {type: float, default: 100000.0}
      c_thresh_l2: {type: float, default: 10000.0}
      c_coeff_l2: {type: float, default: 5000.0}
    outputs:
      input_grad: [float16, bfloat16, float32]
      pre_val: float32
      min_val: float32
      max_val: float32
      result: int32
  SobolSample:
    inputs: {dim: int32, num_results: int32, skip: int32}
    attrs: {dtype: {type: dtype, default: float32}}
    outputs: {samples: [float32, float64]}
  SoftMarginLossGrad:
    inputs:
      predict: [float16, bfloat16, float32]
      label: {dtypes: [float16, bfloat16, float32], like: predict}
      dout: {dtypes: [float16, bfloat16, float32], like: predict}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}}
    outputs: {gradient: [float16, bfloat16, float32]}
    shape: {rule: either, inputs: [predict, dout]}
  SparseBincount:
    inputs:
      indices: int64
      values: index
      dense_shape: int64
      size: index
      weights: [float32, float64, index]
    attrs: {binary_output: {type: bool, default: false}}
    outputs: {output: [float32, float64, index]}
  SparseCountSparseOutput:
    inputs: {indices: int64, values: index, dense_shape: int64, weights: [float32, float64, index]}
    attrs: {minlength: {type: int, default: -1}, maxlength: {type: int, default: -1}, binary_output: bool}
    outputs: {output_indices: int64, output_values: [float32, float64, index], output_dense_shape: int64}
  SparseSegmentMean:
    inputs: {x: [float16, float32, float64], indices: index, segment_ids: index}
    outputs: {y: [float16, float32, float64]}
  SparseSegmentMeanGrad:
    inputs: {x: [float16, float32, float64], indices: index, segment_ids: index, output_dim0: int32}
    outputs: {y: [float16, float32, float64]}
  SparseSegmentSum:
    inputs: {x: [float16, float32, float64, integer], indices: index, segment_ids: index}
    outputs: {y: [float16, float32, float64, integer]}
  SparseSegmentSumGrad:
    inputs: {grad: floating, indices: index, segment_ids: index, output_dim0: int32}
    outputs: {output: floating}
  Trunc:
    inputs: {input_x: [float16, bfloat16, float32, int8, int32, uint8]}
    outputs: {output_y: [float16, bfloat16, float32, int8, int32, uint8]}
    elementwise: true
    traits: [pure]
    shape: same
  WtsARQ:
    inputs: {w: [float16, float32], w_min: [float16, float32], w_max: [float16, float32]}
    attrs: {num_bits: {type: int, default: 8}, offset_flag: {type: bool, default: false}}
    outputs: {y: [float16, float32]}
    shape: same
    traits: [experimental]
  Zeta:
    inputs: {x: [float32, float64], q: {dtypes: [float32, float64], like: x}}
    outputs: {z: [float32, float64]}
    elementwise: true
    shape: broadcast
