# yaml-language-server: $schema=../schema.json
version: 1
ops:
  ForeachACos:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachACosInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachASin:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachASinInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachATan:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachATanInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachAbs:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachAbsInplace:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true, written: true}}
  ForeachAddList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      alpha: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x1}}
  ForeachAddListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      alpha: [float16, float32, int32]
  ForeachAddScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachAddScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachAddScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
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
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachAddcdivScalar:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true}
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      scalar: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachAddcdivScalarList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true}
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      scalar: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachAddcmulList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true}
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      scalar: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachAddcmulScalar:
    inputs:
      x1: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
      x3: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
      scalar: [float16, bfloat16, float32, int32]
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], dynamic: true, counted_by: x1}}
  ForeachAddcmulScalarList:
    inputs:
      x1: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
      x3: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
      scalar: [float16, bfloat16, float32, int32]
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], dynamic: true, counted_by: x1}}
  ForeachCos:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachCosInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachCosh:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachCoshInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachDivList:
    inputs: {x1: {dtypes: [float16, float32], dynamic: true}, x2: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x1}}
  ForeachDivListInplace:
    inputs:
      x1: {dtypes: [float16, float32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32], dynamic: true}
  ForeachDivScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachDivScalarInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}, scalar: [float16, float32]}
  ForeachDivScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachDivScalarListInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}, scalars: [float16, float32]}
  ForeachErf:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachErfc:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachExp:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachExpInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachExpm1:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachExpm1Inplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachLerpList:
    inputs:
      x1: {dtypes: [float16, bfloat16, float32], dynamic: true}
      x2: {dtypes: [float16, bfloat16, float32], dynamic: true}
      weight: [float16, float32]
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true, counted_by: x1}}
  ForeachLerpScalar:
    inputs:
      x1: {dtypes: [float16, bfloat16, float32], dynamic: true}
      x2: {dtypes: [float16, bfloat16, float32], dynamic: true}
      weight: [float16, float32]
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true, counted_by: x1}}
  ForeachLog:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachLog10:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachLog10Inplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachLog1p:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachLog1pInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachLog2:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachLog2Inplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachLogInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachMaximumList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x1}}
  ForeachMaximumListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
  ForeachMaximumScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachMaximumScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachMaximumScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachMaximumScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachMinimumList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x1}}
  ForeachMinimumListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
  ForeachMinimumScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachMinimumScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachMinimumScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachMinimumScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachMulList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x1}}
  ForeachMulListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
  ForeachMulScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachMulScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachMulScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachMulScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachNeg:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachNegInplace:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true, written: true}}
  ForeachNonFiniteCheckAndUnscale:
    inputs:
      scaled_grads: {dtypes: [float16, float32], dynamic: true, written: true}
      found_inf: {dtypes: float32, written: true}
      inv_scale: float32
  ForeachNorm:
    inputs: {x1: {dtypes: [float16, bfloat16, float32], dynamic: true}, scalar: [float16, float32]}
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true, counted_by: x1}}
  ForeachPowList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x1}}
  ForeachPowListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
  ForeachPowScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachPowScalarAndTensor:
    inputs: {scalar: [float16, float32, int32], x: {dtypes: [float16, float32, int32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachPowScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachPowScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachPowScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachReciprocal:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachReciprocalInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachRoundOffNumber:
    inputs: {x: {dtypes: [float16, bfloat16, float32], dynamic: true}, roundMode: int64}
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true, counted_by: x}}
  ForeachSigmoid:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachSigmoidInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachSin:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachSinInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachSinh:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachSinhInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachSqrt:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachSqrtInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachSubList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      alpha: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x1}}
  ForeachSubListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
      alpha: [float16, float32, int32]
  ForeachSubScalar:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalar: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachSubScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachSubScalarList:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true}, scalars: [float16, float32, int32]}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x}}
  ForeachSubScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachTan:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachTanInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachTanh:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachTanhInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachZeroInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
