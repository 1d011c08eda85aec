"""Activation functions, the softmax family, and their gradients."""

from __future__ import annotations

import math

import numpy as np
import scipy

from opweave.core import Array, Node
from opweave.kernels.common.disputes import dispute
from opweave.kernels.common.layouts import (
    channel_axis,
    other_axes,
    per_channel,
    port_layout,
)
from opweave.kernels.common.operands import Ints, axes_of, axis_of, choice
from opweave.kernels.registration import kernel, kernel_table

_SELU_SCALE = 1.0507009873554805
_SELU_ALPHA = 1.6732632423543772
_GELU_SCALE = math.sqrt(2 / math.pi)
_GELU_CUBIC = 0.044715
_FAST_GELU_SCALE = 1.702

# Rectifiers, and other functions that change formula at a threshold

kernel_table(
    {
        "Relu": lambda x: np.maximum(x, 0),
        "ReluGrad": lambda dy, x: dy * ~(x <= 0),
        "Relu6": lambda x: np.clip(x, 0, 6),
        "Relu6Grad": lambda dy, x: np.where((x > 0) & (x < 6), dy, 0),
        "LeakyRelu": lambda x, *, negative_slope: _leak(x, x, negative_slope),
        "LeakyReluGrad": lambda dy, x, *, negative_slope: _leak(dy, x, negative_slope),
        "CeluV2": lambda x, *, alpha: np.where(x > 0, x, alpha * np.expm1(x / alpha)),
        "EluGrad": lambda dy, y: _leak(dy, y, y + 1),
        "ThresholdV2": lambda x, limit, value: np.where(
            x <= limit, 0 if value is None else value, x
        ),
        "HardSwish": lambda x: x * np.clip(x + 3, 0, 6) / 6,
        "HardSigmoid": lambda x, *, alpha, beta: np.clip(alpha * x + beta, 0, 1),
        "HardShrink": lambda x, *, lambd: np.where(abs(x) <= lambd, 0, x),
        "SoftShrink": lambda x, *, lambd: x - np.clip(x, -lambd, lambd),
        "HardShrinkGrad SoftShrinkGrad": lambda dy, x, *, lambd: np.where(
            abs(x) <= lambd, 0, dy
        ),
    }
)


def _leak(values: Array, x: Array, slope: Array | float) -> Array:
    return np.where(x > 0, values, values * slope)


def _slopes(weight: Array, x: Array, layout: str) -> Array:
    if weight.size == 1:
        return weight.reshape(())
    return per_channel(weight, x, channel_axis(x, layout))


@kernel("PRelu")
def prelu(x: Array, weight: Array, *, node: Node) -> Array:
    if weight.size > 1 and weight.ndim < x.ndim:
        channels = channel_axis(x, port_layout(node, "x", "NCHW"))
        if channels != x.ndim - weight.ndim:
            dispute(
                node,
                f"Huawei's sources dispute whether a weight {list(weight.shape)} lines "
                f"up with the channels or the last axis of {list(x.shape)}; give it the "
                "rank of x, or convert the model again",
            )
            weight = per_channel(weight, x, channels)
    return _leak(x, x, weight)


@kernel("PReluGrad")
def prelu_grad(
    dy: Array, x: Array, weight: Array, *, node: Node
) -> tuple[Array, Array]:
    layout = port_layout(node, "features", "NCHW")
    axes = None if weight.size == 1 else other_axes(x, channel_axis(x, layout))
    d_weight = np.sum(dy * np.minimum(x, 0), axes).reshape(weight.shape)
    return _leak(dy, x, _slopes(weight, x, layout)), d_weight


@kernel("Elu")
def elu(x: Array, *, alpha: float, scale: float, input_scale: float) -> Array:
    return scale * np.where(x > 0, x, alpha * np.expm1(input_scale * x))


@kernel("EluGradV2")
def elu_grad(
    dy: Array,
    x: Array,
    *,
    alpha: float,
    scale: float,
    input_scale: float,
    is_result: bool,
) -> Array:
    below = x + alpha * scale if is_result else alpha * scale * np.exp(input_scale * x)
    return dy * np.where(x > 0, scale, input_scale * below)


@kernel("Selu")
def selu(x: Array) -> Array:
    return elu(x, alpha=_SELU_ALPHA, scale=_SELU_SCALE, input_scale=1)


@kernel("SeluGrad")
def selu_grad(dy: Array, y: Array) -> Array:
    return dy * np.where(y > 0, _SELU_SCALE, y + _SELU_SCALE * _SELU_ALPHA)


