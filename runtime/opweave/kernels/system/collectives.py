"""Collectives. A session is a group of one rank."""

from __future__ import annotations

from opweave.core import Array
from opweave.kernels.common.operands import check_one_of
from opweave.kernels.linalg.products import mat_mul
from opweave.kernels.registration import kernel, movement

_GROUPING = ["group", "fusion", "fusion_id"]


@movement("HcomAllReduce", harmless=_GROUPING)
def all_reduce(x: Array, *, reduction: str) -> Array:
    check_one_of("reduction", reduction, ["sum", "prod", "min", "max"])
    return x


@movement("HcomAllGather", harmless=_GROUPING)
def all_gather(x: Array, *, rank_size: int) -> Array:
    if rank_size != 1:
        raise ValueError(f"it needs {rank_size} ranks, and a session is one")
    return x


@movement("HcomReduceScatter", harmless=_GROUPING)
def reduce_scatter(x: Array, *, reduction: str, rank_size: int) -> Array:
    return all_reduce(all_gather(x, rank_size=rank_size), reduction=reduction)


@kernel("AllGatherMatmul", harmless=["group", "comm_turn", "is_gather_out"])
def gathered_product(
    x1: Array, x2: Array, bias: Array | None, *, is_trans_b: bool, rank_size: int
) -> tuple[Array, Array]:
    rows = all_gather(x1, rank_size=rank_size)
    return mat_mul(rows, x2, bias, transpose_x1=False, transpose_x2=is_trans_b), rows


@kernel("MatmulReduceScatter", harmless=["group", "comm_turn"])
def scattered_product(
    x1: Array, x2: Array, bias: Array | None, *, is_trans_b: bool, rank_size: int
) -> Array:
    y = mat_mul(x1, x2, bias, transpose_x1=False, transpose_x2=is_trans_b)
    return reduce_scatter(y, reduction="sum", rank_size=rank_size)


@movement("HcomBroadcast", harmless=_GROUPING)
def broadcast(x: list[Array], *, root_rank: int) -> list[Array]:
    if root_rank:
        raise ValueError(f"it needs rank {root_rank}, and a session is rank 0")
    return x


@movement("HcomReduce", harmless=_GROUPING)
def reduce(x: Array, *, root_rank: int, reduction: str) -> Array:
    return all_reduce(broadcast([x], root_rank=root_rank)[0], reduction=reduction)


@movement("HcomAllToAll", harmless=_GROUPING)
def all_to_all(x: Array) -> Array:
    return x


def _own_share(x: Array, counts: Array, starts: Array | None) -> Array:
    start = 0 if starts is None else starts.flat[0]
    share = all_gather(x, rank_size=counts.size)[start : start + counts.flat[0]]
    if len(share) != counts.flat[0]:
        raise ValueError(f"it has too few elements to send {counts.flat[0]}")
    return share


def _received(share: Array, counts: Array, starts: Array | None) -> Array:
    all_gather(share, rank_size=counts.size)
    if counts.flat[0] != len(share) or (starts is not None and starts.any()):
        raise ValueError("a rank that is alone must receive just what it sends")
    return share


@movement("HcomAllToAllV", harmless=_GROUPING)
def all_to_all_v(
    x: Array, sent: Array, sent_from: Array, received: Array, received_at: Array
) -> Array:
    return _received(_own_share(x.ravel(), sent, sent_from), received, received_at)


@movement("HcomAllToAllVC", harmless=[*_GROUPING, "rank"])
def all_to_all_vc(x: Array, counts: Array) -> Array:
    return _own_share(x.ravel(), counts[0], None)


@movement("HcomAllGatherV", harmless=_GROUPING)
def all_gather_v(
    x: Array, sent: Array, counts: Array, starts: Array | None = None
) -> Array:
    return _received(_own_share(x, sent, None), counts, starts)


@movement("HcomReduceScatterV", harmless=_GROUPING)
def reduce_scatter_v(
    x: Array, kept: Array, counts: Array, starts: Array | None = None, *, reduction: str
) -> Array:
    share = _own_share(all_reduce(x, reduction=reduction), counts, starts)
    return _received(share, kept, None)
