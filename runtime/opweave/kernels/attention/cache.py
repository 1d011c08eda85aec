"""Updating the cache of keys and values."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import (
    axis_of,
    check_one_of,
    checked_indices,
)
from opweave.kernels.common.overwriting import Overwrite, with_updates
from opweave.kernels.registration import movement


@movement("Scatter")
def scatter_runs(
    var: Array,
    indices: Array,
    updates: Array,
    *,
    reduce: str,
    axis: int,
    write_cache: Overwrite = with_updates,
) -> Array:
    """Item `i` of `updates` is written along `axis` of item `i`, from `indices[i]` on.

    Indices of rank 2 name the item of `var` too.
    """
    check_one_of("reduce", reduce, ("update", "none"))
    along = axis_of(axis, var.ndim)
    if along == 0 or updates.ndim != var.ndim:
        raise ValueError("updates must have the rank of var, and axis may not be 0")
    items, starts = (
        indices.T if indices.ndim == 2 else (np.arange(len(updates)), indices)
    )
    places = starts[:, None] + np.arange(updates.shape[along])
    index: list[Array | slice] = [slice(None)] * var.ndim
    index[0] = checked_indices(items, len(var))[:, None]
    index[along] = checked_indices(places, var.shape[along])
    return write_cache(var, tuple(index), np.moveaxis(updates, along, 1))
