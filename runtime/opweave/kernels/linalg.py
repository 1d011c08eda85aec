"""Matrix products, decompositions, linear systems and diagonals, all in batches."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.layouts import channel_axis, other_axes, per_channel
from opweave.kernels.common.operands import (
    Ints,
    axis_of,
    bounded,
    checked_indices,
    choice,
    ints,
    numpy_dtype,
    one_int,
    scalar,
)
from opweave.kernels.registration import kernel, kernel_table, movement

# Whether short diagonals are packed to the right: those above, and those below.
_ALIGNMENTS = {
    f"{above}_{below}": (above == "RIGHT", below == "RIGHT")
    for above in ("LEFT", "RIGHT")
    for below in ("LEFT", "RIGHT")
}


# Cross's default `dim`.
_FIRST_OF_SIZE_3 = -65530


def accumulable(x: Array) -> Array:
    """Products of narrow integers are summed as int32."""
    return x.astype(np.int32) if x.dtype.kind in "iu" and x.itemsize < 4 else x


def _product(left: Array, right: Array, bias: Array | None) -> Array:
    if left.shape[-1] != right.shape[-2]:
        raise ValueError(f"cannot multiply {list(left.shape)} by {list(right.shape)}")
    batch = np.broadcast_shapes(left.shape[:-2], right.shape[:-2])
    bounded((*batch, left.shape[-2], right.shape[-1]))
    product = accumulable(left) @ accumulable(right)
    return product if bias is None else product + bias


@kernel("MatMul", "MatMulV2")
def mat_mul(
    x1: Array, x2: Array, bias: Array | None, *, transpose_x1: bool, transpose_x2: bool
) -> Array:
    if (x1.ndim, x2.ndim) != (2, 2):
        raise ValueError(f"it takes matrices, not ranks {x1.ndim} and {x2.ndim}")
    return _product(x1.T if transpose_x1 else x1, x2.T if transpose_x2 else x2, bias)


@kernel("BatchMatMul", "BatchMatMulV2")
def batch_mat_mul(
    x1: Array, x2: Array, bias: Array | None = None, *, adj_x1: bool, adj_x2: bool
) -> Array:
    if min(x1.ndim, x2.ndim) < 2:
        raise ValueError(f"it takes rank 2 or more, not {x1.ndim} and {x2.ndim}")
    return _product(x1.mT if adj_x1 else x1, x2.mT if adj_x2 else x2, bias)


@kernel("TransposeBatchMatMul", harmless=["enable_hf32"])
def permuted_product(
    x1: Array,
    x2: Array,
    bias: Array | None,
    *,
    perm_x1: Ints,
    perm_x2: Ints,
    perm_y: Ints,
) -> Array:
    if (x1.ndim, x2.ndim) != (3, 3):
        raise ValueError(f"it takes rank 3, not {x1.ndim} and {x2.ndim}")
    orders = [ints(order) for order in (perm_x1, perm_x2, perm_y)]
    if not all(orders):
        raise ValueError("perm_x1, perm_x2 and perm_y must all be given")
    y = _product(x1.transpose(orders[0]), x2.transpose(orders[1]), bias)
    return y.transpose(orders[2])


@kernel("Dot")
def dot(input_x: Array, input_y: Array) -> Array:
    if input_x.ndim != 1 or input_x.shape != input_y.shape:
        raise ValueError("it takes two vectors of one length")
    return np.asarray(input_x @ input_y)


@kernel("Ger")
def outer_product(x1: Array, x2: Array) -> Array:
    bounded((x1.size, x2.size))
    return np.outer(x1, x2)


@kernel("Cross")
def cross(x1: Array, x2: Array, *, dim: int) -> Array:
    if dim == _FIRST_OF_SIZE_3:
        if 3 not in x1.shape:
            raise ValueError(f"shape {list(x1.shape)} has no dim of size 3")
        dim = x1.shape.index(3)
    return np.cross(x1, x2, axis=axis_of(dim, x1.ndim))


def _labelled(term: str, shape: tuple[int, ...]) -> list[tuple[str, int]]:
    """Each letter of an Einsum term, and its size."""
    head, _, tail = term.partition("...")
    return [
        *zip(head, shape, strict=False),
        *zip(tail[::-1], shape[::-1], strict=False),
    ]


@kernel("Einsum")
def einsum(x: list[Array], *, equation: str) -> Array:
    y = np.asarray(np.einsum(equation, *x, optimize=True))
    sizes = {
        pair
        for term, operand in zip(equation.split("->")[0].split(","), x, strict=True)
        for pair in _labelled(term.replace(" ", ""), operand.shape)
    }
    broadcasts = len(sizes) > len(dict(sizes))
    if len(x) > 2 or broadcasts or not all(each.ndim for each in (*x, y)):
        raise ValueError(
            "some CANN releases refuse more than two operands, scalars and labels "
            "that broadcast; use matrix products"
        )
    return y


@kernel("BiasAdd")
def bias_add(x: Array, bias: Array, *, data_format: str) -> Array:
    return x + per_channel(bias, x, channel_axis(x, data_format))


@kernel("BiasAddGrad")
def bias_add_grad(x: Array, *, data_format: str) -> Array:
    return x.sum(other_axes(x, channel_axis(x, data_format)))


@kernel("SparseTensorDenseMatMul")
def sparse_dense_matmul(
    indices: Array,
    values: Array,
    shape: Array,
    dense: Array,
    *,
    adjoint_a: bool,
    adjoint_b: bool,
) -> Array:
    sizes = ints(shape)
    if adjoint_a:
        indices, values, sizes = indices[:, ::-1], values.conj(), sizes[::-1]
    dense = dense.conj().T if adjoint_b else dense
    if len(dense) != sizes[1]:
        raise ValueError(f"cannot multiply {list(sizes)} by {list(dense.shape)}")
    rows, columns = (checked_indices(indices[:, at], sizes[at]) for at in range(2))
    y = np.zeros(bounded((sizes[0], dense.shape[1]), dense.itemsize), dense.dtype)
    np.add.at(y, rows, values[:, None] * dense[columns])
    return y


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


movement("Tril")(lambda x, *, diagonal: np.tril(x, diagonal))
movement("Triu")(lambda x, *, diagonal: np.triu(x, diagonal))


@movement("MatrixBandPart")
def matrix_band_part(x: Array, num_lower: Array, num_upper: Array) -> Array:
    """A negative count keeps that whole triangle."""
    rows, columns = np.arange(x.shape[-2])[:, None], np.arange(x.shape[-1])
    lower, upper = one_int(num_lower), one_int(num_upper)
    below = (rows - columns <= lower) | (lower < 0)
    above = (columns - rows <= upper) | (upper < 0)
    return np.where(below & above, x, np.zeros((), x.dtype))


@kernel("Trace")
def trace(x: Array) -> Array:
    if x.ndim != 2:
        raise ValueError(f"it takes a matrix, not rank {x.ndim}")
    return np.asarray(np.trace(x))


@kernel("Eye")
def eye(*, num_rows: int, num_columns: int, batch_shape: Ints, dtype: int) -> Array:
    shape = bounded((*ints(batch_shape), num_rows, num_columns or num_rows))
    return np.broadcast_to(np.eye(shape[-2], shape[-1], 0, numpy_dtype(dtype)), shape)


@movement("FillDiagonal")
def fill_diagonal(x: Array, *, fill_value: float, wrap: bool) -> Array:
    y = x.copy()
    np.fill_diagonal(y, fill_value, wrap)
    return y


@kernel("Diag")
def diag(x: Array) -> Array:
    shape = bounded(x.shape * 2, x.itemsize)
    return np.diag(x.ravel()).reshape(shape)


@movement("DiagPart")
def diag_part(x: Array) -> Array:
    half = x.shape[: x.ndim // 2]
    if x.shape != half + half:
        raise ValueError(f"the two halves of shape {list(x.shape)} differ")
    return x[tuple(np.indices(half)) * 2]


def _band(k: Array) -> tuple[int, int]:
    offsets = ints(k)
    if len(offsets) not in (1, 2) or offsets[0] > offsets[-1]:
        raise ValueError(f"k is {list(offsets)}, not a diagonal or a range of them")
    return offsets[0], offsets[-1]


def _longest(rows: int, columns: int, low: int, high: int) -> int:
    return min(rows + min(high, 0), columns - max(low, 0))


def _diagonals(
    rows: int, columns: int, low: int, high: int, align: str
) -> Iterator[tuple[int, slice, Array, Array]]:
    """Each diagonal's row and span in the packed form, and its matrix coordinates."""
    right_above, right_below = choice("align", align, _ALIGNMENTS)
    longest = _longest(rows, columns, low, high)
    for row, offset in enumerate(range(high, low - 1, -1)):
        steps = np.arange(_longest(rows, columns, offset, offset))
        to_right = right_above if offset >= 0 else right_below
        start = longest - len(steps) if to_right else 0
        span = slice(start, start + len(steps))
        yield row, span, steps - min(offset, 0), steps + max(offset, 0)


