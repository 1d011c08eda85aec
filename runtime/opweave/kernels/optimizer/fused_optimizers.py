"""Steps of Adam and Lamb that take each factor as an input, `1 - beta` included."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import scalar
from opweave.kernels.registration import kernel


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
