"""Choosing elements by a mask, and finding those that are not zero."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import (
    bounded,
    checked_indices,
    one_int,
    scalar,
)
from opweave.kernels.registration import kernel, movement


@movement("SelectV2")
def select_v2(condition: Array, then: Array, otherwise: Array) -> Array:
    return np.where(condition, then, otherwise)


@movement("Select")
def select(condition: Array, x1: Array, x2: Array) -> Array:
    """Unlike in SelectV2, `condition` lines up with the first dims."""
    ones = (1,) * (x1.ndim - condition.ndim)
    return np.where(condition.reshape(condition.shape + ones), x1, x2)


def _broadcast(x: Array, mask: Array) -> tuple[Array, ...]:
    bounded(np.broadcast_shapes(x.shape, mask.shape), x.itemsize)
    return tuple(np.broadcast_arrays(x, mask))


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


@kernel("Where")
def where(x: Array) -> Array:
    return np.argwhere(x)


@kernel("NonZero")
def non_zero(x: Array, *, transpose: bool, dtype: DType) -> Array:
    """A row per element that is not zero; with `transpose`, a row per dim."""
    found = np.argwhere(x).astype(dtype.numpy)
    return found.T if transpose else found


@movement("NonZeroWithValue")
def non_zero_with_value(
    x: Array, *, transpose: bool, dtype: DType
) -> tuple[Array, ...]:
    """Results of a fixed size: what was found comes first, and zeros fill the rest."""
    if not transpose:
        raise ValueError("without transpose it is disputed: the Ascend 950 refuses it")
    index = np.argwhere(x).T.astype(dtype.numpy)
    found = index.shape[1]
    return (
        np.pad(x[x != 0], (0, x.size - found)),
        np.pad(index, ((0, 0), (0, x.size - found))).ravel(),
        np.array([found], np.int32),
    )


@movement("NonZeroWithValueShape")
def non_zero_with_value_shape(
    value: Array, index: Array, count: Array
) -> tuple[Array, Array]:
    """NonZeroWithValue's results without the filling: the index has a row per dim."""
    found = one_int(checked_indices(count, value.size + 1))
    rank = index.size // max(value.size, 1)
    return value.ravel()[:found], index.reshape(rank, value.size)[:, :found]
