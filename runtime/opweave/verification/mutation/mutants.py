"""The mistakes that a mapping could hold, each as a change to its tables."""

from __future__ import annotations

import inspect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from typing import Any

from opweave.core import Adapter, Signature, To
from opweave.core.adapter import ATTR_SYNONYMS, Setting, setting_label
from opweave.kernels.registration import built_in_kernels
from opweave.lowering.binding import RewriteParameter, parameters_of
from opweave.registry import Registry

Given = Mapping[Setting, Sequence[Any]]


@dataclass(frozen=True)
class Mutant:
    """`mapping`, which is an adapter or one of its cases, with other `tables`."""

    mapping: type[Adapter]
    change: str
    tables: Mapping[str, Any]
    # A rewrite finds an attr by its name, so only the call can keep it back.
    hidden_attr: str | None = None

    def applied_to(self, adapter: type[Adapter]) -> type[Adapter]:
        changed = type(self.mapping.__name__, (self.mapping,), dict(self.tables))
        if self.mapping is adapter:
            return changed
        cases = tuple(changed if c is self.mapping else c for c in adapter.cases)
        return type(adapter.__name__, (adapter,), {"cases": cases})


def mutants_of(
    mapping: type[Adapter], given: Given, registry: Registry
) -> Iterator[Mutant]:
    """`given` has the values that the examples' calls have for each input and attr.

    A change that no example could notice, by the op's record or the mapping, is left out.
    """
    if mapping.rewrite:
        yield from _of_rewrite(mapping, given)
    elif mapping.op:
        yield from _of_tables(mapping, given, registry.op(mapping.op).signature)


def attr_form(mapping: type[Adapter]) -> dict[int, str]:
    """For each input that older files hold as an attr, the name of that attr."""
    by_attr = {**mapping.attrs, **mapping.attr_inputs}
    by_target = {target.name: name for name, target in by_attr.items()}
    found = {}
    for position, target in {**_inputs(mapping), **mapping.input_attrs}.items():
        own = dict(enumerate(mapping.input_names, 1)).get(position)
        if name := own if own in by_attr else by_target.get(target.name):
            found[position] = name
    return found


def _of_tables(
    mapping: type[Adapter], given: Given, signature: Signature
) -> Iterator[Mutant]:
    inputs = _live(mapping, mapping.inputs, given)
    peers = set(signature.input_names[:2] if "commutative" in signature.traits else ())
    for pair in pairwise(inputs):
        if {mapping.inputs[at].name for at in pair} != peers:
            yield _swapped(mapping, "inputs", mapping.inputs, *pair)
    optional = {port.name for port in signature.inputs if port.kind == "optional"}
    for position in inputs:
        if mapping.inputs[position].name in {*optional, *mapping.fixed_inputs}:
            yield _dropped(mapping, "inputs", mapping.inputs, position)
    inert = _inert_attrs(signature)
    for key in ("input_attrs", "attrs", "attr_inputs"):
        table = getattr(mapping, key)
        # One key stands for all that feed the same attr, as `format` and `data_format` do.
        by_target = {table[s].name: s for s in _live(mapping, table, given)}
        settings = [s for name, s in by_target.items() if name not in inert]
        yield from (_swapped(mapping, key, table, *p) for p in pairwise(settings))
        yield from (_dropped(mapping, key, table, setting) for setting in settings)


def _inert_attrs(signature: Signature) -> set[str | None]:
    """Harmless ones, and those that pick a result's dtype, since a Cast makes up for it."""
    kernel = built_in_kernels().get(signature.type)
    deciding = {port.like for port in signature.outputs} - {*signature.input_names}
    return {*(kernel.harmless if kernel else ()), *deciding}


