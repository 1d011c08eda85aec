"""Floats to int8 and back, and matrix products of quantized operands."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import Scalar, axis_of, choice, numpy_dtype
from opweave.kernels.linalg import batch_mat_mul
from opweave.kernels.registration import kernel, kernel_table

_ROUNDINGS = {"round": np.rint, "floor": np.floor, "ceil": np.ceil, "trunc": np.trunc}


def _saturated(whole: Array) -> Array:
    return whole.clip(-128, 127).astype(np.int8)


def _factor(scale: Scalar, sqrt_mode: bool) -> Scalar:
    return scale * scale if sqrt_mode else scale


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
        if not isinstance(values, np.ndarray) or values.ndim != 1:
            return values
        return values.reshape(-1, *[1] * (x.ndim - 1 - axis_of(axis, x.ndim)))

    if DType(dst_type) is not DType.INT8:
        raise ValueError(f"only int8 results can be run, not {DType(dst_type)}")
    rounding = choice("round_mode", round_mode.lower(), _ROUNDINGS)
    shift = 0.0 if offset is None else aligned(offset)
    return _saturated(rounding(x * _factor(aligned(scale), sqrt_mode) + shift))


@kernel("DynamicQuant")
def quantize_rows(x: Array, smooth_scales: Array | None) -> tuple[Array, Array]:
    """Each row gets the scale at which its largest magnitude is 127."""
    if smooth_scales is not None:
        x = x * smooth_scales
    scale = abs(x).max(-1, keepdims=True, initial=0) / 127
    return np.where(scale == 0, 0, np.rint(x / scale)).astype(np.int8), scale[..., 0]


# The width of the result is the descriptor's, which is all that these attrs set.
@kernel("AscendAntiQuant", "AscendAntiQuantV2", harmless=["dtype", "dst_type"])
def dequantize(
    x: Array, scale: Scalar, offset: Scalar | None, *, sqrt_mode: bool
) -> Array:
    shifted = x.astype(np.float32) + (0 if offset is None else offset)
    return shifted * _factor(scale, sqrt_mode)


def _check_plain(scale: Array) -> None:
    if scale.dtype.kind != "f":
        raise ValueError(f"a scale packed into {scale.dtype} is not supported")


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
    total = batch_mat_mul(x1, x2, early, adj_x1=transpose_x1, adj_x2=transpose_x2)
    if wanted == np.int32:
        return total
    _check_plain(scale)
    y: Array = total * scale
    if pertoken_scale is not None:
        y = y * pertoken_scale[..., None]
    for term in (offset, bias if early is None else None):
        y = y if term is None else y + term
    return _saturated(np.rint(y)) if wanted == np.int8 else y


@kernel("WeightQuantBatchMatmulV2")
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
    if weight.dtype != np.int8:
        raise ValueError(f"a weight of {weight.dtype} is not supported")
    _check_plain(scale)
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
    _check_plain(quant_scale)
    y = y * quant_scale + (0 if quant_offset is None else quant_offset)
    return _saturated(np.rint(y))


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
