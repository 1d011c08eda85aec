"""Adaptive and fractional pooling, over the cells of a grid."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import Any

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import Ints, bounded, ints
from opweave.kernels.pooling.sliding import at_places
from opweave.kernels.registration import kernel

# For each of the last two dims, the slice that each cell covers.
Grid = list[list[slice]]


def _even_grid(space: Sequence[int], counts: Sequence[int]) -> Grid:
    if len(counts) != 2 or len(space) < 2 or min(*counts, *space[-2:]) < 1:
        raise ValueError(f"cannot pool shape {list(space)} to size {list(counts)}")
    bounded((*space[:-2], *counts))
    return [
        [slice(at * size // count, -(-(at + 1) * size // count)) for at in range(count)]
        for size, count in zip(space[-2:], counts, strict=True)
    ]


def _cells(grid: Grid) -> Iterator[tuple[Any, Any]]:
    """The index of each cell in the output, and in the input."""
    for (row, rows), (column, columns) in product(*map(enumerate, grid)):
        yield (..., row, column), (..., rows, columns)


def _means_gradient(dy: Array, shape: Sequence[int], grid: Grid) -> Array:
    dx = np.zeros(bounded(dy.shape[:-2] + tuple(shape[-2:])), dy.dtype)
    for at, cell in _cells(grid):
        height, width = dx[cell].shape[-2:]
        dx[cell] += (dy[at] / (height * width)).astype(dy.dtype)[..., None, None]
    return dx


def _argmax(x: Array, grid: Grid) -> Array:
    """The index in its plane of each cell's first maximum, or last NaN."""
    places = np.arange(x.shape[-2] * x.shape[-1]).reshape(x.shape[-2:])
    found = np.empty((*x.shape[:-2], *map(len, grid)), np.int64)
    for at, cell in _cells(grid):
        flat = places[cell].ravel()
        values = x[cell].reshape(*x.shape[:-2], flat.size)
        last_nan = np.where(values != values, flat, -1).max(-1)
        found[at] = np.where(last_nan < 0, flat[values.argmax(-1)], last_nan)
    return found


@kernel("AdaptiveAvgPool2d", "AdaptiveAvgPool")
def adaptive_avg_pool(x: Array, output_size: Ints) -> Array:
    grid = _even_grid(x.shape, ints(output_size))
    rows = np.stack([x[..., cell, :].mean(-2) for cell in grid[0]], -2)
    return np.stack([rows[..., cell].mean(-1) for cell in grid[1]], -1)


@kernel("AdaptiveAvgPool2dGrad")
def adaptive_avg_pool_grad(dy: Array, *, orig_input_shape: Sequence[int]) -> Array:
    grid = _even_grid(orig_input_shape, dy.shape[-2:])
    return _means_gradient(dy, orig_input_shape, grid)


@kernel("GlobalAveragePool")
def global_average_pool(x: Array) -> Array:
    return np.asarray(x.mean(tuple(range(2, x.ndim)), keepdims=True))


@kernel("AdaptiveMaxPool2d")
def adaptive_max_pool(x: Array, *, output_size: Sequence[int]) -> tuple[Array, Array]:
    places = _argmax(x, _even_grid(x.shape, output_size))
    return at_places(x, places, 2), places


def _fractional_grid(rows: Array, columns: Array, overlapping: bool) -> Grid:
    return [
        [slice(start, stop + overlapping) for start, stop in pairwise(ints(edges))]
        for edges in (rows, columns)
    ]


@kernel("FractionalAvgPoolGrad")
def fractional_avg_pool_grad(
    shape: Array, dy: Array, rows: Array, columns: Array, *, overlapping: bool
) -> Array:
    grid = _fractional_grid(rows, columns, overlapping)
    dx = _means_gradient(np.moveaxis(dy, 3, 1), ints(shape)[1:3], grid)
    return np.moveaxis(dx, 1, 3)


@kernel("FractionalMaxPoolGrad")
def fractional_max_pool_grad(
    x: Array, y: Array, dy: Array, rows: Array, columns: Array, *, overlapping: bool
) -> Array:
    if y.shape != dy.shape:
        raise ValueError(f"the output has shape {y.shape}, and its gradient {dy.shape}")
    x, dy = np.moveaxis(x, 3, 1), np.moveaxis(dy, 3, 1)
    places = _argmax(x, _fractional_grid(rows, columns, overlapping))
    dx = np.zeros(x.shape, dy.dtype)
    batch, channel = np.indices(dy.shape)[:2]
    np.add.at(dx, (batch, channel, *np.divmod(places, x.shape[3])), dy)
    return np.moveaxis(dx, 1, 3)
