"""The float dtype to compute in: squares and long sums overflow half precision."""

from __future__ import annotations

from opweave.rewriting import Builder, DType, Value


def float_for(dtype: DType) -> DType:
    """float64 for real and complex numbers of that precision, and else float32."""
    is_double = dtype in (DType.FLOAT64, DType.COMPLEX128)
    return DType.FLOAT64 if is_double else DType.FLOAT32


def at_least_float32(x: Value) -> Value:
    return x if x.dtype is DType.FLOAT64 else Builder.of(x).cast(x, DType.FLOAT32)
