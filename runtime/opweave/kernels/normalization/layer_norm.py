"""Normalising each sample by its own statistics: layer, RMS, group and instance."""

from __future__ import annotations

import math

import numpy as np

from opweave.core import Array
from opweave.kernels.common.layouts import channel_axis, other_axes, per_channel
from opweave.kernels.common.operands import Ints, axis_of, ints
from opweave.kernels.registration import kernel

# LayerNormGrad has no epsilon attr, and a fixed one inside.
_FLOAT32_EPSILON, _HALF_EPSILON = 1e-12, 1e-5


def mean_along(x: Array, axes: tuple[int, ...]) -> Array:
    """With the dims kept. It adds in float64, since a large mean hides a small spread."""
    total = x.sum(axes, np.float64, keepdims=True)
    mean: Array = total / math.prod(x.shape[axis] for axis in axes)
    return mean.astype(x.dtype)


def _rstd(variance: Array, epsilon: float) -> Array:
    return 1 / np.sqrt(variance + epsilon)


def _standardised(
    x: Array, axes: tuple[int, ...], epsilon: float
) -> tuple[Array, Array, Array]:
    """Also gives the mean and the variance."""
    mean = mean_along(x, axes)
    variance = mean_along(np.square(x - mean), axes)
    return (x - mean) / np.sqrt(variance + epsilon), mean, variance


def _standardised_grad(
    dy: Array, normalised: Array, rstd: Array, axes: tuple[int, ...]
) -> Array:
    along = mean_along(dy * normalised, axes)
    return rstd * (dy - mean_along(dy, axes) - normalised * along)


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
    normalised, mean, variance = _standardised(x, axes, epsilon)
    return normalised * gamma + beta, mean, variance


@kernel("LayerNormV3")
def layer_norm_v3(
    x: Array, gamma: Array, beta: Array, *, epsilon: float, **axes: int
) -> tuple[Array, Array, Array]:
    y, mean, variance = layer_norm(x, gamma, beta, epsilon=epsilon, **axes)
    return y, mean, _rstd(variance, epsilon)


@kernel("LayerNormV4")
def layer_norm_v4(
    x: Array,
    normalized_shape: Ints,
    gamma: Array | None,
    beta: Array | None,
    *,
    epsilon: float,
) -> tuple[Array, Array, Array]:
    shape = ints(normalized_shape)
    first = x.ndim - len(shape)
    if x.shape[first:] != shape:
        raise ValueError(f"shape {list(x.shape)} does not end in {list(shape)}")
    return layer_norm_v3(
        x,
        np.ones(shape, x.dtype) if gamma is None else gamma,
        np.zeros(shape, x.dtype) if beta is None else beta,
        epsilon=epsilon,
        begin_norm_axis=first,
        begin_params_axis=first,
    )


# Without additional_output a device may leave the sum unwritten.
@kernel("AddLayerNorm", harmless=["additional_output"])
def add_layer_norm(
    x1: Array,
    x2: Array,
    gamma: Array,
    beta: Array,
    bias: Array | None,
    *,
    epsilon: float,
) -> tuple[Array, ...]:
    x = x1 + x2 if bias is None else x1 + x2 + bias
    return *layer_norm_v4(x, gamma.shape, gamma, beta, epsilon=epsilon), x


@kernel("LayerNormXBackpropV3")
def x_backprop_v3(
    dy: Array, x: Array, rstd: Array, mean: Array, gamma: Array
) -> tuple[Array, Array]:
    if mean.ndim != x.ndim or dy.shape != x.shape:
        raise ValueError("dy must have the shape of x, and mean its rank")
    axes = tuple(axis for axis, dim in enumerate(mean.shape) if dim == 1)
    normalised = (x - mean) * rstd
    return _standardised_grad(dy * gamma, normalised, rstd, axes), normalised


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


@kernel("AddLayerNormGrad")
def add_layer_norm_grad(
    dy: Array,
    x1: Array,
    x2: Array,
    rstd: Array,
    mean: Array,
    gamma: Array,
    d_sum: Array | None,
) -> tuple[Array, Array, Array]:
    dx, d_gamma, d_beta = layer_norm_grad_v3(dy, x1 + x2, rstd, mean, gamma)
    return dx if d_sum is None else dx + d_sum, d_gamma, d_beta


@kernel("DeepNorm")
def deep_norm(
    x: Array, gx: Array, beta: Array, gamma: Array, *, alpha: float, epsilon: float
) -> tuple[Array, Array, Array]:
    total = alpha * x + gx
    y, mean, rstd = layer_norm_v4(total, gamma.shape, gamma, beta, epsilon=epsilon)
    return mean, rstd, y


