"""What signatures add to imported records, and what they let a record leave out."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from opweave.core import Signature
from opweave_gen.catalog.records import build_adapter
from opweave_gen.catalog.tables import complete
from opweave_gen.cpp_import.records import Record
from opweave_gen.parsing.diagnostics import quote
from opweave_gen.parsing.sources import Place, SpecFile

_DEFAULTED = ("inputs", "attrs", "outputs", "subgraphs")
_NOWHERE = Place(SpecFile(Path(), "", b""))

# MindSpore turns these numbers into names before it consults its tables.
_IMPLIED_CONVERTERS = {
    ("format", "data_format"): "format",
    ("format", "format"): "format",
    ("pad_mode", "padding"): "pad_mode",
}
_NUMBERED_REDUCTIONS = ("BinaryCrossEntropy", "NLLLoss")


def tidy_adapter(record: Record, find: Callable[[str], Signature | None]) -> None:
    data, op = record.data, record.data["op"]
    data["attrs"] = {
        key: _with_implied_converter(record.name, key, target)
        for key, target in data["attrs"].items()
    }
    signature = find(op["infer"] if isinstance(op, dict) else op)
    if signature and signature.counted_input is not None:
        # The graph sets `N` itself.
        data["attrs"] = {
            key: target
            for key, target in data["attrs"].items()
            if (target["to"] if isinstance(target, dict) else target) != "N"
        }
    _drop_idle_extra_attrs(record)
    record.data = {key: part for key, part in data.items() if part or key in _DEFAULTED}
    if signature:
        _drop_defaults(record, signature)


def _drop_idle_extra_attrs(record: Record) -> None:
    data, where = record.data, record.location
    used = {*data["attrs"], *data["attr_inputs"]}
    for name in data["extra_attrs"].keys() - used:
        message = f"left out the extra attr {quote(name)}, which no table uses"
        where.file.warn(where.offset, message)
    data["extra_attrs"] = {k: v for k, v in data["extra_attrs"].items() if k in used}


def _with_implied_converter(primitive: str, key: str, target: Any) -> Any:
    if not isinstance(target, str):
        return target
    converter = _IMPLIED_CONVERTERS.get((key, target))
    if key == "reduction" and primitive.removesuffix("Grad") in _NUMBERED_REDUCTIONS:
        converter = "reduction"
    return {"to": target, "convert": converter} if converter else target


def _drop_defaults(record: Record, signature: Signature) -> None:
    """The generator itself says what each table would be if it were left out."""
    others = {k: part for k, part in record.data.items() if k not in _DEFAULTED}
    written, implied = (
        complete(build_adapter(record.name, data, _NOWHERE, frozenset()), signature)
        for data in (record.data, others)
    )
    for key in _DEFAULTED:
        if getattr(written, key) == getattr(implied, key):
            del record.data[key]
