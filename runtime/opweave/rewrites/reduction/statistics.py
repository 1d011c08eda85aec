"""Sums, moments and norms that take several ops."""

from __future__ import annotations

from opweave.rewrites.common.formulas import (
    exp,
    is_finite,
    is_nan,
    log,
    maximum,
    sqrt,
    square,
)
from opweave.rewrites.common.precision import at_least_float32, float_for
from opweave.rewrites.common.reducing import (
    all_over,
    exact_mean_over,
    max_over,
    mean_over,
    sum_over,
)
from opweave.rewrites.common.sizes import from_front, product, size_along
from opweave.rewriting import COMPLEX, FLOATING, Builder, Ints, Operand, Value
from opweave_ops.array import Size
from opweave_ops.math import ComplexAbs, LpNormV2


def any_not_finite(b: Builder, tensors: list[Value]) -> Value:
    """Despite its name, AllFinite is true on overflow: MindSpore's `amp` negates it."""
    flags = tuple(all_over(is_finite(x), b.axes(x, None)) for x in tensors)
    return ~all_over(b.tensor(flags), 0)


def nansum(b: Builder, x: Value, dim: Operand, keepdim: bool = False) -> Value:
    axes = b.axes(x, dim)
    if x.dtype in FLOATING:
        x = b.select(is_nan(x), 0, x)
    return sum_over(b.cast(x, b.result.dtype), axes, keepdim)


def log_sum_exp(b: Builder, x: Value, dim: Operand, keepdim: bool = False) -> Value:
    """GE's ReduceLogSumExp does not promise to subtract the maximum first."""
    x, axes = at_least_float32(x), b.axes(x, dim)
    if 0 in (x.shape or ()):
        # Nothing has no maximum.
        return log(sum_over(x, axes, keepdim))
    peak = max_over(x, axes, keep=True)
    shift = b.select(is_finite(peak), peak, 0)
    total = sum_over(exp(x - shift), axes, keepdim)
    if not keepdim:
        # Each reduced dim has size 1 by now, so this only drops them.
        shift = max_over(shift, axes)
    return log(total) + shift


def variance_and_mean(
    b: Builder, x: Value, dim: Ints | None, correction: int = 1, keepdim: bool = False
) -> tuple[Value, Value]:
    """From ops that every chip lists; ReduceStd and its V2 are not such."""
    x, axes = at_least_float32(x), b.axes(x, dim)
    centre = exact_mean_over(x, axes)
    squares = sum_over(square(x - centre), axes, keepdim)
    if x.shape is None:
        whole, kept = (Size(b.graph, each).y for each in (x, centre))
        count = b.tensor(whole // maximum(kept, 1))
    else:
        count = b.tensor(product(size_along(x, at) for at in _attr_axes(x, dim)))
    freedom = b.cast(maximum(count - correction, 0), x.dtype)
    return squares / freedom, centre if keepdim else mean_over(centre, axes)


def deviation_and_mean(
    b: Builder, x: Value, dim: Ints | None, correction: int = 1, keepdim: bool = False
) -> tuple[Value, Value]:
    spread, mean = variance_and_mean(b, x, dim, correction, keepdim)
    return sqrt(spread), mean


def deviation(
    b: Builder, x: Value, dim: Ints | None, correction: int = 1, keepdim: bool = False
) -> Value:
    return deviation_and_mean(b, x, dim, correction, keepdim)[0]


def reduce_std(
    b: Builder,
    x: Value,
    axis: Ints | None = None,
    unbiased: bool = True,
    keep_dims: bool = False,
) -> tuple[Value, Value]:
    return deviation_and_mean(b, x, axis, int(unbiased), keep_dims)


def variance(
    b: Builder, x: Value, dim: Ints | None, correction: int = 1, keepdim: bool = False
) -> Value:
    return variance_and_mean(b, x, dim, correction, keepdim)[0]


def vector_norm(
    b: Builder, x: Value, p: float, dim: Ints | None, keepdim: bool = False
) -> Value:
    if x.dtype in COMPLEX:
        real = float_for(x.dtype)
        x = ComplexAbs(b.graph, x, Tout=real).y
    axes = _attr_axes(x, dim)
    x = b.cast(x, b.result.dtype)
    return LpNormV2(b.graph, x, p=p, axes=axes, keepdim=keepdim, epsilon=0.0).y


def clip_by_norm(
    b: Builder, x: Value, clip_norm: Value, *, axis: Ints | None = None
) -> Value:
    x = at_least_float32(x)
    axes = _attr_axes(x, axis)
    clip_norm = b.reshape(clip_norm, ()) if clip_norm.shape == (1,) else clip_norm
    norm = LpNormV2(b.graph, x, axes=axes, keepdim=True, epsilon=0.0).y
    return x * clip_norm / maximum(norm, clip_norm)


def _attr_axes(x: Value, axes: Ints | None) -> Ints:
    """To the ops that take axes as an attr, an empty list means all of them."""
    if x.shape is None:
        return axes or ()
    rank = len(x.shape)
    chosen = [from_front(axis, rank) for axis in axes or range(rank)]
    return tuple(chosen) if rank else ()
