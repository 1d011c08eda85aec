"""What other tools call a dtype or an attr's type, for hints."""

from __future__ import annotations

import re

from opweave.core.attrs import ATTR_TYPES
from opweave.core.dtypes import DTYPE_SETS, DTYPES

# The static members of `ge::TensorType`, less the quantized types that some include.
GE_DTYPE_SETS: dict[str, tuple[str, ...]] = {
    "all": ("any",),
    "ordinarytype": ("number", "bool"),
    "basictype": ("number",),
    "numbertype": ("number",),
    "realnumbertype": ("real",),
    "integerdatatype": ("integer",),
    "floatingdatatype": ("float16", "float32", "float64"),
    "indexnumbertype": ("index",),
    "unarydatatype": ("floating", "complex"),
    "quantizedtype": ("quantized",),
}
# Where tools disagree, as on `float` and `i8`, GE and MindSpore go before NumPy.
_OTHER_NAMES = {
    "float16": "half f2",
    "float32": "float single f4",
    "float64": "double float_ f8",
    "bfloat16": "bf16 bfloat",
    "int4": "qint4x2 int4b",
    "int8": "byte char i1",
    "int16": "short i2",
    "int32": "int intc i4",
    "int64": "long longlong int_ intp",
    "uint8": "ubyte u1",
    "uint16": "ushort u2",
    "uint32": "uintc u4",
    "uint64": "uint ulong ulonglong uintp",
    "complex32": "chalf",
    "complex64": "cfloat csingle c8",
    "complex128": "cdouble complex_ c16",
    "bool": "bool_ boolean bool8 b1",
    "string": "str str_ bytes bytes_ string_ unicode_",
    "float8_e4m3fn": "float8_e4m3",
    "float8_e8m0": "float8_e8m0fnu",
}
_DTYPE_OF = {n: dtype for dtype, names in _OTHER_NAMES.items() for n in names.split()}
_DTYPE_OF |= {name.replace("_", ""): name for name in (*DTYPES, *DTYPE_SETS)}
_SHORT = {"f": "float", "fp": "float", "i": "int", "u": "uint", "c": "complex"}
# Namespaces, and the prefixes of GE, ACL and MindSpore's C++.
_PREFIX = re.compile(r"(?:\w+(?:\.|::))*(?:dt_|acl_|k(?:number|object)type)?")
# C's, and the format in MindSpore's `F16_Default`.
_SUFFIX = re.compile(r"_(?:t|default|none|5hd|frac\w+|n[cdhw1]+\d?|hwcn)$")
_WRAPPERS = {"tensortype", "tensor", "dtype"}

_ATTR_ITEMS = {
    **dict.fromkeys(("int", "int32", "int64", "long", "integer"), "int"),
    **dict.fromkeys(("float", "float32", "float64", "double"), "float"),
    **dict.fromkeys(("str", "string", "bytes"), "str"),
    **dict.fromkeys(("dtype", "type", "datatype", "typeid"), "dtype"),
    **{"bool": "bool", "boolean": "bool", "tensor": "tensor"},
}
_CONTAINER = re.compile("list|tuple|sequence|vector")


def dtypes_meant(text: object) -> list[str]:
    """Our names for the dtypes and sets in `text`; none unless each word is one."""
    words = re.findall(r"[\w.:]+", str(text).lower())
    words = [_PREFIX.sub("", word, count=1) for word in words]
    found = [_dtypes(word) for word in words if word not in _WRAPPERS]
    return (
        list(dict.fromkeys(n for names in found for n in names)) if all(found) else []
    )


def dtype_hint(text: object, *, single: bool = False) -> str | None:
    """With `single`, for a place that takes neither a set nor a list."""
    names = dtypes_meant(text)
    if len(names) == 1 and (names[0] in DTYPES or not single):
        return f"did you mean `{names[0]}`?"
    return f"write `[{', '.join(names)}]`" if names and not single else None


def attr_type_meant(text: object) -> str | None:
    """Our name for such as `ListInt`, `list_int`, `tuple[int]` or `ints`."""
    letters = re.sub(r"std::|_t\b|[\W_]", "", str(text).lower())
    item, depth = _CONTAINER.subn("", letters)
    if item not in _ATTR_ITEMS and item.endswith("s"):
        item, depth = item[:-1], depth + 1
    name = "list[" * depth + _ATTR_ITEMS.get(item, "") + "]" * depth
    return name if name in ATTR_TYPES else None


def _dtypes(word: str) -> tuple[str, ...]:
    word = _SUFFIX.sub("", word)
    # As in `f16`, `fp8_e5m2`, and `fp4x2_e2m1` for two to a byte.
    long = re.sub(r"^(fp|[fiuc])(\d+)(?:x2)?", lambda m: _SHORT[m[1]] + m[2], word)
    for name in (word, long, long.replace("_", "")):
        if name in _DTYPE_OF:
            return (_DTYPE_OF[name],)
    return GE_DTYPE_SETS.get(word, ())
