"""Broadcasting for the GE ops that do none, and undoing it in gradients."""

from __future__ import annotations

from opweave.core.descriptors import broadcast_shape, is_static
from opweave.rewrites.shape.reshaping import reshape_as
from opweave.rewriting import Builder, DType, Value
from opweave_ops.array import BroadcastArgs, BroadcastGradientArgs
from opweave_ops.pad import BroadcastTo
from opweave_ops.reduce import ReduceSum


def broadcast_together(b: Builder, *values: Value) -> list[Value]:
    """The values in one shape. A size that is known only at run time may be 1."""
    shape = broadcast_shape([value.shape for value in values])
    if is_static(shape):
        sizes = b.tensor(shape)
    else:
        sizes = b.shape(values[0])
        for value in values[1:]:
            sizes = BroadcastArgs(b.graph, sizes, b.shape(value)).y
            sizes.describe(DType.INT64, (-1,))
        sizes.describe(DType.INT64, (-1 if shape is None else len(shape),))
    return [
        (
            value
            if value.shape == shape and is_static(shape)
            else BroadcastTo(b.graph, value, sizes).y.describe(value.dtype, shape)
        )
        for value in values
    ]


def summed_to(b: Builder, gradient: Value, x: Value) -> Value:
    """The gradient of `x`, from that of a broadcast copy of it."""
    if gradient.shape == x.shape and is_static(x.shape):
        return gradient
    if is_static(gradient.shape) and is_static(x.shape):
        wide, own = b.dims(gradient), b.dims(x)
        padded = (1,) * (len(wide) - len(own)) + own
        axes = b.tensor(tuple(at for at, size in enumerate(padded) if size == 1))
    else:
        axes = BroadcastGradientArgs(b.graph, b.shape(x), b.shape(gradient)).y1
        axes.describe(DType.INT64, (-1,))
    return reshape_as(b, ReduceSum(b.graph, gradient, axes).y, x)
