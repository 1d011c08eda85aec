"""Reversing, repeating and re-reading elements, and moving blocks between dims."""

from __future__ import annotations

import math

import numpy as np

from opweave.core import Array, DType, Node
from opweave.kernels.common.layouts import (
    from_channels_first,
    port_layout,
    to_channels_first,
)
from opweave.kernels.common.operands import (
    Ints,
    axes_of,
    axis_of,
    bounded,
    checked_indices,
    choice,
    ints,
    one_int,
)
from opweave.kernels.shape.shapes import movement
from opweave.kernels.shape.slicing import pad_pairs, padded, strided_index

# RepeatInterleave's `axis` for the flattened input.
_NO_AXIS = 1000


@movement("ReverseV2", "ReverseV2D")
def reverse(x: Array, axis: Ints) -> Array:
    return np.flip(x, axes_of(axis, x.ndim))


@movement("RepeatInterleave")
def repeat_interleave(x: Array, repeats: Array, *, axis: int) -> Array:
    counts = bounded(repeats, 0)
    bounded((x.size, max(counts, default=0)), x.itemsize)
    return x.repeat(counts, None if axis == _NO_AXIS else axis_of(axis, x.ndim))


@movement("ConjugateTranspose")
def conjugate_transpose(x: Array, perm: Array) -> Array:
    return x.conj().transpose(ints(perm))


@movement("AsStrided")
def as_strided(x: Array, size: Array, stride: Array, storage_offset: Array) -> Array:
    grid = np.indices(bounded(size, 8), sparse=True)
    steps = (along * step for along, step in zip(grid, ints(stride), strict=True))
    places = np.asarray(sum(steps, one_int(storage_offset)))
    return x.ravel()[checked_indices(places, x.size)]


@movement("Bitcast")
def bitcast(x: Array, *, type: DType) -> Array:
    """A narrower dtype adds a last dim, and a wider one uses it up."""
    if type.numpy.itemsize < x.itemsize:
        return x[..., None].copy().view(type.numpy)
    y = x.copy().view(type.numpy)
    return y if y.itemsize == x.itemsize else y.squeeze(-1)


@movement("StridedSliceAssign")
def strided_slice_assign(
    var: Array, begin: Array, end: Array, strides: Array, value: Array, **masks: int
) -> Array:
    y, index = var.copy(), strided_index(begin, end, strides, **masks)
    if y[index].shape != value.shape:
        raise ValueError(f"the value has shape {value.shape}, not {y[index].shape}")
    y[index] = value
    return y


@movement("BroadcastGradientArgs")
def broadcast_gradient_args(x1: Array, x2: Array) -> tuple[Array, ...]:
    """For each of two shapes, the axes along which it is broadcast."""
    rank = len(np.broadcast_shapes(ints(x1), ints(x2)))
    if ints(x1) == ints(x2):
        return x1[:0], x2[:0]
    shapes = (np.pad(s, (rank - s.size, 0), constant_values=1) for s in (x1, x2))
    return tuple(np.flatnonzero(shape == 1) for shape in shapes)


@movement("DepthToSpace")
def depth_to_space(x: Array, *, block_size: int, mode: str, data_format: str) -> Array:
    x = to_channels_first(x, data_format)
    n, c, h, w = x.shape
    k, depth = block_size, c // block_size**2
    parts, order = choice(
        "mode",
        mode,
        {
            "DCR": ((k, k, depth), (0, 3, 4, 1, 5, 2)),
            "CRD": ((depth, k, k), (0, 1, 4, 2, 5, 3)),
        },
    )
    y = x.reshape(n, *parts, h, w).transpose(order).reshape(n, depth, h * k, w * k)
    return from_channels_first(y, data_format)


@movement("SpaceToDepth")
def space_to_depth(x: Array, *, block_size: int, data_format: str) -> Array:
    """In NCHW the pixels of a channel stay together, and in NHWC a pixel's channels."""
    x = to_channels_first(x, data_format)
    (n, c, h, w), k = x.shape, block_size
    depth = (1, 3, 5) if data_format == "NCHW" else (3, 5, 1)
    blocks = x.reshape(n, c, h // k, k, w // k, k).transpose(0, *depth, 2, 4)
    y = blocks.reshape(n, k * k * c, h // k, w // k)
    return from_channels_first(y, data_format)


def _blocked_dims(pairs: Ints, count: int, rank: int) -> Array:
    """A (before, after) row per dim, from those of the `count` dims after the batch."""
    return np.pad(pad_pairs(pairs, count), ((1, rank - count - 1), (0, 0)))


@movement("SpaceToBatchND", "SpaceToBatchNDD")
def space_to_batch_nd(x: Array, block_shape: Ints, paddings: Ints) -> Array:
    block = ints(block_shape)
    count = len(block)
    x = padded(x, _blocked_dims(paddings, count, x.ndim), "constant")
    space = [size // k for size, k in zip(x.shape[1:], block, strict=False)]
    rest = x.shape[count + 1 :]
    split = [size for pair in zip(space, block, strict=True) for size in pair]
    within = range(2, 2 * count + 1, 2)
    blocks = np.moveaxis(x.reshape(len(x), *split, *rest), within, range(count))
    return blocks.reshape(len(x) * math.prod(block), *space, *rest)


@movement("BatchToSpaceND", "BatchToSpaceNDD")
def batch_to_space_nd(x: Array, block_shape: Ints, crops: Ints) -> Array:
    block = ints(block_shape)
    count, batch = len(block), len(x) // math.prod(block)
    within = range(2, 2 * count + 1, 2)
    blocks = np.moveaxis(x.reshape(*block, batch, *x.shape[1:]), range(count), within)
    space = [size * k for size, k in zip(x.shape[1:], block, strict=False)]
    y = blocks.reshape(batch, *space, *x.shape[count + 1 :])
    return padded(y, -_blocked_dims(crops, count, x.ndim), "constant")


def _square_block(node: Node, block_size: int) -> Ints:
    if (layout := port_layout(node, "x", "NHWC")) != "NHWC":
        raise ValueError(
            f"the layout {layout} is disputed: newer CANN releases read it as NHWC; "
            f"use {node.type.removesuffix('D')}ND"
        )
    return block_size, block_size


@movement("SpaceToBatch", "SpaceToBatchD")
def space_to_batch(x: Array, paddings: Ints, *, block_size: int, node: Node) -> Array:
    return space_to_batch_nd(x, _square_block(node, block_size), paddings)


@movement("BatchToSpace", "BatchToSpaceD")
def batch_to_space(x: Array, crops: Ints, *, block_size: int, node: Node) -> Array:
    return batch_to_space_nd(x, _square_block(node, block_size), crops)


@movement("Roll")
def roll(x: Array, *, shifts: Ints, dims: Ints) -> Array:
    """With no dims, the flattened tensor is rolled."""
    return np.roll(x, ints(shifts), axes_of(dims, x.ndim) or None)
