"""Steps that the normalisations with one statistic per channel share."""

from __future__ import annotations

from opweave.rewriting import Builder, Value
from opweave_ops.elewise_calculation import Assign, Maximum


def as_images(b: Builder, x: Value, data_format: str) -> tuple[Value, str]:
    """`x` with the four dims that GE's ops take, and their layout."""
    layout = "NHWC" if data_format.endswith("C") else "NCHW"
    if x.shape is None or len(x.shape) == 4:
        return x, layout
    dims = b.dims(x)
    if layout == "NHWC":
        return b.reshape(x, (dims[0], -1, 1, dims[-1])), layout
    return b.reshape(x, (dims[0], dims[1], -1, 1)), layout


def shaped_like(b: Builder, images: Value, x: Value) -> Value:
    return (
        images if x.shape is None or len(x.shape) == 4 else b.reshape(images, b.dims(x))
    )


def unbiased(b: Builder, variance: Value, count: Value) -> Value:
    count = b.cast(count, variance.dtype)
    freedom = Maximum(b.graph, *b.promote(count - 1, 1))
    return variance * (count / freedom)


def move_towards(
    b: Builder, running: Value, found: Value, momentum: Value | float
) -> Assign:
    """Update a running statistic in place."""
    moved = running * (1 - momentum) + found * momentum
    return Assign(b.graph, running, b.cast(moved, running.dtype))
