"""Picking elements by index or by slice."""

from __future__ import annotations

from collections.abc import Sequence

from opweave.rewrites.common.broadcasting import expanded
from opweave.rewrites.common.formulas import equal
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.sizes import (
    as_dim,
    from_front,
    product,
    rank_of,
)
from opweave.rewriting import Builder, Dim, DType, Operand, Value
from opweave_ops.matrix_calculation import ScatterElements, TensorScatterUpdate
from opweave_ops.selection import GatherV2, StridedSlice, UnsortedSegmentSum


def take(x: Value, indices: Value, axis: int) -> Value:
    b = Builder.of(x)
    return GatherV2(b.graph, x, indices, b.tensor(axis)).y


def segment_sum(x: Value, indices: Value, count: Dim) -> Value:
    """The adjoint of `take` along the first axis."""
    b = Builder.of(x)
    return UnsortedSegmentSum(b.graph, x, indices, b.tensor(count, DType.INT32)).y


def updated_at(x: Value, places: Value, updates: Value) -> Value:
    """`x` with `updates` at the coordinates along the last dim of `places`."""
    b = Builder.of(x)
    if x.shape is None or not places.shape or places.shape[-1] < 1:
        # No chip lists this op, but it needs no ranks.
        return TensorScatterUpdate(b.graph, x, places, updates).y
    dims, depth = b.dims(x), places.shape[-1]
    rows = b.reshape(places, (product(b.dims(places)[:-1]), depth))
    if depth > 1:
        steps = tuple(product(dims[at + 1 : depth]) for at in range(depth))
        rows = sum_over(rows * b.tensor(steps), 1, keep=True)
    return _with_rows(x, depth, rows, updates)


def updated_by_axis(
    x: Value, indices: Sequence[Value], sizes: Sequence[Dim], updates: Value
) -> Value:
    """`x` after `x[*indices] = updates`, where the indices broadcast to `sizes`.

    Only their sum is broadcast, so no table of coordinates is ever stored.
    """
    b = Builder.of(x)
    dims = b.dims(x)
    rows, *others = (
        wrapped(b.cast(index, DType.INT64), size)
        for index, size in zip(indices, dims, strict=False)
    )
    for index, size in zip(others, dims[1:], strict=False):
        rows = rows * size + index
    rows = b.reshape(expanded(rows, sizes), (product(sizes), 1))
    return _with_rows(x, len(indices), rows, updates)


def _with_rows(x: Value, depth: int, rows: Value, updates: Value) -> Value:
    """`rows` is a column of numbers, which count through the first `depth` dims."""
    b = Builder.of(x)
    dims = b.dims(x)
    slots = (b.dims(rows)[0], width := product(dims[depth:]))
    table = b.reshape(x, (product(dims[:depth]), width))
    places = rows if width == 1 else expanded(rows, slots)
    y = ScatterElements(b.graph, table, places, b.reshape(updates, slots))
    return b.reshape(y.result, dims)


def wrapped(index: Value, size: Dim | Sequence[Dim]) -> Value:
    """`index` with its negative entries counted from the end of a dim of `size`.

    Several sizes are those of the coordinates along the last dim of `index`.
    """
    b = Builder.of(index)
    known = b.contents(index)
    if known is not None and (known >= 0).all():
        return index
    return b.select(index < 0, index + b.tensor(size, index.dtype), index)


def slice_start(x: Value, axis: int, start: Operand) -> Dim:
    """`start` counted from the front of that dim of `x`."""
    b = Builder.of(x)
    first = as_dim(b, start)
    if isinstance(first, Value):
        return wrapped(first, b.dims(x)[axis])
    return b.dims(x)[axis] + first if first < 0 else first


def slice_along(
    b: Builder, x: Value, dim: int, start: Operand, end: Operand, step: Operand = 1
) -> Value:
    """`x[start:end:step]` along one dim."""
    axis = from_front(dim, rank_of(x))
    bounds = [
        b.tensor((filler,) * axis + (as_dim(b, bound),))
        for filler, bound in ((0, start), (0, end), (1, step))
    ]
    whole = (1 << axis) - 1
    return StridedSlice(b.graph, x, *bounds, begin_mask=whole, end_mask=whole).y


def identity_mask(b: Builder, rows: Dim, columns: Dim | None = None) -> Value:
    """True on the main diagonal of a matrix, which is square without `columns`."""
    down = b.arange(rows)
    across = down if columns is None else b.arange(columns)
    return equal(b.reshape(down, (rows, 1)), across)


def diagonal_offsets(b: Builder, rows: Dim, columns: Dim) -> Value:
    """The diagonal that each element of a matrix lies on, counted upwards."""
    return b.arange(columns) - b.reshape(b.arange(rows), (rows, 1))
