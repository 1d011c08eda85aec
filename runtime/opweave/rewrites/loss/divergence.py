"""Kullback-Leibler divergence. GE's KLDiv documents only `sum` and `batchmean`."""

from __future__ import annotations

from opweave.rewrites.common.broadcasting import broadcast_together, summed_to
from opweave.rewrites.common.formulas import exp, maximum
from opweave.rewrites.loss.pointwise_losses import reduced
from opweave.rewriting import Builder, Reduction, Value
from opweave_ops.elewise_calculation import KLDiv, Xlogy
from opweave_ops.nn_norm import KlDivLossGrad


def kl_div_loss(b: Builder, x: Value, target: Value, *, reduction: str) -> Value:
    return kl_div(b, x, target, reduction)


def kl_div(
    b: Builder, x: Value, target: Value, reduction: Reduction, log_target: bool = False
) -> Value:
    x, target = b.promote(x, target)
    if log_target:
        terms = exp(target) * (target - x)
    elif reduction == "batchmean" or (reduction == "sum" and x.shape == target.shape):
        return KLDiv(b.graph, x, target, reduction=reduction).y
    else:
        terms = Xlogy(b.graph, target, target).y - target * x
    return reduced(b, terms, reduction)


def kl_div_loss_grad(
    b: Builder, dy: Value, x: Value, target: Value, *, reduction: str = "mean"
) -> Value:
    """Unlike GE and `mint`, this primitive gives a negative target no gradient."""
    target = maximum(target, 0)
    return KlDivLossGrad(b.graph, dy, x, target, reduction=reduction).y


def kl_div_grad(
    b: Builder,
    dy: Value,
    x: Value,
    target: Value,
    reduction: Reduction = "mean",
    log_target: bool = False,
) -> Value:
    dy, x, target = b.promote(dy, x, target)
    wide, target = broadcast_together(x, target)
    dx = KlDivLossGrad(
        b.graph, dy, wide, target, reduction=reduction, log_target=log_target
    ).y
    return summed_to(dx.describe(x.dtype, wide.shape), x)
