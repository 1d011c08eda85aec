"""Copies, constants and assignments."""

from __future__ import annotations

import math
from collections.abc import Callable
from pathlib import Path

import numpy as np

from opweave.core import Array, DType
from opweave.core.nibbles import stored_size, unpacked
from opweave.kernels.common.operands import bounded
from opweave.kernels.registration import kernel, kernel_table, movement

kernel_table(
    {
        # Arrays are never changed in place, so a copy is the array itself.
        "Identity IdentityN TensorMove StopGradient": lambda x: x,
        "NoOp": lambda: None,
        "Summary": lambda _x: None,
    },
    widen=False,
)


@kernel("Const", "Constant")
def constant(*, value: Array | None) -> Array:
    if value is None:
        raise ValueError("it has no value")
    return value


@kernel("FileConstant")
def file_constant(
    *,
    shape: tuple[int, ...],
    dtype: DType,
    file_path: str,
    location: str = "",
    offset: int = 0,
    length: int = 0,
    weights_folder: Path,
    check_input: Callable[[Path], None],
) -> Array:
    name = file_path or location
    if not name:
        raise ValueError("it has neither a file_path nor a location")
    folder = weights_folder.resolve()
    path = (folder / name).resolve()
    if not path.is_relative_to(folder):
        raise ValueError(f"weight file {name!r} is outside the model's folder")
    check_input(path)
    if not path.is_file():
        raise ValueError(f"weight file {name!r} is missing from {folder}")
    count = math.prod(bounded(shape, dtype.numpy.itemsize))
    size = stored_size(dtype, shape)
    if length not in (0, size) or not 0 <= offset <= path.stat().st_size - size:
        raise ValueError(f"weight file {name!r} does not hold {dtype}{list(shape)}")
    if dtype is DType.INT4:
        return unpacked(np.fromfile(path, np.uint8, size, offset=offset), shape)
    return np.fromfile(path, dtype.numpy, count, offset=offset).reshape(shape)


@movement("Assign", harmless=["use_locking"])
def assign(ref: Array | None, value: Array, *, validate_shape: bool) -> Array:
    if ref is None or not validate_shape:
        return value
    if ref.size == value.size == 1:
        return value.reshape(ref.shape)
    if ref.shape != value.shape:
        raise ValueError(f"cannot assign shape {value.shape} to shape {ref.shape}")
    return value


def _fitted(value: Array, ref: Array) -> Array:
    return np.broadcast_to(value.reshape(()) if value.size == 1 else value, ref.shape)


@kernel("AssignAdd", harmless=["use_locking"])
def assign_add(ref: Array, value: Array) -> Array:
    return ref + _fitted(value, ref)


@kernel("AssignSub", harmless=["use_locking"])
def assign_sub(ref: Array, value: Array) -> Array:
    return ref - _fitted(value, ref)
