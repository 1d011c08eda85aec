"""Max and average pooling. The helpers take channels-first tensors of any rank."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import reduce

import numpy as np

from opweave.core import Array
from opweave.kernels.common.layouts import (
    from_channels_first,
    reorder,
    spatial,
    to_channels_first,
)
from opweave.kernels.common.operands import Ints, bounded, ints
from opweave.kernels.common.windows import Window
from opweave.kernels.registration import kernel


def lowest(x: Array) -> float:
    """The padding that never wins a maximum."""
    return np.iinfo(x.dtype).min if x.dtype.kind in "iu" else -np.inf


def window_max(x: Array, window: Window) -> Array:
    return reduce(np.maximum, window.taps(x, lowest(x)))


def window_argmax(x: Array, window: Window) -> tuple[Array, Array]:
    """Each window's maximum, and the flat spatial index of its first occurrence or last NaN."""
    y = window_max(x, window)
    found = np.full(bounded(y.shape, 8), -1)
    for tap, place in zip(window.taps(x, lowest(x)), _places(window), strict=True):
        np.copyto(found, place, where=((found < 0) & (tap == y)) | (tap != tap))
    return y, found


def _places(window: Window) -> Iterator[Array]:
    """For each offset in the window, the flat index that it reads; -1 in the padding."""
    places = np.arange(math.prod(window.space)).reshape(1, 1, *window.space)
    return window.taps(places, -1)


def at_places(x: Array, places: Array, spatial_dims: int) -> Array:
    """The elements of `x` at indices that count within its last dims."""
    rows, indices = (
        each.reshape(*each.shape[:-spatial_dims], math.prod(each.shape[-spatial_dims:]))
        for each in (x, places)
    )
    return np.take_along_axis(rows, indices, -1).reshape(places.shape)


def window_max_gradient(x: Array, y: Array, dy: Array, window: Window) -> Array:
    """Each window's gradient goes to the first element that equals `y`, or its last NaN."""
    window.check_output(dy)
    winners = np.full(dy.shape, -1, np.int32)
    pairs = zip(window.taps(x, lowest(x)), _places(window), strict=True)
    for number, (tap, place) in enumerate(pairs):
        is_first = (winners < 0) & (tap == y) & (place >= 0)
        winners[is_first | (tap != tap)] = number
    return window.spread(lambda number: np.where(winners == number, dy, 0), dy)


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
