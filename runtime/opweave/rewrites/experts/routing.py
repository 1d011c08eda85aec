"""Sorting tokens by expert and back, in plain ops.

GE declares no MoeTokenPermute, and its releases give MoeInitRoutingV2 different ports.
A token's choices are numbered row by row, and a choice's place is its row once sorted.
"""

from __future__ import annotations

from opweave.rewrites.common.formulas import minimum
from opweave.rewrites.common.gathering import segment_sum, slice_along, take
from opweave.rewrites.common.precision import at_least_float32
from opweave.rewrites.common.reducing import sum_over
from opweave.rewrites.common.reshaping import flat, unsqueeze
from opweave.rewrites.common.sizes import as_dim, product
from opweave.rewriting import Builder, Dim, DType, Operand, Value
from opweave_ops.nn_detect import Sort
from opweave_ops.selection import Cumsum


def _sorted_choices(b: Builder, experts: Value) -> tuple[Value, Value]:
    """The choice at each place, and the place of each choice."""
    # The AI Core sorts floats, and Huawei's routing ops do so too.
    order = Sort(b.graph, b.cast(flat(experts), DType.FLOAT32), stable=True).y2
    count = b.dims(order)[0]
    return order, segment_sum(b.cast(b.arange(count), DType.INT32), order, count)


def _tokens_of(b: Builder, choices: Value, experts: Value) -> Value:
    return choices // b.tensor(product(b.dims(experts)[1:]), DType.INT32)


def _first_rows(b: Builder, tokens: Value, order: Value, count: int | None) -> Value:
    return take(tokens, slice_along(b, order, 0, 0, count) if count else order, 0)


def _rows_or_zeros(b: Builder, rows: Value, places: Value) -> Value:
    """Zeros for a choice whose row was dropped."""
    count = b.dims(rows)[0]
    if count == b.dims(places)[0]:
        return take(rows, places, 0)
    size = b.tensor(count, places.dtype)
    found = take(rows, minimum(places, size - 1), 0)
    return b.select(unsqueeze(places < size, (1,)), found, 0)


def _by_token(b: Builder, rows: Value, tokens: Dim, choices: Dim) -> Value:
    return b.reshape(at_least_float32(rows), (tokens, choices, b.dims(rows)[1]))


def token_permute(
    b: Builder, tokens: Value, indices: Value, num_out_tokens: int | None
) -> tuple[Value, Value]:
    order, places = _sorted_choices(b, indices)
    return _first_rows(b, tokens, _tokens_of(b, order, indices), num_out_tokens), places


def token_permute_grad(
    b: Builder, grad: Value, places: Value, num_topk: Operand
) -> Value:
    choices = as_dim(b, num_topk)
    if isinstance(choices, int) and choices < 1:
        raise ValueError(f"num_topk must be positive, not {choices}")
    rows = _rows_or_zeros(b, grad, places)
    total = sum_over(_by_token(b, rows, b.dims(places)[0] // choices, choices), 1)
    return b.cast(total, grad.dtype)


def token_unpermute(
    b: Builder, permuted: Value, places: Value, probs: Value | None
) -> Value:
    rows = _rows_or_zeros(b, permuted, places)
    if probs is None:
        return rows
    weighted = _by_token(b, rows, *b.dims(probs)) * unsqueeze(probs, (2,))
    return b.cast(sum_over(weighted, 1), permuted.dtype)


def token_unpermute_grad(
    b: Builder, permuted: Value, grad: Value, places: Value, probs: Value | None
) -> tuple[Value, Value]:
    count, width = b.dims(permuted)
    choices = b.dims(places)[0]
    probs_grad = b.tensor(0.0)
    if probs is not None:
        grad = unsqueeze(at_least_float32(grad), (1,))
        rows = _by_token(b, _rows_or_zeros(b, permuted, places), *b.dims(probs))
        probs_grad = sum_over(rows * grad, 2)
        grad = b.reshape(grad * unsqueeze(probs, (2,)), (choices, width))
    placed = segment_sum(grad, places, choices)
    kept = placed if count == choices else slice_along(b, placed, 0, 0, count)
    return b.cast(kept, permuted.dtype), b.cast(probs_grad, permuted.dtype)


def init_routing(
    b: Builder,
    x: Value,
    experts: Value,
    active_num: int,
    capacity: int,
    expert_num: int,
    drop_pad_mode: int,
    count_or_cumsum: int,
) -> tuple[Value, Value, Value, Value]:
    """MindSpore leaves the counts that were not asked for undefined."""
    order, places = _sorted_choices(b, experts)
    tokens, chosen = _tokens_of(b, order, experts), flat(experts)
    if not expert_num:
        counts = b.fill((0,), 0, DType.INT32)
        return _first_rows(b, x, tokens, active_num), places, counts, counts
    counts = segment_sum(b.fill(b.dims(chosen), 1, DType.INT32), chosen, expert_num)
    ends = Cumsum(b.graph, counts, b.tensor(0, DType.INT32)).y
    reported = ends if count_or_cumsum == 1 else counts
    if not drop_pad_mode:
        return _first_rows(b, x, tokens, active_num), places, reported, counts

    starts = ends - counts
    turn = places - take(starts, chosen, 0)
    slots = b.select(turn < capacity, chosen * capacity + turn, -1)
    turns = b.cast(b.arange(capacity), DType.INT32)
    is_filled = turns < unsqueeze(counts, (1,))
    sources = b.select(is_filled, unsqueeze(starts, (1,)) + turns, 0)
    rows = take(x, take(tokens, sources, 0), 0)
    return b.select(unsqueeze(is_filled, (2,)), rows, 0), slots, reported, counts
