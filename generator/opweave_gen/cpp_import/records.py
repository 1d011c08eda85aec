"""An entry of a spec file in the making, with the place that each part came from."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from opweave_gen.cpp_import.source import Location


class Kernel(NamedTuple):
    chip: str
    where: Location
    # By input; empty where they are not known.
    dtypes: dict[str, tuple[str, ...]]


@dataclass(eq=False)
class Record:
    section: Literal["ops", "adapters", "primitives", "chips"]
    name: str
    location: Location
    data: dict[str, Any] = field(default_factory=dict)
    # By the keys that lead to a part of `data`.
    origins: dict[tuple[Any, ...], Location] = field(default_factory=dict)
    # Why it is written as a comment, for a person to mend.
    faults: list[str] = field(default_factory=list)
    # What it was read from: C++ macros, an `OpDef` class, or JSON or YAML.
    form: Literal["macros", "class", "data"] = "macros"
    kernels: list[Kernel] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [self.name, *self.data.get("aliases", ())]

    @property
    def file_name(self) -> str:
        return f"{self.section}/{self.family}.yaml"

    @property
    def family(self) -> str:
        stem, endings = self.location.file.path.stem, ["_declare", "_ops"]
        if self.form != "macros":
            stem = re.sub("(?<=[a-z])(?=[A-Z])", "_", stem)
            endings += ["_def", "_op"]
        stem = re.sub(r"[^a-z0-9]+", "_", stem.lower()).strip("_")
        for ending in endings:
            stem = stem.removesuffix(ending)
        return stem[:100] or "imported"

    def warn(self, message: str, where: Location | None = None) -> None:
        where = where or self.location
        where.file.warn(where.offset, f"{self.name[:80]}: {message}")

    def set_aside(self, reason: str, where: Location | None = None) -> None:
        where = where or self.location
        where.file.warn(where.offset, f"{reason} [{self.name[:80]} is commented out]")
        if (fault := f"{where.brief}: {reason}") not in self.faults:
            self.faults.append(fault)