# `assist` has ones on the diagonal of each matrix, and zeros elsewhere.
@kernel("MatrixDiagPartD")
def assisted_diag_part(x: Array, assist: Array) -> Array:
    return np.diagonal(x * assist, axis1=-2, axis2=-1)


@kernel("MatrixDiagD")
def assisted_diag(x: Array, assist: Array) -> Array:
    return assisted_set_diag(np.zeros_like(assist), x, assist)


@kernel("MatrixSetDiagD")
def assisted_set_diag(x: Array, diagonal: Array, assist: Array) -> Array:
    is_wide = x.shape[-2] < x.shape[-1]
    return np.where(assist != 0, np.expand_dims(diagonal, -1 if is_wide else -2), x)


@movement("MatrixDiagPartV3")
def matrix_diag_part(x: Array, k: Array, padding_value: Array, *, align: str) -> Array:
    low, high = _band(k)
    rows, columns = x.shape[-2:]
    shape = (*x.shape[:-2], high - low + 1, _longest(rows, columns, low, high))
    packed = np.full(bounded(shape, x.itemsize), scalar(padding_value), x.dtype)
    for row, span, i, j in _diagonals(rows, columns, low, high, align):
        packed[..., row, span] = x[..., i, j]
    return packed[..., 0, :] if low == high else packed


@movement("MatrixSetDiagV3")
def matrix_set_diag(x: Array, diagonal: Array, k: Array, *, align: str) -> Array:
    low, high = _band(k)
    packed = diagonal[..., None, :] if low == high else diagonal
    y = x.copy()
    for row, span, i, j in _diagonals(x.shape[-2], x.shape[-1], low, high, align):
        y[..., i, j] = packed[..., row, span]
    return y


@movement("MatrixDiagV3")
def matrix_diag(
    x: Array,
    k: Array,
    num_rows: Array,
    num_cols: Array,
    padding_value: Array,
    *,
    align: str,
) -> Array:
    """A size of -1 is the least that fits; if both are, the matrix is square."""
    low, high = _band(k)
    least = (x.shape[-1] - min(high, 0), x.shape[-1] + max(low, 0))
    given = (one_int(num_rows), one_int(num_cols))
    if given == (-1, -1):
        given = (max(least), max(least))
    sizes = [
        fit if size == -1 else size for size, fit in zip(given, least, strict=True)
    ]
    shape = bounded((*x.shape[: -1 if low == high else -2], *sizes), x.itemsize)
    background = np.full(shape, scalar(padding_value), x.dtype)
    return matrix_set_diag(background, x, k, align=align)
