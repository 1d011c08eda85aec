"""What small integer tensors hold, as far as that is known while building.

A node is folded once, from what its inputs already know, so no query walks the graph.
"""

from __future__ import annotations

from typing import Any

from opweave.core.descriptors import TensorDesc
from opweave.core.dtypes import INTEGER, SIGNED, DType
from opweave.core.graph import CONSTANT_TYPES, Node, Value
from opweave.core.shapes.dims import Floats, Partial, product

# The most elements that folding follows, and that a constant is read for.
_MOST_FOLDED = 64
_MOST_READ = 4096
_KEPT_AS = "_contents"

_RANGES = {DType.BOOL: range(2)} | {
    dtype: (
        range(-(2 ** (bits - 1)), 2 ** (bits - 1))
        if dtype in SIGNED
        else range(2**bits)
    )
    for dtype in INTEGER
    for bits in [int(str(dtype).rpartition("t")[2])]
}


def integers_in(value: Value) -> Partial | None:
    """The elements in row-major order; None if not even their number is known."""
    known: Partial | None = getattr(value.node, _KEPT_AS, None)
    if known is None and value.desc.dtype in _RANGES:
        known = _constant(value)
    if known is not None:
        return known
    shape = value.desc.shape
    count = -1 if shape is None else product(shape)
    return (None,) * count if 0 <= count <= _MOST_READ else None


def floats_in(value: Value) -> Floats | None:
    known = _constant(value) or integers_in(value)
    if known is None or None in known:
        return None
    return tuple(float(number.real) for number in known if number is not None)


def is_followed(desc: TensorDesc) -> bool:
    """Whether a tensor could be a part of shape arithmetic."""
    shape = desc.shape
    return (
        desc.dtype in _RANGES
        and shape is not None
        and -1 not in shape
        and product(shape) <= _MOST_FOLDED
    )


def remember(node: Node, desc: TensorDesc, numbers: Partial | None) -> None:
    """Keep what the node's only output holds. A number that overflows is unknown."""
    kept = None
    if numbers is not None and len(numbers) == product(desc.shape or ()):
        fits = _RANGES[desc.dtype]
        kept = tuple(int(n) if n is not None and n in fits else None for n in numbers)
    setattr(node, _KEPT_AS, kept)


def _constant(value: Value) -> tuple[Any, ...] | None:
    node = value.node
    array: Any = node.attrs.get("value") if node.type in CONSTANT_TYPES else None
    if (
        not hasattr(array, "ravel")
        or array.size > _MOST_READ
        or array.dtype.kind in "SU"
    ):
        return None
    return tuple(array.ravel().tolist())
