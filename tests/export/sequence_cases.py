"""Small transformers, recurrent networks and recommenders."""

import mindspore as ms
import numpy as np
from casekit import blank, case, inference, integers, normal
from mindspore import Tensor, nn, ops


class Gpt(nn.Cell):
    def __init__(self):
        super().__init__()
        self.words = nn.Embedding(20, 8)
        self.positions = nn.Embedding(16, 8)
        self.norm = nn.LayerNorm((8,))
        self.attend = nn.Dense(8, 24)
        self.mlp = nn.SequentialCell(nn.Dense(8, 12), nn.GELU(), nn.Dense(12, 8))

    def construct(self, ids):
        batch, length = ids.shape
        x = self.words(ids) + self.positions(ops.arange(length))
        q, k, v = [
            part.reshape(batch, length, 2, 4).swapaxes(1, 2)
            for part in self.attend(self.norm(x)).split(8, -1)
        ]
        future = ops.ones((length, length)).tril() == 0
        scores = (q @ k.swapaxes(-1, -2) / 2.0).masked_fill(future, -1e9)
        x = x + (ops.softmax(scores) @ v).swapaxes(1, 2).reshape(batch, length, 8)
        return ops.matmul(x + self.mlp(x), self.words.embedding_table.T)


@case
def zoo_gpt(rng):
    return inference(Gpt(), rng, integers(rng, 20, 2, 5), gain=0.5)


@case
def zoo_gpt_any_length(rng):
    placeholder = Tensor(shape=[None, None], dtype=ms.int32)
    ids = integers(rng, 20, 2, 7)
    return inference(Gpt(), rng, ids, gain=0.5, export_inputs=[placeholder])


class Llama(nn.Cell):
    """RMS norm, rotary positions, grouped queries, a key cache and a gated MLP."""

    def __init__(self):
        super().__init__()
        self.words = nn.Embedding(20, 8)
        self.gain = blank("gain", 8)
        self.query = nn.Dense(8, 8, has_bias=False)
        self.key = nn.Dense(8, 4, has_bias=False)
        self.gate = nn.Dense(8, 12, has_bias=False)
        self.down = nn.Dense(6, 8, has_bias=False)
        self.rates = Tensor([1.0, 0.1])

    def rotate(self, x, positions):
        angles = ops.outer(positions.astype(ms.float32), self.rates).tile((1, 2))
        return x * angles.cos() + ops.cat((-x[..., 2:], x[..., :2]), -1) * angles.sin()

    def construct(self, ids, positions, cache):
        x = self.words(ids)
        x = x * ops.rsqrt(x.pow(2).mean(-1, keep_dims=True) + 1e-5) * self.gain
        q = self.rotate(self.query(x).view(1, 3, 2, 4).transpose(0, 2, 1, 3), positions)
        keys = ops.cat((cache, self.rotate(self.key(x).unsqueeze(1), positions)), 2)
        shared = keys.repeat_interleave(2, 1)
        visible = ops.arange(5)[None] <= positions[:, None]
        scores = ops.where(visible, ops.bmm(q, shared.swapaxes(2, 3)), -1e4)
        x = x + ops.bmm(ops.softmax(scores, -1), shared).swapaxes(1, 2).reshape(1, 3, 8)
        gate, up = self.gate(x).chunk(2, -1)
        return self.down(ops.silu(gate) * up)[:, -1], keys


@case
def zoo_llama(rng):
    positions = np.array([2, 3, 4], np.int32)
    return inference(
        Llama(), rng, integers(rng, 20, 1, 3), positions, normal(rng, 1, 1, 2, 4)
    )


class Translator(nn.Cell):
    def __init__(self):
        super().__init__()
        self.words = nn.Embedding(20, 8, padding_idx=0)
        self.body = nn.Transformer(8, 2, 1, 1, 12, dropout=0.0, batch_first=True)

    def construct(self, source, target):
        future = ops.triu(ops.ones((3, 3)), 1).bool()
        return self.body(
            self.words(source),
            self.words(target),
            tgt_mask=future,
            src_key_padding_mask=source == 0,
        )


