"""The `TODO` that a stub from `opweave coverage` has wherever it could not guess."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from opweave_gen.catalog.model import Entry
from opweave_gen.parsing.diagnostics import LEFT_TODO, Faults
from opweave_gen.parsing.sources import TODO, Place

_HINTS = {
    "inputs": "name the input of the op, or the parameter of the rewrite, that takes it",
    "attr_inputs": "name the input of the op that takes it",
    "attrs": "name the attr of the op that takes it",
    "input_attrs": "name the attr of the op that takes it",
    "require": "give the value that the mapping assumes",
    "ignore": "say why it cannot change the result",
}


def check_placeholders(entry: Entry[Any], is_faulty: bool, faults: Faults) -> None:
    """Those that no other check has reported. Alone they are legal text, so they warn."""
    if not entry.file.has_placeholder:
        return
    for place in _placeholders(entry.written, entry.place):
        if not faults.has_error_at(place):
            hint = next(filter(None, map(_HINTS.get, place.keys[2:])), None)
            faults.add(
                place, LEFT_TODO, hint, None, "error" if is_faulty else "warning"
            )


def _placeholders(value: Any, place: Place) -> Iterator[Place]:
    if value == TODO:
        yield place
    elif isinstance(value, (dict, list)):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if key != "doc" or len(place.keys) > 2:
                yield from _placeholders(item, place.child(key))
