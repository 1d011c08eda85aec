"""Batch normalisation, whole and in the pieces that GE splits it into."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, Node
from opweave.kernels.common.layouts import (
    channel_axis,
    other_axes,
    per_channel,
    port_layout,
)
from opweave.kernels.registration import Updates, kernel


class _Channels:
    """Moves between a tensor and vectors with one value per channel."""

    def __init__(self, x: Array, layout: str) -> None:
        self._x = x
        self._axis = channel_axis(x, layout)
        self.count = x.size // x.shape[self._axis]

    @classmethod
    def on_port(cls, x: Array, node: Node, port: str = "x") -> _Channels:
        return cls(x, port_layout(node, port, "NCHW"))

    def spread(self, vector: Array) -> Array:
        return per_channel(vector, self._x, self._axis)

    def sum(self, tensor: Array) -> Array:
        return tensor.sum(other_axes(tensor, self._axis), np.float64)

    def unbiased(self, variance: Array) -> Array:
        return variance * (self.count / max(self.count - 1, 1))

    def normalise(
        self, mean: Array, variance: Array, epsilon: float, scale: Array | float = 1.0
    ) -> Array:
        dtype = self._x.dtype
        centred = self._x - self.spread(mean.astype(dtype))
        centred *= self.spread((scale / np.sqrt(variance + epsilon)).astype(dtype))
        return centred

    def transform(
        self, mean: Array, variance: Array, epsilon: float, scale: Array, offset: Array
    ) -> Array:
        y = self.normalise(mean, variance, epsilon, scale)
        y += self.spread(offset)
        return y

    def through_statistics(
        self, dy: Array, normalised: Array, d_scale: Array, d_offset: Array
    ) -> Array:
        """`dy` less the part that only moves the batch's mean and variance."""
        return (
            dy
            - (self.spread(d_offset) + normalised * self.spread(d_scale)) / self.count
        )


@kernel("BatchNorm")
def batch_norm(
    x: Array,
    scale: Array,
    offset: Array,
    mean: Array | None,
    variance: Array | None,
    *,
    epsilon: float,
    data_format: str,
    is_training: bool,
    exponential_avg_factor: float,
) -> tuple[Array, ...]:
    """In training the reserve holds the inverse deviation, as on the Ascend 950."""
    channels, unused = _Channels(x, data_format), np.zeros(1, np.float32)
    if not is_training:
        if mean is None or variance is None:
            raise ValueError("inference needs a mean and a variance")
        y = channels.transform(mean, variance, epsilon, scale, offset)
        return y, mean, variance, mean, variance, unused
    own_mean = channels.sum(x) / channels.count
    spread = channels.sum(np.square(x - channels.spread(own_mean))) / channels.count
    y = channels.transform(own_mean, spread, epsilon, scale, offset)
    kept, rate = 1 - exponential_avg_factor, exponential_avg_factor
    new_mean = rate * own_mean + kept * (0 if mean is None else mean)
    new_variance = rate * channels.unbiased(spread)
    new_variance += kept * (1 if variance is None else variance)
    return y, new_mean, new_variance, own_mean, 1 / np.sqrt(spread + epsilon), unused


@kernel("BatchNormGrad")
def batch_norm_grad(
    dy: Array,
    x: Array,
    scale: Array,
    mean: Array,
    spread: Array,
    _reserve: Array | None,
    *,
    epsilon: float,
    data_format: str,
    is_training: bool,
) -> tuple[Array | None, ...]:
    """`spread` is the inverse deviation in training, and else the variance."""
    channels = _Channels(x, data_format)
    rstd = spread if is_training else 1 / np.sqrt(spread + epsilon)
    normalised = (x - channels.spread(mean)) * channels.spread(rstd)
    d_scale, d_offset = channels.sum(dy * normalised), channels.sum(dy)
    if is_training:
        dy = channels.through_statistics(dy, normalised, d_scale, d_offset)
    unused = np.zeros_like(scale)
    return dy * channels.spread(scale * rstd), d_scale, d_offset, unused, unused


@kernel("BNInfer")
def infer(
    x: Array,
    scale: Array,
    offset: Array,
    mean: Array,
    variance: Array,
    *,
    node: Node,
    epsilon: float,
) -> Array:
    return _Channels.on_port(x, node).transform(mean, variance, epsilon, scale, offset)


@kernel("BNInferGrad")
def infer_grad(
    grads: Array, scale: Array, variance: Array, *, node: Node, epsilon: float
) -> Array:
    channels = _Channels.on_port(grads, node, "grads")
    return grads * channels.spread(scale / np.sqrt(variance + epsilon))


@kernel("BNTrainingReduce")
def training_reduce(x: Array, *, node: Node) -> tuple[Array, Array]:
    channels = _Channels.on_port(x, node)
    return channels.sum(x), channels.sum(np.square(x))


@kernel("BNTrainingUpdate")
def training_update(
    x: Array,
    total: Array,
    square_total: Array,
    scale: Array,
    offset: Array,
    mean: Array,
    variance: Array,
    *,
    node: Node,
    factor: float,
    epsilon: float,
) -> Updates:
    channels = _Channels.on_port(x, node)
    batch_mean = total.astype(np.float64) / channels.count
    mean_square = square_total.astype(np.float64) / channels.count
    batch_variance = np.maximum(mean_square - np.square(batch_mean), 0)
    return {
        "y": channels.transform(batch_mean, batch_variance, epsilon, scale, offset),
        "mean": mean + factor * (batch_mean - mean),
        "variance": variance + factor * (channels.unbiased(batch_variance) - variance),
        "batch_mean": batch_mean,
        "batch_variance": batch_variance,
    }


@kernel("BNTrainingUpdateGrad")
def training_update_grad(
    grads: Array, x: Array, mean: Array, variance: Array, *, node: Node, epsilon: float
) -> tuple[Array, Array]:
    channels = _Channels.on_port(x, node)
    normalised = channels.normalise(mean, variance, epsilon)
    return channels.sum(grads * normalised), channels.sum(grads)


@kernel("BNTrainingReduceGrad")
def training_reduce_grad(
    grads: Array,
    x: Array,
    d_scale: Array,
    d_offset: Array,
    scale: Array,
    mean: Array,
    variance: Array,
    *,
    node: Node,
    epsilon: float,
) -> Array:
    channels = _Channels.on_port(x, node)
    normalised = channels.normalise(mean, variance, epsilon)
    direct = channels.through_statistics(grads, normalised, d_scale, d_offset)
    return direct * channels.spread(scale / np.sqrt(variance + epsilon))
