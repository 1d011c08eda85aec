"""What a name in the source graph stands for while it is being lowered."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from opweave.building.operands import Described, Missing, Operand, is_tuple
from opweave.core import TensorDesc
from opweave.core.source import Function, Monad

if TYPE_CHECKING:
    from opweave.lowering.references import Reference, View
    from opweave.lowering.region import Region

# An operand, in which cells stand in for values, or one of the things that only the
# source graph has.
Term: TypeAlias = (
    "Operand | Cell | Closure | Choice | Environ | Monad | Missing | Absent | Sequence[Term]"
)


class Absent:
    """What a subgraph yields for a term that only the other subgraphs have."""


@dataclass(eq=False, slots=True)
class Cell(Described):
    """A tensor's identity. In-place ops change its value, which a `Region` tracks."""

    desc: TensorDesc
    home: Region
    is_weight: bool = False
    # It has no value of its own, but shares the memory of other cells.
    alias: View | Reference | None = None
    # The cell of which a `Load` made this a snapshot.
    loaded_from: Cell | None = None


@dataclass(frozen=True, eq=False)
class Closure:
    """A function with its leading arguments: free variables, then bound ones."""

    function: Function
    args: tuple[Term, ...]


@dataclass(frozen=True, eq=False)
class Jump(Closure):
    """A call, with all its arguments, that has yet to be made."""


@dataclass(frozen=True, eq=False)
class Choice:
    """The one of `options` that the rank-0 `selector` indexes at run time."""

    selector: Cell
    options: tuple[Term, ...]
    # From a switch-layer, which is a Case even when it has two options.
    layered: bool = False


@dataclass(frozen=True, eq=False)
class Environ:
    """Gradients by weight key, which is how they leave the backward pass of a branch."""

    own: Mapping[int, Term]
    # It has these too. They are added one at a time, so a copy each would be quadratic.
    earlier: Environ | None = None

    @cached_property
    def entries(self) -> Mapping[int, Term]:
        tables = [self]
        while tables[-1].earlier:
            tables.append(tables[-1].earlier)
        return dict(item for table in reversed(tables) for item in table.own.items())


def roots_of(operand: Term) -> tuple[Cell, ...]:
    """The cells with a value of their own whose memory `operand` may be."""
    if not isinstance(operand, Cell):
        return ()
    return operand.alias.roots if operand.alias else (operand,)


def same(first: Term, second: Term) -> bool:
    """Whether two operands are certain to be equal at run time."""
    if first is second:
        return True
    if type(first) is not type(second):
        return False
    if is_tuple(first) and is_tuple(second):
        return len(first) == len(second) and all(map(same, first, second))
    if isinstance(first, Closure) and isinstance(second, Closure):
        return first.function is second.function and same(first.args, second.args)
    if isinstance(first, np.ndarray) and isinstance(second, np.ndarray):
        return first.dtype == second.dtype and np.array_equal(first, second)
    return bool(first == second)
