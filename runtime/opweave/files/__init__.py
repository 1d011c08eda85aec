"""Writing files so that a failure never damages what was there."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeAlias

from opweave.errors import FileError

StrPath: TypeAlias = str | os.PathLike[str]


class _Written(NamedTuple):
    path: StrPath
    target: Path
    temporary: Path


class _Batch(NamedTuple):
    files: list[_Written]
    tidying: ExitStack


_reserved: ContextVar[tuple[StrPath, ...]] = ContextVar("reserved", default=())
_batch: ContextVar[_Batch | None] = ContextVar("batch", default=None)


@contextmanager
def reserved(*outputs: StrPath | None) -> Iterator[None]:
    """Set files aside as outputs: it is an error if the block reads one of them."""
    paths = [path for path in outputs if path and not _is_stream(Path(path))]
    for index, path in enumerate(paths):
        if any(_is_same(path, other) for other in paths[:index]):
            raise FileError(f"{os.fspath(path)}: each output needs a file of its own")
    token = _reserved.set((*_reserved.get(), *paths))
    try:
        yield
    finally:
        _reserved.reset(token)


def check_input(path: StrPath) -> None:
    """Readers call this with each file, so that no output can take its place."""
    for output in _reserved.get():
        if _is_same(path, output):
            raise FileError(
                f"{os.fspath(output)}: this output would replace {os.fspath(path)}, "
                "which is read; each output needs a file of its own"
            )


def _is_same(one: StrPath, other: StrPath) -> bool:
    try:
        return Path(one).samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


def _is_stream(path: Path) -> bool:
    with suppress(OSError):
        return path.is_char_device() or path.is_fifo()
    return False


@contextmanager
def together() -> Iterator[Callable[..., object]]:
    """The files that the block writes take their places at its end, all or none.

    It gives a function that takes a function and its arguments, to call after that.
    """
    if outer := _batch.get():
        yield outer.tidying.callback
        return
    with ExitStack() as tidying:
        token = _batch.set(batch := _Batch([], tidying))
        try:
            yield tidying.callback
        finally:
            _batch.reset(token)
        _put_in_place(batch.files)


@contextmanager
def atomic_write(path: StrPath) -> Iterator[BinaryIO]:
    """Open a temporary file that takes the place of `path` if the block succeeds."""
    target = Path(os.path.realpath(path))
    with together() as afterwards, _writing(path):
        if _is_stream(target):
            # Renaming onto /dev/null or a pipe would replace the device itself.
            with target.open("wb") as stream:
                yield stream
            return
        with suppress(FileExistsError):  # `open` has the better words for a file there.
            target.parent.mkdir(parents=True)
        afterwards(_remove, temporary := _beside(target))
        with temporary.open("xb") as stream:
            # There may be no old file, or no such thing as modes.
            with suppress(OSError):
                temporary.chmod(target.stat().st_mode & 0o777)
            yield stream
        batch = _batch.get()
        assert batch is not None
        batch.files.append(_Written(path, target, temporary))


def _put_in_place(files: list[_Written]) -> None:
    with ExitStack() as undoing:
        backups = []
        for file in files:
            with _writing(file.path):
                if len(files) > 1 and file.target.exists():
                    backups.append(backup := _beside(file.target))
                    undoing.callback(_remove, backup)
                    _keep(file.target, backup)
                    undoing.callback(backup.replace, file.target)
                elif len(files) > 1:
                    undoing.callback(_remove, file.target)
                file.temporary.replace(file.target)
        undoing.pop_all()
    for backup in backups:
        _remove(backup)


def _keep(path: Path, backup: Path) -> None:
    try:
        os.link(path, backup)
    except OSError:  # Not every file system has links.
        import shutil  # It loads three compression libraries.

        shutil.copy2(path, backup)


def _beside(target: Path) -> Path:
    return target.parent / f".{target.name[:64]}.{os.urandom(6).hex()}.tmp"


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


@contextmanager
def _writing(path: StrPath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = error.strerror or error
        raise FileError(f"{os.fspath(path)}: cannot write: {reason}") from error
