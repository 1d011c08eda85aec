"""FlashAttentionScore and its gradient."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from math import prod
from typing import Any

import numpy as np

from opweave.core import Array, Node
from opweave.kernels.attention import masks
from opweave.kernels.attention.core import Attention, refuse
from opweave.kernels.attention.layouts import (
    Span,
    checked_layout,
    from_heads,
    packed_spans,
    padded_spans,
    to_heads,
)
from opweave.kernels.common.operands import check_one_of, choice
from opweave.kernels.registration import kernel

_LAYOUTS = ("BSH", "SBH", "BSND", "BNSD", "TND")
_STATISTIC_COPIES = 8
# Where a packed batch was cut between devices, one of its sequences is a band.
# For each such `sparse_mode`: the mode of the others, and which one that is.
_CUT_MODES = {7: (masks.RIGHT_CAUSAL, -1), 8: (masks.LEFT_CAUSAL, 0)}


class _Batch:
    """The sequences of one call. `q`, `k` and `v` are [B, N, S, D]."""

    def __init__(
        self,
        query: Array,
        key: Array,
        value: Array,
        ends: tuple[Array | None, Array | None],
        attrs: dict[str, Any],
    ) -> None:
        self._attrs = attrs
        self.layout = layout = checked_layout(attrs["input_layout"], _LAYOUTS)
        self.is_packed = layout == "TND"
        self.q = to_heads(query, layout, attrs["head_num"])
        depth = self.q.shape[3] if "H" in layout else 1
        heads = key.shape[layout.find("N")] // depth
        self.k, self.v = to_heads(key, layout, heads), to_heads(value, layout, heads)
        if self.is_packed:
            self.queries, self.keys = map(packed_spans, (self.q, self.k), ends)
        elif any(end is not None for end in ends):
            raise ValueError("actual lengths are only read in the layout TND")
        else:
            self.queries, self.keys = padded_spans(self.q), padded_spans(self.k)
        if len(self.queries) != len(self.keys) or self.k.shape[:3] != self.v.shape[:3]:
            raise ValueError("query, key and value differ in their sequences")
        self._scores = [
            (self.q.shape[1], queries.length, keys.length)
            for queries, keys in zip(self.queries, self.keys, strict=True)
        ]

    def sequences(
        self,
        shift: Array | None,
        drop_mask: Array | None,
        mask: Array | None,
        prefix: Array | None,
    ) -> Iterator[tuple[Span, Span, Attention]]:
        scale = self._attrs["scale_value"]
        shift_scale = choice("pse_type", self._attrs["pse_type"], {0: 1.0, 1: scale})
        for queries, keys, hidden, added, factors in zip(
            self.queries,
            self.keys,
            self._hidden(mask, prefix),
            self._shifts(shift),
            self._dropout(drop_mask),
            strict=True,
        ):
            tensors = self.q[queries.at], self.k[keys.at], self.v[keys.at]
            attention = Attention(*tensors, scale, hidden, shift_scale * added, factors)
            yield queries, keys, attention

    def statistics(self, x: Array) -> list[Array]:
        """Each sequence's part of a maximum or a sum, as a view of [N, S, 8]."""
        if not self.is_packed:
            return list(x)
        # The shape says T, N, but each sequence's statistics lie head by head.
        shapes = [(*shape[:2], _STATISTIC_COPIES) for shape in self._scores]
        return _runs("a statistic", x, shapes)

    def _hidden(self, mask: Array | None, prefix: Array | None) -> Iterator[Array]:
        mode = self._attrs["sparse_mode"]
        check_one_of("sparse_mode", mode, range(9 if self.is_packed else 7))
        banded = None
        if mode in _CUT_MODES:
            mode, which = _CUT_MODES[mode]
            filled = [n for n, span in enumerate(self.queries) if span.length]
            banded = filled[which] if filled else None
        band = self._attrs["pre_tockens"], self._attrs["next_tockens"]
        masking = masks.Masking(mask, mode, *band, prefix)
        # Packed sequences share a mask's upper left corner, unless it covers all tokens.
        totals = tuple(spans[-1].stop for spans in (self.queries, self.keys) if spans)
        is_shared = self.is_packed and mask is not None and mask.shape != totals
        for number, spans in enumerate(zip(self.queries, self.keys, strict=True)):
            queries, keys = (Span(0, 0, s.length) if is_shared else s for s in spans)
            own = replace(masking, mode=masks.BAND) if number == banded else masking
            yield own.hidden(number, queries, keys)

    def _shifts(self, shift: Array | None) -> Sequence[Array | float]:
        if shift is None:
            return [0.0] * len(self._scores)
        if not self.is_packed:
            pairs = zip(self.queries, self.keys, strict=True)
            return [masks.part_of("the position shift", shift, *p) for p in pairs]
        rows = [(heads, 1, keys) for heads, _, keys in self._scores]
        for shapes in (rows, self._scores):
            if shift.shape == (sum(map(prod, shapes)),):
                return _runs("the position shift", shift, shapes)
        raise ValueError("with TND, a position shift is each sequence's own, in a row")

    def _dropout(self, drop_mask: Array | None) -> Sequence[Array | float]:
        """The mask has a bit for each score, lowest first, as DropOutGenMask gives it."""
        keep_prob = self._attrs["keep_prob"]
        if drop_mask is None and keep_prob == 1:
            return [1.0] * len(self._scores)
        if drop_mask is None or not 0 < keep_prob < 1:
            raise ValueError("dropout needs drop_mask, and a keep_prob between 0 and 1")
        bits = np.unpackbits(drop_mask, bitorder="little")
        kept = _runs("drop_mask", bits, self._scores)
        return [part / np.float32(keep_prob) for part in kept]


