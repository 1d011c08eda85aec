"""Relatives of Adam that need more than one GE op."""

from __future__ import annotations

from opweave.rewrites.common.formulas import sqrt
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.optimizer.updates import (
    at_least,
    blend,
    one_where_below,
    store,
    wide,
)
from opweave.rewriting import Builder, DType, Operand, Value
from opweave_ops.elewise_calculation import Minimum, Pow
from opweave_ops.nn_training import ApplyAdamD, ApplyAdamW

_SMALLEST_NORMAL = 2.0**-126
_SMALLEST_GLOBAL_NORM = 1e-10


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
    return ApplyAdamD(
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
    new_m, new_v = _moments(b, m, v, grad, beta1, beta2)
    peak = new_v
    if amsgrad:
        peak = at_least(b, new_v, max_v)
        store(b, max_v, peak)
    mean, square = _unbiased(b, new_m, beta1, step), _unbiased(b, peak, beta2, step)
    update = _update(b, var, mean, square, eps, decay)
    return _descend(b, var, update, lr), store(b, m, new_m), store(b, v, new_v)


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
) -> tuple[Value, ...]:
    if _all_float32(var, m, v, grad):
        # Powers of zero turn off GE's bias correction, which this optimizer lacks.
        return _fused(b, var, m, v, (0.0, 0.0, lr, decay, beta1, beta2, epsilon), grad)
    new_m, new_v = _moments(b, m, v, grad, beta1, beta2)
    update = _update(b, var, new_m, new_v, epsilon, decay)
    return _descend(b, var, update, lr), store(b, m, new_m), store(b, v, new_v)


def scaled_adam_weight_decay(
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
    global_norm: Value,
) -> tuple[Value, ...]:
    norm = wide(b, global_norm)
    grad = wide(b, grad) / one_where_below(b, norm, norm, _SMALLEST_GLOBAL_NORM)
    return adam_weight_decay(b, var, m, v, lr, beta1, beta2, epsilon, decay, grad)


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
    new_m, new_v = _moments(b, m, v, grad, beta1, beta2)
    store(b, m, new_m)
    store(b, v, new_v)
    mean, square = _unbiased(b, new_m, beta1, step), _unbiased(b, new_v, beta2, step)
    update = _update(b, var, mean, square, epsilon, decay)
    var_norm, update_norm = _norm(b, wide(b, var)), _norm(b, update)
    ratio = var_norm / at_least(b, update_norm, _SMALLEST_NORMAL)
    smaller = Minimum(b.graph, var_norm, update_norm).y
    trust = one_where_below(b, ratio, smaller, _SMALLEST_NORMAL)
    return _descend(b, var, update, wide(b, lr) * trust)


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
    power1, power2, lr, decay, beta1, beta2, eps = (wide(b, x) for x in settings)
    node = ApplyAdamW(
        b.graph,
        *(var, m, v, power1, power2, lr, decay, beta1, beta2, eps, grad),
        maximize=maximize,
    )
    return node.var, node.m, node.v


def _moments(
    b: Builder, m: Value, v: Value, grad: Value, beta1: Value, beta2: Value
) -> tuple[Value, Value]:
    grad = wide(b, grad)
    return blend(b, m, grad, beta1), blend(b, v, grad * grad, beta2)


def _power(b: Builder, beta: Value, step: Value) -> Value:
    return Pow(b.graph, wide(b, beta), b.reshape(wide(b, step), ())).y


def _unbiased(b: Builder, moment: Value, beta: Value, step: Value) -> Value:
    return moment / (1.0 - _power(b, beta, step))


def _update(
    b: Builder, var: Value, mean: Value, square: Value, epsilon: Value, decay: Value
) -> Value:
    direction = mean / (sqrt(square) + wide(b, epsilon))
    return direction + wide(b, var) * wide(b, decay)


def _descend(b: Builder, var: Value, update: Value, lr: Value) -> Value:
    return store(b, var, wide(b, var) - update * wide(b, lr))


def _norm(b: Builder, x: Value) -> Value:
    total = sum_over(x * x, b.axes(x, None))
    return sqrt(total.describe(DType.FLOAT32, ()))
