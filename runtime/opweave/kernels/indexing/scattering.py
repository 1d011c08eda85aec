"""Writing elements by index."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import numpy as np

from opweave.core import Array, Node
from opweave.kernels.common.disputes import dispute
from opweave.kernels.common.operands import (
    Ints,
    axis_of,
    bounded,
    checked_indices,
    choice,
    ints,
    scalar,
)
from opweave.kernels.common.overwriting import Overwrite, with_updates
from opweave.kernels.elementwise import divide
from opweave.kernels.indexing.gathering import index_along, nd_index
from opweave.kernels.registration import KernelFunction, kernel, movement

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


def _index_for(x: Array, indices: Array, updates: Array) -> tuple[Array, ...]:
    index = nd_index(indices, x.shape)
    if updates.shape != (shape := indices.shape[:-1] + x.shape[len(index) :]):
        raise ValueError(f"updates must have shape {list(shape)}")
    return index


def _scattered(write: _Write, x: Array, indices: Array, updates: Array) -> Array:
    """Repeated coordinates are taken in order."""
    y = x.copy()
    write(y, _index_for(x, indices, updates), updates)
    return y


def _by_rows(write: _Write) -> KernelFunction:
    return lambda x, indices, updates: _scattered(write, x, indices[..., None], updates)


for _name, _write in _WRITES.items():
    kernel(f"Scatter{_name}", harmless=["use_locking"])(_by_rows(_write))
for _name in ("Add", "Sub", "Max", "Min"):
    _ops = f"ScatterNd{_name}", f"TensorScatter{_name}"
    kernel(*_ops, harmless=["use_locking"])(partial(_scattered, _WRITES[_name]))
kernel("TensorScatterUpdate", widen=False)(partial(_scattered, _replace))


@kernel("ScatterNdUpdate", harmless=["use_locking"], widen=False)
def scatter_nd_update(
    var: Array, indices: Array, updates: Array, *, write_cache: Overwrite = with_updates
) -> Array:
    return write_cache(var, _index_for(var, indices, updates), updates)


@kernel("ScatterNonAliasingAdd")
def scatter_non_aliasing_add(x: Array, indices: Array, updates: Array) -> Array:
    return _scattered(np.add.at, x, indices, updates)


@kernel("ScatterNd", "ScatterNdD")
def scatter_nd(indices: Array, x: Array, shape: Ints) -> Array:
    zeros = np.zeros(bounded(ints(shape), x.itemsize), x.dtype)
    return scatter_non_aliasing_add(zeros, indices, x)


@kernel("ScatterElements", "ScatterAddWithAxis")
def scatter_elements(
    data: Array,
    indices: Array,
    updates: Array,
    *,
    axis: int,
    reduction: str = "add",
    node: Node,
) -> Array:
    writes = {"none": _replace, "add": _WRITES["Add"], "mul": _WRITES["Mul"]}
    if indices.ndim != data.ndim or updates.shape != indices.shape:
        raise ValueError("indices and updates must have one shape, of data's rank")
    along = axis_of(axis, data.ndim)
    if (indices < 0).any():
        dispute(node, "a negative index is disputed: some chips skip it")
    index = index_along(
        checked_indices(indices, data.shape[along], negative=True), along
    )
    y = data.copy()
    choice("reduction", reduction, writes)(y, index, updates)
    return y


def _rows(indices: Ints) -> Array:
    return np.array(ints(indices), np.int64)[:, None]


@kernel("InplaceAdd", "InplaceAddD")
def inplace_add(x: Array, indices: Ints, v: Array, *, node: Node) -> Array:
    """Indices count modulo the number of rows."""
    rows = _rows(indices) % max(len(x), 1)
    if len(np.unique(rows)) < len(rows):
        dispute(node, "GE leaves the result undefined where an index is repeated")
    return scatter_non_aliasing_add(x, rows, v)


@kernel("InplaceSub", "InplaceSubD")
def inplace_sub(x: Array, indices: Ints, v: Array, *, node: Node) -> Array:
    return inplace_add(x, indices, -v, node=node)


@movement("InplaceUpdate", "InplaceUpdateD")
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


@movement("DynamicStitch")
def stitch(indices: list[Array], x: list[Array]) -> Array:
    """Of the rows that name one place, the last wins."""
    length = 1 + max(int(places.max(initial=-1)) for places in indices)
    y = np.zeros(bounded((length, *x[0].shape[indices[0].ndim :])), x[0].dtype)
    for places, rows in zip(indices, x, strict=True):
        y[checked_indices(places, length)] = rows
    return y
