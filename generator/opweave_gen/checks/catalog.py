"""Checking a catalog: the rules across all records, then each record that is due."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from opweave_gen.catalog.built_in import BuiltIns
from opweave_gen.catalog.model import (
    AdapterSpec,
    Catalog,
    Entry,
    KernelSpec,
    OpSpec,
    PrimitiveSpec,
    primitive_names,
)
from opweave_gen.checks.chips import check_chip
from opweave_gen.checks.functions import Functions
from opweave_gen.checks.ops import check_op
from opweave_gen.checks.placeholders import check_placeholders
from opweave_gen.checks.replacements import Replacements
from opweave_gen.checks.resolving import AdapterResolver
from opweave_gen.checks.scope import Scope
from opweave_gen.checks.settings import check_primitive
from opweave_gen.checks.shapes import check_shape, own_rules
from opweave_gen.parsing.diagnostics import Faults, Severity, quote
from opweave_gen.parsing.sources import Place
from opweave_gen.projects.dependencies import Dependencies
from opweave_gen.projects.python_modules import PythonModules

# By section, the words for a name that is there twice.
_TWICE = {
    "ops": ("op", "declared"),
    "adapters": ("primitive", "registered"),
    "kernels": ("the kernel of", "given"),
    "primitives": ("primitive", "declared"),
}


class CatalogCheck:
    """Without `dependencies` every record is due, and without `functions` none is read."""

    def __init__(
        self,
        catalog: Catalog,
        built_ins: BuiltIns,
        is_pack: bool,
        faults: Faults,
        functions: Functions | None = None,
        dependencies: Dependencies | None = None,
    ) -> None:
        self._catalog = catalog
        self._faults = faults
        self._functions = functions
        self._dependencies = dependencies or Dependencies()
        self._scope = scope = Scope(catalog, built_ins, self._dependencies, faults)
        rewrites = functions or Functions(PythonModules(()))
        self._replacements = Replacements(scope, is_pack, rewrites)
        self._adapters = AdapterResolver(scope, self._replacements, functions, faults)
        # The records that this run has checked, as they are to be generated.
        self.checked: dict[Entry[Any], Any] = {}

    def run(self) -> None:
        catalog, dependencies = self._catalog, self._dependencies
        # A chip names most ops, so it would be due after nearly any edit.
        for chip in catalog.chips:
            check_chip(chip, self._scope, self._faults)
        for section in _TWICE:
            entries = catalog.sections[section]
            self._check_unique(section, entries)
            for entry in entries:
                is_first = catalog.by_key[entry.key] is entry
                if is_first and entry.key in dependencies.consulted:
                    continue
                errors, before = len(self._faults), self._faults.reports
                dependencies.begin(entry.key)
                self.resolved(entry)
                is_faulty = bool(entry.dropped) or len(self._faults) > errors
                check_placeholders(entry, is_faulty, self._faults)
                # One with a warning stays due, so that each run gives the warning.
                if self._faults.reports == before:
                    dependencies.found_sound(entry.key)

    def resolved(self, entry: Entry[Any]) -> Any:
        """The checked spec, to generate code from if the run found no fault."""
        if entry not in self.checked:
            checks: dict[str, Callable[[Entry[Any]], Any]] = {
                "primitives": self._primitive,
                "ops": self._op,
                "kernels": self._kernel,
                "adapters": self._adapter,
            }
            self.checked[entry] = checks[entry.section](entry)
        return self.checked[entry]

    def _primitive(self, entry: Entry[PrimitiveSpec]) -> None:
        check_primitive(entry.spec, self._faults)

    def _op(self, entry: Entry[OpSpec]) -> OpSpec:
        op = self._replacements.check_op(entry.spec, self._faults)
        check_op(op, self._faults)
        if op.signature.replacement:
            place = op.place.child("replacement")
            self._scope.op(op.signature.replacement, place)
        # Binding a pack's function would import it, so that waits until the op is used.
        if not (rules := own_rules(op)):
            check_shape(op, self._faults)
        for function, place in rules:
            self._check_function(function, place)
        return op

    def _kernel(self, entry: Entry[KernelSpec]) -> None:
        self._scope.op(entry.name, entry.place.key)
        self._check_function(entry.spec.function, entry.place)

    def _adapter(self, entry: Entry[AdapterSpec]) -> AdapterSpec:
        if self._functions:
            self._check_named_code(entry.spec, self._functions)
        self._replacements.check_adapter(entry.spec, self._faults)
        return self._adapters.resolve(entry.spec)

    def _check_named_code(self, adapter: AdapterSpec, functions: Functions) -> None:
        faults = self._faults
        # As for a lost input, which is what a missing builder leads to.
        is_declared = self._scope.own("primitives", adapter.name)
        severity: Severity = "error" if is_declared else "warning"
        for case in adapter.cases or [adapter]:
            for key in ("rewrite", "prepare"):
                if function := getattr(case, key):
                    functions.check(function, case.at(key), faults)
                    functions.check_builder(function, case.at(key), faults, severity)
        for index, example in enumerate(adapter.written.get("examples", ())):
            # Only recording imports it, so a pack works where it is not installed.
            if ":" in (call := example.get("call", "")):
                place = adapter.at("examples", index).child("call")
                functions.check(call, place, faults, "warning")

    def _check_function(self, target: str, place: Place) -> None:
        if self._functions:
            self._functions.check(target, place, self._faults)

    def _check_unique(self, section: str, entries: Sequence[Entry[Any]]) -> None:
        if section == "adapters":
            names = [name for entry in entries for name in primitive_names(entry)]
        else:
            names = [entry.name for entry in entries]
        if len(set(names)) == len(names):
            return
        kind, verb = _TWICE[section]
        seen: dict[str, Place] = {}
        places = (place for entry in entries for place in _name_places(entry))
        for name, place in zip(names, places, strict=True):
            first = seen.setdefault(name, place)
            if first is not place:
                message = f"{kind} {quote(name)} is {verb} twice"
                hint = "remove or rename one of the two"
                note = (first, f"it is first {verb} here")
                self._faults.add(place, message, hint, note)


def _name_places(entry: Entry[Any]) -> list[Place]:
    aliases = entry.written.get("aliases", ()) if entry.section == "adapters" else ()
    places = (entry.place.child("aliases", at) for at in range(len(aliases)))
    return [entry.place.key, *places]
