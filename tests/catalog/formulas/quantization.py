"""The formulas of the `quantization` primitives."""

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


FORMULAS = {
    "Dequant": dequantize,
    "DequantSwigluQuant": requantize_gated,
    "QuantBatchMatmul": quantized_product,
    "WeightQuantBatchMatmul": weight_only_product,
}
