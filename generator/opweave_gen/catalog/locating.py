"""Finding where a record is written."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from opweave.files import StrPath
from opweave_gen.parsing.resources import BUILT_IN_SPECS
from opweave_gen.parsing.sources import Place, find_spec_files


def locate(
    section: Literal["ops", "adapters", "kernels", "primitives"],
    name: str,
    specs: StrPath = BUILT_IN_SPECS,
) -> str | None:
    """The "path:line" of a record, by default among the built-in specs."""
    key = f" {name}:".encode(errors="replace")
    files = find_spec_files(Path(specs))
    # Parsing is the cost, so the files that show the key are tried first.
    files.sort(key=lambda f: (key not in f.content, not f.name.startswith(section)))
    for file in files:
        data = file.document.data
        records = data.get(section) if isinstance(data, dict) else None
        if isinstance(records, dict) and name in records:
            return f"{file.path}:{Place(file, (section, name)).key.span.line}"
    return None
