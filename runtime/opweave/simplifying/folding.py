"""Computing the ops on constants now, unless the file or this process would swell."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence

from opweave.core import Array, Node, Value
from opweave.core.dtypes import NUMBER, DType
from opweave.core.graph import CONSTANT_TYPES
from opweave.files.wire.storage import release
from opweave.simplifying.editing import Edit, array_of, has_trait

# A result of this many bytes is never too large.
SMALL = 16 << 10
# A larger one may take this much of the room that its inputs give up.
_GROWTH = 1.25
# An input and its result are in memory together, so no result above this size
# may be more than a third of all the constants.
_HUGE = 32 << 20


def fold_small(node: Node, edit: Edit) -> Sequence[Value] | None:
    """Folding whose result may settle a shape or a test further on."""
    if not _is_foldable(node):
        return None
    sizes = [_bytes_of(value) for value in node.inputs if value is not None]
    if max(sizes, default=0) > SMALL:
        return None
    # The size of a result such as NonZero's is known only once it is computed.
    if SMALL < sum(map(_bytes_of, node.outputs)) < math.inf:
        return None
    return _folded(node, edit, SMALL)


def fold_large(edit: Edit) -> None:
    """Fold what is computed from weights. Every use of each constant is known by now."""
    graph = edit.graph
    if not any(map(_is_foldable, graph.nodes)):
        return
    uses = Counter([*(v for node in graph.nodes for v in node.inputs), *graph.outputs])
    constants = (n.result for n in graph.nodes if n.type in CONSTANT_TYPES)
    most = max(_HUGE, sum(map(_bytes_of, constants)) / 3)
    made: set[Value] = set()
    for node in list(graph.nodes):
        edit.refresh(node)
        if edit.is_fixed(node) or not _is_foldable(node):
            continue
        inputs = [value for value in node.inputs if value is not None]
        freed = sum(_bytes_of(value) / uses[value] for value in inputs)
        room = min(most, max(SMALL, freed * _GROWTH))
        if sum(map(_bytes_of, node.outputs)) > room:
            continue
        if not (results := _folded(node, edit, room)):
            continue
        for old, new in zip(node.outputs, results, strict=True):
            edit.replace(old, new)
            uses[new] = uses[old]
            made.add(new)
        for value in inputs:
            uses[value] -= not edit.is_awaited(node)
            if _bytes_of(value) > SMALL:
                release(value.node.attrs["value"])
            if value in made and not uses[value]:
                del value.node.attrs["value"]


def computed(node: Node, inputs: list[Array | None], edit: Edit) -> list[Array] | None:
    """None if the op fails, as it may in a branch that is never taken."""
    # The kernels take longer to load than most models take to convert.
    from opweave.execution.evaluation import evaluate

    return evaluate(node, inputs, edit.context.registry)


def constants_for(node: Node, arrays: Sequence[Array], edit: Edit) -> list[Value]:
    """Constants for the node's results, named after the weight that they come from."""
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


def _is_foldable(node: Node) -> bool:
    for value in node.inputs:
        if value is not None and value.node.type not in CONSTANT_TYPES:
            return False
    return has_trait(node, "pure")


def _folded(node: Node, edit: Edit, room: float) -> list[Value] | None:
    arrays = computed(node, list(map(array_of, node.inputs)), edit)
    if arrays is None or sum(array.nbytes for array in arrays) > room:
        return None
    return constants_for(node, arrays, edit)


def _bytes_of(value: Value) -> float:
    is_sized = value.dtype in NUMBER or value.dtype is DType.BOOL
    if value.shape is None or -1 in value.shape or not is_sized:
        return math.inf
    return math.prod(value.shape) * value.dtype.numpy.itemsize
