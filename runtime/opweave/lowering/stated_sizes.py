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
from opweave.core.source import (
    Function,
    Primitive,
    ScalarType,
    SequenceType,
    SourceModel,
    SourceNode,
    SourceType,
    TensorType,
)
from opweave.errors import OpweaveWarning
from opweave.lowering.analysis import primitive_name
from opweave.lowering.primitives import adapter_for
from opweave.registry import Registry


def without_false_sizes(model: SourceModel, registry: Registry) -> SourceModel:
    """`model`, with unknown sizes wherever the stated ones cannot be trusted."""
    functions = (model.main, *model.functions.values())
    types = {name: type for f in functions for name, type in f.parameters}
    types |= {node.name: node.type for f in functions for node in f.nodes}
    unsized = {
        name
        for name, type in types.items()
        if isinstance(type, TensorType) and not is_static(type.shape)
    }
    if unsized:
        unsized |= {name for name, type in types.items() if _is_computed_setting(type)}
    doubted = {
        node.name: type
        for function in (functions if unsized else ())
        for node in function.nodes
        if not unsized.isdisjoint(node.inputs[:2])
        and (type := _trusted_type(node, types, registry)) != node.type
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
            lost_rank = any(
                _lacks_rank(doubted[name]) and not _lacks_rank(types[name])
                for name in doubted.keys() & node.inputs
            )
            doubted[node.name] = (_unranked if lost_rank else _forgotten)(node.type)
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
    inputs = (types.get(name) for name in node.inputs[:2])
    shapes = [type.shape if isinstance(type, TensorType) else () for type in inputs]
    if not isinstance(node.callee, Primitive):
        return node.type
    adapter = adapter_for(node.callee, registry)
    fault = adapter and adapter.misstates_sizes
    if fault == "batch":
        return _without_broadcast_ones(node.type, shapes)
    if not fault:
        return node.type
    if fault == "rank":
        return node.type if is_static(shapes[0]) else _unranked(node.type)
    if any(_is_computed_setting(types.get(name)) for name in node.inputs[1:2]):
        return _forgotten(node.type)
    if fault == "setting":
        return node.type
    return _forgotten(node.type, shapes[0] if all(map(is_static, shapes[1:])) else None)


def _is_computed_setting(type: SourceType | None) -> bool:
    """Constants have no entry among the types."""
    return isinstance(type, (ScalarType, SequenceType))


def _without_broadcast_ones(type: SourceType, factors: Sequence[Shape]) -> SourceType:
    """A matrix product's type, where 1 broadcast against an unknown size is unknown."""
    if not isinstance(type, TensorType) or not type.shape:
        return type
    sizes = list(type.shape)
    for axis in range(-min(len(shape or ()) for shape in factors), -2):
        if sizes[axis] == 1 and any(shape and shape[axis] < 0 for shape in factors):
            sizes[axis] = -1
    return type._replace(shape=tuple(sizes))


def _lacks_rank(type: SourceType) -> bool:
    if isinstance(type, SequenceType):
        return any(map(_lacks_rank, type.items))
    return isinstance(type, TensorType) and type.shape is None


def _unranked(type: SourceType) -> SourceType:
    if isinstance(type, SequenceType):
        return type._replace(items=tuple(map(_unranked, type.items)))
    return type._replace(shape=None) if isinstance(type, TensorType) else type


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
