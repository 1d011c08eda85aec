"""The order of a tensor's axes, and where each sequence lies in it."""

from __future__ import annotations

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import check_one_of


def checked_layout(layout: str, known: Collection[str]) -> str:
    check_one_of("input_layout", layout, known)
    return layout


def _axes(layout: str) -> str:
    """H is heads times depth. T is the tokens of all sequences, as one batch item."""
    axes = layout.replace("H", "ND").replace("T", "S")
    return axes if "B" in axes else f"B{axes}"


def to_heads(x: Array, layout: str, heads: int) -> Array:
    """A view of `x` as [B, N, S, D]."""
    if x.ndim != len(layout):
        raise ValueError(f"shape {list(x.shape)} does not fit the layout {layout}")
    if "H" in layout:
        if heads < 1 or x.shape[-1] % heads:
            raise ValueError(f"{x.shape[-1]} features do not divide into {heads} heads")
        x = x.reshape(*x.shape[:-1], heads, x.shape[-1] // heads)
    x = (x if "B" in layout else x[None]).transpose([*map(_axes(layout).index, "BNSD")])
    if x.shape[1] != heads:
        raise ValueError(f"a tensor has {x.shape[1]} heads, but the attrs say {heads}")
    return x


def from_heads(x: Array, layout: str) -> Array:
    x = x.transpose([*map("BNSD".index, _axes(layout))])
    x = x if "B" in layout else x[0]
    return x.reshape(*x.shape[:-2], x.shape[-2] * x.shape[-1]) if "H" in layout else x


class Span(NamedTuple):
    """The tokens of one sequence: their batch item, and their places in it."""

    item: int
    start: int
    stop: int

    @property
    def length(self) -> int:
        return self.stop - self.start

    @property
    def at(self) -> tuple[int, slice, slice]:
        """The index that takes them from [B, N, S, D], as [N, S, D]."""
        return self.item, slice(None), slice(self.start, self.stop)


def lengths_of(given: Array | None, limits: list[int]) -> list[int]:
    """A length for each sequence, up to its limit; a single one stands for all."""
    if given is None:
        return limits
    lengths: list[int] = given.ravel().tolist()
    lengths = (lengths * len(limits) if len(lengths) == 1 else lengths)[: len(limits)]
    if len(lengths) < len(limits) or any(
        not 0 <= length <= limit for length, limit in zip(lengths, limits, strict=True)
    ):
        raise ValueError(f"expected lengths from 0 to {limits}, not {given.tolist()}")
    return lengths


def padded_spans(
    x: Array, lengths: Array | None = None, padding: Array | None = None
) -> list[Span]:
    """Sequences start their batch items, or end `padding` places before those do."""
    size = x.shape[2]
    counts = lengths_of(lengths, [size] * len(x))
    if padding is None or lengths is None:
        return [Span(item, 0, count) for item, count in enumerate(counts)]
    # Huawei's kernels read only the first one.
    stop = size - max(int(padding.flat[0]), 0)
    if max(counts, default=0) > stop:
        raise ValueError(f"the lengths and the padding size exceed {size} tokens")
    return [Span(item, stop - count, stop) for item, count in enumerate(counts)]


def packed_spans(x: Array, ends: Array | None) -> list[Span]:
    """Sequences that follow one another. Tokens after the last one are padding."""
    edges = [] if ends is None else [0, *np.ravel(ends).tolist()]
    if not edges or edges != sorted(edges) or edges[-1] > x.shape[2]:
        raise ValueError(f"packed tokens need cumulative lengths up to {x.shape[2]}")
    return [Span(0, *pair) for pair in pairwise(edges)]
