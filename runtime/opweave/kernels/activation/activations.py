"""Activation functions, the softmax family, and their gradients."""

from __future__ import annotations

import math

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import Ints, axes_of, axis_of
from opweave.kernels.registration import kernel, kernel_table

_GELU_SCALE = math.sqrt(2 / math.pi)
_GELU_CUBIC = 0.044715

kernel_table(
    {
        "Relu": lambda x: np.maximum(x, 0),
        "ReluGrad": lambda dy, x: dy * ~(x <= 0),
        "Relu6": lambda x: np.clip(x, 0, 6),
        "Relu6Grad": lambda dy, x: np.where((x > 0) & (x < 6), dy, 0),
        "HardSwish": lambda x: x * np.clip(x + 3, 0, 6) / 6,
        "SigmoidGrad": lambda y, dy: dy * y * (1 - y),
        "Tanh": np.tanh,
        "TanhGrad": lambda y, dy: dy * (1 - y * y),
    }
)


@kernel("Sigmoid")
def sigmoid(x: Array) -> Array:
    return 1 / (1 + np.exp(-x))


@kernel("HardSwishGrad")
def hard_swish_grad(dy: Array, x: Array) -> Array:
    """-3 and 3 lie on the slope."""
    return dy * np.where(x <= 3, np.where(x >= -3, x / 3 + 0.5, 0), 1)


def _gelu_tanh(x: Array) -> Array:
    return np.tanh(_GELU_SCALE * x * (1 + _GELU_CUBIC * x * x))


@kernel("Gelu")
def gelu(x: Array) -> Array:
    """The tanh form. GE has GeluV2, with `approximate="none"`, for the exact one."""
    return 0.5 * x * (1 + _gelu_tanh(x))


@kernel("GeluGrad")
def gelu_grad(dy: Array, x: Array, _y: Array | None = None) -> Array:
    tanh = _gelu_tanh(x)
    inner_slope = _GELU_SCALE * (1 + 3 * _GELU_CUBIC * x * x)
    return 0.5 * dy * (1 + tanh + x * (1 - tanh * tanh) * inner_slope)


def _shifted(x: Array, axes: tuple[int, ...]) -> Array:
    return x - x.max(axes, keepdims=True, initial=-np.inf)


# The width of the result is the descriptor's, which is all that half_to_float sets.
@kernel("SoftmaxV2", harmless=["half_to_float"])
def softmax(x: Array, *, axes: Ints) -> Array:
    over = axes_of(axes, x.ndim)
    powers = np.exp(_shifted(x, over))
    return powers / powers.sum(over, keepdims=True)


@kernel("SoftmaxGrad")
def softmax_grad(y: Array, dy: Array, *, axes: Ints) -> Array:
    return y * (dy - (y * dy).sum(axes_of(axes, y.ndim), keepdims=True))


@kernel("SoftmaxGradExt")
def scaled_softmax_grad(
    dy: Array, y: Array, scale: Array, *, axes: int, keep_dims: bool
) -> Array:
    if not keep_dims and axis_of(axes, y.ndim) != 0:
        raise ValueError(
            "without keep_dims, the sums line up with no axis but the first"
        )
    return softmax_grad(y, dy, axes=(axes,)) * scale


@kernel("LogSoftmaxV2")
def log_softmax(x: Array, *, axes: Ints) -> Array:
    over = axes_of(axes, x.ndim)
    shifted = _shifted(x, over)
    return shifted - np.log(np.exp(shifted).sum(over, keepdims=True))


@kernel("LogSoftmaxGrad")
def log_softmax_grad(dy: Array, y: Array, *, axis: Ints) -> Array:
    return dy - np.exp(y) * dy.sum(axes_of(axis, y.ndim), keepdims=True)


@kernel("SoftmaxCrossEntropyWithLogits")
def softmax_cross_entropy(features: Array, labels: Array) -> tuple[Array, Array]:
    log_probabilities = log_softmax(features, axes=[-1])
    # A class masked with -inf must not turn the loss into nan.
    terms = np.where(labels == 0, 0, labels * log_probabilities)
    return -terms.sum(-1), np.exp(log_probabilities) - labels
