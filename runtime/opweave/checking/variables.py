"""Finding Variables that are used before anything gives them a value."""

from __future__ import annotations

from collections.abc import Iterator

from opweave.checking.validation import Fault
from opweave.core import Graph, Node

_CURE = "run an init graph first, which `opweave convert --init-graph` writes"


def uninitialised_variables(root: Graph) -> Iterator[Fault]:
    """One name is one Variable in every graph. Its first use may be to assign it."""
    settled = {
        node.name
        for graph in root.walk()
        for node in graph.nodes
        if node.type == "Variable"
        and "value" in node.attrs
        and not node.value_is_ignored
    }
    for user, variable in _uses(root):
        if variable.name in settled:
            continue
        settled.add(variable.name)
        if user and user.type == "Assign" and _only_overwrites(user, variable):
            continue
        text = f"nothing initialises it; {_CURE}"
        if "value" in variable.attrs:
            text = f"GE ignores its attr value; convert the model again, or {_CURE}"
        yield Fault("variable", variable.graph, variable, text)


def _uses(graph: Graph) -> Iterator[tuple[Node | None, Node]]:
    """Each (user, Variable), in an order that can run. A result has no user."""
    for node in graph.sorted_nodes():
        for value in node.inputs:
            if value and value.node.type in ("Variable", "VariableV2"):
                yield node, value.node
        for subgraph in node.subgraphs:
            yield from _uses(subgraph)
    for value in graph.outputs:
        if value.node.type in ("Variable", "VariableV2"):
            yield None, value.node


def _only_overwrites(assign: Node, variable: Node) -> bool:
    return all(not value or value.node is not variable for value in assign.inputs[1:])
