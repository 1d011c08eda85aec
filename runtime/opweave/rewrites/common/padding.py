"""Adding margins to a tensor, and cutting them off."""

from __future__ import annotations

import math
from collections.abc import Sequence

from opweave.rewrites.common.sizes import rank_of
from opweave.rewriting import Builder, Dim, DType, Value
from opweave_ops.pad import Pad, PadV3
from opweave_ops.selection import Slice


def padded(
    x: Value, pads: Sequence[Dim], mode: str = "constant", fill: Value | None = None
) -> Value:
    """`pads` has a before and an after for each of the last dims, outermost first."""
    b = Builder.of(x)
    if all(pad == 0 for pad in pads):
        return x
    pads = (0,) * (2 * rank_of(x) - len(pads)) + tuple(pads)
    return PadV3(b.graph, x, b.tensor(pads, DType.INT64), fill, mode=mode).y


def padded_low(x: Value, pads: Sequence[Dim]) -> Value:
    """With margins that never win a maximum."""
    return padded(x, pads, fill=Builder.of(x).tensor(-math.inf, x.dtype))


def cropped(x: Value, amounts: Sequence[Dim]) -> Value:
    """Undo `padded`."""
    b = Builder.of(x)
    if all(amount == 0 for amount in amounts):
        return x
    dims = b.dims(x)
    amounts = (0,) * (2 * len(dims) - len(amounts)) + tuple(amounts)
    sizes = tuple(
        dim - (before + after)
        for dim, before, after in zip(dims, amounts[::2], amounts[1::2], strict=True)
    )
    return Slice(b.graph, x, b.tensor(amounts[::2]), b.tensor(sizes)).y


def zero_padded(x: Value, pairs: Sequence[tuple[Dim, Dim]]) -> Value:
    """`x` with zeros before and after each dim."""
    b = Builder.of(x)
    return Pad(b.graph, x, b.tensor(tuple(pairs), DType.INT64)).y
