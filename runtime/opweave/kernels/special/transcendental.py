"""Trigonometric and special functions, and their gradients."""

from __future__ import annotations

import math
from statistics import NormalDist

import numpy as np

from opweave.core import Array
from opweave.kernels.registration import kernel, kernel_table


def _erfinv(y: float) -> float:
    if not -1 < y < 1:
        return y * math.inf if abs(y) == 1 else math.nan
    # Near 0 the quantile's argument would round to one half.
    if abs(y) < 1e-5:
        return y * math.sqrt(math.pi) / 2
    return math.copysign(NormalDist().inv_cdf((1 - abs(y)) / 2), y) / math.sqrt(2)


@kernel("Erfinv")
def erfinv(x: Array) -> Array:
    values = np.fromiter(map(_erfinv, x.ravel().tolist()), np.float64, x.size)
    return values.reshape(x.shape)


def _scaled_bessel(order: int, x: Array) -> Array:
    """exp(-|x|) I(order, x): the power series, or far from 0 the asymptotic one."""
    size = np.abs(x.astype(np.float64))
    near, far = np.minimum(size, 20), np.maximum(size, 20)
    near_sum = near_term = (near / 2) ** order
    far_sum = far_term = 1 / np.sqrt(2 * np.pi * far)
    for k in range(1, 40):
        near_term = near_term * (near / 2) ** 2 / (k * (k + order))
        far_term = far_term * ((2 * k - 1) ** 2 - 4 * order**2) / (8 * k * far)
        near_sum, far_sum = near_sum + near_term, far_sum + far_term
    value = np.where(size < 20, near_sum * np.exp(-near), far_sum)
    return value * np.sign(x) if order else value


@kernel("AcoshGrad")
def acosh_grad(_y: Array, _dy: Array) -> Array:
    raise ValueError(
        "Huawei's chips dispute y: the 950 takes the input of Acosh, and the 910B its "
        "result; divide dy by the Sinh of the result, or convert the model again"
    )


# The gradient of Asinh takes the function's result; the others, its input.
kernel_table(
    {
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
        "AsinGrad": lambda y, dy: dy / np.sqrt(1 - y * y),
        "AcosGrad": lambda y, dy: -dy / np.sqrt(1 - y * y),
        "AtanGrad": lambda y, dy: dy / (1 + y * y),
        "AsinhGrad": lambda y, dy: dy / np.cosh(y),
        "LogAddExp": np.logaddexp,
        "BesselI0e": lambda x: _scaled_bessel(0, x),
        "BesselI1e": lambda x: _scaled_bessel(1, x),
    }
)
