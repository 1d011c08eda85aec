"""What all fused attention shares: layouts, masks, grouped heads and the softmax."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from opweave.core import Array
from opweave.kernels.common.operands import choice

# For each layout, the order that makes its axes B, N, S, D, once H is split into N, D.
_AXES = {
    "BSH": (0, 2, 1, 3),
    "BSND": (0, 2, 1, 3),
    "SBH": (1, 2, 0, 3),
    "BNSD": (0, 1, 2, 3),
    "TND": (0, 2, 1, 3),
}
_COMPRESSED_MASK = (2048, 2048)


def refuse(**settings: object) -> None:
    """Fails if any of these optional inputs is connected."""
    for name, value in settings.items():
        if value is not None:
            raise ValueError(f"the kernel does not implement {name}")


def to_heads(x: Array, layout: str, heads: int) -> Array:
    """`x` as [B, N, S, D]. Packed sequences become one batch item."""
    axes = choice("input_layout", layout, _AXES)
    if x.ndim != len(layout):
        raise ValueError(f"shape {list(x.shape)} does not fit the layout {layout}")
    if x.dtype.kind in "iu":
        raise ValueError("the kernel does not implement quantized attention")
    if "H" in layout:
        if heads < 1 or x.shape[2] % heads:
            raise ValueError(f"{x.shape[2]} features do not divide into {heads} heads")
        x = x.reshape(*x.shape[:2], heads, x.shape[2] // heads)
    x = (x[None] if layout == "TND" else x).transpose(axes)
    if x.shape[1] != heads:
        raise ValueError(f"a tensor has {x.shape[1]} heads, but the attrs say {heads}")
    return x.astype(np.float32, copy=False)


def from_heads(x: Array, layout: str) -> Array:
    x = x.transpose(np.argsort(_AXES[layout]))
    if "H" in layout:
        return x.reshape(*x.shape[:2], x.shape[2] * x.shape[3])
    return x[0] if layout == "TND" else x


class Span(NamedTuple):
    """One sequence: its batch item, and where its queries and keys lie in that."""

    item: int
    queries: slice
    keys: slice

    @property
    def rows(self) -> tuple[int, slice, slice]:
        return self.item, slice(None), self.queries

    @property
    def columns(self) -> tuple[int, slice, slice]:
        return self.item, slice(None), self.keys


def lengths_of(given: Array | None, batch: int, limit: int) -> list[int]:
    """A length for each batch item; a single one stands for all."""
    lengths = [limit] if given is None else given.ravel().tolist()
    lengths = lengths * batch if len(lengths) == 1 else lengths
    if len(lengths) < batch or not all(0 <= n <= limit for n in lengths[:batch]):
        raise ValueError(f"expected {batch} lengths from 0 to {limit}, not {lengths}")
    return lengths[:batch]


def padded_spans(
    q: Array, k: Array, queries: Array | None, keys: Array | None
) -> list[Span]:
    rows = lengths_of(queries, len(q), q.shape[2])
    columns = lengths_of(keys, len(q), k.shape[2])
    return [Span(i, slice(0, rows[i]), slice(0, columns[i])) for i in range(len(q))]


def packed_spans(
    q: Array, k: Array, query_ends: Array | None, key_ends: Array | None
) -> list[Span]:
    def runs(ends: Array | None, total: int) -> Iterator[slice]:
        edges = [0] if ends is None else [0, *ends.tolist()]
        if edges != sorted(edges) or edges[-1] != total:
            raise ValueError(f"TND needs cumulative lengths that end at {total}")
        return map(slice, edges, edges[1:])

    pairs = zip(runs(query_ends, q.shape[2]), runs(key_ends, k.shape[2]), strict=True)
    return [Span(0, *pair) for pair in pairs]


@dataclass
class Masking:
    """Which keys a query may not see. Huawei's masks are true for those."""

    mask: Array | None
    mode: int = 0
    before: int = 2**31
    after: int = 2**31

    def hidden(self, item: int, rows: int, columns: int) -> Array:
        choice("sparse_mode", self.mode, dict.fromkeys(range(5)))
        if self.mask is None:
            if self.mode:
                raise ValueError(f"sparse_mode {self.mode} needs atten_mask")
            return np.zeros((rows, columns), bool)
        ahead = np.arange(columns) - np.arange(rows)[:, None]
        if self.mode in (3, 4):  # The diagonal ends in the lower right corner.
            ahead -= columns - rows
        outside: Array = (ahead > self.after) | (-ahead > self.before)
        if self.mode >= 2:
            if self.mask.shape[-2:] != _COMPRESSED_MASK:
                raise ValueError(f"sparse_mode {self.mode} needs a 2048 x 2048 mask")
            return outside if self.mode == 4 else ahead > 0
        given = _part("atten_mask", self.mask, item, rows, columns) != 0
        hidden: Array = given if self.mode == 1 else given | outside
        return hidden


