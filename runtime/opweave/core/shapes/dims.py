"""The types that rules are written in, and arithmetic on dims that may be unknown."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Annotated, TypeAlias

from opweave.core.descriptors import Shape, shape_text

# The shape of an input whose rank is known.
Dims: TypeAlias = tuple[int, ...]
# The numbers that an attr or an input holds.
Ints: TypeAlias = Annotated[tuple[int, ...], "numbers"]
Floats: TypeAlias = tuple[float, ...]
# Like `Ints`, with None for each number that only the running graph knows.
Partial: TypeAlias = tuple[int | None, ...]
# Such as "NCHW"; "ND" where nothing says.
Layout: TypeAlias = Annotated[str, "layout"]


class Mismatch(Exception):
    """Why GE refuses a node. The engine adds the node, its ports and their shapes."""


class LayoutGuess(Mismatch):
    """A mismatch that rests on the layout assumed for an input without one."""


def require(condition: bool, reason: str) -> None:
    if not condition:
        raise Mismatch(reason)


def axis_of(axis: int, rank: int) -> int:
    """`axis`, counted from the front."""
    if not -rank <= axis < rank:
        raise Mismatch(f"axis {axis} is outside [{-rank}, {rank})")
    return axis % rank


def ranked(shape: Shape, rank: int) -> Dims:
    """A shape that must have this rank."""
    if shape is None:
        return (-1,) * rank
    if len(shape) != rank:
        raise Mismatch(f"{shape_text(shape)} should have rank {rank}")
    return shape


def merged(first: int, second: int, what: str) -> int:
    """The size of two dims that must be equal."""
    if first != second and first >= 0 and second >= 0:
        raise Mismatch(f"{what} differ, {first} and {second}")
    return max(first, second)


def product(dims: Sequence[int]) -> int:
    return 0 if 0 in dims else -1 if -1 in dims else math.prod(dims)


def total(dims: Sequence[int]) -> int:
    return -1 if -1 in dims else sum(dims)


def divided(dim: int, parts: int) -> int:
    """The size of each of the equal parts of a dim."""
    if dim < 0 or parts < 0:
        return -1
    if parts == 0 or dim % parts:
        raise Mismatch(f"a size of {dim} does not divide into {parts} equal parts")
    return dim // parts


def sizes(numbers: Iterable[int | None]) -> Dims:
    return tuple(-1 if n is None or n < 0 else n for n in numbers)


def replaced(dims: Dims, axis: int, *new: int) -> Dims:
    """`dims` with any number of others in place of the one at `axis`."""
    axis = axis_of(axis, len(dims))
    return (*dims[:axis], *new, *dims[axis + 1 :])


def unknown_dims(rank: int) -> Dims:
    return (-1,) * rank


def space_axes(layout: str) -> list[int]:
    """Where a layout keeps its depth, height and width."""
    return [layout.index(letter) for letter in "DHWL" if letter in layout]


def with_space(dims: Dims, layout: str, space: Sequence[int], **others: int) -> Dims:
    """`dims` with new spatial sizes, and with the `N` or `C` that is given."""
    new = dict(zip(space_axes(layout), space, strict=True))
    new |= {layout.index(letter): size for letter, size in others.items()}
    return tuple(new.get(axis, dim) for axis, dim in enumerate(dims))
