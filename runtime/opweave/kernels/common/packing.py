"""Quantisation settings and weights that are packed into wider integers."""

from __future__ import annotations

import numpy as np

from opweave.core import Array

# The hardware reads the top 19 bits of a float32 scale, and a signed offset of 9 bits.
_SCALE_BITS = 0xFFFFE000
_OFFSET_SHIFT, _OFFSET_RANGE = 37, 512
_SIGNED_RESULT = 1 << 46


def packed_scale(scale: Array, offset: Array | None) -> Array:
    bits = (scale.astype(np.float32).view(np.uint32) & _SCALE_BITS).astype(np.int64)
    if offset is not None:
        half = _OFFSET_RANGE // 2
        whole = np.rint(offset).clip(-half, half - 1).astype(np.int64)
        bits = bits | (whole % _OFFSET_RANGE) << _OFFSET_SHIFT
    return (bits | _SIGNED_RESULT).astype(np.uint64)


def scale_in(scale: Array) -> Array:
    """A scale as floats, whether or not it is packed into 64 bits."""
    if scale.dtype.kind == "f":
        return scale
    bits: Array = scale.astype(np.uint32) & _SCALE_BITS
    return bits.view(np.float32)


def offset_in(scale: Array) -> Array:
    """The offset that is packed beside a scale. Only an int8 result takes it."""
    if scale.dtype.kind == "f":
        return np.zeros((), np.float32)
    half = _OFFSET_RANGE // 2
    bits = scale.astype(np.int64) >> _OFFSET_SHIFT
    return ((bits + half) % _OFFSET_RANGE - half).astype(np.float32)


def whole_numbers(weight: Array) -> Array:
    """A quantised operand as int8. An int32 holds eight int4, the lowest bits first."""
    if weight.dtype == np.int32:
        nibbles = weight[..., None] << np.arange(28, -1, -4, dtype=np.int32) >> 28
        return nibbles.astype(np.int8).reshape(*weight.shape[:-1], 8 * weight.shape[-1])
    if weight.dtype.name not in ("int4", "int8"):
        raise ValueError(f"a quantised operand of {weight.dtype} is not supported")
    return weight.astype(np.int8, copy=False)
