"""Triangles and diagonals of matrices: their indices, traces and linear systems."""

from __future__ import annotations

from opweave.rewrites.common.broadcasting import expanded
from opweave.rewrites.common.formulas import equal
from opweave.rewrites.common.padding import zero_padded
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.reshaping import permuted
from opweave.rewrites.common.sizes import as_dims, from_front, sized
from opweave.rewrites.linalg.linear_algebra import apply_reflectors
from opweave.rewrites.linalg.products import conjugate
from opweave.rewrites.reduction.distances import cdist_grad
from opweave.rewrites.shape.slicing import diagonal
from opweave.rewriting import Builder, Dim, DType, Operand, Value
from opweave_ops.array import Where
from opweave_ops.elewise_calculation import Greater, GreaterEqual, LessEqual
from opweave_ops.linalg import MatrixTriangularSolve
from opweave_ops.selection import Cumsum, GatherV2


def _offsets(b: Builder, rows: Dim, columns: Dim) -> Value:
    """Which diagonal each element of a matrix lies on; those above the main one are positive."""
    return b.arange(columns) - b.reshape(b.arange(rows), (rows, 1))


def _on_diagonal(b: Builder, rows: Dim, columns: Dim, offset: Operand = 0) -> Value:
    return equal(_offsets(b, rows, columns), offset)


def _indices(b: Builder, mask: Value) -> Value:
    return permuted(sized(Where(b.graph, mask), DType.INT64, (-1, 2)), (1, 0))


def lower_indices(b: Builder, *, row: int, col: int, offset: int = 0) -> Value:
    return _indices(b, LessEqual(b.graph, _offsets(b, row, col), b.tensor(offset)).y)


def upper_indices(b: Builder, *, row: int, col: int, offset: int = 0) -> Value:
    return _indices(b, GreaterEqual(b.graph, _offsets(b, row, col), b.tensor(offset)).y)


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
    sizes = as_dims(b, shape)
    pair = [from_front(axis, len(sizes)) for axis in (axis1, axis2)]
    others = [axis for axis in range(len(sizes)) if axis not in pair]
    mask = _on_diagonal(b, sizes[pair[0]], sizes[pair[1]], offset)
    spread = b.select(mask, b.reshape(dy, (*(sizes[at] for at in others), 1, 1)), 0)
    order = others + pair
    sized(spread, dy.dtype, (sizes[axis] for axis in order))
    return permuted(spread, [order.index(axis) for axis in range(len(sizes))])


def reflectors_to_matrix(b: Builder, x: Value, tau: Value) -> Value:
    """The Q whose reflectors lie below the diagonal of `x`."""
    sizes = b.dims(x)
    identity = expanded(b.cast(_on_diagonal(b, *sizes[-2:]), x.dtype), sizes)
    return apply_reflectors(b, x, tau, identity)


def pairwise_distance_grad(
    b: Builder, dy: Value, x: Value, distances: Value, *, p: float = 2.0
) -> Value:
    """Pdist lists the upper triangle of what Cdist gives for `x` and itself."""
    *batch, count, _ = b.dims(x)
    above = Greater(b.graph, _offsets(b, count, count), b.tensor(0)).y
    flags = b.reshape(b.cast(above, DType.INT64), (-1,))
    # Each pair's place in the list, counted from 1, and 0 on the diagonal.
    places = Cumsum(b.graph, flags, b.tensor(0)) * flags
    places = b.reshape(places, (count, count))
    places = places + permuted(places, (1, 0))

    def square(listed: Value) -> Value:
        listed = zero_padded(listed, [*[(0, 0)] * len(batch), (1, 0)])
        return GatherV2(b.graph, listed, places, b.tensor(-1)).y

    return cdist_grad(b, square(dy), x, x, square(distances), p)


def _solved(
    b: Builder, matrix: Value, rhs: Value, lower: bool, adjoint: bool = False
) -> Value:
    y = MatrixTriangularSolve(b.graph, matrix, rhs, lower=lower, adjoint=adjoint).y
    return y.describe(rhs.dtype, rhs.shape)


def solve_triangular(
    b: Builder, a: Value, rhs: Value, trans: int, lower: bool, unit_diagonal: bool
) -> Value:
    """`trans` is 0 for a, 1 for its transpose and 2 for its adjoint."""
    if trans not in range(3):
        raise ValueError(f"trans is {trans}, not 0, 1 or 2")
    a, rhs = b.cast(a, b.result.dtype), b.cast(rhs, b.result.dtype)
    sizes, shape = b.dims(a), b.dims(rhs)
    if unit_diagonal:
        a = sized(b.select(_on_diagonal(b, *sizes[-2:]), 1, a), a.dtype, sizes)
    if len(shape) < len(sizes):
        rhs = b.reshape(rhs, (*shape, 1))
    a = conjugate(b, a) if trans == 1 else a
    return b.reshape(_solved(b, a, rhs, lower, adjoint=trans > 0), shape)


def cholesky_solve(
    b: Builder, rhs: Value, factor: Value, *, upper: bool = False
) -> Value:
    halfway = _solved(b, factor, rhs, lower=not upper, adjoint=upper)
    return _solved(b, factor, halfway, lower=not upper, adjoint=not upper)


def cholesky_inverse(b: Builder, factor: Value, upper: bool = False) -> Value:
    sizes = b.dims(factor)
    identity = b.cast(_on_diagonal(b, *sizes[-2:]), factor.dtype)
    return cholesky_solve(b, expanded(identity, sizes), factor, upper=upper)
