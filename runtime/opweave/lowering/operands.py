"""What a name in the source graph stands for while it is being lowered."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from opweave.building.operands import Described, is_tuple
from opweave.core import TensorDesc
from opweave.core.source import Function

if TYPE_CHECKING:
    from opweave.lowering.references import Reference, View
    from opweave.lowering.region import Region

# A `Value`, a constant (None, a number, a string, a DType, an array), or a tuple of
# those. Between primitives, `Cell`s stand in for values, and closures are operands too.
Operand: TypeAlias = Any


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
    args: tuple[Operand, ...]


@dataclass(frozen=True, eq=False)
class Jump(Closure):
    """A call, with all its arguments, that has yet to be made."""


@dataclass(frozen=True, eq=False)
class Choice:
    """The one of `options` that the rank-0 `selector` indexes at run time."""

    selector: Cell
    options: tuple[Operand, ...]
    # From a switch-layer, which is a Case even when it has two options.
    layered: bool = False


@dataclass(frozen=True, eq=False)
class Environ:
    """Gradients by weight key, which is how they leave the backward pass of a branch."""

    entries: Mapping[int, Operand]


def roots_of(operand: Operand) -> tuple[Cell, ...]:
    """The cells with a value of their own whose memory `operand` may be."""
    if not isinstance(operand, Cell):
        return ()
    return operand.alias.roots if operand.alias else (operand,)


def same(first: Operand, second: Operand) -> bool:
    """Whether two operands are certain to be equal at run time."""
    if first is second:
        return True
    if type(first) is not type(second):
        return False
    if is_tuple(first):
        return len(first) == len(second) and all(map(same, first, second))
    if isinstance(first, Closure):
        return first.function is second.function and same(first.args, second.args)
    if isinstance(first, np.ndarray):
        return first.dtype == second.dtype and np.array_equal(first, second)
    return bool(first == second)
