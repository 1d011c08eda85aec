"""Reductions over one axis, several, or a tensor of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from opweave.rewriting import Builder, DType, Node, Value
from opweave_ops.reduce import (
    ReduceAll,
    ReduceAny,
    ReduceMax,
    ReduceMean,
    ReduceProd,
    ReduceSum,
)

_Axes: TypeAlias = int | Sequence[int] | Value


def _over(op: Callable[..., Node], x: Value | Node, axes: _Axes, keep: bool) -> Value:
    b = Builder.of(x)
    if not isinstance(axes, Value):
        axes = b.tensor((axes,) if isinstance(axes, int) else tuple(axes))
    return op(b.graph, x, axes, keep_dims=keep).result


def sum_over(x: Value | Node, axes: _Axes, keep: bool = False) -> Value:
    return _over(ReduceSum, x, axes, keep)


def mean_over(x: Value | Node, axes: _Axes, keep: bool = False) -> Value:
    return _over(ReduceMean, x, axes, keep)


def exact_mean_over(x: Value, axes: _Axes) -> Value:
    """With the axes kept. A second pass takes out the rounding error of a large mean."""
    rough = mean_over(x, axes, keep=True)
    return rough + mean_over(x - rough, axes, keep=True)


def max_over(x: Value | Node, axes: _Axes, keep: bool = False) -> Value:
    return _over(ReduceMax, x, axes, keep)


def product_over(x: Value, axes: _Axes, keep: bool = False) -> Value:
    return _over(ReduceProd, x, axes, keep)


def all_over(mask: Value, axes: _Axes) -> Value:
    return _over(ReduceAll, mask, axes, False)


def any_over(mask: Value, axes: _Axes) -> Value:
    return _over(ReduceAny, mask, axes, False)


def count_true(mask: Value, axes: _Axes, keep: bool = False) -> Value:
    return sum_over(Builder.of(mask).cast(mask, DType.INT64), axes, keep)
