"""Dropping the ops that hand on an input as it is."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from opweave.core import Node, Value
from opweave.core.dtypes import FLOATING, INTEGER
from opweave.core.memory import is_view
from opweave.core.shapes.contents import integers_in
from opweave.simplifying.editing import Edit, array_of, has_trait, operand
from opweave.simplifying.facts import Facts

# The number that leaves the other operand as it is, and on which sides it does.
# Adding 0.0 turns -0.0 into 0.0, so for floats only these very zeros are neutral.
_NEUTRAL = {
    "Add": (-0.0, (0, 1)),
    "Sub": (0.0, (1,)),
    "Mul": (1.0, (0, 1)),
    "RealDiv": (1.0, (1,)),
}
_LARGEST_NEUTRAL = 4096
_SLICE_END = 2**63 - 1


def drop_no_ops(node: Node, edit: Edit) -> Sequence[Value] | None:
    if node.type == "Assert":
        if edit.facts.bounds(operand(node)) != (1, 1):
            return None
        edit.remove_effect(node, node.controls)
        return []
    if len(node.outputs) != 1 or not edit.is_free(result := node.outputs[0]):
        return None
    source = _handed_on(node, edit.facts)
    if source is None or source.dtype is not result.dtype:
        return None
    # A result that the model asked to copy stays a copy.
    if node.type == "TensorMove" and edit.is_result(result):
        return None
    # GE transposes between two labels that differ.
    layouts = {source.desc.format, result.desc.format} - {"ND"}
    return [source] if len(layouts) < 2 else None


def _handed_on(node: Node, facts: Facts) -> Value | None:
    if node.type in ("Identity", "TensorMove"):
        return operand(node)
    traits = node.signature.traits if node.signature else ()
    if "permutation" in traits:
        order = integers_in(operand(node, 1))
        return operand(node) if order and order == tuple(range(len(order))) else None
    if "padding" in traits:
        sizes = integers_in(operand(node, 1))
        return operand(node) if sizes and set(sizes) == {0} else None
    if "strided" in traits:
        return operand(node) if _takes_everything(node, facts) else None
    source = _candidate(node, facts)
    return source if source and facts.have_one_shape(source, node.result) else None


def _candidate(node: Node, facts: Facts) -> Value | None:
    """The input that the result is, if the two have one shape."""
    if is_view(node):
        return operand(node)
    if has_trait(node, "resize"):
        return _only_data(node)
    if node.type == "SelectV2":
        low, high = facts.bounds(operand(node))
        if low == high or node.inputs[1] is node.inputs[2]:
            return node.inputs[1 if low else 2]
    elif node.type in _NEUTRAL:
        number, sides = _NEUTRAL[node.type]
        for side in sides:
            if _is_all(operand(node, side), number):
                return node.inputs[1 - side]
    return None


def _only_data(node: Node) -> Value | None:
    """The one input that is no axis, size or count."""
    assert node.signature
    settings = {p.name for p in node.signature.inputs if p.allowed <= INTEGER}
    ports = zip(node.input_names, node.inputs, strict=True)
    data = [value for name, value in ports if name not in settings]
    return data[0] if len(data) == 1 else None


def _is_all(value: Value, number: float) -> bool:
    array = array_of(value)
    if array is None or array.size > _LARGEST_NEUTRAL:
        return False
    if value.dtype not in FLOATING and value.dtype not in INTEGER:
        return False
    if array.size and array.item(0) != number:
        return False
    return array.tobytes() == np.full_like(array, number).tobytes()


def _takes_everything(node: Node, facts: Facts) -> bool:
    attrs, dims = node.attrs, facts.dims(operand(node))
    begin, end, steps = (facts.items(operand(node, at)) for at in (1, 2, 3))
    if dims is None or begin is None or end is None or steps is None:
        return False
    if attrs.get("new_axis_mask") or attrs.get("shrink_axis_mask") or set(steps) - {1}:
        return False
    if facts.have_one_shape(operand(node), node.result):
        return True
    if attrs.get("ellipsis_mask"):
        return False
    for axis, (dim, start, stop) in enumerate(zip(dims, begin, end, strict=False)):
        if not (attrs.get("begin_mask", 0) >> axis & 1 or start == 0):
            return False
        size = dim if isinstance(dim, int) else _SLICE_END
        is_past = stop == dim or (isinstance(stop, int) and stop >= size)
        if not (attrs.get("end_mask", 0) >> axis & 1 or is_past):
            return False
    return True
