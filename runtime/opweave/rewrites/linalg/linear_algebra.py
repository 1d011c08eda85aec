"""Decompositions, linear systems and other functions of matrices."""

from __future__ import annotations

from opweave.rewrites.common.formulas import maximum, minimum
from opweave.rewrites.common.gathering import identity_mask
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.reshaping import permuted
from opweave.rewrites.common.sizes import as_dim, from_front, rank_of, sized, with_size
from opweave.rewrites.linalg.products import conjugate
from opweave.rewrites.shape.slicing import diagonal
from opweave.rewriting import Builder, DType, Ints, Operand, Value
from opweave_ops.elewise_calculation import Equal, Greater, Maximum
from opweave_ops.linalg import (
    Cholesky,
    MatrixInverse,
    MatrixSolveLs,
    MatrixTriangularSolve,
    Qr,
    SelfAdjointEig,
    Svd,
)
from opweave_ops.matrix_calculation import BatchMatMul, Eye, MatrixDiagPartV3
from opweave_ops.pad import BroadcastTo
from opweave_ops.reduce import ReduceProd, ReduceSum
from opweave_ops.selection import GatherV2

_QR_MODES = ("reduced", "complete", "r")


def _transposed(x: Value) -> Value:
    return permuted(x, (*range(rank_of(x) - 2), -1, -2))


def _adjoint(b: Builder, x: Value) -> Value:
    return conjugate(b, _transposed(x))


def _on_diagonal(b: Builder, x: Value) -> Value:
    return identity_mask(b, *b.dims(x)[-2:])


def eye(b: Builder, n: Operand, m: Operand, dtype: DType) -> Value:
    """GE's Eye takes constant sizes, and reads 0 columns as a square."""
    rows, columns = as_dim(b, n), as_dim(b, m)
    if isinstance(rows, int) and isinstance(columns, int) and rows and columns:
        return Eye(b.graph, num_rows=rows, num_columns=columns, dtype=dtype).y
    return b.cast(identity_mask(b, rows, columns), dtype)


def trace(b: Builder, x: Value) -> Value:
    """CANNs disagree on the rank of Trace's result, and on the dtypes that it takes."""
    matrix = b.reshape(x, b.unpack(b.shape(x), 2)) if x.shape is None else x
    items = b.cast(diagonal(b, matrix, 0, 0, 1), b.result.dtype)
    return sum_over(items, 0)


def cholesky(b: Builder, x: Value, upper: bool = False) -> Value:
    if not upper:
        return Cholesky(b.graph, x).y
    return _adjoint(b, Cholesky(b.graph, _adjoint(b, x)).y.describe(x.dtype, x.shape))


def inverse_factor(b: Builder, x: Value) -> Value:
    """The inverse of the lower Cholesky factor."""
    return MatrixInverse(b.graph, Cholesky(b.graph, x).y).y


def triangle_determinant(b: Builder, x: Value) -> Value:
    items = MatrixDiagPartV3(b.graph, x, b.tensor(0, DType.INT32), b.tensor(0, x.dtype))
    return ReduceProd(b.graph, items.y, b.tensor((-1,))).y


def eigh(
    b: Builder, x: Value, *, compute_eigenvectors: bool = True, lower: bool = True
) -> Operand:
    node = SelfAdjointEig(
        b.graph, x if lower else _adjoint(b, x), compute_v=compute_eigenvectors
    )
    return tuple(node.outputs) if compute_eigenvectors else node.eigen_value


def qr(b: Builder, x: Value, mode: int = 0) -> tuple[Value, Value]:
    if mode not in range(len(_QR_MODES)):
        raise ValueError(f"mode {mode} is none of {', '.join(_QR_MODES)}")
    node = Qr(b.graph, x, full_matrices=_QR_MODES[mode] == "complete")
    return b.fill((0,), 0, x.dtype) if _QR_MODES[mode] == "r" else node.q, node.r


