"""Losses with a term for each element. GE's ops want operands of one shape."""

from __future__ import annotations

from typing import Literal

from opweave.rewrites.common.broadcasting import (
    broadcast_together,
    expand_as,
    summed_to,
)
from opweave.rewrites.common.formulas import exp, maximum
from opweave.rewrites.common.reducing import mean_over, sum_over
from opweave.rewrites.common.sizes import size_along
from opweave.rewriting import Builder, Operand, Reduction, Value
from opweave_ops.elewise_calculation import OnesLike, Xlogy
from opweave_ops.nn_norm import (
    KlDivLossGrad,
    MseLossGrad,
    SigmoidCrossEntropyWithLogitsGradV2,
    SigmoidCrossEntropyWithLogitsV2,
    SmoothL1LossV2,
    SoftMarginLoss,
)

# What a `prepare` returns: the inputs that it changes, by position or name.
_Inputs = dict[int | str, Value]


def reduced(b: Builder, terms: Value, reduction: str) -> Value:
    """Some losses reduce to [1] in one CANN and to a scalar in another, or not at all."""
    if reduction == "none" or terms.shape == ():
        return terms
    reduce = sum_over if reduction == "sum" else mean_over
    return reduce(terms, b.axes(terms, None))


def _alike(b: Builder, *operands: Value) -> list[Value]:
    return broadcast_together(*(b.cast(x, b.result.dtype) for x in operands))


def broadcast_pair(b: Builder, x: Value, target: Value, *_: Operand) -> _Inputs:
    return dict(enumerate(_alike(b, x, target), 1))


def broadcast_three(b: Builder, x: Value, y: Value, z: Value, *_: Operand) -> _Inputs:
    return dict(enumerate(_alike(b, x, y, z), 1))


def mse_grad(
    b: Builder, dy: Value, x: Value, target: Value, reduction: Reduction = "mean"
) -> Value:
    x, target = _alike(b, x, target)
    return MseLossGrad(b.graph, x, target, b.cast(dy, x.dtype), reduction=reduction).y


def smooth_l1(
    b: Builder,
    x: Value,
    target: Value,
    beta: float = 1.0,
    reduction: Reduction = "none",
) -> Value:
    x, target = _alike(b, x, target)
    terms = SmoothL1LossV2(b.graph, x, target, sigma=beta, reduction="none").loss
    return reduced(b, terms, reduction)


def soft_margin(
    b: Builder, x: Value, target: Value, reduction: Reduction = "mean"
) -> Value:
    x, target = _alike(b, x, target)
    terms = SoftMarginLoss(b.graph, x, target, reduction="none").output_z
    return reduced(b, terms, reduction)


def spread_weight(
    b: Builder, x: Value, _target: Value, weight: Value | None, *_: Operand
) -> _Inputs:
    return {"weight": expand_as(b, b.cast(weight, x.dtype), x)} if weight else {}


def spread_grad_weight(
    b: Builder, x: Value, target: Value, _dy: Value, weight: Value | None, *_: Operand
) -> _Inputs:
    return spread_weight(b, x, target, weight)


def _weights_or_ones(b: Builder, x: Value, *weights: Value | None) -> list[Value]:
    """Huawei's own calls leave neither weight out."""
    ones = OnesLike(b.graph, x).y if None in weights else x
    return [b.cast(weight or ones, x.dtype) for weight in weights]


def binary_cross_entropy_with_logits(
    b: Builder,
    x: Value,
    target: Value,
    weight: Value | None,
    pos_weight: Value | None,
    reduction: Reduction = "mean",
) -> Value:
    x, target = (b.cast(each, b.result.dtype) for each in (x, target))
    weights = _weights_or_ones(b, x, weight, pos_weight)
    terms = SigmoidCrossEntropyWithLogitsV2(
        b.graph, x, target, *weights, reduction="none"
    ).loss
    return reduced(b, terms, reduction)


def binary_cross_entropy_with_logits_grad(
    b: Builder,
    dy: Value,
    x: Value,
    target: Value,
    weight: Value | None,
    pos_weight: Value | None,
    reduction: Reduction = "mean",
) -> Value:
    x, target, dy = (b.cast(each, b.result.dtype) for each in (x, target, dy))
    weights = _weights_or_ones(b, x, weight, pos_weight)
    return SigmoidCrossEntropyWithLogitsGradV2(
        b.graph, x, target, dy, *weights, reduction=reduction
    ).result


def kl_div(
    b: Builder, x: Value, target: Value, reduction: Reduction, log_target: bool = False
) -> Value:
    x, target = b.promote(x, target)
    if log_target:
        terms = exp(target) * (target - x)
    else:
        terms = Xlogy(b.graph, target, target) - target * x
    if reduction == "batchmean":
        batch = 1 if terms.shape == () else size_along(terms, 0)
        return reduced(b, terms, "sum") / batch
    return reduced(b, terms, reduction)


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
    return summed_to(dx, x)


def kl_div_loss(b: Builder, x: Value, target: Value, *, reduction: str) -> Value:
    return kl_div(b, x, target, reduction)


def kl_div_loss_grad(
    b: Builder,
    dy: Value,
    x: Value,
    target: Value,
    *,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Value:
    """Unlike GE and `mint`, this primitive gives a negative target no gradient."""
    return KlDivLossGrad(b.graph, dy, x, maximum(target, 0), reduction=reduction).y
