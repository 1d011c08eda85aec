"""Running a candidate, and running it again to learn what a comparison is worth."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from opweave.core import Array, DType, Value
from opweave.core.graph import CONSTANT_TYPES
from opweave.errors import ExecutionError
from opweave.execution import Session
from opweave.execution.arithmetic import Computed
from opweave.execution.binding import Binding
from opweave.verification.candidate import Candidate
from opweave.verification.comparison import (
    Comparison,
    Reference,
    not_compared,
    type_of,
)
from opweave.verification.observations import UNFILLED, Results, is_unfilled
from opweave.verification.rounding import INEXACT, coarsest, narrowest_dtypes, nudged

_NUDGED_RUNS = 8
_OTHER_INPUT_FACTORS = (0.75, -1.5)


class Run(NamedTuple):
    """The outputs of one call, every parameter after it, and its dump if one was kept."""

    outputs: list[Array]
    state: dict[str, Array]
    dump: dict[str, Array]


class Claim(NamedTuple):
    """That the tensor which `pick` takes from a run matches `reference`."""

    reference: Reference
    pick: Callable[[Run], Array]

    @staticmethod
    def in_dump(reference: Reference) -> Claim:
        return Claim(reference, lambda run: run.dump[reference.name])


@dataclass
class Trial:
    """A candidate on one set of inputs. The runs leave `session` as it is."""

    candidate: Candidate
    inputs: Sequence[Array]
    session: Session
    tolerance: float | None = None
    keeps_dump: bool = False
    # The dtype that every value passes through, whatever the graph says.
    precision: DType = DType.FLOAT32
    _nudged_runs: dict[DType, list[Run]] = field(default_factory=dict)
    _other_runs: dict[float, Run | None] = field(default_factory=dict)

    @cached_property
    def run(self) -> Run:
        return self._run(self.inputs, self._new_session())

    def narrowest(
        self, stored_as: Mapping[Value, DType] | None = None
    ) -> dict[Value, DType]:
        found = narrowest_dtypes(self.candidate.graph, self.candidate.dtypes, stored_as)
        return {v: coarsest((dtype, self.precision)) for v, dtype in found.items()}

    def compare(self, expected: Results, outputs: bool = True) -> list[Comparison]:
        """A row for each output, if `outputs`, and for each parameter of `expected`."""
        narrowest = self.narrowest()
        rows = self._compare_outputs(expected, narrowest) if outputs else []
        graph, initial = self.candidate.graph, self.candidate.initial_state
        for name, theirs in expected.state.items():
            if name not in self.run.state:
                reason = "the model has no such parameter"
                rows.append(not_compared(name, theirs, reason))
                continue
            before = initial.get(name)
            if before is not None and type_of(before) != type_of(theirs):
                before = None
            dtype = narrowest[graph[name].result] if name in graph else self.precision
            reference = Reference(
                name, theirs, before, dtype, self.tolerance, expected.owner
            )
            rows.append(self.judge(Claim(reference, _parameter(name))))
        return rows

    def judge(self, claim: Claim) -> Comparison:
        reference, ours = claim.reference, claim.pick(self.run)
        row = reference.compare(ours)
        is_arguable = not reference.is_exact and reference.tolerance is None
        if row.verdict != "MISMATCH" or not is_arguable or row.error in (None, np.inf):
            return row
        others = []
        for run in self._nudged(reference.narrowest):
            try:
                others.append(claim.pick(run))
            except KeyError:  # That run took another branch.
                continue
        return reference.reconsider(row, ours, others)

    def _compare_outputs(
        self, expected: Results, narrowest: Mapping[Value, DType]
    ) -> list[Comparison]:
        ours, theirs = self.run.outputs, expected.outputs
        rows = []
        for index, value in enumerate(self.candidate.graph.outputs[: len(theirs)]):
            name, wanted = f"output {index}", theirs[index]
            undefined = expected.undefined.get(index, UNFILLED * is_unfilled(wanted))
            if undefined and type_of(ours[index]) == type_of(wanted):
                rows.append(not_compared(name, wanted, undefined))
                continue
            reference = Reference(
                name, wanted, None, narrowest[value], self.tolerance, expected.owner
            )
            claim = Claim(reference, _output(index))
            row = self.judge(claim)
            # Truth values and indices often stay the same by chance.
            is_telling = row.verdict == "ok" and not reference.is_exact and wanted.size
            if is_telling and self._ignores_inputs(claim):
                row = replace(row, weakness="other inputs give the same result")
            rows.append(row)
        counts = f"{len(ours)} outputs, where {expected.owner} has {len(theirs)}"
        longer = max(ours, theirs, key=len)
        return rows + [
            Comparison(f"output {i}", type_of(longer[i]), "MISMATCH", detail=counts)
            for i in range(len(rows), len(longer))
        ]

    def _ignores_inputs(self, claim: Claim) -> bool:
        # Lazily, since the first of the other inputs nearly always settles it.
        seen = False
        for factor in _OTHER_INPUT_FACTORS:
            if factor not in self._other_runs:
                self._other_runs[factor] = self._run_with_other_inputs(factor)
            if (run := self._other_runs[factor]) is not None:
                if not claim.reference.accepts(claim.pick(run)):
                    return False
                seen = True
        return seen

    def _run_with_other_inputs(self, factor: float) -> Run | None:
        rng = np.random.default_rng(0)
        others = []
        for array in self.inputs:
            # Integers are only moved about, so that indices stay in their range.
            other = np.roll(array, rng.integers(1, max(array.size, 2)))
            if DType.of(array.dtype) in INEXACT:
                other = np.asarray(other * factor + 0.125).astype(array.dtype)
            others.append(other)
        if all(map(np.array_equal, others, self.inputs)):
            return None
        return self._try(others, self._new_session())

    def _nudged(self, narrowest: DType) -> list[Run]:
        if narrowest not in self._nudged_runs:
            runs = (self._nudged_run(narrowest, seed) for seed in range(_NUDGED_RUNS))
            self._nudged_runs[narrowest] = list(filter(None, runs))
        return self._nudged_runs[narrowest]

    def _nudged_run(self, narrowest: DType, seed: int) -> Run | None:
        """Weights count as inputs, since a model's own may all be integers."""
        rng = np.random.default_rng(seed)
        graph, weights = self.candidate.graph, self.candidate.initial_state

        def with_nudged_weights(binding: Binding, arguments: list[Any]) -> Computed:
            node = binding.node
            # What is folded from a weight is named WEIGHT/Const.
            if node.type in CONSTANT_TYPES and (
                node.name in weights or node.name.rpartition("/")[0] in weights
            ):
                return [nudged(node.attrs["value"], narrowest, rng)], {}
            return self.session._arithmetic(binding, arguments)

        session = self.session._fork(with_nudged_weights)
        started = {
            node.name: nudged(weights[node.name], narrowest, rng)
            for node in graph.nodes
            if node.type == "Variable" and node.name in weights
        }
        session.variables = dict(started)
        run = self._try([nudged(x, narrowest, rng) for x in self.inputs], session)
        if run is None:
            return None
        for name in started:
            run.state[name] = _less_nudge(
                run.state[name], started[name], weights[name], self.run.state[name]
            )
        return run

    def _new_session(self) -> Session:
        return self.session._fork(self.session._arithmetic)

    def _try(self, inputs: Iterable[Array], session: Session) -> Run | None:
        """None if the graph refuses these inputs, which are not the user's."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                return self._run(inputs, session)
            except ExecutionError:
                return None

    def _run(self, inputs: Iterable[Array], session: Session) -> Run:
        dump: dict[str, Array] = {}
        wanted = dump if self.keeps_dump else None
        return Run(*self.candidate.run(inputs, session, wanted), dump)


def _less_nudge(after: Array, start: Array, initial: Array, usual: Array) -> Array:
    """A parameter carries its own nudge through a step, which says nothing of the step."""
    if DType.of(after.dtype) not in INEXACT or after.shape != start.shape:
        return after
    with np.errstate(all="ignore"):
        moved = after - (start - initial)
        return np.where(abs(moved - usual) < abs(after - usual), moved, after)


def _output(index: int) -> Callable[[Run], Array]:
    return lambda run: run.outputs[index]


def _parameter(name: str) -> Callable[[Run], Array]:
    return lambda run: run.state[name]
