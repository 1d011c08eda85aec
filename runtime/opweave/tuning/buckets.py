"""Ways to cut gradients into buckets that one link sends one at a time.

Gradients come in ready order. A cut is the list of its buckets' ends: [2, 5] puts the
first two gradients in one bucket and the next three in another.

The last bucket arrives at the largest, over the buckets, of

    its ready time + alpha * (buckets from it on) + beta * (bytes from it on).

Moving a gradient into the first bucket that starts after it is ready raises none of
those terms, so some best grouping is a cut. For a deadline, the cut with the fewest
buckets fills each as far as its term allows, last bucket first. Bisecting the deadline
then gives the optimum to rounding error, at the same cost with or without a cap.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate

from opweave.tuning.link import Link

# Finish times this close, relatively, are equal, and the cut with fewer buckets wins.
_ROUNDING = 1e-13


def best_cut(
    ready: Sequence[float], sizes: Sequence[int], link: Link, cap: int | None = None
) -> list[int]:
    """Of the cuts with at most `cap` buckets that end first, one with the fewest."""
    count = len(ready)
    sent = [link.beta * total for total in accumulate(sizes, initial=0)]

    def cut_for(deadline: float) -> list[int] | None:
        ends: list[int] = []
        end = count
        while end:
            ends.append(end)
            spare = deadline - ready[end - 1] - link.alpha * len(ends)
            start = bisect_left(sent, sent[-1] - spare, 0, end)
            if start == end or (start and len(ends) == cap):
                return None
            end = start
        return ends

    missed, met = ready[-1], ready[-1] + link.alpha + sent[-1]
    while missed < (deadline := (missed + met) / 2) < met:
        if cut_for(deadline):
            met = deadline
        else:
            missed = deadline
    ends = cut_for(met * (1 + _ROUNDING)) or [count]
    # Gradients that are ready together leave together: none gains by waiting.
    return sorted({bisect_right(ready, ready[end - 1]) for end in ends})


def cut_by_size(sizes: Sequence[int], limit: float) -> list[int]:
    """Close each bucket once it holds `limit` bytes, as PyTorch's DDP does."""
    ends = []
    held = 0
    for end, size in enumerate(sizes, 1):
        held += size
        if held >= limit or end == len(sizes):
            ends.append(end)
            held = 0
    return ends
