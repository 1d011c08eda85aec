"""A convolution and its gradients as GE ops, for one to three spatial dims."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from opweave.rewrites.common.padding import cropped, padded
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.reshaping import permuted, squeeze, unsqueeze, with_rank
from opweave.rewrites.common.sizes import known_shape, rank_of
from opweave.rewrites.common.windows import (
    missing_axes,
    per_dim,
    same_pads,
    unfold,
    window_span,
)
from opweave.rewriting import Builder, Dim, DType, Ints, Node, Value, known_sizes
from opweave_ops.nn_calculation import (
    Conv2D,
    Conv2DBackpropFilter,
    Conv2DBackpropInput,
    Conv3D,
    Conv3DBackpropFilter,
    Conv3DBackpropInput,
)


class Geometry(NamedTuple):
    """Entries are per spatial dim. `pads` has two each, or is None for SAME."""

    strides: Ints
    dilations: Ints
    pads: Ints | None
    groups: int = 1

    def spans(self, filter_dims: Sequence[Dim]) -> tuple[Dim, ...]:
        pairs = zip(filter_dims[2:], self.dilations, strict=True)
        return tuple(window_span(size, dilation) for size, dilation in pairs)

    def resolved(self, x_shape: Ints, filter_shape: Ints) -> Geometry:
        """With SAME spelled out as pads, if the sizes are known."""
        if self.pads is not None or min(*x_shape[2:], *filter_shape[2:]) < 0:
            return self
        dims = zip(x_shape[2:], self.spans(filter_shape), self.strides, strict=True)
        return self._replace(pads=known_sizes([p for d in dims for p in same_pads(*d)]))

    @property
    def added_axes(self) -> Ints:
        """GE has no 1-D convolution, so a line becomes an image of height 1."""
        return (2,) if len(self.strides) == 1 else ()

    def build(self, op: Callable[..., Node], b: Builder, *inputs: Value) -> Value:
        added = len(self.added_axes)
        rank = len(self.strides) + added
        attrs: dict[str, Any] = {
            "strides": (1,) * (2 + added) + self.strides,
            "dilations": (1,) * (2 + added) + self.dilations,
            "pads": (0, 0) * added + self.pads if self.pads else (-1, -1) * rank,
            "groups": self.groups,
            "data_format": "NCDHW" if rank == 3 else "NCHW",
        }
        node = op(b.graph, *inputs, **attrs)
        if self.pads is None:
            node.attrs["padding"] = "SAME"
        return node.result


def convolve(b: Builder, x: Value, filter: Value, geometry: Geometry) -> Value:
    geometry = geometry.resolved(known_shape(x), known_shape(filter))
    is_volume, axes = len(geometry.strides) == 3, geometry.added_axes
    if is_volume and x.dtype in (DType.FLOAT32, DType.FLOAT64):
        return _convolve_by_planes(b, x, filter, geometry)
    inputs = unsqueeze(x, axes), unsqueeze(filter, axes)
    y = geometry.build(Conv3D if is_volume else Conv2D, b, *inputs)
    return squeeze(y, axes)


def _convolve_by_planes(
    b: Builder, x: Value, filter: Value, geometry: Geometry
) -> Value:
    """Conv3D's prototype has only 16-bit floats, which would lose precision.

    So the planes under a window become channels of a Conv2D, and its depths the batch.
    """
    strides, dilations, pads, groups = geometry
    out_channels, group_channels, depth, *size = b.dims(filter)
    span = window_span(depth, dilations[0])
    ends = pads[:2] if pads else same_pads(b.dims(x)[2], span, strides[0])
    x = padded(x, (*ends, 0, 0, 0, 0))
    windows = unfold(x, 2, depth, strides[0], dilations[0])
    batch, channels, _, count, *plane = b.dims(windows)
    planes = b.reshape(
        permuted(windows, (0, 3, 1, 2, 4, 5)), (batch * count, channels * depth, *plane)
    )
    filter = b.reshape(filter, (out_channels, group_channels * depth, *size))
    flat = Geometry(strides[1:], dilations[1:], pads and pads[2:], groups)
    y = convolve(b, planes, filter, flat)
    return permuted(b.reshape(y, (batch, count, *b.dims(y)[1:])), (0, 2, 1, 3, 4))


def input_gradient(
    b: Builder, dy: Value, filter: Value, x_dims: Sequence[Dim], geometry: Geometry
) -> Value:
    geometry = geometry.resolved(known_sizes(x_dims), known_shape(filter))
    axes = geometry.added_axes
    op = Conv3DBackpropInput if len(x_dims) == 5 else Conv2DBackpropInput
    inputs = unsqueeze(filter, axes), unsqueeze(dy, axes)
    dx = geometry.build(op, b, _size_input(b, x_dims), *inputs)
    return squeeze(dx, axes)


def filter_gradient(
    b: Builder, x: Value, dy: Value, filter_dims: Sequence[Dim], geometry: Geometry
) -> Value:
    geometry = geometry.resolved(known_shape(x), known_sizes(filter_dims))
    axes = geometry.added_axes
    op = Conv3DBackpropFilter if len(filter_dims) == 5 else Conv2DBackpropFilter
    size = _size_input(b, filter_dims)
    dw = geometry.build(op, b, unsqueeze(x, axes), size, unsqueeze(dy, axes))
    return squeeze(dw, axes)


def _size_input(b: Builder, dims: Sequence[Dim]) -> Value:
    lifted = (*dims[:2], 1, dims[2]) if len(dims) == 3 else tuple(dims)
    return b.tensor(lifted, DType.INT32)


def _with_bias(b: Builder, y: Value, bias: Value | None) -> Value:
    if bias is None:
        return y
    return y + b.reshape(bias, (-1, *[1] * (rank_of(y) - 2)))


def _surplus(geometry: Geometry, output_padding: Ints) -> Ints:
    """Pads for the inputs that an `output_padding` of a stride or more makes room for."""
    pairs = zip(output_padding, geometry.strides, strict=True)
    return tuple(pad for extra, stride in pairs for pad in (0, extra // stride))


def _transposed(
    b: Builder, x: Value, weight: Value, geometry: Geometry, output_padding: Ints
) -> Value:
    output_padding = per_dim(output_padding, len(geometry.strides))
    batch, _, *space = b.dims(x)
    dims = [batch, b.dims(weight)[1] * geometry.groups]
    for at, span in enumerate(geometry.spans(b.dims(weight))):
        stride = geometry.strides[at]
        growth: Dim = output_padding[at]
        if geometry.pads is not None:
            reach = span - (stride + sum(geometry.pads[2 * at : 2 * at + 2]))
            growth = growth + reach
        dims.append(space[at] * stride + growth)
    x = padded(x, _surplus(geometry, output_padding))
    return input_gradient(b, x, weight, dims, geometry)


def convolved(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None,
    geometry: Geometry,
    output_padding: Ints | None = None,
) -> Value:
    """With an `output_padding`, the convolution is transposed."""
    rank = len(geometry.strides)
    batch_axis = missing_axes(x, rank, rank)
    x, weight = b.promote(unsqueeze(with_rank(x, rank + 2), batch_axis), weight)
    if output_padding is None:
        y = convolve(b, x, weight, geometry)
    else:
        y = _transposed(b, x, weight, geometry, output_padding)
    return squeeze(_with_bias(b, y, bias), batch_axis)


def gradients(
    b: Builder,
    dy: Value,
    x: Value,
    weight: Value,
    geometry: Geometry,
    output_padding: Ints | None,
) -> tuple[Value, Value, Value]:
    rank = len(geometry.strides)
    batch_axis = missing_axes(x, rank, rank)
    x, dy = (unsqueeze(with_rank(each, rank + 2), batch_axis) for each in (x, dy))
    x, dy, weight = b.promote(x, dy, weight)
    if output_padding is None:
        dx = input_gradient(b, dy, weight, b.dims(x), geometry)
        dw = filter_gradient(b, x, dy, b.dims(weight), geometry)
    else:
        surplus = _surplus(geometry, per_dim(output_padding, rank))
        dx = cropped(convolve(b, dy, weight, geometry), surplus)
        dw = filter_gradient(b, dy, padded(x, surplus), b.dims(weight), geometry)
    db = sum_over(dy, (0, *range(2, 2 + rank)))
    return squeeze(dx, batch_axis), dw, db
