"""`opweave import`."""

from __future__ import annotations

from pathlib import Path

import click

_PATH = click.Path(path_type=Path, readable=False)


@click.command("import")
@click.argument(
    "sources", nargs=-1, required=True, metavar="FILE_OR_DIR...", type=_PATH
)
@click.option(
    "-o", "--out", required=True, type=_PATH, metavar="DIR", help="The specs folder."
)
@click.option(
    "-I",
    "--include",
    multiple=True,
    type=_PATH,
    metavar="DIR",
    help="Headers that define constants such as kNameAdd. Repeatable.",
)
@click.option("--force", is_flag=True, help="Replace specs that have been edited.")
def command(
    sources: tuple[Path, ...], out: Path, include: tuple[Path, ...], force: bool
) -> None:
    """Turn C++ adapter tables and op prototypes into YAML specs."""
    from opweave_gen import import_cpp

    report = import_cpp(sources, out, include=include, force=force)
    for warning in report.warnings:
        click.echo(warning, err=True)
    click.echo(
        f"{out}: ops: {len(report.ops)}, primitives: {len(report.primitives)}, "
        f"commented out: {len(report.commented_out)}, "
        f"warnings: {len(report.warnings)}, files written: {len(report.written)}"
    )
