"""Activations that no single GE op covers."""

from __future__ import annotations

from opweave.rewrites.reduction.statistics import at_least_float32, choose
from opweave.rewriting import Builder, DType, Operand, Value
from opweave_ops.elewise_calculation import Equal, Greater, LessEqual
from opweave_ops.nn_norm import LogSoftmaxV2
from opweave_ops.reduce import ReduceSum
from opweave_ops.selection import SelectV2


def threshold_grad(b: Builder, dy: Value, x: Value, threshold: Operand) -> Value:
    """GE's ThresholdGradV2D takes no float32, and its ReluGrad makes a masked inf NaN."""
    replaced = LessEqual(b.graph, *b.promote(x, threshold))
    return SelectV2(b.graph, replaced, b.tensor(0, dy.dtype), dy).result


def prelu(b: Builder, x: Value, weight: Value) -> Value:
    """Huawei's sources dispute the axis that the weight of GE's PRelu lies along."""
    return choose(b, _is_positive(b, x), x, b.mul(x, _slopes(b, x, weight)))


def prelu_grad(b: Builder, dy: Value, x: Value, weight: Value) -> tuple[Value, Value]:
    is_positive = _is_positive(b, x)
    dx = choose(b, is_positive, dy, b.mul(dy, _slopes(b, x, weight)))
    terms = choose(b, is_positive, 0, b.mul(at_least_float32(b, dy), x))
    if weight.shape in ((), (1,)) or (x.shape is not None and len(x.shape) < 2):
        axes = b.axes(terms, None)
    elif x.shape is None:
        terms = b.reshape(terms, (b.item(b.shape(x), 0), *b.dims(weight), -1))
        axes = b.tensor((0, 2))
    else:
        axes = b.tensor((0, *range(2, len(x.shape))))
    return dx, b.reshape(ReduceSum(b.graph, terms, axes).y, b.dims(weight))


def _is_positive(b: Builder, x: Value) -> Value:
    return Greater(b.graph, *b.promote(x, 0)).y


def _slopes(b: Builder, x: Value, weight: Value) -> Value:
    """`weight`, along axis 1 of `x`."""
    if x.shape is None:
        is_channel = Equal(b.graph, *b.promote(b.axes(x, None), 1)).y
        return b.reshape(weight, b.cast(choose(b, is_channel, -1, 1), DType.INT64))
    if weight.shape in ((), (1,)) or len(x.shape) < 2:
        return b.reshape(weight, ())
    return b.reshape(weight, (1, -1, *[1] * (len(x.shape) - 2)))


def log_softmax(b: Builder, x: Value, dim: int | None) -> Value:
    if dim is None:
        dim = 0 if len(b.dims(x)) in (0, 1, 3) else 1
    x = b.cast(x, b.result.dtype)
    if x.shape == ():
        return b.sub(x, x)
    return LogSoftmaxV2(b.graph, x, axes=(dim,)).result
