"""Cutting tensors apart and joining them."""

from __future__ import annotations

from collections.abc import Sequence

from opweave.rewrites.common.gathering import slice_start
from opweave.rewrites.common.joining import concat_starts
from opweave.rewrites.common.padding import zero_padded
from opweave.rewrites.common.sizes import (
    as_dim,
    as_dims,
    from_front,
    rank_of,
    with_size,
)
from opweave.rewriting import Builder, Dim, DType, Operand, Value
from opweave_ops.selection import Slice, StridedSlice, StridedSliceAssign
from opweave_ops.split_combination import SplitV
from opweave_ops.transformation import Unpack


def narrow(b: Builder, x: Value, dim: int, start: Operand, length: Operand) -> Value:
    rank = rank_of(x)
    axis = from_front(dim, rank)
    offsets = with_size((0,) * rank, axis, slice_start(x, axis, start))
    sizes = with_size((-1,) * rank, axis, as_dim(b, length))
    return Slice(b.graph, x, b.tensor(offsets), b.tensor(sizes)).y


def _split(b: Builder, x: Value, sizes: Sequence[Dim], dim: int) -> list[Value]:
    if len(sizes) == 1:
        return [x]
    count = len(sizes)
    axis = b.tensor(dim, DType.INT32)
    node = SplitV(b.graph, x, b.tensor(sizes), axis, num_split=count, y_count=count)
    return node.y


def split_with_sizes(b: Builder, x: Value, sizes: Operand, dim: int) -> list[Value]:
    return _split(b, x, as_dims(b, sizes), dim)


def split_by_size(b: Builder, x: Value, size: Operand, dim: int) -> list[Value]:
    """The last part takes what is left."""
    return _split(b, x, (as_dim(b, size),) * (len(b.results) - 1) + (-1,), dim)


def chunk(b: Builder, x: Value, chunks: int, dim: int) -> list[Value]:
    rounded_up = b.dims(x)[dim] + (chunks - 1)
    return split_by_size(b, x, rounded_up // chunks, dim)


def unstack(b: Builder, x: Value, axis: int = 0) -> list[Value]:
    count = len(b.results)
    node = Unpack(b.graph, x, num=count, axis=axis, y_count=count)
    return node.y


def copy_slices(
    b: Builder, x: Value, value: Value, begin: Value, end: Value, strides: Value
) -> Value:
    # GE's op takes no bool, and the tensor that an op updates is not cast for it.
    dtype = DType.INT8 if x.dtype is DType.BOOL else x.dtype
    x = b.cast(x, dtype)
    # MindSpore copies the value's elements whatever its shape.
    window = StridedSlice(b.graph, x, begin, end, strides).y
    value = b.reshape(b.cast(value, dtype), b.shape(window))
    return StridedSliceAssign(b.graph, x, begin, end, strides, value).var


def slice_grad(b: Builder, dy: Value, x: Value, begin: Operand) -> Value:
    dims = zip(as_dims(b, begin), b.dims(dy), b.dims(x), strict=True)
    pairs = [(at, full - size - at) for at, size, full in dims]
    return zero_padded(dy, pairs)


def pad_last_dim(b: Builder, x: Value, *, pad_dim_size: int) -> Value:
    return zero_padded(x, [(0, 0)] * (rank_of(x) - 1) + [(0, pad_dim_size - 1)])


def concat_offsets(b: Builder, tensors: list[Value], *, axis: int) -> Value:
    return b.tensor(tuple(concat_starts(tensors, axis)))
