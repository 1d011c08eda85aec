"""Cross entropy over classes, and the negative log-likelihood."""

from __future__ import annotations

from opweave.rewrites.common.reducing import mean_over
from opweave.rewrites.common.reshaping import channels_first, channels_last
from opweave.rewriting import Builder, Dim, DType, Reduction, Value
from opweave_ops.math import NLLLoss, NLLLossGrad
from opweave_ops.nn_norm import (
    LogSoftmaxGrad,
    LogSoftmaxV2,
    SoftmaxCrossEntropyWithLogits,
)
from opweave_ops.selection import OneHot


def sparse_softmax_cross_entropy(
    b: Builder, logits: Value, labels: Value, *, is_grad: bool = False
) -> Value:
    """The mean loss over the batch, or the gradient of that mean."""
    batch, classes = b.dims(logits)
    on, off = b.tensor(1, logits.dtype), b.tensor(0, logits.dtype)
    targets = OneHot(b.graph, b.reshape(labels, (batch,)), b.tensor(classes), on, off)
    entropy = SoftmaxCrossEntropyWithLogits(b.graph, logits, targets)
    if is_grad:
        return entropy.backprop / b.tensor(batch, logits.dtype)
    return mean_over(entropy.loss, 0)


def cross_entropy(
    b: Builder,
    logits: Value,
    target: Value,
    weight: Value | None,
    reduction: Reduction = "mean",
    ignore_index: int = -100,
) -> tuple[Value, ...]:
    """The last two results belong to the z-loss, and are empty without one."""
    log_probabilities = LogSoftmaxV2(b.graph, logits, axes=(1,)).result
    loss = _nll(b, log_probabilities, target, weight, reduction, ignore_index).y
    empty = b.fill((0,), 0, logits.dtype)
    return loss, log_probabilities, empty, empty


def cross_entropy_grad(
    b: Builder,
    dy: Value,
    log_probabilities: Value,
    target: Value,
    weight: Value | None,
    reduction: Reduction = "mean",
    ignore_index: int = -100,
) -> Value:
    x = b.cast(log_probabilities, DType.FLOAT32)
    weight = weight or b.fill(b.dims(x)[1:], 1, x.dtype)
    total = _nll(b, x, target, weight, "sum", ignore_index).total_weight
    picked = _nll_grad(b, dy, x, target, weight, reduction, ignore_index, total)
    return LogSoftmaxGrad(b.graph, picked, x, axis=(1,)).y


def sample_rows(b: Builder, x: Value, target: Value) -> tuple[Value, Value]:
    """GE wants a batch, even of one sample."""
    if x.shape is None or len(x.shape) != 1:
        return x, target
    return b.reshape(x, (1, *b.dims(x))), b.reshape(target, (1,))


def nll_loss(
    b: Builder,
    x: Value,
    target: Value,
    weight: Value | None,
    reduction: Reduction = "mean",
    ignore_index: int = -100,
) -> tuple[Value, Value]:
    loss = _nll(b, *sample_rows(b, x, target), weight, reduction, ignore_index)
    return loss.y, loss.total_weight


def nll_loss_grad(
    b: Builder,
    x: Value,
    dy: Value,
    target: Value,
    weight: Value,
    total_weight: Value,
    reduction: Reduction = "mean",
    ignore_index: int = -100,
) -> Value:
    rows, labels = sample_rows(b, x, target)
    dx = _nll_grad(b, dy, rows, labels, weight, reduction, ignore_index, total_weight)
    return dx if rows is x else b.reshape(dx, b.dims(x))


def nll_loss_2d(
    b: Builder,
    x: Value,
    target: Value,
    weight: Value,
    reduction: Reduction = "mean",
    ignore_index: int = -100,
) -> tuple[Value, Value]:
    labels = b.reshape(target, (-1,))
    loss = _nll(b, _pixel_rows(b, x), labels, weight, reduction, ignore_index)
    y = b.reshape(loss.y, b.dims(target)) if reduction == "none" else loss.y
    return y, loss.total_weight


def nll_loss_2d_grad(
    b: Builder,
    dy: Value,
    x: Value,
    target: Value,
    weight: Value,
    reduction: Reduction,
    ignore_index: int,
    total_weight: Value,
) -> Value:
    dy = b.reshape(dy, (-1,)) if reduction == "none" else dy
    rows, labels = _pixel_rows(b, x), b.reshape(target, (-1,))
    dx = _nll_grad(b, dy, rows, labels, weight, reduction, ignore_index, total_weight)
    batch, classes, height, width = _image_dims(b, x)
    return channels_first(b.reshape(dx, (batch, height, width, classes)), 4)


def _nll(
    b: Builder,
    x: Value,
    target: Value,
    weight: Value | None,
    reduction: Reduction,
    ignore_index: int,
) -> NLLLoss:
    """In float32, since GE has no float16 form and wants `x` and `weight` alike."""
    x, weight = b.cast(x, DType.FLOAT32), weight and b.cast(weight, DType.FLOAT32)
    return NLLLoss(
        b.graph, x, target, weight, reduction=reduction, ignore_index=ignore_index
    )


def _nll_grad(
    b: Builder,
    dy: Value,
    x: Value,
    target: Value,
    weight: Value,
    reduction: Reduction,
    ignore_index: int,
    total: Value,
) -> Value:
    x, dy, weight, total = (b.cast(v, DType.FLOAT32) for v in (x, dy, weight, total))
    inputs = x, dy, target, weight, total
    node = NLLLossGrad(b.graph, *inputs, reduction=reduction, ignore_index=ignore_index)
    return node.x_grad


def _image_dims(b: Builder, x: Value) -> tuple[Dim, ...]:
    return b.unpack(b.shape(x), 4) if x.shape is None else b.dims(x)


def _pixel_rows(b: Builder, x: Value) -> Value:
    """A row of class scores for each pixel."""
    return b.reshape(channels_last(x, 4), (-1, _image_dims(b, x)[1]))
