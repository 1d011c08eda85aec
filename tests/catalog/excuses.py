"""The mutants that no example can catch, each with the reason. A stale excuse fails."""

SYMMETRIC = "the formula is symmetric in the two"
SKIPS_WORK = "it only lets a device skip a result that nothing reads"
FIXED = "MindSpore accepts one value only"
SAME_ANSWER = "it picks between algorithms with one answer"

# Reason, then primitives, then the words by which their mutants are known.
EXCUSES = {
    SYMMETRIC: {
        "AddExt AddScalar InplaceAddExt InplaceAddsExt": [
            "other swapped with input alpha"
        ],
        "SubExt SubScalar InplaceSubExt InplaceSubScalar": [
            "other swapped with input alpha"
        ],
        "Addcmul": ["tensor1 swapped", "tensor2 swapped"],
        "ApplyGradientDescent": ["alpha swapped with input delta"],
        "ApplyPowerSign": ["logbase swapped with input sign_decay"],
        "ClampTensor": ["input swapped with input min"],
        "DropoutGrad": ["dy swapped with input mask"],
        "EqualCount list_equal tuple_equal": ["x swapped with input y"],
        "Fmax Hypot Lcm": ["x1 swapped with input x2"],
        "InSequence SequenceCount": ["swapped"],
        "SmoothL1Loss": ["prediction swapped with input target"],
        "TransposeExtView": ["dim0 swapped with input dim1"],
    },
    SKIPS_WORK: {"LuUnpack": ["attr unpack_"], "SelfAdjointEig": ["compute_v"]},
    FIXED: {
        "DeformableOffsets DeformableOffsetsGrad": ["modulated"],
        "Elu": ["alpha"],
        "LRN": ["norm_region"],
        "Log": ["attr base", "attr scale", "attr shift"],
        "Lstsq": ["attr fast", "l2_regularizer"],
    },
    SAME_ANSWER: {"MatrixSolveLs": ["attr fast"]},
    "an export's pad_list says the same": {
        "Conv2D Conv2DBackpropInput Conv2DTranspose": ["pad_mode"],
    },
    "the shape of an input says the same": {
        "MedianGrad": ["keep_dims always false"],
        "STFT": ["win_length"],
        "UpsampleNearest1DGrad UpsampleNearest2DGrad": ["output_size dropped"],
        "UpsampleNearest3DGrad UpsampleTrilinear3DGrad": ["output_size dropped"],
    },
    "dropout between layers draws at random": {"LSTM": ["dropout"]},
    "it decides only whether the call is an error": {"SequenceIndex": ["end dropped"]},
    "the case is for a run-time axis, which MindSpore does not export": {
        "Squeeze": ["case 2"]
    },
    "the case's op is MindSpore's own, and has no kernel here": {
        "CropAndResize": ["case 1"]
    },
}


def excuses_of(name):
    return [
        words
        for table in EXCUSES.values()
        for names, phrases in table.items()
        if name in names.split()
        for words in phrases
    ]
