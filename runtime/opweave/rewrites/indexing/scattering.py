"""Writing elements by index. A negative one counts from the end."""

from __future__ import annotations

from typing import Annotated, Literal, TypeAlias

import numpy as np

from opweave.rewrites.common.broadcasting import expanded
from opweave.rewrites.common.gathering import updated_at, updated_by_axis, wrapped
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.reshaping import flat, permuted, reshape_as
from opweave.rewrites.common.sizes import (
    from_front,
    inverse_order,
    product,
    rank_of,
    size_along,
)
from opweave.rewrites.indexing.gathering import WHOLE_DIM, coordinates, selection
from opweave.rewriting import INTEGER, Builder, DType, Ints, Operand, Value, constant
from opweave_ops.array import ExpandDims
from opweave_ops.elewise_calculation import RealDiv, TruncateDiv
from opweave_ops.matrix_calculation import ScatterElements
from opweave_ops.pad import BroadcastTo
from opweave_ops.selection import (
    InplaceIndexAdd,
    InplaceUpdate,
    ScatterNd,
    Slice,
    UnsortedSegmentProd,
)
from opweave_ops.split_combination import Concat

_Rows: TypeAlias = Annotated[Ints, "flatten"]

# By MindSpore's number for its `reduce` setting.
_REDUCTIONS: tuple[Literal["none", "add", "mul"], ...] = ("none", "add", "mul", "none")


def _wrapped_coordinates(b: Builder, indices: Value, shape: Value) -> Value:
    """Coordinates in `shape`, none negative: GE's scatters skip those."""
    depth = b.dims(indices)[-1] if indices.shape else b.item(b.shape(indices), -1)
    known = b.contents(shape)
    if isinstance(depth, int) and known is not None:
        return wrapped(indices, known[:depth].tolist())
    sizes = Slice(b.graph, shape, b.tensor((0,)), b.tensor((depth,))).y
    return wrapped(indices, sizes)


def scatter_nd(b: Builder, indices: Value, updates: Value, shape: Value) -> Value:
    """As GatherNd's gradient, it gets the negative indices that GatherNd takes."""
    places = _wrapped_coordinates(b, indices, shape)
    return ScatterNd(b.graph, places, updates, b.cast(shape, places.dtype)).y


def _added_at(b: Builder, x: Value, places: Value, updates: Value) -> Value:
    """`x` plus `updates`, at coordinates that may repeat and are not negative."""
    sums = ScatterNd(b.graph, places, updates, b.cast(b.shape(x), places.dtype))
    return x + sums.y


def _stacked_indices(places: Value) -> list[Value]:
    """The index of each axis, if the model broadcast those and stacked them as `places`."""
    b, node = Builder.of(places), places.node

    def is_last(axis: Value | None) -> bool:
        known = b.contents(axis) if axis else None
        return known is not None and known.item() in (-1, rank_of(places) - 1)

    if not (isinstance(node, Concat) and places.shape and is_last(node.inputs[0])):
        return []
    indices = []
    for column in node.inputs[1:]:
        assert column is not None
        if not isinstance(column.node, ExpandDims):
            return []
        index, axis = column.node.inputs
        if not (index and is_last(axis)):
            return []
        is_broadcast = isinstance(index.node, BroadcastTo)
        indices.append((is_broadcast and index.node.inputs[0]) or index)
    return indices


def tensor_update(b: Builder, x: Value, indices: Value, updates: Value) -> Value:
    """Where sizes are unknown, `x[i] = v` arrives with its negative indices."""
    if x.shape and (by_axis := _stacked_indices(indices)):
        return updated_by_axis(x, by_axis, b.dims(indices)[:-1], updates)
    places = _wrapped_coordinates(b, indices, b.shape(x))
    return updated_at(x, places, updates)


def tensor_add(b: Builder, x: Value, indices: Value, updates: Value) -> Value:
    return _added_at(b, x, _wrapped_coordinates(b, indices, b.shape(x)), updates)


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


