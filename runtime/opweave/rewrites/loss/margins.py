"""Hinge losses, over classes and over embeddings."""

from __future__ import annotations

from opweave.rewrites.common.formulas import equal, maximum, minimum
from opweave.rewrites.common.gathering import take
from opweave.rewrites.common.precision import at_least_float32
from opweave.rewrites.common.reducing import mean_over, sum_over
from opweave.rewrites.common.sizes import rank_of
from opweave.rewrites.loss.cross_entropy import sample_rows
from opweave.rewrites.loss.pointwise import reduced
from opweave.rewriting import Builder, DType, Reduction, Value
from opweave_ops.elewise_calculation import CosineEmbeddingLoss
from opweave_ops.selection import Cumsum


def _rows(b: Builder, x: Value) -> Value:
    return b.reshape(x, (1, *b.dims(x))[-2:])


def _hinges(
    b: Builder, x: Value, target: Value, margin: float, p: int
) -> tuple[Value, Value]:
    """How far each other class is within the margin of the target, and the target's mask."""
    if p not in (1, 2):
        raise ValueError(f"p is {p}, not 1 or 2")
    labels = b.reshape(b.cast(target, DType.INT64), (-1, 1))
    is_target = equal(labels, b.arange(b.dims(x)[1]))
    gap = x + margin - sum_over(b.select(is_target, x, 0), 1, keep=True)
    hinge = b.select(is_target, 0, b.select(gap > 0, gap, 0))
    return hinge, is_target


def _weighted(b: Builder, terms: Value, target: Value, weight: Value | None) -> Value:
    if weight is None:
        return terms
    return terms * take(weight, b.reshape(target, (-1, 1)), 0)


def _per_score(b: Builder, dy: Value, rows: Value, reduction: str) -> Value:
    """The gradient that reaches each class's term, as a column."""
    samples, classes = b.dims(rows)
    share = b.reshape(b.cast(dy, rows.dtype), (-1, 1)) / classes
    return share / samples if reduction == "mean" else share


def multi_margin(
    b: Builder,
    x: Value,
    target: Value,
    weight: Value | None,
    *,
    p: int = 1,
    margin: float = 1.0,
    reduction: Reduction = "mean",
) -> Value:
    """A sample's loss is averaged over its classes."""
    rows = _rows(b, at_least_float32(x))
    hinge, _ = _hinges(b, rows, target, margin, p)
    terms = _weighted(b, hinge if p == 1 else hinge * hinge, target, weight)
    return reduced(b, mean_over(terms, 1), reduction)


def multi_margin_grad(
    b: Builder,
    dy: Value,
    x: Value,
    target: Value,
    weight: Value | None,
    *,
    p: int = 1,
    margin: float = 1.0,
    reduction: Reduction = "mean",
) -> Value:
    rows = _rows(b, at_least_float32(x))
    hinge, is_target = _hinges(b, rows, target, margin, p)
    slopes = b.cast(hinge > 0, rows.dtype) if p == 1 else hinge * 2
    slopes = b.select(is_target, sum_over(slopes, 1, keep=True) * -1, slopes)
    dx = _weighted(b, slopes, target, weight) * _per_score(b, dy, rows, reduction)
    return b.reshape(dx, b.dims(x))


def multilabel_margin_grad(
    b: Builder, dy: Value, x: Value, is_target: Value, *, reduction: Reduction = "mean"
) -> Value:
    """`is_target` says how often each class is among a sample's labels."""
    rows = _rows(b, at_least_float32(x))
    samples, classes = b.dims(rows)
    # Each pair of a target (axis 1) and another class (axis 2) has a hinge.
    down, across = (samples, classes, 1), (samples, 1, classes)
    gap = b.reshape(rows, across) + 1 - b.reshape(rows, down)
    others = ~(b.reshape(is_target, across) > 0)
    counts = b.reshape(b.cast(is_target, rows.dtype), down)
    active = b.select(others & (gap > 0), counts, 0)
    slopes = sum_over(active, 1) - sum_over(active, 2)
    return b.reshape(slopes * _per_score(b, dy, rows, reduction), b.dims(x))


def multilabel_margin_grad_of_labels(
    b: Builder, dy: Value, x: Value, target: Value, *, reduction: Reduction = "mean"
) -> Value:
    """A row of `target` lists classes, maybe repeated, up to its first negative entry."""
    samples, classes = b.dims(_rows(b, x))
    labels = b.reshape(b.cast(target, DType.INT32), (samples, classes, 1))
    is_past = Cumsum(b.graph, b.cast(labels < 0, DType.INT32), b.tensor(1)) > 0
    picks = equal(b.select(is_past, -1, labels), b.arange(classes))
    counts = sum_over(b.cast(picks, DType.FLOAT32), 1)
    return multilabel_margin_grad(b, dy, x, counts, reduction=reduction)


def triplet_margin(
    b: Builder,
    anchor: Value,
    positive: Value,
    negative: Value,
    margin: Value,
    *,
    p: int = 2,
    swap: bool = False,
    eps: float = 1e-6,
    reduction: Reduction = "mean",
) -> Value:
    rank = max(rank_of(x) for x in (anchor, positive, negative))

    def distance(x: Value, y: Value) -> Value:
        gaps = b.cast(x, DType.FLOAT32) - b.cast(y, DType.FLOAT32) + eps
        return sum_over(abs(gaps) ** p, min(1, rank - 1)) ** (1 / p)

    far = distance(anchor, negative)
    if swap:
        far = minimum(far, distance(positive, negative))
    losses = maximum(distance(anchor, positive) - far + margin, 0)
    return reduced(b, losses, reduction)


def cosine_embedding(
    b: Builder,
    x1: Value,
    x2: Value,
    target: Value,
    margin: float = 0.0,
    reduction: Reduction = "mean",
) -> Value:
    """GE sums over axis 1, so one pair of vectors becomes a batch."""
    (x1, labels), (x2, _) = (sample_rows(b, x, target) for x in b.promote(x1, x2))
    terms = CosineEmbeddingLoss(
        b.graph, x1, x2, labels, margin=margin, reduction="none"
    ).y
    return reduced(b, terms, reduction)
