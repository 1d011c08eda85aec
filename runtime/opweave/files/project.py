"""Reading `[tool.opweave]` from a project's `pyproject.toml`."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from opweave.errors import FileError


class ProjectFile(NamedTuple):
    path: Path
    name: object
    # Each setting is a path, given relative to the file.
    paths: dict[str, Path]


def read_project(folder: Path) -> ProjectFile | None:
    """The project in `folder`, if it has `[tool.opweave]`."""
    file = folder / "pyproject.toml"
    is_there = os.access(file, os.R_OK) and file.is_file()
    if not is_there or b"opweave" not in (content := file.read_bytes()):
        return None
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib
    try:
        data = tomllib.loads(content.decode("utf-8-sig"))
    except ValueError as error:
        raise FileError(f"{file}: not valid TOML: {error}") from error
    table = _lookup(data, "tool", "opweave")
    if table is None:
        return None
    if not isinstance(table, dict):
        raise FileError(f"{file}: tool.opweave must be a table")
    for key, value in table.items():
        if not isinstance(value, str) or "\0" in value:
            raise FileError(f"{file}: {key} in [tool.opweave] must be a path in quotes")
    paths = {key: folder / value for key, value in table.items()}
    return ProjectFile(file, _lookup(data, "project", "name"), paths)


def project_writing(out: Path) -> ProjectFile | None:
    """The project above the resolved folder `out` that generates it from its specs."""
    for root in out.parents:
        # A broken file up there need not be this pack's.
        with suppress(FileError):
            project = read_project(root)
            paths = project.paths if project else {}
            if {"specs", "out"} <= paths.keys() and paths["out"].resolve() == out:
                return project
    return None


def _lookup(data: dict[str, Any], table: str, key: str) -> object:
    return data[table].get(key) if isinstance(data.get(table), dict) else None
