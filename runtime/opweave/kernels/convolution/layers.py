"""Convolutions of any spatial rank, and their gradients."""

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
from opweave.kernels.common.windows import Window
from opweave.kernels.linalg.products import accumulable
from opweave.kernels.registration import kernel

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
