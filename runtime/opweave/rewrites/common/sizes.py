"""Axes and sizes. A size is an int where it is known, and else a value."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np

from opweave.rewriting import (
    Builder,
    Dim,
    DType,
    Ints,
    Operand,
    Value,
    constant,
    is_tuple,
    known_sizes,
)


def known_shape(x: Value) -> Ints:
    if x.shape is None:
        raise ValueError("it needs the rank of its input, which is unknown")
    return x.shape


def rank_of(x: Value) -> int:
    return len(known_shape(x))


def from_front(axis: int, rank: int) -> int:
    """`axis` counted from 0. As in MindSpore, a scalar has the axes 0 and -1."""
    count = max(rank, 1)
    if not -count <= axis < count:
        raise ValueError(f"axis {axis} is out of range for rank {rank}")
    return axis % count


def size_along(x: Value, axis: int) -> Dim:
    """One size of `x`, whose rank may be unknown."""
    b = Builder.of(x)
    size = x.shape[from_front(axis, len(x.shape))] if x.shape else -1
    return size if size >= 0 else b.item(b.shape(x), axis)


def inverse_order(permutation: Sequence[int]) -> list[int]:
    return sorted(range(len(permutation)), key=permutation.__getitem__)


def as_dim(b: Builder, operand: Operand) -> Dim:
    """An integer, constant or not."""
    if isinstance(operand, Value):
        return b.reshape(b.cast(operand, DType.INT64), ())
    return int(np.asarray(operand).item())


def as_ints(operand: Operand) -> list[int]:
    """A constant integer or several, as a flat list. None gives an empty one."""
    return [] if operand is None else [int(n) for n in np.ravel(constant(operand))]


def has_unknown_length(operand: Operand) -> bool:
    return isinstance(operand, Value) and operand.shape in (None, (-1,))


def as_dims(b: Builder, operand: Operand) -> tuple[Dim, ...]:
    """A tuple or vector of integers, whose length is known."""
    if not isinstance(operand, Value):
        items = operand if is_tuple(operand) else as_ints(operand)
        return tuple(as_dim(b, item) for item in items)
    if not operand.shape or has_unknown_length(operand):
        raise ValueError("the number of its sizes is known only at run time")
    return b.unpack(b.cast(operand, DType.INT64), operand.shape[0])


def product(sizes: Iterable[Dim]) -> Dim:
    total: Dim = 1
    for size in sizes:
        total = size if total == 1 else total * size
    return total


def with_size(sizes: Sequence[Dim], axis: int, size: Dim) -> tuple[Dim, ...]:
    return (*sizes[:axis], size, *sizes[axis + 1 :])


def result_dims(shape: Value, rank: int) -> list[Dim]:
    """The items of `shape`, which is the result's; static where MindSpore knows them."""
    b = Builder.of(shape)
    known = b.result.shape or (-1,) * rank
    shape = b.cast(shape, DType.INT64)
    return [dim if dim >= 0 else b.item(shape, at) for at, dim in enumerate(known)]


def sized(x: Value, sizes: Iterable[Dim]) -> Value:
    """`x`, described as having these sizes, where its op's rule cannot know them."""
    return x.describe(x.dtype, known_sizes(sizes))
