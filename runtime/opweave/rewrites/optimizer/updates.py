"""Optimizers that take more than one GE op."""

from __future__ import annotations

import math

from opweave.rewrites.common.formulas import equal, maximum, minimum, sqrt
from opweave.rewrites.common.reducing import (
    mean_over,
    sum_over,
)
from opweave.rewrites.common.sizes import rank_of
from opweave.rewriting import Builder, DType, Operand, Value
from opweave_ops.elewise_calculation import Assign
from opweave_ops.nn_training import (
    ApplyAdam,
    ApplyAdamW,
)

_SMALLEST_NORMAL = 2.0**-126
_SMALLEST_GLOBAL_NORM = 1e-10
# MindSpore's floor under every divisor of Adafactor.
_FLOOR = 1e-30


def _wide(x: Value) -> Value:
    """The optimizers that GE has no op for compute in float32."""
    return Builder.of(x).cast(x, DType.FLOAT32)


def _blend(old: Value, new: Value, decay: Value) -> Value:
    """One step of a moving average."""
    decay = _wide(decay)
    return _wide(old) * decay + new * (1 - decay)


def _normalized(b: Builder, grad: Value, global_norm: Value, floor: float) -> Value:
    """`grad` over the norm, unless that is too small to divide by."""
    norm = _wide(global_norm)
    return _wide(grad) / b.select(norm < floor, 1, norm)


def _store(b: Builder, parameter: Value, value: Value) -> Value:
    if parameter.shape == ():
        value = b.reshape(value, ())
    return Assign(b.graph, parameter, b.cast(value, parameter.dtype)).ref


def sgd_inputs(
    b: Builder,
    parameters: Value,
    gradient: Value,
    _learning_rate: Value,
    accum: Value,
    momentum: Value,
    stat: Value,
    *,
    dampening: float = 0.0,
    weight_decay: float = 0.0,
) -> dict[str, Value]:
    """Unlike MindSpore, GE reads `accum` on the first step, and dampens with no momentum."""
    is_plain = equal(b.reshape(momentum, ()), 0)
    limit = b.select(is_plain, b.tensor(math.inf, stat.dtype), 0)
    inputs = {"accum": Assign(b.graph, accum, b.select(stat > limit, 0, accum)).ref}
    if dampening:
        damped = (1 - stat) * dampening
        lost = b.select(is_plain, damped / (1 - damped), 0)
        decayed = gradient + parameters * weight_decay
        inputs["gradient"] = gradient + decayed * lost
    return inputs


# Adam and its relatives


def adam_step(
    b: Builder,
    m: Value,
    v: Value,
    beta1_power: Value,
    beta2_power: Value,
    lr: Value,
    beta1: Value,
    beta2: Value,
    epsilon: Value,
    grad: Value,
    *,
    use_nesterov: bool,
) -> Value:
    """What Adam would add to a parameter is what it makes of zeros."""
    zeros = b.fill(b.shape(grad), 0, grad.dtype)
    settings = (beta1_power, beta2_power, lr, beta1, beta2, epsilon)
    return ApplyAdam(
        b.graph, zeros, m, v, *settings, grad, use_nesterov=use_nesterov
    ).var


def adam_w(
    b: Builder,
    var: Value,
    m: Value,
    v: Value,
    max_v: Value,
    grad: Value,
    step: Value,
    lr: Value,
    beta1: Value,
    beta2: Value,
    decay: Value,
    eps: Value,
    amsgrad: bool = False,
    maximize: bool = False,
) -> tuple[Value, ...]:
    """`step` counts the steps before this one."""
    if not amsgrad and _all_float32(var, m, v, grad):
        # GE takes the powers of the step before.
        powers = [_power(b, beta, step) for beta in (beta1, beta2)]
        settings = (*powers, lr, decay, beta1, beta2, eps)
        return _fused(b, var, m, v, settings, grad, maximize=maximize)
    grad, step = grad * -1.0 if maximize else grad, step + 1
    new_m, new_v = _moments(m, v, grad, beta1, beta2)
    peak = new_v
    if amsgrad:
        peak = maximum(new_v, _wide(max_v))
        _store(b, max_v, peak)
    mean, square = _unbiased(b, new_m, beta1, step), _unbiased(b, peak, beta2, step)
    update = _update(var, mean, square, eps, decay)
    return _descend(b, var, update, lr), _store(b, m, new_m), _store(b, v, new_v)


def adam_weight_decay(
    b: Builder,
    var: Value,
    m: Value,
    v: Value,
    lr: Value,
    beta1: Value,
    beta2: Value,
    epsilon: Value,
    decay: Value,
    grad: Value,
    global_norm: Value | None = None,
) -> tuple[Value, ...]:
    if global_norm is not None:
        grad = _normalized(b, grad, global_norm, _SMALLEST_GLOBAL_NORM)
    if _all_float32(var, m, v, grad):
        # Powers of zero turn off GE's bias correction, which this optimizer lacks.
        return _fused(b, var, m, v, (0.0, 0.0, lr, decay, beta1, beta2, epsilon), grad)
    new_m, new_v = _moments(m, v, grad, beta1, beta2)
    update = _update(var, new_m, new_v, epsilon, decay)
    return _descend(b, var, update, lr), _store(b, m, new_m), _store(b, v, new_v)


