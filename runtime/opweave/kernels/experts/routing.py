"""Routing tokens to the experts of a mixture, and back."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.activation import softmax
from opweave.kernels.common.operands import checked_indices
from opweave.kernels.registration import kernel


@kernel("MoeGatingTopKSoftmax")
def gate(x: Array, finished: Array | None, *, k: int) -> tuple[Array, Array, Array]:
    """A finished token gets the number of experts, which names none."""
    if not 0 < k <= x.shape[-1]:
        raise ValueError(f"k is {k}, for {x.shape[-1]} experts")
    chances = softmax(x, axes=(-1,))
    experts = np.argsort(-chances, -1, kind="stable")[..., :k]
    best = np.take_along_axis(chances, experts, -1)
    rows = np.arange(experts.size).reshape(k, experts.size // k).T
    if finished is not None:
        experts = np.where(finished[..., None], x.shape[-1], experts)
    return best, experts, rows.reshape(experts.shape)


@kernel("MoeInitRouting", widen=False)
def route(
    x: Array, rows: Array, experts: Array, *, active_num: int
) -> tuple[Array, Array, Array]:
    """The tokens sorted by expert, where each row went, and the sorted experts."""
    order = np.argsort(experts, None, kind="stable")
    sorted_rows = checked_indices(rows, rows.size).ravel()[order]
    places = np.zeros(rows.size, rows.dtype)
    places[sorted_rows] = np.arange(rows.size)
    active = sorted_rows[: active_num * experts.shape[1]]
    return x[active % max(len(x), 1)], places, experts.ravel()[order]


@kernel("MoeComputeExpertTokens")
def count_tokens(sorted_experts: Array, *, num_experts: int) -> Array:
    """Where the tokens of each expert end."""
    return np.searchsorted(sorted_experts, np.arange(num_experts), "right")


@kernel("MoeFinalizeRouting")
def combine(
    expanded: Array,
    skip: Array,
    other_skip: Array | None,
    bias: Array,
    scales: Array,
    places: Array,
    experts: Array,
) -> Array:
    places = checked_indices(places, len(expanded)).reshape(scales.shape[::-1]).T
    answers = expanded[places] + bias[checked_indices(experts, len(bias))]
    total: Array = skip + (scales[..., None] * answers).sum(1)
    return total if other_skip is None else total + other_skip