def _runs(name: str, x: Array, shapes: list[tuple[int, int, int]]) -> list[Array]:
    """Tensors of these shapes, which follow one another in `x`."""
    ends = list(accumulate(map(prod, shapes)))
    if ends and x.size < ends[-1]:
        raise ValueError(f"{name} has {x.size} elements, and {ends[-1]} are needed")
    return list(map(np.reshape, np.split(x.ravel(), ends), shapes))


@kernel("FlashAttentionScore")
def flash_attention_score(
    query: Array,
    key: Array,
    value: Array,
    real_shift: Array | None,
    drop_mask: Array | None,
    padding_mask: Array | None,
    atten_mask: Array | None,
    prefix: Array | None,
    actual_seq_qlen: Array | None,
    actual_seq_kvlen: Array | None,
    q_start_idx: Array | None,
    kv_start_idx: Array | None,
    **attrs: Any,
) -> tuple[Array, ...]:
    refuse(padding_mask=padding_mask)
    refuse(q_start_idx=q_start_idx, kv_start_idx=kv_start_idx)
    batch = _Batch(query, key, value, (actual_seq_qlen, actual_seq_kvlen), attrs)
    out = np.zeros((*batch.q.shape[:3], batch.v.shape[3]), np.float32)
    rows = query.shape[:2] if batch.is_packed else out.shape[:3]
    peak, total = np.zeros((2, *rows, _STATISTIC_COPIES), np.float32)
    sequences = batch.sequences(real_shift, drop_mask, atten_mask, prefix)
    for (queries, _, attention), own_peak, own_total in zip(
        sequences, batch.statistics(peak), batch.statistics(total), strict=True
    ):
        out[queries.at], own_peak[:], own_total[:] = attention.forward()
    placeholder = np.zeros((0, 0, 0, 0), query.dtype)
    return peak, total, placeholder, from_heads(out, batch.layout)


@kernel("FlashAttentionScoreGrad")
def flash_attention_score_grad(
    query: Array,
    key: Array,
    value: Array,
    dy: Array,
    pse_shift: Array | None,
    drop_mask: Array | None,
    padding_mask: Array | None,
    atten_mask: Array | None,
    softmax_max: Array | None,
    softmax_sum: Array | None,
    softmax_in: Array | None,
    attention_in: Array | None,
    prefix: Array | None,
    actual_seq_qlen: Array | None,
    actual_seq_kvlen: Array | None,
    q_start_idx: Array | None,
    kv_start_idx: Array | None,
    *,
    node: Node,
    **attrs: Any,
) -> tuple[Array | None, ...]:
    del softmax_in  # The forward op's placeholder, which holds nothing.
    refuse(padding_mask=padding_mask)
    refuse(q_start_idx=q_start_idx, kv_start_idx=kv_start_idx)
    if softmax_max is None or softmax_sum is None or attention_in is None:
        raise ValueError("softmax_max, softmax_sum and attention_in are needed")
    batch = _Batch(query, key, value, (actual_seq_qlen, actual_seq_kvlen), attrs)
    dy, out = (to_heads(x, batch.layout, attrs["head_num"]) for x in (dy, attention_in))
    dq, dk, dv = map(np.zeros_like, (batch.q, batch.k, batch.v))
    sequences = batch.sequences(pse_shift, drop_mask, atten_mask, prefix)
    for (queries, keys, attention), peak, total in zip(
        sequences, *map(batch.statistics, (softmax_max, softmax_sum)), strict=True
    ):
        saved = out[queries.at], peak[..., :1], total[..., :1]
        grads = attention.backward(dy[queries.at], *saved)
        dq[queries.at], dk[keys.at], dv[keys.at] = grads
    # Huawei reserves dpse, and does not say what it holds.
    dpse = np.zeros(node.outputs[3].shape or (0,)) if pse_shift is None else None
    return (*(from_heads(grad, batch.layout) for grad in (dq, dk, dv)), dpse)
