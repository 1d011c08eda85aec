"""The paged cache of keys and values, and rotary positions on rows of tokens."""

from __future__ import annotations

from math import prod

from opweave.rewriting import Builder, DType, Value, is_static
from opweave_ops.elewise_calculation import ArgMaxV2
from opweave_ops.fusion import IncreFlashAttention, ScatterPaKvCache
from opweave_ops.nn_other import RotaryPositionEmbedding
from opweave_ops.selection import GatherNd, GatherV2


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
    """GE's op is not known to skip a slot of -1, so such a token repeats another's write.

    If every slot is -1, slot 0 is written with what it holds.
    """
    slots = b.reshape(slot_mapping, [-1])
    (count,) = b.dims(slots)
    axis = b.tensor(0, DType.INT32)
    highest = b.cast(ArgMaxV2(b.graph, slots, axis).y, DType.INT32)
    sources = b.select(slots < 0, highest, b.cast(b.arange(count), DType.INT32))
    slots = GatherV2(b.graph, slots, sources, axis).y
    is_idle = b.reshape(slots < 0, [count, 1, 1])

    def rows(x: Value, cache: Value) -> Value:
        x = b.reshape(b.cast(x, cache.dtype), [count, *_cache_sizes(cache)[2:]])
        held = GatherNd(b.graph, cache, b.tensor(((0, 0),), DType.INT32)).y
        return b.select(is_idle, held, GatherV2(b.graph, x, sources, axis).y)

    keys, values = rows(key, key_cache), rows(value, value_cache)
    slots = b.apply("Maximum", slots, 0)
    ScatterPaKvCache(b.graph, keys, key_cache, slots, values, value_cache)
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
        raise ValueError("IncreFlashAttention needs a cache of float16 or bfloat16")
    if block_size % 16 or block_size > 512:
        raise ValueError(
            f"the block size is a multiple of 16 up to 512, not {block_size}"
        )
    batch = b.dims(block_tables)[0]
    size = prod(query.shape) if query.shape and is_static(query.shape) else None
    if size and isinstance(batch, int) and size != batch * head_num * depth:
        raise ValueError("the query needs one token for each row of block_tables")
    if alibi_mask is not None and len(b.dims(alibi_mask)) != 4:
        raise ValueError("alibi_mask needs the shape [tokens, heads, 1, keys]")
    pages = [blocks, block_size, heads * depth]
    attention = IncreFlashAttention(
        b.graph,
        b.reshape(b.cast(query, key_cache.dtype), [batch, 1, head_num * depth]),
        [b.reshape(key_cache, pages)],
        [b.reshape(value_cache, pages)],
        pse_shift=alibi_mask,
        actual_seq_lengths=b.cast(context_lens, DType.INT64),
        block_table=block_tables,
        num_heads=head_num,
        scale_value=scale_value,
        num_key_value_heads=heads,
        block_size=block_size,
    )
    return b.reshape(attention.attention_out, b.dims(query))


def rotary_rows(
    b: Builder, query: Value, key: Value, cos: Value, sin: Value
) -> tuple[Value, ...]:
    """`cos` and `sin` have a row for each token, or for each position of all sequences."""
    *_, depth = b.dims(cos)
    cos, sin = (b.reshape(table, [1, -1, 1, depth]) for table in (cos, sin))
    rows = b.dims(cos)[1]

    def turned(x: Value) -> Value:
        *tokens, width = dims = b.dims(x)
        count = prod(x.shape[:-1]) if x.shape and is_static(x.shape) else None
        if count and isinstance(rows, int) and rows not in (tokens[-1], count):
            raise ValueError(f"cos has {rows} rows, for tokens of shape {tokens}")
        heads = b.reshape(x, [-1, rows, width // depth, depth])
        tables = b.cast(cos, x.dtype), b.cast(sin, x.dtype)
        return b.reshape(RotaryPositionEmbedding(b.graph, heads, *tables).y, dims)

    return turned(query), turned(key)
