# yaml-language-server: $schema=../schema.json
version: 1
# `mint` draws from a seed and an offset, which Generator keeps in two parameters.
x-examples:
  - &seed {value: 3, dtype: int64}
  - &offset {value: 12, dtype: int64}
  - &x {shape: [20, 30]}
  - &chances {shape: [20, 30], range: [0, 1]}
  - &half {type: float16}
x-reasons: [&typed the result has it, &device GE places the op]
adapters:
  Generator:
    rewrite: "opweave.lowering.rewrites.generators:generator"
    ignore: {manual_seed: it only records how the seed was chosen}
    examples:
      - args: [0, [&kept_seed {value: 3, dtype: int64, parameter: true}, &kept_offset {value: 300, dtype: int64, parameter: true}, *offset]]
      - args: [4, [*kept_seed, *kept_offset, *offset]]
  RandExt:
    rewrite: "opweave.lowering.rewrites.generators:rand"
    ignore: &shaped {4: *typed, 5: *device}
    examples: &of_shape [{args: [[20, 30], *seed, *offset, *half]}]
  RandLikeExt:
    rewrite: "opweave.lowering.rewrites.generators:rand_like"
    ignore: *shaped
    examples: &like [{args: [*x, *seed, *offset, *half]}]
  Randn: {rewrite: "opweave.lowering.rewrites.generators:randn", ignore: *shaped, examples: *of_shape}
  RandnLike: {rewrite: "opweave.lowering.rewrites.generators:randn_like", ignore: *shaped, examples: *like}
  RandInt:
    rewrite: "opweave.lowering.rewrites.generators:randint"
    ignore: &bounded {6: *typed, 7: *device}
    examples: [{args: [-4, 9, [20, 30], *seed, *offset, {type: int32}]}]
  RandIntLike:
    rewrite: "opweave.lowering.rewrites.generators:randint_like"
    ignore: *bounded
    examples: [{args: [*x, -4, 9, *seed, *offset]}]
  RandpermExt: {op: StatelessRandperm, input_attrs: {4: dtype}, examples: [{args: [20, *seed, *offset, {type: int32}]}]}
  UniformExt: {rewrite: "opweave.lowering.rewrites.generators:uniform_like", examples: &between [{args: [*x, 2.0, 5.0, *seed, *offset]}]}
  NormalFloatFloat: {rewrite: "opweave.lowering.rewrites.generators:normal_of_shape", examples: [{args: [2.0, 0.5, [20, 30], *seed, *offset]}]}
  NormalFloatTensor: {rewrite: "opweave.lowering.rewrites.generators:normal", examples: [{args: [2.0, *chances, *seed, *offset]}]}
  NormalTensorFloat: {rewrite: "opweave.lowering.rewrites.generators:normal", examples: [{args: [*x, 0.5, *seed, *offset]}]}
  NormalTensorTensor: {rewrite: "opweave.lowering.rewrites.generators:normal", examples: [{args: [*x, *chances, *seed, *offset]}]}
  BernoulliExt: {op: StatelessBernoulliV2, attrs: {T: dtype}, examples: [{args: [*chances, *seed, *offset]}]}
  MultinomialExt:
    op: MultinomialWithReplacement
    input_attrs: {2: numsamples, 3: replacement}
    examples: [{args: [*chances, 4, true, *seed, *offset]}]

  InplaceBernoulliScalar: {rewrite: "opweave.lowering.rewrites.generators:bernoulli_like", writes: 1, examples: [{args: [*x, 0.25, *seed, *offset]}]}
  InplaceBernoulliTensor: {rewrite: "opweave.lowering.rewrites.generators:bernoulli_like", writes: 1, examples: [{args: [*x, *chances, *seed, *offset]}]}
  InplaceNormal: {rewrite: "opweave.lowering.rewrites.generators:normal_like", writes: 1, examples: *between}
  InplaceRandom: {rewrite: "opweave.lowering.rewrites.generators:randint_like", writes: 1, examples: [{args: [*x, -4, 9, *seed, *offset]}]}
  InplaceUniform: {rewrite: "opweave.lowering.rewrites.generators:uniform_like", writes: 1, examples: *between}
