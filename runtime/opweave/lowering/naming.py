"""Naming nodes after the layer of the model that they come from."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache
from itertools import takewhile

from opweave.building.operands import leaves
from opweave.core import Graph, Node
from opweave.core.graph import VARIABLE_TYPES, Origin, dump_spelling
from opweave.core.source import Primitive, SourceNode
from opweave.lowering.operands import Cell, Term
from opweave.lowering.region import Region

# A device names a dump file after the node, and a file name has at most 255 bytes.
_LONGEST_LAYER = 140

_spelled = lru_cache(maxsize=1024)(dump_spelling)


def note_origin(
    region: Region, start: int, call: SourceNode, primitive: Primitive, result: Term
) -> None:
    """Record that the region's nodes from `start` on were made for `call`."""
    made = region.graph.nodes[start:]
    if not made:
        return
    results: dict[Node, list[tuple[int, int]]] = {}
    for position, leaf in enumerate(leaves(result)):
        if isinstance(leaf, Cell) and (value := region.peek(leaf)) is not None:
            results.setdefault(value.node, []).append((value.index, position))
    for node in made:
        own = tuple(results.get(node, ()))
        node.origin = Origin(primitive.name, call.scope, call.name, own)


def layer_of(scope: str) -> str:
    """`blocks.0.attn` for `Default/blocks-CellList/0-Block/attn-Attention/Add-op3`."""
    return _layer_of_cells(scope.rpartition("/")[0])


@lru_cache(maxsize=1024)
def _layer_of_cells(path: str) -> str:
    parts = path.split("/")
    cells = (part.rpartition("-")[0] for part in parts)
    # atc's options and files give `:`, `;`, `,` and spaces a meaning.
    words = [re.sub(r"\W", "_", cell, flags=re.ASCII) for cell in cells if cell]
    layer = ".".join(words)[-_LONGEST_LAYER:].lstrip(".")
    return "/".join(filter(None, ("gradients" * ("Gradients" in parts), layer)))


def name_after_layers(root: Graph, parameters: Collection[str]) -> None:
    """Rename all but the inputs and parameters, uniquely across subgraphs and dumps.

    Numbers count within a layer, so a change to one layer renames no other.
    """
    graphs = list(root.walk())
    fixed = {*root.inputs, *(root[name] for name in parameters if name in root)}
    fixed |= {n for graph in graphs for n in graph.nodes if n.type in VARIABLE_TYPES}
    taken = {dump_spelling(node.name) for node in fixed}
    counts: dict[str, int] = {}
    layers: dict[Node, str] = {}
    for graph in reversed(graphs):
        _find_layers(graph, layers)
    for graph in graphs:
        for node in graph.nodes:
            if node in fixed:
                continue
            layer = layers.get(node)
            name = stem = f"{layer}/{node.type}" if layer else node.type
            spelled = spelled_stem = _spelled(stem)
            while spelled in taken:
                count = counts[stem] = counts.get(stem, 0) + 1
                name, spelled = f"{stem}_{count}", f"{spelled_stem}_{count}"
            taken.add(spelled)
            node.name = name
        graph.replace_nodes(graph.nodes)


def _find_layers(graph: Graph, layers: dict[Node, str]) -> None:
    """A node that no primitive made has the layer of what it holds, or of its user."""
    for node in reversed(graph.nodes):
        if node.origin:
            layers[node] = layer_of(node.origin.scope)
        elif node.subgraphs:
            inner = {layers.get(n) for each in node.subgraphs for n in each.nodes}
            paths = [layer.split(".") for layer in inner if layer is not None]
            shared = takewhile(lambda w: len(set(w)) == 1, zip(*paths, strict=False))
            layers[node] = ".".join(words[0] for words in shared)
        if node in layers:
            for value in node.inputs:
                if value is not None:
                    layers[value.node] = layers[node]
