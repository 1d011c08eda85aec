"""What a picture shows of a graph: which nodes, and which of them as one box."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count

from opweave.core import Graph, Node
from opweave.drawing.folding import Box, fold
from opweave.drawing.layers import Layer, Layers, is_weight, split_layer
from opweave.errors import GraphError, did_you_mean

# Up to this many ops are drawn one by one.
_SMALL = 60
# The boxes that a chosen depth aims for.
_FEWEST, _MOST = 6, 30
# Too few boxes are better than this many.
_UNREADABLE = 300
# How many edges away from a node in focus the picture reaches.
_REACH = 2


@dataclass(frozen=True)
class View:
    # The outermost graphs that have something to show.
    roots: list[Graph]
    boxes: dict[Node, Box]
    # 0 if nothing is folded.
    depth: int = 0
    focus: Node | None = None
    # Whether weights are told of where they are used, with no boxes of their own.
    is_brief: bool = False


def choose_view(graph: Graph, depth: int | None, focus: str | None) -> View:
    if depth is not None and depth < 0:
        raise GraphError(f"the depth is 0 or more, not {depth}")
    scene = _Scene(graph)
    if focus is not None:
        scene.narrow(focus)
    ops = sum(not is_weight(node) for node in scene.shown)
    if depth == 0 or (depth is None and ops <= _SMALL):
        is_brief = depth is None and scene.level > 0
        nodes = (n for n in scene.shown if not (is_brief and is_weight(n)))
        boxes = {node: Box(nodes=[node]) for node in nodes}
        return View(scene.roots, boxes, 0, scene.node, is_brief)
    if depth is not None:
        return scene.folded(depth)
    best = scene.folded(scene.level + 1)
    for deeper in count(best.depth + 1):
        if not any(box.is_folded for box in best.boxes.values()):
            break
        view = scene.folded(deeper)
        if _size(view) > (_MOST if _size(best) >= _FEWEST else _UNREADABLE):
            break
        best = view
    return best


def _size(view: View) -> int:
    return len(set(view.boxes.values()))


class _Scene:
    def __init__(self, root: Graph) -> None:
        self._graphs = list(root.walk())
        self._layers: dict[Graph, Layers] = {}
        self.roots = [root]
        self.shown = {node for graph in self._graphs for node in graph.nodes}
        # The node in focus, or the depth of the layer in focus.
        self.node: Node | None = None
        self.level = 0

    def layers(self, graph: Graph) -> Layers:
        if graph not in self._layers:
            self._layers[graph] = Layers(graph)
        return self._layers[graph]

    def folded(self, depth: int) -> View:
        boxes: dict[Node, Box] = {}
        for graph in (graphs := list(self.roots)):
            boxes |= (own := fold(self.layers(graph), depth, self.shown))
            for node, box in own.items():
                if not box.is_folded:
                    graphs += [
                        g for g in dict.fromkeys(node.subgraphs) if g not in graphs
                    ]
        return View(self.roots, boxes, depth, self.node, is_brief=True)

    def narrow(self, name: str) -> None:
        """Show only a layer, or else a node with what is near it."""
        layer = split_layer(name)
        nodes = [n for graph in self._graphs for n in self._in_layer(graph, layer)]
        if nodes:
            self.level = len(layer)
        else:
            self.node = self._find(name)
            nodes = self._around(self.node)
        inner = {g for node in nodes for each in node.subgraphs for g in each.walk()}
        self.roots = [
            g for g in dict.fromkeys(n.graph for n in nodes) if g not in inner
        ]
        weights = (p for node in nodes for p in node.predecessors() if is_weight(p))
        self.shown = {*nodes, *weights, *(n for graph in inner for n in graph.nodes)}

    def _in_layer(self, graph: Graph, layer: Layer) -> list[Node]:
        if not layer:
            return []
        boxes = fold(self.layers(graph), len(layer), self.shown)
        found = [n for n, box in boxes.items() if (box.layer, box.part) == (layer, 0)]
        # All of a layer may have gone with its user, as work on weights does.
        prefix = tuple("".join(layer) + separator for separator in "./")
        return found or [
            node
            for node in graph.nodes
            if node.name.startswith(prefix) and not is_weight(node)
        ]

    def _find(self, name: str) -> Node:
        for graph in self._graphs:
            if name in graph:
                return graph[name]
        known = {node.name for node in self.shown} | {
            "".join(layer[:level])
            for graph in self._graphs
            for layer in set(self.layers(graph).of.values())
            for level in range(1, len(layer) + 1)
        }
        raise GraphError(
            f"no layer or node is named {name!r}{did_you_mean(name, known)}"
        )

    def _around(self, centre: Node) -> list[Node]:
        users = self.layers(centre.graph).users
        before, after = {centre}, {centre}
        for _ in range(_REACH):
            before |= {source for node in before for source in node.predecessors()}
            after |= {user for node in after for user in users[node]}
        return [node for node in centre.graph.nodes if node in before or node in after]
