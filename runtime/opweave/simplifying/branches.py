"""Taking the branch of an If or a Case whose test is known, or whose branches are equal."""

from __future__ import annotations

from opweave.core import Graph, Node, Value
from opweave.core.graph import CONSTANT_TYPES
from opweave.simplifying.editing import Edit, operand
from opweave.simplifying.sharing import settings_of

BRANCHING = ("If", "Case")


def settled_branch(node: Node, edit: Edit) -> Graph | None:
    """The subgraph that stands for the whole node."""
    if node.type not in BRANCHING:
        return None
    test, (first, *others) = operand(node), node.subgraphs
    low, high = edit.facts.bounds(test)
    if test.shape == () and low == high:
        if node.type == "If":
            return node.subgraphs[0 if low else 1]
        if 0 <= low < len(node.subgraphs):
            return node.subgraphs[int(low)]
    return first if all(_are_equal(first, other) for other in others) else None


def inline(node: Node, branch: Graph, edit: Edit) -> list[Node]:
    """Move the branch's nodes into the graph of `node`, and return them in order."""
    graph, parameters = edit.graph, branch.inputs
    for data, argument in zip(parameters, node.inputs[1:], strict=True):
        assert argument is not None
        edit.replace(data.result, argument)
        edit.remove_effect(data, [argument.node])
    moved = [inner for inner in branch.sorted_nodes() if inner.type != "Data"]
    for inner in moved:
        inner.graph = graph
        for value in inner.outputs:
            # As the graph's last node, a comparison would refuse to be tested.
            value.__class__ = Value
        inner.name = graph._add(inner, graph.fresh_name(inner.name))
    # Only what has an effect needs to keep its place among the effects around it.
    for inner in moved if node.controls else ():
        is_plain = edit.is_free(inner.outputs[0]) if inner.outputs else False
        if not is_plain and inner.type not in CONSTANT_TYPES:
            inner.after(*node.controls)
    edit.note_effects(moved)
    for old, new in zip(node.outputs, branch.outputs, strict=True):
        edit.replace(old, new)
    # A collective in the branch runs even if nothing uses the node's results.
    kept = [v.node for v in branch.outputs] if edit.is_awaited(node) else []
    edit.remove_effect(node, [*node.controls, *branch.targets, *kept])
    graph.targets += [] if edit.is_awaited(node) else branch.targets
    return moved


def drop_unused_arguments(node: Node) -> None:
    """Pass the branches only what one of them reads."""
    parameters = [graph.inputs for graph in node.subgraphs]
    needed = set().union(*(graph.needed_nodes() for graph in node.subgraphs))
    rows = list(zip(*parameters, strict=True))
    used = [at for at, row in enumerate(rows) if not needed.isdisjoint(row)]
    if len(used) == len(rows):
        return
    kept = [0, *(at + 1 for at in used)]
    node.inputs = [node.inputs[at] for at in kept]
    node.input_names = node.input_names[: len(kept)]
    if node.input_descs:
        node.input_descs = tuple(node.input_descs[at] for at in kept)
    for graph, own in zip(node.subgraphs, parameters, strict=True):
        for index, at in enumerate(used):
            own[at].attrs["index"] = index
        unused = set(own) - {own[at] for at in used}
        graph.replace_nodes(inner for inner in graph.nodes if inner not in unused)


def _are_equal(first: Graph, second: Graph) -> bool:
    for ours, theirs in (pending := [(first, second)]):
        if len(ours.nodes) != len(theirs.nodes):
            return False
        twins = dict(zip(ours.nodes, theirs.nodes, strict=True))

        def twin(value: Value | None, twins: dict[Node, Node] = twins) -> Value | None:
            return value and twins[value.node].outputs[value.index]

        for own, other in twins.items():
            if own.type != other.type or len(own.subgraphs) != len(other.subgraphs):
                return False
            if settings_of(own) != settings_of(other):
                return False
            if [v.shape for v in own.outputs] != [v.shape for v in other.outputs]:
                return False
            pending += zip(own.subgraphs, other.subgraphs, strict=True)
        for own, other in twins.items():
            if list(map(twin, own.inputs)) != other.inputs:
                return False
            if [twins[control] for control in own.controls] != list(other.controls):
                return False
        if list(map(twin, ours.outputs)) != theirs.outputs:
            return False
        if [twins[target] for target in ours.targets] != theirs.targets:
            return False
    return True
