"""Writing files so that a failure never damages what was there."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeAlias

from opweave.errors import FileError

StrPath: TypeAlias = str | os.PathLike[str]


@contextmanager
def atomic_write(path: StrPath) -> Iterator[BinaryIO]:
    """Open a temporary file that takes the place of `path` if the block succeeds."""
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".{target.name[:64]}.{os.urandom(6).hex()}.tmp"
    try:
        if target.is_char_device() or target.is_fifo():
            # Renaming onto /dev/null or a pipe would replace the device itself.
            with target.open("wb") as stream:
                yield stream
            return
        with suppress(FileExistsError):  # `open` has the better words for a file there.
            target.parent.mkdir(parents=True)
        with temporary.open("xb") as stream:
            # There may be no old file, or no such thing as modes.
            with suppress(OSError):
                temporary.chmod(target.stat().st_mode & 0o777)
            yield stream
        temporary.replace(target)
    except OSError as error:
        reason = error.strerror or error
        raise FileError(f"{os.fspath(path)}: cannot write: {reason}") from error
    finally:
        with suppress(OSError):
            temporary.unlink()
