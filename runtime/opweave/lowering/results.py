"""Giving a primitive's results the structure, dtypes and shapes that MindSpore records."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any, cast

from opweave.building.builder import Builder
from opweave.building.operands import Missing, Operand, is_tuple
from opweave.core import DType, Node, Shape, TensorDesc, Value
from opweave.core.descriptors import shapes_agree
from opweave.core.source import (
    OtherType,
    ScalarType,
    SequenceType,
    SourceType,
    TensorType,
)
from opweave.lowering.agreement import state_shape
from opweave.lowering.operands import Cell, Term


def is_vector(type: SourceType) -> bool:
    """A tuple of Python numbers, which GE holds as one rank-1 tensor."""
    return (
        isinstance(type, SequenceType)
        and bool(type.items)
        and all(isinstance(item, ScalarType) for item in type.items)
    )


def descs_of(type: SourceType) -> tuple[TensorDesc, ...]:
    """A descriptor for each GE tensor that a value of `type` takes."""
    if isinstance(type, TensorType):
        return (TensorDesc(type.dtype, type.shape),)
    if isinstance(type, ScalarType):
        return (TensorDesc(type.dtype, ()),)
    if not isinstance(type, SequenceType):
        return ()
    if is_vector(type):
        length = -1 if type.dynamic_length else len(type.items)
        return (descs_of(type.items[0])[0]._replace(shape=(length,)),)
    if type.dynamic_length and type.items:
        raise ValueError("GE has no tuple of tensors whose length varies")
    return tuple([desc for item in type.items for desc in descs_of(item)])


def group_sizes(type: SourceType) -> list[int]:
    """The number of tensors in each top-level result."""
    items = type.items if isinstance(type, SequenceType) else (type,)
    return [len(descs_of(item)) for item in items]


def retyped(type: SourceType, dtype: DType) -> SourceType:
    if isinstance(type, SequenceType):
        return type._replace(items=tuple(retyped(item, dtype) for item in type.items))
    return type._replace(dtype=dtype) if isinstance(type, TensorType) else type


def nested(flat: Iterator[Any], type: SourceType) -> Operand:
    """The inverse of `descs_of`: items of `flat`, put in the structure of `type`."""
    if isinstance(type, SequenceType) and not is_vector(type):
        return tuple(nested(flat, item) for item in type.items)
    if type is OtherType.UNKNOWN:
        rest = tuple(flat)
        return rest[0] if len(rest) == 1 else rest
    return None if isinstance(type, OtherType) else next(flat, None)


def fitted(b: Builder, result: Term, type: SourceType, what: str) -> Term:
    """`result` as MindSpore has it. `what` names it if it turns out to be missing."""
    if isinstance(result, Node):
        result = result.result
    if isinstance(result, Cell):
        return result
    if isinstance(type, OtherType):
        return result if type in (OtherType.UNKNOWN, OtherType.STRING) else None
    if result is None:
        return Missing(what)
    if isinstance(type, SequenceType):
        return _fitted_sequence(b, result, type, what)
    if isinstance(type, ScalarType) and isinstance(result, (bool, int, float)):
        return result
    return _fitted_tensor(b, result, descs_of(type)[0])


def _fitted_sequence(b: Builder, result: Term, type: SequenceType, what: str) -> Term:
    if is_vector(type) and (type.dynamic_length or not is_tuple(result)):
        vector = _fitted_tensor(b, result, descs_of(type)[0])
        return vector if type.dynamic_length else b.unpack(vector, len(type.items))
    items = list(result) if is_tuple(result) else [result]
    items += [None] * (len(type.items) - len(items))
    return tuple(
        fitted(b, items[index], item, f"{what}[{index}]")
        for index, item in enumerate(type.items)
    )


def _fitted_tensor(b: Builder, result: Term, desc: TensorDesc) -> Value:
    value = b.tensor(cast(Operand, result))
    if value.desc[:2] == desc[:2]:
        return value
    if _is_rearrangement(value.shape, desc.shape):
        value = b.reshape(value, desc.shape or ())
    elif value.node.type != "Data" or not shapes_agree(value.shape, desc.shape):
        state_shape(value, desc.shape)
    return b.cast(value, desc.dtype)


def _is_rearrangement(own: Shape, wanted: Shape) -> bool:
    """Whether a Reshape leaves no doubt about the order: from a vector, or by 1s."""
    if own is None or wanted is None or own == wanted or -1 in (*own, *wanted):
        return False
    sizes = [size for size in own if size != 1]
    is_vector = len(sizes) < 2 and math.prod(own) == math.prod(wanted)
    return is_vector or sizes == [size for size in wanted if size != 1]
