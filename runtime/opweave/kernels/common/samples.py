"""Reading images between their pixels."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import bounded

# One neighbour of each sample along one dim: its index, its weight and that weight's slope.
Tap = tuple[Array, Array, Array]


def tap(at: Array, weight: Array, slope: Array | int, size: int) -> Tap:
    inside = (at >= 0) & (at < size)
    return np.where(inside, at, 0).astype(np.intp), weight * inside, slope * inside


def linear_taps(place: Array, size: int) -> list[Tap]:
    below = np.floor(place)
    return [
        tap(below, below + 1 - place, -1, size),
        tap(below + 1, place - below, 1, size),
    ]


class Samples(NamedTuple):
    """Interpolation of (N, C, *space) images, which are 0 outside.

    `places` has a coordinate array (N, *points) for each spatial dim.
    """

    places: Sequence[Array]
    space: Sequence[int]
    taps: Callable[[Array, int], list[Tap]] = linear_taps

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
