"""FlashAttentionScore in plain ops, for a chip that lacks it."""

from __future__ import annotations

import numpy as np

from opweave.rewrites.common.broadcasting import expanded
from opweave.rewrites.common.formulas import exp, maximum
from opweave.rewrites.common.gathering import diagonal_offsets
from opweave.rewrites.common.reducing import max_over, sum_over
from opweave.rewrites.common.reshaping import permuted
from opweave.rewrites.common.sizes import inverse_order
from opweave.rewriting import Builder, Dim, DType, Value
from opweave_ops.matrix_calculation import BatchMatMul

# By MindSpore's number for a layout: its name, and the order that gives B, N, S, D.
_LAYOUTS = [
    ("BSH", (0, 2, 1, 3)),
    ("BNSD", (0, 1, 2, 3)),
    ("SBH", (1, 2, 0, 3)),
    ("BSND", (0, 2, 1, 3)),
]
_DEFAULT, _ALL, _LEFT_CAUSAL, _RIGHT_CAUSAL, _BAND = range(5)
_UNBOUNDED = 2**31 - 1
_STATISTIC_COPIES = 8


def plain_attention(
    b: Builder,
    query: Value,
    key: Value,
    value: Value,
    real_shift: Value | None,
    attn_mask: Value | None,
    head_num: int,
    scale_value: float,
    pre_tokens: int,
    next_tokens: int,
    input_layout: int | str,
    sparse_mode: int,
) -> tuple[Value, ...]:
    """The products keep the inputs' dtype, and the softmax is float32."""
    layout, order = next(
        each for at, each in enumerate(_LAYOUTS) if input_layout in (at, each[0])
    )
    if "H" in layout:
        depth = b.dims(query)[2] // head_num
        groups = b.dims(key)[2] // depth
        query, key, value = (
            b.reshape(x, (*b.dims(x)[:2], heads, b.dims(x)[2] // heads))
            for x, heads in ((query, head_num), (key, groups), (value, groups))
        )
    q, k, v = (permuted(x, order) for x in (query, key, value))
    batch, _, rows, depth = b.dims(q)
    _, groups, columns, width = b.dims(v)

    # The heads that share their keys are stacked, so that no key is repeated.
    stacked = batch, groups, head_num // groups * rows
    q = b.reshape(q * scale_value, (*stacked, depth))
    scores = BatchMatMul(b.graph, q, k, adj_x2=True).y
    scores = b.reshape(b.cast(scores, DType.FLOAT32), (batch, head_num, rows, columns))
    if real_shift is not None:
        scores = scores + b.cast(real_shift, DType.FLOAT32) * scale_value
    if attn_mask is None and sparse_mode != _DEFAULT:
        raise ValueError(f"sparse_mode {sparse_mode} needs attn_mask")
    band = pre_tokens, next_tokens
    hidden = attn_mask and _hidden(attn_mask, sparse_mode, band, rows, columns)
    if hidden is not None:
        scores = b.select(hidden, np.finfo(np.float32).min.item(), scores)
    peak = max_over(scores, -1, keep=True)
    powers = exp(scores - peak)
    if hidden is not None:
        powers = b.select(hidden, 0, powers)
    total = sum_over(powers, -1, keep=True)
    # The sum is at least 1, except for a query that sees no key.
    weights = b.reshape(
        b.cast(powers / maximum(total, 1), v.dtype), (*stacked, columns)
    )
    out = b.reshape(BatchMatMul(b.graph, weights, v).y, (batch, head_num, rows, width))
    out = permuted(out, inverse_order(order))
    if "H" in layout:
        out = b.reshape(out, (*b.dims(out)[:2], head_num * width))
    sizes = batch, head_num, rows, _STATISTIC_COPIES
    placeholder = b.fill([max(n, 0) for n in b.results[2].shape or ()], 0, out.dtype)
    return expanded(peak, sizes), expanded(total, sizes), placeholder, out


def _hidden(
    mask: Value, mode: int, band: tuple[int, int], rows: Dim, columns: Dim
) -> Value:
    """In modes 2 to 4 the mask is a fixed tile, so only the mode says what is hidden."""
    b, (before, after) = Builder.of(mask), band
    if mode == _ALL or (mode == _DEFAULT and min(band) >= _UNBOUNDED):
        return b.cast(mask, DType.BOOL)
    ahead = diagonal_offsets(b, rows, columns)
    if mode in (_RIGHT_CAUSAL, _BAND):
        ahead = ahead - (columns - rows)
    if mode in (_LEFT_CAUSAL, _RIGHT_CAUSAL):
        return ahead > 0
    outside = (ahead > after) | (ahead < -before)
    return outside if mode == _BAND else outside | b.cast(mask, DType.BOOL)
