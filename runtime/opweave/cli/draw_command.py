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
@click.option(
    "--depth",
    type=click.IntRange(min=0),
    metavar="N",
    help="Fold layers of N levels into boxes; 0 folds none.  [default: chosen by size]",
)
@click.option("--focus", metavar="NAME", help="Only this layer, or around this node.")
@simplify_option
@registry_options
def command(
    model: Path,
    output: Path,
    depth: int | None,
    focus: str | None,
    simplify: bool,
    registry: Registry,
) -> None:
    """Draw the GE graph of a .air or .mindir model, or of a ge_proto_*.txt dump."""
    from opweave.drawing import draw

    used = draw(
        model, output, registry=registry, simplify=simplify, depth=depth, focus=focus
    )
    click.echo(f"wrote {output}")
    if used and depth is None:
        click.echo(
            f"layers are folded at depth {used}; see more with --depth {used + 1} "
            "or --focus NAME, and all with --depth 0"
        )
