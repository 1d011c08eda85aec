"""Finding the records that a record names. A catalog's own shadow the built-in ones."""

from __future__ import annotations

from typing import Any

from opweave_gen.catalog.built_in import BuiltIns
from opweave_gen.catalog.chips import ChipSpec
from opweave_gen.catalog.model import Catalog, Entry, OpSpec, PrimitiveSpec
from opweave_gen.parsing.diagnostics import Faults, quote, suggest
from opweave_gen.parsing.sources import TODO, Place, digest_of
from opweave_gen.projects.dependencies import Dependencies

# Finding near names is slow, and past this many the cause is not a typo.
_MAX_SUGGESTIONS = 50
_CHIPS, _MAPPED = "all chips", "all mapped primitives"


def facts_of(catalog: Catalog) -> dict[str, str]:
    """The digest of each fact that a `Scope` can note."""
    facts = {key: entry.digest for key, entry in catalog.by_key.items()}
    chips = (entry.key + entry.digest for entry in catalog.sections["chips"])
    mapped = "\n".join(sorted(catalog.mapped))
    return facts | {_CHIPS: digest_of(*chips), _MAPPED: digest_of(mapped)}


class Scope:
    """The only way from one record to another, so that each step is noted."""

    def __init__(
        self,
        catalog: Catalog,
        built_ins: BuiltIns,
        dependencies: Dependencies,
        faults: Faults,
    ) -> None:
        self.built_ins = built_ins
        self._catalog = catalog
        self._note = dependencies.note
        self._faults = faults
        self._unknown_ops = 0

    def own(self, section: str, name: str) -> Entry[Any] | None:
        self._note(key := f"{section} {name}")
        return self._catalog.by_key.get(key)

    def primitive(self, name: str) -> PrimitiveSpec | None:
        own: Entry[PrimitiveSpec] | None = self.own("primitives", name)
        return own.spec if own else self.built_ins.signature(name)

    def op(self, name: str, place: Place) -> Entry[OpSpec] | None:
        """An op that is not known is reported."""
        if found := self.own("ops", name) or self.built_ins.entry("ops", name):
            return found
        # An op may be lost in a file that has a fault already reported.
        if not any(f"{name}:" in file.document.text for file in self._catalog.unread):
            self._unknown_ops += 1
            hint = None
            if name == TODO:
                hint = (
                    "name a GE op (`opweave list TEXT` finds one), declare your own "
                    "under `ops`, or put a `rewrite` in the place of `op`"
                )
            elif self._unknown_ops <= _MAX_SUGGESTIONS:
                own = [entry.name for entry in self._catalog.sections["ops"]]
                names = dict.fromkeys([*own, *self.built_ins.op_names()])
                hint = suggest(name, names, "ops")
            hint = hint or "declare it under `ops`"
            self._faults.add(place, f"unknown op {quote(name)}", hint)
        return None

    def chips(self) -> list[ChipSpec]:
        self._note(_CHIPS)
        return [*self.built_ins.chips(), *self._catalog.chips]

    def mapped(self) -> set[str]:
        """The primitives that the catalog's own adapters register."""
        self._note(_MAPPED)
        return self._catalog.mapped

    def unused_signatures(self) -> dict[str, Place]:
        mapped, own = self.mapped(), self._catalog.sections["primitives"]
        return {e.name: e.place for e in reversed(own) if e.name not in mapped}
