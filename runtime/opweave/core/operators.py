"""Python's operators on values, and on nodes that have one output. `==` stays identity."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    import numpy as np

    from opweave.core.attrs import Array
    from opweave.core.graph import Node, Value

    _Other: TypeAlias = "Value | Node | complex | Array | np.generic | Sequence[_Other]"

# Stands for MatMulV2 or BatchMatMulV2, as the ranks decide.
MATMUL = "@"


def _unary(op: str) -> Callable[[Operators], Value]:
    return lambda x: x._operate(op, x)


def _binary(op: str) -> Callable[[Operators, _Other], Value]:
    return lambda x, y: x._operate(op, x, y)


def _reflected(op: str) -> Callable[[Operators, _Other], Value]:
    return lambda y, x: y._operate(op, x, y)


class Operators:
    """Each adds one GE op. All but `@` promote their operands as MindSpore does."""

    __slots__ = ()
    # Makes `array * value` come here, rather than loop over the array.
    __array_ufunc__ = None

    def _operate(self, op: str, *operands: object) -> Value:
        raise NotImplementedError

    __neg__, __abs__, __invert__ = _unary("Neg"), _unary("Abs"), _unary("Invert")
    __add__, __radd__ = _binary("Add"), _reflected("Add")
    __sub__, __rsub__ = _binary("Sub"), _reflected("Sub")
    __mul__, __rmul__ = _binary("Mul"), _reflected("Mul")
    __truediv__, __rtruediv__ = _binary("RealDiv"), _reflected("RealDiv")
    __floordiv__, __rfloordiv__ = _binary("FloorDiv"), _reflected("FloorDiv")
    __mod__, __rmod__ = _binary("FloorMod"), _reflected("FloorMod")
    __pow__, __rpow__ = _binary("Pow"), _reflected("Pow")
    __matmul__, __rmatmul__ = _binary(MATMUL), _reflected(MATMUL)
    __and__, __rand__ = _binary("BitwiseAnd"), _reflected("BitwiseAnd")
    __or__, __ror__ = _binary("BitwiseOr"), _reflected("BitwiseOr")
    __lt__, __le__ = _binary("Less"), _binary("LessEqual")
    __gt__, __ge__ = _binary("Greater"), _binary("GreaterEqual")
