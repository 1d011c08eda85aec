"""Lowering a model, with the steps that come before and after."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from opweave import lowering, simplifying
from opweave.converting.cutting import cut
from opweave.converting.pinning import check_sizes, pinned
from opweave.core import Graph, Mode
from opweave.core.source import SourceModel
from opweave.lowering.custom import InferHook
from opweave.registry import Registry


def lower(
    model: SourceModel,
    *,
    mode: Mode | None = None,
    registry: Registry | None = None,
    infer_hooks: Mapping[str, InferHook] | None = None,
    soc: str | None = None,
    simplify: bool = False,
    input_shapes: Mapping[str, Sequence[int]] | None = None,
    output_nodes: Iterable[str] = (),
) -> Graph:
    """The GE graph that computes what `model` does.

    `mode` defaults to "train" if the model updates a floating-point parameter, else "infer".
    `infer_hooks` give the output descriptors of custom ops, by GE type.
    `soc` names a chip or its family, so that ops which it lacks are avoided.
    `simplify` runs the passes that `convert` runs.
    `input_shapes` pins the sizes of inputs, by name; -1 leaves one open.
    `output_nodes` names the nodes or layers whose results become the graph's.
    """
    if input_shapes:
        model = pinned(model, input_shapes)
    passes = simplifying.PASSES if simplify else ()
    graph = lowering.lower(
        model,
        mode=mode,
        registry=registry,
        infer_hooks=infer_hooks,
        soc=soc,
        simplify=partial(simplifying.simplify, passes=passes),
    )
    names = [output_nodes] if isinstance(output_nodes, str) else list(output_nodes)
    if names:
        cut(graph, names)
    if input_shapes:
        check_sizes(graph)
    return graph
