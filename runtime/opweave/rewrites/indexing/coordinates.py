"""Scatters by coordinates or rows, which count from the end if they are negative."""

from __future__ import annotations

from typing import Annotated, TypeAlias

import numpy as np

from opweave.rewrites.common.gathering import wrapped
from opweave.rewrites.common.sizes import size_along, sized
from opweave.rewriting import Builder, DType, Ints, Value
from opweave_ops.matrix_calculation import TensorScatterAdd, TensorScatterUpdate
from opweave_ops.selection import InplaceUpdate, ScatterNd, Slice

_Rows: TypeAlias = Annotated[Ints, "flatten"]


def _wrapped_coordinates(b: Builder, indices: Value, shape: Value) -> Value:
    """Coordinates in `shape`, none negative: GE's scatters skip those."""
    depth = b.dims(indices)[-1] if indices.shape else b.item(b.shape(indices), -1)
    known = b.contents(shape)
    if isinstance(depth, int) and known is not None:
        return wrapped(indices, known[:depth].tolist())
    sizes = Slice(b.graph, shape, b.tensor((0,)), b.tensor((depth,)))
    return wrapped(indices, sized(sizes, shape.dtype, (depth,)))


def scatter_nd(b: Builder, indices: Value, updates: Value, shape: Value) -> Value:
    """As GatherNd's gradient, it gets the negative indices that GatherNd takes."""
    places = _wrapped_coordinates(b, indices, shape)
    return ScatterNd(b.graph, places, updates, b.cast(shape, places.dtype)).y


def added_at(b: Builder, x: Value, places: Value, updates: Value) -> Value:
    """`x` plus `updates`, at coordinates that may repeat and are not negative."""
    if x.dtype.numpy.itemsize <= 4 and x.dtype is not DType.UINT32:
        return TensorScatterAdd(b.graph, x, places, updates).y
    # TensorScatterAdd has no dtype that holds these.
    sums = ScatterNd(b.graph, places, updates, b.cast(b.shape(x), places.dtype))
    return x + sums.y.describe(x.dtype, x.shape)


def tensor_update(b: Builder, x: Value, indices: Value, updates: Value) -> Value:
    """Where sizes are unknown, `x[i] = v` arrives with its negative indices."""
    places = _wrapped_coordinates(b, indices, b.shape(x))
    return TensorScatterUpdate(b.graph, x, places, updates).y


def tensor_add(b: Builder, x: Value, indices: Value, updates: Value) -> Value:
    return added_at(b, x, _wrapped_coordinates(b, indices, b.shape(x)), updates)


def tensor_sub(b: Builder, x: Value, indices: Value, updates: Value) -> Value:
    return tensor_add(b, x, indices, 0 - updates)


def add_rows(b: Builder, x: Value, rows: Value, *, indices: _Rows) -> Value:
    """MindSpore adds up repeated rows, which GE's InplaceAdd leaves undefined."""
    return tensor_add(b, x, b.tensor(np.array(indices)[:, None]), rows)


def subtract_rows(b: Builder, x: Value, rows: Value, *, indices: _Rows) -> Value:
    return add_rows(b, x, 0 - rows, indices=indices)


def update_rows(b: Builder, x: Value, indices: Value, rows: Value) -> Value:
    places = wrapped(b.reshape(indices, (-1,)), size_along(x, 0))
    return InplaceUpdate(b.graph, x, places, rows).y


def update_fixed_rows(b: Builder, x: Value, rows: Value, *, indices: _Rows) -> Value:
    return update_rows(b, x, b.tensor(indices), rows)
