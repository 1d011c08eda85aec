# yaml-language-server: $schema=../schema.json
# Sources, and what each key means: docs/chips.md
version: 1
chips:
  ascend950:
    doc: Ascend 950PR and 950DT
    names: ["Ascend950PR_*", "Ascend950DT_*"]
    listed: [
      Abs, AbsGrad, AccumulateNV2, Acos, AcosGrad, Acosh, AcoshGrad, ActULQClampMaxGrad, ActiveRotatedFilter,
      ActiveRotatedFilterGrad, ActsULQInputGrad, AdaCast, AdaptiveAvgPool, AdaptiveAvgPool2d,
      AdaptiveAvgPool2dAssistMatrix, AdaptiveAvgPool2dGrad, AdaptiveAvgPool3d, AdaptiveAvgPool3dGrad,
      AdaptiveAvgPoolAssistMatrix, AdaptiveMaxPool2d, AdaptiveMaxPool3d, Add, AddLayerNorm, AddLayerNormGrad,
      AddLayerNormQuant, AddManySparseToTensorsMap, AddMatMatElements, AddN, AddRmsNorm, AddRmsNormCast,
      AddRmsNormDynamicMxQuant, AddRmsNormDynamicQuant, AddRmsNormDynamicQuantV2, AddRmsNormQuant, AddRmsNormQuantV2,
      AddRowRanges, AddSparseToTensorsMap, AddV2, Addcdiv, Addcmul, Addr, Adds, AdjacentDifference, AdjustContrast,
      AdjustHue, AdjustSaturation, AdvanceStep, AffineGrid, AllGatherMatmul, AlltoAllvGroupedMatMul,
      AnchorResponseFlags, Angle, AngleV2, AnonymousSeedGenerator, AntiMxQuant, ApplyAdaMax, ApplyAdadelta,
      ApplyAdagrad, ApplyAdam, ApplyAdamV2, ApplyAdamW, ApplyAdamWV2, ApplyAdamWithAmsgradV2, ApplyCenteredRMSProp,
      ApplyFtrl, ApplyFtrlV2, ApplyFusedEmaAdam, ApplyGradientDescent, ApplyKerasMomentum, ApplyMomentum,
      ApplyProximalAdagrad, ApplyProximalGradientDescent, ApplyRMSProp, ApplyRotaryPosEmb, ApproximateEqual, ArgMaxGrad,
      ArgMaxV2, ArgMaxWithK, ArgMaxWithValue, ArgMin, ArgMinWithValue, AsStrided, AscendAntiQuant, AscendAntiQuantV2,
      AscendDequant, AscendPadding, AscendQuant, AscendQuantV2, AscendWeightQuant, Asin, AsinGrad, Asinh, AsinhGrad,
      Assign, AssignAdd, AssignAddVariableOp, AssignSub, AssignSubVariableOp, AssignVariableOp, AssistHelp, Atan, Atan2,
      AtanGrad, Atanh, AttentionUpdate, AttentionWorkerScheduler, AvgPool, AvgPool1D, AvgPool1DAvgMatrix, AvgPool3D,
      AvgPool3DGrad, AvgPoolGrad, AvgPoolV2, AvgPoolV2Grad, Axpy, AxpyV2, BN3DTrainingReduce, BNInferGrad, BNLL,
      BNTrainingReduce, BNTrainingUpdate, BNTrainingUpdateV2, BallQuery, BandedTriangularSolve,
      BasicLSTMInplaceFillWindowCache, Batch, BatchDilatePolys, BatchEnqueue, BatchMatMul, BatchMatMulV2, BatchMatMulV3,
      BatchMultiClassNonMaxSuppression, BatchNorm, BatchNormGrad, BatchNormGradV3, BatchNormV3, BatchToSpace,
      BatchToSpaceND, BesselI0e, BesselI1e, Betainc, Bias, BiasAdd, BiasAddGrad, BinaryCrossEntropy,
      BinaryCrossEntropyGrad, Bincount, Bitcast, BitwiseAnd, BitwiseOr, BitwiseXor, BlendFaceBgPartTwo,
      BoundingBoxEncode, BroadcastArgs, BroadcastGradientArgs, BroadcastTo, Bucketize, BucketizeV2, CIoU,
      CTCBeamSearchDecoder, CTCGreedyDecoder, CTCLoss, CTCLossV2, CTCLossV2Grad, CacheUpdate, CalcBucketsLimitAndOffset,
      Case, CaseCondition, Cast, CastLike, Cdist, CdistGrad, Ceil, Celu, CeluV2, ChamferDistanceGrad, CheckNumerics,
      Cholesky, CholeskyGrad, ChunkCat, ClipByValue, ClipByValueV2, ClippedSwiglu, ClippedSwigluGrad, Cmo,
      CoalesceSparse, Col2ImV2, Col2im, Combinations, CombinedNonMaxSuppression, CommonGRU, CommonLSTM,
      CompareAndBitpack, Complex, ComplexAbs, Concat, ConcatFromSequence, ConcatOffset, ConcatV2, CondTake,
      ConditionCalc, ConfusionTransposeD, Conj, ConjugateTranspose, Const, ConstPlaceHolder, Constant,
      ContinuationIndicator, ControlTrigger, Conv2D, Conv2DBackpropFilter, Conv2DBackpropInput, Conv2DTranspose,
      Conv2DV2, Conv3D, Conv3DBackpropFilter, Conv3DBackpropFilterV2, Conv3DBackpropInput, Conv3DBackpropInputV2,
      Conv3DTranspose, Conv3DTransposeV2, Conv3DV2, Coordinates1DTo2D, Copy, Correlation, Cos, Cosh,
      CosineEmbeddingLoss, CosineSimilarity, CountUpTo, Crop, CropAndResize, CropAndResizeGradBoxes,
      CropAndResizeGradImage, Cross, CrossEntropyLoss, CrossEntropyLossGrad, Cummax, Cummin, Cumprod, Cumsum,
      CumulativeLogsumexp, DIoUGrad, Data, DataFormatDimMap, DataFormatVecPermute, Dawsn, DecodeAndCropJpeg, DecodeBmp,
      DecodeCSV, DecodeGif, DecodeJpeg, DecodeJpegPre, DecodePng, DecodeRaw, DeepNorm, DeepNormGrad, DeformableConv2D,
      DeformableOffsets, DeformableOffsetsGrad, DeleteSeedGenerator, DenseCountSparseOutput, DenseImageWarp,
      DenseImageWarpGrad, DenseToDenseSetOperation, DenseToSparseSetOperation, DepthToSpace, DepthwiseConv2D,
      DepthwiseConv2DBackpropFilter, DepthwiseConv2DBackpropInput, DequantBias, Dequantize, Dequeue,
      DeserializeManySparse, DeserializeSparse, Diag, DiagFlat, DiagPart, DiagV2, Digamma, Dilation2D,
      Dilation2DBackpropFilter, Dilation2DBackpropInput, DistributeBarrier, Div, DivNoNan, Dot, DrawBoundingBoxes,
      DrawBoundingBoxesV2, DropOutDoMask, DropOutDoMaskV3, DropOutDoMaskV3D, DropOutGenMask, DropOutV3, Dropout,
      DualLevelQuantBatchMatmul, DummySeedGenerator, DynamicBlockMxQuant, DynamicBlockQuant, DynamicDualLevelMxQuant,
      DynamicMxQuant, DynamicMxQuantWithDualAxis, DynamicPartition, DynamicQuant, DynamicQuantUpdateScatter,
      DynamicQuantUpdateScatterV2, DynamicQuantV2, DynamicRNN, EditDistance, Einsum, Eltwise, Elu, EluGrad, EluGradV2,
      Embedding, EmbeddingBag, EmbeddingDenseGrad, EmbeddingHashTableApplyAdamW, EmbeddingHashTableExport,
      EmbeddingHashTableImport, EmbeddingHashTableLookupOrInsert, EmbeddingLocalIndex, Empty, EmptyTensorList,
      EmptyTensorMap, EncodeJpeg, EncodeJpegVariableQuality, EncodePng, EndOfSequence, EnsureShape, Enter, Equal, Erf,
      Erfc, Erfinv, EuclideanNorm, Exit, Exp, Expand, ExpandDims, Expint, Expm1, Exponential, ExtendConv2D,
      ExtendConvTranspose, ExtractGlimpse, ExtractGlimpseV2, ExtractImagePatches, ExtractJpegShape, Eye, FFT, FFT2D,
      FIFOQueue, FakeQuantAffineCachemask, FakeQuantWithMinMaxArgs, FakeQuantWithMinMaxArgsGradient,
      FakeQuantWithMinMaxVars, FakeQuantWithMinMaxVarsGradient, FakeQuantWithMinMaxVarsPerChannel,
      FakeQuantWithMinMaxVarsPerChannelGradient, FakeQueue, FakeRemoteLookupUniqued, FastGelu, FastGeluGrad, FastGeluV2,
      FeedsRepeat, FfnWorkerScheduler, FileConstant, Fill, FillDiagonal, FillDiagonalV2, FillV2, FillWindowCache, Fills,
      Fingerprint, FlashAttentionScore, FlashAttentionScoreGrad, FlatQuant, FlattenV2, Floor, FloorDiv, FloorMod,
      FlowFunc, For, ForeachACosInplace, ForeachASinInplace, ForeachATanInplace, ForeachAbs, ForeachAbsInplace,
      ForeachAcos, ForeachAddList, ForeachAddListInplace, ForeachAddScalar, ForeachAddScalarInplace,
      ForeachAddScalarList, ForeachAddScalarListInplace, ForeachAddcdivList, ForeachAddcdivScalar,
      ForeachAddcdivScalarList, ForeachAddcmulList, ForeachAddcmulScalar, ForeachAddcmulScalarList, ForeachAsin,
      ForeachAtan, ForeachBinaryOp, ForeachCopy, ForeachCos, ForeachCosInplace, ForeachCosh, ForeachCoshInplace,
      ForeachDivList, ForeachDivListInplace, ForeachDivScalar, ForeachDivScalarInplace, ForeachDivScalarList,
      ForeachDivScalarListInplace, ForeachErf, ForeachErfc, ForeachExp, ForeachExpInplace, ForeachExpm1,
      ForeachExpm1Inplace, ForeachLerpList, ForeachLerpScalar, ForeachLog, ForeachLog10, ForeachLog10Inplace,
      ForeachLog1p, ForeachLog1pInplace, ForeachLog2, ForeachLog2Inplace, ForeachLogInplace, ForeachMaximumList,
      ForeachMaximumListInplace, ForeachMaximumScalar, ForeachMaximumScalarInplace, ForeachMaximumScalarList,
      ForeachMaximumScalarListInplace, ForeachMinimumList, ForeachMinimumListInplace, ForeachMinimumScalar,
      ForeachMinimumScalarInplace, ForeachMinimumScalarList, ForeachMinimumScalarListInplace, ForeachMulList,
      ForeachMulListInplace, ForeachMulScalar, ForeachMulScalarInplace, ForeachMulScalarList,
      ForeachMulScalarListInplace, ForeachNeg, ForeachNegInplace, ForeachNonFiniteCheckAndUnscale, ForeachNorm,
      ForeachPowList, ForeachPowListInplace, ForeachPowScalar, ForeachPowScalarAndTensor, ForeachPowScalarInplace,
      ForeachPowScalarList, ForeachPowScalarListInplace, ForeachReciprocal, ForeachReciprocalInplace,
      ForeachRoundOffNumber, ForeachSigmoid, ForeachSigmoidInplace, ForeachSign, ForeachSin, ForeachSinInplace,
      ForeachSinh, ForeachSinhInplace, ForeachSqrt, ForeachSqrtInplace, ForeachSubList, ForeachSubListInplace,
      ForeachSubScalar, ForeachSubScalarInplace, ForeachSubScalarList, ForeachSubScalarListInplace, ForeachTan,
      ForeachTanInplace, ForeachTanh, ForeachTanhInplace, ForeachZeroInplace, FractionalAvgPool, FractionalAvgPoolGrad,
      FractionalMaxPool, FractionalMaxPoolGrad, FresnelCos, FresnelSin, FullyConnectionCompress, FusedBatchNormV2,
      FusedBiasLeakyRelu, FusedBiasLeakyReluGrad, FusedCausalConv1d, FusedInferAttentionScore, FusedMatMul, FusedMulAdd,
      FusedMulAddAdd, FusedMulAddNL2loss, FusedMulApplyKerasMomentum, FusedMulApplyMomentum,
      FusedMulApplyMomentumExtern, GEMM, GIoUGrad, GLU, GLUGrad, Gather, GatherD, GatherElements, GatherNd,
      GatherShapes, GatherV2, Gcd, GeGluGradV2, GeGluV2, Gelu, GeluGrad, GeluGradV2, GeluMul, GeluQuant, GeluV2,
      GemmaRmsNorm, Geometric, Ger, GetDynamicDims, GetNext, GlobalLpPool, Greater, GreaterEqual, GridSampler2D,
      GridSampler2DGrad, GridSampler3D, GridSampler3DGrad, GridUnnormal, GroupNormGrad, GroupNormSilu,
      GroupNormSiluQuant, GroupNormSwish, GroupNormSwishGrad, GroupNormV2, GroupQuant, GroupedBiasAddGrad,
      GroupedDynamicBlockQuant, GroupedDynamicMxQuant, GroupedMatMulAlltoAllv, GroupedMatmul,
      GroupedMatmulFinalizeRouting, GroupedMatmulSwigluQuantV2, GroupedQuantMax, HSVToRGB, HansDecode, HansEncode,
      HardMax, HardShrink, HardShrinkGrad, HardSigmoid, HardSigmoidGrad, HardSwish, HardSwishGrad, HardSwishGradV2,
      HardtanhGrad, HashTable, HcomAllGather, HcomAllGatherV, HcomAllReduce, HcomAllToAll, HcomAllToAllV,
      HcomAllToAllVC, HcomBroadcast, HcomCollRemoteLookup, HcomCollRemoteLookupPaired, HcomCollRemoteUpdate,
      HcomCollRemoteUpdatePaired, HcomGather, HcomReceive, HcomReduce, HcomReduceScatter, HcomReduceScatterV,
      HcomRemoteLookup, HcomSend, Heaviside, Histogram, HistogramFixedWidth, HistogramV2, HorovodAllgather,
      HorovodAllreduce, HorovodBroadcast, IFFT, IFFT2D, IFMR, IMGWarp, IMGWarpOffsets, IMGWarpResize, INInferV2,
      INTrainingReduceGrad, INTrainingReduceV2, INTrainingUpdateGrad, INTrainingUpdateV2, IRFFT, Identity, IdentityN,
      If, Igamma, IgammaGradA, Igammac, Im2col, Imag, ImageProjectiveTransform, InTopK, InTopKV2, Index, IndexByTensor,
      IndexFill, IndexFillD, IndexToAddr, InitData, InitEmbeddingHashTable, InitializeTable, InplaceAdd,
      InplaceAddRmsNorm, InplaceApplyAdadelta, InplaceApplyAdagradDA, InplaceApplyCenteredRMSProp,
      InplaceApplyKerasMomentum, InplaceApplyProximalAdagrad, InplaceIndexAdd, InplaceIndexFill, InplaceSub,
      InplaceUpdate, InstanceNorm, InstanceNormGrad, Inv, InvGrad, Invert, InvertPermutation, Iou3D, IsClose, IsFinite,
      IsInf, IsNan, IsNegInf, IsPosInf, IsVariableInitialized, IsotonicRegression, KLDivV2, KeepRatioResizeBilinear,
      KlDivLossGrad, L1LossGrad, L2Loss, L2NormalizeGrad, LSTM, LUT3D, LarsV2, LarsV2Update, LayerNorm, LayerNormV3,
      LayerNormV4, LeakyRelu, LeakyReluGrad, LeftShift, Lerp, Less, LessEqual, Lgamma, LinSpace, ListDiff, Log, Log1p,
      LogAddExp, LogMatrixDeterminant, LogSigmoid, LogSigmoidGrad, LogSoftmaxGrad, LogSoftmaxV2, LogicalAnd, LogicalNot,
      LogicalOr, Logit, LogitGrad, LookupTableExport, LookupTableFind, LookupTableImport, LookupTableInsert,
      LookupTableRemove, LookupTableSize, LoopCond, LowerBound, LpLoss, LpNormUpdate, LpNormUpdateV2, LpNormV2, Lu,
      MVNV2, MapClear, MapIncompleteSize, MapIndex, MapPeek, MapSize, MapStage, MapUnstage, MapUnstageNoKey, MaskedFill,
      MaskedScale, MaskedScatter, MaskedSelect, MaskedSoftmaxWithRelPosBias, MatMul, MatMulV2, MatMulV3,
      MatmulAllReduce, MatmulEmuSplitWeight, MatmulReduceScatter, MatrixBandPart, MatrixDeterminant, MatrixDiag,
      MatrixDiagPart, MatrixDiagPartV2, MatrixDiagPartV3, MatrixDiagV2, MatrixDiagV3, MatrixInverse, MatrixSetDiag,
      MatrixSetDiagV2, MatrixSetDiagV3, MatrixSolve, MatrixSolveLs, MatrixSquareRoot, MatrixTriangularSolve, MaxN,
      MaxPool, MaxPool3D, MaxPool3DGrad, MaxPool3DGradGrad, MaxPool3DGradWithArgmax, MaxPool3DWithArgmaxV2, MaxPoolGrad,
      MaxPoolGradGradWithArgmax, MaxPoolGradWithArgmax, MaxPoolGradWithArgmaxV3, MaxPoolV2, MaxPoolV3, MaxPoolV3Grad,
      MaxPoolWithArgmax, MaxPoolWithArgmaxV3, Maximum, MemSetV2, Merge, MinAreaPolygons, Minimum, MirrorPad,
      MirrorPadGrad, Mish, MishGrad, MlaProlog, MlaPrologV2, MlaPrologV3, Mod, MoeComputeExpertTokens,
      MoeDistributeCombine, MoeDistributeCombineAddRmsNorm, MoeDistributeCombineV2, MoeDistributeDispatch,
      MoeDistributeDispatchV2, MoeFinalizeRoutingV2, MoeFinalizeRoutingV2Grad, MoeGatingTopK, MoeGatingTopKSoftmax,
      MoeGatingTopKSoftmaxV2, MoeInitRouting, MoeInitRoutingQuantV2, MoeInitRoutingV2, MoeInitRoutingV2Grad,
      MoeInitRoutingV3, MoeReRouting, MoeUpdateExpert, MseLoss, MseLossGrad, Mul, MulAddn, MulNoNan, Muls,
      MultiAddRmsNormDynamicQuant, MultilabelMarginLoss, Multinomial, MultinomialAliasDraw, MultinomialAliasSetup,
      MultinomialWithReplacement, MutableDenseHashTable, MutableHashTable, MutableHashTableOfTensors, MxToBlockMxQuant,
      NLLLoss, NLLLossGrad, NMSWithMask, NanToNum, Ndtri, Neg, NextAfter, NextIteration, NoOp, NonDeterministicInts,
      NonFiniteCheck, NonMaxSuppression, NonMaxSuppressionV2, NonMaxSuppressionV3, NonMaxSuppressionV4,
      NonMaxSuppressionV5, NonMaxSuppressionWithOverlaps, NonZero, NonZeroWithValue, NonZeroWithValueShape,
      NonZeroWithValueShapeV2, Normal, Normalize, NormalizeBBox, NotEqual, NthElement, OCRDetectionPostHandle,
      OCRDetectionPreHandle, OCRFindContours, OCRIdentifyPreHandle, OCRRecognitionPreHandle, OneHot, OnesLike, OpTiling,
      OptionalGetValue, OrderedMapClear, OrderedMapIncompleteSize, OrderedMapPeek, OrderedMapSize, OrderedMapStage,
      OrderedMapUnstage, OrderedMapUnstageNoKey, OutfeedEnqueueOp, OutfeedEnqueueOpV2, PRelu, PSAMask, PSAMaskGrad,
      Pack, Pad, PadV2, PadV2D, PadV3, PadV3Grad, PaddingFIFOQueue, ParallelConcat, ParallelDynamicStitch,
      ParameterizedTruncatedNormal, ParseExample, ParseSingleSequenceExample, ParseTensor, PartitionedCall, PasteSubImg,
      PeekData, Permute, PhonyConcat, PhonySplit, Pinverse, PlaceHolder, PlaceholderWithDefault, PointsInPolygons,
      Poisson, PoissonNllLoss, PopulationCount, Pow, Power, PreventGradient, PriorBox, PriorityQueue, ProdVirialSeA,
      Proposal, Qr, QuantAllReduce, QuantBatchMatmulInplaceAdd, QuantBatchMatmulV3, QuantBatchMatmulV4, QuantConv2D,
      QuantConv3D, QuantGroupedMatmulInplaceAdd, QuantMatmulActivationQuant, QuantMax, QuantReduceScatter,
      QuantUpdateScatter, Quantize, QuantizedResizeBilinear, QueueClose, QueueData, QueueDequeue, QueueDequeueMany,
      QueueDequeueUpTo, QueueEnqueue, QueueEnqueueMany, QueueIsClosed, QueueSize, RFFT, RGB2YUV422, RGBToHSV, RNNTLoss,
      ROIAlignGrad, RaggedCountSparseOutput, RaggedGather, RaggedRange, RaggedTensorFromVariant, RaggedTensorToSparse,
      RaggedTensorToTensor, RandomChoiceWithMask, RandomGamma, RandomGammaGrad, RandomPoisson, RandomShuffle,
      RandomShuffleQueue, RandomStandardNormal, RandomUniform, RandomUniformInt, RandomUniformIntV2, RandomUniformV2,
      Randperm, Range, Rank, ReadVariableOp, Real, RealDiv, Reciprocal, ReciprocalGrad, RecordInput, ReduceAll,
      ReduceAny, ReduceJoin, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMeanWithCast,
      ReduceMeanWithCount, ReduceMin, ReduceNansum, ReduceProd, ReduceStdV2, ReduceStdV2Update, ReduceSum, ReduceVar,
      RefData, RefEnter, RefExit, RefMerge, RefNextIteration, RefSwitch, Relu, Relu6, Relu6Grad, ReluGrad, ReluGradV2,
      ReluV2, Renorm, RepeatInterleave, RepeatInterleaveGrad, Reshape, Resize, ResizeAndClipPolys, ResizeArea,
      ResizeBicubic, ResizeBicubicGrad, ResizeBicubicV2, ResizeBicubicV2Grad, ResizeBilinearV2, ResizeBilinearV2Grad,
      ResizeD, ResizeGrad, ResizeLinear, ResizeLinearGrad, ResizeNearestNeighborV2, ResizeNearestNeighborV2Grad,
      ResizeTrilinear, ResizeV2, ReverseSequence, ReverseV2, RightShift, RingAttentionUpdate, Rint, RmsNorm,
      RmsNormDynamicMxQuant, RmsNormGrad, RmsNormGradQuant, RmsNormQuantV2, RmsNormQuantV3, RngReadAndSkipV2, RngSkip,
      RoiPoolingGradWithArgMax, RoiPoolingWithArgMax, Roll, RollV2, RopeWithSinCosCache, RotaryPositionEmbedding,
      RotaryPositionEmbeddingGrad, RotateQuant, RotatedNMS, Round, RpnProposals, Rsqrt, RsqrtGrad, SGD, SPP, STFT,
      SampleDistortedBoundingBox, SampleDistortedBoundingBoxExt2, Scale, ScaleAndTranslate, ScaleAndTranslateGrad,
      Scatter, ScatterAdd, ScatterAddWithAxis, ScatterDiv, ScatterElements, ScatterElementsV2, ScatterList, ScatterMax,
      ScatterMaxWithArgmax, ScatterMin, ScatterMul, ScatterNd, ScatterNdAdd, ScatterNdMax, ScatterNdMin, ScatterNdSub,
      ScatterNdUpdate, ScatterNonAliasingAdd, ScatterPaKvCache, ScatterSub, ScatterUpdate, SdcaOptimizerV2,
      SearchSorted, SegmentMax, SegmentSum, Select, SelectV2, SelfAdjointEig, Selu, SeluGrad, SequenceAt,
      SequenceConstruct, SequenceEmpty, SequenceErase, SequenceInsert, SequenceLength, SerializeManySparse,
      SerializeSparse, SetSize, Shape, ShapeN, Shrink, Sigmoid, SigmoidCrossEntropyWithLogits,
      SigmoidCrossEntropyWithLogitsGrad, SigmoidCrossEntropyWithLogitsGradV2, SigmoidCrossEntropyWithLogitsV2,
      SigmoidGrad, Sign, SignBitsPack, SignBitsUnpack, Signbit, SilentCheck, SiluGrad, Sin, Sinc, Sinh, SituGlu,
      SituGluGrad, SituMxQuant, Size, Slice, SliceLastDim, SliceWithAxes, SliceWrite, SmoothL1Loss, SmoothL1LossGrad,
      SmoothL1LossGradV2, SmoothL1LossV2, Snapshot, SobolSample, SoftMarginLoss, SoftMarginLossGrad, SoftShrink,
      SoftShrinkGrad, SoftmaxCrossEntropyWithLogits, SoftmaxGrad, SoftmaxV2, Softplus, SoftplusGrad, SoftplusV2,
      SoftplusV2Grad, Softsign, SoftsignGrad, Sort, SortedNMS, SpaceToBatch, SpaceToBatchND, SpaceToDepth, SparseAdd,
      SparseAddGrad, SparseApplyAdadelta, SparseApplyAdagrad, SparseApplyAdagradV2, SparseApplyFtrl, SparseApplyFtrlV2,
      SparseApplyProximalAdagrad, SparseApplyRMSProp, SparseBincount, SparseConcat, SparseCountSparseOutput,
      SparseCross, SparseDenseCwiseAdd, SparseDenseCwiseDiv, SparseDenseCwiseMul, SparseFillEmptyRows,
      SparseFillEmptyRowsGrad, SparseReduceMax, SparseReduceMaxSparse, SparseReduceSum, SparseReduceSumSparse,
      SparseReorder, SparseReshape, SparseSegmentMean, SparseSegmentMeanGrad, SparseSegmentSum, SparseSegmentSumGrad,
      SparseSlice, SparseSliceGrad, SparseSoftmax, SparseSoftmaxCrossEntropyWithLogits, SparseSparseMaximum,
      SparseSparseMinimum, SparseSplit, SparseTensorDenseAdd, SparseTensorDenseMatMul, SparseToDense,
      SparseToSparseSetOperation, SpatialTransformerD, Spence, Split, SplitToSequence, SplitV, Sqrt, SqrtGrad, Square,
      SquaredDifference, SquaredRelu, Squeeze, SqueezeV3, Stack, StackClose, StackPop, StackPush, Stage, StageClear,
      StagePeek, StageSize, StatefulRandomBinomial, StatefulStandardNormalV2, StatefulTruncatedNormal, StatefulUniform,
      StatefulUniformFullInt, StatefulUniformInt, StatelessBernoulli, StatelessBernoulliV2, StatelessCase,
      StatelessDropOutGenMask, StatelessMultinomial, StatelessNormal, StatelessParameterizedTruncatedNormal,
      StatelessRandom, StatelessRandomBinomial, StatelessRandomChoiceWithMask, StatelessRandomGammaV2,
      StatelessRandomGetAlg, StatelessRandomGetKeyCounter, StatelessRandomGetKeyCounterAlg, StatelessRandomNormalV2,
      StatelessRandomPoisson, StatelessRandomUniformFullInt, StatelessRandomUniformFullIntV2, StatelessRandomUniformInt,
      StatelessRandomUniformIntV2, StatelessRandomUniformV2, StatelessRandperm, StatelessSampleDistortedBoundingBox,
      StatelessTruncatedNormalV2, StatelessUniform, StaticRegexFullMatch, StaticRegexReplace, StopGradient, StrideAdd,
      StridedSlice, StridedSliceAssign, StridedSliceAssignV2, StridedSliceGrad, StridedSliceV2, StringLower,
      StringNormalizer, StringToNumber, StringUpper, Sub, SubSample, Svd, SwiGlu, SwiGluGrad, SwiGluQuant, SwigluGroup,
      SwigluGroupGrad, SwigluGroupQuant, SwigluGroupQuantGrad, SwigluMxQuant, Swish, SwishGrad, Switch, SwitchByIndex,
      SwitchN, Sxpy, SyncBNTrainingUpdate, SyncBatchNormBackwardElemt, SyncBatchNormBackwardReduce,
      SyncBatchNormGatherStats, TakeManySparseFromTensorsMap, Tan, Tanh, TanhGrad, TensorArray, TensorArrayClose,
      TensorArrayConcat, TensorArrayGather, TensorArrayGrad, TensorArrayGradWithShape, TensorArrayRead,
      TensorArrayScatter, TensorArraySize, TensorArraySplit, TensorArrayWrite, TensorEqual, TensorListConcatLists,
      TensorListConcatV2, TensorListElementShape, TensorListFromTensor, TensorListGather, TensorListGetItem,
      TensorListLength, TensorListPopBack, TensorListPushBack, TensorListPushBackBatch, TensorListReserve,
      TensorListResize, TensorListScatterIntoExistingList, TensorListScatterV2, TensorListSetItem, TensorListSplit,
      TensorListStack, TensorMapErase, TensorMapHasKey, TensorMapInsert, TensorMapLookup, TensorMapSize,
      TensorMapStackKeys, TensorRedirect, TensorScatterMax, TensorScatterMin, TfIdfVectorizer, ThreeInterpolate,
      ThreeInterpolateBackward, ThreeNN, Threshold, ThresholdV2, ThresholdedRelu, Tile, TileWithAxis, ToAbsoluteBBox,
      ToBool, TopK, TopKPQDistanceV2, TopKTopPSampleV2, TopKV2, TopKV2D, Trace, TransArgb, TransData, TransQuantParamV2,
      TransShape, TransformBiasRescaleQkv, Transpose, TransposeBatchMatMul, TransposeQuantBatchMatMul, TridiagonalSolve,
      Tril, Trilu, Triu, Trunc, TruncateDiv, TruncateMod, TruncatedNormal, Unbatch, UnbatchGrad, Uniform, Unique,
      UniqueConsecutive, UniqueExt2, UniqueWithCounts, UniqueWithCountsAndSorting, UniqueWithCountsExt2, Unpack,
      UnravelIndex, UnsortedSegmentJoin, UnsortedSegmentMax, UnsortedSegmentMin, UnsortedSegmentProd,
      UnsortedSegmentSum, Unsqueeze, UnsqueezeV3, Unstage, UpperBound, UpsampleNearest3d, UpsampleNearest3dGrad,
      UpsampleNearestExact3d, UpsampleNearestExact3dGrad, Variable, ViewCopy, Voxelization, WarpAffine, WarpAffineV2,
      WarpPerspective, WeightQuantBatchMatmulV2, Where, While, Xdivy, Xlog1py, Xlogy, YUV4442YUV422, YUVToRGB, Yolo,
      YoloV2DetectionOutput, YoloV3DetectionOutput, YoloV3DetectionOutputV2, YoloV5DetectionOutput, ZerosLike, Zeta,
      _If, _ParallelConcatStart, _While]
    listed_undeclared: [
      AllGatherMatmulV2, DeinitEmbeddingHashmapV2, EmbeddingHashTableEvict, EmbeddingHashmapExport,
      EmbeddingHashmapFileSize, EmbeddingHashmapImport, EmbeddingHashmapSize, ForeachAddcdivListInplace,
      ForeachAddcdivScalarInplace, ForeachAddcmulListInplace, ForeachAddcmulScalarInplace, ForeachBinaryWithScalarOp,
      ForeachLerpListInplace, ForeachLerpScalarInplace, ForeachRoundOffNumberInplace, ForeachScalarPowTensor,
      ForeachSignInplace, ForeachTernaryOp, ForeachTernaryWithScalarOp, ForeachUnaryOp, ForeachUnaryWithScalarOp,
      GatherPaKvCache, GemmV3, HcomCollRemoteLookupUniquedAndPaired, InitEmbeddingHashmapV2,
      KvQuantSparseFlashAttention, KvQuantSparseFlashAttentionPioneer, LightningIndexer, MatmulReduceScatterV2, MhcPost,
      MhcSinkhorn, QuantLightningIndexer, RangeWithPad, RecurrentGatedDeltaRule, RepeatWithPad, ScatterPaCache,
      SilentCheckV2, SilentCheckV3, SparseFlashAttention, TableToResourceV2]
    unsure: [
      AUGRUHiddenGradCell, AccumulatorApplyGradient, AccumulatorNumAccumulated, AccumulatorSetGlobalStep,
      AccumulatorTakeGradient, AdpGetNext, AllCandidateSampler, ApplyAdaMaxD, ApplyAdadeltaD, ApplyAdagradDAD,
      ApplyAdagradV2D, ApplyAdamWithAmsgradD, ApplyAddSignD, ApplyCamePart1, ApplyCamePart2, ApplyCamePart3,
      ApplyCamePart4, ApplyCenteredRMSPropD, ApplyFtrlD, ApplyFtrlV2D, ApplyKerasMomentumD, ApplyMomentumD,
      ApplyPowerSignD, ApplyProximalAdagradD, ApplyRMSPropD, ArgMaxD, ArgMinD, AsString, Assert, AtomicAddrClean,
      AttentionLnQKV, AttentionQKVGradW, AttentionQKVGradX, AttentionScore, AttentionScoreGrad, AudioSpectrogram,
      AvgPool1DD, AvgPoolGradD, AxpyWithSoftmaxAndDropOutDoMask, BNInferenceD, BalanceRois, Barrier, BarrierClose,
      BarrierIncompleteSize, BarrierInsertMany, BarrierReadySize, BarrierTakeMany, BasicLSTMCellCStateGrad,
      BasicLSTMCellInputGrad, BasicLSTMCellWeightGrad, BasicRNNCell, BatchToSpaceD, BatchToSpaceNDD,
      BoostedTreesBucketize, BroadcastToD, CacheAdd, CacheAllIndexToLocal, CacheRemoteIndexToLocal, ClipBoxes,
      ClipBoxesD, Compress, CompressFcOp, ComputeAccidentalHits, ConcatOffsetD, ConcatV2D, ConditionalAccumulator,
      ConfusionMulGrad, ConfusionTranspose, Conv2DBackpropFilterD, Conv2DBackpropInputD, Conv2DCompress,
      Conv2DTransposeD, Conv3DBackpropFilterD, Conv3DBackpropInputD, Conv3DTransposeD, CropAndResizeD, CumprodD,
      CumsumD, CumulativeLogsumexpD, DecodeBase64, DecodeBbox, DecodeBoundariesTarget, DecodeCornerpointsTargetBG,
      DecodeCornerpointsTargetWrtCenterV1, DecodeImage, DecodeWav, DecodeWheelsTarget, DepthwiseConv2DBackpropFilterD,
      DepthwiseConv2DBackpropInputD, DepthwiseWeight4DTo6D, DepthwiseWeight6DTo4D, DestroyTemporaryVariable,
      DeviceQueueDataset, DiagD, DiagPartD, DropOutGenMaskV3, DropOutGenMaskV4, DropoutWithMulsAndSoftmaxGrad,
      DynSeqOuter, DynamicAUGRUGrad, DynamicAtomicAddrClean, DynamicGRU, DynamicGRUCellGrad, DynamicGRUV2Grad,
      DynamicGRUV2Hidden, DynamicGetNext, DynamicGetNextV2, DynamicLSTM, DynamicLSTMGradCell, DynamicLSTMV2,
      DynamicRNNV2Grad, EmbeddingRankId, EncodeBase64, EncodeWav, End, EuclideanNormD, FatreluMul, FillD,
      FixedUnigramCandidateSampler, Flatten, GRUV2HiddenGradCell, GatherV2D, GetNextFromQueue, GetNextV2,
      GlobalAveragePool, GroupNormRelu, GuaranteeConst, HistogramFixedWidthD, INInferV2D, ImageUnfold, InTopKD,
      IndexAdd, IndexPut, InplaceAddD, InplaceSubD, InplaceTopKDistance, InplaceUpdateD, InstanceNormV2, InterleaveRope,
      InternalDataMove, IteratorGetNext, IteratorV2, LDPCDecode, LNDropoutGrad, LRN, LRUCacheV2, LSTMP,
      LayerNormBetaGammaBackprop, LayerNormBetaGammaBackpropV2, LayerNormXBackprop, LayerNormXBackpropV2,
      LayerNormXBackpropV3, LearnedUnigramCandidateSampler, LinSpaceD, LogUniformCandidateSampler, LpNormReduce,
      LruCache, MakeIterator, MatmulLayerNormReduce, MatrixDiagD, MatrixDiagPartD, MatrixSetDiagD, MaxPoolWithArgmaxV1,
      Mfcc, MovingSumWithSigmoid, MultiHeadAttention, MultiHeadAttentionGrad, MultiMerge, MultinomialFuss,
      NPUAllocFloatStatusOperator, NPUClearFloatStatus, NPUClearFloatStatusOperator, NPUClearFloatStatusV2,
      NPUGetFloatStatus, NPUGetFloatStatusOperator, NPUGetFloatStatusV2, NonMaxSuppressionBucketize,
      NonMaxSuppressionV6, OneHotD, PReluGrad, PadD, PadV3D, ParseSingleExample, Pows, Print, PrintV2, PrintV3,
      PriorBoxD, PriorBoxDV2, ProdEnvMatACalcDescrpt, ProdEnvMatACalcRij, ProposalD, PtIou, RNN, RangeD, ReadSelect,
      ReduceAllD, ReduceAnyD, ReduceMaxD, ReduceMeanD, ReduceMeanVariance, ReduceMinD, ReduceProdD, ReduceSumD,
      RegexFullMatch, RegexReplace, Remap, ResizeBilinearV2D, ResizeNearestNeighborV2D, ResizeNearestNeighborV2GradD,
      ResourceAccumulatorApplyGradient, ResourceAccumulatorNumAccumulated, ResourceAccumulatorSetGlobalStep,
      ResourceAccumulatorTakeGradient, ResourceConditionalAccumulator, ReverseV2D, RnnGenMaskV2, RpnProposalsD, Save,
      ScaledMaskedSoftmax, ScaledMaskedSoftmaxGrad, ScatterNdD, SegmentMaxD, SegmentSort, SingleMerge, SliceD, SliceDV2,
      Slogdet, SoftmaxV2WithDropOutDoMaskV3D, SpaceToBatchD, SpaceToBatchNDD, SparseAccumulatorApplyGradient,
      SparseAccumulatorTakeGradient, SparseApplyAdadeltaD, SparseApplyAdagradD, SparseApplyAdagradV2D, SparseApplyFtrlD,
      SparseApplyFtrlV2D, SparseApplyProximalAdagradD, SparseApplyRMSPropD, SparseConditionalAccumulator,
      SpatialTransformer, SplitD, SplitVD, SquareSumV2, SqueezeV2, StatefulPartitionedCall, StatelessIf, StatelessWhile,
      StridedSliceAssignD, StridedSliceD, StridedSliceGradD, StringFormat, StringJoin, StringLength, StringNGrams,
      StringSplit, StringSplitV2, StringStrip, StringToHashBucket, StringToHashBucketFast, StringToHashBucketStrong,
      Substr, Summary, SwapCo, SwinAttentionFFN, SwinAttentionScore, SwinTransformerLnQKV, TabulateFusion,
      TabulateFusionGrad, TargetCropAndResize, TemporaryVariable, TensorScatterAdd, TensorScatterSub,
      TensorScatterUpdate, ThreadUnsafeUnigramCandidateSampler, ThresholdV2D, TileD, Timestamp, TomeMerge, TomeUnmerge,
      TopKD, TopKPQDistance, TopKPQDistanceMerge, TransposeD, UnicodeDecode, UnicodeDecodeWithOffsets, UnicodeEncode,
      UnicodeScript, UnicodeTranscode, UniformCandidateSampler, UnsortedSegmentMaxD, UnsortedSegmentProdD, UnsqueezeV2,
      UpdateTensorDesc, UpsampleNearest1d, UpsampleNearest1dGrad, UpsampleTrilinear3d, UpsampleTrilinear3dGrad,
      VarHandleOp, VarIsInitializedOp, WriteSelect, WtsARQ, YoloV2DetectionOutputD, YoloV3DetectionOutputD,
      YoloV3DetectionOutputV2D]
    kernels:
      - ops: [
          ActULQClampMinGrad, ActsULQ, AdamApplyOne, AdamApplyOneAssign, AdamApplyOneWithDecay,
          AdamApplyOneWithDecayAssign, Aipp, BNTrainingUpdateV3, BoundingBoxDecode, ChamferDistance, CheckValid,
          ClipByNormNoDivSum, ConcatD, ConfusionSoftmaxGrad, DataCompare, DequantSwigluQuant, FusedMulAddN, GetShape,
          GroupNorm, InplaceAddLayerNorm, LambApplyOptimizerAssign, LambApplyWeightAssign, LambNextMV,
          LambNextMVWithDecay, LambNextRight, LambUpdateWithLr, LambUpdateWithLrV2, MemSet, NPUAllocFloatStatus,
          ROIPooling, SoftmaxFocalLoss, SoftmaxFocalLossGrad, SoftmaxGradExt, SquareSumAll, SquareSumV1,
          StatelessNormal, StatelessRandom, StatelessUniform, TensorMove, ThresholdGradV2D]
      - ops: [
          ApplyAdam.beta1, ApplyAdam.beta1_power, ApplyAdam.beta2, ApplyAdam.beta2_power, ApplyAdam.epsilon,
          ApplyAdam.lr, ApplyKerasMomentum.lr, ApplyKerasMomentum.momentum, Bincount.weights,
          ChamferDistanceGrad.grad_dist1, ChamferDistanceGrad.grad_dist2, ChamferDistanceGrad.xyz1,
          ChamferDistanceGrad.xyz2, Cholesky, CrossEntropyLoss.weight, CrossEntropyLossGrad.weight,
          DequantBias.activate_scale, Dilation2DBackpropFilter, DualLevelQuantBatchMatmul.bias,
          DualLevelQuantBatchMatmul.x1_level0_scale, DualLevelQuantBatchMatmul.x2_level0_scale,
          DynamicQuantUpdateScatterV2.var_offset, DynamicQuantUpdateScatterV2.var_scale,
          EmbeddingHashTableImport.values, ExtendConv2D.relu_weight0, ExtendConv2D.relu_weight1,
          ForeachDivScalarList.scalars, GroupNormSiluQuant.quantScale, GroupedQuantMax.scale,
          InitEmbeddingHashTable.sampled_values, InplaceApplyAdagradV2, InplaceApplyKerasMomentum.lr,
          InplaceApplyKerasMomentum.momentum, LayerNormGrad.mean, LayerNormGrad.variance, LayerNormGradV3.mean,
          LayerNormGradV3.rstd, MoeInitRoutingQuantV2.offset, MoeInitRoutingQuantV2.scale, MoeInitRoutingV3.offset,
          MoeInitRoutingV3.scale, MultiScaleDeformableAttentionGrad.attention_weights,
          MultiScaleDeformableAttentionGrad.grad_output, MultiScaleDeformableAttentionGrad.sampling_locations,
          MultiScaleDeformableAttentionGrad.value, ProdForceSeA.in_deriv, ProdForceSeA.net_deriv, QuantConv3D.offset,
          QuantMatmulActivationQuant.bias, RaggedBinCount.weights, RmsNormGradQuant.rstd, SparseApplyAdadelta.accum,
          SparseApplyAdadelta.accum_update, SparseApplyAdadelta.epsilon, SparseApplyAdadelta.grad,
          SparseApplyAdadelta.lr, SparseApplyAdadelta.rho, SparseApplyAdadelta.var, SparseBincount.weights,
          SwiGluQuant.offsets, SwiGluQuant.smooth_scales, SwigluGroup.weight, SwigluGroupGrad.weight,
          SwigluGroupQuant.scale, SwigluGroupQuant.weight, SwigluGroupQuantGrad.weight, TopKTopPSampleV2.q]
        dtypes: [float32]
      - ops: [Dilation2D]
        dtypes: [float16]
      - ops: [
          Conv2DV2.offset_w, Conv3DTransposeV2.offset_w, Conv3DV2.offset, Conv3DV2.offset_w, ExtendConv2D.offset_w,
          ExtendConvTranspose.filter, ExtendConvTranspose.x]
        dtypes: [int8]
      - ops: [
          CrossEntropySumExpAndIndexLogit.target, DynamicQuantUpdateScatterV2.indices, EmbeddingDenseGradV2.pos_idx,
          ExtendConvTranspose.bias, HansDecode.pdf, HansEncode.pdf, MoeFinalizeRoutingV2Grad.expanded_row_idx,
          MoeFinalizeRoutingV2Grad.expert_idx, MoeInitRoutingQuantV2.expert_idx, MoeInitRoutingV2Grad.expanded_row_idx,
          MoeInitRoutingV3.expert_idx, MultiScaleDeformableAttentionGrad.value_level_start_index,
          MultiScaleDeformableAttentionGrad.value_spatial_shapes,
          MultiScaleDeformableAttnFunction.value_level_start_index,
          MultiScaleDeformableAttnFunction.value_spatial_shapes, ResizeBicubicV2.size, ResizeLinear.size,
          RmsNormGradQuant.offset_x, SortedSparseSegmentMeanGrad.output_dim0, SparseSegmentSumGrad.indices,
          SparseSegmentSumGrad.segment_ids, StatelessRandomChoiceWithMask.count, SwiGluQuant.group_index,
          TopKTopPSampleV2.top_k]
        dtypes: [int32]
      - ops: [EmbeddingHashTableImport.filter_flags]
        dtypes: [uint8]
      - ops: [
          AdvanceStep, ApplyFusedEmaAdam.step, ClippedSwigluGrad.group_index, DropOutV3.noise_shape, DropOutV3.offset,
          EmbeddingHashTableApplyAdamW.keys, EmbeddingHashTableApplyAdamW.table_handle, EmbeddingHashTableExport,
          EmbeddingHashTableImport.bucket_sizes, EmbeddingHashTableImport.embedding_dims, EmbeddingHashTableImport.keys,
          EmbeddingHashTableImport.table_handles, EmbeddingHashTableLookupOrInsert, ExtendConv2D.scale0,
          ExtendConv2D.scale1, GroupedQuantMax.group_list, InitEmbeddingHashTable.table_handle,
          RandomStandardNormalV2.offset, RandomUniformIntV2.offset, RandomUniformV2.offset, Sleep,
          StatelessRandomChoiceWithMask.offset, StatelessRandomChoiceWithMask.seed, StridedSliceAssignV2.axes,
          StridedSliceAssignV2.begin, StridedSliceAssignV2.end, StridedSliceAssignV2.strides, SwigluGroup.group_index,
          SwigluGroupGrad.group_index, SwigluGroupQuant.group_index, SwigluGroupQuantGrad.group_index,
          TruncatedNormalV2.offset]
        dtypes: [int64]
      - ops: [
          AscendDequant.deq_scale, EmbeddingHashTableImport.counters, ExtendConvTranspose.scale,
          WeightQuantBatchMatmulV2.quant_scale]
        dtypes: [uint64]
      - ops: [StatelessRandomChoiceWithMask.x]
        dtypes: [bool]
      - ops: [MatmulEmuSplitWeight]
        dtypes: [bfloat16]
      - ops: [DynamicQuantUpdateScatterV2.var]
        dtypes: [int4]
      - ops: [ReluGradV2.mask]
        dtypes: [uint1]
      - ops: [QuantMatmulActivationQuant.x2]
        dtypes: [float8_e4m3fn]
      - ops: [
          DualLevelQuantBatchMatmul.x1_level1_scale, DualLevelQuantBatchMatmul.x2_level1_scale,
          MxToBlockMxQuant.mxscale, QuantMatmulActivationQuant.x1_scale, QuantMatmulActivationQuant.x2_scale]
        dtypes: [float8_e8m0]
      - ops: [DualLevelQuantBatchMatmul.x1, DualLevelQuantBatchMatmul.x2]
        dtypes: [float4_e2m1]
      - ops: [
          ApplyAdaMax, ApplyAdadelta, ApplyProximalGradientDescent, AvgPool1D, BNLL, Complex, CumulativeLogsumexp.x,
          DynamicRNN.seq_length, EmbeddingHashTableApplyAdamW.beta1, EmbeddingHashTableApplyAdamW.beta1_power,
          EmbeddingHashTableApplyAdamW.beta2, EmbeddingHashTableApplyAdamW.beta2_power,
          EmbeddingHashTableApplyAdamW.epsilon, EmbeddingHashTableApplyAdamW.grad, EmbeddingHashTableApplyAdamW.lr,
          EmbeddingHashTableApplyAdamW.m, EmbeddingHashTableApplyAdamW.max_grad_norm, EmbeddingHashTableApplyAdamW.v,
          EmbeddingHashTableApplyAdamW.weight_decay, FusedBiasLeakyRelu, FusedBiasLeakyReluGrad, FusedMulAddNL2loss,
          FusedMulApplyKerasMomentum, FusedMulApplyMomentum, GridSampler2D, InplaceApplyAdadelta,
          InplaceApplyAdagradDA.grad, InplaceApplyAdagradDA.gradient_accumulator,
          InplaceApplyAdagradDA.gradient_squared_accumulator, InplaceApplyAdagradDA.l1, InplaceApplyAdagradDA.l2,
          InplaceApplyAdagradDA.lr, InplaceApplyAdagradDA.var, InplaceApplyCenteredRMSProp, InplaceUpdate.v,
          InplaceUpdate.x, LpNormUpdate, MaxPoolV3Grad, ProdVirialSeA.in_deriv, ProdVirialSeA.net_deriv,
          ProdVirialSeA.rij, SparseSegmentSumGrad.grad, ThreeInterpolate.features, ThreeInterpolate.weight,
          ThreeInterpolateBackward.grad_x, ThreeInterpolateBackward.weight]
        dtypes: [float32, float16]
      - ops: [Conv3DV2.scale]
        dtypes: [float32, int8]
      - ops: [ExtendConv2D.bias, QuantConv3D.bias]
        dtypes: [float32, int32]
      - ops: [ApplyAdamWV2.step, ForeachMulScalarList.scalars, ForeachNorm.scalar]
        dtypes: [float32, int64]
      - ops: [CrossEntropySumExpAndIndexLogit.global_logits_max, CrossEntropySumExpAndIndexLogit.vocab_parallel_logits]
        dtypes: [float32, bfloat16]
      - ops: [Conv3DTransposeV2.bias]
        dtypes: [float32, hifloat8]
      - ops: [
          AddRmsNormDynamicQuantV2, DynamicQuantUpdateScatterV2.x, GroupNormSiluQuant.beta, GroupNormSiluQuant.gamma,
          GroupNormSiluQuant.x, MultiAddRmsNormDynamicQuant, SituMxQuant]
        dtypes: [float16, bfloat16]
      - ops: [BatchMatMulV3.offset_w, MatMulV3.offset_w]
        dtypes: [int8, int4]
      - ops: [
          Conv3DBackpropFilterV2.filter_size, Conv3DBackpropInputV2.input_size, Conv3DTransposeV2.input_size,
          CrossEntropyLoss.target, CrossEntropyLossGrad.target, DropOutV3.seed, Embedding.indices,
          EmbeddingDenseGradV2.sort_indices, Expand.shape, ExtendConvTranspose.input_size,
          FeedsRepeat.feeds_repeat_times, IndexFill.indices, InplaceApplyAdagradDA.global_step,
          InplaceIndexFill.indices, MaxPool3DGradWithArgmax.argmax, MaxPoolGradWithArgmaxV3.argmax,
          RandomStandardNormalV2.shape, RandomUniformIntV2.max, RandomUniformIntV2.min, RandomUniformIntV2.shape,
          RandomUniformV2.shape, SortWithIndex.index, SortedSparseSegmentMeanGrad.pre_location_indices,
          SortedSparseSegmentMeanGrad.segment_ids, SortedSparseSegmentMeanGrad.sorted_indices, ThreeInterpolate.idx,
          ThreeInterpolateBackward.idx, Trilu.k, TruncatedNormalV2.shape]
        dtypes: [int32, int64]
      - ops: [PopulationCount]
        dtypes: [int16, uint16]
      - ops: [QuantConv3D.scale]
        dtypes: [int64, uint64]
      - ops: [ComplexAbs]
        dtypes: [complex64, complex32]
      - ops: [QuantMatmulActivationQuant.x1]
        dtypes: [float8_e5m2, float8_e4m3fn]
      - ops: [MxToBlockMxQuant.x]
        dtypes: [float4_e2m1, float4_e1m2]
      - ops: [
          CosineEmbeddingLoss, ForeachAddcmulScalar.scalar, ScatterNd.x, ScatterNonAliasingAdd.x,
          ScatterNonAliasingAdd.updates]
        dtypes: [float32, float16, int32]
      - ops: [
          AdaptiveAvgPool3d, AdaptiveAvgPool3dGrad, AdaptiveMaxPool3d, AddRmsNormQuantV2.bias, AddRmsNormQuantV2.gamma,
          AddRmsNormQuantV2.scales1, AddRmsNormQuantV2.scales2, AddRmsNormQuantV2.x1, AddRmsNormQuantV2.x2, Addcdiv,
          ApplyAdagrad, ApplyAdagradD, ApplyAdam.grad, ApplyAdam.m, ApplyAdam.v, ApplyAdam.var, ApplyAdamD, ApplyAdamW,
          ApplyAdamWV2.grad, ApplyAdamWV2.m, ApplyAdamWV2.max_grad_norm, ApplyAdamWV2.v, ApplyAdamWV2.var,
          ApplyCenteredRMSProp, ApplyFtrl, ApplyFtrlV2, ApplyFusedEmaAdam.grad, ApplyFusedEmaAdam.m,
          ApplyFusedEmaAdam.s, ApplyFusedEmaAdam.v, ApplyFusedEmaAdam.var, ApplyGradientDescent,
          ApplyKerasMomentum.accum, ApplyKerasMomentum.grad, ApplyKerasMomentum.var, ApplyMomentum,
          ApplyProximalAdagrad, ApplyRMSProp, ApproximateEqual, AsinGrad, Atan2, AvgPool, AvgPool3D,
          AvgPool3DGrad.grads, AvgPoolGrad.input_grad, AvgPoolV2, AvgPoolV2Grad.input_grad, BatchMatMulV3.bias,
          BatchMatMulV3.x1, BatchMatMulV3.x2, BesselI1e, CTCLossV2.log_probs, CTCLossV2Grad.grad_out,
          CTCLossV2Grad.log_alpha, CTCLossV2Grad.log_probs, CTCLossV2Grad.neg_log_likelihood, ChunkCat,
          ClippedSwigluGrad.grad_y, ClippedSwigluGrad.x, Conv2DV2.bias, Conv3DBackpropFilterV2.out_backprop,
          Conv3DBackpropFilterV2.x, Conv3DBackpropInputV2.filter, Conv3DBackpropInputV2.out_backprop, Conv3DV2.bias,
          Cos, CrossEntropyLoss.input, CrossEntropyLossGrad.grad_loss, CrossEntropyLossGrad.grad_zloss,
          CrossEntropyLossGrad.log_prob, CrossEntropyLossGrad.lse_gor_zloss, Dawsn, DropOutV3.x, EluGrad,
          EmbeddingDenseGradV2.grad, Erf, Erfc, Expint, Expm1, FeedsRepeat.feeds, Floor, ForeachAbs, ForeachAcos,
          ForeachAddcdivList.scalar, ForeachAddcdivList.x1, ForeachAddcdivList.x2, ForeachAddcdivScalarList.scalar,
          ForeachAddcdivScalarList.x1, ForeachAddcdivScalarList.x2, ForeachAsin, ForeachAtan, ForeachDivScalarList.x,
          FresnelCos, FresnelSin, FusedMulApplyMomentumExtern.accum, FusedMulApplyMomentumExtern.lr,
          FusedMulApplyMomentumExtern.momentum, FusedMulApplyMomentumExtern.x1, FusedMulApplyMomentumExtern.x2, GLU,
          GLUGrad, GeluGradV2, GeluMul, GeluV2, GemmaRmsNorm, GridSample, GridSampler2DGrad, GridSampler3DGrad,
          GroupNormSwish, GroupNormSwishGrad, GroupedQuantMax.x, HansDecode.fixed, HansDecode.mantissa, HansDecode.var,
          HansEncode.input_tensor, HardSwishGradV2, Heaviside, InplaceApplyKerasMomentum.accum,
          InplaceApplyKerasMomentum.grad, InplaceApplyKerasMomentum.var, InplaceApplyMomentum, InplaceApplyPowerSign,
          InplaceApplyProximalAdagrad, IouV2, IsFinite, IsInf, IsNan, IsNegInf, IsPosInf, L2Loss, LeakyRelu,
          LeakyReluGrad, Log1p, Logit, LogitGrad, MatMulV3.bias, MatMulV3.x1, MatMulV3.x2, MaxPool3D, MaxPool3DGrad,
          MaxPool3DGradWithArgmax.grad, MaxPool3DGradWithArgmax.x, MaxPoolGrad, MaxPoolGradWithArgmax.grad,
          MaxPoolGradWithArgmax.x, MaxPoolGradWithArgmaxV3.grad, MaxPoolGradWithArgmaxV3.x, MaxPoolWithArgmax,
          MaxPoolWithArgmaxV3, MoeFinalizeRoutingV2Grad.bias, MoeFinalizeRoutingV2Grad.expanded_x,
          MoeFinalizeRoutingV2Grad.grad_y, MoeFinalizeRoutingV2Grad.scales, MoeInitRoutingQuantV2.x,
          MoeInitRoutingV2Grad.grad_expanded_x, MulAddn, MultiScaleDeformableAttnFunction.attention_weights,
          MultiScaleDeformableAttnFunction.sampling_locations, MultiScaleDeformableAttnFunction.value, Ndtri,
          NonFiniteCheck, PadV3Grad.x, Reciprocal, ReduceLogSum.x, ReduceLogSumExp.x, ReduceVar, Relu6Grad, Renorm,
          ResizeBicubicV2.x, ResizeBicubicV2Grad, ResizeBilinearV2.x, ResizeBilinearV2Grad.original_image,
          ResizeLinear.x, ResizeLinearGrad, ResizeNearestNeighborV2.x, ResizeNearestNeighborV2Grad.grads, Rint,
          RmsNormGradQuant.dy, RmsNormGradQuant.gamma, RmsNormGradQuant.scales_x, RmsNormGradQuant.x,
          RmsNormQuantV2.beta, RmsNormQuantV2.gamma, RmsNormQuantV2.scales1, RmsNormQuantV2.scales2, RmsNormQuantV2.x,
          RmsNormQuantV3.beta, RmsNormQuantV3.gamma, RmsNormQuantV3.scales1, RmsNormQuantV3.scales2, RmsNormQuantV3.x,
          Sigmoid, Sin, Sinc, SituGlu, SituGluGrad, SoftmaxCrossEntropyWithLogits, SoftmaxGrad, Softplus, SoftplusGrad,
          Softsign, SoftsignGrad, SortedSparseSegmentMeanGrad.x, SparseApplyProximalAdagrad.accum,
          SparseApplyProximalAdagrad.grad, SparseApplyProximalAdagrad.l1, SparseApplyProximalAdagrad.l2,
          SparseApplyProximalAdagrad.lr, SparseApplyProximalAdagrad.var, SparseApplyRMSProp.epsilon,
          SparseApplyRMSProp.grad, SparseApplyRMSProp.lr, SparseApplyRMSProp.mom, SparseApplyRMSProp.momentum,
          SparseApplyRMSProp.ms, SparseApplyRMSProp.rho, SparseApplyRMSProp.var,
          SparseSoftmaxCrossEntropyWithLogits.features, Spence, SquaredRelu, SwiGluQuant.x, SwigluGroup.x,
          SwigluGroupGrad.grad_y, SwigluGroupGrad.x, SwigluGroupGrad.y_origin, SwigluGroupQuant.x,
          SwigluGroupQuantGrad.grad_y, SwigluGroupQuantGrad.x, SwigluGroupQuantGrad.y_origin, Tanh,
          TopKTopPSampleV2.logits, TopKTopPSampleV2.min_ps, TopKTopPSampleV2.top_p, TransformBiasRescaleQkv,
          UpsampleNearest3dGrad, UpsampleNearestExact3d, UpsampleNearestExact3dGrad, Xdivy, Xlog1py, Xlogy]
        dtypes: [float32, float16, bfloat16]
      - ops: [STFT]
        dtypes: [float32, float64, complex64]
      - ops: [
          ExtendConv2D.clip_value0, ExtendConv2D.clip_value1, ExtendConv2D.filter, ExtendConv2D.x, QuantConv3D.filter,
          QuantConv3D.x]
        dtypes: [int8, hifloat8, float8_e4m3fn]
      - ops: [MoeInitRoutingV3.x]
        dtypes: [float32, float16, int8, bfloat16]
      - ops: [ImageProjectiveTransform.images]
        dtypes: [float32, float16, int32, uint8]
      - ops: [
          AddRmsNormQuantV2.zero_points1, AddRmsNormQuantV2.zero_points2, Addcmul, Cummin, EuclideanNorm.x,
          ForeachBinaryOp, Inv, IsClose, MulNoNan, Relu6, Relu6D]
        dtypes: [float32, float16, int32, bfloat16]
      - ops: [Acos, Asin, Atan, DropOutV3.p]
        dtypes: [float32, float16, float64, bfloat16]
      - ops: [Exp]
        dtypes: [float32, float16, complex64, bfloat16]
      - ops: [Real]
        dtypes: [float32, float16, complex64, complex32]
      - ops: [Conv2DV2.filter, Conv2DV2.x]
        dtypes: [float32, float16, bfloat16, hifloat8]
      - ops: [BitwiseAnd]
        dtypes: [int32, int16, uint16, int64]
      - ops: [AccumulateNV2, MatrixDiagPart]
        dtypes: [float32, float16, int8, int32, uint8]
      - ops: [
          RmsNormQuantV2.zero_points1, RmsNormQuantV2.zero_points2, RmsNormQuantV3.zero_points1,
          RmsNormQuantV3.zero_points2, RsqrtGrad, Selu]
        dtypes: [float32, float16, int8, int32, bfloat16]
      - ops: [Conv3DV2.filter, Conv3DV2.x]
        dtypes: [float32, float16, int8, bfloat16, hifloat8]
      - ops: [ScatterNdAdd.var, ScatterNdAdd.updates]
        dtypes: [float32, float16, int32, int64, bool]
      - ops: [ArgMaxV2.x, ArgMin.x, BiasAdd, BiasAddGrad, ClipByValue, FloorMod]
        dtypes: [float32, float16, int32, int64, bfloat16]
      - ops: [Conv3DTransposeV2.filter, Conv3DTransposeV2.x]
        dtypes: [float32, float16, bfloat16, hifloat8, float8_e4m3fn]
      - ops: [MoeReRouting.tokens]
        dtypes: [float16, int8, bfloat16, float8_e5m2, float8_e4m3fn]
      - ops: [OneHot.on_value, OneHot.off_value]
        dtypes: [float32, float16, int8, int32, uint8, int64]
      - ops: [DivNoNan, ReluGradV2.gradients, SeluGrad]
        dtypes: [float32, float16, int8, int32, uint8, bfloat16]
      - ops: [ForeachSign, Relu]
        dtypes: [float32, float16, int8, int32, int64, bfloat16]
      - ops: [Addr]
        dtypes: [float32, float16, int8, uint8, bool, bfloat16]
      - ops: [Round]
        dtypes: [float32, float16, int32, int64, float64, bfloat16]
      - ops: [DiagPart]
        dtypes: [float32, float16, int32, int64, complex64, bfloat16]
      - ops: [
          AssignAdd, AssignSub, Fills, FloorDiv, Maximum, Minimum, Mod, ReduceMax.x, ReduceMin.x, ReluGrad, ReluV2,
          TruncateMod]
        dtypes: [float32, float16, int8, int32, uint8, int64, bfloat16]
      - ops: [SliceLastDim]
        dtypes: [float32, float16, int8, int32, int16, int64, bfloat16]
      - ops: [Fill.value]
        dtypes: [float32, float16, int8, int32, int64, bool, bfloat16]
      - ops: [SegmentSum.x, UnsortedSegmentMax.x, UnsortedSegmentMin.x, UnsortedSegmentProd.x, UnsortedSegmentSum.x]
        dtypes: [float32, float16, int32, uint32, int64, uint64, bfloat16]
      - ops: [Diag]
        dtypes: [float32, float16, int32, int64, float64, complex64, bfloat16]
      - ops: [InvGrad, Tan]
        dtypes: [float32, float16, int32, float64, complex64, complex128, bfloat16]
      - ops: [BucketizeV2, ScatterElementsV2.updates, ScatterElementsV2.var, TruncateDiv]
        dtypes: [float32, float16, int8, int32, uint8, int16, int64, bfloat16]
      - ops: [IndexPutV2.x, IndexPutV2.value, ReduceProd.x, Select.x1, Select.x2]
        dtypes: [float32, float16, int8, int32, uint8, int64, bool, bfloat16]
      - ops: [ScatterList.var, ScatterList.updates]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, bfloat16]
      - ops: [MaxPoolV3]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, int64, bfloat16]
      - ops: [InplaceIndexAdd.var, InplaceIndexAdd.updates, InplaceIndexAdd.alpha]
        dtypes: [float32, float16, int8, int32, uint8, int16, int64, bool, bfloat16]
      - ops: [AddV2]
        dtypes: [float32, float16, int8, int32, uint8, int16, int64, complex64, bfloat16]
      - ops: [LessEqual]
        dtypes: [float32, float16, int8, int32, uint8, int64, uint64, bool, bfloat16]
      - ops: [Index.x]
        dtypes: [float32, float16, int8, int32, uint8, int64, bool, complex64, bfloat16]
      - ops: [Abs]
        dtypes: [float32, float16, int8, int32, int16, int64, complex64, bfloat16, complex32]
      - ops: [SparseSlice.values]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, int64, bool, bfloat16]
      - ops: [FillDiagonalV2, IndexFill.val, IndexFill.x, InplaceIndexFill.value, InplaceIndexFill.x]
        dtypes: [float32, float16, int8, int32, uint8, int16, int64, float64, bool, bfloat16]
      - ops: [Signbit]
        dtypes: [float32, float16, int8, int32, uint8, int64, uint64, float64, bool, bfloat16]
      - ops: [ScatterNdUpdate.var, ScatterNdUpdate.updates]
        dtypes: [float32, float16, int8, uint8, int64, bool, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn]
      - ops: [AdjacentDifference, DepthToSpace, Sign, SortWithIndex.x, SpaceToDepth, TopKV2.x, UniqueConsecutive]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, bfloat16]
      - ops: [NonZero]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, bool, bfloat16]
      - ops: [OnesLike]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, int64, float64, bool, bfloat16]
      - ops: [Equal, NotEqual]
        dtypes: [float32, float16, int8, int32, uint8, int16, int64, uint64, float64, bool, bfloat16]
      - ops: [MemSetV2, RepeatInterleave.x, SliceWithAxes.x, Split.x, TensorEqual]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, bool, bfloat16]
      - ops: [ForeachCopy]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, float64, bool, bfloat16]
      - ops: [GatherNd.x, ScatterNdMax.var, ScatterNdMax.updates, ScatterNdMin.var, ScatterNdMin.updates, SplitV.x]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, bfloat16]
      - ops: [DiagFlat]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, complex64, bfloat16]
      - ops: [Trace]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, bool, complex64, bfloat16]
      - ops: [BroadcastTo.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint32, int64, bool, bfloat16, hifloat8, float8_e5m2,
          float8_e4m3fn]
      - ops: [ZerosLike]
        dtypes: [
          float32, float16, int8, int32, uint8, int64, bool, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn,
          float4_e2m1, float4_e1m2]
      - ops: [DiagV2, DynamicStitch.x, MatrixSetDiag, ReverseV2.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          bfloat16]
      - ops: [AddN]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, complex64, complex128,
          bfloat16]
      - ops: [StridedSliceGrad.dy]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, complex64, bfloat16,
          complex32]
      - ops: [Assign, Embedding.x, Pack, Tril, Trilu.x, Triu]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          bfloat16, complex32]
      - ops: [Transpose.x, ViewCopy.dst, ViewCopy.src]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, bool, bfloat16, hifloat8,
          float8_e5m2, float8_e4m3fn]
      - ops: [Add]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          complex128, bfloat16, complex32]
      - ops: [MatrixDiag]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, bool, complex64, bfloat16,
          hifloat8, float8_e5m2, float8_e4m3fn]
      - ops: [MirrorPad.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, float64, bool, bfloat16, hifloat8,
          float8_e5m2, float8_e4m3fn, float8_e8m0]
      - ops: [DynamicPartition.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          bfloat16, hifloat8, float8_e5m2, float8_e4m3fn]
      - ops: [TransData]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, bfloat16, hifloat8,
          float8_e4m3fn, float4_e2m1, float4_e1m2]
      - ops: [AsStrided.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, bool, complex64, bfloat16,
          complex32, hifloat8, float8_e5m2, float8_e4m3fn]
      - ops: [StridedSlice.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          bfloat16, complex32, hifloat8, float8_e5m2, float8_e4m3fn]
      - ops: [Concat.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0]
      - ops: [StridedSliceV3.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, bool, complex64, bfloat16,
          complex32, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0]
      - ops: [Slice.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, bool, bfloat16, hifloat8,
          float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]
      - ops: [GatherV2.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          complex128, bfloat16, complex32, float8_e5m2, float8_e4m3fn, float8_e8m0]
      - ops: [ConcatV2.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          complex128, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn, float8_e8m0]
      - ops: [Pad.x, PadV2.x, PadV2.constant_values, PadV3.x, PadV3.constant_values]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, bfloat16, hifloat8,
          float8_e5m2, float8_e4m3fn, float8_e8m0, float4_e2m1, float4_e1m2]
      - ops: [Cast]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          complex128, bfloat16, uint1, complex32, hifloat8, float8_e5m2, float8_e4m3fn, float4_e2m1, float4_e1m2]
