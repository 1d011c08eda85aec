"""Cutting tensors apart and joining them."""

from __future__ import annotations

from typing import Any

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import (
    Int,
    Ints,
    axes_of,
    axis_of,
    bounded,
    checked_indices,
    ints,
    one_int,
)
from opweave.kernels.registration import movement


@movement("Pack")
def pack(x: list[Array], *, axis: int) -> Array:
    bounded([sum(each.nbytes for each in x)], 1)
    return np.stack(x, axis)


@movement("Unpack")
def unpack(x: Array, *, num: int, axis: int) -> list[Array]:
    if x.shape[axis_of(axis, x.ndim)] != num:
        raise ValueError(f"num is {num}, but axis {axis} has size {x.shape[axis]}")
    return list(np.moveaxis(x, axis, 0))


@movement("ConcatV2", "ConcatV2D", "ConcatD")
def concat_v2(x: list[Array], concat_dim: Int) -> Array:
    bounded([sum(each.nbytes for each in x)], 1)
    return np.concatenate(x, axis_of(concat_dim, x[0].ndim))


@movement("Concat")
def concat(concat_dim: Array, x: list[Array]) -> Array:
    return concat_v2(x, concat_dim)


@movement("Split", "SplitD")
def split(split_dim: Int, x: Array, *, num_split: int) -> list[Array]:
    axis = axis_of(split_dim, x.ndim)
    if not 0 < num_split <= max(x.shape[axis], 1 << 16) or x.shape[axis] % num_split:
        raise ValueError(f"a dim of {x.shape[axis]} has no {num_split} equal parts")
    return np.split(x, num_split, axis)


@movement("SplitV", "SplitVD")
def split_v(
    x: Array, size_splits: Ints, split_dim: Int, *, num_split: int
) -> list[Array]:
    axis, sizes = axis_of(split_dim, x.ndim), list(ints(size_splits))
    if -1 in sizes:
        sizes[sizes.index(-1)] = x.shape[axis] - sum(sizes) - 1
    if len(sizes) != num_split or sum(sizes) != x.shape[axis] or min(sizes) < 0:
        raise ValueError(f"{sizes} are not {num_split} parts of {x.shape[axis]}")
    return np.split(x, np.cumsum(sizes[:-1], dtype=np.intp), axis)


@movement("Slice", "SliceD")
def slice_(x: Array, offsets: Ints, size: Ints) -> Array:
    starts, counts = ints(offsets), ints(size)
    if not len(starts) == len(counts) == x.ndim:
        raise ValueError(f"offsets and size must each have {x.ndim} entries")
    index = []
    for dim, start, count in zip(x.shape, starts, counts, strict=True):
        stop = dim if count == -1 else start + count
        if not 0 <= start <= stop <= dim:
            raise ValueError(f"[{start}, {stop}) is not within a dim of {dim}")
        index.append(slice(start, stop))
    return x[tuple(index)]


def strided_index(
    begin: Ints,
    end: Ints,
    strides: Ints,
    *,
    begin_mask: int = 0,
    end_mask: int = 0,
    ellipsis_mask: int = 0,
    new_axis_mask: int = 0,
    shrink_axis_mask: int = 0,
) -> tuple[Any, ...]:
    """The NumPy index that StridedSlice's inputs and masks spell."""
    index: list[Any] = []
    entries = zip(ints(begin), ints(end), ints(strides), strict=True)
    for position, (start, stop, step) in enumerate(entries):
        bit = 1 << position
        if ellipsis_mask & bit:
            index.append(...)
        elif new_axis_mask & bit:
            index.append(None)
        elif shrink_axis_mask & bit:
            index.append(start)
        else:
            first = None if begin_mask & bit else start
            index.append(slice(first, None if end_mask & bit else stop, step))
    return tuple(index)


@movement("StridedSlice", "StridedSliceD")
def strided_slice(
    x: Array, begin: Ints, end: Ints, strides: Ints, **masks: int
) -> Array:
    return x[strided_index(begin, end, strides, **masks)]


@movement("StridedSliceV2")
def strided_slice_v2(
    x: Array, begin: Array, end: Array, axes: Array | None, strides: Array | None
) -> Array:
    """Without `axes`, the bounds are those of the first dims."""
    sliced = axes_of(range(begin.size) if axes is None else axes, x.ndim)
    steps = (1,) * begin.size if strides is None else strides
    by_axis = dict(zip(sliced, strided_index(begin, end, steps), strict=True))
    return x[tuple(by_axis.get(axis, slice(None)) for axis in range(x.ndim))]


@movement("StridedSliceGrad", "StridedSliceGradD")
def strided_slice_grad(
    shape: Ints, begin: Ints, end: Ints, strides: Ints, dy: Array, **masks: int
) -> Array:
    dx = np.zeros(bounded(ints(shape), dy.itemsize), dy.dtype)
    index = strided_index(begin, end, strides, **masks)
    if dx[index].shape != dy.shape:
        raise ValueError(f"dy has shape {dy.shape}, and the slice {dx[index].shape}")
    dx[index] = dy
    return dx


@movement("StridedSliceAssign")
def strided_slice_assign(
    var: Array, begin: Array, end: Array, strides: Array, value: Array, **masks: int
) -> Array:
    y, index = var.copy(), strided_index(begin, end, strides, **masks)
    if y[index].shape != value.shape:
        raise ValueError(f"the value has shape {value.shape}, not {y[index].shape}")
    y[index] = value
    return y


@movement("AsStrided")
def as_strided(x: Array, size: Array, stride: Array, storage_offset: Array) -> Array:
    grid = np.indices(bounded(size, 8), sparse=True)
    steps = (along * step for along, step in zip(grid, ints(stride), strict=True))
    places = np.asarray(sum(steps, one_int(storage_offset)))
    return x.ravel()[checked_indices(places, x.size)]
