"""Results without elements. GE replaces their ops by constants, and so do we."""

from __future__ import annotations

import numpy as np

from opweave.building.builder import Builder
from opweave.building.operands import Operand, leaves
from opweave.core import TensorDesc, Value
from opweave.core.descriptors import is_static
from opweave.core.source import SourceType
from opweave.lowering.results import nested
from opweave.lowering.settings import Call


def _is_empty(desc: TensorDesc) -> bool:
    return 0 in (desc.shape or ()) and is_static(desc.shape)


def empty_results(b: Builder, call: Call, type: SourceType) -> Operand:
    """Constants for a call without effects whose results are all empty; else None."""
    if not b.results or not all(map(_is_empty, b.results)):
        return None
    # From an unknown size, MindSpore's export may work out a false 0.
    inputs = (item for item in leaves(call.operands) if isinstance(item, Value))
    if not all(is_static(value.shape) for value in inputs):
        return None
    # The other members of a group wait for this one.
    if "group" in call.primitive.attrs:
        return None
    arrays = (np.zeros(desc.shape or (), desc.dtype.numpy) for desc in b.results)
    return nested(map(b.tensor, arrays), type)
