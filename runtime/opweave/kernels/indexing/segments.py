"""Combining the rows, or slices, that an index sends to one place."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import (
    Int,
    Ints,
    axis_of,
    bounded,
    checked_indices,
    ints,
    one_int,
    scalar,
)
from opweave.kernels.indexing.indexing import nd_index
from opweave.kernels.registration import kernel


def _limits(x: Array) -> np.iinfo[np.integer] | np.finfo[np.floating]:
    return np.iinfo(x.dtype) if x.dtype.kind in "iu" else np.finfo(x.dtype)


def _combined(
    combine: np.ufunc, start: object, x: Array, ids: Array, count: Int
) -> Array:
    """Rows with a negative id are left out."""
    if x.shape[: ids.ndim] != ids.shape:
        raise ValueError("the shape of x must begin with that of segment_ids")
    shape = bounded((one_int(count), *x.shape[ids.ndim :]), x.itemsize)
    y, kept = np.full(shape, start, x.dtype), ids >= 0
    combine.at(y, checked_indices(ids[kept], len(y)), x[kept])
    return y


@kernel("UnsortedSegmentMax", "UnsortedSegmentMaxD", widen=False)
def unsorted_segment_max(x: Array, segment_ids: Array, num_segments: Int) -> Array:
    return _combined(np.maximum, _limits(x).min, x, segment_ids, num_segments)


@kernel("UnsortedSegmentMin", "UnsortedSegmentMinD", widen=False)
def unsorted_segment_min(x: Array, segment_ids: Array, num_segments: Int) -> Array:
    return _combined(np.minimum, _limits(x).max, x, segment_ids, num_segments)


@kernel("UnsortedSegmentProd", "UnsortedSegmentProdD")
def unsorted_segment_prod(x: Array, segment_ids: Array, num_segments: Int) -> Array:
    return _combined(np.multiply, 1, x, segment_ids, num_segments)


def _sorted_count(ids: Array) -> int:
    if ids.ndim != 1 or (np.diff(ids, prepend=0) < 0).any():
        raise ValueError("segment_ids must be a sorted vector with no negative id")
    return int(ids[-1]) + 1 if ids.size else 0


@kernel("SegmentSum")
def segment_sum(x: Array, segment_ids: Array) -> Array:
    return _combined(np.add, 0, x, segment_ids, _sorted_count(segment_ids))


@kernel("SegmentMax")
def segment_max(x: Array, segment_ids: Array) -> Array:
    """An empty segment gives 0."""
    y = unsorted_segment_max(x, segment_ids, _sorted_count(segment_ids))
    y[np.bincount(segment_ids) == 0] = 0
    return y


@kernel("ScatterNonAliasingAdd")
def scatter_non_aliasing_add(x: Array, indices: Array, updates: Array) -> Array:
    index = nd_index(indices, x.shape)
    if updates.shape != (shape := indices.shape[:-1] + x.shape[len(index) :]):
        raise ValueError(f"updates must have shape {list(shape)}")
    y = x.copy()
    np.add.at(y, index, updates)
    return y


@kernel("ScatterNd", "ScatterNdD")
def scatter_nd(indices: Array, x: Array, shape: Ints) -> Array:
    zeros = np.zeros(bounded(ints(shape), x.itemsize), x.dtype)
    return scatter_non_aliasing_add(zeros, indices, x)


def _rows(indices: Ints) -> Array:
    return np.array(ints(indices), np.int64)[:, None]


@kernel("InplaceAdd", "InplaceAddD")
def inplace_add(x: Array, indices: Ints, v: Array) -> Array:
    """Indices count modulo the number of rows."""
    rows = _rows(indices) % max(len(x), 1)
    if len(np.unique(rows)) < len(rows):
        raise ValueError("GE leaves the result undefined where an index is repeated")
    return scatter_non_aliasing_add(x, rows, v)


@kernel("InplaceSub", "InplaceSubD")
def inplace_sub(x: Array, indices: Ints, v: Array) -> Array:
    return inplace_add(x, indices, -v)


@kernel("InplaceUpdate", "InplaceUpdateD", widen=False)
def inplace_update(x: Array, indices: Ints, v: Array) -> Array:
    y = x.copy()
    y[nd_index(_rows(indices), x.shape)] = v
    return y


@kernel("InplaceIndexAdd")
def inplace_index_add(
    var: Array, indices: Array, updates: Array, alpha: Array | None, *, axis: int
) -> Array:
    along = axis_of(axis, var.ndim)
    rows = np.moveaxis(updates if alpha is None else updates * scalar(alpha), along, 0)
    total = scatter_non_aliasing_add(np.moveaxis(var, along, 0), _rows(indices), rows)
    return np.moveaxis(total, 0, along)


@kernel("RepeatInterleaveGrad")
def repeat_interleave_grad(y_grad: Array, repeats: Array, *, axis: int) -> Array:
    rows = np.moveaxis(y_grad, axis_of(axis, y_grad.ndim), 0)
    count = len(rows) // one_int(repeats) if repeats.size == 1 else repeats.size
    ids = np.arange(count).repeat(checked_indices(repeats.ravel(), len(rows) + 1))
    return np.moveaxis(_combined(np.add, 0, rows, ids, count), 0, axis)
