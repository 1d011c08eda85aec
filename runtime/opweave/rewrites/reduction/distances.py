"""Distances between rows, in plain ops: CANNs disagree on the shapes that Cdist takes."""

from __future__ import annotations

import math

from opweave.rewrites.common.formulas import ceil, equal, minimum, sign, sqrt, square
from opweave.rewrites.common.gathering import diagonal_offsets, take
from opweave.rewrites.common.padding import zero_padded
from opweave.rewrites.common.precision import at_least_float32
from opweave.rewrites.common.reducing import max_over, sum_over
from opweave.rewrites.common.reshaping import permuted, unsqueeze
from opweave.rewrites.common.sizes import product, rank_of
from opweave.rewriting import Builder, DType, Value
from opweave_ops.array import Where
from opweave_ops.math import Pdist
from opweave_ops.selection import Cumsum


def _with_axis(x: Value, axis: int) -> Value:
    return unsqueeze(at_least_float32(x), (axis,))


def _differences(x1: Value, x2: Value) -> Value:
    """[..., P, R, M], of rows [..., P, M] and [..., R, M]."""
    return _with_axis(x1, -2) - _with_axis(x2, -3)


def _power(x: Value, exponent: float) -> Value:
    return x if exponent == 1 else x**exponent


def cdist(b: Builder, x1: Value, x2: Value, p: float = 2.0) -> Value:
    gaps = _differences(x1, x2)
    if p == 2 or (gaps.shape or ())[-1:] == (0,):
        return sqrt(sum_over(square(gaps), -1))
    if p == math.inf:
        return max_over(abs(gaps), -1)
    if p == 0:
        return sum_over(ceil(minimum(abs(gaps), 1)), -1)
    return _power(sum_over(_power(abs(gaps), p), -1), 1 / p)


def cdist_grad(
    b: Builder, dy: Value, x1: Value, x2: Value, distances: Value, p: float = 2.0
) -> Value:
    gaps, distances = _differences(x1, x2), _with_axis(distances, -1)
    if p == math.inf:
        weights = b.cast(equal(abs(gaps), distances), gaps.dtype)
    elif p in (0, 1):
        weights = b.tensor(p, gaps.dtype)
    else:
        weights = _power(abs(gaps) / distances, p - 1)
        for zero in (gaps, distances):
            weights = b.select(equal(zero, 0), 0, weights)
    return sum_over(sign(gaps) * weights * _with_axis(dy, -1), -2)


def pdist(b: Builder, x: Value, *, p: float = 2.0) -> Value:
    """GE's Pdist takes one matrix of float32 at most."""
    if rank_of(x) == 2 and x.dtype is not DType.FLOAT64:
        return Pdist(b.graph, x, p=p).y
    *batch, count, _ = b.dims(x)
    rows = b.arange(count)
    above = b.reshape(rows, (count, 1)) < rows
    pairs = Where(b.graph, b.reshape(above, (-1,))).y
    listed = b.reshape(cdist(b, x, x, p), (*batch, product((count, count))))
    return take(listed, b.reshape(pairs, (-1,)), -1)


def pairwise_distance_grad(
    b: Builder, dy: Value, x: Value, distances: Value, *, p: float = 2.0
) -> Value:
    """Pdist lists the upper triangle of what Cdist gives for `x` and itself."""
    *batch, count, _ = b.dims(x)
    above = diagonal_offsets(b, count, count) > 0
    flags = b.reshape(b.cast(above, DType.INT64), (-1,))
    # Each pair's place in the list, counted from 1, and 0 on the diagonal.
    places = b.reshape(Cumsum(b.graph, flags, b.tensor(0)) * flags, (count, count))
    places += permuted(places, (1, 0))

    def as_matrix(listed: Value) -> Value:
        listed = zero_padded(listed, [*[(0, 0)] * len(batch), (1, 0)])
        return take(listed, places, -1)

    return cdist_grad(b, as_matrix(dy), x, x, as_matrix(distances), p)
