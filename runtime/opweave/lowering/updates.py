"""In-place ops: the dtype they compute in, what they write, and what a caller misses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from opweave.building.operands import dtype_of, kind_of, leaves, promoted
from opweave.core import Node, Value
from opweave.core.dtypes import INTEGER
from opweave.core.memory import written_positions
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


def commit_writes(
    region: Region,
    built: Sequence[Node],
    operands: Sequence[Term],
    values: Sequence[Term],
    has_monad: bool,
    undeclared_writes: bool,
) -> dict[Value, Cell]:
    """Point in-place ops at storage. Maps each updated input and output to its cell."""
    updated: dict[Value, Cell] = {}
    for node in built:
        if not node.signature or not node.signature.written_inputs:
            continue
        # A few optimizers, such as SparseApplyRMSProp, write through a Load.
        undeclared = undeclared_writes or (
            not has_monad and any(port.gradient for port in node.signature.inputs)
        )
        owners: dict[Value, Cell] = {}
        for cell, held in zip(leaves(operands), leaves(values), strict=True):
            # Without a monad the primitive is pure, but files before 1.2 have no monads.
            if isinstance(cell, Cell) and (has_monad or undeclared or cell.is_weight):
                owners.setdefault(held, (undeclared and cell.loaded_from) or cell)
        outputs = dict(zip(node.output_names, node.outputs, strict=True))
        users = _users_of(node, built)
        for position in written_positions(node):
            if (value := node.inputs[position]) is None:
                continue
            cell = owners.get(value) or updated.get(value) or region.hold(value)
            alias = outputs.get(node.input_names[position], value)
            region.update_in_place(cell, node, position, users.get(alias, ()))
            updated[value] = updated[alias] = cell
    return updated


def _users_of(node: Node, built: Sequence[Node]) -> dict[Value, dict[Node, None]]:
    users: dict[Value, dict[Node, None]] = {}
    for other in built:
        for value in other.inputs:
            if value is not None and value.node is node:
                users.setdefault(value, {})[other] = None
    return users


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
