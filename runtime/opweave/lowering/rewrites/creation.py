"""Tensors made from sizes, ranges and single values."""

from __future__ import annotations

import math

from opweave.lowering.rewrites.reshaping import expand_as, flat
from opweave.lowering.rewrites.sizes import as_dim, plus
from opweave.rewriting import Builder, DType, Operand, Value
from opweave_ops.elewise_calculation import Cos, Equal, Less, Maximum, Pow
from opweave_ops.random import LinSpace
from opweave_ops.reduce import ReduceMax
from opweave_ops.selection import OneHot, SelectV2


def full_like(b: Builder, x: Value, value: Operand) -> Value:
    return b.fill(b.shape(x), value, b.result.dtype)


def copy_into(b: Builder, x: Value, source: Value) -> Value:
    return expand_as(b, b.cast(source, x.dtype), x)


def linspace(b: Builder, start: Operand, end: Operand, steps: Value) -> Value:
    dtype = DType.FLOAT64 if b.result.dtype is DType.FLOAT64 else DType.FLOAT32
    first, last = (b.reshape(b.tensor(bound, dtype), ()) for bound in (start, end))
    return LinSpace(b.graph, first, last, steps).output.describe(dtype, None)


def logspace(b: Builder, start: Value, end: Value, *, steps: int, base: int) -> Value:
    exponents = linspace(b, start, end, b.tensor(steps))
    return Pow(b.graph, b.tensor(base, exponents.dtype), exponents).y


def hamming_window(
    b: Builder, length: Value, *, periodic: bool, alpha: float, beta: float
) -> Value:
    dtype = DType.FLOAT64 if b.result.dtype is DType.FLOAT64 else DType.FLOAT32
    size, one = b.tensor(as_dim(b, length)), b.tensor(1)
    period = Maximum(b.graph, size if periodic else b.sub(size, 1), one).y
    turns = b.div(b.cast(b.arange(size), dtype), period)
    wave = Cos(b.graph, b.mul(turns, 2 * math.pi)).y
    window = b.sub(alpha, b.mul(beta, wave))
    is_single = Equal(b.graph, size, one).y
    return SelectV2(b.graph, is_single, b.tensor(1, dtype), window).result


def one_hot(
    b: Builder, x: Value, classes: Operand, on: Value, off: Value, axis: int
) -> Value:
    """With -1 classes, the largest index decides."""
    depth = as_dim(b, classes)
    if depth == -1:
        largest = ReduceMax(b.graph, flat(b, x), b.tensor((0,))).y.describe(x.dtype, ())
        depth = plus(b, largest, 1)
    values = (b.reshape(b.cast(value, b.result.dtype), ()) for value in (on, off))
    return OneHot(b.graph, x, b.tensor(depth, DType.INT32), *values, axis=axis).y


def sequence_mask(b: Builder, lengths: Value, maxlen: Operand) -> Value:
    column = b.reshape(b.cast(lengths, DType.INT64), (*b.dims(lengths), 1))
    return Less(b.graph, b.arange(as_dim(b, maxlen)), column).y
