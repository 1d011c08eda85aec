"""Computing the ops on small constants now. `weights.py` does so for large ones."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

from opweave.core import Array, Node, Value
from opweave.core.dtypes import NUMBER, DType
from opweave.core.graph import CONSTANT_TYPES
from opweave.simplifying.editing import Edit, array_of, has_trait

# A result of this many bytes is never too large.
SMALL = 16 << 10


def fold_small(node: Node, edit: Edit) -> Sequence[Value] | None:
    """Folding whose result may settle a shape or a test further on."""
    if not is_foldable(node):
        return None
    sizes = [bytes_of(value) for value in node.inputs if value is not None]
    if max(sizes, default=0) > SMALL:
        return None
    # The size of a result such as NonZero's is known only once it is computed.
    if SMALL < sum(map(bytes_of, node.outputs)) < math.inf:
        return None
    arrays = computed(node, list(map(array_of, node.inputs)), edit)
    if arrays is None or sum(array.nbytes for array in arrays) > SMALL:
        return None
    return constants_for(node, arrays, edit)


def computed(node: Node, inputs: list[Array | None], edit: Edit) -> list[Array] | None:
    """None if the op fails, as it may in a branch that is never taken."""
    # The kernels take longer to load than most models take to convert.
    from opweave.execution.evaluation import evaluate

    return evaluate(node, inputs, edit.context.registry)


def constants_for(node: Node, arrays: Sequence[Array], edit: Edit) -> list[Value]:
    """Constants for the node's results, named after the weight that they come from."""
    # A primitive such as mint's Embedding is among the effects, though its op has none.
    edit.remove_effect(node, node.controls)
    results = []
    weights = [v.node for v in node.inputs if v and v.node in edit.context.named]
    for value, array in zip(node.outputs, arrays, strict=True):
        result = edit.constant(array, value.desc.format)
        if node.origin:
            own = [(0, at) for index, at in node.origin.results if index == value.index]
            result.node.origin = node.origin._replace(results=tuple(own))
        if len(weights) == 1:
            stem = re.sub(r"/Const(ant)?(_\d+)?$", "", weights[0].name)
            edit.name(result.node, f"{stem}/{result.node.type}")
        results.append(result)
    return results


def is_foldable(node: Node) -> bool:
    for value in node.inputs:
        if value is not None and value.node.type not in CONSTANT_TYPES:
            return False
    return has_trait(node, "pure")


def bytes_of(value: Value) -> float:
    is_sized = value.dtype in NUMBER or value.dtype is DType.BOOL
    if value.shape is None or -1 in value.shape or not is_sized:
        return math.inf
    return math.prod(value.shape) * value.dtype.numpy.itemsize
