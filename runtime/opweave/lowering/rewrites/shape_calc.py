"""ShapeCalc: the sizes and axes that a gradient needs when shapes are dynamic.

The node names a C++ functor of MindSpore's. Each has a counterpart here, which takes the
node's inputs, then the functor's setting if it has one, and returns tuples of sizes.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import TypeAlias

from opweave.lowering.operands import is_constant, leaves
from opweave.lowering.rewrites.sizes import (
    as_dim,
    as_dims,
    from_front,
    minus,
    plus,
    product,
    rank_of,
    with_size,
)
from opweave.lowering.rewrites.slicing import wrapped
from opweave.lowering.rewrites.tuples import element_count, length, sliced
from opweave.lowering.settings import constant
from opweave.rewriting import Builder, Dim, DType, Operand, Value
from opweave.source import Functor
from opweave_ops.array import BroadcastArgs, BroadcastGradientArgs, InvertPermutation
from opweave_ops.elewise_calculation import Equal, FloorMod, LogicalOr
from opweave_ops.reduce import ReduceAny
from opweave_ops.selection import SelectV2

Sizes: TypeAlias = Sequence[Dim] | Value
_Counterpart: TypeAlias = Callable[..., Sequence[Sizes]]

_COUNTERPARTS: dict[str, _Counterpart] = {}


def shape_calc(b: Builder, *inputs: Operand, functor: Operand) -> Operand:
    if not isinstance(functor, Functor):
        raise ValueError("its functor has no name")
    name = functor.name.removeprefix("ShapeCalc_")
    if name not in _COUNTERPARTS:
        raise ValueError(
            f"opweave cannot compute the functor {name!r}; "
            "export with static shapes, for which MindSpore computes it itself"
        )
    settings = () if functor.setting is None else (functor.setting,)
    try:
        inspect.signature(_COUNTERPARTS[name]).bind(b, *inputs, *settings)
    except TypeError as error:
        raise ValueError(f"the functor {name!r} has other inputs: {error}") from error
    try:
        results = _COUNTERPARTS[name](b, *inputs, *settings)
    except ValueError as error:
        raise ValueError(f"functor {name!r}: {error}") from error
    tuples = tuple(r if isinstance(r, Value) else tuple(r) for r in results)
    return tuples[0] if len(tuples) == 1 else tuples


def _functor(*names: str) -> Callable[[_Counterpart], _Counterpart]:
    def register(function: _Counterpart) -> _Counterpart:
        _COUNTERPARTS.update(dict.fromkeys(names, function))
        return function

    return register


def _dims(b: Builder, x: Operand) -> tuple[Dim, ...]:
    return b.dims(b.tensor(x))


def _rank(b: Builder, x: Operand) -> int:
    return rank_of(b.tensor(x))


def _ints(operand: Operand) -> list[int]:
    return [] if operand is None else [int(n) for n in leaves(constant(operand))]


def _axis(b: Builder, axis: Operand, x: Operand) -> int:
    return from_front(_ints(axis)[0], _rank(b, x))


def _axes(b: Builder, axes: Operand, x: Operand) -> list[int]:
    """No axes means every axis."""
    rank = _rank(b, x)
    listed = [from_front(axis, rank) for axis in _ints(axes)] if rank else []
    return listed or list(range(rank))


def _inverse(permutation: Sequence[int]) -> list[int]:
    return sorted(range(len(permutation)), key=permutation.__getitem__)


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


def _sizes(b: Builder, x: Operand) -> Sizes:
    x = b.tensor(x)
    return b.shape(x) if x.shape is None else b.dims(x)


@_functor("BroadcastGradientArgs")
def _broadcast(b: Builder, x: Operand, y: Operand, skipped: int) -> list[Sizes]:
    """The last `skipped` dims are a matrix's, and take no part."""
    shapes = [sliced(b, _sizes(b, v), 0, -skipped or None) for v in (x, y)]
    return [_stretched_axes(b, shapes, index) for index in range(2)]


@_functor("g_select_broadcast")
def _broadcast_select(b: Builder, mask: Operand, x: Operand, y: Operand) -> list[Sizes]:
    shapes = [_sizes(b, v) for v in (mask, x, y)]
    return [_stretched_axes(b, shapes, index) for index in range(3)]


