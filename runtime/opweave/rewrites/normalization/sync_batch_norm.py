"""Batch normalisation with statistics that span devices: whole, and in `mint`'s steps."""

from __future__ import annotations

from collections.abc import Callable

from opweave.rewrites.common.formulas import rsqrt
from opweave.rewrites.common.reducing import mean_over, sum_over
from opweave.rewrites.common.sizes import rank_of
from opweave.rewrites.normalization.batch_norm import (
    Normalisation,
    move_towards,
    unbiased,
)
from opweave.rewriting import Builder, DType, Ints, Value
from opweave_ops.hcom import HcomAllReduce


def sync_batch_norm(
    b: Builder,
    x: Value,
    scale: Value,
    bias: Value,
    mean: Value,
    variance: Value,
    *,
    epsilon: float,
    momentum: float,
    group: str,
    device_num: int,
) -> tuple[Value, ...]:
    norm = Normalisation(b, x, scale, epsilon, pooled=_averager(b, group, device_num))
    y, mean, variance = norm.train(bias, mean, variance, momentum)
    return y, mean, variance, mean, variance


def sync_batch_norm_grad(
    b: Builder,
    dy: Value,
    x: Value,
    scale: Value,
    mean: Value,
    variance: Value,
    *,
    epsilon: float,
    group: str,
    device_num: int,
) -> tuple[Value, Value, Value]:
    norm = Normalisation(b, x, scale, epsilon, pooled=_averager(b, group, device_num))
    return norm.gradients(dy, mean, variance, is_training=True)


def _averager(b: Builder, group: str, devices: int) -> Callable[[Value], Value]:
    """Each device has the same count, so a mean of means is the whole batch's."""

    def average(local: Value) -> Value:
        total = HcomAllReduce(b.graph, local, reduction="sum", group=group, fusion=0).y
        return total / devices

    return average


def statistics(b: Builder, x: Value, eps: float) -> tuple[Value, Value]:
    """The mean and inverse deviation of each channel."""
    mean = _per_channel(b, mean_over, b.cast(x, DType.FLOAT32))
    centred = _centred(b, x, mean)
    variance = _per_channel(b, mean_over, centred * centred)
    return mean, rsqrt(variance + eps)


def gather_statistics(
    b: Builder,
    means: Value,
    inverse_deviations: Value,
    running_mean: Value | None,
    running_variance: Value | None,
    momentum: float,
    eps: float,
    counts: Value,
) -> tuple[Value, Value]:
    """The statistics of all samples, from a row of them for each device."""
    counts = b.reshape(b.cast(counts, DType.FLOAT32), (-1, 1))
    count = _total(b, counts)
    shares = counts / count
    mean = _per_channel(b, sum_over, means * shares)
    within = 1 / (inverse_deviations * inverse_deviations) - eps
    apart = means - mean
    variance = _per_channel(b, sum_over, (within + apart * apart) * shares)
    if running_mean:
        move_towards(b, running_mean, mean, momentum)
    if running_variance:
        move_towards(b, running_variance, unbiased(b, variance, count), momentum)
    return mean, rsqrt(variance + eps)


def normalise(
    b: Builder,
    x: Value,
    weight: Value | None,
    bias: Value | None,
    mean: Value,
    inverse_deviation: Value,
) -> Value:
    factor = inverse_deviation * weight if weight else inverse_deviation
    y = _centred(b, x, mean) * _spread(b, factor, x)
    return y + _spread(b, bias, x) if bias else y


def gradient_sums(
    b: Builder, dy: Value, x: Value, mean: Value, inverse_deviation: Value
) -> tuple[Value, ...]:
    """The two sums that devices exchange, then the gradients of weight and bias."""
    plain = _per_channel(b, sum_over, b.cast(dy, DType.FLOAT32))
    centred = _per_channel(b, sum_over, dy * _centred(b, x, mean))
    return plain, centred, centred * inverse_deviation, plain


def input_gradient(
    b: Builder,
    dy: Value,
    x: Value,
    mean: Value,
    inverse_deviation: Value,
    weight: Value,
    plain_sum: Value,
    centred_sum: Value,
    counts: Value,
) -> Value:
    count = _total(b, b.cast(counts, DType.FLOAT32))
    precision = inverse_deviation * inverse_deviation
    slope = _spread(b, centred_sum / count * precision, x)
    shift = _spread(b, plain_sum / count, x)
    direct = dy - shift - _centred(b, x, mean) * slope
    return direct * _spread(b, inverse_deviation * weight, x)


def _centred(b: Builder, x: Value, mean: Value) -> Value:
    return b.cast(x, DType.FLOAT32) - _spread(b, mean, x)


def _spread(b: Builder, vector: Value, x: Value) -> Value:
    """`vector` shaped to broadcast along the channels of `x`."""
    return b.reshape(vector, (-1, *[1] * (rank_of(x) - 2)))


def _per_channel(b: Builder, reduce: Callable[[Value, Ints], Value], x: Value) -> Value:
    return reduce(x, (0, *range(2, rank_of(x))))


def _total(b: Builder, x: Value) -> Value:
    return sum_over(x, b.axes(x, None))
