"""Extremes, sorting and searching. Of equal elements, the first counts."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from opweave.core import Array, DType, Node
from opweave.kernels.common.operands import (
    Int,
    axis_of,
    checked_indices,
    ints,
    numpy_dtype,
    one_int,
)
from opweave.kernels.registration import KernelFunction, kernel, kernel_table


def _place(find: Callable[..., Array]) -> KernelFunction:
    def place(x: Array, dimension: Int, *, dtype: DType) -> Array:
        return np.asarray(find(x, axis_of(dimension, x.ndim)), numpy_dtype(dtype))

    return place


def _with_value(find: Callable[..., Array]) -> KernelFunction:
    def extreme(x: Array, *, dimension: int, keep_dims: bool) -> list[Array]:
        axis = axis_of(dimension, x.ndim)
        index = find(x, axis, keepdims=True)
        found = index, np.take_along_axis(x, index, axis)
        return [each if keep_dims else each.squeeze(axis) for each in found]

    return extreme


kernel_table(
    {
        "ArgMaxV2 ArgMaxD": _place(np.argmax),
        "ArgMin ArgMinD": _place(np.argmin),
        "ArgMaxWithValue": _with_value(np.argmax),
        "ArgMinWithValue": _with_value(np.argmin),
    }
)


@kernel("Sort", harmless=["stable"])
def sort(x: Array, *, axis: int, descending: bool) -> tuple[Array, Array]:
    if not x.ndim:
        return x, np.zeros((), np.int32)
    axis = axis_of(axis, x.ndim)
    if descending:
        # Sorting the mirror image keeps equal elements in their order.
        mirrored = np.argsort(np.flip(x, axis), axis, kind="stable")
        order = x.shape[axis] - 1 - np.flip(mirrored, axis)
    else:
        order = np.argsort(x, axis, kind="stable")
    return np.take_along_axis(x, order, axis), order.astype(np.int32)


@kernel("NthElement")
def nth_element(x: Array, n: Array, *, reverse: bool) -> Array:
    rank = one_int(checked_indices(n, x.shape[-1]))
    return np.sort(x)[..., -1 - rank if reverse else rank]


# Sorted results are a valid answer when any order will do.
@kernel("TopK", "TopKV2", harmless=["sorted"])
def top_k(x: Array, k: Int, *, dim: int, largest: bool) -> tuple[Array, Array]:
    axis, count = axis_of(dim, x.ndim), one_int(k)
    size = x.shape[axis]
    if not 0 <= count <= size:
        raise ValueError(f"k is {count}, and the dim has {size} elements")
    values, places = sort(x, axis=axis, descending=largest)
    return values.take(np.arange(count), axis), places.take(np.arange(count), axis)


@kernel("InTopK", "InTopKD")
def in_top_k(x1: Array, x2: Array, k: Int) -> Array:
    """Ties at the boundary count as inside."""
    targets = checked_indices(x2, x1.shape[1])[:, None]
    scores = np.take_along_axis(x1, targets, 1)
    inside: Array = (x1 > scores).sum(1) < one_int(k)
    return inside & np.isfinite(scores[:, 0])


@kernel("SearchSorted")
def search_sorted(
    sequence: Array, values: Array, sorter: Array | None, *, dtype: DType, right: bool
) -> Array:
    if sorter is not None:
        order = checked_indices(sorter, sequence.shape[-1])
        sequence = np.take_along_axis(sequence, order, -1)
    if sequence.ndim > 1 and sequence.shape[:-1] != values.shape[:-1]:
        raise ValueError("the sequence and the values may differ in the last dim only")
    places = np.empty(values.shape, dtype.numpy)
    for row in np.ndindex(sequence.shape[:-1]):
        places[row] = sequence[row].searchsorted(
            values[row], "right" if right else "left"
        )
    return places


@kernel("LowerBound", "UpperBound")
def bound(sorted_x: Array, values: Array, *, node: Node, out_type: DType) -> Array:
    right = node.type == "UpperBound"
    return search_sorted(sorted_x, values, None, dtype=out_type, right=right)


@kernel("UnravelIndex")
def unravel_index(indices: Array, dims: Array) -> Array:
    return np.array(np.unravel_index(indices, ints(dims)))
