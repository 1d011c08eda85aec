"""Tensors made from sizes, ranges and single values."""

from __future__ import annotations

import math

import numpy as np

from opweave.core import Array, DType, Node
from opweave.kernels.common.disputes import dispute
from opweave.kernels.common.operands import Ints, bounded, ints, one_int, scalar
from opweave.kernels.registration import kernel, kernel_table, movement

kernel_table(
    {"ZerosLike": lambda x: np.zeros_like(x), "OnesLike": lambda x: np.ones_like(x)},
    widen=False,
)


@movement("Fill", "FillD")
def fill(dims: Ints, value: Array) -> Array:
    return np.full(bounded(ints(dims), value.itemsize), scalar(value))


@kernel("Range")
def range_(start: Array, limit: Array, delta: Array, *, node: Node) -> Array:
    first, last, step = (scalar(each).item() for each in (start, limit, delta))
    if step == 0:
        raise ValueError("delta is 0")
    if isinstance(step, int):
        count = -((first - last) // step)
    else:
        count = max(math.ceil((last - first) / step), 0)
        folded = max(math.ceil((scalar(limit) - scalar(start)) / scalar(delta)), 0)
        if folded != count:
            dispute(
                node,
                f"its length is disputed: GE infers {count} elements, and folds {folded}",
            )
            count = folded
    return first + np.arange(*bounded([max(count, 0)], 8)) * step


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


@kernel("LinSpace")
def linspace(start: Array, stop: Array, num: Array) -> Array:
    (length,) = bounded((one_int(num),), 8)
    return np.linspace(scalar(start), scalar(stop), length)
