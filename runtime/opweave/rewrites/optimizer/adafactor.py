"""Adafactor, which keeps a matrix's mean squares by row and by column."""

from __future__ import annotations

from opweave.rewrites.common.formulas import sqrt
from opweave.rewrites.common.reducing import mean_over
from opweave.rewrites.optimizer.updates import (
    at_least,
    blend,
    one_where_below,
    store,
    wide,
)
from opweave.rewriting import Builder, DType, Value

# MindSpore's floor under every divisor.
_FLOOR = 1e-30


def adafactor(
    b: Builder,
    epsilon: Value,
    clip_threshold: Value,
    beta1: Value,
    beta2: Value,
    weight_decay: Value,
    lr: Value,
    grad: Value,
    param: Value,
    average: Value,
    row_squares: Value,
    column_squares: Value,
    squares: Value,
    global_norm: Value | None = None,
    *,
    enable_scale_parameter: bool,
    enable_first_moment: bool,
    enable_weight_decay: bool,
) -> Value:
    """`epsilon` holds what is added to squares, and the least scale of a parameter."""
    epsilon, grad, lr, weights = (wide(b, x) for x in (epsilon, grad, lr, param))
    if global_norm is not None:
        norm = wide(b, global_norm)
        grad = grad / one_where_below(b, norm, norm, _FLOOR)
    square = grad * grad + b.item(epsilon, 0)
    if len(b.dims(param)) >= 2:
        deviation = _factored(b, square, row_squares, column_squares, beta2)
    else:
        square = at_least(b, blend(b, squares, square, beta2), _FLOOR)
        store(b, squares, square)
        deviation = sqrt(square)
    update = grad / deviation
    if enable_scale_parameter:
        lr = lr * at_least(b, _root_mean_square(b, weights), b.item(epsilon, 1))
    excess = _root_mean_square(b, update) / wide(b, clip_threshold)
    update = update * (lr / at_least(b, excess, 1.0))
    if enable_first_moment:
        update = blend(b, average, update, beta1)
        store(b, average, update)
    if enable_weight_decay:
        update = update + weights * (wide(b, weight_decay) * lr)
    return store(b, param, weights - update)


def _factored(
    b: Builder, square: Value, row_squares: Value, column_squares: Value, decay: Value
) -> Value:
    """Update both averages, and estimate each element's deviation from them."""
    *batch, height, width = b.dims(square)
    rows = blend(b, row_squares, _mean(square, -1), decay)
    columns = at_least(b, blend(b, column_squares, _mean(square, -2), decay), _FLOOR)
    store(b, row_squares, rows)
    store(b, column_squares, columns)
    level = b.reshape(at_least(b, _mean(rows, -1), _FLOOR), (*batch, 1, 1))
    by_row = sqrt(b.reshape(rows, (*batch, height, 1)) / level)
    by_column = sqrt(b.reshape(columns, (*batch, 1, width)))
    return at_least(b, by_row * by_column, _FLOOR)


def _mean(x: Value, axis: int) -> Value:
    shape = list(x.shape or ())
    del shape[axis]
    return mean_over(x, axis).describe(x.dtype, shape)


def _root_mean_square(b: Builder, x: Value) -> Value:
    mean = mean_over(x * x, b.axes(x, None))
    return sqrt(mean.describe(DType.FLOAT32, ()))