def lamb(
    b: Builder,
    var: Value,
    m: Value,
    v: Value,
    lr: Value,
    beta1: Value,
    beta2: Value,
    epsilon: Value,
    decay: Value,
    step: Value,
    grad: Value,
) -> Value:
    """Adam's update, scaled to the parameter's norm unless either norm is zero."""
    new_m, new_v = _moments(m, v, grad, beta1, beta2)
    _store(b, m, new_m)
    _store(b, v, new_v)
    mean, square = _unbiased(b, new_m, beta1, step), _unbiased(b, new_v, beta2, step)
    update = _update(var, mean, square, epsilon, decay)
    var_norm, update_norm = _norm(b, _wide(var)), _norm(b, update)
    ratio = var_norm / maximum(update_norm, _SMALLEST_NORMAL)
    trust = b.select(minimum(var_norm, update_norm) < _SMALLEST_NORMAL, 1, ratio)
    return _descend(b, var, update, _wide(lr) * trust)


def _all_float32(*tensors: Value) -> bool:
    """ApplyAdamW has one dtype for all inputs, and a narrow one spoils the settings."""
    return all(tensor.dtype is DType.FLOAT32 for tensor in tensors)


def _fused(
    b: Builder,
    var: Value,
    m: Value,
    v: Value,
    settings: tuple[Operand, ...],
    grad: Value,
    maximize: bool = False,
) -> tuple[Value, ...]:
    scalars = (b.tensor(setting, DType.FLOAT32) for setting in settings)
    power1, power2, lr, decay, beta1, beta2, eps = scalars
    inputs = var, m, v, power1, power2, lr, decay, beta1, beta2, eps, grad
    node = ApplyAdamW(b.graph, *inputs, maximize=maximize)
    return node.var, node.m, node.v


def _moments(
    m: Value, v: Value, grad: Value, beta1: Value, beta2: Value
) -> tuple[Value, Value]:
    grad = _wide(grad)
    return _blend(m, grad, beta1), _blend(v, grad * grad, beta2)


def _power(b: Builder, beta: Value, step: Value) -> Value:
    return _wide(beta) ** b.reshape(_wide(step), ())


def _unbiased(b: Builder, moment: Value, beta: Value, step: Value) -> Value:
    return moment / (1 - _power(b, beta, step))


def _update(var: Value, mean: Value, square: Value, eps: Value, decay: Value) -> Value:
    return mean / (sqrt(square) + _wide(eps)) + _wide(var) * _wide(decay)


def _descend(b: Builder, var: Value, update: Value, lr: Value) -> Value:
    return _store(b, var, _wide(var) - update * _wide(lr))


def _norm(b: Builder, x: Value) -> Value:
    return sqrt(sum_over(x * x, b.axes(x, None)))


# Adafactor, which keeps a matrix's mean squares by row and by column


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
    epsilon, grad, lr, weights = map(_wide, (epsilon, grad, lr, param))
    if global_norm is not None:
        grad = _normalized(b, grad, global_norm, _FLOOR)
    square = grad * grad + b.item(epsilon, 0)
    if rank_of(param) >= 2:
        deviation = _factored(b, square, row_squares, column_squares, beta2)
    else:
        square = maximum(_blend(squares, square, beta2), _FLOOR)
        _store(b, squares, square)
        deviation = sqrt(square)
    update = grad / deviation
    if enable_scale_parameter:
        lr = lr * maximum(_root_mean_square(b, weights), b.item(epsilon, 1))
    excess = _root_mean_square(b, update) / _wide(clip_threshold)
    update = update * (lr / maximum(excess, 1.0))
    if enable_first_moment:
        update = _blend(average, update, beta1)
        _store(b, average, update)
    if enable_weight_decay:
        update = update + weights * (_wide(weight_decay) * lr)
    return _store(b, param, weights - update)


def _factored(
    b: Builder, square: Value, row_squares: Value, column_squares: Value, decay: Value
) -> Value:
    """Update both averages, and estimate each element's deviation from them."""
    *batch, height, width = b.dims(square)
    rows = _blend(row_squares, mean_over(square, -1), decay)
    columns = maximum(_blend(column_squares, mean_over(square, -2), decay), _FLOOR)
    _store(b, row_squares, rows)
    _store(b, column_squares, columns)
    level = b.reshape(maximum(mean_over(rows, -1), _FLOOR), (*batch, 1, 1))
    by_row = sqrt(b.reshape(rows, (*batch, height, 1)) / level)
    by_column = sqrt(b.reshape(columns, (*batch, 1, width)))
    return maximum(by_row * by_column, _FLOOR)


def _root_mean_square(b: Builder, x: Value) -> Value:
    mean = mean_over(x * x, b.axes(x, None))
    return sqrt(mean)
