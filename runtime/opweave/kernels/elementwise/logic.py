"""Bits, and comparisons with a tolerance or of whole tensors."""

from __future__ import annotations

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import scalar
from opweave.kernels.registration import kernel, kernel_table


@kernel("PopulationCount")
def population_count(x: Array) -> Array:
    """NumPy would count the bits of a negative number's magnitude."""
    counts: Array = np.bitwise_count(x.astype(f"u{x.itemsize}"))
    return counts


@kernel("CompareAndBitpack")
def compare_and_bitpack(x: Array, threshold: Array) -> Array:
    if x.ndim == 0 or x.shape[-1] % 8:
        raise ValueError(f"the last dim of {list(x.shape)} is not a multiple of 8")
    return np.packbits(x > scalar(threshold), axis=-1)


@kernel("IsClose")
def is_close(
    x1: Array, x2: Array, *, rtol: float, atol: float, equal_nan: bool
) -> Array:
    return np.isclose(x1, x2, rtol, atol, equal_nan)


kernel_table(
    {
        "BitwiseAnd": np.bitwise_and,
        "BitwiseOr": np.bitwise_or,
        "BitwiseXor": np.bitwise_xor,
        "Invert": np.invert,
        "LeftShift": np.left_shift,
        "RightShift": lambda x, y: x >> np.maximum(y, 0),
        "ApproximateEqual": lambda x1, x2, *, tolerance: abs(x1 - x2) < tolerance,
        "TensorEqual": lambda x1, x2: np.array(np.array_equal(x1, x2)),
        "IsNegInf": lambda x: x == -np.inf,
    }
)
