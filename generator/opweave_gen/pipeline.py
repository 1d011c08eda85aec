"""One run of the generator. With nothing to do, it imports none of its libraries."""

from __future__ import annotations

from opweave.core.collector import collector_paused
from opweave.errors import FileError
from opweave.files import StrPath
from opweave_gen.cache import Cache
from opweave_gen.functions import Functions
from opweave_gen.inputs import Inputs
from opweave_gen.output import OutputFolder
from opweave_gen.project import Project, find_project
from opweave_gen.report import Report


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
    output = OutputFolder(project.out)
    functions = Functions(project.import_roots)
    cache = Cache(project.specs)

    result = cache.get("run")
    texts: dict[str, bytes] = {}
    if not (
        result
        and result["inputs"] == inputs.digest
        and result["functions"] == functions.state(result["modules"])
        and all(output.has(*entry) for entry in result["files"].items())
    ):
        from opweave_gen.building import build

        result, texts = build(project, inputs, functions, output, cache)
    changes = output.changes(result["files"], texts)
    if not check:
        output.apply(changes)
    return Report(project.out, tuple(changes), result["ops"], result["adapters"])
