"""Ranks that MindSpore lost track of, but that the lowered graph still shows.

Gradients under dynamic shapes pass through tuples whose length MindSpore leaves open,
though it follows from ranks alone. The rewrites after them need a rank.
"""

from __future__ import annotations

from collections.abc import Sequence

from opweave.core import Node

# GE op to the input that lists its result's sizes.
_SIZED_BY = {"Reshape": 1, "BroadcastTo": 1, "Fill": 0}
# GE op to how many of its first inputs compete for its results' rank; the highest wins.
_RANKED_LIKE = {
    **dict.fromkeys(("Transpose", "Slice", "TopK", "TopKV2", "Identity", "Cast"), 1),
    **dict.fromkeys(("MatMul", "MatMulV2", "BatchMatMul", "BatchMatMulV2"), 2),
}


def recover_ranks(nodes: Sequence[Node]) -> None:
    """Give a rank to the outputs that lack one, where their inputs decide it."""
    for node in nodes:
        unranked = [value for value in node.outputs if value.shape is None]
        rank = _rank(node) if unranked else None
        if rank is not None:
            for value in unranked:
                value.desc = value.desc._replace(shape=(-1,) * rank)


def _rank(node: Node) -> int | None:
    shapes = [value.shape for value in node.inputs if value is not None]
    if node.type in _SIZED_BY:
        sizes = shapes[_SIZED_BY[node.type]]
        return sizes[0] if sizes and sizes[0] >= 0 else None
    elementwise = node.signature is not None and node.signature.elementwise
    peers = shapes if elementwise else shapes[: _RANKED_LIKE.get(node.type, 0)]
    ranks = [len(shape) for shape in peers if shape is not None]
    return max(ranks) if ranks and len(ranks) == len(peers) else None
