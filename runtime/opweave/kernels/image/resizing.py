"""Resizing one axis after another, where each new pixel mixes a few old ones."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any, NamedTuple

import numpy as np

from opweave.core import Array, DType, Node
from opweave.kernels.common.layouts import (
    from_channels_first,
    port_layout,
    to_channels_first,
)
from opweave.kernels.common.operands import bounded, choice, ints
from opweave.kernels.registration import kernel


class Taps(NamedTuple):
    """The old indices that each new pixel reads, and their weights: (taps, new)."""

    indices: Array
    weights: Array


# From the old and the new size of an axis.
Sampler = Callable[[int, int], Taps]


def _resized(x: Array, space: Sequence[int], samplers: Sequence[Sampler]) -> Array:
    """`space` and `samplers` are for the last axes."""
    first = x.ndim - len(space)
    pairs = zip(x.shape[first:], space, strict=False)
    if first < 0 or any(min(pair) < 1 and any(pair) for pair in pairs):
        raise ValueError(f"cannot resize shape {list(x.shape)} to {list(space)}")
    bounded((*x.shape[:first], *map(max, space, x.shape[first:])), 16)
    for axis, (new, sampler) in enumerate(zip(space, samplers, strict=True), first):
        indices, weights = sampler(x.shape[axis], new)
        picked = [x.take(tap, axis) for tap in indices]
        weights = weights.reshape(*weights.shape, *[1] * (x.ndim - axis - 1))
        x = (
            reduce(np.add, map(np.multiply, picked, weights))
            if picked[1:]
            else picked[0]
        )
    return x


def _gradient(dy: Array, space: Sequence[int], samplers: Sequence[Sampler]) -> Array:
    """The adjoint of `_resized`; `space` is what it started from."""
    first = dy.ndim - len(space)
    for axis, (old, sampler) in enumerate(zip(space, samplers, strict=True), first):
        rows = np.moveaxis(dy, axis, 0)
        total = np.zeros(bounded((old, *rows.shape[1:])), dy.dtype)
        for indices, weights in zip(*sampler(old, len(rows)), strict=True):
            np.add.at(total, indices, (rows.T * weights).T.astype(dy.dtype))
        dy = np.moveaxis(total, 0, axis)
    return dy


def _copies(indices: Array) -> Taps:
    return Taps(indices[None], np.ones((1, len(indices)), np.int8))


def cubic_weights(distance: Array, a: float) -> Array:
    near = ((a + 2) * distance - (a + 3)) * distance * distance + 1
    far = ((distance - 5) * distance + 8) * distance * a - 4 * a
    return np.where(distance <= 1, near, far)


def _around(
    places: Array, old: int, cubic: float | None, exclude: bool = False
) -> Taps:
    """Linear taps, or cubic ones with that coefficient. The edge pixels repeat."""
    offsets = np.arange(2) if cubic is None else np.arange(-1, 3)
    indices = np.floor(places).astype(np.intp) + offsets[:, None]
    distance = np.abs(indices - places)
    weights = 1 - distance if cubic is None else cubic_weights(distance, cubic)
    if exclude:
        weights = np.where((indices >= 0) & (indices < old), weights, 0)
        weights /= weights.sum(0)
    return Taps(np.clip(indices, 0, old - 1), weights)


_ROUNDINGS: dict[str, Callable[[Array], Array]] = {
    "floor": np.floor,
    "ceil": np.ceil,
    "round_prefer_floor": lambda places: np.ceil(places - 0.5),
    "round_prefer_ceil": lambda places: np.floor(places + 0.5),
}


def _onnx_taps(
    old: int,
    new: int,
    *,
    scale: float = 0,
    mode: str,
    coordinate_transformation_mode: str,
    nearest_mode: str = "floor",
    cubic_coeff_a: float = -0.75,
    exclude_outside: int = 0,
) -> Taps:
    """Sampling as GE's Resize defines it, after ONNX."""
    if old == new and scale in (0, 1):
        return _copies(np.arange(new))
    step = np.float32(1 / scale if scale else old / new)
    at = np.arange(new, dtype=np.float32)
    placements = {
        "asymmetric": at * step,
        "half_pixel": (at + 0.5) * step - 0.5,
        "pytorch_half_pixel": ((at + 0.5) * step - 0.5) * (new > 1),
        "tf_half_pixel_for_nn": (at + 0.5) * step,
        "align_corners": at * ((old - 1) / max(new - 1, 1)),
    }
    name = "coordinate_transformation_mode"
    places = choice(name, coordinate_transformation_mode, placements)
    if mode == "nearest":
        rounded = choice("nearest_mode", nearest_mode, _ROUNDINGS)(places)
        return _copies(np.clip(rounded.astype(np.intp), 0, old - 1))
    cubic = choice("mode", mode, {"linear": None, "cubic": cubic_coeff_a})
    return _around(places, old, cubic, bool(exclude_outside))


