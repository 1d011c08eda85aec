"""`opweave check`."""

from __future__ import annotations

import json
from pathlib import Path

import click

from opweave.cli.options import (
    PATH,
    json_option,
    registry_options,
    simplify_option,
    soc_option,
)
from opweave.registry import Registry


@click.command("check")
@click.argument("model", type=PATH)
@soc_option
@click.option("--strict", is_flag=True, help="Exit with 1 on a warning too.")
@json_option
@simplify_option
@registry_options
def command(
    model: Path,
    soc: str | None,
    strict: bool,
    as_json: bool,
    simplify: bool,
    registry: Registry,
) -> None:
    """Find what atc would trip over in a .mindir or .air file."""
    from opweave.api.checks import check

    report = check(model, soc=soc, registry=registry, simplify=simplify)
    click.echo(json.dumps(report.as_dict(), indent=2) if as_json else str(report))
    if not report.passed(strict):
        raise click.exceptions.Exit(1)
