"""Reading images between their pixels: grid sampling and deformable offsets."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from opweave.core import Array
from opweave.kernels.common.layouts import (
    from_channels_first,
    reorder,
    spatial,
    to_channels_first,
)
from opweave.kernels.common.operands import bounded, choice
from opweave.kernels.common.windows import Window
from opweave.kernels.image.interpolation import cubic_weights
from opweave.kernels.registration import kernel

# One neighbour of each sample along one dim: its index, its weight and that weight's slope.
Tap = tuple[Array, Array, Array]
# From places and the size of their dim: where the padding sends them, and its slope.
Fold = Callable[[Array, int], tuple[Array, Array]]


def _tap(at: Array, weight: Array, slope: Array | int, size: int) -> Tap:
    inside = (at >= 0) & (at < size)
    return np.where(inside, at, 0).astype(np.intp), weight * inside, slope * inside


def _linear_taps(place: Array, size: int) -> list[Tap]:
    below = np.floor(place)
    return [
        _tap(below, below + 1 - place, -1, size),
        _tap(below + 1, place - below, 1, size),
    ]


def _cubic_taps(place: Array, size: int, *, fold: Fold) -> list[Tap]:
    """The padding applies to each neighbour, not to the sample."""
    taps, a = [], -0.75
    for offset in range(-1, 3):
        at = np.floor(place) + offset
        distance = np.abs(place - at)
        near = (3 * (a + 2) * distance - 2 * (a + 3)) * distance
        far = ((3 * distance - 10) * distance + 8) * a
        slope = np.where(distance <= 1, near, far) * np.sign(place - at)
        taps.append(_tap(fold(at, size)[0], cubic_weights(distance, a), slope, size))
    return taps


class Samples(NamedTuple):
    """Interpolation of (N, C, *space) images, which are 0 outside.

    `places` has a coordinate array (N, *points) for each spatial dim.
    """

    places: Sequence[Array]
    space: Sequence[int]
    taps: Callable[[Array, int], list[Tap]] = _linear_taps

    def read(self, x: Array) -> Array:
        images = np.moveaxis(x, 1, -1)
        total = sum(
            images[index] * np.prod(weights, 0)[..., None]
            for index, weights, _ in self._corners()
        )
        return np.moveaxis(np.asarray(total, x.dtype), -1, 1)

    def image_gradient(self, dy: Array) -> Array:
        dx = np.zeros(bounded((len(dy), *self.space, dy.shape[1])), dy.dtype)
        for index, weights, _ in self._corners():
            np.add.at(
                dx, index, np.moveaxis(dy, 1, -1) * np.prod(weights, 0)[..., None]
            )
        return np.moveaxis(dx, -1, 1)

    def place_gradients(self, x: Array, dy: Array) -> list[Array]:
        totals = [np.zeros(place.shape, dy.dtype) for place in self.places]
        for index, weights, slopes in self._corners():
            pull = (np.moveaxis(x, 1, -1)[index] * np.moveaxis(dy, 1, -1)).sum(-1)
            for at, slope in enumerate(slopes):
                totals[at] += pull * slope * math.prod(weights[:at] + weights[at + 1 :])
        return totals

    def _corners(self) -> Iterator[tuple[Any, Any, Any]]:
        """For each corner: its index, and per dim its weight and that weight's slope."""
        sides = map(self.taps, self.places, self.space)
        batch = np.indices(self.places[0].shape)[0]
        for corner in product(*sides):
            indices, weights, slopes = zip(*corner, strict=True)
            yield (batch, *indices), weights, slopes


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
    choice(
        "padding_mode", padding_mode, dict.fromkeys(("zeros", "border", "reflection"))
    )
    fold = partial(_folded, padding_mode=padding_mode, align_corners=align_corners)
    modes: dict[str, Any] = dict.fromkeys(("bilinear", "nearest"), _linear_taps)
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
    choice("data_format", data_format or "NCDHW", {"NCDHW": None})
    samples, slopes = _grid_samples(x.shape[2:], grid, **attrs)
    by_place = np.multiply(samples.place_gradients(x, dy), slopes)
    return samples.image_gradient(dy), np.moveaxis(by_place[::-1], 0, -1)


def _deformed(
    x: Array,
    offsets: Array,
    layout: str,
    *,
    strides: Sequence[int],
    pads: Sequence[int],
    ksize: Sequence[int],
    dilations: Sequence[int],
    deformable_groups: int,
    modulated: bool,
) -> tuple[Array, Samples, Array]:
    """Images with their groups in the batch, samples (rows, kh, columns, kw), and masks.

    The channels of `offsets` are (x, y and mask; group; kh; kw).
    """
    if not modulated:
        raise ValueError("the kernel does not support modulated=False")
    x, offsets = to_channels_first(x, layout), to_channels_first(offsets, layout)
    steps, rates = spatial(strides, layout), spatial(dilations, layout)
    window = Window.over(x.shape[2:], ksize, steps, pads, rates)
    window.check_output(offsets)
    parts = offsets.reshape(len(x), 3, deformable_groups, *ksize, *window.positions)
    parts = parts.transpose(1, 0, 2, 5, 3, 6, 4)
    across, down, mask = parts.reshape(3, len(x) * deformable_groups, *parts.shape[3:])
    row, tap_row, column, tap_column = np.indices(mask.shape[1:], x.dtype, sparse=True)
    places = (
        down + row * steps[0] + tap_row * rates[0] - pads[0],
        across + column * steps[1] + tap_column * rates[1] - pads[2],
    )
    images = x.reshape(len(mask), x.shape[1] // deformable_groups, *window.space)
    return images, Samples(places, window.space), mask[:, None]


@kernel("DeformableOffsets")
def deformable_offsets(
    x: Array, offsets: Array, *, data_format: str, **attrs: Any
) -> Array:
    images, samples, mask = _deformed(x, offsets, data_format, **attrs)
    y = samples.read(images) * mask
    space = math.prod(y.shape[2:4]), math.prod(y.shape[4:])
    return from_channels_first(
        y.reshape(*reorder(x.shape, data_format)[:2], *space), data_format
    )


@kernel("DeformableOffsetsGrad")
def deformable_offsets_grad(
    dy: Array, x: Array, offsets: Array, *, data_format: str, **attrs: Any
) -> tuple[Array, Array]:
    images, samples, mask = _deformed(x, offsets, data_format, **attrs)
    dy = to_channels_first(dy, data_format).reshape(*images.shape[:2], *mask.shape[2:])
    dx = samples.image_gradient(dy * mask).reshape(reorder(x.shape, data_format))
    down, across = samples.place_gradients(images, dy * mask)
    parts = np.stack([across, down, (samples.read(images) * dy).sum(1)])
    parts = parts.reshape(
        3, len(x), attrs["deformable_groups"], *mask.shape[2:]
    ).transpose(1, 0, 2, 4, 6, 3, 5)
    by_offset = parts.reshape(reorder(offsets.shape, data_format))
    return from_channels_first(dx, data_format), from_channels_first(
        by_offset, data_format
    )
