"""A resizing and its gradient as GE ops, for one to three spatial dims.

A scale with a fraction is not the ratio of the sizes, which are rounded, and MindSpore
places samples by the scale. Only GE's Resize and its 3-D ops can be told one.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from opweave.rewrites.common.reshaping import squeeze, unsqueeze
from opweave.rewrites.common.sizes import product, sized
from opweave.rewriting import Builder, Dim, DType, Value, known_sizes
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


def resize_attrs(mode: str, align_corners: bool) -> dict[str, Any]:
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
        return sized(y, x.dtype, dims)

    def _factors(self, b: Builder) -> Value | None:
        scales = (1.0, 1.0, *self.scales)
        return b.tensor(scales, DType.FLOAT32) if self.scales else None

    def _image(self, b: Builder, x: Value, dims: Sequence[Dim]) -> Value:
        if self.scales or self.mode == "cubic":
            sizes = None if self.scales else b.tensor(dims)
            attrs = resize_attrs(self.mode, self.align_corners)
            return Resize(b.graph, x, None, self._factors(b), sizes, **attrs).y
        size = b.tensor(dims[2:], DType.INT32)
        if self.mode == "nearest":
            return ResizeNearestNeighborV2(b.graph, x, size).y
        return ResizeBilinearV2(b.graph, x, size, **self._placement).y

    def _image_grad(self, b: Builder, dy: Value, dims: Sequence[Dim]) -> Value:
        if self.scales or self.mode == "cubic":
            inputs = dy, None, self._factors(b), b.tensor(dims)
            attrs = resize_attrs(self.mode, self.align_corners)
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
        ops: Any = UpsampleNearest3d, UpsampleNearest3dGrad
        if self.mode == "linear":
            ops = UpsampleTrilinear3d, UpsampleTrilinear3dGrad
            attrs["align_corners"] = self.align_corners
        if backward:
            attrs["input_size"] = known_sizes(dims)
        node = ops[backward](b.graph, x, **attrs)
        b.set_layout(node, "NCDHW")
        y: Value = node.y
        return y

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
