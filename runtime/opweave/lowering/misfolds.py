"""Folding the ops on constants that GE's own constant folding would get wrong."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator

from opweave.building.builder import Builder
from opweave.core import DType, Graph, Mode, Node, Value
from opweave.core.descriptors import is_static
from opweave.core.dtypes import FLOATING
from opweave.core.graph import CONSTANT_TYPES
from opweave.errors import ExecutionError
from opweave.execution import Session
from opweave.registry import Registry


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


def fold_ahead_of_ge(root: Graph, registry: Registry, mode: Mode) -> None:
    """Put a constant in the place of each such op, in `root` and its subgraphs."""
    graphs = list(root.walk())
    if not any(_is_misfolded(node) for graph in graphs for node in graph.nodes):
        return
    scratch = Graph("constants")
    # For each value that depends on constants alone, its copy in `scratch`.
    copies: dict[Value, Value] = {}
    for graph in graphs:
        b = Builder(graph, registry, mode)
        folded: dict[Node, Value] = {}
        for node in graph.sorted_nodes():
            for outer, inner in _unchanging_arguments(node):
                if outer in copies:
                    copies[inner] = copies[outer]
            shape = node.type in _MEASURES and node.inputs[0] and node.inputs[0].shape
            if isinstance(shape, tuple) and is_static(shape):
                copies[node.result] = Builder(scratch, registry, mode).tensor(
                    _MEASURES[node.type](shape), node.result.dtype
                )
            elif _is_constant(node, copies):
                copy = _copied(node, scratch, copies)
                copies.update(zip(node.outputs, copy.outputs, strict=True))
                if _is_misfolded(node) and (constant := _evaluated(b, copy)):
                    constant.node.after(*node.controls)
                    folded[node] = constant
        if folded:
            _replace(graph, folded)


def _is_misfolded(node: Node) -> bool:
    when = node.signature.misfolded if node.signature else ""
    return bool(when) and _MISFOLDS[when](node)


def _is_constant(node: Node, copies: dict[Value, Value]) -> bool:
    if node.type in CONSTANT_TYPES:
        return True
    signature, inputs = node.signature, [v for v in node.inputs if v is not None]
    if signature is None or signature.written_inputs or not inputs:
        return False
    is_pure = signature.elementwise or "folded" in signature.traits
    return is_pure and all(value in copies for value in inputs)


def _unchanging_arguments(node: Node) -> Iterator[tuple[Value, Value]]:
    """The inputs of a branch or a loop, with the Data that always equals each."""
    if node.type not in ("If", "Case", "While"):
        return
    is_loop, body = node.type == "While", node.subgraphs[-1]
    arguments = node.inputs if is_loop else node.inputs[1:]
    parameters = zip(*(graph.inputs for graph in node.subgraphs), strict=True)
    for index, (outer, inner) in enumerate(zip(arguments, parameters, strict=True)):
        if outer and (not is_loop or body.outputs[index] is inner[-1].result):
            yield from ((outer, data.result) for data in inner)


def _copied(node: Node, scratch: Graph, copies: dict[Value, Value]) -> Node:
    copy = Node(
        scratch,
        node.type,
        inputs=[value and copies[value] for value in node.inputs],
        input_names=node.input_names,
        outputs=[value.desc for value in node.outputs],
        output_names=node.output_names,
        attrs=node.attrs,
    )
    copy.signature = node.signature
    return copy


def _evaluated(b: Builder, node: Node) -> Value | None:
    node.graph.set_outputs(node)
    try:
        (array,) = Session(b.registry).run(node.graph)
    except ExecutionError:
        # It may lie in a branch that is never taken, or follow an op with no kernel.
        return None
    return b._new_constant(array).describe(
        array.dtype, array.shape, node.result.desc.format
    )


def _replace(graph: Graph, folded: dict[Node, Value]) -> None:
    """Also drops the nodes that only fed those in `folded`."""
    for node in graph.nodes:
        node.inputs = [v and folded.get(v.node, v) for v in node.inputs]
        if node.controls:
            node.controls = tuple(
                folded[n].node if n in folded else n for n in node.controls
            )
    graph.outputs = [folded.get(value.node, value) for value in graph.outputs]
    graph.targets = [folded[n].node if n in folded else n for n in graph.targets]
    kept = {*graph.needed_nodes(), *graph.inputs}
    graph.replace_nodes(
        node for node in graph.sorted_nodes() if node in kept or node.type == "Variable"
    )
