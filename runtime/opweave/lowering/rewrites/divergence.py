"""Kullback-Leibler divergence. GE's KLDiv documents only `sum` and `batchmean`."""

from __future__ import annotations

from opweave.rewriting import Builder, Reduction, Value
from opweave_ops.elewise_calculation import Exp, KLDiv, Xlogy
from opweave_ops.reduce import ReduceMean, ReduceSum


def kl_div_loss(b: Builder, x: Value, target: Value, *, reduction: str) -> Value:
    return kl_div(b, x, target, reduction)


def kl_div(
    b: Builder, x: Value, target: Value, reduction: Reduction, log_target: bool = False
) -> Value:
    x, target = b.promote(x, target)
    if log_target:
        terms = b.mul(Exp(b.graph, target).y, b.sub(target, x))
    elif reduction == "batchmean" or (reduction == "sum" and x.shape == target.shape):
        return KLDiv(b.graph, x, target, reduction=reduction).y
    else:
        terms = b.sub(Xlogy(b.graph, target, target).y, b.mul(target, x))
    if reduction == "none":
        return terms
    reduce = ReduceSum if reduction == "sum" else ReduceMean
    return reduce(b.graph, terms, b.axes(terms, None)).result