# Reductions


@_functor("g_dyn_size")
def _size(b: Builder, x: Operand) -> list[Sizes]:
    return [(element_count(b, _sizes(b, x)),)]


@_functor("ReduceShape")
def _reduced(b: Builder, x: Operand, axes: Operand, skip_mode: bool) -> list[Sizes]:
    """The shape with reduced dims kept as 1, and the multiples that restore them."""
    sizes = _sizes(b, x)
    if not isinstance(sizes, Value) and is_constant(axes):
        reduced = [] if skip_mode and not _ints(axes) else _axes(b, axes, x)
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


@_functor("g_reduce_prod", "g_prod_ext")
def _reduced_product(b: Builder, x: Operand, axes: Operand) -> list[Sizes]:
    sizes, reduced = _dims(b, x), _axes(b, axes, x)
    kept = [axis for axis in range(len(sizes)) if axis not in reduced]
    matrix = [product(b, (sizes[axis] for axis in part)) for part in (reduced, kept)]
    order = reduced + kept
    return [*_reduced(b, x, axes, False), matrix, order, _inverse(order)]


@_functor("ReduceStd", "g_reduce_std")
def _reduced_deviation(b: Builder, x: Operand, axes: Operand) -> list[Sizes]:
    sizes = _dims(b, x)
    count = product(b, (sizes[axis] for axis in _axes(b, axes, x)))
    return [_reduced(b, x, axes, False)[0], (minus(b, count, 1),), (count,)]


@_functor("g_calc_num_segment", "g_cumprod_axis2tuple")
def _size_along(b: Builder, x: Operand, axis: Operand) -> list[Sizes]:
    return [(b.item(b.shape(b.tensor(x)), as_dim(b, axis)),)]


# Joining, repeating and slicing


@_functor("g_concat")
def _concat_offsets(b: Builder, parts: Operand, axis: Operand) -> list[Sizes]:
    along = _axis(b, axis, parts[0])
    offsets: list[tuple[Dim, ...]] = [(0,) * _rank(b, parts[0])]
    for part in parts[:-1]:
        end = plus(b, offsets[-1][along], _dims(b, part)[along])
        offsets.append(with_size(offsets[0], along, end))
    return [*offsets]


@_functor("g_tile")
def _tiles(b: Builder, x: Operand, multiples: Operand) -> list[Sizes]:
    """A shape that gives each dim's copies an axis of their own, and those axes."""
    rows = as_dims(b, multiples), _dims(b, x)
    rank = max(map(len, rows))
    pairs = zip(*((1,) * (rank - len(row)) + row for row in rows), strict=True)
    return [[size for pair in pairs for size in pair], range(0, 2 * rank, 2)]


@_functor("g_repeat")
def _repeats(b: Builder, x: Operand, repeats: Operand) -> list[Sizes]:
    """Not empty if there is a gradient; the added axes; then as for tiles, less those."""
    counts, sizes = _ints(repeats), _dims(b, x)
    added = len(counts) - len(sizes)
    shape: list[Dim] = []
    copies = []
    for count, size in zip(counts[added:], sizes, strict=True):
        if count > 1:
            copies.append(len(shape))
            shape.append(count)
        shape.append(size)
    return [(1,) if all(counts) else (), range(added), shape, copies]


@_functor("g_transpose")
def _inverse_permutation(b: Builder, order: Operand) -> list[Sizes]:
    if is_constant(order):
        return [_inverse([from_front(axis, len(order)) for axis in _ints(order)])]
    vector = b.tensor(order)
    positive = wrapped(b, vector, length(b, vector))
    return [InvertPermutation(b.graph, positive).y]


@_functor("g_narrow", "g_select_ext")
def _margins(
    b: Builder, x: Operand, axis: Operand, start: Operand, count: Operand = 1
) -> list[Sizes]:
    """The shapes of what lies before and after a slice."""
    sizes, along, first = _dims(b, x), _axis(b, axis, x), as_dim(b, start)
    if isinstance(first, Value):
        first = wrapped(b, first, sizes[along])
    elif first < 0:
        first = plus(b, sizes[along], first)
    rest = minus(b, minus(b, sizes[along], first), as_dim(b, count))
    return [with_size(sizes, along, first), with_size(sizes, along, rest)]


