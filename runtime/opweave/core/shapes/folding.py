"""Rules for `folds`: the elements of a small integer result, in row-major order."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable

from opweave.core.descriptors import Shape, broadcast_shape
from opweave.core.shapes.dims import (
    Dims,
    Ints,
    Partial,
    product,
    sizes,
)
from opweave.core.shapes.slicing import bounds_of


def unchanged(x: Partial) -> Partial:
    return x


def dims_of(x: Dims) -> Partial:
    return tuple(None if dim < 0 else dim for dim in x)


def size_of(x: Dims) -> Partial:
    return dims_of((product(x),))


def rank_of(x: Dims) -> Partial:
    return (len(x),)


def _pairwise(
    operation: Callable[[int, int], int | None],
) -> Callable[..., Partial | None]:
    def fold(x1: Partial, x2: Partial, inputs: list[Shape]) -> Partial | None:
        rows = _lined_up([x1, x2], inputs)
        return tuple(
            None if a is None or b is None else operation(a, b) for a, b in rows
        )

    return fold


add = _pairwise(operator.add)
subtract = _pairwise(operator.sub)
multiply = _pairwise(operator.mul)
floor_divide = _pairwise(lambda a, b: a // b if b else None)
# Ops and releases differ in how they round a negative quotient.
divide = _pairwise(lambda a, b: a // b if a >= 0 and b > 0 else None)
modulo = _pairwise(lambda a, b: a % b if a >= 0 and b > 0 else None)
maximum = _pairwise(max)
minimum = _pairwise(min)
equal = _pairwise(operator.eq)
not_equal = _pairwise(operator.ne)
less = _pairwise(operator.lt)
less_equal = _pairwise(operator.le)
greater = _pairwise(operator.gt)
greater_equal = _pairwise(operator.ge)


def negate(x: Partial) -> Partial:
    return tuple(None if number is None else -number for number in x)


def chosen(parts: list[Partial | None], inputs: list[Shape]) -> Partial:
    """By a condition, from the second part or the third."""
    rows = _lined_up([part or () for part in parts], inputs)
    return tuple(
        a if a == b else None if test is None else a if test else b
        for test, a, b in rows
    )


def joined(
    parts: list[Partial | None], axis: int, inputs: list[Shape], stacked: bool = False
) -> Partial | None:
    """Parts along an axis that they have, or along a new one."""
    first = inputs[0]
    if first is None or None in parts:
        return None
    rows = product(first[: axis % max(len(first) + stacked, 1)])
    return tuple(
        number
        for row in range(rows)
        for part in parts
        if part
        for number in part[row * len(part) // rows : (row + 1) * len(part) // rows]
    )


def picked(
    x: Partial, indices: Partial, of: Dims, negative_index_support: bool = False
) -> Partial | None:
    """Elements of a vector."""
    if len(of) != 1:
        return None
    least = -len(x) if negative_index_support else 0
    return tuple(
        x[at] if at is not None and least <= at < len(x) else None for at in indices
    )


def sliced(x: Partial, offsets: Ints, size: Ints) -> Partial | None:
    """A run of a vector."""
    if len(offsets) != 1 or offsets[0] < 0:
        return None
    return x[offsets[0] :][: None if size[0] < 0 else size[0]]


def strided(
    x: Partial,
    of: Dims,
    begin: Ints,
    end: Ints,
    strides: Ints = (1,),
    begin_mask: int = 0,
    end_mask: int = 0,
    ellipsis_mask: int = 0,
    new_axis_mask: int = 0,
    shrink_axis_mask: int = 0,
) -> Partial | None:
    """A slice or an element of a vector."""
    if (
        len(of) != 1
        or len(begin) != 1
        or len(strides) != 1
        or ellipsis_mask
        or new_axis_mask
    ):
        return None
    if shrink_axis_mask & 1:
        return (
            None
            if begin_mask & 1 or not -len(x) <= begin[0] < len(x)
            else (x[begin[0]],)
        )
    return x[
        slice(*bounds_of(begin[0], end[0], strides[0], begin_mask & 1, end_mask & 1))
    ]


def filled(value: Partial, shape: Ints) -> Partial | None:
    """One element, repeated."""
    return value * product(sizes(shape)) if len(value) == 1 else None


def multiplied(x: Ints) -> Partial:
    """The product of all the elements."""
    return (math.prod(x),)


def counted(start: int, limit: int, delta: int, is_closed: bool = False) -> Partial:
    past = (1 if delta > 0 else -1) if is_closed else 0
    return tuple(range(start, limit + past, delta))


def broadcast_dims(x1: Partial, x2: Partial) -> Partial:
    """The shape to which two shapes broadcast."""
    return dims_of(broadcast_shape([sizes(x1), sizes(x2)]) or ())


def _lined_up(parts: list[Partial], shapes: list[Shape]) -> list[Partial]:
    """The operands of each element, if each part has one element or the full shape."""
    count = max(map(len, parts))
    full = {shape for part, shape in zip(parts, shapes, strict=True) if len(part) != 1}
    if len(full) > 1 or not all(parts):
        return []
    return list(zip(*(part * (count // len(part)) for part in parts), strict=True))