def _of_rewrite(mapping: type[Adapter], given: Given) -> Iterator[Mutant]:
    inputs = _inputs(mapping)
    live = _live(mapping, inputs, given)
    for first, second in pairwise(live):
        if inputs[first].name != inputs[second].name:
            yield _swapped(mapping, "inputs", inputs, first, second)
    attrs = _live(mapping, mapping.attr_inputs, given)
    for pair in pairwise(attrs):
        yield _swapped(mapping, "attr_inputs", mapping.attr_inputs, *pair)
    sources: dict[Setting, To] = dict([*inputs.items(), *mapping.attr_inputs.items()])
    for parameter in parameters_of(mapping.rewrite or ""):
        name = parameter.name
        feeding = [s for s in (*live, *attrs) if sources[s].name == name]
        feeding = feeding or _live(mapping, {name: To(name)}, given)
        for setting in feeding[:1]:
            yield from _held(mapping, inputs, setting, parameter, given)


def _held(
    mapping: type[Adapter],
    inputs: Mapping[int, To],
    setting: Setting,
    parameter: RewriteParameter,
    given: Given,
) -> Iterator[Mutant]:
    """The rewrite gets one value whatever the call says: a flag's, or a factor of 1."""
    values = given.get(setting, ())
    held: list[Any] = []
    if parameter.annotation is bool:
        held = [False, True]
    elif parameter.optional or parameter.default is not inspect.Parameter.empty:
        held = [None]
    may_be_factor = not (
        parameter.annotation in (bool, int, str) or parameter.converter
    )
    if may_be_factor and any(type(value) in (int, float) for value in values):
        held.append(1)
    for value in held:
        tables = {
            "inputs": {at: to for at, to in inputs.items() if at != setting},
            "ignore": {**mapping.ignore, setting: ""},
            "extra_attrs": {**mapping.extra_attrs, parameter.name: value},
        }
        fate = "dropped" if value is None else f"always {str(value).lower()}"
        hidden = setting if isinstance(setting, str) else parameter.name
        yield Mutant(mapping, f"{_label(mapping, setting)} {fate}", tables, hidden)


def _inputs(mapping: type[Adapter]) -> Mapping[int, To]:
    """The table of inputs, spelled out where a rewrite leaves it to their order."""
    if mapping.inputs or not mapping.rewrite:
        return mapping.inputs
    parameters = parameters_of(mapping.rewrite)
    kinds = inspect.Parameter
    if any(parameter.kind is kinds.VAR_POSITIONAL for parameter in parameters):
        return {}
    free = (at for at in count(1) if at not in {*mapping.require, *mapping.ignore})
    return {
        next(free): To(parameter.name)
        for parameter in parameters
        if parameter.kind is not kinds.KEYWORD_ONLY
    }


def _live(mapping: type[Adapter], table: Mapping[Any, To], given: Given) -> list[Any]:
    """The keys that the primitive has, and whose value the mapping leaves open."""
    tested = [(s, c.one_of) for c in mapping.conditions for s in (c.position, c.attr)]
    settled = {
        setting
        for setting, values in (*mapping.require.items(), *tested)
        if len(set(values) - {None}) == 1 or values == (None,)
    }
    return [
        setting
        for setting in table
        if (setting in given or ATTR_SYNONYMS.get(setting) in given)
        and setting not in settled
    ]


def _swapped(
    mapping: type[Adapter],
    key: str,
    table: Mapping[Any, To],
    first: Setting,
    second: Setting,
) -> Mutant:
    change = f"{_label(mapping, first)} swapped with {_label(mapping, second)}"
    swapped = {**table, first: table[second], second: table[first]}
    return Mutant(mapping, change, {key: swapped})


def _dropped(
    mapping: type[Adapter], key: str, table: Mapping[Any, To], setting: Setting
) -> Mutant:
    gone = [other for other, to in table.items() if to.name == table[setting].name]
    tables = {
        key: {other: target for other, target in table.items() if other not in gone},
        "ignore": {**mapping.ignore, **dict.fromkeys(gone, "")},
    }
    return Mutant(mapping, f"{_label(mapping, setting)} dropped", tables)


def _label(mapping: type[Adapter], setting: Setting) -> str:
    return setting_label(setting, mapping.input_names)