@kernel("DeepNormGrad")
def deep_norm_grad(
    dy: Array,
    x: Array,
    gx: Array,
    gamma: Array,
    mean: Array,
    rstd: Array,
    *,
    alpha: float,
) -> tuple[Array, ...]:
    dgx, d_gamma, d_beta = layer_norm_grad_v3(dy, alpha * x + gx, rstd, mean, gamma)
    return alpha * dgx, dgx, d_beta, d_gamma


def _trailing_mean(x: Array, gamma: Array) -> Array:
    return mean_along(x, tuple(range(-gamma.ndim, 0)))


@kernel("RmsNorm")
def rms_norm(x: Array, gamma: Array, *, epsilon: float) -> tuple[Array, Array]:
    rstd = _rstd(_trailing_mean(x * x, gamma), epsilon)
    return x * rstd * gamma, rstd


@kernel("AddRmsNorm")
def add_rms_norm(
    x1: Array, x2: Array, gamma: Array, *, epsilon: float
) -> tuple[Array, Array, Array]:
    x = x1 + x2
    return *rms_norm(x, gamma, epsilon=epsilon), x


@kernel("AddRmsNormCast")
def add_rms_norm_cast(
    x1: Array, x2: Array, gamma: Array, *, epsilon: float
) -> tuple[Array, ...]:
    y, rstd, x = add_rms_norm(x1, x2, gamma, epsilon=epsilon)
    return y, y, rstd, x


@kernel("RmsNormGrad")
def rms_norm_grad(
    dy: Array, x: Array, rstd: Array, gamma: Array
) -> tuple[Array, Array]:
    normalised, scaled = x * rstd, dy * gamma
    dx = rstd * (scaled - normalised * _trailing_mean(scaled * normalised, gamma))
    return dx, (dy * normalised).sum(tuple(range(x.ndim - gamma.ndim)))


def _grouped(x: Array, groups: int) -> Array:
    """A row for each group of each sample of a channels-first tensor."""
    if x.ndim < 2 or groups < 1 or x.shape[1] % groups:
        raise ValueError(f"shape {list(x.shape)} does not split into {groups} groups")
    return x.reshape(x.shape[0] * groups, math.prod(x.shape[1:]) // groups)


def _normalise_groups(
    x: Array, gamma: Array, beta: Array, groups: int, epsilon: float, layout: str
) -> tuple[Array, Array, Array]:
    axis = channel_axis(x, layout)
    x = np.moveaxis(x, axis, 1)
    rows, mean, variance = _standardised(_grouped(x, groups), (1,), epsilon)
    y = rows.reshape(x.shape) * per_channel(gamma, x, 1) + per_channel(beta, x, 1)
    return np.moveaxis(y, 1, axis), mean[:, 0], variance[:, 0]


# There are no running statistics for is_training to choose.
@kernel("GroupNormV2", harmless=["is_training"])
def group_norm(
    x: Array,
    gamma: Array,
    beta: Array,
    *,
    num_groups: int,
    eps: float,
    data_format: str,
) -> tuple[Array, Array, Array]:
    y, mean, variance = _normalise_groups(x, gamma, beta, num_groups, eps, data_format)
    return y, mean, _rstd(variance, eps)


# Huawei's kernel reads the channels first, whatever data_format says.
@kernel("GroupNorm", harmless=["is_training", "data_format"])
def group_norm_with_variance(
    x: Array, gamma: Array, beta: Array, *, num_groups: int, eps: float
) -> tuple[Array, ...]:
    y, *moments = _normalise_groups(x, gamma, beta, num_groups, eps, "NCHW")
    return y, *(each.reshape(len(x), num_groups) for each in moments)


@kernel(
    "GroupNormGrad", harmless=["dx_is_require", "dgamma_is_require", "dbeta_is_require"]
)
def group_norm_grad(
    dy: Array, mean: Array, rstd: Array, x: Array, gamma: Array, *, num_groups: int
) -> tuple[Array, Array, Array]:
    rstd = rstd.reshape(-1, 1)
    normalised = (_grouped(x, num_groups) - mean.reshape(-1, 1)) * rstd
    scaled = _grouped(dy * per_channel(gamma, x, 1), num_groups)
    dx = _standardised_grad(scaled, normalised, rstd, (1,))
    axes = other_axes(x, 1)
    d_gamma = (dy * normalised.reshape(x.shape)).sum(axes)
    return dx.reshape(x.shape), d_gamma, dy.sum(axes)


@kernel("InstanceNorm")
def instance_norm(
    x: Array, gamma: Array, beta: Array, *, data_format: str, epsilon: float
) -> tuple[Array, Array, Array]:
    axis = channel_axis(x, data_format)
    y, *found = _normalise_groups(x, gamma, beta, x.shape[axis], epsilon, data_format)
    kept = [size if at in (0, axis) else 1 for at, size in enumerate(x.shape)]
    return y, found[0].reshape(kept), found[1].reshape(kept)
