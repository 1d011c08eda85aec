"""Writing a run of Reshapes, or of Transposes, as one plain op."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from opweave.building.builder import build_op
from opweave.building.layouts import label_inputs
from opweave.core import Node, Value
from opweave.core.descriptors import is_static
from opweave.core.memory import is_view
from opweave.core.shapes.contents import integers_in
from opweave.simplifying.editing import Edit, has_trait, operand
from opweave.simplifying.facts import is_plain_reshape


def join_reshapes(node: Node, edit: Edit) -> Sequence[Value] | None:
    if not (is_view(node) and is_view((middle := operand(node)).node)):
        return None
    if not (edit.is_free(middle) and edit.is_free(node.outputs[0])):
        return None
    shape = node.result.shape
    if is_plain_reshape(node):
        # To GE, a size of 0 may stand for the input's own size along that axis.
        sizes = operand(node, 1)
        if 0 in (integers_in(sizes) or ()):
            return None
    elif is_static(shape) and 0 not in (shape or ()):
        sizes = edit.constant(np.array(shape, np.int64))
    else:
        return None
    return _rebuilt(middle.node, node, "Reshape", sizes, edit)


def fix_shapes(node: Node, edit: Edit) -> Sequence[Value] | None:
    """Where a computed shape has one unknown size, a constant with -1 says the same."""
    if not (is_plain_reshape(node) and edit.is_free(node.result)):
        return None
    sizes = integers_in(operand(node, 1)) or ()
    known = [size for size in sizes if size is not None]
    if len(known) != len(sizes) - 1 or min(known, default=1) < 1:
        return None
    shape = np.array([-1 if size is None else size for size in sizes], np.int64)
    return _rebuilt(node, node, "Reshape", edit.constant(shape), edit)


def join_transposes(node: Node, edit: Edit) -> Sequence[Value] | None:
    if not has_trait(node, "permutation"):
        return None
    middle = operand(node)
    if not (edit.is_free(middle, node.type) and edit.is_free(node.result)):
        return None
    first, second = _order(operand(middle.node, 1)), _order(operand(node, 1))
    if not (first and second and len(first) == len(second)):
        return None
    order = np.array(first, operand(node, 1).dtype.numpy)[second]
    return _rebuilt(middle.node, node, node.type, edit.constant(order), edit)


def _rebuilt(
    first: Node, last: Node, op_type: str, setting: Value, edit: Edit
) -> list[Value]:
    """One op from the input of `first` to the result of `last`."""
    op = edit.context.registry.op(op_type)
    values = (operand(first), setting)
    inputs = dict(zip(op.signature.input_names, values, strict=True))
    joined = build_op(op, edit.graph, inputs, {})
    label_inputs(joined, {})
    joined.input_descs = (first.input_desc(0), *joined.input_descs[1:])
    joined.result.desc, joined.origin = last.result.desc, last.origin
    return joined.outputs


def _order(value: Value) -> list[int] | None:
    axes = integers_in(value)
    if axes is None or None in axes:
        return None
    return [axis % len(axes) for axis in axes if axis is not None]
