"""QR and LU factors packed into one matrix, as LAPACK stores them."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.registration import kernel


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


def _factors(packed: Array, pivots: Array) -> tuple[Array, Array, Array]:
    rows, rank = packed.shape[-2], min(packed.shape[-2:])
    lower = np.tril(packed[..., :rank], -1) + np.eye(rows, rank, dtype=packed.dtype)
    upper = np.triu(packed[..., :rank, :])
    return _permutation(pivots, rows).astype(packed.dtype), lower, upper


@kernel("CustLuUnpack")
def lu_unpack(packed: Array, pivots: Array) -> tuple[Array, Array, Array]:
    return _factors(packed, pivots)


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
    permutation, lower, upper = _factors(packed, pivots)
    return np.linalg.solve(upper, np.linalg.solve(lower, permutation.mT @ x))
