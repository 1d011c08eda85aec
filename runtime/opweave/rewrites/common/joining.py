"""Joining tensors along an axis."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from opweave.rewrites.common.sizes import from_front, rank_of, with_size
from opweave.rewriting import Builder, Dim, Value
from opweave_ops.split_combination import ConcatV2


def concat(parts: Sequence[Value], axis: int) -> Value:
    if len(parts) == 1:
        return parts[0]
    b = Builder.of(*parts)
    return ConcatV2(b.graph, parts, b.tensor(axis)).y


def concat_starts(tensors: Sequence[Value], axis: int) -> list[tuple[Dim, ...]]:
    """Where each tensor starts in their concatenation."""
    b, origin = Builder.of(*tensors), (0,) * rank_of(tensors[0])
    along = from_front(axis, len(origin))
    starts = accumulate((b.dims(x)[along] for x in tensors[:-1]), initial=0)
    return [with_size(origin, along, start) for start in starts]
