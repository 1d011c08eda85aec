"""Padding. MindSpore lists pads from the last dim backwards, and GE from the first."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from opweave.rewrites.common.formulas import minimum
from opweave.rewrites.common.gathering import segment_sum, take
from opweave.rewrites.common.padding import cropped, padded
from opweave.rewrites.common.reshaping import swap_axes
from opweave.rewrites.common.sizes import known_shape, rank_of
from opweave.rewriting import (
    Builder,
    Dim,
    DType,
    Operand,
    Value,
    constant,
    is_constant,
    is_tuple,
)
from opweave_ops.pad import PadV3Grad


def _for_every_dim(b: Builder, vector: Value, contiguous: bool, rank: int) -> Value:
    """Pads whose number only the run shows, filled up with zeros."""
    length = b.tensor(b.dims(vector)[0])
    half = (length + 1) // 2
    places = np.arange(2 * rank)
    pairs, sides = divmod(places, 2) if contiguous else divmod(places, rank)[::-1]
    sources = b.tensor(places) if contiguous else half * sides + pairs
    return b.select(half > pairs, take(vector, minimum(sources, length - 1), 0), 0)


def _pads(b: Builder, x: Value, paddings: Operand, contiguous: bool) -> list[Dim]:
    """A before and an after for each padded dim, outermost first."""
    if is_constant(paddings):
        items = list(constant(paddings))
    elif is_tuple(paddings):
        items = [
            i if isinstance(i, int) else b.tensor(i, DType.INT64) for i in paddings
        ]
    else:
        vector = b.tensor(paddings, DType.INT64)
        (length,) = known_shape(vector)
        if length < 0:
            length = 2 * rank_of(x)
            vector = _for_every_dim(b, vector, contiguous, rank_of(x))
        items = list(b.unpack(vector, length))
    if len(items) == 1:
        items *= 2
    half = len(items) // 2
    befores, afters = (
        (items[::2], items[1::2]) if contiguous else (items[:half], items[half:])
    )
    pairs = list(zip(befores, afters, strict=True))
    return [pad for pair in reversed(pairs) for pad in pair]


def _split(pads: Sequence[Dim]) -> tuple[list[Dim], list[Dim]]:
    """What is added and what is cut. GE documents no negative pads."""
    added = [max(pad, 0) if isinstance(pad, int) else pad for pad in pads]
    return added, [max(-pad, 0) if isinstance(pad, int) else 0 for pad in pads]


def _wrapped(b: Builder, size: Dim, before: Dim, after: Dim) -> Value:
    """The index that each element of a circularly padded dim copies."""
    return (b.arange(size + (before + after)) - before) % size


def _sides(x: Value, pads: Sequence[Dim]) -> list[tuple[int, Dim, Dim]]:
    """The axis, before and after of each dim that has pads."""
    axes = range(rank_of(x) - len(pads) // 2, rank_of(x))
    sides = zip(axes, pads[::2], pads[1::2], strict=True)
    return [side for side in sides if side[1:] != (0, 0)]


def pad(
    b: Builder,
    x: Value,
    paddings: Operand,
    value: Operand = None,
    *,
    mode: str,
    paddings_contiguous: bool = True,
) -> Value:
    added, cut = _split(_pads(b, x, paddings, paddings_contiguous))
    if mode == "circular":
        x = cropped(x, cut)
        for axis, before, after in _sides(x, added):
            x = take(x, _wrapped(b, b.dims(x)[axis], before, after), axis)
        return x
    fill = None
    if mode == "constant" and value is not None:
        fill = b.reshape(b.tensor(value, x.dtype), ())
    return cropped(padded(x, added, mode, fill), cut)


def pad_grad(
    b: Builder,
    dy: Value,
    paddings: Operand,
    *,
    mode: str,
    paddings_contiguous: bool = True,
) -> Value:
    added, cut = _split(_pads(b, dy, paddings, paddings_contiguous))
    if mode != "circular":
        pads = b.tensor(
            (0,) * (2 * rank_of(dy) - len(added)) + tuple(added), DType.INT64
        )
        return PadV3Grad(b.graph, padded(dy, cut), pads, mode=mode).y
    for axis, before, after in _sides(dy, added):
        size = b.dims(dy)[axis] - (before + after)
        rows = swap_axes(b, dy, 0, axis)
        total = segment_sum(rows, _wrapped(b, size, before, after), size)
        dy = swap_axes(b, total, 0, axis)
    return padded(dy, cut)
