"""Comparing a whole model with MindSpore."""

from __future__ import annotations

import tempfile
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from opweave.converting.steps import lower
from opweave.core import Array, DType, Graph
from opweave.core.dtypes import INTEGER
from opweave.errors import FileError, OpweaveError, OpweaveWarning, some_of
from opweave.execution import Session
from opweave.execution.arithmetic import Precision
from opweave.execution.inputs import InputFiles, load_inputs
from opweave.execution.precision import PrecisionReport, estimate_precision
from opweave.files import StrPath, reserved
from opweave.kernels.registration import KernelFunction
from opweave.mindir import read_mindir
from opweave.registry import Registry
from opweave.verification.candidate import Candidate
from opweave.verification.comparison import (
    Comparison,
    all_match,
    not_compared,
)
from opweave.verification.dumps import read_dump
from opweave.verification.layers import MINDSPORE, LayerReport, compare_layers
from opweave.verification.live.worker import ask_about_model, require_mindspore
from opweave.verification.model_folders import (
    ResultFiles,
    changed_parameters,
    is_air,
    mindir_of,
    model_file,
    one_path,
)
from opweave.verification.observations import Results
from opweave.verification.taps import mindspore_values
from opweave.verification.trials import Trial
from opweave.verification.values import random_tensor

_UNKNOWN_DIM = 2


@dataclass(frozen=True)
class ModelReport:
    """`source` is "recorded" or "live", or "dump" if there are only `layers`."""

    model: Path
    source: str
    comparisons: tuple[Comparison, ...]
    layers: LayerReport | None = None
    precision: PrecisionReport | None = None

    @property
    def passed(self) -> bool:
        ends_match = self.source == "dump" or all_match(self.comparisons)
        return ends_match and (self.layers is None or self.layers.passed)


def verify_model(
    model: StrPath,
    *,
    inputs: InputFiles | None = None,
    expected: StrPath | None = None,
    state: StrPath | None = None,
    registry: Registry | None = None,
    kernels: Mapping[str, KernelFunction] | None = None,
    tolerance: float | None = None,
    live: bool = False,
    record: bool = False,
    layers: bool = False,
    against: StrPath | None = None,
    precision: Precision | None = None,
    simplify: bool = True,
) -> ModelReport:
    """Run a `.mindir`, a `.air` or a folder's model once, and compare with MindSpore.

    The three `.npz` files default to those beside the model. MindSpore itself is asked
    if there are no results, or with `live`; `record` then writes the files.
    `layers` compares the values in between too: MindSpore's, or those of the dump
    `against`. `precision="float16"` computes as `atc` does by default.
    """
    path = model_file(Path(model))
    registry = registry or Registry()
    session = Session(
        registry, kernels=kernels, weights_folder=path.parent, precision=precision
    )
    files = ResultFiles(
        one_path(inputs or path.with_name("inputs.npz")),
        Path(expected or path.with_name("expected.npz")),
        Path(state or path.with_name("state.npz")),
    )
    single = files.inputs if inputs and isinstance(files.inputs, Path) else None
    for named in (single, expected, state):
        if named and not record and not Path(named).exists():
            raise FileError(f"{named}: no such file")
    live = live or not (files.has_results or against)
    with reserved(*((files.expected, files.state) if live and record else ())):
        candidate = _candidate(path, registry, simplify)
        if live:
            _require_live_run(path, files)
        mindir = mindir_of(path)
        if layers and not against:
            if mindir is None:
                raise FileError(f"{path}: --layers needs its .mindir file beside it")
            require_mindspore(
                f"{path}: without --against, the layers come from MindSpore"
            )
        if (layers or against) and mindir and is_air(path):
            try:
                candidate.take_origins(_lowered_like(candidate.graph, mindir, registry))
            except OpweaveError as error:
                if not against:
                    raise
                message = f"the nodes' primitives are unknown: {error}"
                warnings.warn(message, OpweaveWarning, stacklevel=2)
        graph = candidate.graph
        dump = read_dump(Path(against), graph) if against else None
        if files.has_inputs:
            arrays = load_inputs(graph, files.inputs)
        elif dump and all(node.result in dump.arrays for node in graph.inputs):
            arrays = [dump.arrays[node.result] for node in graph.inputs]
        elif (live and not dump) or not graph.inputs:
            arrays = _seeded_inputs(graph)
        else:
            raise FileError(
                f"{files.inputs}: no such file, and the results depend on it"
            )

    theirs = ask_about_model("run_model", path, arrays) if live else files.read()
    if live and record:
        files.write(arrays, theirs, candidate.initial_state)
    keeps_dump, dtype = bool(layers or dump), DType.of(precision or "float32")
    trial = Trial(candidate, arrays, session, tolerance, keeps_dump, dtype)
    source = "live" if live else "recorded" if files.has_results else "dump"
    has_outputs = live or files.expected.exists()
    rows = () if source == "dump" else _compare(trial, theirs, has_outputs, files)
    between = None
    if dump:
        strangers = f"{len(dump.strangers)} in the dump match no node: "
        notes = [strangers + some_of(dump.strangers)] if dump.strangers else []
        between = compare_layers(trial, dump.arrays, "the dump", registry, notes)
    elif layers and mindir:
        values = mindspore_values(mindir, arrays, graph, registry)
        between = compare_layers(trial, values, MINDSPORE, registry)
    estimate = estimate_precision(graph, arrays, session) if precision else None
    return ModelReport(path, source, rows, between, estimate)


