"""Arithmetic with PyTorch's arguments."""

from __future__ import annotations

from opweave.rewriting import Builder, Operand, Value


def add(b: Builder, x: Operand, y: Operand, alpha: Operand = 1) -> Value:
    return b.add(x, _scaled(b, x, y, alpha))


def _scaled(b: Builder, x: Operand, y: Operand, alpha: Operand) -> Operand:
    if isinstance(alpha, (int, float)) and alpha == 1:
        return y
    return b.mul(b.promote(x, y)[1], alpha)
