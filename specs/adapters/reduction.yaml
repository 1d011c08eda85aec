# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Sums, products and means
  ReduceSum:
    rewrite: "opweave.rewrites.reduction.reduce:reduce_sum"
    aliases: [ReduceSumD]
    examples:
      - {init: {keep_dims: true}, args: {x: f32(2x3x4), axis: [0, -1]}}
      - {args: {x: i32(3x4), axis: []}}
      - {init: {skip_mode: true}, args: {x: f32(2x3x4), axis: []}}
      - {init: {keep_dims: true}, args: {x: f32(2x3x4) dynamic, axis: [1]}}
      - {args: {x: f32(2x3x4) dynamic, axis: [1]}}
  SumExt:
    op: ReduceSum
    inputs: {input: {to: x, cast: result}, dim: {to: axes, convert: all_axes}}
    input_attrs: {keepdim: keep_dims}
    ignore: {dtype: "it is the result's dtype, to which the input is cast"}
    examples:
      - {args: {input: f32(2x3x4), dim: [0, -1], keepdim: true}}
      - {args: [{value: [[true, false, false], [true, true, false]], dtype: bool}]}
      - {args: {input: i32(3x4), dim: [], keepdim: false, dtype: {type: float32}}}
  Nansum:
    rewrite: "opweave.rewrites.reduction.statistics:nansum"
    ignore: {dtype: "it is the result's dtype, to which the input is cast"}
    examples:
      - {args: {input: {value: [[1, .nan, 3], [.nan, 5, 7]]}, dim: [-1], keepdim: true}}
      - {args: [i32(3x4)]}
      - {args: {input: f32(2x5x4) dynamic, dim: [1], keepdim: true}}
      - {args: {input: f32(2x5x4) dynamic, dim: [1]}}
  ReduceProd:
    op: ReduceProd
    aliases: [ReduceProdD, DynamicReduceProd]
    inputs: {x: x, axis: {to: axes, convert: all_axes}}
    input_attrs: {keep_dims: keep_dims}
    examples:
      - {init: {keep_dims: true}, args: {x: f32(2x3x4), axis: [0, -1]}}
      - {args: {x: f32(2x3x4), axis: []}}
      - {args: {x: f32(), axis: []}}
  ProdExt:
    op: ReduceProd
    inputs: {input: {to: x, cast: result}, dim: {to: axes, convert: all_axes}}
    input_attrs: {keepdim: keep_dims}
    ignore: {dtype: "it is the result's dtype, to which the input is cast"}
    examples:
      - {args: {input: f32(2x3x4), dim: -2, keepdim: true}}
      - {args: [i32(3x4)]}
      - {args: {input: i32(3x4), dim: 0, keepdim: false, dtype: {type: float32}}}
  ReduceMean:
    op: ReduceMean
    aliases: [ReduceMeanD]
    inputs: {x: x, axis: {to: axes, convert: all_axes}}
    input_attrs: {keep_dims: keep_dims}
    examples:
      - {init: {keep_dims: true}, args: {x: f32(2x3x4), axis: [0, -1]}}
      - {args: {x: f32(2x3x4), axis: []}}
      - {args: {x: f32(), axis: []}}
  MeanExt:
    op: ReduceMean
    inputs: {input: {to: x, cast: result}, dim: {to: axes, convert: all_axes}}
    input_attrs: {keepdim: keep_dims}
    ignore: {dtype: "it is the result's dtype, to which the input is cast"}
    examples:
      - {args: {input: f32(2x3x4), dim: [0, -1], keepdim: true}}
      - {args: {input: f32(2x3x4), dim: []}}
      - {args: {input: f32(2x3x4), dim: null, keepdim: false, dtype: {type: float16}}}
  ReduceLogSum:
    op: ReduceLogSum
    inputs: {1: x, 2: {to: axes, convert: all_axes}}
    input_attrs: {3: keep_dims}
    attr_inputs: {axis: {to: axes, convert: all_axes}}
  ReduceLogSumExp:
    op: ReduceLogSumExp
    inputs: {1: x, 2: {to: axes, convert: all_axes}}
    input_attrs: {3: keep_dims}
    attr_inputs: {axis: {to: axes, convert: all_axes}}
  LogSumExp:
    rewrite: "opweave.rewrites.reduction.statistics:log_sum_exp"
    examples:
      - {args: {input: f32(2x3x4) 200..204, dim: [0, -1]}}
      - {args: {input: f32(2x3x4), dim: [1], keepdim: true}}
      - {args: {input: f32(2x5x4) dynamic, dim: [1], keepdim: true}}
      - {args: {input: f32(2x5x4) dynamic, dim: [1]}}
  SquareSumAll: {op: SquareSumAll, examples: [{args: {x: f32(2x3) 0.3..3, y: f32(2x3)}}]}
  SquareSumV1: {op: SquareSumV1}

  # Truth
  ReduceAll:
    op: ReduceAll
    aliases: [ReduceAllD]
    inputs: {input: x, axis: {to: axes, convert: all_axes}}
    input_attrs: {keep_dims: keep_dims}
    examples:
      - init: {keep_dims: true}
        args: {input: {value: [[true, false, false], [true, true, false]], dtype: bool}, axis: [0]}
      - {args: {input: {value: [[true, false, false], [true, true, false]], dtype: bool}, axis: []}}
  ReduceAny:
    op: ReduceAny
    aliases: [ReduceAnyD]
    inputs: {x: x, axis: {to: axes, convert: all_axes}}
    input_attrs: {keep_dims: keep_dims}
    examples:
      - init: {keep_dims: true}
        args: {x: {value: [[true, false, false], [true, true, false]], dtype: bool}, axis: [0]}
      - {args: {x: {value: [[true, false, false], [true, true, false]], dtype: bool}, axis: []}}
  AllFinite:
    rewrite: "opweave.rewrites.reduction.statistics:any_not_finite"
    torch: logical_not(all(isfinite(cat([flatten(tensors[0]), flatten(tensors[1])]))))
    examples: [{args: [[f32(2x3), {value: [1, .inf]}]]}]
  CountNonZero:
    rewrite: "opweave.rewrites.reduction.counting:count_non_zero"
    examples:
      - {args: {input: {value: [[0, 2, 0.5], [0, -1, 0]]}, dim: [-1]}}
      - {args: [{value: [[true, false, false], [true, true, false]], dtype: bool}]}

  # Spread
  ReduceStd:
    rewrite: "opweave.rewrites.reduction.statistics:reduce_std"
    examples:
      - {init: {axis: [0, 2], unbiased: false, keep_dims: true}, args: [f32(2x3x4)]}
      - {args: [f32(2x3x4)]}
      - {init: {axis: [1], keep_dims: true}, args: [f32(2x5x4) dynamic]}
      - {init: {axis: [1]}, args: [f32(2x5x4) dynamic]}
  Std:
    rewrite: "opweave.rewrites.reduction.statistics:deviation"
    torch: std(input, dim, correction=correction, keepdim=keepdim)
    examples:
      - {args: {input: f32(2x3x4), dim: [0, -1], correction: 2, keepdim: true}}
      - {args: [f32(2x3x4)]}
      - {args: {input: f32(2x5x4) dynamic, dim: [1], correction: 0, keepdim: true}}
      - {args: {input: f32(2x5x4) dynamic, dim: [1]}}
  StdMean:
    rewrite: "opweave.rewrites.reduction.statistics:deviation_and_mean"
    torch: std_mean(input, dim, correction=correction, keepdim=keepdim)
    examples:
      - {args: {input: f32(2x3x4), dim: [0, -1], correction: 2, keepdim: true}}
      - {args: [f32(2x3x4)]}
      - {args: {input: f32(2x5x4) dynamic, dim: [1], correction: 0, keepdim: true}}
      - {args: {input: f32(2x5x4) dynamic, dim: [1]}}
  Var:
    rewrite: "opweave.rewrites.reduction.statistics:variance"
    torch: var(input, dim, correction=correction, keepdim=keepdim)
    examples:
      - {args: {input: f32(2x3x4), dim: [0, -1], correction: 2, keepdim: true}}
      - {args: [f32(2x3x4)]}
      - {args: {input: f32(2x5x4) dynamic, dim: [1], correction: 0, keepdim: true}}
      - {args: {input: f32(2x5x4) dynamic, dim: [1]}}
  VarMean:
    rewrite: "opweave.rewrites.reduction.statistics:variance_and_mean"
    torch: var_mean(input, dim, correction=correction, keepdim=keepdim)
    examples:
      - {args: {input: f32(2x3x4), dim: [0, -1], correction: 2, keepdim: true}}
      - {args: [f32(2x3x4)]}
      - {args: {input: f32(2x5x4) dynamic, dim: [1], correction: 0, keepdim: true}}
      - {args: {input: f32(2x5x4) dynamic, dim: [1]}}

  # Norms
  LpNorm:
    op: LpNorm
    attrs: {p: p, axis: axes, keep_dims: keepdim, epsilon: epsilon}
    examples:
      - {init: {axis: [0, -1], p: 3, keep_dims: true}, args: [f32(2x3x4)]}
      - {init: {axis: 1, p: 1, epsilon: 3.0}, args: [f32(2x3x4)]}
  LpNormV2:
    op: LpNormV2
    input_attrs: {p: p, dim: axes, keepdim: keepdim, epsilon: epsilon}
    torch: linalg_vector_norm(input, p, dim, keepdim)
    examples: [{args: {input: f32(2x3x4), p: 1.5, dim: [0, -1], keepdim: true, epsilon: 1.0e-12}}]
  Norm:
    rewrite: "opweave.rewrites.reduction.statistics:vector_norm"
    ignore: {dtype: "it is the result's dtype, to which the input is cast"}
    torch: linalg_vector_norm
    examples:
      - {args: {input: f32(2x3x4), p: 3.0, dim: [0, -1], keepdim: true}}
      - {args: {input: f32(2x3x4), p: -.inf, dim: [1]}}
      - {args: [f32(2x3x4)]}
      - {args: {input: f32(2x5x4) dynamic, p: 1.0, dim: [1], keepdim: true}}
      - {args: {input: f32(2x5x4) dynamic, p: 1.0, dim: [1]}}
  LinalgVectorNorm:
    rewrite: "opweave.rewrites.reduction.statistics:vector_norm"
    ignore: {dtype: "it is the result's dtype, to which the input is cast"}
    examples:
      - {args: {x: f32(2x3x4), ord: 3.0, dim: [0, -1], keepdim: true}}
      - {args: {x: f32(2x3x4), ord: -.inf, dim: [1]}}
      - {args: [f32(2x3x4)]}
      - {args: {x: f32(2x5x4) dynamic, ord: 1.0, dim: [1], keepdim: true}}
      - {args: {x: f32(2x5x4) dynamic, ord: 1.0, dim: [1]}}
  EuclideanNorm:
    op: EuclideanNorm
    inputs: {x: x, axes: {to: axes, convert: all_axes}}
    torch: linalg_vector_norm(x, 2, [axes[0], axes[1]], keep_dims)
    examples: [{init: {keep_dims: true}, args: {x: f32(2x3x4), axes: {value: [0, -1], dtype: int64, constant: true}}}]
  ClipByNorm:
    rewrite: "opweave.rewrites.reduction.statistics:clip_by_norm"
    examples: [{args: {x: f32(2x3x4), clip_norm: {value: [1.5]}}}]

  # Distances
  Cdist:
    rewrite: "opweave.rewrites.reduction.distances:cdist"
    examples: [{init: {p: 3.0}, args: {x1: f32(2x3x4), x2: f32(2x5x4)}}]
  CdistGrad:
    rewrite: "opweave.rewrites.reduction.distances:cdist_grad"
    examples:
      - {init: {p: 3.0}, args: {grad: f32(2x3x5), input_x: f32(2x3x4), input_y: f32(2x5x4), cdist: f32(2x3x5) 1..3}}
  Pdist: {rewrite: "opweave.rewrites.reduction.distances:pdist", examples: [{init: {p: 1.5}, args: [f32(4x3)]}]}
  PdistGrad:
    rewrite: "opweave.rewrites.reduction.distances:pairwise_distance_grad"
    examples: [{init: {p: 3.0}, args: {y_grad: f32(6), x: f32(4x3), y: f32(6) 1..3}}]
  CosineSimilarity: {op: CosineSimilarity}
  EditDistance:
    op: EditDistance
    examples:
      - init: {normalize: false}
        args: {hypothesis_indices: {value: [[0, 0, 0], [1, 0, 1], [1, 1, 1]], dtype: int64},
          hypothesis_values: {value: [1, 2, 3]}, hypothesis_shape: {value: [2, 2, 2], dtype: int64, constant: true},
          truth_indices: {value: [[0, 1, 0], [0, 0, 1], [1, 1, 0], [1, 0, 1]], dtype: int64},
          truth_values: {value: [1, 3, 2, 2]}, truth_shape: {value: [2, 2, 2], dtype: int64, constant: true}}
      - args: {hypothesis_indices: {value: [[0, 0], [1, 0]], dtype: int64}, hypothesis_values: {value: [1, 2]},
          hypothesis_shape: {value: [2, 3], dtype: int64, constant: true}, truth_indices: {value: [[0, 0], [0, 1],
          [1, 0], [1, 1], [1, 2]], dtype: int64}, truth_values: {value: [1, 3, 4, 2, 5]}, truth_shape: {value: [2, 3],
          dtype: int64, constant: true}}
      - init: {normalize: false}
        args: {hypothesis_indices: {value: [[0, 0], [1, 0]], dtype: int64}, hypothesis_values: {value: [1, 2]},
          hypothesis_shape: {value: [2, 3], dtype: int64, constant: true}, truth_indices: {value: [[0, 0], [0, 1],
          [1, 0], [1, 1], [1, 2]], dtype: int64}, truth_values: {value: [1, 3, 4, 2, 5]}, truth_shape: {value: [2, 3],
          dtype: int64, constant: true}}
  KMeansCentroids: {op: KMeansCentroids}
  LinearSumAssignment: {op: CustLinearSumAssignment}

  # Scans
  CumSum:
    op: Cumsum
    aliases: [Cumsum, CumsumD]
    inputs: {input: x, axis: axis}
    input_attrs: {exclusive: exclusive, reverse: reverse}
    at_least_1d: [input]
    examples:
      - {init: {exclusive: true}, args: {input: f32(2x3x4), axis: 1}}
      - {init: {reverse: true}, args: {input: f32(2x3x4), axis: -1}}
  CumsumExt:
    op: Cumsum
    inputs: {input: {to: x, cast: result}, dim: axis}
    ignore: {dtype: "it is the result's dtype, to which the input is cast"}
    at_least_1d: [input]
    examples:
      - {args: {input: f32(2x3x4), dim: -2}}
      - {args: {input: {value: [[true, false, false], [true, true, false]], dtype: bool}, dim: 1}}
      - {args: {input: i32(3x4), dim: 0, dtype: {type: float32}}}
  CumProd:
    op: Cumprod
    aliases: [Cumprod, CumprodD]
    inputs: {x: x, axis: axis}
    input_attrs: {exclusive: exclusive, reverse: reverse}
    at_least_1d: [x]
    examples:
      - {init: {exclusive: true}, args: {x: f32(2x3x4), axis: 1}}
      - {init: {reverse: true}, args: {x: f32(2x3x4), axis: -1}}
  CumulativeLogsumexp:
    op: CumulativeLogsumexp
    examples: [{init: {reverse: true}, args: {x: f32(3x4), axis: {value: 1, dtype: int32, constant: true}}}]
  Cummax:
    op: Cummax
    input_attrs: {axis: dim}
    examples: [{init: {axis: -1}, args: [{value: [[1, 3, 3, 2, 5], [4, 2, 2, 6, 0]]}]}]
  Cummin:
    op: Cummin
    input_attrs: {axis: axis}
    examples: [{init: {axis: -1}, args: [{value: [[1, 3, 3, 2, 5], [4, 2, 2, 6, 0]]}]}]
  CumminExt:
    op: Cummin
    input_attrs: {dim: axis}
    at_least_1d: [input]
    examples: [{args: {input: f32(2x5x4), dim: -2}}]

  # Maxima
  ReduceMax:
    op: ReduceMax
    aliases: [ReduceMaxD]
    inputs: {x: x, axis: {to: axes, convert: all_axes}}
    input_attrs: {keep_dims: keep_dims}
    examples:
      - {init: {keep_dims: true}, args: {x: f32(2x3x4), axis: [0, -1]}}
      - {args: {x: f32(2x3x4), axis: []}}
      - {args: {x: f32(), axis: []}}
  Max:
    op: ReduceMax
    inputs: {input: x, 2: {to: axes, convert: all_axes}}
    examples: [{args: [f32(2x3x4)]}, {args: [i32(3x4)]}]
  MaxDim:
    op: ArgMaxWithValue
    input_attrs: {dim: dimension, keepdim: keep_dims}
    outputs: {0: values, 1: indice}
    at_least_1d: [input]
    examples:
      - {args: {input: f32(2x5x4), dim: -2, keepdim: true}}
      - {args: {input: {value: [[3, 1, 3, 1], [2, 7, 0, 7]], dtype: int32}, dim: 1}}
  Argmax:
    op: ArgMaxV2
    aliases: [ArgMaxV2]
    inputs: {input_x: x, axis: dimension}
    input_attrs: {output_type: {to: dtype, convert: dtype}}
    attrs: {}
    at_least_1d: [input_x]
    examples:
      - {init: {axis: 1, output_type: {type: int64}}, args: [f32(2x4x3)]}
      - {args: [{value: [[1, 5, 5, 1], [7, 2, 2, 7]], dtype: int32}]}
  ArgMaxD: {op: ArgMaxD, attrs: {axis: dimension, output_type: {to: dtype, convert: dtype}}}
  ArgMaxExt:
    rewrite: "opweave.rewrites.reduction.ordering:arg_max"
    examples:
      - {args: {input: f32(2x5x4), dim: -2, keepdim: true}}
      - {args: {input: f32(2x5x4), dim: 0}}
      - {args: [f32(2x5x4)]}
      - {args: {input: f32(2x5x4) dynamic, dim: 1, keepdim: true}}
      - {args: {input: f32(2x5x4) dynamic, dim: 1}}
  ArgMaxWithValue:
    op: ArgMaxWithValue
    input_attrs: {axis: dimension, keep_dims: keep_dims}
    ignore: {dimension: it repeats axis}
    at_least_1d: [input]
    examples: [{init: {axis: -2, keep_dims: true}, args: [f32(2x4x3)]}, {args: [i32(3x2)]}]

  # Minima
  ReduceMin:
    op: ReduceMin
    aliases: [ReduceMinD]
    inputs: {x: x, axis: {to: axes, convert: all_axes}}
    input_attrs: {keep_dims: keep_dims}
    examples:
      - {init: {keep_dims: true}, args: {x: f32(2x3x4), axis: [0, -1]}}
      - {args: {x: f32(2x3x4), axis: []}}
      - {args: {x: f32(), axis: []}}
  Min:
    op: ReduceMin
    inputs: {input: x, 2: {to: axes, convert: all_axes}}
    examples: [{args: [f32(2x3x4)]}, {args: [i32(3x4)]}]
  MinDim:
    op: ArgMinWithValue
    input_attrs: {dim: dimension, keepdim: keep_dims}
    outputs: {0: values, 1: indice}
    at_least_1d: [input]
    examples:
      - {args: {input: f32(2x5x4), dim: -2, keepdim: true}}
      - {args: {input: {value: [[3, 1, 3, 1], [2, 7, 0, 7]], dtype: int32}, dim: 1}}
  Argmin:
    op: ArgMin
    aliases: [ArgMin, ArgMinD]
    inputs: {x: x, axis: dimension}
    input_attrs: {output_type: {to: dtype, convert: dtype}}
    attrs: {}
    at_least_1d: [x]
    examples:
      - {init: {axis: 1, output_type: {type: int64}}, args: [f32(2x4x3)]}
      - {args: [{value: [[1, 5, 5, 1], [7, 2, 2, 7]], dtype: int32}]}
  ArgminV2:
    op: ArgMin
    fixed_attrs: {dtype: int32}
    at_least_1d: [x]
    torch: to(argmin(x, axis), int32)
    examples: [{args: {x: f32(2x4x3), axis: 1}}]
  ArgMinExt:
    rewrite: "opweave.rewrites.reduction.ordering:arg_min"
    examples:
      - {args: {input: f32(2x5x4), dim: -2, keepdim: true}}
      - {args: {input: f32(2x5x4), dim: 0}}
      - {args: [f32(2x5x4)]}
      - {args: {input: f32(2x5x4) dynamic, dim: 1, keepdim: true}}
      - {args: {input: f32(2x5x4) dynamic, dim: 1}}
  ArgMinWithValue:
    op: ArgMinWithValue
    input_attrs: {axis: dimension, keep_dims: keep_dims}
    ignore: {dimension: it repeats axis}
    at_least_1d: [input]
    examples: [{init: {axis: -2, keep_dims: true}, args: [f32(2x4x3)]}, {args: [i32(3x2)]}]

  # Sorting
  Sort:
    rewrite: "opweave.rewrites.reduction.ordering:sort"
    examples: [{init: {axis: 1, descending: true}, args: [f32(2x4x3)]}, {args: [i32(2x5)]}]
  SortExt:
    rewrite: "opweave.rewrites.reduction.ordering:sort"
    ignore: {stable: the sort is always stable}
    at_least_1d: [input]
    torch: sort(input, stable=stable, dim=dim, descending=descending)
    examples:
      - {args: {input: f32(2x5x4), dim: 1, descending: true}}
      - {args: {input: {value: [[3, 1, 3, 1], [2, 7, 0, 7]], dtype: int32}, dim: -1, descending: true, stable: true}}
      - {args: {input: f32(2x5), dim: 1}}
  ArgSort:
    rewrite: "opweave.rewrites.reduction.ordering:arg_sort"
    ignore: {stable: the sort is always stable}
    at_least_1d: [input]
    torch: argsort(input, stable=stable, dim=dim, descending=descending)
    examples:
      - {args: {input: f32(2x5x4), dim: 1, descending: true}}
      - {args: {input: {value: [[3, 1, 3, 1], [2, 7, 0, 7]], dtype: int32}, dim: -1, descending: true, stable: true}}
      - {args: {input: f32(2x5), dim: 1}}
  TopK:
    op: TopK
    inputs: {input: x, k: {to: k, cast: int32}}
    attrs: {sorted: sorted}
    at_least_1d: [input]
    examples: [{args: {input: f32(2x3x4), k: 3}}]
  TopKV2: {op: TopKV2, attrs: {axis: dim, largest: largest, sorted: sorted}, at_least_1d: [1]}
  TopkExt:
    rewrite: "opweave.rewrites.reduction.ordering:top_k"
    at_least_1d: [input]
    examples: [{args: {input: f32(2x5x4), k: 3, dim: 1, largest: false}}, {args: {input: f32(2x5x4), k: 2}}]
  InTopK:
    aliases: [InTopKD]
    cases:
      # Its prototype calls `k` a vector and TensorFlow a scalar, so the form with an attr is the safer one.
      - if: {soc: {lacks: InTopKD}}
        op: InTopK
        inputs: {1: x1, 2: {to: x2, cast: int32}, 3: {to: k, cast: int32}}
        attr_inputs: {k: {to: k, cast: int32}}
      - {op: InTopKD, input_attrs: {3: k}}
    examples:
      - {init: {k: 2}, args: [{value: [[1, 8, 5, 2], [4, 9, 1, 3], [7, 0, 6, 8]]}, {value: [2, 3, 3], dtype: int32}]}
  NthElement: {op: NthElement, examples: [{init: {reverse: true}, args: {input: f32(2x5), n: 1}}]}
  Kthvalue:
    rewrite: "opweave.rewrites.reduction.ordering:kth_value"
    examples:
      - {args: {input: f32(2x5x4), k: 2, dim: -2, keepdim: true}}
      - {args: {input: f32(2x5x4), k: 4}}
      - {args: {input: f32(2x5x4) dynamic, k: 2, dim: 1, keepdim: true}}
      - {args: {input: f32(2x5x4) dynamic, k: 2, dim: 1}}

  # Medians and quantiles
  Median:
    rewrite: "opweave.rewrites.reduction.ordering:median"
    examples:
      - {init: {axis: -1, keep_dims: true}, args: [f32(2x5x4)]}
      - {init: {axis: 1, ignore_nan: true}, args: [{value: [[4, .nan, 1, .nan, 9, 6], [2, 8, 5, 3, 7, 0]]}]}
      - {init: {axis: 1, keep_dims: true}, args: [f32(2x5x4) dynamic]}
      - {init: {axis: 1}, args: [f32(2x5x4) dynamic]}
      - {init: {axis: 1}, args: [{value: [[4, .nan, 1, 9, 6], [2, 8, 5, 3, 7]]}]}
  MedianDim:
    rewrite: "opweave.rewrites.reduction.ordering:median"
    torch: median(input, dim, keepdim)
    examples:
      - {args: {input: f32(2x5x4), dim: -2, keepdim: true}}
      - {args: [f32(2x5x4)]}
      - {args: {input: f32(2x5x4) dynamic, dim: 1, keepdim: true}}
      - {args: {input: f32(2x5x4) dynamic, dim: 1}}
  MedianExt: {rewrite: "opweave.rewrites.reduction.ordering:median_of_all", examples: [{args: [f32(2x5x4)]}]}
  MedianGrad:
    rewrite: "opweave.rewrites.reduction.ordering:median_grad"
    examples:
      - init: {axis: 1}
        args: {y_grad: f32(2), x: {value: [[3, 1, 2], [2, 7, 0]]}, y: {value: [2, 2]},
          indices: {value: [2, 0], dtype: int64}}
      - init: {global_median: true}
        args: {y_grad: f32(), x: {value: [[3, 1, 2], [2, 7, 0]]}, y: {value: 2}, indices: {value: 0, dtype: int64}}
  Quantile:
    rewrite: "opweave.rewrites.reduction.ordering:quantile"
    torch: quantile(input, q, dim, keep_dims)
    examples:
      - {init: {dim: 1, keep_dims: true}, args: {input: f32(2x5x4), q: {value: [0.1, 0.6, 1]}}}
      - {init: {dim: -1}, args: {input: {value: [[4, .nan, 1, .nan, 9, 6], [2, 8, 5, 3, 7, 0]]}, q: {value: 0.3}}}
      - torch: nanquantile(input, q)
        init: {ignore_nan: true}
        args: {input: {value: [[4, .nan, 1, .nan, 9, 6], [2, 8, 5, 3, 7, 0]]}, q: {value: [0.3, 0.8]}}
      - {init: {dim: 1, keep_dims: true}, args: {input: f32(2x5x4) dynamic, q: {value: [0.1, 0.6]}}}
      - {init: {dim: 1}, args: {input: f32(2x5x4) dynamic, q: {value: [0.1, 0.6]}}}

  # Searching
  SearchSorted:
    op: SearchSorted
    input_attrs: {dtype: dtype, right: right}
    at_least_1d: [values]
    examples:
      - init: {dtype: {type: int32}, right: true}
        args: {sorted_sequence: {value: [[0, 3, 3, 9], [1, 2, 4, 5]]}, values: {value: [[3, 10, 1], [4, 0, 2]]}}
      - torch: searchsorted(sorted_sequence, values, sorter=sorter)
        args: {sorted_sequence: {value: [9, 0, 3, 5]}, values: {value: [[3, 10], [4, -1]]},
          sorter: {value: [1, 2, 3, 0], dtype: int64}}
  LowerBound:
    op: LowerBound
    examples:
      - init: {out_type: {type: int64}}
        args: {sorted_x: {value: [[0, 3, 3, 9], [1, 2, 4, 5]]}, values: {value: [[3, 10, 1], [4, 0, 2]]}}
  UpperBound:
    op: UpperBound
    examples:
      - init: {out_type: {type: int64}}
        args: {sorted_x: {value: [[0, 3, 3, 9], [1, 2, 4, 5]]}, values: {value: [[3, 10, 1], [4, 0, 2]]}}
  Bucketize:
    op: Bucketize
    examples: [{init: {boundaries: {list: [-1.0, 0.5, 2.0]}}, args: [{value: [[-3, -1, 0], [0.5, 1, 7]]}]}]
  ListDiff:
    op: ListDiff
    examples:
      - init: {out_idx: {type: int64}}
        args: {x: {value: [5, 1, 4, 2, 5], dtype: int32}, y: {value: [4, 1], dtype: int32}}
  UnravelIndex:
    op: UnravelIndex
    examples: [{args: {indices: {value: [2, 5, 11], dtype: int32}, dims: {value: [3, 4], dtype: int32}}}]

  # Distinct elements
  Unique: {op: Unique, examples: [{args: [{value: [5, 1, 5, 2, 1, 7], dtype: int32}]}]}
  InnerUnique:
    op: UniqueWithCountsAndSorting
    input_attrs: {sorted: sorted, return_inverse: return_inverse}
    outputs: {0: y, 1: indices}
    torch: _unique
    examples: [{args: {input: {value: [[3, 1, 3, 1], [2, 7, 0, 7]], dtype: int32}, sorted: true, return_inverse: true}}]
  Unique2:
    op: UniqueWithCountsAndSorting
    input_attrs: {sorted: sorted, return_inverse: return_inverse, return_counts: return_counts}
    torch: _unique2
    examples:
      - args: {input: {value: [[3, 1, 3, 1], [2, 7, 0, 7]], dtype: int32}, sorted: true, return_inverse: true,
          return_counts: true}
  UniqueDim:
    rewrite: "opweave.rewrites.reduction.counting:unique_slices"
    ignore: {sorted: sorted slices serve either way, return_inverse: the inverse is always computed}
    torch: unique_dim(input, dim, sorted, return_inverse, True)
    examples:
      - {args: {input: {value: [[3, 1, 3, 1], [2, 7, 2, 0]], dtype: int32}, sorted: true, return_inverse: true, dim: 1}}
  UniqueConsecutive:
    op: UniqueConsecutive
    input_attrs: {return_inverse: return_idx, return_counts: return_counts, dim: axis}
    examples:
      - {init: {return_inverse: true, return_counts: true}, args: [{value: [[1, 1, 2], [2, 2, 1]], dtype: int32}]}
      - init: {return_inverse: true, return_counts: true, dim: 1}
        args: [{value: [[1, 1, 2], [2, 2, 1]], dtype: int32}]
      - {call: ops.unique_consecutive, args: [{value: [[1, 1, 2], [2, 2, 1]], dtype: int32}]}
      - {call: ops.unique_consecutive, args: [{value: [1, 1, 2, 2, 2, 1], dtype: int32}], kwargs: {return_counts: true}}
  UniqueWithPad: {op: UniqueWithPad, examples: [{args: {x: {value: [5, 1, 5, 2, 1], dtype: int32}, pad_num: 9}}]}

  # Histograms
  Bincount:
    op: Bincount
    examples:
      - args: {array: {value: [3, 0, 3, 1, 7], dtype: int32}, size: {value: 5, dtype: int32, constant: true},
          weights: f32(5)}
  BincountExt:
    rewrite: "opweave.rewrites.reduction.counting:bincount"
    examples:
      - {args: {input: {value: [3, 0, 3, 1], dtype: int32}, weights: f32(4), minlength: 6}}
      - {args: [{value: [3, 0, 3, 1], dtype: int32}]}
  Histogram:
    op: Histogram
    examples: [{init: {bins: 5, min: -1.0, max: 1.5}, args: [f32(2x3x4)]}, {init: {bins: 3}, args: [f32(2x3x4)]}]
  HistcExt:
    op: Histogram
    input_attrs: {bins: bins, min: min, max: max}
    examples: [{args: {input: f32(2x5x4), bins: 5, min: -1, max: 1.5}}, {args: {input: f32(2x5x4), bins: 3}}]
  HistogramFixedWidth:
    op: HistogramFixedWidth
    aliases: [HistogramFixedWidthD]
    inputs: {x: x, range: range, 3: {to: nbins, cast: int32}}
    attr_inputs: {nbins: {to: nbins, cast: int32}}
    torch: to(histc(clamp(x, range[0], range[1]), nbins, item(range[0]), item(range[1])), int32)
    examples: [{init: {nbins: 5}, args: {x: f32(20), range: {value: [-1, 1.5]}}}]
  ConfusionMatrix:
    op: ConfusionMatrix
    torch: index_put(zeros([num_classes, num_classes], dtype=int32), [labels, predictions], weights, True)
    examples:
      - init: {num_classes: 3}
        args: {labels: {value: [0, 1, 1], dtype: int32}, predictions: {value: [2, 1, 1], dtype: int32}, weights: i32(3)}
