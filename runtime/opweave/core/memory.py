"""Which nodes read and write the memory that in-place ops update.

In GE a Variable's output is the variable's own memory. So is the output of an op that
only passes its input on, and so may be the output of an op with subgraphs.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from opweave.core.graph import INPUT_TYPES, VARIABLE_TYPES, Graph, Node, Value
from opweave.core.signature import Signature, input_ports
from opweave.core.subgraphs import is_condition, passed_inputs

# A Variable's name, since one name is one variable in every graph, or else the value
# that first held the memory.
Buffer: TypeAlias = str | Value

# By op type, for the nodes that have no signature of their own.
Signatures: TypeAlias = Mapping[str, Signature]
_NONE: Signatures = {}

# With both of these GE keeps an Identity, which then copies.
_KEEPS_IDENTITY = frozenset({"no_need_constant_folding", "_cannot_be_deleted"})


@dataclass(eq=False, slots=True)
class Read:
    """An input that takes a buffer, and all who get its contents by way of that input."""

    buffer: Buffer
    node: Node
    # None if one of the node's subgraphs names the Variable.
    position: int | None
    # How many of the buffer's writers come before `node`.
    version: int
    # The nodes that compute with the contents.
    readers: list[Node] = field(default_factory=list)
    # The graph's results that are this memory.
    results: list[int] = field(default_factory=list)


class Effects(NamedTuple):
    """What a subgraph does to its inputs, by index, and to Variables, by name."""

    reads: set[int | str]
    writes: set[int | str]
    # For each result, whose memory it may be.
    results: list[set[int | str]]


def written_positions(node: Node, known: Signatures = _NONE) -> Sequence[int]:
    """The positions of the inputs that the op updates in place."""
    signature = node.signature or known.get(node.type)
    if signature and not signature.written_inputs:
        return ()
    return _written(signature, node.input_names, node.output_names)


def written_variables(node: Node) -> list[Node]:
    """The Variables that the op updates in place. An optimizer's weight is the first."""
    values = (node.inputs[position] for position in written_positions(node))
    return [v.node for v in values if v and v.node.type in VARIABLE_TYPES]


@lru_cache(maxsize=4096)
def _written(
    signature: Signature | None, inputs: tuple[str, ...], outputs: tuple[str, ...]
) -> list[int]:
    if signature is None:
        return [position for position, name in enumerate(inputs) if name in outputs]
    ports = enumerate(input_ports(signature, inputs))
    return [at for at, port in ports if port.name in signature.written_inputs]


def is_view(node: Node, known: Signatures = _NONE) -> bool:
    """Whether each output is the memory of the input at the same position."""
    signature = node.signature or known.get(node.type)
    if signature is None or "view" not in signature.traits:
        return False
    return not node.attrs.keys() >= _KEEPS_IDENTITY


def trace_memory(graphs: Sequence[Graph], known: Signatures = _NONE) -> list[Accesses]:
    """The accesses of `graphs`, given inner ones first; none if no op writes."""
    if not any(written_positions(n, known) for graph in graphs for n in graph.nodes):
        return []
    traced, effects = [], dict[Graph, Effects]()
    for graph in graphs:
        traced.append(Accesses(graph, effects, known))
        effects[graph] = traced[-1].effects()
    return traced


