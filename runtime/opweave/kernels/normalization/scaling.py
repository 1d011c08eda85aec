"""Scaling by a norm, a deviation, a given factor or the neighbouring channels."""

from __future__ import annotations

import math

import numpy as np

from opweave.core import Array, Node
from opweave.kernels.common.layouts import channel_axis, other_axes, port_layout
from opweave.kernels.common.operands import Ints, axes_of, axis_of
from opweave.kernels.normalization.layer_norm import mean_along
from opweave.kernels.registration import kernel

_LEAST_NORM = 1e-12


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
