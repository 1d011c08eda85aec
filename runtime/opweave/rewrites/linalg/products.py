"""Products of vectors, and matrix products fused with a sum or a permutation."""

from __future__ import annotations

from opweave.rewrites.common.broadcasting import broadcast_together
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.reshaping import permuted
from opweave.rewrites.linalg.linear import matmul, with_rank
from opweave.rewriting import COMPLEX, Builder, Ints, Operand, Value
from opweave_ops.math import Conj, Cross
from opweave_ops.matrix_calculation import BatchMatMul, MatMulV2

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
    total = sum_over(matmul(b, left, right), 0)
    return _blend(b, x, total, beta, alpha)


def accumulate_matmul(b: Builder, x: Value, weight: Value, total: Value) -> Value:
    x, weight = b.cast(x, total.dtype), b.cast(weight, total.dtype)
    op = (
        MatMulV2(b.graph, x, weight, transpose_x1=True)
        if len(b.dims(x)) == 2
        else BatchMatMul(b.graph, x, weight, adj_x1=True)
    )
    return total + op


def outer(b: Builder, x: Value, y: Value) -> Value:
    return b.reshape(x, (-1, 1)) * y


def conjugate(b: Builder, x: Value) -> Value:
    """GE's Conj takes only complex numbers."""
    return (
        Conj(b.graph, x).output.describe(x.dtype, x.shape) if x.dtype in COMPLEX else x
    )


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
    x, weight = permuted(x, perm_in), with_rank(b, weight, len(perm_in))
    result = BatchMatMul(b.graph, x, weight, adj_x1=transpose_a, adj_x2=transpose_b).y
    return permuted(result, perm_out)
