"""Activations made of a sigmoid, a softplus or the normal distribution."""

from __future__ import annotations

import math

import numpy as np

from opweave.core import Array
from opweave.kernels.activation.activations import gelu, gelu_grad, sigmoid
from opweave.kernels.common.operands import axis_of, choice
from opweave.kernels.elementwise.elementwise import erf
from opweave.kernels.registration import kernel, kernel_table

_FAST_GELU_SCALE = 1.702


@kernel("Softplus")
def softplus(x: Array) -> Array:
    return np.logaddexp(x, 0)


@kernel("Swish")
def swish(x: Array, *, scale: float = 1.0) -> Array:
    return x * sigmoid(scale * x)


@kernel("SiluGrad")
def silu_grad(dy: Array, x: Array) -> Array:
    gate = sigmoid(x)
    return dy * gate * (1 + x * (1 - gate))


kernel_table(
    {
        "FastGelu": lambda x: swish(x, scale=_FAST_GELU_SCALE),
        "FastGeluGrad": lambda dy, x: silu_grad(dy, _FAST_GELU_SCALE * x),
        "LogSigmoid": lambda x: -softplus(-x),
        "LogSigmoidGrad": lambda dy, x: dy * sigmoid(-x),
        "Mish": lambda x: x * np.tanh(softplus(x)),
        "SoftplusGrad": lambda dy, x: dy * sigmoid(x),
        "Softsign": lambda x: x / (1 + abs(x)),
    }
)


@kernel("MishGrad")
def mish_grad(dy: Array, x: Array) -> Array:
    gate = np.tanh(softplus(x))
    return dy * (gate + x * (1 - gate * gate) * sigmoid(x))


@kernel("SoftplusV2")
def softplus_v2(x: Array, *, beta: float, threshold: float) -> Array:
    return np.where(beta * x > threshold, x, softplus(beta * x) / beta)


@kernel("SoftplusV2Grad")
def softplus_v2_grad(dy: Array, x: Array, *, beta: float, threshold: float) -> Array:
    return np.where(beta * x > threshold, dy, dy * sigmoid(beta * x))


def _normal_cdf(x: Array) -> Array:
    return 0.5 * (1 + erf(x / math.sqrt(2)))


def _is_tanh_form(approximate: str) -> bool:
    return choice("approximate", approximate, {"none": False, "tanh": True})


@kernel("GeluV2")
def gelu_v2(x: Array, *, approximate: str) -> Array:
    return gelu(x) if _is_tanh_form(approximate) else x * _normal_cdf(x)


@kernel("GeluGradV2")
def gelu_grad_v2(dy: Array, x: Array, *, approximate: str) -> Array:
    if _is_tanh_form(approximate):
        return gelu_grad(dy, x)
    return dy * (_normal_cdf(x) + x * np.exp(-x * x / 2) / math.sqrt(2 * math.pi))


def _halves(x: Array, dim: int) -> list[Array]:
    return np.split(x, 2, axis_of(dim, x.ndim))


@kernel("GLU")
def glu(x: Array, *, dim: int) -> Array:
    values, gates = _halves(x, dim)
    return values * sigmoid(gates)


@kernel("GLUGrad")
def glu_grad(dy: Array, x: Array, *, dim: int) -> Array:
    values, gates = _halves(x, dim)
    gate = sigmoid(gates)
    return np.concatenate([dy * gate, dy * values * gate * (1 - gate)], dim)


@kernel("SwiGlu")
def swiglu(x: Array, *, dim: int) -> Array:
    gates, values = _halves(x, dim)
    return swish(gates) * values


@kernel("SwiGluGrad")
def swiglu_grad(dy: Array, x: Array, *, dim: int) -> Array:
    gates, values = _halves(x, dim)
    return np.concatenate([silu_grad(dy * values, gates), dy * swish(gates)], dim)


@kernel("GeGluV2")
def geglu(
    x: Array, *, dim: int, approximate: int, activate_left: bool
) -> tuple[Array, Array]:
    values, gates = _halves(x, dim)[:: -1 if activate_left else 1]
    gate = gelu_v2(gates, approximate="tanh" if approximate else "none")
    return values * gate, gate
