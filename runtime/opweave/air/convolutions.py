"""Layouts for the ports of a convolution that was built without them.

GE reads a convolution by the formats of its ports alone, and refuses ND there.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from opweave.core import Node, TensorDesc
from opweave.core.descriptors import LAYOUTS, usual_filter_layout

_IMAGES = ("x", "out_backprop", "offsets")
_Descs = tuple[TensorDesc, ...]


def labelled_ports(node: Node, inputs: Sequence[TensorDesc]) -> tuple[_Descs, _Descs]:
    """The descriptors of its inputs and outputs, in the layouts that the kernels read."""
    outputs = tuple([value.desc for value in node.outputs])
    declared = node.attrs.get("data_format", "ND")
    return _labelled(node.input_names, tuple(inputs), outputs, declared)


@lru_cache(maxsize=1024)
def _labelled(
    names: tuple[str, ...], inputs: _Descs, outputs: _Descs, declared: str
) -> tuple[_Descs, _Descs]:
    ports = dict(zip(names, inputs, strict=True))
    layout = ports["x"].origin_format or ports["x"].format if "x" in ports else "ND"
    layout = declared if layout == "ND" else layout
    if not LAYOUTS.get(layout):
        return inputs, outputs
    usual = dict.fromkeys(_IMAGES, layout) | {"filter": usual_filter_layout(layout)}
    # Without a filter among the inputs, the result is a filter's gradient.
    result = layout if "filter" in ports else usual["filter"]
    return (
        tuple(_label(desc, usual.get(name, "ND")) for name, desc in ports.items()),
        tuple(_label(desc, result) for desc in outputs),
    )


def _label(desc: TensorDesc, layout: str) -> TensorDesc:
    fits = desc.shape is None or len(desc.shape) == LAYOUTS[layout]
    is_bare = desc.format == "ND" and desc.origin_format is None
    return desc._replace(format=layout) if is_bare and fits else desc
