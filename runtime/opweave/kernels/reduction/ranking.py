"""Putting the elements along an axis in order."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import axis_of, checked_indices, one_int
from opweave.kernels.registration import kernel


@kernel("Sort", harmless=["stable"])
def sort(x: Array, *, axis: int, descending: bool) -> tuple[Array, Array]:
    if not x.ndim:
        return x, np.zeros((), np.int32)
    axis = axis_of(axis, x.ndim)
    if descending:
        # Sorting the mirror image keeps equal elements in their order.
        mirrored = np.argsort(np.flip(x, axis), axis, kind="stable")
        order = x.shape[axis] - 1 - np.flip(mirrored, axis)
    else:
        order = np.argsort(x, axis, kind="stable")
    return np.take_along_axis(x, order, axis), order.astype(np.int32)


@kernel("NthElement")
def nth_element(x: Array, n: Array, *, reverse: bool) -> Array:
    rank = one_int(checked_indices(n, x.shape[-1]))
    return np.sort(x)[..., -1 - rank if reverse else rank]
