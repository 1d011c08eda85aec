"""Getting the values between a model's layers from MindSpore."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from opweave.core import Array, Graph, Node, Value
from opweave.core.source import (
    Function,
    OtherType,
    Primitive,
    TensorType,
    leaf_types,
)
from opweave.mindir import read_mindir
from opweave.registry import Registry
from opweave.verification.live.worker import ask_about_model
from opweave.verification.observations import is_unfilled

# Their result is the memory of their first input.
_PASS_ON = ("Load", "Depend", "TupleGetItem")


def mindspore_values(
    path: Path, inputs: Sequence[Array], graph: Graph, registry: Registry
) -> dict[Value, Array]:
    """MindSpore's result for each value of `graph` that is the result of a primitive.

    They are made outputs of the model, which only its main function's values can be.
    """
    main = read_mindir(path).main
    # What a kernel only saves for its gradient is its own affair, and often unfilled.
    used = {v for node in graph.nodes if _is_forward(node) for v in node.inputs}
    used.update(graph.outputs)
    wanted = {
        node.outputs[index]: (node.origin.call, position)
        for node in graph.nodes
        if node.origin
        for index, position in node.origin.results
        if position == 0 or node.outputs[index] in used
    }
    calls = {call for call, _ in wanted.values()} - _overwritten(main, registry)
    counts = {
        node.name: len(leaves)
        for node in main.nodes
        if node.name in calls
        and (leaves := list(leaf_types(node.type)))
        and all(isinstance(leaf, TensorType) for leaf in leaves)
    }
    arrays = iter(ask_about_model("run_tapped", path, inputs, list(counts)))
    results = {call: list(islice(arrays, count)) for call, count in counts.items()}
    return {
        value: results[call][position]
        for value, (call, position) in wanted.items()
        if call in results and not is_unfilled(results[call][position])
    }


def _is_forward(node: Node) -> bool:
    return bool(node.origin and "Gradients" not in node.origin.scope.split("/"))


def _overwritten(main: Function, registry: Registry) -> set[str]:
    """The calls whose memory a write may have changed by the time the model returns."""
    monads = {node.name for node in main.nodes if node.type is OtherType.MONAD}
    found: set[str] = set()
    shared: list[tuple[str, str]] = []
    for node in main.nodes:
        if not (isinstance(node.callee, Primitive) and node.inputs):
            continue
        name = node.callee.name
        adapter = registry.find_adapter(name)
        if name in _PASS_ON or (adapter and adapter.view):
            shared.append((node.name, node.inputs[0]))
        elif name != "UpdateState" and (
            (adapter and adapter.writes)
            or node.inputs[-1] in monads
            or node.callee.attrs.get("side_effect_mem")
        ):
            written = adapter.writes - 1 if adapter and adapter.writes else 0
            found |= {node.name, node.inputs[written]}
    for alias, base in reversed(shared):
        if alias in found:
            found.add(base)
    for alias, base in shared:
        if base in found:
            found.add(alias)
    return found
