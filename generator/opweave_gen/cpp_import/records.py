"""An entry of a spec file in the making, with the C++ that each part came from."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from opweave_gen.cpp_import.source import Location


@dataclass(eq=False)
class Record:
    section: Literal["ops", "adapters"]
    name: str
    location: Location
    data: dict[str, Any] = field(default_factory=dict)
    # By the keys that lead to a part of `data`.
    origins: dict[tuple[Any, ...], Location] = field(default_factory=dict)
    # Why it is written as a comment, for a person to mend.
    faults: list[str] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [self.name, *self.data.get("aliases", ())]

    @property
    def file_name(self) -> str:
        return f"{self.section}/{self.location.file.family}.yaml"

    def set_aside(self, reason: str, where: Location | None = None) -> None:
        where = where or self.location
        where.file.warn(where.offset, f"{reason} [{self.name[:80]} is commented out]")
        self.faults.append(f"{where.brief}: {reason}")
