"""Whether an op's `shape` fits its signature and the rules that it names."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from opweave.core.dtypes import DTYPES
from opweave.core.shapes.engine import Rule
from opweave_gen.catalog.model import OpSpec
from opweave_gen.parsing.diagnostics import Faults
from opweave_gen.parsing.sources import Place
from opweave_gen.parsing.spellings import dtype_hint

_FUNCTION = re.compile(r"[\w.]+:\w+")


def own_rules(op: OpSpec) -> list[tuple[str, Place]]:
    """Each "module:function" under `shape`."""
    return [each for each in _words(op) if _FUNCTION.fullmatch(each[0])]


def check_shape(op: OpSpec, faults: Faults) -> None:
    if op.signature.shape is None:
        return
    try:
        Rule(op.signature, op.signature.shape)
    except ValueError as error:
        text, _, hint = str(error).replace("'", "`").partition("; ")
        # A word may be a list of dims, of which the message names one.
        places = (
            place
            for word, place in _words(op)
            if any(f"`{part.strip()}`" in text for part in word.split(","))
        )
        place = next(places, op.place.child("shape"))
        words = _words(op) if text.startswith("dtype:") else ()
        known = {*DTYPES, *op.signature.input_names, *op.signature.attr_by_name}
        for word, at in words:
            if word not in known and (meant := dtype_hint(word, single=True)):
                faults.add(at, text, meant)
                return
        faults.add(place, text, _quoted(hint))


def _quoted(hint: str) -> str | None:
    """A "did you mean" with its names in backticks, as the other hints have them."""
    return re.sub(r"(\w+)(?= or |\?)", r"`\1`", hint) or None


def _words(op: OpSpec) -> Iterator[tuple[str, Place]]:
    """The keys and strings under `shape`, each with its place."""
    pending: list[tuple[Any, Place]] = [(op.signature.shape, op.place.child("shape"))]
    for value, place in pending:
        if isinstance(value, str):
            yield value, place
        elif isinstance(value, list):
            pending += [(item, place.child(at)) for at, item in enumerate(value)]
        elif isinstance(value, dict):
            yield from ((str(key), place.child(key).key) for key in value)
            pending += [(item, place.child(key)) for key, item in value.items()]
