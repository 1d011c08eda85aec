"""The steps into which MindSpore compiles `x[a, b:c, ...]` when sizes are unknown.

Each entry of the index becomes a tensor of positions. Those are reshaped and broadcast
together, and then feed a gather or a scatter.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from opweave.rewrites.common.gathering import wrapped
from opweave.rewrites.common.joining import concat
from opweave.rewrites.common.sizes import (
    as_dim,
    as_dims,
    product,
    rank_of,
    with_size,
)
from opweave.rewrites.indexing.gathering import non_zero_by_dim
from opweave.rewriting import Builder, Dim, DType, Ints, Operand, Value
from opweave_ops.selection import StridedSlice

# GetTupleIndexInfo always gives this many shapes for slices.
_MAX_RANK = 8


class Kind(IntEnum):
    """What an entry of an index is, by MindSpore's type numbers."""

    UNUSED = 0
    NONE = 7
    ELLIPSIS = 9
    SLICE = 15
    TENSOR = 17


class Entries(NamedTuple):
    """An index with its ellipsis spelled out as slices."""

    kinds: list[Kind]
    # Which of them the ellipsis stands for; empty, at the end, if there is none.
    ellipsis: range

    @staticmethod
    def of(types: Ints, rank: int) -> Entries:
        """`rank` includes the dims that `None` adds."""
        kinds = [Kind(number) for number in types if number != Kind.UNUSED]
        if Kind.ELLIPSIS not in kinds:
            return Entries(kinds, range(len(kinds), len(kinds)))
        start, count = kinds.index(Kind.ELLIPSIS), rank - len(kinds) + 1
        kinds[start : start + 1] = [Kind.SLICE] * count
        return Entries(kinds, range(start, start + count))


def _indexed_size(b: Builder, x: Value, entry: int, types: Ints, added: int) -> Dim:
    """The size of the dim that an entry indexes. `added` has a bit per `None`."""
    ellipsis = Entries.of(types, rank_of(x) + added.bit_count()).ellipsis
    shift = len(ellipsis) - 1 if types and entry > ellipsis.start else 0
    return b.dims(x)[entry + shift - (added % (1 << entry)).bit_count()]


def slice_to_indices(
    b: Builder,
    x: Value,
    start: Operand,
    stop: Operand,
    step: Operand,
    *,
    init_by_none: Ints,
    tuple_index_axis: int,
    tuple_index_types: Ints,
    expand_dims_mask: int,
) -> tuple[Operand, ...]:
    """The positions, the shape of `x` sliced, start, stop, step, and whether it is empty."""
    size = _indexed_size(b, x, tuple_index_axis, tuple_index_types, expand_dims_mask)
    no_start, no_stop, no_step = init_by_none
    stride = 1 if no_step else as_dim(b, step)
    bounds = (b.tensor((at,)) for at in (as_dim(b, start), as_dim(b, stop), stride))
    positions = StridedSlice(
        b.graph, b.arange(size), *bounds, begin_mask=no_start, end_mask=no_stop
    ).y
    (count,) = b.dims(positions)
    never_empty = concat([positions, b.tensor((0,))], 0)
    first = b.item(never_empty, 0)
    return (
        b.reshape(positions, (-1, 1)),
        with_size(b.dims(x), 0, count),
        first,
        first + product((count, stride)),
        stride,
        b.cast(b.tensor(count) <= 0, DType.INT64),
    )


def normalize_entry(
    b: Builder,
    x: Value,
    index: Value,
    *,
    origin_index_type: str,
    tuple_index_axis: int,
    tuple_index_types: Ints,
    expand_dims_mask: int = 0,
) -> Value:
    """An entry other than a slice, as positions that are not negative."""
    if origin_index_type == "bool_sequence_index":
        return non_zero_by_dim(b, index)[0]
    if origin_index_type == "ellipsis_index":
        axes = Entries.of(tuple_index_types, rank_of(x)).ellipsis[tuple_index_axis:]
        return b.arange(b.dims(x)[axes[0]]) if axes else b.tensor((1,))
    if origin_index_type == "none_index":
        return b.arange(_indexed_size(b, x, tuple_index_axis, tuple_index_types, 0))
    size = _indexed_size(b, x, tuple_index_axis, tuple_index_types, expand_dims_mask)
    return wrapped(b.cast(index, DType.INT64), size)


def indexed_axis(
    b: Builder,
    x: Value,
    *,
    tuple_index_axis: int,
    tuple_index_types: Ints,
    expand_dims_cnt: int,
) -> Dim:
    """The axis that an entry indexes, where the rank of `x` is unknown."""
    kinds = [kind for kind in tuple_index_types if kind != Kind.UNUSED]
    if Kind.ELLIPSIS not in kinds[:tuple_index_axis]:
        return tuple_index_axis
    (rank,) = b.dims(b.shape(x))
    return rank + (expand_dims_cnt - len(kinds) + tuple_index_axis)


