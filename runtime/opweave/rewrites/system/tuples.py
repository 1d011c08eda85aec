"""Python tuples and lists of numbers that are known only at run time.

One of known length arrives as a tuple of numbers and rank-0 values, any other as a vector.
"""

from __future__ import annotations

from collections.abc import Callable

from opweave.rewrites.common.formulas import maximum
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.sizes import as_dim, product
from opweave.rewriting import (
    Builder,
    Dim,
    DType,
    Operand,
    Value,
    constant,
    is_constant,
    is_tuple,
)
from opweave_ops.array import Where
from opweave_ops.elewise_calculation import (
    Equal,
    Greater,
    GreaterEqual,
    Less,
    LessEqual,
    Minimum,
)
from opweave_ops.reduce import ReduceAll, ReduceAny, ReduceMin, ReduceProd
from opweave_ops.selection import Range, SelectV2, StridedSlice, Tile
from opweave_ops.split_combination import ConcatD


def _vector(b: Builder, sequence: Operand) -> Value:
    x = b.tensor(sequence)
    return x.describe(x.dtype, (-1,)) if x.shape is None else x


def _joined(b: Builder, *parts: Operand) -> Operand:
    if all(map(is_tuple, parts)):
        return tuple(item for part in parts for item in part)
    vectors = b.promote(*(part for part in parts if part != ()))
    return ConcatD(b.graph, vectors, concat_dim=0).y.describe(vectors[0].dtype, (-1,))


def _matches(b: Builder, sequence: Operand, target: Operand) -> Value:
    return Equal(b.graph, *b.promote(_vector(b, sequence), target)).y


def length(b: Builder, sequence: Operand) -> Dim:
    return len(sequence) if is_tuple(sequence) else b.dims(_vector(b, sequence))[0]


def concatenate(b: Builder, first: Operand, second: Operand) -> Operand:
    return _joined(b, first, second)


def concatenation_offsets(b: Builder, first: Operand) -> tuple[Dim, Dim]:
    return 0, length(b, first)


def repeat(b: Builder, sequence: Value, times: Value) -> Value:
    count = maximum(as_dim(b, times), 0)
    return Tile(b.graph, sequence, b.reshape(count, (1,))).y


def sliced(
    b: Builder, sequence: Operand, start: Operand, stop: Operand, step: Operand = 1
) -> Operand:
    bounds = start, stop, step
    if is_tuple(sequence) and is_constant(bounds):
        return sequence[slice(*constant(bounds))]
    x = _vector(b, sequence)
    begin, end, stride = (
        b.tensor((filler if bound is None else as_dim(b, bound),))
        for bound, filler in zip(bounds, (0, 0, 1), strict=True)
    )
    masks = {"begin_mask": int(start is None), "end_mask": int(stop is None)}
    y = StridedSlice(b.graph, x, begin, end, stride, **masks).y  # type: ignore[arg-type]
    return y.describe(x.dtype, (-1,))


def append(b: Builder, sequence: Operand, item: Operand) -> Operand:
    return _joined(b, sequence, (item,))


def insert(b: Builder, sequence: Operand, index: Operand, item: Operand) -> Operand:
    before, after = sliced(b, sequence, 0, index), sliced(b, sequence, index, None)
    return _joined(b, before, (item,), after)


def remove_at(b: Builder, sequence: Operand, index: Operand) -> Operand:
    rest = sliced(b, sliced(b, sequence, index, None), 1, None)
    return _joined(b, sliced(b, sequence, 0, index), rest)


def contains(b: Builder, target: Operand, sequence: Operand) -> Value:
    return ReduceAny(b.graph, _matches(b, sequence, target), b.tensor((0,))).y


def count(b: Builder, sequence: Operand, target: Operand) -> Value:
    hits = b.cast(_matches(b, sequence, target), DType.INT64)
    return sum_over(hits, 0)


def index_of(
    b: Builder,
    sequence: Operand,
    target: Operand,
    start: Operand = 0,
    stop: Operand = None,
) -> Value:
    """As in Python, it is a run-time error if `target` is not there."""
    places = sliced(b, b.arange(length(b, sequence)), start, stop)
    hits = Where(b.graph, _matches(b, sliced(b, sequence, start, stop), target))
    return b.item(places, b.item(b.reshape(hits.y, (-1,)), 0))


def element_count(b: Builder, shape: Operand) -> Dim:
    if is_tuple(shape):
        return product(shape)
    return ReduceProd(b.graph, shape, b.tensor((0,))).y


def integer_range(b: Builder, *bounds: Operand) -> Value:
    """Python's `range`, which is empty where GE's would refuse its bounds."""
    start, stop, step = (0, *bounds, 1) if len(bounds) == 1 else (*bounds, 1)[:3]
    first, last, delta = (b.tensor(as_dim(b, n)) for n in (start, stop, step))
    is_empty = Less(b.graph, (last - first) * delta, b.tensor(0))
    return Range(b.graph, first, SelectV2(b.graph, is_empty, first, last), delta).y


def _aligned(b: Builder, x: Operand, y: Operand) -> tuple[list[Value], Value]:
    """Both cut to the shorter's length, which is returned, then ended by their own."""
    lengths = length(b, x), length(b, y)
    shared = Minimum(b.graph, *b.promote(*lengths)).y
    rows = [
        _joined(b, sliced(b, sequence, 0, shared), (size,))
        for sequence, size in zip((x, y), lengths, strict=True)
    ]
    return b.promote(*rows), shared


def equal(b: Builder, x: Operand, y: Operand) -> Value:
    rows, _ = _aligned(b, x, y)
    return ReduceAll(b.graph, Equal(b.graph, *rows), b.tensor((0,))).y


def _ordering(
    op: type[Less | LessEqual | Greater | GreaterEqual],
) -> Callable[[Builder, Operand, Operand], Value]:
    def compare(b: Builder, x: Operand, y: Operand) -> Value:
        """The first items that differ decide, or else the lengths."""
        rows, last = _aligned(b, x, y)
        places = b.arange(last + 1)
        differing = SelectV2(b.graph, Equal(b.graph, *rows), last, places)
        first = ReduceMin(b.graph, differing, b.tensor((0,))).y
        return op(b.graph, b.item(rows[0], first), b.item(rows[1], first)).y

    return compare


less, less_equal = _ordering(Less), _ordering(LessEqual)
greater, greater_equal = _ordering(Greater), _ordering(GreaterEqual)
