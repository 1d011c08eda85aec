"""One reading of everything that a run depends on, so that it sees a single state."""

from __future__ import annotations

from pathlib import Path

from opweave.errors import FileError
from opweave.files.specs import read_bytes, stamp_lines
from opweave_gen.parsing.resources import BUILT_IN_SPECS, BUILT_IN_TEMPLATES
from opweave_gen.parsing.sources import digest_of, find_spec_files
from opweave_gen.projects.project import Project


class Inputs:
    def __init__(self, project: Project) -> None:
        self.files = find_spec_files(project.specs)
        if not self.files:
            raise FileError(f"{project.specs}: no .yaml or .yml file in this folder")
        is_built_in = project.specs.resolve() == BUILT_IN_SPECS
        self.built_in_files = [] if is_built_in else find_spec_files(BUILT_IN_SPECS)
        # With these, a conversion can tell that the pack is stale.
        stamped = self.files if project.is_stamped else ()
        self.stamps = stamp_lines((file.name, file.content) for file in stamped)
        # What any record may depend on. A change here makes all of them due.
        self.setting_digest = digest_of(
            str(project.is_pack),
            _templates_digest(project.templates),
            *(file.name + file.digest for file in self.built_in_files),
        )
        self.digest = digest_of(
            self.setting_digest, *(file.name + file.digest for file in self.files)
        )


def _templates_digest(folder: Path | None) -> str:
    if folder is None:
        return ""
    if not folder.is_dir():
        raise FileError(f"{folder}: no such folder of templates")
    names = sorted(path.name for path in BUILT_IN_TEMPLATES.glob("*.j2"))
    if not any((folder / name).is_file() for name in names):
        raise FileError(f"{folder}: holds none of the templates {', '.join(names)}")
    # Any file there may be included by a template.
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return digest_of(*(part for f in files for part in (str(f), read_bytes(f))))