class Accesses:
    """The reads and writes of one graph, as they fall in one order that can run."""

    def __init__(
        self, graph: Graph, inner: Mapping[Graph, Effects], known: Signatures
    ) -> None:
        self.graph = graph
        needed = graph.needed_nodes()
        self.order = [node for node in graph.sorted_nodes() if node in needed]
        self.writers: dict[Buffer, list[Node]] = {}
        self._inner = inner
        self._known = known
        self._reads: list[Read] = []
        # Outputs that are a buffer itself, and those that show what a read took.
        self._buffers: dict[Value, list[Buffer]] = {}
        self._views: dict[Value, list[Read]] = {}
        # Only by way of these nodes is memory written, shown again or known outside.
        handling = {
            node
            for node in self.order
            if node.subgraphs or written_positions(node, known) or is_view(node, known)
        }
        handled = {v for node in handling for v in (*node.inputs, *node.outputs)}
        for node in self.order:
            if node.type in INPUT_TYPES or node.type == "Variable":
                handled.update(node.outputs)
            if node in handling or node.type == "Variable":
                self._visit(node)
                continue
            for position, value in enumerate(node.inputs):
                for read in self._read(node, position) if value in handled else ():
                    read.readers.append(node)
        for index, value in enumerate(graph.outputs):
            for read in self._views.get(value, ()):
                read.results.append(index)
        self.reads = [read for read in self._reads if read.buffer in self.writers]

    def writer_before(self, read: Read) -> Node | None:
        return self.writers[read.buffer][read.version - 1] if read.version else None

    def writer_after(self, read: Read) -> Node | None:
        writers = self.writers[read.buffer]
        return writers[read.version] if read.version < len(writers) else None

    def effects(self) -> Effects:
        def outer(buffers: Sequence[Buffer]) -> set[int | str]:
            return {
                buffer if isinstance(buffer, str) else buffer.node.attrs["index"]
                for buffer in buffers
                if isinstance(buffer, str) or buffer.node.type in INPUT_TYPES
            }

        return Effects(
            outer([read.buffer for read in self._reads if read.readers]),
            outer(list(self.writers)),
            [outer(self.memory_of(value)) for value in self.graph.outputs],
        )

    def memory_of(self, value: Value) -> list[Buffer]:
        """The buffers that `value` may be."""
        if value in self._views:
            return list(dict.fromkeys(read.buffer for read in self._views[value]))
        return self._buffers.get(value) or [value]

    def _read(self, node: Node, source: int | str) -> list[Read]:
        """What `node` gets from an input, by position, or from a Variable, by name."""
        value = None if isinstance(source, str) else node.inputs[source]
        if value is not None and value in self._views:
            return self._views[value]
        position = None if isinstance(source, str) else source
        reads = [
            Read(buffer, node, position, len(self.writers.get(buffer, ())))
            for buffer in self._behind(node, source)
        ]
        self._reads += reads
        return reads

    def _behind(self, node: Node, source: int | str) -> list[Buffer]:
        if isinstance(source, str):
            return [source]
        value = node.inputs[source]
        return [] if value is None else self.memory_of(value)

    def _visit(self, node: Node) -> None:
        if node.type == "Variable":
            self._buffers.update({value: [node.name] for value in node.outputs})
            return
        reads, writes, results = self._effects_of(node)
        taken = {source: self._read(node, source) for source in reads}
        for found in taken.values():
            for read in found:
                read.readers.append(node)
        for buffer in dict.fromkeys(b for w in writes for b in self._behind(node, w)):
            self.writers.setdefault(buffer, []).append(node)
        overwritten = set(writes)
        for value, sources in zip(node.outputs, results, strict=False):
            if written := [source for source in sources if source in overwritten]:
                self._buffers[value] = self._behind(node, written[0])
            elif sources:
                shown = (taken.get(s) or self._read(node, s) for s in sources)
                if views := list(dict.fromkeys(r for found in shown for r in found)):
                    self._views[value] = views

    def _effects_of(
        self, node: Node
    ) -> tuple[Sequence[int | str], Sequence[int | str], Sequence[Sequence[int | str]]]:
        """The sources that it reads, those that it writes, and those of each output."""
        positions = range(len(node.inputs))
        if is_view(node, self._known):
            shown = positions[: len(node.outputs)]
            return positions[len(shown) :], (), [[position] for position in shown]
        if node.subgraphs and (passed := passed_inputs(node)) is not None:
            reads, writes, results = self._through_subgraphs(node, passed)
            reads = (reads | set(positions)) - writes
            return _listed(reads), _listed(writes), list(map(_listed, results))
        if not (written := written_positions(node, self._known)):
            return positions, (), ()
        by_name = {node.input_names[position]: [position] for position in written}
        same = [by_name.get(name, ()) for name in node.output_names]
        return sorted({*positions}.difference(written)), written, same

    def _through_subgraphs(self, node: Node, passed: Sequence[int]) -> Effects:
        def outer(sources: set[int | str]) -> set[int | str]:
            return {s if isinstance(s, str) else passed[s] for s in sources}

        total = Effects(set(), set(), [set() for _ in node.outputs])
        for slot, graph in enumerate(node.subgraphs):
            inner = self._inner[graph]
            total.reads.update(outer(inner.reads))
            total.writes.update(outer(inner.writes))
            if not is_condition(node, slot):
                for sources, more in zip(total.results, inner.results, strict=False):
                    sources |= outer(more)
        if is_condition(node, 0):
            # A loop may run any number of rounds, each on the results of the last.
            for position, sources in enumerate(total.results):
                sources.add(position)
                for source in (pending := list(sources)):
                    if isinstance(source, int):
                        pending += total.results[source] - sources
                        sources |= total.results[source]
        return total


def _listed(sources: set[int | str]) -> list[int | str]:
    return sorted(sources, key=str)
