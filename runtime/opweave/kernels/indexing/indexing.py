"""Choosing and placing elements by index or condition."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import (
    Int,
    axis_of,
    bounded,
    checked_indices,
    one_int,
    scalar,
)
from opweave.kernels.registration import kernel
from opweave.kernels.shape.shapes import movement


@movement(
    "Gather", "GatherV2", "GatherV2D", harmless=["validate_indices", "is_preprocessed"]
)
def gather(
    x: Array,
    indices: Array,
    axis: Int | None = None,
    *,
    batch_dims: int = 0,
    negative_index_support: bool = False,
) -> Array:
    batch = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
    along = axis_of(batch if axis is None else axis, x.ndim)
    if not 0 <= batch <= along or x.shape[:batch] != indices.shape[:batch]:
        raise ValueError(f"x and indices do not share {batch} dims before axis {along}")
    checked_indices(indices, x.shape[along], negative_index_support)
    shape = x.shape[:along] + indices.shape[batch:] + x.shape[along + 1 :]
    y = np.empty(bounded(shape, x.itemsize), x.dtype)
    for item in np.ndindex(x.shape[:batch]):
        y[item] = x[item].take(indices[item], along - batch)
    return y


def nd_index(
    indices: Array, shape: tuple[int, ...], negative: bool = False
) -> tuple[Array, ...]:
    """The NumPy index for `indices`, whose last dim holds coordinates in `shape`."""
    if indices.ndim == 0 or not 0 < indices.shape[-1] <= len(shape):
        raise ValueError(f"indices {list(indices.shape)} do not fit rank {len(shape)}")
    columns = zip(np.moveaxis(indices, -1, 0), shape, strict=False)
    return tuple(checked_indices(np.asarray(c), dim, negative) for c, dim in columns)


@movement("GatherNd")
def gather_nd(x: Array, indices: Array, *, negative_index_support: bool) -> Array:
    index = nd_index(indices, x.shape, negative_index_support)
    bounded(indices.shape[:-1] + x.shape[len(index) :], x.itemsize)
    return x[index]


@movement("GatherElements")
def gather_elements(x: Array, index: Array, *, dim: int) -> Array:
    if index.ndim != x.ndim:
        raise ValueError(f"index has rank {index.ndim}, and x rank {x.ndim}")
    axis = axis_of(dim, x.ndim)
    grid: list[Array] = list(np.indices(index.shape, sparse=True))
    grid[axis] = checked_indices(index, x.shape[axis], negative=True)
    return x[tuple(grid)]


@movement("TensorScatterUpdate")
def tensor_scatter_update(x: Array, indices: Array, updates: Array) -> Array:
    index = nd_index(indices, x.shape)
    if updates.shape != (shape := indices.shape[:-1] + x.shape[len(index) :]):
        raise ValueError(f"updates must have shape {list(shape)}")
    y = x.copy()
    y[index] = updates
    return y


@movement("OneHot", "OneHotD")
def one_hot(
    x: Array, depth: Int, on_value: Array, off_value: Array, *, axis: int
) -> Array:
    *_, classes = bounded((*x.shape, one_int(depth)))
    hits = x[..., None] == np.arange(*bounded([classes], 8))
    return np.moveaxis(np.where(hits, scalar(on_value), scalar(off_value)), -1, axis)


@movement("SelectV2")
def select_v2(condition: Array, then: Array, otherwise: Array) -> Array:
    return np.where(condition, then, otherwise)


@movement("Select")
def select(condition: Array, x1: Array, x2: Array) -> Array:
    """Unlike in SelectV2, `condition` lines up with the first dims."""
    ones = (1,) * (x1.ndim - condition.ndim)
    return np.where(condition.reshape(condition.shape + ones), x1, x2)


@kernel("UnsortedSegmentSum", "UnsortedSegmentSumD", harmless=["is_preprocessed"])
def unsorted_segment_sum(x: Array, segment_ids: Array, num_segments: Int) -> Array:
    """Rows with a negative id are left out."""
    if x.shape[: segment_ids.ndim] != segment_ids.shape:
        raise ValueError("the shape of x must begin with that of segment_ids")
    shape = bounded((one_int(num_segments), *x.shape[segment_ids.ndim :]), x.itemsize)
    y, kept = np.zeros(shape, x.dtype), segment_ids >= 0
    np.add.at(y, checked_indices(segment_ids[kept], len(y)), x[kept])
    return y


@movement("NonZeroWithValue")
def non_zero_with_value(
    x: Array, *, transpose: bool, dtype: DType
) -> tuple[Array, ...]:
    """Results of a fixed size: what was found comes first, and zeros fill the rest."""
    if not transpose:
        raise ValueError("without transpose it is disputed: the Ascend 950 refuses it")
    index = np.argwhere(x).T.astype(dtype.numpy)
    found = index.shape[1]
    return (
        np.pad(x[x != 0], (0, x.size - found)),
        np.pad(index, ((0, 0), (0, x.size - found))).ravel(),
        np.array([found], np.int32),
    )


@movement("NonZeroWithValueShape")
def non_zero_with_value_shape(
    value: Array, index: Array, count: Array
) -> tuple[Array, Array]:
    """NonZeroWithValue's results without the filling: the index has a row per dim."""
    found = one_int(checked_indices(count, value.size + 1))
    rank = index.size // max(value.size, 1)
    return value.ravel()[:found], index.reshape(rank, value.size)[:, :found]
