"""Other ops on the windows of an image: deformable sampling, dilation, unfolding."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from opweave.core import Array, Node
from opweave.kernels.common.disputes import dispute
from opweave.kernels.common.layouts import (
    from_channels_first,
    port_layout,
    reorder,
    spatial,
    to_channels_first,
)
from opweave.kernels.common.operands import ints
from opweave.kernels.common.samples import Samples
from opweave.kernels.common.windows import Dims, Window
from opweave.kernels.pooling.sliding import lowest, pool_window
from opweave.kernels.registration import kernel, movement


def _deformed(
    x: Array,
    offsets: Array,
    layout: str,
    *,
    strides: Sequence[int],
    pads: Sequence[int],
    ksize: Sequence[int],
    dilations: Sequence[int],
    deformable_groups: int,
    modulated: bool,
) -> tuple[Array, Samples, Array]:
    """Images with their groups in the batch, samples (rows, kh, columns, kw), and masks.

    The channels of `offsets` are (x, y and mask; group; kh; kw).
    """
    if not modulated:
        raise ValueError("the kernel does not support modulated=False")
    x, offsets = to_channels_first(x, layout), to_channels_first(offsets, layout)
    steps, rates = spatial(strides, layout), spatial(dilations, layout)
    window = Window.over(x.shape[2:], ksize, steps, pads, rates)
    window.check_output(offsets)
    parts = offsets.reshape(len(x), 3, deformable_groups, *ksize, *window.positions)
    parts = parts.transpose(1, 0, 2, 5, 3, 6, 4)
    across, down, mask = parts.reshape(3, len(x) * deformable_groups, *parts.shape[3:])
    row, tap_row, column, tap_column = np.indices(mask.shape[1:], x.dtype, sparse=True)
    places = (
        down + row * steps[0] + tap_row * rates[0] - pads[0],
        across + column * steps[1] + tap_column * rates[1] - pads[2],
    )
    images = x.reshape(len(mask), x.shape[1] // deformable_groups, *window.space)
    return images, Samples(places, window.space), mask[:, None]


@kernel("DeformableOffsets")
def deformable_offsets(
    x: Array, offsets: Array, *, data_format: str, **attrs: Any
) -> Array:
    images, samples, mask = _deformed(x, offsets, data_format, **attrs)
    y = samples.read(images) * mask
    space = math.prod(y.shape[2:4]), math.prod(y.shape[4:])
    return from_channels_first(
        y.reshape(*reorder(x.shape, data_format)[:2], *space), data_format
    )


@kernel("DeformableOffsetsGrad")
def deformable_offsets_grad(
    dy: Array, x: Array, offsets: Array, *, data_format: str, **attrs: Any
) -> tuple[Array, ...]:
    images, samples, mask = _deformed(x, offsets, data_format, **attrs)
    dy = to_channels_first(dy, data_format).reshape(*images.shape[:2], *mask.shape[2:])
    dx = samples.image_gradient(dy * mask).reshape(reorder(x.shape, data_format))
    down, across = samples.place_gradients(images, dy * mask)
    parts = np.stack([across, down, (samples.read(images) * dy).sum(1)])
    parts = parts.reshape(
        3, len(x), attrs["deformable_groups"], *mask.shape[2:]
    ).transpose(1, 0, 2, 4, 6, 3, 5)
    by_offset = parts.reshape(reorder(offsets.shape, data_format))
    return tuple(from_channels_first(each, data_format) for each in (dx, by_offset))


def _dilation_sums(
    x: Array, filter: Array, rates: Sequence[int], data_format: str, **attrs: Any
) -> tuple[Window, Array]:
    """A grayscale dilation's window, and x + filter at each tap: (taps, N, C, *positions)."""
    filter = filter if data_format == "NCHW" else filter.transpose(2, 0, 1)
    window, _ = pool_window(
        x.shape, data_format, ksize=filter.shape[1:], dilation=rates, **attrs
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
        dispute(node, "GE takes its input only as NDHWC, not as NCDHW")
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
    window = Window.over(
        ints(output_size),
        _pair(kernel_size),
        _pair(stride),
        _sides(padding),
        _pair(dilation),
    )
    taps = x.reshape(*x.shape[:2], math.prod(window.size), *window.positions)
    return window.spread(lambda number: taps[:, :, number], x)


@kernel("Col2ImV2")
def col2im_v2(x: Array, output_size: Array, kernel_size: Array, **attrs: Any) -> Array:
    """Here the places in a window are part of the channel dim."""
    size = ints(kernel_size)
    taps = math.prod(size)
    x = x.reshape(len(x), x.shape[1] // taps, taps, *x.shape[2:])
    return col2im(x, output_size, kernel_size=size, **attrs)
