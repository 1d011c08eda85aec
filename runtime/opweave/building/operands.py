"""What a builder takes: values, constants and tuples of those, and their dtypes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeGuard

import numpy as np

from opweave.core import DType, Node, TensorDesc, Value
from opweave.core.dtypes import COMPLEX, FLOATING, INTEGER

Constant: TypeAlias = complex | str | DType | np.ndarray | np.generic | None
# A node stands for its only output.
if TYPE_CHECKING:
    Operand: TypeAlias = Value | Node | Constant | Sequence["Operand"]
else:  # A forward reference would be looked up in the module of the rewrite.
    Operand = Value | Node | Constant | Sequence


class Described:
    """The base of what stands for a tensor without being a `Value`."""

    __slots__ = ()
    desc: TensorDesc


# A size that is known now, or a rank-0 int64 value that holds it at run time.
Dim: TypeAlias = int | Value


class Missing(NamedTuple):
    """A result that the mapping does not give. Only using it is an error."""

    what: str


_SEQUENCES = frozenset({tuple, list})
_NUMBERS = frozenset({bool, int, float, complex})


def known_sizes(sizes: Iterable[Dim]) -> tuple[int, ...]:
    """`sizes` as a shape, with -1 for each that is known only at run time."""
    return tuple(size if isinstance(size, int) else -1 for size in sizes)


def is_tuple(operand: object) -> TypeGuard[Sequence[Any]]:
    """A MindSpore tuple or list, as opposed to one of our named tuples."""
    return type(operand) in _SEQUENCES


def leaves(operand: object) -> Iterator[Any]:
    """The items of nested tuples, depth first."""
    if not is_tuple(operand):
        return iter((operand,))
    if _SEQUENCES.isdisjoint(map(type, operand)):
        return iter(operand)
    return chain.from_iterable(map(leaves, operand))


def is_constant(operand: object) -> bool:
    if is_tuple(operand):
        return _are_numbers(operand) or all(map(is_constant, operand))
    return not isinstance(operand, (Value, Described, Missing))


def _are_numbers(items: Iterable[object]) -> bool:
    """Whether all are Python's own, as most sizes and axes are."""
    return _NUMBERS.issuperset(map(type, items))


def plain(constant: object) -> Any:
    """A constant with its arrays turned into numbers and tuples."""
    if isinstance(constant, (np.ndarray, np.generic)):
        constant = constant.tolist()
    if not is_tuple(constant):
        return constant
    return tuple(constant if _are_numbers(constant) else map(plain, constant))


def constant(operand: object) -> Any:
    """An operand as Python numbers and tuples. It must be known before run time."""
    if not is_constant(operand):
        raise ValueError("it must be a constant, but is computed at run time")
    return plain(operand)


def dtype_of(operand: object) -> DType:
    """The dtype of a tensor, or the one MindSpore gives a Python constant."""
    if isinstance(operand, (Value, Described)):
        return operand.desc.dtype
    if isinstance(operand, (np.ndarray, np.generic)):
        return DType.of(operand.dtype)
    if is_tuple(operand):
        are_ints = {int}.issuperset(map(type, operand))
        return DType.INT64 if are_ints else promoted(*operand)
    for kind, dtype in _PYTHON_DTYPES:
        if isinstance(operand, kind):
            return dtype
    if isinstance(operand, Missing):
        raise ValueError(f"it needs {operand.what}, which that mapping does not give")
    raise ValueError(f"expected a tensor or a number, got {operand!r:.60}")


def promoted(*operands: object) -> DType:
    """The dtype in which MindSpore combines operands.

    The highest kind (bool, integer, float, complex) wins. Within it tensors decide,
    so that a Python number never widens one.
    """
    own = {item.desc.dtype if isinstance(item, Value) else None for item in operands}
    if len(own) == 1 and (shared := own.pop()):
        return shared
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


def _is_python(operand: object) -> bool:
    return _are_numbers(leaves(operand))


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
