"""The index of one generated package."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

# Raised when generated code changes so that an older runtime could not use it.
PACK_FORMAT = 2


class Pack(NamedTuple):
    """Where a package keeps each class, so that a module loads only when it is used.

    A generated package has one, named `PACK`, in its `registry` module. Classes are
    given as "module:Class" inside `package`; kernels by their full import path.
    """

    package: str
    format: int
    ops: Mapping[str, str]
    adapters: Mapping[str, str]
    kernels: Mapping[str, str]
    # Primitives whose built-in mapping this pack replaces on purpose.
    replaces: tuple[str, ...] = ()
    # The input names of the primitives that it declares and does not map.
    unmapped: Mapping[str, tuple[str, ...]] = MappingProxyType({})
