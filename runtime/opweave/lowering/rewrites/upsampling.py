"""Resizing lines and images.

A scale with a fraction is not the ratio of the sizes, which are rounded, and MindSpore
places samples by the scale. Only GE's Resize can be told one.
"""

from __future__ import annotations

from typing import Any

from opweave.lowering.operands import known_sizes
from opweave.lowering.rewrites.spatial import (
    known_shape,
    missing_axes,
    result_dims,
    squeeze,
    times,
    unsqueeze,
)
from opweave.rewriting import Builder, Dim, DType, Floats, Ints, Value
from opweave_ops.elewise_calculation import Floor
from opweave_ops.image import (
    Resize,
    ResizeBilinearV2,
    ResizeBilinearV2Grad,
    ResizeGrad,
    ResizeNearestNeighborV2,
    ResizeNearestNeighborV2Grad,
)


def _resize_attrs(mode: str, align_corners: bool) -> dict[str, Any]:
    if mode == "nearest":
        return {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    placement = "align_corners" if align_corners else "half_pixel"
    return {"mode": mode, "coordinate_transformation_mode": placement}


def _fractional_scales(
    b: Builder, space: Ints, scales: Floats | None, align_corners: bool
) -> Value | None:
    """The scales of all four dims, if the sizes alone would not place the samples."""
    if not scales or align_corners:
        return None
    pairs = zip(space, scales, strict=True)
    if all(
        scale % 1 == 0 or (size > 0 and size * scale % 1 == 0) for size, scale in pairs
    ):
        return None
    return b.tensor((1.0,) * (4 - len(scales)) + scales, DType.FLOAT32)


def _scaled(b: Builder, size: Dim, scale: float) -> Dim:
    if isinstance(size, int):
        return int(size * scale)
    if scale % 1 == 0:
        return times(b, size, int(scale))
    return b.cast(
        Floor(b.graph, b.mul(b.cast(size, DType.FLOAT32), scale)).y, DType.INT64
    )


def _output_size(
    b: Builder, x: Value, size: Value | None, scales: Floats | None, count: int
) -> tuple[Dim, ...]:
    known = (b.result.shape or (-1,))[-count:]
    if min(known) >= 0:
        return known
    if size is not None:
        return b.unpack(b.reshape(b.cast(size, DType.INT64), (count,)), count)
    if not scales:
        raise ValueError("it has neither an output size nor scales")
    pairs = zip(b.dims(x)[2:], scales, strict=True)
    return tuple(_scaled(b, *pair) for pair in pairs)


def upsample(
    b: Builder,
    x: Value,
    output_size: Value | None,
    scales: Floats | None,
    align_corners: bool = False,
    *,
    mode: str,
    spatial_dims: int,
) -> Value:
    axes = missing_axes(x, spatial_dims, 2)
    image = unsqueeze(b, x, axes)
    attrs = _resize_attrs(mode, align_corners)
    space = x.shape[2:] if x.shape else (-1,) * spatial_dims
    given = scales if output_size is None else None
    factors = _fractional_scales(b, space, given, align_corners)
    if factors is not None:
        y = Resize(b.graph, image, scales=factors, **attrs).y
        return squeeze(b, y, axes, b.result.shape)
    size = (1, *_output_size(b, x, output_size, scales, spatial_dims))[-2:]
    if mode == "nearest":
        y = ResizeNearestNeighborV2(b.graph, image, b.tensor(size, DType.INT32)).y
    elif mode == "linear":
        y = _bilinear(b, image, size, align_corners, not align_corners)
    else:
        y = Resize(b.graph, image, sizes=b.tensor((*b.dims(x)[:2], *size)), **attrs).y
    return squeeze(b, y, axes, b.result.shape)


def _bilinear(
    b: Builder, image: Value, size: tuple[Dim, ...], corners: bool, centers: bool
) -> Value:
    return ResizeBilinearV2(
        b.graph,
        image,
        b.tensor(size, DType.INT32),
        align_corners=corners,
        half_pixel_centers=centers,
    ).y


def upsample_grad(
    b: Builder,
    dy: Value,
    input_size: Value,
    output_size: Value | None,
    scales: Floats | None,
    align_corners: bool = False,
    *,
    mode: str,
    spatial_dims: int,
) -> Value:
    axes = missing_axes(dy, spatial_dims, 2)
    dims = result_dims(b, input_size, spatial_dims + 2)
    given = scales if output_size is None else None
    factors = _fractional_scales(b, known_sizes(dims[2:]), given, align_corners)
    shape = (*dims[:2], *[1] * len(axes), *dims[2:])
    dy = unsqueeze(b, dy, axes)
    if factors is not None or mode == "cubic":
        attrs = _resize_attrs(mode, align_corners)
        dx = ResizeGrad(b.graph, dy, None, factors, b.tensor(shape), **attrs).y
    elif mode == "nearest":
        dx = ResizeNearestNeighborV2Grad(
            b.graph, dy, b.tensor(shape[2:], DType.INT32)
        ).y
    else:
        dx = ResizeBilinearV2Grad(
            b.graph,
            dy,
            b.fill(shape, 0, DType.FLOAT32),
            align_corners=align_corners,
            half_pixel_centers=not align_corners,
        ).y
    return squeeze(b, dx, axes, known_sizes(dims))


def _placement(mode: int | str) -> tuple[bool, bool]:
    """Whether corners are aligned, and whether pixels sit at their centers."""
    names = ("asymmetric", "align_corners", "half_pixel")
    name = dict(enumerate(names)).get(mode) if isinstance(mode, int) else mode.lower()
    if name not in names:
        raise ValueError(f"coordinate mode {mode!r} is none of {', '.join(names)}")
    return name == "align_corners", name == "half_pixel"


def resize_linear(
    b: Builder, x: Value, size: Value, coordinate_transformation_mode: int | str
) -> Value:
    size_2d = (1, *_output_size(b, x, size, None, 1))
    image = unsqueeze(b, x, (2,))
    y = _bilinear(b, image, size_2d, *_placement(coordinate_transformation_mode))
    return squeeze(b, y, (2,), b.result.shape)


def resize_linear_grad(
    b: Builder, dy: Value, x: Value, coordinate_transformation_mode: int | str
) -> Value:
    corners, centers = _placement(coordinate_transformation_mode)
    images = (unsqueeze(b, each, (2,)) for each in (dy, x))
    node = ResizeBilinearV2Grad(
        b.graph, *images, align_corners=corners, half_pixel_centers=centers
    )
    return squeeze(b, node.y, (2,), known_shape(x))


def resize(
    b: Builder,
    x: Value,
    sizes: Value,
    *,
    mode: str,
    coordinate_transformation_mode: str,
) -> Value:
    attrs = _resize_attrs(mode.lower(), _placement(coordinate_transformation_mode)[0])
    return Resize(b.graph, x, sizes=sizes, **attrs).y


def resize_grad(
    b: Builder,
    dy: Value,
    shape: Value,
    *,
    mode: str,
    coordinate_transformation_mode: str,
) -> Value:
    attrs = _resize_attrs(mode.lower(), _placement(coordinate_transformation_mode)[0])
    return ResizeGrad(b.graph, dy, None, None, shape, **attrs).y