def spell_out_ellipsis(
    b: Builder,
    x: Value,
    begin: Operand,
    end: Operand,
    step: Operand,
    *,
    tuple_index_types: Ints,
    begin_mask: int,
    end_mask: int,
) -> tuple[Value, ...]:
    """Bounds for every axis of `x`, from those of the entries beside the ellipsis."""
    starts, stops, steps = (list(as_dims(b, bounds)) for bounds in (begin, end, step))
    at, shape = tuple_index_types.index(Kind.ELLIPSIS), b.shape(x)
    after = len(stops) - at
    for n, stride in enumerate(steps):
        entry = n + (n >= at)
        size = b.item(shape, n if n < at else n - len(steps))
        if tuple_index_types[entry] == Kind.TENSOR:
            stops[n] = starts[n] + 1 + size * (starts[n] < 0)
        elif end_mask >> entry & 1:
            stops[n] = size - (2 * size + 1) * (stride < 0)
        if begin_mask >> entry & 1:
            starts[n] = -1 * (stride < 0)
    bounds = (b.tensor((n,)) for n in (at, -after, 1))
    sizes = StridedSlice(b.graph, shape, *bounds, end_mask=int(not after)).y

    def around(given: Sequence[Dim], middle: Value) -> Value:
        parts = [b.tensor(tuple(given[:at]))] if at else []
        parts += [middle, b.tensor(tuple(given[at:]))] if after else [middle]
        return concat(parts, 0)

    zeros = sizes * 0
    return around(starts, zeros), around(stops, sizes), around(steps, zeros + 1)


def shape_less_integers(b: Builder, x: Value, *, tuple_index_types: Ints) -> Value:
    """The shape of a sliced `x`, without the dims of 1 that integer entries left."""
    kinds = [kind for kind in tuple_index_types if kind != Kind.UNUSED]
    shape, ellipsis = b.shape(x), kinds.index(Kind.ELLIPSIS)
    (rank,) = b.dims(shape)
    dropped = [
        entry if entry < ellipsis else rank + (entry - len(kinds))
        for entry, kind in enumerate(kinds)
        if kind == Kind.TENSOR
    ]
    # Each dropped axis moves the later ones down by one.
    axes = b.arange(rank - len(dropped))
    for axis in dropped:
        axes = axes + (axes >= axis)
    return b.item(shape, axes)


def _place_of_tensors(kinds: Sequence[Kind]) -> int:
    """Adjacent tensors put their dims where they stand, and others put them first."""
    places = [place for place, kind in enumerate(kinds) if kind is Kind.TENSOR]
    return places[0] if places and places[-1] - places[0] + 1 == len(places) else 0


def index_shapes(
    b: Builder,
    x: Value,
    place: Operand,
    *indices: Value,
    tuple_index_types: Ints,
    expand_dims_cnt: int,
    tuple_index_info_type: str = "",
) -> tuple[Operand, ...]:
    """Where the tensors' dims go, their broadcast shape, that with a 1 per slice, the
    shape of the result, and each slice's part of it.

    The slices of an ellipsis come last, both among `indices` and among the results.
    """
    kinds, ellipsis = Entries.of(tuple_index_types, rank_of(x) + expand_dims_cnt)
    order = sorted(range(len(kinds)), key=ellipsis.__contains__)
    given = dict(zip(order, indices, strict=False))
    tensors = [given[entry] for entry in order if kinds[entry] is Kind.TENSOR]
    common = b.dims(sum(tensors[1:], tensors[0])) if tensors else ()
    if tuple_index_info_type == "setitem_by_tuple_with_tensor" and len(common) < 2:
        common = (1, *common)
    if not tuple_index_info_type.startswith("setitem"):
        place = _place_of_tensors(kinds)
    if not isinstance(place, int):
        raise ValueError("the place of its tensor indices is known only at run time")
    if tuple_index_info_type == "pre_setitem_by_tuple":
        return (place, common, *[()] * (_MAX_RANK + 2))

    slices = [entry for entry, kind in enumerate(kinds) if kind is not Kind.TENSOR]
    lengths = [b.dims(given[entry])[0] for entry in slices]
    place = min(place, len(slices))

    def joined(sizes: Sequence[Dim], middle: Sequence[Dim]) -> tuple[Dim, ...]:
        return (*sizes[:place], *middle, *sizes[place:])

    ones = (1,) * len(slices)
    parts = [
        joined(with_size(ones, number, lengths[number]), (1,) * len(common))
        for number in (slices.index(entry) for entry in order if entry in slices)
    ]
    unused = [joined(ones, (1,) * len(common))] * (_MAX_RANK - len(parts))
    return place, common, joined(ones, common), joined(lengths, common), *parts, *unused


def value_shape(
    b: Builder,
    x: Value,
    value: Value,
    selects_nothing: Operand,
    common: Operand,
    place: int,
    *,
    tuple_index_types: Ints,
    expand_dims_cnt: int,
    has_true: bool,
    has_sequence: bool,
    empty_indices_out: bool,
) -> tuple[Operand, ...]:
    """How to assign (0: not at all, 1: everywhere, -1: by index), the value's shape
    less the dims that `None` and `True` add, and the new place of the tensors' dims.
    """
    kinds = Entries.of(tuple_index_types, rank_of(x) + expand_dims_cnt).kinds
    is_real = [kind is Kind.SLICE for kind in kinds if kind is not Kind.TENSOR]
    if place != -1:
        place = min(place, len(is_real))
        is_lone_true = has_true and not has_sequence
        count = len(as_dims(b, common))
        is_real[place:place] = [False] if is_lone_true else [True] * count
    is_real += [True] * (rank_of(x) + expand_dims_cnt - len(kinds))
    sizes = b.dims(value)
    if len(sizes) > len(is_real):
        raise ValueError(f"a value of rank {len(sizes)} does not fit the index")
    flags = is_real[len(is_real) - len(sizes) :]
    kept = tuple(size for size, flag in zip(sizes, flags, strict=True) if flag)

    how: Dim = 1 if empty_indices_out else -1
    if isinstance(selects_nothing, Value):
        how = b.select(b.cast(selects_nothing, DType.BOOL), 0, how)
    elif selects_nothing:
        how = 0
    return how, kept, max(place - [*is_real, True].index(True), 0)
