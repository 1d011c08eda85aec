"""Rotary position embeddings."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import check_one_of, choice
from opweave.kernels.registration import Updates, kernel

_MODES = {"half": 0, "interleave": 1, "quarter": 2}


def _turned(x: Array, mode: int) -> Array:
    """Each pair (a, b) of features becomes (-b, a). The mode says how far apart they lie."""
    depth = x.shape[-1]
    apart = choice("mode", mode, {0: depth // 2, 1: 1, 2: depth // 4, 3: depth // 2})
    if depth % (4 if mode == 2 else 2):
        raise ValueError(f"mode {mode} cannot pair {depth} features")
    pairs = x.reshape(*x.shape[:-1], depth // (2 * apart), 2, apart)
    return np.stack([-pairs[..., 1, :], pairs[..., 0, :]], -2).reshape(x.shape)


def _order(depth: int, mode: int) -> Array:
    """Mode 3 first moves the even features to the front."""
    return np.r_[0:depth:2, 1:depth:2] if mode == 3 else np.arange(depth)


@kernel("RotaryPositionEmbedding")
def rotary(x: Array, cos: Array, sin: Array, *, mode: int) -> Array:
    x = x[..., _order(x.shape[-1], mode)]
    y: Array = x * np.broadcast_to(cos, x.shape) + _turned(x, mode) * sin
    return y


@kernel("RotaryPositionEmbeddingGrad")
def rotary_grad(
    dy: Array, cos: Array, sin: Array, x: Array | None, *, mode: int
) -> tuple[Array | None, ...]:
    order = _order(dy.shape[-1], mode)
    dx = (dy * cos - _turned(dy * sin, mode))[..., np.argsort(order)]
    if x is None:
        return dx, None, None
    x = x[..., order]
    shared = tuple(axis for axis, size in enumerate(cos.shape) if size == 1)
    return dx, *((dy * y).sum(shared, keepdims=True) for y in (x, _turned(x, mode)))


@kernel("ApplyRotaryPosEmb")
def apply_rotary(
    query: Array,
    key: Array,
    cos: Array,
    sin: Array,
    *,
    layout: int,
    rotary_mode: str = "half",
) -> Updates:
    check_one_of("layout", layout, (1, 2, 3))  # BSND, SBND and BNSD
    mode = choice("rotary_mode", rotary_mode, _MODES)
    if {query.ndim, key.ndim, cos.ndim, sin.ndim} != {4}:
        raise ValueError("every input must have rank 4")
    return {
        "query": rotary(query, cos, sin, mode=mode),
        "key": rotary(key, cos, sin, mode=mode),
    }
