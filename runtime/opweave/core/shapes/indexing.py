"""Rules for ops that pick or place elements by index."""

from __future__ import annotations

from itertools import chain

from opweave.core.descriptors import (
    Shape,
)
from opweave.core.shapes.dims import (
    Dims,
    Partial,
    axis_of,
    product,
    replaced,
    require,
    sizes,
    total,
    unknown_dims,
)


def gather(
    x: Dims,
    indices: Dims,
    axis: int | None = 0,
    batch_dims: int = 0,
    after_batch: bool = False,
) -> Shape:
    """`indices` in place of one axis: `axis`, or else the first after the batch dims."""
    batch = batch_dims + len(indices) if batch_dims < 0 else batch_dims
    fits = batch >= 0 and (batch <= len(indices) or not indices)
    require(fits, f"batch_dims {batch_dims} is outside the indices")
    # GE reads a scalar as a vector of one element.
    x = x or (1,)
    if axis is None:
        return unknown_dims(len(x) - 1 + len(indices[batch:]))
    return replaced(x, batch if after_batch else axis, *indices[batch:])


def gather_nd(x: Dims, indices: Dims) -> Shape:
    """A slice for each row of coordinates."""
    if not indices or indices[-1] < 0:
        return None
    require(
        indices[-1] <= len(x),
        "the indices have more coordinates than the input has dims",
    )
    return indices[:-1] + x[indices[-1] :]


def one_hot(x: Dims, depth: int | None, axis: int) -> Shape:
    axis = axis_of(axis, len(x) + 1)
    return x[:axis] + sizes([depth]) + x[axis:]


def segments(x: Dims, segment_ids: Dims, num_segments: int | None) -> Shape:
    """A row for each segment, in place of the dims that the ids cover."""
    require(len(segment_ids) <= len(x), "the ids have more dims than the input")
    return sizes([num_segments]) + x[len(segment_ids) :]


def repeat(x: Dims, repeats: Partial | None, axis: int) -> Shape:
    """Each slice repeated, by one count for all or by one for each."""
    if not -len(x) <= axis < len(x):
        return None
    counts = sizes((None,) if repeats is None else repeats)
    return replaced(
        x, axis, product([x[axis], *counts]) if len(counts) == 1 else total(counts)
    )


def stitch(x: Dims, indices: Dims, places: list[Partial | None]) -> Shape:
    """Rows placed by lists of indices, as many as the greatest index needs."""
    every = sizes(chain.from_iterable((None,) if p is None else p for p in places))
    return (-1 if -1 in every else max(every, default=-1) + 1, *x[len(indices) :])


def sorted_segments(x: Dims, segment_ids: Partial | None) -> Shape:
    """A row for each id up to the greatest."""
    ids = sizes(segment_ids or (None,))
    return replaced(x, 0, -1 if -1 in ids else max(ids) + 1)
