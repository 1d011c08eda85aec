"""The convolutions that are more than one GE op: 1-D, 3-D, depthwise and `mint`'s."""

from __future__ import annotations

from opweave.core.converters import Site, sides
from opweave.lowering.rewrites.convolution_ops import (
    Geometry,
    convolve,
    filter_gradient,
    input_gradient,
)
from opweave.lowering.rewrites.spatial import (
    both_sides,
    cropped,
    known_shape,
    missing_axes,
    padded,
    per_dim,
    plus,
    squeeze,
    times,
    transpose,
    unsqueeze,
)
from opweave.rewriting import Builder, Dim, Ints, PadMode, Value
from opweave_ops.reduce import ReduceSum


def _geometry(
    weight: Value, stride: Ints, padding: Ints | str, dilation: Ints, groups: int
) -> Geometry:
    """From `mint`'s settings, whose `same` allows no stride and so needs no input size."""
    rank = len(known_shape(weight)) - 2
    geometry = Geometry(per_dim(stride, rank), per_dim(dilation, rank), None, groups)
    if padding == "SAME":
        if max(stride) > 1:
            raise ValueError(f"`same` padding needs strides of 1, not {list(stride)}")
        spans = geometry.spans(known_shape(weight))
        pads = tuple(pad for span in spans for pad in ((span - 1) // 2, span // 2))
    else:
        pads = both_sides(per_dim((0,) if isinstance(padding, str) else padding, rank))
    return geometry._replace(pads=pads)


def _with_bias(b: Builder, y: Value, bias: Value | None) -> Value:
    if bias is None:
        return y
    return b.add(y, b.reshape(bias, (-1, *[1] * (len(known_shape(y)) - 2))))


def _surplus(geometry: Geometry, output_padding: Ints) -> Ints:
    """Pads for the inputs that an `output_padding` of a stride or more makes room for."""
    pairs = zip(output_padding, geometry.strides, strict=True)
    return tuple(pad for extra, stride in pairs for pad in (0, extra // stride))


def _transposed(
    b: Builder, x: Value, weight: Value, geometry: Geometry, output_padding: Ints
) -> Value:
    output_padding = per_dim(output_padding, len(geometry.strides))
    batch, _, *space = b.dims(x)
    dims = [batch, times(b, b.dims(weight)[1], geometry.groups)]
    for at, span in enumerate(geometry.spans(known_shape(weight))):
        stride, growth = geometry.strides[at], output_padding[at]
        if geometry.pads is not None:
            growth += span - stride - sum(geometry.pads[2 * at : 2 * at + 2])
        dims.append(plus(b, times(b, space[at], stride), growth))
    x = padded(b, x, _surplus(geometry, output_padding))
    return input_gradient(b, x, weight, dims, geometry)


def _forward(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None,
    geometry: Geometry,
    output_padding: Ints | None = None,
) -> Value:
    """With an `output_padding`, the convolution is transposed."""
    batch_axis = missing_axes(x, len(geometry.strides), len(geometry.strides))
    x, weight = b.promote(unsqueeze(b, _ranked(b, x, weight), batch_axis), weight)
    if output_padding is None:
        y = convolve(b, x, weight, geometry)
    else:
        y = _transposed(b, x, weight, geometry, output_padding)
    return squeeze(b, _with_bias(b, y, bias), batch_axis)


def _ranked(b: Builder, x: Value, weight: Value) -> Value:
    """An input of unknown rank is taken to have a batch dim."""
    if x.shape is not None:
        return x
    return b.reshape(x, b.unpack(b.shape(x), len(known_shape(weight))))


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
    x, dy = (unsqueeze(b, _ranked(b, each, weight), batch_axis) for each in (x, dy))
    x, dy, weight = b.promote(x, dy, weight)
    if output_padding is None:
        dx = input_gradient(b, dy, weight, b.dims(x), geometry)
        dw = filter_gradient(b, x, dy, b.dims(weight), geometry)
    else:
        surplus = _surplus(geometry, per_dim(output_padding, rank))
        dx = cropped(b, convolve(b, dy, weight, geometry), surplus)
        dw = filter_gradient(b, dy, padded(b, x, surplus), b.dims(weight), geometry)
    db = ReduceSum(b.graph, dy, b.tensor((0, *range(2, 2 + rank)))).y
    return squeeze(b, dx, batch_axis), dw, db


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
    geometry = _geometry(weight, stride, padding, dilation, groups)
    return _forward(b, x, weight, bias, geometry)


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
    geometry = _geometry(weight, stride, padding, dilation, groups)
    return _forward(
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
    geometry = _geometry(weight, stride, pad_mode, dilation, groups)
    return _forward(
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
    geometry = _geometry(weight, stride, padding, dilation, groups)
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
    geometry = _geometry(weight, stride, pad_mode, dilation, groups)
    return _backward(b, dy, x, weight, geometry, output_padding if transposed else None)


def _volume(
    strides: Ints, dilations: Ints, pad_mode: str, pad: Ints, groups: int
) -> Geometry:
    pads = None if pad_mode == "SAME" else pad * 6 if len(pad) == 1 else pad
    return Geometry(per_dim(strides, 3), per_dim(dilations, 3), pads, groups)


def conv3d(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None = None,
    *,
    strides: Ints,
    dilations: Ints,
    pad_mode: PadMode,
    pad: Ints,
    group: int,
) -> Value:
    geometry = _volume(strides, dilations, pad_mode, pad, group)
    return _forward(b, x, weight, bias, geometry)


def conv3d_transpose(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None = None,
    *,
    strides: Ints,
    dilations: Ints,
    pad_mode: PadMode,
    pad: Ints,
    group: int,
    output_padding: Ints,
) -> Value:
    geometry = _volume(strides, dilations, pad_mode, pad, group)
    extra = output_padding if pad_mode == "PAD" else (0,)
    return _forward(b, x, weight, bias, geometry, extra)


def conv3d_input_grad(
    b: Builder,
    weight: Value,
    dy: Value,
    input_size: Value,
    *,
    strides: Ints,
    dilations: Ints,
    pad_mode: PadMode,
    pad: Ints,
    group: int,
) -> Value:
    geometry = _volume(strides, dilations, pad_mode, pad, group)
    return input_gradient(b, dy, weight, _result_dims(b, input_size, 5), geometry)


def conv3d_filter_grad(
    b: Builder,
    x: Value,
    dy: Value,
    filter_size: Value,
    *,
    strides: Ints,
    dilations: Ints,
    pad_mode: PadMode,
    pad: Ints,
    group: int,
) -> Value:
    geometry = _volume(strides, dilations, pad_mode, pad, group)
    return filter_gradient(b, x, dy, _result_dims(b, filter_size, 5), geometry)


def _result_dims(b: Builder, size: Value, rank: int) -> list[Dim]:
    """The items of `size`, which is the result's shape; static where that is."""
    known = b.result.shape or (-1,) * rank
    return [dim if dim >= 0 else b.item(size, at) for at, dim in enumerate(known)]


def _depthwise(
    channels: Dim, stride: Ints, dilation: Ints, pad_mode: str, pad: Ints
) -> Geometry:
    if not isinstance(channels, int):
        raise ValueError("its number of channels is known only at run time")
    pads = None if pad_mode == "SAME" else sides(pad, Site())
    return Geometry(per_dim(stride, 2), per_dim(dilation, 2), pads, channels)


def _grouped_filter(b: Builder, weight: Value) -> Value:
    """(multiplier, C, H, W) as the filter of a convolution with a group per channel."""
    return b.reshape(transpose(b, weight, (1, 0, 2, 3)), (-1, 1, *b.dims(weight)[2:]))


def depthwise(
    b: Builder,
    x: Value,
    weight: Value,
    bias: Value | None = None,
    *,
    stride: Ints,
    dilation: Ints,
    pad_mode: PadMode,
    pad: Ints,
) -> Value:
    geometry = _depthwise(b.dims(weight)[1], stride, dilation, pad_mode, pad)
    return _forward(b, x, _grouped_filter(b, weight), bias, geometry)


def depthwise_input_grad(
    b: Builder,
    input_size: Value,
    weight: Value,
    dy: Value,
    *,
    stride: Ints,
    dilation: Ints,
    pad_mode: PadMode,
    pad: Ints,
) -> Value:
    geometry = _depthwise(b.dims(weight)[1], stride, dilation, pad_mode, pad)
    dims = _result_dims(b, input_size, 4)
    return input_gradient(b, dy, _grouped_filter(b, weight), dims, geometry)


def depthwise_filter_grad(
    b: Builder,
    x: Value,
    filter_size: Ints,
    dy: Value,
    *,
    stride: Ints,
    dilation: Ints,
    pad_mode: PadMode,
    pad: Ints,
) -> Value:
    multiplier, channels, *size = filter_size
    geometry = _depthwise(channels, stride, dilation, pad_mode, pad)
    dw = filter_gradient(b, x, dy, (channels * multiplier, 1, *size), geometry)
    return transpose(b, b.reshape(dw, (channels, multiplier, *size)), (1, 0, 2, 3))
