"""Steps that convolution, pooling, resizing and padding share.

Tensors are channels first. Each step describes its result, so that the next one knows
the rank and the sizes that are static.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from opweave.building.operands import known_sizes
from opweave.core import Shape
from opweave.rewrites.common.sizes import minus, plus
from opweave.rewriting import Builder, Dim, DType, Ints, Operand, Value
from opweave_ops.array import Squeeze, Unsqueeze
from opweave_ops.elewise_calculation import FloorDiv, Maximum
from opweave_ops.pad import PadV3
from opweave_ops.selection import GatherV2, Slice, UnsortedSegmentSum


def known_shape(x: Value) -> Ints:
    if x.shape is None:
        raise ValueError("it needs the rank of its input, which is unknown")
    return x.shape


def with_rank(b: Builder, x: Value, rank: int) -> Value:
    """`x`, which is taken to have this rank if its own is unknown."""
    return b.reshape(x, b.unpack(b.shape(x), rank)) if x.shape is None else x


def result_dims(b: Builder, shape: Value, rank: int) -> list[Dim]:
    """The items of `shape`, which is the result's; static where MindSpore knows them."""
    known = b.result.shape or (-1,) * rank
    shape = b.cast(shape, DType.INT64)
    return [dim if dim >= 0 else b.item(shape, at) for at, dim in enumerate(known)]


def per_dim(sizes: Ints, count: int) -> Ints:
    """A size per spatial dim, from one size, `count` sizes, or those behind N and C."""
    if len(sizes) == 1:
        return sizes * count
    if len(sizes) not in (count, count + 2):
        raise ValueError(f"expected 1 or {count} sizes, got {list(sizes)}")
    return sizes[-count:]


def both_sides(pads: Ints) -> Ints:
    return tuple(pad for pad in pads for _ in range(2))


def times(b: Builder, dim: Dim, factor: Dim) -> Dim:
    if isinstance(dim, int) and isinstance(factor, int):
        return dim * factor
    return dim if factor == 1 else b.mul(dim, factor)


def floor_div(b: Builder, dim: Dim, divisor: Dim) -> Dim:
    if isinstance(dim, int) and isinstance(divisor, int):
        return dim // divisor
    return dim if divisor == 1 else FloorDiv(b.graph, *b.promote(dim, divisor)).y


def same_pads(b: Builder, size: Dim, span: Dim, stride: int) -> tuple[Dim, Dim]:
    """The pads that give ceil(size / stride) windows, the smaller half first."""
    last_start = times(b, floor_div(b, plus(b, size, -1), stride), stride)
    total = overhang(b, plus(b, last_start, span), size)
    return floor_div(b, total, 2), floor_div(b, plus(b, total, 1), 2)


def overhang(b: Builder, end: Dim, size: Dim) -> Dim:
    """How far `end` lies past `size`, or else 0."""
    excess = minus(b, end, size)
    if isinstance(excess, int):
        return max(excess, 0)
    return Maximum(b.graph, *b.promote(excess, 0)).y


def window_count(b: Builder, padded_size: Dim, span: Dim, stride: int) -> Dim:
    return floor_div(b, plus(b, padded_size, minus(b, stride, span)), stride)


def window_span(b: Builder, size: Dim, dilation: int) -> Dim:
    return plus(b, times(b, size, dilation), 1 - dilation)


def ceil_count(
    b: Builder, size: Dim, span: int, stride: int, before: int, after: int
) -> Dim:
    """The windows of `ceil_mode`: the last may overhang, but not start in the padding."""
    last_start = min(after - span + stride - 1, -1)
    return floor_div(b, plus(b, size, before + last_start + stride), stride)


def unsqueeze(b: Builder, x: Value, axes: Ints) -> Value:
    """`x` with a dim of 1 at each of the result's `axes`, which ascend."""
    if not axes:
        return x
    shape = _with_ones(known_shape(x), axes)
    return Unsqueeze(b.graph, x, axes=axes).y.describe(x.dtype, shape)


