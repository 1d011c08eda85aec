"""GE's attr types, and the checked conversion of Python values to them."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable, Sequence
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, cast

from opweave.core.dtypes import DTYPES, DType

if TYPE_CHECKING:
    import numpy as np
    import numpy.typing as npt

Array: TypeAlias = "npt.NDArray[Any]"
ArrayOrScalar: TypeAlias = "npt.NDArray[Any] | np.generic"

AttrType: TypeAlias = Literal[
    "bool",
    "int",
    "float",
    "str",
    "dtype",
    "tensor",
    "list[bool]",
    "list[int]",
    "list[float]",
    "list[str]",
    "list[dtype]",
    "list[tensor]",
    "list[list[int]]",
]

# `int` attrs that hold GE's number for the dtype of the op's result.
RESULT_DTYPE_ATTRS = ("dst_type", "dtype", "out_type", "output_type", "Tout", "out_idx")


class EmptyList(tuple[()]):
    """An empty list attr. It keeps its type, without which GE drops it."""

    type: AttrType

    def __new__(cls, type: AttrType = "list[int]") -> EmptyList:
        empty = super().__new__(cls)
        empty.type = type
        return empty

    def __reduce__(self) -> tuple[Any, ...]:
        return EmptyList, (self.type,)


class OutOfRange(ValueError):
    """A number is of the right kind, but too large for an attr."""


def coerce_attr(value: object, type: AttrType) -> Any:
    """`value` in the one form that nodes store for `type`; ValueError if it has none.

    Lists become tuples, and floats are rounded to the 32 bits that GE keeps.
    """
    return _COERCIONS[type](value)


def attr_type_of(value: object) -> AttrType:
    """The type that fits a value for which no signature declares one."""
    if isinstance(value, EmptyList):
        return value.type
    if isinstance(value, (list, tuple)):
        items = {attr_type_of(item) for item in value} or {"int"}
        if items == {"int", "float"}:
            return "list[float]"
        name = f"list[{'|'.join(items)}]"
        if name in _COERCIONS:
            return cast(AttrType, name)
    for kind, attr_type in _SCALAR_KINDS:
        if isinstance(value, kind):
            return attr_type
    if hasattr(value, "__array__"):
        return "tensor"
    raise ValueError(f"GE has no attr type for {_brief(value)}")


def _brief(value: object) -> str:
    text = " ".join(repr(value).split())
    return text if len(text) <= 60 else text[:57] + "..."


def _expected(what: str, value: object) -> ValueError:
    return ValueError(f"expected {what}, got {_brief(value)}")


def _bool(value: Any) -> bool:
    if type(value).__name__ not in ("bool", "bool_"):
        raise _expected("a bool", value)
    return bool(value)


def _int(value: Any) -> int:
    if type(value) is not int:
        if isinstance(value, DType):
            return value.value
        if isinstance(value, bool) or not isinstance(value, Integral):
            raise _expected("an int", value)
        value = int(value)
    if not -(2**63) <= value < 2**63:
        raise OutOfRange(f"{_brief(value)} is out of range for int64")
    return int(value)


_FLOAT32 = struct.Struct("<f")


def _float(value: Any) -> float:
    if type(value) is not float and (
        isinstance(value, bool) or not isinstance(value, Real)
    ):
        raise _expected("a float", value)
    try:
        rounded: float = _FLOAT32.unpack(_FLOAT32.pack(float(value)))[0]
    except OverflowError:
        rounded = math.inf
    if math.isinf(rounded) and rounded != value:
        raise OutOfRange(f"{_brief(value)} is out of range for float32")
    return rounded


def _str(value: Any) -> str:
    if not isinstance(value, str):
        raise _expected("a string", value)
    return value


def _dtype(value: Any) -> DType:
    if isinstance(value, DType):
        return value
    if isinstance(value, str) and value in DTYPES:
        return DTYPES[value]
    raise _expected("a dtype", value)


def _tensor(value: Any) -> Array:
    """Arrays stay as they are; Python floats become float32, as in MindSpore."""
    import numpy as np

    if isinstance(value, (np.ndarray, np.generic)):
        return np.asarray(value)
    try:
        array = np.asarray(value)
    except ValueError:
        raise _expected("a tensor", value) from None
    if array.dtype.kind not in "biufcU":
        raise _expected("a tensor", value)
    if array.size == 0:
        return array.astype(np.int64)
    narrow = {"f": np.float32, "c": np.complex64}.get(array.dtype.kind)
    return array.astype(narrow) if narrow else array


def _list_of(item: Callable[[Any], Any], type: AttrType) -> Callable[[Any], Any]:
    empty = EmptyList(type)

    def coerce(value: Any) -> tuple[Any, ...]:
        if not isinstance(value, (tuple, list)) and (
            isinstance(value, (str, bytes))
            or not (isinstance(value, Sequence) or getattr(value, "ndim", 0) > 0)
        ):
            raise _expected(f"a {type}", value)
        return tuple(map(item, value)) or empty

    return coerce


_SCALAR_KINDS: tuple[tuple[type, AttrType], ...] = (
    (bool, "bool"),
    (Integral, "int"),
    (Real, "float"),
    (str, "str"),
    (DType, "dtype"),
)

_COERCIONS: dict[str, Callable[[Any], Any]] = {
    "bool": _bool,
    "int": _int,
    "float": _float,
    "str": _str,
    "dtype": _dtype,
    "tensor": _tensor,
    "list[bool]": _list_of(_bool, "list[bool]"),
    "list[int]": _list_of(_int, "list[int]"),
    "list[float]": _list_of(_float, "list[float]"),
    "list[str]": _list_of(_str, "list[str]"),
    "list[dtype]": _list_of(_dtype, "list[dtype]"),
    "list[tensor]": _list_of(_tensor, "list[tensor]"),
    "list[list[int]]": _list_of(_list_of(_int, "list[int]"), "list[list[int]]"),
}

ATTR_TYPES = tuple(_COERCIONS)
