"""One run of the generator. With nothing to do, it imports none of its libraries."""

from __future__ import annotations

from contextlib import nullcontext

from opweave.core.collector import collector_paused
from opweave.errors import FileError
from opweave.files import StrPath
from opweave_gen.checks.functions import Functions
from opweave_gen.projects.cache import Cache
from opweave_gen.projects.inputs import Inputs
from opweave_gen.projects.project import Project, find_project
from opweave_gen.writing.output import OutputFolder, locked
from opweave_gen.writing.report import Report


def generate(
    specs: StrPath | None = None,
    out: StrPath | None = None,
    *,
    templates: StrPath | None = None,
    check: bool = False,
) -> Report:
    """Bring the package folder `out` up to date with the YAML files below `specs`.

    Paths that are left out come from `[tool.opweave]` in the nearest `pyproject.toml`.
    With `check` nothing is written, and the report says what is stale. Faults in the
    specs raise one `SpecError` that holds them all, before anything is written.
    """
    try:
        with collector_paused():
            return _run(find_project(specs, out, templates), check)
    except OSError as error:
        raise FileError(f"{error.filename or '.'}: {error.strerror}") from error


def _run(project: Project, check: bool) -> Report:
    inputs = Inputs(project)
    functions = Functions(project.import_roots)
    cache = Cache(project.specs)
    result = cache.get("run")
    if result and (
        result["inputs"] != inputs.digest
        or result["functions"] != functions.state(result["modules"])
    ):
        result = None

    output = OutputFolder(project.out)
    if result and output.is_settled(result["files"]):
        return Report(project.out, (), result["ops"], result["adapters"])

    from opweave_gen.running.building import build

    with nullcontext() if check else locked(project.out):
        # Another run may have written the folder while this one waited.
        output = OutputFolder(project.out)
        result, texts = build(project, inputs, functions, output, cache)
        changes = tuple(output.changes(result["files"], texts))
        if not check:
            output.apply(changes)
    counts = result["ops"], result["adapters"]
    return Report(project.out, changes, *counts, result["warnings"])
