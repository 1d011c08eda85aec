"""Cholesky and QR factors, eigenvalues and singular values."""

from __future__ import annotations

from opweave.rewrites.common.formulas import equal
from opweave.rewrites.common.gathering import diagonal_offsets, take
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.reshaping import permuted, unsqueeze
from opweave.rewrites.common.sizes import from_front, sized, with_size
from opweave.rewrites.elementwise import conjugate
from opweave.rewrites.linalg.diagonals import identity_like
from opweave.rewrites.linalg.products import matmul, transposed
from opweave.rewriting import COMPLEX, Builder, DType, Ints, Operand, Value
from opweave_ops.linalg import (
    Cholesky,
    MatrixInverse,
    MatrixTriangularSolve,
    Qr,
    SelfAdjointEig,
    Svd,
)

_QR_MODES = ("reduced", "complete", "r")


def _adjoint(b: Builder, x: Value) -> Value:
    return conjugate(b, transposed(x))


def cholesky(b: Builder, x: Value, upper: bool = False) -> Value:
    if not upper:
        return Cholesky(b.graph, x).y
    return _adjoint(b, Cholesky(b.graph, _adjoint(b, x)).y)


def inverse_factor(b: Builder, x: Value) -> Value:
    """The inverse of the lower Cholesky factor."""
    return MatrixInverse(b.graph, Cholesky(b.graph, x).y).y


def _only_result(node: SelfAdjointEig | Svd) -> Value:
    """The first output. The others are not computed, and so have no shape by rule."""
    first, *others = node.outputs
    for unused in others:
        sized(unused, (0,))
    return first


def eigh(
    b: Builder, x: Value, *, compute_eigenvectors: bool = True, lower: bool = True
) -> Operand:
    node = SelfAdjointEig(
        b.graph, x if lower else _adjoint(b, x), compute_v=compute_eigenvectors
    )
    if compute_eigenvectors:
        return tuple(node.outputs)
    return _only_result(node)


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
    sigma = _only_result(Svd(b.graph, permuted(x, (*others, *pair)), compute_uv=False))
    total = sum_over(sigma, -1)
    kept = with_size(with_size(sizes, pair[0], 1), pair[1], 1)
    return b.reshape(total, kept) if keepdim else total


def _times(b: Builder, x: Value, y: Value) -> Value:
    """A matrix product, which GE has for neither doubles nor complex numbers."""
    if x.dtype is DType.FLOAT64 or x.dtype in COMPLEX:
        return sum_over(unsqueeze(x, (-1,)) * unsqueeze(y, (-3,)), -2)
    return matmul(b, x, y)


def _reflected_at_once(
    b: Builder, x: Value, tau: Value, other: Value, left: bool, transpose: bool
) -> Value:
    """For any number of reflectors: Q is `I - V @ W`, and W solves a triangular system."""
    count = b.dims(tau)[-1]
    offsets = diagonal_offsets(b, b.dims(x)[-2], count)
    head = b.cast(equal(offsets, 0), x.dtype)
    vectors = b.select(offsets < 0, take(x, b.arange(count), -1), head)
    scaled = unsqueeze(tau, (-1,)) * _adjoint(b, vectors)
    offsets = diagonal_offsets(b, count, count)
    ones = b.cast(equal(offsets, 0), x.dtype)
    system = b.select(offsets > 0, _times(b, scaled, vectors), ones)
    first, second = (
        vectors,
        MatrixTriangularSolve(b.graph, system, scaled, lower=False).y,
    )
    if transpose:
        first, second = _adjoint(b, second), _adjoint(b, first)
    if left:
        return other - _times(b, first, _times(b, second, other))
    return other - _times(b, _times(b, other, first), second)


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
        return _reflected_at_once(b, x, tau, other, left, transpose)
    rows = b.reshape(b.arange(b.dims(x)[-2]), (-1, 1))
    scales = b.reshape(
        conjugate(b, tau) if transpose else tau, (*b.dims(tau)[:-1], 1, count)
    )
    for at in range(count)[:: -1 if left != transpose else 1]:
        column, scale = (take(v, b.tensor((at,)), -1) for v in (x, scales))
        head = b.cast(equal(rows, at), x.dtype)
        vector = b.select(rows > at, column, head)
        vector = vector if left else _adjoint(b, vector)
        overlap = sum_over(conjugate(b, vector) * other, -2 if left else -1, keep=True)
        other -= vector * (scale * overlap)
    return other


def reflectors_to_matrix(b: Builder, x: Value, tau: Value) -> Value:
    """The Q whose reflectors lie below the diagonal of `x`."""
    return apply_reflectors(b, x, tau, identity_like(b, x))
