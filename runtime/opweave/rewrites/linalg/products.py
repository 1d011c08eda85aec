"""Products of vectors and matrices at any rank, and the dense layer."""

from __future__ import annotations

from opweave.rewrites.common.broadcasting import broadcast_together
from opweave.rewrites.common.formulas import equal, maximum, minimum
from opweave.rewrites.common.gathering import slice_along, take
from opweave.rewrites.common.joining import concat
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.reshaping import permuted
from opweave.rewrites.common.sizes import product, rank_of
from opweave.rewrites.linalg.diagonals import identity_like
from opweave.rewriting import Builder, DType, Ints, Operand, Value
from opweave_ops.linalg import MatrixInverse
from opweave_ops.math import Cross
from opweave_ops.matrix_calculation import BatchMatMul, MatMulV2

_BEYOND_ANY_RANK = 64


def transposed(x: Value) -> Value:
    return permuted(x, (*range(rank_of(x) - 2), -1, -2))


def matmul(b: Builder, x: Value, y: Value) -> Value:
    """NumPy's rule: a vector gains a dim for the product, and batch dims broadcast."""
    x, y = b.promote(x, y)
    if () in (x.shape, y.shape):
        raise ValueError("it cannot multiply a scalar")
    if y.shape is not None and len(y.shape) <= 2:
        return _times_matrix(b, x, y)
    if x.shape is None or y.shape is None:
        return _at_any_ranks(b, x, y)
    right = b.dims(y)
    rank = max(len(x.shape), len(right))
    result = BatchMatMul(b.graph, _batched(b, x, rank), _batched(b, y, rank)).y
    return b.reshape(result, (*right[:-2], right[-1])) if len(x.shape) == 1 else result


def _at_any_ranks(b: Builder, x: Value, y: Value) -> Value:
    """Only the run shows whether an operand is a vector, so shapes are cut and joined."""

    def cut(shape: Value, start: int, end: int = _BEYOND_ANY_RANK) -> Value:
        return slice_along(b, shape, 0, start, end)

    left, right, one = b.shape(x), b.shape(y), b.tensor((1,))
    rows, columns = cut(left, -2, -1), cut(cut(right, 1), -1)
    x_sizes = [cut(left, 0, -2), cut(concat([one, left], 0), -2)]
    y_sizes = [cut(right, 0, -2), cut(concat([cut(right, -2), one], 0), 0, 2)]
    x, y = b.reshape(x, concat(x_sizes, 0)), b.reshape(y, concat(y_sizes, 0))
    result = BatchMatMul(b.graph, x, y).y
    return b.reshape(result, concat([cut(b.shape(result), 0, -2), rows, columns], 0))


def _batched(b: Builder, x: Value, rank: int) -> Value:
    """GE's BatchMatMul wants operands of one rank."""
    missing = rank - len(x.shape or ())
    return b.reshape(x, (*(1,) * missing, *b.dims(x))) if missing else x


def _times_matrix(
    b: Builder, x: Value, y: Value, bias: Value | None = None, transpose: bool = False
) -> Value:
    """`y` is a matrix or a vector. The batch dims of `x` fold into its rows."""
    right = b.dims(y)
    columns = () if len(right) == 1 else (right[0] if transpose else right[1],)
    if x.shape is None:
        flat = b.reshape(x, (-1, right[-1] if transpose else right[0]))
        sizes = [slice_along(b, b.shape(x), 0, 0, -1)]
        sizes += [b.tensor(columns, DType.INT64)] if columns else []
        return b.reshape(_times_matrix(b, flat, y, bias, transpose), concat(sizes, 0))
    left = b.dims(x)
    rows = product(left[:-1])
    if len(left) != 2:
        x = b.reshape(x, (rows, left[-1]))
    if not columns:
        y, transpose = b.reshape(y, (right[0], 1)), False
    result = MatMulV2(b.graph, x, y, bias, transpose_x2=transpose).y
    if len(left) == len(right) == 2:
        return result
    return b.reshape(result, (*left[:-1], *columns))


def _is_bias_for(bias: Value | None, weight: Value) -> bool:
    """Whether MatMulV2 can add it: one element for each row of the weight."""
    return (
        bias is not None
        and bias.dtype is weight.dtype
        and bias.shape == (weight.shape or ())[:1]
    )


