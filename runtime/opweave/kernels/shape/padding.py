"""Padding and its gradients."""

from __future__ import annotations

from typing import Any

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import (
    Ints,
    bounded,
    check_one_of,
    choice,
    ints,
    scalar,
)
from opweave.kernels.registration import kernel, movement

_MIRROR_MODES = {"REFLECT": "reflect", "SYMMETRIC": "symmetric"}
_PAD_MODES = ("constant", "reflect", "symmetric", "edge")


def pad_pairs(paddings: Ints, rank: int, contiguous: bool = True) -> Array:
    """A (before, after) row per dim."""
    flat = np.array(ints(paddings), np.int64)
    if flat.size != 2 * rank:
        raise ValueError(f"got {flat.size} paddings for rank {rank}")
    return flat.reshape(rank, 2) if contiguous else flat.reshape(2, rank).T


def padded(x: Array, pairs: Array, mode: Any, value: Array | None = None) -> Array:
    """`x` padded in one of NumPy's modes. A negative amount crops."""
    dims = list(zip(x.shape, pairs.tolist(), strict=True))
    bounded([dim + sum(pair) for dim, pair in dims], x.itemsize)
    if mode in _MIRROR_MODES.values():
        for dim, pair in dims:
            if max(pair) > max(dim - (mode == "reflect"), 0):
                raise ValueError(f"cannot mirror {max(pair)} elements of {dim}")
    if not dims:
        return x
    options: Any = {"constant_values": scalar(value)} if value is not None else {}
    y: Array = np.pad(x, np.maximum(pairs, 0), mode, **options)
    return y[tuple(slice(max(-a, 0), b if b < 0 else None) for _, (a, b) in dims)]


@movement("Pad", "PadD", "PadV2")
def pad(x: Array, paddings: Ints, constant_values: Array | None = None) -> Array:
    return padded(x, pad_pairs(paddings, x.ndim), "constant", constant_values)


@movement("PadV3")
def pad_v3(
    x: Array,
    paddings: Array,
    value: Array | None,
    *,
    mode: str,
    paddings_contiguous: bool,
) -> Array:
    pairs = pad_pairs(paddings, x.ndim, paddings_contiguous)
    check_one_of("mode", mode, _PAD_MODES)
    return padded(x, pairs, mode, value if mode == "constant" else None)


@movement("MirrorPad")
def mirror_pad(x: Array, paddings: Array, *, mode: str) -> Array:
    return padded(x, pad_pairs(paddings, x.ndim), choice("mode", mode, _MIRROR_MODES))


def unpadded(dy: Array, pairs: Array, mode: str) -> Array:
    """The gradient of `padded` for a mode that copies elements."""
    for axis, pair in enumerate(pairs):
        (size,) = bounded([dy.shape[axis] - pair.sum()], 8)
        rows = np.moveaxis(dy, axis, 0)
        total = np.zeros(bounded((size, *rows.shape[1:])), dy.dtype)
        np.add.at(total, padded(np.arange(size), pair[None], mode), rows)
        dy = np.moveaxis(total, 0, axis)
    return dy


@kernel("MirrorPadGrad")
def mirror_pad_grad(dy: Array, paddings: Array, *, mode: str) -> Array:
    mode = choice("mode", mode, _MIRROR_MODES)
    return unpadded(dy, pad_pairs(paddings, dy.ndim), mode)


@kernel("PadV3Grad")
def pad_v3_grad(
    dy: Array, paddings: Array, *, mode: str, paddings_contiguous: bool
) -> Array:
    pairs = pad_pairs(paddings, dy.ndim, paddings_contiguous)
    check_one_of("mode", mode, _PAD_MODES)
    if mode == "constant":
        return padded(dy, -pairs, mode)
    return unpadded(dy, pairs, mode)
