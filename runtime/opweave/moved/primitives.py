"""The primitives that have always had a built-in mapping. Never add to them.

A pack must say `replace: true` to map one of these. It may have mapped any other
before opweave did, so there its mapping wins without that.
"""

_NAMES = """
    ACos ACosGrad AShardIdentity Abs AbsGrad AccumulateNV2 AcosExt AcosGrad Acosh
    AcoshExt AcoshGrad ActULQClampMaxGrad ActULQClampMinGrad ActsULQ ActsULQInputGrad
    Adam AdamApplyOneWithDecay AdamApplyOneWithDecayAssign AdamNoUpdateParam AdamW
    AdamWeightDecay AdaptiveAvgPool AdaptiveAvgPool1D AdaptiveAvgPool2D
    AdaptiveAvgPool2DExt AdaptiveAvgPool2DGrad AdaptiveAvgPool2DGradExt
    AdaptiveAvgPool3D AdaptiveAvgPool3DExt AdaptiveAvgPool3DGrad
    AdaptiveAvgPool3DGradExt AdaptiveMaxPool1D AdaptiveMaxPool2D AdaptiveMaxPool2DGrad
    AdaptiveMaxPool2d AdaptiveMaxPool3D AdaptiveMaxPool3DGrad Add AddExt AddLayerNorm
    AddLayerNormGrad AddLayerNormV2 AddN AddRmsNorm AddScalar AddV2 Addbmm Addcdiv
    AddcdivExt Addcmul AddcmulExt Addmm Addmv AdjustContrastv2 AdjustHue
    AdjustSaturation AffineGrid AffineGridGrad AllFinite AllGather AllGatherMatmul
    AllReduce AlltoAllVGE Angle AntiQuant ApplyAdaMax ApplyAdaMaxD ApplyAdadelta
    ApplyAdadeltaD ApplyAdagrad ApplyAdagradD ApplyAdagradDA ApplyAdagradV2
    ApplyAdagradV2D ApplyAdam ApplyAdamD ApplyAdamW ApplyAdamWithAmsgrad
    ApplyAdamWithAmsgradD ApplyAdamWithAmsgradV2 ApplyAddSign ApplyAddSignD
    ApplyCamePart1 ApplyCamePart2 ApplyCamePart3 ApplyCamePart4 ApplyCenteredRMSProp
    ApplyFtrl ApplyFtrlD ApplyGradientDescent ApplyKerasMomentum ApplyKerasMomentumD
    ApplyMomentum ApplyMomentumD ApplyPowerSign ApplyPowerSignD ApplyProximalAdagrad
    ApplyProximalAdagradD ApplyProximalGradientDescent ApplyRMSProp ApplyRotaryPosEmb
    ApproximateEqual Arange ArgMaxD ArgMaxExt ArgMaxV2 ArgMaxWithValue ArgMin ArgMinD
    ArgMinExt ArgMinWithValue ArgSort Argmax Argmin ArgminV2 AsStrided AscendAntiQuant
    Asin AsinExt AsinGrad Asinh AsinhExt AsinhGrad Assert Assign AssignAdd AssignSub
    Atan Atan2 Atan2Ext AtanExt AtanGrad Atanh AvgPool AvgPool1D AvgPool2D AvgPool2DGrad
    AvgPool3D AvgPool3DD AvgPool3DExt AvgPool3DGrad AvgPool3DGradExt AvgPoolGrad
    AvgPoolGradGe AvgPoolGradV1 AvgPoolV1 AvgPoolV2 BCEWithLogitsLoss BNInfer
    BNInferGrad BNInference BNInferenceD BNTrainingReduce BNTrainingReduceGrad
    BNTrainingUpdate BNTrainingUpdateGrad Baddbmm BartlettWindow BasicLSTMCell
    BasicLSTMCellCStateGrad BasicLSTMCellInputGrad BasicLSTMCellWeightGrad
    BatchDilatePolys BatchEnqueue BatchMatMul BatchMatMulExt BatchMatMulV2 BatchNorm
    BatchNormElemt BatchNormElemtGrad BatchNormExt BatchNormGatherStatsWithCounts
    BatchNormGrad BatchNormGradExt BatchNormGradGrad BatchNormReduceGrad BatchNormStats
    BatchToSpace BatchToSpaceD BatchToSpaceND BatchToSpaceNDD BatchToSpaceNDV2
    BatchToSpaceTF Bernoulli BernoulliExt BesselI0 BesselI0e BesselI1 BesselI1e BesselJ0
    BesselJ1 BesselK0 BesselK0e BesselK1 BesselK1e BesselY0 BesselY1 Betainc BiasAdd
    BiasAddGrad BinaryCrossEntropy BinaryCrossEntropyGrad
    BinaryCrossEntropyWithLogitsBackward Bincount BincountExt BitwiseAnd
    BitwiseAndScalar BitwiseAndTensor BitwiseNot BitwiseOr BitwiseOrScalar
    BitwiseOrTensor BitwiseXor BitwiseXorScalar BitwiseXorTensor BlackmanWindow BoolNot
    BoundingBoxDecode BoundingBoxEncode Broadcast BroadcastTo BroadcastToD
    BroadcastToView Bucketize CSRSparseMatrixToSparseTensor CTCGreedyDecoder CTCLoss
    CTCLossV2 CTCLossV2Grad Case Cast Cauchy Cdist CdistGrad CeLU Ceil CeluV2
    Centralization ChannelShuffle CheckNumerics CheckValid Cholesky CholeskyGrad
    CholeskyInverse CholeskySolve CholeskyTrsm Chunk ChunkView ClampMin ClampScalar
    ClampTensor Clip ClipByNorm ClipByValue Clone Coalesce Col2Im Col2ImExt Col2ImGrad
    CombinedNonMaxSuppression CommonGRU CommonLSTM CompareAndBitpack Complex ComplexAbs
    ComputeAccidentalHits Concat ConcatD ConcatOffset ConcatV2 ConfusionMatrix
    ConfusionMulGrad ConfusionSoftmaxGrad Conj ConjugateTranspose Const ConstantPadND
    Contiguous Conv1DExt Conv1DPadding Conv2D Conv2DBackpropFilter Conv2DBackpropFilterD
    Conv2DBackpropInput Conv2DBackpropInputD Conv2DBackpropInputV2 Conv2DExt
    Conv2DPadding Conv2DTranspose Conv2DTransposeD Conv2DTransposeV2 Conv3D
    Conv3DBackpropFilter Conv3DBackpropInput Conv3DExt Conv3DPadding Conv3DTranspose
    Conv3DTransposeD ConvTranspose2D Convolution ConvolutionGrad ConvolutionStr
    ConvolutionStrGrad Copy CopyToDevice CopyToHost Correlate Cos Cosh
    CosineEmbeddingLoss CosineSimilarity CountNonZero CropAndResize
    CropAndResizeGradBoxes CropAndResizeGradImage Cross CrossEntropyLoss
    CrossEntropyLossGrad CumProd CumSum Cummax Cummin CumminExt Cumprod CumprodD Cumsum
    CumsumD CumsumExt CumulativeLogsumexp DCT DCTN DataFormatDimMap DataFormatVecPermute
    Debug DecodeBase64 DecodeImage Deconvolution DeformableConv2d DeformableOffsets
    DeformableOffsetsGrad Dense Depend DepthToSpace DepthwiseConv2D
    DepthwiseConv2dNative DepthwiseConv2dNativeBackpropFilter
    DepthwiseConv2dNativeBackpropInput Dequant Dequeue DetTriangle Detach Diag DiagD
    DiagExt DiagPart DiagPartD Diagonal DiagonalView Digamma Dilation2D
    Dilation2DBackpropFilter Dilation2DBackpropInput Div DivMod DivMods DivNoNan Divs
    Dot DropOutDoMask DropOutDoMaskV3 DropOutDoMaskV3D DropOutGenMaskV4 Dropout
    Dropout2D Dropout3D DropoutDoMask DropoutDoMaskExt DropoutExt DropoutGenMask
    DropoutGenMaskExt DropoutGrad DropoutGradExt DynamicBroadcastGradientArgs
    DynamicBroadcastTo DynamicGRUV2 DynamicGRUV2Grad DynamicGetNextAscend
    DynamicGetNextV2 DynamicQuantExt DynamicRNN DynamicRNNGrad DynamicReduceProd
    DynamicShape DynamicStitch EditDistance Eig Eigh Einsum EinsumGrad Eltwise Elu
    EluExt EluGrad EluGradExt EluGradV2 Embedding EmbeddingApplyAdaGrad
    EmbeddingApplyAdam EmbeddingApplyAdamW EmbeddingApplyFtrl EmbeddingApplyRmsprop
    EmbeddingApplySgd EmbeddingComputeVarExport EmbeddingComputeVarImport
    EmbeddingDenseBackward EmbeddingFeatureMappingExport EmbeddingFeatureMappingFileSize
    EmbeddingFeatureMappingFind EmbeddingFeatureMappingImport
    EmbeddingFeatureMappingInsert EmbeddingFeatureMappingTableSize
    EmbeddingFeatureMappingV2 EmbeddingLookup EmbeddingTableEvict EmbeddingTableExport
    EmbeddingTableFind EmbeddingTableFindAndInit EmbeddingTableImport Empty EmptyLike
    EnvironCreate EnvironDestroyAll EnvironGet EnvironSet Eps EqScalar Equal EqualCount
    EqualExt Erf Erfc Erfinv EuclideanNorm Exp Exp2 Expand ExpandAs ExpandDims
    ExpandDimsView Expm1 ExtractGlimpse ExtractImagePatches ExtractVolumePatches Eye FFN
    FFT FFT2 FFTFreq FFTN FFTOrtho FFTShapeCopy FFTShift FFTWithSize
    FakeRemoteLookupUniqued FastGeLU FastGeLUGrad FastGelu FastGeluGrad Fill
    FillDiagonal FillScalar FillTensor FillV1 FillV2 Fills FlashAttention
    FlashAttentionScore FlashAttentionScoreGrad Flatten FlattenExt FlattenGrad
    FloatStatus Floor FloorDiv FloorDivScalar FloorMod Fmax Fmin FmodScalar FmodTensor
    Frac FractionalAvgPool FractionalAvgPoolGrad FractionalMaxPool
    FractionalMaxPool3DGradWithFixedKsize FractionalMaxPool3DWithFixedKsize
    FractionalMaxPoolGrad FractionalMaxPoolGradWithFixedKsize
    FractionalMaxPoolWithFixedKsize FullConnection FullLike FuncMaxPool2D FusedAdaFactor
    FusedAdaFactorWithGlobalNorm FusedBatchNorm FusedCastAdamWeightDecay
    FusedInferAttentionScore FusedSparseAdam FusedSparseFtrl FusedSparseLazyAdam
    FusedSparseProximalAdagrad GLU GRUV2HiddenGradCell Gamma Gather GatherD
    GatherDGradV2 GatherNd GatherNdExt GatherV2 GatherV2D Gcd GeGluV2 GeLU GeLUGrad
    GeSwitch Gelu GeluExt GeluGrad GeluGradExt GenerateEodMaskV2 Generator Geqrf Ger
    GetNext GetNextFromQueue GetShape GetTupleIndexInfo GlobalAveragePool GluGrad
    Greater GreaterEqual GreaterEqualScalar GridSampler2D GridSampler2DGrad
    GridSampler3D GridSampler3DGrad GroupNorm GroupNormGrad GroupNormSilu GroupedMatmul
    HFFT HFFT2 HFFTN HSVToRGB HShrink HShrinkGrad HSigmoid HSigmoidGrad HSwish
    HSwishGrad HammingWindow HardShrink HardShrinkGrad HardSigmoid HardSigmoidGrad
    HardSwish HardSwishGrad Hardtanh HardtanhGrad Heaviside HistcExt Histogram
    HistogramFixedWidth HistogramFixedWidthD HistogramSummary Hypot IDCT IDCTN IFFT
    IFFT2 IFFTN IFFTShift IFMR IHFFT IHFFT2 IHFFTN IOU IRFFT IRFFT2 IRFFTDouble IRFFTN
    Identity IdentityN If Igamma IgammaGradA Igammac Im2Col Im2ColExt Im2col Imag
    ImageSummary InSequence InTopK InTopKD IncreFlashAttention Index IndexAdd
    IndexAddExt IndexFill IndexFillScalar IndexFillTensor IndexPut IndexSelect
    InitDataSetQueue InitEmbeddingHashmap InitPartitionMap InnerIndex
    InnerInplaceIndexPut InnerNonZero InnerUnique InplaceAdd InplaceAddD InplaceAddExt
    InplaceAddmm InplaceAddsExt InplaceBernoulliScalar InplaceBernoulliTensor
    InplaceClampScalar InplaceClampTensor InplaceCopy InplaceDiv InplaceDivMod
    InplaceDivMods InplaceDivs InplaceElu InplaceErfinv InplaceExp InplaceFillDiagonal
    InplaceFillScalar InplaceFillTensor InplaceFloor InplaceFloorDivide
    InplaceFloorDivides InplaceHardtanh InplaceIndexAdd InplaceIndexAddExt
    InplaceIndexCopy InplaceIndexFillScalar InplaceIndexFillTensor InplaceIndexPut
    InplaceLog InplaceMaskedFillScalar InplaceMaskedFillTensor InplaceMaskedScatter
    InplaceMatmulAdd InplaceMul InplaceMuls InplaceNormal InplacePut InplaceRandom
    InplaceReLU InplaceRemainderTensorScalar InplaceRemainderTensorTensor
    InplaceScatterAdd InplaceScatterSrc InplaceScatterSrcReduce InplaceScatterValue
    InplaceScatterValueReduce InplaceSiLU InplaceSigmoid InplaceSign InplaceStopGradient
    InplaceSub InplaceSubD InplaceSubExt InplaceSubScalar InplaceTanh InplaceThreshold
    InplaceUniform InplaceUpdate InplaceUpdateD InplaceUpdateV2 InplaceZero InstanceNorm
    InstanceNormGrad Inv InvGrad Invert Iou IsClose IsFinite IsInf IsNan IsNegInf KLDiv
    KLDivGrad KLDivLoss KLDivLossGrad KMeansCentroids KVCacheMgr KVCacheScatterUpdate
    Kthvalue L1LossBackwardExt L1LossExt L2Loss L2Normalize L2NormalizeGrad LARSUpdate
    LRN LRNGrad LSTM LSTMGrad LSTMInputGrad Lamb LambApplyOptimizerAssign
    LambApplyWeightAssign LarsV2Update LayerNorm LayerNormBetaGammaBackpropV2
    LayerNormExt LayerNormGrad LayerNormGradExt LayerNormGradGrad LayerNormGradV3
    LayerNormV3 LayerNormXBackpropV2 Lcm LeakyReLUExt LeakyReLUGradExt LeakyRelu
    LeftShift Lerp LerpScalar Less LessEqual LessScalar Lgamma LinSpace LinSpaceD
    LinSpaceExt LinalgQr LinalgVectorNorm LinearSumAssignment ListAppend
    ListAppendAndInsertGrad ListDiff ListGetItem ListInsert ListToTensor ListToTuple
    Load Log Log10 Log1p Log2 LogAddExp LogAddExp2 LogMatrixDeterminant LogNormalReverse
    LogSigmoid LogSigmoidGrad LogSoftmax LogSoftmaxExt LogSoftmaxGrad LogSoftmaxV2
    LogSpace LogSumExp LogUniformCandidateSampler LogicalAnd LogicalNot LogicalOr
    LogicalXor Logit LogitGrad LowerBound LpNorm LpNormV2 Lstsq LstsqV2 LstsqV2Grad Lu
    LuSolve LuUnpack LuUnpackGrad MSELossExt MSELossGradExt MVNV2 MakeTuple MaskedFill
    MaskedFillScalar MaskedScatter MaskedSelect MaskedSelectGrad MatMul MatMulAllReduce
    MatMulExt MatMulV2 MatmulReduceScatter MatrixBandPart MatrixDeterminant MatrixDiag
    MatrixDiagD MatrixDiagPart MatrixDiagPartD MatrixDiagPartV3 MatrixDiagV3 MatrixExp
    MatrixInverse MatrixInverseExt MatrixLogarithm MatrixPower MatrixSetDiag
    MatrixSetDiagD MatrixSetDiagV3 MatrixSolve MatrixSolveLs MatrixTriangularSolve Max
    MaxDim MaxPool MaxPool3D MaxPool3DGrad MaxPool3DGradGrad MaxPool3DGradWithArgmax
    MaxPool3DWithArgmax MaxPoolGrad MaxPoolGradGrad MaxPoolGradGradWithArgmax
    MaxPoolGradV1 MaxPoolGradWithArgmax MaxPoolGradWithArgmaxV2 MaxPoolGradWithIndices
    MaxPoolGradWithMask MaxPoolV1 MaxPoolV3 MaxPoolWithArgmax MaxPoolWithArgmaxV2
    MaxPoolWithIndices MaxPoolWithMask MaxUnpool2D MaxUnpool2DExt MaxUnpool2DGrad
    MaxUnpool3D MaxUnpool3DGrad Maximum MaximumGrad MaximumGradGrad MeanExt Median
    MedianDim MedianExt MedianGrad Merge Meshgrid Min MinDim Minimum MinimumGrad
    MinimumGradGrad MirrorPad MirrorPadGrad Mish MishExt MishGradExt Mm Mod
    MoeComputeExpertTokens MoeFinalizeRouting MoeGatingTopKSoftmax MoeInitRouting Mul
    MulNoNan Muls MultiMarginLoss MultiMarginLossGrad MultilabelMarginLoss
    MultilabelMarginLossGrad Multinomial MultinomialExt MultinomialWithReplacement Mv
    Mvlgamma MvlgammaGrad NLLLoss NLLLoss2d NLLLoss2dGrad NLLLossGrad NMSWithMask
    NPUAllocFloatStatus NPUClearFloatStatus NPUClearFloatStatusV2 NPUGetFloatStatus
    NPUGetFloatStatusV2 NanToNum Nansum Narrow NarrowView NeScalar Neg NewEmpty NewFull
    NewOnes NewZeros NextAfter NoRepeatNGram NonDeterministicInts NonMaxSuppression
    NonMaxSuppressionV3 NonMaxSuppressionWithOverlaps NonZero NonZeroExt NonZeroV2
    NonZeroWithValue NonZeroWithValueShape Norm NormalFloatFloat NormalFloatTensor
    NormalTensorFloat NormalTensorTensor NormalizeTupleIndex NotEqual NthElement
    NuclearNorm OCRDetectionPostHandle OCRDetectionPreHandle OCRFindContours
    OCRIdentifyPreHandle OCRRecognitionPreHandle OneHot OneHotD OneHotExt Ones OnesLike
    OnesLikeExt Orgqr Ormqr Outer PReLU PReLUGrad PRelu PReluGrad PSROIPooling
    PSROIPoolingGrad PSROIPoolingGradV2D PSROIPoolingV2 Pack Pad PadD PadV2 PadV3
    PadV3Grad Padding ParallelConcat ParallelResizeBilinear ParallelResizeBilinearGrad
    ParameterizedTruncatedNormal PartitionedCall Pdist PdistGrad PixelShuffle Poisson
    Polar Polygamma Pooling PopulationCount Pow PowScalarTensor PowTensorScalar Print
    ProdExt PromptFlashAttention Qr Quant QuantBatchMatmul QuantBatchMatmulV3
    QuantConv2D QuantV2 Quantile QueueData RFFT RFFT2 RFFTFreq RFFTN RGBToHSV RNNTLoss
    ROIAlign ROIAlignGrad RaggedRange RandExt RandInt RandIntLike RandLikeExt Randn
    RandnLike RandomCategorical RandomChoiceWithMask RandomGamma RandomPoisson
    RandomShuffle Randperm RandpermExt RandpermV2 Range RangeV2 Rank ReLU ReLU6
    ReLU6Grad ReLUV3 Real RealDiv Receive Reciprocal ReciprocalGrad ReduceAll ReduceAllD
    ReduceAny ReduceAnyD ReduceLogSum ReduceLogSumExp ReduceMax ReduceMaxD ReduceMean
    ReduceMeanD ReduceMin ReduceMinD ReduceProd ReduceProdD ReduceScatter ReduceStd
    ReduceSum ReduceSumD ReflectionPad1D ReflectionPad1DGrad ReflectionPad2D
    ReflectionPad2DGrad ReflectionPad3D ReflectionPad3DGrad Relu Relu6 Relu6Grad
    ReluGrad ReluGradV2 RemainderScalarTensor RemainderTensorScalar
    RemainderTensorTensor RemoveExpandedDims Renorm Repeat RepeatInterleaveGrad
    RepeatInterleaveInt RepeatInterleaveTensor ReplicationPad1D ReplicationPad1DGrad
    ReplicationPad2D ReplicationPad2DGrad ReplicationPad3D ReplicationPad3DGrad Reshape
    Resize ResizeAndClipPolys ResizeArea ResizeBicubic ResizeBicubicGrad ResizeBilinear
    ResizeBilinearGrad ResizeBilinearV2 ResizeBilinearV2D ResizeBilinearV2Grad ResizeD
    ResizeGradD ResizeLinear1D ResizeLinear1DGrad ResizeNearestNeighbor
    ResizeNearestNeighborGrad ResizeNearestNeighborV2 ResizeNearestNeighborV2D
    ResizeNearestNeighborV2Grad ResizeV2 ResizeV2Grad Return ReverseSequence ReverseV2
    ReverseV2D RightShift Rint RmsNorm RmsNormGrad Roll RotaryPositionEmbedding
    RotaryPositionEmbeddingGrad RotatedIou Round Rsqrt RsqrtGrad SGD STFT ScalarAdd
    ScalarBool ScalarCast ScalarDiv ScalarEq ScalarFloorDiv ScalarFloordiv ScalarGe
    ScalarGt ScalarLe ScalarLog ScalarLt ScalarMax ScalarMin ScalarMod ScalarMul
    ScalarPow ScalarSub ScalarSummary ScalarToArray ScalarToTensor ScalarUadd ScalarUsub
    Scale ScaleAndTranslate ScaleAndTranslateGrad Scatter ScatterAdd ScatterAddExt
    ScatterAddWithAxis ScatterDiv ScatterElements ScatterMax ScatterMin ScatterMul
    ScatterNd ScatterNdAdd ScatterNdD ScatterNdDiv ScatterNdMax ScatterNdMin
    ScatterNdMul ScatterNdSub ScatterNdUpdate ScatterNonAliasingAdd ScatterSub
    ScatterUpdate ScatterValue SeLU SeLUExt SearchSorted SegmentMax SegmentMean
    SegmentMin SegmentProd SegmentSum Select SelectExtView SelectV2 SelfAdjointEig Selu
    SeluGrad Send SequenceAdd SequenceAddN SequenceAddOffset SequenceCount SequenceIndex
    SequenceMask SequenceMax SequenceMin SequenceMul SequenceSlice SequenceZerosLike
    Shape ShapeCalc Shrink SiLU SiLUGrad Sigmoid SigmoidCrossEntropyWithLogits
    SigmoidCrossEntropyWithLogitsGrad SigmoidCrossEntropyWithLogitsV2 SigmoidGrad Sign
    Sin Sinc Sinh Size Slice SliceExt SliceExtView SliceGrad SliceToIndices SmoothL1Loss
    SmoothL1LossGrad SoftMarginLoss SoftMarginLossGrad SoftShrink SoftShrinkGrad Softmax
    SoftmaxBackward SoftmaxCrossEntropyWithLogits SoftmaxGrad SoftmaxGradExt SoftmaxV2
    Softplus SoftplusExt SoftplusGrad SoftplusGradExt Softsign SolveTriangular
    SolveTriangularGrad Sort SortExt SpaceToBatch SpaceToBatchD SpaceToBatchND
    SpaceToBatchNDD SpaceToBatchTF SpaceToDepth SparseApplyAdadelta SparseApplyAdadeltaD
    SparseApplyAdagrad SparseApplyAdagradD SparseApplyAdagradV2 SparseApplyAdagradV2D
    SparseApplyFtrl SparseApplyFtrlD SparseApplyFtrlV2 SparseApplyFtrlV2D
    SparseApplyProximalAdagrad SparseApplyProximalAdagradD SparseApplyRMSProp
    SparseGatherV2 SparseSoftmaxCrossEntropyWithLogits
    SparseSoftmaxCrossEntropyWithLogitsV2 SparseTensorDenseMatmul Split SplitD
    SplitTensor SplitTensorView SplitV SplitVD SplitWithSize SplitWithSizeView Sqrt
    SqrtGrad Square SquareSumAll SquareSumV1 SquaredDifference Squeeze SqueezeV3 Stack
    StackExt StandardLaplace StandardNormal StateSetItem StatelessDropOutGenMask Std
    StdMean StopGradient StridedRead StridedSlice StridedSliceGrad StridedSliceV2
    StridedWrite StringFormat StringLength StringUpper Sub SubExt SubScalar SumExt Svd
    Swiglu SwigluGrad SwinAttentionFFN SwinAttentionScore SwinTransformerLnQKV
    SyncBatchNorm SyncBatchNormGrad SyncResizeBilinearV2 TExt Take Tan Tanh TanhGrad
    TensorAdd TensorArray TensorArrayGather TensorArrayWrite TensorCopySlices TensorDump
    TensorMove TensorReport TensorScatterAdd TensorScatterDiv TensorScatterElements
    TensorScatterMax TensorScatterMin TensorScatterMul TensorScatterSub
    TensorScatterUpdate TensorShape TensorSummary TensorToList TensorToScalar
    TensorToTuple TfIdfVectorizer Threshold ThresholdGrad Tile TileD ToDevice ToDtype
    ToOther TopK TopKRouter TopKV2 TopPRouter TopkExt Trace TraceExt TraceGrad TraceV2
    TraceV2Grad TransData TransDataRNN TransQuantParamV2 TransShape Transpose
    TransposeBatchMatmulTranspose TransposeD TransposeExtView TransposeView
    TriangularSolve TridiagonalMatMul TridiagonalSolve Tril TrilExt TrilIndices
    TripletMarginLoss Triu TriuIndices Trunc TruncateDiv TruncateMod TruncatedNormal
    TupleGetItem TupleToArray TupleToList TupleToTensor TypeAs Uniform
    UniformCandidateSampler UniformExt UniformInt UniformReal Unique Unique2
    UniqueConsecutive UniqueDim UniqueWithPad Unpack UnravelIndex UnsortedSegmentMax
    UnsortedSegmentMaxD UnsortedSegmentMin UnsortedSegmentProd UnsortedSegmentSum
    UnsortedSegmentSumD Unsqueeze Unstack UnstackExtView UpdateState UpperBound Upsample
    UpsampleBicubic2D UpsampleBicubic2DGrad UpsampleBilinear2D UpsampleBilinear2DGrad
    UpsampleLinear1D UpsampleLinear1DGrad UpsampleNearest1D UpsampleNearest1DGrad
    UpsampleNearest2D UpsampleNearest2DGrad UpsampleNearest3D UpsampleNearest3DGrad
    UpsampleTrilinear3D UpsampleTrilinear3DGrad Var VarMean ViewAs ViewCopy WKV WKVGrad
    WeightQuantBatchMatmul Where While WtsARQ XLogYScalarOther XLogYScalarSelf Xdivy
    Xlogy Zeros ZerosLike ZerosLikeExt Zeta bit_and bit_or bool_not is_ is_not
    list_equal list_greater_equal list_greater_than list_le list_lt make_list make_range
    parameter scalar_eq scalar_ge scalar_gt scalar_le scalar_lt sequence_len shape_mul
    tuple_equal tuple_greater_equal tuple_greater_than tuple_le tuple_lt
"""
ALWAYS_MAPPED = frozenset(_NAMES.split())
