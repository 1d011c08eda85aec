"""The same elements in another shape or order, or repeated."""

from __future__ import annotations

import math

import numpy as np

from opweave.core import Array, DType, Node
from opweave.kernels.common.disputes import dispute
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
from opweave.kernels.indexing.segments import unsorted_segment_sum
from opweave.kernels.registration import kernel, kernel_table, movement
from opweave.kernels.shape.padding import pad_pairs, padded

# RepeatInterleave's `axis` for the flattened input.
_NO_AXIS = 1000

kernel_table(
    {
        "TransShape": lambda x, *, outShape: x.reshape(outShape),
        "ExpandDims": lambda x, axis: np.expand_dims(x, axis_of(axis, x.ndim + 1)),
        "Unsqueeze": lambda x, *, axes: np.expand_dims(x, ints(axes)),
        "Squeeze": lambda x, *, axis: x.squeeze(axes_of(axis, x.ndim) or None),
        "Transpose TransposeD": lambda x, perm: x.transpose(ints(perm)),
        "ConjugateTranspose": lambda x, perm: x.conj().transpose(ints(perm)),
        "ReverseV2 ReverseV2D": lambda x, axis: np.flip(x, axes_of(axis, x.ndim)),
    },
    widen=False,
)


@movement("Reshape")
def reshape(x: Array, shape: Array, *, axis: int, num_axes: int) -> Array:
    """`shape` replaces `num_axes` dims from `axis` on; by default, all of them."""
    start = axis_of(axis, x.ndim + 1)
    kept = () if num_axes == -1 else x.shape[start + num_axes :]
    if min(ints(shape), default=0) < -1:
        raise ValueError(f"{shape.tolist()} is not a shape")
    return x.reshape(x.shape[:start] + ints(shape) + kept)


@movement("Flatten")
def flatten(x: Array, *, axis: int) -> Array:
    if abs(axis) > x.ndim:
        raise ValueError(f"axis {axis} is out of range for rank {x.ndim}")
    return x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))


@movement("Bitcast")
def bitcast(x: Array, *, type: DType) -> Array:
    """A narrower dtype adds a last dim, and a wider one uses it up."""
    if type.numpy.itemsize < x.itemsize:
        return x[..., None].copy().view(type.numpy)
    y = x.copy().view(type.numpy)
    return y if y.itemsize == x.itemsize else y.squeeze(-1)


@movement("ReverseSequence")
def reverse_sequence(
    x: Array, seq_lengths: Array, *, seq_dim: int, batch_dim: int
) -> Array:
    y = x.copy()
    sequences = np.moveaxis(y, (batch_dim, seq_dim), (0, 1))
    if seq_lengths.shape != (len(sequences),):
        raise ValueError(f"seq_lengths must have shape [{len(sequences)}]")
    lengths = ints(checked_indices(seq_lengths, sequences.shape[1] + 1))
    for sequence, length in zip(sequences, lengths, strict=True):
        sequence[:length] = sequence[:length][::-1]
    return y


@movement("Roll")
def roll(x: Array, *, shifts: Ints, dims: Ints) -> Array:
    """With no dims, the flattened tensor is rolled."""
    return np.roll(x, ints(shifts), axes_of(dims, x.ndim) or None)


@movement("ShuffleChannel")
def shuffle_channels(x: Array, *, group: int) -> Array:
    if x.ndim < 2 or group < 1 or x.shape[1] % group:
        raise ValueError(f"the channels of {list(x.shape)} do not make {group} groups")
    return x[:, np.arange(x.shape[1]).reshape(group, -1).T.ravel()]


def _with_kept_sizes(shape: Ints, x: Array) -> list[int]:
    """`shape`, in which -1 stands for the size that `x` has."""
    sizes = list(ints(shape))
    for back in range(-min(x.ndim, len(sizes)), 0):
        if sizes[back] == -1:
            sizes[back] = x.shape[back]
    return sizes


@movement("BroadcastTo", "BroadcastToD")
def broadcast_to(x: Array, shape: Ints) -> Array:
    return np.broadcast_to(x, bounded(_with_kept_sizes(shape, x), x.itemsize))


@movement("Expand")
def expand(x: Array, shape: Array) -> Array:
    """Unlike BroadcastTo, a 1 in `shape` keeps the size that `x` has too."""
    return broadcast_to(x, np.broadcast_shapes(x.shape, _with_kept_sizes(shape, x)))


@movement("Tile", "TileD")
def tile(x: Array, multiples: Ints) -> Array:
    counts = ints(multiples)
    bounded((*x.shape, *bounded(counts, 0)), x.itemsize)
    return np.tile(x, counts)


@movement("RepeatInterleave")
def repeat_interleave(x: Array, repeats: Array, *, axis: int) -> Array:
    counts = bounded(repeats, 0)
    bounded((x.size, max(counts, default=0)), x.itemsize)
    return x.repeat(counts, None if axis == _NO_AXIS else axis_of(axis, x.ndim))


@kernel("RepeatInterleaveGrad")
def repeat_interleave_grad(y_grad: Array, repeats: Array, *, axis: int) -> Array:
    rows = np.moveaxis(y_grad, axis_of(axis, y_grad.ndim), 0)
    count = len(rows) // one_int(repeats) if repeats.size == 1 else repeats.size
    ids = np.arange(count).repeat(checked_indices(repeats.ravel(), len(rows) + 1))
    return np.moveaxis(unsorted_segment_sum(rows, ids, count), 0, axis)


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


def _square_block(node: Node, block_size: int, pairs: Ints) -> tuple[Ints, Ints]:
    """An image's block and margins, as the N-D ops take them."""
    if (layout := port_layout(node, "x", "NHWC")) != "NHWC":
        dispute(
            node,
            f"the layout {layout} is disputed: newer CANN releases read it as NHWC; "
            f"use {node.type.removesuffix('D')}ND",
        )
    channels = choice("layout", layout, {"NHWC": 0, "NCHW": 1})
    return (1,) * channels + (block_size,) * 2, (0, 0) * channels + ints(pairs)


@movement("SpaceToBatch", "SpaceToBatchD")
def space_to_batch(x: Array, paddings: Ints, *, block_size: int, node: Node) -> Array:
    return space_to_batch_nd(x, *_square_block(node, block_size, paddings))


@movement("BatchToSpace", "BatchToSpaceD")
def batch_to_space(x: Array, crops: Ints, *, block_size: int, node: Node) -> Array:
    return batch_to_space_nd(x, *_square_block(node, block_size, crops))
