"""The same elements in another shape or order."""

from __future__ import annotations

from collections.abc import Sequence

from opweave.rewrites.common.sizes import from_front, known_shape, rank_of
from opweave.rewriting import Builder, Ints, Shape, Value
from opweave_ops.array import Squeeze, Unsqueeze
from opweave_ops.transformation import Transpose


def flat(x: Value) -> Value:
    b = Builder.of(x)
    return x if x.shape and len(x.shape) == 1 else b.reshape(x, (-1,))


def reshape_as(b: Builder, x: Value, other: Value) -> Value:
    return b.reshape(x, b.shape(other)).describe(x.dtype, other.shape)


def permuted(x: Value, order: Sequence[int]) -> Value:
    b = Builder.of(x)
    order = [from_front(axis, len(order)) for axis in order]
    if order == sorted(order):
        return x
    y = Transpose(b.graph, x, b.tensor(tuple(order))).y
    return y.describe(x.dtype, x.shape and tuple(x.shape[axis] for axis in order))


def swap_axes(b: Builder, x: Value, dim0: int, dim1: int) -> Value:
    rank = rank_of(x)
    first, second = from_front(dim0, rank), from_front(dim1, rank)
    swap = {first: second, second: first}
    return permuted(x, [swap.get(axis, axis) for axis in range(rank)])


def channels_last(x: Value, rank: int) -> Value:
    return permuted(x, (0, *range(2, rank), 1))


def channels_first(x: Value, rank: int, shape: Shape) -> Value:
    """Undo `channels_last` on an op's output. `shape` is that of the result."""
    x.describe(x.dtype, shape and (shape[0], *shape[2:], shape[1]))
    return permuted(x, (0, rank - 1, *range(1, rank - 1)))


def with_rank(x: Value, rank: int) -> Value:
    """`x`, which is taken to have this rank if its own is unknown."""
    b = Builder.of(x)
    return b.reshape(x, b.unpack(b.shape(x), rank)) if x.shape is None else x


def unsqueeze(x: Value, axes: Ints) -> Value:
    """`x` with a dim of 1 at each of the result's `axes`, which ascend."""
    b = Builder.of(x)
    if not axes:
        return x
    shape = _with_ones(known_shape(x), axes)
    return Unsqueeze(b.graph, x, axes=axes).y.describe(x.dtype, shape)


def squeeze(x: Value, axes: Ints, shape: Shape = None) -> Value:
    """Undo `unsqueeze`. `shape` is that of the result, where `x` is not described yet."""
    b = Builder.of(x)
    if shape is not None:
        x.describe(x.dtype, _with_ones(shape, axes))
    if not axes:
        return x
    if x.shape is not None:
        shape = tuple(size for axis, size in enumerate(x.shape) if axis not in axes)
    return Squeeze(b.graph, x, axis=axes).y.describe(x.dtype, shape)


def _with_ones(shape: Ints, axes: Ints) -> Ints:
    sizes = list(shape)
    for axis in axes:
        sizes.insert(axis, 1)
    return tuple(sizes)
