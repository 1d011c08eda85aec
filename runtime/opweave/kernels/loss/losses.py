"""Losses that compare a prediction with a target, and their gradients."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.activation import sigmoid, softmax_cross_entropy, softplus
from opweave.kernels.common.operands import checked_indices, choice
from opweave.kernels.registration import kernel

# As in PyTorch, a probability of 0 or 1 gives a large loss but a finite one.
_LOWEST_LOG = -100
_LOWEST_VARIANCE = 1e-12


def _divisor(terms: Array, reduction: str) -> int:
    return choice("reduction", reduction, {"none": 1, "sum": 1, "mean": terms.size})


def _reduced(terms: Array, reduction: str) -> Array:
    return terms if reduction == "none" else terms.sum() / _divisor(terms, reduction)


def _chained(slopes: Array, dy: Array, reduction: str) -> Array:
    """The gradient of a reduced loss, from the slope of each of its terms."""
    return slopes * dy / _divisor(slopes, reduction)


def check_one_shape(x: Array, other: Array, may_be_single: bool = False) -> None:
    """Huawei's own results settle that a gradient may have the shape [1]."""
    if x.shape != other.shape and not (may_be_single and other.shape == (1,)):
        raise ValueError(
            f"CANN releases disagree on whether it broadcasts {list(other.shape)} "
            f"against {list(x.shape)}; give its inputs one shape"
        )


def _weighted(terms: Array, weight: Array | None) -> Array:
    return terms if weight is None else terms * weight


@kernel("LpLoss")
def lp_loss(x: Array, target: Array, *, p: int, reduction: str) -> Array:
    if p != 1:
        raise ValueError(f"p is {p}, and GE defines the loss only for 1")
    check_one_shape(x, target)
    return _reduced(abs(x - target), reduction)


@kernel("L1LossGrad")
def l1_grad(dy: Array, x: Array, target: Array, *, reduction: str) -> Array:
    check_one_shape(x, target)
    check_one_shape(x, dy, may_be_single=True)
    return _chained(np.sign(x - target), dy, reduction)


@kernel("MseLoss")
def mse(x: Array, target: Array, *, reduction: str) -> Array:
    check_one_shape(x, target)
    return _reduced(np.square(x - target), reduction)


@kernel("MseLossGrad")
def mse_grad(x: Array, target: Array, dy: Array, *, reduction: str) -> Array:
    return _chained(2 * (x - target), dy, reduction)


@kernel("SmoothL1LossV2")
def smooth_l1(x: Array, target: Array, *, sigma: float, reduction: str) -> Array:
    gaps = abs(x - target)
    terms = np.where(gaps < sigma, gaps * gaps / (2 * sigma), gaps - sigma / 2)
    return _reduced(terms, reduction)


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
    return _reduced(_weighted(-target * hit - (1 - target) * miss, weight), reduction)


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
) -> Array:
    if reduction != "none":
        raise ValueError(
            f"chips disagree on whether it takes the reduction {reduction!r}; "
            "use 'none', and reduce the result"
        )
    terms = _weighted(target, pos_weight) * softplus(-x) + (1 - target) * softplus(x)
    return _weighted(terms, weight)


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
    slopes = (1 - target) * sigmoid(x) - _weighted(target, pos_weight) * sigmoid(-x)
    return _chained(_weighted(slopes, weight), dy, reduction)


@kernel("SparseSoftmaxCrossEntropyWithLogits")
def sparse_softmax_cross_entropy(x: Array, labels: Array) -> tuple[Array, Array]:
    classes = x.shape[-1]
    one_hot = checked_indices(labels, classes)[..., None] == np.arange(classes)
    return softmax_cross_entropy(x, one_hot.astype(x.dtype))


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
    return _reduced(softplus(-x * target), reduction)


@kernel("MultilabelMarginLoss")
def multilabel_margin(
    x: Array, target: Array, *, reduction: str
) -> tuple[Array, Array]:
    """A row of `target` lists classes up to its first negative entry."""
    listed = np.logical_and.accumulate(target >= 0, -1)
    labels = checked_indices(np.where(listed, target, 0), x.shape[-1])
    picks = (labels[..., None] == np.arange(x.shape[-1])) & listed[..., None]
    is_target = picks.any(-2)
    scores = np.take_along_axis(x, labels, -1)
    hinges = np.maximum(1 - scores[..., None] + x[..., None, :], 0)
    pairs = listed[..., None] & ~is_target[..., None, :]
    losses = np.where(pairs, hinges, 0).sum((-1, -2)) / x.shape[-1]
    return _reduced(losses, reduction), is_target.astype(np.int32)
