"""Predicting a step: when each bucket leaves and arrives, under a rule for cutting."""

from __future__ import annotations

import math
from collections.abc import Callable, Container, Iterator, Sequence
from functools import partial
from itertools import count, pairwise
from typing import TypeAlias

from opweave.tuning.buckets import best_cut, cut_by_size
from opweave.tuning.link import Link
from opweave.tuning.report import Bucket, Prediction
from opweave.tuning.step import Lane, Step, Timing, Transfer

_MEGABYTE = 2**20
_BASELINES = {
    "one bucket per gradient": 0,
    "one bucket for all": math.inf,
    "25 MB buckets": 25 * _MEGABYTE,
    "64 MB buckets": 64 * _MEGABYTE,
}

# From the ready times and sizes of one lane, in ready order, to the ends of its buckets.
Cutter: TypeAlias = Callable[[Sequence[float], Sequence[int]], list[int]]


def tuned(
    step: Step, timing: Timing, link: Link, cap: int | None, taken_ids: Container[int]
) -> Prediction:
    """The best plan. A round that ends sooner delays nothing, so each is solved alone."""
    ids = (number for number in count(1) if number not in taken_ids)
    return _predict(
        "tuned", step, timing, link, partial(best_cut, link=link, cap=cap), ids
    )


def baselines(step: Step, timing: Timing, link: Link) -> tuple[Prediction, ...]:
    def by_size(limit: float) -> Cutter:
        return lambda _, sizes: cut_by_size(sizes, limit)

    return tuple(
        _predict(name, step, timing, link, by_size(limit), count(1))
        for name, limit in _BASELINES.items()
    )


def shared_link_delay(plan: Prediction) -> float:
    """The most that the step grows by, if the lanes of a round take turns on one link."""
    delay = 0.0
    rounds: dict[int, list[Bucket]] = {}
    for bucket in plan.buckets:
        rounds.setdefault(bucket.round, []).append(bucket)
    for buckets in rounds.values():
        clock = 0.0
        for bucket in sorted(buckets, key=lambda bucket: bucket.ready):
            clock = max(clock, bucket.ready) + bucket.end - bucket.start
        delay += max(0.0, clock - max(bucket.end for bucket in buckets))
    return delay


def _predict(
    name: str, step: Step, timing: Timing, link: Link, cut: Cutter, ids: Iterator[int]
) -> Prediction:
    rounds: list[dict[Lane, list[Transfer]]] = [{} for _ in range(step.rounds)]
    for transfer in step.transfers:
        rounds[transfer.lane.round].setdefault(transfer.lane, []).append(transfer)
    buckets: list[Bucket] = []
    # How long compute has stood idle by the start of each phase.
    waited = [0.0]
    for phase_end, lanes in zip(timing.phase_ends, rounds, strict=False):
        arrival = 0.0
        for lane, transfers in lanes.items():
            queue = sorted(
                ((timing.ready[t.node.name] + waited[t.phase], t) for t in transfers),
                key=lambda entry: entry[0],
            )
            buckets += _send(lane, queue, link, cut, ids)
            arrival = max(arrival, buckets[-1].end)
        waited.append(max(waited[-1], arrival - phase_end))
    compute = tuple(
        (start + wait, end + wait)
        for (start, end), wait in zip(
            pairwise((0.0, *timing.phase_ends)), waited, strict=True
        )
    )
    return Prediction(name, compute[-1][1], waited[-1], tuple(buckets), compute)


def _send(
    lane: Lane,
    queue: list[tuple[float, Transfer]],
    link: Link,
    cut: Cutter,
    ids: Iterator[int],
) -> list[Bucket]:
    ready = [time for time, _ in queue]
    sizes = [transfer.size for _, transfer in queue]
    names = tuple(transfer.node.name for _, transfer in queue)
    buckets: list[Bucket] = []
    free = 0.0
    ends = cut(ready, sizes) if lane.is_fusable else range(1, len(queue) + 1)
    for first, end in pairwise([0, *ends]):
        size = sum(sizes[first:end])
        start = max(free, ready[end - 1])
        free = start + link.seconds(size)
        buckets.append(
            Bucket(
                fusion_id=next(ids),
                **lane._asdict(),
                gradients=names[first:end],
                bytes=size,
                ready=ready[end - 1],
                start=start,
                end=free,
            )
        )
    return buckets
