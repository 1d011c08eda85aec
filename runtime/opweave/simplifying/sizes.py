"""Carrying known sizes forward, and reading each unknown one only once."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from opweave.building.layouts import label_ports
from opweave.core import Node, Shape, Value
from opweave.core.descriptors import is_static, merged_shape, shapes_agree
from opweave.core.shapes.contents import is_followed
from opweave.errors import GraphError
from opweave.simplifying.editing import Edit, describe_inputs, has_trait


def infer_again(node: Node) -> None:
    """Add what the op's rule can tell, now that more may be known of its inputs."""
    for value in node.outputs:
        if not is_static(value.desc.shape) or is_followed(value.desc):
            break
    else:
        return
    describe_inputs(node, ((at, v.shape) for at, v in enumerate(node.inputs) if v))
    rule = node.signature.rule if node.signature else None
    if rule is None or not any(node.inputs):
        return
    try:
        descs = rule.infer(node, check_dtypes=False)
    except GraphError:
        # It may lie in a branch that these sizes never take.
        return
    for value, desc in zip(node.outputs, descs, strict=True):
        narrow(value, desc.shape)


def narrow(value: Value, shape: Shape) -> None:
    """Add what `shape` knows to the value's own."""
    own = value.shape
    if shape is None or own == shape or not shapes_agree(own, shape):
        return
    value.desc = value.desc._replace(shape=merged_shape(own, shape))
    if own is None and not value.node.input_descs:
        label_ports(value.node, {})


def fold_known_sizes(node: Node, edit: Edit) -> Sequence[Value] | None:
    """A constant for integers that are known, or an earlier value that holds the same."""
    if len(node.outputs) != 1 or not is_followed(node.outputs[0].desc):
        return None
    result = node.result
    is_computed = has_trait(node, "pure") and not node.controls
    items = edit.facts.items(result)
    if items is None or not (is_computed or node.type == "Data"):
        return None
    low, high = edit.facts.bounds(result)
    if low == high:
        items = (int(low),) * math.prod(result.shape or ())
    if is_computed and all(isinstance(item, int) for item in items):
        array = np.array(items, result.dtype.numpy).reshape(result.shape or ())
        return [edit.constant(array)]
    first = edit.seen.setdefault((result.dtype, result.shape, items), node.outputs)
    return None if first is node.outputs else first
