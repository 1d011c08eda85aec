"""Arithmetic that takes several GE ops, or a choice of them."""

from __future__ import annotations

import math

from opweave.rewriting import Builder, Operand, Value
from opweave_ops.elewise_calculation import (
    FloorDiv,
    Greater,
    Less,
    LogicalOr,
    RealDiv,
    Sinh,
    TruncateDiv,
)
from opweave_ops.math import LogAddExp
from opweave_ops.selection import SelectV2

# By MindSpore's number for the rounding mode.
_DIVISIONS = {None: RealDiv, 1: TruncateDiv, 2: FloorDiv}


def add(b: Builder, x: Operand, y: Operand, alpha: Operand = 1) -> Value:
    return b.tensor(x, b.result.dtype) + _scaled(b, y, alpha)


def subtract(b: Builder, x: Operand, y: Operand, alpha: Operand = 1) -> Value:
    return b.tensor(x, b.result.dtype) - _scaled(b, y, alpha)


def _scaled(b: Builder, y: Operand, alpha: Operand) -> Value:
    dtype = b.result.dtype
    if isinstance(alpha, (int, float)):
        if alpha == 1:
            return b.tensor(y, dtype)
        if isinstance(y, (int, float)):
            return b.tensor(y * alpha, dtype)
    return b.tensor(y, dtype) * b.tensor(alpha, dtype)


def divide(b: Builder, x: Operand, y: Operand, rounding_mode: int | None) -> Value:
    if rounding_mode not in _DIVISIONS:
        raise ValueError(f"rounding mode {rounding_mode} is not trunc (1) or floor (2)")
    x, y = b.tensor(x, b.result.dtype), b.tensor(y, b.result.dtype)
    return _DIVISIONS[rounding_mode](b.graph, x, y).result


def log_add_exp2(b: Builder, x: Value, y: Value) -> Value:
    """LogAddExp has a `base`, but GE gives its formula only for e."""
    unit = math.log(2)
    natural = LogAddExp(b.graph, *b.promote(x * unit, y * unit)).y
    return natural / unit


def acosh_grad(b: Builder, y: Value, dy: Value) -> Value:
    """GE's AcoshGrad takes the result `y` on the 910B, but the input on the 950."""
    return dy / Sinh(b.graph, y)


def logit_grad(b: Builder, grad: Value, x: Value, eps: float = -1.0) -> Value:
    """A negative `eps` means that `x` was not clamped."""
    margin, beyond = (0.0, math.nan) if eps < 0 else (eps, 0.0)
    x, low, high, outside = b.promote(x, margin, 1 - margin, beyond)
    is_outside = LogicalOr(
        b.graph, Less(b.graph, x, low).y, Greater(b.graph, x, high).y
    )
    inside = grad / (x * (1 - x))
    return SelectV2(b.graph, is_outside.y, outside, inside).result
