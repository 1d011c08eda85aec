"""Writing elements by index."""

from __future__ import annotations

import numpy as np

from opweave.rewrites.common.broadcasting import expanded
from opweave.rewrites.common.gathering import wrapped
from opweave.rewrites.common.reshaping import flat, permuted, reshape_as
from opweave.rewrites.common.sizes import from_front, inverse_order, rank_of, size_along
from opweave.rewrites.indexing.coordinates import added_at
from opweave.rewrites.indexing.gathering import WHOLE_DIM, coordinates, selection
from opweave.rewriting import Builder, DType, Operand, Value
from opweave_ops.matrix_calculation import ScatterElements, TensorScatterUpdate
from opweave_ops.selection import InplaceIndexAdd, Slice

# By MindSpore's number for its `reduce` setting.
_REDUCTIONS = ("none", "add", "mul", "none")


def index_put(
    b: Builder, x: Value, indices: list[Value], values: Value, accumulate: bool = False
) -> Value:
    """`x` after `x[indices] = values`, or `+=` with repeated indices adding up."""
    chosen = selection(b, x, indices)
    x = permuted(x, chosen.order)
    sizes = b.dims(x)
    pairs = zip(chosen.indices, sizes, strict=False)
    places = coordinates(b, [wrapped(index, size) for index, size in pairs])
    slots = b.dims(places)[:-1] + sizes[len(chosen.indices) :]
    if rank_of(values) > len(slots):
        values = b.reshape(values, b.dims(values)[rank_of(values) - len(slots) :])
    wanted = [slots[axis] for axis in chosen.result_order]
    values = expanded(b.cast(values, x.dtype), wanted)
    updates = permuted(values, inverse_order(chosen.result_order))
    if accumulate:
        y = added_at(b, x, places, updates)
    else:
        y = TensorScatterUpdate(b.graph, x, places, updates).y
    return permuted(y.describe(x.dtype, x.shape), inverse_order(chosen.order))


def index_put_values_first(
    b: Builder, x: Value, values: Value, indices: list[Value], *, accumulate: bool
) -> Value:
    return index_put(b, x, indices, values, accumulate)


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
    source.describe(x.dtype, index.shape)
    index = wrapped(index, size_along(x, dim))
    reduction = _REDUCTIONS[reduce]
    node = ScatterElements(b.graph, x, index, source, axis=dim, reduction=reduction)
    return node.y.describe(x.dtype, x.shape)


def scatter_elements(
    b: Builder,
    x: Value,
    index: Value,
    source: Value,
    axis: int = 0,
    reduction: Operand = 0,
) -> Value:
    # Older files hold the name, and newer ones its number.
    number = _REDUCTIONS.index(reduction) if isinstance(reduction, str) else reduction
    return scatter(b, x, axis, index, source, number)


def scatter_add_with_axis(
    b: Builder, x: Value, index: Value, source: Value, *, axis: int
) -> Value:
    return scatter_add(b, x, axis, index, source)


def scatter_add(b: Builder, x: Value, dim: int, index: Value, source: Value) -> Value:
    return scatter(b, x, dim, index, source, _REDUCTIONS.index("add"))


def gather_elements_grad(
    b: Builder, x: Value, dim: int, index: Value, dy: Value
) -> Value:
    zeros = b.fill(b.shape(x), 0, dy.dtype).describe(dy.dtype, x.shape)
    return scatter_add(b, zeros, dim, index, dy)
