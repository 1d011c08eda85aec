"""How values pass between GE's control flow ops and their subgraphs."""

from __future__ import annotations

from collections.abc import Sequence

from opweave.core.graph import Node

_BRANCHES = ("If", "_If", "StatelessIf", "Case", "StatelessCase")
_LOOPS = ("While", "_While", "StatelessWhile")
_CALLS = ("PartitionedCall", "StatefulPartitionedCall")


def passed_inputs(node: Node) -> Sequence[int] | None:
    """The input position behind each Data of its subgraphs; None for an unknown op."""
    positions = range(len(node.inputs))
    if node.type in _BRANCHES:
        return positions[1:]
    if node.type == "For":
        # The counter stands for `start`; `limit` and `delta` are not passed.
        return [*positions[:1], *positions[3:]]
    return positions if node.type in _LOOPS or node.type in _CALLS else None


def is_condition(node: Node, slot: int) -> bool:
    """Whether the subgraph's result decides a loop, and so is no output of the node."""
    return slot == 0 and node.type in _LOOPS
