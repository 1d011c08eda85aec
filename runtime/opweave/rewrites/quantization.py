"""Fake quantization, which rounds floats as integers would so that training adapts.

The formulas are those of MindSpore's Ascend kernels.
"""

from __future__ import annotations

from opweave.rewrites.common.formulas import floor, maximum, minimum, sign
from opweave.rewrites.common.reducing import max_over, sum_over
from opweave.rewrites.common.reshaping import swap_axes, unsqueeze
from opweave.rewrites.common.sizes import from_front, rank_of
from opweave.rewriting import Builder, Value
from opweave_ops.elewise_calculation import (
    FakeQuantWithMinMaxVars,
    FakeQuantWithMinMaxVarsGradient,
    FakeQuantWithMinMaxVarsPerChannel,
    FakeQuantWithMinMaxVarsPerChannelGradient,
)

_LEAST_SCALE = 1e-6


def _axis(x: Value, channel_axis: int) -> int:
    """A vector has only channels, whatever the setting says."""
    return 0 if rank_of(x) == 1 else from_front(channel_axis, rank_of(x))


def _other_axes(x: Value, channel_axis: int | None) -> list[int]:
    kept = None if channel_axis is None else _axis(x, channel_axis)
    return [axis for axis in range(rank_of(x)) if axis != kept]


def _along(vector: Value, x: Value, channel_axis: int | None) -> Value:
    """An element for each channel, shaped to broadcast over `x`."""
    if channel_axis is None:
        return vector
    return unsqueeze(vector, tuple(_other_axes(x, channel_axis)))


def channel_sums(b: Builder, x: Value, *, channel_axis: int | None = None) -> Value:
    axes = _other_axes(x, channel_axis)
    return b.reshape(sum_over(x, axes), (-1,)) if axes else x


# Between a minimum and a maximum


def _bounds(low: Value, high: Value, symmetric: bool) -> tuple[Value, Value]:
    if not symmetric:
        return low, high
    reach = maximum(-low, high)
    return -reach, reach


def fake_quantize(
    b: Builder,
    x: Value,
    low: Value,
    high: Value,
    *,
    num_bits: int,
    symmetric: bool,
    narrow_range: bool,
    channel_axis: int | None = None,
) -> Value:
    low, high = _bounds(low, high, symmetric)
    if channel_axis is None:
        return FakeQuantWithMinMaxVars(
            b.graph, x, low, high, num_bits=num_bits, narrow_range=narrow_range
        ).y
    axis = _axis(x, channel_axis)
    last = swap_axes(b, x, axis, -1)
    y = FakeQuantWithMinMaxVarsPerChannel(
        b.graph, last, low, high, num_bits=num_bits, narrow_range=narrow_range
    ).y
    return swap_axes(b, y, axis, -1)


def fake_quantize_grad(
    b: Builder,
    grad: Value,
    x: Value,
    low: Value,
    high: Value,
    *,
    num_bits: int,
    symmetric: bool,
    narrow_range: bool,
    channel_axis: int | None = None,
) -> Value:
    low, high = _bounds(low, high, symmetric)
    if channel_axis is None:
        return FakeQuantWithMinMaxVarsGradient(
            b.graph, grad, x, low, high, num_bits=num_bits, narrow_range=narrow_range
        ).backprops_wrt_x
    axis = _axis(x, channel_axis)
    grad, x = swap_axes(b, grad, axis, -1), swap_axes(b, x, axis, -1)
    dx = FakeQuantWithMinMaxVarsPerChannelGradient(
        b.graph, grad, x, low, high, num_bits=num_bits, narrow_range=narrow_range
    ).backprops_wrt_x
    return swap_axes(b, dx, axis, -1)


def updated_bounds(
    b: Builder,
    x: Value,
    low: Value,
    high: Value,
    *,
    ema: bool,
    ema_decay: float,
    channel_axis: int | None = None,
) -> tuple[Value, Value]:
    axes, decay = _other_axes(x, channel_axis), ema_decay if ema else 0.0

    def upper(old: Value, seen: Value) -> Value:
        greatest = max_over(seen, axes) if axes else seen
        return maximum(decay * old + (1 - decay) * greatest, 0)

    return -upper(-low, -x), upper(high, x)


# With a scale that is learned


def _levels(
    b: Builder, x: Value, scale: Value, count: Value, neg_trunc: bool, axis: int | None
) -> tuple[Value, Value, Value]:
    """The scale that is used, `x` over it, and that clipped and rounded."""
    scale = _along(b.select(abs(scale) >= _LEAST_SCALE, scale, _LEAST_SCALE), x, axis)
    ratio = x / scale
    clipped = minimum(maximum(ratio, 0 if neg_trunc else -1), 1)
    return scale, ratio, floor(clipped * count + 0.5) / count


def learned_quantize(
    b: Builder,
    x: Value,
    scale: Value,
    count: Value,
    *,
    neg_trunc: bool,
    channel_axis: int | None = None,
) -> Value:
    scale, _, rounded = _levels(b, x, scale, count, neg_trunc, channel_axis)
    return rounded * scale


def learned_quantize_shares(
    b: Builder,
    grad: Value,
    x: Value,
    scale: Value,
    count: Value,
    *,
    neg_trunc: bool,
    channel_axis: int | None = None,
) -> tuple[Value, Value]:
    """The gradient of `x`, and each element's share in that of the scale."""
    _, ratio, rounded = _levels(b, x, scale, count, neg_trunc, channel_axis)
    outside = (ratio > 1) | (ratio < (0 if neg_trunc else -1))
    slope = b.select(outside, sign(ratio), rounded - ratio)
    return b.select(outside, 0, grad), grad * slope


def learned_quantize_grad(
    b: Builder,
    grad: Value,
    x: Value,
    scale: Value,
    count: Value,
    *,
    neg_trunc: bool,
    channel_axis: int | None = None,
) -> tuple[Value, Value]:
    dx, shares = learned_quantize_shares(
        b, grad, x, scale, count, neg_trunc=neg_trunc, channel_axis=channel_axis
    )
    return dx, channel_sums(b, shares, channel_axis=channel_axis)
