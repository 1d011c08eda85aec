"""Arithmetic, trigonometry, comparison and logic, with NumPy's broadcasting."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce

import numpy as np

from opweave.core import Array, DType, Node
from opweave.kernels.common.disputes import dispute
from opweave.kernels.common.operands import Ints, axes_of, choice, numpy_dtype, scalar
from opweave.kernels.registration import KernelFunction, kernel, kernel_table


@kernel("Cast", widen=False)
def cast(x: Array, *, dst_type: int) -> Array:
    dtype = numpy_dtype(dst_type)
    drops_imaginary = x.dtype.kind == "c" and dtype.kind not in "cb"
    return (x.real if drops_imaginary else x).astype(dtype, copy=False)


# Arithmetic


@kernel("RealDiv")
def divide(x1: Array, x2: Array) -> Array:
    """The quotient of integers is an integer, rounded towards zero."""
    if x1.dtype.kind in "iu":
        return (x1 - np.fmod(x1, x2)) // x2
    return x1 / x2


@kernel("TruncateDiv")
def truncate_divide(x1: Array, x2: Array) -> Array:
    quotient = divide(x1, x2)
    return np.trunc(quotient) if quotient.dtype.kind == "f" else quotient


@kernel("Eltwise")
def eltwise(x: list[Array], *, mode: int, coeff: Sequence[float]) -> Array:
    combine = choice("mode", mode, {0: np.multiply, 1: np.add, 2: np.maximum})
    if combine is np.add and coeff:
        if len(coeff) != len(x):
            raise ValueError(f"coeff has {len(coeff)} weights for {len(x)} inputs")
        x = [weight * term for weight, term in zip(coeff, x, strict=True)]
    return np.asarray(reduce(combine, x))


def _like(result: Array, x: Array) -> Array:
    """The attr of Muls and Adds is a float, yet integers stay integers."""
    return result.astype(x.dtype, copy=False)


kernel_table(
    {
        "Add AddV2": np.add,
        "AddN AccumulateNV2": lambda x: reduce(np.add, x),
        "Adds": lambda x, *, value: _like(x + value, x),
        "Sub": np.subtract,
        "Mul": np.multiply,
        "Muls": lambda x, *, value: _like(x * value, x),
        "MulNoNan": lambda x1, x2: np.where(x2 == 0, 0, x1 * x2),
        "DivNoNan": lambda x1, x2: np.where(x2 == 0, 0, divide(x1, x2)),
        "Xdivy": lambda x1, x2: np.where(x1 == 0, 0, x1 / x2),
        "Div": lambda x1, x2: x1 // x2 if x1.dtype.kind in "iu" else x1 / x2,
        "FloorDiv": np.floor_divide,
        "FloorMod": np.mod,
        "Mod TruncateMod": np.fmod,
        "Gcd": np.gcd,
        "Addcdiv": lambda data, x1, x2, value: data + value * (x1 / x2),
        "Addcmul": lambda data, x1, x2, value: data + value * (x1 * x2),
        "Lerp": lambda start, end, weight: start + weight * (end - start),
        "SquaredDifference": lambda x1, x2: (x1 - x2) * np.conj(x1 - x2),
    }
)

# Signs, rounding and bounds


@kernel("Sign")
def sign(x: Array) -> Array:
    return np.where(np.isnan(x), 0, np.sign(x))


@kernel("NanToNum")
def nan_to_num(x: Array, *, nan: float, posinf: float, neginf: float) -> Array:
    return np.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)


@kernel("ConfusionMulGrad")
def product_gradients(
    first: Array, shared: Array, second: Array, *, axes: Ints, keep_dims: bool
) -> tuple[Array, Array]:
    terms = shared * second
    summed = terms.sum(axes_of(axes, terms.ndim) or None, keepdims=keep_dims)
    return first * shared, summed


def _summed_to(x: Array, shape: tuple[int, ...]) -> Array:
    """The inverse of broadcasting, for a gradient."""
    padded = (1,) * (x.ndim - len(shape)) + shape
    axes = tuple(axis for axis, size in enumerate(padded) if size == 1)
    return np.asarray(x.sum(axes, dtype=x.dtype)).reshape(shape)


def _routed(grads: Array, x1: Array, x2: Array, to_first: Array) -> tuple[Array, Array]:
    return (
        _summed_to(np.where(to_first, grads, 0), x1.shape),
        _summed_to(np.where(to_first, 0, grads), x2.shape),
    )


# The attrs say which outputs are wanted. A tie goes to x1, as in TensorFlow.
@kernel("MaximumGrad", harmless=["grad_x", "grad_y"])
def maximum_grad(grads: Array, x1: Array, x2: Array) -> tuple[Array, Array]:
    return _routed(grads, x1, x2, x1 >= x2)


@kernel("MinimumGrad", harmless=["grad_x", "grad_y"])
def minimum_grad(grads: Array, x1: Array, x2: Array) -> tuple[Array, Array]:
    return _routed(grads, x1, x2, x1 <= x2)


kernel_table(
    {
        "Neg": np.negative,
        "Abs": np.abs,
        "AbsGrad": lambda y, dy: dy * sign(y),
        "Floor": np.floor,
        "Ceil": np.ceil,
        "Trunc": lambda x: _like(np.trunc(x), x),
        "Rint": np.rint,
        "Round": lambda x, *, decimals: np.round(x, decimals),
        "NextAfter": np.nextafter,
        "Maximum": np.maximum,
        "Minimum": np.minimum,
        "ClipByValue": lambda x, low, high: np.maximum(np.minimum(x, high), low),
    }
)

# Powers, logarithms and trigonometry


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


@kernel("AcoshGrad")
def acosh_grad(y: Array, dy: Array, *, node: Node) -> Array:
    dispute(
        node,
        "Huawei's chips dispute y: the 950 takes the input of Acosh, and the 910B its "
        "result; divide dy by the Sinh of the result, or convert the model again",
    )
    return dy / np.sinh(y)


kernel_table(
    {
        "Square": np.square,
        "Sqrt": np.sqrt,
        "SqrtGrad": lambda y, dy: 0.5 * dy / np.conj(y),
        "Rsqrt": lambda x: 1 / np.sqrt(x),
        "RsqrtGrad": lambda y, dy: -0.5 * dy * np.conj(y) ** 3,
        "Reciprocal Inv": np.reciprocal,
        "ReciprocalGrad": lambda y, dy: -dy * np.conj(y) ** 2,
        "InvGrad": lambda x, grad: -grad * x * x,
        "Expm1": np.expm1,
        "Log1p": np.log1p,
        "LogAddExp": np.logaddexp,
        "Sin": np.sin,
        "Cos": np.cos,
        "Tan": np.tan,
        "Sinh": np.sinh,
        "Cosh": np.cosh,
        "Asin": np.arcsin,
        "Acos": np.arccos,
        "Atan": np.arctan,
        "Atan2": np.arctan2,
        "Asinh": np.arcsinh,
        "Acosh": np.arccosh,
        "Atanh": np.arctanh,
        # The gradient of Asinh takes the function's result; the others, its input.
        "AsinGrad": lambda y, dy: dy / np.sqrt(1 - y * y),
        "AcosGrad": lambda y, dy: -dy / np.sqrt(1 - y * y),
        "AtanGrad": lambda y, dy: dy / (1 + y * y),
        "AsinhGrad": lambda y, dy: dy / np.cosh(y),
    }
)

# Comparisons, logic and bits


@kernel("IsClose")
def is_close(
    x1: Array, x2: Array, *, rtol: float, atol: float, equal_nan: bool
) -> Array:
    return np.isclose(x1, x2, rtol, atol, equal_nan)


@kernel("CompareAndBitpack")
def compare_and_bitpack(x: Array, threshold: Array) -> Array:
    if x.ndim == 0 or x.shape[-1] % 8:
        raise ValueError(f"the last dim of {list(x.shape)} is not a multiple of 8")
    return np.packbits(x > scalar(threshold), axis=-1)


@kernel("PopulationCount")
def population_count(x: Array) -> Array:
    """NumPy would count the bits of a negative number's magnitude."""
    counts: Array = np.bitwise_count(x.astype(f"u{x.itemsize}"))
    return counts


