"""Normalisation by layers, instances and norms."""

from __future__ import annotations

from opweave.rewrites.common.formulas import maximum, rsqrt
from opweave.rewrites.common.precision import at_least_float32
from opweave.rewrites.common.reducing import mean_over, sum_over
from opweave.rewrites.common.sizes import from_front, rank_of
from opweave.rewrites.normalization.channels import (
    as_images,
    move_towards,
    shaped_like,
    unbiased,
)
from opweave.rewriting import Builder, Ints, Value
from opweave_ops.elewise_calculation import Rsqrt
from opweave_ops.nn_norm import GroupNormGrad, InstanceNorm, LayerNormGradV3, Renorm


def layer_norm_grad(
    b: Builder,
    x: Value,
    dy: Value,
    variance: Value,
    mean: Value,
    gamma: Value,
    *,
    epsilon: float = 1e-12,
) -> list[Value]:
    """GE's LayerNormGrad has a fixed epsilon, so V3 gets a deviation with ours in it."""
    rstd = Rsqrt(b.graph, variance + epsilon)
    return LayerNormGradV3(b.graph, dy, x, rstd, mean, gamma).outputs


def instance_norm(
    b: Builder,
    x: Value,
    gamma: Value,
    beta: Value,
    running_mean: Value,
    running_variance: Value,
    *,
    epsilon: float = 1e-5,
    momentum: float = 0.1,
) -> tuple[Value, Value, Value]:
    """Also gives each instance's mean and variance, and tracks their averages."""
    images, layout = as_images(b, b.cast(x, gamma.dtype), "NCHW")
    norm = InstanceNorm(
        b.graph, images, gamma, beta, data_format=layout, epsilon=epsilon
    )
    norm.y.describe(images.dtype, images.shape)
    _, channels, height, width = b.dims(images)
    mean, variance = (b.reshape(s, (-1, channels)) for s in (norm.mean, norm.variance))
    estimate = unbiased(b, variance, b.mul(height, width))
    for running, found in ((running_mean, mean), (running_variance, estimate)):
        average = mean_over(found, 0)
        move_towards(b, running, average, momentum)
    return shaped_like(b, norm.y, x), b.reshape(mean, (-1,)), b.reshape(variance, (-1,))


def instance_norm_grad(
    b: Builder,
    dy: Value,
    x: Value,
    gamma: Value,
    mean: Value,
    variance: Value,
    *,
    epsilon: float = 0.0,
) -> list[Value]:
    """As a group per channel, because GE's InstanceNormGrad has a fixed epsilon."""
    channels = b.dims(gamma)[0]
    if not isinstance(channels, int):
        raise ValueError("GE needs to know the number of channels")
    rstd = rsqrt(variance + epsilon)
    mean, rstd = (b.reshape(s, (-1, channels)) for s in (mean, rstd))
    dy, x = b.cast(dy, gamma.dtype), b.cast(x, gamma.dtype)
    return GroupNormGrad(b.graph, dy, mean, rstd, x, gamma, num_groups=channels).outputs


def l2_normalize(b: Builder, x: Value, *, axis: Ints, epsilon: float) -> Value:
    """Huawei's sources differ on whether GE's `eps` bounds the norm or its square."""
    x = at_least_float32(x)
    squares = x * x
    if x.shape != ():
        squares = sum_over(squares, b.axes(x, axis), keep=True)
    return x * rsqrt(maximum(squares, epsilon))


def renorm(b: Builder, x: Value, *, p: float, dim: int, maxnorm: float) -> Value:
    """GE's op gives the factor for each slice."""
    x, dim = at_least_float32(x), from_front(dim, rank_of(x))
    factors = Renorm(b.graph, x, p=p, dim=dim, maxnorm=maxnorm).y
    shape = [size if axis == dim else 1 for axis, size in enumerate(x.shape or ())]
    return x * factors.describe(x.dtype, shape)
