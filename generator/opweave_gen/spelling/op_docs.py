"""What an op's docstring says: its `doc`, then its arguments and outputs."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from opweave.core import Attr, DType, Port
from opweave.core.dtypes import expand_dtypes
from opweave_gen.catalog.model import OpSpec
from opweave_gen.spelling.layout import filled

# The other sets of dtypes are short enough to spell out.
_SETS = {
    "any": "any dtype",
    "number": "any number",
    "real": "any real number",
    "integer": "any integer",
}


def op_doc(op: OpSpec, notes: Mapping[str, str], outputs: Sequence[str]) -> str:
    """`notes` holds each parameter's text, and `outputs` Python's names for those."""
    lines = [(op.doc or "").strip() or f"GE's {op.name} op.", "", "Args:"]
    entries = {
        "graph": "the graph that gets the node",
        **notes,
        "name": "the node's name; default: made from its type",
    }
    lines += [_entry(*entry) for entry in entries.items()]
    if outputs:
        lines += ["", "Outputs:"]
        lines += map(_entry, outputs, map(_port_note, op.signature.outputs))
    if status := _status(op):
        lines += ["", *status]
    return "\n".join(lines)


def _status(op: OpSpec) -> list[str]:
    signature = op.signature
    lines = [f"Chips: {op.support}."] if op.support else []
    if "deprecated" in signature.traits:
        use = f" in favour of {signature.replacement}" if signature.replacement else ""
        lines.append(f"Deprecated{use}.")
    if "experimental" in signature.traits:
        lines.append("Experimental.")
    return list(map(filled, lines))


def input_note(port: Port) -> str:
    return _port_note(port) + ("; optional" if port.kind == "optional" else "")


def attr_note(attr: Attr) -> str:
    kind = f"one of {', '.join(map(_shown, attr.one_of))}" if attr.one_of else attr.type
    if attr.required:
        return f"{kind}; required"
    usual = "optional" if attr.default is None else f"default {_shown(attr.default)}"
    return f"{kind}; {usual}" + ("; needs a newer CANN if set" if attr.added else "")


def count_note(port: Port) -> str:
    default = f"default: as {port.counted_by} says" if port.counted_by else "required"
    return f"how many members {port.name} has; {default}"


@lru_cache(maxsize=1 << 13)
def _port_note(port: Port) -> str:
    note = _dtypes(port.dtypes)
    if port.kind == "dynamic":
        note = f"a list of {note}"
    if port.added_dtypes:
        note += f"; in a newer CANN also {_dtypes(port.added_dtypes)}"
    if port.added:
        note += "; needs a newer CANN"
    if port.like == port.name and port.kind == "dynamic":
        return f"{note}; all alike"
    return f"{note}; like {port.like}" if port.like else note


@cache
def _dtypes(names: tuple[str, ...]) -> str:
    words: list[str] = []
    for name in names:
        members = sorted(expand_dtypes((name,)), key=lambda d: (len(d.name), d.name))
        words += [_SETS[name]] if name in _SETS else map(str, members)
    return ", ".join(words)


def _shown(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_shown, value))}]"
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    return str(value) if isinstance(value, DType) else repr(value)


@lru_cache(maxsize=1 << 13)
def _entry(name: str, note: str) -> str:
    return filled(f"    {name}: {note}", 8)
