"""What an adapter's generated `apply` builds on, and what it takes for each kind of input.

A node or value may stand for a setting wherever the mapping can follow it at run time.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from opweave.core.adapter import Adapter
from opweave.core.attrs import ArrayOrScalar
from opweave.core.dtypes import DType
from opweave.core.graph import Graph, Node, Value

Tensor: TypeAlias = "Value | Node | ArrayOrScalar | complex | Sequence[Tensor]"
Tensors: TypeAlias = "Sequence[Tensor]"
Number: TypeAlias = "complex | Value | Node"
Numbers: TypeAlias = "Number | Sequence[Number]"
Int: TypeAlias = "int | Value | Node"
Ints: TypeAlias = "Int | Sequence[Int]"
Float: TypeAlias = "float | Value | Node"
Floats: TypeAlias = "Float | Sequence[Float]"
# MindSpore's name, or its number.
Enum: TypeAlias = "str | int"
Type: TypeAlias = "DType | str"
# For an input or attr whose kind the signature does not state.
Argument: TypeAlias = "Tensor | Type | Sequence[Argument] | None"

# MindSpore's type for a result: a dtype, or a dtype and a shape.
Result: TypeAlias = "Type | tuple[Type, Sequence[int] | None]"
Results: TypeAlias = "Result | Sequence[Result] | None"

_Returned = TypeVar("_Returned")


class Stored(NamedTuple):
    """An attr that a constructor stores: an argument in some form, or else `value`."""

    source: str | None = None
    form: str | None = None
    value: Any = None


class CallForm(Generic[_Returned]):
    """What a call has to know of a primitive, beyond its adapter's tables."""

    def __init__(
        self,
        kinds: Sequence[str],
        gives: Literal["one", "several", "none", "any"] = "one",
        result_dtype: Literal["promoted", "floating"] | None = None,
        stored: Mapping[str, Stored] | None = None,
        pure: bool = False,
    ) -> None:
        # One for each input. A "?" at its end lets the input be None.
        self.kinds = kinds
        self.gives = gives
        self.result_dtype = result_dtype
        self.stored = stored or {}
        self.pure = pure

    def __call__(
        self,
        adapter: type[Adapter],
        graph: Graph,
        result: Results,
        inputs: Sequence[object],
        attrs: Mapping[str, Any] | None = None,
    ) -> _Returned:
        # Loaded on first use, since it needs NumPy and all of lowering.
        apply = import_module("opweave.calling").apply_adapter
        returned: _Returned = apply(adapter, self, graph, result, inputs, attrs or {})
        return returned
