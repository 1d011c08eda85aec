"""Reading each sequence's keys or values: padded, packed, listed or paged, maybe as int8."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from opweave.core import Array
from opweave.kernels.attention.layouts import (
    Span,
    lengths_of,
    packed_spans,
    padded_spans,
    to_heads,
)
from opweave.kernels.common.operands import checked_indices, choice


class Dequantization(NamedTuple):
    """`(x + offset) * scale`, by Huawei's `antiquant_mode`."""

    scale: Array | None = None
    offset: Array | None = None
    mode: int = 0

    def applied(self, x: Array, span: Span) -> Array:
        """`x`, which is [N, S, D], as float32."""
        if (self.scale is None) == (x.dtype == np.int8):
            raise ValueError("keys and values have an antiquant scale if they are int8")
        y = x.astype(np.float32)
        if self.offset is not None:
            y += self._lined_up(self.offset, x, span)
        return y if self.scale is None else y * self._lined_up(self.scale, x, span)

    def _lined_up(self, numbers: Array, x: Array, span: Span) -> Array:
        heads, _, depth = x.shape
        sizes = {0: (1, heads * depth), 1: (), 2: (heads,)}
        numbers = numbers.astype(np.float32)
        if numbers.size in choice("antiquant_mode", self.mode, sizes):
            return numbers.reshape(min(heads, numbers.size), 1, -1)
        if self.mode == 1 and numbers.ndim > 1:
            tokens = numbers.reshape(-1, numbers.shape[-1])
            if span.item < len(tokens) and span.stop <= tokens.shape[1]:
                return tokens[span.item, span.start : span.stop, None]
        shape = list(numbers.shape)
        raise ValueError(f"the shape {shape} does not fit antiquant_mode {self.mode}")


@dataclass
class Storage:
    """How the keys and the values of one call are kept."""

    layout: str
    heads: int
    lengths: Array | None = None
    padding: Array | None = None
    table: Array | None = None
    block_size: int = 0

    def read(self, tensors: list[Array]) -> list[tuple[Array, Span]]:
        """Each sequence as [N, S, D], and the columns of a mask that belong to it."""
        if self.padding is not None and (self.table is not None or len(tensors) != 1):
            raise ValueError("kv_padding_size goes with no block table and no list")
        if self.table is not None:
            return self._paged(tensors, self.table)
        parts = [to_heads(x, self.layout, self.heads) for x in tensors]
        if len(parts) != 1:
            return self._listed(parts)
        (x,) = parts
        if "T" in self.layout:
            spans = packed_spans(x, self.lengths)
        else:
            spans = padded_spans(x, self.lengths, self.padding)
        return [(x[span.at], span) for span in spans]

    def _listed(self, parts: list[Array]) -> list[tuple[Array, Span]]:
        if any(len(x) != 1 for x in parts):
            raise ValueError("each of several keys or values must be one batch item")
        counts = lengths_of(self.lengths, [x.shape[2] for x in parts])
        return [
            (x[0, :, :count], Span(item, 0, count))
            for item, (x, count) in enumerate(zip(parts, counts, strict=True))
        ]

    def _paged(self, tensors: list[Array], table: Array) -> list[tuple[Array, Span]]:
        """Only the blocks in use are read. The rest of a table's row may hold anything."""
        if self.lengths is None or table.ndim != 2 or len(tensors) != 1:
            raise ValueError("a block table needs rank 2, lengths, and a single cache")
        # Only a query whose heads have an axis before its tokens allows that order here.
        by_head = tensors[0].ndim == 4 and self.layout in ("BNSD", "TND", "NTD")
        blocks = to_heads(tensors[0], "BNSD" if by_head else "BSH", self.heads)
        if blocks.shape[2] != (size := self.block_size):
            raise ValueError(f"blocks hold {blocks.shape[2]} tokens, not {size}")
        counts = lengths_of(self.lengths, [table.shape[1] * size] * len(table))
        sequences = []
        for item, count in enumerate(counts):
            pages, slots = np.divmod(np.arange(count), size)
            tokens = blocks[checked_indices(table[item, pages], len(blocks)), :, slots]
            sequences.append((tokens.swapaxes(0, 1), Span(item, 0, count)))
        return sequences
