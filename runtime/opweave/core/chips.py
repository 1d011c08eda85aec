"""Which ops each family of chips is known to have."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from opweave.core.dtypes import DType, expand_dtypes
from opweave.errors import RegistryError, nearest

# The signs that a chip has an op, from the strongest.
Support: TypeAlias = Literal["listed", "kernel", "unsure", "none"]

_WORDS: dict[Support, str] = {
    "listed": "listed for",
    "kernel": "unlisted, with a kernel on",
    "unsure": "unconfirmed on",
    "none": "no sign of support on",
}
_MODEL = re.compile("[0-9A-Za-z]+")


class Kernels(NamedTuple):
    """Ops that have a kernel. `Op.port` stands for one input, and `Op` for all."""

    ops: tuple[str, ...]
    # What those inputs take; empty if that is not known.
    dtypes: tuple[str, ...] = ()


class ChipFacts(NamedTuple):
    """One record under `chips`. Records of the same family add up."""

    family: str
    doc: str = ""
    # Values of atc's --soc_version. A final `*` stands for a model number.
    names: tuple[str, ...] = ()
    listed: tuple[str, ...] = ()
    # Ops that the sources neither list nor rule out.
    unsure: tuple[str, ...] = ()
    kernels: tuple[Kernels, ...] = ()


class Chip:
    """All that is known of one family."""

    def __init__(self, records: Sequence[ChipFacts]) -> None:
        self.family = records[0].family
        self.doc = next((record.doc for record in records if record.doc), "")
        self.names = tuple(dict.fromkeys(n for each in records for n in each.names))
        # atc's spelling of the name by which it was asked for; None for the family's.
        self.soc_version: str | None = None
        self._records = records

    def __str__(self) -> str:
        return self.soc_version or self.family

    def support(self, op: str) -> Support:
        return self._support.get(op, "none")

    def has(self, op: str) -> bool:
        return self.support(op) in ("listed", "kernel")

    def dtypes(self, op: str, port: str) -> frozenset[DType] | None:
        """What the known kernels take at an input; None if that is not known."""
        taken = self._kernels.get(op, {})
        names = (*taken.get("", ()), *taken.get(port, ()))
        return expand_dtypes(names) if names else None

    def spelling(self, name: str) -> str | None:
        """`name` as atc spells it, if it is one of this family's."""
        for own in self.names:
            stem = own.removesuffix("*")
            start, number = name[: len(stem)], name[len(stem) :]
            is_whole = not number if stem == own else _MODEL.fullmatch(number)
            if is_whole and start.lower() == stem.lower():
                return stem + number.lower()
        return None

    @cached_property
    def _kernels(self) -> dict[str, dict[str, tuple[str, ...]]]:
        found: dict[str, dict[str, tuple[str, ...]]] = {}
        for group in (group for each in self._records for group in each.kernels):
            for entry in group.ops:
                op, _, port = entry.partition(".")
                taken = found.setdefault(op, {})
                taken[port] = taken.get(port, ()) + group.dtypes
        return found

    @cached_property
    def _support(self) -> dict[str, Support]:
        """Each stronger sign overwrites a weaker one."""
        found: dict[str, Support] = {}
        found |= {op: "unsure" for each in self._records for op in each.unsure}
        found |= dict.fromkeys(self._kernels, "kernel")
        found |= {op: "listed" for each in self._records for op in each.listed}
        return found


def merged_chips(records: Iterable[ChipFacts]) -> dict[str, Chip]:
    """By family, in lower case."""
    families: dict[str, list[ChipFacts]] = {}
    for record in records:
        families.setdefault(record.family.lower(), []).append(record)
    return {family: Chip(members) for family, members in families.items()}


def find_chip(name: str, chips: Mapping[str, Chip]) -> Chip:
    """The chip of that family or atc name, in any letter case."""
    if name.lower() in chips:
        return chips[name.lower()]
    for chip in chips.values():
        if spelled := chip.spelling(name):
            named = copy(chip)
            named.soc_version = spelled
            return named
    names = [own for chip in chips.values() for own in (chip.family, *chip.names)]
    whole = name if name[:1].isalpha() else f"Ascend{name}"
    close = nearest(whole, names, 2, 0.8)
    hint = f"did you mean {' or '.join(close)}? " if close else ""
    raise RegistryError(
        f"no chip is named {name!r}; {hint}The specs describe {', '.join(chips)}, and "
        "a pack can add others under `chips`"
    )


def support_text(support: Mapping[str, Support]) -> str:
    """As in "listed for a, b; no sign of support on c", from families' support."""
    groups = (
        (words, [family for family, each in support.items() if each == level])
        for level, words in _WORDS.items()
    )
    return "; ".join(f"{words} {', '.join(some)}" for words, some in groups if some)
