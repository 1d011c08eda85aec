"""Average pooling with a fixed window."""

from __future__ import annotations

from typing import Any

from opweave.rewrites.common.reshaping import squeeze, unsqueeze
from opweave.rewrites.common.windows import (
    both_sides,
    ceil_count,
    missing_axes,
    per_dim,
    window_count,
)
from opweave.rewriting import Builder, DType, Format, Ints, PadMode, Value
from opweave_ops.nn_pooling import (
    AvgPool3D,
    AvgPool3DGrad,
    AvgPoolGrad,
    AvgPoolV2,
    AvgPoolV2Grad,
)


def avg_pool_grad(
    b: Builder,
    x: Value,
    dy: Value,
    kernel_size: Ints,
    strides: Ints,
    pad_mode: PadMode,
    data_format: Format = "NCHW",
) -> Value:

    def window(sizes: Ints) -> Ints:
        if len(sizes) == 4 and sizes[:2] != (1, 1):
            return sizes
        height, width = per_dim(sizes, 2)
        return (1, height, width, 1) if data_format == "NHWC" else (1, 1, height, width)

    return AvgPoolGrad(
        b.graph,
        b.cast(b.shape(x), DType.INT32),
        dy,
        ksize=window(kernel_size),
        strides=window(strides),
        padding=pad_mode,
        data_format=data_format,
    ).out_grad


def _window_attrs(
    rank: int, wanted: int, kernel_size: Ints, stride: Ints | None, padding: Ints
) -> dict[str, Any]:
    """A window over `rank` dims, for an op that has `wanted`."""
    added = wanted - rank
    return {
        "ksize": (1,) * (2 + added) + per_dim(kernel_size, rank),
        "strides": (1,) * (2 + added) + per_dim(stride or kernel_size, rank),
        "pads": both_sides((0,) * added + per_dim(padding, rank)),
        "data_format": "NCDHW" if wanted == 3 else "NCHW",
    }


def _suits_plane_op(
    x: Value, rank: int, window: dict[str, Any], ceil_mode: bool
) -> bool:
    """Whether AvgPoolV2 without `ceil_mode` gives the result. AvgPool3D always does.

    With `ceil_mode`, AvgPoolV2 keeps a last window that starts in the padding. Its
    reference implementation also shrinks a window that covers the whole input.
    """
    if rank == 3:
        return False
    space = (x.shape or (-1,) * rank)[-rank:]
    settings = window["ksize"][2:], window["strides"][2:], window["pads"][::2]
    for dim, size, stride, pad in zip(space, *settings, strict=True):
        if pad and 0 <= dim <= size:
            return False
        if ceil_mode and (
            dim < 0
            or ceil_count(dim, size, stride, pad, pad)
            != window_count(dim + 2 * pad, size, stride)
        ):
            return False
    return True


def avg_pool(
    b: Builder,
    x: Value,
    kernel_size: Ints,
    stride: Ints | None,
    padding: Ints,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int = 0,
    *,
    spatial_dims: int,
) -> Value:
    own = _window_attrs(spatial_dims, spatial_dims, kernel_size, stride, padding)
    wanted = 2 if _suits_plane_op(x, spatial_dims, own, ceil_mode) else 3
    axes = missing_axes(x, spatial_dims, wanted)
    attrs = _window_attrs(spatial_dims, wanted, kernel_size, stride, padding)
    attrs.update(divisor_override=divisor_override)
    x = unsqueeze(x, axes)
    if wanted == 3:
        attrs.update(ceil_mode=ceil_mode, count_include_pad=count_include_pad)
        y = AvgPool3D(b.graph, x, **attrs).y
    else:
        y = AvgPoolV2(b.graph, x, exclusive=not count_include_pad, **attrs).y
    return squeeze(y, axes)


def avg_pool_ext_grad(
    b: Builder,
    dy: Value,
    x: Value,
    kernel_size: Ints,
    stride: Ints | None,
    padding: Ints,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int = 0,
    *,
    spatial_dims: int,
) -> Value:
    own = _window_attrs(spatial_dims, spatial_dims, kernel_size, stride, padding)
    is_plain = _suits_plane_op(x, spatial_dims, own, ceil_mode)
    # AvgPoolV2Grad has no divisor.
    wanted = 2 if is_plain and not divisor_override else 3
    axes = missing_axes(x, spatial_dims, wanted)
    attrs = _window_attrs(spatial_dims, wanted, kernel_size, stride, padding)
    shape = b.cast(b.shape(unsqueeze(x, axes)), DType.INT32)
    dy = unsqueeze(dy, axes)
    if wanted == 3:
        attrs.update(
            ceil_mode=ceil_mode,
            count_include_pad=count_include_pad,
            divisor_override=divisor_override,
        )
        dx = AvgPool3DGrad(b.graph, shape, dy, **attrs).output
    else:
        attrs.update(exclusive=not count_include_pad)
        dx = AvgPoolV2Grad(b.graph, shape, dy, **attrs).out_grad
    return squeeze(dx, axes)
