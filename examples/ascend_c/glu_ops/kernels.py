from __future__ import annotations

import numpy as np

from opweave.core import Array


def scaled_glu(x: Array, bias: Array | None, *, alpha: float) -> Array:
    a, b = np.split(x if bias is None else x + bias, 2, axis=-1)
    return alpha * a / (1 + np.exp(-b))
