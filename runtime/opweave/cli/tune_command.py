"""`opweave tune`: the command line of `ms_tuning`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import click

from opweave.cli.options import json_option, registry_options, simplify_option
from opweave.errors import OpweaveError
from opweave.registry import Registry

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _option(
    key: str, metavar: str, help: str, required: bool = False
) -> Callable[[_Command], _Command]:
    """A key of `ms_tuning`, which checks the value. aoe spells flags with `_`."""
    spellings = dict.fromkeys([f"--{key.replace('_', '-')}", f"--{key}"])
    return click.option(*spellings, key, metavar=metavar, help=help, required=required)


@click.command("tune")
@_option("model", "FILE", "The .air or .mindir file to tune.", required=True)
@_option(
    "job_type",
    "N",
    "4: gradient buckets. With aoe: 1 subgraphs, 2 operators, 3 both.",
    required=True,
)
@click.option(
    "-o", "--output", metavar="FILE", help="Job 4: the tuned .air. aoe: the .om's stem."
)
@_option("work_path", "DIR", "Where measurements are kept for the next run.")
@json_option
@_option("ranks", "N", "Job 4: the number of devices.  [default: 8]")
@_option("latency", "SECONDS", "Job 4: of one hop of the ring.  [default: 5e-6]")
@_option("bandwidth", "BYTES/S", "Job 4: of one hop.  [default: 12.5e9]")
@_option("link_samples", "CSV", "Job 4: fit the link to measured bytes,seconds lines.")
@_option("max_buckets", "N", "Job 4: a cap for each group, dtype and reduction.")
@_option("profile", "FILE", "Job 4: ready times from the device, as JSON or CSV.")
@_option("timing", "auto|session|counts", "Job 4: where other ready times come from.")
@_option("inputs", "NPZ", "Job 4: time the step on these, not on seeded values.")
@_option("step_time", "SECONDS", "Job 4: scale the times to one device's step.")
@_option("insert_allreduce", "sum|mean", "Job 4: make a one-device step data parallel.")
@_option("timeline", "SVG", "Job 4: draw the predicted steps.")
@_option("timeout", "SECONDS", "aoe: the time limit of a run.  [default: 86400]")
@_option("framework", "1", "aoe: MindSpore, the only choice.")
@_option("input_shape", "TEXT", "aoe: as in 'x:1,3,224,224;y:1'.")
@_option("input_format", "TEXT", "aoe: as in NCHW.")
@_option("dynamic_batch_size", "TEXT", "aoe: as in 1,2,4.")
@_option("dynamic_image_size", "TEXT", "aoe: as in '224,224;448,448'.")
@_option("dynamic_dims", "TEXT", "aoe: the sizes that unknown dims can take.")
@_option("precision_mode", "TEXT", "aoe: as in allow_fp32_to_fp16.")
@_option("log", "LEVEL", "aoe: debug, info, warning, error or null.")
@_option("device", "ID", "aoe: the device to tune on.")
@click.argument("aoe_args", nargs=-1, metavar="[-- AOE_FLAG...]")
@simplify_option
@registry_options
def command(
    as_json: bool,
    simplify: bool,
    registry: Registry,
    aoe_args: tuple[str, ...],
    **options: str | None,
) -> None:
    """Choose a training step's AllReduce buckets, or tune a model with Huawei's aoe.

    Whatever follows -- goes to aoe as it is.
    """
    from opweave.tuning import MSTUNE_FAILED, GradientReport, ms_tuning
    from opweave.tuning.text import printable, report_text

    if aoe_args and not aoe_args[0].startswith("-"):
        raise click.UsageError(f"Got unexpected extra argument ({aoe_args[0]})")
    values = {**options, "aoe_args": aoe_args or None}
    given = {key: value for key, value in values.items() if value is not None}
    result = ms_tuning(given, registry=registry, simplify=simplify)
    report = result.report
    for note in report.notes if report else ():
        click.echo(f"note: {printable(note)}", err=True)
    if as_json:
        click.echo(result.to_json())
    if result.status is MSTUNE_FAILED:
        raise OpweaveError(result.message)
    if as_json:
        return
    click.echo(result.message)
    if isinstance(report, GradientReport):
        saved = (
            f"Wrote {report.output}" if report.output else "--output saves the plan."
        )
        click.echo(f"\n{report_text(report)}\n\n{saved}")
