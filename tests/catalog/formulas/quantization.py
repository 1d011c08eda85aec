"""The formulas of the `quantization` primitives."""

from functools import partial

import numpy as np

from catalog.formulas.experts import int8, real_weight, unpacked


def dequantize(x, scale, sqrt_mode=False, relu_flag=False):
    y = x * scale.astype(float) ** (2 if sqrt_mode else 1)
    return y.clip(0) if relu_flag else y


def requantize_gated(x, by_column, by_row, bias, scale, offset, *rest):
    counts, left, mode = (*rest, *(None, False, "static")[len(rest) :])
    groups = [0] * len(x) if counts is None else np.repeat(range(len(counts)), counts)
    real = x * by_column[groups] * by_row + (0 if bias is None else bias)
    first, second = np.hsplit(real, 2)
    gated = first * second / (1 + np.exp(-(first if left else second)))
    if mode == "static":
        return int8(gated / scale[groups] + offset[groups]), np.zeros(len(x))
    gated = gated * scale[groups]
    steps = abs(gated).max(1) / 127
    return int8(gated / steps[:, None]), steps


def quantized_product(
    x1, x2, scale, *rest, transpose_x1=False, transpose_x2=False, **_
):
    offset, bias, per_token = (*rest, None, None, None)[:3]
    y = (x1.T if transpose_x1 else x1).astype(int) @ (x2.T if transpose_x2 else x2)
    factor = np.outer(1 if per_token is None else per_token, unpacked(scale))
    y = (y if bias is None else y + bias) * factor
    return y if offset is None else int8(y + offset)


def weight_only_product(x, weight, scale, *rest, **settings):
    offset, out_scale, out_offset, bias = (*rest, None, None, None, None)[:4]
    operands = (weight, scale, np.zeros_like(scale) if offset is None else offset)
    if settings.get("transpose_weight"):
        operands = (each.T for each in operands)
    y = (x.T if settings.get("transpose_x") else x) @ real_weight(*operands)
    y = y if bias is None else y + bias
    return y if out_scale is None else int8(y * out_scale + out_offset)


def spread(vector, x, axis):
    return vector.reshape([-1 if at == axis else 1 for at in range(x.ndim)])


def summed(x, axis):
    return np.moveaxis(x, axis, 0).reshape(x.shape[axis], -1).sum(1)


def total(x, axis):
    return x.sum().reshape(1) if axis is None else summed(x, axis)


def grid(x, low, high, axis, num_bits=8, symmetric=False, narrow_range=False, **_):
    """Each element's levels, on a last axis: even steps, of which one is 0."""
    low, high = (spread(np.float64(bound), x, axis) for bound in (low, high))
    if symmetric:
        high = np.maximum(-low, high)
        low = -high
    steps = 2**num_bits - 1 - narrow_range
    step = (high - low) / steps
    negative = np.clip(np.floor(-low / step + 0.5), 0, steps)
    levels = (np.arange(steps + 1) - negative[..., None]) * step[..., None]
    return np.broadcast_to(levels, (*x.shape, steps + 1))


def nearest(x, levels):
    closest = abs(levels - x[..., None]).argmin(-1)[..., None]
    return np.take_along_axis(levels, closest, -1)[..., 0]


def fake_quant(x, low, high, channel_axis=None, **settings):
    axis = channel_axis and channel_axis % x.ndim
    return nearest(x, grid(x, low, high, axis, **settings))


def fake_quant_grads(dy, x, low, high, channel_axis=None, **settings):
    axis = channel_axis and channel_axis % x.ndim
    levels = grid(x, low, high, axis, **settings)
    below, above = x < levels[..., 0], x > levels[..., -1]
    return dy * ~(below | above), total(dy * below, axis), total(dy * above, axis)


def fake_quant_grad(*args, **settings):
    return fake_quant_grads(*args, **settings)[0]


def updated_bounds(x, low, high, ema=False, ema_decay=0.999, channel_axis=None):
    rows = x[None] if channel_axis is None else np.moveaxis(x, channel_axis, 0)
    rows, kept = rows.reshape(len(low), -1), ema_decay * ema
    return (
        np.minimum(kept * low + (1 - kept) * rows.min(1), 0),
        np.maximum(kept * high + (1 - kept) * rows.max(1), 0),
    )


def learned(x, alpha, count, neg_trunc=False, channel_axis=None, **_):
    units = np.arange(0 if neg_trunc else -count[0], count[0] + 1) / count[0]
    levels = spread(alpha, x, channel_axis)[..., None] * units
    return nearest(x, np.broadcast_to(levels, (*x.shape, len(units))))


def learned_grads(dy, x, alpha, count, neg_trunc=False, channel_axis=None):
    """Esser and others' estimate, but MindSpore gives -1 wherever it clips from below."""
    scale = spread(alpha, x, channel_axis)
    below, above = x < (0 if neg_trunc else -scale), x > scale
    error = (learned(x, alpha, count, neg_trunc, channel_axis) - x) / scale
    slope = np.select([below, above], [-1, 1], error)
    return dy * ~(below | above), total(dy * slope, channel_axis)


FORMULAS = {
    "FakeQuantWithMinMaxVars": fake_quant,
    "FakeQuantWithMinMaxVarsGradient": fake_quant_grads,
    "FakeQuantWithMinMaxVarsPerChannel": partial(fake_quant, channel_axis=-1),
    "FakeQuantWithMinMaxVarsPerChannelGradient": partial(
        fake_quant_grads, channel_axis=-1
    ),
    "FakeQuantPerLayer": fake_quant,
    "FakeQuantPerChannel": partial(fake_quant, channel_axis=1),
    "FakeQuantPerLayerGrad": fake_quant_grad,
    "FakeQuantPerChannelGrad": partial(fake_quant_grad, channel_axis=1),
    "MinMaxUpdatePerLayer": updated_bounds,
    "MinMaxUpdatePerChannel": partial(updated_bounds, channel_axis=1),
    "FakeLearnedScaleQuantPerLayer": learned,
    "FakeLearnedScaleQuantPerChannel": partial(learned, channel_axis=1),
    "FakeLearnedScaleQuantPerLayerGrad": learned_grads,
    "FakeLearnedScaleQuantPerChannelGrad": partial(learned_grads, channel_axis=1),
    "Dequant": dequantize,
    "DequantSwigluQuant": requantize_gated,
    "QuantBatchMatmul": quantized_product,
    "WeightQuantBatchMatmul": weight_only_product,
}
