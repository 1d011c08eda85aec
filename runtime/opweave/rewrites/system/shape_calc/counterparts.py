"""The table of functors' counterparts, and how they read their inputs.

A counterpart takes the node's inputs, then the functor's setting if it has one, and
returns tuples of sizes.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from opweave.rewrites.common.sizes import as_ints, from_front, rank_of
from opweave.rewriting import Builder, Dim, Operand, Value

Sizes: TypeAlias = Sequence[Dim] | Value
_Counterpart: TypeAlias = Callable[..., Sequence[Sizes]]

COUNTERPARTS: dict[str, _Counterpart] = {}


def counterpart(*names: str) -> Callable[[_Counterpart], _Counterpart]:
    def register(function: _Counterpart) -> _Counterpart:
        COUNTERPARTS.update(dict.fromkeys(names, function))
        return function

    return register


def dims_of(b: Builder, x: Operand) -> tuple[Dim, ...]:
    return b.dims(b.tensor(x))


def rank_of_input(b: Builder, x: Operand) -> int:
    return rank_of(b.tensor(x))


def axis_of(b: Builder, axis: Operand, x: Operand) -> int:
    return from_front(as_ints(axis)[0], rank_of_input(b, x))


def axes_of(b: Builder, axes: Operand, x: Operand) -> list[int]:
    """No axes means every axis."""
    rank = rank_of_input(b, x)
    listed = [from_front(axis, rank) for axis in as_ints(axes)] if rank else []
    return listed or list(range(rank))


def sizes_of(b: Builder, x: Operand) -> Sizes:
    x = b.tensor(x)
    return b.shape(x) if x.shape is None else b.dims(x)
