"""Making GE's SGD take MindSpore's steps."""

from __future__ import annotations

from opweave.rewrites.common.formulas import equal
from opweave.rewriting import Builder, Value
from opweave_ops.elewise_calculation import Assign, Greater


def sgd_inputs(
    b: Builder,
    parameters: Value,
    gradient: Value,
    _learning_rate: Value,
    accum: Value,
    momentum: Value,
    stat: Value,
    *,
    dampening: float = 0.0,
    weight_decay: float = 0.0,
) -> dict[str, Value]:
    """Unlike MindSpore, GE reads `accum` on the first step, and dampens with no momentum."""
    is_plain = equal(b.reshape(momentum, ()), 0)
    limit = b.select(is_plain, b.tensor(float("inf"), stat.dtype), 0)
    is_first = Greater(b.graph, stat, limit).y
    inputs = {"accum": Assign(b.graph, accum, b.select(is_first, 0, accum)).ref}
    if dampening:
        damped = (1 - stat) * dampening
        lost = b.select(is_plain, damped / (1 - damped), 0)
        decayed = gradient + parameters * weight_decay
        inputs["gradient"] = gradient + decayed * lost
    return inputs
