"""Finding ready times: from a profile, the bank, the session or operation counts."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from opweave.core import Array, DType, Graph, Node
from opweave.core.descriptors import is_static
from opweave.core.dtypes import COMPLEX, FLOATING
from opweave.errors import ExecutionError, OpweaveError, some_of
from opweave.execution import Session
from opweave.tuning.bank import Bank
from opweave.tuning.costs import estimated_seconds, multiply_adds
from opweave.tuning.errors import TuningError
from opweave.tuning.measurements import read_profile
from opweave.tuning.options import Options
from opweave.tuning.step import Step, Timing

# Each op keeps its fastest run. A step that uses up the budget is not run again.
_RUNS = 5
_BUDGET_SECONDS = 2.0
# A larger step takes NumPy minutes and gigabytes, so it is run only on request.
_MOST_MULTIPLY_ADDS = 1e12


@contextmanager
def initialised(session: Session, depend_graphs: Sequence[Graph]) -> Iterator[None]:
    """Run the dependency graphs, and undo the block's effect on the variables.

    Afterwards the session's variables are as they were. Those that only the dependency
    graphs made keep their initial values, unless the block failed.
    """
    # A run replaces arrays and never writes into them, so references are enough.
    before = kept = dict(session.variables)
    try:
        for graph in depend_graphs:
            try:
                session.run(graph)
            except OpweaveError as error:
                raise TuningError(f"dependency graph {graph.name}: {error}") from error
        initial = session.variables | before
        yield
        kept = initial
    finally:
        session.variables.clear()
        session.variables.update(kept)


def find_timing(
    step: Step,
    session: Session | None,
    inputs: Sequence[Array] | None,
    options: Options,
    notes: list[str],
) -> tuple[Timing, bool]:
    """The best timing that the options allow, and whether it came from the bank."""
    if options.timing == "counts":
        return _count(step, notes), False
    bank = Bank(options.work_path, step, inputs or ()) if options.work_path else None
    if bank and bank.damage:
        notes.append(
            f"The bank {bank.path} is damaged: {bank.damage}. It was left in place "
            "and not used; delete it to keep measurements again."
        )
    if options.profile:
        timing = read_profile(options.profile, step, notes)
    elif bank and bank.timing and options.timing == "auto":
        return bank.timing, True
    else:
        requested = options.timing == "session" or inputs is not None
        try:
            if not requested:
                _refuse_large(step)
            timing = _measure(step, session, inputs)
        except (OpweaveError, MemoryError) as error:
            reason = str(error) or "out of memory"
            if requested:
                raise TuningError(f"cannot time the step: {reason}") from error
            notes.append(f"The step was not timed, so counts stand in: {reason}.")
            return _count(step, notes), False
    # A profile took a device to make, so a run on the CPU does not displace it.
    if bank and (options.profile or not bank.timing or bank.timing.source != "profile"):
        bank.keep(timing)
    return timing, False


def _refuse_large(step: Step) -> None:
    if (work := sum(map(multiply_adds, step.order))) > _MOST_MULTIPLY_ADDS:
        raise ExecutionError(
            f"its {work:.2g} multiply-adds would keep a CPU busy for long; "
            "timing=session (--timing session) runs it all the same"
        )


def _count(step: Step, notes: list[str]) -> Timing:
    if vague := [
        node.name
        for node in step.order
        if not all(is_static(value.shape) for value in node.outputs)
    ]:
        notes.append(f"Unknown dims are counted as 1, in {some_of(vague, 3)}.")
    if nested := [node.name for node in step.order if node.subgraphs]:
        notes.append(f"Each subgraph is counted once, in {some_of(nested, 3)}.")
    return step.lay_out("counts", {n: estimated_seconds(n) for n in step.order})


def _measure(
    step: Step, session: Session | None, inputs: Sequence[Array] | None
) -> Timing:
    if session is None:
        raise ExecutionError("there is no session")
    if inputs is None:
        rng = np.random.default_rng(0)
        inputs = [_seeded_input(node, rng) for node in step.graph.inputs]
    owners = {
        inner: node
        for node in step.order
        for subgraph in node.subgraphs
        for graph in subgraph.walk()
        for inner in graph.nodes
    }
    runs: list[dict[Node, float]] = []

    def record(node: Node, seconds: float) -> None:
        if not node.subgraphs:
            runs[-1][owners.get(node, node)] += seconds

    observer, session.on_node = session.on_node, record
    variables = dict(session.variables)
    deadline = time.perf_counter() + _BUDGET_SECONDS
    try:
        while not runs or (len(runs) < _RUNS and time.perf_counter() < deadline):
            runs.append(defaultdict(float))
            # Every run starts from the same weights, so that none diverges.
            session.variables.clear()
            session.variables.update(variables)
            session.run(step.graph, inputs)
    finally:
        session.on_node = observer
    return step.lay_out("session", {n: min(run[n] for run in runs) for n in step.order})


def _seeded_input(node: Node, rng: np.random.Generator) -> Array:
    """Values that suit most uses: 0 is a valid label or index, whatever the range."""
    dtype, shape = node.result.dtype, node.result.shape
    if shape is None or not is_static(shape):
        raise ExecutionError(
            f"input {node.name} has the dynamic shape {node.result.desc}, "
            "and no inputs were given"
        )
    if dtype in FLOATING | COMPLEX:
        return np.asarray(rng.uniform(0.1, 1, shape)).astype(dtype.numpy)
    return np.full(shape, dtype is DType.BOOL, dtype.numpy)