def squeeze(b: Builder, x: Value, axes: Ints, shape: Shape = None) -> Value:
    """Undo `unsqueeze`. `shape` is that of the result, where `x` is not described yet."""
    if shape is not None:
        x.describe(x.dtype, _with_ones(shape, axes))
    if not axes:
        return x
    if x.shape is not None:
        shape = tuple(size for axis, size in enumerate(x.shape) if axis not in axes)
    return Squeeze(b.graph, x, axis=axes).y.describe(x.dtype, shape)


def missing_axes(x: Value, spatial_dims: int, wanted: int) -> Ints:
    """What `x` lacks of a batch dim, channels and `wanted` spatial dims."""
    rank = spatial_dims + 2 if x.shape is None else len(x.shape)
    if not spatial_dims <= rank <= spatial_dims + 2:
        raise ValueError(f"rank {rank} does not fit {spatial_dims} spatial dims")
    return (*range(spatial_dims + 2 - rank), *range(2, 2 + wanted - spatial_dims))


def _with_ones(shape: Ints, axes: Ints) -> Ints:
    sizes = list(shape)
    for axis in axes:
        sizes.insert(axis, 1)
    return tuple(sizes)


def padded(
    b: Builder,
    x: Value,
    pads: Sequence[Dim],
    mode: str = "constant",
    fill: Value | None = None,
) -> Value:
    """`pads` has a before and an after for each of the last dims, outermost first."""
    if all(pad == 0 for pad in pads):
        return x
    shape = known_shape(x)
    pads = (0,) * (2 * len(shape) - len(pads)) + tuple(pads)
    sizes = [
        (
            size + before + after
            if size >= 0 and isinstance(before, int) and isinstance(after, int)
            else -1
        )
        for size, before, after in zip(shape, pads[::2], pads[1::2], strict=True)
    ]
    node = PadV3(b.graph, x, b.tensor(pads, DType.INT64), fill, mode=mode)
    return node.y.describe(x.dtype, tuple(sizes))


def cropped(b: Builder, x: Value, amounts: Sequence[Dim]) -> Value:
    """Undo `padded`."""
    if all(amount == 0 for amount in amounts):
        return x
    dims = b.dims(x)
    amounts = (0,) * (2 * len(dims) - len(amounts)) + tuple(amounts)
    sizes = tuple(
        minus(b, dim, plus(b, before, after))
        for dim, before, after in zip(dims, amounts[::2], amounts[1::2], strict=True)
    )
    node = Slice(b.graph, x, b.tensor(amounts[::2]), b.tensor(sizes))
    return node.y.describe(x.dtype, known_sizes(sizes))


def take(b: Builder, x: Value, indices: Value, axis: int) -> Value:
    shape = known_shape(x)
    shape = (*shape[:axis], *known_shape(indices), *shape[axis + 1 :])
    return GatherV2(b.graph, x, indices, b.tensor(axis)).y.describe(x.dtype, shape)


def segment_sum(b: Builder, x: Value, indices: Value, count: Dim) -> Value:
    """The adjoint of `take` along the first axis."""
    shape = known_sizes((count,)) + known_shape(x)[len(known_shape(indices)) :]
    node = UnsortedSegmentSum(b.graph, x, indices, b.tensor(count, DType.INT32))
    return node.y.describe(x.dtype, shape)


def unfold(
    b: Builder, x: Value, axis: int, size: Dim, stride: int, dilation: int
) -> Value:
    """`x` with `axis` replaced by two: the offset in a window, then the window."""
    count = window_count(b, b.dims(x)[axis], window_span(b, size, dilation), stride)
    if isinstance(size, int):
        offsets: Operand = np.arange(size, dtype=np.int64)[:, None] * dilation
        if isinstance(count, int):
            return take(b, x, b.tensor(offsets + np.arange(count) * stride), axis)
    else:
        offsets = b.reshape(b.mul(b.arange(size), dilation), (size, 1))
    return take(b, x, b.add(offsets, b.mul(b.arange(count), stride)), axis)
