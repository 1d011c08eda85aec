"""Lowering a whole model."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Mapping

from opweave.building.layouts import label_ports
from opweave.building.operands import leaves
from opweave.core import Graph, Mode, Value
from opweave.core.chips import Chip
from opweave.core.collector import collector_paused
from opweave.core.source import Monad, OtherType, SequenceType, SourceModel, SourceType
from opweave.errors import LoweringError, OpweaveWarning
from opweave.lowering.analysis import Analysis
from opweave.lowering.branch_updates import update_in_branches
from opweave.lowering.copies import Copies
from opweave.lowering.coverage import MissingAdapters, coverage_of
from opweave.lowering.custom import InferHook
from opweave.lowering.interpreter import Interpreter, located
from opweave.lowering.naming import name_after_layers
from opweave.lowering.operands import Jump, Term
from opweave.lowering.ordering import order_reads
from opweave.lowering.primitives import PrimitiveLowering
from opweave.lowering.region import Region
from opweave.lowering.results import descs_of
from opweave.lowering.stated_sizes import without_false_sizes
from opweave.lowering.tasks import run_task
from opweave.lowering.unordered_reads import unordered_reads
from opweave.lowering.updates import unseen_writes
from opweave.lowering.weights import Weights, fitting_mode
from opweave.registry import Registry

# Given the parameters' names, it returns the names that must be kept.
Simplifier = Callable[[Graph, Registry, Mode, list[str]], list[str]]


@collector_paused()
def lower(
    model: SourceModel,
    *,
    mode: Mode | None = None,
    registry: Registry | None = None,
    infer_hooks: Mapping[str, InferHook] | None = None,
    soc: str | None = None,
    simplify: Simplifier | None = None,
) -> Graph:
    """The GE graph that computes what `model` does; `opweave.lower` is the public form.

    `simplify` is called before reads are ordered against writes, and nodes named.
    """
    if mode not in (None, "train", "infer"):
        raise LoweringError(f"the mode is train or infer, not {mode!r}")
    registry = registry or Registry()
    chip = None if soc is None else registry.chip(soc)
    model = without_false_sizes(model, registry)
    analysis = Analysis(model, registry)
    report = coverage_of(analysis, registry)
    if report.missing:
        raise MissingAdapters(report)
    hooks, copies = infer_hooks or {}, Copies()
    first = mode or ("train" if analysis.updates_weights() else "infer")
    graph, names, caveats = _lower(analysis, first, registry, hooks, copies, chip)
    # A primitive may be declared to write and not do so, or the reverse.
    if mode is None and (found := fitting_mode(graph)) != first:
        graph, names, caveats = _lower(analysis, found, registry, hooks, copies, chip)
        first = found
    if simplify:
        names = simplify(graph, registry, first, names)
    update_in_branches(graph, registry)
    order_reads(graph, registry)
    _name_subgraphs(graph)
    name_after_layers(graph, names)
    for text, category in caveats.items():
        warnings.warn(text, category, stacklevel=3)
    return graph


def _lower(
    analysis: Analysis,
    mode: Mode,
    registry: Registry,
    infer_hooks: Mapping[str, InferHook],
    copies: Copies,
    chip: Chip | None,
) -> tuple[Graph, list[str], dict[str, type[OpweaveWarning]]]:
    """The graph, its parameters' names, and what to warn of."""
    model = analysis.model
    root = Region(model.main.name or "graph", registry, mode, copies)
    weights = Weights(root, model.weights)
    primitives = PrimitiveLowering(registry, model.mindspore_version, infer_hooks, chip)
    interpreter = Interpreter(analysis, primitives, weights.cells)
    inputs: list[Value] = []
    try:
        args = tuple(
            _input(root, p.name, p.type, inputs) for p in model.main.parameters
        )
        result = run_task(
            interpreter.resolve(Jump(model.main, args), root, frozenset())
        )
        interpreter.current = None
        items = [
            i for i in leaves(result) if i is not None and not isinstance(i, Monad)
        ]
        root.finish([root.builder.tensor(root.values(item)) for item in items])
    except (MemoryError, Warning):
        raise
    except Exception as error:  # A damaged node can trip a rewrite in any way.
        raise located(error, interpreter.current) from error
    if copies.start_again():
        return _lower(analysis, mode, registry, infer_hooks, copies, chip)
    weights.settle()
    root.set_parameters(inputs)
    written = {key for key, cell in weights.cells.items() if cell in root.written}
    doubts = (
        *unseen_writes(root, model.main, args, items),
        *unordered_reads(analysis, written),
    )
    caveats = primitives.warnings | dict.fromkeys(doubts, OpweaveWarning)
    return root.graph, weights.names, caveats


def _input(root: Region, name: str, type: SourceType, inputs: list[Value]) -> Term:
    """The operand for a graph input; each of its tensors gets a Data node."""
    if isinstance(type, SequenceType) and not type.dynamic_length:
        return tuple(_input(root, name, item, inputs) for item in type.items)
    if type in (OtherType.MONAD, OtherType.NONE):
        return Monad.MEMORY if type is OtherType.MONAD else None
    if not (descs := descs_of(type)):
        raise ValueError(f"input {name} is neither a tensor nor a number")
    inputs.append(root.parameter(descs[0], name.rpartition(":")[2]))
    label_ports(inputs[-1].node, {})
    return root.hold(inputs[-1])


def _name_subgraphs(root: Graph) -> None:
    for number, graph in enumerate(root.walk()):
        if graph is not root:
            graph.name = f"{graph.name}_{number}"
