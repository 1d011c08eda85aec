"""Sampling images at the points of a grid, and grids from affine matrices."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from opweave.core import Array
from opweave.kernels.common.layouts import from_channels_first, to_channels_first
from opweave.kernels.common.operands import bounded, check_one_of, choice
from opweave.kernels.common.samples import Samples, Tap, linear_taps, tap
from opweave.kernels.image.resizing import cubic_weights
from opweave.kernels.registration import kernel

# From places and the size of their dim: where the padding sends them, and its slope.
Fold = Callable[[Array, int], tuple[Array, Array]]


def _cubic_taps(place: Array, size: int, *, fold: Fold) -> list[Tap]:
    """The padding applies to each neighbour, not to the sample."""
    taps, a = [], -0.75
    for offset in range(-1, 3):
        at = np.floor(place) + offset
        distance = np.abs(place - at)
        near = (3 * (a + 2) * distance - 2 * (a + 3)) * distance
        far = ((3 * distance - 10) * distance + 8) * a
        slope = np.where(distance <= 1, near, far) * np.sign(place - at)
        taps.append(tap(fold(at, size)[0], cubic_weights(distance, a), slope, size))
    return taps


def _folded(
    place: Array, size: int, *, padding_mode: str, align_corners: bool
) -> tuple[Array, Array]:
    start, extent = (0, size - 1) if align_corners else (-0.5, size)
    slope = np.ones_like(place)
    if padding_mode == "reflection" and extent:
        turned = (place - start) % (2 * extent)
        slope = np.where(turned > extent, -slope, slope)
        place = np.minimum(turned, 2 * extent - turned) + start
    if padding_mode != "zeros":
        slope = slope * ((place > 0) & (place < size - 1))
        place = np.clip(place, 0, size - 1)
    return place, slope


def _grid_samples(
    space: Sequence[int],
    grid: Array,
    *,
    interpolation_mode: str,
    padding_mode: str,
    align_corners: bool,
) -> tuple[Samples, list[Array]]:
    """The samples, and the derivative of each of their coordinates by the grid's."""
    if grid.shape[-1] != len(space) or 0 in space:
        raise ValueError(f"a grid of shape {list(grid.shape)} does not fit the input")
    check_one_of("padding_mode", padding_mode, ["zeros", "border", "reflection"])
    fold = partial(_folded, padding_mode=padding_mode, align_corners=align_corners)
    modes: dict[str, Any] = dict.fromkeys(("bilinear", "nearest"), linear_taps)
    if len(space) == 2:
        modes["bicubic"] = partial(_cubic_taps, fold=fold)
    taps = choice("interpolation_mode", interpolation_mode, modes)
    nearest = interpolation_mode == "nearest"
    places, slopes = [], []
    # The grid lists x first, and x runs along the last dim.
    for size, unit in zip(space, np.moveaxis(grid, -1, 0)[::-1], strict=True):
        start, extent = (0, size - 1) if align_corners else (-0.5, size)
        place, slope = (unit + 1) / 2 * extent + start, np.ones_like(unit)
        if interpolation_mode != "bicubic":
            place, slope = fold(place, size)
        places.append(np.rint(place) if nearest else place)
        slopes.append(slope * (0 if nearest else extent / 2))
    return Samples(places, space, taps), slopes


@kernel("GridSampler2D", "GridSampler3D")
def grid_sample(
    x: Array, grid: Array, *, data_format: str = "NCHW", **attrs: Any
) -> Array:
    x = to_channels_first(x, data_format)
    samples, _ = _grid_samples(x.shape[2:], grid, **attrs)
    return from_channels_first(samples.read(x), data_format)


@kernel("GridSampler2DGrad", "GridSampler3DGrad")
def grid_sample_grad(
    dy: Array, x: Array, grid: Array, *, data_format: str = "", **attrs: Any
) -> tuple[Array, Array]:
    check_one_of("data_format", data_format or "NCDHW", ["NCDHW"])
    samples, slopes = _grid_samples(x.shape[2:], grid, **attrs)
    by_place = np.multiply(samples.place_gradients(x, dy), slopes)
    return samples.image_gradient(dy), np.moveaxis(by_place[::-1], 0, -1)


@kernel("AffineGrid")
def affine_grid(theta: Array, output_size: Array, *, align_corners: bool) -> Array:
    """Coordinates run from -1 to 1, and are listed from the last dim to the first.

    The points of each grid lie along one dim.
    """
    lines = [
        (2 * np.arange(size) + 1 - size) / max(size - align_corners, 1)
        for size in bounded(output_size[2:], 32 * len(theta))
    ]
    grid = np.meshgrid(*lines, indexing="ij")[::-1]
    points = np.stack([*grid, np.ones_like(grid[0])], -1)
    y: Array = points.reshape(-1, len(lines) + 1) @ theta.mT
    return y
