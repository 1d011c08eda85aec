"""The same elements in another shape or order."""

from __future__ import annotations

from collections.abc import Sequence

from opweave.rewrites.common.sizes import from_front, rank_of
from opweave.rewriting import Builder, Ints, Value
from opweave_ops.array import Squeeze, Unsqueeze
from opweave_ops.transformation import Transpose


def flat(x: Value) -> Value:
    b = Builder.of(x)
    return x if x.shape and len(x.shape) == 1 else b.reshape(x, (-1,))


def reshape_as(b: Builder, x: Value, other: Value) -> Value:
    return b.reshape(x, b.shape(other))


def permuted(x: Value, order: Sequence[int]) -> Value:
    b = Builder.of(x)
    order = [from_front(axis, len(order)) for axis in order]
    if order == sorted(order):
        return x
    return Transpose(b.graph, x, b.tensor(tuple(order))).y


def swap_axes(b: Builder, x: Value, dim0: int, dim1: int) -> Value:
    rank = rank_of(x)
    first, second = from_front(dim0, rank), from_front(dim1, rank)
    swap = {first: second, second: first}
    return permuted(x, [swap.get(axis, axis) for axis in range(rank)])


def channels_last(x: Value, rank: int) -> Value:
    return permuted(x, (0, *range(2, rank), 1))


def channels_first(x: Value, rank: int) -> Value:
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
    return Unsqueeze(b.graph, x, axes=axes).y


def squeeze(x: Value, axes: Ints) -> Value:
    """Undo `unsqueeze`."""
    return Squeeze(Builder.of(x).graph, x, axis=axes).y if axes else x