def _compare(
    trial: Trial, theirs: Results, has_outputs: bool, files: ResultFiles
) -> tuple[Comparison, ...]:
    outputs, after, _ = trial.run
    rows = trial.compare(theirs, has_outputs)
    rows += [
        not_compared(f"output {index}", array, f"there is no {files.expected.name}")
        for index, array in enumerate([] if has_outputs else outputs)
    ]
    rows += [
        not_compared(name, after[name], "updated, but MindSpore's value is not given")
        for name in changed_parameters(trial.candidate.initial_state, after)
        if name not in theirs.state
    ]
    return tuple(rows)


def _lowered_like(graph: Graph, mindir: Path, registry: Registry) -> Graph:
    """Simplified or not, whichever has the names of `graph`: one name may be two nodes."""
    model, names = read_mindir(mindir), {node.name for node in graph.nodes}
    return min(
        (lower(model, registry=registry, simplify=each) for each in (True, False)),
        key=lambda lowered: len(names ^ {node.name for node in lowered.nodes}),
    )


def _candidate(path: Path, registry: Registry, simplify: bool) -> Candidate:
    if is_air(path):
        return Candidate.from_air(path, registry)
    with tempfile.TemporaryDirectory(prefix="opweave-") as scratch:
        return Candidate.from_mindir(
            path, Path(scratch, "model.air"), registry, simplify
        )


def _require_live_run(path: Path, files: ResultFiles) -> None:
    recorded = files.has_results
    why = "a live run was asked for" if recorded else f"there is no {files.expected}"
    if is_air(path):
        raise OpweaveError(f"{path}: {why}, and MindSpore runs only the .mindir file")
    require_mindspore(f"{path}: {why}")


def _seeded_inputs(graph: Graph) -> list[Array]:
    rng = np.random.default_rng(0)
    arrays = []
    for node in graph.inputs:
        dtype, shape = node.result.dtype, node.result.shape
        if shape is None:
            raise OpweaveError(f"input {node.name} has an unknown rank; give --inputs")
        dims = [_UNKNOWN_DIM if dim < 0 else dim for dim in shape]
        # Integers are mostly indices and labels, for which 0 and 1 are safe.
        bounds = (0, 2) if dtype in INTEGER else (-1, 1)
        try:
            arrays.append(random_tensor(dims, dtype, rng, bounds))
        except ValueError as error:
            raise OpweaveError(f"input {node.name}: {error}; give --inputs") from error
    return arrays
