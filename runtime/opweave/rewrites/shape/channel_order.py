"""Moving the channels last, for ops that take no other layout."""

from __future__ import annotations

from opweave.core import Shape
from opweave.rewrites.shape.reshaping import permuted
from opweave.rewriting import Builder, Value


def channels_last(b: Builder, x: Value, rank: int) -> Value:
    return permuted(b, x, (0, *range(2, rank), 1))


def channels_first(b: Builder, x: Value, rank: int, shape: Shape) -> Value:
    """Undo `channels_last` on an op's output. `shape` is that of the result."""
    x.describe(x.dtype, shape and (shape[0], *shape[2:], shape[1]))
    return permuted(b, x, (0, rank - 1, *range(1, rank - 1)))
