"""Finding the first layer of a model whose result is wrong."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from opweave.core import Array, DType, Node, Value
from opweave.core.dtypes import FLOATING, INTEGER
from opweave.core.graph import INPUT_TYPES, WEIGHT_TYPES
from opweave.registry import Registry
from opweave.verification.comparison import (
    Comparison,
    Reference,
    all_match,
    not_compared,
    type_of,
)
from opweave.verification.trials import Claim, Trial

MINDSPORE = "MindSpore"
# How many tolerances one of MindSpore's approximating kernels may be off.
_SLIGHT = 10


@dataclass(frozen=True)
class Layer:
    """One result of a node. `primitive` and `spec` are empty where they are unknown."""

    comparison: Comparison
    op: str
    primitive: str = ""
    spec: str = ""

    @property
    def name(self) -> str:
        return self.comparison.name


@dataclass(frozen=True)
class LayerReport:
    """`layers` are in running order, and `first` is the first that differs.

    `growth` is the way of the error: a layer that feeds `first`, then `first`, then
    the layers that depend on it.
    """

    source: str
    layers: tuple[Layer, ...]
    first: Layer | None
    growth: tuple[Layer, ...]
    notes: tuple[str, ...]

    @property
    def passed(self) -> bool:
        """No layer goes wrong. A dump must also hold something to compare."""
        is_compared = any(all_match([layer.comparison]) for layer in self.layers)
        return self.first is None and (is_compared or self.source == MINDSPORE)


def compare_layers(
    trial: Trial,
    theirs: Mapping[Value, Array],
    source: str,
    registry: Registry,
    notes: Sequence[str] = (),
) -> LayerReport:
    """Hold the values of the trial's run to `theirs`, which come from `source`."""
    dump = trial.run.dump
    by_name = {value.name: value for value in theirs}
    values = [by_name[name] for name in dump if name in by_name]
    narrowest = trial.narrowest({v: DType.of(theirs[v].dtype) for v in values})
    layers: dict[Value, Layer] = {}
    for value in values:
        ours = dump[value.name]
        wanted = _like(theirs[value], ours)
        reference = Reference(
            value.name, wanted, None, narrowest[value], trial.tolerance, source
        )
        if _is_device_layout(wanted, ours):
            reason = f"{source} has {type_of(wanted)}; convert it to the model's layout"
            row = not_compared(value.name, ours, reason)
        else:
            row = trial.judge(Claim.in_dump(reference))
        layers[value] = _layer(row, value.node, registry)
    first, notes = None, list(notes)
    for value, layer in layers.items():
        if layer.comparison.verdict != "MISMATCH":
            continue
        if source == MINDSPORE and _dies_out(value, layers):
            error = f"{layer.comparison.error:.1e}"
            notes.append(f"{layer.name} is off by {error}, but the next layers agree")
            continue
        first = value
        break
    nodes = [node for graph in trial.candidate.graph.walk() for node in graph.nodes]
    computed = {
        node
        for node in nodes
        if node.name in dump and node.type not in (*INPUT_TYPES, *WEIGHT_TYPES)
    }
    if missing := computed - {value.node for value in values}:
        notes.append(f"{len(missing)} of {len(computed)} nodes have no counterpart")
        if source == MINDSPORE and any(node.subgraphs for node in nodes):
            notes.append("MindSpore shows no values in or after a branch or a loop")
    if unrun := len(theirs) - len(values):
        notes.append(f"{unrun} of the results given were not computed in our run")
    return LayerReport(
        source,
        tuple(layers.values()),
        None if first is None else layers[first],
        () if first is None else tuple(layers[v] for v in _growth(first, layers)),
        tuple(notes),
    )


def _like(theirs: Array, ours: Array) -> Array:
    """A device may use another width, drop a dim of 1, or store a tensor flat."""
    if theirs.size == ours.size and (
        theirs.ndim == 1 or theirs.squeeze().shape == ours.squeeze().shape
    ):
        theirs = theirs.reshape(ours.shape)
    dtypes = {DType.of(theirs.dtype), DType.of(ours.dtype)}
    if dtypes <= FLOATING or dtypes <= {*INTEGER, DType.BOOL}:
        with np.errstate(all="ignore"):
            return theirs.astype(ours.dtype)
    return theirs


def _is_device_layout(theirs: Array, ours: Array) -> bool:
    """NC1HWC0 and the fractal layouts end in a block of 16 or 32 values."""
    is_blocked = theirs.ndim >= 4 and theirs.shape[-1] in (16, 32)
    return is_blocked and theirs.shape != ours.shape and theirs.size >= ours.size


def _layer(row: Comparison, node: Node, registry: Registry) -> Layer:
    if node.origin is None:
        return Layer(row, node.type)
    adapter = registry.find_adapter(node.origin.primitive)
    return Layer(row, node.type, node.origin.primitive, adapter.spec if adapter else "")


def _growth(first: Value, layers: Mapping[Value, Layer]) -> list[Value]:
    def interest(value: Value) -> tuple[float, bool]:
        return layers[value].comparison.error or 0, bool(value.node.inputs)

    feeding = sorted(_feeding(first, layers), key=interest)
    reached = {first.node}
    for node in first.node.graph.sorted_nodes():
        if any(v is not None and v.node in reached for v in node.inputs):
            reached.add(node)
    later = (v for v in layers if v.node in reached and v.node is not first.node)
    return [*feeding[-1:], first, *later]


def _feeding(result: Value, layers: Mapping[Value, Layer]) -> list[Value]:
    """The nearest of `layers` on each way to `result`."""
    found, pending, seen = [], [result.node], set()
    while pending:
        for value in pending.pop().inputs:
            if value is not None and value not in seen:
                seen.add(value)
                if value in layers:
                    found.append(value)
                else:
                    pending.append(value.node)
    return found


def _dies_out(value: Value, layers: Mapping[Value, Layer]) -> bool:
    """Whether a difference is slight, and the next layers are right all the same."""
    row = layers[value].comparison
    if not row.error or row.error > _SLIGHT * (row.tolerance or 0):
        return False
    users = (v for v in _growth(value, layers) if value in _feeding(v, layers))
    return {layers[user].comparison.verdict for user in users} == {"ok"}
