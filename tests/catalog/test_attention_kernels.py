"""Fused attention and rotary positions, against plain formulas."""

import numpy as np
import pytest

from catalog.calls import call, check, open_sizes, random, type_of
from catalog.formulas.attention import attend
from one_op import numeric_gradient, run_op
from opweave import Session
from opweave.errors import ExecutionError, LoweringError

COMPRESSED = ~np.tri(2048, dtype=bool)
ROW, COLUMN = np.ogrid[:3, :5]
LAYOUTS = {
    "BNSD": lambda x: x,
    "BSND": lambda x: x.swapaxes(1, 2),
    "BSH": lambda x: x.swapaxes(1, 2).reshape(2, x.shape[2], -1),
    "SBH": lambda x: x.transpose(2, 0, 1, 3).reshape(x.shape[2], 2, -1),
}


def close(ours, wanted, error=2e-5):
    np.testing.assert_allclose(ours, wanted, error, error)


def operands():
    return random(2, 4, 3, 2), random(2, 2, 5, 2), random(2, 2, 5, 2)


def batched(q, k, v, **settings):
    return np.stack(
        [attend(*item, 0.5, **settings) for item in zip(q, k, v, strict=True)]
    )


def flash(*inputs, op="FlashAttentionScore", input_layout="BNSD", **attrs):
    return run_op(
        op, *inputs, head_num=4, scale_value=0.5, input_layout=input_layout, **attrs
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_and_statistics(layout):
    q, k, v = operands()
    peak, total, _, out = flash(*map(LAYOUTS[layout], (q, k, v)), input_layout=layout)
    close(out, LAYOUTS[layout](batched(q, k, v)))
    scores = 0.5 * np.einsum("bnqd,bnkd->bnqk", q, k.repeat(2, 1))
    close(peak[..., 7], scores.max(-1))
    close((total * np.exp(peak))[..., 0], np.exp(scores).sum(-1))


@pytest.mark.parametrize(
    ("mode", "mask", "visible"),
    [
        (1, ROW == COLUMN, ROW != COLUMN),
        (2, COMPRESSED, COLUMN <= ROW),
        (3, COMPRESSED, COLUMN <= ROW + 2),
        (4, COMPRESSED, (COLUMN == ROW + 1) | (COLUMN == ROW + 2)),
    ],
)
def test_sparse_modes(mode, mask, visible):
    q, k, v = operands()
    shift = random(1, 4, 3, 5)
    out = flash(
        q,
        k,
        v,
        shift,
        None,
        None,
        mask,
        sparse_mode=mode,
        pre_tockens=1,
        next_tockens=0,
    )[3]
    close(out, batched(q, k, v, visible=visible, bias=0.5 * shift[0]))


def test_packed_sequences_and_their_gradients():
    inputs, dy = [random(3, 4, 2), random(5, 2, 2), random(5, 2, 2)], random(3, 4, 2)
    ends = np.array([1, 3]), np.array([2, 5])

    def formula(*tensors):
        q, k, v = (x.swapaxes(0, 1) for x in tensors)
        return attend(q, k, v, 0.5, (ROW < 1) == (COLUMN < 2)).swapaxes(0, 1)

    peak, total, _, out = flash(*inputs, *[None] * 5, *ends, input_layout="TND")
    close(out, formula(*inputs))
    saved = *[None] * 4, peak, total, None, out, None, *ends
    grads = flash(*inputs, dy, *saved, op="FlashAttentionScoreGrad", input_layout="TND")
    for ours, wanted in zip(grads, gradients(formula, inputs, dy), strict=False):
        close(ours, wanted, 1e-4)


def gradients(formula, inputs, dy):
    def slopes(at):
        def varied(x):
            return formula(*inputs[:at], x, *inputs[at + 1 :])

        return numeric_gradient(varied, inputs[at].astype(float), dy)

    return [slopes(at) for at in range(3)]


def test_dropout_and_its_gradients():
    inputs, dy = operands(), random(2, 4, 3, 2)
    kept = random(2, 4, 3, 5) > -0.5
    bits = np.packbits(kept, bitorder="little")

    def formula(*tensors):
        items = zip(*tensors, kept / 0.75, strict=True)
        return np.stack([attend(q, k, v, 0.5, factors=f) for q, k, v, f in items])

    peak, total, _, out = flash(*inputs, None, bits, keep_prob=0.75)
    close(out, formula(*inputs))
    saved = None, bits, None, None, peak, total, None, out
    grads = flash(*inputs, dy, *saved, op="FlashAttentionScoreGrad", keep_prob=0.75)
    for ours, wanted in zip(grads, gradients(formula, inputs, dy), strict=False):
        close(ours, wanted, 1e-4)


@pytest.mark.parametrize("mode", [5, 6])
def test_a_prefix_is_seen_by_every_query(mode):
    q, k, v = operands()
    prefix = np.array([4, 2])
    visible = [(COLUMN <= ROW + 2) | (length > COLUMN) for length in prefix]
    halves = np.broadcast_to(np.arange(2048) >= 1024, (1024, 2048))
    mask = ~np.stack(visible)[:, None] if mode == 5 else np.vstack([COMPRESSED, halves])
    out = flash(q, k, v, None, None, None, mask, prefix, sparse_mode=mode)[3]
    close(out, [attend(q[i], k[i], v[i], 0.5, visible[i]) for i in range(2)])


def packed(q, k, v, ends, mask=None, shift=None, bits=None, **attrs):
    ends = map(np.array, ends)
    return flash(
        q, k, v, shift, bits, None, mask, None, *ends, input_layout="TND", **attrs
    )[3]


@pytest.mark.parametrize(
    ("mode", "ends", "rows", "keys", "own_ends", "band"),
    [
        # The two examples in Huawei's page on sparse modes.
        (3, ([3, 7], [3, 9]), slice(0, 5), slice(0, 9), ([3, 5], [3, 9]), (6, -2)),
        (2, ([5, 10], [4, 9]), slice(2, 10), slice(0, 9), ([3, 8], [4, 9]), (4, 1)),
    ],
)
def test_a_packed_batch_that_was_cut(mode, ends, rows, keys, own_ends, band):
    q, (k, v) = random(ends[0][-1], 4, 2), random(2, ends[1][-1], 2, 2)
    whole = packed(q, k, v, ends, COMPRESSED, sparse_mode=mode)
    attrs = {"sparse_mode": 10 - mode, "pre_tockens": band[0], "next_tockens": band[1]}
    close(packed(q[rows], k[keys], v[keys], own_ends, COMPRESSED, **attrs), whole[rows])


@pytest.mark.parametrize("rows", [(1, 1), (1, 2)], ids=["by_key", "by_score"])
def test_packed_sequences_have_their_shifts_and_dropout_in_a_row(rows):
    q, (k, v) = random(4, 4, 2), random(2, 6, 2, 2)
    shifts = random(4, rows[0], 2), random(4, rows[1], 3)
    kept = random(4, 1, 2) > 0, random(4, 2, 3) > 0
    shift, flags = (np.concatenate([x.ravel() for x in xs]) for xs in (shifts, kept))
    bits = np.packbits(flags, bitorder="little")
    out = packed(
        q, k, v, ([1, 3], [2, 5]), None, shift, bits, keep_prob=0.5, pse_type=0
    )
    q, k, v, out = (x.swapaxes(0, 1) for x in (q, k, v, out))
    for n, (at, on) in enumerate([(slice(1), slice(2)), (slice(1, 3), slice(2, 5))]):
        wanted = attend(q[:, at], k[:, on], v[:, on], 0.5, True, shifts[n], 2 * kept[n])
        close(out[:, at], wanted)
    assert not out[:, 3:].any()


@pytest.mark.parametrize("covers_all", [False, True])
def test_packed_sequences_share_a_mask_or_have_their_blocks_of_it(covers_all):
    q, (k, v) = random(3, 4, 2), random(2, 5, 2, 2)
    own = np.array([[False, True, False], [False, False, True]])
    blocks = np.ones((3, 5), bool)
    blocks[:1, :2], blocks[1:, 2:] = own[:1, :2], own
    out = packed(q, k, v, ([1, 3], [2, 5]), blocks if covers_all else own)
    close(
        out.swapaxes(0, 1), attend(*(x.swapaxes(0, 1) for x in (q, k, v)), 0.5, ~blocks)
    )


@pytest.mark.parametrize(
    ("mask", "attrs", "cause"),
    [
        (None, {"keep_prob": 0.5}, "dropout needs drop_mask"),
        (COMPRESSED, {"sparse_mode": 7}, "sparse_mode"),
        (COMPRESSED.T, {"sparse_mode": 2}, "true above its diagonal"),
        (ROW > COLUMN, {"sparse_mode": 3}, "2048 x 2048"),
        (ROW > COLUMN, {"sparse_mode": 5}, "needs prefix"),
        (None, {"pse_type": 2}, "pse_type"),
    ],
)
def test_other_settings_are_refused(mask, attrs, cause):
    with pytest.raises(ExecutionError, match=cause):
        flash(*operands(), None, None, None, mask, **attrs)


def test_a_layout_that_only_mindspores_own_kernels_read_is_refused():
    x = random(4, 8)
    settings = *[None] * 5, (2, 2), (2, 2), 4, 1.0, 0.5, 9, 9, 0, 5, 0
    with pytest.raises(LoweringError, match=r"input_layout.*TND"):
        call("FlashAttentionScore", [x, x, x, *settings], x, x, x, x).lower()


def test_against_pytorch():
    torch = pytest.importorskip("torch", reason="PyTorch is the reference")
    inputs, dy, shift = operands(), random(2, 4, 3, 2), random(2, 4, 3, 5)
    tensors = [torch.tensor(x, requires_grad=True) for x in inputs]
    bias = torch.tensor(np.where(COLUMN <= ROW + 2, 0.5 * shift, -np.inf))
    wanted = torch.nn.functional.scaled_dot_product_attention(
        *tensors, bias, scale=0.5, enable_gqa=True
    )
    wanted.backward(torch.tensor(dy))
    masks = shift, None, None, COMPRESSED
    peak, total, _, out = flash(*inputs, *masks, sparse_mode=3)
    close(out, wanted.detach())
    given = *inputs, dy, *masks, peak, total, None, out
    settings = None, None, None, 4, 1.0, 0.5, 9, 9, 0, 1, 3
    graph = call("FlashAttentionScoreGrad", [*given, *settings], *inputs, shift).lower()
    graph.set_outputs(*graph.outputs[:3])
    grads = Session().run(graph, [x for x in given if x is not None])
    for ours, tensor in zip(grads, tensors, strict=True):
        close(ours, tensor.grad)


@pytest.mark.parametrize("described", [type_of, open_sizes])
@pytest.mark.parametrize(
    ("layout", "mode", "mask", "visible"),
    [
        ("BSH", 0, None, True),
        ("BSH", 0, COLUMN > ROW, (COLUMN <= ROW) & (COLUMN >= ROW - 1)),
        ("BNSD", 1, (ROW == COLUMN) | (ROW == 1), (ROW != COLUMN) & (ROW != 1)),
        ("SBH", 2, COMPRESSED, COLUMN <= ROW),
        ("BSND", 3, COMPRESSED, COLUMN <= ROW + 2),
        ("BNSD", 4, COMPRESSED, (COLUMN == ROW + 1) | (COLUMN == ROW + 2)),
    ],
)
def test_a_chip_without_fused_attention(layout, mode, mask, visible, described):
    q, k, v = operands()
    shift, out = random(1, 4, 3, 5), LAYOUTS[layout](q)
    tensors = [*map(LAYOUTS[layout], (q, k, v)), shift, None, None, mask]
    number = ["BSH", "BNSD", "SBH", "BSND"].index(layout)
    settings = None, None, None, 4, 1.0, 0.5, 1, 0, 0, number, mode
    results = *random(2, 2, 4, 3, 8), random(1), out
    net = call(
        "FlashAttentionScore", [*tensors, *settings], *results, described=described
    )
    graph = net.lower(soc="Ascend310P3", simplify=True)
    assert "FlashAttentionScore" not in {node.type for node in graph.nodes}
    peak, total, _, out = Session().run(graph, [x for x in tensors if x is not None])
    close(out, LAYOUTS[layout](batched(q, k, v, visible=visible, bias=0.5 * shift[0])))
    scores = 0.5 * (np.einsum("bnqd,bnkd->bnqk", q, k.repeat(2, 1)) + shift)
    close((total * np.exp(peak))[..., 7], (np.exp(scores) * visible).sum(-1))


@pytest.mark.parametrize(
    ("mode", "kept", "turned"),
    [
        (0, [1, 2, 3, 4, 5, 6, 7, 8], [-5, -6, -7, -8, 1, 2, 3, 4]),
        (1, [1, 2, 3, 4, 5, 6, 7, 8], [-2, 1, -4, 3, -6, 5, -8, 7]),
        (2, [1, 2, 3, 4, 5, 6, 7, 8], [-3, -4, 1, 2, -7, -8, 5, 6]),
        (3, [1, 3, 5, 7, 2, 4, 6, 8], [-2, -4, -6, -8, 1, 3, 5, 7]),
    ],
)
def test_rotary_modes_and_gradients(mode, kept, turned):
    x = np.arange(1, 9, dtype=np.float32).reshape(1, 1, 1, 8)
    cos, sin, dy = random(3, 1, 1, 1, 8)
    close(
        run_op("RotaryPositionEmbedding", x, cos, sin, mode=mode),
        cos * kept + sin * turned,
    )
    dx, dcos, dsin = run_op("RotaryPositionEmbeddingGrad", dy, cos, sin, x, mode=mode)
    wanted = np.zeros(8)
    wanted[np.array(kept) - 1] += (dy * cos).ravel()
    wanted[np.abs(turned) - 1] += (dy * sin * np.sign(turned)).ravel()
    close(dx.ravel(), wanted)
    close([dcos, dsin], [dy * kept, dy * turned])


def test_rotary_on_rows_of_tokens():
    q, k, cos, sin = random(2, 1, 4), random(2, 1, 2), random(2, 2), random(2, 2)
    wanted = [
        (x * cos[:, None] + x[..., ::-1] * [-1, 1] * sin[:, None])
        .reshape(2, 1, -1)
        .astype(np.float32)
        for x in (q.reshape(2, 2, 2), k)
    ]
    check("ApplyRotaryPosEmb", [q, k, cos, sin, np.zeros(2, np.int32), 2], *wanted)
