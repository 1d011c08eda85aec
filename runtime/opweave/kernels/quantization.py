"""Floats to int8 and back, and matrix products of quantized operands."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.activation import swish
from opweave.kernels.common.operands import Scalar, axis_of, choice, ints, numpy_dtype
from opweave.kernels.common.packing import (
    offset_in,
    packed_scale,
    scale_in,
    whole_numbers,
)
from opweave.kernels.linalg.products import batch_mat_mul
from opweave.kernels.registration import kernel, kernel_table

_ROUNDINGS = {"round": np.rint, "floor": np.floor, "ceil": np.ceil, "trunc": np.trunc}


def saturated(whole: Array) -> Array:
    return whole.clip(-128, 127).astype(np.int8)


def _factor(scale: Scalar, sqrt_mode: bool) -> Scalar:
    return scale * scale if sqrt_mode else scale


def _along(values: Array, x: Array, axis: int) -> Array:
    if values.ndim != 1:
        return values
    return values.reshape(-1, *[1] * (x.ndim - 1 - axis_of(axis, x.ndim)))


def _check_int8(dst_type: int) -> None:
    if DType(dst_type) is not DType.INT8:
        raise ValueError(f"only int8 results can be run, not {DType(dst_type)}")


@kernel("AscendQuant", "AscendQuantV2")
def quantize(
    x: Array,
    scale: Scalar,
    offset: Scalar | None,
    *,
    sqrt_mode: bool,
    round_mode: str,
    dst_type: int,
    axis: int = -1,
) -> Array:
    def aligned(values: Scalar) -> Scalar:
        return _along(values, x, axis) if isinstance(values, np.ndarray) else values

    _check_int8(dst_type)
    rounding = choice("round_mode", round_mode.lower(), _ROUNDINGS)
    shift = 0.0 if offset is None else aligned(offset)
    return saturated(rounding(x * _factor(aligned(scale), sqrt_mode) + shift))


@kernel("Quantize")
def quantize_by_division(
    x: Array, scales: Array, zero_points: Array | None, *, dtype: str, axis: int
) -> Array:
    kinds = {"torch.qint8": "int8", "torch.quint8": "uint8", "torch.qint32": "int32"}
    limits = np.iinfo(choice("dtype", dtype, kinds))

    def aligned(values: Array) -> Array:
        return values.reshape(()) if values.size == 1 else _along(values, x, axis)

    shift = 0 if zero_points is None else aligned(zero_points).astype(np.float32)
    whole = np.rint(x / aligned(scales) + shift).astype(np.float64)
    return whole.clip(limits.min, limits.max).astype(limits.dtype)


@kernel("DynamicQuant")
def quantize_rows(x: Array, smooth_scales: Array | None) -> tuple[Array, Array]:
    """Each row gets the scale at which its largest magnitude is 127."""
    if smooth_scales is not None:
        x = x * smooth_scales
    scale = abs(x).max(-1, keepdims=True, initial=0) / 127
    return np.where(scale == 0, 0, np.rint(x / scale)).astype(np.int8), scale[..., 0]


@kernel("DynamicQuantV2")
def quantize_row_ranges(
    x: Array, smooth_scales: Array | None
) -> tuple[Array, Array, Array]:
    """Each row gets the scale and offset at which it spans -128 to 127."""
    if smooth_scales is not None:
        x = x * smooth_scales
    top = x.max(-1, keepdims=True)
    scale = (top - x.min(-1, keepdims=True)) / 255
    if not scale.all():
        raise ValueError("a row whose elements are all equal has no defined scale")
    offset = 127 - top / scale
    return saturated(np.rint(x / scale + offset)), scale[..., 0], offset[..., 0]


@kernel("DequantSwigluQuant")
def requantize_gated(
    x: Array,
    weight_scale: Array | None,
    activation_scale: Array | None,
    bias: Array | None,
    quant_scale: Array | None,
    quant_offset: Array | None,
    group_index: Array | None,
    *,
    activate_left: bool,
    quant_mode: str,
) -> tuple[Array, Array]:
    """`group_index` counts the rows of each group. Rows after the last give zeros."""
    is_dynamic = choice("quant_mode", quant_mode, {"static": False, "dynamic": True})
    total = int(np.prod(x.shape[:-1]))
    counts = (total,) if group_index is None else ints(group_index)
    if min(counts, default=0) < 0 or sum(counts) > total:
        raise ValueError(f"groups of {list(counts)} do not fit {total} rows")
    rows = x.reshape(total, x.shape[-1])[: sum(counts)]

    def by_row(setting: Array | None, default: int) -> Array | int:
        if setting is None:
            return default
        is_for_all = setting.ndim == 1 and setting.size != len(counts) != 1
        if is_for_all:
            return setting
        return setting.reshape(len(counts), -1).repeat(counts, 0)

    if x.dtype == np.int32:
        is_early = bias is not None and bias.dtype.kind == "i"
        rows = (rows + by_row(bias if is_early else None, 0)).astype(np.float32)
        rows = rows * by_row(weight_scale, 1)
        if activation_scale is not None:
            rows = rows * activation_scale.reshape(total, 1)[: len(rows)]
        rows = rows + by_row(None if is_early else bias, 0)
    elif any(each is not None for each in (weight_scale, activation_scale, bias)):
        raise ValueError("only an int32 x takes a bias, or scales to dequantise by")
    gates, values = np.split(rows, 2, -1)[:: 1 if activate_left else -1]
    gated = swish(gates) * values
    y, scale = np.zeros((total, gated.shape[1]), np.int8), np.zeros(total, np.float32)
    if not is_dynamic:
        scaled = gated / by_row(quant_scale, 1) + by_row(quant_offset, 0)
        y[: len(rows)] = saturated(np.rint(scaled))
    elif quant_offset is None:
        smoothed = gated * by_row(quant_scale, 1)
        y[: len(rows)], scale[: len(rows)] = quantize_rows(smoothed, None)
    else:
        raise ValueError("dynamic quantisation takes no quant_offset")
    return y.reshape(*x.shape[:-1], y.shape[1]), scale.reshape(x.shape[:-1])


# The width of the result is the descriptor's, which is all that these attrs set.
@kernel("AscendAntiQuant", "AscendAntiQuantV2", harmless=["dtype", "dst_type"])
def dequantize(
    x: Array, scale: Scalar, offset: Scalar | None, *, sqrt_mode: bool
) -> Array:
    shifted = x.astype(np.float32) + (0 if offset is None else offset)
    return shifted * _factor(scale, sqrt_mode)


@kernel("AscendDequant", harmless=["dtype"])
def dequantize_sums(
    x: Array, deq_scale: Array, *, sqrt_mode: bool, relu_flag: bool
) -> Array:
    y: Array = x.astype(np.float32) * _factor(scale_in(deq_scale), sqrt_mode)
    return np.maximum(y, 0) if relu_flag else y


kernel("TransQuantParamV2")(packed_scale)


@kernel("QuantBatchMatmulV3")
def quantized_product(
    x1: Array,
    x2: Array,
    scale: Array,
    offset: Array | None,
    bias: Array | None,
    pertoken_scale: Array | None,
    *,
    dtype: int,
    transpose_x1: bool,
    transpose_x2: bool,
) -> Array:
    """An integer bias is added before scaling, and a float one after."""
    wanted = numpy_dtype(dtype)
    early = bias if bias is not None and bias.dtype.kind == "i" else None
    x1, x2 = whole_numbers(x1), whole_numbers(x2)
    total = batch_mat_mul(x1, x2, early, adj_x1=transpose_x1, adj_x2=transpose_x2)
    if wanted == np.int32:
        return total
    y: Array = total * scale_in(scale)
    if pertoken_scale is not None:
        y = y * pertoken_scale[..., None]
    for term in (offset, bias if early is None else None):
        y = y if term is None else y + term
    return saturated(np.rint(y) + offset_in(scale)) if wanted == np.int8 else y


@kernel("WeightQuantBatchMatmulV2", harmless=["dtype", "inner_precise"])
def product_with_quantized_weight(
    x: Array,
    weight: Array,
    scale: Array,
    offset: Array | None,
    quant_scale: Array | None,
    quant_offset: Array | None,
    bias: Array | None,
    *,
    transpose_x: bool,
    transpose_weight: bool,
    antiquant_group_size: int,
) -> Array:
    """The weight stands for `(weight + offset) * scale`, by column or by group of rows."""
    weight, scale = whole_numbers(weight).astype(np.float32), scale_in(scale)
    weight = weight.mT if transpose_weight else weight

    def spread(setting: Array) -> Array:
        if not antiquant_group_size:
            return setting.ravel()
        groups = setting.mT if transpose_weight else setting
        return groups.repeat(antiquant_group_size, -2)[: weight.shape[-2]]

    real = (weight + (0 if offset is None else spread(offset))) * spread(scale)
    y = batch_mat_mul(x, real, bias, adj_x1=transpose_x, adj_x2=False)
    if quant_scale is None:
        return y
    y = y * scale_in(quant_scale) + (0 if quant_offset is None else quant_offset)
    return saturated(np.rint(y) + offset_in(quant_scale))


# The gradients of learned quantization.
kernel_table(
    {
        "ActULQClampMaxGrad": lambda dy, mask, loss: (dy * (loss + abs(mask))).sum(),
        "ActULQClampMinGrad": lambda dy, mask, loss: (dy * (1 - loss - mask)).sum()[
            None
        ],
        "ActsULQInputGrad": lambda dy, min_mask, max_mask: dy * min_mask * max_mask,
    }
)


# Fake quantization


def _nudged(
    low: Array, high: Array, num_bits: int, narrow_range: bool
) -> tuple[Array, Array, Array]:
    """The bounds, moved so that 0 is a level, and the step between levels."""
    if not 2 <= num_bits <= 16:
        raise ValueError(f"num_bits is {num_bits}, and must be from 2 to 16")
    first, last = int(narrow_range), 2**num_bits - 1
    step = (high - low) / (last - first)
    zero = np.floor((first - low / np.where(step, step, 1)).clip(first, last) + 0.5)
    return (first - zero) * step, (last - zero) * step, step


def _check_bounds(low: Array, high: Array, size: int) -> None:
    if not low.shape == high.shape == (size,):
        raise ValueError(f"min and max must have the shape [{size}]")


@kernel("FakeQuantWithMinMaxVarsPerChannel")
def fake_quant_channels(
    x: Array, low: Array, high: Array, *, num_bits: int, narrow_range: bool
) -> Array:
    _check_bounds(low, high, x.shape[-1])
    low, high, step = _nudged(low, high, num_bits, narrow_range)
    levels = np.floor((x.clip(low, high) - low) / np.where(step, step, 1) + 0.5)
    return levels * step + low


@kernel("FakeQuantWithMinMaxVars")
def fake_quant(
    x: Array, low: Array, high: Array, *, num_bits: int, narrow_range: bool
) -> Array:
    return fake_quant_channels(
        x[..., None], low, high, num_bits=num_bits, narrow_range=narrow_range
    )[..., 0]


@kernel("FakeQuantWithMinMaxVarsPerChannelGradient")
def fake_quant_channels_grad(
    grad: Array, x: Array, low: Array, high: Array, *, num_bits: int, narrow_range: bool
) -> tuple[Array, Array, Array]:
    """Bounds that are both 0 clip nothing."""
    _check_bounds(low, high, x.shape[-1])
    is_unset = (low == 0) & (high == 0)
    low, high, _ = _nudged(low, high, num_bits, narrow_range)
    below, above = (
        (grad * (side & ~is_unset)).sum(tuple(range(x.ndim - 1)))
        for side in (x < low, x > high)
    )
    return grad * (is_unset | (low <= x) & (x <= high)), below, above


@kernel("FakeQuantWithMinMaxVarsGradient")
def fake_quant_grad(
    grad: Array, x: Array, low: Array, high: Array, *, num_bits: int, narrow_range: bool
) -> tuple[Array, Array, Array]:
    columns = grad[..., None], x[..., None]
    dx, below, above = fake_quant_channels_grad(
        *columns, low, high, num_bits=num_bits, narrow_range=narrow_range
    )
    return dx[..., 0], below, above
