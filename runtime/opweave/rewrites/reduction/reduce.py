"""The plain sum, apart so that it loads no op family but its own."""

from __future__ import annotations

from opweave.rewriting import Builder, Operand, Value
from opweave_ops.reduce import ReduceSum


def reduce_sum(
    b: Builder,
    x: Value,
    axis: Operand,
    keep_dims: bool = False,
    skip_mode: bool = False,
) -> Value:
    """With `skip_mode` an empty axis list means no axis, as it does to GE."""
    axes = b.tensor(axis) if skip_mode and axis is not None else b.axes(x, axis)
    if axes.shape == (0,):
        return x
    return ReduceSum(b.graph, x, axes, keep_dims=keep_dims).y
