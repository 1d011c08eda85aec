# yaml-language-server: $schema=../schema.json
version: 1
ops:
  ForeachACos:
    inputs: {x: {dtypes: [float16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x}}
  ForeachACosInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true, added_dtypes: bfloat16}}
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
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachAbsInplace:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true, written: true}}
  ForeachAcos:
    inputs: {x: {dtypes: [float16, bfloat16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true}}
    traits: [added]
  ForeachAddList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: [bfloat16, int8, int16, uint8]}
      x2: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: [bfloat16, int8, int16, uint8]}
      alpha: [float16, float32, int32]
    outputs:
      y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x1, added_dtypes: [bfloat16, int8, int16, uint8]}
  ForeachAddListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true, added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      alpha: [float16, float32, int32]
  ForeachAddScalar:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: [bfloat16, int8, int16, uint8]}
      scalar: [float16, float32, int32]
    outputs:
      y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: [bfloat16, int8, int16, uint8]}
  ForeachAddScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachAddScalarList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalars: {dtypes: [float16, float32, int32], added_dtypes: int64}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachAddScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachAddcdivList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true}
      x1: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalar: {dtypes: [float16, float32, int32], added_dtypes: bfloat16}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachAddcdivScalar:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true}
      x1: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalar: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachAddcdivScalarList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true}
      x1: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalar: {dtypes: [float16, float32, int32], added_dtypes: bfloat16}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachAddcmulList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true}
      x1: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalar: {dtypes: [float16, float32, int32], added_dtypes: bfloat16}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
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
  ForeachAsin:
    inputs: {x: {dtypes: [float16, bfloat16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true}}
    traits: [added]
  ForeachAtan:
    inputs: {x: {dtypes: [float16, bfloat16, float32], dynamic: true}}
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true}}
    traits: [added]
  ForeachBinaryOp:
    inputs:
      x1: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
      x2: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}
    attrs: {op_code: int}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int32], dynamic: true}}
    traits: [added]
  ForeachCopy:
    inputs: {x: {dtypes: [floating, signed, uint8, uint16, uint32, bool], dynamic: true}}
    outputs: {y: {dtypes: [floating, signed, uint8, uint16, uint32, bool], dynamic: true}}
    traits: [added]
  ForeachCos:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachCosInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachCosh:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachCoshInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachDivList:
    inputs:
      x1: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x1, added_dtypes: bfloat16}}
  ForeachDivListInplace:
    inputs:
      x1: {dtypes: [float16, float32], dynamic: true, written: true, added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}
  ForeachDivScalar:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalar: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachDivScalarInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}, scalar: [float16, float32]}
  ForeachDivScalarList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalars: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachDivScalarListInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}, scalars: [float16, float32]}
  ForeachErf:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachErfc:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachExp:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: [bfloat16, int8, int16, uint8]}}
    outputs:
      y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: [bfloat16, int8, int16, uint8]}
  ForeachExpInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachExpm1:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: [bfloat16, int8, int16, uint8]}}
    outputs:
      y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: [bfloat16, int8, int16, uint8]}
  ForeachExpm1Inplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachLerpList:
    inputs:
      x1: {dtypes: [float16, bfloat16, float32], dynamic: true}
      x2: {dtypes: [float16, bfloat16, float32], dynamic: true}
      weight: {dtypes: [float16, float32], added_dtypes: bfloat16}
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true, counted_by: x1}}
  ForeachLerpScalar:
    inputs:
      x1: {dtypes: [float16, bfloat16, float32], dynamic: true}
      x2: {dtypes: [float16, bfloat16, float32], dynamic: true}
      weight: [float16, float32]
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true, counted_by: x1}}
  ForeachLog:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachLog10:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachLog10Inplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachLog1p:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachLog1pInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachLog2:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachLog2Inplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachLogInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true, added_dtypes: bfloat16}}
  ForeachMaximumList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x1, added_dtypes: bfloat16}}
  ForeachMaximumListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
  ForeachMaximumScalar:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalar: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachMaximumScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachMaximumScalarList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalars: {dtypes: [float16, float32, int32], added_dtypes: int64}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachMaximumScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachMinimumList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x1, added_dtypes: bfloat16}}
  ForeachMinimumListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
  ForeachMinimumScalar:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalar: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachMinimumScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachMinimumScalarList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalars: {dtypes: [float16, float32, int32], added_dtypes: int64}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachMinimumScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachMulList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: [bfloat16, int8, int16, uint8]}
      x2: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: [bfloat16, int8, int16, uint8]}
    outputs:
      y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x1, added_dtypes: [bfloat16, int8, int16, uint8]}
  ForeachMulListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true, added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
  ForeachMulScalar:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalar: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachMulScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true, added_dtypes: bfloat16}
      scalar: [float16, float32, int32]
  ForeachMulScalarList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalars: {dtypes: [float16, float32, int32], added_dtypes: int64}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachMulScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachNeg:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: [bfloat16, int8, int16, uint8]}}
    outputs:
      y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: [bfloat16, int8, int16, uint8]}
  ForeachNegInplace:
    inputs: {x: {dtypes: [float16, float32, int32], dynamic: true, written: true}}
  ForeachNonFiniteCheckAndUnscale:
    inputs:
      scaled_grads: {dtypes: [float16, float32], dynamic: true, written: true, added_dtypes: bfloat16}
      found_inf: {dtypes: float32, written: true}
      inv_scale: float32
  ForeachNorm:
    inputs:
      x1: {dtypes: [float16, bfloat16, float32], dynamic: true}
      scalar: {dtypes: [float16, float32], added_dtypes: int64}
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true, counted_by: x1}}
  ForeachPowList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x1, added_dtypes: bfloat16}}
  ForeachPowListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      x2: {dtypes: [float16, float32, int32], dynamic: true}
  ForeachPowScalar:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalar: {dtypes: [float16, float32, int32], added_dtypes: int64}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachPowScalarAndTensor:
    inputs:
      scalar: {dtypes: [float16, float32, int32], added_dtypes: int64}
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachPowScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalar: [float16, float32, int32]
  ForeachPowScalarList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalars: {dtypes: [float16, float32, int32], added_dtypes: int64}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachPowScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachReciprocal:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachReciprocalInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachRoundOffNumber:
    inputs: {x: {dtypes: [float16, bfloat16, float32], dynamic: true}, roundMode: {dtypes: int64, added_dtypes: int8}}
    outputs: {y: {dtypes: [float16, bfloat16, float32], dynamic: true, counted_by: x}}
  ForeachSigmoid:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachSigmoidInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachSign:
    inputs: {x: {dtypes: [float16, bfloat16, float32, int8, index], dynamic: true}}
    outputs: {y: {dtypes: [float16, bfloat16, float32, int8, index], dynamic: true}}
    traits: [added]
  ForeachSin:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachSinInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachSinh:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachSinhInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachSqrt:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachSqrtInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachSubList:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: [bfloat16, int8, int16, uint8]}
      x2: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: [bfloat16, int8, int16, uint8]}
      alpha: {dtypes: [float16, float32, int32], added_dtypes: bfloat16}
    outputs:
      y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x1, added_dtypes: [bfloat16, int8, int16, uint8]}
  ForeachSubListInplace:
    inputs:
      x1: {dtypes: [float16, float32, int32], dynamic: true, written: true, added_dtypes: bfloat16}
      x2: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      alpha: [float16, float32, int32]
  ForeachSubScalar:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalar: [float16, float32, int32]
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachSubScalarInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true, added_dtypes: bfloat16}
      scalar: [float16, float32, int32]
  ForeachSubScalarList:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, added_dtypes: bfloat16}
      scalars: {dtypes: [float16, float32, int32], added_dtypes: int64}
    outputs: {y: {dtypes: [float16, float32, int32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachSubScalarListInplace:
    inputs:
      x: {dtypes: [float16, float32, int32], dynamic: true, written: true}
      scalars: [float16, float32, int32]
  ForeachTan:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachTanInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachTanh:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, added_dtypes: bfloat16}}
    outputs: {y: {dtypes: [float16, float32], dynamic: true, counted_by: x, added_dtypes: bfloat16}}
  ForeachTanhInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true}}
  ForeachZeroInplace:
    inputs: {x: {dtypes: [float16, float32], dynamic: true, written: true, added_dtypes: [bfloat16, int16, int32]}}
