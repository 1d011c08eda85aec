"""Holding one tensor against the value that it should have."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from opweave.core import Array, DType
from opweave.execution.measures import (
    distance,
    float_limits,
    magnitude,
    ratio,
    scale,
    widened,
)

_TOLERANCE = 1e-4
# MindSpore's CPU kernels approximate (Tanh is off by 7e-5), and such an error does not
# shrink with the tensor that it ends up in.
_SMALL_TENSOR_TOLERANCE = 5e-4
# bfloat16 has three bits fewer than float16.
_COARSE_TOLERANCES = {DType.FLOAT16: 5e-3, DType.BFLOAT16: 4e-2}
# Storing a parameter rounds it, and an update with weight decay does so twice.
_STORAGE_ULPS = 2
# A few trials only sample how far rounding can move an element.
_SPREAD_MARGIN = 16


@dataclass(frozen=True)
class Comparison:
    """One output, parameter or layer. `error` is that of its worst element.

    `weakness` says why a comparison that did not fail proves little.
    """

    name: str
    type: str
    verdict: Literal["ok", "MISMATCH", "ill-conditioned", "not compared"]
    error: float | None = None
    tolerance: float | None = None
    detail: str = ""
    weakness: str = ""


@dataclass(frozen=True)
class Reference:
    """What a tensor should be. `before` is a parameter's value ahead of the step."""

    name: str
    value: Array
    before: Array | None = None
    # The coarsest floating-point dtype that the value passed through.
    narrowest: DType = DType.FLOAT32
    # Given by the user, and then absolute up to 1 and relative above.
    tolerance: float | None = None
    owner: str = "MindSpore"

    @property
    def is_exact(self) -> bool:
        return self.value.dtype.kind in "biuSU"

    @cached_property
    def limit(self) -> float:
        if self.is_exact:
            return 0.0
        if self.tolerance is not None:
            return self.tolerance
        dtypes = (self.narrowest, DType.of(self.value.dtype))
        values = widened(self.value)
        size = magnitude(values)
        if self.before is not None:
            with np.errstate(all="ignore"):
                size = min(size, magnitude(values - widened(self.before)) or size)
        small = min(_TOLERANCE / size, _SMALL_TENSOR_TOLERANCE) if size else 0.0
        return max(small, *map(tolerance_of, dtypes))

    def errors(self, ours: Array, slack: Array | float = 0.0) -> Array:
        """Per element, of the part of the difference that is beyond `slack`."""
        if self.value.dtype.kind in "SU":
            return np.asarray(ours.astype(str) != self.value.astype(str), float).ravel()
        theirs = widened(self.value)
        gap = np.maximum(distance(ours, self.value) - slack, 0)
        if self.is_exact:
            # Large integers that differ can be one float.
            errors = np.maximum(gap / np.maximum(1, abs(theirs)), np.finfo(float).eps)
            return np.where((ours == self.value).ravel(), 0.0, errors)
        if self.tolerance is not None:
            return ratio(gap, np.maximum(1, abs(theirs)))
        errors = ratio(gap, scale(theirs))
        if self.before is None:
            return errors
        before, limits = widened(self.before), float_limits(self.value.dtype)
        with np.errstate(all="ignore"):
            size = np.nan_to_num(np.maximum(abs(before), abs(theirs)), posinf=0)
            ulp = np.maximum(size * float(limits.eps), float(limits.smallest_subnormal))
            unexplained = np.maximum(gap - _STORAGE_ULPS * ulp, 0)
            return np.maximum(errors, ratio(unexplained, scale(theirs - before)))

    def accepts(self, ours: Array) -> bool:
        same_type = type_of(ours) == type_of(self.value)
        return same_type and not self._beyond(self.errors(ours)).any()

    def compare(self, ours: Array) -> Comparison:
        name, theirs, kind = self.name, self.value, type_of(self.value)
        if type_of(ours) != kind:
            detail = f"got {type_of(ours)}, where {self.owner} has {kind}"
            return Comparison(name, kind, "MISMATCH", detail=detail)
        if theirs.size == 0:
            return Comparison(name, kind, "ok", 0.0, 0.0)
        errors = self.errors(ours)
        if not self.is_exact and not errors.any() and np.isnan(theirs).all():
            return not_compared(name, theirs, "it is all NaN on both sides")
        worst = int(errors.argmax())
        error = float(errors[worst])
        wrong = np.count_nonzero(self._beyond(errors))
        if not wrong:
            return Comparison(name, kind, "ok", error, self.limit, "", self._weakness())
        place = [int(index) for index in np.unravel_index(worst, theirs.shape)]
        detail = (
            f"{wrong} of {theirs.size} differ; at {place} got {ours.flat[worst]!s}, "
            f"where {self.owner} has {theirs.flat[worst]!s}"
        )
        if self.before is not None:
            detail += f", from {self.before.flat[worst]!s}"
        return Comparison(name, kind, "MISMATCH", error, self.limit, detail)

    def reconsider(
        self, row: Comparison, ours: Array, nudged: Sequence[Array]
    ) -> Comparison:
        """A mismatch, or ill-conditioned if our results for `nudged` inputs stray as far."""
        trials = [each for each in nudged if type_of(each) == type_of(ours)]
        if not trials or row.error is None:
            return row
        spread = np.max([distance(each, ours) for each in trials], axis=0)
        # That a trial leaves a function's domain excuses nothing.
        spread[np.isinf(spread)] = 0
        moved = replace(self, value=ours).errors(widened(ours) + spread).max()
        if moved < min(row.error / 2, self.limit):
            return row
        if self._beyond(self.errors(ours, _SPREAD_MARGIN * spread)).any():
            return row
        detail = (
            f"a one-ulp change of the inputs moves our own result as far; {row.detail}"
        )
        is_most = self._beyond(self.errors(ours)).mean() > 0.5
        weakness = "rounding decides most of its values" * bool(is_most)
        return replace(row, verdict="ill-conditioned", detail=detail, weakness=weakness)

    def _beyond(self, errors: Array) -> Array:
        return np.asarray((errors > self.limit) | np.isinf(errors))

    def _weakness(self) -> str:
        if self.is_exact:
            return ""
        if self.before is not None:
            moved = distance(self.before, self.value).any()
            if moved and self.accepts(self.before):
                return "it would pass without its update"
        elif self.value.any() and self.accepts(np.zeros_like(self.value)):
            return "zeros would pass too"
        return ""


def all_match(comparisons: Iterable[Comparison]) -> bool:
    """Something was compared, and nothing differs."""
    rows = list(comparisons)
    return all(row.verdict != "MISMATCH" for row in rows) and any(
        row.verdict == "ok" or (row.verdict == "ill-conditioned" and not row.weakness)
        for row in rows
    )


def tolerance_of(dtype: DType) -> float:
    return _COARSE_TOLERANCES.get(dtype, _TOLERANCE)


def not_compared(name: str, array: Array, reason: str) -> Comparison:
    return Comparison(name, type_of(array), "not compared", detail=reason)


def type_of(array: Array) -> str:
    dtype = DType.STRING if array.dtype.kind in "SU" else array.dtype.name
    return f"{dtype}{list(array.shape)}"
