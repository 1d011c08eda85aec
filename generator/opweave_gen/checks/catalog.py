"""The rules across records and files."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from opweave.errors import nearest
from opweave.moved.primitives import ALWAYS_MAPPED
from opweave_gen.catalog.built_in import BuiltIns
from opweave_gen.catalog.examples import expand_examples
from opweave_gen.catalog.input_names import Takers, cover_attrs, resolve_names
from opweave_gen.catalog.model import AdapterSpec, Catalog, OpSpec, PrimitiveSpec
from opweave_gen.catalog.records import CASE_KEYS, build_adapter
from opweave_gen.catalog.tables import complete, resolve_dtypes
from opweave_gen.checks.adapters import check_adapter, check_cases, check_filled_adapter
from opweave_gen.checks.chips import ChipCheck
from opweave_gen.checks.functions import Parameters
from opweave_gen.checks.mappings import MappingCheck
from opweave_gen.checks.ops import check_op
from opweave_gen.checks.replacements import ReplacementCheck
from opweave_gen.checks.settings import (
    check_no_setting_is_lost,
    check_parameters,
    check_primitive,
)
from opweave_gen.parsing.diagnostics import Faults, Severity, quote, suggest
from opweave_gen.parsing.sources import Place

# Finding near names is slow, and past this many the cause is not a typo.
_MAX_SUGGESTIONS = 50
_OF_THE_RECORD = ("place", "written", "doc", "aliases", "when", "replace")


class CatalogCheck:
    """Checks a catalog. Its own ops and primitives shadow the built-in ones."""

    def __init__(
        self,
        catalog: Catalog,
        built_ins: BuiltIns,
        is_pack: bool,
        faults: Faults,
        parameters: Callable[[str], Parameters | None] = lambda _: None,
    ) -> None:
        self._parameters = parameters
        self._primitives = {each.name: each for each in reversed(catalog.primitives)}
        self._replacements = ReplacementCheck(catalog, built_ins, is_pack, faults)
        catalog = replace(
            catalog, ops=tuple(map(self._replacements.whole, catalog.ops))
        )
        self._catalog = catalog
        self._built_ins = built_ins
        self._is_pack = is_pack
        self._faults = faults
        self._unknown_ops = 0
        self._chips = ChipCheck(catalog.chips, built_ins, self._find_op, faults)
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
        signatures = ((each.name, each.place.key) for each in catalog.primitives)
        self._check_unique("primitive", "declared", signatures)
        for primitive in catalog.primitives:
            check_primitive(primitive, self._faults)
        for op in catalog.ops:
            check_op(op, self._faults)
            if op.signature.replacement:
                self._find_op(op.signature.replacement, op.place.child("replacement"))
        self._replacements.check_mappings()
        self._chips.check_records()
        for kernel in catalog.kernels:
            self._find_op(kernel.name, kernel.place.key)
        return replace(catalog, adapters=tuple(map(self._adapter, catalog.adapters)))

    def _adapter(self, adapter: AdapterSpec) -> AdapterSpec:
        self._check_replacement(adapter)
        check_cases(adapter, self._faults)
        for case in adapter.cases:
            self._chips.check_case(case)
        found = (
            self._primitives.get(name) or self._built_ins.signature(name)
            for name in adapter.primitives
        )
        primitives = [primitive for primitive in found if primitive]
        cases = [self._mapping(case, primitives) for case in adapter.cases or [adapter]]
        mapping = cases[-1]
        gives = mapping.gives if len({case.gives for case in cases}) == 1 else "any"
        if not primitives and mapping.dropped - adapter.dropped:
            self._point_out_near_signature(adapter.name)
        if adapter.cases:
            # A last case without `if` gives the adapter its own tables.
            keys = adapter.written.keys() - CASE_KEYS
            data = {key: adapter.written[key] for key in keys}
            bare = build_adapter(adapter.name, data, adapter.place, adapter.dropped)
            mapping = replace(
                bare if mapping.conditions else cases.pop(),
                **{key: getattr(adapter, key) for key in _OF_THE_RECORD},
                writes=mapping.writes,
                at_least_1d=mapping.at_least_1d,
                signature=mapping.signature,
                cases=tuple(cases),
                origins={},
            )
        examples = expand_examples(mapping, self._faults)
        return replace(mapping, examples=examples, gives=gives)

    def _point_out_near_signature(self, name: str) -> None:
        mapped = {each for a in self._catalog.adapters for each in a.primitives}
        for near in nearest(name, self._primitives.keys() - mapped, 1, 0.75):
            message = f"no adapter uses the signature of {quote(near)}"
            hint = f"did you mean {quote(name)}?"
            self._faults.add(self._primitives[near].place.key, message, hint)

    def _mapping(
        self, adapter: AdapterSpec, primitives: list[PrimitiveSpec]
    ) -> AdapterSpec:
        """One table or rewrite, checked and complete. Names are the first primitive's."""
        faults, before = self._faults, len(self._faults)
        primitive = next(iter(primitives), None)
        parameters = self._parameters(adapter.rewrite) if adapter.rewrite else None
        named = {} if adapter.rewrite else adapter.ops
        found = [self._find_op(name, place) for name, place in named.items()]
        ops = [op for op in found if op]
        takers = _takers(adapter, primitive, parameters, ops)
        adapter = resolve_names(adapter, primitive, takers, faults)
        check_adapter(adapter, faults)
        if adapter.rewrite:
            adapter = cover_attrs(adapter)
            if parameters is None:
                return adapter
            check_parameters(adapter, parameters, faults)
            adapter = replace(adapter, gives=parameters.gives)
        else:
            if not ops or len(ops) < len(found):
                return adapter
            adapter = complete(adapter, ops[0].signature)
            for op in ops:
                MappingCheck(adapter, op, faults).run()
            adapter = resolve_dtypes(cover_attrs(adapter), ops[0].signature)
            if adapter.dropped or ops[0].dropped:
                return adapter
            check_filled_adapter(adapter, faults)
            adapter = replace(adapter, gives=_gives(adapter, ops[0]))
        # What a faulty entry was meant to map would look lost.
        for each in primitives if len(faults) == before and not adapter.dropped else ():
            severity = self._severity(adapter, each)
            check_no_setting_is_lost(adapter, each, parameters, severity, faults)
        return adapter

    def _severity(self, adapter: AdapterSpec, primitive: PrimitiveSpec) -> Severity:
        """A pack that counts a built-in primitive's inputs may be for an older MindSpore."""
        keys = [
            *adapter.written.get("inputs", ()),
            *adapter.written.get("input_attrs", ()),
        ]
        named = any(key in primitive.positions for key in keys)
        return "error" if named or primitive.name in self._primitives else "warning"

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
            severity: Severity = "error"
            if name not in ALWAYS_MAPPED:
                severity = "warning"
                hint = "yours is used; say so with `replace: true`, or delete it"
            note = (other, "the built-in one is here")
            self._faults.add(place, message, hint, note, severity)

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


