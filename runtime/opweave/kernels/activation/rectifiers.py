"""Activations that change formula at a threshold, and their gradients."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, Node
from opweave.kernels.common.layouts import (
    channel_axis,
    other_axes,
    per_channel,
    port_layout,
)
from opweave.kernels.registration import kernel, kernel_table

_SELU_SCALE = 1.0507009873554805
_SELU_ALPHA = 1.6732632423543772

kernel_table(
    {
        "LeakyRelu": lambda x, *, negative_slope: _leak(x, x, negative_slope),
        "LeakyReluGrad": lambda dy, x, *, negative_slope: _leak(dy, x, negative_slope),
        "CeluV2": lambda x, *, alpha: np.where(x > 0, x, alpha * np.expm1(x / alpha)),
        "EluGrad": lambda dy, y: _leak(dy, y, y + 1),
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
            raise ValueError(
                f"Huawei's sources dispute whether a weight {list(weight.shape)} lines "
                f"up with the channels or the last axis of {list(x.shape)}; give it the "
                "rank of x, or convert the model again"
            )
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


@kernel("HardSigmoidGrad")
def hard_sigmoid_grad(dy: Array, x: Array, *, alpha: float, beta: float) -> Array:
    line = alpha * x + beta
    return np.where((line > 0) & (line < 1), alpha * dy, 0)


@kernel("HardtanhGrad")
def hardtanh_grad(x: Array, dy: Array, *, min_val: float, max_val: float) -> Array:
    return np.where((x <= min_val) | (x >= max_val), 0, dy)
