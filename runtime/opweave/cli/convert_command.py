"""`opweave convert`."""

from __future__ import annotations

import re
from collections import Counter
from pathlib import Path

import click

from opweave.cli.options import PATH, registry_options, simplify_option, soc_option
from opweave.core import Graph, Mode
from opweave.core.collector import collector_paused
from opweave.errors import some_of
from opweave.registry import Registry


def _parse_shapes(
    _context: click.Context, _option: click.Parameter, entries: tuple[str, ...]
) -> dict[str, tuple[int, ...]]:
    """`atc`'s own form, with `;` between inputs, is read too."""
    shapes = {}
    for entry in (part for each in entries for part in each.split(";") if part.strip()):
        name, _, sizes = (part.strip() for part in entry.rpartition(":"))
        if not name or not re.fullmatch(r"(-1|[0-9]+)( *, *(-1|[0-9]+))*|", sizes):
            raise click.BadParameter(f"{entry!r} is not like NAME:1,3,224,224")
        if name in shapes:
            raise click.BadParameter(f"{name} is given twice")
        shapes[name] = tuple(int(size) for size in sizes.split(",") if size)
    return shapes


@click.command("convert")
@click.argument("model", type=PATH)
@click.option(
    "-o", "--output", type=PATH, required=True, help="The .air file to write."
)
@click.option(
    "--mode",
    type=click.Choice(["train", "infer"]),
    help="train makes every parameter a Variable. Default: train if the model updates a floating-point one.",
)
@click.option(
    "--init-graph",
    type=PATH,
    help="Also write the graph that initialises the Variables.",
)
@click.option(
    "--input-shape",
    "input_shapes",
    multiple=True,
    metavar="NAME:1,3,224,224",
    callback=_parse_shapes,
    help="Pin an input's sizes; -1 leaves one open. Repeatable.",
)
@click.option(
    "--output-node",
    "output_nodes",
    multiple=True,
    metavar="NAME",
    help="End the graph at this node or layer. Repeatable.",
)
@soc_option
@simplify_option
@registry_options
@collector_paused()
def command(
    model: Path,
    output: Path,
    mode: Mode | None,
    init_graph: Path | None,
    input_shapes: dict[str, tuple[int, ...]],
    output_nodes: tuple[str, ...],
    soc: str | None,
    simplify: bool,
    registry: Registry,
) -> None:
    """Lower a .mindir model to a GE graph, write it as .air, and show how to compile it."""
    from opweave.api.conversion import atc_command, convert
    from opweave.converting.atc import advice_for

    graph = convert(
        model,
        output,
        mode=mode,
        registry=registry,
        init_output=init_graph,
        soc=soc,
        input_shapes=input_shapes,
        output_nodes=output_nodes,
        simplify=simplify,
    )
    click.echo(f"{model} -> {output}\n{_summary(graph, mode)}")
    if init_graph:
        click.echo(f"  init     {init_graph}")
    for advice in advice_for(output, graph, soc and registry.chip(soc).soc_version):
        click.echo(f"  note     {advice}")
    click.echo(atc_command(output, graph, soc=soc, registry=registry))


def _why_this_mode(graph: Graph, asked: Mode | None) -> str:
    from opweave.lowering.weights import fitting_mode, updated_variables

    mode = asked or fitting_mode(graph)
    names = some_of((node.name for node in updated_variables(graph)), 3)
    if asked:
        reason = f"as asked; the model updates {names or 'no parameter'}"
    elif mode == "infer" and names:
        reason = (
            f"since the model updates only caches, or integer or bool state: {names}"
        )
    else:
        reason = f"since the model updates {names or 'no parameter'}"
    if graph.idle_parameters:
        idle = some_of(graph.idle_parameters, 3)
        reason += f" (steps of {idle} are left out, as nothing draws from it)"
    return f"{mode}, {reason}"


def _summary(graph: Graph, mode: Mode | None) -> str:
    counts = Counter(node.type for each in graph.walk() for node in each.nodes)
    rows = {
        "mode": [_why_this_mode(graph, mode)],
        "inputs": [f"{node.name} {node.result.desc}" for node in graph.inputs],
        "outputs": [str(value.desc) for value in graph.outputs],
        f"{counts.total()} ops": [
            f"{count} {op}" for op, count in counts.most_common()
        ],
    }
    return "\n".join(
        f"  {key:8} {', '.join(items) or 'none'}" for key, items in rows.items()
    )
