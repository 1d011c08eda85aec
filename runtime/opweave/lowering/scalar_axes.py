"""To MindSpore a tensor of rank 0 has the axis 0, or -1. To GE it has none."""

from __future__ import annotations

from collections.abc import Callable, Collection

from opweave.building.builder import Builder
from opweave.building.operands import Operand, is_tuple
from opweave.core import Node, Value
from opweave.lowering.settings import Call


def with_vectors_for_scalars(
    b: Builder, call: Call, positions: Collection[int], build: Callable[[Call], Operand]
) -> Operand:
    """`build(call)`, with the rank-0 tensors at `positions` as vectors of one element."""
    scalars = {at for at in positions if getattr(call.input(at), "shape", None) == ()}
    if not scalars:
        return build(call)
    operands = tuple(
        b.reshape(b.tensor(operand), (1,)) if at in scalars else operand
        for at, operand in enumerate(call.operands, 1)
    )
    site = call.site._replace(shape=(1,)) if 1 in scalars else call.site
    recorded = b.results
    # Whether the axis survives in these is for GE to infer.
    b.results = tuple(d._replace(shape=None) if d.shape == () else d for d in recorded)
    result = build(call._replace(operands=operands, site=site))
    b.results = recorded
    shapes = (desc.shape for desc in recorded)

    def restored(item: Operand) -> Operand:
        if is_tuple(item):
            return tuple(map(restored, item))
        if next(shapes, None) == () and isinstance(item, Node | Value):
            return b.reshape(b.tensor(item), ())
        return item

    return restored(result)
