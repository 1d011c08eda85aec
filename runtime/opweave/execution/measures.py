"""How far two tensors are apart."""

from __future__ import annotations

from typing import Any

import ml_dtypes
import numpy as np

from opweave.core import Array


def float_limits(dtype: np.dtype[Any]) -> np.finfo[Any]:
    """`np.finfo`, for bfloat16 too."""
    return ml_dtypes.finfo(dtype)  # type: ignore[no-untyped-call]


def widened(array: Array) -> Array:
    """Flat, and in 64 bits."""
    with np.errstate(all="ignore"):
        return array.ravel().astype(complex if array.dtype.kind == "c" else float)


def distance(ours: Array, theirs: Array) -> Array:
    """Flat. Infinite where only one side is NaN, or has that infinity."""
    ours, theirs = widened(ours), widened(theirs)
    with np.errstate(all="ignore"):
        gap = np.abs(ours - theirs)
    same = (ours == theirs) | (np.isnan(ours) & np.isnan(theirs))
    return np.where(same, 0.0, np.where(np.isnan(gap), np.inf, gap))


def magnitude(values: Array) -> float:
    """The size of a tensor: that of its largest finite value, if that is at most 1."""
    sizes = np.nan_to_num(np.abs(values), posinf=0)
    if (largest := float(sizes.max(initial=0))) <= 1:
        return largest
    # A mask of -1e9 or one outlier must not hide the errors of the rest.
    return max(1.0, float(np.quantile(sizes[sizes > 0], 0.25, method="lower")))


def scale(values: Array) -> Array:
    """What each element's error is measured in: its size, or the tensor's if that is more."""
    return np.asarray(np.fmax(np.abs(values), magnitude(values)))


def relative_errors(ours: Array, theirs: Array) -> Array:
    return ratio(distance(ours, theirs), scale(widened(theirs)))


def ratio(gap: Array, scale: Array) -> Array:
    """Against a scale of zero, the largest gap counts as 1."""
    with np.errstate(all="ignore"):
        ratio = gap / np.where(scale > 0, scale, gap.max(initial=0, where=gap < np.inf))
    return np.where(np.isinf(gap), np.inf, np.where(gap == 0, 0.0, ratio))
