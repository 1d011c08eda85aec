"""Fused attention over a prompt, or over a cache.

FusedInferAttentionScore does what either of the two older ops does, so they call it.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from opweave.core import Array
from opweave.kernels.attention import masks
from opweave.kernels.attention.core import Attention, refuse
from opweave.kernels.attention.layouts import (
    Span,
    checked_layout,
    from_heads,
    lengths_of,
    packed_spans,
    padded_spans,
    to_heads,
)
from opweave.kernels.attention.stored import Dequantization, Storage
from opweave.kernels.common.operands import check_one_of
from opweave.kernels.registration import kernel

# After a `_` comes the layout of the result.
_DECODING = ("BSH", "BSND", "BNSD")
_PROMPTING = (*_DECODING, "BNSD_BSND", "NSD", "TND")
_LAYOUTS = (*_PROMPTING, "BSH_NBSD", "BSND_NBSD", "BNSD_NBSD", "TND_NTD", "NTD_TND")


@kernel("FusedInferAttentionScore", widen=False, harmless=["inner_precise"])
def fused_infer_attention_score(
    query: Array,
    key: list[Array],
    value: list[Array],
    pse_shift: Array | None = None,
    atten_mask: Array | None = None,
    actual_seq_lengths: Array | None = None,
    actual_seq_lengths_kv: Array | None = None,
    dequant_scale1: Array | None = None,
    quant_scale1: Array | None = None,
    dequant_scale2: Array | None = None,
    quant_scale2: Array | None = None,
    quant_offset2: Array | None = None,
    antiquant_scale: Array | None = None,
    antiquant_offset: Array | None = None,
    block_table: Array | None = None,
    query_padding_size: Array | None = None,
    kv_padding_size: Array | None = None,
    key_antiquant_scale: Array | None = None,
    key_antiquant_offset: Array | None = None,
    value_antiquant_scale: Array | None = None,
    value_antiquant_offset: Array | None = None,
    key_shared_prefix: Array | None = None,
    value_shared_prefix: Array | None = None,
    actual_shared_prefix_len: Array | None = None,
    *,
    num_heads: int,
    scale: float,
    input_layout: str,
    num_key_value_heads: int,
    pre_tokens: int = 2**31,
    next_tokens: int = 2**31,
    sparse_mode: int = 0,
    block_size: int = 0,
    antiquant_mode: int = 0,
    key_antiquant_mode: int = 0,
    value_antiquant_mode: int = 0,
    softmax_lse_flag: bool = False,
    is_prompt: bool = False,
) -> tuple[Array, Array]:
    refuse(dequant_scale1=dequant_scale1, quant_scale1=quant_scale1)
    refuse(dequant_scale2=dequant_scale2, quant_scale2=quant_scale2)
    refuse(quant_offset2=quant_offset2)
    if query.dtype == np.int8:
        raise ValueError("the kernel does not implement a quantized query")
    layout, _, result_layout = checked_layout(input_layout, _LAYOUTS).partition("_")
    q = to_heads(query, layout, num_heads).astype(np.float32)

    if is_packed := "T" in layout:
        _check_packed(atten_mask, sparse_mode, pse_shift, key_shared_prefix)
        refuse(query_padding_size=query_padding_size, kv_padding_size=kv_padding_size)
    if q.shape[2] == 1 and not (is_packed or is_prompt):
        queries, masking = padded_spans(q), _single_query_masking(atten_mask, len(q))
    else:
        check_one_of("sparse_mode", sparse_mode, range(masks.PREFIX))
        is_left = query_padding_size is not None or kv_padding_size is not None
        band = () if is_left and not sparse_mode else (pre_tokens, next_tokens)
        masking = masks.Masking(atten_mask, sparse_mode, *band)
        queries = (
            packed_spans(q, actual_seq_lengths)
            if is_packed
            else padded_spans(q, actual_seq_lengths, query_padding_size)
        )

    if block_table is not None:
        full_mask = masking.mask if masking.mode <= masks.ALL else None
        _check_widths(block_table.shape[-1] * block_size, pse_shift, full_mask)

    heads = num_key_value_heads or num_heads
    places = actual_seq_lengths_kv, kv_padding_size, block_table, block_size
    storage = Storage(layout, heads, *places)
    of_keys, of_values = (
        (
            Dequantization(
                key_antiquant_scale, key_antiquant_offset, key_antiquant_mode
            ),
            Dequantization(
                value_antiquant_scale, value_antiquant_offset, value_antiquant_mode
            ),
        )
        if key_antiquant_scale is not None
        else _both(antiquant_scale, antiquant_offset, antiquant_mode)
    )
    shared = actual_shared_prefix_len
    keys = _sequences(storage, key, of_keys, key_shared_prefix, shared)
    values = _sequences(storage, value, of_values, value_shared_prefix, shared)
    if not len(queries) == len(keys) == len(values):
        raise ValueError("query, key and value differ in their sequences")

    depth = values[0][0].shape[2] if values else q.shape[3]
    out = np.zeros((*q.shape[:3], depth), np.float32)
    log_sums = np.full((*q.shape[:3], 1), np.inf, np.float32)
    for rows, (k, columns), (v, _) in zip(queries, keys, values, strict=True):
        shift: Array | float = 0.0
        if pse_shift is not None:
            shift = masks.part_of("pse_shift", pse_shift, rows, columns)
            shift = shift.astype(np.float32)
        hidden = masking.hidden(rows.item, rows, columns)
        attention = Attention(q[rows.at], k, v, scale, hidden, shift)
        out[rows.at], peak, total = attention.forward()
        log_sums[rows.at] = peak + np.log(np.where(total == 0, np.inf, total))
    log_sums = from_heads(log_sums, "TND") if is_packed else log_sums
    return (
        from_heads(out, result_layout or layout).astype(query.dtype),
        log_sums if softmax_lse_flag else np.zeros(0, np.float32),
    )


def _single_query_masking(mask: Array | None, batch: int) -> masks.Masking:
    """It has no band, and its mask has a row for each batch item."""
    if mask is not None and mask.shape[:1] not in ((1,), (batch,)):
        raise ValueError(f"for a single query, atten_mask needs {batch} rows")
    return masks.Masking(mask[:, None] if mask is not None and mask.ndim == 2 else mask)


def _check_packed(mask: Array | None, mode: int, *others: Array | None) -> None:
    is_plain = mode == masks.RIGHT_CAUSAL or (mode == masks.DEFAULT and mask is None)
    if not is_plain or any(x is not None for x in others):
        raise ValueError(
            "packed tokens take sparse_mode 3 or no mask, and no shift or shared prefix"
        )


def _check_widths(slots: int, *masks_and_shifts: Array | None) -> None:
    if any(x is not None and x.shape[-1] < slots for x in masks_and_shifts):
        raise ValueError(
            f"a mask or a shift must cover the block table's {slots} slots"
        )


def _both(scale: Array | None, offset: Array | None, mode: int) -> list[Dequantization]:
    """The first axis has the numbers for the keys, then those for the values."""
    if any(x is not None and x.shape[:1] != (2,) for x in (scale, offset)):
        raise ValueError("antiquant_scale and antiquant_offset need a first size of 2")
    return [
        Dequantization(
            None if scale is None else scale[at, None],
            None if offset is None else offset[at, None],
            mode,
        )
        for at in range(2)
    ]


def _sequences(
    storage: Storage,
    tensors: list[Array],
    numbers: Dequantization,
    prefix: Array | None,
    prefix_length: Array | None,
) -> list[tuple[Array, Span]]:
    """Each sequence's keys or values as float32, after those that all of them share."""
    sequences = storage.read(tensors)
    if prefix is not None:
        if (
            storage.padding is not None
            or storage.table is not None
            or numbers.mode == 1
        ):
            raise ValueError(
                "a shared prefix goes with no padding size, block table or token scales"
            )
        (shared,) = to_heads(prefix, storage.layout, storage.heads)
        (count,) = lengths_of(prefix_length, [shared.shape[1]])
        sequences = [
            (np.hstack([shared[:, :count], x]), span._replace(stop=span.stop + count))
            for x, span in sequences
        ]
    return [(numbers.applied(x, span), span) for x, span in sequences]


