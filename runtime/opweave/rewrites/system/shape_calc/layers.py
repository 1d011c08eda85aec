"""Functors of matrix products and layers."""

from __future__ import annotations

from opweave.rewrites.common.sizes import product
from opweave.rewrites.system.shape_calc.counterparts import (
    Sizes,
    counterpart,
    dims_of,
    rank_of_input,
)
from opweave.rewrites.system.shape_calc.reducing import broadcast_axes
from opweave.rewriting import Builder, Operand
from opweave_ops.elewise_calculation import Minimum


@counterpart("g_matmul_ext_transpose_perm_shapecalc", "g_cdist")
def _last_two_swapped(b: Builder, x: Operand) -> list[Sizes]:
    order = list(range(rank_of_input(b, x)))
    return [order[:-2] + order[-2:][::-1]]


@counterpart("g_matmul_ext_bprop_shapecalc")
def _matmul_operands(b: Builder, x: Operand, w: Operand, grad: Operand) -> list[Sizes]:
    """Shapes for dx = grad @ w.T and dw = x.T @ grad, and a permutation of grad for dx.

    Where only one side has batch dims they are folded into the product, which sums them.
    MindSpore first drops leading dims of 1, which changes no result but would make the
    ranks vary at run time.
    """
    left, right, out = dims_of(b, x), dims_of(b, w), dims_of(b, grad)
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
def _matmul_broadcast(b: Builder, x: Operand, w: Operand, *_: Operand) -> list[Sizes]:
    both_batched = min(rank_of_input(b, x), rank_of_input(b, w)) > 2
    return [*broadcast_axes(b, x, w, 2)] if both_batched else [(), ()]


@counterpart("g_dense_shapecalc0")
def _dense_matrices(
    b: Builder, x: Operand, weight: Operand, bias: Operand, _grad: Operand
) -> list[Sizes]:
    inputs, weights = dims_of(b, x), dims_of(b, weight)
    columns = weights[0] if len(weights) > 1 else 1
    summed = (0,) if bias is not None and rank_of_input(b, bias) else ()
    return [(-1, inputs[-1]), (-1, weights[-1]), (-1, columns), summed, inputs, weights]


@counterpart("g_addbmm_shapecalc")
def _product_shape(b: Builder, x: Operand, w: Operand) -> list[Sizes]:
    return [dims_of(b, x)[:-1] + dims_of(b, w)[-1:]]


@counterpart("Diagonal")
def _diagonal_source(
    b: Builder, x: Operand, y: Operand, axes: tuple[int, int]
) -> list[Sizes]:
    return [(*dims_of(b, y)[:-1], *(dims_of(b, x)[axis] for axis in axes))]


@counterpart("g_trace_ext_grad_shapecalc")
def _flat_diagonal(b: Builder, x: Operand) -> list[Sizes]:
    """Where the diagonal of the flattened matrix ends, and its step."""
    rows, columns = dims_of(b, x)
    length = Minimum(b.graph, *b.promote(rows, columns)).y
    return [(length * columns,), (columns + 1,)]


@counterpart("g_im2col_ext")
def _last_two_sizes(b: Builder, x: Operand) -> list[Sizes]:
    return [dims_of(b, x)[-2:]]


@counterpart("g_matrix_determinant")
def _as_matrices(b: Builder, x: Operand) -> list[Sizes]:
    return [(*dims_of(b, x), 1, 1)]


@counterpart(*(f"g_conv{rank}d_ext_shapecalc" for rank in (1, 2, 3)))
def _is_batched(b: Builder, x: Operand, weight: Operand) -> list[Sizes]:
    return [(int(rank_of_input(b, x) == rank_of_input(b, weight)),)]


@counterpart("g_conv_transpose2d")
def _batched_shape(b: Builder, x: Operand) -> list[Sizes]:
    return [(1, *dims_of(b, x))[-4:]]


@counterpart("g_avg_pool1d_squeeze")
def _without_height(b: Builder, x: Operand) -> list[Sizes]:
    sizes = dims_of(b, x)
    return [sizes[:-2] + sizes[-1:]]


@counterpart("g_resize_nearest_neighbor")
def _spatial_sizes(b: Builder, x: Operand) -> list[Sizes]:
    return [dims_of(b, x)[2:]]


@counterpart("ResizeNearestNeighborV2")
def _image_size(b: Builder, x: Operand, channels_first: bool) -> list[Sizes]:
    return [dims_of(b, x)[2:4] if channels_first else dims_of(b, x)[1:3]]


@counterpart("g_log_softmax_ext_shape")
def _default_softmax_axis(b: Builder, x: Operand) -> list[Sizes]:
    return [(0 if rank_of_input(b, x) in (0, 1, 3) else 1,)]
