"""The overflow checks of loss scaling."""

from __future__ import annotations

from opweave.rewriting import Builder, DType, Value
from opweave_ops.array import Identity
from opweave_ops.elewise_calculation import LogicalNot
from opweave_ops.math import IsFinite
from opweave_ops.nn_training import NPUClearFloatStatusV2, NPUGetFloatStatusV2
from opweave_ops.reduce import ReduceAll


def any_overflow(b: Builder, x: Value) -> Value:
    finite = ReduceAll(b.graph, IsFinite(b.graph, x), b.axes(x, None)).y
    return LogicalNot(b.graph, finite.describe(DType.BOOL, ())).y


def clear_status(b: Builder, gate: Value) -> Value:
    """GE's op has no ports, so control edges carry the order that MindSpore's do."""
    cleared = NPUClearFloatStatusV2(b.graph).after(gate.node)
    zeros = b.tensor((0,) * 8, DType.INT32)
    return Identity(b.graph, zeros).after(cleared).y.describe(zeros.dtype, zeros.shape)


def get_status(b: Builder, gate: Value) -> Value:
    """Waits for every op so far: MindSpore's gate is a constant, which orders nothing."""
    feeding = {source for node in b.graph.nodes for source in node.predecessors()}
    last = [n for n in b.graph.nodes if n is gate.node or n not in feeding]
    return NPUGetFloatStatusV2(b.graph).after(*last).data
