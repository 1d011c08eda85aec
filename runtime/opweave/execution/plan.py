"""Deciding once which nodes run, in what order, and when each value is dropped."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from opweave.core import Graph, Node, Value
from opweave.core.descriptors import is_static
from opweave.core.dtypes import NUMBER
from opweave.core.graph import INPUT_TYPES
from opweave.errors import ExecutionError, NoKernelError
from opweave.execution.binding import Binding
from opweave.execution.caches import Caches
from opweave.files import check_input
from opweave.kernels.common.operands import bounded
from opweave.kernels.optimizer import float_status
from opweave.kernels.registration import Kernel

VARIABLE = "Variable"

# The session itself gives these nodes their values.
SOURCES = (*INPUT_TYPES, VARIABLE)

KernelFinder: TypeAlias = Callable[[str], Kernel | None]


@dataclass(slots=True)
class Step:
    """One kernel call. Values are named by their buffer; see `Plan`."""

    binding: Binding
    inputs: list[Value | None]
    # Outputs that something reads, and that have a buffer of their own.
    kept: list[Value] = field(default_factory=list)
    # Outputs that something reads, and that share the buffer of an input.
    shared: list[tuple[Value, Value]] = field(default_factory=list)
    # Buffers that nothing reads after this step.
    released: list[Value] = field(default_factory=list)


class Plan:
    """The steps of one graph.

    As in GE, the output of an in-place op is the very memory of the input that it
    updates. Such values share a buffer, named by the value that first held it.
    """

    def __init__(
        self,
        graph: Graph,
        nodes: list[Node],
        kernels: Mapping[str, Kernel],
        context: Mapping[str, Any],
    ) -> None:
        self.graph = graph
        self.inputs = graph.inputs
        self.variables = [node for node in graph.nodes if node.type == VARIABLE]
        for node in (*self.inputs, *self.variables):
            if len(node.outputs) != 1:
                raise ExecutionError(f"{node.label}: it must have one output")
        self.steps: list[Step] = []
        self._buffers: dict[Value, Value] = {}
        read = {value for node in nodes for value in node.inputs}.union(graph.outputs)
        for node in nodes:
            if node.type in SOURCES:
                continue
            try:
                self._add_step(Binding(node, kernels[node.type], context), read)
            except ValueError as error:
                raise ExecutionError(f"{node.label}: {error}") from None
        self.outputs = [self._buffer(value) for value in graph.outputs]
        self._schedule_releases()

    def _buffer(self, value: Value) -> Value:
        return self._buffers.get(value, value)

    def _add_step(self, binding: Binding, read: set[Value | None]) -> None:
        node = binding.node
        step = Step(binding, [v and self._buffer(v) for v in node.inputs])
        aliased = {out: step.inputs[i] for i, out in binding.written.items()}
        for value in node.outputs:
            if is_static(value.shape) and value.dtype in NUMBER:
                bounded(value.shape or (), value.dtype.numpy.itemsize)
            if value not in read:
                continue
            if (buffer := aliased.get(value.index)) is None:
                step.kept.append(value)
            else:
                self._buffers[value] = buffer
                step.shared.append((value, buffer))
        self.steps.append(step)

    def _schedule_releases(self) -> None:
        last_reader = {value: step for step in self.steps for value in step.inputs}
        results = set(self.outputs)
        for buffer, step in last_reader.items():
            if buffer is not None and buffer not in results:
                step.released.append(buffer)


class Program:
    """The plans of a graph and of every subgraph that it can reach."""

    def __init__(
        self, graph: Graph, find_kernel: KernelFinder, context: Mapping[str, Any]
    ) -> None:
        needed = {graph: _needed_nodes(graph)}
        graphs = [graph]
        for current in graphs:
            for subgraph in (sub for node in needed[current] for sub in node.subgraphs):
                if subgraph not in needed:
                    needed[subgraph] = _needed_nodes(subgraph)
                    graphs.append(subgraph)
        self._kernels = _find_kernels(
            [node for nodes in needed.values() for node in nodes], find_kernel
        )
        status = float_status.FloatStatus()
        self.caches = Caches(needed[graph])
        context = {**context, "float_status": status, "check_input": check_input}
        # Looking at every result takes time, so only a program that asks gets it.
        self.float_status = status if float_status.READER in self._kernels else None
        outermost = {**context, "write_cache": self.caches.overwrite}
        self.plans = {
            each: Plan(
                each, nodes, self._kernels, outermost if each is graph else context
            )
            for each, nodes in needed.items()
        }
        self._snapshot = self._take_snapshot()
        # The snapshot names attr values by id, which is only sound while they live.
        self._pinned = [list(n.attrs.values()) for g in graphs for n in g.nodes]

    def is_current(self, find_kernel: KernelFinder) -> bool:
        """Whether the graphs, which anyone may edit, and the kernels are as planned."""
        return self._snapshot == self._take_snapshot() and all(
            find_kernel(op_type) == kernel for op_type, kernel in self._kernels.items()
        )

    def _take_snapshot(self) -> list[object]:
        snapshot: list[object] = []
        for graph in self.plans:
            snapshot.append((tuple(graph.outputs), tuple(graph.targets)))
            snapshot += [
                (
                    (node, node.type, node.signature, node.controls, node.subgraphs),
                    (*node.inputs, node.input_names, node.output_names),
                    [(value, value.desc) for value in node.outputs],
                    (*node.attrs, *map(id, node.attrs.values())),
                )
                for node in graph.nodes
            ]
        return snapshot


def _needed_nodes(graph: Graph) -> list[Node]:
    """What the outputs and targets depend on, in an order that can run."""
    pending = [value.node for value in graph.outputs] + graph.targets
    members, needed = set(graph.nodes), set()
    while pending:
        node = pending.pop()
        if node not in members:
            raise ExecutionError(f"{node.label} is not a node of graph {graph.name}")
        if node not in needed:
            needed.add(node)
            pending += node.predecessors()
    return [node for node in graph.sorted_nodes() if node in needed]


def _find_kernels(nodes: list[Node], find_kernel: KernelFinder) -> dict[str, Kernel]:
    counts = Counter(node.type for node in nodes if node.type not in SOURCES)
    kernels = {name: found for name in counts if (found := find_kernel(name))}
    if missing := sorted(counts.keys() - kernels.keys()):
        listed = ", ".join(
            name if counts[name] == 1 else f"{name} ({counts[name]} nodes)"
            for name in missing
        )
        raise NoKernelError(
            f"no kernel for {listed}; supply one with opweave.register_kernel, "
            "--kernel TYPE=module:function or a pack"
        )
    return kernels
