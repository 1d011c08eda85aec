"""Python names for what specs name freely.

One rule serves every scope: a name that Python allows there is kept, and any other
is made an identifier and gets underscores at its end until it is free.
"""

from __future__ import annotations

import keyword
import unicodedata
from collections.abc import Collection, Sequence
from functools import lru_cache

from opweave.core.op import NODE_MEMBERS

CORE_NAMES = frozenset(
    {"Adapter", "ArrayOrScalar", "Attr", "DType", "DynamicOutput", "Example", "From"}
    | {"FromInput", "Graph", "Input", "Op", "Output", "Port", "Signature", "Subgraph"}
    | {"To"}
)
# No op has to give way to these: they stand only in annotations, or beside adapters.
UNRESERVED_CORE_NAMES = frozenset({"Condition", "DTypeLike", "InputLike"})
_BUILTINS = {"bool", "float", "int", "object", "str", "super"}

# What generated code itself uses in each scope.
RESERVED_MODULES = frozenset({"adapters", "registry"})
RESERVED_CLASSES = CORE_NAMES | _BUILTINS | {"Sequence", "annotations"}
RESERVED_PARAMETERS = frozenset({"self", "graph", "name", "super"})
RESERVED_OUTPUTS = RESERVED_CLASSES | NODE_MEMBERS


def python_names(names: Sequence[str], reserved: Collection[str] = ()) -> list[str]:
    """A distinct identifier for each of `names`. Of two equal names the first is kept."""
    distinct = set(names)
    is_free = len(distinct) == len(names) and distinct.isdisjoint(reserved)
    if is_free and all(map(_is_plain, names)):
        return list(names)
    wanted = [identifier(name) for name in names]
    taken: set[str] = set()

    def claim(name: str) -> bool:
        free = not (name in taken or name in reserved or keyword.iskeyword(name))
        taken.add(name)
        return free

    kept = [new == old and claim(new) for old, new in zip(names, wanted, strict=True)]
    for index, done in enumerate(kept):
        while not (done or claim(wanted[index])):
            # A second leading underscore would make the name private to its class.
            wanted[index] = "_x" if wanted[index] == "_" else wanted[index] + "_"
    return wanted


@lru_cache(maxsize=1 << 12)
def _is_plain(name: str) -> bool:
    return identifier(name) == name and not keyword.iskeyword(name)


def identifier(name: str) -> str:
    """`name` with `_` for each character that Python refuses."""
    if not (name.isascii() and name.isidentifier()):
        # Python itself compares identifiers in this normal form.
        name = unicodedata.normalize("NFKC", name)
        name = "".join(char if f"_{char}".isidentifier() else "_" for char in name)
        name = name if name.isidentifier() else f"_{name}"
    # Inside a class, Python would rename what starts with two underscores.
    return "_" + name.lstrip("_") if name.startswith("__") else name