@case
def zoo_translator(rng):
    source = np.array([[3, 9, 4, 0], [7, 2, 0, 0]], np.int32)
    return inference(Translator(), rng, source, integers(rng, 20, 2, 3))


class Recurrent(nn.Cell):
    def __init__(self, kind, **options):
        super().__init__()
        self.words = nn.Embedding(20, 4)
        self.body = kind(4, 3, batch_first=True, **options)
        self.head = nn.Dense(6 if options.get("bidirectional") else 3, 5)

    def construct(self, ids):
        return self.head(self.body(self.words(ids))[0][:, -1])


@case
def zoo_lstm(rng):
    net = Recurrent(nn.LSTM, num_layers=2, bidirectional=True)
    return inference(net, rng, integers(rng, 20, 2, 4))


@case
def zoo_gru(rng):
    return inference(
        Recurrent(nn.GRU, bidirectional=True), rng, integers(rng, 20, 2, 4)
    )


@case
def zoo_rnn(rng):
    return inference(Recurrent(nn.RNN), rng, integers(rng, 20, 2, 4))


class GreedyDecoder(nn.Cell):
    def __init__(self):
        super().__init__()
        self.words = nn.Embedding(6, 4)
        self.cell = nn.GRUCell(4, 3)
        self.head = nn.Dense(3, 6)

    def construct(self, state, steps):
        tokens = ops.zeros((5, 2), ms.int32)
        token = ops.ones((2,), ms.int32)
        i = Tensor(0, ms.int32)
        while i < steps:
            state = self.cell(self.words(token), state)
            token = self.head(state).argmax(-1).astype(ms.int32)
            tokens[i] = token
            i += 1
        return tokens, state


@case
def zoo_greedy_decoder(rng):
    return inference(
        GreedyDecoder(), rng, normal(rng, 2, 3), np.array(4, np.int32), gain=2.0
    )


class DeepFm(nn.Cell):
    def __init__(self):
        super().__init__()
        self.wide = nn.Embedding(30, 1)
        self.factors = nn.Embedding(30, 4)
        self.deep = nn.SequentialCell(
            nn.Dense(14, 6), nn.BatchNorm1d(6), nn.ReLU(), nn.Dense(6, 1)
        )

    def construct(self, ids, counts):
        factors = self.factors(ids)
        pairs = 0.5 * (factors.sum(1).square() - (factors**2).sum(1)).sum(
            1, keepdims=True
        )
        features = ops.cat((factors.flatten(start_dim=1), ops.log1p(counts.abs())), 1)
        return self.wide(ids).sum(1) + 0.1 * pairs + self.deep(features)


@case
def zoo_deepfm(rng):
    return inference(DeepFm(), rng, integers(rng, 30, 4, 3), normal(rng, 4, 2))


class TwoTowers(nn.Cell):
    def __init__(self):
        super().__init__()
        self.history = nn.Embedding(30, 4)
        self.item_table = blank("item_table", 9, 4)
        self.experts = nn.Dense(4, 12)
        self.router = nn.Dense(4, 3)

    def construct(self, ids):
        seen = (ids > 0).float().unsqueeze(-1)
        user = (self.history(ids) * seen).sum(1) / seen.sum(1).clamp(min=1)
        choice = ops.one_hot(self.router(user).argmax(-1), 3).astype(ms.float32)
        user = (self.experts(user).reshape(-1, 3, 4) * choice[:, :, None]).sum(1)
        user = user / ops.norm(user, dim=1, keepdim=True)
        scores = user @ ops.L2Normalize(1)(self.item_table).T
        return ops.topk(scores, 3), scores.cumsum(1), scores.std(1)


@case
def zoo_two_towers(rng):
    return inference(
        TwoTowers(), rng, np.array([[4, 9, 0], [0, 0, 0], [7, 1, 22]], np.int32)
    )
