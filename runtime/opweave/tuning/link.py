"""What one AllReduce costs: `alpha + beta * bytes`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from opweave.tuning.errors import TuningError

DEFAULT_RANKS = 8
DEFAULT_LATENCY = 5e-6
DEFAULT_BANDWIDTH = 12.5e9  # 100 Gb/s


@dataclass(frozen=True)
class Link:
    """An AllReduce of m bytes takes `alpha + beta * m` seconds."""

    ranks: int
    alpha: float
    beta: float
    # Where the two numbers come from, in words.
    basis: str = ""

    def seconds(self, size: int) -> float:
        return self.alpha + self.beta * size


def ring_link(ranks: int, latency: float | None, bandwidth: float | None) -> Link:
    """A ring, which takes 2(p - 1) hops that each carry 1/p of the bytes."""
    hop = DEFAULT_LATENCY if latency is None else latency
    rate = DEFAULT_BANDWIDTH if bandwidth is None else bandwidth
    basis = (
        f"a ring of {ranks} ranks, "
        f"{hop * 1e6:g} us a hop{' (default)' if latency is None else ''}, "
        f"{rate / 1e9:g} GB/s{' (default)' if bandwidth is None else ''}"
    )
    hops = 2 * (ranks - 1)
    return Link(ranks, hops * hop, hops / (ranks * rate), basis)


def fit_link(ranks: int, samples: Sequence[tuple[float, float]]) -> Link:
    """The line through measured (bytes, seconds) pairs.

    It minimises the relative error: in absolute terms the largest message would decide
    alpha, which matters only for the small ones.
    """
    if len({size for size, _ in samples}) < 2:
        raise TuningError("link_samples: a fit needs at least two different sizes")
    sizes, seconds = np.array(samples, dtype=float).T
    beta, alpha = np.polyfit(sizes, seconds, 1, w=1 / seconds)
    if beta * np.ptp(sizes) <= 1e-9 * seconds.max():
        raise TuningError(
            "link_samples: the time does not grow with the size, so the bandwidth "
            "cannot be fitted; measure larger messages too"
        )
    if alpha < 0:
        rates = sizes / seconds
        alpha, beta = 0.0, rates.sum() / (rates @ rates)
    worst = np.abs((alpha + beta * sizes) / seconds - 1).max()
    basis = f"fitted to {len(samples)} measurements, each within {worst:.1%}"
    return Link(ranks, float(alpha), float(beta), basis)
