"""Combining the rows that an index sends to one place."""

from __future__ import annotations

from opweave.rewrites.common.gathering import wrapped
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.reshaping import reshape_as
from opweave.rewrites.common.sizes import product, rank_of
from opweave.rewriting import INTEGER, Builder, DType, Value
from opweave_ops.elewise_calculation import Greater, Maximum, RealDiv, TruncateDiv
from opweave_ops.selection import (
    SegmentSum,
    SelectV2,
    UnsortedSegmentMin,
    UnsortedSegmentProd,
)


def _segment_count(b: Builder, sorted_ids: Value) -> Value:
    return b.item(sorted_ids, -1) + 1


def _segment_sizes(b: Builder, x: Value, ids: Value) -> Value:
    """The number of rows in each segment, shaped to broadcast over them."""
    sizes = SegmentSum(b.graph, b.fill(b.dims(ids), 1, DType.INT32), ids).y
    return b.reshape(sizes, (-1,) + (1,) * (rank_of(x) - 1))


def segment_min(b: Builder, x: Value, ids: Value) -> Value:
    """An empty segment gives 0."""
    least = UnsortedSegmentMin(b.graph, x, ids, _segment_count(b, ids)).y
    has_rows = Greater(b.graph, _segment_sizes(b, x, ids), b.tensor(0, DType.INT32)).y
    return SelectV2(b.graph, has_rows, least, b.tensor(0, x.dtype)).result


def segment_prod(b: Builder, x: Value, ids: Value) -> Value:
    return UnsortedSegmentProd(b.graph, x, ids, _segment_count(b, ids)).y


def segment_mean(b: Builder, x: Value, ids: Value) -> Value:
    """An empty segment gives 0."""
    sizes = Maximum(b.graph, _segment_sizes(b, x, ids), b.tensor(1, DType.INT32)).y
    return SegmentSum(b.graph, x, ids).y / sizes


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
