"""What a name in the source graph stands for while it is being lowered."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np

from opweave.core import DType, TensorDesc, Value
from opweave.core.dtypes import COMPLEX, FLOATING, INTEGER
from opweave.source import Function

if TYPE_CHECKING:
    from opweave.lowering.references import Reference, View
    from opweave.lowering.region import Region

# A `Value`, a constant (None, a number, a string, a DType, an array), or a tuple of
# those. Between primitives, `Cell`s stand in for values, and closures are operands too.
Operand: TypeAlias = Any

# A size that is known now, or a rank-0 int64 value that holds it at run time.
Dim: TypeAlias = int | Value


class Missing(NamedTuple):
    """A result that the mapping does not give. Only using it is an error."""

    what: str


@dataclass(eq=False, slots=True)
class Cell:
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


def known_sizes(sizes: Iterable[Dim]) -> tuple[int, ...]:
    """`sizes` as a shape, with -1 for each that is known only at run time."""
    return tuple(size if isinstance(size, int) else -1 for size in sizes)


def is_tuple(operand: Operand) -> bool:
    """A MindSpore tuple or list, as opposed to one of our named tuples."""
    return type(operand) in (tuple, list)


def leaves(operand: Operand) -> Iterator[Operand]:
    """The items of nested tuples, depth first."""
    if is_tuple(operand):
        for item in operand:
            yield from leaves(item)
    else:
        yield operand


def roots_of(operand: Operand) -> tuple[Cell, ...]:
    """The cells with a value of their own whose memory `operand` may be."""
    if not isinstance(operand, Cell):
        return ()
    return operand.alias.roots if operand.alias else (operand,)


def is_constant(operand: Operand) -> bool:
    return not any(isinstance(leaf, (Value, Cell, Missing)) for leaf in leaves(operand))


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


def plain(constant: Operand) -> Any:
    """A constant with its arrays turned into numbers and tuples."""
    if isinstance(constant, (np.ndarray, np.generic)):
        constant = constant.tolist()
    return tuple(map(plain, constant)) if is_tuple(constant) else constant


def dtype_of(operand: Operand) -> DType:
    """The dtype of a tensor, or the one MindSpore gives a Python constant."""
    if isinstance(operand, (Value, Cell)):
        return operand.desc.dtype
    if isinstance(operand, (np.ndarray, np.generic)):
        return DType.of(operand.dtype)
    if is_tuple(operand):
        return promoted(*operand) if operand else DType.INT64
    for kind, dtype in _PYTHON_DTYPES:
        if isinstance(operand, kind):
            return dtype
    if isinstance(operand, Missing):
        raise ValueError(f"it needs {operand.what}, which that mapping does not give")
    raise ValueError(f"expected a tensor or a number, got {operand!r:.60}")


def promoted(*operands: Operand) -> DType:
    """The dtype in which MindSpore combines operands.

    The highest kind (bool, integer, float, complex) wins. Within it tensors decide,
    so that a Python number never widens one.
    """
    typed = [(dtype_of(item), _is_python(item)) for item in operands]
    top = max(kind_of(dtype) for dtype, _ in typed)
    typed = [(dtype, python) for dtype, python in typed if kind_of(dtype) == top]
    dtypes = {d for d, python in typed if not python} or {d for d, _ in typed}
    if len(dtypes) == 1:
        return dtypes.pop()
    if DType.BFLOAT16 in dtypes:
        dtypes = dtypes - {DType.BFLOAT16} | {DType.FLOAT32}
    return DType.of(np.result_type(*(dtype.numpy for dtype in dtypes)))


def kind_of(dtype: DType) -> int:
    """0 for bool, 1 for integers, 2 for floats, 3 for complex numbers, else 4."""
    return _KINDS.get(dtype, 4)


def _is_python(operand: Operand) -> bool:
    return all(type(leaf) in (bool, int, float, complex) for leaf in leaves(operand))


_PYTHON_DTYPES: tuple[tuple[type, DType], ...] = (
    (bool, DType.BOOL),
    (int, DType.INT64),
    (float, DType.FLOAT32),
    (complex, DType.COMPLEX64),
    (str, DType.STRING),
)

_KINDS = {
    dtype: kind
    for kind, dtypes in enumerate(({DType.BOOL}, INTEGER, FLOATING, COMPLEX))
    for dtype in dtypes
}
