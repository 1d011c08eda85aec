"""The windows of convolution and pooling, over tensors with channels first."""

from __future__ import annotations

import numpy as np

from opweave.rewrites.common.formulas import maximum
from opweave.rewrites.common.gathering import take
from opweave.rewriting import Builder, Dim, Ints, Value

# The graph computes any larger table of positions itself.
_LARGEST_TABLE = 1 << 20


def per_dim(sizes: Ints, count: int) -> Ints:
    """A size per spatial dim, from one size, `count` sizes, or those behind N and C."""
    if len(sizes) == 1:
        return sizes * count
    if len(sizes) not in (count, count + 2):
        raise ValueError(f"expected 1 or {count} sizes, got {list(sizes)}")
    return sizes[-count:]


def both_sides(pads: Ints) -> Ints:
    return tuple(pad for pad in pads for _ in range(2))


def same_pads(size: Dim, span: Dim, stride: int) -> tuple[Dim, Dim]:
    """The pads that give ceil(size / stride) windows, the smaller half first."""
    last_start = (size + -1) // stride * stride
    total = overhang(last_start + span, size)
    return total // 2, (total + 1) // 2


def overhang(end: Dim, size: Dim) -> Dim:
    """How far `end` lies past `size`, or else 0."""
    return maximum(end - size, 0)


def window_count(padded_size: Dim, span: Dim, stride: int) -> Dim:
    return (padded_size + (stride - span)) // stride


def window_span(size: Dim, dilation: int) -> Dim:
    return size * dilation + (1 - dilation)


def ceil_count(size: Dim, span: int, stride: int, before: int, after: int) -> Dim:
    """The windows of `ceil_mode`: the last may overhang, but not start in the padding."""
    last_start = min(after - span + stride - 1, -1)
    return (size + (before + last_start + stride)) // stride


def missing_axes(x: Value, spatial_dims: int, wanted: int) -> Ints:
    """What `x` lacks of a batch dim, channels and `wanted` spatial dims."""
    rank = spatial_dims + 2 if x.shape is None else len(x.shape)
    if not spatial_dims <= rank <= spatial_dims + 2:
        raise ValueError(f"rank {rank} does not fit {spatial_dims} spatial dims")
    return (*range(spatial_dims + 2 - rank), *range(2, 2 + wanted - spatial_dims))


def unfold(x: Value, axis: int, size: Dim, stride: int, dilation: int) -> Value:
    """`x` with `axis` replaced by two: the offset in a window, then the window."""
    b = Builder.of(x)
    count = window_count(b.dims(x)[axis], window_span(size, dilation), stride)
    if isinstance(size, int) and size <= _LARGEST_TABLE:
        column = np.arange(size, dtype=np.int64)[:, None] * dilation
        if isinstance(count, int) and size * count <= _LARGEST_TABLE:
            return take(x, b.tensor(column + np.arange(count) * stride), axis)
        offsets = b.tensor(column)
    else:
        offsets = b.reshape(b.arange(size) * dilation, (size, 1))
    return take(x, offsets + b.arange(count) * stride, axis)
