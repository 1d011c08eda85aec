"""Letting a branch update a weight in place, as a step under loss scaling does.

A branch works on a copy of each weight that it updates, and the root graph assigns the
result. GE hands a branch the Variable's own memory, so the copy can go. The `Assign`
stays: with it the result is the same whether or not GE copies on the way in.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from opweave.building.builder import build_op
from opweave.checking.validation import inner_graphs_first
from opweave.core import Graph, Node, Value
from opweave.core.memory import Accesses, trace_memory
from opweave.core.subgraphs import is_condition, passed_inputs
from opweave.registry import Registry


def update_in_branches(root: Graph, registry: Registry) -> None:
    """Call this before `order_reads`, which then keeps the old value's readers ahead."""
    assignments = [
        (node, result)
        for node in root.nodes
        if node.type == "Assign"
        and (result := node.inputs[1])
        and result.node.subgraphs
        and not is_condition(result.node, 0)
    ]
    if not assignments:
        return
    uses = Counter([*(v for node in root.nodes for v in node.inputs), *root.outputs])
    branches = {
        accesses.graph: _Branch(accesses)
        for accesses in trace_memory(inner_graphs_first(root))
    }
    waits: dict[Node, list[Node]] = {}
    for assign, result in assignments:
        if uses[result] == 1 and _update_in_place(assign, result, branches, registry):
            waits.setdefault(result.node, []).extend(assign.controls)
    for node, earlier in waits.items():
        node.after(*earlier)


def _update_in_place(
    assign: Node, result: Value, known: Mapping[Graph, _Branch], registry: Registry
) -> bool:
    """Whether it can be done. If so, the branches must wait for what `assign` does."""
    node, slot = result.node, result.index
    branches = [known[graph] for graph in node.subgraphs]
    copies = {branch: copy for branch in branches if (copy := branch.copy_behind(slot))}
    indices = {branch.source_index(copy) for branch, copy in copies.items()}
    if len(indices) != 1 or (index := indices.pop()) is None:
        return False
    position = (passed_inputs(node) or [])[index]
    mark = node.inputs[position]
    # The Assign waits for the read of the very value that it replaces.
    if not mark or mark.node.type != "Identity" or mark.node not in assign.controls:
        return False
    if not all(b.confines(index, slot, copies.get(b)) for b in branches):
        return False
    node.inputs[position] = mark.node.inputs[0]
    for branch, copy in copies.items():
        branch.drop(copy, index, registry)
    return True


class _Branch:
    def __init__(self, accesses: Accesses) -> None:
        self._graph = graph = accesses.graph
        self._writers = accesses.writers
        self._data = [node.result for node in graph.inputs]
        self._given = set(self._data)
        self._results = [accesses.memory_of(value) for value in graph.outputs]
        self._returned = Counter(buffer for each in self._results for buffer in each)
        self._users: dict[Value | None, list[Node]] = {}
        for node in graph.nodes:
            for value in node.inputs:
                self._users.setdefault(value, []).append(node)

    def copy_behind(self, slot: int) -> Value | None:
        """The copy that ops update in place to make this result."""
        buffer, *others = self._results[slot]
        if isinstance(buffer, str) or others or buffer not in self._writers:
            return None
        return buffer if buffer.node.type == "TensorMove" else None

    def source_index(self, copy: Value) -> int | None:
        source = copy.node.inputs[0]
        is_input = source is not None and source.node.type == "Data"
        return source.node.attrs["index"] if source and is_input else None

    def confines(self, index: int, slot: int, copy: Value | None) -> bool:
        """Whether the input's memory leaves only as this result, and no other's does."""
        data, result = self._data[index], self._results[slot]
        if any(self._returned[own] > (own in result) for own in (data, copy) if own):
            return False
        if any(other is not data and other in self._given for other in result):
            return False
        # GE refuses an input that both an in-place op and a While take.
        users = [*self._users.get(data, ()), *self._users.get(copy or data, ())]
        return not any(user.subgraphs for user in users)

    def drop(self, copy: Value, index: int, registry: Registry) -> None:
        """Give the copy's users the input itself, and mark the reads of its old value."""
        data = self._data[index]
        mark = build_op(registry.op("Identity"), self._graph, {"x": data}, {})
        mark.result.desc = data.desc
        self._writers[copy][0].after(mark)
        for old, new in ((data, mark.result), (copy, data)):
            for user in self._users[old]:
                user.inputs = [new if value is old else value for value in user.inputs]
