"""Reading and writing `.npz` files of tensors, safely."""

from __future__ import annotations

import math
import os
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import IO

import numpy as np
from numpy.lib import format as npy

from opweave.core import Array, DType
from opweave.core.limits import max_tensor_bytes
from opweave.errors import FileError
from opweave.files import StrPath, atomic_write, check_input
from opweave.files.kinds import NPY, NPZ, mistaken

# NumPy saves the dtypes that it does not know as raw bytes.
_RAW_DTYPES = {"|V2": DType.BFLOAT16, "|V1": DType.INT4}


def read_npz(path: StrPath, max_bytes: int | None = None) -> dict[str, Array]:
    """The arrays of a file by name. Nothing is unpickled.

    Unpacked, they may take `max_bytes`: by default, half of this machine's memory.
    """
    limit = max_tensor_bytes() if max_bytes is None else max_bytes
    place = os.fspath(path)
    check_input(path)
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            if (total := sum(member.file_size for member in members)) > limit:
                raise ValueError(f"it unpacks to {total} bytes; the limit is {limit}")
            arrays: dict[str, Array] = {}
            for member in members:
                name = member.filename.removesuffix(".npy")
                place = f"{os.fspath(path)}: {name!r}"
                if name in arrays:
                    raise ValueError("the name is used twice")
                # The other methods unpack without a bound on each step.
                if member.compress_type not in (
                    zipfile.ZIP_STORED,
                    zipfile.ZIP_DEFLATED,
                ):
                    raise ValueError("it is compressed in a way that NumPy never uses")
                with archive.open(member) as stream:
                    arrays[name] = _read_array(stream, member.file_size)
            return arrays
    except OSError as error:
        raise FileError(f"{place}: cannot read: {error.strerror or error}") from error
    # On damaged input, zipfile, zlib and NumPy's header parser raise a dozen types.
    except Exception as error:
        raise _unusable(path, place, NPZ, error) from error


def read_npy(path: StrPath) -> Array:
    """The array of an `.npy` file. Nothing is unpickled."""
    place = os.fspath(path)
    check_input(path)
    try:
        with Path(path).open("rb") as stream:
            return _read_array(stream, Path(path).stat().st_size)
    except OSError as error:
        raise FileError(f"{place}: cannot read: {error.strerror or error}") from error
    except Exception as error:
        raise _unusable(path, place, NPY, error) from error


def _unusable(path: StrPath, place: str, kind: str, error: Exception) -> FileError:
    if cause := mistaken(path, kind):
        return FileError(f"{os.fspath(path)}: {cause}")
    reason = " ".join(str(error).split()) or type(error).__name__
    return FileError(f"{place}: not a usable {kind.removeprefix('an ')}: {reason}")


def _read_array(stream: IO[bytes], size: int) -> Array:
    old = npy.read_magic(stream) == (1, 0)
    if old:
        shape, _, dtype = npy.read_array_header_1_0(stream)
    else:
        shape, _, dtype = npy.read_array_header_2_0(stream)
    if dtype.hasobject:
        raise ValueError("it holds pickled objects, which are never loaded")
    if math.prod(shape) * max(dtype.itemsize, 1) != size - stream.tell():
        raise ValueError(f"its data is not the size of {dtype}{list(shape)}")
    stream.seek(0)
    array: Array = npy.read_array(stream, allow_pickle=False)
    return (
        array.view(_RAW_DTYPES[dtype.str].numpy) if dtype.str in _RAW_DTYPES else array
    )


def write_npz(path: StrPath, arrays: Mapping[str, Array]) -> None:
    """Write `arrays` under their names; a failure leaves any previous file whole."""
    # np.savez takes names as keywords, so it cannot save a parameter called `file`.
    with atomic_write(path) as stream, zipfile.ZipFile(stream, "w") as archive:
        for name, array in arrays.items():
            member = zipfile.ZipInfo(f"{name}.npy")
            with archive.open(member, "w", force_zip64=True) as entry:
                npy.write_array(entry, np.asarray(array), allow_pickle=False)


def numbered(arrays: Iterable[Array]) -> dict[str, Array]:
    """The inverse of `positional`."""
    return {f"arr_{index}": array for index, array in enumerate(arrays)}


def positional(arrays: Mapping[str, Array]) -> list[Array]:
    """The arrays `arr_0`, `arr_1`... in order; ValueError if there are others."""
    names = [f"arr_{index}" for index in range(len(arrays))]
    if set(names) != set(arrays):
        raise ValueError(f"expected arr_0, arr_1..., and found {', '.join(arrays)}")
    return [arrays[name] for name in names]
