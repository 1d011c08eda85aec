"""Arithmetic that takes several GE ops, or a choice of them."""

from __future__ import annotations

import math

from opweave.rewriting import Builder, Operand, Value
from opweave_ops.elewise_calculation import Abs, BesselI1e, Exp, FloorDiv, TruncateDiv
from opweave_ops.math import LogAddExp

# MindSpore's numbers for the rounding modes.
_ROUNDED_DIVISIONS = {1: TruncateDiv, 2: FloorDiv}


def add(b: Builder, x: Operand, y: Operand, alpha: Operand = 1) -> Value:
    return b.add(x, _scaled(b, x, y, alpha))


def subtract(b: Builder, x: Operand, y: Operand, alpha: Operand = 1) -> Value:
    return b.sub(x, _scaled(b, x, y, alpha))


def _scaled(b: Builder, x: Operand, y: Operand, alpha: Operand) -> Operand:
    if isinstance(alpha, (int, float)):
        if alpha == 1:
            return y
        if isinstance(y, (int, float)):
            return y * alpha
    return b.mul(b.promote(x, y)[1], alpha)


def divide(b: Builder, x: Operand, y: Operand, rounding_mode: int | None) -> Value:
    if rounding_mode is None:
        return b.div(x, y)
    if rounding_mode not in _ROUNDED_DIVISIONS:
        raise ValueError(f"rounding mode {rounding_mode} is not trunc (1) or floor (2)")
    x, y = b.promote(x, y)
    return _ROUNDED_DIVISIONS[rounding_mode](b.graph, x, y).result


def log_add_exp2(b: Builder, x: Value, y: Value) -> Value:
    """LogAddExp has a `base`, but GE gives its formula only for e."""
    unit = math.log(2)
    natural = LogAddExp(b.graph, *b.promote(b.mul(x, unit), b.mul(y, unit))).y
    return b.div(natural, unit)


def bessel_i1(b: Builder, x: Value) -> Value:
    """GE has only the function scaled by exp(-|x|)."""
    return b.mul(BesselI1e(b.graph, x).y, Exp(b.graph, Abs(b.graph, x).y).y)
