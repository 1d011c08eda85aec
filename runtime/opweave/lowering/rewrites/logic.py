"""Bits and truth values."""

from __future__ import annotations

from opweave.rewriting import Builder, DType, Value
from opweave_ops.elewise_calculation import Equal, Invert, LogicalNot
from opweave_ops.reduce import ReduceSum


def bitwise_not(b: Builder, x: Value) -> Value:
    """A bool cannot go through an integer: every bit but the lowest would be set."""
    return LogicalNot(b.graph, x).y if x.dtype is DType.BOOL else Invert(b.graph, x).y


def equal_count(b: Builder, x: Value, y: Value) -> Value:
    matches = b.cast(Equal(b.graph, x, y).y, DType.INT32)
    return b.reshape(ReduceSum(b.graph, matches, b.axes(matches, None)).y, (1,))
