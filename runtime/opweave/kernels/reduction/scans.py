"""Running sums, products and extremes along one axis."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import Int, axis_of
from opweave.kernels.registration import KernelFunction, kernel, kernel_table


def _scan(combine: np.ufunc, neutral: float) -> KernelFunction:
    def scan(x: Array, axis: Int, *, exclusive: bool, reverse: bool) -> Array:
        along = axis_of(axis, max(x.ndim, 1))
        step = -1 if reverse else 1
        rows = np.moveaxis(np.atleast_1d(x), along, 0)[::step]
        if exclusive:
            rows = np.concatenate([np.full_like(rows[:1], neutral), rows[:-1]])
        totals = combine.accumulate(rows, dtype=x.dtype)[::step]
        return np.moveaxis(totals, 0, along).reshape(x.shape)

    return scan


kernel_table(
    {
        "Cumsum CumsumD": _scan(np.add, 0),
        "Cumprod CumprodD": _scan(np.multiply, 1),
        "CumulativeLogsumexp CumulativeLogsumexpD": _scan(np.logaddexp, -np.inf),
    }
)


def _running_extreme(
    accumulate: Callable[..., Array], x: Array, axis: int
) -> tuple[Array, Array]:
    """The extreme so far and its place. Of equal ones, the latest counts."""
    along = axis_of(axis, max(x.ndim, 1))
    rows = np.atleast_1d(x)
    values = accumulate(rows, along)
    places: Array = np.indices(rows.shape, sparse=True)[along]
    records = np.where((rows == values) | np.isnan(rows), places, 0)
    indices = np.maximum.accumulate(records, along)
    return values.reshape(x.shape), indices.reshape(x.shape)


@kernel("Cummax")
def cummax(x: Array, *, dim: int) -> tuple[Array, Array]:
    return _running_extreme(np.maximum.accumulate, x, dim)


@kernel("Cummin")
def cummin(x: Array, *, axis: int) -> tuple[Array, Array]:
    return _running_extreme(np.minimum.accumulate, x, axis)
