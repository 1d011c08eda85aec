"""Histograms, buckets and distinct elements."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from opweave.core import Array, DType
from opweave.core.dtypes import DTYPES
from opweave.kernels.common.operands import (
    Int,
    axis_of,
    bounded,
    checked_indices,
    choice,
    one_int,
)
from opweave.kernels.registration import kernel

# UniqueConsecutive's `axis` for the flattened input.
_NO_AXIS = 1000


@kernel("Bincount")
def bincount(array: Array, size: Array, weights: Array) -> Array:
    """Values from `size` up are left out. Empty weights are all 1."""
    bins = np.zeros(bounded([one_int(size)]), weights.dtype)
    kept = array < len(bins)
    amounts = weights[kept] if weights.size else 1
    np.add.at(bins, checked_indices(array[kept], len(bins)), amounts)
    return bins


@kernel("Bucketize")
def bucketize(
    x: Array, *, boundaries: Sequence[float], dtype: DType, right: bool
) -> Array:
    places = np.searchsorted(boundaries, x, "right" if right else "left")
    return places.astype(dtype.numpy)


def _bin_counts(x: Array, low: float, high: float, bins: int) -> Array:
    """Values outside the range count towards the nearest bin."""
    if not low < high:
        raise ValueError(f"the range from {low} to {high} is empty")
    places = np.floor((x.astype(np.float64).ravel() - low) * bins / (high - low))
    bounded([bins], 8)
    return np.bincount(places.clip(0, bins - 1).astype(np.int64), minlength=bins)


@kernel("Histogram")
def histogram(x: Array, *, bins: int, min: float, max: float) -> Array:
    """With `min` equal to `max` the range is the data's. Values outside are left out."""
    low, high = (
        (float(x.min()), float(x.max())) if min == max and x.size else (min, max)
    )
    if low == high:
        low, high = low - 1, high + 1
    return _bin_counts(x[(x >= low) & (x <= high)], low, high, bins).astype(x.dtype)


@kernel("HistogramFixedWidth", "HistogramFixedWidthD")
def histogram_fixed_width(x: Array, range: Array, nbins: Int) -> Array:
    low, high = range.tolist()
    return _bin_counts(x, low, high, one_int(nbins))


@kernel("ConfusionMatrix")
def confusion_matrix(
    labels: Array,
    predictions: Array,
    weights: Array | None,
    *,
    num_classes: int,
    dtype: str,
) -> Array:
    counts = np.zeros(bounded((num_classes, num_classes), 8))
    cells = tuple(
        checked_indices(classes.astype(np.int64), num_classes)
        for classes in (labels, predictions)
    )
    np.add.at(counts, cells, 1 if weights is None else weights)
    return counts.astype(choice("dtype", dtype, dict(DTYPES)).numpy)


# Sorted results are a valid answer when any order will do.
@kernel("UniqueWithCountsAndSorting", harmless=["sorted"])
def sorted_unique(
    x: Array, *, return_inverse: bool, return_counts: bool
) -> tuple[Array, Array | None, Array | None]:
    values, inverse, counts = np.unique(x.ravel(), False, True, True, equal_nan=False)
    return (
        values,
        inverse.reshape(x.shape) if return_inverse else None,
        counts if return_counts else None,
    )


@kernel("UniqueWithCountsExt2")
def unique_slices(
    x: Array, axis: Array, *, out_idx: DType, sorted: bool, return_inverse: bool
) -> tuple[Array, Array, Array, Array | None]:
    """Unless `sorted`, slices come in the order in which they first occur."""
    along = axis_of(axis, x.ndim)
    values, first, inverse, counts = np.unique(x, True, True, True, along)
    order = np.arange(len(first)) if sorted else first.argsort()
    places = order.argsort()[inverse.ravel()].astype(out_idx.numpy)
    return (
        values.take(order, along),
        first[order].astype(out_idx.numpy),
        counts[order].astype(out_idx.numpy),
        places if return_inverse else None,
    )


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
