"""The two calls of Huawei's `tune_api.h`."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path

from opweave.air import save_air
from opweave.api.conversion import load_graph
from opweave.checking.validation import check_nodes
from opweave.core import Graph
from opweave.errors import OpweaveError
from opweave.execution import Session
from opweave.execution.inputs import load_inputs
from opweave.files import reserved
from opweave.registry import Registry
from opweave.tuning.aoe import check_input_shape, run_aoe
from opweave.tuning.bank import content_key
from opweave.tuning.errors import TuningError
from opweave.tuning.gradients import tune_gradients
from opweave.tuning.options import (
    GRADIENT_JOB,
    Options,
    outputs_of,
    parse_options,
    parse_sections,
)
from opweave.tuning.report import MsTuneStatus, TuneResult
from opweave.tuning.text import duration
from opweave.tuning.timing import initialised


def ms_tuning(
    options: Mapping[str, object],
    *,
    registry: Registry | None = None,
    simplify: bool = True,
) -> TuneResult:
    """Tune the `.air` or `.mindir` file that `options["model"]` names.

    Bad input does not raise: it gives `MSTUNE_FAILED`, with the cause as the message.
    """
    try:
        settings = parse_options(options)
        if settings.model is None:
            raise TuningError("model is required: the .air or .mindir file to tune")
        registry = registry or Registry()
        with reserved(*outputs_of(settings)):
            graph = load_graph(settings.model, registry=registry, simplify=simplify)
            if settings.job_type != GRADIENT_JOB:
                return _delegate(graph, settings, registry, settings.notes())
            session = Session(registry, weights_folder=settings.model.parent)
            return _tune(graph, (), session, settings, registry)
    except OpweaveError as error:
        return TuneResult(MsTuneStatus.MSTUNE_FAILED, str(error))


def ms_train_tuning(
    tuning_graph: Graph,
    depend_graphs: Iterable[Graph],
    session: Session | None,
    options: Mapping[str, Mapping[str, object]],
    *,
    registry: Registry | None = None,
) -> TuneResult:
    """Tune a training graph in place, once `depend_graphs` have run on `session`.

    `options` has the sections "mstune", "initialize" and "session". The session's
    variables keep their values. Bad input does not raise: it gives `MSTUNE_FAILED`,
    with the cause as the message, and leaves the graph as it was.
    """
    try:
        settings = parse_sections(options)
        if not isinstance(depend_graphs, Iterable):
            raise TuningError("depend_graphs: expected a list of graphs")
        dependencies = list(depend_graphs)
        for graph in (tuning_graph, *dependencies):
            if not isinstance(graph, Graph):
                raise TuningError(f"expected a Graph, got {type(graph).__name__}")
        if not isinstance(session, Session | None):
            raise TuningError(f"expected a Session, got {type(session).__name__}")
        if dependencies and session is None and settings.job_type == GRADIENT_JOB:
            raise TuningError("the dependency graphs need a session to run on")
        registry = registry or Registry()
        if settings.job_type == GRADIENT_JOB:
            with reserved(*outputs_of(settings)):
                return _tune(tuning_graph, dependencies, session, settings, registry)
        notes = settings.notes()
        if dependencies:
            notes.append("aoe takes one file, so the dependency graphs were not run.")
        return _delegate(tuning_graph, settings, registry, notes)
    except OpweaveError as error:
        return TuneResult(MsTuneStatus.MSTUNE_FAILED, str(error))


def _tune(
    graph: Graph,
    depend_graphs: Sequence[Graph],
    session: Session | None,
    options: Options,
    registry: Registry,
) -> TuneResult:
    inputs = load_inputs(graph, options.inputs) if options.inputs else None
    with initialised(session, depend_graphs) if session else nullcontext():
        report = tune_gradients(
            graph, session, inputs, options, registry, options.notes()
        )
    source = {
        "profile": "a profile",
        "session": "a run on the CPU",
        "counts": "operation counts",
    }[report.timing_source]
    message = (
        f"{len(report.gradients)} gradient(s) in {len(report.plan.buckets)} bucket(s), "
        f"for a predicted step of {duration(report.plan.step_seconds)}, "
        f"with times from {source}{', kept in the bank' if report.from_bank else ''}"
    )
    return TuneResult(MsTuneStatus.MSTUNE_SUCCESS, message, report)


def _delegate(
    graph: Graph, options: Options, registry: Registry, notes: list[str]
) -> TuneResult:
    check_nodes(graph, registry)
    check_input_shape(graph, options)
    if options.model and options.model.suffix.lower() == ".air":
        return run_aoe(options.model, options, notes)
    # aoe reads only .air. The file outlives a failure, whose message names it.
    folder = options.work_path or Path(tempfile.mkdtemp(prefix="opweave-"))
    model = folder / f"graph_{content_key(graph)[:12]}.air"
    save_air(graph, model)
    result = run_aoe(model, options, notes)
    if not options.work_path and result.status is MsTuneStatus.MSTUNE_SUCCESS:
        shutil.rmtree(folder, ignore_errors=True)
    return result
