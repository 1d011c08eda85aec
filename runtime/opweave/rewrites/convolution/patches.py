"""Moving pixels between space and channels."""

from __future__ import annotations

from opweave.rewrites.common.padding import padded
from opweave.rewrites.common.reshaping import (
    channels_first,
    channels_last,
    permuted,
    squeeze,
    unsqueeze,
)
from opweave.rewrites.common.sizes import known_shape, product
from opweave.rewrites.common.windows import both_sides, missing_axes, per_dim, unfold
from opweave.rewriting import Builder, DType, Ints, PadMode, Value
from opweave_ops.transformation import Col2ImV2, ExtractVolumePatches


def im2col(
    b: Builder, x: Value, kernel_size: Ints, dilation: Ints, padding: Ints, stride: Ints
) -> Value:
    """Columns hold a channel's whole window together; GE's Im2col interleaves channels."""
    row_axis = len(known_shape(x)) - 2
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
    return squeeze(node.y, axes, b.result.shape)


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
    return channels_first(node.y, 5, b.result.shape)


def pixel_shuffle(b: Builder, x: Value, factor: int) -> Value:
    *batch, depth, height, width = b.dims(x)
    channels = depth // (factor * factor)
    blocks = b.reshape(x, (product((*batch, channels)), factor, factor, height, width))
    space = height * factor, width * factor
    return b.reshape(permuted(blocks, (0, 3, 1, 4, 2)), (*batch, channels, *space))
