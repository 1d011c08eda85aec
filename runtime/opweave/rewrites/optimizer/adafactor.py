"""Adafactor, which keeps a matrix's mean squares by row and by column."""

from __future__ import annotations

from opweave.rewrites.optimizer.updates import (
    at_least,
    blend,
    one_where_below,
    root,
    store,
    wide,
)
from opweave.rewriting import Builder, DType, Value
from opweave_ops.reduce import ReduceMean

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
        grad = b.div(grad, one_where_below(b, norm, norm, _FLOOR))
    square = b.add(b.mul(grad, grad), b.item(epsilon, 0))
    if len(b.dims(param)) >= 2:
        deviation = _factored(b, square, row_squares, column_squares, beta2)
    else:
        square = at_least(b, blend(b, squares, square, beta2), _FLOOR)
        store(b, squares, square)
        deviation = root(b, square)
    update = b.div(grad, deviation)
    if enable_scale_parameter:
        lr = b.mul(lr, at_least(b, _root_mean_square(b, weights), b.item(epsilon, 1)))
    excess = b.div(_root_mean_square(b, update), wide(b, clip_threshold))
    update = b.mul(update, b.div(lr, at_least(b, excess, 1.0)))
    if enable_first_moment:
        update = blend(b, average, update, beta1)
        store(b, average, update)
    if enable_weight_decay:
        update = b.add(update, b.mul(weights, b.mul(wide(b, weight_decay), lr)))
    return store(b, param, b.sub(weights, update))


def _factored(
    b: Builder, square: Value, row_squares: Value, column_squares: Value, decay: Value
) -> Value:
    """Update both averages, and estimate each element's deviation from them."""
    *batch, height, width = b.dims(square)
    rows = blend(b, row_squares, _mean(b, square, -1), decay)
    columns = at_least(b, blend(b, column_squares, _mean(b, square, -2), decay), _FLOOR)
    store(b, row_squares, rows)
    store(b, column_squares, columns)
    level = b.reshape(at_least(b, _mean(b, rows, -1), _FLOOR), (*batch, 1, 1))
    by_row = root(b, b.div(b.reshape(rows, (*batch, height, 1)), level))
    by_column = root(b, b.reshape(columns, (*batch, 1, width)))
    return at_least(b, b.mul(by_row, by_column), _FLOOR)


def _mean(b: Builder, x: Value, axis: int) -> Value:
    shape = list(x.shape or ())
    del shape[axis]
    return ReduceMean(b.graph, x, b.tensor((axis,))).y.describe(x.dtype, shape)


def _root_mean_square(b: Builder, x: Value) -> Value:
    mean = ReduceMean(b.graph, b.mul(x, x), b.axes(x, None)).y
    return root(b, mean.describe(DType.FLOAT32, ()))
