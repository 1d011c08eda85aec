"""Finding, choosing and replacing elements by a mask."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import bounded, one_int, scalar
from opweave.kernels.registration import kernel
from opweave.kernels.shape.shapes import movement


def _broadcast(x: Array, mask: Array) -> tuple[Array, ...]:
    bounded(np.broadcast_shapes(x.shape, mask.shape), x.itemsize)
    return tuple(np.broadcast_arrays(x, mask))


@kernel("NonZero")
def non_zero(x: Array, *, transpose: bool, dtype: DType) -> Array:
    """A row per element that is not zero; with `transpose`, a row per dim."""
    found = np.argwhere(x).astype(dtype.numpy)
    return found.T if transpose else found


@kernel("Where")
def where(x: Array) -> Array:
    return np.argwhere(x)


@movement("MaskedFill")
def masked_fill(x: Array, mask: Array, value: Array) -> Array:
    x, mask = _broadcast(x, mask)
    return np.where(mask, scalar(value), x)


@movement("MaskedSelect")
def masked_select(x: Array, mask: Array) -> Array:
    x, mask = _broadcast(x, mask)
    return x[mask]


@movement("MaskedScatter")
def masked_scatter(x: Array, mask: Array, updates: Array) -> Array:
    """The elements of `updates`, in order, go where the mask is true."""
    mask = np.broadcast_to(mask, x.shape)
    count = np.count_nonzero(mask)
    if updates.size < count:
        raise ValueError(f"the mask has {count} places for {updates.size} updates")
    y = x.copy()
    y[mask] = updates.ravel()[:count]
    return y


@movement("MatrixBandPart")
def matrix_band_part(x: Array, num_lower: Array, num_upper: Array) -> Array:
    """A negative count keeps that whole triangle."""
    rows, columns = np.arange(x.shape[-2])[:, None], np.arange(x.shape[-1])
    lower, upper = one_int(num_lower), one_int(num_upper)
    below = (rows - columns <= lower) | (lower < 0)
    above = (columns - rows <= upper) | (upper < 0)
    return np.where(below & above, x, np.zeros((), x.dtype))


@kernel("CheckNumerics")
def check_numerics(x: Array, *, message: str) -> Array:
    if not np.isfinite(x).all():
        raise ValueError(f"its input holds NaN or infinity. {message}".strip())
    return x
