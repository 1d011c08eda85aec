"""Spec files, and places in them."""

from __future__ import annotations

import hashlib
import marshal
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any, NamedTuple

from opweave.files.specs import read_specs

if TYPE_CHECKING:
    from opweave_gen.parsing.yaml_reader import Document

# What a stub has wherever `opweave coverage` could not guess.
TODO = "TODO"


class Span(NamedTuple):
    """A stretch of one line. Lines and columns count from 1."""

    line: int = 1
    column: int = 1
    width: int = 1


class SpecFile:
    """One YAML file. `name` is its path inside the specs folder."""

    def __init__(self, path: Path, name: str, content: bytes) -> None:
        self.path = path
        self.name = name
        self.content = content

    @property
    def family(self) -> str:
        return PurePosixPath(self.name).stem

    @cached_property
    def digest(self) -> str:
        return digest_of(self.content)

    @cached_property
    def has_placeholder(self) -> bool:
        return TODO in self.content.replace(b"\0", b"").decode("latin-1")

    @cached_property
    def document(self) -> Document:
        """Parsed on demand: a run without faults needs no positions from cached files."""
        from opweave_gen.parsing.yaml_reader import read_document

        return read_document(self.content)


class Place(NamedTuple):
    """A value in a spec file, or its key, found by the keys that lead to it."""

    file: SpecFile
    keys: tuple[Any, ...] = ()
    on_key: bool = False

    def child(self, *keys: Any) -> Place:
        # Checks ask for very many, and this takes half the time of `Place(...)`.
        return tuple.__new__(Place, (self.file, self.keys + keys, False))

    @property
    def key(self) -> Place:
        return Place(self.file, self.keys, on_key=True)

    @property
    def span(self) -> Span:
        return self.file.document.span(self.keys, self.on_key)

    @property
    def written(self) -> Any:
        """The key or the value that stands here; None if the file has none."""
        value = self.file.document.data
        for key in self.keys:
            if isinstance(value, dict):
                # A position may have been written in quotes.
                value = value.get(key, value.get(str(key)))
            else:
                is_item = isinstance(value, list) and key in range(len(value))
                value = value[key] if is_item else None
        return self.keys[-1] if self.on_key and self.keys else value


def digest_of(*parts: str | bytes) -> str:
    digest = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()


def digest_of_data(data: Any) -> str:
    """Of plain data. Unlike `==`, it tells `1` from `true`, and one order from another."""
    # Later versions of marshal also record which objects are shared.
    return hashlib.sha256(marshal.dumps(data, 2)).hexdigest()[:32]


def find_spec_files(folder: Path) -> list[SpecFile]:
    return [SpecFile(*file) for file in read_specs(folder)]
