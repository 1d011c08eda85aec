"""Constants, copies, assignments, and ops that compute nothing."""

from __future__ import annotations

import math
from pathlib import Path

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import bounded, choice
from opweave.kernels.registration import kernel, kernel_table

kernel_table(
    {
        # Arrays are never changed in place, so a copy is the array itself.
        "Identity IdentityN TensorMove StopGradient": lambda x: x,
        "NoOp": lambda: None,
        "Summary": lambda _x: None,
    },
    widen=False,
)


@kernel(
    "OutfeedEnqueueOpV2",
    harmless=["channel_name", "slice_size", "wait_time", "slice_sync"],
    widen=False,
)
def outfeed(_x: list[Array], _tensor_name: Array) -> None:
    """No host process listens on the channel."""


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
) -> Array:
    name = file_path or location
    if not name:
        raise ValueError("it has neither a file_path nor a location")
    folder = weights_folder.resolve()
    path = (folder / name).resolve()
    if not path.is_relative_to(folder):
        raise ValueError(f"weight file {name!r} is outside the model's folder")
    if not path.is_file():
        raise ValueError(f"weight file {name!r} is missing from {folder}")
    count = math.prod(bounded(shape, dtype.numpy.itemsize))
    size = count * dtype.numpy.itemsize
    if length not in (0, size) or not 0 <= offset <= path.stat().st_size - size:
        raise ValueError(f"weight file {name!r} does not hold {dtype}{list(shape)}")
    return np.fromfile(path, dtype.numpy, count, offset=offset).reshape(shape)


@kernel("Assign", harmless=["use_locking"], widen=False)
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


@kernel("HcomAllReduce", harmless=["group", "fusion", "fusion_id"], widen=False)
def all_reduce(x: Array, *, reduction: str) -> Array:
    """A session is a group of one rank, over which every reduction gives `x`."""
    return choice(
        "reduction", reduction, dict.fromkeys(("sum", "prod", "min", "max"), x)
    )
