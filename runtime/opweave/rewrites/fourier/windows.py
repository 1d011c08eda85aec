"""The windows that taper a signal."""

from __future__ import annotations

import math
from collections.abc import Callable

from opweave.rewrites.common.formulas import cos, equal, maximum
from opweave.rewrites.common.precision import float_for
from opweave.rewrites.common.sizes import (
    as_dim,
)
from opweave.rewriting import (
    Builder,
    Value,
)


def _window(
    b: Builder, length: Value, periodic: bool, height: Callable[[Value], Value]
) -> Value:
    """`height` takes positions from 0 to 1. A window of one point is 1."""
    size = b.tensor(as_dim(b, length))
    period = maximum(size if periodic else size - 1, 1)
    positions = b.cast(b.arange(size), float_for(b.result.dtype)) / period
    return b.select(equal(size, 1), 1, height(positions))


def bartlett_window(b: Builder, length: Value, *, periodic: bool = True) -> Value:
    return _window(b, length, periodic, lambda at: 1 - abs(at * 2 - 1))


def blackman_window(b: Builder, length: Value, *, periodic: bool = True) -> Value:
    def height(at: Value) -> Value:
        return 0.42 - cos(at * math.tau) * 0.5 + cos(at * (2 * math.tau)) * 0.08

    return _window(b, length, periodic, height)


def hamming_window(
    b: Builder, length: Value, *, periodic: bool, alpha: float, beta: float
) -> Value:
    return _window(b, length, periodic, lambda at: alpha - beta * cos(at * math.tau))
