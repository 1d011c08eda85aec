"""A deep network repeats its layers, so most calls are lowered by copying an earlier op.

What an adapter's tables build depends only on the call: its primitive, its result's
type, its constants and its tensors' descriptors. A rewrite may look at anything, and so
is run every time.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np

from opweave.building.builder import SMALL_CONSTANT
from opweave.building.operands import Operand, is_tuple
from opweave.core import DType, Node, TensorDesc, Value
from opweave.core.graph import CONSTANT_TYPES
from opweave.core.shapes.contents import is_followed
from opweave.lowering.operands import Term

_PLAIN = frozenset({bool, int, float, str, DType, type(None)})


def likeness(operands: Sequence[Operand]) -> tuple[Hashable, ...] | None:
    """Equal for operands that tables treat alike; None if there is no cheap way to tell."""
    key: list[Hashable] = []
    for operand in operands:
        if isinstance(operand, Value):
            desc = operand.desc
            # Shape rules and casts read what these hold.
            is_known = operand.node.type in CONSTANT_TYPES or is_followed(desc)
            key.append((operand, desc) if is_known else desc)
        elif type(operand) in _PLAIN or (
            is_tuple(operand) and _PLAIN.issuperset(map(type, operand))
        ):
            # Unlike ==, repr tells 1 from True and 0.0 from -0.0.
            key.append(repr(operand))
        elif isinstance(operand, np.ndarray) and operand.size <= SMALL_CONSTANT:
            key.append((operand.dtype, operand.shape, operand.tobytes()))
        else:
            return None
    return tuple(key)


class Pattern(NamedTuple):
    """A call's one op, as it was when the call had been lowered."""

    kind: type[Node]
    fields: dict[str, Any]
    # An operand by its position; else nothing, or a constant that the copies share.
    inputs: list[int | Value | None]
    outputs: list[TensorDesc]
    # The output that is the result, or those of a tuple.
    results: int | list[int]

    def repeat(self, operands: Sequence[Any]) -> Term:
        """The result of a copy of the op, on these operands."""
        node = object.__new__(self.kind)
        vars(node).update(self.fields)
        node.attrs = dict(node.attrs)
        node.inputs = [operands[s] if isinstance(s, int) else s for s in self.inputs]
        node.outputs = [Value(node, at, desc) for at, desc in enumerate(self.outputs)]
        node.name = node.graph._add(node, None)
        if isinstance(self.results, int):
            return node.outputs[self.results]
        return tuple(node.outputs[index] for index in self.results)


def pattern_of(
    built: Sequence[Node], operands: Sequence[Operand], result: Term
) -> Pattern | None:
    """None unless the call came to some constants and one op that gives all its results."""
    if not built or built[-1].type in CONSTANT_TYPES:
        return None
    *constants, node = built
    rule = node.signature and node.signature.rule
    if (rule and not rule.is_remembered) or not all(map(_is_shared, constants)):
        return None
    results: int | list[int]
    if isinstance(result, Value) and result.node is node:
        results = result.index
    elif is_tuple(result) and all(getattr(v, "node", None) is node for v in result):
        results = [value.index for value in result]
    else:
        return None
    positions: dict[Value | None, int] = {}
    for at, operand in enumerate(operands):
        # Of a value that is given twice, no one could tell which is which.
        if isinstance(operand, Value) and positions.setdefault(operand, at) != at:
            return None
    inputs: list[int | Value | None] = []
    for value in node.inputs:
        if value is not None and value not in positions and not _is_shared(value.node):
            return None
        inputs.append(positions.get(value, value))
    fields = {**vars(node), "attrs": dict(node.attrs)}
    return Pattern(type(node), fields, inputs, [v.desc for v in node.outputs], results)


def _is_shared(node: Node) -> bool:
    return node.type in CONSTANT_TYPES and node.attrs["value"].size <= SMALL_CONSTANT
