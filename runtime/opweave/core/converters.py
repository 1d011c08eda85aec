"""The conversions that a spec can name with `convert`.

Each takes a plain Python constant and raises ValueError if it cannot use it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from opweave.core.descriptors import LAYOUTS, Shape
from opweave.core.dtypes import DTYPES, DType


class Site(NamedTuple):
    """What a converter may know of the node being lowered."""

    shape: Shape = None  # of its first tensor input
    format: str = "NCHW"
    mindspore_version: tuple[int, ...] = (2, 10)


_Function: TypeAlias = Callable[[Any, Site], Any]


class Converter(NamedTuple):
    """A conversion, the attr types it can give, and whether None means something."""

    function: _Function
    gives: tuple[str, ...]
    takes_none: bool = False

    @property
    def doc(self) -> str:
        return (self.function.__doc__ or "").strip()


CONVERTERS: dict[str, Converter] = {}


def _converter(
    name: str, *gives: str, takes_none: bool = False
) -> Callable[[_Function], _Function]:
    def register(function: _Function) -> _Function:
        CONVERTERS[name] = Converter(function, gives, takes_none)
        return function

    return register


def _enum_name(value: Any, names: Mapping[int, str], what: str) -> str:
    """Newer files hold MindSpore's number, older ones the name in either case."""
    for number, name in names.items():
        if value == number or (
            isinstance(value, str) and value.lower() == name.lower()
        ):
            return name
    raise ValueError(f"{value!r} is not {what} ({', '.join(names.values())})")


def _items(value: Any) -> tuple[Any, ...]:
    return tuple(value) if isinstance(value, (tuple, list)) else (value,)


_FORMATS = {0: "NCHW", 1: "NHWC", 14: "NCDHW", 15: "NWC", 16: "NCW", 17: "NDHWC"}
# MindSpore 1.x has one more entry ahead of the 3-D layouts.
_FORMATS_1 = {0: "NCHW", 1: "NHWC", 15: "NCDHW", 18: "NDHWC"}

_TYPE_IDS = {
    30: "bool",
    32: "int8",
    33: "int16",
    34: "int32",
    35: "int64",
    37: "uint8",
    38: "uint16",
    39: "uint32",
    40: "uint64",
    42: "float16",
    43: "float32",
    44: "float64",
    45: "bfloat16",
}


@_converter("format", "str")
def to_format(value: Any, site: Site) -> str:
    """MindSpore's format number or name to a layout name such as NCHW."""
    if isinstance(value, str) and value in LAYOUTS:
        return value
    names = _FORMATS_1 if site.mindspore_version < (2,) else _FORMATS | {20: "ND"}
    return _enum_name(value, names, "a format")


@_converter("pad_mode", "str")
def to_pad_mode(value: Any, _: Site) -> str:
    """MindSpore's pad mode number or name to PAD, SAME, VALID or FULL."""
    return _enum_name(value, {0: "PAD", 1: "SAME", 2: "VALID", 3: "FULL"}, "a pad mode")


@_converter("padding", "str")
def to_padding(value: Any, site: Site) -> str | None:
    """A pad mode to SAME or VALID, or to nothing where the pads are given."""
    mode = "PAD" if value == "CALCULATED" else to_pad_mode(value, site)
    return None if mode == "PAD" else mode


@_converter("reduction", "str")
def to_reduction(value: Any, _: Site) -> str:
    """MindSpore's reduction number or name to sum, mean or none."""
    return _enum_name(value, {0: "sum", 1: "mean", 2: "none"}, "a reduction")


@_converter("dtype", "dtype", "int")
def to_dtype(value: Any, site: Site) -> DType:
    """A type, or MindSpore's number for one, to GE's dtype (its number, for an int)."""
    if isinstance(value, DType):
        return value
    complex64 = 48 if site.mindspore_version < (2, 7) else 51
    names = _TYPE_IDS | {complex64: "complex64", complex64 + 1: "complex128"}
    return DTYPES[_enum_name(value, names, "a dtype")]


@_converter("upper", "str")
def to_upper(value: Any, _: Site) -> str:
    """A string in upper case."""
    return str(value).upper()


@_converter("lower", "str")
def to_lower(value: Any, _: Site) -> str:
    """A string in lower case."""
    return str(value).lower()


@_converter("negate", "bool")
def negate(value: Any, _: Site) -> bool:
    """The opposite of a bool."""
    return not value


@_converter("single", "int", "float", "bool", "str")
def single(value: Any, _: Site) -> Any:
    """The one value that a list holds, or repeats."""
    items = _items(value)
    if len(set(items)) != 1:
        raise ValueError(f"GE takes one value here, not {list(items)}")
    return items[0]


@_converter("flatten", "list[int]", "list[float]")
def flatten(value: Any, _: Site) -> tuple[Any, ...]:
    """A list of lists, row by row."""
    return tuple(item for row in _items(value) for item in _items(row))


def _spatial(value: Any, count: int) -> tuple[int, ...]:
    items = _items(value)
    if len(items) == 1:
        return items * count
    if len(items) != count:
        raise ValueError(f"expected 1 or {count} sizes, got {list(items)}")
    return items


@_converter("pair", "list[int]")
def pair(value: Any, _: Site) -> tuple[int, ...]:
    """One size or two to (h, w)."""
    return _spatial(value, 2)


@_converter("triple", "list[int]")
def triple(value: Any, _: Site) -> tuple[int, ...]:
    """One size or three to (d, h, w)."""
    return _spatial(value, 3)


def _window(value: Any, count: int, layout: str) -> tuple[int, ...]:
    items = _items(value)
    if len(items) == count + 2:
        # MindSpore writes (1, 1, h, w) for some primitives whatever their format.
        if items[:2] != (1, 1):
            return items
        items = items[2:]
    sizes = _spatial(items, count)
    return (1, *sizes, 1) if layout.endswith("C") else (1, 1, *sizes)


@_converter("window", "list[int]")
def window(value: Any, site: Site) -> tuple[int, ...]:
    """A 2-D size to four entries in the node's format, with 1 for N and C."""
    return _window(value, 2, site.format)


@_converter("ordered_window", "list[int]")
def ordered_window(value: Any, site: Site) -> tuple[int, ...]:
    """As `window`, but four entries are known to be in the node's format already."""
    return _items(value) if len(_items(value)) == 4 else window(value, site)


@_converter("sides", "list[int]")
def sides(value: Any, _: Site) -> tuple[int, ...]:
    """One pad or four to (top, bottom, left, right)."""
    return _spatial(value, 4)


@_converter("window3d", "list[int]")
def window3d(value: Any, site: Site) -> tuple[int, ...]:
    """A 3-D size to five entries in the node's format, with 1 for N and C."""
    return _window(value, 3, site.format)


@_converter("all_axes", "list[int]", takes_none=True)
def all_axes(value: Any, site: Site) -> tuple[int, ...]:
    """Axes, with None or an empty list spelled out as every axis of the first input."""
    if value is not None and _items(value):
        return () if site.shape == () else _items(value)
    if site.shape is None:
        raise ValueError("reducing over every axis needs the input's rank")
    return tuple(range(len(site.shape)))
