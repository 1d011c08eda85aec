"""Writing updates into a tensor at given places. Repeated places are taken in order."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import axis_of, checked_indices, choice
from opweave.kernels.elementwise.elementwise import divide
from opweave.kernels.indexing.indexing import nd_index
from opweave.kernels.registration import KernelFunction, kernel

_Write: TypeAlias = Callable[[Array, tuple[Array, ...], Array], None]


def _replace(y: Array, index: tuple[Array, ...], updates: Array) -> None:
    y[index] = updates


def _divide(y: Array, index: tuple[Array, ...], updates: Array) -> None:
    for at in np.ndindex(index[0].shape):
        place = tuple(coordinates[at] for coordinates in index)
        y[place] = divide(y[place], updates[at])


_WRITES: dict[str, _Write] = {
    "Update": _replace,
    "Add": np.add.at,
    "Sub": np.subtract.at,
    "Max": np.maximum.at,
    "Min": np.minimum.at,
    "Mul": np.multiply.at,
    "Div": _divide,
}


def _by_coordinates(write: _Write) -> KernelFunction:
    def scatter(x: Array, indices: Array, updates: Array) -> Array:
        index = nd_index(indices, x.shape)
        if updates.shape != (shape := indices.shape[:-1] + x.shape[len(index) :]):
            raise ValueError(f"updates must have shape {list(shape)}")
        y = x.copy()
        write(y, index, updates)
        return y

    return scatter


def _by_rows(write: _Write) -> KernelFunction:
    scatter = _by_coordinates(write)
    return lambda var, indices, updates: scatter(var, indices[..., None], updates)


for _name, _write in _WRITES.items():
    kernel(f"Scatter{_name}", harmless=["use_locking"])(_by_rows(_write))
for _name in ("Update", "Add", "Sub", "Max", "Min"):
    kernel(f"ScatterNd{_name}", harmless=["use_locking"])(
        _by_coordinates(_WRITES[_name])
    )
for _name in ("Add", "Sub", "Max", "Min"):
    kernel(f"TensorScatter{_name}")(_by_coordinates(_WRITES[_name]))


@kernel("ScatterElements")
def scatter_elements(
    data: Array, indices: Array, updates: Array, *, axis: int, reduction: str
) -> Array:
    writes = {"none": _replace, "add": _WRITES["Add"], "mul": _WRITES["Mul"]}
    if indices.ndim != data.ndim or updates.shape != indices.shape:
        raise ValueError("indices and updates must have one shape, of data's rank")
    along = axis_of(axis, data.ndim)
    grid: list[Array] = list(np.indices(indices.shape, sparse=True))
    if (indices < 0).any():
        raise ValueError("a negative index is disputed: some chips skip it")
    grid[along] = checked_indices(indices, data.shape[along])
    y = data.copy()
    choice("reduction", reduction, writes)(y, tuple(grid), updates)
    return y


@kernel("ScatterAddWithAxis")
def scatter_add_with_axis(
    var: Array, indices: Array, updates: Array, *, axis: int
) -> Array:
    return scatter_elements(var, indices, updates, axis=axis, reduction="add")


@kernel("Scatter", widen=False)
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
