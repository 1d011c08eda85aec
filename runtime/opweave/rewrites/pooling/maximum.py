"""Max pooling that also says where the maxima are, and what reads those places."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from opweave.rewrites.common.formulas import floor, maximum
from opweave.rewrites.common.gathering import segment_sum, take
from opweave.rewrites.common.padding import padded_low
from opweave.rewrites.common.precision import float_for
from opweave.rewrites.common.reshaping import flat, squeeze, unsqueeze, with_rank
from opweave.rewrites.common.sizes import product
from opweave.rewrites.common.windows import (
    ceil_count,
    missing_axes,
    overhang,
    per_dim,
    same_pads,
    window_count,
)
from opweave.rewriting import Builder, Dim, DType, Ints, PadMode, Value, known_sizes
from opweave_ops.elewise_calculation import ArgMaxWithValue
from opweave_ops.matrix_calculation import ScatterElements
from opweave_ops.nn_pooling import (
    MaxPool,
    MaxPool3DWithArgmaxV2,
    MaxPoolGrad,
    MaxPoolV3,
    MaxPoolWithArgmax,
)
from opweave_ops.selection import GatherElements


def _max_pool(
    b: Builder,
    x: Value,
    kernel_size: Ints,
    strides: Ints | None,
    pads: Ints,
    dilation: Ints,
    ceil_mode: bool,
    rank: int = 2,
) -> tuple[Value, Value]:
    """The maxima and their places. GE's 2-D ops give a bit mask, not positions."""
    axes = missing_axes(x, rank, rank)
    x = with_rank(unsqueeze(x, axes), rank + 2)
    sizes, steps, before, gaps = (
        per_dim(each, rank)
        for each in (kernel_size, strides or kernel_size, pads, dilation)
    )
    if rank == 3 and (b.dims(x)[2], sizes[0], before[0]) == (1, 1, 0):
        # `nn.MaxPool1d` and `nn.MaxPool2d` with pads pool a volume of depth 1.
        plane = sizes[1:], steps[1:], before[1:], gaps[1:], ceil_mode
        y, places = _max_pool(b, squeeze(x, (2,)), *plane)
        return squeeze(unsqueeze(y, (2,)), axes), squeeze(unsqueeze(places, (2,)), axes)
    if rank == 3 and not b.lacks(MaxPool3DWithArgmaxV2):
        node = MaxPool3DWithArgmaxV2(
            b.graph,
            x,
            ksize=sizes,
            strides=steps,
            pads=before,
            dilation=gaps,
            ceil_mode=ceil_mode,
        )
        return squeeze(node.y, axes), squeeze(node.argmax, axes)
    counts: list[Dim] = []
    sides: list[Dim] = []
    for dim, size, step, pad, gap in zip(
        b.dims(x)[2:], sizes, steps, before, gaps, strict=True
    ):
        span = (size - 1) * gap + 1
        if ceil_mode:
            counts.append(ceil_count(dim, span, step, pad, pad))
            sides += [pad, overhang(counts[-1] * step + (span - step - pad), dim)]
        else:
            counts.append(window_count(dim + 2 * pad, span, step))
            sides += [pad, pad]
    y, places = window_maxima(x, counts, sizes, steps, before, gaps)
    if gaps == (1, 1) and min(known := known_sizes(sides)) >= 0:
        # Most models never read the places, and then this is all that is left.
        y = MaxPoolV3(
            b.graph, x, ksize=(1, 1, *sizes), strides=(1, 1, *steps), pads=known
        ).y
    return squeeze(y, axes), squeeze(places, axes)


def window_maxima(
    x: Value,
    counts: Sequence[Dim],
    sizes: Ints,
    strides: Ints,
    before: Sequence[Dim],
    dilation: Ints,
) -> tuple[Value, Value]:
    """The first maximum of each window and its place in the channel, by gathering."""
    b, rank = Builder.of(x), len(sizes)
    dims = b.dims(x)
    places = b.tensor(0)
    for axis, (dim, gap) in enumerate(zip(dims[2:], dilation, strict=True)):
        starts = b.arange(counts[axis]) * strides[axis] - before[axis]
        taps = b.reshape(starts, (counts[axis], 1)) + b.arange(sizes[axis]) * gap
        # A tap in the padding repeats the window's nearest one, which changes no maximum.
        taps = taps + (maximum(-taps, 0) + (gap - 1)) // gap * gap
        taps = taps - (maximum(taps - dim + 1, 0) + (gap - 1)) // gap * gap
        spread: list[Dim] = [1] * (2 * rank)
        spread[axis], spread[rank + axis] = counts[axis], sizes[axis]
        places = places * dim + b.reshape(taps, spread)
    windows, area = product(counts), math.prod(sizes)
    values = take(_rows(b, x, rank), b.reshape(places, (windows, area)), 1)
    best = ArgMaxWithValue(b.graph, values, dimension=2)
    found = take(flat(places), b.arange(windows) * area + best.indice, 0)
    pooled = (*dims[:2], *counts)
    return b.reshape(best.values, pooled), b.reshape(found, pooled)


