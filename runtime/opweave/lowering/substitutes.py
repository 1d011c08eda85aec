"""Calls that ask more of a primitive than its GE op does, as calls of another primitive."""

from __future__ import annotations

from collections.abc import Callable

from opweave.core.dtypes import COMPLEX
from opweave.lowering.operands import dtype_of, is_constant, leaves, plain
from opweave.lowering.settings import Call
from opweave.source import Primitive


def _abs(call: Call) -> Call:
    """GE's Abs takes no complex numbers."""
    if dtype_of(call.input(1)) not in COMPLEX:
        return call
    return call._replace(primitive=Primitive("ComplexAbs"))


def _squeeze(call: Call) -> Call:
    """MindSpore skips a named axis whose size is not 1, where GE refuses it."""
    x, shape, axes = call.input(1), call.site.shape, call.input(2)
    if axes is None or shape is None or not is_constant(axes):
        return call
    named = list(leaves(plain(axes)))
    sizes = dict(enumerate(shape)) | dict(enumerate(shape, -len(shape)))
    kept = tuple(axis for axis in named if shape and sizes.get(axis, 1) in (1, -1))
    if len(kept) == len(named):
        return call
    if kept:
        return call._replace(operands=(x, kept))
    # To both, no axes means every axis of size 1.
    return call._replace(primitive=Primitive("Identity"), operands=(x,))


_SUBSTITUTES: dict[str, Callable[[Call], Call]] = {"Abs": _abs, "Squeeze": _squeeze}


def substituted(call: Call) -> Call:
    substitute = _SUBSTITUTES.get(call.primitive.name)
    return substitute(call) if substitute else call
