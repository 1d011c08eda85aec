"""The attention of one sequence, with grouped heads, and its gradient."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from opweave.core import Array

LOWEST = np.finfo(np.float32).min


def refuse(**settings: object) -> None:
    """Fails if any of these optional inputs is connected."""
    for name, value in settings.items():
        if value is not None:
            raise ValueError(f"the kernel does not implement {name}")


@dataclass
class Attention:
    """`(softmax(scale * q @ k.T + shift) * factors) @ v`, on [N, S, D] of float32."""

    q: Array
    k: Array
    v: Array
    scale: float
    hidden: Array
    shift: Array | float = 0.0
    # Dropout: 0, or the inverse of the share that is kept.
    factors: Array | float = 1.0

    def __post_init__(self) -> None:
        if self.k.shape[:2] != self.v.shape[:2]:
            raise ValueError("key and value differ in heads or length")
        self._group, rest = divmod(len(self.q), len(self.k))
        if rest:
            raise ValueError("the query's heads must be a multiple of the key's")

    def forward(self) -> tuple[Array, Array, Array]:
        """The result, and softmax's maximum and sum. A query that sees no key gives 0."""
        scores = self._scores()
        peak = scores.max(-1, keepdims=True, initial=LOWEST)
        powers = np.exp(scores - peak)
        total = powers.sum(-1, keepdims=True)
        weights = _share(powers, total) * self.factors
        return weights @ self._shared(self.v), peak, total

    def backward(self, dy: Array, out: Array, peak: Array, total: Array) -> list[Array]:
        """The gradients of q, k and v, from what `forward` gave."""
        weights = _share(np.exp(self._scores() - peak), total)
        slopes = dy @ _transposed(self._shared(self.v)) * self.factors
        dscores = self.scale * weights * (slopes - (dy * out).sum(-1, keepdims=True))
        return [
            dscores @ self._shared(self.k),
            self._pooled(_transposed(dscores) @ self.q),
            self._pooled(_transposed(weights * self.factors) @ dy),
        ]

    def _scores(self) -> Array:
        scores = self.scale * self.q @ _transposed(self._shared(self.k)) + self.shift
        return np.where(self.hidden, -np.inf, scores)

    def _shared(self, x: Array) -> Array:
        return x.repeat(self._group, 0)

    def _pooled(self, x: Array) -> Array:
        sums: Array = x.reshape(len(self.k), self._group, *x.shape[1:]).sum(1)
        return sums


def _transposed(x: Array) -> Array:
    return x.swapaxes(-1, -2)


def _share(powers: Array, total: Array) -> Array:
    shares: Array = powers / np.where(total == 0, 1, total)
    return shares
