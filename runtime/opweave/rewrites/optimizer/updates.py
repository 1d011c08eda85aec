"""Steps shared by the optimizers that GE has no op for. They compute in float32."""

from __future__ import annotations

from opweave.rewriting import Builder, DType, Operand, Value
from opweave_ops.elewise_calculation import Assign, Less, Maximum
from opweave_ops.selection import SelectV2


def wide(b: Builder, x: Operand) -> Value:
    return b.tensor(x, DType.FLOAT32)


def blend(b: Builder, old: Value, new: Value, decay: Operand) -> Value:
    """One step of a moving average."""
    decay = wide(b, decay)
    return wide(b, old) * decay + new * (1.0 - decay)


def at_least(b: Builder, x: Value, floor: Operand) -> Value:
    return Maximum(b.graph, x, wide(b, floor)).y


def one_where_below(b: Builder, x: Value, gauge: Value, floor: float) -> Value:
    """`x`, or 1 where `gauge` is too small to divide by."""
    small = Less(b.graph, gauge, wide(b, floor)).y
    chosen = SelectV2(b.graph, small, wide(b, 1.0), x)
    return chosen.outputs[0].describe(x.dtype, x.shape)


def store(b: Builder, parameter: Value, value: Value) -> Value:
    if parameter.shape == ():
        value = b.reshape(value, ())
    return Assign(b.graph, parameter, b.cast(value, parameter.dtype)).ref
