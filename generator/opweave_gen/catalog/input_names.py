"""Input names to the positions, and the attrs of older files, that they stand for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from opweave.core import Condition, FromInput
from opweave_gen.catalog.model import AdapterSpec, PrimitiveSpec
from opweave_gen.parsing.diagnostics import Faults, quote, suggest
from opweave_gen.parsing.sources import Place

_BY_POSITION = ("inputs", "input_attrs")
_BY_SETTING = ("require", "ignore")


class Takers(NamedTuple):
    """The ports or parameters that take inputs in order, where `inputs` is left out."""

    required: int = 0
    parameters: Sequence[str] = ()


def resolve_names(
    adapter: AdapterSpec,
    primitive: PrimitiveSpec | None,
    takers: Takers,
    faults: Faults,
) -> AdapterSpec:
    """`adapter` with its tables keyed by position. An unknown name drops its entry."""
    positions = primitive.positions if primitive else {}
    origins, dropped = dict(adapter.origins), set(adapter.dropped)

    def position(key: int | str, place: Place) -> int:
        if isinstance(key, str) and key not in positions:
            dropped.add(key)
            report_unknown_input(adapter.name, primitive, key, place, faults)
        return positions.get(key, 0) if isinstance(key, str) else key

    tables: dict[str, Any] = {t: {} for t in (*_BY_POSITION, *_BY_SETTING)}
    counted = {key for table in tables for key in getattr(adapter, table)}
    free = {at for at in positions.values() if at not in counted}
    named = {at for name, at in positions.items() if name in takers.parameters}
    passed = free if takers.required >= len(free) else named
    counted |= passed
    for table, entries in tables.items():
        for key, value in getattr(adapter, table).items():
            if table in _BY_SETTING or isinstance(key, int):
                entries[key] = value
                # Where the input is counted or passed on, its name is the attr alone.
                if key not in positions or positions[key] in counted:
                    continue
            place = adapter.at(table, key)
            at = position(key, place.key)
            if at in getattr(adapter, table):
                note = (adapter.at(table, at).key, f"it is input {at}, used here")
                message = f"input {quote(key)} is used twice"
                faults.add(place.key, message, "keep one", note)
            elif at:
                entries[at], origins[table, at] = value, place

    conditions = [_located(test, primitive) for test in adapter.conditions]
    for test, written in zip(conditions, adapter.conditions, strict=True):
        place = adapter.at("if", written.position or written.attr)
        if test.attr and not test.position and (test.dtypes or test.ranks):
            position(test.attr, place.key)
        for key in (test.position, test.attr) if test.one_of else ():
            # A case that is chosen by a value has no more use for the setting.
            if key and key not in tables["ignore"] and key not in passed:
                tables["require"].setdefault(key, test.one_of)

    outputs = dict(adapter.outputs)
    for number, source in outputs.items():
        if isinstance(source, FromInput):
            place = adapter.at("outputs", number, "input")
            outputs[number] = FromInput(position(source.position, place))
    writes = adapter.writes and position(adapter.writes, adapter.at("writes"))
    vectors = [
        position(key, adapter.at("at_least_1d", index))
        for index, key in enumerate(adapter.at_least_1d)
    ]
    return adapter._replace(
        **tables,
        at_least_1d=tuple(vectors),
        outputs=outputs,
        writes=writes,
        conditions=tuple(conditions),
        signature=primitive,
        origins=origins,
        dropped=frozenset(dropped),
    )


def cover_attrs(adapter: AdapterSpec) -> AdapterSpec:
    """Map each named input from the attr of its name too, unless a table has that."""
    primitive, written = adapter.signature, adapter.written
    if primitive is None:
        return adapter
    attrs, attr_inputs = dict(adapter.attrs), dict(adapter.attr_inputs)
    for name, at in primitive.positions.items():
        if name in attrs or name in attr_inputs or name in adapter.ignore:
            continue
        if name in written.get("input_attrs", ()) and at in adapter.input_attrs:
            attrs[name] = adapter.input_attrs[at]
        elif name in written.get("inputs", ()) and primitive.may_be_attr(name):
            attr_inputs[name] = adapter.inputs[at]
    if len(attrs) + len(attr_inputs) == len(adapter.attrs) + len(adapter.attr_inputs):
        return adapter
    return adapter._replace(attrs=attrs, attr_inputs=attr_inputs)


def report_unknown_input(
    owner: str, primitive: PrimitiveSpec | None, name: str, place: Place, faults: Faults
) -> None:
    if primitive is None or primitive.inputs is None:
        message = (
            f"the inputs of {quote(owner)} have no names, so {quote(name)} is unknown"
        )
        hint = f"count them from 1, or add `primitives: {{{owner}: {{inputs: [...]}}}}`"
        faults.add(place, message, hint)
    elif not primitive.dropped:
        hint = suggest(name, primitive.inputs, "inputs") or "see its signature"
        if name in primitive.attrs:
            hint = "it is an attr: use `attrs` or `attr_inputs`"
        note = (primitive.place.key, "its signature is here")
        faults.add(place, f"{quote(owner)} has no input {quote(name)}", hint, note)


def _located(test: Condition, primitive: PrimitiveSpec | None) -> Condition:
    if primitive is None or test.attr is None:
        return test
    # A file may leave out a setting that is at its default.
    default = primitive.defaults.get(test.attr)
    absent = (None,) if default in test.one_of and None not in test.one_of else ()
    position = primitive.positions.get(test.attr)
    return test._replace(position=position, one_of=test.one_of + absent)
