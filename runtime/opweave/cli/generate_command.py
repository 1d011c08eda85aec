"""`opweave generate`."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from opweave.errors import OpweaveError

if TYPE_CHECKING:
    from opweave_gen import Report

_FOLDER = click.Path(path_type=Path)
_STALE = "is stale; run `opweave generate`"


@click.command()
@click.option("--specs", type=_FOLDER, metavar="DIR", help="The folder of YAML specs.")
@click.option("--out", type=_FOLDER, metavar="DIR", help="The package folder to write.")
@click.option(
    "--templates",
    type=_FOLDER,
    metavar="DIR",
    help="Templates that take the place of built-in ones.",
)
@click.option(
    "--check", is_flag=True, help="Write nothing; show a diff and exit 1 if stale."
)
@click.option("--watch", is_flag=True, help="Run again on each change, until Ctrl-C.")
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    help="How to print faults and results.",
)
def command(
    specs: Path | None,
    out: Path | None,
    templates: Path | None,
    check: bool,
    watch: bool,
    style: str,
) -> None:
    """Turn YAML specs into typed Python classes.

    Paths that are left out come from [tool.opweave] in pyproject.toml.
    """
    import opweave_gen
    from opweave_gen.projects.project import MissingPathError

    if check and watch:
        raise click.UsageError("--check and --watch cannot be used together")
    outcome: Report | OpweaveError
    try:
        if watch:
            with suppress(KeyboardInterrupt):
                for outcome in opweave_gen.watch(specs, out, templates=templates):
                    _PRINTERS[style](outcome, False)
            return
        outcome = opweave_gen.generate(specs, out, templates=templates, check=check)
    except MissingPathError as error:
        raise click.UsageError(str(error)) from error
    except OpweaveError as error:
        outcome = error
    failed = isinstance(outcome, OpweaveError) or (check and bool(outcome.changes))
    _PRINTERS[style](outcome, failed)
    if failed:
        raise click.exceptions.Exit(1)


def _print_text(outcome: Report | OpweaveError, stale: bool) -> None:
    from opweave_gen import SpecError
    from opweave_gen.writing.report import counted

    for warning in () if isinstance(outcome, OpweaveError) else outcome.warnings:
        click.echo(warning.to_text(click.style) + "\n", err=True)
    if isinstance(outcome, SpecError):
        for diagnostic in outcome.diagnostics:
            click.echo(diagnostic.to_text(click.style) + "\n", err=True)
        faults = counted(len(outcome.diagnostics), "fault")
        click.echo(f"found {faults}; nothing was written", err=True)
    elif isinstance(outcome, OpweaveError):
        click.echo(f"error: {outcome}", err=True)
    elif stale:
        click.echo(outcome.diff, nl=False)
        click.echo(f"error: {outcome.out} {_STALE}: {outcome.summary}", err=True)
    else:
        click.echo(outcome.summary)


def _print_json(outcome: Report | OpweaveError, stale: bool) -> None:
    import json

    from opweave_gen import SpecError

    fields: dict[str, Any] = {"ok": False, "diagnostics": [], "changed": []}
    if isinstance(outcome, SpecError):
        fields["diagnostics"] = [entry.to_json() for entry in outcome.diagnostics]
    elif isinstance(outcome, OpweaveError):
        fields["diagnostics"] = [{"severity": "error", "message": str(outcome)}]
    else:
        paths = [str(path) for path in outcome.paths]
        fields |= {"ok": not stale, "changed": paths, "summary": outcome.summary}
        fields["diagnostics"] = [entry.to_json() for entry in outcome.warnings]
    click.echo(json.dumps(fields))


def _print_github(outcome: Report | OpweaveError, stale: bool) -> None:
    from opweave_gen import SpecError
    from opweave_gen.parsing.diagnostics import github_error

    if isinstance(outcome, SpecError):
        lines = [diagnostic.to_github() for diagnostic in outcome.diagnostics]
    elif isinstance(outcome, OpweaveError):
        lines = [github_error(str(outcome))]
    elif stale:
        lines = [github_error(f"this file {_STALE}", str(p)) for p in outcome.paths]
    else:
        lines = [outcome.summary]
    if not isinstance(outcome, OpweaveError):
        lines[:0] = [warning.to_github() for warning in outcome.warnings]
    click.echo("\n".join(lines))


_PRINTERS = {"text": _print_text, "json": _print_json, "github": _print_github}
