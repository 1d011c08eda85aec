"""Ops that report a shape, give elements a new one, or fill one."""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import (
    Ints,
    axes_of,
    axis_of,
    bounded,
    checked_indices,
    ints,
    numpy_dtype,
    scalar,
)
from opweave.kernels.registration import kernel, kernel_table

# These only move elements, so float16 need not be widened.
movement = partial(kernel, widen=False)

kernel_table(
    {
        "Shape": lambda x, *, dtype: np.array(x.shape, numpy_dtype(dtype)),
        "Size": lambda x, *, dtype: np.array(x.size, numpy_dtype(dtype)),
        "Rank": lambda x: np.array(x.ndim, np.int32),
        "GetShape": lambda x: np.array([d for each in x for d in each.shape], np.int32),
        "TransShape": lambda x, *, outShape: x.reshape(outShape),
        "ExpandDims": lambda x, axis: np.expand_dims(x, axis_of(axis, x.ndim + 1)),
        "Unsqueeze": lambda x, *, axes: np.expand_dims(x, ints(axes)),
        "Squeeze": lambda x, *, axis: x.squeeze(axes_of(axis, x.ndim) or None),
        "Transpose TransposeD": lambda x, perm: x.transpose(ints(perm)),
        "ZerosLike": lambda x: np.zeros_like(x),
        "OnesLike": lambda x: np.ones_like(x),
    },
    widen=False,
)


@movement("Reshape")
def reshape(x: Array, shape: Array, *, axis: int, num_axes: int) -> Array:
    """`shape` replaces `num_axes` dims from `axis` on; by default, all of them."""
    start = axis_of(axis, x.ndim + 1)
    kept = () if num_axes == -1 else x.shape[start + num_axes :]
    if min(ints(shape), default=0) < -1:
        raise ValueError(f"{shape.tolist()} is not a shape")
    return x.reshape(x.shape[:start] + ints(shape) + kept)


@movement("Flatten")
def flatten(x: Array, *, axis: int) -> Array:
    if abs(axis) > x.ndim:
        raise ValueError(f"axis {axis} is out of range for rank {x.ndim}")
    return x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))


def _with_kept_sizes(shape: Ints, x: Array) -> list[int]:
    """`shape`, in which -1 stands for the size that `x` has."""
    sizes = list(ints(shape))
    for back in range(-min(x.ndim, len(sizes)), 0):
        if sizes[back] == -1:
            sizes[back] = x.shape[back]
    return sizes


@movement("BroadcastTo", "BroadcastToD")
def broadcast_to(x: Array, shape: Ints) -> Array:
    return np.broadcast_to(x, bounded(_with_kept_sizes(shape, x), x.itemsize))


@movement("Expand")
def expand(x: Array, shape: Array) -> Array:
    """Unlike BroadcastTo, a 1 in `shape` keeps the size that `x` has too."""
    return broadcast_to(x, np.broadcast_shapes(x.shape, _with_kept_sizes(shape, x)))


@movement("Tile", "TileD")
def tile(x: Array, multiples: Ints) -> Array:
    counts = ints(multiples)
    bounded((*x.shape, *bounded(counts, 0)), x.itemsize)
    return np.tile(x, counts)


@movement("Fill", "FillD")
def fill(dims: Ints, value: Array) -> Array:
    return np.full(bounded(ints(dims), value.itemsize), scalar(value))


@kernel("Range")
def range_(start: Array, limit: Array, delta: Array) -> Array:
    first, last, step = (scalar(each).item() for each in (start, limit, delta))
    if step == 0:
        raise ValueError("delta is 0")
    if isinstance(step, int):
        count = -((first - last) // step)
    else:
        count = max(math.ceil((last - first) / step), 0)
        folded = max(math.ceil((scalar(limit) - scalar(start)) / scalar(delta)), 0)
        if folded != count:
            raise ValueError(
                f"its length is disputed: GE infers {count} elements, and folds {folded}"
            )
    return first + np.arange(*bounded([max(count, 0)], 8)) * step


@kernel("DataFormatDimMap")
def data_format_dim_map(x: Array, *, src_format: str, dst_format: str) -> Array:
    """Where `dst_format` has the dim that is number `x` of `src_format`."""
    if sorted(src_format) != sorted(set(dst_format)):
        raise ValueError(f"{dst_format} is not a permutation of {src_format}")
    places = np.array([dst_format.index(dim) for dim in src_format], x.dtype)
    return places[checked_indices(x, len(places), negative=True)]


@kernel("Diag")
def diag(x: Array) -> Array:
    shape = bounded(x.shape * 2, x.itemsize)
    return np.diag(x.ravel()).reshape(shape)


@kernel("DataFormatVecPermute")
def permute_vector(x: Array, *, src_format: str, dst_format: str) -> Array:
    if sorted(src_format) != sorted(dst_format) or len(x) != len(src_format):
        raise ValueError(f"cannot take {len(x)} rows from {src_format} to {dst_format}")
    return x[[src_format.index(dim) for dim in dst_format]]


@kernel("BroadcastArgs")
def broadcast_args(x1: Array, x2: Array) -> Array:
    return np.array(np.broadcast_shapes(ints(x1), ints(x2)), x1.dtype)


@kernel("InvertPermutation")
def invert_permutation(x: Array) -> Array:
    if not np.array_equal(np.sort(x), np.arange(x.size)):
        raise ValueError(f"{x.tolist()} is not a permutation")
    return np.argsort(x)
