"""The same elements in another shape or order, or repeated."""

from __future__ import annotations

from collections.abc import Sequence

from opweave.rewrites.common.broadcasting import expanded
from opweave.rewrites.common.formulas import equal, not_equal
from opweave.rewrites.common.reshaping import flat, permuted
from opweave.rewrites.common.sizes import (
    as_dims,
    from_front,
    has_unknown_length,
    product,
    rank_of,
)
from opweave.rewriting import Builder, DType, Ints, Operand, Value, constant, is_tuple
from opweave_ops.array import Identity, Reshape, Squeeze
from opweave_ops.pad import BroadcastTo
from opweave_ops.selection import MaskedSelect, RepeatInterleave, Tile
from opweave_ops.transformation import BatchToSpaceND, SpaceToBatchND


def batch_rows(b: Builder, x: Value) -> Value:
    """A row for each item of the batch."""
    if x.shape is None:
        return b.reshape(x, (b.item(b.shape(x), 0), -1))
    dims = b.dims(x)
    return b.reshape(x, (product(dims[:1]), product(dims[1:])))


def flatten(b: Builder, x: Value, start_dim: int, end_dim: int) -> Value:
    if (start_dim, end_dim) == (0, -1) or x.shape == ():
        return flat(x)
    sizes = b.dims(x)
    start, end = from_front(start_dim, len(sizes)), from_front(end_dim, len(sizes)) + 1
    merged = product(sizes[start:end])
    return b.reshape(x, (*sizes[:start], merged, *sizes[end:]))


def squeeze(b: Builder, x: Value, axis: Ints) -> Value:
    """MindSpore skips a named axis whose size is not 1, where GE refuses it."""
    shape = x.shape
    if shape is None:
        return Squeeze(b.graph, x, axis=axis).y
    sizes = dict(enumerate(shape)) | dict(enumerate(shape, -len(shape)))
    kept = [each for each in axis if shape and sizes.get(each, 1) in (1, -1)]
    drops_all = b.result.shape is not None and len(b.result.shape) == len(shape) - len(
        kept
    )
    if not drops_all and any(sizes.get(each) == -1 for each in kept):
        # No size is -1, so the other axes stay.
        dropped = [-1] * len(shape)
        for each in kept:
            dropped[each] = 1
        given = b.shape(x)
        stays = not_equal(given, dropped)
        left = MaskedSelect(b.graph, given, stays).y
        return Reshape(b.graph, x, left).y
    if axis and not kept:
        # To both, no axes means every axis of size 1.
        return Identity(b.graph, x).y
    return Squeeze(b.graph, x, axis=kept).y


def reverse_axes(b: Builder, x: Value) -> Value:
    return permuted(x, range(rank_of(x))[::-1])


def _items(operand: Operand) -> Sequence[Operand]:
    """Those of a tuple, which may hold values, or of a constant tensor."""
    return operand if is_tuple(operand) else tuple(constant(operand))


def _is_measured(size: Value) -> bool:
    """Whether `size` is an item of some tensor's shape, and so cannot be -1."""
    source = size.node.inputs[0] if size.node.type == "GatherV2" else None
    return source is not None and source.node.type == "Shape"


def broadcast_to(b: Builder, x: Value, shape: Operand) -> Value:
    """A size of -1 keeps the input's. GE has no such shorthand."""
    if x.shape is None or has_unknown_length(shape):
        if not isinstance(shape, Value) and -1 in _items(shape):
            raise ValueError("a size of -1 needs the input's rank, which is unknown")
        return BroadcastTo(b.graph, x, b.tensor(shape)).y
    sizes = list(as_dims(b, shape))
    for back in range(-len(x.shape), 0):
        size = sizes[back]
        if size == -1:
            sizes[back] = b.dims(x)[back]
        elif isinstance(size, Value) and not _is_measured(size):
            sizes[back] = b.select(equal(size, -1), b.dims(x)[back], size)
    return expanded(x, sizes)


def tile(b: Builder, x: Value, multiples: Operand) -> Value:
    """GE wants one multiple per dim; MindSpore pads the shorter side with ones."""
    if x.shape is None or has_unknown_length(multiples):
        return Tile(b.graph, x, b.tensor(multiples)).y
    counts, rank = as_dims(b, multiples), len(x.shape)
    if len(counts) > rank:
        x = b.reshape(x, (1,) * (len(counts) - rank) + b.dims(x))
    counts = (1,) * (rank - len(counts)) + counts
    return Tile(b.graph, x, b.tensor(counts)).y if counts else x


def repeat_interleave(b: Builder, x: Value, repeats: Value, dim: int | None) -> Value:
    if dim is None or x.shape == ():
        x, dim = flat(x), 0
    return RepeatInterleave(b.graph, x, repeats, axis=from_front(dim, rank_of(x))).y


def _blocks(
    b: Builder, x: Value, block: Operand, margins: Operand
) -> tuple[Value, Value]:
    """MindSpore's blocks lie over the last dims, and GE's over those after the batch."""
    sizes = as_dims(b, block)
    skipped = rank_of(x) - 1 - len(sizes)
    pairs: tuple[Operand, ...] = ((0, 0),) * skipped
    if isinstance(margins, Value):
        pairs += tuple(b.item(margins, row) for row in range(len(sizes)))
    else:
        pairs += tuple(as_dims(b, row) for row in _items(margins))
    return b.tensor((1,) * skipped + sizes), b.tensor(pairs, DType.INT64)


def space_to_batch(
    b: Builder, x: Value, block_shape: Operand, paddings: Operand
) -> Value:
    node = SpaceToBatchND(b.graph, x, *_blocks(b, x, block_shape, paddings))
    b.set_layout(node, "ND")
    return node.y


def batch_to_space(b: Builder, x: Value, block_shape: Operand, crops: Operand) -> Value:
    node = BatchToSpaceND(b.graph, x, *_blocks(b, x, block_shape, crops))
    b.set_layout(node, "ND")
    return node.y


def image_to_batch(
    b: Builder, x: Value, paddings: Operand, *, block_size: int
) -> Value:
    """Newer CANN releases read the input of SpaceToBatch as NHWC, whatever its label."""
    return space_to_batch(b, x, (block_size, block_size), paddings)


def batch_to_image(b: Builder, x: Value, crops: Operand, *, block_size: int) -> Value:
    return batch_to_space(b, x, (block_size, block_size), crops)


def space_to_depth(b: Builder, x: Value, *, block_size: int) -> Value:
    """In NCHW, GE's op orders the channels otherwise than MindSpore on some chips."""
    (n, c, h, w), k = b.dims(x), block_size
    rows, columns = h // k, w // k
    blocks = b.reshape(x, (n, c, rows, k, columns, k))
    depth = product((k * k, c))
    return b.reshape(permuted(blocks, (0, 3, 5, 1, 2, 4)), (n, depth, rows, columns))


def pixel_shuffle(b: Builder, x: Value, factor: int) -> Value:
    *batch, depth, height, width = b.dims(x)
    channels = depth // (factor * factor)
    blocks = b.reshape(x, (product((*batch, channels)), factor, factor, height, width))
    space = height * factor, width * factor
    return b.reshape(permuted(blocks, (0, 3, 1, 4, 2)), (*batch, channels, *space))
