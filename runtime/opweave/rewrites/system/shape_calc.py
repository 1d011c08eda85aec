"""ShapeCalc: the sizes and axes that a gradient needs when shapes are dynamic.

The node names a C++ functor of MindSpore's, and this module has a counterpart of it.
A counterpart takes the node's inputs, then the functor's setting if it has one, and
returns tuples of sizes. An input with no annotation arrives as a `Value`.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import TypeAlias

from opweave.rewrites.common.formulas import equal, minimum
from opweave.rewrites.common.gathering import slice_start, wrapped
from opweave.rewrites.common.joining import concat_starts
from opweave.rewrites.common.reducing import any_over
from opweave.rewrites.common.sizes import (
    as_dim,
    as_dims,
    as_ints,
    from_front,
    inverse_order,
    product,
    rank_of,
    with_size,
)
from opweave.rewrites.system.tuples import element_count, length, sliced
from opweave.rewriting import Builder, Dim, DType, Functor, Operand, Value, is_constant
from opweave_ops.array import BroadcastArgs, BroadcastGradientArgs, InvertPermutation

Sizes: TypeAlias = Sequence[Dim] | Value
_Counterpart: TypeAlias = Callable[..., Sequence[Sizes]]

COUNTERPARTS: dict[str, _Counterpart] = {}


def counterpart(*names: str) -> Callable[[_Counterpart], _Counterpart]:
    def register(function: _Counterpart) -> _Counterpart:
        COUNTERPARTS.update(dict.fromkeys(names, function))
        return function

    return register


def shape_calc(b: Builder, *inputs: Operand, functor: Operand) -> Operand:
    if not isinstance(functor, Functor):
        raise ValueError("its functor has no name")
    name = functor.name.removeprefix("ShapeCalc_")
    if name not in COUNTERPARTS:
        raise ValueError(
            f"opweave cannot compute the functor {name!r}; "
            "export with static shapes, for which MindSpore computes it itself"
        )
    settings = () if functor.setting is None else (functor.setting,)
    signature = inspect.signature(COUNTERPARTS[name], eval_str=True)
    try:
        call = signature.bind(b, *inputs, *settings)
    except TypeError as error:
        raise ValueError(f"the functor {name!r} has other inputs: {error}") from error
    try:
        for parameter, operand in list(call.arguments.items())[1:]:
            if signature.parameters[parameter].annotation in (Value, signature.empty):
                call.arguments[parameter] = b.tensor(operand)
        results = COUNTERPARTS[name](*call.args)
    except ValueError as error:
        raise ValueError(f"functor {name!r}: {error}") from error
    tuples = tuple(r if isinstance(r, Value) else tuple(r) for r in results)
    return tuples[0] if len(tuples) == 1 else tuples


def _axis(axis: Operand, x: Value) -> int:
    return from_front(as_ints(axis)[0], rank_of(x))


def _axes(axes: Operand, x: Value) -> list[int]:
    """No axes means every axis."""
    rank = rank_of(x)
    listed = [from_front(axis, rank) for axis in as_ints(axes)] if rank else []
    return listed or list(range(rank))


def _sizes(b: Builder, x: Value) -> Sizes:
    return b.shape(x) if x.shape is None else b.dims(x)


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
    return BroadcastGradientArgs(b.graph, own, fitted).y1


@counterpart("BroadcastGradientArgs")
def _broadcast_axes(b: Builder, x: Value, y: Value, skipped: int) -> list[Sizes]:
    """The last `skipped` dims are a matrix's, and take no part."""
    shapes = [sliced(b, _sizes(b, v), 0, -skipped or None) for v in (x, y)]
    return [_stretched_axes(b, shapes, index) for index in range(2)]


@counterpart("g_select_broadcast")
def _broadcast_select(b: Builder, mask: Value, x: Value, y: Value) -> list[Sizes]:
    shapes = [_sizes(b, v) for v in (mask, x, y)]
    return [_stretched_axes(b, shapes, index) for index in range(3)]


# Reductions


@counterpart("g_dyn_size")
def _size(b: Builder, x: Value) -> list[Sizes]:
    return [(element_count(b, _sizes(b, x)),)]


