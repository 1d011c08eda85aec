"""The three attention ops of inference, and the paged cache, against plain formulas."""

import numpy as np
import pytest

from catalog.calls import call, open_sizes, random, type_of
from catalog.examples import REGISTRY
from catalog.formulas.attention import attend, paged
from one_op import run_op
from opweave import Session
from opweave.errors import ExecutionError, LoweringError

FUSED, PROMPT, INCRE = (
    "FusedInferAttentionScore",
    "PromptFlashAttention",
    "IncreFlashAttention",
)
COMPRESSED = ~np.tri(2048, dtype=bool)
ROW, COLUMN = np.ogrid[:3, :5]
# From [B, N, S, D].
LAYOUTS = {
    "BNSD": lambda x: x,
    "BSND": lambda x: x.swapaxes(1, 2),
    "NBSD": lambda x: x.swapaxes(0, 1),
    "BSH": lambda x: x.swapaxes(1, 2).reshape(len(x), x.shape[2], -1),
    "TND": lambda x: np.concatenate(x.swapaxes(1, 2)),
    "NTD": lambda x: np.concatenate(x, 1),
}


def halves(*shape):
    return random(*shape).astype(np.float16)


def operands(rows=3):
    return halves(2, 4, rows, 2), halves(2, 2, 5, 2), halves(2, 2, 5, 2)


def close(ours, wanted):
    assert ours.shape == np.shape(wanted)
    np.testing.assert_allclose(ours, wanted, 2e-3, 2e-3)


def batched(q, k, v, visible=(True, True), bias=(0.0, 0.0)):
    items = zip(q, k, v, visible, bias, strict=True)
    return np.stack([attend(q, k, v, 0.5, *others) for q, k, v, *others in items])


def run(op, q, k, v, input_layout="BNSD", **given):
    """`given` has attrs, and inputs under the names that the fused op has for them."""
    signature = REGISTRY.op(op).signature
    if op == INCRE:
        given["actual_seq_lengths"] = given.pop("actual_seq_lengths_kv", None)
    if op != PROMPT and not isinstance(k, list):
        k, v = [k], [v]
    inputs = [given.pop(name, None) for name in signature.input_names[3:]]
    given["scale" if op == FUSED else "scale_value"] = 0.5
    heads = {"num_heads": 4, "num_key_value_heads": 2}
    results = run_op(op, q, k, v, *inputs, input_layout=input_layout, **heads, **given)
    return results[0] if op == FUSED and "softmax_lse_flag" not in given else results


@pytest.mark.parametrize("op", [PROMPT, FUSED])
def test_actual_lengths(op):
    q, k, v = operands()
    out = run(op, q, k, v, actual_seq_lengths=[2, 3], actual_seq_lengths_kv=[4])
    wanted = batched(q, k, v, [COLUMN < 4] * 2)
    wanted[0, :, 2:] = 0
    close(out, wanted)


@pytest.mark.parametrize(
    ("op", "layout"),
    [
        *((PROMPT, name) for name in ("BSH", "BNSD_BSND", "TND")),
        *((FUSED, name) for name in ("BSND", "BSH_NBSD", "BSND_NBSD", "BNSD_NBSD")),
        *((FUSED, name) for name in ("TND", "TND_NTD", "NTD_TND")),
    ],
)
def test_layouts_with_a_causal_mask(op, layout):
    q, k, v = operands()
    given, *_, wanted = layout.split("_") * 2
    settings = {"atten_mask": COMPRESSED, "sparse_mode": 3}
    if "T" in layout:
        settings.update(actual_seq_lengths=[3, 6], actual_seq_lengths_kv=[5, 10])
    out = run(op, *map(LAYOUTS[given], (q, k, v)), layout, **settings)
    close(out, LAYOUTS[wanted](batched(q, k, v, [COLUMN <= ROW + 2] * 2)))


def test_a_prompt_of_one_token_keeps_its_sparse_mode():
    q, k, v = operands(1)
    out = run(PROMPT, q, k, v, atten_mask=COMPRESSED, sparse_mode=2)
    close(out, v[:, :, :1].repeat(2, 1))


