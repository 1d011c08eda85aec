"""Reading elements by index."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import (
    Int,
    axis_of,
    bounded,
    checked_indices,
    one_int,
    scalar,
)
from opweave.kernels.registration import kernel, movement


def nd_index(
    indices: Array, shape: tuple[int, ...], negative: bool = False
) -> tuple[Array, ...]:
    """The NumPy index for `indices`, whose last dim holds coordinates in `shape`."""
    if indices.ndim == 0 or not 0 < indices.shape[-1] <= len(shape):
        raise ValueError(f"indices {list(indices.shape)} do not fit rank {len(shape)}")
    columns = zip(np.moveaxis(indices, -1, 0), shape, strict=False)
    return tuple(checked_indices(np.asarray(c), dim, negative) for c, dim in columns)


def index_along(index: Array, axis: int) -> tuple[Array, ...]:
    """The NumPy index in which each element keeps its place but for `axis`."""
    grid = np.indices(index.shape, sparse=True)
    return (*grid[:axis], index, *grid[axis + 1 :])


@movement(
    "Gather", "GatherV2", "GatherV2D", harmless=["validate_indices", "is_preprocessed"]
)
def gather(
    x: Array,
    indices: Array,
    axis: Int | None = None,
    *,
    batch_dims: int = 0,
    negative_index_support: bool = False,
) -> Array:
    batch = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
    along = axis_of(batch if axis is None else axis, x.ndim)
    if not 0 <= batch <= along or x.shape[:batch] != indices.shape[:batch]:
        raise ValueError(f"x and indices do not share {batch} dims before axis {along}")
    checked_indices(indices, x.shape[along], negative_index_support)
    shape = x.shape[:along] + indices.shape[batch:] + x.shape[along + 1 :]
    y = np.empty(bounded(shape, x.itemsize), x.dtype)
    for item in np.ndindex(x.shape[:batch]):
        y[item] = x[item].take(indices[item], along - batch)
    return y


@movement("GatherNd")
def gather_nd(x: Array, indices: Array, *, negative_index_support: bool) -> Array:
    index = nd_index(indices, x.shape, negative_index_support)
    bounded(indices.shape[:-1] + x.shape[len(index) :], x.itemsize)
    return x[index]


@movement("GatherElements")
def gather_elements(x: Array, index: Array, *, dim: int) -> Array:
    if index.ndim != x.ndim:
        raise ValueError(f"index has rank {index.ndim}, and x rank {x.ndim}")
    axis = axis_of(dim, x.ndim)
    return x[index_along(checked_indices(index, x.shape[axis], negative=True), axis)]


@movement("OneHot", "OneHotD")
def one_hot(
    x: Array, depth: Int, on_value: Array, off_value: Array, *, axis: int
) -> Array:
    *_, classes = bounded((*x.shape, one_int(depth)))
    hits = x[..., None] == np.arange(*bounded([classes], 8))
    return np.moveaxis(np.where(hits, scalar(on_value), scalar(off_value)), -1, axis)


@kernel("EmbeddingDenseGrad")
def embedding_grad(
    grad: Array,
    indices: Array,
    *,
    num_weights: int,
    padding_idx: int,
    scale_grad_by_freq: bool,
) -> Array:
    words = checked_indices(indices, num_weights).ravel()
    rows: Array = grad.reshape(len(words), grad.shape[-1])
    if scale_grad_by_freq:
        rows = rows / np.bincount(words)[words, None]
    y = np.zeros(bounded((num_weights, grad.shape[-1])), grad.dtype)
    counted = words != padding_idx
    np.add.at(y, words[counted], rows[counted])
    return y
