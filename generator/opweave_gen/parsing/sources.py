"""Spec files, and places in them."""

from __future__ import annotations

import hashlib
import marshal
import os
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any, NamedTuple

from opweave.errors import FileError

if TYPE_CHECKING:
    from opweave_gen.parsing.yaml_reader import Document

SPEC_SUFFIXES = (".yaml", ".yml")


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
        return Place(self.file, self.keys + keys)

    @property
    def key(self) -> Place:
        return Place(self.file, self.keys, on_key=True)

    @property
    def span(self) -> Span:
        return self.file.document.span(self.keys, self.on_key)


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


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb", buffering=0) as stream:
            return stream.read()
    except OSError as error:
        raise FileError(f"{path}: cannot read: {error.strerror}") from error


def find_spec_files(folder: Path) -> list[SpecFile]:
    """Every YAML file below `folder`, in an order that no file system decides."""
    if not folder.is_dir():
        problem = "not a folder" if folder.exists() else "no such folder"
        raise FileError(f"{folder}: {problem}; specs are the YAML files in a folder")
    files = []
    visited = set()
    for root, folders, names in os.walk(
        folder, onerror=refuse_unreadable, followlinks=True
    ):
        real = os.path.realpath(root)
        if real in visited:
            folders.clear()
            continue
        visited.add(real)
        # Hidden entries are editors' locks and backups, or another tool's.
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in names:
            if name.lower().endswith(SPEC_SUFFIXES) and not name.startswith("."):
                path = Path(root, name)
                if path.is_fifo() or path.is_char_device():
                    raise FileError(f"{path}: not a regular file")
                inside = os.fsencode(path.relative_to(folder).as_posix())
                # The name reaches generated code, which must not depend on the locale.
                spelled = inside.decode(errors="replace")
                files.append(SpecFile(path, spelled, read_bytes(path)))
    return sorted(files, key=lambda file: file.name)


def refuse_unreadable(error: OSError) -> None:
    raise FileError(f"{error.filename}: cannot read: {error.strerror}") from error
