"""Embedding tables and one-hot encodings."""

from __future__ import annotations

import math

from opweave.rewrites.common.formulas import maximum, not_equal
from opweave.rewrites.common.gathering import segment_sum, updated_at
from opweave.rewrites.common.reducing import max_over, sum_over
from opweave.rewrites.common.reshaping import flat
from opweave.rewrites.common.sizes import as_dim, size_along
from opweave.rewrites.indexing.gathering import gathered
from opweave.rewriting import Builder, DType, Operand, Value
from opweave_ops.elewise_calculation import Assign
from opweave_ops.rnn import EmbeddingDenseGrad
from opweave_ops.selection import OneHot

# What MindSpore adds to a norm before it divides by it.
_EPSILON = 1e-7


def embedding(
    b: Builder, indices: Value, weight: Value, max_norm: float | None, norm_type: float
) -> Value:
    """With `max_norm`, the rows that are looked up are first shrunk in the table itself."""
    if max_norm is not None:
        used = flat(indices)
        rows = b.cast(gathered(b, weight, used), DType.FLOAT32)
        norms = _norms(rows, norm_type)
        shrunk = rows * (max_norm / (norms + _EPSILON))
        rows = b.cast(b.select(norms > max_norm, shrunk, rows), weight.dtype)
        table = updated_at(weight, b.reshape(used, (-1, 1)), rows)
        weight = Assign(b.graph, weight, table).ref
    return gathered(b, weight, indices)


def embedding_grad(
    b: Builder,
    grad: Value,
    indices: Value,
    num_weights: int,
    padding_idx: int | None = None,
    scale_grad_by_freq: bool = False,
) -> Value:
    """A negative `padding_idx` counts from the end, whereas to GE -1 means none."""
    if b.lacks(EmbeddingDenseGrad):
        used = flat(indices)
        rows = b.reshape(grad, (b.dims(used)[0], size_along(grad, -1)))
        total = segment_sum(rows, used, num_weights)
        if scale_grad_by_freq:
            counts = segment_sum(
                b.fill(b.dims(used), 1, DType.FLOAT32), used, num_weights
            )
            total = total / b.reshape(maximum(counts, 1), (num_weights, 1))
        if padding_idx is None:
            return total
        is_kept = not_equal(b.arange(num_weights), padding_idx % num_weights)
        return b.select(b.reshape(is_kept, (num_weights, 1)), total, 0)
    return EmbeddingDenseGrad(
        b.graph,
        grad,
        indices,
        num_weights=num_weights,
        padding_idx=-1 if padding_idx is None else padding_idx % num_weights,
        scale_grad_by_freq=scale_grad_by_freq,
    ).y


def _norms(rows: Value, order: float) -> Value:
    if order <= 0:
        raise ValueError(f"norm_type is {order}, and must be positive")
    if math.isinf(order):
        return max_over(abs(rows), 1, keep=True)
    return sum_over(abs(rows) ** order, 1, keep=True) ** (1 / order)


def one_hot(
    b: Builder, x: Value, classes: Operand, on: Value, off: Value, axis: int
) -> Value:
    """With -1 classes, the largest index decides."""
    depth = as_dim(b, classes)
    if depth == -1:
        depth = max_over(flat(x), 0) + 1
    values = (b.reshape(b.cast(value, b.result.dtype), ()) for value in (on, off))
    return OneHot(b.graph, x, b.tensor(depth, DType.INT32), *values, axis=axis).y
