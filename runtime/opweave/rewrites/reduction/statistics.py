"""Counts, moments and norms: reductions that take several ops."""

from __future__ import annotations

from opweave.core.dtypes import COMPLEX, FLOATING
from opweave.rewrites.common.sizes import from_front
from opweave.rewriting import Builder, DType, Ints, Operand, Value
from opweave_ops.elewise_calculation import (
    Exp,
    Log,
    LogicalNot,
    Maximum,
    NotEqual,
    Square,
)
from opweave_ops.math import ComplexAbs, IsFinite, IsNan, LpNormV2
from opweave_ops.reduce import ReduceAll, ReduceMax, ReduceStdV2, ReduceSum
from opweave_ops.selection import SelectV2


def at_least_float32(b: Builder, x: Value) -> Value:
    """Squares and long sums overflow half precision."""
    return x if x.dtype is DType.FLOAT64 else b.cast(x, DType.FLOAT32)


def choose(b: Builder, condition: Value, then: Operand, otherwise: Operand) -> Value:
    return SelectV2(b.graph, condition, *b.promote(then, otherwise)).result


def count_true(b: Builder, mask: Value, axes: Value, keep: bool = False) -> Value:
    return ReduceSum(b.graph, b.cast(mask, DType.INT64), axes, keep_dims=keep).y


def count_non_zero(b: Builder, x: Value, dim: Operand) -> Value:
    mask = x if x.dtype is DType.BOOL else NotEqual(b.graph, x, b.tensor(0, x.dtype)).y
    return count_true(b, mask, b.axes(x, dim))


def any_not_finite(b: Builder, tensors: list[Value]) -> Value:
    """Despite its name, AllFinite is true on overflow: MindSpore's `amp` negates it."""
    flags = tuple(
        ReduceAll(b.graph, IsFinite(b.graph, x), b.axes(x, None)).y.describe("bool", ())
        for x in tensors
    )
    return LogicalNot(b.graph, ReduceAll(b.graph, b.tensor(flags), b.tensor((0,)))).y


def nansum(b: Builder, x: Value, dim: Operand, keepdim: bool = False) -> Value:
    axes = b.axes(x, dim)
    if x.dtype in FLOATING:
        x = choose(b, IsNan(b.graph, x).y, 0, x)
    return ReduceSum(b.graph, b.cast(x, b.result.dtype), axes, keep_dims=keepdim).y


def log_sum_exp(b: Builder, x: Value, dim: Operand, keepdim: bool = False) -> Value:
    """GE's ReduceLogSumExp does not promise to subtract the maximum first."""
    x, axes = at_least_float32(b, x), b.axes(x, dim)
    if 0 in (x.shape or ()):
        # Nothing has no maximum.
        return Log(b.graph, ReduceSum(b.graph, x, axes, keep_dims=keepdim)).y
    peak = ReduceMax(b.graph, x, axes, keep_dims=True).y
    shift = choose(b, IsFinite(b.graph, peak).y, peak, 0)
    total = ReduceSum(b.graph, Exp(b.graph, b.sub(x, shift)), axes, keep_dims=keepdim)
    if not keepdim:
        # Each reduced dim has size 1 by now, so this only drops them.
        shift = ReduceMax(b.graph, shift, axes).y
    return b.add(Log(b.graph, total), shift)


def variance_and_mean(
    b: Builder, x: Value, dim: Ints | None, correction: int = 1, keepdim: bool = False
) -> tuple[Value, Value]:
    moments = ReduceStdV2(
        b.graph,
        at_least_float32(b, x),
        dim=_attr_axes(x, dim),
        correction=correction,
        keepdim=keepdim,
    )
    return Square(b.graph, moments.std).y, moments.mean


def variance(
    b: Builder, x: Value, dim: Ints | None, correction: int = 1, keepdim: bool = False
) -> Value:
    return variance_and_mean(b, x, dim, correction, keepdim)[0]


def vector_norm(
    b: Builder, x: Value, p: float, dim: Ints | None, keepdim: bool = False
) -> Value:
    if x.dtype in COMPLEX:
        real = DType.FLOAT64 if x.dtype is DType.COMPLEX128 else DType.FLOAT32
        x = ComplexAbs(b.graph, x, Tout=real).y.describe(real, x.shape)
    axes = _attr_axes(x, dim)
    x = b.cast(x, b.result.dtype)
    return LpNormV2(b.graph, x, p=p, axes=axes, keepdim=keepdim, epsilon=0.0).y


def clip_by_norm(
    b: Builder, x: Value, clip_norm: Value, *, axis: Ints | None = None
) -> Value:
    x = at_least_float32(b, x)
    axes = _attr_axes(x, axis)
    clip_norm = b.reshape(clip_norm, ()) if clip_norm.shape == (1,) else clip_norm
    norm = LpNormV2(b.graph, x, axes=axes, keepdim=True, epsilon=0.0).y
    return b.div(b.mul(x, clip_norm), Maximum(b.graph, *b.promote(norm, clip_norm)))


def _attr_axes(x: Value, axes: Ints | None) -> Ints:
    """To the ops that take axes as an attr, an empty list means all of them."""
    if x.shape is None:
        return axes or ()
    rank = len(x.shape)
    chosen = [from_front(axis, rank) for axis in axes or range(rank)]
    return tuple(chosen) if rank else ()
