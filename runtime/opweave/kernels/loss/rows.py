"""Losses with a term for each row of class scores, or of embeddings."""

from __future__ import annotations

import numpy as np
import scipy

from opweave.core import Array
from opweave.kernels.common.operands import checked_indices, choice
from opweave.kernels.loss.pointwise import reduced
from opweave.kernels.registration import kernel


@kernel("SoftmaxCrossEntropyWithLogits")
def softmax_cross_entropy(features: Array, labels: Array) -> tuple[Array, Array]:
    log_probabilities = scipy.special.log_softmax(features, -1)
    # A class masked with -inf must not turn the loss into nan.
    terms = np.where(labels == 0, 0, labels * log_probabilities)
    return -terms.sum(-1), np.exp(log_probabilities) - labels


@kernel("SparseSoftmaxCrossEntropyWithLogits")
def sparse_softmax_cross_entropy(x: Array, labels: Array) -> tuple[Array, Array]:
    classes = x.shape[-1]
    one_hot = checked_indices(labels, classes)[..., None] == np.arange(classes)
    return softmax_cross_entropy(x, one_hot.astype(x.dtype))


@kernel("CosineEmbeddingLoss")
def cosine_embedding_loss(
    x1: Array, x2: Array, target: Array, *, margin: float, reduction: str
) -> Array:
    squares = [(x * x).sum(1) + 1e-12 for x in (x1, x2)]
    cosine = (x1 * x2).sum(1) / np.sqrt(squares[0] * squares[1])
    losses = np.select(
        [target == 1, target == -1], [1 - cosine, np.maximum(cosine - margin, 0)]
    )
    return reduced(losses, reduction)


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
    return reduced(losses, reduction), is_target.astype(np.int32)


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
