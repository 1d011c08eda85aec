"""`opweave run`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from opweave.cli.options import PATH, kernel_option, registry_options
from opweave.registry import Registry


@click.command("run")
@click.argument("model", type=PATH)
@click.option("--inputs", type=PATH, help="An .npz file of arr_0, arr_1... in order.")
@click.option("-o", "--output", type=PATH, help="Write the results to this .npz file.")
@click.option("--state-out", type=PATH, help="Write every parameter, by name, here.")
@kernel_option
@click.option(
    "--max-iterations",
    type=click.IntRange(min=0),
    help="Fail once loops have run this many times in all.  [default: 100000]",
)
@registry_options
def command(
    model: Path,
    inputs: Path | None,
    output: Path | None,
    state_out: Path | None,
    kernels: dict[str, Any],
    max_iterations: int | None,
    registry: Registry,
) -> None:
    """Run a .air or .mindir model on the CPU, with NumPy."""
    from opweave.api.conversion import load_graph
    from opweave.execution import Session
    from opweave.execution.model_files import parameters, read_inputs
    from opweave.files.npz import write_npz

    written = [path.resolve() for path in (output, state_out) if path]
    read = {path.resolve() for path in (model, inputs) if path}
    if len(set(written) - read) < len(written):
        raise click.UsageError("each output needs a file of its own")
    session = Session(registry, kernels=kernels, weights_folder=model.parent)
    if max_iterations is not None:
        session.max_iterations = max_iterations
    graph = load_graph(model, registry)
    results = session.run(graph, read_inputs(inputs) if inputs else [])
    named = {f"arr_{index}": result for index, result in enumerate(results)}
    if output:
        write_npz(output, named)
    if state_out:
        write_npz(state_out, parameters(graph, session))
    for name, result in named.items():
        click.echo(f"{name}: {result.dtype}{list(result.shape)}")
        if not output:
            click.echo(str(result))
