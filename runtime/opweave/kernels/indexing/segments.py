"""Combining the rows that an index sends to one place."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import (
    Int,
    Ints,
    bounded,
    checked_indices,
    ints,
    one_int,
    scalar,
)
from opweave.kernels.registration import kernel, movement


def _start(combine: np.ufunc, dtype: np.dtype[Any]) -> object:
    """What an empty segment holds."""
    if combine.identity is not None:
        return combine.identity
    limits = np.iinfo(dtype) if dtype.kind in "iu" else np.finfo(dtype)
    return limits.min if combine is np.maximum else limits.max


def _combined(combine: np.ufunc, x: Array, ids: Array, num_segments: Int) -> Array:
    """Rows with a negative id are left out."""
    if x.shape[: ids.ndim] != ids.shape:
        raise ValueError("the shape of x must begin with that of segment_ids")
    shape = bounded((one_int(num_segments), *x.shape[ids.ndim :]), x.itemsize)
    y, kept = np.full(shape, _start(combine, x.dtype), x.dtype), ids >= 0
    combine.at(y, checked_indices(ids[kept], len(y)), x[kept])
    return y


@kernel("UnsortedSegmentSum", "UnsortedSegmentSumD", harmless=["is_preprocessed"])
def unsorted_segment_sum(x: Array, segment_ids: Array, num_segments: Int) -> Array:
    return _combined(np.add, x, segment_ids, num_segments)


for _name, _combine in ("Max", np.maximum), ("Min", np.minimum), ("Prod", np.multiply):
    _twins = f"UnsortedSegment{_name}", f"UnsortedSegment{_name}D"
    kernel(*_twins, widen=_name == "Prod")(partial(_combined, _combine))


def _sorted_count(ids: Array) -> int:
    if ids.ndim != 1 or (np.diff(ids, prepend=0) < 0).any():
        raise ValueError("segment_ids must be a sorted vector with no negative id")
    return int(ids[-1]) + 1 if ids.size else 0


@kernel("SegmentSum")
def segment_sum(x: Array, segment_ids: Array) -> Array:
    return unsorted_segment_sum(x, segment_ids, _sorted_count(segment_ids))


@movement("SparseToDense")
def sparse_to_dense(
    indices: Array,
    shape: Ints,
    values: Array,
    default: Array,
    *,
    validate_indices: bool,
) -> Array:
    y = np.full(bounded(ints(shape), values.itemsize), scalar(default), values.dtype)
    places = np.ravel_multi_index(tuple(indices.reshape(-1, y.ndim).T), y.shape)
    if validate_indices and (np.diff(places) <= 0).any():
        raise ValueError("the indices must be sorted, and none may repeat")
    y.flat[places] = np.broadcast_to(values, places.shape)
    return y


@kernel("SparseSegmentSum")
def sparse_segment_sum(x: Array, indices: Array, segment_ids: Array) -> Array:
    return segment_sum(x[checked_indices(indices, len(x))], segment_ids)


def _per_member(sums: Array, segment_ids: Array) -> Array:
    sizes = np.bincount(segment_ids, minlength=len(sums)).clip(1).astype(sums.dtype)
    return (sums.T / sizes).T


@kernel("SparseSegmentMean")
def sparse_segment_mean(x: Array, indices: Array, segment_ids: Array) -> Array:
    return _per_member(sparse_segment_sum(x, indices, segment_ids), segment_ids)


@kernel("SparseSegmentSumGrad")
def sparse_segment_sum_grad(
    grad: Array, indices: Array, segment_ids: Array, output_dim0: Int
) -> Array:
    rows = grad[checked_indices(segment_ids, len(grad))]
    return unsorted_segment_sum(rows, indices, output_dim0)


@kernel("SparseSegmentMeanGrad")
def sparse_segment_mean_grad(
    x: Array, indices: Array, segment_ids: Array, output_dim0: Int
) -> Array:
    shares = _per_member(x, segment_ids)
    return sparse_segment_sum_grad(shares, indices, segment_ids, output_dim0)


@kernel("SegmentMax")
def segment_max(x: Array, segment_ids: Array) -> Array:
    """An empty segment gives 0."""
    y = _combined(np.maximum, x, segment_ids, _sorted_count(segment_ids))
    y[np.bincount(segment_ids) == 0] = 0
    return y