def index_put(
    b: Builder, x: Value, indices: list[Value], values: Value, accumulate: bool = False
) -> Value:
    """`x` after `x[indices] = values`, or `+=` with repeated indices adding up."""
    chosen = selection(b, x, indices)
    x = permuted(x, chosen.order)
    sizes = b.dims(x)
    picked = b.dims(sum(chosen.indices[1:], chosen.indices[0]))
    slots = picked + sizes[len(chosen.indices) :]
    if rank_of(values) > len(slots):
        values = b.reshape(values, b.dims(values)[rank_of(values) - len(slots) :])
    wanted = [slots[axis] for axis in chosen.result_order]
    values = expanded(b.cast(values, x.dtype), wanted)
    updates = permuted(values, inverse_order(chosen.result_order))
    if accumulate:
        y = tensor_add(b, x, coordinates(b, chosen.indices), updates)
    else:
        y = updated_by_axis(x, chosen.indices, picked, updates)
    return permuted(y, inverse_order(chosen.order))


def put(b: Builder, x: Value, index: Value, source: Value, accumulate: bool) -> Value:
    y = index_put(b, flat(x), [flat(index)], flat(source), accumulate)
    return reshape_as(b, y, x)


def index_copy(b: Builder, x: Value, dim: int, index: Value, source: Value) -> Value:
    if x.shape == ():
        return b.reshape(source, ())
    whole_dims = [b.tensor(np.zeros(WHOLE_DIM))] * from_front(dim, rank_of(x))
    return index_put(b, x, [*whole_dims, flat(index)], source)


def index_fill(b: Builder, x: Value, dim: int, index: Value, value: Operand) -> Value:
    return index_copy(b, x, dim, index, b.reshape(b.tensor(value, x.dtype), ()))


def index_add(
    b: Builder, x: Value, dim: int, index: Value, source: Value, alpha: Operand
) -> Value:
    """Older CANN releases take only int32 indices, and none takes negative ones."""
    index = wrapped(b.cast(index, DType.INT32), size_along(x, dim))
    factor = b.tensor(alpha, x.dtype)
    return InplaceIndexAdd(b.graph, x, index, source, factor, axis=dim).var


def scatter(
    b: Builder, x: Value, dim: int, index: Value, source: Operand, reduce: int = 0
) -> Value:
    """`source` is a scalar, or at least as large as `index`; GE wants their shapes equal."""
    source = b.tensor(source, x.dtype)
    if x.shape == ():
        y = scatter(b, flat(x), 0, flat(index), flat(source), reduce)
        return b.reshape(y, ())
    if index.shape == ():
        index = flat(index)
    if source.shape == ():
        source = b.fill(b.shape(index), source, x.dtype)
    elif source.shape != index.shape or -1 in (index.shape or (-1,)):
        origin = b.tensor((0,) * rank_of(index))
        source = Slice(b.graph, source, origin, b.shape(index)).y
    index = wrapped(index, size_along(x, dim))
    reduction = _REDUCTIONS[reduce]
    node = ScatterElements(b.graph, x, index, source, axis=dim, reduction=reduction)
    return node.y


def scatter_elements(
    b: Builder,
    x: Value,
    index: Value,
    source: Value,
    axis: int = 0,
    reduction: Operand = 0,
) -> Value:
    # Older files hold the name, and newer ones its number.
    if isinstance(reduction, str):
        reduction = _REDUCTIONS.index(reduction)
    return scatter(b, x, axis, index, source, constant(reduction))


def scatter_add(b: Builder, x: Value, dim: int, index: Value, source: Value) -> Value:
    return scatter(b, x, dim, index, source, _REDUCTIONS.index("add"))


def gather_elements_grad(
    b: Builder, x: Value, dim: int, index: Value, dy: Value
) -> Value:
    zeros = b.fill(b.shape(x), 0, dy.dtype)
    return scatter_add(b, zeros, dim, index, dy)


def _factors(b: Builder, x: Value, indices: Value, updates: Value) -> Value:
    """The product of the updates that each element of `x` is sent."""
    depth = rank_of(x) + rank_of(indices) - 1 - rank_of(updates)
    sizes = b.dims(x)[:depth]
    strides = tuple(product(sizes[axis + 1 :]) for axis in range(depth))
    offsets = wrapped(indices, sizes) * b.tensor(strides, indices.dtype)
    ids = sum_over(offsets, -1)
    count = b.tensor(product(sizes), indices.dtype)
    return reshape_as(b, UnsortedSegmentProd(b.graph, updates, ids, count).y, x)


def scatter_mul(b: Builder, x: Value, indices: Value, updates: Value) -> Value:
    return x * _factors(b, x, indices, updates)


def scatter_div(b: Builder, x: Value, indices: Value, updates: Value) -> Value:
    divide = TruncateDiv if x.dtype in INTEGER else RealDiv
    return divide(b.graph, x, _factors(b, x, indices, updates)).y
