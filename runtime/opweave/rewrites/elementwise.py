"""Arithmetic, bounds, comparisons and bits that take several GE ops."""

from __future__ import annotations

import math

import numpy as np

from opweave.rewrites.common.broadcasting import spread, summed_to
from opweave.rewrites.common.formulas import (
    cos,
    equal,
    maximum,
    minimum,
    not_equal,
    sin,
)
from opweave.rewrites.common.precision import at_least_float32
from opweave.rewrites.common.reducing import all_over, product_over, sum_over
from opweave.rewriting import (
    COMPLEX,
    FLOATING,
    Builder,
    DType,
    Operand,
    Value,
    is_static,
    shapes_agree,
)
from opweave_ops.elewise_calculation import (
    ClipByValue,
    FloorDiv,
    Gcd,
    LeftShift,
    MaximumGrad,
    MinimumGrad,
    NanToNum,
    RealDiv,
    RightShift,
    Sinh,
    TensorEqual,
    TruncateDiv,
    ZerosLike,
)
from opweave_ops.math import Complex, ComplexAbs, Conj, LogAddExp
from opweave_ops.selection import Slice

# Arithmetic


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
    ops = {None: RealDiv, 1: TruncateDiv, 2: FloorDiv}
    if rounding_mode not in ops:
        raise ValueError(f"rounding mode {rounding_mode} is not trunc (1) or floor (2)")
    x, y = b.tensor(x, b.result.dtype), b.tensor(y, b.result.dtype)
    return ops[rounding_mode](b.graph, x, y).result


