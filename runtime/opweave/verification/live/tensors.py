"""Between NumPy arrays and MindSpore's values."""

from __future__ import annotations

from typing import Any

import mindspore as ms
import numpy as np

from opweave.core import Array, DType
from opweave.core.nibbles import packed

# Loaded once by the server, not by each of its forks.
_BFLOAT16 = DType.BFLOAT16.numpy


def mindspore_type(name: str) -> Any:
    return ms.bool_ if name == "bool" else getattr(ms, name)


def to_tensor(array: Array) -> Any:
    """A copy, since in-place primitives write to their arguments."""
    if array.dtype == _BFLOAT16:
        return ms.Tensor(array.astype(np.float32), ms.bfloat16)
    if array.dtype.name == "int4":
        pairs = packed(array).view(np.int8).reshape(*array.shape[:-1], -1)
        return ms.Tensor(pairs, ms.qint4x2)
    return ms.Tensor(array.copy())


def to_array(value: Any) -> Array:
    if not isinstance(value, ms.Tensor):
        # A Python float has 32 bits in a graph.
        array = np.asarray(value, np.float32 if isinstance(value, float) else None)
        if array.dtype == object:
            raise TypeError(f"a result is a {type(value).__name__}, not a tensor")
        return array
    if value.dtype == ms.bfloat16:
        raw = np.frombuffer(value.contiguous().get_bytes(), _BFLOAT16)
        return raw.reshape(value.shape)
    return np.array(value.asnumpy(), order="C")


def flatten(result: Any) -> list[Array]:
    """The arrays in a nested result, depth first."""
    if isinstance(result, dict):
        result = tuple(result.values())
    if isinstance(result, tuple | list):
        return [array for item in result for array in flatten(item)]
    return [] if result is None else [to_array(result)]