@counterpart("ReduceShape")
def _reduced(b: Builder, x: Value, axes: Operand, skip_mode: bool) -> list[Sizes]:
    """The shape with reduced dims kept as 1, and the multiples that restore them."""
    sizes = _sizes(b, x)
    if not isinstance(sizes, Value) and is_constant(axes):
        reduced = [] if skip_mode and not as_ints(axes) else _axes(axes, x)
        return [
            [1 if at in reduced else size for at, size in enumerate(sizes)],
            [size if at in reduced else 1 for at, size in enumerate(sizes)],
        ]
    rank = length(b, sizes)
    listed = b.reshape(b.tensor(() if axes is None else axes, DType.INT64), (-1,))
    column = b.reshape(listed % rank, (length(b, listed), 1))
    mask = any_over(equal(column, b.arange(rank)), 0)
    if not skip_mode:
        mask = mask | equal(b.tensor(length(b, listed)), 0)
    shape = b.tensor(sizes)
    return [b.select(mask, 1, shape), b.select(mask, shape, 1)]


@counterpart("g_reduce_prod", "g_prod_ext")
def _reduced_product(b: Builder, x: Value, axes: Operand) -> list[Sizes]:
    sizes, reduced = b.dims(x), _axes(axes, x)
    kept = [axis for axis in range(len(sizes)) if axis not in reduced]
    matrix = [product(sizes[axis] for axis in part) for part in (reduced, kept)]
    order = reduced + kept
    return [*_reduced(b, x, axes, False), matrix, order, inverse_order(order)]


@counterpart("ReduceStd", "g_reduce_std")
def _reduced_deviation(b: Builder, x: Value, axes: Operand) -> list[Sizes]:
    sizes = b.dims(x)
    count = product(sizes[axis] for axis in _axes(axes, x))
    return [_reduced(b, x, axes, False)[0], (count - 1,), (count,)]


@counterpart("g_calc_num_segment", "g_cumprod_axis2tuple")
def _size_along(b: Builder, x: Value, axis: Operand) -> list[Sizes]:
    return [(b.item(b.shape(x), as_dim(b, axis)),)]


# Joining, repeating and slicing


@counterpart("g_concat")
def _concat_offsets(b: Builder, parts: Sequence[Operand], axis: Operand) -> list[Sizes]:
    return [*concat_starts([b.tensor(part) for part in parts], as_ints(axis)[0])]


@counterpart("g_tile")
def _tiles(b: Builder, x: Value, multiples: Operand) -> list[Sizes]:
    """A shape that gives each dim's copies an axis of their own, and those axes."""
    rows = as_dims(b, multiples), b.dims(x)
    rank = max(map(len, rows))
    pairs = zip(*((1,) * (rank - len(row)) + row for row in rows), strict=True)
    return [[size for pair in pairs for size in pair], range(0, 2 * rank, 2)]


@counterpart("g_repeat")
def _repeats(b: Builder, x: Value, repeats: Operand) -> list[Sizes]:
    """Not empty if there is a gradient; the added axes; then as for tiles, less those."""
    counts, sizes = as_ints(repeats), b.dims(x)
    added = len(counts) - len(sizes)
    shape: list[Dim] = []
    copies = []
    for count, size in zip(counts[added:], sizes, strict=True):
        if count > 1:
            copies.append(len(shape))
            shape.append(count)
        shape.append(size)
    return [(1,) if all(counts) else (), range(added), shape, copies]


@counterpart("g_transpose")
def _inverse_permutation(b: Builder, order: Operand) -> list[Sizes]:
    if is_constant(order):
        axes = as_ints(order)
        return [inverse_order([from_front(axis, len(axes)) for axis in axes])]
    vector = b.tensor(order)
    positive = wrapped(vector, length(b, vector))
    return [InvertPermutation(b.graph, positive).y]


@counterpart("g_narrow", "g_select_ext")
def _margins(
    b: Builder, x: Value, axis: Operand, start: Operand, count: Operand = 1
) -> list[Sizes]:
    """The shapes of what lies before and after a slice."""
    sizes, along = b.dims(x), _axis(axis, x)
    first = slice_start(x, along, start)
    rest = sizes[along] - first - as_dim(b, count)
    return [with_size(sizes, along, first), with_size(sizes, along, rest)]


# Gathering and sorting


@counterpart("g_gather_drop_negative")
def _mask_shape(b: Builder, gathered: Value, mask: Value) -> list[Sizes]:
    return [b.dims(mask) + (1,) * (rank_of(gathered) - rank_of(mask))]


@counterpart("g_regenerate_output")
def _gathered_shape(
    b: Builder, x: Value, indices: Value, axis: Operand, batch_dims: Operand
) -> list[Sizes]:
    sizes, along = b.dims(x), _axis(axis, x)
    picked = b.dims(indices)[as_ints(batch_dims)[0] :]
    return [sizes[:along] + picked + sizes[along + 1 :]]


