"""Holding a finished graph's descriptors to its ops' shape rules."""

from __future__ import annotations

from collections.abc import Container, Iterator
from contextlib import contextmanager

from opweave.checking.validation import (
    Fault,
    inner_graphs_first,
    is_unset,
    signature_faults,
)
from opweave.core import DType, Graph, Node, Signature, TensorDesc
from opweave.core.descriptors import merged_shape, shapes_agree
from opweave.core.graph import CONSTANT_TYPES, SOURCE_TYPES
from opweave.core.signature import output_spans
from opweave.errors import GraphError

_DEVICE_LAYOUTS = ("FRACTAL_", "NC1HWC0", "NDC1HWC0", "C1HWNC")
_UNKNOWN = TensorDesc(DType.UNDEFINED)


@contextmanager
def descriptors_restored(root: Graph) -> Iterator[None]:
    """Undo what `shape_faults` fills in."""
    nodes = [node for graph in root.walk() for node in graph.nodes]
    before = [(n.input_descs, [value.desc for value in n.outputs]) for n in nodes]
    try:
        yield
    finally:
        for node, (inputs, outputs) in zip(nodes, before, strict=True):
            node.input_descs = inputs
            for value, desc in zip(node.outputs, outputs, strict=True):
                value.desc = desc


def shape_faults(root: Graph, faulty: Container[Node]) -> Iterator[Fault]:
    """Infer as GE does, and fill in the descriptors that a file leaves to it.

    Past a fault, or a node in `faulty`, it goes on with what the graph states.
    """
    for graph in inner_graphs_first(root):
        for node in graph.sorted_nodes():
            _forget_placeholders(node, graph is root)
            if node in faulty or node.type in SOURCE_TYPES or not node.signature:
                continue
            if _is_laid_out(node):
                continue
            _take_input_descs(node)
            # A dtype that the file left out is known only now.
            if texts := list(signature_faults(node, node.signature)):
                yield from (Fault("signature", graph, node, text) for text in texts)
                continue
            for text in _infer(node, node.signature):
                yield Fault("shape", graph, node, text)


def _is_laid_out(node: Node) -> bool:
    """Late in a dump, ports have the shapes of a device's layouts, which no rule knows."""
    descs = (
        *map(node.input_desc, range(len(node.inputs))),
        *(v.desc for v in node.outputs),
    )
    return any(d and d.format.startswith(_DEVICE_LAYOUTS) for d in descs)


def _forget_placeholders(node: Node, in_root: bool) -> None:
    """In a file, a scalar may be a shape that nobody set."""
    for value in node.outputs if node.from_file else ():
        desc, stored = value.desc, node.attrs.get("value")
        if node.type in CONSTANT_TYPES and hasattr(stored, "shape"):
            assert stored is not None
            value.desc = desc._replace(dtype=DType.of(stored.dtype), shape=stored.shape)
        elif desc.shape == () and not (in_root and node.type in SOURCE_TYPES):
            is_default = desc.dtype is DType.FLOAT32 or is_unset(desc, node)
            dtype = DType.UNDEFINED if is_default else desc.dtype
            value.desc = desc._replace(dtype=dtype, shape=None)


def _take_input_descs(node: Node) -> None:
    """GE copies each producer's dtype and shape to the port, which keeps its layout."""
    node.input_descs = tuple(
        (
            value.desc._replace(format=(node.input_desc(at) or _UNKNOWN).format)
            if value
            else None
        )
        for at, value in enumerate(node.inputs)
    )


def _infer(node: Node, signature: Signature) -> Iterator[str]:
    if signature.rule is None:
        return
    try:
        inferred = signature.rule.infer(node)
    except GraphError as error:
        yield str(error).removeprefix(f"{node.label}: ")
        return
    inputs_known = all(v.dtype is not DType.UNDEFINED for v in node.inputs if v)
    spans = output_spans(signature, node.output_names)
    for knows_dtype, span in zip(signature.rule.knows_dtype, spans, strict=True):
        for at in span:
            value, found = node.outputs[at], inferred[at]
            stated = value.desc
            dtype = found.dtype if knows_dtype and inputs_known else stated.dtype
            if stated.dtype in (dtype, DType.UNDEFINED) and shapes_agree(
                stated.shape, found.shape
            ):
                shape = merged_shape(stated.shape, found.shape)
                value.desc = stated._replace(dtype=dtype, shape=shape)
            else:
                yield (
                    f"output {node.output_names[at]} is described as {stated}, "
                    f"but its inputs give {found._replace(dtype=dtype)}"
                )
