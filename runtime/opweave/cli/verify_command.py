"""`opweave verify`."""

from __future__ import annotations

import json
import math
from pathlib import Path
from typing import Any

import click

from opweave.cli.options import (
    inputs_option,
    json_option,
    keep_dtype_option,
    kernel_option,
    precision_option,
    registry_options,
    simplify_option,
)
from opweave.files import reserved
from opweave.registry import Registry


@click.command("verify")
@click.argument("targets", nargs=-1, metavar="MODEL | PRIMITIVE...")
@click.option(
    "--all", "everything", is_flag=True, help="Every primitive with examples."
)
@click.option(
    "--family",
    "families",
    multiple=True,
    metavar="NAME",
    help="The primitives of one spec file. Repeatable.",
)
@inputs_option
@click.option("--expected", metavar="FILE", help="[default: expected.npz beside MODEL]")
@click.option("--state", metavar="FILE", help="[default: state.npz beside MODEL]")
@click.option(
    "--live", is_flag=True, help="Run MindSpore even if there is a recording."
)
@click.option("--record", is_flag=True, help="Store MindSpore's results.")
@click.option(
    "--recordings",
    metavar="DIR",
    help="The primitives' recordings.  [default: recorded/ in their specs folder]",
)
@click.option(
    "--tolerance",
    type=click.FloatRange(0),
    metavar="ERROR",
    help="The largest error in floats: absolute up to 1, and relative above.  "
    "[default: by each tensor's own size and dtypes]",
)
@click.option(
    "--layers", is_flag=True, help="Name the first layer that differs from MindSpore's."
)
@click.option(
    "--against",
    metavar="DUMP",
    help="Take the layers from an .npz file, or a folder of a device's .npy files.",
)
@precision_option
@keep_dtype_option
@kernel_option
@json_option
@simplify_option
@registry_options
def command(
    targets: tuple[str, ...],
    everything: bool,
    families: tuple[str, ...],
    inputs: tuple[str, ...],
    expected: str | None,
    state: str | None,
    recordings: str | None,
    layers: bool,
    against: str | None,
    precision: str | None,
    keep_dtype_out: Path | None,
    as_json: bool,
    simplify: bool,
    **common: Any,
) -> None:
    """Compare a model, or the examples of primitives, with MindSpore's results.

    MODEL is a .mindir file, a .air file or a folder that holds one. Its inputs are
    the inputs.npz beside it, unless --inputs is given.
    """
    files = {"inputs": inputs, "expected": expected, "state": state}
    depth = {"layers": layers, "against": against, "precision": precision}
    if keep_dtype_out and not precision:
        raise click.UsageError("--keep-dtype-out needs --precision float16")
    if math.isnan(common["tolerance"] or 0):
        raise click.BadParameter("it is not a number", param_hint="--tolerance")
    if any(_is_model(target, common["registry"]) for target in targets):
        if len(targets) > 1 or everything or families:
            raise click.UsageError("give one model, or only primitives")
        if recordings:
            raise click.UsageError("--recordings is for primitives")
        options = files | depth | common | {"simplify": simplify}
        passed = _verify_model(targets[0], options, keep_dtype_out, as_json)
    else:
        if not (targets or everything or families):
            raise click.UsageError("give a model, primitives, --family or --all")
        if any(files.values()):
            raise click.UsageError("--inputs, --expected and --state are for a model")
        if not simplify:
            raise click.UsageError("--no-simplify is for a model")
        if any(depth.values()):
            raise click.UsageError(
                "--layers, --against and --precision are for a model"
            )
        options = common | {"recordings": recordings}
        passed = _verify_primitives(targets, families, everything, options, as_json)
    if not passed:
        raise click.exceptions.Exit(1)


def _is_model(target: str, registry: Registry) -> bool:
    if target in registry.primitive_names:
        return False
    return not target.isidentifier() or Path(target).exists()


def _verify_model(
    model: str, options: dict[str, Any], keep_dtype_out: Path | None, as_json: bool
) -> bool:
    from opweave.verification.models import verify_model
    from opweave.verification.reporting import model_json, model_lines

    with reserved(keep_dtype_out):
        report = verify_model(model, **options)
    if report.precision and keep_dtype_out:
        report.precision.write_keep_dtype(keep_dtype_out)
    if as_json:
        click.echo(json.dumps(model_json(report), indent=2))
    else:
        click.echo("\n".join(model_lines(report)))
    return report.passed


def _verify_primitives(
    names: tuple[str, ...],
    families: tuple[str, ...],
    everything: bool,
    options: dict[str, Any],
    as_json: bool,
) -> bool:
    from opweave.verification import reporting
    from opweave.verification.primitives import Verifier, adapters_of

    verifier = Verifier(**options, mutate=not everything)
    adapters = [verifier.registry.adapter(name) for name in names]
    if families or everything:
        group = adapters_of(verifier.registry, () if everything else families)
        # A group with no example at all is left whole, so that it fails.
        provable = [adapter for adapter in group if adapter.examples] or group
        adapters += provable
        if skipped := len(group) - len(provable):
            click.echo(
                f"skipping {skipped} with no examples; see `opweave list`", err=True
            )
    reports = []
    for report in verifier.reports(adapters):
        reports.append(report)
        if not as_json:
            click.echo("\n".join(reporting.primitive_lines(report)))
    if as_json:
        click.echo(json.dumps(reporting.primitives_json(reports), indent=2))
    else:
        click.echo(reporting.primitives_summary(reports))
    return all(report.passed for report in reports)
