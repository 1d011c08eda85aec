"""Dropout masks: a bit for each element, lowest first, in whole blocks of 128."""

from __future__ import annotations

import math

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import bounded, ints, scalar
from opweave.kernels.registration import kernel

_BLOCK = 128


def _bit_count(elements: int) -> int:
    return -(-elements // _BLOCK) * _BLOCK


def _draw(shape: Array, keep_prob: Array, seeds: tuple[int, ...] | None) -> Array:
    generator = np.random.default_rng(seeds and [seed % 2**64 for seed in seeds])
    draws = generator.random(_bit_count(math.prod(bounded(shape))), np.float32)
    return np.packbits(draws < scalar(keep_prob), bitorder="little")


@kernel("DropOutGenMask")
def generate_mask(shape: Array, prob: Array, *, seed: int, seed2: int) -> Array:
    return _draw(shape, prob, (seed, seed2) if seed or seed2 else None)


@kernel("StatelessDropOutGenMask")
def generate_stateless_mask(
    shape: Array, prob: Array, seed: Array, seed1: Array, offset: Array | None
) -> Array:
    counter = () if offset is None else ints(offset)
    return _draw(shape, prob, (*ints(seed), *ints(seed1), *counter))


@kernel("DropOutDoMask")
def apply_mask(x: Array, mask: Array, keep_prob: Array) -> Array:
    if mask.shape != (length := _bit_count(x.size) // 8,):
        raise ValueError(f"{x.size} elements need a mask of shape [{length}]")
    kept = np.unpackbits(mask, count=x.size, bitorder="little").reshape(x.shape)
    return np.where(kept, x / scalar(keep_prob), 0)


@kernel("DropOutDoMaskV3D")
def apply_byte_mask(x: Array, mask: Array, *, keep_prob: float) -> Array:
    """A `keep_prob` of 0 or 1 overrules the mask."""
    if mask.size < x.size:
        raise ValueError(f"{x.size} elements need a byte each, not {mask.size} in all")
    if keep_prob == 1:
        return x
    kept = mask.ravel()[: x.size].reshape(x.shape) != 0
    return np.where(kept & (keep_prob != 0), x / keep_prob, 0)
