# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # `mint` draws from a seed and an offset, which Generator keeps in two parameters.
  Generator:
    rewrite: "opweave.rewrites.random.draws:generator"
    ignore: {manual_seed: it only records how the seed was chosen}
    examples:
      - args:
          cmd: 0
          inputs:
            - {value: 3, dtype: int64, parameter: true}
            - {value: 300, dtype: int64, parameter: true}
            - {value: 12, dtype: int64}
      - args:
          cmd: 4
          inputs:
            - {value: 3, dtype: int64, parameter: true}
            - {value: 300, dtype: int64, parameter: true}
            - {value: 12, dtype: int64}

  # Uniform values
  UniformReal:
    op: RandomUniform
    fixed_attrs: {dtype: float32}
    examples: [{init: {seed: 3, seed2: 5}, args: [[20, 30]]}]
  Uniform:
    rewrite: "opweave.rewrites.random.draws:uniform"
    ignore: {from: it repeats minval, to: it repeats maxval}
    examples: [{init: {minval: 2.0, maxval: 5.0}, args: [f32(20x30)]}]
  UniformExt:
    rewrite: "opweave.rewrites.random.draws:uniform_like"
    examples:
      - {args: {tensor: f32(20x30), a: 2.0, b: 5.0, seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64}}}
  InplaceUniform:
    rewrite: "opweave.rewrites.random.draws:uniform_like"
    writes: input
    examples:
      - args: {input: f32(20x30), from_: 2.0, to: 5.0, seed: {value: 3, dtype: int64},
          offset: {value: 12, dtype: int64}}
  RandExt:
    rewrite: "opweave.rewrites.random.draws:rand"
    ignore: {dtype: the result has it, device: GE places the op}
    examples:
      - args: {shape: [20, 30], seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64},
          dtype: {type: float16}}
  RandLikeExt:
    rewrite: "opweave.rewrites.random.draws:rand_like"
    ignore: {dtype: the result has it, device: GE places the op}
    examples:
      - args: {tensor: f32(20x30), seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64},
          dtype: {type: float16}}

  # Uniform integers
  UniformInt:
    op: RandomUniformInt
    examples:
      - init: {seed: 3, seed2: 5}
        args: {shape: [20, 30], minval: {value: -4, dtype: int32}, maxval: {value: 9, dtype: int32}}
  RandInt:
    rewrite: "opweave.rewrites.random.draws:randint"
    ignore: {dtype: the result has it, device: GE places the op}
    examples:
      - args: {low: -4, high: 9, shape: [20, 30], seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64},
          dtype: {type: int32}}
  RandIntLike:
    rewrite: "opweave.rewrites.random.draws:randint_like"
    ignore: {dtype: the result has it, device: GE places the op}
    examples:
      - {args: {input: f32(20x30), low: -4, high: 9, seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64}}}
  InplaceRandom:
    rewrite: "opweave.rewrites.random.draws:randint_like"
    writes: input
    examples:
      - {args: {input: f32(20x30), from_: -4, to: 9, seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64}}}
  NonDeterministicInts: {op: NonDeterministicInts}

  # Normal values
  StandardNormal:
    op: RandomStandardNormal
    fixed_attrs: {dtype: float32}
    examples: [{init: {seed: 3, seed2: 5}, args: [[20, 30]]}]
  Randn:
    rewrite: "opweave.rewrites.random.draws:randn"
    ignore: {dtype: the result has it, device: GE places the op}
    examples:
      - args: {shape: [20, 30], seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64},
          dtype: {type: float16}}
  RandnLike:
    rewrite: "opweave.rewrites.random.draws:randn_like"
    ignore: {dtype: the result has it, device: GE places the op}
    examples:
      - args: {input: f32(20x30), seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64},
          dtype: {type: float16}}
  NormalFloatFloat:
    rewrite: "opweave.rewrites.random.draws:normal_of_shape"
    examples:
      - {args: {mean: 2.0, std: 0.5, size: [20, 30], seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64}}}
  NormalFloatTensor:
    rewrite: "opweave.rewrites.random.draws:normal"
    examples:
      - {args: {mean: 2.0, std: f32(20x30) 0..1, seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64}}}
  NormalTensorFloat:
    rewrite: "opweave.rewrites.random.draws:normal"
    examples: [{args: {mean: f32(20x30), std: 0.5, seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64}}}]
  NormalTensorTensor:
    rewrite: "opweave.rewrites.random.draws:normal"
    examples:
      - args: {mean: f32(20x30), std: f32(20x30) 0..1, seed: {value: 3, dtype: int64},
          offset: {value: 12, dtype: int64}}
  InplaceNormal:
    rewrite: "opweave.rewrites.random.draws:normal_like"
    writes: input
    examples:
      - args: {input: f32(20x30), mean: 2.0, std: 5.0, seed: {value: 3, dtype: int64},
          offset: {value: 12, dtype: int64}}
  TruncatedNormal:
    op: TruncatedNormal
    examples:
      - {init: {seed: 3, seed2: 5, dtype: {type: float16}}, args: [{value: [20, 30], dtype: int32, constant: true}]}
  ParameterizedTruncatedNormal:
    op: ParameterizedTruncatedNormal
    examples:
      - args: {shape: {value: [20, 30], dtype: int32, constant: true}, mean: {value: [1.0]}, stdevs: {value: [2.0]},
          min: {value: [-1.0]}, max: {value: [4.0]}}
  LogNormalReverse:
    rewrite: "opweave.rewrites.random.draws:log_normal"
    examples: [{init: {mean: 0.5, std: 0.25}, args: [f32(20x30)]}]

  # Other distributions
  Bernoulli:
    rewrite: "opweave.rewrites.random.draws:bernoulli_like"
    extra_attrs: {offset: 0}
    examples:
      - {args: {x: f32(20x30), p: f32(20x30) 0..1}}
      - {init: {seed: 3}, args: {x: i32(2x3), p: {value: [[1, 0, 1], [0, 0, 1]]}}}
  BernoulliExt:
    op: StatelessBernoulliV2
    attrs: {T: dtype}
    examples: [{args: {input: f32(20x30) 0..1, seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64}}}]
  InplaceBernoulliScalar:
    rewrite: "opweave.rewrites.random.draws:bernoulli_like"
    writes: input
    examples: [{args: {input: f32(20x30), p: 0.25, seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64}}}]
  InplaceBernoulliTensor:
    rewrite: "opweave.rewrites.random.draws:bernoulli_like"
    writes: input
    examples:
      - args: {input: f32(20x30), p: f32(20x30) 0..1, seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64}}
  StandardLaplace:
    rewrite: "opweave.rewrites.random.draws:laplace"
    examples: [{init: {seed: 3, seed2: 5}, args: [[20, 30]]}]
  Cauchy: {op: CustCauchy}
  Gamma:
    rewrite: "opweave.rewrites.random.draws:gamma"
    examples: [{init: {seed: 3, seed2: 5}, args: {shape: [20, 1], alpha: f32(30) 1..4, beta: f32(30) 1..4}}]
  RandomGamma:
    op: RandomGamma
    examples:
      - {init: {seed: 3, seed2: 5}, args: {shape: {value: [20, 30], dtype: int32, constant: true}, alpha: f32(2) 1..4}}
  Poisson:
    rewrite: "opweave.rewrites.random.draws:poisson"
    examples: [{init: {seed: 3, seed2: 5}, args: {shape: [20, 1], mean: f32(30) 1..4}}]
  RandomPoisson:
    op: RandomPoisson
    examples:
      - init: {seed: 3, seed2: 5, dtype: {type: int32}}
        args: {shape: {value: [20, 30], dtype: int32, constant: true}, rate: f32(2) 1..4}

  # Choices and orders
  Multinomial:
    rewrite: "opweave.rewrites.random.draws:multinomial"
    examples:
      - {init: {seed: 3, seed2: 5, dtype: {type: int64}}, args: {x: f32(20x30) 0..1, num_samples: 7}}
      - {args: {x: {value: [0, 0, 0.5, 0]}, num_samples: 5}}
  MultinomialExt:
    op: MultinomialWithReplacement
    input_attrs: {num_samples: numsamples, replacement: replacement}
    examples:
      - args: {input: f32(20x30) 0..1, num_samples: 4, replacement: true, seed: {value: 3, dtype: int64},
          offset: {value: 12, dtype: int64}}
  MultinomialWithReplacement:
    op: MultinomialWithReplacement
    examples:
      - init: {numsamples: 4, replacement: true}
        args: {x: {value: [[0, 0, 0.5], [2, 0, 0]]}, seed: {value: 3, dtype: int64}, offset: {value: 5, dtype: int64}}
  RandomCategorical:
    op: Multinomial
    input_attrs: {seed: seed}
    examples:
      - {init: {dtype: {type: int32}}, args: {logits: {value: [[-90, -80, 9], [9, -70, -90]]}, num_samples: 7, seed: 3}}
  RandomChoiceWithMask:
    op: RandomChoiceWithMask
    examples: [{init: {count: 3}, args: [{value: [[false, false, false], [false, false, true]], dtype: bool}]}]
  RandomShuffle: {op: RandomShuffle, examples: [{init: {seed: 3, seed2: 5}, args: [f32(20x30)]}]}
  Randperm:
    rewrite: "opweave.rewrites.random.draws:padded_permutation"
    ignore: {dtype: the result has it}
    examples: [{init: {max_length: 30, pad: -2}, args: [{value: [20], dtype: int32}]}]
  RandpermV2:
    op: StatelessRandperm
    input_attrs: {dtype: dtype}
    examples: [{init: {seed: -1, dtype: {type: int32}}, args: [20]}]
  RandpermExt:
    op: StatelessRandperm
    input_attrs: {dtype: dtype}
    examples: [{args: {n: 20, seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64}, dtype: {type: int32}}}]

  # The classes of a sampled softmax
  UniformCandidateSampler:
    rewrite: "opweave.rewrites.random.draws:uniform_candidates"
    misstates_sizes: rank
    examples:
      - init: {num_true: 2, num_sampled: 20, unique: false, range_max: 50, seed: 3}
        args: [{value: [[1, 7], [0, 4], [3, 3]], dtype: int64}]
  LogUniformCandidateSampler:
    op: LogUniformCandidateSampler
    examples:
      - init: {num_true: 2, num_sampled: 20, unique: false, range_max: 50, seed: 3}
        args: [{value: [[1, 7], [0, 4], [3, 3]], dtype: int64}]
  ComputeAccidentalHits:
    op: ComputeAccidentalHits
    examples:
      - init: {num_true: 2}
        args: {true_classes: {value: [[1, 7], [0, 4], [3, 3]], dtype: int64},
          sampled_candidates: {value: [3, 9, 7, 0], dtype: int64}}

  # Dropout
  Dropout:
    rewrite: "opweave.rewrites.random.dropout:dropout"
    examples:
      - {init: {keep_prob: 0.75, Seed0: 3, Seed1: 5}, args: [f32(20x30)]}
      - {init: {keep_prob: 1.0}, args: [f32(2x3)]}
  DropoutGrad:
    rewrite: "opweave.rewrites.random.dropout:dropout_grad"
    examples: [{init: {keep_prob: 0.75}, args: [f32(2x3), {value: [[1, 0, 1], [0, 1, 1]]}]}]
  DropoutExt:
    rewrite: "opweave.rewrites.random.dropout:dropout_ext"
    examples: [{args: {input: f32(20x30), p: 0.25, seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64}}}]
  DropoutGradExt:
    rewrite: "opweave.rewrites.random.dropout:apply_mask"
    examples: [{args: {input: f32(20x30), mask: u8(80) 0..256, p: 0.25}}]
  Dropout2D:
    rewrite: "opweave.rewrites.random.dropout:channel_dropout"
    examples: [{init: {keep_prob: 0.75}, args: [f32(8x9x1x2)]}, {init: {keep_prob: 1.0}, args: [f32(2x3x1x2)]}]
  Dropout3D:
    rewrite: "opweave.rewrites.random.dropout:channel_dropout"
    examples: [{init: {keep_prob: 0.75}, args: [f32(8x9x1x2x1)]}, {init: {keep_prob: 1.0}, args: [f32(2x3x1x2x1)]}]

  # Dropout in two steps: drawing a mask, and applying it
  DropoutGenMask:
    op: DropOutGenMask
    attrs: {Seed0: seed, Seed1: seed2}
    examples: [{init: {Seed0: 3, Seed1: 5}, args: {shape: [20, 30], keep_prob: {value: 0.75}}}]
  DropoutGenMaskExt:
    rewrite: "opweave.rewrites.random.dropout:stateless_mask"
    ignore: {dtype: it is the dtype in which a device kernel holds the probability}
    examples:
      - args: {shape: [20, 30], p: 0.25, seed: {value: 3, dtype: int64}, offset: {value: 12, dtype: int64},
          dtype: {type: float32}}
  DropOutGenMaskV4: {op: DropOutGenMaskV4, attrs: {Seed0: seed, Seed1: seed2, dtype: dtype}}
  StatelessDropOutGenMask: {op: StatelessDropOutGenMask}
  DropoutDoMask:
    op: DropOutDoMask
    aliases: [DropOutDoMask]
    inputs: {1: x, 2: mask, 3: {to: keep_prob, cast: result}}
  DropoutDoMaskExt:
    rewrite: "opweave.rewrites.random.dropout:apply_mask"
    examples: [{args: {input: f32(20x30), mask: u8(80) 0..256, p: 0.25}}]
  DropOutDoMaskV3: {op: DropOutDoMaskV3, inputs: {1: x, 2: mask, 3: {to: keep_prob, cast: result}}}
  DropOutDoMaskV3D: {op: DropOutDoMaskV3D, input_attrs: {3: keep_prob}}
