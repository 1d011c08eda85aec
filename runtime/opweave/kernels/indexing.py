"""Reading and writing elements by index or by mask."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from opweave.core import Array, DType
from opweave.kernels.common.operands import (
    Int,
    Ints,
    axis_of,
    bounded,
    checked_indices,
    choice,
    ints,
    one_int,
    scalar,
)
from opweave.kernels.common.overwriting import Overwrite, with_updates
from opweave.kernels.elementwise import divide
from opweave.kernels.registration import KernelFunction, kernel, movement

_Write: TypeAlias = Callable[[Array, tuple[Array, ...], Array], None]


def nd_index(
    indices: Array, shape: tuple[int, ...], negative: bool = False
) -> tuple[Array, ...]:
    """The NumPy index for `indices`, whose last dim holds coordinates in `shape`."""
    if indices.ndim == 0 or not 0 < indices.shape[-1] <= len(shape):
        raise ValueError(f"indices {list(indices.shape)} do not fit rank {len(shape)}")
    columns = zip(np.moveaxis(indices, -1, 0), shape, strict=False)
    return tuple(checked_indices(np.asarray(c), dim, negative) for c, dim in columns)


def _along(index: Array, axis: int) -> tuple[Array, ...]:
    """The NumPy index in which each element keeps its place but for `axis`."""
    grid = np.indices(index.shape, sparse=True)
    return (*grid[:axis], index, *grid[axis + 1 :])


# Gathering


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
    return x[_along(checked_indices(index, x.shape[axis], negative=True), axis)]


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


# Scattering


def _replace(y: Array, index: tuple[Array, ...], updates: Array) -> None:
    y[index] = updates


def _divide(y: Array, index: tuple[Array, ...], updates: Array) -> None:
    for at in np.ndindex(index[0].shape):
        place = tuple(coordinates[at] for coordinates in index)
        y[place] = divide(y[place], updates[at])


_WRITES: dict[str, _Write] = {
    "Update": _replace,
    "Add": np.add.at,
    "Sub": np.subtract.at,
    "Max": np.maximum.at,
    "Min": np.minimum.at,
    "Mul": np.multiply.at,
    "Div": _divide,
}


def _index_for(x: Array, indices: Array, updates: Array) -> tuple[Array, ...]:
    index = nd_index(indices, x.shape)
    if updates.shape != (shape := indices.shape[:-1] + x.shape[len(index) :]):
        raise ValueError(f"updates must have shape {list(shape)}")
    return index


def _scattered(write: _Write, x: Array, indices: Array, updates: Array) -> Array:
    """Repeated coordinates are taken in order."""
    y = x.copy()
    write(y, _index_for(x, indices, updates), updates)
    return y


def _by_rows(write: _Write) -> KernelFunction:
    return lambda x, indices, updates: _scattered(write, x, indices[..., None], updates)


for _name, _write in _WRITES.items():
    kernel(f"Scatter{_name}", harmless=["use_locking"])(_by_rows(_write))
for _name in ("Add", "Sub", "Max", "Min"):
    _ops = f"ScatterNd{_name}", f"TensorScatter{_name}"
    kernel(*_ops, harmless=["use_locking"])(partial(_scattered, _WRITES[_name]))
kernel("TensorScatterUpdate", widen=False)(partial(_scattered, _replace))


@kernel("ScatterNdUpdate", harmless=["use_locking"], widen=False)
def scatter_nd_update(
    var: Array, indices: Array, updates: Array, *, write_cache: Overwrite = with_updates
) -> Array:
    return write_cache(var, _index_for(var, indices, updates), updates)


@kernel("ScatterNonAliasingAdd")
def scatter_non_aliasing_add(x: Array, indices: Array, updates: Array) -> Array:
    return _scattered(np.add.at, x, indices, updates)


@kernel("ScatterNd", "ScatterNdD")
def scatter_nd(indices: Array, x: Array, shape: Ints) -> Array:
    zeros = np.zeros(bounded(ints(shape), x.itemsize), x.dtype)
    return scatter_non_aliasing_add(zeros, indices, x)


@kernel("ScatterElements", "ScatterAddWithAxis")
def scatter_elements(
    data: Array, indices: Array, updates: Array, *, axis: int, reduction: str = "add"
) -> Array:
    writes = {"none": _replace, "add": _WRITES["Add"], "mul": _WRITES["Mul"]}
    if indices.ndim != data.ndim or updates.shape != indices.shape:
        raise ValueError("indices and updates must have one shape, of data's rank")
    along = axis_of(axis, data.ndim)
    if (indices < 0).any():
        raise ValueError("a negative index is disputed: some chips skip it")
    index = _along(checked_indices(indices, data.shape[along]), along)
    y = data.copy()
    choice("reduction", reduction, writes)(y, index, updates)
    return y


def _rows(indices: Ints) -> Array:
    return np.array(ints(indices), np.int64)[:, None]


@kernel("InplaceAdd", "InplaceAddD")
def inplace_add(x: Array, indices: Ints, v: Array) -> Array:
    """Indices count modulo the number of rows."""
    rows = _rows(indices) % max(len(x), 1)
    if len(np.unique(rows)) < len(rows):
        raise ValueError("GE leaves the result undefined where an index is repeated")
    return scatter_non_aliasing_add(x, rows, v)


@kernel("InplaceSub", "InplaceSubD")
def inplace_sub(x: Array, indices: Ints, v: Array) -> Array:
    return inplace_add(x, indices, -v)


@movement("InplaceUpdate", "InplaceUpdateD")
def inplace_update(x: Array, indices: Ints, v: Array) -> Array:
    y = x.copy()
    y[nd_index(_rows(indices), x.shape)] = v
    return y


@kernel("InplaceIndexAdd")
def inplace_index_add(
    var: Array, indices: Array, updates: Array, alpha: Array | None, *, axis: int
) -> Array:
    along = axis_of(axis, var.ndim)
    rows = np.moveaxis(updates if alpha is None else updates * scalar(alpha), along, 0)
    total = scatter_non_aliasing_add(np.moveaxis(var, along, 0), _rows(indices), rows)
    return np.moveaxis(total, 0, along)


@movement("DynamicStitch")
def stitch(indices: list[Array], x: list[Array]) -> Array:
    """Of the rows that name one place, the last wins."""
    length = 1 + max(int(places.max(initial=-1)) for places in indices)
    y = np.zeros(bounded((length, *x[0].shape[indices[0].ndim :])), x[0].dtype)
    for places, rows in zip(indices, x, strict=True):
        y[checked_indices(places, length)] = rows
    return y


# Segments: the rows that an index sends to one place


def _start(combine: np.ufunc, dtype: np.dtype[Any]) -> object:
    """What an empty segment holds."""
    if combine.identity is not None:
        return combine.identity
    limits = np.iinfo(dtype) if dtype.kind in "iu" else np.finfo(dtype)
    return limits.min if combine is np.maximum else limits.max


def _combined(combine: np.ufunc, x: Array, ids: Array, num_segments: Int) -> Array:
    """Rows with a negative id are left out."""
    if x.shape[: ids.ndim] != ids.shape:
        raise ValueError("the shape of x must begin with that of segment_ids")
    shape = bounded((one_int(num_segments), *x.shape[ids.ndim :]), x.itemsize)
    y, kept = np.full(shape, _start(combine, x.dtype), x.dtype), ids >= 0
    combine.at(y, checked_indices(ids[kept], len(y)), x[kept])
    return y


@kernel("UnsortedSegmentSum", "UnsortedSegmentSumD", harmless=["is_preprocessed"])
def unsorted_segment_sum(x: Array, segment_ids: Array, num_segments: Int) -> Array:
    return _combined(np.add, x, segment_ids, num_segments)


for _name, _combine in ("Max", np.maximum), ("Min", np.minimum), ("Prod", np.multiply):
    _twins = f"UnsortedSegment{_name}", f"UnsortedSegment{_name}D"
    kernel(*_twins, widen=_name == "Prod")(partial(_combined, _combine))


def _sorted_count(ids: Array) -> int:
    if ids.ndim != 1 or (np.diff(ids, prepend=0) < 0).any():
        raise ValueError("segment_ids must be a sorted vector with no negative id")
    return int(ids[-1]) + 1 if ids.size else 0


@kernel("SegmentSum")
def segment_sum(x: Array, segment_ids: Array) -> Array:
    return unsorted_segment_sum(x, segment_ids, _sorted_count(segment_ids))


@movement("SparseToDense")
def sparse_to_dense(
    indices: Array,
    shape: Ints,
    values: Array,
    default: Array,
    *,
    validate_indices: bool,
) -> Array:
    y = np.full(bounded(ints(shape), values.itemsize), scalar(default), values.dtype)
    places = np.ravel_multi_index(tuple(indices.reshape(-1, y.ndim).T), y.shape)
    if validate_indices and (np.diff(places) <= 0).any():
        raise ValueError("the indices must be sorted, and none may repeat")
    y.flat[places] = np.broadcast_to(values, places.shape)
    return y


@kernel("SparseSegmentSum")
def sparse_segment_sum(x: Array, indices: Array, segment_ids: Array) -> Array:
    return segment_sum(x[checked_indices(indices, len(x))], segment_ids)


def _per_member(sums: Array, segment_ids: Array) -> Array:
    sizes = np.bincount(segment_ids, minlength=len(sums)).clip(1).astype(sums.dtype)
    return (sums.T / sizes).T


@kernel("SparseSegmentMean")
def sparse_segment_mean(x: Array, indices: Array, segment_ids: Array) -> Array:
    return _per_member(sparse_segment_sum(x, indices, segment_ids), segment_ids)


@kernel("SparseSegmentSumGrad")
def sparse_segment_sum_grad(
    grad: Array, indices: Array, segment_ids: Array, output_dim0: Int
) -> Array:
    rows = grad[checked_indices(segment_ids, len(grad))]
    return unsorted_segment_sum(rows, indices, output_dim0)


@kernel("SparseSegmentMeanGrad")
def sparse_segment_mean_grad(
    x: Array, indices: Array, segment_ids: Array, output_dim0: Int
) -> Array:
    shares = _per_member(x, segment_ids)
    return sparse_segment_sum_grad(shares, indices, segment_ids, output_dim0)


@kernel("SegmentMax")
def segment_max(x: Array, segment_ids: Array) -> Array:
    """An empty segment gives 0."""
    y = _combined(np.maximum, x, segment_ids, _sorted_count(segment_ids))
    y[np.bincount(segment_ids) == 0] = 0
    return y


# Masks


@movement("SelectV2")
def select_v2(condition: Array, then: Array, otherwise: Array) -> Array:
    return np.where(condition, then, otherwise)


@movement("Select")
def select(condition: Array, x1: Array, x2: Array) -> Array:
    """Unlike in SelectV2, `condition` lines up with the first dims."""
    ones = (1,) * (x1.ndim - condition.ndim)
    return np.where(condition.reshape(condition.shape + ones), x1, x2)


def _broadcast(x: Array, mask: Array) -> tuple[Array, ...]:
    bounded(np.broadcast_shapes(x.shape, mask.shape), x.itemsize)
    return tuple(np.broadcast_arrays(x, mask))


@movement("MaskedFill")
def masked_fill(x: Array, mask: Array, value: Array) -> Array:
    x, mask = _broadcast(x, mask)
    return np.where(mask, scalar(value), x)


@movement("MaskedSelect")
def masked_select(x: Array, mask: Array) -> Array:
    x, mask = _broadcast(x, mask)
    return x[mask]


@movement("MaskedScatter")
def masked_scatter(x: Array, mask: Array, updates: Array) -> Array:
    """The elements of `updates`, in order, go where the mask is true."""
    mask = np.broadcast_to(mask, x.shape)
    count = np.count_nonzero(mask)
    if updates.size < count:
        raise ValueError(f"the mask has {count} places for {updates.size} updates")
    y = x.copy()
    y[mask] = updates.ravel()[:count]
    return y


@kernel("Where")
def where(x: Array) -> Array:
    return np.argwhere(x)


@kernel("NonZero")
def non_zero(x: Array, *, transpose: bool, dtype: DType) -> Array:
    """A row per element that is not zero; with `transpose`, a row per dim."""
    found = np.argwhere(x).astype(dtype.numpy)
    return found.T if transpose else found


@movement("NonZeroWithValue")
def non_zero_with_value(
    x: Array, *, transpose: bool, dtype: DType
) -> tuple[Array, ...]:
    """Results of a fixed size: what was found comes first, and zeros fill the rest."""
    if not transpose:
        raise ValueError("without transpose it is disputed: the Ascend 950 refuses it")
    index = np.argwhere(x).T.astype(dtype.numpy)
    found = index.shape[1]
    return (
        np.pad(x[x != 0], (0, x.size - found)),
        np.pad(index, ((0, 0), (0, x.size - found))).ravel(),
        np.array([found], np.int32),
    )


@movement("NonZeroWithValueShape")
def non_zero_with_value_shape(
    value: Array, index: Array, count: Array
) -> tuple[Array, Array]:
    """NonZeroWithValue's results without the filling: the index has a row per dim."""
    found = one_int(checked_indices(count, value.size + 1))
    rank = index.size // max(value.size, 1)
    return value.ravel()[:found], index.reshape(rank, value.size)[:, :found]