def max_pool_with_indices(
    b: Builder,
    x: Value,
    kernel_size: Ints,
    strides: Ints | None,
    pads: Ints,
    dilation: Ints,
    ceil_mode: bool,
) -> tuple[Value, Value]:
    return _max_pool(b, x, kernel_size, strides, pads, dilation, ceil_mode)


def max_pool3d_with_indices(
    b: Builder,
    x: Value,
    *,
    ksize: Ints,
    strides: Ints,
    pads: Ints,
    dilation: Ints,
    ceil_mode: bool,
) -> tuple[Value, Value]:
    return _max_pool(b, x, ksize, strides, pads, dilation, ceil_mode, 3)


def max_pool_without_mask(
    b: Builder,
    x: Value,
    kernel_size: Ints,
    strides: Ints | None,
    pads: Ints,
    dilation: Ints,
    ceil_mode: bool,
) -> tuple[Value, None]:
    """The mask's layout belongs to a device kernel, and the gradient does without it."""
    return _max_pool(b, x, kernel_size, strides, pads, dilation, ceil_mode)[0], None


def max_pool_grad_without_mask(
    b: Builder,
    x: Value,
    dy: Value,
    kernel_size: Ints,
    strides: Ints | None,
    pads: Ints,
    dilation: Ints,
    ceil_mode: bool,
) -> Value:
    _, indices = _max_pool(b, x, kernel_size, strides, pads, dilation, ceil_mode)
    return max_pool_grad(b, dy, x, indices, spatial_dims=2)


def _rows(b: Builder, x: Value, spatial_dims: int) -> Value:
    """`x` as a matrix with the last `spatial_dims` in each row."""
    dims = b.dims(x)
    return b.reshape(x, (product(dims[:-spatial_dims]), product(dims[-spatial_dims:])))


def max_pool_grad(
    b: Builder, dy: Value, x: Value, indices: Value, *, spatial_dims: int
) -> Value:
    """Add each of `dy` at its index, which counts within the last dims of `x`."""
    dims = b.dims(x)
    rows, length = product(dims[:-spatial_dims]), product(dims[-spatial_dims:])
    starts = b.reshape(b.arange(rows) * length, (rows, 1))
    places = _rows(b, indices, spatial_dims) + starts
    total = segment_sum(_rows(b, dy, spatial_dims), places, rows * length)
    return b.reshape(total, dims)


def _plain_window(kernel_size: Ints, strides: Ints, pad_mode: str) -> dict[str, Any]:
    """Attrs for the ops that need no bit mask, which only some chips give."""
    return {
        "ksize": (1, 1, *kernel_size[1:3]),
        "strides": (1, 1, *strides[1:3]),
        "padding": pad_mode,
        "data_format": "NCHW",
    }


def max_pool_with_argmax(
    b: Builder, x: Value, *, kernel_size: Ints, strides: Ints, pad_mode: PadMode
) -> tuple[Value, Value]:
    """A file made for Ascend holds GE's bit mask; others, positions in (C, H, W)."""
    if b.results[1].dtype is DType.UINT16:
        node = MaxPoolWithArgmax(
            b.graph, x, ksize=kernel_size, strides=strides, padding=pad_mode
        )
        plain = _plain_window(kernel_size, strides, pad_mode)
        return MaxPool(b.graph, x, **plain).y, node.argmax
    # This primitive holds its window as (1, h, w, 1).
    size, steps = kernel_size[1:3], strides[1:3]
    _, channels, height, width = b.dims(x)
    pads: tuple[Dim, ...] = (0, 0, 0, 0)
    if pad_mode == "SAME":
        dims = zip((height, width), size, steps, strict=True)
        pads = tuple(pad for dim in dims for pad in same_pads(*dim))
    x = padded_low(x, pads)
    y, places = _max_pool(b, x, size, steps, (0,), (1,), False)
    rows = places // b.dims(x)[3]
    # From the padded plane to the plain one, then on to the channel's own.
    places = places - rows * (pads[2] + pads[3])
    places = places - (pads[0] * width + pads[2])
    starts = b.arange(channels) * (height * width)
    return y, places + b.reshape(starts, (channels, 1, 1))


