# yaml-language-server: $schema=../schema.json
# Sources, and what each key means: docs/chips.md
version: 1
chips:
  ascend910b:
    doc: Atlas A2
    names: [Ascend910B1, Ascend910B2, Ascend910B2C, Ascend910B3, Ascend910B4, Ascend910B4-1]
    listed: [
      Abs, AbsGrad, AccumulateNV2, Acos, AcosGrad, Acosh, AcoshGrad, ActULQClampMaxGrad, ActiveRotatedFilter,
      ActiveRotatedFilterGrad, ActsULQInputGrad, AdaLayerNormGrad, AdaptiveAvgPool, AdaptiveAvgPool2dAssistMatrix,
      AdaptiveAvgPool2dGrad, AdaptiveAvgPool3d, AdaptiveAvgPool3dGrad, AdaptiveAvgPoolAssistMatrix, AdaptiveMaxPool2d,
      AdaptiveMaxPool3d, Add, AddLayerNorm, AddLayerNormGrad, AddLayerNormQuant, AddLayerNormQuantV2, AddLora,
      AddManySparseToTensorsMap, AddMatMatElements, AddN, AddRmsNorm, AddRmsNormCast, AddRmsNormDynamicQuant,
      AddRmsNormDynamicQuantV2, AddRmsNormQuant, AddRmsNormQuantV2, AddRowRanges, AddSparseToTensorsMap, AddV2, Addcdiv,
      Addcmul, Adds, AdjustBrightness, AdjustBrightnessV2, AdjustContrast, AdjustContrastWithMean, AdjustHue,
      AdjustSaturation, AdjustSaturationV2, AdvanceStep, AffineGrid, AllGatherMatmul, AnchorResponseFlags, Angle,
      AngleV2, AnonymousSeedGenerator, ApplyAdaMax, ApplyAdadelta, ApplyAdagrad, ApplyAdagradDA, ApplyAdagradV2,
      ApplyAdam, ApplyAdamV2, ApplyAdamW, ApplyAdamWV2, ApplyAdamWithAmsgrad, ApplyAdamWithAmsgradV2, ApplyAddSign,
      ApplyCenteredRMSProp, ApplyFtrl, ApplyFtrlV2, ApplyFusedEmaAdam, ApplyGradientDescent, ApplyKerasMomentum,
      ApplyMomentum, ApplyPowerSign, ApplyProximalAdagrad, ApplyProximalGradientDescent, ApplyRMSProp,
      ApplyRotaryPosEmb, ApproximateEqual, ArgMaxGrad, ArgMaxGradD, ArgMaxV2, ArgMaxWithK, ArgMaxWithValue, ArgMin,
      ArgMinWithValue, AsStrided, AscendAntiQuant, AscendAntiQuantV2, AscendDequant, AscendPadding, AscendQuant,
      AscendQuantV2, AscendRequant, AscendWeightQuant, Asin, AsinGrad, Asinh, AsinhGrad, Assign, AssignAdd,
      AssignAddVariableOp, AssignSub, AssignSubVariableOp, AssignVariableOp, AssistHelp, Atan, Atan2, AtanGrad, Atanh,
      AttentionUpdate, AttentionWorkerScheduler, AvgPool, AvgPool1DAvgMatrix, AvgPool3D, AvgPool3DD, AvgPool3DGrad,
      AvgPool3DGradD, AvgPoolGrad, AvgPoolUpdate, AvgPoolV2, AvgPoolV2Grad, AvgPoolV2GradD, Axpy, AxpyV2,
      BN3DTrainingReduce, BN3DTrainingReduceGrad, BN3DTrainingUpdate, BN3DTrainingUpdateGrad, BNInfer, BNInferGrad,
      BNInference, BNLL, BNTrainingReduce, BNTrainingReduceGrad, BNTrainingUpdate, BNTrainingUpdateGrad,
      BNTrainingUpdateV2, BNTrainingUpdateV3, BallQuery, BandedTriangularSolve, BasicLSTMCell,
      BasicLSTMInplaceFillWindowCache, Batch, BatchDilatePolys, BatchEnqueue, BatchMatMul, BatchMatMulV2, BatchMatMulV3,
      BatchMultiClassNonMaxSuppression, BatchNorm, BatchNorm3D, BatchNorm3DGrad, BatchNormExt2, BatchNormGrad,
      BatchNormGradExt2, BatchNormGradV3, BatchNormV3, BatchToSpace, BatchToSpaceND, BesselI0e, BesselI1e, Betainc,
      Bias, BiasAdd, BiasAddGrad, BinaryCrossEntropy, BinaryCrossEntropyGrad, Bincount, Bitcast, BitwiseAnd, BitwiseOr,
      BitwiseXor, BlendFaceBgPartOne, BlendFaceBgPartTwo, BoundingBoxDecode, BoundingBoxEncode, BroadcastArgs,
      BroadcastGradientArgs, BroadcastTo, Bucketize, CIoU, CTCBeamSearchDecoder, CTCGreedyDecoder, CTCLoss, CTCLossV2,
      CTCLossV2Grad, CacheUpdate, CalcBucketsLimitAndOffset, Case, CaseCondition, Cast, CastLike, Cdist, CdistGrad,
      Ceil, Celu, CeluV2, Centralization, ChamferDistance, ChamferDistanceGrad, CheckNumerics, CheckValid, Cholesky,
      CholeskyGrad, ChunkCat, ClipByValue, ClipByValueV2, ClippedSwiglu, ClippedSwigluGrad, Cmo, CoalesceSparse,
      Col2ImV2, Col2im, Combinations, CombinedNonMaxSuppression, CommonGRU, CommonLSTM, CompareAndBitpack, Complex,
      ComplexAbs, Concat, ConcatFromSequence, ConcatOffset, ConcatV2, CondTake, ConditionCalc, ConfusionMatrix,
      ConfusionTransposeD, Conj, ConjugateTranspose, Const, ConstPlaceHolder, Constant, ContinuationIndicator,
      ControlTrigger, Conv2D, Conv2DBackpropFilter, Conv2DBackpropInput, Conv2DTranspose, Conv3D, Conv3DBackpropFilter,
      Conv3DBackpropFilterV2, Conv3DBackpropInput, Conv3DBackpropInputV2, Conv3DTranspose, Conv3DTransposeV2, Conv3DV2,
      Coordinates1DTo2D, Copy, Correlation, Cos, Cosh, CosineEmbeddingLoss, CosineSimilarity, CountUpTo, Crop,
      CropAndResize, CropAndResizeGradBoxes, CropAndResizeGradImage, CropAndResizeV2, Cross, CrossEntropyLoss,
      CrossEntropyLossGrad, Cummax, Cummin, Cumprod, Cumsum, DIoU, DIoUGrad, DSAGenBitMask, DSARandomNormal,
      DSARandomTruncatedNormal, DSARandomUniform, DSAStatelessGenBitMask, DSAStatelessRandomNormal,
      DSAStatelessRandomTruncatedNormal, DSAStatelessRandomUniform, Data, DataFormatDimMap, DataFormatVecPermute, Dawsn,
      DecodeAndCropJpeg, DecodeBboxV2, DecodeBmp, DecodeCSV, DecodeGif, DecodeJpeg, DecodeJpegPre, DecodePng, DecodeRaw,
      Deconvolution, DeepNorm, DeepNormGrad, DeformableConv2D, DeformableOffsets, DeformableOffsetsGrad,
      DeformableRoiPool, DeformableRoiPoolGrad, DeleteSeedGenerator, DenseBincount, DenseCountSparseOutput,
      DenseImageWarp, DenseImageWarpGrad, DenseToDenseSetOperation, DenseToSparseSetOperation, DepthToSpace,
      DepthwiseConv2D, DepthwiseConv2DBackpropFilter, DepthwiseConv2DBackpropInput, DepthwiseWeight4DTo6D,
      DepthwiseWeight6DTo4D, DequantBias, DequantRopeQuantKvcache, DequantSituQuant, Dequantize, Dequeue,
      DeserializeManySparse, DeserializeSparse, Diag, DiagFlat, DiagPart, DiagV2, Digamma, Dilation, Dilation2D,
      Dilation2DBackpropFilter, Dilation2DBackpropInput, Div, DivNoNan, Dot, DrawBoundingBoxes, DrawBoundingBoxesV2,
      DropOutDoMask, DropOutDoMaskV3, DropOutDoMaskV3D, DropOutGenMask, Dropout, DropoutV2, DuaQuantizeAddLayerNorm,
      DummySeedGenerator, DynamicAUGRU, DynamicBlockQuant, DynamicGRUV2, DynamicPartition, DynamicQuant,
      DynamicQuantUpdateScatter, DynamicQuantUpdateScatterV2, DynamicQuantV2, DynamicRNN, DynamicRNNGrad, DynamicRNNV2,
      DynamicRNNV3, EditDistance, Einsum, Eltwise, Elu, EluGrad, EluGradV2, EmbeddingBag, EmbeddingDenseGrad,
      EmbeddingLocalIndex, Empty, EmptyTensorList, EmptyTensorMap, EncodeJpeg, EncodeJpegVariableQuality, EncodePng,
      EndOfSequence, EnsureShape, Enter, Equal, Erf, Erfc, Erfinv, EuclideanNorm, Exit, Exp, Expand, ExpandD,
      ExpandDims, Expint, Expm1, Exponential, ExtractGlimpse, ExtractGlimpseV2, ExtractImagePatches, ExtractJpegShape,
      Eye, FFN, FFT, FFT2D, FIFOQueue, FSRDetectionOutput, FakeQuantAffineCachemask, FakeQuantWithMinMaxArgs,
      FakeQuantWithMinMaxArgsGradient, FakeQuantWithMinMaxVars, FakeQuantWithMinMaxVarsGradient,
      FakeQuantWithMinMaxVarsPerChannel, FakeQuantWithMinMaxVarsPerChannelGradient, FakeQueue, FakeRemoteLookupUniqued,
      FastGelu, FastGeluGrad, FastGeluV2, FatreluMul, FeedsRepeat, FfnWorkerScheduler, FileConstant, Fill, FillDiagonal,
      FillDiagonalV2, FillV2, FillV2D, FillWindowCache, Fills, Fingerprint, FlashAttentionScore,
      FlashAttentionScoreGrad, FlatQuant, Flatten, FlattenV2, Floor, FloorDiv, FloorMod, FlowFunc, For,
      ForeachACosInplace, ForeachASinInplace, ForeachATanInplace, ForeachAbs, ForeachAbsInplace, ForeachAcos,
      ForeachAddList, ForeachAddListInplace, ForeachAddScalar, ForeachAddScalarInplace, ForeachAddScalarList,
      ForeachAddScalarListInplace, ForeachAddcdivList, ForeachAddcdivScalar, ForeachAddcdivScalarList,
      ForeachAddcmulList, ForeachAddcmulScalar, ForeachAddcmulScalarList, ForeachAsin, ForeachAtan, ForeachBinaryOp,
      ForeachCopy, ForeachCos, ForeachCosInplace, ForeachCosh, ForeachCoshInplace, ForeachDivList,
      ForeachDivListInplace, ForeachDivScalar, ForeachDivScalarInplace, ForeachDivScalarList,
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
      FractionalMaxPool, FractionalMaxPoolGrad, FresnelCos, FresnelSin, FullyConnection, FullyConnectionCompress,
      FusedBatchNormV2, FusedBiasLeakyRelu, FusedBiasLeakyReluGrad, FusedInferAttentionScore, FusedMulAdd,
      FusedMulAddAdd, FusedMulAddNL2loss, FusedMulApplyKerasMomentum, FusedMulApplyMomentum,
      FusedMulApplyMomentumExtern, FusedQuantMatMul, GEMM, GIoU, GIoUGrad, GLU, GLUGrad, GNTrainingReduce,
      GNTrainingUpdate, Gather, GatherD, GatherElements, GatherNd, GatherShapes, GatherV2, GaussianBlur, Gcd,
      GeGluGradV2, GeGluV2, Gelu, GeluGrad, GeluGradV2, GeluMul, GeluQuant, GeluV2, GemmV2, GemmaRmsNorm, GenADC,
      Geometric, Ger, GetDynamicDims, GetNext, GlobalLpPool, Greater, GreaterEqual, GridAssignPositive, GridSampler2D,
      GridSampler2DGrad, GridSampler3D, GridSampler3DGrad, GridUnnormal, GroupNorm, GroupNormGrad, GroupNormSilu,
      GroupNormSiluQuant, GroupNormSwish, GroupNormSwishGrad, GroupNormV2, GroupQuant, GroupedBiasAddGrad,
      GroupedMatMulAllReduce, GroupedMatmul, GroupedMatmulFinalizeRouting, GroupedMatmulSwigluQuantV2, HSVToRGB,
      HansDecode, HansEncode, HardMax, HardShrink, HardShrinkGrad, HardSigmoid, HardSigmoidGrad, HardSwish,
      HardSwishGrad, HardSwishGradV2, HardtanhGrad, HashTable, HcomAllGather, HcomAllGatherV, HcomAllReduce,
      HcomAllToAll, HcomAllToAllV, HcomAllToAllVC, HcomBroadcast, HcomCollRemoteLookup, HcomCollRemoteLookupPaired,
      HcomCollRemoteUpdate, HcomCollRemoteUpdatePaired, HcomGather, HcomReceive, HcomReduce, HcomReduceScatter,
      HcomReduceScatterV, HcomRemoteLookup, HcomSend, Heaviside, Histogram, HistogramFixedWidth, HistogramV2,
      HorovodAllgather, HorovodAllreduce, HorovodBroadcast, IFFT, IFFT2D, IFMR, IMGWarp, IMGWarpOffsets, IMGWarpResize,
      INInferV2, INTrainingReduceGrad, INTrainingReduceV2, INTrainingUpdateGrad, INTrainingUpdateGradGammaBeta,
      INTrainingUpdateV2, IRFFT, Identity, IdentityN, If, Igamma, IgammaGradA, Igammac, Im2col, Imag,
      ImageProjectiveTransform, ImgCrop, ImgRawDecodePostHandle, ImgRawDecodePostHandleV2, ImgToTensor, InTopK,
      InTopKV2, IncreFlashAttention, Index, IndexByTensor, IndexFill, IndexFillD, IndexToAddr, InitData,
      InitializeTable, InplaceAdd, InplaceAddLayerNorm, InplaceAddRmsNorm, InplaceIndexAdd,
      InplaceMatmulAllReduceAddRmsNorm, InplaceSub, InplaceUpdate, InstanceNorm, InstanceNormGrad, Inv, InvGrad, Invert,
      InvertPermutation, Iou, Iou3D, IsClose, IsFinite, IsInf, IsNan, IsNegInf, IsPosInf, IsVariableInitialized,
      IsotonicRegression, KLDiv, KLDivV2, KeepRatioResizeBilinear, KlDivLossGrad, L1LossGrad, L2Loss, L2Normalize,
      L2NormalizeGrad, LRN, LRNGrad, LSTM, LSTMInputGrad, LUT3D, LarsV2, LarsV2Update, LayerNorm, LayerNormV3,
      LayerNormV4, LeakyRelu, LeakyReluGrad, LeftShift, Lerp, Less, LessEqual, Lgamma, LinSpace, ListDiff, Log, Log1p,
      LogAddExp, LogMatrixDeterminant, LogSigmoid, LogSigmoidGrad, LogSoftmaxGrad, LogSoftmaxV2, LogSpaceD, LogicalAnd,
      LogicalNot, LogicalOr, Logit, LogitGrad, LookupTableExport, LookupTableFind, LookupTableImport, LookupTableInsert,
      LookupTableRemove, LookupTableSize, LoopCond, LowerBound, LpLoss, LpNorm, LpNormReduce, LpNormReduceV2,
      LpNormUpdate, LpNormUpdateV2, LpNormV2, Lu, MVN, MVNV2, MapClear, MapIncompleteSize, MapIndex, MapPeek, MapSize,
      MapStage, MapUnstage, MapUnstageNoKey, Mask2Argmax, MaskedFill, MaskedFillRange, MaskedScale, MaskedScatter,
      MaskedSelect, MaskedSoftmaxWithRelPosBias, MatMul, MatMulV2, MatMulV2Compress, MatMulV3, MatmulAllReduce,
      MatmulAllReduceAddRmsNorm, MatmulReduceScatter, MatrixBandPart, MatrixDeterminant, MatrixDiag, MatrixDiagPart,
      MatrixDiagPartV2, MatrixDiagPartV3, MatrixDiagV2, MatrixDiagV3, MatrixInverse, MatrixSetDiagV2, MatrixSetDiagV3,
      MatrixSolve, MatrixSolveLs, MatrixSquareRoot, MatrixTriangularSolve, MaxN, MaxPool, MaxPool3D, MaxPool3DGrad,
      MaxPool3DGradGrad, MaxPool3DGradWithArgmax, MaxPool3DWithArgmax, MaxPool3DWithArgmaxV2, MaxPoolExt2, MaxPoolGrad,
      MaxPoolGradGradWithArgmax, MaxPoolGradWithArgmax, MaxPoolGradWithArgmaxV1, MaxPoolGradWithArgmaxV2, MaxPoolV2,
      MaxPoolV3, MaxPoolV3Grad, MaxPoolWithArgmax, MaxPoolWithArgmaxV1, MaxPoolWithArgmaxV2, Maximum, MaximumGrad,
      Merge, MinAreaPolygons, Minimum, MinimumGrad, MirrorPad, MirrorPadGrad, Mish, MishGrad, MlaProlog, MlaPrologV2,
      MlaPrologV3, Mod, MoeComputeExpertTokens, MoeDistributeCombine, MoeDistributeCombineV2, MoeDistributeDispatch,
      MoeDistributeDispatchV2, MoeFinalizeRouting, MoeFinalizeRoutingV2, MoeFinalizeRoutingV2Grad, MoeGatingTopK,
      MoeGatingTopKSoftmax, MoeGatingTopKSoftmaxV2, MoeInitRouting, MoeInitRoutingQuant, MoeInitRoutingQuantV2,
      MoeInitRoutingV2, MoeInitRoutingV2Grad, MoeInitRoutingV3, MoeReRouting, MoeTutelCombineGates, MoeTutelCombineX,
      MoeTutelDispatch, MseLoss, MseLossGrad, Mul, MulAddn, MulNoNan, Muls, MultiAddRmsNormDynamicQuant,
      MultilabelMarginLoss, Multinomial, MultinomialAliasDraw, MultinomialAliasSetup, MultinomialWithReplacement,
      MutableDenseHashTable, MutableHashTable, MutableHashTableOfTensors, NLLLoss, NLLLossGrad, NMSWithMask, NanToNum,
      Ndtri, Neg, NextAfter, NextIteration, NoOp, NonDeterministicInts, NonFiniteCheck, NonMaxSuppression,
      NonMaxSuppressionV2, NonMaxSuppressionV3, NonMaxSuppressionV4, NonMaxSuppressionV5, NonMaxSuppressionV7,
      NonMaxSuppressionWithOverlaps, NonZero, NonZeroWithValue, NonZeroWithValueShape, NonZeroWithValueShapeV2, Normal,
      Normalize, NormalizeBBox, NormalizeBatch, NormalizeV2, NotEqual, NthElement, OCRDetectionPostHandle,
      OCRDetectionPreHandle, OCRFindContours, OCRIdentifyPreHandle, OCRRecognitionPreHandle, OneHot, OnesLike, OpTiling,
      OptionalGetValue, OrderedMapClear, OrderedMapIncompleteSize, OrderedMapPeek, OrderedMapSize, OrderedMapStage,
      OrderedMapUnstage, OrderedMapUnstageNoKey, OutfeedEnqueueOp, OutfeedEnqueueOpV2, PRelu, PReluGrad, PSAMask,
      PSAMaskGrad, PSROIPooling, PSROIPoolingGradV2D, PSROIPoolingV2, Pack, Pad, PadV2, PadV2D, PadV3, PadV3Grad,
      PaddingFIFOQueue, ParallelConcat, ParallelDynamicStitch, ParameterizedTruncatedNormal, ParseExample,
      ParseSingleSequenceExample, ParseTensor, PartitionedCall, PassThrough, PasteSubImg, Pdist, PeekData, Permute,
      PhonyConcat, PhonySplit, Pinverse, PlaceHolder, PlaceholderWithDefault, PointsInPolygons, Poisson, PoissonNllLoss,
      Pooling, PopulationCount, Pow, Power, PreventGradient, PriorBox, PriorityQueue, ProdEnvMatA, ProdVirialSeA,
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
      RgbToGrayscale, RightShift, RingAttentionUpdate, Rint, RmsNorm, RmsNormDynamicQuant, RmsNormGrad,
      RngReadAndSkipV2, RngSkip, RnnGenMask, RoiAlignRotated, RoiAlignRotatedGrad, RoiExtractor,
      RoiPoolingGradWithArgMax, RoiPoolingWithArgMax, Roll, RollV2, RopeQuantKvcache, RopeWithSinCosCache, RotaryMul,
      RotaryMulGrad, RotaryPositionEmbedding, RotaryPositionEmbeddingGrad, Rotate, RotateQuant, RotatedBoxDecode,
      RotatedBoxEncode, RotatedFeatureAlignGrad, RotatedIou, RotatedNMS, RotatedOverlaps, Round, RpnProposals, Rsqrt,
      RsqrtGrad, SGD, SPP, SSDDetectionOutput, STFT, SampleDistortedBoundingBox, SampleDistortedBoundingBoxExt2, Scale,
      ScaleAndTranslate, ScaleAndTranslateGrad, ScanSQCodes, Scatter, ScatterAdd, ScatterAddWithAxis, ScatterDiv,
      ScatterElements, ScatterElementsV2, ScatterList, ScatterMax, ScatterMaxWithArgmax, ScatterMin, ScatterMul,
      ScatterNd, ScatterNdAdd, ScatterNdMax, ScatterNdMin, ScatterNdSub, ScatterNdUpdate, ScatterNonAliasingAdd,
      ScatterPaKvCache, ScatterSub, ScatterUpdate, SdcaOptimizerV2, SearchN, SearchSorted, SegmentMax, SegmentSum,
      Select, SelectV2, SelfAdjointEig, Selu, SeluGrad, SequenceAt, SequenceConstruct, SequenceEmpty, SequenceErase,
      SequenceInsert, SequenceLength, SerializeManySparse, SerializeSparse, SetSize, Shape, ShapeN, Shrink,
      ShuffleChannel, Sigmoid, SigmoidCrossEntropyWithLogits, SigmoidCrossEntropyWithLogitsGrad,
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
      AccumulatorApplyGradient, AccumulatorNumAccumulated, AccumulatorSetGlobalStep, AccumulatorTakeGradient, AdaCast,
      AdaptiveAvgPool2d, AdpGetNext, AllCandidateSampler, ArgMaxD, ArgMinD, AsString, Assert, AttentionQKVGradW,
      AttentionQKVGradX, AttentionScoreGrad, AudioSpectrogram, AvgPool1D, BalanceRois, Barrier, BarrierClose,
      BarrierIncompleteSize, BarrierInsertMany, BarrierReadySize, BarrierTakeMany, BasicRNNCell, BoostedTreesBucketize,
      BroadcastToD, CacheAdd, CacheAllIndexToLocal, CacheRemoteIndexToLocal, ClipBoxes, ClipBoxesD, Compress,
      CompressFcOp, ComputeAccidentalHits, ConditionalAccumulator, ConfusionTranspose, DecodeBase64, DecodeBbox,
      DecodeBoundariesTarget, DecodeCornerpointsTargetBG, DecodeCornerpointsTargetWrtCenterV1, DecodeImage, DecodeWav,
      DecodeWheelsTarget, DestroyTemporaryVariable, DeviceQueueDataset, DropOutGenMaskV3, DropOutGenMaskV4, DynSeqOuter,
      DynamicAUGRUGrad, DynamicGetNext, DynamicGetNextV2, DynamicLSTM, DynamicLSTMV2, DynamicStitch, EmbeddingRankId,
      EncodeBase64, EncodeWav, End, FillD, FixedUnigramCandidateSampler, GetNextFromQueue, GetNextV2, GlobalAveragePool,
      GroupNormRelu, GuaranteeConst, HistogramFixedWidthD, ImageUnfold, IndexAdd, IndexPut, InplaceApplyAdadelta,
      InplaceApplyAdagradDA, InplaceApplyAdagradV2, InplaceApplyCenteredRMSProp, InplaceTopKDistance, InstanceNormV2,
      IteratorGetNext, IteratorV2, LDPCDecode, LNDropoutGrad, LSTMP, LearnedUnigramCandidateSampler,
      LogUniformCandidateSampler, LruCache, MakeIterator, MatmulLayerNormReduce, Mfcc, MovingSumWithSigmoid, MultiMerge,
      MultinomialFuss, NPUAllocFloatStatusOperator, NPUClearFloatStatus, NPUClearFloatStatusOperator,
      NPUClearFloatStatusV2, NPUGetFloatStatus, NPUGetFloatStatusOperator, NPUGetFloatStatusV2,
      NonMaxSuppressionBucketize, NonMaxSuppressionV6, ParseSingleExample, Print, PrintV2, PrintV3, ProdEnvMatACalcRij,
      PtIou, RNN, RandomStandardNormalV2, ReduceMeanVariance, ReduceStdV2, RegexFullMatch, RegexReplace, Remap,
      ResizeBilinearV2D, ResizeNearestNeighborV2D, ResizeNearestNeighborV2GradD, ResourceAccumulatorApplyGradient,
      ResourceAccumulatorNumAccumulated, ResourceAccumulatorSetGlobalStep, ResourceAccumulatorTakeGradient,
      ResourceConditionalAccumulator, RpnProposalsD, Save, SegmentMaxD, SegmentSort, Signbit, SingleMerge, SliceD,
      SliceDV2, Slogdet, SortWithIndex, SortedSparseSegmentMeanGrad, SparseAccumulatorApplyGradient,
      SparseAccumulatorTakeGradient, SparseConditionalAccumulator, SpatialTransformer, SqueezeV2,
      StatefulPartitionedCall, StatelessIf, StatelessWhile, StridedSliceGradD, StringFormat, StringJoin, StringLength,
      StringNGrams, StringSplit, StringSplitV2, StringStrip, StringToHashBucket, StringToHashBucketFast,
      StringToHashBucketStrong, Substr, Summary, SwapCo, TargetCropAndResize, TemporaryVariable, TensorScatterAdd,
      TensorScatterSub, TensorScatterUpdate, ThreadUnsafeUnigramCandidateSampler, Timestamp, TomeMerge, TomeUnmerge,
      TopKPQDistance, TopKPQDistanceMerge, TruncatedNormalV2, UnicodeDecode, UnicodeDecodeWithOffsets, UnicodeEncode,
      UnicodeScript, UnicodeTranscode, UniformCandidateSampler, UnsqueezeV2, UpsampleNearest1d, UpsampleNearest1dGrad,
      UpsampleTrilinear3d, UpsampleTrilinear3dGrad, VarHandleOp, VarIsInitializedOp, YoloV3DetectionOutputD]
    kernels:
      - ops: [
          AUGRUHiddenGradCell, ActULQClampMinGrad, ActsULQ, AdamApplyOne, AdamApplyOneAssign, AdamApplyOneWithDecay,
          AdamApplyOneWithDecayAssign, Aipp, ApplyCamePart1, ApplyCamePart2, ApplyCamePart3, ApplyProximalAdagradD,
          AtomicAddrClean, AttentionLnQKV, AttentionScore, AttentionWorkerCombine, AvgPoolGradD,
          AxpyWithSoftmaxAndDropOutDoMask, BNInferenceD, BasicLSTMCellCStateGrad, BasicLSTMCellInputGrad,
          BasicLSTMCellWeightGrad, BatchToSpaceD, BatchToSpaceNDD, ClipByNormNoDivSum, ConcatD, ConcatOffsetD,
          ConcatV2D, ConfusionMulGrad, ConfusionSoftmaxGrad, Conv2DBackpropFilterD, Conv2DBackpropInputD,
          Conv2DCompress, Conv2DTransposeD, Conv3DBackpropFilterD, Conv3DBackpropInputD, Conv3DTransposeD,
          CropAndResizeD, CumsumD, DataCompare, DepthwiseConv2DBackpropFilterD, DepthwiseConv2DBackpropInputD, DiagD,
          DiagPartD, DropoutWithMulsAndSoftmaxGrad, DynamicAtomicAddrClean, DynamicGRU, DynamicGRUCellGrad,
          DynamicGRUV2Grad, DynamicGRUV2Hidden, DynamicLSTMGradCell, EuclideanNormD, FfnWorkerBatching,
          GRUV2HiddenGradCell, GatherV2D, GetShape, INInferV2D, InplaceAddD, InplaceSubD, InplaceUpdateD,
          InterleaveRope, LambApplyOptimizerAssign, LambApplyWeightAssign, LambNextMV, LambNextMVWithDecay,
          LambNextRight, LambUpdateWithLr, LambUpdateWithLrV2, LayerNormBetaGammaBackprop, LayerNormBetaGammaBackpropV2,
          LayerNormXBackprop, LayerNormXBackpropV2, LayerNormXBackpropV3, MemSet, MultiHeadAttention,
          MultiHeadAttentionGrad, MultiHeadAttentionScoreGrad, NPUAllocFloatStatus, OneHotD, PadD, PadV3D, PriorBoxD,
          PriorBoxDV2, RangeD, ReduceAllD, ReduceAnyD, ReduceMaxD, ReduceMeanD, ReduceMinD, ReduceProdD, ReduceSumD,
          ReverseV2D, RnnGenMaskV2, SoftmaxGradExt, SoftmaxV2WithDropOutDoMaskV3D, SpaceToBatchD, SpaceToBatchNDD,
          SparseApplyAdagradD, SparseApplyAdagradV2D, SparseApplyFtrlD, SparseApplyFtrlV2D, SplitD, SplitVD,
          SquareSumAll, SquareSumV1, SquareSumV2, StridedSliceD, SwinAttentionFFN, SwinAttentionScore,
          SwinTransformerLnQKV, TensorMove, ThresholdGradV2D, TileD, TransposeD, UnsortedSegmentMaxD,
          UnsortedSegmentProdD, UpdateTensorDesc, WtsARQ]
      - ops: [
          AdaLayerNormGrad.mean, AdaLayerNormGrad.rstd, AddRowRanges.src, AddRowRanges.x, AlltoAllMatmul.x1_scale,
          AlltoAllMatmul.x2_scale, ApplyAdaMax, ApplyAdadelta, ApplyAdagrad, ApplyAdagradDA.grad,
          ApplyAdagradDA.gradient_accumulator, ApplyAdagradDA.gradient_squared_accumulator, ApplyAdagradDA.l1,
          ApplyAdagradDA.l2, ApplyAdagradDA.lr, ApplyAdagradDA.var, ApplyAdagradV2, ApplyAdagradV2D, ApplyAdam,
          ApplyAdamWithAmsgrad, ApplyAdamWithAmsgradD, ApplyAddSign, ApplyCamePart4.sum_u_c, ApplyCamePart4.sum_u_r,
          ApplyCenteredRMSProp, ApplyFtrl, ApplyFtrlV2, ApplyKerasMomentum, ApplyKerasMomentumD, ApplyPowerSign,
          ApplyProximalAdagrad, ApplyRMSProp, ApplyRMSPropD, CIoUGrad, CTCLossV2.log_probs, CTCLossV2Grad.grad_out,
          CTCLossV2Grad.log_alpha, CTCLossV2Grad.log_probs, CTCLossV2Grad.neg_log_likelihood,
          ChamferDistanceGrad.grad_dist1, ChamferDistanceGrad.grad_dist2, ChamferDistanceGrad.xyz1,
          ChamferDistanceGrad.xyz2, Cholesky, Concat.x, Conv3DV2.offset, Conv3DV2.scale, CrossEntropyLoss.weight,
          CrossEntropyLossGrad.weight, DIoUGrad, Dawsn, DenseBincount.weights, DequantBias.activate_scale,
          DequantSituQuant.activation_scale, DequantSituQuant.bias, DequantSituQuant.quant_offset,
          DequantSituQuant.quant_scale, DequantSituQuant.weight_scale, Dilation2DBackpropFilter,
          Dilation2DBackpropInput, DynamicQuantUpdateScatterV2.var_offset, DynamicQuantUpdateScatterV2.var_scale,
          EmbeddingDenseGrad.grad, Expint, ForeachDivScalarList.scalars, FusedMulAddNL2loss, FusedMulApplyKerasMomentum,
          FusedQuantMatMul.x3, GIoUGrad, GemmV2.c, GridSampler3D, GroupNormSiluQuant.quantScale,
          GroupedMatmulFinalizeRouting.pertoken_scale, LayerNormGradV3.mean, LayerNormGradV3.rstd,
          MatmulAlltoAll.x1_scale, MatmulAlltoAll.x2_scale, MoeInitRoutingQuantV2.offset, MoeInitRoutingQuantV2.scale,
          MoeInitRoutingV3.offset, MoeInitRoutingV3.scale, MultiScaleDeformableAttentionGrad.attention_weights,
          MultiScaleDeformableAttentionGrad.grad_output, MultiScaleDeformableAttentionGrad.sampling_locations,
          MultiScaleDeformableAttentionGrad.value, MultiScaleDeformableAttnFunction.attention_weights,
          MultiScaleDeformableAttnFunction.sampling_locations, MultiScaleDeformableAttnFunction.value, NonZeroWithValue,
          PSROIPoolingGradV2D, ProdEnvMatA.box, ProdEnvMatA.coord, ProdEnvMatA.davg, ProdEnvMatA.dstd,
          ProdEnvMatACalcDescrpt.davg, ProdEnvMatACalcDescrpt.distance, ProdEnvMatACalcDescrpt.dstd,
          ProdEnvMatACalcDescrpt.rij_x, ProdEnvMatACalcDescrpt.rij_y, ProdEnvMatACalcDescrpt.rij_z,
          ProdForceSeA.in_deriv, ProdForceSeA.net_deriv, ProdVirialSeA.in_deriv, ProdVirialSeA.net_deriv,
          ProdVirialSeA.rij, RaggedBinCount.weights, RopeQuantKvcache.quant_scale, SparseApplyAdadelta.accum,
          SparseApplyAdadelta.accum_update, SparseApplyAdadelta.epsilon, SparseApplyAdadelta.grad,
          SparseApplyAdadelta.lr, SparseApplyAdadelta.rho, SparseApplyAdadelta.var, SparseApplyAdadeltaD.accum,
          SparseApplyAdadeltaD.accum_update, SparseApplyAdadeltaD.grad, SparseApplyAdadeltaD.lr,
          SparseApplyAdadeltaD.rho, SparseApplyAdadeltaD.var, SparseApplyProximalAdagrad.accum,
          SparseApplyProximalAdagrad.grad, SparseApplyProximalAdagrad.l1, SparseApplyProximalAdagrad.l2,
          SparseApplyProximalAdagrad.lr, SparseApplyProximalAdagrad.var, SparseApplyProximalAdagradD.accum,
          SparseApplyProximalAdagradD.grad, SparseApplyProximalAdagradD.l1, SparseApplyProximalAdagradD.l2,
          SparseApplyProximalAdagradD.lr, SparseApplyProximalAdagradD.var, SparseApplyRMSProp.epsilon,
          SparseApplyRMSProp.grad, SparseApplyRMSProp.lr, SparseApplyRMSProp.mom, SparseApplyRMSProp.momentum,
          SparseApplyRMSProp.ms, SparseApplyRMSProp.rho, SparseApplyRMSProp.var, SparseApplyRMSPropD.grad,
          SparseApplyRMSPropD.lr, SparseApplyRMSPropD.mom, SparseApplyRMSPropD.ms, SparseApplyRMSPropD.var,
          SparseBincount.weights, SwiGluQuant.offsets, SwiGluQuant.smooth_scales,
          SyncResizeBilinearV2Grad.original_image, TabulateFusion, TabulateFusionGrad, TopKTopPSample.q,
          TopKTopPSampleV2.q]
        dtypes: [float32]
      - ops: [
          AvgPool3DD, AvgPoolGrad.input_grad, AvgPoolV2Grad.input_grad, DepthwiseConv2DBackpropFilter.input,
          DepthwiseConv2DBackpropFilter.out_backprop, Dilation2D, DynamicRNNV2Grad.c, DynamicRNNV2Grad.dc,
          DynamicRNNV2Grad.dh, DynamicRNNV2Grad.dy, DynamicRNNV2Grad.f, DynamicRNNV2Grad.h, DynamicRNNV2Grad.i,
          DynamicRNNV2Grad.init_c, DynamicRNNV2Grad.init_h, DynamicRNNV2Grad.j, DynamicRNNV2Grad.o,
          DynamicRNNV2Grad.tanhct, DynamicRNNV2Grad.w_h, DynamicRNNV2Grad.w_x, DynamicRNNV2Grad.wcf,
          DynamicRNNV2Grad.wci, DynamicRNNV2Grad.wco, DynamicRNNV2Grad.x, DynamicRNNV2Grad.y, DynamicRNNV3.init_h,
          DynamicRNNV3.project, DynamicRNNV3.w, DynamicRNNV3.x, FSRDetectionOutput.bbox_delta,
          FSRDetectionOutput.im_info, FSRDetectionOutput.rois, FSRDetectionOutput.score, FixPipe.clip_value_0,
          GenADC.centroids, GenADC.code_book, LSTMInputGrad, Mask2Argmax.x, MaxPool3DWithArgmax, MaxPoolExt2,
          MaxPoolGradWithArgmax.grad, MaxPoolGradWithArgmax.x, MaxPoolWithArgmax, PSROIPooling, ProposalD,
          ROIPooling.rois, ROIPooling.x, RopeQuantKvcache.cos, RopeQuantKvcache.qkv, RopeQuantKvcache.sin,
          SSDDetectionOutput, ScanSQCodes.query, ScanSQCodes.vdiff, ScanSQCodes.vmin, Yolo, YoloPreDetection,
          YoloV2DetectionOutputD, YoloV3DetectionOutputV2D.x, YoloV5DetectionOutputD.x]
        dtypes: [float16]
      - ops: [
          Conv3DTransposeV2.offset_w, Conv3DV2.offset_w, GroupedMatmulFinalizeRouting.x, RopeQuantKvcache.k_cache,
          RopeQuantKvcache.v_cache]
        dtypes: [int8]
      - ops: [
          ApplyAdagradDA.global_step, ApplyAdagradDAD.global_step, Concat.concat_dim,
          Conv3DBackpropFilterV2.filter_size, DataFormatDimMap, DepthwiseConv2DBackpropFilter.filter_size,
          DepthwiseConv2DBackpropInput.input_size, DynamicQuantUpdateScatterV2.indices, EmbeddingBag.indices,
          EmbeddingBag.offsets, EmbeddingDenseGradV2.pos_idx, EmbeddingDenseGradV2.sort_indices, HansDecode.pdf,
          HansEncode.pdf, InTopKD.x2, LinSpaceD.num, MatMulV2Compress.bias, MaxPool3DGradWithArgmax.argmax,
          MoeFinalizeRoutingV2Grad.expanded_row_idx, MoeFinalizeRoutingV2Grad.expert_idx,
          MoeInitRoutingQuantV2.expert_idx, MoeInitRoutingV2Grad.expanded_row_idx, MoeInitRoutingV3.expert_idx,
          MultiScaleDeformableAttentionGrad.value_level_start_index,
          MultiScaleDeformableAttentionGrad.value_spatial_shapes,
          MultiScaleDeformableAttnFunction.value_level_start_index,
          MultiScaleDeformableAttnFunction.value_spatial_shapes, NLLLossGrad.target, RopeQuantKvcache.indice,
          RopeQuantKvcache.quant_offset, ScanSQCodes.bucket_limits, ScanSQCodes.bucket_list, ScatterNdD.indices,
          SparseReshape, SparseSegmentSumGrad.indices, SparseSegmentSumGrad.segment_ids,
          StackGroupPoints.features_batch_cnt, StackGroupPoints.indices, StackGroupPoints.indices_batch_cnt,
          SwiGluQuant.group_index, TopKTopPSample.top_k, TopKTopPSampleV2.top_k]
        dtypes: [int32]
      - ops: [DropOutDoMaskV3.mask]
        dtypes: [uint8]
      - ops: [
          AdvanceStep, ApplyFusedEmaAdam.step, CircularPad.paddings, ClippedSwigluGrad.group_index,
          CrossEntropyLoss.target, CrossEntropyLossGrad.target, DequantSituQuant.group_index,
          DequantSwigluQuant.group_index, RopeWithSinCosCache.positions, ScanSQCodes.bucket_offsets,
          StridedSliceAssignV2.axes, StridedSliceAssignV2.begin, StridedSliceAssignV2.end, StridedSliceAssignV2.strides]
        dtypes: [int64]
      - ops: [AscendDequant.deq_scale]
        dtypes: [uint64]
      - ops: [ScaledMaskedSoftmax.mask, ScaledMaskedSoftmaxGrad.mask]
        dtypes: [bool]
      - ops: [
          MlaProlog.weight_uk, MlaProlog.rmsnorm_gamma_cq, MlaProlog.rmsnorm_gamma_ckv, MlaProlog.rope_sin,
          MlaProlog.rope_cos, MlaPrologV2.weight_uk, MlaPrologV2.rmsnorm_gamma_cq, MlaPrologV2.rmsnorm_gamma_ckv,
          MlaPrologV2.rope_sin, MlaPrologV2.rope_cos, MlaPrologV3.weight_uk, MlaPrologV3.rmsnorm_gamma_cq,
          MlaPrologV3.rmsnorm_gamma_ckv, MlaPrologV3.rope_sin, MlaPrologV3.rope_cos]
        dtypes: [bfloat16]
      - ops: [DynamicQuantUpdateScatterV2.var]
        dtypes: [int4]
      - ops: [ReluGradV2.mask]
        dtypes: [uint1]
      - ops: [
          ApplyAdaMaxD, ApplyAdadeltaD, ApplyAdagradDAD.grad, ApplyAdagradDAD.gradient_accumulator,
          ApplyAdagradDAD.gradient_squared_accumulator, ApplyAdagradDAD.l1, ApplyAdagradDAD.l2, ApplyAdagradDAD.lr,
          ApplyAdagradDAD.var, ApplyAddSignD, ApplyCenteredRMSPropD, ApplyFtrlD, ApplyFtrlV2D, ApplyGradientDescent,
          ApplyMomentumD, ApplyPowerSignD, ApplyProximalGradientDescent, ApproximateEqual, AvgPool1DD, BNLL,
          ChamferDistance, Complex, Conv2DTranspose.bias, Conv3DTransposeV2.bias, CumulativeLogsumexpD,
          DynamicRNN.seq_length, DynamicRNNV2.seq_length, ForeachBinaryOp.x1, FusedBiasLeakyRelu,
          FusedBiasLeakyReluGrad, FusedMulApplyMomentum, FusedMulApplyMomentumExtern.accum,
          FusedMulApplyMomentumExtern.lr, FusedMulApplyMomentumExtern.momentum, FusedMulApplyMomentumExtern.x1,
          FusedMulApplyMomentumExtern.x2, GLUGrad, LRUCacheV2.cache, LRUCacheV2.data, LayerNormGrad, LpNorm,
          LpNormReduce, LpNormUpdate, MaxPool, MaxPoolGradGradWithArgmax.grad, MaxPoolGradGradWithArgmax.x, MaxPoolV3,
          PadV3Grad.x, ReduceLogSum.x, ReduceLogSumExp.x, ResizeBilinearV2.x, ScatterDiv.updates, ScatterDiv.var,
          SparseSegmentSumGrad.grad, StackGroupPoints.features, ThreeInterpolate.features, ThreeInterpolate.weight,
          ThreeInterpolateBackward.grad_x, ThreeInterpolateBackward.weight, TransDataRNN]
        dtypes: [float32, float16]
      - ops: [ApplyAdamWV2.step, ForeachMulScalarList.scalars, ForeachNorm.scalar]
        dtypes: [float32, int64]
      - ops: [
          AddRmsNormQuantV2.scales1, AddRmsNormQuantV2.scales2, DeformableOffsetsGrad,
          ResizeNearestNeighborV2Grad.grads]
        dtypes: [float32, bfloat16]
      - ops: [AvgPool, AvgPoolV2, FixPipe.x2]
        dtypes: [float16, int8]
      - ops: [
          AddRmsNormDynamicQuantV2, AddRmsNormQuant.gamma, AddRmsNormQuant.x1, AddRmsNormQuant.x2,
          AddRmsNormQuantV2.bias, AddRmsNormQuantV2.gamma, AddRmsNormQuantV2.x1, AddRmsNormQuantV2.x2,
          Conv3DBackpropFilter.out_backprop, Conv3DBackpropFilter.x, Conv3DBackpropInput.filter,
          Conv3DBackpropInput.out_backprop, DynamicQuantUpdateScatterV2.x, GemmV2.a, GemmV2.alpha, GemmV2.b,
          GemmV2.beta, GroupNormSiluQuant.beta, GroupNormSiluQuant.gamma, GroupNormSiluQuant.x,
          IncreFlashAttention.query, KvRmsNormRopeCache.cos, KvRmsNormRopeCache.gamma, KvRmsNormRopeCache.kv,
          KvRmsNormRopeCache.sin, KvRmsNormRopeCache.v, MultiAddRmsNormDynamicQuant, PromptFlashAttention.pse_shift,
          RmsNormDynamicQuant, TopKTopPSample.logits, TopKTopPSample.top_p]
        dtypes: [float16, bfloat16]
      - ops: [
          MlaProlog.kv_cache, MlaProlog.kr_cache, MlaPrologV2.kv_cache, MlaPrologV2.kr_cache, MlaPrologV3.kv_cache,
          MlaPrologV3.kr_cache]
        dtypes: [int8, bfloat16]
      - ops: [BatchMatMulV3.offset_w, GroupedMatmulFinalizeRouting.w, MatMulV3.offset_w]
        dtypes: [int8, int4]
      - ops: [
          Conv3DBackpropInputV2.input_size, Conv3DTransposeV2.input_size, Expand.shape, FeedsRepeat.feeds_repeat_times,
          IndexFill.indices, LRUCacheV2.index_list, LRUCacheV2.is_last_call, LRUCacheV2.tag, OneHot.x,
          ThreeInterpolate.idx, ThreeInterpolateBackward.idx, Trilu.k]
        dtypes: [int32, int64]
      - ops: [AddRmsNormQuantV2.zero_points1, AddRmsNormQuantV2.zero_points2]
        dtypes: [int32, bfloat16]
      - ops: [Invert, PopulationCount]
        dtypes: [int16, uint16]
      - ops: [MaxPoolGradGradWithArgmax.argmax, MaxPoolGradWithArgmax.argmax]
        dtypes: [uint16, int64]
      - ops: [ComplexAbs]
        dtypes: [complex64, complex32]
      - ops: [InternalDataMove]
        dtypes: [float32, float16, int8]
      - ops: [
          CosineEmbeddingLoss, Diag, DiagPart, EuclideanNorm.x, ForeachAddcmulScalar.scalar, ForeachBinaryOp.x2,
          HistogramFixedWidth.range, HistogramFixedWidth.x, InplaceUpdate.v, InplaceUpdate.x, ScatterAdd.updates,
          ScatterAdd.var, ScatterMax.updates, ScatterMax.var, ScatterMin.updates, ScatterMin.var, ScatterMul.updates,
          ScatterMul.var, ScatterNd.x, ScatterNdD.x, ScatterNdSub.updates, ScatterNdSub.var,
          ScatterNonAliasingAdd.updates, ScatterNonAliasingAdd.x, ScatterSub.updates, ScatterSub.var,
          UnsortedSegmentMinD.x]
        dtypes: [float32, float16, int32]
      - ops: [
          AdaLayerNormGrad.beta, AdaLayerNormGrad.dy, AdaLayerNormGrad.gamma, AdaLayerNormGrad.scale,
          AdaLayerNormGrad.x, AdaptiveAvgPool3d, AdaptiveAvgPool3dGrad, AdaptiveMaxPool3d, AddLayerNormQuantV2,
          ApplyAdagradD, ApplyAdamD, ApplyAdamW, ApplyAdamWV2.grad, ApplyAdamWV2.m, ApplyAdamWV2.max_grad_norm,
          ApplyAdamWV2.v, ApplyAdamWV2.var, ApplyFusedEmaAdam.grad, ApplyFusedEmaAdam.m, ApplyFusedEmaAdam.s,
          ApplyFusedEmaAdam.v, ApplyFusedEmaAdam.var, AsinGrad, Atan2, AvgPool3D, AvgPool3DGrad.grads,
          BatchMatMulV3.bias, BatchMatMulV3.x1, BatchMatMulV3.x2, BatchToSpace.x, BesselI0e, BesselI1e, BiasAddGrad,
          ChunkCat, ClippedSwigluGrad.grad_y, ClippedSwigluGrad.x, Conv2DBackpropFilter.out_backprop,
          Conv2DBackpropFilter.x, Conv2DBackpropInput.filter, Conv2DBackpropInput.out_backprop, Conv2DTranspose.filter,
          Conv2DTranspose.x, Conv3DBackpropFilterV2.out_backprop, Conv3DBackpropFilterV2.x,
          Conv3DBackpropInputV2.filter, Conv3DBackpropInputV2.out_backprop, Conv3DTransposeV2.filter,
          Conv3DTransposeV2.x, Conv3DV2.bias, CrossEntropyLoss.input, CrossEntropyLossGrad.grad_loss,
          CrossEntropyLossGrad.grad_zloss, CrossEntropyLossGrad.log_prob, CrossEntropyLossGrad.lse_gor_zloss,
          DuaQuantizeAddLayerNorm.zero_points1, DuaQuantizeAddLayerNorm.zero_points2, EluGrad,
          EmbeddingDenseGradV2.grad, Erf, Erfc, Expm1, FatreluMul, FeedsRepeat.feeds, Floor, ForeachAbs, ForeachAcos,
          ForeachAddcdivList.scalar, ForeachAddcdivList.x1, ForeachAddcdivList.x2, ForeachAddcdivScalarList.scalar,
          ForeachAddcdivScalarList.x1, ForeachAddcdivScalarList.x2, ForeachAsin, ForeachAtan, ForeachDivScalarList.x,
          FresnelCos, FresnelSin, GLU, GeluGradV2, GeluMul, GeluV2, GemmaRmsNorm, GridSample, GridSampler2DGrad,
          GridSampler3DGrad, GroupNormSwish, GroupNormSwishGrad, HansDecode.fixed, HansDecode.mantissa, HansDecode.var,
          HansEncode.input_tensor, HardSwishGradV2, Heaviside, IouV2, IsFinite, IsInf, IsNan, IsNegInf, IsPosInf,
          LeakyRelu, LeakyReluGrad, Log1p, Logit, LogitGrad, MatMulV3.bias, MatMulV3.x1, MatMulV3.x2,
          MaxPool3DGradWithArgmax.grad, MaxPool3DGradWithArgmax.x, MoeFinalizeRoutingV2Grad.bias,
          MoeFinalizeRoutingV2Grad.expanded_x, MoeFinalizeRoutingV2Grad.grad_y, MoeFinalizeRoutingV2Grad.scales,
          MoeInitRoutingQuantV2.x, MoeInitRoutingV2Grad.grad_expanded_x, MulAddn, Ndtri, NonFiniteCheck, Pows,
          ReciprocalGrad, Relu6Grad, Renorm, ResizeNearestNeighborV2.x, Rint, RopeWithSinCosCache.cosSinCache,
          RopeWithSinCosCache.keyIn, RopeWithSinCosCache.queryIn, Sigmoid, Sin, SituGlu, SituGluGrad,
          SoftmaxCrossEntropyLoss.scores, SoftmaxCrossEntropyLoss.weights, SoftmaxCrossEntropyWithLogits, Softplus,
          SoftplusGrad, Softsign, SoftsignGrad, SpaceToBatch.x, Spence, SquaredRelu, SwiGluQuant.x, Tanh, TopKD.x,
          TopKTopPSampleV2.logits, TopKTopPSampleV2.min_ps, TopKTopPSampleV2.top_p, TopKV2.x, Trace,
          TransformBiasRescaleQkv, UpsampleNearest3d, UpsampleNearest3dGrad, UpsampleNearestExact3d,
          UpsampleNearestExact3dGrad, Xdivy, Xlog1py, Xlogy]
        dtypes: [float32, float16, bfloat16]
      - ops: [GroupedMatmulFinalizeRouting.scale]
        dtypes: [float32, int64, bfloat16]
      - ops: [STFT]
        dtypes: [float32, float64, complex64]
      - ops: [ReadSelect]
        dtypes: [float16, int8, int16]
      - ops: [
          KvRmsNormRopeCache.k_cache, KvRmsNormRopeCache.ckv_cache, MatmulAlltoAll.x1, MatmulAlltoAll.x2,
          MoeReRouting.tokens, PromptFlashAttention.query, PromptFlashAttention.key, PromptFlashAttention.value,
          ScatterPaKvCache.key, ScatterPaKvCache.key_cache, ScatterPaKvCache.value, ScatterPaKvCache.value_cache]
        dtypes: [float16, int8, bfloat16]
      - ops: [AlltoAllMatmul.x1]
        dtypes: [float16, bfloat16, int4]
      - ops: [WriteSelect]
        dtypes: [float32, float16, int8, int32]
      - ops: [Conv3DV2.filter, Conv3DV2.x, MoeInitRoutingV3.x]
        dtypes: [float32, float16, int8, bfloat16]
      - ops: [ImageProjectiveTransform.images]
        dtypes: [float32, float16, int32, uint8]
      - ops: [SliceLastDim]
        dtypes: [float32, float16, int32, int16]
      - ops: [OneHot.on_value, OneHot.off_value]
        dtypes: [float32, float16, int32, int64]
      - ops: [ScatterNdAdd.var, ScatterNdAdd.updates]
        dtypes: [float32, float16, int32, bool]
      - ops: [FusedMulAddN, Inv, IsClose, MulNoNan, Relu6, Relu6D, Sign, StridedSliceAssignD, StridedSliceGrad.dy]
        dtypes: [float32, float16, int32, bfloat16]
      - ops: [Acos, Asin, Atan]
        dtypes: [float32, float16, float64, bfloat16]
      - ops: [Exp]
        dtypes: [float32, float16, complex64, bfloat16]
      - ops: [Real]
        dtypes: [float32, float16, complex64, complex32]
      - ops: [DequantSituQuant.x]
        dtypes: [float16, int8, int32, bfloat16]
      - ops: [AlltoAllMatmul.x2]
        dtypes: [float16, int8, bfloat16, int4]
      - ops: [BitwiseAnd, BitwiseOr, BitwiseXor]
        dtypes: [int32, int16, uint16, int64]
      - ops: [AccumulateNV2, CumprodD, MatrixDiagPartD, MatrixSetDiagD]
        dtypes: [float32, float16, int8, int32, uint8]
      - ops: [CircularPad.x, RsqrtGrad, Scatter.updates, Scatter.var, Selu]
        dtypes: [float32, float16, int8, int32, bfloat16]
      - ops: [ExtractImagePatches]
        dtypes: [float32, float16, int8, uint8, bfloat16]
      - ops: [
          Abs, AddV2, ArgMaxV2.x, ArgMin.x, AssignAdd, ClipByValue, FloorMod, ScatterUpdate.var, ScatterUpdate.updates]
        dtypes: [float32, float16, int32, int64, bfloat16]
      - ops: [Fills]
        dtypes: [float32, float16, int8, int32, uint8, int64]
      - ops: [MatrixDiagD]
        dtypes: [float32, float16, int8, int32, uint8, bool]
      - ops: [Cummin, DivNoNan, Mod, ReluGradV2.gradients, ReluV2, SeluGrad, TruncateDiv, TruncateMod]
        dtypes: [float32, float16, int8, int32, uint8, bfloat16]
      - ops: [ForeachSign, Maximum, Minimum, Relu]
        dtypes: [float32, float16, int8, int32, int64, bfloat16]
      - ops: [MaskedFill.x, MaskedFill.value]
        dtypes: [float32, float16, int8, int32, bool, bfloat16]
      - ops: [NonZero]
        dtypes: [float32, float16, int8, uint8, bool, bfloat16]
      - ops: [Round]
        dtypes: [float32, float16, int32, int64, float64, bfloat16]
      - ops: [IndexFill.val, IndexFill.x]
        dtypes: [float32, float16, int32, int64, bool, bfloat16]
      - ops: [InplaceIndexAdd.var, InplaceIndexAdd.updates, InplaceIndexAdd.alpha]
        dtypes: [float32, float16, int8, int32, uint8, int16, bfloat16]
      - ops: [IndexByTensor.x]
        dtypes: [float32, float16, int8, int32, uint8, int64, bool]
      - ops: [AssignSub, FloorDiv, LessEqual, ReduceMax.x, ReduceMin.x, ReduceProd.x, ReluGrad, ThresholdV2D]
        dtypes: [float32, float16, int8, int32, uint8, int64, bfloat16]
      - ops: [ScatterElementsV2.var, ScatterElementsV2.updates, TensorEqual]
        dtypes: [float32, float16, int8, int32, uint8, bool, bfloat16]
      - ops: [Fill.value]
        dtypes: [float32, float16, int8, int32, int64, bool, bfloat16]
      - ops: [ReverseV2.x]
        dtypes: [float32, float16, int32, int16, uint16, int64, bfloat16]
      - ops: [Muls]
        dtypes: [float32, float16, int32, int64, complex64, bfloat16, complex32]
      - ops: [Tan]
        dtypes: [float32, float16, int32, float64, complex64, complex128, bfloat16]
      - ops: [GatherNd.x, Index.x, IndexPutV2.x, IndexPutV2.value, StridedSliceV3.x, ZerosLike]
        dtypes: [float32, float16, int8, int32, uint8, int64, bool, bfloat16]
      - ops: [Pad.x]
        dtypes: [float32, float16, int8, int32, int16, uint16, int64, bfloat16]
      - ops: [ScatterNdUpdate.var, ScatterNdUpdate.updates]
        dtypes: [float32, float16, int8, int32, int16, int64, bool, bfloat16]
      - ops: [MirrorPad.x]
        dtypes: [float32, float16, int32, int16, uint16, uint32, int64, bfloat16]
      - ops: [ScatterList.var, ScatterList.updates]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, bfloat16]
      - ops: [BroadcastTo.x]
        dtypes: [float32, float16, int8, int32, uint8, uint32, int64, bool, bfloat16]
      - ops: [FlattenV2, TensorRedirect]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64]
      - ops: [Equal, FillDiagonalV2, NotEqual]
        dtypes: [float32, float16, int8, int32, uint8, int16, int64, float64, bool, bfloat16]
      - ops: [DepthToSpace, Gather.x, GatherElements.x]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, bfloat16]
      - ops: [OnesLike]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, int64, float64, bool, bfloat16]
      - ops: [GatherShapes, RefMerge, RefSwitch.data, Switch.data]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool]
      - ops: [Assign, RepeatInterleave.x, Split.x, Transpose.x, ViewCopy.dst, ViewCopy.src]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, bool, bfloat16]
      - ops: [ForeachCopy]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, float64, bool, bfloat16]
      - ops: [Div]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, int64, float64, complex64, complex128, bfloat16]
      - ops: [Cmo, Identity, Shape, SplitV.x, Squeeze, TransData, Tril, Trilu.x, Triu, Unsqueeze]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, bfloat16]
      - ops: [DiagFlat]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, complex64, bfloat16]
      - ops: [DiagV2]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          bfloat16]
      - ops: [Bitcast]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64, int4]
      - ops: [AddN]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, complex64, complex128,
          bfloat16]
      - ops: [AsStrided.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, bool, complex64, bfloat16,
          complex32]
      - ops: [ConcatV2.x, GatherV2.x, Reshape.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          complex128, bfloat16]
      - ops: [StridedSlice.x]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          bfloat16, complex32]
      - ops: [Cast]
        dtypes: [
          float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, float64, bool, complex64,
          complex128, bfloat16, uint1]
