"""Other ops on the windows of an image: unfolding, deformable sampling, dilation."""

from __future__ import annotations

from collections.abc import Callable

from opweave.rewrites.common.padding import padded
from opweave.rewrites.common.reshaping import (
    channels_first,
    channels_last,
    permuted,
    reshape_as,
    squeeze,
    unsqueeze,
)
from opweave.rewrites.common.sizes import rank_of
from opweave.rewrites.common.windows import both_sides, missing_axes, per_dim, unfold
from opweave.rewriting import Builder, DType, Format, Ints, Node, PadMode, Value
from opweave_ops.nn_calculation import DeformableOffsets, DeformableOffsetsGrad
from opweave_ops.nn_pooling import Dilation2DBackpropFilter
from opweave_ops.transformation import Col2ImV2, ExtractVolumePatches, Im2col


def image_to_columns(
    b: Builder, x: Value, *, ksizes: Ints, strides: Ints, dilations: Ints, pads: Ints
) -> Value:
    """The result is (N, C, places in the window, windows)."""
    sides = pads if len(pads) == 4 else (pads[0], pads[0], pads[-1], pads[-1])
    node = Im2col(
        b.graph, x, ksizes=ksizes, strides=strides, dilations=dilations, pads=sides
    )
    b.set_layout(node, "NCHW")
    return b.reshape(node.y, (*b.dims(x)[:2], ksizes[0] * ksizes[-1], -1))


def im2col(
    b: Builder, x: Value, kernel_size: Ints, dilation: Ints, padding: Ints, stride: Ints
) -> Value:
    """Columns hold a channel's whole window together; GE's Im2col interleaves channels."""
    row_axis = rank_of(x) - 2
    size = per_dim(kernel_size, 2)
    rows, columns = zip(size, per_dim(stride, 2), per_dim(dilation, 2), strict=True)
    x = padded(x, both_sides(per_dim(padding, 2)))
    x = unfold(unfold(x, row_axis + 1, *columns), row_axis, *rows)
    *batch, channels, _, height, _, width = b.dims(x)
    x = permuted(x, (*range(row_axis + 1), row_axis + 2, row_axis + 1, row_axis + 3))
    window = channels * (size[0] * size[1])
    return b.reshape(x, (*batch, window, height * width))


def col2im(
    b: Builder,
    x: Value,
    output_size: Value,
    kernel_size: Ints,
    dilation: Ints,
    padding: Ints,
    stride: Ints,
) -> Value:
    axes = missing_axes(x, 1, 1)
    if output_size.shape in ((), (1,)):
        output_size = b.fill((2,), output_size, DType.INT32)
    node = Col2ImV2(
        b.graph,
        unsqueeze(x, axes),
        b.cast(output_size, DType.INT32),
        b.tensor(per_dim(kernel_size, 2), DType.INT32),
        dilation=per_dim(dilation, 2),
        padding=per_dim(padding, 2),
        stride=per_dim(stride, 2),
    )
    return squeeze(node.y, axes)


def volume_patches(
    b: Builder, x: Value, *, kernel_size: Ints, strides: Ints, padding: PadMode
) -> Value:
    """GE's op takes only NDHWC."""
    node = ExtractVolumePatches(
        b.graph,
        channels_last(x, 5),
        ksizes=(1, *per_dim(kernel_size, 3), 1),
        strides=(1, *per_dim(strides, 3), 1),
        padding=padding,
    )
    b.set_layout(node, "NDHWC")
    return channels_first(node.y, 5)


def deformable_offsets(
    b: Builder,
    x: Value,
    offsets: Value,
    dy: Value | None = None,
    *,
    strides: Ints,
    pads: Ints,
    ksize: Ints,
    dilations: Ints = (1, 1, 1, 1),
    data_format: Format = "NCHW",
    deformable_groups: int = 1,
    modulated: bool = True,
) -> Value | tuple[Value, ...]:
    """The samples, or with `dy` their gradients. The Ascend 950 takes only NHWC."""
    op: Callable[..., Node] = DeformableOffsets if dy is None else DeformableOffsetsGrad
    inputs = [each for each in (dy, x, offsets) if each is not None]
    if data_format != "NHWC":
        inputs = [channels_last(each, 4) for each in inputs]
        strides, dilations = ((n, *rest, c) for n, c, *rest in (strides, dilations))
    attrs = {"strides": strides, "pads": pads, "ksize": ksize, "dilations": dilations}
    grouping = {"deformable_groups": deformable_groups, "modulated": modulated}
    ys = tuple(op(b.graph, *inputs, data_format="NHWC", **attrs, **grouping).outputs)
    if data_format != "NHWC":
        ys = tuple(channels_first(y, 4) for y in ys)
    return ys[0] if dy is None else ys


def dilation_filter_grad(
    b: Builder,
    x: Value,
    filter: Value,
    dy: Value,
    *,
    stride: Ints,
    dilation: Ints,
    pad_mode: PadMode,
    data_format: Format = "NCHW",
) -> Value:
    """Some releases of CANN give the result a leading 1, so its rank is left open."""
    node = Dilation2DBackpropFilter(
        b.graph,
        x,
        filter,
        dy,
        strides=stride,
        rates=dilation,
        padding_mode=pad_mode,
        data_format=data_format,
    )
    return reshape_as(b, node.y, filter)
