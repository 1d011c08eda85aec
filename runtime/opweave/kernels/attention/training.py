"""FlashAttentionScore and its gradient."""

from __future__ import annotations

from typing import Any

import numpy as np

from opweave.core import Array, Node
from opweave.kernels.attention.core import (
    Attention,
    Masking,
    from_heads,
    packed_spans,
    padded_spans,
    refuse,
    to_heads,
)
from opweave.kernels.common.operands import choice
from opweave.kernels.registration import kernel

_STATISTIC_COPIES = 8


def _attention(
    query: Array,
    key: Array,
    value: Array,
    shift: Array | None,
    mask: Array | None,
    ends: tuple[Array | None, Array | None],
    attrs: dict[str, Any],
) -> Attention:
    layout, scale = attrs["input_layout"], attrs["scale_value"]
    if attrs["keep_prob"] != 1:
        raise ValueError("the kernel does not implement dropout: keep_prob must be 1")
    q = to_heads(query, layout, attrs["head_num"])
    heads = (
        key.shape[-1] // q.shape[3] if "H" in layout else key.shape[layout.index("N")]
    )
    k, v = to_heads(key, layout, heads), to_heads(value, layout, heads)
    if layout == "TND":
        refuse(**{"a position shift with TND": shift})
        spans = packed_spans(q, k, *ends)
    else:
        refuse(
            **{
                "actual lengths without TND": next(
                    (e for e in ends if e is not None), None
                )
            }
        )
        spans = padded_spans(q, k, None, None)
    band = attrs["pre_tockens"], attrs["next_tockens"]
    masking = Masking(mask, attrs["sparse_mode"], *band)
    shift_scale = choice("pse_type", attrs["pse_type"], {0: 1.0, 1: scale})
    return Attention(q, k, v, spans, scale, masking, shift, shift_scale)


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
    refuse(drop_mask=drop_mask, padding_mask=padding_mask, prefix=prefix)
    refuse(q_start_idx=q_start_idx, kv_start_idx=kv_start_idx)
    layout, ends = attrs["input_layout"], (actual_seq_qlen, actual_seq_kvlen)
    attention = _attention(query, key, value, real_shift, atten_mask, ends, attrs)
    out, *statistics = attention.forward()
    if layout == "TND":
        # The shape says T, N, but each sequence's statistics lie head by head.
        statistics = [
            np.concatenate([x[span.rows].ravel() for span in attention.spans]).reshape(
                *query.shape[:2], 1
            )
            for x in statistics
        ]
    peak, total = (x.repeat(_STATISTIC_COPIES, -1) for x in statistics)
    return peak, total, np.zeros((0, 0, 0, 0), query.dtype), from_heads(out, layout)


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
    refuse(drop_mask=drop_mask, padding_mask=padding_mask, prefix=prefix)
    refuse(q_start_idx=q_start_idx, kv_start_idx=kv_start_idx)
    if softmax_max is None or softmax_sum is None or attention_in is None:
        raise ValueError("softmax_max, softmax_sum and attention_in are needed")
    layout, ends = attrs["input_layout"], (actual_seq_qlen, actual_seq_kvlen)
    attention = _attention(query, key, value, pse_shift, atten_mask, ends, attrs)
    heads = attrs["head_num"]

    def by_head(statistic: Array) -> Array:
        if layout != "TND":
            return statistic[..., :1]
        runs = [statistic[s.queries, :, 0].reshape(heads, -1) for s in attention.spans]
        return np.concatenate(runs, 1)[None, ..., None]

    dy, out = to_heads(dy, layout, heads), to_heads(attention_in, layout, heads)
    grads = attention.backward(dy, out, by_head(softmax_max), by_head(softmax_sum))
    # Huawei reserves dpse, and does not say what it holds.
    dpse = np.zeros(node.outputs[3].shape or (0,)) if pse_shift is None else None
    return (*(from_heads(grad, layout) for grad in grads), dpse)
