"""Normalising each sample by its own statistics: by layer or by instance."""

from __future__ import annotations

from opweave.rewrites.common.broadcasting import summed_to
from opweave.rewrites.common.formulas import rsqrt
from opweave.rewrites.common.precision import at_least_float32
from opweave.rewrites.common.reducing import mean_over, sum_over
from opweave.rewrites.common.sizes import product
from opweave.rewrites.normalization.batch_norm import (
    as_images,
    move_towards,
    shaped_like,
    unbiased,
)
from opweave.rewriting import Builder, Dim, Value
from opweave_ops.nn_norm import (
    GroupNormGrad,
    GroupNormV2,
    InstanceNorm,
    LayerNormGradV3,
)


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
    if b.lacks(LayerNormGradV3):
        return plain_layer_norm_grad(b, dy, x, rstd, mean, gamma)
    return LayerNormGradV3(b.graph, dy, x, rstd, mean, gamma).outputs


def plain_layer_norm_grad(
    b: Builder, dy: Value, x: Value, rstd: Value, mean: Value, gamma: Value
) -> list[Value]:
    """For a chip without the fused op. The mean's shape shows which axes it spans."""
    dy, x = at_least_float32(dy), at_least_float32(x)
    normalised = (x - mean) * rstd
    shape = (product(b.dims(mean)), -1)
    slope, rows = (b.reshape(each, shape) for each in (dy * gamma, normalised))
    dx = b.reshape(_past_statistics(slope, rows), b.dims(x)) * rstd
    return [dx, summed_to(dy * normalised, gamma), summed_to(dy, gamma)]


def group_norm(
    b: Builder, x: Value, num_groups: int, gamma: Value, beta: Value, eps: float
) -> list[Value]:
    """GE gives the moments of all the samples in one vector."""
    y, *moments = GroupNormV2(
        b.graph, x, gamma, beta, num_groups=num_groups, data_format="NCHW", eps=eps
    ).outputs
    return [y, *(b.reshape(each, (-1, num_groups)) for each in moments)]


def plain_group_norm_grad(
    b: Builder,
    dy: Value,
    x: Value,
    mean: Value,
    rstd: Value,
    gamma: Value,
    num_groups: Dim,
) -> list[Value]:
    """For a chip without the fused op, or a number of groups that only the run shows."""
    batch, channels, *space = b.dims(x)
    groups, planes = (batch * num_groups, -1), (batch, channels, product(space))
    mean, rstd = (b.reshape(each, (-1, 1)) for each in (mean, rstd))
    dy = b.reshape(at_least_float32(dy), planes)
    normalised = (b.reshape(at_least_float32(x), groups) - mean) * rstd
    slope = b.reshape(dy * b.reshape(gamma, (channels, 1)), groups)
    dx = b.reshape(_past_statistics(slope, normalised) * rstd, b.dims(x))
    d_gamma = sum_over(dy * b.reshape(normalised, planes), (0, 2))
    return [dx, d_gamma, sum_over(dy, (0, 2))]


def _past_statistics(slope: Value, normalised: Value) -> Value:
    """Each row of `slope`, less the part that only moves its mean and variance."""
    along = mean_over(slope * normalised, 1, keep=True)
    return slope - mean_over(slope, 1, keep=True) - normalised * along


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
    rstd = rsqrt(variance + epsilon)
    mean, rstd = (b.reshape(s, (-1, channels)) for s in (mean, rstd))
    dy, x = b.cast(dy, gamma.dtype), b.cast(x, gamma.dtype)
    if not isinstance(channels, int) or b.lacks(GroupNormGrad):
        return plain_group_norm_grad(b, dy, x, mean, rstd, gamma, channels)
    return GroupNormGrad(b.graph, dy, mean, rstd, x, gamma, num_groups=channels).outputs
