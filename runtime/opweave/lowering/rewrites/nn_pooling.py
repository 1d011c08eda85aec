"""Average pooling with a fixed window."""

from __future__ import annotations

from typing import Any

from opweave.core.converters import Site, window
from opweave.lowering.rewrites.spatial import (
    both_sides,
    missing_axes,
    per_dim,
    squeeze,
    unsqueeze,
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
    site = Site(format=data_format)
    return AvgPoolGrad(
        b.graph,
        b.cast(b.shape(x), DType.INT32),
        dy,
        ksize=window(kernel_size, site),
        strides=window(strides, site),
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
    wanted = max(spatial_dims, 2)
    axes = missing_axes(x, spatial_dims, wanted)
    attrs = _window_attrs(spatial_dims, wanted, kernel_size, stride, padding)
    attrs.update(ceil_mode=ceil_mode, divisor_override=divisor_override)
    x = unsqueeze(b, x, axes)
    if wanted == 3:
        y = AvgPool3D(b.graph, x, count_include_pad=count_include_pad, **attrs).y
    else:
        y = AvgPoolV2(b.graph, x, exclusive=not count_include_pad, **attrs).y
    return squeeze(b, y, axes, b.result.shape)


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
    # AvgPoolV2Grad has no divisor.
    wanted = 3 if divisor_override else spatial_dims
    axes = missing_axes(x, spatial_dims, wanted)
    attrs = _window_attrs(spatial_dims, wanted, kernel_size, stride, padding)
    attrs.update(ceil_mode=ceil_mode)
    shape = b.cast(b.shape(unsqueeze(b, x, axes)), DType.INT32)
    dy = unsqueeze(b, dy, axes)
    if wanted == 3:
        attrs.update(
            count_include_pad=count_include_pad, divisor_override=divisor_override
        )
        dx = AvgPool3DGrad(b.graph, shape, dy, **attrs).output
    else:
        attrs.update(exclusive=not count_include_pad)
        dx = AvgPoolV2Grad(b.graph, shape, dy, **attrs).out_grad
    return squeeze(b, dx, axes, x.shape)
