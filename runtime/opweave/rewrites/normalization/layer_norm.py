"""Normalising each sample by its own statistics: by layer or by instance."""

from __future__ import annotations

from opweave.rewrites.common.formulas import rsqrt
from opweave.rewrites.common.reducing import mean_over
from opweave.rewrites.normalization.batch_norm import (
    as_images,
    move_towards,
    shaped_like,
    unbiased,
)
from opweave.rewriting import Builder, Value
from opweave_ops.nn_norm import GroupNormGrad, InstanceNorm, LayerNormGradV3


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
    rstd = rsqrt(variance + epsilon)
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
    _, channels, height, width = b.dims(images)
    mean, variance = (b.reshape(s, (-1, channels)) for s in (norm.mean, norm.variance))
    estimate = unbiased(b, variance, b.mul(height, width))
    for running, found in ((running_mean, mean), (running_variance, estimate)):
        move_towards(b, running, mean_over(found, 0), momentum)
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
