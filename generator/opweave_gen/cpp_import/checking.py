"""Holds imported records to the generator's checks, and traces faults to their source."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Container, Mapping, Sequence
from pathlib import Path

from opweave.core import Signature
from opweave.core.chips import Chip
from opweave_gen.catalog.built_in import BuiltIns
from opweave_gen.catalog.chips import described_families
from opweave_gen.catalog.loading import Loader
from opweave_gen.catalog.model import Catalog
from opweave_gen.checks.catalog import CatalogCheck
from opweave_gen.checks.ops import check_op
from opweave_gen.cpp_import.output import by_file, render
from opweave_gen.cpp_import.records import Record
from opweave_gen.cpp_import.source import Location
from opweave_gen.parsing.diagnostics import Diagnostic, Faults, Label, SpecError
from opweave_gen.parsing.resources import BUILT_IN_SPECS
from opweave_gen.parsing.sources import SpecFile, find_spec_files
from opweave_gen.projects.cache import Cache


class Checker:
    """Checks records beside the built-in specs, and those in `out` that will stay."""

    def __init__(self, out: Path, replaced: Container[str]) -> None:
        self.files = find_spec_files(out) if out.exists() else []
        self._others = [file for file in self.files if file.name not in replaced]
        self.is_pack = not _holds_the_catalog(self.files)
        self._loader = Loader(Cache(out))
        self._signatures: dict[str, Signature] = {}
        self.built_ins = BuiltIns(
            find_spec_files(BUILT_IN_SPECS) if self.is_pack else [],
            Loader(Cache(BUILT_IN_SPECS)),
        )

    def present(self) -> Catalog:
        """The records that are there. SpecError if some cannot be read."""
        faults = Faults()
        catalog = self._loader.load(self.files, faults)
        for op in catalog.ops:
            check_op(op, faults)
        faults.raise_if_any()
        return catalog

    def use(self, contents: Mapping[str, bytes]) -> None:
        """Check against this text of the files that an update changes."""
        self._others = [
            (
                SpecFile(file.path, file.name, contents[file.name])
                if file.name in contents
                else file
            )
            for file in self._others
        ]

    def chips(self) -> dict[str, Chip]:
        """The families that are described, by the built-in specs or those in `out`."""
        own = self._loader.load(self._others, Faults()).chips
        return described_families((*self.built_ins.chips(), *own))

    def signature(self, name: str) -> Signature | None:
        """The op as the latest check saw it, or else the built-in one."""
        if name in self._signatures:
            return self._signatures[name]
        op = self.built_ins.op(name)
        return op.signature if op else None

    def set_aside_faulty(self, records: list[Record]) -> None:
        """Repeat until the rest is sound, since one fault can hide or cause another."""
        while True:
            sound = [record for record in records if not record.faults]
            drafts = [_Draft(name, own) for name, own in by_file(sound).items()]
            by_path = {str(draft.file.path): draft for draft in drafts}
            for fault in self._faults([draft.file for draft in drafts]):
                if fault.label.path in by_path:
                    record, where = by_path[fault.label.path].origin(fault.label)
                    record.set_aside(fault.label.message, where)
            if not any(record.faults for record in sound):
                return

    def _faults(self, drafts: list[SpecFile]) -> tuple[Diagnostic, ...]:
        faults = Faults()
        # A clash is blamed on its second side, so what was there comes first.
        catalog = self._loader.load([*self._others, *drafts], faults)
        self._signatures = {op.name: op.signature for op in reversed(catalog.ops)}
        CatalogCheck(catalog, self.built_ins, self.is_pack, faults).run()
        try:
            faults.raise_if_any()
        except SpecError as error:
            return error.diagnostics
        return ()


def _holds_the_catalog(files: Sequence[SpecFile]) -> bool:
    """Whether these are the built-in specs, or a copy that is to take their place."""
    built_in = {file.name for file in find_spec_files(BUILT_IN_SPECS)}
    return len(built_in & {file.name for file in files}) > 0.9 * len(built_in)


class _Draft:
    """A spec file that is not written yet, and the C++ behind each stretch of it."""

    def __init__(self, name: str, records: list[Record]) -> None:
        self.file = SpecFile(Path("<imported>", name), name, render(records))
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
