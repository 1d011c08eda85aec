"""Folding the ops on constants that GE's own constant folding would get wrong."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from opweave.core import Array, DType, Graph, Node, Value
from opweave.core.descriptors import is_static
from opweave.core.dtypes import FLOATING
from opweave.simplifying.arguments import unchanging_arguments
from opweave.simplifying.editing import Context, Edit, array_of, has_trait
from opweave.simplifying.folding import computed, constants_for


def _rounds_half_floats(cast: Node) -> bool:
    source = cast.inputs[0]
    return (source and source.dtype, cast.result.dtype) == (DType.FLOAT16, DType.INT32)


def _is_intricate(strided_slice: Node) -> bool:
    """Whether it may step, count from the end, skip dims or add them."""
    inputs = strided_slice.inputs
    _, begin, _, steps = (v.node.attrs.get("value") if v else None for v in inputs)
    masks = (strided_slice.attrs.get(f"{m}_mask") for m in ("ellipsis", "new_axis"))
    if begin is None or steps is None or any(masks):
        return True
    return bool((steps != 1).any() or (begin < 0).any())


def _drops_a_dim(gather: Node) -> bool:
    x, indices, _ = (value and value.shape for value in gather.inputs)
    return bool(gather.attrs.get("batch_dims")) or (not indices and len(x or ()) != 1)


# What an op's `misfolded` may say. The faults are those of GE 9.1's `compiler/host_kernels`.
_MISFOLDS: dict[str, Callable[[Node], bool]] = {
    "always": lambda _node: True,
    "int32": lambda node: node.result.dtype is DType.INT32,
    "floating": lambda node: node.result.dtype in FLOATING,
    "half_to_int32": _rounds_half_floats,
    "intricate_slice": _is_intricate,
    "dropped_dim": _drops_a_dim,
}

# GE folds these whenever the shape of their input is known.
_MEASURES: dict[str, Callable[[tuple[int, ...]], int | tuple[int, ...]]] = {
    "Rank": len,
    "Shape": tuple,
    "Size": math.prod,
}


def fold_ahead_of_ge(root: Graph, context: Context) -> None:
    """Put a constant in the place of each such op, whatever its size."""
    graphs = list(root.walk())
    if not any(_is_misfolded(node) for graph in graphs for node in graph.nodes):
        return
    known = _Constants()
    for graph in graphs:
        edit = Edit(graph, context)
        for node in graph.sorted_nodes():
            edit.refresh(node)
            if edit.is_fixed(node) or not known.add(node) or not _is_misfolded(node):
                continue
            if (array := known.array(node.result, edit)) is not None:
                (constant,) = constants_for(node, [array], edit)
                known.add(constant.node)
                edit.replace(node.result, constant)
        edit.finish()


def _is_misfolded(node: Node) -> bool:
    when = node.signature.misfolded if node.signature else ""
    return bool(when) and _MISFOLDS[when](node)


class _Constants:
    """The values that GE can work out. Each is computed only if it is asked for."""

    def __init__(self) -> None:
        # Each with the value that it equals: itself, or what a subgraph is given.
        self._sources: dict[Value, Value] = {}
        self._arrays: dict[Value | None, Array | None] = {None: None}

    def add(self, node: Node) -> bool:
        """Note the node's results if they are constant, and say whether they are."""
        for outer, inner in unchanging_arguments(node):
            if outer in self._sources:
                self._sources[inner] = self._sources[outer]
        inputs = [value for value in node.inputs if value is not None]
        shape = inputs[0].shape if node.type in _MEASURES else None
        if shape is not None and is_static(shape):
            measure = _MEASURES[node.type](shape)
            self._arrays[node.result] = np.array(measure, node.result.dtype.numpy)
        elif node.outputs and (array := array_of(node.outputs[0])) is not None:
            self._arrays[node.result] = array
        elif not (inputs and _ge_folds(node) and self._sources.keys() >= set(inputs)):
            return False
        self._sources.update({value: value for value in node.outputs})
        return True

    def array(self, wanted: Value, edit: Edit) -> Array | None:
        """None if it follows an op that fails, or that has no kernel."""
        arrays, pending = self._arrays, [wanted]
        while pending:
            if pending[-1] in arrays:
                pending.pop()
                continue
            node = pending[-1].node
            inputs = [v if v is None else self._sources[v] for v in node.inputs]
            if missing := [v for v in inputs if v is not None and v not in arrays]:
                pending += missing
                continue
            has_inputs = all(v is None or arrays[v] is not None for v in inputs)
            given = [arrays[value] for value in inputs]
            results = computed(node, given, edit) if has_inputs else None
            for value in node.outputs:
                arrays[value] = results[value.index] if results else None
        return arrays[wanted]


def _ge_folds(node: Node) -> bool:
    if node.signature is None or has_trait(node, "effect"):
        return False
    return node.signature.elementwise or has_trait(node, "folded")
