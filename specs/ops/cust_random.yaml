# yaml-language-server: $schema=../schema.json
version: 1
ops:
  CustDropout2D:
    inputs: {x: [float16, float32, float64, integer, bool]}
    attrs: {keep_prob: float}
    outputs: {y: [float16, float32, float64, integer, bool], mask: bool}
    traits: [mindspore_kernel]
  CustDropout3D:
    inputs: {x: [float16, float32, float64, integer, bool]}
    attrs: {keep_prob: float}
    outputs: {y: [float16, float32, float64, integer, bool], mask: bool}
    traits: [mindspore_kernel]
  CustGamma:
    inputs: {shape: index, alpha: float32, beta: float32, seed: int64, seed2: int64}
    attrs: {seed: int, seed2: int}
    outputs: {output: float32}
    traits: [mindspore_kernel]
  CustIgamma:
    inputs: {a: [float32, float64], x: [float32, float64]}
    outputs: {z: [float32, float64]}
    traits: [mindspore_kernel]
  CustLogNormalReverse:
    inputs: {input: [float16, float32]}
    attrs: {mean: float, std: float}
    outputs: {output: [float16, float32]}
    traits: [mindspore_kernel]
  CustLogUniformCandidateSampler:
    inputs: {true_classes: int64}
    attrs:
      num_true: {type: int, default: 1}
      num_sampled: {type: int, default: 5}
      unique: {type: bool, default: true}
      range_max: {type: int, default: 5}
      seed: {type: int, default: 0}
    outputs: {sampled_candidates: int64, true_expected_count: float32, sampled_expected_count: float32}
    traits: [mindspore_kernel]
  CustMultinomial:
    inputs: {logits: [float16, float32, float64], num_samples: int32}
    attrs:
      dtype: {type: dtype, default: int64}
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
    outputs: {y: index}
    traits: [mindspore_kernel]
  CustPoisson:
    inputs: {shape: index, mean: float32, seed: int64, seed2: int64}
    attrs: {seed: int, seed2: int}
    outputs: {output: int32}
    traits: [mindspore_kernel]
  CustRandomCategorical:
    inputs: {logits: [float16, float32, float64], num_samples: index, seed: index}
    attrs: {dtype: dtype}
    outputs: {y: [int16, index]}
    traits: [mindspore_kernel]
  CustRandomChoiceWithMask:
    inputs: {x: bool}
    attrs: {count: {type: int, default: 0}, seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {index: int32, mask: bool}
    traits: [mindspore_kernel]
  CustRandomPoisson:
    inputs: {shape: index, rate: [float16, float32, float64, index]}
    attrs:
      dtype: {type: dtype, default: int64}
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
    outputs: {y: [float16, float32, float64, index]}
    traits: [mindspore_kernel]
  CustRandomShuffle:
    inputs: {x: [float16, float32, float64, integer, complex, bool]}
    attrs: {seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: [float16, float32, float64, integer, complex, bool]}
    traits: [mindspore_kernel]
  CustRandomUniformInt:
    inputs: {shape: index, min: int32, max: int32}
    attrs: {seed: {type: int, default: 0}, seed2: {type: int, default: 0}}
    outputs: {y: int32}
    traits: [mindspore_kernel]
  CustRandperm:
    inputs: {n: index}
    attrs:
      max_length: {type: int, default: 1}
      pad: {type: int, default: 1}
      dtype: {type: dtype, default: int32}
    outputs: {output: integer}
    traits: [mindspore_kernel]
  CustStandardLaplace:
    inputs: {shape: index}
    attrs:
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
      dtype: {type: dtype, default: float32}
    outputs: {y: float32}
    traits: [mindspore_kernel]
