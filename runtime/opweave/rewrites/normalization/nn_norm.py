"""Normalisation by layers, instances and norms."""

from __future__ import annotations

from opweave.rewrites.common.sizes import from_front, rank_of
from opweave.rewrites.normalization.channels import (
    as_images,
    move_towards,
    shaped_like,
    unbiased,
)
from opweave.rewrites.reduction.statistics import at_least_float32
from opweave.rewriting import Builder, Ints, Value
from opweave_ops.elewise_calculation import Maximum, Rsqrt
from opweave_ops.nn_norm import GroupNormGrad, InstanceNorm, LayerNormGradV3, Renorm
from opweave_ops.reduce import ReduceMean, ReduceSum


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
    rstd = Rsqrt(b.graph, b.add(variance, epsilon))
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
        average = ReduceMean(b.graph, found, b.tensor((0,))).y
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
    rstd = Rsqrt(b.graph, b.add(variance, epsilon)).y
    mean, rstd = (b.reshape(s, (-1, channels)) for s in (mean, rstd))
    dy, x = b.cast(dy, gamma.dtype), b.cast(x, gamma.dtype)
    return GroupNormGrad(b.graph, dy, mean, rstd, x, gamma, num_groups=channels).outputs


def l2_normalize(b: Builder, x: Value, *, axis: Ints, epsilon: float) -> Value:
    """Huawei's sources differ on whether GE's `eps` bounds the norm or its square."""
    x = at_least_float32(b, x)
    squares = b.mul(x, x)
    if x.shape != ():
        squares = ReduceSum(b.graph, squares, b.axes(x, axis), keep_dims=True).y
    return b.mul(x, Rsqrt(b.graph, Maximum(b.graph, *b.promote(squares, epsilon))).y)


def renorm(b: Builder, x: Value, *, p: float, dim: int, maxnorm: float) -> Value:
    """GE's op gives the factor for each slice."""
    x, dim = at_least_float32(b, x), from_front(dim, rank_of(x))
    factors = Renorm(b.graph, x, p=p, dim=dim, maxnorm=maxnorm).y
    shape = [size if axis == dim else 1 for axis, size in enumerate(x.shape or ())]
    return b.mul(x, factors.describe(x.dtype, shape))
