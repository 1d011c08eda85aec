"""An op's record and a newer prototype of it, to one record and a list of differences.

Nothing that a call or a stored file relies on is changed: what is new is marked
`added`, and any other difference is only reported.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from opweave.core.attrs import coerce_attr
from opweave.core.dtypes import DTYPE_SETS, DType
from opweave.core.replacing import successors
from opweave_gen.catalog.inheriting import TABLES, as_table, dtypes_of, inherit
from opweave_gen.catalog.records import constant
from opweave_gen.catalog.tables import typed_value
from opweave_gen.cpp_import.dtype_names import shortest_spelling

_Data = Mapping[str, Any]


class Difference(NamedTuple):
    table: str
    # The record's entry that it concerns; "" if the record has none.
    name: str
    text: str
    # Whether the record can take it in and still serve every call.
    is_addition: bool = False
    is_default: bool = False


def merge_op(
    record: _Data, prototype: _Data, force: bool
) -> tuple[dict[str, Any], list[Difference]]:
    """With `force` the prototype stands as it is, beside the record's other facts."""
    tables = {table: dict(record.get(table, {})) for table in TABLES}
    differences = [
        *_ports("inputs", tables["inputs"], prototype.get("inputs", {})),
        *_attrs(tables["attrs"], prototype.get("attrs", {})),
        *_ports("outputs", tables["outputs"], prototype.get("outputs", {})),
    ]
    before, after = (_slots(each) for each in (record, prototype))
    if before != after:
        text = f"subgraphs: {_listed(before)} -> {_listed(after)}"
        differences.append(Difference("subgraphs", "", text))
    if force:
        stated = {table: prototype[table] for table in TABLES if table in prototype}
        taken = inherit(stated, record)
        touched = {each.table for each in differences}
        for table in touched:
            tables[table] = _in_own_words(taken.get(table, {}), record.get(table, {}))
    return _with_tables(record, tables), differences


def _in_own_words(new: _Data, old: _Data) -> dict[str, Any]:
    """`new`, with the record's spelling of each entry that means the same."""

    def meaning(entry: Any) -> object:
        if isinstance(entry, dict) and "type" in entry:
            return entry | {"default": _default(entry)}
        try:
            return as_table(entry, "dtypes") | {"dtypes": dtypes_of(entry)}
        except KeyError:  # An attr's type, or a subgraph.
            return entry

    return {
        name: (
            old[name] if name in old and meaning(old[name]) == meaning(entry) else entry
        )
        for name, entry in new.items()
    }


def _with_tables(record: _Data, tables: Mapping[str, _Data]) -> dict[str, Any]:
    keys = [k for k in record if k not in tables or tables[k] or not record[k]]
    for index, table in enumerate(TABLES):
        if tables[table] and table not in keys:
            earlier = [keys.index(k) for k in ("doc", *TABLES[:index]) if k in keys]
            keys.insert(max(earlier, default=-1) + 1, table)
    return {key: tables[key] if key in tables else record[key] for key in keys}


def _ports(table: str, own: dict[str, Any], theirs: _Data) -> Iterator[Difference]:
    side, old, new = table[:-1], list(own), list(theirs)
    names = successors(old, new)
    for name in old:
        if name not in names:
            yield Difference(table, name, f"{side} {name} is gone")
            continue
        port = theirs[names[name]]
        if names[name] != name:
            yield Difference(table, name, f"{side} {name} is named {names[name]}")
        if _kind(port) != _kind(own[name]):
            text = f"{side} {name}: {_kind(own[name])} -> {_kind(port)}"
            yield Difference(table, name, text)
        yield from _dtypes(table, name, own, port)
    kept = [names[name] for name in old if name in names]
    if kept != [name for name in new if name in kept]:
        yield Difference(
            table, "", f"order of {table}: {_listed(old)} -> {_listed(new)}"
        )
    appends = len(kept) == len(old) and new[: len(old)] == kept
    for name in (name for name in new if name not in kept):
        kind = _kind(theirs[name])
        appends &= kind == ("optional" if side == "input" else "required")
        if appends:
            own[name] = as_table(theirs[name], "dtypes") | {"added": True}
        what = side if side == "output" and kind == "required" else f"{kind} {side}"
        text = f"new {what} {name}, number {new.index(name) + 1} of {len(new)}"
        yield Difference(table, "", text, appends)


def _dtypes(
    table: str, name: str, own: dict[str, Any], port: Any
) -> Iterator[Difference]:
    usual, added = dtypes_of(own[name]), dtypes_of(own[name], "added_dtypes")
    theirs = dtypes_of(port)
    if theirs == DTYPE_SETS["any"] and "like" in as_table(port, "dtypes"):
        # A promoted output lists no dtypes of its own.
        return
    place = f"{table[:-1]} {name}"
    if gained := theirs - usual - added:
        spelled = shortest_spelling(map(str, added | gained))
        own[name] = as_table(own[name], "dtypes") | {"added_dtypes": spelled}
        yield Difference(table, name, f"{place} gains {_spelled(gained)}", True)
    if lost := (usual | added) - theirs:
        yield Difference(table, name, f"{place} loses {_spelled(lost)}")


def _attrs(own: dict[str, Any], theirs: _Data) -> Iterator[Difference]:
    for name in [name for name in own if name not in theirs]:
        yield Difference("attrs", name, f"attr {name} is gone")
    for name, entry in theirs.items():
        new = as_table(entry, "type")
        if name not in own:
            is_optional = "default" in new
            if is_optional:
                own[name] = new | {"added": True}
            text = f"new attr {name}: {new['type']}, {_default_text(new)}"
            yield Difference("attrs", "", text, is_optional)
            continue
        old = as_table(own[name], "type")
        if old["type"] != new["type"]:
            yield Difference(
                "attrs", name, f"attr {name}: {old['type']} -> {new['type']}"
            )
        elif _default(old) != _default(new):
            text = f"attr {name}: {_default_text(old)} -> {_default_text(new)}"
            yield Difference("attrs", name, text, is_default=True)


def _default(attr: _Data) -> str:
    """Equal for two spellings of one value, such as `int8` and its number, or NaN."""
    if attr.get("default") is None:
        return repr("default" in attr)
    value = typed_value(constant(attr["default"]), attr["type"])
    return f"= {coerce_attr(value, attr['type'])!r}"


def _default_text(attr: _Data) -> str:
    return f"default {json.dumps(attr['default'])}" if "default" in attr else "required"


def _kind(port: Any) -> str:
    flags = as_table(port, "dtypes")
    return next(
        (kind for kind in ("dynamic", "optional") if flags.get(kind)), "required"
    )


def _slots(record: _Data) -> list[str]:
    slots = record.get("subgraphs", {}).items()
    return [name + "..." * (_kind(slot) == "dynamic") for name, slot in slots]


def _listed(names: list[str]) -> str:
    return f"[{', '.join(names)}]"


def _spelled(dtypes: frozenset[DType]) -> str:
    return ", ".join(sorted(map(str, dtypes)))
