"""Proving mappings by the examples in their adapters."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from opweave.core import Adapter, Example
from opweave.errors import OpweaveError, OpweaveWarning, RegistryError, did_you_mean
from opweave.files import StrPath
from opweave.kernels.registration import KernelFunction
from opweave.moved.table import HOMES
from opweave.registry import Registry
from opweave.registry.packs import BUILT_IN, load_class
from opweave.verification.live.examples import ExportError, observe
from opweave.verification.live.pytorch import (
    PyTorchRefusalError,
    pytorch_installed,
    pytorch_worker,
    with_pytorch_results,
)
from opweave.verification.live.worker import (
    Worker,
    mindspore_installed,
    require_mindspore,
)
from opweave.verification.manifests import read_manifest, recording_path
from opweave.verification.mutation.example_calls import ExampleCall
from opweave.verification.mutation.sweep import Sweep
from opweave.verification.observations import Mode, Observation, fingerprint
from opweave.verification.outcomes import Outcome, Status, judge
from opweave.verification.recordings import read_recording, write_recording

_SOURCES: dict[Mode | None, str] = {
    "pynative": ", PyNative",
    "pytorch": ", PyTorch",
    "formula": ", formula",
}


class _Workers(NamedTuple):
    mindspore: Worker
    pytorch: Worker


@dataclass(frozen=True)
class PrimitiveReport:
    """One outcome for each of the adapter's examples."""

    primitive: str
    examples: tuple[Outcome, ...]
    # Changes to the mapping that every example would pass, if they were looked for.
    unnoticed: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return bool(self.examples) and all(e.status.ok for e in self.examples)


def verify_primitives(
    primitives: Iterable[str],
    *,
    registry: Registry | None = None,
    kernels: Mapping[str, KernelFunction] | None = None,
    tolerance: float | None = None,
    live: bool = False,
    record: bool = False,
    recordings: StrPath | None = None,
    mutate: bool = False,
) -> list[PrimitiveReport]:
    """Run the examples of each primitive's adapter, and compare with MindSpore.

    MindSpore is asked where there is no fresh recording, or always with `live`, and
    PyTorch where MindSpore gives no results. `record` stores their answers, in
    the folder `recordings` or else beside the adapter's specs. `mutate` also finds
    the changes to each mapping that its examples would not notice.
    """
    registry = registry or Registry()
    verifier = Verifier(registry, kernels, tolerance, live, record, recordings, mutate)
    names = [primitives] if isinstance(primitives, str) else primitives
    return list(verifier.reports(map(registry.adapter, names)))


def adapters_of(
    registry: Registry, families: Iterable[str] = ()
) -> list[type[Adapter]]:
    """The adapters of `families`, or all of them."""
    found = dict.fromkeys(map(registry.find_adapter, registry.primitive_names))
    family_of = {a: a.__module__.rpartition(".")[2] for a in found if a is not None}
    known, wanted = set(family_of.values()), set()
    for name in families:
        # A family of an earlier release stands for the topics that took its adapters.
        homes = [name] if name in known else HOMES.get(f"{BUILT_IN}.adapters.{name}")
        if not homes:
            hint = (
                did_you_mean(name, known) or f"; there are {', '.join(sorted(known))}"
            )
            raise RegistryError(f"no family of adapters {name}{hint}")
        wanted |= {home.rpartition(".")[2] for home in homes}
    return [a for a, family in family_of.items() if family in wanted or not wanted]


