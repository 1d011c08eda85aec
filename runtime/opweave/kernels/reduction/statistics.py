"""Reductions and scans. Empty axes reduce nothing, unless an attr says otherwise."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import Int, Ints, axes_of, axis_of
from opweave.kernels.registration import KernelFunction, kernel, kernel_table


def reduced_axes(axes: Ints, rank: int, noop_if_empty: bool = True) -> tuple[int, ...]:
    """`axes` from the front and without repeats. A scalar has the one axis 0."""
    chosen = {axis for axis in axes_of(axes, max(rank, 1)) if axis < rank}
    return tuple(sorted(chosen) if chosen or noop_if_empty else range(rank))


def _reduction(operation: np.ufunc) -> Callable[..., Array]:
    def reduce(
        x: Array, axes: Ints, *, keep_dims: bool, noop_with_empty_axes: bool = True
    ) -> Array:
        over = reduced_axes(axes, x.ndim, noop_with_empty_axes)
        return operation.reduce(x, over, keepdims=keep_dims)

    return reduce


def _extreme(operation: np.ufunc, sign: int) -> Callable[..., Array]:
    """As in TensorFlow, no elements give the far end of the dtype's range."""

    def reduce(x: Array, axes: Ints, *, keep_dims: bool) -> Array:
        initial = sign > 0 if x.dtype == bool else sign * math.inf
        if x.dtype.kind in "iu":
            initial = np.iinfo(x.dtype).max if sign > 0 else np.iinfo(x.dtype).min
        over = reduced_axes(axes, x.ndim)
        return operation.reduce(x, over, keepdims=keep_dims, initial=initial)

    return reduce


_sum = _reduction(np.add)
kernel_table(
    {
        "ReduceSum ReduceSumD": _sum,
        "ReduceProd ReduceProdD": _reduction(np.multiply),
        "ReduceMax ReduceMaxD": _extreme(np.maximum, -1),
        "ReduceMin ReduceMinD": _extreme(np.minimum, 1),
        "ReduceAll ReduceAllD": _reduction(np.logical_and),
        "ReduceAny ReduceAnyD": _reduction(np.logical_or),
    }
)


@kernel("ReduceMean", "ReduceMeanD")
def reduce_mean(
    x: Array, axes: Ints, *, keep_dims: bool, noop_with_empty_axes: bool
) -> Array:
    over = reduced_axes(axes, x.ndim, noop_with_empty_axes)
    mean = _sum(x, over, keep_dims=keep_dims) / math.prod(
        x.shape[axis] for axis in over
    )
    return mean.astype(x.dtype, copy=False)


@kernel("ReduceLogSum")
def reduce_log_sum(x: Array, axes: Ints, *, keep_dims: bool) -> Array:
    return np.log(_sum(x, axes, keep_dims=keep_dims))


@kernel("ReduceLogSumExp")
def reduce_log_sum_exp(
    x: Array, axes: Ints, *, keep_dims: bool, noop_with_empty_axes: bool = False
) -> Array:
    """As documented, with no guard against overflow."""
    axes = reduced_axes(axes, x.ndim, noop_with_empty_axes)
    return reduce_log_sum(np.exp(x), axes, keep_dims=keep_dims)


@kernel("ReduceStdV2")
def reduce_std_v2(
    x: Array, *, dim: Ints, correction: int, keepdim: bool, is_mean_out: bool
) -> tuple[Array, Array | None]:
    over = reduced_axes(dim, x.ndim, noop_if_empty=False)
    count = math.prod(x.shape[axis] for axis in over)
    # Long float32 sums lose the digits that a large mean leaves for the spread.
    mean = x.sum(over, np.float64, keepdims=True) / count
    squares = _sum(np.square(x - mean), over, keep_dims=keepdim)
    deviation = np.sqrt(squares / max(count - correction, 0))
    return deviation, mean.reshape(deviation.shape) if is_mean_out else None


@kernel("ReduceStd")
def reduce_std(x: Array, *, unbiased: bool, **attrs: Any) -> tuple[Array, Array | None]:
    return reduce_std_v2(x, correction=int(unbiased), is_mean_out=True, **attrs)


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
        "Cummax": lambda x, *, dim: _running_extreme(np.maximum, x, dim),
        "Cummin": lambda x, *, axis: _running_extreme(np.minimum, x, axis),
        "CumulativeLogsumexp CumulativeLogsumexpD": _scan(np.logaddexp, -np.inf),
    }
)


def _running_extreme(extreme: np.ufunc, x: Array, axis: int) -> tuple[Array, Array]:
    """The extreme so far and its place. Of equal ones, the latest counts."""
    along = axis_of(axis, max(x.ndim, 1))
    rows = np.atleast_1d(x)
    values = extreme.accumulate(rows, along)
    places: Array = np.indices(rows.shape, sparse=True)[along]
    records = np.where((rows == values) | np.isnan(rows), places, 0)
    indices = np.maximum.accumulate(records, along)
    return values.reshape(x.shape), indices.reshape(x.shape)
