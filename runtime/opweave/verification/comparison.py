"""Holding a graph's results against MindSpore's."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

import numpy as np

from opweave.core import Array, DType
from opweave.verification.observations import Results

_TOLERANCE = 1e-4
# bfloat16 has three bits fewer than float16.
_COARSE_TOLERANCES = {"float16": 5e-3, "bfloat16": 4e-2}


@dataclass(frozen=True)
class Comparison:
    """One output or parameter. `error` is the largest |ours - theirs| / max(1, |theirs|)."""

    name: str
    type: str
    verdict: Literal["ok", "MISMATCH", "not compared"]
    error: float | None = None
    tolerance: float | None = None
    detail: str = ""


def all_match(comparisons: Iterable[Comparison]) -> bool:
    """Something was compared, and nothing differs."""
    verdicts = {comparison.verdict for comparison in comparisons}
    return "ok" in verdicts and "MISMATCH" not in verdicts


def compare_results(
    outputs: Sequence[Array],
    state: Mapping[str, Array],
    expected: Results,
    tolerance: float | None = None,
) -> list[Comparison]:
    rows = []
    counts = f"{len(outputs)} outputs, where MindSpore has {len(expected.outputs)}"
    for index, (ours, theirs) in enumerate(zip_longest(outputs, expected.outputs)):
        name = f"output {index}"
        if ours is None or theirs is None:
            present = theirs if ours is None else ours
            rows.append(Comparison(name, type_of(present), "MISMATCH", detail=counts))
        elif index in expected.undefined and type_of(ours) == type_of(theirs):
            rows.append(not_compared(name, ours, expected.undefined[index]))
        else:
            rows.append(compare(name, ours, theirs, tolerance))
    for name, theirs in expected.state.items():
        if name in state:
            rows.append(compare(name, state[name], theirs, tolerance))
        else:
            rows.append(not_compared(name, theirs, "the model has no such parameter"))
    return rows


def not_compared(name: str, array: Array, reason: str) -> Comparison:
    return Comparison(name, type_of(array), "not compared", detail=reason)


def type_of(array: Array) -> str:
    dtype = DType.STRING if array.dtype.kind in "SU" else array.dtype.name
    return f"{dtype}{list(array.shape)}"


def compare(
    name: str, ours: Array, theirs: Array, tolerance: float | None = None
) -> Comparison:
    kind = type_of(theirs)
    if type_of(ours) != kind:
        detail = f"got {type_of(ours)}, where MindSpore has {kind}"
        return Comparison(name, kind, "MISMATCH", detail=detail)
    if theirs.size == 0:
        return Comparison(name, kind, "ok", 0.0, 0.0)
    if theirs.dtype.kind in "biuSU":
        tolerance = 0.0
        errors = _exact_errors(ours.ravel(), theirs.ravel())
    else:
        if tolerance is None:
            tolerance = _COARSE_TOLERANCES.get(theirs.dtype.name, _TOLERANCE)
        errors = _scaled_errors(ours.ravel(), theirs.ravel())
        if not errors.any() and np.isnan(theirs).all():
            return not_compared(name, theirs, "it is all NaN on both sides")
    worst = int(errors.argmax())
    error = float(errors[worst])
    wrong = np.count_nonzero((errors > tolerance) | np.isinf(errors))
    if not wrong:
        return Comparison(name, kind, "ok", error, tolerance)
    place = [int(index) for index in np.unravel_index(worst, theirs.shape)]
    detail = (
        f"{wrong} of {theirs.size} differ; at {place} got {ours.flat[worst]!s}, "
        f"where MindSpore has {theirs.flat[worst]!s}"
    )
    return Comparison(name, kind, "MISMATCH", error, tolerance, detail)


def _exact_errors(ours: Array, theirs: Array) -> Array:
    if theirs.dtype.kind in "SU":
        return np.asarray(ours.astype(str) != theirs.astype(str), float)
    # Large integers that differ can be one float.
    errors = np.maximum(_scaled_errors(ours, theirs), np.finfo(float).eps)
    return np.where(ours == theirs, 0.0, errors)


def _scaled_errors(ours: Array, theirs: Array) -> Array:
    """Infinite where only one side is NaN, or has that infinity."""
    wide = complex if theirs.dtype.kind == "c" else float
    with np.errstate(all="ignore"):
        ours, theirs = ours.astype(wide), theirs.astype(wide)
        errors = np.abs(ours - theirs) / np.maximum(1, np.abs(theirs))
    same = (ours == theirs) | (np.isnan(ours) & np.isnan(theirs))
    return np.where(same, 0.0, np.where(np.isnan(errors), np.inf, errors))
