"""Arithmetic, comparison and logic, with NumPy's broadcasting."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import reduce

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import numpy_dtype
from opweave.kernels.registration import kernel, kernel_table


def _from_math(function: Callable[[float], float], x: Array) -> Array:
    values = np.fromiter(map(function, x.ravel().tolist()), np.float64, x.size)
    return values.reshape(x.shape)


@kernel("Erf")
def erf(x: Array) -> Array:
    return _from_math(math.erf, x)


@kernel("Cast", widen=False)
def cast(x: Array, *, dst_type: int) -> Array:
    dtype = numpy_dtype(dst_type)
    drops_imaginary = x.dtype.kind == "c" and dtype.kind not in "cb"
    return (x.real if drops_imaginary else x).astype(dtype, copy=False)


@kernel("RealDiv")
def divide(x1: Array, x2: Array) -> Array:
    """The quotient of integers is an integer, rounded towards zero."""
    if x1.dtype.kind in "iu":
        return (x1 - np.fmod(x1, x2)) // x2
    return x1 / x2


@kernel("Div")
def divide_flooring_integers(x1: Array, x2: Array) -> Array:
    return x1 // x2 if x1.dtype.kind in "iu" else x1 / x2


@kernel("Sign")
def sign(x: Array) -> Array:
    return np.where(np.isnan(x), 0, np.sign(x))


@kernel("TruncateDiv")
def truncate_divide(x1: Array, x2: Array) -> Array:
    quotient = divide(x1, x2)
    return np.trunc(quotient) if quotient.dtype.kind == "f" else quotient


@kernel("Pow")
def power(x1: Array, x2: Array) -> Array:
    if x1.dtype.kind == "i" and x2.dtype.kind == "i":
        # NumPy refuses negative powers of integers; they truncate to 0, 1 or -1.
        return np.where((x2 < 0) & (abs(x1) != 1), 0, x1 ** abs(x2))
    return x1**x2


@kernel("Exp")
def exp(x: Array, *, base: float, scale: float, shift: float) -> Array:
    exponent = x if (scale, shift) == (1, 0) else x * scale + shift
    return np.exp(exponent if base == -1 else exponent * math.log(base))


@kernel("Log")
def log(x: Array, *, base: float, scale: float, shift: float) -> Array:
    natural: Array = np.log(x * scale + shift)
    return natural if base == -1 else natural / math.log(base)


def _like(result: Array, x: Array) -> Array:
    """The attr of Muls and Adds is a float, yet integers stay integers."""
    return result.astype(x.dtype, copy=False)


kernel_table(
    {
        "Add AddV2": np.add,
        "Sub": np.subtract,
        "Mul": np.multiply,
        "DivNoNan": lambda x1, x2: np.where(x2 == 0, 0, divide(x1, x2)),
        "FloorDiv": np.floor_divide,
        "FloorMod": np.mod,
        "Mod TruncateMod": np.fmod,
        "Gcd": np.gcd,
        "Maximum": np.maximum,
        "Minimum": np.minimum,
        "SquaredDifference": lambda x1, x2: (x1 - x2) * np.conj(x1 - x2),
        "AddN": lambda x: reduce(np.add, x),
        "Adds": lambda x, *, value: _like(x + value, x),
        "Muls": lambda x, *, value: _like(x * value, x),
        "ClipByValue": lambda x, low, high: np.maximum(np.minimum(x, high), low),
        "Neg": np.negative,
        "Abs": np.abs,
        "Square": np.square,
        "Sqrt": np.sqrt,
        "Rsqrt": lambda x: 1 / np.sqrt(x),
        "Reciprocal Inv": np.reciprocal,
        "Expm1": np.expm1,
        "Log1p": np.log1p,
        "Floor": np.floor,
        "Ceil": np.ceil,
        "Trunc": lambda x: _like(np.trunc(x), x),
        "NextAfter": np.nextafter,
        "Rint": np.rint,
        "Round": lambda x, *, decimals: np.round(x, decimals),
        "Erfc": lambda x: _from_math(math.erfc, x),
        "Sin": np.sin,
        "Cos": np.cos,
        "AbsGrad": lambda y, dy: dy * sign(y),
        "SqrtGrad": lambda y, dy: 0.5 * dy / np.conj(y),
        "RsqrtGrad": lambda y, dy: -0.5 * dy * np.conj(y) ** 3,
        "ReciprocalGrad": lambda y, dy: -dy * np.conj(y) ** 2,
        "IsFinite": np.isfinite,
        "IsInf": np.isinf,
        "IsNan": np.isnan,
        "Equal": np.equal,
        "NotEqual": np.not_equal,
        "Less": np.less,
        "LessEqual": np.less_equal,
        "Greater": np.greater,
        "GreaterEqual": np.greater_equal,
        "LogicalAnd": np.logical_and,
        "LogicalOr": np.logical_or,
        "LogicalNot": np.logical_not,
    }
)
