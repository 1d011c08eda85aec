"""Keeping each read ahead of the next write, with as few copies as that takes.

A region marks a read of memory that is written in place with an `Identity`, and orders
only that against the writers. GE deletes it. So the writer is made to wait for the ops
that use the contents; where it cannot, they get a `TensorMove`.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

from opweave.building.builder import build_op
from opweave.checking.validation import inner_graphs_first
from opweave.core import Graph, Node, Value
from opweave.core.memory import Accesses, Read, trace_memory
from opweave.registry import Registry


def order_reads(root: Graph, registry: Registry) -> None:
    for accesses in trace_memory(inner_graphs_first(root)):
        if not accesses.reads:
            continue
        overwritten: dict[Node, list[Read]] = {}
        copied: set[Read] = set()
        for read in accesses.reads:
            if writer := accesses.writer_after(read):
                overwritten.setdefault(writer, []).append(read)
                # Assigning memory to itself is harmless; other ops read as they write.
                if read.results or (writer in read.readers and writer.type != "Assign"):
                    copied.add(read)
        _break_cycles(accesses.order, overwritten, copied)
        for writer, reads in overwritten.items():
            earlier: list[Node] = []
            for read in reads:
                earlier += [_copy(read, registry)] if read in copied else read.readers
            known = {writer, *writer.predecessors()}
            writer.after(*(node for node in earlier if node not in known))
        _remove_marks(accesses)


def _break_cycles(
    order: list[Node], overwritten: dict[Node, list[Read]], copied: set[Read]
) -> None:
    """Add reads to `copied` until every writer can wait for the readers of the rest.

    A depth-first walk follows both the edges that there are and those that are wanted.
    Each cycle that it meets has a wanted one, and the smallest tensor among them is copied.
    """

    def edges(node: Node) -> Iterator[tuple[Node, Read | None]]:
        yield from ((source, None) for source in node.predecessors())
        for read in overwritten.get(node, ()):
            yield from ((reader, read) for reader in read.readers if reader is not node)

    untried = {node: list(edges(node)) for node in order}
    # From the last node, a long way that many cycles share is walked only once.
    for start in reversed(order):
        path, depths = [start], {start: 0}
        wanted: list[tuple[int, Read]] = []
        while path:
            node = path[-1]
            if not untried[node]:
                del depths[path.pop()]
                if wanted and wanted[-1][0] == len(path) - 1:
                    wanted.pop()
                continue
            source, read = untried[node][-1]
            if not untried[source] or read in copied:
                untried[node].pop()
                continue
            if read:
                wanted.append((len(path) - 1, read))
            if source not in depths:
                depths[source] = len(path)
                path.append(source)
                continue
            on_cycle = [edge for edge in reversed(wanted) if edge[0] >= depths[source]]
            depth, cheapest = min(on_cycle, key=lambda edge: _size(_source(edge[1])))
            copied.add(cheapest)
            while len(path) > depth + 1:
                del depths[path.pop()]
            while wanted and wanted[-1][0] >= depth:
                wanted.pop()


def _source(read: Read) -> Value:
    value = None if read.position is None else read.node.inputs[read.position]
    assert value is not None, "only the root graph has Variables"
    return value


def _size(value: Value) -> float:
    if value.shape is None or -1 in value.shape:
        return math.inf
    return math.prod(value.shape)


def _copy(read: Read, registry: Registry) -> Node:
    node, source = read.node, _source(read)
    copy = build_op(registry.op("TensorMove"), node.graph, {"x": source}, {})
    copy.result.desc = source.desc
    node.inputs = [copy.result if value is source else value for value in node.inputs]
    return copy.after(*node.controls)


def _remove_marks(accesses: Accesses) -> None:
    """Take out the Identity of each read. What it waited for, its users wait for."""
    graph = accesses.graph
    marks = {r.node: _source(r) for r in accesses.reads if r.node.type == "Identity"}
    for index, value in enumerate(graph.outputs):
        source = marks.get(value.node)
        if source and set(value.node.controls) <= set(source.node.controls):
            graph.outputs[index] = source
    # GE may put a copy of its own at a graph's boundary, which would wait for nothing.
    passed = [v for node in graph.nodes if node.subgraphs for v in node.inputs if v]
    waiting = [value.node for value in (*graph.outputs, *passed) if value.node.controls]
    for node in (*waiting, *graph.targets):
        marks.pop(node, None)
    # In this order, a mark's own controls no longer hold marks when they are handed on.
    for node in graph.sorted_nodes():
        if not any(source in marks for source in node.predecessors()):
            continue
        controls = [
            c for v in node.inputs if v and v.node in marks for c in v.node.controls
        ]
        for control in node.controls:
            controls += control.predecessors() if control in marks else [control]
        node.inputs = [value and marks.get(value.node, value) for value in node.inputs]
        feeding = {value.node for value in node.inputs if value}
        node.controls = tuple(
            control
            for control in dict.fromkeys(controls)
            if control not in feeding and control.type != "Variable"
        )
    kept = graph.needed_nodes()
    graph.replace_nodes(
        node
        for node in graph.sorted_nodes()
        if node in kept or node.type not in ("Identity", "TensorMove")
    )
