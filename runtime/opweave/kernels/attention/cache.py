"""Updating the cache of keys and values."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import axis_of, checked_indices, choice
from opweave.kernels.registration import Updates, movement


@movement("ScatterPaKvCache")
def scatter_pages(
    key: Array,
    key_cache: Array,
    slot_mapping: Array,
    value: Array,
    value_cache: Array,
    *compression: Array | None,
    cache_mode: str,
    scatter_mode: str,
) -> Updates:
    """Token `i` goes to slot `slot_mapping[i]`; slots count through all blocks."""
    choice("cache_mode", cache_mode, {"Norm": None})
    choice("scatter_mode", scatter_mode, {"None": None})
    if any(x is not None for x in compression):
        raise ValueError("the kernel does not implement compression")

    def written(cache: Array, rows: Array) -> Array:
        if rows.shape != (len(slot_mapping), *cache.shape[2:]):
            raise ValueError(f"{list(rows.shape)} does not fit the slots and the cache")
        slots = checked_indices(slot_mapping, cache.shape[0] * cache.shape[1])
        cache = cache.copy()
        cache[np.divmod(slots, cache.shape[1])] = rows
        return cache

    return {
        "key_cache": written(key_cache, key),
        "value_cache": written(value_cache, value),
    }


@movement("Scatter")
def scatter_runs(
    var: Array, indices: Array, updates: Array, *, reduce: str, axis: int
) -> Array:
    """Item `i` of `updates` is written along `axis` of item `i`, from `indices[i]` on.

    Indices of rank 2 name the item of `var` too.
    """
    choice("reduce", reduce, dict.fromkeys(("update", "none")))
    along = axis_of(axis, var.ndim)
    if along == 0 or updates.ndim != var.ndim:
        raise ValueError("updates must have the rank of var, and axis may not be 0")
    items, starts = (
        indices.T if indices.ndim == 2 else (np.arange(len(updates)), indices)
    )
    y = var.copy()
    target, runs = np.moveaxis(y, along, 1), np.moveaxis(updates, along, 1)
    places = starts[:, None] + np.arange(runs.shape[1])
    rows = checked_indices(items, len(y))[:, None]
    target[rows, checked_indices(places, target.shape[1])] = runs
    return y