@counterpart("g_perms")
def _gather_permutations(
    b: Builder,
    x: Value,
    _grad: Operand,
    indices: Value,
    axis: Operand,
    batch_dims: Operand,
) -> list[Sizes]:
    """One brings the indexed dims next to the batch dims; the other takes their sum back."""
    along, (batch,) = _axis(axis, x), as_ints(batch_dims)
    end = along + rank_of(indices) - batch
    rank = end + rank_of(x) - along - 1
    return [
        (*range(batch), *range(along, end), *range(batch, along), *range(end, rank)),
        (
            *range(batch),
            *range(batch + 1, along + 1),
            batch,
            *range(along + 1, rank_of(x)),
        ),
    ]


@counterpart("CalBatchGather")
def _batch_rows(b: Builder, x: Value, setting: tuple[int, int]) -> list[Sizes]:
    sizes, (axis, batch) = b.dims(x), setting
    return [(sizes[axis],), (product((*sizes[:batch], sizes[axis])),)]


@counterpart("g_gather_reshape")
def _merged_batch(
    b: Builder,
    values: Value,
    indices: Value,
    x: Value,
    axis: Operand,
    batch_dims: Operand,
) -> list[Sizes]:
    (batch,), sizes = as_ints(batch_dims), b.dims(x)
    held, picked = b.dims(values), b.dims(indices)[batch:]
    return [
        (-1, *held[batch:]),
        (-1, *picked),
        (product(sizes[:batch]), *(1,) * len(picked)),
        (*held[:batch], sizes[_axis(axis, x)], *held[batch + len(picked) :]),
    ]


@counterpart("Sort_1")
def _sorted_axis_last(b: Builder, x: Value, axis: int) -> list[Sizes]:
    along, order = _axis(axis, x), list(range(rank_of(x)))
    order[along], order[-1] = order[-1], order[along]
    return [(b.dims(x)[along],), order, order]


@counterpart("g_sort_2")
def _sorted_rows(b: Builder, indices: Value, x: Value) -> list[Sizes]:
    sizes, (*rows, taken) = b.dims(x), b.dims(indices)
    limit = product((*rows, sizes[-1]))
    return [sizes, (-1, taken), sizes[-1:], (product(sizes),), (limit,)]


@counterpart("g_topk_1")
def _as_rows(b: Builder, x: Value) -> list[Sizes]:
    return [(-1, b.dims(x)[-1])]


@counterpart("g_topk_2")
def _row_starts(b: Builder, x: Value, rows: Value) -> list[Sizes]:
    sizes = b.dims(x)
    limit = product((b.dims(rows)[0], sizes[-1]))
    return [(product(sizes),), (limit,), sizes[-1:]]


# Masks, on which sizes depend even where the model's are static


def _left_over(b: Builder, source: Value, taken: Value) -> Dim:
    """How many elements of a masked scatter's source go unused."""
    return product(b.dims(source)) - product(b.dims(taken))


COUNTERPARTS |= {
    "g_masked_scatter": lambda b, source, taken: [(_left_over(b, source, taken),)],
    # The gradient tests the first item, and pads by the second.
    "inplace_masked_scatter": lambda b, x, taken: [(_left_over(b, x, taken),) * 2],
}


# Matrix products and layers


@counterpart("g_matmul_ext_transpose_perm_shapecalc", "g_cdist")
def _last_two_swapped(b: Builder, x: Value) -> list[Sizes]:
    order = list(range(rank_of(x)))
    return [order[:-2] + order[-2:][::-1]]


@counterpart("g_matmul_ext_bprop_shapecalc")
def _matmul_operands(b: Builder, x: Value, w: Value, grad: Value) -> list[Sizes]:
    """Shapes for dx = grad @ w.T and dw = x.T @ grad, and a permutation of grad for dx.

    Where only one side has batch dims they are folded into the product, which sums them.
    MindSpore first drops leading dims of 1, which changes no result but would make the
    ranks vary at run time.
    """
    left, right, out = b.dims(x), b.dims(w), b.dims(grad)
    order = list(range(len(out)))
    if len(left) == 2 < len(right):
        order.insert(0, order.pop(-2))
    if len(right) == 1:
        right, out = (*right, 1), (*out, 1)
    if len(left) == 1:
        left, out = (1, *left), (*out[:-1], 1, out[-1])
    flipped, out_for_dx, out_for_dw = (*right[:-2], right[-1], right[-2]), out, out
    if len(left) == 2 < len(right):
        columns = product(flipped[:-1])
        flipped, out_for_dx = (columns, flipped[-1]), (out[-2], columns)
    elif len(right) == 2 < len(left):
        rows = product(left[:-1])
        left, out_for_dw = (rows, left[-1]), (rows, out[-1])
    return [right, left, flipped, out_for_dx, out_for_dw, order]


