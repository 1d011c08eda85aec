"""`opweave import`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from opweave_gen.cpp_import.updating import Change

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
@click.option(
    "--exclude",
    multiple=True,
    metavar="GLOB",
    help="Leave out the files and folders that match. Repeatable.",
)
@click.option(
    "--update", is_flag=True, help="Merge into the specs, and say what changed."
)
@click.option("--dry-run", is_flag=True, help="Only print; write nothing.")
@click.option(
    "--force",
    is_flag=True,
    help="Replace edited specs. With --update, also take changes that may break calls.",
)
@click.option(
    "--custom-ops",
    is_flag=True,
    help="The op YAML is for CustomOpBuilder, so `my_op` is the primitive Custom_my_op.",
)
def command(
    sources: tuple[Path, ...],
    out: Path,
    include: tuple[Path, ...],
    exclude: tuple[str, ...],
    update: bool,
    dry_run: bool,
    force: bool,
    custom_ops: bool,
) -> None:
    """Turn op definitions and adapter tables into YAML specs.

    \b
    Ascend C's OpDef classes (C++)      ops, and their chips
    msopgen's JSON                      ops
    GE's REG_OP prototypes (C++)        ops
    MindSpore's op YAML                 signatures of primitives
    MindSpore's adapter tables (C++)    adapters
    """
    from opweave_gen import import_cpp

    report = import_cpp(
        sources,
        out,
        include=include,
        force=force,
        update=update,
        dry_run=dry_run,
        exclude=exclude,
        custom_ops=custom_ops,
    )
    for warning in report.warnings:
        click.echo(warning, err=True)
    if not update and any(" twice [" in each.message for each in report.warnings):
        click.echo("hint: --update merges into records that are there", err=True)
    for line in _described(report.changes):
        click.echo(line)
    counts = {"ops": len(report.ops), "primitives": len(report.primitives)}
    if report.signatures:
        counts["signatures"] = len(report.signatures)
    if update:
        merged = sum(change.merged for change in report.changes)
        counts |= {"merged": merged, "kept": len(report.changes) - merged}
    counts["left out" if update else "commented out"] = len(report.commented_out)
    counts["warnings"] = len(report.warnings)
    counts["files to write" if dry_run else "files written"] = len(report.written)
    click.echo(f"{out}: " + ", ".join(f"{what}: {n}" for what, n in counts.items()))


def _described(changes: Iterable[Change]) -> Iterator[str]:
    for (path, record), own in groupby(changes, lambda change: change[:2]):
        yield f"{path}: {record}"
        for mappings, alike in groupby(own, lambda change: change.mappings):
            for change in alike:
                yield f"  {'merged' if change.merged else 'kept  '}  {change.text}"
            if mappings:
                yield f"    touches {', '.join(mappings)}"