@kernel("HardSwishGrad")
def hard_swish_grad(dy: Array, x: Array) -> Array:
    """-3 and 3 lie on the slope."""
    return dy * np.where(x <= 3, np.where(x >= -3, x / 3 + 0.5, 0), 1)


@kernel("HardSigmoidGrad")
def hard_sigmoid_grad(dy: Array, x: Array, *, alpha: float, beta: float) -> Array:
    line = alpha * x + beta
    return np.where((line > 0) & (line < 1), alpha * dy, 0)


@kernel("HardtanhGrad")
def hardtanh_grad(x: Array, dy: Array, *, min_val: float, max_val: float) -> Array:
    return np.where((x <= min_val) | (x >= max_val), 0, dy)


# Sigmoids, and what is made of them


@kernel("Sigmoid")
def sigmoid(x: Array) -> Array:
    return 1 / (1 + np.exp(-x))


@kernel("Swish")
def swish(x: Array, *, scale: float = 1.0) -> Array:
    return x * sigmoid(scale * x)


@kernel("SiluGrad")
def silu_grad(dy: Array, x: Array) -> Array:
    gate = sigmoid(x)
    return dy * gate * (1 + x * (1 - gate))


@kernel("SwishGrad")
def swish_grad(dy: Array, x: Array, _y: Array, *, scale: float) -> Array:
    return silu_grad(dy, scale * x)


@kernel("FastGelu")
def fast_gelu(x: Array) -> Array:
    return swish(x, scale=_FAST_GELU_SCALE)


@kernel("Softplus")
def softplus(x: Array) -> Array:
    return np.logaddexp(x, 0)


@kernel("SoftplusV2")
def softplus_v2(x: Array, *, beta: float, threshold: float) -> Array:
    return np.where(beta * x > threshold, x, softplus(beta * x) / beta)


@kernel("SoftplusV2Grad")
def softplus_v2_grad(dy: Array, x: Array, *, beta: float, threshold: float) -> Array:
    return np.where(beta * x > threshold, dy, dy * sigmoid(beta * x))


@kernel("MishGrad")
def mish_grad(dy: Array, x: Array) -> Array:
    gate = np.tanh(softplus(x))
    return dy * (gate + x * (1 - gate * gate) * sigmoid(x))


kernel_table(
    {
        "SigmoidGrad": lambda y, dy: dy * y * (1 - y),
        "Tanh": np.tanh,
        "TanhGrad": lambda y, dy: dy * (1 - y * y),
        "LogSigmoid": lambda x: -softplus(-x),
        "LogSigmoidGrad": lambda dy, x: dy * sigmoid(-x),
        "SoftplusGrad": lambda dy, x: dy * sigmoid(x),
        "Softsign": lambda x: x / (1 + abs(x)),
        "SoftsignGrad": lambda dy, x: dy / np.square(1 + abs(x)),
        "Mish": lambda x: x * np.tanh(softplus(x)),
        "FastGeluGrad": lambda dy, x: silu_grad(dy, _FAST_GELU_SCALE * x),
    }
)


# GELU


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


def _is_tanh_form(approximate: str) -> bool:
    return choice("approximate", approximate, {"none": False, "tanh": True})


@kernel("GeluV2")
def gelu_v2(x: Array, *, approximate: str) -> Array:
    return gelu(x) if _is_tanh_form(approximate) else x * scipy.special.ndtr(x)


@kernel("GeluGradV2")
def gelu_grad_v2(dy: Array, x: Array, *, approximate: str) -> Array:
    if _is_tanh_form(approximate):
        return gelu_grad(dy, x)
    below: Array = scipy.special.ndtr(x)
    return dy * (below + x * np.exp(-x * x / 2) / math.sqrt(2 * math.pi))


# Gated units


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


@kernel("GeGluGradV2")
def geglu_grad(
    dy: Array, x: Array, gate: Array, *, dim: int, approximate: int, activate_left: bool
) -> Array:
    step = -1 if activate_left else 1
    values, gates = _halves(x, dim)[::step]
    form = "tanh" if approximate else "none"
    halves = [dy * gate, gelu_grad_v2(dy * values, gates, approximate=form)]
    return np.concatenate(halves[::step], dim)


@kernel("ClippedSwiglu")
def clipped_swiglu(
    x: Array, *, dim: int, alpha: float, limit: float, bias: float, interleaved: bool
) -> Array:
    if interleaved and axis_of(dim, x.ndim) != x.ndim - 1:
        raise ValueError("it can be interleaved only along the last axis")
    gates, values = _halves(x, dim)
    if interleaved:
        gates, values = x[..., ::2], x[..., 1::2]
    gate = swish(np.minimum(gates, limit), scale=alpha)
    return gate * (values.clip(-limit, limit) + bias)


# Softmax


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