@dataclass(frozen=True)
class Verifier:
    registry: Registry
    kernels: Mapping[str, KernelFunction] | None = None
    tolerance: float | None = None
    live: bool = False
    record: bool = False
    recordings: StrPath | None = None
    mutate: bool = False

    def reports(self, adapters: Iterable[type[Adapter]]) -> Iterator[PrimitiveReport]:
        if self.live:
            require_mindspore("a live run was asked for")
        if self.record and self.tolerance is not None:
            raise OpweaveError(
                "a recording is judged by its examples' own tolerance; set it in the spec"
            )
        with Worker() as mindspore, pytorch_worker() as pytorch:
            for adapter in dict.fromkeys(adapters):
                yield self._report(adapter, _Workers(mindspore, pytorch))

    def _report(self, adapter: type[Adapter], workers: _Workers) -> PrimitiveReport:
        path = recording_path(adapter, self.recordings)
        if self.record and path is None:
            raise OpweaveError(
                f"{adapter.primitive}: no pyproject.toml names its pack's specs in "
                "[tool.opweave]; give a folder with --recordings"
            )
        stored = read_recording(path) if path and not self.live else {}
        examples, inherited = adapter.examples, {}
        if original := self._replaced(adapter):
            # What MindSpore gave holds for any mapping of the primitive.
            examples = examples or original.examples
            original_path = recording_path(original)
            if original_path and not self.live:
                inherited = read_recording(original_path)
        outcomes, calls = [], []
        observations: dict[str, Observation] = {}
        passed: dict[str, bool] = {}
        for example in examples:
            key = fingerprint(adapter.primitive, example)
            recorded = stored.get(key) or inherited.get(key)
            seen, outcome = self._try(adapter, example, recorded, workers)
            outcomes.append(outcome)
            if seen is not None:
                observations[key] = seen
                passed[key] = passed.get(key, True) and outcome.status.ok
                if self.mutate and outcome.status is Status.PASSED:
                    tolerance = self._tolerance_for(example)
                    calls.append(ExampleCall.of(adapter, seen, tolerance))
        if path and self.record and observations:
            write_recording(path, observations, passed)
        elif path and stored:
            _warn_of_old_failures(adapter, path, passed)
        report = PrimitiveReport(adapter.primitive, tuple(outcomes))
        if not (report.passed and calls):
            return report
        sweep = Sweep(adapter, calls, self.registry, self.kernels)
        return replace(report, unnoticed=tuple(sweep.unnoticed()))

    def _tolerance_for(self, example: Example) -> float | None:
        return example.tolerance if self.tolerance is None else self.tolerance

    def _replaced(self, adapter: type[Adapter]) -> type[Adapter] | None:
        """The built-in adapter of the same primitive, if `adapter` takes its place."""
        built_in = self.registry.packs[0]
        place = built_in.adapters.get(adapter.primitive)
        original: type[Adapter] = load_class(built_in, place) if place else adapter
        is_other = original is not adapter and original.primitive == adapter.primitive
        return original if is_other else None

    def _try(
        self,
        adapter: type[Adapter],
        example: Example,
        recorded: Observation | None,
        workers: _Workers,
    ) -> tuple[Observation | None, Outcome]:
        if recorded is None:
            if not mindspore_installed():
                detail = "it is new or was edited; run with --record where MindSpore is installed"
                return None, Outcome(Status.NOT_RECORDED, detail)
            require_mindspore(f"an example of {adapter.primitive} is not recorded")
        try:
            seen = recorded or observe(adapter, example, workers.mindspore)
        except ExportError as error:
            return None, Outcome(Status.EXPORT_FAILED, str(error))
        seen, refusal = self._ask_pytorch(adapter, example, seen, recorded, workers)
        if refusal and example.torch:
            return seen, refusal
        outcome = judge(seen, self.registry, self.kernels, self._tolerance_for(example))
        if refusal:
            outcome = replace(outcome, detail=f"{outcome.detail}\n{refusal.detail}")
        is_replayed = recorded and recorded.results is seen.results
        source = "recorded" if is_replayed else "live"
        return seen, replace(outcome, source=source + _SOURCES.get(seen.mode, ""))

    def _ask_pytorch(
        self,
        adapter: type[Adapter],
        example: Example,
        seen: Observation,
        recorded: Observation | None,
        workers: _Workers,
    ) -> tuple[Observation, Outcome | None]:
        """`seen` with PyTorch's results where MindSpore gave none, or why it has none."""
        if seen.mode == "pytorch" and seen.torch != example.torch:
            seen = replace(seen, results=None, mode=None, pytorch=None, torch=None)
        if seen.mode not in (None, "formula") or example.torch is False:
            return seen, None
        # A replay gives the same answer whatever is installed.
        is_due = example.torch or self.record or recorded is None
        if not (is_due and pytorch_installed()):
            detail = "its `torch` is new or was edited; run with --record where PyTorch is installed"
            return seen, Outcome(Status.NOT_RECORDED, detail) if example.torch else None
        try:
            return with_pytorch_results(adapter, example, seen, workers.pytorch), None
        except PyTorchRefusalError as error:
            return seen, Outcome(Status.INVALID, f"no result from PyTorch: {error}")


def _warn_of_old_failures(
    adapter: type[Adapter], path: Path, passed: Mapping[str, bool]
) -> None:
    entries = read_manifest(path)
    if any(passed.get(entry.fingerprint) and not entry.passed for entry in entries):
        warnings.warn(
            f"{adapter.primitive} failed when it was recorded, so it is not listed as "
            "proved; run again with --record, which needs no MindSpore for this",
            OpweaveWarning,
            stacklevel=2,
        )
