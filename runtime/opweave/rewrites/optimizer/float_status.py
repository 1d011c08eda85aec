"""The overflow checks of loss scaling."""

from __future__ import annotations

from opweave.rewrites.common.formulas import is_finite
from opweave.rewrites.common.reducing import (
    all_over,
)
from opweave.rewriting import Builder, DType, Node, Value
from opweave_ops.array import Identity
from opweave_ops.nn_training import (
    NPUClearFloatStatusV2,
    NPUGetFloatStatusV2,
)


def any_overflow(b: Builder, x: Value) -> Value:
    finite = all_over(is_finite(x), b.axes(x, None))
    return b.reshape(~finite, (1,))


def clear_status(b: Builder, gate: Value) -> Value:
    earlier = _latest_nodes(b, gate)
    cleared = NPUClearFloatStatusV2(b.graph).after(*earlier)
    zeros = b.tensor((0,) * 8, DType.INT32)
    return Identity(b.graph, zeros).after(cleared).y


def get_status(b: Builder, gate: Value) -> Value:
    earlier = _latest_nodes(b, gate)
    return NPUGetFloatStatusV2(b.graph).after(*earlier).data


def _latest_nodes(b: Builder, gate: Value) -> list[Node]:
    """What to wait for so as to follow every op so far.

    GE's status ops have no inputs, and MindSpore's `gate` is often a constant.
    """
    feeding = {source for node in b.graph.nodes for source in node.predecessors()}
    return [n for n in b.graph.nodes if n is gate.node or n not in feeding]
