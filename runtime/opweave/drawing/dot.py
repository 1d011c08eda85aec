"""A graph in Graphviz's DOT language. Text from the model appears only in labels."""

from __future__ import annotations

from collections.abc import Iterator

from opweave.core import Graph, Node, Value
from opweave.drawing.folding import Box
from opweave.drawing.labels import FAINT, INK, LINE, box_table, node_table, text
from opweave.drawing.layers import is_weight
from opweave.drawing.view import View

_FONT = "Helvetica,Arial,sans-serif"
_STYLE = f"""\
graph [fontname="{_FONT}", compound=true, nodesep=0.3, ranksep=0.35, pad=0.15]
node [fontname="{_FONT}", shape=plain, tooltip=" "]
edge [fontname="{_FONT}", color="{FAINT}", arrowsize=0.6]"""
# Past this many nodes, dot is told to settle for a rougher layout.
_LARGE = 200


def to_dot(view: View) -> str:
    return "\n".join(_Drawing(view).lines()) + "\n"


class _Drawing:
    def __init__(self, view: View) -> None:
        self._view = view
        self._boxes = view.boxes
        self._ids: dict[Box | Node | Graph, int] = {}
        for graph in view.roots:
            self._number(graph)
        self._titles: dict[Graph, str] = {}
        # Edges to clusters, which must stand outside of them.
        self._links: list[str] = []

    def lines(self) -> Iterator[str]:
        yield "digraph {"
        yield _STYLE
        if len(set(self._boxes.values())) > _LARGE:
            yield "graph [nslimit=2, nslimit1=2, mclimit=0.2, splines=polyline]"
        # None stands for the end of a cluster.
        waiting: list[Graph | None] = [*reversed(self._view.roots)]
        while waiting:
            graph = waiting.pop()
            if graph is None:
                yield "}"
                continue
            if graph in self._titles:
                yield f"subgraph cluster{self._ids[graph]} {{"
                yield f"label=<{self._titles[graph]}>; labeljust=l"
                yield f'style="rounded,filled"; color="{LINE}"; fillcolor="#8b5cf60d"'
                waiting.append(None)
            # Boxes share edges, and each is drawn once.
            yield from dict.fromkeys(self._graph(graph))
            inner: list[Graph] = []
            for node in graph.nodes:
                if node in self._boxes and not self._boxes[node].is_folded:
                    inner += self._link_subgraphs(node)
            waiting += reversed(inner)
        yield from self._links
        yield "}"

    def _number(self, item: Box | Node | Graph) -> int:
        return self._ids.setdefault(item, len(self._ids))

    def _id(self, node: Node) -> str:
        return f"n{self._number(self._boxes.get(node, node))}"

    def _graph(self, graph: Graph) -> Iterator[str]:
        leaving: dict[Box | None, list[Value]] = {}
        uses = [(v, self._boxes.get(node)) for node in graph.nodes for v in node.inputs]
        for value, user in (*uses, *((value, None) for value in graph.outputs)):
            if value is None or is_weight(value.node):
                continue
            if (box := self._boxes.get(value.node)) is not user:
                leaving.setdefault(box, []).append(value)
        for node in graph.nodes:
            box = self._boxes.get(node)
            if box and node is box.nodes[0]:
                yield f"{self._id(node)} [label=<{self._table(box, leaving)}>]"
            yield from self._edges(node)
        yield from self._results(graph)

    def _table(self, box: Box, leaving: dict[Box | None, list[Value]]) -> str:
        if box.is_folded:
            return box_table(box, leaving.get(box, []))
        (node,) = box.nodes
        inlined = [
            i for i, v in enumerate(node.inputs) if v and self._is_inlined(v.node)
        ]
        used = sorted(set(leaving.get(box, ())), key=lambda value: value.index)
        shown = used if used and self._view.is_brief else node.outputs
        return node_table(node, inlined, shown, node is self._view.focus)

    def _is_inlined(self, node: Node) -> bool:
        box = self._boxes.get(node)
        return self._view.is_brief and is_weight(node) and (not box or box.is_folded)

    def _edges(self, node: Node) -> Iterator[str]:
        box = self._boxes.get(node)
        head = self._id(node)
        ported = box is not None and not box.is_folded
        edges = [
            (value.node, f"{self._tail(value)} -> {head}" + f":i{position}:n" * ported)
            for position, value in enumerate(node.inputs)
            if value is not None
        ]
        edges += [
            (control, f"{self._id(control)} -> {head} [style=dotted]")
            for control in node.controls
            if not self._is_implied(control, box)
        ]
        for source, edge in edges:
            other = self._boxes.get(source)
            if (other is box and not ported) or self._is_inlined(source):
                continue
            if box is None and is_weight(source) and source is not self._view.focus:
                continue
            for outside in (end for end in (source, node) if end not in self._boxes):
                yield (
                    f'{self._id(outside)} [shape=box, style="rounded,dashed", height=0.25, '
                    f'margin=0.06, color="{LINE}", label=<{text(outside.name)}>]'
                )
            yield edge

    def _is_implied(self, control: Node, head: Box | None) -> bool:
        """Whether other edges of a folded picture already give this order."""
        tail = self._boxes.get(control)
        return bool(tail and head and tail.reaches_indirectly(head))

    def _tail(self, value: Value) -> str:
        box = self._boxes.get(value.node)
        ported = box is not None and not box.is_folded
        return self._id(value.node) + f":o{value.index}:s" * ported

    def _results(self, graph: Graph) -> Iterator[str]:
        stem = f"g{self._ids[graph]}"
        outputs = {i: v for i, v in enumerate(graph.outputs) if v.node in self._boxes}
        targets = [node for node in graph.targets if node in self._boxes]
        labels = {f"{stem}r{i}": f"result {i}" for i in outputs}
        if targets or not graph.nodes:
            labels[f"{stem}end"] = "done"
        for name, label in labels.items():
            yield (
                f'{name} [shape=box, style="rounded,filled", color="{INK}", '
                f'height=0.25, margin=0.04, label=<{text(label, 10, "#ffffff")}>]'
            )
        for position, value in outputs.items():
            yield f"{self._tail(value)} -> {stem}r{position}"
        for target in targets:
            yield f"{self._id(target)} -> {stem}end [style=dotted]"

    def _link_subgraphs(self, node: Node) -> list[Graph]:
        """Link `node` to its subgraphs, and return those that are yet to be drawn."""
        new = []
        for graph, slot in zip(node.subgraphs, _slot_names(node), strict=True):
            if graph not in self._ids:
                self._number(graph)
                self._titles[graph] = f"{text(slot, 11, INK, True)} {text(graph.name)}"
                new.append(graph)
            number = self._ids[graph]
            first = next((each for each in graph.nodes if each in self._boxes), None)
            head = self._id(first) if first else f"g{number}end"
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
