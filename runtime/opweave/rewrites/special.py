"""Special functions for which GE has no op of its own."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import reduce
from operator import add

from opweave.rewrites.common.formulas import cos, equal, exp, log, rsqrt, sign, sin
from opweave.rewrites.common.precision import at_least_float32
from opweave.rewriting import Builder, DType, Floats, Value
from opweave_ops.elewise_calculation import BesselI0e, BesselI1e, Xlogy
from opweave_ops.math import Digamma, Lgamma, Zeta


def logit(b: Builder, x: Value, eps: float = -1.0) -> Value:
    """A negative `eps` leaves `x` unclamped."""
    x = at_least_float32(x)
    if eps >= 0:
        x = b.select(x < eps, eps, b.select(x > 1 - eps, 1 - eps, x))
    return log(x / (1 - x))


def logit_grad(b: Builder, grad: Value, x: Value, eps: float = -1.0) -> Value:
    """A negative `eps` means that `x` was not clamped."""
    margin, beyond = (0.0, math.nan) if eps < 0 else (eps, 0.0)
    return b.select((x < margin) | (x > 1 - margin), beyond, grad / (x * (1 - x)))


def sinc(b: Builder, x: Value) -> Value:
    angle = (at_least_float32(x) if x.dtype is DType.FLOAT16 else x) * math.pi
    return b.select(equal(angle, 0), 1, sin(angle) / angle)


def polygamma(b: Builder, order: Value, x: Value) -> Value:
    """(-1)^(n+1) n! zeta(n + 1, x), except for n = 0."""
    x = at_least_float32(x)
    following = b.cast(order, x.dtype) + 1
    scale = exp(Lgamma(b.graph, following)) * b.select(equal(following % 2, 0), 1, -1)
    derivative = scale * Zeta(b.graph, following, x)
    return b.select(equal(order, 0), Digamma(b.graph, x), derivative)


def mvlgamma(b: Builder, x: Value, *, p: int) -> Value:
    terms = [Lgamma(b.graph, x - step / 2).y for step in range(p)]
    return reduce(add, terms) + p * (p - 1) / 4 * math.log(math.pi)


def mvlgamma_grad(b: Builder, dy: Value, x: Value, *, p: int) -> Value:
    terms = [Digamma(b.graph, x - step / 2).y for step in range(p)]
    return dy * reduce(add, terms)


# Bessel functions, of which GE has only the scaled I0 and I1.
# The polynomials are 9.4.1 to 9.4.6 and 9.8.5 to 9.8.8 of Abramowitz and Stegun's
# Handbook of Mathematical Functions. They give about seven digits, in float64 too.
# For orders 0 and 1, constant term first. J and Y change form at 3, and K at 2.
# fmt: off
_J_NEAR = (
    (1.0, -2.2499997, 1.2656208, -0.3163866, 0.0444479, -0.0039444, 0.00021),
    (0.5, -0.56249985, 0.21093573, -0.03954289, 0.00443319, -0.00031761, 0.00001109),
)
_Y_NEAR = (
    (0.36746691, 0.60559366, -0.74350384, 0.25300117, -0.04261214, 0.00427916, -0.00024846),
    (-0.6366198, 0.2212091, 2.1682709, -1.3164827, 0.3123951, -0.0400976, 0.0027873),
)
_AMPLITUDE = (
    (0.79788456, -0.00000077, -0.0055274, -0.00009512, 0.00137237, -0.00072805, 0.00014476),
    (0.79788456, 0.00000156, 0.01659667, 0.00017105, -0.00249511, 0.00113653, -0.00020033),
)
_PHASE = (
    (-0.78539816, -0.04166397, -0.00003954, 0.00262573, -0.00054125, -0.00029333, 0.00013558),
    (-2.35619449, 0.12499612, 0.0000565, -0.00637879, 0.00074348, 0.00079824, -0.00029166),
)
_K_NEAR = (
    (-0.57721566, 0.4227842, 0.23069756, 0.0348859, 0.00262698, 0.0001075, 0.0000074),
    (1.0, 0.15443144, -0.67278579, -0.18156897, -0.01919402, -0.00110404, -0.00004686),
)
_K_FAR = (
    (1.25331414, -0.07832358, 0.02189568, -0.01062446, 0.00587872, -0.0025154, 0.00053208),
    (1.25331414, 0.23498619, -0.0365562, 0.01504268, -0.00780353, 0.00325614, -0.00068245),
)
# fmt: on


def bessel_i(b: Builder, x: Value, *, order: int) -> Value:
    x = at_least_float32(x)
    return (BesselI1e if order else BesselI0e)(b.graph, x).result * exp(abs(x))


def bessel_j(b: Builder, x: Value, *, order: int) -> Value:
    x = at_least_float32(x)
    size = abs(x)
    far = _wave(cos, size, order)
    return b.select(size <= 3, _j_near(x, order), far * sign(x) if order else far)


def bessel_y(b: Builder, x: Value, *, order: int) -> Value:
    x = at_least_float32(x)
    factor = _j_near(x, order) * (2 / math.pi)
    near = _logarithmic(b, x, 3, factor, _Y_NEAR[order], order)
    return b.select(x <= 3, near, _wave(sin, x, order))


def bessel_k(b: Builder, x: Value, *, order: int, scaled: bool = False) -> Value:
    x = at_least_float32(x)
    factor = bessel_i(b, x, order=order) * (1 if order else -1)
    near = _logarithmic(b, x, 2, factor, _K_NEAR[order], order)
    far = _polynomial(2 / x, _K_FAR[order]) * rsqrt(x)
    if scaled:
        return b.select(x <= 2, near * exp(x), far)
    return b.select(x <= 2, near, far * exp(x * -1))


def _polynomial(x: Value, coefficients: Floats) -> Value:
    constant, *rest = coefficients
    return (_polynomial(x, tuple(rest)) if rest[1:] else rest[0]) * x + constant


def _j_near(x: Value, order: int) -> Value:
    even = _polynomial(x * x / 9, _J_NEAR[order])
    return even * x if order else even


def _logarithmic(
    b: Builder, x: Value, edge: int, factor: Value, coefficients: Floats, order: int
) -> Value:
    """factor * log(x / 2) + polynomial / x ** order"""
    rest = _polynomial(x * x / edge**2, coefficients)
    return Xlogy(b.graph, factor, x / 2).y + (rest / x if order else rest)


def _wave(form: Callable[[Value], Value], x: Value, order: int) -> Value:
    amplitude = _polynomial(3 / x, _AMPLITUDE[order]) * rsqrt(x)
    return amplitude * form(x + _polynomial(3 / x, _PHASE[order]))
