"""Giving a model's inputs the sizes that it will be run with."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from numbers import Integral

from opweave.core import Graph, Node
from opweave.core.descriptors import merged_shape, shape_text, shapes_agree
from opweave.core.source import (
    SequenceType,
    SourceModel,
    SourceType,
    TensorType,
    leaf_types,
)
from opweave.errors import GraphError, LoweringError, did_you_mean
from opweave.lowering.results import descs_of


def pinned(model: SourceModel, shapes: Mapping[str, Sequence[int]]) -> SourceModel:
    """`model`, with these shapes for the inputs whose Data nodes have these names."""
    names = list(_input_names(model))
    for name in shapes:
        if name not in names:
            raise LoweringError(
                f"the model has no input {name!r}{did_you_mean(name, names)}; "
                f"its inputs are {', '.join(names) or 'none'}"
            )
    remaining = iter(names)
    parameters = tuple(
        parameter._replace(type=_pinned_type(parameter.type, remaining, shapes))
        for parameter in model.main.parameters
    )
    return replace(model, main=replace(model.main, parameters=parameters))


def check_sizes(graph: Graph) -> None:
    """Refuse sizes that an op which always runs cannot take."""
    for node in graph.nodes:
        rule = node.signature.rule if node.signature else None
        if rule and any(value is not None for value in node.inputs):
            try:
                rule.infer(node, check_dtypes=False)
            except GraphError as error:
                raise LoweringError(f"the input shapes do not fit {error}") from None


def _input_names(model: SourceModel) -> Iterator[str]:
    """As lowering gives them: after the weights, with `_1`, `_2`... within a tuple."""
    graph = Graph()
    for weight in model.weights.values():
        Node(graph, "Const", graph.fresh_name(weight.name or "weight"))
    for name, type in model.main.parameters:
        for _ in filter(descs_of, leaf_types(type)):
            yield Node(graph, "Data", graph.fresh_name(name.rpartition(":")[2])).name


def _pinned_type(
    type: SourceType, names: Iterator[str], shapes: Mapping[str, Sequence[int]]
) -> SourceType:
    if isinstance(type, SequenceType) and not type.dynamic_length:
        items = tuple(_pinned_type(item, names, shapes) for item in type.items)
        return type._replace(items=items)
    desc = next(iter(descs_of(type)), None)
    if desc is None or (name := next(names)) not in shapes:
        return type
    given = shapes[name]
    if not isinstance(given, Sequence) or not all(
        isinstance(size, Integral) and -1 <= int(size) < 2**63 for size in given
    ):
        raise LoweringError(f"input {name}: {given!r} is not a shape")
    shape = tuple(map(int, given))
    if not shapes_agree(desc.shape, shape):
        raise LoweringError(
            f"input {name} was exported as {shape_text(desc.shape)}, so it cannot be "
            f"{shape_text(shape)}; export the model with None for each size to choose"
        )
    if isinstance(type, TensorType):
        known = merged_shape(desc.shape, shape)
        return type._replace(shape=known)
    if shape != desc.shape:
        raise LoweringError(f"input {name} is a tuple, whose length cannot be pinned")
    return type
