"""The rules for records under `chips`, and for the cases that test the chip."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property

from opweave.core.chips import Chip, merged_chips
from opweave_gen.catalog.built_in import BuiltIns
from opweave_gen.catalog.chips import ChipSpec
from opweave_gen.catalog.model import AdapterSpec, OpSpec
from opweave_gen.parsing.diagnostics import Faults, quote, suggest
from opweave_gen.parsing.sources import Place


class ChipCheck:
    """`find_op` reports an op that it does not know."""

    def __init__(
        self,
        chips: Sequence[ChipSpec],
        built_ins: BuiltIns,
        find_op: Callable[[str, Place], OpSpec | None],
        faults: Faults,
    ) -> None:
        self._own = chips
        self._built_ins = built_ins
        self._find_op = find_op
        self._faults = faults

    @cached_property
    def _families(self) -> dict[str, Chip]:
        """Those that some record gives names to."""
        chips = merged_chips(c.facts for c in (*self._built_ins.chips(), *self._own))
        return {family: chip for family, chip in chips.items() if chip.names}

    def check_records(self) -> None:
        for chip in self._own:
            self._check_family(chip.name, chip.place.key)
            self._check_names(chip)
            found: dict[str, OpSpec | None] = {}
            for entry, keys in chip.entries():
                name, dot, port = entry.partition(".")
                if keys[0] != "kernels":
                    name, dot = entry, ""
                if name not in found:
                    found[name] = self._find_op(name, chip.place.child(*keys))
                if dot and (op := found[name]) and port not in op.signature.input_names:
                    hint = suggest(port, op.signature.input_names, "inputs")
                    message = f"{quote(name)} has no input {quote(port)}"
                    self._faults.add(chip.place.child(*keys), message, hint)

    def check_case(self, case: AdapterSpec) -> None:
        place = case.place.child("if", "soc")
        for test in case.conditions:
            for family in test.socs:
                self._check_family(family, place)
            for key, op in (("has", test.soc_has), ("lacks", test.soc_lacks)):
                if op:
                    self._find_op(op, place.child(key))

    def _check_family(self, name: str, place: Place) -> None:
        if name.lower() not in self._families:
            hint = suggest(name, self._families, "families")
            new = "a new family needs `names` under `chips`"
            message = f"unknown family of chips {quote(name)}"
            self._faults.add(place, message, f"{hint} ({new})" if hint else new)

    def _check_names(self, chip: ChipSpec) -> None:
        for index, name in enumerate(chip.facts.names):
            for family, other in self._families.items():
                if family != chip.name.lower() and other.spelling(name):
                    message = f"{quote(name)} is also a name of {quote(family)}"
                    place = chip.place.child("names", index)
                    self._faults.add(place, message, "a chip is of one family")
