"""Records under `chips`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from opweave.core import ChipFacts, Kernels
from opweave.core.chips import Chip, merged_chips
from opweave_gen.parsing.sources import Place


class ChipSpec(NamedTuple):
    name: str
    place: Place
    written: Mapping[str, Any]
    facts: ChipFacts

    def lists(self) -> Iterator[tuple[tuple[Any, ...], Sequence[str]]]:
        """Each list of ops or `Op.port`s that must be declared, with its keys."""
        for key in ("listed", "unsure"):
            yield (key,), self.written.get(key, ())
        for number, group in enumerate(self.facts.kernels):
            yield ("kernels", number, "ops"), group.ops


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


def described_families(records: Iterable[ChipSpec]) -> dict[str, Chip]:
    """Those that some record gives names to."""
    chips = merged_chips(record.facts for record in records)
    return {family: chip for family, chip in chips.items() if chip.names}
