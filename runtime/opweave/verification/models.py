"""Comparing a whole model with MindSpore."""

from __future__ import annotations

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from opweave.core import Array, Graph
from opweave.core.dtypes import INTEGER
from opweave.errors import FileError, OpweaveError
from opweave.execution import Session
from opweave.execution.model_files import read_inputs
from opweave.files import StrPath
from opweave.files.npz import read_npz, write_npz
from opweave.kernels.registration import KernelFunction
from opweave.registry import Registry
from opweave.verification.candidate import Candidate
from opweave.verification.comparison import (
    Comparison,
    all_match,
    compare_results,
    not_compared,
)
from opweave.verification.live.worker import MindSporeError, Worker, require_mindspore
from opweave.verification.observations import Results
from opweave.verification.values import random_tensor

_SECONDS = 1800
_UNKNOWN_DIM = 2


@dataclass(frozen=True)
class ModelReport:
    """`source` is "recorded" or "live"."""

    model: Path
    source: str
    comparisons: tuple[Comparison, ...]

    @property
    def passed(self) -> bool:
        return all_match(self.comparisons)


def verify_model(
    model: StrPath,
    *,
    inputs: StrPath | None = None,
    expected: StrPath | None = None,
    state: StrPath | None = None,
    registry: Registry | None = None,
    kernels: Mapping[str, KernelFunction] | None = None,
    tolerance: float | None = None,
    live: bool = False,
    record: bool = False,
) -> ModelReport:
    """Run a `.mindir`, a `.air` or a folder's model once, and compare with MindSpore.

    The three `.npz` files default to those beside the model. MindSpore itself is asked
    if there are no results, or with `live`; `record` then writes the files.
    """
    path = _model_file(Path(model))
    registry = registry or Registry()
    files = _Files(
        Path(inputs or path.with_name("inputs.npz")),
        Path(expected or path.with_name("expected.npz")),
        Path(state or path.with_name("state.npz")),
    )
    for named in (inputs, expected, state):
        if named and not record and not Path(named).exists():
            raise FileError(f"{named}: no such file")
    live = live or not (files.expected.exists() or files.state.exists())
    if live:
        _require_live_run(path, files)
    candidate = _candidate(path, registry)
    if files.inputs.exists():
        arrays = read_inputs(files.inputs)
    elif live or not candidate.graph.inputs:
        arrays = _seeded_inputs(candidate.graph)
    else:
        raise FileError(f"{files.inputs}: no such file, and the results depend on it")

    theirs = _ask_mindspore(path, arrays) if live else files.read()
    if live and record:
        files.write(arrays, theirs, candidate.initial_state)
    session = Session(registry, kernels=kernels, weights_folder=path.parent)
    outputs, after = candidate.run(arrays, session)

    compared = outputs if live or files.expected.exists() else []
    rows = compare_results(compared, after, theirs, tolerance)
    rows += [
        not_compared(f"output {index}", array, f"there is no {files.expected.name}")
        for index, array in enumerate([] if compared else outputs)
    ]
    rows += [
        not_compared(name, after[name], "updated, but MindSpore's value is not given")
        for name in _changed(candidate.initial_state, after)
        if name not in theirs.state
    ]
    return ModelReport(path, "live" if live else "recorded", tuple(rows))


@dataclass(frozen=True)
class _Files:
    inputs: Path
    expected: Path
    state: Path

    def read(self) -> Results:
        return Results(
            tuple(read_inputs(self.expected)) if self.expected.exists() else (),
            read_npz(self.state) if self.state.exists() else {},
        )

    def write(
        self, inputs: Sequence[Array], results: Results, initial: Mapping[str, Array]
    ) -> None:
        if not self.inputs.exists():
            _write_positional(self.inputs, inputs)
        if self.state.exists() or _changed(initial, results.state):
            write_npz(self.state, results.state)
        _write_positional(self.expected, results.outputs)


def _model_file(path: Path) -> Path:
    if not path.exists():
        raise FileError(f"{path}: no such file or folder")
    if not path.is_dir():
        return path
    found = sorted(path.glob("*.mindir")) or sorted(path.glob("*.air"))
    if len(found) != 1:
        names = ", ".join(file.name for file in found) or "none"
        raise FileError(f"{path}: expected one .mindir or .air file, and found {names}")
    return found[0]


def _is_air(path: Path) -> bool:
    return path.suffix.lower() == ".air"


def _candidate(path: Path, registry: Registry) -> Candidate:
    if _is_air(path):
        return Candidate.from_air(path, registry)
    with tempfile.TemporaryDirectory(prefix="opweave-") as scratch:
        return Candidate.from_mindir(path, Path(scratch, "model.air"), registry)


def _require_live_run(path: Path, files: _Files) -> None:
    recorded = files.expected.exists() or files.state.exists()
    why = "a live run was asked for" if recorded else f"there is no {files.expected}"
    if _is_air(path):
        raise OpweaveError(f"{path}: {why}, and MindSpore runs only the .mindir file")
    require_mindspore(f"{path}: {why}")


def _ask_mindspore(path: Path, inputs: Sequence[Array]) -> Results:
    with Worker() as worker:
        reply = worker.run("run_model", str(path.resolve()), inputs, seconds=_SECONDS)
    if reply.failure:
        raise MindSporeError(f"{path}: MindSpore cannot run it: {reply.failure}")
    results: Results = reply.values[0]
    return results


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


def _changed(before: Mapping[str, Array], after: Mapping[str, Array]) -> list[str]:
    return [
        name
        for name, value in after.items()
        if name in before
        and value is not before[name]
        and value.tobytes() != before[name].tobytes()
    ]


def _write_positional(path: Path, arrays: Sequence[Array]) -> None:
    write_npz(path, {f"arr_{index}": array for index, array in enumerate(arrays)})
