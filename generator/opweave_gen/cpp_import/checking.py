"""Holds imported records to the generator's checks, and traces faults back to the C++."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Container
from pathlib import Path
from tempfile import TemporaryDirectory

from opweave.errors import FileError
from opweave_gen.cpp_import.output import by_file, render
from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.source import Location
from opweave_gen.diagnostics import Diagnostic, Label, SpecError
from opweave_gen.pipeline import generate
from opweave_gen.sources import SpecFile, find_spec_files


def neighbours(out: Path, replaced: Container[str]) -> list[SpecFile]:
    """The specs already in `out` that the import leaves as they are."""
    files = find_spec_files(out) if out.exists() else []
    return [file for file in files if file.name not in replaced]


def set_aside_faulty(records: list[Record], others: list[SpecFile]) -> None:
    """Repeat until the rest is sound, since one fault can hide or cause another."""
    while sound := [record for record in records if not record.faults]:
        drafts = [_Draft(name, own) for name, own in by_file(sound).items()]
        by_path = {str(draft.file.path): draft for draft in drafts}
        for fault in _diagnostics([*others, *(draft.file for draft in drafts)]):
            # Of a clash with a spec that was there before, the imported side gives way.
            labels = (fault.label, *fault.notes)
            if label := next((each for each in labels if each.path in by_path), None):
                record, where = by_path[label.path].origin(label)
                record.set_aside(fault.label.message, where)
        if not any(record.faults for record in sound):
            return


class _Draft:
    """A spec file that is not written yet, and the C++ behind each stretch of it."""

    def __init__(self, name: str, records: list[Record]) -> None:
        self.file = SpecFile(Path(name), name, render(records))
        self.records = records

    def origin(self, label: Label) -> tuple[Record, Location]:
        def start(record: Record, *keys: object) -> tuple[int, int]:
            span = self.file.document.span((record.section, record.name, *keys), True)
            return span.line, span.column

        at = (label.span.line, label.span.column)
        record = self.records[max(0, bisect_right(self.records, at, key=start) - 1)]
        parts = {(key,): record.location for key in record.data} | record.origins
        before = [k for k in parts if k[0] in record.data and start(record, *k) <= at]
        keys = max(before, key=lambda k: (start(record, *k), -len(k)), default=None)
        return record, parts[keys] if keys else record.location


def _diagnostics(files: list[SpecFile]) -> list[Diagnostic]:
    with TemporaryDirectory() as folder:
        for file in files:
            p = Path(folder, "s", file.name); p.parent.mkdir(parents=True, exist_ok=True); p.write_bytes(file.content)
        try:
            generate(Path(folder, "s"), Path(folder, "o"), check=True)
        except SpecError as error:
            return list(error.diagnostics)
    return []
