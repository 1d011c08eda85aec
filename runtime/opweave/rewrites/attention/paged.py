"""The paged cache of keys and values."""

from __future__ import annotations

from math import prod
from typing import Any

from opweave.rewrites.common.formulas import maximum
from opweave.rewrites.common.padding import zero_padded
from opweave.rewrites.common.sizes import rank_of
from opweave.rewriting import Builder, Dim, DType, Value, is_static
from opweave_ops.elewise_calculation import ArgMaxV2
from opweave_ops.fusion import FusedInferAttentionScore, IncreFlashAttention
from opweave_ops.matrix_calculation import ScatterNdUpdate
from opweave_ops.selection import GatherNd, GatherV2
from opweave_ops.split_combination import Pack

_MOST_GROUPED = 64
_DEEPEST = 512


def _cache_sizes(cache: Value) -> tuple[int, ...]:
    shape = cache.shape
    if shape is None or len(shape) != 4 or not is_static(shape):
        raise ValueError(
            "a cache needs the known shape [blocks, block size, heads, depth]"
        )
    return shape


def reshape_and_cache(
    b: Builder,
    key: Value,
    value: Value,
    key_cache: Value,
    value_cache: Value,
    slot_mapping: Value,
) -> Value:
    """A negative index is undefined in GE, so a token with slot -1 repeats another's write.

    If every slot is -1, slot 0 is written with what it holds.
    """
    slots = b.reshape(slot_mapping, [-1])
    (count,) = b.dims(slots)
    axis = b.tensor(0, DType.INT32)
    highest = b.cast(ArgMaxV2(b.graph, slots, axis).y, DType.INT32)
    sources = b.select(slots < 0, highest, b.cast(b.arange(count), DType.INT32))
    slots = GatherV2(b.graph, slots, sources, axis).y
    is_idle = b.reshape(slots < 0, [count, 1, 1])
    slots = maximum(slots, 0)
    for x, cache in ((key, key_cache), (value, value_cache)):
        _, block_size, *sizes = _cache_sizes(cache)
        x = b.reshape(b.cast(x, cache.dtype), [count, *sizes])
        held = GatherNd(b.graph, cache, b.tensor(((0, 0),), DType.INT32)).y
        rows = b.select(is_idle, held, GatherV2(b.graph, x, sources, axis).y)
        blocks = slots // block_size
        places = Pack(b.graph, [blocks, slots - blocks * block_size], axis=1)
        ScatterNdUpdate(b.graph, cache, places, rows)
    # MindSpore's result only serves to order the model's reads after the write.
    return key


def paged_attention(
    b: Builder,
    query: Value,
    key_cache: Value,
    value_cache: Value,
    block_tables: Value,
    context_lens: Value,
    head_num: int,
    scale_value: float,
    kv_head_num: int,
) -> Value:
    tensors = query, key_cache, value_cache, block_tables, context_lens
    return paged_attention_mask(b, *tensors, None, head_num, scale_value, kv_head_num)


def paged_attention_mask(
    b: Builder,
    query: Value,
    key_cache: Value,
    value_cache: Value,
    block_tables: Value,
    context_lens: Value,
    alibi_mask: Value | None,
    head_num: int,
    scale_value: float,
    kv_head_num: int,
) -> Value:
    blocks, block_size, heads, depth = _cache_sizes(key_cache)
    if _cache_sizes(value_cache) != key_cache.shape or heads != kv_head_num:
        raise ValueError(f"both caches need one shape, with {kv_head_num} heads")
    # A cast would copy the whole cache at each step.
    if key_cache.dtype not in (DType.FLOAT16, DType.BFLOAT16):
        raise ValueError("GE needs a cache of float16 or bfloat16")
    if block_size % 16 or block_size > 512:
        raise ValueError(
            f"the block size is a multiple of 16 up to 512, not {block_size}"
        )
    batch = b.dims(block_tables)[0]
    size = prod(query.shape) if query.shape and is_static(query.shape) else None
    if size and isinstance(batch, int) and size != batch * head_num * depth:
        raise ValueError("the query needs one token for each row of block_tables")
    if head_num > _MOST_GROUPED * heads or depth > _DEEPEST:
        raise ValueError(
            f"GE takes up to {_MOST_GROUPED} query heads for each key head, "
            f"and a depth of up to {_DEEPEST}"
        )
    query_rows = b.reshape(b.cast(query, key_cache.dtype), [batch, 1, head_num * depth])
    pages = [blocks, block_size, heads * depth]
    keys, values = ([b.reshape(cache, pages)] for cache in (key_cache, value_cache))
    lengths = b.cast(context_lens, DType.INT64)
    shared: dict[str, Any] = {
        "block_table": b.cast(block_tables, DType.INT32),
        "num_heads": head_num,
        "num_key_value_heads": heads,
        "block_size": block_size,
    }
    if alibi_mask is not None:
        slots = b.dims(block_tables)[1] * block_size
        shared["pse_shift"] = _covering(b.cast(alibi_mask, key_cache.dtype), slots)
    attention: IncreFlashAttention | FusedInferAttentionScore
    if b.lacks(IncreFlashAttention):
        shared.update(actual_seq_lengths_kv=lengths, scale=scale_value)
        attention = FusedInferAttentionScore(
            b.graph, query_rows, keys, values, **shared
        )
    else:
        shared.update(actual_seq_lengths=lengths, scale_value=scale_value)
        attention = IncreFlashAttention(b.graph, query_rows, keys, values, **shared)
    return b.reshape(attention.attention_out, b.dims(query))


def _covering(alibi_mask: Value, slots: Dim) -> Value:
    """GE wants a column for every slot of a block table's row, used or not."""
    b = Builder.of(alibi_mask)
    if rank_of(alibi_mask) != 4:
        raise ValueError("alibi_mask needs the shape [tokens, heads, 1, keys]")
    missing = maximum(slots - b.dims(alibi_mask)[3], 0)
    if missing == 0:
        return alibi_mask
    return zero_padded(alibi_mask, [(0, 0)] * 3 + [(0, missing)])
