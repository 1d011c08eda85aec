# yaml-language-server: $schema=../schema.json
version: 1
ops:
  ForeachACos:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachACosInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachASin:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachASinInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachATan:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachATanInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachAbs:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachAbsInplace:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true, written: true}}
  ForeachAddList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      alpha: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachAddListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      alpha: [float16, float32, int32]
  ForeachAddScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachAddScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachAddScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachAddScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachAddcdivList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true}
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      scalar: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachAddcdivScalar:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true}
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      scalar: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachAddcdivScalarList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true}
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      scalar: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachAddcmulList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true}
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      scalar: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachAddcmulScalar:
    inputs:
      x1: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
      x3: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
      scalar: [float16, bfloat16, float32, int32]
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}}
  ForeachAddcmulScalarList:
    inputs:
      x1: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
      x3: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
      scalar: [float16, bfloat16, float32, int32]
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}}
  ForeachCos:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachCosInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachCosh:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachCoshInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachDivList:
    inputs: {x1: {dtypes: [float16, float32], dynamic: true}, x2: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachDivListInplace:
    inputs:
      x1: {dtypes: [float16, float32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32], dynamic: true}
  ForeachDivScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachDivScalarInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}, scalar: [float16, float32]}
  ForeachDivScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachDivScalarListInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}, scalars: [float16, float32]}
  ForeachErf:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachErfc:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachExp:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachExpInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachExpm1:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachExpm1Inplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachLerpList:
    inputs:
      x1: {dtypes: [float16, bfloat16, float32], dynamic: true}
      x2: {dtypes: [float16, bfloat16, float32], dynamic: true}
      weight: [float16, float32]
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true}}
  ForeachLerpScalar:
    inputs:
      x1: {dtypes: [float16, bfloat16, float32], dynamic: true}
      x2: {dtypes: [float16, bfloat16, float32], dynamic: true}
      weight: [float16, float32]
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true}}
  ForeachLog:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachLog10:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachLog10Inplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachLog1p:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachLog1pInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachLog2:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachLog2Inplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachLogInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachMaximumList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachMaximumListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
  ForeachMaximumScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachMaximumScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachMaximumScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachMaximumScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachMinimumList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachMinimumListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
  ForeachMinimumScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachMinimumScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachMinimumScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachMinimumScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachMulList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachMulListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
  ForeachMulScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachMulScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachMulScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachMulScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachNeg:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachNegInplace:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true, written: true}}
  ForeachNonFiniteCheckAndUnscale:
    inputs:
      scaled_grads: {dtypes: [float16, float32], dynamic: true, written: true}
      found_inf: {dtypes: float32, written: true}
      inv_scale: float32
  ForeachNorm:
    inputs: {x1: {dtypes: [float16, bfloat16, float32], dynamic: true}, scalar: [float16, float32]}
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true}}
  ForeachPowList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachPowListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
  ForeachPowScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachPowScalarAndTensor:
    inputs: {scalar: [float16, float32, int32], x: {dtypes: [float16, float32, int32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachPowScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachPowScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachPowScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachReciprocal:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachReciprocalInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachRoundOffNumber:
    inputs: {x: {dtypes: [float16, bfloat16, float32], dynamic: true}, roundMode: int64}
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true}}
  ForeachSigmoid:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachSigmoidInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachSin:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachSinInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachSinh:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachSinhInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachSqrt:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachSqrtInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachSubList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      alpha: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachSubListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      alpha: [float16, float32, int32]
  ForeachSubScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachSubScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachSubScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true}}
  ForeachSubScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachTan:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachTanInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachTanh:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true}}
  ForeachTanhInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachZeroInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
