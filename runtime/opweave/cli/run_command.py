"""`opweave run`."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Literal

import click

from opweave.cli.options import (
    PATH,
    inputs_option,
    keep_dtype_option,
    kernel_option,
    precision_option,
    registry_options,
    simplify_option,
)
from opweave.registry import Registry


@click.command("run")
@click.argument("model", type=PATH)
@inputs_option
@click.option("-o", "--output", type=PATH, help="Write the results to this .npz file.")
@click.option("--state-out", type=PATH, help="Write every parameter, by name, here.")
@click.option("--dump", type=PATH, help="Write every node's results, by name, here.")
@precision_option
@keep_dtype_option
@kernel_option
@click.option(
    "--max-iterations",
    type=click.IntRange(min=0),
    help="Fail once loops have run this many times in all.  [default: 100000]",
)
@simplify_option
@registry_options
def command(
    model: Path,
    inputs: tuple[str, ...],
    output: Path | None,
    state_out: Path | None,
    dump: Path | None,
    precision: Literal["float16"] | None,
    keep_dtype_out: Path | None,
    kernels: dict[str, Any],
    max_iterations: int | None,
    simplify: bool,
    registry: Registry,
) -> None:
    """Run a .air or .mindir model on the CPU, with NumPy."""
    from opweave.api.conversion import load_graph
    from opweave.execution import Session
    from opweave.execution.inputs import load_inputs
    from opweave.execution.model_files import parameters
    from opweave.execution.precision import estimate_precision
    from opweave.files import reserved, together
    from opweave.files.npz import numbered, write_npz

    if keep_dtype_out and not precision:
        raise click.UsageError("--keep-dtype-out needs --precision float16")
    session = Session(
        registry, kernels=kernels, weights_folder=model.parent, precision=precision
    )
    if max_iterations is not None:
        session.max_iterations = max_iterations
    with reserved(output, state_out, dump, keep_dtype_out), together():
        graph = load_graph(model, registry, simplify=simplify)
        arrays = load_inputs(graph, inputs) if inputs else []
        if precision:
            # First, since it also explains a run that float16 makes fail.
            estimate = estimate_precision(graph, arrays, session)
            click.echo("\n".join(estimate.lines()))
            if keep_dtype_out:
                estimate.write_keep_dtype(keep_dtype_out)
        values: dict[str, Any] = {}
        results = session.run(graph, arrays, dump=values if dump else None)
        if dump:
            write_npz(dump, values)
        named = numbered(results)
        if output:
            write_npz(output, named)
        if state_out:
            write_npz(state_out, parameters(graph, session))
    for name, result in named.items():
        click.echo(f"{name}: {result.dtype}{list(result.shape)}")
        if not output:
            click.echo(str(result))
