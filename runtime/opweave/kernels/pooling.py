"""Max and average pooling. The helpers take channels-first tensors of any rank."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

import numpy as np

from opweave.core import Array
from opweave.kernels.layouts import (
    from_channels_first,
    reorder,
    spatial,
    to_channels_first,
)
from opweave.kernels.operands import Ints, bounded, ints
from opweave.kernels.registration import kernel
from opweave.kernels.windows import Window


def lowest(x: Array) -> float:
    """The padding that never wins a maximum."""
    return np.iinfo(x.dtype).min if x.dtype.kind in "iu" else -np.inf


def window_max(x: Array, window: Window) -> Array:
    return reduce(np.maximum, window.taps(x, lowest(x)))


def window_max_gradient(x: Array, y: Array, dy: Array, window: Window) -> Array:
    """Each window's gradient goes to the first element that equals its maximum."""
    window.check_output(dy)
    taps = window.taps(x, np.nan if x.dtype.kind == "f" else lowest(x))
    unclaimed = np.ones(dy.shape, bool)

    def share(_number: int) -> Array:
        wins = unclaimed & (next(taps) == y)
        unclaimed[wins] = False
        return np.where(wins, dy, 0)

    return window.spread(share, dy)


def window_sum(x: Array, window: Window) -> Array:
    return reduce(np.add, window.taps(x))


def window_counts(window: Window) -> Array:
    """How many elements of each window are not padding."""
    return window_sum(np.ones(bounded((1, 1, *window.space)), np.float32), window)


def pooling_window(
    shape: Sequence[int],
    ksize: Sequence[int],
    strides: Sequence[int],
    padding: str | Sequence[int],
    layout: str,
) -> Window:
    """`shape`, `ksize` and `strides` have an entry per dim of `layout`."""
    space = reorder(shape, layout)[2:]
    return Window.over(space, spatial(ksize, layout), spatial(strides, layout), padding)


@kernel("MaxPool")
def max_pool(
    x: Array,
    *,
    ksize: Sequence[int],
    strides: Sequence[int],
    padding: str,
    data_format: str,
) -> Array:
    window = pooling_window(x.shape, ksize, strides, padding, data_format)
    y = window_max(to_channels_first(x, data_format), window)
    return from_channels_first(y, data_format)


@kernel("MaxPoolGrad")
def max_pool_grad(
    x: Array,
    y: Array,
    dy: Array,
    *,
    ksize: Sequence[int],
    strides: Sequence[int],
    padding: str,
    data_format: str,
) -> Array:
    window = pooling_window(x.shape, ksize, strides, padding, data_format)
    x, y, dy = (to_channels_first(each, data_format) for each in (x, y, dy))
    return from_channels_first(window_max_gradient(x, y, dy, window), data_format)


@kernel("AvgPool")
def avg_pool(
    x: Array,
    *,
    ksize: Sequence[int],
    strides: Sequence[int],
    padding: str,
    data_format: str,
) -> Array:
    window = pooling_window(x.shape, ksize, strides, padding, data_format)
    total = window_sum(to_channels_first(x, data_format), window)
    return from_channels_first(total / window_counts(window), data_format)


@kernel("AvgPoolGrad")
def avg_pool_grad(
    shape: Ints,
    dy: Array,
    *,
    ksize: Sequence[int],
    strides: Sequence[int],
    padding: str,
    data_format: str,
) -> Array:
    window = pooling_window(ints(shape), ksize, strides, padding, data_format)
    dy = to_channels_first(dy, data_format)
    window.check_output(dy)
    share = dy / window_counts(window)
    return from_channels_first(window.spread(lambda _: share, share), data_format)
