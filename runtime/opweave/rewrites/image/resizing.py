"""Resizing and its gradient, for one to three spatial dims.

A scale with a fraction is not the ratio of the sizes, which are rounded, and MindSpore
places samples by the scale. Only GE's Resize and its 3-D ops can be told one.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from opweave.rewrites.common.formulas import equal, floor
from opweave.rewrites.common.reshaping import squeeze, unsqueeze, with_rank
from opweave.rewrites.common.sizes import product, result_dims, sized
from opweave.rewriting import Builder, Dim, DType, Floats, Node, Value, known_sizes
from opweave_ops.image import (
    Resize,
    ResizeBilinearV2,
    ResizeBilinearV2Grad,
    ResizeGrad,
    ResizeNearestNeighborV2,
    ResizeNearestNeighborV2Grad,
    UpsampleNearest3d,
    UpsampleNearest3dGrad,
    UpsampleTrilinear3d,
    UpsampleTrilinear3dGrad,
)


def _resize_attrs(mode: str, align_corners: bool) -> dict[str, Any]:
    if mode == "nearest":
        return {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    placement = "align_corners" if align_corners else "half_pixel"
    return {"mode": mode, "coordinate_transformation_mode": placement}


class Resizing(NamedTuple):
    """Entries are per spatial dim. Without `scales`, the sizes place the samples."""

    mode: str
    align_corners: bool
    old: Sequence[Dim]
    new: Sequence[Dim]
    scales: Sequence[float | Value] = ()

    def forward(self, b: Builder, x: Value) -> Value:
        return self._apply(b, x, backward=False)

    def backward(self, b: Builder, dy: Value) -> Value:
        return self._apply(b, dy, backward=True)

    def _apply(self, b: Builder, x: Value, backward: bool) -> Value:
        dims = (*b.dims(x)[:2], *(self.old if backward else self.new))
        if len(self.old) == 1:
            scales = (1.0, *self.scales) if self.scales else ()
            image = self._replace(old=(1, *self.old), new=(1, *self.new), scales=scales)
            return squeeze(image._apply(b, unsqueeze(x, (2,)), backward), (2,))
        if len(self.old) == 2:
            y = self._image_grad(b, x, dims) if backward else self._image(b, x, dims)
        elif self._fits_attrs(dims, backward):
            y = self._volume(b, x, dims, backward)
        else:
            return self._by_planes(b, x, dims, backward)
        # No rule can read scales that are worked out at run time.
        return sized(y, dims)

    def _factors(self, b: Builder) -> Value | None:
        scales = (1.0, 1.0, *self.scales)
        return b.tensor(scales, DType.FLOAT32) if self.scales else None

    def _image(self, b: Builder, x: Value, dims: Sequence[Dim]) -> Value:
        if self.scales or self.mode == "cubic":
            sizes = None if self.scales else b.tensor(dims)
            attrs = _resize_attrs(self.mode, self.align_corners)
            return Resize(b.graph, x, None, self._factors(b), sizes, **attrs).y
        size = b.tensor(dims[2:], DType.INT32)
        if self.mode == "nearest":
            return ResizeNearestNeighborV2(b.graph, x, size).y
        return ResizeBilinearV2(b.graph, x, size, **self._placement).y

    def _image_grad(self, b: Builder, dy: Value, dims: Sequence[Dim]) -> Value:
        if self.scales or self.mode == "cubic":
            inputs = dy, None, self._factors(b), b.tensor(dims)
            attrs = _resize_attrs(self.mode, self.align_corners)
            return ResizeGrad(b.graph, *inputs, **attrs).y
        if self.mode == "nearest":
            size = b.tensor(dims[2:], DType.INT32)
            return ResizeNearestNeighborV2Grad(b.graph, dy, size).y
        image = b.fill(dims, 0, DType.FLOAT32)
        return ResizeBilinearV2Grad(b.graph, dy, image, **self._placement).y

    @property
    def _placement(self) -> dict[str, Any]:
        corners = self.align_corners
        return {"align_corners": corners, "half_pixel_centers": not corners}

    def _fits_attrs(self, dims: Sequence[Dim], backward: bool) -> bool:
        needed = (*(self.scales or self.new), *(dims if backward else ()))
        return not any(isinstance(each, Value) for each in needed)

    def _volume(
        self, b: Builder, x: Value, dims: Sequence[Dim], backward: bool
    ) -> Value:
        attrs: dict[str, Any] = (
            {"scales": self.scales} if self.scales else {"output_size": self.new}
        )
        op: Callable[..., Node] = (
            UpsampleNearest3dGrad if backward else UpsampleNearest3d
        )
        if self.mode == "linear":
            op = UpsampleTrilinear3dGrad if backward else UpsampleTrilinear3d
            attrs["align_corners"] = self.align_corners
        if backward:
            attrs["input_size"] = known_sizes(dims)
        node = op(b.graph, x, **attrs)
        b.set_layout(node, "NCDHW")
        return node.result

    def _by_planes(
        self, b: Builder, x: Value, dims: Sequence[Dim], backward: bool
    ) -> Value:
        """Resize each plane, then the depth: the 2-D ops take their sizes as inputs."""
        batch, channels, depth, *plane = b.dims(x)
        old, new, scales, area = self.old, self.new, self.scales, product(dims[3:])
        across = self._replace(old=old[1:], new=new[1:], scales=scales[1:])
        along = self._replace(
            old=(old[0], area), new=(new[0], area), scales=scales and (scales[0], 1.0)
        )
        x = b.reshape(x, (batch, channels * depth, *plane))
        x = b.reshape(across._apply(b, x, backward), (batch, channels, depth, area))
        return b.reshape(along._apply(b, x, backward), dims)


def _unless_equal(
    b: Builder, first: Dim, second: Dim, whole: float, scale: float
) -> float | Value:
    """`scale`, or `whole` if the two sizes are equal."""
    if isinstance(first, int) and isinstance(second, int):
        return whole if first == second else scale
    return b.select(equal(first, second), whole, scale)


def _sampled_scale(
    b: Builder, mode: str, old: Dim, new: Dim, scale: float
) -> float | Value:
    """A dim that keeps its size is copied; under `nearest`, one that doubles is repeated."""
    whole, fraction = divmod(scale, 1)
    shortcuts = {"nearest": (1, 2), "linear": (1,)}.get(mode, ())
    # From a half on, only a single pixel gets there, and then every scale reads it.
    if whole not in shortcuts or not 0 < fraction < 0.5:
        return scale
    return _unless_equal(b, new, old * int(whole), whole, scale)


def _resizing(
    b: Builder,
    mode: str,
    align_corners: bool,
    old: Sequence[Dim],
    new: Sequence[Dim],
    scales: Floats | None,
) -> Resizing:
    by_sizes = Resizing(mode, align_corners, old, new)
    if not scales or align_corners:
        return by_sizes
    dims = zip(old, new, scales, strict=True)
    sampled = tuple(_sampled_scale(b, mode, *dim) for dim in dims)
    if all(
        isinstance(scale, float)
        and (scale % 1 == 0 or (isinstance(size, int) and size * scale % 1 == 0))
        for size, scale in zip(old, sampled, strict=True)
    ):
        return by_sizes
    return by_sizes._replace(scales=sampled)


def _is_given(size: Value | None) -> bool:
    """Older files hold an absent size as an empty list."""
    return size is not None and size.shape != (0,)


def _scaled(b: Builder, size: Dim, scale: float) -> Dim:
    if isinstance(size, int):
        # In float32, as MindSpore and GE do: 10 * 0.7 must give 7.
        return int(np.float32(size) * np.float32(scale))
    if scale % 1 == 0:
        return size * int(scale)
    return b.cast(floor(b.cast(size, DType.FLOAT32) * scale), DType.INT64)


def _output_size(
    b: Builder, x: Value, size: Value | None, scales: Floats | None, count: int
) -> tuple[Dim, ...]:
    known = (b.result.shape or (-1,))[-count:]
    if min(known) >= 0:
        return known
    if size is not None and _is_given(size):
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
    x = with_rank(x, spatial_dims + 2)
    new = _output_size(b, x, output_size, scales, spatial_dims)
    given = None if _is_given(output_size) else scales
    return _resizing(b, mode, align_corners, b.dims(x)[2:], new, given).forward(b, x)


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
    dy = with_rank(dy, spatial_dims + 2)
    old, new = result_dims(input_size, spatial_dims + 2)[2:], b.dims(dy)[2:]
    given = None if _is_given(output_size) else scales
    resizing = _resizing(b, mode, align_corners, old, new, given)
    if mode == "cubic" and resizing.scales and given and all(1 <= s < 2 for s in given):
        # PyTorch passes this gradient through if no size changes.
        areas = product(old), product(new)
        sampled = tuple(_unless_equal(b, *areas, 1.0, scale) for scale in given)
        resizing = resizing._replace(scales=sampled)
    return resizing.backward(b, dy)


def _placement(mode: int | str) -> tuple[bool, bool]:
    """Whether corners are aligned, and whether pixels sit at their centers."""
    names = ("asymmetric", "align_corners", "half_pixel")
    name = dict(enumerate(names)).get(mode) if isinstance(mode, int) else mode.lower()
    if name not in names:
        raise ValueError(f"coordinate mode {mode!r} is none of {', '.join(names)}")
    return name == "align_corners", name == "half_pixel"


def _line_attrs(mode: int | str, length: Dim) -> tuple[bool, dict[str, Any]]:
    """Whether only Resize will do, and the attrs for it or for ResizeBilinearV2.

    Under `half_pixel`, a line of length 1 reads the first pixel, not the centre.
    """
    corners, centers = _placement(mode)
    if centers and not isinstance(length, int):
        placement = "pytorch_half_pixel"
        return True, {"mode": "linear", "coordinate_transformation_mode": placement}
    centers = centers and length != 1
    return False, {"align_corners": corners, "half_pixel_centers": centers}


def resize_linear(
    b: Builder, x: Value, size: Value, coordinate_transformation_mode: int | str
) -> Value:
    (length,) = _output_size(b, x, size, None, 1)
    image = unsqueeze(x, (2,))
    is_general, attrs = _line_attrs(coordinate_transformation_mode, length)
    if is_general:
        sizes = b.tensor((*b.dims(image)[:3], length))
        y = Resize(b.graph, image, sizes=sizes, **attrs).y
    else:
        size = b.tensor((1, length), DType.INT32)
        y = ResizeBilinearV2(b.graph, image, size, **attrs).y
    return squeeze(y, (2,))


def resize_linear_grad(
    b: Builder, dy: Value, x: Value, coordinate_transformation_mode: int | str
) -> Value:
    is_general, attrs = _line_attrs(coordinate_transformation_mode, b.dims(dy)[2])
    dy, image = (unsqueeze(each, (2,)) for each in (dy, x))
    if is_general:
        dx = ResizeGrad(b.graph, dy, None, None, b.shape(image), **attrs).y
    else:
        dx = ResizeBilinearV2Grad(b.graph, dy, image, **attrs).y
    return squeeze(dx, (2,))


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
