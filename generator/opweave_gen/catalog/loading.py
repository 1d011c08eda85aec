"""Spec files to records: parse, validate, and keep what is sound for the later checks."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from opweave_gen.catalog.chips import build_chip
from opweave_gen.catalog.model import WHOLE_TABLE, Catalog, Entry
from opweave_gen.catalog.records import (
    build_adapter,
    build_kernel,
    build_op,
    build_primitive,
)
from opweave_gen.parsing.diagnostics import Diagnostic, Faults, Label, quote
from opweave_gen.parsing.round_brackets import cut_values, list_hint, tuples_as_text
from opweave_gen.parsing.schema import schema_errors
from opweave_gen.parsing.schema_faults import describe
from opweave_gen.parsing.sources import Place, SpecFile, digest_of_data
from opweave_gen.projects.cache import Cache

SPEC_VERSION = 1

_Keys = tuple[Any, ...]
_BUILDERS: dict[str, Callable[..., Any]] = {
    "ops": build_op,
    "adapters": build_adapter,
    "primitives": build_primitive,
    "chips": build_chip,
    "kernels": build_kernel,
}
_NOTHING: frozenset[Any] = frozenset()


class Loader:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache

    def load(self, files: Iterable[SpecFile], faults: Faults) -> Catalog:
        sections: dict[str, list[Entry[Any]]] = {section: [] for section in _BUILDERS}
        unread = []
        for file in files:
            records = self._cache.get(f"spec {file.digest}")
            dropped: dict[_Keys, frozenset[Any]] = {}
            if records is None:
                before = faults.reports
                data, faulty = _read(file, faults)
                if any(len(keys) < 3 for keys in faulty):
                    unread.append(file)
                data, dropped = _without(data, faulty)
                records = [
                    (section, name, written, digest_of_data(written))
                    for section in _BUILDERS
                    for name, written in data.get(section, {}).items()
                ]
                if faults.reports == before:
                    self._cache.put(f"spec {file.digest}", records)
            for section, name, written, digest in records:
                lost = dropped.get((section, name), _NOTHING) if dropped else _NOTHING
                # What is left of a faulty record must not pass for a sound one.
                digest, build = "faulty" if lost else digest, _BUILDERS[section]
                entry = Entry(file, section, name, written, digest, lost, build)
                sections[section].append(entry)
        return Catalog(sections, unread)


def _read(file: SpecFile, faults: Faults) -> tuple[Any, list[_Keys]]:
    """The file's data, and the keys that lead to each part that breaks the schema."""
    from opweave_gen.parsing.yaml_reader import read_document

    document = read_document(file.content, positions=False)
    # What follows such a comma looks like more entries, whose faults would mislead.
    if cut := list(cut_values(document)):
        for span, text, fix in cut:
            message = f"a comma ends the value, in the middle of {quote(text)}"
            faults.report(Diagnostic(Label.of(message, file, span), fix))
        return {}, [()]
    for span, text in tuples_as_text(document):
        label = Label.of(f"{quote(text)} is read as text", file, span)
        fix = f"{list_hint(text)}, or put text in quotes"
        faults.report(Diagnostic(label, fix, severity="warning"))
    for span, message, hint, first in document.faults:
        notes = (Label.of("it is first given here", file, first),) if first else ()
        faults.report(Diagnostic(Label.of(message, file, span), hint, notes))
    data = document.data
    if not document.complete:
        return {}, [()]
    if data is None:
        hint = "a spec file holds `version: 1`, then `ops`, `adapters` or `kernels`"
        faults.add(Place(file), "the file is empty", hint)
        return {}, []
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is int and version > SPEC_VERSION:
        message = f"version {version} is newer than this opweave can read"
        hint = f"upgrade opweave; this one reads version {SPEC_VERSION}"
        faults.add(Place(file, ("version",)), message, hint)
        return {}, [()]
    faulty: list[_Keys] = [()] if document.faults else []
    for error in schema_errors(data):
        described = list(describe(error, file))
        for fault in described:
            faults.add(*fault)
        faulty += [fault.place.keys for fault in described]
        if not described:
            faulty.append(tuple(error.absolute_path))
    return (data if isinstance(data, dict) else {}), faulty


def _without(
    data: dict[str, Any], faulty: list[_Keys]
) -> tuple[dict[str, Any], dict[_Keys, frozenset[Any]]]:
    """`data` less its faulty parts, and by record the table keys that went with them."""
    dropped: dict[_Keys, frozenset[Any]] = {}
    for keys in filter(None, faulty):
        # Section, record, table, entry; but half of an `op` pair is of no use.
        keys = keys[: 3 if keys[2:3] == ("op",) else 4]
        data, depth = _remove(data, keys)
        lost = keys[3] if depth == 4 else WHOLE_TABLE
        dropped[keys[:2]] = dropped.get(keys[:2], frozenset()) | {lost}
    return data, dropped


def _remove(table: dict[Any, Any], keys: _Keys) -> tuple[dict[Any, Any], int]:
    """A copy, since aliases share tables, and how many of `keys` led to what was removed."""
    key, rest = keys[0], dict(table)
    if key not in table:
        return table, len(keys)
    if len(keys) > 1 and isinstance(table[key], dict):
        rest[key], depth = _remove(table[key], keys[1:])
        return rest, depth + 1
    del rest[key]
    return rest, 1
