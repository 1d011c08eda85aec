"""Extremes, sorting, medians and quantiles. Sort puts NaNs last."""

from __future__ import annotations

import math
from collections.abc import Callable

from opweave.rewrites.common.formulas import ceil, equal, floor, maximum, not_equal
from opweave.rewrites.common.gathering import take
from opweave.rewrites.common.reducing import count_true
from opweave.rewrites.common.reshaping import permuted, squeeze, swap_axes, unsqueeze
from opweave.rewrites.common.sizes import from_front, rank_of, with_size
from opweave.rewriting import FLOATING, Builder, Dim, DType, Operand, Value
from opweave_ops.elewise_calculation import ArgMaxV2, ArgMin
from opweave_ops.nn_detect import Sort
from opweave_ops.selection import GatherElements, TopKV2

# Quantile's `dim` for the flattened input.
_NO_DIM = 10000


def arg_max(b: Builder, x: Value, dim: int | None, keepdim: bool = False) -> Value:
    return _arg_extreme(b, ArgMaxV2, x, dim, keepdim)


def arg_min(b: Builder, x: Value, dim: int | None, keepdim: bool = False) -> Value:
    return _arg_extreme(b, ArgMin, x, dim, keepdim)


def _arg_extreme(
    b: Builder, op: type[ArgMaxV2 | ArgMin], x: Value, dim: int | None, keepdim: bool
) -> Value:
    if dim is None or x.shape == ():
        place = op(b.graph, b.reshape(x, (-1,)), b.tensor(0, DType.INT32)).y
        return b.reshape(place, (1,) * rank_of(x)) if keepdim else place
    places = op(b.graph, x, b.tensor(dim, DType.INT32)).y
    return unsqueeze(places, (dim,)) if keepdim else places


def _along_last_axis(
    b: Builder, x: Value, axis: int, rank: Callable[[Value, int], Sort | TopKV2]
) -> tuple[Value, Value]:
    """The values and places that `rank` gives. Most chips rank along the last axis only."""
    if x.shape is None:
        values, places = rank(x, axis).outputs
        return values, places
    last = len(x.shape) - 1
    x = swap_axes(b, x, axis, last)
    node = rank(x, -1)
    values, places = (swap_axes(b, y, axis, last) for y in node.outputs)
    return values, places


def sort(
    b: Builder, x: Value, axis: int = -1, descending: bool = False
) -> tuple[Value, Value]:
    """Always stable, as MindSpore's CPU kernel is."""

    def rank(x: Value, axis: int) -> Sort:
        return Sort(b.graph, x, axis=axis, descending=descending, stable=True)

    return _along_last_axis(b, x, axis, rank)


def arg_sort(b: Builder, x: Value, dim: int = -1, descending: bool = False) -> Value:
    return sort(b, x, dim, descending)[1]


def top_k(
    b: Builder,
    x: Value,
    k: Operand,
    dim: int = -1,
    largest: bool = True,
    sorted: bool = True,
) -> tuple[Value, Value]:
    def rank(x: Value, axis: int) -> TopKV2:
        count = b.tensor(k, DType.INT32)
        return TopKV2(b.graph, x, count, dim=axis, largest=largest, sorted=sorted)

    return _along_last_axis(b, x, dim, rank)


def kth_value(
    b: Builder, x: Value, k: Operand, dim: int = -1, keepdim: bool = False
) -> tuple[Value, ...]:
    if x.shape == ():
        return x, b.tensor(0)
    place = b.tensor(k - 1) if isinstance(k, int) else b.tensor(k) - 1
    place = b.reshape(place, (1,) if keepdim else ())
    return tuple(take(ranked, place, dim) for ranked in sort(b, x, dim))


def _count_of_numbers(x: Value, axis: int) -> Value:
    """How many elements along `axis` are not NaN."""
    return count_true(equal(x, x), axis, keep=True)


def median(
    b: Builder,
    x: Value,
    axis: int = -1,
    keep_dims: bool = False,
    *,
    global_median: bool = False,
    ignore_nan: bool = False,
) -> tuple[Value, ...]:
    """The lower of the two middle elements, and its place."""
    if global_median or x.shape == ():
        x, axis, keep_dims = b.reshape(x, (-1,)), 0, False
    axis = from_front(axis, rank_of(x))
    count = _count_of_numbers(x, axis)
    middle = maximum(count - 1, 0) // 2
    if x.dtype in FLOATING and not ignore_nan:
        has_nan = count < b.dims(x)[axis]
        middle = b.select(has_nan, count, middle)
    picked = (GatherElements(b.graph, r, middle, dim=axis).y for r in sort(b, x, axis))
    return tuple(y if keep_dims else squeeze(y, (axis,)) for y in picked)


def median_of_all(b: Builder, x: Value) -> Value:
    if x.dtype in FLOATING and 0 in (x.shape or ()):
        return b.tensor(math.nan, x.dtype)
    return median(b, x, global_median=True)[0]


def median_grad(
    b: Builder,
    grad: Value,
    x: Value,
    y: Value,
    indices: Value | None,
    *,
    global_median: bool = False,
    axis: int = 0,
    keep_dims: bool = False,
) -> Value:
    """The elements that equal a global median share its gradient."""
    if global_median or indices is None or x.shape == ():
        both_nan = not_equal(x, x) & not_equal(y, y)
        hits = equal(x, y) | both_nan
        return b.select(hits, grad / count_true(hits, b.axes(x, None)), 0)
    sizes = b.dims(x)
    axis = from_front(axis, len(sizes))
    if not keep_dims:
        grad, indices = (
            b.reshape(v, with_size(sizes, axis, 1)) for v in (grad, indices)
        )
    ruler = with_size((1,) * len(sizes), axis, sizes[axis])
    places = b.reshape(b.arange(sizes[axis]), ruler)
    return b.select(equal(places, indices), grad, 0)


def quantile(
    b: Builder,
    x: Value,
    q: Value,
    *,
    dim: int | None = None,
    keep_dims: bool = False,
    ignore_nan: bool = False,
) -> Value:
    """Linear interpolation. The dim of `q`, if it has one, leads the result."""
    sizes = b.dims(x)
    if dim is None or dim == _NO_DIM or not sizes:
        rows, kept = b.reshape(x, (-1,)), (1,) * len(sizes)
        others: tuple[Dim, ...] = ()
        shape = kept if keep_dims else others
    else:
        axis = from_front(dim, len(sizes))
        others = sizes[:axis] + sizes[axis + 1 :]
        order = (axis, *(at for at in range(len(sizes)) if at != axis))
        rows = permuted(x, order)
        shape = with_size(sizes, axis, 1) if keep_dims else others
    count = _count_of_numbers(rows, 0)
    fractions = b.reshape(b.cast(q, x.dtype), (-1, *(1,) * len(others)))
    place = fractions * maximum(count - 1, 0)
    if not ignore_nan:
        has_nan = count < b.dims(rows)[0]
        place = b.select(has_nan, count, place)
    ranked, below = sort(b, rows, 0)[0], floor(place)
    low, high = (
        GatherElements(b.graph, ranked, b.cast(at, DType.INT64), dim=0).y
        for at in (below, ceil(place))
    )
    return b.reshape(low + (high - low) * (place - below), (*b.dims(q), *shape))
