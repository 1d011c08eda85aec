# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AllCandidateSampler:
    inputs: {true_classes: int64}
    attrs:
      num_true: int
      num_sampled: int
      unique: bool
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
    outputs: {sampled_candidates: int64, true_expected_count: float32, sampled_expected_count: float32}
    traits: [experimental]
  AnonymousSeedGenerator:
    inputs: {seed: index, seed2: index, reshuffle: bool}
    outputs: {handle: resource, deleter: variant}
  Bernoulli:
    inputs: {x: [float32, float64, signed, uint8, bool], p: [float32, float64]}
    attrs: {seed: {type: int, default: -1}}
    outputs: {y: [float32, float64, signed, uint8, bool]}
  ComputeAccidentalHits:
    doc: The positions at which sampled candidates equal true classes, with weights that mask them out.
    inputs: {true_classes: int64, sampled_candidates: int64}
    attrs: {num_true: int, seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {indices: int32, ids: int64, weights: float32}
    shape: {dims: "-1"}
    traits: [experimental]
  ContinuationIndicator:
    attrs: {time_step: int, batch_size: int}
    outputs: {y: float32}
  DSAGenBitMask:
    inputs: {count: int64, seed: uint64, dropout: [float16, bfloat16, float32]}
    attrs: {random_algorithm: {type: str, default: Philox}, output_dtype: {type: str, default: uint8}}
    outputs: {out: [uint8, uint1]}
  DSARandomNormal:
    inputs:
      count: int64
      seed: uint64
      mean: [float16, bfloat16, float32]
      stdev: [float16, bfloat16, float32]
    attrs: {random_algorithm: {type: str, default: Philox}}
    outputs: {out: [float16, bfloat16, float32]}
  DSARandomTruncatedNormal:
    inputs:
      count: int64
      seed: uint64
      mean: [float16, bfloat16, float32]
      stdev: [float16, bfloat16, float32]
    attrs: {random_algorithm: {type: str, default: Philox}}
    outputs: {out: [float16, bfloat16, float32]}
  DSARandomUniform:
    inputs:
      count: int64
      seed: uint64
      low: [float16, bfloat16, float32, index, uint32, uint64]
      high: [float16, bfloat16, float32, index, uint32, uint64]
    attrs: {random_algorithm: {type: str, default: Philox}}
    outputs: {out: [float16, bfloat16, float32, index, uint32, uint64]}
  DSAStatelessGenBitMask:
    inputs: {count: int64, seed: uint64, dropout: [float16, bfloat16, float32], offset: uint64}
    attrs: {random_algorithm: {type: str, default: Philox}, output_dtype: {type: str, default: uint8}}
    outputs: {out: [uint8, uint1]}
  DSAStatelessRandomNormal:
    inputs:
      count: int64
      seed: uint64
      mean: [float16, bfloat16, float32]
      stdev: [float16, bfloat16, float32]
      counter: uint64
    attrs: {random_algorithm: {type: str, default: Philox}}
    outputs: {out: [float16, bfloat16, float32]}
  DSAStatelessRandomTruncatedNormal:
    inputs:
      count: int64
      seed: uint64
      mean: [float16, bfloat16, float32]
      stdev: [float16, bfloat16, float32]
      counter: uint64
    attrs: {random_algorithm: {type: str, default: Philox}}
    outputs: {out: [float16, bfloat16, float32]}
  DSAStatelessRandomUniform:
    inputs:
      count: int64
      seed: uint64
      low: [float16, bfloat16, float32, index, uint32, uint64]
      high: [float16, bfloat16, float32, index, uint32, uint64]
      counter: uint64
    attrs: {random_algorithm: {type: str, default: Philox}}
    outputs: {out: [float16, bfloat16, float32, index, uint32, uint64]}
  DeleteSeedGenerator:
    inputs: {handle: resource, deleter: variant}
  DropOutGenMask:
    doc: A random dropout mask of one bit per element, for DropOutDoMask. `prob` is the probability of keeping.
    inputs: {shape: index, prob: [float16, float32]}
    attrs: {seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: uint8}
    traits: [per_rank]
    shape: bit_mask
  DropOutGenMaskV3:
    inputs: {shape: index, prob: [float16, float32]}
    attrs: {seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: uint8}
    traits: [per_rank, experimental]
  DropOutGenMaskV4:
    doc: A random dropout mask in `dtype`. `prob` is the probability of keeping.
    inputs: {shape: index, prob: [float16, float32]}
    attrs:
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
      dtype: {type: dtype, default: bool}
    outputs: {y: [bool, uint1]}
    traits: [per_rank, experimental]
    shape: unknown
  DropOutV3:
    inputs:
      x: [float16, bfloat16, float32]
      noise_shape: {dtypes: int64, optional: true}
      p: floating
      seed: index
      offset: int64
    outputs: {y: [float16, bfloat16, float32], mask: uint8}
    traits: [added]
  Dropout:
    inputs: {x: float32}
    attrs:
      dropout_ratio: {type: float, default: 0.5}
      scale_train: {type: bool, default: true}
      alpha: {type: float, default: 1.0}
      beta: {type: float, default: 0.0}
    outputs: {y: float32}
    traits: [per_rank]
  DropoutV2:
    inputs: {x: [float16, float32], seed: float32}
    attrs: {p: float}
    outputs: {y: [float16, float32], mask: float32, seed: float32}
    traits: [per_rank]
  DummySeedGenerator:
    outputs: {handle: resource}
  Exponential:
    inputs: {x: [float16, float32, float64]}
    attrs: {lambda: {type: float, default: 1.0}, seed: {type: int, default: 0}}
    outputs: {y: [float16, float32, float64]}
  FixedUnigramCandidateSampler:
    inputs: {true_classes: int64}
    attrs:
      num_true: {type: int, default: 0}
      num_sampled: {type: int, default: 0}
      unique: {type: bool, default: false}
      range_max: {type: int, default: 0}
      vocab_file: {type: str, default: ""}
      distortion: {type: float, default: 1.0}
      num_reserved_ids: {type: int, default: 0}
      num_shards: {type: int, default: 1}
      shard: {type: int, default: 0}
      unigrams: list[float]
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
    outputs: {sampled_candidates: int64, true_expected_count: float32, sampled_expected_count: float32}
    traits: [experimental]
  Geometric:
    inputs: {x: [float16, float32]}
    attrs: {p: float, seed: {type: int, default: 0}}
    outputs: {y: [float16, float32]}
  LearnedUnigramCandidateSampler:
    inputs: {true_classes: int64}
    attrs:
      num_true: int
      num_sampled: int
      unique: bool
      range_max: int
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
    outputs: {sampled_candidates: int64, true_expected_count: float32, sampled_expected_count: float32}
    traits: [experimental]
  LinSpace:
    doc: "`num` evenly spaced numbers from `start` to `stop`, both included."
    inputs:
      start: {dtypes: [float32, float64], added_dtypes: [float16, bfloat16, int8, int16, int32, uint8]}
      stop: {dtypes: [float32, float64], like: start, added_dtypes: [float16, bfloat16, int8, int16, int32, uint8]}
      num: index
    outputs: {output: {dtypes: [float32, float64], added_dtypes: [float16, bfloat16, int8, int16, int32, uint8]}}
    shape: {dims: num}
  LinSpaceD:
    inputs: {assist: float32, start: float32, stop: float32, num: index}
    outputs: {output: float32}
    traits: [deprecated]
    replacement: LinSpace
  LogUniformCandidateSampler:
    doc: Draws random classes from a log-uniform (Zipf) distribution, with their expected counts.
    inputs: {true_classes: int64}
    attrs:
      num_true: int
      num_sampled: int
      unique: bool
      range_max: int
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
    outputs: {sampled_candidates: int64, true_expected_count: float32, sampled_expected_count: float32}
    shape: {true_expected_count: same, others: {dims: num_sampled}}
    traits: [experimental]
  Multinomial:
    doc: Draws `num_samples` random class indices from each row of unnormalised log probabilities.
    inputs: {logits: [float16, float32, float64], num_samples: int32}
    attrs:
      dtype: {type: dtype, default: int64}
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
    outputs: {y: {dtypes: index, like: dtype}}
    shape: {dims: "logits[0], num_samples"}
  MultinomialAliasDraw:
    inputs: {q: [float32, float64], j: int64}
    attrs: {num_samples: int, seed: {type: int, default: 0}}
    outputs: {y: int64}
  MultinomialAliasSetup:
    inputs: {probs: [float32, float64]}
    outputs: {j: int64, q: [float32, float64]}
  MultinomialFuss:
    inputs: {x: [float16, float32, float64]}
    attrs:
      dtype: {type: int, default: 6}
      sample_size: {type: int, default: 1}
      seed: {type: float, default: 0.0}
    outputs: {y: index}
    traits: [experimental]
  MultinomialWithReplacement:
    doc: Draws random class indices from each row of weights, with or without `replacement`.
    inputs: {x: floating, seed: int64, offset: int64}
    attrs: {numsamples: int, replacement: {type: bool, default: false}}
    outputs: {y: int64}
    shape: {rule: resized_axis, size: numsamples}
  NonDeterministicInts:
    doc: Random integers that no seed can repeat.
    inputs: {shape: index}
    attrs: {dtype: dtype}
    outputs: {y: index}
    shape: {dims: shape}
  Normal:
    inputs: {mean: [float16, float32, float64], std: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
  ParameterizedTruncatedNormal:
    doc: Random samples from normal distributions that are truncated to `min` and `max`.
    inputs:
      shape: index
      means: [float16, float32, float64]
      stdevs: [float16, float32, float64]
      min: [float16, float32, float64]
      max: [float16, float32, float64]
    attrs: {seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: [float16, float32, float64]}
    shape: {dims: shape}
  Poisson:
    inputs: {x: [float16, float32]}
    attrs: {seed: {type: int, default: 0}}
    outputs: {y: [float16, float32]}
  RandomChoiceWithMask:
    doc: The coordinates of up to `count` true elements chosen at random, and a mask of the rows that are valid.
    inputs: {x: bool}
    attrs: {count: {type: int, default: 0}, seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: int32, mask: bool}
    traits: [per_rank]
    shape: {y: {rule: nonzero, count: count}, mask: {rule: drawn}}
  RandomGamma:
    doc: Random samples from gamma distributions of shape `alpha`.
    inputs: {shape: index, alpha: [float16, float32, float64]}
    attrs: {seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: [float16, float32, float64]}
    traits: [per_rank]
    shape: {dims: "shape, alpha[:]"}
  RandomGammaGrad:
    inputs: {alpha: [float32, float64], sample: [float32, float64]}
    outputs: {y: [float32, float64]}
    traits: [per_rank]
  RandomPoisson:
    doc: Random samples from Poisson distributions of mean `rate`.
    inputs: {shape: index, rate: [float16, float32, float64, index]}
    attrs:
      dtype: {type: dtype, default: int64}
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
    outputs: {y: [float16, float32, float64, index]}
    traits: [per_rank]
    shape: {dims: "shape, rate[:]"}
  RandomShuffle:
    doc: Shuffles `x` at random along its first axis.
    inputs: {x: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]}
    attrs: {seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]}
    traits: [per_rank]
    shape: same
  RandomStandardNormal:
    doc: Random samples from the normal (Gaussian) distribution with mean 0 and deviation 1.
    inputs: {shape: index}
    attrs: {dtype: dtype, seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    traits: [per_rank]
    shape: {dims: shape}
  RandomStandardNormalV2:
    inputs: {shape: index, offset: int64}
    attrs: {dtype: int, seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: [float16, bfloat16, float32], offset: int64}
    traits: [added, experimental]
  RandomUniform:
    doc: Random samples from the uniform distribution on [0, 1).
    inputs: {shape: index}
    attrs: {dtype: dtype, seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    traits: [per_rank]
    shape: {dims: shape}
  RandomUniformInt:
    doc: Random integers from `min` up to, but without, `max`.
    inputs: {shape: index, min: index, max: index}
    attrs: {seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: {dtypes: index, like: min}}
    traits: [per_rank]
    shape: {dims: shape}
  RandomUniformIntV2:
    inputs: {shape: index, min: index, max: index, offset: int64}
    attrs: {seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: index, offset: int64}
    traits: [added]
  RandomUniformV2:
    inputs: {shape: index, offset: int64}
    attrs: {dtype: int, seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: [float16, bfloat16, float32], offset: int64}
    traits: [added]
  Randperm:
    attrs: {n: int, layout: {type: int, default: 0}, dtype: {type: dtype, default: int64}}
    outputs: {out: [float16, float32, float64, signed, uint8]}
  RngReadAndSkipV2:
    inputs: {value: int64, algorithm: int32, delta: uint64}
    outputs: {value: int64}
    shape: in_place
  RngSkip:
    inputs: {x: resource, algorithm: int64, delta: int64}
  ShuffleChannel:
    doc: "Channel shuffle: interleaves the channels of `group` groups. Nothing about it is random."
    inputs: {x: [float16, float32, integer]}
    attrs: {group: {type: int, default: 1}}
    outputs: {y: [float16, float32, integer]}
    shape: same
  StatefulRandomBinomial:
    inputs:
      x: resource
      algorithm: int64
      shape: int32
      counts: [float16, float32, float64]
      probs: [float16, float32, float64]
    attrs: {dtype: dtype}
    outputs: {y: [float16, float32, float64, index]}
  StatefulStandardNormalV2:
    inputs: {x: resource, algorithm: int64, shape: index}
    outputs: {y: float32}
  StatefulTruncatedNormal:
    inputs: {x: resource, algorithm: int64, shape: index}
    outputs: {y: float32}
  StatefulUniform:
    inputs: {x: resource, algorithm: int64, shape: index}
    outputs: {y: float32}
  StatefulUniformFullInt:
    inputs: {x: resource, algorithm: int64, shape: index}
    outputs: {y: uint64}
  StatefulUniformInt:
    inputs: {x: resource, algorithm: int64, shape: index, minval: int64, maxval: int64}
    outputs: {y: int64}
  StatelessBernoulli:
    inputs: {shape: index, prob: floating, seed: int64, offset: int64}
    attrs: {dtype: {type: dtype, default: float32}}
    outputs: {y: [real, bool]}
  StatelessBernoulliV2:
    doc: Random ones with the probabilities `x`, and else zeros. The same `seed` and `offset` give the same result.
    inputs: {x: [float16, float32, float64], seed: int64, offset: int64}
    attrs: {dtype: {type: dtype, default: undefined}}
    outputs: {y: [real, bool]}
    shape: same
  StatelessDropOutGenMask:
    doc: >-
      A dropout mask of one bit per element, which the seeds and `offset` decide. `prob` is the probability of keeping.
    inputs:
      shape: index
      prob: [float16, bfloat16, float32]
      seed: index
      seed1: index
      offset: {dtypes: int64, optional: true}
    outputs: {y: uint8}
    shape: bit_mask
  StatelessMultinomial:
    inputs: {logits: [float16, float32, float64], num_samples: int32, seed: index}
    attrs: {output_dtype: {type: dtype, default: int64}}
    outputs: {y: {dtypes: index, like: output_dtype}}
  StatelessNormal:
    inputs:
      shape: int64
      seed: int64
      offset: int64
      mean: [float16, bfloat16, float32]
      std: [float16, bfloat16, float32]
    attrs: {dtype: {type: dtype, default: float32}}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  StatelessParameterizedTruncatedNormal:
    inputs:
      shape: index
      seed: index
      means: [float16, float32, float64]
      stdevs: [float16, float32, float64]
      min: [float16, float32, float64]
      max: [float16, float32, float64]
    outputs: {y: [float16, float32, float64]}
  StatelessRandom:
    inputs:
      shape: int64
      seed: int64
      offset: int64
      from: {dtypes: int64, optional: true}
      to: {dtypes: int64, optional: true}
    attrs: {dtype: {type: dtype, default: int32}}
    outputs: {y: [float16, bfloat16, float32, signed, uint8, bool]}
    traits: [added]
  StatelessRandomBinomial:
    inputs:
      shape: index
      seed: index
      counts: [float16, float32, float64, index]
      probs: [float16, float32, float64, index]
    attrs: {dtype: {type: dtype, default: int32}}
    outputs: {y: [float16, float32, float64, index]}
  StatelessRandomChoiceWithMask:
    inputs: {x: bool, count: int32, seed: int64, offset: int64}
    outputs: {y: int32, mask: bool}
    traits: [added]
  StatelessRandomGammaV2:
    inputs: {shape: index, seed: index, alpha: [float16, float32, float64]}
    outputs: {y: [float16, float32, float64]}
  StatelessRandomGetAlg:
    outputs: {alg: int32}
  StatelessRandomGetKeyCounter:
    inputs: {seed: index}
    outputs: {key: uint64, counter: uint64}
  StatelessRandomGetKeyCounterAlg:
    inputs: {seed: index}
    outputs: {key: uint64, counter: uint64, alg: int32}
  StatelessRandomNormalV2:
    doc: Random samples from the standard normal distribution, which `key` and `counter` decide.
    inputs: {shape: index, key: uint64, counter: uint64, alg: int32}
    attrs: {dtype: {type: dtype, default: float32}}
    outputs: {y: floating}
    shape: {dims: shape}
  StatelessRandomPoisson:
    inputs: {shape: index, seed: index, lam: [float16, float32, float64, index]}
    attrs: {dtype: dtype}
    outputs: {y: [float16, float32, float64, index]}
  StatelessRandomUniformFullInt:
    inputs: {shape: index, seed: index}
    attrs: {dtype: {type: dtype, default: int32}}
    outputs: {y: [index, uint32, uint64]}
  StatelessRandomUniformFullIntV2:
    inputs: {shape: index, key: uint64, counter: uint64, alg: int32}
    attrs: {dtype: {type: dtype, default: int32}}
    outputs: {y: [index, uint32, uint64]}
  StatelessRandomUniformInt:
    inputs: {shape: index, seed: index, minval: index, maxval: index}
    outputs: {y: index}
  StatelessRandomUniformIntV2:
    doc: Random integers from `minval` up to, but without, `maxval`, which `key` and `counter` decide.
    inputs:
      shape: index
      key: uint64
      counter: uint64
      alg: int32
      minval: [index, uint32, uint64]
      maxval: [index, uint32, uint64]
    outputs: {y: [index, uint32, uint64]}
    shape: {dims: shape}
  StatelessRandomUniformV2:
    doc: Random samples from the uniform distribution on [0, 1), which `key` and `counter` decide.
    inputs: {shape: index, key: uint64, counter: uint64, alg: int32}
    attrs: {dtype: {type: dtype, default: float32}}
    outputs: {y: floating}
    shape: {dims: shape}
  StatelessRandperm:
    doc: A random permutation of 0 to `n - 1`, which `seed` and `offset` decide.
    inputs: {n: int64, seed: int64, offset: int64}
    attrs: {layout: {type: int, default: 0}, dtype: {type: dtype, default: int64}}
    outputs: {y: [floating, signed, uint8]}
    shape: {dims: n}
  StatelessSampleDistortedBoundingBox:
    inputs: {image_size: [signed, uint8], bounding_boxes: float32, min_object_covered: float32, seed: index}
    attrs:
      aspect_ratio_range: {type: "list[float]", default: [0.75, 1.33]}
      area_range: {type: "list[float]", default: [0.05, 1.0]}
      max_attempts: {type: int, default: 100}
      use_image_if_no_bounding_boxes: {type: bool, default: false}
    outputs: {begin: [signed, uint8], size: [signed, uint8], bboxes: float32}
  StatelessTruncatedNormalV2:
    inputs: {shape: index, key: uint64, counter: uint64, alg: int32}
    attrs: {dtype: {type: dtype, default: float32}}
    outputs: {y: floating}
  StatelessUniform:
    inputs: {shape: int64, seed: int64, offset: int64, from: float64, to: float64}
    attrs: {dtype: {type: dtype, default: float32}}
    outputs: {y: [float16, bfloat16, float32]}
    traits: [added]
  ThreadUnsafeUnigramCandidateSampler:
    inputs: {true_classes: int64}
    attrs:
      num_true: int
      num_sampled: int
      unique: bool
      range_max: int
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
    outputs: {sampled_candidates: int64, true_expected_count: float32, sampled_expected_count: float32}
    traits: [experimental]
  Trilu:
    inputs: {x: [real, complex64, bool, quantized, complex32], k: {dtypes: index, optional: true}}
    attrs: {upper: {type: int, default: 0}}
    outputs: {y: [real, complex64, bool, quantized, complex32]}
    traits: [added]
  TruncatedNormal:
    doc: Random samples from the standard normal distribution that lie within two deviations of 0.
    inputs: {shape: index}
    attrs:
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
      dtype: {type: dtype, default: float32}
    outputs: {y: {dtypes: [float16, float32, float64], added_dtypes: bfloat16}}
    traits: [per_rank]
    shape: {dims: shape}
  TruncatedNormalV2:
    inputs: {shape: index, offset: int64}
    attrs: {seed: {type: int, default: 0}, seed2: {type: int, default: 0}, dtype: {type: int, default: 0}}
    outputs: {y: [float16, bfloat16, float32], offset: int64}
    traits: [added, experimental]
  Uniform:
    inputs: {x: [float16, float32, float64]}
    attrs: {from: {type: float, default: 0.0}, to: {type: float, default: 1.0}}
    outputs: {y: [float16, float32, float64]}
  UniformCandidateSampler:
    doc: Draws random classes below `range_max` uniformly, with their expected counts.
    inputs: {true_classes: int64}
    attrs:
      num_true: int
      num_sampled: int
      unique: bool
      range_max: int
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
    outputs: {sampled_candidates: int64, true_expected_count: float32, sampled_expected_count: float32}
    shape: {true_expected_count: same, others: {dims: num_sampled}}
    traits: [experimental]
