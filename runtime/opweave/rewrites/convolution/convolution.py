"""The convolutions of `mint`: any spatial rank, a bias, and an optional batch dim."""

from __future__ import annotations

from opweave.rewrites.common.padding import cropped, padded
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.reshaping import squeeze, unsqueeze, with_rank
from opweave.rewrites.common.sizes import known_shape
from opweave.rewrites.common.windows import both_sides, missing_axes, per_dim
from opweave.rewrites.convolution.convolution_ops import (
    Geometry,
    convolve,
    filter_gradient,
    input_gradient,
)
from opweave.rewriting import Builder, Dim, Ints, PadMode, Value, known_sizes


def _geometry(
    b: Builder,
    weight: Value,
    stride: Ints,
    padding: Ints | str,
    dilation: Ints,
    groups: int,
) -> Geometry:
    """From `mint`'s settings, whose `same` allows no stride and so needs no input size."""
    rank = len(known_shape(weight)) - 2
    geometry = Geometry(per_dim(stride, rank), per_dim(dilation, rank), None, groups)
    if padding == "SAME":
        if max(stride) > 1:
            raise ValueError(f"`same` padding needs strides of 1, not {list(stride)}")
        if min(known_shape(weight)[2:]) < 0:
            return geometry
        spans = known_sizes(geometry.spans(known_shape(weight)))
        pads = tuple(pad for span in spans for pad in ((span - 1) // 2, span // 2))
    else:
        pads = both_sides(per_dim((0,) if isinstance(padding, str) else padding, rank))
    return geometry._replace(pads=pads)


def _with_bias(b: Builder, y: Value, bias: Value | None) -> Value:
    if bias is None:
        return y
    return y + b.reshape(bias, (-1, *[1] * (len(known_shape(y)) - 2)))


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


def _backward(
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


def conv(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    groups: int,
) -> Value:
    geometry = _geometry(b, weight, stride, padding, dilation, groups)
    return convolved(b, x, weight, bias, geometry)


def conv_by_mode(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None,
    stride: Ints,
    pad_mode: PadMode,
    dilation: Ints,
    groups: int,
) -> Value:
    return convolution_by_mode(
        b, x, weight, bias, stride, pad_mode, dilation, False, (0,), groups
    )


def conv_transpose(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None,
    stride: Ints,
    padding: Ints,
    output_padding: Ints,
    groups: int,
    dilation: Ints,
) -> Value:
    return convolution(
        b, x, weight, bias, stride, padding, dilation, True, output_padding, groups
    )


def convolution(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    transposed: bool,
    output_padding: Ints,
    groups: int,
) -> Value:
    geometry = _geometry(b, weight, stride, padding, dilation, groups)
    return convolved(
        b, x, weight, bias, geometry, output_padding if transposed else None
    )


def convolution_by_mode(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None,
    stride: Ints,
    pad_mode: PadMode,
    dilation: Ints,
    transposed: bool,
    output_padding: Ints,
    groups: int,
) -> Value:
    geometry = _geometry(b, weight, stride, pad_mode, dilation, groups)
    return convolved(
        b, x, weight, bias, geometry, output_padding if transposed else None
    )


def convolution_grad(
    b: Builder,
    dy: Value,
    x: Value,
    weight: Value,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    transposed: bool,
    output_padding: Ints,
    groups: int,
) -> tuple[Value, Value, Value]:
    geometry = _geometry(b, weight, stride, padding, dilation, groups)
    return _backward(b, dy, x, weight, geometry, output_padding if transposed else None)


def convolution_by_mode_grad(
    b: Builder,
    dy: Value,
    x: Value,
    weight: Value,
    stride: Ints,
    pad_mode: PadMode,
    dilation: Ints,
    transposed: bool,
    output_padding: Ints,
    groups: int,
) -> tuple[Value, Value, Value]:
    geometry = _geometry(b, weight, stride, pad_mode, dilation, groups)
    return _backward(b, dy, x, weight, geometry, output_padding if transposed else None)
