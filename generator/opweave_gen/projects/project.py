"""Where a run reads and writes: the given paths, or `[tool.opweave]` in `pyproject.toml`."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import Any, NamedTuple

from opweave.errors import FileError, OpweaveError, did_you_mean
from opweave.files import StrPath
from opweave_gen.parsing.sources import read_bytes

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_SETTINGS = ("specs", "out", "templates")


class MissingPathError(OpweaveError):
    """Neither the caller nor a project says where the specs or the output are."""


class Project(NamedTuple):
    specs: Path
    out: Path
    templates: Path | None = None
    # Its specs are meant to be loaded beside the built-in ones.
    is_pack: bool = False
    root: Path = Path()

    @property
    def import_roots(self) -> list[Path]:
        """Where its own Python modules may be, though it is not installed."""
        package = self.out.absolute()
        above = package.parent
        while (above / "__init__.py").is_file() and above != above.parent:
            above = above.parent
        beside = self.specs.absolute().parent
        return list(dict.fromkeys([self.root, self.root / "src", above, beside]))


def find_project(
    specs: StrPath | None = None,
    out: StrPath | None = None,
    templates: StrPath | None = None,
) -> Project:
    """The paths given, completed by the nearest project if the specs are its own."""
    given = {"specs": specs, "out": out, "templates": templates}
    paths = {key: Path(path) for key, path in given.items() if path is not None}
    is_pack, root = False, Path()
    if found := _nearest_settings():
        folder, name, settings = found
        own = settings.get("specs")
        if specs is None or (own and os.path.realpath(specs) == os.path.realpath(own)):
            paths = settings | paths
            is_pack, root = name != "opweave", folder
    for key in ("specs", "out"):
        if key not in paths:
            raise MissingPathError(
                f"give --{key}, or set `{key}` under [tool.opweave] in pyproject.toml"
            )
    return Project(paths["specs"], paths["out"], paths.get("templates"), is_pack, root)


def _nearest_settings() -> tuple[Path, Any, dict[str, Path]] | None:
    """The folder, name and settings of the project around the working directory."""
    for level in range(len(Path.cwd().parts)):
        # Relative, so that messages name files briefly.
        folder = Path(*[".."] * level)
        file = folder / "pyproject.toml"
        content = read_bytes(file) if os.access(file, os.R_OK) else b""
        if b"opweave" not in content:
            continue
        try:
            data = tomllib.loads(content.decode("utf-8-sig"))
        except ValueError as error:
            raise FileError(f"{file}: not valid TOML: {error}") from error
        table = _lookup(data, "tool", "opweave")
        if table is not None:
            return folder, _lookup(data, "project", "name"), _paths(table, file)
    return None


def _lookup(data: dict[str, Any], table: str, key: str) -> Any:
    return data[table].get(key) if isinstance(data.get(table), dict) else None


def _paths(table: Any, file: Path) -> dict[str, Path]:
    if not isinstance(table, dict):
        raise FileError(f"{file}: tool.opweave must be a table")
    for key, value in table.items():
        if key not in _SETTINGS:
            hint = did_you_mean(key, _SETTINGS)
            raise FileError(f"{file}: unknown key {key} in [tool.opweave]{hint}")
        if not isinstance(value, str) or "\0" in value:
            raise FileError(f"{file}: {key} in [tool.opweave] must be a path in quotes")
    return {key: file.parent / value for key, value in table.items()}
