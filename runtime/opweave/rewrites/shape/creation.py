"""Tensors made from sizes, ranges and single values."""

from __future__ import annotations

from opweave.rewrites.common.broadcasting import expand_as, expanded
from opweave.rewrites.common.formulas import ceil, maximum
from opweave.rewrites.common.sizes import as_dim, product, with_size
from opweave.rewriting import INTEGER, Builder, Dim, DType, Operand, Value
from opweave_ops.random import LinSpace
from opweave_ops.selection import Range


def full_like(b: Builder, x: Value, value: Operand) -> Value:
    return b.fill(b.shape(x), value, b.result.dtype)


def copy_into(b: Builder, x: Value, source: Value) -> Value:
    return expand_as(b, b.cast(source, x.dtype), x)


def _working_float(result: DType) -> DType:
    """A float dtype that holds every value of `result`, or else the widest."""
    is_wide = result.numpy.itemsize >= 4 and result is not DType.FLOAT32
    return DType.FLOAT64 if is_wide else DType.FLOAT32


def arange(b: Builder, start: Operand, end: Operand, step: Operand) -> Value:
    """The bounds are not rounded to the result's dtype, and only integers are counted.

    GE's shape inference and its folding round the length of a float Range differently.
    """
    dtype, bounds = b.result.dtype, (start, end, step)
    if (own := b.common_dtype(*bounds)) in INTEGER:
        whole = dtype if own is dtype is DType.INT32 else DType.INT64
        scalars = (b.reshape(b.tensor(bound, whole), ()) for bound in bounds)
        return Range(b.graph, *scalars).y
    count: Dim = b.result.shape[0] if b.result.shape else -1
    if count == -1:
        count = b.reshape(b.cast(_step_count(b, *bounds), DType.INT64), ())
    working = DType.INT64 if dtype in INTEGER else _working_float(dtype)
    first, stride = (b.reshape(b.tensor(each, working), ()) for each in (start, step))
    return b.cast(b.arange(count), working) * stride + first


def _step_count(b: Builder, *bounds: Operand) -> Value:
    start, end, step = (
        b.tensor(at, _working_float(b.common_dtype(*bounds))) for at in bounds
    )
    return maximum(ceil((end - start) / step), 0)


def linspace(b: Builder, start: Operand, end: Operand, steps: Value) -> Value:
    if b.result.dtype in INTEGER:
        # PyTorch and Huawei's aclnnLinspace both drop the fractions of the bounds first.
        start, end = (b.cast(b.tensor(bound), b.result.dtype) for bound in (start, end))
    return _evenly_spaced(b, start, end, steps)


def _evenly_spaced(b: Builder, start: Operand, end: Operand, steps: Value) -> Value:
    dtype = _working_float(b.result.dtype)
    first, last = (b.reshape(b.tensor(bound, dtype), ()) for bound in (start, end))
    return LinSpace(b.graph, first, last, steps).output


def logspace(b: Builder, start: Value, end: Value, *, steps: int, base: int) -> Value:
    return base ** _evenly_spaced(b, start, end, b.tensor(steps))


def sequence_mask(b: Builder, lengths: Value, maxlen: Operand) -> Value:
    column = b.reshape(b.cast(lengths, DType.INT64), (*b.dims(lengths), 1))
    return b.arange(as_dim(b, maxlen)) < column


def meshgrid(b: Builder, vectors: list[Value], indexing: Operand) -> list[Value]:
    axes = list(range(len(vectors)))
    # Older files hold the name, and newer ones its number.
    if indexing in ("xy", 1) and len(axes) > 1:
        axes[:2] = 1, 0
    sizes = [product(b.dims(vectors[axis])) for axis in axes]
    ones = (1,) * len(axes)
    return [
        expanded(b.reshape(vector, with_size(ones, axis, -1)), sizes)
        for vector, axis in zip(vectors, axes, strict=True)
    ]