def nuclear_norm(
    b: Builder, x: Value, *, dim: Ints | None = None, keepdim: bool = False
) -> Value:
    sizes = b.dims(x)
    # MindSpore stores None as a pair of numbers beyond any rank.
    given = dim if dim and max(dim) < 1000 else (0, 1)
    pair = [from_front(axis, len(sizes)) for axis in given]
    others = [axis for axis in range(len(sizes)) if axis not in pair]
    sigma = Svd(b.graph, permuted(x, (*others, *pair)), compute_uv=False).sigma
    total = sum_over(sigma, -1)
    kept = with_size(with_size(sizes, pair[0], 1), pair[1], 1)
    return b.reshape(total, kept) if keepdim else total


def matrix_power(b: Builder, x: Value, *, n: int) -> Value:
    if n == 0:
        identity = b.cast(_on_diagonal(b, x), x.dtype)
        return BroadcastTo(b.graph, identity, b.shape(x)).y
    base = x if n > 0 else MatrixInverse(b.graph, x).y
    power = base
    for bit in f"{abs(n):b}"[1:]:
        power = BatchMatMul(b.graph, power, power).y
        if bit == "1":
            power = BatchMatMul(b.graph, power, base).y
    return power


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
    batch = tuple(
        (
            other
            if size == 1
            else (size if isinstance(size, int) or other == 1 else maximum(size, other))
        )
        for size, other in zip(left[:-2], right[:-2], strict=True)
    )
    shapes = (*batch, *left[-2:]), (*batch, *right[-2:])
    matrix, rhs = (
        sized(BroadcastTo(b.graph, value, b.tensor(shape)), value.dtype, shape)
        for value, shape in zip((matrix, rhs), shapes, strict=True)
    )
    system = _transposed(matrix) if transpose else matrix
    if unitriangular:
        system = b.select(_on_diagonal(b, matrix), 1, system)
    return (
        MatrixTriangularSolve(b.graph, system, rhs, lower=upper == transpose).y,
        matrix,
    )


def tridiagonal_matmul(
    b: Builder, above: Value, middle: Value, below: Value, rhs: Value
) -> Value:
    """Each diagonal is a row vector. Its one element outside the matrix is unused."""
    count = b.dims(rhs)[-2]
    rows = b.arange(count)
    total = _transposed(middle) * rhs
    for band, step in ((above, 1), (below, -1)):
        wanted = rows + step
        held = Maximum(b.graph, *b.promote(wanted, 0))
        held_row = minimum(held, b.sub(count, 1))
        neighbours = GatherV2(b.graph, rhs, held_row, b.tensor(-2)).y
        inside = b.reshape(Equal(b.graph, wanted, held_row).y, (-1, 1))
        term = _transposed(band) * neighbours
        total = total + b.select(inside, term, 0)
    return total


def apply_reflectors(
    b: Builder,
    x: Value,
    tau: Value,
    other: Value,
    *,
    left: bool = True,
    transpose: bool = False,
) -> Value:
    """Multiplies `other` by the Q that Geqrf's results stand for, a reflector at a time."""
    count = b.dims(tau)[-1]
    if not isinstance(count, int):
        raise ValueError("the number of reflectors is known only at run time")
    rows = b.reshape(b.arange(b.dims(x)[-2]), (-1, 1))
    scales = b.reshape(
        conjugate(b, tau) if transpose else tau, (*b.dims(tau)[:-1], 1, count)
    )
    last, along = b.tensor(-1), b.tensor((-2 if left else -1,))
    for at in range(count)[:: -1 if left != transpose else 1]:
        column, scale = (
            GatherV2(b.graph, v, b.tensor((at,)), last).y for v in (x, scales)
        )
        head = b.cast(Equal(b.graph, rows, b.tensor(at)).y, x.dtype)
        vector = b.select(Greater(b.graph, rows, b.tensor(at)).y, column, head)
        sized(vector, x.dtype, (*b.dims(x)[:-1], 1))
        vector = vector if left else _adjoint(b, vector)
        overlap = ReduceSum(
            b.graph, conjugate(b, vector) * other, along, keep_dims=True
        )
        other = other - vector * (scale * overlap)
    return other
