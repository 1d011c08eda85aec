"""Weights, whose GE op depends on whether the graph turns out to write them."""

from __future__ import annotations

from collections.abc import Mapping

from opweave.building.builder import WEIGHT_STAND_IN
from opweave.building.layouts import label_ports
from opweave.core import DType, Graph, Mode, Node, TensorDesc, Value
from opweave.core.dtypes import INTEGER
from opweave.core.memory import written_variables
from opweave.core.source import Weight
from opweave.lowering.operands import Cell
from opweave.lowering.region import Region


def updated_variables(graph: Graph) -> list[Node]:
    """The Variables that a lowered graph writes."""
    return list(dict.fromkeys(v for n in graph.nodes for v in written_variables(n)))


def fitting_mode(graph: Graph) -> Mode:
    """Counters, flags, caches and a random generator's state are no sign of training."""
    dtypes = {
        variable.result.dtype
        for node in graph.nodes
        if not node.signature
        or (node.signature.written_inputs and "cache" not in node.signature.traits)
        for variable in written_variables(node)
    }
    return "train" if dtypes - {*INTEGER, DType.BOOL} else "infer"


class Weights:
    """Holds a stand-in node for each weight until `settle` puts the real one in."""

    def __init__(self, root: Region, weights: Mapping[str, Weight]) -> None:
        self._root = root
        self._stand_ins: dict[Cell, tuple[Weight, Node]] = {}
        self.cells: dict[str, Cell] = {}
        for key, weight in weights.items():
            desc = TensorDesc(DType.of(weight.value.dtype), weight.value.shape)
            name = root.graph.fresh_name(weight.name or "weight")
            node = Node(
                root.graph, WEIGHT_STAND_IN, name, outputs=[desc], output_names=("y",)
            )
            label_ports(node, {})
            self.cells[key] = root.hold_weight(node.result)
            self._stand_ins[self.cells[key]] = (weight, node)

    @property
    def names(self) -> list[str]:
        return [stand_in.name for _, stand_in in self._stand_ins.values()]

    def settle(self) -> None:
        """Call this once the root is finished."""
        root, graph = self._root, self._root.graph
        if root.builder.mode == "infer":
            self._drop_idle_updates()
        used = set(graph.nodes)
        stand_ins = {node for _, node in self._stand_ins.values()}
        others = [node for node in graph.nodes if node not in stand_ins]
        graph.replace_nodes(others)
        real: dict[Node, Node] = {}
        read_only = set()
        for cell, (weight, stand_in) in self._stand_ins.items():
            # GE can neither assign int4 nor copy it.
            can_train = cell.desc.dtype is not DType.INT4
            is_variable = cell in root.written or (
                can_train and root.builder.mode == "train"
            )
            if stand_in in used or is_variable:
                op = "Variable" if is_variable else "Const"
                attrs = {"value": weight.value}
                real[stand_in] = root.builder._node(op, {}, attrs, stand_in.name)
                real[stand_in].result.desc = stand_in.result.desc
            if cell not in root.written:
                read_only.add(stand_in)
        weights = list(real.values())

        # A weight that nothing writes needs no snapshot.
        for node in others:
            source = node.inputs[0] if node.type == "Identity" else None
            if source and source.node in read_only and not node.controls:
                real[node] = real[source.node]

        current: dict[Value | None, Value] = {
            old.outputs[0]: new.outputs[0] for old, new in real.items()
        }
        for node in others:
            for position, value in enumerate(node.inputs):
                if value in current:
                    node.inputs[position] = current[value]
            if node.controls:
                node.controls = tuple(
                    dict.fromkeys(real.get(n, n) for n in node.controls)
                )
        graph.outputs = [current.get(value, value) for value in graph.outputs]
        graph.replace_nodes([*weights, *(node for node in others if node not in real)])

    def _drop_idle_updates(self) -> None:
        """Leave out the weights that only their own optional updates read."""
        root, graph = self._root, self._root.graph
        optional = root.builder._optional_writers
        if not optional:
            return
        targets = graph.targets
        graph.targets = [node for node in targets if node not in optional]
        needed = graph.needed_nodes()
        # A write that has to stay may wait for an optional one, and so needs the weight.
        written = {
            v.node for n in graph.nodes if n in optional for v in n.inputs[:1] if v
        }
        idle = written - needed
        graph.targets = [
            node
            for node in targets
            if node not in optional or idle.isdisjoint(node.predecessors())
        ]
        needed = graph.needed_nodes()
        graph.replace_nodes(node for node in graph.nodes if node in needed)
        for cell, (weight, stand_in) in self._stand_ins.items():
            if stand_in in idle and stand_in not in needed:
                del root.written[cell]
                graph.idle_parameters += (weight.name,)
