"""Collectives."""

from __future__ import annotations

from opweave.rewriting import Builder, Value
from opweave_ops.hcom import HcomAllReduce


def fusion_attrs(fusion: int) -> tuple[int, int]:
    """GE's `fusion` and `fusion_id` for MindSpore's one number, which holds both."""
    if fusion > 0:
        return 2, fusion
    return (0 if fusion == 0 else 1), -1


def all_reduce(b: Builder, x: Value, *, op: str, group: str, fusion: int = 0) -> Value:
    mode, bucket = fusion_attrs(fusion)
    return HcomAllReduce(
        b.graph, x, reduction=op, group=group, fusion=mode, fusion_id=bucket
    ).y