# Gathering and sorting


@_functor("g_gather_drop_negative")
def _mask_shape(b: Builder, gathered: Operand, mask: Operand) -> list[Sizes]:
    return [_dims(b, mask) + (1,) * (_rank(b, gathered) - _rank(b, mask))]


@_functor("g_regenerate_output")
def _gathered_shape(
    b: Builder, x: Operand, indices: Operand, axis: Operand, batch_dims: Operand
) -> list[Sizes]:
    sizes, along = _dims(b, x), _axis(b, axis, x)
    picked = _dims(b, indices)[_ints(batch_dims)[0] :]
    return [sizes[:along] + picked + sizes[along + 1 :]]


@_functor("g_perms")
def _gather_permutations(
    b: Builder,
    x: Operand,
    _grad: Operand,
    indices: Operand,
    axis: Operand,
    batch_dims: Operand,
) -> list[Sizes]:
    """One brings the indexed dims next to the batch dims; the other takes their sum back."""
    along, (batch,) = _axis(b, axis, x), _ints(batch_dims)
    end = along + _rank(b, indices) - batch
    rank = end + _rank(b, x) - along - 1
    return [
        (*range(batch), *range(along, end), *range(batch, along), *range(end, rank)),
        (
            *range(batch),
            *range(batch + 1, along + 1),
            batch,
            *range(along + 1, _rank(b, x)),
        ),
    ]


@_functor("CalBatchGather")
def _batch_rows(b: Builder, x: Operand, setting: tuple[int, int]) -> list[Sizes]:
    sizes, (axis, batch) = _dims(b, x), setting
    return [(sizes[axis],), (product(b, (*sizes[:batch], sizes[axis])),)]


@_functor("g_gather_reshape")
def _merged_batch(
    b: Builder,
    values: Operand,
    indices: Operand,
    x: Operand,
    axis: Operand,
    batch_dims: Operand,
) -> list[Sizes]:
    (batch,), sizes = _ints(batch_dims), _dims(b, x)
    held, picked = _dims(b, values), _dims(b, indices)[batch:]
    return [
        (-1, *held[batch:]),
        (-1, *picked),
        (product(b, sizes[:batch]), *(1,) * len(picked)),
        (*held[:batch], sizes[_axis(b, axis, x)], *held[batch + len(picked) :]),
    ]


@_functor("Sort_1")
def _sorted_axis_last(b: Builder, x: Operand, axis: int) -> list[Sizes]:
    along, order = _axis(b, axis, x), list(range(_rank(b, x)))
    order[along], order[-1] = order[-1], order[along]
    return [(_dims(b, x)[along],), order, order]


@_functor("g_sort_2")
def _sorted_rows(b: Builder, indices: Operand, x: Operand) -> list[Sizes]:
    sizes, (*rows, taken) = _dims(b, x), _dims(b, indices)
    limit = product(b, (*rows, sizes[-1]))
    return [sizes, (-1, taken), sizes[-1:], (product(b, sizes),), (limit,)]


@_functor("g_topk_1")
def _as_rows(b: Builder, x: Operand) -> list[Sizes]:
    return [(-1, _dims(b, x)[-1])]


@_functor("g_topk_2")
def _row_starts(b: Builder, x: Operand, rows: Operand) -> list[Sizes]:
    sizes = _dims(b, x)
    limit = product(b, (_dims(b, rows)[0], sizes[-1]))
    return [(product(b, sizes),), (limit,), sizes[-1:]]


# Matrix products and layers


@_functor("g_matmul_ext_transpose_perm_shapecalc", "g_cdist")
def _last_two_swapped(b: Builder, x: Operand) -> list[Sizes]:
    order = list(range(_rank(b, x)))
    return [order[:-2] + order[-2:][::-1]]


