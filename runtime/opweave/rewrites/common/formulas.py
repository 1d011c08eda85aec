"""The elementwise ops that Python has no operator for. Operands are promoted."""

from __future__ import annotations

from collections.abc import Callable
from typing import overload

from opweave.rewriting import Builder, Dim, Node, Operand, Value


def _unary(op: str) -> Callable[[Value | Node], Value]:
    return lambda x: Builder.of(x).apply(op, x)


def _binary(op: str) -> Callable[[Operand, Operand], Value]:
    return lambda x, y: Builder.of(x, y).apply(op, x, y)


class _Extreme:
    """Of two ints it gives an int, so that sizes that are known stay known."""

    def __init__(self, op: str, of_ints: Callable[[int, int], int]) -> None:
        self._of_values, self._of_ints = _binary(op), of_ints

    @overload
    def __call__(self, x: Value | Node, y: Operand) -> Value: ...
    @overload
    def __call__(self, x: Operand, y: Value | Node) -> Value: ...
    @overload
    def __call__(self, x: Dim, y: Dim) -> Dim: ...
    def __call__(self, x: Operand, y: Operand) -> Dim:
        if isinstance(x, int) and isinstance(y, int):
            return self._of_ints(x, y)
        return self._of_values(x, y)


exp, log, log1p = _unary("Exp"), _unary("Log"), _unary("Log1p")
square, sqrt, rsqrt = _unary("Square"), _unary("Sqrt"), _unary("Rsqrt")
sin, cos = _unary("Sin"), _unary("Cos")
sign, floor, ceil = _unary("Sign"), _unary("Floor"), _unary("Ceil")
is_nan, is_inf, is_finite = _unary("IsNan"), _unary("IsInf"), _unary("IsFinite")
equal, not_equal = _binary("Equal"), _binary("NotEqual")
maximum, minimum = _Extreme("Maximum", max), _Extreme("Minimum", min)
