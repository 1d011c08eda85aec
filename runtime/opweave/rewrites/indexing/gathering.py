"""Reading elements by index."""

from __future__ import annotations

from typing import NamedTuple

from opweave.rewrites.common.broadcasting import broadcast_together, expand_as
from opweave.rewrites.common.formulas import equal
from opweave.rewrites.common.reshaping import flat, permuted
from opweave.rewrites.common.sizes import rank_of
from opweave.rewriting import Builder, DType, Value
from opweave_ops.array import NonZero
from opweave_ops.elewise_calculation import ClipByValue
from opweave_ops.selection import GatherNd, GatherV2, MaskedScatter, MaskedSelect
from opweave_ops.split_combination import Pack
from opweave_ops.transformation import Unpack

# The shape of the empty tensor by which MindSpore spells `:` among indices.
# No other tensor has its rank.
WHOLE_DIM = (0,) * 9


def gathered(b: Builder, x: Value, index: Value, axis: int = 0) -> Value:
    node = GatherV2(b.graph, x, index, b.tensor(axis), negative_index_support=True)
    return node.y


def index_select(b: Builder, x: Value, dim: int, index: Value) -> Value:
    if x.shape == ():
        return x
    return gathered(b, x, flat(index), dim)


def take(b: Builder, x: Value, index: Value) -> Value:
    return gathered(b, flat(x), index)


def embedding_lookup(b: Builder, table: Value, indices: Value, offset: Value) -> Value:
    """A row that lies outside this shard of the table is zeros."""
    rows = indices - b.cast(offset, indices.dtype)
    bounds = (b.tensor(at, rows.dtype) for at in (0, b.dims(table)[0] - 1))
    nearest = ClipByValue(b.graph, rows, *bounds).y
    inside = b.reshape(equal(rows, nearest), b.dims(rows) + (1,) * (rank_of(table) - 1))
    return b.select(inside, gathered(b, table, nearest), b.tensor(0, table.dtype))


def masked_select(b: Builder, x: Value, mask: Value) -> Value:
    """Only on the AI CPU does GE's op broadcast."""
    return MaskedSelect(b.graph, *broadcast_together(x, mask)).y


def masked_scatter(b: Builder, x: Value, mask: Value, source: Value) -> Value:
    return MaskedScatter(b.graph, x, expand_as(b, mask, x), source).y


def masked_select_grad(b: Builder, x: Value, mask: Value, dy: Value) -> Value:
    """The result has the shape to which `x` and the mask broadcast."""
    zeros = b.fill(b.shape(x), 0, dy.dtype) * mask
    return MaskedScatter(b.graph, zeros, expand_as(b, mask, zeros), dy).y


def non_zero_by_dim(b: Builder, x: Value) -> list[Value]:
    """The coordinates of what is not zero, as one vector per dim."""
    rank = max(rank_of(x), 1)
    found = NonZero(b.graph, flat(x) if rank == 1 else x, transpose=True)
    node = Unpack(b.graph, found, num=rank, y_count=rank)
    return node.y


class Selection(NamedTuple):
    """What NumPy-style indexing by tensors picks out."""

    # The input's axes with the indexed ones first, and an index for each of those.
    order: list[int]
    indices: list[Value]
    # The axes of `x.transpose(order)[indices]`, in the order of the indexing's result.
    result_order: list[int]


def selection(b: Builder, x: Value, indices: list[Value]) -> Selection:
    by_axis: list[Value | None] = []
    for index in indices:
        if len(index.shape or ()) == len(WHOLE_DIM):
            by_axis.append(None)
        elif index.dtype in (DType.BOOL, DType.UINT8):
            by_axis += non_zero_by_dim(b, index)
        else:
            by_axis.append(b.cast(index, DType.INT64))
    chosen = {axis: index for axis, index in enumerate(by_axis) if index is not None}
    if not chosen or len(by_axis) > rank_of(x):
        raise ValueError(f"{len(chosen)} indices do not fit rank {rank_of(x)}")
    others = [axis for axis in range(rank_of(x)) if axis not in chosen]
    picked = max(map(rank_of, chosen.values()))
    # The new dims take the place of adjacent indexed ones, and else come first.
    is_adjacent = max(chosen) - min(chosen) + 1 == len(chosen)
    before = min(chosen) if is_adjacent else 0
    kept = list(range(picked, picked + len(others)))
    result_order = [*kept[:before], *range(picked), *kept[before:]]
    return Selection([*chosen, *others], list(chosen.values()), result_order)


def coordinates(b: Builder, indices: list[Value]) -> Value:
    """Indices broadcast together and stacked along a new last dim."""
    if len(indices) > 1:
        common = sum(indices[1:], indices[0])
        indices = [expand_as(b, index, common) for index in indices]
    return Pack(b.graph, indices, axis=rank_of(indices[0])).y


def index(b: Builder, x: Value, indices: list[Value]) -> Value:
    chosen = selection(b, x, indices)
    if len(chosen.indices) == 1:
        return gathered(b, x, chosen.indices[0], chosen.order[0])
    places = coordinates(b, chosen.indices)
    x = permuted(x, chosen.order)
    picked = GatherNd(b.graph, x, places, negative_index_support=True).y
    return permuted(picked, chosen.result_order)
