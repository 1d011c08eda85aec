"""Standing in for a graph's values in another graph, and moving its nodes back."""

from __future__ import annotations

from collections.abc import Mapping

from opweave.building.builder import Builder
from opweave.core import Graph, Node, Value
from opweave.core.descriptors import is_static
from opweave.core.graph import CONSTANT_TYPES, VARIABLE_TYPES


def is_storage(value: Value) -> bool:
    """Whether it is a Variable, or what an op gives back of one that it has updated."""
    while value.node.type not in VARIABLE_TYPES:
        node = value.node
        name = node.output_names[value.index]
        ports = dict(zip(node.input_names, node.inputs, strict=True))
        if (source := ports.get(name)) is None:
            return False
        value = source
    return True


def stand_in(b: Builder, value: Value) -> Value:
    if value.node.type in CONSTANT_TYPES:
        node = b._node("Const", {}, {"value": value.node.attrs["value"]})
    else:
        node = b._node("Variable" if is_storage(value) else "Data", {})
    node.result.desc = value.desc
    return node.result


def splice(source: Graph, graph: Graph, originals: Mapping[Value, Value]) -> None:
    """Move the nodes of `source` into `graph`, with `originals` for their stand-ins."""
    stand_ins = {value.node: original.node for value, original in originals.items()}
    for node in source.sorted_nodes():
        if node in stand_ins:
            continue
        node.graph = graph
        node.inputs = [None if v is None else originals.get(v, v) for v in node.inputs]
        controls, node.controls = node.controls, ()
        node.name = graph._add(node, None)
        node.after(*(stand_ins.get(each, each) for each in controls))
        _refine(node)


def _refine(node: Node) -> None:
    """A rule can now follow the shape arithmetic that led to the call."""
    rule = node.signature and node.signature.rule
    if not rule or all(is_static(value.shape) for value in node.outputs):
        return
    for value, desc in zip(node.outputs, rule.infer(node), strict=True):
        if value.shape is None or is_static(desc.shape):
            value.desc = value.desc._replace(shape=desc.shape)
