"""The rules across records and files."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from opweave_gen.built_in import BuiltIns
from opweave_gen.checks.adapters import check_adapter, check_filled_adapter
from opweave_gen.checks.mappings import MappingCheck
from opweave_gen.checks.ops import check_op
from opweave_gen.diagnostics import Faults, quote, suggest
from opweave_gen.model import AdapterSpec, Catalog, OpSpec
from opweave_gen.sources import Place
from opweave_gen.tables import complete, resolve_dtypes

# Finding near names is slow, and past this many the cause is not a typo.
_MAX_SUGGESTIONS = 50


class CatalogCheck:
    """Checks a catalog. Its own ops shadow the built-in ones."""

    def __init__(
        self, catalog: Catalog, built_ins: BuiltIns, is_pack: bool, faults: Faults
    ) -> None:
        self._catalog = catalog
        self._built_ins = built_ins
        self._is_pack = is_pack
        self._faults = faults
        self._unknown_ops = 0
        # The catalog's ops, and the built-in ones that it refers to.
        self.ops = {op.name: op for op in reversed(catalog.ops)}

    def run(self) -> Catalog:
        """The catalog with its adapters' tables complete, if no fault was found."""
        catalog = self._catalog
        self._check_unique(
            "op", "declared", ((o.name, o.place.key) for o in catalog.ops)
        )
        self._check_unique("primitive", "registered", _registrations(catalog.adapters))
        kernels = ((kernel.name, kernel.place.key) for kernel in catalog.kernels)
        self._check_unique("the kernel of", "given", kernels)
        for op in catalog.ops:
            check_op(op, self._faults)
        for kernel in catalog.kernels:
            self._find_op(kernel.name, kernel.place.key)
        return replace(catalog, adapters=tuple(map(self._adapter, catalog.adapters)))

    def _adapter(self, adapter: AdapterSpec) -> AdapterSpec:
        check_adapter(adapter, self._faults)
        self._check_replacement(adapter)
        named = {} if adapter.rewrite else adapter.ops
        found = [self._find_op(name, place) for name, place in named.items()]
        ops = [op for op in found if op]
        if not ops or len(ops) < len(found):
            return adapter
        adapter = complete(adapter, ops[0].signature)
        for op in ops:
            MappingCheck(adapter, op, self._faults).run()
        if not (adapter.dropped or ops[0].dropped):
            check_filled_adapter(adapter, self._faults)
        return resolve_dtypes(adapter, ops[0].signature)

    def _find_op(self, name: str, place: Place) -> OpSpec | None:
        if op := self.ops.get(name) or self._built_ins.op(name):
            return self.ops.setdefault(name, op)
        # An op may be lost in a file that has a fault already reported.
        if not any(f"{name}:" in file.document.text for file in self._catalog.unread):
            self._unknown_ops += 1
            hint = None
            if self._unknown_ops <= _MAX_SUGGESTIONS:
                hint = suggest(name, [*self.ops, *self._built_ins.op_names()], "ops")
            hint = hint or "declare it under `ops`"
            self._faults.add(place, f"unknown op {quote(name)}", hint)
        return None

    def _check_replacement(self, adapter: AdapterSpec) -> None:
        if not (adapter.replace or self._is_pack):
            return
        clashes = [
            (name, place, other)
            for name, place in adapter.primitives.items()
            if (other := self._built_ins.primitive(name))
        ]
        if adapter.replace and not clashes and not adapter.dropped:
            message = f"`replace` has no effect: no built-in adapter maps {quote(adapter.name)}"
            hint = "remove it, or check the primitive's name"
            self._faults.add(adapter.place.child("replace").key, message, hint)
        for name, place, other in () if adapter.replace or adapter.dropped else clashes:
            message = f"primitive {quote(name)} already has a built-in adapter"
            hint = "add `replace: true` to take its place"
            self._faults.add(place, message, hint, (other, "the built-in one is here"))

    def _check_unique(
        self, kind: str, verb: str, entries: Iterable[tuple[str, Place]]
    ) -> None:
        seen: dict[str, Place] = {}
        for name, place in entries:
            first = seen.setdefault(name, place)
            if first is not place:
                message = f"{kind} {quote(name)} is {verb} twice"
                note = (first, f"it is first {verb} here")
                self._faults.add(
                    place, message, "remove or rename one of the two", note
                )


def _registrations(adapters: Iterable[AdapterSpec]) -> Iterable[tuple[str, Place]]:
    for adapter in adapters:
        yield adapter.name, adapter.place.key
        for index, alias in enumerate(adapter.aliases):
            yield alias, adapter.place.child("aliases", index)
