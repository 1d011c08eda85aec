"""Finding the sizes that a loop keeps from round to round."""

from __future__ import annotations

from opweave.core import Node, Shape
from opweave.core.descriptors import common_shape, is_static
from opweave.simplifying.arguments import unchanging_arguments
from opweave.simplifying.branches import BRANCHING
from opweave.simplifying.editing import operand
from opweave.simplifying.sizes import infer_again, narrow


def settle_sizes(loop: Node) -> None:
    """Suppose that the first sizes last, and give up each one that the body changes.

    A loop inside the body is not tried in turn, which would take exponential time.
    """
    body = loop.subgraphs[-1]
    own = [data.result for data in body.inputs]
    if all(is_static(value.shape) for value in own):
        return
    shapes = [operand(loop, at).shape for at in range(len(own))]
    if all(value.shape == shape for value, shape in zip(own, shapes, strict=True)):
        return
    while True:
        after = _one_round(loop, shapes)
        if (lasting := list(map(common_shape, shapes, after))) == shapes:
            break
        shapes = lasting
    for graph in loop.subgraphs:
        for data, shape in zip(graph.inputs, shapes, strict=True):
            narrow(data.result, shape)


def _one_round(loop: Node, shapes: list[Shape]) -> list[Shape]:
    """The shapes of the body's results for inputs of `shapes`. The body stays as it is."""
    body = loop.subgraphs[-1]
    nodes = [node for graph in body.walk() for node in graph.nodes]
    before = [(n, dict(vars(n)), [v.desc for v in n.outputs]) for n in nodes]
    for data, shape in zip(body.inputs, shapes, strict=True):
        narrow(data.result, shape)
    pending = body.sorted_nodes()[::-1]
    entered = set()
    while pending:
        node = pending.pop()
        if node.type in BRANCHING and node not in entered:
            entered.add(node)
            for outer, inner in unchanging_arguments(node):
                narrow(inner, outer.shape)
            pending.append(node)
            pending += (n for g in node.subgraphs for n in g.sorted_nodes()[::-1])
        else:
            infer_again(node)
    after = [value.shape for value in body.outputs]
    for node, members, descs in before:
        vars(node).clear()
        vars(node).update(members)
        for value, desc in zip(node.outputs, descs, strict=True):
            value.desc = desc
    return after
