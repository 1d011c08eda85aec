"""`opweave coverage`."""

from __future__ import annotations

import dataclasses
import json
from pathlib import Path

import click

from opweave.cli.options import PATH, json_option, registry_options
from opweave.registry import Registry


@click.command("coverage")
@click.argument("model", type=PATH)
@json_option
@registry_options
def command(model: Path, as_json: bool, registry: Registry) -> None:
    """Name the primitives of a .mindir model that have no adapter; exit 1 if any."""
    from opweave.api.conversion import coverage

    report = coverage(model, registry)
    click.echo(json.dumps(dataclasses.asdict(report), indent=2) if as_json else report)
    if report.missing:
        raise click.exceptions.Exit(1)
