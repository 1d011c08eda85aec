"""Fused attention over a prompt, or over a cache that may be paged."""

from __future__ import annotations

from typing import Any

import numpy as np

from opweave.core import Array
from opweave.kernels.attention.core import (
    Attention,
    Masking,
    from_heads,
    lengths_of,
    padded_spans,
    refuse,
    to_heads,
)
from opweave.kernels.common.operands import checked_indices, choice
from opweave.kernels.registration import kernel

# The layout of the inputs, and of the result.
_LAYOUTS = {name: (name, name) for name in ("BSH", "BSND", "BNSD")}
_LAYOUTS["BNSD_BSND"] = ("BNSD", "BSND")


def _pages(
    cache: Array, table: Array, lengths: Array | None, heads: int, size: int
) -> Array:
    """The blocks in use, as [B, N, S, D]. The rest of a table's row may hold anything."""
    layout = "BSH" if cache.ndim == 3 else "BNSD"
    if lengths is None or table.ndim != 2 or cache.shape[layout.index("S")] != size:
        raise ValueError(
            "a block table needs rank 2, lengths, and the cache's block_size"
        )
    counts = np.array(lengths_of(lengths, len(table), table.shape[1] * size))
    table = table[:, : -(-counts.max(initial=1) // size)]
    used = np.arange(table.shape[1]) * size < counts[:, None]
    numbers = checked_indices(np.where(used, table, 0), len(cache))
    blocks = to_heads(cache[numbers.ravel()], layout, heads)
    blocks = blocks.reshape(*table.shape, *blocks.shape[1:]).swapaxes(1, 2)
    return blocks.reshape(len(table), heads, -1, blocks.shape[-1])


def _attend(
    query: Array,
    keys: list[Array],
    values: list[Array],
    shift: Array | None,
    masking: Masking,
    lengths: tuple[Array | None, Array | None],
    table: Array | None,
    scale: float,
    attrs: dict[str, Any],
) -> tuple[Array, Array]:
    """The result, and the log-sum-exp of each query's scores."""
    layout, result_layout = choice("input_layout", attrs["input_layout"], _LAYOUTS)
    heads = attrs["num_key_value_heads"] or attrs["num_heads"]

    def gathered(tensors: list[Array]) -> Array:
        if len(tensors) != 1:
            raise ValueError("the kernel does not implement a list of keys or values")
        if table is None:
            return to_heads(tensors[0], layout, heads)
        return _pages(tensors[0], table, lengths[1], heads, attrs["block_size"])

    q, k, v = (
        to_heads(query, layout, attrs["num_heads"]),
        gathered(keys),
        gathered(values),
    )
    spans = padded_spans(q, k, *lengths)
    out, peak, total = Attention(q, k, v, spans, scale, masking, shift).forward()
    log_sums = peak + np.log(np.where(total == 0, np.inf, total))
    return from_heads(out, result_layout).astype(query.dtype), log_sums


def _unquantized(*inputs: Array | None) -> None:
    if any(x is not None for x in inputs):
        raise ValueError(
            "the kernel does not implement quantization, padding sizes or a shared prefix"
        )


def _one_row(mask: Array | None) -> Masking:
    """For a single query, a mask of rank 2 has a row for each batch item."""
    return Masking(mask[:, None] if mask is not None and mask.ndim == 2 else mask)


def _banded(mask: Array | None, attrs: dict[str, Any]) -> Masking:
    return Masking(
        mask, attrs["sparse_mode"], attrs["pre_tokens"], attrs["next_tokens"]
    )


@kernel("PromptFlashAttention", widen=False)
def prompt_flash_attention(
    query: Array,
    key: Array,
    value: Array,
    pse_shift: Array | None,
    atten_mask: Array | None,
    actual_seq_lengths: Array | None,
    actual_seq_lengths_kv: Array | None,
    *quantization: Array | None,
    **attrs: Any,
) -> Array:
    _unquantized(*quantization)
    masking, scale = _banded(atten_mask, attrs), attrs["scale_value"]
    lengths = actual_seq_lengths, actual_seq_lengths_kv
    return _attend(
        query, [key], [value], pse_shift, masking, lengths, None, scale, attrs
    )[0]


@kernel("IncreFlashAttention", widen=False)
def incre_flash_attention(
    query: Array,
    key: list[Array],
    value: list[Array],
    pse_shift: Array | None,
    atten_mask: Array | None,
    actual_seq_lengths: Array | None,
    *others: Array | None,
    **attrs: Any,
) -> Array:
    *quantization, table, kv_padding_size = others
    _unquantized(*quantization)
    refuse(kv_padding_size=kv_padding_size)
    if query.shape[attrs["input_layout"].index("S")] != 1:
        raise ValueError("the query must have one token for each batch item")
    masking, scale = _one_row(atten_mask), attrs["scale_value"]
    lengths = None, actual_seq_lengths
    return _attend(query, key, value, pse_shift, masking, lengths, table, scale, attrs)[
        0
    ]


@kernel("FusedInferAttentionScore", widen=False)
def fused_infer_attention_score(
    query: Array,
    key: list[Array],
    value: list[Array],
    pse_shift: Array | None,
    atten_mask: Array | None,
    actual_seq_lengths: Array | None,
    actual_seq_lengths_kv: Array | None,
    *others: Array | None,
    **attrs: Any,
) -> tuple[Array, Array]:
    table = others[7]
    _unquantized(*others[:7], *others[8:])
    masking = _banded(atten_mask, attrs)
    # With one query it is IncreFlashAttention, which has no bands or query lengths.
    if query.shape[attrs["input_layout"].index("S")] == 1:
        masking, actual_seq_lengths = _one_row(atten_mask), None
    lengths = actual_seq_lengths, actual_seq_lengths_kv
    out, log_sums = _attend(
        query, key, value, pse_shift, masking, lengths, table, attrs["scale"], attrs
    )
    return out, log_sums if attrs["softmax_lse_flag"] else np.zeros(0, np.float32)
