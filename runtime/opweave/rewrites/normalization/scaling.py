"""Scaling by a norm."""

from __future__ import annotations

from opweave.rewrites.common.formulas import maximum, rsqrt
from opweave.rewrites.common.precision import at_least_float32
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.sizes import from_front, rank_of
from opweave.rewriting import Builder, Ints, Value
from opweave_ops.nn_norm import Renorm


def l2_normalize(b: Builder, x: Value, *, axis: Ints, epsilon: float) -> Value:
    """Huawei's sources differ on whether GE's `eps` bounds the norm or its square."""
    x = at_least_float32(x)
    squares = x * x
    if x.shape != ():
        squares = sum_over(squares, b.axes(x, axis), keep=True)
    return x * rsqrt(maximum(squares, epsilon))


def renorm(b: Builder, x: Value, *, p: float, dim: int, maxnorm: float) -> Value:
    """GE's op gives the factor for each slice."""
    x, dim = at_least_float32(x), from_front(dim, rank_of(x))
    factors = Renorm(b.graph, x, p=p, dim=dim, maxnorm=maxnorm).y
    return x * factors
