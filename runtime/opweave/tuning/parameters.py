"""Which Variable an optimizer op updates, and with which gradient."""

from __future__ import annotations

from collections.abc import Container, Sequence

from opweave.core import Node, Value
from opweave.core.memory import written_variables
from opweave.core.signature import input_spans


def gradient_positions(node: Node) -> list[int]:
    """The positions of the inputs that the op's spec marks `gradient: true`."""
    signature = node.signature
    if signature is None or not any(port.gradient for port in signature.inputs):
        return []
    spans = input_spans(signature, node.input_names)
    return [
        position
        for port, span in zip(signature.inputs, spans, strict=True)
        if port.gradient
        for position in span
        if node.inputs[position] is not None
    ]


def updated_parameters(
    nodes: Sequence[Node], reductions: Container[Node]
) -> dict[Node, Node]:
    """The weight that each of `reductions` carries the gradient of, where that is clear.

    Scaling, decay and clipping may lie between; they keep the gradient's shape, whereas
    the norm that ties all gradients together has another.
    """
    carried: dict[Value, Node] = {}
    parameters: dict[Node, Node] = {}
    for node in nodes:
        if node in reductions:
            carried.update(dict.fromkeys(node.outputs, node))
            continue
        arriving = [value for value in node.inputs if value in carried and value]
        if not arriving:
            continue
        if weights := written_variables(node):
            for position in gradient_positions(node):
                if (gradient := node.inputs[position]) and gradient in carried:
                    parameters.setdefault(carried[gradient], weights[0])
            continue
        for output in node.outputs:
            sources = {carried[v] for v in arriving if v.shape == output.shape}
            if len(sources) == 1:
                carried[output] = sources.pop()
    return parameters
