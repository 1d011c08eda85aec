"""Looking up records in the built-in specs, parsing as few files as possible."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from opweave_gen.catalog.chips import ChipSpec
from opweave_gen.catalog.loading import Loader
from opweave_gen.catalog.model import (
    AdapterSpec,
    Catalog,
    Entry,
    OpSpec,
    PrimitiveSpec,
    primitive_names,
)
from opweave_gen.parsing.diagnostics import Faults
from opweave_gen.parsing.sources import Place, SpecFile

_RECORD = re.compile(rb"\n  ([^\s:#]+):")


class BuiltIns:
    """They keep each section in the folder of its name."""

    def __init__(self, files: Sequence[SpecFile], loader: Loader) -> None:
        self._files = files
        self._loader = loader
        self._index: dict[str, dict[str, SpecFile]] = {}
        self._read: dict[SpecFile, Catalog] = {}
        self._entries: dict[tuple[str, str], Entry[Any] | None] = {}

    def op(self, name: str) -> OpSpec | None:
        entry: Entry[OpSpec] | None = self.entry("ops", name)
        return entry.spec if entry else None

    def primitive(self, name: str) -> Place | None:
        """Where the built-in specs map a primitive, if they do."""
        entry: Entry[AdapterSpec] | None = self.entry("adapters", name)
        return entry.spec.primitives[name] if entry else None

    def signature(self, primitive: str) -> PrimitiveSpec | None:
        entry: Entry[PrimitiveSpec] | None = self.entry("primitives", primitive)
        return entry.spec if entry else None

    def adapters(self) -> tuple[AdapterSpec, ...]:
        files = self._files_of("adapters")
        return tuple(each for file in files for each in self._load(file).adapters)

    def chips(self) -> list[ChipSpec]:
        files = self._files_of("chips")
        return [each for file in files for each in self._load(file).chips]

    def op_names(self) -> list[str]:
        return list(self._homes("ops"))

    def entry(self, section: str, name: str) -> Entry[Any] | None:
        if (section, name) not in self._entries:
            if home := self._homes(section).get(name):
                self._load(home)
            elif section == "adapters":
                # It may be an alias.
                word = name.encode(errors="replace")
                for file in self._files_of(section):
                    if (section, name) not in self._entries and word in file.content:
                        self._load(file)
        return self._entries.setdefault((section, name))

    def _homes(self, section: str) -> dict[str, SpecFile]:
        """The file of each record. A glance at the text will do, and parses nothing."""
        if section not in self._index:
            self._index[section] = {
                name.decode(): file
                for file in self._files_of(section)
                for name in _RECORD.findall(file.content)
            }
        return self._index[section]

    def _files_of(self, section: str) -> list[SpecFile]:
        return [file for file in self._files if file.name.startswith(f"{section}/")]

    def _load(self, file: SpecFile) -> Catalog:
        if file not in self._read:
            catalog = self._read[file] = self._loader.load([file], Faults())
            for section, entries in catalog.sections.items():
                for entry in entries:
                    is_adapter = section == "adapters"
                    for name in primitive_names(entry) if is_adapter else [entry.name]:
                        self._entries[section, name] = entry
        return self._read[file]
