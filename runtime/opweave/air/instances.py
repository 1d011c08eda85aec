"""The graphs that a file will hold: one copy for each use, under unique names."""

from __future__ import annotations

from dataclasses import dataclass, field

from opweave.checking.validation import inner_graphs_first
from opweave.core import Graph, Node
from opweave.errors import GraphError

# Copies multiply with each level at which a subgraph is shared.
MAX_COPIED_NODES = 2_000_000


@dataclass
class Instance:
    """One use of a graph, with the names that it and its parts have in the file."""

    graph: Graph
    name: str
    parent: Node | None = None
    slot: int = 0
    node_names: dict[Node, str] = field(default_factory=dict)
    subgraph_names: dict[Node, list[str]] = field(default_factory=dict)
    output_name: str = ""


class _Names:
    def __init__(self) -> None:
        self.taken: set[str] = set()
        self._counts: dict[str, int] = {}

    def claim(self, stem: str) -> str:
        name = stem
        while name in self.taken:
            self._counts[stem] = self._counts.get(stem, 0) + 1
            name = f"{stem}_{self._counts[stem]}"
        self.taken.add(name)
        return name


def instantiate(root: Graph) -> list[Instance]:
    """The root, whose nodes keep their names, then every use of a subgraph."""
    graphs = inner_graphs_first(root)
    _check_copies(graphs)
    graph_names, node_names = _Names(), _Names()
    # Variables with one name are one variable, in whichever graph they stand.
    node_names.taken |= {
        n.name for g in graphs for n in g.nodes if n.type == "Variable"
    }
    node_names.taken |= {node.name for node in root.nodes}
    instances = [Instance(root, graph_names.claim(root.name or "graph"))]
    for instance in instances:
        prefix = "" if instance.parent is None else f"{instance.name}/"
        for node in instance.graph.nodes:
            name = node.name
            if instance.parent is not None and node.type != "Variable":
                name = node_names.claim(prefix * (name in node_names.taken) + name)
            instance.node_names[node] = name
            for slot, graph in enumerate(node.subgraphs):
                name = graph_names.claim(graph.name or "graph")
                instance.subgraph_names.setdefault(node, []).append(name)
                instances.append(Instance(graph, name, node, slot))
        instance.output_name = node_names.claim(f"{prefix}Node_Output")
    return instances


def _check_copies(graphs: list[Graph]) -> None:
    sizes: dict[Graph, int] = {}
    limit = MAX_COPIED_NODES + sum(len(graph.nodes) + 1 for graph in graphs)
    for graph in graphs:
        inner = sum(sizes[held] for node in graph.nodes for held in node.subgraphs)
        sizes[graph] = len(graph.nodes) + 1 + inner
        if sizes[graph] > limit:
            raise GraphError(
                f"{graph.name}: a copy of each subgraph for each of its uses would add "
                f"more than {MAX_COPIED_NODES:,} nodes"
            )
