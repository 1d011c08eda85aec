"""A deep network repeats its layers, so most calls are lowered by copying an earlier op.

What an adapter's tables build depends only on the call: its primitive, its result's
type, its constants and its tensors' descriptors. A rewrite may look at anything, and so
is run every time.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence

import numpy as np

from opweave.building.builder import SMALL_CONSTANT
from opweave.building.operands import Operand, is_tuple
from opweave.core import DType, Node, Value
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


class Pattern:
    """A call's one op, as it was when the call had been lowered."""

    def __init__(self, node: Node, operands: Sequence[Operand], result: Term) -> None:
        self._class = type(node)
        self._fields = {**vars(node), "attrs": dict(node.attrs)}
        self._descs = [value.desc for value in node.outputs]
        positions = {v: at for at, v in enumerate(operands) if isinstance(v, Value)}
        # An operand by its position; else a constant, which the copies share.
        self._inputs = [value and positions.get(value, value) for value in node.inputs]
        self._results = (
            result.index if isinstance(result, Value) else [v.index for v in result]  # type: ignore[union-attr]
        )

    @staticmethod
    def of(
        built: Sequence[Node], operands: Sequence[Operand], result: Term
    ) -> Pattern | None:
        """None unless the call came to one op that gives all its results."""
        ops = [node for node in built if node.type not in CONSTANT_TYPES]
        if len(ops) != 1:
            return None
        (node,) = ops
        rule = node.signature and node.signature.rule
        tensors = [operand for operand in operands if isinstance(operand, Value)]
        results = result if is_tuple(result) else [result]
        can_repeat = (
            (rule is None or rule.is_remembered)
            and len(set(tensors)) == len(tensors)
            and all(isinstance(v, Value) and v.node is node for v in results)
            and all(v is None or v in tensors or _is_shared(v) for v in node.inputs)
        )
        return Pattern(node, operands, result) if can_repeat else None

    def repeat(self, operands: Sequence[Operand]) -> Term:
        """The result of a copy of the op, on these operands."""
        node = object.__new__(self._class)
        vars(node).update(self._fields)
        node.attrs = dict(node.attrs)
        node.inputs = [operands[s] if type(s) is int else s for s in self._inputs]  # type: ignore[misc]
        node.outputs = [Value(node, at, desc) for at, desc in enumerate(self._descs)]
        node.name = node.graph._add(node, None)
        if isinstance(self._results, int):
            return node.outputs[self._results]
        return tuple(node.outputs[index] for index in self._results)


def _is_shared(value: Value) -> bool:
    node = value.node
    return node.type in CONSTANT_TYPES and node.attrs["value"].size <= SMALL_CONSTANT
