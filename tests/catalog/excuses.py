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
        "AddcmulExt": ["tensor1 swapped"],
        "AddLayerNormV2 AddRmsNorm Fmin": ["x1 swapped with input x2"],
        "Dot EqualExt LogAddExp LogAddExp2": ["input swapped with input other"],
        "L1LossExt MSELossExt SoftMarginLoss": ["input swapped with input target"],
        "ApplyGradientDescent": ["alpha swapped with input delta"],
        "ApplyPowerSign": ["logbase swapped with input sign_decay"],
        "ClampMin ClampTensor InplaceClampScalar InplaceClampTensor": [
            "input swapped with input min"
        ],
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
        "AllGatherMatmul": ["bias", "gather_index", "trans_input dropped"],
        "MatmulReduceScatter": ["bias", "reduce_op", "trans_input dropped"],
        "Elu": ["alpha"],
        "Dilation2DBackpropFilter": ["data_format"],
        "HistogramFixedWidth": ["attr dtype"],
        "LRN": ["norm_region"],
        "Log": ["attr base", "attr scale", "attr shift"],
        "Lstsq": ["attr fast", "l2_regularizer"],
    },
    SAME_ANSWER: {
        "MatrixSolveLs": ["attr fast"],
        "TopkExt": ["sorted"],
        "SparseApplyAdagrad SparseApplyAdagradV2 SparseApplyFtrl SparseApplyRMSProp": [
            "use_locking"
        ],
    },
    "an export's pad_list says the same": {
        "Conv2D Conv2DBackpropInput Conv2DTranspose": ["pad_mode"],
    },
    "the shape of an input says the same": {
        "MedianGrad": ["keep_dims always false"],
        "STFT": ["win_length"],
        "UpsampleBicubic2DGrad UpsampleBilinear2DGrad": ["output_size dropped"],
        "UpsampleLinear1DGrad UpsampleNearest1DGrad UpsampleNearest2DGrad": [
            "output_size dropped"
        ],
        "UpsampleNearest3DGrad UpsampleTrilinear3DGrad": ["output_size dropped"],
    },
    "the result is cast to that dtype anyway": {"GroupedMatmulV4": ["output_dtype"]},
    "dropout between layers draws at random": {"LSTM": ["dropout"]},
    "our kernel refuses any value but the default": {
        "DynamicGRUV2": ["attr ", "seq_length"]
    },
    "the case is for files with an attr that MindSpore 2.10 lacks": {
        "ROIAlignGrad": ["case 2"]
    },
    "MindSpore wants the two equal": {
        "LayerNormV3": ["begin_norm_axis swapped"],
        "TransposeBatchMatmulTranspose": ["perm_in swapped"],
    },
    "no transposed convolution of mint's takes its padding by name": {
        "ConvolutionStr ConvolutionStrGrad": ["transposed"]
    },
    "it decides only whether the call is an error": {
        "SequenceIndex": ["end dropped"],
        "SparseToDenseV2": ["validate_indices"],
    },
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