def _onnx_samplers(scales: Sequence[float], rank: int, **attrs: Any) -> list[Sampler]:
    return [partial(_onnx_taps, scale=s, **attrs) for s in scales or [0.0] * rank]


def _scaled_sizes(space: Sequence[int], scales: Sequence[float]) -> list[int]:
    if len(scales) != len(space):
        raise ValueError(f"it needs sizes or {len(space)} scales, not {list(scales)}")
    # In float32, as the scales are stored: 10 * 0.7 must give 7.
    return [
        math.floor(np.float32(d) * np.float32(s))
        for d, s in zip(space, scales, strict=True)
    ]


def _floats(scales: Array | None) -> list[float]:
    return [] if scales is None else list(scales.ravel().tolist())


# `roi` and `extrapolation_value` serve only tf_crop_and_resize, which is refused.
@kernel("Resize")
def resize(
    x: Array,
    _roi: Array | None,
    scales: Array | None,
    sizes: Array | None,
    **attrs: Any,
) -> Array:
    del attrs["extrapolation_value"]
    factors = _floats(scales)
    shape = ints(sizes) if sizes is not None and sizes.size else ()
    samplers = _onnx_samplers(() if shape else factors, len(shape), **attrs)
    y = _resized(x, shape or _scaled_sizes(x.shape, factors), samplers)
    return y.astype(x.dtype)


@kernel("ResizeGrad")
def resize_grad(
    dy: Array, _roi: Array | None, scales: Array | None, shape: Array, **attrs: Any
) -> Array:
    del attrs["extrapolation_value"]
    return _gradient(dy, ints(shape), _onnx_samplers(_floats(scales), dy.ndim, **attrs))


def _volume_samplers(
    node: Node, scales: Sequence[float], corners: bool
) -> list[Sampler]:
    mode, placement = "nearest", "asymmetric"
    if "Trilinear" in node.type:
        mode, placement = "linear", "align_corners" if corners else "half_pixel"
    return _onnx_samplers(
        scales, 3, mode=mode, coordinate_transformation_mode=placement
    )


@kernel("UpsampleNearest3d", "UpsampleTrilinear3d")
def upsample_volume(
    x: Array,
    *,
    node: Node,
    output_size: Sequence[int],
    scales: Sequence[float],
    align_corners: bool = False,
) -> Array:
    space = output_size or _scaled_sizes(x.shape[2:], scales)
    return _resized(x, space, _volume_samplers(node, scales, align_corners))


@kernel("UpsampleNearest3dGrad", "UpsampleTrilinear3dGrad", harmless=["output_size"])
def upsample_volume_grad(
    dy: Array,
    *,
    node: Node,
    input_size: Sequence[int],
    scales: Sequence[float],
    align_corners: bool = False,
) -> Array:
    return _gradient(dy, input_size[2:], _volume_samplers(node, scales, align_corners))


def _step(old: int, new: int, corners: bool) -> float:
    return (old - 1) / (new - 1) if corners and new > 1 else old / new


def _scaled(old: int, new: int, corners: bool, centers: bool) -> Array:
    """Where each new pixel, or with `centers` its centre, falls in the old image."""
    if corners and centers:
        raise ValueError("align_corners and half_pixel_centers exclude each other")
    return (np.arange(new, dtype=np.float32) + 0.5 * centers) * _step(old, new, corners)


