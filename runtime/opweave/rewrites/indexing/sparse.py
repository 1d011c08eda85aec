"""Segments of chosen rows, and sparse tensors that are given as their parts."""

from __future__ import annotations

from opweave.rewrites.common import gathering
from opweave.rewrites.common.formulas import maximum, sqrt
from opweave.rewrites.common.reducing import count_true
from opweave.rewrites.common.reshaping import unsqueeze
from opweave.rewrites.common.sizes import as_dim, as_dims, rank_of
from opweave.rewriting import Builder, DType, Operand, Value
from opweave_ops.math import SparseSegmentSumGrad
from opweave_ops.selection import ScatterNd


def _divisors(b: Builder, sums: Value, ids: Value) -> Value:
    """The number of rows in each segment, or 1 for none, to broadcast over `sums`."""
    sizes = gathering.segment_sum(
        b.fill(b.dims(ids), 1, DType.INT32), ids, b.dims(sums)[0]
    )
    return unsqueeze(b.cast(maximum(sizes, 1), sums.dtype), (*range(1, rank_of(sums)),))


def segment_sum(
    b: Builder, x: Value, indices: Value, ids: Value, count: Operand = None
) -> Value:
    rows = gathering.take(x, indices, 0)
    total = b.item(ids, -1) + 1 if count is None else as_dim(b, count)
    return gathering.segment_sum(rows, ids, total)


def segment_mean(
    b: Builder, x: Value, indices: Value, ids: Value, count: Operand
) -> Value:
    sums = segment_sum(b, x, indices, ids, count)
    return sums / _divisors(b, sums, ids)


def sum_over_root(
    b: Builder, x: Value, indices: Value, ids: Value, count: Operand = None
) -> Value:
    sums = segment_sum(b, x, indices, ids, count)
    return sums / sqrt(_divisors(b, sums, ids))


def sum_over_root_grad(
    b: Builder, grad: Value, indices: Value, ids: Value, rows: Value
) -> Value:
    shares = grad / sqrt(_divisors(b, grad, ids))
    return SparseSegmentSumGrad(b.graph, shares, indices, ids, rows).output


def coordinates_to_dense(
    b: Builder, indices: Value, values: Value, shape: Operand
) -> Value:
    """GE's SparseToDense wants sorted coordinates, and MindSpore's does not."""
    return ScatterNd(b.graph, indices, values, b.tensor(shape, indices.dtype)).y


def rows_to_dense(
    b: Builder, shape: Operand, row_starts: Value, columns: Value, values: Value
) -> Value:
    """A matrix in CSR form."""
    dims = as_dims(b, shape)
    if len(dims) != 2:
        raise ValueError("only one matrix can be made dense, and this is a batch")
    places = unsqueeze(b.arange(b.dims(values)[0]), (1,))
    rows = count_true(row_starts <= places, 1) - 1
    dense = gathering.segment_sum(values, rows * dims[1] + columns, dims[0] * dims[1])
    return b.reshape(dense, dims)
