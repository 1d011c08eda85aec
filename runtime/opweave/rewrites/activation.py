"""Activations that no single GE op covers."""

from __future__ import annotations

from opweave.rewrites.common.formulas import equal
from opweave.rewrites.common.precision import at_least_float32
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.sizes import rank_of
from opweave.rewriting import Builder, DType, Operand, Value
from opweave_ops.nn_norm import LogSoftmaxV2


def hard_swish_grad(b: Builder, dy: Value, x: Value) -> Value:
    return b.select(x < -3, 0, b.select(x > 3, dy, dy * (x / 3 + 0.5)))


def hard_shrink_grad(b: Builder, dy: Value, x: Value, lambd: float = 0.5) -> Value:
    return b.select((x >= -lambd) & (x <= lambd), 0, dy)


def threshold_grad(b: Builder, dy: Value, x: Value, threshold: Operand) -> Value:
    """GE's ThresholdGradV2D takes no float32, and its ReluGrad makes a masked inf NaN."""
    x, limit = b.promote(x, threshold)
    return b.select(x <= limit, 0, dy)


def prelu(b: Builder, x: Value, weight: Value) -> Value:
    """Huawei's sources dispute the axis that the weight of GE's PRelu lies along."""
    return b.select(x > 0, x, x * _slopes(b, x, weight))


def prelu_grad(b: Builder, dy: Value, x: Value, weight: Value) -> tuple[Value, Value]:
    is_positive = x > 0
    dx = b.select(is_positive, dy, dy * _slopes(b, x, weight))
    terms = b.select(is_positive, 0, at_least_float32(dy) * x)
    if weight.shape in ((), (1,)) or (x.shape is not None and len(x.shape) < 2):
        axes = b.axes(terms, None)
    elif x.shape is None or weight.shape == (-1,):
        # This also serves one weight for all channels.
        terms = b.reshape(terms, (b.item(b.shape(x), 0), *b.dims(weight), -1))
        axes = b.tensor((0, 2))
    else:
        axes = b.tensor((0, *range(2, len(x.shape))))
    return dx, b.reshape(sum_over(terms, axes), b.dims(weight))


def _slopes(b: Builder, x: Value, weight: Value) -> Value:
    """`weight`, along axis 1 of `x`."""
    if x.shape is None:
        is_channel = equal(b.axes(x, None), 1)
        return b.reshape(weight, b.cast(b.select(is_channel, -1, 1), DType.INT64))
    if weight.shape in ((), (1,)) or len(x.shape) < 2:
        return b.reshape(weight, ())
    return b.reshape(weight, (1, -1, *[1] * (len(x.shape) - 2)))


def log_softmax(b: Builder, x: Value, dim: int | None) -> Value:
    if dim is None:
        dim = 0 if rank_of(x) in (0, 1, 3) else 1
    x = b.cast(x, b.result.dtype)
    if x.shape == ():
        return x - x
    return LogSoftmaxV2(b.graph, x, axes=(dim,)).result
