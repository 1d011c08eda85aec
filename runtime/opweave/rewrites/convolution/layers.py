"""The 3-D and depthwise convolutions of `nn`, whose settings are attrs."""

from __future__ import annotations

from opweave.rewrites.common.reshaping import permuted
from opweave.rewrites.common.sizes import result_dims
from opweave.rewrites.common.windows import per_dim
from opweave.rewrites.convolution.geometry import (
    Geometry,
    convolved,
    filter_gradient,
    input_gradient,
)
from opweave.rewriting import Builder, Dim, Ints, PadMode, Value, known_sizes


def _volume(
    strides: Ints, dilations: Ints, pad_mode: str, pad: Ints, groups: int
) -> Geometry:
    # The gradient of a transposed `same` has pads of -1 where sizes are dynamic.
    is_same = pad_mode == "SAME" or min(pad) < 0
    pads = None if is_same else pad * 6 if len(pad) == 1 else pad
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
    return convolved(b, x, weight, bias, geometry)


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
    if pad_mode == "VALID":
        # Each input gets a whole stride, even where the filter is shorter.
        spans = known_sizes(geometry.spans(b.dims(weight)))
        pairs = list(zip(geometry.strides, spans, strict=True))
        if any(span < 0 and stride > 1 for stride, span in pairs):
            raise ValueError("the size of its filter is known only at run time")
        extra = tuple(
            stride - span if 0 < span < stride else 0 for stride, span in pairs
        )
    return convolved(b, x, weight, bias, geometry, extra)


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
    return input_gradient(b, dy, weight, result_dims(input_size, 5), geometry)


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
    return filter_gradient(b, x, dy, result_dims(filter_size, 5), geometry)


def _depthwise(
    channels: Dim, stride: Ints, dilation: Ints, pad_mode: str, pad: Ints
) -> Geometry:
    if not isinstance(channels, int):
        raise ValueError("its number of channels is known only at run time")
    pads = None if pad_mode == "SAME" else per_dim(pad, 4)
    return Geometry(per_dim(stride, 2), per_dim(dilation, 2), pads, channels)


def _grouped_filter(b: Builder, weight: Value) -> Value:
    """(multiplier, C, H, W) as the filter of a convolution with a group per channel."""
    return b.reshape(permuted(weight, (1, 0, 2, 3)), (-1, 1, *b.dims(weight)[2:]))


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
    return convolved(b, x, _grouped_filter(b, weight), bias, geometry)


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
    dims = result_dims(input_size, 4)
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
    return permuted(b.reshape(dw, (channels, multiplier, *size)), (1, 0, 2, 3))