@kernel("PromptFlashAttention", widen=False)
def prompt_flash_attention(
    query: Array, key: Array, value: Array, *others: Array | None, **attrs: Any
) -> Array:
    checked_layout(attrs["input_layout"], _PROMPTING)
    inputs: list[Any] = [query, [key], [value], *others]
    return fused_infer_attention_score(*inputs, **_renamed(attrs), is_prompt=True)[0]


@kernel("IncreFlashAttention", widen=False)
def incre_flash_attention(
    query: Array,
    key: list[Array],
    value: list[Array],
    pse_shift: Array | None,
    atten_mask: Array | None,
    *others: Array | None,
    **attrs: Any,
) -> Array:
    layout = checked_layout(attrs["input_layout"], _DECODING)
    if to_heads(query, layout, attrs["num_heads"]).shape[2] != 1:
        raise ValueError("the query must have one token for each batch item")
    # It lacks the two inputs that describe the query.
    *middle, kv_padding_size = others
    later = None, *middle, None, kv_padding_size
    return fused_infer_attention_score(
        query, key, value, pse_shift, atten_mask, *later, **_renamed(attrs)
    )[0]


def _renamed(attrs: dict[str, Any]) -> dict[str, Any]:
    del attrs["inner_precise"]
    attrs["scale"] = attrs.pop("scale_value")
    return attrs
