"""`opweave init`."""

from __future__ import annotations

import shlex
from pathlib import Path

import click


@click.command("init")
@click.argument("folder", type=click.Path(path_type=Path), default=".")
@click.option("--name", help="The pack's Python package. Default: the folder's name.")
def command(folder: Path, name: str | None) -> None:
    """Start a pack of your own ops and mappings in FOLDER."""
    from opweave_gen import init_pack

    written = init_pack(folder, name)
    package = written[-1].parent
    click.echo("\n".join(f"wrote {path}" for path in written))
    steps = {
        "opweave generate": "after each edit of specs/ops.yaml",
        "pytest": "run the pack's test",
        "pip install -e .": f"so that commands find it without --pack {package.name}",
    }
    click.echo(
        "\nNext:" if folder == Path() else f"\nNext, in {shlex.quote(str(folder))}:"
    )
    click.echo("\n".join(f"  {step:18}# {why}" for step, why in steps.items()))
