"""Pooling ops that take pads and a ceil mode, in two and three dims."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from opweave.core import Array
from opweave.kernels.layouts import (
    from_channels_first,
    reorder,
    spatial,
    to_channels_first,
)
from opweave.kernels.operands import Ints, bounded, ints, numpy_dtype
from opweave.kernels.pooling import (
    lowest,
    window_counts,
    window_max,
    window_max_gradient,
    window_sum,
)
from opweave.kernels.registration import kernel
from opweave.kernels.windows import Window


def _sizes(values: Sequence[int], layout: str) -> tuple[int, ...]:
    """From one size, one per spatial dim, or one per dim of `layout`."""
    if len(values) == len(layout):
        return spatial(values, layout)
    return tuple(values) * (len(layout) - 2 if len(values) == 1 else 1)


def pool_window(
    shape: Sequence[int],
    *,
    ksize: Sequence[int],
    strides: Sequence[int],
    data_format: str,
    pads: Sequence[int] = (),
    padding: str = "CALCULATED",
    padding_mode: str = "CALCULATED",
    dilation: Sequence[int] = (1,),
    global_pooling: bool = False,
    ceil_mode: int = False,
) -> tuple[Window, tuple[int, ...]]:
    """The window, and how much of each trailing pad is only there for `ceil_mode`."""
    space = reorder(shape, data_format)[2:]
    size, steps, dilations = (
        _sizes(v, data_format) for v in (ksize, strides, dilation)
    )
    mode = padding if padding_mode == "CALCULATED" else padding_mode
    overhang = [0] * len(space)
    if global_pooling:
        return Window.over(space, space, steps, "VALID"), tuple(overhang)
    if mode != "CALCULATED":
        return Window.over(space, size, steps, mode, dilations), tuple(overhang)
    pads = list(pads)
    if len(pads) == len(space):
        pads = [pad for pad in pads for _ in range(2)]
    if ceil_mode and len(pads) == 2 * len(space) and min(steps) > 0:
        for at, (dim, step) in enumerate(zip(space, steps, strict=True)):
            span = (size[at] - 1) * dilations[at] + 1
            room = dim + pads[2 * at] + pads[2 * at + 1] - span
            extra = -room % step
            # No window may start in the trailing pad.
            if room + extra < dim + pads[2 * at]:
                overhang[at] = extra
                pads[2 * at + 1] += extra
    return Window.over(space, size, steps, pads, dilations), tuple(overhang)


def _averaging(
    shape: Sequence[int],
    *,
    exclusive: bool = False,
    count_include_pad: bool = True,
    divisor_override: int = 0,
    **attrs: Any,
) -> tuple[Window, Array]:
    """The window, and what each sum is divided by."""
    window, overhang = pool_window(shape, **attrs)
    if divisor_override:
        return window, np.asarray(divisor_override, np.float32)
    if exclusive or not count_include_pad:
        return window, window_counts(window)
    counted = tuple(d - extra for d, extra in zip(window.padded, overhang, strict=True))
    pads = tuple((0, extra) for extra in overhang)
    return window, window_counts(window._replace(space=counted, pads=pads))


@kernel("AvgPoolV2", "AvgPool3D")
def avg_pool(x: Array, *, data_format: str, **attrs: Any) -> Array:
    window, divisor = _averaging(x.shape, data_format=data_format, **attrs)
    total = window_sum(to_channels_first(x, data_format), window)
    return from_channels_first(total / divisor, data_format)


@kernel("AvgPoolV2Grad", "AvgPool3DGrad")
def avg_pool_grad(shape: Ints, dy: Array, *, data_format: str, **attrs: Any) -> Array:
    window, divisor = _averaging(ints(shape), data_format=data_format, **attrs)
    dy = to_channels_first(dy, data_format)
    window.check_output(dy)
    share = dy / divisor
    return from_channels_first(window.spread(lambda _: share, share), data_format)


@kernel("MaxPoolV3", "MaxPool3D")
def max_pool(x: Array, *, data_format: str, **attrs: Any) -> Array:
    window, _ = pool_window(x.shape, data_format=data_format, **attrs)
    y = window_max(to_channels_first(x, data_format), window)
    return from_channels_first(y, data_format)


@kernel("MaxPoolV3Grad", "MaxPool3DGrad")
def max_pool_grad(
    x: Array, y: Array, dy: Array, *, data_format: str, **attrs: Any
) -> Array:
    window, _ = pool_window(x.shape, data_format=data_format, **attrs)
    first = [to_channels_first(each, data_format) for each in (x, y, dy)]
    if "ceil_mode" not in attrs and first[1].shape[2:] != window.positions:
        # MaxPool3DGrad has no such attr; the size of y tells.
        window, _ = pool_window(x.shape, data_format=data_format, ceil_mode=1, **attrs)
    dx = window_max_gradient(first[0], first[1], first[2], window)
    return from_channels_first(dx, data_format)


def window_argmax(x: Array, window: Window) -> tuple[Array, Array]:
    """Each window's maximum, and the flat spatial index of its first occurrence."""
    y = window_max(x, window)
    places = np.arange(np.prod(window.space)).reshape(1, 1, *window.space)
    found = np.full(bounded(y.shape, 8), -1)
    for tap, place in zip(
        window.taps(x, lowest(x)), window.taps(places, -1), strict=True
    ):
        found = np.where((found < 0) & ((tap == y) | (tap != tap)), place, found)
    return y, found


@kernel("MaxPool3DWithArgmaxV2")
def max_pool_with_argmax(
    x: Array, *, data_format: str, dtype: int, **attrs: Any
) -> tuple[Array, ...]:
    window, _ = pool_window(x.shape, data_format=data_format, **attrs)
    y, places = window_argmax(to_channels_first(x, data_format), window)
    results = y, places.astype(numpy_dtype(dtype))
    return tuple(from_channels_first(each, data_format) for each in results)


@kernel("MaxPoolGradGrad", "MaxPool3DGradGrad")
def max_pool_grad_grad(
    x: Array, y: Array, grad: Array, *, data_format: str, **attrs: Any
) -> Array:
    window, _ = pool_window(x.shape, data_format=data_format, **attrs)
    x, y, grad = (to_channels_first(each, data_format) for each in (x, y, grad))
    window.check_output(y)
    places = window_argmax(x, window)[1].reshape(*y.shape[:2], -1)
    picked = np.take_along_axis(grad.reshape(*y.shape[:2], -1), places, 2)
    return from_channels_first(picked.reshape(y.shape), data_format)
