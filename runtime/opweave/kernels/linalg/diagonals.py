"""Diagonals, bands and triangles of matrices."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import (
    Ints,
    bounded,
    choice,
    ints,
    numpy_dtype,
    one_int,
    scalar,
)
from opweave.kernels.registration import kernel, movement

# Whether short diagonals are packed to the right: those above, and those below.
_ALIGNMENTS = {
    f"{above}_{below}": (above == "RIGHT", below == "RIGHT")
    for above in ("LEFT", "RIGHT")
    for below in ("LEFT", "RIGHT")
}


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
