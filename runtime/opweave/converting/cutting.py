"""Ending a graph at other nodes than the model's own results."""

from __future__ import annotations

import warnings
from collections.abc import Sequence

from opweave.checking.validation import inner_graphs_first
from opweave.core import Graph, Node, Value
from opweave.core.graph import SOURCE_TYPES
from opweave.core.memory import trace_memory, written_variables
from opweave.errors import LoweringError, OpweaveWarning, did_you_mean, some_of


def cut(graph: Graph, names: Sequence[str]) -> None:
    """Make the named values the results, and drop whatever they do not need."""
    inputs, effects = graph.inputs, graph.targets
    graph.outputs = [value for name in names for value in _values_named(graph, name)]
    graph.targets = []
    needed = graph.needed_nodes()
    graph.replace_nodes(node for node in graph.nodes if node in needed)
    _refuse_overwritten(graph)
    for index, data in enumerate(graph.inputs):
        data.attrs["index"] = index
    graph.targets = [node for node in effects if node in needed]
    if unused := [data.name for data in inputs if data not in needed]:
        _warn(f"these results do not need input {some_of(unused)}, so it is left out")
    if lost := [node for node in effects if node not in needed]:
        what = [name for node in lost for name in _effects_of(node)]
        _warn(f"the cut leaves out {some_of(what, 3)}")


def _values_named(graph: Graph, name: str) -> list[Value]:
    """A node's first result, its result `NAME:1`, or what a layer hands on."""
    values = {value.name: value for node in graph.nodes for value in node.outputs}
    if found := values.get(name) or values.get(name.removesuffix(":0")):
        return [found]
    layer = {
        node
        for node in graph.nodes
        if node.type not in SOURCE_TYPES
        and node.name.startswith((f"{name}/", f"{name}."))
    }
    used = {v for node in graph.nodes if node not in layer for v in node.inputs}
    used.update(graph.outputs)
    if handed_on := [v for v in values.values() if v.node in layer and v in used]:
        return handed_on
    if any(name in inner for inner in graph.walk() if inner is not graph):
        raise LoweringError(f"node {name!r} is in a branch or a loop; name its result")
    layers = {node.name.rpartition("/")[0] for node in graph.nodes} - {""}
    raise LoweringError(
        f"the graph has no node or layer {name!r}{did_you_mean(name, [*values, *layers])}"
        "; `opweave draw` shows the names"
    )


def _refuse_overwritten(graph: Graph) -> None:
    for accesses in trace_memory(inner_graphs_first(graph))[-1:]:
        for read in accesses.reads:
            if read.results and (writer := accesses.writer_after(read)):
                name = graph.outputs[read.results[0]].name
                raise LoweringError(
                    f"{name} cannot be a result, since {writer.label} overwrites it"
                )


def _effects_of(node: Node) -> list[str]:
    updates = [f"the update of {v.name}" for v in written_variables(node)]
    return updates or [node.label]


def _warn(message: str) -> None:
    warnings.warn(message, OpweaveWarning, stacklevel=4)
