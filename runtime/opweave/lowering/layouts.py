"""The layout label of each port. Labels describe data; they never move it."""

from __future__ import annotations

from collections.abc import Mapping

from opweave.core import Node, TensorDesc
from opweave.core.descriptors import LAYOUTS


def label_ports(node: Node, requested: Mapping[str, str]) -> None:
    """Use the requested layouts, else the `data_format` attr, else NCHW at rank 4."""
    declared = node.attrs.get("data_format")
    if not isinstance(declared, str) or declared not in LAYOUTS:
        declared = None
    fallback = declared or _usual_layout(node)

    def labelled(name: str, desc: TensorDesc) -> TensorDesc:
        # The members of a dynamic port are its name and a number.
        chosen = requested.get(name) or requested.get(name.rstrip("0123456789"))
        layout = chosen or fallback
        if desc.shape is None:
            fits = bool(chosen or declared)
        else:
            fits = len(desc.shape) == LAYOUTS.get(layout)
        layout = layout if fits else "ND"
        return desc if desc.format == layout else desc._replace(format=layout)

    for name, output in zip(node.output_names, node.outputs, strict=True):
        output.desc = labelled(name, output.desc)
    node.input_descs = tuple(
        labelled(name, value.desc) if value else None
        for name, value in zip(node.input_names, node.inputs, strict=True)
    )


def _usual_layout(node: Node) -> str:
    if node.signature and "layout_free" in node.signature.traits:
        return "ND"
    if node.signature and node.signature.elementwise:
        for value in node.inputs:
            if value and value.desc.format != "ND":
                return value.desc.format
    return "NCHW"
