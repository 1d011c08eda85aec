"""The rules within one adapter, whatever its op declares."""

from __future__ import annotations

from typing import Any

from opweave.core import FromInput
from opweave.core.adapter import setting_label
from opweave.core.converters import CONVERTERS
from opweave_gen.catalog.model import AdapterSpec
from opweave_gen.catalog.records import OP_ONLY, setting
from opweave_gen.parsing.diagnostics import Faults, quote, suggest
from opweave_gen.parsing.sources import Place

TARGET_TABLES = ("inputs", "input_attrs", "attrs", "attr_inputs")
_NUMBERED = ("inputs", "input_attrs", "outputs", "subgraphs", "require", "ignore")
# Tables that cannot share a key. A required setting may well be passed on.
_EXCLUSIVE = (
    ("inputs", "input_attrs"),
    *((table, "ignore") for table in (*TARGET_TABLES, "require")),
)


def check_adapter(adapter: AdapterSpec, faults: Faults) -> None:
    """`adapter` is as written, with no table filled in."""
    if adapter.rewrite:
        for key in OP_ONLY:
            if key in adapter.written:
                message = f"`{key}` has no effect beside `rewrite`"
                hint = "the rewrite builds the ops itself; remove one of the two"
                faults.add(adapter.at(key).key, message, hint)
    _check_keys(adapter, faults)
    _check_targets(adapter, faults)
    for number, result in adapter.written.get("outputs", {}).items():
        if isinstance(result, dict) and "input" in result:
            for other in result.keys() & {"from", "reshape", "empty_rank", "cast"}:
                place = adapter.at("outputs", number).child(other).key
                message = f"`{other}` has no effect beside `input`"
                faults.add(place, message, "remove one of the two")


def check_cases(adapter: AdapterSpec, faults: Faults) -> None:
    for index, case in enumerate(adapter.cases):
        if not (case.op or case.rewrite or case.dropped):
            hint = "give it one, or put one beside `cases` for all to share"
            faults.add(case.place, "a case needs `op` or `rewrite`", hint)
        for earlier in adapter.cases[:index]:
            if set(earlier.conditions) <= set(case.conditions):
                hint = (
                    "the first case that fits is taken, so put the narrower one first"
                )
                note = (earlier.place, "this one fits whenever it does")
                faults.add(case.place, "this case is never chosen", hint, note)
                break


def check_filled_adapter(adapter: AdapterSpec, faults: Faults) -> None:
    """Keys that refer to the adapter's own tables, once those are complete."""
    used = [*adapter.attrs, *adapter.attr_inputs]
    for name in adapter.extra_attrs:
        # Converters read `format`, whether or not a table passes it on.
        if name not in used and name != "format":
            place = adapter.at("extra_attrs", name).key
            message = f"{quote(name)} has no effect: no table takes that primitive attr"
            hint = "map it in `attrs` or `attr_inputs`, or use `fixed_attrs`"
            faults.add(place, message, suggest(name, used, "mapped attrs") or hint)
    positions: dict[tuple[int | str, ...], int | None] = {("writes",): adapter.writes}
    positions |= {
        ("outputs", number, "input"): source.position
        for number, source in adapter.outputs.items()
        if isinstance(source, FromInput)
    }
    positions |= {("at_least_1d", at): n for at, n in enumerate(adapter.at_least_1d)}
    known = {*adapter.inputs, *adapter.input_attrs, *adapter.require, *adapter.ignore}
    for keys, position in positions.items():
        if position is not None and position not in known:
            message = f"no table has an {setting_label(position, adapter.input_names)}"
            hint = "inputs count from 1; map it in `inputs`, or list it under `ignore`"
            faults.add(adapter.at(*keys), message, hint)


def _check_keys(adapter: AdapterSpec, faults: Faults) -> None:
    def used_twice(key: Any, first: Place, second: Place) -> None:
        kind = "position" if isinstance(key, int) else "attr"
        if name := dict(enumerate(adapter.input_names, 1)).get(key):
            kind, key = "input", name
        first, second = sorted((first.key, second.key), key=lambda place: place.span)
        note = (first, "it is first used here")
        faults.add(second, f"{kind} {quote(key)} is used twice", "keep one", note)

    for table in _NUMBERED:
        written = adapter.written.get(table, ())
        if len(written) != len(set(map(setting, written))):
            # One number was spelled in two ways, as in 1 and "1".
            spellings: dict[Any, Any] = {}
            for key in written:
                first = spellings.setdefault(setting(key), key)
                if first != key:
                    at = adapter.at(table)
                    used_twice(setting(key), at.child(first), at.child(key))
    reported = set()
    for one, other in _EXCLUSIVE:
        for key in getattr(adapter, other):
            # One name may stand for both a position and an attr.
            if key in getattr(adapter, one) and adapter.at(one, key) not in reported:
                reported.add(adapter.at(one, key))
                used_twice(key, adapter.at(one, key), adapter.at(other, key))


def _check_targets(adapter: AdapterSpec, faults: Faults) -> None:
    common = []
    for table in TARGET_TABLES:
        for key, target in getattr(adapter, table).items():
            if target.convert is not None and target.convert not in CONVERTERS:
                place = adapter.at(table, key, "convert")
                hint = suggest(target.convert, CONVERTERS, "converters")
                faults.add(place, f"unknown converter {quote(target.convert)}", hint)
            if target.cast == "common":
                common.append(adapter.at(table, key, "cast"))
    if len(common) == 1 and not adapter.dropped:
        hint = "mark every input that shares the dtype, or remove it"
        faults.add(common[0], "`cast: common` has no effect on one input alone", hint)
