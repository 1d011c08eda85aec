"""Layer normalisation and its gradients."""

from __future__ import annotations

import math

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import Ints, axis_of, ints
from opweave.kernels.registration import kernel

# LayerNormGrad has no epsilon attr, and a fixed one inside.
_FLOAT32_EPSILON, _HALF_EPSILON = 1e-12, 1e-5


def mean_along(x: Array, axes: tuple[int, ...]) -> Array:
    """With the dims kept. It adds in float64, since a large mean hides a small spread."""
    total = x.sum(axes, np.float64, keepdims=True)
    mean: Array = total / math.prod(x.shape[axis] for axis in axes)
    return mean.astype(x.dtype)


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
    mean = mean_along(x, axes)
    centred = x - mean
    variance = mean_along(np.square(centred), axes)
    return centred / np.sqrt(variance + epsilon) * gamma + beta, mean, variance


@kernel("LayerNormV3")
def layer_norm_v3(
    x: Array, gamma: Array, beta: Array, *, epsilon: float, **axes: int
) -> tuple[Array, Array, Array]:
    y, mean, variance = layer_norm(x, gamma, beta, epsilon=epsilon, **axes)
    return y, mean, _rstd(variance, epsilon)


def _rstd(variance: Array, epsilon: float) -> Array:
    return 1 / np.sqrt(variance + epsilon)


@kernel("LayerNormXBackpropV3")
def x_backprop_v3(
    dy: Array, x: Array, rstd: Array, mean: Array, gamma: Array
) -> tuple[Array, Array]:
    if mean.ndim != x.ndim or dy.shape != x.shape:
        raise ValueError("dy must have the shape of x, and mean its rank")
    axes = tuple(axis for axis, dim in enumerate(mean.shape) if dim == 1)
    normalised, scaled = (x - mean) * rstd, dy * gamma
    along = mean_along(scaled * normalised, axes)
    dx = rstd * (scaled - mean_along(scaled, axes) - normalised * along)
    return dx, normalised


@kernel("LayerNormBetaGammaBackpropV2")
def parameter_backprop(
    dy: Array, normalised: Array, shape_gamma: Ints
) -> tuple[Array, Array]:
    shape = ints(shape_gamma)
    rows = (dy.size // max(math.prod(shape), 1), *shape)
    return (dy * normalised).reshape(rows).sum(0), dy.reshape(rows).sum(0)


@kernel("LayerNormGradV3")
def layer_norm_grad_v3(
    dy: Array, x: Array, rstd: Array, mean: Array, gamma: Array
) -> tuple[Array, Array, Array]:
    dx, normalised = x_backprop_v3(dy, x, rstd, mean, gamma)
    return dx, *parameter_backprop(dy, normalised, gamma.shape)


@kernel("LayerNormGrad", widen=False)
def layer_norm_grad(
    dy: Array, x: Array, variance: Array, mean: Array, gamma: Array
) -> tuple[Array, Array, Array]:
    epsilon = _HALF_EPSILON if x.dtype.itemsize == 2 else _FLOAT32_EPSILON
    dy, x, variance, mean, gamma = (
        array.astype(np.float32) for array in (dy, x, variance, mean, gamma)
    )
    return layer_norm_grad_v3(dy, x, _rstd(variance, epsilon), mean, gamma)
