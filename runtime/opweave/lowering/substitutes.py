"""Calls that ask more of a primitive than its GE op does, as calls of another primitive."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from opweave.building.builder import Builder
from opweave.building.operands import dtype_of, is_constant, leaves, plain
from opweave.core import DType, Value
from opweave.core.dtypes import COMPLEX
from opweave.core.source import Primitive
from opweave.lowering.settings import Call


def _abs(_: Builder, call: Call) -> Call:
    """GE's Abs takes no complex numbers."""
    if dtype_of(call.input(1)) not in COMPLEX:
        return call
    return call._replace(primitive=Primitive("ComplexAbs"))


def _squeeze(b: Builder, call: Call) -> Call:
    """MindSpore skips a named axis whose size is not 1, where GE refuses it."""
    x, shape, axes = call.input(1), call.site.shape, call.input(2)
    if axes is None or shape is None or not is_constant(axes):
        return call
    named = list(leaves(plain(axes)))
    sizes = dict(enumerate(shape)) | dict(enumerate(shape, -len(shape)))
    kept = tuple(axis for axis in named if shape and sizes.get(axis, 1) in (1, -1))
    if any(sizes.get(axis) == -1 for axis in kept) and b.result.shape is None:
        operands = (x, _squeezed_sizes(b, x, len(shape), kept))
        return call._replace(primitive=Primitive("Reshape"), operands=operands)
    if len(kept) == len(named):
        return call
    if kept:
        return call._replace(operands=(x, kept))
    # To both, no axes means every axis of size 1.
    return call._replace(primitive=Primitive("Identity"), operands=(x,))


def _squeezed_sizes(b: Builder, x: Value, rank: int, axes: tuple[int, ...]) -> Value:
    """The sizes of `x`, less those along `axes` that turn out to be 1."""
    # No size is -1, so the other axes stay.
    dropped = np.full(rank, -1, np.int64)
    dropped[list(axes)] = 1
    sizes = b.shape(x)
    stays = b._op(
        "NotEqual", DType.BOOL, (rank,), {"x1": sizes, "x2": b.tensor(dropped)}
    )
    return b._op("MaskedSelect", DType.INT64, (-1,), {"x": sizes, "mask": stays})


_SUBSTITUTES: dict[str, Callable[[Builder, Call], Call]] = {
    "Abs": _abs,
    "Squeeze": _squeeze,
}


def substituted(b: Builder, call: Call) -> Call:
    substitute = _SUBSTITUTES.get(call.primitive.name)
    return substitute(b, call) if substitute else call
