"""The device's overflow flag, which loss scaling reads and clears."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from opweave.core import Array, DType
from opweave.core.dtypes import FLOATING
from opweave.kernels.registration import kernel

READER = "NPUGetFloatStatusV2"


class FloatStatus:
    """Whether an op has given inf or NaN since the flag was last cleared."""

    def __init__(self) -> None:
        self.overflowed = False

    def observe(self, results: Iterable[Array | None]) -> None:
        self.overflowed = self.overflowed or any(
            x is not None and DType.of(x.dtype) in FLOATING and not np.isfinite(x).all()
            for x in results
        )


@kernel(READER)
def get_status(*, float_status: FloatStatus) -> Array:
    return np.full(8, float_status.overflowed, np.int32)


@kernel("NPUClearFloatStatusV2")
def clear_status(*, float_status: FloatStatus) -> None:
    float_status.overflowed = False


@kernel("NPUAllocFloatStatus")
def allocate_status() -> Array:
    return np.zeros(8, np.float32)
