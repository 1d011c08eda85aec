"""Sampling grids from affine matrices."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import bounded
from opweave.kernels.registration import kernel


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
