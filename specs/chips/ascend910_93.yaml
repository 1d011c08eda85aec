# yaml-language-server: $schema=../schema.json
# Sources, and what each key means: docs/chips.md
version: 1
chips:
  ascend910_93:
    doc: Atlas A3
    names: [Ascend910_9362, Ascend910_9372, Ascend910_9381, Ascend910_9382, Ascend910_9391, Ascend910_9392]
    listed: [
      Abs, AbsGrad, AccumulateNV2, Acos, AcosGrad, Acosh, AcoshGrad, ActULQClampMaxGrad, ActiveRotatedFilter,
      ActiveRotatedFilterGrad, ActsULQInputGrad, AdaLayerNormGrad, AdaptiveAvgPool, AdaptiveAvgPool2dAssistMatrix,
      AdaptiveAvgPool2dGrad, AdaptiveAvgPool3d, AdaptiveAvgPool3dGrad, AdaptiveAvgPoolAssistMatrix, AdaptiveMaxPool2d,
      AdaptiveMaxPool3d, Add, AddLayerNorm, AddLayerNormGrad, AddLayerNormQuant, AddLayerNormQuantV2,
      AddManySparseToTensorsMap, AddMatMatElements, AddN, AddRmsNorm, AddRmsNormCast, AddRmsNormDynamicQuant,
      AddRmsNormQuant, AddRmsNormQuantV2, AddRowRanges, AddSparseToTensorsMap, AddV2, Addcdiv, Addcmul, Adds,
      AdjustContrast, AdjustHue, AdjustSaturation, AdvanceStep, AffineGrid, AllGatherMatmul,
      AlltoAllAllGatherBatchMatMul, AlltoAllvGroupedMatMul, AnchorResponseFlags, Angle, AngleV2, AnonymousSeedGenerator,
      ApplyAdaMax, ApplyAdadelta, ApplyAdagrad, ApplyAdagradDA, ApplyAdagradV2, ApplyAdam, ApplyAdamV2, ApplyAdamW,
      ApplyAdamWV2, ApplyAdamWithAmsgrad, ApplyAdamWithAmsgradV2, ApplyAddSign, ApplyCenteredRMSProp, ApplyFtrl,
      ApplyFtrlV2, ApplyFusedEmaAdam, ApplyGradientDescent, ApplyKerasMomentum, ApplyMomentum, ApplyPowerSign,
      ApplyProximalAdagrad, ApplyProximalGradientDescent, ApplyRMSProp, ApplyRotaryPosEmb, ApproximateEqual, ArgMaxGrad,
      ArgMaxGradD, ArgMaxV2, ArgMaxWithK, ArgMaxWithValue, ArgMin, ArgMinWithValue, AsStrided, AscendAntiQuant,
      AscendAntiQuantV2, AscendDequant, AscendPadding, AscendQuant, AscendQuantV2, AscendRequant, AscendWeightQuant,
      Asin, AsinGrad, Asinh, AsinhGrad, Assign, AssignAdd, AssignAddVariableOp, AssignSub, AssignSubVariableOp,
      AssignVariableOp, AssistHelp, Atan, Atan2, AtanGrad, Atanh, AttentionUpdate, AttentionWorkerScheduler, AvgPool,
      AvgPool1DAvgMatrix, AvgPool3D, AvgPool3DD, AvgPool3DGrad, AvgPool3DGradD, AvgPoolGrad, AvgPoolUpdate, AvgPoolV2,
      AvgPoolV2Grad, AvgPoolV2GradD, Axpy, AxpyV2, BN3DTrainingReduce, BN3DTrainingReduceGrad, BN3DTrainingUpdate,
      BN3DTrainingUpdateGrad, BNInfer, BNInferGrad, BNInference, BNLL, BNTrainingReduce, BNTrainingReduceGrad,
      BNTrainingUpdate, BNTrainingUpdateGrad, BNTrainingUpdateV2, BNTrainingUpdateV3, BallQuery, BandedTriangularSolve,
      BasicLSTMCell, BasicLSTMInplaceFillWindowCache, Batch, BatchDilatePolys, BatchEnqueue, BatchMatMul,
      BatchMatMulReduceScatterAlltoAll, BatchMatMulV2, BatchMatMulV3, BatchMultiClassNonMaxSuppression, BatchNorm,
      BatchNorm3D, BatchNorm3DGrad, BatchNormExt2, BatchNormGrad, BatchNormGradExt2, BatchNormGradV3, BatchNormV3,
      BatchToSpace, BatchToSpaceND, BesselI0e, BesselI1e, Betainc, Bias, BiasAdd, BiasAddGrad, BinaryCrossEntropy,
      BinaryCrossEntropyGrad, Bincount, Bitcast, BitwiseAnd, BitwiseOr, BitwiseXor, BlendFaceBgPartOne,
      BlendFaceBgPartTwo, BoundingBoxDecode, BoundingBoxEncode, BroadcastArgs, BroadcastGradientArgs, BroadcastTo,
      Bucketize, CIoU, CTCBeamSearchDecoder, CTCGreedyDecoder, CTCLoss, CTCLossV2, CTCLossV2Grad, CacheUpdate,
      CalcBucketsLimitAndOffset, Case, CaseCondition, Cast, CastLike, Cdist, CdistGrad, Ceil, Celu, CeluV2,
      Centralization, ChamferDistance, ChamferDistanceGrad, CheckNumerics, CheckValid, Cholesky, CholeskyGrad, ChunkCat,
      ClipByValue, ClipByValueV2, ClippedSwiglu, ClippedSwigluGrad, Cmo, CoalesceSparse, Col2ImV2, Col2im, Combinations,
      CombinedNonMaxSuppression, CommonGRU, CommonLSTM, CompareAndBitpack, Complex, ComplexAbs, Concat,
      ConcatFromSequence, ConcatOffset, ConcatV2, CondTake, ConditionCalc, ConfusionMatrix, ConfusionTransposeD, Conj,
      ConjugateTranspose, Const, ConstPlaceHolder, Constant, ContinuationIndicator, ControlTrigger, Conv2D,
      Conv2DBackpropFilter, Conv2DBackpropInput, Conv2DTranspose, Conv3D, Conv3DBackpropFilter, Conv3DBackpropFilterV2,
      Conv3DBackpropInput, Conv3DBackpropInputV2, Conv3DTranspose, Conv3DTransposeV2, Conv3DV2, Coordinates1DTo2D, Copy,
      Correlation, Cos, Cosh, CosineEmbeddingLoss, CosineSimilarity, CountUpTo, Crop, CropAndResize,
      CropAndResizeGradBoxes, CropAndResizeGradImage, Cross, CrossEntropyLoss, CrossEntropyLossGrad, Cummax, Cummin,
      Cumprod, Cumsum, DIoU, DIoUGrad, DSAGenBitMask, DSARandomNormal, DSARandomTruncatedNormal, DSARandomUniform,
      DSAStatelessGenBitMask, DSAStatelessRandomNormal, DSAStatelessRandomTruncatedNormal, DSAStatelessRandomUniform,
      Data, DataFormatDimMap, DataFormatVecPermute, Dawsn, DecodeAndCropJpeg, DecodeBboxV2, DecodeBmp, DecodeCSV,
      DecodeGif, DecodeJpeg, DecodeJpegPre, DecodePng, DecodeRaw, Deconvolution, DeepNorm, DeepNormGrad,
      DeformableConv2D, DeformableOffsets, DeformableOffsetsGrad, DeformableRoiPool, DeformableRoiPoolGrad,
      DeleteSeedGenerator, DenseBincount, DenseCountSparseOutput, DenseImageWarp, DenseImageWarpGrad,
      DenseToDenseSetOperation, DenseToSparseSetOperation, DepthToSpace, DepthwiseConv2D, DepthwiseConv2DBackpropFilter,
      DepthwiseConv2DBackpropInput, DepthwiseWeight4DTo6D, DepthwiseWeight6DTo4D, DequantBias, DequantRopeQuantKvcache,
      DequantSituQuant, Dequantize, Dequeue, DeserializeManySparse, DeserializeSparse, Diag, DiagFlat, DiagPart, DiagV2,
      Digamma, Dilation, Dilation2D, Dilation2DBackpropFilter, Dilation2DBackpropInput, DistributeBarrier, Div,
      DivNoNan, Dot, DrawBoundingBoxes, DrawBoundingBoxesV2, DropOutDoMask, DropOutDoMaskV3, DropOutDoMaskV3D,
      DropOutGenMask, Dropout, DropoutV2, DuaQuantizeAddLayerNorm, DummySeedGenerator, DynamicAUGRU, DynamicBlockQuant,
      DynamicGRUV2, DynamicPartition, DynamicQuant, DynamicQuantUpdateScatter, DynamicQuantUpdateScatterV2,
      DynamicQuantV2, DynamicRNN, DynamicRNNGrad, DynamicRNNV2, DynamicRNNV3, EditDistance, Einsum, Eltwise, Elu,
      EluGrad, EluGradV2, EmbeddingBag, EmbeddingDenseGrad, EmbeddingLocalIndex, Empty, EmptyTensorList, EmptyTensorMap,
      EncodeJpeg, EncodeJpegVariableQuality, EncodePng, EndOfSequence, EnsureShape, Enter, Equal, Erf, Erfc, Erfinv,
      EuclideanNorm, Exit, Exp, Expand, ExpandD, ExpandDims, Expint, Expm1, Exponential, ExtractGlimpse,
      ExtractGlimpseV2, ExtractImagePatches, ExtractJpegShape, Eye, FFN, FFT, FFT2D, FIFOQueue, FSRDetectionOutput,
      FakeQuantAffineCachemask, FakeQuantWithMinMaxArgs, FakeQuantWithMinMaxArgsGradient, FakeQuantWithMinMaxVars,
      FakeQuantWithMinMaxVarsGradient, FakeQuantWithMinMaxVarsPerChannel, FakeQuantWithMinMaxVarsPerChannelGradient,
      FakeQueue, FakeRemoteLookupUniqued, FastGelu, FastGeluGrad, FastGeluV2, FatreluMul, FeedsRepeat,
      FfnWorkerScheduler, FileConstant, Fill, FillDiagonal, FillDiagonalV2, FillV2, FillV2D, FillWindowCache, Fills,
      Fingerprint, FlashAttentionScore, FlashAttentionScoreGrad, FlatQuant, Flatten, FlattenV2, Floor, FloorDiv,
      FloorMod, FlowFunc, For, ForeachASinInplace, ForeachATanInplace, ForeachAbs, ForeachAbsInplace, ForeachAcos,
      ForeachAddList, ForeachAddScalar, ForeachAddScalarInplace, ForeachAddScalarList, ForeachAddScalarListInplace,
      ForeachAddcdivList, ForeachAddcdivScalar, ForeachAddcdivScalarList, ForeachAddcmulList, ForeachAddcmulScalar,
      ForeachAddcmulScalarList, ForeachAsin, ForeachAtan, ForeachCopy, ForeachCos, ForeachCosInplace, ForeachCosh,
      ForeachCoshInplace, ForeachDivList, ForeachDivScalar, ForeachDivScalarInplace, ForeachDivScalarList,
      ForeachDivScalarListInplace, ForeachErf, ForeachErfc, ForeachExp, ForeachExpInplace, ForeachExpm1,
      ForeachExpm1Inplace, ForeachLerpList, ForeachLerpScalar, ForeachLog, ForeachLog10, ForeachLog10Inplace,
      ForeachLog1p, ForeachLog1pInplace, ForeachLog2, ForeachLog2Inplace, ForeachMaximumList, ForeachMaximumListInplace,
      ForeachMaximumScalar, ForeachMaximumScalarInplace, ForeachMaximumScalarList, ForeachMaximumScalarListInplace,
      ForeachMinimumList, ForeachMinimumListInplace, ForeachMinimumScalar, ForeachMinimumScalarInplace,
      ForeachMinimumScalarList, ForeachMinimumScalarListInplace, ForeachMulList, ForeachMulScalar, ForeachMulScalarList,
      ForeachMulScalarListInplace, ForeachNeg, ForeachNegInplace, ForeachNonFiniteCheckAndUnscale, ForeachNorm,
      ForeachPowList, ForeachPowListInplace, ForeachPowScalar, ForeachPowScalarAndTensor, ForeachPowScalarInplace,
      ForeachPowScalarList, ForeachPowScalarListInplace, ForeachReciprocal, ForeachReciprocalInplace,
      ForeachRoundOffNumber, ForeachSigmoid, ForeachSigmoidInplace, ForeachSign, ForeachSin, ForeachSinInplace,
      ForeachSinh, ForeachSinhInplace, ForeachSqrt, ForeachSqrtInplace, ForeachSubList, ForeachSubScalar,
      ForeachSubScalarList, ForeachSubScalarListInplace, ForeachTan, ForeachTanInplace, ForeachTanh, ForeachTanhInplace,
      ForeachZeroInplace, FractionalAvgPool, FractionalAvgPoolGrad, FractionalMaxPool, FractionalMaxPoolGrad,
      FresnelCos, FresnelSin, FullyConnection, FullyConnectionCompress, FusedBatchNormV2, FusedBiasLeakyRelu,
      FusedBiasLeakyReluGrad, FusedInferAttentionScore, FusedMulAdd, FusedMulAddAdd, FusedMulAddNL2loss,
      FusedMulApplyKerasMomentum, FusedMulApplyMomentum, FusedMulApplyMomentumExtern, FusedQuantMatMul, GEMM, GIoU,
      GIoUGrad, GLU, GLUGrad, GNTrainingReduce, GNTrainingUpdate, Gather, GatherD, GatherElements, GatherNd,
      GatherShapes, GatherV2, Gcd, GeGluGradV2, GeGluV2, Gelu, GeluGrad, GeluGradV2, GeluMul, GeluQuant, GeluV2, GemmV2,
      GemmaRmsNorm, GenADC, Geometric, Ger, GetDynamicDims, GetNext, GlobalLpPool, Greater, GreaterEqual,
      GridAssignPositive, GridSampler2D, GridSampler2DGrad, GridSampler3D, GridSampler3DGrad, GridUnnormal, GroupNorm,
      GroupNormGrad, GroupNormSilu, GroupNormSiluQuant, GroupNormSwish, GroupNormSwishGrad, GroupNormV2, GroupQuant,
      GroupedBiasAddGrad, GroupedMatMulAllReduce, GroupedMatMulAlltoAllv, GroupedMatmul, GroupedMatmulFinalizeRouting,
      GroupedMatmulSwigluQuantV2, HSVToRGB, HansDecode, HansEncode, HardMax, HardShrink, HardShrinkGrad, HardSigmoid,
      HardSigmoidGrad, HardSwish, HardSwishGrad, HardSwishGradV2, HardtanhGrad, HashTable, HcomAllGather,
      HcomAllGatherV, HcomAllReduce, HcomAllToAll, HcomAllToAllV, HcomAllToAllVC, HcomBroadcast, HcomCollRemoteLookup,
      HcomCollRemoteLookupPaired, HcomCollRemoteUpdate, HcomCollRemoteUpdatePaired, HcomGather, HcomReceive, HcomReduce,
      HcomReduceScatter, HcomReduceScatterV, HcomRemoteLookup, HcomSend, Heaviside, Histogram, HistogramFixedWidth,
      HistogramV2, HorovodAllgather, HorovodAllreduce, HorovodBroadcast, IFFT, IFFT2D, IFMR, IMGWarp, IMGWarpOffsets,
      IMGWarpResize, INInferV2, INTrainingReduceGrad, INTrainingReduceV2, INTrainingUpdateGrad,
      INTrainingUpdateGradGammaBeta, INTrainingUpdateV2, IRFFT, Identity, IdentityN, If, Igamma, IgammaGradA, Igammac,
      Im2col, Imag, ImageProjectiveTransform, ImgRawDecodePostHandle, ImgRawDecodePostHandleV2, InTopK, InTopKV2,
      IncreFlashAttention, Index, IndexByTensor, IndexFill, IndexFillD, IndexToAddr, InitData, InitializeTable,
      InplaceAdd, InplaceAddLayerNorm, InplaceAddRmsNorm, InplaceIndexAdd, InplaceSub, InplaceUpdate, InstanceNorm,
      InstanceNormGrad, Inv, InvGrad, Invert, InvertPermutation, Iou, Iou3D, IsClose, IsFinite, IsInf, IsNan, IsNegInf,
      IsPosInf, IsVariableInitialized, IsotonicRegression, KLDiv, KLDivV2, KeepRatioResizeBilinear, KlDivLossGrad,
      L1LossGrad, L2Loss, L2Normalize, L2NormalizeGrad, LRN, LRNGrad, LSTM, LSTMInputGrad, LUT3D, LarsV2, LarsV2Update,
      LayerNorm, LayerNormV3, LayerNormV4, LeakyRelu, LeakyReluGrad, LeftShift, Lerp, Less, LessEqual, Lgamma, LinSpace,
      ListDiff, Log, Log1p, LogAddExp, LogMatrixDeterminant, LogSigmoid, LogSigmoidGrad, LogSoftmaxGrad, LogSoftmaxV2,
      LogSpaceD, LogicalAnd, LogicalNot, LogicalOr, Logit, LogitGrad, LookupTableExport, LookupTableFind,
      LookupTableImport, LookupTableInsert, LookupTableRemove, LookupTableSize, LoopCond, LowerBound, LpLoss, LpNorm,
      LpNormReduce, LpNormReduceV2, LpNormUpdate, LpNormUpdateV2, LpNormV2, Lu, MVN, MVNV2, MapClear, MapIncompleteSize,
      MapIndex, MapPeek, MapSize, MapStage, MapUnstage, MapUnstageNoKey, Mask2Argmax, MaskedFill, MaskedFillRange,
      MaskedScale, MaskedScatter, MaskedSelect, MaskedSoftmaxWithRelPosBias, MatMul, MatMulV2, MatMulV2Compress,
      MatMulV3, MatmulReduceScatter, MatrixBandPart, MatrixDeterminant, MatrixDiag, MatrixDiagPart, MatrixDiagPartV2,
      MatrixDiagPartV3, MatrixDiagV2, MatrixDiagV3, MatrixInverse, MatrixSetDiagV2, MatrixSetDiagV3, MatrixSolve,
      MatrixSolveLs, MatrixSquareRoot, MatrixTriangularSolve, MaxN, MaxPool, MaxPool3D, MaxPool3DGrad,
      MaxPool3DGradGrad, MaxPool3DGradWithArgmax, MaxPool3DWithArgmax, MaxPool3DWithArgmaxV2, MaxPoolExt2, MaxPoolGrad,
      MaxPoolGradGradWithArgmax, MaxPoolGradWithArgmax, MaxPoolGradWithArgmaxV1, MaxPoolGradWithArgmaxV2, MaxPoolV2,
      MaxPoolV3, MaxPoolV3Grad, MaxPoolWithArgmax, MaxPoolWithArgmaxV1, MaxPoolWithArgmaxV2, Maximum, MaximumGrad,
      Merge, MinAreaPolygons, Minimum, MinimumGrad, MirrorPad, MirrorPadGrad, Mish, MishGrad, MlaProlog, MlaPrologV2,
      MlaPrologV3, Mod, MoeComputeExpertTokens, MoeDistributeCombine, MoeDistributeCombineAddRmsNorm,
      MoeDistributeCombineV2, MoeDistributeDispatch, MoeDistributeDispatchV2, MoeFinalizeRouting, MoeFinalizeRoutingV2,
      MoeFinalizeRoutingV2Grad, MoeGatingTopK, MoeGatingTopKSoftmax, MoeGatingTopKSoftmaxV2, MoeInitRouting,
      MoeInitRoutingQuant, MoeInitRoutingQuantV2, MoeInitRoutingV2, MoeInitRoutingV2Grad, MoeInitRoutingV3,
      MoeReRouting, MoeUpdateExpert, MseLoss, MseLossGrad, Mul, MulAddn, MulNoNan, Muls, MultiAddRmsNormDynamicQuant,
      MultilabelMarginLoss, Multinomial, MultinomialAliasDraw, MultinomialAliasSetup, MultinomialWithReplacement,
      MutableDenseHashTable, MutableHashTable, MutableHashTableOfTensors, NLLLoss, NLLLossGrad, NMSWithMask, NanToNum,
      Ndtri, Neg, NextAfter, NextIteration, NoOp, NonDeterministicInts, NonFiniteCheck, NonMaxSuppression,
      NonMaxSuppressionV2, NonMaxSuppressionV3, NonMaxSuppressionV4, NonMaxSuppressionV5, NonMaxSuppressionV7,
      NonMaxSuppressionWithOverlaps, NonZero, NonZeroWithValue, NonZeroWithValueShape, NonZeroWithValueShapeV2, Normal,
      Normalize, NormalizeBBox, NormalizeBatch, NotEqual, NthElement, OCRDetectionPostHandle, OCRDetectionPreHandle,
      OCRFindContours, OCRIdentifyPreHandle, OCRRecognitionPreHandle, OneHot, OnesLike, OpTiling, OptionalGetValue,
      OrderedMapClear, OrderedMapIncompleteSize, OrderedMapPeek, OrderedMapSize, OrderedMapStage, OrderedMapUnstage,
      OrderedMapUnstageNoKey, OutfeedEnqueueOp, OutfeedEnqueueOpV2, PRelu, PReluGrad, PSAMask, PSAMaskGrad,
      PSROIPooling, PSROIPoolingGradV2D, PSROIPoolingV2, Pack, Pad, PadV2, PadV2D, PadV3, PadV3Grad, PaddingFIFOQueue,
      ParallelConcat, ParallelDynamicStitch, ParameterizedTruncatedNormal, ParseExample, ParseSingleSequenceExample,
      ParseTensor, PartitionedCall, PassThrough, PasteSubImg, Pdist, PeekData, Permute, PhonyConcat, PhonySplit,
      Pinverse, PlaceHolder, PlaceholderWithDefault, PointsInPolygons, Poisson, PoissonNllLoss, Pooling,
      PopulationCount, Pow, Power, PreventGradient, PriorBox, PriorityQueue, ProdEnvMatA, ProdVirialSeA,
      PromptFlashAttention, Proposal, QkvRmsNormRopeCache, Qr, QuantBatchMatmul, QuantBatchMatmulV3, QuantBatchMatmulV4,
      QuantConv2D, QuantMatmulReduceSum, QuantUpdateScatter, Quantize, QuantizeAddLayerNorm, QuantizedResizeBilinear,
      QueueClose, QueueData, QueueDequeue, QueueDequeueMany, QueueDequeueUpTo, QueueEnqueue, QueueEnqueueMany,
      QueueIsClosed, QueueSize, RFFT, RGB2YUV422, RGBToHSV, RNNTLoss, ROIAlign, ROIAlignGrad, ROIPooling,
      RaggedBinCount, RaggedCountSparseOutput, RaggedGather, RaggedRange, RaggedTensorFromVariant, RaggedTensorToSparse,
      RaggedTensorToTensor, RandomChoiceWithMask, RandomGamma, RandomGammaGrad, RandomPoisson, RandomShuffle,
      RandomShuffleQueue, RandomStandardNormal, RandomUniform, RandomUniformInt, Randperm, Range, Rank, ReadVariableOp,
      Real, RealDiv, Reciprocal, ReciprocalGrad, RecordInput, ReduceAll, ReduceAny, ReduceJoin, ReduceLogSum,
      ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMeanWithCast, ReduceMeanWithCount, ReduceMin, ReduceNansum,
      ReduceProd, ReduceStd, ReduceStdV2Update, ReduceStdWithMean, ReduceSum, Reduction, RefData, RefEnter, RefExit,
      RefMerge, RefNextIteration, RefSwitch, Relu, Relu6, Relu6Grad, ReluGrad, ReluGradV2, ReluV2, Renorm,
      RepeatInterleave, RepeatInterleaveGrad, Reshape, Resize, ResizeAndClipPolys, ResizeArea, ResizeBicubic,
      ResizeBicubicGrad, ResizeBilinearV2, ResizeBilinearV2Grad, ResizeD, ResizeGrad, ResizeGradD,
      ResizeNearestNeighborV2, ResizeNearestNeighborV2Grad, ResizeTrilinear, ResizeV2, ReverseSequence, ReverseV2,
      RightShift, RingAttentionUpdate, Rint, RmsNorm, RmsNormDynamicQuant, RmsNormGrad, RngReadAndSkipV2, RngSkip,
      RnnGenMask, RoiAlignRotated, RoiAlignRotatedGrad, RoiExtractor, RoiPoolingGradWithArgMax, RoiPoolingWithArgMax,
      Roll, RollV2, RopeWithSinCosCache, RotaryMul, RotaryMulGrad, RotaryPositionEmbedding, RotaryPositionEmbeddingGrad,
      RotateQuant, RotatedBoxDecode, RotatedBoxEncode, RotatedFeatureAlignGrad, RotatedIou, RotatedNMS, RotatedOverlaps,
      Round, RpnProposals, Rsqrt, RsqrtGrad, SGD, SPP, SSDDetectionOutput, STFT, SampleDistortedBoundingBox,
      SampleDistortedBoundingBoxExt2, Scale, ScaleAndTranslate, ScaleAndTranslateGrad, ScanSQCodes, Scatter, ScatterAdd,
      ScatterAddWithAxis, ScatterDiv, ScatterElements, ScatterElementsV2, ScatterList, ScatterMax, ScatterMaxWithArgmax,
      ScatterMin, ScatterMul, ScatterNd, ScatterNdAdd, ScatterNdMax, ScatterNdMin, ScatterNdSub, ScatterNdUpdate,
      ScatterNonAliasingAdd, ScatterPaKvCache, ScatterSub, ScatterUpdate, SdcaOptimizerV2, SearchN, SearchSorted,
      SegmentMax, SegmentSum, Select, SelectV2, SelfAdjointEig, Selu, SeluGrad, SequenceAt, SequenceConstruct,
      SequenceEmpty, SequenceErase, SequenceInsert, SequenceLength, SerializeManySparse, SerializeSparse, SetSize,
      Shape, ShapeN, Shrink, ShuffleChannel, Sigmoid, SigmoidCrossEntropyWithLogits, SigmoidCrossEntropyWithLogitsGrad,
      SigmoidCrossEntropyWithLogitsGradV2, SigmoidCrossEntropyWithLogitsV2, SigmoidFocalLoss, SigmoidFocalLossGrad,
      SigmoidGrad, Sign, SignBitsPack, SignBitsUnpack, SilentCheck, SiluGrad, Sin, Sinh, SituGlu, SituGluGrad, Size,
      Slice, SliceLastDim, SliceWithAxes, SliceWrite, SmoothL1Loss, SmoothL1LossGrad, SmoothL1LossGradV2,
      SmoothL1LossV2, Snapshot, SobolSample, SoftMarginLoss, SoftMarginLossGrad, SoftShrink, SoftShrinkGrad,
      SoftmaxCrossEntropyLoss, SoftmaxCrossEntropyWithLogits, SoftmaxFocalLoss, SoftmaxFocalLossGrad, SoftmaxGrad,
      SoftmaxV2, Softplus, SoftplusGrad, SoftplusV2, SoftplusV2Grad, Softsign, SoftsignGrad, Sort, SortV2, SortedNMS,
      SpaceToBatch, SpaceToBatchND, SpaceToDepth, SparseAdd, SparseAddGrad, SparseApplyAdadelta, SparseApplyAdagrad,
      SparseApplyAdagradV2, SparseApplyFtrl, SparseApplyFtrlV2, SparseApplyProximalAdagrad, SparseApplyRMSProp,
      SparseBincount, SparseConcat, SparseCountSparseOutput, SparseCross, SparseDenseCwiseAdd, SparseDenseCwiseDiv,
      SparseDenseCwiseMul, SparseFillEmptyRows, SparseFillEmptyRowsGrad, SparseReduceMax, SparseReduceMaxSparse,
      SparseReduceSum, SparseReduceSumSparse, SparseReorder, SparseReshape, SparseSegmentMean, SparseSegmentMeanGrad,
      SparseSegmentSum, SparseSegmentSumGrad, SparseSlice, SparseSliceGrad, SparseSoftmax,
      SparseSoftmaxCrossEntropyWithLogits, SparseSparseMaximum, SparseSparseMinimum, SparseSplit, SparseTensorDenseAdd,
      SparseTensorDenseMatMul, SparseToDense, SparseToSparseSetOperation, SpatialTransformerD, Spence, Split,
      SplitToSequence, SplitV, Sqrt, SqrtGrad, Square, SquaredDifference, SquaredRelu, Squeeze, SqueezeV3, Stack,
      StackBallQuery, StackClose, StackGroupPoints, StackPop, StackPush, Stage, StageClear, StagePeek, StageSize,
      StatefulRandomBinomial, StatefulStandardNormalV2, StatefulTruncatedNormal, StatefulUniform,
      StatefulUniformFullInt, StatefulUniformInt, StatelessBernoulli, StatelessBernoulliV2, StatelessCase,
      StatelessDropOutGenMask, StatelessMultinomial, StatelessParameterizedTruncatedNormal, StatelessRandomBinomial,
      StatelessRandomGammaV2, StatelessRandomGetAlg, StatelessRandomGetKeyCounter, StatelessRandomGetKeyCounterAlg,
      StatelessRandomNormalV2, StatelessRandomPoisson, StatelessRandomUniformFullInt, StatelessRandomUniformFullIntV2,
      StatelessRandomUniformInt, StatelessRandomUniformIntV2, StatelessRandomUniformV2, StatelessRandperm,
      StatelessSampleDistortedBoundingBox, StatelessTruncatedNormalV2, StaticRegexFullMatch, StaticRegexReplace,
      StopGradient, StrideAdd, StridedSlice, StridedSliceAssign, StridedSliceAssignV2, StridedSliceGrad, StridedSliceV2,
      StringLower, StringNormalizer, StringToNumber, StringUpper, Sub, SubSample, Svd, SwiGlu, SwiGluGrad, SwiGluQuant,
      Swish, SwishGrad, Switch, SwitchByIndex, SwitchN, Sxpy, SyncBNTrainingUpdate, SyncBatchNormBackwardElemt,
      SyncBatchNormBackwardReduce, SyncBatchNormGatherStats, SyncBatchNormGatherStatsWithCounts, SyncResizeBilinearV2,
      SyncResizeBilinearV2Grad, TakeManySparseFromTensorsMap, Tan, Tanh, TanhGrad, TensorArray, TensorArrayClose,
      TensorArrayConcat, TensorArrayGather, TensorArrayGrad, TensorArrayGradWithShape, TensorArrayRead,
      TensorArrayScatter, TensorArraySize, TensorArraySplit, TensorArrayWrite, TensorEqual, TensorListConcatLists,
      TensorListConcatV2, TensorListElementShape, TensorListFromTensor, TensorListGather, TensorListGetItem,
      TensorListLength, TensorListPopBack, TensorListPushBack, TensorListPushBackBatch, TensorListReserve,
      TensorListResize, TensorListScatterIntoExistingList, TensorListScatterV2, TensorListSetItem, TensorListSplit,
      TensorListStack, TensorMapErase, TensorMapHasKey, TensorMapInsert, TensorMapLookup, TensorMapSize,
      TensorMapStackKeys, TensorRedirect, TensorScatterMax, TensorScatterMin, TfIdfVectorizer, ThreeInterpolate,
      ThreeInterpolateBackward, ThreeNN, Threshold, ThresholdV2, ThresholdedRelu, Tile, TileWithAxis, ToAbsoluteBBox,
      ToBool, TopK, TopKPQDistanceV2, TopKTopPSample, TopKTopPSampleV2, TopKV2, TopKV2D, Trace, TransArgb, TransData,
      TransDataRNN, TransQuantParamV2, TransShape, TransformBiasRescaleQkv, Transpose, TransposeBatchMatMul,
      TridiagonalSolve, Tril, Trilu, Triu, Trunc, TruncateDiv, TruncateMod, TruncatedNormal, Unbatch, UnbatchGrad,
      Uniform, Unique, UniqueConsecutive, UniqueExt2, UniqueWithCounts, UniqueWithCountsAndSorting,
      UniqueWithCountsExt2, Unpack, UnravelIndex, UnsortedSegmentJoin, UnsortedSegmentMax, UnsortedSegmentMin,
      UnsortedSegmentMinD, UnsortedSegmentProd, UnsortedSegmentSum, UnsortedSegmentSumD, Unsqueeze, UnsqueezeV3,
      Unstage, UpperBound, Upsample, UpsampleNearest3d, UpsampleNearest3dGrad, UpsampleNearestExact3d,
      UpsampleNearestExact3dGrad, Variable, ViewCopy, Voxelization, WarpAffine, WarpAffineV2, WarpPerspective,
      WeightQuantBatchMatmulV2, Where, While, Xdivy, Xlog1py, Xlogy, YUV4442YUV422, YUVToRGB, Yolo, YoloBoxesEncode,
      YoloPreDetection, YoloV2DetectionOutput, YoloV3DetectionOutput, YoloV3DetectionOutputV2, YoloV5DetectionOutput,
      YoloV5DetectionOutputD, YoloxBoundingBoxDecode, ZerosLike, Zeta, _If, _ParallelConcatStart, _While]
    listed_undeclared: [
      AdaLayerNorm, AllGatherMatmulV2, DeinitEmbeddingHashmapV2, EmbeddingHashmapExport, EmbeddingHashmapFileSize,
      EmbeddingHashmapImport, EmbeddingHashmapSize, ForeachAddcdivListInplace, ForeachAddcdivScalarInplace,
      ForeachAddcmulListInplace, ForeachAddcmulScalarInplace, ForeachBinaryWithScalarOp, ForeachLerpListInplace,
      ForeachLerpScalarInplace, ForeachRoundOffNumberInplace, ForeachScalarPowTensor, ForeachSignInplace,
      ForeachTernaryOp, ForeachTernaryWithScalarOp, ForeachUnaryOp, ForeachUnaryWithScalarOp, GatherPaKvCache, GemmV3,
      HcomCollRemoteLookupUniquedAndPaired, InitEmbeddingHashmapV2, KvQuantSparseFlashAttention,
      KvQuantSparseFlashAttentionPioneer, LightningIndexer, MatmulReduceScatterV2, MhcPost, QuantLightningIndexer,
      RangeWithPad, RecurrentGatedDeltaRule, RepeatWithPad, RotatedFeatureAlign, SilentCheckV2, SilentCheckV3,
      SparseFlashAttention, TableToResourceV2]
    unsure: [
      AUGRUHiddenGradCell, AccumulatorApplyGradient, AccumulatorNumAccumulated, AccumulatorSetGlobalStep,
      AccumulatorTakeGradient, ActULQClampMinGrad, ActsULQ, AdaCast, AdamApplyOne, AdamApplyOneAssign,
      AdamApplyOneWithDecay, AdamApplyOneWithDecayAssign, AdaptiveAvgPool2d, AdpGetNext, AllCandidateSampler,
      ApplyAdaMaxD, ApplyAdadeltaD, ApplyAdagradD, ApplyAdagradDAD, ApplyAdagradV2D, ApplyAdamD, ApplyAdamWithAmsgradD,
      ApplyAddSignD, ApplyCamePart1, ApplyCamePart2, ApplyCamePart3, ApplyCamePart4, ApplyCenteredRMSPropD, ApplyFtrlD,
      ApplyFtrlV2D, ApplyKerasMomentumD, ApplyMomentumD, ApplyPowerSignD, ApplyProximalAdagradD, ApplyRMSPropD, ArgMaxD,
      ArgMinD, AsString, Assert, AtomicAddrClean, AttentionLnQKV, AttentionQKVGradW, AttentionQKVGradX, AttentionScore,
      AttentionScoreGrad, AudioSpectrogram, AvgPool1DD, AvgPoolGradD, AxpyWithSoftmaxAndDropOutDoMask, BNInferenceD,
      BalanceRois, Barrier, BarrierClose, BarrierIncompleteSize, BarrierInsertMany, BarrierReadySize, BarrierTakeMany,
      BasicLSTMCellCStateGrad, BasicLSTMCellInputGrad, BasicLSTMCellWeightGrad, BasicRNNCell, BatchToSpaceD,
      BatchToSpaceNDD, BoostedTreesBucketize, BroadcastToD, CacheAdd, CacheAllIndexToLocal, CacheRemoteIndexToLocal,
      ClipBoxes, ClipBoxesD, ClipByNormNoDivSum, Compress, CompressFcOp, ComputeAccidentalHits, ConcatD, ConcatOffsetD,
      ConcatV2D, ConditionalAccumulator, ConfusionMulGrad, ConfusionSoftmaxGrad, ConfusionTranspose,
      Conv2DBackpropFilterD, Conv2DBackpropInputD, Conv2DCompress, Conv2DTransposeD, Conv3DBackpropFilterD,
      Conv3DBackpropInputD, Conv3DTransposeD, CropAndResizeD, CumprodD, CumsumD, CumulativeLogsumexpD, DataCompare,
      DecodeBase64, DecodeBbox, DecodeBoundariesTarget, DecodeCornerpointsTargetBG, DecodeCornerpointsTargetWrtCenterV1,
      DecodeImage, DecodeWav, DecodeWheelsTarget, DepthwiseConv2DBackpropFilterD, DepthwiseConv2DBackpropInputD,
      DestroyTemporaryVariable, DeviceQueueDataset, DiagD, DiagPartD, DropOutGenMaskV3, DropOutGenMaskV4,
      DropoutWithMulsAndSoftmaxGrad, DynSeqOuter, DynamicAUGRUGrad, DynamicAtomicAddrClean, DynamicGRU,
      DynamicGRUCellGrad, DynamicGRUV2Grad, DynamicGRUV2Hidden, DynamicGetNext, DynamicGetNextV2, DynamicLSTM,
      DynamicLSTMGradCell, DynamicLSTMV2, DynamicRNNV2Grad, DynamicStitch, EmbeddingRankId, EncodeBase64, EncodeWav,
      End, EuclideanNormD, FillD, FixedUnigramCandidateSampler, ForeachACosInplace, ForeachAddListInplace,
      ForeachDivListInplace, ForeachLogInplace, ForeachMulListInplace, ForeachMulScalarInplace, ForeachSubListInplace,
      ForeachSubScalarInplace, FusedMulAddN, GRUV2HiddenGradCell, GatherV2D, GetNextFromQueue, GetNextV2, GetShape,
      GlobalAveragePool, GroupNormRelu, GuaranteeConst, HistogramFixedWidthD, INInferV2D, ImageUnfold, InTopKD,
      IndexAdd, IndexPut, IndexPutV2, InplaceAddD, InplaceApplyAdadelta, InplaceApplyAdagradDA, InplaceApplyAdagradV2,
      InplaceApplyCenteredRMSProp, InplaceSubD, InplaceTopKDistance, InplaceUpdateD, InstanceNormV2, InternalDataMove,
      IteratorGetNext, IteratorV2, LDPCDecode, LNDropoutGrad, LRUCacheV2, LSTMP, LambApplyOptimizerAssign,
      LambApplyWeightAssign, LambNextMV, LambNextMVWithDecay, LambNextRight, LambUpdateWithLr, LambUpdateWithLrV2,
      LayerNormBetaGammaBackprop, LayerNormBetaGammaBackpropV2, LayerNormGrad, LayerNormXBackprop, LayerNormXBackpropV2,
      LayerNormXBackpropV3, LearnedUnigramCandidateSampler, LinSpaceD, LogUniformCandidateSampler, LruCache,
      MakeIterator, MatmulLayerNormReduce, MatrixDiagD, MatrixDiagPartD, MatrixSetDiagD, MemSet, Mfcc,
      MovingSumWithSigmoid, MultiHeadAttention, MultiHeadAttentionGrad, MultiMerge, MultinomialFuss,
      NPUAllocFloatStatus, NPUAllocFloatStatusOperator, NPUClearFloatStatus, NPUClearFloatStatusOperator,
      NPUClearFloatStatusV2, NPUGetFloatStatus, NPUGetFloatStatusOperator, NPUGetFloatStatusV2,
      NonMaxSuppressionBucketize, NonMaxSuppressionV6, OneHotD, PadD, PadV3D, ParseSingleExample, Print, PrintV2,
      PrintV3, PriorBoxD, PriorBoxDV2, ProdEnvMatACalcDescrpt, ProdEnvMatACalcRij, ProdForceSeA, ProposalD, PtIou, RNN,
      RandomStandardNormalV2, RangeD, ReadSelect, ReduceAllD, ReduceAnyD, ReduceMaxD, ReduceMeanD, ReduceMeanVariance,
      ReduceMinD, ReduceProdD, ReduceStdV2, ReduceSumD, RegexFullMatch, RegexReplace, Relu6D, Remap, ResizeBilinearV2D,
      ResizeNearestNeighborV2D, ResizeNearestNeighborV2GradD, ResourceAccumulatorApplyGradient,
      ResourceAccumulatorNumAccumulated, ResourceAccumulatorSetGlobalStep, ResourceAccumulatorTakeGradient,
      ResourceConditionalAccumulator, ReverseV2D, RnnGenMaskV2, RpnProposalsD, Save, ScaledMaskedSoftmax,
      ScaledMaskedSoftmaxGrad, ScatterNdD, SegmentMaxD, SegmentSort, Signbit, SingleMerge, SliceD, SliceDV2, Slogdet,
      SoftmaxGradExt, SoftmaxV2WithDropOutDoMaskV3D, SortWithIndex, SortedSparseSegmentMeanGrad, SpaceToBatchD,
      SpaceToBatchNDD, SparseAccumulatorApplyGradient, SparseAccumulatorTakeGradient, SparseApplyAdadeltaD,
      SparseApplyAdagradD, SparseApplyAdagradV2D, SparseApplyFtrlD, SparseApplyFtrlV2D, SparseApplyProximalAdagradD,
      SparseApplyRMSPropD, SparseConditionalAccumulator, SpatialTransformer, SplitD, SplitVD, SquareSumAll, SquareSumV1,
      SquareSumV2, SqueezeV2, StatefulPartitionedCall, StatelessIf, StatelessWhile, StridedSliceAssignD, StridedSliceD,
      StridedSliceGradD, StridedSliceV3, StringFormat, StringJoin, StringLength, StringNGrams, StringSplit,
      StringSplitV2, StringStrip, StringToHashBucket, StringToHashBucketFast, StringToHashBucketStrong, Substr, Summary,
      SwapCo, SwinAttentionScore, TabulateFusion, TabulateFusionGrad, TargetCropAndResize, TemporaryVariable,
      TensorMove, TensorScatterAdd, TensorScatterSub, TensorScatterUpdate, ThreadUnsafeUnigramCandidateSampler,
      ThresholdGradV2D, ThresholdV2D, TileD, Timestamp, TomeMerge, TomeUnmerge, TopKD, TopKPQDistance,
      TopKPQDistanceMerge, TransposeD, TruncatedNormalV2, UnicodeDecode, UnicodeDecodeWithOffsets, UnicodeEncode,
      UnicodeScript, UnicodeTranscode, UniformCandidateSampler, UnsortedSegmentMaxD, UnsortedSegmentProdD, UnsqueezeV2,
      UpdateTensorDesc, UpsampleNearest1d, UpsampleNearest1dGrad, UpsampleTrilinear3d, UpsampleTrilinear3dGrad,
      VarHandleOp, VarIsInitializedOp, WriteSelect, WtsARQ, YoloV2DetectionOutputD, YoloV3DetectionOutputD,
      YoloV3DetectionOutputV2D]
    kernels:
      - ops: [InterleaveRope, SwinAttentionFFN, SwinTransformerLnQKV]
      - ops: [
          AdaLayerNormGrad.mean, AdaLayerNormGrad.rstd, ChamferDistanceGrad.grad_dist1, ChamferDistanceGrad.grad_dist2,
          ChamferDistanceGrad.xyz1, ChamferDistanceGrad.xyz2, Cholesky, Conv3DV2.offset, Conv3DV2.scale,
          CrossEntropyLoss.weight, CrossEntropyLossGrad.weight, DequantBias.activate_scale,
          DequantSituQuant.activation_scale, DequantSituQuant.bias, DequantSituQuant.quant_offset,
          DequantSituQuant.quant_scale, DequantSituQuant.weight_scale, DynamicQuantUpdateScatterV2.var_offset,
          DynamicQuantUpdateScatterV2.var_scale, ForeachDivScalarList.scalars, FusedQuantMatMul.x3, GemmV2.c,
          GroupNormSiluQuant.quantScale, GroupedMatmulFinalizeRouting.pertoken_scale, LayerNormGradV3.mean,
          LayerNormGradV3.rstd, MoeInitRoutingQuantV2.offset, MoeInitRoutingQuantV2.scale, MoeInitRoutingV3.offset,
          MoeInitRoutingV3.scale, MultiScaleDeformableAttentionGrad.attention_weights,
          MultiScaleDeformableAttentionGrad.grad_output, MultiScaleDeformableAttentionGrad.sampling_locations,
          MultiScaleDeformableAttentionGrad.value, MultiScaleDeformableAttnFunction.attention_weights,
          MultiScaleDeformableAttnFunction.sampling_locations, MultiScaleDeformableAttnFunction.value,
          SwiGluQuant.offsets, SwiGluQuant.smooth_scales, TopKTopPSample.q, TopKTopPSampleV2.q]
        dtypes: [float32]
      - ops: [
          FFN.x, FFN.weight1, FFN.weight2, FFN.bias1, FFN.bias2, FFN.antiquant_scale1, FFN.antiquant_scale2,
          FFN.antiquant_offset1, FFN.antiquant_offset2, WeightQuantBatchMatmulV2.x,
          WeightQuantBatchMatmulV2.antiquant_scale, WeightQuantBatchMatmulV2.antiquant_offset,
          WeightQuantBatchMatmulV2.bias]
        dtypes: [float16]
      - ops: [
          Conv3DTransposeV2.offset_w, Conv3DV2.offset_w, GroupedMatmulFinalizeRouting.x,
          WeightQuantBatchMatmulV2.weight]
        dtypes: [int8]
      - ops: [
          Conv3DBackpropFilterV2.filter_size, DynamicQuantUpdateScatterV2.indices, EmbeddingBag.indices,
          EmbeddingBag.offsets, EmbeddingDenseGradV2.pos_idx, EmbeddingDenseGradV2.sort_indices, HansDecode.pdf,
          HansEncode.pdf, MaxPool3DGradWithArgmax.argmax, MoeFinalizeRoutingV2Grad.expanded_row_idx,
          MoeFinalizeRoutingV2Grad.expert_idx, MoeInitRoutingQuantV2.expert_idx, MoeInitRoutingV2Grad.expanded_row_idx,
          MoeInitRoutingV3.expert_idx, MultiScaleDeformableAttentionGrad.value_level_start_index,
          MultiScaleDeformableAttentionGrad.value_spatial_shapes,
          MultiScaleDeformableAttnFunction.value_level_start_index,
          MultiScaleDeformableAttnFunction.value_spatial_shapes, StackGroupPoints.features_batch_cnt,
          StackGroupPoints.indices, StackGroupPoints.indices_batch_cnt, SwiGluQuant.group_index, TopKTopPSample.top_k,
          TopKTopPSampleV2.top_k]
        dtypes: [int32]
      - ops: [
          AdvanceStep, ApplyFusedEmaAdam.step, CircularPad.paddings, ClippedSwigluGrad.group_index,
          CrossEntropyLoss.target, CrossEntropyLossGrad.target, DequantSituQuant.group_index,
          DequantSwigluQuant.group_index, RopeWithSinCosCache.positions, StridedSliceAssignV2.axes,
          StridedSliceAssignV2.begin, StridedSliceAssignV2.end, StridedSliceAssignV2.strides]
        dtypes: [int64]
      - ops: [FFN.deq_scale1, FFN.deq_scale2, WeightQuantBatchMatmulV2.quant_scale]
        dtypes: [uint64]
      - ops: [
          MlaProlog.weight_uk, MlaProlog.rmsnorm_gamma_cq, MlaProlog.rmsnorm_gamma_ckv, MlaProlog.rope_sin,
          MlaProlog.rope_cos, MlaPrologV2.weight_uk, MlaPrologV2.rmsnorm_gamma_cq, MlaPrologV2.rmsnorm_gamma_ckv,
          MlaPrologV2.rope_sin, MlaPrologV2.rope_cos, MlaPrologV3.weight_uk, MlaPrologV3.rmsnorm_gamma_cq,
          MlaPrologV3.rmsnorm_gamma_ckv, MlaPrologV3.rope_sin, MlaPrologV3.rope_cos,
          MoeDistributeCombineAddRmsNorm.expand_x]
        dtypes: [bfloat16]
      - ops: [DynamicQuantUpdateScatterV2.var]
        dtypes: [int4]
      - ops: [
          Conv3DTransposeV2.bias, Conv3DV2.bias, DynamicRNN.seq_length, DynamicRNNV2.seq_length,
          StackGroupPoints.features, ThreeInterpolateBackward.grad_x, ThreeInterpolateBackward.weight]
        dtypes: [float32, float16]
      - ops: [ApplyAdamWV2.step, ForeachMulScalarList.scalars, ForeachNorm.scalar]
        dtypes: [float32, int64]
      - ops: [AddRmsNormQuantV2.scales1, AddRmsNormQuantV2.scales2]
        dtypes: [float32, bfloat16]
      - ops: [
          AddRmsNormQuant.gamma, AddRmsNormQuant.x1, AddRmsNormQuant.x2, AddRmsNormQuantV2.bias,
          AddRmsNormQuantV2.gamma, AddRmsNormQuantV2.x1, AddRmsNormQuantV2.x2, DynamicQuantUpdateScatterV2.x, GemmV2.a,
          GemmV2.alpha, GemmV2.b, GemmV2.beta, GroupNormSiluQuant.beta, GroupNormSiluQuant.gamma, GroupNormSiluQuant.x,
          IncreFlashAttention.query, MatmulAllReduce.bias, MatmulAllReduce.x1, MatmulAllReduce.x2,
          MultiAddRmsNormDynamicQuant, PromptFlashAttention.pse_shift, RmsNormDynamicQuant, TopKTopPSample.logits,
          TopKTopPSample.top_p]
        dtypes: [float16, bfloat16]
      - ops: [
          MlaProlog.kv_cache, MlaProlog.kr_cache, MlaPrologV2.kv_cache, MlaPrologV2.kr_cache, MlaPrologV3.kv_cache,
          MlaPrologV3.kr_cache]
        dtypes: [int8, bfloat16]
      - ops: [BatchMatMulV3.offset_w, GroupedMatmulFinalizeRouting.w, MatMulV3.offset_w]
        dtypes: [int8, int4]
      - ops: [
          Conv3DBackpropInputV2.input_size, Conv3DTransposeV2.input_size, FeedsRepeat.feeds_repeat_times,
          IndexFill.indices, ThreeInterpolateBackward.idx]
        dtypes: [int32, int64]
      - ops: [AddRmsNormQuantV2.zero_points1, AddRmsNormQuantV2.zero_points2]
        dtypes: [int32, bfloat16]
      - ops: [ForeachAddcmulScalar.scalar]
        dtypes: [float32, float16, int32]
      - ops: [
          AdaLayerNormGrad.beta, AdaLayerNormGrad.dy, AdaLayerNormGrad.gamma, AdaLayerNormGrad.scale,
          AdaLayerNormGrad.x, AdaptiveAvgPool3d, AdaptiveAvgPool3dGrad, AdaptiveMaxPool3d, AddLayerNormQuantV2,
          ApplyAdamWV2.grad, ApplyAdamWV2.m, ApplyAdamWV2.max_grad_norm, ApplyAdamWV2.v, ApplyAdamWV2.var,
          ApplyFusedEmaAdam.grad, ApplyFusedEmaAdam.m, ApplyFusedEmaAdam.s, ApplyFusedEmaAdam.v, ApplyFusedEmaAdam.var,
          AvgPool3D, AvgPool3DGrad.grads, BatchMatMulV3.bias, BatchMatMulV3.x1, BatchMatMulV3.x2, BesselI1e, ChunkCat,
          ClippedSwigluGrad.grad_y, ClippedSwigluGrad.x, Conv3DBackpropFilterV2.out_backprop, Conv3DBackpropFilterV2.x,
          Conv3DBackpropInputV2.filter, Conv3DBackpropInputV2.out_backprop, Conv3DTransposeV2.filter,
          Conv3DTransposeV2.x, CrossEntropyLoss.input, CrossEntropyLossGrad.grad_loss, CrossEntropyLossGrad.grad_zloss,
          CrossEntropyLossGrad.log_prob, CrossEntropyLossGrad.lse_gor_zloss, DuaQuantizeAddLayerNorm.zero_points1,
          DuaQuantizeAddLayerNorm.zero_points2, EmbeddingDenseGradV2.grad, FatreluMul, FeedsRepeat.feeds, ForeachAbs,
          ForeachAcos, ForeachAddcdivList.scalar, ForeachAddcdivList.x1, ForeachAddcdivList.x2,
          ForeachAddcdivScalarList.scalar, ForeachAddcdivScalarList.x1, ForeachAddcdivScalarList.x2, ForeachAsin,
          ForeachAtan, ForeachDivScalarList.x, GLU, GeluMul, GemmaRmsNorm, GridSample, GridSampler2DGrad,
          GridSampler3DGrad, GroupNormSwish, GroupNormSwishGrad, HansDecode.fixed, HansDecode.mantissa, HansDecode.var,
          HansEncode.input_tensor, HardSwishGradV2, Heaviside, IouV2, IsFinite, IsInf, Logit, LogitGrad, MatMulV3.bias,
          MatMulV3.x1, MatMulV3.x2, MaxPool3DGradWithArgmax.grad, MaxPool3DGradWithArgmax.x,
          MoeFinalizeRoutingV2Grad.bias, MoeFinalizeRoutingV2Grad.expanded_x, MoeFinalizeRoutingV2Grad.grad_y,
          MoeFinalizeRoutingV2Grad.scales, MoeInitRoutingQuantV2.x, MoeInitRoutingV2Grad.grad_expanded_x, MulAddn,
          NonFiniteCheck, Pows, RopeWithSinCosCache.cosSinCache, RopeWithSinCosCache.keyIn, RopeWithSinCosCache.queryIn,
          SituGlu, SituGluGrad, SquaredRelu, SwiGluQuant.x, TopKTopPSampleV2.logits, TopKTopPSampleV2.min_ps,
          TopKTopPSampleV2.top_p, TransformBiasRescaleQkv, UpsampleNearest3d, UpsampleNearest3dGrad,
          UpsampleNearestExact3d, UpsampleNearestExact3dGrad]
        dtypes: [float32, float16, bfloat16]
      - ops: [GroupedMatmulFinalizeRouting.scale]
        dtypes: [float32, int64, bfloat16]
      - ops: [STFT]
        dtypes: [float32, float64, complex64]
      - ops: [MoeReRouting.tokens, PromptFlashAttention.query, PromptFlashAttention.key, PromptFlashAttention.value]
        dtypes: [float16, int8, bfloat16]
      - ops: [Conv3DV2.filter, Conv3DV2.x, MoeInitRoutingV3.x]
        dtypes: [float32, float16, int8, bfloat16]
      - ops: [DequantSituQuant.x]
        dtypes: [float16, int8, int32, bfloat16]
      - ops: [CircularPad.x]
        dtypes: [float32, float16, int8, int32, bfloat16]
      - ops: [ForeachSign]
        dtypes: [float32, float16, int8, int32, int64, bfloat16]
      - ops: [IndexFill.val, IndexFill.x]
        dtypes: [float32, float16, int32, int64, bool, bfloat16]
      - ops: [ScatterElementsV2.var, ScatterElementsV2.updates]
        dtypes: [float32, float16, int8, int32, uint8, bool, bfloat16]
      - ops: [ScatterNdUpdate.var, ScatterNdUpdate.updates]
        dtypes: [float32, float16, int8, int32, int16, int64, bool, bfloat16]
      - ops: [ScatterList.var, ScatterList.updates]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, bfloat16]
      - ops: [FillDiagonalV2]
        dtypes: [float32, float16, int8, int32, uint8, int16, int64, float64, bool, bfloat16]
      - ops: [ForeachCopy]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, float64, bool, bfloat16]
      - ops: [DiagFlat]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, complex64, bfloat16]
      - ops: [DiagV2]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          bfloat16]
