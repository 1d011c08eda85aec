"""GE's C++ names for dtypes and sets of them, and the shortest way to spell a set."""

from __future__ import annotations

import re
from collections.abc import Iterable

from opweave.core.dtypes import DTYPE_SETS, DTYPES, DType, expand_dtypes
from opweave_gen.parsing.spellings import GE_DTYPE_SETS

_RESPELLED = {
    "float": "float32",
    "double": "float64",
    "di_uint16": "uint16",  # A slip that several of Huawei's headers have.
    "half": "float16",
    "bf16": "bfloat16",
    "float8_e4m3": "float8_e4m3fn",
    "float8_e4m3_fn": "float8_e4m3fn",
}
_LARGEST_FIRST = sorted(DTYPE_SETS.items(), key=lambda item: -len(item[1]))
_READING_ORDER = [
    *("float16", "bfloat16", "float32", "float64"),
    *(f"{kind}{bits}" for kind in ("int", "uint") for bits in (8, 16, 32, 64)),
    *("complex64", "complex128", "bool", "string"),
]
_RANK = {
    name: rank for rank, name in enumerate(dict.fromkeys([*_READING_ORDER, *DTYPES]))
}


def dtype_name(constant: str) -> str | None:
    """The spec's name for a constant such as `DT_FLOAT`, if it is a dtype."""
    name = constant.removeprefix("DT_").lower()
    # As in `DT_FP8_E5M2`, `DT_FP16`, and `DT_FP4X2_E2M1` for two to a byte.
    name = re.sub(r"^fp(\d+)(?:x2)?", r"float\1", name)
    name = _RESPELLED.get(name, name)
    return name if name in DTYPES else None


def dtype_set(name: str) -> tuple[str, ...]:
    """The members of a set such as `NumberType`; none if it is not one."""
    return GE_DTYPE_SETS.get(name.lower(), ())


def shortest_spelling(names: Iterable[str]) -> str | list[str]:
    """The same dtypes, with a named set wherever all its members are present."""
    left: frozenset[DType] = expand_dtypes(tuple(names))
    first_rank = {}
    for name, members in _LARGEST_FIRST:
        if members <= left:
            left -= members
            first_rank[name] = min(_RANK[str(member)] for member in members)
    first_rank |= {str(dtype): _RANK[str(dtype)] for dtype in left}
    spelled = sorted(first_rank, key=first_rank.__getitem__)
    return spelled[0] if len(spelled) == 1 else spelled
