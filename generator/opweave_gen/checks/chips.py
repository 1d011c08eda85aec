"""The rules for records under `chips`, and for the cases that test the chip."""

from __future__ import annotations

from opweave_gen.catalog.chips import ChipSpec, described_families
from opweave_gen.catalog.model import AdapterSpec, Entry, OpSpec
from opweave_gen.checks.scope import Scope
from opweave_gen.parsing.diagnostics import Faults, quote, suggest
from opweave_gen.parsing.sources import Place


def check_chip(chip: ChipSpec, scope: Scope, faults: Faults) -> None:
    _check_family(chip.name, chip.place.key, scope, faults)
    for index, name in enumerate(chip.facts.names):
        for family, other in described_families(scope.chips()).items():
            if family != chip.name.lower() and other.spelling(name):
                message = f"{quote(name)} is also a name of {quote(family)}"
                place = chip.place.child("names", index)
                faults.add(place, message, "a chip is of one family")
    found: dict[str, Entry[OpSpec] | None] = {}
    for keys, entries in chip.lists():
        for index, entry in enumerate(entries):
            name, dot, port = entry.partition(".")
            if keys[0] != "kernels":
                name, dot = entry, ""
            if name not in found:
                own = scope.own("ops", name)
                found[name] = own or scope.op(name, chip.place.child(*keys, index))
            if dot and (op := found[name]) and port not in op.written.get("inputs", ()):
                hint = suggest(port, op.spec.signature.input_names, "inputs")
                message = f"{quote(name)} has no input {quote(port)}"
                faults.add(chip.place.child(*keys, index), message, hint)


def check_chip_tests(case: AdapterSpec, scope: Scope, faults: Faults) -> None:
    place = case.place.child("if", "soc")
    for test in case.conditions:
        for family in test.socs:
            _check_family(family, place, scope, faults)
        for key, op in (("has", test.soc_has), ("lacks", test.soc_lacks)):
            if op:
                scope.op(op, place.child(key))


def _check_family(name: str, place: Place, scope: Scope, faults: Faults) -> None:
    if name.lower() not in (families := described_families(scope.chips())):
        hint = suggest(name, families, "families")
        new = "a new family needs `names` under `chips`"
        message = f"unknown family of chips {quote(name)}"
        faults.add(place, message, f"{hint} ({new})" if hint else new)
