"""Generating again whenever specs or templates change."""

from __future__ import annotations

import time
from collections.abc import Iterator

from opweave.errors import OpweaveError
from opweave.files import StrPath
from opweave_gen.projects.inputs import Inputs
from opweave_gen.projects.project import find_project
from opweave_gen.running.pipeline import generate
from opweave_gen.writing.report import Report

POLL_SECONDS = 0.25
# A fault may be mended outside the specs, by writing the rewrite that they name.
RETRY_SECONDS = 3.0


def watch(
    specs: StrPath | None = None,
    out: StrPath | None = None,
    *,
    templates: StrPath | None = None,
) -> Iterator[Report | OpweaveError]:
    """The outcome of a first run, then of a run after each change, without end."""

    def state() -> object:
        # Content rather than file events: it works on any file system and editor.
        try:
            project = find_project(specs, out, templates)
            return project, Inputs(project).digest
        except (OpweaveError, OSError) as error:
            return str(error)

    find_project(specs, out, templates)
    done: object = None
    seen = state()
    failure: str | None = None
    retry_at = 0.0
    while True:
        previous, seen = seen, state()
        # An editor may save in steps, so a change must last for one poll.
        edited = seen == previous and seen != done
        if edited or (failure and time.monotonic() >= retry_at):
            done = seen
            try:
                report = generate(specs, out, templates=templates)
            except OpweaveError as error:
                if edited or str(error) != failure:
                    yield error
                failure, retry_at = str(error), time.monotonic() + RETRY_SECONDS
            else:
                failure = None
                yield report
        time.sleep(POLL_SECONDS)
