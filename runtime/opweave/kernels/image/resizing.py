"""Image resizing. The layout is the format of port `x`."""

from __future__ import annotations

import numpy as np

from opweave.core import Array, DType, Node
from opweave.kernels.common.layouts import (
    from_channels_first,
    port_layout,
    to_channels_first,
)
from opweave.kernels.common.operands import bounded, ints
from opweave.kernels.registration import kernel


def _scaled(old: int, new: int, align_corners: bool, half_pixel: bool) -> Array:
    """Where each new pixel, or with `half_pixel` its centre, falls in the old image."""
    if align_corners and half_pixel:
        raise ValueError("align_corners and half_pixel_centers exclude each other")
    scale = (old - 1) / (new - 1) if align_corners and new > 1 else old / new
    return (np.arange(new, dtype=np.float32) + 0.5 * half_pixel) * scale


def nearest_sources(old: int, new: int, align_corners: bool, half_pixel: bool) -> Array:
    """The old index that each new pixel copies."""
    places = _scaled(old, new, align_corners, half_pixel) + 0.5 * align_corners
    return np.minimum(places.astype(np.intp), old - 1)


def linear_sources(
    old: int, new: int, align_corners: bool, half_pixel: bool
) -> tuple[Array, Array, Array]:
    """The two old indices around each new pixel, and the weight of the second."""
    places = _scaled(old, new, align_corners, half_pixel) - 0.5 * half_pixel
    places = np.clip(places, 0, old - 1)
    below = places.astype(np.intp)
    return below, np.minimum(below + 1, old - 1), places - np.floor(places)


def _images(x: Array, size: Array, node: Node) -> tuple[Array, tuple[int, ...], str]:
    layout = port_layout(node, "x", "NCHW")
    images, new = to_channels_first(x, layout), ints(size)
    if len(new) != images.ndim - 2 or min(new) < 1:
        raise ValueError(f"size {list(new)} is not a height and a width")
    if 0 in images.shape[2:]:
        raise ValueError(f"an image of shape {list(x.shape)} has no pixels to resize")
    bounded((*images.shape[:2], *map(max, new, images.shape[2:])))
    return images, new, layout


@kernel("ResizeNearestNeighborV2", widen=False)
def resize_nearest(
    x: Array, size: Array, *, node: Node, align_corners: bool, half_pixel_centers: bool
) -> Array:
    y, new, layout = _images(x, size, node)
    for axis, count in enumerate(new, 2):
        sources = nearest_sources(
            y.shape[axis], count, align_corners, half_pixel_centers
        )
        y = y.take(sources, axis)
    return from_channels_first(y, layout)


@kernel("ResizeBilinearV2")
def resize_bilinear(
    x: Array,
    size: Array,
    *,
    node: Node,
    align_corners: bool,
    half_pixel_centers: bool,
    dtype: DType,
) -> Array:
    y, new, layout = _images(x, size, node)
    for axis, count in enumerate(new, 2):
        below, above, weight = linear_sources(
            y.shape[axis], count, align_corners, half_pixel_centers
        )
        weight = weight.reshape(-1, *[1] * (y.ndim - axis - 1))
        y = y.take(below, axis) * (1 - weight) + y.take(above, axis) * weight
    y = from_channels_first(y, layout)
    return np.rint(y).astype(np.uint8) if dtype is DType.UINT8 else y
