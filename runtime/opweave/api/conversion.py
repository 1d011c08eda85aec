"""From files to graphs and back: the functions behind `opweave convert` and `coverage`."""

from __future__ import annotations

import warnings
from pathlib import Path

from opweave.air import load_air, save_air
from opweave.building.builder import build_op
from opweave.core import Graph, Mode, Node
from opweave.core.source import SourceModel
from opweave.errors import FileError, LoweringError, OpweaveWarning
from opweave.files import StrPath
from opweave.lowering import lower
from opweave.lowering.analysis import Analysis
from opweave.lowering.coverage import Coverage, coverage_of
from opweave.mindir import read_mindir
from opweave.registry import Registry


def convert(
    source: StrPath,
    output: StrPath,
    *,
    mode: Mode | None = None,
    registry: Registry | None = None,
    init_output: StrPath | None = None,
    soc: str | None = None,
) -> Graph:
    """Lower a `.mindir` file, write it as `.air`, and return the graph.

    `init_output` is where to write the graph that initialises its Variables.
    `soc` names a chip or its family, so that ops which it lacks are avoided.
    """
    paths = [Path(path).resolve() for path in (source, output, init_output) if path]
    if len(set(paths)) < len(paths):
        raise FileError(f"{output}: the model and each output need a file of their own")
    registry = registry or Registry()
    graph = _lower_file(source, mode, registry, soc)
    initialiser = init_graph(graph, registry) if init_output else None
    if init_output and initialiser:
        save_air(initialiser, init_output)
    save_air(graph, output)
    signatures = (node.signature for each in graph.walk() for node in each.nodes)
    for signature in dict.fromkeys(signatures):
        if signature and signature.warning:
            message = f"{signature.type}: {signature.warning}"
            warnings.warn(message, OpweaveWarning, stacklevel=2)
    return graph


def coverage(
    model: StrPath | SourceModel, registry: Registry | None = None
) -> Coverage:
    """Look up every primitive that a result or an effect of a MindIR model depends on."""
    registry = registry or Registry()
    source = model if isinstance(model, SourceModel) else read_mindir(model)
    return coverage_of(Analysis(source, registry), registry)


def load_graph(
    path: StrPath, registry: Registry | None = None, *, soc: str | None = None
) -> Graph:
    """Read a `.air` file, or lower a `.mindir` one, for the chip `soc` if it is given."""
    if Path(path).suffix.lower() == ".mindir":
        return _lower_file(path, None, registry or Registry(), soc)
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


def _lower_file(
    path: StrPath, mode: Mode | None, registry: Registry, soc: str | None
) -> Graph:
    try:
        return lower(read_mindir(path), mode=mode, registry=registry, soc=soc)
    except LoweringError as error:
        error.args = (f"{path}: {error}",)
        raise