kernel_table(
    {
        "Equal": np.equal,
        "NotEqual": np.not_equal,
        "Less": np.less,
        "LessEqual": np.less_equal,
        "Greater": np.greater,
        "GreaterEqual": np.greater_equal,
        "ApproximateEqual": lambda x1, x2, *, tolerance: abs(x1 - x2) < tolerance,
        "TensorEqual": lambda x1, x2: np.array(np.array_equal(x1, x2)),
        "IsFinite": np.isfinite,
        "IsInf": np.isinf,
        "IsNegInf": lambda x: x == -np.inf,
        "IsNan": np.isnan,
        "LogicalAnd": np.logical_and,
        "LogicalOr": np.logical_or,
        "LogicalNot": np.logical_not,
        "BitwiseAnd": np.bitwise_and,
        "BitwiseOr": np.bitwise_or,
        "BitwiseXor": np.bitwise_xor,
        "Invert": np.invert,
        "LeftShift": np.left_shift,
        "RightShift": lambda x, y: x >> np.maximum(y, 0),
    }
)

# Complex numbers


@kernel("Complex")
def complex_number(real: Array, imag: Array, *, Tout: int) -> Array:
    # Arithmetic would turn an infinite imaginary part into a NaN real part.
    out = np.empty(np.broadcast_shapes(real.shape, imag.shape), numpy_dtype(Tout))
    out.real, out.imag = real, imag
    return out


def _part(function: KernelFunction) -> KernelFunction:
    def part(x: Array, *, Tout: DType | int) -> Array:
        return np.asarray(function(x), numpy_dtype(Tout))

    return part


kernel_table(
    {
        "Real": _part(np.real),
        "Imag": _part(np.imag),
        "Angle": _part(np.angle),
        "ComplexAbs": _part(np.abs),
        "Conj": lambda x: np.conj(x),
    }
)
