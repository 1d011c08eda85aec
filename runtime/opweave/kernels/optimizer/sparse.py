"""Optimizer updates of chosen rows, each built on the dense update."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import Scalar, checked_indices, scalar
from opweave.kernels.optimizer.dense import (
    adadelta,
    adagrad_v2,
    ftrl_v2,
    optimizer,
    proximal_adagrad,
    rms_prop,
)
from opweave.kernels.registration import Updates


def update_rows(
    dense: Callable[..., Updates], grad: Array, indices: Array, **state: Array
) -> Updates:
    """Apply `dense(grad=..., **state)` to the rows `indices`, repeats in their order."""
    var = state["var"]
    if grad.shape != indices.shape + var.shape[1:] or indices.ndim != 1:
        raise ValueError(f"grad {list(grad.shape)} is not one row of var per index")
    checked_indices(indices, len(var))
    state = {name: array.copy() for name, array in state.items()}
    while indices.size:
        rows, first = np.unique(indices, return_index=True)
        chosen = {name: array[rows] for name, array in state.items()}
        for name, update in dense(grad=grad[first], **chosen).items():
            state[name][rows] = update
        indices, grad = np.delete(indices, first), np.delete(grad, first, axis=0)
    return state


@optimizer("SparseApplyAdagrad", "SparseApplyAdagradD")
def sparse_adagrad(
    var: Array,
    accum: Array,
    lr: Scalar,
    grad: Array,
    indices: Array,
    *,
    update_slots: bool,
) -> Updates:
    return sparse_adagrad_v2(
        var, accum, lr, 0.0, grad, indices, update_slots=update_slots
    )


@optimizer("SparseApplyAdagradV2", "SparseApplyAdagradV2D")
def sparse_adagrad_v2(
    var: Array,
    accum: Array,
    lr: Scalar,
    epsilon: Scalar,
    grad: Array,
    indices: Array,
    *,
    update_slots: bool,
) -> Updates:
    dense = partial(adagrad_v2, lr=lr, epsilon=epsilon, update_slots=update_slots)
    return update_rows(dense, grad, indices, var=var, accum=accum)


@optimizer("SparseApplyProximalAdagrad", "SparseApplyProximalAdagradD")
def sparse_proximal_adagrad(
    var: Array,
    accum: Array,
    lr: Array,
    l1: Array,
    l2: Array,
    grad: Array,
    indices: Array,
) -> Updates:
    dense = partial(proximal_adagrad, lr=lr, l1=l1, l2=l2)
    return update_rows(dense, grad, indices, var=var, accum=accum)


@optimizer("SparseApplyFtrl", "SparseApplyFtrlD")
def sparse_ftrl(
    var: Array,
    accum: Array,
    linear: Array,
    grad: Array,
    indices: Array,
    lr: Scalar,
    l1: Scalar,
    l2: Scalar,
    lr_power: Scalar,
) -> Updates:
    return sparse_ftrl_v2(var, accum, linear, grad, indices, lr, l1, l2, 0.0, lr_power)


@optimizer("SparseApplyFtrlV2", "SparseApplyFtrlV2D")
def sparse_ftrl_v2(
    var: Array,
    accum: Array,
    linear: Array,
    grad: Array,
    indices: Array,
    lr: Scalar,
    l1: Scalar,
    l2: Scalar,
    l2_shrinkage: Scalar,
    lr_power: Scalar,
) -> Updates:
    dense = partial(
        ftrl_v2, lr=lr, l1=l1, l2=l2, l2_shrinkage=l2_shrinkage, lr_power=lr_power
    )
    return update_rows(dense, grad, indices, var=var, accum=accum, linear=linear)


@optimizer("SparseApplyAdadelta", "SparseApplyAdadeltaD")
def sparse_adadelta(
    var: Array,
    accum: Array,
    accum_update: Array,
    lr: Array,
    rho: Array,
    epsilon: Scalar,
    grad: Array,
    indices: Array,
) -> Updates:
    dense = partial(adadelta, lr=lr, rho=rho, epsilon=scalar(epsilon))
    state = {"var": var, "accum": accum, "accum_update": accum_update}
    return update_rows(dense, grad, indices, **state)


@optimizer("SparseApplyRMSProp", "SparseApplyRMSPropD")
def sparse_rms_prop(
    var: Array,
    ms: Array,
    mom: Array,
    lr: Array,
    rho: Scalar,
    momentum: Scalar,
    epsilon: Scalar,
    grad: Array,
    indices: Array,
) -> Updates:
    dense = partial(rms_prop, lr=lr, rho=rho, momentum=momentum, epsilon=epsilon)
    return update_rows(dense, grad, indices, var=var, ms=ms, mom=mom)
