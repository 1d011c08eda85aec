"""Pooling ops that take pads and a ceil mode, in two and three dims."""

from __future__ import annotations

import math
from collections.abc import Sequence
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
from opweave.kernels.common.operands import Ints, ints, numpy_dtype
from opweave.kernels.common.windows import Window
from opweave.kernels.pooling.pooling import (
    at_places,
    window_argmax,
    window_counts,
    window_max,
    window_max_gradient,
    window_sum,
)
from opweave.kernels.registration import kernel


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
    keeps_last: bool = False,
) -> tuple[Window, tuple[int, ...]]:
    """The window, and how much of each trailing pad is only there for `ceil_mode`.

    A last window that starts in the trailing pad is dropped, unless `keeps_last`.
    """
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


@kernel("AvgPoolV2", "AvgPool3D")
def avg_pool(x: Array, *, node: Node, data_format: str, **attrs: Any) -> Array:
    window, divisor = _averaging(x.shape, node, data_format=data_format, **attrs)
    total = window_sum(to_channels_first(x, data_format), window)
    return from_channels_first(total / divisor, data_format)


@kernel("AvgPoolV2Grad", "AvgPool3DGrad")
def avg_pool_grad(
    shape: Ints, dy: Array, *, node: Node, data_format: str, **attrs: Any
) -> Array:
    window, divisor = _averaging(ints(shape), node, data_format=data_format, **attrs)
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
    x, y, dy = (to_channels_first(each, data_format) for each in (x, y, dy))
    return from_channels_first(window_max_gradient(x, y, dy, window), data_format)


@kernel("MaxPool3DWithArgmaxV2")
def max_pool_with_argmax(
    x: Array, *, data_format: str, dtype: int, **attrs: Any
) -> tuple[Array, ...]:
    window, _ = pool_window(x.shape, data_format=data_format, **attrs)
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
    window, _ = pool_window(x.shape, data_format=layout, **attrs)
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
    window, _ = pool_window(x.shape, data_format=data_format, **attrs)
    x, y, grad = (to_channels_first(each, data_format) for each in (x, y, grad))
    window.check_output(y)
    picked = at_places(grad, window_argmax(x, window)[1], len(window.space))
    return from_channels_first(picked, data_format)
