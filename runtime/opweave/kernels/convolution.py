"""Convolutions of any spatial rank, and the other ops that unfold an image's windows."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from opweave.core import Array, Node
from opweave.core.descriptors import usual_filter_layout
from opweave.kernels.common.layouts import (
    from_channels_first,
    per_channel,
    port_layout,
    reorder,
    spatial,
    to_channels_first,
)
from opweave.kernels.common.operands import Ints, bounded, ints
from opweave.kernels.common.samples import Samples
from opweave.kernels.common.windows import Dims, Window
from opweave.kernels.linalg import accumulable
from opweave.kernels.pooling import lowest, pool_window
from opweave.kernels.registration import kernel, movement

# How many elements are unfolded at once, where the batch can be divided.
_CHUNK = 1 << 22


class Convolution(NamedTuple):
    """The geometry that a convolution and its two gradients share.

    The methods take tensors channels first, and filters as (out, in / groups, *size).
    """

    window: Window
    groups: int
    in_channels: int
    out_channels: int

    @classmethod
    def between(
        cls,
        x_shape: Sequence[int],
        filter_shape: Sequence[int],
        layout: str,
        strides: Sequence[int],
        pads: Sequence[int],
        dilations: Sequence[int],
        groups: int,
        padding: str = "",
    ) -> Convolution:
        """Shapes are channels first; `strides` and `dilations` are in `layout`."""
        if (
            groups < 1
            or x_shape[1] != filter_shape[1] * groups
            or filter_shape[0] % groups
        ):
            raise ValueError(
                f"a filter from {filter_shape[1]} to {filter_shape[0]} channels does "
                f"not fit {x_shape[1]} channels in {groups} groups"
            )
        # Where sizes are known only at run time, GE spells SAME as pads of -1.
        same = padding == "SAME" or set(pads) == {-1}
        window = Window.over(
            x_shape[2:],
            filter_shape[2:],
            spatial(strides, layout),
            "SAME" if same else padding if padding == "VALID" else pads,
            spatial(dilations, layout),
        )
        bounded((x_shape[0], filter_shape[0], *window.positions))
        bounded((x_shape[1], *window.size, *window.positions))
        return cls(window, groups, x_shape[1], filter_shape[0])

    def forward(self, x: Array, filter: Array) -> Array:
        x, matrices = accumulable(x), self._matrices(filter)
        shape = (len(x), self.out_channels, *self.window.positions)
        y = np.empty(shape, np.result_type(x, matrices))
        for part in self._parts(len(x)):
            np.matmul(matrices, self._unfolded(x[part]), out=self._grouped(y[part]))
        return y

    def input_gradient(self, dy: Array, filter: Array) -> Array:
        self._check(dy)
        window, matrices = self.window, self._matrices(filter).mT
        shape = bounded((len(dy), self.in_channels, *window.space))
        dx = np.empty(shape, np.result_type(dy, matrices))
        for part in self._parts(len(dy)):
            columns = matrices @ self._grouped(dy[part])
            taps = columns.reshape(
                len(columns), self.in_channels, -1, *window.positions
            )
            dx[part] = window.spread(np.moveaxis(taps, 2, 0).__getitem__, taps)
        return dx

    def filter_gradient(self, x: Array, dy: Array) -> Array:
        self._check(dy)
        shape = (self.out_channels, self.in_channels // self.groups, *self.window.size)
        total = np.zeros(shape, np.result_type(x, dy))
        for part in self._parts(len(x)):
            products = self._grouped(dy[part]) @ self._unfolded(x[part]).mT
            total += products.sum(0).reshape(shape)
        return total

    def _check(self, dy: Array) -> None:
        self.window.check_output(dy)
        if dy.shape[1] != self.out_channels:
            raise ValueError(
                f"got {dy.shape[1]} channels for {self.out_channels} filters"
            )

    def _parts(self, batch: int) -> Iterator[slice]:
        window = self.window
        columns = max(self.out_channels // self.groups, math.prod(window.positions))
        step = max(
            1, _CHUNK // max(1, self.in_channels * math.prod(window.size) * columns)
        )
        return (slice(start, start + step) for start in range(0, batch, step))

    def _matrices(self, filter: Array) -> Array:
        return accumulable(filter).reshape(self.groups, len(filter) // self.groups, -1)

    def _grouped(self, y: Array) -> Array:
        return y.reshape(len(y), self.groups, -1, math.prod(self.window.positions))

    def _unfolded(self, x: Array) -> Array:
        return self._grouped(np.ascontiguousarray(self.window.patches(x)))


def _filter_layout(node: Node, port: str, layout: str) -> str:
    """With no format on the port, a filter is laid out as is usual beside `layout`."""
    return port_layout(node, port, usual_filter_layout(layout))


def _finished(y: Array, bias: Array | None, layout: str) -> Array:
    if bias is not None:
        y = y + per_channel(bias, y, 1)
    return from_channels_first(y, layout)


@kernel("Conv2D", "Conv3D")
def convolve(
    x: Array,
    filter: Array,
    bias: Array | None,
    *,
    node: Node,
    strides: Sequence[int],
    pads: Sequence[int],
    dilations: Sequence[int],
    groups: int,
    data_format: str,
    padding: str = "",
) -> Array:
    layout = port_layout(node, "x", data_format)
    x = to_channels_first(x, layout)
    filter = to_channels_first(filter, _filter_layout(node, "filter", layout))
    convolution = Convolution.between(
        x.shape, filter.shape, layout, strides, pads, dilations, groups, padding
    )
    return _finished(convolution.forward(x, filter), bias, layout)


# `input_size` already says how large the result is, which is all output_padding adds.
@kernel("Conv2DTranspose", "Conv2DTransposeD", harmless=["output_padding"])
def convolve_transposed(
    input_size: Ints,
    x: Array,
    filter: Array,
    bias: Array | None,
    *,
    node: Node,
    strides: Sequence[int],
    pads: Sequence[int],
    dilations: Sequence[int],
    groups: int,
    data_format: str,
    padding: str = "",
) -> Array:
    filter = to_channels_first(filter, _filter_layout(node, "filter", data_format))
    y_shape = reorder(ints(input_size), data_format)
    convolution = Convolution.between(
        y_shape, filter.shape, data_format, strides, pads, dilations, groups, padding
    )
    y = convolution.input_gradient(to_channels_first(x, data_format), filter)
    return _finished(y, bias, data_format)


@kernel("Conv2DBackpropInput", "Conv2DBackpropInputD", "Conv3DBackpropInput")
def backprop_input(
    input_size: Ints, filter: Array, dy: Array, *, node: Node, **attrs: Any
) -> Array:
    return convolve_transposed(input_size, dy, filter, None, node=node, **attrs)


@kernel("Conv2DBackpropFilter", "Conv2DBackpropFilterD", "Conv3DBackpropFilter")
def backprop_filter(
    x: Array,
    filter_size: Ints,
    dy: Array,
    *,
    node: Node,
    data_format: str,
    **attrs: Any,
) -> Array:
    filter_layout = _filter_layout(node, "y", data_format)
    size = reorder(bounded(ints(filter_size)), filter_layout)
    x, dy = (to_channels_first(each, data_format) for each in (x, dy))
    convolution = Convolution.between(x.shape, size, data_format, **attrs)
    return from_channels_first(convolution.filter_gradient(x, dy), filter_layout)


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