def _part(name: str, x: Array, item: int, rows: int, columns: int) -> Array:
    """One sequence's share of a mask or a shift, which may be padded or shared."""
    if x.ndim < 2 or x.shape[-1] < columns or 1 != x.shape[-2] < rows:
        raise ValueError(f"{name} {list(x.shape)} does not cover {rows} x {columns}")
    if x.ndim > 2:
        if 1 != len(x) <= item:
            raise ValueError(f"{name} has only {len(x)} batch items")
        x = x[item if len(x) > 1 else 0]
    return x[..., :rows, :columns]


@dataclass
class Attention:
    """`softmax(scale * q @ k.T + shift_scale * shift) @ v`, on [B, N, S, D]."""

    q: Array
    k: Array
    v: Array
    spans: list[Span]
    scale: float
    masking: Masking
    shift: Array | None = None
    shift_scale: float = 1.0

    def __post_init__(self) -> None:
        if self.k.shape[:3] != self.v.shape[:3] or len(self.k) != len(self.q):
            raise ValueError("query, key and value differ in batch size or length")
        self.group, rest = divmod(self.q.shape[1], self.k.shape[1])
        if rest:
            raise ValueError("the query's heads must be a multiple of the key's")

    def _shared(self, x: Array, span: Span) -> Array:
        return x[span.columns].repeat(self.group, 0)

    def _scores(self, span: Span) -> Array:
        scores = (
            self.scale * self.q[span.rows] @ _transposed(self._shared(self.k, span))
        )
        place = (span.item, scores.shape[1], scores.shape[2])
        if self.shift is not None:
            shift = _part("the position shift", self.shift, *place)
            scores += self.shift_scale * shift.astype(np.float32)
        return np.where(self.masking.hidden(*place), -np.inf, scores)

    def forward(self) -> tuple[Array, Array, Array]:
        """The result, and softmax's maximum and sum. A query that sees no key gives 0."""
        rows = self.q.shape[:3]
        out = np.zeros((*rows, self.v.shape[3]), np.float32)
        peak = np.full((*rows, 1), np.finfo(np.float32).min)
        total = np.zeros_like(peak)
        for span in self.spans:
            at, scores = span.rows, self._scores(span)
            peak[at] = scores.max(-1, keepdims=True, initial=np.finfo(np.float32).min)
            powers = np.exp(scores - peak[at])
            total[at] = powers.sum(-1, keepdims=True)
            out[at] = _share(powers, total[at]) @ self._shared(self.v, span)
        return out, peak, total

    def backward(self, dy: Array, out: Array, peak: Array, total: Array) -> list[Array]:
        """The gradients of q, k and v, from what `forward` gave."""
        dq, dk, dv = (np.zeros_like(x) for x in (self.q, self.k, self.v))
        for span in self.spans:
            at = span.rows
            weights = _share(np.exp(self._scores(span) - peak[at]), total[at])
            slopes = dy[at] @ _transposed(self._shared(self.v, span))
            mean = (dy[at] * out[at]).sum(-1, keepdims=True)
            dscores = self.scale * weights * (slopes - mean)
            dq[at] = dscores @ self._shared(self.k, span)
            dk[span.columns] = self._pooled(_transposed(dscores) @ self.q[at])
            dv[span.columns] = self._pooled(_transposed(weights) @ dy[at])
        return [dq, dk, dv]

    def _pooled(self, x: Array) -> Any:
        return x.reshape(self.k.shape[1], self.group, *x.shape[1:]).sum(1)


def _transposed(x: Array) -> Array:
    return x.swapaxes(-1, -2)


def _share(powers: Array, total: Array) -> Array:
    shares: Array = powers / np.where(total == 0, 1, total)
    return shares
