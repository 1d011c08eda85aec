"""Dropping a Cast only where no value can change."""

from __future__ import annotations

from collections.abc import Sequence

from opweave.core import DType, Node, Value
from opweave.core.dtypes import FLOATING
from opweave.simplifying.editing import Edit, operand
from opweave.simplifying.facts import is_discrete, is_within, limits_of

_WIDER = {
    DType.FLOAT16: (DType.FLOAT32, DType.FLOAT64),
    DType.BFLOAT16: (DType.FLOAT32, DType.FLOAT64),
    DType.FLOAT32: (DType.FLOAT64,),
    DType.COMPLEX64: (DType.COMPLEX128,),
}
# Every integer up to this size has a float of its own.
_WHOLE_UP_TO = {
    DType.BFLOAT16: 2**8,
    DType.FLOAT16: 2**11,
    DType.FLOAT32: 2**24,
    DType.FLOAT64: 2**53,
}


def drop_casts(node: Node, edit: Edit) -> Sequence[Value] | None:
    """A Cast to the same dtype, or there and back through one that holds every value.

    Other pairs stay two: a chip may lack the direct Cast, or round otherwise in it.
    """
    if node.type != "Cast" or not edit.is_free(node.result):
        return None
    middle, dtype = operand(node), node.result.dtype
    if middle.dtype is dtype:
        return [middle]
    if not edit.is_free(middle, "Cast"):
        return None
    source = operand(middle.node)
    return [source] if source.dtype is dtype and _holds(middle, source, edit) else None


def _holds(wide: Value, source: Value, edit: Edit) -> bool:
    if not is_discrete(source):
        return wide.dtype in _WIDER.get(source.dtype, ())
    bounds = edit.facts.bounds(source)
    if wide.dtype in FLOATING:
        return is_within(bounds, (-_WHOLE_UP_TO[wide.dtype], _WHOLE_UP_TO[wide.dtype]))
    return is_discrete(wide) and is_within(bounds, limits_of(wide.dtype))
