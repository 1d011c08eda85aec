"""int4 as files hold it: two elements in a byte, the first in the low bits."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from opweave.core import Array
from opweave.core.dtypes import DType


def stored_size(dtype: DType, shape: Sequence[int]) -> int:
    """The bytes that a tensor takes in a file."""
    count = math.prod(shape)
    return (count + 1) // 2 if dtype is DType.INT4 else count * dtype.numpy.itemsize


def packed(values: Array) -> Array:
    """An int4 array as a vector of bytes."""
    nibbles = values.ravel().view(np.uint8) & 0xF
    pairs = nibbles[::2].copy()
    pairs[: values.size // 2] |= nibbles[1::2] << 4
    return pairs


def unpacked(pairs: Array, shape: Sequence[int]) -> Array:
    """A vector of bytes as an int4 array."""
    nibbles = np.stack([pairs & 0xF, pairs >> 4], -1).ravel()[: math.prod(shape)]
    return nibbles.view(DType.INT4.numpy).reshape(shape)
