"""A small Llama with fused attention and a paged cache, and its twin of plain ops.

`python tests/export/llama.py tests/llama` writes the two graphs and the twin's logits.
"""

import sys
from pathlib import Path

import mindspore as ms
import numpy as np
from mindspore import Parameter, Tensor, nn, ops
from mindspore.ops import auto_generate as fused

WORDS, HEADS, KV_HEADS, DEPTH, LAYERS = 32, 2, 1, 16, 2
WIDTH, SCALE = HEADS * DEPTH, DEPTH**-0.5
BATCH, PROMPT, STEPS, BLOCKS, BLOCK_SIZE = 2, 12, 8, 4, 16
RNG = np.random.default_rng(0)


def weight(rows, columns):
    return Parameter(Tensor(RNG.normal(size=(rows, columns)) / rows**0.5, ms.float32))


def normed(x):
    return x * ops.rsqrt((x * x).mean(-1, True) + 1e-6)


class Layer(nn.Cell):
    def __init__(self):
        super().__init__()
        self.q, self.out = weight(WIDTH, WIDTH), weight(WIDTH, WIDTH)
        self.k, self.v = (weight(WIDTH, KV_HEADS * DEPTH) for _ in "kv")
        self.gate, self.up, self.down = (weight(WIDTH, WIDTH) for _ in range(3))
        empty = np.zeros((BLOCKS, BLOCK_SIZE, KV_HEADS, DEPTH), np.float16)
        self.keys, self.values = (Parameter(Tensor(empty)) for _ in "kv")
        self.store = fused.ReshapeAndCache()
        self.paged = fused.PagedAttention(HEADS, SCALE, KV_HEADS)
        self.flash = fused.FlashAttentionScore(HEADS, scale_value=SCALE)
        self.rotary = fused.RotaryPositionEmbedding()

    def turned(self, x, cos, sin):
        heads = x.reshape(BATCH, x.shape[1], -1, DEPTH)
        return self.rotary(heads, cos, sin, 0).reshape(x.shape).half()

    def fused_attention(self, x, cos, sin, slots, tables, lengths, future):
        q = self.turned(ops.matmul(x, self.q), cos, sin)
        k = self.turned(ops.matmul(x, self.k), cos, sin)
        v = ops.matmul(x, self.v).half()
        q = ops.depend(q, self.store(k, v, self.keys, self.values, slots))
        if tables is None:
            return self.flash(q, k, v, None, None, None, future)[3].float()
        return self.paged(q, self.keys, self.values, tables, lengths).float()

    def plain_attention(self, x, cos, sin, future):
        q = plain_turn(split(ops.matmul(x, self.q)), cos, sin).transpose(0, 2, 1, 3)
        k = plain_turn(split(ops.matmul(x, self.k)), cos, sin).transpose(0, 2, 3, 1)
        v = split(ops.matmul(x, self.v)).transpose(0, 2, 1, 3)
        scores = ops.matmul(q, k) * SCALE - 1e9 * future.float()
        mixed = ops.matmul(ops.softmax(scores, -1), v)
        return mixed.transpose(0, 2, 1, 3).reshape(x.shape)

    def construct(self, x, attended):
        x = x + ops.matmul(attended, self.out)
        gate = ops.matmul(normed(x), self.gate)
        hidden = gate * ops.sigmoid(gate) * ops.matmul(normed(x), self.up)
        return x + ops.matmul(hidden, self.down)


def split(x):
    return x.reshape(BATCH, x.shape[1], -1, DEPTH)


def plain_turn(x, cos, sin):
    first, second = ops.split(x, DEPTH // 2, -1)
    return x * cos + ops.cat((-second, first), -1) * sin


class Llama(nn.Cell):
    def __init__(self):
        super().__init__()
        self.embedding, self.head = weight(WORDS, WIDTH), weight(WIDTH, WORDS)
        self.layers = nn.CellList([Layer() for _ in range(LAYERS)])
        rates = np.tile(100.0 ** -np.arange(0, 1, 2 / DEPTH), 2)
        angles = np.arange(PROMPT + STEPS)[:, None, None] * rates
        self.cos = Tensor(np.cos(angles), ms.float32)
        self.sin = Tensor(np.sin(angles), ms.float32)
        self.future = Tensor(~np.tri(PROMPT, dtype=bool))

    def construct(self, tokens, positions, slots, tables=None, lengths=None):
        x = ops.gather(self.embedding, tokens, 0)
        cos, sin = ops.gather(self.cos, positions, 0), ops.gather(
            self.sin, positions, 0
        )
        for layer in self.layers:
            attended = layer.fused_attention(
                normed(x), cos, sin, slots, tables, lengths, self.future
            )
            x = layer(x, attended)
        return ops.matmul(normed(x), self.head)


class Twin(nn.Cell):
    def __init__(self, llama):
        super().__init__(auto_prefix=False)
        self.llama = llama
        self.future = Tensor(~np.tri(PROMPT + STEPS, dtype=bool))

    def construct(self, tokens):
        net = self.llama
        x = ops.gather(net.embedding, tokens, 0)
        for layer in net.layers:
            x = layer(
                x, layer.plain_attention(normed(x), net.cos, net.sin, self.future)
            )
        return ops.matmul(normed(x), net.head)


def integers(*shape):
    return Tensor(np.zeros(shape, np.int32))


def main(folder):
    ms.set_context(mode=ms.GRAPH_MODE)
    folder.mkdir(exist_ok=True)
    llama = Llama()
    for name, length, paging in [
        ("prefill", PROMPT, []),
        ("decode", 1, [integers(BATCH, 2), integers(BATCH)]),
    ]:
        inputs = (
            integers(BATCH, length),
            integers(BATCH, length),
            integers(BATCH * length),
        )
        path = str(folder / name)
        ms.export(llama, *inputs, *paging, file_name=path, file_format="MINDIR")
    tokens = RNG.integers(WORDS, size=(BATCH, PROMPT + STEPS), dtype=np.int32)
    logits = Twin(llama)(Tensor(tokens)).asnumpy()
    np.savez(folder / "twin.npz", tokens=tokens, logits=logits)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
