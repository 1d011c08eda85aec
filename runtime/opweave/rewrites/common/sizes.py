"""Axes, and arithmetic on sizes that folds whatever is known before run time."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from opweave.building.operands import known_sizes
from opweave.core import Node
from opweave.rewriting import Builder, Dim, DType, Operand, Value


def rank_of(x: Value) -> int:
    if x.shape is None:
        raise ValueError("it needs the rank of its input, which is unknown")
    return len(x.shape)


def from_front(axis: int, rank: int) -> int:
    """`axis` counted from 0. As in MindSpore, a scalar has the axes 0 and -1."""
    count = max(rank, 1)
    if not -count <= axis < count:
        raise ValueError(f"axis {axis} is out of range for rank {rank}")
    return axis % count


def size_along(b: Builder, x: Value, axis: int) -> Dim:
    """One size of `x`, whose rank may be unknown."""
    size = x.shape[from_front(axis, len(x.shape))] if x.shape else -1
    return size if size >= 0 else b.item(b.shape(x), axis)


def as_dim(b: Builder, operand: Operand) -> Dim:
    """An integer, constant or not."""
    if isinstance(operand, Value):
        return b.reshape(b.cast(operand, DType.INT64), ())
    return int(operand.item() if hasattr(operand, "item") else operand)


def has_unknown_length(operand: Operand) -> bool:
    return isinstance(operand, Value) and operand.shape in (None, (-1,))


def as_dims(b: Builder, operand: Operand) -> tuple[Dim, ...]:
    """A tuple or vector of integers, whose length is known."""
    if not isinstance(operand, Value):
        return tuple(as_dim(b, item) for item in operand)
    if not operand.shape or has_unknown_length(operand):
        raise ValueError("the number of its sizes is known only at run time")
    return b.unpack(b.cast(operand, DType.INT64), operand.shape[0])


def plus(b: Builder, x: Dim, y: Dim) -> Dim:
    return x + y if isinstance(x, int) and isinstance(y, int) else b.add(x, y)


def minus(b: Builder, x: Dim, y: Dim) -> Dim:
    return x - y if isinstance(x, int) and isinstance(y, int) else b.sub(x, y)


def product(b: Builder, sizes: Iterable[Dim]) -> Dim:
    total: Dim = 1
    for size in sizes:
        if isinstance(total, int) and isinstance(size, int):
            total *= size
        else:
            total = size if total == 1 else b.mul(total, size)
    return total


def with_size(sizes: Sequence[Dim], axis: int, size: Dim) -> tuple[Dim, ...]:
    return (*sizes[:axis], size, *sizes[axis + 1 :])


def sized(x: Value | Node, dtype: DType, sizes: Iterable[Dim]) -> Value:
    """`x`, or the one output of a node, described as having these sizes."""
    value = x.result if isinstance(x, Node) else x
    return value.describe(dtype, known_sizes(sizes))
