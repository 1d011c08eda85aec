"""Finding op classes, adapters and kernels across the built-in pack and users' packs."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from opweave.core import Adapter, Op, Pack
from opweave.errors import RegistryError, did_you_mean

BUILT_IN = "opweave_ops"


class Registry:
    """The built-in pack, the installed packs and those named in `packs`.

    `flags` are the build flags that are on; an adapter's `when` is held against them.
    """

    def __init__(self, packs: Iterable[str] = (), flags: Iterable[str] = ()) -> None:
        self.flags = frozenset(flags)
        self.packs: list[Pack] = [
            import_module(f"{name}.registry").PACK for name in (BUILT_IN, *packs)
        ]
        self._ops = {name: pack for pack in self.packs for name in pack.ops}
        self._adapters = {name: pack for pack in self.packs for name in pack.adapters}

    @property
    def op_names(self) -> list[str]:
        return sorted(self._ops)

    @property
    def primitive_names(self) -> list[str]:
        return sorted(self._adapters)

    def find_op(self, name: str) -> type[Op] | None:
        pack = self._ops.get(name)
        return None if pack is None else _load(f"{pack.package}.{pack.ops[name]}")

    def op(self, name: str) -> type[Op]:
        found = self.find_op(name)
        if found is None:
            raise RegistryError(f"no GE op {name}{did_you_mean(name, self._ops)}")
        return found

    def find_adapter(self, primitive: str) -> type[Adapter] | None:
        """The primitive's adapter; None if it has none, or the build flags exclude it."""
        pack = self._adapters.get(primitive)
        if pack is None:
            return None
        adapter: type[Adapter] = _load(f"{pack.package}.{pack.adapters[primitive]}")
        enabled = all((flag in self.flags) == on for flag, on in adapter.when.items())
        return adapter if enabled else None

    def adapter(self, primitive: str) -> type[Adapter]:
        found = self.find_adapter(primitive)
        if found is None:
            hint = did_you_mean(primitive, self._adapters)
            raise RegistryError(f"no adapter for primitive {primitive}{hint}")
        return found

    def find_kernel(self, op: str) -> Any:
        """The kernel that a pack brings for `op`, or None."""
        paths = [pack.kernels[op] for pack in self.packs if op in pack.kernels]
        return load_function(paths[-1]) if paths else None


def load_function(path: str) -> Any:
    """The object named "module:name" by a spec."""
    try:
        return _load(path)
    except (ImportError, AttributeError) as error:
        raise RegistryError(f"cannot load {path}: {error}") from error


def _load(path: str) -> Any:
    module, _, name = path.partition(":")
    return getattr(import_module(module), name)
