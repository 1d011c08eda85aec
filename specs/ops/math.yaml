# yaml-language-server: $schema=../schema.json
version: 1
ops:
  ActULQClampMaxGrad:
    doc: The gradient of ActsULQ for its upper bound.
    inputs:
      y_grad: [float16, float32]
      clamp_max_mask: [float16, float32, bool]
      x_clamped_loss: {dtypes: [float16, float32], like: y_grad}
    outputs: {clamp_max_grad: [float16, float32]}
    shape: {dims: ""}
  ActULQClampMinGrad:
    doc: The gradient of ActsULQ for its lower bound.
    inputs:
      y_grad: [float16, float32]
      clamp_min_mask: [float16, float32, bool]
      x_clamped_loss: {dtypes: [float16, float32], like: y_grad}
    outputs: {clamp_min_grad: [float16, float32]}
    shape: {dims: ""}
  ActsULQ:
    doc: >-
      Fake quantisation of activations between two learnt bounds, with the masks and the loss that its gradients need.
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
    doc: "The gradient of ActsULQ for its input: `y_grad` where neither bound was hit, else 0."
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
    doc: The argument (phase) of complex numbers, in radians.
    inputs: {input: complex}
    attrs: {Tout: {type: dtype, default: float32}}
    outputs: {output: [float32, float64]}
    elementwise: true
    shape: same
  AngleV2:
    inputs: {x: {dtypes: [float16, float32, signed, uint8, complex64, bool], added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], added_dtypes: bfloat16}}
    elementwise: true
    shape: same
  Betainc:
    doc: The regularised incomplete beta function, `I_x(a, b)`.
    inputs: {a: [float32, float64], b: [float32, float64], x: [float32, float64]}
    outputs: {z: [float32, float64]}
    elementwise: true
    shape: matching
  Bincount:
    doc: Counts, or sums the `weights` of, each integer below `size`. Larger ones are left out.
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
    doc: >-
      The index of each value's bucket among the sorted `boundaries`. With `right`, a value on a boundary goes to the
      bucket above.
    inputs: {x: [float32, float64, index]}
    attrs:
      boundaries: list[float]
      dtype: {type: dtype, default: int32}
      right: {type: bool, default: true}
    outputs: {y: index}
    elementwise: true
    shape: same
  Cdist:
    inputs:
      x1: {dtypes: [float16, float32], added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32], like: x1, added_dtypes: bfloat16}
    attrs: {p: {type: float, default: 2.0}}
    outputs: {y: {dtypes: [float16, float32], added_dtypes: bfloat16}}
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
    doc: Packs the bits `x > threshold` into uint8, eight to a byte along the last axis.
    inputs:
      x: [float16, float32, float64, signed, bool]
      threshold: {dtypes: [float16, float32, float64, signed, bool], like: x}
    outputs: {y: uint8}
    shape: {rule: scaled_axis, parts: 8}
  Complex:
    doc: The complex numbers `real + imag * 1j`.
    inputs: {real: [float16, float32, float64], imag: {dtypes: [float16, float32, float64], like: real}}
    attrs: {Tout: {type: int, default: complex64}}
    outputs: {out: [complex, complex32]}
    elementwise: true
    shape: broadcast
  ComplexAbs:
    doc: The magnitude of complex numbers, as real ones.
    inputs: {x: [complex, complex32]}
    attrs: {Tout: {type: dtype, default: float32}}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
    shape: same
  Conj:
    doc: The complex conjugate.
    inputs: {input: complex}
    outputs: {output: complex}
    elementwise: true
    shape: same
  Cross:
    doc: The cross product of vectors of length 3 along `dim`.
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
    doc: The digamma function, which is the derivative of `log(gamma(x))`.
    inputs: {x: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
    shape: same
  EndOfSequence:
    inputs: {x: uint8}
    outputs: {y: uint8}
  Erf:
    doc: The Gauss error function.
    inputs: {x: floating}
    outputs: {y: floating}
    elementwise: true
    traits: [pure]
    shape: same
  Erfc:
    doc: The complementary error function, `1 - erf(x)`.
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
    doc: The next batch of the dataset channel `channel_name`.
    attrs:
      output_types: {type: "list[dtype]", default: []}
      output_shapes: {type: "list[list[int]]", default: []}
      output_num: {type: int, default: 1}
      channel_name: {type: str, default: ""}
    outputs: {y: {dtypes: [float16, float32, float64, integer, bool], dynamic: true, counted_by: output_types}}
    traits: [per_rank]
    shape: listed
  Histogram:
    doc: >-
      Counts values in `bins` equal bins from `min` to `max`, leaving out the rest. If the two are equal, the range is
      the data's.
    inputs: {x: [float16, float32, signed, uint8]}
    attrs:
      bins: {type: int, default: 100}
      min: {type: float, default: 0.0}
      max: {type: float, default: 0.0}
    outputs: {y: [float32, signed, uint8]}
    shape: {dims: bins}
  HistogramFixedWidth:
    doc: Counts values in `nbins` equal bins over `range`. Those outside it go to the first or last bin.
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
    attrs: {bins: {type: int, default: 100}, y_dtype: {type: dtype, default: int32, added: true}}
    outputs: {y: {dtypes: int32, added_dtypes: float32, like: y_dtype}}
  IFMR:
    doc: "Calibration for quantisation: searches for the scale and offset that best reconstruct a feature map."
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
    doc: The regularised lower incomplete gamma function, `P(a, x)`.
    inputs: {a: [float32, float64], x: [float32, float64]}
    outputs: {z: [float32, float64]}
    elementwise: true
    shape: broadcast
  IgammaGradA:
    doc: The derivative of Igamma with respect to `a`.
    inputs: {a: [float32, float64], x: [float32, float64]}
    outputs: {z: [float32, float64]}
    elementwise: true
    shape: broadcast
  Igammac:
    doc: The regularised upper incomplete gamma function, `1 - P(a, x)`.
    inputs: {a: [float32, float64], x: [float32, float64]}
    outputs: {z: [float32, float64]}
    elementwise: true
    shape: broadcast
  Imag:
    doc: The imaginary part of complex numbers.
    inputs: {input: complex}
    attrs: {Tout: {type: dtype, default: float32}}
    outputs: {output: [float32, float64]}
    elementwise: true
    shape: same
  InitData:
    doc: Opens the dataset channel `channel_name`.
    attrs: {channel_name: {type: str, default: ""}}
  IsFinite:
    doc: Whether each element is neither infinite nor NaN.
    inputs: {x: {dtypes: floating, added_dtypes: [integer, bool]}}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: same
  IsInf:
    doc: Whether each element is an infinity, of either sign.
    inputs: {x: floating}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: same
  IsNan:
    doc: Whether each element is NaN.
    inputs: {x: floating}
    outputs: {y: bool}
    elementwise: true
    traits: [pure]
    shape: same
  IsNegInf:
    doc: Whether each element is negative infinity.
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
    doc: >-
      One step of k-means clustering: the sum and count of the samples nearest to each centroid, and their total
      distance.
    inputs: {x: float32, y: float32, sum_square_y: float32, sum_square_x: {dtypes: float32, optional: true}}
    attrs: {use_actual_distance: {type: bool, default: false}}
    outputs: {segment_sum: float32, segment_count: float32, kmean_total_sum: float32}
    shape: unknown
  LDPCDecode:
    inputs: {valid_num: int32, matrix_info: int32}
    outputs: {indices: int32}
    traits: [experimental]
  Lgamma:
    doc: The logarithm of the absolute value of the gamma function.
    inputs: {x: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
    elementwise: true
    shape: same
  LogAddExp:
    doc: "`log(exp(x1) + exp(x2))` with the default attrs, computed without overflow."
    inputs: {x1: [float16, bfloat16, float32], x2: {dtypes: [float16, bfloat16, float32], like: x1}}
    attrs:
      base: {type: float, default: -1.0}
      scale: {type: float, default: 1.0}
      shift: {type: float, default: 0.0}
    outputs: {y: [float16, bfloat16, float32]}
    elementwise: true
    shape: broadcast
  LpNorm:
    doc: The vector norm of integer order `p` over `axes`, and at least `epsilon`.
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
    doc: The vector norm `sum(|x| ** p) ** (1 / p)` over `axes`, and at least `epsilon`.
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
    doc: >-
      The negative log likelihood loss, `-weight[target] * x[target]`, and the total weight, by which `mean` divides.
    inputs:
      x: {dtypes: [bfloat16, float32], added_dtypes: float16}
      target: {dtypes: index, added_dtypes: uint8}
      weight: {dtypes: [bfloat16, float32], optional: true, like: x, added_dtypes: float16}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}, ignore_index: {type: int, default: -100}}
    outputs:
      y: {dtypes: [bfloat16, float32], added_dtypes: float16}
      total_weight: {dtypes: [bfloat16, float32], added_dtypes: float16}
    shape: {y: {rule: loss, inputs: x, per_row: true}, total_weight: {dims: ""}}
  NLLLossGrad:
    doc: The gradient of NLLLoss for the log probabilities.
    inputs:
      x: {dtypes: [bfloat16, float32], added_dtypes: float16}
      y_grad: {dtypes: [bfloat16, float32], like: x, added_dtypes: float16}
      target: {dtypes: index, added_dtypes: uint8}
      weight: {dtypes: [bfloat16, float32], like: x, added_dtypes: float16}
      total_weight: {dtypes: [bfloat16, float32], like: x, added_dtypes: float16}
    attrs: {reduction: {type: str, default: mean, one_of: [none, mean, sum]}, ignore_index: {type: int, default: -100}}
    outputs: {x_grad: {dtypes: [bfloat16, float32], added_dtypes: float16}}
    shape: same
  NextAfter:
    doc: The next floating-point number after `x1` in the direction of `x2`.
    inputs: {x1: [float32, float64], x2: [float32, float64]}
    outputs: {output: [float32, float64]}
    elementwise: true
    shape: broadcast
  Pdist:
    doc: The pairwise `p`-norm distances between the rows of a matrix, as one vector.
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
    doc: A range of numbers for each start, limit and step, joined into one vector with the row splits.
    inputs:
      starts: [float32, float64, index]
      limits: [float32, float64, index]
      deltas: [float32, float64, index]
    attrs: {Tsplits: dtype}
    outputs: {rt_nested_splits: {dtypes: index, like: Tsplits}, rt_dense_values: [float32, float64, index]}
    shape: {dims: "-1"}
  Real:
    doc: The real part of complex numbers.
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
    doc: The gradient of SoftMarginLoss for the prediction.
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
    doc: "Averages the rows `x[indices]` that have one id in the sorted `segment_ids`."
    inputs: {x: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}, indices: index, segment_ids: index}
    outputs: {y: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    shape: sorted_segments
  SparseSegmentMeanGrad:
    doc: "The gradient of SparseSegmentMean, for an input of `output_dim0` rows."
    inputs:
      x: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}
      indices: index
      segment_ids: index
      output_dim0: int32
    outputs: {y: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    shape: {rule: resized_axis, size: output_dim0, axis: 0}
  SparseSegmentSum:
    doc: "Sums the rows `x[indices]` that have one id in the sorted `segment_ids`."
    inputs: {x: [float16, float32, float64, integer], indices: index, segment_ids: index}
    outputs: {y: [float16, float32, float64, integer]}
    shape: sorted_segments
  SparseSegmentSumGrad:
    doc: "The gradient of SparseSegmentSum, for an input of `output_dim0` rows."
    inputs: {grad: floating, indices: index, segment_ids: index, output_dim0: int32}
    outputs: {output: floating}
    shape: {rule: resized_axis, size: output_dim0, axis: 0}
  Trunc:
    doc: Rounds towards zero.
    inputs: {input_x: [float16, bfloat16, float32, int8, int32, uint8]}
    outputs: {output_y: [float16, bfloat16, float32, int8, int32, uint8]}
    elementwise: true
    traits: [pure]
    shape: same
  WtsARQ:
    doc: Fake quantisation of weights to `num_bits` between `w_min` and `w_max`.
    inputs: {w: [float16, float32], w_min: [float16, float32], w_max: [float16, float32]}
    attrs: {num_bits: {type: int, default: 8}, offset_flag: {type: bool, default: false}}
    outputs: {y: [float16, float32]}
    shape: same
    traits: [experimental]
  Zeta:
    doc: "The Hurwitz zeta function: the sum of `(q + n) ** -x` over n from 0."
    inputs: {x: [float32, float64], q: {dtypes: [float32, float64], like: x}}
    outputs: {z: [float32, float64]}
    elementwise: true
    shape: broadcast
