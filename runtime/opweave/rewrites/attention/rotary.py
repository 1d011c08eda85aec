"""Rotary positions on rows of tokens."""

from __future__ import annotations

from math import prod

from opweave.rewriting import Builder, Value, is_static
from opweave_ops.nn_other import RotaryPositionEmbedding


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
