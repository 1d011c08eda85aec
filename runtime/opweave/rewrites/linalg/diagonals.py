"""Diagonals, traces and triangles of matrices."""

from __future__ import annotations

from opweave.rewrites.common.broadcasting import expanded
from opweave.rewrites.common.formulas import equal, maximum, minimum
from opweave.rewrites.common.gathering import (
    diagonal_offsets,
    identity_mask,
    slice_along,
)
from opweave.rewrites.common.padding import zero_padded
from opweave.rewrites.common.reducing import product_over, sum_over
from opweave.rewrites.common.reshaping import permuted, with_rank
from opweave.rewrites.common.sizes import (
    as_dim,
    as_dims,
    from_front,
    has_unknown_length,
    inverse_order,
    product,
    rank_of,
)
from opweave.rewriting import Builder, DType, Operand, Value
from opweave_ops.array import Where
from opweave_ops.matrix_calculation import Eye, MatrixDiagPartV3


def identity_like(b: Builder, x: Value) -> Value:
    sizes = b.dims(x)
    return expanded(b.cast(identity_mask(b, *sizes[-2:]), x.dtype), sizes)


def eye(b: Builder, n: Operand, m: Operand, dtype: DType) -> Value:
    """GE's Eye takes constant sizes, and reads 0 columns as a square."""
    rows, columns = as_dim(b, n), as_dim(b, m)
    if isinstance(rows, int) and isinstance(columns, int) and rows and columns:
        return Eye(b.graph, num_rows=rows, num_columns=columns, dtype=dtype).y
    return b.cast(identity_mask(b, rows, columns), dtype)


def _matrix_axes(first: int, second: int, rank: int) -> list[int]:
    pair = [from_front(first, rank), from_front(second, rank)]
    if pair[0] == pair[1]:
        raise ValueError(f"a diagonal needs two axes, and {first} and {second} are one")
    return pair


def diagonal(b: Builder, x: Value, offset: int, dim1: int, dim2: int) -> Value:
    """In a flattened matrix, a diagonal is a slice whose step is one more than a row."""
    rank = rank_of(x)
    pair = _matrix_axes(dim1, dim2, rank)
    x = permuted(x, [axis for axis in range(rank) if axis not in pair] + pair)
    *batch, rows, columns = b.dims(x)
    down, right = max(-offset, 0), max(offset, 0)
    length = maximum(minimum(rows - down, columns - right), 0)
    start, step = product((down, columns)) + right, columns + 1
    end = start + product((length, step))
    matrices = b.reshape(x, (*batch, product((rows, columns))))
    return slice_along(b, matrices, -1, start, end, step)


def diag(b: Builder, x: Value, offset: int) -> Value:
    """The diagonal of a matrix, or a matrix that has a vector on a diagonal."""
    if rank_of(x) == 2:
        return diagonal(b, x, offset, 0, 1)
    (size,) = b.dims(x)
    # Rows one longer than the matrix's put each element one column further.
    long_rows = zero_padded(b.reshape(x, (size, 1)), [(0, 0), (0, size)])
    elements = b.reshape(long_rows, (-1,))
    square = slice_along(b, elements, 0, 0, product((size, size)))
    down, right = max(-offset, 0), max(offset, 0)
    return zero_padded(b.reshape(square, (size, size)), [(down, right), (right, down)])


def matrix_trace(b: Builder, x: Value) -> Value:
    """CANNs disagree on the rank of Trace's result, and on the dtypes that it takes."""
    items = b.cast(diagonal(b, with_rank(x, 2), 0, 0, 1), b.result.dtype)
    return sum_over(items, 0)


def trace(b: Builder, x: Value, offset: int, axis1: int, axis2: int) -> Value:
    items = diagonal(b, b.cast(x, b.result.dtype), offset, axis1, axis2)
    return sum_over(items, -1)


def trace_grad(
    b: Builder,
    dy: Value,
    shape: Operand,
    offset: int = 0,
    axis1: int = 0,
    axis2: int = 1,
) -> Value:
    if has_unknown_length(shape):
        # The gradient has every axis but the two of the matrices.
        shape = b.reshape(b.tensor(shape), (rank_of(dy) + 2,))
    sizes = as_dims(b, shape)
    pair = _matrix_axes(axis1, axis2, len(sizes))
    others = [axis for axis in range(len(sizes)) if axis not in pair]
    mask = equal(diagonal_offsets(b, sizes[pair[0]], sizes[pair[1]]), offset)
    spread = b.select(mask, b.reshape(dy, (*(sizes[at] for at in others), 1, 1)), 0)
    return permuted(spread, inverse_order(others + pair))


def triangle_determinant(b: Builder, x: Value) -> Value:
    items = MatrixDiagPartV3(b.graph, x, b.tensor(0, DType.INT32), b.tensor(0, x.dtype))
    return product_over(items.y, -1)


def _indices(b: Builder, mask: Value) -> Value:
    return permuted(Where(b.graph, mask).result, (1, 0))


def lower_indices(b: Builder, *, row: int, col: int, offset: int = 0) -> Value:
    return _indices(b, diagonal_offsets(b, row, col) <= offset)


def upper_indices(b: Builder, *, row: int, col: int, offset: int = 0) -> Value:
    return _indices(b, diagonal_offsets(b, row, col) >= offset)