@_functor("g_matmul_ext_bprop_shapecalc")
def _matmul_operands(b: Builder, x: Operand, w: Operand, grad: Operand) -> list[Sizes]:
    """Shapes for dx = grad @ w.T and dw = x.T @ grad, and a permutation of grad for dx.

    Where only one side has batch dims they are folded into the product, which sums them.
    MindSpore first drops leading dims of 1, which changes no result but would make the
    ranks vary at run time.
    """
    left, right, out = _dims(b, x), _dims(b, w), _dims(b, grad)
    order = list(range(len(out)))
    if len(left) == 2 < len(right):
        order.insert(0, order.pop(-2))
    if len(right) == 1:
        right, out = (*right, 1), (*out, 1)
    if len(left) == 1:
        left, out = (1, *left), (*out[:-1], 1, out[-1])
    flipped, out_for_dx, out_for_dw = (*right[:-2], right[-1], right[-2]), out, out
    if len(left) == 2 < len(right):
        columns = product(b, flipped[:-1])
        flipped, out_for_dx = (columns, flipped[-1]), (out[-2], columns)
    elif len(right) == 2 < len(left):
        rows = product(b, left[:-1])
        left, out_for_dw = (rows, left[-1]), (rows, out[-1])
    return [right, left, flipped, out_for_dx, out_for_dw, order]


@_functor("g_matmul_ext_bprop_bc_shapecalc")
def _matmul_broadcast(b: Builder, x: Operand, w: Operand, *_: Operand) -> list[Sizes]:
    both_batched = min(_rank(b, x), _rank(b, w)) > 2
    return [*_broadcast(b, x, w, 2)] if both_batched else [(), ()]


@_functor("g_dense_shapecalc0")
def _dense_matrices(
    b: Builder, x: Operand, weight: Operand, bias: Operand, _grad: Operand
) -> list[Sizes]:
    inputs, weights = _dims(b, x), _dims(b, weight)
    columns = weights[0] if len(weights) > 1 else 1
    summed = (0,) if bias is not None and _rank(b, bias) else ()
    return [(-1, inputs[-1]), (-1, weights[-1]), (-1, columns), summed, inputs, weights]


@_functor("g_addbmm_shapecalc")
def _product_shape(b: Builder, x: Operand, w: Operand) -> list[Sizes]:
    return [_dims(b, x)[:-1] + _dims(b, w)[-1:]]


@_functor("Diagonal")
def _diagonal_source(
    b: Builder, x: Operand, y: Operand, axes: tuple[int, int]
) -> list[Sizes]:
    return [(*_dims(b, y)[:-1], *(_dims(b, x)[axis] for axis in axes))]


@_functor("g_im2col_ext")
def _last_two_sizes(b: Builder, x: Operand) -> list[Sizes]:
    return [_dims(b, x)[-2:]]


@_functor("g_matrix_determinant")
def _as_matrices(b: Builder, x: Operand) -> list[Sizes]:
    return [(*_dims(b, x), 1, 1)]


@_functor(*(f"g_conv{rank}d_ext_shapecalc" for rank in (1, 2, 3)))
def _is_batched(b: Builder, x: Operand, weight: Operand) -> list[Sizes]:
    return [(int(_rank(b, x) == _rank(b, weight)),)]


@_functor("g_conv_transpose2d")
def _batched_shape(b: Builder, x: Operand) -> list[Sizes]:
    return [(1, *_dims(b, x))[-4:]]


@_functor("g_avg_pool1d_squeeze")
def _without_height(b: Builder, x: Operand) -> list[Sizes]:
    sizes = _dims(b, x)
    return [sizes[:-2] + sizes[-1:]]


@_functor("g_resize_nearest_neighbor")
def _spatial_sizes(b: Builder, x: Operand) -> list[Sizes]:
    return [_dims(b, x)[2:]]


@_functor("ResizeNearestNeighborV2")
def _image_size(b: Builder, x: Operand, channels_first: bool) -> list[Sizes]:
    return [_dims(b, x)[2:4] if channels_first else _dims(b, x)[1:3]]


@_functor("g_log_softmax_ext_shape")
def _default_softmax_axis(b: Builder, x: Operand) -> list[Sizes]:
    return [(0 if _rank(b, x) in (0, 1, 3) else 1,)]
