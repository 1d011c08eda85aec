"""The first files of a new pack."""

from __future__ import annotations

import keyword
import re
import sys
from pathlib import Path

import jinja2

from opweave.errors import FileError
from opweave.files import StrPath, atomic_write
from opweave_gen.parsing.resources import BUILT_IN_TEMPLATES, SCHEMA
from opweave_gen.running.pipeline import generate

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_TAKEN = {"opweave", "opweave_gen", "opweave_ops", "specs", "tests"}


def init_pack(folder: StrPath, package: str | None = None) -> list[Path]:
    """Start a pack in `folder`, and return the files written, then the generated package.

    `package` defaults to the folder's name. An existing `pyproject.toml` is added to;
    any other file that is in the way is an error, and then nothing is written.
    """
    folder = Path(folder)
    package = package or _package_for(folder)
    if not _is_usable(package):
        raise FileError(
            f"{package!r} cannot name a Python package; pass another --name"
        )
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(BUILT_IN_TEMPLATES / "pack"),
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
    )
    # Named after the pack, so that two new packs can be installed side by side.
    op = f"{package.title().replace('_', '')}SampleScale"

    def render(template: str) -> str:
        return environment.get_template(f"{template}.j2").render(package=package, op=op)

    files = {
        folder / "specs" / "ops.yaml": render("spec.yaml"),
        folder / "specs" / "schema.json": SCHEMA.read_text("utf-8"),
        folder / package / "kernels.py": render("kernels.py"),
        folder / "tests" / f"test_{package}.py": render("test_pack.py"),
    }
    project = folder / "pyproject.toml"
    settings = _with_settings(
        project, render("pyproject.toml"), render("settings.toml")
    )
    for path in files:
        if path.exists():
            raise FileError(f"{path}: already exists; nothing was written")
    if not (folder / package / "__init__.py").exists():
        files[folder / package / "__init__.py"] = render("package.py")
    files[project] = settings
    for path, text in files.items():
        with atomic_write(path) as stream:
            stream.write(text.encode())
    generated = folder / package / "generated"
    generate(folder / "specs", generated)
    return [*files, generated]


def _package_for(folder: Path) -> str:
    name = re.sub(r"[^a-z0-9]+", "_", folder.resolve().name.lower()).strip("_")
    return name if _is_usable(name) else f"ops_{name}".rstrip("_")


def _is_usable(package: str) -> bool:
    reserved = {*_TAKEN, *sys.stdlib_module_names, *keyword.kwlist}
    return (
        bool(re.fullmatch(r"[A-Za-z]\w*", package, re.ASCII))
        and package not in reserved
    )


def _with_settings(project: Path, fresh: str, settings: str) -> str:
    try:
        text = project.read_text("utf-8") if project.exists() else fresh
        tables = tomllib.loads(text)
        if "opweave" in tables.get("tool", {}):
            raise FileError(
                f"{project}: already has [tool.opweave]; nothing was written"
            )
        if "project" not in tables:
            # An entry point needs a [project] table to belong to.
            settings = settings[settings.index("\n[tool.opweave]") :]
        text = f"{text.rstrip()}\n{settings}"
        tomllib.loads(text)
    except (OSError, ValueError) as error:
        raise FileError(
            f"{project}: cannot add the pack's settings: {error}"
        ) from error
    return text
