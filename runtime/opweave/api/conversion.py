"""From files to graphs and back: the functions behind `opweave convert` and `coverage`."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from opweave.air import load_air, save_air
from opweave.building.builder import build_op
from opweave.converting.atc import command_for
from opweave.converting.cells import exported
from opweave.converting.steps import lower
from opweave.core import Graph, Mode, Node
from opweave.core.collector import collector_paused
from opweave.core.source import SourceModel
from opweave.errors import FileError, LoweringError, OpweaveWarning
from opweave.files import StrPath, reserved, together
from opweave.lowering.analysis import Analysis
from opweave.lowering.coverage import Coverage, coverage_of
from opweave.mindir import read_mindir
from opweave.registry import Registry


def convert(
    source: StrPath | Any,
    output: StrPath,
    *,
    mode: Mode | None = None,
    registry: Registry | None = None,
    init_output: StrPath | None = None,
    soc: str | None = None,
    inputs: Any = None,
    input_shapes: Mapping[str, Sequence[int]] | None = None,
    output_nodes: Iterable[str] = (),
    simplify: bool = True,
) -> Graph:
    """Lower a `.mindir` file or an `nn.Cell`, write it as `.air`, and return the graph.

    `inputs` are the tensors or arrays that a cell is exported with.
    `input_shapes` pins the sizes of inputs, by name; -1 leaves one open.
    `output_nodes` names the nodes or layers whose results become the graph's.
    `init_output` is where to write the graph that initialises its Variables.
    `soc` names a chip or its family, so that ops which it lacks are avoided.
    """
    is_file = isinstance(source, str | os.PathLike)
    registry = registry or Registry()
    for path in (output, init_output):
        if path and Path(path).suffix.lower() == ".om":
            air = Path(path).with_suffix(".air")
            raise FileError(
                f"{path}: only atc makes an .om file. Convert to {air}, then run\n  "
                + command_for(air, None, _soc_version(soc, registry))
            )
    options: dict[str, Any] = {
        "mode": mode,
        "soc": soc,
        "simplify": simplify,
        "input_shapes": input_shapes,
        "output_nodes": output_nodes,
    }
    with collector_paused():
        with reserved(output, init_output):
            if not is_file:
                with exported(source, inputs) as file:
                    label = type(source).__name__
                    graph = _lower_file(file, registry, label, **options)
            elif inputs is None:
                graph = _lower_file(source, registry, **options)
            else:
                raise LoweringError(
                    f"{source}: `inputs` is for a cell; use `input_shapes`"
                )
        with together():
            if init_output:
                save_air(init_graph(graph, registry), init_output)
            save_air(graph, output)
    signatures = (node.signature for each in graph.walk() for node in each.nodes)
    for signature in dict.fromkeys(signatures):
        if signature and signature.warning:
            message = f"{signature.type}: {signature.warning}"
            warnings.warn(message, OpweaveWarning, stacklevel=2)
    return graph


def atc_command(
    path: StrPath,
    graph: Graph | None = None,
    *,
    soc: str | None = None,
    registry: Registry | None = None,
) -> str:
    """The shell command that compiles a `.air` file. `graph` saves reading the file."""
    registry = registry or Registry()
    graph = graph or load_air(path, registry)
    return command_for(path, graph, _soc_version(soc, registry))


def coverage(
    model: StrPath | SourceModel, registry: Registry | None = None
) -> Coverage:
    """Look up every primitive that a result or an effect of a MindIR model depends on."""
    registry = registry or Registry()
    source = model if isinstance(model, SourceModel) else read_mindir(model)
    return coverage_of(Analysis(source, registry), registry)


def load_graph(
    path: StrPath,
    registry: Registry | None = None,
    *,
    soc: str | None = None,
    simplify: bool = True,
) -> Graph:
    """Read a `.air` file or a GE text dump, or lower a `.mindir` file, for the chip `soc`."""
    if Path(path).suffix.lower() == ".mindir":
        return _lower_file(path, registry or Registry(), soc=soc, simplify=simplify)
    return load_air(path, registry)


def init_graph(graph: Graph, registry: Registry | None = None) -> Graph:
    """The graph that assigns each Variable of `graph` its initial value."""
    registry = registry or Registry()
    variables = [n for n in graph.nodes if n.type == "Variable" and "value" in n.attrs]
    if not variables:
        raise LoweringError(
            f"{graph.name} has no Variables to initialise; in train mode every "
            "parameter is one"
        )
    init = Graph(f"{graph.name}_init")
    targets = [
        build_op(registry.op("Variable"), init, {}, {}, name=n.name) for n in variables
    ]
    assignments: list[Node] = []
    for variable, target in zip(variables, targets, strict=True):
        attrs = {"value": variable.attrs["value"]}
        name = init.fresh_name(f"{variable.name}_initial")
        initial = build_op(registry.op("Constant"), init, {}, attrs, name=name)
        target.result.desc = initial.result.desc = variable.result.desc
        inputs = {"ref": target, "value": initial}
        assignments.append(build_op(registry.op("Assign"), init, inputs, {}))
    init.set_outputs(targets=assignments)
    return init


def _soc_version(soc: str | None, registry: Registry) -> str | None:
    return None if soc is None else registry.chip(soc).soc_version


@collector_paused()
def _lower_file(
    path: StrPath, registry: Registry, label: str | None = None, **options: Any
) -> Graph:
    try:
        return lower(read_mindir(path), registry=registry, **options)
    except LoweringError as error:
        error.args = (f"{label or path}: {error}",)
        raise
