"""Bits and truth values."""

from __future__ import annotations

from opweave.rewrites.common.broadcasting import spread
from opweave.rewrites.common.reducing import sum_over
from opweave.rewriting import Builder, DType, Value, is_static, shapes_agree
from opweave_ops.elewise_calculation import (
    Equal,
    Invert,
    LeftShift,
    LogicalAnd,
    LogicalNot,
    Minimum,
    RightShift,
    TensorEqual,
)
from opweave_ops.reduce import ReduceAll, ReduceProd
from opweave_ops.selection import Slice


def bitwise_not(b: Builder, x: Value) -> Value:
    """A bool cannot go through an integer: every bit but the lowest would be set."""
    return LogicalNot(b.graph, x).y if x.dtype is DType.BOOL else Invert(b.graph, x).y


def equal_count(b: Builder, x: Value, y: Value) -> Value:
    matches = b.cast(Equal(b.graph, x, y).y, DType.INT32)
    return b.reshape(sum_over(matches, b.axes(matches, None)), (1,))


def left_shift(b: Builder, x: Value, count: Value) -> Value:
    """Huawei's own callers broadcast for LeftShift."""
    x, count = b.promote(x, count)
    if x.shape != count.shape or not is_static(x.shape):
        x, count = spread(x, b.shape(count)), spread(count, b.shape(x))
    return LeftShift(b.graph, x, count).z


def right_shift(b: Builder, x: Value, count: Value) -> Value:
    """A negative count shifts every bit out, where GE would shift none."""
    x, count = b.promote(x, count)
    known = b.contents(count)
    if known is None or (known < 0).any():
        is_negative = count < 0
        count = b.select(is_negative, 8 * x.dtype.numpy.itemsize - 1, count)
    return RightShift(b.graph, x, count).z


def tensors_equal(b: Builder, x: Value, y: Value) -> Value:
    """TensorEqual takes only two tensors of one shape, with some elements."""
    x, y = b.promote(x, y)
    if not shapes_agree(x.shape, y.shape):
        return b.fill(b.result.shape or (), False, DType.BOOL)
    if is_static(x.shape) and x.shape == y.shape and 0 not in (x.shape or ()):
        same = TensorEqual(b.graph, x, y).output_z
    else:
        sizes = _start_alike(b, b.shape(x), b.shape(y))
        ranks = _start_alike(b, b.shape(b.shape(x)), b.shape(b.shape(y)))
        same = LogicalAnd(
            b.graph, LogicalAnd(b.graph, ranks, sizes), _start_alike(b, x, y)
        ).y
    return b.reshape(same, b.result.shape or ())


def _start_alike(b: Builder, x: Value, y: Value) -> Value:
    """Whether the elements agree, as far as both tensors have some."""
    first = b.tensor((0,))
    counts = [
        ReduceProd(b.graph, b.shape(side), first, keep_dims=True).y.describe(
            "int64", (1,)
        )
        for side in (x, y)
    ]
    shared = Minimum(b.graph, *counts)
    x, y = (Slice(b.graph, b.reshape(side, (-1,)), first, shared).y for side in (x, y))
    return ReduceAll(b.graph, Equal(b.graph, x, y), first).y.describe("bool", ())
