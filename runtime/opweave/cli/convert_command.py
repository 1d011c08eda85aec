"""`opweave convert`."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

import click

from opweave.cli.options import PATH, registry_options
from opweave.core import Graph, Mode
from opweave.core.collector import collector_paused
from opweave.errors import some_of
from opweave.registry import Registry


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
@registry_options
@collector_paused()
def command(
    model: Path,
    output: Path,
    mode: Mode | None,
    init_graph: Path | None,
    registry: Registry,
) -> None:
    """Lower a .mindir model to a GE graph, and write it as .air."""
    from opweave.api.conversion import convert

    graph = convert(model, output, mode=mode, registry=registry, init_output=init_graph)
    click.echo(f"{model} -> {output}\n{_summary(graph, mode)}")
    if init_graph:
        click.echo(f"  init     {init_graph}")


def _why_this_mode(graph: Graph, asked: Mode | None) -> str:
    from opweave.lowering.weights import fitting_mode, updated_variables

    mode = asked or fitting_mode(graph)
    names = some_of((node.name for node in updated_variables(graph)), 3)
    if asked:
        reason = f"as asked; the model updates {names or 'no parameter'}"
    elif mode == "infer" and names:
        reason = f"since the model updates only integer or bool state: {names}"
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
