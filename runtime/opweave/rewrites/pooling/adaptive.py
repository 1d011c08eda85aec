"""Pooling to a given size. Window i of m over n covers floor(in/m) to ceil((i+1)n/m)."""

from __future__ import annotations

import math
from collections.abc import Sequence

from opweave.rewrites.common.broadcasting import expanded
from opweave.rewrites.common.reducing import mean_over, sum_over
from opweave.rewrites.common.reshaping import permuted, squeeze, unsqueeze, with_rank
from opweave.rewrites.common.sizes import known_shape, product, rank_of, result_dims
from opweave.rewrites.common.windows import missing_axes, per_dim
from opweave.rewriting import Builder, Dim, DType, Ints, Value
from opweave_ops.matrix_calculation import MatMulV2
from opweave_ops.nn_pooling import (
    AdaptiveMaxPool2d,
    AvgPoolV2,
)
from opweave_ops.selection import GatherElements

# The limits that the prototype of AvgPoolV2 states.
_LONGEST_STRIDE, _LARGEST_AREA = 63, 255


def _output_size(x: Value, output_size: Ints, count: int) -> Ints:
    """A size of -1 stands for the input's, and stays where that is dynamic."""
    sizes = per_dim(output_size, count)
    if min(sizes) >= 0:
        return sizes
    pairs = zip(sizes, known_shape(x)[-count:], strict=True)
    return tuple(own if size < 0 else size for size, own in pairs)


def _maximum(b: Builder, x: Value, size: Ints) -> tuple[Value, Value]:
    node = AdaptiveMaxPool2d(b.graph, x, output_size=size)
    return node.y, node.argmax


def avg_pool(b: Builder, x: Value, output_size: Ints, *, spatial_dims: int) -> Value:
    """Only the Ascend 950 lists GE's own adaptive average."""
    x = with_rank(x, spatial_dims + 2)
    size = _output_size(x, output_size, spatial_dims)
    if set(size) == {1}:
        return mean_over(x, range(rank_of(x) - spatial_dims, rank_of(x)), keep=True)
    pairs = list(zip(known_shape(x)[-spatial_dims:], size, strict=True))
    steps = [old // new for old, new in pairs if old >= new > 0 and not old % new]
    fits = (
        max(steps, default=0) <= _LONGEST_STRIDE and math.prod(steps) <= _LARGEST_AREA
    )
    if len(steps) == spatial_dims < 3 and fits:
        axes = missing_axes(x, spatial_dims, 2)
        window = (1, 1, 1, *steps)[-4:]
        node = AvgPoolV2(
            b.graph,
            unsqueeze(x, axes),
            ksize=window,
            strides=window,
            padding_mode="VALID",
        )
        return squeeze(node.y, axes)
    return _by_products(b, x, size, spread=False)


def avg_pool_grad(b: Builder, dy: Value, x: Value, *, spatial_dims: int) -> Value:
    return _spread(b, dy, b.dims(x), spatial_dims)


def avg_pool_grad_by_shape(
    b: Builder, dy: Value, shape: Value, *, spatial_dims: int
) -> Value:
    return _spread(b, dy, result_dims(shape, rank_of(dy)), spatial_dims)


def _spread(b: Builder, dy: Value, dims: Sequence[Dim], spatial_dims: int) -> Value:
    if set(known_shape(dy)[-spatial_dims:]) == {1}:
        return expanded(dy / product(dims[-spatial_dims:]), dims)
    return _by_products(b, dy, dims[-spatial_dims:], spread=True)


def _by_products(b: Builder, x: Value, sizes: Sequence[Dim], spread: bool) -> Value:
    """Pool the last dims, or spread their gradient, by a matrix product for each."""
    rank = rank_of(x)
    first = rank - len(sizes)
    for new in reversed(sizes):
        if new != -1:
            *others, old = b.dims(x)
            counts = (old, new) if spread else (new, old)
            weights = b.cast(_window_weights(b, *counts), x.dtype)
            rows = b.reshape(x, (-1, old))
            node = MatMulV2(b.graph, rows, weights, transpose_x2=not spread)
            x = b.reshape(node.y, (*others, new))
        x = permuted(x, (*range(first), rank - 1, *range(first, rank - 1)))
    return x


def _window_weights(b: Builder, count: Dim, size: Dim) -> Value:
    """The (count, size) matrix whose rows average the windows."""
    starts = b.reshape(b.arange(count) * size, (count, 1))
    places = b.arange(size) * count
    inside = b.cast((starts < places + count) & (places < starts + size), DType.FLOAT32)
    lengths = sum_over(inside, 1, keep=True)
    return inside / lengths


def max_pool(
    b: Builder, x: Value, output_size: Ints, *, spatial_dims: int
) -> tuple[Value, Value]:
    size = _output_size(x, output_size, spatial_dims)
    if min(size) < 0:
        return _maximum_by_lines(b, x, size)
    axes = missing_axes(x, spatial_dims, max(spatial_dims, 2))
    x = unsqueeze(x, axes)
    if spatial_dims < 3:
        y, places = _maximum(b, x, (1, *size)[-2:])
    else:
        y, places = _volume_maximum(b, x, size)
    return squeeze(y, axes), squeeze(places, axes)


def _volume_maximum(b: Builder, x: Value, size: Ints) -> tuple[Value, Value]:
    """The maxima of each plane, then of those along the depth."""
    batch, channels, depth, height, width = b.dims(x)
    area = size[1] * size[2]
    planes = b.reshape(x, (batch, channels * depth, height, width))
    y, places = _maximum(b, planes, size[1:])
    columns: Sequence[Dim] = (batch, channels, depth, area)
    y, chosen = _maximum(b, b.reshape(y, columns), (size[0], area))
    starts = b.reshape(b.arange(depth) * (height * width), (depth, 1))
    places = b.reshape(places, columns) + starts
    places = GatherElements(
        b.graph,
        b.reshape(places, (batch, channels, depth * area)),
        b.reshape(chosen, (batch, channels, size[0] * area)),
        dim=2,
    ).y
    dims = (batch, channels, *size)
    return b.reshape(y, dims), b.reshape(places, dims)


def _maximum_by_lines(b: Builder, x: Value, sizes: Ints) -> tuple[Value, Value]:
    """Pool one dim after another, where GE's attr cannot hold a size that is kept."""
    dims = b.dims(x)
    first, last = len(dims) - len(sizes), len(dims) - 1
    places = b.reshape(b.arange(product(dims[first:])), dims[first:])
    places = expanded(places, dims)
    for new in reversed(sizes):
        if new != -1:
            *others, old = b.dims(x)
            lines = (product(others), 1, 1, old)
            x, chosen = _maximum(b, b.reshape(x, lines), (1, new))
            places = GatherElements(b.graph, b.reshape(places, lines), chosen, dim=3).y
            x, places = (b.reshape(each, (*others, new)) for each in (x, places))
        turn = (*range(first), last, *range(first, last))
        x, places = permuted(x, turn), permuted(places, turn)
    return x, places