def _gives(adapter: AdapterSpec, op: OpSpec) -> str:
    dynamic = {port.name for port in op.signature.outputs if port.kind == "dynamic"}
    sources = [adapter.outputs.get(at) for at in range(len(adapter.outputs))]
    if None in sources:
        return "any"
    if len(sources) > 1 or any(getattr(s, "name", "") in dynamic for s in sources):
        return "several"
    return "one" if sources else "none"


def _takers(
    adapter: AdapterSpec,
    primitive: PrimitiveSpec | None,
    parameters: Parameters | None,
    ops: list[OpSpec],
) -> Takers:
    if primitive is None or "inputs" in adapter.written:
        return Takers()
    if parameters:
        by_attr = {*adapter.extra_attrs, *primitive.attrs}
        required = set(parameters.names[: parameters.required]) - by_attr
        return Takers(len(required), parameters.names[: parameters.positional])
    fed = {*adapter.fixed_inputs, *(to.name for to in adapter.attr_inputs.values())}
    ports = ops[0].signature.inputs if ops else ()
    return Takers(sum(p.kind == "required" and p.name not in fed for p in ports))


def _registrations(adapters: Iterable[AdapterSpec]) -> Iterable[tuple[str, Place]]:
    for adapter in adapters:
        yield adapter.name, adapter.place.key
        for index, alias in enumerate(adapter.aliases):
            yield alias, adapter.place.child("aliases", index)
