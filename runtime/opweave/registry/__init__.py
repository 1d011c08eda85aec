"""Finding op classes, adapters and kernels across the built-in pack and users' packs."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from opweave.core import Adapter, Op, Signature
from opweave.core.chips import Chip, find_chip, merged_chips
from opweave.errors import OpweaveWarning, RegistryError, did_you_mean
from opweave.registry.packs import (
    load_class,
    load_function,
    load_packs,
)
from opweave.registry.providers import adapter_providers, kernel_paths, op_providers


class Registry:
    """The built-in pack, the installed packs and those named in `packs`.

    `flags` are the build flags that are on; an adapter's `when` is held against them.
    A family's module is imported when one of its classes is first asked for.
    """

    def __init__(self, packs: Iterable[str] = (), flags: Iterable[str] = ()) -> None:
        self.flags = frozenset([flags] if isinstance(flags, str) else flags)
        self.packs = load_packs([packs] if isinstance(packs, str) else packs)
        self._ops = op_providers(self.packs)
        self._adapters = adapter_providers(self.packs)
        self._kernels = kernel_paths(self.packs)
        self._op_classes: dict[str, type[Op]] = {}
        self._adapter_classes: dict[str, type[Adapter]] = {}
        if self.flags:
            self._warn_of_unused_flags()

    @property
    def op_names(self) -> list[str]:
        return sorted(self._ops)

    @property
    def primitive_names(self) -> list[str]:
        """The primitives that have an adapter under these build flags."""
        if not self.flags and len(self.packs) == 1:
            return sorted(self._adapters)
        return sorted(name for name in self._adapters if self.find_adapter(name))

    def find_op(self, name: str) -> type[Op] | None:
        if name not in self._op_classes and (pack := self._ops.get(name)):
            self._op_classes[name] = load_class(pack, pack.ops[name])
        return self._op_classes.get(name)

    def op(self, name: str) -> type[Op]:
        found = self.find_op(name)
        if found is None:
            raise RegistryError(f"no GE op {name}{did_you_mean(name, self._ops)}")
        return found

    def find_adapter(self, primitive: str) -> type[Adapter] | None:
        """The primitive's adapter; None if it has none, or the build flags exclude it."""
        adapter = self._declared_adapter(primitive)
        return adapter if adapter and not self.excluding_flags(primitive) else None

    def adapter(self, primitive: str) -> type[Adapter]:
        found = self.find_adapter(primitive)
        if found is None:
            flags = self.excluding_flags(primitive)
            if flags:
                hint = f" with {flags}"
            elif reason := self.why_unmapped(primitive):
                hint = f": {reason}"
            else:
                hint = did_you_mean(primitive, self._adapters)
            raise RegistryError(f"no adapter for primitive {primitive}{hint}")
        return found

    def excluding_flags(self, primitive: str) -> str:
        """What keeps the primitive's adapter off, as in "ENABLE_SECURITY on"; else ""."""
        adapter = self._declared_adapter(primitive)
        return ", ".join(
            f"{flag} {'off' if wanted else 'on'}"
            for flag, wanted in (adapter.when.items() if adapter else ())
            if (flag in self.flags) != wanted
        )

    def why_unmapped(self, primitive: str) -> str:
        """What the last record of a primitive with no adapter gives as the reason."""
        for pack in () if primitive in self._adapters else reversed(self.packs):
            if primitive in pack.reasons or primitive in pack.unmapped:
                return pack.reasons.get(primitive, "")
        return ""

    def find_kernel(self, op: str) -> Callable[..., Any] | None:
        """The kernel that a pack brings for `op`."""
        return load_function(self._kernels[op]) if op in self._kernels else None

    @cached_property
    def chips(self) -> dict[str, Chip]:
        """What the packs together say of each family of chips."""
        paths = (f"{p.package}.{p.chips}:CHIPS" for p in self.packs if p.chips)
        return merged_chips(each for path in paths for each in load_function(path))

    def chip(self, name: str) -> Chip:
        """The chip of that family or `atc` name, in any letter case."""
        return find_chip(name, self.chips)

    def _replacement(self, name: str) -> Signature | None:
        """The signature that a pack puts in the place of a built-in op's."""
        built_in = self.packs[0]
        if name in built_in.ops and self._ops[name] is not built_in:
            return self.op(name).signature
        return None

    def _built_in_op(self, name: str) -> type[Op]:
        """The op as built-in code knows it. Lowering then fits it to a replacement."""
        if self._replacement(name) is None:
            return self.op(name)
        original: type[Op] = load_class(self.packs[0], self.packs[0].ops[name])
        return original

    def _op_of(self, adapter: type[Adapter], name: str) -> type[Op]:
        """The op that the adapter's tables were checked against."""
        pack = self._ops.get(name)
        is_own = pack and adapter.__module__.startswith(f"{pack.package}.")
        return self.op(name) if is_own else self._built_in_op(name)

    def _warn_of_unused_flags(self) -> None:
        adapters = filter(None, map(self._declared_adapter, self._adapters))
        known = {flag for adapter in adapters for flag in adapter.when}
        for flag in sorted(self.flags - known):
            text = f"no mapping depends on the flag {flag}{did_you_mean(flag, known)}"
            warnings.warn(text, OpweaveWarning, stacklevel=3)

    def _declared_adapter(self, name: str) -> type[Adapter] | None:
        if name not in self._adapter_classes and (pack := self._adapters.get(name)):
            adapter = self._adapter_classes[name] = load_class(
                pack, pack.adapters[name]
            )
            if replaced := self.packs[0].adapters.get(name):
                # A fact about the primitive holds for any mapping of it.
                original = load_class(self.packs[0], replaced)
                adapter.undeclared_writes |= original.undeclared_writes
        return self._adapter_classes.get(name)
