"""Layer normalisation and its gradients."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.operands import Ints, axis_of, ints
from opweave.kernels.registration import kernel

# The gradient ops that take a variance have no epsilon attr, and a fixed one inside.
_FIXED_EPSILON = 1e-12


@kernel("LayerNorm")
def layer_norm(
    x: Array,
    gamma: Array,
    beta: Array,
    *,
    begin_norm_axis: int,
    begin_params_axis: int,
    epsilon: float,
) -> tuple[Array, Array, Array]:
    parameter_shape = x.shape[axis_of(begin_params_axis, x.ndim) :]
    if not gamma.shape == beta.shape == parameter_shape:
        raise ValueError(f"gamma and beta must have shape {list(parameter_shape)}")
    axes = tuple(range(axis_of(begin_norm_axis, x.ndim), x.ndim))
    mean = x.mean(axes, keepdims=True)
    centred = x - mean
    variance = np.square(centred).mean(axes, keepdims=True)
    return centred / np.sqrt(variance + epsilon) * gamma + beta, mean, variance


@kernel("LayerNormV3")
def layer_norm_v3(
    x: Array, gamma: Array, beta: Array, *, epsilon: float, **axes: int
) -> tuple[Array, Array, Array]:
    y, mean, variance = layer_norm(x, gamma, beta, epsilon=epsilon, **axes)
    return y, mean, _rstd(variance, epsilon)


def _rstd(variance: Array, epsilon: float = _FIXED_EPSILON) -> Array:
    return 1 / np.sqrt(variance + epsilon)


@kernel("LayerNormXBackpropV3")
def x_backprop_v3(
    dy: Array, x: Array, rstd: Array, mean: Array, gamma: Array
) -> tuple[Array, Array]:
    if mean.ndim != x.ndim or dy.shape != x.shape:
        raise ValueError("dy must have the shape of x, and mean its rank")
    axes = tuple(axis for axis, dim in enumerate(mean.shape) if dim == 1)
    normalised, scaled = (x - mean) * rstd, dy * gamma
    along = (scaled * normalised).mean(axes, keepdims=True)
    dx = rstd * (scaled - scaled.mean(axes, keepdims=True) - normalised * along)
    return dx, normalised


@kernel("LayerNormBetaGammaBackpropV2")
def parameter_backprop(
    dy: Array, normalised: Array, shape_gamma: Ints
) -> tuple[Array, Array]:
    shape = ints(shape_gamma)
    return (dy * normalised).reshape(-1, *shape).sum(0), dy.reshape(-1, *shape).sum(0)


@kernel("LayerNormGradV3")
def layer_norm_grad_v3(
    dy: Array, x: Array, rstd: Array, mean: Array, gamma: Array
) -> tuple[Array, Array, Array]:
    dx, normalised = x_backprop_v3(dy, x, rstd, mean, gamma)
    return dx, *parameter_backprop(dy, normalised, gamma.shape)


@kernel("LayerNormGrad")
def layer_norm_grad(
    dy: Array, x: Array, variance: Array, mean: Array, gamma: Array
) -> tuple[Array, Array, Array]:
    return layer_norm_grad_v3(dy, x, _rstd(variance), mean, gamma)
