"""Model and weight files as read-only memory, and arrays that are views of it."""

from __future__ import annotations

import mmap
import os
import stat
import weakref
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

import numpy as np

from opweave.core import Array, DType
from opweave.core.nibbles import stored_size, unpacked
from opweave.files import check_input
from opweave.files.kinds import LFS_POINTER, kind_of, mistaken

# NumPy's limit.
MAX_RANK = 64
# Smaller files are read, which leaves them free to change while the model is in use.
_MAPPED_FROM = 1 << 20
_mappings: weakref.WeakSet[mmap.mmap] = weakref.WeakSet()


class Malformed(Exception):
    """A fault in a file. Callers add the place, and readers raise it as a FileError."""


def file_bytes(path: Path) -> memoryview:
    """A file's content. A large file is mapped, so it loads only as it is used."""
    check_input(path)
    try:
        # Opening a pipe could wait forever, and a device may have no end.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Malformed("cannot read: not a regular file")
        with path.open("rb") as stream:
            if os.fstat(stream.fileno()).st_size < _MAPPED_FROM or not _may_map():
                return memoryview(stream.read())
            mapping = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError as error:
        raise Malformed(f"cannot read: {error.strerror or error}") from error
    _mappings.add(mapping)
    return memoryview(mapping)


def _may_map() -> bool:
    """Each mapping holds a file descriptor; half of those stay free for other work."""
    return not hasattr(os, "sysconf") or len(_mappings) < os.sysconf("SC_OPEN_MAX") // 2


def release(array: Array) -> None:
    """If `array` lies in a mapped file, unload that file's pages. They load again on use."""
    owner: object = array
    while isinstance(owner, np.ndarray):
        owner = owner.base
    mapping = owner.obj if isinstance(owner, memoryview) else None
    if isinstance(mapping, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
        mapping.madvise(mmap.MADV_DONTNEED)


class WeightFiles:
    """The files that a model names, all of which must lie under its folder."""

    def __init__(self, model: Path) -> None:
        self._folder = Path(os.path.realpath(model.parent))
        self._contents: dict[Path, memoryview] = {}

    def __getitem__(self, location: str) -> memoryview:
        try:
            if "\0" in location or PureWindowsPath(location).anchor:
                raise Malformed("is not a relative path")
            path = Path(os.path.realpath(self._folder / location))
            if not path.is_relative_to(self._folder):
                raise Malformed("lies outside the model's folder")
            if path not in self._contents:
                self._contents[path] = content = file_bytes(path)
                # Raw weights could look like any other kind of file.
                if kind_of(content[:64]) == LFS_POINTER:
                    raise Malformed(mistaken(content, "the weights"))
        except Malformed as fault:
            raise Malformed(f"weight file {location!r}: {fault}") from None
        return self._contents[path]


def array_view(data: bytes | memoryview, dtype: DType, dims: Sequence[int]) -> Array:
    """Row-major little-endian bytes as a read-only array, with no copy but of int4."""
    if len(dims) > MAX_RANK:
        raise Malformed(f"a tensor has {len(dims)} dims; the limit is {MAX_RANK}")
    if min(dims, default=0) < 0:
        raise Malformed(f"a tensor with data cannot have shape {list(dims)}")
    needed = stored_size(dtype, dims)
    if len(data) != needed:
        raise Malformed(f"holds {len(data)} bytes; {dtype}{list(dims)} needs {needed}")
    try:
        if dtype is DType.INT4:
            return unpacked(np.frombuffer(data, np.uint8), dims)
        return np.frombuffer(data, dtype.numpy).reshape(dims)
    except ValueError:
        raise Malformed(f"shape {list(dims)} is too large") from None
