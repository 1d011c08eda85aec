"""Functors of ops that move or pick elements."""

from __future__ import annotations

from opweave.rewrites.common.gathering import wrapped
from opweave.rewrites.common.sizes import (
    as_dim,
    as_dims,
    as_ints,
    from_front,
    inverse_order,
    product,
    with_size,
)
from opweave.rewrites.system.shape_calc.counterparts import (
    Sizes,
    axis_of,
    counterpart,
    dims_of,
    rank_of_input,
)
from opweave.rewrites.system.tuples import length
from opweave.rewriting import Builder, Dim, Operand, Value, is_constant
from opweave_ops.array import InvertPermutation

# Joining, repeating and slicing


@counterpart("g_concat")
def _concat_offsets(b: Builder, parts: Operand, axis: Operand) -> list[Sizes]:
    along = axis_of(b, axis, parts[0])
    offsets: list[tuple[Dim, ...]] = [(0,) * rank_of_input(b, parts[0])]
    for part in parts[:-1]:
        end = offsets[-1][along] + dims_of(b, part)[along]
        offsets.append(with_size(offsets[0], along, end))
    return [*offsets]


@counterpart("g_tile")
def _tiles(b: Builder, x: Operand, multiples: Operand) -> list[Sizes]:
    """A shape that gives each dim's copies an axis of their own, and those axes."""
    rows = as_dims(b, multiples), dims_of(b, x)
    rank = max(map(len, rows))
    pairs = zip(*((1,) * (rank - len(row)) + row for row in rows), strict=True)
    return [[size for pair in pairs for size in pair], range(0, 2 * rank, 2)]


@counterpart("g_repeat")
def _repeats(b: Builder, x: Operand, repeats: Operand) -> list[Sizes]:
    """Not empty if there is a gradient; the added axes; then as for tiles, less those."""
    counts, sizes = as_ints(repeats), dims_of(b, x)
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
        return [
            inverse_order([from_front(axis, len(order)) for axis in as_ints(order)])
        ]
    vector = b.tensor(order)
    positive = wrapped(vector, length(b, vector))
    return [InvertPermutation(b.graph, positive).y]


@counterpart("g_narrow", "g_select_ext")
def _margins(
    b: Builder, x: Operand, axis: Operand, start: Operand, count: Operand = 1
) -> list[Sizes]:
    """The shapes of what lies before and after a slice."""
    sizes, along, first = dims_of(b, x), axis_of(b, axis, x), as_dim(b, start)
    if isinstance(first, Value):
        first = wrapped(first, sizes[along])
    elif first < 0:
        first = sizes[along] + first
    rest = sizes[along] - first - as_dim(b, count)
    return [with_size(sizes, along, first), with_size(sizes, along, rest)]


# Gathering and sorting


@counterpart("g_gather_drop_negative")
def _mask_shape(b: Builder, gathered: Operand, mask: Operand) -> list[Sizes]:
    return [
        dims_of(b, mask) + (1,) * (rank_of_input(b, gathered) - rank_of_input(b, mask))
    ]


@counterpart("g_regenerate_output")
def _gathered_shape(
    b: Builder, x: Operand, indices: Operand, axis: Operand, batch_dims: Operand
) -> list[Sizes]:
    sizes, along = dims_of(b, x), axis_of(b, axis, x)
    picked = dims_of(b, indices)[as_ints(batch_dims)[0] :]
    return [sizes[:along] + picked + sizes[along + 1 :]]


@counterpart("g_perms")
def _gather_permutations(
    b: Builder,
    x: Operand,
    _grad: Operand,
    indices: Operand,
    axis: Operand,
    batch_dims: Operand,
) -> list[Sizes]:
    """One brings the indexed dims next to the batch dims; the other takes their sum back."""
    along, (batch,) = axis_of(b, axis, x), as_ints(batch_dims)
    end = along + rank_of_input(b, indices) - batch
    rank = end + rank_of_input(b, x) - along - 1
    return [
        (*range(batch), *range(along, end), *range(batch, along), *range(end, rank)),
        (
            *range(batch),
            *range(batch + 1, along + 1),
            batch,
            *range(along + 1, rank_of_input(b, x)),
        ),
    ]


@counterpart("CalBatchGather")
def _batch_rows(b: Builder, x: Operand, setting: tuple[int, int]) -> list[Sizes]:
    sizes, (axis, batch) = dims_of(b, x), setting
    return [(sizes[axis],), (product((*sizes[:batch], sizes[axis])),)]


@counterpart("g_gather_reshape")
def _merged_batch(
    b: Builder,
    values: Operand,
    indices: Operand,
    x: Operand,
    axis: Operand,
    batch_dims: Operand,
) -> list[Sizes]:
    (batch,), sizes = as_ints(batch_dims), dims_of(b, x)
    held, picked = dims_of(b, values), dims_of(b, indices)[batch:]
    return [
        (-1, *held[batch:]),
        (-1, *picked),
        (product(sizes[:batch]), *(1,) * len(picked)),
        (*held[:batch], sizes[axis_of(b, axis, x)], *held[batch + len(picked) :]),
    ]


@counterpart("Sort_1")
def _sorted_axis_last(b: Builder, x: Operand, axis: int) -> list[Sizes]:
    along, order = axis_of(b, axis, x), list(range(rank_of_input(b, x)))
    order[along], order[-1] = order[-1], order[along]
    return [(dims_of(b, x)[along],), order, order]


@counterpart("g_sort_2")
def _sorted_rows(b: Builder, indices: Operand, x: Operand) -> list[Sizes]:
    sizes, (*rows, taken) = dims_of(b, x), dims_of(b, indices)
    limit = product((*rows, sizes[-1]))
    return [sizes, (-1, taken), sizes[-1:], (product(sizes),), (limit,)]


@counterpart("g_topk_1")
def _as_rows(b: Builder, x: Operand) -> list[Sizes]:
    return [(-1, dims_of(b, x)[-1])]


@counterpart("g_topk_2")
def _row_starts(b: Builder, x: Operand, rows: Operand) -> list[Sizes]:
    sizes = dims_of(b, x)
    limit = product((dims_of(b, rows)[0], sizes[-1]))
    return [(product(sizes),), (limit,), sizes[-1:]]
