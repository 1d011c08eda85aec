"""Activations that no single GE op covers."""

from __future__ import annotations

from opweave.rewriting import Builder, Operand, Value
from opweave_ops.elewise_calculation import LessEqual
from opweave_ops.nn_norm import LogSoftmaxV2
from opweave_ops.selection import SelectV2


def threshold_grad(b: Builder, dy: Value, x: Value, threshold: Operand) -> Value:
    """GE's ThresholdGradV2D takes no float32."""
    replaced = LessEqual(b.graph, *b.promote(x, threshold))
    return SelectV2(b.graph, replaced, b.tensor(0, dy.dtype), dy).result


def log_softmax(b: Builder, x: Value, dim: int | None) -> Value:
    if dim is None:
        dim = 0 if len(b.dims(x)) in (0, 1, 3) else 1
    x = b.cast(x, b.result.dtype)
    if x.shape == ():
        return b.sub(x, x)
    return LogSoftmaxV2(b.graph, x, axes=(dim,)).result
