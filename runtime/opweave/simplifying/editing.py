"""Changing one graph while its nodes are visited in an order that can run."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from opweave.building.builder import build_op
from opweave.building.layouts import label_ports
from opweave.core import Array, Graph, Mode, Node, Shape, Value
from opweave.core.graph import CONSTANT_TYPES, INPUT_TYPES, VARIABLE_TYPES
from opweave.core.memory import is_view, written_positions
from opweave.registry import Registry
from opweave.simplifying.facts import Facts


@dataclass
class Context:
    """What the graphs of one model share."""

    registry: Registry
    mode: Mode
    parameters: set[Node]
    # The nodes that keep their names: parameters, and constants named after one.
    named: set[Node]
    facts: Facts = field(default_factory=Facts)


# Given a node, a pass returns the values that take the place of its outputs, if any.
Pass: TypeAlias = Callable[[Node, "Edit"], Sequence[Value] | None]


def has_trait(node: Node, trait: str) -> bool:
    return node.signature is not None and trait in node.signature.traits


def array_of(value: Value | None) -> Array | None:
    """The elements of a constant."""
    if value is None or value.node.type not in CONSTANT_TYPES:
        return None
    array: Array = value.node.attrs["value"]
    return array


def operand(node: Node, position: int = 0) -> Value:
    """A required input."""
    value = node.inputs[position]
    assert value is not None
    return value


class Edit:
    """Users of a replaced value are rewired when their turn comes, so no pass searches.

    A replaced node stays for as long as a control edge or the graph's targets name it.
    """

    def __init__(self, graph: Graph, context: Context) -> None:
        self.graph = graph
        self.context = context
        self.facts = context.facts
        # For the passes that share: what was met first, by whatever makes two equal.
        self.seen: dict[object, Sequence[Value]] = {}
        self._written: set[Value] = set()
        self._values: dict[Value, Value] = {}
        self._waits: dict[Node, Sequence[Node]] = {}
        self._results = set(graph.outputs)
        self._controls = set(graph.targets)
        self.note_effects(graph.nodes)

    def note_effects(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            if node.controls:
                self._controls.update(node.controls)
            for position in written_positions(node):
                self._written.update(node.outputs)
                value = node.inputs[position]
                while value is not None and value not in self._written:
                    self._written.add(value)
                    shown = is_view(value.node)
                    value = value.node.inputs[value.index] if shown else None

    def is_fixed(self, node: Node) -> bool:
        """Whether it touches memory that is written in place, which no pass may change.

        Lowering reads such memory through an `Identity`. What follows that is an
        ordinary value: the reads are ordered against the writes after the passes.
        """
        written = self._written
        return bool(written) and not (
            written.isdisjoint(node.inputs) and written.isdisjoint(node.outputs)
        )

    def is_free(self, value: Value, op_type: str | None = None) -> bool:
        """Whether a pass may look through the op that made `value`, to its inputs."""
        node = value.node
        if node.controls or not has_trait(node, "pure") or self.is_fixed(node):
            return False
        return op_type in (None, node.type)

    @property
    def has_changed(self) -> bool:
        return bool(self._values or self._waits)

    def is_replaced(self, value: Value) -> bool:
        return value in self._values

    def is_result(self, value: Value) -> bool:
        return value in self._results

    def is_awaited(self, node: Node) -> bool:
        return node in self._controls

    def current(self, value: Value) -> Value:
        while value in self._values:
            value = self._values[value]
        return value

    def replace(self, old: Value, new: Value) -> None:
        if old is (new := self.current(new)):
            return
        self._values[old] = new

    def remove_effect(self, node: Node, instead: Iterable[Node]) -> None:
        """What waited for `node` waits for `instead`."""
        self._waits[node] = tuple(instead)
        self._controls.update(self._waits[node])

    def refresh(self, node: Node) -> None:
        """Point the node at what has replaced its inputs and control inputs."""
        replaced = self._values
        if replaced and not replaced.keys().isdisjoint(node.inputs):
            shapes = {}
            for position, value in enumerate(node.inputs):
                if value is not None and value in replaced:
                    node.inputs[position] = new = self.current(value)
                    shapes[position] = new.shape
            describe_inputs(node, shapes.items())
        if self._waits and node.controls:
            node.controls = tuple(self._awaited(node.controls))

    def name(self, node: Node, stem: str) -> None:
        node.name = self.graph.fresh_name(stem)
        self.graph._by_name[node.name] = node
        self.context.named.add(node)

    def constant(self, array: Array, layout: str | None = None) -> Value:
        registry = self.context.registry
        op = registry.adapter("Const").op_for(self.context.mode) or "Const"
        node = build_op(registry.op(op), self.graph, {}, {"value": array})
        label_ports(node, {"y": layout} if layout else {})
        return node.result

    def finish(self) -> None:
        """Rewire the results, and drop the nodes that nothing needs any more."""
        graph = self.graph
        if not self.has_changed:
            return
        graph.outputs = list(map(self.current, graph.outputs))
        graph.targets = self._awaited(graph.targets)
        drop_unneeded(graph)

    def _awaited(self, nodes: Sequence[Node]) -> list[Node]:
        pending, seen, found = list(nodes), set(), []
        for node in pending:
            if node not in seen:
                seen.add(node)
                if node in self._waits:
                    pending += self._waits[node]
                else:
                    found.append(node)
        return found


def describe_inputs(node: Node, shapes: Iterable[tuple[int, Shape]]) -> None:
    """Give the ports at these positions these shapes. Each keeps its own layout label."""
    descs = list(node.input_descs)
    for position, shape in shapes:
        if position < len(descs) and (desc := descs[position]) and desc.shape != shape:
            descs[position] = desc._replace(shape=shape)
    node.input_descs = tuple(descs)


def drop_unneeded(graph: Graph) -> None:
    needed, kept = graph.needed_nodes(), (*INPUT_TYPES, *VARIABLE_TYPES)
    graph.nodes = [n for n in graph.nodes if n in needed or n.type in kept]
    graph.replace_nodes(graph.sorted_nodes())
