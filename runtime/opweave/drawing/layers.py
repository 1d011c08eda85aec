"""The layer that each node belongs to, going by its name and its place in the graph."""

from __future__ import annotations

import re
from itertools import takewhile
from typing import TypeAlias

from opweave.core import Graph, Node
from opweave.core.graph import INPUT_TYPES, WEIGHT_TYPES

Layer: TypeAlias = tuple[str, ...]


def split_layer(text: str) -> Layer:
    """The levels of `blocks.0/attn`, each but the first with its separator."""
    return tuple(re.findall(r"[./]*[^./]+", text.lstrip("/")))


def is_weight(node: Node) -> bool:
    return node.type in (*WEIGHT_TYPES, "FileConstant") and not any(node.inputs)


def parameters_of(node: Node) -> list[Node]:
    """A parameter has a name of its own, and any other constant that of its op."""
    return [
        source
        for source in node.predecessors()
        if is_weight(source)
        and not re.fullmatch(rf"(.*/)?{source.type}(_\d+)*", source.name)
    ]


class Layers:
    """One graph's nodes in an order that can run, with their users and layers."""

    def __init__(self, graph: Graph) -> None:
        self.order = graph.sorted_nodes()
        self.users: dict[Node, list[Node]] = {node: [] for node in self.order}
        for node in self.order:
            for source in node.predecessors():
                self.users[source].append(node)
        self.results = {*(value.node for value in graph.outputs), *graph.targets}
        # Weights, and what is computed from them alone: these go with their user.
        self.prepared: set[Node] = set()
        has_inputs = bool(graph.inputs)
        for node in self.order:
            sources = node.predecessors()
            derived = has_inputs and sources and self.prepared.issuperset(sources)
            if (is_weight(node) or derived) and self.users[node]:
                self.prepared.add(node)
        self.ops = [
            node
            for node in self.order
            if node not in self.prepared and node.type not in INPUT_TYPES
        ]
        self.of = {node: split_layer(node.name.rpartition("/")[0]) for node in self.ops}
        # MindSpore names all calls of one function after the layer of the first.
        self.strays: set[Node] = set()
        self._follow_parameters()
        self._place_enclosed()

    def _follow_parameters(self) -> None:
        """An op that is named after one layer, and has another's parameters, is in that."""
        owners = {
            node: split_layer(parameters[0].name)[:-1]
            for node in self.ops
            if (parameters := parameters_of(node))
        }
        known = set(owners.values()) - {()}
        for node, owner in owners.items():
            if owner and self.of[node] in known:
                self.of[node] = owner

    def _place_enclosed(self) -> None:
        """An op between two of a layer's ops is in that layer."""
        before = self._nearest(self.ops, forward=True)
        after = self._nearest(self.ops[::-1], forward=False)
        for node in before.keys() & after.keys():
            pairs = zip(before[node], after[node], strict=False)
            around = tuple(
                level for level, _ in takewhile(lambda p: p[0] == p[1], pairs)
            )
            if self.of[node][: len(around)] != around:
                self.of[node] = around
                self.strays.add(node)

    def _nearest(self, nodes: list[Node], forward: bool) -> dict[Node, Layer]:
        """The layer of the nearest op with parameters, whose name can be trusted."""
        found: dict[Node, tuple[int, Layer]] = {}
        for position, node in enumerate(nodes):
            neighbours = node.predecessors() if forward else self.users[node]
            if self.of[node] and parameters_of(node):
                found[node] = position, self.of[node]
            elif known := [found[each] for each in neighbours if each in found]:
                found[node] = max(known)
        return {node: layer for node, (_, layer) in found.items()}
