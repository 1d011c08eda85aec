"""Ops that put given rows, channels or evenly spaced numbers in their places."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import bounded, checked_indices, one_int, scalar
from opweave.kernels.registration import kernel


@kernel("LinSpace")
def linspace(start: Array, stop: Array, num: Array) -> Array:
    (length,) = bounded((one_int(num),), 8)
    return np.linspace(scalar(start), scalar(stop), length)


@kernel("ShuffleChannel", widen=False)
def shuffle_channels(x: Array, *, group: int) -> Array:
    if x.ndim < 2 or group < 1 or x.shape[1] % group:
        raise ValueError(f"the channels of {list(x.shape)} do not make {group} groups")
    return x[:, np.arange(x.shape[1]).reshape(group, -1).T.ravel()]


@kernel("DynamicStitch", widen=False)
def stitch(indices: list[Array], x: list[Array]) -> Array:
    """Of the rows that name one place, the last wins."""
    length = 1 + max(int(places.max(initial=-1)) for places in indices)
    y = np.zeros(bounded((length, *x[0].shape[indices[0].ndim :])), x[0].dtype)
    for places, rows in zip(indices, x, strict=True):
        y[checked_indices(places, length)] = rows
    return y


@kernel("EmbeddingDenseGrad")
def embedding_grad(
    grad: Array,
    indices: Array,
    *,
    num_weights: int,
    padding_idx: int,
    scale_grad_by_freq: bool,
) -> Array:
    words = checked_indices(indices, num_weights).ravel()
    rows: Array = grad.reshape(len(words), grad.shape[-1])
    if scale_grad_by_freq:
        rows = rows / np.bincount(words)[words, None]
    y = np.zeros(bounded((num_weights, grad.shape[-1])), grad.dtype)
    counted = words != padding_idx
    np.add.at(y, words[counted], rows[counted])
    return y
