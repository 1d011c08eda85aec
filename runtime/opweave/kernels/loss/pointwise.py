"""Losses with a term for each element, and their gradients."""

from __future__ import annotations

import numpy as np
import scipy

from opweave.core import Array, Node
from opweave.kernels.common.disputes import dispute
from opweave.kernels.common.operands import choice
from opweave.kernels.registration import kernel

# As in PyTorch, a probability of 0 or 1 gives a large loss but a finite one.
_LOWEST_LOG = -100
_LOWEST_VARIANCE = 1e-12


def _divisor(terms: Array, reduction: str) -> int:
    return choice("reduction", reduction, {"none": 1, "sum": 1, "mean": terms.size})


def reduced(terms: Array, reduction: str) -> Array:
    return terms if reduction == "none" else terms.sum() / _divisor(terms, reduction)


def _chained(slopes: Array, dy: Array, reduction: str) -> Array:
    """The gradient of a reduced loss, from the slope of each of its terms."""
    return slopes * dy / _divisor(slopes, reduction)


def _check_one_shape(
    node: Node, x: Array, other: Array, may_be_single: bool = False
) -> None:
    """Huawei's own results settle that a gradient may have the shape [1]."""
    if x.shape != other.shape and not (may_be_single and other.shape == (1,)):
        dispute(
            node,
            f"CANN releases disagree on whether it broadcasts {list(other.shape)} "
            f"against {list(x.shape)}; give its inputs one shape",
        )


def _weighted(terms: Array, weight: Array | None) -> Array:
    return terms if weight is None else terms * weight


@kernel("LpLoss")
def lp_loss(x: Array, target: Array, *, p: int, reduction: str, node: Node) -> Array:
    if p != 1:
        raise ValueError(f"p is {p}, and GE defines the loss only for 1")
    _check_one_shape(node, x, target)
    return reduced(abs(x - target), reduction)


@kernel("L1LossGrad")
def l1_grad(dy: Array, x: Array, target: Array, *, reduction: str, node: Node) -> Array:
    _check_one_shape(node, x, target)
    _check_one_shape(node, x, dy, may_be_single=True)
    return _chained(np.sign(x - target), dy, reduction)


@kernel("L2Loss")
def l2_loss(x: Array) -> Array:
    return np.asarray(np.square(x).sum() / 2)


@kernel("MseLoss")
def mse(x: Array, target: Array, *, reduction: str, node: Node) -> Array:
    _check_one_shape(node, x, target)
    return reduced(np.square(x - target), reduction)


@kernel("MseLossGrad")
def mse_grad(x: Array, target: Array, dy: Array, *, reduction: str) -> Array:
    return _chained(2 * (x - target), dy, reduction)


@kernel("SmoothL1LossV2")
def smooth_l1(x: Array, target: Array, *, sigma: float, reduction: str) -> Array:
    gaps = abs(x - target)
    terms = np.where(gaps < sigma, gaps * gaps / (2 * sigma), gaps - sigma / 2)
    return reduced(terms, reduction)


@kernel("SmoothL1LossGradV2")
def smooth_l1_grad(
    x: Array, target: Array, dy: Array, *, sigma: float, reduction: str
) -> Array:
    gaps = x - target
    slopes = np.where(abs(gaps) < sigma, gaps / sigma, np.sign(gaps))
    return _chained(slopes, dy, reduction)


@kernel("BinaryCrossEntropy")
def binary_cross_entropy(
    x: Array, target: Array, weight: Array | None, *, reduction: str
) -> Array:
    hit, miss = np.maximum([np.log(x), np.log1p(-x)], _LOWEST_LOG)
    return reduced(_weighted(-target * hit - (1 - target) * miss, weight), reduction)


@kernel("BinaryCrossEntropyGrad")
def binary_cross_entropy_grad(
    x: Array, target: Array, dy: Array, weight: Array | None, *, reduction: str
) -> Array:
    slopes = (x - target) / np.maximum(x * (1 - x), _LOWEST_VARIANCE)
    return _chained(_weighted(slopes, weight), dy, reduction)


@kernel("SigmoidCrossEntropyWithLogits", "SigmoidCrossEntropyWithLogitsV2")
def sigmoid_cross_entropy(
    x: Array,
    target: Array,
    weight: Array | None = None,
    pos_weight: Array | None = None,
    *,
    reduction: str = "none",
    node: Node,
) -> Array:
    if reduction != "none":
        dispute(
            node,
            f"chips disagree on whether it takes the reduction {reduction!r}; "
            "use 'none', and reduce the result",
        )
    terms = -_weighted(target, pos_weight) * scipy.special.log_expit(x) - (
        1 - target
    ) * scipy.special.log_expit(-x)
    return reduced(_weighted(terms, weight), reduction)


@kernel("SigmoidCrossEntropyWithLogitsGrad", "SigmoidCrossEntropyWithLogitsGradV2")
def sigmoid_cross_entropy_grad(
    x: Array,
    target: Array,
    dy: Array,
    weight: Array | None = None,
    pos_weight: Array | None = None,
    *,
    reduction: str = "none",
) -> Array:
    slopes = (1 - target) * scipy.special.expit(x) - _weighted(
        target, pos_weight
    ) * scipy.special.expit(-x)
    return _chained(_weighted(slopes, weight), dy, reduction)


@kernel("KLDiv")
def kl_div(x: Array, target: Array, *, reduction: str) -> Array:
    batch = x.shape[0] if x.ndim else 1
    count = choice("reduction", reduction, {"sum": 1, "batchmean": batch})
    return np.asarray((scipy.special.xlogy(target, target) - target * x).sum() / count)


@kernel("KlDivLossGrad")
def kl_div_grad(
    dy: Array, x: Array, target: Array, *, reduction: str, log_target: bool
) -> Array:
    slopes = -np.exp(target) if log_target else -target
    slopes = np.broadcast_arrays(slopes, x)[0]
    if reduction == "batchmean":
        return slopes * dy / (len(x) if x.ndim else 1)
    return _chained(slopes, dy, reduction)


@kernel("SoftMarginLoss")
def soft_margin(x: Array, target: Array, *, reduction: str) -> Array:
    return reduced(-scipy.special.log_expit(x * target), reduction)


@kernel("SoftMarginLossGrad")
def soft_margin_loss_grad(
    predict: Array, label: Array, dout: Array, *, reduction: str, node: Node
) -> Array:
    _check_one_shape(node, predict, label)
    _check_one_shape(node, predict, dout, may_be_single=True)
    return _chained(-label * scipy.special.expit(-label * predict), dout, reduction)
