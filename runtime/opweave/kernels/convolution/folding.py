"""Summing copies of pixels back into an image."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import ints
from opweave.kernels.common.windows import Window
from opweave.kernels.registration import kernel


@kernel("Col2ImV2")
def col2im(
    x: Array,
    output_size: Array,
    kernel_size: Array,
    *,
    dilation: Sequence[int],
    padding: Sequence[int],
    stride: Sequence[int],
) -> Array:
    pads = np.repeat(padding, 2).tolist()
    window = Window.over(ints(output_size), ints(kernel_size), stride, pads, dilation)
    count = np.prod(window.size)
    taps = x.reshape(len(x), x.shape[1] // count, count, *window.positions)
    return window.spread(np.moveaxis(taps, 2, 0).__getitem__, taps)
