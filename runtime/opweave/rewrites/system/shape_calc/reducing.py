"""Functors of broadcasting and reductions."""

from __future__ import annotations

from collections.abc import Sequence

from opweave.rewrites.common.sizes import as_dim, as_ints, inverse_order, product
from opweave.rewrites.system.shape_calc.counterparts import (
    Sizes,
    axes_of,
    counterpart,
    dims_of,
    sizes_of,
)
from opweave.rewrites.system.tuples import element_count, length, sliced
from opweave.rewriting import Builder, DType, Operand, Value, is_constant
from opweave_ops.array import BroadcastArgs, BroadcastGradientArgs
from opweave_ops.elewise_calculation import Equal, FloorMod, LogicalOr
from opweave_ops.reduce import ReduceAny
from opweave_ops.selection import SelectV2

# Broadcasting. Summing over an axis that is 1 on all sides is harmless: a Reshape follows.


def _stretched_axes(b: Builder, shapes: Sequence[Sizes], index: int) -> Sizes:
    """The axes along which one of `shapes` is broadcast to fit the others."""
    known = [tuple(shape) for shape in shapes if not isinstance(shape, Value)]
    if len(known) == len(shapes):
        rank = max(map(len, known))
        columns = list(zip(*((1,) * (rank - len(s)) + s for s in known), strict=True))
        varying = [at for at, sizes in enumerate(columns) if set(sizes) != {1}]
        if all(isinstance(columns[at][index], int) for at in varying):
            return [at for at in varying if columns[at][index] == 1]
    own, *others = (
        b.tensor(s) for s in (shapes[index], *shapes[:index], *shapes[index + 1 :])
    )
    fitted = others[0] if len(others) == 1 else BroadcastArgs(b.graph, *others).y
    return BroadcastGradientArgs(b.graph, own, fitted).y1.describe(DType.INT64, (-1,))


@counterpart("BroadcastGradientArgs")
def broadcast_axes(b: Builder, x: Operand, y: Operand, skipped: int) -> list[Sizes]:
    """The last `skipped` dims are a matrix's, and take no part."""
    shapes = [sliced(b, sizes_of(b, v), 0, -skipped or None) for v in (x, y)]
    return [_stretched_axes(b, shapes, index) for index in range(2)]


@counterpart("g_select_broadcast")
def _broadcast_select(b: Builder, mask: Operand, x: Operand, y: Operand) -> list[Sizes]:
    shapes = [sizes_of(b, v) for v in (mask, x, y)]
    return [_stretched_axes(b, shapes, index) for index in range(3)]


# Reductions


@counterpart("g_dyn_size")
def _size(b: Builder, x: Operand) -> list[Sizes]:
    return [(element_count(b, sizes_of(b, x)),)]


@counterpart("ReduceShape")
def _reduced(b: Builder, x: Operand, axes: Operand, skip_mode: bool) -> list[Sizes]:
    """The shape with reduced dims kept as 1, and the multiples that restore them."""
    sizes = sizes_of(b, x)
    if not isinstance(sizes, Value) and is_constant(axes):
        reduced = [] if skip_mode and not as_ints(axes) else axes_of(b, axes, x)
        return [
            [1 if at in reduced else size for at, size in enumerate(sizes)],
            [size if at in reduced else 1 for at, size in enumerate(sizes)],
        ]
    rank = length(b, sizes)
    listed = b.reshape(b.tensor(() if axes is None else axes, DType.INT64), (-1,))
    column = b.reshape(
        FloorMod(b.graph, listed, b.tensor(rank)).y, (length(b, listed), 1)
    )
    mask = ReduceAny(b.graph, Equal(b.graph, column, b.arange(rank)), b.tensor((0,))).y
    if not skip_mode:
        is_empty = Equal(b.graph, b.tensor(length(b, listed)), b.tensor(0))
        mask = LogicalOr(b.graph, mask, is_empty).y
    one, shape = b.tensor(1), b.tensor(sizes)
    return [
        SelectV2(b.graph, mask, one, shape).result,
        SelectV2(b.graph, mask, shape, one).result,
    ]


@counterpart("g_reduce_prod", "g_prod_ext")
def _reduced_product(b: Builder, x: Operand, axes: Operand) -> list[Sizes]:
    sizes, reduced = dims_of(b, x), axes_of(b, axes, x)
    kept = [axis for axis in range(len(sizes)) if axis not in reduced]
    matrix = [product(sizes[axis] for axis in part) for part in (reduced, kept)]
    order = reduced + kept
    return [*_reduced(b, x, axes, False), matrix, order, inverse_order(order)]


@counterpart("ReduceStd", "g_reduce_std")
def _reduced_deviation(b: Builder, x: Operand, axes: Operand) -> list[Sizes]:
    sizes = dims_of(b, x)
    count = product(sizes[axis] for axis in axes_of(b, axes, x))
    return [_reduced(b, x, axes, False)[0], (count - 1,), (count,)]


@counterpart("g_calc_num_segment", "g_cumprod_axis2tuple")
def _size_along(b: Builder, x: Operand, axis: Operand) -> list[Sizes]:
    return [(b.item(b.shape(b.tensor(x)), as_dim(b, axis)),)]
