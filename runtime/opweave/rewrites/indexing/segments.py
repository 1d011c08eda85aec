"""Combining the rows that a sorted index sends to one place."""

from __future__ import annotations

from opweave.rewrites.common.formulas import maximum
from opweave.rewrites.common.sizes import rank_of
from opweave.rewriting import Builder, DType, Value
from opweave_ops.selection import SegmentSum, UnsortedSegmentMin, UnsortedSegmentProd


def _segment_count(b: Builder, sorted_ids: Value) -> Value:
    return b.item(sorted_ids, -1) + 1


def _segment_sizes(b: Builder, x: Value, ids: Value) -> Value:
    """The number of rows in each segment, shaped to broadcast over them."""
    sizes = SegmentSum(b.graph, b.fill(b.dims(ids), 1, DType.INT32), ids).y
    return b.reshape(sizes, (-1,) + (1,) * (rank_of(x) - 1))


def segment_min(b: Builder, x: Value, ids: Value) -> Value:
    """An empty segment gives 0."""
    least = UnsortedSegmentMin(b.graph, x, ids, _segment_count(b, ids)).y
    return b.select(_segment_sizes(b, x, ids) > 0, least, b.tensor(0, x.dtype))


def segment_prod(b: Builder, x: Value, ids: Value) -> Value:
    return UnsortedSegmentProd(b.graph, x, ids, _segment_count(b, ids)).y


def segment_mean(b: Builder, x: Value, ids: Value) -> Value:
    """An empty segment gives 0."""
    return SegmentSum(b.graph, x, ids).y / maximum(_segment_sizes(b, x, ids), 1)
