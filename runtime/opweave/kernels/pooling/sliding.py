"""Max and average pooling over sliding windows.

The helpers take channels-first tensors of any rank.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

import numpy as np

from opweave.core import Array, DType, Node
from opweave.kernels.common.layouts import (
    from_channels_first,
    port_layout,
    reorder,
    spatial,
    to_channels_first,
)
from opweave.kernels.common.operands import Ints, bounded, ints, numpy_dtype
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


def _sizes(values: Sequence[int], layout: str) -> tuple[int, ...]:
    """From one size, one per spatial dim, or one per dim of `layout`."""
    if len(values) == len(layout):
        return spatial(values, layout)
    return tuple(values) * (len(layout) - 2 if len(values) == 1 else 1)


def pool_window(
    shape: Sequence[int],
    data_format: str,
    *,
    ksize: Sequence[int],
    strides: Sequence[int],
    pads: Sequence[int] | None = None,
    padding: str = "CALCULATED",
    padding_mode: str = "CALCULATED",
    dilation: Sequence[int] = (1,),
    global_pooling: bool = False,
    ceil_mode: int = False,
    keeps_last: bool = False,
) -> tuple[Window, tuple[int, ...]]:
    """The window, and how much of each trailing pad is only there for `ceil_mode`.

    A last window that starts in the trailing pad is dropped, unless `keeps_last`.
    """
    space = reorder(shape, data_format)[2:]
    # The ops that have no pads insist on an entry per dim.
    read = spatial if pads is None else _sizes
    size, steps = read(ksize, data_format), read(strides, data_format)
    dilations = _sizes(dilation, data_format)
    mode = padding if padding_mode == "CALCULATED" else padding_mode
    overhang = [0] * len(space)
    if global_pooling:
        return Window.over(space, space, steps, "VALID"), tuple(overhang)
    if mode != "CALCULATED":
        return Window.over(space, size, steps, mode, dilations), tuple(overhang)
    pads = list(pads or ())
    if len(pads) == len(space):
        pads = [pad for pad in pads for _ in range(2)]
    if ceil_mode and len(pads) == 2 * len(space) and min(steps) > 0:
        for at, (dim, step) in enumerate(zip(space, steps, strict=True)):
            span = (size[at] - 1) * dilations[at] + 1
            room = dim + pads[2 * at] + pads[2 * at + 1] - span
            extra = -room % step
            if keeps_last or room + extra < dim + pads[2 * at]:
                overhang[at] = extra
                pads[2 * at + 1] += extra
    return Window.over(space, size, steps, pads, dilations), tuple(overhang)


def _averaging(
    shape: Sequence[int],
    node: Node,
    *,
    exclusive: bool = False,
    count_include_pad: bool = True,
    divisor_override: int = 0,
    **attrs: Any,
) -> tuple[Window, Array]:
    """The window, and what each sum is divided by."""
    is_plane = node.type.startswith("AvgPoolV2")
    window, overhang = pool_window(shape, keeps_last=is_plane, **attrs)
    if divisor_override:
        return window, np.asarray(divisor_override, np.float32)
    counted = window
    if count_include_pad and not exclusive and attrs.get("padding") != "SAME":
        space = tuple(d - e for d, e in zip(window.padded, overhang, strict=True))
        counted = window._replace(space=space, pads=tuple((0, e) for e in overhang))
    return window, np.maximum(window_counts(counted), 1)


@kernel("AvgPool", "AvgPoolV2", "AvgPool3D")
def avg_pool(x: Array, *, node: Node, data_format: str, **attrs: Any) -> Array:
    window, divisor = _averaging(x.shape, node, data_format=data_format, **attrs)
    total = window_sum(to_channels_first(x, data_format), window)
    return from_channels_first(total / divisor, data_format)


@kernel("AvgPoolGrad", "AvgPoolV2Grad", "AvgPool3DGrad")
def avg_pool_grad(
    shape: Ints, dy: Array, *, node: Node, data_format: str, **attrs: Any
) -> Array:
    window, divisor = _averaging(ints(shape), node, data_format=data_format, **attrs)
    dy = to_channels_first(dy, data_format)
    window.check_output(dy)
    share = dy / divisor
    return from_channels_first(window.spread(lambda _: share, share), data_format)


@kernel("MaxPool", "MaxPoolV3", "MaxPool3D")
def max_pool(x: Array, *, data_format: str, **attrs: Any) -> Array:
    window, _ = pool_window(x.shape, data_format, **attrs)
    y = window_max(to_channels_first(x, data_format), window)
    return from_channels_first(y, data_format)


@kernel("MaxPoolGrad", "MaxPoolV3Grad", "MaxPool3DGrad")
def max_pool_grad(
    x: Array, y: Array, dy: Array, *, data_format: str, **attrs: Any
) -> Array:
    window, _ = pool_window(x.shape, data_format, **attrs)
    x, y, dy = (to_channels_first(each, data_format) for each in (x, y, dy))
    return from_channels_first(window_max_gradient(x, y, dy, window), data_format)


@kernel("MaxPool3DWithArgmaxV2")
def max_pool_with_argmax(
    x: Array, *, data_format: str, dtype: int, **attrs: Any
) -> tuple[Array, ...]:
    window, _ = pool_window(x.shape, data_format, **attrs)
    y, places = window_argmax(to_channels_first(x, data_format), window)
    results = y, places.astype(numpy_dtype(dtype))
    return tuple(from_channels_first(each, data_format) for each in results)


@kernel("MaxPoolWithArgmax")
def max_pool_with_flat_argmax(
    x: Array, *, node: Node, Targmax: int, **attrs: Any
) -> tuple[Array, Array]:
    """The argmax counts the elements of one image, in the order of its layout."""
    if DType(Targmax) not in (DType.INT32, DType.INT64):
        raise ValueError(
            "its argmax is a bit mask whose layout depends on the chip; "
            "only a Targmax of int32 or int64 gives positions"
        )
    layout = port_layout(node, "x", "NHWC")
    window, _ = pool_window(x.shape, layout, **attrs)
    y, places = window_argmax(to_channels_first(x, layout), window)
    order = np.arange(math.prod(x.shape[1:])).reshape(1, *x.shape[1:])
    planes = to_channels_first(order, layout).reshape(y.shape[1], -1)
    argmax = planes[np.arange(len(planes))[:, None, None], places]
    return (
        from_channels_first(y, layout),
        from_channels_first(argmax.astype(numpy_dtype(Targmax)), layout),
    )


@kernel("MaxPoolGradGrad", "MaxPool3DGradGrad")
def max_pool_grad_grad(
    x: Array, y: Array, grad: Array, *, data_format: str, **attrs: Any
) -> Array:
    window, _ = pool_window(x.shape, data_format, **attrs)
    x, y, grad = (to_channels_first(each, data_format) for each in (x, y, grad))
    window.check_output(y)
    picked = at_places(grad, window_argmax(x, window)[1], len(window.space))
    return from_channels_first(picked, data_format)
