"""Forgetting the sizes that MindSpore's export works out from an unknown one.

Some primitives compute with the -1 that stands for "unknown": `rfft` of any length is
said to give -1 // 2 + 1 bins. Every size after such a node may be false too.
"""

from __future__ import annotations

import warnings
from collections.abc import Sequence, Set
from dataclasses import replace

from opweave.core import Shape
from opweave.core.descriptors import is_static
from opweave.errors import OpweaveWarning
from opweave.lowering.analysis import primitive_name
from opweave.lowering.primitives import adapter_for
from opweave.registry import Registry
from opweave.source import (
    Function,
    Primitive,
    SequenceType,
    SourceModel,
    SourceNode,
    SourceType,
    TensorType,
)


def without_false_sizes(model: SourceModel, registry: Registry) -> SourceModel:
    """`model`, with unknown sizes wherever the stated ones cannot be trusted."""
    functions = (model.main, *model.functions.values())
    types = {name: type for f in functions for name, type in f.parameters}
    types |= {node.name: node.type for f in functions for node in f.nodes}
    doubted = {
        node.name: type
        for function in functions
        for node in function.nodes
        if (type := _trusted_type(node, types, registry)) != node.type
    }
    if not doubted:
        return model
    _warn_of_folded_sizes(functions, doubted.keys())
    if model.functions:
        # A false size may reach any function, as an argument or a captured name.
        others = {n: _without_sizes(f) for n, f in model.functions.items()}
        main = replace(_without_sizes(model.main), parameters=model.main.parameters)
        return replace(model, main=main, functions=others)
    for node in model.main.nodes:
        if not doubted.keys().isdisjoint(node.inputs):
            doubted[node.name] = _forgotten(node.type)
    nodes = (n._replace(type=doubted.get(n.name, n.type)) for n in model.main.nodes)
    return replace(model, main=replace(model.main, nodes=tuple(nodes)))


def _warn_of_folded_sizes(functions: Sequence[Function], doubted: Set[str]) -> None:
    """A size that the model reads is a plain constant in the file, and cannot be traced."""
    nodes = [node for function in functions for node in function.nodes]
    read = doubted & {name for node in nodes for name in node.inputs}
    for name in sorted({primitive_name(n) or "" for n in nodes if n.name in read}):
        warnings.warn(
            f"{name}: MindSpore's export may state a false size for its result, from an "
            "unknown one. If the model reads that result's `shape`, export with static sizes",
            OpweaveWarning,
            stacklevel=5,
        )


def _trusted_type(
    node: SourceNode, types: dict[str, SourceType], registry: Registry
) -> SourceType:
    first = types.get(node.inputs[0]) if node.inputs else None
    if not isinstance(first, TensorType) or is_static(first.shape):
        return node.type
    adapter = isinstance(node.callee, Primitive) and adapter_for(node.callee, registry)
    if adapter and adapter.misstates_sizes:
        return _forgotten(node.type, first.shape)
    return node.type


def _forgotten(type: SourceType, source: Shape = None) -> SourceType:
    """`type` without its sizes, but for the axes along which `source` has one."""
    if isinstance(type, SequenceType):
        return type._replace(items=tuple(_forgotten(i, source) for i in type.items))
    if not isinstance(type, TensorType) or not type.shape:
        return type
    if source is None or len(source) != len(type.shape):
        source = (-1,) * len(type.shape)
    pairs = zip(type.shape, source, strict=True)
    return type._replace(shape=tuple(-1 if own < 0 else size for size, own in pairs))


def _without_sizes(function: Function) -> Function:
    return replace(
        function,
        parameters=tuple(
            p._replace(type=_forgotten(p.type)) for p in function.parameters
        ),
        nodes=tuple(n._replace(type=_forgotten(n.type)) for n in function.nodes),
    )
