# yaml-language-server: $schema=../schema.json
version: 1
x-examples:
  - &seeds {seed: 3, seed2: 5}
  - &shape {value: [20, 30], dtype: int32, constant: true}
  - &x {shape: [20, 30]}
  - &chances {shape: [20, 30], range: [0, 1]}
  - &positive {shape: [30], range: [1, 4]}
  - &classes {value: [[1, 7], [0, 4], [3, 3]], dtype: int64}
adapters:
  StandardNormal:
    op: RandomStandardNormal
    fixed_attrs: {dtype: float32}
    examples: &plain [{init: *seeds, args: [[20, 30]]}]
  StandardLaplace: {rewrite: "opweave.lowering.rewrites.distributions:laplace", examples: *plain}
  UniformReal: {op: RandomUniform, fixed_attrs: {dtype: float32}, examples: *plain}
  UniformInt:
    op: RandomUniformInt
    examples: [{init: *seeds, args: [[20, 30], {value: -4, dtype: int32}, {value: 9, dtype: int32}]}]
  Uniform:
    rewrite: "opweave.lowering.rewrites.distributions:uniform"
    ignore: {from: it repeats minval, to: it repeats maxval}
    examples: [{init: {minval: 2.0, maxval: 5.0}, args: [*x]}]
  NonDeterministicInts: {op: NonDeterministicInts}
  TruncatedNormal: {op: TruncatedNormal, examples: [{init: {<<: *seeds, dtype: {type: float16}}, args: [*shape]}]}
  ParameterizedTruncatedNormal:
    op: ParameterizedTruncatedNormal
    examples: [{args: [*shape, {value: [1.0]}, {value: [2.0]}, {value: [-1.0]}, {value: [4.0]}]}]
  LogNormalReverse: {rewrite: "opweave.lowering.rewrites.distributions:log_normal", examples: [{init: {mean: 0.5, std: 0.25}, args: [*x]}]}
  Bernoulli:
    rewrite: "opweave.lowering.rewrites.distributions:bernoulli"
    examples: [{args: [*x, *chances]}, {init: {seed: 3}, args: [{shape: [2, 3], dtype: int32}, {value: [[1, 0, 1], [0, 0, 1]]}]}]
  Gamma: {rewrite: "opweave.lowering.rewrites.distributions:gamma", examples: [{init: *seeds, args: [[20, 1], *positive, *positive]}]}
  RandomGamma: {op: RandomGamma, examples: [{init: *seeds, args: [*shape, {shape: [2], range: [1, 4]}]}]}
  Poisson: {rewrite: "opweave.lowering.rewrites.distributions:poisson", examples: [{init: *seeds, args: [[20, 1], *positive]}]}
  RandomPoisson:
    op: RandomPoisson
    examples: [{init: {<<: *seeds, dtype: {type: int32}}, args: [*shape, {shape: [2], range: [1, 4]}]}]

  Multinomial:
    rewrite: "opweave.lowering.rewrites.distributions:multinomial"
    examples:
      - {init: {<<: *seeds, dtype: {type: int64}}, args: [*chances, 7]}
      - {args: [{value: [0, 0, 0.5, 0]}, 5]}
  MultinomialWithReplacement:
    op: MultinomialWithReplacement
    examples: [{init: {numsamples: 4, replacement: true}, args: [{value: [[0, 0, 0.5], [2, 0, 0]]}, {value: 3, dtype: int64}, {value: 5, dtype: int64}]}]
  RandomCategorical:
    op: Multinomial
    input_attrs: {3: seed}
    examples: [{init: {dtype: {type: int32}}, args: [{value: [[-90, -80, 9], [9, -70, -90]]}, 7, 3]}]
  RandomChoiceWithMask:
    op: RandomChoiceWithMask
    examples: [{init: {count: 3}, args: [{value: [[false, false, false], [false, false, true]], dtype: bool}]}]
  RandomShuffle: {op: RandomShuffle, examples: [{init: *seeds, args: [*x]}]}
  Randperm:
    rewrite: "opweave.lowering.rewrites.distributions:padded_permutation"
    ignore: {dtype: the result has it}
    examples: [{init: {max_length: 30, pad: -2}, args: [{value: [20], dtype: int32}]}]
  RandpermV2:
    op: StatelessRandperm
    input_attrs: {4: dtype}
    examples: [{init: {seed: -1, dtype: {type: int32}}, args: [20]}]
  UniformCandidateSampler:
    rewrite: "opweave.lowering.rewrites.candidates:uniform_candidates"
    examples: &sampler [{init: {num_true: 2, num_sampled: 20, unique: false, range_max: 50, seed: 3}, args: [*classes]}]
  LogUniformCandidateSampler: {op: LogUniformCandidateSampler, examples: *sampler}
  ComputeAccidentalHits:
    op: ComputeAccidentalHits
    examples: [{init: {num_true: 2}, args: [*classes, {value: [3, 9, 7, 0], dtype: int64}]}]

  Dropout2D:
    rewrite: "opweave.lowering.rewrites.distributions:channel_dropout"
    examples: [{init: {keep_prob: 0.75}, args: [{shape: [8, 9, 1, 2]}]}, {init: {keep_prob: 1.0}, args: [{shape: [2, 3, 1, 2]}]}]
  Dropout3D:
    rewrite: "opweave.lowering.rewrites.distributions:channel_dropout"
    examples: [{init: {keep_prob: 0.75}, args: [{shape: [8, 9, 1, 2, 1]}]}, {init: {keep_prob: 1.0}, args: [{shape: [2, 3, 1, 2, 1]}]}]
  DropoutGenMask:
    op: DropOutGenMask
    attrs: {Seed0: seed, Seed1: seed2}
    examples: [{init: {Seed0: 3, Seed1: 5}, args: [[20, 30], {value: 0.75}]}]
  DropOutGenMaskV4: {op: DropOutGenMaskV4, attrs: {Seed0: seed, Seed1: seed2, dtype: dtype}}
  StatelessDropOutGenMask: {op: StatelessDropOutGenMask}

  # GE files these under random ops, though they draw nothing.
  ChannelShuffle: {op: ShuffleChannel, examples: [{init: {group: 2}, args: [{shape: [2, 6, 1, 3]}]}]}
  Igamma: {op: Igamma, examples: [{args: [{shape: [2, 3], range: [0.5, 4]}, {shape: [3], range: [0.5, 4]}]}]}
  LinSpace: {op: LinSpace, aliases: [LinSpaceD], examples: [{args: [{value: -1.5}, {value: 4.0}, 5]}]}
