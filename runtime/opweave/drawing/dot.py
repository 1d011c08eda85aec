"""A graph in Graphviz's DOT language. Text from the model appears only in labels."""

from __future__ import annotations

from collections.abc import Iterator

from opweave.core import Graph, Node, Value
from opweave.drawing.labels import FAINT, INK, LINE, node_table, text

_FONT = "Helvetica,Arial,sans-serif"
_STYLE = f"""\
graph [fontname="{_FONT}", compound=true, nodesep=0.3, ranksep=0.35, pad=0.15]
node [fontname="{_FONT}", shape=plain, tooltip=" "]
edge [fontname="{_FONT}", color="{FAINT}", arrowsize=0.6]"""
# Past this many nodes, dot is told to settle for a rougher layout.
_LARGE = 200


def to_dot(graph: Graph) -> str:
    return "\n".join(_Drawing(graph).lines()) + "\n"


class _Drawing:
    def __init__(self, root: Graph) -> None:
        self._root = root
        self._ids: dict[Node | Graph, int] = {root: 0}
        self._titles: dict[Graph, str] = {}
        # Edges to clusters, which must stand outside of them.
        self._links: list[str] = []

    def lines(self) -> Iterator[str]:
        yield "digraph {"
        yield _STYLE
        if sum(len(graph.nodes) for graph in self._root.walk()) > _LARGE:
            yield "graph [nslimit=2, nslimit1=2, mclimit=0.2, splines=polyline]"
        # None stands for the end of a cluster.
        waiting: list[Graph | None] = [self._root]
        while waiting:
            graph = waiting.pop()
            if graph is None:
                yield "}"
                continue
            if graph is not self._root:
                yield f"subgraph cluster{self._ids[graph]} {{"
                yield f"label=<{self._titles[graph]}>; labeljust=l"
                yield f'style="rounded,filled"; color="{LINE}"; fillcolor="#8b5cf60d"'
                waiting.append(None)
            inner: list[Graph] = []
            for node in graph.nodes:
                yield from self._node(node)
                inner += self._link_subgraphs(node)
            yield from self._results(graph)
            waiting += reversed(inner)
        yield from self._links
        yield "}"

    def _id(self, node: Node) -> str:
        return f"n{self._ids.setdefault(node, len(self._ids))}"

    def _edge(self, value: Value, head: str) -> str:
        return f"{self._id(value.node)}:o{value.index}:s -> {head}"

    def _node(self, node: Node) -> Iterator[str]:
        name = self._id(node)
        yield f"{name} [label=<{node_table(node)}>]"
        for position, value in enumerate(node.inputs):
            if value is not None:
                yield self._edge(value, f"{name}:i{position}:n")
        for control in node.controls:
            yield f"{self._id(control)} -> {name} [style=dotted]"

    def _results(self, graph: Graph) -> Iterator[str]:
        stem = f"g{self._ids[graph]}"
        labels = {f"{stem}r{i}": f"result {i}" for i in range(len(graph.outputs))}
        if graph.targets or not graph.nodes:
            labels[f"{stem}end"] = "done"
        for name, label in labels.items():
            yield (
                f'{name} [shape=box, style="rounded,filled", color="{INK}", '
                f'height=0.25, margin=0.04, label=<{text(label, 10, "#ffffff")}>]'
            )
        for position, value in enumerate(graph.outputs):
            yield self._edge(value, f"{stem}r{position}")
        for target in graph.targets:
            yield f"{self._id(target)} -> {stem}end [style=dotted]"

    def _link_subgraphs(self, node: Node) -> list[Graph]:
        """Link `node` to its subgraphs, and return those that are yet to be drawn."""
        new = []
        for graph, slot in zip(node.subgraphs, _slot_names(node), strict=True):
            if graph not in self._ids:
                self._ids[graph] = len(self._ids)
                self._titles[graph] = f"{text(slot, 11, INK, True)} {text(graph.name)}"
                new.append(graph)
            number = self._ids[graph]
            head = self._id(graph.nodes[0]) if graph.nodes else f"g{number}end"
            self._links.append(
                f"{self._id(node)} -> {head} [lhead=cluster{number}, style=dashed, "
                f'color="#7c3aed", minlen=2]'
            )
        return new


def _slot_names(node: Node) -> list[str]:
    slots = node.signature.subgraphs if node.signature else ()
    members = len(node.subgraphs) - len(slots) + 1
    names = [
        f"{slot.name}{i}" if slot.dynamic else slot.name
        for slot in slots
        for i in range(members if slot.dynamic else 1)
    ]
    if len(names) != len(node.subgraphs):
        return [f"subgraph {i}" for i in range(len(node.subgraphs))]
    return names
