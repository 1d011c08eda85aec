"""Dropout, as a mask of bits that one GE op draws and another applies.

GE's own `Dropout` is Caffe's, and gives no mask for the gradient to use.
"""

from __future__ import annotations

from opweave.rewrites.common.broadcasting import spread
from opweave.rewriting import Builder, DType, Operand, Value
from opweave_ops.nn_norm import DropOutDoMask
from opweave_ops.random import (
    DropOutGenMask,
    RandomUniform,
    StatelessDropOutGenMask,
)

# The 950 ignores the mask when `keep_prob` is 1.
_NOT_ONE = 0.5


def dropout(
    b: Builder, x: Value, keep_prob: float = 0.5, Seed0: int = 0, Seed1: int = 0
) -> tuple[Value, Value]:
    keep = b.tensor(keep_prob, DType.FLOAT32)
    bits = DropOutGenMask(b.graph, b.shape(x), keep, seed=Seed0, seed2=Seed1).y
    y = _masked(b, x, bits, keep_prob)
    # A file exported for Ascend has the bits as its mask; others have ones and zeros.
    if b.results[1].dtype is DType.UINT8:
        return y, bits
    return y, _masked(b, b.fill(b.shape(x), _NOT_ONE, x.dtype), bits, _NOT_ONE)


def dropout_grad(b: Builder, dy: Value, mask: Value, *, keep_prob: float) -> Value:
    if mask.dtype is DType.UINT8:
        return _masked(b, dy, mask, keep_prob)
    return dy * mask * (1 / keep_prob)


def dropout_ext(
    b: Builder, x: Value, p: float, seed: Value, offset: Value
) -> tuple[Value, Value]:
    bits = stateless_mask(b, b.shape(x), p, seed, offset)
    return apply_mask(b, x, bits, p), bits


def stateless_mask(
    b: Builder, shape: Operand, p: float, seed: Value, offset: Value
) -> Value:
    """GE's seed and counter have two words each; MindSpore's fill the low ones."""
    return StatelessDropOutGenMask(
        b.graph,
        b.tensor(shape, DType.INT64),
        b.tensor(1 - p, DType.FLOAT32),
        seed,
        b.tensor(0, seed.dtype),
        b.tensor((0, b.reshape(offset, ())), DType.INT64),
    ).y


def apply_mask(b: Builder, x: Value, bits: Value, p: float) -> Value:
    # Where nothing is kept any scale will do, but not a division by zero.
    return _masked(b, x, bits, 1 - p or _NOT_ONE)


def _masked(b: Builder, x: Value, bits: Value, keep_prob: float) -> Value:
    return DropOutDoMask(b.graph, x, bits, b.tensor((keep_prob,), x.dtype)).y


def channel_dropout(b: Builder, x: Value, *, keep_prob: float) -> tuple[Value, Value]:
    batch, channels, *spatial = b.dims(x)
    shape = b.tensor((batch, channels, *[1] * len(spatial)), DType.INT64)
    unit = RandomUniform(b.graph, shape, dtype=DType.FLOAT32).y
    kept = b.cast(unit < keep_prob, DType.FLOAT32)
    scale = kept * (1 / keep_prob if keep_prob else 0.0)
    return x * scale, spread(kept, b.shape(x))
