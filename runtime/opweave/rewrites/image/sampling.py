"""Sampling grids from affine matrices, and their gradient."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from opweave.rewrites.common.sizes import as_dims, product
from opweave.rewriting import Builder, Dim, DType, Operand, Value
from opweave_ops.matrix_calculation import BatchMatMulV2
from opweave_ops.pad import PadV2
from opweave_ops.transformation import AffineGrid


def _points(b: Builder, theta: Value, size: Sequence[Dim], corners: bool) -> Value:
    """GE lists the points of a grid along one dim: (N, H * W, 2) or (N, D * H * W, 3)."""
    sizes = b.tensor(tuple(size), DType.INT32)
    return AffineGrid(b.graph, theta, sizes, align_corners=corners).y


def affine_grid(
    b: Builder, theta: Value, size: Operand, *, align_corners: bool
) -> Value:
    batch, channels, *space = as_dims(b, size)
    points = _points(b, theta, (batch, channels, *space), align_corners)
    return b.reshape(points, (batch, *space, len(space)))


def affine_grid_grad(b: Builder, dy: Value, *, align_corners: bool) -> Value:
    """A grid is `points @ theta.T`, and the identity's grid gives the points."""
    batch, *space, _ = b.dims(dy)
    identity = b.tensor(np.eye(len(space), len(space) + 1)[None], dy.dtype)
    points = _points(b, identity, (1, 1, *space), align_corners)
    last_column = b.tensor(((0, 0), (0, 0), (0, 1)))
    points = PadV2(b.graph, points, last_column, b.tensor(1, dy.dtype)).y
    rows = b.reshape(dy, (batch, product(space), len(space)))
    return BatchMatMulV2(b.graph, rows, points, adj_x1=True).y