def least_common_multiple(b: Builder, x: Value, y: Value) -> Value:
    x, y = b.promote(x, y)
    return abs(x // maximum(Gcd(b.graph, x, y), 1) * y)


def heaviside(b: Builder, x: Value, at_zero: Value) -> Value:
    zero = b.tensor(0, x.dtype)
    return b.select(equal(x, zero), at_zero, b.cast(x > zero, x.dtype))


def log_add_exp2(b: Builder, x: Value, y: Value) -> Value:
    """LogAddExp has a `base`, but GE gives its formula only for e."""
    unit = math.log(2)
    return LogAddExp(b.graph, *b.promote(x * unit, y * unit)).y / unit


def acosh_grad(b: Builder, y: Value, dy: Value) -> Value:
    """GE's AcoshGrad takes the result `y` on the 910B, but the input on the 950."""
    return dy / Sinh(b.graph, y)


# Limits and bounds


def machine_epsilon(b: Builder, x: Value) -> Value:
    one = np.ones((), x.dtype.numpy)
    return b.fill(b.shape(x), np.nextafter(one, one + one) - one, x.dtype)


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
    if x.dtype is not DType.FLOAT64 and not b.lacks(NanToNum):
        return NanToNum(b.graph, x, nan=nan, posinf=posinf, neginf=neginf).y
    # NanToNum takes no float64, and in float32 large values would become infinite.
    result = _unless_nan(b, x, nan)
    for infinity, stand_in in ((math.inf, posinf), (-math.inf, neginf)):
        result = b.select(equal(x, infinity), stand_in, result)
    return result


def _unless_nan(b: Builder, x: Value, otherwise: Value | float) -> Value:
    return b.select(not_equal(x, x), otherwise, x) if x.dtype in FLOATING else x


def clamp(b: Builder, x: Value, low: Operand = None, high: Operand = None) -> Value:
    """Where the bounds cross, `high` wins; ClipByValue does not promise that."""
    x = b.cast(
        x, b.common_dtype(*(each for each in (x, low, high) if each is not None))
    )
    if isinstance(low, (int, float)) and isinstance(high, (int, float)) and low <= high:
        return ClipByValue(b.graph, *b.promote(x, low, high)).y
    x = x if low is None else maximum(x, low)
    return x if high is None else minimum(x, high)


def fmax(b: Builder, x: Operand, y: Operand) -> Value:
    x, y = b.promote(x, y)
    return maximum(_unless_nan(b, x, y), _unless_nan(b, y, x))


def fmin(b: Builder, x: Operand, y: Operand) -> Value:
    x, y = b.promote(x, y)
    return minimum(_unless_nan(b, x, y), _unless_nan(b, y, x))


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
    if b.lacks(op):
        high, low = (x, y) if op is MaximumGrad else (y, x)
        own = b.select(high >= low, half, 0) + b.select(high > low, half, 0)
        other = b.select(low >= high, half, 0) + b.select(low > high, half, 0)
        return summed_to(own, x), summed_to(other, y)
    straight, swapped = op(b.graph, half, x, y), op(b.graph, half, y, x)
    return straight.y1 + swapped.y2, straight.y2 + swapped.y1


def maximum_grad_grad(
    b: Builder, x: Value, y: Value, dx: Value, dy: Value
) -> tuple[Value, Value, Value]:
    """The first gradient is constant in `x` and `y`, and linear in its own input."""
    return ZerosLike(b.graph, x).y, ZerosLike(b.graph, y).y, b.select(x >= y, dx, dy)


def minimum_grad_grad(
    b: Builder, x: Value, y: Value, dx: Value, dy: Value
) -> tuple[Value, Value, Value]:
    return ZerosLike(b.graph, x).y, ZerosLike(b.graph, y).y, b.select(x <= y, dx, dy)


# Comparisons and bits


def equal_count(b: Builder, x: Value, y: Value) -> Value:
    matches = b.cast(equal(x, y), DType.INT32)
    return b.reshape(sum_over(matches, b.axes(matches, None)), (1,))


def tensors_equal(b: Builder, x: Value, y: Value) -> Value:
    """TensorEqual takes only two tensors of one shape, with some elements."""
    x, y = b.promote(x, y)
    if not shapes_agree(x.shape, y.shape):
        return b.fill(b.result.shape or (), False, DType.BOOL)
    if is_static(x.shape) and x.shape == y.shape and 0 not in (x.shape or ()):
        same = TensorEqual(b.graph, x, y).output_z
    else:
        sizes = _start_alike(b, b.shape(x), b.shape(y))
        ranks = _start_alike(b, b.shape(b.shape(x)), b.shape(b.shape(y)))
        same = ranks & sizes & _start_alike(b, x, y)
    return b.reshape(same, b.result.shape or ())


def _start_alike(b: Builder, x: Value, y: Value) -> Value:
    """Whether the elements agree, as far as both tensors have some."""
    first = b.tensor((0,))
    counts = (product_over(b.shape(side), 0, keep=True) for side in (x, y))
    shared = minimum(*counts)
    x, y = (Slice(b.graph, b.reshape(side, (-1,)), first, shared).y for side in (x, y))
    return all_over(equal(x, y), 0)


def left_shift(b: Builder, x: Value, count: Value) -> Value:
    """Huawei's own callers broadcast for LeftShift."""
    x, count = b.promote(x, count)
    if x.shape != count.shape or not is_static(x.shape):
        x, count = spread(x, b.shape(count)), spread(count, b.shape(x))
    return LeftShift(b.graph, x, count).z


def right_shift(b: Builder, x: Value, count: Value) -> Value:
    """A negative count shifts every bit out, where GE would shift none."""
    x, count = b.promote(x, count)
    known = b.contents(count)
    if known is None or (known < 0).any():
        count = b.select(count < 0, 8 * x.dtype.numpy.itemsize - 1, count)
    return RightShift(b.graph, x, count).z


# Complex numbers


def _complex(b: Builder, real: Value, imag: Value) -> Value:
    dtype = DType.COMPLEX128 if real.dtype is DType.FLOAT64 else DType.COMPLEX64
    return Complex(b.graph, real, imag, Tout=dtype).out


def hypot(b: Builder, x: Value, y: Value) -> Value:
    """As a complex magnitude, since the squares could overflow."""
    x, y = (at_least_float32(side) for side in b.promote(x, y))
    return ComplexAbs(b.graph, _complex(b, x, y), Tout=x.dtype).y


def polar(b: Builder, radius: Value, angle: Value) -> Value:
    return _complex(b, radius * cos(angle), radius * sin(angle))


def conjugate(b: Builder, x: Value) -> Value:
    """GE's Conj takes only complex numbers."""
    if x.dtype not in COMPLEX:
        return x
    return Conj(b.graph, x).output
