"""Noticing that a pack's specs say more than its generated code does."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any
from weakref import WeakSet

from opweave.core import Pack
from opweave.errors import FileError, OpweaveWarning, some_of
from opweave.files.specs import (
    MANIFEST,
    SpecText,
    read_bytes,
    read_specs,
    stamps_in,
    stamps_of,
)
from opweave.registry import Registry
from opweave.registry.packs import specs_folder

_CHECKED: WeakSet[Registry] = WeakSet()


def warn_of_stale_packs(registry: Registry) -> None:
    """Once for a registry, however many models it lowers."""
    if registry not in _CHECKED:
        _CHECKED.add(registry)
        for pack in registry.packs:
            _warn_if_stale(pack)


def _warn_if_stale(pack: Pack) -> None:
    """By the stamps in its manifest, if it has any and its specs are at hand."""
    with suppress(FileError):
        folder = next(iter(import_module(pack.package).__path__))
        manifest = read_bytes(Path(folder, MANIFEST))
        then = stamps_in(manifest.decode(errors="replace"))
        if then and (specs := specs_folder(pack.package)):
            now = stamps_of((file.name, file.content) for file in read_specs(specs))
            if changed := sorted({name for name, _ in then.symmetric_difference(now)}):
                warnings.warn(
                    f"pack {pack.package} is older than its specs in {specs} "
                    f"({some_of(changed)}); run `opweave generate`",
                    OpweaveWarning,
                    stacklevel=3,
                )


class WrittenMappings:
    """The adapters in the packs' specs, read only when a primitive seems to have none."""

    def __init__(self, packs: Sequence[Pack]) -> None:
        self._packs = packs
        self._lines: dict[SpecText, dict[str, int]] = {}

    def place(self, primitive: str) -> str | None:
        """The "path:line" at which the primitive is mapped, if no pack has code for it."""
        if any(primitive in pack.adapters for pack in self._packs):
            return None
        word = primitive.encode(errors="replace")
        # A key, or an alias. Parsing a file costs a hundred times more than this.
        signs = [word + end for end in (b":", b"]", b",", b'"', b"'")]
        signs.append(b"- " + word)
        for file in self._files:
            if word in file.content and any(sign in file.content for sign in signs):
                if file not in self._lines:
                    self._lines[file] = _mapped_lines(file.content)
                if line := self._lines[file].get(primitive):
                    return f"{file.path}:{line}"
        return None

    @cached_property
    def _files(self) -> list[SpecText]:
        files = []
        for pack in reversed(self._packs):
            with suppress(FileError):
                specs = specs_folder(pack.package)
                files += read_specs(specs) if specs else []
        return [file for file in files if b"adapters" in file.content]


def _mapped_lines(content: bytes) -> dict[str, int]:
    import yaml

    names = []
    with suppress(yaml.YAMLError, RecursionError):
        root = yaml.compose(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        for table in _values(root, "adapters"):
            for key, record in table.value if table.id == "mapping" else ():
                lists = [n for n in _values(record, "aliases") if n.id == "sequence"]
                names += [key, *(alias for each in lists for alias in each.value)]
    return {n.value: n.start_mark.line + 1 for n in names if n.id == "scalar"}


def _values(node: Any, key: str) -> Iterator[Any]:
    pairs = node.value if node and node.id == "mapping" else ()
    return (value for name, value in pairs if name.value == key)
