"""Tensors whose rows differ in length, held as values and the splits between rows."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import bounded
from opweave.kernels.registration import kernel


@kernel("RaggedRange")
def ragged_range(
    starts: Array, limits: Array, deltas: Array, *, Tsplits: DType
) -> tuple[Array, Array]:
    starts, limits, deltas = np.broadcast_arrays(np.atleast_1d(starts), limits, deltas)
    if (deltas == 0).any():
        raise ValueError("a delta is 0")
    lengths = np.ceil((limits - starts) / deltas).clip(0).astype(np.int64)
    splits = np.concatenate([[0], lengths.cumsum()])
    steps = np.arange(*bounded([splits[-1]], 8)) - splits[:-1].repeat(lengths)
    values = starts.repeat(lengths) + steps * deltas.repeat(lengths)
    return splits.astype(Tsplits.numpy), values.astype(starts.dtype)
