"""Looking up records in the built-in specs, parsing as few files as possible."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence

from opweave_gen.catalog.chips import ChipSpec
from opweave_gen.catalog.loading import Loader
from opweave_gen.catalog.model import AdapterSpec, OpSpec, PrimitiveSpec
from opweave_gen.parsing.diagnostics import Faults
from opweave_gen.parsing.sources import Place, SpecFile

_RECORD = re.compile(rb"^  (\w+):", re.MULTILINE)


class BuiltIns:
    def __init__(self, files: Sequence[SpecFile], loader: Loader) -> None:
        self._files = files
        self._unread = list(files)
        self._loader = loader
        self._ops: dict[str, OpSpec] = {}
        self._primitives: dict[str, Place] = {}
        self._signatures: dict[str, PrimitiveSpec] = {}

    def op(self, name: str) -> OpSpec | None:
        self._search(name, "ops/", self._ops)
        return self._ops.get(name)

    def primitive(self, name: str) -> Place | None:
        """Where the built-in specs map a primitive, if they do."""
        self._search(name, "adapters/", self._primitives)
        return self._primitives.get(name)

    def signature(self, primitive: str) -> PrimitiveSpec | None:
        self._search(primitive, "primitives/", self._signatures)
        return self._signatures.get(primitive)

    def adapters(self) -> tuple[AdapterSpec, ...]:
        files = [file for file in self._files if file.name.startswith("adapters/")]
        return self._loader.load(files, Faults()).adapters

    def chips(self) -> tuple[ChipSpec, ...]:
        files = [file for file in self._unread if file.name.startswith("chips/")]
        return self._loader.load(files, Faults()).chips

    def op_names(self) -> list[str]:
        """Names to suggest. A glance at the text will do, and parses nothing."""
        files = (file for file in self._unread if file.name.startswith("ops/"))
        unread = (name for file in files for name in _RECORD.findall(file.content))
        return [*self._ops, *map(bytes.decode, unread)]

    def _search(self, name: str, folder: str, found: Container[str]) -> None:
        """Read the files that mention `name`, the likeliest first, until it is found."""
        if name in found:
            return
        word = name.encode()
        if folder == "primitives/":
            word = b"\n  %b:" % word
        files = [
            f for f in self._unread if f.name.startswith(folder) and word in f.content
        ]
        for file in sorted(files, key=lambda file: b" %b:" % word not in file.content):
            self._read(file)
            if name in found:
                return

    def _read(self, file: SpecFile) -> None:
        self._unread.remove(file)
        catalog = self._loader.load([file], Faults())
        self._ops |= {op.name: op for op in catalog.ops}
        self._signatures |= {each.name: each for each in catalog.primitives}
        for adapter in catalog.adapters:
            self._primitives |= adapter.primitives
