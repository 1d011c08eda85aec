"""The index of one generated package."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module
from types import MappingProxyType
from typing import Any, NamedTuple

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
    # The module whose `CHIPS` holds its chip records, if it has any.
    chips: str = ""
    # Built-in ops that this pack replaces on purpose.
    replaced_ops: tuple[str, ...] = ()
    # Why a primitive that it declares has no mapping, where its record says.
    reasons: Mapping[str, str] = MappingProxyType({})

    def class_homes(self) -> dict[str, str]:
        """The module of each op class whose name no other class or module has."""
        homes: dict[str, str] = {}
        taken = {"adapters", "registry"}
        for path in self.ops.values():
            family, _, name = path.partition(":")
            taken.add(family)
            if homes.setdefault(name, family) != family:
                taken.add(name)
        return {name: family for name, family in homes.items() if name not in taken}

    def op_class(self, name: str) -> Any:
        """What `from package import name` gives. The package then keeps it."""
        family = self.class_homes().get(name)
        if family is None:
            raise AttributeError(f"module {self.package!r} has no attribute {name!r}")
        found = getattr(import_module(f"{self.package}.{family}"), name)
        setattr(import_module(self.package), name, found)
        return found
