"""Ops that print, check or hand values to the host."""

from __future__ import annotations

import sys

import numpy as np

from opweave.core import Array
from opweave.kernels.registration import kernel, movement


def _text(x: Array) -> str:
    item = x.item() if x.ndim == 0 else x
    return item.decode(errors="replace") if isinstance(item, bytes) else str(item)


@movement(
    "OutfeedEnqueueOpV2",
    harmless=["channel_name", "slice_size", "wait_time", "slice_sync"],
)
def outfeed(_x: list[Array], _tensor_name: Array) -> None:
    """No host process listens on the channel."""


@kernel("CheckNumerics")
def check_numerics(x: Array, *, message: str) -> Array:
    if not np.isfinite(x).all():
        raise ValueError(f"its input holds NaN or infinity. {message}".strip())
    return x


@movement("Print")
def print_(x: list[Array]) -> None:
    # Standard output belongs to the command's results.
    sys.stderr.write(" ".join(map(_text, x)) + "\n")


@movement("Assert")
def assert_(condition: Array, data: list[Array], *, summarize: int) -> None:
    if not condition.all():
        shown = [_text(x.ravel()[:summarize] if x.ndim else x) for x in data]
        raise ValueError(f"assertion failed: {' '.join(shown)}")
