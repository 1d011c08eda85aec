"""Linear systems."""

from __future__ import annotations

from opweave.rewrites.common.broadcasting import broadcast_size
from opweave.rewrites.common.gathering import identity_mask
from opweave.rewrites.common.sizes import rank_of
from opweave.rewrites.elementwise import conjugate
from opweave.rewrites.linalg.diagonals import identity_like
from opweave.rewrites.linalg.products import transposed
from opweave.rewriting import Builder, DType, Value
from opweave_ops.linalg import MatrixSolveLs, MatrixTriangularSolve
from opweave_ops.pad import BroadcastTo


def least_squares(
    b: Builder, x: Value, a: Value, *, fast: bool = True, l2_regularizer: float = 0.0
) -> Value:
    is_vector = rank_of(a) == 1
    rhs = b.reshape(a, (-1, 1)) if is_vector else a
    ridge = b.tensor(l2_regularizer, DType.FLOAT64)
    return MatrixSolveLs(b.graph, x, rhs, ridge, fast=fast).y


def triangular_solve(
    b: Builder,
    rhs: Value,
    matrix: Value,
    upper: bool = True,
    transpose: bool = False,
    unitriangular: bool = False,
) -> tuple[Value, Value]:
    """Gives the solution, and the matrix broadcast to the solution's batch dims."""
    left, right = b.dims(matrix), b.dims(rhs)
    rank = max(len(left), len(right))
    left, right = ((1,) * (rank - len(sizes)) + sizes for sizes in (left, right))
    batch = tuple(map(broadcast_size, left[:-2], right[:-2]))
    shapes = (*batch, *left[-2:]), (*batch, *right[-2:])
    matrix, rhs = (
        BroadcastTo(b.graph, value, b.tensor(shape)).result
        for value, shape in zip((matrix, rhs), shapes, strict=True)
    )
    system = transposed(matrix) if transpose else matrix
    if unitriangular:
        system = b.select(identity_mask(b, *b.dims(matrix)[-2:]), 1, system)
    solution = _solved(b, system, rhs, lower=upper == transpose)
    return solution, matrix


def _solved(
    b: Builder, matrix: Value, rhs: Value, lower: bool, adjoint: bool = False
) -> Value:
    return MatrixTriangularSolve(b.graph, matrix, rhs, lower=lower, adjoint=adjoint).y


def solve_triangular(
    b: Builder, a: Value, rhs: Value, trans: int, lower: bool, unit_diagonal: bool
) -> Value:
    """`trans` is 0 for a, 1 for its transpose and 2 for its adjoint."""
    if trans not in range(3):
        raise ValueError(f"trans is {trans}, not 0, 1 or 2")
    a, rhs = b.cast(a, b.result.dtype), b.cast(rhs, b.result.dtype)
    sizes, shape = b.dims(a), b.dims(rhs)
    if unit_diagonal:
        a = b.select(identity_mask(b, *sizes[-2:]), 1, a)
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
    return cholesky_solve(b, identity_like(b, factor), factor, upper=upper)