@counterpart("g_matmul_ext_bprop_bc_shapecalc")
def _matmul_broadcast(b: Builder, x: Value, w: Value, *_: Operand) -> list[Sizes]:
    both_batched = min(rank_of(x), rank_of(w)) > 2
    return [*_broadcast_axes(b, x, w, 2)] if both_batched else [(), ()]


@counterpart("g_dense_shapecalc0")
def _dense_matrices(
    b: Builder, x: Value, weight: Value, bias: Operand, _grad: Operand
) -> list[Sizes]:
    inputs, weights = b.dims(x), b.dims(weight)
    columns = weights[0] if len(weights) > 1 else 1
    summed = (0,) if bias is not None and rank_of(b.tensor(bias)) else ()
    return [(-1, inputs[-1]), (-1, weights[-1]), (-1, columns), summed, inputs, weights]


COUNTERPARTS |= {
    "g_addbmm_shapecalc": lambda b, x, w: [b.dims(x)[:-1] + b.dims(w)[-1:]],
    "g_im2col_ext": lambda b, x: [b.dims(x)[-2:]],
    "g_matrix_determinant": lambda b, x: [(*b.dims(x), 1, 1)],
    "g_conv_transpose2d": lambda b, x: [(1, *b.dims(x))[-4:]],
    "g_resize_nearest_neighbor": lambda b, x: [b.dims(x)[2:]],
    "g_log_softmax_ext_shape": lambda _, x: [(0 if rank_of(x) in (0, 1, 3) else 1,)],
}


@counterpart("moe_token_permute_shapecalc")
def _choices_of_a_token(b: Builder, experts: Value) -> list[Sizes]:
    """The gradient reads only the second result."""
    return [b.dims(experts), (product(b.dims(experts)[1:]),)]


@counterpart("Diagonal")
def _diagonal_source(
    b: Builder, x: Value, y: Value, axes: tuple[int, int]
) -> list[Sizes]:
    return [(*b.dims(y)[:-1], *(b.dims(x)[axis] for axis in axes))]


@counterpart("g_trace_ext_grad_shapecalc")
def _flat_diagonal(b: Builder, x: Value) -> list[Sizes]:
    """Where the diagonal of the flattened matrix ends, and its step."""
    rows, columns = b.dims(x)
    return [(minimum(b.tensor(rows), columns) * columns,), (columns + 1,)]


@counterpart(*(f"g_conv{rank}d_ext_shapecalc" for rank in (1, 2, 3)))
def _is_batched(b: Builder, x: Value, weight: Value) -> list[Sizes]:
    return [(int(rank_of(x) == rank_of(weight)),)]


@counterpart("g_avg_pool1d_squeeze")
def _without_height(b: Builder, x: Value) -> list[Sizes]:
    sizes = b.dims(x)
    return [sizes[:-2] + sizes[-1:]]


@counterpart("ResizeNearestNeighborV2")
def _image_size(b: Builder, x: Value, channels_first: bool) -> list[Sizes]:
    return [b.dims(x)[2:4] if channels_first else b.dims(x)[1:3]]


# Fourier and cosine transforms


@counterpart("g_fft_shape_dim")
def _sizes_and_axes(b: Builder, x: Value) -> list[Sizes]:
    return [b.dims(x), range(rank_of(x))]


@counterpart("g_fft_axes_shape")
def _sizes_along(b: Builder, x: Value, axes: Operand) -> list[Sizes]:
    return [[b.dims(x)[axis] for axis in as_ints(axes)]]


@counterpart("g_fft_cmpt_double_n_dim")
def _last_size_and_axis(b: Builder, x: Value, axes: Operand) -> list[Sizes]:
    axis = from_front(as_ints(axes)[-1], rank_of(x))
    return [(b.dims(x)[axis], axis)]


@counterpart("g_fft_dct_axis2tuple")
def _one_axis(b: Builder, x: Value, axis: Operand) -> list[Sizes]:
    return [(from_front(as_ints(axis)[0], rank_of(x)),)]


@counterpart("g_fft_dct_axes")
def _last_axes(b: Builder, x: Value, sizes: Operand) -> list[Sizes]:
    return [range(rank_of(x) - len(as_dims(b, sizes)), rank_of(x))]
