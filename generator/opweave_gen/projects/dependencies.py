"""Which records must be checked again: those that consulted a fact that has changed.

A fact is a record, a Python module or the like, known by a key and compared by a digest.
Whatever hands one to a check calls `note`, so no list of dependencies is kept by hand.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence


class Dependencies:
    """`consulted` holds, for each record found sound in an earlier run, the keys of its facts."""

    def __init__(self) -> None:
        self.consulted: dict[str, Sequence[str]] = {}
        self._noted: dict[str, None] = {}

    def carry_over(
        self,
        consulted: Mapping[str, Sequence[str]],
        facts_then: Mapping[str, str],
        facts_now: Mapping[str, str],
    ) -> None:
        """Take the records whose facts are as they were for sound."""
        changed = {key for key, _ in facts_then.items() ^ facts_now.items()}
        self.consulted = {
            record: keys
            for record, keys in consulted.items()
            if changed.isdisjoint(keys)
        }

    def begin(self, record: str) -> None:
        self._noted = {record: None}

    def note(self, key: str) -> None:
        self._noted[key] = None

    def found_sound(self, record: str) -> None:
        self.consulted[record] = tuple(self._noted)
