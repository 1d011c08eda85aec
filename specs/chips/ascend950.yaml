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
      AdaptiveAvgPool2dAssistMatrix, AdaptiveAvgPool2dGrad, AdaptiveAvgPoolAssistMatrix, AdaptiveMaxPool2d, Add,
      AddLayerNorm, AddLayerNormGrad, AddLayerNormQuant, AddManySparseToTensorsMap, AddMatMatElements, AddN, AddRmsNorm,
      AddRmsNormCast, AddRmsNormDynamicMxQuant, AddRmsNormDynamicQuant, AddRmsNormQuant, AddRowRanges,
      AddSparseToTensorsMap, AddV2, Addcdiv, Addcmul, Adds, AdjustContrast, AdjustHue, AdjustSaturation, AffineGrid,
      AllGatherMatmul, AlltoAllvGroupedMatMul, AnchorResponseFlags, Angle, AngleV2, AnonymousSeedGenerator, AntiMxQuant,
      ApplyAdaMax, ApplyAdadelta, ApplyAdagrad, ApplyAdam, ApplyAdamV2, ApplyAdamW, ApplyAdamWithAmsgradV2,
      ApplyCenteredRMSProp, ApplyFtrl, ApplyFtrlV2, ApplyGradientDescent, ApplyKerasMomentum, ApplyMomentum,
      ApplyProximalAdagrad, ApplyProximalGradientDescent, ApplyRMSProp, ApplyRotaryPosEmb, ApproximateEqual, ArgMaxGrad,
      ArgMaxV2, ArgMaxWithK, ArgMaxWithValue, ArgMin, ArgMinWithValue, AsStrided, AscendAntiQuant, AscendAntiQuantV2,
      AscendDequant, AscendPadding, AscendQuant, AscendQuantV2, AscendWeightQuant, Asin, AsinGrad, Asinh, AsinhGrad,
      Assign, AssignAdd, AssignAddVariableOp, AssignSub, AssignSubVariableOp, AssignVariableOp, AssistHelp, Atan, Atan2,
      AtanGrad, Atanh, AttentionUpdate, AttentionWorkerScheduler, AvgPool, AvgPool1D, AvgPool1DAvgMatrix, AvgPool3D,
      AvgPool3DGrad, AvgPoolGrad, AvgPoolV2, AvgPoolV2Grad, Axpy, AxpyV2, BN3DTrainingReduce, BNInferGrad, BNLL,
      BNTrainingReduce, BNTrainingUpdate, BNTrainingUpdateV2, BallQuery, BandedTriangularSolve,
      BasicLSTMInplaceFillWindowCache, Batch, BatchDilatePolys, BatchEnqueue, BatchMatMul, BatchMatMulV2,
      BatchMultiClassNonMaxSuppression, BatchNorm, BatchNormGrad, BatchNormGradV3, BatchNormV3, BatchToSpace,
      BatchToSpaceND, BesselI0e, BesselI1e, Betainc, Bias, BiasAdd, BiasAddGrad, BinaryCrossEntropy,
      BinaryCrossEntropyGrad, Bincount, Bitcast, BitwiseAnd, BitwiseOr, BitwiseXor, BlendFaceBgPartTwo,
      BoundingBoxEncode, BroadcastArgs, BroadcastGradientArgs, BroadcastTo, Bucketize, CIoU, CTCBeamSearchDecoder,
      CTCGreedyDecoder, CTCLoss, CTCLossV2, CTCLossV2Grad, CacheUpdate, CalcBucketsLimitAndOffset, Case, CaseCondition,
      Cast, CastLike, Cdist, CdistGrad, Ceil, Celu, CeluV2, ChamferDistanceGrad, CheckNumerics, Cholesky, CholeskyGrad,
      ClipByValue, ClipByValueV2, ClippedSwiglu, Cmo, CoalesceSparse, Col2ImV2, Col2im, Combinations,
      CombinedNonMaxSuppression, CommonGRU, CommonLSTM, CompareAndBitpack, Complex, ComplexAbs, Concat,
      ConcatFromSequence, ConcatOffset, ConcatV2, CondTake, ConditionCalc, ConfusionTransposeD, Conj,
      ConjugateTranspose, Const, ConstPlaceHolder, Constant, ContinuationIndicator, ControlTrigger, Conv2D,
      Conv2DBackpropFilter, Conv2DBackpropInput, Conv2DTranspose, Conv3D, Conv3DBackpropFilter, Conv3DBackpropInput,
      Conv3DTranspose, Coordinates1DTo2D, Copy, Correlation, Cos, Cosh, CosineEmbeddingLoss, CosineSimilarity,
      CountUpTo, Crop, CropAndResize, CropAndResizeGradBoxes, CropAndResizeGradImage, Cross, Cummax, Cummin, Cumprod,
      Cumsum, CumulativeLogsumexp, DIoUGrad, Data, DataFormatDimMap, DataFormatVecPermute, Dawsn, DecodeAndCropJpeg,
      DecodeBmp, DecodeCSV, DecodeGif, DecodeJpeg, DecodeJpegPre, DecodePng, DecodeRaw, DeepNorm, DeepNormGrad,
      DeformableConv2D, DeformableOffsets, DeformableOffsetsGrad, DeleteSeedGenerator, DenseCountSparseOutput,
      DenseImageWarp, DenseImageWarpGrad, DenseToDenseSetOperation, DenseToSparseSetOperation, DepthToSpace,
      DepthwiseConv2D, DepthwiseConv2DBackpropFilter, DepthwiseConv2DBackpropInput, DequantBias, Dequantize, Dequeue,
      DeserializeManySparse, DeserializeSparse, Diag, DiagFlat, DiagPart, DiagV2, Digamma, Dilation2D,
      Dilation2DBackpropFilter, Dilation2DBackpropInput, DistributeBarrier, Div, DivNoNan, Dot, DrawBoundingBoxes,
      DrawBoundingBoxesV2, DropOutDoMask, DropOutDoMaskV3, DropOutDoMaskV3D, DropOutGenMask, Dropout,
      DummySeedGenerator, DynamicBlockMxQuant, DynamicBlockQuant, DynamicDualLevelMxQuant, DynamicMxQuant,
      DynamicMxQuantWithDualAxis, DynamicPartition, DynamicQuant, DynamicQuantUpdateScatter, DynamicQuantV2, DynamicRNN,
      EditDistance, Einsum, Eltwise, Elu, EluGrad, EluGradV2, EmbeddingBag, EmbeddingDenseGrad, EmbeddingLocalIndex,
      Empty, EmptyTensorList, EmptyTensorMap, EncodeJpeg, EncodeJpegVariableQuality, EncodePng, EndOfSequence,
      EnsureShape, Enter, Equal, Erf, Erfc, Erfinv, EuclideanNorm, Exit, Exp, Expand, ExpandDims, Expint, Expm1,
      Exponential, ExtractGlimpse, ExtractGlimpseV2, ExtractImagePatches, ExtractJpegShape, Eye, FFT, FFT2D, FIFOQueue,
      FakeQuantAffineCachemask, FakeQuantWithMinMaxArgs, FakeQuantWithMinMaxArgsGradient, FakeQuantWithMinMaxVars,
      FakeQuantWithMinMaxVarsGradient, FakeQuantWithMinMaxVarsPerChannel, FakeQuantWithMinMaxVarsPerChannelGradient,
      FakeQueue, FakeRemoteLookupUniqued, FastGelu, FastGeluGrad, FastGeluV2, FfnWorkerScheduler, FileConstant, Fill,
      FillDiagonal, FillV2, FillWindowCache, Fills, Fingerprint, FlashAttentionScore, FlashAttentionScoreGrad,
      FlatQuant, FlattenV2, Floor, FloorDiv, FloorMod, FlowFunc, For, ForeachACosInplace, ForeachASinInplace,
      ForeachATanInplace, ForeachAbs, ForeachAbsInplace, ForeachAddList, ForeachAddListInplace, ForeachAddScalar,
      ForeachAddScalarInplace, ForeachAddScalarList, ForeachAddScalarListInplace, ForeachAddcdivList,
      ForeachAddcdivScalar, ForeachAddcdivScalarList, ForeachAddcmulList, ForeachAddcmulScalar,
      ForeachAddcmulScalarList, ForeachCos, ForeachCosInplace, ForeachCosh, ForeachCoshInplace, ForeachDivList,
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
      ForeachRoundOffNumber, ForeachSigmoid, ForeachSigmoidInplace, ForeachSin, ForeachSinInplace, ForeachSinh,
      ForeachSinhInplace, ForeachSqrt, ForeachSqrtInplace, ForeachSubList, ForeachSubListInplace, ForeachSubScalar,
      ForeachSubScalarInplace, ForeachSubScalarList, ForeachSubScalarListInplace, ForeachTan, ForeachTanInplace,
      ForeachTanh, ForeachTanhInplace, ForeachZeroInplace, FractionalAvgPool, FractionalAvgPoolGrad, FractionalMaxPool,
      FractionalMaxPoolGrad, FresnelCos, FresnelSin, FullyConnectionCompress, FusedBatchNormV2, FusedBiasLeakyRelu,
      FusedBiasLeakyReluGrad, FusedCausalConv1d, FusedInferAttentionScore, FusedMatMul, FusedMulAdd, FusedMulAddAdd,
      FusedMulAddNL2loss, FusedMulApplyKerasMomentum, FusedMulApplyMomentum, FusedMulApplyMomentumExtern, GEMM,
      GIoUGrad, GLU, GLUGrad, Gather, GatherD, GatherElements, GatherNd, GatherShapes, GatherV2, Gcd, GeGluGradV2,
      GeGluV2, Gelu, GeluGrad, GeluGradV2, GeluQuant, GeluV2, Geometric, Ger, GetDynamicDims, GetNext, GlobalLpPool,
      Greater, GreaterEqual, GridSampler2D, GridSampler2DGrad, GridSampler3D, GridSampler3DGrad, GridUnnormal,
      GroupNormGrad, GroupNormSilu, GroupNormV2, GroupQuant, GroupedBiasAddGrad, GroupedDynamicBlockQuant,
      GroupedDynamicMxQuant, GroupedMatMulAlltoAllv, GroupedMatmul, GroupedMatmulFinalizeRouting,
      GroupedMatmulSwigluQuantV2, HSVToRGB, HardMax, HardShrink, HardShrinkGrad, HardSigmoid, HardSigmoidGrad,
      HardSwish, HardSwishGrad, HardtanhGrad, HashTable, HcomAllGather, HcomAllGatherV, HcomAllReduce, HcomAllToAll,
      HcomAllToAllV, HcomAllToAllVC, HcomBroadcast, HcomCollRemoteLookup, HcomCollRemoteLookupPaired,
      HcomCollRemoteUpdate, HcomCollRemoteUpdatePaired, HcomGather, HcomReceive, HcomReduce, HcomReduceScatter,
      HcomReduceScatterV, HcomRemoteLookup, HcomSend, Histogram, HistogramFixedWidth, HistogramV2, HorovodAllgather,
      HorovodAllreduce, HorovodBroadcast, IFFT, IFFT2D, IFMR, IMGWarp, IMGWarpOffsets, IMGWarpResize, INInferV2,
      INTrainingReduceGrad, INTrainingReduceV2, INTrainingUpdateGrad, INTrainingUpdateV2, IRFFT, Identity, IdentityN,
      If, Igamma, IgammaGradA, Igammac, Im2col, Imag, ImageProjectiveTransform, InTopK, InTopKV2, Index, IndexByTensor,
      IndexFillD, IndexToAddr, InitData, InitializeTable, InplaceAdd, InplaceAddRmsNorm, InplaceIndexAdd, InplaceSub,
      InplaceUpdate, InstanceNorm, InstanceNormGrad, Inv, InvGrad, Invert, InvertPermutation, Iou3D, IsClose, IsFinite,
      IsInf, IsNan, IsNegInf, IsPosInf, IsVariableInitialized, IsotonicRegression, KLDivV2, KeepRatioResizeBilinear,
      KlDivLossGrad, L1LossGrad, L2Loss, L2NormalizeGrad, LSTM, LUT3D, LarsV2, LarsV2Update, LayerNorm, LayerNormV3,
      LayerNormV4, LeakyRelu, LeakyReluGrad, LeftShift, Lerp, Less, LessEqual, Lgamma, LinSpace, ListDiff, Log, Log1p,
      LogAddExp, LogMatrixDeterminant, LogSigmoid, LogSigmoidGrad, LogSoftmaxGrad, LogSoftmaxV2, LogicalAnd, LogicalNot,
      LogicalOr, LookupTableExport, LookupTableFind, LookupTableImport, LookupTableInsert, LookupTableRemove,
      LookupTableSize, LoopCond, LowerBound, LpLoss, LpNormUpdate, LpNormUpdateV2, LpNormV2, Lu, MVNV2, MapClear,
      MapIncompleteSize, MapIndex, MapPeek, MapSize, MapStage, MapUnstage, MapUnstageNoKey, MaskedFill, MaskedScale,
      MaskedScatter, MaskedSelect, MaskedSoftmaxWithRelPosBias, MatMul, MatMulV2, MatmulAllReduce, MatmulReduceScatter,
      MatrixBandPart, MatrixDeterminant, MatrixDiag, MatrixDiagPart, MatrixDiagPartV2, MatrixDiagPartV3, MatrixDiagV2,
      MatrixDiagV3, MatrixInverse, MatrixSetDiag, MatrixSetDiagV2, MatrixSetDiagV3, MatrixSolve, MatrixSolveLs,
      MatrixSquareRoot, MatrixTriangularSolve, MaxN, MaxPool, MaxPool3D, MaxPool3DGrad, MaxPool3DGradGrad,
      MaxPool3DWithArgmaxV2, MaxPoolGrad, MaxPoolGradGradWithArgmax, MaxPoolGradWithArgmax, MaxPoolV2, MaxPoolV3,
      MaxPoolV3Grad, MaxPoolWithArgmax, Maximum, Merge, MinAreaPolygons, Minimum, MirrorPad, MirrorPadGrad, Mish,
      MishGrad, MlaProlog, MlaPrologV2, MlaPrologV3, Mod, MoeComputeExpertTokens, MoeDistributeCombine,
      MoeDistributeCombineAddRmsNorm, MoeDistributeCombineV2, MoeDistributeDispatch, MoeDistributeDispatchV2,
      MoeFinalizeRoutingV2, MoeGatingTopK, MoeGatingTopKSoftmax, MoeGatingTopKSoftmaxV2, MoeInitRouting,
      MoeInitRoutingV2, MoeReRouting, MoeUpdateExpert, MseLoss, MseLossGrad, Mul, MulNoNan, Muls, MultilabelMarginLoss,
      Multinomial, MultinomialAliasDraw, MultinomialAliasSetup, MultinomialWithReplacement, MutableDenseHashTable,
      MutableHashTable, MutableHashTableOfTensors, NLLLoss, NLLLossGrad, NMSWithMask, NanToNum, Ndtri, Neg, NextAfter,
      NextIteration, NoOp, NonDeterministicInts, NonMaxSuppression, NonMaxSuppressionV2, NonMaxSuppressionV3,
      NonMaxSuppressionV4, NonMaxSuppressionV5, NonMaxSuppressionWithOverlaps, NonZero, NonZeroWithValue,
      NonZeroWithValueShape, NonZeroWithValueShapeV2, Normal, Normalize, NormalizeBBox, NotEqual, NthElement,
      OCRDetectionPostHandle, OCRDetectionPreHandle, OCRFindContours, OCRIdentifyPreHandle, OCRRecognitionPreHandle,
      OneHot, OnesLike, OpTiling, OptionalGetValue, OrderedMapClear, OrderedMapIncompleteSize, OrderedMapPeek,
      OrderedMapSize, OrderedMapStage, OrderedMapUnstage, OrderedMapUnstageNoKey, OutfeedEnqueueOp, OutfeedEnqueueOpV2,
      PRelu, PSAMask, PSAMaskGrad, Pack, Pad, PadV2, PadV2D, PadV3, PadV3Grad, PaddingFIFOQueue, ParallelConcat,
      ParallelDynamicStitch, ParameterizedTruncatedNormal, ParseExample, ParseSingleSequenceExample, ParseTensor,
      PartitionedCall, PasteSubImg, PeekData, Permute, PhonyConcat, PhonySplit, Pinverse, PlaceHolder,
      PlaceholderWithDefault, PointsInPolygons, Poisson, PoissonNllLoss, PopulationCount, Pow, Power, PreventGradient,
      PriorBox, PriorityQueue, ProdVirialSeA, Proposal, Qr, QuantAllReduce, QuantBatchMatmulInplaceAdd,
      QuantBatchMatmulV3, QuantBatchMatmulV4, QuantConv2D, QuantGroupedMatmulInplaceAdd, QuantMax, QuantReduceScatter,
      QuantUpdateScatter, Quantize, QuantizedResizeBilinear, QueueClose, QueueData, QueueDequeue, QueueDequeueMany,
      QueueDequeueUpTo, QueueEnqueue, QueueEnqueueMany, QueueIsClosed, QueueSize, RFFT, RGB2YUV422, RGBToHSV, RNNTLoss,
      ROIAlignGrad, RaggedCountSparseOutput, RaggedGather, RaggedRange, RaggedTensorFromVariant, RaggedTensorToSparse,
      RaggedTensorToTensor, RandomChoiceWithMask, RandomGamma, RandomGammaGrad, RandomPoisson, RandomShuffle,
      RandomShuffleQueue, RandomStandardNormal, RandomUniform, RandomUniformInt, Randperm, Range, Rank, ReadVariableOp,
      Real, RealDiv, Reciprocal, ReciprocalGrad, RecordInput, ReduceAll, ReduceAny, ReduceJoin, ReduceLogSum,
      ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMeanWithCast, ReduceMeanWithCount, ReduceMin, ReduceNansum,
      ReduceProd, ReduceStdV2, ReduceStdV2Update, ReduceSum, RefData, RefEnter, RefExit, RefMerge, RefNextIteration,
      RefSwitch, Relu, Relu6, Relu6Grad, ReluGrad, ReluGradV2, ReluV2, Renorm, RepeatInterleave, RepeatInterleaveGrad,
      Reshape, Resize, ResizeAndClipPolys, ResizeArea, ResizeBicubic, ResizeBicubicGrad, ResizeBilinearV2,
      ResizeBilinearV2Grad, ResizeD, ResizeGrad, ResizeNearestNeighborV2, ResizeNearestNeighborV2Grad, ResizeTrilinear,
      ResizeV2, ReverseSequence, ReverseV2, RightShift, RingAttentionUpdate, Rint, RmsNorm, RmsNormDynamicMxQuant,
      RmsNormGrad, RngReadAndSkipV2, RngSkip, RoiPoolingGradWithArgMax, RoiPoolingWithArgMax, Roll, RollV2,
      RotaryPositionEmbedding, RotaryPositionEmbeddingGrad, RotateQuant, RotatedNMS, Round, RpnProposals, Rsqrt,
      RsqrtGrad, SGD, SPP, STFT, SampleDistortedBoundingBox, SampleDistortedBoundingBoxExt2, Scale, ScaleAndTranslate,
      ScaleAndTranslateGrad, Scatter, ScatterAdd, ScatterAddWithAxis, ScatterDiv, ScatterElements, ScatterElementsV2,
      ScatterList, ScatterMax, ScatterMaxWithArgmax, ScatterMin, ScatterMul, ScatterNd, ScatterNdAdd, ScatterNdMax,
      ScatterNdMin, ScatterNdSub, ScatterNdUpdate, ScatterNonAliasingAdd, ScatterPaKvCache, ScatterSub, ScatterUpdate,
      SdcaOptimizerV2, SearchSorted, SegmentMax, SegmentSum, Select, SelectV2, SelfAdjointEig, Selu, SeluGrad,
      SequenceAt, SequenceConstruct, SequenceEmpty, SequenceErase, SequenceInsert, SequenceLength, SerializeManySparse,
      SerializeSparse, SetSize, Shape, ShapeN, Shrink, Sigmoid, SigmoidCrossEntropyWithLogits,
      SigmoidCrossEntropyWithLogitsGrad, SigmoidCrossEntropyWithLogitsGradV2, SigmoidCrossEntropyWithLogitsV2,
      SigmoidGrad, Sign, SignBitsPack, SignBitsUnpack, SilentCheck, SiluGrad, Sin, Sinh, Size, Slice, SliceLastDim,
      SliceWithAxes, SliceWrite, SmoothL1Loss, SmoothL1LossGrad, SmoothL1LossGradV2, SmoothL1LossV2, Snapshot,
      SobolSample, SoftMarginLoss, SoftMarginLossGrad, SoftShrink, SoftShrinkGrad, SoftmaxCrossEntropyWithLogits,
      SoftmaxGrad, SoftmaxV2, Softplus, SoftplusGrad, SoftplusV2, SoftplusV2Grad, Softsign, SoftsignGrad, Sort,
      SortedNMS, SpaceToBatch, SpaceToBatchND, SpaceToDepth, SparseAdd, SparseAddGrad, SparseApplyAdadelta,
      SparseApplyAdagrad, SparseApplyAdagradV2, SparseApplyFtrl, SparseApplyFtrlV2, SparseApplyProximalAdagrad,
      SparseApplyRMSProp, SparseBincount, SparseConcat, SparseCountSparseOutput, SparseCross, SparseDenseCwiseAdd,
      SparseDenseCwiseDiv, SparseDenseCwiseMul, SparseFillEmptyRows, SparseFillEmptyRowsGrad, SparseReduceMax,
      SparseReduceMaxSparse, SparseReduceSum, SparseReduceSumSparse, SparseReorder, SparseReshape, SparseSegmentMean,
      SparseSegmentMeanGrad, SparseSegmentSum, SparseSegmentSumGrad, SparseSlice, SparseSliceGrad, SparseSoftmax,
      SparseSoftmaxCrossEntropyWithLogits, SparseSparseMaximum, SparseSparseMinimum, SparseSplit, SparseTensorDenseAdd,
      SparseTensorDenseMatMul, SparseToDense, SparseToSparseSetOperation, SpatialTransformerD, Spence, Split,
      SplitToSequence, SplitV, Sqrt, SqrtGrad, Square, SquaredDifference, Squeeze, SqueezeV3, Stack, StackClose,
      StackPop, StackPush, Stage, StageClear, StagePeek, StageSize, StatefulRandomBinomial, StatefulStandardNormalV2,
      StatefulTruncatedNormal, StatefulUniform, StatefulUniformFullInt, StatefulUniformInt, StatelessBernoulli,
      StatelessBernoulliV2, StatelessCase, StatelessDropOutGenMask, StatelessMultinomial,
      StatelessParameterizedTruncatedNormal, StatelessRandomBinomial, StatelessRandomGammaV2, StatelessRandomGetAlg,
      StatelessRandomGetKeyCounter, StatelessRandomGetKeyCounterAlg, StatelessRandomNormalV2, StatelessRandomPoisson,
      StatelessRandomUniformFullInt, StatelessRandomUniformFullIntV2, StatelessRandomUniformInt,
      StatelessRandomUniformIntV2, StatelessRandomUniformV2, StatelessRandperm, StatelessSampleDistortedBoundingBox,
      StatelessTruncatedNormalV2, StaticRegexFullMatch, StaticRegexReplace, StopGradient, StrideAdd, StridedSlice,
      StridedSliceAssign, StridedSliceAssignV2, StridedSliceGrad, StridedSliceV2, StringLower, StringNormalizer,
      StringToNumber, StringUpper, Sub, SubSample, Svd, SwiGlu, SwiGluGrad, SwigluMxQuant, Swish, SwishGrad, Switch,
      SwitchByIndex, SwitchN, Sxpy, SyncBNTrainingUpdate, SyncBatchNormBackwardElemt, SyncBatchNormBackwardReduce,
      SyncBatchNormGatherStats, TakeManySparseFromTensorsMap, Tan, Tanh, TanhGrad, TensorArray, TensorArrayClose,
      TensorArrayConcat, TensorArrayGather, TensorArrayGrad, TensorArrayGradWithShape, TensorArrayRead,
      TensorArrayScatter, TensorArraySize, TensorArraySplit, TensorArrayWrite, TensorEqual, TensorListConcatLists,
      TensorListConcatV2, TensorListElementShape, TensorListFromTensor, TensorListGather, TensorListGetItem,
      TensorListLength, TensorListPopBack, TensorListPushBack, TensorListPushBackBatch, TensorListReserve,
      TensorListResize, TensorListScatterIntoExistingList, TensorListScatterV2, TensorListSetItem, TensorListSplit,
      TensorListStack, TensorMapErase, TensorMapHasKey, TensorMapInsert, TensorMapLookup, TensorMapSize,
      TensorMapStackKeys, TensorRedirect, TensorScatterMax, TensorScatterMin, TfIdfVectorizer, ThreeNN, Threshold,
      ThresholdV2, ThresholdedRelu, Tile, TileWithAxis, ToAbsoluteBBox, ToBool, TopK, TopKPQDistanceV2, TopKV2, TopKV2D,
      Trace, TransArgb, TransData, TransQuantParamV2, TransShape, Transpose, TransposeBatchMatMul,
      TransposeQuantBatchMatMul, TridiagonalSolve, Tril, Triu, Trunc, TruncateDiv, TruncateMod, TruncatedNormal,
      Unbatch, UnbatchGrad, Uniform, Unique, UniqueConsecutive, UniqueExt2, UniqueWithCounts,
      UniqueWithCountsAndSorting, UniqueWithCountsExt2, Unpack, UnravelIndex, UnsortedSegmentJoin, UnsortedSegmentMax,
      UnsortedSegmentMin, UnsortedSegmentProd, UnsortedSegmentSum, Unsqueeze, UnsqueezeV3, Unstage, UpperBound,
      UpsampleNearest3d, UpsampleNearest3dGrad, Variable, ViewCopy, Voxelization, WarpAffine, WarpAffineV2,
      WarpPerspective, WeightQuantBatchMatmulV2, Where, While, Xdivy, Xlog1py, Xlogy, YUV4442YUV422, YUVToRGB, Yolo,
      YoloV2DetectionOutput, YoloV3DetectionOutput, YoloV3DetectionOutputV2, YoloV5DetectionOutput, ZerosLike, Zeta,
      _If, _ParallelConcatStart, _While]
    listed_undeclared: [
      AdaptiveAvgPool3d, AdaptiveAvgPool3dGrad, AdaptiveMaxPool3d, AddRmsNormDynamicQuantV2, AddRmsNormQuantV2, Addr,
      AdjacentDifference, AdvanceStep, AllGatherMatmulV2, ApplyAdamWV2, ApplyFusedEmaAdam, BatchMatMulV3, BucketizeV2,
      ChunkCat, ClippedSwigluGrad, Conv2DV2, Conv3DBackpropFilterV2, Conv3DBackpropInputV2, Conv3DTransposeV2, Conv3DV2,
      CrossEntropyLoss, CrossEntropyLossGrad, DeinitEmbeddingHashmapV2, DropOutV3, DualLevelQuantBatchMatmul,
      DynamicQuantUpdateScatterV2, Embedding, EmbeddingHashTableApplyAdamW, EmbeddingHashTableEvict,
      EmbeddingHashTableExport, EmbeddingHashTableImport, EmbeddingHashTableLookupOrInsert, EmbeddingHashmapExport,
      EmbeddingHashmapFileSize, EmbeddingHashmapImport, EmbeddingHashmapSize, ExtendConv2D, ExtendConvTranspose,
      FeedsRepeat, FillDiagonalV2, ForeachAcos, ForeachAddcdivListInplace, ForeachAddcdivScalarInplace,
      ForeachAddcmulListInplace, ForeachAddcmulScalarInplace, ForeachAsin, ForeachAtan, ForeachBinaryOp,
      ForeachBinaryWithScalarOp, ForeachCopy, ForeachLerpListInplace, ForeachLerpScalarInplace,
      ForeachRoundOffNumberInplace, ForeachScalarPowTensor, ForeachSign, ForeachSignInplace, ForeachTernaryOp,
      ForeachTernaryWithScalarOp, ForeachUnaryOp, ForeachUnaryWithScalarOp, GatherPaKvCache, GeluMul, GemmV3,
      GemmaRmsNorm, GroupNormSiluQuant, GroupNormSwish, GroupNormSwishGrad, GroupedQuantMax, HansDecode, HansEncode,
      HardSwishGradV2, HcomCollRemoteLookupUniquedAndPaired, Heaviside, IndexFill, InitEmbeddingHashTable,
      InitEmbeddingHashmapV2, InplaceApplyAdadelta, InplaceApplyAdagradDA, InplaceApplyCenteredRMSProp,
      InplaceApplyKerasMomentum, InplaceApplyProximalAdagrad, InplaceIndexFill, KvQuantSparseFlashAttention,
      KvQuantSparseFlashAttentionPioneer, LightningIndexer, Logit, LogitGrad, MatMulV3, MatmulEmuSplitWeight,
      MatmulReduceScatterV2, MaxPool3DGradWithArgmax, MaxPoolGradWithArgmaxV3, MaxPoolWithArgmaxV3, MemSetV2, MhcPost,
      MhcSinkhorn, MoeFinalizeRoutingV2Grad, MoeInitRoutingQuantV2, MoeInitRoutingV2Grad, MoeInitRoutingV3, MulAddn,
      MultiAddRmsNormDynamicQuant, MxToBlockMxQuant, NonFiniteCheck, QuantConv3D, QuantLightningIndexer,
      QuantMatmulActivationQuant, RandomUniformIntV2, RandomUniformV2, RangeWithPad, RecurrentGatedDeltaRule, ReduceVar,
      RepeatWithPad, ResizeBicubicV2, ResizeBicubicV2Grad, ResizeLinear, ResizeLinearGrad, RmsNormGradQuant,
      RmsNormQuantV2, RmsNormQuantV3, RopeWithSinCosCache, ScatterPaCache, Signbit, SilentCheckV2, SilentCheckV3, Sinc,
      SituGlu, SituGluGrad, SituMxQuant, SparseFlashAttention, SquaredRelu, StatelessNormal, StatelessRandom,
      StatelessRandomChoiceWithMask, StatelessUniform, SwiGluQuant, SwigluGroup, SwigluGroupGrad, SwigluGroupQuant,
      SwigluGroupQuantGrad, TableToResourceV2, ThreeInterpolate, ThreeInterpolateBackward, TopKTopPSampleV2,
      TransformBiasRescaleQkv, Trilu, UpsampleNearestExact3d, UpsampleNearestExact3dGrad]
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
      DynamicRNNV2Grad, EmbeddingRankId, EncodeBase64, EncodeWav, End, EuclideanNormD, FillD,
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
      NonMaxSuppressionV6, OneHotD, PReluGrad, PadD, PadV3D, ParseSingleExample, Print, PrintV2, PrintV3, PriorBoxD,
      PriorBoxDV2, ProdEnvMatACalcDescrpt, ProdEnvMatACalcRij, ProposalD, PtIou, RNN, RangeD, ReadSelect, ReduceAllD,
      ReduceAnyD, ReduceMaxD, ReduceMeanD, ReduceMeanVariance, ReduceMinD, ReduceProdD, ReduceSumD, RegexFullMatch,
      RegexReplace, Remap, ResizeBilinearV2D, ResizeNearestNeighborV2D, ResizeNearestNeighborV2GradD,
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
          ROIPooling, SoftmaxFocalLoss, SoftmaxFocalLossGrad, SoftmaxGradExt, SquareSumAll, SquareSumV1, TensorMove,
          ThresholdGradV2D]
      - ops: [
          ApplyAdam.beta1_power, ApplyAdam.beta2_power, ApplyAdam.lr, ApplyAdam.beta1, ApplyAdam.beta2,
          ApplyAdam.epsilon, ApplyKerasMomentum.lr, ApplyKerasMomentum.momentum, Bincount.weights,
          ChamferDistanceGrad.xyz1, ChamferDistanceGrad.xyz2, ChamferDistanceGrad.grad_dist1,
          ChamferDistanceGrad.grad_dist2, Cholesky, DequantBias.activate_scale, Dilation2DBackpropFilter,
          ForeachDivScalarList.scalars, LayerNormGrad.variance, LayerNormGrad.mean, LayerNormGradV3.rstd,
          LayerNormGradV3.mean, ProdForceSeA.net_deriv, ProdForceSeA.in_deriv, RaggedBinCount.weights,
          SparseApplyAdadelta.var, SparseApplyAdadelta.accum, SparseApplyAdadelta.accum_update, SparseApplyAdadelta.lr,
          SparseApplyAdadelta.rho, SparseApplyAdadelta.epsilon, SparseApplyAdadelta.grad, SparseBincount.weights]
        dtypes: [float32]
      - ops: [Dilation2D]
        dtypes: [float16]
      - ops: [SparseSegmentSumGrad.indices, SparseSegmentSumGrad.segment_ids]
        dtypes: [int32]
      - ops: [
          StridedSliceAssignV2.begin, StridedSliceAssignV2.end, StridedSliceAssignV2.strides, StridedSliceAssignV2.axes]
        dtypes: [int64]
      - ops: [AscendDequant.deq_scale, WeightQuantBatchMatmulV2.quant_scale]
        dtypes: [uint64]
      - ops: [ReluGradV2.mask]
        dtypes: [uint1]
      - ops: [
          ApplyAdaMax, ApplyAdadelta, ApplyProximalGradientDescent, AvgPool1D, BNLL, Complex, CumulativeLogsumexp.x,
          DynamicRNN.seq_length, FusedBiasLeakyRelu, FusedBiasLeakyReluGrad, FusedMulAddNL2loss,
          FusedMulApplyKerasMomentum, FusedMulApplyMomentum, GridSampler2D, InplaceUpdate.x, InplaceUpdate.v,
          LpNormUpdate, MaxPoolV3Grad, ProdVirialSeA.net_deriv, ProdVirialSeA.in_deriv, ProdVirialSeA.rij,
          SparseSegmentSumGrad.grad]
        dtypes: [float32, float16]
      - ops: [ForeachMulScalarList.scalars, ForeachNorm.scalar]
        dtypes: [float32, int64]
      - ops: [Expand.shape]
        dtypes: [int32, int64]
      - ops: [PopulationCount]
        dtypes: [int16, uint16]
      - ops: [ComplexAbs]
        dtypes: [complex64, complex32]
      - ops: [
          CosineEmbeddingLoss, ForeachAddcmulScalar.scalar, ScatterNd.x, ScatterNonAliasingAdd.x,
          ScatterNonAliasingAdd.updates]
        dtypes: [float32, float16, int32]
      - ops: [
          Addcdiv, ApplyAdagrad, ApplyAdagradD, ApplyAdam.var, ApplyAdam.m, ApplyAdam.v, ApplyAdam.grad, ApplyAdamD,
          ApplyAdamW, ApplyCenteredRMSProp, ApplyFtrl, ApplyFtrlV2, ApplyGradientDescent, ApplyKerasMomentum.var,
          ApplyKerasMomentum.accum, ApplyKerasMomentum.grad, ApplyMomentum, ApplyProximalAdagrad, ApplyRMSProp,
          ApproximateEqual, AsinGrad, Atan2, AvgPool, AvgPool3D, AvgPool3DGrad.grads, AvgPoolGrad.input_grad, AvgPoolV2,
          AvgPoolV2Grad.input_grad, BesselI1e, CTCLossV2.log_probs, CTCLossV2Grad.grad_out, CTCLossV2Grad.log_probs,
          CTCLossV2Grad.neg_log_likelihood, CTCLossV2Grad.log_alpha, Cos, Dawsn, EluGrad, Erf, Erfc, Expint, Expm1,
          Floor, ForeachAbs, ForeachAddcdivList.x1, ForeachAddcdivList.x2, ForeachAddcdivList.scalar,
          ForeachAddcdivScalarList.x1, ForeachAddcdivScalarList.x2, ForeachAddcdivScalarList.scalar,
          ForeachDivScalarList.x, FresnelCos, FresnelSin, FusedMulApplyMomentumExtern.accum,
          FusedMulApplyMomentumExtern.lr, FusedMulApplyMomentumExtern.x1, FusedMulApplyMomentumExtern.momentum,
          FusedMulApplyMomentumExtern.x2, GLU, GLUGrad, GeluGradV2, GeluV2, GridSampler2DGrad, GridSampler3DGrad,
          IsFinite, IsInf, IsNan, IsNegInf, IsPosInf, L2Loss, LeakyRelu, LeakyReluGrad, Log1p, MaxPool3D, MaxPool3DGrad,
          MaxPoolGrad, MaxPoolGradWithArgmax.x, MaxPoolGradWithArgmax.grad, MaxPoolWithArgmax, Ndtri, PadV3Grad.x,
          Reciprocal, ReduceLogSum.x, ReduceLogSumExp.x, Relu6Grad, Renorm, ResizeBilinearV2.x,
          ResizeBilinearV2Grad.original_image, ResizeNearestNeighborV2.x, ResizeNearestNeighborV2Grad.grads, Rint,
          Sigmoid, Sin, SoftmaxCrossEntropyWithLogits, SoftmaxGrad, Softplus, SoftplusGrad, Softsign, SoftsignGrad,
          SparseApplyProximalAdagrad.var, SparseApplyProximalAdagrad.accum, SparseApplyProximalAdagrad.lr,
          SparseApplyProximalAdagrad.l1, SparseApplyProximalAdagrad.l2, SparseApplyProximalAdagrad.grad,
          SparseApplyRMSProp.var, SparseApplyRMSProp.ms, SparseApplyRMSProp.mom, SparseApplyRMSProp.lr,
          SparseApplyRMSProp.rho, SparseApplyRMSProp.momentum, SparseApplyRMSProp.epsilon, SparseApplyRMSProp.grad,
          SparseSoftmaxCrossEntropyWithLogits.features, Spence, Tanh, UpsampleNearest3dGrad, Xdivy, Xlog1py, Xlogy]
        dtypes: [float32, float16, bfloat16]
      - ops: [STFT]
        dtypes: [float32, float64, complex64]
      - ops: [ImageProjectiveTransform.images]
        dtypes: [float32, float16, int32, uint8]
      - ops: [Addcmul, Cummin, EuclideanNorm.x, Inv, IsClose, MulNoNan, Relu6, Relu6D]
        dtypes: [float32, float16, int32, bfloat16]
      - ops: [Acos, Asin, Atan]
        dtypes: [float32, float16, float64, bfloat16]
      - ops: [Exp]
        dtypes: [float32, float16, complex64, bfloat16]
      - ops: [Real]
        dtypes: [float32, float16, complex64, complex32]
      - ops: [BitwiseAnd]
        dtypes: [int32, int16, uint16, int64]
      - ops: [AccumulateNV2, MatrixDiagPart]
        dtypes: [float32, float16, int8, int32, uint8]
      - ops: [RsqrtGrad, Selu]
        dtypes: [float32, float16, int8, int32, bfloat16]
      - ops: [ScatterNdAdd.var, ScatterNdAdd.updates]
        dtypes: [float32, float16, int32, int64, bool]
      - ops: [ArgMaxV2.x, ArgMin.x, BiasAdd, BiasAddGrad, ClipByValue, FloorMod]
        dtypes: [float32, float16, int32, int64, bfloat16]
      - ops: [MoeReRouting.tokens]
        dtypes: [float16, int8, bfloat16, float8_e5m2, float8_e4m3fn]
      - ops: [OneHot.on_value, OneHot.off_value]
        dtypes: [float32, float16, int8, int32, uint8, int64]
      - ops: [DivNoNan, ReluGradV2.gradients, SeluGrad]
        dtypes: [float32, float16, int8, int32, uint8, bfloat16]
      - ops: [Relu]
        dtypes: [float32, float16, int8, int32, int64, bfloat16]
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
      - ops: [ScatterElementsV2.var, ScatterElementsV2.updates, TruncateDiv]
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
      - ops: [ScatterNdUpdate.var, ScatterNdUpdate.updates]
        dtypes: [float32, float16, int8, uint8, int64, bool, bfloat16, hifloat8, float8_e5m2, float8_e4m3fn]
      - ops: [DepthToSpace, Sign, SpaceToDepth, TopKV2.x, UniqueConsecutive]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, bfloat16]
      - ops: [NonZero]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, bool, bfloat16]
      - ops: [OnesLike]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, int64, float64, bool, bfloat16]
      - ops: [Equal, NotEqual]
        dtypes: [float32, float16, int8, int32, uint8, int16, int64, uint64, float64, bool, bfloat16]
      - ops: [RepeatInterleave.x, SliceWithAxes.x, Split.x, TensorEqual]
        dtypes: [float32, float16, int8, int32, uint8, int16, uint16, uint32, int64, uint64, bool, bfloat16]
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
      - ops: [Assign, Pack, Tril, Triu]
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