def dense(b: Builder, x: Value, weight: Value, bias: Value | None) -> Value:
    x, weight = b.promote(x, weight)
    if weight.shape is None:
        result = BatchMatMul(b.graph, x, weight, adj_x2=True).y
    elif len(weight.shape) == 2 and _is_bias_for(bias, weight):
        return _times_matrix(b, x, weight, bias, transpose=True)
    else:
        result = _times_matrix(b, x, weight, transpose=True)
    return result if bias is None else result + bias


# Cross's default `dim`, to MindSpore and to GE.
_FIRST_OF_SIZE_3 = -65530


def _blend(b: Builder, x: Value, term: Value, beta: Operand, alpha: Operand) -> Value:
    """`beta * x + alpha * term`. With a beta of 0, not even a NaN in `x` counts."""

    def scaled(value: Value, factor: Operand) -> Value:
        value = b.cast(value, b.result.dtype)
        if isinstance(factor, int | float) and factor == 1:
            return value
        return value * b.tensor(factor, value.dtype)

    if isinstance(beta, int | float) and beta == 0:
        return scaled(term, alpha)
    return scaled(x, beta) + scaled(term, alpha)


def add_matmul(
    b: Builder,
    x: Value,
    left: Value,
    right: Value,
    beta: Operand = 1,
    alpha: Operand = 1,
) -> Value:
    return _blend(b, x, matmul(b, left, right), beta, alpha)


def add_summed_matmul(
    b: Builder,
    x: Value,
    left: Value,
    right: Value,
    beta: Operand = 1,
    alpha: Operand = 1,
) -> Value:
    return _blend(b, x, sum_over(matmul(b, left, right), 0), beta, alpha)


def accumulate_matmul(b: Builder, x: Value, weight: Value, total: Value) -> Value:
    x, weight = b.cast(x, total.dtype), b.cast(weight, total.dtype)
    if rank_of(x) == 2:
        return total + MatMulV2(b.graph, x, weight, transpose_x1=True)
    return total + BatchMatMul(b.graph, x, weight, adj_x1=True)


def outer(b: Builder, x: Value, y: Value) -> Value:
    return b.reshape(x, (-1, 1)) * y


def dot(b: Builder, x: Value, y: Value) -> Value:
    """GE's Dot takes no 64-bit or complex numbers."""
    return sum_over(x * y, 0)


def cross(b: Builder, x: Value, y: Value, dim: int = _FIRST_OF_SIZE_3) -> Value:
    return Cross(b.graph, *broadcast_together(*b.promote(x, y)), dim=dim).y


def permuted_matmul(
    b: Builder,
    x: Value,
    weight: Value,
    perm_in: Ints,
    perm_out: Ints,
    transpose_a: bool = False,
    transpose_b: bool = False,
) -> Value:
    x, weight = permuted(x, perm_in), _batched(b, weight, len(perm_in))
    result = BatchMatMul(b.graph, x, weight, adj_x1=transpose_a, adj_x2=transpose_b).y
    return permuted(result, perm_out)


def tridiagonal_matmul(
    b: Builder, above: Value, middle: Value, below: Value, rhs: Value
) -> Value:
    """Each diagonal is a row vector. Its one element outside the matrix is unused."""
    count = b.dims(rhs)[-2]
    rows = b.arange(count)
    total = transposed(middle) * rhs
    for band, step in ((above, 1), (below, -1)):
        wanted = rows + step
        held_row = minimum(maximum(wanted, 0), b.tensor(count) - 1)
        neighbours = take(rhs, held_row, -2)
        inside = b.reshape(equal(wanted, held_row), (-1, 1))
        total += b.select(inside, transposed(band) * neighbours, 0)
    return total


def matrix_power(b: Builder, x: Value, *, n: int) -> Value:
    if n == 0:
        return identity_like(b, x)
    base = x if n > 0 else MatrixInverse(b.graph, x).y
    power = base
    for bit in f"{abs(n):b}"[1:]:
        power = BatchMatMul(b.graph, power, power).y
        if bit == "1":
            power = BatchMatMul(b.graph, power, base).y
    return power
