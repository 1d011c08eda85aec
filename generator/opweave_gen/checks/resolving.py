"""An adapter as it is written, to one that is checked and has every table filled in."""

from __future__ import annotations

from opweave.errors import nearest
from opweave_gen.catalog.examples import expand_examples
from opweave_gen.catalog.input_names import Takers, cover_attrs, resolve_names
from opweave_gen.catalog.model import AdapterSpec, OpSpec, PrimitiveSpec
from opweave_gen.catalog.records import CASE_KEYS, build_adapter
from opweave_gen.catalog.tables import complete, resolve_dtypes
from opweave_gen.checks.adapters import check_adapter, check_cases, check_filled_adapter
from opweave_gen.checks.chips import check_chip_tests
from opweave_gen.checks.functions import Functions, Parameters
from opweave_gen.checks.mappings import MappingCheck
from opweave_gen.checks.replacements import Replacements
from opweave_gen.checks.scope import Scope
from opweave_gen.checks.settings import check_no_setting_is_lost, check_parameters
from opweave_gen.parsing.diagnostics import Faults, Severity, quote

_OF_THE_RECORD = ("place", "written", "doc", "aliases", "when", "replace")


class AdapterResolver:
    """Without `functions`, rewrites are taken on trust."""

    def __init__(
        self,
        scope: Scope,
        replacements: Replacements,
        functions: Functions | None,
        faults: Faults,
    ) -> None:
        self._scope = scope
        self._replacements = replacements
        self._functions = functions
        self._faults = faults

    def resolve(self, adapter: AdapterSpec) -> AdapterSpec:
        check_cases(adapter, self._faults)
        for case in adapter.cases:
            check_chip_tests(case, self._scope, self._faults)
        primitives = list(filter(None, map(self._scope.primitive, adapter.primitives)))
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
            mapping = (bare if mapping.conditions else cases.pop())._replace(
                **{key: getattr(adapter, key) for key in _OF_THE_RECORD},
                writes=mapping.writes,
                at_least_1d=mapping.at_least_1d,
                signature=mapping.signature,
                cases=tuple(cases),
                origins={},
            )
        examples = expand_examples(mapping, self._faults)
        return mapping._replace(examples=examples, gives=gives)

    def _point_out_near_signature(self, name: str) -> None:
        unused = self._scope.unused_signatures()
        for near in nearest(name, unused, 1, 0.75):
            message = f"no adapter uses the signature of {quote(near)}"
            hint = f"did you mean {quote(name)}?"
            self._faults.add(unused[near].key, message, hint)

    def _mapping(
        self, adapter: AdapterSpec, primitives: list[PrimitiveSpec]
    ) -> AdapterSpec:
        """One table or rewrite, checked and complete. Names are the first primitive's."""
        faults, before = self._faults, len(self._faults)
        primitive = next(iter(primitives), None)
        parameters = None
        if adapter.rewrite and self._functions:
            parameters = self._functions.parameters(adapter.rewrite)
        named = {} if adapter.rewrite else adapter.ops
        found = [self._scope.op(name, place) for name, place in named.items()]
        ops = [self._replacements.whole(entry.spec) for entry in found if entry]
        takers = _takers(adapter, primitive, parameters, ops)
        adapter = resolve_names(adapter, primitive, takers, faults)
        check_adapter(adapter, faults)
        if adapter.rewrite:
            adapter = cover_attrs(adapter)
            if parameters is None:
                return adapter
            check_parameters(adapter, parameters, faults)
            adapter = adapter._replace(gives=parameters.gives)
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
            adapter = adapter._replace(gives=_gives(adapter, ops[0]))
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
        is_own = self._scope.own("primitives", primitive.name)
        return "error" if named or is_own else "warning"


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
