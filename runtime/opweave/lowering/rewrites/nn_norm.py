"""Layer normalisation and losses."""

from __future__ import annotations

from opweave.rewriting import Builder, Value
from opweave_ops.elewise_calculation import Rsqrt
from opweave_ops.nn_norm import LayerNormGradV3, SoftmaxCrossEntropyWithLogits
from opweave_ops.reduce import ReduceMean
from opweave_ops.selection import OneHot


def layer_norm_grad(
    b: Builder,
    x: Value,
    dy: Value,
    variance: Value,
    mean: Value,
    gamma: Value,
    *,
    epsilon: float = 1e-12,
) -> list[Value]:
    """GE's LayerNormGrad has a fixed epsilon, so V3 gets a deviation with ours in it."""
    rstd = Rsqrt(b.graph, b.add(variance, epsilon))
    return LayerNormGradV3(b.graph, dy, x, rstd, mean, gamma).outputs


def sparse_softmax_cross_entropy(
    b: Builder, logits: Value, labels: Value, *, is_grad: bool = False
) -> Value:
    """The mean loss over the batch, or the gradient of that mean."""
    batch, classes = b.dims(logits)
    on, off = b.tensor(1, logits.dtype), b.tensor(0, logits.dtype)
    targets = OneHot(b.graph, b.reshape(labels, (batch,)), b.tensor(classes), on, off)
    targets.describe(logits.dtype, logits.shape)
    entropy = SoftmaxCrossEntropyWithLogits(b.graph, logits, targets)
    entropy.loss.describe(logits.dtype, logits.shape and logits.shape[:1])
    entropy.backprop.describe(logits.dtype, logits.shape)
    if is_grad:
        return b.div(entropy.backprop, b.tensor(batch, logits.dtype))
    return ReduceMean(b.graph, entropy.loss, b.tensor((0,))).y
