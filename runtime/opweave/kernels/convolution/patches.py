"""Copying the windows of an image out as columns, and adding them back."""

from __future__ import annotations

import math

from opweave.core import Array, Node
from opweave.kernels.common.layouts import (
    from_channels_first,
    port_layout,
    spatial,
    to_channels_first,
)
from opweave.kernels.common.operands import ints
from opweave.kernels.common.windows import Dims, Window
from opweave.kernels.registration import kernel
from opweave.kernels.shape.shapes import movement


def _pair(sizes: Dims) -> Dims:
    return sizes * 2 if len(sizes) == 1 else sizes


def _sides(pads: Dims) -> Dims:
    """Top, bottom, left and right, from those four, or one size per dim, or one."""
    return pads if len(pads) == 4 else tuple(p for p in _pair(pads) for _ in range(2))


@movement("ExtractImagePatches", "ExtractVolumePatches")
def extract_patches(
    x: Array,
    *,
    ksizes: Dims,
    strides: Dims,
    rates: Dims | None = None,
    padding: str,
    node: Node,
) -> Array:
    """The new channels go by place in the window, then by old channel."""
    layout = port_layout(node, "x", "NHWC" if x.ndim == 4 else "NDHWC")
    if layout == "NCDHW":
        raise ValueError("GE takes its input only as NDHWC, not as NCDHW")
    x = to_channels_first(x, layout)
    size, steps = spatial(ksizes, layout), spatial(strides, layout)
    window = Window.over(
        x.shape[2:], size, steps, padding, spatial(rates, layout) if rates else None
    )
    taps = math.prod(size)
    patches = window.patches(x).reshape(*x.shape[:2], taps, *window.positions)
    y = patches.swapaxes(1, 2).reshape(len(x), taps * x.shape[1], *window.positions)
    return from_channels_first(y, layout)


@movement("Im2col")
def im2col(
    x: Array,
    *,
    ksizes: Dims,
    strides: Dims,
    dilations: Dims,
    padding_mode: str,
    pads: Dims,
    node: Node,
) -> Array:
    """The new channels keep the layout's order: for NCHW, old channel first."""
    layout = port_layout(node, "x", "NHWC")
    x = to_channels_first(x, layout)
    padding = _sides(pads) if padding_mode == "CALCULATED" else padding_mode
    window = Window.over(
        x.shape[2:], _pair(ksizes), _pair(strides), padding, _pair(dilations)
    )
    patches = window.patches(x)
    if layout == "NHWC":
        patches = patches.transpose(0, 2, 3, 1, 4, 5)
    depth = math.prod(patches.shape[1:4])
    return from_channels_first(
        patches.reshape(len(x), depth, *window.positions), layout
    )


@kernel("Col2im")
def col2im(
    x: Array,
    output_size: Array,
    *,
    kernel_size: Dims,
    dilation: Dims,
    padding: Dims,
    stride: Dims,
) -> Array:
    size = _pair(kernel_size)
    window = Window.over(
        ints(output_size), size, _pair(stride), _sides(padding), _pair(dilation)
    )
    taps = x.reshape(*x.shape[:2], size[0] * size[1], *window.positions)
    return window.spread(lambda number: taps[:, :, number], x)
