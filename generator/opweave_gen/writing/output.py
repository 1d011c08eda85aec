"""The output folder. This is the only code that writes or deletes anything in it."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from opweave.errors import FileError
from opweave.files import atomic_write
from opweave.files.specs import BANNER, MANIFEST, has_banner, read_bytes
from opweave_gen.parsing.sources import digest_of

TYPED_MARKER = "py.typed"

_FOLDERS = ("", "adapters/")
_LEFTOVER = re.compile(r"\..+\.[0-9a-f]{12}\.tmp")


class Change(NamedTuple):
    """A file that is not as it should be. None stands for no file."""

    name: str
    old: bytes | None
    new: bytes | None


class OutputFolder:
    """The manifest lists its files, so that one is repaired even without its banner."""

    def __init__(self, path: Path, stamps: Sequence[str] = ()) -> None:
        if path.exists() and not path.is_dir():
            raise FileError(f"{path}: not a folder; the output is a package's folder")
        self.path = path
        self._stamps = stamps

    def content(self, name: str, digest: str) -> bytes | None:
        """The file's present content, if it has that digest."""
        content = self._read(name)
        return content if content and digest_of(content) == digest else None

    def is_settled(self, digests: Mapping[str, str]) -> bool:
        """Whether it holds just these modules, so that a run has nothing to do."""
        right = all(self.content(*entry) for entry in digests.items())
        return right and not self.changes(digests, {}) and not self._leftovers()

    def changes(
        self, names: Collection[str], texts: Mapping[str, bytes]
    ) -> list[Change]:
        """What it takes to hold just the modules `names`. Those not in `texts` are right."""
        lines = [BANNER, *sorted(names), *self._stamps]
        manifest = "".join(f"{line}\n" for line in lines).encode()
        wanted = {**texts, MANIFEST: manifest}
        if self._read(TYPED_MARKER) is None:
            wanted[TYPED_MARKER] = b""
        listed = (self._read(MANIFEST) or b"").decode(errors="replace").splitlines()
        changes = [Change(name, self._read(name), new) for name, new in wanted.items()]
        changes = [change for change in changes if change.old != change.new]
        foreign = [c.name for c in changes if not self._may_overwrite(c, listed)]
        if foreign:
            raise FileError(
                f"{', '.join(str(self._path(name)) for name in foreign)}: not generated "
                "by opweave, so not overwritten; move it away, or choose another --out"
            )
        for name in self._entries():
            if name.endswith(".py") and name not in names:
                old = self._read(name) or b""
                if has_banner(old) or (name in listed and BANNER.encode() in old):
                    changes.append(Change(name, old, None))
        return changes

    def apply(self, changes: Collection[Change]) -> None:
        leftovers = self._leftovers()
        if not changes and not leftovers:
            return
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            # Removals come first, for a rename in case alone on a system that folds it.
            for name, _, new in sorted(changes, key=lambda c: c.new is not None):
                self._replace(self._path(name), new)
            for name in leftovers:
                self._path(name).unlink(missing_ok=True)
        except OSError as error:
            place = error.filename or self.path
            raise FileError(f"{place}: cannot write: {error.strerror}") from error
        for emptied in ("adapters/__pycache__", "adapters"):
            with suppress(OSError):
                (self.path / emptied).rmdir()

    def _leftovers(self) -> list[str]:
        return [n for n in self._entries() if _LEFTOVER.fullmatch(n.split("/")[-1])]

    def _replace(self, path: Path, content: bytes | None) -> None:
        if content is None:
            path.unlink(missing_ok=True)
        else:
            with atomic_write(path) as stream:
                stream.write(content)
        # Python trusts its bytecode if the size and the second of the edit are the same.
        for compiled in path.parent.glob(f"__pycache__/{glob.escape(path.stem)}.*.pyc"):
            compiled.unlink(missing_ok=True)

    def _may_overwrite(self, change: Change, listed: Collection[str]) -> bool:
        path = self._path(change.name)
        if change.old is None and not os.path.lexists(path):
            return True
        if not path.is_file():
            return change.old is not None
        # Read again, since another run may have written it in the meantime.
        content = read_bytes(path)
        if has_banner(content):
            return True
        ours = change.name in listed or (change.name == MANIFEST and self._is_package())
        return (ours or not content) and not path.is_symlink()

    def _is_package(self) -> bool:
        return has_banner(self._read("registry.py") or b"")

    def _entries(self) -> Iterator[str]:
        for folder in _FOLDERS:
            with suppress(FileNotFoundError, NotADirectoryError):
                for name in sorted(
                    path.name for path in (self.path / folder).iterdir()
                ):
                    yield folder + os.fsencode(name).decode(errors="surrogateescape")

    def _path(self, name: str) -> Path:
        # File names are UTF-8 whatever the locale.
        return self.path / os.fsdecode(name.encode(errors="surrogateescape"))

    def _read(self, name: str) -> bytes | None:
        # Nothing is kept: reading again costs less than the memory for a whole catalog.
        path = self._path(name)
        try:
            return read_bytes(path) if path.is_file() else None
        except FileError:
            if path.exists():
                raise
            return None  # Another run has just removed it.


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Runs take turns, from reading the folder to their last write."""
    from tempfile import gettempdir

    from filelock import FileLock

    # The lock is not in the folder, which is committed.
    name = digest_of(os.fsencode(os.path.normcase(os.path.realpath(folder))))[:32]
    with ExitStack() as stack:
        # Where no lock can be had, each write is still atomic.
        with suppress(OSError, NotImplementedError):
            stack.enter_context(FileLock(Path(gettempdir(), f"opweave-{name}.lock")))
        yield
