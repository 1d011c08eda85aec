"""Collectives."""

from __future__ import annotations

from typing import Literal

from opweave.rewriting import Builder, Value
from opweave_ops.hcom import HcomAllReduce

_Reduction = Literal["sum", "prod", "min", "max"]


def all_reduce(
    b: Builder, x: Value, *, op: _Reduction, group: str, fusion: int = 0
) -> Value:
    """MindSpore's `fusion` holds both GE's mode and the number of its bucket."""
    mode, bucket = (2, fusion) if fusion > 0 else (1 if fusion else 0, -1)
    return HcomAllReduce(
        b.graph, x, reduction=op, group=group, fusion=mode, fusion_id=bucket
    ).y
