"""Keeping values within bounds, and choosing the larger or smaller of two."""

from __future__ import annotations

import math

import numpy as np

from opweave.rewriting import FLOATING, Builder, DType, Operand, Value
from opweave_ops.elewise_calculation import (
    ClipByValue,
    Equal,
    GreaterEqual,
    LessEqual,
    Maximum,
    MaximumGrad,
    Minimum,
    MinimumGrad,
    NanToNum,
    NotEqual,
    ZerosLike,
)
from opweave_ops.selection import SelectV2


def clamp(b: Builder, x: Value, low: Operand = None, high: Operand = None) -> Value:
    """Where the bounds cross, `high` wins; ClipByValue does not promise that."""
    x = b.promote(x, *(bound for bound in (low, high) if bound is not None))[0]
    if isinstance(low, (int, float)) and isinstance(high, (int, float)) and low <= high:
        return ClipByValue(b.graph, *b.promote(x, low, high)).y
    if low is not None:
        x = Maximum(b.graph, x, b.tensor(low, x.dtype)).y
    if high is not None:
        x = Minimum(b.graph, x, b.tensor(high, x.dtype)).y
    return x


def nan_to_num(
    b: Builder, x: Value, nan: float | None, posinf: float | None, neginf: float | None
) -> Value:
    if x.dtype not in FLOATING:
        return x
    # np.finfo does not know bfloat16.
    largest = float(np.nextafter(*np.array([math.inf, 0], x.dtype.numpy)))
    nan = 0.0 if nan is None else nan
    posinf = largest if posinf is None else posinf
    neginf = -largest if neginf is None else neginf
    if x.dtype is not DType.FLOAT64:
        return NanToNum(b.graph, x, nan=nan, posinf=posinf, neginf=neginf).y
    # NanToNum takes no float64, and in float32 large values would become infinite.
    result = _unless_nan(b, x, b.tensor(nan, x.dtype))
    for infinity, stand_in in ((math.inf, posinf), (-math.inf, neginf)):
        found = Equal(b.graph, x, b.tensor(infinity, x.dtype)).y
        result = SelectV2(b.graph, found, b.tensor(stand_in, x.dtype), result).result
    return result


def fmax(b: Builder, x: Operand, y: Operand) -> Value:
    x, y = b.promote(x, y)
    return Maximum(b.graph, _unless_nan(b, x, y), _unless_nan(b, y, x)).y


def fmin(b: Builder, x: Operand, y: Operand) -> Value:
    x, y = b.promote(x, y)
    return Minimum(b.graph, _unless_nan(b, x, y), _unless_nan(b, y, x)).y


def _unless_nan(b: Builder, x: Value, otherwise: Value) -> Value:
    if x.dtype not in FLOATING:
        return x
    return SelectV2(b.graph, NotEqual(b.graph, x, x).y, otherwise, x).result


def maximum_grad(b: Builder, x: Value, y: Value, grads: Value) -> tuple[Value, Value]:
    return _shared_at_ties(b, MaximumGrad, x, y, grads)


def minimum_grad(b: Builder, x: Value, y: Value, grads: Value) -> tuple[Value, Value]:
    return _shared_at_ties(b, MinimumGrad, x, y, grads)


def _shared_at_ties(
    b: Builder, op: type[MaximumGrad | MinimumGrad], x: Value, y: Value, grads: Value
) -> tuple[Value, Value]:
    """MindSpore gives each side half at a tie, and GE gives one side all.

    So half of the gradient goes through GE's op with the sides swapped.
    """
    half, x, y = b.promote(grads * 0.5, x, y)
    straight, swapped = op(b.graph, half, x, y), op(b.graph, half, y, x)
    for gradient in (straight.y1, swapped.y2):
        gradient.describe(x.dtype, x.shape)
    for gradient in (straight.y2, swapped.y1):
        gradient.describe(y.dtype, y.shape)
    return straight.y1 + swapped.y2, straight.y2 + swapped.y1


def maximum_grad_grad(
    b: Builder, x: Value, y: Value, dx: Value, dy: Value
) -> tuple[Value, Value, Value]:
    return _second_order(b, GreaterEqual(b.graph, x, y).y, x, y, dx, dy)


def minimum_grad_grad(
    b: Builder, x: Value, y: Value, dx: Value, dy: Value
) -> tuple[Value, Value, Value]:
    return _second_order(b, LessEqual(b.graph, x, y).y, x, y, dx, dy)


def _second_order(
    b: Builder, took_x: Value, x: Value, y: Value, dx: Value, dy: Value
) -> tuple[Value, Value, Value]:
    """The first gradient is constant in `x` and `y`, and linear in its own input."""
    chosen = SelectV2(b.graph, took_x, dx, dy).result
    return ZerosLike(b.graph, x).y, ZerosLike(b.graph, y).y, chosen
