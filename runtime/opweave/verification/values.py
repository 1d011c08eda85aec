"""Seeded tensors for examples and for models that come without inputs."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from opweave.core import Array, DType
from opweave.core.dtypes import COMPLEX, FLOATING, INTEGER
from opweave.errors import OpweaveError


def example_tensor(spec: Mapping[str, Any], rng: np.random.Generator) -> Array:
    """The tensor that an example describes with `shape` or `value`."""
    dtype = DType.of(spec.get("dtype", "float32"))
    try:
        if "value" in spec:
            array = np.array(spec["value"], dtype.numpy)
            return array.reshape(spec.get("shape", array.shape))
        return random_tensor(spec["shape"], dtype, rng, spec.get("range"))
    except (ValueError, TypeError, OverflowError) as error:
        raise OpweaveError(f"cannot make the tensor {dict(spec)}: {error}") from error


def random_tensor(
    shape: Sequence[int],
    dtype: DType,
    rng: np.random.Generator,
    bounds: Sequence[float] | None = None,
) -> Array:
    """Values spread over `bounds` in random order, distinct as far as the dtype allows."""
    count = math.prod(shape)
    if dtype is DType.BOOL:
        flat = (rng.permutation(count) + rng.integers(2)) % 2
    elif dtype in INTEGER or dtype is DType.INT4:
        least, most = _limits(dtype)
        low, high = bounds or (1, min(max(count + 1, 10), most))
        if not least <= low < high <= most + 1:
            raise ValueError(f"[{low}, {high}) is not a range of {dtype}")
        flat = _integers(count, math.ceil(low), math.ceil(high), rng)
    elif dtype in FLOATING or dtype in COMPLEX:
        low, high = bounds or (-2, 2)
        flat = _reals(count, low, high, rng)
        if dtype in COMPLEX:
            flat = flat + 1j * _reals(count, low, high, rng)
    else:
        raise ValueError(f"there are no random values of dtype {dtype}")
    return np.asarray(flat).astype(dtype.numpy).reshape(shape)


def _limits(dtype: DType) -> tuple[int, int]:
    if dtype is DType.INT4:
        return -8, 7
    return np.iinfo(dtype.numpy).min, np.iinfo(dtype.numpy).max


def _integers(count: int, low: int, high: int, rng: np.random.Generator) -> Array:
    distinct = rng.choice(high - low, min(count, high - low), replace=False)
    return np.asarray(low + rng.permutation(np.resize(distinct, count)))


def _reals(count: int, low: float, high: float, rng: np.random.Generator) -> Array:
    # One value from each of `count` equal steps: no ties, and both ends are reached.
    steps = rng.permutation(count) + rng.uniform(0.15, 0.85, count)
    return low + (high - low) * steps / max(count, 1)
