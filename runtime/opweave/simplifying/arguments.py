"""Telling a subgraph what is known of the values that it is given."""

from __future__ import annotations

from collections.abc import Iterator

from opweave.core import Node, Value
from opweave.simplifying.branches import BRANCHING


def unchanging_arguments(node: Node) -> Iterator[tuple[Value, Value]]:
    """The inputs of a branch or a loop, with the Data that always equals each."""
    is_loop = node.type == "While"
    if not is_loop and node.type not in BRANCHING:
        return
    body = node.subgraphs[-1]
    arguments = node.inputs if is_loop else node.inputs[1:]
    parameters = zip(*(graph.inputs for graph in node.subgraphs), strict=True)
    for index, (outer, inner) in enumerate(zip(arguments, parameters, strict=True)):
        if outer and (not is_loop or body.outputs[index] is inner[-1].result):
            yield from ((outer, data.result) for data in inner)
