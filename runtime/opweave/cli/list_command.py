"""`opweave list`."""

from __future__ import annotations

import json

import click

from opweave.api.listing import coverage_page, primitive_rows
from opweave.api.searching import search
from opweave.cli.options import json_option, registry_options
from opweave.errors import RegistryError, counted, did_you_mean
from opweave.registry import Registry


@click.command("list")
@click.argument("text", nargs=-1)
@json_option
@click.option("--markdown", is_flag=True, help="Print a coverage page.")
@registry_options
def command(
    text: tuple[str, ...], as_json: bool, markdown: bool, registry: Registry
) -> None:
    """List the GE ops, and the primitives with how far each mapping is proved.

    With TEXT, list only those whose name or doc has all its words.
    """
    if as_json and markdown:
        raise click.UsageError("give --json or --markdown, not both")
    if text and markdown:
        raise click.UsageError("the coverage page lists everything; leave TEXT out")
    if text:
        _print_matches(" ".join(text), as_json, registry)
    elif as_json:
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


def _print_matches(text: str, as_json: bool, registry: Registry) -> None:
    ops, primitives = search(text, registry)
    if as_json:
        click.echo(json.dumps({"ops": list(ops), "primitives": list(primitives)}))
        return
    if not ops and not primitives:
        hint = did_you_mean(text, {*registry.op_names, *registry.primitive_names})
        raise RegistryError(f"no op or primitive has {text!r} in its name or doc{hint}")
    blocks = [
        "\n".join(
            [f"{counted(len(docs), kind)}:"]
            + [f"  {name:36} {doc}" for name, doc in docs.items()]
        )
        for kind, docs in (("GE op", ops), ("primitive", primitives))
        if docs
    ]
    click.echo("\n\n".join(blocks))
