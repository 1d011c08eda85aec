"""Ranking elements, looking them up and removing repeats."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import Int, axis_of, checked_indices, ints, one_int
from opweave.kernels.registration import kernel

# UniqueConsecutive's `axis` for the flattened input.
_NO_AXIS = 1000


# Sorted results are a valid answer when any order will do.
@kernel("TopK", "TopKV2", harmless=["sorted"])
def top_k(x: Array, k: Int, *, dim: int, largest: bool) -> tuple[Array, Array]:
    """Of equal elements, the earlier comes first."""
    axis, count = axis_of(dim, x.ndim), one_int(k)
    size = x.shape[axis]
    if not 0 <= count <= size:
        raise ValueError(f"k is {count}, and the dim has {size} elements")
    if largest:
        order = size - 1 - np.flip(np.flip(x, axis).argsort(axis, "stable"), axis)
    else:
        order = x.argsort(axis, "stable")
    indices = order.take(np.arange(count), axis)
    return np.take_along_axis(x, indices, axis), indices


@kernel("InTopK", "InTopKD")
def in_top_k(x1: Array, x2: Array, k: Int) -> Array:
    """Ties at the boundary count as inside."""
    targets = checked_indices(x2, x1.shape[1])[:, None]
    scores = np.take_along_axis(x1, targets, 1)
    inside: Array = (x1 > scores).sum(1) < one_int(k)
    return inside & np.isfinite(scores[:, 0])


@kernel("SearchSorted")
def search_sorted(
    sequence: Array, values: Array, sorter: Array | None, *, dtype: DType, right: bool
) -> Array:
    if sorter is not None:
        order = checked_indices(sorter, sequence.shape[-1])
        sequence = np.take_along_axis(sequence, order, -1)
    if sequence.ndim > 1 and sequence.shape[:-1] != values.shape[:-1]:
        raise ValueError("the sequence and the values may differ in the last dim only")
    places = np.empty(values.shape, dtype.numpy)
    for row in np.ndindex(sequence.shape[:-1]):
        places[row] = sequence[row].searchsorted(
            values[row], "right" if right else "left"
        )
    return places


@kernel("LowerBound")
def lower_bound(sorted_x: Array, values: Array, *, out_type: DType) -> Array:
    return search_sorted(sorted_x, values, None, dtype=out_type, right=False)


@kernel("UpperBound")
def upper_bound(sorted_x: Array, values: Array, *, out_type: DType) -> Array:
    return search_sorted(sorted_x, values, None, dtype=out_type, right=True)


@kernel("Unique")
def unique(x: Array, *, out_idx: DType) -> tuple[Array, Array]:
    """The distinct elements, in the order in which they first occur."""
    values, first, inverse = np.unique(x.ravel(), True, True)
    order = first.argsort()
    return values[order], order.argsort()[inverse].astype(out_idx.numpy)


@kernel("UniqueWithPad")
def unique_with_pad(x: Array, pad_num: Array) -> tuple[Array, Array]:
    values, idx = unique(x, out_idx=DType.of(x.dtype))
    return np.pad(values, (0, x.size - values.size), constant_values=pad_num), idx


@kernel("UniqueConsecutive")
def unique_consecutive(
    x: Array, *, return_idx: bool, return_counts: bool, axis: int
) -> tuple[Array, Array, Array]:
    """A result that is not asked for is empty."""
    along = 0 if axis == _NO_AXIS else axis_of(axis, x.ndim)
    rows = x.ravel() if axis == _NO_AXIS else np.moveaxis(x, along, 0)
    starts = np.ones(len(rows), bool)
    starts[1:] = (rows[1:] != rows[:-1]).any(tuple(range(1, rows.ndim)))
    runs = starts.cumsum() - 1
    idx = runs.reshape(x.shape) if axis == _NO_AXIS else runs
    return (
        np.moveaxis(rows[starts], 0, along),
        idx if return_idx else runs[:0],
        np.bincount(runs) if return_counts else runs[:0],
    )


@kernel("ListDiff")
def list_diff(x: Array, y: Array, *, out_idx: DType) -> tuple[Array, Array]:
    kept = np.flatnonzero(~np.isin(x, y))
    return x[kept], kept.astype(out_idx.numpy)


@kernel("UnravelIndex")
def unravel_index(indices: Array, dims: Array) -> Array:
    return np.array(np.unravel_index(indices, ints(dims)))
