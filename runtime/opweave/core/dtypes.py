"""GE's element types, and the named sets of them that specs use."""

from __future__ import annotations

from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, Any, TypeAlias

from opweave.errors import GraphError

if TYPE_CHECKING:
    import numpy as np
    import numpy.typing as npt

DTypeLike: TypeAlias = "DType | npt.DTypeLike"


class DType(Enum):
    """An element type. The value is its number in `ge::DataType`."""

    FLOAT32 = 0
    FLOAT16 = 1
    INT8 = 2
    INT32 = 3
    UINT8 = 4
    INT16 = 6
    UINT16 = 7
    UINT32 = 8
    INT64 = 9
    UINT64 = 10
    FLOAT64 = 11
    BOOL = 12
    STRING = 13
    DUAL_SUB_INT8 = 14
    DUAL_SUB_UINT8 = 15
    COMPLEX64 = 16
    COMPLEX128 = 17
    QINT8 = 18
    QINT16 = 19
    QINT32 = 20
    QUINT8 = 21
    QUINT16 = 22
    RESOURCE = 23
    STRING_REF = 24
    DUAL = 25
    VARIANT = 26
    BFLOAT16 = 27
    UNDEFINED = 28
    INT4 = 29
    UINT1 = 30
    INT2 = 31
    UINT2 = 32
    COMPLEX32 = 33
    HIFLOAT8 = 34
    FLOAT8_E5M2 = 35
    FLOAT8_E4M3FN = 36
    FLOAT8_E8M0 = 37
    FLOAT6_E3M2 = 38
    FLOAT6_E2M3 = 39
    FLOAT4_E2M1 = 40
    FLOAT4_E1M2 = 41
    HIFLOAT4 = 42

    # Members are singletons, and Enum's own hash is a slow Python function.
    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self.name.lower()

    def __repr__(self) -> str:
        return f"DType.{self.name}"

    @property
    def numpy(self) -> np.dtype[Any]:
        """The NumPy dtype with the same memory layout, except that int4 takes a byte."""
        return _to_numpy(self)

    @staticmethod
    def of(dtype: DType | npt.DTypeLike) -> DType:
        """The member for a name such as "float16", or for a NumPy dtype."""
        if isinstance(dtype, DType):
            return dtype
        if isinstance(dtype, str) and dtype in DTYPES:
            return DTYPES[dtype]
        return _from_numpy(dtype)  # type: ignore[arg-type]


DTYPES: dict[str, DType] = {str(dtype): dtype for dtype in DType}


def _named(names: str) -> frozenset[DType]:
    return frozenset(DTYPES[name] for name in names.split())


SIGNED = _named("int8 int16 int32 int64")
UNSIGNED = _named("uint8 uint16 uint32 uint64")
INTEGER = SIGNED | UNSIGNED
FLOATING = _named("float16 bfloat16 float32 float64")
COMPLEX = _named("complex64 complex128")
NUMBER = INTEGER | FLOATING | COMPLEX

DTYPE_SETS: dict[str, frozenset[DType]] = {
    "any": NUMBER | _named("bool string"),
    "number": NUMBER,
    "real": INTEGER | FLOATING,
    "integer": INTEGER,
    "signed": SIGNED,
    "unsigned": UNSIGNED,
    "index": _named("int32 int64"),
    "floating": FLOATING,
    "complex": COMPLEX,
    "quantized": _named("qint8 qint16 qint32 quint8 quint16"),
}


@cache
def expand_dtypes(names: tuple[str, ...]) -> frozenset[DType]:
    """The dtypes meant by a list of dtype names and set names."""
    return frozenset().union(*(DTYPE_SETS.get(n) or {DTYPES[n]} for n in names))


@cache
def _to_numpy(dtype: DType) -> np.dtype[Any]:
    import numpy as np

    if dtype in (DType.BFLOAT16, DType.FLOAT8_E5M2, DType.FLOAT8_E4M3FN, DType.INT4):
        import ml_dtypes

        scalar: type[np.generic] = getattr(ml_dtypes, str(dtype))
        return np.dtype(scalar)
    if dtype is DType.STRING:
        return np.dtype(str)
    if dtype in NUMBER or dtype is DType.BOOL:
        return np.dtype(str(dtype))
    raise GraphError(f"NumPy has no counterpart of dtype {dtype}")


@cache
def _from_numpy(dtype: Any) -> DType:
    import numpy as np

    try:
        resolved = np.dtype(dtype)
    except TypeError:
        raise GraphError(f"{dtype!r} is not a dtype") from None
    if resolved.kind in "SU":
        return DType.STRING
    if dtype is None or resolved.name not in DTYPES:
        raise GraphError(f"GE has no counterpart of dtype {dtype}")
    return DTYPES[resolved.name]
