"""Fused attention and rotary positions, against plain formulas."""

import numpy as np
import pytest

from catalog.calls import check, random
from catalog.formulas.attention import attend
from one_op import numeric_gradient, run_op
from opweave.errors import ExecutionError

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
    for at, x in enumerate(inputs):

        def varied(x, at=at):
            return formula(*inputs[:at], x, *inputs[at + 1 :])

        close(grads[at], numeric_gradient(varied, x.astype(float), dy), 1e-4)


@pytest.mark.parametrize("op", ["PromptFlashAttention", "FusedInferAttentionScore"])
def test_actual_lengths(op):
    q, k, v = (x.astype(np.float16) for x in operands())
    is_prompt = op == "PromptFlashAttention"
    inputs = (q, k, v) if is_prompt else (q, [k], [v])
    attrs = {"scale_value": 0.5} if is_prompt else {"scale": 0.5}
    lengths = np.array([2, 3]), np.array([4])
    out = run_op(
        op,
        *inputs,
        None,
        None,
        *lengths,
        num_heads=4,
        num_key_value_heads=2,
        input_layout="BNSD",
        **attrs,
    )
    wanted = batched(q, k, v, visible=COLUMN < 4)
    wanted[0, :, 2:] = 0
    close(out if is_prompt else out[0], wanted, 2e-3)


@pytest.mark.parametrize(
    ("attrs", "cause"),
    [
        ({"keep_prob": 0.5}, "dropout"),
        ({"sparse_mode": 7}, "sparse_mode"),
        ({"pse_type": 2}, "pse_type"),
    ],
)
def test_other_settings_are_refused(attrs, cause):
    with pytest.raises(ExecutionError, match=cause):
        flash(*operands(), **attrs)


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
