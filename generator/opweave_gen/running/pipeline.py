"""One run of the generator. With nothing to do, it imports none of its libraries."""

from __future__ import annotations

from contextlib import nullcontext

from opweave.errors import FileError
from opweave.files import StrPath
from opweave_gen.parsing.diagnostics import SpecError
from opweave_gen.projects.cache import Cache
from opweave_gen.projects.inputs import Inputs
from opweave_gen.projects.project import Project, find_project
from opweave_gen.projects.python_modules import PythonModules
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
        return _run(find_project(specs, out, templates), check)
    except OSError as error:
        raise FileError(f"{error.filename or '.'}: {error.strerror}") from error


def _run(project: Project, check: bool) -> Report:
    inputs = Inputs(project)
    modules = PythonModules(project.import_roots)
    # Kept apart from the records, so that a run with nothing to do reads little.
    runs = Cache(project.specs, "runs")
    last = runs.get(inputs.digest)
    if (
        last
        and last["modules"] == modules.digests(last["modules"])
        and OutputFolder(project.out, inputs.stamps).is_settled(last["digests"])
    ):
        return Report(project.out, (), last["ops"], last["adapters"])

    from opweave.core.collector import collector_paused

    with collector_paused(), nullcontext() if check else locked(project.out):
        return _rebuild(project, inputs, modules, runs, check)


def _rebuild(
    project: Project, inputs: Inputs, modules: PythonModules, runs: Cache, check: bool
) -> Report:
    from opweave_gen.running.building import build

    # Another run may have written the folder while this one waited.
    output = OutputFolder(project.out, inputs.stamps)
    cache = Cache(project.specs, generator=runs.generator)
    memory_key = f"memory {inputs.setting_digest}"
    try:
        built = build(
            project, inputs, modules, output, cache, cache.get(memory_key) or {}
        )
    except SpecError:
        cache.save(keep_unused=True)
        raise
    changes = tuple(output.changes(built.digests, built.texts))
    if not check:
        output.apply(changes)
    # While the folder is stale, the memory that describes it is the useful one.
    if not (check and changes):
        cache.put(memory_key, built.memory)
    cache.save(keep_unused=False)
    # A run with warnings is repeated, so that they are given each time.
    if not built.warnings:
        run = {
            "modules": modules.digests(built.memory["modules"]),
            "digests": built.digests,
            "ops": built.ops,
            "adapters": built.adapters,
        }
        runs.put(inputs.digest, run)
        runs.save(keep_unused=False)
    return Report(project.out, changes, built.ops, built.adapters, built.warnings)
