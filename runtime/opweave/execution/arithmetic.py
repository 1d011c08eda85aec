"""How a node is computed: as its dtypes say, or as `atc` does by default."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np

from opweave.core import DType, Node
from opweave.core.graph import CONSTANT_TYPES
from opweave.core.memory import is_view
from opweave.execution.binding import Binding

Precision: TypeAlias = Literal["float16"]
# A value or None per output, and the new values of inputs by position.
Computed: TypeAlias = tuple[Sequence[Any], dict[int, Any]]
Arithmetic: TypeAlias = Callable[[Binding, list[Any]], Computed]

# They compute nothing, so whether a value is rounded is up to their neighbours.
_PASSING = (*CONSTANT_TYPES, "FileConstant", "Cast", "Identity", "TensorMove")


def as_declared(binding: Binding, arguments: list[Any]) -> Computed:
    return binding.unpack(binding.call(arguments))


@dataclass(frozen=True)
class Float16:
    """Rounds what float32 nodes take and give to float16, but for those in `kept`."""

    kept: Collection[str] = ()

    def __call__(self, binding: Binding, arguments: list[Any]) -> Computed:
        node = binding.node
        if node.name in self.kept or not is_narrowed(binding):
            return as_declared(binding, arguments)
        outputs, updates = as_declared(binding, list(map(rounded, arguments)))
        return [
            (
                rounded(np.asarray(output, np.float32))
                if output is not None and value.dtype is DType.FLOAT32
                else rounded(output)
            )
            for value, output in zip(node.outputs, outputs, strict=True)
        ], updates


def is_narrowed(binding: Binding) -> bool:
    """Whether the node would compute in float16. A Variable keeps its dtype."""
    node = binding.node
    if node.type in _PASSING or binding.written or is_view(node):
        return False
    return _takes_float16(node)


def _takes_float16(node: Node) -> bool:
    ports = node.signature.inputs if node.signature else ()
    real = [p.allowed for p in ports if p.allowed and DType.FLOAT32 in p.allowed]
    return not real or any(DType.FLOAT16 in allowed for allowed in real)


def rounded(array: Any) -> Any:
    if getattr(array, "dtype", None) != np.float32:
        return array
    return array.astype(np.float16).astype(np.float32)
