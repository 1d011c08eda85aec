"""Records under `chips`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from opweave.core import ChipFacts, Kernels
from opweave_gen.parsing.sources import Place


@dataclass(frozen=True)
class ChipSpec:
    name: str
    place: Place
    written: Mapping[str, Any]
    facts: ChipFacts

    def entries(self) -> Iterator[tuple[str, tuple[Any, ...]]]:
        """Each op or `Op.port` that must be declared, and the keys that lead to it."""
        for key in ("listed", "unsure"):
            for index, op in enumerate(self.written.get(key, ())):
                yield op, (key, index)
        for number, group in enumerate(self.facts.kernels):
            for index, entry in enumerate(group.ops):
                yield entry, ("kernels", number, "ops", index)


def build_chip(
    name: str, data: dict[str, Any], place: Place, _dropped: frozenset[Any]
) -> ChipSpec:
    facts = ChipFacts(
        name,
        doc=data.get("doc", ""),
        names=tuple(data.get("names", ())),
        listed=(*data.get("listed", ()), *data.get("listed_undeclared", ())),
        unsure=tuple(data.get("unsure", ())),
        kernels=tuple(map(_kernels, data.get("kernels", ()))),
    )
    return ChipSpec(name, place, data, facts)


def _kernels(data: dict[str, Any]) -> Kernels:
    dtypes = data.get("dtypes", ())
    return Kernels(
        tuple(data["ops"]), (dtypes,) if isinstance(dtypes, str) else tuple(dtypes)
    )
