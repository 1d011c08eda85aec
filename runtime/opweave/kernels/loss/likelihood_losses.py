"""The negative log-likelihood loss and the logistic loss's gradient."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import checked_indices, choice
from opweave.kernels.loss.losses import check_one_shape
from opweave.kernels.registration import kernel


def _targets(
    x: Array, target: Array, weight: Array | None, ignore_index: int
) -> tuple[tuple[Array, Array], Array]:
    """Each sample's place in `x` as a matrix, and its weight: 0 if it is ignored."""
    if x.ndim not in (1, 2) or target.size != len(np.atleast_2d(x)):
        raise ValueError(f"x is {list(x.shape)}, and target {list(target.shape)}")
    counted = target.ravel() != ignore_index
    classes = checked_indices(np.where(counted, target.ravel(), 0), x.shape[-1])
    weights = np.where(counted, 1 if weight is None else weight[classes], 0)
    return (np.arange(len(classes)), classes), weights.astype(x.dtype)


@kernel("NLLLoss")
def nll_loss(
    x: Array, target: Array, weight: Array | None, *, reduction: str, ignore_index: int
) -> tuple[Array, Array]:
    places, weights = _targets(x, target, weight, ignore_index)
    losses = np.where(weights != 0, -np.atleast_2d(x)[places] * weights, 0)
    results = {
        "none": losses.reshape(target.shape),
        "sum": losses.sum(),
        "mean": losses.sum() / weights.sum(),
    }
    return choice("reduction", reduction, results), weights.sum()


@kernel("NLLLossGrad")
def nll_loss_grad(
    x: Array,
    y_grad: Array,
    target: Array,
    weight: Array,
    total_weight: Array,
    *,
    reduction: str,
    ignore_index: int,
) -> Array:
    places, weights = _targets(x, target, weight, ignore_index)
    divisors = {"none": 1, "sum": 1, "mean": total_weight.ravel()}
    slopes = -weights * y_grad.ravel() / choice("reduction", reduction, divisors)
    x_grad = np.zeros_like(np.atleast_2d(x))
    x_grad[places] = np.where(weights != 0, slopes, 0)
    return x_grad.reshape(x.shape)


@kernel("SoftMarginLossGrad")
def soft_margin_loss_grad(
    predict: Array, label: Array, dout: Array, *, reduction: str
) -> Array:
    check_one_shape(predict, label)
    check_one_shape(predict, dout, may_be_single=True)
    count = choice("reduction", reduction, {"none": 1, "sum": 1, "mean": predict.size})
    slopes: Array = -label / (1 + np.exp(label * predict))
    return slopes * dout / count
