"""Elementwise functions and windows for which GE has no op of its own."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from opweave.rewrites.common.formulas import log, sin
from opweave.rewrites.common.precision import at_least_float32
from opweave.rewrites.common.sizes import as_dim
from opweave.rewrites.special.bessel import bessel_i0 as bessel_i0
from opweave.rewriting import Builder, DType, Value
from opweave_ops.elewise_calculation import (
    Cos,
    Equal,
    Exp,
    FloorDiv,
    Gcd,
    Greater,
    Less,
    Maximum,
    Sin,
)
from opweave_ops.math import Complex, ComplexAbs, Digamma, Lgamma, Zeta


def _is_zero(b: Builder, x: Value) -> Value:
    return Equal(b.graph, x, b.tensor(0, x.dtype)).y


def machine_epsilon(b: Builder, x: Value) -> Value:
    one = np.ones((), x.dtype.numpy)
    return b.fill(b.shape(x), np.nextafter(one, one + one) - one, x.dtype)


def heaviside(b: Builder, x: Value, at_zero: Value) -> Value:
    step = b.cast(Greater(b.graph, x, b.tensor(0, x.dtype)).y, x.dtype)
    return b.select(_is_zero(b, x), at_zero, step)


def _complex(b: Builder, real: Value, imag: Value) -> Value:
    dtype = DType.COMPLEX128 if real.dtype is DType.FLOAT64 else DType.COMPLEX64
    return Complex(b.graph, real, imag, Tout=dtype).out


def hypot(b: Builder, x: Value, y: Value) -> Value:
    """As a complex magnitude, since the squares could overflow."""
    x, y = (at_least_float32(side) for side in b.promote(x, y))
    return ComplexAbs(b.graph, _complex(b, x, y), Tout=x.dtype).y


def polar(b: Builder, radius: Value, angle: Value) -> Value:
    return _complex(b, *(radius * op(b.graph, angle) for op in (Cos, Sin)))


def least_common_multiple(b: Builder, x: Value, y: Value) -> Value:
    x, y = b.promote(x, y)
    divisor = Maximum(b.graph, Gcd(b.graph, x, y), b.tensor(1, x.dtype))
    return abs(FloorDiv(b.graph, x, divisor) * y)


def logit(b: Builder, x: Value, eps: float = -1.0) -> Value:
    """A negative `eps` leaves `x` unclamped."""
    x = at_least_float32(x)
    if eps >= 0:
        x, low, high = b.promote(x, eps, 1 - eps)
        capped = b.select(Greater(b.graph, x, high).y, high, x)
        x = b.select(Less(b.graph, x, low).y, low, capped)
    return log(x / (1 - x))


def polygamma(b: Builder, order: Value, x: Value) -> Value:
    """(-1)^(n+1) n! zeta(n + 1, x), except for n = 0."""
    x = at_least_float32(x)
    following = b.cast(order, x.dtype) + 1
    is_odd = _is_zero(b, following % 2)
    factorial = Exp(b.graph, Lgamma(b.graph, following))
    scale = factorial * b.select(is_odd, 1, -1)
    derivative = scale * Zeta(b.graph, following, x)
    return b.select(_is_zero(b, order), Digamma(b.graph, x), derivative)


def sinc(b: Builder, x: Value) -> Value:
    angle = (x if x.dtype is not DType.FLOAT16 else at_least_float32(x)) * math.pi
    return b.select(_is_zero(b, angle), 1, sin(angle) / angle)


def _window(
    b: Builder, length: Value, periodic: bool, shape: Callable[[Value], Value]
) -> Value:
    """`shape` maps positions from 0 to 1 to heights. A window of one point is 1."""
    dtype = DType.FLOAT64 if b.result.dtype is DType.FLOAT64 else DType.FLOAT32
    size, one = b.tensor(as_dim(b, length)), b.tensor(1)
    period = Maximum(b.graph, size if periodic else size - 1, one).y
    heights = shape(b.cast(b.arange(size), dtype) / period)
    return b.select(Equal(b.graph, size, one).y, 1, heights)


def bartlett_window(b: Builder, length: Value, *, periodic: bool = True) -> Value:
    def triangle(at: Value) -> Value:
        return 1 - abs(at * 2 - 1)

    return _window(b, length, periodic, triangle)


def blackman_window(b: Builder, length: Value, *, periodic: bool = True) -> Value:
    def cosines(at: Value) -> Value:
        first, second = (Cos(b.graph, at * (k * math.pi)) for k in (2, 4))
        return 0.42 - first * 0.5 + second * 0.08

    return _window(b, length, periodic, cosines)
