"""The resizing primitives: their output sizes, and the scales that they sample by."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from opweave.rewrites.common.formulas import floor
from opweave.rewrites.common.reshaping import squeeze, unsqueeze, with_rank
from opweave.rewrites.common.sizes import known_shape, product, result_dims
from opweave.rewrites.image.resizing import Resizing, resize_attrs
from opweave.rewriting import Builder, Dim, DType, Floats, Value
from opweave_ops.elewise_calculation import Equal
from opweave_ops.image import Resize, ResizeBilinearV2, ResizeBilinearV2Grad, ResizeGrad
from opweave_ops.selection import SelectV2


def _unless_equal(
    b: Builder, first: Dim, second: Dim, whole: float, scale: float
) -> float | Value:
    """`scale`, or `whole` if the two sizes are equal."""
    if isinstance(first, int) and isinstance(second, int):
        return whole if first == second else scale
    equal = Equal(b.graph, *b.promote(first, second)).y
    choices = (b.tensor(each, DType.FLOAT32) for each in (whole, scale))
    return SelectV2(b.graph, equal, *choices).result.describe(DType.FLOAT32, ())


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
    return squeeze(y, (2,), b.result.shape)


def resize_linear_grad(
    b: Builder, dy: Value, x: Value, coordinate_transformation_mode: int | str
) -> Value:
    is_general, attrs = _line_attrs(coordinate_transformation_mode, b.dims(dy)[2])
    dy, image = (unsqueeze(each, (2,)) for each in (dy, x))
    if is_general:
        dx = ResizeGrad(b.graph, dy, None, None, b.shape(image), **attrs).y
    else:
        dx = ResizeBilinearV2Grad(b.graph, dy, image, **attrs).y
    return squeeze(dx, (2,), known_shape(x))


def resize(
    b: Builder,
    x: Value,
    sizes: Value,
    *,
    mode: str,
    coordinate_transformation_mode: str,
) -> Value:
    attrs = resize_attrs(mode.lower(), _placement(coordinate_transformation_mode)[0])
    return Resize(b.graph, x, sizes=sizes, **attrs).y


def resize_grad(
    b: Builder,
    dy: Value,
    shape: Value,
    *,
    mode: str,
    coordinate_transformation_mode: str,
) -> Value:
    attrs = resize_attrs(mode.lower(), _placement(coordinate_transformation_mode)[0])
    return ResizeGrad(b.graph, dy, None, None, shape, **attrs).y
