"""Ops that talk to the host or to other ranks."""

from __future__ import annotations

import sys

from opweave.core import Array
from opweave.kernels.common.operands import choice
from opweave.kernels.registration import kernel

_GROUPING = ["group", "fusion", "fusion_id"]


def _text(x: Array) -> str:
    item = x.item() if x.ndim == 0 else x
    return item.decode(errors="replace") if isinstance(item, bytes) else str(item)


@kernel("Print", widen=False)
def print_(x: list[Array]) -> None:
    # Standard output belongs to the command's results.
    sys.stderr.write(" ".join(map(_text, x)) + "\n")


@kernel("Assert", widen=False)
def assert_(condition: Array, data: list[Array], *, summarize: int) -> None:
    if not condition.all():
        shown = [_text(x.ravel()[:summarize] if x.ndim else x) for x in data]
        raise ValueError(f"assertion failed: {' '.join(shown)}")


@kernel("HcomAllGather", harmless=_GROUPING, widen=False)
def all_gather(x: Array, *, rank_size: int) -> Array:
    if rank_size != 1:
        raise ValueError(f"it needs {rank_size} ranks, and a session is one")
    return x


@kernel("HcomReduceScatter", harmless=_GROUPING, widen=False)
def reduce_scatter(x: Array, *, reduction: str, rank_size: int) -> Array:
    own = all_gather(x, rank_size=rank_size)
    return choice(
        "reduction", reduction, dict.fromkeys(("sum", "prod", "min", "max"), own)
    )


@kernel("HcomBroadcast", harmless=_GROUPING, widen=False)
def broadcast(x: list[Array], *, root_rank: int) -> list[Array]:
    if root_rank:
        raise ValueError(f"it needs rank {root_rank}, and a session is rank 0")
    return x
