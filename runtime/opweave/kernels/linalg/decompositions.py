"""Factors, inverses and determinants of matrices, and linear systems."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import (
    scalar,
)
from opweave.kernels.registration import kernel, kernel_table


def _adjoint(x: Array, wanted: bool = True) -> Array:
    return x.mT.conj() if wanted else x


kernel_table(
    {
        "MatrixDeterminant": lambda x: np.linalg.det(x),
        "MatrixInverse": lambda x, *, adjoint: np.linalg.inv(_adjoint(x, adjoint)),
        "Cholesky": lambda x: np.linalg.cholesky(x),
    }
)


@kernel("LogMatrixDeterminant")
def log_determinant(x: Array) -> tuple[Array, Array]:
    sign, logarithm = np.linalg.slogdet(x)
    return sign, logarithm.astype(x.dtype)


@kernel("MatrixSolve")
def solve(matrix: Array, rhs: Array, *, adjoint: bool) -> Array:
    return np.linalg.solve(_adjoint(matrix, adjoint), rhs)


@kernel("MatrixTriangularSolve")
def triangular_solve(matrix: Array, rhs: Array, *, lower: bool, adjoint: bool) -> Array:
    return solve(np.tril(matrix) if lower else np.triu(matrix), rhs, adjoint=adjoint)


@kernel("TridiagonalSolve", harmless=["partial_pivoting"])
def tridiagonal_solve(diagonals: Array, rhs: Array) -> Array:
    size = diagonals.shape[-1]
    bands = [np.eye(size, k=offset, dtype=rhs.dtype) for offset in (1, 0, -1)]
    matrix = (diagonals[..., None] * np.array(bands)).sum(-3)
    return np.linalg.solve(matrix, rhs)


@kernel("MatrixSolveLs")
def least_squares(matrix: Array, rhs: Array, l2: Array, *, fast: bool) -> Array:
    """The solution of least norm. `l2` counts only if `fast`."""
    ridge = float(scalar(l2)) if fast else 0.0
    if not ridge:
        solution: Array = np.linalg.pinv(matrix) @ rhs
        return solution
    gram = _adjoint(matrix) @ matrix + ridge * np.eye(matrix.shape[-1])
    return np.linalg.solve(gram, _adjoint(matrix) @ rhs)


@kernel("CholeskyGrad")
def cholesky_grad(x: Array, grad: Array) -> Array:
    """`x` is the factor. The gradient is symmetric, as the factored matrix is."""
    factor = np.tril(x)
    middle = np.tril(factor.mT @ np.tril(grad)) * (1 - np.eye(x.shape[-1]) / 2)
    inverted = np.linalg.inv(factor)
    one_sided: Array = inverted.mT @ middle @ inverted
    return (one_sided + one_sided.mT) / 2


@kernel("Qr")
def qr(x: Array, *, full_matrices: bool) -> tuple[Array, Array]:
    q, r = np.linalg.qr(x, "complete" if full_matrices else "reduced")
    return q, r


@kernel("Svd")
def svd(
    x: Array, *, compute_uv: bool, full_matrices: bool
) -> tuple[Array, Array | None, Array | None]:
    u, sigma, v_adjoint = np.linalg.svd(x, full_matrices)
    sigma = sigma.astype(x.dtype)
    return (sigma, u, _adjoint(v_adjoint)) if compute_uv else (sigma, None, None)


@kernel("SelfAdjointEig")
def self_adjoint_eig(x: Array, *, compute_v: bool) -> tuple[Array, Array | None]:
    values, vectors = np.linalg.eigh(x, "L")
    return values.astype(x.dtype), vectors if compute_v else None


@kernel("Lu")
def lu(x: Array, *, output_idx_type: DType) -> tuple[Array, Array]:
    """Partial pivoting. Row i of the product of the factors is row p[i] of `x`."""
    size = x.shape[-1]
    factors = x.copy()
    order = np.broadcast_to(np.arange(size), x.shape[:-1]).astype(output_idx_type.numpy)
    for item in np.ndindex(x.shape[:-2]):
        matrix, rows = factors[item], order[item]
        for at in range(size):
            swap = [at, at + int(abs(matrix[at:, at]).argmax())]
            matrix[swap], rows[swap] = matrix[swap[::-1]], rows[swap[::-1]]
            if matrix[at, at] == 0:
                raise ValueError("the matrix is singular")
            rest = slice(at + 1, None)
            matrix[rest, at] /= matrix[at, at]
            matrix[rest, rest] -= np.outer(matrix[rest, at], matrix[at, rest])
    return factors, order


@kernel("CustGeqrf")
def packed_qr(x: Array) -> tuple[Array, Array]:
    """R on and above the diagonal, and Householder vectors below it, with their scales."""
    transposed, scales = np.linalg.qr(x, "raw")
    return transposed.mT, scales


def _permutation(pivots: Array, size: int) -> Array:
    """The matrix P of A = P L U. Step i swapped row i with row `pivots[i]`, from 1."""
    if ((pivots < 1) | (pivots > size)).any():
        raise ValueError(f"pivots must lie in [1, {size}]")
    order = np.tile(np.arange(size), (*pivots.shape[:-1], 1))
    for item in np.ndindex(pivots.shape[:-1]):
        rows = order[item]
        for at, other in enumerate(pivots[item] - 1):
            rows[[at, other]] = rows[[other, at]]
    return np.asarray(np.eye(size)[order].mT)


@kernel("CustLuUnpack")
def lu_unpack(packed: Array, pivots: Array) -> tuple[Array, Array, Array]:
    rows, rank = packed.shape[-2], min(packed.shape[-2:])
    lower = np.tril(packed[..., :rank], -1) + np.eye(rows, rank, dtype=packed.dtype)
    upper = np.triu(packed[..., :rank, :])
    return _permutation(pivots, rows).astype(packed.dtype), lower, upper


@kernel("CustLuUnpackGrad")
def lu_unpack_grad(
    d_lower: Array, d_upper: Array, packed: Array, *, L_grad_flag: bool
) -> tuple[Array, Array]:
    """Each factor's gradient, in the part of the packed matrix that holds the factor."""
    if not L_grad_flag:
        raise ValueError("the result is undefined without L_grad_flag")
    rank = min(packed.shape[-2:])
    below, above = np.zeros_like(packed), np.zeros_like(packed)
    below[..., :rank], above[..., :rank, :] = np.tril(d_lower, -1), np.triu(d_upper)
    return below, above


@kernel("CustLuSolve")
def lu_solve(x: Array, packed: Array, pivots: Array) -> Array:
    permutation, lower, upper = lu_unpack(packed, pivots)
    return np.linalg.solve(upper, np.linalg.solve(lower, permutation.mT @ x))
