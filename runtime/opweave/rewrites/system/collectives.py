"""Collectives."""

from __future__ import annotations

from typing import Literal

import numpy as np

from opweave.rewrites.common.reshaping import flat, permuted, reshape_as
from opweave.rewrites.common.sizes import as_ints, from_front, rank_of, with_size
from opweave.rewriting import Builder, DType, Operand, Value, is_constant
from opweave_ops.hcom import (
    HcomAllGather,
    HcomAllGatherV,
    HcomAllReduce,
    HcomAllToAll,
    HcomAllToAllV,
    HcomAllToAllVC,
    HcomBroadcast,
    HcomReduce,
    HcomReduceScatterV,
)
from opweave_ops.selection import Cumsum

_Reduction = Literal["sum", "prod", "min", "max"]


def all_reduce(
    b: Builder, x: Value, *, op: _Reduction, group: str, fusion: int = 0
) -> Value:
    """MindSpore's `fusion` holds both GE's mode and the number of its bucket."""
    mode, bucket = (2, fusion) if fusion > 0 else (1 if fusion else 0, -1)
    return HcomAllReduce(
        b.graph, x, reduction=op, group=group, fusion=mode, fusion_id=bucket
    ).y


# Every rank sends a piece to every other


def _counts(b: Builder, counts: Operand, unit: int = 1) -> Value:
    """GE plans the transfers when it compiles, if their sizes are constants."""
    if is_constant(counts):
        return b.tensor(np.array(as_ints(counts), np.int64) * unit)
    vector = b.tensor(counts, DType.INT64)
    return vector if unit == 1 else vector * unit


def _starts(b: Builder, counts: Value) -> Value:
    if (known := b.contents(counts)) is not None:
        return b.tensor(np.cumsum(known) - known)
    return Cumsum(b.graph, counts, b.tensor(0), exclusive=True).y


def _own(b: Builder, counts: Value, rank: int) -> Value:
    if (known := b.contents(counts)) is not None:
        return b.tensor(known[[rank]])
    return b.reshape(b.item(counts, rank), (1,))


def all_to_all(
    b: Builder,
    x: Value,
    *,
    split_count: int,
    split_dim: int,
    concat_dim: int,
    group: str,
) -> Value:
    """GE's op trades equal runs of memory, so the pieces go on a first axis."""
    dims, rank = b.dims(x), rank_of(x)
    cut, join = from_front(split_dim, rank), from_front(concat_dim, rank)
    piece = with_size(dims, cut, dims[cut] // split_count)
    pieces = b.reshape(x, (*piece[:cut], split_count, *piece[cut:]))
    sent = permuted(pieces, (cut, *range(cut), *range(cut + 1, rank + 1)))
    received = HcomAllToAll(b.graph, sent, group=group).y
    placed = permuted(received, (*range(1, join + 1), 0, *range(join + 1, rank + 1)))
    return b.reshape(placed, with_size(piece, join, piece[join] * split_count))


def all_to_all_uneven(
    b: Builder,
    x: Value,
    sending: Operand,
    receiving: Operand,
    *,
    group: str,
    block_size: int = 1,
) -> Value:
    out, back = _counts(b, sending, block_size), _counts(b, receiving, block_size)
    plan = out, _starts(b, out), back, _starts(b, back)
    return HcomAllToAllV(b.graph, flat(x), *plan, group=group).recv_data


def all_to_all_into(
    b: Builder, into: Value, x: Value, group: str, sending: Operand, receiving: Operand
) -> Value:
    return reshape_as(b, all_to_all_uneven(b, x, sending, receiving, group=group), into)


def all_to_all_by_matrix(
    b: Builder,
    x: Value,
    counts: Operand,
    *,
    group: str,
    rank_size: int,
    rank_id: int,
    block_size: int = 1,
    transpose: bool = False,
) -> Value:
    vector, square = _counts(b, counts, block_size), (rank_size, rank_size)
    if (known := b.contents(vector)) is not None:
        matrix = b.tensor(known.reshape(square, order="F" if transpose else "C").copy())
    else:
        matrix = permuted(b.reshape(vector, square), (1, 0) if transpose else (0, 1))
    return HcomAllToAllVC(b.graph, x, matrix, rank=rank_id, group=group).recv_data


# Shares of unequal sizes


def all_gather_uneven(
    b: Builder, x: Value, sizes: Operand, *, group: str, rank_id: int
) -> Value:
    counts = _counts(b, sizes)
    plan = _own(b, counts, rank_id), counts, _starts(b, counts)
    return HcomAllGatherV(b.graph, x, *plan, group=group).y


def reduce_scatter_uneven(
    b: Builder, x: Value, sizes: Operand, *, op: _Reduction, group: str, rank_id: int
) -> Value:
    counts = _counts(b, sizes)
    plan = _own(b, counts, rank_id), counts, _starts(b, counts)
    return HcomReduceScatterV(b.graph, x, *plan, reduction=op, group=group).y


# To or from one rank


def _at_root(b: Builder, y: Value) -> Value:
    """The other ranks get one element, which means nothing."""
    if b.result.shape == (1,) and y.shape != (1,):
        return b.reshape(b.item(flat(y), 0), (1,))
    return y


def reduce(
    b: Builder, x: Value, *, dest_rank: int, op: _Reduction, group: str
) -> Value:
    y = HcomReduce(b.graph, x, root_rank=dest_rank, reduction=op, group=group).y
    return _at_root(b, y)


def gather(b: Builder, x: Value, *, rank_size: int, group: str) -> Value:
    """GE's HCCL engine builds no HcomGather, so every rank gathers."""
    return _at_root(b, HcomAllGather(b.graph, x, rank_size=rank_size, group=group).y)


def scatter(
    b: Builder, x: Value, *, src_rank: int, rank_size: int, rank_id: int, group: str
) -> Value:
    """GE has no scatter, so every rank receives the whole and keeps its share."""
    rows, *rest = b.dims(x)
    whole = HcomBroadcast(b.graph, [x], root_rank=src_rank, group=group).y[0]
    return b.item(b.reshape(whole, (rank_size, rows // rank_size, *rest)), rank_id)