@pytest.mark.parametrize("layout", ["BNSD", "TND"])
def test_the_log_sum_exp(layout):
    q, k, v = operands()
    ends = {"actual_seq_lengths": [3, 6], "actual_seq_lengths_kv": [5, 10]}
    settings = {"softmax_lse_flag": True, **(ends if layout == "TND" else {})}
    _, log_sums = run(FUSED, *map(LAYOUTS[layout], (q, k, v)), layout, **settings)
    scores = 0.5 * np.einsum("bnqd,bnkd->bnqk", q, k.repeat(2, 1), dtype=float)
    close(log_sums, LAYOUTS[layout](np.log(np.exp(scores).sum(-1, keepdims=True))))


@pytest.mark.parametrize("op", [INCRE, FUSED])
def test_one_query_has_a_row_of_the_mask_and_an_unscaled_shift(op):
    q, k, v = operands(1)
    mask, shift = np.eye(2, 5, dtype=bool), halves(2, 4, 1, 5)
    out = run(op, q, k, v, atten_mask=mask, pse_shift=shift)
    close(out, batched(q, k, v, ~mask, shift))


@pytest.mark.parametrize("op", [INCRE, FUSED])
def test_a_list_has_a_tensor_for_each_sequence(op):
    q, k, v = operands(1)
    keys, values = ([x[:1, :, :2], x[1:]] for x in (k, v))
    close(run(op, q, keys, values), batched(q, k, v, [COLUMN < 2, True]))


@pytest.mark.parametrize("op", [INCRE, FUSED])
def test_keys_that_are_padded_on_the_left(op):
    q, k, v = operands(1)
    mask, shift = np.array([COLUMN[0] == 3, COLUMN[0] == 1]), halves(2, 4, 1, 5)
    settings = {"actual_seq_lengths_kv": [2, 4], "kv_padding_size": [1]}
    out = run(op, q, k, v, atten_mask=mask, pse_shift=shift, **settings)
    close(out, batched(q, k, v, [COLUMN == 2, np.isin(COLUMN, (0, 2, 3))], shift))


def test_queries_that_are_padded_on_the_left():
    q, k, v = operands()
    settings = {"actual_seq_lengths": [1, 2], "query_padding_size": [0]}
    out = run(FUSED, q, k, v, atten_mask=ROW == COLUMN, next_tokens=0, **settings)
    wanted = batched(q, k, v, [ROW != COLUMN] * 2)
    wanted[0, :, :2] = wanted[1, :, :1] = 0
    close(out, wanted)


def test_a_shared_prefix_comes_before_each_sequence():
    q, k, v = operands()
    k[1, :, :2], v[1, :, :2] = k[0, :, :2], v[0, :, :2]
    shared = {"key_shared_prefix": k[:1, :, :3], "value_shared_prefix": v[:1, :, :3]}
    settings = {"actual_shared_prefix_len": [2], "atten_mask": ROW + 1 == COLUMN}
    out = run(FUSED, q, k[:, :, 2:], v[:, :, 2:], **shared, **settings)
    close(out, batched(q, k, v, [ROW + 1 != COLUMN] * 2))


def in_pages(x, layout):
    """The 5 tokens of two sequences, in blocks of 2 that `TABLE` finds."""
    x = np.pad(x, [(0, 0), (0, 0), (0, 1), (0, 0)], constant_values=np.nan)
    blocks = np.full((7, 2, 2, 2), np.nan, x.dtype)
    for item, page in np.ndindex(2, 3):
        blocks[TABLE[item, page]] = x[item, :, 2 * page : 2 * page + 2]
    return LAYOUTS[layout](blocks)


TABLE = np.int32([[4, 0, 6], [2, 5, 1]])


@pytest.mark.parametrize(
    ("op", "rows", "layout", "pages"),
    [
        (INCRE, 1, "BSH", "BSH"),
        (INCRE, 1, "BNSD", "BNSD"),
        (FUSED, 1, "BSND", "BSH"),
        (FUSED, 3, "BNSD", "BSH"),
        (FUSED, 3, "TND", "BNSD"),
    ],
)
def test_block_tables(op, rows, layout, pages):
    q, k, v = operands(rows)
    table = np.where([[1, 1, 0], [1, 1, 1]], TABLE, -1)
    settings = {"block_table": table, "block_size": 2, "actual_seq_lengths_kv": [4, 5]}
    visible = [COLUMN < 4, COLUMN < 5]
    if rows > 1:
        settings.update(atten_mask=COMPRESSED, sparse_mode=3)
        settings["actual_seq_lengths"] = [3, 6] if layout == "TND" else None
        visible = [COLUMN <= ROW + 1, COLUMN <= ROW + 2]
    caches = in_pages(k, pages), in_pages(v, pages)
    out = run(op, LAYOUTS[layout](q), *caches, layout, **settings)
    close(out, LAYOUTS[layout](batched(q, k, v, visible)))


