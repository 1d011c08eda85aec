"""Which keys a query may not see. Huawei's masks are true for those."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from opweave.core import Array
from opweave.kernels.attention.layouts import Span

DEFAULT, ALL, LEFT_CAUSAL, RIGHT_CAUSAL, BAND, PREFIX, COMPRESSED_PREFIX = range(7)
_SIDE = 2048


@dataclass
class Masking:
    """A mask, and the `sparse_mode` and band by which it is read."""

    mask: Array | None
    mode: int = DEFAULT
    before: int = 2**31
    after: int = 2**31
    prefix: Array | None = None

    def __post_init__(self) -> None:
        mask, mode = self.mask, self.mode
        if mode in (PREFIX, COMPRESSED_PREFIX) and self.prefix is None:
            raise ValueError(f"sparse_mode {mode} needs prefix")
        if mode not in (DEFAULT, ALL, PREFIX):
            _check_compressed(mask, mode)
        elif mask is None and mode != DEFAULT:
            raise ValueError(f"sparse_mode {mode} needs atten_mask")

    def hidden(self, number: int, queries: Span, keys: Span) -> Array:
        """For the sequence of that number."""
        mode = self.mode
        if self.mask is None:
            return np.zeros((), bool)
        columns = np.arange(keys.length)
        ahead: Array = columns - np.arange(queries.length)[:, None]
        if mode > LEFT_CAUSAL:  # The diagonal ends in the lower right corner.
            ahead -= keys.length - queries.length
        if mode in (DEFAULT, BAND):
            hidden: Array = (ahead > self.after) | (-ahead > self.before)
        elif self.prefix is not None and mode in (PREFIX, COMPRESSED_PREFIX):
            if number >= self.prefix.size:
                raise ValueError("prefix needs a length for each sequence")
            hidden = (ahead > 0) & (columns >= self.prefix.flat[number])
        else:
            hidden = (ahead > 0) & (mode != ALL)
        if mode in (DEFAULT, ALL, PREFIX):
            hidden = hidden | (part_of("atten_mask", self.mask, queries, keys) != 0)
        return hidden


def _check_compressed(mask: Array | None, mode: int) -> None:
    """A device reads tiles of this mask, so any other contents would give other results."""
    wanted = ~np.tri(_SIDE, dtype=bool)
    if mode == COMPRESSED_PREFIX:
        halves = np.arange(_SIDE) >= _SIDE // 2
        wanted = np.vstack([wanted, np.tile(halves, (_SIDE // 2, 1))])
    if mask is None or mask.shape[-2:] != wanted.shape or ((mask != 0) != wanted).any():
        raise ValueError(
            f"sparse_mode {mode} needs Huawei's {len(wanted)} x {_SIDE} mask, "
            "which is true above its diagonal"
        )


def part_of(name: str, x: Array, queries: Span, keys: Span) -> Array:
    """One sequence's share of a mask or a shift, which may be padded or shared."""
    if x.ndim < 2 or x.shape[-1] < keys.stop or 1 != x.shape[-2] < queries.stop:
        size = f"{queries.stop} x {keys.stop}"
        raise ValueError(f"{name} {list(x.shape)} does not cover {size}")
    if x.ndim > 2:
        if 1 != len(x) <= queries.item:
            raise ValueError(f"{name} has only {len(x)} batch items")
        x = x[queries.item if len(x) > 1 else 0]
    rows = slice(None) if x.shape[-2] == 1 else slice(queries.start, queries.stop)
    return x[..., rows, keys.start : keys.stop]