def max_pool_argmax_grad(
    b: Builder,
    x: Value,
    dy: Value,
    argmax: Value,
    *,
    kernel_size: Ints,
    strides: Ints,
    pad_mode: PadMode,
) -> Value:
    if argmax.dtype is not DType.UINT16:
        return max_pool_grad(b, dy, x, argmax, spatial_dims=3)
    plain = _plain_window(kernel_size, strides, pad_mode)
    y = MaxPool(b.graph, x, **plain).y
    return MaxPoolGrad(b.graph, x, y, dy, **plain).y


def max_pool_argmax_grad_grad(b: Builder, grad: Value, argmax: Value) -> Value:
    if argmax.dtype is DType.UINT16:
        raise ValueError("it needs positions, and its argmax is a bit mask")
    return max_unpool_grad(b, grad, argmax, spatial_dims=3)


def max_unpool(
    b: Builder,
    x: Value,
    indices: Value,
    ksize: Ints,
    strides: Ints | None,
    pads: Ints,
    output_shape: Ints | None,
    *,
    spatial_dims: int,
) -> Value:
    dims = b.dims(x)
    steps = strides if strides and min(strides) > 0 else ksize
    settings = (per_dim(each, spatial_dims) for each in (ksize, steps, pads))
    space: tuple[Dim, ...] = (output_shape or ())[-spatial_dims:] or tuple(
        dim * step + (size - step - 2 * pad)
        for dim, size, step, pad in zip(dims[-spatial_dims:], *settings, strict=True)
    )
    values, places = (_rows(b, each, spatial_dims) for each in (x, indices))
    zeros = b.fill((b.dims(values)[0], product(space)), 0, x.dtype)
    y = ScatterElements(b.graph, zeros, places, values, axis=1).y
    return b.reshape(y, (*dims[:-spatial_dims], *space))


def max_unpool_grad(
    b: Builder, dy: Value, indices: Value, *, spatial_dims: int
) -> Value:
    rows, places = (_rows(b, each, spatial_dims) for each in (dy, indices))
    return b.reshape(GatherElements(b.graph, rows, places, dim=1).y, b.dims(indices))


def fractional_max_pool(
    b: Builder,
    x: Value,
    samples: Value,
    *,
    ksize: Ints,
    output_shape: Ints,
    spatial_dims: int,
) -> tuple[Value, Value]:
    """The maxima and their places, in windows that start where random samples say."""
    dims = b.dims(x)
    leading, space = dims[:-spatial_dims], dims[-spatial_dims:]
    sizes, counts = per_dim(ksize, spatial_dims), per_dim(output_shape, spatial_dims)
    rows = product(leading)
    samples = b.reshape(samples, (rows, spatial_dims))
    # A channel's samples are for (w, h) in a plane, but for (d, h, w) in a volume.
    columns = (1, 0) if spatial_dims == 2 else (0, 1, 2)
    places = b.tensor(0)
    for axis, (dim, size, count) in enumerate(zip(space, sizes, counts, strict=True)):
        sample = take(samples, b.tensor((columns[axis],)), 1)
        starts = b.reshape(_starts(b, sample, dim - size, count), (-1, count, 1))
        spread = [1] * (2 * spatial_dims)
        spread[axis], spread[spatial_dims + axis] = count, size
        along = b.reshape(starts + b.arange(size), (rows, *spread))
        places = places * dim + along
    windows = (-1, math.prod(sizes))
    planes = b.reshape(x, (rows, product(space)))
    values = GatherElements(
        b.graph, planes, b.reshape(places, (rows, math.prod((*counts, *sizes)))), dim=1
    ).y
    best = ArgMaxWithValue(
        b.graph, b.reshape(values, windows), dimension=1, keep_dims=True
    )
    found = GatherElements(b.graph, b.reshape(places, windows), best.indice, dim=1).y
    pooled = (*leading, *counts)
    return b.reshape(best.values, pooled), b.reshape(found, pooled)


def _starts(b: Builder, sample: Value, last: Dim, count: int) -> Value:
    """A row of `count` starts for each sample. The final window ends with the input."""
    dtype = float_for(sample.dtype)
    sample = b.cast(sample, dtype)
    step = b.tensor(last, dtype) / max(count - 1, 1)
    windows = b.arange(count)
    offsets = sample + b.cast(windows, dtype)
    own, first = (floor(each * step) for each in (offsets, sample))
    starts = b.cast(own - first, DType.INT64)
    return b.select(windows < count - 1, starts, last)