def _nearest(old: int, new: int, *, corners: bool, centers: bool) -> Taps:
    places = _scaled(old, new, corners, centers) + 0.5 * corners
    return _copies(np.minimum(places.astype(np.intp), old - 1))


def _bilinear(old: int, new: int, *, corners: bool, centers: bool) -> Taps:
    places = np.clip(_scaled(old, new, corners, centers) - 0.5 * centers, 0, old - 1)
    below, weight = places.astype(np.intp), places - np.floor(places)
    indices = np.stack([below, np.minimum(below + 1, old - 1)])
    return Taps(indices, np.stack([1 - weight, weight]))


def _bicubic(old: int, new: int, *, corners: bool, centers: bool) -> Taps:
    """As TensorFlow, whose op this is: weights come from a table of 1,024 steps."""
    step = np.float32(_step(old, new, corners))
    places = (np.arange(new, dtype=np.float32) + 0.5 * centers) * step - 0.5 * centers
    return _around(
        np.rint(places * 1024) / 1024, old, -0.5 if centers else -0.75, centers
    )


def _area(old: int, new: int, *, corners: bool) -> Taps:
    step = _step(old, new, corners)
    starts = np.arange(new) * step
    indices = starts.astype(np.intp) + np.arange(math.ceil(step) + 1)[:, None]
    covered = np.minimum(indices + 1, starts + step) - np.maximum(indices, starts)
    return Taps(np.minimum(indices, old - 1), np.maximum(covered, 0) / step)


def _sampler(node: Node, corners: bool, centers: bool) -> Sampler:
    smooth = _bicubic if "Bicubic" in node.type else _bilinear
    taps = _nearest if "Nearest" in node.type else smooth
    return partial(taps, corners=corners, centers=centers)


def _on_images(
    step: Callable[[Array, Sequence[int], Sequence[Sampler]], Array],
    images: Array,
    size: Sequence[int],
    sampler: Sampler,
    node: Node,
) -> Array:
    if len(size) != 2 or min(size) < 1:
        raise ValueError(f"size {list(size)} is not a height and a width")
    layout = port_layout(node, node.input_names[0], "NCHW")
    planes = to_channels_first(images, layout)
    if 0 in planes.shape[2:]:
        raise ValueError(
            f"an image of shape {list(images.shape)} has no pixels to resize"
        )
    return from_channels_first(step(planes, size, [sampler] * 2), layout)


@kernel("ResizeNearestNeighborV2Grad")
def resize_nearest_grad(
    dy: Array, size: Array, *, node: Node, align_corners: bool, half_pixel_centers: bool
) -> Array:
    sampler = _sampler(node, align_corners, half_pixel_centers)
    return _on_images(_gradient, dy, ints(size), sampler, node)


@kernel("ResizeBilinearV2Grad", "ResizeBicubicGrad")
def resize_image_grad(
    dy: Array, x: Array, *, node: Node, align_corners: bool, half_pixel_centers: bool
) -> Array:
    sampler = _sampler(node, align_corners, half_pixel_centers)
    size = to_channels_first(x, port_layout(node, "grads", "NCHW")).shape[2:]
    return _on_images(_gradient, dy, size, sampler, node)


@kernel("ResizeNearestNeighborV2", widen=False)
@kernel("ResizeBilinearV2", "ResizeBicubic")
def resize_image(
    x: Array,
    size: Array,
    *,
    node: Node,
    align_corners: bool,
    half_pixel_centers: bool,
    dtype: DType | None = None,
) -> Array:
    sampler = _sampler(node, align_corners, half_pixel_centers)
    y = _on_images(_resized, x, ints(size), sampler, node)
    return np.rint(y).clip(0, 255).astype(np.uint8) if dtype is DType.UINT8 else y


@kernel("ResizeArea")
def resize_area(x: Array, size: Array, *, node: Node, align_corners: bool) -> Array:
    sampler = partial(_area, corners=align_corners)
    return _on_images(_resized, x.astype(np.float32), ints(size), sampler, node)
