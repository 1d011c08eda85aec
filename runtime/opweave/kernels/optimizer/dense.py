"""Dense optimizer updates.

Each returns new values by port name, so one function serves an op and its `...D` twin,
which differ in their outputs and in which settings are attrs.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import Scalar, scalar
from opweave.kernels.registration import KernelFunction, Updates, kernel

optimizer = partial(kernel, harmless=["use_locking"])


def _blend(old: Array, new: Array, decay: Scalar) -> Array:
    return decay * old + (1 - decay) * new


def _shrink(var: Array, step: Scalar, l1: Scalar, l2: Scalar) -> Array:
    """The proximal step for L1 and L2 penalties."""
    return np.sign(var) * np.maximum(abs(var) - step * l1, 0) / (1 + step * l2)


@optimizer("ApplyGradientDescent")
def gradient_descent(var: Array, alpha: Array, delta: Array) -> Updates:
    return {"var": var - alpha * delta}


@optimizer("ApplyProximalGradientDescent")
def proximal_gradient_descent(
    var: Array, alpha: Array, l1: Array, l2: Array, delta: Array
) -> Updates:
    return {"var": _shrink(var - alpha * delta, alpha, l1, l2)}


@optimizer("ApplyMomentum", "ApplyMomentumD")
def apply_momentum(
    var: Array,
    accum: Array,
    lr: Array,
    grad: Array,
    momentum: Array,
    *,
    use_nesterov: bool,
) -> Updates:
    accum = accum * momentum + grad
    step = grad + momentum * accum if use_nesterov else accum
    return {"var": var - lr * step, "accum": accum}


@optimizer("ApplyKerasMomentum", "ApplyKerasMomentumD")
def keras_momentum(
    var: Array,
    accum: Array,
    lr: Array,
    grad: Array,
    momentum: Array,
    *,
    use_nesterov: bool,
) -> Updates:
    accum = accum * momentum - lr * grad
    step = accum * momentum - lr * grad if use_nesterov else accum
    return {"var": var + step, "accum": accum}


@kernel("SGD")
def sgd(
    parameters: Array,
    gradient: Array,
    learning_rate: Array,
    accum: Array,
    momentum: Array,
    stat: Array,
    *,
    dampening: float,
    weight_decay: float,
    nesterov: bool,
) -> Updates:
    """`stat` is 1 until the first step, which it spares from dampening."""
    if weight_decay:
        gradient = gradient + weight_decay * parameters
    accum = accum * momentum + gradient * (1 - (1 - stat) * dampening)
    step = gradient + momentum * accum if nesterov else accum
    state = {"accum": accum, "stat": np.zeros_like(stat)} if momentum.any() else {}
    return {"parameters": parameters - learning_rate * step, **state}


@optimizer("ApplyAdam", "ApplyAdamD")
def adam(
    var: Array,
    m: Array,
    v: Array,
    beta1_power: Array,
    beta2_power: Array,
    lr: Array,
    beta1: Array,
    beta2: Array,
    epsilon: Array,
    grad: Array,
    *,
    use_nesterov: bool,
) -> Updates:
    m, v = _blend(m, grad, beta1), _blend(v, grad * grad, beta2)
    rate = lr * np.sqrt(1 - beta2_power) / (1 - beta1_power)
    direction = _blend(m, grad, beta1) if use_nesterov else m
    return {"var": var - rate * direction / (np.sqrt(v) + epsilon), "m": m, "v": v}


@optimizer("ApplyAdamWithAmsgrad", "ApplyAdamWithAmsgradD", "ApplyAdamWithAmsgradV2")
def amsgrad(
    var: Array,
    m: Array,
    v: Array,
    vhat: Array,
    beta1_power: Array,
    beta2_power: Array,
    lr: Array,
    beta1: Scalar,
    beta2: Scalar,
    epsilon: Scalar,
    grad: Array,
) -> Updates:
    m, v = _blend(m, grad, beta1), _blend(v, grad * grad, beta2)
    vhat = np.maximum(vhat, v)
    rate = lr * np.sqrt(1 - beta2_power) / (1 - beta1_power)
    var = var - rate * m / (np.sqrt(vhat) + epsilon)
    return {"var": var, "m": m, "v": v, "vhat": vhat}


@kernel("ApplyAdamW")
def adam_w(
    var: Array,
    m: Array,
    v: Array,
    beta1_power: Array,
    beta2_power: Array,
    lr: Array,
    weight_decay: Array,
    beta1: Array,
    beta2: Array,
    epsilon: Array,
    grad: Array,
    _max_grad_norm: Array | None,
    *,
    maximize: bool,
) -> Updates:
    """The powers are those of the step before. Only `amsgrad` reads the last input."""
    m = _blend(m, -grad if maximize else grad, beta1)
    v = _blend(v, grad * grad, beta2)
    deviation = np.sqrt(v / (1 - beta2_power * beta2)) + epsilon
    step = m / (1 - beta1_power * beta1) / deviation
    return {"var": var - lr * (step + weight_decay * var), "m": m, "v": v}


@optimizer("ApplyAdaMax", "ApplyAdaMaxD")
def ada_max(
    var: Array,
    m: Array,
    v: Array,
    beta1_power: Array,
    lr: Array,
    beta1: Array,
    beta2: Array,
    epsilon: Array,
    grad: Array,
) -> Updates:
    m, v = _blend(m, grad, beta1), np.maximum(beta2 * v, abs(grad))
    return {"var": var - lr / (1 - beta1_power) * m / (v + epsilon), "m": m, "v": v}


@optimizer("ApplyAdadelta", "ApplyAdadeltaD")
def adadelta(
    var: Array,
    accum: Array,
    accum_update: Array,
    lr: Array,
    rho: Array,
    epsilon: Array,
    grad: Array,
) -> Updates:
    accum = _blend(accum, grad * grad, rho)
    step = np.sqrt(accum_update + epsilon) / np.sqrt(accum + epsilon) * grad
    accum_update = _blend(accum_update, step * step, rho)
    return {"var": var - lr * step, "accum": accum, "accum_update": accum_update}


@optimizer("ApplyAdagradV2", "ApplyAdagradV2D")
def adagrad_v2(
    var: Array,
    accum: Array,
    lr: Scalar,
    epsilon: Scalar,
    grad: Array,
    *,
    update_slots: bool,
) -> Updates:
    if update_slots:
        accum = accum + grad * grad
    return {"var": var - lr * grad / (np.sqrt(accum) + epsilon), "accum": accum}


@optimizer("ApplyAdagrad", "ApplyAdagradD")
def adagrad(
    var: Array, accum: Array, lr: Scalar, grad: Array, *, update_slots: bool
) -> Updates:
    return adagrad_v2(var, accum, lr, 0.0, grad, update_slots=update_slots)


@optimizer("ApplyAdagradDA", "ApplyAdagradDAD")
def adagrad_dual_averaging(
    var: Array,
    total: Array,
    squares: Array,
    grad: Array,
    lr: Array,
    l1: Array,
    l2: Array,
    global_step: Array,
) -> Updates:
    total, squares = total + grad, squares + grad * grad
    steps = global_step.astype(var.dtype)
    shrunk = np.sign(total) * np.maximum(abs(total) - l1 * steps, 0)
    return {
        "var": -lr * shrunk / (l2 * steps * lr + np.sqrt(squares)),
        "gradient_accumulator": total,
        "gradient_squared_accumulator": squares,
    }


@optimizer("ApplyProximalAdagrad", "ApplyProximalAdagradD")
def proximal_adagrad(
    var: Array, accum: Array, lr: Array, l1: Array, l2: Array, grad: Array
) -> Updates:
    accum = accum + grad * grad
    rate = lr / np.sqrt(accum)
    return {"var": _shrink(var - rate * grad, rate, l1, l2), "accum": accum}


def _sign_step(gain: Callable[[Array, Array], Array]) -> KernelFunction:
    """`gain` takes `alpha` or `logbase`, and how far the signs of grad and m agree."""

    def step(
        var: Array,
        m: Array,
        lr: Array,
        base: Array,
        sign_decay: Array,
        beta: Array,
        grad: Array,
    ) -> Updates:
        m = _blend(m, grad, beta)
        agreement = sign_decay * np.sign(grad) * np.sign(m)
        return {"var": var - lr * gain(base, agreement) * grad, "m": m}

    return step


optimizer("ApplyAddSign", "ApplyAddSignD")(_sign_step(np.add))
optimizer("ApplyPowerSign", "ApplyPowerSignD")(_sign_step(lambda a, b: np.exp(a * b)))


@optimizer("ApplyRMSProp", "ApplyRMSPropD")
def rms_prop(
    var: Array,
    ms: Array,
    mom: Array,
    lr: Array,
    rho: Scalar,
    momentum: Scalar,
    epsilon: Scalar,
    grad: Array,
) -> Updates:
    ms = _blend(ms, grad * grad, rho)
    mom = momentum * mom + lr * grad / np.sqrt(ms + epsilon)
    return {"var": var - mom, "ms": ms, "mom": mom}


@optimizer("ApplyCenteredRMSProp", "ApplyCenteredRMSPropD")
def centered_rms_prop(
    var: Array,
    mg: Array,
    ms: Array,
    mom: Array,
    lr: Array,
    rho: Array,
    momentum: Array,
    epsilon: Array,
    grad: Array,
) -> Updates:
    mg, ms = _blend(mg, grad, rho), _blend(ms, grad * grad, rho)
    mom = momentum * mom + lr * grad / np.sqrt(ms - mg * mg + epsilon)
    return {"var": var - mom, "mg": mg, "ms": ms, "mom": mom}


@optimizer("ApplyFtrlV2", "ApplyFtrlV2D")
def ftrl_v2(
    var: Array,
    accum: Array,
    linear: Array,
    grad: Array,
    lr: Scalar,
    l1: Scalar,
    l2: Scalar,
    l2_shrinkage: Scalar,
    lr_power: Scalar,
) -> Updates:
    grown = accum + grad * grad
    before, after = accum**-lr_power / lr, grown**-lr_power / lr
    linear = linear + grad + (2 * l2_shrinkage - (after - before)) * var
    var = np.where(
        abs(linear) > l1, (np.sign(linear) * l1 - linear) / (after + 2 * l2), 0
    )
    return {"var": var, "accum": grown, "linear": linear}


@optimizer("ApplyFtrl", "ApplyFtrlD")
def ftrl(
    var: Array,
    accum: Array,
    linear: Array,
    grad: Array,
    lr: Array,
    l1: Array,
    l2: Array,
    lr_power: Array,
) -> Updates:
    return ftrl_v2(var, accum, linear, grad, lr, l1, l2, 0.0, lr_power)


@kernel("LarsV2Update")
def lars_update(
    w: Array,
    g: Array,
    w_square_sum: Array,
    g_square_sum: Array,
    weight_decay: Array,
    learning_rate: Array,
    *,
    hyperpara: float,
    epsilon: float,
    use_clip: bool,
) -> Array:
    w_norm, g_norm = np.sqrt(w_square_sum), np.sqrt(g_square_sum)
    trust = hyperpara * w_norm / (g_norm + weight_decay * w_norm + epsilon)
    if use_clip:
        trust = np.clip(trust / learning_rate, 0, 1)
    return trust * (g + weight_decay * w)


# Steps of Adam and Lamb that take each factor as an input, `1 - beta` included.


@kernel("AdamApplyOneWithDecay", "AdamApplyOneWithDecayAssign")
def adam_with_decay(
    grad: Array,
    v: Array,
    m: Array,
    var: Array,
    lr: Array,
    beta1: Array,
    rest1: Array,
    beta2: Array,
    rest2: Array,
    decay: Array,
    epsilon: Array,
) -> tuple[Array, Array, Array]:
    v, m = beta2 * v + rest2 * grad * grad, beta1 * m + rest1 * grad
    return v, m, var - lr * (m / (np.sqrt(v) + epsilon) + decay * var)


@kernel("LambApplyOptimizerAssign")
def lamb_direction(
    grad: Array,
    v: Array,
    m: Array,
    var: Array,
    beta1: Array,
    rest1: Array,
    beta2: Array,
    rest2: Array,
    epsilon: Array,
    steps: Array,
    decays: Array,
    decay: Array,
) -> tuple[Array, Array, Array]:
    v, m = beta2 * v + rest2 * grad * grad, beta1 * m + rest1 * grad
    # Huawei takes powers through the logarithm, so a negative beta gives NaN.
    bias1, bias2 = (-np.expm1(np.log(beta) * steps) for beta in (beta1, beta2))
    return m / bias1 / (np.sqrt(v / bias2) + epsilon) + decays * decay * var, v, m


@kernel("LambApplyWeightAssign")
def lamb_descent(
    var_norm: Array, update_norm: Array, lr: Array, update: Array, var: Array
) -> Array:
    var_norm, update_norm = scalar(var_norm), scalar(update_norm)
    trust = np.where((var_norm > 0) & (update_norm > 0), var_norm / update_norm, 1)
    return var - trust * scalar(lr) * update
