"""The formulas of the `image` primitives."""

import math
from functools import partial

import numpy as np

from catalog.formulas.common import adjoint


def keys_kernel(distance, a=-0.75):
    if distance <= 1:
        return (a + 2) * distance**3 - (a + 3) * distance**2 + 1
    return a * distance**3 - 5 * a * distance**2 + 8 * a * distance - 4 * a


def interpolate(cubic, x, size, scales=None, align_corners=False):
    size = None if size is None else tuple(size)
    for axis, old in enumerate(x.shape[2:]):
        new = size[axis] if size else int(old * scales[axis])
        matrix = np.zeros((old, new))
        for at in range(new):
            by_size = size or (old == new and not cubic)
            step = old / new if by_size else 1 / scales[axis]
            place = (
                at * (old - 1) / (new - 1) if align_corners else (at + 0.5) * step - 0.5
            )
            for tap in range(math.floor(place) - cubic, math.floor(place) + 2 + cubic):
                distance = abs(tap - place)
                weight = keys_kernel(distance) if cubic else 1 - distance
                matrix[min(max(tap, 0), old - 1), at] += weight
        x = np.moveaxis(np.moveaxis(x, axis + 2, -1) @ matrix, -1, axis + 2)
    return x


def interpolate_grad(cubic, dy, shape, *settings):
    return adjoint(lambda unit: interpolate(cubic, unit, *settings), shape, dy)


def suppression(boxes, scores, count, overlap, least):
    def shared(a, b):
        common = np.maximum(
            np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2]), 0
        ).prod()
        return common / ((a[2:] - a[:2]).prod() + (b[2:] - b[:2]).prod() - common)

    kept = []
    for at in np.argsort(-scores):
        if scores[at] > least and all(
            shared(boxes[at], boxes[k]) <= overlap for k in kept
        ):
            kept.append(at)
    return kept[: int(count)]


FORMULAS = {
    "NonMaxSuppressionV3": suppression,
    "UpsampleBicubic2D": partial(interpolate, True),
    "UpsampleBicubic2DGrad": partial(interpolate_grad, True),
    "UpsampleBilinear2D": partial(interpolate, False),
    "UpsampleBilinear2DGrad": partial(interpolate_grad, False),
    "UpsampleLinear1D": partial(interpolate, False),
    "UpsampleLinear1DGrad": partial(interpolate_grad, False),
}
