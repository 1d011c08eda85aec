"""Broadcasting for the GE ops that do none, and undoing it in gradients."""

from __future__ import annotations

from collections.abc import Sequence

from opweave.rewrites.common.formulas import equal
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.reshaping import reshape_as
from opweave.rewriting import Builder, Dim, Value, broadcast_shape, is_static
from opweave_ops.array import BroadcastArgs, BroadcastGradientArgs
from opweave_ops.pad import BroadcastTo


def expanded(x: Value, sizes: Sequence[Dim]) -> Value:
    """`x` broadcast to `sizes`."""
    b = Builder.of(x)
    if x.shape == tuple(sizes):
        return x
    return BroadcastTo(b.graph, x, b.tensor(tuple(sizes))).result


def expand_as(b: Builder, x: Value, other: Value) -> Value:
    if x.shape == other.shape and is_static(x.shape):
        return x
    return BroadcastTo(b.graph, x, b.shape(other)).y


def spread(x: Value, shape: Value) -> Value:
    """`x` and `shape`, broadcast against each other."""
    b = Builder.of(x)
    return b.fill(shape, 0, x.dtype) + x


def broadcast_together(*values: Value) -> list[Value]:
    """The values in one shape. A size that is known only at run time may be 1."""
    b = Builder.of(*values)
    shape = broadcast_shape([value.shape for value in values])
    if is_static(shape):
        sizes = b.tensor(shape)
    else:
        sizes = b.shape(values[0])
        for value in values[1:]:
            sizes = BroadcastArgs(b.graph, sizes, b.shape(value)).y
    return [
        (
            value
            if value.shape == shape and is_static(shape)
            else BroadcastTo(b.graph, value, sizes).y
        )
        for value in values
    ]


def summed_to(gradient: Value, x: Value) -> Value:
    """The gradient of `x`, from that of a broadcast copy of it."""
    b = Builder.of(gradient)
    if gradient.shape == x.shape and is_static(x.shape):
        return gradient
    if is_static(gradient.shape) and is_static(x.shape):
        wide, own = b.dims(gradient), b.dims(x)
        padded = (1,) * (len(wide) - len(own)) + own
        axes = b.tensor(tuple(at for at, size in enumerate(padded) if size == 1))
    else:
        axes = BroadcastGradientArgs(b.graph, b.shape(x), b.shape(gradient)).y1
    return reshape_as(b, sum_over(gradient, axes), x)


def broadcast_size(size: Dim, other: Dim) -> Dim:
    if isinstance(size, int):
        return other if size == 1 else size
    if isinstance(other, int):
        return size if other == 1 else other
    return Builder.of(size).select(equal(size, 1), other, size)
