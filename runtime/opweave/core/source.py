"""A MindSpore model in memory, the input of lowering. Nothing here knows a file format.

Names are unique in a model. A node's input names one of: an earlier node, a
parameter of its function or of an enclosing one, a constant, a weight, a function.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from opweave.core import Array, DType, Shape


class TensorType(NamedTuple):
    dtype: DType
    shape: Shape
    ref_key: str | None = None


class ScalarType(NamedTuple):
    """A Python number that is known only at run time."""

    dtype: DType


class SequenceType(NamedTuple):
    """A tuple or list. When its length is unknown, `items` holds the one item type."""

    items: tuple[SourceType, ...]
    dynamic_length: bool = False


class OtherType(Enum):
    MONAD = "monad"
    FUNCTION = "function"
    NONE = "none"
    STRING = "string"
    UNKNOWN = "unknown"


SourceType: TypeAlias = TensorType | ScalarType | SequenceType | OtherType


class Monad(Enum):
    """The constant that starts a chain of effects."""

    MEMORY = "U"
    IO = "IO"


class Unreadable(NamedTuple):
    """A value of a kind that opweave has no use for. Using it is an error."""

    kind: str


class Functor(NamedTuple):
    """A C++ function of MindSpore's, by name, and the constant it was made with."""

    name: str
    setting: Any = None


@dataclass(frozen=True, eq=False)
class Primitive:
    """An operator with its attrs, shared by the nodes that call it.

    Attr values and constants are None, bool, int, float, str, `DType`, `Monad`,
    `Functor`, `Unreadable`, read-only NumPy arrays, and tuples and dicts of those.
    """

    name: str
    attrs: Mapping[str, Any] = field(default_factory=dict)
    # MindIR's PRIMITIVE_FUNCTION: the constructor arguments follow the inputs.
    settings_are_inputs: bool = False


class SourceNode(NamedTuple):
    """A call of a primitive, or of the function or function value that is named."""

    name: str
    callee: Primitive | str
    inputs: tuple[str, ...]
    type: SourceType
    scope: str = ""


class Parameter(NamedTuple):
    name: str
    type: SourceType


class Weight(NamedTuple):
    """A model parameter: its own name (MindIR's `ref_key`) and initial value."""

    name: str
    value: Array


@dataclass(frozen=True, eq=False)
class Function:
    """A graph. `nodes` are in an order that can run; constants are not among them."""

    name: str
    parameters: tuple[Parameter, ...]
    nodes: tuple[SourceNode, ...]
    outputs: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class SourceModel:
    main: Function
    functions: Mapping[str, Function] = field(default_factory=dict)
    constants: Mapping[str, Any] = field(default_factory=dict)
    weights: Mapping[str, Weight] = field(default_factory=dict)
    mindspore_version: tuple[int, ...] = (2, 10)


def leaf_types(type: SourceType) -> Iterator[SourceType]:
    """The members of nested tuples, depth first. One of varying length is a leaf."""
    if isinstance(type, SequenceType) and not type.dynamic_length:
        for item in type.items:
            yield from leaf_types(item)
    else:
        yield type
