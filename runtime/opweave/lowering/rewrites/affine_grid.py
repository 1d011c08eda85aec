"""The gradient of AffineGrid."""

from __future__ import annotations

import numpy as np

from opweave.lowering.rewrites.sizes import sized
from opweave.rewriting import Builder, DType, Value
from opweave_ops.matrix_calculation import BatchMatMulV2
from opweave_ops.pad import PadV2
from opweave_ops.transformation import AffineGrid


def affine_grid_grad(b: Builder, dy: Value, *, align_corners: bool) -> Value:
    """A grid is `points @ theta.T`, and the identity's grid gives the points."""
    batch, *space, count = b.dims(dy)
    identity = b.tensor(np.eye(len(space), len(space) + 1)[None], dy.dtype)
    size = b.tensor((1, 1, *space), DType.INT32)
    grid = AffineGrid(b.graph, identity, size, align_corners=align_corners)
    points = b.reshape(sized(grid, dy.dtype, (1, *space, count)), (1, -1, count))
    last_column = b.tensor(((0, 0), (0, 0), (0, 1)))
    points = PadV2(b.graph, points, last_column, b.tensor(1, dy.dtype)).y
    rows = b.reshape(dy, (batch, -1, count))
    return BatchMatMulV2(b.graph, rows, points, adj_x1=True).y
