"""The layout label of each port. Labels describe data; they never move it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from opweave.core import Node, TensorDesc, Value
from opweave.core.descriptors import LAYOUTS
from opweave.core.shapes.engine import Rule
from opweave.errors import GraphError


def label_inputs(node: Node, requested: Mapping[str, str]) -> None:
    """Use the requested layouts, else the `data_format` attr, else NCHW at rank 4."""
    descs = []
    for name, value in zip(node.input_names, node.inputs, strict=True):
        descs.append(None if value is None else _labelled(node, name, value, requested))
    node.input_descs = tuple(descs)


def label_outputs(node: Node, requested: Mapping[str, str]) -> None:
    for name, output in zip(node.output_names, node.outputs, strict=True):
        output.desc = _labelled(node, name, output, requested)


def label_ports(node: Node, requested: Mapping[str, str]) -> None:
    label_outputs(node, requested)
    label_inputs(node, requested)


def infer_early(node: Node, rule: Rule) -> Sequence[TensorDesc] | None:
    """What can be said of a new node while its casts and layouts are still to come."""
    if rule.reads_layout:
        label_inputs(node, {})
    try:
        return rule.infer(node, check_dtypes=False)
    except GraphError:
        return None


def first_refusal(nodes: Sequence[Node]) -> GraphError | None:
    """The first error that `infer_early` has kept back."""
    for node in nodes:
        rule = node.signature and node.signature.rule
        if rule and all(value.shape is None for value in node.outputs):
            try:
                rule.infer(node, check_dtypes=False)
            except GraphError as error:
                return error
    return None


def _labelled(
    node: Node, port: str, value: Value, requested: Mapping[str, str]
) -> TensorDesc:
    desc, layout = value.desc, "ND"
    shape = desc.shape
    if shape is None or len(shape) > 2:
        chosen = None
        if requested:
            # The members of a dynamic port are its name and a number.
            chosen = requested.get(port) or requested.get(port.rstrip("0123456789"))
        declared = node.attrs.get("data_format")
        if not chosen and isinstance(declared, str) and declared in LAYOUTS:
            chosen = declared
        if shape is None:
            layout = chosen or layout
        elif len(shape) == LAYOUTS.get(fitting := chosen or _usual_layout(node)):
            layout = fitting
    return desc if desc.format == layout else _in_layout(desc, layout)


@lru_cache(maxsize=4096)
def _in_layout(desc: TensorDesc, layout: str) -> TensorDesc:
    return desc._replace(format=layout)


def _usual_layout(node: Node) -> str:
    signature = node.signature
    if signature and "layout_free" in signature.traits:
        return "ND"
    if signature and signature.elementwise:
        for value in node.inputs:
            if value and value.desc.format != "ND":
                return value.desc.format
    return "NCHW"
