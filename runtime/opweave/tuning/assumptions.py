"""What the predictions of one run rest on, in words."""

from __future__ import annotations

from collections.abc import Iterator

from opweave.tuning import costs
from opweave.tuning.link import Link
from opweave.tuning.options import Options
from opweave.tuning.report import Prediction
from opweave.tuning.schedule import shared_link_delay
from opweave.tuning.step import Timing
from opweave.tuning.text import duration

_SOURCES = {
    "profile": "Ready times come from a profile of the step.",
    "session": "Ready times come from timing the step with NumPy on the CPU, which is "
    "not an Ascend device; a profile or a step time brings them closer.",
    "counts": "Ready times come from operation counts, at a nominal "
    f"{costs.FLOPS / 1e12:g} TFLOP/s, {costs.MEMORY_BANDWIDTH / 1e12:g} TB/s of memory "
    f"traffic and {costs.LAUNCH_SECONDS * 1e6:g} us a launch.",
}


def assumptions(
    timing: Timing, link: Link, plan: Prediction, options: Options, inserted: int
) -> Iterator[str]:
    yield _SOURCES[timing.source]
    if options.step_time:
        yield f"They are scaled so that compute takes {duration(options.step_time)}."
    if timing.source != "profile":
        yield "Ops run one at a time, breadth first."
    yield (
        f"An AllReduce takes {link.alpha * 1e6:.4g} us + {link.beta * 1e9:.4g} ns a "
        f"byte: {link.basis}."
    )
    yield (
        "A bucket leaves when its last gradient is ready and the link is free, and "
        "does not slow compute. The update waits for every bucket."
    )
    if len({(b.round, b.group, b.dtype, b.reduction) for b in plan.buckets}) > 1:
        yield (
            "Each group, dtype and reduction has a link to itself. If they took turns "
            f"on one, the tuned step would be about {duration(shared_link_delay(plan))} "
            "longer."
        )
    rounds = len(timing.phase_ends) - 1
    if rounds > 1:
        yield (
            f"Some AllReduce ops depend on others, so they are sent in {rounds} rounds. "
            "No bucket spans two rounds, in the baselines either."
        )
    if options.max_buckets:
        yield (
            f"The plan has at most {options.max_buckets} bucket(s) for each group, "
            f"dtype{', round' if rounds > 1 else ''} and reduction. The baselines have "
            "no such cap."
        )
    if inserted:
        yield (
            f"The {inserted} inserted AllReduce ops take the {options.insert_allreduce} "
            f"over {options.ranks} ranks, ahead of weight decay. Whatever else the step "
            "does to a gradient first, such as clipping, each rank does to its own."
        )
