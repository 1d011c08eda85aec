"""Python tuples and lists of numbers that are known only at run time.

One of known length arrives as a tuple of numbers and rank-0 values, any other as a vector.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from opweave.rewrites.common import formulas
from opweave.rewrites.common.joining import concat
from opweave.rewrites.common.reducing import (
    all_over,
    any_over,
    count_true,
    product_over,
)
from opweave.rewrites.common.sizes import as_dim, product, size_along
from opweave.rewriting import (
    Builder,
    Dim,
    Operand,
    Value,
    constant,
    is_constant,
    is_tuple,
)
from opweave_ops.array import Where
from opweave_ops.reduce import ReduceMin
from opweave_ops.selection import Range, StridedSlice, Tile


def vector(b: Builder, sequence: Operand) -> Value:
    x = b.tensor(sequence)
    # Only MindSpore knows that it is a tuple of numbers.
    return x.describe(x.dtype, (-1,)) if x.shape is None else x


def joined(b: Builder, *parts: Operand) -> Operand:
    tuples = [part for part in parts if is_tuple(part)]
    if len(tuples) == len(parts):
        return tuple(item for part in tuples for item in part)
    vectors = b.promote(*(part for part in parts if part != ()))
    return concat(vectors, 0)


def _matches(b: Builder, sequence: Operand, target: Operand) -> Value:
    return formulas.equal(vector(b, sequence), target)


def length(b: Builder, sequence: Operand) -> Dim:
    return len(sequence) if is_tuple(sequence) else b.dims(vector(b, sequence))[0]


def row_count(b: Builder, x: Value) -> Dim:
    return size_along(x, 0)


def concatenate(b: Builder, first: Operand, second: Operand) -> Operand:
    return joined(b, first, second)


def concatenation_offsets(b: Builder, first: Operand) -> tuple[Dim, Dim]:
    return 0, length(b, first)


def repeat(b: Builder, sequence: Value, times: Value) -> Value:
    count = formulas.maximum(b.tensor(as_dim(b, times)), 0)
    return Tile(b.graph, sequence, b.reshape(count, (1,))).y


def sliced(
    b: Builder, sequence: Operand, start: Operand, stop: Operand, step: Operand = 1
) -> Sequence[Dim] | Value:
    bounds = start, stop, step
    if is_tuple(sequence) and is_constant(bounds):
        return sequence[slice(*constant(bounds))]
    x = vector(b, sequence)
    vectors = (
        b.tensor((filler if bound is None else as_dim(b, bound),))
        for bound, filler in zip(bounds, (0, 0, 1), strict=True)
    )
    no_start, no_stop = int(start is None), int(stop is None)
    return StridedSlice(b.graph, x, *vectors, begin_mask=no_start, end_mask=no_stop).y


def reverse(b: Builder, sequence: Operand) -> Operand:
    return sliced(b, sequence, None, None, -1)


def append(b: Builder, sequence: Operand, item: Operand) -> Operand:
    return joined(b, sequence, (item,))


def insert(b: Builder, sequence: Operand, index: Operand, item: Operand) -> Operand:
    before, after = sliced(b, sequence, 0, index), sliced(b, sequence, index, None)
    return joined(b, before, (item,), after)


def remove_at(b: Builder, sequence: Operand, index: Operand) -> Operand:
    rest = sliced(b, sliced(b, sequence, index, None), 1, None)
    return joined(b, sliced(b, sequence, 0, index), rest)


def contains(b: Builder, target: Operand, sequence: Operand) -> Value:
    return any_over(_matches(b, sequence, target), 0)


def count(b: Builder, sequence: Operand, target: Operand) -> Value:
    return count_true(_matches(b, sequence, target), 0)


def index_of(
    b: Builder,
    sequence: Operand,
    target: Operand,
    start: Operand = 0,
    stop: Operand = None,
) -> Value:
    """As in Python, it is a run-time error if `target` is not there."""
    places = b.tensor(sliced(b, b.arange(length(b, sequence)), start, stop))
    hits = Where(b.graph, _matches(b, sliced(b, sequence, start, stop), target))
    return b.item(places, b.item(b.reshape(hits.y, (-1,)), 0))


def element_count(b: Builder, shape: Operand) -> Dim:
    if is_tuple(shape):
        return product(shape)
    return product_over(b.tensor(shape), 0)


def element_count_gradient(b: Builder, shape: Operand, gradient: Value) -> Value:
    """For each size, `gradient` times the product of the others."""
    sizes = vector(b, shape)
    places = b.arange(length(b, sizes))
    is_own = formulas.equal(b.reshape(places, (-1, 1)), places)
    others = b.select(is_own, 1, sizes)
    return product_over(others, 1) * gradient


def integer_range(b: Builder, *bounds: Operand) -> Value:
    """Python's `range`, which is empty where GE's would refuse its bounds."""
    start, stop, step = (0, *bounds, 1) if len(bounds) == 1 else (*bounds, 1)[:3]
    first, last, delta = (b.tensor(as_dim(b, n)) for n in (start, stop, step))
    is_empty = (last - first) * delta < 0
    return Range(b.graph, first, b.select(is_empty, first, last), delta).y


def _aligned(b: Builder, x: Operand, y: Operand) -> tuple[list[Value], Value]:
    """Both cut to the shorter's length, which is returned, then ended by their own."""
    lengths = length(b, x), length(b, y)
    shared = formulas.minimum(b.tensor(lengths[0]), lengths[1])
    rows = [
        joined(b, sliced(b, sequence, 0, shared), (size,))
        for sequence, size in zip((x, y), lengths, strict=True)
    ]
    return b.promote(*rows), shared


def equal(b: Builder, x: Operand, y: Operand) -> Value:
    rows, _ = _aligned(b, x, y)
    return all_over(formulas.equal(*rows), 0)


def _ordering(op: str) -> Callable[[Builder, Operand, Operand], Value]:
    def compare(b: Builder, x: Operand, y: Operand) -> Value:
        """The first items that differ decide, or else the lengths."""
        rows, last = _aligned(b, x, y)
        places = b.arange(last + 1)
        differing = b.select(formulas.equal(*rows), last, places)
        first = ReduceMin(b.graph, differing, b.tensor((0,))).y
        return b.apply(op, *(b.item(row, first) for row in rows))

    return compare


less, less_equal = _ordering("Less"), _ordering("LessEqual")
greater, greater_equal = _ordering("Greater"), _ordering("GreaterEqual")
