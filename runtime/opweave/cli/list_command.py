"""`opweave list`."""

from __future__ import annotations

import json

import click

from opweave.api.catalog import coverage_page, primitive_rows
from opweave.cli.options import json_option, registry_options
from opweave.registry import Registry


@click.command("list")
@json_option
@click.option("--markdown", is_flag=True, help="Print a coverage page.")
@registry_options
def command(as_json: bool, markdown: bool, registry: Registry) -> None:
    """List the GE ops, and the primitives with how far each mapping is proved."""
    if as_json and markdown:
        raise click.UsageError("give --json or --markdown, not both")
    if as_json:
        names = {"ops": registry.op_names, "primitives": registry.primitive_names}
        click.echo(json.dumps(names))
    elif markdown:
        click.echo(coverage_page(registry))
    else:
        ops, rows = registry.op_names, primitive_rows(registry)
        lines = [f"{len(ops)} GE ops:", *(f"  {name}" for name in ops)]
        lines += ["", f"{len(rows)} primitives:"]
        lines += [f"  {name:36} -> {target:36} {proof}" for name, target, proof in rows]
        click.echo("\n".join(lines))