@pytest.mark.parametrize(
    ("op", "mode", "shape", "spread"),
    [
        (INCRE, 0, (), ()),
        (INCRE, 0, (2, 1, 2), (2, 1, 2)),
        (FUSED, 0, (4,), (2, 1, 2)),
        (FUSED, 1, (2, 5), (2, 1, 5, 1)),
        ("apart", 0, (2, 2), (2, 1, 2)),
        ("apart", 1, (2, 5), (2, 1, 5, 1)),
        ("apart", 2, (2,), (2, 1, 1)),
    ],
)
def test_a_cache_of_int8(op, mode, shape, spread):
    q, stored = halves(2, 4, 1, 2), (20 * random(2, 2, 2, 5, 2)).astype(np.int8)
    scale, offset = halves(2, *shape) / 20, halves(2, *shape) * 9
    k, v = (
        (x + shift.reshape(spread).astype(float)) * factor.reshape(spread)
        for x, shift, factor in zip(stored, offset, scale, strict=True)
    )
    settings = {"antiquant_scale": scale, "antiquant_offset": offset}
    if op == "apart":
        op, settings = FUSED, {
            f"{part}_{name}": both[at]
            for name, both in {**settings, "antiquant_mode": (mode, mode)}.items()
            for at, part in enumerate(("key", "value"))
        }
    elif mode:
        settings["antiquant_mode"] = mode
    close(run(op, q, *stored, **settings), batched(q, k, v))


PAGED = {"block_table": TABLE, "block_size": 5, "actual_seq_lengths_kv": [2, 2]}


@pytest.mark.parametrize(
    ("rows", "settings", "cause"),
    [
        (3, {"quant_scale2": [1.0]}, "does not implement quant_scale2"),
        (3, {"sparse_mode": 5, "atten_mask": ROW > COLUMN}, "sparse_mode"),
        (3, {"actual_seq_lengths_kv": [6]}, "expected lengths"),
        (3, {"input_layout": "SBH"}, "input_layout"),
        (1, {"atten_mask": COMPRESSED, "sparse_mode": 3}, "needs 2 rows"),
        (1, {"antiquant_scale": [1.0, 1.0]}, "if they are int8"),
        (1, {"actual_seq_lengths_kv": [4], "kv_padding_size": [2]}, "exceed 5"),
        (1, {**PAGED, "block_size": 4}, "blocks hold 5 tokens"),
        (1, {**PAGED, "block_table": TABLE + 2}, "index 6 is outside"),
        (1, {**PAGED, "pse_shift": halves(2, 4, 1, 5)}, "15 slots"),
    ],
)
def test_other_settings_are_refused(rows, settings, cause):
    with pytest.raises(ExecutionError, match=cause):
        run(FUSED, *operands(rows), **settings)


@pytest.mark.parametrize("soc", [None, "ascend950"])
@pytest.mark.parametrize("described", [type_of, open_sizes])
def test_an_alibi_mask_is_cast_and_padded_to_the_block_table(soc, described):
    query, caches, alibi = (
        halves(2, 4, 16),
        halves(2, 3, 16, 2, 16),
        random(2, 4, 1, 19),
    )
    tensors = [query, *caches, np.array([[2, 0], [1, -1]]), np.int32([19, 5]), alibi]
    types = [type_of(x) if x.shape == caches.shape[1:] else x for x in tensors]
    settings = *types[:5], None, None, alibi, 4, 0.25, 2, 0
    net = call("PagedAttentionMask", settings, query, described=described)
    (out,) = Session().run(net.lower(soc=soc), tensors)
    close(out, paged(*tensors, scale_value=0.25))


@pytest.mark.parametrize(
    ("cache", "heads", "cause"),
    [
        (random(2, 16, 1, 16), 2, "float16 or bfloat16"),
        (halves(2, 8, 1, 16), 2, "multiple of 16"),
        (halves(2, 16, 1, 16), 71, "up to 64 query heads"),
    ],
)
def test_a_cache_that_ge_does_not_take_is_refused(cache, heads, cause):
    query, table = halves(1, heads, 16), np.int32([[0]])
    settings = query, cache, cache, table, table[0], None, None, None, heads, 0.5, 1, 0
    with pytest.raises(LoweringError, match=cause):
        call("PagedAttentionMask", settings, query).lower()
