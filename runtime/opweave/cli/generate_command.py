"""`opweave generate`."""

from __future__ import annotations

from pathlib import Path

import click


@click.command()
@click.option("--specs", type=click.Path(path_type=Path), default="specs")
@click.option("--out", type=click.Path(path_type=Path), default="generated/opweave_ops")
@click.option("--check", is_flag=True, help="Write nothing; exit with 1 if stale.")
def command(specs: Path, out: Path, check: bool) -> None:
    """Turn YAML specs into typed Python classes."""
    from opweave_gen.pipeline import generate

    changed = generate(specs, out, check=check)
    click.echo(f"{len(changed)} files {'are stale' if check else 'changed'}")
    if check and changed:
        raise click.exceptions.Exit(1)
