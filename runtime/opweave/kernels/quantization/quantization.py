"""Floats to int8 and back."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import Scalar, axis_of, choice
from opweave.kernels.registration import kernel

_ROUNDINGS = {"round": np.rint, "floor": np.floor, "ceil": np.ceil, "trunc": np.trunc}


def _factor(scale: Scalar, sqrt_mode: bool) -> Scalar:
    return scale * scale if sqrt_mode else scale


@kernel("AscendQuant")
def quantize(
    x: Array,
    scale: Scalar,
    offset: Scalar,
    *,
    sqrt_mode: bool,
    round_mode: str,
    dst_type: int,
) -> Array:
    if DType(dst_type) is not DType.INT8:
        raise ValueError(f"only int8 results can be run, not {DType(dst_type)}")
    rounding = choice("round_mode", round_mode.lower(), _ROUNDINGS)
    rounded: Array = rounding(x * _factor(scale, sqrt_mode) + offset)
    return np.clip(rounded, -128, 127).astype(np.int8)


@kernel("AscendQuantV2")
def quantize_along_axis(
    x: Array,
    scale: Array,
    offset: Array | None,
    *,
    sqrt_mode: bool,
    round_mode: str,
    dst_type: int,
    axis: int,
) -> Array:
    def aligned(values: Array) -> Array:
        if values.ndim != 1:
            return values
        return values.reshape(-1, *[1] * (x.ndim - 1 - axis_of(axis, x.ndim)))

    return quantize(
        x,
        aligned(scale),
        0.0 if offset is None else aligned(offset),
        sqrt_mode=sqrt_mode,
        round_mode=round_mode,
        dst_type=dst_type,
    )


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
