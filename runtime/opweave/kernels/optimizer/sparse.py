"""Optimizer updates of chosen rows, each built on the dense update."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from opweave.core import Array, Node
from opweave.kernels.common.operands import checked_indices, scalar
from opweave.kernels.optimizer import dense
from opweave.kernels.registration import KernelFunction, Updates, kernel_table


def update_rows(
    step: Callable[..., Updates], grad: Array, indices: Array, **state: Array
) -> Updates:
    """Apply `step(grad=..., **state)` to the rows `indices`, repeats in their order."""
    var = state["var"]
    if grad.shape != indices.shape + var.shape[1:] or indices.ndim != 1:
        raise ValueError(f"grad {list(grad.shape)} is not one row of var per index")
    checked_indices(indices, len(var))
    state = {name: array.copy() for name, array in state.items()}
    while indices.size:
        rows, first = np.unique(indices, return_index=True)
        chosen = {name: array[rows] for name, array in state.items()}
        for name, update in step(grad=grad[first], **chosen).items():
            state[name][rows] = update
        indices, grad = np.delete(indices, first), np.delete(grad, first, axis=0)
    return state


def _by_rows(step: Callable[..., Updates], state: str) -> KernelFunction:
    """`state` names the ports with rows. The other ports and attrs are `step`'s settings."""

    def update(*inputs: Array, node: Node, **attrs: Any) -> Updates:
        ports = dict(zip(node.input_names, inputs, strict=True))
        rows = {name: ports.pop(name) for name in ("grad", "indices", *state.split())}
        attrs.pop("use_locking")
        settings = attrs | {name: scalar(value) for name, value in ports.items()}
        return update_rows(partial(step, **settings), **rows)

    return update


kernel_table(
    {
        "SparseApplyAdadelta SparseApplyAdadeltaD": _by_rows(
            dense.adadelta, "var accum accum_update"
        ),
        "SparseApplyAdagrad SparseApplyAdagradD": _by_rows(dense.adagrad, "var accum"),
        "SparseApplyAdagradV2 SparseApplyAdagradV2D": _by_rows(
            dense.adagrad_v2, "var accum"
        ),
        "SparseApplyProximalAdagrad SparseApplyProximalAdagradD": _by_rows(
            dense.proximal_adagrad, "var accum"
        ),
        "SparseApplyFtrl SparseApplyFtrlD": _by_rows(dense.ftrl, "var accum linear"),
        "SparseApplyFtrlV2 SparseApplyFtrlV2D": _by_rows(
            dense.ftrl_v2, "var accum linear"
        ),
        "SparseApplyRMSProp SparseApplyRMSPropD": _by_rows(
            dense.rms_prop, "var ms mom"
        ),
    }
)
