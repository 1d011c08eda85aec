"""Holding each mutant of a mapping to the mapping's own examples."""

from __future__ import annotations

import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from opweave.checking.validation import check_graph
from opweave.core import Adapter
from opweave.core.adapter import Setting
from opweave.execution import Session
from opweave.kernels.registration import KernelFunction
from opweave.lowering import lower
from opweave.registry import Registry
from opweave.verification.candidate import Candidate
from opweave.verification.comparison import all_match
from opweave.verification.mutation.example_calls import ExampleCall
from opweave.verification.mutation.mutants import Mutant, attr_form, mutants_of
from opweave.verification.trials import Trial


class Sweep:
    """An adapter, with those of its examples that have numbers and pass."""

    def __init__(
        self,
        adapter: type[Adapter],
        calls: Iterable[ExampleCall | None],
        registry: Registry,
        kernels: Mapping[str, KernelFunction] | None = None,
    ) -> None:
        self._adapter, self._registry, self._kernels = adapter, registry, kernels
        self._mappings = [*adapter.cases, adapter]
        self.calls = [call for call in calls if call and self.passes(call)]
        self.older_calls = [
            older
            for form in dict.fromkeys(
                tuple(attr_form(m).items()) for m in self._mappings
            )
            for call in self.calls
            if (older := call.in_attr_form(dict(form)))
        ]

    def unnoticed(self) -> list[str]:
        """The changes to the mapping that every example would still pass."""
        return [change for change, is_caught in self.verdicts() if not is_caught]

    def verdicts(self) -> Iterator[tuple[str, bool]]:
        """Each change, and whether an example catches it."""
        if not self.calls:
            return
        calls = [*self.calls, *filter(self.passes, self.older_calls)]
        if any(test.is_of_chip for m in self._mappings for test in m.conditions):
            chips = self._registry.chips.values()
            aimed = [replace(call, soc=chip.family) for chip in chips for call in calls]
            calls += filter(self.passes, aimed)
        given: dict[Setting, list[Any]] = defaultdict(list)
        for call in (*self.calls, *self.older_calls):
            for setting, value in call.settings():
                given[setting].append(value)
        for number, mapping in enumerate(self._mappings, 1):
            own, place = calls, ""
            if not (mapping.op or mapping.rewrite):
                continue
            if self._adapter.cases:
                place = f"case {number}: "
                broken = Mutant(mapping, "", {"op": None, "rewrite": None})
                own = [call for call in calls if self._catches(call, broken)]
            if not own:
                yield f"any change to case {number}, which none with numbers reaches", False
                continue
            for mutant in mutants_of(mapping, given, self._registry):
                is_caught = any(self._catches(call, mutant) for call in own)
                yield place + mutant.change, is_caught

    def passes(self, call: ExampleCall, registry: Registry | None = None) -> bool:
        registry, model = registry or self._registry, call.model
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                graph = lower(model, registry=registry, soc=call.soc)
                check_graph(graph, registry)
                candidate = Candidate.from_lowered(graph, model)
                session = Session(registry, kernels=self._kernels)
                trial = Trial(candidate, call.inputs, session, call.tolerance)
                return all_match(trial.compare(call.results))
            except Exception:  # A wrong operand can trip a rewrite in any way.
                return False

    def _catches(self, call: ExampleCall, mutant: Mutant) -> bool:
        if mutant.hidden_attr:
            call = call.without_attr(mutant.hidden_attr)
        changed = mutant.applied_to(self._adapter)
        return not self.passes(call, _Swapped(self._registry, self._adapter, changed))


class _Swapped(Registry):
    """`registry`, with `changed` wherever it has `adapter`."""

    def __init__(
        self, registry: Registry, adapter: type[Adapter], changed: type[Adapter]
    ) -> None:
        vars(self).update(vars(registry))
        self._adapter, self._changed = adapter, changed

    def find_adapter(self, primitive: str) -> type[Adapter] | None:
        found = super().find_adapter(primitive)
        return self._changed if found is self._adapter else found
