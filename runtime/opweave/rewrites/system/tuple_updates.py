"""Assignment to an item or a slice of a Python list, at a place known only at run time."""

from __future__ import annotations

from opweave.rewrites.common.formulas import equal, minimum
from opweave.rewrites.common.reshaping import flat
from opweave.rewrites.common.sizes import as_dim, product
from opweave.rewrites.system.tuples import joined, length, sliced, vector
from opweave.rewriting import Builder, Dim, Operand, Value, is_static, is_tuple
from opweave_ops.elewise_calculation import ZerosLike
from opweave_ops.matrix_calculation import TensorScatterUpdate


def with_item(b: Builder, sequence: Operand, index: Operand, item: Operand) -> Operand:
    at = as_dim(b, index)
    if is_tuple(sequence) and isinstance(at, int):
        if not -len(sequence) <= at < len(sequence):
            raise ValueError(f"index {at} is outside a list of {len(sequence)}")
        at %= len(sequence)
        return (*sequence[:at], item, *sequence[at + 1 :])
    places = b.arange(length(b, sequence))
    place = b.item(places, at)
    if is_tuple(sequence):
        olds = enumerate(sequence)
        return tuple(_either(b, equal(place, n), item, old) for n, old in olds)
    return b.select(equal(places, place), item, vector(b, sequence))


def _either(b: Builder, condition: Value, then: Operand, otherwise: Operand) -> Operand:
    """One of two items, whole: their sizes may differ, and must not broadcast."""
    if is_tuple(then) and is_tuple(otherwise):
        pairs = zip(then, otherwise, strict=True)
        return tuple(_either(b, condition, *pair) for pair in pairs)
    x, y = b.promote(then, otherwise)
    if is_static(x.shape) and x.shape == y.shape:
        return b.select(condition, x, y)
    sizes = b.dims(x), b.dims(y)
    if len(sizes[0]) != len(sizes[1]):
        raise ValueError("the items of its list differ in rank")
    dims = [
        m if isinstance(m, int) and m == n else b.select(condition, m, n)
        for m, n in zip(*sizes, strict=True)
    ]
    start = b.select(condition, 0, product(sizes[0]))
    both = joined(b, flat(x), flat(y))
    return b.reshape(b.tensor(sliced(b, both, start, start + product(dims))), dims)


def with_slice(
    b: Builder,
    sequence: Operand,
    items: Operand,
    start: Operand,
    stop: Operand,
    step: Operand,
) -> Operand:
    """Items overwrite the slice as far as both reach; then the list grows or shrinks."""
    x = vector(b, sequence)
    new = b.tensor(vector(b, items), x.dtype)
    places = sliced(b, b.arange(length(b, x)), start, stop, step)
    shared: Dim = minimum(length(b, places), length(b, new))
    x = _scattered(b, x, sliced(b, places, 0, shared), sliced(b, new, 0, shared))
    first = 0 if start is None else length(b, sliced(b, x, 0, start))
    head = sliced(b, x, 0, first + shared)
    tail = sliced(b, x, first + length(b, places), None)
    return joined(b, head, sliced(b, new, shared, None), tail)


def slice_gradient(
    b: Builder,
    gradient: Operand,
    sequence: Operand,
    start: Operand,
    stop: Operand,
    step: Operand,
) -> Value:
    zeros = ZerosLike(b.graph, vector(b, sequence)).y
    places = sliced(b, b.arange(length(b, zeros)), start, stop, step)
    return _scattered(b, zeros, places, gradient)


def _scattered(b: Builder, x: Value, places: Operand, items: Operand) -> Value:
    rows = b.reshape(b.tensor(places), (length(b, places), 1))
    return TensorScatterUpdate(b.graph, x, rows, b.tensor(items, x.dtype)).y
