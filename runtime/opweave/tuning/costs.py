"""Estimating each op's time from its operation count, for a nominal accelerator."""

from __future__ import annotations

import math

from opweave.core import DType, Node, Value
from opweave.core.dtypes import NUMBER
from opweave.core.graph import CONSTANT_TYPES, INPUT_TYPES, VARIABLE_TYPES

FLOPS = 50e12
MEMORY_BANDWIDTH = 1e12
LAUNCH_SECONDS = 2e-6

# Ops that compute nothing: they hold a tensor, or give it another name or shape.
_FREE_TYPES = frozenset(
    (*CONSTANT_TYPES, *INPUT_TYPES, *VARIABLE_TYPES, "NoOp", "Identity", "IdentityN")
) | {"Reshape", "Flatten", "Squeeze", "Unsqueeze", "ExpandDims"}


def estimated_seconds(node: Node) -> float:
    """The roofline: arithmetic or memory traffic, whichever is slower, and a launch."""
    if node.type in _FREE_TYPES:
        return 0.0
    if node.subgraphs:
        return sum(estimated_seconds(n) for g in node.subgraphs for n in g.nodes)
    traffic = sum(_bytes(value) for value in (*node.inputs, *node.outputs) if value)
    arithmetic = 2 * multiply_adds(node) / FLOPS
    return LAUNCH_SECONDS + max(arithmetic, traffic / MEMORY_BANDWIDTH)


def multiply_adds(node: Node) -> float:
    """For matrix products and convolutions; other ops are bound by memory, and give 0."""
    ports = dict(zip(node.input_names, node.inputs, strict=False))
    if not node.outputs:
        return 0
    result = node.outputs[0]
    if "MatMul" in node.type and (left := ports.get("x1")) and left.shape:
        transposed = node.attrs.get("transpose_x1") or node.attrs.get("adj_x1")
        inner = left.shape[-2 if transposed and len(left.shape) > 1 else -1]
        return _elements(result) * abs(inner)
    if "conv" not in node.type.lower():
        return 0
    # Forward or backward, each weight meets each position of the strided side once.
    weights = ports.get("filter") or result
    transposed = "Transpose" in node.type or node.type == "Deconvolution"
    strided = ports.get("out_backprop") or (ports.get("x") if transposed else result)
    if strided is None or not strided.shape or len(strided.shape) < 3:
        return 0
    layout = node.attrs.get("data_format") or strided.desc.format
    channels = abs(strided.shape[-1 if str(layout).endswith("C") else 1])
    return _elements(weights) * _elements(strided) / max(channels, 1)


def _elements(value: Value) -> int:
    """An unknown dim counts as 1."""
    return abs(math.prod(value.shape or ()))


def _bytes(value: Value) -> int:
    sized = value.dtype in NUMBER or value.dtype is DType.BOOL
    return _elements(value) * (value.dtype.numpy.itemsize if sized else 1)
