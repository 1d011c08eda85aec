"""Bessel functions, of which GE has only the scaled I0 and I1.

The polynomials are 9.4.1 to 9.4.6 and 9.8.5 to 9.8.8 of Abramowitz and Stegun's
Handbook of Mathematical Functions. They give about seven digits, in float64 too.
"""

from __future__ import annotations

import math

from opweave.rewrites.common.formulas import exp, rsqrt, sign
from opweave.rewrites.common.precision import at_least_float32
from opweave.rewriting import Builder, Floats, Value
from opweave_ops.elewise_calculation import (
    BesselI0e,
    BesselI1e,
    Cos,
    LessEqual,
    Sin,
    Xlogy,
)
from opweave_ops.selection import SelectV2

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
    scaled = (BesselI1e if order else BesselI0e)(b.graph, x).result
    return scaled * exp(abs(x))


def bessel_i0(b: Builder, x: Value) -> Value:
    return bessel_i(b, x, order=0)


def bessel_j(b: Builder, x: Value, *, order: int) -> Value:
    x = at_least_float32(x)
    size = abs(x)
    far = _wave(b, Cos, size, order)
    if order:
        far = far * sign(x)
    return _joined(b, size, 3, _j_near(b, x, order), far)


def bessel_y(b: Builder, x: Value, *, order: int) -> Value:
    x = at_least_float32(x)
    factor = _j_near(b, x, order) * (2 / math.pi)
    near = _logarithmic(b, x, 3, factor, _Y_NEAR[order], order)
    return _joined(b, x, 3, near, _wave(b, Sin, x, order))


def bessel_k(b: Builder, x: Value, *, order: int, scaled: bool = False) -> Value:
    x = at_least_float32(x)
    factor = bessel_i(b, x, order=order) * (1 if order else -1)
    near = _logarithmic(b, x, 2, factor, _K_NEAR[order], order)
    far = _decaying(b, x, 2, _K_FAR[order])
    if scaled:
        near = near * exp(x)
    else:
        far = far * exp(x * -1)
    return _joined(b, x, 2, near, far)


def _polynomial(b: Builder, x: Value, coefficients: Floats) -> Value:
    total = b.tensor(coefficients[-1], x.dtype)
    for coefficient in reversed(coefficients[:-1]):
        total = total * x + coefficient
    return total


def _even_polynomial(b: Builder, x: Value, edge: int, coefficients: Floats) -> Value:
    return _polynomial(b, x * x / (edge * edge), coefficients)


def _j_near(b: Builder, x: Value, order: int) -> Value:
    even = _even_polynomial(b, x, 3, _J_NEAR[order])
    return even * x if order else even


def _logarithmic(
    b: Builder, x: Value, edge: int, factor: Value, coefficients: Floats, order: int
) -> Value:
    """factor * log(x / 2) + polynomial / x ** order"""
    rest = _even_polynomial(b, x, edge, coefficients)
    singular = Xlogy(b.graph, factor, x / 2).y
    return singular + (rest / x if order else rest)


def _decaying(b: Builder, x: Value, edge: int, coefficients: Floats) -> Value:
    return _polynomial(b, edge / x, coefficients) * rsqrt(x)


def _wave(b: Builder, form: type[Cos | Sin], x: Value, order: int) -> Value:
    phase = x + _polynomial(b, 3 / x, _PHASE[order])
    return _decaying(b, x, 3, _AMPLITUDE[order]) * form(b.graph, phase).result


def _joined(b: Builder, x: Value, edge: int, near: Value, far: Value) -> Value:
    is_near = LessEqual(b.graph, x, b.tensor(edge, x.dtype)).y
    return SelectV2(b.graph, is_near, near, far).result
