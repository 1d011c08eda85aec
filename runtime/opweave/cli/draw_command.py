"""`opweave draw`."""

from __future__ import annotations

from pathlib import Path

import click

from opweave.cli.options import PATH, registry_options, simplify_option
from opweave.registry import Registry


@click.command("draw")
@click.argument("model", type=PATH)
@click.option(
    "-o",
    "--output",
    type=PATH,
    required=True,
    help="A .svg (needs Graphviz), a .dot, or a .om for Netron.",
)
@simplify_option
@registry_options
def command(model: Path, output: Path, simplify: bool, registry: Registry) -> None:
    """Draw the GE graph of a .air or .mindir model."""
    from opweave.drawing import draw

    draw(model, output, registry=registry, simplify=simplify)
    click.echo(f"wrote {output}")
