"""Making GE's SGD take MindSpore's steps."""

from __future__ import annotations

from opweave.rewrites.reduction.statistics import choose
from opweave.rewriting import Builder, Value
from opweave_ops.elewise_calculation import Assign, Equal, Greater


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
    is_plain = Equal(b.graph, *b.promote(b.reshape(momentum, ()), 0)).y
    limit = choose(b, is_plain, b.tensor(float("inf"), stat.dtype), 0)
    is_first = Greater(b.graph, stat, limit).y
    inputs = {"accum": Assign(b.graph, accum, choose(b, is_first, 0, accum)).ref}
    if dampening:
        damped = b.mul(b.sub(1, stat), dampening)
        lost = choose(b, is_plain, b.div(damped, b.sub(1, damped)), 0)
        decayed = b.add(gradient, b.mul(parameters, weight_decay))
        inputs["gradient"] = b.add(gradient, b.mul(decayed, lost))
    return inputs
