"""Connectionist temporal classification.

With `zero_infinity`, GE's loss stays infinite, and its gradient is zero where it is.
MindSpore's loss is zero there.
"""

from __future__ import annotations

from opweave.rewrites.common.formulas import is_inf
from opweave.rewriting import Builder, Value
from opweave_ops.nn_norm import CTCLossV2


def _forward(
    b: Builder, operands: tuple[Value, Value, Value, Value], blank: int, zero: bool
) -> CTCLossV2:
    return CTCLossV2(
        b.graph, *operands, blank=blank, reduction="none", zero_infinity=zero
    )


def ctc_loss(
    b: Builder,
    log_probs: Value,
    targets: Value,
    lengths: Value,
    counts: Value,
    *,
    blank: int = 0,
    zero_infinity: bool = False,
) -> tuple[Value, Value]:
    node = _forward(b, (log_probs, targets, lengths, counts), blank, zero_infinity)
    losses = node.neg_log_likelihood
    if zero_infinity:
        losses = b.select(is_inf(losses), 0, losses)
    return losses, node.log_alpha


def infinite_losses(
    b: Builder, _dy: Value, *inputs: Value, blank: int = 0, zero_infinity: bool = False
) -> dict[str, Value]:
    """GE's own losses, for the gradient to tell which of them were infinite."""
    if not zero_infinity:
        return {}
    log_probs, targets, lengths, counts, _, log_alpha = inputs
    forward = log_alpha.node
    if not isinstance(forward, CTCLossV2):
        forward = _forward(b, (log_probs, targets, lengths, counts), blank, True)
    return {"neg_log_likelihood": forward.neg_log_likelihood}
