"""Counts, histograms and distinct elements."""

from __future__ import annotations

from opweave.rewrites.common.formulas import not_equal
from opweave.rewrites.common.joining import concat
from opweave.rewrites.common.reducing import count_true, max_over
from opweave.rewrites.common.sizes import from_front, rank_of, with_size
from opweave.rewriting import Builder, DType, Operand, Value
from opweave_ops.array import UniqueWithCountsExt2
from opweave_ops.selection import UnsortedSegmentSum


def count_non_zero(b: Builder, x: Value, dim: Operand) -> Value:
    mask = x if x.dtype is DType.BOOL else not_equal(x, b.tensor(0, x.dtype))
    return count_true(mask, b.axes(x, dim))


def bincount(
    b: Builder, x: Value, weights: Value | None, minlength: Operand = 0
) -> Value:
    ids = b.cast(x, DType.INT64)
    # Joining the least length in also gives an empty input a maximum.
    lengths = [ids + 1, b.reshape(b.tensor(minlength, DType.INT64), (1,))]
    length = max_over(concat(lengths, 0), 0)
    dtype = b.result.dtype
    amounts = (
        b.fill(b.shape(x), 1, dtype) if weights is None else b.cast(weights, dtype)
    )
    return UnsortedSegmentSum(b.graph, amounts, ids, length).y


def unique_slices(b: Builder, x: Value, dim: int) -> tuple[Value, Value, Value]:
    """One CANN gives the slices flat, and another in the rank of `x`."""
    axis = from_front(dim, rank_of(x))
    node = UniqueWithCountsExt2(
        b.graph, x, b.tensor((axis,)), sorted=True, return_inverse=True
    )
    counts = node.count
    sizes = with_size(b.dims(x), axis, b.dims(counts)[0])
    return b.reshape(node.y, sizes), node.inverse_idx, counts
