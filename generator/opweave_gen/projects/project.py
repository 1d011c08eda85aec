"""Where a run reads and writes: the given paths, or `[tool.opweave]` in `pyproject.toml`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from opweave.errors import FileError, OpweaveError, did_you_mean
from opweave.files import StrPath
from opweave.files.project import ProjectFile, project_writing, read_project

_SETTINGS = ("specs", "out", "templates")
_OWN_PROJECT = "opweave"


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
    def is_stamped(self) -> bool:
        """Whether it is a pack whose specs can be found from its generated code."""
        found = project_writing(self.out.resolve())
        if found is None or found.name == _OWN_PROJECT:
            return False
        return found.paths["specs"].resolve() == self.specs.resolve()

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
    if found := _nearest_project():
        file, name, settings = found
        own = settings.get("specs")
        if specs is None or (own and os.path.realpath(specs) == os.path.realpath(own)):
            paths = settings | paths
            is_pack, root = name != _OWN_PROJECT, file.parent
    for key in ("specs", "out"):
        if key not in paths:
            raise MissingPathError(
                f"give --{key}, or set `{key}` under [tool.opweave] in pyproject.toml"
            )
    return Project(paths["specs"], paths["out"], paths.get("templates"), is_pack, root)


def _nearest_project() -> ProjectFile | None:
    """The project around the working directory."""
    # Relative, so that messages name files briefly.
    folders = (Path(*[".."] * level) for level in range(len(Path.cwd().parts)))
    project = next(filter(None, map(read_project, folders)), None)
    if project and (unknown := [key for key in project.paths if key not in _SETTINGS]):
        key, hint = unknown[0], did_you_mean(unknown[0], _SETTINGS)
        raise FileError(f"{project.path}: unknown key {key} in [tool.opweave]{hint}")
    return project
