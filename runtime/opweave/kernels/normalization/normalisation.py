"""Normalisation by groups, instances, root mean squares, norms and neighbours."""

from __future__ import annotations

import math

import numpy as np

from opweave.core import Array, Node
from opweave.kernels.common.layouts import (
    channel_axis,
    other_axes,
    per_channel,
    port_layout,
)
from opweave.kernels.common.operands import Ints, axes_of, axis_of, ints
from opweave.kernels.normalization.layer_norm import (
    layer_norm_grad_v3,
    layer_norm_v3,
    mean_along,
)
from opweave.kernels.registration import kernel

_LEAST_NORM = 1e-12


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


def _trailing_mean(x: Array, gamma: Array) -> Array:
    return mean_along(x, tuple(range(-gamma.ndim, 0)))


@kernel("RmsNorm")
def rms_norm(x: Array, gamma: Array, *, epsilon: float) -> tuple[Array, Array]:
    rstd = 1 / np.sqrt(_trailing_mean(x * x, gamma) + epsilon)
    return x * rstd * gamma, rstd


@kernel("AddRmsNorm")
def add_rms_norm(
    x1: Array, x2: Array, gamma: Array, *, epsilon: float
) -> tuple[Array, Array, Array]:
    x = x1 + x2
    return *rms_norm(x, gamma, epsilon=epsilon), x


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
    rows = _grouped(x, groups)
    mean = mean_along(rows, (1,))[:, 0]
    variance = mean_along(np.square(rows - mean[:, None]), (1,))[:, 0]
    y = ((rows - mean[:, None]) / np.sqrt(variance[:, None] + epsilon)).reshape(x.shape)
    y = y * per_channel(gamma, x, 1) + per_channel(beta, x, 1)
    return np.moveaxis(y, 1, axis), mean, variance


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
    return y, mean, 1 / np.sqrt(variance + eps)


@kernel(
    "GroupNormGrad", harmless=["dx_is_require", "dgamma_is_require", "dbeta_is_require"]
)
def group_norm_grad(
    dy: Array, mean: Array, rstd: Array, x: Array, gamma: Array, *, num_groups: int
) -> tuple[Array, Array, Array]:
    rstd = rstd.reshape(-1, 1)
    normalised = (_grouped(x, num_groups) - mean.reshape(-1, 1)) * rstd
    scaled = _grouped(dy * per_channel(gamma, x, 1), num_groups)
    along = mean_along(scaled * normalised, (1,))
    dx = rstd * (scaled - mean_along(scaled, (1,)) - normalised * along)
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


def _length(x: Array, axes: tuple[int, ...], least: float) -> Array:
    return np.maximum(np.sqrt(np.square(x).sum(axes, keepdims=True)), least)


@kernel("L2Normalize")
def l2_normalize(x: Array, *, axis: Ints, eps: float) -> Array:
    """As in TensorFlow, `eps` bounds the sum of squares; in the gradient, the norm."""
    return x / _length(x, axes_of(axis, x.ndim), math.sqrt(eps))


@kernel("L2NormalizeGrad")
def l2_normalize_grad(x: Array, y: Array, dy: Array, *, dim: Ints, eps: float) -> Array:
    axes = axes_of(dim, x.ndim)
    return (dy - y * (y * dy).sum(axes, keepdims=True)) / _length(x, axes, eps)


@kernel("Renorm")
def renorm(x: Array, *, p: float, dim: int, maxnorm: float) -> Array:
    """Not the scaled tensor, but the factor for each slice."""
    if dim < 0:
        raise ValueError("a negative dim is disputed: not every release wraps it")
    axes = other_axes(x, axis_of(dim, x.ndim))
    if math.isinf(p):
        norms = abs(x).max(axes, keepdims=True, initial=0)
    elif p == 0:
        norms = (x != 0).sum(axes, x.dtype, keepdims=True)
    else:
        norms = (abs(x) ** p).sum(axes, keepdims=True) ** (1 / p)
    norms = np.maximum(norms, _LEAST_NORM)
    return np.minimum(norms, maxnorm) / norms


@kernel("Centralization")
def centralization(x: Array, *, axes: Ints) -> Array:
    return x - mean_along(x, axes_of(axes, x.ndim))


@kernel("MVNV2")
def standardise(x: Array, *, eps: float, axes: Ints) -> Array:
    centred = centralization(x, axes=axes)
    variance = mean_along(np.square(centred), axes_of(axes, x.ndim))
    return centred / (np.sqrt(variance) + eps)


@kernel("Scale")
def scale(
    x: Array,
    factor: Array,
    bias: Array | None,
    *,
    axis: int,
    num_axes: int,
    scale_from_blob: bool,
) -> Array:
    """`factor` and `bias` span some dims of `x`, from `axis` on."""
    rest = x.shape[axis_of(axis, x.ndim) :]
    count = num_axes if scale_from_blob else factor.ndim
    spanned = rest if count == -1 else rest[:count]
    shape = () if factor.size == 1 else (*spanned, *[1] * (len(rest) - len(spanned)))
    y = x * factor.reshape(shape)
    return y if bias is None else y + bias.reshape(shape)


def _neighbour_sums(x: Array, radius: int, node: Node) -> Array:
    axis = channel_axis(x, port_layout(node, "x", "NCHW"))
    channels = np.arange(x.shape[axis])
    near = (abs(channels[:, None] - channels) <= radius).astype(x.dtype)
    return np.moveaxis(np.tensordot(near, x, (1, axis)), 0, axis)


@kernel("LRN")
def lrn(
    x: Array, *, node: Node, depth_radius: int, bias: float, alpha: float, beta: float
) -> Array:
    return x * (bias + alpha * _neighbour_sums(x * x, depth_radius, node)) ** -beta


@kernel("LRNGrad")
def lrn_grad(
    dy: Array,
    x: Array,
    y: Array,
    *,
    node: Node,
    depth_radius: int,
    bias: float,
    alpha: float,
    beta: float,
) -> Array:
    energy = bias + alpha * _neighbour_sums(x * x, depth_radius, node)
    shared = _neighbour_sums(dy * y / energy, depth_radius, node)
    return dy * energy**-beta - 2 * alpha * beta * x * shared
