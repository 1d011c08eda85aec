"""Ops on shapes and axes, held as vectors."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import checked_indices, ints, numpy_dtype
from opweave.kernels.registration import kernel, kernel_table, movement

kernel_table(
    {
        "Shape": lambda x, *, dtype: np.array(x.shape, numpy_dtype(dtype)),
        "Size": lambda x, *, dtype: np.array(x.size, numpy_dtype(dtype)),
        "Rank": lambda x: np.array(x.ndim, np.int32),
        "GetShape": lambda x: np.array([d for each in x for d in each.shape], np.int32),
    },
    widen=False,
)


@kernel("BroadcastArgs")
def broadcast_args(x1: Array, x2: Array) -> Array:
    return np.array(np.broadcast_shapes(ints(x1), ints(x2)), x1.dtype)


@movement("BroadcastGradientArgs")
def broadcast_gradient_args(x1: Array, x2: Array) -> tuple[Array, ...]:
    """For each of two shapes, the axes along which it is broadcast."""
    rank = len(np.broadcast_shapes(ints(x1), ints(x2)))
    if ints(x1) == ints(x2):
        return x1[:0], x2[:0]
    shapes = (np.pad(s, (rank - s.size, 0), constant_values=1) for s in (x1, x2))
    return tuple(np.flatnonzero(shape == 1) for shape in shapes)


@kernel("DataFormatDimMap")
def data_format_dim_map(x: Array, *, src_format: str, dst_format: str) -> Array:
    """Where `dst_format` has the dim that is number `x` of `src_format`."""
    if sorted(src_format) != sorted(set(dst_format)):
        raise ValueError(f"{dst_format} is not a permutation of {src_format}")
    places = np.array([dst_format.index(dim) for dim in src_format], x.dtype)
    return places[checked_indices(x, len(places), negative=True)]


@kernel("DataFormatVecPermute")
def permute_vector(x: Array, *, src_format: str, dst_format: str) -> Array:
    if sorted(src_format) != sorted(dst_format) or len(x) != len(src_format):
        raise ValueError(f"cannot take {len(x)} rows from {src_format} to {dst_format}")
    return x[[src_format.index(dim) for dim in dst_format]]


@kernel("InvertPermutation")
def invert_permutation(x: Array) -> Array:
    if not np.array_equal(np.sort(x), np.arange(x.size)):
        raise ValueError(f"{x.tolist()} is not a permutation")
    return np.argsort(x)
