"""In-place ops: the dtype in which they compute, and the writes that a caller misses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from opweave.building.operands import dtype_of, kind_of, leaves, promoted
from opweave.core.dtypes import INTEGER
from opweave.core.source import Function, SourceType, TensorType
from opweave.lowering.merging import shape_of
from opweave.lowering.operands import Cell, Term
from opweave.lowering.region import Region


def widened(
    region: Region, operands: Sequence[Term], position: int, type: SourceType
) -> tuple[Sequence[Term], SourceType]:
    """The call with its target, at `position`, and its result as wide as any operand."""
    target = operands[position]
    if not isinstance(target, Cell) or not isinstance(type, TensorType):
        return operands, type
    own = target.desc.dtype
    peers = [item for item in operands if isinstance(item, (Cell, np.ndarray))]
    if own in INTEGER:
        # Later integers are indices or seeds, and those of rank 0 are settings.
        peers = [item for item in peers[:2] if shape_of(item) != ()]
    dtype = promoted(
        target, *(p for p in peers if kind_of(dtype_of(p)) == kind_of(own))
    )
    if dtype is own:
        return operands, type
    wide = region.hold(region.builder.cast(region.read(target), dtype))
    inputs = (*operands[:position], wide, *operands[position + 1 :])
    return inputs, type._replace(dtype=dtype)


def unseen_writes(
    root: Region, main: Function, args: Sequence[Term], results: Sequence[Term]
) -> Iterator[str]:
    """A warning for each input that the model writes and does not return."""
    unseen = root.overwritten - {item for item in results if isinstance(item, Cell)}
    for parameter, arg in zip(main.parameters, args, strict=True):
        if not unseen.isdisjoint(leaves(arg)):
            yield (
                f"the model writes to its input {parameter.name.rpartition(':')[2]}, and "
                "the GE graph leaves the caller's tensor as it was; if the caller needs "
                "the new value, return it"
            )
