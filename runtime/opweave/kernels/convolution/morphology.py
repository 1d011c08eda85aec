"""Grayscale dilation: the maximum of image + filter over each window."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from opweave.core import Array
from opweave.kernels.common.layouts import (
    from_channels_first,
    to_channels_first,
)
from opweave.kernels.common.windows import Window
from opweave.kernels.pooling.padded_pooling import pool_window
from opweave.kernels.pooling.pooling import (
    lowest,
)
from opweave.kernels.registration import kernel


def _dilation_sums(
    x: Array, filter: Array, rates: Sequence[int], data_format: str, **attrs: Any
) -> tuple[Window, Array]:
    """The window, and x + filter at each of its taps: (taps, N, C, *positions)."""
    filter = filter if data_format == "NCHW" else filter.transpose(2, 0, 1)
    window, _ = pool_window(
        x.shape,
        ksize=filter.shape[1:],
        dilation=rates,
        data_format=data_format,
        **attrs,
    )
    x = to_channels_first(x, data_format)
    weights = filter.reshape(len(filter), -1).T[:, None, :, None, None]
    inside = np.stack(list(window.taps(np.ones_like(x[:1, :1], bool), False)))
    return window, np.where(inside, np.stack(list(window.taps(x))) + weights, lowest(x))


@kernel("Dilation2D")
def dilation(x: Array, filter: Array, *, data_format: str, **attrs: Any) -> Array:
    _, sums = _dilation_sums(x, filter, data_format=data_format, **attrs)
    return from_channels_first(sums.max(0), data_format)


@kernel("Dilation2DBackpropInput")
def dilation_input_grad(
    x: Array, filter: Array, dy: Array, *, data_format: str, **attrs: Any
) -> Array:
    window, sums = _dilation_sums(x, filter, data_format=data_format, **attrs)
    dy, winners = to_channels_first(dy, data_format), sums.argmax(0)
    dx = window.spread(lambda tap: np.where(winners == tap, dy, 0), dy)
    return from_channels_first(dx, data_format)


@kernel("Dilation2DBackpropFilter")
def dilation_filter_grad(
    x: Array, filter: Array, dy: Array, *, data_format: str, **attrs: Any
) -> Array:
    window, sums = _dilation_sums(x, filter, data_format=data_format, **attrs)
    dy, winners = to_channels_first(dy, data_format), sums.argmax(0)
    taps = [np.where(winners == tap, dy, 0).sum((0, 2, 3)) for tap in range(len(sums))]
    total = np.stack(taps).reshape(*window.size, -1)
    return total.transpose(2, 0, 1) if data_format == "NCHW" else total
